format_version: 1
id: lee2019_refined_rpc
version: '1'
name: Lee refined robust placental
citation: Lee Y et al., Aging 2019, doi:10.18632/aging.102049
terms: No terms are known.
tissue: placenta
platform: 450K, EPICv1
genome: hg19
notes: There are no fill values, so a sample with a gap gets no estimate. The range is what the unit allows; the training range is not recorded.
target: gestational age
unit: weeks
scale: beta
age_range: [0.0, 45.0]
n_cpgs: 395
intercept: 30.74966212
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00009871, coefficient: -0.818616197, weight: 0.818616197, gene: LOC121952, position: 'chr13:103532260'}
- {id: cg00056066, coefficient: 0.167224428, weight: 0.167224428, gene: ARHGAP21, position: 'chr10:25010738'}
- {id: cg00057476, coefficient: 0.349374104, weight: 0.349374104, gene: GAS2L1, position: 'chr22:29708246'}
- {id: cg00063979, coefficient: -1.067895523, weight: 1.067895523, position: 'chr5:139075286'}
- {id: cg00073090, coefficient: -0.869781019, weight: 0.869781019, position: 'chr19:1265879'}
- {id: cg00091483, coefficient: 0.435366852, weight: 0.435366852, gene: PEBP1, position: 'chr12:118574757'}
- {id: cg00192031, coefficient: 0.578291137, weight: 0.578291137, position: 'chr7:47620790'}
- {id: cg00239899, coefficient: -0.015465747, weight: 0.015465747, position: 'chr10:131566729'}
- {id: cg00307685, coefficient: -0.744881912, weight: 0.744881912, gene: BRDT, position: 'chr1:92415524'}
- {id: cg00398130, coefficient: 0.014211648, weight: 0.014211648, gene: STMN2, position: 'chr8:80525764'}
- {id: cg00400547, coefficient: 0.883495312, weight: 0.883495312, gene: SRL, position: 'chr16:4242906'}
- {id: cg00501482, coefficient: -0.117397178, weight: 0.117397178, gene: COL11A2, position: 'chr6:33153052'}
- {id: cg00521434, coefficient: 3.436294138, weight: 3.436294138, gene: GPR61, position: 'chr1:110081965'}
- {id: cg00639010, coefficient: -1.566600997, weight: 1.566600997, gene: PDGFA, position: 'chr7:553693'}
- {id: cg00674365, coefficient: 1.034186667, weight: 1.034186667, gene: ZNF471, position: 'chr19:57019069'}
- {id: cg00675037, coefficient: -0.72140753, weight: 0.72140753, position: 'chr8:55382194'}
- {id: cg00705661, coefficient: -1.781051455, weight: 1.781051455, gene: BTBD7, position: 'chr14:93706609'}
- {id: cg00721170, coefficient: 0.257589447, weight: 0.257589447, gene: CXCL5, position: 'chr4:74864239'}
- {id: cg00766497, coefficient: 0.892964526, weight: 0.892964526, gene: MAD1L1, position: 'chr7:2148973'}
- {id: cg00896578, coefficient: -0.085779139, weight: 0.085779139, position: 'chr14:38083827'}
- {id: cg01075918, coefficient: -1.310650345, weight: 1.310650345, gene: VAPA, position: 'chr18:9912834'}
- {id: cg01093285, coefficient: 0.321235997, weight: 0.321235997, gene: PTPRN2, position: 'chr7:157436506'}
- {id: cg01118711, coefficient: 1.078424983, weight: 1.078424983, gene: AUTS2, position: 'chr7:70156755'}
- {id: cg01152073, coefficient: -0.429123245, weight: 0.429123245, gene: SQSTM1, position: 'chr5:179246575'}
- {id: cg01233392, coefficient: 1.543554751, weight: 1.543554751, gene: SYDE2, position: 'chr1:85665444'}
- {id: cg01272599, coefficient: 0.474702067, weight: 0.474702067, gene: ZNF846, position: 'chr19:9879855'}
- {id: cg01284448, coefficient: -0.068395, weight: 0.068395, gene: FLVCR2, position: 'chr14:76114486'}
- {id: cg01376763, coefficient: 0.271918727, weight: 0.271918727, gene: PLCG2, position: 'chr16:81925132'}
- {id: cg01508380, coefficient: 3.976688134, weight: 3.976688134, gene: MMP14, position: 'chr14:23305585'}
- {id: cg01509843, coefficient: 0.350969353, weight: 0.350969353, gene: ARC, position: 'chr8:143695822'}
- {id: cg01516372, coefficient: 0.580103821, weight: 0.580103821, gene: LOC339524, position: 'chr1:87617972'}
- {id: cg01542644, coefficient: -4.019832166, weight: 4.019832166, gene: BTN2A1, position: 'chr6:26458326'}
- {id: cg01550716, coefficient: 0.877442387, weight: 0.877442387, gene: SDCCAG8, position: 'chr1:243646318'}
- {id: cg01825213, coefficient: -0.064946293, weight: 0.064946293, position: 'chr9:98979965'}
- {id: cg01904393, coefficient: 5.037356282, weight: 5.037356282, position: 'chr12:51815083'}
- {id: cg01960128, coefficient: -0.397769779, weight: 0.397769779, position: 'chr16:85730777'}
- {id: cg02012338, coefficient: -1.456467635, weight: 1.456467635, gene: CYP4V2, position: 'chr4:187126139'}
- {id: cg02020969, coefficient: 0.148359733, weight: 0.148359733, position: 'chr19:2484938'}
- {id: cg02057688, coefficient: 0.704059184, weight: 0.704059184, gene: MYLK4, position: 'chr6:2697758'}
- {id: cg02292263, coefficient: 0.278425443, weight: 0.278425443, gene: THADA, position: 'chr2:43634192'}
- {id: cg02313836, coefficient: 0.106674531, weight: 0.106674531, position: 'chr11:75382581'}
- {id: cg02357404, coefficient: 0.444682346, weight: 0.444682346, gene: LIMCH1, position: 'chr4:41700716'}
- {id: cg02388882, coefficient: 0.982142254, weight: 0.982142254, gene: AGAP11, position: 'chr10:88731631'}
- {id: cg02492818, coefficient: -0.142184578, weight: 0.142184578, gene: MICALL2, position: 'chr7:1493153'}
- {id: cg02561726, coefficient: -0.331501044, weight: 0.331501044, gene: DUSP19, position: 'chr2:183943938'}
- {id: cg02609848, coefficient: 0.535803375, weight: 0.535803375, gene: ADARB2, position: 'chr10:1780184'}
- {id: cg02634272, coefficient: -0.028844263, weight: 0.028844263, position: 'chr16:71459870'}
- {id: cg02657611, coefficient: 0.313160938, weight: 0.313160938, gene: TESK2, position: 'chr1:45814632'}
- {id: cg02737268, coefficient: -0.250430119, weight: 0.250430119, gene: CDC25B, position: 'chr20:3780182'}
- {id: cg02784694, coefficient: -0.675229237, weight: 0.675229237, position: 'chr5:172710685'}
- {id: cg02884820, coefficient: -0.111280248, weight: 0.111280248, gene: NXN, position: 'chr17:722837'}
- {id: cg02935272, coefficient: -1.851444934, weight: 1.851444934, gene: MYOM1, position: 'chr18:3067385'}
- {id: cg03020916, coefficient: -0.144954919, weight: 0.144954919, position: 'chr16:897192'}
- {id: cg03141090, coefficient: -1.398462467, weight: 1.398462467, gene: LOC100169752, position: 'chr10:127262277'}
- {id: cg03213833, coefficient: -0.336570975, weight: 0.336570975, gene: ADARB2, position: 'chr10:1551288'}
- {id: cg03307911, coefficient: -0.911241186, weight: 0.911241186, gene: CYP24A1, position: 'chr20:52790601'}
- {id: cg03352106, coefficient: 0.301243536, weight: 0.301243536, gene: KCNJ8, position: 'chr12:21926476'}
- {id: cg03361973, coefficient: -1.522868517, weight: 1.522868517, gene: SEMA6D, position: 'chr15:48028752'}
- {id: cg03441945, coefficient: 1.699529148, weight: 1.699529148, gene: ABAT, position: 'chr16:8862653'}
- {id: cg03543893, coefficient: -0.075295891, weight: 0.075295891, position: 'chr20:21080692'}
- {id: cg03655174, coefficient: -0.621953114, weight: 0.621953114, gene: GTF2E2, position: 'chr8:30505290'}
- {id: cg03730703, coefficient: 1.279371201, weight: 1.279371201, gene: PEA15, position: 'chr1:160173841'}
- {id: cg03732020, coefficient: -2.019414367, weight: 2.019414367, gene: NR1H3, position: 'chr11:47282968'}
- {id: cg03753454, coefficient: -1.008052852, weight: 1.008052852, gene: VAC14, position: 'chr16:70787597'}
- {id: cg03867465, coefficient: 0.480678639, weight: 0.480678639, gene: MGC45800, position: 'chr4:183062301'}
- {id: cg03880841, coefficient: 1.594570555, weight: 1.594570555, gene: MIR210, position: 'chr11:568178'}
- {id: cg03946955, coefficient: -1.044407188, weight: 1.044407188, gene: LMNA, position: 'chr1:156096301'}
- {id: cg03979241, coefficient: 0.838391173, weight: 0.838391173, gene: EPB49, position: 'chr8:21916824'}
- {id: cg03991547, coefficient: 0.137069501, weight: 0.137069501, position: 'chr13:112815119'}
- {id: cg04016621, coefficient: -0.023122061, weight: 0.023122061, gene: GRK7, position: 'chr3:141495947'}
- {id: cg04046945, coefficient: 0.629134227, weight: 0.629134227, gene: HDAC4, position: 'chr2:239982634'}
- {id: cg04184716, coefficient: 0.567730367, weight: 0.567730367, position: 'chr14:75084887'}
- {id: cg04191989, coefficient: -0.08202904, weight: 0.08202904, gene: PRKAR1B, position: 'chr7:630914'}
- {id: cg04246521, coefficient: 0.984260366, weight: 0.984260366, gene: CLDN10, position: 'chr13:96086275'}
- {id: cg04258219, coefficient: -0.398948784, weight: 0.398948784, position: 'chr7:155142415'}
- {id: cg04431946, coefficient: -0.873094437, weight: 0.873094437, gene: KCNK12, position: 'chr2:47797569'}
- {id: cg04474049, coefficient: -0.773344444, weight: 0.773344444, gene: CAV1, position: 'chr7:116164533'}
- {id: cg04501188, coefficient: 5.091061927, weight: 5.091061927, gene: FOXD2, position: 'chr1:47904171'}
- {id: cg04671541, coefficient: -0.018987185, weight: 0.018987185, gene: TAGLN3, position: 'chr3:111717682'}
- {id: cg04702354, coefficient: 1.779485984, weight: 1.779485984, gene: MTHFD1L, position: 'chr6:151410066'}
- {id: cg04721719, coefficient: -0.258994847, weight: 0.258994847, gene: RNF24, position: 'chr20:3992787'}
- {id: cg04741211, coefficient: 0.49398341, weight: 0.49398341, gene: EML4, position: 'chr2:42399049'}
- {id: cg04771206, coefficient: 0.508995972, weight: 0.508995972, gene: POLR1A, position: 'chr2:86331859'}
- {id: cg04961189, coefficient: 0.228107784, weight: 0.228107784, gene: NOS2, position: 'chr17:26121059'}
- {id: cg04973802, coefficient: 0.000929233, weight: 0.000929233, gene: A2BP1, position: 'chr16:6696189'}
- {id: cg05054910, coefficient: -0.352141882, weight: 0.352141882, position: 'chr14:101826652'}
- {id: cg05169312, coefficient: 1.05859981, weight: 1.05859981, gene: GEMIN5, position: 'chr5:154316775'}
- {id: cg05198297, coefficient: 0.292913647, weight: 0.292913647, gene: PDE6B, position: 'chr4:647751'}
- {id: cg05304393, coefficient: 1.721512755, weight: 1.721512755, gene: TELO2, position: 'chr16:1545405'}
- {id: cg05308656, coefficient: 0.07480551, weight: 0.07480551, gene: ARL4C, position: 'chr2:235406291'}
- {id: cg05321252, coefficient: 0.594097717, weight: 0.594097717, gene: HCCA2, position: 'chr11:1673899'}
- {id: cg05340495, coefficient: -1.046545689, weight: 1.046545689, gene: GNG2, position: 'chr14:52327368'}
- {id: cg05373339, coefficient: 0.540497479, weight: 0.540497479, gene: TUG1, position: 'chr22:31364302'}
- {id: cg05404233, coefficient: 1.897713298, weight: 1.897713298, position: 'chr16:11490439'}
- {id: cg05498905, coefficient: -0.368823421, weight: 0.368823421, gene: TBC1D14, position: 'chr4:6955698'}
- {id: cg05529152, coefficient: 0.950860755, weight: 0.950860755, position: 'chr12:52414843'}
- {id: cg05634630, coefficient: -0.758049238, weight: 0.758049238, gene: ANKS1B, position: 'chr12:99251017'}
- {id: cg05676377, coefficient: -0.421349155, weight: 0.421349155, gene: BTN2A2, position: 'chr6:26383673'}
- {id: cg05689413, coefficient: -0.242320896, weight: 0.242320896, gene: MED20, position: 'chr6:41885417'}
- {id: cg05773312, coefficient: -0.145458295, weight: 0.145458295, gene: MSLN, position: 'chr16:810292'}
- {id: cg05875982, coefficient: 1.94832249, weight: 1.94832249, gene: PRCD, position: 'chr17:74537284'}
- {id: cg05878887, coefficient: 0.056877221, weight: 0.056877221, gene: C3orf26, position: 'chr3:99620389'}
- {id: cg05918355, coefficient: -0.543096315, weight: 0.543096315, position: 'chr5:54515640'}
- {id: cg05922384, coefficient: -0.304913947, weight: 0.304913947, gene: CFH, position: 'chr1:196702931'}
- {id: cg06042565, coefficient: 0.87500083, weight: 0.87500083, gene: CPT1A, position: 'chr11:68564477'}
- {id: cg06191390, coefficient: 1.647827622, weight: 1.647827622, gene: SFXN5, position: 'chr2:73299285'}
- {id: cg06295928, coefficient: -0.204664915, weight: 0.204664915, gene: PAPOLB, position: 'chr7:4902015'}
- {id: cg06479057, coefficient: 1.541152385, weight: 1.541152385, gene: CCDC80, position: 'chr3:112358468'}
- {id: cg06551595, coefficient: 0.33561724, weight: 0.33561724, position: 'chr18:44340177'}
- {id: cg06636938, coefficient: -0.703805458, weight: 0.703805458, gene: SORCS2, position: 'chr4:7549108'}
- {id: cg06683487, coefficient: -0.175522788, weight: 0.175522788, gene: LMF1, position: 'chr16:936480'}
- {id: cg06754565, coefficient: -1.850051378, weight: 1.850051378, gene: NLRC5, position: 'chr16:57023317'}
- {id: cg06848775, coefficient: 0.83124545, weight: 0.83124545, gene: MARVELD3, position: 'chr16:71674626'}
- {id: cg06960461, coefficient: 0.474246729, weight: 0.474246729, position: 'chr12:132950559'}
- {id: cg06963709, coefficient: 0.147508064, weight: 0.147508064, position: 'chr7:155150793'}
- {id: cg07003542, coefficient: -0.650151203, weight: 0.650151203, gene: SNCB, position: 'chr5:176056682'}
- {id: cg07025505, coefficient: -0.755999593, weight: 0.755999593, position: 'chr4:185913488'}
- {id: cg07039180, coefficient: 0.277726112, weight: 0.277726112, gene: VWC2, position: 'chr7:49814435'}
- {id: cg07110488, coefficient: -0.070845734, weight: 0.070845734, gene: SMAD3, position: 'chr15:67458079'}
- {id: cg07152001, coefficient: 0.41454446, weight: 0.41454446, gene: CELSR2, position: 'chr1:109794492'}
- {id: cg07159758, coefficient: 0.91475133, weight: 0.91475133, gene: MSI2, position: 'chr17:55474061'}
- {id: cg07395354, coefficient: 0.016756968, weight: 0.016756968, gene: MEOX2, position: 'chr7:15727127'}
- {id: cg07591186, coefficient: 1.137863171, weight: 1.137863171, gene: RND2, position: 'chr17:41178024'}
- {id: cg07620573, coefficient: -0.087697373, weight: 0.087697373, gene: FGF12, position: 'chr3:192289293'}
- {id: cg07760622, coefficient: -0.20204424, weight: 0.20204424, position: 'chr10:117754806'}
- {id: cg07847030, coefficient: 0.33511741, weight: 0.33511741, gene: TCF7L1, position: 'chr2:85361959'}
- {id: cg07900024, coefficient: -0.122541934, weight: 0.122541934, gene: DEFB116, position: 'chr20:29896456'}
- {id: cg07987148, coefficient: -0.010368457, weight: 0.010368457, gene: TP53RK, position: 'chr20:45318890'}
- {id: cg08006309, coefficient: -3.351938329, weight: 3.351938329, gene: IFT140, position: 'chr16:1587810'}
- {id: cg08016257, coefficient: -3.162702012, weight: 3.162702012, gene: TMEM140, position: 'chr7:134833166'}
- {id: cg08289409, coefficient: 0.21771599, weight: 0.21771599, gene: ZNF417, position: 'chr19:58427935'}
- {id: cg08355702, coefficient: 1.174280384, weight: 1.174280384, position: 'chr2:207666274'}
- {id: cg08371391, coefficient: -1.313947851, weight: 1.313947851, position: 'chr20:19739935'}
- {id: cg08389497, coefficient: 0.943954167, weight: 0.943954167, gene: SPOCK2, position: 'chr10:73820491'}
- {id: cg08581745, coefficient: -0.536029965, weight: 0.536029965, gene: CUBN, position: 'chr10:17050868'}
- {id: cg08680528, coefficient: 0.220958735, weight: 0.220958735, gene: PGCP, position: 'chr8:98083371'}
- {id: cg08815081, coefficient: 0.705118779, weight: 0.705118779, gene: MKX, position: 'chr10:28035731'}
- {id: cg08885224, coefficient: 0.44709379, weight: 0.44709379, gene: EYA4, position: 'chr6:133561368'}
- {id: cg08920210, coefficient: 0.366061271, weight: 0.366061271, gene: DNMBP, position: 'chr10:101686811'}
- {id: cg08954353, coefficient: 0.497423487, weight: 0.497423487, gene: TNFRSF10B, position: 'chr8:22925656'}
- {id: cg08978665, coefficient: -0.265107907, weight: 0.265107907, gene: IL32, position: 'chr16:3115707'}
- {id: cg09015905, coefficient: -0.036421201, weight: 0.036421201, position: 'chr1:10692435'}
- {id: cg09154850, coefficient: 1.269459773, weight: 1.269459773, gene: CDRT4, position: 'chr17:15372112'}
- {id: cg09163779, coefficient: 2.564371024, weight: 2.564371024, gene: RPP30, position: 'chr10:92631716'}
- {id: cg09338032, coefficient: 0.616837996, weight: 0.616837996, position: 'chr12:113916609'}
- {id: cg09364122, coefficient: -1.693011375, weight: 1.693011375, position: 'chr1:942198'}
- {id: cg09502069, coefficient: 0.014443911, weight: 0.014443911, gene: DEGS1, position: 'chr1:224372558'}
- {id: cg09566302, coefficient: 1.397334548, weight: 1.397334548, gene: ORAI3, position: 'chr16:30964627'}
- {id: cg09692396, coefficient: -0.275876046, weight: 0.275876046, gene: LRRC23, position: 'chr12:7023346'}
- {id: cg09935792, coefficient: 0.684816203, weight: 0.684816203, gene: NTN1, position: 'chr17:9062729'}
- {id: cg09936400, coefficient: -0.426549393, weight: 0.426549393, gene: MAT1A, position: 'chr10:82049201'}
- {id: cg10000096, coefficient: 2.604120622, weight: 2.604120622, gene: TIAM2, position: 'chr6:155577964'}
- {id: cg10097150, coefficient: -0.774069718, weight: 0.774069718, gene: MC4R, position: 'chr18:58040021'}
- {id: cg10121113, coefficient: 0.488808312, weight: 0.488808312, gene: LZTS1, position: 'chr8:20112959'}
- {id: cg10255171, coefficient: 1.121774353, weight: 1.121774353, gene: ATXN1, position: 'chr6:16328344'}
- {id: cg10292915, coefficient: -0.174245927, weight: 0.174245927, gene: OR2AG2, position: 'chr11:6790768'}
- {id: cg10432569, coefficient: -0.108223137, weight: 0.108223137, gene: MIR196A1, position: 'chr17:46709858'}
- {id: cg10599900, coefficient: -1.209177334, weight: 1.209177334, gene: REM1, position: 'chr20:30063036'}
- {id: cg10605064, coefficient: -0.536118973, weight: 0.536118973, position: 'chr11:8290815'}
- {id: cg10608230, coefficient: -0.564416288, weight: 0.564416288, gene: CUGBP2, position: 'chr10:11344307'}
- {id: cg10707775, coefficient: -3.559536383, weight: 3.559536383, gene: ATP5J2, position: 'chr7:99061890'}
- {id: cg10715223, coefficient: -2.041084688, weight: 2.041084688, gene: SNX31, position: 'chr8:101661788'}
- {id: cg10737521, coefficient: -0.778069192, weight: 0.778069192, gene: TBC1D9B, position: 'chr5:179335243'}
- {id: cg10750182, coefficient: -0.11843335, weight: 0.11843335, gene: C10orf105, position: 'chr10:73497514'}
- {id: cg10761804, coefficient: 0.952834989, weight: 0.952834989, gene: KLF16, position: 'chr19:1865012'}
- {id: cg10978966, coefficient: 0.503638031, weight: 0.503638031, position: 'chr1:153353336'}
- {id: cg10991599, coefficient: 0.832149654, weight: 0.832149654, gene: GAD2, position: 'chr10:26506539'}
- {id: cg11095319, coefficient: 0.316596815, weight: 0.316596815, gene: E2F8, position: 'chr11:19263864'}
- {id: cg11387705, coefficient: -0.305481979, weight: 0.305481979, position: 'chr7:22122473'}
- {id: cg11480029, coefficient: -0.095717386, weight: 0.095717386, gene: OR9A2, position: 'chr7:142723312'}
- {id: cg11516031, coefficient: 0.967692293, weight: 0.967692293, position: 'chr4:15776675'}
- {id: cg11518454, coefficient: -0.107998156, weight: 0.107998156, position: 'chr1:5286091'}
- {id: cg11547667, coefficient: -1.30838447, weight: 1.30838447, position: 'chr12:52262090'}
- {id: cg11569478, coefficient: -1.366100385, weight: 1.366100385, gene: SYNPO2, position: 'chr4:119910700'}
- {id: cg11677744, coefficient: 0.2183727, weight: 0.2183727, gene: SH3BP4, position: 'chr2:235863589'}
- {id: cg11685391, coefficient: -1.439712386, weight: 1.439712386, gene: KCNIP2, position: 'chr10:103594334'}
- {id: cg11691535, coefficient: 0.736633589, weight: 0.736633589, gene: TSNARE1, position: 'chr8:143425682'}
- {id: cg11782635, coefficient: -0.438080437, weight: 0.438080437, gene: KCNIP1, position: 'chr5:169930919'}
- {id: cg11841722, coefficient: -0.057103375, weight: 0.057103375, gene: LIFR, position: 'chr5:38557253'}
- {id: cg11847543, coefficient: 0.726024323, weight: 0.726024323, position: 'chr10:78400585'}
- {id: cg11916219, coefficient: -0.624960403, weight: 0.624960403, position: 'chr17:46696848'}
- {id: cg12013591, coefficient: 1.29692295, weight: 1.29692295, gene: LDLR, position: 'chr19:11199965'}
- {id: cg12192145, coefficient: -0.619342456, weight: 0.619342456, gene: KIAA0831, position: 'chr14:55849528'}
- {id: cg12498094, coefficient: 0.759827789, weight: 0.759827789, gene: SLC8A1, position: 'chr2:40356782'}
- {id: cg12521167, coefficient: 0.502278224, weight: 0.502278224, gene: MAZ, position: 'chr16:29819099'}
- {id: cg12551957, coefficient: -1.147666463, weight: 1.147666463, gene: FBXL18, position: 'chr7:5535006'}
- {id: cg12608727, coefficient: 0.866406471, weight: 0.866406471, position: 'chr1:64711033'}
- {id: cg12609526, coefficient: 2.016614828, weight: 2.016614828, position: 'chr1:116902548'}
- {id: cg12685753, coefficient: 0.674657926, weight: 0.674657926, gene: TEKT1, position: 'chr17:6735539'}
- {id: cg12816936, coefficient: -1.126106405, weight: 1.126106405, position: 'chr3:128806370'}
- {id: cg12838546, coefficient: 0.361198499, weight: 0.361198499, gene: COASY, position: 'chr17:40713978'}
- {id: cg12907988, coefficient: 0.621131492, weight: 0.621131492, position: 'chr1:8377868'}
- {id: cg13046832, coefficient: 0.043494656, weight: 0.043494656, gene: C14orf23, position: 'chr14:29254680'}
- {id: cg13185702, coefficient: 0.860300289, weight: 0.860300289, position: 'chr12:125024498'}
- {id: cg13191008, coefficient: 0.32043905, weight: 0.32043905, gene: TRIM68, position: 'chr11:4629912'}
- {id: cg13239348, coefficient: 1.756688812, weight: 1.756688812, position: 'chr10:131768533'}
- {id: cg13267931, coefficient: -0.153758142, weight: 0.153758142, gene: EMID2, position: 'chr7:101006308'}
- {id: cg13274014, coefficient: 0.553792737, weight: 0.553792737, position: 'chr14:77407793'}
- {id: cg13307451, coefficient: -2.116265755, weight: 2.116265755, position: 'chr10:22541442'}
- {id: cg13342364, coefficient: 2.899637179, weight: 2.899637179, gene: SEPT9, position: 'chr17:75283939'}
- {id: cg13516479, coefficient: -1.347609567, weight: 1.347609567, position: 'chr6:122016629'}
- {id: cg13612295, coefficient: -0.691816173, weight: 0.691816173, gene: FAM69C, position: 'chr18:72124791'}
- {id: cg13613346, coefficient: -0.800805052, weight: 0.800805052, gene: EHMT2, position: 'chr6:31855008'}
- {id: cg13624385, coefficient: -0.003662234, weight: 0.003662234, gene: PCDH7, position: 'chr4:30722004'}
- {id: cg13657446, coefficient: -0.016346234, weight: 0.016346234, position: 'chr21:47394080'}
- {id: cg13670306, coefficient: -0.386511255, weight: 0.386511255, gene: ACAP1, position: 'chr17:7239771'}
- {id: cg13673837, coefficient: -1.484340582, weight: 1.484340582, gene: NOTCH3, position: 'chr19:15306670'}
- {id: cg13930596, coefficient: 0.180403573, weight: 0.180403573, gene: TBX3, position: 'chr12:115108282'}
- {id: cg13975660, coefficient: 0.078319519, weight: 0.078319519, gene: CAMK2D, position: 'chr4:114681840'}
- {id: cg13998890, coefficient: 0.385183553, weight: 0.385183553, gene: FBXL7, position: 'chr5:15897924'}
- {id: cg14319286, coefficient: 0.865676159, weight: 0.865676159, gene: DFNB31, position: 'chr9:117257579'}
- {id: cg14324358, coefficient: 0.413700707, weight: 0.413700707, position: 'chr6:140759213'}
- {id: cg14415214, coefficient: 0.288345366, weight: 0.288345366, gene: PHLDA2, position: 'chr11:2950403'}
- {id: cg14430629, coefficient: 1.584266508, weight: 1.584266508, gene: RNF112, position: 'chr17:19313529'}
- {id: cg14471784, coefficient: -1.252164332, weight: 1.252164332, gene: RORB, position: 'chr9:77245075'}
- {id: cg14479301, coefficient: 0.34471347, weight: 0.34471347, gene: CRB2, position: 'chr9:126119975'}
- {id: cg14590206, coefficient: 0.224965465, weight: 0.224965465, gene: C3orf14, position: 'chr3:62305285'}
- {id: cg14614689, coefficient: -0.66615355, weight: 0.66615355, gene: TCERG1L, position: 'chr10:133019987'}
- {id: cg14653043, coefficient: 0.099249049, weight: 0.099249049, gene: HDAC4, position: 'chr2:240010264'}
- {id: cg14654324, coefficient: -0.543147236, weight: 0.543147236, gene: RXRA, position: 'chr9:137299436'}
- {id: cg14656657, coefficient: 0.093393134, weight: 0.093393134, position: 'chr1:19286720'}
- {id: cg14689532, coefficient: -3.364220738, weight: 3.364220738, gene: PNPLA2, position: 'chr11:820572'}
- {id: cg14767790, coefficient: -0.5382554, weight: 0.5382554, gene: EMID2, position: 'chr7:101006963'}
- {id: cg14789214, coefficient: -0.165710707, weight: 0.165710707, gene: KCNIP2, position: 'chr10:103589138'}
- {id: cg14834938, coefficient: 0.248146762, weight: 0.248146762, gene: ISL1, position: 'chr5:50678919'}
- {id: cg14840612, coefficient: -0.732153405, weight: 0.732153405, gene: PAX7, position: 'chr1:18960385'}
- {id: cg14882966, coefficient: -0.150571368, weight: 0.150571368, position: 'chr2:3699353'}
- {id: cg14938844, coefficient: 1.894831093, weight: 1.894831093, gene: PICK1, position: 'chr22:38470398'}
- {id: cg15044957, coefficient: 0.6969448, weight: 0.6969448, gene: KCNA4, position: 'chr11:30038672'}
- {id: cg15061231, coefficient: -0.116438865, weight: 0.116438865, position: 'chr3:186353575'}
- {id: cg15326535, coefficient: 0.352818242, weight: 0.352818242, position: 'chr8:1310764'}
- {id: cg15339231, coefficient: 0.164556773, weight: 0.164556773, gene: DLX5, position: 'chr7:96650407'}
- {id: cg15393304, coefficient: -0.030665942, weight: 0.030665942, gene: SMOC2, position: 'chr6:168898334'}
- {id: cg15405432, coefficient: 0.123709216, weight: 0.123709216, gene: FLJ44606, position: 'chr5:126409310'}
- {id: cg15429854, coefficient: 0.866038466, weight: 0.866038466, gene: SLC27A1, position: 'chr19:17597669'}
- {id: cg15488978, coefficient: 0.077364934, weight: 0.077364934, gene: C10orf41, position: 'chr10:77166318'}
- {id: cg15590989, coefficient: 0.326193602, weight: 0.326193602, gene: MGC45800, position: 'chr4:183062460'}
- {id: cg15701237, coefficient: -0.44992863, weight: 0.44992863, gene: RTP4, position: 'chr3:187086154'}
- {id: cg15799226, coefficient: -0.490931033, weight: 0.490931033, position: 'chr15:68115192'}
- {id: cg15862128, coefficient: -0.671738774, weight: 0.671738774, gene: MIR494, position: 'chr14:101495907'}
- {id: cg15909725, coefficient: -0.350312837, weight: 0.350312837, position: 'chr11:1365716'}
- {id: cg15957413, coefficient: 0.104801061, weight: 0.104801061, position: 'chr2:114303932'}
- {id: cg16047471, coefficient: 0.07263513, weight: 0.07263513, gene: BHLHE41, position: 'chr12:26274563'}
- {id: cg16201273, coefficient: -2.968338855, weight: 2.968338855, gene: ZMIZ1, position: 'chr10:80855803'}
- {id: cg16330755, coefficient: 1.253512884, weight: 1.253512884, gene: C10orf32, position: 'chr10:104613787'}
- {id: cg16373998, coefficient: 0.908501162, weight: 0.908501162, gene: RPL5, position: 'chr1:93296988'}
- {id: cg16464007, coefficient: -0.255449173, weight: 0.255449173, gene: LPP, position: 'chr3:188002729'}
- {id: cg16606638, coefficient: -0.351755993, weight: 0.351755993, gene: WDR51B, position: 'chr12:89918221'}
- {id: cg16621633, coefficient: 0.945988853, weight: 0.945988853, gene: LOC728276, position: 'chr16:19296418'}
- {id: cg16658557, coefficient: -0.476283279, weight: 0.476283279, position: 'chr13:112559423'}
- {id: cg16673477, coefficient: 0.0293185, weight: 0.0293185, gene: CRTC1, position: 'chr19:18812017'}
- {id: cg16744911, coefficient: 0.515191169, weight: 0.515191169, gene: SCD, position: 'chr10:102108974'}
- {id: cg16928044, coefficient: -0.047806877, weight: 0.047806877, gene: NUDT17, position: 'chr1:145589929'}
- {id: cg16970628, coefficient: 0.349966224, weight: 0.349966224, gene: TMEM132C, position: 'chr12:128796424'}
- {id: cg16977520, coefficient: -0.93345059, weight: 0.93345059, gene: SFXN5, position: 'chr2:73193025'}
- {id: cg16992257, coefficient: 0.80202475, weight: 0.80202475, gene: SPG21, position: 'chr15:65283128'}
- {id: cg16992627, coefficient: -2.632023168, weight: 2.632023168, position: 'chr6:32081610'}
- {id: cg17041937, coefficient: -0.006757058, weight: 0.006757058, gene: CA13, position: 'chr8:86157836'}
- {id: cg17064250, coefficient: 0.691386143, weight: 0.691386143, gene: RUNX2, position: 'chr6:45388500'}
- {id: cg17160984, coefficient: 0.465893023, weight: 0.465893023, position: 'chr10:131765778'}
- {id: cg17257265, coefficient: 1.688037108, weight: 1.688037108, gene: ATPGD1, position: 'chr11:67191526'}
- {id: cg17279839, coefficient: -0.441978431, weight: 0.441978431, gene: RARRES2, position: 'chr7:150038598'}
- {id: cg17313945, coefficient: 0.03789744, weight: 0.03789744, gene: HLA-DOA, position: 'chr6:32977983'}
- {id: cg17328631, coefficient: 0.457802342, weight: 0.457802342, position: 'chr3:124609514'}
- {id: cg17409809, coefficient: -0.064328367, weight: 0.064328367, position: 'chr5:1667128'}
- {id: cg17421890, coefficient: 1.487206213, weight: 1.487206213, gene: KLC2, position: 'chr11:66026390'}
- {id: cg17434901, coefficient: -0.491467171, weight: 0.491467171, position: 'chr11:133913868'}
- {id: cg17452301, coefficient: -0.382729838, weight: 0.382729838, gene: PWWP2B, position: 'chr10:134211620'}
- {id: cg17458967, coefficient: 0.368783679, weight: 0.368783679, position: 'chr5:82929018'}
- {id: cg17483959, coefficient: -0.838682752, weight: 0.838682752, gene: AGPAT1, position: 'chr6:32144245'}
- {id: cg17485141, coefficient: 0.361149973, weight: 0.361149973, position: 'chr2:42566556'}
- {id: cg17557540, coefficient: -0.521201887, weight: 0.521201887, gene: HCG27, position: 'chr6:31166174'}
- {id: cg17658634, coefficient: 0.284294033, weight: 0.284294033, gene: NRN1, position: 'chr6:6002543'}
- {id: cg17816394, coefficient: 0.473614234, weight: 0.473614234, gene: GNG4, position: 'chr1:235814009'}
- {id: cg17842912, coefficient: 0.693958105, weight: 0.693958105, gene: CXXC5, position: 'chr5:139060919'}
- {id: cg18087256, coefficient: -2.581516063, weight: 2.581516063, position: 'chr13:45495954'}
- {id: cg18098498, coefficient: -0.719424125, weight: 0.719424125, gene: GALNTL6, position: 'chr4:173589088'}
- {id: cg18109838, coefficient: -0.529629601, weight: 0.529629601, gene: MEF2C, position: 'chr5:88185987'}
- {id: cg18147676, coefficient: -0.167884999, weight: 0.167884999, position: 'chr3:70033069'}
- {id: cg18259003, coefficient: -0.065064233, weight: 0.065064233, gene: KIF19, position: 'chr17:72347925'}
- {id: cg18318704, coefficient: -0.077791967, weight: 0.077791967, gene: SAR1B, position: 'chr5:133968668'}
- {id: cg18332814, coefficient: 0.139027252, weight: 0.139027252, gene: TNFRSF19, position: 'chr13:24247649'}
- {id: cg18372930, coefficient: 0.759459509, weight: 0.759459509, position: 'chr5:137939469'}
- {id: cg18405260, coefficient: 1.723605559, weight: 1.723605559, gene: SEC1, position: 'chr19:49174391'}
- {id: cg18414021, coefficient: 1.181458832, weight: 1.181458832, gene: CCDC85C, position: 'chr14:100069535'}
- {id: cg18554789, coefficient: -3.831446959, weight: 3.831446959, gene: HIPK2, position: 'chr7:139432178'}
- {id: cg18610079, coefficient: 0.047310679, weight: 0.047310679, gene: LMNB2, position: 'chr19:2430457'}
- {id: cg18633684, coefficient: 0.209722249, weight: 0.209722249, gene: TXNRD1, position: 'chr12:104697387'}
- {id: cg18652346, coefficient: -0.330639167, weight: 0.330639167, position: 'chr6:28733673'}
- {id: cg18667659, coefficient: 0.133534024, weight: 0.133534024, gene: C2orf55, position: 'chr2:99438903'}
- {id: cg18752527, coefficient: -0.293413564, weight: 0.293413564, gene: HECW2, position: 'chr2:197132869'}
- {id: cg18756545, coefficient: -0.006106084, weight: 0.006106084, position: 'chr19:58666863'}
- {id: cg18946117, coefficient: 0.888247098, weight: 0.888247098, gene: LYPD6B, position: 'chr2:149895362'}
- {id: cg18977727, coefficient: 1.473563743, weight: 1.473563743, position: 'chr22:37952950'}
- {id: cg19107655, coefficient: 0.608412581, weight: 0.608412581, position: 'chr13:112838528'}
- {id: cg19680696, coefficient: -0.310420918, weight: 0.310420918, gene: SNORD115-15, position: 'chr15:25474735'}
- {id: cg19684887, coefficient: 1.406487102, weight: 1.406487102, gene: TACC2, position: 'chr10:123969960'}
- {id: cg19708065, coefficient: -0.771958516, weight: 0.771958516, position: 'chr1:30104676'}
- {id: cg19848629, coefficient: 0.159087884, weight: 0.159087884, position: 'chr8:65286244'}
- {id: cg19864002, coefficient: -0.267994421, weight: 0.267994421, position: 'chr3:9644719'}
- {id: cg19904031, coefficient: 0.919642326, weight: 0.919642326, gene: CD5L, position: 'chr1:157805906'}
- {id: cg19998151, coefficient: -0.222637176, weight: 0.222637176, position: 'chr11:267613'}
- {id: cg20004451, coefficient: 1.706930934, weight: 1.706930934, gene: GUCA1B, position: 'chr6:42162708'}
- {id: cg20083730, coefficient: 0.179154169, weight: 0.179154169, gene: MT1E, position: 'chr16:56659724'}
- {id: cg20102034, coefficient: -0.591955891, weight: 0.591955891, gene: RTKN, position: 'chr2:74653166'}
- {id: cg20256494, coefficient: -0.0867531, weight: 0.0867531, gene: CABP7, position: 'chr22:30116439'}
- {id: cg20435464, coefficient: 1.734239444, weight: 1.734239444, gene: MAP3K10, position: 'chr19:40711928'}
- {id: cg20445053, coefficient: -1.088363699, weight: 1.088363699, gene: LASS6, position: 'chr2:169440359'}
- {id: cg20477448, coefficient: -0.687604818, weight: 0.687604818, position: 'chr4:13656704'}
- {id: cg20618622, coefficient: -0.472884496, weight: 0.472884496, gene: NPY5R, position: 'chr4:164265004'}
- {id: cg20758219, coefficient: 1.011041331, weight: 1.011041331, gene: PRR23B, position: 'chr3:138738597'}
- {id: cg20916427, coefficient: -1.141126704, weight: 1.141126704, gene: KATNAL2, position: 'chr18:44627440'}
- {id: cg21199406, coefficient: -0.038202134, weight: 0.038202134, gene: CRHBP, position: 'chr5:76250201'}
- {id: cg21222743, coefficient: -0.524151992, weight: 0.524151992, gene: TNF, position: 'chr6:31543545'}
- {id: cg21252483, coefficient: 0.532227686, weight: 0.532227686, gene: TULP2, position: 'chr19:49399788'}
- {id: cg21276549, coefficient: -0.35804131, weight: 0.35804131, gene: FGF14, position: 'chr13:102568345'}
- {id: cg21433768, coefficient: -0.082973751, weight: 0.082973751, gene: CYB5R2, position: 'chr11:7695187'}
- {id: cg21467614, coefficient: -0.69093996, weight: 0.69093996, gene: TNF, position: 'chr6:31543638'}
- {id: cg21824620, coefficient: 1.121807943, weight: 1.121807943, gene: PSME3, position: 'chr17:40986379'}
- {id: cg21827203, coefficient: -0.299161929, weight: 0.299161929, gene: CYB5R3, position: 'chr22:43016886'}
- {id: cg22168205, coefficient: -1.342249033, weight: 1.342249033, position: 'chr13:24477659'}
- {id: cg22193385, coefficient: -1.730518845, weight: 1.730518845, gene: KRT7, position: 'chr12:52638005'}
- {id: cg22222461, coefficient: 0.416886809, weight: 0.416886809, gene: PGCP, position: 'chr8:98000885'}
- {id: cg22254606, coefficient: 1.091482053, weight: 1.091482053, position: 'chr6:119479475'}
- {id: cg22360016, coefficient: -0.615022042, weight: 0.615022042, position: 'chr2:105276153'}
- {id: cg22390337, coefficient: -0.216591669, weight: 0.216591669, gene: TRPM2, position: 'chr21:45862413'}
- {id: cg22393213, coefficient: 0.678185047, weight: 0.678185047, gene: CXCR7, position: 'chr2:237478526'}
- {id: cg22448889, coefficient: -0.449465012, weight: 0.449465012, gene: ATP1B2, position: 'chr17:7554681'}
- {id: cg22460123, coefficient: -0.278768351, weight: 0.278768351, gene: KRT7, position: 'chr12:52638294'}
- {id: cg22539014, coefficient: -1.499545356, weight: 1.499545356, gene: NT5DC2, position: 'chr3:52561347'}
- {id: cg22559494, coefficient: -0.025436226, weight: 0.025436226, position: 'chr8:893490'}
- {id: cg22569523, coefficient: 0.905956397, weight: 0.905956397, gene: QTRT1, position: 'chr19:10812817'}
- {id: cg22782986, coefficient: 0.320739647, weight: 0.320739647, gene: ODZ4, position: 'chr11:79152821'}
- {id: cg22828602, coefficient: 1.102744329, weight: 1.102744329, gene: CADPS2, position: 'chr7:122338579'}
- {id: cg22946648, coefficient: 0.517239752, weight: 0.517239752, gene: PKIG, position: 'chr20:43243398'}
- {id: cg22947322, coefficient: -2.814984689, weight: 2.814984689, gene: IGF2BP1, position: 'chr17:47091978'}
- {id: cg22955525, coefficient: -0.198992008, weight: 0.198992008, gene: ZSCAN10, position: 'chr16:3143041'}
- {id: cg22977072, coefficient: 0.316705563, weight: 0.316705563, gene: RAC3, position: 'chr17:79991680'}
- {id: cg23023126, coefficient: -0.304702032, weight: 0.304702032, gene: MIER2, position: 'chr19:308808'}
- {id: cg23031135, coefficient: -0.956639152, weight: 0.956639152, gene: MRGPRF, position: 'chr11:68779553'}
- {id: cg23044186, coefficient: -1.447659262, weight: 1.447659262, position: 'chr5:141228416'}
- {id: cg23093664, coefficient: -0.329605673, weight: 0.329605673, position: 'chr2:197831702'}
- {id: cg23146998, coefficient: -0.403754388, weight: 0.403754388, gene: F10, position: 'chr13:113776915'}
- {id: cg23166656, coefficient: -0.080206272, weight: 0.080206272, position: 'chr7:28893613'}
- {id: cg23238147, coefficient: 2.985543099, weight: 2.985543099, gene: KIAA1026, position: 'chr1:15439013'}
- {id: cg23330450, coefficient: 0.494389374, weight: 0.494389374, position: 'chr6:31548285'}
- {id: cg23442621, coefficient: -0.615826826, weight: 0.615826826, gene: TAPBPL, position: 'chr12:6560828'}
- {id: cg23594928, coefficient: -1.067237251, weight: 1.067237251, position: 'chr6:168446562'}
- {id: cg23811464, coefficient: 2.404435225, weight: 2.404435225, gene: SOX5, position: 'chr12:24716204'}
- {id: cg23932798, coefficient: -0.75539104, weight: 0.75539104, gene: NPY6R, position: 'chr5:137142029'}
- {id: cg23969554, coefficient: 0.19505126, weight: 0.19505126, gene: FLJ42875, position: 'chr1:2979311'}
- {id: cg24238265, coefficient: -0.335703559, weight: 0.335703559, gene: B4GALNT2, position: 'chr17:47208515'}
- {id: cg24305861, coefficient: -0.683085402, weight: 0.683085402, gene: ANKS1B, position: 'chr12:99564273'}
- {id: cg24326130, coefficient: -0.286508396, weight: 0.286508396, gene: PSMB8, position: 'chr6:32811997'}
- {id: cg24357849, coefficient: -0.282684297, weight: 0.282684297, gene: DHPS, position: 'chr19:12786565'}
- {id: cg24498636, coefficient: -0.491557646, weight: 0.491557646, gene: DAXX, position: 'chr6:33288372'}
- {id: cg24545421, coefficient: -0.799150249, weight: 0.799150249, position: 'chr1:156402169'}
- {id: cg24630195, coefficient: 0.129857808, weight: 0.129857808, gene: IRX2, position: 'chr5:2748369'}
- {id: cg24771017, coefficient: 1.026222907, weight: 1.026222907, gene: CACNA1G, position: 'chr17:48647138'}
- {id: cg24773770, coefficient: 0.279274167, weight: 0.279274167, position: 'chr12:52291288'}
- {id: cg24832985, coefficient: -0.847369323, weight: 0.847369323, position: 'chr5:81148310'}
- {id: cg24846594, coefficient: -0.517523917, weight: 0.517523917, gene: LGALS8, position: 'chr1:236687271'}
- {id: cg24865623, coefficient: -0.269896627, weight: 0.269896627, gene: EHD2, position: 'chr19:48232988'}
- {id: cg24998879, coefficient: 1.517424908, weight: 1.517424908, position: 'chr6:113971911'}
- {id: cg25023198, coefficient: -0.635449826, weight: 0.635449826, gene: RNF213, position: 'chr17:78323292'}
- {id: cg25076980, coefficient: -1.366120836, weight: 1.366120836, gene: LY6G5B, position: 'chr6:31638016'}
- {id: cg25252585, coefficient: 1.120090771, weight: 1.120090771, gene: FXYD7, position: 'chr19:35633972'}
- {id: cg25298189, coefficient: -1.541730715, weight: 1.541730715, gene: ARID3A, position: 'chr19:935259'}
- {id: cg25311466, coefficient: 1.604879629, weight: 1.604879629, gene: WFS1, position: 'chr4:6277273'}
- {id: cg25402228, coefficient: 0.310904479, weight: 0.310904479, position: 'chr15:47474134'}
- {id: cg25421566, coefficient: -0.488048942, weight: 0.488048942, gene: PCP4, position: 'chr21:41239488'}
- {id: cg25500028, coefficient: -0.315966299, weight: 0.315966299, position: 'chr3:187336889'}
- {id: cg25587431, coefficient: -0.098028834, weight: 0.098028834, position: 'chr3:177542099'}
- {id: cg25616869, coefficient: -0.001935351, weight: 0.001935351, position: 'chr3:48443867'}
- {id: cg25631489, coefficient: -1.363218856, weight: 1.363218856, gene: PHC3, position: 'chr3:169900020'}
- {id: cg26110645, coefficient: 1.365895874, weight: 1.365895874, position: 'chr2:73090063'}
- {id: cg26137267, coefficient: -0.096756159, weight: 0.096756159, position: 'chr2:43271223'}
- {id: cg26140475, coefficient: -0.858294681, weight: 0.858294681, position: 'chr8:126525558'}
- {id: cg26351229, coefficient: 0.253148097, weight: 0.253148097, gene: ADCY8, position: 'chr8:132053780'}
- {id: cg26502666, coefficient: 0.344429945, weight: 0.344429945, gene: SPDYA, position: 'chr2:29034052'}
- {id: cg26520396, coefficient: -0.077609098, weight: 0.077609098, position: 'chr13:106954459'}
- {id: cg26544594, coefficient: -1.313421874, weight: 1.313421874, gene: OTX1, position: 'chr2:63276833'}
- {id: cg26559315, coefficient: 0.198807667, weight: 0.198807667, gene: LYNX1, position: 'chr8:143858636'}
- {id: cg26704293, coefficient: -0.192036944, weight: 0.192036944, position: 'chr12:125073750'}
- {id: cg26942892, coefficient: 0.055865999, weight: 0.055865999, gene: DLGAP2, position: 'chr8:1581568'}
- {id: cg26955755, coefficient: -1.115215347, weight: 1.115215347, gene: CCNF, position: 'chr16:2497840'}
- {id: cg27182106, coefficient: 1.047095854, weight: 1.047095854, position: 'chr3:128417740'}
- {id: cg27193735, coefficient: 0.270388392, weight: 0.270388392, gene: CDK14, position: 'chr7:90562815'}
- {id: cg27261733, coefficient: -0.243992817, weight: 0.243992817, gene: LSP1, position: 'chr11:1891872'}
- {id: cg27271937, coefficient: 0.319833721, weight: 0.319833721, gene: PLEKHG6, position: 'chr12:6419570'}
- {id: cg27424995, coefficient: -4.060343893, weight: 4.060343893, gene: AHDC1, position: 'chr1:27902555'}
- {id: cg27428551, coefficient: 0.819815902, weight: 0.819815902, gene: TMEM120B, position: 'chr12:122155069'}
- {id: cg27459981, coefficient: -0.118471147, weight: 0.118471147, gene: MLKL, position: 'chr16:74734571'}
- {id: cg27595997, coefficient: -0.407857961, weight: 0.407857961, position: 'chr16:81779999'}
- {id: cg27612324, coefficient: -0.267930918, weight: 0.267930918, position: 'chr12:133177383'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.5203, 0.4701, 0.5238, 0.4948, 0.4839, 0.529, 0.4734, 0.5103, 0.5114, 0.4728, 0.5286, 0.4849, 0.4936, 0.5245, 0.4702, 0.5193, 0.5012, 0.4789, 0.53, 0.477, 0.504, 0.5171, 0.4707, 0.526, 0.4909, 0.4874, 0.5277, 0.4718, 0.514, 0.5076, 0.4748, 0.5296, 0.4816, 0.4976, 0.522, 0.47, 0.5222, 0.4972, 0.4819, 0.5295, 0.4746, 0.508, 0.5137, 0.4719, 0.5278, 0.4871, 0.4912, 0.5259, 0.4707, 0.5174, 0.5037, 0.4772, 0.53, 0.4786, 0.5016, 0.5191, 0.4703, 0.5247, 0.4932, 0.4853, 0.5285, 0.4727, 0.5118, 0.5099, 0.4735, 0.5291, 0.4836, 0.4951, 0.5236, 0.4701, 0.5205, 0.4996, 0.48, 0.5299, 0.476, 0.5056, 0.5158, 0.4711, 0.5268, 0.4894, 0.4889, 0.527, 0.4713, 0.5154, 0.5061, 0.4757, 0.5298, 0.4804, 0.4992, 0.5209, 0.4701, 0.5233, 0.4956, 0.4832, 0.5292, 0.4738, 0.5095, 0.5122, 0.4725, 0.5284, 0.4857, 0.4927, 0.525, 0.4704, 0.5187, 0.5021, 0.4783, 0.53, 0.4775, 0.5032, 0.5178, 0.4706, 0.5256, 0.4917, 0.4867, 0.528, 0.4721, 0.5132, 0.5084, 0.4743, 0.5294, 0.4823, 0.4967, 0.5226, 0.47, 0.5217, 0.498, 0.4812, 0.5296, 0.475, 0.5072, 0.5144, 0.4716, 0.5275, 0.4879, 0.4904, 0.5263, 0.4708, 0.5167, 0.5045, 0.4767, 0.5299, 0.4792, 0.5007, 0.5197, 0.4702, 0.5243, 0.494, 0.4845, 0.5288, 0.473, 0.511, 0.5107, 0.4732, 0.5288, 0.4843, 0.4943, 0.5241, 0.4702, 0.5199, 0.5005, 0.4794, 0.5299, 0.4765, 0.5048, 0.5165, 0.4709, 0.5264, 0.4901, 0.4881, 0.5274, 0.4715, 0.5146, 0.5069, 0.4752, 0.5297, 0.481, 0.4983, 0.5215, 0.47, 0.5227, 0.4964, 0.4825, 0.5294, 0.4742, 0.5087, 0.513, 0.4722, 0.5281, 0.4864, 0.4919, 0.5255, 0.4705, 0.518, 0.5029, 0.4777, 0.53, 0.4781, 0.5023, 0.5185, 0.4704, 0.5252, 0.4925, 0.4859, 0.5283, 0.4724, 0.5125, 0.5092, 0.4739, 0.5292, 0.483, 0.4959, 0.5231, 0.47, 0.5211, 0.4989, 0.4806, 0.5298, 0.4755, 0.5063, 0.5151, 0.4713, 0.5271, 0.4887, 0.4896, 0.5267, 0.4711, 0.516, 0.5053, 0.4761, 0.5299, 0.4798, 0.4999, 0.5203, 0.4701, 0.5237, 0.4949, 0.4838, 0.529, 0.4734, 0.5102, 0.5115, 0.4728, 0.5286, 0.485, 0.4935, 0.5246, 0.4703, 0.5193, 0.5013, 0.4788, 0.53, 0.477, 0.5039, 0.5172, 0.4707, 0.526, 0.491, 0.4873, 0.5277, 0.4718, 0.5139, 0.5077, 0.4747, 0.5296, 0.4817, 0.4975, 0.5221, 0.47, 0.5222, 0.4973, 0.4818, 0.5295, 0.4746, 0.5079, 0.5137, 0.4719, 0.5278, 0.4872, 0.4911, 0.5259, 0.4707, 0.5173, 0.5038, 0.4771, 0.53, 0.4787, 0.5015, 0.5191, 0.4703, 0.5247, 0.4933, 0.4852, 0.5285, 0.4727, 0.5117, 0.51, 0.4735, 0.529, 0.4837, 0.495, 0.5236, 0.4701, 0.5205, 0.4997, 0.4799, 0.5299, 0.476, 0.5055, 0.5159, 0.4711, 0.5267, 0.4894, 0.4888, 0.5271, 0.4713, 0.5153, 0.5062, 0.4756, 0.5298, 0.4804, 0.499, 0.521, 0.47, 0.5232, 0.4957, 0.4831, 0.5292, 0.4738, 0.5094, 0.5123, 0.4724, 0.5283, 0.4858, 0.4926, 0.5251, 0.4704, 0.5186, 0.5022, 0.4782, 0.53, 0.4776, 0.5031, 0.5179, 0.4705, 0.5256, 0.4918, 0.4866, 0.528, 0.4721, 0.5131, 0.5085, 0.4743, 0.5294, 0.4824, 0.4966, 0.5226, 0.47, 0.5216, 0.4981, 0.4811, 0.5297, 0.4751, 0.5071, 0.5145, 0.4716, 0.5274, 0.488, 0.4903, 0.5263, 0.4709, 0.5166, 0.5046, 0.4766, 0.5299, 0.4793, 0.5006, 0.5198, 0.4702, 0.5242, 0.4941, 0.4844, 0.5288, 0.4731, 0.5109, 0.5108, 0.4731, 0.5288, 0.4844, 0.4942, 0.5242, 0.4702, 0.5198, 0.5006, 0.4793]
  estimate: 33.8302062912
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.5097, 0.4999, 0.4462, 0.5352, 0.5461, 0.441, 0.4966, 0.5197, 0.5186, 0.4972, 0.4414, 0.5451, 0.4764, 0.5055, 0.4998, 0.5107, 0.5288, 0.4911, 0.44, 0.553, 0.526, 0.4529, 0.4993, 0.504, 0.4791, 0.4826, 0.5023, 0.4982, 0.456, 0.4624, 0.4952, 0.5004, 0.4884, 0.5324, 0.448, 0.56, 0.5078, 0.4728, 0.4881, 0.4405, 0.4954, 0.462, 0.4563, 0.5581, 0.5022, 0.4829, 0.5388, 0.4441, 0.5593, 0.5126, 0.5263, 0.5528, 0.5, 0.5514, 0.5284, 0.5109, 0.4997, 0.5053, 0.4768, 0.5447, 0.5015, 0.4973, 0.5182, 0.5201, 0.4965, 0.4409, 0.5464, 0.4749, 0.4464, 0.5599, 0.4495, 0.4704, 0.55, 0.4401, 0.554, 0.5244, 0.5142, 0.4989, 0.5032, 0.4806, 0.5411, 0.443, 0.4987, 0.4546, 0.4639, 0.5543, 0.4402, 0.4896, 0.4708, 0.4491, 0.4999, 0.5067, 0.4744, 0.4868, 0.5008, 0.4962, 0.5205, 0.5178, 0.5575, 0.5016, 0.4843, 0.4773, 0.505, 0.5596, 0.4513, 0.4679, 0.5517, 0.44, 0.4925, 0.5268, 0.5122, 0.5594, 0.4444, 0.4783, 0.4833, 0.502, 0.5579, 0.4568, 0.5216, 0.4957, 0.4406, 0.4877, 0.4733, 0.5074, 0.56, 0.4483, 0.532, 0.5488, 0.5004, 0.555, 0.4628, 0.4556, 0.5584, 0.4425, 0.5421, 0.4796, 0.4437, 0.4992, 0.4533, 0.4655, 0.5533, 0.5001, 0.4908, 0.4693, 0.4503, 0.5598, 0.4457, 0.476, 0.5455, 0.4412, 0.557, 0.459, 0.5193, 0.4968, 0.4412, 0.5457, 0.5357, 0.5059, 0.5598, 0.5101, 0.5295, 0.5506, 0.5001, 0.5535, 0.4652, 0.4535, 0.4991, 0.4436, 0.5399, 0.5419, 0.4426, 0.5585, 0.5154, 0.5231, 0.4948, 0.5003, 0.489, 0.5317, 0.5085, 0.5, 0.5073, 0.4736, 0.5475, 0.4406, 0.4958, 0.5213, 0.457, 0.4978, 0.4419, 0.5436, 0.4781, 0.4445, 0.4995, 0.452, 0.4671, 0.4923, 0.5, 0.4919, 0.5277, 0.4515, 0.5596, 0.5048, 0.5375, 0.5441, 0.5017, 0.5576, 0.5175, 0.4608, 0.4961, 0.4408, 0.487, 0.4741, 0.4469, 0.5, 0.5089, 0.4711, 0.4894, 0.5002, 0.4945, 0.5237, 0.4549, 0.5587, 0.5029, 0.5413, 0.4804, 0.5033, 0.5589, 0.454, 0.4647, 0.5539, 0.4401, 0.4902, 0.5301, 0.4497, 0.4999, 0.4463, 0.4751, 0.5462, 0.501, 0.5566, 0.5198, 0.4585, 0.4972, 0.5014, 0.485, 0.4765, 0.5054, 0.5597, 0.4507, 0.5287, 0.4912, 0.44, 0.553, 0.4661, 0.5128, 0.4993, 0.504, 0.539, 0.4827, 0.4423, 0.4982, 0.5161, 0.4623, 0.4953, 0.5004, 0.4883, 0.5325, 0.5079, 0.5, 0.5078, 0.4727, 0.5482, 0.4405, 0.4954, 0.4621, 0.5163, 0.5581, 0.5022, 0.5428, 0.5389, 0.5041, 0.4993, 0.4527, 0.4662, 0.4929, 0.5, 0.4913, 0.4685, 0.5109, 0.4997, 0.5053, 0.5367, 0.4848, 0.4415, 0.4973, 0.5183, 0.46, 0.5565, 0.441, 0.5463, 0.475, 0.5064, 0.4999, 0.4495, 0.5303, 0.5501, 0.4401, 0.554, 0.5245, 0.5141, 0.4989, 0.5033, 0.5406, 0.5412, 0.4429, 0.5587, 0.5147, 0.5238, 0.4944, 0.5002, 0.5496, 0.531, 0.449, 0.5, 0.5068, 0.5343, 0.4869, 0.5008, 0.5562, 0.5206, 0.5177, 0.4976, 0.4417, 0.4842, 0.4774, 0.5049, 0.5596, 0.4514, 0.5278, 0.5518, 0.5, 0.5524, 0.5269, 0.5121, 0.4995, 0.4444, 0.5382, 0.5434, 0.442, 0.5579, 0.4569, 0.5215, 0.5557, 0.5006, 0.5476, 0.5334, 0.5074, 0.5, 0.4484, 0.4719, 0.5489, 0.5003, 0.5549, 0.4629, 0.5155, 0.5584, 0.4426, 0.542, 0.4797, 0.4437, 0.5591, 0.5134, 0.5254, 0.5534, 0.5001, 0.4907, 0.5294, 0.5102, 0.4998, 0.4458, 0.5359, 0.5456, 0.4412, 0.5569, 0.4591, 0.5192, 0.4969, 0.4412, 0.5456, 0.4758, 0.5058, 0.4998, 0.5102, 0.5294, 0.5507]
  estimate: 26.477044308
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.5053, 0.4851, 0.5388, 0.4798, 0.4689, 0.544, 0.4884, null, 0.4964, null, 0.5436, 0.4699, 0.5086, 0.5095, 0.4852, 0.5043, 0.4862, 0.4939, 0.545, 0.462, 0.489, 0.5321, 0.4857, 0.511, 0.5059, 0.5024, 0.5127, 0.4868, 0.529, 0.5226, 0.4898, 0.5146, 0.4966, 0.4826, 0.537, 0.455, 0.5072, 0.5122, 0.4969, 0.5445, 0.4896, 0.523, 0.5287, 0.4569, 0.5128, 0.5021, null, 0.5409, 0.4557, 0.5024, 0.4887, 0.4622, 0.515, 0.4636, 0.4866, 0.5041, 0.4853, 0.5097, 0.5082, 0.4703, 0.5135, 0.4877, 0.4968, 0.4949, 0.4885, 0.5441, 0.4686, 0.5101, 0.5386, null, 0.5355, 0.5146, 0.465, 0.5449, 0.461, 0.4906, 0.5008, 0.4861, null, 0.5044, 0.4739, 0.542, 0.4863, 0.5304, null, 0.4607, 0.5448, 0.4954, 0.5142, 0.5359, 0.4851, 0.5083, 0.5106, 0.4982, 0.5142, 0.4888, 0.4945, 0.4972, 0.4575, 0.5134, 0.5007, 0.5077, 0.51, 0.4554, 0.5337, 0.5171, 0.4633, 0.545, 0.4925, 0.4882, 0.5028, 0.4556, 0.5406, 0.5067, 0.5017, 0.513, 0.4571, 0.5282, 0.4934, 0.4893, 0.5444, null, 0.5117, 0.5076, 0.455, 0.5367, 0.483, null, 0.5146, 0.46, 0.5222, 0.5294, 0.4566, 0.5425, 0.4729, 0.5054, 0.5413, 0.4858, 0.5317, 0.5195, 0.4617, null, 0.4942, 0.5157, 0.5347, 0.4552, null, 0.509, 0.4695, 0.5438, 0.458, 0.526, 0.4957, 0.4882, 0.5438, 0.4693, 0.4793, 0.5091, 0.4552, 0.5049, 0.4855, 0.4644, 0.5149, 0.4615, 0.5198, 0.5315, 0.4859, 0.5414, 0.4751, 0.4731, 0.5424, 0.4565, 0.4996, 0.4919, 0.4902, 0.5147, 0.496, 0.4833, 0.5065, 0.485, 0.5077, 0.5114, 0.4675, 0.5444, 0.4892, 0.4937, 0.528, 0.4872, 0.5431, 0.4714, 0.5069, 0.5405, 0.4855, 0.533, 0.5179, 0.4927, 0.515, 0.4931, 0.4873, 0.5335, 0.4554, 0.5102, 0.4775, null, null, 0.4574, 0.4975, 0.5242, 0.4889, 0.5442, 0.498, 0.5109, 0.5381, 0.485, 0.5061, 0.5139, 0.4956, 0.5148, 0.4905, 0.4913, 0.5301, 0.4563, 0.5121, 0.4737, 0.5046, 0.5117, 0.4561, 0.531, 0.5203, 0.4611, 0.5449, 0.4948, null, 0.5353, 0.4851, 0.5387, 0.5099, 0.4688, 0.514, 0.4584, 0.4952, 0.5265, 0.4878, 0.5136, 0.5, 0.5085, 0.5096, 0.4553, 0.5343, 0.4863, null, 0.545, 0.462, 0.5189, 0.5022, 0.4857, 0.511, null, 0.5023, 0.5427, 0.4868, 0.4989, null, 0.4897, 0.5146, 0.4967, 0.4825, 0.5071, 0.485, 0.5072, 0.5123, 0.4668, 0.5445, 0.4896, 0.5229, 0.4987, 0.4569, 0.5128, 0.4722, 0.4761, 0.5109, 0.4857, 0.5323, 0.5188, 0.4921, 0.515, 0.4937, 0.5165, 0.5041, 0.4853, 0.5097, null, 0.5002, 0.5435, 0.4877, 0.4967, 0.525, 0.4585, 0.544, 0.4687, 0.51, 0.5086, 0.4851, 0.5355, 0.4847, 0.4649, 0.5449, 0.461, 0.4905, 0.5009, 0.4861, 0.5117, 0.4744, 0.4738, 0.5421, 0.4563, 0.5003, 0.4912, 0.4906, 0.5148, 0.4654, 0.484, 0.536, 0.485, 0.5082, 0.4807, 0.4981, 0.5142, 0.4588, 0.4944, null, 0.4874, 0.5433, 0.5008, 0.5076, 0.5101, 0.4554, 0.5336, 0.4872, 0.4632, 0.515, 0.4626, 0.4881, 0.5029, 0.4855, 0.5406, 0.4768, 0.4716, 0.543, 0.4571, 0.5281, 0.4935, 0.4593, 0.5144, 0.4674, 0.4816, 0.5076, 0.485, 0.5366, 0.5131, 0.4661, 0.5147, 0.4601, 0.5221, 0.4995, 0.4566, 0.5424, 0.473, 0.5053, 0.5413, 0.4559, 0.5016, 0.4896, null, 0.5149, 0.4943, 0.4856, 0.5048, 0.4852, 0.5392, 0.4791, 0.4694, 0.5438, 0.4581, 0.5259, 0.4958, 0.4881, 0.5438, 0.4694, 0.5092, 0.5092, 0.4852, 0.5048, 0.4856, 0.4643]
  estimate: null
  lower: null
  upper: null
  coverage: 0.998876753632
  status: no_fill
- name: too many gaps
  betas: [null, 0.5299, null, null, null, null, null, 0.4897, null, 0.5272, null, 0.5151, null, null, null, null, null, null, null, 0.523, null, null, null, null, null, null, 0.4723, null, null, null, null, null, null, 0.5024, null, null, null, 0.5028, null, null, 0.5254, null, null, 0.5281, null, null, 0.5088, null, 0.5293, null, 0.4963, null, 0.47, null, null, null, null, null, null, 0.5147, null, null, null, null, null, null, null, null, 0.4764, 0.5299, null, null, 0.52, null, null, null, null, null, 0.4732, null, null, null, null, 0.4846, 0.4939, null, null, null, null, 0.4791, null, null, null, null, null, null, null, null, 0.5275, 0.4716, null, 0.5073, null, null, null, null, 0.5217, null, null, null, 0.4822, null, null, null, 0.5133, null, null, null, 0.4916, null, null, 0.5177, null, 0.4774, 0.53, null, 0.502, 0.5188, null, null, 0.4928, null, null, null, null, 0.5096, null, null, null, null, null, 0.4701, null, null, null, null, 0.4757, null, null, null, null, null, null, null, null, 0.5157, 0.5057, null, null, null, null, null, null, 0.5235, null, null, null, null, null, 0.5119, null, 0.5285, null, null, 0.5248, null, null, null, 0.4785, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.5295, null, null, null, 0.47, null, null, null, null, null, null, 0.5141, 0.4717, null, null, 0.4908, 0.5261, null, null, null, null, null, null, null, 0.5194, null, 0.5245, null, 0.4849, null, null, 0.5113, 0.5104, null, 0.5289, null, null, 0.5239, null, 0.5202, 0.5001, 0.4797, null, 0.4763, null, null, null, null, null, 0.4885, 0.5272, null, null, null, null, null, null, null, 0.5212, null, 0.523, null, null, null, null, 0.509, null, null, null, null, 0.4923, null, 0.4704, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.5128, 0.5089, 0.4741, 0.5293, null, null, null, null, 0.5213, 0.4985, null, 0.5297, null, 0.5067, null, null, null, null, null, null, 0.471, null, null, 0.4764, null, 0.4795, null, 0.5201, null, null, null, null, null, null, 0.5106, null, null, null, 0.4847, null, null, null, null, null, null, null, null, 0.5043, null, null, null, null, 0.4877, null, null, null, null, null, 0.5296, null, null, null, null, null, null, 0.4821, null, null, null, null, null, null, 0.4869, null, null, null, null, null, null, 0.53, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.4954, 0.5234, null, null, 0.4994, null, null, null, 0.5059, null, 0.4712, 0.5269, 0.4891, null, null, null, 0.5156, null, null, null, 0.4802, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0360513299043
  status: low_coverage
- name: percentages
  betas: [52.03, 47.01, 52.38, 49.48, 48.39, 52.9, 47.34, 51.03, 51.14, 47.28, 52.86, 48.49, 49.36, 52.45, 47.02, 51.93, 50.12, 47.89, 53.0, 47.7, 50.4, 51.71, 47.07, 52.6, 49.09, 48.74, 52.77, 47.18, 51.4, 50.76, 47.48, 52.96, 48.16, 49.76, 52.2, 47.0, 52.22, 49.72, 48.19, 52.95, 47.46, 50.8, 51.37, 47.19, 52.78, 48.71, 49.12, 52.59, 47.07, 51.74, 50.37, 47.72, 53.0, 47.86, 50.16, 51.91, 47.03, 52.47, 49.32, 48.53, 52.85, 47.27, 51.18, 50.99, 47.35, 52.91, 48.36, 49.51, 52.36, 47.01, 52.05, 49.96, 48.0, 52.99, 47.6, 50.56, 51.58, 47.11, 52.68, 48.94, 48.89, 52.7, 47.13, 51.54, 50.61, 47.57, 52.98, 48.04, 49.92, 52.09, 47.01, 52.33, 49.56, 48.32, 52.92, 47.38, 50.95, 51.22, 47.25, 52.84, 48.57, 49.27, 52.5, 47.04, 51.87, 50.21, 47.83, 53.0, 47.75, 50.32, 51.78, 47.06, 52.56, 49.17, 48.67, 52.8, 47.21, 51.32, 50.84, 47.43, 52.94, 48.23, 49.67, 52.26, 47.0, 52.17, 49.8, 48.12, 52.96, 47.5, 50.72, 51.44, 47.16, 52.75, 48.79, 49.04, 52.63, 47.08, 51.67, 50.45, 47.67, 52.99, 47.92, 50.07, 51.97, 47.02, 52.43, 49.4, 48.45, 52.88, 47.3, 51.1, 51.07, 47.32, 52.88, 48.43, 49.43, 52.41, 47.02, 51.99, 50.05, 47.94, 52.99, 47.65, 50.48, 51.65, 47.09, 52.64, 49.01, 48.81, 52.74, 47.15, 51.46, 50.69, 47.52, 52.97, 48.1, 49.83, 52.15, 47.0, 52.27, 49.64, 48.25, 52.94, 47.42, 50.87, 51.3, 47.22, 52.81, 48.64, 49.19, 52.55, 47.05, 51.8, 50.29, 47.77, 53.0, 47.81, 50.23, 51.85, 47.04, 52.52, 49.25, 48.59, 52.83, 47.24, 51.25, 50.92, 47.39, 52.92, 48.3, 49.59, 52.31, 47.0, 52.11, 49.89, 48.06, 52.98, 47.55, 50.63, 51.51, 47.13, 52.71, 48.87, 48.96, 52.67, 47.11, 51.6, 50.53, 47.61, 52.99, 47.98, 49.99, 52.03, 47.01, 52.37, 49.49, 48.38, 52.9, 47.34, 51.02, 51.15, 47.28, 52.86, 48.5, 49.35, 52.46, 47.03, 51.93, 50.13, 47.88, 53.0, 47.7, 50.39, 51.72, 47.07, 52.6, 49.1, 48.73, 52.77, 47.18, 51.39, 50.77, 47.47, 52.96, 48.17, 49.75, 52.21, 47.0, 52.22, 49.73, 48.18, 52.95, 47.46, 50.79, 51.37, 47.19, 52.78, 48.72, 49.11, 52.59, 47.07, 51.73, 50.38, 47.71, 53.0, 47.87, 50.15, 51.91, 47.03, 52.47, 49.33, 48.52, 52.85, 47.27, 51.17, 51.0, 47.35, 52.9, 48.37, 49.5, 52.36, 47.01, 52.05, 49.97, 47.99, 52.99, 47.6, 50.55, 51.59, 47.11, 52.67, 48.94, 48.88, 52.71, 47.13, 51.53, 50.62, 47.56, 52.98, 48.04, 49.9, 52.1, 47.0, 52.32, 49.57, 48.31, 52.92, 47.38, 50.94, 51.23, 47.24, 52.83, 48.58, 49.26, 52.51, 47.04, 51.86, 50.22, 47.82, 53.0, 47.76, 50.31, 51.79, 47.05, 52.56, 49.18, 48.66, 52.8, 47.21, 51.31, 50.85, 47.43, 52.94, 48.24, 49.66, 52.26, 47.0, 52.16, 49.81, 48.11, 52.97, 47.51, 50.71, 51.45, 47.16, 52.74, 48.8, 49.03, 52.63, 47.09, 51.66, 50.46, 47.66, 52.99, 47.93, 50.06, 51.98, 47.02, 52.42, 49.41, 48.44, 52.88, 47.31, 51.09, 51.08, 47.31, 52.88, 48.44, 49.42, 52.42, 47.02, 51.98, 50.06, 47.93]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 7dda65bbe52095a8e89291f53b06903ea5897dc87d78242806486864b036ad4f
