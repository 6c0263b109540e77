format_version: 1
id: lin2016
version: '1'
name: Lin / Weidner 99-CpG
citation: Lin Q et al., Aging 2016, doi:10.18632/aging.100908
terms: No terms are known.
tissue: whole blood
platform: 450K
genome: hg19
notes: Fills are biolearn's 450K averages, not the authors'. The range is what the unit allows; the training range is not recorded.
target: chronological age
unit: years
scale: beta
age_range: [0.0, 120.0]
n_cpgs: 99
intercept: 12.2169841
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg05228408, coefficient: 0.47636173, fill: 0.425681264, weight: 0.47636173, gene: CLCN6, position: 'chr1:11865352'}
- {id: cg16352283, coefficient: -5.3124138, fill: 0.273872303, weight: 5.3124138, gene: FAM46B, position: 'chr1:27338978'}
- {id: cg05436231, coefficient: 17.7305146, fill: 0.102526751, weight: 17.7305146, gene: CD164L2, position: 'chr1:27709789'}
- {id: cg19046959, coefficient: -13.367066, fill: 0.084015263, weight: 13.367066, gene: COL8A2, position: 'chr1:36565856'}
- {id: cg17791651, coefficient: 8.72680959, fill: 0.511081561, weight: 8.72680959, gene: POU3F1, position: 'chr1:38513489'}
- {id: cg07388493, coefficient: -4.7759575, fill: 0.486353292, weight: 4.7759575, gene: NDUFS5, position: 'chr1:39491459'}
- {id: cg04036898, coefficient: 10.162153, fill: 0.608497234, weight: 10.162153, gene: POMGNT1, position: 'chr1:46664598'}
- {id: cg07810156, coefficient: 15.3892025, fill: 0.860671399, weight: 15.3892025, gene: PDZK1IP1, position: 'chr1:47655682'}
- {id: cg21448423, coefficient: -4.4621797, fill: 0.480141083, weight: 4.4621797, gene: ACOT11, position: 'chr1:55013956'}
- {id: cg18660898, coefficient: 13.2543665, fill: 0.137916449, weight: 13.2543665, gene: CDC42SE1, position: 'chr1:151030968'}
- {id: cg25256723, coefficient: -11.802998, fill: 0.675078399, weight: 11.802998, gene: F5, position: 'chr1:169555944'}
- {id: cg21870884, coefficient: 22.9981412, fill: 0.251652584, weight: 22.9981412, gene: GPR25, position: 'chr1:200842429'}
- {id: cg25947945, coefficient: -8.2387336, fill: 0.11815247, weight: 8.2387336, gene: LAD1, position: 'chr1:201368946'}
- {id: cg09462576, coefficient: 6.3124836, fill: 0.525234136, weight: 6.3124836, gene: MRPL55, position: 'chr1:228297873'}
- {id: cg09809672, coefficient: -14.950409, fill: 0.508742634, weight: 14.950409, gene: EDARADD, position: 'chr1:236557682'}
- {id: cg27553955, coefficient: -0.7884001, fill: 0.330663197, weight: 0.7884001, gene: KCNG3, position: 'chr2:42720326'}
- {id: cg27320127, coefficient: 48.9368049, fill: 0.143479411, weight: 48.9368049, gene: KCNK12, position: 'chr2:47798396'}
- {id: cg15297650, coefficient: -34.306553, fill: 0.449411265, weight: 34.306553, gene: TMEM163, position: 'chr2:135477056'}
- {id: cg05331214, coefficient: 9.83640629, fill: 0.745124446, weight: 9.83640629, gene: SCN7A, position: 'chr2:167343774'}
- {id: cg24178740, coefficient: -27.476107, fill: 0.371991894, weight: 27.476107, gene: FEV, position: 'chr2:219850465'}
- {id: cg18182399, coefficient: -4.1527608, fill: 0.071311454, weight: 4.1527608, gene: DES, position: 'chr2:220283175'}
- {id: cg25431974, coefficient: -1.048605, fill: 0.398681319, weight: 1.048605, gene: ECEL1, position: 'chr2:233352936'}
- {id: cg24768561, coefficient: -4.5917403, fill: 0.432252217, weight: 4.5917403, gene: AGAP1, position: 'chr2:236401800'}
- {id: cg26614073, coefficient: -11.443446, fill: 0.498142085, weight: 11.443446, gene: SCAP, position: 'chr3:47517819'}
- {id: cg23320649, coefficient: 8.70555476, fill: 0.521800994, weight: 8.70555476, gene: C3orf18, position: 'chr3:50604613'}
- {id: cg12554573, coefficient: 1.81880164, fill: 0.6904658, weight: 1.81880164, gene: PARP3, position: 'chr3:51976667'}
- {id: cg04474832, coefficient: -26.556597, fill: 0.319565475, weight: 26.556597, gene: ABHD14B, position: 'chr3:52008487'}
- {id: cg17421623, coefficient: 2.4399993, fill: 0.335285693, weight: 2.4399993, gene: KTELC1, position: 'chr3:119187570'}
- {id: cg22919728, coefficient: 0.99214006, fill: 0.349694832, weight: 0.99214006, gene: CHST13, position: 'chr3:126242490'}
- {id: cg14456683, coefficient: 13.1457167, fill: 0.251529266, weight: 13.1457167, gene: ZIC1, position: 'chr3:147127010'}
- {id: cg08209133, coefficient: 30.500322, fill: 0.165571241, weight: 30.500322, gene: SLC10A4, position: 'chr4:48485624'}
- {id: cg16744741, coefficient: -9.5846721, fill: 0.402807899, weight: 9.5846721, gene: PRKG2, position: 'chr4:82126025'}
- {id: cg00059225, coefficient: 36.8195086, fill: 0.358225803, weight: 36.8195086, gene: GLRA1, position: 'chr5:151304357'}
- {id: cg00489401, coefficient: 1.98682848, fill: 0.186331503, weight: 1.98682848, gene: FLT4, position: 'chr5:180075875'}
- {id: cg02844545, coefficient: 0.38022482, fill: 0.170774086, weight: 0.38022482, gene: GCM2, position: 'chr6:10882043'}
- {id: cg22736354, coefficient: 36.9317174, fill: 0.213255749, weight: 36.9317174, gene: NHLRC1, position: 'chr6:18122719'}
- {id: cg06493994, coefficient: 66.1611861, fill: 0.187665287, weight: 66.1611861, gene: SCGN, position: 'chr6:25652602'}
- {id: cg03340878, coefficient: 5.95485236, fill: 0.409114212, weight: 5.95485236, gene: OR2B6, position: 'chr6:27925166'}
- {id: cg03958979, coefficient: -16.016804, fill: 0.350097957, weight: 16.016804, gene: NR2E1, position: 'chr6:108486387'}
- {id: cg15804973, coefficient: -15.214138, fill: 0.379981967, weight: 15.214138, gene: MAP3K5, position: 'chr6:137114513'}
- {id: cg13870866, coefficient: -39.104364, fill: 0.269962736, weight: 39.104364, gene: TBX20, position: 'chr7:35293130'}
- {id: cg00503840, coefficient: 31.2113275, fill: 0.189805605, weight: 31.2113275, gene: DLX5, position: 'chr7:96650509'}
- {id: cg25762706, coefficient: 1.5340163, fill: 0.756426838, weight: 1.5340163, gene: STMN4, position: 'chr8:27115867'}
- {id: cg25538571, coefficient: 10.2956593, fill: 0.364872158, weight: 10.2956593, position: 'chr8:49502710'}
- {id: cg08598221, coefficient: 2.62080161, fill: 0.4676723, weight: 2.62080161, gene: SNTB1, position: 'chr8:121824929'}
- {id: cg19724470, coefficient: -5.5537073, fill: 0.268729158, weight: 5.5537073, gene: CD274, position: 'chr9:5450936'}
- {id: cg07211259, coefficient: -12.424324, fill: 0.2196069, weight: 12.424324, gene: PDCD1LG2, position: 'chr9:5510497'}
- {id: cg13870494, coefficient: 19.7417678, fill: 0.797799433, weight: 19.7417678, gene: MAMDC2, position: 'chr9:72658358'}
- {id: cg16386080, coefficient: -29.24993, fill: 0.312886407, weight: 29.24993, gene: CDK20, position: 'chr9:90589146'}
- {id: cg00563932, coefficient: -3.5009711, fill: 0.511654454, weight: 3.5009711, gene: PTGDS, position: 'chr9:139871049'}
- {id: cg21120249, coefficient: -8.6074197, fill: 0.627160629, weight: 8.6074197, gene: C9orf139, position: 'chr9:139921971'}
- {id: cg26581729, coefficient: -7.9914389, fill: 0.480455747, weight: 7.9914389, gene: NPDC1, position: 'chr9:139939792'}
- {id: cg17431739, coefficient: 8.22589722, fill: 0.296848327, weight: 8.22589722, gene: MSRB2, position: 'chr10:23384047'}
- {id: cg13129046, coefficient: -5.1368284, fill: 0.191295163, weight: 5.1368284, gene: C10orf35, position: 'chr10:71389696'}
- {id: cg01560871, coefficient: 13.5034883, fill: 0.703421023, weight: 13.5034883, gene: C10orf27, position: 'chr10:72545424'}
- {id: cg06291867, coefficient: 13.0769424, fill: 0.174319272, weight: 13.0769424, gene: HTR7, position: 'chr10:92617162'}
- {id: cg26610808, coefficient: -21.374356, fill: 0.158003914, weight: 21.374356, gene: BLOC1S2, position: 'chr10:102046685'}
- {id: cg07621046, coefficient: 13.6468199, fill: 0.246507951, weight: 13.6468199, gene: C10orf82, position: 'chr10:118429658'}
- {id: cg13807496, coefficient: -8.3931276, fill: 0.170492816, weight: 8.3931276, gene: ALX4, position: 'chr11:44332540'}
- {id: cg20654468, coefficient: 8.14605552, fill: 0.104262783, weight: 8.14605552, gene: LPXN, position: 'chr11:58342997'}
- {id: cg21992250, coefficient: 10.5216611, fill: 0.226991668, weight: 10.5216611, gene: SLC15A3, position: 'chr11:60718709'}
- {id: cg15538427, coefficient: -19.93487, fill: 0.545367193, weight: 19.93487, gene: LRRN4CL, position: 'chr11:62457014'}
- {id: cg08012287, coefficient: -18.989957, fill: 0.722695488, weight: 18.989957, gene: ACTN3, position: 'chr11:66315298'}
- {id: cg01820374, coefficient: -30.896866, fill: 0.361443999, weight: 30.896866, gene: LAG3, position: 'chr12:6882083'}
- {id: cg19722847, coefficient: -13.06341, fill: 0.15332875, weight: 13.06341, gene: IPO8, position: 'chr12:30849114'}
- {id: cg12883767, coefficient: 8.45912249, fill: 0.514782425, weight: 8.45912249, gene: SLC26A10, position: 'chr12:58013109'}
- {id: cg04123409, coefficient: -10.767354, fill: 0.341073149, weight: 10.767354, gene: SDS, position: 'chr12:113841617'}
- {id: cg22580512, coefficient: -0.8383178, fill: 0.728789507, weight: 0.8383178, gene: NCOR2, position: 'chr12:125002474'}
- {id: cg25268718, coefficient: 4.06576438, fill: 0.575123379, weight: 4.06576438, gene: PSME1, position: 'chr14:24604711'}
- {id: cg21296230, coefficient: 28.1787443, fill: 0.144767277, weight: 28.1787443, gene: GREM1, position: 'chr15:33010536'}
- {id: cg21801378, coefficient: 44.7163476, fill: 0.031461908, weight: 44.7163476, gene: BRUNOL6, position: 'chr15:72612125'}
- {id: cg10917602, coefficient: -6.0293979, fill: 0.698432493, weight: 6.0293979, gene: HSD3B7, position: 'chr16:30996630'}
- {id: cg15195412, coefficient: 20.050343, fill: 0.523614977, weight: 20.050343, gene: CX3CL1, position: 'chr16:57406955'}
- {id: cg20264732, coefficient: -20.618882, fill: 0.314643173, weight: 20.618882, gene: ESRP2, position: 'chr16:68269763'}
- {id: cg22947000, coefficient: -13.217155, fill: 0.412501131, weight: 13.217155, gene: BCMO1, position: 'chr16:81272281'}
- {id: cg02228185, coefficient: -8.6363427, fill: 0.765905764, weight: 8.6363427, gene: ASPA, position: 'chr17:3379567'}
- {id: cg01739167, coefficient: 33.8101434, fill: 0.4315362, weight: 33.8101434, gene: CHRNE, position: 'chr17:4806344'}
- {id: cg14918082, coefficient: 15.5554908, fill: 0.774343036, weight: 15.5554908, gene: KCNAB3, position: 'chr17:7833237'}
- {id: cg05379350, coefficient: 17.340667, fill: 0.247445642, weight: 17.340667, gene: GIT1, position: 'chr17:27917157'}
- {id: cg08468689, coefficient: -16.062905, fill: 0.254791901, weight: 16.062905, gene: GHDC, position: 'chr17:40346680'}
- {id: cg08090640, coefficient: 8.31318309, fill: 0.479644223, weight: 8.31318309, gene: IFI35, position: 'chr17:41159289'}
- {id: cg25809905, coefficient: -6.0974732, fill: 0.615018059, weight: 6.0974732, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg05294455, coefficient: 2.71073045, fill: 0.636583151, weight: 2.71073045, gene: MYL4, position: 'chr17:45286609'}
- {id: cg06638433, coefficient: 10.6229217, fill: 0.197177443, weight: 10.6229217, gene: IGF2BP1, position: 'chr17:47075175'}
- {id: cg20366832, coefficient: 2.97899616, fill: 0.533122247, weight: 2.97899616, gene: LLGL2, position: 'chr17:73520850'}
- {id: cg19761273, coefficient: -16.331359, fill: 0.28852302, weight: 16.331359, gene: CSNK1D, position: 'chr17:80232096'}
- {id: cg26927807, coefficient: 16.5195276, fill: 0.826578832, weight: 16.5195276, gene: BTBD2, position: 'chr19:2016532'}
- {id: cg17471102, coefficient: -18.063487, fill: 0.582425462, weight: 18.063487, gene: FUT3, position: 'chr19:5851255'}
- {id: cg02489552, coefficient: 6.09699424, fill: 0.579886542, weight: 6.09699424, gene: CCDC105, position: 'chr19:15121531'}
- {id: cg05488632, coefficient: -11.249025, fill: 0.274871745, weight: 11.249025, gene: EPHX3, position: 'chr19:15343174'}
- {id: cg16363586, coefficient: 13.6452671, fill: 0.161525816, weight: 13.6452671, gene: BST2, position: 'chr19:17516329'}
- {id: cg17861230, coefficient: 17.5027126, fill: 0.111862284, weight: 17.5027126, gene: PDE4C, position: 'chr19:18343901'}
- {id: cg24713204, coefficient: -32.487323, fill: 0.225531985, weight: 32.487323, gene: ZNF471, position: 'chr19:57019373'}
- {id: cg23679724, coefficient: 0.25793126, fill: 0.689112059, weight: 0.25793126, gene: CTSZ, position: 'chr20:57581478'}
- {id: cg03224418, coefficient: 8.07556639, fill: 0.430482306, weight: 8.07556639, gene: SAMD10, position: 'chr20:62611858'}
- {id: cg15379633, coefficient: 15.4139903, fill: 0.208239701, weight: 15.4139903, gene: RAB36, position: 'chr22:23487586'}
- {id: cg02994956, coefficient: -6.4516149, fill: 0.232641077, weight: 6.4516149, gene: NEFH, position: 'chr22:29876534'}
- {id: cg23124451, coefficient: -13.361462, fill: 0.528192479, weight: 13.361462, gene: CBX7, position: 'chr22:39548131'}
- {id: cg26394940, coefficient: 0.89292205, fill: 0.137817484, weight: 0.89292205, gene: C22orf26, position: 'chr22:46449461'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.4459, 0.244, 0.1263, 0.07879, 0.495, 0.5153, 0.5819, 0.871, 0.4916, 0.1107, 0.7037, 0.2366, 0.1117, 0.5498, 0.479, 0.35, 0.1447, 0.4283, 0.7751, 0.3489, 0.07533, 0.4158, 0.403, 0.5242, 0.5127, 0.6779, 0.3472, 0.307, 0.3637, 0.2591, 0.1404, 0.4324, 0.3398, 0.1839, 0.1928, 0.1833, 0.2099, 0.4063, 0.332, 0.4095, 0.2445, 0.1978, 0.7701, 0.3368, 0.4955, 0.2558, 0.2108, 0.8237, 0.2835, 0.5291, 0.6308, 0.4576, 0.3268, 0.1699, 0.705, 0.1934, 0.1283, 0.2713, 0.1637, 0.08953, 0.2555, 0.518, 0.7345, 0.3714, 0.1269, 0.5438, 0.3247, 0.7239, 0.5987, 0.1149, 0.052, 0.6981, 0.5036, 0.3445, 0.3885, 0.7715, 0.4473, 0.7455, 0.2742, 0.2441, 0.4686, 0.642, 0.6078, 0.2126, 0.5392, 0.2642, 0.8564, 0.5628, 0.579, 0.2958, 0.1316, 0.1351, 0.2211, 0.6723, 0.4597, 0.182, 0.2421, 0.5404, 0.1103]
  estimate: 30.8470504536
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.3754, 0.3338, 0.04872, 0.1192, 0.4972, 0.4874, 0.6051, 0.8204, 0.4987, 0.1351, 0.6764, 0.2367, 0.1546, 0.4707, 0.5685, 0.3413, 0.1123, 0.5006, 0.6852, 0.425, 0.09729, 0.4116, 0.4915, 0.5021, 0.5009, 0.673, 0.3219, 0.3335, 0.3057, 0.2139, 0.1608, 0.4032, 0.3466, 0.1588, 0.1188, 0.2133, 0.1354, 0.3819, 0.3982, 0.3805, 0.3254, 0.1518, 0.7128, 0.363, 0.4099, 0.3116, 0.2584, 0.7419, 0.3722, 0.5242, 0.6535, 0.5333, 0.2369, 0.2427, 0.6718, 0.1253, 0.2177, 0.1918, 0.2073, 0.08899, 0.1685, 0.6027, 0.7409, 0.3815, 0.2098, 0.4557, 0.3875, 0.7637, 0.5215, 0.1447, 0.0, 0.7288, 0.5136, 0.3148, 0.4665, 0.7903, 0.3858, 0.7732, 0.1906, 0.2954, 0.4607, 0.618, 0.6353, 0.1518, 0.4971, 0.3428, 0.7668, 0.6321, 0.5507, 0.284, 0.1615, 0.05858, 0.2599, 0.6759, 0.3713, 0.2045, 0.2531, 0.546, 0.1353]
  estimate: -19.9259517705
  lower: null
  upper: null
  coverage: 1.0
  status: extrapolated
- name: a gap
  betas: [null, 0.229, 0.1413, 0.06379, 0.51, 0.5003, 0.5969, 0.886, 0.4766, 0.1257, 0.6887, 0.2516, 0.09672, 0.5648, 0.464, null, 0.1597, 0.4133, 0.7901, 0.3339, 0.06033, 0.4008, 0.388, 0.5092, 0.5277, 0.6929, 0.3322, 0.322, 0.3787, 0.2741, 0.1554, 0.4174, 0.3548, 0.1989, null, 0.1983, 0.2249, 0.4213, 0.317, 0.3945, 0.2295, 0.2128, 0.7851, 0.3518, 0.5105, 0.2408, 0.1958, 0.8387, 0.2685, 0.5141, 0.6158, 0.4426, 0.3418, 0.1549, 0.72, 0.2084, 0.1133, 0.2863, 0.1487, 0.1045, 0.2705, 0.503, 0.7195, 0.3564, 0.1119, 0.5588, 0.3097, 0.7089, 0.6137, 0.1299, 0.067, 0.6831, 0.5186, 0.3295, 0.3735, 0.7565, 0.4623, 0.7605, 0.2892, 0.2291, 0.4836, 0.627, 0.6228, 0.2276, 0.5542, 0.2492, 0.8714, 0.5478, 0.594, 0.2808, 0.1466, 0.1501, 0.2061, null, 0.4747, 0.197, 0.2271, 0.5254, 0.1253]
  estimate: 51.6084000162
  lower: null
  upper: null
  coverage: 0.998626959297
  status: filled
- name: too many gaps
  betas: [0.4054, 0.3038, null, null, null, 0.4574, null, null, 0.4687, null, null, null, null, null, null, 0.3113, null, null, null, null, 0.06729, 0.3816, 0.4615, null, null, 0.703, null, 0.3635, 0.3357, null, null, null, null, 0.1888, 0.1488, null, null, null, null, null, null, null, 0.7428, null, 0.4399, 0.2816, null, null, null, 0.4942, null, null, null, 0.2127, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.7337, 0.5515, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.6653, null, 0.5271, null, null, null, null, null, null, null, null, 0.7059, null, null, null, null, 0.1653]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0456863467533
  status: low_coverage
- name: percentages
  betas: [44.59, 24.4, 12.63, 7.879, 49.5, 51.53, 58.19, 87.1, 49.16, 11.07, 70.37, 23.66, 11.17, 54.98, 47.9, 35.0, 14.47, 42.83, 77.51, 34.89, 7.533, 41.58, 40.3, 52.42, 51.27, 67.79, 34.72, 30.7, 36.37, 25.91, 14.04, 43.24, 33.98, 18.39, 19.28, 18.33, 20.99, 40.63, 33.2, 40.95, 24.45, 19.78, 77.01, 33.68, 49.55, 25.58, 21.08, 82.37, 28.35, 52.91, 63.08, 45.76, 32.68, 16.99, 70.5, 19.34, 12.83, 27.13, 16.37, 8.953, 25.55, 51.8, 73.45, 37.14, 12.69, 54.38, 32.47, 72.39, 59.87, 11.49, 5.2, 69.81, 50.36, 34.45, 38.85, 77.15, 44.73, 74.55, 27.42, 24.41, 46.86, 64.2, 60.78, 21.26, 53.92, 26.42, 85.64, 56.28, 57.9, 29.58, 13.16, 13.51, 22.11, 67.23, 45.97, 18.2, 24.21, 54.04, 11.03]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 79cf047c9bfa5e1d522818cea6c98c56eb1f6aaef93ec7ca236dbc081ce17d38
