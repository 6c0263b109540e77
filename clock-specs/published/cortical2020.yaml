format_version: 1
id: cortical2020
version: '1'
name: Cortical clock
citation: Shireby GL et al., Brain 2020, doi:10.1093/brain/awaa334
terms: The authors' repository states no licence.
tissue: brain cortex
platform: 450K
genome: hg19
notes: There are no fill values, so a sample with a gap gets no estimate. The range is what the unit allows; the training range is not recorded.
target: chronological age
unit: years
scale: beta
age_range: [0.0, 120.0]
n_cpgs: 347
intercept: 0.577682570446177
transform: {kind: log-linear, adult_age: 20.0, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00059225, coefficient: 0.245959207169088, weight: 0.245959207169088, gene: GLRA1, position: 'chr5:151304357'}
- {id: cg00088042, coefficient: 0.182715562789356, weight: 0.182715562789356, gene: PPRC1, position: 'chr10:103892309'}
- {id: cg00252534, coefficient: 0.168223354729321, weight: 0.168223354729321, position: 'chr7:45612397'}
- {id: cg00297950, coefficient: 0.141757731957979, weight: 0.141757731957979, gene: GSTM3, position: 'chr1:110282525'}
- {id: cg00384539, coefficient: 0.178201882950814, weight: 0.178201882950814, gene: PRDM14, position: 'chr8:70983567'}
- {id: cg00491255, coefficient: 0.144507791508852, weight: 0.144507791508852, gene: TEPP, position: 'chr16:58019984'}
- {id: cg00521255, coefficient: -0.244362713902632, weight: 0.244362713902632, gene: HBEGF, position: 'chr5:139726689'}
- {id: cg00648582, coefficient: -0.0391461992355484, weight: 0.0391461992355484, gene: PGAM5, position: 'chr12:133294524'}
- {id: cg00771642, coefficient: 0.127725729176794, weight: 0.127725729176794, position: 'chr19:48988436'}
- {id: cg00924265, coefficient: -0.0685162702929523, weight: 0.0685162702929523, position: 'chr8:28258117'}
- {id: cg00935119, coefficient: -0.0381190384251245, weight: 0.0381190384251245, gene: CDKN1A, position: 'chr6:36647544'}
- {id: cg00940577, coefficient: -0.0612173060304666, weight: 0.0612173060304666, gene: GOSR1, position: 'chr17:28803884'}
- {id: cg01091514, coefficient: -0.0322297827006367, weight: 0.0322297827006367, position: 'chr4:184644613'}
- {id: cg01122755, coefficient: 0.065710905032472, weight: 0.065710905032472, gene: AARS2, position: 'chr6:44281249'}
- {id: cg01162920, coefficient: -0.197356706075695, weight: 0.197356706075695, gene: PRMT7, position: 'chr16:68362700'}
- {id: cg01194538, coefficient: -0.151609398932669, weight: 0.151609398932669, gene: CYB5R3, position: 'chr22:43043270'}
- {id: cg01264729, coefficient: -0.152423737532223, weight: 0.152423737532223, gene: PARN, position: 'chr16:14622974'}
- {id: cg01311102, coefficient: -0.109216272877634, weight: 0.109216272877634, gene: PTGES2, position: 'chr9:130888547'}
- {id: cg01529637, coefficient: 0.0268096352936574, weight: 0.0268096352936574, gene: ZFP64, position: 'chr20:50721911'}
- {id: cg01532168, coefficient: 0.33465592749012, weight: 0.33465592749012, gene: KCNK9, position: 'chr8:140715557'}
- {id: cg01616394, coefficient: -0.018710086427984, weight: 0.018710086427984, position: 'chr12:125138263'}
- {id: cg01639032, coefficient: 0.515052701365707, weight: 0.515052701365707, gene: HSPA1A, position: 'chr6:31783029'}
- {id: cg01641432, coefficient: -0.00137683511529092, weight: 0.00137683511529092, gene: MYH15, position: 'chr3:108161160'}
- {id: cg01655150, coefficient: -0.327613491781586, weight: 0.327613491781586, gene: ZXDC, position: 'chr3:126195255'}
- {id: cg01745370, coefficient: -0.00586429770829635, weight: 0.00586429770829635, gene: GCC2, position: 'chr2:109065127'}
- {id: cg01899542, coefficient: -0.0509625964903524, weight: 0.0509625964903524, gene: ZNF423, position: 'chr16:49732224'}
- {id: cg02046143, coefficient: -0.00777910913412233, weight: 0.00777910913412233, gene: IGSF9B, position: 'chr11:133797911'}
- {id: cg02047661, coefficient: -0.0171169346046661, weight: 0.0171169346046661, gene: RRP9, position: 'chr3:51976883'}
- {id: cg02357838, coefficient: 0.237973414590122, weight: 0.237973414590122, gene: RPL6, position: 'chr12:112847022'}
- {id: cg02361903, coefficient: -0.545223385969769, weight: 0.545223385969769, gene: CSF1, position: 'chr1:110452616'}
- {id: cg02397497, coefficient: 0.0762068373327123, weight: 0.0762068373327123, gene: TFAP2A, position: 'chr6:10412073'}
- {id: cg02448244, coefficient: 0.0395555532984518, weight: 0.0395555532984518, position: 'chr9:36739122'}
- {id: cg02504211, coefficient: 0.134460746868407, weight: 0.134460746868407, gene: C3orf21, position: 'chr3:194815434'}
- {id: cg02524236, coefficient: -0.0584740180795786, weight: 0.0584740180795786, position: 'chr10:128086694'}
- {id: cg02546818, coefficient: 0.0161623605431042, weight: 0.0161623605431042, gene: RPS4X, position: 'chrX:71497224'}
- {id: cg02583546, coefficient: -0.035967310732719, weight: 0.035967310732719, gene: C14orf4, position: 'chr14:77494451'}
- {id: cg02795151, coefficient: -0.00562707498185813, weight: 0.00562707498185813, gene: POLR2A, position: 'chr17:7402630'}
- {id: cg02983424, coefficient: 0.0569641058122464, weight: 0.0569641058122464, position: 'chr15:97491433'}
- {id: cg03001484, coefficient: -0.0258986560014852, weight: 0.0258986560014852, gene: LMBRD1, position: 'chr6:70507230'}
- {id: cg03025830, coefficient: 0.136317208065775, weight: 0.136317208065775, gene: FGF17, position: 'chr8:21905599'}
- {id: cg03040821, coefficient: -0.0574852527977849, weight: 0.0574852527977849, gene: TATDN3, position: 'chr1:212966209'}
- {id: cg03048488, coefficient: -0.125668290324979, weight: 0.125668290324979, position: 'chr1:15733844'}
- {id: cg03591753, coefficient: -0.452082420612636, weight: 0.452082420612636, gene: FKBP5, position: 'chr6:35659141'}
- {id: cg03594801, coefficient: -0.06913018835145, weight: 0.06913018835145, gene: TBC1D16, position: 'chr17:77948865'}
- {id: cg03613618, coefficient: -0.13935472414914, weight: 0.13935472414914, gene: PGCP, position: 'chr8:97658325'}
- {id: cg03633073, coefficient: 0.244650565654803, weight: 0.244650565654803, gene: ANKRD11, position: 'chr16:89437518'}
- {id: cg03639603, coefficient: 0.0713357583779982, weight: 0.0713357583779982, gene: HIST1H2BN, position: 'chr6:27806234'}
- {id: cg03710354, coefficient: 0.000128864416566226, weight: 0.000128864416566226, gene: OTOP2, position: 'chr17:72919704'}
- {id: cg03717616, coefficient: -0.191833581585394, weight: 0.191833581585394, position: 'chr9:138821422'}
- {id: cg03854598, coefficient: 0.195432137464773, weight: 0.195432137464773, gene: MPPED1, position: 'chr22:43831005'}
- {id: cg03864215, coefficient: -0.350143864428991, weight: 0.350143864428991, gene: KCNJ11, position: 'chr11:17408437'}
- {id: cg04031134, coefficient: 0.0207012272109363, weight: 0.0207012272109363, gene: SMURF1, position: 'chr7:98630788'}
- {id: cg04036898, coefficient: -0.000132233122600057, weight: 0.000132233122600057, gene: POMGNT1, position: 'chr1:46664598'}
- {id: cg04055913, coefficient: -0.0657139280339262, weight: 0.0657139280339262, gene: FRMD5, position: 'chr15:44173036'}
- {id: cg04060163, coefficient: -0.011175201370157, weight: 0.011175201370157, gene: SEC14L1, position: 'chr17:75136271'}
- {id: cg04078896, coefficient: -0.0120007209546706, weight: 0.0120007209546706, gene: ZGPAT, position: 'chr20:62338273'}
- {id: cg04235075, coefficient: 0.207207662175329, weight: 0.207207662175329, gene: HSF4, position: 'chr16:67199830'}
- {id: cg04315771, coefficient: -0.0522219997040027, weight: 0.0522219997040027, gene: NUP62, position: 'chr19:50433949'}
- {id: cg04370442, coefficient: 0.0767179670768174, weight: 0.0767179670768174, gene: TEPP, position: 'chr16:58019866'}
- {id: cg04432319, coefficient: 0.379833864138589, weight: 0.379833864138589, gene: ISM1, position: 'chr20:13200931'}
- {id: cg04604946, coefficient: -0.116614868210985, weight: 0.116614868210985, gene: LRRC23, position: 'chr12:7023352'}
- {id: cg04684267, coefficient: 0.56103948302479, weight: 0.56103948302479, gene: ZNF274, position: 'chr19:58694502'}
- {id: cg04686264, coefficient: 0.0999632201088519, weight: 0.0999632201088519, gene: SHPK, position: 'chr17:3535998'}
- {id: cg04704414, coefficient: -0.0249741505009356, weight: 0.0249741505009356, gene: NUBP2, position: 'chr16:1836662'}
- {id: cg04834794, coefficient: 0.863552743570933, weight: 0.863552743570933, position: 'chr3:128400154'}
- {id: cg04880546, coefficient: 0.0304142140934529, weight: 0.0304142140934529, position: 'chr12:120868468'}
- {id: cg04913265, coefficient: 0.055065977719769, weight: 0.055065977719769, gene: JAM3, position: 'chr11:133939627'}
- {id: cg05006304, coefficient: -0.0996410120980782, weight: 0.0996410120980782, gene: C11orf57, position: 'chr11:111953944'}
- {id: cg05030953, coefficient: -0.0121530468617735, weight: 0.0121530468617735, gene: HLA-C, position: 'chr6:31241000'}
- {id: cg05149386, coefficient: -0.105318094150741, weight: 0.105318094150741, gene: ADM, position: 'chr11:10325809'}
- {id: cg05213896, coefficient: 0.0184434563626822, weight: 0.0184434563626822, gene: IL4I1, position: 'chr19:50393653'}
- {id: cg05280698, coefficient: 0.259709422706014, weight: 0.259709422706014, gene: HKR1, position: 'chr19:37825388'}
- {id: cg05333146, coefficient: 0.192521220005352, weight: 0.192521220005352, gene: B3GNT9, position: 'chr16:67183725'}
- {id: cg05362168, coefficient: -0.0134173208127274, weight: 0.0134173208127274, gene: FAM65A, position: 'chr16:67562128'}
- {id: cg05396044, coefficient: 0.94442369844747, weight: 0.94442369844747, gene: GAS5, position: 'chr1:173836727'}
- {id: cg05404236, coefficient: 0.0949139398986023, weight: 0.0949139398986023, gene: IRS2, position: 'chr13:110437093'}
- {id: cg05444541, coefficient: -0.0118706050944089, weight: 0.0118706050944089, gene: TOM1L2, position: 'chr17:17804740'}
- {id: cg05634040, coefficient: -0.0761376235707303, weight: 0.0761376235707303, gene: SBNO2, position: 'chr19:1172418'}
- {id: cg05724492, coefficient: 0.0347913872335495, weight: 0.0347913872335495, gene: LMF1, position: 'chr16:979662'}
- {id: cg05756780, coefficient: 0.0688837085858277, weight: 0.0688837085858277, gene: IL6R, position: 'chr1:154380705'}
- {id: cg05785488, coefficient: 0.581251514858871, weight: 0.581251514858871, gene: UBFD1, position: 'chr16:23568401'}
- {id: cg05795849, coefficient: -0.0377685371841138, weight: 0.0377685371841138, gene: ITPR1, position: 'chr3:4794082'}
- {id: cg05839636, coefficient: -0.07090781183745, weight: 0.07090781183745, gene: ETF1, position: 'chr5:137878905'}
- {id: cg06069616, coefficient: -0.0128466261082771, weight: 0.0128466261082771, gene: C21orf63, position: 'chr21:33783773'}
- {id: cg06144905, coefficient: 0.0554813316911249, weight: 0.0554813316911249, gene: PIPOX, position: 'chr17:27369780'}
- {id: cg06236737, coefficient: -0.465674221402537, weight: 0.465674221402537, gene: TCF25, position: 'chr16:89950219'}
- {id: cg06385324, coefficient: 0.0801655714028337, weight: 0.0801655714028337, gene: SNHG9, position: 'chr16:2014621'}
- {id: cg06570818, coefficient: -0.00406394906499315, weight: 0.00406394906499315, gene: AGPAT1, position: 'chr6:32146466'}
- {id: cg06645033, coefficient: 0.23463391987062, weight: 0.23463391987062, position: 'chr1:50890678'}
- {id: cg06648759, coefficient: 0.406742868159334, weight: 0.406742868159334, position: 'chr13:40892751'}
- {id: cg06711656, coefficient: 0.156636006123121, weight: 0.156636006123121, gene: SLC25A36, position: 'chr3:140660335'}
- {id: cg06751446, coefficient: 0.0835343240619333, weight: 0.0835343240619333, gene: C15orf48, position: 'chr15:45722436'}
- {id: cg06852461, coefficient: -0.00639354609306055, weight: 0.00639354609306055, position: 'chr1:207975182'}
- {id: cg07011538, coefficient: -0.0337365752682905, weight: 0.0337365752682905, position: 'chr2:47497026'}
- {id: cg07120479, coefficient: -0.429315815166326, weight: 0.429315815166326, gene: ADRBK1, position: 'chr11:67033799'}
- {id: cg07181374, coefficient: -0.13102447958791, weight: 0.13102447958791, gene: PLEKHG5, position: 'chr1:6558113'}
- {id: cg07197480, coefficient: 0.0497859694290346, weight: 0.0497859694290346, gene: LMF1, position: 'chr16:1017808'}
- {id: cg07461572, coefficient: -0.00144457047722043, weight: 0.00144457047722043, position: 'chr8:1955117'}
- {id: cg07544187, coefficient: 0.198878842010214, weight: 0.198878842010214, gene: CILP2, position: 'chr19:19651235'}
- {id: cg07547549, coefficient: 0.0134357148580988, weight: 0.0134357148580988, gene: SLC12A5, position: 'chr20:44658225'}
- {id: cg07550554, coefficient: 0.248612600650226, weight: 0.248612600650226, gene: DCAF4, position: 'chr14:73395778'}
- {id: cg07581257, coefficient: -0.144461075265134, weight: 0.144461075265134, gene: DYNC1H1, position: 'chr14:102505802'}
- {id: cg07806886, coefficient: 0.0113100028111413, weight: 0.0113100028111413, gene: STXBP5L, position: 'chr3:120626899'}
- {id: cg08097417, coefficient: 0.559888634343371, weight: 0.559888634343371, gene: KLF14, position: 'chr7:130419133'}
- {id: cg08193650, coefficient: 0.079222424492033, weight: 0.079222424492033, gene: ZFP36L2, position: 'chr2:43451868'}
- {id: cg08370996, coefficient: 0.124238003883128, weight: 0.124238003883128, gene: NR2F2, position: 'chr15:96874031'}
- {id: cg08594681, coefficient: -0.0976415941879906, weight: 0.0976415941879906, gene: CLU, position: 'chr8:27468684'}
- {id: cg08606497, coefficient: -0.0136992332174407, weight: 0.0136992332174407, gene: ZNF395, position: 'chr8:28244769'}
- {id: cg08708711, coefficient: 0.0354090934550466, weight: 0.0354090934550466, gene: C3orf10, position: 'chr3:10157086'}
- {id: cg08727193, coefficient: 0.111876290110859, weight: 0.111876290110859, position: 'chr14:105512306'}
- {id: cg08786136, coefficient: 0.13167062408201, weight: 0.13167062408201, position: 'chr16:89058615'}
- {id: cg08952475, coefficient: -0.00183423407537576, weight: 0.00183423407537576, gene: ATF6B, position: 'chr6:32085171'}
- {id: cg08995871, coefficient: 0.000466299138774891, weight: 0.000466299138774891, gene: DUPD1, position: 'chr10:76803361'}
- {id: cg09058748, coefficient: 0.00609294370837533, weight: 0.00609294370837533, gene: CD8A, position: 'chr2:87035698'}
- {id: cg09124496, coefficient: -0.0726600807299395, weight: 0.0726600807299395, gene: LOC285954, position: 'chr7:41735851'}
- {id: cg09178970, coefficient: -0.0244848064706387, weight: 0.0244848064706387, gene: VPS37B, position: 'chr12:123351798'}
- {id: cg09254686, coefficient: -0.208767560089386, weight: 0.208767560089386, gene: UNC45A, position: 'chr15:91475878'}
- {id: cg09363564, coefficient: -0.148778258308601, weight: 0.148778258308601, gene: NME7, position: 'chr1:169337483'}
- {id: cg09372546, coefficient: -0.018437018782772, weight: 0.018437018782772, gene: MFSD3, position: 'chr8:145733659'}
- {id: cg09407967, coefficient: 0.0765197289231293, weight: 0.0765197289231293, position: 'chr6:41375649'}
- {id: cg09468836, coefficient: 0.0274704279794444, weight: 0.0274704279794444, gene: TMEM190, position: 'chr19:55889611'}
- {id: cg09664474, coefficient: -0.711323002932114, weight: 0.711323002932114, gene: DHX16, position: 'chr6:30640781'}
- {id: cg09731141, coefficient: -0.00256504861157583, weight: 0.00256504861157583, gene: ALS2CR4, position: 'chr2:202507362'}
- {id: cg09810078, coefficient: 0.039823304667302, weight: 0.039823304667302, gene: DDR1, position: 'chr6:30860265'}
- {id: cg09888620, coefficient: 0.220047678342178, weight: 0.220047678342178, gene: CACNA1I, position: 'chr22:40045704'}
- {id: cg09906752, coefficient: -0.015248983344957, weight: 0.015248983344957, gene: CYP39A1, position: 'chr6:46621499'}
- {id: cg09935271, coefficient: -0.0195523193401861, weight: 0.0195523193401861, gene: YJEFN3, position: 'chr19:19643534'}
- {id: cg10027085, coefficient: -0.00383642254769009, weight: 0.00383642254769009, gene: ANGEL2, position: 'chr1:213188722'}
- {id: cg10104252, coefficient: -0.0272235266782694, weight: 0.0272235266782694, position: 'chr12:3563899'}
- {id: cg10225362, coefficient: 0.0419217204708269, weight: 0.0419217204708269, position: 'chr20:44743722'}
- {id: cg10232140, coefficient: -0.0178473969484853, weight: 0.0178473969484853, gene: ERCC6, position: 'chr10:50747652'}
- {id: cg10359006, coefficient: -0.106336593026018, weight: 0.106336593026018, gene: ARRB1, position: 'chr11:75058879'}
- {id: cg10378521, coefficient: -0.204361451687117, weight: 0.204361451687117, gene: FBRSL1, position: 'chr12:133101612'}
- {id: cg10389229, coefficient: 0.00641506550107648, weight: 0.00641506550107648, gene: IRAK3, position: 'chr12:66583203'}
- {id: cg10460946, coefficient: -0.237602307782664, weight: 0.237602307782664, position: 'chr17:76247467'}
- {id: cg10501210, coefficient: -0.305485974121495, weight: 0.305485974121495, position: 'chr1:207997020'}
- {id: cg10574566, coefficient: -0.0829054526845771, weight: 0.0829054526845771, position: 'chr1:203377808'}
- {id: cg10790698, coefficient: -0.102634842907875, weight: 0.102634842907875, gene: SSBP4, position: 'chr19:18539756'}
- {id: cg10851350, coefficient: -0.00984925827996638, weight: 0.00984925827996638, gene: BAT2, position: 'chr6:31600597'}
- {id: cg10904972, coefficient: -0.0784357054080641, weight: 0.0784357054080641, gene: USP2, position: 'chr11:119227328'}
- {id: cg10924085, coefficient: -0.0343679087480071, weight: 0.0343679087480071, gene: INPP5A, position: 'chr10:134503433'}
- {id: cg10961323, coefficient: 0.0117428980560693, weight: 0.0117428980560693, gene: GALE, position: 'chr1:24127976'}
- {id: cg11018337, coefficient: 0.102273187131545, weight: 0.102273187131545, gene: FLJ45983, position: 'chr10:8095495'}
- {id: cg11071401, coefficient: 0.00301298165025302, weight: 0.00301298165025302, gene: CACNA1G, position: 'chr17:48637194'}
- {id: cg11120115, coefficient: -0.194564447202282, weight: 0.194564447202282, gene: SMURF1, position: 'chr7:98649861'}
- {id: cg11397957, coefficient: -0.128772630938365, weight: 0.128772630938365, gene: LEAP2, position: 'chr5:132209201'}
- {id: cg11462165, coefficient: 0.181734403063306, weight: 0.181734403063306, position: 'chr7:126988262'}
- {id: cg11565355, coefficient: 0.115128853884679, weight: 0.115128853884679, gene: MCC, position: 'chr5:112824288'}
- {id: cg11603443, coefficient: 0.116759819699495, weight: 0.116759819699495, position: 'chr3:58572520'}
- {id: cg11719412, coefficient: -0.0717140621121713, weight: 0.0717140621121713, gene: TATDN1, position: 'chr8:125551441'}
- {id: cg12024906, coefficient: 0.0516694698098736, weight: 0.0516694698098736, gene: HKR1, position: 'chr19:37825679'}
- {id: cg12100751, coefficient: 0.0817428799869613, weight: 0.0817428799869613, gene: C1orf59, position: 'chr1:109203672'}
- {id: cg12175729, coefficient: 0.0713237693111907, weight: 0.0713237693111907, gene: KCNK9, position: 'chr8:140715540'}
- {id: cg12423733, coefficient: -0.0653702673011873, weight: 0.0653702673011873, gene: MAS1L, position: 'chr6:29454623'}
- {id: cg12591491, coefficient: 0.24421376078428, weight: 0.24421376078428, position: 'chr15:68116263'}
- {id: cg12597389, coefficient: 0.558317496595419, weight: 0.558317496595419, gene: NXPH1, position: 'chr7:8482235'}
- {id: cg12637942, coefficient: 0.170557964893035, weight: 0.170557964893035, gene: NEAT1, position: 'chr11:65190225'}
- {id: cg12950231, coefficient: -0.065643511505452, weight: 0.065643511505452, position: 'chrX:129197768'}
- {id: cg12978800, coefficient: -0.181821092873215, weight: 0.181821092873215, gene: PRKAG2, position: 'chr7:151403164'}
- {id: cg13099374, coefficient: -0.0473964068996181, weight: 0.0473964068996181, gene: POU2F1, position: 'chr1:167371005'}
- {id: cg13259357, coefficient: 0.0368802283164524, weight: 0.0368802283164524, gene: CCDC50, position: 'chr3:191109928'}
- {id: cg13298199, coefficient: -0.0971263521489609, weight: 0.0971263521489609, position: 'chr1:208132388'}
- {id: cg13308350, coefficient: -0.206851721859853, weight: 0.206851721859853, gene: WDR60, position: 'chr7:158673979'}
- {id: cg13327545, coefficient: 0.172021865979205, weight: 0.172021865979205, position: 'chr10:22623548'}
- {id: cg13477806, coefficient: 0.0334857761220354, weight: 0.0334857761220354, position: 'chr1:63783576'}
- {id: cg13718185, coefficient: -0.00246610869946198, weight: 0.00246610869946198, gene: RHOBTB2, position: 'chr8:22877275'}
- {id: cg13733708, coefficient: -0.00274409568302228, weight: 0.00274409568302228, gene: ZNF335, position: 'chr20:44597685'}
- {id: cg13744194, coefficient: 0.0901097886150945, weight: 0.0901097886150945, gene: OCLN, position: 'chr5:68788087'}
- {id: cg13755546, coefficient: 0.162177579487915, weight: 0.162177579487915, gene: MTHFD2, position: 'chr2:74425580'}
- {id: cg13806267, coefficient: 0.0260121174021905, weight: 0.0260121174021905, position: 'chr11:1365146'}
- {id: cg13848598, coefficient: 0.311509740382013, weight: 0.311509740382013, gene: ADRB1, position: 'chr10:115804578'}
- {id: cg14189141, coefficient: 0.144865261316739, weight: 0.144865261316739, position: 'chr9:1042605'}
- {id: cg14242024, coefficient: -0.089108711469679, weight: 0.089108711469679, gene: NACC2, position: 'chr9:138966848'}
- {id: cg14343652, coefficient: -0.491611370085905, weight: 0.491611370085905, gene: FLJ43663, position: 'chr7:130789013'}
- {id: cg14489570, coefficient: -0.0668353009945846, weight: 0.0668353009945846, gene: LY6E, position: 'chr8:144099280'}
- {id: cg14507337, coefficient: 0.0465940259170158, weight: 0.0465940259170158, gene: SIX6, position: 'chr14:60978161'}
- {id: cg14577472, coefficient: 0.048497395426318, weight: 0.048497395426318, gene: MYBL2, position: 'chr20:42295538'}
- {id: cg14611683, coefficient: 0.0548207675175738, weight: 0.0548207675175738, gene: EIF2B3, position: 'chr1:45452580'}
- {id: cg14655122, coefficient: 0.241709503340869, weight: 0.241709503340869, gene: RAP1GAP, position: 'chr1:21970665'}
- {id: cg14704921, coefficient: 0.215106237502132, weight: 0.215106237502132, gene: RASL11B, position: 'chr4:53728654'}
- {id: cg14759277, coefficient: 0.111320516860126, weight: 0.111320516860126, gene: CACNA1G, position: 'chr17:48674158'}
- {id: cg14871932, coefficient: 0.108680660734755, weight: 0.108680660734755, gene: GCK, position: 'chr7:44185323'}
- {id: cg15001747, coefficient: 0.43298364357642, weight: 0.43298364357642, position: 'chr17:35292587'}
- {id: cg15022387, coefficient: 0.0444142199816923, weight: 0.0444142199816923, gene: PRR12, position: 'chr19:50096791'}
- {id: cg15341124, coefficient: 0.902436331071739, weight: 0.902436331071739, gene: DIO3, position: 'chr14:102027734'}
- {id: cg15393490, coefficient: -0.841071848066053, weight: 0.841071848066053, position: 'chr1:207996459'}
- {id: cg15410236, coefficient: 0.213896475153582, weight: 0.213896475153582, gene: ARID3A, position: 'chr19:948452'}
- {id: cg15540623, coefficient: -0.261520680619904, weight: 0.261520680619904, gene: ACVR1B, position: 'chr12:52388221'}
- {id: cg15593298, coefficient: 0.337735062774626, weight: 0.337735062774626, gene: PAQR9, position: 'chr3:142681996'}
- {id: cg15638207, coefficient: -0.691668051003311, weight: 0.691668051003311, gene: LYRM4, position: 'chr6:5261560'}
- {id: cg15665342, coefficient: -0.0605596404454033, weight: 0.0605596404454033, gene: AATK, position: 'chr17:79139625'}
- {id: cg15718663, coefficient: 0.11706067318967, weight: 0.11706067318967, gene: OSBPL5, position: 'chr11:3187784'}
- {id: cg15925792, coefficient: -0.307195969151616, weight: 0.307195969151616, gene: MX1, position: 'chr21:42798131'}
- {id: cg15927455, coefficient: -0.35849955344208, weight: 0.35849955344208, gene: CRTAC1, position: 'chr10:99627500'}
- {id: cg15974867, coefficient: 0.0231495651138698, weight: 0.0231495651138698, gene: CCND1, position: 'chr11:69464012'}
- {id: cg15988970, coefficient: -0.00642780816409971, weight: 0.00642780816409971, gene: DNAJC15, position: 'chr13:43597736'}
- {id: cg16121765, coefficient: -0.012358856685383, weight: 0.012358856685383, position: 'chr10:123442007'}
- {id: cg16142349, coefficient: -0.25685070487787, weight: 0.25685070487787, gene: RPS6KA2, position: 'chr6:166911009'}
- {id: cg16148593, coefficient: -0.098152768843223, weight: 0.098152768843223, gene: PHYHIP, position: 'chr8:22085417'}
- {id: cg16206504, coefficient: -0.0083123530648646, weight: 0.0083123530648646, position: 'chr13:114917223'}
- {id: cg16339238, coefficient: 0.0014344478729707, weight: 0.0014344478729707, gene: THBD, position: 'chr20:23029298'}
- {id: cg16340422, coefficient: -0.0292647382048622, weight: 0.0292647382048622, gene: PLD6, position: 'chr17:17110120'}
- {id: cg16359034, coefficient: -0.0461923093486998, weight: 0.0461923093486998, gene: LOC100128788, position: 'chr16:2795664'}
- {id: cg16408865, coefficient: -0.123481638689258, weight: 0.123481638689258, gene: YEATS4, position: 'chr12:69753119'}
- {id: cg16604975, coefficient: 0.0166626495165449, weight: 0.0166626495165449, gene: MAGI1, position: 'chr3:65533311'}
- {id: cg16643261, coefficient: -0.118551576511173, weight: 0.118551576511173, gene: KATNAL2, position: 'chr18:44562019'}
- {id: cg16703882, coefficient: 0.0966204627222032, weight: 0.0966204627222032, gene: SHOX2, position: 'chr3:157823479'}
- {id: cg16865965, coefficient: -0.0417045020253748, weight: 0.0417045020253748, gene: VAMP5, position: 'chr2:85811662'}
- {id: cg16867657, coefficient: 0.197386431708217, weight: 0.197386431708217, gene: ELOVL2, position: 'chr6:11044877'}
- {id: cg16909962, coefficient: 0.266182424087608, weight: 0.266182424087608, gene: RAB4A, position: 'chr1:229406711'}
- {id: cg17040471, coefficient: 0.0180002660213757, weight: 0.0180002660213757, gene: CHODL, position: 'chr21:19618088'}
- {id: cg17086398, coefficient: -0.214614359299967, weight: 0.214614359299967, gene: SERINC2, position: 'chr1:31896392'}
- {id: cg17117277, coefficient: 0.414465436518687, weight: 0.414465436518687, gene: ZFR2, position: 'chr19:3822126'}
- {id: cg17341113, coefficient: 1.4400657927592, weight: 1.4400657927592, position: 'chr11:69237570'}
- {id: cg17411994, coefficient: -0.0762993741318456, weight: 0.0762993741318456, position: 'chr1:37914852'}
- {id: cg17435266, coefficient: 0.0616190519469157, weight: 0.0616190519469157, position: 'chr13:101241125'}
- {id: cg17523253, coefficient: -0.0670554096936103, weight: 0.0670554096936103, position: 'chr17:56072358'}
- {id: cg17592231, coefficient: 0.687990310731562, weight: 0.687990310731562, position: 'chr11:43604758'}
- {id: cg17640485, coefficient: -0.312953938888586, weight: 0.312953938888586, gene: TNK2, position: 'chr3:195620147'}
- {id: cg17693222, coefficient: 0.00318175430857461, weight: 0.00318175430857461, gene: PLAT, position: 'chr8:42033472'}
- {id: cg18077971, coefficient: 0.0867302015675827, weight: 0.0867302015675827, gene: PAX3, position: 'chr2:223164867'}
- {id: cg18125865, coefficient: 0.65840183737761, weight: 0.65840183737761, gene: RNPC3, position: 'chr1:104068118'}
- {id: cg18247055, coefficient: 0.019994142077339, weight: 0.019994142077339, gene: SPAG6, position: 'chr10:22634226'}
- {id: cg18279094, coefficient: 0.35656711063783, weight: 0.35656711063783, gene: FOXD3, position: 'chr1:63790044'}
- {id: cg18427787, coefficient: -0.0441448389827128, weight: 0.0441448389827128, position: 'chr20:45087990'}
- {id: cg18449120, coefficient: 0.00500353934189892, weight: 0.00500353934189892, gene: SOX11, position: 'chr2:5832882'}
- {id: cg18468088, coefficient: 0.229813836757509, weight: 0.229813836757509, position: 'chr6:35490818'}
- {id: cg18480946, coefficient: 0.00979905175522665, weight: 0.00979905175522665, gene: CADM2, position: 'chr3:85054782'}
- {id: cg18504218, coefficient: -0.00807301428397194, weight: 0.00807301428397194, gene: C19orf12, position: 'chr19:30206591'}
- {id: cg18514820, coefficient: 0.222867312742768, weight: 0.222867312742768, gene: VIM, position: 'chr10:17271944'}
- {id: cg18540328, coefficient: 0.0226132286256529, weight: 0.0226132286256529, position: 'chr5:90575362'}
- {id: cg18549036, coefficient: 0.000408849458499137, weight: 0.000408849458499137, gene: HLTF, position: 'chr3:148804541'}
- {id: cg18584803, coefficient: -0.197692111873341, weight: 0.197692111873341, gene: PTP4A3, position: 'chr8:142441415'}
- {id: cg18604199, coefficient: -0.0521892281018258, weight: 0.0521892281018258, gene: PPARGC1B, position: 'chr5:149111935'}
- {id: cg18626323, coefficient: -0.0303841075611049, weight: 0.0303841075611049, gene: RDBP, position: 'chr6:31919944'}
- {id: cg19028706, coefficient: -0.0901704154205723, weight: 0.0901704154205723, gene: TRAK1, position: 'chr3:42158765'}
- {id: cg19056004, coefficient: -0.0433830212303007, weight: 0.0433830212303007, gene: LRRC23, position: 'chr12:7023262'}
- {id: cg19142026, coefficient: 0.246874371494991, weight: 0.246874371494991, gene: HOXA4, position: 'chr7:27170394'}
- {id: cg19230755, coefficient: 0.0027683706244734, weight: 0.0027683706244734, position: 'chr7:65878503'}
- {id: cg19242851, coefficient: -0.170816868187275, weight: 0.170816868187275, gene: RPH3AL, position: 'chr17:143233'}
- {id: cg19399220, coefficient: 0.231675157447901, weight: 0.231675157447901, position: 'chr19:10527588'}
- {id: cg19416570, coefficient: 0.217298110106096, weight: 0.217298110106096, gene: ZNF274, position: 'chr19:58715677'}
- {id: cg19699893, coefficient: 0.135487257134927, weight: 0.135487257134927, gene: LPPR2, position: 'chr19:11473353'}
- {id: cg19724470, coefficient: -0.0496927984886826, weight: 0.0496927984886826, gene: CD274, position: 'chr9:5450936'}
- {id: cg19802138, coefficient: 0.0114485800649349, weight: 0.0114485800649349, gene: SOX1, position: 'chr13:112722719'}
- {id: cg19807317, coefficient: -0.0546721137157576, weight: 0.0546721137157576, gene: INPP5A, position: 'chr10:134421785'}
- {id: cg19955173, coefficient: -0.0675900817811869, weight: 0.0675900817811869, gene: TNK2, position: 'chr3:195603697'}
- {id: cg20185454, coefficient: 0.185590606242011, weight: 0.185590606242011, gene: MYST2, position: 'chr17:47865453'}
- {id: cg20198242, coefficient: -0.00581338812609692, weight: 0.00581338812609692, gene: HLA-H, position: 'chr6:29855110'}
- {id: cg20429250, coefficient: 0.0221730140728391, weight: 0.0221730140728391, gene: SLFN12L, position: 'chr17:33814359'}
- {id: cg20495179, coefficient: -0.34220784774639, weight: 0.34220784774639, gene: GPAT2, position: 'chr2:96689067'}
- {id: cg20516262, coefficient: -0.00367405787905789, weight: 0.00367405787905789, gene: CNPY1, position: 'chr7:155325649'}
- {id: cg20583430, coefficient: 0.0446563521934128, weight: 0.0446563521934128, position: 'chr4:4858814'}
- {id: cg20594982, coefficient: 0.200601431661968, weight: 0.200601431661968, gene: AGRN, position: 'chr1:976707'}
- {id: cg20603637, coefficient: 0.0412345871579227, weight: 0.0412345871579227, gene: AP3M2, position: 'chr8:42010142'}
- {id: cg20627572, coefficient: -0.0379409969290739, weight: 0.0379409969290739, gene: HDAC4, position: 'chr2:239991813'}
- {id: cg20697204, coefficient: 0.0413323569589578, weight: 0.0413323569589578, gene: C2orf61, position: 'chr2:47382593'}
- {id: cg20747577, coefficient: -0.00672565609390495, weight: 0.00672565609390495, gene: SKAP2, position: 'chr7:26897253'}
- {id: cg20773033, coefficient: -0.205063043007282, weight: 0.205063043007282, gene: PDGFB, position: 'chr22:39635187'}
- {id: cg20818778, coefficient: 0.0358953168142251, weight: 0.0358953168142251, gene: GNG4, position: 'chr1:235814145'}
- {id: cg21010435, coefficient: 0.00127566806906579, weight: 0.00127566806906579, gene: DNAJB6, position: 'chr7:157208882'}
- {id: cg21052766, coefficient: -0.0232064865752689, weight: 0.0232064865752689, gene: NAV2, position: 'chr11:20134289'}
- {id: cg21186299, coefficient: 0.0546531784486078, weight: 0.0546531784486078, gene: VGF, position: 'chr7:100808810'}
- {id: cg21218687, coefficient: 0.125445529882829, weight: 0.125445529882829, gene: KIF21B, position: 'chr1:200993311'}
- {id: cg21415530, coefficient: 0.00975911825661216, weight: 0.00975911825661216, gene: KCNK9, position: 'chr8:140715802'}
- {id: cg21581504, coefficient: 0.103142053307667, weight: 0.103142053307667, gene: CNRIP1, position: 'chr2:68545960'}
- {id: cg21801378, coefficient: 0.301919395295155, weight: 0.301919395295155, gene: BRUNOL6, position: 'chr15:72612125'}
- {id: cg21826815, coefficient: 0.149087391202963, weight: 0.149087391202963, gene: HRK, position: 'chr12:117318832'}
- {id: cg21851534, coefficient: -0.0365721410163279, weight: 0.0365721410163279, gene: ZZEF1, position: 'chr17:3907994'}
- {id: cg21865150, coefficient: -0.00243805216928659, weight: 0.00243805216928659, gene: HOXB13, position: 'chr17:46804239'}
- {id: cg21967909, coefficient: 0.137783559440986, weight: 0.137783559440986, gene: RFESD, position: 'chr5:94982211'}
- {id: cg22007809, coefficient: -0.0919512161075626, weight: 0.0919512161075626, gene: TRAK2, position: 'chr2:202278709'}
- {id: cg22131013, coefficient: -0.0213741237225978, weight: 0.0213741237225978, gene: GFPT2, position: 'chr5:179737792'}
- {id: cg22285878, coefficient: 0.490924307579815, weight: 0.490924307579815, gene: KLF14, position: 'chr7:130419173'}
- {id: cg22320999, coefficient: -0.0141227368431139, weight: 0.0141227368431139, gene: TPCN1, position: 'chr12:113734212'}
- {id: cg22344793, coefficient: 0.00901415490644138, weight: 0.00901415490644138, position: 'chr11:120039642'}
- {id: cg22363327, coefficient: 0.0637604945517357, weight: 0.0637604945517357, gene: SFRS13B, position: 'chr6:89828097'}
- {id: cg22531668, coefficient: 0.036173432146936, weight: 0.036173432146936, gene: VAX1, position: 'chr10:118891601'}
- {id: cg22661556, coefficient: 0.103520467944914, weight: 0.103520467944914, gene: FOXA3, position: 'chr19:46366700'}
- {id: cg22714290, coefficient: -0.0507599471984559, weight: 0.0507599471984559, gene: LOC148696, position: 'chr1:207992548'}
- {id: cg22884541, coefficient: 0.14417821898595, weight: 0.14417821898595, gene: BHLHA15, position: 'chr7:97841864'}
- {id: cg22900415, coefficient: 0.0435140263315335, weight: 0.0435140263315335, gene: GJA3, position: 'chr13:20736075'}
- {id: cg23051272, coefficient: -0.0698148627985847, weight: 0.0698148627985847, gene: RAI1, position: 'chr17:17589471'}
- {id: cg23091758, coefficient: 0.116853022874505, weight: 0.116853022874505, gene: NRIP3, position: 'chr11:9025767'}
- {id: cg23124451, coefficient: -0.367663333393172, weight: 0.367663333393172, gene: CBX7, position: 'chr22:39548131'}
- {id: cg23163283, coefficient: -0.11662805280092, weight: 0.11662805280092, position: 'chr17:22016686'}
- {id: cg23166770, coefficient: -0.405540536687983, weight: 0.405540536687983, gene: PRDX6, position: 'chr1:173446460'}
- {id: cg23174607, coefficient: 0.470227183878195, weight: 0.470227183878195, gene: PTP4A1, position: 'chr6:64281846'}
- {id: cg23201812, coefficient: -0.00435060884924923, weight: 0.00435060884924923, position: 'chr11:34771918'}
- {id: cg23352942, coefficient: -0.0709361462204809, weight: 0.0709361462204809, gene: PTH1R, position: 'chr3:46931381'}
- {id: cg23474190, coefficient: -0.0992123410736962, weight: 0.0992123410736962, position: 'chr21:38937109'}
- {id: cg23606718, coefficient: 0.252157086203126, weight: 0.252157086203126, gene: FAM123C, position: 'chr2:131513927'}
- {id: cg23636833, coefficient: 0.0540997869057344, weight: 0.0540997869057344, gene: PTPRN2, position: 'chr7:157514822'}
- {id: cg23661344, coefficient: -0.0953841341738616, weight: 0.0953841341738616, gene: PLD6, position: 'chr17:17109678'}
- {id: cg23662138, coefficient: -0.145369610634746, weight: 0.145369610634746, gene: ADARB1, position: 'chr21:46495607'}
- {id: cg23684204, coefficient: 0.366563755786113, weight: 0.366563755786113, gene: RCCD1, position: 'chr15:91497937'}
- {id: cg23813012, coefficient: 0.0964584057915248, weight: 0.0964584057915248, gene: PRDM2, position: 'chr1:14026482'}
- {id: cg23896431, coefficient: 0.108348184654697, weight: 0.108348184654697, gene: ADAP1, position: 'chr7:937950'}
- {id: cg23939875, coefficient: -0.00274688581568365, weight: 0.00274688581568365, gene: ST5, position: 'chr11:8832272'}
- {id: cg23995914, coefficient: 0.130590755795933, weight: 0.130590755795933, gene: ZNF518B, position: 'chr4:10459228'}
- {id: cg24085039, coefficient: -0.0266475681998241, weight: 0.0266475681998241, gene: PWWP2B, position: 'chr10:134211908'}
- {id: cg24231804, coefficient: -0.0610665033623204, weight: 0.0610665033623204, position: 'chr15:67316861'}
- {id: cg24287218, coefficient: -0.0578640294451475, weight: 0.0578640294451475, gene: HLA-DPA1, position: 'chr6:33041268'}
- {id: cg24346776, coefficient: 0.0368896527604094, weight: 0.0368896527604094, position: 'chr1:147737024'}
- {id: cg24377285, coefficient: -0.0034625549408947, weight: 0.0034625549408947, gene: RYR1, position: 'chr19:38943724'}
- {id: cg24420164, coefficient: 0.011498750427574, weight: 0.011498750427574, gene: HIRA, position: 'chr22:19346897'}
- {id: cg24483655, coefficient: -0.118072377389176, weight: 0.118072377389176, gene: C1orf123, position: 'chr1:53686142'}
- {id: cg24567591, coefficient: 0.00663022543368226, weight: 0.00663022543368226, gene: CREBBP, position: 'chr16:3931229'}
- {id: cg24715767, coefficient: 0.0344059523073145, weight: 0.0344059523073145, gene: PRDM2, position: 'chr1:14136518'}
- {id: cg24718465, coefficient: 0.0980722834454422, weight: 0.0980722834454422, gene: PNMAL2, position: 'chr19:46999118'}
- {id: cg24933925, coefficient: -0.0626709220727086, weight: 0.0626709220727086, gene: C6orf57, position: 'chr6:71276966'}
- {id: cg24990808, coefficient: -0.0417351893033595, weight: 0.0417351893033595, gene: IGF1R, position: 'chr15:99434633'}
- {id: cg25007705, coefficient: -0.247606636745907, weight: 0.247606636745907, gene: ECE1, position: 'chr1:21588799'}
- {id: cg25018458, coefficient: 0.519600775645429, weight: 0.519600775645429, gene: ABR, position: 'chr17:980014'}
- {id: cg25090514, coefficient: 0.500066597972122, weight: 0.500066597972122, position: 'chr5:2038743'}
- {id: cg25114611, coefficient: -0.155884706450401, weight: 0.155884706450401, gene: FKBP5, position: 'chr6:35696870'}
- {id: cg25201359, coefficient: -0.391913870444257, weight: 0.391913870444257, gene: ESYT2, position: 'chr7:158622466'}
- {id: cg25459323, coefficient: -0.0912803664030408, weight: 0.0912803664030408, gene: SEPT3, position: 'chr22:42372359'}
- {id: cg25922329, coefficient: -0.0449030514293553, weight: 0.0449030514293553, gene: PVT1, position: 'chr8:128911766'}
- {id: cg26092675, coefficient: 0.0928321315141492, weight: 0.0928321315141492, gene: HIST1H3E, position: 'chr6:26225258'}
- {id: cg26115633, coefficient: 0.278014011787635, weight: 0.278014011787635, gene: FOXI2, position: 'chr10:129535893'}
- {id: cg26161329, coefficient: 0.649836830822322, weight: 0.649836830822322, gene: PPM1E, position: 'chr17:56832991'}
- {id: cg26242531, coefficient: -0.343803282366463, weight: 0.343803282366463, gene: ZFYVE21, position: 'chr14:104190678'}
- {id: cg26306636, coefficient: 0.672471847447117, weight: 0.672471847447117, gene: SNORD58A, position: 'chr18:47018647'}
- {id: cg26332630, coefficient: -0.0217054835135998, weight: 0.0217054835135998, gene: C14orf2, position: 'chr14:104378651'}
- {id: cg26377000, coefficient: 0.0683737067063777, weight: 0.0683737067063777, gene: SLFN12L, position: 'chr17:33814891'}
- {id: cg26384036, coefficient: 0.0832048912920336, weight: 0.0832048912920336, gene: COL4A2, position: 'chr13:111059652'}
- {id: cg26472036, coefficient: -0.215949490197657, weight: 0.215949490197657, gene: C19orf35, position: 'chr19:2276471'}
- {id: cg26490949, coefficient: 0.393728955483704, weight: 0.393728955483704, gene: ZMYM2, position: 'chr13:20532080'}
- {id: cg26542283, coefficient: 0.0646067267399255, weight: 0.0646067267399255, gene: C5orf39, position: 'chr5:43040505'}
- {id: cg26645401, coefficient: 0.238064741837856, weight: 0.238064741837856, gene: SWAP70, position: 'chr11:9686514'}
- {id: cg26660754, coefficient: -0.387927593567355, weight: 0.387927593567355, gene: APC, position: 'chr5:112043194'}
- {id: cg26726230, coefficient: 0.0810718514064312, weight: 0.0810718514064312, gene: SLC38A10, position: 'chr17:79225857'}
- {id: cg26782108, coefficient: 0.0939352626288328, weight: 0.0939352626288328, gene: SLC13A5, position: 'chr17:6617124'}
- {id: cg26856080, coefficient: 0.254849914128222, weight: 0.254849914128222, gene: TRIM59, position: 'chr3:160167746'}
- {id: cg26885220, coefficient: 0.157397621713226, weight: 0.157397621713226, gene: DNAJC6, position: 'chr1:65775570'}
- {id: cg26952697, coefficient: -0.057566273333077, weight: 0.057566273333077, position: 'chr6:148881461'}
- {id: cg26952796, coefficient: -0.0916588250152971, weight: 0.0916588250152971, position: 'chr19:50860847'}
- {id: cg27013696, coefficient: 0.188907562323099, weight: 0.188907562323099, gene: TWIST1, position: 'chr7:19158030'}
- {id: cg27043838, coefficient: 0.00732047216526315, weight: 0.00732047216526315, gene: DLGAP2, position: 'chr8:1508530'}
- {id: cg27134767, coefficient: -0.128193241397684, weight: 0.128193241397684, gene: CHMP1A, position: 'chr16:89713339'}
- {id: cg27230784, coefficient: 0.110785530164126, weight: 0.110785530164126, gene: LOC728392, position: 'chr17:5404337'}
- {id: cg27388680, coefficient: -0.102436572852313, weight: 0.102436572852313, gene: VAV1, position: 'chr19:6857265'}
- {id: cg27414487, coefficient: -0.0433870654655887, weight: 0.0433870654655887, gene: ROBO4, position: 'chr11:124767720'}
- {id: cg27529628, coefficient: 0.0177869326896074, weight: 0.0177869326896074, gene: GAS2L3, position: 'chr12:100967219'}
- {id: ch.2.1904845F, coefficient: -0.120151361437836, weight: 0.120151361437836, gene: POLR1A, position: 'chr2:86300378'}
- {id: ch.2.71774667F, coefficient: -0.269935434726246, weight: 0.269935434726246, position: 'chr2:71921159'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.5203, 0.4701, 0.5238, 0.4948, 0.4839, 0.529, 0.4734, 0.5103, 0.5114, 0.4728, 0.5286, 0.4849, 0.4936, 0.5245, 0.4702, 0.5193, 0.5012, 0.4789, 0.53, 0.477, 0.504, 0.5171, 0.4707, 0.526, 0.4909, 0.4874, 0.5277, 0.4718, 0.514, 0.5076, 0.4748, 0.5296, 0.4816, 0.4976, 0.522, 0.47, 0.5222, 0.4972, 0.4819, 0.5295, 0.4746, 0.508, 0.5137, 0.4719, 0.5278, 0.4871, 0.4912, 0.5259, 0.4707, 0.5174, 0.5037, 0.4772, 0.53, 0.4786, 0.5016, 0.5191, 0.4703, 0.5247, 0.4932, 0.4853, 0.5285, 0.4727, 0.5118, 0.5099, 0.4735, 0.5291, 0.4836, 0.4951, 0.5236, 0.4701, 0.5205, 0.4996, 0.48, 0.5299, 0.476, 0.5056, 0.5158, 0.4711, 0.5268, 0.4894, 0.4889, 0.527, 0.4713, 0.5154, 0.5061, 0.4757, 0.5298, 0.4804, 0.4992, 0.5209, 0.4701, 0.5233, 0.4956, 0.4832, 0.5292, 0.4738, 0.5095, 0.5122, 0.4725, 0.5284, 0.4857, 0.4927, 0.525, 0.4704, 0.5187, 0.5021, 0.4783, 0.53, 0.4775, 0.5032, 0.5178, 0.4706, 0.5256, 0.4917, 0.4867, 0.528, 0.4721, 0.5132, 0.5084, 0.4743, 0.5294, 0.4823, 0.4967, 0.5226, 0.47, 0.5217, 0.498, 0.4812, 0.5296, 0.475, 0.5072, 0.5144, 0.4716, 0.5275, 0.4879, 0.4904, 0.5263, 0.4708, 0.5167, 0.5045, 0.4767, 0.5299, 0.4792, 0.5007, 0.5197, 0.4702, 0.5243, 0.494, 0.4845, 0.5288, 0.473, 0.511, 0.5107, 0.4732, 0.5288, 0.4843, 0.4943, 0.5241, 0.4702, 0.5199, 0.5005, 0.4794, 0.5299, 0.4765, 0.5048, 0.5165, 0.4709, 0.5264, 0.4901, 0.4881, 0.5274, 0.4715, 0.5146, 0.5069, 0.4752, 0.5297, 0.481, 0.4983, 0.5215, 0.47, 0.5227, 0.4964, 0.4825, 0.5294, 0.4742, 0.5087, 0.513, 0.4722, 0.5281, 0.4864, 0.4919, 0.5255, 0.4705, 0.518, 0.5029, 0.4777, 0.53, 0.4781, 0.5023, 0.5185, 0.4704, 0.5252, 0.4925, 0.4859, 0.5283, 0.4724, 0.5125, 0.5092, 0.4739, 0.5292, 0.483, 0.4959, 0.5231, 0.47, 0.5211, 0.4989, 0.4806, 0.5298, 0.4755, 0.5063, 0.5151, 0.4713, 0.5271, 0.4887, 0.4896, 0.5267, 0.4711, 0.516, 0.5053, 0.4761, 0.5299, 0.4798, 0.4999, 0.5203, 0.4701, 0.5237, 0.4949, 0.4838, 0.529, 0.4734, 0.5102, 0.5115, 0.4728, 0.5286, 0.485, 0.4935, 0.5246, 0.4703, 0.5193, 0.5013, 0.4788, 0.53, 0.477, 0.5039, 0.5172, 0.4707, 0.526, 0.491, 0.4873, 0.5277, 0.4718, 0.5139, 0.5077, 0.4747, 0.5296, 0.4817, 0.4975, 0.5221, 0.47, 0.5222, 0.4973, 0.4818, 0.5295, 0.4746, 0.5079, 0.5137, 0.4719, 0.5278, 0.4872, 0.4911, 0.5259, 0.4707, 0.5173, 0.5038, 0.4771, 0.53, 0.4787, 0.5015, 0.5191, 0.4703, 0.5247, 0.4933, 0.4852, 0.5285, 0.4727, 0.5117, 0.51, 0.4735, 0.529, 0.4837, 0.495, 0.5236, 0.4701, 0.5205, 0.4997, 0.4799, 0.5299, 0.476, 0.5055, 0.5159, 0.4711, 0.5267, 0.4894, 0.4888, 0.5271, 0.4713, 0.5153, 0.5062, 0.4756, 0.5298, 0.4804, 0.499, 0.521, 0.47, 0.5232, 0.4957, 0.4831, 0.5292, 0.4738, 0.5094, 0.5123, 0.4724, 0.5283, 0.4858, 0.4926, 0.5251, 0.4704, 0.5186, 0.5022, 0.4782, 0.53, 0.4776, 0.5031, 0.5179, 0.4705, 0.5256, 0.4918]
  estimate: 143.73093403
  lower: null
  upper: null
  coverage: 1.0
  status: extrapolated
- name: low
  betas: [0.4497, 0.4999, 0.4462, 0.4752, 0.4861, 0.441, 0.5566, 0.5197, 0.4586, 0.5572, 0.5014, 0.5451, 0.5364, 0.4455, 0.5598, 0.5107, 0.5288, 0.5511, 0.44, 0.493, 0.526, 0.4529, 0.5593, 0.504, 0.5391, 0.5426, 0.5023, 0.5582, 0.456, 0.5224, 0.4952, 0.4404, 0.4884, 0.5324, 0.448, 0.56, 0.5078, 0.4728, 0.5481, 0.4405, 0.5554, 0.522, 0.5163, 0.5581, 0.5022, 0.4829, 0.4788, 0.4441, 0.5593, 0.4526, 0.5263, 0.4928, 0.5, 0.5514, 0.5284, 0.5109, 0.4997, 0.5053, 0.4768, 0.4847, 0.5015, 0.4973, 0.4582, 0.5201, 0.4965, 0.4409, 0.4864, 0.5349, 0.5064, 0.5599, 0.4495, 0.4704, 0.49, 0.5001, 0.494, 0.4644, 0.5142, 0.5589, 0.4432, 0.4806, 0.4811, 0.503, 0.5587, 0.5146, 0.4639, 0.5543, 0.4402, 0.5496, 0.4708, 0.4491, 0.4999, 0.4467, 0.5344, 0.5468, 0.5008, 0.5562, 0.4605, 0.5178, 0.4975, 0.4416, 0.4843, 0.5373, 0.445, 0.4996, 0.4513, 0.4679, 0.5517, 0.5, 0.4925, 0.4668, 0.4522, 0.5594, 0.4444, 0.4783, 0.5433, 0.502, 0.5579, 0.5168, 0.5216, 0.4957, 0.4406, 0.5477, 0.5333, 0.4474, 0.5, 0.5083, 0.532, 0.5488, 0.5004, 0.495, 0.5228, 0.5156, 0.5584, 0.4425, 0.5421, 0.5396, 0.5037, 0.5592, 0.5133, 0.5255, 0.5533, 0.4401, 0.4908, 0.4693, 0.5103, 0.5598, 0.4457, 0.476, 0.4855, 0.5012, 0.497, 0.459, 0.4593, 0.5568, 0.4412, 0.4857, 0.4757, 0.5059, 0.5598, 0.5101, 0.4695, 0.5506, 0.5001, 0.4935, 0.4652, 0.5135, 0.5591, 0.4436, 0.4799, 0.4819, 0.4426, 0.4985, 0.5154, 0.5231, 0.5548, 0.4403, 0.489, 0.4717, 0.4485, 0.5, 0.4473, 0.4736, 0.4875, 0.4406, 0.4958, 0.5213, 0.457, 0.5578, 0.4419, 0.5436, 0.5381, 0.4445, 0.5595, 0.512, 0.4671, 0.5523, 0.5, 0.5519, 0.5277, 0.5115, 0.4996, 0.5048, 0.5375, 0.5441, 0.4417, 0.5576, 0.4575, 0.5208, 0.4961, 0.4408, 0.487, 0.5341, 0.4469, 0.5, 0.5089, 0.4711, 0.5494, 0.4402, 0.5545, 0.4637, 0.4549, 0.4987, 0.4429, 0.4813, 0.5404, 0.4433, 0.4989, 0.454, 0.5247, 0.4939, 0.4401, 0.4902, 0.5301, 0.5097, 0.5599, 0.5063, 0.5351, 0.4862, 0.441, 0.5566, 0.4598, 0.4585, 0.4972, 0.5014, 0.485, 0.5365, 0.5054, 0.4997, 0.5107, 0.4687, 0.5512, 0.5, 0.493, 0.4661, 0.4528, 0.5593, 0.444, 0.539, 0.5427, 0.4423, 0.4982, 0.5161, 0.4623, 0.4953, 0.4404, 0.4883, 0.4725, 0.4479, 0.56, 0.5078, 0.4727, 0.5482, 0.5005, 0.4954, 0.5221, 0.4563, 0.4981, 0.4422, 0.4828, 0.5389, 0.4441, 0.4993, 0.5127, 0.4662, 0.5529, 0.5, 0.5513, 0.4685, 0.5109, 0.5597, 0.5053, 0.4767, 0.4848, 0.5015, 0.5573, 0.4583, 0.46, 0.4965, 0.501, 0.4863, 0.535, 0.5064, 0.5599, 0.4495, 0.5303, 0.4901, 0.5001, 0.494, 0.4645, 0.4541, 0.5589, 0.5033, 0.5406, 0.4812, 0.4429, 0.5587, 0.5147, 0.5238, 0.5544, 0.4402, 0.4896, 0.471, 0.509, 0.5, 0.5068, 0.4743, 0.4869, 0.5008, 0.4962, 0.4606, 0.4577, 0.5576, 0.4417, 0.4842, 0.4774, 0.4449, 0.5596, 0.5114, 0.4678, 0.4918, 0.5, 0.4924, 0.5269, 0.5121, 0.4995, 0.5044, 0.5382]
  estimate: 116.619111793
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.5353, 0.4851, 0.5388, 0.5098, 0.4989, 0.544, 0.4584, 0.4953, 0.5264, 0.4578, 0.5136, 0.4699, 0.4786, 0.5395, 0.4552, 0.5043, 0.4862, 0.4639, 0.545, 0.492, 0.489, 0.5321, null, 0.511, 0.4759, 0.4724, 0.5127, 0.4568, 0.529, 0.4926, 0.4898, 0.5446, 0.4966, 0.4826, 0.537, 0.455, 0.5072, 0.5122, 0.4669, 0.5445, 0.4596, 0.493, 0.4987, 0.4569, 0.5128, 0.5021, 0.5062, null, 0.4557, 0.5324, 0.4887, 0.4922, null, 0.4636, 0.4866, 0.5041, 0.4853, 0.5097, 0.5082, 0.5003, 0.5135, 0.4877, 0.5268, 0.4949, 0.4885, 0.5441, 0.4986, 0.4801, 0.5086, 0.4551, 0.5355, 0.5146, 0.495, 0.5149, 0.491, 0.5206, 0.5008, 0.4561, 0.5418, 0.5044, 0.5039, 0.512, 0.4563, 0.5004, 0.5211, 0.4607, 0.5448, 0.4654, 0.5142, 0.5359, 0.4851, 0.5383, 0.4806, 0.4682, 0.5142, 0.4588, 0.5245, null, 0.4875, 0.5434, 0.5007, 0.4777, 0.54, 0.4854, 0.5337, 0.5171, 0.4633, 0.515, 0.4925, 0.5182, 0.5328, null, null, 0.5067, 0.4717, 0.513, 0.4571, 0.4982, 0.4934, 0.4893, 0.5444, 0.4673, null, 0.5376, 0.485, 0.5067, 0.483, 0.4662, 0.5146, 0.49, 0.4922, 0.4994, 0.4566, 0.5425, 0.4729, 0.4754, 0.5113, 0.4558, 0.5017, 0.4895, 0.4617, 0.5449, 0.4942, null, 0.5047, 0.4552, 0.5393, 0.509, 0.4995, 0.5138, 0.488, 0.526, 0.5257, 0.4582, 0.5438, 0.4993, 0.5093, 0.5091, 0.4552, 0.5049, 0.5155, 0.4644, 0.5149, 0.4915, 0.5198, null, null, 0.5414, 0.5051, 0.5031, 0.5424, 0.4865, 0.4996, 0.4919, 0.4602, 0.5447, 0.496, 0.5133, 0.5365, 0.485, 0.5377, 0.5114, 0.4975, 0.5444, 0.4892, 0.4937, 0.528, 0.4572, 0.5431, 0.4714, 0.4769, 0.5405, 0.4555, 0.503, 0.5179, 0.4627, 0.515, 0.4631, 0.4873, 0.5035, null, 0.5102, 0.4775, 0.4709, 0.5433, 0.4574, 0.5275, 0.4942, 0.4889, 0.5442, 0.498, 0.4809, 0.5381, 0.485, 0.5061, 0.5139, 0.4656, 0.5448, 0.4605, null, 0.5301, 0.4863, 0.5421, 0.5037, 0.4746, 0.5417, 0.4861, 0.531, 0.4903, 0.4911, 0.5449, null, 0.4849, 0.5053, 0.4551, 0.5087, 0.4799, 0.4988, null, 0.4584, 0.5252, 0.5265, 0.4878, 0.5136, 0.5, 0.4785, 0.5096, 0.4853, 0.5043, 0.5163, 0.4638, 0.515, 0.492, 0.5189, 0.5322, 0.4557, 0.541, 0.476, 0.4723, 0.5427, null, 0.4989, 0.5227, 0.4897, 0.5446, 0.4967, 0.5125, 0.5371, 0.455, null, 0.5123, 0.4668, 0.5145, 0.4896, 0.4929, 0.5287, 0.4869, 0.5428, 0.5022, 0.4761, 0.5409, 0.4857, 0.5023, 0.5188, 0.4621, 0.515, 0.4637, 0.5165, 0.5041, 0.4553, 0.5097, 0.5083, 0.5002, 0.5135, 0.4577, 0.5267, 0.525, 0.4885, null, 0.4987, 0.48, 0.5086, 0.4551, 0.5355, 0.4847, 0.4949, 0.5149, 0.491, 0.5205, 0.5309, 0.4561, 0.5117, 0.4744, 0.5038, 0.5421, 0.4563, 0.5003, 0.4912, 0.4606, 0.5448, 0.4954, 0.514, 0.506, 0.485, 0.5082, 0.5107, 0.4981, 0.5142, 0.4888, 0.5244, 0.5273, 0.4574, 0.5433, 0.5008, 0.5076, 0.5401, 0.4554, 0.5036, 0.5172, 0.4932, 0.515, 0.4926, 0.4881, 0.5029, 0.4855, 0.5106, 0.4768]
  estimate: null
  lower: null
  upper: null
  coverage: 0.999397531936
  status: no_fill
- name: too many gaps
  betas: [null, null, null, null, null, null, null, null, null, null, null, null, 0.5064, null, null, null, null, null, 0.47, null, 0.496, null, 0.5293, null, 0.5091, null, 0.4723, 0.5282, null, null, null, null, null, null, 0.478, null, 0.4778, null, 0.5181, null, null, null, null, null, null, null, null, 0.4741, null, null, null, 0.5228, 0.47, null, 0.4984, 0.4809, null, null, null, null, null, null, null, 0.4901, null, 0.4709, null, null, 0.4764, null, 0.4795, null, null, 0.4701, null, null, 0.4842, null, null, null, null, null, null, 0.4846, null, null, null, 0.5196, null, null, null, null, 0.5044, null, null, null, null, 0.4878, null, 0.4716, null, null, 0.475, null, null, null, null, 0.47, null, null, null, 0.5294, 0.4744, 0.5083, null, 0.472, null, null, 0.4916, null, 0.4706, null, 0.5033, null, null, 0.4783, 0.502, 0.5188, 0.4704, null, 0.4928, null, null, 0.4725, null, null, null, null, 0.4833, null, null, 0.4701, null, 0.4993, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.4952, 0.4835, 0.5291, null, null, 0.5119, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.4971, 0.5223, 0.47, null, null, 0.4815, 0.5296, 0.4748, null, null, 0.4717, null, null, null, null, null, 0.517, null, null, null, null, null, null, null, null, 0.4937, null, null, 0.4729, null, null, 0.4733, null, 0.484, 0.4947, null, 0.4701, 0.5202, null, null, 0.5299, null, null, null, 0.471, null, null, null, null, null, 0.515, null, null, null, 0.4807, 0.4987, null, 0.47, null, null, null, null, null, 0.509, null, null, 0.5282, 0.4861, null, null, 0.4704, null, null, null, null, 0.4778, null, null, 0.4705, null, 0.4921, 0.4863, null, null, null, null, null, null, null, null, null, null, null, null, 0.4809, null, null, null, null, null, null, null, null, null, 0.471, null, 0.505, null, null, null, 0.5003, 0.5201, null, 0.524, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.4768, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.5218, null, null, null, null, 0.5295, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0215436588276
  status: low_coverage
- name: percentages
  betas: [52.03, 47.01, 52.38, 49.48, 48.39, 52.9, 47.34, 51.03, 51.14, 47.28, 52.86, 48.49, 49.36, 52.45, 47.02, 51.93, 50.12, 47.89, 53.0, 47.7, 50.4, 51.71, 47.07, 52.6, 49.09, 48.74, 52.77, 47.18, 51.4, 50.76, 47.48, 52.96, 48.16, 49.76, 52.2, 47.0, 52.22, 49.72, 48.19, 52.95, 47.46, 50.8, 51.37, 47.19, 52.78, 48.71, 49.12, 52.59, 47.07, 51.74, 50.37, 47.72, 53.0, 47.86, 50.16, 51.91, 47.03, 52.47, 49.32, 48.53, 52.85, 47.27, 51.18, 50.99, 47.35, 52.91, 48.36, 49.51, 52.36, 47.01, 52.05, 49.96, 48.0, 52.99, 47.6, 50.56, 51.58, 47.11, 52.68, 48.94, 48.89, 52.7, 47.13, 51.54, 50.61, 47.57, 52.98, 48.04, 49.92, 52.09, 47.01, 52.33, 49.56, 48.32, 52.92, 47.38, 50.95, 51.22, 47.25, 52.84, 48.57, 49.27, 52.5, 47.04, 51.87, 50.21, 47.83, 53.0, 47.75, 50.32, 51.78, 47.06, 52.56, 49.17, 48.67, 52.8, 47.21, 51.32, 50.84, 47.43, 52.94, 48.23, 49.67, 52.26, 47.0, 52.17, 49.8, 48.12, 52.96, 47.5, 50.72, 51.44, 47.16, 52.75, 48.79, 49.04, 52.63, 47.08, 51.67, 50.45, 47.67, 52.99, 47.92, 50.07, 51.97, 47.02, 52.43, 49.4, 48.45, 52.88, 47.3, 51.1, 51.07, 47.32, 52.88, 48.43, 49.43, 52.41, 47.02, 51.99, 50.05, 47.94, 52.99, 47.65, 50.48, 51.65, 47.09, 52.64, 49.01, 48.81, 52.74, 47.15, 51.46, 50.69, 47.52, 52.97, 48.1, 49.83, 52.15, 47.0, 52.27, 49.64, 48.25, 52.94, 47.42, 50.87, 51.3, 47.22, 52.81, 48.64, 49.19, 52.55, 47.05, 51.8, 50.29, 47.77, 53.0, 47.81, 50.23, 51.85, 47.04, 52.52, 49.25, 48.59, 52.83, 47.24, 51.25, 50.92, 47.39, 52.92, 48.3, 49.59, 52.31, 47.0, 52.11, 49.89, 48.06, 52.98, 47.55, 50.63, 51.51, 47.13, 52.71, 48.87, 48.96, 52.67, 47.11, 51.6, 50.53, 47.61, 52.99, 47.98, 49.99, 52.03, 47.01, 52.37, 49.49, 48.38, 52.9, 47.34, 51.02, 51.15, 47.28, 52.86, 48.5, 49.35, 52.46, 47.03, 51.93, 50.13, 47.88, 53.0, 47.7, 50.39, 51.72, 47.07, 52.6, 49.1, 48.73, 52.77, 47.18, 51.39, 50.77, 47.47, 52.96, 48.17, 49.75, 52.21, 47.0, 52.22, 49.73, 48.18, 52.95, 47.46, 50.79, 51.37, 47.19, 52.78, 48.72, 49.11, 52.59, 47.07, 51.73, 50.38, 47.71, 53.0, 47.87, 50.15, 51.91, 47.03, 52.47, 49.33, 48.52, 52.85, 47.27, 51.17, 51.0, 47.35, 52.9, 48.37, 49.5, 52.36, 47.01, 52.05, 49.97, 47.99, 52.99, 47.6, 50.55, 51.59, 47.11, 52.67, 48.94, 48.88, 52.71, 47.13, 51.53, 50.62, 47.56, 52.98, 48.04, 49.9, 52.1, 47.0, 52.32, 49.57, 48.31, 52.92, 47.38, 50.94, 51.23, 47.24, 52.83, 48.58, 49.26, 52.51, 47.04, 51.86, 50.22, 47.82, 53.0, 47.76, 50.31, 51.79, 47.05, 52.56, 49.18]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: b7d56e5291c9b4768b9d6a2b4c3948983a41908bd0433e13b4bf1ba1b696fa27
