format_version: 1
id: pedbe2020
version: '1'
name: PedBE
citation: McEwen LM et al., PNAS 2020, doi:10.1073/pnas.1820843116
terms: The authors' repository states no licence.
tissue: buccal epithelium (age 0-20)
platform: 450K, EPICv1
genome: hg19
notes: There are no fill values, so a sample with a gap gets no estimate.
target: chronological age
unit: years
scale: beta
age_range: [0.0, 20.0]
n_cpgs: 94
intercept: -2.09734933574694
transform: {kind: log-linear, adult_age: 20.0, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00059225, coefficient: 0.0219600198215774, weight: 0.0219600198215774, gene: GLRA1, position: 'chr5:151304357'}
- {id: cg00085493, coefficient: -0.100396107360814, weight: 0.100396107360814, position: 'chr1:208040203'}
- {id: cg00095976, coefficient: 0.00787241870373755, weight: 0.00787241870373755, gene: SLC35F1, position: 'chr6:118228060'}
- {id: cg00609333, coefficient: 0.0228236425234992, weight: 0.0228236425234992, gene: MGST1, position: 'chr12:16505000'}
- {id: cg01287592, coefficient: -0.055414703325869, weight: 0.055414703325869, gene: DENND3, position: 'chr8:142139839'}
- {id: cg01704999, coefficient: -0.0975745080508069, weight: 0.0975745080508069, gene: SLC24A1, position: 'chr15:65931192'}
- {id: cg02209075, coefficient: 0.138200896364567, weight: 0.138200896364567, gene: HIC2, position: 'chr22:21798794'}
- {id: cg02310103, coefficient: -0.084010735318325, weight: 0.084010735318325, gene: CYB561D2, position: 'chr3:50391305'}
- {id: cg02426178, coefficient: -0.358361402171852, weight: 0.358361402171852, gene: SLC44A2, position: 'chr19:10747142'}
- {id: cg02821342, coefficient: -0.130266736095702, weight: 0.130266736095702, gene: MKLN1, position: 'chr7:130793551'}
- {id: cg02980055, coefficient: -0.138765617117701, weight: 0.138765617117701, position: 'chr8:47866183'}
- {id: cg03020208, coefficient: 0.210385421509615, weight: 0.210385421509615, gene: AQP5, position: 'chr12:50354962'}
- {id: cg03466124, coefficient: -0.0223110749063259, weight: 0.0223110749063259, gene: GNB4, position: 'chr3:179168156'}
- {id: cg03473016, coefficient: 0.000155410941538556, weight: 0.000155410941538556, gene: MYLK, position: 'chr3:123577794'}
- {id: cg03493146, coefficient: -0.162408986167442, weight: 0.162408986167442, position: 'chr7:69062082'}
- {id: cg03555227, coefficient: 0.638584111630194, weight: 0.638584111630194, gene: RANBP17, position: 'chr5:170289070'}
- {id: cg04221461, coefficient: 0.0345747469724994, weight: 0.0345747469724994, gene: AKT3, position: 'chr1:243877024'}
- {id: cg04452203, coefficient: -0.0269892788147598, weight: 0.0269892788147598, position: 'chr4:114332844'}
- {id: cg04937184, coefficient: -0.0542370756799339, weight: 0.0542370756799339, gene: BMP4, position: 'chr14:54423845'}
- {id: cg04948475, coefficient: -0.000821517404235696, weight: 0.000821517404235696, gene: UGT2A3, position: 'chr4:69810056'}
- {id: cg05024939, coefficient: 0.148854762665292, weight: 0.148854762665292, position: 'chr4:113442251'}
- {id: cg05271255, coefficient: -0.124920071766468, weight: 0.124920071766468, position: 'chr17:79821342'}
- {id: cg05923197, coefficient: 0.0392915422378125, weight: 0.0392915422378125, gene: BMP4, position: 'chr14:54418804'}
- {id: cg05928290, coefficient: 0.15890250054525, weight: 0.15890250054525, gene: BMP4, position: 'chr14:54418728'}
- {id: cg06048436, coefficient: -0.154899945695993, weight: 0.154899945695993, gene: ENOX1, position: 'chr13:43938637'}
- {id: cg06144905, coefficient: 0.315240900719098, weight: 0.315240900719098, gene: PIPOX, position: 'chr17:27369780'}
- {id: cg06198384, coefficient: 0.00352539445180419, weight: 0.00352539445180419, position: 'chr1:63791999'}
- {id: cg06416491, coefficient: -0.192419064073917, weight: 0.192419064073917, gene: KIF21A, position: 'chr12:39837660'}
- {id: cg06430061, coefficient: -0.0172049451259837, weight: 0.0172049451259837, gene: C5orf37, position: 'chr5:75013592'}
- {id: cg06455149, coefficient: 0.0863760815791436, weight: 0.0863760815791436, position: 'chr8:25905811'}
- {id: cg06712013, coefficient: -0.0464243109118192, weight: 0.0464243109118192, gene: SPATS2, position: 'chr12:49759545'}
- {id: cg07066898, coefficient: 0.0658037300390308, weight: 0.0658037300390308, gene: UNC13A, position: 'chr19:17717094'}
- {id: cg07638500, coefficient: -0.0256170993640263, weight: 0.0256170993640263, gene: MYLK, position: 'chr3:123371420'}
- {id: cg07809484, coefficient: 0.06530806064307, weight: 0.06530806064307, position: 'chr19:51231968'}
- {id: cg08207604, coefficient: -0.107192950357041, weight: 0.107192950357041, gene: DEF6, position: 'chr6:35265308'}
- {id: cg08448547, coefficient: 0.059128896795426, weight: 0.059128896795426, position: 'chr8:47862954'}
- {id: cg09367901, coefficient: 0.0414743805680343, weight: 0.0414743805680343, gene: BMP4, position: 'chr14:54418851'}
- {id: cg09678615, coefficient: -0.083869425305785, weight: 0.083869425305785, gene: TOX3, position: 'chr16:52579163'}
- {id: cg10308629, coefficient: -0.0944785694370041, weight: 0.0944785694370041, gene: BPGM, position: 'chr7:134354803'}
- {id: cg11071401, coefficient: 0.228790583514028, weight: 0.228790583514028, gene: CACNA1G, position: 'chr17:48637194'}
- {id: cg11084334, coefficient: 0.0273690546902018, weight: 0.0273690546902018, gene: LHFPL4, position: 'chr3:9594264'}
- {id: cg11092416, coefficient: -0.0863216553192824, weight: 0.0863216553192824, position: 'chr6:29617549'}
- {id: cg11117945, coefficient: -0.00583954223621747, weight: 0.00583954223621747, gene: EYA2, position: 'chr20:45524714'}
- {id: cg11298786, coefficient: -0.0983063996630606, weight: 0.0983063996630606, gene: WNT3A, position: 'chr1:228195794'}
- {id: cg11529819, coefficient: -0.0869052743770051, weight: 0.0869052743770051, gene: FCN3, position: 'chr1:27695677'}
- {id: cg11705975, coefficient: 0.183941529772108, weight: 0.183941529772108, gene: PRLHR, position: 'chr10:120354248'}
- {id: cg11804928, coefficient: -0.247571864007835, weight: 0.247571864007835, gene: THRA, position: 'chr17:38220298'}
- {id: cg12483947, coefficient: -0.00635405153153315, weight: 0.00635405153153315, gene: SGPL1, position: 'chr10:72640100'}
- {id: cg13462622, coefficient: 0.0397057772139935, weight: 0.0397057772139935, gene: CNTFR, position: 'chr9:34578996'}
- {id: cg13739066, coefficient: 0.0468998990074682, weight: 0.0468998990074682, gene: JAG2, position: 'chr14:105622312'}
- {id: cg13783238, coefficient: 0.00355186429292266, weight: 0.00355186429292266, gene: SMC4, position: 'chr3:160121821'}
- {id: cg13848598, coefficient: 0.0486308822210232, weight: 0.0486308822210232, gene: ADRB1, position: 'chr10:115804578'}
- {id: cg14676592, coefficient: 0.141165998896568, weight: 0.141165998896568, position: 'chr16:49910862'}
- {id: cg15774391, coefficient: -0.141505175448992, weight: 0.141505175448992, gene: STAT5A, position: 'chr17:40439628'}
- {id: cg16181396, coefficient: 0.0920047412020103, weight: 0.0920047412020103, gene: ZIC1, position: 'chr3:147126206'}
- {id: cg16243756, coefficient: 0.0721564297853146, weight: 0.0721564297853146, gene: TUSC3, position: 'chr8:15397637'}
- {id: cg16314254, coefficient: 0.124030390003067, weight: 0.124030390003067, gene: GALNT2, position: 'chr1:230249965'}
- {id: cg16374999, coefficient: 0.0207905354158843, weight: 0.0207905354158843, gene: PRPH, position: 'chr12:49688980'}
- {id: cg16514113, coefficient: 0.32300165313826, weight: 0.32300165313826, position: 'chr16:34428061'}
- {id: cg16618789, coefficient: 0.154987640158201, weight: 0.154987640158201, position: 'chr7:10116380'}
- {id: cg16703882, coefficient: 0.102039589821834, weight: 0.102039589821834, gene: SHOX2, position: 'chr3:157823479'}
- {id: cg16852756, coefficient: -0.0549764166647638, weight: 0.0549764166647638, gene: FLJ43663, position: 'chr7:130630462'}
- {id: cg16867657, coefficient: 0.474126083881562, weight: 0.474126083881562, gene: ELOVL2, position: 'chr6:11044877'}
- {id: cg17882660, coefficient: 0.0432462083132505, weight: 0.0432462083132505, gene: ZIC2, position: 'chr13:100637258'}
- {id: cg18244483, coefficient: 0.218064139097335, weight: 0.218064139097335, position: 'chr4:107423468'}
- {id: cg18826352, coefficient: 0.0883036112312333, weight: 0.0883036112312333, gene: ZNF831, position: 'chr20:57765900'}
- {id: cg19203457, coefficient: 0.0933048751044402, weight: 0.0933048751044402, gene: MARCKS, position: 'chr6:114181798'}
- {id: cg19381811, coefficient: -0.0756815161510257, weight: 0.0756815161510257, gene: UBA7, position: 'chr3:49851713'}
- {id: cg19662687, coefficient: -0.0313695332666802, weight: 0.0313695332666802, gene: C1orf192, position: 'chr1:161337679'}
- {id: cg20283670, coefficient: -0.137206678979469, weight: 0.137206678979469, gene: AFAP1L2, position: 'chr10:116162728'}
- {id: cg20397034, coefficient: -0.676482622060927, weight: 0.676482622060927, gene: MKLN1, position: 'chr7:130794584'}
- {id: cg20704560, coefficient: -0.0345709513886038, weight: 0.0345709513886038, gene: CASZ1, position: 'chr1:10698313'}
- {id: cg20755989, coefficient: 0.191681375487627, weight: 0.191681375487627, position: 'chr5:28403960'}
- {id: cg20847090, coefficient: 0.00932698459791809, weight: 0.00932698459791809, gene: ASAP3, position: 'chr1:23763959'}
- {id: cg20897936, coefficient: 0.194982133085299, weight: 0.194982133085299, gene: SCAND3, position: 'chr6:28554741'}
- {id: cg21515406, coefficient: 0.00622227034840401, weight: 0.00622227034840401, position: 'chr5:3325150'}
- {id: cg21572722, coefficient: 0.648411886028284, weight: 0.648411886028284, gene: ELOVL2, position: 'chr6:11044894'}
- {id: cg22281505, coefficient: -0.0433546497599536, weight: 0.0433546497599536, gene: IFI35, position: 'chr17:41158783'}
- {id: cg23500537, coefficient: 0.0758495555480393, weight: 0.0758495555480393, position: 'chr5:140419819'}
- {id: cg23586440, coefficient: 0.0091179718878375, weight: 0.0091179718878375, gene: C20orf112, position: 'chr20:31067009'}
- {id: cg23731991, coefficient: -0.0711216038751353, weight: 0.0711216038751353, gene: FLJ43663, position: 'chr7:130795031'}
- {id: cg24374161, coefficient: -0.112505259750883, weight: 0.112505259750883, gene: AMBRA1, position: 'chr11:46582058'}
- {id: cg24441922, coefficient: -0.154794501831873, weight: 0.154794501831873, gene: ARL4C, position: 'chr2:235401950'}
- {id: cg24739596, coefficient: 0.00335237033882143, weight: 0.00335237033882143, gene: AKT3, position: 'chr1:243967381'}
- {id: cg24881205, coefficient: 0.0446724105675185, weight: 0.0446724105675185, gene: SP8, position: 'chr7:20826188'}
- {id: cg24996883, coefficient: -0.242318380763342, weight: 0.242318380763342, gene: ITPKB, position: 'chr1:226821857'}
- {id: cg25062539, coefficient: -0.348916980255924, weight: 0.348916980255924, gene: IL7, position: 'chr8:79718482'}
- {id: cg25936902, coefficient: -0.0483904421693394, weight: 0.0483904421693394, position: 'chr13:30982971'}
- {id: cg26535072, coefficient: -0.147218983805492, weight: 0.147218983805492, gene: APBA1, position: 'chr9:72288156'}
- {id: cg26650655, coefficient: -0.0640927115531713, weight: 0.0640927115531713, gene: MEF2C, position: 'chr5:88178400'}
- {id: cg26718511, coefficient: 0.181471256274025, weight: 0.181471256274025, gene: SCGN, position: 'chr6:25652531'}
- {id: cg27061971, coefficient: 0.135431358884556, weight: 0.135431358884556, position: 'chr5:72746990'}
- {id: cg27396655, coefficient: -0.330627792770495, weight: 0.330627792770495, gene: NPTXR, position: 'chr22:39240517'}
- {id: cg27437510, coefficient: 0.112163243734567, weight: 0.112163243734567, gene: AGAP3, position: 'chr7:150817197'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.5203, 0.4701, 0.5238, 0.4948, 0.4839, 0.529, 0.4734, 0.5103, 0.5114, 0.4728, 0.5286, 0.4849, 0.4936, 0.5245, 0.4702, 0.5193, 0.5012, 0.4789, 0.53, 0.477, 0.504, 0.5171, 0.4707, 0.526, 0.4909, 0.4874, 0.5277, 0.4718, 0.514, 0.5076, 0.4748, 0.5296, 0.4816, 0.4976, 0.522, 0.47, 0.5222, 0.4972, 0.4819, 0.5295, 0.4746, 0.508, 0.5137, 0.4719, 0.5278, 0.4871, 0.4912, 0.5259, 0.4707, 0.5174, 0.5037, 0.4772, 0.53, 0.4786, 0.5016, 0.5191, 0.4703, 0.5247, 0.4932, 0.4853, 0.5285, 0.4727, 0.5118, 0.5099, 0.4735, 0.5291, 0.4836, 0.4951, 0.5236, 0.4701, 0.5205, 0.4996, 0.48, 0.5299, 0.476, 0.5056, 0.5158, 0.4711, 0.5268, 0.4894, 0.4889, 0.527, 0.4713, 0.5154, 0.5061, 0.4757, 0.5298, 0.4804, 0.4992, 0.5209, 0.4701, 0.5233, 0.4956, 0.4832]
  estimate: 3.0420534293
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.4497, 0.5599, 0.4462, 0.4752, 0.5461, 0.501, 0.4966, 0.5197, 0.5186, 0.5572, 0.5014, 0.4851, 0.5364, 0.4455, 0.5598, 0.4507, 0.4688, 0.5511, 0.5, 0.553, 0.466, 0.5129, 0.4993, 0.444, 0.5391, 0.4826, 0.4423, 0.5582, 0.516, 0.4624, 0.5552, 0.4404, 0.5484, 0.4724, 0.508, 0.5, 0.4478, 0.5328, 0.5481, 0.4405, 0.4954, 0.522, 0.5163, 0.5581, 0.5022, 0.4829, 0.5388, 0.5041, 0.4993, 0.4526, 0.4663, 0.4928, 0.44, 0.5514, 0.4684, 0.4509, 0.4997, 0.4453, 0.4768, 0.4847, 0.4415, 0.5573, 0.4582, 0.4601, 0.4965, 0.4409, 0.4864, 0.5349, 0.5064, 0.5599, 0.5095, 0.5304, 0.49, 0.4401, 0.494, 0.4644, 0.4542, 0.5589, 0.4432, 0.4806, 0.5411, 0.503, 0.5587, 0.4546, 0.4639, 0.5543, 0.5002, 0.5496, 0.5308, 0.5091, 0.4999, 0.4467, 0.5344, 0.4868]
  estimate: 1.78476989413
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.5353, 0.4551, 0.5388, 0.5098, 0.4689, 0.514, 0.4884, 0.4953, 0.4964, 0.4578, 0.5136, 0.4999, 0.4786, null, 0.4552, 0.5343, 0.5162, 0.4639, 0.515, null, 0.519, 0.5021, 0.4857, 0.541, 0.4759, 0.5024, null, 0.4568, 0.499, 0.5226, 0.4598, 0.5446, 0.4666, 0.5126, 0.507, 0.485, 0.5372, 0.4822, 0.4669, 0.5445, 0.4896, 0.493, 0.4987, 0.4569, 0.5128, 0.5021, 0.4762, 0.5109, 0.4857, 0.5324, 0.5187, 0.4922, 0.545, 0.4636, 0.5166, 0.5341, 0.4853, 0.5397, 0.5082, 0.5003, 0.5435, 0.4577, 0.5268, 0.5249, 0.4885, 0.5441, 0.4986, 0.4801, 0.5086, 0.4551, 0.5055, 0.4846, 0.495, 0.5449, 0.491, 0.5206, 0.5308, 0.4561, 0.5418, 0.5044, 0.4739, 0.512, 0.4563, null, 0.5211, 0.4607, 0.5148, 0.4654, 0.4842, 0.5059, 0.4851, 0.5383, 0.4806, 0.4982]
  estimate: null
  lower: null
  upper: null
  coverage: 0.999318303582
  status: no_fill
- name: too many gaps
  betas: [0.4797, null, 0.4762, 0.5052, null, null, null, null, null, null, null, null, 0.5064, 0.4755, null, null, 0.4988, 0.5211, null, 0.523, null, null, 0.5293, null, null, null, 0.4723, null, 0.486, null, null, null, 0.5184, null, null, null, null, null, null, null, 0.5254, null, 0.4863, null, null, null, null, 0.4741, null, null, 0.4963, null, null, null, null, null, null, 0.4753, null, null, null, null, null, null, null, null, null, null, 0.4764, null, null, 0.5004, null, 0.4701, null, 0.4944, null, null, null, 0.5106, null, null, null, 0.4846, null, null, null, null, null, null, null, null, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0330674492038
  status: low_coverage
- name: percentages
  betas: [52.03, 47.01, 52.38, 49.48, 48.39, 52.9, 47.34, 51.03, 51.14, 47.28, 52.86, 48.49, 49.36, 52.45, 47.02, 51.93, 50.12, 47.89, 53.0, 47.7, 50.4, 51.71, 47.07, 52.6, 49.09, 48.74, 52.77, 47.18, 51.4, 50.76, 47.48, 52.96, 48.16, 49.76, 52.2, 47.0, 52.22, 49.72, 48.19, 52.95, 47.46, 50.8, 51.37, 47.19, 52.78, 48.71, 49.12, 52.59, 47.07, 51.74, 50.37, 47.72, 53.0, 47.86, 50.16, 51.91, 47.03, 52.47, 49.32, 48.53, 52.85, 47.27, 51.18, 50.99, 47.35, 52.91, 48.36, 49.51, 52.36, 47.01, 52.05, 49.96, 48.0, 52.99, 47.6, 50.56, 51.58, 47.11, 52.68, 48.94, 48.89, 52.7, 47.13, 51.54, 50.61, 47.57, 52.98, 48.04, 49.92, 52.09, 47.01, 52.33, 49.56, 48.32]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 0843749efb8483b0e464182bac14b12a4aaed47ca2beaf904bc349b72f97a807
