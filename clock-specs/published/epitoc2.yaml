format_version: 2
id: epitoc2
version: '1'
name: epiTOC2
citation: Teschendorff AE, Genome Medicine 2020, doi:10.1186/s13073-020-00752-3
terms: The package EpiMitClocks is under the GPL, version 2.
tissue: any tissue
platform: 450K, EPICv1
genome: hg19
notes: As in the authors' code, a missing value is skipped, so its fill has no effect.
fills_from: human blood means
arrays:
  27K: 0.074
  450K: 1.0
  EPIC: 0.926
  EPICv2: 0.969
  MSA: 0.975
target: mitotic history
unit: divisions per stem cell
scale: beta
n_cpgs: 163
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00043095, coefficient: 0.0, fill: 0.0529, weight: 1.0, gene: SGPP2, position: 'chr2:223289277', hg38: 'chr2:222424558'}
- {id: cg00347369, coefficient: 0.0, fill: 0.1578, weight: 1.0, gene: STMN2, position: 'chr8:80523320', hg38: 'chr8:79611085'}
- {id: cg00397986, coefficient: 0.0, fill: 0.0773, weight: 1.0, gene: GATA4, position: 'chr8:11561593', hg38: 'chr8:11704084'}
- {id: cg00466268, coefficient: 0.0, fill: 0.1926, weight: 1.0, gene: SLITRK3, position: 'chr3:164914621', hg38: 'chr3:165196833'}
- {id: cg00884606, coefficient: 0.0, fill: 0.0903, weight: 1.0, gene: NOL4, position: 'chr18:31803454', hg38: 'chr18:34223490'}
- {id: cg00916884, coefficient: 0.0, fill: 0.0611, weight: 1.0, gene: MT1M, position: 'chr16:56666334', hg38: 'chr16:56632422'}
- {id: cg01435574, coefficient: 0.0, fill: 0.0799, weight: 1.0, gene: BARX2, position: 'chr11:129245728', hg38: 'chr11:129375833'}
- {id: cg01537995, coefficient: 0.0, fill: 0.1406, weight: 1.0, gene: FLRT2, position: 'chr14:85996352', hg38: 'chr14:85530008'}
- {id: cg01587896, coefficient: 0.0, fill: 0.0917, weight: 1.0, gene: ISL1, position: 'chr5:50678925', hg38: 'chr5:51383091'}
- {id: cg01699217, coefficient: 0.0, fill: 0.0997, weight: 1.0, gene: BHLHE23, position: 'chr20:61638488', hg38: 'chr20:63007136'}
- {id: cg01783070, coefficient: 0.0, fill: 0.0462, weight: 1.0, gene: PAX1, position: 'chr20:21686293', hg38: 'chr20:21705655'}
- {id: cg01830294, coefficient: 0.0, fill: 0.241, weight: 1.0, gene: WNT2, position: 'chr7:116963492', hg38: 'chr7:117323438'}
- {id: cg02150988, coefficient: 0.0, fill: 0.1614, weight: 1.0, gene: HOXD1, position: 'chr2:177053283', hg38: 'chr2:176188555'}
- {id: cg02186542, coefficient: 0.0, fill: 0.151, weight: 1.0, gene: ADAMTS18, position: 'chr16:77469167', hg38: 'chr16:77435270'}
- {id: cg02266732, coefficient: 0.0, fill: 0.1232, weight: 1.0, gene: HTR1A, position: 'chr5:63257710', hg38: 'chr5:63961883'}
- {id: cg02631468, coefficient: 0.0, fill: 0.0823, weight: 1.0, gene: VSX1, position: 'chr20:25062777', hg38: 'chr20:25082141'}
- {id: cg02726121, coefficient: 0.0, fill: 0.1308, weight: 1.0, gene: GATA4, position: 'chr8:11561531', hg38: 'chr8:11704022'}
- {id: cg02796545, coefficient: 0.0, fill: 0.1422, weight: 1.0, gene: KL, position: 'chr13:33590466', hg38: 'chr13:33016328'}
- {id: cg02964724, coefficient: 0.0, fill: 0.1334, weight: 1.0, gene: ASCL2, position: 'chr11:2292361', hg38: 'chr11:2271131'}
- {id: cg03045635, coefficient: 0.0, fill: 0.2235, weight: 1.0, gene: DRD5, position: 'chr4:9783198', hg38: 'chr4:9781574'}
- {id: cg03111498, coefficient: 0.0, fill: 0.0924, weight: 1.0, gene: VSX1, position: 'chr20:25062860', hg38: 'chr20:25082224'}
- {id: cg03140968, coefficient: 0.0, fill: 0.0509, weight: 1.0, gene: PAX1, position: 'chr20:21686264', hg38: 'chr20:21705626'}
- {id: cg03181582, coefficient: 0.0, fill: 0.0793, weight: 1.0, gene: ABCC8, position: 'chr11:17498530', hg38: 'chr11:17476983'}
- {id: cg03430846, coefficient: 0.0, fill: 0.1309, weight: 1.0, gene: NRG1, position: 'chr8:31497082', hg38: 'chr8:31639566'}
- {id: cg03450948, coefficient: 0.0, fill: 0.0891, weight: 1.0, gene: HOXD1, position: 'chr2:177053274', hg38: 'chr2:176188546'}
- {id: cg03603951, coefficient: 0.0, fill: 0.0427, weight: 1.0, gene: KCNK12, position: 'chr2:47797488', hg38: 'chr2:47570349'}
- {id: cg03874199, coefficient: 0.0, fill: 0.1276, weight: 1.0, gene: HOXD12, position: 'chr2:176964456', hg38: 'chr2:176099728'}
- {id: cg04188273, coefficient: 0.0, fill: 0.0256, weight: 1.0, gene: COL25A1, position: 'chr4:110223830', hg38: 'chr4:109302674'}
- {id: cg04408488, coefficient: 0.0, fill: 0.1245, weight: 1.0, gene: PDX1, position: 'chr13:28494116', hg38: 'chr13:27919979'}
- {id: cg04431946, coefficient: 0.0, fill: 0.1183, weight: 1.0, gene: KCNK12, position: 'chr2:47797569', hg38: 'chr2:47570430'}
- {id: cg04549460, coefficient: 0.0, fill: 0.0924, weight: 1.0, gene: RSPO2, position: 'chr8:109095975', hg38: 'chr8:108083747'}
- {id: cg04597433, coefficient: 0.0, fill: 0.1292, weight: 1.0, gene: DRD5, position: 'chr4:9783206', hg38: 'chr4:9781582'}
- {id: cg04633225, coefficient: 0.0, fill: 0.0535, weight: 1.0, gene: PDX1, position: 'chr13:28494161', hg38: 'chr13:27920024'}
- {id: cg04672706, coefficient: 0.0, fill: 0.0385, weight: 1.0, gene: SOX17, position: 'chr8:55370423', hg38: 'chr8:54457863'}
- {id: cg04902729, coefficient: 0.0, fill: 0.1231, weight: 1.0, gene: CACNA1E, position: 'chr1:181452707', hg38: 'chr1:181483571'}
- {id: cg04996219, coefficient: 0.0, fill: 0.0242, weight: 1.0, gene: CTNND2, position: 'chr5:11904110', hg38: 'chr5:11903998'}
- {id: cg05093169, coefficient: 0.0, fill: 0.1833, weight: 1.0, gene: PHOX2A, position: 'chr11:71955401', hg38: 'chr11:72244357'}
- {id: cg05099387, coefficient: 0.0, fill: 0.1085, weight: 1.0, gene: HOXD1, position: 'chr2:177053292', hg38: 'chr2:176188564'}
- {id: cg05182249, coefficient: 0.0, fill: 0.1318, weight: 1.0, gene: KCNK13, position: 'chr14:90527985', hg38: 'chr14:90061641'}
- {id: cg05344430, coefficient: 0.0, fill: 0.0299, weight: 1.0, gene: GSX1, position: 'chr13:28366600', hg38: 'chr13:27792463'}
- {id: cg05446424, coefficient: 0.0, fill: 0.0429, weight: 1.0, gene: FAM84A, position: 'chr2:14772734', hg38: 'chr2:14632610'}
- {id: cg05666607, coefficient: 0.0, fill: 0.0465, weight: 1.0, gene: POU4F3, position: 'chr5:145718405', hg38: 'chr5:146338842'}
- {id: cg05886671, coefficient: 0.0, fill: 0.0702, weight: 1.0, gene: NEUROG3, position: 'chr10:71333152', hg38: 'chr10:69573396'}
- {id: cg06469345, coefficient: 0.0, fill: 0.0959, weight: 1.0, gene: DRD5, position: 'chr4:9783246', hg38: 'chr4:9781622'}
- {id: cg06672560, coefficient: 0.0, fill: 0.1493, weight: 1.0, gene: CBLN4, position: 'chr20:54580175', hg38: 'chr20:56005119'}
- {id: cg06987468, coefficient: 0.0, fill: 0.2197, weight: 1.0, gene: WNT2, position: 'chr7:116963502', hg38: 'chr7:117323448'}
- {id: cg07195011, coefficient: 0.0, fill: 0.0321, weight: 1.0, gene: CTNND2, position: 'chr5:11904114', hg38: 'chr5:11904002'}
- {id: cg07315745, coefficient: 0.0, fill: 0.0722, weight: 1.0, gene: BARX2, position: 'chr11:129245707', hg38: 'chr11:129375812'}
- {id: cg07357987, coefficient: 0.0, fill: 0.1231, weight: 1.0, gene: SGPP2, position: 'chr2:223289306', hg38: 'chr2:222424587'}
- {id: cg07557260, coefficient: 0.0, fill: 0.0945, weight: 1.0, gene: ADCY8, position: 'chr8:132052870', hg38: 'chr8:131040624'}
- {id: cg07621749, coefficient: 0.0, fill: 0.1726, weight: 1.0, gene: LTK, position: 'chr15:41806141', hg38: 'chr15:41513943'}
- {id: cg07897248, coefficient: 0.0, fill: 0.0835, weight: 1.0, gene: DCC, position: 'chr18:49866531', hg38: 'chr18:52340161'}
- {id: cg07950000, coefficient: 0.0, fill: 0.1931, weight: 1.0, gene: GRIK1, position: 'chr21:31312333', hg38: 'chr21:29940015'}
- {id: cg08073312, coefficient: 0.0, fill: 0.0596, weight: 1.0, gene: SOX14, position: 'chr3:137483555', hg38: 'chr3:137764713'}
- {id: cg08074851, coefficient: 0.0, fill: 0.0754, weight: 1.0, gene: KCNK12, position: 'chr2:47797590', hg38: 'chr2:47570451'}
- {id: cg08448701, coefficient: 0.0, fill: 0.0525, weight: 1.0, gene: PAX1, position: 'chr20:21686282', hg38: 'chr20:21705644'}
- {id: cg08530317, coefficient: 0.0, fill: 0.0801, weight: 1.0, gene: SLC6A5, position: 'chr11:20620824', hg38: 'chr11:20599278'}
- {id: cg08834401, coefficient: 0.0, fill: 0.186, weight: 1.0, gene: FIGLA, position: 'chr2:71017846', hg38: 'chr2:70790714'}
- {id: cg08961408, coefficient: 0.0, fill: 0.1102, weight: 1.0, gene: NPNT, position: 'chr4:106816564', hg38: 'chr4:105895407'}
- {id: cg09578028, coefficient: 0.0, fill: 0.131, weight: 1.0, gene: HOXD9, position: 'chr2:176987411', hg38: 'chr2:176122683'}
- {id: cg10094616, coefficient: 0.0, fill: 0.0465, weight: 1.0, gene: FAM150A, position: 'chr8:53478023', hg38: 'chr8:52565463'}
- {id: cg10281002, coefficient: 0.0, fill: 0.1432, weight: 1.0, gene: TBX5, position: 'chr12:114846399', hg38: 'chr12:114408594'}
- {id: cg10343742, coefficient: 0.0, fill: 0.2608, weight: 1.0, gene: SOX14, position: 'chr3:137483506', hg38: 'chr3:137764664'}
- {id: cg10406295, coefficient: 0.0, fill: 0.104, weight: 1.0, gene: SFRP1, position: 'chr8:41167113', hg38: 'chr8:41309594'}
- {id: cg10824063, coefficient: 0.0, fill: 0.1285, weight: 1.0, gene: NELL1, position: 'chr11:20690934', hg38: 'chr11:20669388'}
- {id: cg11334771, coefficient: 0.0, fill: 0.0608, weight: 1.0, gene: PHOX2A, position: 'chr11:71955337', hg38: 'chr11:72244293'}
- {id: cg11354629, coefficient: 0.0, fill: 0.061, weight: 1.0, gene: GSX1, position: 'chr13:28366598', hg38: 'chr13:27792461'}
- {id: cg11723848, coefficient: 0.0, fill: 0.0415, weight: 1.0, gene: UNC5C, position: 'chr4:96470286', hg38: 'chr4:95549135'}
- {id: cg11848563, coefficient: 0.0, fill: 0.1397, weight: 1.0, gene: FOXD3, position: 'chr1:63788557', hg38: 'chr1:63322886'}
- {id: cg12071328, coefficient: 0.0, fill: 0.0811, weight: 1.0, gene: NELL1, position: 'chr11:20690930', hg38: 'chr11:20669384'}
- {id: cg12180703, coefficient: 0.0, fill: 0.0853, weight: 1.0, gene: SLC32A1, position: 'chr20:37353037', hg38: 'chr20:38724394'}
- {id: cg12417685, coefficient: 0.0, fill: 0.029, weight: 1.0, gene: FAM19A4, position: 'chr3:68981852', hg38: 'chr3:68932701'}
- {id: cg12743978, coefficient: 0.0, fill: 0.2099, weight: 1.0, gene: CHODL, position: 'chr21:19617145', hg38: 'chr21:18244828'}
- {id: cg12882697, coefficient: 0.0, fill: 0.06, weight: 1.0, gene: SLC6A3, position: 'chr5:1445549', hg38: 'chr5:1445434'}
- {id: cg13078140, coefficient: 0.0, fill: 0.1, weight: 1.0, gene: SLIT2, position: 'chr4:20255082', hg38: 'chr4:20253459'}
- {id: cg13177747, coefficient: 0.0, fill: 0.0757, weight: 1.0, gene: RSPO2, position: 'chr8:109095951', hg38: 'chr8:108083723'}
- {id: cg13281139, coefficient: 0.0, fill: 0.0684, weight: 1.0, gene: SLIT2, position: 'chr4:20255061', hg38: 'chr4:20253438'}
- {id: cg13368756, coefficient: 0.0, fill: 0.0391, weight: 1.0, gene: CTNND2, position: 'chr5:11904127', hg38: 'chr5:11904015'}
- {id: cg13526007, coefficient: 0.0, fill: 0.1425, weight: 1.0, gene: LRFN5, position: 'chr14:42076710', hg38: 'chr14:41607507'}
- {id: cg14456683, coefficient: 0.0, fill: 0.2958, weight: 1.0, gene: ZIC1, position: 'chr3:147127010', hg38: 'chr3:147409223'}
- {id: cg14473102, coefficient: 0.0, fill: 0.0761, weight: 1.0, gene: HOXD8, position: 'chr2:176994448', hg38: 'chr2:176129720'}
- {id: cg14717170, coefficient: 0.0, fill: 0.1223, weight: 1.0, gene: SLITRK3, position: 'chr3:164914471', hg38: 'chr3:165196683'}
- {id: cg14769207, coefficient: 0.0, fill: 0.0968, weight: 1.0, gene: SIM2, position: 'chr21:38071807', hg38: 'chr21:36699507'}
- {id: cg14834938, coefficient: 0.0, fill: 0.09, weight: 1.0, gene: ISL1, position: 'chr5:50678919', hg38: 'chr5:51383085'}
- {id: cg14991487, coefficient: 0.0, fill: 0.0832, weight: 1.0, gene: HOXD9, position: 'chr2:176987404', hg38: 'chr2:176122676'}
- {id: cg15119027, coefficient: 0.0, fill: 0.0971, weight: 1.0, gene: FGF3, position: 'chr11:69634363', hg38: 'chr11:69819595'}
- {id: cg15186181, coefficient: 0.0, fill: 0.0909, weight: 1.0, gene: SOX17, position: 'chr8:55370434', hg38: 'chr8:54457874'}
- {id: cg15237923, coefficient: 0.0, fill: 0.1317, weight: 1.0, gene: CSMD1, position: 'chr8:4852424', hg38: 'chr8:4994902'}
- {id: cg15272362, coefficient: 0.0, fill: 0.0721, weight: 1.0, gene: VSX1, position: 'chr20:25062823', hg38: 'chr20:25082187'}
- {id: cg15493780, coefficient: 0.0, fill: 0.1529, weight: 1.0, gene: PRLHR, position: 'chr10:120355201', hg38: 'chr10:118595689'}
- {id: cg15984718, coefficient: 0.0, fill: 0.1322, weight: 1.0, gene: UNC5C, position: 'chr4:96470349', hg38: 'chr4:95549198'}
- {id: cg16023545, coefficient: 0.0, fill: 0.0981, weight: 1.0, gene: GBX2, position: 'chr2:237076726', hg38: 'chr2:236168083'}
- {id: cg16033053, coefficient: 0.0, fill: 0.0713, weight: 1.0, gene: MKX, position: 'chr10:28034794', hg38: 'chr10:27745865'}
- {id: cg16523380, coefficient: 0.0, fill: 0.067, weight: 1.0, gene: CASZ1, position: 'chr1:10856707', hg38: 'chr1:10796650'}
- {id: cg16800165, coefficient: 0.0, fill: 0.1041, weight: 1.0, gene: FLRT2, position: 'chr14:85996364', hg38: 'chr14:85530020'}
- {id: cg17037282, coefficient: 0.0, fill: 0.1328, weight: 1.0, gene: ISL1, position: 'chr5:50678928', hg38: 'chr5:51383094'}
- {id: cg17076890, coefficient: 0.0, fill: 0.2155, weight: 1.0, gene: PTF1A, position: 'chr10:23481421', hg38: 'chr10:23192492'}
- {id: cg17152757, coefficient: 0.0, fill: 0.1325, weight: 1.0, gene: GHSR, position: 'chr3:172166258', hg38: 'chr3:172448468'}
- {id: cg17339147, coefficient: 0.0, fill: 0.1432, weight: 1.0, gene: WNT2, position: 'chr7:116963500', hg38: 'chr7:117323446'}
- {id: cg17371081, coefficient: 0.0, fill: 0.1303, weight: 1.0, gene: NELL1, position: 'chr11:20690957', hg38: 'chr11:20669411'}
- {id: cg17412886, coefficient: 0.0, fill: 0.0952, weight: 1.0, gene: ISL1, position: 'chr5:50678913', hg38: 'chr5:51383079'}
- {id: cg17816908, coefficient: 0.0, fill: 0.0797, weight: 1.0, gene: SFRP1, position: 'chr8:41167109', hg38: 'chr8:41309590'}
- {id: cg17863912, coefficient: 0.0, fill: 0.1168, weight: 1.0, gene: HOXD8, position: 'chr2:176994362', hg38: 'chr2:176129634'}
- {id: cg18097532, coefficient: 0.0, fill: 0.0978, weight: 1.0, gene: ABCC8, position: 'chr11:17498541', hg38: 'chr11:17476994'}
- {id: cg18369866, coefficient: 0.0, fill: 0.1151, weight: 1.0, gene: POU4F3, position: 'chr5:145718392', hg38: 'chr5:146338829'}
- {id: cg18498593, coefficient: 0.0, fill: 0.1323, weight: 1.0, gene: HOXB13, position: 'chr17:46806134', hg38: 'chr17:48728772'}
- {id: cg19042459, coefficient: 0.0, fill: 0.1403, weight: 1.0, gene: DCC, position: 'chr18:49866371', hg38: 'chr18:52340001'}
- {id: cg19054524, coefficient: 0.0, fill: 0.0427, weight: 1.0, gene: PAX1, position: 'chr20:21686273', hg38: 'chr20:21705635'}
- {id: cg19180624, coefficient: 0.0, fill: 0.0514, weight: 1.0, gene: HOXD1, position: 'chr2:177053297', hg38: 'chr2:176188569'}
- {id: cg19283196, coefficient: 0.0, fill: 0.1721, weight: 1.0, gene: SLC10A4, position: 'chr4:48485233', hg38: 'chr4:48483216'}
- {id: cg19346645, coefficient: 0.0, fill: 0.08, weight: 1.0, gene: UCP1, position: 'chr4:141490153', hg38: 'chr4:140568999'}
- {id: cg19384289, coefficient: 0.0, fill: 0.0607, weight: 1.0, gene: HOXD8, position: 'chr2:176994365', hg38: 'chr2:176129637'}
- {id: cg19401340, coefficient: 0.0, fill: 0.0313, weight: 1.0, gene: PPM1E, position: 'chr17:56833197', hg38: 'chr17:58755836'}
- {id: cg19542816, coefficient: 0.0, fill: 0.0635, weight: 1.0, gene: HOXD1, position: 'chr2:177053295', hg38: 'chr2:176188567'}
- {id: cg19711579, coefficient: 0.0, fill: 0.1033, weight: 1.0, gene: NEUROD1, position: 'chr2:182545562', hg38: 'chr2:181680835'}
- {id: cg19712603, coefficient: 0.0, fill: 0.0614, weight: 1.0, gene: PCDH8, position: 'chr13:53422777', hg38: 'chr13:52848642'}
- {id: cg19761848, coefficient: 0.0, fill: 0.1057, weight: 1.0, gene: GBX2, position: 'chr2:237076815', hg38: 'chr2:236168172'}
- {id: cg20097440, coefficient: 0.0, fill: 0.0853, weight: 1.0, gene: CYP26B1, position: 'chr2:72374969', hg38: 'chr2:72147840'}
- {id: cg20585530, coefficient: 0.0, fill: 0.0864, weight: 1.0, gene: SIX6, position: 'chr14:60975912', hg38: 'chr14:60509194'}
- {id: cg20720059, coefficient: 0.0, fill: 0.0496, weight: 1.0, gene: FAM84A, position: 'chr2:14772731', hg38: 'chr2:14632607'}
- {id: cg20926035, coefficient: 0.0, fill: 0.0718, weight: 1.0, gene: SIX2, position: 'chr2:45236630', hg38: 'chr2:45009491'}
- {id: cg21053529, coefficient: 0.0, fill: 0.1719, weight: 1.0, gene: GJD2, position: 'chr15:35046760', hg38: 'chr15:34754559'}
- {id: cg21269843, coefficient: 0.0, fill: 0.1356, weight: 1.0, gene: OTP, position: 'chr5:76934696', hg38: 'chr5:77638871'}
- {id: cg21426003, coefficient: 0.0, fill: 0.0572, weight: 1.0, gene: GBX2, position: 'chr2:237076811', hg38: 'chr2:236168168'}
- {id: cg21517947, coefficient: 0.0, fill: 0.0417, weight: 1.0, gene: SFRP1, position: 'chr8:41167107', hg38: 'chr8:41309588'}
- {id: cg21859781, coefficient: 0.0, fill: 0.0432, weight: 1.0, gene: GDF6, position: 'chr8:97173034', hg38: 'chr8:96160806'}
- {id: cg22240472, coefficient: 0.0, fill: 0.0559, weight: 1.0, gene: ABCC8, position: 'chr11:17498517', hg38: 'chr11:17476970'}
- {id: cg22274395, coefficient: 0.0, fill: 0.0315, weight: 1.0, gene: UCP1, position: 'chr4:141490067', hg38: 'chr4:140568913'}
- {id: cg22277994, coefficient: 0.0, fill: 0.1456, weight: 1.0, gene: SSTR2, position: 'chr17:71161157', hg38: 'chr17:73165018'}
- {id: cg22428147, coefficient: 0.0, fill: 0.1246, weight: 1.0, gene: DGKI, position: 'chr7:137531791', hg38: 'chr7:137847045'}
- {id: cg22600043, coefficient: 0.0, fill: 0.1651, weight: 1.0, gene: RSPO2, position: 'chr8:109095991', hg38: 'chr8:108083763'}
- {id: cg22653976, coefficient: 0.0, fill: 0.0406, weight: 1.0, gene: MYOD1, position: 'chr11:17741070', hg38: 'chr11:17719523'}
- {id: cg22797735, coefficient: 0.0, fill: 0.1021, weight: 1.0, gene: TBX3, position: 'chr12:115122157', hg38: 'chr12:114684352'}
- {id: cg23132624, coefficient: 0.0, fill: 0.0428, weight: 1.0, gene: KL, position: 'chr13:33590473', hg38: 'chr13:33016335'}
- {id: cg23217126, coefficient: 0.0, fill: 0.0528, weight: 1.0, gene: DOK6, position: 'chr18:67068268', hg38: 'chr18:69401032'}
- {id: cg23335460, coefficient: 0.0, fill: 0.0985, weight: 1.0, gene: CRTAC1, position: 'chr10:99790593', hg38: 'chr10:98030836'}
- {id: cg23405575, coefficient: 0.0, fill: 0.0606, weight: 1.0, gene: SLC6A1, position: 'chr3:11034281', hg38: 'chr3:10992595'}
- {id: cg23420260, coefficient: 0.0, fill: 0.0671, weight: 1.0, gene: HOXD1, position: 'chr2:177053285', hg38: 'chr2:176188557'}
- {id: cg23774356, coefficient: 0.0, fill: 0.0543, weight: 1.0, gene: GSC2, position: 'chr22:19137874', hg38: 'chr22:19150361'}
- {id: cg23847712, coefficient: 0.0, fill: 0.1611, weight: 1.0, gene: DRD5, position: 'chr4:9783196', hg38: 'chr4:9781572'}
- {id: cg24154839, coefficient: 0.0, fill: 0.0761, weight: 1.0, gene: GABRA4, position: 'chr4:46995741', hg38: 'chr4:46993724'}
- {id: cg24319902, coefficient: 0.0, fill: 0.0784, weight: 1.0, gene: SFRP1, position: 'chr8:41166990', hg38: 'chr8:41309471'}
- {id: cg24891539, coefficient: 0.0, fill: 0.0773, weight: 1.0, gene: SOX17, position: 'chr8:55370407', hg38: 'chr8:54457847'}
- {id: cg24989962, coefficient: 0.0, fill: 0.0958, weight: 1.0, gene: PTGDR, position: 'chr14:52734286', hg38: 'chr14:52267568'}
- {id: cg25116388, coefficient: 0.0, fill: 0.161, weight: 1.0, gene: HOXB8, position: 'chr17:46692422', hg38: 'chr17:48615060'}
- {id: cg25307168, coefficient: 0.0, fill: 0.0563, weight: 1.0, gene: SLC32A1, position: 'chr20:37353035', hg38: 'chr20:38724392'}
- {id: cg25599538, coefficient: 0.0, fill: 0.0294, weight: 1.0, gene: UCP1, position: 'chr4:141490075', hg38: 'chr4:140568921'}
- {id: cg25640822, coefficient: 0.0, fill: 0.0875, weight: 1.0, gene: NEUROG1, position: 'chr5:134871645', hg38: 'chr5:135535955'}
- {id: cg25682299, coefficient: 0.0, fill: 0.0566, weight: 1.0, gene: POU4F1, position: 'chr13:79177886', hg38: 'chr13:78603751'}
- {id: cg25951981, coefficient: 0.0, fill: 0.0532, weight: 1.0, gene: GABRA4, position: 'chr4:46995743', hg38: 'chr4:46993726'}
- {id: cg25993718, coefficient: 0.0, fill: 0.1677, weight: 1.0, gene: CBLN4, position: 'chr20:54580196', hg38: 'chr20:56005140'}
- {id: cg26124980, coefficient: 0.0, fill: 0.0441, weight: 1.0, gene: ATOH1, position: 'chr4:94749890', hg38: 'chr4:93828739'}
- {id: cg26332560, coefficient: 0.0, fill: 0.0832, weight: 1.0, gene: ADCY8, position: 'chr8:132052887', hg38: 'chr8:131040641'}
- {id: cg26410450, coefficient: 0.0, fill: 0.0766, weight: 1.0, gene: MYOD1, position: 'chr11:17740967', hg38: 'chr11:17719420'}
- {id: cg26554592, coefficient: 0.0, fill: 0.1455, weight: 1.0, gene: SORCS1, position: 'chr10:108924398', hg38: 'chr10:107164640'}
- {id: cg26565021, coefficient: 0.0, fill: 0.0496, weight: 1.0, gene: CHST8, position: 'chr19:34112825', hg38: 'chr19:33621919'}
- {id: cg27058486, coefficient: 0.0, fill: 0.0705, weight: 1.0, gene: CHST8, position: 'chr19:34112683', hg38: 'chr19:33621777'}
- {id: cg27176138, coefficient: 0.0, fill: 0.1475, weight: 1.0, gene: HS6ST3, position: 'chr13:96743087', hg38: 'chr13:96090833'}
- {id: cg27254482, coefficient: 0.0, fill: 0.0876, weight: 1.0, gene: OLIG2, position: 'chr21:34398085', hg38: 'chr21:33025777'}
- {id: cg27363829, coefficient: 0.0, fill: 0.1199, weight: 1.0, gene: SLITRK3, position: 'chr3:164914614', hg38: 'chr3:165196826'}
- {id: cg27505273, coefficient: 0.0, fill: 0.0558, weight: 1.0, gene: SOX14, position: 'chr3:137483543', hg38: 'chr3:137764701'}
- {id: cg27625055, coefficient: 0.0, fill: 0.0503, weight: 1.0, gene: PTPRT, position: 'chr20:41818574', hg38: 'chr20:43189934'}
- {id: cg27648075, coefficient: 0.0, fill: 0.0763, weight: 1.0, gene: DSC3, position: 'chr18:28622876', hg38: 'chr18:31042910'}
model:
- kind: mean
  slopes: [40816.3265306, 42105.2631579, 42105.2631579, 21052.6315789, 20202.020202, 42105.2631579, 42105.2631579, 42105.2631579, 20618.556701, 42105.2631579, 41666.6666667, 8000.0, 20618.556701, 42105.2631579, 40816.3265306, 42105.2631579, 41237.1134021, 20408.1632653, 42105.2631579, 8247.42268041, 20618.556701, 41666.6666667, 42105.2631579, 42105.2631579, 20618.556701, 40404.040404, 41237.1134021, 204081.632653, 40816.3265306, 41666.6666667, 206185.56701, 21052.6315789, 41237.1134021, 40404.040404, 41237.1134021, 206185.56701, 21052.6315789, 21052.6315789, 41666.6666667, 208333.333333, 40816.3265306, 40000.0, 42105.2631579, 20833.3333333, 42105.2631579, 21052.6315789, 206185.56701, 20202.020202, 42105.2631579, 20618.556701, 42105.2631579, 41666.6666667, 21052.6315789, 40816.3265306, 20202.020202, 42105.2631579, 41666.6666667, 42105.2631579, 40000.0, 41666.6666667, 40816.3265306, 42105.2631579, 8000.0, 40816.3265306, 42105.2631579, 41237.1134021, 41666.6666667, 40404.040404, 42105.2631579, 20618.556701, 20833.3333333, 204081.632653, 21052.6315789, 41237.1134021, 20408.1632653, 41666.6666667, 41666.6666667, 40404.040404, 42105.2631579, 8421.05263158, 20618.556701, 41237.1134021, 21052.6315789, 20408.1632653, 206185.56701, 20618.556701, 20833.3333333, 41666.6666667, 42105.2631579, 42105.2631579, 42105.2631579, 21052.6315789, 41666.6666667, 42105.2631579, 40404.040404, 21052.6315789, 8000.0, 41666.6666667, 42105.2631579, 42105.2631579, 20618.556701, 42105.2631579, 40816.3265306, 21052.6315789, 40404.040404, 40816.3265306, 41666.6666667, 40816.3265306, 40816.3265306, 21052.6315789, 20618.556701, 41666.6666667, 40000.0, 42105.2631579, 40404.040404, 40404.040404, 21052.6315789, 42105.2631579, 20202.020202, 41237.1134021, 42105.2631579, 20202.020202, 41666.6666667, 41666.6666667, 40000.0, 40404.040404, 41237.1134021, 206185.56701, 42105.2631579, 41666.6666667, 21052.6315789, 208333.333333, 40000.0, 41237.1134021, 40404.040404, 20618.556701, 40000.0, 20202.020202, 42105.2631579, 8000.0, 42105.2631579, 20618.556701, 42105.2631579, 20618.556701, 42105.2631579, 42105.2631579, 206185.56701, 42105.2631579, 41237.1134021, 40816.3265306, 20833.3333333, 40816.3265306, 42105.2631579, 42105.2631579, 20408.1632653, 41666.6666667, 20202.020202, 20618.556701, 20408.1632653, 20833.3333333, 41237.1134021, 208333.333333, 42105.2631579]
  baselines: [0.02, 0.05, 0.05, 0.05, 0.01, 0.05, 0.05, 0.05, 0.03, 0.05, 0.04, 0.0, 0.03, 0.05, 0.02, 0.05, 0.03, 0.02, 0.05, 0.03, 0.03, 0.04, 0.05, 0.05, 0.03, 0.01, 0.03, 0.02, 0.02, 0.04, 0.03, 0.05, 0.03, 0.01, 0.03, 0.03, 0.05, 0.05, 0.04, 0.04, 0.02, 0.0, 0.05, 0.04, 0.05, 0.05, 0.03, 0.01, 0.05, 0.03, 0.05, 0.04, 0.05, 0.02, 0.01, 0.05, 0.04, 0.05, 0.0, 0.04, 0.02, 0.05, 0.0, 0.02, 0.05, 0.03, 0.04, 0.01, 0.05, 0.03, 0.04, 0.02, 0.05, 0.03, 0.02, 0.04, 0.04, 0.01, 0.05, 0.05, 0.03, 0.03, 0.05, 0.02, 0.03, 0.03, 0.04, 0.04, 0.05, 0.05, 0.05, 0.05, 0.04, 0.05, 0.01, 0.05, 0.0, 0.04, 0.05, 0.05, 0.03, 0.05, 0.02, 0.05, 0.01, 0.02, 0.04, 0.02, 0.02, 0.05, 0.03, 0.04, 0.0, 0.05, 0.01, 0.01, 0.05, 0.05, 0.01, 0.03, 0.05, 0.01, 0.04, 0.04, 0.0, 0.01, 0.03, 0.03, 0.05, 0.04, 0.05, 0.04, 0.0, 0.03, 0.01, 0.03, 0.0, 0.01, 0.05, 0.0, 0.05, 0.03, 0.05, 0.03, 0.05, 0.05, 0.03, 0.05, 0.03, 0.02, 0.04, 0.02, 0.05, 0.05, 0.02, 0.04, 0.01, 0.03, 0.02, 0.04, 0.03, 0.04, 0.05]
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.35
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [0.05, 0.16, 0.08, 0.19, 0.09, 0.06, 0.08, 0.14, 0.09, 0.1, 0.05, 0.24, 0.16, 0.15, 0.12, 0.08, 0.13, 0.14, 0.13, 0.22, 0.09, 0.05, 0.08, 0.13, 0.09, 0.04, 0.13, 0.03, 0.12, 0.12, 0.09, 0.13, 0.05, 0.04, 0.12, 0.02, 0.18, 0.11, 0.13, 0.03, 0.04, 0.05, 0.07, 0.1, 0.15, 0.22, 0.03, 0.07, 0.12, 0.09, 0.17, 0.08, 0.19, 0.06, 0.08, 0.05, 0.08, 0.19, 0.11, 0.13, 0.05, 0.14, 0.26, 0.1, 0.13, 0.06, 0.06, 0.04, 0.14, 0.08, 0.09, 0.03, 0.21, 0.06, 0.1, 0.08, 0.07, 0.04, 0.14, 0.3, 0.08, 0.12, 0.1, 0.09, 0.08, 0.1, 0.09, 0.13, 0.07, 0.15, 0.13, 0.1, 0.07, 0.07, 0.1, 0.13, 0.22, 0.13, 0.14, 0.13, 0.1, 0.08, 0.12, 0.1, 0.12, 0.13, 0.14, 0.04, 0.05, 0.17, 0.08, 0.06, 0.03, 0.06, 0.1, 0.06, 0.11, 0.09, 0.09, 0.05, 0.07, 0.17, 0.14, 0.06, 0.04, 0.04, 0.06, 0.03, 0.15, 0.12, 0.17, 0.04, 0.1, 0.04, 0.05, 0.1, 0.06, 0.07, 0.05, 0.16, 0.08, 0.08, 0.08, 0.1, 0.16, 0.06, 0.03, 0.09, 0.06, 0.05, 0.17, 0.04, 0.08, 0.08, 0.15, 0.05, 0.07, 0.15, 0.09, 0.12, 0.06, 0.05, 0.08]
tests:
- {name: typical, betas: [0.0568, 0.15, 0.0879, 0.1883, 0.0846, 0.0697, 0.0711, 0.1434, 0.0938, 0.0909, 0.0595, 0.235, 0.1579, 0.1582, 0.1101, 0.0864, 0.1304, 0.133, 0.14, 0.2123, 0.0913, 0.0557, 0.0702, 0.1387, 0.087, 0.0358, 0.1392, 0.0206, 0.1247, 0.1225, 0.0816, 0.1399, 0.0439, 0.0392, 0.1273, 0.01, 0.1874, 0.1091, 0.124, 0.0398, 0.0315, 0.0527, 0.0746, 0.0906, 0.1593, 0.2157, 0.0271, 0.0786, 0.1102, 0.0958, 0.1712, 0.0724, 0.2, 0.0529, 0.0805, 0.0564, 0.0701, 0.1982, 0.1077, 0.1251, 0.0595, 0.1309, 0.2639, 0.1033, 0.1212, 0.0697, 0.0545, 0.0384, 0.1479, 0.07, 0.0968, 0.0299, 0.2033, 0.07, 0.092, 0.0819, 0.0753, 0.0304, 0.1489, 0.2965, 0.0763, 0.129, 0.0904, 0.0951, 0.082, 0.0919, 0.0999, 0.1235, 0.0697, 0.157, 0.12, 0.1078, 0.0685, 0.0644, 0.1097, 0.1213, 0.2232, 0.1341, 0.1308, 0.1395, 0.0952, 0.0776, 0.1283, 0.0901, 0.1262, 0.1307, 0.1328, 0.05, 0.0425, 0.1711, 0.0859, 0.0502, 0.0385, 0.0572, 0.0956, 0.0693, 0.1007, 0.0944, 0.0928, 0.0414, 0.0798, 0.1641, 0.1389, 0.0675, 0.03, 0.0472, 0.0593, 0.0237, 0.1599, 0.1117, 0.1724, 0.0448, 0.0905, 0.0492, 0.046, 0.0968, 0.0688, 0.0603, 0.0556, 0.1615, 0.0722, 0.09, 0.0731, 0.1002, 0.1666, 0.0501, 0.0381, 0.088, 0.0548, 0.0596, 0.161, 0.0437, 0.0836, 0.0711, 0.1596, 0.0448, 0.0681, 0.158, 0.0801, 0.1266, 0.0602, 0.0431, 0.09], estimate: 2095.69338803, coverage: 1.0, status: unchecked}
- {name: one missing, set: {cg27648075: null}, estimate: 2098.23340569, coverage: 0.993865030675, status: filled+unchecked}
- {name: all missing, missing: 163, coverage: 3.33066907388e-16, status: low_coverage}
- {name: 32 missing, missing: 32, estimate: 1990.52427658, coverage: 0.803680981595, status: filled+unchecked}
- {name: 33 missing, missing: 33, coverage: 0.79754601227, status: low_coverage}
- {name: a value of -0.1, set: {cg27648075: -0.1}, estimate: 2046.61363343, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {cg27648075: 1.1}, estimate: 2356.59103091, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {cg27648075: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg27648075: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 33, coverage: 0.79754601227, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, estimate: -617.760684247, coverage: 1.0, status: unchecked}
- {name: blank and missing, times: 0.0, set: {cg00043095: null}, coverage: 0.993865030675, status: not_a_sample}
- {name: older 160, set: {cg00043095: 0.8068, cg00347369: 0.9, cg00397986: 0.8379, cg00466268: 0.9383, cg00884606: 0.8346, cg00916884: 0.8197, cg01435574: 0.8211, cg01537995: 0.8934, cg01587896: 0.8438, cg01699217: 0.8409, cg01783070: 0.8095, cg01830294: 0.985}, estimate: 3959.13409643, coverage: 1.0, status: unchecked}
- {name: younger 160, set: {cg00043095: 0.001, cg00347369: 0.001, cg00397986: 0.001, cg00466268: 0.001, cg00884606: 0.001, cg00916884: 0.001, cg01435574: 0.001, cg01537995: 0.001, cg01587896: 0.001, cg01699217: 0.001, cg01783070: 0.001, cg01830294: 0.001}, estimate: 1852.19403464, coverage: 1.0, status: unchecked}
- {name: fading 160, times: -1.0, plus: 0.2, estimate: 3969.3436424, coverage: 1.0, status: unchecked}
- {name: zeros 1, set: {cg04996219: 0.0, cg04188273: 0.0, cg22274395: 0.0, cg07195011: 0.0, cg12417685: 0.0, cg21517947: 0.0, cg13368756: 0.0, cg05446424: 0.0, cg03603951: 0.0, cg25599538: 0.0, cg11723848: 0.0, cg19401340: 0.0, cg04672706: 0.0}, estimate: 1847.02044127, coverage: 1.0, status: unchecked}
- {name: zeros 2, set: {cg04996219: 0.0, cg04188273: 0.0, cg22274395: 0.0, cg07195011: 0.0, cg12417685: 0.0, cg21517947: 0.0, cg13368756: 0.0, cg05446424: 0.0, cg03603951: 0.0, cg25599538: 0.0, cg11723848: 0.0, cg19401340: 0.0, cg04672706: 0.0, cg05344430: 0.0}, estimate: 1796.15132061, coverage: 1.0, status: unusual+unchecked}
checksum: 2e48536107086614d308b3d416d4405792efaedb4716d5da8c8ea739dff1477c
