format_version: 2
id: dnamtl2019
version: '2'
name: DNAmTL
citation: Lu AT et al., Aging 2019, doi:10.18632/aging.102173
terms: Commercial use may need a licence from the Clock Foundation or UCLA.
tissue: whole blood
platform: 450K, EPICv1
genome: hg19
fills_from: biolearn's blood means
arrays:
  27K: 0.084
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.886
  MSA: 0.986
target: leukocyte telomere length
unit: kilobases
scale: beta
n_cpgs: 140
intercept: 7.924780053
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg05528516, coefficient: -0.034901855, fill: 0.842370448, weight: 0.0349, position: 'chr1:1070040', hg38: 'chr1:1134660'}
- {id: cg00060374, coefficient: 0.192655019, fill: 0.800654288, weight: 0.1927, gene: LOC441869, position: 'chr1:1355235', hg38: 'chr1:1419855'}
- {id: cg12711627, coefficient: 0.17826976, fill: 0.860997903, weight: 0.1783, gene: PRKCZ, position: 'chr1:2025769', hg38: 'chr1:2094330'}
- {id: cg06853416, coefficient: 0.054883728, fill: 0.613957441, weight: 0.05488, position: 'chr1:2778841', hg38: 'chr1:2862276'}
- {id: cg01901101, coefficient: -0.288137237, fill: 0.355122084, weight: 0.2881, position: 'chr1:9486939', hg38: 'chr1:9426880'}
- {id: cg21393163, coefficient: 0.231306656, fill: 0.130278777, weight: 0.2313, position: 'chr1:12217629', hg38: 'chr1:12157572'}
- {id: cg22866430, coefficient: -0.132384046, fill: 0.761465154, weight: 0.1324, gene: SNORA59A, position: 'chr1:12566378', hg38: 'chr1:12506324'}
- {id: cg16047567, coefficient: 0.278311431, fill: 0.333408835, weight: 0.2783, gene: DHRS3, position: 'chr1:12664243', hg38: 'chr1:12604238'}
- {id: cg18768612, coefficient: 0.031688925, fill: 0.787379373, weight: 0.03169, gene: CDC42, position: 'chr1:22378488', hg38: 'chr1:22051995'}
- {id: cg24049493, coefficient: -0.148032709, fill: 0.236689507, weight: 0.148, gene: HIVEP3, position: 'chr1:42385941', hg38: 'chr1:41920270'}
- {id: cg08893087, coefficient: 0.16454508, fill: 0.594866503, weight: 0.1645, gene: FAM69A, position: 'chr1:93416982', hg38: 'chr1:92951425'}
- {id: cg03984502, coefficient: -1.59035965, fill: 0.826441915, weight: 1.59, gene: RORC, position: 'chr1:151805661', hg38: 'chr1:151833185'}
- {id: cg19233405, coefficient: -0.236127545, fill: 0.076773678, weight: 0.2361, gene: ZBTB7B, position: 'chr1:154988721', hg38: 'chr1:155016245'}
- {id: cg05694771, coefficient: -0.119073797, fill: 0.851192063, weight: 0.1191, gene: SLAMF1, position: 'chr1:160617974', hg38: 'chr1:160648184'}
- {id: cg24739596, coefficient: -0.064898346, fill: 0.810858961, weight: 0.0649, gene: AKT3, position: 'chr1:243967381', hg38: 'chr1:243804079'}
- {id: cg06370057, coefficient: -0.04797553, fill: 0.220936666, weight: 0.04798, position: 'chr10:119786', hg38: 'chr10:73846'}
- {id: cg24457743, coefficient: 0.045013485, fill: 0.830512455, weight: 0.04501, position: 'chr10:71181606', hg38: 'chr10:69421850'}
- {id: cg18148156, coefficient: -0.337015055, fill: 0.665546087, weight: 0.337, gene: LIPF, position: 'chr10:90428384', hg38: 'chr10:88668627'}
- {id: cg19935065, coefficient: -0.071926092, fill: 0.461907091, weight: 0.07193, gene: DNTT, position: 'chr10:98062687', hg38: 'chr10:96302930'}
- {id: cg10549018, coefficient: -0.107791862, fill: 0.426971432, weight: 0.1078, gene: TLL2, position: 'chr10:98176740', hg38: 'chr10:96416983'}
- {id: cg24903144, coefficient: -0.028722836, fill: 0.453206285, weight: 0.02872, gene: PAX2, position: 'chr10:102509268', hg38: 'chr10:100749511'}
- {id: cg17782974, coefficient: -0.248277331, fill: 0.302471558, weight: 0.2483, gene: TRIM8, position: 'chr10:104406990', hg38: 'chr10:102647233'}
- {id: cg13357922, coefficient: 0.115933839, fill: 0.264315085, weight: 0.1159, position: 'chr10:135251512', hg38: 'chr10:133438008'}
- {id: cg23908305, coefficient: 0.199508322, fill: 0.831098411, weight: 0.1995, gene: TNNT3, position: 'chr11:1958316', hg38: 'chr11:1937086'}
- {id: cg15742496, coefficient: 0.065473251, fill: 0.639289885, weight: 0.06547, gene: TRIM6-TRIM34, position: 'chr11:5618408', hg38: 'chr11:5597178'}
- {id: cg27639942, coefficient: -0.031409117, fill: 0.097730947, weight: 0.03141, position: 'chr11:64739336', hg38: 'chr11:64971864'}
- {id: cg27312916, coefficient: -0.306782799, fill: 0.811301045, weight: 0.3068, gene: SYTL2, position: 'chr11:85469117', hg38: 'chr11:85758074'}
- {id: cg02121547, coefficient: 0.053266493, fill: 0.285992904, weight: 0.05327, gene: CLDN25, position: 'chr11:113649020', hg38: 'chr11:113778298'}
- {id: cg26827653, coefficient: 0.065894621, fill: 0.865766273, weight: 0.06589, gene: FEZ1, position: 'chr11:125366540', hg38: 'chr11:125496644'}
- {id: cg16593899, coefficient: 0.352200475, fill: 0.48703216, weight: 0.3522, gene: IQSEC3, position: 'chr12:212239', hg38: 'chr12:103073'}
- {id: cg02319782, coefficient: 0.646594461, fill: 0.606697155, weight: 0.6466, position: 'chr12:291668', hg38: 'chr12:182502'}
- {id: cg26276120, coefficient: 0.230153569, fill: 0.19954248, weight: 0.2302, gene: TPI1, position: 'chr12:6977747', hg38: 'chr12:6868583'}
- {id: cg12745325, coefficient: 0.019250065, fill: 0.617255668, weight: 0.01925, gene: SLC39A5, position: 'chr12:56623942', hg38: 'chr12:56230158'}
- {id: cg07677157, coefficient: 0.023635935, fill: 0.216057563, weight: 0.02364, position: 'chr12:66050928', hg38: 'chr12:65657148'}
- {id: cg07910460, coefficient: -0.006544998, fill: 0.359390569, weight: 0.006545, gene: ANKS1B, position: 'chr12:99135985', hg38: 'chr12:98742207'}
- {id: cg01614102, coefficient: -0.000924423, fill: 0.11408174, weight: 0.0009244, position: 'chr12:115134918', hg38: 'chr12:114697113'}
- {id: cg20742385, coefficient: 0.00035546, fill: 0.757062617, weight: 0.0003555, gene: MCF2L, position: 'chr13:113633654', hg38: 'chr13:112979340'}
- {id: cg05019423, coefficient: 0.062087856, fill: 0.353213711, weight: 0.06209, gene: KIAA0284, position: 'chr14:105330230', hg38: 'chr14:104863893'}
- {id: cg19825410, coefficient: 0.040421496, fill: 0.502645519, weight: 0.04042, position: 'chr14:106092151', hg38: 'chr14:105625814'}
- {id: cg02963381, coefficient: -0.082356157, fill: 0.799205632, weight: 0.08236, position: 'chr14:106936375', hg38: 'chr14:106480368'}
- {id: cg00843787, coefficient: -0.101382712, fill: 0.626178915, weight: 0.1014, position: 'chr15:24119320', hg38: 'chr15:23874173'}
- {id: cg08107689, coefficient: -0.077604432, fill: 0.161825164, weight: 0.0776, position: 'chr15:29033901', hg38: 'chr15:28788755'}
- {id: cg04875128, coefficient: -0.102338122, fill: 0.066679623, weight: 0.1023, gene: OTUD7A, position: 'chr15:31775895', hg38: 'chr15:31483692'}
- {id: cg26709300, coefficient: -0.25019136, fill: 0.581593296, weight: 0.2502, gene: YPEL3, position: 'chr16:30106682', hg38: 'chr16:30095361'}
- {id: cg27093918, coefficient: 0.085072969, fill: 0.30947254, weight: 0.08507, position: 'chr16:69564625', hg38: 'chr16:69530722'}
- {id: cg02282640, coefficient: 0.088325197, fill: 0.898192233, weight: 0.08833, gene: CMIP, position: 'chr16:81743587', hg38: 'chr16:81709982'}
- {id: cg02380595, coefficient: 0.002251867, fill: 0.184535645, weight: 0.002252, position: 'chr16:85160569', hg38: 'chr16:85126963'}
- {id: cg04658841, coefficient: -0.144127861, fill: 0.783375648, weight: 0.1441, position: 'chr16:85478651', hg38: 'chr16:85445045'}
- {id: cg07955474, coefficient: 0.045460084, fill: 0.609274295, weight: 0.04546, gene: IRF8, position: 'chr16:85935556', hg38: 'chr16:85901950'}
- {id: cg07708487, coefficient: 0.11330694, fill: 0.479416104, weight: 0.1133, gene: ANKRD11, position: 'chr16:89387014', hg38: 'chr16:89320606'}
- {id: cg00974523, coefficient: 0.014607351, fill: 0.656528143, weight: 0.01461, gene: PRDM7, position: 'chr16:90124400', hg38: 'chr16:90057992'}
- {id: cg15825321, coefficient: -0.015154869, fill: 0.085071439, weight: 0.01515, gene: ARHGAP23, position: 'chr17:36666642', hg38: 'chr17:38510406'}
- {id: cg14244013, coefficient: -0.067053666, fill: 0.229418859, weight: 0.06705, position: 'chr17:59473124', hg38: 'chr17:61395763'}
- {id: cg25583580, coefficient: 0.250882756, fill: 0.163953194, weight: 0.2509, gene: SFRS2, position: 'chr17:74731433', hg38: 'chr17:76735351'}
- {id: cg18826274, coefficient: 0.027587276, fill: 0.556954653, weight: 0.02759, position: 'chr17:76335184', hg38: 'chr17:78339103'}
- {id: cg18836174, coefficient: 0.300338691, fill: 0.736243159, weight: 0.3003, position: 'chr18:11724', hg38: 'chr10:11371'}
- {id: cg06994022, coefficient: 0.029972082, fill: 0.719440893, weight: 0.02997, position: 'chr18:45660070', hg38: 'chr18:48133699'}
- {id: cg19283806, coefficient: 0.115234716, fill: 0.391924941, weight: 0.1152, gene: CCDC102B, position: 'chr18:66389420', hg38: 'chr18:68722183'}
- {id: cg23686403, coefficient: 0.433578298, fill: 0.052561679, weight: 0.4336, gene: PARD6G, position: 'chr18:78005607', hg38: 'chr18:80247724'}
- {id: cg02194396, coefficient: 0.051844908, fill: 0.638980155, weight: 0.05184, gene: SHC2, position: 'chr19:427162', hg38: 'chr19:427162'}
- {id: cg07069844, coefficient: -0.222902807, fill: 0.138835972, weight: 0.2229, gene: TCF3, position: 'chr19:1617027', hg38: 'chr19:1617028'}
- {id: cg00593900, coefficient: -0.089080856, fill: 0.138465667, weight: 0.08908, gene: ANGPTL6, position: 'chr19:10206746', hg38: 'chr19:10096070'}
- {id: cg13523818, coefficient: 0.019683715, fill: 0.297877877, weight: 0.01968, gene: HAPLN4, position: 'chr19:19371900', hg38: 'chr19:19261091'}
- {id: cg26950531, coefficient: -0.0719754, fill: 0.21033144, weight: 0.07198, gene: DPF1, position: 'chr19:38704515', hg38: 'chr19:38213875'}
- {id: cg06673536, coefficient: -0.038695721, fill: 0.320736441, weight: 0.0387, gene: CEACAM16, position: 'chr19:45213941', hg38: 'chr19:44710669'}
- {id: cg19327213, coefficient: -0.261518786, fill: 0.452045301, weight: 0.2615, gene: KPTN, position: 'chr19:47988783', hg38: 'chr19:47485526'}
- {id: cg26636010, coefficient: -0.010265628, fill: 0.476793119, weight: 0.01027, position: 'chr2:20306539', hg38: 'chr2:20106778'}
- {id: cg10550416, coefficient: -0.001197075, fill: 0.502189457, weight: 0.001197, gene: CRIM1, position: 'chr2:36776323', hg38: 'chr2:36549180'}
- {id: cg01603921, coefficient: -0.019119883, fill: 0.307449089, weight: 0.01912, position: 'chr2:91635595', hg38: 'chr2:91443052'}
- {id: cg23631636, coefficient: 1.064943779, fill: 0.009769025, weight: 1.065, gene: RPL37A, position: 'chr2:217363620', hg38: 'chr2:216498897'}
- {id: cg07374224, coefficient: -0.10476299, fill: 0.622075083, weight: 0.1048, gene: TMPRSS3, position: 'chr21:43809848', hg38: 'chr21:42389739'}
- {id: cg06139893, coefficient: 0.366267555, fill: 0.816461, weight: 0.3663, gene: COL6A1, position: 'chr21:47404109', hg38: 'chr21:45984195'}
- {id: cg09374293, coefficient: 0.271147479, fill: 0.344876362, weight: 0.2711, gene: PRMT2, position: 'chr21:48081242', hg38: 'chr21:46661330'}
- {id: cg21461082, coefficient: 0.086127595, fill: 0.553686086, weight: 0.08613, gene: PRMT2, position: 'chr21:48081619', hg38: 'chr21:46661707'}
- {id: cg01239389, coefficient: -0.046039735, fill: 0.477574334, weight: 0.04604, position: 'chr22:16867554', hg38: 'chr22:16386892'}
- {id: cg06845706, coefficient: -0.073653151, fill: 0.962098938, weight: 0.07365, gene: ZDHHC8P, position: 'chr22:23733812', hg38: 'chr22:23391625'}
- {id: cg15223899, coefficient: -0.079469327, fill: 0.770536904, weight: 0.07947, gene: C22orf45, position: 'chr22:24891158', hg38: 'chr22:24495190'}
- {id: cg00733150, coefficient: -0.143118993, fill: 0.152034254, weight: 0.1431, gene: FAM118A, position: 'chr22:45705707', hg38: 'chr22:45309826'}
- {id: cg18405719, coefficient: 0.132495641, fill: 0.494538174, weight: 0.1325, position: 'chr3:153242', hg38: 'chr3:111559'}
- {id: cg04508804, coefficient: -0.016391905, fill: 0.134719886, weight: 0.01639, position: 'chr3:45077765', hg38: 'chr3:45036273'}
- {id: cg00840990, coefficient: 0.009294864, fill: 0.549565971, weight: 0.009295, position: 'chr3:177308016', hg38: 'chr3:177590228'}
- {id: cg09217898, coefficient: 0.002223767, fill: 0.656311142, weight: 0.002224, position: 'chr3:194412522', hg38: 'chr3:194691793'}
- {id: cg05023043, coefficient: -0.241884868, fill: 0.385287348, weight: 0.2419, position: 'chr4:298432', hg38: 'chr4:304643'}
- {id: cg19651128, coefficient: -0.044197345, fill: 0.078513852, weight: 0.0442, gene: ZFYVE28, position: 'chr4:2404041', hg38: 'chr4:2402314'}
- {id: cg02810967, coefficient: 0.115541991, fill: 0.444524237, weight: 0.1155, gene: NCAPG, position: 'chr4:17813558', hg38: 'chr4:17811935'}
- {id: cg09435170, coefficient: 0.066574831, fill: 0.61291284, weight: 0.06657, position: 'chr4:184256627', hg38: 'chr4:183335474'}
- {id: cg00580497, coefficient: 0.294599512, fill: 0.33569214, weight: 0.2946, position: 'chr5:1153746', hg38: 'chr5:1153631'}
- {id: cg00461022, coefficient: -0.003533648, fill: 0.616229861, weight: 0.003534, gene: FAM134B, position: 'chr5:16618052', hg38: 'chr5:16617943'}
- {id: cg22657457, coefficient: 0.01814921, fill: 0.760644008, weight: 0.01815, gene: SV2C, position: 'chr5:75469969', hg38: 'chr5:76174144'}
- {id: cg10616795, coefficient: 0.014059609, fill: 0.782331893, weight: 0.01406, position: 'chr5:76464212', hg38: 'chr5:77168387'}
- {id: cg06677021, coefficient: -0.027823225, fill: 0.416148875, weight: 0.02782, gene: SERINC5, position: 'chr5:79490511', hg38: 'chr5:80194690'}
- {id: cg02403883, coefficient: -0.026123646, fill: 0.535403749, weight: 0.02612, gene: PCDHB6, position: 'chr5:140530028', hg38: 'chr5:141150447'}
- {id: cg21777188, coefficient: -0.130912718, fill: 0.238224871, weight: 0.1309, gene: PCDHB17, position: 'chr5:140536238', hg38: 'chr5:141156657'}
- {id: cg03335262, coefficient: -0.043993312, fill: 0.35501537, weight: 0.04399, gene: PCDHB17, position: 'chr5:140536920', hg38: 'chr5:141157339'}
- {id: cg27582059, coefficient: -0.013379877, fill: 0.498223212, weight: 0.01338, gene: PCDHB16, position: 'chr5:140559871', hg38: 'chr5:141180290'}
- {id: cg08985570, coefficient: -0.017445457, fill: 0.407724426, weight: 0.01745, gene: PCDHB12, position: 'chr5:140589751', hg38: 'chr5:141210179'}
- {id: cg27577149, coefficient: -0.109795266, fill: 0.526069356, weight: 0.1098, gene: PCDHGA1, position: 'chr5:140712441', hg38: 'chr5:141332874'}
- {id: cg13650304, coefficient: -0.004499116, fill: 0.503978739, weight: 0.004499, gene: PCDHGA4, position: 'chr5:140745619', hg38: 'chr5:141366052'}
- {id: cg19247475, coefficient: -0.019510428, fill: 0.534338501, weight: 0.01951, gene: PCDHGA4, position: 'chr5:140789745', hg38: 'chr5:141410178'}
- {id: cg10679597, coefficient: -0.001019321, fill: 0.218305485, weight: 0.001019, gene: PCDHGA4, position: 'chr5:140800629', hg38: 'chr5:141421062'}
- {id: cg18104870, coefficient: -0.011461995, fill: 0.838057537, weight: 0.01146, gene: FAM193B, position: 'chr5:176973910', hg38: 'chr5:177546909'}
- {id: cg16867657, coefficient: -0.941317314, fill: 0.463640028, weight: 0.9413, gene: ELOVL2, position: 'chr6:11044877', hg38: 'chr6:11044644'}
- {id: cg22328256, coefficient: -0.058877191, fill: 0.433574695, weight: 0.05888, position: 'chr6:28757381', hg38: 'chr6:28789604'}
- {id: cg17636541, coefficient: 0.29341411, fill: 0.054763541, weight: 0.2934, gene: NRM, position: 'chr6:30658493', hg38: 'chr6:30690716'}
- {id: cg01517384, coefficient: 0.013409557, fill: 0.369813476, weight: 0.01341, gene: HLA-B, position: 'chr6:31323856', hg38: 'chr6:31356079'}
- {id: cg27014438, coefficient: 0.064188813, fill: 0.526488508, weight: 0.06419, gene: BAT3, position: 'chr6:31607674', hg38: 'chr6:31639897'}
- {id: cg07739478, coefficient: 0.044252249, fill: 0.776122371, weight: 0.04425, gene: C6orf25, position: 'chr6:31692234', hg38: 'chr6:31724457'}
- {id: cg08453194, coefficient: 0.671436338, fill: 0.406716619, weight: 0.6714, gene: CCND3, position: 'chr6:41904398', hg38: 'chr6:41936660'}
- {id: cg21288889, coefficient: -0.319350788, fill: 0.51572914, weight: 0.3194, gene: PNRC1, position: 'chr6:89792677', hg38: 'chr6:89082958'}
- {id: cg17885226, coefficient: -0.029780431, fill: 0.195769176, weight: 0.02978, position: 'chr6:105388731', hg38: 'chr6:104940856'}
- {id: cg06638568, coefficient: -0.141896231, fill: 0.346473398, weight: 0.1419, gene: PACRG, position: 'chr6:163730822', hg38: 'chr6:163309790'}
- {id: cg20978460, coefficient: 0.626194012, fill: 0.949788106, weight: 0.6262, gene: IQCE, position: 'chr7:2644443', hg38: 'chr7:2604809'}
- {id: cg03366574, coefficient: -0.000993911, fill: 0.851330103, weight: 0.0009939, position: 'chr7:2764599', hg38: 'chr7:2724965'}
- {id: cg10536999, coefficient: 0.743224139, fill: 0.038316093, weight: 0.7432, gene: NFE2L3, position: 'chr7:26193109', hg38: 'chr7:26153489'}
- {id: cg08972170, coefficient: -0.382784284, fill: 0.502106118, weight: 0.3828, gene: C7orf41, position: 'chr7:30185776', hg38: 'chr7:30146160'}
- {id: cg06132400, coefficient: 0.048164493, fill: 0.199787555, weight: 0.04816, position: 'chr7:38350938', hg38: 'chr7:38311337'}
- {id: cg07076816, coefficient: 0.002240316, fill: 0.163004613, weight: 0.00224, position: 'chr7:38351154', hg38: 'chr7:38311553'}
- {id: cg00739278, coefficient: 0.061894685, fill: 0.255229391, weight: 0.06189, position: 'chr7:38351226', hg38: 'chr7:38311625'}
- {id: cg10691866, coefficient: 0.022168749, fill: 0.474551296, weight: 0.02217, gene: TPST1, position: 'chr7:65817282', hg38: 'chr7:66352295'}
- {id: cg00277397, coefficient: 0.094974543, fill: 0.793025141, weight: 0.09497, gene: CALN1, position: 'chr7:71800412', hg38: 'chr7:72335427'}
- {id: cg14989226, coefficient: 0.252745566, fill: 0.285860955, weight: 0.2527, gene: SRRM3, position: 'chr7:75897850', hg38: 'chr7:76268532'}
- {id: cg09596818, coefficient: -0.038324257, fill: 0.152184099, weight: 0.03832, gene: NPTX2, position: 'chr7:98245716', hg38: 'chr7:98616404'}
- {id: cg22633390, coefficient: -0.081187424, fill: 0.228028848, weight: 0.08119, gene: RABL5, position: 'chr7:100964966', hg38: 'chr7:101321685'}
- {id: cg03473532, coefficient: 0.016080107, fill: 0.797672307, weight: 0.01608, gene: MKLN1, position: 'chr7:131008743', hg38: 'chr7:131323984'}
- {id: cg00029246, coefficient: 0.086897289, fill: 0.415867337, weight: 0.0869, gene: DGKI, position: 'chr7:137223417', hg38: 'chr7:137538671'}
- {id: cg22530232, coefficient: -0.058299901, fill: 0.670240224, weight: 0.0583, gene: PTPRN2, position: 'chr7:158110152', hg38: 'chr7:158317460'}
- {id: cg12133423, coefficient: -0.060805944, fill: 0.332704406, weight: 0.06081, position: 'chr8:1094575', hg38: 'chr8:1144575'}
- {id: cg16479633, coefficient: -0.349054784, fill: 0.441803654, weight: 0.3491, position: 'chr8:20080666', hg38: 'chr8:20223155'}
- {id: cg18898125, coefficient: -0.128861858, fill: 0.043890426, weight: 0.1289, gene: NEFM, position: 'chr8:24770381', hg38: 'chr8:24912868'}
- {id: cg16886403, coefficient: 0.249830764, fill: 0.846846813, weight: 0.2498, gene: TSNARE1, position: 'chr8:143471632', hg38: 'chr8:142390271'}
- {id: cg07211259, coefficient: 0.285415902, fill: 0.2196069, weight: 0.2854, gene: PDCD1LG2, position: 'chr9:5510497', hg38: 'chr9:5510497'}
- {id: cg14577706, coefficient: 0.056402531, fill: 0.653903601, weight: 0.0564, position: 'chr9:13280025', hg38: 'chr9:13280026'}
- {id: cg00232500, coefficient: 0.090935902, fill: 0.776309853, weight: 0.09094, gene: FREM1, position: 'chr9:14910689', hg38: 'chr9:14910691'}
- {id: cg05072215, coefficient: 0.005543992, fill: 0.644964846, weight: 0.005544, gene: HSPA5, position: 'chr9:128001885', hg38: 'chr9:125239606'}
- {id: cg13753488, coefficient: 0.017145442, fill: 0.415315391, weight: 0.01715, gene: RALGDS, position: 'chr9:136001623', hg38: 'chr9:133126236'}
- {id: cg13764516, coefficient: -0.341564801, fill: 0.348196413, weight: 0.3416, gene: LCN8, position: 'chr9:139648911', hg38: 'chr9:136754459'}
- {id: cg07096038, coefficient: -0.09855373, fill: 0.018593462, weight: 0.09855, gene: BCOR, position: 'chrX:39958181', hg38: 'chrX:40098928'}
- {id: cg16203368, coefficient: -0.10302433, fill: 0.864206527, weight: 0.103, gene: ARAF, position: 'chrX:47431033', hg38: 'chrX:47571634'}
- {id: cg00780578, coefficient: -0.054471821, fill: 0.742555466, weight: 0.05447, gene: FAM155B, position: 'chrX:68727150', hg38: 'chrX:69507307'}
- {id: cg16708895, coefficient: -0.127513973, fill: 0.51872674, weight: 0.1275, gene: SLITRK2, position: 'chrX:144898249', hg38: 'chrX:145816731'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.84, 0.78, 0.86, 0.62, 0.37, 0.13, 0.81, 0.34, 0.81, 0.23, 0.64, 0.85, 0.14, 0.88, 0.84, 0.28, 0.86, 0.74, 0.51, 0.44, 0.48, 0.36, 0.27, 0.86, 0.71, 0.14, 0.85, 0.35, 0.88, 0.52, 0.63, 0.21, 0.64, 0.25, 0.39, 0.12, 0.76, 0.34, 0.53, 0.79, 0.74, 0.18, 0.13, 0.61, 0.3, 0.91, 0.19, 0.82, 0.61, 0.5, 0.67, 0.12, 0.24, 0.18, 0.58, 0.72, 0.77, 0.33, 0.07, 0.65, 0.16, 0.16, 0.33, 0.24, 0.31, 0.49, 0.55, 0.61, 0.35, 0.01, 0.66, 0.83, 0.42, 0.55, 0.51, 0.97, 0.81, 0.14, 0.49, 0.19, 0.61, 0.71, 0.41, 0.07, 0.5, 0.68, 0.33, 0.63, 0.76, 0.79, 0.47, 0.57, 0.28, 0.39, 0.53, 0.47, 0.54, 0.53, 0.55, 0.26, 0.86, 0.57, 0.47, 0.05, 0.38, 0.55, 0.82, 0.41, 0.54, 0.26, 0.35, 0.94, 0.85, 0.04, 0.57, 0.25, 0.18, 0.29, 0.49, 0.78, 0.3, 0.17, 0.29, 0.81, 0.46, 0.73, 0.22, 0.53, 0.07, 0.84, 0.22, 0.71, 0.77, 0.72, 0.41, 0.36, 0.03, 0.88, 0.73, 0.56]
tests:
- {name: typical, betas: [0.8468, 0.77, 0.8679, 0.6183, 0.3646, 0.1397, 0.8011, 0.3434, 0.8138, 0.2209, 0.6495, 0.845, 0.1379, 0.8882, 0.8301, 0.2864, 0.8604, 0.733, 0.52, 0.4323, 0.4813, 0.3657, 0.2602, 0.8687, 0.707, 0.1358, 0.8592, 0.3406, 0.8847, 0.5225, 0.6216, 0.2199, 0.6339, 0.2492, 0.3973, 0.11, 0.7674, 0.3391, 0.524, 0.7998, 0.7315, 0.1827, 0.1346, 0.6006, 0.3093, 0.9057, 0.1871, 0.8286, 0.6002, 0.5058, 0.6712, 0.1124, 0.25, 0.1729, 0.5805, 0.7264, 0.7601, 0.3382, 0.0677, 0.6451, 0.1695, 0.1509, 0.3339, 0.2433, 0.3012, 0.4997, 0.5445, 0.6084, 0.3579, 0.001, 0.6668, 0.8299, 0.4133, 0.56, 0.502, 0.9719, 0.8153, 0.1304, 0.4989, 0.1865, 0.6063, 0.719, 0.4004, 0.0751, 0.502, 0.6719, 0.3399, 0.6235, 0.7597, 0.797, 0.46, 0.5778, 0.2785, 0.3844, 0.5397, 0.4613, 0.5432, 0.5341, 0.5408, 0.2695, 0.8552, 0.5676, 0.4783, 0.0401, 0.3862, 0.5507, 0.8128, 0.42, 0.5325, 0.2611, 0.3559, 0.9302, 0.8585, 0.0372, 0.5656, 0.2593, 0.1707, 0.2944, 0.4928, 0.7714, 0.3098, 0.1641, 0.2889, 0.8175, 0.45, 0.7372, 0.2193, 0.5237, 0.0799, 0.8317, 0.2224, 0.7148, 0.7605, 0.7292, 0.406, 0.3568, 0.0388, 0.8703, 0.7356, 0.5615], estimate: 7.22203987787, coverage: 1.0, status: ok}
- {name: one missing, set: {cg20742385: null}, estimate: 7.22203620335, coverage: 0.999982783697, status: filled}
- {name: all missing, missing: 140, coverage: 0.0, status: low_coverage}
- {name: 17 missing, missing: 17, estimate: 7.26888356646, coverage: 0.814123981633, status: filled}
- {name: 18 missing, missing: 18, coverage: 0.797803604632, status: low_coverage}
- {name: a value of -0.1, set: {cg20742385: -0.1}, estimate: 7.22173155187, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg20742385: 1.1}, estimate: 7.22215810387, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg20742385: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg20742385: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 18, coverage: 0.797803604632, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg03984502: null}, coverage: 0.922998814744, status: not_a_sample}
- {name: older 139, set: {cg03984502: 0.279, cg16593899: 0.999, cg02319782: 0.999, cg23686403: 0.6337, cg23631636: 0.567, cg06139893: 0.999, cg16867657: 0.0016, cg08453194: 0.986, cg20978460: 0.999, cg10536999: 0.6032, cg08972170: 0.001, cg16479633: 0.001}, estimate: 11.2192675749, coverage: 1.0, status: ok}
- {name: older 140, set: {cg03984502: 0.2708, cg16593899: 0.999, cg02319782: 0.999, cg23686403: 0.6419, cg23631636: 0.5752, cg06139893: 0.999, cg16867657: 0.001, cg08453194: 0.9942, cg20978460: 0.999, cg10536999: 0.6114, cg08972170: 0.001, cg16479633: 0.001}, estimate: 11.2567614114, coverage: 1.0, status: unusual}
- {name: older 160, set: {cg03984502: 0.095, cg16593899: 0.999, cg02319782: 0.999, cg23686403: 0.8177, cg23631636: 0.751, cg06139893: 0.999, cg16867657: 0.001, cg08453194: 0.999, cg20978460: 0.999, cg10536999: 0.7872, cg08972170: 0.001, cg16479633: 0.001}, estimate: 11.933668517, coverage: 1.0, status: unusual}
- {name: younger 160, set: {cg03984502: 0.999, cg16593899: 0.001, cg02319782: 0.001, cg23686403: 0.001, cg23631636: 0.001, cg06139893: 0.0799, cg16867657: 0.999, cg08453194: 0.001, cg20978460: 0.1802, cg10536999: 0.001, cg08972170: 0.999, cg16479633: 0.999}, estimate: 4.5727842976, coverage: 1.0, status: ok}
- {name: fading 46, times: 0.425, plus: 0.2875, estimate: 7.90949050045, coverage: 1.0, status: ok}
- {name: fading 47, times: 0.412, plus: 0.294, estimate: 7.92503286235, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.45, estimate: 8.29804954799, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.456, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 1.0, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg23631636: 0.0, cg10536999: 0.0, cg07096038: 0.0, cg17636541: 0.0, cg23686403: 0.0, cg19651128: 0.0, cg18898125: 0.0, cg01614102: 0.0, cg15825321: 0.0, cg00733150: 0.0, cg04875128: 0.0}, estimate: 7.20388952904, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg23631636: 0.0, cg10536999: 0.0, cg07096038: 0.0, cg17636541: 0.0, cg23686403: 0.0, cg19651128: 0.0, cg18898125: 0.0, cg01614102: 0.0, cg15825321: 0.0, cg00733150: 0.0, cg04875128: 0.0, cg27639942: 0.0}, estimate: 7.20815488713, coverage: 1.0, status: unusual}
checksum: 878b1a46927e205843524d6a56760c82c1b87bf1f86edc3e48d801eda0b0e85d
