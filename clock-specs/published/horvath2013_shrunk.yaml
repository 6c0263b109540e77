format_version: 2
id: horvath2013_shrunk
version: '2'
name: Horvath multi-tissue, shrunken
citation: Horvath S, Genome Biology 2013, doi:10.1186/gb-2013-14-10-r115
terms: The paper is under CC BY 2.0, according to methylCIPHERv2. The method is the subject of patent application US20160222448.
tissue: multi-tissue
platform: 27K, 450K
genome: hg19
fills_from: the authors' gold standard
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 0.978
  EPICv2: 0.992
  MSA: 1.0
target: chronological age
unit: years
scale: beta
age_range: [0.0, 101.0]
n_cpgs: 110
intercept: 0.886919795
transform: {kind: log-linear, slope: 1.0, offset: 0.0, adult_age: 20.0}
cpgs:
- {id: cg00075967, coefficient: 0.108096063, fill: 0.790221397, weight: 0.01743, gene: STRA6, position: 'chr15:74495354', hg38: 'chr15:74203013'}
- {id: cg00864867, coefficient: 1.863968574, fill: 0.059106387, weight: 0.05498, gene: PAWR, position: 'chr12:80085268', hg38: 'chr12:79691488'}
- {id: cg01353448, coefficient: 0.235852029, fill: 0.563295909, weight: 0.03418, gene: C7orf16, position: 'chr7:31726912', hg38: 'chr7:31687298'}
- {id: cg01968178, coefficient: 0.289320053, fill: 0.047913033, weight: 0.02046, gene: REEP1, position: 'chr2:86565038', hg38: 'chr2:86337915'}
- {id: cg02217159, coefficient: -0.067976604, fill: 0.072267723, weight: 0.00608, gene: KHDRBS2, position: 'chr6:62996697', hg38: 'chr6:62286792'}
- {id: cg02331561, coefficient: 0.354782962, fill: 0.014877693, weight: 0.02702, gene: ABCA17P, position: 'chr16:2391081', hg38: 'chr16:2341080'}
- {id: cg02332492, coefficient: 0.134285197, fill: 0.876157036, weight: 0.01245, gene: C8G, position: 'chr9:139840678', hg38: 'chr9:136946226'}
- {id: cg02388150, coefficient: 0.009137213, fill: 0.170303406, weight: 0.0008859, gene: SFRP1, position: 'chr8:41165699', hg38: 'chr8:41308180'}
- {id: cg02479575, coefficient: 2.039720589, fill: 0.019217238, weight: 0.0418, gene: MIR7-3, position: 'chr19:4769653', hg38: 'chr19:4769641'}
- {id: cg02489552, coefficient: 0.00110968, fill: 0.560726569, weight: 0.0002274, gene: CCDC105, position: 'chr19:15121531', hg38: 'chr19:15010719'}
- {id: cg02580606, coefficient: 0.185193882, fill: 0.845964086, weight: 0.01796, gene: KRT33B, position: 'chr17:39526726', hg38: 'chr17:41370474'}
- {id: cg04084157, coefficient: 0.763330927, fill: 0.086699822, weight: 0.04181, gene: VGF, position: 'chr7:100809049', hg38: 'chr7:101165768'}
- {id: cg04528819, coefficient: 1.447966286, fill: 0.122912638, weight: 0.07524, gene: KLF14, position: 'chr7:130418315', hg38: 'chr7:130733488'}
- {id: cg05675373, coefficient: 0.187092941, fill: 0.047031178, weight: 0.014, gene: KCNC4, position: 'chr1:110754257', hg38: 'chr1:110211635'}
- {id: cg06144905, coefficient: 0.463910297, fill: 0.201244954, weight: 0.07335, gene: PIPOX, position: 'chr17:27369780', hg38: 'chr17:29042762'}
- {id: cg06493994, coefficient: 1.677018893, fill: 0.081548489, weight: 0.1034, gene: SCGN, position: 'chr6:25652602', hg38: 'chr6:25652374'}
- {id: cg06557358, coefficient: -0.208235948, fill: 0.023503546, weight: 0.006485, gene: TMEM132E, position: 'chr17:32907002', hg38: 'chr17:34579983'}
- {id: cg06810647, coefficient: 0.008460559, fill: 0.187332899, weight: 0.0007661, gene: CRAMP1L, position: 'chr16:1665094', hg38: 'chr16:1615093'}
- {id: cg06993413, coefficient: 0.050943591, fill: 0.04382443, weight: 0.003181, gene: DPP8, position: 'chr15:65810204', hg38: 'chr15:65517866'}
- {id: cg08090772, coefficient: -0.33190174, fill: 0.038335857, weight: 0.01787, gene: ADHFE1, position: 'chr8:67344640', hg38: 'chr8:66432405'}
- {id: cg09191327, coefficient: -0.017810648, fill: 0.036417328, weight: 0.0005547, gene: PRDM12, position: 'chr9:133540108', hg38: 'chr9:130664721'}
- {id: cg10281002, coefficient: 0.644843308, fill: 0.15872456, weight: 0.05945, gene: TBX5, position: 'chr12:114846399', hg38: 'chr12:114408594'}
- {id: cg10523019, coefficient: 0.361338501, fill: 0.07985696, weight: 0.02503, gene: RHBDD1, position: 'chr2:227700458', hg38: 'chr2:226835742'}
- {id: cg12830694, coefficient: 0.333855071, fill: 0.933062155, weight: 0.04089, gene: PPP1R14A, position: 'chr19:38747796', hg38: 'chr19:38257156'}
- {id: cg12946225, coefficient: 0.530482912, fill: 0.072983253, weight: 0.02187, gene: HMG20B, position: 'chr19:3573751', hg38: 'chr19:3573753'}
- {id: cg13038560, coefficient: 0.306105836, fill: 0.903941814, weight: 0.03872, gene: C2orf60, position: 'chr2:200819113', hg38: 'chr2:199954390'}
- {id: cg13460409, coefficient: 0.275569549, fill: 0.181955336, weight: 0.02585, gene: DSCR6, position: 'chr21:38379570', hg38: 'chr21:37007270'}
- {id: cg13682722, coefficient: 0.21846543, fill: 0.088269497, weight: 0.009523, gene: C14orf102, position: 'chr14:90798568', hg38: 'chr14:90332224'}
- {id: cg13975369, coefficient: 0.320199312, fill: 0.311058134, weight: 0.03202, gene: TSGA14, position: 'chr7:130080553', hg38: 'chr7:130440712'}
- {id: cg14424579, coefficient: 3.026873503, fill: 0.023595025, weight: 0.06562, gene: AGBL5, position: 'chr2:27274309', hg38: 'chr2:27051441'}
- {id: cg15547534, coefficient: 0.137235675, fill: 0.032287823, weight: 0.006998, gene: C7orf47, position: 'chr7:100034410', hg38: 'chr7:100436787'}
- {id: cg15661409, coefficient: 0.008380636, fill: 0.812185503, weight: 0.001325, gene: C14orf105, position: 'chr14:57960976', hg38: 'chr14:57494258'}
- {id: cg16241714, coefficient: 3.297841715, fill: 0.026117205, weight: 0.04546, gene: CEBPD, position: 'chr8:48650511', hg38: 'chr8:47737949'}
- {id: cg16547529, coefficient: 0.093427143, fill: 0.520990776, weight: 0.01105, gene: KLHL35, position: 'chr11:75140681', hg38: 'chr11:75429636'}
- {id: cg18180783, coefficient: 0.093105189, fill: 0.932862424, weight: 0.005508, gene: MYOZ1, position: 'chr10:75402320', hg38: 'chr10:73642562'}
- {id: cg18440048, coefficient: 0.249750042, fill: 0.151813412, weight: 0.01675, gene: ZNF70, position: 'chr22:24093826', hg38: 'chr22:23751639'}
- {id: cg18983672, coefficient: 0.030218972, fill: 0.856017023, weight: 0.00331, gene: FOXE3, position: 'chr1:47881256', hg38: 'chr1:47415584'}
- {id: cg18984151, coefficient: 0.086714287, fill: 0.180415443, weight: 0.00562, gene: C3orf75, position: 'chr3:47555476', hg38: 'chr3:47513986'}
- {id: cg19008809, coefficient: 0.327085225, fill: 0.037496117, weight: 0.02094, gene: SFMBT1, position: 'chr3:53080682', hg38: 'chr3:53046666'}
- {id: cg19167673, coefficient: -0.651470434, fill: 0.052328178, weight: 0.02985, gene: PDGFB, position: 'chr22:39640835', hg38: 'chr22:39244830'}
- {id: cg19945840, coefficient: 0.763203816, fill: 0.445776259, weight: 0.06869, gene: SDF4, position: 'chr1:1168036', hg38: 'chr1:1232656'}
- {id: cg20692569, coefficient: 0.797530652, fill: 0.386680479, weight: 0.09768, gene: FZD9, position: 'chr7:72848481', hg38: 'chr7:73434151'}
- {id: cg20828084, coefficient: 0.179830965, fill: 0.867717117, weight: 0.02202, gene: KIAA1199, position: 'chr15:81070851', hg38: 'chr15:80778510'}
- {id: cg21378206, coefficient: 0.558785974, fill: 0.9110187, weight: 0.04435, gene: IL1F5, position: 'chr2:113817043', hg38: 'chr2:113059466'}
- {id: cg21870884, coefficient: 0.079569625, fill: 0.222962552, weight: 0.01037, gene: GPR25, position: 'chr1:200842429', hg38: 'chr1:200873301'}
- {id: cg22736354, coefficient: 2.262766484, fill: 0.119085811, weight: 0.2098, gene: NHLRC1, position: 'chr6:18122719', hg38: 'chr6:18122488'}
- {id: cg22901840, coefficient: 0.095064103, fill: 0.633764832, weight: 0.01084, gene: DIRAS3, position: 'chr1:68512777', hg38: 'chr1:68047094'}
- {id: cg22920873, coefficient: 0.655583459, fill: 0.018695172, weight: 0.01261, gene: C7orf55, position: 'chr7:139025153', hg38: 'chr7:139340407'}
- {id: cg23517605, coefficient: 0.310108799, fill: 0.125895753, weight: 0.01727, gene: TUBB2B, position: 'chr6:3228365', hg38: 'chr6:3228131'}
- {id: cg23662675, coefficient: 0.352078709, fill: 0.035398719, weight: 0.007129, gene: ZMYND8, position: 'chr20:45985596', hg38: 'chr20:47356852'}
- {id: cg24262469, coefficient: 0.13428669, fill: 0.297176962, weight: 0.01267, gene: TIPARP, position: 'chr3:156391694', hg38: 'chr3:156673905'}
- {id: cg24580001, coefficient: 0.247742587, fill: 0.905690774, weight: 0.02376, gene: CCDC88B, position: 'chr11:64106532', hg38: 'chr11:64339060'}
- {id: cg25070637, coefficient: -0.44666326, fill: 0.049039811, weight: 0.006317, gene: SDC2, position: 'chr8:97505868', hg38: 'chr8:96493640'}
- {id: cg25505610, coefficient: 1.772906777, fill: 0.027668144, weight: 0.05606, gene: EIF3M, position: 'chr11:32605184', hg38: 'chr11:32583638'}
- {id: cg25771195, coefficient: 0.514254835, fill: 0.507363564, weight: 0.05143, gene: C16orf80, position: 'chr16:58163814', hg38: 'chr16:58129910'}
- {id: cg26005082, coefficient: 0.547567138, fill: 0.050859015, weight: 0.012, gene: MIR7-3, position: 'chr19:4769660', hg38: 'chr19:4769648'}
- {id: cg26297688, coefficient: 0.883216148, fill: 0.077520049, weight: 0.02793, gene: C12orf23, position: 'chr12:107349093', hg38: 'chr12:106955315'}
- {id: cg26453588, coefficient: 0.188751514, fill: 0.457635017, weight: 0.02461, gene: BIK, position: 'chr22:43506021', hg38: 'chr22:43110015'}
- {id: cg26842024, coefficient: 0.051522717, fill: 0.082130899, weight: 0.001928, gene: KLF2, position: 'chr19:16436122', hg38: 'chr19:16325311'}
- {id: cg26845300, coefficient: 0.474605378, fill: 0.047198079, weight: 0.0242, gene: SNX9, position: 'chr6:158243833', hg38: 'chr6:157822801'}
- {id: cg27319898, coefficient: -0.048598042, fill: 0.045067482, weight: 0.002004, gene: ZNF804B, position: 'chr7:88389003', hg38: 'chr7:88759689'}
- {id: cg27377450, coefficient: 0.362731851, fill: 0.877216552, weight: 0.03099, position: 'chr19:7446301', hg38: 'chr19:7381415'}
- {id: cg00431549, coefficient: -0.350739715, fill: 0.260718506, weight: 0.06274, gene: MGP, position: 'chr12:15039025', hg38: 'chr12:14886091'}
- {id: cg01027805, coefficient: -0.301922411, fill: 0.052788532, weight: 0.005485, gene: ZNF219, position: 'chr14:21566863', hg38: 'chr14:21098704'}
- {id: cg01407797, coefficient: -0.141060864, fill: 0.083978807, weight: 0.01293, gene: CCDC117, position: 'chr22:29168514', hg38: 'chr22:28772526'}
- {id: cg01459453, coefficient: -0.592415753, fill: 0.704501926, weight: 0.0649, gene: SELP, position: 'chr1:169599212', hg38: 'chr1:169629974'}
- {id: cg01511567, coefficient: -1.864349749, fill: 0.147145442, weight: 0.1657, gene: SSRP1, position: 'chr11:57103631', hg38: 'chr11:57336157'}
- {id: cg01570885, coefficient: -0.092113005, fill: 0.443662677, weight: 0.00803, gene: FAM50B, position: 'chr6:3849272', hg38: 'chr6:3849038'}
- {id: cg01820374, coefficient: -0.211852245, fill: 0.42224304, weight: 0.04184, gene: LAG3, position: 'chr12:6882083', hg38: 'chr12:6772917'}
- {id: cg02275294, coefficient: -0.740069387, fill: 0.064610246, weight: 0.02866, gene: SOAT1, position: 'chr1:179262462', hg38: 'chr1:179293327'}
- {id: cg03019000, coefficient: -0.546028961, fill: 0.713252269, weight: 0.05294, gene: TEX264, position: 'chr3:51704351', hg38: 'chr3:51670335'}
- {id: cg03286783, coefficient: -0.559727496, fill: 0.041891484, weight: 0.03584, gene: CASC4, position: 'chr15:44580973', hg38: 'chr15:44288775'}
- {id: cg04268405, coefficient: -0.23291363, fill: 0.882511235, weight: 0.04231, gene: CHST3, position: 'chr10:73723221', hg38: 'chr10:71963463'}
- {id: cg04474832, coefficient: -0.275148589, fill: 0.244977636, weight: 0.02886, gene: ABHD14B, position: 'chr3:52008487', hg38: 'chr3:51974471'}
- {id: cg05442902, coefficient: -0.618797077, fill: 0.22834708, weight: 0.04753, gene: MGC16703, position: 'chr22:21369010', hg38: 'chr22:21014721'}
- {id: cg07158339, coefficient: -0.490713553, fill: 0.357150121, weight: 0.05147, gene: FXN, position: 'chr9:71650237', hg38: 'chr9:69035321'}
- {id: cg07388493, coefficient: -0.629412185, fill: 0.455091855, weight: 0.07962, gene: NDUFS5, position: 'chr1:39491459', hg38: 'chr1:39025787'}
- {id: cg07408456, coefficient: -0.125230448, fill: 0.43479083, weight: 0.0198, gene: PGLYRP2, position: 'chr19:15590532', hg38: 'chr19:15479721'}
- {id: cg08331960, coefficient: -0.625384236, fill: 0.523939771, weight: 0.0862, gene: SLC9A3R2, position: 'chr16:2076597', hg38: 'chr16:2026596'}
- {id: cg09722397, coefficient: -0.002921084, fill: 0.040910842, weight: 0.0001131, gene: GRIN2C, position: 'chr17:72855943', hg38: 'chr17:74859820'}
- {id: cg09809672, coefficient: -0.189294522, fill: 0.48759164, weight: 0.03879, gene: EDARADD, position: 'chr1:236557682', hg38: 'chr1:236394382'}
- {id: cg11025793, coefficient: -0.074857504, fill: 0.11075791, weight: 0.006308, gene: IER2, position: 'chr19:13262015', hg38: 'chr19:13151201'}
- {id: cg11388238, coefficient: -0.475300518, fill: 0.062175079, weight: 0.02017, gene: KCTD18, position: 'chr2:201375098', hg38: 'chr2:200510375'}
- {id: cg12413566, coefficient: -0.215453029, fill: 0.905660358, weight: 0.0236, gene: XIRP1, position: 'chr3:39235366', hg38: 'chr3:39193875'}
- {id: cg12941369, coefficient: -0.028672434, fill: 0.34229325, weight: 0.003141, gene: PDCD6IP, position: 'chr3:33839389', hg38: 'chr3:33797897'}
- {id: cg13129046, coefficient: -0.030879589, fill: 0.129266354, weight: 0.003088, gene: C10orf35, position: 'chr10:71389696', hg38: 'chr10:69629940'}
- {id: cg13269407, coefficient: -0.038113525, fill: 0.162962936, weight: 0.00451, gene: C22orf26, position: 'chr22:46450107', hg38: 'chr22:46054227'}
- {id: cg13547237, coefficient: -0.382640829, fill: 0.27658651, weight: 0.03826, gene: C11orf68, position: 'chr11:65687877', hg38: 'chr11:65920406'}
- {id: cg13828047, coefficient: -0.158465037, fill: 0.278102144, weight: 0.01807, gene: MPI, position: 'chr15:75182130', hg38: 'chr15:74889789'}
- {id: cg13931228, coefficient: -0.360016319, fill: 0.066376074, weight: 0.0144, gene: MPP6, position: 'chr7:24612418', hg38: 'chr7:24572799'}
- {id: cg14654875, coefficient: -0.036208905, fill: 0.394342628, weight: 0.002734, gene: NAT15, position: 'chr16:3493997', hg38: 'chr16:3443997'}
- {id: cg16744741, coefficient: -0.497488212, fill: 0.39618258, weight: 0.1134, gene: PRKG2, position: 'chr4:82126025', hg38: 'chr4:81204871'}
- {id: cg17324128, coefficient: -0.851186251, fill: 0.143710193, weight: 0.06862, gene: RASSF4, position: 'chr10:45455500', hg38: 'chr10:44960052'}
- {id: cg17338403, coefficient: -0.009380072, fill: 0.049253528, weight: 0.0008123, gene: SLCO3A1, position: 'chr15:92395836', hg38: 'chr15:91852606'}
- {id: cg18328933, coefficient: -0.177608179, fill: 0.665155303, weight: 0.02512, gene: ABHD14B, position: 'chr3:52008538', hg38: 'chr3:51974522'}
- {id: cg19722847, coefficient: -0.672425548, fill: 0.158285658, weight: 0.06126, gene: IPO8, position: 'chr12:30849114', hg38: 'chr12:30696180'}
- {id: cg19724470, coefficient: -0.146940496, fill: 0.241099678, weight: 0.018, gene: CD274, position: 'chr9:5450936', hg38: 'chr9:5450936'}
- {id: cg19761273, coefficient: -0.93416923, fill: 0.218577363, weight: 0.09798, gene: CSNK1D, position: 'chr17:80232096', hg38: 'chr17:82274220'}
- {id: cg19853760, coefficient: -0.072551939, fill: 0.656802287, weight: 0.01277, gene: LGALS1, position: 'chr22:38071677', hg38: 'chr22:37675670'}
- {id: cg22171829, coefficient: -0.013845279, fill: 0.251341269, weight: 0.001908, gene: PDK4, position: 'chr7:95225520', hg38: 'chr7:95596208'}
- {id: cg22197830, coefficient: -0.17248215, fill: 0.792232586, weight: 0.02781, gene: TXNDC15, position: 'chr5:134209784', hg38: 'chr5:134874094'}
- {id: cg22947000, coefficient: -0.358490445, fill: 0.279427194, weight: 0.0507, gene: BCMO1, position: 'chr16:81272281', hg38: 'chr16:81238676'}
- {id: cg24058132, coefficient: -0.077071346, fill: 0.559356892, weight: 0.01143, gene: GALC, position: 'chr14:88459866', hg38: 'chr14:87993522'}
- {id: cg24899750, coefficient: -0.256103442, fill: 0.625053339, weight: 0.02686, gene: SNRPB2, position: 'chr20:16710314', hg38: 'chr20:16729669'}
- {id: cg25809905, coefficient: -0.348900512, fill: 0.682026164, weight: 0.04934, gene: ITGA2B, position: 'chr17:42467728', hg38: 'chr17:44390360'}
- {id: cg26394940, coefficient: -0.344126844, fill: 0.10541731, weight: 0.04987, gene: C22orf26, position: 'chr22:46449461', hg38: 'chr22:46053581'}
- {id: cg26614073, coefficient: -0.740945549, fill: 0.515432703, weight: 0.1217, gene: SCAP, position: 'chr3:47517819', hg38: 'chr3:47476329'}
- {id: cg27015931, coefficient: -0.764866217, fill: 0.07788995, weight: 0.03974, gene: C16orf65, position: 'chr16:22012404', hg38: 'chr16:22001083'}
- {id: cg27202708, coefficient: -0.104235908, fill: 0.194093319, weight: 0.01233, gene: C1orf65, position: 'chr1:223566709', hg38: 'chr1:223393367'}
- {id: cg27544190, coefficient: -1.230694818, fill: 0.079760704, weight: 0.06741, gene: C21orf63, position: 'chr21:33785434', hg38: 'chr21:32413126'}
normalise:
  kind: bmiq
  test: [0.05652, 0.22457, 0.32929, 0.434, 0.53871, 0.64343, 0.74814, 0.85238, 0.93792, 0.99219]
  reference:
    file: horvath-c938a27b.csv
    sha256: c938a27b14749fb3330ca48296be3685f6d39a6879e9ad63f4e87f0f3e00bb6a
  min_share: 0.7
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.8, 0.06, 0.6, 0.12, 0.14, 0.01, 0.85, 0.24, 0.03, 0.62, 0.88, 0.15, 0.15, 0.12, 0.25, 0.21, 0.08, 0.23, 0.09, 0.14, 0.06, 0.14, 0.16, 0.91, 0.14, 0.89, 0.28, 0.08, 0.31, 0.04, 0.06, 0.93, 0.01, 0.55, 0.92, 0.19, 0.92, 0.26, 0.06, 0.14, 0.46, 0.44, 0.86, 0.9, 0.29, 0.26, 0.58, 0.01, 0.2, 0.03, 0.34, 0.89, 0.07, 0.04, 0.52, 0.07, 0.06, 0.51, 0.12, 0.08, 0.07, 0.88, 0.25, 0.09, 0.09, 0.74, 0.22, 0.46, 0.34, 0.12, 0.75, 0.08, 0.94, 0.3, 0.3, 0.39, 0.49, 0.38, 0.39, 0.09, 0.5, 0.14, 0.06, 0.86, 0.36, 0.19, 0.17, 0.33, 0.41, 0.12, 0.5, 0.41, 0.2, 0.17, 0.68, 0.17, 0.27, 0.28, 0.55, 0.37, 0.7, 0.43, 0.51, 0.63, 0.61, 0.13, 0.5, 0.15, 0.38, 0.12]
  - name: cortex
    means: [0.79, 0.09, 0.49, 0.12, 0.11, 0.09, 0.87, 0.39, 0.08, 0.25, 0.82, 0.17, 0.15, 0.26, 0.52, 0.16, 0.09, 0.18, 0.15, 0.15, 0.11, 0.2, 0.14, 0.88, 0.15, 0.82, 0.37, 0.18, 0.15, 0.08, 0.13, 0.79, 0.08, 0.5, 0.88, 0.2, 0.83, 0.19, 0.09, 0.14, 0.44, null, 0.85, 0.87, 0.17, 0.29, 0.61, 0.07, 0.13, 0.1, 0.38, 0.87, 0.1, 0.09, 0.6, 0.12, 0.1, 0.37, 0.13, null, 0.08, 0.78, 0.5, 0.12, 0.12, 0.86, 0.11, 0.41, 0.6, 0.07, null, 0.1, 0.78, 0.33, 0.22, 0.38, 0.52, 0.31, 0.27, 0.13, 0.86, 0.36, 0.13, 0.91, 0.34, 0.31, 0.12, 0.17, 0.32, 0.09, 0.48, 0.58, 0.14, 0.18, 0.51, 0.09, 0.36, 0.22, 0.28, 0.21, 0.52, 0.32, 0.26, 0.67, 0.78, 0.07, 0.36, 0.11, 0.37, 0.11]
  - name: placenta
    means: [0.12, 0.05, 0.57, 0.02, 0.28, 0.02, 0.43, 0.24, 0.02, 0.09, 0.81, 0.07, 0.04, 0.18, 0.43, 0.03, 0.09, 0.23, 0.04, null, 0.03, 0.16, 0.22, 0.82, 0.02, 0.25, 0.33, 0.06, 0.17, 0.03, 0.05, null, 0.01, 0.49, 0.55, 0.06, 0.79, 0.08, 0.03, 0.07, 0.35, null, 0.49, 0.41, 0.57, 0.06, 0.54, 0.02, 0.21, 0.03, 0.07, 0.89, 0.04, 0.02, 0.1, 0.03, 0.03, 0.22, 0.05, null, null, 0.58, 0.59, null, 0.07, 0.72, 0.39, 0.5, 0.6, 0.03, null, 0.04, 0.64, 0.41, 0.08, 0.3, 0.7, null, 0.47, 0.21, null, 0.12, 0.05, 0.94, 0.34, 0.19, 0.39, 0.59, 0.52, 0.02, 0.25, 0.58, 0.41, 0.33, 0.86, 0.42, null, 0.06, 0.63, 0.08, null, 0.5, 0.53, 0.49, null, 0.5, 0.72, 0.06, 0.61, 0.13]
  - name: muscle
    means: [null, 0.08, 0.46, 0.1, 0.34, 0.06, 0.9, 0.53, null, 0.16, 0.89, 0.2, 0.13, 0.13, 0.41, null, 0.11, null, 0.11, 0.16, 0.11, 0.27, 0.14, 0.92, 0.16, 0.84, 0.4, null, null, 0.08, 0.14, null, null, 0.49, 0.84, 0.22, 0.91, 0.18, 0.09, null, null, 0.33, 0.86, 0.88, 0.17, 0.21, 0.57, null, 0.12, 0.07, 0.32, 0.87, 0.11, 0.09, 0.61, 0.11, 0.07, 0.25, 0.12, null, null, 0.85, 0.16, 0.13, null, 0.83, 0.13, 0.46, 0.6, 0.1, 0.84, 0.12, 0.18, 0.26, 0.24, 0.39, 0.54, 0.35, null, 0.12, 0.84, 0.39, null, 0.38, null, null, 0.13, 0.22, 0.42, null, 0.53, 0.75, null, null, 0.57, 0.08, null, 0.26, null, 0.1, 0.25, 0.29, 0.29, 0.6, 0.59, 0.07, null, 0.13, 0.41, 0.18]
tests:
- {name: typical, betas: [0.8068, 0.05, 0.6079, 0.1183, 0.1346, 0.0197, 0.8411, 0.2434, 0.0338, 0.6109, 0.8895, 0.145, 0.1479, 0.1282, 0.2401, 0.2164, 0.0804, 0.223, 0.1, 0.1323, 0.0613, 0.1457, 0.1502, 0.9187, 0.137, 0.8858, 0.2892, 0.0706, 0.3147, 0.0425, 0.0516, 0.9399, 0.0039, 0.5492, 0.9273, 0.18, 0.9274, 0.2591, 0.054, 0.1498, 0.4515, 0.4427, 0.8646, 0.8906, 0.2993, 0.2557, 0.5771, 0.0186, 0.1902, 0.0358, 0.3412, 0.8824, 0.08, 0.0329, 0.5205, 0.0764, 0.0501, 0.5182, 0.1177, 0.0751, 0.0795, 0.8709, 0.2539, 0.0933, 0.0812, 0.7497, 0.2145, 0.4584, 0.3479, 0.11, 0.7568, 0.0799, 0.9333, 0.31, 0.292, 0.3919, 0.4953, 0.3704, 0.3989, 0.0865, 0.4963, 0.149, 0.0504, 0.8651, 0.362, 0.1819, 0.1799, 0.3235, 0.4097, 0.127, 0.49, 0.4178, 0.1985, 0.1644, 0.6897, 0.1613, 0.2732, 0.2841, 0.5408, 0.3795, 0.6952, 0.4276, 0.5183, 0.6201, 0.6162, 0.1307, 0.4928, 0.16, 0.3725, 0.1211], estimate: 40.5892269202, coverage: 1.0, status: ok}
- {name: one missing, set: {cg09722397: null}, estimate: 40.5920234852, coverage: 0.999969230112, status: filled}
- {name: cortex, betas: [0.79, 0.09, 0.49, 0.12, 0.11, 0.09, 0.87, 0.39, 0.08, 0.25, 0.82, 0.17, 0.15, 0.26, 0.52, 0.16, 0.09, 0.18, 0.15, 0.15, 0.11, 0.2, 0.14, 0.88, 0.15, 0.82, 0.37, 0.18, 0.15, 0.08, 0.13, 0.79, 0.08, 0.5, 0.88, 0.2, 0.83, 0.19, 0.09, 0.14, 0.44, 0.4427, 0.85, 0.87, 0.17, 0.29, 0.61, 0.07, 0.13, 0.1, 0.38, 0.87, 0.1, 0.09, 0.6, 0.12, 0.1, 0.37, 0.13, 0.0751, 0.08, 0.78, 0.5, 0.12, 0.12, 0.86, 0.11, 0.41, 0.6, 0.07, 0.7568, 0.1, 0.78, 0.33, 0.22, 0.38, 0.52, 0.31, 0.27, 0.13, 0.86, 0.36, 0.13, 0.91, 0.34, 0.31, 0.12, 0.17, 0.32, 0.09, 0.48, 0.58, 0.14, 0.18, 0.51, 0.09, 0.36, 0.22, 0.28, 0.21, 0.52, 0.32, 0.26, 0.67, 0.78, 0.07, 0.36, 0.11, 0.37, 0.11], estimate: 66.8939937161, coverage: 1.0, status: ok}
- {name: placenta, betas: [0.12, 0.05, 0.57, 0.02, 0.28, 0.02, 0.43, 0.24, 0.02, 0.09, 0.81, 0.07, 0.04, 0.18, 0.43, 0.03, 0.09, 0.23, 0.04, 0.1323, 0.03, 0.16, 0.22, 0.82, 0.02, 0.25, 0.33, 0.06, 0.17, 0.03, 0.05, 0.9399, 0.01, 0.49, 0.55, 0.06, 0.79, 0.08, 0.03, 0.07, 0.35, 0.4427, 0.49, 0.41, 0.57, 0.06, 0.54, 0.02, 0.21, 0.03, 0.07, 0.89, 0.04, 0.02, 0.1, 0.03, 0.03, 0.22, 0.05, 0.0751, 0.0795, 0.58, 0.59, 0.0933, 0.07, 0.72, 0.39, 0.5, 0.6, 0.03, 0.7568, 0.04, 0.64, 0.41, 0.08, 0.3, 0.7, 0.3704, 0.47, 0.21, 0.4963, 0.12, 0.05, 0.94, 0.34, 0.19, 0.39, 0.59, 0.52, 0.02, 0.25, 0.58, 0.41, 0.33, 0.86, 0.42, 0.2732, 0.06, 0.63, 0.08, 0.6952, 0.5, 0.53, 0.49, 0.6162, 0.5, 0.72, 0.06, 0.61, 0.13], estimate: 1.13516311736, coverage: 1.0, status: ok}
- {name: muscle, betas: [0.8068, 0.08, 0.46, 0.1, 0.34, 0.06, 0.9, 0.53, 0.0338, 0.16, 0.89, 0.2, 0.13, 0.13, 0.41, 0.2164, 0.11, 0.223, 0.11, 0.16, 0.11, 0.27, 0.14, 0.92, 0.16, 0.84, 0.4, 0.0706, 0.3147, 0.08, 0.14, 0.9399, 0.0039, 0.49, 0.84, 0.22, 0.91, 0.18, 0.09, 0.1498, 0.4515, 0.33, 0.86, 0.88, 0.17, 0.21, 0.57, 0.0186, 0.12, 0.07, 0.32, 0.87, 0.11, 0.09, 0.61, 0.11, 0.07, 0.25, 0.12, 0.0751, 0.0795, 0.85, 0.16, 0.13, 0.0812, 0.83, 0.13, 0.46, 0.6, 0.1, 0.84, 0.12, 0.18, 0.26, 0.24, 0.39, 0.54, 0.35, 0.3989, 0.12, 0.84, 0.39, 0.0504, 0.38, 0.362, 0.1819, 0.13, 0.22, 0.42, 0.127, 0.53, 0.75, 0.1985, 0.1644, 0.57, 0.08, 0.2732, 0.26, 0.5408, 0.1, 0.25, 0.29, 0.29, 0.6, 0.59, 0.07, 0.4928, 0.13, 0.41, 0.18], estimate: 52.3394548155, coverage: 1.0, status: ok}
- {name: all missing, missing: 110, coverage: 1.11022302463e-16, status: low_coverage}
- {name: 25 missing, missing: 25, estimate: 32.3380775401, coverage: 0.804832912843, status: filled}
- {name: 26 missing, missing: 26, coverage: 0.794298783229, status: low_coverage}
- {name: a value of -0.1, set: {cg09722397: -0.1}, estimate: 40.6006673457, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg09722397: 1.1}, estimate: 40.5270560289, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg09722397: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg09722397: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 26, coverage: 0.794298783229, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg22736354: null}, coverage: 0.942921993981, status: not_a_sample}
- {name: older 88, set: {cg04528819: 0.3748, cg06144905: 0.467, cg06493994: 0.4433, cg19945840: 0.6784, cg20692569: 0.6696, cg22736354: 0.4826, cg01511567: 0.001, cg07388493: 0.2684, cg08331960: 0.172, cg16744741: 0.1909, cg19761273: 0.0572, cg26614073: 0.2659}, estimate: 100.598582218, coverage: 1.0, status: ok}
- {name: older 89, set: {cg04528819: 0.38, cg06144905: 0.4722, cg06493994: 0.4485, cg19945840: 0.6836, cg20692569: 0.6748, cg22736354: 0.4878, cg01511567: 0.001, cg07388493: 0.2632, cg08331960: 0.1668, cg16744741: 0.1857, cg19761273: 0.052, cg26614073: 0.2607}, estimate: 101.782287924, coverage: 1.0, status: extrapolated}
- {name: older 128, set: {cg04528819: 0.6279, cg06144905: 0.7201, cg06493994: 0.6964, cg19945840: 0.9315, cg20692569: 0.9227, cg22736354: 0.7357, cg01511567: 0.001, cg07388493: 0.0153, cg08331960: 0.001, cg16744741: 0.001, cg19761273: 0.001, cg26614073: 0.0128}, estimate: 152.611993422, coverage: 1.0, status: extrapolated}
- {name: older 129, set: {cg04528819: 0.6354, cg06144905: 0.7276, cg06493994: 0.7039, cg19945840: 0.939, cg20692569: 0.9302, cg22736354: 0.7432, cg01511567: 0.001, cg07388493: 0.0078, cg08331960: 0.001, cg16744741: 0.001, cg19761273: 0.001, cg26614073: 0.0053}, estimate: 153.995277202, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, set: {cg04528819: 0.8979, cg06144905: 0.9901, cg06493994: 0.9664, cg19945840: 0.999, cg20692569: 0.999, cg22736354: 0.999, cg01511567: 0.001, cg07388493: 0.001, cg08331960: 0.001, cg16744741: 0.001, cg19761273: 0.001, cg26614073: 0.001}, estimate: 188.20488905, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 117, set: {cg04528819: 0.001, cg06144905: 0.001, cg06493994: 0.001, cg19945840: 0.0505, cg20692569: 0.0417, cg22736354: 0.001, cg01511567: 0.6155, cg07388493: 0.8963, cg08331960: 0.7999, cg16744741: 0.8188, cg19761273: 0.6851, cg26614073: 0.8938}, estimate: 0.016059781207, coverage: 1.0, status: ok}
- {name: younger 118, set: {cg04528819: 0.001, cg06144905: 0.001, cg06493994: 0.001, cg19945840: 0.0436, cg20692569: 0.0348, cg22736354: 0.001, cg01511567: 0.6224, cg07388493: 0.9032, cg08331960: 0.8068, cg16744741: 0.8257, cg19761273: 0.692, cg26614073: 0.9007}, estimate: -0.0308636353933, coverage: 1.0, status: extrapolated}
- {name: younger 136, set: {cg04528819: 0.001, cg06144905: 0.001, cg06493994: 0.001, cg19945840: 0.001, cg20692569: 0.001, cg22736354: 0.001, cg01511567: 0.7564, cg07388493: 0.999, cg08331960: 0.9408, cg16744741: 0.9597, cg19761273: 0.826, cg26614073: 0.999}, estimate: -0.527358475645, coverage: 1.0, status: extrapolated}
- {name: younger 137, set: {cg04528819: 0.001, cg06144905: 0.001, cg06493994: 0.001, cg19945840: 0.001, cg20692569: 0.001, cg22736354: 0.001, cg01511567: 0.7644, cg07388493: 0.999, cg08331960: 0.9488, cg16744741: 0.9677, cg19761273: 0.834, cg26614073: 0.999}, estimate: -0.541955613527, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, set: {cg04528819: 0.001, cg06144905: 0.001, cg06493994: 0.001, cg19945840: 0.001, cg20692569: 0.001, cg22736354: 0.001, cg01511567: 0.9645, cg07388493: 0.999, cg08331960: 0.999, cg16744741: 0.999, cg19761273: 0.999, cg26614073: 0.999}, estimate: -0.742039592019, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 42, times: 0.475, plus: 0.1785, estimate: 82.5044327154, coverage: 1.0, status: ok}
- {name: fading 43, times: 0.462, plus: 0.18292, estimate: 83.5423330494, coverage: 1.0, status: unusual}
- {name: fading 60, times: 0.25, plus: 0.255, estimate: 100.468092342, coverage: 1.0, status: unusual}
- {name: fading 61, times: 0.238, plus: 0.25908, estimate: 101.426154189, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 72, times: 0.1, plus: 0.306, estimate: 112.443865426, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 73, times: 0.088, plus: 0.31008, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 0.68, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg16241714: 0.0, cg22920873: 0.0, cg02331561: 0.0, cg25505610: 0.0, cg02479575: 0.0, cg23662675: 0.0, cg14424579: 0.0, cg00864867: 0.0}, estimate: 32.3202497295, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg16241714: 0.0, cg22920873: 0.0, cg02331561: 0.0, cg25505610: 0.0, cg02479575: 0.0, cg23662675: 0.0, cg14424579: 0.0, cg00864867: 0.0, cg26297688: 0.0}, estimate: 31.3910180202, coverage: 1.0, status: unusual}
checksum: a78dce4f1d8468a39e460f005a0308ac55fa7ce81b7f2938f422ac6331662c5f
