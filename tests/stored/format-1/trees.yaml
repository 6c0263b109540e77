format_version: 1
id: simulated-trees
version: '1'
target: age
unit: years
scale: beta
age_range: [19.2, 94.8]
n_cpgs: 2
training:
  select: kbest:2
  model: gradient-boosting:5:depth=2:rate=0.5
  seed: 0
  samples: 70
  validation: nested, 3 folds
  versions:
    cpgclock: 0.1.0
    numpy: 2.4.6
    scikit-learn: 1.9.1
    python: 3.11.7
  metrics:
    n_cpgs: 2.0
    mae: 7.4229
    median_ae: 6.3297
    mse: 100.64
    rmse: 10.032
    r2: 0.71844
    pearson_r2: 0.72245
    offset: 0.42527
    mae_without_offset: 7.4243
    r2_sd: 0.13824
    interval_coverage: 0.95714
    n_samples: 70.0
    empty_folds: 0.0
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg90000002, coefficient: 0.0, fill: 0.4782396, weight: 8.862}
- {id: cg90000007, coefficient: 0.0, fill: 0.5544792, weight: 8.297}
min_coverage: 0.8
onnx_model:
  file: trees.onnx
  sha256: 76ec3db060ea40a70f0e6444ed25afd28d938ca7312f23e2d249c8ad4eb6b9e4
interval:
  level: 0.95
  estimates: [31.6, 83.4]
  scales: [5.18806, 5.97174]
  answers_for: [38.0, 84.0]
reference:
  distance_limit: 10.2
  sites:
  - {cpg: cg90000002, effect: 53.932, noise: 0.07417, loadings: [0.1179]}
  - {cpg: cg90000007, effect: -124.77, noise: 0.03169, loadings: [-0.05037]}
tests:
- name: typical
  betas: [0.5283, 0.5229]
  estimate: 73.5374984741
  lower: 52.2062985626
  upper: 94.8686983856
  coverage: 1.0
  status: ok
- name: low
  betas: [0.4281, 0.586]
  estimate: 57.4125022888
  lower: 36.9750442962
  upper: 77.8499602814
  coverage: 1.0
  status: ok
- name: a gap
  betas: [0.5283, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.516463663384
  status: low_coverage
- name: too many gaps
  betas: [null, null]
  estimate: null
  lower: null
  upper: null
  coverage: 0.0
  status: low_coverage
- name: percentages
  betas: [52.83, 52.29]
  estimate: null
  lower: null
  upper: null
  coverage: 1.0
  status: out_of_range
checksum: 3ceccaea2fa96e048f3c20e417e432d4d9ac045d7aad961f08d0ec5588472df8
