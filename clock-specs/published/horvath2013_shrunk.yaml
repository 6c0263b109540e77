format_version: 1
id: horvath2013_shrunk
version: '1'
name: Horvath multi-tissue, shrunken
citation: Horvath S, Genome Biology 2013, doi:10.1186/gb-2013-14-10-r115
terms: The method is the subject of patent application US20160222448.
tissue: multi-tissue
platform: 27K, 450K
genome: hg19
preprocessing: The authors' script first applies BMIQ against Horvath's gold standard, which cpgclock does not. That can move an estimate by years.
notes: Fills are Horvath's gold standard, which the authors' script uses. The range is what the unit allows; the training range is not recorded.
target: chronological age
unit: years
scale: beta
age_range: [0.0, 120.0]
n_cpgs: 110
intercept: 0.886919795
transform: {kind: log-linear, adult_age: 20.0, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00075967, coefficient: 0.108096063, fill: 0.790221397, weight: 0.01743, gene: STRA6, position: 'chr15:74495354'}
- {id: cg00864867, coefficient: 1.863968574, fill: 0.059106387, weight: 0.05498, gene: PAWR, position: 'chr12:80085268'}
- {id: cg01353448, coefficient: 0.235852029, fill: 0.563295909, weight: 0.03418, gene: C7orf16, position: 'chr7:31726912'}
- {id: cg01968178, coefficient: 0.289320053, fill: 0.047913033, weight: 0.02046, gene: REEP1, position: 'chr2:86565038'}
- {id: cg02217159, coefficient: -0.067976604, fill: 0.072267723, weight: 0.00608, gene: KHDRBS2, position: 'chr6:62996697'}
- {id: cg02331561, coefficient: 0.354782962, fill: 0.014877693, weight: 0.02702, gene: ABCA17P, position: 'chr16:2391081'}
- {id: cg02332492, coefficient: 0.134285197, fill: 0.876157036, weight: 0.01245, gene: C8G, position: 'chr9:139840678'}
- {id: cg02388150, coefficient: 0.009137213, fill: 0.170303406, weight: 0.0008859, gene: SFRP1, position: 'chr8:41165699'}
- {id: cg02479575, coefficient: 2.039720589, fill: 0.019217238, weight: 0.0418, gene: MIR7-3, position: 'chr19:4769653'}
- {id: cg02489552, coefficient: 0.00110968, fill: 0.560726569, weight: 0.0002274, gene: CCDC105, position: 'chr19:15121531'}
- {id: cg02580606, coefficient: 0.185193882, fill: 0.845964086, weight: 0.01796, gene: KRT33B, position: 'chr17:39526726'}
- {id: cg04084157, coefficient: 0.763330927, fill: 0.086699822, weight: 0.04181, gene: VGF, position: 'chr7:100809049'}
- {id: cg04528819, coefficient: 1.447966286, fill: 0.122912638, weight: 0.07524, gene: KLF14, position: 'chr7:130418315'}
- {id: cg05675373, coefficient: 0.187092941, fill: 0.047031178, weight: 0.014, gene: KCNC4, position: 'chr1:110754257'}
- {id: cg06144905, coefficient: 0.463910297, fill: 0.201244954, weight: 0.07335, gene: PIPOX, position: 'chr17:27369780'}
- {id: cg06493994, coefficient: 1.677018893, fill: 0.081548489, weight: 0.1034, gene: SCGN, position: 'chr6:25652602'}
- {id: cg06557358, coefficient: -0.208235948, fill: 0.023503546, weight: 0.006485, gene: TMEM132E, position: 'chr17:32907002'}
- {id: cg06810647, coefficient: 0.008460559, fill: 0.187332899, weight: 0.0007661, gene: CRAMP1L, position: 'chr16:1665094'}
- {id: cg06993413, coefficient: 0.050943591, fill: 0.04382443, weight: 0.003181, gene: DPP8, position: 'chr15:65810204'}
- {id: cg08090772, coefficient: -0.33190174, fill: 0.038335857, weight: 0.01787, gene: ADHFE1, position: 'chr8:67344640'}
- {id: cg09191327, coefficient: -0.017810648, fill: 0.036417328, weight: 0.0005547, gene: PRDM12, position: 'chr9:133540108'}
- {id: cg10281002, coefficient: 0.644843308, fill: 0.15872456, weight: 0.05945, gene: TBX5, position: 'chr12:114846399'}
- {id: cg10523019, coefficient: 0.361338501, fill: 0.07985696, weight: 0.02503, gene: RHBDD1, position: 'chr2:227700458'}
- {id: cg12830694, coefficient: 0.333855071, fill: 0.933062155, weight: 0.04089, gene: PPP1R14A, position: 'chr19:38747796'}
- {id: cg12946225, coefficient: 0.530482912, fill: 0.072983253, weight: 0.02187, gene: HMG20B, position: 'chr19:3573751'}
- {id: cg13038560, coefficient: 0.306105836, fill: 0.903941814, weight: 0.03872, gene: C2orf60, position: 'chr2:200819113'}
- {id: cg13460409, coefficient: 0.275569549, fill: 0.181955336, weight: 0.02585, gene: DSCR6, position: 'chr21:38379570'}
- {id: cg13682722, coefficient: 0.21846543, fill: 0.088269497, weight: 0.009523, gene: C14orf102, position: 'chr14:90798568'}
- {id: cg13975369, coefficient: 0.320199312, fill: 0.311058134, weight: 0.03202, gene: TSGA14, position: 'chr7:130080553'}
- {id: cg14424579, coefficient: 3.026873503, fill: 0.023595025, weight: 0.06562, gene: AGBL5, position: 'chr2:27274309'}
- {id: cg15547534, coefficient: 0.137235675, fill: 0.032287823, weight: 0.006998, gene: C7orf47, position: 'chr7:100034410'}
- {id: cg15661409, coefficient: 0.008380636, fill: 0.812185503, weight: 0.001325, gene: C14orf105, position: 'chr14:57960976'}
- {id: cg16241714, coefficient: 3.297841715, fill: 0.026117205, weight: 0.04546, gene: CEBPD, position: 'chr8:48650511'}
- {id: cg16547529, coefficient: 0.093427143, fill: 0.520990776, weight: 0.01105, gene: KLHL35, position: 'chr11:75140681'}
- {id: cg18180783, coefficient: 0.093105189, fill: 0.932862424, weight: 0.005508, gene: MYOZ1, position: 'chr10:75402320'}
- {id: cg18440048, coefficient: 0.249750042, fill: 0.151813412, weight: 0.01675, gene: ZNF70, position: 'chr22:24093826'}
- {id: cg18983672, coefficient: 0.030218972, fill: 0.856017023, weight: 0.00331, gene: FOXE3, position: 'chr1:47881256'}
- {id: cg18984151, coefficient: 0.086714287, fill: 0.180415443, weight: 0.00562, gene: C3orf75, position: 'chr3:47555476'}
- {id: cg19008809, coefficient: 0.327085225, fill: 0.037496117, weight: 0.02094, gene: SFMBT1, position: 'chr3:53080682'}
- {id: cg19167673, coefficient: -0.651470434, fill: 0.052328178, weight: 0.02985, gene: PDGFB, position: 'chr22:39640835'}
- {id: cg19945840, coefficient: 0.763203816, fill: 0.445776259, weight: 0.06869, gene: SDF4, position: 'chr1:1168036'}
- {id: cg20692569, coefficient: 0.797530652, fill: 0.386680479, weight: 0.09768, gene: FZD9, position: 'chr7:72848481'}
- {id: cg20828084, coefficient: 0.179830965, fill: 0.867717117, weight: 0.02202, gene: KIAA1199, position: 'chr15:81070851'}
- {id: cg21378206, coefficient: 0.558785974, fill: 0.9110187, weight: 0.04435, gene: IL1F5, position: 'chr2:113817043'}
- {id: cg21870884, coefficient: 0.079569625, fill: 0.222962552, weight: 0.01037, gene: GPR25, position: 'chr1:200842429'}
- {id: cg22736354, coefficient: 2.262766484, fill: 0.119085811, weight: 0.2098, gene: NHLRC1, position: 'chr6:18122719'}
- {id: cg22901840, coefficient: 0.095064103, fill: 0.633764832, weight: 0.01084, gene: DIRAS3, position: 'chr1:68512777'}
- {id: cg22920873, coefficient: 0.655583459, fill: 0.018695172, weight: 0.01261, gene: C7orf55, position: 'chr7:139025153'}
- {id: cg23517605, coefficient: 0.310108799, fill: 0.125895753, weight: 0.01727, gene: TUBB2B, position: 'chr6:3228365'}
- {id: cg23662675, coefficient: 0.352078709, fill: 0.035398719, weight: 0.007129, gene: ZMYND8, position: 'chr20:45985596'}
- {id: cg24262469, coefficient: 0.13428669, fill: 0.297176962, weight: 0.01267, gene: TIPARP, position: 'chr3:156391694'}
- {id: cg24580001, coefficient: 0.247742587, fill: 0.905690774, weight: 0.02376, gene: CCDC88B, position: 'chr11:64106532'}
- {id: cg25070637, coefficient: -0.44666326, fill: 0.049039811, weight: 0.006317, gene: SDC2, position: 'chr8:97505868'}
- {id: cg25505610, coefficient: 1.772906777, fill: 0.027668144, weight: 0.05606, gene: EIF3M, position: 'chr11:32605184'}
- {id: cg25771195, coefficient: 0.514254835, fill: 0.507363564, weight: 0.05143, gene: C16orf80, position: 'chr16:58163814'}
- {id: cg26005082, coefficient: 0.547567138, fill: 0.050859015, weight: 0.012, gene: MIR7-3, position: 'chr19:4769660'}
- {id: cg26297688, coefficient: 0.883216148, fill: 0.077520049, weight: 0.02793, gene: C12orf23, position: 'chr12:107349093'}
- {id: cg26453588, coefficient: 0.188751514, fill: 0.457635017, weight: 0.02461, gene: BIK, position: 'chr22:43506021'}
- {id: cg26842024, coefficient: 0.051522717, fill: 0.082130899, weight: 0.001928, gene: KLF2, position: 'chr19:16436122'}
- {id: cg26845300, coefficient: 0.474605378, fill: 0.047198079, weight: 0.0242, gene: SNX9, position: 'chr6:158243833'}
- {id: cg27319898, coefficient: -0.048598042, fill: 0.045067482, weight: 0.002004, gene: ZNF804B, position: 'chr7:88389003'}
- {id: cg27377450, coefficient: 0.362731851, fill: 0.877216552, weight: 0.03099, position: 'chr19:7446301'}
- {id: cg00431549, coefficient: -0.350739715, fill: 0.260718506, weight: 0.06274, gene: MGP, position: 'chr12:15039025'}
- {id: cg01027805, coefficient: -0.301922411, fill: 0.052788532, weight: 0.005485, gene: ZNF219, position: 'chr14:21566863'}
- {id: cg01407797, coefficient: -0.141060864, fill: 0.083978807, weight: 0.01293, gene: CCDC117, position: 'chr22:29168514'}
- {id: cg01459453, coefficient: -0.592415753, fill: 0.704501926, weight: 0.0649, gene: SELP, position: 'chr1:169599212'}
- {id: cg01511567, coefficient: -1.864349749, fill: 0.147145442, weight: 0.1657, gene: SSRP1, position: 'chr11:57103631'}
- {id: cg01570885, coefficient: -0.092113005, fill: 0.443662677, weight: 0.00803, gene: FAM50B, position: 'chr6:3849272'}
- {id: cg01820374, coefficient: -0.211852245, fill: 0.42224304, weight: 0.04184, gene: LAG3, position: 'chr12:6882083'}
- {id: cg02275294, coefficient: -0.740069387, fill: 0.064610246, weight: 0.02866, gene: SOAT1, position: 'chr1:179262462'}
- {id: cg03019000, coefficient: -0.546028961, fill: 0.713252269, weight: 0.05294, gene: TEX264, position: 'chr3:51704351'}
- {id: cg03286783, coefficient: -0.559727496, fill: 0.041891484, weight: 0.03584, gene: CASC4, position: 'chr15:44580973'}
- {id: cg04268405, coefficient: -0.23291363, fill: 0.882511235, weight: 0.04231, gene: CHST3, position: 'chr10:73723221'}
- {id: cg04474832, coefficient: -0.275148589, fill: 0.244977636, weight: 0.02886, gene: ABHD14B, position: 'chr3:52008487'}
- {id: cg05442902, coefficient: -0.618797077, fill: 0.22834708, weight: 0.04753, gene: MGC16703, position: 'chr22:21369010'}
- {id: cg07158339, coefficient: -0.490713553, fill: 0.357150121, weight: 0.05147, gene: FXN, position: 'chr9:71650237'}
- {id: cg07388493, coefficient: -0.629412185, fill: 0.455091855, weight: 0.07962, gene: NDUFS5, position: 'chr1:39491459'}
- {id: cg07408456, coefficient: -0.125230448, fill: 0.43479083, weight: 0.0198, gene: PGLYRP2, position: 'chr19:15590532'}
- {id: cg08331960, coefficient: -0.625384236, fill: 0.523939771, weight: 0.0862, gene: SLC9A3R2, position: 'chr16:2076597'}
- {id: cg09722397, coefficient: -0.002921084, fill: 0.040910842, weight: 0.0001131, gene: GRIN2C, position: 'chr17:72855943'}
- {id: cg09809672, coefficient: -0.189294522, fill: 0.48759164, weight: 0.03879, gene: EDARADD, position: 'chr1:236557682'}
- {id: cg11025793, coefficient: -0.074857504, fill: 0.11075791, weight: 0.006308, gene: IER2, position: 'chr19:13262015'}
- {id: cg11388238, coefficient: -0.475300518, fill: 0.062175079, weight: 0.02017, gene: KCTD18, position: 'chr2:201375098'}
- {id: cg12413566, coefficient: -0.215453029, fill: 0.905660358, weight: 0.0236, gene: XIRP1, position: 'chr3:39235366'}
- {id: cg12941369, coefficient: -0.028672434, fill: 0.34229325, weight: 0.003141, gene: PDCD6IP, position: 'chr3:33839389'}
- {id: cg13129046, coefficient: -0.030879589, fill: 0.129266354, weight: 0.003088, gene: C10orf35, position: 'chr10:71389696'}
- {id: cg13269407, coefficient: -0.038113525, fill: 0.162962936, weight: 0.00451, gene: C22orf26, position: 'chr22:46450107'}
- {id: cg13547237, coefficient: -0.382640829, fill: 0.27658651, weight: 0.03826, gene: C11orf68, position: 'chr11:65687877'}
- {id: cg13828047, coefficient: -0.158465037, fill: 0.278102144, weight: 0.01807, gene: MPI, position: 'chr15:75182130'}
- {id: cg13931228, coefficient: -0.360016319, fill: 0.066376074, weight: 0.0144, gene: MPP6, position: 'chr7:24612418'}
- {id: cg14654875, coefficient: -0.036208905, fill: 0.394342628, weight: 0.002734, gene: NAT15, position: 'chr16:3493997'}
- {id: cg16744741, coefficient: -0.497488212, fill: 0.39618258, weight: 0.1134, gene: PRKG2, position: 'chr4:82126025'}
- {id: cg17324128, coefficient: -0.851186251, fill: 0.143710193, weight: 0.06862, gene: RASSF4, position: 'chr10:45455500'}
- {id: cg17338403, coefficient: -0.009380072, fill: 0.049253528, weight: 0.0008123, gene: SLCO3A1, position: 'chr15:92395836'}
- {id: cg18328933, coefficient: -0.177608179, fill: 0.665155303, weight: 0.02512, gene: ABHD14B, position: 'chr3:52008538'}
- {id: cg19722847, coefficient: -0.672425548, fill: 0.158285658, weight: 0.06126, gene: IPO8, position: 'chr12:30849114'}
- {id: cg19724470, coefficient: -0.146940496, fill: 0.241099678, weight: 0.018, gene: CD274, position: 'chr9:5450936'}
- {id: cg19761273, coefficient: -0.93416923, fill: 0.218577363, weight: 0.09798, gene: CSNK1D, position: 'chr17:80232096'}
- {id: cg19853760, coefficient: -0.072551939, fill: 0.656802287, weight: 0.01277, gene: LGALS1, position: 'chr22:38071677'}
- {id: cg22171829, coefficient: -0.013845279, fill: 0.251341269, weight: 0.001908, gene: PDK4, position: 'chr7:95225520'}
- {id: cg22197830, coefficient: -0.17248215, fill: 0.792232586, weight: 0.02781, gene: TXNDC15, position: 'chr5:134209784'}
- {id: cg22947000, coefficient: -0.358490445, fill: 0.279427194, weight: 0.0507, gene: BCMO1, position: 'chr16:81272281'}
- {id: cg24058132, coefficient: -0.077071346, fill: 0.559356892, weight: 0.01143, gene: GALC, position: 'chr14:88459866'}
- {id: cg24899750, coefficient: -0.256103442, fill: 0.625053339, weight: 0.02686, gene: SNRPB2, position: 'chr20:16710314'}
- {id: cg25809905, coefficient: -0.348900512, fill: 0.682026164, weight: 0.04934, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg26394940, coefficient: -0.344126844, fill: 0.10541731, weight: 0.04987, gene: C22orf26, position: 'chr22:46449461'}
- {id: cg26614073, coefficient: -0.740945549, fill: 0.515432703, weight: 0.1217, gene: SCAP, position: 'chr3:47517819'}
- {id: cg27015931, coefficient: -0.764866217, fill: 0.07788995, weight: 0.03974, gene: C16orf65, position: 'chr16:22012404'}
- {id: cg27202708, coefficient: -0.104235908, fill: 0.194093319, weight: 0.01233, gene: C1orf65, position: 'chr1:223566709'}
- {id: cg27544190, coefficient: -1.230694818, fill: 0.079760704, weight: 0.06741, gene: C21orf63, position: 'chr21:33785434'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.8105, 0.02922, 0.5871, 0.04268, 0.05617, 0.04385, 0.8495, 0.1806, 0.03065, 0.5336, 0.8746, 0.07165, 0.1165, 0.07156, 0.1715, 0.1009, 0.02472, 0.1662, 0.07379, 0.01529, 0.04044, 0.1758, 0.05059, 0.9591, 0.06384, 0.8914, 0.2096, 0.06003, 0.325, 0.03121, 0.007073, 0.8418, 0.007719, 0.5186, 0.9549, 0.1218, 0.8783, 0.1776, 0.01939, 0.08184, 0.4204, 0.3947, 0.8814, 0.8829, 0.2508, 0.1062, 0.625, 0.04455, 0.09655, 0.05282, 0.3008, 0.8829, 0.07902, 0.006259, 0.509, 0.06992, 0.04782, 0.4824, 0.07534, 0.03247, 0.07358, 0.8499, 0.2725, 0.06274, 0.05753, 0.7336, 0.1307, 0.4388, 0.4458, 0.0347, 0.7338, 0.04152, 0.8625, 0.2748, 0.2043, 0.3627, 0.4709, 0.4059, 0.5507, 0.03026, 0.4765, 0.1378, 0.03344, 0.921, 0.3484, 0.1049, 0.1928, 0.257, 0.2773, 0.08726, 0.3644, 0.4195, 0.1393, 0.03245, 0.6943, 0.1321, 0.2506, 0.2308, 0.6293, 0.2797, 0.7779, 0.2722, 0.5844, 0.5954, 0.7007, 0.1075, 0.4937, 0.1079, 0.1716, 0.08294]
  estimate: 32.862686476
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.74, 0.05899, 0.5095, 0.02314, 0.1184, 0.0, 0.8728, 0.13, 0.0, 0.5579, 0.7873, 0.07175, 0.09934, 0.0, 0.201, 0.0322, 0.05228, 0.1785, 0.0, 0.09138, 0.06239, 0.1116, 0.07912, 0.877, 0.05213, 0.8865, 0.1243, 0.08651, 0.2671, 0.0, 0.0275, 0.7526, 0.01452, 0.4934, 0.8809, 0.1518, 0.8038, 0.1532, 0.0256, 0.05282, 0.4412, 0.3487, 0.8241, 0.9091, 0.1652, 0.102, 0.6126, 0.0, 0.1252, 0.0, 0.2635, 0.8985, 0.04906, 0.01908, 0.4758, 0.001798, 0.07722, 0.4029, 0.05892, 0.03193, 0.04655, 0.8745, 0.2789, 0.07284, 0.1404, 0.7054, 0.1936, 0.4785, 0.4287, 0.1245, 0.7227, 0.07226, 0.9325, 0.2451, 0.2824, 0.3816, 0.4693, 0.4937, 0.5271, 0.08156, 0.5287, 0.1138, 0.1209, 0.9203, 0.3662, 0.1836, 0.1632, 0.3262, 0.309, 0.07549, 0.4543, 0.4029, 0.1781, 0.09606, 0.666, 0.2145, 0.2616, 0.2364, 0.7143, 0.253, 0.8365, 0.3167, 0.5643, 0.6847, 0.6933, 0.1333, 0.5672, 0.0779, 0.2466, 0.1066]
  estimate: 12.9009167423
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.8255, 0.04422, 0.6021, 0.05768, 0.04117, 0.05885, 0.8645, 0.1956, 0.04565, null, 0.8896, 0.08665, 0.1315, 0.08656, 0.1865, 0.1159, 0.009724, null, 0.08879, 0.0002882, null, 0.1908, 0.06559, 0.9741, 0.07884, 0.9064, 0.2246, 0.07503, 0.34, 0.04621, 0.02207, 0.8568, 0.02272, 0.5336, 0.9699, 0.1368, 0.8933, 0.1926, 0.03439, 0.06684, 0.4354, 0.4097, 0.8964, 0.8979, 0.2658, 0.1212, 0.64, 0.05955, 0.1116, 0.06782, 0.3158, 0.8979, 0.06402, 0.02126, 0.524, 0.08492, 0.06282, 0.4974, 0.09034, 0.04747, 0.05858, 0.8649, 0.2575, 0.04774, 0.04253, 0.7186, 0.1157, 0.4238, 0.4308, 0.0197, 0.7188, 0.02652, 0.8475, 0.2598, 0.1893, 0.3477, 0.4559, 0.3909, 0.5357, null, 0.4615, 0.1228, 0.01844, 0.906, 0.3334, 0.08995, 0.1778, 0.242, 0.2623, 0.07226, 0.3494, 0.4045, 0.1243, null, 0.6793, 0.1171, 0.2356, 0.2158, 0.6143, 0.2647, 0.7629, 0.2572, 0.5694, 0.5804, 0.6857, 0.09249, 0.4787, 0.09288, 0.1566, 0.06794]
  estimate: 49.0220528444
  lower: null
  upper: null
  coverage: 0.99932703453
  status: filled
- name: too many gaps
  betas: [null, null, null, null, 0.08836, null, null, 0.16, null, 0.5879, null, null, null, null, null, null, 0.02228, 0.2085, 0.01386, null, 0.03239, null, null, null, null, null, null, 0.1165, null, null, 0.0575, 0.7826, null, null, 0.9109, null, 0.8338, 0.1832, null, null, null, null, null, null, null, null, null, null, null, 0.01798, null, null, 0.01906, null, null, null, null, null, 0.08892, null, 0.01655, null, null, 0.04284, null, null, null, 0.4485, null, null, null, null, null, null, null, null, null, null, null, 0.05156, null, 0.08375, null, null, 0.3362, 0.1536, 0.1332, null, null, null, 0.4243, null, null, 0.06606, null, null, null, null, null, 0.223, null, null, null, null, null, null, null, null, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0282863961048
  status: low_coverage
- name: percentages
  betas: [81.05, 2.922, 58.71, 4.268, 5.617, 4.385, 84.95, 18.06, 3.065, 53.36, 87.46, 7.165, 11.65, 7.156, 17.15, 10.09, 2.472, 16.62, 7.379, 2.0, 4.044, 17.58, 5.059, 95.91, 6.384, 89.14, 20.96, 6.003, 32.5, 3.121, 2.0, 84.18, 2.0, 51.86, 95.49, 12.18, 87.83, 17.76, 2.0, 8.184, 42.04, 39.47, 88.14, 88.29, 25.08, 10.62, 62.5, 4.455, 9.655, 5.282, 30.08, 88.29, 7.902, 2.0, 50.9, 6.992, 4.782, 48.24, 7.534, 3.247, 7.358, 84.99, 27.25, 6.274, 5.753, 73.36, 13.07, 43.88, 44.58, 3.47, 73.38, 4.152, 86.25, 27.48, 20.43, 36.27, 47.09, 40.59, 55.07, 3.026, 47.65, 13.78, 3.344, 92.1, 34.84, 10.49, 19.28, 25.7, 27.73, 8.726, 36.44, 41.95, 13.93, 3.245, 69.43, 13.21, 25.06, 23.08, 62.93, 27.97, 77.79, 27.22, 58.44, 59.54, 70.07, 10.75, 49.37, 10.79, 17.16, 8.294]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 8727b5296da3d9321ae6be455019b7c6cea68da4327a8645e88ec4520bb8e7fb
