format_version: 2
id: intrinsic_capacity
version: '1'
name: Intrinsic capacity
citation: Fuentealba M et al., Nature Aging 2025, doi:10.1038/s43587-025-00883-5
terms: No terms are known.
tissue: whole blood
platform: 450K, EPICv1
genome: hg19
fills_from: human blood means
arrays:
  27K: 0.04
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.984
  MSA: 0.512
target: intrinsic capacity
unit: score
scale: beta
n_cpgs: 91
intercept: 0.785283752
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg06846752, coefficient: -0.023061954, fill: 0.6508, weight: 0.02306, gene: ZBTB8B, position: 'chr1:32929715', hg38: 'chr1:32464114'}
- {id: cg19916364, coefficient: 0.028366349, fill: 0.3181, weight: 0.02837, gene: DEPDC1, position: 'chr1:68961838', hg38: 'chr1:68496155'}
- {id: cg05781609, coefficient: 0.066976783, fill: 0.8791, weight: 0.06698, gene: COL24A1, position: 'chr1:86429211', hg38: 'chr1:85963528'}
- {id: cg15726426, coefficient: -0.005531138, fill: 0.2041, weight: 0.005531, gene: KCNA3, position: 'chr1:111216839', hg38: 'chr1:110674217'}
- {id: cg10389771, coefficient: -0.020453238, fill: 0.3445, weight: 0.02045, gene: BCAN, position: 'chr1:156616779', hg38: 'chr1:156646987'}
- {id: cg16269733, coefficient: -0.003387788, fill: 0.167, weight: 0.003388, gene: BCAN, position: 'chr1:156616804', hg38: 'chr1:156647012'}
- {id: cg03890680, coefficient: 0.004279315, fill: 0.7475, weight: 0.004279, gene: CDC42BPA, position: 'chr1:227504721', hg38: 'chr1:227317020'}
- {id: cg16052388, coefficient: -0.007940455, fill: 0.9207, weight: 0.00794, gene: SDCCAG8, position: 'chr1:243652456', hg38: 'chr1:243489154'}
- {id: cg13022624, coefficient: -0.196481365, fill: 0.9221, weight: 0.1965, position: 'chr2:38742789', hg38: 'chr2:38515647'}
- {id: cg12387232, coefficient: 0.025699477, fill: 0.9243, weight: 0.0257, position: 'chr2:38763935', hg38: 'chr2:38536793'}
- {id: cg11176990, coefficient: -0.022459664, fill: 0.0288, weight: 0.02246, gene: LOC375196, position: 'chr2:39187533', hg38: 'chr2:38960392'}
- {id: cg22158769, coefficient: -0.080367441, fill: 0.0229, weight: 0.08037, gene: LOC375196, position: 'chr2:39187539', hg38: 'chr2:38960398'}
- {id: cg00740914, coefficient: 0.003675998, fill: 0.8201, weight: 0.003676, position: 'chr2:66652111', hg38: 'chr2:66424979'}
- {id: cg11807280, coefficient: 0.00880973, fill: 0.5615, weight: 0.00881, position: 'chr2:66654644', hg38: 'chr2:66427512'}
- {id: cg07337544, coefficient: -0.038982686, fill: 0.7835, weight: 0.03898, gene: KCNIP3, position: 'chr2:96013196', hg38: 'chr2:95347448'}
- {id: cg00528640, coefficient: 0.016196794, fill: 0.0169, weight: 0.0162, gene: SEMA4C, position: 'chr2:97536287', hg38: 'chr2:96870550'}
- {id: cg22454769, coefficient: -0.074185298, fill: 0.4887, weight: 0.07419, gene: FHL2, position: 'chr2:106015767', hg38: 'chr2:105399310'}
- {id: cg19074170, coefficient: -0.01691814, fill: 0.4303, weight: 0.01692, gene: CNTNAP5, position: 'chr2:125086435', hg38: 'chr2:124328858'}
- {id: cg17165841, coefficient: -0.008944513, fill: 0.1678, weight: 0.008945, gene: LOC200726, position: 'chr2:207507001', hg38: 'chr2:206642277'}
- {id: cg14435073, coefficient: -0.005050707, fill: 0.7838, weight: 0.005051, gene: AGAP1, position: 'chr2:236674174', hg38: 'chr2:235765530'}
- {id: cg00870633, coefficient: -0.002019839, fill: 0.8332, weight: 0.00202, position: 'chr2:241096137', hg38: 'chr2:240156720'}
- {id: cg12340144, coefficient: 0.069463896, fill: 0.3252, weight: 0.06946, gene: XYLB, position: 'chr3:38388808', hg38: 'chr3:38347317'}
- {id: cg03607117, coefficient: -0.176134974, fill: 0.081, weight: 0.1761, gene: SFMBT1, position: 'chr3:53080440', hg38: 'chr3:53046424'}
- {id: cg07144720, coefficient: 0.022840129, fill: 0.7803, weight: 0.02284, position: 'chr3:95038960', hg38: 'chr3:95320116'}
- {id: cg25265234, coefficient: 0.006404522, fill: 0.6269, weight: 0.006405, gene: LOC100302640, position: 'chr3:106955668', hg38: 'chr3:107236821'}
- {id: cg27182476, coefficient: 0.017410462, fill: 0.4989, weight: 0.01741, position: 'chr3:117717026', hg38: 'chr3:117998179'}
- {id: cg24850932, coefficient: 0.018895325, fill: 0.015, weight: 0.0189, gene: COX17, position: 'chr3:119396027', hg38: 'chr3:119677180'}
- {id: cg03915012, coefficient: 0.032631333, fill: 0.8938, weight: 0.03263, gene: GAK, position: 'chr4:902074', hg38: 'chr4:908286'}
- {id: cg03799405, coefficient: 0.037918439, fill: 0.9729, weight: 0.03792, position: 'chr4:1595726', hg38: 'chr4:1593999'}
- {id: cg25144207, coefficient: -0.003133831, fill: 0.3963, weight: 0.003134, gene: MSX1, position: 'chr4:4864302', hg38: 'chr4:4862575'}
- {id: cg03194122, coefficient: 0.002695253, fill: 0.629, weight: 0.002695, gene: SORCS2, position: 'chr4:7437027', hg38: 'chr4:7435300'}
- {id: cg25993931, coefficient: -0.04392615, fill: 0.7761, weight: 0.04393, position: 'chr4:13309605', hg38: 'chr4:13307981'}
- {id: cg02891686, coefficient: -0.008095867, fill: 0.4205, weight: 0.008096, gene: SOD3, position: 'chr4:24801425', hg38: 'chr4:24799803'}
- {id: cg10183150, coefficient: -0.005245752, fill: 0.1872, weight: 0.005246, gene: C4orf3, position: 'chr4:120222239', hg38: 'chr4:119301084'}
- {id: cg14071179, coefficient: -0.015349373, fill: 0.1275, weight: 0.01535, gene: PRDM6, position: 'chr5:122435081', hg38: 'chr5:123099386'}
- {id: cg14874742, coefficient: 0.029265318, fill: 0.7199, weight: 0.02927, position: 'chr5:146602815', hg38: 'chr5:147223252'}
- {id: cg02204637, coefficient: 0.104899748, fill: 0.9263, weight: 0.1049, position: 'chr5:146888445', hg38: 'chr5:147508882'}
- {id: cg19206146, coefficient: -0.027724329, fill: 0.2051, weight: 0.02772, position: 'chr6:28661759', hg38: 'chr6:28693982'}
- {id: cg19398269, coefficient: -0.019454691, fill: 0.4826, weight: 0.01945, position: 'chr6:28678460', hg38: 'chr6:28710683'}
- {id: cg26910594, coefficient: 0.176192605, fill: 0.0163, weight: 0.1762, gene: FLOT1, position: 'chr6:30710687', hg38: 'chr6:30742910'}
- {id: cg16113650, coefficient: 0.02317104, fill: 0.8194, weight: 0.02317, gene: VARS2, position: 'chr6:30883959', hg38: 'chr6:30916182'}
- {id: cg23760574, coefficient: -0.000517395, fill: 0.7264, weight: 0.0005174, gene: TNXB, position: 'chr6:32038097', hg38: 'chr6:32070320'}
- {id: cg25278663, coefficient: -0.003182468, fill: 0.8176, weight: 0.003182, position: 'chr6:89296947', hg38: 'chr6:88587228'}
- {id: cg13903548, coefficient: -0.014348952, fill: 0.9447, weight: 0.01435, gene: GABRR2, position: 'chr6:90024543', hg38: 'chr6:89314824'}
- {id: cg21429551, coefficient: 0.00876725, fill: 0.4278, weight: 0.008767, gene: GARS, position: 'chr7:30635762', hg38: 'chr7:30596146'}
- {id: cg21449170, coefficient: -0.017275476, fill: 0.0483, weight: 0.01728, gene: KLF14, position: 'chr7:130419062', hg38: 'chr7:130734302'}
- {id: cg07955995, coefficient: -0.10925454, fill: 0.0355, weight: 0.1093, gene: KLF14, position: 'chr7:130419159', hg38: 'chr7:130734398'}
- {id: cg12526474, coefficient: 0.026083106, fill: 0.2212, weight: 0.02608, gene: SLC37A3, position: 'chr7:140097579', hg38: 'chr7:140397779'}
- {id: cg09015433, coefficient: -0.012092165, fill: 0.4429, weight: 0.01209, gene: PENK, position: 'chr8:57359970', hg38: 'chr8:56447411'}
- {id: cg17131553, coefficient: 0.14983389, fill: 0.9008, weight: 0.1498, gene: TRPS1, position: 'chr8:116676938', hg38: 'chr8:115664711'}
- {id: cg07691793, coefficient: 0.034977596, fill: 0.9415, weight: 0.03498, position: 'chr8:141540568', hg38: 'chr8:140530469'}
- {id: cg25653947, coefficient: -0.122238619, fill: 0.4283, weight: 0.1222, position: 'chr8:144443217', hg38: 'chr8:143361047'}
- {id: cg11172629, coefficient: -0.003095163, fill: 0.9091, weight: 0.003095, gene: CUGBP2, position: 'chr10:11047354', hg38: 'chr10:11005391'}
- {id: cg18240400, coefficient: -0.002758209, fill: 0.4441, weight: 0.002758, gene: ANUBL1, position: 'chr10:46168597', hg38: 'chr10:45673149'}
- {id: cg19939077, coefficient: 0.002720088, fill: 0.2064, weight: 0.00272, gene: PPIF, position: 'chr10:81108060', hg38: 'chr10:79348304'}
- {id: cg26579838, coefficient: -0.003123786, fill: 0.7764, weight: 0.003124, position: 'chr10:134795270', hg38: 'chr10:132981766'}
- {id: cg19158754, coefficient: -0.001140037, fill: 0.5253, weight: 0.00114, position: 'chr11:69794856', hg38: 'chr11:69948750'}
- {id: cg18231614, coefficient: -0.032420837, fill: 0.8702, weight: 0.03242, gene: TMPRSS5, position: 'chr11:113558886', hg38: 'chr11:113688164'}
- {id: cg21990700, coefficient: 0.002012158, fill: 0.2714, weight: 0.002012, gene: LOC283314, position: 'chr12:7260776', hg38: 'chr12:7108180'}
- {id: cg15996644, coefficient: -0.051187628, fill: 0.0952, weight: 0.05119, position: 'chr12:54370352', hg38: 'chr12:53976568'}
- {id: cg25161889, coefficient: 0.000361921, fill: 0.5266, weight: 0.0003619, gene: RPL41, position: 'chr12:56508929', hg38: 'chr12:56115145'}
- {id: cg06647068, coefficient: 0.013814041, fill: 0.3502, weight: 0.01381, gene: CHST11, position: 'chr12:104853274', hg38: 'chr12:104459496'}
- {id: cg15125438, coefficient: 0.024287969, fill: 0.738, weight: 0.02429, gene: TPCN1, position: 'chr12:113684389', hg38: 'chr12:113246584'}
- {id: cg06648759, coefficient: -0.002562476, fill: 0.5428, weight: 0.002562, position: 'chr13:40892751', hg38: 'chr13:40318614'}
- {id: cg23118561, coefficient: -0.001171244, fill: 0.7181, weight: 0.001171, position: 'chr13:51565237', hg38: 'chr13:50991101'}
- {id: cg22720431, coefficient: 0.003275195, fill: 0.4674, weight: 0.003275, position: 'chr13:107344392', hg38: 'chr13:106692044'}
- {id: cg03808001, coefficient: -0.001760824, fill: 0.261, weight: 0.001761, position: 'chr13:112860456', hg38: 'chr13:112206142'}
- {id: cg16188984, coefficient: -0.020201428, fill: 0.5464, weight: 0.0202, position: 'chr13:112862112', hg38: 'chr13:112207798'}
- {id: cg03035871, coefficient: 0.097160646, fill: 0.0089, weight: 0.09716, gene: C14orf104, position: 'chr14:50100940', hg38: 'chr14:49634222'}
- {id: cg02018089, coefficient: 0.01938855, fill: 0.0582, weight: 0.01939, gene: ALKBH1, position: 'chr14:78174742', hg38: 'chr14:77708399'}
- {id: cg14299483, coefficient: -0.010122603, fill: 0.7332, weight: 0.01012, position: 'chr14:101967780', hg38: 'chr14:101501443'}
- {id: cg01763090, coefficient: -0.056408733, fill: 0.1591, weight: 0.05641, gene: OTUD7A, position: 'chr15:31775406', hg38: 'chr15:31483203'}
- {id: cg23479586, coefficient: 0.070224935, fill: 0.0787, weight: 0.07022, gene: ARPP19, position: 'chr15:52860292', hg38: 'chr15:52568095'}
- {id: cg20809087, coefficient: -0.080571418, fill: 0.0867, weight: 0.08057, gene: BRUNOL6, position: 'chr15:72612221', hg38: 'chr15:72319880'}
- {id: cg02010347, coefficient: 0.069664229, fill: 0.1189, weight: 0.06966, gene: IFT140, position: 'chr16:1663216', hg38: 'chr16:1613215'}
- {id: cg16480692, coefficient: -0.005333091, fill: 0.0163, weight: 0.005333, gene: ZNF75A, position: 'chr16:3355295', hg38: 'chr16:3305295'}
- {id: cg06470626, coefficient: 0.041812185, fill: 0.0965, weight: 0.04181, gene: CDR2, position: 'chr16:22364961', hg38: 'chr16:22353640'}
- {id: cg07285209, coefficient: 0.012550986, fill: 0.0859, weight: 0.01255, gene: KIF22, position: 'chr16:29816467', hg38: 'chr16:29805146'}
- {id: cg03890691, coefficient: -0.005405731, fill: 0.3723, weight: 0.005406, gene: DOC2A, position: 'chr16:30023615', hg38: 'chr16:30012294'}
- {id: cg18693704, coefficient: 0.033155665, fill: 0.1541, weight: 0.03316, gene: CMTM4, position: 'chr16:66731313', hg38: 'chr16:66697410'}
- {id: cg06959205, coefficient: 0.007258089, fill: 0.5437, weight: 0.007258, gene: CBFA2T3, position: 'chr16:88991917', hg38: 'chr16:88925509'}
- {id: cg03832440, coefficient: 0.006837126, fill: 0.2798, weight: 0.006837, gene: HS3ST3B1, position: 'chr17:14207241', hg38: 'chr17:14303924'}
- {id: cg18026225, coefficient: -0.011869058, fill: 0.4309, weight: 0.01187, gene: PLCD3, position: 'chr17:43198423', hg38: 'chr17:45121056'}
- {id: cg00002749, coefficient: 0.011431366, fill: 0.9441, weight: 0.01143, gene: TMEM49, position: 'chr17:57839538', hg38: 'chr17:59762177'}
- {id: cg22353329, coefficient: -0.001538947, fill: 0.2451, weight: 0.001539, gene: CBX4, position: 'chr17:77814357', hg38: 'chr17:79840558'}
- {id: cg12989560, coefficient: -0.013596032, fill: 0.0601, weight: 0.0136, gene: RNF165, position: 'chr18:43914264', hg38: 'chr18:46334301'}
- {id: cg13383153, coefficient: 0.100853061, fill: 0.1051, weight: 0.1009, gene: ZNF566, position: 'chr19:36980459', hg38: 'chr19:36489557'}
- {id: cg00539386, coefficient: -0.031132892, fill: 0.1083, weight: 0.03113, gene: ADAM33, position: 'chr20:3662512', hg38: 'chr20:3681865'}
- {id: cg25970491, coefficient: 0.004149821, fill: 0.3753, weight: 0.00415, gene: CLTCL1, position: 'chr22:19279922', hg38: 'chr22:19292399'}
- {id: cg16722536, coefficient: -0.000102957, fill: 0.1881, weight: 0.000103, gene: TBX1, position: 'chr22:19744067', hg38: 'chr22:19756544'}
- {id: cg13003054, coefficient: 0.043013248, fill: 0.1197, weight: 0.04301, gene: PATZ1, position: 'chr22:31741284', hg38: 'chr22:31345298'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.65, 0.32, 0.88, 0.2, 0.34, 0.17, 0.75, 0.92, 0.92, 0.92, 0.03, 0.02, 0.82, 0.56, 0.78, 0.02, 0.49, 0.43, 0.17, 0.78, 0.83, 0.33, 0.08, 0.78, 0.63, 0.5, 0.02, 0.89, 0.97, 0.4, 0.63, 0.78, 0.42, 0.19, 0.13, 0.72, 0.93, 0.21, 0.48, 0.02, 0.82, 0.73, 0.82, 0.94, 0.43, 0.05, 0.04, 0.22, 0.44, 0.9, 0.94, 0.43, 0.91, 0.44, 0.21, 0.78, 0.53, 0.87, 0.27, 0.1, 0.53, 0.35, 0.74, 0.54, 0.72, 0.47, 0.26, 0.55, 0.01, 0.06, 0.73, 0.16, 0.08, 0.09, 0.12, 0.02, 0.1, 0.09, 0.37, 0.15, 0.54, 0.28, 0.43, 0.94, 0.25, 0.06, 0.11, 0.11, 0.38, 0.19, 0.12]
tests:
- {name: typical, betas: [0.6568, 0.31, 0.8879, 0.1983, 0.3346, 0.1797, 0.7411, 0.9234, 0.9238, 0.9109, 0.0395, 0.015, 0.8179, 0.5682, 0.7701, 0.0264, 0.4904, 0.423, 0.18, 0.7723, 0.8313, 0.3357, 0.0702, 0.7887, 0.627, 0.4958, 0.0292, 0.8806, 0.9747, 0.4025, 0.6216, 0.7899, 0.4139, 0.1892, 0.1373, 0.71, 0.9374, 0.2091, 0.474, 0.0298, 0.8115, 0.7327, 0.8246, 0.9306, 0.4393, 0.0457, 0.0371, 0.2286, 0.4302, 0.9058, 0.9412, 0.4224, 0.92, 0.4329, 0.2105, 0.7864, 0.5201, 0.8782, 0.2677, 0.0951, 0.5395, 0.3409, 0.7439, 0.5433, 0.7112, 0.4797, 0.2545, 0.5484, 0.0179, 0.05, 0.7368, 0.1599, 0.0733, 0.1, 0.112, 0.0219, 0.1053, 0.0804, 0.3789, 0.1465, 0.5363, 0.289, 0.4204, 0.9451, 0.252, 0.0519, 0.1199, 0.1035, 0.3797, 0.197, 0.11], estimate: 0.885328372248, coverage: 1.0, status: ok}
- {name: one missing, set: {cg16722536: null}, estimate: 0.885329288566, coverage: 0.999964466809, status: filled}
- {name: all missing, missing: 91, coverage: 1.11022302463e-16, status: low_coverage}
- {name: 16 missing, missing: 16, estimate: 0.884521031207, coverage: 0.809330277663, status: filled}
- {name: 17 missing, missing: 17, coverage: 0.783736030756, status: low_coverage}
- {name: a value of -0.1, set: {cg16722536: -0.1}, estimate: 0.885358950477, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg16722536: 1.1}, estimate: 0.885235402077, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg16722536: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg16722536: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 17, coverage: 0.783736030756, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg13022624: null}, coverage: 0.932210951378, status: not_a_sample}
- {name: older 142, set: {cg13022624: 0.3331, cg22158769: 0.001, cg22454769: 0.001, cg03607117: 0.001, cg02204637: 0.999, cg26910594: 0.6205, cg07955995: 0.001, cg17131553: 0.999, cg25653947: 0.001, cg03035871: 0.6086, cg20809087: 0.001, cg13383153: 0.7106}, estimate: 1.35591190862, coverage: 1.0, status: ok}
- {name: older 143, set: {cg13022624: 0.3247, cg22158769: 0.001, cg22454769: 0.001, cg03607117: 0.001, cg02204637: 0.999, cg26910594: 0.6289, cg07955995: 0.001, cg17131553: 0.999, cg25653947: 0.001, cg03035871: 0.617, cg20809087: 0.001, cg13383153: 0.719}, estimate: 1.3607056851, coverage: 1.0, status: unusual}
- {name: older 160, set: {cg13022624: 0.1738, cg22158769: 0.001, cg22454769: 0.001, cg03607117: 0.001, cg02204637: 0.999, cg26910594: 0.7798, cg07955995: 0.001, cg17131553: 0.999, cg25653947: 0.001, cg03035871: 0.7679, cg20809087: 0.001, cg13383153: 0.8699}, estimate: 1.44682245556, coverage: 1.0, status: unusual}
- {name: younger 129, set: {cg13022624: 0.999, cg22158769: 0.5025, cg22454769: 0.9779, cg03607117: 0.5577, cg02204637: 0.4499, cg26910594: 0.001, cg07955995: 0.5246, cg17131553: 0.4183, cg25653947: 0.9099, cg03035871: 0.001, cg20809087: 0.5875, cg13383153: 0.001}, estimate: 0.414320792806, coverage: 1.0, status: ok}
- {name: younger 130, set: {cg13022624: 0.999, cg22158769: 0.5101, cg22454769: 0.9855, cg03607117: 0.5653, cg02204637: 0.4423, cg26910594: 0.001, cg07955995: 0.5322, cg17131553: 0.4107, cg25653947: 0.9175, cg03035871: 0.001, cg20809087: 0.5951, cg13383153: 0.001}, estimate: 0.407499899753, coverage: 1.0, status: unusual}
- {name: younger 160, set: {cg13022624: 0.999, cg22158769: 0.765, cg22454769: 0.999, cg03607117: 0.8202, cg02204637: 0.1874, cg26910594: 0.001, cg07955995: 0.7871, cg17131553: 0.1558, cg25653947: 0.999, cg03035871: 0.001, cg20809087: 0.85, cg13383153: 0.001}, estimate: 0.217835244178, coverage: 1.0, status: unusual}
- {name: fading 37, times: 0.538, plus: 0.2079, estimate: 0.8516157982, coverage: 1.0, status: ok}
- {name: fading 38, times: 0.525, plus: 0.21375, estimate: 0.850667175987, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.405, estimate: 0.8196545267, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.4104, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 0.9, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg22158769: 0.0, cg03035871: 0.0, cg16480692: 0.0, cg00528640: 0.0, cg24850932: 0.0, cg26910594: 0.0, cg07955995: 0.0}, estimate: 0.882734967946, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg22158769: 0.0, cg03035871: 0.0, cg16480692: 0.0, cg00528640: 0.0, cg24850932: 0.0, cg26910594: 0.0, cg07955995: 0.0, cg11176990: 0.0}, estimate: 0.883622124674, coverage: 1.0, status: unusual}
checksum: 57178d29bd58b995a0e3a00de2aed6341cf05e12195c4533f276db757278f4ae
