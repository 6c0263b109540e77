format_version: 2
id: pipek_elasticnet
version: '1'
name: Pipek elastic net
citation: Pipek OA and Csabai I, Journal of Mathematical Chemistry 2023, doi:10.1007/s10910-022-01381-4
terms: The authors' repository is under the MIT licence.
tissue: multi-tissue
platform: 27K, 450K, EPICv1
genome: hg19
fills_from: human blood means
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.967
  MSA: 0.761
target: chronological age
unit: years
scale: beta
age_range: [0.0, 101.0]
n_cpgs: 239
intercept: 0.336141627957829
transform: {kind: log-linear, slope: 1.0, offset: 0.0, adult_age: 20.0}
cpgs:
- {id: cg00027083, coefficient: 0.143973455006099, fill: 0.0816, weight: 0.144, gene: EPB41L3, position: 'chr18:5543801', hg38: 'chr18:5543802'}
- {id: cg00059225, coefficient: 1.48015381492058, fill: 0.3974, weight: 1.48, gene: GLRA1, position: 'chr5:151304357', hg38: 'chr5:151924796'}
- {id: cg00075967, coefficient: 0.0322537641605753, fill: 0.8006, weight: 0.03225, gene: STRA6, position: 'chr15:74495354', hg38: 'chr15:74203013'}
- {id: cg00168942, coefficient: -0.0058419123588973, fill: 0.6072, weight: 0.005842, gene: GJD4, position: 'chr10:35894430', hg38: 'chr10:35605502'}
- {id: cg00290506, coefficient: -0.969885776096104, fill: 0.0183, weight: 0.9699, gene: CNIH3, position: 'chr1:224804226', hg38: 'chr1:224616524'}
- {id: cg00343092, coefficient: -0.0244532702788542, fill: 0.0824, weight: 0.02445, gene: TSPO, position: 'chr22:43547974', hg38: 'chr22:43151968'}
- {id: cg00528967, coefficient: -0.256787589939029, fill: 0.0254, weight: 0.2568, gene: STK24, position: 'chr13:99228955', hg38: 'chr13:98576701'}
- {id: cg00651216, coefficient: -0.142955222969277, fill: 0.1653, weight: 0.143, gene: HSP90AB1, position: 'chr6:44213720', hg38: 'chr6:44245983'}
- {id: cg00812502, coefficient: -0.457339920564866, fill: 0.0119, weight: 0.4573, gene: DGCR2, position: 'chr22:19109875', hg38: 'chr22:19122362'}
- {id: cg00864867, coefficient: 0.033365252752985, fill: 0.0612, weight: 0.03337, gene: PAWR, position: 'chr12:80085268', hg38: 'chr12:79691488'}
- {id: cg01222684, coefficient: 0.0689379408847582, fill: 0.0517, weight: 0.06894, gene: TTC1, position: 'chr5:159435961', hg38: 'chr5:160008954'}
- {id: cg01262913, coefficient: -0.0162403358860139, fill: 0.0861, weight: 0.01624, gene: DSCR9, position: 'chr21:38580486', hg38: 'chr21:37208185'}
- {id: cg01294695, coefficient: -0.0283476024124925, fill: 0.0956, weight: 0.02835, gene: MESP1, position: 'chr15:90294640', hg38: 'chr15:89751409'}
- {id: cg01353448, coefficient: 0.0862390812193129, fill: 0.5983, weight: 0.08624, gene: C7orf16, position: 'chr7:31726912', hg38: 'chr7:31687298'}
- {id: cg01407797, coefficient: -0.0069274160593051, fill: 0.0928, weight: 0.006927, gene: CCDC117, position: 'chr22:29168514', hg38: 'chr22:28772526'}
- {id: cg01459453, coefficient: -0.407264843692752, fill: 0.7433, weight: 0.4073, gene: SELP, position: 'chr1:169599212', hg38: 'chr1:169629974'}
- {id: cg01485645, coefficient: -0.11168642591695, fill: 0.1539, weight: 0.1117, gene: MLLT6, position: 'chr17:36862199', hg38: 'chr17:38705946'}
- {id: cg01507173, coefficient: 0.0335581932236544, fill: 0.8602, weight: 0.03356, gene: IL1F5, position: 'chr2:113816662', hg38: 'chr2:113059085'}
- {id: cg01511567, coefficient: -1.1504877116516, fill: 0.2162, weight: 1.15, gene: SSRP1, position: 'chr11:57103631', hg38: 'chr11:57336157'}
- {id: cg01570885, coefficient: -0.182031864011367, fill: 0.4589, weight: 0.182, gene: FAM50B, position: 'chr6:3849272', hg38: 'chr6:3849038'}
- {id: cg01580568, coefficient: 0.0630341935586486, fill: 0.9009, weight: 0.06303, gene: LAMB3, position: 'chr1:209825856', hg38: 'chr1:209652511'}
- {id: cg01580888, coefficient: 0.736245132388797, fill: 0.079, weight: 0.7362, gene: RHPN2, position: 'chr19:33556060', hg38: 'chr19:33065154'}
- {id: cg01860753, coefficient: -0.0112285663056487, fill: 0.0916, weight: 0.01123, gene: RASSF5, position: 'chr1:206730586', hg38: 'chr1:206557258'}
- {id: cg01968793, coefficient: -0.16458177093272, fill: 0.3, weight: 0.1646, gene: CNNM1, position: 'chr10:101088930', hg38: 'chr10:99329173'}
- {id: cg01994328, coefficient: -0.376643812067958, fill: 0.0148, weight: 0.3766, gene: MAP3K8, position: 'chr10:30723347', hg38: 'chr10:30434418'}
- {id: cg02217159, coefficient: -0.221850269277784, fill: 0.1396, weight: 0.2219, gene: KHDRBS2, position: 'chr6:62996697', hg38: 'chr6:62286792'}
- {id: cg02275294, coefficient: -0.145808273957383, fill: 0.118, weight: 0.1458, gene: SOAT1, position: 'chr1:179262462', hg38: 'chr1:179293327'}
- {id: cg02332492, coefficient: 0.115246364285776, fill: 0.8451, weight: 0.1152, gene: C8G, position: 'chr9:139840678', hg38: 'chr9:136946226'}
- {id: cg02335441, coefficient: -0.0732313650344324, fill: 0.0579, weight: 0.07323, gene: NEK11, position: 'chr3:130745948', hg38: 'chr3:131027104'}
- {id: cg02388150, coefficient: 0.197757591445903, fill: 0.2376, weight: 0.1978, gene: SFRP1, position: 'chr8:41165699', hg38: 'chr8:41308180'}
- {id: cg02489552, coefficient: 0.0325348273467325, fill: 0.6206, weight: 0.03253, gene: CCDC105, position: 'chr19:15121531', hg38: 'chr19:15010719'}
- {id: cg02665570, coefficient: -0.280539270961484, fill: 0.0238, weight: 0.2805, gene: LYPLAL1, position: 'chr1:219347340', hg38: 'chr1:219173998'}
- {id: cg02764897, coefficient: 0.0281218894935688, fill: 0.7962, weight: 0.02812, gene: KRTAP13-1, position: 'chr21:31768311', hg38: 'chr21:30395993'}
- {id: cg02793099, coefficient: -0.0782619889706179, fill: 0.5249, weight: 0.07826, gene: PEG3, position: 'chr19:57350004', hg38: 'chr19:56838636'}
- {id: cg02840794, coefficient: -0.465853066983043, fill: 0.0491, weight: 0.4659, gene: HPS6, position: 'chr10:103825777', hg38: 'chr10:102066020'}
- {id: cg03013422, coefficient: -0.418761145683586, fill: 0.0731, weight: 0.4188, gene: AACS, position: 'chr12:125550350', hg38: 'chr12:125065804'}
- {id: cg03035419, coefficient: -0.169336983146599, fill: 0.025, weight: 0.1693, gene: RPS21, position: 'chr20:60962318', hg38: 'chr20:62387262'}
- {id: cg03160135, coefficient: 0.000803019257990923, fill: 0.1581, weight: 0.000803, gene: VGLL2, position: 'chr6:117586918', hg38: 'chr6:117265755'}
- {id: cg03243895, coefficient: -0.688666013917734, fill: 0.0319, weight: 0.6887, gene: SPTAN1, position: 'chr9:131314908', hg38: 'chr9:128552629'}
- {id: cg03294619, coefficient: -0.0456508793898416, fill: 0.0496, weight: 0.04565, gene: NKX2-5, position: 'chr5:172661803', hg38: 'chr5:173234800'}
- {id: cg03330058, coefficient: -0.158535274002862, fill: 0.3236, weight: 0.1585, gene: ABTB1, position: 'chr3:127392403', hg38: 'chr3:127673560'}
- {id: cg03390211, coefficient: -0.0099686173254456, fill: 0.0439, weight: 0.009969, gene: RGS11, position: 'chr16:325826', hg38: 'chr16:275826'}
- {id: cg03588357, coefficient: -0.593804435633469, fill: 0.0733, weight: 0.5938, gene: GPR68, position: 'chr14:91720173', hg38: 'chr14:91253829'}
- {id: cg03617456, coefficient: -0.0165070748948687, fill: 0.2086, weight: 0.01651, gene: EXOSC10, position: 'chr1:11160205', hg38: 'chr1:11100148'}
- {id: cg03700308, coefficient: -0.308356280679711, fill: 0.0429, weight: 0.3084, gene: MOCS3, position: 'chr20:49575492', hg38: 'chr20:50958955'}
- {id: cg03776551, coefficient: -0.0102494535257808, fill: 0.0363, weight: 0.01025, gene: ZNF396, position: 'chr18:32956850', hg38: 'chr18:35376886'}
- {id: cg03975694, coefficient: 0.198735422527863, fill: 0.2044, weight: 0.1987, gene: ZNF540, position: 'chr19:38042472', hg38: 'chr19:37551570'}
- {id: cg03991512, coefficient: -0.0105043369929385, fill: 0.5042, weight: 0.0105, gene: LDHD, position: 'chr16:75150456', hg38: 'chr16:75116558'}
- {id: cg04084157, coefficient: 0.397317747140211, fill: 0.1549, weight: 0.3973, gene: VGF, position: 'chr7:100809049', hg38: 'chr7:101165768'}
- {id: cg04123409, coefficient: -0.33567022446564, fill: 0.3454, weight: 0.3357, gene: SDS, position: 'chr12:113841617', hg38: 'chr12:113403812'}
- {id: cg04138756, coefficient: 0.0481960898249102, fill: 0.7618, weight: 0.0482, gene: SPRR3, position: 'chr1:152973849', hg38: 'chr1:153001373'}
- {id: cg04268405, coefficient: -0.24206402371492, fill: 0.9393, weight: 0.2421, gene: CHST3, position: 'chr10:73723221', hg38: 'chr10:71963463'}
- {id: cg04329069, coefficient: -0.09671577394674, fill: 0.0131, weight: 0.09672, gene: AP1B1, position: 'chr22:29784237', hg38: 'chr22:29388248'}
- {id: cg04348872, coefficient: -0.069183615291454, fill: 0.9024, weight: 0.06918, gene: ADCY3, position: 'chr2:25141696', hg38: 'chr2:24918827'}
- {id: cg04474832, coefficient: -0.0346391200054808, fill: 0.3045, weight: 0.03464, gene: ABHD14B, position: 'chr3:52008487', hg38: 'chr3:51974471'}
- {id: cg04528819, coefficient: 0.964219573638653, fill: 0.1526, weight: 0.9642, gene: KLF14, position: 'chr7:130418315', hg38: 'chr7:130733488'}
- {id: cg04836038, coefficient: 0.828334691041245, fill: 0.103, weight: 0.8283, gene: DOCK9, position: 'chr13:99739382', hg38: 'chr13:99087128'}
- {id: cg04940435, coefficient: -0.378373572709207, fill: 0.1412, weight: 0.3784, gene: WFDC3, position: 'chr20:44420291', hg38: 'chr20:45791652'}
- {id: cg04999691, coefficient: -0.0545341370788556, fill: 0.7256, weight: 0.05453, gene: C7orf29, position: 'chr7:150027050', hg38: 'chr7:150329961'}
- {id: cg05294243, coefficient: 0.240482136191755, fill: 0.2521, weight: 0.2405, gene: KLK13, position: 'chr19:51569106', hg38: 'chr19:51065849'}
- {id: cg05442902, coefficient: -0.293844613335469, fill: 0.3012, weight: 0.2938, gene: MGC16703, position: 'chr22:21369010', hg38: 'chr22:21014721'}
- {id: cg05711886, coefficient: -0.0774420088641217, fill: 0.5478, weight: 0.07744, gene: MEG3, position: 'chr14:101292680', hg38: 'chr14:100826343'}
- {id: cg05790999, coefficient: -0.0745980907240543, fill: 0.016, weight: 0.0746, gene: HS1BP3, position: 'chr2:20850809', hg38: 'chr2:20651049'}
- {id: cg06100324, coefficient: 0.107450081426475, fill: 0.9031, weight: 0.1075, gene: MSLN, position: 'chr16:811347', hg38: 'chr16:761347'}
- {id: cg06121469, coefficient: 0.0105139347083203, fill: 0.0406, weight: 0.01051, gene: SPG11, position: 'chr15:44956098', hg38: 'chr15:44663900'}
- {id: cg06144905, coefficient: 0.329378913446047, fill: 0.2473, weight: 0.3294, gene: PIPOX, position: 'chr17:27369780', hg38: 'chr17:29042762'}
- {id: cg06458239, coefficient: 0.177126917635516, fill: 0.1292, weight: 0.1771, gene: ZNF549, position: 'chr19:58038573', hg38: 'chr19:57527205'}
- {id: cg06580318, coefficient: 0.537169317808068, fill: 0.0597, weight: 0.5372, gene: SPC25, position: 'chr2:169747119', hg38: 'chr2:168890609'}
- {id: cg06615861, coefficient: -0.0687150983612689, fill: 0.0158, weight: 0.06872, gene: KIF1B, position: 'chr1:10271191', hg38: 'chr1:10211133'}
- {id: cg06836772, coefficient: -0.0285486943498166, fill: 0.1839, weight: 0.02855, gene: PRKAA2, position: 'chr1:57110403', hg38: 'chr1:56644730'}
- {id: cg06913228, coefficient: -0.320806040296867, fill: 0.013, weight: 0.3208, gene: UBE2J1, position: 'chr6:90062465', hg38: 'chr6:89352746'}
- {id: cg06981182, coefficient: -0.273672248069091, fill: 0.0669, weight: 0.2737, gene: RNLS, position: 'chr10:90343208', hg38: 'chr10:88583451'}
- {id: cg06993413, coefficient: 0.742257481152278, fill: 0.093, weight: 0.7423, gene: DPP8, position: 'chr15:65810204', hg38: 'chr15:65517866'}
- {id: cg07285276, coefficient: 0.0164847644403775, fill: 0.7985, weight: 0.01648, gene: RAPGEF1, position: 'chr9:134613015', hg38: 'chr9:131737628'}
- {id: cg07360076, coefficient: 0.252999042688948, fill: 0.095, weight: 0.253, gene: FGFR3, position: 'chr4:1794639', hg38: 'chr4:1792912'}
- {id: cg07388493, coefficient: -0.559022099188363, fill: 0.4851, weight: 0.559, gene: NDUFS5, position: 'chr1:39491459', hg38: 'chr1:39025787'}
- {id: cg07408456, coefficient: -0.12861826402916, fill: 0.3787, weight: 0.1286, gene: PGLYRP2, position: 'chr19:15590532', hg38: 'chr19:15479721'}
- {id: cg07504780, coefficient: -0.100661925598323, fill: 0.0548, weight: 0.1007, gene: PSMB9, position: 'chr6:32821684', hg38: 'chr6:32853907'}
- {id: cg07935568, coefficient: 0.372251970525924, fill: 0.1772, weight: 0.3723, gene: MLNR, position: 'chr13:49794126', hg38: 'chr13:49219990'}
- {id: cg08209133, coefficient: 0.642111554819058, fill: 0.1829, weight: 0.6421, gene: SLC10A4, position: 'chr4:48485624', hg38: 'chr4:48483607'}
- {id: cg08370996, coefficient: 0.73209079353408, fill: 0.1184, weight: 0.7321, gene: NR2F2, position: 'chr15:96874031', hg38: 'chr15:96330802'}
- {id: cg08468689, coefficient: -0.045964607160335, fill: 0.2479, weight: 0.04596, gene: GHDC, position: 'chr17:40346680', hg38: 'chr17:42194662'}
- {id: cg08923379, coefficient: -0.881769967419359, fill: 0.01, weight: 0.8818, gene: ODF2, position: 'chr9:131218452', hg38: 'chr9:128456173'}
- {id: cg08965235, coefficient: -0.29121648006832, fill: 0.2295, weight: 0.2912, gene: LTBP3, position: 'chr11:65325158', hg38: 'chr11:65557687'}
- {id: cg09450020, coefficient: -0.62033318327988, fill: 0.0171, weight: 0.6203, gene: STEAP2, position: 'chr7:89841435', hg38: 'chr7:90212121'}
- {id: cg09462576, coefficient: -0.169048437771552, fill: 0.5537, weight: 0.169, gene: MRPL55, position: 'chr1:228297873', hg38: 'chr1:228110172'}
- {id: cg09809672, coefficient: -0.211924873084968, fill: 0.5046, weight: 0.2119, gene: EDARADD, position: 'chr1:236557682', hg38: 'chr1:236394382'}
- {id: cg09949775, coefficient: 0.13794063822255, fill: 0.1644, weight: 0.1379, gene: COMP, position: 'chr19:18902107', hg38: 'chr19:18791298'}
- {id: cg10158711, coefficient: -0.146771747661895, fill: 0.0111, weight: 0.1468, gene: PDIA4, position: 'chr7:148725822', hg38: 'chr7:149028730'}
- {id: cg10266490, coefficient: -0.0122121323940623, fill: 0.276, weight: 0.01221, gene: ACOT11, position: 'chr1:55013709', hg38: 'chr1:54548036'}
- {id: cg10301967, coefficient: 1.08938347916288, fill: 0.0449, weight: 1.089, gene: VPS52, position: 'chr6:33240022', hg38: 'chr6:33272245'}
- {id: cg10398950, coefficient: -0.0242791788050043, fill: 0.0458, weight: 0.02428, gene: CDK12, position: 'chr17:37618454', hg38: 'chr17:39462201'}
- {id: cg10409560, coefficient: 0.0159077456171992, fill: 0.8731, weight: 0.01591, gene: C4orf26, position: 'chr4:76481299', hg38: 'chr4:75556089'}
- {id: cg10523019, coefficient: 0.653593646681305, fill: 0.1563, weight: 0.6536, gene: RHBDD1, position: 'chr2:227700458', hg38: 'chr2:226835742'}
- {id: cg10525372, coefficient: 0.0781721026062718, fill: 0.8916, weight: 0.07817, gene: WISP3, position: 'chr6:112375333', hg38: 'chr6:112054130'}
- {id: cg10586756, coefficient: -0.003155882725293, fill: 0.8922, weight: 0.003156, gene: NUP93, position: 'chr16:56782283', hg38: 'chr16:56748371'}
- {id: cg10714284, coefficient: -0.174957388951124, fill: 0.035, weight: 0.175, gene: HLA-DMB, position: 'chr6:32908901', hg38: 'chr6:32941124'}
- {id: cg11051158, coefficient: -0.090280314479886, fill: 0.2136, weight: 0.09028, gene: C2orf3, position: 'chr2:75938223', hg38: 'chr2:75711097'}
- {id: cg11120551, coefficient: -0.116569150783895, fill: 0.5137, weight: 0.1166, gene: CHD1L, position: 'chr1:146713996', hg38: 'chr1:147242346'}
- {id: cg11377136, coefficient: 0.129473913082484, fill: 0.1381, weight: 0.1295, gene: PKDREJ, position: 'chr22:46658960', hg38: 'chr22:46263063'}
- {id: cg11919694, coefficient: -0.0054642637903755, fill: 0.2054, weight: 0.005464, gene: TBC1D10B, position: 'chr16:30380600', hg38: 'chr16:30369279'}
- {id: cg11932564, coefficient: 1.30884798413326, fill: 0.0244, weight: 1.309, gene: TNFRSF13C, position: 'chr22:42322146', hg38: 'chr22:41926142'}
- {id: cg12024906, coefficient: 0.130518316336458, fill: 0.3294, weight: 0.1305, gene: HKR1, position: 'chr19:37825679', hg38: 'chr19:37334777'}
- {id: cg12133004, coefficient: 0.0352686851891079, fill: 0.9207, weight: 0.03527, gene: C12orf54, position: 'chr12:48876160', hg38: 'chr12:48482377'}
- {id: cg12373771, coefficient: 1.33166762235166, fill: 0.1506, weight: 1.332, gene: CECR6, position: 'chr22:17601381', hg38: 'chr22:17120491'}
- {id: cg12768605, coefficient: -0.0012606471496225, fill: 0.2301, weight: 0.001261, gene: LYPD5, position: 'chr19:44324951', hg38: 'chr19:43820799'}
- {id: cg12955583, coefficient: -0.434923416028332, fill: 0.0161, weight: 0.4349, gene: KNDC1, position: 'chr10:134974048', hg38: 'chr10:133160544'}
- {id: cg13038560, coefficient: 0.116943920441924, fill: 0.8912, weight: 0.1169, gene: C2orf60, position: 'chr2:200819113', hg38: 'chr2:199954390'}
- {id: cg13129046, coefficient: -0.586718127505825, fill: 0.1921, weight: 0.5867, gene: C10orf35, position: 'chr10:71389696', hg38: 'chr10:69629940'}
- {id: cg13249256, coefficient: 0.0148256266784448, fill: 0.966, weight: 0.01483, gene: MAEL, position: 'chr1:166958581', hg38: 'chr1:166989344'}
- {id: cg13269407, coefficient: -0.0896848838155025, fill: 0.1665, weight: 0.08968, gene: C22orf26, position: 'chr22:46450107', hg38: 'chr22:46054227'}
- {id: cg13351161, coefficient: -0.135384063444778, fill: 0.4626, weight: 0.1354, gene: SCARA3, position: 'chr8:27490921', hg38: 'chr8:27633404'}
- {id: cg13460409, coefficient: 0.430589197147074, fill: 0.2819, weight: 0.4306, gene: DSCR6, position: 'chr21:38379570', hg38: 'chr21:37007270'}
- {id: cg13520327, coefficient: 0.0395283830800686, fill: 0.3741, weight: 0.03953, gene: KCNH6, position: 'chr17:61600957', hg38: 'chr17:63523596'}
- {id: cg13562542, coefficient: -0.2596071938394, fill: 0.0259, weight: 0.2596, gene: GPR27, position: 'chr3:71803339', hg38: 'chr3:71754188'}
- {id: cg13593287, coefficient: -0.0174436221968161, fill: 0.1152, weight: 0.01744, gene: SPTB, position: 'chr14:65289994', hg38: 'chr14:64823276'}
- {id: cg13663218, coefficient: -0.287536477449625, fill: 0.1743, weight: 0.2875, gene: LOC283392, position: 'chr12:72666976', hg38: 'chr12:72273196'}
- {id: cg13697378, coefficient: 0.580221648055736, fill: 0.5549, weight: 0.5802, gene: DIRAS3, position: 'chr1:68512845', hg38: 'chr1:68047162'}
- {id: cg13828047, coefficient: -0.100963325345949, fill: 0.4061, weight: 0.101, gene: MPI, position: 'chr15:75182130', hg38: 'chr15:74889789'}
- {id: cg13931228, coefficient: -0.988110602898737, fill: 0.1174, weight: 0.9881, gene: MPP6, position: 'chr7:24612418', hg38: 'chr7:24572799'}
- {id: cg14175438, coefficient: -0.0848076451740856, fill: 0.2095, weight: 0.08481, gene: FAM3C, position: 'chr7:121036729', hg38: 'chr7:121396675'}
- {id: cg14261863, coefficient: -0.0551483886186767, fill: 0.0891, weight: 0.05515, gene: ELMO2, position: 'chr20:45035638', hg38: 'chr20:46406999'}
- {id: cg14424579, coefficient: 1.5869260176271, fill: 0.0353, weight: 1.587, gene: AGBL5, position: 'chr2:27274309', hg38: 'chr2:27051441'}
- {id: cg14611112, coefficient: -0.0765048255745548, fill: 0.3983, weight: 0.0765, gene: LCN6, position: 'chr9:139643351', hg38: 'chr9:136748899'}
- {id: cg14654875, coefficient: -0.0171030930385038, fill: 0.4955, weight: 0.0171, gene: NAT15, position: 'chr16:3493997', hg38: 'chr16:3443997'}
- {id: cg14894144, coefficient: 0.102313016675336, fill: 0.3838, weight: 0.1023, gene: LAMA3, position: 'chr18:21270554', hg38: 'chr18:23690590'}
- {id: cg14932684, coefficient: -0.0101918945914743, fill: 0.0755, weight: 0.01019, gene: YAF2, position: 'chr12:42632001', hg38: 'chr12:42238199'}
- {id: cg15201877, coefficient: 0.612183036035859, fill: 0.1719, weight: 0.6122, gene: PTGER3, position: 'chr1:71512973', hg38: 'chr1:71047290'}
- {id: cg15341340, coefficient: -0.261580478501959, fill: 0.0721, weight: 0.2616, gene: DNASE2, position: 'chr19:12992237', hg38: 'chr19:12881423'}
- {id: cg15377518, coefficient: -0.0602757469343314, fill: 0.1664, weight: 0.06028, gene: ZEB2, position: 'chr2:145278113', hg38: 'chr2:144520546'}
- {id: cg15381769, coefficient: -0.2337703545646, fill: 0.0609, weight: 0.2338, gene: PTPRK, position: 'chr6:128841972', hg38: 'chr6:128520827'}
- {id: cg15464148, coefficient: 0.0192173167039879, fill: 0.7797, weight: 0.01922, gene: LPAR5, position: 'chr12:6745057', hg38: 'chr12:6635891'}
- {id: cg15473868, coefficient: -0.20382978582637, fill: 0.0758, weight: 0.2038, gene: MT1X, position: 'chr16:56716621', hg38: 'chr16:56682709'}
- {id: cg15994159, coefficient: -0.275846012476888, fill: 0.0592, weight: 0.2758, gene: RAI1, position: 'chr17:17584505', hg38: 'chr17:17681191'}
- {id: cg16112050, coefficient: 0.0048566174612123, fill: 0.8429, weight: 0.004857, gene: ENOSF1, position: 'chr18:713200', hg38: 'chr18:713200'}
- {id: cg16152813, coefficient: -0.365595687166494, fill: 0.0821, weight: 0.3656, gene: FAM57B, position: 'chr16:30042407', hg38: 'chr16:30031086'}
- {id: cg16168311, coefficient: -0.246705575426757, fill: 0.1721, weight: 0.2467, gene: APOA1BP, position: 'chr1:156561947', hg38: 'chr1:156592155'}
- {id: cg16241714, coefficient: 1.10541504261628, fill: 0.0128, weight: 1.105, gene: CEBPD, position: 'chr8:48650511', hg38: 'chr8:47737949'}
- {id: cg16273597, coefficient: -0.195432596880789, fill: 0.1872, weight: 0.1954, gene: CD83, position: 'chr6:14117480', hg38: 'chr6:14117249'}
- {id: cg16357921, coefficient: -0.0421066264445575, fill: 0.0865, weight: 0.04211, gene: CDK20, position: 'chr9:90589634', hg38: 'chr9:87974719'}
- {id: cg16385933, coefficient: -0.320309594597351, fill: 0.0119, weight: 0.3203, gene: LOC282997, position: 'chr10:112631792', hg38: 'chr10:110872034'}
- {id: cg16547529, coefficient: 0.067533679391121, fill: 0.5519, weight: 0.06753, gene: KLHL35, position: 'chr11:75140681', hg38: 'chr11:75429636'}
- {id: cg16732880, coefficient: -0.10837734800287, fill: 0.011, weight: 0.1084, gene: NARFL, position: 'chr16:791244', hg38: 'chr16:741244'}
- {id: cg16744741, coefficient: -0.219481609764268, fill: 0.4119, weight: 0.2195, gene: PRKG2, position: 'chr4:82126025', hg38: 'chr4:81204871'}
- {id: cg16792800, coefficient: -0.000141949122676161, fill: 0.1469, weight: 0.0001419, gene: GPC6, position: 'chr13:93879361', hg38: 'chr13:93227108'}
- {id: cg17253459, coefficient: 0.0173600974294273, fill: 0.9111, weight: 0.01736, gene: OLFML3, position: 'chr1:114522670', hg38: 'chr1:113980048'}
- {id: cg17324128, coefficient: -0.62927297747042, fill: 0.1951, weight: 0.6293, gene: RASSF4, position: 'chr10:45455500', hg38: 'chr10:44960052'}
- {id: cg17533847, coefficient: -0.343642951327708, fill: 0.0653, weight: 0.3436, gene: CBX4, position: 'chr17:77812622', hg38: 'chr17:79838823'}
- {id: cg17655614, coefficient: 0.107234777636665, fill: 0.3468, weight: 0.1072, gene: CDH1, position: 'chr16:68770944', hg38: 'chr16:68737041'}
- {id: cg17729667, coefficient: 0.120244101797638, fill: 0.1526, weight: 0.1202, gene: NINL, position: 'chr20:25566382', hg38: 'chr20:25585746'}
- {id: cg17731079, coefficient: -0.354506614615391, fill: 0.0159, weight: 0.3545, gene: CDC42EP3, position: 'chr2:37899023', hg38: 'chr2:37671880'}
- {id: cg17788013, coefficient: 0.0390726124583419, fill: 0.8155, weight: 0.03907, gene: SPINK5, position: 'chr5:147443252', hg38: 'chr5:148063689'}
- {id: cg17829314, coefficient: -0.000426186940374988, fill: 0.0233, weight: 0.0004262, gene: C1orf122, position: 'chr1:38274017', hg38: 'chr1:37808345'}
- {id: cg17861230, coefficient: 0.154880742089948, fill: 0.1926, weight: 0.1549, gene: PDE4C, position: 'chr19:18343901', hg38: 'chr19:18233091'}
- {id: cg18008766, coefficient: 0.635130212801536, fill: 0.1965, weight: 0.6351, gene: SFRS7, position: 'chr2:38978896', hg38: 'chr2:38751754'}
- {id: cg18106189, coefficient: -0.151904656528694, fill: 0.0117, weight: 0.1519, gene: C18orf1, position: 'chr18:13218595', hg38: 'chr18:13218596'}
- {id: cg18328933, coefficient: -0.286527465515028, fill: 0.6767, weight: 0.2865, gene: ABHD14B, position: 'chr3:52008538', hg38: 'chr3:51974522'}
- {id: cg18440048, coefficient: 0.156757904119201, fill: 0.1901, weight: 0.1568, gene: ZNF70, position: 'chr22:24093826', hg38: 'chr22:23751639'}
- {id: cg18441959, coefficient: 0.0890517209820969, fill: 0.4409, weight: 0.08905, gene: VPREB1, position: 'chr22:22599332', hg38: 'chr22:22244920'}
- {id: cg18595258, coefficient: 0.0136126447791197, fill: 0.7857, weight: 0.01361, gene: TMEM138, position: 'chr11:61128572', hg38: 'chr11:61361100'}
- {id: cg18705067, coefficient: 0.0015112474399159, fill: 0.9763, weight: 0.001511, gene: SRRM3, position: 'chr7:75914998', hg38: 'chr7:76285681'}
- {id: cg18752880, coefficient: -0.0435232548057672, fill: 0.2218, weight: 0.04352, gene: C1QTNF3, position: 'chr5:34043509', hg38: 'chr5:34043404'}
- {id: cg19235307, coefficient: -0.066320605148689, fill: 0.4638, weight: 0.06632, gene: IFT122, position: 'chr3:129160154', hg38: 'chr3:129441311'}
- {id: cg19690404, coefficient: 0.0078916246545687, fill: 0.7897, weight: 0.007892, gene: CPA4, position: 'chr7:129933646', hg38: 'chr7:130293806'}
- {id: cg19722847, coefficient: -0.714382510752407, fill: 0.1678, weight: 0.7144, gene: IPO8, position: 'chr12:30849114', hg38: 'chr12:30696180'}
- {id: cg19724470, coefficient: -0.0749877053744786, fill: 0.2652, weight: 0.07499, gene: CD274, position: 'chr9:5450936', hg38: 'chr9:5450936'}
- {id: cg19761273, coefficient: -0.492125805895203, fill: 0.2795, weight: 0.4921, gene: CSNK1D, position: 'chr17:80232096', hg38: 'chr17:82274220'}
- {id: cg19831077, coefficient: 0.0088247602455916, fill: 0.3755, weight: 0.008825, gene: WDR86, position: 'chr7:151107924', hg38: 'chr7:151410838'}
- {id: cg19903229, coefficient: 0.0436038160844213, fill: 0.3798, weight: 0.0436, gene: C14orf105, position: 'chr14:57960650', hg38: 'chr14:57493932'}
- {id: cg20022122, coefficient: 0.133347431522169, fill: 0.7616, weight: 0.1333, gene: GCKR, position: 'chr2:27720122', hg38: 'chr2:27497255'}
- {id: cg20264732, coefficient: 0.0635114302277315, fill: 0.3285, weight: 0.06351, gene: ESRP2, position: 'chr16:68269763', hg38: 'chr16:68235860'}
- {id: cg20300246, coefficient: 0.31777352125315, fill: 0.1583, weight: 0.3178, gene: LHX3, position: 'chr9:139096747', hg38: 'chr9:136204901'}
- {id: cg20524216, coefficient: -0.988298526690569, fill: 0.0529, weight: 0.9883, gene: C3orf75, position: 'chr3:47555100', hg38: 'chr3:47513610'}
- {id: cg20537629, coefficient: -0.458910787632739, fill: 0.2188, weight: 0.4589, gene: MAGI2, position: 'chr7:79083944', hg38: 'chr7:79454628'}
- {id: cg20692569, coefficient: 0.736171206335206, fill: 0.4421, weight: 0.7362, gene: FZD9, position: 'chr7:72848481', hg38: 'chr7:73434151'}
- {id: cg20736065, coefficient: -0.834767357123514, fill: 0.0191, weight: 0.8348, gene: MSI2, position: 'chr17:55334276', hg38: 'chr17:57256915'}
- {id: cg20828084, coefficient: 0.212951900726943, fill: 0.8635, weight: 0.213, gene: KIAA1199, position: 'chr15:81070851', hg38: 'chr15:80778510'}
- {id: cg21120249, coefficient: -0.0717276064485173, fill: 0.6361, weight: 0.07173, gene: C9orf139, position: 'chr9:139921971', hg38: 'chr9:137027519'}
- {id: cg21195414, coefficient: -0.00582595406763, fill: 0.0152, weight: 0.005826, gene: ELOVL5, position: 'chr6:53213871', hg38: 'chr6:53349073'}
- {id: cg21291896, coefficient: -0.30467560758212, fill: 0.0491, weight: 0.3047, gene: SLC6A6, position: 'chr3:14444133', hg38: 'chr3:14402633'}
- {id: cg21395782, coefficient: -0.922565392376616, fill: 0.0661, weight: 0.9226, gene: NDUFA13, position: 'chr19:19626814', hg38: 'chr19:19516005'}
- {id: cg21700166, coefficient: -0.509091862959403, fill: 0.1156, weight: 0.5091, gene: GPR68, position: 'chr14:91720227', hg38: 'chr14:91253883'}
- {id: cg21801378, coefficient: 1.61148196263151, fill: 0.0558, weight: 1.611, gene: BRUNOL6, position: 'chr15:72612125', hg38: 'chr15:72319784'}
- {id: cg21818252, coefficient: -0.000549960106781179, fill: 0.1146, weight: 0.00055, gene: SEC24B, position: 'chr4:110354354', hg38: 'chr4:109433198'}
- {id: cg21835622, coefficient: -0.0075303096921768, fill: 0.0526, weight: 0.00753, gene: DPYSL3, position: 'chr5:146833431', hg38: 'chr5:147453868'}
- {id: cg21906716, coefficient: 0.134207585701426, fill: 0.921, weight: 0.1342, gene: TP73, position: 'chr1:3579978', hg38: 'chr1:3663414'}
- {id: cg22154562, coefficient: -0.257757499177786, fill: 0.0146, weight: 0.2578, gene: AGFG2, position: 'chr7:100136517', hg38: 'chr7:100538894'}
- {id: cg22171829, coefficient: -0.126140710251036, fill: 0.3737, weight: 0.1261, gene: PDK4, position: 'chr7:95225520', hg38: 'chr7:95596208'}
- {id: cg22197830, coefficient: -0.0395603809055262, fill: 0.6985, weight: 0.03956, gene: TXNDC15, position: 'chr5:134209784', hg38: 'chr5:134874094'}
- {id: cg22436229, coefficient: -0.406700097529522, fill: 0.1508, weight: 0.4067, gene: PDIK1L, position: 'chr1:26437241', hg38: 'chr1:26110750'}
- {id: cg22449114, coefficient: 0.0252828371902199, fill: 0.3816, weight: 0.02528, gene: TCF15, position: 'chr20:590243', hg38: 'chr20:609599'}
- {id: cg22732515, coefficient: -0.0481441393862642, fill: 0.0557, weight: 0.04814, gene: ETHE1, position: 'chr19:44031385', hg38: 'chr19:43527233'}
- {id: cg22736354, coefficient: 2.38465685203138, fill: 0.2574, weight: 2.385, gene: NHLRC1, position: 'chr6:18122719', hg38: 'chr6:18122488'}
- {id: cg22809047, coefficient: 0.149240491375738, fill: 0.6826, weight: 0.1492, gene: RPL31, position: 'chr2:101618261', hg38: 'chr2:101001799'}
- {id: cg22947000, coefficient: -0.241221127232442, fill: 0.4262, weight: 0.2412, gene: BCMO1, position: 'chr16:81272281', hg38: 'chr16:81238676'}
- {id: cg23124451, coefficient: -0.141727264775788, fill: 0.5227, weight: 0.1417, gene: CBX7, position: 'chr22:39548131', hg38: 'chr22:39152126'}
- {id: cg23146358, coefficient: -0.0347022041163291, fill: 0.0182, weight: 0.0347, gene: CDKN1C, position: 'chr11:2905496', hg38: 'chr11:2884266'}
- {id: cg23180365, coefficient: -0.194158910415447, fill: 0.0206, weight: 0.1942, gene: GLB1, position: 'chr3:33138627', hg38: 'chr3:33097135'}
- {id: cg23366752, coefficient: 0.144680440469959, fill: 0.885, weight: 0.1447, gene: DNAJA4, position: 'chr15:78556502', hg38: 'chr15:78264160'}
- {id: cg23412777, coefficient: 0.0318556295997419, fill: 0.9289, weight: 0.03186, gene: PYGO1, position: 'chr15:55881706', hg38: 'chr15:55589508'}
- {id: cg23452458, coefficient: -0.0315966051241752, fill: 0.1104, weight: 0.0316, gene: OSBPL7, position: 'chr17:45899388', hg38: 'chr17:47822022'}
- {id: cg23582408, coefficient: -0.0241474058553583, fill: 0.0289, weight: 0.02415, gene: EEF1A2, position: 'chr20:62130111', hg38: 'chr20:63498758'}
- {id: cg23855566, coefficient: -0.136022828414179, fill: 0.0483, weight: 0.136, gene: FAM73A, position: 'chr1:78245236', hg38: 'chr1:77779551'}
- {id: cg23922081, coefficient: -0.0015503957357299, fill: 0.0265, weight: 0.00155, gene: SOX12, position: 'chr20:306359', hg38: 'chr20:325715'}
- {id: cg23941599, coefficient: 0.489545773643571, fill: 0.1435, weight: 0.4895, gene: FEM1C, position: 'chr5:114880796', hg38: 'chr5:115545099'}
- {id: cg24030627, coefficient: 0.063432961936541, fill: 0.8513, weight: 0.06343, gene: FCGBP, position: 'chr19:40440416', hg38: 'chr19:39934509'}
- {id: cg24058132, coefficient: -0.281585495238166, fill: 0.5077, weight: 0.2816, gene: GALC, position: 'chr14:88459866', hg38: 'chr14:87993522'}
- {id: cg24081819, coefficient: -0.651955019550645, fill: 0.1045, weight: 0.652, gene: EPHX2, position: 'chr8:27348940', hg38: 'chr8:27491423'}
- {id: cg24703717, coefficient: -0.0553468394045965, fill: 0.0574, weight: 0.05535, gene: HLA-F, position: 'chr6:29691168', hg38: 'chr6:29723391'}
- {id: cg24767315, coefficient: -0.128308894804914, fill: 0.0238, weight: 0.1283, gene: CAPN10, position: 'chr2:241525811', hg38: 'chr2:240586394'}
- {id: cg24899750, coefficient: -0.188994002968388, fill: 0.6251, weight: 0.189, gene: SNRPB2, position: 'chr20:16710314', hg38: 'chr20:16729669'}
- {id: cg25101936, coefficient: -0.0725211698029494, fill: 0.6095, weight: 0.07252, gene: ZBTB16, position: 'chr11:113929164', hg38: 'chr11:114058442'}
- {id: cg25148589, coefficient: 0.158787823844277, fill: 0.2076, weight: 0.1588, gene: GRIA2, position: 'chr4:158141936', hg38: 'chr4:157220784'}
- {id: cg25371038, coefficient: -0.0278362175572469, fill: 0.056, weight: 0.02784, gene: TOP3B, position: 'chr22:22337141', hg38: 'chr22:21982744'}
- {id: cg25622628, coefficient: -0.241383506553672, fill: 0.0175, weight: 0.2414, gene: C19orf24, position: 'chr19:1275762', hg38: 'chr19:1275763'}
- {id: cg25635316, coefficient: -0.360863613976256, fill: 0.0686, weight: 0.3609, gene: CCDC126, position: 'chr7:23637023', hg38: 'chr7:23597404'}
- {id: cg25640176, coefficient: -0.788852843435139, fill: 0.0452, weight: 0.7889, gene: GFOD2, position: 'chr16:67752877', hg38: 'chr16:67718974'}
- {id: cg25771195, coefficient: 0.20511611410507, fill: 0.5227, weight: 0.2051, gene: C16orf80, position: 'chr16:58163814', hg38: 'chr16:58129910'}
- {id: cg25781123, coefficient: 0.351644942650523, fill: 0.0542, weight: 0.3516, gene: THUMPD3, position: 'chr3:9404598', hg38: 'chr3:9362914'}
- {id: cg25809905, coefficient: -0.214610644053191, fill: 0.6127, weight: 0.2146, gene: ITGA2B, position: 'chr17:42467728', hg38: 'chr17:44390360'}
- {id: cg26255649, coefficient: -0.129396530372598, fill: 0.0119, weight: 0.1294, gene: L2HGDH, position: 'chr14:50778895', hg38: 'chr14:50312177'}
- {id: cg26297688, coefficient: 0.194032518677522, fill: 0.0568, weight: 0.194, gene: C12orf23, position: 'chr12:107349093', hg38: 'chr12:106955315'}
- {id: cg26372517, coefficient: 0.0176519730610677, fill: 0.2933, weight: 0.01765, gene: TFAP2E, position: 'chr1:36039159', hg38: 'chr1:35573558'}
- {id: cg26374101, coefficient: -0.326365463266278, fill: 0.0812, weight: 0.3264, gene: ARRDC1, position: 'chr9:140500813', hg38: 'chr9:137606361'}
- {id: cg26394940, coefficient: -0.516251370217516, fill: 0.1349, weight: 0.5163, gene: C22orf26, position: 'chr22:46449461', hg38: 'chr22:46053581'}
- {id: cg26453588, coefficient: 0.0729288736874628, fill: 0.5055, weight: 0.07293, gene: BIK, position: 'chr22:43506021', hg38: 'chr22:43110015'}
- {id: cg26581729, coefficient: -0.295318953524247, fill: 0.4842, weight: 0.2953, gene: NPDC1, position: 'chr9:139939792', hg38: 'chr9:137045340'}
- {id: cg26778807, coefficient: -0.283415344541625, fill: 0.0152, weight: 0.2834, gene: WSB2, position: 'chr12:118498675', hg38: 'chr12:118060870'}
- {id: cg26824091, coefficient: 0.621414544554564, fill: 0.0787, weight: 0.6214, gene: GLO1, position: 'chr6:38670437', hg38: 'chr6:38702661'}
- {id: cg27015931, coefficient: -0.888387233160902, fill: 0.1512, weight: 0.8884, gene: C16orf65, position: 'chr16:22012404', hg38: 'chr16:22001083'}
- {id: cg27120999, coefficient: 0.0213748955156845, fill: 0.3488, weight: 0.02137, gene: HSPA2, position: 'chr14:65008050', hg38: 'chr14:64541332'}
- {id: cg27169020, coefficient: 0.176097270327397, fill: 0.3836, weight: 0.1761, gene: BNC1, position: 'chr15:83954229', hg38: 'chr15:83285477'}
- {id: cg27225570, coefficient: -0.0222356919148368, fill: 0.012, weight: 0.02224, gene: DUSP15, position: 'chr20:30458267', hg38: 'chr20:31870464'}
- {id: cg27243140, coefficient: 0.09812713372001, fill: 0.2339, weight: 0.09813, gene: OTOP3, position: 'chr17:72931664', hg38: 'chr17:74935569'}
- {id: cg27269921, coefficient: -0.155996874503915, fill: 0.0156, weight: 0.156, gene: MN1, position: 'chr22:28197091', hg38: 'chr22:27801103'}
- {id: cg27320127, coefficient: 0.357422963963492, fill: 0.1812, weight: 0.3574, gene: KCNK12, position: 'chr2:47798396', hg38: 'chr2:47571257'}
- {id: cg27519140, coefficient: -0.0482467693939202, fill: 0.7866, weight: 0.04825, gene: RPP21, position: 'chr6:30312645', hg38: 'chr6:30344868'}
- {id: cg27529628, coefficient: 1.24671114930492, fill: 0.1168, weight: 1.247, gene: GAS2L3, position: 'chr12:100967219', hg38: 'chr12:100573441'}
- {id: cg27544190, coefficient: -0.495761407568692, fill: 0.122, weight: 0.4958, gene: C21orf63, position: 'chr21:33785434', hg38: 'chr21:32413126'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.08, 0.4, 0.8, 0.61, 0.02, 0.08, 0.03, 0.17, 0.01, 0.06, 0.05, 0.09, 0.1, 0.6, 0.09, 0.74, 0.15, 0.86, 0.22, 0.46, 0.9, 0.08, 0.09, 0.3, 0.01, 0.14, 0.12, 0.85, 0.06, 0.24, 0.62, 0.02, 0.8, 0.52, 0.05, 0.07, 0.03, 0.16, 0.03, 0.05, 0.32, 0.04, 0.07, 0.21, 0.04, 0.04, 0.2, 0.5, 0.15, 0.35, 0.76, 0.94, 0.01, 0.9, 0.3, 0.15, 0.1, 0.14, 0.73, 0.25, 0.3, 0.55, 0.02, 0.9, 0.04, 0.25, 0.13, 0.06, 0.02, 0.18, 0.01, 0.07, 0.09, 0.8, 0.1, 0.49, 0.38, 0.05, 0.18, 0.18, 0.12, 0.25, 0.01, 0.23, 0.02, 0.55, 0.5, 0.16, 0.01, 0.28, 0.04, 0.05, 0.87, 0.16, 0.89, 0.89, 0.03, 0.21, 0.51, 0.14, 0.21, 0.02, 0.33, 0.92, 0.15, 0.23, 0.02, 0.89, 0.19, 0.97, 0.17, 0.46, 0.28, 0.37, 0.03, 0.12, 0.17, 0.55, 0.41, 0.12, 0.21, 0.09, 0.04, 0.4, 0.5, 0.38, 0.08, 0.17, 0.07, 0.17, 0.06, 0.78, 0.08, 0.06, 0.84, 0.08, 0.17, 0.01, 0.19, 0.09, 0.01, 0.55, 0.01, 0.41, 0.15, 0.91, 0.2, 0.07, 0.35, 0.15, 0.02, 0.82, 0.02, 0.19, 0.2, 0.01, 0.68, 0.19, 0.44, 0.79, 0.98, 0.22, 0.46, 0.79, 0.17, 0.27, 0.28, 0.38, 0.38, 0.76, 0.33, 0.16, 0.05, 0.22, 0.44, 0.02, 0.86, 0.64, 0.02, 0.05, 0.07, 0.12, 0.06, 0.11, 0.05, 0.92, 0.01, 0.37, 0.7, 0.15, 0.38, 0.06, 0.26, 0.68, 0.43, 0.52, 0.02, 0.02, 0.89, 0.93, 0.11, 0.03, 0.05, 0.03, 0.14, 0.85, 0.51, 0.1, 0.06, 0.02, 0.63, 0.61, 0.21, 0.06, 0.02, 0.07, 0.05, 0.52, 0.05, 0.61, 0.01, 0.06, 0.29, 0.08, 0.13, 0.51, 0.48, 0.02, 0.08, 0.15, 0.35, 0.38, 0.01, 0.23, 0.02, 0.18, 0.79, 0.12, 0.12]
  - name: cortex
    means: [0.05, 0.22, 0.79, 0.79, 0.06, 0.29, 0.07, 0.11, 0.06, 0.09, 0.06, 0.11, 0.12, 0.49, 0.12, 0.86, 0.19, 0.75, 0.11, 0.41, 0.86, 0.09, 0.18, 0.22, 0.06, 0.11, 0.07, 0.87, 0.11, 0.39, 0.25, 0.04, 0.79, 0.49, 0.07, 0.07, 0.07, 0.19, 0.09, 0.08, 0.39, 0.1, 0.09, 0.14, 0.08, 0.07, 0.17, 0.16, 0.17, 0.35, 0.81, 0.78, 0.05, 0.81, 0.33, 0.15, 0.11, 0.11, 0.41, 0.33, 0.22, 0.54, 0.06, 0.85, 0.17, 0.52, 0.36, 0.12, 0.05, 0.22, 0.06, 0.13, 0.15, 0.82, 0.26, 0.52, 0.31, 0.08, 0.21, 0.16, 0.14, 0.4, 0.05, 0.11, 0.05, 0.56, 0.86, 0.24, 0.05, 0.25, 0.14, 0.08, 0.87, 0.14, 0.87, 0.72, 0.22, 0.15, 0.59, 0.14, 0.11, 0.12, 0.12, 0.87, 0.22, 0.21, 0.05, 0.82, 0.31, 0.93, 0.12, 0.36, 0.37, 0.44, 0.07, 0.33, 0.13, 0.56, 0.32, 0.09, 0.19, null, 0.08, 0.75, 0.48, 0.37, 0.09, 0.21, 0.1, 0.15, 0.1, 0.61, 0.32, 0.13, 0.75, 0.11, 0.16, 0.08, 0.1, 0.08, 0.06, 0.5, 0.05, 0.58, 0.09, 0.78, 0.14, 0.1, 0.34, 0.15, 0.06, 0.84, 0.07, 0.13, 0.16, 0.05, 0.51, 0.2, 0.43, 0.69, 0.95, 0.21, 0.3, 0.77, 0.09, 0.36, 0.22, 0.32, 0.5, 0.8, 0.27, 0.26, 0.07, 0.15, null, 0.08, 0.85, 0.23, 0.07, 0.07, 0.09, null, 0.08, 0.17, 0.08, 0.88, 0.06, 0.21, 0.52, 0.1, 0.36, 0.12, 0.29, 0.56, 0.32, 0.15, 0.06, 0.06, 0.85, 0.59, 0.09, 0.05, 0.09, 0.09, 0.28, 0.82, 0.26, 0.15, 0.11, 0.07, 0.67, 0.76, 0.1, 0.13, 0.07, 0.1, 0.08, 0.6, 0.11, 0.78, 0.06, 0.1, 0.28, 0.21, 0.07, 0.37, 0.38, 0.06, 0.1, 0.11, 0.31, 0.57, 0.05, 0.28, 0.05, 0.14, 0.54, 0.18, 0.11]
  - name: placenta
    means: [0.01, null, 0.12, 0.38, 0.05, 0.16, 0.02, 0.19, null, 0.05, 0.15, 0.41, 0.45, 0.57, 0.07, 0.72, null, 0.17, 0.39, 0.5, 0.36, null, null, null, 0.01, 0.28, 0.03, 0.43, 0.02, 0.24, 0.09, null, null, 0.45, 0.02, null, 0.01, null, null, 0.08, null, 0.02, 0.1, 0.05, null, 0.42, 0.08, 0.41, 0.07, null, 0.63, 0.64, 0.01, null, 0.41, 0.04, 0.06, 0.37, 0.83, 0.11, 0.08, null, 0.02, 0.47, 0.02, 0.43, null, 0.04, 0.03, 0.1, null, null, 0.04, null, null, 0.7, null, null, 0.06, null, 0.06, 0.07, null, 0.47, null, 0.1, null, null, 0.02, 0.67, null, 0.03, 0.38, 0.22, 0.5, 0.72, 0.04, 0.15, 0.14, 0.27, 0.08, null, null, 0.64, 0.04, 0.08, 0.03, 0.25, 0.19, 0.58, 0.39, 0.33, 0.33, 0.24, 0.03, null, null, 0.52, 0.52, 0.02, 0.08, null, 0.03, 0.8, 0.25, null, 0.06, 0.09, 0.04, 0.18, 0.02, 0.38, 0.06, 0.13, null, 0.09, 0.06, 0.01, 0.19, null, null, 0.49, 0.02, 0.58, 0.49, 0.62, 0.41, null, 0.13, 0.04, 0.01, 0.79, 0.03, 0.06, null, null, 0.86, 0.06, 0.07, 0.27, null, null, 0.47, null, 0.42, null, 0.06, 0.28, 0.15, null, 0.14, 0.09, 0.02, null, null, 0.02, 0.49, null, null, 0.06, 0.06, null, null, 0.27, 0.05, 0.32, null, 0.08, null, 0.05, 0.27, 0.09, 0.06, 0.55, 0.5, null, 0.02, 0.02, 0.85, 0.25, 0.63, 0.18, 0.03, null, 0.05, 0.41, 0.53, 0.14, 0.24, 0.01, 0.49, 0.32, 0.31, 0.1, null, 0.09, null, 0.1, null, null, 0.01, 0.03, 0.45, 0.07, 0.5, 0.22, 0.64, 0.01, 0.07, 0.06, 0.18, 0.18, 0.01, null, null, null, 0.6, null, 0.13]
  - name: muscle
    means: [0.03, 0.27, null, 0.88, 0.03, 0.12, 0.04, 0.1, 0.03, 0.08, 0.07, 0.26, null, 0.46, null, 0.83, 0.23, 0.65, 0.13, 0.46, 0.91, 0.03, 0.06, null, 0.03, 0.34, 0.1, 0.9, 0.08, 0.53, 0.16, 0.05, 0.77, 0.5, 0.08, null, 0.04, 0.14, 0.05, 0.1, 0.2, 0.06, 0.12, 0.18, 0.08, 0.07, 0.15, 0.18, 0.2, 0.3, 0.72, 0.18, 0.02, 0.83, 0.26, 0.13, 0.1, null, 0.34, 0.18, 0.24, 0.53, 0.03, 0.84, 0.1, 0.41, 0.26, 0.11, 0.03, 0.16, null, 0.14, 0.11, 0.84, 0.11, 0.54, 0.35, 0.1, 0.14, 0.14, 0.1, 0.3, 0.02, 0.13, 0.03, 0.5, 0.84, 0.18, 0.02, 0.17, 0.07, 0.08, 0.91, 0.14, 0.87, 0.9, 0.13, null, 0.31, 0.08, 0.11, null, null, 0.88, 0.18, 0.19, 0.03, 0.84, null, 0.92, 0.13, 0.33, 0.4, 0.27, 0.04, null, 0.13, 0.57, 0.42, null, 0.21, 0.15, 0.08, 0.67, 0.53, 0.29, 0.12, 0.17, 0.1, 0.14, 0.1, 0.56, 0.12, 0.12, 0.75, 0.12, 0.14, null, 0.13, 0.1, 0.03, 0.49, 0.03, 0.75, null, 0.7, null, 0.1, 0.3, 0.13, 0.03, 0.71, 0.03, 0.08, 0.19, 0.03, 0.57, 0.22, null, 0.72, 0.94, 0.18, 0.23, 0.76, 0.08, null, 0.26, 0.29, 0.4, 0.78, 0.42, 0.14, 0.09, null, 0.33, 0.04, 0.86, 0.34, 0.03, 0.09, 0.11, 0.19, 0.05, 0.27, 0.1, 0.93, 0.03, 0.1, 0.25, null, 0.32, null, 0.21, 0.55, 0.29, 0.25, 0.03, 0.03, 0.81, null, 0.1, 0.03, 0.1, 0.04, 0.23, 0.79, 0.29, null, 0.1, null, 0.6, 0.48, 0.14, 0.07, 0.04, 0.11, 0.08, 0.61, 0.1, 0.59, 0.02, 0.07, 0.17, null, 0.07, 0.25, 0.62, 0.03, 0.06, 0.13, 0.29, 0.69, 0.03, 0.13, null, 0.14, 0.66, 0.13, 0.18]
tests:
- {name: typical, betas: [0.0868, 0.39, 0.8079, 0.6083, 0.0146, 0.0897, 0.0211, 0.1734, 0.0138, 0.0509, 0.0595, 0.085, 0.0979, 0.6082, 0.0801, 0.7464, 0.1504, 0.853, 0.23, 0.4523, 0.9013, 0.0857, 0.0802, 0.3087, 0.007, 0.1358, 0.1292, 0.8406, 0.0647, 0.2425, 0.6116, 0.0299, 0.7939, 0.5192, 0.0573, 0.06, 0.0374, 0.1591, 0.024, 0.0598, 0.3115, 0.0427, 0.0746, 0.2006, 0.0493, 0.0357, 0.1971, 0.5086, 0.1402, 0.3558, 0.7612, 0.9324, 0.02, 0.8929, 0.3005, 0.1564, 0.0901, 0.1482, 0.7277, 0.2451, 0.3095, 0.5409, 0.0239, 0.9033, 0.0312, 0.2597, 0.1245, 0.0584, 0.0279, 0.17, 0.0168, 0.0699, 0.0833, 0.81, 0.092, 0.4919, 0.3853, 0.0404, 0.1889, 0.1765, 0.1163, 0.259, 0.001, 0.2351, 0.022, 0.5419, 0.5099, 0.1535, 0.0097, 0.287, 0.03, 0.0578, 0.8685, 0.1544, 0.8997, 0.8813, 0.0332, 0.2141, 0.5008, 0.1495, 0.2052, 0.0176, 0.3383, 0.9101, 0.1562, 0.2307, 0.0128, 0.9, 0.1825, 0.9711, 0.1759, 0.4502, 0.2885, 0.3672, 0.0256, 0.1293, 0.1607, 0.5544, 0.4128, 0.1114, 0.2198, 0.0841, 0.0389, 0.4075, 0.49, 0.3872, 0.0793, 0.1637, 0.0799, 0.1617, 0.0624, 0.7848, 0.0705, 0.0692, 0.836, 0.0768, 0.1788, 0.001, 0.1956, 0.0915, 0.0022, 0.56, 0.0031, 0.4102, 0.1566, 0.9001, 0.2081, 0.068, 0.3448, 0.1596, 0.011, 0.8237, 0.0236, 0.1811, 0.2096, 0.0048, 0.6781, 0.198, 0.4301, 0.7966, 0.9802, 0.2131, 0.47, 0.7822, 0.1716, 0.2755, 0.2703, 0.3888, 0.3767, 0.756, 0.3391, 0.1505, 0.0549, 0.2223, 0.4317, 0.0299, 0.8537, 0.6394, 0.0272, 0.04, 0.0776, 0.1188, 0.0542, 0.1198, 0.0414, 0.9229, 0.0143, 0.3607, 0.7094, 0.1455, 0.3773, 0.0685, 0.2502, 0.686, 0.431, 0.5126, 0.03, 0.0127, 0.8908, 0.9362, 0.1001, 0.0384, 0.0475, 0.0253, 0.1494, 0.8408, 0.5142, 0.1031, 0.0513, 0.0297, 0.6243, 0.6086, 0.2177, 0.05, 0.027, 0.0696, 0.0435, 0.5299, 0.0418, 0.6121, 0.015, 0.0504, 0.299, 0.0762, 0.1265, 0.5189, 0.4704, 0.0253, 0.0818, 0.142, 0.36, 0.3733, 0.01, 0.2368, 0.01, 0.1879, 0.7883, 0.1146, 0.1297], estimate: 39.7966293633, coverage: 1.0, status: ok}
- {name: one missing, set: {cg16792800: null}, estimate: 39.7966582783, coverage: 0.999997830004, status: filled}
- {name: cortex, betas: [0.05, 0.22, 0.79, 0.79, 0.06, 0.29, 0.07, 0.11, 0.06, 0.09, 0.06, 0.11, 0.12, 0.49, 0.12, 0.86, 0.19, 0.75, 0.11, 0.41, 0.86, 0.09, 0.18, 0.22, 0.06, 0.11, 0.07, 0.87, 0.11, 0.39, 0.25, 0.04, 0.79, 0.49, 0.07, 0.07, 0.07, 0.19, 0.09, 0.08, 0.39, 0.1, 0.09, 0.14, 0.08, 0.07, 0.17, 0.16, 0.17, 0.35, 0.81, 0.78, 0.05, 0.81, 0.33, 0.15, 0.11, 0.11, 0.41, 0.33, 0.22, 0.54, 0.06, 0.85, 0.17, 0.52, 0.36, 0.12, 0.05, 0.22, 0.06, 0.13, 0.15, 0.82, 0.26, 0.52, 0.31, 0.08, 0.21, 0.16, 0.14, 0.4, 0.05, 0.11, 0.05, 0.56, 0.86, 0.24, 0.05, 0.25, 0.14, 0.08, 0.87, 0.14, 0.87, 0.72, 0.22, 0.15, 0.59, 0.14, 0.11, 0.12, 0.12, 0.87, 0.22, 0.21, 0.05, 0.82, 0.31, 0.93, 0.12, 0.36, 0.37, 0.44, 0.07, 0.33, 0.13, 0.56, 0.32, 0.09, 0.19, 0.0841, 0.08, 0.75, 0.48, 0.37, 0.09, 0.21, 0.1, 0.15, 0.1, 0.61, 0.32, 0.13, 0.75, 0.11, 0.16, 0.08, 0.1, 0.08, 0.06, 0.5, 0.05, 0.58, 0.09, 0.78, 0.14, 0.1, 0.34, 0.15, 0.06, 0.84, 0.07, 0.13, 0.16, 0.05, 0.51, 0.2, 0.43, 0.69, 0.95, 0.21, 0.3, 0.77, 0.09, 0.36, 0.22, 0.32, 0.5, 0.8, 0.27, 0.26, 0.07, 0.15, 0.4317, 0.08, 0.85, 0.23, 0.07, 0.07, 0.09, 0.1188, 0.08, 0.17, 0.08, 0.88, 0.06, 0.21, 0.52, 0.1, 0.36, 0.12, 0.29, 0.56, 0.32, 0.15, 0.06, 0.06, 0.85, 0.59, 0.09, 0.05, 0.09, 0.09, 0.28, 0.82, 0.26, 0.15, 0.11, 0.07, 0.67, 0.76, 0.1, 0.13, 0.07, 0.1, 0.08, 0.6, 0.11, 0.78, 0.06, 0.1, 0.28, 0.21, 0.07, 0.37, 0.38, 0.06, 0.1, 0.11, 0.31, 0.57, 0.05, 0.28, 0.05, 0.14, 0.54, 0.18, 0.11], estimate: 53.8379195233, coverage: 1.0, status: ok}
- {name: placenta, betas: [0.01, 0.39, 0.12, 0.38, 0.05, 0.16, 0.02, 0.19, 0.0138, 0.05, 0.15, 0.41, 0.45, 0.57, 0.07, 0.72, 0.1504, 0.17, 0.39, 0.5, 0.36, 0.0857, 0.0802, 0.3087, 0.01, 0.28, 0.03, 0.43, 0.02, 0.24, 0.09, 0.0299, 0.7939, 0.45, 0.02, 0.06, 0.01, 0.1591, 0.024, 0.08, 0.3115, 0.02, 0.1, 0.05, 0.0493, 0.42, 0.08, 0.41, 0.07, 0.3558, 0.63, 0.64, 0.01, 0.8929, 0.41, 0.04, 0.06, 0.37, 0.83, 0.11, 0.08, 0.5409, 0.02, 0.47, 0.02, 0.43, 0.1245, 0.04, 0.03, 0.1, 0.0168, 0.0699, 0.04, 0.81, 0.092, 0.7, 0.3853, 0.0404, 0.06, 0.1765, 0.06, 0.07, 0.001, 0.47, 0.022, 0.1, 0.5099, 0.1535, 0.02, 0.67, 0.03, 0.03, 0.38, 0.22, 0.5, 0.72, 0.04, 0.15, 0.14, 0.27, 0.08, 0.0176, 0.3383, 0.64, 0.04, 0.08, 0.03, 0.25, 0.19, 0.58, 0.39, 0.33, 0.33, 0.24, 0.03, 0.1293, 0.1607, 0.52, 0.52, 0.02, 0.08, 0.0841, 0.03, 0.8, 0.25, 0.3872, 0.06, 0.09, 0.04, 0.18, 0.02, 0.38, 0.06, 0.13, 0.836, 0.09, 0.06, 0.01, 0.19, 0.0915, 0.0022, 0.49, 0.02, 0.58, 0.49, 0.62, 0.41, 0.068, 0.13, 0.04, 0.01, 0.79, 0.03, 0.06, 0.2096, 0.0048, 0.86, 0.06, 0.07, 0.27, 0.9802, 0.2131, 0.47, 0.7822, 0.42, 0.2755, 0.06, 0.28, 0.15, 0.756, 0.14, 0.09, 0.02, 0.2223, 0.4317, 0.02, 0.49, 0.6394, 0.0272, 0.06, 0.06, 0.1188, 0.0542, 0.27, 0.05, 0.32, 0.0143, 0.08, 0.7094, 0.05, 0.27, 0.09, 0.06, 0.55, 0.5, 0.5126, 0.02, 0.02, 0.85, 0.25, 0.63, 0.18, 0.03, 0.0253, 0.05, 0.41, 0.53, 0.14, 0.24, 0.01, 0.49, 0.32, 0.31, 0.1, 0.027, 0.09, 0.0435, 0.1, 0.0418, 0.6121, 0.01, 0.03, 0.45, 0.07, 0.5, 0.22, 0.64, 0.01, 0.07, 0.06, 0.18, 0.18, 0.01, 0.2368, 0.01, 0.1879, 0.6, 0.1146, 0.13], estimate: 4.05613708655, coverage: 1.0, status: ok}
- {name: muscle, betas: [0.03, 0.27, 0.8079, 0.88, 0.03, 0.12, 0.04, 0.1, 0.03, 0.08, 0.07, 0.26, 0.0979, 0.46, 0.0801, 0.83, 0.23, 0.65, 0.13, 0.46, 0.91, 0.03, 0.06, 0.3087, 0.03, 0.34, 0.1, 0.9, 0.08, 0.53, 0.16, 0.05, 0.77, 0.5, 0.08, 0.06, 0.04, 0.14, 0.05, 0.1, 0.2, 0.06, 0.12, 0.18, 0.08, 0.07, 0.15, 0.18, 0.2, 0.3, 0.72, 0.18, 0.02, 0.83, 0.26, 0.13, 0.1, 0.1482, 0.34, 0.18, 0.24, 0.53, 0.03, 0.84, 0.1, 0.41, 0.26, 0.11, 0.03, 0.16, 0.0168, 0.14, 0.11, 0.84, 0.11, 0.54, 0.35, 0.1, 0.14, 0.14, 0.1, 0.3, 0.02, 0.13, 0.03, 0.5, 0.84, 0.18, 0.02, 0.17, 0.07, 0.08, 0.91, 0.14, 0.87, 0.9, 0.13, 0.2141, 0.31, 0.08, 0.11, 0.0176, 0.3383, 0.88, 0.18, 0.19, 0.03, 0.84, 0.1825, 0.92, 0.13, 0.33, 0.4, 0.27, 0.04, 0.1293, 0.13, 0.57, 0.42, 0.1114, 0.21, 0.15, 0.08, 0.67, 0.53, 0.29, 0.12, 0.17, 0.1, 0.14, 0.1, 0.56, 0.12, 0.12, 0.75, 0.12, 0.14, 0.001, 0.13, 0.1, 0.03, 0.49, 0.03, 0.75, 0.1566, 0.7, 0.2081, 0.1, 0.3, 0.13, 0.03, 0.71, 0.03, 0.08, 0.19, 0.03, 0.57, 0.22, 0.4301, 0.72, 0.94, 0.18, 0.23, 0.76, 0.08, 0.2755, 0.26, 0.29, 0.4, 0.78, 0.42, 0.14, 0.09, 0.2223, 0.33, 0.04, 0.86, 0.34, 0.03, 0.09, 0.11, 0.19, 0.05, 0.27, 0.1, 0.93, 0.03, 0.1, 0.25, 0.1455, 0.32, 0.0685, 0.21, 0.55, 0.29, 0.25, 0.03, 0.03, 0.81, 0.9362, 0.1, 0.03, 0.1, 0.04, 0.23, 0.79, 0.29, 0.1031, 0.1, 0.0297, 0.6, 0.48, 0.14, 0.07, 0.04, 0.11, 0.08, 0.61, 0.1, 0.59, 0.02, 0.07, 0.17, 0.0762, 0.07, 0.25, 0.62, 0.03, 0.06, 0.13, 0.29, 0.69, 0.03, 0.13, 0.01, 0.14, 0.66, 0.13, 0.18], estimate: 38.014571451, coverage: 1.0, status: ok}
- {name: all missing, missing: 239, coverage: 0.0, status: low_coverage}
- {name: 55 missing, missing: 55, estimate: 40.2848905261, coverage: 0.809107763173, status: filled}
- {name: 56 missing, missing: 56, coverage: 0.794362799907, status: low_coverage}
- {name: a value of -0.1, set: {cg16792800: -0.1}, estimate: 39.7973942703, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg16792800: 1.1}, estimate: 39.7938171524, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg16792800: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg16792800: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 56, coverage: 0.794362799907, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg22736354: null}, coverage: 0.96352754886, status: not_a_sample}
- {name: older 81, set: {cg00059225: 0.5822, cg01511567: 0.0378, cg10301967: 0.2222, cg11932564: 0.2098, cg12373771: 0.3484, cg13931228: 0.001, cg14424579: 0.2311, cg16241714: 0.1932, cg20524216: 0.001, cg21801378: 0.2464, cg22736354: 0.4424, cg27529628: 0.3068}, estimate: 100.906552118, coverage: 1.0, status: ok}
- {name: older 82, set: {cg00059225: 0.587, cg01511567: 0.033, cg10301967: 0.227, cg11932564: 0.2146, cg12373771: 0.3532, cg13931228: 0.001, cg14424579: 0.2359, cg16241714: 0.198, cg20524216: 0.001, cg21801378: 0.2512, cg22736354: 0.4472, cg27529628: 0.3116}, estimate: 102.347561867, coverage: 1.0, status: extrapolated}
- {name: older 160, set: {cg00059225: 0.999, cg01511567: 0.001, cg10301967: 0.78, cg11932564: 0.7676, cg12373771: 0.9062, cg13931228: 0.001, cg14424579: 0.7889, cg16241714: 0.751, cg20524216: 0.001, cg21801378: 0.8042, cg22736354: 0.999, cg27529628: 0.8646}, estimate: 251.333578509, coverage: 1.0, status: extrapolated}
- {name: younger 157, set: {cg00059225: 0.001, cg01511567: 0.9521, cg10301967: 0.001, cg11932564: 0.001, cg12373771: 0.001, cg13931228: 0.8335, cg14424579: 0.001, cg16241714: 0.001, cg20524216: 0.777, cg21801378: 0.001, cg22736354: 0.001, cg27529628: 0.001}, estimate: 0.0118243696395, coverage: 1.0, status: ok}
- {name: younger 158, set: {cg00059225: 0.001, cg01511567: 0.9614, cg10301967: 0.001, cg11932564: 0.001, cg12373771: 0.001, cg13931228: 0.8428, cg14424579: 0.001, cg16241714: 0.001, cg20524216: 0.7863, cg21801378: 0.001, cg22736354: 0.001, cg27529628: 0.001}, estimate: -0.0171759154748, coverage: 1.0, status: extrapolated}
- {name: younger 160, set: {cg00059225: 0.001, cg01511567: 0.98, cg10301967: 0.001, cg11932564: 0.001, cg12373771: 0.001, cg13931228: 0.8614, cg14424579: 0.001, cg16241714: 0.001, cg20524216: 0.8049, cg21801378: 0.001, cg22736354: 0.001, cg27529628: 0.001}, estimate: -0.0727067439294, coverage: 1.0, status: extrapolated}
- {name: fading 42, times: 0.475, plus: 0.147, estimate: 20.5087944726, coverage: 1.0, status: ok}
- {name: fading 43, times: 0.462, plus: 0.15064, estimate: 20.0311909419, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.25536, estimate: 9.93215425469, coverage: 1.0, status: unusual}
- {name: fading 74, times: 0.075, plus: 0.259, coverage: 1.0, status: not_a_sample}
- {name: fading 123, times: -0.538, plus: 0.43064, coverage: 1.0, status: not_a_sample}
- {name: fading 124, times: -0.55, plus: 0.434, coverage: 1.0, status: out_of_range}
- {name: fading 160, times: -1.0, plus: 0.56, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg08923379: 0.0, cg16241714: 0.0, cg16385933: 0.0, cg16732880: 0.0, cg18106189: 0.0, cg01994328: 0.0, cg10158711: 0.0, cg27225570: 0.0, cg27269921: 0.0, cg17731079: 0.0, cg23180365: 0.0, cg12955583: 0.0, cg00812502: 0.0, cg22154562: 0.0, cg00290506: 0.0, cg26255649: 0.0, cg06913228: 0.0, cg11932564: 0.0, cg04329069: 0.0}, estimate: 40.4204913358, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg08923379: 0.0, cg16241714: 0.0, cg16385933: 0.0, cg16732880: 0.0, cg18106189: 0.0, cg01994328: 0.0, cg10158711: 0.0, cg27225570: 0.0, cg27269921: 0.0, cg17731079: 0.0, cg23180365: 0.0, cg12955583: 0.0, cg00812502: 0.0, cg22154562: 0.0, cg00290506: 0.0, cg26255649: 0.0, cg06913228: 0.0, cg11932564: 0.0, cg04329069: 0.0, cg00528967: 0.0}, estimate: 40.5342739169, coverage: 1.0, status: unusual}
checksum: 441a9eee509ed5e2d2f5d39572085afaa93d1d1403ac79e978c62826268d2015
