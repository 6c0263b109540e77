format_version: 2
id: wu2019
version: '2'
name: Wu paediatric
citation: Wu X et al., Aging 2019, doi:10.18632/aging.102399
terms: No terms are known.
tissue: blood (age 9-212 months)
platform: 27K, 450K
genome: hg19
fills_from: human blood means
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 0.924
  EPICv2: 0.969
  MSA: 0.943
target: chronological age
unit: years
scale: beta
age_range: [0.75, 17.7]
n_cpgs: 111
intercept: 2.376853787
transform: {kind: log-linear, slope: 0.08333333333333333, offset: 0.0, adult_age: 48.0}
cpgs:
- {id: cg00343092, coefficient: -1.135997653, fill: 0.0824, weight: 1.136, gene: TSPO, position: 'chr22:43547974', hg38: 'chr22:43151968'}
- {id: cg00563932, coefficient: -2.254967927, fill: 0.5179, weight: 2.255, gene: PTGDS, position: 'chr9:139871049', hg38: 'chr9:136976597'}
- {id: cg00571634, coefficient: 1.205130235, fill: 0.0679, weight: 1.205, gene: WDR5B, position: 'chr3:122134820', hg38: 'chr3:122415973'}
- {id: cg00629217, coefficient: -1.443114744, fill: 0.9086, weight: 1.443, gene: LNX1, position: 'chr4:54425349', hg38: 'chr4:53559182'}
- {id: cg01511567, coefficient: 0.5572547, fill: 0.2162, weight: 0.5573, gene: SSRP1, position: 'chr11:57103631', hg38: 'chr11:57336157'}
- {id: cg01515426, coefficient: -4.753889226, fill: 0.0565, weight: 4.754, gene: ANAPC11, position: 'chr17:79850075', hg38: 'chr17:81892199'}
- {id: cg01756060, coefficient: -2.975525682, fill: 0.0802, weight: 2.976, gene: CDK6, position: 'chr7:92463390', hg38: 'chr7:92834076'}
- {id: cg01899253, coefficient: -0.877083763, fill: 0.2172, weight: 0.8771, gene: FLT1, position: 'chr13:29070056', hg38: 'chr13:28495919'}
- {id: cg02385474, coefficient: -1.101457403, fill: 0.8318, weight: 1.101, gene: PCNXL2, position: 'chr1:233394797', hg38: 'chr1:233259051'}
- {id: cg02489552, coefficient: 0.534293486, fill: 0.6206, weight: 0.5343, gene: CCDC105, position: 'chr19:15121531', hg38: 'chr19:15010719'}
- {id: cg02626929, coefficient: 0.128916398, fill: 0.2332, weight: 0.1289, position: 'chr16:3011661', hg38: 'chr16:2961660'}
- {id: cg02789485, coefficient: 0.353159992, fill: 0.2934, weight: 0.3532, gene: GLIPR1L2, position: 'chr12:75783428', hg38: 'chr12:75389648'}
- {id: cg03224418, coefficient: -0.165348646, fill: 0.4208, weight: 0.1653, gene: SAMD10, position: 'chr20:62611858', hg38: 'chr20:63980505'}
- {id: cg03340261, coefficient: -6.689713985, fill: 0.0416, weight: 6.69, gene: HBS1L, position: 'chr6:135375900', hg38: 'chr6:135054762'}
- {id: cg03970609, coefficient: 0.563336196, fill: 0.8765, weight: 0.5633, gene: MUC7, position: 'chr4:71337664', hg38: 'chr4:70471947'}
- {id: cg04458548, coefficient: -0.283434273, fill: 0.8935, weight: 0.2834, gene: FETUB, position: 'chr3:186356700', hg38: 'chr3:186638911'}
- {id: cg04460372, coefficient: -0.967940889, fill: 0.182, weight: 0.9679, gene: ST6GALNAC6, position: 'chr9:130661175', hg38: 'chr9:127898896'}
- {id: cg04474832, coefficient: -1.203668298, fill: 0.3045, weight: 1.204, gene: ABHD14B, position: 'chr3:52008487', hg38: 'chr3:51974471'}
- {id: cg04527989, coefficient: 0.677609524, fill: 0.8447, weight: 0.6776, gene: PTCD2, position: 'chr5:71614752', hg38: 'chr5:72318925'}
- {id: cg04784672, coefficient: 1.786235879, fill: 0.1391, weight: 1.786, gene: LRFN5, position: 'chr14:42077674', hg38: 'chr14:41608471'}
- {id: cg05073035, coefficient: 1.216035058, fill: 0.3096, weight: 1.216, gene: ZIC1, position: 'chr3:147127193', hg38: 'chr3:147409406'}
- {id: cg05228408, coefficient: -0.609085835, fill: 0.4216, weight: 0.6091, gene: CLCN6, position: 'chr1:11865352', hg38: 'chr1:11805295'}
- {id: cg05294455, coefficient: 0.910369194, fill: 0.6595, weight: 0.9104, gene: MYL4, position: 'chr17:45286609', hg38: 'chr17:47209243'}
- {id: cg05352668, coefficient: -1.571369198, fill: 0.8447, weight: 1.571, gene: C1orf127, position: 'chr1:11023756', hg38: 'chr1:10963699'}
- {id: cg05921699, coefficient: 1.800240774, fill: 0.8472, weight: 1.8, gene: CD79A, position: 'chr19:42380725', hg38: 'chr19:41876655'}
- {id: cg05995267, coefficient: 0.600433301, fill: 0.1248, weight: 0.6004, gene: PRRT2, position: 'chr16:29822529', hg38: 'chr16:29811208'}
- {id: cg06204948, coefficient: 0.639126779, fill: 0.0604, weight: 0.6391, gene: MARK2, position: 'chr11:63656090', hg38: 'chr11:63888618'}
- {id: cg06495803, coefficient: 0.396327381, fill: 0.6282, weight: 0.3963, gene: CD27, position: 'chr12:6553489', hg38: 'chr12:6444323'}
- {id: cg07408456, coefficient: -2.025444379, fill: 0.3787, weight: 2.025, gene: PGLYRP2, position: 'chr19:15590532', hg38: 'chr19:15479721'}
- {id: cg08032971, coefficient: 0.688587081, fill: 0.8627, weight: 0.6886, gene: DMBX1, position: 'chr1:46972736', hg38: 'chr1:46507064'}
- {id: cg08355340, coefficient: 7.896033939, fill: 0.0413, weight: 7.896, gene: MPHOSPH6, position: 'chr16:82203585', hg38: 'chr16:82169980'}
- {id: cg08418332, coefficient: 1.173668556, fill: 0.5111, weight: 1.174, gene: CCL19, position: 'chr9:34691001', hg38: 'chr9:34691004'}
- {id: cg08675585, coefficient: -1.519238797, fill: 0.8984, weight: 1.519, gene: C14orf166B, position: 'chr14:77292733', hg38: 'chr14:76826390'}
- {id: cg08711674, coefficient: 1.119106843, fill: 0.569, weight: 1.119, gene: AKT1S1, position: 'chr19:50381878', hg38: 'chr19:49878621'}
- {id: cg08724636, coefficient: -6.996531515, fill: 0.009, weight: 6.997, gene: RALA, position: 'chr7:39663756', hg38: 'chr7:39624157'}
- {id: cg08733315, coefficient: -6.468543656, fill: 0.0578, weight: 6.469, gene: BMF, position: 'chr15:40401063', hg38: 'chr15:40108862'}
- {id: cg08872742, coefficient: 0.940541228, fill: 0.3362, weight: 0.9405, gene: CDH5, position: 'chr16:66400320', hg38: 'chr16:66366417'}
- {id: cg09013626, coefficient: 0.613837924, fill: 0.0722, weight: 0.6138, gene: RYBP, position: 'chr3:72495672', hg38: 'chr3:72446521'}
- {id: cg09600829, coefficient: -0.732377239, fill: 0.0434, weight: 0.7324, gene: FAM120A, position: 'chr9:96216052', hg38: 'chr9:93453770'}
- {id: cg09809672, coefficient: -0.614857266, fill: 0.5046, weight: 0.6149, gene: EDARADD, position: 'chr1:236557682', hg38: 'chr1:236394382'}
- {id: cg09816471, coefficient: 1.516437238, fill: 0.2144, weight: 1.516, gene: SNN, position: 'chr16:11761860', hg38: 'chr16:11668004'}
- {id: cg10052840, coefficient: -0.923536683, fill: 0.5917, weight: 0.9235, gene: SEMA6B, position: 'chr19:4558119', hg38: 'chr19:4558107'}
- {id: cg10834677, coefficient: 0.797599347, fill: 0.8969, weight: 0.7976, gene: FAM19A3, position: 'chr1:113263289', hg38: 'chr1:112720667'}
- {id: cg10986043, coefficient: -2.379443118, fill: 0.5662, weight: 2.379, gene: TCAP, position: 'chr17:37820495', hg38: 'chr17:39664242'}
- {id: cg11267879, coefficient: -0.554874255, fill: 0.8677, weight: 0.5549, gene: CYP2F1, position: 'chr19:41619952', hg38: 'chr19:41114047'}
- {id: cg11314292, coefficient: -3.38499408, fill: 0.0475, weight: 3.385, gene: RNF125, position: 'chr18:29598433', hg38: 'chr18:32018470'}
- {id: cg11635563, coefficient: -0.586380758, fill: 0.9333, weight: 0.5864, gene: ENOX1, position: 'chr13:44241849', hg38: 'chr13:43667713'}
- {id: cg12024906, coefficient: 1.17757674, fill: 0.3294, weight: 1.178, gene: HKR1, position: 'chr19:37825679', hg38: 'chr19:37334777'}
- {id: cg12467090, coefficient: 1.860965096, fill: 0.8095, weight: 1.861, gene: PIK3C2B, position: 'chr1:204459139', hg38: 'chr1:204490011'}
- {id: cg12688670, coefficient: 0.186533062, fill: 0.262, weight: 0.1865, gene: KIF22, position: 'chr16:29801602', hg38: 'chr16:29790281'}
- {id: cg12810837, coefficient: -1.305939966, fill: 0.6035, weight: 1.306, gene: CLEC2D, position: 'chr12:9822287', hg38: 'chr12:9669691'}
- {id: cg13018903, coefficient: 0.152892228, fill: 0.903, weight: 0.1529, gene: HEPACAM, position: 'chr11:124806901', hg38: 'chr11:124937005'}
- {id: cg13269407, coefficient: -0.157006414, fill: 0.1665, weight: 0.157, gene: C22orf26, position: 'chr22:46450107', hg38: 'chr22:46054227'}
- {id: cg13436343, coefficient: 3.64661945, fill: 0.0404, weight: 3.647, gene: PUM1, position: 'chr1:31538432', hg38: 'chr1:31065585'}
- {id: cg13590277, coefficient: 1.591073245, fill: 0.5023, weight: 1.591, gene: SYNPO, position: 'chr5:150019496', hg38: 'chr5:150639934'}
- {id: cg13870494, coefficient: 0.189212303, fill: 0.8286, weight: 0.1892, gene: MAMDC2, position: 'chr9:72658358', hg38: 'chr9:70043442'}
- {id: cg13946500, coefficient: -3.850796145, fill: 0.0876, weight: 3.851, gene: PPAN-P2RY11, position: 'chr19:10217312', hg38: 'chr19:10106636'}
- {id: cg14093936, coefficient: -0.902373468, fill: 0.3763, weight: 0.9024, gene: SEMA7A, position: 'chr15:74726614', hg38: 'chr15:74434273'}
- {id: cg14271400, coefficient: 5.710688531, fill: 0.0373, weight: 5.711, gene: EPHB2, position: 'chr1:23036980', hg38: 'chr1:22710487'}
- {id: cg14456683, coefficient: 2.071567414, fill: 0.2958, weight: 2.072, gene: ZIC1, position: 'chr3:147127010', hg38: 'chr3:147409223'}
- {id: cg14494596, coefficient: 1.371768443, fill: 0.2606, weight: 1.372, gene: SHISA5, position: 'chr3:48542040', hg38: 'chr3:48504607'}
- {id: cg14839898, coefficient: 1.815352105, fill: 0.8613, weight: 1.815, gene: TIMM8B, position: 'chr11:111956362', hg38: 'chr11:112085638'}
- {id: cg15051063, coefficient: 1.366658344, fill: 0.8566, weight: 1.367, position: 'chr3:142893947', hg38: 'chr3:143175105'}
- {id: cg15238200, coefficient: 2.004655666, fill: 0.7672, weight: 2.005, gene: TRIM65, position: 'chr17:73893634', hg38: 'chr17:75897553'}
- {id: cg15297650, coefficient: -1.589846694, fill: 0.4728, weight: 1.59, gene: TMEM163, position: 'chr2:135477056', hg38: 'chr2:134719486'}
- {id: cg15416233, coefficient: -2.474569514, fill: 0.183, weight: 2.475, gene: PAX2, position: 'chr10:102505266', hg38: 'chr10:100745509'}
- {id: cg15457899, coefficient: 0.461285026, fill: 0.1804, weight: 0.4613, gene: SCN3B, position: 'chr11:123525665', hg38: 'chr11:123654957'}
- {id: cg15700197, coefficient: -0.378835203, fill: 0.8839, weight: 0.3788, gene: OR10J1, position: 'chr1:159409207', hg38: 'chr1:159439417'}
- {id: cg16466334, coefficient: -0.519673323, fill: 0.9219, weight: 0.5197, gene: MMP3, position: 'chr11:102714358', hg38: 'chr11:102843627'}
- {id: cg16713808, coefficient: 2.149119757, fill: 0.9115, weight: 2.149, gene: CRNN, position: 'chr1:152388040', hg38: 'chr1:152415564'}
- {id: cg16744741, coefficient: -0.628229923, fill: 0.4119, weight: 0.6282, gene: PRKG2, position: 'chr4:82126025', hg38: 'chr4:81204871'}
- {id: cg17397493, coefficient: 0.501381132, fill: 0.8704, weight: 0.5014, gene: PRLR, position: 'chr5:35231272', hg38: 'chr5:35231170'}
- {id: cg17421623, coefficient: 0.555595016, fill: 0.3211, weight: 0.5556, gene: KTELC1, position: 'chr3:119187570', hg38: 'chr3:119468723'}
- {id: cg17536532, coefficient: 1.437845258, fill: 0.2261, weight: 1.438, gene: KIAA0649, position: 'chr9:138370739', hg38: 'chr9:135478893'}
- {id: cg17907567, coefficient: 0.722904509, fill: 0.4176, weight: 0.7229, gene: HAMP, position: 'chr19:35773474', hg38: 'chr19:35282571'}
- {id: cg18081104, coefficient: 0.414502763, fill: 0.8217, weight: 0.4145, gene: THEM5, position: 'chr1:151826123', hg38: 'chr1:151853647'}
- {id: cg18644543, coefficient: 0.931062722, fill: 0.2673, weight: 0.9311, gene: HMHA1, position: 'chr19:1067356', hg38: 'chr19:1067357'}
- {id: cg18804206, coefficient: 1.561205825, fill: 0.3014, weight: 1.561, gene: FLII, position: 'chr17:18162315', hg38: 'chr17:18259001'}
- {id: cg19162158, coefficient: 3.204798604, fill: 0.171, weight: 3.205, gene: NRG1, position: 'chr8:32405427', hg38: 'chr8:32547909'}
- {id: cg19654437, coefficient: -0.721912821, fill: 0.7651, weight: 0.7219, gene: CDK15, position: 'chr2:202671158', hg38: 'chr2:201806435'}
- {id: cg19722847, coefficient: -1.328174578, fill: 0.1678, weight: 1.328, gene: IPO8, position: 'chr12:30849114', hg38: 'chr12:30696180'}
- {id: cg19761273, coefficient: -1.792864828, fill: 0.2795, weight: 1.793, gene: CSNK1D, position: 'chr17:80232096', hg38: 'chr17:82274220'}
- {id: cg20025656, coefficient: 1.883236071, fill: 0.2725, weight: 1.883, gene: ACTA1, position: 'chr1:229570230', hg38: 'chr1:229434483'}
- {id: cg20349377, coefficient: -1.099138807, fill: 0.9266, weight: 1.099, gene: KLHL1, position: 'chr13:70683127', hg38: 'chr13:70108995'}
- {id: cg20654468, coefficient: 0.335556248, fill: 0.1131, weight: 0.3356, gene: LPXN, position: 'chr11:58342997', hg38: 'chr11:58575524'}
- {id: cg21057046, coefficient: -1.746170745, fill: 0.2969, weight: 1.746, gene: NBL1, position: 'chr1:19970204', hg38: 'chr1:19643710'}
- {id: cg21959619, coefficient: -0.108227218, fill: 0.3553, weight: 0.1082, gene: FBXL6, position: 'chr8:145581006', hg38: 'chr8:144357346'}
- {id: cg22705225, coefficient: -1.211995542, fill: 0.3187, weight: 1.212, position: 'chr5:31640216', hg38: 'chr5:31640109'}
- {id: cg22724153, coefficient: -0.712185236, fill: 0.7855, weight: 0.7122, gene: SPAM1, position: 'chr7:123565925', hg38: 'chr7:123925871'}
- {id: cg22747092, coefficient: -0.155437965, fill: 0.318, weight: 0.1554, gene: NACC2, position: 'chr9:138987818', hg38: 'chr9:136095972'}
- {id: cg22884082, coefficient: 0.62832282, fill: 0.9122, weight: 0.6283, gene: C6orf162, position: 'chr6:88039023', hg38: 'chr6:87329305'}
- {id: cg22919728, coefficient: -0.292299689, fill: 0.3762, weight: 0.2923, gene: CHST13, position: 'chr3:126242490', hg38: 'chr3:126523647'}
- {id: cg23320649, coefficient: -0.87213435, fill: 0.5383, weight: 0.8721, gene: C3orf18, position: 'chr3:50604613', hg38: 'chr3:50567182'}
- {id: cg23587449, coefficient: -5.214476293, fill: 0.0997, weight: 5.214, gene: LRAT, position: 'chr4:155663689', hg38: 'chr4:154742537'}
- {id: cg23668631, coefficient: -0.54580146, fill: 0.2332, weight: 0.5458, gene: CAMKK1, position: 'chr17:3796936', hg38: 'chr17:3893642'}
- {id: cg24001070, coefficient: 1.273455384, fill: 0.0371, weight: 1.273, gene: TOP3A, position: 'chr17:18217642', hg38: 'chr17:18314328'}
- {id: cg24433189, coefficient: 0.475029669, fill: 0.4794, weight: 0.475, gene: SSTR5, position: 'chr16:1128689', hg38: 'chr16:1078689'}
- {id: cg24453664, coefficient: 1.335584886, fill: 0.3383, weight: 1.336, gene: CD59, position: 'chr11:33758413', hg38: 'chr11:33736867'}
- {id: cg24471894, coefficient: -0.519909509, fill: 0.2108, weight: 0.5199, gene: KIAA0020, position: 'chr9:2838508', hg38: 'chr9:2838508'}
- {id: cg24949049, coefficient: 0.75191663, fill: 0.9541, weight: 0.7519, gene: TDRD3, position: 'chr13:61013241', hg38: 'chr13:60439107'}
- {id: cg25152942, coefficient: 0.511762568, fill: 0.8997, weight: 0.5118, gene: MIA, position: 'chr19:41281080', hg38: 'chr19:40775175'}
- {id: cg25398949, coefficient: 3.475324556, fill: 0.0304, weight: 3.475, gene: RPS6KA5, position: 'chr14:91527472', hg38: 'chr14:91061128'}
- {id: cg25538571, coefficient: -0.430581867, fill: 0.3676, weight: 0.4306, position: 'chr8:49502710', hg38: 'chr8:48590150'}
- {id: cg25762706, coefficient: 1.555819249, fill: 0.7591, weight: 1.556, gene: STMN4, position: 'chr8:27115867', hg38: 'chr8:27258350'}
- {id: cg25809905, coefficient: -1.731180008, fill: 0.6127, weight: 1.731, gene: ITGA2B, position: 'chr17:42467728', hg38: 'chr17:44390360'}
- {id: cg25827666, coefficient: -1.920330281, fill: 0.7752, weight: 1.92, gene: SH2D2A, position: 'chr1:156785558', hg38: 'chr1:156815766'}
- {id: cg26227465, coefficient: 0.34441217, fill: 0.7819, weight: 0.3444, gene: IFNG, position: 'chr12:68553577', hg38: 'chr12:68159797'}
- {id: cg26232558, coefficient: 0.386260531, fill: 0.9254, weight: 0.3863, gene: OR3A1, position: 'chr17:3195808', hg38: 'chr17:3292514'}
- {id: cg26379475, coefficient: -0.547110473, fill: 0.8243, weight: 0.5471, gene: SH2D1B, position: 'chr1:162381781', hg38: 'chr1:162411991'}
- {id: cg27003571, coefficient: -0.675385959, fill: 0.9277, weight: 0.6754, gene: GTDC1, position: 'chr2:145051829', hg38: 'chr2:144294262'}
- {id: cg27553955, coefficient: 1.215637677, fill: 0.3499, weight: 1.216, gene: KCNG3, position: 'chr2:42720326', hg38: 'chr2:42493186'}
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
- {name: one missing, set: {cg21959619: null}, estimate: 19.6609611731, coverage: 0.99932805006, status: filled+extrapolated}
- {name: all missing, missing: 111, coverage: 0.0, status: low_coverage}
- {name: 22 missing, missing: 22, estimate: 19.9319205128, coverage: 0.804479956081, status: filled+extrapolated}
- {name: 23 missing, missing: 23, coverage: 0.79882613699, status: low_coverage}
- {name: a value of -0.1, set: {cg21959619: -0.1}, estimate: 19.8621709035, coverage: 1.0, status: extrapolated}
- {name: a value of 1.1, set: {cg21959619: 1.1}, estimate: 19.3318575353, coverage: 1.0, status: extrapolated}
- {name: a value of -0.101, set: {cg21959619: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg21959619: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 23, coverage: 0.79882613699, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg08355340: null}, coverage: 0.950963801026, status: not_a_sample}
- {name: older 152, set: {cg01515426: 0.001, cg03340261: 0.001, cg08355340: 0.7085, cg08724636: 0.001, cg08733315: 0.001, cg11314292: 0.001, cg13436343: 0.7098, cg13946500: 0.001, cg14271400: 0.7146, cg19162158: 0.8558, cg23587449: 0.001, cg25398949: 0.7045}, estimate: 94.039982317, coverage: 1.0, status: extrapolated}
- {name: older 153, set: {cg01515426: 0.001, cg03340261: 0.001, cg08355340: 0.7174, cg08724636: 0.001, cg08733315: 0.001, cg11314292: 0.001, cg13436343: 0.7187, cg13946500: 0.001, cg14271400: 0.7235, cg19162158: 0.8647, cg23587449: 0.001, cg25398949: 0.7134}, estimate: 94.9097643271, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, set: {cg01515426: 0.001, cg03340261: 0.001, cg08355340: 0.7816, cg08724636: 0.001, cg08733315: 0.001, cg11314292: 0.001, cg13436343: 0.7829, cg13946500: 0.001, cg14271400: 0.7877, cg19162158: 0.9289, cg23587449: 0.001, cg25398949: 0.7776}, estimate: 101.183922198, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 16, set: {cg01515426: 0.0772, cg03340261: 0.0557, cg08355340: 0.0241, cg08724636: 0.0248, cg08733315: 0.0575, cg11314292: 0.0532, cg13436343: 0.0254, cg13946500: 0.0876, cg14271400: 0.0302, cg19162158: 0.1714, cg23587449: 0.1019, cg25398949: 0.0201}, estimate: 17.7774289714, coverage: 1.0, status: extrapolated}
- {name: younger 17, set: {cg01515426: 0.0782, cg03340261: 0.0567, cg08355340: 0.0231, cg08724636: 0.0258, cg08733315: 0.0585, cg11314292: 0.0542, cg13436343: 0.0244, cg13946500: 0.0886, cg14271400: 0.0292, cg19162158: 0.1704, cg23587449: 0.1029, cg25398949: 0.0191}, estimate: 17.5271516307, coverage: 1.0, status: ok}
- {name: younger 63, set: {cg01515426: 0.186, cg03340261: 0.1645, cg08355340: 0.001, cg08724636: 0.1336, cg08733315: 0.1663, cg11314292: 0.162, cg13436343: 0.001, cg13946500: 0.1964, cg14271400: 0.001, cg19162158: 0.0626, cg23587449: 0.2107, cg25398949: 0.001}, estimate: 0.788755393143, coverage: 1.0, status: ok}
- {name: younger 64, set: {cg01515426: 0.1897, cg03340261: 0.1682, cg08355340: 0.001, cg08724636: 0.1373, cg08733315: 0.17, cg11314292: 0.1657, cg13436343: 0.001, cg13946500: 0.2001, cg14271400: 0.001, cg19162158: 0.0589, cg23587449: 0.2144, cg25398949: 0.001}, estimate: 0.667215951549, coverage: 1.0, status: extrapolated}
- {name: younger 139, set: {cg01515426: 0.6357, cg03340261: 0.6142, cg08355340: 0.001, cg08724636: 0.5833, cg08733315: 0.616, cg11314292: 0.6117, cg13436343: 0.001, cg13946500: 0.6461, cg14271400: 0.001, cg19162158: 0.001, cg23587449: 0.6604, cg25398949: 0.001}, estimate: -0.0833332971475, coverage: 1.0, status: extrapolated}
- {name: younger 140, set: {cg01515426: 0.6439, cg03340261: 0.6224, cg08355340: 0.001, cg08724636: 0.5915, cg08733315: 0.6242, cg11314292: 0.6199, cg13436343: 0.001, cg13946500: 0.6543, cg14271400: 0.001, cg19162158: 0.001, cg23587449: 0.6686, cg25398949: 0.001}, estimate: -0.0833333066957, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, set: {cg01515426: 0.8197, cg03340261: 0.7982, cg08355340: 0.001, cg08724636: 0.7673, cg08733315: 0.8, cg11314292: 0.7957, cg13436343: 0.001, cg13946500: 0.8301, cg14271400: 0.001, cg19162158: 0.001, cg23587449: 0.8444, cg25398949: 0.001}, estimate: -0.0833333332959, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 6, times: 0.925, plus: 0.0345, estimate: 17.7602014492, coverage: 1.0, status: extrapolated}
- {name: fading 7, times: 0.912, plus: 0.04048, estimate: 17.4318548023, coverage: 1.0, status: ok}
- {name: fading 37, times: 0.538, plus: 0.21252, estimate: 7.98557434723, coverage: 1.0, status: ok}
- {name: fading 38, times: 0.525, plus: 0.2185, estimate: 7.65722770039, coverage: 1.0, status: unusual}
- {name: fading 70, times: 0.125, plus: 0.4025, estimate: 0.758952035464, coverage: 1.0, status: unusual}
- {name: fading 71, times: 0.113, plus: 0.40802, estimate: 0.698696543161, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 160, times: -1.0, plus: 0.92, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg08724636: 0.0, cg25398949: 0.0, cg24001070: 0.0, cg08355340: 0.0, cg13436343: 0.0, cg09600829: 0.0, cg14271400: 0.0, cg11314292: 0.0}, estimate: 17.9398174393, coverage: 1.0, status: extrapolated}
- {name: zeros 2, set: {cg08724636: 0.0, cg25398949: 0.0, cg24001070: 0.0, cg08355340: 0.0, cg13436343: 0.0, cg09600829: 0.0, cg14271400: 0.0, cg11314292: 0.0, cg03340261: 0.0}, estimate: 19.2564646468, coverage: 1.0, status: extrapolated+unusual}
checksum: 98b25b879410facc2aa92573ad131b2f7b27c454a8bbb79e92bcc51794c28057
