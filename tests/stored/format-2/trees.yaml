format_version: 2
id: trees
version: '1'
target: age
unit: years
scale: beta
age_range: [16.0, 92.0]
possible: [0.0, 122.5]
n_cpgs: 3
training:
  select: kbest:3
  model: gradient-boosting:trees=10:rate=0.3
  seed: 0
  samples: 80
  validation: nested, 3 folds
  versions:
    cpgclock: 0.1.0
    numpy: 2.4.6
    scikit-learn: 1.9.1
    python: 3.11.7
  metrics:
    n_cpgs: 3.0
    mae: 6.694
    median_ae: 5.897
    mse: 68.45
    rmse: 8.273
    r2: 0.8178
    pearson_r2: 0.8226
    offset: 1.318
    mae_without_offset: 6.553
    r2_sd: 0.04818
    interval_coverage: 0.95
    n_samples: 80.0
    empty_folds: 0.0
  moments:
    samples: 80
    means: [56.0, 0.62, 0.47, 0.59]
    sds: [19.0, 0.095, 0.14, 0.095]
    correlations: [1.0, -0.84, -0.86, -0.82]
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg90000001, coefficient: 0.0, fill: 0.62, weight: 6.2}
- {id: cg90000002, coefficient: 0.0, fill: 0.47, weight: 8.5}
- {id: cg90000011, coefficient: 0.0, fill: 0.59, weight: 6.2}
model:
- kind: onnx
  file: trees.onnx
  digest: 5a3e08ee5c36c4c9e82d28451637b163e3c8a00ed10a5bf1647508064699ef98
min_coverage: 0.8
reference:
  sites:
  - {cpg: cg90000001, effect: -44.0, noise: 0.044, loadings: [0.08]}
  - {cpg: cg90000002, effect: -48.0, noise: 0.07, loadings: [0.125]}
  - {cpg: cg90000011, effect: -52.0, noise: 0.058, loadings: [0.075]}
checks:
- kind: distance
  limit: 8.4
- kind: profile
  limit: 0.35
  zeros: 0.08
  stand_in: false
- kind: age
  intercept: 177.5
  slopes: [-76.4, -58.9, -79.1]
  margin: 7.5
  limits: [16.0, 92.0]
interval:
  level: 0.95
  estimates: [31.2, 83.9]
  scales: [4.02, 5.09]
  answers_for: [30.0, 80.0]
  likelihood:
    ages: [16.0, 41.0, 92.0]
    means: [25.6, 44.0, 88.0]
    scales: [3.76, 3.98, 4.83]
    cap: 80.0
tests:
- {name: typical, betas: [0.6406, 0.4224, 0.6151], older_than: 55.0, estimate: 54.5147094727, lower: 38.0529617369, upper: 70.9764572084, p_older: 0.47302586503, lr_older: 0.966339805002, coverage: 1.0, status: ok}
- {name: one missing, betas: [0.6406, 0.4224, null], older_than: 30.0, coverage: 0.703349282297, status: low_coverage}
- {name: all missing, betas: [null, null, null], older_than: 80.0, coverage: 0.0, status: low_coverage}
- {name: 1 missing, betas: [0.6406, null, 0.6151], older_than: 30.0, coverage: 0.593301435407, status: low_coverage}
- {name: a value of -0.1, betas: [0.6406, 0.4224, -0.1], older_than: 80.0, estimate: 67.5653457642, lower: 50.1328458972, upper: 119.0888, p_older: 0.292315884644, lr_older: 0.881115648573, coverage: 1.0, status: extrapolated+unusual}
- {name: a value of 1.1, betas: [0.6406, 0.4224, 1.1], older_than: 29.5, estimate: 44.422454834, lower: 9.1688, upper: 60.1335052489, coverage: 1.0, status: unusual}
- {name: a value of -0.101, betas: [0.6406, 0.4224, -0.101], older_than: 80.5, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, betas: [0.6406, 0.4224, 1.101], older_than: 55.0, coverage: 1.0, status: out_of_range}
- {name: percentages, betas: [66.06, null, 63.51], older_than: 30.0, coverage: 0.593301435407, status: out_of_range}
- {name: blank, betas: [0.0, 0.0, 0.0], older_than: 80.0, coverage: 1.0, status: not_a_sample}
- {name: flat, betas: [0.02, 0.02, 0.02], older_than: 30.0, estimate: 84.9002380371, lower: 66.2527092583, upper: 122.5, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated+unusual}
- {name: few reads, betas: [0.6406, 0.4224, 0.6151], depth: 10.0, older_than: 80.0, estimate: 54.5147094727, lower: 23.6229145522, upper: 85.4065043931, p_older: 0.0464247268015, lr_older: 0.232015000857, coverage: 1.0, status: ok}
- {name: few reads and one missing, betas: [0.6406, 0.4224, null], depth: 25.0, older_than: 29.5, coverage: 0.703349282297, status: low_coverage}
- {name: blank and missing, betas: [0.0, null, 0.0], older_than: 80.5, coverage: 0.593301435407, status: low_coverage}
- {name: older 40, betas: [0.4979, 0.1985, 0.467], older_than: 55.0, estimate: 81.8555984497, lower: 63.3601394335, upper: 100.351057466, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: ok}
- {name: older 41, betas: [0.4907, 0.1872, 0.4595], older_than: 30.0, estimate: 84.9002380371, lower: 66.2527092583, upper: 103.547766816, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated}
- {name: older 43, betas: [0.4757, 0.1637, 0.4439], older_than: 80.0, estimate: 84.9002380371, lower: 66.2527092583, upper: 103.9021, p_older: 0.723665798101, lr_older: 1.74972754194, coverage: 1.0, status: extrapolated}
- {name: older 69, betas: [0.2161, 0.001, 0.1743], older_than: 30.0, estimate: 84.9002380371, lower: 66.2527092583, upper: 122.5, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated}
- {name: older 70, betas: [0.2037, 0.001, 0.1614], older_than: 80.0, estimate: 84.9002380371, lower: 66.2527092583, upper: 122.5, p_older: 0.723665798101, lr_older: 1.74972754194, coverage: 1.0, status: extrapolated+unusual}
- {name: older 84, betas: [0.0115, 0.001, 0.001], older_than: 29.5, estimate: 84.9002380371, lower: 66.2527092583, upper: 122.5, coverage: 1.0, status: extrapolated+unusual}
- {name: older 85, betas: [0.001, 0.001, 0.001], older_than: 80.5, coverage: 1.0, status: not_a_sample}
- {name: older 160, betas: [0.001, 0.001, 0.001], older_than: 55.0, coverage: 1.0, status: not_a_sample}
- {name: younger 40, betas: [0.7833, 0.6463, 0.7632], older_than: 30.0, estimate: 27.9631080627, lower: 11.71969, upper: 42.6906258802, p_older: 0.375969895486, lr_older: 0.405759947705, coverage: 1.0, status: ok}
- {name: younger 41, betas: [0.7905, 0.6576, 0.7707], older_than: 80.0, estimate: 27.9631080627, lower: 9.91079, upper: 42.6906258802, p_older: 0.0123456790123, lr_older: 0.0125, coverage: 1.0, status: ok}
- {name: younger 42, betas: [0.7979, 0.6692, 0.7784], older_than: 30.0, estimate: 27.9631080627, lower: 8.05312, upper: 42.6906258802, p_older: 0.375969895486, lr_older: 0.405759947705, coverage: 1.0, status: extrapolated}
- {name: younger 160, betas: [0.999, 0.999, 0.999], older_than: 80.0, estimate: 27.9631080627, lower: 0.0, upper: 42.6906258802, p_older: 0.0123456790123, lr_older: 0.0125, coverage: 1.0, status: extrapolated}
- {name: odd 38, betas: [0.7276, 0.2211, 0.7212], older_than: 29.5, estimate: 55.9525299072, lower: 39.3838320413, upper: 72.5212277732, coverage: 1.0, status: ok}
- {name: odd 39, betas: [0.7322, 0.2104, 0.7269], older_than: 80.5, estimate: 55.9525299072, lower: 39.3838320413, upper: 72.5212277732, coverage: 1.0, status: unusual}
- {name: odd 76, betas: [0.9885, 0.001, 0.999], older_than: 55.0, estimate: 53.2405853271, lower: 15.3988, upper: 69.6075592371, p_older: 0.402796840892, lr_older: 0.894641022105, coverage: 1.0, status: unusual}
- {name: odd 160, betas: [0.999, 0.001, 0.999], older_than: 30.0, estimate: 53.2405853271, lower: 14.5966, upper: 69.6075592371, p_older: 0.900543199135, lr_older: 1.8890534028, coverage: 1.0, status: unusual}
- {name: apart +1 46, betas: [0.4519, 0.688, 0.5295], older_than: 80.0, estimate: 58.8649940491, lower: 42.0796568783, upper: 75.6503312198, p_older: 0.0123456790123, lr_older: 0.0668953087984, coverage: 1.0, status: ok}
- {name: apart +1 47, betas: [0.4436, 0.6997, 0.5258], older_than: 30.0, estimate: 58.8649940491, lower: 42.0796568783, upper: 75.6503312198, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: unusual}
- {name: apart +1 80, betas: [0.07, 0.999, 0.3563], older_than: 80.0, estimate: 63.4824562073, lower: 46.3536559953, upper: 92.62757, p_older: 0.111425026761, lr_older: 0.491644804853, coverage: 1.0, status: unusual}
- {name: apart +1 84, betas: [0.0115, 0.999, 0.3297], older_than: 29.5, estimate: 63.4824562073, lower: 46.3536559953, upper: 99.20103, coverage: 1.0, status: unusual}
- {name: apart +1 85, betas: [0.001, 0.999, 0.3229], older_than: 80.5, estimate: 63.4824562073, lower: 46.3536559953, upper: 100.54111, coverage: 1.0, status: extrapolated+unusual}
- {name: apart +1 160, betas: [0.001, 0.999, 0.001], older_than: 55.0, estimate: 63.4824562073, lower: 46.3536559953, upper: 122.5, p_older: 0.859875271814, lr_older: 1.99229677924, coverage: 1.0, status: extrapolated+unusual}
- {name: apart -1 38, betas: [0.7693, 0.2411, 0.6735], older_than: 30.0, estimate: 56.0538406372, lower: 39.4776069236, upper: 72.6300743508, p_older: 0.987654320988, lr_older: 45.322716498, coverage: 1.0, status: ok}
- {name: apart -1 39, betas: [0.7762, 0.2314, 0.6766], older_than: 80.0, estimate: 56.0538406372, lower: 39.4776069236, upper: 72.6300743508, p_older: 0.0123456790123, lr_older: 0.0370220680002, coverage: 1.0, status: unusual}
- {name: apart -1 96, betas: [0.999, 0.001, 0.9878], older_than: 30.0, estimate: 53.2405853271, lower: 15.48252, upper: 69.6075592371, p_older: 0.905078404135, lr_older: 1.9437939942, coverage: 1.0, status: unusual}
- {name: apart -1 160, betas: [0.999, 0.001, 0.999], older_than: 80.0, estimate: 53.2405853271, lower: 14.5966, upper: 69.6075592371, p_older: 0.0123456790123, lr_older: 0.0203366829898, coverage: 1.0, status: unusual}
- {name: fading 160, betas: [0.4794, 0.6976, 0.5049], older_than: 29.5, estimate: 60.6667327881, lower: 43.7473759664, upper: 77.5860896098, coverage: 1.0, status: ok}
- {name: zeros 1, betas: [0.6406, 0.4224, 0.6151], older_than: 80.5, estimate: 54.5147094727, lower: 38.0529617369, upper: 70.9764572084, coverage: 1.0, status: ok}
- {name: zeros 2, betas: [0.6406, 0.0, 0.6151], older_than: 55.0, estimate: 68.3693771362, lower: 50.8770705939, upper: 85.8616836785, p_older: 0.942679157282, lr_older: 5.13567425642, coverage: 1.0, status: unusual}
checksum: 77ababe9f9005e5c9e30ea310bdd1dde68872f2544374d90a13b04c8cb1672f7
