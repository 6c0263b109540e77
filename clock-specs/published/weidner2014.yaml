format_version: 1
id: weidner2014
version: '1'
name: Weidner 3-CpG, published pyrosequencing equation
citation: Weidner CI et al., Genome Biology 2014, doi:10.1186/gb-2014-15-2-r24
terms: No terms are known. On arrays it is an approximation.
tissue: whole blood
platform: bisulfite pyrosequencing
genome: hg19
notes: 'On arrays this is only an approximation: the equation was fitted to pyrosequencing, and its PDE4C site is a neighbour of cg17861230 that has no probe. There are no fill values, so a sample with a gap gets no estimate. The range is what the unit allows; the training range is not recorded.'
target: chronological age
unit: years
scale: beta
age_range: [0.0, 120.0]
n_cpgs: 3
intercept: 38.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg02228185, coefficient: -26.4, weight: 26.4, gene: ASPA, position: 'chr17:3379567'}
- {id: cg25809905, coefficient: -23.7, weight: 23.7, gene: ITGA2B, position: 'chr17:42467728'}
- {id: cg17861230, coefficient: 164.7, weight: 164.7, gene: PDE4C, position: 'chr19:18343901'}
min_coverage: 0.8
tests:
- name: typical
  betas: [0.5203, 0.4701, 0.5238]
  estimate: 99.39257
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: low
  betas: [0.5097, 0.5599, 0.4462]
  estimate: 84.76343
  lower: null
  upper: null
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.5053, null, 0.5388]
  estimate: null
  lower: null
  upper: null
  coverage: 0.889664804469
  status: no_fill
- name: too many gaps
  betas: [null, null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0
  status: low_coverage
- name: percentages
  betas: [52.03, 47.01, 52.38]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 526d2ed1ffa037f33d16cf8623f5c2c3355d9f6e9ba1dfc711dd1969b60c684b
