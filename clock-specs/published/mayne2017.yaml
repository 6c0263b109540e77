format_version: 1
id: mayne2017
version: '1'
name: Mayne placental
citation: Mayne BT et al., Epigenomics 2017, doi:10.2217/epi-2016-0103
terms: No terms are known.
tissue: placenta
platform: 27K, 450K
genome: hg19
notes: There are no fill values, so a sample with a gap gets no estimate. The range is what the unit allows; the training range is not recorded.
target: gestational age
unit: weeks
scale: beta
age_range: [0.0, 45.0]
n_cpgs: 62
intercept: 24.99026439
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg12146151, coefficient: -1.928253615, weight: 1.928253615, gene: ITGB4, position: 'chr17:73716945'}
- {id: cg16127845, coefficient: -26.44519004, weight: 26.44519004, gene: GPER, position: 'chr7:1126423'}
- {id: cg17133388, coefficient: -17.35150683, weight: 17.35150683, gene: FAM162A, position: 'chr3:122102727'}
- {id: cg13997435, coefficient: -0.952728052, weight: 0.952728052, gene: S100A2, position: 'chr1:153538406'}
- {id: cg12360736, coefficient: -5.665579359, weight: 5.665579359, gene: MBNL1, position: 'chr3:151985869'}
- {id: cg07300408, coefficient: -2.098933878, weight: 2.098933878, gene: RNASE12, position: 'chr14:21058360'}
- {id: cg11739626, coefficient: -0.711082515, weight: 0.711082515, gene: AKT1S1, position: 'chr19:50381908'}
- {id: cg00828602, coefficient: -0.037539486, weight: 0.037539486, gene: WNT5A, position: 'chr3:55520834'}
- {id: cg21624359, coefficient: -2.350933573, weight: 2.350933573, gene: FFAR3, position: 'chr19:35848801'}
- {id: cg22639768, coefficient: -2.387736635, weight: 2.387736635, gene: FAM13C, position: 'chr10:61122535'}
- {id: cg11388238, coefficient: -4.450427945, weight: 4.450427945, gene: KCTD18, position: 'chr2:201375098'}
- {id: cg06958211, coefficient: -0.325949657, weight: 0.325949657, gene: PAK6, position: 'chr15:40532180'}
- {id: cg19317715, coefficient: -2.367900326, weight: 2.367900326, gene: AOC2, position: 'chr17:40996578'}
- {id: cg20291222, coefficient: -3.580242216, weight: 3.580242216, gene: GLIPR1L2, position: 'chr12:75784541'}
- {id: cg03490200, coefficient: -4.025350704, weight: 4.025350704, gene: A2ML1, position: 'chr12:8975196'}
- {id: cg26353877, coefficient: -0.034084122, weight: 0.034084122, gene: APCS, position: 'chr1:159557886'}
- {id: cg22957381, coefficient: -5.023456565, weight: 5.023456565, gene: KCND3, position: 'chr1:112532078'}
- {id: cg19742789, coefficient: -10.06819692, weight: 10.06819692, gene: CCNJL, position: 'chr5:159739256'}
- {id: cg02976574, coefficient: -6.389592143, weight: 6.389592143, gene: FNDC3B, position: 'chr3:171830293'}
- {id: cg16356956, coefficient: -0.328054241, weight: 0.328054241, gene: CSF2RB, position: 'chr22:37317934'}
- {id: cg26143719, coefficient: -0.409009241, weight: 0.409009241, gene: C1QTNF6, position: 'chr22:37584227'}
- {id: cg09990086, coefficient: -5.404386078, weight: 5.404386078, gene: TACC1, position: 'chr8:38643846'}
- {id: cg16746631, coefficient: -6.043520938, weight: 6.043520938, gene: IMPA1, position: 'chr8:82598140'}
- {id: cg10245048, coefficient: -0.026322755, weight: 0.026322755, gene: TNFRSF10A, position: 'chr8:23082569'}
- {id: cg00047050, coefficient: -1.531197487, weight: 1.531197487, gene: CUL5, position: 'chr11:107879431'}
- {id: cg25623459, coefficient: -2.437653594, weight: 2.437653594, gene: TNNI2, position: 'chr11:1861344'}
- {id: cg25374854, coefficient: -0.420404048, weight: 0.420404048, gene: ABR, position: 'chr17:1083958'}
- {id: cg02589695, coefficient: -7.17829796, weight: 7.17829796, gene: RASSF5, position: 'chr1:206730999'}
- {id: cg19289461, coefficient: -3.049933349, weight: 3.049933349, gene: SEPT1, position: 'chr16:30394812'}
- {id: cg16816226, coefficient: -1.474822051, weight: 1.474822051, gene: EDEM1, position: 'chr3:5228848'}
- {id: cg22141781, coefficient: -9.29266237, weight: 9.29266237, gene: NDUFA12, position: 'chr12:95397704'}
- {id: cg14884741, coefficient: -2.161249156, weight: 2.161249156, gene: PPP1R14C, position: 'chr6:150464644'}
- {id: cg00417297, coefficient: -13.93341428, weight: 13.93341428, gene: ZNF619, position: 'chr3:40518742'}
- {id: cg19932177, coefficient: -2.736139338, weight: 2.736139338, gene: RFC3, position: 'chr13:34392073'}
- {id: cg11206634, coefficient: -0.093851178, weight: 0.093851178, gene: SFT2D3, position: 'chr2:128458399'}
- {id: cg06807989, coefficient: 1.384799249, weight: 1.384799249, gene: C3orf52, position: 'chr3:111805312'}
- {id: cg01446983, coefficient: 13.75473568, weight: 13.75473568, gene: SPOP, position: 'chr17:47754976'}
- {id: cg23006204, coefficient: 1.51960647, weight: 1.51960647, gene: DPM2, position: 'chr9:130700866'}
- {id: cg08519905, coefficient: 9.55708941, weight: 9.55708941, gene: CD9, position: 'chr12:6308774'}
- {id: cg21685427, coefficient: 2.782033488, weight: 2.782033488, gene: SGK2, position: 'chr20:42187356'}
- {id: cg14414534, coefficient: 0.981996641, weight: 0.981996641, gene: TMOD1, position: 'chr9:100286483'}
- {id: cg05868799, coefficient: 5.504308295, weight: 5.504308295, gene: NCOA2, position: 'chr8:71316869'}
- {id: cg24798047, coefficient: 4.222646427, weight: 4.222646427, gene: GOLT1A, position: 'chr1:204183655'}
- {id: cg19850406, coefficient: 0.333351477, weight: 0.333351477, gene: RNFT2, position: 'chr12:117174732'}
- {id: cg05592398, coefficient: 1.653213882, weight: 1.653213882, gene: LIMK1, position: 'chr7:73497778'}
- {id: cg21604042, coefficient: 0.942332878, weight: 0.942332878, gene: SCUBE3, position: 'chr6:35181401'}
- {id: cg26428825, coefficient: 1.192423441, weight: 1.192423441, gene: KCNV2, position: 'chr9:2717531'}
- {id: cg23878206, coefficient: 3.21290669, weight: 3.21290669, gene: NUP62, position: 'chr19:50431425'}
- {id: cg16077929, coefficient: 2.525704021, weight: 2.525704021, gene: CDKL1, position: 'chr14:50862509'}
- {id: cg10676060, coefficient: 3.242097769, weight: 3.242097769, gene: DDX31, position: 'chr9:135546789'}
- {id: cg01594262, coefficient: 4.530933431, weight: 4.530933431, gene: YIF1B, position: 'chr19:38806145'}
- {id: cg06094150, coefficient: 5.931285414, weight: 5.931285414, gene: MT1B, position: 'chr16:56685637'}
- {id: cg04794268, coefficient: 4.087032255, weight: 4.087032255, gene: KIFC2, position: 'chr8:145690383'}
- {id: cg00307685, coefficient: 1.891781166, weight: 1.891781166, gene: BRDT, position: 'chr1:92415524'}
- {id: cg10942056, coefficient: 2.824331388, weight: 2.824331388, gene: DISP1, position: 'chr1:223101848'}
- {id: cg04087608, coefficient: 2.956111412, weight: 2.956111412, gene: HSD3B2, position: 'chr1:119957969'}
- {id: cg13678049, coefficient: 8.081540906, weight: 8.081540906, gene: CUL9, position: 'chr6:43149356'}
- {id: cg06736444, coefficient: 2.550177333, weight: 2.550177333, gene: LOC100128788, position: 'chr16:2801793'}
- {id: cg22627427, coefficient: 1.695109562, weight: 1.695109562, gene: C11orf9, position: 'chr11:61522498'}
- {id: cg04237003, coefficient: 3.800923596, weight: 3.800923596, gene: C11orf9, position: 'chr11:61522002'}
- {id: cg26391080, coefficient: 0.479245986, weight: 0.479245986, gene: SH2D4B, position: 'chr10:82297397'}
- {id: cg17964955, coefficient: 11.29034321, weight: 11.29034321, gene: RBP3, position: 'chr10:48390936'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.5203, 0.4701, 0.5238, 0.4948, 0.4839, 0.529, 0.4734, 0.5103, 0.5114, 0.4728, 0.5286, 0.4849, 0.4936, 0.5245, 0.4702, 0.5193, 0.5012, 0.4789, 0.53, 0.477, 0.504, 0.5171, 0.4707, 0.526, 0.4909, 0.4874, 0.5277, 0.4718, 0.514, 0.5076, 0.4748, 0.5296, 0.4816, 0.4976, 0.522, 0.47, 0.5222, 0.4972, 0.4819, 0.5295, 0.4746, 0.508, 0.5137, 0.4719, 0.5278, 0.4871, 0.4912, 0.5259, 0.4707, 0.5174, 0.5037, 0.4772, 0.53, 0.4786, 0.5016, 0.5191, 0.4703, 0.5247, 0.4932, 0.4853, 0.5285, 0.4727]
  estimate: 0.979446124577
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.5097, 0.5599, 0.5062, 0.5352, 0.5461, 0.501, 0.5566, 0.5197, 0.5186, 0.5572, 0.5014, 0.5451, 0.5364, 0.5055, 0.5598, 0.5107, 0.5288, 0.5511, 0.5, 0.553, 0.526, 0.5129, 0.5593, 0.504, 0.5391, 0.5426, 0.5023, 0.5582, 0.516, 0.5224, 0.5552, 0.5004, 0.5484, 0.5324, 0.508, 0.5, 0.4478, 0.4728, 0.4881, 0.4405, 0.4954, 0.462, 0.4563, 0.4981, 0.4422, 0.4829, 0.4788, 0.4441, 0.4993, 0.4526, 0.4663, 0.4928, 0.44, 0.4914, 0.4684, 0.4509, 0.4997, 0.4453, 0.4768, 0.4847, 0.4415, 0.4973]
  estimate: -8.45576843624
  lower: null
  upper: null
  coverage: 1.0
  status: extrapolated
- name: a gap
  betas: [0.5053, 0.4551, 0.5088, 0.4798, 0.4689, 0.514, 0.4584, null, 0.4964, 0.4578, 0.5136, 0.4699, 0.4786, 0.5095, 0.4552, null, 0.4862, 0.4639, 0.515, 0.462, 0.489, 0.5021, 0.4557, null, 0.4759, 0.4724, 0.5127, 0.4568, 0.499, 0.4926, 0.4598, 0.5146, 0.4666, 0.4826, 0.507, 0.485, 0.5372, 0.5122, 0.4969, 0.5445, 0.4896, 0.523, 0.5287, 0.4869, 0.5428, 0.5021, 0.5062, 0.5409, 0.4857, 0.5324, 0.5187, 0.4922, 0.545, 0.4936, 0.5166, 0.5341, 0.4853, 0.5397, 0.5082, 0.5003, 0.5435, 0.4877]
  estimate: null
  lower: null
  upper: null
  coverage: 0.999616863718
  status: no_fill
- name: too many gaps
  betas: [null, null, null, 0.5052, null, null, 0.5266, 0.4897, null, null, null, 0.5151, null, null, null, 0.4807, null, null, null, 0.523, 0.496, null, null, 0.474, null, null, 0.4723, null, null, null, null, null, null, null, 0.478, null, null, null, null, null, 0.5254, null, null, 0.5281, null, 0.5129, 0.5088, null, null, null, null, null, null, null, null, null, null, null, null, null, 0.4715, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0284316677394
  status: low_coverage
- name: percentages
  betas: [52.03, 47.01, 52.38, 49.48, 48.39, 52.9, 47.34, 51.03, 51.14, 47.28, 52.86, 48.49, 49.36, 52.45, 47.02, 51.93, 50.12, 47.89, 53.0, 47.7, 50.4, 51.71, 47.07, 52.6, 49.09, 48.74, 52.77, 47.18, 51.4, 50.76, 47.48, 52.96, 48.16, 49.76, 52.2, 47.0, 52.22, 49.72, 48.19, 52.95, 47.46, 50.8, 51.37, 47.19, 52.78, 48.71, 49.12, 52.59, 47.07, 51.74, 50.37, 47.72, 53.0, 47.86, 50.16, 51.91, 47.03, 52.47, 49.32, 48.53, 52.85, 47.27]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 809ec597f0727c4a579af2dab1d0c95ea252802db017e7742e8ab71dcfd0d303
