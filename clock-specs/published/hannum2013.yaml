format_version: 2
id: hannum2013
version: '2'
name: Hannum
citation: Hannum G et al., Molecular Cell 2013, doi:10.1016/j.molcel.2012.10.016
terms: No terms are known.
tissue: whole blood
platform: 450K
genome: hg19
fills_from: its training cohort, GSE40279
arrays:
  27K: 0.067
  450K: 1.0
  EPIC: 0.908
  EPICv2: 0.906
  MSA: 0.938
target: chronological age
unit: years
scale: beta
age_range: [19.0, 101.0]
n_cpgs: 71
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg20822990, coefficient: -15.7, fill: 0.308, weight: 0.55, gene: ATP13A2, position: 'chr1:17338766', hg38: 'chr1:17012271'}
- {id: cg22512670, coefficient: 1.05, fill: 0.538, weight: 0.054, gene: RPS6KA1, position: 'chr1:26855765', hg38: 'chr1:26529274'}
- {id: cg25410668, coefficient: 3.87, fill: 0.582, weight: 0.225, gene: RPA2, position: 'chr1:28241577', hg38: 'chr1:27915066'}
- {id: cg04400972, coefficient: 9.62, fill: 0.158, weight: 0.49, gene: TRIM45, position: 'chr1:117665053', hg38: 'chr1:117122431'}
- {id: cg16054275, coefficient: -11.1, fill: 0.406, weight: 0.55, gene: F5, position: 'chr1:169556022', hg38: 'chr1:169586784'}
- {id: cg10501210, coefficient: -6.46, fill: 0.53, weight: 1.04, position: 'chr1:207997020', hg38: 'chr1:207823675'}
- {id: cg09809672, coefficient: -0.74, fill: 0.432, weight: 0.054, gene: EDARADD, position: 'chr1:236557682', hg38: 'chr1:236394382'}
- {id: ch.2.30415474F, coefficient: 5.79, fill: 0.061, weight: 0.106, position: 'chr2:30561970', hg38: 'chr2:30339104'}
- {id: cg22158769, coefficient: -2.06, fill: 0.042, weight: 0.057, gene: LOC375196, position: 'chr2:39187539', hg38: 'chr2:38960398'}
- {id: cg02085953, coefficient: 1.02, fill: 0.362, weight: 0.0325, gene: ARID5A, position: 'chr2:97202260', hg38: 'chr2:96536523'}
- {id: cg06639320, coefficient: 8.95, fill: 0.474, weight: 0.5, gene: FHL2, position: 'chr2:106015739', hg38: 'chr2:105399282'}
- {id: cg22454769, coefficient: 4.85, fill: 0.594, weight: 0.39, gene: FHL2, position: 'chr2:106015767', hg38: 'chr2:105399310'}
- {id: cg24079702, coefficient: 2.48, fill: 0.408, weight: 0.168, gene: FHL2, position: 'chr2:106015771', hg38: 'chr2:105399314'}
- {id: cg23606718, coefficient: 8.35, fill: 0.203, weight: 0.41, gene: FAM123C, position: 'chr2:131513927', hg38: 'chr2:130756354'}
- {id: cg22016779, coefficient: 1.79, fill: 0.195, weight: 0.074, gene: DNER, position: 'chr2:230452311', hg38: 'chr2:229587595'}
- {id: cg04474832, coefficient: -7.1, fill: 0.261, weight: 0.205, gene: ABHD14B, position: 'chr3:52008487', hg38: 'chr3:51974471'}
- {id: cg03607117, coefficient: 10.7, fill: 0.12, weight: 0.32, gene: SFMBT1, position: 'chr3:53080440', hg38: 'chr3:53046424'}
- {id: cg07553761, coefficient: 3.72, fill: 0.304, weight: 0.26, gene: TRIM59, position: 'chr3:160167977', hg38: 'chr3:160450189'}
- {id: cg00481951, coefficient: -2.72, fill: 0.256, weight: 0.116, gene: SST, position: 'chr3:187387650', hg38: 'chr3:187669862'}
- {id: cg25478614, coefficient: 4.01, fill: 0.391, weight: 0.19, gene: SST, position: 'chr3:187387866', hg38: 'chr3:187670078'}
- {id: cg25428494, coefficient: -1.81, fill: 0.321, weight: 0.082, gene: HPSE, position: 'chr4:84255411', hg38: 'chr4:83334258'}
- {id: cg02650266, coefficient: 10.2, fill: 0.142, weight: 0.54, position: 'chr4:147558239', hg38: 'chr4:146637087'}
- {id: cg08234504, coefficient: -3.16, fill: 0.281, weight: 0.106, position: 'chr5:139013317', hg38: 'chr5:139633732'}
- {id: cg23500537, coefficient: 5.67, fill: 0.458, weight: 0.305, position: 'chr5:140419819', hg38: 'chr5:141040234'}
- {id: cg20052760, coefficient: -12.6, fill: 0.235, weight: 0.58, position: 'chr6:10510789', hg38: 'chr6:10510556'}
- {id: cg16867657, coefficient: 10.8, fill: 0.67, weight: 0.86, gene: ELOVL2, position: 'chr6:11044877', hg38: 'chr6:11044644'}
- {id: cg22736354, coefficient: 4.42, fill: 0.313, weight: 0.178, gene: NHLRC1, position: 'chr6:18122719', hg38: 'chr6:18122488'}
- {id: cg06493994, coefficient: 9.42, fill: 0.242, weight: 0.295, gene: SCGN, position: 'chr6:25652602', hg38: 'chr6:25652374'}
- {id: cg06685111, coefficient: -13.1, fill: 0.379, weight: 0.45, gene: HCG18, position: 'chr6:30295466', hg38: 'chr6:30327689'}
- {id: cg00486113, coefficient: -10.7, fill: 0.325, weight: 0.355, gene: PSORS1C1, position: 'chr6:31105711', hg38: 'chr6:31137934'}
- {id: cg13001142, coefficient: -5.8, fill: 0.696, weight: 0.56, gene: STXBP5, position: 'chr6:147528521', hg38: 'chr6:147207385'}
- {id: cg20426994, coefficient: 19.1, fill: 0.132, weight: 0.66, gene: KLF14, position: 'chr7:130418324', hg38: 'chr7:130733497'}
- {id: cg14361627, coefficient: 10.7, fill: 0.234, weight: 0.55, gene: KLF14, position: 'chr7:130419116', hg38: 'chr7:130734355'}
- {id: cg08097417, coefficient: 27.3, fill: 0.2, weight: 1.04, gene: KLF14, position: 'chr7:130419133', hg38: 'chr7:130734372'}
- {id: cg07955995, coefficient: 13.7, fill: 0.075, weight: 0.59, gene: KLF14, position: 'chr7:130419159', hg38: 'chr7:130734398'}
- {id: cg22285878, coefficient: -20.7, fill: 0.0565, weight: 0.52, gene: KLF14, position: 'chr7:130419173', hg38: 'chr7:130734412'}
- {id: cg03473532, coefficient: -3.31, fill: 0.726, weight: 0.205, gene: MKLN1, position: 'chr7:131008743', hg38: 'chr7:131323984'}
- {id: cg08540945, coefficient: 9.41, fill: 0.168, weight: 0.46, position: 'chr7:152591698', hg38: 'chr7:152894613'}
- {id: cg07927379, coefficient: -1.42, fill: 0.053, weight: 0.04, gene: C7orf13, position: 'chr7:156433108', hg38: 'chr7:156640414'}
- {id: cg16419235, coefficient: -1.6, fill: 0.215, weight: 0.072, gene: PENK, position: 'chr8:57360613', hg38: 'chr8:56448054'}
- {id: cg07583137, coefficient: 3.03, fill: 0.646, weight: 0.22, gene: CHMP4C, position: 'chr8:82644012', hg38: 'chr8:81731777'}
- {id: cg22796704, coefficient: -10.6, fill: 0.53, weight: 0.74, gene: ARHGAP22, position: 'chr10:49673534', hg38: 'chr10:48465491'}
- {id: cg19935065, coefficient: 13.4, fill: 0.548, weight: 0.8, gene: DNTT, position: 'chr10:98062687', hg38: 'chr10:96302930'}
- {id: cg23091758, coefficient: -0.392, fill: 0.119, weight: 0.019, gene: NRIP3, position: 'chr11:9025767', hg38: 'chr11:9004220'}
- {id: cg23744638, coefficient: 0.0859, fill: 0.652, weight: 0.0086, position: 'chr11:10323902', hg38: 'chr11:10302355'}
- {id: cg04940570, coefficient: 11.6, fill: 0.142, weight: 0.57, gene: TEAD1, position: 'chr11:12696758', hg38: 'chr11:12675211'}
- {id: cg11067179, coefficient: 14.7, fill: 0.837, weight: 0.46, gene: CD248, position: 'chr11:66083541', hg38: 'chr11:66316070'}
- {id: cg22213242, coefficient: 23.7, fill: 0.853, weight: 0.67, gene: CD248, position: 'chr11:66083573', hg38: 'chr11:66316102'}
- {id: cg06419846, coefficient: 13.4, fill: 0.924, weight: 0.44, gene: CD248, position: 'chr11:66083697', hg38: 'chr11:66316226'}
- {id: cg02046143, coefficient: -10.2, fill: 0.24, weight: 0.64, gene: IGSF9B, position: 'chr11:133797911', hg38: 'chr11:133928016'}
- {id: cg00748589, coefficient: 8.21, fill: 0.286, weight: 0.345, position: 'chr12:11653486', hg38: 'chr12:11500552'}
- {id: cg19722847, coefficient: -5.66, fill: 0.146, weight: 0.164, gene: IPO8, position: 'chr12:30849114', hg38: 'chr12:30696180'}
- {id: cg18473521, coefficient: 8.85, fill: 0.568, weight: 0.6, gene: HOXC4, position: 'chr12:54448265', hg38: 'chr12:54054481'}
- {id: cg01528542, coefficient: -2.98, fill: 0.578, weight: 0.195, position: 'chr12:81468232', hg38: 'chr12:81074453'}
- {id: ch.13.39564907R, coefficient: -20.6, fill: 0.055, weight: 0.36, position: 'chr13:40666907', hg38: 'chr13:40092770'}
- {id: cg03032497, coefficient: 8.4, fill: 0.26, weight: 0.38, position: 'chr14:61108227', hg38: 'chr14:60641509'}
- {id: cg04875128, coefficient: -4.37, fill: 0.298, weight: 0.4, gene: OTUD7A, position: 'chr15:31775895', hg38: 'chr15:31483692'}
- {id: cg21296230, coefficient: 8.39, fill: 0.245, weight: 0.37, gene: GREM1, position: 'chr15:33010536', hg38: 'chr15:32718335'}
- {id: cg09651136, coefficient: -15.8, fill: 0.708, weight: 0.71, gene: PKM2, position: 'chr15:72525012', hg38: 'chr15:72232671'}
- {id: cg03399905, coefficient: 28.0, fill: 0.13, weight: 0.78, gene: ANKRD34C, position: 'chr15:79576060', hg38: 'chr15:79283718'}
- {id: cg04416734, coefficient: 11.9, fill: 0.192, weight: 0.41, gene: ALDOA, position: 'chr16:30075192', hg38: 'chr16:30063871'}
- {id: cg07082267, coefficient: 2.87, fill: 0.391, weight: 0.116, position: 'chr16:85429035', hg38: 'chr16:85395429'}
- {id: cg14692377, coefficient: 19.1, fill: 0.195, weight: 0.88, gene: SLC6A4, position: 'chr17:28562685', hg38: 'chr17:30235667'}
- {id: cg06874016, coefficient: -4.37, fill: 0.305, weight: 0.185, gene: NKIRAS2, position: 'chr17:40177415', hg38: 'chr17:42025397'}
- {id: cg21139312, coefficient: 17.1, fill: 0.9225, weight: 0.42, gene: MSI2, position: 'chr17:55663225', hg38: 'chr17:57585864'}
- {id: cg02867102, coefficient: -12.5, fill: 0.121, weight: 0.38, position: 'chr17:62398693', hg38: 'chr17:64321333'}
- {id: cg19283806, coefficient: -4.29, fill: 0.222, weight: 0.34, gene: CCDC102B, position: 'chr18:66389420', hg38: 'chr18:68722183'}
- {id: cg14556683, coefficient: -4.04, fill: 0.358, weight: 0.21, gene: EPHX3, position: 'chr19:15342982', hg38: 'chr19:15232171'}
- {id: cg07547549, coefficient: 3.11, fill: 0.414, weight: 0.174, gene: SLC12A5, position: 'chr20:44658225', hg38: 'chr20:46029586'}
- {id: cg05442902, coefficient: -22.7, fill: 0.2705, weight: 0.56, gene: MGC16703, position: 'chr22:21369010', hg38: 'chr22:21014721'}
- {id: cg08415592, coefficient: -6.92, fill: 0.228, weight: 0.31, gene: APOL1, position: 'chr22:36648973', hg38: 'chr22:36252927'}
min_coverage: 0.8
reference:
  sites:
  - {cpg: cg20822990, effect: -15.6, noise: 0.0156, loadings: [0.0215, 0.0215, -0.004, -0.0045, -0.0025, 0.001, -0.0025, -0.002, 0.004, 0.001]}
  - {cpg: cg22512670, effect: 1.04, noise: 0.0295, loadings: [0.03, 0.026, -0.005, -0.003, -0.007, 0.005, -0.001, 0.001, 0.004, -0.003]}
  - {cpg: cg25410668, effect: 3.85, noise: 0.042, loadings: [-0.03, 0.01, -0.009, 0.006, -0.003, 0.018, 0.011, 0.004, 0.003, 0.004]}
  - {cpg: cg04400972, effect: 9.6, noise: 0.034, loadings: [-0.031, 0.015, -0.006, 0.009, 0.004, -0.006, -0.008, 0.004, 0.005, 0.001]}
  - {cpg: cg16054275, effect: -11.0, noise: 0.031, loadings: [0.033, 0.014, 0.003, -0.012, 0.0, 0.002, -0.007, -0.003, 0.0, 0.005]}
  - {cpg: cg10501210, effect: -6.5, noise: 0.072, loadings: [0.12, 0.06, -0.024, 0.012, -0.018, -0.006, 0.006, 0.02, 0.016, -0.018]}
  - {cpg: cg09809672, effect: -0.74, noise: 0.044, loadings: [0.046, 0.033, -0.01, 0.0, -0.006, 0.001, -0.001, 0.005, -0.007, 0.005]}
  - {cpg: ch.2.30415474F, effect: 5.8, noise: 0.0086, loadings: [0.0092, 0.004, -0.0024, 0.0022, 0.012, 0.0022, 0.0006, 0.001, -0.0022, -0.0014]}
  - {cpg: cg22158769, effect: -2.06, noise: 0.0205, loadings: [-0.0155, 0.0025, -0.003, 0.0055, 0.003, 0.0005, -0.0035, -0.002, 0.004, -0.0005]}
  - {cpg: cg02085953, effect: 1.02, noise: 0.0178, loadings: [0.019, 0.0075, 0.002, -0.013, 0.0055, 0.004, -0.0055, -0.0035, 0.002, 0.0015]}
  - {cpg: cg06639320, effect: 8.9, noise: 0.018, loadings: [-0.046, 0.0135, -0.012, -0.014, -0.0015, 0.0055, 0.009, 0.002, -0.003, 0.0035]}
  - {cpg: cg22454769, effect: 4.85, noise: 0.022, loadings: [-0.0685, 0.0075, -0.0195, -0.0275, -0.0015, -0.006, 0.0085, 0.0045, -0.0025, -0.0015]}
  - {cpg: cg24079702, effect: 2.48, noise: 0.019, loadings: [-0.055, 0.0065, -0.021, -0.024, 0.007, -0.0095, 0.0025, -0.0015, 0.002, -0.0015]}
  - {cpg: cg23606718, effect: 8.3, noise: 0.0265, loadings: [-0.026, 0.022, -0.004, 0.017, -0.009, -0.007, -0.001, -0.004, -0.003, -0.005]}
  - {cpg: cg22016779, effect: 1.78, noise: 0.031, loadings: [0.024, 0.004, 0.001, -0.007, 0.006, -0.004, -0.004, -0.004, -0.004, 0.003]}
  - {cpg: cg04474832, effect: -7.1, noise: 0.0174, loadings: [0.016, 0.013, -0.001, -0.008, 0.0005, 0.0, -0.003, -0.0035, 0.001, 0.002]}
  - {cpg: cg03607117, effect: 10.6, noise: 0.0205, loadings: [-0.018, 0.0025, 0.003, -0.003, 0.003, 0.002, -0.001, -0.0095, 0.001, -0.0025]}
  - {cpg: cg07553761, effect: 3.7, noise: 0.034, loadings: [-0.051, -0.005, -0.012, 0.007, 0.021, 0.005, -0.014, 0.005, 0.018, 0.0]}
  - {cpg: cg00481951, effect: -2.7, noise: 0.0295, loadings: [-0.022, 0.014, -0.003, 0.011, -0.008, 0.005, 0.005, 0.0, -0.002, 0.004]}
  - {cpg: cg25478614, effect: 4.0, noise: 0.038, loadings: [-0.025, 0.009, 0.0, 0.002, 0.003, 0.01, 0.0, -0.002, 0.004, 0.008]}
  - {cpg: cg25428494, effect: -1.82, noise: 0.033, loadings: [0.025, 0.014, 0.002, -0.01, 0.0, -0.002, -0.002, 0.0, -0.005, 0.001]}
  - {cpg: cg02650266, effect: 10.2, noise: 0.029, loadings: [-0.035, 0.01, -0.012, 0.017, 0.001, -0.005, -0.014, 0.001, -0.003, 0.006]}
  - {cpg: cg08234504, effect: -3.15, noise: 0.0164, loadings: [0.0235, 0.015, -0.001, -0.0055, -0.0015, 0.0015, -0.0015, -0.001, 0.001, -0.0005]}
  - {cpg: cg23500537, effect: 5.7, noise: 0.036, loadings: [-0.033, 0.004, -0.002, 0.011, 0.0, 0.015, -0.001, -0.001, 0.009, 0.011]}
  - {cpg: cg20052760, effect: -12.6, noise: 0.029, loadings: [0.024, 0.02, -0.009, 0.005, -0.007, -0.005, -0.006, 0.005, -0.004, 0.004]}
  - {cpg: cg16867657, effect: 10.8, noise: 0.0295, loadings: [-0.069, -0.001, -0.012, 0.01, 0.007, 0.016, -0.006, 0.009, 0.001, -0.001]}
  - {cpg: cg22736354, effect: 4.4, noise: 0.027, loadings: [-0.027, 0.007, -0.005, 0.005, 0.003, 0.004, -0.004, -0.004, 0.003, 0.001]}
  - {cpg: cg06493994, effect: 9.4, noise: 0.0185, loadings: [-0.019, 0.0135, -0.004, 0.0035, -0.0015, 0.0045, 0.0, -0.0045, -0.003, 0.0005]}
  - {cpg: cg06685111, effect: -13.2, noise: 0.0205, loadings: [0.02, 0.015, -0.0005, -0.006, -0.0045, 0.0035, 0.0015, -0.0035, 0.005, 0.0015]}
  - {cpg: cg00486113, effect: -10.6, noise: 0.0235, loadings: [0.0185, 0.013, -0.0035, -0.0045, -0.0005, 0.0035, -0.0045, -0.0005, 0.0, 0.002]}
  - {cpg: cg13001142, effect: -5.8, noise: 0.074, loadings: [0.042, 0.03, -0.01, 0.008, -0.002, 0.002, 0.008, -0.004, -0.022, -0.008]}
  - {cpg: cg20426994, effect: 19.2, noise: 0.0255, loadings: [-0.019, 0.0115, 0.001, 0.0055, 0.0015, -0.0015, -0.0035, -0.004, -0.0025, -0.0045]}
  - {cpg: cg14361627, effect: 10.6, noise: 0.0166, loadings: [-0.0335, 0.023, 0.0265, -0.005, 0.0025, 0.0005, 0.002, -0.001, -0.0005, 0.0005]}
  - {cpg: cg08097417, effect: 27.5, noise: 0.012, loadings: [-0.0242, 0.0186, 0.019, -0.001, 0.001, 0.0024, 0.0032, -0.0012, -0.0012, -0.0004]}
  - {cpg: cg07955995, effect: 13.6, noise: 0.0185, loadings: [-0.0255, 0.016, 0.021, -0.001, 0.004, -0.0075, -0.0025, 0.009, 0.0015, 0.0]}
  - {cpg: cg22285878, effect: -20.6, noise: 0.0124, loadings: [-0.0166, 0.007, 0.0066, 0.0012, 0.0042, -0.0078, -0.0036, 0.004, 0.0026, -0.0012]}
  - {cpg: cg03473532, effect: -3.3, noise: 0.042, loadings: [0.038, 0.014, -0.001, -0.003, 0.0, 0.014, -0.001, 0.004, 0.003, -0.001]}
  - {cpg: cg08540945, effect: 9.4, noise: 0.034, loadings: [-0.026, 0.009, -0.005, 0.001, 0.002, -0.016, -0.009, -0.001, 0.001, 0.006]}
  - {cpg: cg07927379, effect: -1.42, noise: 0.0215, loadings: [-0.0155, 0.0025, -0.0015, 0.0035, 0.002, -0.002, -0.0005, -0.0035, 0.0045, -0.0005]}
  - {cpg: cg16419235, effect: -1.6, noise: 0.026, loadings: [-0.029, 0.01, -0.009, 0.016, -0.002, -0.002, -0.007, 0.0, -0.003, 0.001]}
  - {cpg: cg07583137, effect: 3.05, noise: 0.047, loadings: [0.046, 0.028, -0.004, -0.005, -0.005, 0.0, 0.0, 0.005, 0.0, -0.012]}
  - {cpg: cg22796704, effect: -10.6, noise: 0.0355, loadings: [0.046, 0.034, -0.008, 0.003, -0.012, 0.007, 0.005, 0.011, 0.0, -0.002]}
  - {cpg: cg19935065, effect: 13.4, noise: 0.047, loadings: [-0.011, 0.007, -0.008, 0.009, -0.01, 0.022, 0.011, 0.0, 0.013, -0.013]}
  - {cpg: cg23091758, effect: -0.39, noise: 0.037, loadings: [-0.028, 0.006, 0.0, 0.003, 0.004, -0.003, 0.0, -0.01, -0.003, -0.004]}
  - {cpg: cg23744638, effect: 0.086, noise: 0.061, loadings: [0.064, 0.034, -0.004, -0.014, -0.018, -0.01, -0.002, 0.004, 0.002, -0.008]}
  - {cpg: cg04940570, effect: 11.6, noise: 0.03, loadings: [-0.023, 0.021, -0.009, 0.016, -0.011, -0.008, -0.001, -0.001, 0.0, -0.005]}
  - {cpg: cg11067179, effect: 14.6, noise: 0.019, loadings: [-0.0145, -0.0095, 0.005, -0.01, -0.002, 0.0095, -0.0095, -0.0015, -0.003, -0.002]}
  - {cpg: cg22213242, effect: 23.6, noise: 0.0148, loadings: [-0.015, -0.008, 0.001, -0.0075, -0.0055, 0.007, -0.012, 0.0035, -0.0035, -0.0015]}
  - {cpg: cg06419846, effect: 13.4, noise: 0.0172, loadings: [-0.018, -0.009, 0.004, -0.012, -0.006, 0.0055, -0.0115, 0.001, -0.002, -0.0025]}
  - {cpg: cg02046143, effect: -10.2, noise: 0.041, loadings: [0.032, 0.023, -0.007, -0.004, -0.008, -0.02, -0.009, 0.002, -0.001, 0.001]}
  - {cpg: cg00748589, effect: 8.2, noise: 0.025, loadings: [-0.0225, 0.021, -0.0045, 0.009, -0.006, 0.0035, -0.0025, -0.0015, -0.005, -0.0005]}
  - {cpg: cg19722847, effect: -5.7, noise: 0.02, loadings: [0.017, 0.0115, -0.0035, 0.0, 0.003, 0.001, 0.0, -0.002, 0.0025, 0.0]}
  - {cpg: cg18473521, effect: 8.8, noise: 0.058, loadings: [-0.032, 0.004, 0.004, 0.0, -0.002, 0.012, 0.002, 0.0, 0.002, 0.0]}
  - {cpg: cg01528542, effect: -3.0, noise: 0.047, loadings: [0.042, 0.0, 0.007, -0.009, 0.005, 0.004, -0.007, -0.003, 0.008, -0.004]}
  - {cpg: ch.13.39564907R, effect: -20.6, noise: 0.0082, loadings: [0.0078, 0.0034, -0.0022, 0.0012, 0.0122, 0.002, -0.0002, 0.0004, -0.0022, 0.0]}
  - {cpg: cg03032497, effect: 8.4, noise: 0.0325, loadings: [-0.028, 0.004, 0.0, 0.005, 0.002, 0.009, 0.0, 0.002, 0.008, 0.004]}
  - {cpg: cg04875128, effect: -4.35, noise: 0.058, loadings: [-0.064, 0.01, -0.004, 0.008, 0.006, 0.016, 0.01, -0.012, 0.01, -0.006]}
  - {cpg: cg21296230, effect: 8.4, noise: 0.033, loadings: [-0.024, 0.011, -0.006, 0.009, -0.003, 0.001, -0.004, -0.006, -0.004, -0.002]}
  - {cpg: cg09651136, effect: -15.8, noise: 0.036, loadings: [0.018, 0.014, 0.0, -0.009, -0.007, 0.007, 0.004, 0.002, -0.003, -0.005]}
  - {cpg: cg03399905, effect: 28.0, noise: 0.0178, loadings: [-0.0135, 0.011, -0.005, 0.01, -0.003, 0.001, -0.0025, -0.004, -0.0025, 0.0005]}
  - {cpg: cg04416734, effect: 12.0, noise: 0.0225, loadings: [0.0205, 0.012, -0.0055, -0.004, 0.0035, -0.0065, -0.004, -0.001, 0.0055, -0.0025]}
  - {cpg: cg07082267, effect: 2.85, noise: 0.0205, loadings: [0.0265, 0.0215, -0.005, 0.001, -0.0015, 0.003, -0.002, 0.0065, -0.0025, 0.003]}
  - {cpg: cg14692377, effect: 19.2, noise: 0.0265, loadings: [-0.031, 0.007, -0.009, 0.007, 0.007, -0.005, -0.01, -0.006, 0.0, -0.002]}
  - {cpg: cg06874016, effect: -4.35, noise: 0.027, loadings: [0.025, 0.01, 0.0, -0.015, 0.007, 0.005, -0.007, 0.001, 0.003, -0.004]}
  - {cpg: cg21139312, effect: 17.2, noise: 0.0178, loadings: [-0.01, -0.0025, 0.002, -0.0025, -0.0115, 0.005, -0.0035, 0.001, 0.0015, -0.001]}
  - {cpg: cg02867102, effect: -12.4, noise: 0.021, loadings: [0.016, 0.0115, -0.004, 0.001, 0.007, 0.005, -0.0005, -0.0015, -0.0015, -0.004]}
  - {cpg: cg19283806, effect: -4.3, noise: 0.049, loadings: [0.053, 0.014, -0.005, -0.01, -0.002, -0.02, -0.013, 0.0, -0.012, 0.011]}
  - {cpg: cg14556683, effect: -4.05, noise: 0.0315, loadings: [-0.031, 0.018, -0.008, 0.008, -0.01, -0.006, -0.004, -0.007, -0.001, -0.006]}
  - {cpg: cg07547549, effect: 3.1, noise: 0.03, loadings: [-0.036, 0.017, -0.012, 0.016, -0.005, 0.011, -0.002, 0.007, -0.002, 0.002]}
  - {cpg: cg05442902, effect: -22.6, noise: 0.017, loadings: [0.011, 0.0105, -0.001, -0.0055, -0.0005, 0.002, -0.001, -0.0025, 0.0015, 0.0055]}
  - {cpg: cg08415592, effect: -6.9, noise: 0.0295, loadings: [0.028, 0.014, -0.003, 0.002, 0.001, 0.005, 0.003, 0.002, -0.002, -0.005]}
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.36, 0.59, 0.54, 0.1, 0.45, 0.77, 0.5, 0.09, 0.02, 0.4, 0.41, 0.49, 0.3, 0.12, 0.23, 0.3, 0.08, 0.21, 0.21, 0.36, 0.37, 0.09, 0.32, 0.42, 0.28, 0.57, 0.26, 0.21, 0.41, 0.35, 0.78, 0.08, 0.16, 0.15, 0.04, 0.03, 0.81, 0.13, 0.03, 0.15, 0.74, 0.62, 0.51, 0.06, 0.74, 0.08, 0.85, 0.82, 0.91, 0.31, 0.24, 0.17, 0.51, 0.66, 0.08, 0.21, 0.13, 0.19, 0.74, 0.1, 0.21, 0.46, 0.12, 0.34, 0.9, 0.15, 0.33, 0.25, 0.36, 0.3, 0.27]
tests:
- {name: typical, betas: [0.3679, 0.5731, 0.5554, 0.097, 0.4411, 0.8212, 0.4783, 0.0921, 0.0235, 0.3904, 0.4277, 0.4765, 0.2952, 0.1332, 0.2163, 0.3062, 0.0804, 0.1934, 0.2242, 0.3476, 0.372, 0.1002, 0.3093, 0.4357, 0.2754, 0.5589, 0.2724, 0.2002, 0.4153, 0.3528, 0.7535, 0.0915, 0.1494, 0.149, 0.0505, 0.0216, 0.8249, 0.1285, 0.0244, 0.1647, 0.7194, 0.6262, 0.5191, 0.0449, 0.7704, 0.073, 0.8469, 0.8282, 0.8993, 0.322, 0.2417, 0.1626, 0.5325, 0.6444, 0.0803, 0.2196, 0.0999, 0.2022, 0.7366, 0.0954, 0.2211, 0.4475, 0.1259, 0.3447, 0.8928, 0.1599, 0.3154, 0.2472, 0.3746, 0.2919, 0.28], estimate: 45.45611556, coverage: 1.0, status: ok}
- {name: one missing, set: {cg23744638: null}, estimate: 45.4546065662, coverage: 0.999682611151, status: filled}
- {name: all missing, missing: 71, coverage: 0.0, status: low_coverage}
- {name: 17 missing, missing: 17, estimate: 45.8648186258, coverage: 0.807149368359, status: filled}
- {name: 18 missing, missing: 18, coverage: 0.797553891519, status: low_coverage}
- {name: a value of -0.1, set: {cg23744638: -0.1}, estimate: 45.3813482, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg23744638: 1.1}, estimate: 45.4844282, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg23744638: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg23744638: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 18, coverage: 0.797553891519, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg10501210: null}, coverage: 0.961618092641, status: not_a_sample}
- {name: older 73, set: {cg10501210: 0.001, cg16867657: 0.972, cg20426994: 0.2743, cg08097417: 0.3477, cg22796704: 0.2601, cg19935065: 0.8299, cg22213242: 0.9768, cg02046143: 0.001, cg18473521: 0.8845, cg09651136: 0.501, cg03399905: 0.2411, cg14692377: 0.3619}, estimate: 94.39835756, coverage: 1.0, status: ok}
- {name: older 74, set: {cg10501210: 0.001, cg16867657: 0.9834, cg20426994: 0.2794, cg08097417: 0.3532, cg22796704: 0.25, cg19935065: 0.8385, cg22213242: 0.9809, cg02046143: 0.001, cg18473521: 0.8942, cg09651136: 0.4945, cg03399905: 0.2451, cg14692377: 0.3684}, estimate: 95.51320256, coverage: 1.0, status: unusual}
- {name: older 79, set: {cg10501210: 0.001, cg16867657: 0.999, cg20426994: 0.3056, cg08097417: 0.3817, cg22796704: 0.1975, cg19935065: 0.8831, cg22213242: 0.999, cg02046143: 0.001, cg18473521: 0.9448, cg09651136: 0.4607, cg03399905: 0.266, cg14692377: 0.4023}, estimate: 100.75780256, coverage: 1.0, status: unusual}
- {name: older 80, set: {cg10501210: 0.001, cg16867657: 0.999, cg20426994: 0.3111, cg08097417: 0.3876, cg22796704: 0.1866, cg19935065: 0.8924, cg22213242: 0.999, cg02046143: 0.001, cg18473521: 0.9553, cg09651136: 0.4537, cg03399905: 0.2704, cg14692377: 0.4093}, estimate: 101.72450756, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, set: {cg10501210: 0.001, cg16867657: 0.999, cg20426994: 0.9697, cg08097417: 0.999, cg22796704: 0.001, cg19935065: 0.999, cg22213242: 0.999, cg02046143: 0.001, cg18473521: 0.999, cg09651136: 0.001, cg03399905: 0.7953, cg14692377: 0.999}, estimate: 167.89066256, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 56, set: {cg10501210: 0.999, cg16867657: 0.3158, cg20426994: 0.001, cg08097417: 0.0321, cg22796704: 0.8416, cg19935065: 0.3362, cg22213242: 0.7408, cg02046143: 0.512, cg18473521: 0.3253, cg09651136: 0.8752, cg03399905: 0.0097, cg14692377: 0.001}, estimate: 19.20985756, coverage: 1.0, status: ok}
- {name: younger 57, set: {cg10501210: 0.999, cg16867657: 0.3071, cg20426994: 0.001, cg08097417: 0.0279, cg22796704: 0.8494, cg19935065: 0.3296, cg22213242: 0.7376, cg02046143: 0.5189, cg18473521: 0.3179, cg09651136: 0.8802, cg03399905: 0.0066, cg14692377: 0.001}, estimate: 18.45260756, coverage: 1.0, status: extrapolated}
- {name: younger 92, set: {cg10501210: 0.999, cg16867657: 0.001, cg20426994: 0.001, cg08097417: 0.001, cg22796704: 0.999, cg19935065: 0.0254, cg22213242: 0.5922, cg02046143: 0.8349, cg18473521: 0.001, cg09651136: 0.999, cg03399905: 0.001, cg14692377: 0.001}, estimate: -2.75726744, coverage: 1.0, status: extrapolated}
- {name: younger 93, set: {cg10501210: 0.999, cg16867657: 0.001, cg20426994: 0.001, cg08097417: 0.001, cg22796704: 0.999, cg19935065: 0.0147, cg22213242: 0.587, cg02046143: 0.8461, cg18473521: 0.001, cg09651136: 0.999, cg03399905: 0.001, cg14692377: 0.001}, estimate: -3.13812744, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, set: {cg10501210: 0.999, cg16867657: 0.001, cg20426994: 0.001, cg08097417: 0.001, cg22796704: 0.999, cg19935065: 0.001, cg22213242: 0.1144, cg02046143: 0.999, cg18473521: 0.001, cg09651136: 0.999, cg03399905: 0.001, cg14692377: 0.001}, estimate: -16.08190744, coverage: 1.0, status: extrapolated+unusual}
- {name: odd 115, set: {cg10501210: 0.999, cg16867657: 0.1298, cg20426994: 0.5387, cg08097417: 0.1089, cg22796704: 0.8677, cg19935065: 0.8702, cg22213242: 0.999, cg02046143: 0.7873, cg18473521: 0.999, cg09651136: 0.6043, cg03399905: 0.001, cg14692377: 0.3559, cg23744638: null, cg23091758: null, cg02085953: null, cg07927379: null, cg09809672: null, cg22512670: null, cg22158769: null, cg16419235: null, cg22016779: null, cg25428494: null, cg08234504: null, ch.2.30415474F: null}, estimate: 56.3530104099, coverage: 0.973977804924, status: filled}
- {name: odd 116, set: {cg10501210: 0.999, cg16867657: 0.1223, cg20426994: 0.5465, cg08097417: 0.1082, cg22796704: 0.8719, cg19935065: 0.8763, cg22213242: 0.999, cg02046143: 0.7954, cg18473521: 0.999, cg09651136: 0.602, cg03399905: 0.001, cg14692377: 0.3599, cg23744638: null, cg23091758: null, cg02085953: null, cg07927379: null, cg09809672: null, cg22512670: null, cg22158769: null, cg16419235: null, cg22016779: null, cg25428494: null, cg08234504: null, ch.2.30415474F: null}, estimate: 56.4664720242, coverage: 0.973977804924, status: filled+unusual}
- {name: odd 160, set: {cg10501210: 0.999, cg16867657: 0.001, cg20426994: 0.9572, cg08097417: 0.0714, cg22796704: 0.999, cg19935065: 0.999, cg22213242: 0.999, cg02046143: 0.999, cg18473521: 0.999, cg09651136: 0.4804, cg03399905: 0.001, cg14692377: 0.5711, cg23744638: null, cg23091758: null, cg02085953: null, cg07927379: null, cg09809672: null, cg22512670: null, cg22158769: null, cg16419235: null, cg22016779: null, cg25428494: null, cg08234504: null, ch.2.30415474F: null}, estimate: 66.0820425831, coverage: 0.973977804924, status: filled+unusual}
- {name: fading 47, times: 0.412, plus: 0.2058, estimate: 46.9768302307, coverage: 1.0, status: ok}
- {name: fading 48, times: 0.4, plus: 0.21, estimate: 47.007865224, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.315, estimate: 47.783740056, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.3192, coverage: 1.0, status: not_a_sample}
- {name: fading 145, times: -0.812, plus: 0.6342, coverage: 1.0, status: not_a_sample}
- {name: fading 146, times: -0.825, plus: 0.63875, coverage: 1.0, status: out_of_range}
- {name: fading 160, times: -1.0, plus: 0.7, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg22285878: 0.0, cg22158769: 0.0, cg07927379: 0.0, cg23091758: 0.0, cg07955995: 0.0}, estimate: 45.31204436, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg22285878: 0.0, cg22158769: 0.0, cg07927379: 0.0, cg23091758: 0.0, cg07955995: 0.0, cg04940570: 0.0}, estimate: 44.46524436, coverage: 1.0, status: unusual}
checksum: 5b04abc2ae8331fc23ce2990bd5019c6e51a54a6d6e948c271bb0d4f08037b9f
