format_version: 1
id: dnamtl2019
version: '1'
name: DNAmTL
citation: Lu AT et al., Aging 2019, doi:10.18632/aging.102173
terms: Commercial use may need a licence from the Clock Foundation or UCLA.
tissue: whole blood
platform: 450K, EPICv1
genome: hg19
notes: Fills are biolearn's 450K averages, not the authors'.
target: leukocyte telomere length
unit: kilobases
scale: beta
n_cpgs: 140
intercept: 7.924780053
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg05528516, coefficient: -0.034901855, fill: 0.842370448, weight: 0.034901855, position: 'chr1:1070040'}
- {id: cg00060374, coefficient: 0.192655019, fill: 0.800654288, weight: 0.192655019, gene: LOC441869, position: 'chr1:1355235'}
- {id: cg12711627, coefficient: 0.17826976, fill: 0.860997903, weight: 0.17826976, gene: PRKCZ, position: 'chr1:2025769'}
- {id: cg06853416, coefficient: 0.054883728, fill: 0.613957441, weight: 0.054883728, position: 'chr1:2778841'}
- {id: cg01901101, coefficient: -0.288137237, fill: 0.355122084, weight: 0.288137237, position: 'chr1:9486939'}
- {id: cg21393163, coefficient: 0.231306656, fill: 0.130278777, weight: 0.231306656, position: 'chr1:12217629'}
- {id: cg22866430, coefficient: -0.132384046, fill: 0.761465154, weight: 0.132384046, gene: SNORA59A, position: 'chr1:12566378'}
- {id: cg16047567, coefficient: 0.278311431, fill: 0.333408835, weight: 0.278311431, gene: DHRS3, position: 'chr1:12664243'}
- {id: cg18768612, coefficient: 0.031688925, fill: 0.787379373, weight: 0.031688925, gene: CDC42, position: 'chr1:22378488'}
- {id: cg24049493, coefficient: -0.148032709, fill: 0.236689507, weight: 0.148032709, gene: HIVEP3, position: 'chr1:42385941'}
- {id: cg08893087, coefficient: 0.16454508, fill: 0.594866503, weight: 0.16454508, gene: FAM69A, position: 'chr1:93416982'}
- {id: cg03984502, coefficient: -1.59035965, fill: 0.826441915, weight: 1.59035965, gene: RORC, position: 'chr1:151805661'}
- {id: cg19233405, coefficient: -0.236127545, fill: 0.076773678, weight: 0.236127545, gene: ZBTB7B, position: 'chr1:154988721'}
- {id: cg05694771, coefficient: -0.119073797, fill: 0.851192063, weight: 0.119073797, gene: SLAMF1, position: 'chr1:160617974'}
- {id: cg24739596, coefficient: -0.064898346, fill: 0.810858961, weight: 0.064898346, gene: AKT3, position: 'chr1:243967381'}
- {id: cg06370057, coefficient: -0.04797553, fill: 0.220936666, weight: 0.04797553, position: 'chr10:119786'}
- {id: cg24457743, coefficient: 0.045013485, fill: 0.830512455, weight: 0.045013485, position: 'chr10:71181606'}
- {id: cg18148156, coefficient: -0.337015055, fill: 0.665546087, weight: 0.337015055, gene: LIPF, position: 'chr10:90428384'}
- {id: cg19935065, coefficient: -0.071926092, fill: 0.461907091, weight: 0.071926092, gene: DNTT, position: 'chr10:98062687'}
- {id: cg10549018, coefficient: -0.107791862, fill: 0.426971432, weight: 0.107791862, gene: TLL2, position: 'chr10:98176740'}
- {id: cg24903144, coefficient: -0.028722836, fill: 0.453206285, weight: 0.028722836, gene: PAX2, position: 'chr10:102509268'}
- {id: cg17782974, coefficient: -0.248277331, fill: 0.302471558, weight: 0.248277331, gene: TRIM8, position: 'chr10:104406990'}
- {id: cg13357922, coefficient: 0.115933839, fill: 0.264315085, weight: 0.115933839, position: 'chr10:135251512'}
- {id: cg23908305, coefficient: 0.199508322, fill: 0.831098411, weight: 0.199508322, gene: TNNT3, position: 'chr11:1958316'}
- {id: cg15742496, coefficient: 0.065473251, fill: 0.639289885, weight: 0.065473251, gene: TRIM6-TRIM34, position: 'chr11:5618408'}
- {id: cg27639942, coefficient: -0.031409117, fill: 0.097730947, weight: 0.031409117, position: 'chr11:64739336'}
- {id: cg27312916, coefficient: -0.306782799, fill: 0.811301045, weight: 0.306782799, gene: SYTL2, position: 'chr11:85469117'}
- {id: cg02121547, coefficient: 0.053266493, fill: 0.285992904, weight: 0.053266493, gene: CLDN25, position: 'chr11:113649020'}
- {id: cg26827653, coefficient: 0.065894621, fill: 0.865766273, weight: 0.065894621, gene: FEZ1, position: 'chr11:125366540'}
- {id: cg16593899, coefficient: 0.352200475, fill: 0.48703216, weight: 0.352200475, gene: IQSEC3, position: 'chr12:212239'}
- {id: cg02319782, coefficient: 0.646594461, fill: 0.606697155, weight: 0.646594461, position: 'chr12:291668'}
- {id: cg26276120, coefficient: 0.230153569, fill: 0.19954248, weight: 0.230153569, gene: TPI1, position: 'chr12:6977747'}
- {id: cg12745325, coefficient: 0.019250065, fill: 0.617255668, weight: 0.019250065, gene: SLC39A5, position: 'chr12:56623942'}
- {id: cg07677157, coefficient: 0.023635935, fill: 0.216057563, weight: 0.023635935, position: 'chr12:66050928'}
- {id: cg07910460, coefficient: -0.006544998, fill: 0.359390569, weight: 0.006544998, gene: ANKS1B, position: 'chr12:99135985'}
- {id: cg01614102, coefficient: -0.000924423, fill: 0.11408174, weight: 0.000924423, position: 'chr12:115134918'}
- {id: cg20742385, coefficient: 0.00035546, fill: 0.757062617, weight: 0.00035546, gene: MCF2L, position: 'chr13:113633654'}
- {id: cg05019423, coefficient: 0.062087856, fill: 0.353213711, weight: 0.062087856, gene: KIAA0284, position: 'chr14:105330230'}
- {id: cg19825410, coefficient: 0.040421496, fill: 0.502645519, weight: 0.040421496, position: 'chr14:106092151'}
- {id: cg02963381, coefficient: -0.082356157, fill: 0.799205632, weight: 0.082356157, position: 'chr14:106936375'}
- {id: cg00843787, coefficient: -0.101382712, fill: 0.626178915, weight: 0.101382712, position: 'chr15:24119320'}
- {id: cg08107689, coefficient: -0.077604432, fill: 0.161825164, weight: 0.077604432, position: 'chr15:29033901'}
- {id: cg04875128, coefficient: -0.102338122, fill: 0.066679623, weight: 0.102338122, gene: OTUD7A, position: 'chr15:31775895'}
- {id: cg26709300, coefficient: -0.25019136, fill: 0.581593296, weight: 0.25019136, gene: YPEL3, position: 'chr16:30106682'}
- {id: cg27093918, coefficient: 0.085072969, fill: 0.30947254, weight: 0.085072969, position: 'chr16:69564625'}
- {id: cg02282640, coefficient: 0.088325197, fill: 0.898192233, weight: 0.088325197, gene: CMIP, position: 'chr16:81743587'}
- {id: cg02380595, coefficient: 0.002251867, fill: 0.184535645, weight: 0.002251867, position: 'chr16:85160569'}
- {id: cg04658841, coefficient: -0.144127861, fill: 0.783375648, weight: 0.144127861, position: 'chr16:85478651'}
- {id: cg07955474, coefficient: 0.045460084, fill: 0.609274295, weight: 0.045460084, gene: IRF8, position: 'chr16:85935556'}
- {id: cg07708487, coefficient: 0.11330694, fill: 0.479416104, weight: 0.11330694, gene: ANKRD11, position: 'chr16:89387014'}
- {id: cg00974523, coefficient: 0.014607351, fill: 0.656528143, weight: 0.014607351, gene: PRDM7, position: 'chr16:90124400'}
- {id: cg15825321, coefficient: -0.015154869, fill: 0.085071439, weight: 0.015154869, gene: ARHGAP23, position: 'chr17:36666642'}
- {id: cg14244013, coefficient: -0.067053666, fill: 0.229418859, weight: 0.067053666, position: 'chr17:59473124'}
- {id: cg25583580, coefficient: 0.250882756, fill: 0.163953194, weight: 0.250882756, gene: SFRS2, position: 'chr17:74731433'}
- {id: cg18826274, coefficient: 0.027587276, fill: 0.556954653, weight: 0.027587276, position: 'chr17:76335184'}
- {id: cg18836174, coefficient: 0.300338691, fill: 0.736243159, weight: 0.300338691, position: 'chr18:11724'}
- {id: cg06994022, coefficient: 0.029972082, fill: 0.719440893, weight: 0.029972082, position: 'chr18:45660070'}
- {id: cg19283806, coefficient: 0.115234716, fill: 0.391924941, weight: 0.115234716, gene: CCDC102B, position: 'chr18:66389420'}
- {id: cg23686403, coefficient: 0.433578298, fill: 0.052561679, weight: 0.433578298, gene: PARD6G, position: 'chr18:78005607'}
- {id: cg02194396, coefficient: 0.051844908, fill: 0.638980155, weight: 0.051844908, gene: SHC2, position: 'chr19:427162'}
- {id: cg07069844, coefficient: -0.222902807, fill: 0.138835972, weight: 0.222902807, gene: TCF3, position: 'chr19:1617027'}
- {id: cg00593900, coefficient: -0.089080856, fill: 0.138465667, weight: 0.089080856, gene: ANGPTL6, position: 'chr19:10206746'}
- {id: cg13523818, coefficient: 0.019683715, fill: 0.297877877, weight: 0.019683715, gene: HAPLN4, position: 'chr19:19371900'}
- {id: cg26950531, coefficient: -0.0719754, fill: 0.21033144, weight: 0.0719754, gene: DPF1, position: 'chr19:38704515'}
- {id: cg06673536, coefficient: -0.038695721, fill: 0.320736441, weight: 0.038695721, gene: CEACAM16, position: 'chr19:45213941'}
- {id: cg19327213, coefficient: -0.261518786, fill: 0.452045301, weight: 0.261518786, gene: KPTN, position: 'chr19:47988783'}
- {id: cg26636010, coefficient: -0.010265628, fill: 0.476793119, weight: 0.010265628, position: 'chr2:20306539'}
- {id: cg10550416, coefficient: -0.001197075, fill: 0.502189457, weight: 0.001197075, gene: CRIM1, position: 'chr2:36776323'}
- {id: cg01603921, coefficient: -0.019119883, fill: 0.307449089, weight: 0.019119883, position: 'chr2:91635595'}
- {id: cg23631636, coefficient: 1.064943779, fill: 0.009769025, weight: 1.064943779, gene: RPL37A, position: 'chr2:217363620'}
- {id: cg07374224, coefficient: -0.10476299, fill: 0.622075083, weight: 0.10476299, gene: TMPRSS3, position: 'chr21:43809848'}
- {id: cg06139893, coefficient: 0.366267555, fill: 0.816461, weight: 0.366267555, gene: COL6A1, position: 'chr21:47404109'}
- {id: cg09374293, coefficient: 0.271147479, fill: 0.344876362, weight: 0.271147479, gene: PRMT2, position: 'chr21:48081242'}
- {id: cg21461082, coefficient: 0.086127595, fill: 0.553686086, weight: 0.086127595, gene: PRMT2, position: 'chr21:48081619'}
- {id: cg01239389, coefficient: -0.046039735, fill: 0.477574334, weight: 0.046039735, position: 'chr22:16867554'}
- {id: cg06845706, coefficient: -0.073653151, fill: 0.962098938, weight: 0.073653151, gene: ZDHHC8P, position: 'chr22:23733812'}
- {id: cg15223899, coefficient: -0.079469327, fill: 0.770536904, weight: 0.079469327, gene: C22orf45, position: 'chr22:24891158'}
- {id: cg00733150, coefficient: -0.143118993, fill: 0.152034254, weight: 0.143118993, gene: FAM118A, position: 'chr22:45705707'}
- {id: cg18405719, coefficient: 0.132495641, fill: 0.494538174, weight: 0.132495641, position: 'chr3:153242'}
- {id: cg04508804, coefficient: -0.016391905, fill: 0.134719886, weight: 0.016391905, position: 'chr3:45077765'}
- {id: cg00840990, coefficient: 0.009294864, fill: 0.549565971, weight: 0.009294864, position: 'chr3:177308016'}
- {id: cg09217898, coefficient: 0.002223767, fill: 0.656311142, weight: 0.002223767, position: 'chr3:194412522'}
- {id: cg05023043, coefficient: -0.241884868, fill: 0.385287348, weight: 0.241884868, position: 'chr4:298432'}
- {id: cg19651128, coefficient: -0.044197345, fill: 0.078513852, weight: 0.044197345, gene: ZFYVE28, position: 'chr4:2404041'}
- {id: cg02810967, coefficient: 0.115541991, fill: 0.444524237, weight: 0.115541991, gene: NCAPG, position: 'chr4:17813558'}
- {id: cg09435170, coefficient: 0.066574831, fill: 0.61291284, weight: 0.066574831, position: 'chr4:184256627'}
- {id: cg00580497, coefficient: 0.294599512, fill: 0.33569214, weight: 0.294599512, position: 'chr5:1153746'}
- {id: cg00461022, coefficient: -0.003533648, fill: 0.616229861, weight: 0.003533648, gene: FAM134B, position: 'chr5:16618052'}
- {id: cg22657457, coefficient: 0.01814921, fill: 0.760644008, weight: 0.01814921, gene: SV2C, position: 'chr5:75469969'}
- {id: cg10616795, coefficient: 0.014059609, fill: 0.782331893, weight: 0.014059609, position: 'chr5:76464212'}
- {id: cg06677021, coefficient: -0.027823225, fill: 0.416148875, weight: 0.027823225, gene: SERINC5, position: 'chr5:79490511'}
- {id: cg02403883, coefficient: -0.026123646, fill: 0.535403749, weight: 0.026123646, gene: PCDHB6, position: 'chr5:140530028'}
- {id: cg21777188, coefficient: -0.130912718, fill: 0.238224871, weight: 0.130912718, gene: PCDHB17, position: 'chr5:140536238'}
- {id: cg03335262, coefficient: -0.043993312, fill: 0.35501537, weight: 0.043993312, gene: PCDHB17, position: 'chr5:140536920'}
- {id: cg27582059, coefficient: -0.013379877, fill: 0.498223212, weight: 0.013379877, gene: PCDHB16, position: 'chr5:140559871'}
- {id: cg08985570, coefficient: -0.017445457, fill: 0.407724426, weight: 0.017445457, gene: PCDHB12, position: 'chr5:140589751'}
- {id: cg27577149, coefficient: -0.109795266, fill: 0.526069356, weight: 0.109795266, gene: PCDHGA1, position: 'chr5:140712441'}
- {id: cg13650304, coefficient: -0.004499116, fill: 0.503978739, weight: 0.004499116, gene: PCDHGA4, position: 'chr5:140745619'}
- {id: cg19247475, coefficient: -0.019510428, fill: 0.534338501, weight: 0.019510428, gene: PCDHGA4, position: 'chr5:140789745'}
- {id: cg10679597, coefficient: -0.001019321, fill: 0.218305485, weight: 0.001019321, gene: PCDHGA4, position: 'chr5:140800629'}
- {id: cg18104870, coefficient: -0.011461995, fill: 0.838057537, weight: 0.011461995, gene: FAM193B, position: 'chr5:176973910'}
- {id: cg16867657, coefficient: -0.941317314, fill: 0.463640028, weight: 0.941317314, gene: ELOVL2, position: 'chr6:11044877'}
- {id: cg22328256, coefficient: -0.058877191, fill: 0.433574695, weight: 0.058877191, position: 'chr6:28757381'}
- {id: cg17636541, coefficient: 0.29341411, fill: 0.054763541, weight: 0.29341411, gene: NRM, position: 'chr6:30658493'}
- {id: cg01517384, coefficient: 0.013409557, fill: 0.369813476, weight: 0.013409557, gene: HLA-B, position: 'chr6:31323856'}
- {id: cg27014438, coefficient: 0.064188813, fill: 0.526488508, weight: 0.064188813, gene: BAT3, position: 'chr6:31607674'}
- {id: cg07739478, coefficient: 0.044252249, fill: 0.776122371, weight: 0.044252249, gene: C6orf25, position: 'chr6:31692234'}
- {id: cg08453194, coefficient: 0.671436338, fill: 0.406716619, weight: 0.671436338, gene: CCND3, position: 'chr6:41904398'}
- {id: cg21288889, coefficient: -0.319350788, fill: 0.51572914, weight: 0.319350788, gene: PNRC1, position: 'chr6:89792677'}
- {id: cg17885226, coefficient: -0.029780431, fill: 0.195769176, weight: 0.029780431, position: 'chr6:105388731'}
- {id: cg06638568, coefficient: -0.141896231, fill: 0.346473398, weight: 0.141896231, gene: PACRG, position: 'chr6:163730822'}
- {id: cg20978460, coefficient: 0.626194012, fill: 0.949788106, weight: 0.626194012, gene: IQCE, position: 'chr7:2644443'}
- {id: cg03366574, coefficient: -0.000993911, fill: 0.851330103, weight: 0.000993911, position: 'chr7:2764599'}
- {id: cg10536999, coefficient: 0.743224139, fill: 0.038316093, weight: 0.743224139, gene: NFE2L3, position: 'chr7:26193109'}
- {id: cg08972170, coefficient: -0.382784284, fill: 0.502106118, weight: 0.382784284, gene: C7orf41, position: 'chr7:30185776'}
- {id: cg06132400, coefficient: 0.048164493, fill: 0.199787555, weight: 0.048164493, position: 'chr7:38350938'}
- {id: cg07076816, coefficient: 0.002240316, fill: 0.163004613, weight: 0.002240316, position: 'chr7:38351154'}
- {id: cg00739278, coefficient: 0.061894685, fill: 0.255229391, weight: 0.061894685, position: 'chr7:38351226'}
- {id: cg10691866, coefficient: 0.022168749, fill: 0.474551296, weight: 0.022168749, gene: TPST1, position: 'chr7:65817282'}
- {id: cg00277397, coefficient: 0.094974543, fill: 0.793025141, weight: 0.094974543, gene: CALN1, position: 'chr7:71800412'}
- {id: cg14989226, coefficient: 0.252745566, fill: 0.285860955, weight: 0.252745566, gene: SRRM3, position: 'chr7:75897850'}
- {id: cg09596818, coefficient: -0.038324257, fill: 0.152184099, weight: 0.038324257, gene: NPTX2, position: 'chr7:98245716'}
- {id: cg22633390, coefficient: -0.081187424, fill: 0.228028848, weight: 0.081187424, gene: RABL5, position: 'chr7:100964966'}
- {id: cg03473532, coefficient: 0.016080107, fill: 0.797672307, weight: 0.016080107, gene: MKLN1, position: 'chr7:131008743'}
- {id: cg00029246, coefficient: 0.086897289, fill: 0.415867337, weight: 0.086897289, gene: DGKI, position: 'chr7:137223417'}
- {id: cg22530232, coefficient: -0.058299901, fill: 0.670240224, weight: 0.058299901, gene: PTPRN2, position: 'chr7:158110152'}
- {id: cg12133423, coefficient: -0.060805944, fill: 0.332704406, weight: 0.060805944, position: 'chr8:1094575'}
- {id: cg16479633, coefficient: -0.349054784, fill: 0.441803654, weight: 0.349054784, position: 'chr8:20080666'}
- {id: cg18898125, coefficient: -0.128861858, fill: 0.043890426, weight: 0.128861858, gene: NEFM, position: 'chr8:24770381'}
- {id: cg16886403, coefficient: 0.249830764, fill: 0.846846813, weight: 0.249830764, gene: TSNARE1, position: 'chr8:143471632'}
- {id: cg07211259, coefficient: 0.285415902, fill: 0.2196069, weight: 0.285415902, gene: PDCD1LG2, position: 'chr9:5510497'}
- {id: cg14577706, coefficient: 0.056402531, fill: 0.653903601, weight: 0.056402531, position: 'chr9:13280025'}
- {id: cg00232500, coefficient: 0.090935902, fill: 0.776309853, weight: 0.090935902, gene: FREM1, position: 'chr9:14910689'}
- {id: cg05072215, coefficient: 0.005543992, fill: 0.644964846, weight: 0.005543992, gene: HSPA5, position: 'chr9:128001885'}
- {id: cg13753488, coefficient: 0.017145442, fill: 0.415315391, weight: 0.017145442, gene: RALGDS, position: 'chr9:136001623'}
- {id: cg13764516, coefficient: -0.341564801, fill: 0.348196413, weight: 0.341564801, gene: LCN8, position: 'chr9:139648911'}
- {id: cg07096038, coefficient: -0.09855373, fill: 0.018593462, weight: 0.09855373, gene: BCOR, position: 'chrX:39958181'}
- {id: cg16203368, coefficient: -0.10302433, fill: 0.864206527, weight: 0.10302433, gene: ARAF, position: 'chrX:47431033'}
- {id: cg00780578, coefficient: -0.054471821, fill: 0.742555466, weight: 0.054471821, gene: FAM155B, position: 'chrX:68727150'}
- {id: cg16708895, coefficient: -0.127513973, fill: 0.51872674, weight: 0.127513973, gene: SLITRK2, position: 'chrX:144898249'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.8626, 0.7708, 0.8848, 0.6087, 0.339, 0.1592, 0.7348, 0.3437, 0.7988, 0.2095, 0.6235, 0.8114, 0.07035, 0.8757, 0.7811, 0.2403, 0.8317, 0.6444, 0.4919, 0.4039, 0.4572, 0.3196, 0.2351, 0.8571, 0.6301, 0.08517, 0.839, 0.2578, 0.8798, 0.4946, 0.5815, 0.2291, 0.5989, 0.2136, 0.3814, 0.08408, 0.7793, 0.3504, 0.4845, 0.8287, 0.6008, 0.1698, 0.08033, 0.5535, 0.3373, 0.8853, 0.1757, 0.8092, 0.5799, 0.4968, 0.6602, 0.06226, 0.2594, 0.1425, 0.5585, 0.7553, 0.6897, 0.4167, 0.04577, 0.6242, 0.1674, 0.1111, 0.3097, 0.2203, 0.2943, 0.4811, 0.4604, 0.4973, 0.331, 0.0, 0.6426, 0.8161, 0.3249, 0.5835, 0.4535, 0.9677, 0.7863, 0.1232, 0.5213, 0.1241, 0.5385, 0.6833, 0.3565, 0.09389, 0.4506, 0.5886, 0.3655, 0.5966, 0.7598, 0.8032, 0.3862, 0.5587, 0.2338, 0.3382, 0.5274, 0.3815, 0.5356, 0.5162, 0.5068, 0.2467, 0.8237, 0.4564, 0.4586, 0.02513, 0.3885, 0.5286, 0.7544, 0.4367, 0.4932, 0.1989, 0.3643, 0.9203, 0.8769, 0.02998, 0.4888, 0.2278, 0.1351, 0.2685, 0.483, 0.7674, 0.3153, 0.1345, 0.2247, 0.8202, 0.3859, 0.6919, 0.3307, 0.423, 0.07354, 0.8219, 0.2268, 0.6683, 0.7479, 0.6724, 0.4032, 0.3386, 0.04487, 0.8351, 0.7593, 0.5232]
  estimate: 7.54104006469
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.8521, 0.8005, 0.8072, 0.5892, 0.4012, 0.07131, 0.8181, 0.2931, 0.7459, 0.2939, 0.5362, 0.8715, 0.1132, 0.8567, 0.8706, 0.2316, 0.7993, 0.7167, 0.4619, 0.48, 0.4792, 0.3154, 0.2636, 0.7751, 0.6184, 0.1403, 0.8136, 0.2842, 0.8218, 0.4494, 0.6019, 0.14, 0.6057, 0.1885, 0.3674, 0.1741, 0.7048, 0.326, 0.4907, 0.7997, 0.6816, 0.1839, 0.08302, 0.6397, 0.2517, 0.8811, 0.1633, 0.7875, 0.6086, 0.432, 0.6229, 0.1379, 0.2294, 0.1554, 0.5254, 0.6872, 0.7191, 0.3372, 0.02935, 0.6237, 0.1403, 0.1958, 0.2561, 0.2304, 0.3772, 0.453, 0.5232, 0.5371, 0.3139, 0.009684, 0.6315, 0.7868, 0.3349, 0.4938, 0.5316, 0.9865, 0.7848, 0.2109, 0.4377, 0.1754, 0.5307, 0.5993, 0.444, 0.09314, 0.4085, 0.6072, 0.2759, 0.6659, 0.7315, 0.7315, 0.4761, 0.5421, 0.2726, 0.4018, 0.499, 0.4639, 0.5466, 0.5218, 0.5919, 0.2199, 0.8824, 0.5009, 0.4386, 0.0544, 0.3211, 0.4944, 0.7679, 0.3467, 0.5682, 0.2226, 0.3587, 0.9492, 0.8557, 0.01665, 0.5454, 0.1418, 0.1609, 0.212, 0.4361, 0.7887, 0.2264, 0.1999, 0.2613, 0.7451, 0.4159, 0.6786, 0.3647, 0.4906, 0.04424, 0.8418, 0.1825, 0.6095, 0.7747, 0.5875, 0.3974, 0.3878, 0.02232, 0.9234, 0.7558, 0.5442]
  estimate: 6.86956887223
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.8476, 0.7858, 0.8998, 0.6237, 0.324, 0.1742, 0.7198, 0.3587, 0.8138, 0.1945, 0.6385, 0.7964, 0.05535, 0.8607, 0.7661, 0.2253, 0.8467, 0.6294, 0.4769, 0.3889, 0.4422, 0.3046, 0.2501, 0.8721, 0.6451, 0.07017, 0.824, 0.2728, 0.8948, 0.5096, 0.5965, 0.2441, 0.6139, 0.2286, 0.3664, null, null, 0.3654, 0.4995, 0.8137, 0.5858, 0.1548, 0.06533, 0.5385, 0.3523, 0.9003, 0.1907, 0.7942, 0.5949, 0.5118, 0.6752, 0.04726, 0.2444, 0.1575, 0.5735, 0.7703, 0.7047, 0.4317, 0.06077, 0.6392, 0.1524, 0.09614, 0.3247, 0.2053, 0.2793, 0.4661, 0.4454, null, 0.316, 0.0, 0.6276, 0.8311, 0.3399, 0.5985, 0.4385, 0.9527, 0.7713, 0.1082, 0.5363, 0.1091, 0.5535, null, 0.3415, 0.07889, 0.4656, 0.6036, 0.3805, 0.5816, 0.7748, 0.8182, 0.3712, 0.5437, 0.2188, 0.3232, 0.5124, 0.3665, 0.5206, 0.5012, 0.4918, null, 0.8087, 0.4414, 0.4436, 0.04013, 0.4035, 0.5436, 0.7694, 0.4517, 0.4782, 0.1839, 0.3493, 0.9353, null, 0.04498, 0.4738, 0.2428, null, 0.2835, 0.498, 0.7824, 0.3303, 0.1195, 0.2097, 0.8352, 0.4009, 0.6769, 0.3157, 0.408, 0.05854, 0.8369, 0.2418, 0.6833, 0.7629, 0.6874, 0.4182, 0.3236, 0.02987, 0.8201, 0.7443, 0.5082]
  estimate: 7.8346860739
  lower: null
  upper: null
  coverage: 0.999566368783
  status: filled
- name: too many gaps
  betas: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.4492, null, null, null, null, null, null, null, null, null, null, null, 0.6357, 0.2185, 0.3374, 0.1441, 0.7348, null, null, null, null, null, null, null, null, null, 0.1933, null, null, null, 0.6529, 0.1079, null, null, 0.5554, null, null, null, null, null, null, null, 0.2861, null, null, null, 0.4932, 0.5071, 0.2839, null, null, null, null, null, null, null, null, null, null, 0.1454, 0.5607, 0.6293, null, null, null, null, null, 0.6359, 0.7615, 0.7615, 0.4461, 0.5121, null, null, 0.469, 0.4339, null, 0.4918, 0.5619, 0.1899, 0.8524, null, null, null, 0.3511, null, null, null, null, null, null, null, 0.8257, null, null, null, 0.1909, null, 0.4661, null, null, null, null, 0.7751, null, null, null, null, null, null, null, null, null, 0.6175, 0.4274, null, null, null, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0218794286131
  status: low_coverage
- name: percentages
  betas: [86.26, 77.08, 88.48, 60.87, 33.9, 15.92, 73.48, 34.37, 79.88, 20.95, 62.35, 81.14, 7.035, 87.57, 78.11, 24.03, 83.17, 64.44, 49.19, 40.39, 45.72, 31.96, 23.51, 85.71, 63.01, 8.517, 83.9, 25.78, 87.98, 49.46, 58.15, 22.91, 59.89, 21.36, 38.14, 8.408, 77.93, 35.04, 48.45, 82.87, 60.08, 16.98, 8.033, 55.35, 33.73, 88.53, 17.57, 80.92, 57.99, 49.68, 66.02, 6.226, 25.94, 14.25, 55.85, 75.53, 68.97, 41.67, 4.577, 62.42, 16.74, 11.11, 30.97, 22.03, 29.43, 48.11, 46.04, 49.73, 33.1, 2.0, 64.26, 81.61, 32.49, 58.35, 45.35, 96.77, 78.63, 12.32, 52.13, 12.41, 53.85, 68.33, 35.65, 9.389, 45.06, 58.86, 36.55, 59.66, 75.98, 80.32, 38.62, 55.87, 23.38, 33.82, 52.74, 38.15, 53.56, 51.62, 50.68, 24.67, 82.37, 45.64, 45.86, 2.513, 38.85, 52.86, 75.44, 43.67, 49.32, 19.89, 36.43, 92.03, 87.69, 2.998, 48.88, 22.78, 13.51, 26.85, 48.3, 76.74, 31.53, 13.45, 22.47, 82.02, 38.59, 69.19, 33.07, 42.3, 7.354, 82.19, 22.68, 66.83, 74.79, 67.24, 40.32, 33.86, 4.487, 83.51, 75.93, 52.32]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 58e1d16efdd914c65c19538f20abde4f9221eed79f9bbeb88df2f3c3c7f15f3f
