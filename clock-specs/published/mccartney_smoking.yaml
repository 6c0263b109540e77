format_version: 2
id: mccartney_smoking
version: '1'
name: McCartney smoking score
citation: McCartney DL et al., Genome Biology 2018, doi:10.1186/s13059-018-1514-1
terms: No terms are known.
tissue: whole blood
platform: 450K, EPICv1
genome: hg19
fills_from: human blood means
arrays:
  27K: 0.044
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.946
  MSA: 0.95
target: smoking
unit: score
scale: beta
n_cpgs: 233
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg10573386, coefficient: 1.51601395431937, fill: 0.0261, weight: 1.516, gene: CELSR3, position: 'chr3:48700375', hg38: 'chr3:48662942'}
- {id: cg13560072, coefficient: 1.39584981650407, fill: 0.9057, weight: 1.396, gene: LOC100133612, position: 'chr1:3823704', hg38: 'chr1:3907140'}
- {id: cg11084015, coefficient: 1.28348807560621, fill: 0.9208, weight: 1.283, gene: OSBPL10, position: 'chr3:31765946', hg38: 'chr3:31724454'}
- {id: cg10321266, coefficient: 1.26216127268503, fill: 0.0314, weight: 1.262, gene: LOC401093, position: 'chr3:151987324', hg38: 'chr3:152269535'}
- {id: cg07597069, coefficient: 0.919146552562282, fill: 0.9693, weight: 0.9191, gene: PLEC1, position: 'chr8:144994356', hg38: 'chr8:143920188'}
- {id: cg05218653, coefficient: 0.830123471253983, fill: 0.9852, weight: 0.8301, gene: ABCA3, position: 'chr16:2334964', hg38: 'chr16:2284963'}
- {id: cg00077898, coefficient: 0.824606540402597, fill: 0.9831, weight: 0.8246, gene: LOC285768, position: 'chr6:1081144', hg38: 'chr6:1080909'}
- {id: cg11207515, coefficient: 0.820809898634102, fill: 0.395, weight: 0.8208, gene: CNTNAP2, position: 'chr7:146904205', hg38: 'chr7:147207113'}
- {id: cg18392085, coefficient: 0.728251982770232, fill: 0.011, weight: 0.7283, gene: AXIN2, position: 'chr17:63556315', hg38: 'chr17:65560197'}
- {id: cg06088918, coefficient: 0.721915535464863, fill: 0.0367, weight: 0.7219, position: 'chr3:27755600', hg38: 'chr3:27714109'}
- {id: cg20077343, coefficient: 0.690528732826123, fill: 0.9286, weight: 0.6905, gene: MUC6, position: 'chr11:1036307', hg38: 'chr11:1036307'}
- {id: cg24169820, coefficient: 0.688289330339327, fill: 0.9409, weight: 0.6883, gene: CAMKK2, position: 'chr12:121711996', hg38: 'chr12:121274193'}
- {id: cg17833862, coefficient: 0.618940937140761, fill: 0.9377, weight: 0.6189, gene: CLIP2, position: 'chr7:73790277', hg38: 'chr7:74375947'}
- {id: cg23079012, coefficient: 0.559433071836036, fill: 0.9645, weight: 0.5594, position: 'chr2:8343710', hg38: 'chr2:8203580'}
- {id: cg10696199, coefficient: 0.497231768660654, fill: 0.0593, weight: 0.4972, gene: C14orf167, position: 'chr14:24423199', hg38: 'chr14:23953990'}
- {id: cg05442408, coefficient: 0.489234158197378, fill: 0.109, weight: 0.4892, position: 'chr1:2706173', hg38: 'chr1:2789608'}
- {id: cg08038054, coefficient: 0.475085904756286, fill: 0.444, weight: 0.4751, gene: GNG11, position: 'chr7:93550781', hg38: 'chr7:93921469'}
- {id: cg26775087, coefficient: 0.440183131156363, fill: 0.7654, weight: 0.4402, gene: SH3BP5, position: 'chr3:15382808', hg38: 'chr3:15341301'}
- {id: cg22371743, coefficient: 0.360668487907731, fill: 0.0471, weight: 0.3607, gene: MATN1, position: 'chr1:31192334', hg38: 'chr1:30719487'}
- {id: cg04136748, coefficient: 0.35369368680378, fill: 0.6106, weight: 0.3537, position: 'chr5:133515262', hg38: 'chr5:134179571'}
- {id: cg23288337, coefficient: 0.337801282271504, fill: 0.366, weight: 0.3378, gene: ECEL1P2, position: 'chr2:233250701', hg38: 'chr2:232385991'}
- {id: cg04561727, coefficient: 0.334184610360839, fill: 0.8168, weight: 0.3342, position: 'chr14:104010865', hg38: 'chr14:103544528'}
- {id: cg09648091, coefficient: 0.332646316109868, fill: 0.0133, weight: 0.3326, gene: PGP, position: 'chr16:2264881', hg38: 'chr16:2214880'}
- {id: cg14142965, coefficient: 0.318849101643207, fill: 0.0157, weight: 0.3188, gene: TXNRD1, position: 'chr12:104609432', hg38: 'chr12:104215654'}
- {id: cg14708990, coefficient: 0.314720828134822, fill: 0.7413, weight: 0.3147, gene: MYO7A, position: 'chr11:76839217', hg38: 'chr11:77128171'}
- {id: cg01558110, coefficient: 0.308366592259735, fill: 0.8413, weight: 0.3084, gene: PANX2, position: 'chr22:50607681', hg38: 'chr22:50169252'}
- {id: cg11704876, coefficient: 0.305392401821938, fill: 0.6557, weight: 0.3054, gene: LOC728448, position: 'chr1:40025232', hg38: 'chr1:39559560'}
- {id: cg03616722, coefficient: 0.30309044516535, fill: 0.9466, weight: 0.3031, position: 'chr13:112602415', hg38: 'chr13:111948101'}
- {id: cg24714011, coefficient: 0.302953829275308, fill: 0.0463, weight: 0.303, gene: SIGIRR, position: 'chr11:417540', hg38: 'chr11:417540'}
- {id: cg00231810, coefficient: 0.288636158083402, fill: 0.9392, weight: 0.2886, position: 'chr7:155353618', hg38: 'chr7:155560923'}
- {id: cg10506497, coefficient: 0.273628562683313, fill: 0.9094, weight: 0.2736, gene: DHRS7C, position: 'chr17:9674987', hg38: 'chr17:9771670'}
- {id: cg22872778, coefficient: 0.255026780225932, fill: 0.9676, weight: 0.255, gene: ABCA13, position: 'chr7:48494156', hg38: 'chr7:48454559'}
- {id: cg10752315, coefficient: 0.235468936251319, fill: 0.9315, weight: 0.2355, position: 'chr3:150238463', hg38: 'chr3:150520676'}
- {id: cg05609159, coefficient: 0.219465922533735, fill: 0.5647, weight: 0.2195, position: 'chr2:210187995', hg38: 'chr2:209323271'}
- {id: cg16595261, coefficient: 0.213776623521855, fill: 0.0243, weight: 0.2138, position: 'chr2:242823679', hg38: 'chr2:241881528'}
- {id: cg05852477, coefficient: 0.212553119121587, fill: 0.9736, weight: 0.2126, gene: MUC6, position: 'chr11:1037640', hg38: 'chr11:1037640'}
- {id: cg00585474, coefficient: 0.206675031811144, fill: 0.0256, weight: 0.2067, gene: ZNF487, position: 'chr10:43931988', hg38: 'chr10:43436540'}
- {id: cg18881501, coefficient: 0.20541514919061, fill: 0.2869, weight: 0.2054, gene: MAP2K3, position: 'chr17:21187376', hg38: 'chr17:21284064'}
- {id: cg04834228, coefficient: 0.204354000907993, fill: 0.8267, weight: 0.2044, gene: NTSR1, position: 'chr20:61392703', hg38: 'chr20:62761351'}
- {id: cg13914990, coefficient: 0.204187601517683, fill: 0.986, weight: 0.2042, gene: ACADS, position: 'chr12:121174878', hg38: 'chr12:120737075'}
- {id: cg12205822, coefficient: 0.203213126304317, fill: 0.9834, weight: 0.2032, gene: CACNA1C, position: 'chr12:2613941', hg38: 'chr12:2504775'}
- {id: cg09462089, coefficient: 0.1853911927861, fill: 0.9623, weight: 0.1854, gene: KLKBL4, position: 'chr16:58329456', hg38: 'chr16:58295552'}
- {id: cg26394282, coefficient: 0.18139927722096, fill: 0.8826, weight: 0.1814, position: 'chr8:42122810', hg38: 'chr8:42265292'}
- {id: cg17479718, coefficient: 0.179810454064138, fill: 0.9156, weight: 0.1798, position: 'chr7:55410964', hg38: 'chr7:55343271'}
- {id: cg27222803, coefficient: 0.169928055431152, fill: 0.0127, weight: 0.1699, gene: OPA1, position: 'chr3:193310868', hg38: 'chr3:193593079'}
- {id: cg16395614, coefficient: 0.164037308964106, fill: 0.9852, weight: 0.164, gene: GRK5, position: 'chr10:121146391', hg38: 'chr10:119386879'}
- {id: cg08189186, coefficient: 0.162036871578096, fill: 0.6218, weight: 0.162, gene: C19orf33, position: 'chr19:38793546', hg38: 'chr19:38302906'}
- {id: cg20037507, coefficient: 0.156930039949864, fill: 0.5031, weight: 0.1569, position: 'chr3:62363248', hg38: 'chr3:62377573'}
- {id: cg20543544, coefficient: 0.15201136593067, fill: 0.382, weight: 0.152, gene: ZMIZ1, position: 'chr10:81003657', hg38: 'chr10:79243900'}
- {id: cg19770748, coefficient: 0.149597491284732, fill: 0.9554, weight: 0.1496, gene: HDAC4, position: 'chr2:240270992', hg38: 'chr2:239349297'}
- {id: cg17201651, coefficient: 0.144176113403203, fill: 0.508, weight: 0.1442, gene: XPNPEP1, position: 'chr10:111683631', hg38: 'chr10:109923873'}
- {id: cg08376310, coefficient: 0.140730815649171, fill: 0.9281, weight: 0.1407, gene: KCNQ1, position: 'chr11:2858621', hg38: 'chr11:2837391'}
- {id: cg01518225, coefficient: 0.136160292639773, fill: 0.443, weight: 0.1362, position: 'chr8:1431308', hg38: 'chr8:1483142'}
- {id: cg03984405, coefficient: 0.133474725311318, fill: 0.8627, weight: 0.1335, gene: PHF20, position: 'chr20:34359544', hg38: 'chr20:35771622'}
- {id: cg12486537, coefficient: 0.132074062034485, fill: 0.0283, weight: 0.1321, gene: PPP1R3C, position: 'chr10:93393030', hg38: 'chr10:91633273'}
- {id: cg20811236, coefficient: 0.125638436688172, fill: 0.4756, weight: 0.1256, position: 'chr18:46501400', hg38: 'chr18:48975030'}
- {id: cg18050634, coefficient: 0.1232855695946, fill: 0.7377, weight: 0.1233, gene: BAHCC1, position: 'chr17:79420145', hg38: 'chr17:81453119'}
- {id: cg15235798, coefficient: 0.119097939936086, fill: 0.1993, weight: 0.1191, position: 'chr13:112720244', hg38: 'chr13:112065930'}
- {id: cg27305917, coefficient: 0.118889285501893, fill: 0.4627, weight: 0.1189, position: 'chr21:47396773', hg38: 'chr21:45976859'}
- {id: cg12723292, coefficient: 0.113167109217839, fill: 0.0306, weight: 0.1132, gene: MED30, position: 'chr8:118532951', hg38: 'chr8:117520712'}
- {id: cg19033444, coefficient: 0.11115626590863, fill: 0.7787, weight: 0.1112, gene: PRR5, position: 'chr22:45065754', hg38: 'chr22:44669874'}
- {id: cg01933695, coefficient: 0.110594085756795, fill: 0.1381, weight: 0.1106, gene: C14orf4, position: 'chr14:77495691', hg38: 'chr14:77029348'}
- {id: cg03423767, coefficient: 0.110054171230607, fill: 0.4962, weight: 0.1101, gene: RASA3, position: 'chr13:114876390', hg38: 'chr13:114110915'}
- {id: cg09341154, coefficient: 0.102111493569416, fill: 0.3692, weight: 0.1021, position: 'chr10:125853893', hg38: 'chr10:124094377'}
- {id: cg05168580, coefficient: 0.101745263215257, fill: 0.2148, weight: 0.1017, gene: C14orf73, position: 'chr14:103572194', hg38: 'chr14:103105857'}
- {id: cg07894334, coefficient: 0.099996949505135, fill: 0.6642, weight: 0.1, gene: SOCS5, position: 'chr2:46925333', hg38: 'chr2:46698194'}
- {id: cg19920183, coefficient: 0.096750026091375, fill: 0.0874, weight: 0.09675, position: 'chr8:81806219', hg38: 'chr8:80893984'}
- {id: cg12945194, coefficient: 0.095026656221347, fill: 0.9331, weight: 0.09503, gene: GPHA2, position: 'chr11:64703312', hg38: 'chr11:64935840'}
- {id: cg07933378, coefficient: 0.094453654009863, fill: 0.8468, weight: 0.09445, gene: SLC39A4, position: 'chr8:145641996', hg38: 'chr8:144416612'}
- {id: cg00145103, coefficient: 0.090226173768826, fill: 0.2719, weight: 0.09023, position: 'chr17:21360741', hg38: 'chr17:21457429'}
- {id: cg02229382, coefficient: 0.087363721152961, fill: 0.4223, weight: 0.08736, position: 'chr22:49765138', hg38: 'chr22:49369235'}
- {id: cg20012848, coefficient: 0.087114168805518, fill: 0.8849, weight: 0.08711, position: 'chr12:52435420', hg38: 'chr12:52041636'}
- {id: cg15043384, coefficient: 0.08525203044363, fill: 0.7477, weight: 0.08525, gene: WWTR1, position: 'chr3:149374761', hg38: 'chr3:149656974'}
- {id: cg23279756, coefficient: 0.082644436761783, fill: 0.2524, weight: 0.08264, position: 'chr6:109159348', hg38: 'chr6:108838145'}
- {id: cg15939523, coefficient: 0.081502209339919, fill: 0.8543, weight: 0.0815, position: 'chr4:189333296', hg38: 'chr4:188412142'}
- {id: cg09359017, coefficient: 0.081298412319243, fill: 0.8105, weight: 0.0813, position: 'chr1:39207132', hg38: 'chr1:38741460'}
- {id: cg14250560, coefficient: 0.081180411980793, fill: 0.533, weight: 0.08118, gene: SLC2A8, position: 'chr9:130164928', hg38: 'chr9:127402649'}
- {id: cg25037335, coefficient: 0.079886517906864, fill: 0.8314, weight: 0.07989, position: 'chr8:740043', hg38: 'chr8:790043'}
- {id: cg04418355, coefficient: 0.075576241352711, fill: 0.6363, weight: 0.07558, gene: HLA-DQB2, position: 'chr6:32729174', hg38: 'chr6:32761397'}
- {id: cg07520269, coefficient: 0.075096175734756, fill: 0.4548, weight: 0.0751, gene: DLG2, position: 'chr11:84634188', hg38: 'chr11:84923144'}
- {id: cg08926642, coefficient: 0.074059710171181, fill: 0.7945, weight: 0.07406, gene: PER3, position: 'chr1:7887455', hg38: 'chr1:7827395'}
- {id: cg14532376, coefficient: 0.0737678683648, fill: 0.8817, weight: 0.07377, gene: FIBCD1, position: 'chr9:133799686', hg38: 'chr9:130924299'}
- {id: cg05720891, coefficient: 0.073547864463087, fill: 0.937, weight: 0.07355, position: 'chr17:79001080', hg38: 'chr17:81027280'}
- {id: cg04060128, coefficient: 0.070584580043139, fill: 0.0974, weight: 0.07058, gene: TGFB1I1, position: 'chr16:31488852', hg38: 'chr16:31477531'}
- {id: cg21357361, coefficient: 0.070482934519146, fill: 0.0148, weight: 0.07048, gene: AGAP1, position: 'chr2:236578247', hg38: 'chr2:235669603'}
- {id: cg23294158, coefficient: 0.07042689407471, fill: 0.3113, weight: 0.07043, position: 'chr17:47548493', hg38: 'chr17:49471131'}
- {id: cg23657179, coefficient: 0.070371489160613, fill: 0.5112, weight: 0.07037, gene: C10orf41, position: 'chr10:77165025', hg38: 'chr10:75405267'}
- {id: cg07708286, coefficient: 0.070324982316055, fill: 0.9505, weight: 0.07032, position: 'chr16:86465815', hg38: 'chr16:86432209'}
- {id: cg21476494, coefficient: 0.06769268084276, fill: 0.3504, weight: 0.06769, position: 'chr12:116043958', hg38: 'chr12:115606153'}
- {id: cg05634428, coefficient: 0.064628836776719, fill: 0.7348, weight: 0.06463, position: 'chr5:531052', hg38: 'chr5:530937'}
- {id: cg02981731, coefficient: 0.061286478192033, fill: 0.0748, weight: 0.06129, gene: OGDHL, position: 'chr10:50970086', hg38: 'chr10:49762040'}
- {id: cg05251669, coefficient: 0.059771508182557, fill: 0.2748, weight: 0.05977, gene: LOC100130522, position: 'chr18:77905391', hg38: 'chr18:80147508'}
- {id: cg26644049, coefficient: 0.059587132944884, fill: 0.3809, weight: 0.05959, position: 'chr19:57276917', hg38: 'chr19:56765549'}
- {id: cg06530441, coefficient: 0.056338843367359, fill: 0.3613, weight: 0.05634, gene: CPT1B, position: 'chr22:51016950', hg38: 'chr22:50578521'}
- {id: cg26047066, coefficient: 0.055514132389623, fill: 0.9694, weight: 0.05551, position: 'chr1:221069136', hg38: 'chr1:220895794'}
- {id: cg19850024, coefficient: 0.054378544296858, fill: 0.9102, weight: 0.05438, position: 'chr6:7315506', hg38: 'chr6:7315273'}
- {id: cg22709563, coefficient: 0.05289878402823, fill: 0.0744, weight: 0.0529, position: 'chr2:127976738', hg38: 'chr2:127219162'}
- {id: cg00449767, coefficient: 0.052168866736485, fill: 0.7835, weight: 0.05217, gene: EXOC3L2, position: 'chr19:45737603', hg38: 'chr19:45234345'}
- {id: cg00340052, coefficient: 0.050752983773758, fill: 0.7865, weight: 0.05075, gene: AGAP1, position: 'chr2:236812921', hg38: 'chr2:235904277'}
- {id: cg05857996, coefficient: 0.049945945369737, fill: 0.775, weight: 0.04995, gene: EBF4, position: 'chr20:2675418', hg38: 'chr20:2694772'}
- {id: cg17221856, coefficient: 0.048961002938273, fill: 0.8466, weight: 0.04896, position: 'chr5:180396891', hg38: 'chr5:180969891'}
- {id: cg08363339, coefficient: 0.048094185379454, fill: 0.791, weight: 0.04809, gene: SLMO2, position: 'chr20:57618487', hg38: 'chr20:59043432'}
- {id: cg19863595, coefficient: 0.044167165749273, fill: 0.7871, weight: 0.04417, gene: AMDHD1, position: 'chr12:96350605', hg38: 'chr12:95956827'}
- {id: cg05265884, coefficient: 0.043978381739429, fill: 0.4472, weight: 0.04398, position: 'chr10:26681244', hg38: 'chr10:26392315'}
- {id: cg10090414, coefficient: 0.043891765791788, fill: 0.9013, weight: 0.04389, position: 'chr8:142309652', hg38: 'chr8:141299553'}
- {id: cg04191989, coefficient: 0.042146431089276, fill: 0.9271, weight: 0.04215, gene: PRKAR1B, position: 'chr7:630914', hg38: 'chr7:591277'}
- {id: cg08896053, coefficient: 0.04177820749613, fill: 0.1141, weight: 0.04178, gene: SNTG1, position: 'chr8:50823468', hg38: 'chr8:49910908'}
- {id: cg14752227, coefficient: 0.041628210173819, fill: 0.8694, weight: 0.04163, gene: UQCC, position: 'chr20:34000481', hg38: 'chr20:35412678'}
- {id: cg16204818, coefficient: 0.038678298644551, fill: 0.1207, weight: 0.03868, position: 'chr7:12151356', hg38: 'chr7:12111730'}
- {id: cg09776718, coefficient: 0.037943709859404, fill: 0.9534, weight: 0.03794, gene: PLEKHF1, position: 'chr19:30164820', hg38: 'chr19:29673913'}
- {id: cg10143416, coefficient: 0.036272159246874, fill: 0.9078, weight: 0.03627, position: 'chr2:241907034', hg38: 'chr2:240967617'}
- {id: cg14294708, coefficient: 0.035981001376849, fill: 0.0293, weight: 0.03598, gene: ZCCHC7, position: 'chr9:37120828', hg38: 'chr9:37120831'}
- {id: cg13953753, coefficient: 0.035348188840184, fill: 0.5697, weight: 0.03535, gene: VAX1, position: 'chr10:118896012', hg38: 'chr10:117136501'}
- {id: cg18336825, coefficient: 0.035287166649838, fill: 0.1021, weight: 0.03529, gene: PSMD13, position: 'chr11:236787', hg38: 'chr11:236787'}
- {id: cg18153977, coefficient: 0.032426046298338, fill: 0.1062, weight: 0.03243, position: 'chr8:144952929', hg38: 'chr8:143878761'}
- {id: cg18568930, coefficient: 0.030747352855818, fill: 0.7033, weight: 0.03075, gene: IGLON5, position: 'chr19:51815658', hg38: 'chr19:51312404'}
- {id: cg08570243, coefficient: 0.027164326134362, fill: 0.2116, weight: 0.02716, gene: NCRNA00116, position: 'chr2:110969853', hg38: 'chr2:110212276'}
- {id: cg00950381, coefficient: 0.025744662502537, fill: 0.7406, weight: 0.02574, gene: QRICH2, position: 'chr17:74272364', hg38: 'chr17:76276283'}
- {id: cg18758559, coefficient: 0.024384525779894, fill: 0.7893, weight: 0.02438, gene: TMEM132D, position: 'chr12:130142114', hg38: 'chr12:129657569'}
- {id: cg24870966, coefficient: 0.02422981537236, fill: 0.6319, weight: 0.02423, gene: C17orf55, position: 'chr17:79282893', hg38: 'chr17:81309093'}
- {id: cg08466269, coefficient: 0.020297848882007, fill: 0.7893, weight: 0.0203, gene: DHRS12, position: 'chr13:52343307', hg38: 'chr13:51769171'}
- {id: cg14071650, coefficient: 0.019645618786197, fill: 0.4309, weight: 0.01965, gene: LMX1B, position: 'chr9:129379319', hg38: 'chr9:126617040'}
- {id: cg03464336, coefficient: 0.017462297112365, fill: 0.0966, weight: 0.01746, gene: UBE3A, position: 'chr15:25684632', hg38: 'chr15:25439485'}
- {id: cg09154837, coefficient: 0.017009577612805, fill: 0.0162, weight: 0.01701, gene: APLF, position: 'chr2:68694971', hg38: 'chr2:68467839'}
- {id: cg23832388, coefficient: 0.016733247810686, fill: 0.5815, weight: 0.01673, position: 'chr7:156833815', hg38: 'chr7:157041121'}
- {id: cg25740457, coefficient: 0.016464621272551, fill: 0.4836, weight: 0.01646, gene: CCKBR, position: 'chr11:6292896', hg38: 'chr11:6271666'}
- {id: cg05543456, coefficient: 0.015172461778701, fill: 0.8657, weight: 0.01517, gene: MXD4, position: 'chr4:2256532', hg38: 'chr4:2254805'}
- {id: cg07318204, coefficient: 0.015118728963334, fill: 0.7301, weight: 0.01512, gene: HHIP, position: 'chr4:145566441', hg38: 'chr4:144645289'}
- {id: cg01074657, coefficient: 0.01495653054749, fill: 0.0958, weight: 0.01496, gene: GIPC2, position: 'chr1:78511466', hg38: 'chr1:78045782'}
- {id: cg00853687, coefficient: 0.014791395016142, fill: 0.9488, weight: 0.01479, position: 'chr1:161948059', hg38: 'chr1:161978269'}
- {id: cg18712599, coefficient: 0.014596566777167, fill: 0.8593, weight: 0.0146, gene: TMEM163, position: 'chr2:135227039', hg38: 'chr2:134469468'}
- {id: cg01175394, coefficient: 0.013911594978486, fill: 0.9241, weight: 0.01391, position: 'chr2:113915885', hg38: 'chr2:113158308'}
- {id: cg08399733, coefficient: 0.010958694104362, fill: 0.9348, weight: 0.01096, gene: C19orf35, position: 'chr19:2278773', hg38: 'chr19:2278774'}
- {id: cg24261754, coefficient: 0.009354569273903, fill: 0.104, weight: 0.009355, gene: OPA1, position: 'chr3:193310895', hg38: 'chr3:193593106'}
- {id: cg14778711, coefficient: 0.008677090174175, fill: 0.1263, weight: 0.008677, gene: RIMKLA, position: 'chr1:42845753', hg38: 'chr1:42380082'}
- {id: cg05046722, coefficient: 0.0084818452968, fill: 0.7862, weight: 0.008482, position: 'chr1:240855271', hg38: 'chr1:240691971'}
- {id: cg20235075, coefficient: 0.008075543976354, fill: 0.5387, weight: 0.008076, gene: EOMES, position: 'chr3:27761503', hg38: 'chr3:27720012'}
- {id: cg26744079, coefficient: 0.007437438431148, fill: 0.3747, weight: 0.007437, gene: C10orf41, position: 'chr10:77167091', hg38: 'chr10:75407333'}
- {id: cg16900209, coefficient: 0.006420210459492, fill: 0.0365, weight: 0.00642, position: 'chr4:3881653', hg38: 'chr4:3879926'}
- {id: cg17702370, coefficient: 0.00592699796797, fill: 0.193, weight: 0.005927, gene: C17orf55, position: 'chr17:79283128', hg38: 'chr17:81309328'}
- {id: cg12097672, coefficient: 0.005740638337493, fill: 0.9138, weight: 0.005741, position: 'chr4:100574527', hg38: 'chr4:99653370'}
- {id: cg26996890, coefficient: 0.004866165273592, fill: 0.9275, weight: 0.004866, gene: MAD1L1, position: 'chr7:1980808', hg38: 'chr7:1941172'}
- {id: cg12253071, coefficient: 0.00466627675171, fill: 0.7576, weight: 0.004666, position: 'chr4:19740944', hg38: 'chr4:19739321'}
- {id: cg15209053, coefficient: 0.004057831895108, fill: 0.8443, weight: 0.004058, gene: GRID1, position: 'chr10:87426906', hg38: 'chr10:85667149'}
- {id: cg10861731, coefficient: 0.002996542021752, fill: 0.6608, weight: 0.002997, gene: C10orf128, position: 'chr10:50395528', hg38: 'chr10:49187483'}
- {id: cg00011924, coefficient: 0.002599665173769, fill: 0.4389, weight: 0.0026, gene: RNF222, position: 'chr17:8301192', hg38: 'chr17:8397874'}
- {id: cg10623600, coefficient: 0.002534553491422, fill: 0.1298, weight: 0.002535, position: 'chr1:156405249', hg38: 'chr1:156435457'}
- {id: cg03256090, coefficient: 0.000964438267627, fill: 0.2649, weight: 0.0009644, position: 'chr16:1328562', hg38: 'chr16:1278561'}
- {id: cg24519533, coefficient: 0.00071963873955, fill: 0.9507, weight: 0.0007196, gene: TMEM163, position: 'chr2:135226787', hg38: 'chr2:134469216'}
- {id: cg15094236, coefficient: 0.000580991535908, fill: 0.2075, weight: 0.000581, gene: LOC285768, position: 'chr6:1070389', hg38: 'chr6:1070154'}
- {id: cg14523898, coefficient: -0.000614630410541, fill: 0.4596, weight: 0.0006146, gene: EPHA10, position: 'chr1:38220138', hg38: 'chr1:37754466'}
- {id: cg08617581, coefficient: -0.001252604047661, fill: 0.8657, weight: 0.001253, gene: TCERG1L, position: 'chr10:132911152', hg38: 'chr10:131112889'}
- {id: cg09977703, coefficient: -0.002987345592916, fill: 0.1602, weight: 0.002987, gene: PPP5C, position: 'chr19:46854563', hg38: 'chr19:46351306'}
- {id: cg23332900, coefficient: -0.004051521419357, fill: 0.2196, weight: 0.004052, gene: DPYSL5, position: 'chr2:27165540', hg38: 'chr2:26942672'}
- {id: cg05783384, coefficient: -0.004313131530352, fill: 0.7718, weight: 0.004313, position: 'chr2:218843735', hg38: 'chr2:217979012'}
- {id: cg05030953, coefficient: -0.005380792913947, fill: 0.4973, weight: 0.005381, gene: HLA-C, position: 'chr6:31241000', hg38: 'chr6:31273223'}
- {id: cg03354772, coefficient: -0.006670370284659, fill: 0.1861, weight: 0.00667, gene: C10orf93, position: 'chr10:134756503', hg38: 'chr10:132942999'}
- {id: cg08079266, coefficient: -0.011576098221774, fill: 0.9073, weight: 0.01158, gene: MSLN, position: 'chr16:817098', hg38: 'chr16:767098'}
- {id: cg14788994, coefficient: -0.011856400775353, fill: 0.9168, weight: 0.01186, gene: KRBA2, position: 'chr17:8274570', hg38: 'chr17:8371252'}
- {id: cg14071524, coefficient: -0.012164702490763, fill: 0.8389, weight: 0.01216, position: 'chr9:10615205', hg38: 'chr9:10615205'}
- {id: cg18155226, coefficient: -0.01393727755096, fill: 0.0138, weight: 0.01394, gene: ZNF775, position: 'chr7:150076360', hg38: 'chr7:150379271'}
- {id: cg13937905, coefficient: -0.014355423278619, fill: 0.9084, weight: 0.01436, gene: RARG, position: 'chr12:53612551', hg38: 'chr12:53218767'}
- {id: cg04520169, coefficient: -0.01524880098604, fill: 0.3135, weight: 0.01525, gene: HCG4P6, position: 'chr6:29894195', hg38: 'chr6:29926418'}
- {id: cg01139016, coefficient: -0.015610038445753, fill: 0.8748, weight: 0.01561, gene: AGAP1, position: 'chr2:236656087', hg38: 'chr2:235747443'}
- {id: cg06840659, coefficient: -0.020223681957274, fill: 0.018, weight: 0.02022, gene: MGAT1, position: 'chr5:180237008', hg38: 'chr5:180810008'}
- {id: cg18126613, coefficient: -0.033849567082327, fill: 0.4105, weight: 0.03385, gene: ACCN1, position: 'chr17:31468076', hg38: 'chr17:33141058'}
- {id: cg09592244, coefficient: -0.034468108351305, fill: 0.1717, weight: 0.03447, position: 'chr17:37024020', hg38: 'chr17:38867767'}
- {id: cg02960500, coefficient: -0.035275321139724, fill: 0.7821, weight: 0.03528, gene: NTM, position: 'chr11:131469924', hg38: 'chr11:131600030'}
- {id: cg00929860, coefficient: -0.037269488490768, fill: 0.9079, weight: 0.03727, gene: SPOCK2, position: 'chr10:73846448', hg38: 'chr10:72086690'}
- {id: cg02539153, coefficient: -0.038300494310789, fill: 0.5409, weight: 0.0383, gene: PCDHB18, position: 'chr5:140614765', hg38: 'chr5:141235193'}
- {id: cg19508967, coefficient: -0.040331560199827, fill: 0.7909, weight: 0.04033, position: 'chr5:1840347', hg38: 'chr5:1840233'}
- {id: cg07266910, coefficient: -0.041630466061855, fill: 0.5742, weight: 0.04163, gene: ZMAT3, position: 'chr3:178745575', hg38: 'chr3:179027787'}
- {id: cg19854213, coefficient: -0.043217101248097, fill: 0.9219, weight: 0.04322, gene: RIMBP2, position: 'chr12:130919218', hg38: 'chr12:130434673'}
- {id: cg24729221, coefficient: -0.044827027879076, fill: 0.5755, weight: 0.04483, position: 'chr7:63497644', hg38: 'chr7:64037266'}
- {id: cg26282792, coefficient: -0.046237843307201, fill: 0.3302, weight: 0.04624, gene: ZSCAN1, position: 'chr19:58554479', hg38: 'chr19:58043111'}
- {id: cg19140375, coefficient: -0.054779649941113, fill: 0.4988, weight: 0.05478, gene: GNAS, position: 'chr20:57426274', hg38: 'chr20:58851219'}
- {id: cg16780015, coefficient: -0.057465056719919, fill: 0.7955, weight: 0.05747, position: 'chr15:79700770', hg38: 'chr15:79408428'}
- {id: cg17372758, coefficient: -0.063416377023936, fill: 0.8822, weight: 0.06342, gene: ASCC1, position: 'chr10:73976798', hg38: 'chr10:72217040'}
- {id: cg08654020, coefficient: -0.066064045111449, fill: 0.1942, weight: 0.06606, gene: C19orf56, position: 'chr19:12781085', hg38: 'chr19:12670271'}
- {id: cg19450714, coefficient: -0.066398174003354, fill: 0.065, weight: 0.0664, gene: CACNA1G, position: 'chr17:48637584', hg38: 'chr17:50560223'}
- {id: cg20764780, coefficient: -0.067295512897986, fill: 0.649, weight: 0.0673, gene: PTPRN2, position: 'chr7:158187725', hg38: 'chr7:158395033'}
- {id: cg20052079, coefficient: -0.067731665783854, fill: 0.5423, weight: 0.06773, gene: JARID2, position: 'chr6:15504923', hg38: 'chr6:15504692'}
- {id: cg06624358, coefficient: -0.068717739845901, fill: 0.4002, weight: 0.06872, gene: SAMD11, position: 'chr1:870810', hg38: 'chr1:935430'}
- {id: cg23560546, coefficient: -0.070676177235701, fill: 0.3706, weight: 0.07068, gene: DAPL1, position: 'chr2:159652019', hg38: 'chr2:158795507'}
- {id: cg08311343, coefficient: -0.07444838996617, fill: 0.7978, weight: 0.07445, gene: CDK6, position: 'chr7:92324861', hg38: 'chr7:92695547'}
- {id: cg20402783, coefficient: -0.078907852195348, fill: 0.3091, weight: 0.07891, gene: HOXC10, position: 'chr12:54381013', hg38: 'chr12:53987229'}
- {id: cg09007290, coefficient: -0.089325836443182, fill: 0.8472, weight: 0.08933, position: 'chr3:139037809', hg38: 'chr3:139318967'}
- {id: cg13726504, coefficient: -0.091575831121828, fill: 0.6963, weight: 0.09158, position: 'chr6:10884706', hg38: 'chr6:10884473'}
- {id: cg22659262, coefficient: -0.092166350375091, fill: 0.671, weight: 0.09217, position: 'chr13:39526272', hg38: 'chr13:38952135'}
- {id: cg06644428, coefficient: -0.093613353152629, fill: 0.0666, weight: 0.09361, position: 'chr2:233284112', hg38: 'chr2:232419402'}
- {id: cg19895882, coefficient: -0.093799029992058, fill: 0.0103, weight: 0.0938, gene: KIAA0564, position: 'chr13:42534974', hg38: 'chr13:41960838'}
- {id: cg16734433, coefficient: -0.100437105978775, fill: 0.9004, weight: 0.1004, position: 'chr10:115860297', hg38: 'chr10:114100538'}
- {id: cg12411704, coefficient: -0.103842828176351, fill: 0.8922, weight: 0.1038, gene: ELFN1, position: 'chr7:1786484', hg38: 'chr7:1746848'}
- {id: cg08447324, coefficient: -0.106214477399756, fill: 0.0299, weight: 0.1062, gene: SHANK1, position: 'chr19:51170816', hg38: 'chr19:50667559'}
- {id: cg12745203, coefficient: -0.107169847646885, fill: 0.123, weight: 0.1072, position: 'chr6:40722429', hg38: 'chr6:40754690'}
- {id: cg07340580, coefficient: -0.107386087798414, fill: 0.1172, weight: 0.1074, gene: SLC26A4, position: 'chr7:107301288', hg38: 'chr7:107660843'}
- {id: cg05387119, coefficient: -0.108241797463901, fill: 0.9, weight: 0.1082, position: 'chr13:114074465', hg38: 'chr13:113420150'}
- {id: cg17271056, coefficient: -0.115890146270532, fill: 0.68, weight: 0.1159, position: 'chr6:1308391', hg38: 'chr6:1308156'}
- {id: cg14649424, coefficient: -0.11650944343654, fill: 0.8224, weight: 0.1165, position: 'chr9:98115754', hg38: 'chr9:95353472'}
- {id: cg07958878, coefficient: -0.117415322288564, fill: 0.9314, weight: 0.1174, gene: SLC45A1, position: 'chr1:8384595', hg38: 'chr1:8324535'}
- {id: cg04232649, coefficient: -0.126999709606607, fill: 0.0161, weight: 0.127, gene: CCNG1, position: 'chr5:162864489', hg38: 'chr5:163437483'}
- {id: cg25755191, coefficient: -0.138045978517299, fill: 0.2627, weight: 0.138, position: 'chr1:167013332', hg38: 'chr1:167044095'}
- {id: cg17414900, coefficient: -0.146285082229662, fill: 0.0286, weight: 0.1463, position: 'chr20:56293634', hg38: 'chr20:57718578'}
- {id: cg05533953, coefficient: -0.15454708892977, fill: 0.0545, weight: 0.1545, gene: ZNF141, position: 'chr4:331685', hg38: 'chr4:337896'}
- {id: cg02563952, coefficient: -0.155752848095676, fill: 0.0386, weight: 0.1558, gene: MSH5, position: 'chr6:31707803', hg38: 'chr6:31740026'}
- {id: cg01798157, coefficient: -0.175850776802404, fill: 0.3332, weight: 0.1759, gene: BTG2, position: 'chr1:203276595', hg38: 'chr1:203307467'}
- {id: cg24886257, coefficient: -0.185714391477741, fill: 0.1064, weight: 0.1857, position: 'chr19:52452447', hg38: 'chr19:51949194'}
- {id: cg05057777, coefficient: -0.189277755877328, fill: 0.1028, weight: 0.1893, gene: EID3, position: 'chr12:104697631', hg38: 'chr12:104303853'}
- {id: cg10592478, coefficient: -0.19146651975543, fill: 0.911, weight: 0.1915, gene: RARG, position: 'chr12:53612641', hg38: 'chr12:53218857'}
- {id: cg17287155, coefficient: -0.196760907743726, fill: 0.8924, weight: 0.1968, gene: AHRR, position: 'chr5:393347', hg38: 'chr5:393232'}
- {id: cg13808240, coefficient: -0.210192519912067, fill: 0.02, weight: 0.2102, position: 'chr9:125109458', hg38: 'chr9:122347179'}
- {id: cg18758585, coefficient: -0.26045743184917, fill: 0.0891, weight: 0.2605, position: 'chr1:235115601', hg38: 'chr1:234979854'}
- {id: cg01940273, coefficient: -0.264657453435283, fill: 0.6166, weight: 0.2647, position: 'chr2:233284934', hg38: 'chr2:232420224'}
- {id: cg11560197, coefficient: -0.265656005379936, fill: 0.4496, weight: 0.2657, gene: PCDHA2, position: 'chr5:140182956', hg38: 'chr5:140803371'}
- {id: cg21322436, coefficient: -0.284960136991985, fill: 0.2385, weight: 0.285, gene: CNTNAP2, position: 'chr7:145812842', hg38: 'chr7:146115750'}
- {id: cg12126786, coefficient: -0.30590606879947, fill: 0.1375, weight: 0.3059, gene: SCAMP1, position: 'chr5:77656518', hg38: 'chr5:78360694'}
- {id: cg15551292, coefficient: -0.353153627573026, fill: 0.0189, weight: 0.3532, gene: SRP19, position: 'chr5:112196850', hg38: 'chr5:112861153'}
- {id: cg25542733, coefficient: -0.369812345512897, fill: 0.0626, weight: 0.3698, gene: WBSCR27, position: 'chr7:73256925', hg38: 'chr7:73842595'}
- {id: cg04027043, coefficient: -0.428295352686481, fill: 0.9766, weight: 0.4283, position: 'chr11:8378791', hg38: 'chr11:8357244'}
- {id: cg18754985, coefficient: -0.446160647481151, fill: 0.9128, weight: 0.4462, gene: CLDND1, position: 'chr3:98237750', hg38: 'chr3:98518906'}
- {id: cg06241380, coefficient: -0.463247938029727, fill: 0.0206, weight: 0.4632, gene: CTCF, position: 'chr16:67595954', hg38: 'chr16:67562051'}
- {id: cg19452873, coefficient: -0.477973412584474, fill: 0.0171, weight: 0.478, gene: USP19, position: 'chr3:49158303', hg38: 'chr3:49120870'}
- {id: cg19859270, coefficient: -0.532161725070175, fill: 0.8895, weight: 0.5322, gene: GPR15, position: 'chr3:98251294', hg38: 'chr3:98532450'}
- {id: cg24213508, coefficient: -0.533374767888549, fill: 0.0349, weight: 0.5334, gene: YIPF2, position: 'chr19:11040153', hg38: 'chr19:10929477'}
- {id: cg03342084, coefficient: -0.537599783764982, fill: 0.0092, weight: 0.5376, gene: ALKBH3, position: 'chr11:43902343', hg38: 'chr11:43880793'}
- {id: cg20257821, coefficient: -0.561563335224162, fill: 0.9643, weight: 0.5616, gene: DLGAP2, position: 'chr8:1500400', hg38: 'chr8:1552234'}
- {id: cg20560182, coefficient: -0.629658948306144, fill: 0.0384, weight: 0.6297, gene: TAF7, position: 'chr5:140700478', hg38: 'chr5:141320911'}
- {id: cg16398761, coefficient: -0.866710793667153, fill: 0.0554, weight: 0.8667, gene: C14orf43, position: 'chr14:74220238', hg38: 'chr14:73753535'}
- {id: cg12651044, coefficient: -1.06098604629741, fill: 0.0182, weight: 1.061, gene: APH1A, position: 'chr1:150241550', hg38: 'chr1:150269150'}
- {id: cg03636183, coefficient: -1.06399331961375, fill: 0.693, weight: 1.064, gene: F2RL3, position: 'chr19:17000585', hg38: 'chr19:16889774'}
- {id: cg25013095, coefficient: -1.36347519716854, fill: 0.965, weight: 1.363, position: 'chr2:231809672', hg38: 'chr2:230944957'}
- {id: cg21566642, coefficient: -2.4138744127761, fill: 0.4651, weight: 2.414, position: 'chr2:233284661', hg38: 'chr2:232419951'}
- {id: cg05575921, coefficient: -5.87794328862235, fill: 0.8089, weight: 5.878, gene: AHRR, position: 'chr5:373378', hg38: 'chr5:373263'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.03, 0.91, 0.92, 0.03, 0.97, 0.99, 0.98, 0.4, 0.01, 0.04, 0.93, 0.94, 0.94, 0.96, 0.06, 0.11, 0.44, 0.77, 0.05, 0.61, 0.37, 0.82, 0.01, 0.02, 0.74, 0.84, 0.66, 0.95, 0.05, 0.94, 0.91, 0.97, 0.93, 0.56, 0.02, 0.97, 0.03, 0.29, 0.83, 0.99, 0.98, 0.96, 0.88, 0.92, 0.01, 0.99, 0.62, 0.5, 0.38, 0.96, 0.51, 0.93, 0.44, 0.86, 0.03, 0.48, 0.74, 0.2, 0.46, 0.03, 0.78, 0.14, 0.5, 0.37, 0.21, 0.66, 0.09, 0.93, 0.85, 0.27, 0.42, 0.88, 0.75, 0.25, 0.85, 0.81, 0.53, 0.83, 0.64, 0.45, 0.79, 0.88, 0.94, 0.1, 0.01, 0.31, 0.51, 0.95, 0.35, 0.73, 0.07, 0.27, 0.38, 0.36, 0.97, 0.91, 0.07, 0.78, 0.79, 0.77, 0.85, 0.79, 0.79, 0.45, 0.9, 0.93, 0.11, 0.87, 0.12, 0.95, 0.91, 0.03, 0.57, 0.1, 0.11, 0.7, 0.21, 0.74, 0.79, 0.63, 0.79, 0.43, 0.1, 0.02, 0.58, 0.48, 0.87, 0.73, 0.1, 0.95, 0.86, 0.92, 0.93, 0.1, 0.13, 0.79, 0.54, 0.37, 0.04, 0.19, 0.91, 0.93, 0.76, 0.84, 0.66, 0.44, 0.13, 0.26, 0.95, 0.21, 0.46, 0.87, 0.16, 0.22, 0.77, 0.5, 0.19, 0.91, 0.92, 0.84, 0.01, 0.91, 0.31, 0.87, 0.02, 0.41, 0.17, 0.78, 0.91, 0.54, 0.79, 0.57, 0.92, 0.58, 0.33, 0.5, 0.8, 0.88, 0.19, 0.06, 0.65, 0.54, 0.4, 0.37, 0.8, 0.31, 0.85, 0.7, 0.67, 0.07, 0.01, 0.9, 0.89, 0.03, 0.12, 0.12, 0.9, 0.68, 0.82, 0.93, 0.02, 0.26, 0.03, 0.05, 0.04, 0.33, 0.11, 0.1, 0.91, 0.89, 0.02, 0.09, 0.62, 0.45, 0.24, 0.14, 0.02, 0.06, 0.98, 0.91, 0.02, 0.02, 0.89, 0.03, 0.01, 0.96, 0.04, 0.06, 0.02, 0.69, 0.97, 0.47, 0.81]
tests:
- {name: typical, betas: [0.0368, 0.9, 0.9279, 0.0283, 0.9646, 0.999, 0.9711, 0.4034, 0.0138, 0.0309, 0.9395, 0.935, 0.9379, 0.9682, 0.0501, 0.1164, 0.4404, 0.763, 0.06, 0.6023, 0.3713, 0.8257, 0.001, 0.0287, 0.737, 0.8358, 0.6692, 0.9406, 0.0547, 0.9425, 0.9016, 0.9799, 0.9239, 0.5592, 0.0273, 0.96, 0.0374, 0.2891, 0.824, 0.999, 0.9715, 0.9627, 0.8846, 0.9106, 0.0193, 0.9857, 0.6171, 0.5086, 0.3702, 0.9658, 0.5112, 0.9224, 0.45, 0.8529, 0.0305, 0.4864, 0.7301, 0.2082, 0.4577, 0.0251, 0.7895, 0.1309, 0.5039, 0.3733, 0.2012, 0.6697, 0.0845, 0.9284, 0.8579, 0.26, 0.4268, 0.8799, 0.7433, 0.26, 0.842, 0.8119, 0.5353, 0.8204, 0.6489, 0.4465, 0.7863, 0.889, 0.9304, 0.1051, 0.012, 0.3019, 0.5199, 0.9435, 0.3497, 0.737, 0.06, 0.2778, 0.3785, 0.3544, 0.9797, 0.9013, 0.0732, 0.7841, 0.7808, 0.7795, 0.8452, 0.7876, 0.7983, 0.4401, 0.9062, 0.9307, 0.1028, 0.88, 0.1125, 0.9511, 0.9159, 0.0202, 0.5785, 0.0972, 0.1056, 0.7093, 0.2007, 0.7444, 0.7928, 0.6214, 0.7998, 0.4241, 0.0989, 0.0275, 0.57, 0.4872, 0.8693, 0.7237, 0.1099, 0.9417, 0.8624, 0.9248, 0.9205, 0.1092, 0.126, 0.7868, 0.5488, 0.3603, 0.0456, 0.1915, 0.9022, 0.94, 0.7531, 0.8402, 0.6666, 0.4301, 0.1381, 0.258, 0.9448, 0.2196, 0.451, 0.8737, 0.1636, 0.2111, 0.7796, 0.4948, 0.1881, 0.918, 0.9101, 0.8466, 0.0102, 0.9031, 0.32, 0.8622, 0.0216, 0.4155, 0.1603, 0.7888, 0.9067, 0.536, 0.7991, 0.5605, 0.9249, 0.5823, 0.3217, 0.5099, 0.7937, 0.8794, 0.1972, 0.05, 0.6576, 0.5388, 0.3942, 0.3798, 0.7914, 0.3129, 0.8543, 0.6907, 0.6794, 0.0655, 0.0073, 0.9085, 0.8802, 0.036, 0.121, 0.1126, 0.91, 0.6727, 0.8208, 0.9362, 0.0101, 0.2684, 0.0275, 0.0453, 0.0494, 0.3208, 0.1142, 0.1031, 0.9013, 0.8997, 0.0143, 0.0886, 0.6277, 0.44, 0.247, 0.1396, 0.0135, 0.0699, 0.9718, 0.9121, 0.025, 0.0104, 0.899, 0.0262, 0.0065, 0.9689, 0.0304, 0.0653, 0.0218, 0.682, 0.98, 0.4633, 0.81], estimate: 3.65551114576, coverage: 1.0, status: ok}
- {name: one missing, set: {cg15094236: null}, estimate: 3.65550411576, coverage: 0.999988807283, status: filled}
- {name: all missing, missing: 233, coverage: 1.11022302463e-16, status: low_coverage}
- {name: 10 missing, missing: 10, estimate: 3.64005883979, coverage: 0.8015402127, status: filled}
- {name: 11 missing, missing: 11, coverage: 0.788238024429, status: low_coverage}
- {name: a value of -0.1, set: {cg15094236: -0.1}, estimate: 3.65532546086, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg15094236: 1.1}, estimate: 3.65602265071, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg15094236: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg15094236: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 11, coverage: 0.788238024429, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg05575921: null}, coverage: 0.886762834675, status: not_a_sample}
- {name: older 160, set: {cg10573386: 0.7868, cg13560072: 0.999, cg11084015: 0.999, cg10321266: 0.7783, cg07597069: 0.999, cg05218653: 0.999, cg16398761: 0.001, cg12651044: 0.001, cg03636183: 0.001, cg25013095: 0.23, cg21566642: 0.001, cg05575921: 0.06}, estimate: 13.3495818113, coverage: 1.0, status: ok}
- {name: younger 160, set: {cg10573386: 0.001, cg13560072: 0.15, cg11084015: 0.1779, cg10321266: 0.001, cg07597069: 0.2146, cg05218653: 0.249, cg16398761: 0.8153, cg12651044: 0.7718, cg03636183: 0.999, cg25013095: 0.999, cg21566642: 0.999, cg05575921: 0.999}, estimate: -3.96768343901, coverage: 1.0, status: ok}
- {name: fading 33, times: 0.588, plus: 0.21836, estimate: 3.02591094767, coverage: 1.0, status: ok}
- {name: fading 34, times: 0.575, plus: 0.22525, estimate: 3.00604492201, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.477, estimate: 2.28017090722, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.48336, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 1.06, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg09648091: 0.0, cg03342084: 0.0, cg19895882: 0.0, cg04232649: 0.0, cg18155226: 0.0, cg19452873: 0.0, cg21357361: 0.0, cg15551292: 0.0, cg18392085: 0.0, cg13808240: 0.0, cg27222803: 0.0, cg14294708: 0.0, cg06840659: 0.0, cg12651044: 0.0, cg06241380: 0.0, cg12723292: 0.0, cg24213508: 0.0, cg16595261: 0.0}, estimate: 3.69906998692, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg09648091: 0.0, cg03342084: 0.0, cg19895882: 0.0, cg04232649: 0.0, cg18155226: 0.0, cg19452873: 0.0, cg21357361: 0.0, cg15551292: 0.0, cg18392085: 0.0, cg13808240: 0.0, cg27222803: 0.0, cg14294708: 0.0, cg06840659: 0.0, cg12651044: 0.0, cg06241380: 0.0, cg12723292: 0.0, cg24213508: 0.0, cg16595261: 0.0, cg09154837: 0.0}, estimate: 3.69860222354, coverage: 1.0, status: unusual}
checksum: beaf88c83ba4175c224f1ffb4fa188574011806e2a1dc77936692e869fdc06ff
