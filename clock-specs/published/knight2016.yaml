format_version: 2
id: knight2016
version: '3'
name: Knight gestational
citation: Knight AK et al., Genome Biology 2016, doi:10.1186/s13059-016-1068-z
terms: The authors' repository is under the MIT licence.
tissue: cord blood, blood spots
platform: 27K, 450K
genome: hg19
notes: The range of ages is that which methylCIPHERv2 gives for the 207 training samples.
fills_from: the authors' gold standard
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 0.954
  EPICv2: 0.989
  MSA: 0.998
target: gestational age
unit: weeks
scale: beta
age_range: [24.0, 42.0]
n_cpgs: 148
intercept: 41.72579759
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00022866, coefficient: 0.693552169, fill: 0.470988652, weight: 0.6936, gene: CCDC88B, position: 'chr11:64108440', hg38: 'chr11:64340968'}
- {id: cg00466249, coefficient: -0.825574907, fill: 0.4574588, weight: 0.8256, gene: SLC38A10, position: 'chr17:79269884', hg38: 'chr17:81296084'}
- {id: cg00546897, coefficient: -1.358515557, fill: 0.471526503, weight: 1.359, gene: LOC284837, position: 'chr21:45232232', hg38: 'chr21:43812351'}
- {id: cg00575744, coefficient: -3.829285657, fill: 0.060478447, weight: 3.829, gene: HLA-DMB, position: 'chr6:32908642', hg38: 'chr6:32940865'}
- {id: cg00689340, coefficient: 0.960342616, fill: 0.576057497, weight: 0.9603, gene: RTKN, position: 'chr2:74668672', hg38: 'chr2:74441545'}
- {id: cg01056568, coefficient: 0.205166173, fill: 0.578012018, weight: 0.2052, gene: GLP2R, position: 'chr17:9729258', hg38: 'chr17:9825941'}
- {id: cg01184449, coefficient: 0.782781706, fill: 0.73858511, weight: 0.7828, gene: EML4, position: 'chr2:42396170', hg38: 'chr2:42169030'}
- {id: cg01348086, coefficient: -1.315722727, fill: 0.032705227, weight: 1.316, gene: RGS14, position: 'chr5:176785296', hg38: 'chr5:177358295'}
- {id: cg02100629, coefficient: 0.559208809, fill: 0.129677634, weight: 0.5592, gene: AIFM2, position: 'chr10:71892760', hg38: 'chr10:70133004'}
- {id: cg02813863, coefficient: -1.065914374, fill: 0.847421632, weight: 1.066, gene: APOLD1, position: 'chr12:12938287', hg38: 'chr12:12785353'}
- {id: cg02941816, coefficient: 1.355500313, fill: 0.040442058, weight: 1.356, gene: MGMT, position: 'chr10:131265696', hg38: 'chr10:129467432'}
- {id: cg03086857, coefficient: 1.099332738, fill: 0.123711132, weight: 1.099, gene: EDNRB, position: 'chr13:78492568', hg38: 'chr13:77918433'}
- {id: cg03427564, coefficient: -7.938111565, fill: 0.042129823, weight: 7.938, gene: EP300, position: 'chr22:41489051', hg38: 'chr22:41093047'}
- {id: cg03506489, coefficient: 6.338893288, fill: 0.058492584, weight: 6.339, gene: KCNA4, position: 'chr11:30038788', hg38: 'chr11:30017241'}
- {id: cg03923277, coefficient: -0.336962392, fill: 0.47490999, weight: 0.337, gene: TDG, position: 'chr12:104359732', hg38: 'chr12:103965954'}
- {id: cg04001333, coefficient: -0.093610635, fill: 0.567201154, weight: 0.09361, gene: FLVCR2, position: 'chr14:76045348', hg38: 'chr14:75579005'}
- {id: cg04323187, coefficient: 1.993035008, fill: 0.028050524, weight: 1.993, gene: CCDC24, position: 'chr1:44457159', hg38: 'chr1:43991487'}
- {id: cg05294455, coefficient: 2.188729266, fill: 0.693295627, weight: 2.189, gene: MYL4, position: 'chr17:45286609', hg38: 'chr17:47209243'}
- {id: cg05365729, coefficient: 0.700550879, fill: 0.362458936, weight: 0.7006, gene: LOXL2, position: 'chr8:23262073', hg38: 'chr8:23404560'}
- {id: cg05512756, coefficient: 0.264360849, fill: 0.357454375, weight: 0.2644, gene: UGT3A1, position: 'chr5:35991735', hg38: 'chr5:35991633'}
- {id: cg05564251, coefficient: -0.855402625, fill: 0.751423923, weight: 0.8554, gene: SP140, position: 'chr2:231090640', hg38: 'chr2:230225925'}
- {id: cg05898102, coefficient: -1.3309569, fill: 0.076149441, weight: 1.331, gene: PCDHB10, position: 'chr5:140571959', hg38: 'chr5:141192386'}
- {id: cg06049972, coefficient: 1.640250703, fill: 0.084830058, weight: 1.64, gene: UQCRC1, position: 'chr3:48646375', hg38: 'chr3:48608942'}
- {id: cg06311778, coefficient: -4.172684301, fill: 0.047438755, weight: 4.173, gene: TENC1, position: 'chr12:53441582', hg38: 'chr12:53047798'}
- {id: cg06471905, coefficient: 0.155757134, fill: 0.123293314, weight: 0.1558, gene: ADAM11, position: 'chr17:42835688', hg38: 'chr17:44758320'}
- {id: cg07017706, coefficient: -4.798856484, fill: 0.851965226, weight: 4.799, gene: KRT73, position: 'chr12:53013331', hg38: 'chr12:52619547'}
- {id: cg07141002, coefficient: -0.166761117, fill: 0.354742659, weight: 0.1668, gene: H1F0, position: 'chr22:38201690', hg38: 'chr22:37805683'}
- {id: cg07197059, coefficient: 0.092052835, fill: 0.83293121, weight: 0.09205, gene: EFS, position: 'chr14:23836012', hg38: 'chr14:23366803'}
- {id: cg07664183, coefficient: -3.191022778, fill: 0.056902106, weight: 3.191, gene: HAUS6, position: 'chr9:19103231', hg38: 'chr9:19103233'}
- {id: cg07679836, coefficient: 0.048825453, fill: 0.464347542, weight: 0.04883, gene: BAK1, position: 'chr6:33548423', hg38: 'chr6:33580646'}
- {id: cg07747299, coefficient: -0.001115378, fill: 0.24770027, weight: 0.001115, gene: C21orf56, position: 'chr21:47604052', hg38: 'chr21:46184138'}
- {id: cg07816074, coefficient: -0.982600076, fill: 0.210080744, weight: 0.9826, gene: SH3TC1, position: 'chr4:8201560', hg38: 'chr4:8199833'}
- {id: cg07922606, coefficient: 0.766205564, fill: 0.944542884, weight: 0.7662, gene: HIST1H3E, position: 'chr6:26225389', hg38: 'chr6:26225161'}
- {id: cg07955887, coefficient: 2.794444606, fill: 0.888114612, weight: 2.794, gene: KIAA0802, position: 'chr18:8717926', hg38: 'chr18:8717928'}
- {id: cg08170622, coefficient: 0.200090638, fill: 0.025547619, weight: 0.2001, gene: CCND1, position: 'chr11:69455877', hg38: 'chr11:69641109'}
- {id: cg08251399, coefficient: 0.355638781, fill: 0.650426443, weight: 0.3556, gene: EHD3, position: 'chr2:31457608', hg38: 'chr2:31234742'}
- {id: cg08723608, coefficient: -0.78886985, fill: 0.778530803, weight: 0.7889, gene: C7orf51, position: 'chr7:100080506', hg38: 'chr7:100482883'}
- {id: cg08888956, coefficient: 0.057371273, fill: 0.568509871, weight: 0.05737, gene: NTS, position: 'chr12:86267839', hg38: 'chr12:85874061'}
- {id: cg08899632, coefficient: 2.906628076, fill: 0.025909218, weight: 2.907, gene: ZFP64, position: 'chr20:50809000', hg38: 'chr20:52192461'}
- {id: cg09011597, coefficient: -3.147386559, fill: 0.073781375, weight: 3.147, gene: PA2G4, position: 'chr12:56497759', hg38: 'chr12:56103975'}
- {id: cg09539538, coefficient: 1.055321608, fill: 0.706516068, weight: 1.055, gene: FERMT1, position: 'chr20:6104215', hg38: 'chr20:6123568'}
- {id: cg09594841, coefficient: 0.379085183, fill: 0.058219829, weight: 0.3791, gene: LIG1, position: 'chr19:48673392', hg38: 'chr19:48170135'}
- {id: cg09616556, coefficient: -0.1960819, fill: 0.793499532, weight: 0.1961, gene: AMN, position: 'chr14:103388656', hg38: 'chr14:102922319'}
- {id: cg09730361, coefficient: 3.512797132, fill: 0.040681443, weight: 3.513, gene: MLLT3, position: 'chr9:20622599', hg38: 'chr9:20622600'}
- {id: cg09881855, coefficient: -0.111788311, fill: 0.050195925, weight: 0.1118, gene: SNAI2, position: 'chr8:49834618', hg38: 'chr8:48922059'}
- {id: cg09904573, coefficient: 0.960375231, fill: 0.058040758, weight: 0.9604, gene: RNF122, position: 'chr8:33424809', hg38: 'chr8:33567291'}
- {id: cg09971646, coefficient: 0.87675008, fill: 0.356249569, weight: 0.8768, gene: DLK1, position: 'chr14:101194145', hg38: 'chr14:100727808'}
- {id: cg10459515, coefficient: -3.163295415, fill: 0.015807182, weight: 3.163, gene: BCLAF1, position: 'chr6:136611098', hg38: 'chr6:136289960'}
- {id: cg10927536, coefficient: -2.993350142, fill: 0.138906749, weight: 2.993, gene: HPS4, position: 'chr22:26880188', hg38: 'chr22:26484222'}
- {id: cg11299964, coefficient: 1.536460205, fill: 0.194670234, weight: 1.536, gene: MAPKAP1, position: 'chr9:128469783', hg38: 'chr9:125707504'}
- {id: cg11303670, coefficient: -1.222846734, fill: 0.058072455, weight: 1.223, gene: TSPAN33, position: 'chr7:128784442', hg38: 'chr7:129144388'}
- {id: cg11469321, coefficient: 1.805753988, fill: 0.324811026, weight: 1.806, gene: BDH2, position: 'chr4:104021294', hg38: 'chr4:103100137'}
- {id: cg11647681, coefficient: 1.088728778, fill: 0.203513878, weight: 1.089, gene: PCDHGA4, position: 'chr5:140810161', hg38: 'chr5:141430594'}
- {id: cg11777321, coefficient: -0.801064552, fill: 0.032569539, weight: 0.8011, gene: TEF, position: 'chr22:41778547', hg38: 'chr22:41382543'}
- {id: cg12340144, coefficient: 0.877303135, fill: 0.253997507, weight: 0.8773, gene: XYLB, position: 'chr3:38388808', hg38: 'chr3:38347317'}
- {id: cg12478809, coefficient: -0.016394429, fill: 0.087537468, weight: 0.01639, gene: COX5A, position: 'chr15:75230753', hg38: 'chr15:74938412'}
- {id: cg12601987, coefficient: 8.418588312, fill: 0.031498477, weight: 8.419, gene: RASD1, position: 'chr17:17399718', hg38: 'chr17:17496404'}
- {id: cg12721546, coefficient: -5.872531669, fill: 0.021681713, weight: 5.873, gene: BCLAF1, position: 'chr6:136611096', hg38: 'chr6:136289958'}
- {id: cg12741488, coefficient: -1.705814489, fill: 0.06954332, weight: 1.706, gene: FLYWCH2, position: 'chr16:2933841', hg38: 'chr16:2883840'}
- {id: cg13129046, coefficient: -0.064280083, fill: 0.129266354, weight: 0.06428, gene: C10orf35, position: 'chr10:71389696', hg38: 'chr10:69629940'}
- {id: cg13264741, coefficient: -1.563323217, fill: 0.035615008, weight: 1.563, gene: GRIN2B, position: 'chr12:14133426', hg38: 'chr12:13980492'}
- {id: cg13269407, coefficient: 0.368568647, fill: 0.162962936, weight: 0.3686, gene: C22orf26, position: 'chr22:46450107', hg38: 'chr22:46054227'}
- {id: cg13514050, coefficient: 2.292804952, fill: 0.039851689, weight: 2.293, gene: GGT7, position: 'chr20:33460585', hg38: 'chr20:34872782'}
- {id: cg13686115, coefficient: 4.978967999, fill: 0.064256099, weight: 4.979, gene: PHYHIPL, position: 'chr10:60936626', hg38: 'chr10:59176866'}
- {id: cg13696887, coefficient: -0.625612247, fill: 0.8960855, weight: 0.6256, gene: KRT82, position: 'chr12:52800423', hg38: 'chr12:52406639'}
- {id: cg13954292, coefficient: 7.16945569, fill: 0.953516088, weight: 7.169, gene: ZFR, position: 'chr5:32445523', hg38: 'chr5:32445417'}
- {id: cg14348532, coefficient: 13.45987632, fill: 0.144740815, weight: 13.46, gene: CALCA, position: 'chr11:14993562', hg38: 'chr11:14972016'}
- {id: cg14659547, coefficient: -4.227163144, fill: 0.852926099, weight: 4.227, gene: RETNLB, position: 'chr3:108476126', hg38: 'chr3:108757279'}
- {id: cg14672994, coefficient: -3.760459611, fill: 0.071499669, weight: 3.76, gene: ACSF2, position: 'chr17:48503057', hg38: 'chr17:50425696'}
- {id: cg14732136, coefficient: 0.64750176, fill: 0.021384872, weight: 0.6475, gene: KPNA2, position: 'chr17:66031828', hg38: 'chr17:68035712'}
- {id: cg14758413, coefficient: 0.313660196, fill: 0.041584296, weight: 0.3137, gene: DHX30, position: 'chr3:47843865', hg38: 'chr3:47802375'}
- {id: cg15357945, coefficient: 0.019686166, fill: 0.54918837, weight: 0.01969, gene: PRG2, position: 'chr11:57158361', hg38: 'chr11:57390888'}
- {id: cg15526708, coefficient: -2.999365611, fill: 0.102582808, weight: 2.999, gene: TGFBR1, position: 'chr9:101866433', hg38: 'chr9:99104151'}
- {id: cg15856055, coefficient: -4.452530097, fill: 0.099324335, weight: 4.453, gene: TUBGCP2, position: 'chr10:135121295', hg38: 'chr10:133307791'}
- {id: cg16254764, coefficient: -5.91812029, fill: 0.036384682, weight: 5.918, gene: HDAC11, position: 'chr3:13521178', hg38: 'chr3:13479678'}
- {id: cg16270890, coefficient: -1.070681367, fill: 0.053851974, weight: 1.071, gene: HAGH, position: 'chr16:1875963', hg38: 'chr16:1825962'}
- {id: cg16301617, coefficient: -5.195070106, fill: 0.161476561, weight: 5.195, gene: TMC8, position: 'chr17:76128906', hg38: 'chr17:78132825'}
- {id: cg16442715, coefficient: -1.369257073, fill: 0.03264653, weight: 1.369, gene: MAP3K7IP1, position: 'chr22:39796206', hg38: 'chr22:39400201'}
- {id: cg16536918, coefficient: -0.750313563, fill: 0.506173097, weight: 0.7503, gene: AVP, position: 'chr20:3065403', hg38: 'chr20:3084757'}
- {id: cg16545105, coefficient: -7.204881555, fill: 0.352017613, weight: 7.205, gene: CRHBP, position: 'chr5:76248749', hg38: 'chr5:76952924'}
- {id: cg16664233, coefficient: 1.857173314, fill: 0.049572912, weight: 1.857, gene: ETHE1, position: 'chr19:44031589', hg38: 'chr19:43527437'}
- {id: cg16990174, coefficient: 1.153497867, fill: 0.79536611, weight: 1.153, gene: RYBP, position: 'chr3:72496875', hg38: 'chr3:72447724'}
- {id: cg17305187, coefficient: 2.244288246, fill: 0.034867333, weight: 2.244, gene: KLF15, position: 'chr3:126076601', hg38: 'chr3:126357758'}
- {id: cg17317962, coefficient: -13.06724894, fill: 0.01666118, weight: 13.07, gene: ACTG1, position: 'chr17:79478839', hg38: 'chr17:81511813'}
- {id: cg17339202, coefficient: -0.227341696, fill: 0.136998789, weight: 0.2273, gene: SYNC, position: 'chr1:33160900', hg38: 'chr1:32695299'}
- {id: cg17451138, coefficient: 3.180467926, fill: 0.043300213, weight: 3.18, gene: TCTN2, position: 'chr12:124155880', hg38: 'chr12:123671333'}
- {id: cg18236477, coefficient: 0.951387452, fill: 0.112539122, weight: 0.9514, gene: ATP8A2, position: 'chr13:26043066', hg38: 'chr13:25468928'}
- {id: cg18487515, coefficient: -3.968759927, fill: 0.020797981, weight: 3.969, gene: ZNF296, position: 'chr19:45579845', hg38: 'chr19:45076587'}
- {id: cg18669381, coefficient: 0.704641097, fill: 0.721092286, weight: 0.7046, gene: ARHGEF19, position: 'chr1:16539088', hg38: 'chr1:16212593'}
- {id: cg19070798, coefficient: -12.12924468, fill: 0.029698688, weight: 12.13, gene: ANKRD54, position: 'chr22:38240558', hg38: 'chr22:37844551'}
- {id: cg19148051, coefficient: -3.423732456, fill: 0.035194102, weight: 3.424, gene: LRRC47, position: 'chr1:3713096', hg38: 'chr1:3796532'}
- {id: cg19257200, coefficient: 0.041137776, fill: 0.890045827, weight: 0.04114, gene: SOX10, position: 'chr22:38380983', hg38: 'chr22:37984976'}
- {id: cg19286604, coefficient: 0.475874231, fill: 0.044097165, weight: 0.4759, gene: FEZ1, position: 'chr11:125365138', hg38: 'chr11:125495242'}
- {id: cg19403023, coefficient: 0.260764446, fill: 0.669768, weight: 0.2608, gene: TESSP1, position: 'chr16:2848797', hg38: 'chr16:2798796'}
- {id: cg19403377, coefficient: 0.589526246, fill: 0.257950831, weight: 0.5895, gene: TMEM100, position: 'chr17:53800225', hg38: 'chr17:55722864'}
- {id: cg19486271, coefficient: -0.534061458, fill: 0.113689461, weight: 0.5341, gene: DDB2, position: 'chr11:47235900', hg38: 'chr11:47214349'}
- {id: cg19564877, coefficient: 0.543472704, fill: 0.070563049, weight: 0.5435, gene: NTN1, position: 'chr17:8925201', hg38: 'chr17:9021884'}
- {id: cg19766460, coefficient: -1.151873469, fill: 0.070045419, weight: 1.152, gene: UMODL1, position: 'chr21:43528205', hg38: 'chr21:42108095'}
- {id: cg20176532, coefficient: 2.119057171, fill: 0.01595546, weight: 2.119, gene: ZNF256, position: 'chr19:58458979', hg38: 'chr19:57947611'}
- {id: cg20277670, coefficient: 1.970077542, fill: 0.976705434, weight: 1.97, gene: HRH2, position: 'chr5:175110375', hg38: 'chr5:175683372'}
- {id: cg20278498, coefficient: -13.88750393, fill: 0.036097204, weight: 13.89, gene: RPUSD4, position: 'chr11:126081648', hg38: 'chr11:126211753'}
- {id: cg20394284, coefficient: -2.292446143, fill: 0.383236689, weight: 2.292, gene: JAK2, position: 'chr9:4984206', hg38: 'chr9:4984206'}
- {id: cg20469837, coefficient: 4.238130341, fill: 0.241915127, weight: 4.238, gene: GALNT5, position: 'chr2:158114300', hg38: 'chr2:157257788'}
- {id: cg20512303, coefficient: 0.893799538, fill: 0.798807104, weight: 0.8938, gene: PDLIM4, position: 'chr5:131592959', hg38: 'chr5:132257266'}
- {id: cg20588045, coefficient: 1.027789989, fill: 0.31123149, weight: 1.028, gene: PCDH15, position: 'chr10:56561096', hg38: 'chr10:54801336'}
- {id: cg20815063, coefficient: -0.409622944, fill: 0.02414905, weight: 0.4096, gene: ANKRD49, position: 'chr11:94227320', hg38: 'chr11:94494154'}
- {id: cg20937139, coefficient: -14.88553648, fill: 0.028825662, weight: 14.89, gene: PDGFC, position: 'chr4:157892758', hg38: 'chr4:156971606'}
- {id: cg21207436, coefficient: 2.068573497, fill: 0.807263608, weight: 2.069, gene: C14orf115, position: 'chr14:74815316', hg38: 'chr14:74348613'}
- {id: cg21468416, coefficient: -2.737499267, fill: 0.219929194, weight: 2.737, gene: NEK6, position: 'chr9:127019914', hg38: 'chr9:124257635'}
- {id: cg21549639, coefficient: 1.433242773, fill: 0.057192434, weight: 1.433, gene: TOMM40, position: 'chr19:45394156', hg38: 'chr19:44890899'}
- {id: cg21601405, coefficient: -0.841887494, fill: 0.085465616, weight: 0.8419, gene: CD40, position: 'chr20:44747006', hg38: 'chr20:46118367'}
- {id: cg21926612, coefficient: 0.444273606, fill: 0.094016268, weight: 0.4443, gene: PACRG, position: 'chr6:163149169', hg38: 'chr6:162728137'}
- {id: cg22035229, coefficient: 0.482716795, fill: 0.857624569, weight: 0.4827, gene: MSH4, position: 'chr1:76262648', hg38: 'chr1:75796963'}
- {id: cg22151768, coefficient: -1.897281712, fill: 0.019829909, weight: 1.897, gene: FBXL14, position: 'chr12:1702874', hg38: 'chr12:1593708'}
- {id: cg22402007, coefficient: 0.331076939, fill: 0.121517081, weight: 0.3311, gene: NTRK2, position: 'chr9:87282823', hg38: 'chr9:84667908'}
- {id: cg22580512, coefficient: -0.723972763, fill: 0.832895581, weight: 0.724, gene: NCOR2, position: 'chr12:125002474', hg38: 'chr12:124517928'}
- {id: cg22820108, coefficient: -1.362635865, fill: 0.466420231, weight: 1.363, gene: NCOR2, position: 'chr12:125003218', hg38: 'chr12:124518672'}
- {id: cg22972055, coefficient: -0.005074822, fill: 0.772944289, weight: 0.005075, gene: UNC84A, position: 'chr7:872293', hg38: 'chr7:832656'}
- {id: cg23222573, coefficient: -5.206244781, fill: 0.023660079, weight: 5.206, gene: ESF1, position: 'chr20:13765663', hg38: 'chr20:13785017'}
- {id: cg23355492, coefficient: 1.443656646, fill: 0.679861957, weight: 1.444, gene: SP6, position: 'chr17:45933593', hg38: 'chr17:47856227'}
- {id: cg23521281, coefficient: -3.750678617, fill: 0.025928399, weight: 3.751, gene: WDR75, position: 'chr2:190306491', hg38: 'chr2:189441765'}
- {id: cg23580000, coefficient: -4.440709491, fill: 0.911093269, weight: 4.441, gene: ADCY7, position: 'chr16:50322156', hg38: 'chr16:50288245'}
- {id: cg23858360, coefficient: 0.62324792, fill: 0.237155676, weight: 0.6232, gene: TSPAN14, position: 'chr10:82213490', hg38: 'chr10:80453734'}
- {id: cg24030425, coefficient: 1.343272626, fill: 0.0245572, weight: 1.343, gene: PEX1, position: 'chr7:92157488', hg38: 'chr7:92528174'}
- {id: cg24134767, coefficient: 3.291432496, fill: 0.782944121, weight: 3.291, gene: HTR3A, position: 'chr11:113845638', hg38: 'chr11:113974916'}
- {id: cg24620905, coefficient: 0.113282247, fill: 0.722548914, weight: 0.1133, gene: MTMR11, position: 'chr1:149908781', hg38: 'chr1:149936888'}
- {id: cg24794433, coefficient: -1.403867628, fill: 0.035287366, weight: 1.404, gene: DAB2IP, position: 'chr9:124462172', hg38: 'chr9:121699893'}
- {id: cg25169784, coefficient: 0.889869441, fill: 0.048327008, weight: 0.8899, gene: UGGT2, position: 'chr13:96706045', hg38: 'chr13:96053791'}
- {id: cg25193494, coefficient: 0.266684995, fill: 0.714808604, weight: 0.2667, gene: DEF8, position: 'chr16:90016004', hg38: 'chr16:89949596'}
- {id: cg25306927, coefficient: 2.819112031, fill: 0.028921003, weight: 2.819, gene: VSNL1, position: 'chr2:17721751', hg38: 'chr2:17540484'}
- {id: cg25358289, coefficient: -0.051653012, fill: 0.179997852, weight: 0.05165, gene: CD14, position: 'chr5:140012728', hg38: 'chr5:140633143'}
- {id: cg25374854, coefficient: 0.992417171, fill: 0.652404579, weight: 0.9924, gene: ABR, position: 'chr17:1083958', hg38: 'chr17:1180664'}
- {id: cg25400358, coefficient: -1.741659991, fill: 0.772047365, weight: 1.742, gene: GPR137, position: 'chr11:64054159', hg38: 'chr11:64286687'}
- {id: cg25511429, coefficient: 4.363323248, fill: 0.084214162, weight: 4.363, gene: NRN1, position: 'chr6:6008125', hg38: 'chr6:6007892'}
- {id: cg25604883, coefficient: 2.441394418, fill: 0.04513731, weight: 2.441, gene: AK5, position: 'chr1:77747387', hg38: 'chr1:77281702'}
- {id: cg25651505, coefficient: -4.143863371, fill: 0.163395832, weight: 4.144, gene: VAMP5, position: 'chr2:85812023', hg38: 'chr2:85584900'}
- {id: cg25945961, coefficient: 10.44277414, fill: 0.02398207, weight: 10.44, gene: SETD7, position: 'chr4:140477705', hg38: 'chr4:139556551'}
- {id: cg26060255, coefficient: -0.038157166, fill: 0.158644257, weight: 0.03816, gene: MRPS26, position: 'chr20:3025968', hg38: 'chr20:3045322'}
- {id: cg26179948, coefficient: -12.10898331, fill: 0.073295894, weight: 12.11, gene: JAZF1, position: 'chr7:28220645', hg38: 'chr7:28181026'}
- {id: cg26385222, coefficient: 2.171892794, fill: 0.341065748, weight: 2.172, gene: TMEM176B, position: 'chr7:150497077', hg38: 'chr7:150799989'}
- {id: cg26394940, coefficient: -0.219667516, fill: 0.10541731, weight: 0.2197, gene: C22orf26, position: 'chr22:46449461', hg38: 'chr22:46053581'}
- {id: cg26656135, coefficient: -8.02120804, fill: 0.13517583, weight: 8.021, gene: EYA4, position: 'chr6:133562774', hg38: 'chr6:133241636'}
- {id: cg26689483, coefficient: 0.004899036, fill: 0.10554231, weight: 0.004899, gene: QDPR, position: 'chr4:17513197', hg38: 'chr4:17511574'}
- {id: cg26884581, coefficient: 1.013812162, fill: 0.851029353, weight: 1.014, gene: PYGM, position: 'chr11:64527414', hg38: 'chr11:64759942'}
- {id: cg27210390, coefficient: 1.79852676, fill: 0.472628069, weight: 1.799, gene: TOM1L1, position: 'chr17:52978583', hg38: 'chr17:54901222'}
- {id: cg27258399, coefficient: 0.348045155, fill: 0.207736296, weight: 0.348, gene: HTRA4, position: 'chr8:38832267', hg38: 'chr8:38974748'}
- {id: cg27431150, coefficient: -0.207052492, fill: 0.041464098, weight: 0.2071, gene: SNX20, position: 'chr16:50715135', hg38: 'chr16:50681224'}
- {id: cg27544190, coefficient: 1.584096905, fill: 0.079760704, weight: 1.584, gene: C21orf63, position: 'chr21:33785434', hg38: 'chr21:32413126'}
normalise:
  kind: bmiq
  test: [0.05652, 0.22457, 0.32929, 0.434, 0.53871, 0.64343, 0.74814, 0.85238, 0.93792, 0.99219]
  reference:
    file: horvath-c938a27b.csv
    sha256: c938a27b14749fb3330ca48296be3685f6d39a6879e9ad63f4e87f0f3e00bb6a
  min_share: 0.7
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [0.48, 0.56, 0.5, 0.12, 0.51, 0.57, 0.77, 0.1, 0.19, 0.87, 0.04, 0.19, 0.07, 0.17, 0.43, 0.53, 0.04, 0.66, 0.34, 0.38, 0.63, 0.15, 0.12, 0.14, 0.29, 0.85, 0.39, 0.81, 0.09, 0.46, 0.26, 0.38, 0.86, 0.9, 0.04, 0.69, 0.74, 0.5, 0.04, 0.06, 0.72, 0.03, 0.8, 0.06, 0.07, 0.06, 0.42, 0.02, 0.06, 0.32, 0.06, 0.35, 0.25, 0.07, 0.33, 0.09, 0.05, 0.03, 0.1, 0.19, 0.06, 0.17, 0.04, 0.11, 0.89, 0.92, 0.18, 0.81, 0.1, 0.01, 0.07, 0.67, 0.18, 0.11, 0.07, 0.1, 0.21, 0.06, 0.51, 0.52, 0.04, 0.75, 0.04, 0.03, 0.16, 0.05, 0.21, 0.04, 0.64, 0.03, 0.05, 0.9, 0.12, 0.73, 0.37, 0.17, 0.08, 0.11, 0.07, 0.92, 0.03, 0.43, 0.25, 0.76, 0.29, 0.05, 0.09, 0.8, 0.35, 0.07, 0.13, 0.22, 0.86, 0.05, 0.23, 0.77, 0.43, 0.73, 0.04, 0.65, 0.03, 0.61, 0.32, 0.05, 0.76, 0.79, 0.06, 0.06, 0.78, 0.07, 0.23, 0.65, 0.77, 0.14, 0.15, 0.24, 0.04, 0.22, 0.05, 0.46, 0.13, 0.09, 0.22, 0.74, 0.47, 0.35, 0.05, 0.12]
tests:
- {name: typical, betas: [0.4868, 0.55, 0.5079, 0.1183, 0.5046, 0.5797, 0.7611, 0.1034, 0.1938, 0.8609, 0.0495, 0.185, 0.0679, 0.1782, 0.4201, 0.5364, 0.0404, 0.653, 0.35, 0.3723, 0.6313, 0.1557, 0.1102, 0.1487, 0.287, 0.8458, 0.3992, 0.8006, 0.0947, 0.4625, 0.2516, 0.3899, 0.8539, 0.8992, 0.0473, 0.68, 0.7474, 0.4991, 0.034, 0.0698, 0.7115, 0.0327, 0.8046, 0.0506, 0.0793, 0.0557, 0.4171, 0.0286, 0.0502, 0.3258, 0.0612, 0.3424, 0.26, 0.0629, 0.3305, 0.0964, 0.0401, 0.0382, 0.0977, 0.1851, 0.0695, 0.1609, 0.0439, 0.1133, 0.8812, 0.9297, 0.1745, 0.8084, 0.1079, 0.001, 0.0768, 0.6699, 0.1733, 0.12, 0.062, 0.1019, 0.2153, 0.0504, 0.5189, 0.5165, 0.0363, 0.759, 0.0304, 0.0351, 0.162, 0.0419, 0.2199, 0.0335, 0.6397, 0.037, 0.04, 0.9078, 0.1185, 0.7244, 0.3797, 0.1613, 0.0832, 0.1141, 0.0608, 0.9295, 0.0252, 0.4276, 0.2583, 0.7501, 0.2962, 0.0507, 0.0828, 0.81, 0.3425, 0.0711, 0.1359, 0.2102, 0.8685, 0.0472, 0.2256, 0.7793, 0.4207, 0.7344, 0.0428, 0.6414, 0.0398, 0.6041, 0.3189, 0.0575, 0.75, 0.7972, 0.0593, 0.0537, 0.7899, 0.0617, 0.2324, 0.6548, 0.7605, 0.1492, 0.146, 0.2368, 0.0488, 0.2103, 0.0556, 0.4615, 0.1222, 0.1, 0.2131, 0.7402, 0.4766, 0.3401, 0.0581, 0.118], estimate: 45.7908204807, coverage: 1.0, status: extrapolated+unchecked}
- {name: one missing, set: {cg07747299: null}, estimate: 45.7908248304, coverage: 0.999996770498, status: filled+extrapolated+unchecked}
- {name: all missing, missing: 148, coverage: 0.0, status: low_coverage}
- {name: 46 missing, missing: 46, estimate: 46.2433709607, coverage: 0.801379900498, status: filled+extrapolated+unchecked}
- {name: 47 missing, missing: 47, coverage: 0.798840324319, status: low_coverage}
- {name: a value of -0.1, set: {cg07747299: -0.1}, estimate: 45.7912126476, coverage: 1.0, status: extrapolated+unchecked}
- {name: a value of 1.1, set: {cg07747299: 1.1}, estimate: 45.789874194, coverage: 1.0, status: extrapolated+unchecked}
- {name: a value of -0.101, set: {cg07747299: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg07747299: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 47, coverage: 0.798840324319, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg20937139: null}, coverage: 0.956872389011, status: not_a_sample}
- {name: older 160, set: {cg03427564: 0.001, cg12601987: 0.7901, cg13954292: 0.999, cg14348532: 0.9245, cg16545105: 0.001, cg17317962: 0.001, cg19070798: 0.001, cg20278498: 0.001, cg20937139: 0.001, cg25945961: 0.7988, cg26179948: 0.001, cg26656135: 0.001}, estimate: 78.6649795055, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 31, set: {cg03427564: 0.0961, cg12601987: 0.0119, cg13954292: 0.9015, cg14348532: 0.1463, cg16545105: 0.5447, cg17317962: 0.0633, cg19070798: 0.0652, cg20278498: 0.0534, cg20937139: 0.111, cg25945961: 0.0206, cg26179948: 0.0838, cg26656135: 0.1282}, estimate: 42.1605382352, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 32, set: {cg03427564: 0.0979, cg12601987: 0.0101, cg13954292: 0.8997, cg14348532: 0.1445, cg16545105: 0.5465, cg17317962: 0.0651, cg19070798: 0.067, cg20278498: 0.0552, cg20937139: 0.1128, cg25945961: 0.0188, cg26179948: 0.0856, cg26656135: 0.13}, estimate: 41.9288180918, coverage: 1.0, status: unchecked}
- {name: younger 81, set: {cg03427564: 0.2601, cg12601987: 0.001, cg13954292: 0.7375, cg14348532: 0.001, cg16545105: 0.7087, cg17317962: 0.2273, cg19070798: 0.2292, cg20278498: 0.2174, cg20937139: 0.275, cg25945961: 0.001, cg26179948: 0.2478, cg26656135: 0.2922}, estimate: 24.096780653, coverage: 1.0, status: unchecked}
- {name: younger 82, set: {cg03427564: 0.2649, cg12601987: 0.001, cg13954292: 0.7327, cg14348532: 0.001, cg16545105: 0.7135, cg17317962: 0.2321, cg19070798: 0.234, cg20278498: 0.2222, cg20937139: 0.2798, cg25945961: 0.001, cg26179948: 0.2526, cg26656135: 0.297}, estimate: 23.6340022168, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 142, set: {cg03427564: 0.6586, cg12601987: 0.001, cg13954292: 0.339, cg14348532: 0.001, cg16545105: 0.999, cg17317962: 0.6258, cg19070798: 0.6277, cg20278498: 0.6159, cg20937139: 0.6735, cg25945961: 0.001, cg26179948: 0.6463, cg26656135: 0.6907}, estimate: -13.5439025775, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 143, set: {cg03427564: 0.667, cg12601987: 0.001, cg13954292: 0.3306, cg14348532: 0.001, cg16545105: 0.999, cg17317962: 0.6342, cg19070798: 0.6361, cg20278498: 0.6243, cg20937139: 0.6819, cg25945961: 0.001, cg26179948: 0.6547, cg26656135: 0.6991}, estimate: -14.2932438356, coverage: 1.0, status: extrapolated+unusual+unchecked}
- {name: younger 160, set: {cg03427564: 0.8179, cg12601987: 0.001, cg13954292: 0.1797, cg14348532: 0.001, cg16545105: 0.999, cg17317962: 0.7851, cg19070798: 0.787, cg20278498: 0.7752, cg20937139: 0.8328, cg25945961: 0.001, cg26179948: 0.8056, cg26656135: 0.85}, estimate: -27.7546242943, coverage: 1.0, status: extrapolated+unusual+unchecked}
- {name: fading 11, times: 0.862, plus: 0.04416, estimate: 42.2499333921, coverage: 1.0, status: extrapolated+unchecked}
- {name: fading 12, times: 0.85, plus: 0.048, estimate: 41.942030167, coverage: 1.0, status: unchecked}
- {name: fading 40, times: 0.5, plus: 0.16, estimate: 32.961519435, coverage: 1.0, status: unchecked}
- {name: fading 41, times: 0.488, plus: 0.16384, estimate: 32.6536162099, coverage: 1.0, status: unusual+unchecked}
- {name: fading 67, times: 0.162, plus: 0.26816, estimate: 24.2889119282, coverage: 1.0, status: unusual+unchecked}
- {name: fading 68, times: 0.15, plus: 0.272, estimate: 23.9810087031, coverage: 1.0, status: extrapolated+unusual+unchecked}
- {name: fading 160, times: -1.0, plus: 0.64, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg14732136: 0.0, cg20278498: 0.0, cg10459515: 0.0, cg17305187: 0.0, cg09594841: 0.0, cg18487515: 0.0, cg08899632: 0.0, cg17317962: 0.0, cg16664233: 0.0, cg19070798: 0.0, cg12721546: 0.0}, estimate: 47.2484717911, coverage: 1.0, status: extrapolated+unchecked}
- {name: zeros 2, set: {cg14732136: 0.0, cg20278498: 0.0, cg10459515: 0.0, cg17305187: 0.0, cg09594841: 0.0, cg18487515: 0.0, cg08899632: 0.0, cg17317962: 0.0, cg16664233: 0.0, cg19070798: 0.0, cg12721546: 0.0, cg23521281: 0.0}, estimate: 47.3977488, coverage: 1.0, status: extrapolated+unusual+unchecked}
checksum: c70f0fb5acb9fdfe5c2c54e36ca49289f468b1f6c6285b1be647b646c1849c57
