format_version: 1
id: skinblood2018
version: '1'
name: Horvath skin and blood
citation: Horvath S et al., Aging 2018, doi:10.18632/aging.101508
terms: Commercial use may need a licence from the Clock Foundation or UCLA.
tissue: skin, blood
platform: 450K, EPICv1
genome: hg19
notes: Fills are biolearn's 450K averages, not the authors'. The range is what the unit allows; the training range is not recorded.
target: chronological age
unit: years
scale: beta
age_range: [0.0, 120.0]
n_cpgs: 391
intercept: -0.447119319
transform: {kind: log-linear, adult_age: 20.0, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg12140144, coefficient: 0.36318117, fill: 0.060951141, weight: 0.36318117, gene: FLJ42875, position: 'chr1:2984275'}
- {id: cg26933021, coefficient: -0.09050009, fill: 0.649217184, weight: 0.09050009, position: 'chr1:12618574'}
- {id: cg20822990, coefficient: -0.007025234, fill: 0.372758551, weight: 0.007025234, gene: ATP13A2, position: 'chr1:17338766'}
- {id: cg07312601, coefficient: -0.1350924, fill: 0.619404144, weight: 0.1350924, gene: MRTO4, position: 'chr1:19583887'}
- {id: cg09993145, coefficient: -0.04263934, fill: 0.514606897, weight: 0.04263934, gene: RUNX3, position: 'chr1:25291905'}
- {id: cg23605843, coefficient: 0.079387235, fill: 0.149778878, weight: 0.079387235, position: 'chr1:26735630'}
- {id: cg25410668, coefficient: 0.278005252, fill: 0.509506156, weight: 0.278005252, gene: RPA2, position: 'chr1:28241577'}
- {id: cg17879376, coefficient: -0.202709389, fill: 0.585395496, weight: 0.202709389, gene: BAI2, position: 'chr1:32212024'}
- {id: cg14962509, coefficient: 0.18231053, fill: 0.931543729, weight: 0.18231053, gene: TFAP2E, position: 'chr1:36039655'}
- {id: cg24375409, coefficient: -0.023804586, fill: 0.249894989, weight: 0.023804586, gene: EPHA10, position: 'chr1:38200920'}
- {id: cg22851420, coefficient: 0.097197819, fill: 0.164894852, weight: 0.097197819, gene: HPCAL4, position: 'chr1:40149650'}
- {id: cg24107728, coefficient: -0.106542738, fill: 0.492193869, weight: 0.106542738, gene: LRP8, position: 'chr1:53760337'}
- {id: cg14614643, coefficient: -0.043392987, fill: 0.549881034, weight: 0.043392987, position: 'chr1:56646507'}
- {id: cg00257455, coefficient: -0.161698597, fill: 0.086552232, weight: 0.161698597, position: 'chr1:65530538'}
- {id: cg23045908, coefficient: 0.137327056, fill: 0.104622703, weight: 0.137327056, gene: PDE4B, position: 'chr1:66799419'}
- {id: cg15201877, coefficient: 0.39209762, fill: 0.135823925, weight: 0.39209762, gene: PTGER3, position: 'chr1:71512973'}
- {id: cg18933331, coefficient: -0.231762834, fill: 0.534332355, weight: 0.231762834, position: 'chr1:110186418'}
- {id: cg05675373, coefficient: 0.024479256, fill: 0.078077999, weight: 0.024479256, gene: KCNC4, position: 'chr1:110754257'}
- {id: cg19269039, coefficient: -0.017557985, fill: 0.300084427, weight: 0.017557985, gene: DENND2D, position: 'chr1:111743200'}
- {id: cg16008966, coefficient: -0.203907755, fill: 0.653840997, weight: 0.203907755, position: 'chr1:114761794'}
- {id: cg14565725, coefficient: -0.035564076, fill: 0.127034513, weight: 0.035564076, gene: TBX15, position: 'chr1:119532044'}
- {id: cg05940231, coefficient: -0.106704842, fill: 0.107248999, weight: 0.106704842, gene: TBX15, position: 'chr1:119532189'}
- {id: cg03984502, coefficient: 0.222121301, fill: 0.826441915, weight: 0.222121301, gene: RORC, position: 'chr1:151805661'}
- {id: cg25256723, coefficient: -0.120981399, fill: 0.675078399, weight: 0.120981399, gene: F5, position: 'chr1:169555944'}
- {id: cg16054275, coefficient: -0.233968201, fill: 0.455771241, weight: 0.233968201, gene: F5, position: 'chr1:169556022'}
- {id: cg01459453, coefficient: 0.041907941, fill: 0.733967112, weight: 0.041907941, gene: SELP, position: 'chr1:169599212'}
- {id: cg16599143, coefficient: 0.141980111, fill: 0.626057216, weight: 0.141980111, gene: FMO3, position: 'chr1:171058672'}
- {id: cg02275294, coefficient: -0.142869288, fill: 0.082118803, weight: 0.142869288, gene: SOAT1, position: 'chr1:179262462'}
- {id: cg21870884, coefficient: -0.012681435, fill: 0.251652584, weight: 0.012681435, gene: GPR25, position: 'chr1:200842429'}
- {id: cg10501210, coefficient: -0.316526361, fill: 0.807152845, weight: 0.316526361, position: 'chr1:207997020'}
- {id: cg02901139, coefficient: -0.073114832, fill: 0.143945587, weight: 0.073114832, gene: NENF, position: 'chr1:212605929'}
- {id: cg11298786, coefficient: -0.196433893, fill: 0.118017547, weight: 0.196433893, gene: WNT3A, position: 'chr1:228195794'}
- {id: cg09809672, coefficient: -0.100326137, fill: 0.508742634, weight: 0.100326137, gene: EDARADD, position: 'chr1:236557682'}
- {id: cg05940691, coefficient: -0.059992468, fill: 0.966726652, weight: 0.059992468, gene: WDR64, position: 'chr1:241912764'}
- {id: cg12869659, coefficient: -0.042567598, fill: 0.139528931, weight: 0.042567598, gene: ZNF238, position: 'chr1:244213618'}
- {id: cg23028740, coefficient: -0.009884695, fill: 0.903870246, weight: 0.009884695, gene: C1orf100, position: 'chr1:244545617'}
- {id: cg10959651, coefficient: -0.038209171, fill: 0.281044762, weight: 0.038209171, gene: RSAD2, position: 'chr2:7018020'}
- {id: cg00522231, coefficient: 0.018122037, fill: 0.762409969, weight: 0.018122037, gene: ITGB1BP1, position: 'chr2:9549277'}
- {id: cg01752203, coefficient: -0.0219794, fill: 0.767515173, weight: 0.0219794, position: 'chr2:15948462'}
- {id: cg23643435, coefficient: 0.012875413, fill: 0.066844617, weight: 0.012875413, gene: GALM, position: 'chr2:38893251'}
- {id: cg01243072, coefficient: -0.00132993, fill: 0.568185756, weight: 0.00132993, position: 'chr2:43398171'}
- {id: cg07589899, coefficient: 0.106602051, fill: 0.376305694, weight: 0.106602051, position: 'chr2:62020677'}
- {id: cg10855531, coefficient: -0.300557382, fill: 0.277136683, weight: 0.300557382, position: 'chr2:62702472'}
- {id: cg22943590, coefficient: -0.083177673, fill: 0.690040247, weight: 0.083177673, position: 'chr2:66648797'}
- {id: cg23398076, coefficient: 0.005661222, fill: 0.052521308, weight: 0.005661222, gene: MEIS1, position: 'chr2:66664960'}
- {id: cg12082609, coefficient: 0.154152131, fill: 0.304509046, weight: 0.154152131, gene: MEIS1, position: 'chr2:66671727'}
- {id: cg01447660, coefficient: -0.115749983, fill: 0.251364763, weight: 0.115749983, position: 'chr2:69152678'}
- {id: cg02085953, coefficient: 0.019920164, fill: 0.409257548, weight: 0.019920164, gene: ARID5A, position: 'chr2:97202260'}
- {id: cg15149655, coefficient: 0.200278685, fill: 0.074115934, weight: 0.200278685, gene: VWA3B, position: 'chr2:98703698'}
- {id: cg22809047, coefficient: 0.118967117, fill: 0.635709455, weight: 0.118967117, gene: RPL31, position: 'chr2:101618261'}
- {id: cg06639320, coefficient: 0.019738695, fill: 0.352464679, weight: 0.019738695, gene: FHL2, position: 'chr2:106015739'}
- {id: cg22454769, coefficient: 0.05186605, fill: 0.422217055, weight: 0.05186605, gene: FHL2, position: 'chr2:106015767'}
- {id: cg00017842, coefficient: 0.156359902, fill: 0.661689468, weight: 0.156359902, position: 'chr2:119528421'}
- {id: cg23606718, coefficient: 0.700747251, fill: 0.075172659, weight: 0.700747251, gene: FAM123C, position: 'chr2:131513927'}
- {id: cg22061831, coefficient: -0.177458031, fill: 0.016787156, weight: 0.177458031, gene: ARHGEF4, position: 'chr2:131721692'}
- {id: cg12757011, coefficient: 0.155998605, fill: 0.265725368, weight: 0.155998605, gene: TBR1, position: 'chr2:162281111'}
- {id: cg01620164, coefficient: -0.065414051, fill: 0.711814121, weight: 0.065414051, gene: FIGN, position: 'chr2:164590272'}
- {id: cg12105450, coefficient: 0.009944802, fill: 0.053712042, weight: 0.009944802, gene: CASP10, position: 'chr2:202048100'}
- {id: cg00760938, coefficient: 0.077199533, fill: 0.84272808, weight: 0.077199533, position: 'chr2:217357159'}
- {id: cg10376763, coefficient: -0.092087268, fill: 0.924278928, weight: 0.092087268, gene: TNP1, position: 'chr2:217724363'}
- {id: cg23077820, coefficient: 0.061010377, fill: 0.364403885, weight: 0.061010377, gene: PAX3, position: 'chr2:223154176'}
- {id: cg08166272, coefficient: 0.105439453, fill: 0.288850224, weight: 0.105439453, gene: IRS1, position: 'chr2:227663151'}
- {id: cg10523019, coefficient: 0.126151862, fill: 0.14288772, weight: 0.126151862, gene: RHBDD1, position: 'chr2:227700458'}
- {id: cg23462687, coefficient: -0.18373491, fill: 0.786512322, weight: 0.18373491, gene: HDAC4, position: 'chr2:240060883'}
- {id: cg20669012, coefficient: 0.126231651, fill: 0.295417522, weight: 0.126231651, position: 'chr3:11102341'}
- {id: cg03183882, coefficient: -1.007388736, fill: 0.077839713, weight: 1.007388736, gene: SH3BP5, position: 'chr3:15373315'}
- {id: cg15910502, coefficient: -0.133774268, fill: 0.063990447, weight: 0.133774268, gene: KAT2B, position: 'chr3:20085136'}
- {id: cg12941369, coefficient: 0.024191779, fill: 0.343811212, weight: 0.024191779, gene: PDCD6IP, position: 'chr3:33839389'}
- {id: cg02244028, coefficient: 0.004509242, fill: 0.835330982, weight: 0.004509242, gene: SCN11A, position: 'chr3:38992200'}
- {id: cg24888989, coefficient: 1.230382387, fill: 0.009022888, weight: 1.230382387, gene: KIF15, position: 'chr3:44803291'}
- {id: cg00702638, coefficient: 0.725076159, fill: 0.007949271, weight: 0.725076159, gene: KIF15, position: 'chr3:44803293'}
- {id: cg07303143, coefficient: 0.734120702, fill: 0.068318555, weight: 0.734120702, gene: KIAA1143, position: 'chr3:44803452'}
- {id: cg26614073, coefficient: -0.12422813, fill: 0.498142085, weight: 0.12422813, gene: SCAP, position: 'chr3:47517819'}
- {id: cg15988232, coefficient: -0.058416229, fill: 0.445138827, weight: 0.058416229, gene: CSPG5, position: 'chr3:47621127'}
- {id: cg16933388, coefficient: 0.133862484, fill: 0.170972609, weight: 0.133862484, gene: BSN, position: 'chr3:49592529'}
- {id: cg19381811, coefficient: -0.028321608, fill: 0.237857802, weight: 0.028321608, gene: UBA7, position: 'chr3:49851713'}
- {id: cg03019000, coefficient: -0.084379082, fill: 0.710253556, weight: 0.084379082, gene: TEX264, position: 'chr3:51704351'}
- {id: cg01844642, coefficient: 0.093411763, fill: 0.467940743, weight: 0.093411763, gene: GPR62, position: 'chr3:51989764'}
- {id: cg04474832, coefficient: 0.120529911, fill: 0.319565475, weight: 0.120529911, gene: ABHD14B, position: 'chr3:52008487'}
- {id: cg03891319, coefficient: -0.256080839, fill: 0.085604448, weight: 0.256080839, gene: ACY1, position: 'chr3:52016838'}
- {id: cg03607117, coefficient: 0.16978081, fill: 0.065047818, weight: 0.16978081, gene: SFMBT1, position: 'chr3:53080440'}
- {id: cg22264409, coefficient: 0.025065715, fill: 0.665033187, weight: 0.025065715, gene: PROK2, position: 'chr3:71828408'}
- {id: cg11205552, coefficient: 0.03974515, fill: 0.327582583, weight: 0.03974515, gene: BOC, position: 'chr3:112995690'}
- {id: cg17321954, coefficient: 0.473386142, fill: 0.145816123, weight: 0.473386142, gene: STXBP5L, position: 'chr3:120626881'}
- {id: cg06796779, coefficient: 0.053573181, fill: 0.389409219, weight: 0.053573181, gene: GATA2, position: 'chr3:128204927'}
- {id: cg18303397, coefficient: 0.021787708, fill: 0.479655947, weight: 0.021787708, gene: IFT122, position: 'chr3:129160135'}
- {id: cg09025210, coefficient: 0.038797211, fill: 0.698495009, weight: 0.038797211, gene: ZBTB38, position: 'chr3:141132146'}
- {id: cg14423778, coefficient: 0.060485029, fill: 0.301234466, weight: 0.060485029, gene: MBNL1, position: 'chr3:151985433'}
- {id: cg15277914, coefficient: -0.033373318, fill: 0.47250012, weight: 0.033373318, gene: DHX36, position: 'chr3:154042611'}
- {id: cg07553761, coefficient: 0.26245025, fill: 0.139678, weight: 0.26245025, gene: TRIM59, position: 'chr3:160167977'}
- {id: cg06737494, coefficient: 0.063912268, fill: 0.217556348, weight: 0.063912268, gene: GHSR, position: 'chr3:172167644'}
- {id: cg01059398, coefficient: -0.008853384, fill: 0.527897673, weight: 0.008853384, gene: TNFSF10, position: 'chr3:172235808'}
- {id: cg26824216, coefficient: -0.160472039, fill: 0.072988825, weight: 0.160472039, gene: RTP4, position: 'chr3:187086147'}
- {id: cg25478614, coefficient: 0.1134933, fill: 0.321768017, weight: 0.1134933, gene: SST, position: 'chr3:187387866'}
- {id: cg07110949, coefficient: 0.002657343, fill: 0.849463928, weight: 0.002657343, gene: MAEA, position: 'chr4:1309878'}
- {id: cg23239150, coefficient: 0.070538403, fill: 0.733096865, weight: 0.070538403, gene: EVC, position: 'chr4:5754217'}
- {id: cg21254939, coefficient: 0.021571616, fill: 0.198841483, weight: 0.021571616, gene: SORCS2, position: 'chr4:7657303'}
- {id: cg23995914, coefficient: 0.140280611, fill: 0.133926789, weight: 0.140280611, gene: ZNF518B, position: 'chr4:10459228'}
- {id: cg23836737, coefficient: -0.153545428, fill: 0.350539512, weight: 0.153545428, position: 'chr4:53411703'}
- {id: cg05960024, coefficient: -0.001021528, fill: 0.922601522, weight: 0.001021528, gene: CLOCK, position: 'chr4:56376020'}
- {id: cg10699857, coefficient: -0.272483609, fill: 0.145905317, weight: 0.272483609, position: 'chr4:111532996'}
- {id: cg05024939, coefficient: 0.182892899, fill: 0.210055512, weight: 0.182892899, position: 'chr4:113442251'}
- {id: cg05106770, coefficient: -0.059972415, fill: 0.322443308, weight: 0.059972415, position: 'chr4:128545193'}
- {id: cg06690548, coefficient: 0.09471733, fill: 0.864275983, weight: 0.09471733, gene: SLC7A11, position: 'chr4:139162808'}
- {id: cg02650266, coefficient: 0.028818953, fill: 0.056120007, weight: 0.028818953, position: 'chr4:147558239'}
- {id: cg01511232, coefficient: 0.169550787, fill: 0.804646167, weight: 0.169550787, position: 'chr4:155661929'}
- {id: cg25148589, coefficient: 0.078558981, fill: 0.171652103, weight: 0.078558981, gene: GRIA2, position: 'chr4:158141936'}
- {id: cg24843443, coefficient: 0.023702386, fill: 0.036648475, weight: 0.023702386, gene: DDX60L, position: 'chr4:169402197'}
- {id: cg03364683, coefficient: 0.036554692, fill: 0.029113341, weight: 0.036554692, gene: DDX60L, position: 'chr4:169402298'}
- {id: cg21815258, coefficient: 0.326223519, fill: 0.928985538, weight: 0.326223519, gene: CLPTM1L, position: 'chr5:1336833'}
- {id: cg12608692, coefficient: -0.002412844, fill: 0.897529621, weight: 0.002412844, gene: MYO10, position: 'chr5:16742020'}
- {id: cg20755989, coefficient: 0.241204089, fill: 0.88624346, weight: 0.241204089, position: 'chr5:28403960'}
- {id: cg12238343, coefficient: 0.061944417, fill: 0.074473993, weight: 0.061944417, gene: RXFP3, position: 'chr5:33936402'}
- {id: cg02328239, coefficient: 0.16436989, fill: 0.245616688, weight: 0.16436989, gene: GDNF, position: 'chr5:37837463'}
- {id: cg21878650, coefficient: -0.128024668, fill: 0.239836272, weight: 0.128024668, gene: ADAMTS6, position: 'chr5:64558623'}
- {id: cg26921969, coefficient: 0.395074581, fill: 0.214495279, weight: 0.395074581, position: 'chr5:92948217'}
- {id: cg10837404, coefficient: -0.102091213, fill: 0.811487816, weight: 0.102091213, gene: DCP2, position: 'chr5:112356289'}
- {id: cg01883408, coefficient: 0.210085033, fill: 0.469286688, weight: 0.210085033, gene: CCNI2, position: 'chr5:132083691'}
- {id: cg06448705, coefficient: 0.113571555, fill: 0.212985564, weight: 0.113571555, gene: TRPC7, position: 'chr5:135701094'}
- {id: cg16983159, coefficient: -0.165180675, fill: 0.083939174, weight: 0.165180675, gene: TMEM173, position: 'chr5:138862441'}
- {id: cg08234504, coefficient: -0.26152552, fill: 0.343453955, weight: 0.26152552, position: 'chr5:139013317'}
- {id: cg11006267, coefficient: 0.300526161, fill: 0.080662615, weight: 0.300526161, position: 'chr5:139017424'}
- {id: cg21874213, coefficient: -0.172139583, fill: 0.644417295, weight: 0.172139583, gene: NRG2, position: 'chr5:139229292'}
- {id: cg23500537, coefficient: 0.233705722, fill: 0.402243564, weight: 0.233705722, position: 'chr5:140419819'}
- {id: cg26843711, coefficient: 0.110106802, fill: 0.210136545, weight: 0.110106802, gene: PCDHGA4, position: 'chr5:140753449'}
- {id: cg08587542, coefficient: -0.106508873, fill: 0.219638543, weight: 0.106508873, gene: KIAA0141, position: 'chr5:141303900'}
- {id: cg10345936, coefficient: -0.012900832, fill: 0.792521543, weight: 0.012900832, gene: SLC36A2, position: 'chr5:150727812'}
- {id: cg16281600, coefficient: 0.047646923, fill: 0.630904848, weight: 0.047646923, gene: GRIA1, position: 'chr5:152869431'}
- {id: cg03555227, coefficient: 0.191706264, fill: 0.251124211, weight: 0.191706264, gene: RANBP17, position: 'chr5:170289070'}
- {id: cg14345676, coefficient: 0.001316012, fill: 0.912128982, weight: 0.001316012, gene: HRH2, position: 'chr5:175109098'}
- {id: cg14314729, coefficient: -0.06706345, fill: 0.408291138, weight: 0.06706345, position: 'chr5:179815975'}
- {id: cg23517605, coefficient: -0.07457332, fill: 0.173752515, weight: 0.07457332, gene: TUBB2B, position: 'chr6:3228365'}
- {id: cg01570885, coefficient: -0.017483676, fill: 0.452729143, weight: 0.017483676, gene: FAM50B, position: 'chr6:3849272'}
- {id: cg23375552, coefficient: -0.149639186, fill: 0.099494407, weight: 0.149639186, position: 'chr6:10426310'}
- {id: cg20052760, coefficient: -0.087362687, fill: 0.281909868, weight: 0.087362687, position: 'chr6:10510789'}
- {id: cg16867657, coefficient: 0.895062555, fill: 0.463640028, weight: 0.895062555, gene: ELOVL2, position: 'chr6:11044877'}
- {id: cg21572722, coefficient: 0.25892259, fill: 0.373701725, weight: 0.25892259, gene: ELOVL2, position: 'chr6:11044894'}
- {id: cg00194146, coefficient: 0.025139618, fill: 0.168666825, weight: 0.025139618, gene: GFOD1, position: 'chr6:13488404'}
- {id: cg01527307, coefficient: 0.150122977, fill: 0.827965031, weight: 0.150122977, position: 'chr6:14500441'}
- {id: cg22736354, coefficient: 0.123149986, fill: 0.213255749, weight: 0.123149986, gene: NHLRC1, position: 'chr6:18122719'}
- {id: cg10699171, coefficient: -0.017511895, fill: 0.575906068, weight: 0.017511895, position: 'chr6:24936965'}
- {id: cg06493994, coefficient: 0.194146067, fill: 0.187665287, weight: 0.194146067, gene: SCGN, position: 'chr6:25652602'}
- {id: cg04424621, coefficient: 0.038777571, fill: 0.162735241, weight: 0.038777571, gene: HIST1H2BJ, position: 'chr6:27101941'}
- {id: cg02281167, coefficient: 0.050827556, fill: 0.273610326, weight: 0.050827556, gene: TRIM15, position: 'chr6:30140113'}
- {id: cg03771840, coefficient: 0.063283934, fill: 0.310667216, weight: 0.063283934, gene: TRIM15, position: 'chr6:30140145'}
- {id: cg06685111, coefficient: -0.118050369, fill: 0.414822202, weight: 0.118050369, gene: HCG18, position: 'chr6:30295466'}
- {id: cg06462220, coefficient: -0.400871124, fill: 0.143365608, weight: 0.400871124, gene: KIAA1949, position: 'chr6:30646756'}
- {id: cg08420066, coefficient: -0.008791294, fill: 0.312630557, weight: 0.008791294, gene: KIAA1949, position: 'chr6:30647561'}
- {id: cg21467614, coefficient: -0.041302664, fill: 0.179001342, weight: 0.041302664, gene: TNF, position: 'chr6:31543638'}
- {id: cg12753631, coefficient: -0.341572489, fill: 0.249627332, weight: 0.341572489, position: 'chr6:31566610'}
- {id: cg18501647, coefficient: 0.016362955, fill: 0.637496703, weight: 0.016362955, gene: PRRT1, position: 'chr6:32117379'}
- {id: cg04576021, coefficient: 0.190381369, fill: 0.797991784, weight: 0.190381369, gene: HLA-DOB, position: 'chr6:32784255'}
- {id: cg10192196, coefficient: 0.103900831, fill: 0.362822435, weight: 0.103900831, gene: PSMB8, position: 'chr6:32812708'}
- {id: cg18468088, coefficient: 0.271258499, fill: 0.136706589, weight: 0.271258499, position: 'chr6:35490818'}
- {id: cg03894990, coefficient: 0.001522808, fill: 0.376548839, weight: 0.001522808, gene: SPATS1, position: 'chr6:44309765'}
- {id: cg01740766, coefficient: -0.048108887, fill: 0.189439992, weight: 0.048108887, position: 'chr6:44528958'}
- {id: cg16255583, coefficient: -0.180263541, fill: 0.568840842, weight: 0.180263541, position: 'chr6:72220122'}
- {id: cg04642300, coefficient: 0.000163032, fill: 0.247762933, weight: 0.000163032, gene: ARMC2, position: 'chr6:109288592'}
- {id: cg17266282, coefficient: -0.042249296, fill: 0.13102097, weight: 0.042249296, position: 'chr6:112294532'}
- {id: cg07095347, coefficient: -0.022007791, fill: 0.332518231, weight: 0.022007791, position: 'chr6:133253256'}
- {id: cg00073460, coefficient: 0.059375867, fill: 0.494245996, weight: 0.059375867, gene: ZC3H12D, position: 'chr6:149806502'}
- {id: cg16333846, coefficient: 0.226865753, fill: 0.851995653, weight: 0.226865753, gene: TIAM2, position: 'chr6:155538155'}
- {id: cg13221458, coefficient: -0.03948023, fill: 0.403104685, weight: 0.03948023, gene: SOD2, position: 'chr6:160112632'}
- {id: cg05468948, coefficient: 0.1385783, fill: 0.324765877, weight: 0.1385783, position: 'chr6:166078832'}
- {id: cg00795927, coefficient: -0.066373448, fill: 0.905519704, weight: 0.066373448, gene: PRKAR1B, position: 'chr7:640603'}
- {id: cg08911208, coefficient: -0.094222318, fill: 0.646314928, weight: 0.094222318, gene: CYP2W1, position: 'chr7:1025760'}
- {id: cg22372849, coefficient: -0.140115536, fill: 0.580898195, weight: 0.140115536, position: 'chr7:1501248'}
- {id: cg16012294, coefficient: 0.139311157, fill: 0.812208507, weight: 0.139311157, gene: MAD1L1, position: 'chr7:2151681'}
- {id: cg22679120, coefficient: -0.040224477, fill: 0.670957372, weight: 0.040224477, gene: SNX8, position: 'chr7:2353402'}
- {id: cg13931228, coefficient: -0.248553517, fill: 0.117345619, weight: 0.248553517, gene: MPP6, position: 'chr7:24612418'}
- {id: cg27009703, coefficient: -0.177740737, fill: 0.060334206, weight: 0.177740737, gene: HOXA9, position: 'chr7:27204894'}
- {id: cg11671968, coefficient: 0.12056816, fill: 0.899488535, weight: 0.12056816, gene: FKBP14, position: 'chr7:30063078'}
- {id: cg26312920, coefficient: 0.006822853, fill: 0.726261804, weight: 0.006822853, gene: NEUROD6, position: 'chr7:31380390'}
- {id: cg19663246, coefficient: -0.038644462, fill: 0.568635124, weight: 0.038644462, position: 'chr7:32339095'}
- {id: cg14396995, coefficient: 0.124112592, fill: 0.234709586, weight: 0.124112592, gene: GLI3, position: 'chr7:42278089'}
- {id: cg18442362, coefficient: 0.006510407, fill: 0.263659048, weight: 0.006510407, gene: OGDH, position: 'chr7:44677772'}
- {id: cg09748749, coefficient: -0.202802695, fill: 0.394454703, weight: 0.202802695, gene: ASL, position: 'chr7:65540429'}
- {id: cg20692569, coefficient: 0.031358837, fill: 0.431339016, weight: 0.031358837, gene: FZD9, position: 'chr7:72848481'}
- {id: cg23857078, coefficient: 0.234566322, fill: 0.839662634, weight: 0.234566322, position: 'chr7:87975315'}
- {id: cg21743182, coefficient: 0.002840957, fill: 0.849729494, weight: 0.002840957, gene: CDK14, position: 'chr7:90339132'}
- {id: cg09436502, coefficient: 0.056326271, fill: 0.105156261, weight: 0.056326271, gene: PDK4, position: 'chr7:95226433'}
- {id: cg00503840, coefficient: 0.048660992, fill: 0.189805605, weight: 0.048660992, gene: DLX5, position: 'chr7:96650509'}
- {id: cg04084157, coefficient: 0.358752386, fill: 0.150815617, weight: 0.358752386, gene: VGF, position: 'chr7:100809049'}
- {id: cg14175438, coefficient: -0.068289683, fill: 0.193573503, weight: 0.068289683, gene: FAM3C, position: 'chr7:121036729'}
- {id: cg20665157, coefficient: 0.007167281, fill: 0.472848295, weight: 0.007167281, gene: CADPS2, position: 'chr7:121969421'}
- {id: cg21184711, coefficient: 0.095030843, fill: 0.441695684, weight: 0.095030843, gene: CADPS2, position: 'chr7:122488330'}
- {id: cg02383785, coefficient: 0.184785161, fill: 0.103158056, weight: 0.184785161, position: 'chr7:127808848'}
- {id: cg04528819, coefficient: 0.034464913, fill: 0.125822566, weight: 0.034464913, gene: KLF14, position: 'chr7:130418315'}
- {id: cg20426994, coefficient: -0.10138815, fill: 0.05498076, weight: 0.10138815, gene: KLF14, position: 'chr7:130418324'}
- {id: cg08097417, coefficient: 0.871371912, fill: 0.11969155, weight: 0.871371912, gene: KLF14, position: 'chr7:130419133'}
- {id: cg02821342, coefficient: -0.238319555, fill: 0.07335266, weight: 0.238319555, gene: MKLN1, position: 'chr7:130793551'}
- {id: cg20397034, coefficient: -0.243166838, fill: 0.078390701, weight: 0.243166838, gene: MKLN1, position: 'chr7:130794584'}
- {id: cg03473532, coefficient: -0.212957707, fill: 0.797672307, weight: 0.212957707, gene: MKLN1, position: 'chr7:131008743'}
- {id: cg08280936, coefficient: -0.236131315, fill: 0.166794899, weight: 0.236131315, gene: ZNF783, position: 'chr7:148981586'}
- {id: cg08540945, coefficient: -0.169692254, fill: 0.11666703, weight: 0.169692254, position: 'chr7:152591698'}
- {id: cg18769120, coefficient: 0.061912688, fill: 0.604224076, weight: 0.061912688, position: 'chr7:155162662'}
- {id: cg26101086, coefficient: -0.157277248, fill: 0.903381757, weight: 0.157277248, gene: ARHGEF10, position: 'chr8:1851026'}
- {id: cg19859445, coefficient: 0.187400893, fill: 0.888835662, weight: 0.187400893, position: 'chr8:19588125'}
- {id: cg07502389, coefficient: 0.315775924, fill: 0.117145284, weight: 0.315775924, gene: NEFM, position: 'chr8:24771259'}
- {id: cg18267374, coefficient: -0.211900555, fill: 0.091931743, weight: 0.211900555, gene: NEFM, position: 'chr8:24771273'}
- {id: cg00582628, coefficient: 0.020113023, fill: 0.547902225, weight: 0.020113023, gene: RGS20, position: 'chr8:54764515'}
- {id: cg16419235, coefficient: 0.114778824, fill: 0.096415464, weight: 0.114778824, gene: PENK, position: 'chr8:57360613'}
- {id: cg23710218, coefficient: -0.349167653, fill: 0.124068505, weight: 0.349167653, gene: MSC, position: 'chr8:72756656'}
- {id: cg07583137, coefficient: 0.045566547, fill: 0.709468582, weight: 0.045566547, gene: CHMP4C, position: 'chr8:82644012'}
- {id: cg12402251, coefficient: 0.126795101, fill: 0.091614517, weight: 0.126795101, gene: CALB1, position: 'chr8:91094811'}
- {id: cg19497517, coefficient: -0.043395521, fill: 0.337449883, weight: 0.043395521, gene: PLEC1, position: 'chr8:145028257'}
- {id: cg13586038, coefficient: 0.123252118, fill: 0.843305048, weight: 0.123252118, gene: SMARCA2, position: 'chr9:2044055'}
- {id: cg19724470, coefficient: -0.10071878, fill: 0.268729158, weight: 0.10071878, gene: CD274, position: 'chr9:5450936'}
- {id: cg07211259, coefficient: -0.005379403, fill: 0.2196069, weight: 0.005379403, gene: PDCD1LG2, position: 'chr9:5510497'}
- {id: cg07158339, coefficient: -0.031781561, fill: 0.352234534, weight: 0.031781561, gene: FXN, position: 'chr9:71650237'}
- {id: cg24046474, coefficient: 0.273014681, fill: 0.209538275, weight: 0.273014681, gene: RPL12, position: 'chr9:130212550'}
- {id: cg14059835, coefficient: -0.01606536, fill: 0.075164639, weight: 0.01606536, gene: C9orf78, position: 'chr9:132598917'}
- {id: cg10570177, coefficient: -0.098633561, fill: 0.127469589, weight: 0.098633561, gene: C9orf7, position: 'chr9:136324586'}
- {id: cg13649056, coefficient: 0.039138961, fill: 0.150259722, weight: 0.039138961, position: 'chr9:136474626'}
- {id: cg13734401, coefficient: -0.095656068, fill: 0.462790804, weight: 0.095656068, position: 'chr9:138881660'}
- {id: cg26581729, coefficient: 0.020094806, fill: 0.480455747, weight: 0.020094806, gene: NPDC1, position: 'chr9:139939792'}
- {id: cg06231995, coefficient: 0.474820936, fill: 0.109794231, weight: 0.474820936, position: 'chr9:140024593'}
- {id: cg14411282, coefficient: -0.257289082, fill: 0.581318724, weight: 0.257289082, gene: ZMYND19, position: 'chr9:140476961'}
- {id: cg12530994, coefficient: -0.229184375, fill: 0.05398366, weight: 0.229184375, gene: AKR1C3, position: 'chr10:5136782'}
- {id: cg23754392, coefficient: -0.291911388, fill: 0.262627348, weight: 0.291911388, gene: BMI1, position: 'chr10:22611454'}
- {id: cg06908778, coefficient: -0.157690767, fill: 0.140695432, weight: 0.157690767, gene: SPAG6, position: 'chr10:22634602'}
- {id: cg22796704, coefficient: -0.029759398, fill: 0.620608742, weight: 0.029759398, gene: ARHGAP22, position: 'chr10:49673534'}
- {id: cg01560871, coefficient: -0.049569159, fill: 0.703421023, weight: 0.049569159, gene: C10orf27, position: 'chr10:72545424'}
- {id: cg04268405, coefficient: -0.131067658, fill: 0.940994881, weight: 0.131067658, gene: CHST3, position: 'chr10:73723221'}
- {id: cg18738190, coefficient: -0.107287066, fill: 0.508047287, weight: 0.107287066, gene: CHST3, position: 'chr10:73740291'}
- {id: cg04126866, coefficient: -0.002395993, fill: 0.814417773, weight: 0.002395993, gene: C10orf99, position: 'chr10:85932763'}
- {id: cg25427880, coefficient: 0.163755938, fill: 0.215268199, weight: 0.163755938, position: 'chr10:102322128'}
- {id: cg09671951, coefficient: 0.100547105, fill: 0.105649663, weight: 0.100547105, gene: C10orf26, position: 'chr10:104556332'}
- {id: cg06888746, coefficient: 0.06636353, fill: 0.159231359, weight: 0.06636353, gene: SH3PXD2A, position: 'chr10:105517764'}
- {id: cg24838825, coefficient: 0.064357741, fill: 0.146991592, weight: 0.064357741, position: 'chr10:111693923'}
- {id: cg13848598, coefficient: 0.193738927, fill: 0.331775658, weight: 0.193738927, gene: ADRB1, position: 'chr10:115804578'}
- {id: cg07906193, coefficient: -0.028845261, fill: 0.665992631, weight: 0.028845261, position: 'chr10:126599966'}
- {id: cg12776156, coefficient: -0.178994003, fill: 0.327753812, weight: 0.178994003, gene: TSPAN4, position: 'chr11:848044'}
- {id: cg05928581, coefficient: -0.042510449, fill: 0.661588548, weight: 0.042510449, gene: LSP1, position: 'chr11:1885097'}
- {id: cg17627559, coefficient: -0.041485942, fill: 0.123794452, weight: 0.041485942, gene: TSPAN32, position: 'chr11:2323896'}
- {id: cg23091758, coefficient: 0.105288037, fill: 0.030116711, weight: 0.105288037, gene: NRIP3, position: 'chr11:9025767'}
- {id: cg04940570, coefficient: 0.289083267, fill: 0.067525586, weight: 0.289083267, gene: TEAD1, position: 'chr11:12696758'}
- {id: cg10825530, coefficient: -0.032291929, fill: 0.332513226, weight: 0.032291929, gene: SOX6, position: 'chr11:16023708'}
- {id: cg20654468, coefficient: -0.053720029, fill: 0.104262783, weight: 0.053720029, gene: LPXN, position: 'chr11:58342997'}
- {id: cg26552743, coefficient: 0.143274678, fill: 0.853068041, weight: 0.143274678, position: 'chr11:58826414'}
- {id: cg21992250, coefficient: 0.148220328, fill: 0.226991668, weight: 0.148220328, gene: SLC15A3, position: 'chr11:60718709'}
- {id: cg15015340, coefficient: -0.177069064, fill: 0.396982776, weight: 0.177069064, gene: DAGLA, position: 'chr11:61486220'}
- {id: cg22843803, coefficient: 0.056493693, fill: 0.201966098, weight: 0.056493693, position: 'chr11:65196125'}
- {id: cg02532488, coefficient: -0.700325684, fill: 0.098965488, weight: 0.700325684, gene: EHBP1L1, position: 'chr11:65343341'}
- {id: cg13547237, coefficient: -0.244821395, fill: 0.328833556, weight: 0.244821395, gene: C11orf68, position: 'chr11:65687877'}
- {id: cg06419846, coefficient: 0.173053972, fill: 0.878145324, weight: 0.173053972, gene: CD248, position: 'chr11:66083697'}
- {id: cg05496363, coefficient: 0.052685055, fill: 0.777563689, weight: 0.052685055, gene: CD248, position: 'chr11:66083766'}
- {id: cg20063906, coefficient: -0.059773403, fill: 0.12676595, weight: 0.059773403, position: 'chr11:85929769'}
- {id: cg12328429, coefficient: 0.084155006, fill: 0.835468535, weight: 0.084155006, gene: ME3, position: 'chr11:86350134'}
- {id: cg25969122, coefficient: -0.230844144, fill: 0.091892263, weight: 0.230844144, position: 'chr11:119630362'}
- {id: cg18633600, coefficient: 0.258223734, fill: 0.192482957, weight: 0.258223734, gene: LRTM2, position: 'chr12:1940452'}
- {id: cg08622677, coefficient: 0.228243806, fill: 0.188681634, weight: 0.228243806, gene: PRMT8, position: 'chr12:3601306'}
- {id: cg01820374, coefficient: 0.122892482, fill: 0.361443999, weight: 0.122892482, gene: LAG3, position: 'chr12:6882083'}
- {id: cg25719851, coefficient: -0.022925595, fill: 0.256276867, weight: 0.022925595, gene: PTPN6, position: 'chr12:7055452'}
- {id: cg13828440, coefficient: 0.007369907, fill: 0.829206357, weight: 0.007369907, gene: KLRD1, position: 'chr12:10459972'}
- {id: cg26986871, coefficient: 0.056829639, fill: 0.147442023, weight: 0.056829639, position: 'chr12:10545083'}
- {id: cg00748589, coefficient: 0.166719656, fill: 0.181442155, weight: 0.166719656, position: 'chr12:11653486'}
- {id: cg21747310, coefficient: -0.14214148, fill: 0.704186906, weight: 0.14214148, position: 'chr12:11709115'}
- {id: cg00431549, coefficient: 8.83e-06, fill: 0.202919198, weight: 8.83e-06, gene: MGP, position: 'chr12:15039025'}
- {id: cg13302154, coefficient: 0.108000163, fill: 0.403283004, weight: 0.108000163, gene: MGP, position: 'chr12:15039432'}
- {id: cg13909661, coefficient: -0.274041919, fill: 0.985204306, weight: 0.274041919, gene: SSPN, position: 'chr12:26386833'}
- {id: cg19722847, coefficient: -0.181925615, fill: 0.15332875, weight: 0.181925615, gene: IPO8, position: 'chr12:30849114'}
- {id: cg26311454, coefficient: 0.122618743, fill: 0.885595741, weight: 0.122618743, position: 'chr12:49520648'}
- {id: cg08900043, coefficient: -0.061964424, fill: 0.100105527, weight: 0.061964424, gene: HOXC10, position: 'chr12:54378896'}
- {id: cg00753885, coefficient: -0.478311288, fill: 0.742967691, weight: 0.478311288, position: 'chr12:57401797'}
- {id: cg18573383, coefficient: 0.181171156, fill: 0.080240032, weight: 0.181171156, gene: KCNC2, position: 'chr12:75603401'}
- {id: cg15405572, coefficient: 0.037353229, fill: 0.187385815, weight: 0.037353229, gene: NAV3, position: 'chr12:78224552'}
- {id: cg01528542, coefficient: -0.142372036, fill: 0.619807572, weight: 0.142372036, position: 'chr12:81468232'}
- {id: cg08993878, coefficient: -0.064338662, fill: 0.637968654, weight: 0.064338662, position: 'chr12:98151379'}
- {id: cg22827210, coefficient: -0.027255117, fill: 0.118758154, weight: 0.027255117, gene: CHST11, position: 'chr12:104998182'}
- {id: cg03670162, coefficient: -0.272548779, fill: 0.080220067, weight: 0.272548779, position: 'chr12:108297339'}
- {id: cg04596060, coefficient: -0.665424984, fill: 0.094281451, weight: 0.665424984, gene: RBM19, position: 'chr12:114404600'}
- {id: cg21907579, coefficient: -0.177227446, fill: 0.122507172, weight: 0.177227446, gene: TBX5, position: 'chr12:114845868'}
- {id: cg10281002, coefficient: 0.025872001, fill: 0.113734196, weight: 0.025872001, gene: TBX5, position: 'chr12:114846399'}
- {id: cg07172885, coefficient: 0.117264072, fill: 0.257070212, weight: 0.117264072, gene: ZNF268, position: 'chr12:133757907'}
- {id: cg20404336, coefficient: 0.157368981, fill: 0.249341203, weight: 0.157368981, gene: ZNF268, position: 'chr12:133757909'}
- {id: cg18582260, coefficient: 0.035026458, fill: 0.160317816, weight: 0.035026458, gene: PARP4, position: 'chr13:25085301'}
- {id: cg22179082, coefficient: 0.002964856, fill: 0.095296077, weight: 0.002964856, gene: GPR12, position: 'chr13:27334259'}
- {id: cg06648759, coefficient: 0.426865378, fill: 0.492462122, weight: 0.426865378, position: 'chr13:40892751'}
- {id: cg23357533, coefficient: -0.315330856, fill: 0.764667593, weight: 0.315330856, gene: C13orf15, position: 'chr13:42044673'}
- {id: cg20102280, coefficient: -0.062042567, fill: 0.418913365, weight: 0.062042567, gene: HTR2A, position: 'chr13:47470793'}
- {id: cg13767001, coefficient: 0.083143352, fill: 0.051362271, weight: 0.083143352, gene: MIR759, position: 'chr13:53383727'}
- {id: cg23389651, coefficient: -0.293553057, fill: 0.148135706, weight: 0.293553057, position: 'chr13:95327390'}
- {id: cg09646392, coefficient: -0.033184175, fill: 0.334301687, weight: 0.033184175, gene: TNFSF13B, position: 'chr13:108921052'}
- {id: cg00593462, coefficient: 0.097570402, fill: 0.559056491, weight: 0.097570402, position: 'chr13:110768493'}
- {id: cg07115626, coefficient: -0.094763614, fill: 0.146087208, weight: 0.094763614, position: 'chr14:38071285'}
- {id: cg06738602, coefficient: -0.094900868, fill: 0.128584937, weight: 0.094900868, gene: PTGER2, position: 'chr14:52780634'}
- {id: cg03032497, coefficient: 0.111167257, fill: 0.16678494, weight: 0.111167257, position: 'chr14:61108227'}
- {id: cg18771300, coefficient: -0.020048513, fill: 0.525031665, weight: 0.020048513, gene: RHOJ, position: 'chr14:63671737'}
- {id: cg24058132, coefficient: -0.112975227, fill: 0.525028349, weight: 0.112975227, gene: GALC, position: 'chr14:88459866'}
- {id: cg13027206, coefficient: -0.045902277, fill: 0.140383806, weight: 0.045902277, gene: CCDC88C, position: 'chr14:91866325'}
- {id: cg15480367, coefficient: 0.194531027, fill: 0.256087374, weight: 0.194531027, gene: CHGA, position: 'chr14:93389485'}
- {id: cg12177001, coefficient: -0.07785388, fill: 0.857571645, weight: 0.07785388, gene: IFI27, position: 'chr14:94576148'}
- {id: cg23709172, coefficient: -0.186107442, fill: 0.228127049, weight: 0.186107442, gene: SLC25A29, position: 'chr14:100763736'}
- {id: cg14334310, coefficient: -0.046881748, fill: 0.593628081, weight: 0.046881748, position: 'chr14:103558502'}
- {id: cg04875128, coefficient: 0.000358099, fill: 0.066679623, weight: 0.000358099, gene: OTUD7A, position: 'chr15:31775895'}
- {id: cg21296230, coefficient: -0.025400229, fill: 0.144767277, weight: 0.025400229, gene: GREM1, position: 'chr15:33010536'}
- {id: cg02071305, coefficient: 0.006551842, fill: 0.319855509, weight: 0.006551842, gene: VPS18, position: 'chr15:41185973'}
- {id: cg03361973, coefficient: 0.060347983, fill: 0.897726668, weight: 0.060347983, gene: SEMA6D, position: 'chr15:48028752'}
- {id: cg16717122, coefficient: 0.145165276, fill: 0.213021068, weight: 0.145165276, gene: SCG3, position: 'chr15:51973920'}
- {id: cg04858164, coefficient: 0.021061771, fill: 0.454525676, weight: 0.021061771, gene: TCF12, position: 'chr15:57324333'}
- {id: cg25005357, coefficient: 0.175415186, fill: 0.895568276, weight: 0.175415186, gene: TCF12, position: 'chr15:57426631'}
- {id: cg08454546, coefficient: -0.094942525, fill: 0.918051204, weight: 0.094942525, gene: FAM81A, position: 'chr15:59731340'}
- {id: cg21801378, coefficient: -0.108999297, fill: 0.031461908, weight: 0.108999297, gene: BRUNOL6, position: 'chr15:72612125'}
- {id: cg15188939, coefficient: 0.204901746, fill: 0.744040518, weight: 0.204901746, gene: ARIH1, position: 'chr15:72809154'}
- {id: cg20540209, coefficient: 0.168253736, fill: 0.018246201, weight: 0.168253736, gene: ISL2, position: 'chr15:76633981'}
- {id: cg05542681, coefficient: 0.136880027, fill: 0.087762902, weight: 0.136880027, gene: FBXL16, position: 'chr16:744328'}
- {id: cg08949164, coefficient: 0.26484193, fill: 0.106067245, weight: 0.26484193, gene: BAIAP3, position: 'chr16:1383433'}
- {id: cg09183146, coefficient: 0.073150402, fill: 0.322214911, weight: 0.073150402, gene: UNKL, position: 'chr16:1429863'}
- {id: cg00454305, coefficient: 0.104795616, fill: 0.490489249, weight: 0.104795616, gene: UNKL, position: 'chr16:1429905'}
- {id: cg02871659, coefficient: 0.088545773, fill: 0.260196268, weight: 0.088545773, gene: SNHG9, position: 'chr16:2014063'}
- {id: cg00991848, coefficient: 0.443892891, fill: 0.05045582, weight: 0.443892891, gene: SNHG9, position: 'chr16:2014270'}
- {id: cg02331561, coefficient: -0.251920782, fill: 0.01114988, weight: 0.251920782, gene: ABCA17P, position: 'chr16:2391081'}
- {id: cg26974444, coefficient: 0.076079047, fill: 0.871702947, weight: 0.076079047, gene: SNX29, position: 'chr16:12214807'}
- {id: cg06112560, coefficient: 0.164151085, fill: 0.821111685, weight: 0.164151085, gene: PLK1, position: 'chr16:23691827'}
- {id: cg10917602, coefficient: -0.01541014, fill: 0.698432493, weight: 0.01541014, gene: HSD3B7, position: 'chr16:30996630'}
- {id: cg09155044, coefficient: -0.34067138, fill: 0.643132577, weight: 0.34067138, gene: VKORC1, position: 'chr16:31106785'}
- {id: cg04031656, coefficient: 0.054786257, fill: 0.774098328, weight: 0.054786257, gene: CHD9, position: 'chr16:53091688'}
- {id: cg03746976, coefficient: -0.057713285, fill: 0.439361218, weight: 0.057713285, gene: C16orf57, position: 'chr16:58035805'}
- {id: cg18693704, coefficient: -0.281443943, fill: 0.138310793, weight: 0.281443943, gene: CMTM4, position: 'chr16:66731313'}
- {id: cg00658652, coefficient: 0.152610423, fill: 0.735022056, weight: 0.152610423, position: 'chr16:71500215'}
- {id: cg03991512, coefficient: -0.076313755, fill: 0.507566017, weight: 0.076313755, gene: LDHD, position: 'chr16:75150456'}
- {id: cg22947000, coefficient: 0.022123113, fill: 0.412501131, weight: 0.022123113, gene: BCMO1, position: 'chr16:81272281'}
- {id: cg07082267, coefficient: -0.469183318, fill: 0.485228164, weight: 0.469183318, position: 'chr16:85429035'}
- {id: cg03486383, coefficient: 0.163455361, fill: 0.929617527, weight: 0.163455361, gene: SLC7A5, position: 'chr16:87865062'}
- {id: cg02228185, coefficient: -0.040322638, fill: 0.765905764, weight: 0.040322638, gene: ASPA, position: 'chr17:3379567'}
- {id: cg23668631, coefficient: 0.005436849, fill: 0.209524882, weight: 0.005436849, gene: CAMKK1, position: 'chr17:3796936'}
- {id: cg14522800, coefficient: 0.130623663, fill: 0.199986448, weight: 0.130623663, gene: ZMYND15, position: 'chr17:4648566'}
- {id: cg25135555, coefficient: 0.19289556, fill: 0.823335723, weight: 0.19289556, gene: GAS7, position: 'chr17:9832474'}
- {id: cg13029847, coefficient: 0.647782172, fill: 0.071960551, weight: 0.647782172, gene: SEZ6, position: 'chr17:27333273'}
- {id: cg06144905, coefficient: 0.159584367, fill: 0.211816806, weight: 0.159584367, gene: PIPOX, position: 'chr17:27369780'}
- {id: cg11896923, coefficient: 0.03762834, fill: 0.166214117, weight: 0.03762834, gene: PNMT, position: 'chr17:37825027'}
- {id: cg06874016, coefficient: -0.087728359, fill: 0.349339103, weight: 0.087728359, gene: NKIRAS2, position: 'chr17:40177415'}
- {id: cg25809905, coefficient: -0.098070008, fill: 0.615018059, weight: 0.098070008, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg04267101, coefficient: -0.019686613, fill: 0.330590738, weight: 0.019686613, gene: EPN3, position: 'chr17:48619037'}
- {id: cg22507023, coefficient: 0.238758635, fill: 0.259947959, weight: 0.238758635, gene: CUEDC1, position: 'chr17:55946195'}
- {id: cg02867102, coefficient: -0.119891936, fill: 0.151456577, weight: 0.119891936, position: 'chr17:62398693'}
- {id: cg13093111, coefficient: 0.008813891, fill: 0.550765186, weight: 0.008813891, gene: ARSG, position: 'chr17:66308577'}
- {id: cg13683374, coefficient: -0.082641119, fill: 0.386017173, weight: 0.082641119, gene: GPR142, position: 'chr17:72364767'}
- {id: cg10644544, coefficient: -0.667740113, fill: 0.034093545, weight: 0.667740113, gene: TRIM47, position: 'chr17:73872584'}
- {id: cg03643998, coefficient: -0.096155832, fill: 0.110635549, weight: 0.096155832, gene: C1QTNF1, position: 'chr17:77042455'}
- {id: cg11620135, coefficient: -0.017903185, fill: 0.873516525, weight: 0.017903185, gene: BAIAP2, position: 'chr17:79011140'}
- {id: cg25436157, coefficient: -0.104484131, fill: 0.523491699, weight: 0.104484131, gene: C18orf45, position: 'chr18:21018562'}
- {id: cg24217948, coefficient: -0.064571004, fill: 0.65208666, weight: 0.064571004, gene: SETBP1, position: 'chr18:42261980'}
- {id: cg17589341, coefficient: 0.057342287, fill: 0.43560262, weight: 0.057342287, gene: SLC14A1, position: 'chr18:43304079'}
- {id: cg17243289, coefficient: 0.043726185, fill: 0.119983897, weight: 0.043726185, gene: SMAD2, position: 'chr18:45458021'}
- {id: cg12459502, coefficient: -0.094150797, fill: 0.336946885, weight: 0.094150797, gene: BCL2, position: 'chr18:60904237'}
- {id: cg19283806, coefficient: -0.117204493, fill: 0.391924941, weight: 0.117204493, gene: CCDC102B, position: 'chr18:66389420'}
- {id: cg10052840, coefficient: -0.071280662, fill: 0.599030188, weight: 0.071280662, gene: SEMA6B, position: 'chr19:4558119'}
- {id: cg26005082, coefficient: 0.123793917, fill: 0.065984781, weight: 0.123793917, gene: MIR7-3, position: 'chr19:4769660'}
- {id: cg11766468, coefficient: 0.055276883, fill: 0.813888764, weight: 0.055276883, gene: EVI5L, position: 'chr19:7923041'}
- {id: cg10586358, coefficient: -0.045978588, fill: 0.117037022, weight: 0.045978588, gene: SYCE2, position: 'chr19:13029889'}
- {id: cg14556683, coefficient: -0.137408439, fill: 0.176325683, weight: 0.137408439, gene: EPHX3, position: 'chr19:15342982'}
- {id: cg26842024, coefficient: 0.484248748, fill: 0.115802732, weight: 0.484248748, gene: KLF2, position: 'chr19:16436122'}
- {id: cg18335931, coefficient: -0.250129622, fill: 0.242720843, weight: 0.250129622, gene: MAST3, position: 'chr19:18229242'}
- {id: cg17861230, coefficient: -0.317548444, fill: 0.111862284, weight: 0.317548444, gene: PDE4C, position: 'chr19:18343901'}
- {id: cg10498798, coefficient: -0.270927703, fill: 0.406469316, weight: 0.270927703, gene: FFAR1, position: 'chr19:35843186'}
- {id: cg27212234, coefficient: 1.019895062, fill: 0.013757672, weight: 1.019895062, gene: ATP4A, position: 'chr19:36048757'}
- {id: cg17110586, coefficient: -0.068681588, fill: 0.24979972, weight: 0.068681588, position: 'chr19:36454623'}
- {id: cg21944491, coefficient: -0.061976207, fill: 0.064746906, weight: 0.061976207, gene: LTBP4, position: 'chr19:41119829'}
- {id: cg21940708, coefficient: 0.226979162, fill: 0.890113314, weight: 0.226979162, gene: PRMT1, position: 'chr19:50191683'}
- {id: cg15811427, coefficient: -0.003532559, fill: 0.809745608, weight: 0.003532559, gene: FPR1, position: 'chr19:52254222'}
- {id: cg06458239, coefficient: 0.346805453, fill: 0.081711115, weight: 0.346805453, gene: ZNF549, position: 'chr19:58038573'}
- {id: cg10729426, coefficient: 0.234125732, fill: 0.064418211, weight: 0.234125732, gene: ZNF549, position: 'chr19:58038585'}
- {id: cg21911021, coefficient: 0.043583857, fill: 0.139644404, weight: 0.043583857, gene: ZIK1, position: 'chr19:58095011'}
- {id: cg24834740, coefficient: -0.071902899, fill: 0.048825816, weight: 0.071902899, gene: PPP1R16B, position: 'chr20:37434552'}
- {id: cg19702785, coefficient: 0.127633982, fill: 0.165772175, weight: 0.127633982, gene: KCNS1, position: 'chr20:43727089'}
- {id: cg07547549, coefficient: 0.21256908, fill: 0.274251255, weight: 0.21256908, gene: SLC12A5, position: 'chr20:44658225'}
- {id: cg12303084, coefficient: 0.651720134, fill: 0.232944297, weight: 0.651720134, gene: ZMYND8, position: 'chr20:45985741'}
- {id: cg27544190, coefficient: -0.578092646, fill: 0.11699055, weight: 0.578092646, gene: C21orf63, position: 'chr21:33785434'}
- {id: cg01262913, coefficient: -0.001998917, fill: 0.081195745, weight: 0.001998917, gene: DSCR9, position: 'chr21:38580486'}
- {id: cg17274064, coefficient: -0.061618839, fill: 0.195573942, weight: 0.061618839, gene: ERG, position: 'chr21:40033892'}
- {id: cg09428349, coefficient: -0.409120335, fill: 0.054319346, weight: 0.409120335, gene: C2CD2, position: 'chr21:43346858'}
- {id: cg10636297, coefficient: 0.185919976, fill: 0.552202831, weight: 0.185919976, gene: AGPAT3, position: 'chr21:45405724'}
- {id: cg12373771, coefficient: -0.13986391, fill: 0.112701383, weight: 0.13986391, gene: CECR6, position: 'chr22:17601381'}
- {id: cg05442902, coefficient: -0.240314839, fill: 0.318553307, weight: 0.240314839, gene: MGC16703, position: 'chr22:21369010'}
- {id: cg16612562, coefficient: 0.001293445, fill: 0.499507669, weight: 0.001293445, gene: RASL10A, position: 'chr22:29712045'}
- {id: cg19015086, coefficient: 0.153297682, fill: 0.443419597, weight: 0.153297682, gene: SEC14L2, position: 'chr22:30817820'}
- {id: cg21205978, coefficient: 0.081658381, fill: 0.138957131, weight: 0.081658381, gene: APOL6, position: 'chr22:36044151'}
- {id: cg01949403, coefficient: 0.059578005, fill: 0.842680124, weight: 0.059578005, gene: APOL3, position: 'chr22:36562402'}
- {id: cg08415592, coefficient: -0.147841089, fill: 0.291735495, weight: 0.147841089, gene: APOL1, position: 'chr22:36648973'}
- {id: cg19853760, coefficient: -0.061453988, fill: 0.561658495, weight: 0.061453988, gene: LGALS1, position: 'chr22:38071677'}
- {id: cg23124451, coefficient: -0.037615246, fill: 0.528192479, weight: 0.037615246, gene: CBX7, position: 'chr22:39548131'}
- {id: cg25459323, coefficient: 0.023730178, fill: 0.248812376, weight: 0.023730178, gene: SEPT3, position: 'chr22:42372359'}
- {id: cg27187881, coefficient: -0.244556011, fill: 0.116197372, weight: 0.244556011, gene: NAGA, position: 'chr22:42466345'}
- {id: cg00343092, coefficient: -0.082073172, fill: 0.077249263, weight: 0.082073172, gene: TSPO, position: 'chr22:43547974'}
- {id: cg00347775, coefficient: 0.000841664, fill: 0.796631799, weight: 0.000841664, gene: MPPED1, position: 'chr22:43829831'}
- {id: cg27131176, coefficient: -0.192317101, fill: 0.482249314, weight: 0.192317101, gene: C22orf26, position: 'chr22:46450114'}
- {id: cg22982767, coefficient: -0.41219696, fill: 0.087940055, weight: 0.41219696, gene: LOC150381, position: 'chr22:46454012'}
- {id: cg07016730, coefficient: -0.029382863, fill: 0.764038913, weight: 0.029382863, gene: SBF1, position: 'chr22:50912306'}
- {id: cg01892695, coefficient: -0.250618874, fill: 0.786750088, weight: 0.250618874, position: 'chrX:99893802'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.08122, 0.6193, 0.3966, 0.6142, 0.4985, 0.1787, 0.4829, 0.5957, 0.943, 0.2227, 0.1935, 0.4771, 0.5435, 0.1111, 0.07487, 0.1552, 0.5356, 0.05693, 0.3301, 0.6308, 0.1311, 0.1244, 0.7972, 0.7011, 0.4466, 0.7214, 0.6537, 0.05388, 0.2656, 0.8148, 0.1187, 0.1476, 0.4903, 0.9643, 0.1615, 0.8739, 0.3033, 0.7596, 0.7494, 0.09635, 0.5428, 0.3843, 0.2908, 0.6619, 0.08033, 0.2916, 0.2426, 0.4351, 0.04477, 0.6531, 0.3561, 0.3994, 0.6917, 0.05376, 0.01838, 0.2848, 0.6821, 0.07846, 0.8359, 0.9095, 0.3929, 0.2615, 0.1547, 0.7965, 0.269, 0.1069, 0.04758, 0.3389, 0.8589, 0.0, 0.02849, 0.06795, 0.4782, 0.475, 0.1469, 0.2435, 0.726, 0.4391, 0.3464, 0.07496, 0.05396, 0.692, 0.2988, 0.1612, 0.3955, 0.4553, 0.7283, 0.2816, 0.4717, 0.1606, 0.1876, 0.5512, 0.0686, 0.305, 0.8786, 0.7069, 0.2083, 0.1461, 0.323, 0.951, 0.1316, 0.2028, 0.3475, 0.8346, 0.07481, 0.8067, 0.1499, 0.06664, 0.006618, 0.9322, 0.9153, 0.8568, 0.1001, 0.2373, 0.2265, 0.2425, 0.7835, 0.4825, 0.2214, 0.05827, 0.3729, 0.06294, 0.6411, 0.4248, 0.1801, 0.2413, 0.7906, 0.6121, 0.2808, 0.8872, 0.4154, 0.1882, 0.4243, 0.127, 0.2698, 0.454, 0.4, 0.1395, 0.8447, 0.2178, 0.5526, 0.2176, 0.1419, 0.2744, 0.3304, 0.385, 0.1676, 0.3067, 0.1635, 0.2784, 0.6105, 0.809, 0.3736, 0.1099, 0.4054, 0.1737, 0.5631, 0.2719, 0.1012, 0.3524, 0.4947, 0.8314, 0.433, 0.3012, 0.9103, 0.6628, 0.5518, 0.8386, 0.6611, 0.1055, 0.0877, 0.871, 0.7409, 0.5755, 0.2099, 0.2933, 0.3755, 0.4296, 0.8611, 0.8197, 0.1279, 0.1863, 0.1333, 0.2229, 0.447, 0.4504, 0.1161, 0.09798, 0.08306, 0.1061, 0.06528, 0.1039, 0.7682, 0.1848, 0.1196, 0.5819, 0.9334, 0.8669, 0.1195, 0.1104, 0.5183, 0.1216, 0.1166, 0.6954, 0.1199, 0.3098, 0.8558, 0.278, 0.1935, 0.3815, 0.1925, 0.07104, 0.1506, 0.1203, 0.4839, 0.4793, 0.09037, 0.6111, 0.02951, 0.269, 0.1558, 0.5919, 0.7305, 0.9297, 0.4976, 0.8411, 0.1863, 0.1217, 0.1646, 0.1231, 0.3617, 0.6458, 0.3276, 0.6819, 0.0939, 0.05386, 0.0624, 0.3163, 0.1333, 0.8265, 0.2372, 0.4085, 0.1748, 0.1276, 0.3139, 0.8716, 0.8022, 0.09703, 0.8547, 0.09322, 0.1713, 0.2187, 0.3385, 0.2602, 0.8464, 0.1182, 0.2074, 0.6951, 0.1903, 0.431, 0.957, 0.1672, 0.8933, 0.07483, 0.7725, 0.06193, 0.1848, 0.6419, 0.608, 0.1409, 0.07751, 0.0761, 0.152, 0.08838, 0.2649, 0.2631, 0.1322, 0.1231, 0.4797, 0.7558, 0.4448, 0.02204, 0.1655, 0.3381, 0.5362, 0.1761, 0.1072, 0.1683, 0.5442, 0.4953, 0.1651, 0.2494, 0.8427, 0.2567, 0.5663, 0.07836, 0.1548, 0.2934, 0.9268, 0.1967, 0.4496, 0.9192, 0.8881, 0.05192, 0.7438, 0.0, 0.1176, 0.0821, 0.3277, 0.5064, 0.2313, 0.0772, 0.0005997, 0.8605, 0.8482, 0.6697, 0.6584, 0.7803, 0.415, 0.1681, 0.7155, 0.5066, 0.4335, 0.4553, 0.9528, 0.7616, 0.1926, 0.2292, 0.7972, 0.08136, 0.2241, 0.1387, 0.3777, 0.6008, 0.3232, 0.285, 0.1218, 0.5694, 0.3882, 0.01228, 0.1406, 0.8511, 0.5266, 0.67, 0.4061, 0.1455, 0.3287, 0.3785, 0.627, 0.03808, 0.827, 0.1256, 0.1506, 0.1452, 0.2251, 0.1085, 0.4291, 0.0, 0.2714, 0.06289, 0.8713, 0.8394, 0.05682, 0.07147, 0.1541, 0.02039, 0.1932, 0.2622, 0.2232, 0.1433, 0.05207, 0.2122, 0.05892, 0.5288, 0.1426, 0.2978, 0.5001, 0.4632, 0.1091, 0.8669, 0.2859, 0.5461, 0.557, 0.2219, 0.1271, 0.08809, 0.7697, 0.5111, 0.07234, 0.7582, 0.8109]
  estimate: 26.5495588252
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.01069, 0.7091, 0.3789, 0.6546, 0.5607, 0.09081, 0.5061, 0.6051, 0.8901, 0.3071, 0.1063, 0.5372, 0.5863, 0.09202, 0.1044, 0.08648, 0.5631, 0.06923, 0.3001, 0.7069, 0.153, 0.1201, 0.8257, 0.679, 0.4949, 0.7165, 0.5684, 0.1404, 0.2677, 0.8295, 0.1992, 0.1184, 0.5571, 0.9992, 0.1475, 0.9639, 0.2888, 0.7352, 0.8156, 0.007337, 0.6236, 0.3383, 0.2935, 0.7482, 0.0, 0.2874, 0.2902, 0.3534, 0.07346, 0.5883, 0.3188, 0.415, 0.6017, 0.06658, 0.04519, 0.2167, 0.7715, 0.0, 0.8195, 0.969, 0.3059, 0.2862, 0.1011, 0.8066, 0.2919, 0.07878, 0.1104, 0.3187, 0.7817, 0.008938, 0.0, 0.03869, 0.5481, 0.4453, 0.165, 0.2623, 0.7245, 0.4668, 0.2628, 0.1263, 0.04614, 0.608, 0.3263, 0.1004, 0.3533, 0.474, 0.6387, 0.2909, 0.5033, 0.0888, 0.2175, 0.5346, 0.1074, 0.3086, 0.7903, 0.7293, 0.1593, 0.09171, 0.4081, 0.9242, 0.1902, 0.1873, 0.3274, 0.8639, 0.00743, 0.7726, 0.1634, 0.0, 0.02161, 0.8958, 0.9097, 0.8857, 0.01886, 0.2239, 0.2832, 0.1565, 0.8694, 0.4261, 0.1746, 0.1396, 0.344, 0.06838, 0.6777, 0.3497, 0.2101, 0.228, 0.8245, 0.6197, 0.1915, 0.9071, 0.4311, 0.1893, 0.5111, 0.102, 0.324, 0.4432, 0.3174, 0.1678, 0.7812, 0.1788, 0.6293, 0.1277, 0.1535, 0.2429, 0.261, 0.4746, 0.1491, 0.3486, 0.2245, 0.2509, 0.6345, 0.757, 0.3221, 0.1335, 0.3177, 0.2351, 0.6045, 0.1937, 0.1909, 0.3426, 0.4638, 0.8426, 0.4032, 0.3183, 0.9308, 0.6598, 0.64, 0.7558, 0.7108, 0.1592, 0.06297, 0.898, 0.6816, 0.5917, 0.2295, 0.204, 0.4434, 0.403, 0.7882, 0.8497, 0.05242, 0.1634, 0.1383, 0.1942, 0.4687, 0.403, 0.06017, 0.1237, 0.05691, 0.1033, 0.1114, 0.08292, 0.8572, 0.1788, 0.1438, 0.5965, 0.9034, 0.8808, 0.08481, 0.1035, 0.5475, 0.04126, 0.1616, 0.6935, 0.03334, 0.3951, 0.8008, 0.2895, 0.2757, 0.353, 0.1966, 0.1093, 0.1344, 0.1502, 0.4717, 0.4516, 0.09922, 0.5816, 0.1085, 0.2863, 0.1556, 0.6793, 0.7063, 0.9823, 0.5484, 0.8177, 0.2142, 0.05964, 0.1239, 0.1409, 0.2719, 0.7162, 0.3579, 0.6712, 0.1837, 0.0, 0.04265, 0.3787, 0.1053, 0.8496, 0.1868, 0.4154, 0.1992, 0.1004, 0.3738, 0.8547, 0.723, 0.1865, 0.7862, 0.1206, 0.1837, 0.1287, 0.3544, 0.2824, 0.782, 0.1467, 0.1255, 0.7432, 0.1856, 0.3456, 1.0, 0.1694, 0.8479, 0.1554, 0.7434, 0.06856, 0.1599, 0.6277, 0.698, 0.1266, 0.1129, 0.1425, 0.123, 0.1091, 0.2192, 0.2056, 0.1585, 0.03753, 0.4753, 0.8036, 0.423, 0.05068, 0.1608, 0.3605, 0.5519, 0.1461, 0.1799, 0.1353, 0.5359, 0.5847, 0.1457, 0.2328, 0.9024, 0.2296, 0.6509, 0.025, 0.1647, 0.3164, 0.8387, 0.1993, 0.4295, 0.8419, 0.978, 0.041, 0.7143, 0.008312, 0.0279, 0.1, 0.2867, 0.4446, 0.2591, 0.0, 0.0517, 0.8529, 0.7641, 0.7571, 0.6578, 0.7379, 0.4937, 0.1385, 0.7246, 0.5385, 0.3615, 0.5452, 0.8764, 0.8002, 0.1964, 0.1408, 0.8195, 0.03256, 0.1695, 0.1638, 0.351, 0.6592, 0.3679, 0.2049, 0.2111, 0.5022, 0.4138, 0.08591, 0.1106, 0.9259, 0.5504, 0.6642, 0.4351, 0.06443, 0.3752, 0.4353, 0.601, 0.06389, 0.7708, 0.1385, 0.232, 0.05641, 0.2904, 0.1453, 0.4138, 0.01375, 0.2582, 0.09661, 0.879, 0.8101, 0.07661, 0.02737, 0.09515, 0.1073, 0.1083, 0.2563, 0.2126, 0.1207, 0.1403, 0.2089, 0.07972, 0.5456, 0.1128, 0.3693, 0.4689, 0.3936, 0.1388, 0.7885, 0.3276, 0.6072, 0.5294, 0.2457, 0.1353, 0.09641, 0.7935, 0.4834, 0.1335, 0.7998, 0.7926]
  estimate: 5.95924380064
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.09622, 0.6043, 0.3816, 0.5992, 0.4835, 0.1937, 0.4979, 0.5807, 0.958, 0.2077, 0.2085, 0.4621, 0.5285, 0.09609, 0.08987, 0.1702, 0.5206, 0.07193, 0.3151, 0.6158, 0.1161, 0.1094, 0.8122, 0.6861, 0.4316, 0.7364, 0.6687, 0.03888, 0.2506, 0.7998, 0.1037, 0.1326, 0.4753, 0.9493, 0.1465, 0.8589, 0.2883, 0.7746, 0.7344, 0.1114, null, 0.3993, 0.2758, 0.6469, 0.09533, 0.3066, 0.2276, 0.4501, 0.05977, 0.6681, 0.3711, 0.4144, 0.7067, 0.06876, 0.00338, 0.2998, 0.6671, 0.09346, 0.8509, 0.8945, 0.4079, 0.2765, 0.1697, 0.7815, 0.284, 0.0919, 0.03258, 0.3539, null, 0.0, 0.04349, 0.08295, 0.4632, 0.46, 0.1619, 0.2285, 0.711, 0.4541, 0.3614, 0.05996, 0.06896, 0.707, 0.3138, 0.1762, 0.4105, 0.4703, 0.7433, 0.2966, 0.4567, 0.1756, 0.2026, 0.5362, 0.0536, 0.32, null, 0.7219, 0.2233, 0.1611, 0.308, null, 0.1166, 0.2178, 0.3325, 0.8496, 0.08981, 0.8217, 0.1649, 0.08164, 0.02162, 0.9472, null, 0.8718, 0.1151, 0.2523, 0.2115, 0.2575, 0.7685, 0.4975, 0.2364, 0.04327, 0.3579, 0.07794, 0.6261, 0.4398, 0.1951, 0.2263, 0.7756, 0.6271, 0.2958, null, 0.4004, 0.1732, 0.4093, 0.112, 0.2548, 0.469, 0.415, 0.1545, 0.8597, 0.2328, 0.5376, 0.2326, 0.1569, 0.2894, 0.3454, 0.37, 0.1526, 0.2917, 0.1485, 0.2634, 0.6255, 0.824, 0.3886, 0.1249, null, 0.1587, 0.5481, null, 0.08618, 0.3374, 0.5097, 0.8464, 0.418, 0.3162, 0.8953, 0.6478, 0.5368, 0.8536, 0.6461, 0.09047, 0.0727, 0.886, 0.7559, 0.5605, 0.2249, 0.3083, 0.3605, 0.4446, 0.8761, null, 0.1429, 0.2013, 0.1483, 0.2079, 0.462, 0.4654, 0.1311, 0.113, 0.06806, 0.1211, 0.05028, 0.08886, 0.7532, 0.1698, 0.1046, 0.5969, 0.9184, 0.8819, 0.1345, 0.09541, 0.5333, 0.1366, 0.1016, 0.7104, 0.1349, 0.2948, 0.8708, 0.263, null, 0.3665, 0.2075, 0.05604, 0.1356, 0.1353, 0.4689, 0.4943, 0.1054, 0.5961, 0.01451, 0.254, 0.1408, 0.5769, 0.7155, 0.9147, 0.4826, null, 0.2013, 0.1367, 0.1796, 0.1381, 0.3767, 0.6308, 0.3126, 0.6669, 0.0789, 0.06886, 0.0774, 0.3013, 0.1183, 0.8415, 0.2522, 0.3935, 0.1898, 0.1126, 0.2989, 0.8866, 0.8172, 0.08203, 0.8697, 0.07822, 0.1863, 0.2337, 0.3535, 0.2452, 0.8614, 0.1332, 0.2224, 0.6801, null, 0.446, 0.942, 0.1522, 0.9083, 0.05983, 0.7575, 0.07693, 0.1998, 0.6269, 0.593, 0.1259, 0.06251, 0.0611, 0.137, 0.1034, 0.2799, 0.2781, 0.1472, null, 0.4947, 0.7408, 0.4298, 0.03704, 0.1505, 0.3231, 0.5512, 0.1611, 0.09225, 0.1833, 0.5292, 0.4803, 0.1501, 0.2644, 0.8277, 0.2417, 0.5513, null, 0.1398, 0.3084, 0.9418, 0.2117, 0.4646, 0.9342, 0.8731, 0.03692, 0.7588, 0.01318, 0.1326, 0.0971, 0.3427, 0.5214, 0.2463, 0.0922, 0.0, 0.8755, 0.8632, 0.6547, 0.6434, 0.7953, 0.4, 0.1531, 0.7305, 0.4916, 0.4485, 0.4403, 0.9678, 0.7466, null, 0.2442, 0.8122, 0.09636, 0.2391, 0.1537, 0.3627, 0.5858, 0.3082, 0.3, 0.1068, 0.5844, 0.3732, 0.0, 0.1256, 0.8361, 0.5116, 0.655, 0.4211, 0.1605, 0.3137, 0.3635, 0.612, 0.05308, 0.842, 0.1106, 0.1356, 0.1602, 0.2101, 0.09347, 0.4141, 0.0, 0.2564, 0.04789, 0.8863, null, 0.07182, 0.08647, 0.1691, 0.005395, 0.2082, 0.2772, 0.2382, 0.1283, null, 0.1972, 0.04392, 0.5438, 0.1276, 0.2828, null, 0.4782, 0.1241, 0.8819, 0.2709, 0.5311, 0.542, 0.2369, 0.1121, 0.07309, null, 0.4961, 0.05734, 0.7432, 0.7959]
  estimate: 43.8685704441
  lower: null
  upper: null
  coverage: 0.999271854712
  status: filled
- name: too many gaps
  betas: [null, null, 0.3489, null, null, null, null, null, null, 0.2771, null, null, null, null, null, null, null, 0.09923, 0.2701, null, 0.123, null, null, null, null, 0.7465, null, null, 0.2377, null, null, null, null, null, 0.1175, 0.9339, 0.2588, 0.7652, 0.7856, 0.03734, 0.5936, null, null, null, 0.02472, null, null, 0.3834, null, null, 0.3488, null, null, null, null, null, null, 0.02897, null, null, null, null, null, null, null, null, null, 0.3487, 0.8117, null, null, null, null, null, null, 0.2323, null, null, null, null, null, 0.638, 0.3563, null, null, 0.504, 0.6687, null, 0.4733, null, null, 0.5046, null, null, 0.8203, null, 0.1893, null, null, 0.8942, null, null, null, null, 0.03743, null, null, 0.006654, 0.05161, null, 0.8797, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.7945, null, null, 0.9371, null, null, 0.4811, null, null, null, null, 0.1978, null, null, 0.5993, null, 0.1835, null, null, null, null, 0.3186, 0.1945, null, 0.6645, null, null, null, 0.3477, null, null, 0.2237, 0.1609, 0.3126, null, null, 0.3732, null, null, null, null, null, 0.6808, null, null, null, 0.7116, 0.5617, null, 0.234, null, 0.433, null, 0.8797, null, null, null, null, 0.4987, null, null, 0.1537, null, null, null, null, null, null, null, null, null, null, null, null, 0.5775, null, null, null, null, null, null, null, 0.2457, 0.323, null, 0.07929, null, 0.1802, null, 0.4816, null, null, null, null, null, 0.6493, null, null, null, 0.7877, null, null, null, null, null, 0.6862, null, 0.6412, 0.1537, null, null, 0.3487, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.2524, 0.812, null, null, null, 0.2156, null, null, null, null, null, null, null, 0.1899, null, null, 0.09658, null, null, null, 0.1391, null, null, 0.1885, 0.06753, null, null, null, null, null, 0.3305, null, null, null, null, 0.5059, null, null, null, null, null, null, 0.055, 0.1347, 0.3464, null, null, 0.4595, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.7271, null, null, null, null, null, null, 0.3915, null, null, 0.7702, 0.2264, null, null, null, null, 0.1938, null, null, 0.3379, null, null, 0.5322, null, null, null, 0.8959, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.7801, null, null, null, null, null, null, null, null, 0.1103, null, null, null, null, null, 0.4989, null, null, null, null, null, 0.4994, 0.2757, null, null, 0.8235, null, null, 0.7698, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0346630304025
  status: low_coverage
- name: percentages
  betas: [8.122, 61.93, 39.66, 61.42, 49.85, 17.87, 48.29, 59.57, 94.3, 22.27, 19.35, 47.71, 54.35, 11.11, 7.487, 15.52, 53.56, 5.693, 33.01, 63.08, 13.11, 12.44, 79.72, 70.11, 44.66, 72.14, 65.37, 5.388, 26.56, 81.48, 11.87, 14.76, 49.03, 96.43, 16.15, 87.39, 30.33, 75.96, 74.94, 9.635, 54.28, 38.43, 29.08, 66.19, 8.033, 29.16, 24.26, 43.51, 4.477, 65.31, 35.61, 39.94, 69.17, 5.376, 2.0, 28.48, 68.21, 7.846, 83.59, 90.95, 39.29, 26.15, 15.47, 79.65, 26.9, 10.69, 4.758, 33.89, 85.89, 2.0, 2.849, 6.795, 47.82, 47.5, 14.69, 24.35, 72.6, 43.91, 34.64, 7.496, 5.396, 69.2, 29.88, 16.12, 39.55, 45.53, 72.83, 28.16, 47.17, 16.06, 18.76, 55.12, 6.86, 30.5, 87.86, 70.69, 20.83, 14.61, 32.3, 95.1, 13.16, 20.28, 34.75, 83.46, 7.481, 80.67, 14.99, 6.664, 2.0, 93.22, 91.53, 85.68, 10.01, 23.73, 22.65, 24.25, 78.35, 48.25, 22.14, 5.827, 37.29, 6.294, 64.11, 42.48, 18.01, 24.13, 79.06, 61.21, 28.08, 88.72, 41.54, 18.82, 42.43, 12.7, 26.98, 45.4, 40.0, 13.95, 84.47, 21.78, 55.26, 21.76, 14.19, 27.44, 33.04, 38.5, 16.76, 30.67, 16.35, 27.84, 61.05, 80.9, 37.36, 10.99, 40.54, 17.37, 56.31, 27.19, 10.12, 35.24, 49.47, 83.14, 43.3, 30.12, 91.03, 66.28, 55.18, 83.86, 66.11, 10.55, 8.77, 87.1, 74.09, 57.55, 20.99, 29.33, 37.55, 42.96, 86.11, 81.97, 12.79, 18.63, 13.33, 22.29, 44.7, 45.04, 11.61, 9.798, 8.306, 10.61, 6.528, 10.39, 76.82, 18.48, 11.96, 58.19, 93.34, 86.69, 11.95, 11.04, 51.83, 12.16, 11.66, 69.54, 11.99, 30.98, 85.58, 27.8, 19.35, 38.15, 19.25, 7.104, 15.06, 12.03, 48.39, 47.93, 9.037, 61.11, 2.951, 26.9, 15.58, 59.19, 73.05, 92.97, 49.76, 84.11, 18.63, 12.17, 16.46, 12.31, 36.17, 64.58, 32.76, 68.19, 9.39, 5.386, 6.24, 31.63, 13.33, 82.65, 23.72, 40.85, 17.48, 12.76, 31.39, 87.16, 80.22, 9.703, 85.47, 9.322, 17.13, 21.87, 33.85, 26.02, 84.64, 11.82, 20.74, 69.51, 19.03, 43.1, 95.7, 16.72, 89.33, 7.483, 77.25, 6.193, 18.48, 64.19, 60.8, 14.09, 7.751, 7.61, 15.2, 8.838, 26.49, 26.31, 13.22, 12.31, 47.97, 75.58, 44.48, 2.204, 16.55, 33.81, 53.62, 17.61, 10.72, 16.83, 54.42, 49.53, 16.51, 24.94, 84.27, 25.67, 56.63, 7.836, 15.48, 29.34, 92.68, 19.67, 44.96, 91.92, 88.81, 5.192, 74.38, 2.0, 11.76, 8.21, 32.77, 50.64, 23.13, 7.72, 2.0, 86.05, 84.82, 66.97, 65.84, 78.03, 41.5, 16.81, 71.55, 50.66, 43.35, 45.53, 95.28, 76.16, 19.26, 22.92, 79.72, 8.136, 22.41, 13.87, 37.77, 60.08, 32.32, 28.5, 12.18, 56.94, 38.82, 2.0, 14.06, 85.11, 52.66, 67.0, 40.61, 14.55, 32.87, 37.85, 62.7, 3.808, 82.7, 12.56, 15.06, 14.52, 22.51, 10.85, 42.91, 2.0, 27.14, 6.289, 87.13, 83.94, 5.682, 7.147, 15.41, 2.039, 19.32, 26.22, 22.32, 14.33, 5.207, 21.22, 5.892, 52.88, 14.26, 29.78, 50.01, 46.32, 10.91, 86.69, 28.59, 54.61, 55.7, 22.19, 12.71, 8.809, 76.97, 51.11, 7.234, 75.82, 81.09]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: a1eb4314e4c5e97665f2b296a6b2e48793f5f62e1d86af722aece68ee5a55592
