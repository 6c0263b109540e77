format_version: 1
id: knight2016
version: '1'
name: Knight gestational
citation: Knight AK et al., Genome Biology 2016, doi:10.1186/s13059-016-1068-z
terms: The authors' repository is under the MIT licence.
tissue: cord blood, blood spots
platform: 27K, 450K
genome: hg19
preprocessing: The authors' script first applies BMIQ against Horvath's gold standard, which cpgclock does not. That can move an estimate by years.
notes: Fills are Horvath's gold standard, which the authors' script uses. The range is what the unit allows; the training range is not recorded.
target: gestational age
unit: weeks
scale: beta
age_range: [0.0, 45.0]
n_cpgs: 148
intercept: 41.72579759
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00022866, coefficient: 0.693552169, fill: 0.470988652, weight: 0.693552169, gene: CCDC88B, position: 'chr11:64108440'}
- {id: cg00466249, coefficient: -0.825574907, fill: 0.4574588, weight: 0.825574907, gene: SLC38A10, position: 'chr17:79269884'}
- {id: cg00546897, coefficient: -1.358515557, fill: 0.471526503, weight: 1.358515557, gene: LOC284837, position: 'chr21:45232232'}
- {id: cg00575744, coefficient: -3.829285657, fill: 0.060478447, weight: 3.829285657, gene: HLA-DMB, position: 'chr6:32908642'}
- {id: cg00689340, coefficient: 0.960342616, fill: 0.576057497, weight: 0.960342616, gene: RTKN, position: 'chr2:74668672'}
- {id: cg01056568, coefficient: 0.205166173, fill: 0.578012018, weight: 0.205166173, gene: GLP2R, position: 'chr17:9729258'}
- {id: cg01184449, coefficient: 0.782781706, fill: 0.73858511, weight: 0.782781706, gene: EML4, position: 'chr2:42396170'}
- {id: cg01348086, coefficient: -1.315722727, fill: 0.032705227, weight: 1.315722727, gene: RGS14, position: 'chr5:176785296'}
- {id: cg02100629, coefficient: 0.559208809, fill: 0.129677634, weight: 0.559208809, gene: AIFM2, position: 'chr10:71892760'}
- {id: cg02813863, coefficient: -1.065914374, fill: 0.847421632, weight: 1.065914374, gene: APOLD1, position: 'chr12:12938287'}
- {id: cg02941816, coefficient: 1.355500313, fill: 0.040442058, weight: 1.355500313, gene: MGMT, position: 'chr10:131265696'}
- {id: cg03086857, coefficient: 1.099332738, fill: 0.123711132, weight: 1.099332738, gene: EDNRB, position: 'chr13:78492568'}
- {id: cg03427564, coefficient: -7.938111565, fill: 0.042129823, weight: 7.938111565, gene: EP300, position: 'chr22:41489051'}
- {id: cg03506489, coefficient: 6.338893288, fill: 0.058492584, weight: 6.338893288, gene: KCNA4, position: 'chr11:30038788'}
- {id: cg03923277, coefficient: -0.336962392, fill: 0.47490999, weight: 0.336962392, gene: TDG, position: 'chr12:104359732'}
- {id: cg04001333, coefficient: -0.093610635, fill: 0.567201154, weight: 0.093610635, gene: FLVCR2, position: 'chr14:76045348'}
- {id: cg04323187, coefficient: 1.993035008, fill: 0.028050524, weight: 1.993035008, gene: CCDC24, position: 'chr1:44457159'}
- {id: cg05294455, coefficient: 2.188729266, fill: 0.693295627, weight: 2.188729266, gene: MYL4, position: 'chr17:45286609'}
- {id: cg05365729, coefficient: 0.700550879, fill: 0.362458936, weight: 0.700550879, gene: LOXL2, position: 'chr8:23262073'}
- {id: cg05512756, coefficient: 0.264360849, fill: 0.357454375, weight: 0.264360849, gene: UGT3A1, position: 'chr5:35991735'}
- {id: cg05564251, coefficient: -0.855402625, fill: 0.751423923, weight: 0.855402625, gene: SP140, position: 'chr2:231090640'}
- {id: cg05898102, coefficient: -1.3309569, fill: 0.076149441, weight: 1.3309569, gene: PCDHB10, position: 'chr5:140571959'}
- {id: cg06049972, coefficient: 1.640250703, fill: 0.084830058, weight: 1.640250703, gene: UQCRC1, position: 'chr3:48646375'}
- {id: cg06311778, coefficient: -4.172684301, fill: 0.047438755, weight: 4.172684301, gene: TENC1, position: 'chr12:53441582'}
- {id: cg06471905, coefficient: 0.155757134, fill: 0.123293314, weight: 0.155757134, gene: ADAM11, position: 'chr17:42835688'}
- {id: cg07017706, coefficient: -4.798856484, fill: 0.851965226, weight: 4.798856484, gene: KRT73, position: 'chr12:53013331'}
- {id: cg07141002, coefficient: -0.166761117, fill: 0.354742659, weight: 0.166761117, gene: H1F0, position: 'chr22:38201690'}
- {id: cg07197059, coefficient: 0.092052835, fill: 0.83293121, weight: 0.092052835, gene: EFS, position: 'chr14:23836012'}
- {id: cg07664183, coefficient: -3.191022778, fill: 0.056902106, weight: 3.191022778, gene: HAUS6, position: 'chr9:19103231'}
- {id: cg07679836, coefficient: 0.048825453, fill: 0.464347542, weight: 0.048825453, gene: BAK1, position: 'chr6:33548423'}
- {id: cg07747299, coefficient: -0.001115378, fill: 0.24770027, weight: 0.001115378, gene: C21orf56, position: 'chr21:47604052'}
- {id: cg07816074, coefficient: -0.982600076, fill: 0.210080744, weight: 0.982600076, gene: SH3TC1, position: 'chr4:8201560'}
- {id: cg07922606, coefficient: 0.766205564, fill: 0.944542884, weight: 0.766205564, gene: HIST1H3E, position: 'chr6:26225389'}
- {id: cg07955887, coefficient: 2.794444606, fill: 0.888114612, weight: 2.794444606, gene: KIAA0802, position: 'chr18:8717926'}
- {id: cg08170622, coefficient: 0.200090638, fill: 0.025547619, weight: 0.200090638, gene: CCND1, position: 'chr11:69455877'}
- {id: cg08251399, coefficient: 0.355638781, fill: 0.650426443, weight: 0.355638781, gene: EHD3, position: 'chr2:31457608'}
- {id: cg08723608, coefficient: -0.78886985, fill: 0.778530803, weight: 0.78886985, gene: C7orf51, position: 'chr7:100080506'}
- {id: cg08888956, coefficient: 0.057371273, fill: 0.568509871, weight: 0.057371273, gene: NTS, position: 'chr12:86267839'}
- {id: cg08899632, coefficient: 2.906628076, fill: 0.025909218, weight: 2.906628076, gene: ZFP64, position: 'chr20:50809000'}
- {id: cg09011597, coefficient: -3.147386559, fill: 0.073781375, weight: 3.147386559, gene: PA2G4, position: 'chr12:56497759'}
- {id: cg09539538, coefficient: 1.055321608, fill: 0.706516068, weight: 1.055321608, gene: FERMT1, position: 'chr20:6104215'}
- {id: cg09594841, coefficient: 0.379085183, fill: 0.058219829, weight: 0.379085183, gene: LIG1, position: 'chr19:48673392'}
- {id: cg09616556, coefficient: -0.1960819, fill: 0.793499532, weight: 0.1960819, gene: AMN, position: 'chr14:103388656'}
- {id: cg09730361, coefficient: 3.512797132, fill: 0.040681443, weight: 3.512797132, gene: MLLT3, position: 'chr9:20622599'}
- {id: cg09881855, coefficient: -0.111788311, fill: 0.050195925, weight: 0.111788311, gene: SNAI2, position: 'chr8:49834618'}
- {id: cg09904573, coefficient: 0.960375231, fill: 0.058040758, weight: 0.960375231, gene: RNF122, position: 'chr8:33424809'}
- {id: cg09971646, coefficient: 0.87675008, fill: 0.356249569, weight: 0.87675008, gene: DLK1, position: 'chr14:101194145'}
- {id: cg10459515, coefficient: -3.163295415, fill: 0.015807182, weight: 3.163295415, gene: BCLAF1, position: 'chr6:136611098'}
- {id: cg10927536, coefficient: -2.993350142, fill: 0.138906749, weight: 2.993350142, gene: HPS4, position: 'chr22:26880188'}
- {id: cg11299964, coefficient: 1.536460205, fill: 0.194670234, weight: 1.536460205, gene: MAPKAP1, position: 'chr9:128469783'}
- {id: cg11303670, coefficient: -1.222846734, fill: 0.058072455, weight: 1.222846734, gene: TSPAN33, position: 'chr7:128784442'}
- {id: cg11469321, coefficient: 1.805753988, fill: 0.324811026, weight: 1.805753988, gene: BDH2, position: 'chr4:104021294'}
- {id: cg11647681, coefficient: 1.088728778, fill: 0.203513878, weight: 1.088728778, gene: PCDHGA4, position: 'chr5:140810161'}
- {id: cg11777321, coefficient: -0.801064552, fill: 0.032569539, weight: 0.801064552, gene: TEF, position: 'chr22:41778547'}
- {id: cg12340144, coefficient: 0.877303135, fill: 0.253997507, weight: 0.877303135, gene: XYLB, position: 'chr3:38388808'}
- {id: cg12478809, coefficient: -0.016394429, fill: 0.087537468, weight: 0.016394429, gene: COX5A, position: 'chr15:75230753'}
- {id: cg12601987, coefficient: 8.418588312, fill: 0.031498477, weight: 8.418588312, gene: RASD1, position: 'chr17:17399718'}
- {id: cg12721546, coefficient: -5.872531669, fill: 0.021681713, weight: 5.872531669, gene: BCLAF1, position: 'chr6:136611096'}
- {id: cg12741488, coefficient: -1.705814489, fill: 0.06954332, weight: 1.705814489, gene: FLYWCH2, position: 'chr16:2933841'}
- {id: cg13129046, coefficient: -0.064280083, fill: 0.129266354, weight: 0.064280083, gene: C10orf35, position: 'chr10:71389696'}
- {id: cg13264741, coefficient: -1.563323217, fill: 0.035615008, weight: 1.563323217, gene: GRIN2B, position: 'chr12:14133426'}
- {id: cg13269407, coefficient: 0.368568647, fill: 0.162962936, weight: 0.368568647, gene: C22orf26, position: 'chr22:46450107'}
- {id: cg13514050, coefficient: 2.292804952, fill: 0.039851689, weight: 2.292804952, gene: GGT7, position: 'chr20:33460585'}
- {id: cg13686115, coefficient: 4.978967999, fill: 0.064256099, weight: 4.978967999, gene: PHYHIPL, position: 'chr10:60936626'}
- {id: cg13696887, coefficient: -0.625612247, fill: 0.8960855, weight: 0.625612247, gene: KRT82, position: 'chr12:52800423'}
- {id: cg13954292, coefficient: 7.16945569, fill: 0.953516088, weight: 7.16945569, gene: ZFR, position: 'chr5:32445523'}
- {id: cg14348532, coefficient: 13.45987632, fill: 0.144740815, weight: 13.45987632, gene: CALCA, position: 'chr11:14993562'}
- {id: cg14659547, coefficient: -4.227163144, fill: 0.852926099, weight: 4.227163144, gene: RETNLB, position: 'chr3:108476126'}
- {id: cg14672994, coefficient: -3.760459611, fill: 0.071499669, weight: 3.760459611, gene: ACSF2, position: 'chr17:48503057'}
- {id: cg14732136, coefficient: 0.64750176, fill: 0.021384872, weight: 0.64750176, gene: KPNA2, position: 'chr17:66031828'}
- {id: cg14758413, coefficient: 0.313660196, fill: 0.041584296, weight: 0.313660196, gene: DHX30, position: 'chr3:47843865'}
- {id: cg15357945, coefficient: 0.019686166, fill: 0.54918837, weight: 0.019686166, gene: PRG2, position: 'chr11:57158361'}
- {id: cg15526708, coefficient: -2.999365611, fill: 0.102582808, weight: 2.999365611, gene: TGFBR1, position: 'chr9:101866433'}
- {id: cg15856055, coefficient: -4.452530097, fill: 0.099324335, weight: 4.452530097, gene: TUBGCP2, position: 'chr10:135121295'}
- {id: cg16254764, coefficient: -5.91812029, fill: 0.036384682, weight: 5.91812029, gene: HDAC11, position: 'chr3:13521178'}
- {id: cg16270890, coefficient: -1.070681367, fill: 0.053851974, weight: 1.070681367, gene: HAGH, position: 'chr16:1875963'}
- {id: cg16301617, coefficient: -5.195070106, fill: 0.161476561, weight: 5.195070106, gene: TMC8, position: 'chr17:76128906'}
- {id: cg16442715, coefficient: -1.369257073, fill: 0.03264653, weight: 1.369257073, gene: MAP3K7IP1, position: 'chr22:39796206'}
- {id: cg16536918, coefficient: -0.750313563, fill: 0.506173097, weight: 0.750313563, gene: AVP, position: 'chr20:3065403'}
- {id: cg16545105, coefficient: -7.204881555, fill: 0.352017613, weight: 7.204881555, gene: CRHBP, position: 'chr5:76248749'}
- {id: cg16664233, coefficient: 1.857173314, fill: 0.049572912, weight: 1.857173314, gene: ETHE1, position: 'chr19:44031589'}
- {id: cg16990174, coefficient: 1.153497867, fill: 0.79536611, weight: 1.153497867, gene: RYBP, position: 'chr3:72496875'}
- {id: cg17305187, coefficient: 2.244288246, fill: 0.034867333, weight: 2.244288246, gene: KLF15, position: 'chr3:126076601'}
- {id: cg17317962, coefficient: -13.06724894, fill: 0.01666118, weight: 13.06724894, gene: ACTG1, position: 'chr17:79478839'}
- {id: cg17339202, coefficient: -0.227341696, fill: 0.136998789, weight: 0.227341696, gene: SYNC, position: 'chr1:33160900'}
- {id: cg17451138, coefficient: 3.180467926, fill: 0.043300213, weight: 3.180467926, gene: TCTN2, position: 'chr12:124155880'}
- {id: cg18236477, coefficient: 0.951387452, fill: 0.112539122, weight: 0.951387452, gene: ATP8A2, position: 'chr13:26043066'}
- {id: cg18487515, coefficient: -3.968759927, fill: 0.020797981, weight: 3.968759927, gene: ZNF296, position: 'chr19:45579845'}
- {id: cg18669381, coefficient: 0.704641097, fill: 0.721092286, weight: 0.704641097, gene: ARHGEF19, position: 'chr1:16539088'}
- {id: cg19070798, coefficient: -12.12924468, fill: 0.029698688, weight: 12.12924468, gene: ANKRD54, position: 'chr22:38240558'}
- {id: cg19148051, coefficient: -3.423732456, fill: 0.035194102, weight: 3.423732456, gene: LRRC47, position: 'chr1:3713096'}
- {id: cg19257200, coefficient: 0.041137776, fill: 0.890045827, weight: 0.041137776, gene: SOX10, position: 'chr22:38380983'}
- {id: cg19286604, coefficient: 0.475874231, fill: 0.044097165, weight: 0.475874231, gene: FEZ1, position: 'chr11:125365138'}
- {id: cg19403023, coefficient: 0.260764446, fill: 0.669768, weight: 0.260764446, gene: TESSP1, position: 'chr16:2848797'}
- {id: cg19403377, coefficient: 0.589526246, fill: 0.257950831, weight: 0.589526246, gene: TMEM100, position: 'chr17:53800225'}
- {id: cg19486271, coefficient: -0.534061458, fill: 0.113689461, weight: 0.534061458, gene: DDB2, position: 'chr11:47235900'}
- {id: cg19564877, coefficient: 0.543472704, fill: 0.070563049, weight: 0.543472704, gene: NTN1, position: 'chr17:8925201'}
- {id: cg19766460, coefficient: -1.151873469, fill: 0.070045419, weight: 1.151873469, gene: UMODL1, position: 'chr21:43528205'}
- {id: cg20176532, coefficient: 2.119057171, fill: 0.01595546, weight: 2.119057171, gene: ZNF256, position: 'chr19:58458979'}
- {id: cg20277670, coefficient: 1.970077542, fill: 0.976705434, weight: 1.970077542, gene: HRH2, position: 'chr5:175110375'}
- {id: cg20278498, coefficient: -13.88750393, fill: 0.036097204, weight: 13.88750393, gene: RPUSD4, position: 'chr11:126081648'}
- {id: cg20394284, coefficient: -2.292446143, fill: 0.383236689, weight: 2.292446143, gene: JAK2, position: 'chr9:4984206'}
- {id: cg20469837, coefficient: 4.238130341, fill: 0.241915127, weight: 4.238130341, gene: GALNT5, position: 'chr2:158114300'}
- {id: cg20512303, coefficient: 0.893799538, fill: 0.798807104, weight: 0.893799538, gene: PDLIM4, position: 'chr5:131592959'}
- {id: cg20588045, coefficient: 1.027789989, fill: 0.31123149, weight: 1.027789989, gene: PCDH15, position: 'chr10:56561096'}
- {id: cg20815063, coefficient: -0.409622944, fill: 0.02414905, weight: 0.409622944, gene: ANKRD49, position: 'chr11:94227320'}
- {id: cg20937139, coefficient: -14.88553648, fill: 0.028825662, weight: 14.88553648, gene: PDGFC, position: 'chr4:157892758'}
- {id: cg21207436, coefficient: 2.068573497, fill: 0.807263608, weight: 2.068573497, gene: C14orf115, position: 'chr14:74815316'}
- {id: cg21468416, coefficient: -2.737499267, fill: 0.219929194, weight: 2.737499267, gene: NEK6, position: 'chr9:127019914'}
- {id: cg21549639, coefficient: 1.433242773, fill: 0.057192434, weight: 1.433242773, gene: TOMM40, position: 'chr19:45394156'}
- {id: cg21601405, coefficient: -0.841887494, fill: 0.085465616, weight: 0.841887494, gene: CD40, position: 'chr20:44747006'}
- {id: cg21926612, coefficient: 0.444273606, fill: 0.094016268, weight: 0.444273606, gene: PACRG, position: 'chr6:163149169'}
- {id: cg22035229, coefficient: 0.482716795, fill: 0.857624569, weight: 0.482716795, gene: MSH4, position: 'chr1:76262648'}
- {id: cg22151768, coefficient: -1.897281712, fill: 0.019829909, weight: 1.897281712, gene: FBXL14, position: 'chr12:1702874'}
- {id: cg22402007, coefficient: 0.331076939, fill: 0.121517081, weight: 0.331076939, gene: NTRK2, position: 'chr9:87282823'}
- {id: cg22580512, coefficient: -0.723972763, fill: 0.832895581, weight: 0.723972763, gene: NCOR2, position: 'chr12:125002474'}
- {id: cg22820108, coefficient: -1.362635865, fill: 0.466420231, weight: 1.362635865, gene: NCOR2, position: 'chr12:125003218'}
- {id: cg22972055, coefficient: -0.005074822, fill: 0.772944289, weight: 0.005074822, gene: UNC84A, position: 'chr7:872293'}
- {id: cg23222573, coefficient: -5.206244781, fill: 0.023660079, weight: 5.206244781, gene: ESF1, position: 'chr20:13765663'}
- {id: cg23355492, coefficient: 1.443656646, fill: 0.679861957, weight: 1.443656646, gene: SP6, position: 'chr17:45933593'}
- {id: cg23521281, coefficient: -3.750678617, fill: 0.025928399, weight: 3.750678617, gene: WDR75, position: 'chr2:190306491'}
- {id: cg23580000, coefficient: -4.440709491, fill: 0.911093269, weight: 4.440709491, gene: ADCY7, position: 'chr16:50322156'}
- {id: cg23858360, coefficient: 0.62324792, fill: 0.237155676, weight: 0.62324792, gene: TSPAN14, position: 'chr10:82213490'}
- {id: cg24030425, coefficient: 1.343272626, fill: 0.0245572, weight: 1.343272626, gene: PEX1, position: 'chr7:92157488'}
- {id: cg24134767, coefficient: 3.291432496, fill: 0.782944121, weight: 3.291432496, gene: HTR3A, position: 'chr11:113845638'}
- {id: cg24620905, coefficient: 0.113282247, fill: 0.722548914, weight: 0.113282247, gene: MTMR11, position: 'chr1:149908781'}
- {id: cg24794433, coefficient: -1.403867628, fill: 0.035287366, weight: 1.403867628, gene: DAB2IP, position: 'chr9:124462172'}
- {id: cg25169784, coefficient: 0.889869441, fill: 0.048327008, weight: 0.889869441, gene: UGGT2, position: 'chr13:96706045'}
- {id: cg25193494, coefficient: 0.266684995, fill: 0.714808604, weight: 0.266684995, gene: DEF8, position: 'chr16:90016004'}
- {id: cg25306927, coefficient: 2.819112031, fill: 0.028921003, weight: 2.819112031, gene: VSNL1, position: 'chr2:17721751'}
- {id: cg25358289, coefficient: -0.051653012, fill: 0.179997852, weight: 0.051653012, gene: CD14, position: 'chr5:140012728'}
- {id: cg25374854, coefficient: 0.992417171, fill: 0.652404579, weight: 0.992417171, gene: ABR, position: 'chr17:1083958'}
- {id: cg25400358, coefficient: -1.741659991, fill: 0.772047365, weight: 1.741659991, gene: GPR137, position: 'chr11:64054159'}
- {id: cg25511429, coefficient: 4.363323248, fill: 0.084214162, weight: 4.363323248, gene: NRN1, position: 'chr6:6008125'}
- {id: cg25604883, coefficient: 2.441394418, fill: 0.04513731, weight: 2.441394418, gene: AK5, position: 'chr1:77747387'}
- {id: cg25651505, coefficient: -4.143863371, fill: 0.163395832, weight: 4.143863371, gene: VAMP5, position: 'chr2:85812023'}
- {id: cg25945961, coefficient: 10.44277414, fill: 0.02398207, weight: 10.44277414, gene: SETD7, position: 'chr4:140477705'}
- {id: cg26060255, coefficient: -0.038157166, fill: 0.158644257, weight: 0.038157166, gene: MRPS26, position: 'chr20:3025968'}
- {id: cg26179948, coefficient: -12.10898331, fill: 0.073295894, weight: 12.10898331, gene: JAZF1, position: 'chr7:28220645'}
- {id: cg26385222, coefficient: 2.171892794, fill: 0.341065748, weight: 2.171892794, gene: TMEM176B, position: 'chr7:150497077'}
- {id: cg26394940, coefficient: -0.219667516, fill: 0.10541731, weight: 0.219667516, gene: C22orf26, position: 'chr22:46449461'}
- {id: cg26656135, coefficient: -8.02120804, fill: 0.13517583, weight: 8.02120804, gene: EYA4, position: 'chr6:133562774'}
- {id: cg26689483, coefficient: 0.004899036, fill: 0.10554231, weight: 0.004899036, gene: QDPR, position: 'chr4:17513197'}
- {id: cg26884581, coefficient: 1.013812162, fill: 0.851029353, weight: 1.013812162, gene: PYGM, position: 'chr11:64527414'}
- {id: cg27210390, coefficient: 1.79852676, fill: 0.472628069, weight: 1.79852676, gene: TOM1L1, position: 'chr17:52978583'}
- {id: cg27258399, coefficient: 0.348045155, fill: 0.207736296, weight: 0.348045155, gene: HTRA4, position: 'chr8:38832267'}
- {id: cg27431150, coefficient: -0.207052492, fill: 0.041464098, weight: 0.207052492, gene: SNX20, position: 'chr16:50715135'}
- {id: cg27544190, coefficient: 1.584096905, fill: 0.079760704, weight: 1.584096905, gene: C21orf63, position: 'chr21:33785434'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.4913, 0.4276, 0.4953, 0.05525, 0.56, 0.607, 0.712, 0.043, 0.1411, 0.8203, 0.06907, 0.1087, 0.0357, 0.08303, 0.4452, 0.5865, 0.02927, 0.6721, 0.3924, 0.3344, 0.7554, 0.09326, 0.05557, 0.07348, 0.1141, 0.8394, 0.3824, 0.8047, 0.07089, 0.472, 0.2225, 0.2397, 0.9261, 0.8857, 0.04754, 0.6204, 0.8008, 0.5657, 0.007807, 0.1033, 0.6811, 0.06619, 0.8072, 0.01257, 0.078, 0.04515, 0.3475, 0.04166, 0.1096, 0.2121, 0.06173, 0.302, 0.2335, 0.01116, 0.2556, 0.1066, 0.001795, 0.04643, 0.06275, 0.1145, 0.06413, 0.1356, 0.05163, 0.07421, 0.8696, 0.9826, 0.1283, 0.8481, 0.09508, 0.0, 0.06212, 0.5488, 0.08259, 0.1292, 0.01235, 0.05945, 0.1773, 0.003776, 0.533, 0.3414, 0.03848, 0.8224, 0.00613, 0.03204, 0.1431, 0.01898, 0.1423, 0.001168, 0.7202, 0.05058, 0.005247, 0.9133, 0.03971, 0.653, 0.2871, 0.08746, 0.08006, 0.08226, 0.0, 1.0, 0.02178, 0.376, 0.2669, 0.7692, 0.3299, 0.02622, 0.007085, 0.8373, 0.1974, 0.06037, 0.1033, 0.06458, 0.8832, 0.0115, 0.1082, 0.8609, 0.4385, 0.7862, 0.03209, 0.6542, 0.05535, 0.8934, 0.2339, 0.04712, 0.753, 0.7442, 0.03332, 0.02955, 0.7445, 0.003967, 0.1872, 0.6668, 0.7437, 0.1117, 0.03302, 0.1538, 0.05026, 0.1295, 0.09002, 0.3456, 0.08207, 0.1651, 0.08474, 0.8518, 0.4923, 0.1779, 0.06572, 0.0738]
  estimate: 45.6709761286
  lower: null
  upper: null
  coverage: 1.0
  status: extrapolated
- name: low
  betas: [0.4207, 0.5173, 0.4777, 0.09571, 0.5622, 0.519, 0.7352, 0.05241, 0.08824, 0.9046, 0.0, 0.1088, 0.07856, 0.00396, 0.5347, 0.5779, 0.0, 0.6844, 0.3025, 0.3505, 0.7774, 0.08904, 0.08409, 0.0514, 0.1024, 0.8945, 0.3571, 0.8312, 0.07292, 0.4267, 0.3029, 0.2105, 0.9329, 0.8606, 0.0, 0.6504, 0.7863, 0.5413, 0.01401, 0.07427, 0.7019, 0.02025, 0.8098, 0.03879, 0.05239, 0.04093, 0.335, 0.01995, 0.1982, 0.1473, 0.08442, 0.3176, 0.1435, 0.08398, 0.2224, 0.09848, 0.0312, 0.02694, 0.1063, 0.174, 0.0371, 0.1603, 0.0, 0.02431, 0.9525, 0.8945, 0.1312, 0.8878, 0.07792, 0.0213, 0.0, 0.5196, 0.1526, 0.09947, 0.09042, 0.07826, 0.1757, 0.09152, 0.5094, 0.3927, 0.03067, 0.7384, 0.0336, 0.03129, 0.1609, 0.03762, 0.05274, 0.07043, 0.6919, 0.03882, 0.09514, 0.8368, 0.01849, 0.6566, 0.1988, 0.1699, 0.03107, 0.08783, 0.01347, 0.9183, 0.08041, 0.4205, 0.1869, 0.7984, 0.2625, 0.05208, 0.08057, 0.7473, 0.2724, 0.02401, 0.09766, 0.09345, 0.802, 0.05816, 0.1048, 0.8349, 0.5244, 0.7897, 0.04523, 0.6755, 0.02651, 0.9588, 0.2104, 0.0, 0.7829, 0.6709, 0.06725, 0.0371, 0.6552, 0.02387, 0.2028, 0.608, 0.8304, 0.02674, 0.02726, 0.203, 0.0, 0.2178, 0.08658, 0.3066, 0.1588, 0.1352, 0.09635, 0.8203, 0.4229, 0.2075, 0.04721, 0.05572]
  estimate: 36.5740819428
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.5063, 0.4126, 0.4803, 0.04025, 0.575, 0.622, 0.727, 0.028, 0.1561, 0.8053, 0.08407, 0.1237, 0.0207, 0.09803, 0.4302, 0.5715, 0.04427, 0.6871, 0.4074, 0.3494, 0.7404, 0.07826, 0.07057, 0.05848, 0.1291, 0.8244, 0.3674, 0.8197, 0.05589, 0.487, null, 0.2247, 0.9411, 0.9007, 0.06254, 0.6354, 0.7858, 0.5807, 0.02281, 0.08829, 0.6961, 0.08119, 0.7922, 0.02757, 0.063, 0.06015, 0.3625, 0.02666, 0.09456, 0.2271, 0.04673, 0.317, 0.2485, 0.0, 0.2706, null, 0.0168, 0.03143, 0.04775, 0.09954, 0.04913, 0.1506, 0.06663, 0.08921, 0.8546, 0.9976, 0.1433, 0.8331, 0.08008, 0.00647, 0.07712, null, 0.06759, 0.1142, 0.0, 0.04445, 0.1623, 0.0, 0.518, 0.3264, 0.05348, 0.8374, 0.02113, 0.01704, 0.1281, 0.03398, 0.1573, 0.0, 0.7352, 0.03558, 0.0, null, 0.05471, 0.668, 0.3021, 0.07246, 0.09506, 0.06726, 0.003439, 1.0, 0.006784, 0.361, 0.2819, 0.7842, 0.3449, 0.01122, 0.0, 0.8523, 0.1824, 0.07537, 0.08827, 0.07958, 0.8982, 0.0, 0.1232, 0.8459, 0.4235, null, 0.01709, 0.6692, 0.04035, 0.8784, 0.2489, 0.06212, 0.768, 0.7592, 0.01832, 0.04455, 0.7595, 0.01897, 0.1722, 0.6818, 0.7287, 0.1267, 0.04802, 0.1388, 0.06526, null, 0.07502, 0.3606, 0.06707, 0.1501, null, 0.8668, 0.5073, 0.1929, 0.05072, 0.0888]
  estimate: 50.539894287
  lower: null
  upper: null
  coverage: 0.999633696804
  status: filled+extrapolated
- name: too many gaps
  betas: [null, null, null, null, null, 0.549, null, null, null, null, null, null, null, null, 0.5047, 0.5479, null, null, null, 0.3805, null, null, null, null, 0.1324, null, 0.3271, 0.8612, null, 0.4567, 0.2729, null, null, null, 0.003552, 0.6804, null, 0.5713, null, null, null, 0.05025, 0.7798, null, 0.02239, null, null, null, null, null, null, null, null, null, null, 0.06848, null, null, null, 0.144, null, 0.1903, null, null, null, null, null, null, null, null, 0.02105, 0.5496, null, null, null, null, null, null, null, null, null, null, null, null, 0.1309, null, null, null, null, null, null, 0.8668, 0.04849, 0.6866, null, null, null, null, null, null, null, null, null, null, null, 0.02208, null, null, null, null, null, 0.1235, 0.832, null, 0.1348, null, null, 0.7597, null, null, null, null, null, null, null, 0.7009, null, null, 0.6852, null, 0.1728, null, null, null, null, null, null, 0.1878, null, null, 0.1288, null, 0.1263, null, null, 0.2375, 0.01721, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0213603603446
  status: low_coverage
- name: percentages
  betas: [49.13, 42.76, 49.53, 5.525, 56.0, 60.7, 71.2, 4.3, 14.11, 82.03, 6.907, 10.87, 3.57, 8.303, 44.52, 58.65, 2.927, 67.21, 39.24, 33.44, 75.54, 9.326, 5.557, 7.348, 11.41, 83.94, 38.24, 80.47, 7.089, 47.2, 22.25, 23.97, 92.61, 88.57, 4.754, 62.04, 80.08, 56.57, 2.0, 10.33, 68.11, 6.619, 80.72, 2.0, 7.8, 4.515, 34.75, 4.166, 10.96, 21.21, 6.173, 30.2, 23.35, 2.0, 25.56, 10.66, 2.0, 4.643, 6.275, 11.45, 6.413, 13.56, 5.163, 7.421, 86.96, 98.26, 12.83, 84.81, 9.508, 2.0, 6.212, 54.88, 8.259, 12.92, 2.0, 5.945, 17.73, 2.0, 53.3, 34.14, 3.848, 82.24, 2.0, 3.204, 14.31, 2.0, 14.23, 2.0, 72.02, 5.058, 2.0, 91.33, 3.971, 65.3, 28.71, 8.746, 8.006, 8.226, 2.0, 100.0, 2.178, 37.6, 26.69, 76.92, 32.99, 2.622, 2.0, 83.73, 19.74, 6.037, 10.33, 6.458, 88.32, 2.0, 10.82, 86.09, 43.85, 78.62, 3.209, 65.42, 5.535, 89.34, 23.39, 4.712, 75.3, 74.42, 3.332, 2.955, 74.45, 2.0, 18.72, 66.68, 74.37, 11.17, 3.302, 15.38, 5.026, 12.95, 9.002, 34.56, 8.207, 16.51, 8.474, 85.18, 49.23, 17.79, 6.572, 7.38]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 76118d203abffafc431196577b68db830a0baafe27e681e2525df1a0d8ee6ff1
