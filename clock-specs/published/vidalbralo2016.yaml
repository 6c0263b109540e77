format_version: 1
id: vidalbralo2016
version: '1'
name: Vidal-Bralo 8-CpG
citation: Vidal-Bralo L et al., Frontiers in Genetics 2016, doi:10.3389/fgene.2016.00126
terms: No terms are known.
tissue: whole blood (adults)
platform: 27K
genome: hg19
notes: Fills are biolearn's 450K averages, not the authors'. The range is what the unit allows; the training range is not recorded.
target: chronological age
unit: years
scale: beta
age_range: [0.0, 120.0]
n_cpgs: 8
intercept: 84.7
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg16386080, coefficient: 59.5, fill: 0.312886407, weight: 59.5, gene: CDK20, position: 'chr9:90589146'}
- {id: cg24768561, coefficient: 33.9, fill: 0.432252217, weight: 33.9, gene: AGAP1, position: 'chr2:236401800'}
- {id: cg19761273, coefficient: -44.0, fill: 0.28852302, weight: 44.0, gene: CSNK1D, position: 'chr17:80232096'}
- {id: cg25809905, coefficient: -19.7, fill: 0.615018059, weight: 19.7, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg09809672, coefficient: -22.8, fill: 0.508742634, weight: 22.8, gene: EDARADD, position: 'chr1:236557682'}
- {id: cg02228185, coefficient: -16.8, fill: 0.765905764, weight: 16.8, gene: ASPA, position: 'chr17:3379567'}
- {id: cg17471102, coefficient: -17.7, fill: 0.582425462, weight: 17.7, gene: FUT3, position: 'chr19:5851255'}
- {id: cg10917602, coefficient: -11.4, fill: 0.698432493, weight: 11.4, gene: HSD3B7, position: 'chr16:30996630'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.3332, 0.4024, 0.3123, 0.6098, 0.4926, 0.7949, 0.5558, 0.7087]
  estimate: 49.91006
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.2626, 0.4321, 0.2947, 0.6502, 0.5548, 0.7669, 0.6391, 0.7181]
  estimate: 44.16538
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.3482, 0.4174, 0.2973, 0.5948, 0.4776, 0.7799, 0.5408, null]
  estimate: 53.2431095798
  lower: null
  upper: null
  coverage: 0.949512843224
  status: filled
- name: too many gaps
  betas: [null, null, null, null, null, 0.7369, null, 0.6881]
  estimate: null
  lower: null
  upper: null
  coverage: 0.124889282551
  status: low_coverage
- name: percentages
  betas: [33.32, 40.24, 31.23, 60.98, 49.26, 79.49, 55.58, 70.87]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 428ae94994024f37f469c7b282b21d6c13eb71f1caaffacd44a411258a910556
