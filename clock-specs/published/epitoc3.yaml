format_version: 2
id: epitoc3
version: '1'
name: epiTOC3
citation: Zhu T and Teschendorff AE, the R package EpiMitClocks, https://github.com/aet21/EpiMitClocks
terms: The package EpiMitClocks is under the GPL, version 2.
tissue: any tissue
platform: 450K, EPICv1
genome: hg19
notes: The package names no paper for this clock. Some others cite that of epiTOC2, which does not describe it. As in the authors' code, a missing value is skipped, so its fill has no effect.
fills_from: human blood means
arrays:
  27K: 0.047
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.894
  MSA: 0.453
target: mitotic history
unit: divisions per stem cell
scale: beta
n_cpgs: 170
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg23062112, coefficient: 0.0, fill: 0.0815, weight: 1.0, gene: ANO3, position: 'chr11:26353630', hg38: 'chr11:26332083'}
- {id: cg18560328, coefficient: 0.0, fill: 0.0356, weight: 1.0, gene: SYT9, position: 'chr11:7273148', hg38: 'chr11:7251917'}
- {id: cg21229268, coefficient: 0.0, fill: 0.0544, weight: 1.0, gene: OLIG1, position: 'chr21:34442350', hg38: 'chr21:33070044'}
- {id: cg11250773, coefficient: 0.0, fill: 0.1044, weight: 1.0, gene: PNPLA5, position: 'chr22:44288021', hg38: 'chr22:43892141'}
- {id: cg12892303, coefficient: 0.0, fill: 0.093, weight: 1.0, gene: C17orf104, position: 'chr17:42733592', hg38: 'chr17:44656224'}
- {id: cg12781700, coefficient: 0.0, fill: 0.0432, weight: 1.0, gene: C17orf104, position: 'chr17:42733729', hg38: 'chr17:44656361'}
- {id: cg12065366, coefficient: 0.0, fill: 0.0656, weight: 1.0, gene: CHL1, position: 'chr3:238618', hg38: 'chr3:196935'}
- {id: cg17712694, coefficient: 0.0, fill: 0.0637, weight: 1.0, gene: MARCH11, position: 'chr5:16180068', hg38: 'chr5:16179959'}
- {id: cg12799781, coefficient: 0.0, fill: 0.0315, weight: 1.0, gene: MYOCD, position: 'chr17:12569110', hg38: 'chr17:12665793'}
- {id: cg01718742, coefficient: 0.0, fill: 0.0983, weight: 1.0, gene: CDH8, position: 'chr16:62070184', hg38: 'chr16:62036280'}
- {id: cg10263370, coefficient: 0.0, fill: 0.1224, weight: 1.0, gene: ZNF502, position: 'chr3:44754102', hg38: 'chr3:44712610'}
- {id: cg16491617, coefficient: 0.0, fill: 0.0613, weight: 1.0, gene: OPRK1, position: 'chr8:54164391', hg38: 'chr8:53251831'}
- {id: cg11832210, coefficient: 0.0, fill: 0.0231, weight: 1.0, gene: SLC16A12, position: 'chr10:91295346', hg38: 'chr10:89535589'}
- {id: cg07686635, coefficient: 0.0, fill: 0.0394, weight: 1.0, gene: ZNF665, position: 'chr19:53696642', hg38: 'chr19:53193389'}
- {id: cg26510017, coefficient: 0.0, fill: 0.1411, weight: 1.0, gene: CPNE8, position: 'chr12:39299546', hg38: 'chr12:38905744'}
- {id: cg15745900, coefficient: 0.0, fill: 0.0324, weight: 1.0, gene: PREX2, position: 'chr8:68864549', hg38: 'chr8:67952314'}
- {id: cg15402399, coefficient: 0.0, fill: 0.0327, weight: 1.0, gene: FAM194B, position: 'chr13:46189899', hg38: 'chr13:45615764'}
- {id: cg05009934, coefficient: 0.0, fill: 0.0573, weight: 1.0, gene: CLVS2, position: 'chr6:123317411', hg38: 'chr6:122996266'}
- {id: cg10094616, coefficient: 0.0, fill: 0.0465, weight: 1.0, gene: FAM150A, position: 'chr8:53478023', hg38: 'chr8:52565463'}
- {id: cg06010588, coefficient: 0.0, fill: 0.1614, weight: 1.0, gene: UNC5D, position: 'chr8:35092876', hg38: 'chr8:35235358'}
- {id: cg23847712, coefficient: 0.0, fill: 0.1611, weight: 1.0, gene: DRD5, position: 'chr4:9783196', hg38: 'chr4:9781572'}
- {id: cg17370163, coefficient: 0.0, fill: 0.1443, weight: 1.0, gene: RNF180, position: 'chr5:63461654', hg38: 'chr5:64165827'}
- {id: cg13428480, coefficient: 0.0, fill: 0.0413, weight: 1.0, gene: VANGL2, position: 'chr1:160370208', hg38: 'chr1:160400418'}
- {id: cg22620221, coefficient: 0.0, fill: 0.1376, weight: 1.0, gene: DPP6, position: 'chr7:153584416', hg38: 'chr7:153887331'}
- {id: cg16437728, coefficient: 0.0, fill: 0.0522, weight: 1.0, gene: SYT9, position: 'chr11:7273046', hg38: 'chr11:7251815'}
- {id: cg25984671, coefficient: 0.0, fill: 0.0612, weight: 1.0, gene: TCF15, position: 'chr20:591083', hg38: 'chr20:610439'}
- {id: cg07882671, coefficient: 0.0, fill: 0.0337, weight: 1.0, gene: IRX4, position: 'chr5:1883005', hg38: 'chr5:1882891'}
- {id: cg04342955, coefficient: 0.0, fill: 0.0618, weight: 1.0, gene: SHISA9, position: 'chr16:12995296', hg38: 'chr16:12901439'}
- {id: cg14482313, coefficient: 0.0, fill: 0.1098, weight: 1.0, gene: KRT7, position: 'chr12:52626889', hg38: 'chr12:52233105'}
- {id: cg14537533, coefficient: 0.0, fill: 0.0746, weight: 1.0, gene: KRT7, position: 'chr12:52626904', hg38: 'chr12:52233120'}
- {id: cg10755973, coefficient: 0.0, fill: 0.0175, weight: 1.0, gene: LHX2, position: 'chr9:126773879', hg38: 'chr9:124011600'}
- {id: cg10527010, coefficient: 0.0, fill: 0.0803, weight: 1.0, gene: SLC6A11, position: 'chr3:10857795', hg38: 'chr3:10816110'}
- {id: cg02119363, coefficient: 0.0, fill: 0.027, weight: 1.0, gene: PEX5L, position: 'chr3:179754603', hg38: 'chr3:180036815'}
- {id: cg07688490, coefficient: 0.0, fill: 0.1424, weight: 1.0, gene: TMEM45B, position: 'chr11:129685695', hg38: 'chr11:129815800'}
- {id: cg02044219, coefficient: 0.0, fill: 0.0422, weight: 1.0, gene: LGI2, position: 'chr4:25032562', hg38: 'chr4:25030940'}
- {id: cg12805420, coefficient: 0.0, fill: 0.0611, weight: 1.0, gene: CLDN7, position: 'chr17:7165840', hg38: 'chr17:7262521'}
- {id: cg22604123, coefficient: 0.0, fill: 0.0372, weight: 1.0, gene: ZBTB8B, position: 'chr1:32930522', hg38: 'chr1:32464921'}
- {id: cg13786089, coefficient: 0.0, fill: 0.1504, weight: 1.0, gene: ZFR2, position: 'chr19:3869086', hg38: 'chr19:3869088'}
- {id: cg26296488, coefficient: 0.0, fill: 0.1183, weight: 1.0, gene: DRD5, position: 'chr4:9783192', hg38: 'chr4:9781568'}
- {id: cg20905516, coefficient: 0.0, fill: 0.0246, weight: 1.0, gene: GUCY1A2, position: 'chr11:106889364', hg38: 'chr11:107018638'}
- {id: cg05471845, coefficient: 0.0, fill: 0.075, weight: 1.0, gene: CCK, position: 'chr3:42306467', hg38: 'chr3:42264975'}
- {id: cg10182317, coefficient: 0.0, fill: 0.1133, weight: 1.0, gene: CLVS2, position: 'chr6:123317487', hg38: 'chr6:122996342'}
- {id: cg08712932, coefficient: 0.0, fill: 0.0541, weight: 1.0, gene: EYA4, position: 'chr6:133562463', hg38: 'chr6:133241325'}
- {id: cg22376706, coefficient: 0.0, fill: 0.0648, weight: 1.0, gene: PTPRR, position: 'chr12:71314612', hg38: 'chr12:70920832'}
- {id: cg16150752, coefficient: 0.0, fill: 0.0506, weight: 1.0, gene: MARCH11, position: 'chr5:16180072', hg38: 'chr5:16179963'}
- {id: cg24213507, coefficient: 0.0, fill: 0.0595, weight: 1.0, gene: GRM7, position: 'chr3:6902689', hg38: 'chr3:6861002'}
- {id: cg06911020, coefficient: 0.0, fill: 0.0434, weight: 1.0, gene: MYRIP, position: 'chr3:39851123', hg38: 'chr3:39809632'}
- {id: cg03817667, coefficient: 0.0, fill: 0.1577, weight: 1.0, gene: VSTM2A, position: 'chr7:54609953', hg38: 'chr7:54542260'}
- {id: cg04474990, coefficient: 0.0, fill: 0.0488, weight: 1.0, gene: FAM198A, position: 'chr3:43020703', hg38: 'chr3:42979211'}
- {id: cg14558114, coefficient: 0.0, fill: 0.0444, weight: 1.0, gene: THNSL2, position: 'chr2:88469736', hg38: 'chr2:88170217'}
- {id: cg09022422, coefficient: 0.0, fill: 0.0424, weight: 1.0, gene: SLC6A11, position: 'chr3:10857798', hg38: 'chr3:10816113'}
- {id: cg02501827, coefficient: 0.0, fill: 0.2664, weight: 1.0, gene: USP47, position: 'chr11:11862879', hg38: 'chr11:11841332'}
- {id: cg12075445, coefficient: 0.0, fill: 0.0346, weight: 1.0, gene: GALNT9, position: 'chr12:132906010', hg38: 'chr12:132329424'}
- {id: cg17991436, coefficient: 0.0, fill: 0.0581, weight: 1.0, gene: RFX6, position: 'chr6:117198281', hg38: 'chr6:116877118'}
- {id: cg15180867, coefficient: 0.0, fill: 0.0265, weight: 1.0, gene: TCF15, position: 'chr20:591076', hg38: 'chr20:610432'}
- {id: cg13845982, coefficient: 0.0, fill: 0.0302, weight: 1.0, gene: GATA5, position: 'chr20:61051029', hg38: 'chr20:62475973'}
- {id: cg00804628, coefficient: 0.0, fill: 0.0627, weight: 1.0, gene: NXPH2, position: 'chr2:139537845', hg38: 'chr2:138780275'}
- {id: cg18349138, coefficient: 0.0, fill: 0.0573, weight: 1.0, gene: CHODL, position: 'chr21:19617138', hg38: 'chr21:18244821'}
- {id: cg26682094, coefficient: 0.0, fill: 0.026, weight: 1.0, gene: AGBL4, position: 'chr1:50489714', hg38: 'chr1:50024042'}
- {id: cg07721203, coefficient: 0.0, fill: 0.0411, weight: 1.0, gene: ALDH1A2, position: 'chr15:58357922', hg38: 'chr15:58065724'}
- {id: cg07599133, coefficient: 0.0, fill: 0.0457, weight: 1.0, gene: LOC643719, position: 'chr19:35068628', hg38: 'chr19:34577723'}
- {id: cg13171890, coefficient: 0.0, fill: 0.0845, weight: 1.0, gene: NKAIN2, position: 'chr6:124124882', hg38: 'chr6:123803737'}
- {id: cg01715455, coefficient: 0.0, fill: 0.0546, weight: 1.0, gene: VSX1, position: 'chr20:25062827', hg38: 'chr20:25082191'}
- {id: cg00865356, coefficient: 0.0, fill: 0.0597, weight: 1.0, gene: FAM190A, position: 'chr4:91048559', hg38: 'chr4:90127408'}
- {id: cg18920423, coefficient: 0.0, fill: 0.0233, weight: 1.0, gene: PTF1A, position: 'chr10:23481389', hg38: 'chr10:23192460'}
- {id: cg26084529, coefficient: 0.0, fill: 0.0491, weight: 1.0, gene: LRAT, position: 'chr4:155664993', hg38: 'chr4:154743841'}
- {id: cg12518442, coefficient: 0.0, fill: 0.0734, weight: 1.0, gene: BMP7, position: 'chr20:55841906', hg38: 'chr20:57266850'}
- {id: cg26844246, coefficient: 0.0, fill: 0.1959, weight: 1.0, gene: TLX3, position: 'chr5:170736277', hg38: 'chr5:171309273'}
- {id: cg05804220, coefficient: 0.0, fill: 0.0453, weight: 1.0, gene: DUOX1, position: 'chr15:45422062', hg38: 'chr15:45129864'}
- {id: cg12882697, coefficient: 0.0, fill: 0.06, weight: 1.0, gene: SLC6A3, position: 'chr5:1445549', hg38: 'chr5:1445434'}
- {id: cg22534145, coefficient: 0.0, fill: 0.1896, weight: 1.0, gene: SSTR4, position: 'chr20:23015936', hg38: 'chr20:23035299'}
- {id: cg14817655, coefficient: 0.0, fill: 0.0805, weight: 1.0, gene: ZFP42, position: 'chr4:188916724', hg38: 'chr4:187995570'}
- {id: cg13405783, coefficient: 0.0, fill: 0.0418, weight: 1.0, gene: OPRK1, position: 'chr8:54164296', hg38: 'chr8:53251736'}
- {id: cg10784386, coefficient: 0.0, fill: 0.078, weight: 1.0, gene: THBS4, position: 'chr5:79330943', hg38: 'chr5:80035120'}
- {id: cg08593261, coefficient: 0.0, fill: 0.023, weight: 1.0, gene: NKX6-1, position: 'chr4:85419494', hg38: 'chr4:84498341'}
- {id: cg14015441, coefficient: 0.0, fill: 0.1928, weight: 1.0, gene: DPYS, position: 'chr8:105479318', hg38: 'chr8:104467090'}
- {id: cg04847920, coefficient: 0.0, fill: 0.0786, weight: 1.0, gene: TMEM98, position: 'chr17:31254859', hg38: 'chr17:32927841'}
- {id: cg24374738, coefficient: 0.0, fill: 0.0286, weight: 1.0, gene: CRYBA2, position: 'chr2:219858146', hg38: 'chr2:218993424'}
- {id: cg24089118, coefficient: 0.0, fill: 0.1085, weight: 1.0, gene: PTGDR, position: 'chr14:52734251', hg38: 'chr14:52267533'}
- {id: cg22014661, coefficient: 0.0, fill: 0.027, weight: 1.0, gene: KHDRBS2, position: 'chr6:62996130', hg38: 'chr6:62286225'}
- {id: cg16563230, coefficient: 0.0, fill: 0.0411, weight: 1.0, gene: AJAP1, position: 'chr1:4714991', hg38: 'chr1:4654931'}
- {id: cg07967679, coefficient: 0.0, fill: 0.2148, weight: 1.0, gene: KRT7, position: 'chr12:52626814', hg38: 'chr12:52233030'}
- {id: cg04894619, coefficient: 0.0, fill: 0.0589, weight: 1.0, gene: PEX5L, position: 'chr3:179754615', hg38: 'chr3:180036827'}
- {id: cg22600043, coefficient: 0.0, fill: 0.1651, weight: 1.0, gene: RSPO2, position: 'chr8:109095991', hg38: 'chr8:108083763'}
- {id: cg01187505, coefficient: 0.0, fill: 0.0673, weight: 1.0, gene: ANO3, position: 'chr11:26353622', hg38: 'chr11:26332075'}
- {id: cg25682299, coefficient: 0.0, fill: 0.0566, weight: 1.0, gene: POU4F1, position: 'chr13:79177886', hg38: 'chr13:78603751'}
- {id: cg17688525, coefficient: 0.0, fill: 0.0655, weight: 1.0, gene: L3MBTL4, position: 'chr18:6414978', hg38: 'chr18:6414979'}
- {id: cg11723848, coefficient: 0.0, fill: 0.0415, weight: 1.0, gene: UNC5C, position: 'chr4:96470286', hg38: 'chr4:95549135'}
- {id: cg16400794, coefficient: 0.0, fill: 0.0824, weight: 1.0, gene: CD164L2, position: 'chr1:27709850', hg38: 'chr1:27383360'}
- {id: cg11036833, coefficient: 0.0, fill: 0.0242, weight: 1.0, gene: CDO1, position: 'chr5:115152494', hg38: 'chr5:115816797'}
- {id: cg02423064, coefficient: 0.0, fill: 0.1124, weight: 1.0, gene: ACCN1, position: 'chr17:32484008', hg38: 'chr17:34156989'}
- {id: cg07811644, coefficient: 0.0, fill: 0.1151, weight: 1.0, gene: NRSN1, position: 'chr6:24126310', hg38: 'chr6:24126082'}
- {id: cg26541867, coefficient: 0.0, fill: 0.0642, weight: 1.0, gene: KIAA1239, position: 'chr4:37246688', hg38: 'chr4:37245066'}
- {id: cg15746696, coefficient: 0.0, fill: 0.091, weight: 1.0, gene: ZNF814, position: 'chr19:58400494', hg38: 'chr19:57889126'}
- {id: cg07516252, coefficient: 0.0, fill: 0.0926, weight: 1.0, gene: REC8, position: 'chr14:24641201', hg38: 'chr14:24171992'}
- {id: cg07055993, coefficient: 0.0, fill: 0.1091, weight: 1.0, gene: WDR72, position: 'chr15:54051901', hg38: 'chr15:53759704'}
- {id: cg04745161, coefficient: 0.0, fill: 0.1724, weight: 1.0, gene: LOC100190940, position: 'chr12:130526916', hg38: 'chr12:130042371'}
- {id: cg16027761, coefficient: 0.0, fill: 0.0836, weight: 1.0, gene: PCDH8, position: 'chr13:53422871', hg38: 'chr13:52848736'}
- {id: cg09408768, coefficient: 0.0, fill: 0.1609, weight: 1.0, gene: KCNJ3, position: 'chr2:155555053', hg38: 'chr2:154698541'}
- {id: cg22717227, coefficient: 0.0, fill: 0.106, weight: 1.0, gene: C10orf53, position: 'chr10:50887568', hg38: 'chr10:49679522'}
- {id: cg05890484, coefficient: 0.0, fill: 0.2138, weight: 1.0, gene: BHMT, position: 'chr5:78407552', hg38: 'chr5:79111729'}
- {id: cg06215457, coefficient: 0.0, fill: 0.1303, weight: 1.0, gene: FAM194B, position: 'chr13:46190028', hg38: 'chr13:45615893'}
- {id: cg19042459, coefficient: 0.0, fill: 0.1403, weight: 1.0, gene: DCC, position: 'chr18:49866371', hg38: 'chr18:52340001'}
- {id: cg27335600, coefficient: 0.0, fill: 0.1242, weight: 1.0, gene: CACNA1D, position: 'chr3:53528857', hg38: 'chr3:53494830'}
- {id: cg20532370, coefficient: 0.0, fill: 0.1031, weight: 1.0, gene: RBP1, position: 'chr3:139258730', hg38: 'chr3:139539888'}
- {id: cg15600488, coefficient: 0.0, fill: 0.1796, weight: 1.0, gene: MTMR7, position: 'chr8:17271119', hg38: 'chr8:17413610'}
- {id: cg03431846, coefficient: 0.0, fill: 0.1055, weight: 1.0, gene: REC8, position: 'chr14:24641183', hg38: 'chr14:24171974'}
- {id: cg04431946, coefficient: 0.0, fill: 0.1183, weight: 1.0, gene: KCNK12, position: 'chr2:47797569', hg38: 'chr2:47570430'}
- {id: cg03032214, coefficient: 0.0, fill: 0.0977, weight: 1.0, gene: GALR1, position: 'chr18:74961809', hg38: 'chr18:77249853'}
- {id: cg08620606, coefficient: 0.0, fill: 0.1358, weight: 1.0, gene: SELV, position: 'chr19:40005611', hg38: 'chr19:39514971'}
- {id: cg10202457, coefficient: 0.0, fill: 0.1489, weight: 1.0, gene: NMNAT2, position: 'chr1:183387751', hg38: 'chr1:183418616'}
- {id: cg02583525, coefficient: 0.0, fill: 0.1517, weight: 1.0, gene: C2orf39, position: 'chr2:26624612', hg38: 'chr2:26401744'}
- {id: cg15766075, coefficient: 0.0, fill: 0.0944, weight: 1.0, gene: ANKMY1, position: 'chr2:241497417', hg38: 'chr2:240558000'}
- {id: cg08322034, coefficient: 0.0, fill: 0.0786, weight: 1.0, gene: ELOVL4, position: 'chr6:80657412', hg38: 'chr6:79947695'}
- {id: cg10989897, coefficient: 0.0, fill: 0.1016, weight: 1.0, gene: ELAVL4, position: 'chr1:50513645', hg38: 'chr1:50047973'}
- {id: cg01493016, coefficient: 0.0, fill: 0.1345, weight: 1.0, gene: SLC34A2, position: 'chr4:25657403', hg38: 'chr4:25655781'}
- {id: cg15124757, coefficient: 0.0, fill: 0.1606, weight: 1.0, gene: RAD51AP2, position: 'chr2:17699904', hg38: 'chr2:17518637'}
- {id: cg09668400, coefficient: 0.0, fill: 0.1103, weight: 1.0, gene: SHISA2, position: 'chr13:26625325', hg38: 'chr13:26051187'}
- {id: cg21609339, coefficient: 0.0, fill: 0.1489, weight: 1.0, gene: SLC12A5, position: 'chr20:44650270', hg38: 'chr20:46021631'}
- {id: cg01491219, coefficient: 0.0, fill: 0.0895, weight: 1.0, gene: C1orf115, position: 'chr1:220863513', hg38: 'chr1:220690171'}
- {id: cg11905007, coefficient: 0.0, fill: 0.1399, weight: 1.0, gene: CADPS, position: 'chr3:62861071', hg38: 'chr3:62875396'}
- {id: cg08270223, coefficient: 0.0, fill: 0.1392, weight: 1.0, gene: ZFP2, position: 'chr5:178322770', hg38: 'chr5:178895769'}
- {id: cg10395685, coefficient: 0.0, fill: 0.1053, weight: 1.0, gene: CCDC81, position: 'chr11:86085715', hg38: 'chr11:86374673'}
- {id: cg16910830, coefficient: 0.0, fill: 0.092, weight: 1.0, gene: CNTNAP2, position: 'chr7:145813437', hg38: 'chr7:146116345'}
- {id: cg09275869, coefficient: 0.0, fill: 0.1062, weight: 1.0, gene: ST8SIA5, position: 'chr18:44337099', hg38: 'chr18:46757136'}
- {id: cg12091542, coefficient: 0.0, fill: 0.1272, weight: 1.0, gene: CELSR3, position: 'chr3:48700425', hg38: 'chr3:48662992'}
- {id: cg23455602, coefficient: 0.0, fill: 0.0794, weight: 1.0, gene: UGT8, position: 'chr4:115519578', hg38: 'chr4:114598422'}
- {id: cg21838979, coefficient: 0.0, fill: 0.2258, weight: 1.0, gene: C2orf40, position: 'chr2:106681945', hg38: 'chr2:106065489'}
- {id: cg26554592, coefficient: 0.0, fill: 0.1455, weight: 1.0, gene: SORCS1, position: 'chr10:108924398', hg38: 'chr10:107164640'}
- {id: cg14013195, coefficient: 0.0, fill: 0.1346, weight: 1.0, gene: C2orf39, position: 'chr2:26624767', hg38: 'chr2:26401899'}
- {id: cg11238048, coefficient: 0.0, fill: 0.1448, weight: 1.0, gene: DACT2, position: 'chr6:168720487', hg38: 'chr6:168319807'}
- {id: cg26836233, coefficient: 0.0, fill: 0.1289, weight: 1.0, gene: SLC6A11, position: 'chr3:10857800', hg38: 'chr3:10816115'}
- {id: cg05639405, coefficient: 0.0, fill: 0.0977, weight: 1.0, gene: CHST13, position: 'chr3:126243044', hg38: 'chr3:126524201'}
- {id: cg00457913, coefficient: 0.0, fill: 0.2033, weight: 1.0, gene: C6orf138, position: 'chr6:48036603', hg38: 'chr6:48068867'}
- {id: cg21444693, coefficient: 0.0, fill: 0.186, weight: 1.0, gene: ZNF418, position: 'chr19:58446787', hg38: 'chr19:57935419'}
- {id: cg11868900, coefficient: 0.0, fill: 0.1131, weight: 1.0, gene: EFCAB1, position: 'chr8:49648035', hg38: 'chr8:48735476'}
- {id: cg07382554, coefficient: 0.0, fill: 0.1061, weight: 1.0, gene: SALL3, position: 'chr18:76740101', hg38: 'chr18:78980101'}
- {id: cg18521914, coefficient: 0.0, fill: 0.1229, weight: 1.0, gene: C10orf53, position: 'chr10:50887566', hg38: 'chr10:49679520'}
- {id: cg25057743, coefficient: 0.0, fill: 0.0914, weight: 1.0, gene: PTH2R, position: 'chr2:209271505', hg38: 'chr2:208406780'}
- {id: cg24248713, coefficient: 0.0, fill: 0.1063, weight: 1.0, gene: NOL4, position: 'chr18:31803615', hg38: 'chr18:34223651'}
- {id: cg13424673, coefficient: 0.0, fill: 0.1004, weight: 1.0, gene: AGBL4, position: 'chr1:50489744', hg38: 'chr1:50024072'}
- {id: cg10521638, coefficient: 0.0, fill: 0.115, weight: 1.0, gene: CXCL1, position: 'chr4:74734919', hg38: 'chr4:73869202'}
- {id: cg04120546, coefficient: 0.0, fill: 0.1242, weight: 1.0, gene: MTSS1, position: 'chr8:125740895', hg38: 'chr8:124728654'}
- {id: cg08476595, coefficient: 0.0, fill: 0.1688, weight: 1.0, gene: LOC169834, position: 'chr9:115774505', hg38: 'chr9:113012225'}
- {id: cg11873482, coefficient: 0.0, fill: 0.1144, weight: 1.0, gene: TAC1, position: 'chr7:97361244', hg38: 'chr7:97731932'}
- {id: cg21013756, coefficient: 0.0, fill: 0.1034, weight: 1.0, gene: MSL3L2, position: 'chr2:234777080', hg38: 'chr2:233868434'}
- {id: cg19613722, coefficient: 0.0, fill: 0.1305, weight: 1.0, gene: DCC, position: 'chr18:49866361', hg38: 'chr18:52339991'}
- {id: cg25011337, coefficient: 0.0, fill: 0.1016, weight: 1.0, gene: CXCL14, position: 'chr5:134915042', hg38: 'chr5:135579352'}
- {id: cg22837767, coefficient: 0.0, fill: 0.1153, weight: 1.0, gene: PAX1, position: 'chr20:21686251', hg38: 'chr20:21705613'}
- {id: cg27467929, coefficient: 0.0, fill: 0.0792, weight: 1.0, gene: PREX2, position: 'chr8:68864529', hg38: 'chr8:67952294'}
- {id: cg25905812, coefficient: 0.0, fill: 0.128, weight: 1.0, gene: DMRT1, position: 'chr9:841632', hg38: 'chr9:841632'}
- {id: cg16638540, coefficient: 0.0, fill: 0.2037, weight: 1.0, gene: ZNF135, position: 'chr19:58570468', hg38: 'chr19:58059100'}
- {id: cg12122146, coefficient: 0.0, fill: 0.158, weight: 1.0, gene: TMEM132D, position: 'chr12:130388216', hg38: 'chr12:129903671'}
- {id: cg08578136, coefficient: 0.0, fill: 0.0637, weight: 1.0, gene: ZDBF2, position: 'chr2:207139443', hg38: 'chr2:206274719'}
- {id: cg08616702, coefficient: 0.0, fill: 0.1688, weight: 1.0, gene: NR2E1, position: 'chr6:108487072', hg38: 'chr6:108165868'}
- {id: cg04549460, coefficient: 0.0, fill: 0.0924, weight: 1.0, gene: RSPO2, position: 'chr8:109095975', hg38: 'chr8:108083747'}
- {id: cg10824063, coefficient: 0.0, fill: 0.1285, weight: 1.0, gene: NELL1, position: 'chr11:20690934', hg38: 'chr11:20669388'}
- {id: cg12843518, coefficient: 0.0, fill: 0.128, weight: 1.0, gene: STOX2, position: 'chr4:184826423', hg38: 'chr4:183905270'}
- {id: cg24892510, coefficient: 0.0, fill: 0.1178, weight: 1.0, gene: ZNF415, position: 'chr19:53636309', hg38: 'chr19:53133056'}
- {id: cg11315153, coefficient: 0.0, fill: 0.0853, weight: 1.0, gene: KHDRBS2, position: 'chr6:62996299', hg38: 'chr6:62286394'}
- {id: cg08827307, coefficient: 0.0, fill: 0.1457, weight: 1.0, gene: ADAM32, position: 'chr8:38965014', hg38: 'chr8:39107495'}
- {id: cg20429172, coefficient: 0.0, fill: 0.0918, weight: 1.0, gene: TRIM58, position: 'chr1:248020436', hg38: 'chr1:247857134'}
- {id: cg15687855, coefficient: 0.0, fill: 0.1319, weight: 1.0, gene: ZNF502, position: 'chr3:44754131', hg38: 'chr3:44712639'}
- {id: cg25775322, coefficient: 0.0, fill: 0.1271, weight: 1.0, gene: SFRP2, position: 'chr4:154710373', hg38: 'chr4:153789221'}
- {id: cg01557027, coefficient: 0.0, fill: 0.1745, weight: 1.0, gene: LUZP2, position: 'chr11:24518448', hg38: 'chr11:24496902'}
- {id: cg18366209, coefficient: 0.0, fill: 0.1251, weight: 1.0, gene: CLVS2, position: 'chr6:123317408', hg38: 'chr6:122996263'}
- {id: cg04792712, coefficient: 0.0, fill: 0.247, weight: 1.0, gene: MTMR7, position: 'chr8:17271105', hg38: 'chr8:17413596'}
- {id: cg22427475, coefficient: 0.0, fill: 0.1157, weight: 1.0, gene: C1orf173, position: 'chr1:75139470', hg38: 'chr1:74673786'}
- {id: cg12217987, coefficient: 0.0, fill: 0.1043, weight: 1.0, gene: UGT8, position: 'chr4:115519436', hg38: 'chr4:114598280'}
- {id: cg02719752, coefficient: 0.0, fill: 0.1086, weight: 1.0, gene: CADPS, position: 'chr3:62861245', hg38: 'chr3:62875570'}
model:
- kind: mean
  slopes: [21052.6315789, 20408.1632653, 20618.556701, 8000.0, 20833.3333333, 20833.3333333, 21052.6315789, 21052.6315789, 41237.1134021, 8080.80808081, 8163.26530612, 20618.556701, 208333.333333, 210526.315789, 40816.3265306, 41666.6666667, 210526.315789, 41666.6666667, 42105.2631579, 8421.05263158, 8421.05263158, 8421.05263158, 41666.6666667, 8421.05263158, 21052.6315789, 21052.6315789, 20408.1632653, 42105.2631579, 8000.0, 20408.1632653, 40404.040404, 21052.6315789, 40000.0, 8421.05263158, 41237.1134021, 41237.1134021, 40816.3265306, 21052.6315789, 8421.05263158, 206185.56701, 20202.020202, 8421.05263158, 20618.556701, 20618.556701, 21052.6315789, 42105.2631579, 20000.0, 8421.05263158, 42105.2631579, 42105.2631579, 20618.556701, 8421.05263158, 42105.2631579, 21052.6315789, 41237.1134021, 40816.3265306, 21052.6315789, 41666.6666667, 42105.2631579, 41666.6666667, 41666.6666667, 40404.040404, 42105.2631579, 41237.1134021, 40404.040404, 21052.6315789, 21052.6315789, 4000.0, 21052.6315789, 42105.2631579, 4000.0, 21052.6315789, 20408.1632653, 21052.6315789, 40000.0, 4000.0, 41237.1134021, 41237.1134021, 8000.0, 20408.1632653, 20408.1632653, 8333.33333333, 40000.0, 8163.26530612, 21052.6315789, 41666.6666667, 8000.0, 20202.020202, 21052.6315789, 206185.56701, 41666.6666667, 41237.1134021, 208333.333333, 41237.1134021, 41237.1134021, 40816.3265306, 20833.3333333, 40404.040404, 20618.556701, 40816.3265306, 8000.0, 41666.6666667, 42105.2631579, 42105.2631579, 40816.3265306, 21052.6315789, 41666.6666667, 42105.2631579, 41237.1134021, 41666.6666667, 42105.2631579, 20618.556701, 42105.2631579, 41666.6666667, 41237.1134021, 20408.1632653, 20833.3333333, 41237.1134021, 20618.556701, 42105.2631579, 20833.3333333, 20618.556701, 41237.1134021, 20833.3333333, 40816.3265306, 42105.2631579, 40404.040404, 8163.26530612, 8000.0, 21052.6315789, 8000.0, 20618.556701, 41666.6666667, 8421.05263158, 8000.0, 40816.3265306, 20618.556701, 41666.6666667, 40816.3265306, 40816.3265306, 41237.1134021, 42105.2631579, 20408.1632653, 20618.556701, 41666.6666667, 40816.3265306, 41666.6666667, 40816.3265306, 42105.2631579, 40816.3265306, 42105.2631579, 8000.0, 21052.6315789, 40404.040404, 20618.556701, 41237.1134021, 21052.6315789, 20408.1632653, 41666.6666667, 210526.315789, 21052.6315789, 41237.1134021, 20408.1632653, 42105.2631579, 8000.0, 42105.2631579, 8163.26530612, 41666.6666667, 40816.3265306, 41237.1134021]
  baselines: [0.05, 0.02, 0.03, 0.0, 0.04, 0.04, 0.05, 0.05, 0.03, 0.01, 0.02, 0.03, 0.04, 0.05, 0.02, 0.04, 0.05, 0.04, 0.05, 0.05, 0.05, 0.05, 0.04, 0.05, 0.05, 0.05, 0.02, 0.05, 0.0, 0.02, 0.01, 0.05, 0.0, 0.05, 0.03, 0.03, 0.02, 0.05, 0.05, 0.03, 0.01, 0.05, 0.03, 0.03, 0.05, 0.05, 0.0, 0.05, 0.05, 0.05, 0.03, 0.05, 0.05, 0.05, 0.03, 0.02, 0.05, 0.04, 0.05, 0.04, 0.04, 0.01, 0.05, 0.03, 0.01, 0.05, 0.05, 0.0, 0.05, 0.05, 0.0, 0.05, 0.02, 0.05, 0.0, 0.0, 0.03, 0.03, 0.0, 0.02, 0.02, 0.04, 0.0, 0.02, 0.05, 0.04, 0.0, 0.01, 0.05, 0.03, 0.04, 0.03, 0.04, 0.03, 0.03, 0.02, 0.04, 0.01, 0.03, 0.02, 0.0, 0.04, 0.05, 0.05, 0.02, 0.05, 0.04, 0.05, 0.03, 0.04, 0.05, 0.03, 0.05, 0.04, 0.03, 0.02, 0.04, 0.03, 0.03, 0.05, 0.04, 0.03, 0.03, 0.04, 0.02, 0.05, 0.01, 0.02, 0.0, 0.05, 0.0, 0.03, 0.04, 0.05, 0.0, 0.02, 0.03, 0.04, 0.02, 0.02, 0.03, 0.05, 0.02, 0.03, 0.04, 0.02, 0.04, 0.02, 0.05, 0.02, 0.05, 0.0, 0.05, 0.01, 0.03, 0.03, 0.05, 0.02, 0.04, 0.05, 0.05, 0.03, 0.02, 0.05, 0.0, 0.05, 0.02, 0.04, 0.02, 0.03]
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.35
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [0.08, 0.04, 0.05, 0.1, 0.09, 0.04, 0.07, 0.06, 0.03, 0.1, 0.12, 0.06, 0.02, 0.04, 0.14, 0.03, 0.03, 0.06, 0.05, 0.16, 0.16, 0.14, 0.04, 0.14, 0.05, 0.06, 0.03, 0.06, 0.11, 0.07, 0.02, 0.08, 0.03, 0.14, 0.04, 0.06, 0.04, 0.15, 0.12, 0.02, 0.07, 0.11, 0.05, 0.06, 0.05, 0.06, 0.04, 0.16, 0.05, 0.04, 0.04, 0.27, 0.03, 0.06, 0.03, 0.03, 0.06, 0.06, 0.03, 0.04, 0.05, 0.08, 0.05, 0.06, 0.02, 0.05, 0.07, 0.2, 0.05, 0.06, 0.19, 0.08, 0.04, 0.08, 0.02, 0.19, 0.08, 0.03, 0.11, 0.03, 0.04, 0.21, 0.06, 0.17, 0.07, 0.06, 0.07, 0.04, 0.08, 0.02, 0.11, 0.12, 0.06, 0.09, 0.09, 0.11, 0.17, 0.08, 0.16, 0.11, 0.21, 0.13, 0.14, 0.12, 0.1, 0.18, 0.11, 0.12, 0.1, 0.14, 0.15, 0.15, 0.09, 0.08, 0.1, 0.13, 0.16, 0.11, 0.15, 0.09, 0.14, 0.14, 0.11, 0.09, 0.11, 0.13, 0.08, 0.23, 0.15, 0.13, 0.14, 0.13, 0.1, 0.2, 0.19, 0.11, 0.11, 0.12, 0.09, 0.11, 0.1, 0.12, 0.12, 0.17, 0.11, 0.1, 0.13, 0.1, 0.12, 0.08, 0.13, 0.2, 0.16, 0.06, 0.17, 0.09, 0.13, 0.13, 0.12, 0.09, 0.15, 0.09, 0.13, 0.13, 0.17, 0.13, 0.25, 0.12, 0.1, 0.11]
tests:
- {name: typical, betas: [0.0868, 0.03, 0.0579, 0.0983, 0.0846, 0.0497, 0.0611, 0.0634, 0.0338, 0.0909, 0.1295, 0.055, 0.0179, 0.0482, 0.1301, 0.0364, 0.0304, 0.053, 0.06, 0.1523, 0.1613, 0.1457, 0.0302, 0.1487, 0.047, 0.0558, 0.0392, 0.0506, 0.1147, 0.0725, 0.0116, 0.0899, 0.0239, 0.1392, 0.0473, 0.05, 0.0474, 0.1491, 0.114, 0.0298, 0.0615, 0.1127, 0.0546, 0.0506, 0.0593, 0.0557, 0.0371, 0.1686, 0.0402, 0.0458, 0.0412, 0.2624, 0.04, 0.0529, 0.0305, 0.0364, 0.0501, 0.0682, 0.0277, 0.0351, 0.0595, 0.0709, 0.0539, 0.0633, 0.0112, 0.0597, 0.0645, 0.1984, 0.0579, 0.05, 0.1968, 0.0799, 0.0333, 0.09, 0.012, 0.1919, 0.0853, 0.0204, 0.1189, 0.0265, 0.0363, 0.219, 0.0504, 0.1751, 0.072, 0.0519, 0.0799, 0.0335, 0.0797, 0.027, 0.1, 0.1278, 0.0585, 0.0844, 0.0997, 0.1013, 0.1732, 0.0841, 0.1508, 0.1195, 0.2052, 0.1276, 0.1483, 0.1101, 0.1062, 0.1807, 0.1028, 0.13, 0.0925, 0.1411, 0.1559, 0.1402, 0.0985, 0.0772, 0.0956, 0.1393, 0.1507, 0.1144, 0.1528, 0.0814, 0.1498, 0.1341, 0.1089, 0.0975, 0.1, 0.1372, 0.0793, 0.2237, 0.1599, 0.1217, 0.1424, 0.1348, 0.0905, 0.2092, 0.186, 0.1068, 0.1188, 0.1103, 0.0956, 0.1115, 0.0922, 0.13, 0.1131, 0.1702, 0.1166, 0.0901, 0.1381, 0.098, 0.1148, 0.0896, 0.121, 0.2037, 0.1636, 0.0511, 0.1796, 0.0848, 0.1281, 0.138, 0.1101, 0.0966, 0.1502, 0.0831, 0.14, 0.1222, 0.1716, 0.1355, 0.2403, 0.1288, 0.0967, 0.106], estimate: 1547.67829031, coverage: 1.0, status: unchecked}
- {name: one missing, set: {cg02719752: null}, estimate: 1538.29164932, coverage: 0.994117647059, status: filled+unchecked}
- {name: all missing, missing: 170, coverage: 0.0, status: low_coverage}
- {name: 33 missing, missing: 33, estimate: 1849.25305356, coverage: 0.805882352941, status: filled+unchecked}
- {name: 34 missing, missing: 34, estimate: 1857.32728267, coverage: 0.8, status: filled+unchecked}
- {name: a value of -0.1, set: {cg02719752: -0.1}, estimate: 1497.70861172, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {cg02719752: 1.1}, estimate: 1788.79411809, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {cg02719752: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg02719752: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 34, coverage: 0.8, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, estimate: -556.308529745, coverage: 1.0, status: unchecked}
- {name: blank and missing, times: 0.0, set: {cg23062112: null}, coverage: 0.994117647059, status: not_a_sample}
- {name: older 160, set: {cg23062112: 0.8368, cg18560328: 0.78, cg21229268: 0.8079, cg11250773: 0.8483, cg12892303: 0.8346, cg12781700: 0.7997, cg12065366: 0.8111, cg17712694: 0.8134, cg12799781: 0.7838, cg01718742: 0.8409, cg10263370: 0.8795, cg16491617: 0.805}, estimate: 2570.99163528, coverage: 1.0, status: unchecked}
- {name: younger 160, set: {cg23062112: 0.001, cg18560328: 0.001, cg21229268: 0.001, cg11250773: 0.001, cg12892303: 0.001, cg12781700: 0.001, cg12065366: 0.001, cg17712694: 0.001, cg12799781: 0.001, cg01718742: 0.001, cg10263370: 0.001, cg16491617: 0.001}, estimate: 1465.75847038, coverage: 1.0, status: unchecked}
- {name: fading 160, times: -1.0, plus: 0.2, estimate: 3096.79703921, coverage: 1.0, status: unchecked}
- {name: zeros 1, set: {cg18920423: 0.0, cg10755973: 0.0, cg08593261: 0.0, cg11832210: 0.0, cg24374738: 0.0, cg02119363: 0.0, cg22014661: 0.0, cg11036833: 0.0, cg26682094: 0.0, cg20905516: 0.0, cg18560328: 0.0, cg13428480: 0.0, cg15402399: 0.0}, estimate: 1379.34495823, coverage: 1.0, status: unchecked}
- {name: zeros 2, set: {cg18920423: 0.0, cg10755973: 0.0, cg08593261: 0.0, cg11832210: 0.0, cg24374738: 0.0, cg02119363: 0.0, cg22014661: 0.0, cg11036833: 0.0, cg26682094: 0.0, cg20905516: 0.0, cg18560328: 0.0, cg13428480: 0.0, cg15402399: 0.0, cg15180867: 0.0}, estimate: 1371.94653494, coverage: 1.0, status: unusual+unchecked}
checksum: e0b0b6b2248e8378b1855885d92ef4ed1281302d72d25c3f2b01d5824942ecb3
