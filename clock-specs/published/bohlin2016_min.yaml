format_version: 2
id: bohlin2016_min
version: '2'
name: Bohlin gestational, lambda.min
citation: Bohlin J et al., Genome Biology 2016, doi:10.1186/s13059-016-1063-4
terms: The authors' package is under the GPL, version 2 or later.
tissue: cord blood
platform: 450K
genome: hg19
notes: The training samples' ages are not known, so the range is that of live births.
fills_from: human blood means
arrays:
  27K: 0.09
  450K: 1.0
  EPIC: 0.914
  EPICv2: 0.89
  MSA: 0.739
target: gestational age
unit: days
scale: beta
age_range: [154.0, 315.0]
n_cpgs: 251
intercept: 277.2420950792056
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00099441, coefficient: 1.6791525006674173, fill: 0.111, weight: 1.679, position: 'chr2:11264766', hg38: 'chr2:11124640'}
- {id: cg00117869, coefficient: -2.247448387155821, fill: 0.9059, weight: 2.247, gene: LHPP, position: 'chr10:126198993', hg38: 'chr10:124510424'}
- {id: cg00303541, coefficient: -8.844316280431457, fill: 0.4585, weight: 8.844, gene: GRM2, position: 'chr3:51741280', hg38: 'chr3:51707264'}
- {id: cg00602416, coefficient: 3.312702579601519, fill: 0.9443, weight: 3.313, position: 'chr10:21797819', hg38: 'chr10:21508890'}
- {id: cg00711496, coefficient: -1.2231009461354347, fill: 0.8565, weight: 1.223, gene: C19orf76, position: 'chr19:50191497', hg38: 'chr19:49688240'}
- {id: cg00898111, coefficient: 0.28171847562976365, fill: 0.6175, weight: 0.2817, gene: BTBD17, position: 'chr17:72359190', hg38: 'chr17:74363051'}
- {id: cg01091356, coefficient: 0.6226192679596865, fill: 0.1932, weight: 0.6226, position: 'chr7:1233637', hg38: 'chr7:1194001'}
- {id: cg01139861, coefficient: 1.7774456174471875, fill: 0.3448, weight: 1.777, gene: IKZF1, position: 'chr7:50343298', hg38: 'chr7:50303702'}
- {id: cg01190109, coefficient: 9.944578575528658, fill: 0.8923, weight: 9.945, gene: PLEKHM3, position: 'chr2:208689903', hg38: 'chr2:207825179'}
- {id: cg01281797, coefficient: 25.591681953836638, fill: 0.1604, weight: 25.59, gene: LYSMD1, position: 'chr1:151138249', hg38: 'chr1:151165773'}
- {id: cg01359999, coefficient: 4.947725568454543, fill: 0.853, weight: 4.948, position: 'chr7:151828356', hg38: 'chr7:152131271'}
- {id: cg01382072, coefficient: 3.4168263370992658, fill: 0.7235, weight: 3.417, position: 'chr16:86787277', hg38: 'chr16:86753671'}
- {id: cg01470456, coefficient: -0.49948966346121443, fill: 0.9037, weight: 0.4995, gene: RALYL, position: 'chr8:85787158', hg38: 'chr8:84874923'}
- {id: cg01505275, coefficient: -2.203356754155848, fill: 0.1262, weight: 2.203, gene: TRIM68, position: 'chr11:4628823', hg38: 'chr11:4607593'}
- {id: cg01635555, coefficient: 5.6693588892733855, fill: 0.863, weight: 5.669, position: 'chr16:73101264', hg38: 'chr16:73067365'}
- {id: cg01697487, coefficient: 1.2348579421571992, fill: 0.6637, weight: 1.235, gene: MYCBPAP, position: 'chr17:48588559', hg38: 'chr17:50511198'}
- {id: cg01749742, coefficient: 0.014705928557501425, fill: 0.4295, weight: 0.01471, position: 'chr2:18944047', hg38: 'chr2:18762781'}
- {id: cg01833485, coefficient: 3.1554263156469053, fill: 0.5073, weight: 3.155, gene: ESRRG, position: 'chr1:216860692', hg38: 'chr1:216687350'}
- {id: cg01847441, coefficient: 2.1350390939847372, fill: 0.7972, weight: 2.135, gene: ACTN1, position: 'chr14:69431073', hg38: 'chr14:68964356'}
- {id: cg02324006, coefficient: -12.360983238256345, fill: 0.7865, weight: 12.36, gene: HMHA1, position: 'chr19:1080034', hg38: 'chr19:1080035'}
- {id: cg02358664, coefficient: 1.5933818833476763, fill: 0.5564, weight: 1.593, gene: CNGB1, position: 'chr16:57918670', hg38: 'chr16:57884766'}
- {id: cg02378208, coefficient: -2.4587426423216057, fill: 0.455, weight: 2.459, position: 'chr15:99982524', hg38: 'chr15:99442319'}
- {id: cg02405476, coefficient: 11.212025011080204, fill: 0.2746, weight: 11.21, gene: UBE2C, position: 'chr20:44441818', hg38: 'chr20:45813179'}
- {id: cg02567958, coefficient: -16.41571479107111, fill: 0.1645, weight: 16.42, gene: CDC42EP1, position: 'chr22:37962818', hg38: 'chr22:37566811'}
- {id: cg02576394, coefficient: -4.602630192896294, fill: 0.9331, weight: 4.603, gene: FLOT1, position: 'chr6:30707038', hg38: 'chr6:30739261'}
- {id: cg02642822, coefficient: -3.3482950938666236, fill: 0.2087, weight: 3.348, gene: LOC404266, position: 'chr17:46666926', hg38: 'chr17:48589564'}
- {id: cg02779037, coefficient: -2.395274313600099, fill: 0.0676, weight: 2.395, gene: RADIL, position: 'chr7:4848683', hg38: 'chr7:4809052'}
- {id: cg02853322, coefficient: 7.600930044213355, fill: 0.0143, weight: 7.601, gene: CDK13, position: 'chr7:39989723', hg38: 'chr7:39950124'}
- {id: cg02985694, coefficient: -4.373765992396986, fill: 0.9346, weight: 4.374, gene: ADAD1, position: 'chr4:123300456', hg38: 'chr4:122379301'}
- {id: cg03098721, coefficient: 8.569387342599054, fill: 0.624, weight: 8.569, gene: TTLL7, position: 'chr1:84464084', hg38: 'chr1:83998401'}
- {id: cg03108070, coefficient: -8.343019028555132, fill: 0.031, weight: 8.343, gene: B3GALT4, position: 'chr6:33245490', hg38: 'chr6:33277713'}
- {id: cg03269050, coefficient: 1.5513171074611876, fill: 0.1752, weight: 1.551, gene: TLX1NB, position: 'chr10:102881545', hg38: 'chr10:101121788'}
- {id: cg03281561, coefficient: 0.20811464769233534, fill: 0.087, weight: 0.2081, gene: LOC401097, position: 'chr3:159942181', hg38: 'chr3:160224394'}
- {id: cg03295554, coefficient: -1.8704524145944685, fill: 0.6125, weight: 1.87, gene: ETS1, position: 'chr11:128395450', hg38: 'chr11:128525555'}
- {id: cg03312406, coefficient: 0.2349444708965743, fill: 0.7915, weight: 0.2349, position: 'chr6:29819602', hg38: 'chr6:29851825'}
- {id: cg03315230, coefficient: 0.16375937726336182, fill: 0.6155, weight: 0.1638, gene: ABHD1, position: 'chr2:27346938', hg38: 'chr2:27124070'}
- {id: cg03507326, coefficient: 1.3865006905064203, fill: 0.7558, weight: 1.387, gene: LOC100128788, position: 'chr16:2801952', hg38: 'chr16:2751951'}
- {id: cg03633114, coefficient: -0.6840273442187336, fill: 0.6785, weight: 0.684, gene: CYYR1, position: 'chr21:27945841', hg38: 'chr21:26573522'}
- {id: cg03710860, coefficient: -11.305101682848921, fill: 0.8551, weight: 11.31, gene: ZNF512B, position: 'chr20:62592735', hg38: 'chr20:63961382'}
- {id: cg03729251, coefficient: 6.315371738750306, fill: 0.973, weight: 6.315, gene: LRBA, position: 'chr4:151501035', hg38: 'chr4:150579883'}
- {id: cg03773820, coefficient: 2.7958164950689244, fill: 0.3674, weight: 2.796, gene: MCPH1, position: 'chr8:6264959', hg38: 'chr8:6407438'}
- {id: cg03945800, coefficient: -6.841593769061387, fill: 0.2656, weight: 6.842, gene: ADCY9, position: 'chr16:4165515', hg38: 'chr16:4115514'}
- {id: cg03963689, coefficient: 5.206945924274232, fill: 0.1974, weight: 5.207, gene: SREBF1, position: 'chr17:17739407', hg38: 'chr17:17836093'}
- {id: cg04035828, coefficient: 2.2940251882213234, fill: 0.78, weight: 2.294, gene: SNX29, position: 'chr16:12405425', hg38: 'chr16:12311568'}
- {id: cg04048392, coefficient: 0.4187585877455315, fill: 0.3302, weight: 0.4188, gene: LMX1B, position: 'chr9:129443848', hg38: 'chr9:126681569'}
- {id: cg04063345, coefficient: 0.32071295410290634, fill: 0.7416, weight: 0.3207, gene: ESR1, position: 'chr6:152130058', hg38: 'chr6:151808923'}
- {id: cg04085707, coefficient: -0.7399677586069963, fill: 0.8886, weight: 0.74, gene: MAPK8IP3, position: 'chr16:1816828', hg38: 'chr16:1766827'}
- {id: cg04154142, coefficient: -2.056745507201449, fill: 0.6442, weight: 2.057, gene: BCAR1, position: 'chr16:75289363', hg38: 'chr16:75255465'}
- {id: cg04190142, coefficient: 1.97863702610381, fill: 0.0855, weight: 1.979, position: 'chr14:22236598', hg38: 'chr14:21768358'}
- {id: cg04330057, coefficient: 0.6331983154181606, fill: 0.8911, weight: 0.6332, gene: ATXN1, position: 'chr6:16306377', hg38: 'chr6:16306146'}
- {id: cg04347477, coefficient: -8.605729077900307, fill: 0.3693, weight: 8.606, gene: NCOR2, position: 'chr12:125002007', hg38: 'chr12:124517461'}
- {id: cg04451175, coefficient: 1.4650674328360163, fill: 0.5256, weight: 1.465, gene: FGF20, position: 'chr8:16860088', hg38: 'chr8:17002579'}
- {id: cg04685228, coefficient: -8.928170913434984, fill: 0.0809, weight: 8.928, position: 'chr5:172462626', hg38: 'chr5:173035623'}
- {id: cg04685442, coefficient: -7.243092564030463, fill: 0.6171, weight: 7.243, position: 'chr8:49776492', hg38: 'chr8:48863933'}
- {id: cg05208178, coefficient: -3.075213156640585, fill: 0.2771, weight: 3.075, gene: INPP5D, position: 'chr2:233928423', hg38: 'chr2:233063713'}
- {id: cg05244581, coefficient: 0.3564967390107301, fill: 0.2189, weight: 0.3565, gene: KCTD9, position: 'chr8:25315002', hg38: 'chr8:25457486'}
- {id: cg05414254, coefficient: 0.47044382421849534, fill: 0.7966, weight: 0.4704, gene: AKTIP, position: 'chr16:53535931', hg38: 'chr16:53502019'}
- {id: cg05544807, coefficient: 8.964471638216697, fill: 0.688, weight: 8.964, gene: DNMT3A, position: 'chr2:25475916', hg38: 'chr2:25253047'}
- {id: cg05690394, coefficient: 4.215532283797379, fill: 0.7565, weight: 4.216, gene: HEATR4, position: 'chr14:73958888', hg38: 'chr14:73492184'}
- {id: cg05774892, coefficient: -4.232558451062166, fill: 0.8942, weight: 4.233, gene: VPS13D, position: 'chr1:12309874', hg38: 'chr1:12249817'}
- {id: cg05809437, coefficient: -1.168176582527709, fill: 0.7042, weight: 1.168, gene: DLGAP2, position: 'chr8:1450031', hg38: 'chr8:1501865'}
- {id: cg05875700, coefficient: 0.7652901420771794, fill: 0.1129, weight: 0.7653, gene: ERICH1, position: 'chr8:638208', hg38: 'chr8:688208'}
- {id: cg05877497, coefficient: -6.803973653706301, fill: 0.1486, weight: 6.804, gene: MEIS1, position: 'chr2:66667946', hg38: 'chr2:66440814'}
- {id: cg06026545, coefficient: 1.0748127495708868, fill: 0.7476, weight: 1.075, gene: ACACA, position: 'chr17:35656860', hg38: 'chr17:37299935'}
- {id: cg06058073, coefficient: 0.6772941874531964, fill: 0.785, weight: 0.6773, gene: MOXD2, position: 'chr7:141947347', hg38: 'chr7:142247528'}
- {id: cg06073302, coefficient: 1.3935548341210486, fill: 0.8999, weight: 1.394, gene: CCDC57, position: 'chr17:80066687', hg38: 'chr17:82108811'}
- {id: cg06136573, coefficient: 2.949479540251851, fill: 0.2118, weight: 2.949, position: 'chr11:109842959', hg38: 'chr11:109972233'}
- {id: cg06230848, coefficient: 1.3526555432148848, fill: 0.1779, weight: 1.353, gene: FAM84B, position: 'chr8:127569163', hg38: 'chr8:126556918'}
- {id: cg06753281, coefficient: -4.778708106557207, fill: 0.0569, weight: 4.779, gene: KCNAB2, position: 'chr1:6086652', hg38: 'chr1:6026592'}
- {id: cg06897661, coefficient: -9.801192955503202, fill: 0.6692, weight: 9.801, gene: ADCY7, position: 'chr16:50322074', hg38: 'chr16:50288163'}
- {id: cg07069759, coefficient: 0.12470632940578438, fill: 0.6013, weight: 0.1247, gene: LOC728643, position: 'chr10:47134171', hg38: 'chr10:47969077'}
- {id: cg07106169, coefficient: -2.4865466895913655, fill: 0.264, weight: 2.487, position: 'chr2:95740362', hg38: 'chr2:95074617'}
- {id: cg07283896, coefficient: -1.3884441202163647, fill: 0.1323, weight: 1.388, position: 'chr6:11855283', hg38: 'chr6:11855050'}
- {id: cg07338715, coefficient: -3.8835960727250822, fill: 0.4611, weight: 3.884, position: 'chr2:109649281', hg38: 'chr2:109032825'}
- {id: cg07620889, coefficient: 3.081144610231172, fill: 0.0586, weight: 3.081, gene: RHBDD1, position: 'chr2:227700566', hg38: 'chr2:226835850'}
- {id: cg07638500, coefficient: 1.410810169726219, fill: 0.3285, weight: 1.411, gene: MYLK, position: 'chr3:123371420', hg38: 'chr3:123652573'}
- {id: cg07676709, coefficient: 1.1485844587210545, fill: 0.5964, weight: 1.149, gene: LOC404266, position: 'chr17:46673442', hg38: 'chr17:48596080'}
- {id: cg07738730, coefficient: 9.988988837022628, fill: 0.6572, weight: 9.989, gene: IGF2BP1, position: 'chr17:47077165', hg38: 'chr17:48999803'}
- {id: cg07749613, coefficient: -11.357847506218889, fill: 0.0361, weight: 11.36, position: 'chr2:97073539', hg38: 'chr2:96407801'}
- {id: cg07788865, coefficient: -0.8687328836205269, fill: 0.1505, weight: 0.8687, position: 'chr10:30101042', hg38: 'chr10:29812113'}
- {id: cg07816074, coefficient: -8.358209841707966, fill: 0.3756, weight: 8.358, gene: SH3TC1, position: 'chr4:8201560', hg38: 'chr4:8199833'}
- {id: cg07835443, coefficient: -4.49079078318958, fill: 0.2896, weight: 4.491, gene: C16orf55, position: 'chr16:89734986', hg38: 'chr16:89668578'}
- {id: cg07898899, coefficient: 0.686390341578304, fill: 0.2087, weight: 0.6864, gene: S100A13, position: 'chr1:153600156', hg38: 'chr1:153627680'}
- {id: cg08128734, coefficient: 3.842622802969047, fill: 0.6039, weight: 3.843, gene: RASSF5, position: 'chr1:206685423', hg38: 'chr1:206512090'}
- {id: cg08326019, coefficient: 4.441934321583155, fill: 0.9577, weight: 4.442, gene: LPPR2, position: 'chr19:11472261', hg38: 'chr19:11361585'}
- {id: cg08438435, coefficient: -8.56410102583523, fill: 0.2531, weight: 8.564, gene: APBA2, position: 'chr15:29408145', hg38: 'chr15:29115942'}
- {id: cg08620426, coefficient: -4.624649712455659, fill: 0.2286, weight: 4.625, position: 'chr16:29607030', hg38: 'chr16:29595709'}
- {id: cg08629394, coefficient: 0.04808515715868212, fill: 0.623, weight: 0.04809, position: 'chr12:96188933', hg38: 'chr12:95795155'}
- {id: cg08748913, coefficient: -4.333109215014747, fill: 0.2437, weight: 4.333, gene: KLHL3, position: 'chr5:137071788', hg38: 'chr5:137736099'}
- {id: cg08753391, coefficient: 0.759734316600211, fill: 0.7547, weight: 0.7597, gene: TNXB, position: 'chr6:32049622', hg38: 'chr6:32081845'}
- {id: cg08872494, coefficient: 7.055337407564651, fill: 0.0105, weight: 7.055, gene: DCLRE1B, position: 'chr1:114447794', hg38: 'chr1:113905172'}
- {id: cg08943494, coefficient: -7.216545780266603, fill: 0.2796, weight: 7.217, gene: PRR5L, position: 'chr11:36422615', hg38: 'chr11:36401065'}
- {id: cg09382430, coefficient: 3.9469380441803827, fill: 0.0832, weight: 3.947, gene: FANCM, position: 'chr14:45605532', hg38: 'chr14:45136329'}
- {id: cg09447786, coefficient: 7.201707861787614, fill: 0.9758, weight: 7.202, position: 'chr4:1594089', hg38: 'chr4:1592362'}
- {id: cg09583599, coefficient: 0.28732366853653885, fill: 0.9329, weight: 0.2873, gene: RDBP, position: 'chr6:31925920', hg38: 'chr6:31958143'}
- {id: cg09750400, coefficient: -0.07239393647430828, fill: 0.8893, weight: 0.07239, position: 'chr16:30110280', hg38: 'chr16:30098959'}
- {id: cg09851989, coefficient: 0.22559280320144476, fill: 0.7095, weight: 0.2256, position: 'chr17:55235', hg38: 'chr17:205444'}
- {id: cg09976876, coefficient: -18.03371222592193, fill: 0.9116, weight: 18.03, position: 'chr16:57184713', hg38: 'chr16:57150801'}
- {id: cg10107671, coefficient: -1.4039297807689635, fill: 0.9699, weight: 1.404, position: 'chr19:647289', hg38: 'chr19:647289'}
- {id: cg10307662, coefficient: 0.2173997734400383, fill: 0.8519, weight: 0.2174, position: 'chr4:4679628', hg38: 'chr4:4677901'}
- {id: cg10308785, coefficient: 2.1245977744694433, fill: 0.2341, weight: 2.125, gene: LOC404266, position: 'chr17:46673625', hg38: 'chr17:48596263'}
- {id: cg10327976, coefficient: -2.2990456518041285, fill: 0.8656, weight: 2.299, gene: HAUS2, position: 'chr15:42843303', hg38: 'chr15:42551105'}
- {id: cg10619411, coefficient: 2.139758047298876, fill: 0.8979, weight: 2.14, gene: LRRK1, position: 'chr15:101514474', hg38: 'chr15:100974269'}
- {id: cg10794991, coefficient: 0.6086552912443963, fill: 0.9583, weight: 0.6087, position: 'chr8:141537675', hg38: 'chr8:140527576'}
- {id: cg11036041, coefficient: 1.4050197393346533, fill: 0.6478, weight: 1.405, gene: LIMCH1, position: 'chr4:41365307', hg38: 'chr4:41363290'}
- {id: cg11124260, coefficient: 10.78467907162066, fill: 0.2881, weight: 10.78, position: 'chr10:79709078', hg38: 'chr10:77949320'}
- {id: cg11229663, coefficient: 0.07705471466510243, fill: 0.6673, weight: 0.07705, gene: PRKG1, position: 'chr10:52843235', hg38: 'chr10:51083475'}
- {id: cg11294761, coefficient: 7.568728916392467, fill: 0.4131, weight: 7.569, gene: CD7, position: 'chr17:80275530', hg38: 'chr17:82317654'}
- {id: cg11352146, coefficient: -2.6456364481245673, fill: 0.0655, weight: 2.646, gene: NEAT1, position: 'chr11:65192550', hg38: 'chr11:65425079'}
- {id: cg11454095, coefficient: -0.2151891228821258, fill: 0.8397, weight: 0.2152, gene: MYT1L, position: 'chr2:1817951', hg38: 'chr2:1814179'}
- {id: cg11588197, coefficient: -1.2278477680505182, fill: 0.2441, weight: 1.228, gene: ETS1, position: 'chr11:128391494', hg38: 'chr11:128521599'}
- {id: cg11982190, coefficient: -4.130979139734193, fill: 0.9056, weight: 4.131, gene: SHISA7, position: 'chr19:55944451', hg38: 'chr19:55433084'}
- {id: cg12170787, coefficient: -0.6147345180948777, fill: 0.5603, weight: 0.6147, gene: SBNO2, position: 'chr19:1130965', hg38: 'chr19:1130966'}
- {id: cg12432807, coefficient: 0.13073434259223907, fill: 0.8648, weight: 0.1307, gene: KRT23, position: 'chr17:39094308', hg38: 'chr17:40938056'}
- {id: cg12446246, coefficient: -5.763211355878667, fill: 0.2889, weight: 5.763, gene: PLXNA2, position: 'chr1:208418552', hg38: 'chr1:208245207'}
- {id: cg12564453, coefficient: 0.7253397844085655, fill: 0.4654, weight: 0.7253, gene: CETP, position: 'chr16:56995840', hg38: 'chr16:56961928'}
- {id: cg12641240, coefficient: 0.10115075269684971, fill: 0.0743, weight: 0.1012, gene: ERICH1, position: 'chr8:638330', hg38: 'chr8:688330'}
- {id: cg12803068, coefficient: -2.5441731376812027, fill: 0.7646, weight: 2.544, gene: MYO1G, position: 'chr7:45002919', hg38: 'chr7:44963320'}
- {id: cg12863565, coefficient: 0.914201909378257, fill: 0.6485, weight: 0.9142, gene: EBF2, position: 'chr8:25902558', hg38: 'chr8:26045042'}
- {id: cg12880227, coefficient: 2.4562080474891017, fill: 0.3133, weight: 2.456, position: 'chr20:52208868', hg38: 'chr20:53592329'}
- {id: cg12895760, coefficient: 3.953419324435212, fill: 0.8254, weight: 3.953, gene: SYTL3, position: 'chr6:159178966', hg38: 'chr6:158757934'}
- {id: cg12956598, coefficient: -2.4085678916905486, fill: 0.8054, weight: 2.409, gene: ATG4D, position: 'chr19:10662582', hg38: 'chr19:10551906'}
- {id: cg12999267, coefficient: -3.2945418458459788, fill: 0.3367, weight: 3.295, position: 'chr12:94376970', hg38: 'chr12:93983194'}
- {id: cg13036381, coefficient: 1.0740344220009215, fill: 0.11, weight: 1.074, gene: LOC401097, position: 'chr3:159942495', hg38: 'chr3:160224708'}
- {id: cg13066703, coefficient: -6.005159333817302, fill: 0.0487, weight: 6.005, gene: TRAF5, position: 'chr1:211526705', hg38: 'chr1:211353363'}
- {id: cg13067974, coefficient: 0.44961984869718535, fill: 0.8663, weight: 0.4496, gene: CYFIP1, position: 'chr15:22947765', hg38: 'chr15:22925302'}
- {id: cg13082642, coefficient: 0.017992656964291715, fill: 0.3011, weight: 0.01799, position: 'chr1:2626754', hg38: 'chr1:2695315'}
- {id: cg13180722, coefficient: 1.169349855261301, fill: 0.1849, weight: 1.169, position: 'chr17:698261', hg38: 'chr17:795021'}
- {id: cg13335112, coefficient: -0.24156010097367178, fill: 0.5942, weight: 0.2416, gene: ABHD12B, position: 'chr14:51339216', hg38: 'chr14:50872498'}
- {id: cg13433246, coefficient: 8.731727972245093, fill: 0.9008, weight: 8.732, position: 'chr10:22568074', hg38: 'chr10:22279145'}
- {id: cg13443844, coefficient: -1.5151665494006097, fill: 0.8398, weight: 1.515, gene: SPO11, position: 'chr20:55904633', hg38: 'chr20:57329577'}
- {id: cg13521077, coefficient: 0.42402359968758985, fill: 0.6528, weight: 0.424, gene: C4orf22, position: 'chr4:81260418', hg38: 'chr4:80339264'}
- {id: cg13641317, coefficient: -1.5631703652623017, fill: 0.304, weight: 1.563, position: 'chr3:127255552', hg38: 'chr3:127536709'}
- {id: cg13643180, coefficient: -0.36160433465525244, fill: 0.462, weight: 0.3616, gene: HCG4, position: 'chr6:29761288', hg38: 'chr6:29793511'}
- {id: cg13733403, coefficient: 3.2251304801999714, fill: 0.8194, weight: 3.225, position: 'chr19:6528291', hg38: 'chr19:6528280'}
- {id: cg13956401, coefficient: 4.414180207018468, fill: 0.9035, weight: 4.414, gene: ESYT2, position: 'chr7:158589301', hg38: 'chr7:158796610'}
- {id: cg13959344, coefficient: 6.1486248665565535, fill: 0.2259, weight: 6.149, position: 'chr6:32901642', hg38: 'chr6:32933865'}
- {id: cg13982823, coefficient: 4.339976779479067, fill: 0.159, weight: 4.34, gene: HMGB1, position: 'chr13:31040574', hg38: 'chr13:30466437'}
- {id: cg14188508, coefficient: -0.2919628817249473, fill: 0.2245, weight: 0.292, gene: ACP5, position: 'chr19:11685647', hg38: 'chr19:11574832'}
- {id: cg14221851, coefficient: -0.0979327930566627, fill: 0.7379, weight: 0.09793, position: 'chr12:129329181', hg38: 'chr12:128844636'}
- {id: cg14267542, coefficient: -1.4100967756085183, fill: 0.1128, weight: 1.41, gene: KIAA0649, position: 'chr9:138372897', hg38: 'chr9:135481051'}
- {id: cg14276580, coefficient: -3.2668499262587565, fill: 0.3462, weight: 3.267, position: 'chr13:40527020', hg38: 'chr13:39952883'}
- {id: cg14387626, coefficient: -0.14014367183937804, fill: 0.4074, weight: 0.1401, position: 'chr14:106331803', hg38: 'chr14:105865593'}
- {id: cg14427590, coefficient: 12.253238113040057, fill: 0.6451, weight: 12.25, position: 'chr17:60695089', hg38: 'chr17:62617728'}
- {id: cg14499577, coefficient: -0.0710960655109547, fill: 0.0674, weight: 0.0711, position: 'chr8:1414612', hg38: 'chr8:1466446'}
- {id: cg14834925, coefficient: 0.5617814394940381, fill: 0.4056, weight: 0.5618, position: 'chr5:124142396', hg38: 'chr5:124806703'}
- {id: cg15035133, coefficient: -2.0327451762248896, fill: 0.1047, weight: 2.033, gene: CDC42EP1, position: 'chr22:37962637', hg38: 'chr22:37566630'}
- {id: cg15111360, coefficient: -2.5723103580123055, fill: 0.2194, weight: 2.572, position: 'chr2:430929', hg38: 'chr2:430929'}
- {id: cg15131146, coefficient: -5.070705122215684, fill: 0.3901, weight: 5.071, gene: MAN1C1, position: 'chr1:26101755', hg38: 'chr1:25775264'}
- {id: cg15165154, coefficient: -1.682363018407311, fill: 0.2811, weight: 1.682, gene: CXXC5, position: 'chr5:139041014', hg38: 'chr5:139661429'}
- {id: cg15349304, coefficient: -1.7111213508388836, fill: 0.4877, weight: 1.711, gene: KIAA0125, position: 'chr14:106394764', hg38: 'chr14:105928904'}
- {id: cg15481172, coefficient: -1.572948964864238, fill: 0.3394, weight: 1.573, gene: PRKCZ, position: 'chr1:2059086', hg38: 'chr1:2127647'}
- {id: cg15626350, coefficient: 1.3998087340760004, fill: 0.6943, weight: 1.4, gene: ESR1, position: 'chr6:152130207', hg38: 'chr6:151809072'}
- {id: cg15908709, coefficient: 5.360750828065732, fill: 0.4007, weight: 5.361, gene: LOC404266, position: 'chr17:46676215', hg38: 'chr17:48598853'}
- {id: cg16126137, coefficient: 0.20040087785658686, fill: 0.5104, weight: 0.2004, gene: MEG8, position: 'chr14:101367300', hg38: 'chr14:100900963'}
- {id: cg16187883, coefficient: -7.840609744130887, fill: 0.2095, weight: 7.841, gene: TGFB3, position: 'chr14:76448191', hg38: 'chr14:75981848'}
- {id: cg16237529, coefficient: -0.024962566298721782, fill: 0.8216, weight: 0.02496, position: 'chr16:900745', hg38: 'chr16:850745'}
- {id: cg16348385, coefficient: -16.10849949979068, fill: 0.1395, weight: 16.11, gene: YPEL3, position: 'chr16:30106822', hg38: 'chr16:30095501'}
- {id: cg16380888, coefficient: -2.823845855574085, fill: 0.1488, weight: 2.824, gene: C1orf89, position: 'chr1:16563954', hg38: 'chr1:16237459'}
- {id: cg16398956, coefficient: -2.8200015611919187, fill: 0.1146, weight: 2.82, position: 'chr14:100212958', hg38: 'chr14:99746621'}
- {id: cg16531585, coefficient: 3.1226542515799895, fill: 0.0125, weight: 3.123, gene: MYLK, position: 'chr3:123603306', hg38: 'chr3:123884459'}
- {id: cg16536918, coefficient: -2.8338036537582334, fill: 0.5136, weight: 2.834, gene: AVP, position: 'chr20:3065403', hg38: 'chr20:3084757'}
- {id: cg16554627, coefficient: 1.206235261707273, fill: 0.8, weight: 1.206, gene: FBXL18, position: 'chr7:5520933', hg38: 'chr7:5481302'}
- {id: cg16660312, coefficient: -0.8051819367898883, fill: 0.8608, weight: 0.8052, gene: NEU4, position: 'chr2:242750036', hg38: 'chr2:241808941'}
- {id: cg16803846, coefficient: -2.0838792666238724, fill: 0.1556, weight: 2.084, gene: GABRA5, position: 'chr15:27111572', hg38: 'chr15:26866425'}
- {id: cg17022232, coefficient: -5.584359532065979, fill: 0.4819, weight: 5.584, gene: HLA-DMB, position: 'chr6:32908239', hg38: 'chr6:32940462'}
- {id: cg17147878, coefficient: 0.1179797725028873, fill: 0.0355, weight: 0.118, gene: MARCKSL1, position: 'chr1:32801681', hg38: 'chr1:32336080'}
- {id: cg17320378, coefficient: 1.308835701444233, fill: 0.6347, weight: 1.309, gene: FAM129C, position: 'chr19:17664088', hg38: 'chr19:17553279'}
- {id: cg17820022, coefficient: -5.477291536332442, fill: 0.9437, weight: 5.477, gene: PLCH2, position: 'chr1:2425860', hg38: 'chr1:2494421'}
- {id: cg17837192, coefficient: -0.2502639365465412, fill: 0.2201, weight: 0.2503, position: 'chr2:239068941', hg38: 'chr2:238160300'}
- {id: cg17932974, coefficient: -0.2550352432845405, fill: 0.7744, weight: 0.255, gene: PSMD8, position: 'chr19:38863900', hg38: 'chr19:38373260'}
- {id: cg18098335, coefficient: -0.8405630655801246, fill: 0.8101, weight: 0.8406, position: 'chr17:75755354', hg38: 'chr17:77759272'}
- {id: cg18098722, coefficient: -1.074721029053651, fill: 0.8531, weight: 1.075, gene: C11orf35, position: 'chr11:556889', hg38: 'chr11:556889'}
- {id: cg18183624, coefficient: 4.586697906388305, fill: 0.6678, weight: 4.587, gene: IGF2BP1, position: 'chr17:47076904', hg38: 'chr17:48999542'}
- {id: cg18217136, coefficient: 14.272140044965408, fill: 0.687, weight: 14.27, gene: BLCAP, position: 'chr20:36157651', hg38: 'chr20:37529249'}
- {id: cg18282264, coefficient: 2.780744686894724, fill: 0.0352, weight: 2.781, gene: AIMP2, position: 'chr7:6048883', hg38: 'chr7:6009252'}
- {id: cg18713028, coefficient: 0.7642729449386265, fill: 0.1852, weight: 0.7643, position: 'chr12:54329935', hg38: 'chr12:53936151'}
- {id: cg18864124, coefficient: -0.07631684532887753, fill: 0.724, weight: 0.07632, position: 'chr2:227288863', hg38: 'chr2:226424147'}
- {id: cg18893138, coefficient: 8.00384879272943, fill: 0.0764, weight: 8.004, position: 'chr11:44748327', hg38: 'chr11:44726777'}
- {id: cg18919097, coefficient: -4.125823506489443, fill: 0.2962, weight: 4.126, gene: C3orf57, position: 'chr3:161090798', hg38: 'chr3:161373010'}
- {id: cg18954401, coefficient: -1.8968728426826853, fill: 0.1775, weight: 1.897, gene: PRDM8, position: 'chr4:81124767', hg38: 'chr4:80203613'}
- {id: cg18993949, coefficient: 0.08148912053670611, fill: 0.592, weight: 0.08149, gene: CC2D2A, position: 'chr4:15481269', hg38: 'chr4:15479645'}
- {id: cg19057830, coefficient: 3.033233453968436, fill: 0.6727, weight: 3.033, gene: C10orf41, position: 'chr10:77165673', hg38: 'chr10:75405915'}
- {id: cg19439123, coefficient: -1.5114978240720067, fill: 0.2674, weight: 1.511, gene: RAI1, position: 'chr17:17687621', hg38: 'chr17:17784307'}
- {id: cg19550388, coefficient: -0.2259614711819478, fill: 0.646, weight: 0.226, position: 'chr2:732961', hg38: 'chr2:732961'}
- {id: cg19699056, coefficient: 1.8309380172834229, fill: 0.7531, weight: 1.831, position: 'chr7:73843743', hg38: 'chr7:74429413'}
- {id: cg19868593, coefficient: -1.0252169499744364, fill: 0.1221, weight: 1.025, gene: C6orf27, position: 'chr6:31744816', hg38: 'chr6:31777039'}
- {id: cg19875532, coefficient: 9.184479959813325, fill: 0.9569, weight: 9.184, gene: VENTX, position: 'chr10:135052004', hg38: 'chr10:133238500'}
- {id: cg19997861, coefficient: 0.12859916833264837, fill: 0.427, weight: 0.1286, gene: NFKBIL1, position: 'chr6:31526079', hg38: 'chr6:31558302'}
- {id: cg20143092, coefficient: 3.6307458124965954, fill: 0.0671, weight: 3.631, gene: CD44, position: 'chr11:35160330', hg38: 'chr11:35138783'}
- {id: cg20301308, coefficient: -8.572704827265124, fill: 0.1948, weight: 8.573, position: 'chr1:65534742', hg38: 'chr1:65069059'}
- {id: cg20303561, coefficient: -8.811815524376751, fill: 0.695, weight: 8.812, gene: CCDC88C, position: 'chr14:91881497', hg38: 'chr14:91415153'}
- {id: cg20377955, coefficient: 15.135321612461627, fill: 0.2672, weight: 15.14, gene: SP8, position: 'chr7:20827825', hg38: 'chr7:20788206'}
- {id: cg20511089, coefficient: -1.3397843954333681, fill: 0.1258, weight: 1.34, gene: FXYD6, position: 'chr11:117747829', hg38: 'chr11:117877114'}
- {id: cg20668275, coefficient: 0.2005777904398795, fill: 0.9178, weight: 0.2006, gene: KNDC1, position: 'chr10:134981801', hg38: 'chr10:133168297'}
- {id: cg20816447, coefficient: 0.5282546189475298, fill: 0.3043, weight: 0.5283, gene: CC2D2A, position: 'chr4:15480781', hg38: 'chr4:15479157'}
- {id: cg20817073, coefficient: 0.26340469071413375, fill: 0.665, weight: 0.2634, position: 'chr21:15071306', hg38: 'chr21:6833959'}
- {id: cg20986280, coefficient: -0.060197995604514797, fill: 0.0556, weight: 0.0602, gene: CLSTN3, position: 'chr12:7282316', hg38: 'chr12:7129720'}
- {id: cg20993554, coefficient: -3.4946967462942533, fill: 0.8919, weight: 3.495, position: 'chr8:141649703', hg38: 'chr8:140639604'}
- {id: cg21050076, coefficient: 2.9726587884804276, fill: 0.1318, weight: 2.973, gene: GCDH, position: 'chr19:13002784', hg38: 'chr19:12891970'}
- {id: cg21081878, coefficient: -7.173265044054456, fill: 0.6666, weight: 7.173, gene: HLCS, position: 'chr21:38334730', hg38: 'chr21:36962430'}
- {id: cg21143441, coefficient: 4.862030256402316, fill: 0.8064, weight: 4.862, gene: C17orf44, position: 'chr17:8124011', hg38: 'chr17:8220693'}
- {id: cg21155834, coefficient: -9.701557050750658, fill: 0.0875, weight: 9.702, position: 'chr2:149282209', hg38: 'chr2:148524640'}
- {id: cg21158501, coefficient: -0.4049884278387966, fill: 0.0716, weight: 0.405, position: 'chr8:7537673', hg38: 'chr8:7680151'}
- {id: cg21221899, coefficient: -24.827627194704213, fill: 0.1806, weight: 24.83, gene: RGNEF, position: 'chr5:72921439', hg38: 'chr5:73625614'}
- {id: cg21252552, coefficient: 7.9154690430068575, fill: 0.9045, weight: 7.915, position: 'chr9:139144428', hg38: 'chr9:136252582'}
- {id: cg21433558, coefficient: 0.5651271671135573, fill: 0.9495, weight: 0.5651, gene: CNTNAP1, position: 'chr17:40837037', hg38: 'chr17:42685019'}
- {id: cg21633052, coefficient: -0.6312037368008311, fill: 0.3286, weight: 0.6312, gene: C4orf38, position: 'chr4:184018637', hg38: 'chr4:183097484'}
- {id: cg21661549, coefficient: 11.299786552335997, fill: 0.1119, weight: 11.3, gene: PARD6G, position: 'chr18:78005243', hg38: 'chr18:80247360'}
- {id: cg21878650, coefficient: 4.39614208912681, fill: 0.2726, weight: 4.396, gene: ADAMTS6, position: 'chr5:64558623', hg38: 'chr5:65262796'}
- {id: cg22120738, coefficient: -0.010342789683313484, fill: 0.9228, weight: 0.01034, position: 'chr3:196326093', hg38: 'chr3:196599222'}
- {id: cg22488278, coefficient: -3.497896108415883, fill: 0.8683, weight: 3.498, gene: ZFYVE28, position: 'chr4:2321957', hg38: 'chr4:2320230'}
- {id: cg22535057, coefficient: 1.777620932335553, fill: 0.2125, weight: 1.778, gene: LHFPL4, position: 'chr3:9542104', hg38: 'chr3:9500420'}
- {id: cg22714777, coefficient: 4.903565293200875, fill: 0.1517, weight: 4.904, gene: EN1, position: 'chr2:119605229', hg38: 'chr2:118847653'}
- {id: cg22761205, coefficient: -3.563439316584345, fill: 0.2982, weight: 3.563, gene: PTDSS2, position: 'chr11:457256', hg38: 'chr11:457256'}
- {id: cg22796593, coefficient: 1.1955767079430664, fill: 0.3322, weight: 1.196, gene: COL17A1, position: 'chr10:105836777', hg38: 'chr10:104077019'}
- {id: cg23051248, coefficient: 4.820803034284489, fill: 0.8544, weight: 4.821, position: 'chr8:1133105', hg38: 'chr8:1183105'}
- {id: cg23060384, coefficient: 0.12350278174782528, fill: 0.0717, weight: 0.1235, position: 'chr3:194206773', hg38: 'chr3:194486044'}
- {id: cg23222488, coefficient: -0.43328801415109874, fill: 0.7026, weight: 0.4333, position: 'chr5:176755393', hg38: 'chr5:177328392'}
- {id: cg23346945, coefficient: 2.134746262775942, fill: 0.4154, weight: 2.135, position: 'chr5:125671946', hg38: 'chr5:126336254'}
- {id: cg23403099, coefficient: -17.4789584400911, fill: 0.3617, weight: 17.48, gene: TMEM132E, position: 'chr17:32942254', hg38: 'chr17:34615235'}
- {id: cg23457357, coefficient: -2.163702731832047, fill: 0.7223, weight: 2.164, position: 'chr6:31148748', hg38: 'chr6:31180971'}
- {id: cg23757489, coefficient: 2.7773138656668306, fill: 0.1433, weight: 2.777, gene: HTR5A, position: 'chr7:154862139', hg38: 'chr7:155070429'}
- {id: cg23855986, coefficient: -0.15175713736830945, fill: 0.8919, weight: 0.1518, gene: APLP2, position: 'chr11:129980502', hg38: 'chr11:130110607'}
- {id: cg23927469, coefficient: -0.32486211304595897, fill: 0.5166, weight: 0.3249, gene: TBC1D14, position: 'chr4:6909853', hg38: 'chr4:6908126'}
- {id: cg24041556, coefficient: 1.265780248747731, fill: 0.701, weight: 1.266, gene: SLC44A2, position: 'chr19:10736059', hg38: 'chr19:10625383'}
- {id: cg24087613, coefficient: 5.542156929241294, fill: 0.2343, weight: 5.542, gene: LARP1B, position: 'chr4:129112470', hg38: 'chr4:128191315'}
- {id: cg24366564, coefficient: 1.4884941891677943, fill: 0.6613, weight: 1.488, gene: RAP1GAP2, position: 'chr17:2843149', hg38: 'chr17:2939855'}
- {id: cg24373187, coefficient: 1.5247659889866918, fill: 0.1991, weight: 1.525, gene: CYB5RL, position: 'chr1:54666401', hg38: 'chr1:54200728'}
- {id: cg24741685, coefficient: 0.014676820695973735, fill: 0.6327, weight: 0.01468, gene: IGDCC3, position: 'chr15:65661080', hg38: 'chr15:65368742'}
- {id: cg24929556, coefficient: -5.352158664193265, fill: 0.7964, weight: 5.352, gene: CD247, position: 'chr1:167454876', hg38: 'chr1:167485639'}
- {id: cg25329013, coefficient: 2.393281994114733, fill: 0.0928, weight: 2.393, gene: SLC17A6, position: 'chr11:22359326', hg38: 'chr11:22337780'}
- {id: cg25494804, coefficient: -1.480715788280973, fill: 0.9234, weight: 1.481, gene: B4GALNT3, position: 'chr12:670610', hg38: 'chr12:561444'}
- {id: cg25517707, coefficient: -2.457883602753091, fill: 0.8769, weight: 2.458, gene: C21orf90, position: 'chr21:45936466', hg38: 'chr21:44516583'}
- {id: cg25531857, coefficient: 5.9077320669745825, fill: 0.6985, weight: 5.908, gene: C20orf199, position: 'chr20:47897451', hg38: 'chr20:49280914'}
- {id: cg25639749, coefficient: 1.9659299060957212, fill: 0.8109, weight: 1.966, gene: CCDC57, position: 'chr17:80067101', hg38: 'chr17:82109225'}
- {id: cg25745642, coefficient: 0.01389777302717741, fill: 0.7851, weight: 0.0139, gene: EFNA3, position: 'chr1:155050609', hg38: 'chr1:155078133'}
- {id: cg25971038, coefficient: -9.189118440276056, fill: 0.8932, weight: 9.189, gene: RPL32, position: 'chr3:12877612', hg38: 'chr3:12836113'}
- {id: cg26092675, coefficient: 1.5335870791344544, fill: 0.6996, weight: 1.534, gene: HIST1H3E, position: 'chr6:26225258', hg38: 'chr6:26225030'}
- {id: cg26181334, coefficient: -0.46125855162286794, fill: 0.4569, weight: 0.4613, position: 'chr7:4832535', hg38: 'chr7:4792904'}
- {id: cg26234233, coefficient: 0.008129606152171493, fill: 0.7138, weight: 0.00813, gene: GALNTL4, position: 'chr11:11431532', hg38: 'chr11:11409985'}
- {id: cg26264419, coefficient: -0.06712009235873787, fill: 0.6758, weight: 0.06712, position: 'chr10:118530958', hg38: 'chr10:116771447'}
- {id: cg26371957, coefficient: 0.2658915037666899, fill: 0.4644, weight: 0.2659, gene: NINJ2, position: 'chr12:739280', hg38: 'chr12:630114'}
- {id: cg26390156, coefficient: -8.206564775743661, fill: 0.1237, weight: 8.207, position: 'chr14:24101543', hg38: 'chr14:23632334'}
- {id: cg26463621, coefficient: -0.011671284608115904, fill: 0.203, weight: 0.01167, gene: C18orf1, position: 'chr18:13219222', hg38: 'chr18:13219223'}
- {id: cg26465155, coefficient: 0.40017029125422643, fill: 0.8239, weight: 0.4002, position: 'chr11:35611044', hg38: 'chr11:35589496'}
- {id: cg27184806, coefficient: -1.868203610881161, fill: 0.8845, weight: 1.868, position: 'chr19:23076606', hg38: 'chr19:22893804'}
- {id: cg27344791, coefficient: 0.31258249028764834, fill: 0.3362, weight: 0.3126, gene: ZNF433, position: 'chr19:12145947', hg38: 'chr19:12035132'}
- {id: cg27361227, coefficient: 4.712909005993461, fill: 0.8901, weight: 4.713, gene: ARSB, position: 'chr5:78126647', hg38: 'chr5:78830824'}
- {id: cg27470213, coefficient: 1.2854288185008271, fill: 0.14, weight: 1.285, gene: LGALS3BP, position: 'chr17:76967695', hg38: 'chr17:78971613'}
- {id: cg27620174, coefficient: -0.5004514532916772, fill: 0.8716, weight: 0.5005, position: 'chr7:102034278', hg38: 'chr7:102393831'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [0.11, 0.91, 0.46, 0.94, 0.86, 0.62, 0.19, 0.34, 0.89, 0.16, 0.85, 0.72, 0.9, 0.13, 0.86, 0.66, 0.43, 0.51, 0.8, 0.79, 0.56, 0.46, 0.27, 0.16, 0.93, 0.21, 0.07, 0.01, 0.93, 0.62, 0.03, 0.18, 0.09, 0.61, 0.79, 0.62, 0.76, 0.68, 0.86, 0.97, 0.37, 0.27, 0.2, 0.78, 0.33, 0.74, 0.89, 0.64, 0.09, 0.89, 0.37, 0.53, 0.08, 0.62, 0.28, 0.22, 0.8, 0.69, 0.76, 0.89, 0.7, 0.11, 0.15, 0.75, 0.79, 0.9, 0.21, 0.18, 0.06, 0.67, 0.6, 0.26, 0.13, 0.46, 0.06, 0.33, 0.6, 0.66, 0.04, 0.15, 0.38, 0.29, 0.21, 0.6, 0.96, 0.25, 0.23, 0.62, 0.24, 0.75, 0.01, 0.28, 0.08, 0.98, 0.93, 0.89, 0.71, 0.91, 0.97, 0.85, 0.23, 0.87, 0.9, 0.96, 0.65, 0.29, 0.67, 0.41, 0.07, 0.84, 0.24, 0.91, 0.56, 0.86, 0.29, 0.47, 0.07, 0.76, 0.65, 0.31, 0.83, 0.81, 0.34, 0.11, 0.05, 0.87, 0.3, 0.18, 0.59, 0.9, 0.84, 0.65, 0.3, 0.46, 0.82, 0.9, 0.23, 0.16, 0.22, 0.74, 0.11, 0.35, 0.41, 0.65, 0.07, 0.41, 0.1, 0.22, 0.39, 0.28, 0.49, 0.34, 0.69, 0.4, 0.51, 0.21, 0.82, 0.14, 0.15, 0.11, 0.01, 0.51, 0.8, 0.86, 0.16, 0.48, 0.04, 0.63, 0.94, 0.22, 0.77, 0.81, 0.85, 0.67, 0.69, 0.04, 0.19, 0.72, 0.08, 0.3, 0.18, 0.59, 0.67, 0.27, 0.65, 0.75, 0.12, 0.96, 0.43, 0.07, 0.19, 0.69, 0.27, 0.13, 0.92, 0.3, 0.66, 0.06, 0.89, 0.13, 0.67, 0.81, 0.09, 0.07, 0.18, 0.9, 0.95, 0.33, 0.11, 0.27, 0.92, 0.87, 0.21, 0.15, 0.3, 0.33, 0.85, 0.07, 0.7, 0.42, 0.36, 0.72, 0.14, 0.89, 0.52, 0.7, 0.23, 0.66, 0.2, 0.63, 0.8, 0.09, 0.92, 0.88, 0.7, 0.81, 0.79, 0.89, 0.7, 0.46, 0.71, 0.68, 0.46, 0.12, 0.2, 0.82, 0.88, 0.34, 0.89, 0.14, 0.87]
tests:
- {name: typical, betas: [0.1168, 0.9, 0.4679, 0.9383, 0.8546, 0.6297, 0.1811, 0.3434, 0.8938, 0.1509, 0.8595, 0.715, 0.8979, 0.1382, 0.8501, 0.6664, 0.4304, 0.503, 0.81, 0.7823, 0.5613, 0.4657, 0.2602, 0.1687, 0.927, 0.2058, 0.0792, 0.001, 0.9347, 0.6225, 0.0216, 0.1899, 0.0839, 0.6092, 0.7973, 0.61, 0.7674, 0.6791, 0.854, 0.9798, 0.3615, 0.2727, 0.2046, 0.7706, 0.3393, 0.7357, 0.8871, 0.6486, 0.0802, 0.8958, 0.3712, 0.5224, 0.09, 0.6129, 0.2805, 0.2264, 0.7901, 0.6982, 0.7577, 0.8851, 0.7095, 0.1009, 0.1539, 0.7533, 0.7812, 0.9097, 0.2045, 0.1784, 0.0679, 0.66, 0.6068, 0.2599, 0.1233, 0.47, 0.052, 0.3319, 0.6053, 0.6504, 0.0489, 0.1465, 0.3763, 0.299, 0.2004, 0.6051, 0.962, 0.2419, 0.2399, 0.6135, 0.2397, 0.757, 0.001, 0.2878, 0.0785, 0.9744, 0.9397, 0.8813, 0.7132, 0.9141, 0.9608, 0.8595, 0.2252, 0.8676, 0.9083, 0.9501, 0.6562, 0.2907, 0.6628, 0.42, 0.0625, 0.8411, 0.2459, 0.9002, 0.5685, 0.8572, 0.2856, 0.4793, 0.0607, 0.7644, 0.6528, 0.3014, 0.8398, 0.8041, 0.3389, 0.1175, 0.04, 0.8772, 0.2993, 0.1737, 0.5999, 0.8917, 0.8424, 0.6548, 0.2905, 0.4692, 0.816, 0.8968, 0.2388, 0.1503, 0.2256, 0.7415, 0.1022, 0.36, 0.4031, 0.6502, 0.0766, 0.4001, 0.1081, 0.218, 0.3848, 0.2896, 0.481, 0.3437, 0.6936, 0.3911, 0.5196, 0.2048, 0.8181, 0.148, 0.1401, 0.1166, 0.0102, 0.5031, 0.81, 0.8522, 0.1616, 0.4855, 0.0303, 0.6388, 0.9367, 0.216, 0.7791, 0.8005, 0.8549, 0.6723, 0.6817, 0.0499, 0.1837, 0.7194, 0.0872, 0.29, 0.1876, 0.5888, 0.6642, 0.2798, 0.6414, 0.7529, 0.1243, 0.9507, 0.4394, 0.0655, 0.1873, 0.6985, 0.2602, 0.136, 0.921, 0.2926, 0.67, 0.0527, 0.8908, 0.1362, 0.6601, 0.8184, 0.0875, 0.0653, 0.1894, 0.8908, 0.9542, 0.3331, 0.1013, 0.2797, 0.9143, 0.8686, 0.2177, 0.14, 0.307, 0.3296, 0.8435, 0.0799, 0.6918, 0.4221, 0.365, 0.7104, 0.149, 0.8862, 0.5165, 0.7089, 0.2204, 0.6653, 0.2018, 0.622, 0.81, 0.0833, 0.92, 0.8868, 0.69, 0.8179, 0.7883, 0.8846, 0.7097, 0.4511, 0.7134, 0.6838, 0.4509, 0.1295, 0.195, 0.8178, 0.8882, 0.3301, 0.8964, 0.1404, 0.8629], estimate: 288.244114641, coverage: 1.0, status: unchecked}
- {name: one missing, set: {cg26234233: null}, estimate: 288.244117892, coverage: 0.999990708097, status: filled+unchecked}
- {name: all missing, missing: 251, coverage: 0.0, status: low_coverage}
- {name: 38 missing, missing: 38, estimate: 288.811522875, coverage: 0.807793270644, status: filled+unchecked}
- {name: 39 missing, missing: 39, coverage: 0.79486689704, status: low_coverage}
- {name: a value of -0.1, set: {cg26234233: -0.1}, estimate: 288.237502019, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {cg26234233: 1.1}, estimate: 288.247257546, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {cg26234233: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg26234233: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 39, coverage: 0.79486689704, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg01281797: null}, coverage: 0.97075279394, status: not_a_sample}
- {name: older 69, set: {cg01281797: 0.2904, cg02324006: 0.6428, cg02567958: 0.0292, cg03710860: 0.7145, cg07749613: 0.001, cg09976876: 0.7746, cg14427590: 0.7897, cg16348385: 0.0085, cg18217136: 0.8212, cg20377955: 0.3997, cg21221899: 0.0499, cg23403099: 0.2255}, estimate: 314.425881078, coverage: 1.0, status: unchecked}
- {name: older 70, set: {cg01281797: 0.2945, cg02324006: 0.6387, cg02567958: 0.0251, cg03710860: 0.7104, cg07749613: 0.001, cg09976876: 0.7705, cg14427590: 0.7938, cg16348385: 0.0044, cg18217136: 0.8253, cg20377955: 0.4038, cg21221899: 0.0458, cg23403099: 0.2214}, estimate: 315.179391291, coverage: 1.0, status: extrapolated+unchecked}
- {name: older 160, set: {cg01281797: 0.9009, cg02324006: 0.0323, cg02567958: 0.001, cg03710860: 0.104, cg07749613: 0.001, cg09976876: 0.1641, cg14427590: 0.999, cg16348385: 0.001, cg18217136: 0.999, cg20377955: 0.999, cg21221899: 0.001, cg23403099: 0.001}, estimate: 375.401950592, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 160, set: {cg01281797: 0.001, cg02324006: 0.999, cg02567958: 0.9187, cg03710860: 0.999, cg07749613: 0.7989, cg09976876: 0.999, cg14427590: 0.001, cg16348385: 0.898, cg18217136: 0.001, cg20377955: 0.001, cg21221899: 0.9394, cg23403099: 0.999}, estimate: 194.352144868, coverage: 1.0, status: unchecked}
- {name: fading 38, times: 0.525, plus: 0.2375, estimate: 272.69502997, coverage: 1.0, status: unchecked}
- {name: fading 39, times: 0.512, plus: 0.244, estimate: 272.269476074, coverage: 1.0, status: unusual+unchecked}
- {name: fading 72, times: 0.1, plus: 0.45, estimate: 258.782691054, coverage: 1.0, status: unusual+unchecked}
- {name: fading 73, times: 0.088, plus: 0.456, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 1.0, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg02853322: 0.0, cg08872494: 0.0, cg16531585: 0.0, cg03108070: 0.0, cg17147878: 0.0, cg13066703: 0.0, cg07749613: 0.0, cg18282264: 0.0, cg07620889: 0.0, cg20986280: 0.0, cg12641240: 0.0, cg11352146: 0.0, cg21158501: 0.0, cg20143092: 0.0, cg06753281: 0.0, cg14499577: 0.0, cg09382430: 0.0, cg02779037: 0.0, cg23060384: 0.0, cg04190142: 0.0}, estimate: 288.863121682, coverage: 1.0, status: unchecked}
- {name: zeros 2, set: {cg02853322: 0.0, cg08872494: 0.0, cg16531585: 0.0, cg03108070: 0.0, cg17147878: 0.0, cg13066703: 0.0, cg07749613: 0.0, cg18282264: 0.0, cg07620889: 0.0, cg20986280: 0.0, cg12641240: 0.0, cg11352146: 0.0, cg21158501: 0.0, cg20143092: 0.0, cg06753281: 0.0, cg14499577: 0.0, cg09382430: 0.0, cg02779037: 0.0, cg23060384: 0.0, cg04190142: 0.0, cg25329013: 0.0}, estimate: 288.663761292, coverage: 1.0, status: unusual+unchecked}
checksum: 68848110eac85b5cda79f93046cef3a2a9869991cb9ca745fdfcd3de84f2b0a8
