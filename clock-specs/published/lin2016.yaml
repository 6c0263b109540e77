format_version: 2
id: lin2016
version: '3'
name: Lin / Weidner 99-CpG
citation: Lin Q et al., Aging 2016, doi:10.18632/aging.100908
terms: The paper is under a Creative Commons Attribution licence (CC BY).
tissue: whole blood
platform: 450K
genome: hg19
notes: The range of ages is that of the 656 samples of GSE40279, which methylCIPHERv2 names as the training cohort. The earlier methylCIPHER gives 0 to 78 years, as for Weidner's clock.
fills_from: biolearn's blood means
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 0.979
  EPICv2: 0.976
  MSA: 0.99
target: chronological age
unit: years
scale: beta
age_range: [19.0, 101.0]
n_cpgs: 99
intercept: 12.2169841
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg05228408, coefficient: 0.47636173, fill: 0.425681264, weight: 0.4764, gene: CLCN6, position: 'chr1:11865352', hg38: 'chr1:11805295'}
- {id: cg16352283, coefficient: -5.3124138, fill: 0.273872303, weight: 5.312, gene: FAM46B, position: 'chr1:27338978', hg38: 'chr1:27012487'}
- {id: cg05436231, coefficient: 17.7305146, fill: 0.102526751, weight: 17.73, gene: CD164L2, position: 'chr1:27709789', hg38: 'chr1:27383299'}
- {id: cg19046959, coefficient: -13.367066, fill: 0.084015263, weight: 13.37, gene: COL8A2, position: 'chr1:36565856', hg38: 'chr1:36100255'}
- {id: cg17791651, coefficient: 8.72680959, fill: 0.511081561, weight: 8.727, gene: POU3F1, position: 'chr1:38513489', hg38: 'chr1:38047817'}
- {id: cg07388493, coefficient: -4.7759575, fill: 0.486353292, weight: 4.776, gene: NDUFS5, position: 'chr1:39491459', hg38: 'chr1:39025787'}
- {id: cg04036898, coefficient: 10.162153, fill: 0.608497234, weight: 10.16, gene: POMGNT1, position: 'chr1:46664598', hg38: 'chr1:46198926'}
- {id: cg07810156, coefficient: 15.3892025, fill: 0.860671399, weight: 15.39, gene: PDZK1IP1, position: 'chr1:47655682', hg38: 'chr1:47190010'}
- {id: cg21448423, coefficient: -4.4621797, fill: 0.480141083, weight: 4.462, gene: ACOT11, position: 'chr1:55013956', hg38: 'chr1:54548283'}
- {id: cg18660898, coefficient: 13.2543665, fill: 0.137916449, weight: 13.25, gene: CDC42SE1, position: 'chr1:151030968', hg38: 'chr1:151058492'}
- {id: cg25256723, coefficient: -11.802998, fill: 0.675078399, weight: 11.8, gene: F5, position: 'chr1:169555944', hg38: 'chr1:169586706'}
- {id: cg21870884, coefficient: 22.9981412, fill: 0.251652584, weight: 23.0, gene: GPR25, position: 'chr1:200842429', hg38: 'chr1:200873301'}
- {id: cg25947945, coefficient: -8.2387336, fill: 0.11815247, weight: 8.239, gene: LAD1, position: 'chr1:201368946', hg38: 'chr1:201399818'}
- {id: cg09462576, coefficient: 6.3124836, fill: 0.525234136, weight: 6.312, gene: MRPL55, position: 'chr1:228297873', hg38: 'chr1:228110172'}
- {id: cg09809672, coefficient: -14.950409, fill: 0.508742634, weight: 14.95, gene: EDARADD, position: 'chr1:236557682', hg38: 'chr1:236394382'}
- {id: cg27553955, coefficient: -0.7884001, fill: 0.330663197, weight: 0.7884, gene: KCNG3, position: 'chr2:42720326', hg38: 'chr2:42493186'}
- {id: cg27320127, coefficient: 48.9368049, fill: 0.143479411, weight: 48.94, gene: KCNK12, position: 'chr2:47798396', hg38: 'chr2:47571257'}
- {id: cg15297650, coefficient: -34.306553, fill: 0.449411265, weight: 34.31, gene: TMEM163, position: 'chr2:135477056', hg38: 'chr2:134719486'}
- {id: cg05331214, coefficient: 9.83640629, fill: 0.745124446, weight: 9.836, gene: SCN7A, position: 'chr2:167343774', hg38: 'chr2:166487264'}
- {id: cg24178740, coefficient: -27.476107, fill: 0.371991894, weight: 27.48, gene: FEV, position: 'chr2:219850465', hg38: 'chr2:218985743'}
- {id: cg18182399, coefficient: -4.1527608, fill: 0.071311454, weight: 4.153, gene: DES, position: 'chr2:220283175', hg38: 'chr2:219418453'}
- {id: cg25431974, coefficient: -1.048605, fill: 0.398681319, weight: 1.049, gene: ECEL1, position: 'chr2:233352936', hg38: 'chr2:232488226'}
- {id: cg24768561, coefficient: -4.5917403, fill: 0.432252217, weight: 4.592, gene: AGAP1, position: 'chr2:236401800', hg38: 'chr2:235493156'}
- {id: cg26614073, coefficient: -11.443446, fill: 0.498142085, weight: 11.44, gene: SCAP, position: 'chr3:47517819', hg38: 'chr3:47476329'}
- {id: cg23320649, coefficient: 8.70555476, fill: 0.521800994, weight: 8.706, gene: C3orf18, position: 'chr3:50604613', hg38: 'chr3:50567182'}
- {id: cg12554573, coefficient: 1.81880164, fill: 0.6904658, weight: 1.819, gene: PARP3, position: 'chr3:51976667', hg38: 'chr3:51942651'}
- {id: cg04474832, coefficient: -26.556597, fill: 0.319565475, weight: 26.56, gene: ABHD14B, position: 'chr3:52008487', hg38: 'chr3:51974471'}
- {id: cg17421623, coefficient: 2.4399993, fill: 0.335285693, weight: 2.44, gene: KTELC1, position: 'chr3:119187570', hg38: 'chr3:119468723'}
- {id: cg22919728, coefficient: 0.99214006, fill: 0.349694832, weight: 0.9921, gene: CHST13, position: 'chr3:126242490', hg38: 'chr3:126523647'}
- {id: cg14456683, coefficient: 13.1457167, fill: 0.251529266, weight: 13.15, gene: ZIC1, position: 'chr3:147127010', hg38: 'chr3:147409223'}
- {id: cg08209133, coefficient: 30.500322, fill: 0.165571241, weight: 30.5, gene: SLC10A4, position: 'chr4:48485624', hg38: 'chr4:48483607'}
- {id: cg16744741, coefficient: -9.5846721, fill: 0.402807899, weight: 9.585, gene: PRKG2, position: 'chr4:82126025', hg38: 'chr4:81204871'}
- {id: cg00059225, coefficient: 36.8195086, fill: 0.358225803, weight: 36.82, gene: GLRA1, position: 'chr5:151304357', hg38: 'chr5:151924796'}
- {id: cg00489401, coefficient: 1.98682848, fill: 0.186331503, weight: 1.987, gene: FLT4, position: 'chr5:180075875', hg38: 'chr5:180648875'}
- {id: cg02844545, coefficient: 0.38022482, fill: 0.170774086, weight: 0.3802, gene: GCM2, position: 'chr6:10882043', hg38: 'chr6:10881810'}
- {id: cg22736354, coefficient: 36.9317174, fill: 0.213255749, weight: 36.93, gene: NHLRC1, position: 'chr6:18122719', hg38: 'chr6:18122488'}
- {id: cg06493994, coefficient: 66.1611861, fill: 0.187665287, weight: 66.16, gene: SCGN, position: 'chr6:25652602', hg38: 'chr6:25652374'}
- {id: cg03340878, coefficient: 5.95485236, fill: 0.409114212, weight: 5.955, gene: OR2B6, position: 'chr6:27925166', hg38: 'chr6:27957388'}
- {id: cg03958979, coefficient: -16.016804, fill: 0.350097957, weight: 16.02, gene: NR2E1, position: 'chr6:108486387', hg38: 'chr6:108165183'}
- {id: cg15804973, coefficient: -15.214138, fill: 0.379981967, weight: 15.21, gene: MAP3K5, position: 'chr6:137114513', hg38: 'chr6:136793375'}
- {id: cg13870866, coefficient: -39.104364, fill: 0.269962736, weight: 39.1, gene: TBX20, position: 'chr7:35293130', hg38: 'chr7:35253519'}
- {id: cg00503840, coefficient: 31.2113275, fill: 0.189805605, weight: 31.21, gene: DLX5, position: 'chr7:96650509', hg38: 'chr7:97021197'}
- {id: cg25762706, coefficient: 1.5340163, fill: 0.756426838, weight: 1.534, gene: STMN4, position: 'chr8:27115867', hg38: 'chr8:27258350'}
- {id: cg25538571, coefficient: 10.2956593, fill: 0.364872158, weight: 10.3, position: 'chr8:49502710', hg38: 'chr8:48590150'}
- {id: cg08598221, coefficient: 2.62080161, fill: 0.4676723, weight: 2.621, gene: SNTB1, position: 'chr8:121824929', hg38: 'chr8:120812689'}
- {id: cg19724470, coefficient: -5.5537073, fill: 0.268729158, weight: 5.554, gene: CD274, position: 'chr9:5450936', hg38: 'chr9:5450936'}
- {id: cg07211259, coefficient: -12.424324, fill: 0.2196069, weight: 12.42, gene: PDCD1LG2, position: 'chr9:5510497', hg38: 'chr9:5510497'}
- {id: cg13870494, coefficient: 19.7417678, fill: 0.797799433, weight: 19.74, gene: MAMDC2, position: 'chr9:72658358', hg38: 'chr9:70043442'}
- {id: cg16386080, coefficient: -29.24993, fill: 0.312886407, weight: 29.25, gene: CDK20, position: 'chr9:90589146', hg38: 'chr9:87974231'}
- {id: cg00563932, coefficient: -3.5009711, fill: 0.511654454, weight: 3.501, gene: PTGDS, position: 'chr9:139871049', hg38: 'chr9:136976597'}
- {id: cg21120249, coefficient: -8.6074197, fill: 0.627160629, weight: 8.607, gene: C9orf139, position: 'chr9:139921971', hg38: 'chr9:137027519'}
- {id: cg26581729, coefficient: -7.9914389, fill: 0.480455747, weight: 7.991, gene: NPDC1, position: 'chr9:139939792', hg38: 'chr9:137045340'}
- {id: cg17431739, coefficient: 8.22589722, fill: 0.296848327, weight: 8.226, gene: MSRB2, position: 'chr10:23384047', hg38: 'chr10:23095118'}
- {id: cg13129046, coefficient: -5.1368284, fill: 0.191295163, weight: 5.137, gene: C10orf35, position: 'chr10:71389696', hg38: 'chr10:69629940'}
- {id: cg01560871, coefficient: 13.5034883, fill: 0.703421023, weight: 13.5, gene: C10orf27, position: 'chr10:72545424', hg38: 'chr10:70785668'}
- {id: cg06291867, coefficient: 13.0769424, fill: 0.174319272, weight: 13.08, gene: HTR7, position: 'chr10:92617162', hg38: 'chr10:90857405'}
- {id: cg26610808, coefficient: -21.374356, fill: 0.158003914, weight: 21.37, gene: BLOC1S2, position: 'chr10:102046685', hg38: 'chr10:100286928'}
- {id: cg07621046, coefficient: 13.6468199, fill: 0.246507951, weight: 13.65, gene: C10orf82, position: 'chr10:118429658', hg38: 'chr10:116670147'}
- {id: cg13807496, coefficient: -8.3931276, fill: 0.170492816, weight: 8.393, gene: ALX4, position: 'chr11:44332540', hg38: 'chr11:44310990'}
- {id: cg20654468, coefficient: 8.14605552, fill: 0.104262783, weight: 8.146, gene: LPXN, position: 'chr11:58342997', hg38: 'chr11:58575524'}
- {id: cg21992250, coefficient: 10.5216611, fill: 0.226991668, weight: 10.52, gene: SLC15A3, position: 'chr11:60718709', hg38: 'chr11:60951237'}
- {id: cg15538427, coefficient: -19.93487, fill: 0.545367193, weight: 19.93, gene: LRRN4CL, position: 'chr11:62457014', hg38: 'chr11:62689542'}
- {id: cg08012287, coefficient: -18.989957, fill: 0.722695488, weight: 18.99, gene: ACTN3, position: 'chr11:66315298', hg38: 'chr11:66547827'}
- {id: cg01820374, coefficient: -30.896866, fill: 0.361443999, weight: 30.9, gene: LAG3, position: 'chr12:6882083', hg38: 'chr12:6772917'}
- {id: cg19722847, coefficient: -13.06341, fill: 0.15332875, weight: 13.06, gene: IPO8, position: 'chr12:30849114', hg38: 'chr12:30696180'}
- {id: cg12883767, coefficient: 8.45912249, fill: 0.514782425, weight: 8.459, gene: SLC26A10, position: 'chr12:58013109', hg38: 'chr12:57619326'}
- {id: cg04123409, coefficient: -10.767354, fill: 0.341073149, weight: 10.77, gene: SDS, position: 'chr12:113841617', hg38: 'chr12:113403812'}
- {id: cg22580512, coefficient: -0.8383178, fill: 0.728789507, weight: 0.8383, gene: NCOR2, position: 'chr12:125002474', hg38: 'chr12:124517928'}
- {id: cg25268718, coefficient: 4.06576438, fill: 0.575123379, weight: 4.066, gene: PSME1, position: 'chr14:24604711', hg38: 'chr14:24135502'}
- {id: cg21296230, coefficient: 28.1787443, fill: 0.144767277, weight: 28.18, gene: GREM1, position: 'chr15:33010536', hg38: 'chr15:32718335'}
- {id: cg21801378, coefficient: 44.7163476, fill: 0.031461908, weight: 44.72, gene: BRUNOL6, position: 'chr15:72612125', hg38: 'chr15:72319784'}
- {id: cg10917602, coefficient: -6.0293979, fill: 0.698432493, weight: 6.029, gene: HSD3B7, position: 'chr16:30996630', hg38: 'chr16:30985309'}
- {id: cg15195412, coefficient: 20.050343, fill: 0.523614977, weight: 20.05, gene: CX3CL1, position: 'chr16:57406955', hg38: 'chr16:57373043'}
- {id: cg20264732, coefficient: -20.618882, fill: 0.314643173, weight: 20.62, gene: ESRP2, position: 'chr16:68269763', hg38: 'chr16:68235860'}
- {id: cg22947000, coefficient: -13.217155, fill: 0.412501131, weight: 13.22, gene: BCMO1, position: 'chr16:81272281', hg38: 'chr16:81238676'}
- {id: cg02228185, coefficient: -8.6363427, fill: 0.765905764, weight: 8.636, gene: ASPA, position: 'chr17:3379567', hg38: 'chr17:3476273'}
- {id: cg01739167, coefficient: 33.8101434, fill: 0.4315362, weight: 33.81, gene: CHRNE, position: 'chr17:4806344', hg38: 'chr17:4903049'}
- {id: cg14918082, coefficient: 15.5554908, fill: 0.774343036, weight: 15.56, gene: KCNAB3, position: 'chr17:7833237', hg38: 'chr17:7929919'}
- {id: cg05379350, coefficient: 17.340667, fill: 0.247445642, weight: 17.34, gene: GIT1, position: 'chr17:27917157', hg38: 'chr17:29590139'}
- {id: cg08468689, coefficient: -16.062905, fill: 0.254791901, weight: 16.06, gene: GHDC, position: 'chr17:40346680', hg38: 'chr17:42194662'}
- {id: cg08090640, coefficient: 8.31318309, fill: 0.479644223, weight: 8.313, gene: IFI35, position: 'chr17:41159289', hg38: 'chr17:43007272'}
- {id: cg25809905, coefficient: -6.0974732, fill: 0.615018059, weight: 6.097, gene: ITGA2B, position: 'chr17:42467728', hg38: 'chr17:44390360'}
- {id: cg05294455, coefficient: 2.71073045, fill: 0.636583151, weight: 2.711, gene: MYL4, position: 'chr17:45286609', hg38: 'chr17:47209243'}
- {id: cg06638433, coefficient: 10.6229217, fill: 0.197177443, weight: 10.62, gene: IGF2BP1, position: 'chr17:47075175', hg38: 'chr17:48997813'}
- {id: cg20366832, coefficient: 2.97899616, fill: 0.533122247, weight: 2.979, gene: LLGL2, position: 'chr17:73520850', hg38: 'chr17:75524769'}
- {id: cg19761273, coefficient: -16.331359, fill: 0.28852302, weight: 16.33, gene: CSNK1D, position: 'chr17:80232096', hg38: 'chr17:82274220'}
- {id: cg26927807, coefficient: 16.5195276, fill: 0.826578832, weight: 16.52, gene: BTBD2, position: 'chr19:2016532', hg38: 'chr19:2016533'}
- {id: cg17471102, coefficient: -18.063487, fill: 0.582425462, weight: 18.06, gene: FUT3, position: 'chr19:5851255', hg38: 'chr19:5851244'}
- {id: cg02489552, coefficient: 6.09699424, fill: 0.579886542, weight: 6.097, gene: CCDC105, position: 'chr19:15121531', hg38: 'chr19:15010719'}
- {id: cg05488632, coefficient: -11.249025, fill: 0.274871745, weight: 11.25, gene: EPHX3, position: 'chr19:15343174', hg38: 'chr19:15232363'}
- {id: cg16363586, coefficient: 13.6452671, fill: 0.161525816, weight: 13.65, gene: BST2, position: 'chr19:17516329', hg38: 'chr19:17405520'}
- {id: cg17861230, coefficient: 17.5027126, fill: 0.111862284, weight: 17.5, gene: PDE4C, position: 'chr19:18343901', hg38: 'chr19:18233091'}
- {id: cg24713204, coefficient: -32.487323, fill: 0.225531985, weight: 32.49, gene: ZNF471, position: 'chr19:57019373', hg38: 'chr19:56508004'}
- {id: cg23679724, coefficient: 0.25793126, fill: 0.689112059, weight: 0.2579, gene: CTSZ, position: 'chr20:57581478', hg38: 'chr20:59006423'}
- {id: cg03224418, coefficient: 8.07556639, fill: 0.430482306, weight: 8.076, gene: SAMD10, position: 'chr20:62611858', hg38: 'chr20:63980505'}
- {id: cg15379633, coefficient: 15.4139903, fill: 0.208239701, weight: 15.41, gene: RAB36, position: 'chr22:23487586', hg38: 'chr22:23145399'}
- {id: cg02994956, coefficient: -6.4516149, fill: 0.232641077, weight: 6.452, gene: NEFH, position: 'chr22:29876534', hg38: 'chr22:29480545'}
- {id: cg23124451, coefficient: -13.361462, fill: 0.528192479, weight: 13.36, gene: CBX7, position: 'chr22:39548131', hg38: 'chr22:39152126'}
- {id: cg26394940, coefficient: 0.89292205, fill: 0.137817484, weight: 0.8929, gene: C22orf26, position: 'chr22:46449461', hg38: 'chr22:46053581'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.42, 0.29, 0.19, 0.09, 0.53, 0.49, 0.62, 0.86, 0.55, 0.14, 0.66, 0.29, 0.18, 0.55, 0.5, 0.35, 0.18, 0.47, 0.78, 0.36, 0.13, 0.4, 0.46, 0.5, 0.54, 0.69, 0.3, 0.32, 0.38, 0.3, 0.18, 0.41, 0.4, 0.23, 0.19, 0.26, 0.21, 0.48, 0.38, 0.39, 0.29, 0.21, 0.76, 0.37, 0.51, 0.27, 0.22, 0.83, 0.31, 0.52, 0.64, 0.48, 0.31, 0.19, 0.74, 0.2, 0.16, 0.26, 0.19, 0.11, 0.24, 0.55, 0.72, 0.34, 0.17, 0.52, 0.35, 0.77, 0.58, 0.19, 0.06, 0.69, 0.53, 0.33, 0.43, 0.79, 0.43, 0.75, 0.24, 0.25, 0.49, 0.61, 0.66, 0.23, 0.6, 0.28, 0.84, 0.58, 0.62, 0.28, 0.16, 0.19, 0.3, 0.69, 0.42, 0.26, 0.28, 0.52, 0.13]
tests:
- {name: typical, betas: [0.4268, 0.28, 0.1979, 0.0883, 0.5246, 0.4997, 0.6111, 0.8634, 0.5538, 0.1309, 0.6695, 0.285, 0.1779, 0.5582, 0.4901, 0.3564, 0.1804, 0.463, 0.79, 0.3523, 0.1313, 0.4057, 0.4502, 0.5087, 0.537, 0.6858, 0.3092, 0.3106, 0.3847, 0.3025, 0.1716, 0.4199, 0.3939, 0.2292, 0.1973, 0.25, 0.2174, 0.4791, 0.374, 0.3998, 0.2815, 0.2127, 0.7646, 0.3606, 0.5193, 0.2657, 0.2171, 0.8386, 0.3002, 0.5258, 0.6412, 0.4724, 0.32, 0.1829, 0.7405, 0.2064, 0.1501, 0.2682, 0.1877, 0.1051, 0.2495, 0.5409, 0.7239, 0.3433, 0.1612, 0.5297, 0.3445, 0.7684, 0.5879, 0.18, 0.0668, 0.6899, 0.5233, 0.34, 0.422, 0.7919, 0.4353, 0.7404, 0.2489, 0.2465, 0.4863, 0.619, 0.6504, 0.2351, 0.602, 0.2719, 0.8499, 0.5735, 0.6197, 0.287, 0.15, 0.1978, 0.2985, 0.6844, 0.4297, 0.2513, 0.2832, 0.5241, 0.1208], estimate: 41.6041714456, coverage: 1.0, status: ok}
- {name: one missing, set: {cg23679724: null}, estimate: 41.6053868329, coverage: 0.999813913041, status: filled}
- {name: all missing, missing: 99, coverage: 0.0, status: low_coverage}
- {name: 19 missing, missing: 19, estimate: 37.7124024444, coverage: 0.818293697316, status: filled}
- {name: 20 missing, missing: 20, coverage: 0.798465587117, status: low_coverage}
- {name: a value of -0.1, set: {cg23679724: -0.1}, estimate: 41.4018501653, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg23679724: 1.1}, estimate: 41.7113676773, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg23679724: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg23679724: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 20, coverage: 0.798465587117, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg06493994: null}, coverage: 0.952262453756, status: not_a_sample}
- {name: older 65, set: {cg27320127: 0.3042, cg15297650: 0.3392, cg08209133: 0.2954, cg00059225: 0.5177, cg22736354: 0.3738, cg06493994: 0.3412, cg13870866: 0.1577, cg00503840: 0.3365, cg01820374: 0.2195, cg21801378: 0.1906, cg01739167: 0.5591, cg24713204: 0.1747}, estimate: 99.2804204269, coverage: 1.0, status: ok}
- {name: older 66, set: {cg27320127: 0.308, cg15297650: 0.3354, cg08209133: 0.2992, cg00059225: 0.5215, cg22736354: 0.3776, cg06493994: 0.345, cg13870866: 0.1539, cg00503840: 0.3403, cg01820374: 0.2157, cg21801378: 0.1944, cg01739167: 0.5629, cg24713204: 0.1709}, estimate: 101.050773788, coverage: 1.0, status: extrapolated}
- {name: older 123, set: {cg27320127: 0.6236, cg15297650: 0.0198, cg08209133: 0.6148, cg00059225: 0.8371, cg22736354: 0.6932, cg06493994: 0.6606, cg13870866: 0.001, cg00503840: 0.6559, cg01820374: 0.001, cg21801378: 0.51, cg01739167: 0.8785, cg24713204: 0.001}, estimate: 233.870102506, coverage: 1.0, status: extrapolated}
- {name: older 124, set: {cg27320127: 0.6309, cg15297650: 0.0125, cg08209133: 0.6221, cg00059225: 0.8444, cg22736354: 0.7005, cg06493994: 0.6679, cg13870866: 0.001, cg00503840: 0.6632, cg01820374: 0.001, cg21801378: 0.5173, cg01739167: 0.8858, cg24713204: 0.001}, estimate: 236.522878052, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, set: {cg27320127: 0.9304, cg15297650: 0.001, cg08209133: 0.9216, cg00059225: 0.999, cg22736354: 0.999, cg06493994: 0.9674, cg13870866: 0.001, cg00503840: 0.9627, cg01820374: 0.001, cg21801378: 0.8168, cg01739167: 0.999, cg24713204: 0.001}, estimate: 323.808158754, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 40, set: {cg27320127: 0.1335, cg15297650: 0.5099, cg08209133: 0.1247, cg00059225: 0.347, cg22736354: 0.2031, cg06493994: 0.1705, cg13870866: 0.3284, cg00503840: 0.1658, cg01820374: 0.3902, cg21801378: 0.0199, cg01739167: 0.3884, cg24713204: 0.3454}, estimate: 19.7542839075, coverage: 1.0, status: ok}
- {name: younger 41, set: {cg27320127: 0.1312, cg15297650: 0.5122, cg08209133: 0.1224, cg00059225: 0.3447, cg22736354: 0.2008, cg06493994: 0.1682, cg13870866: 0.3307, cg00503840: 0.1635, cg01820374: 0.3925, cg21801378: 0.0176, cg01739167: 0.3861, cg24713204: 0.3477}, estimate: 18.6827542414, coverage: 1.0, status: extrapolated}
- {name: younger 148, set: {cg27320127: 0.001, cg15297650: 0.999, cg08209133: 0.001, cg00059225: 0.001, cg22736354: 0.001, cg06493994: 0.001, cg13870866: 0.9232, cg00503840: 0.001, cg01820374: 0.985, cg21801378: 0.001, cg01739167: 0.001, cg24713204: 0.9402}, estimate: -118.746845371, coverage: 1.0, status: extrapolated}
- {name: younger 149, set: {cg27320127: 0.001, cg15297650: 0.999, cg08209133: 0.001, cg00059225: 0.001, cg22736354: 0.001, cg06493994: 0.001, cg13870866: 0.9319, cg00503840: 0.001, cg01820374: 0.9937, cg21801378: 0.001, cg01739167: 0.001, cg24713204: 0.9489}, estimate: -119.638495782, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, set: {cg27320127: 0.001, cg15297650: 0.999, cg08209133: 0.001, cg00059225: 0.001, cg22736354: 0.001, cg06493994: 0.001, cg13870866: 0.999, cg00503840: 0.001, cg01820374: 0.999, cg21801378: 0.001, cg01739167: 0.001, cg24713204: 0.999}, estimate: -124.053766878, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 57, times: 0.288, plus: 0.29192, estimate: 64.1382302439, coverage: 1.0, status: ok}
- {name: fading 58, times: 0.275, plus: 0.29725, estimate: 64.5496667107, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.369, estimate: 70.0882345333, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.37392, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 0.82, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg21801378: 0.0, cg19046959: 0.0, cg20654468: 0.0, cg26394940: 0.0, cg18660898: 0.0, cg18182399: 0.0, cg16363586: 0.0}, estimate: 35.5968867882, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg21801378: 0.0, cg19046959: 0.0, cg20654468: 0.0, cg26394940: 0.0, cg18660898: 0.0, cg18182399: 0.0, cg16363586: 0.0, cg26610808: 0.0}, estimate: 38.8051776238, coverage: 1.0, status: unusual}
checksum: f044cbefceca577912a7af7ece75796110ff86680d15a12b599ff1197c5d23f6
