format_version: 1
id: horvath2013
version: '1'
name: Horvath multi-tissue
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
n_cpgs: 353
intercept: 0.695507258
transform: {kind: log-linear, adult_age: 20.0, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00075967, coefficient: 0.12933661, fill: 0.790221397, weight: 0.02085, gene: STRA6, position: 'chr15:74495354'}
- {id: cg00374717, coefficient: 0.005017857, fill: 0.89001929, weight: 0.0005497, gene: ARSG, position: 'chr17:66303145'}
- {id: cg00864867, coefficient: 1.59976405, fill: 0.059106387, weight: 0.04719, gene: PAWR, position: 'chr12:80085268'}
- {id: cg00945507, coefficient: 0.056852418, fill: 0.23651937, weight: 0.007191, gene: SEC61G, position: 'chr7:54827677'}
- {id: cg01027739, coefficient: 0.102862854, fill: 0.073668777, weight: 0.01079, gene: DOLPP1, position: 'chr9:131842738'}
- {id: cg01353448, coefficient: 0.238560451, fill: 0.563295909, weight: 0.03457, gene: C7orf16, position: 'chr7:31726912'}
- {id: cg01584473, coefficient: 0.088628396, fill: 0.864999404, weight: 0.00675, gene: MUC17, position: 'chr7:100663367'}
- {id: cg01644850, coefficient: 0.159948713, fill: 0.027047887, weight: 0.007153, gene: ZNF551, position: 'chr19:58193231'}
- {id: cg01656216, coefficient: 0.042805528, fill: 0.660721193, weight: 0.006492, gene: ZNF438, position: 'chr10:31273710'}
- {id: cg01873645, coefficient: -0.604056375, fill: 0.033420176, weight: 0.007876, gene: FAM108B1, position: 'chr9:74526649'}
- {id: cg01968178, coefficient: 1.169245865, fill: 0.047913033, weight: 0.08268, gene: REEP1, position: 'chr2:86565038'}
- {id: cg02085507, coefficient: 0.006127551, fill: 0.517283973, weight: 0.001079, gene: TRIP10, position: 'chr19:6739192'}
- {id: cg02154074, coefficient: 0.044757003, fill: 0.050756537, weight: 0.001614, gene: HTRA2, position: 'chr2:74756234'}
- {id: cg02217159, coefficient: -0.086512604, fill: 0.072267723, weight: 0.007738, gene: KHDRBS2, position: 'chr6:62996697'}
- {id: cg02331561, coefficient: 0.126928853, fill: 0.014877693, weight: 0.009667, gene: ABCA17P, position: 'chr16:2391081'}
- {id: cg02332492, coefficient: 0.062771342, fill: 0.876157036, weight: 0.005821, gene: C8G, position: 'chr9:139840678'}
- {id: cg02364642, coefficient: -0.024270255, fill: 0.187082703, weight: 0.001942, gene: GEFT, position: 'chr12:58005758'}
- {id: cg02388150, coefficient: 0.425971257, fill: 0.170303406, weight: 0.0413, gene: SFRP1, position: 'chr8:41165699'}
- {id: cg02479575, coefficient: 1.875446187, fill: 0.019217238, weight: 0.03844, gene: MIR7-3, position: 'chr19:4769653'}
- {id: cg02489552, coefficient: 0.073741383, fill: 0.560726569, weight: 0.01511, gene: CCDC105, position: 'chr19:15121531'}
- {id: cg02580606, coefficient: 0.349274493, fill: 0.845964086, weight: 0.03386, gene: KRT33B, position: 'chr17:39526726'}
- {id: cg02654291, coefficient: 0.140583491, fill: 0.447995921, weight: 0.01938, gene: C9orf64, position: 'chr9:86572014'}
- {id: cg02827112, coefficient: 0.050646083, fill: 0.055406903, weight: 0.001424, gene: SMARCAD1, position: 'chr4:95129403'}
- {id: cg02972551, coefficient: 0.47394601, fill: 0.059821557, weight: 0.02723, gene: KDM3A, position: 'chr2:86668068'}
- {id: cg03103192, coefficient: 0.023536343, fill: 0.533869814, weight: 0.003411, gene: SPATA18, position: 'chr4:52917271'}
- {id: cg03167275, coefficient: -0.551041258, fill: 0.065190933, weight: 0.01828, gene: CXADR, position: 'chr21:18886093'}
- {id: cg03270204, coefficient: 0.013544725, fill: 0.896227421, weight: 0.002809, gene: DDR1, position: 'chr6:30851638'}
- {id: cg03565323, coefficient: -0.207653221, fill: 0.090932158, weight: 0.01156, gene: ZNF287, position: 'chr17:16472866'}
- {id: cg03588357, coefficient: -0.858843002, fill: 0.032431793, weight: 0.02848, gene: GPR68, position: 'chr14:91720173'}
- {id: cg03760483, coefficient: 0.014946399, fill: 0.480007151, weight: 0.002363, gene: ALOX12, position: 'chr17:6899297'}
- {id: cg04084157, coefficient: 1.034144196, fill: 0.086699822, weight: 0.05664, gene: VGF, position: 'chr7:100809049'}
- {id: cg04126866, coefficient: 0.079374551, fill: 0.899022271, weight: 0.00905, gene: C10orf99, position: 'chr10:85932763'}
- {id: cg04528819, coefficient: 0.771798107, fill: 0.122912638, weight: 0.0401, gene: KLF14, position: 'chr7:130418315'}
- {id: cg04836038, coefficient: 0.440056203, fill: 0.079708291, weight: 0.022, gene: DOCK9, position: 'chr13:99739382'}
- {id: cg05250458, coefficient: 0.087295559, fill: 0.284946055, weight: 0.007407, gene: ZNF177, position: 'chr19:9473565'}
- {id: cg05294243, coefficient: 0.11851793, fill: 0.280376996, weight: 0.008869, gene: KLK13, position: 'chr19:51569106'}
- {id: cg05365729, coefficient: 0.052940133, fill: 0.362458936, weight: 0.005105, gene: LOXL2, position: 'chr8:23262073'}
- {id: cg05675373, coefficient: 0.346355946, fill: 0.047031178, weight: 0.02592, gene: KCNC4, position: 'chr1:110754257'}
- {id: cg05755779, coefficient: 0.060215102, fill: 0.832645058, weight: 0.004586, gene: COLEC10, position: 'chr8:120079625'}
- {id: cg05921699, coefficient: 0.018064958, fill: 0.815824926, weight: 0.00249, gene: CD79A, position: 'chr19:42380725'}
- {id: cg05960024, coefficient: 0.081029885, fill: 0.823450305, weight: 0.01174, gene: CLOCK, position: 'chr4:56376020'}
- {id: cg06121469, coefficient: 0.027024582, fill: 0.028372333, weight: 0.001178, gene: SPG11, position: 'chr15:44956098'}
- {id: cg06144905, coefficient: 0.597211279, fill: 0.201244954, weight: 0.09443, gene: PIPOX, position: 'chr17:27369780'}
- {id: cg06361108, coefficient: 0.43315799, fill: 0.007395812, weight: 0.01186, gene: CCNF, position: 'chr16:2478781'}
- {id: cg06462291, coefficient: 0.015758987, fill: 0.063836359, weight: 0.0009841, gene: NT5DC3, position: 'chr12:104235479'}
- {id: cg06493994, coefficient: 1.858006164, fill: 0.081548489, weight: 0.1145, gene: SCGN, position: 'chr6:25652602'}
- {id: cg06557358, coefficient: -0.141331243, fill: 0.023503546, weight: 0.004402, gene: TMEM132E, position: 'chr17:32907002'}
- {id: cg06738602, coefficient: -0.151674548, fill: 0.05701692, weight: 0.01094, gene: PTGER2, position: 'chr14:52780634'}
- {id: cg06810647, coefficient: 0.374888117, fill: 0.187332899, weight: 0.03395, gene: CRAMP1L, position: 'chr16:1665094'}
- {id: cg06952310, coefficient: 0.091760658, fill: 0.548726097, weight: 0.01161, gene: NCAN, position: 'chr19:19327990'}
- {id: cg06993413, coefficient: 1.503184415, fill: 0.04382443, weight: 0.09387, gene: DPP8, position: 'chr15:65810204'}
- {id: cg07285276, coefficient: 0.192242573, fill: 0.82714559, weight: 0.01922, gene: RAPGEF1, position: 'chr9:134613015'}
- {id: cg07291563, coefficient: 0.041640015, fill: 0.033076134, weight: 0.0006451, gene: GRWD1, position: 'chr19:48949441'}
- {id: cg07337598, coefficient: 0.088226928, fill: 0.684332052, weight: 0.009665, gene: ANXA9, position: 'chr1:150953943'}
- {id: cg07455279, coefficient: 0.005632264, fill: 0.290736533, weight: 0.0005907, gene: NDUFA3, position: 'chr19:54605703'}
- {id: cg07595943, coefficient: 0.051178068, fill: 0.9828896, weight: 0.00422, gene: ADAD2, position: 'chr16:84224901'}
- {id: cg08030082, coefficient: 0.012830322, fill: 0.439363761, weight: 0.001769, gene: POMC, position: 'chr2:25391839'}
- {id: cg08090772, coefficient: -0.341458098, fill: 0.038335857, weight: 0.01839, gene: ADHFE1, position: 'chr8:67344640'}
- {id: cg08124722, coefficient: 0.008484904, fill: 0.909022561, weight: 0.0008226, gene: CCL7, position: 'chr17:32597714'}
- {id: cg08251036, coefficient: 0.068634882, fill: 0.878878978, weight: 0.004902, position: 'chr2:135008923'}
- {id: cg08370996, coefficient: 0.812907628, fill: 0.065979984, weight: 0.03725, gene: NR2F2, position: 'chr15:96874031'}
- {id: cg08413469, coefficient: 0.140510611, fill: 0.053534388, weight: 0.002474, gene: DEPDC1, position: 'chr1:68962940'}
- {id: cg08434234, coefficient: -0.211774018, fill: 0.041844865, weight: 0.007336, gene: DGKI, position: 'chr7:137531173'}
- {id: cg08771731, coefficient: 0.103386824, fill: 0.058009436, weight: 0.001791, gene: LOC285696, position: 'chr5:17216434'}
- {id: cg08965235, coefficient: -0.220130796, fill: 0.177791939, weight: 0.02088, gene: LTBP3, position: 'chr11:65325158'}
- {id: cg09019938, coefficient: -0.12172174, fill: 0.036005393, weight: 0.003692, gene: PRKG1, position: 'chr10:52834498'}
- {id: cg09118625, coefficient: 0.307808351, fill: 0.715886069, weight: 0.04013, gene: DIRAS3, position: 'chr1:68512971'}
- {id: cg09191327, coefficient: -0.278393765, fill: 0.036417328, weight: 0.008671, gene: PRDM12, position: 'chr9:133540108'}
- {id: cg09418283, coefficient: 0.027502906, fill: 0.023930373, weight: 0.000492, gene: PAWR, position: 'chr12:80084718'}
- {id: cg09509673, coefficient: 0.013745188, fill: 0.858505988, weight: 0.001739, gene: CCR10, position: 'chr17:40833697'}
- {id: cg09785172, coefficient: -0.016561072, fill: 0.023725755, weight: 0.001325, gene: WFS1, position: 'chr4:6271658'}
- {id: cg09869858, coefficient: 0.066316642, fill: 0.928779083, weight: 0.002391, gene: P11, position: 'chr12:48120416'}
- {id: cg09885951, coefficient: 0.095237498, fill: 0.032593787, weight: 0.002711, gene: CENPF, position: 'chr1:214776469'}
- {id: cg10281002, coefficient: 0.468416918, fill: 0.15872456, weight: 0.04319, gene: TBX5, position: 'chr12:114846399'}
- {id: cg10376763, coefficient: -0.115358177, fill: 0.877347636, weight: 0.01019, gene: TNP1, position: 'chr2:217724363'}
- {id: cg10377274, coefficient: 0.057139076, fill: 0.845878607, weight: 0.003568, gene: PATE1, position: 'chr11:125616888'}
- {id: cg10486998, coefficient: -0.389335841, fill: 0.087083426, weight: 0.02023, gene: GALR1, position: 'chr18:74961787'}
- {id: cg10523019, coefficient: 0.514646778, fill: 0.07985696, weight: 0.03566, gene: RHBDD1, position: 'chr2:227700458'}
- {id: cg10920957, coefficient: -0.399903548, fill: 0.042100437, weight: 0.01166, gene: JPH3, position: 'chr16:87635473'}
- {id: cg11932564, coefficient: 0.700001079, fill: 0.030224117, weight: 0.03569, gene: TNFRSF13C, position: 'chr22:42322146'}
- {id: cg12351433, coefficient: 0.079279219, fill: 0.179050503, weight: 0.005933, gene: LHCGR, position: 'chr2:48982957'}
- {id: cg12373771, coefficient: 0.533301546, fill: 0.058358276, weight: 0.03695, gene: CECR6, position: 'chr22:17601381'}
- {id: cg12768605, coefficient: -0.188560769, fill: 0.124165258, weight: 0.01333, gene: LYPD5, position: 'chr19:44324951'}
- {id: cg12830694, coefficient: 0.339726781, fill: 0.933062155, weight: 0.04161, gene: PPP1R14A, position: 'chr19:38747796'}
- {id: cg12946225, coefficient: 0.133612754, fill: 0.072983253, weight: 0.005509, gene: HMG20B, position: 'chr19:3573751'}
- {id: cg13038560, coefficient: 0.261380978, fill: 0.903941814, weight: 0.03306, gene: C2orf60, position: 'chr2:200819113'}
- {id: cg13216057, coefficient: -0.138857398, fill: 0.054340758, weight: 0.007215, gene: DKK3, position: 'chr11:12030643'}
- {id: cg13319175, coefficient: 0.013848218, fill: 0.8754901, weight: 0.00219, gene: CAPZB, position: 'chr1:19746564'}
- {id: cg13460409, coefficient: 0.412023313, fill: 0.181955336, weight: 0.03865, gene: DSCR6, position: 'chr21:38379570'}
- {id: cg13682722, coefficient: 0.110100933, fill: 0.088269497, weight: 0.004799, gene: C14orf102, position: 'chr14:90798568'}
- {id: cg13836627, coefficient: 0.029983661, fill: 0.052862681, weight: 0.0009045, gene: TJP1, position: 'chr15:30113723'}
- {id: cg13854874, coefficient: 0.049613334, fill: 0.149768181, weight: 0.003328, gene: CHAF1B, position: 'chr21:37757525'}
- {id: cg13899108, coefficient: 0.033651673, fill: 0.480347694, weight: 0.003192, gene: PDE4C, position: 'chr19:18344322'}
- {id: cg13975369, coefficient: 0.378716214, fill: 0.311058134, weight: 0.03787, gene: TSGA14, position: 'chr7:130080553'}
- {id: cg14258236, coefficient: 0.086897539, fill: 0.815780376, weight: 0.009519, gene: OR5V1, position: 'chr6:29323330'}
- {id: cg14308452, coefficient: 0.003142044, fill: 0.821666054, weight: 0.0003718, gene: PRR22, position: 'chr19:5784184'}
- {id: cg14329157, coefficient: 0.251930765, fill: 0.117259262, weight: 0.01709, gene: WDR69, position: 'chr2:228736135'}
- {id: cg14424579, coefficient: 3.067470269, fill: 0.023595025, weight: 0.0665, gene: AGBL5, position: 'chr2:27274309'}
- {id: cg14501253, coefficient: -0.066922165, fill: 0.043112926, weight: 0.00168, gene: C8orf79, position: 'chr8:12809014'}
- {id: cg14658362, coefficient: -0.168603536, fill: 0.040168707, weight: 0.003918, gene: RBPMS, position: 'chr8:30241661'}
- {id: cg14723032, coefficient: 0.000900283, fill: 0.701826254, weight: 9.862e-05, gene: PITPNM3, position: 'chr17:6460572'}
- {id: cg14894144, coefficient: 0.053377439, fill: 0.42917199, weight: 0.006086, gene: LAMA3, position: 'chr18:21270554'}
- {id: cg14992253, coefficient: 0.035824163, fill: 0.084798572, weight: 0.001433, gene: EIF3I, position: 'chr1:32687567'}
- {id: cg15341340, coefficient: -0.468757862, fill: 0.04941543, weight: 0.03808, gene: DNASE2, position: 'chr19:12992237'}
- {id: cg15381769, coefficient: -0.119627233, fill: 0.024488979, weight: 0.003362, gene: PTPRK, position: 'chr6:128841972'}
- {id: cg15547534, coefficient: 0.382897521, fill: 0.032287823, weight: 0.01952, gene: C7orf47, position: 'chr7:100034410'}
- {id: cg15661409, coefficient: 0.043744933, fill: 0.812185503, weight: 0.006917, gene: C14orf105, position: 'chr14:57960976'}
- {id: cg15974053, coefficient: -0.009486551, fill: 0.015852949, weight: 0.0007409, gene: HSD17B14, position: 'chr19:49339789'}
- {id: cg15988232, coefficient: 0.036324808, fill: 0.408744834, weight: 0.004298, gene: CSPG5, position: 'chr3:47621127'}
- {id: cg16150435, coefficient: 0.017495382, fill: 0.787968506, weight: 0.001035, gene: C6orf15, position: 'chr6:31080529'}
- {id: cg16241714, coefficient: 2.551903028, fill: 0.026117205, weight: 0.03518, gene: CEBPD, position: 'chr8:48650511'}
- {id: cg16494477, coefficient: -0.066439934, fill: 0.046024199, weight: 0.001515, gene: FGF18, position: 'chr5:170847251'}
- {id: cg16547529, coefficient: 0.167493846, fill: 0.520990776, weight: 0.01982, gene: KLHL35, position: 'chr11:75140681'}
- {id: cg16579101, coefficient: -0.096067716, fill: 0.05088741, weight: 0.004706, gene: NOP2, position: 'chr12:6677158'}
- {id: cg17063929, coefficient: -0.001985558, fill: 0.100835067, weight: 0.0003076, gene: NOX4, position: 'chr11:89224799'}
- {id: cg17099569, coefficient: 0.115572976, fill: 0.571126944, weight: 0.02035, position: 'chr2:121549866'}
- {id: cg17285325, coefficient: 0.137315506, fill: 0.03882689, weight: 0.005662, gene: TYMP, position: 'chr22:50968343'}
- {id: cg17408647, coefficient: -0.094843228, fill: 0.032864952, weight: 0.002797, gene: C7orf44, position: 'chr7:43769049'}
- {id: cg17655614, coefficient: 0.156624167, fill: 0.311046746, weight: 0.01566, gene: CDH1, position: 'chr16:68770944'}
- {id: cg17729667, coefficient: 0.146830197, fill: 0.073011989, weight: 0.006887, gene: NINL, position: 'chr20:25566382'}
- {id: cg17853587, coefficient: -0.022992725, fill: 0.058071882, weight: 0.0005537, gene: NDST3, position: 'chr4:118954386'}
- {id: cg17960516, coefficient: 0.066620539, fill: 0.058135073, weight: 0.003195, gene: DOK7, position: 'chr4:3465004'}
- {id: cg18055007, coefficient: 0.037915414, fill: 0.159541765, weight: 0.003496, gene: DDAH2, position: 'chr6:31698226'}
- {id: cg18180783, coefficient: 0.121873904, fill: 0.932862424, weight: 0.00721, gene: MYOZ1, position: 'chr10:75402320'}
- {id: cg18440048, coefficient: 0.356369685, fill: 0.151813412, weight: 0.02391, gene: ZNF70, position: 'chr22:24093826'}
- {id: cg18573383, coefficient: 0.554265536, fill: 0.070364942, weight: 0.02217, gene: KCNC2, position: 'chr12:75603401'}
- {id: cg18983672, coefficient: 0.201888482, fill: 0.856017023, weight: 0.02212, gene: FOXE3, position: 'chr1:47881256'}
- {id: cg18984151, coefficient: 0.315009523, fill: 0.180415443, weight: 0.02041, gene: C3orf75, position: 'chr3:47555476'}
- {id: cg19008809, coefficient: 0.590929745, fill: 0.037496117, weight: 0.03784, gene: SFMBT1, position: 'chr3:53080682'}
- {id: cg19167673, coefficient: -0.47038013, fill: 0.052328178, weight: 0.02156, gene: PDGFB, position: 'chr22:39640835'}
- {id: cg19273182, coefficient: -0.754588838, fill: 0.027788099, weight: 0.0167, gene: PAPOLG, position: 'chr2:60983417'}
- {id: cg19305227, coefficient: 0.019259662, fill: 0.828613466, weight: 0.001701, gene: SLC28A2, position: 'chr15:45544335'}
- {id: cg19346193, coefficient: 0.149635977, fill: 0.87780404, weight: 0.01706, gene: BCCIP, position: 'chr10:127513190'}
- {id: cg19478743, coefficient: 0.122668557, fill: 0.038944718, weight: 0.003103, gene: ZMYND15, position: 'chr17:4642647'}
- {id: cg19514928, coefficient: -0.005027927, fill: 0.040808082, weight: 0.0001252, gene: TMEM56, position: 'chr1:95583636'}
- {id: cg19692710, coefficient: 0.021362462, fill: 0.789923244, weight: 0.002785, gene: DNAJB13, position: 'chr11:73661920'}
- {id: cg19945840, coefficient: 0.62850032, fill: 0.445776259, weight: 0.05657, gene: SDF4, position: 'chr1:1168036'}
- {id: cg20295671, coefficient: -0.028008213, fill: 0.00717185, weight: 0.002241, gene: YPEL1, position: 'chr22:22090486'}
- {id: cg20305610, coefficient: -0.164360384, fill: 0.033863883, weight: 0.00265, gene: PDLIM5, position: 'chr4:95373302'}
- {id: cg20524216, coefficient: -0.389841338, fill: 0.013523612, weight: 0.007188, gene: C3orf75, position: 'chr3:47555100'}
- {id: cg20692569, coefficient: 0.744776072, fill: 0.386680479, weight: 0.09122, gene: FZD9, position: 'chr7:72848481'}
- {id: cg20761322, coefficient: 0.116737935, fill: 0.088241464, weight: 0.004813, gene: CIB2, position: 'chr15:78423564'}
- {id: cg20795863, coefficient: 0.094275521, fill: 0.918646747, weight: 0.009888, gene: NEU2, position: 'chr2:233896119'}
- {id: cg20828084, coefficient: 0.14446198, fill: 0.867717117, weight: 0.01769, gene: KIAA1199, position: 'chr15:81070851'}
- {id: cg20914508, coefficient: -0.003601976, fill: 0.120730876, weight: 0.0001872, gene: GAP43, position: 'chr3:115342333'}
- {id: cg20947775, coefficient: -0.216873362, fill: 0.045752965, weight: 0.003818, gene: SCD5, position: 'chr4:83720240'}
- {id: cg20999813, coefficient: -0.387628988, fill: 0.024557841, weight: 0.004586, gene: USP10, position: 'chr16:84734014'}
- {id: cg21096399, coefficient: 0.119679089, fill: 0.170841306, weight: 0.01142, gene: MCAM, position: 'chr11:119188145'}
- {id: cg21378206, coefficient: 0.195972049, fill: 0.9110187, weight: 0.01555, gene: IL1F5, position: 'chr2:113817043'}
- {id: cg21460081, coefficient: -0.150206847, fill: 0.076522548, weight: 0.007045, gene: HOXB4, position: 'chr17:46656012'}
- {id: cg21801378, coefficient: 0.205911023, fill: 0.045345854, weight: 0.009436, gene: BRUNOL6, position: 'chr15:72612125'}
- {id: cg21870884, coefficient: 0.135875207, fill: 0.222962552, weight: 0.01772, gene: GPR25, position: 'chr1:200842429'}
- {id: cg22006386, coefficient: 0.027954025, fill: 0.053431293, weight: 0.001186, gene: CATSPERG, position: 'chr19:38827378'}
- {id: cg22289837, coefficient: -0.057604916, fill: 0.268469069, weight: 0.007511, gene: CA3, position: 'chr8:86350278'}
- {id: cg22432269, coefficient: -0.047520857, fill: 0.021426296, weight: 0.0007663, gene: CYFIP1, position: 'chr15:22892697'}
- {id: cg22449114, coefficient: 0.009556913, fill: 0.308341012, weight: 0.001002, gene: TCF15, position: 'chr20:590243'}
- {id: cg22679120, coefficient: 0.008321411, fill: 0.659613635, weight: 0.001116, gene: SNX8, position: 'chr7:2353402'}
- {id: cg22736354, coefficient: 1.718507337, fill: 0.119085811, weight: 0.1594, gene: NHLRC1, position: 'chr6:18122719'}
- {id: cg22809047, coefficient: 0.160173786, fill: 0.666601458, weight: 0.02774, gene: RPL31, position: 'chr2:101618261'}
- {id: cg22901840, coefficient: 0.078584998, fill: 0.633764832, weight: 0.00896, gene: DIRAS3, position: 'chr1:68512777'}
- {id: cg22920873, coefficient: 0.114374788, fill: 0.018695172, weight: 0.0022, gene: C7orf55, position: 'chr7:139025153'}
- {id: cg23517605, coefficient: 0.128377865, fill: 0.125895753, weight: 0.007148, gene: TUBB2B, position: 'chr6:3228365'}
- {id: cg23662675, coefficient: 0.600765489, fill: 0.035398719, weight: 0.01216, gene: ZMYND8, position: 'chr20:45985596'}
- {id: cg23941599, coefficient: 0.266499641, fill: 0.109514945, weight: 0.01685, gene: FEM1C, position: 'chr5:114880796'}
- {id: cg24116886, coefficient: 0.187704497, fill: 0.851244411, weight: 0.0181, gene: DEFB127, position: 'chr20:137877'}
- {id: cg24126851, coefficient: 0.000792206, fill: 0.88083887, weight: 8.678e-05, gene: DCHS1, position: 'chr11:6678143'}
- {id: cg24254120, coefficient: 0.372917726, fill: 0.060547195, weight: 0.03075, gene: RFC3, position: 'chr13:34392869'}
- {id: cg24262469, coefficient: 0.152852459, fill: 0.297176962, weight: 0.01442, gene: TIPARP, position: 'chr3:156391694'}
- {id: cg24450312, coefficient: -0.001508834, fill: 0.046095173, weight: 0.0001001, gene: RASSF5, position: 'chr1:206681158'}
- {id: cg24580001, coefficient: 0.339639763, fill: 0.905690774, weight: 0.03258, gene: CCDC88B, position: 'chr11:64106532'}
- {id: cg24834740, coefficient: -0.087006506, fill: 0.028266218, weight: 0.001946, gene: PPP1R16B, position: 'chr20:37434552'}
- {id: cg25070637, coefficient: -0.279922439, fill: 0.049039811, weight: 0.003959, gene: SDC2, position: 'chr8:97505868'}
- {id: cg25148589, coefficient: 0.179969129, fill: 0.16356327, weight: 0.01569, gene: GRIA2, position: 'chr4:158141936'}
- {id: cg25505610, coefficient: 1.50223047, fill: 0.027668144, weight: 0.0475, gene: EIF3M, position: 'chr11:32605184'}
- {id: cg25552492, coefficient: -0.176029721, fill: 0.053180212, weight: 0.007673, gene: LGI3, position: 'chr8:22013999'}
- {id: cg25683012, coefficient: -1.392021375, fill: 0.021953891, weight: 0.01969, gene: BAZ2A, position: 'chr12:57030113'}
- {id: cg25771195, coefficient: 0.304478062, fill: 0.507363564, weight: 0.03045, gene: C16orf80, position: 'chr16:58163814'}
- {id: cg25781123, coefficient: 0.019974651, fill: 0.062038502, weight: 0.0006625, gene: THUMPD3, position: 'chr3:9404598'}
- {id: cg26003813, coefficient: -0.192765894, fill: 0.049581722, weight: 0.01157, gene: PLK1, position: 'chr16:23689802'}
- {id: cg26005082, coefficient: 0.283314043, fill: 0.050859015, weight: 0.006207, gene: MIR7-3, position: 'chr19:4769660'}
- {id: cg26045434, coefficient: -0.296285378, fill: 0.087296727, weight: 0.0165, gene: HR, position: 'chr8:21987861'}
- {id: cg26297688, coefficient: 0.959651842, fill: 0.077520049, weight: 0.03035, gene: C12orf23, position: 'chr12:107349093'}
- {id: cg26372517, coefficient: 0.126025756, fill: 0.255180604, weight: 0.01643, gene: TFAP2E, position: 'chr1:36039159'}
- {id: cg26453588, coefficient: 0.127052431, fill: 0.457635017, weight: 0.01657, gene: BIK, position: 'chr22:43506021'}
- {id: cg26620959, coefficient: -0.040743067, fill: 0.057935834, weight: 0.00163, gene: SYNE1, position: 'chr6:152958489'}
- {id: cg26842024, coefficient: 0.358161798, fill: 0.082130899, weight: 0.0134, gene: KLF2, position: 'chr19:16436122'}
- {id: cg26845300, coefficient: 0.254089345, fill: 0.047198079, weight: 0.01296, gene: SNX9, position: 'chr6:158243833'}
- {id: cg27092035, coefficient: -0.055768503, fill: 0.027875891, weight: 0.001728, gene: ARL10, position: 'chr5:175792880'}
- {id: cg27169020, coefficient: 0.087286864, fill: 0.25631272, weight: 0.01407, gene: BNC1, position: 'chr15:83954229'}
- {id: cg27319898, coefficient: -0.211230721, fill: 0.045067482, weight: 0.008709, gene: ZNF804B, position: 'chr7:88389003'}
- {id: cg27377450, coefficient: 0.092440884, fill: 0.877216552, weight: 0.007898, position: 'chr19:7446301'}
- {id: cg27413543, coefficient: -0.261275244, fill: 0.047099792, weight: 0.004449, gene: SEC31A, position: 'chr4:83812148'}
- {id: cg27494383, coefficient: 0.064596615, fill: 0.062326203, weight: 0.004962, gene: LTK, position: 'chr15:41805868'}
- {id: cg00091693, coefficient: -0.002008493, fill: 0.681442958, weight: 0.0001644, gene: KRT20, position: 'chr17:39041602'}
- {id: cg00168942, coefficient: -0.111945219, fill: 0.5515148, weight: 0.0166, gene: GJD4, position: 'chr10:35894430'}
- {id: cg00431549, coefficient: -0.136199957, fill: 0.260718506, weight: 0.02436, gene: MGP, position: 'chr12:15039025'}
- {id: cg00436603, coefficient: 0.000265206, fill: 0.81553525, weight: 3.558e-05, gene: CYP2E1, position: 'chr10:135340740'}
- {id: cg01027805, coefficient: -0.167672796, fill: 0.052788532, weight: 0.003046, gene: ZNF219, position: 'chr14:21566863'}
- {id: cg01234063, coefficient: -0.040535924, fill: 0.087625686, weight: 0.002183, gene: ST3GAL4, position: 'chr11:126226007'}
- {id: cg01262913, coefficient: -0.033581152, fill: 0.097462947, weight: 0.004749, gene: DSCR9, position: 'chr21:38580486'}
- {id: cg01407797, coefficient: -0.379166543, fill: 0.083978807, weight: 0.03475, gene: CCDC117, position: 'chr22:29168514'}
- {id: cg01459453, coefficient: -0.345952077, fill: 0.704501926, weight: 0.0379, gene: SELP, position: 'chr1:169599212'}
- {id: cg01485645, coefficient: -0.025753328, fill: 0.094954929, weight: 0.0009636, gene: MLLT6, position: 'chr17:36862199'}
- {id: cg01511567, coefficient: -0.686111875, fill: 0.147145442, weight: 0.06098, gene: SSRP1, position: 'chr11:57103631'}
- {id: cg01560871, coefficient: -0.036910708, fill: 0.76107408, weight: 0.003673, gene: C10orf27, position: 'chr10:72545424'}
- {id: cg01570885, coefficient: -0.031258306, fill: 0.443662677, weight: 0.002725, gene: FAM50B, position: 'chr6:3849272'}
- {id: cg01820374, coefficient: -0.271122363, fill: 0.42224304, weight: 0.05354, gene: LAG3, position: 'chr12:6882083'}
- {id: cg02047577, coefficient: -0.658400181, fill: 0.015972062, weight: 0.0051, gene: UCKL1AS, position: 'chr20:62587702'}
- {id: cg02071305, coefficient: -0.048429497, fill: 0.263434065, weight: 0.004385, gene: VPS18, position: 'chr15:41185973'}
- {id: cg02275294, coefficient: -0.337498333, fill: 0.064610246, weight: 0.01307, gene: SOAT1, position: 'chr1:179262462'}
- {id: cg02335441, coefficient: -0.17128537, fill: 0.039204591, weight: 0.005279, gene: NEK11, position: 'chr3:130745948'}
- {id: cg03019000, coefficient: -0.459777041, fill: 0.713252269, weight: 0.04458, gene: TEX264, position: 'chr3:51704351'}
- {id: cg03286783, coefficient: -0.854784621, fill: 0.041891484, weight: 0.05473, gene: CASC4, position: 'chr15:44580973'}
- {id: cg03330058, coefficient: -0.064471129, fill: 0.37991388, weight: 0.009343, gene: ABTB1, position: 'chr3:127392403'}
- {id: cg03578041, coefficient: -0.032630972, fill: 0.29135288, weight: 0.003078, gene: LARP6, position: 'chr15:71147307'}
- {id: cg03682823, coefficient: -0.112677232, fill: 0.445764849, weight: 0.007302, gene: SGCE, position: 'chr7:94286953'}
- {id: cg03891319, coefficient: -0.026893522, fill: 0.051565933, weight: 0.001109, gene: ACY1, position: 'chr3:52016838'}
- {id: cg03947362, coefficient: -0.301555266, fill: 0.042725275, weight: 0.003932, gene: C2orf60, position: 'chr2:200820154'}
- {id: cg04005032, coefficient: -0.144763726, fill: 0.04009526, weight: 0.002289, gene: OSBPL10, position: 'chr3:32022767'}
- {id: cg04094160, coefficient: -0.201195165, fill: 0.047543719, weight: 0.003306, gene: ZBTB5, position: 'chr9:37465712'}
- {id: cg04121983, coefficient: 0.054920672, fill: 0.0859712, weight: 0.002127, gene: CASKIN2, position: 'chr17:73511085'}
- {id: cg04268405, coefficient: -0.416694314, fill: 0.882511235, weight: 0.0757, gene: CHST3, position: 'chr10:73723221'}
- {id: cg04431054, coefficient: -0.05992505, fill: 0.205899448, weight: 0.006833, gene: PRRC1, position: 'chr5:126853024'}
- {id: cg04452713, coefficient: -0.001478366, fill: 0.125251239, weight: 0.000141, gene: DST, position: 'chr6:56707687'}
- {id: cg04474832, coefficient: -0.444042106, fill: 0.244977636, weight: 0.04657, gene: ABHD14B, position: 'chr3:52008487'}
- {id: cg04999691, coefficient: -0.001756899, fill: 0.706605388, weight: 0.0002833, gene: C7orf29, position: 'chr7:150027050'}
- {id: cg05442902, coefficient: -0.578208568, fill: 0.22834708, weight: 0.04441, gene: MGC16703, position: 'chr22:21369010'}
- {id: cg05590257, coefficient: -0.031153885, fill: 0.138154889, weight: 0.003686, gene: PLD6, position: 'chr17:17109570'}
- {id: cg05847778, coefficient: -0.058704445, fill: 0.033505514, weight: 0.000587, gene: BBS5, position: 'chr2:170336167'}
- {id: cg05903609, coefficient: -0.158648055, fill: 0.09208892, weight: 0.008089, gene: PRPF8, position: 'chr17:1587888'}
- {id: cg06044899, coefficient: -0.142865007, fill: 0.6353337, weight: 0.01143, gene: TMSL3, position: 'chr4:91760229'}
- {id: cg06117855, coefficient: -0.007113851, fill: 0.096512866, weight: 0.0008111, gene: CLEC3B, position: 'chr3:45067788'}
- {id: cg06513075, coefficient: 0.130551876, fill: 0.057393708, weight: 0.002145, gene: NAT10, position: 'chr11:34126714'}
- {id: cg06688848, coefficient: -0.016307574, fill: 0.026439291, weight: 0.0009785, gene: RSPRY1, position: 'chr16:57220097'}
- {id: cg06836772, coefficient: -0.238015601, fill: 0.126814505, weight: 0.01428, gene: PRKAA2, position: 'chr1:57110403'}
- {id: cg06926735, coefficient: 0.001010208, fill: 0.039684882, weight: 1.195e-05, gene: UBE2V1, position: 'chr20:48732667'}
- {id: cg07158339, coefficient: -0.626329239, fill: 0.357150121, weight: 0.06569, gene: FXN, position: 'chr9:71650237'}
- {id: cg07388493, coefficient: -0.520727113, fill: 0.455091855, weight: 0.06587, gene: NDUFS5, position: 'chr1:39491459'}
- {id: cg07408456, coefficient: -0.218776385, fill: 0.43479083, weight: 0.03459, gene: PGLYRP2, position: 'chr19:15590532'}
- {id: cg07498421, coefficient: -0.059490426, fill: 0.113991444, weight: 0.001629, gene: CRADD, position: 'chr12:94071223'}
- {id: cg07663789, coefficient: -0.074789714, fill: 0.041432947, weight: 0.002697, gene: NPR3, position: 'chr5:32711429'}
- {id: cg07730301, coefficient: -0.01177889, fill: 0.304809186, weight: 0.001624, gene: ALDH3B1, position: 'chr11:67777952'}
- {id: cg07770222, coefficient: 0.009940405, fill: 0.521913827, weight: 0.001912, gene: C8orf31, position: 'chr8:144120106'}
- {id: cg07849904, coefficient: -0.116542884, fill: 0.059723382, weight: 0.002878, gene: MN1, position: 'chr22:28197796'}
- {id: cg08186124, coefficient: -0.070505215, fill: 0.042111776, weight: 0.001022, gene: LZTFL1, position: 'chr3:45883676'}
- {id: cg08331960, coefficient: -0.42705014, fill: 0.523939771, weight: 0.05886, gene: SLC9A3R2, position: 'chr16:2076597'}
- {id: cg09133026, coefficient: -0.196543481, fill: 0.87338262, weight: 0.01274, gene: RPS6KL1, position: 'chr14:75388105'}
- {id: cg09441152, coefficient: -0.683075851, fill: 0.036019733, weight: 0.03055, gene: PQLC1, position: 'chr18:77712293'}
- {id: cg09646392, coefficient: -0.000417407, fill: 0.319017736, weight: 9.24e-05, gene: TNFSF13B, position: 'chr13:108921052'}
- {id: cg09722397, coefficient: -0.147296004, fill: 0.040910842, weight: 0.005705, gene: GRIN2C, position: 'chr17:72855943'}
- {id: cg09722555, coefficient: -0.346465927, fill: 0.928940461, weight: 0.0205, gene: CCL27, position: 'chr9:34662282'}
- {id: cg09809672, coefficient: -0.391318905, fill: 0.48759164, weight: 0.0802, gene: EDARADD, position: 'chr1:236557682'}
- {id: cg10045881, coefficient: -0.046803147, fill: 0.662289663, weight: 0.0074, gene: CHI3L2, position: 'chr1:111770291'}
- {id: cg10266490, coefficient: -0.014675, fill: 0.146652716, weight: 0.001969, gene: ACOT11, position: 'chr1:55013709'}
- {id: cg10345936, coefficient: 0.069971286, fill: 0.750063455, weight: 0.006748, gene: SLC36A2, position: 'chr5:150727812'}
- {id: cg10865119, coefficient: -0.069157921, fill: 0.136683386, weight: 0.006413, gene: C6orf122, position: 'chr6:170190112'}
- {id: cg10940099, coefficient: 0.093135749, fill: 0.025789057, weight: 0.004563, gene: CD164, position: 'chr6:109703938'}
- {id: cg11025793, coefficient: -0.012053497, fill: 0.11075791, weight: 0.001016, gene: IER2, position: 'chr19:13262015'}
- {id: cg11299964, coefficient: -0.157897406, fill: 0.194670234, weight: 0.01421, gene: MAPKAP1, position: 'chr9:128469783'}
- {id: cg11314684, coefficient: -0.076158602, fill: 0.491256915, weight: 0.0113, gene: AKT3, position: 'chr1:244006288'}
- {id: cg11388238, coefficient: -0.35058529, fill: 0.062175079, weight: 0.01487, gene: KCTD18, position: 'chr2:201375098'}
- {id: cg11653266, coefficient: -0.176347192, fill: 0.025190936, weight: 0.002011, gene: MRPL38, position: 'chr17:73901339'}
- {id: cg12413566, coefficient: -0.045644385, fill: 0.905660358, weight: 0.005, gene: XIRP1, position: 'chr3:39235366'}
- {id: cg12616277, coefficient: -0.002979815, fill: 0.064863818, weight: 0.0001519, gene: ESYT3, position: 'chr3:138153763'}
- {id: cg12941369, coefficient: -0.131067992, fill: 0.34229325, weight: 0.01436, gene: PDCD6IP, position: 'chr3:33839389'}
- {id: cg12985418, coefficient: -0.431303727, fill: 0.041801633, weight: 0.003906, gene: MIB1, position: 'chr18:19320538'}
- {id: cg13129046, coefficient: -0.205992326, fill: 0.129266354, weight: 0.0206, gene: C10orf35, position: 'chr10:71389696'}
- {id: cg13269407, coefficient: -0.091238949, fill: 0.162962936, weight: 0.0108, gene: C22orf26, position: 'chr22:46450107'}
- {id: cg13302154, coefficient: -0.003525343, fill: 0.382702794, weight: 0.00065, gene: MGP, position: 'chr12:15039432'}
- {id: cg13547237, coefficient: -0.201508653, fill: 0.27658651, weight: 0.02015, gene: C11orf68, position: 'chr11:65687877'}
- {id: cg13828047, coefficient: -0.448971744, fill: 0.278102144, weight: 0.05119, gene: MPI, position: 'chr15:75182130'}
- {id: cg13931228, coefficient: -0.12067687, fill: 0.066376074, weight: 0.004827, gene: MPP6, position: 'chr7:24612418'}
- {id: cg14060828, coefficient: -0.303565965, fill: 0.142500724, weight: 0.0288, gene: PTH2, position: 'chr19:49926276'}
- {id: cg14163776, coefficient: -0.119511769, fill: 0.184429601, weight: 0.01069, gene: ACAP2, position: 'chr3:195164580'}
- {id: cg14175438, coefficient: -0.336713957, fill: 0.1962161, weight: 0.02076, gene: FAM3C, position: 'chr7:121036729'}
- {id: cg14408969, coefficient: -0.140373287, fill: 0.043477815, weight: 0.001661, gene: C8orf40, position: 'chr8:42396118'}
- {id: cg14409958, coefficient: -0.050383781, fill: 0.131548242, weight: 0.004155, gene: ENPP2, position: 'chr8:120651652'}
- {id: cg14423778, coefficient: -0.087120888, fill: 0.318222416, weight: 0.01484, gene: MBNL1, position: 'chr3:151985433'}
- {id: cg14597908, coefficient: -0.030798249, fill: 0.386975122, weight: 0.002483, gene: GNASAS, position: 'chr20:57414960'}
- {id: cg14654875, coefficient: -0.122182935, fill: 0.394342628, weight: 0.009225, gene: NAT15, position: 'chr16:3493997'}
- {id: cg14727952, coefficient: -0.136027886, fill: 0.070886658, weight: 0.006801, gene: BIRC2, position: 'chr11:102218358'}
- {id: cg15185286, coefficient: -0.241642003, fill: 0.037308152, weight: 0.003665, gene: AIG1, position: 'chr6:143381675'}
- {id: cg15262928, coefficient: -0.078482669, fill: 0.037599965, weight: 0.001082, gene: TIMM17A, position: 'chr1:201924572'}
- {id: cg15703512, coefficient: -0.730702811, fill: 0.054905615, weight: 0.01533, gene: C16orf65, position: 'chr16:22012565'}
- {id: cg15804973, coefficient: -0.108169109, fill: 0.308098302, weight: 0.0141, gene: MAP3K5, position: 'chr6:137114513'}
- {id: cg16034652, coefficient: 0.006495541, fill: 0.444725111, weight: 0.0007955, gene: BTBD7, position: 'chr14:93798309'}
- {id: cg16168311, coefficient: -0.196860712, fill: 0.054273083, weight: 0.01181, gene: APOA1BP, position: 'chr1:156561947'}
- {id: cg16358826, coefficient: -0.012966376, fill: 0.110908179, weight: 0.000408, gene: GABRA4, position: 'chr4:46996264'}
- {id: cg16408394, coefficient: -1.719195146, fill: 0.019351395, weight: 0.1252, gene: RXRA, position: 'chr9:137219075'}
- {id: cg16419345, coefficient: 0.282563693, fill: 0.050636002, weight: 0.01295, gene: ACOX1, position: 'chr17:73976089'}
- {id: cg16744741, coefficient: -0.3462842, fill: 0.39618258, weight: 0.07896, gene: PRKG2, position: 'chr4:82126025'}
- {id: cg16899442, coefficient: -0.153803786, fill: 0.196289234, weight: 0.01109, gene: CCDC78, position: 'chr16:776458'}
- {id: cg16984944, coefficient: -5.94e-06, fill: 0.101032634, weight: 3.464e-07, gene: TBC1D23, position: 'chr3:99979425'}
- {id: cg17274064, coefficient: -0.000157189, fill: 0.153908423, weight: 1.508e-05, gene: ERG, position: 'chr21:40033892'}
- {id: cg17324128, coefficient: -0.569717328, fill: 0.143710193, weight: 0.04593, gene: RASSF4, position: 'chr10:45455500'}
- {id: cg17338403, coefficient: -0.645058713, fill: 0.049253528, weight: 0.05586, gene: SLCO3A1, position: 'chr15:92395836'}
- {id: cg17589341, coefficient: -0.065957735, fill: 0.469287019, weight: 0.009092, gene: SLC14A1, position: 'chr18:43304079'}
- {id: cg17686885, coefficient: -0.057992142, fill: 0.11410674, weight: 0.002957, gene: TOM1L1, position: 'chr17:52977769'}
- {id: cg18031008, coefficient: 0.264553633, fill: 0.081096938, weight: 0.0198, gene: MRPS21, position: 'chr1:150266311'}
- {id: cg18139769, coefficient: -0.089986969, fill: 0.513260009, weight: 0.006234, gene: SGCE, position: 'chr7:94286955'}
- {id: cg18328933, coefficient: -0.37048069, fill: 0.665155303, weight: 0.05239, gene: ABHD14B, position: 'chr3:52008538'}
- {id: cg18956095, coefficient: -0.478583455, fill: 0.064879313, weight: 0.01081, gene: ZHX1, position: 'chr8:124287111'}
- {id: cg19044674, coefficient: -0.055931441, fill: 0.029471687, weight: 0.001678, gene: LEPRE1, position: 'chr1:43232628'}
- {id: cg19046959, coefficient: -0.069773889, fill: 0.053999028, weight: 0.006692, gene: COL8A2, position: 'chr1:36565856'}
- {id: cg19420968, coefficient: 0.098912421, fill: 0.941168908, weight: 0.005418, gene: HCRTR1, position: 'chr1:32084964'}
- {id: cg19569684, coefficient: -0.286095083, fill: 0.908026364, weight: 0.03385, gene: MGC29506, position: 'chr5:138726419'}
- {id: cg19706682, coefficient: -0.103539266, fill: 0.110960646, weight: 0.005279, gene: LRRC50, position: 'chr16:84179331'}
- {id: cg19722847, coefficient: -0.452037396, fill: 0.158285658, weight: 0.04118, gene: IPO8, position: 'chr12:30849114'}
- {id: cg19724470, coefficient: -0.104549906, fill: 0.241099678, weight: 0.0128, gene: CD274, position: 'chr9:5450936'}
- {id: cg19761273, coefficient: -0.88692879, fill: 0.218577363, weight: 0.09302, gene: CSNK1D, position: 'chr17:80232096'}
- {id: cg19853760, coefficient: -0.241884461, fill: 0.656802287, weight: 0.04259, gene: LGALS1, position: 'chr22:38071677'}
- {id: cg20100381, coefficient: -0.120248941, fill: 0.069645534, weight: 0.003506, gene: NAE1, position: 'chr16:66864408'}
- {id: cg20240860, coefficient: -0.052478619, fill: 0.191508629, weight: 0.004514, gene: ACCS, position: 'chr11:44087423'}
- {id: cg21211748, coefficient: -0.166397828, fill: 0.059114991, weight: 0.00502, gene: E2F2, position: 'chr1:23858035'}
- {id: cg21305265, coefficient: -0.045368222, fill: 0.040742247, weight: 0.002722, gene: KCTD9, position: 'chr8:25316571'}
- {id: cg21370143, coefficient: -0.054401836, fill: 0.800125872, weight: 0.004318, gene: MYBPC3, position: 'chr11:47374208'}
- {id: cg21395782, coefficient: -0.123872644, fill: 0.033635267, weight: 0.004798, gene: NDUFA13, position: 'chr19:19626814'}
- {id: cg21950518, coefficient: -0.002510616, fill: 0.076397383, weight: 0.0001094, gene: IL6ST, position: 'chr5:55290746'}
- {id: cg22171829, coefficient: -0.133887348, fill: 0.251341269, weight: 0.01846, gene: PDK4, position: 'chr7:95225520'}
- {id: cg22190114, coefficient: 0.122000415, fill: 0.871725252, weight: 0.009606, gene: NLRP8, position: 'chr19:56459234'}
- {id: cg22197830, coefficient: -0.214854921, fill: 0.792232586, weight: 0.03464, gene: TXNDC15, position: 'chr5:134209784'}
- {id: cg22568540, coefficient: 0.020951084, fill: 0.934727032, weight: 0.002732, gene: NCRNA00181, position: 'chr19:58864846'}
- {id: cg22613010, coefficient: -0.00136474, fill: 0.072287397, weight: 3.812e-05, gene: CLCN2, position: 'chr3:184079172'}
- {id: cg22637507, coefficient: -0.161364515, fill: 0.033883218, weight: 0.00559, gene: ALKBH3, position: 'chr11:43902407'}
- {id: cg22947000, coefficient: -0.385598354, fill: 0.279427194, weight: 0.05453, gene: BCMO1, position: 'chr16:81272281'}
- {id: cg23092072, coefficient: 0.999917662, fill: 0.038628282, weight: 0.06633, gene: AFF1, position: 'chr4:87927706'}
- {id: cg23124451, coefficient: -0.118914538, fill: 0.6552219, weight: 0.02712, gene: CBX7, position: 'chr22:39548131'}
- {id: cg23180365, coefficient: -0.17318824, fill: 0.02761966, weight: 0.001897, gene: GLB1, position: 'chr3:33138627'}
- {id: cg23786576, coefficient: -0.359681997, fill: 0.032458549, weight: 0.004958, gene: ATPAF1, position: 'chr1:47133596'}
- {id: cg24058132, coefficient: -0.243414212, fill: 0.559356892, weight: 0.0361, gene: GALC, position: 'chr14:88459866'}
- {id: cg24081819, coefficient: -0.00950238, fill: 0.060789999, weight: 0.0005028, gene: EPHX2, position: 'chr8:27348940'}
- {id: cg24471894, coefficient: -0.057512039, fill: 0.188905161, weight: 0.007716, gene: KIAA0020, position: 'chr9:2838508'}
- {id: cg24888049, coefficient: -0.129936396, fill: 0.742196403, weight: 0.01883, gene: FES, position: 'chr15:91426667'}
- {id: cg24899750, coefficient: -0.307424926, fill: 0.625053339, weight: 0.03224, gene: SNRPB2, position: 'chr20:16710314'}
- {id: cg25101936, coefficient: -0.057744615, fill: 0.574637237, weight: 0.007529, gene: ZBTB16, position: 'chr11:113929164'}
- {id: cg25159610, coefficient: 0.224446911, fill: 0.074672868, weight: 0.01076, gene: PLK2, position: 'chr5:57756802'}
- {id: cg25166896, coefficient: -0.002315093, fill: 0.043128947, weight: 8.347e-05, gene: C22orf25, position: 'chr22:20009063'}
- {id: cg25411725, coefficient: -0.028135965, fill: 0.867348076, weight: 0.002286, gene: SLC22A13, position: 'chr3:38306672'}
- {id: cg25564800, coefficient: -0.004461622, fill: 0.117307005, weight: 0.0004679, gene: KPNA1, position: 'chr3:122234134'}
- {id: cg25657834, coefficient: -0.120291759, fill: 0.105668834, weight: 0.00496, gene: NTSR2, position: 'chr2:11810365'}
- {id: cg25809905, coefficient: -0.216624999, fill: 0.682026164, weight: 0.03064, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg25928579, coefficient: -0.030298685, fill: 0.074838721, weight: 0.001005, gene: HOXB8, position: 'chr17:46692534'}
- {id: cg26043391, coefficient: -0.361822974, fill: 0.057209249, weight: 0.009082, gene: FBXO28, position: 'chr1:224302174'}
- {id: cg26162695, coefficient: -0.043863368, fill: 0.034820268, weight: 0.003773, gene: ELAC2, position: 'chr17:12921313'}
- {id: cg26394940, coefficient: -0.166268862, fill: 0.10541731, weight: 0.02409, gene: C22orf26, position: 'chr22:46449461'}
- {id: cg26456957, coefficient: -0.159361013, fill: 0.037972463, weight: 0.002469, gene: PPP1R12C, position: 'chr19:55629363'}
- {id: cg26614073, coefficient: -0.506521375, fill: 0.515432703, weight: 0.08323, gene: SCAP, position: 'chr3:47517819'}
- {id: cg26723847, coefficient: -0.144822054, fill: 0.082331052, weight: 0.01044, gene: VPS26B, position: 'chr11:134095652'}
- {id: cg26824091, coefficient: 0.549029142, fill: 0.081326267, weight: 0.01656, gene: GLO1, position: 'chr6:38670437'}
- {id: cg27015931, coefficient: -0.466528425, fill: 0.07788995, weight: 0.02424, gene: C16orf65, position: 'chr16:22012404'}
- {id: cg27016307, coefficient: -0.035326263, fill: 0.435508746, weight: 0.00418, gene: HRC, position: 'chr19:49658913'}
- {id: cg27202708, coefficient: -0.138635766, fill: 0.194093319, weight: 0.0164, gene: C1orf65, position: 'chr1:223566709'}
- {id: cg27544190, coefficient: -0.869124446, fill: 0.079760704, weight: 0.0476, gene: C21orf63, position: 'chr21:33785434'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.8105, 0.8601, 0.08292, 0.2313, 0.05757, 0.5923, 0.8384, 0.03735, 0.6722, 0.006253, 0.07654, 0.5022, 0.04433, 0.0968, 0.0, 0.8955, 0.1883, 0.1492, 0.04918, 0.5377, 0.85, 0.4651, 0.02614, 0.08586, 0.5247, 0.05263, 0.9239, 0.06269, 0.04642, 0.4876, 0.06148, 0.9286, 0.1045, 0.07727, 0.3069, 0.2504, 0.3847, 0.04422, 0.8145, 0.8453, 0.798, 0.03635, 0.2149, 0.0, 0.09164, 0.06865, 0.01471, 0.08287, 0.158, 0.5661, 0.04748, 0.8043, 0.06306, 0.6629, 0.2923, 1.0, 0.4097, 0.06308, 0.9022, 0.8641, 0.0945, 0.02621, 0.05363, 0.06796, 0.1513, 0.06507, 0.6995, 0.03155, 0.04751, 0.8286, 0.04426, 0.9284, 0.01261, 0.1886, 0.8533, 0.8515, 0.1029, 0.05099, 0.0689, 0.01958, 0.168, 0.08537, 0.09543, 0.9484, 0.07905, 0.8796, 0.08414, 0.8559, 0.1811, 0.1092, 0.02292, 0.1731, 0.476, 0.2943, 0.845, 0.7954, 0.1268, 0.03581, 0.0156, 0.06853, 0.6875, 0.4219, 0.1098, 0.01978, 0.04318, 0.03436, 0.7904, 0.04585, 0.3862, 0.7911, 0.04392, 0.01659, 0.5466, 0.04256, 0.08751, 0.5991, 0.01088, 0.04609, 0.3195, 0.04735, 0.08749, 0.04042, 0.1563, 0.9554, 0.1218, 0.09203, 0.8541, 0.1616, 0.06715, 0.02737, 0.03494, 0.843, 0.8494, 0.06642, 0.02869, 0.7803, 0.4721, 0.0, 0.05058, 0.01802, 0.3633, 0.1182, 0.8978, 0.8685, 0.1404, 0.01594, 0.04881, 0.1649, 0.8956, 0.1053, 0.01838, 0.234, 0.06418, 0.2416, 0.05027, 0.2926, 0.6539, 0.1432, 0.6368, 0.6537, 0.01917, 0.1053, 0.06532, 0.086, 0.856, 0.8973, 0.03146, 0.3236, 0.03624, 0.8938, 0.05563, 0.02056, 0.1782, 0.03456, 0.02838, 0.05164, 0.4884, 0.06034, 0.07106, 0.02087, 0.11, 0.07397, 0.2377, 0.487, 0.03213, 0.09082, 0.06019, 3.216e-05, 0.2844, 0.03151, 0.8691, 0.07257, 0.03284, 0.6995, 0.5544, 0.2384, 0.8455, 0.03086, 0.08996, 0.1159, 0.05439, 0.7297, 0.08744, 0.1331, 0.7893, 0.416, 0.4347, 0.02522, 0.2373, 0.09385, 0.02218, 0.7091, 0.06501, 0.35, 0.3124, 0.4446, 0.03214, 0.07249, 0.01562, 0.05387, 0.1011, 0.8539, 0.233, 0.1139, 0.2346, 0.7333, 0.1994, 0.1542, 0.03884, 0.06822, 0.6652, 0.07633, 0.05729, 0.04678, 0.09692, 0.06343, 0.352, 0.4389, 0.4638, 0.08741, 0.05163, 0.3163, 0.4947, 0.08832, 0.02715, 0.5174, 0.898, 0.00628, 0.3383, 0.04224, 0.9077, 0.5176, 0.6393, 0.1506, 0.7673, 0.1074, 0.05178, 0.1017, 0.182, 0.519, 0.03397, 0.03908, 0.9134, 0.03959, 0.3718, 0.02349, 0.1267, 0.185, 0.3527, 0.2988, 0.2754, 0.04819, 0.172, 0.1591, 0.2041, 0.05723, 0.1034, 0.346, 0.3742, 0.3855, 0.0968, 0.007987, 0.05493, 0.05866, 0.2852, 0.4747, 0.03294, 0.1124, 0.03849, 0.02092, 0.4209, 0.1896, 0.08621, 0.1825, 0.1164, 0.06094, 0.4793, 0.0876, 0.1101, 0.4969, 0.6602, 0.08853, 0.0, 0.07446, 0.9409, 0.888, 0.1408, 0.1343, 0.2466, 0.2344, 0.6279, 0.09639, 0.181, 0.04793, 0.0678, 0.7714, 0.04892, 0.08256, 0.227, 0.9015, 0.7727, 0.9338, 0.09324, 0.00393, 0.3026, 0.03434, 0.6383, 0.05682, 0.006284, 0.5688, 0.0731, 0.1613, 0.7705, 0.6108, 0.5673, 0.09974, 0.01351, 0.886, 0.1195, 0.08386, 0.712, 0.05241, 0.06029, 0.05271, 0.07596, 0.06353, 0.5072, 0.06891, 0.1093, 0.04999, 0.4486, 0.2026, 0.05404]
  estimate: 42.3557560789
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.74, 0.8899, 0.005296, 0.2117, 0.05977, 0.5043, 0.8616, 0.0, 0.6193, 0.09059, 0.0, 0.5023, 0.02718, 0.07773, 0.01463, 0.8268, 0.2159, 0.1615, 0.0, 0.5538, 0.8119, 0.4009, 0.05467, 0.003779, 0.513, 0.1077, 0.8386, 0.1492, 0.04845, 0.4424, 0.08192, 0.8394, 0.1113, 0.05215, 0.233, 0.2804, 0.3102, 0.01984, 0.8207, 0.7563, 0.8189, 0.0, 0.1576, 0.005508, 0.006032, 0.06444, 0.06229, 0.06116, 0.1867, 0.5013, 0.01017, 0.82, 0.0, 0.6757, 0.2591, 0.9338, 0.4391, 0.04359, 0.8858, 0.8636, 0.007465, 0.05086, 0.06006, 0.01806, 0.2342, 0.03694, 0.7023, 0.07128, 0.0, 0.8584, 0.03319, 0.8992, 0.02258, 0.09887, 0.9314, 0.8103, 0.1013, 0.07873, 0.0453, 0.01087, 0.1601, 0.001351, 0.1829, 0.8877, 0.03692, 0.8983, 0.05454, 0.8651, 0.1528, 0.03739, 0.05281, 0.09648, 0.4547, 0.2979, 0.7566, 0.8179, 0.07776, 0.0, 0.1006, 0.04181, 0.6861, 0.4064, 0.02979, 0.109, 0.0358, 0.0002193, 0.8039, 0.01586, 0.4012, 0.7548, 0.0, 0.1055, 0.4654, 0.08922, 0.1442, 0.5131, 0.03677, 0.04964, 0.2726, 0.06868, 0.05865, 0.04586, 0.1328, 0.8803, 0.1518, 0.0187, 0.828, 0.1692, 0.0, 0.1073, 0.05064, 0.7842, 0.8762, 0.0, 0.08293, 0.7695, 0.3895, 0.06633, 0.04714, 0.03903, 0.38, 0.0283, 0.9095, 0.837, 0.131, 0.1056, 0.0303, 0.1468, 0.8965, 0.07776, 0.04231, 0.182, 0.01269, 0.3253, 0.02258, 0.294, 0.6353, 0.06499, 0.6664, 0.5839, 0.0, 0.1165, 0.0, 0.103, 0.8165, 0.8343, 0.05964, 0.2408, 0.08595, 0.8876, 0.0309, 0.1075, 0.1189, 0.0, 0.108, 0.02227, 0.4963, 0.03374, 0.0581, 0.05084, 0.09456, 0.05107, 0.2427, 0.3983, 0.1137, 0.04344, 0.00421, 0.08572, 0.1982, 0.08863, 0.8553, 0.05163, 0.06181, 0.6934, 0.5786, 0.313, 0.7555, 0.1047, 0.1153, 0.109, 0.1436, 0.7093, 0.1325, 0.1912, 0.7628, 0.5013, 0.4398, 0.03673, 0.3195, 0.06537, 0.08623, 0.7474, 0.04878, 0.4399, 0.3003, 0.4769, 0.101, 0.04296, 0.09457, 0.07122, 0.04083, 0.9412, 0.2088, 0.1666, 0.2854, 0.7099, 0.2873, 0.1521, 0.05817, 0.146, 0.6355, 0.1467, 0.0275, 0.0361, 0.1867, 0.0, 0.3923, 0.5013, 0.4358, 0.1706, 0.06123, 0.3233, 0.5191, 0.06113, 0.08707, 0.5605, 0.8788, 0.09576, 0.3298, 0.06959, 0.9802, 0.4876, 0.7153, 0.1727, 0.7029, 0.196, 0.0, 0.1498, 0.2373, 0.4936, 0.1204, 0.0413, 0.9279, 0.1201, 0.3427, 0.09012, 0.1618, 0.1709, 0.4427, 0.2844, 0.3108, 0.1146, 0.143, 0.2398, 0.2183, 0.05973, 0.1897, 0.3205, 0.4298, 0.4332, 0.07498, 0.09663, 0.05027, 0.08115, 0.361, 0.3847, 0.1056, 0.1394, 0.03021, 0.05035, 0.4015, 0.233, 0.1459, 0.1554, 0.201, 0.06757, 0.4892, 0.1706, 0.02206, 0.5596, 0.7001, 0.07123, 0.08938, 0.06354, 0.9114, 0.9581, 0.1111, 0.2123, 0.2656, 0.2327, 0.7157, 0.0729, 0.2321, 0.1003, 0.04369, 0.8588, 0.04835, 0.1002, 0.3057, 0.8119, 0.8418, 0.9057, 0.08133, 0.09384, 0.2862, 0.01292, 0.7021, 0.02842, 0.08863, 0.58, 0.07848, 0.2465, 0.7439, 0.6693, 0.612, 0.0196, 0.1027, 0.8787, 0.1451, 0.1575, 0.682, 0.1273, 0.08413, 0.04693, 0.1649, 0.04242, 0.5537, 0.1257, 0.02331, 0.1358, 0.4524, 0.2156, 0.1355]
  estimate: 2.58867235243
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.8255, 0.8751, 0.09792, 0.2463, 0.07257, 0.6073, 0.8534, 0.05235, 0.6872, 0.0, 0.09154, 0.5172, 0.05933, 0.0818, 0.0001243, 0.9105, 0.1733, 0.1642, 0.06418, 0.5527, 0.865, 0.4801, 0.04114, 0.1009, 0.5397, 0.03763, 0.9389, 0.04769, 0.03142, 0.5026, 0.07648, 0.9436, 0.1195, 0.09227, 0.3219, 0.2654, 0.3997, 0.05922, 0.8295, 0.8603, 0.813, 0.05135, 0.2299, 0.0, 0.1066, 0.08365, 0.0, 0.06787, 0.173, 0.5811, 0.06248, 0.8193, 0.07806, 0.6779, 0.3073, 1.0, 0.4247, 0.04808, 0.9172, 0.8791, 0.1095, 0.04121, 0.03863, 0.08296, 0.1363, 0.05007, 0.7145, 0.01655, 0.06251, 0.8436, 0.02926, 0.9434, 0.02761, 0.2036, 0.8383, 0.8665, 0.08787, 0.06599, 0.0539, 0.03458, 0.183, 0.1004, 0.08043, 0.9634, 0.09405, 0.8946, 0.06914, 0.8709, 0.1961, 0.1242, 0.03792, 0.1881, 0.491, 0.3093, 0.86, 0.8104, 0.1418, 0.05081, 0.0005964, 0.05353, null, 0.4369, 0.1248, 0.004783, 0.02818, 0.04936, 0.8054, 0.03085, 0.4012, 0.8061, 0.05892, 0.001586, 0.5616, 0.02756, 0.07251, 0.6141, 0.02588, 0.03109, 0.3345, 0.06235, 0.07249, 0.05542, 0.1713, 0.9704, 0.1368, 0.107, 0.8691, 0.1766, 0.08215, 0.01237, 0.01994, 0.858, 0.8644, 0.08142, null, 0.7953, 0.4871, 0.0, 0.03558, 0.003019, 0.3783, 0.1332, 0.9128, 0.8835, null, 0.0009423, 0.03381, 0.1799, 0.9106, 0.09029, 0.03338, 0.249, 0.07918, 0.2266, 0.03527, 0.3076, 0.6689, 0.1582, 0.6518, 0.6687, 0.03417, 0.1203, 0.08032, 0.101, 0.871, null, 0.04646, 0.3386, null, 0.9088, 0.04063, 0.005557, 0.1932, 0.04956, 0.01338, 0.03664, 0.5034, 0.07534, 0.05606, 0.03587, 0.09504, 0.08897, 0.2527, 0.502, 0.01713, 0.1058, 0.07519, 0.0, 0.2994, 0.01651, 0.8841, 0.05757, 0.04784, null, 0.5394, 0.2234, null, 0.01586, 0.07496, 0.1009, 0.03939, 0.7147, 0.07244, 0.1181, 0.7743, 0.401, 0.4197, 0.01022, 0.2223, 0.07885, 0.007177, 0.6941, 0.05001, 0.335, 0.2974, 0.4296, 0.01714, 0.05749, 0.0006227, 0.03887, 0.1161, 0.8389, 0.218, null, 0.2196, null, 0.1844, 0.1392, 0.02384, 0.05322, 0.6502, 0.06133, 0.07229, 0.03178, 0.08192, null, 0.337, 0.4239, 0.4488, 0.07241, 0.03663, 0.3013, 0.5097, 0.07332, 0.01215, 0.5024, 0.883, 0.0, null, 0.02724, 0.8927, 0.5026, 0.6243, 0.1356, 0.7823, 0.0924, 0.06678, 0.08671, 0.167, 0.504, 0.01897, 0.02408, 0.8984, null, 0.3568, 0.008487, 0.1117, 0.17, 0.3377, 0.2838, 0.2604, 0.03319, 0.157, 0.1441, 0.1891, 0.04223, 0.0884, 0.331, 0.3592, 0.3705, 0.0818, 0.0, 0.03993, 0.04366, 0.2702, 0.4897, 0.01794, 0.0974, 0.02349, 0.03592, 0.4059, 0.1746, null, null, 0.1014, 0.04594, 0.4643, 0.0726, 0.1251, 0.4819, 0.6452, 0.07353, 0.0, 0.05946, 0.9559, 0.873, 0.1258, 0.1193, 0.2316, 0.2194, 0.6129, 0.08139, 0.166, 0.03293, 0.0528, 0.7564, 0.03392, null, 0.212, 0.9165, 0.7577, 0.9488, null, 0.0, 0.2876, 0.04934, 0.6233, 0.04182, 0.0, 0.5538, 0.0581, 0.1463, 0.7555, 0.5958, 0.5523, 0.1147, null, 0.871, 0.1045, 0.06886, 0.697, 0.03741, 0.04529, 0.03771, 0.06096, 0.04853, 0.4922, 0.05391, 0.1243, 0.03499, 0.4336, 0.1876, 0.03904]
  estimate: 69.0847366633
  lower: null
  upper: null
  coverage: 0.99969919302
  status: filled
- name: too many gaps
  betas: [null, 0.9199, null, null, null, null, null, null, null, null, null, 0.5323, 0.05718, null, null, null, 0.1859, null, null, null, null, null, 0.08467, null, null, null, null, null, null, 0.4724, null, null, null, null, null, null, null, null, null, 0.7863, null, 0.0204, null, null, 0.03603, null, null, null, null, null, null, null, 0.003094, null, 0.2891, null, 0.4691, null, 0.9158, null, null, 0.08086, null, 0.04806, null, null, null, null, 0.0003485, 0.8884, 0.003189, 0.9292, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.8951, null, null, 0.08281, null, null, null, null, 0.8479, null, null, 0.07063, null, 0.7161, null, 0.05979, null, null, null, null, 0.0, null, 0.7848, null, 0.07546, null, null, 0.1142, null, null, null, null, null, 0.02865, null, null, null, null, null, null, null, null, null, null, 0.8142, null, null, 0.05293, null, null, 0.03633, 0.01714, null, null, null, null, null, 0.101, null, null, null, null, null, null, null, 0.04269, null, 0.0, 0.324, 0.6653, null, null, null, 0.01822, null, null, null, null, 0.8643, null, null, 0.05595, null, 0.0009, null, null, null, null, null, null, 0.06374, null, null, null, null, null, null, 0.08374, null, null, 0.05572, null, null, null, null, null, 0.6634, null, null, 0.7855, null, 0.08529, null, null, null, 0.1025, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.07099, null, 0.06457, null, 0.07083, null, null, 0.1366, null, 0.6799, null, null, 0.02817, null, null, 0.1167, 0.0575, 0.006098, null, 0.01594, null, null, null, 0.1406, 0.03123, 0.2933, 0.5491, null, 0.05707, null, null, null, 0.2998, null, null, null, null, 0.1427, null, null, null, 0.1198, null, null, null, 0.0113, null, 0.09014, null, null, null, null, 0.4127, null, null, null, null, null, null, 0.02973, null, null, 0.3998, null, null, null, 0.02027, null, null, 0.4147, null, 0.1094, null, null, null, null, 0.1159, 0.1254, null, null, null, null, null, null, null, null, 0.05938, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.07023, null, null, null, null, 0.05133, null, null, null, null, 0.0, null, null, 0.04848, null, null, null, null, null, 0.07275, 0.8487, 0.1151, null, null, 0.09726, null, null, null, 0.01242, null, null, null, null, null, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.01803376296
  status: low_coverage
- name: percentages
  betas: [81.05, 86.01, 8.292, 23.13, 5.757, 59.23, 83.84, 3.735, 67.22, 2.0, 7.654, 50.22, 4.433, 9.68, 2.0, 89.55, 18.83, 14.92, 4.918, 53.77, 85.0, 46.51, 2.614, 8.586, 52.47, 5.263, 92.39, 6.269, 4.642, 48.76, 6.148, 92.86, 10.45, 7.727, 30.69, 25.04, 38.47, 4.422, 81.45, 84.53, 79.8, 3.635, 21.49, 2.0, 9.164, 6.865, 2.0, 8.287, 15.8, 56.61, 4.748, 80.43, 6.306, 66.29, 29.23, 100.0, 40.97, 6.308, 90.22, 86.41, 9.45, 2.621, 5.363, 6.796, 15.13, 6.507, 69.95, 3.155, 4.751, 82.86, 4.426, 92.84, 2.0, 18.86, 85.33, 85.15, 10.29, 5.099, 6.89, 2.0, 16.8, 8.537, 9.543, 94.84, 7.905, 87.96, 8.414, 85.59, 18.11, 10.92, 2.292, 17.31, 47.6, 29.43, 84.5, 79.54, 12.68, 3.581, 2.0, 6.853, 68.75, 42.19, 10.98, 2.0, 4.318, 3.436, 79.04, 4.585, 38.62, 79.11, 4.392, 2.0, 54.66, 4.256, 8.751, 59.91, 2.0, 4.609, 31.95, 4.735, 8.749, 4.042, 15.63, 95.54, 12.18, 9.203, 85.41, 16.16, 6.715, 2.737, 3.494, 84.3, 84.94, 6.642, 2.869, 78.03, 47.21, 2.0, 5.058, 2.0, 36.33, 11.82, 89.78, 86.85, 14.04, 2.0, 4.881, 16.49, 89.56, 10.53, 2.0, 23.4, 6.418, 24.16, 5.027, 29.26, 65.39, 14.32, 63.68, 65.37, 2.0, 10.53, 6.532, 8.6, 85.6, 89.73, 3.146, 32.36, 3.624, 89.38, 5.563, 2.056, 17.82, 3.456, 2.838, 5.164, 48.84, 6.034, 7.106, 2.087, 11.0, 7.397, 23.77, 48.7, 3.213, 9.082, 6.019, 2.0, 28.44, 3.151, 86.91, 7.257, 3.284, 69.95, 55.44, 23.84, 84.55, 3.086, 8.996, 11.59, 5.439, 72.97, 8.744, 13.31, 78.93, 41.6, 43.47, 2.522, 23.73, 9.385, 2.218, 70.91, 6.501, 35.0, 31.24, 44.46, 3.214, 7.249, 2.0, 5.387, 10.11, 85.39, 23.3, 11.39, 23.46, 73.33, 19.94, 15.42, 3.884, 6.822, 66.52, 7.633, 5.729, 4.678, 9.692, 6.343, 35.2, 43.89, 46.38, 8.741, 5.163, 31.63, 49.47, 8.832, 2.715, 51.74, 89.8, 2.0, 33.83, 4.224, 90.77, 51.76, 63.93, 15.06, 76.73, 10.74, 5.178, 10.17, 18.2, 51.9, 3.397, 3.908, 91.34, 3.959, 37.18, 2.349, 12.67, 18.5, 35.27, 29.88, 27.54, 4.819, 17.2, 15.91, 20.41, 5.723, 10.34, 34.6, 37.42, 38.55, 9.68, 2.0, 5.493, 5.866, 28.52, 47.47, 3.294, 11.24, 3.849, 2.092, 42.09, 18.96, 8.621, 18.25, 11.64, 6.094, 47.93, 8.76, 11.01, 49.69, 66.02, 8.853, 2.0, 7.446, 94.09, 88.8, 14.08, 13.43, 24.66, 23.44, 62.79, 9.639, 18.1, 4.793, 6.78, 77.14, 4.892, 8.256, 22.7, 90.15, 77.27, 93.38, 9.324, 2.0, 30.26, 3.434, 63.83, 5.682, 2.0, 56.88, 7.31, 16.13, 77.05, 61.08, 56.73, 9.974, 2.0, 88.6, 11.95, 8.386, 71.2, 5.241, 6.029, 5.271, 7.596, 6.353, 50.72, 6.891, 10.93, 4.999, 44.86, 20.26, 5.404]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 79a1e92281027ebc796f79865bb526b80982758f55cec59947a6577d29e3aa76
