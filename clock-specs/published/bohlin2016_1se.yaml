format_version: 1
id: bohlin2016_1se
version: '1'
name: Bohlin gestational, lambda.1se (author default)
citation: Bohlin J et al., Genome Biology 2016, doi:10.1186/s13059-016-1063-4
terms: The authors' package is under the GPL, version 2 or later.
tissue: cord blood
platform: 450K
genome: hg19
notes: There are no fill values, so a sample with a gap gets no estimate. The range is what the unit allows; the training range is not recorded.
target: gestational age
unit: days
scale: beta
age_range: [0.0, 315.0]
n_cpgs: 96
intercept: 272.68274063649744
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00153101, coefficient: -0.9645345044267918, weight: 0.9645345044267918, gene: PLCH2, position: 'chr1:2431753'}
- {id: cg00602416, coefficient: 1.2399562743863373, weight: 1.2399562743863373, position: 'chr10:21797819'}
- {id: cg00711496, coefficient: -0.1028984779071097, weight: 0.1028984779071097, gene: C19orf76, position: 'chr19:50191497'}
- {id: cg01190109, coefficient: 6.157513575027184, weight: 6.157513575027184, gene: PLEKHM3, position: 'chr2:208689903'}
- {id: cg01281797, coefficient: 23.171351083105574, weight: 23.171351083105574, gene: LYSMD1, position: 'chr1:151138249'}
- {id: cg01635555, coefficient: 0.7711387334333438, weight: 0.7711387334333438, position: 'chr16:73101264'}
- {id: cg01833485, coefficient: 3.2378632211646843, weight: 3.2378632211646843, gene: ESRRG, position: 'chr1:216860692'}
- {id: cg02324006, coefficient: -5.575710707610151, weight: 5.575710707610151, gene: HMHA1, position: 'chr19:1080034'}
- {id: cg02405476, coefficient: 9.235340785347907, weight: 9.235340785347907, gene: UBE2C, position: 'chr20:44441818'}
- {id: cg02567958, coefficient: -26.20278593721631, weight: 26.20278593721631, gene: CDC42EP1, position: 'chr22:37962818'}
- {id: cg02642822, coefficient: -2.237605015915287, weight: 2.237605015915287, gene: LOC404266, position: 'chr17:46666926'}
- {id: cg03098721, coefficient: 7.965637584540157, weight: 7.965637584540157, gene: TTLL7, position: 'chr1:84464084'}
- {id: cg03108070, coefficient: -7.313166622257035, weight: 7.313166622257035, gene: B3GALT4, position: 'chr6:33245490'}
- {id: cg03281561, coefficient: 0.3660618223870649, weight: 0.3660618223870649, gene: LOC401097, position: 'chr3:159942181'}
- {id: cg03337084, coefficient: 0.5486052031764509, weight: 0.5486052031764509, gene: LY6G5C, position: 'chr6:31646061'}
- {id: cg03507326, coefficient: 0.07776515828648588, weight: 0.07776515828648588, gene: LOC100128788, position: 'chr16:2801952'}
- {id: cg03710860, coefficient: -4.560665419448142, weight: 4.560665419448142, gene: ZNF512B, position: 'chr20:62592735'}
- {id: cg03729251, coefficient: 2.178582333523402, weight: 2.178582333523402, gene: LRBA, position: 'chr4:151501035'}
- {id: cg03773820, coefficient: 0.6231179025591248, weight: 0.6231179025591248, gene: MCPH1, position: 'chr8:6264959'}
- {id: cg03963689, coefficient: 4.119706989133272, weight: 4.119706989133272, gene: SREBF1, position: 'chr17:17739407'}
- {id: cg04347477, coefficient: -10.913850469264084, weight: 10.913850469264084, gene: NCOR2, position: 'chr12:125002007'}
- {id: cg04685228, coefficient: -13.175593174815203, weight: 13.175593174815203, position: 'chr5:172462626'}
- {id: cg05053327, coefficient: 0.04333975685156811, weight: 0.04333975685156811, gene: CNTNAP1, position: 'chr17:40837383'}
- {id: cg05544807, coefficient: 9.419080208303651, weight: 9.419080208303651, gene: DNMT3A, position: 'chr2:25475916'}
- {id: cg05877497, coefficient: -5.010332123897029, weight: 5.010332123897029, gene: MEIS1, position: 'chr2:66667946'}
- {id: cg06753281, coefficient: -2.525871188624903, weight: 2.525871188624903, gene: KCNAB2, position: 'chr1:6086652'}
- {id: cg06897661, coefficient: -15.461511426562684, weight: 15.461511426562684, gene: ADCY7, position: 'chr16:50322074'}
- {id: cg07106169, coefficient: -7.389112165708142, weight: 7.389112165708142, position: 'chr2:95740362'}
- {id: cg07676709, coefficient: 2.0210945787324848, weight: 2.0210945787324848, gene: LOC404266, position: 'chr17:46673442'}
- {id: cg07738730, coefficient: 12.186568396156273, weight: 12.186568396156273, gene: IGF2BP1, position: 'chr17:47077165'}
- {id: cg07749613, coefficient: -12.873960708517926, weight: 12.873960708517926, position: 'chr2:97073539'}
- {id: cg07788865, coefficient: -2.192999057053439, weight: 2.192999057053439, position: 'chr10:30101042'}
- {id: cg07816074, coefficient: -11.111310168054601, weight: 11.111310168054601, gene: SH3TC1, position: 'chr4:8201560'}
- {id: cg07835443, coefficient: -3.5344738494234056, weight: 3.5344738494234056, gene: C16orf55, position: 'chr16:89734986'}
- {id: cg08326019, coefficient: 3.6892401378172344, weight: 3.6892401378172344, gene: LPPR2, position: 'chr19:11472261'}
- {id: cg08620426, coefficient: -1.0446732317727454, weight: 1.0446732317727454, position: 'chr16:29607030'}
- {id: cg08943494, coefficient: -7.9079278721404656, weight: 7.9079278721404656, gene: PRR5L, position: 'chr11:36422615'}
- {id: cg08965235, coefficient: -0.13731971334030504, weight: 0.13731971334030504, gene: LTBP3, position: 'chr11:65325158'}
- {id: cg09447786, coefficient: 1.373150440131072, weight: 1.373150440131072, position: 'chr4:1594089'}
- {id: cg10107671, coefficient: -2.667167375258574, weight: 2.667167375258574, position: 'chr19:647289'}
- {id: cg10308785, coefficient: 0.8195389019271236, weight: 0.8195389019271236, gene: LOC404266, position: 'chr17:46673625'}
- {id: cg11124260, coefficient: 10.116422244309502, weight: 10.116422244309502, position: 'chr10:79709078'}
- {id: cg11294761, coefficient: 4.918283682053196, weight: 4.918283682053196, gene: CD7, position: 'chr17:80275530'}
- {id: cg11864574, coefficient: 1.1818717029000028, weight: 1.1818717029000028, gene: SPAG6, position: 'chr10:22635028'}
- {id: cg12564453, coefficient: 2.330398424948907, weight: 2.330398424948907, gene: CETP, position: 'chr16:56995840'}
- {id: cg12880227, coefficient: 0.8226136906357331, weight: 0.8226136906357331, position: 'chr20:52208868'}
- {id: cg12999267, coefficient: -7.446835584981084, weight: 7.446835584981084, position: 'chr12:94376970'}
- {id: cg13036381, coefficient: 0.6334601794887378, weight: 0.6334601794887378, gene: LOC401097, position: 'chr3:159942495'}
- {id: cg13066703, coefficient: -5.669146157748537, weight: 5.669146157748537, gene: TRAF5, position: 'chr1:211526705'}
- {id: cg13433246, coefficient: 2.3254753802197725, weight: 2.3254753802197725, position: 'chr10:22568074'}
- {id: cg13641317, coefficient: -1.5201260752802301, weight: 1.5201260752802301, position: 'chr3:127255552'}
- {id: cg13733403, coefficient: 1.3085232209587627, weight: 1.3085232209587627, position: 'chr19:6528291'}
- {id: cg13959344, coefficient: 4.646152929368295, weight: 4.646152929368295, position: 'chr6:32901642'}
- {id: cg13982823, coefficient: 6.287106880720953, weight: 6.287106880720953, gene: HMGB1, position: 'chr13:31040574'}
- {id: cg14276580, coefficient: -0.06939527235033503, weight: 0.06939527235033503, position: 'chr13:40527020'}
- {id: cg14427590, coefficient: 11.769753377185385, weight: 11.769753377185385, position: 'chr17:60695089'}
- {id: cg15035133, coefficient: -1.324067934360676, weight: 1.324067934360676, gene: CDC42EP1, position: 'chr22:37962637'}
- {id: cg15131146, coefficient: -2.860721891450723, weight: 2.860721891450723, gene: MAN1C1, position: 'chr1:26101755'}
- {id: cg15165154, coefficient: -1.028656710785087, weight: 1.028656710785087, gene: CXXC5, position: 'chr5:139041014'}
- {id: cg15626350, coefficient: 1.0820381127167797, weight: 1.0820381127167797, gene: ESR1, position: 'chr6:152130207'}
- {id: cg15908709, coefficient: 5.4613140250368755, weight: 5.4613140250368755, gene: LOC404266, position: 'chr17:46676215'}
- {id: cg16187883, coefficient: -9.367668190656559, weight: 9.367668190656559, gene: TGFB3, position: 'chr14:76448191'}
- {id: cg16348385, coefficient: -15.639277941639643, weight: 15.639277941639643, gene: YPEL3, position: 'chr16:30106822'}
- {id: cg16536918, coefficient: -2.1024788333219764, weight: 2.1024788333219764, gene: AVP, position: 'chr20:3065403'}
- {id: cg17022232, coefficient: -4.4964419343116, weight: 4.4964419343116, gene: HLA-DMB, position: 'chr6:32908239'}
- {id: cg18183624, coefficient: 4.552336480620953, weight: 4.552336480620953, gene: IGF2BP1, position: 'chr17:47076904'}
- {id: cg18217136, coefficient: 9.677066550817948, weight: 9.677066550817948, gene: BLCAP, position: 'chr20:36157651'}
- {id: cg18954401, coefficient: -2.3687157971298687, weight: 2.3687157971298687, gene: PRDM8, position: 'chr4:81124767'}
- {id: cg19057830, coefficient: 1.867478712432396, weight: 1.867478712432396, gene: C10orf41, position: 'chr10:77165673'}
- {id: cg19439123, coefficient: -1.6859033326410502, weight: 1.6859033326410502, gene: RAI1, position: 'chr17:17687621'}
- {id: cg19875532, coefficient: 4.432088823061074, weight: 4.432088823061074, gene: VENTX, position: 'chr10:135052004'}
- {id: cg20301308, coefficient: -9.600718750894965, weight: 9.600718750894965, position: 'chr1:65534742'}
- {id: cg20303561, coefficient: -7.956654287239242, weight: 7.956654287239242, gene: CCDC88C, position: 'chr14:91881497'}
- {id: cg20377955, coefficient: 8.923826462488831, weight: 8.923826462488831, gene: SP8, position: 'chr7:20827825'}
- {id: cg20816447, coefficient: 2.563101394849637, weight: 2.563101394849637, gene: CC2D2A, position: 'chr4:15480781'}
- {id: cg21081878, coefficient: -7.542707345515024, weight: 7.542707345515024, gene: HLCS, position: 'chr21:38334730'}
- {id: cg21143441, coefficient: 1.3425247507705205, weight: 1.3425247507705205, gene: C17orf44, position: 'chr17:8124011'}
- {id: cg21155834, coefficient: -13.743377865794402, weight: 13.743377865794402, position: 'chr2:149282209'}
- {id: cg21221899, coefficient: -25.662302768423544, weight: 25.662302768423544, gene: RGNEF, position: 'chr5:72921439'}
- {id: cg21707172, coefficient: 0.0709035442488345, weight: 0.0709035442488345, gene: TIAM2, position: 'chr6:155537944'}
- {id: cg21878650, coefficient: 1.6103966031814814, weight: 1.6103966031814814, gene: ADAMTS6, position: 'chr5:64558623'}
- {id: cg22761205, coefficient: -2.675313055568116, weight: 2.675313055568116, gene: PTDSS2, position: 'chr11:457256'}
- {id: cg22796593, coefficient: 1.9635837213761707, weight: 1.9635837213761707, gene: COL17A1, position: 'chr10:105836777'}
- {id: cg22797644, coefficient: 0.677035021181157, weight: 0.677035021181157, gene: HMGA1, position: 'chr6:34206491'}
- {id: cg23051248, coefficient: 3.3723768679565604, weight: 3.3723768679565604, position: 'chr8:1133105'}
- {id: cg23346945, coefficient: 0.9726446529799222, weight: 0.9726446529799222, position: 'chr5:125671946'}
- {id: cg23403099, coefficient: -3.6623328794208545, weight: 3.6623328794208545, gene: TMEM132E, position: 'chr17:32942254'}
- {id: cg23457357, coefficient: -0.5124353932424295, weight: 0.5124353932424295, position: 'chr6:31148748'}
- {id: cg24041556, coefficient: 0.026361588787856563, weight: 0.026361588787856563, gene: SLC44A2, position: 'chr19:10736059'}
- {id: cg24087613, coefficient: 2.9381969021473844, weight: 2.9381969021473844, gene: LARP1B, position: 'chr4:129112470'}
- {id: cg24366564, coefficient: 3.8085625776700964, weight: 3.8085625776700964, gene: RAP1GAP2, position: 'chr17:2843149'}
- {id: cg25150953, coefficient: 0.2949829897094663, weight: 0.2949829897094663, gene: LIMCH1, position: 'chr4:41540229'}
- {id: cg25531857, coefficient: 2.113479954610197, weight: 2.113479954610197, gene: C20orf199, position: 'chr20:47897451'}
- {id: cg25639749, coefficient: 0.43805377965671055, weight: 0.43805377965671055, gene: CCDC57, position: 'chr17:80067101'}
- {id: cg26077811, coefficient: 0.3870766915982606, weight: 0.3870766915982606, gene: USP2, position: 'chr11:119232263'}
- {id: cg26092675, coefficient: 1.9083332259614192, weight: 1.9083332259614192, gene: HIST1H3E, position: 'chr6:26225258'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.5203, 0.4701, 0.5238, 0.4948, 0.4839, 0.529, 0.4734, 0.5103, 0.5114, 0.4728, 0.5286, 0.4849, 0.4936, 0.5245, 0.4702, 0.5193, 0.5012, 0.4789, 0.53, 0.477, 0.504, 0.5171, 0.4707, 0.526, 0.4909, 0.4874, 0.5277, 0.4718, 0.514, 0.5076, 0.4748, 0.5296, 0.4816, 0.4976, 0.522, 0.47, 0.5222, 0.4972, 0.4819, 0.5295, 0.4746, 0.508, 0.5137, 0.4719, 0.5278, 0.4871, 0.4912, 0.5259, 0.4707, 0.5174, 0.5037, 0.4772, 0.53, 0.4786, 0.5016, 0.5191, 0.4703, 0.5247, 0.4932, 0.4853, 0.5285, 0.4727, 0.5118, 0.5099, 0.4735, 0.5291, 0.4836, 0.4951, 0.5236, 0.4701, 0.5205, 0.4996, 0.48, 0.5299, 0.476, 0.5056, 0.5158, 0.4711, 0.5268, 0.4894, 0.4889, 0.527, 0.4713, 0.5154, 0.5061, 0.4757, 0.5298, 0.4804, 0.4992, 0.5209, 0.4701, 0.5233, 0.4956, 0.4832, 0.5292, 0.4738]
  estimate: 236.822168027
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.5097, 0.4999, 0.5062, 0.4752, 0.4861, 0.441, 0.4966, 0.5197, 0.4586, 0.5572, 0.5014, 0.4851, 0.5364, 0.4455, 0.4998, 0.4507, 0.5288, 0.4911, 0.44, 0.493, 0.526, 0.5129, 0.4993, 0.444, 0.5391, 0.5426, 0.5023, 0.5582, 0.456, 0.4624, 0.5552, 0.5004, 0.5484, 0.5324, 0.448, 0.56, 0.5078, 0.5328, 0.4881, 0.5005, 0.4954, 0.462, 0.4563, 0.4981, 0.4422, 0.4829, 0.5388, 0.4441, 0.5593, 0.4526, 0.5263, 0.4928, 0.44, 0.4914, 0.5284, 0.4509, 0.5597, 0.5053, 0.5368, 0.4847, 0.4415, 0.5573, 0.5182, 0.5201, 0.5565, 0.4409, 0.4864, 0.5349, 0.4464, 0.5599, 0.4495, 0.5304, 0.55, 0.4401, 0.494, 0.5244, 0.4542, 0.5589, 0.5032, 0.4806, 0.4811, 0.503, 0.4987, 0.4546, 0.4639, 0.4943, 0.5002, 0.5496, 0.4708, 0.4491, 0.4999, 0.4467, 0.4744, 0.4868, 0.4408, 0.4962]
  estimate: 220.795827503
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.5053, 0.4851, 0.5088, 0.5098, 0.4989, 0.544, 0.4884, 0.4953, 0.5264, 0.4578, 0.5136, 0.4999, 0.4786, 0.5395, 0.4852, 0.5343, 0.4862, 0.4939, 0.545, 0.492, 0.489, 0.5021, null, 0.541, 0.4759, 0.4724, 0.5127, 0.4568, 0.529, 0.5226, 0.4598, 0.5146, 0.4666, 0.4826, 0.537, 0.455, 0.5072, 0.4822, 0.4969, 0.5145, 0.4896, 0.523, 0.5287, 0.4869, 0.5428, 0.5021, 0.4762, 0.5409, 0.4557, 0.5324, 0.4887, 0.4922, 0.545, 0.4936, null, 0.5341, 0.4553, 0.5097, 0.4782, 0.5003, 0.5435, 0.4577, 0.4968, 0.4949, 0.4585, 0.5441, 0.4986, 0.4801, 0.5386, 0.4551, 0.5355, 0.4846, 0.465, 0.5449, 0.491, 0.4906, 0.5308, 0.4561, 0.5118, null, 0.5039, 0.512, 0.4863, 0.5304, 0.5211, 0.4907, 0.5148, 0.4654, null, 0.5359, 0.4851, 0.5383, 0.5106, 0.4982, 0.5442, 0.4888]
  estimate: null
  lower: null
  upper: null
  coverage: 0.99954926614
  status: no_fill
- name: too many gaps
  betas: [0.4797, null, 0.4762, null, null, 0.471, null, null, null, null, null, null, null, 0.4755, 0.5298, 0.4807, null, null, 0.47, null, null, null, 0.5293, null, null, null, null, null, null, null, null, null, null, null, null, 0.53, null, 0.5028, null, null, 0.5254, null, null, null, null, 0.5129, null, 0.4741, null, null, null, null, null, null, 0.4984, null, null, null, 0.5068, 0.5147, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.5106, null, null, null, 0.4846, null, 0.5243, null, 0.5196, 0.5008, null, null, 0.4767, null, 0.5168, 0.4708, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0268608219619
  status: low_coverage
- name: percentages
  betas: [52.03, 47.01, 52.38, 49.48, 48.39, 52.9, 47.34, 51.03, 51.14, 47.28, 52.86, 48.49, 49.36, 52.45, 47.02, 51.93, 50.12, 47.89, 53.0, 47.7, 50.4, 51.71, 47.07, 52.6, 49.09, 48.74, 52.77, 47.18, 51.4, 50.76, 47.48, 52.96, 48.16, 49.76, 52.2, 47.0, 52.22, 49.72, 48.19, 52.95, 47.46, 50.8, 51.37, 47.19, 52.78, 48.71, 49.12, 52.59, 47.07, 51.74, 50.37, 47.72, 53.0, 47.86, 50.16, 51.91, 47.03, 52.47, 49.32, 48.53, 52.85, 47.27, 51.18, 50.99, 47.35, 52.91, 48.36, 49.51, 52.36, 47.01, 52.05, 49.96, 48.0, 52.99, 47.6, 50.56, 51.58, 47.11, 52.68, 48.94, 48.89, 52.7, 47.13, 51.54, 50.61, 47.57, 52.98, 48.04, 49.92, 52.09, 47.01, 52.33, 49.56, 48.32, 52.92, 47.38]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 9f44408e897d72b17a8f02de0a7f2d8163067063de0f3369e400ca65c71f0d68
