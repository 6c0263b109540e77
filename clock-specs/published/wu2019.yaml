format_version: 1
id: wu2019
version: '1'
name: Wu paediatric
citation: Wu X et al., Aging 2019, doi:10.18632/aging.102399
terms: No terms are known.
tissue: blood (age 9-212 months)
platform: 27K, 450K
genome: hg19
notes: There are no fill values, so a sample with a gap gets no estimate.
target: chronological age
unit: years
scale: beta
age_range: [0.75, 17.7]
n_cpgs: 111
intercept: 2.376853787
transform: {kind: log-linear, adult_age: 48.0, slope: 0.08333333333333333, offset: 0.0}
cpgs:
- {id: cg00343092, coefficient: -1.135997653, weight: 1.135997653, gene: TSPO, position: 'chr22:43547974'}
- {id: cg00563932, coefficient: -2.254967927, weight: 2.254967927, gene: PTGDS, position: 'chr9:139871049'}
- {id: cg00571634, coefficient: 1.205130235, weight: 1.205130235, gene: WDR5B, position: 'chr3:122134820'}
- {id: cg00629217, coefficient: -1.443114744, weight: 1.443114744, gene: LNX1, position: 'chr4:54425349'}
- {id: cg01511567, coefficient: 0.5572547, weight: 0.5572547, gene: SSRP1, position: 'chr11:57103631'}
- {id: cg01515426, coefficient: -4.753889226, weight: 4.753889226, gene: ANAPC11, position: 'chr17:79850075'}
- {id: cg01756060, coefficient: -2.975525682, weight: 2.975525682, gene: CDK6, position: 'chr7:92463390'}
- {id: cg01899253, coefficient: -0.877083763, weight: 0.877083763, gene: FLT1, position: 'chr13:29070056'}
- {id: cg02385474, coefficient: -1.101457403, weight: 1.101457403, gene: PCNXL2, position: 'chr1:233394797'}
- {id: cg02489552, coefficient: 0.534293486, weight: 0.534293486, gene: CCDC105, position: 'chr19:15121531'}
- {id: cg02626929, coefficient: 0.128916398, weight: 0.128916398, position: 'chr16:3011661'}
- {id: cg02789485, coefficient: 0.353159992, weight: 0.353159992, gene: GLIPR1L2, position: 'chr12:75783428'}
- {id: cg03224418, coefficient: -0.165348646, weight: 0.165348646, gene: SAMD10, position: 'chr20:62611858'}
- {id: cg03340261, coefficient: -6.689713985, weight: 6.689713985, gene: HBS1L, position: 'chr6:135375900'}
- {id: cg03970609, coefficient: 0.563336196, weight: 0.563336196, gene: MUC7, position: 'chr4:71337664'}
- {id: cg04458548, coefficient: -0.283434273, weight: 0.283434273, gene: FETUB, position: 'chr3:186356700'}
- {id: cg04460372, coefficient: -0.967940889, weight: 0.967940889, gene: ST6GALNAC6, position: 'chr9:130661175'}
- {id: cg04474832, coefficient: -1.203668298, weight: 1.203668298, gene: ABHD14B, position: 'chr3:52008487'}
- {id: cg04527989, coefficient: 0.677609524, weight: 0.677609524, gene: PTCD2, position: 'chr5:71614752'}
- {id: cg04784672, coefficient: 1.786235879, weight: 1.786235879, gene: LRFN5, position: 'chr14:42077674'}
- {id: cg05073035, coefficient: 1.216035058, weight: 1.216035058, gene: ZIC1, position: 'chr3:147127193'}
- {id: cg05228408, coefficient: -0.609085835, weight: 0.609085835, gene: CLCN6, position: 'chr1:11865352'}
- {id: cg05294455, coefficient: 0.910369194, weight: 0.910369194, gene: MYL4, position: 'chr17:45286609'}
- {id: cg05352668, coefficient: -1.571369198, weight: 1.571369198, gene: C1orf127, position: 'chr1:11023756'}
- {id: cg05921699, coefficient: 1.800240774, weight: 1.800240774, gene: CD79A, position: 'chr19:42380725'}
- {id: cg05995267, coefficient: 0.600433301, weight: 0.600433301, gene: PRRT2, position: 'chr16:29822529'}
- {id: cg06204948, coefficient: 0.639126779, weight: 0.639126779, gene: MARK2, position: 'chr11:63656090'}
- {id: cg06495803, coefficient: 0.396327381, weight: 0.396327381, gene: CD27, position: 'chr12:6553489'}
- {id: cg07408456, coefficient: -2.025444379, weight: 2.025444379, gene: PGLYRP2, position: 'chr19:15590532'}
- {id: cg08032971, coefficient: 0.688587081, weight: 0.688587081, gene: DMBX1, position: 'chr1:46972736'}
- {id: cg08355340, coefficient: 7.896033939, weight: 7.896033939, gene: MPHOSPH6, position: 'chr16:82203585'}
- {id: cg08418332, coefficient: 1.173668556, weight: 1.173668556, gene: CCL19, position: 'chr9:34691001'}
- {id: cg08675585, coefficient: -1.519238797, weight: 1.519238797, gene: C14orf166B, position: 'chr14:77292733'}
- {id: cg08711674, coefficient: 1.119106843, weight: 1.119106843, gene: AKT1S1, position: 'chr19:50381878'}
- {id: cg08724636, coefficient: -6.996531515, weight: 6.996531515, gene: RALA, position: 'chr7:39663756'}
- {id: cg08733315, coefficient: -6.468543656, weight: 6.468543656, gene: BMF, position: 'chr15:40401063'}
- {id: cg08872742, coefficient: 0.940541228, weight: 0.940541228, gene: CDH5, position: 'chr16:66400320'}
- {id: cg09013626, coefficient: 0.613837924, weight: 0.613837924, gene: RYBP, position: 'chr3:72495672'}
- {id: cg09600829, coefficient: -0.732377239, weight: 0.732377239, gene: FAM120A, position: 'chr9:96216052'}
- {id: cg09809672, coefficient: -0.614857266, weight: 0.614857266, gene: EDARADD, position: 'chr1:236557682'}
- {id: cg09816471, coefficient: 1.516437238, weight: 1.516437238, gene: SNN, position: 'chr16:11761860'}
- {id: cg10052840, coefficient: -0.923536683, weight: 0.923536683, gene: SEMA6B, position: 'chr19:4558119'}
- {id: cg10834677, coefficient: 0.797599347, weight: 0.797599347, gene: FAM19A3, position: 'chr1:113263289'}
- {id: cg10986043, coefficient: -2.379443118, weight: 2.379443118, gene: TCAP, position: 'chr17:37820495'}
- {id: cg11267879, coefficient: -0.554874255, weight: 0.554874255, gene: CYP2F1, position: 'chr19:41619952'}
- {id: cg11314292, coefficient: -3.38499408, weight: 3.38499408, gene: RNF125, position: 'chr18:29598433'}
- {id: cg11635563, coefficient: -0.586380758, weight: 0.586380758, gene: ENOX1, position: 'chr13:44241849'}
- {id: cg12024906, coefficient: 1.17757674, weight: 1.17757674, gene: HKR1, position: 'chr19:37825679'}
- {id: cg12467090, coefficient: 1.860965096, weight: 1.860965096, gene: PIK3C2B, position: 'chr1:204459139'}
- {id: cg12688670, coefficient: 0.186533062, weight: 0.186533062, gene: KIF22, position: 'chr16:29801602'}
- {id: cg12810837, coefficient: -1.305939966, weight: 1.305939966, gene: CLEC2D, position: 'chr12:9822287'}
- {id: cg13018903, coefficient: 0.152892228, weight: 0.152892228, gene: HEPACAM, position: 'chr11:124806901'}
- {id: cg13269407, coefficient: -0.157006414, weight: 0.157006414, gene: C22orf26, position: 'chr22:46450107'}
- {id: cg13436343, coefficient: 3.64661945, weight: 3.64661945, gene: PUM1, position: 'chr1:31538432'}
- {id: cg13590277, coefficient: 1.591073245, weight: 1.591073245, gene: SYNPO, position: 'chr5:150019496'}
- {id: cg13870494, coefficient: 0.189212303, weight: 0.189212303, gene: MAMDC2, position: 'chr9:72658358'}
- {id: cg13946500, coefficient: -3.850796145, weight: 3.850796145, gene: PPAN-P2RY11, position: 'chr19:10217312'}
- {id: cg14093936, coefficient: -0.902373468, weight: 0.902373468, gene: SEMA7A, position: 'chr15:74726614'}
- {id: cg14271400, coefficient: 5.710688531, weight: 5.710688531, gene: EPHB2, position: 'chr1:23036980'}
- {id: cg14456683, coefficient: 2.071567414, weight: 2.071567414, gene: ZIC1, position: 'chr3:147127010'}
- {id: cg14494596, coefficient: 1.371768443, weight: 1.371768443, gene: SHISA5, position: 'chr3:48542040'}
- {id: cg14839898, coefficient: 1.815352105, weight: 1.815352105, gene: TIMM8B, position: 'chr11:111956362'}
- {id: cg15051063, coefficient: 1.366658344, weight: 1.366658344, position: 'chr3:142893947'}
- {id: cg15238200, coefficient: 2.004655666, weight: 2.004655666, gene: TRIM65, position: 'chr17:73893634'}
- {id: cg15297650, coefficient: -1.589846694, weight: 1.589846694, gene: TMEM163, position: 'chr2:135477056'}
- {id: cg15416233, coefficient: -2.474569514, weight: 2.474569514, gene: PAX2, position: 'chr10:102505266'}
- {id: cg15457899, coefficient: 0.461285026, weight: 0.461285026, gene: SCN3B, position: 'chr11:123525665'}
- {id: cg15700197, coefficient: -0.378835203, weight: 0.378835203, gene: OR10J1, position: 'chr1:159409207'}
- {id: cg16466334, coefficient: -0.519673323, weight: 0.519673323, gene: MMP3, position: 'chr11:102714358'}
- {id: cg16713808, coefficient: 2.149119757, weight: 2.149119757, gene: CRNN, position: 'chr1:152388040'}
- {id: cg16744741, coefficient: -0.628229923, weight: 0.628229923, gene: PRKG2, position: 'chr4:82126025'}
- {id: cg17397493, coefficient: 0.501381132, weight: 0.501381132, gene: PRLR, position: 'chr5:35231272'}
- {id: cg17421623, coefficient: 0.555595016, weight: 0.555595016, gene: KTELC1, position: 'chr3:119187570'}
- {id: cg17536532, coefficient: 1.437845258, weight: 1.437845258, gene: KIAA0649, position: 'chr9:138370739'}
- {id: cg17907567, coefficient: 0.722904509, weight: 0.722904509, gene: HAMP, position: 'chr19:35773474'}
- {id: cg18081104, coefficient: 0.414502763, weight: 0.414502763, gene: THEM5, position: 'chr1:151826123'}
- {id: cg18644543, coefficient: 0.931062722, weight: 0.931062722, gene: HMHA1, position: 'chr19:1067356'}
- {id: cg18804206, coefficient: 1.561205825, weight: 1.561205825, gene: FLII, position: 'chr17:18162315'}
- {id: cg19162158, coefficient: 3.204798604, weight: 3.204798604, gene: NRG1, position: 'chr8:32405427'}
- {id: cg19654437, coefficient: -0.721912821, weight: 0.721912821, gene: CDK15, position: 'chr2:202671158'}
- {id: cg19722847, coefficient: -1.328174578, weight: 1.328174578, gene: IPO8, position: 'chr12:30849114'}
- {id: cg19761273, coefficient: -1.792864828, weight: 1.792864828, gene: CSNK1D, position: 'chr17:80232096'}
- {id: cg20025656, coefficient: 1.883236071, weight: 1.883236071, gene: ACTA1, position: 'chr1:229570230'}
- {id: cg20349377, coefficient: -1.099138807, weight: 1.099138807, gene: KLHL1, position: 'chr13:70683127'}
- {id: cg20654468, coefficient: 0.335556248, weight: 0.335556248, gene: LPXN, position: 'chr11:58342997'}
- {id: cg21057046, coefficient: -1.746170745, weight: 1.746170745, gene: NBL1, position: 'chr1:19970204'}
- {id: cg21959619, coefficient: -0.108227218, weight: 0.108227218, gene: FBXL6, position: 'chr8:145581006'}
- {id: cg22705225, coefficient: -1.211995542, weight: 1.211995542, position: 'chr5:31640216'}
- {id: cg22724153, coefficient: -0.712185236, weight: 0.712185236, gene: SPAM1, position: 'chr7:123565925'}
- {id: cg22747092, coefficient: -0.155437965, weight: 0.155437965, gene: NACC2, position: 'chr9:138987818'}
- {id: cg22884082, coefficient: 0.62832282, weight: 0.62832282, gene: C6orf162, position: 'chr6:88039023'}
- {id: cg22919728, coefficient: -0.292299689, weight: 0.292299689, gene: CHST13, position: 'chr3:126242490'}
- {id: cg23320649, coefficient: -0.87213435, weight: 0.87213435, gene: C3orf18, position: 'chr3:50604613'}
- {id: cg23587449, coefficient: -5.214476293, weight: 5.214476293, gene: LRAT, position: 'chr4:155663689'}
- {id: cg23668631, coefficient: -0.54580146, weight: 0.54580146, gene: CAMKK1, position: 'chr17:3796936'}
- {id: cg24001070, coefficient: 1.273455384, weight: 1.273455384, gene: TOP3A, position: 'chr17:18217642'}
- {id: cg24433189, coefficient: 0.475029669, weight: 0.475029669, gene: SSTR5, position: 'chr16:1128689'}
- {id: cg24453664, coefficient: 1.335584886, weight: 1.335584886, gene: CD59, position: 'chr11:33758413'}
- {id: cg24471894, coefficient: -0.519909509, weight: 0.519909509, gene: KIAA0020, position: 'chr9:2838508'}
- {id: cg24949049, coefficient: 0.75191663, weight: 0.75191663, gene: TDRD3, position: 'chr13:61013241'}
- {id: cg25152942, coefficient: 0.511762568, weight: 0.511762568, gene: MIA, position: 'chr19:41281080'}
- {id: cg25398949, coefficient: 3.475324556, weight: 3.475324556, gene: RPS6KA5, position: 'chr14:91527472'}
- {id: cg25538571, coefficient: -0.430581867, weight: 0.430581867, position: 'chr8:49502710'}
- {id: cg25762706, coefficient: 1.555819249, weight: 1.555819249, gene: STMN4, position: 'chr8:27115867'}
- {id: cg25809905, coefficient: -1.731180008, weight: 1.731180008, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg25827666, coefficient: -1.920330281, weight: 1.920330281, gene: SH2D2A, position: 'chr1:156785558'}
- {id: cg26227465, coefficient: 0.34441217, weight: 0.34441217, gene: IFNG, position: 'chr12:68553577'}
- {id: cg26232558, coefficient: 0.386260531, weight: 0.386260531, gene: OR3A1, position: 'chr17:3195808'}
- {id: cg26379475, coefficient: -0.547110473, weight: 0.547110473, gene: SH2D1B, position: 'chr1:162381781'}
- {id: cg27003571, coefficient: -0.675385959, weight: 0.675385959, gene: GTDC1, position: 'chr2:145051829'}
- {id: cg27553955, coefficient: 1.215637677, weight: 1.215637677, gene: KCNG3, position: 'chr2:42720326'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.5203, 0.4701, 0.5238, 0.4948, 0.4839, 0.529, 0.4734, 0.5103, 0.5114, 0.4728, 0.5286, 0.4849, 0.4936, 0.5245, 0.4702, 0.5193, 0.5012, 0.4789, 0.53, 0.477, 0.504, 0.5171, 0.4707, 0.526, 0.4909, 0.4874, 0.5277, 0.4718, 0.514, 0.5076, 0.4748, 0.5296, 0.4816, 0.4976, 0.522, 0.47, 0.5222, 0.4972, 0.4819, 0.5295, 0.4746, 0.508, 0.5137, 0.4719, 0.5278, 0.4871, 0.4912, 0.5259, 0.4707, 0.5174, 0.5037, 0.4772, 0.53, 0.4786, 0.5016, 0.5191, 0.4703, 0.5247, 0.4932, 0.4853, 0.5285, 0.4727, 0.5118, 0.5099, 0.4735, 0.5291, 0.4836, 0.4951, 0.5236, 0.4701, 0.5205, 0.4996, 0.48, 0.5299, 0.476, 0.5056, 0.5158, 0.4711, 0.5268, 0.4894, 0.4889, 0.527, 0.4713, 0.5154, 0.5061, 0.4757, 0.5298, 0.4804, 0.4992, 0.5209, 0.4701, 0.5233, 0.4956, 0.4832, 0.5292, 0.4738, 0.5095, 0.5122, 0.4725, 0.5284, 0.4857, 0.4927, 0.525, 0.4704, 0.5187, 0.5021, 0.4783, 0.53, 0.4775, 0.5032, 0.5178]
  estimate: 0.0727547003978
  lower: null
  upper: null
  coverage: 1.0
  status: extrapolated
- name: low
  betas: [0.5097, 0.5599, 0.4462, 0.5352, 0.4861, 0.501, 0.5566, 0.5197, 0.5186, 0.4972, 0.4414, 0.4851, 0.5364, 0.5055, 0.4998, 0.5107, 0.5288, 0.5511, 0.44, 0.493, 0.466, 0.5129, 0.4993, 0.504, 0.4791, 0.4826, 0.4423, 0.4982, 0.516, 0.4624, 0.4952, 0.4404, 0.5484, 0.4724, 0.508, 0.56, 0.4478, 0.4728, 0.5481, 0.5005, 0.4954, 0.522, 0.4563, 0.5581, 0.5022, 0.5429, 0.5388, 0.4441, 0.4993, 0.4526, 0.5263, 0.4928, 0.5, 0.4914, 0.4684, 0.4509, 0.5597, 0.5053, 0.4768, 0.4847, 0.4415, 0.4973, 0.4582, 0.4601, 0.5565, 0.5009, 0.4864, 0.5349, 0.5064, 0.4999, 0.5095, 0.4704, 0.49, 0.4401, 0.494, 0.4644, 0.4542, 0.4989, 0.4432, 0.5406, 0.5411, 0.503, 0.4987, 0.5146, 0.4639, 0.5543, 0.5002, 0.5496, 0.5308, 0.5091, 0.4999, 0.5067, 0.5344, 0.5468, 0.5008, 0.4962, 0.4605, 0.4578, 0.5575, 0.4416, 0.4843, 0.4773, 0.505, 0.4996, 0.5113, 0.5279, 0.4917, 0.44, 0.5525, 0.5268, 0.4522]
  estimate: -0.0799380664901
  lower: null
  upper: null
  coverage: 1.0
  status: extrapolated
- name: a gap
  betas: [0.5053, 0.4551, 0.5388, 0.4798, 0.4989, 0.514, 0.4584, 0.4953, 0.4964, 0.4878, null, 0.4999, 0.4786, 0.5095, 0.4852, 0.5043, 0.4862, 0.4639, 0.545, 0.492, 0.519, 0.5021, 0.4857, 0.511, 0.5059, 0.5024, 0.5427, 0.4868, 0.499, 0.5226, 0.4898, 0.5446, 0.4666, 0.5126, 0.507, 0.455, 0.5372, 0.5122, 0.4669, 0.5145, 0.4896, 0.493, 0.5287, 0.4569, 0.5128, 0.4721, 0.4762, 0.5409, 0.4857, 0.5324, 0.4887, null, null, 0.4936, 0.5166, 0.5341, 0.4553, 0.5097, 0.5082, 0.5003, 0.5435, 0.4877, 0.5268, 0.5249, 0.4585, 0.5141, 0.4986, 0.4801, 0.5086, 0.4851, 0.5055, 0.5146, 0.495, 0.5449, 0.491, 0.5206, 0.5308, 0.4861, 0.5418, 0.4744, 0.4739, 0.512, 0.4863, 0.5004, 0.5211, 0.4607, null, 0.4654, 0.4842, null, 0.4851, 0.5083, 0.4806, 0.4682, 0.5142, 0.4888, 0.5245, 0.5272, 0.4575, 0.5434, 0.5007, 0.5077, 0.51, 0.4854, 0.5037, 0.4871, 0.4933, 0.545, 0.4625, 0.4882, 0.5328]
  estimate: null
  lower: null
  upper: null
  coverage: 0.995637399354
  status: no_fill
- name: too many gaps
  betas: [null, null, null, null, null, null, null, null, null, 0.5272, 0.4714, 0.5151, 0.5064, null, null, 0.4807, null, null, null, null, null, null, null, null, null, null, null, 0.5282, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.4826, null, 0.5228, 0.47, null, null, 0.4809, null, null, null, null, null, null, null, null, null, null, 0.5164, 0.5049, 0.4764, null, null, 0.5004, null, null, null, 0.4944, null, null, null, null, null, null, null, null, 0.4939, null, 0.4702, null, null, 0.4791, null, 0.4767, null, null, 0.4708, null, 0.4905, null, 0.5275, null, 0.5143, null, 0.475, null, null, null, 0.5217, 0.47, 0.5225, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0588436129726
  status: low_coverage
- name: percentages
  betas: [52.03, 47.01, 52.38, 49.48, 48.39, 52.9, 47.34, 51.03, 51.14, 47.28, 52.86, 48.49, 49.36, 52.45, 47.02, 51.93, 50.12, 47.89, 53.0, 47.7, 50.4, 51.71, 47.07, 52.6, 49.09, 48.74, 52.77, 47.18, 51.4, 50.76, 47.48, 52.96, 48.16, 49.76, 52.2, 47.0, 52.22, 49.72, 48.19, 52.95, 47.46, 50.8, 51.37, 47.19, 52.78, 48.71, 49.12, 52.59, 47.07, 51.74, 50.37, 47.72, 53.0, 47.86, 50.16, 51.91, 47.03, 52.47, 49.32, 48.53, 52.85, 47.27, 51.18, 50.99, 47.35, 52.91, 48.36, 49.51, 52.36, 47.01, 52.05, 49.96, 48.0, 52.99, 47.6, 50.56, 51.58, 47.11, 52.68, 48.94, 48.89, 52.7, 47.13, 51.54, 50.61, 47.57, 52.98, 48.04, 49.92, 52.09, 47.01, 52.33, 49.56, 48.32, 52.92, 47.38, 50.95, 51.22, 47.25, 52.84, 48.57, 49.27, 52.5, 47.04, 51.87, 50.21, 47.83, 53.0, 47.75, 50.32, 51.78]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: c5ae3e48c6cff0b58b111d8945a8200ed8d78129f0d278d8218d7216b103c6a0
