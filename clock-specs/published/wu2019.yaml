format_version: 2
id: wu2019
version: '1'
name: Wu paediatric
citation: Wu X et al., Aging 2019, doi:10.18632/aging.102399
terms: No terms are known.
tissue: blood (age 9-212 months)
platform: 27K, 450K
genome: hg19
notes: There are no fill values, so a sample with a gap gets no estimate.
target: chronological age
unit: years
scale: beta
age_range: [0.75, 17.7]
n_cpgs: 111
intercept: 2.376853787
transform: {kind: log-linear, slope: 0.08333333333333333, offset: 0.0, adult_age: 48.0}
cpgs:
- {id: cg00343092, coefficient: -1.135997653, weight: 1.135997653, gene: TSPO, position: 'chr22:43547974'}
- {id: cg00563932, coefficient: -2.254967927, weight: 2.254967927, gene: PTGDS, position: 'chr9:139871049'}
- {id: cg00571634, coefficient: 1.205130235, weight: 1.205130235, gene: WDR5B, position: 'chr3:122134820'}
- {id: cg00629217, coefficient: -1.443114744, weight: 1.443114744, gene: LNX1, position: 'chr4:54425349'}
- {id: cg01511567, coefficient: 0.5572547, weight: 0.5572547, gene: SSRP1, position: 'chr11:57103631'}
- {id: cg01515426, coefficient: -4.753889226, weight: 4.753889226, gene: ANAPC11, position: 'chr17:79850075'}
- {id: cg01756060, coefficient: -2.975525682, weight: 2.975525682, gene: CDK6, position: 'chr7:92463390'}
- {id: cg01899253, coefficient: -0.877083763, weight: 0.877083763, gene: FLT1, position: 'chr13:29070056'}
- {id: cg02385474, coefficient: -1.101457403, weight: 1.101457403, gene: PCNXL2, position: 'chr1:233394797'}
- {id: cg02489552, coefficient: 0.534293486, weight: 0.534293486, gene: CCDC105, position: 'chr19:15121531'}
- {id: cg02626929, coefficient: 0.128916398, weight: 0.128916398, position: 'chr16:3011661'}
- {id: cg02789485, coefficient: 0.353159992, weight: 0.353159992, gene: GLIPR1L2, position: 'chr12:75783428'}
- {id: cg03224418, coefficient: -0.165348646, weight: 0.165348646, gene: SAMD10, position: 'chr20:62611858'}
- {id: cg03340261, coefficient: -6.689713985, weight: 6.689713985, gene: HBS1L, position: 'chr6:135375900'}
- {id: cg03970609, coefficient: 0.563336196, weight: 0.563336196, gene: MUC7, position: 'chr4:71337664'}
- {id: cg04458548, coefficient: -0.283434273, weight: 0.283434273, gene: FETUB, position: 'chr3:186356700'}
- {id: cg04460372, coefficient: -0.967940889, weight: 0.967940889, gene: ST6GALNAC6, position: 'chr9:130661175'}
- {id: cg04474832, coefficient: -1.203668298, weight: 1.203668298, gene: ABHD14B, position: 'chr3:52008487'}
- {id: cg04527989, coefficient: 0.677609524, weight: 0.677609524, gene: PTCD2, position: 'chr5:71614752'}
- {id: cg04784672, coefficient: 1.786235879, weight: 1.786235879, gene: LRFN5, position: 'chr14:42077674'}
- {id: cg05073035, coefficient: 1.216035058, weight: 1.216035058, gene: ZIC1, position: 'chr3:147127193'}
- {id: cg05228408, coefficient: -0.609085835, weight: 0.609085835, gene: CLCN6, position: 'chr1:11865352'}
- {id: cg05294455, coefficient: 0.910369194, weight: 0.910369194, gene: MYL4, position: 'chr17:45286609'}
- {id: cg05352668, coefficient: -1.571369198, weight: 1.571369198, gene: C1orf127, position: 'chr1:11023756'}
- {id: cg05921699, coefficient: 1.800240774, weight: 1.800240774, gene: CD79A, position: 'chr19:42380725'}
- {id: cg05995267, coefficient: 0.600433301, weight: 0.600433301, gene: PRRT2, position: 'chr16:29822529'}
- {id: cg06204948, coefficient: 0.639126779, weight: 0.639126779, gene: MARK2, position: 'chr11:63656090'}
- {id: cg06495803, coefficient: 0.396327381, weight: 0.396327381, gene: CD27, position: 'chr12:6553489'}
- {id: cg07408456, coefficient: -2.025444379, weight: 2.025444379, gene: PGLYRP2, position: 'chr19:15590532'}
- {id: cg08032971, coefficient: 0.688587081, weight: 0.688587081, gene: DMBX1, position: 'chr1:46972736'}
- {id: cg08355340, coefficient: 7.896033939, weight: 7.896033939, gene: MPHOSPH6, position: 'chr16:82203585'}
- {id: cg08418332, coefficient: 1.173668556, weight: 1.173668556, gene: CCL19, position: 'chr9:34691001'}
- {id: cg08675585, coefficient: -1.519238797, weight: 1.519238797, gene: C14orf166B, position: 'chr14:77292733'}
- {id: cg08711674, coefficient: 1.119106843, weight: 1.119106843, gene: AKT1S1, position: 'chr19:50381878'}
- {id: cg08724636, coefficient: -6.996531515, weight: 6.996531515, gene: RALA, position: 'chr7:39663756'}
- {id: cg08733315, coefficient: -6.468543656, weight: 6.468543656, gene: BMF, position: 'chr15:40401063'}
- {id: cg08872742, coefficient: 0.940541228, weight: 0.940541228, gene: CDH5, position: 'chr16:66400320'}
- {id: cg09013626, coefficient: 0.613837924, weight: 0.613837924, gene: RYBP, position: 'chr3:72495672'}
- {id: cg09600829, coefficient: -0.732377239, weight: 0.732377239, gene: FAM120A, position: 'chr9:96216052'}
- {id: cg09809672, coefficient: -0.614857266, weight: 0.614857266, gene: EDARADD, position: 'chr1:236557682'}
- {id: cg09816471, coefficient: 1.516437238, weight: 1.516437238, gene: SNN, position: 'chr16:11761860'}
- {id: cg10052840, coefficient: -0.923536683, weight: 0.923536683, gene: SEMA6B, position: 'chr19:4558119'}
- {id: cg10834677, coefficient: 0.797599347, weight: 0.797599347, gene: FAM19A3, position: 'chr1:113263289'}
- {id: cg10986043, coefficient: -2.379443118, weight: 2.379443118, gene: TCAP, position: 'chr17:37820495'}
- {id: cg11267879, coefficient: -0.554874255, weight: 0.554874255, gene: CYP2F1, position: 'chr19:41619952'}
- {id: cg11314292, coefficient: -3.38499408, weight: 3.38499408, gene: RNF125, position: 'chr18:29598433'}
- {id: cg11635563, coefficient: -0.586380758, weight: 0.586380758, gene: ENOX1, position: 'chr13:44241849'}
- {id: cg12024906, coefficient: 1.17757674, weight: 1.17757674, gene: HKR1, position: 'chr19:37825679'}
- {id: cg12467090, coefficient: 1.860965096, weight: 1.860965096, gene: PIK3C2B, position: 'chr1:204459139'}
- {id: cg12688670, coefficient: 0.186533062, weight: 0.186533062, gene: KIF22, position: 'chr16:29801602'}
- {id: cg12810837, coefficient: -1.305939966, weight: 1.305939966, gene: CLEC2D, position: 'chr12:9822287'}
- {id: cg13018903, coefficient: 0.152892228, weight: 0.152892228, gene: HEPACAM, position: 'chr11:124806901'}
- {id: cg13269407, coefficient: -0.157006414, weight: 0.157006414, gene: C22orf26, position: 'chr22:46450107'}
- {id: cg13436343, coefficient: 3.64661945, weight: 3.64661945, gene: PUM1, position: 'chr1:31538432'}
- {id: cg13590277, coefficient: 1.591073245, weight: 1.591073245, gene: SYNPO, position: 'chr5:150019496'}
- {id: cg13870494, coefficient: 0.189212303, weight: 0.189212303, gene: MAMDC2, position: 'chr9:72658358'}
- {id: cg13946500, coefficient: -3.850796145, weight: 3.850796145, gene: PPAN-P2RY11, position: 'chr19:10217312'}
- {id: cg14093936, coefficient: -0.902373468, weight: 0.902373468, gene: SEMA7A, position: 'chr15:74726614'}
- {id: cg14271400, coefficient: 5.710688531, weight: 5.710688531, gene: EPHB2, position: 'chr1:23036980'}
- {id: cg14456683, coefficient: 2.071567414, weight: 2.071567414, gene: ZIC1, position: 'chr3:147127010'}
- {id: cg14494596, coefficient: 1.371768443, weight: 1.371768443, gene: SHISA5, position: 'chr3:48542040'}
- {id: cg14839898, coefficient: 1.815352105, weight: 1.815352105, gene: TIMM8B, position: 'chr11:111956362'}
- {id: cg15051063, coefficient: 1.366658344, weight: 1.366658344, position: 'chr3:142893947'}
- {id: cg15238200, coefficient: 2.004655666, weight: 2.004655666, gene: TRIM65, position: 'chr17:73893634'}
- {id: cg15297650, coefficient: -1.589846694, weight: 1.589846694, gene: TMEM163, position: 'chr2:135477056'}
- {id: cg15416233, coefficient: -2.474569514, weight: 2.474569514, gene: PAX2, position: 'chr10:102505266'}
- {id: cg15457899, coefficient: 0.461285026, weight: 0.461285026, gene: SCN3B, position: 'chr11:123525665'}
- {id: cg15700197, coefficient: -0.378835203, weight: 0.378835203, gene: OR10J1, position: 'chr1:159409207'}
- {id: cg16466334, coefficient: -0.519673323, weight: 0.519673323, gene: MMP3, position: 'chr11:102714358'}
- {id: cg16713808, coefficient: 2.149119757, weight: 2.149119757, gene: CRNN, position: 'chr1:152388040'}
- {id: cg16744741, coefficient: -0.628229923, weight: 0.628229923, gene: PRKG2, position: 'chr4:82126025'}
- {id: cg17397493, coefficient: 0.501381132, weight: 0.501381132, gene: PRLR, position: 'chr5:35231272'}
- {id: cg17421623, coefficient: 0.555595016, weight: 0.555595016, gene: KTELC1, position: 'chr3:119187570'}
- {id: cg17536532, coefficient: 1.437845258, weight: 1.437845258, gene: KIAA0649, position: 'chr9:138370739'}
- {id: cg17907567, coefficient: 0.722904509, weight: 0.722904509, gene: HAMP, position: 'chr19:35773474'}
- {id: cg18081104, coefficient: 0.414502763, weight: 0.414502763, gene: THEM5, position: 'chr1:151826123'}
- {id: cg18644543, coefficient: 0.931062722, weight: 0.931062722, gene: HMHA1, position: 'chr19:1067356'}
- {id: cg18804206, coefficient: 1.561205825, weight: 1.561205825, gene: FLII, position: 'chr17:18162315'}
- {id: cg19162158, coefficient: 3.204798604, weight: 3.204798604, gene: NRG1, position: 'chr8:32405427'}
- {id: cg19654437, coefficient: -0.721912821, weight: 0.721912821, gene: CDK15, position: 'chr2:202671158'}
- {id: cg19722847, coefficient: -1.328174578, weight: 1.328174578, gene: IPO8, position: 'chr12:30849114'}
- {id: cg19761273, coefficient: -1.792864828, weight: 1.792864828, gene: CSNK1D, position: 'chr17:80232096'}
- {id: cg20025656, coefficient: 1.883236071, weight: 1.883236071, gene: ACTA1, position: 'chr1:229570230'}
- {id: cg20349377, coefficient: -1.099138807, weight: 1.099138807, gene: KLHL1, position: 'chr13:70683127'}
- {id: cg20654468, coefficient: 0.335556248, weight: 0.335556248, gene: LPXN, position: 'chr11:58342997'}
- {id: cg21057046, coefficient: -1.746170745, weight: 1.746170745, gene: NBL1, position: 'chr1:19970204'}
- {id: cg21959619, coefficient: -0.108227218, weight: 0.108227218, gene: FBXL6, position: 'chr8:145581006'}
- {id: cg22705225, coefficient: -1.211995542, weight: 1.211995542, position: 'chr5:31640216'}
- {id: cg22724153, coefficient: -0.712185236, weight: 0.712185236, gene: SPAM1, position: 'chr7:123565925'}
- {id: cg22747092, coefficient: -0.155437965, weight: 0.155437965, gene: NACC2, position: 'chr9:138987818'}
- {id: cg22884082, coefficient: 0.62832282, weight: 0.62832282, gene: C6orf162, position: 'chr6:88039023'}
- {id: cg22919728, coefficient: -0.292299689, weight: 0.292299689, gene: CHST13, position: 'chr3:126242490'}
- {id: cg23320649, coefficient: -0.87213435, weight: 0.87213435, gene: C3orf18, position: 'chr3:50604613'}
- {id: cg23587449, coefficient: -5.214476293, weight: 5.214476293, gene: LRAT, position: 'chr4:155663689'}
- {id: cg23668631, coefficient: -0.54580146, weight: 0.54580146, gene: CAMKK1, position: 'chr17:3796936'}
- {id: cg24001070, coefficient: 1.273455384, weight: 1.273455384, gene: TOP3A, position: 'chr17:18217642'}
- {id: cg24433189, coefficient: 0.475029669, weight: 0.475029669, gene: SSTR5, position: 'chr16:1128689'}
- {id: cg24453664, coefficient: 1.335584886, weight: 1.335584886, gene: CD59, position: 'chr11:33758413'}
- {id: cg24471894, coefficient: -0.519909509, weight: 0.519909509, gene: KIAA0020, position: 'chr9:2838508'}
- {id: cg24949049, coefficient: 0.75191663, weight: 0.75191663, gene: TDRD3, position: 'chr13:61013241'}
- {id: cg25152942, coefficient: 0.511762568, weight: 0.511762568, gene: MIA, position: 'chr19:41281080'}
- {id: cg25398949, coefficient: 3.475324556, weight: 3.475324556, gene: RPS6KA5, position: 'chr14:91527472'}
- {id: cg25538571, coefficient: -0.430581867, weight: 0.430581867, position: 'chr8:49502710'}
- {id: cg25762706, coefficient: 1.555819249, weight: 1.555819249, gene: STMN4, position: 'chr8:27115867'}
- {id: cg25809905, coefficient: -1.731180008, weight: 1.731180008, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg25827666, coefficient: -1.920330281, weight: 1.920330281, gene: SH2D2A, position: 'chr1:156785558'}
- {id: cg26227465, coefficient: 0.34441217, weight: 0.34441217, gene: IFNG, position: 'chr12:68553577'}
- {id: cg26232558, coefficient: 0.386260531, weight: 0.386260531, gene: OR3A1, position: 'chr17:3195808'}
- {id: cg26379475, coefficient: -0.547110473, weight: 0.547110473, gene: SH2D1B, position: 'chr1:162381781'}
- {id: cg27003571, coefficient: -0.675385959, weight: 0.675385959, gene: GTDC1, position: 'chr2:145051829'}
- {id: cg27553955, coefficient: 1.215637677, weight: 1.215637677, gene: KCNG3, position: 'chr2:42720326'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.08, 0.52, 0.07, 0.91, 0.22, 0.06, 0.08, 0.22, 0.83, 0.62, 0.23, 0.29, 0.42, 0.04, 0.88, 0.89, 0.18, 0.3, 0.84, 0.14, 0.31, 0.42, 0.66, 0.84, 0.85, 0.12, 0.06, 0.63, 0.38, 0.86, 0.04, 0.51, 0.9, 0.57, 0.01, 0.06, 0.34, 0.07, 0.04, 0.5, 0.21, 0.59, 0.9, 0.57, 0.87, 0.05, 0.93, 0.33, 0.81, 0.26, 0.6, 0.9, 0.17, 0.04, 0.5, 0.83, 0.09, 0.38, 0.04, 0.3, 0.26, 0.86, 0.86, 0.77, 0.47, 0.18, 0.18, 0.88, 0.92, 0.91, 0.41, 0.87, 0.32, 0.23, 0.42, 0.82, 0.27, 0.3, 0.17, 0.77, 0.17, 0.28, 0.27, 0.93, 0.11, 0.3, 0.36, 0.32, 0.79, 0.32, 0.91, 0.38, 0.54, 0.1, 0.23, 0.04, 0.48, 0.34, 0.21, 0.95, 0.9, 0.03, 0.37, 0.76, 0.61, 0.78, 0.78, 0.93, 0.82, 0.93, 0.35]
tests:
- {name: typical, betas: [0.0868, 0.51, 0.0779, 0.9083, 0.2146, 0.0697, 0.0711, 0.2234, 0.8338, 0.6109, 0.2395, 0.285, 0.4179, 0.0482, 0.8701, 0.8964, 0.1804, 0.293, 0.85, 0.1323, 0.3113, 0.4257, 0.6502, 0.8487, 0.847, 0.1158, 0.0692, 0.6206, 0.3847, 0.8625, 0.0316, 0.5199, 0.8939, 0.5692, 0.0173, 0.05, 0.3474, 0.0691, 0.034, 0.5098, 0.2015, 0.5927, 0.9046, 0.5606, 0.8793, 0.0457, 0.9271, 0.3386, 0.8002, 0.2658, 0.6012, 0.8924, 0.18, 0.0329, 0.5005, 0.8364, 0.0801, 0.3882, 0.0377, 0.2951, 0.2695, 0.8509, 0.8639, 0.7733, 0.4612, 0.1897, 0.1745, 0.8784, 0.9279, 0.9, 0.4168, 0.8699, 0.3133, 0.24, 0.412, 0.8219, 0.2753, 0.2904, 0.1789, 0.7665, 0.1663, 0.289, 0.2604, 0.9351, 0.112, 0.2919, 0.3699, 0.3135, 0.7897, 0.327, 0.9, 0.3878, 0.5385, 0.0944, 0.2397, 0.0313, 0.4832, 0.3441, 0.2008, 0.9595, 0.8952, 0.0276, 0.3783, 0.7501, 0.6162, 0.7807, 0.7728, 0.94, 0.8125, 0.9311, 0.3559], estimate: 19.6545090271, coverage: 1.0, status: extrapolated}
- {name: one missing, set: {cg21959619: null}, coverage: 0.9993278784, status: no_fill}
- {name: a value of -0.1, set: {cg21959619: -0.1}, estimate: 19.8621709035, coverage: 1.0, status: extrapolated}
- {name: a value of 1.1, set: {cg21959619: 1.1}, estimate: 19.3318575353, coverage: 1.0, status: extrapolated}
- {name: a value of -0.101, set: {cg21959619: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg21959619: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, set: {cg08355340: null, cg08724636: null, cg03340261: null, cg08733315: null, cg14271400: null}, coverage: 0.790331474677, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg08355340: null}, coverage: 0.950963398493, status: no_fill}
- {name: older 76, set: {cg01515426: 0.001, cg03340261: 0.001, cg08355340: 0.7085, cg08724636: 0.001, cg08733315: 0.001, cg11314292: 0.001, cg13436343: 0.7098, cg13946500: 0.001, cg14271400: 0.7146, cg19162158: 0.8558, cg23587449: 0.001, cg25398949: 0.7045}, estimate: 94.039982317, coverage: 1.0, status: extrapolated}
- {name: older 77, set: {cg01515426: 0.001, cg03340261: 0.001, cg08355340: 0.7264, cg08724636: 0.001, cg08733315: 0.001, cg11314292: 0.001, cg13436343: 0.7277, cg13946500: 0.001, cg14271400: 0.7325, cg19162158: 0.8737, cg23587449: 0.001, cg25398949: 0.7224}, estimate: 95.7893191688, coverage: 1.0, status: extrapolated+unusual}
- {name: older 80, set: {cg01515426: 0.001, cg03340261: 0.001, cg08355340: 0.7816, cg08724636: 0.001, cg08733315: 0.001, cg11314292: 0.001, cg13436343: 0.7829, cg13946500: 0.001, cg14271400: 0.7877, cg19162158: 0.9289, cg23587449: 0.001, cg25398949: 0.7776}, estimate: 101.183922198, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 8, set: {cg01515426: 0.0772, cg03340261: 0.0557, cg08355340: 0.0241, cg08724636: 0.0248, cg08733315: 0.0575, cg11314292: 0.0532, cg13436343: 0.0254, cg13946500: 0.0876, cg14271400: 0.0302, cg19162158: 0.1714, cg23587449: 0.1019, cg25398949: 0.0201}, estimate: 17.7774289714, coverage: 1.0, status: extrapolated}
- {name: younger 9, set: {cg01515426: 0.0792, cg03340261: 0.0577, cg08355340: 0.0221, cg08724636: 0.0268, cg08733315: 0.0595, cg11314292: 0.0552, cg13436343: 0.0234, cg13946500: 0.0896, cg14271400: 0.0282, cg19162158: 0.1694, cg23587449: 0.1039, cg25398949: 0.0181}, estimate: 17.2768742899, coverage: 1.0, status: ok}
- {name: younger 31, set: {cg01515426: 0.1823, cg03340261: 0.1608, cg08355340: 0.001, cg08724636: 0.1299, cg08733315: 0.1626, cg11314292: 0.1583, cg13436343: 0.001, cg13946500: 0.1927, cg14271400: 0.001, cg19162158: 0.0663, cg23587449: 0.207, cg25398949: 0.001}, estimate: 0.929976201651, coverage: 1.0, status: ok}
- {name: younger 32, set: {cg01515426: 0.1897, cg03340261: 0.1682, cg08355340: 0.001, cg08724636: 0.1373, cg08733315: 0.17, cg11314292: 0.1657, cg13436343: 0.001, cg13946500: 0.2001, cg14271400: 0.001, cg19162158: 0.0589, cg23587449: 0.2144, cg25398949: 0.001}, estimate: 0.667215951549, coverage: 1.0, status: extrapolated}
- {name: younger 69, set: {cg01515426: 0.6276, cg03340261: 0.6061, cg08355340: 0.001, cg08724636: 0.5752, cg08733315: 0.6079, cg11314292: 0.6036, cg13436343: 0.001, cg13946500: 0.638, cg14271400: 0.001, cg19162158: 0.001, cg23587449: 0.6523, cg25398949: 0.001}, estimate: -0.08333328436, coverage: 1.0, status: extrapolated}
- {name: younger 70, set: {cg01515426: 0.6439, cg03340261: 0.6224, cg08355340: 0.001, cg08724636: 0.5915, cg08733315: 0.6242, cg11314292: 0.6199, cg13436343: 0.001, cg13946500: 0.6543, cg14271400: 0.001, cg19162158: 0.001, cg23587449: 0.6686, cg25398949: 0.001}, estimate: -0.0833333066957, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 80, set: {cg01515426: 0.8197, cg03340261: 0.7982, cg08355340: 0.001, cg08724636: 0.7673, cg08733315: 0.8, cg11314292: 0.7957, cg13436343: 0.001, cg13946500: 0.8301, cg14271400: 0.001, cg19162158: 0.001, cg23587449: 0.8444, cg25398949: 0.001}, estimate: -0.0833333332959, coverage: 1.0, status: extrapolated+unusual}
- {name: missing 4, set: {cg08355340: null, cg08724636: null, cg03340261: null, cg08733315: null}, coverage: 0.825796463809, status: no_fill}
- {name: missing 5, set: {cg08355340: null, cg08724636: null, cg03340261: null, cg08733315: null, cg14271400: null}, coverage: 0.790331474677, status: low_coverage}
- {name: fading 3, times: 0.925, plus: 0.0345, estimate: 17.7602014492, coverage: 1.0, status: extrapolated}
- {name: fading 4, times: 0.9, plus: 0.046, estimate: 17.1287655899, coverage: 1.0, status: ok}
- {name: fading 18, times: 0.55, plus: 0.207, estimate: 8.28866355969, coverage: 1.0, status: ok}
- {name: fading 19, times: 0.525, plus: 0.2185, estimate: 7.65722770039, coverage: 1.0, status: unusual}
- {name: fading 35, times: 0.125, plus: 0.4025, estimate: 0.758952035464, coverage: 1.0, status: unusual}
- {name: fading 36, times: 0.1, plus: 0.414, coverage: 1.0, status: not_a_sample}
- {name: fading 80, times: -1.0, plus: 0.92, coverage: 1.0, status: not_a_sample}
- {name: zeros 6, set: {cg08724636: 0.0, cg25398949: 0.0, cg24001070: 0.0, cg08355340: 0.0, cg13436343: 0.0, cg09600829: 0.0}, estimate: 18.187262246, coverage: 1.0, status: extrapolated}
- {name: zeros 7, set: {cg08724636: 0.0, cg25398949: 0.0, cg24001070: 0.0, cg08355340: 0.0, cg13436343: 0.0, cg09600829: 0.0, cg14271400: 0.0}, estimate: 17.3081493357, coverage: 1.0, status: ok}
- {name: zeros 8, set: {cg08724636: 0.0, cg25398949: 0.0, cg24001070: 0.0, cg08355340: 0.0, cg13436343: 0.0, cg09600829: 0.0, cg14271400: 0.0, cg11314292: 0.0}, estimate: 17.9398174393, coverage: 1.0, status: extrapolated}
- {name: zeros 9, set: {cg08724636: 0.0, cg25398949: 0.0, cg24001070: 0.0, cg08355340: 0.0, cg13436343: 0.0, cg09600829: 0.0, cg14271400: 0.0, cg11314292: 0.0, cg03340261: 0.0}, estimate: 19.2564646468, coverage: 1.0, status: extrapolated+unusual}
- {name: zeros 12, set: {cg08724636: 0.0, cg25398949: 0.0, cg24001070: 0.0, cg08355340: 0.0, cg13436343: 0.0, cg09600829: 0.0, cg14271400: 0.0, cg11314292: 0.0, cg03340261: 0.0, cg08733315: 0.0, cg09013626: 0.0, cg06204948: 0.0}, estimate: 20.2233302342, coverage: 1.0, status: extrapolated+unusual}
checksum: 5ffc2990b76c299424aba3962d5bfb3f17039a163c2ad510788ba13094ec1911
