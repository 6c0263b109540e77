format_version: 2
id: auto
version: '1'
target: age
unit: years
scale: beta
age_range: [16.0, 92.0]
possible: [0.0, 122.5]
n_cpgs: 4
training:
  select: auto
  model: auto
  seed: 0
  samples: 80
  validation: nested, 3 folds
  versions:
    cpgclock: 0.1.0
    numpy: 2.4.6
    scikit-learn: 1.9.1
    python: 3.11.7
  metrics:
    n_cpgs: 4.0
    mae: 5.773
    median_ae: 5.227
    mse: 51.8
    rmse: 7.198
    r2: 0.8621
    pearson_r2: 0.8668
    offset: 0.5831
    mae_without_offset: 5.78
    r2_sd: 0.04876
    interval_coverage: 0.9625
    n_samples: 80.0
    empty_folds: 0.0
  moments:
    samples: 80
    means: [56.0, 0.62, 0.47, 0.55, 0.59]
    sds: [19.0, 0.095, 0.14, 0.11, 0.095]
    correlations: [1.0, -0.84, -0.86, 0.82, -0.82]
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg90000001, coefficient: 0.0, fill: 0.62, weight: 4.8}
- {id: cg90000002, coefficient: 0.0, fill: 0.47, weight: 5.6}
- {id: cg90000003, coefficient: 0.0, fill: 0.55, weight: 5.0}
- {id: cg90000011, coefficient: 0.0, fill: 0.59, weight: 5.4}
model:
- kind: posterior
  cpgs: [cg90000001, cg90000002, cg90000003, cg90000011]
  low: [0.3825, 0.12, 0.22, 0.3525]
  high: [0.81, 0.82, 0.825, 0.8275]
  power: 5.0
  axes:
  - [8.6, 0.0, 0.0, 0.0]
  - [-0.8, 6.0, 0.0, 0.0]
  - [-0.6, 0.0, 6.8, 0.0]
  - [0.0, 0.4, -0.8, 8.2]
  points:
  - {height: 14.412469, weight: 0.071, at: [6.96, 3.9, 1.78, 6.12]}
  - {height: 17.852983, weight: 0.13, at: [6.78, 3.72, 1.96, 6.02]}
  - {height: 21.293496, weight: 0.19, at: [6.62, 3.56, 2.12, 5.92]}
  - {height: 24.73401, weight: 0.56, at: [6.48, 3.42, 2.26, 5.8]}
  - {height: 28.174523, weight: 0.71, at: [6.34, 3.28, 2.4, 5.68]}
  - {height: 31.615037, weight: 0.52, at: [6.2, 3.14, 2.54, 5.56]}
  - {height: 35.055551, weight: 0.77, at: [6.08, 3.02, 2.66, 5.42]}
  - {height: 38.496064, weight: 1.0, at: [5.94, 2.88, 2.8, 5.3]}
  - {height: 41.936578, weight: 0.89, at: [5.82, 2.76, 2.92, 5.16]}
  - {height: 45.377091, weight: 0.8, at: [5.7, 2.62, 3.04, 5.02]}
  - {height: 48.817605, weight: 0.81, at: [5.58, 2.5, 3.16, 4.88]}
  - {height: 52.258118, weight: 0.84, at: [5.46, 2.38, 3.28, 4.74]}
  - {height: 55.698632, weight: 0.84, at: [5.34, 2.26, 3.4, 4.6]}
  - {height: 59.139145, weight: 0.8, at: [5.22, 2.14, 3.5, 4.46]}
  - {height: 62.579659, weight: 0.74, at: [5.1, 2.02, 3.62, 4.32]}
  - {height: 66.020172, weight: 0.71, at: [4.98, 1.9, 3.74, 4.18]}
  - {height: 69.460686, weight: 0.71, at: [4.86, 1.78, 3.86, 4.04]}
  - {height: 72.901199, weight: 0.7, at: [4.74, 1.66, 3.98, 3.9]}
  - {height: 76.341713, weight: 0.65, at: [4.62, 1.54, 4.08, 3.76]}
  - {height: 79.782227, weight: 0.58, at: [4.52, 1.42, 4.2, 3.6]}
  - {height: 83.22274, weight: 0.49, at: [4.4, 1.3, 4.32, 3.46]}
  - {height: 86.663254, weight: 0.4, at: [4.28, 1.2, 4.42, 3.32]}
  - {height: 90.103767, weight: 0.31, at: [4.16, 1.08, 4.54, 3.18]}
  - {height: 93.544281, weight: 0.23, at: [4.06, 0.96, 4.64, 3.04]}
min_coverage: 0.8
reference:
  sites:
  - {cpg: cg90000001, effect: -50.0, noise: 0.044, loadings: [-0.08, -0.01]}
  - {cpg: cg90000002, effect: -40.0, noise: 0.065, loadings: [-0.125, 0.01]}
  - {cpg: cg90000003, effect: 44.0, noise: 0.065, loadings: [0.09, -0.015]}
  - {cpg: cg90000011, effect: -56.0, noise: 0.06, loadings: [-0.075, -0.005]}
checks:
- kind: distance
  limit: 6.5
- kind: profile
  limit: 0.35
  zeros: 0.08
  stand_in: false
- kind: age
  intercept: 121.5
  slopes: [-57.5, -42.2, 50.7, -64.7]
  margin: 6.0
  limits: [16.0, 92.0]
interval:
  level: 0.95
  estimates: [27.1, 86.2]
  scales: [3.22, 4.48]
  answers_for: [30.0, 80.0]
  likelihood:
    ages: [16.0, 41.0, 92.0]
    means: [19.4, 42.8, 89.8]
    scales: [3.38, 3.62, 4.38]
    cap: 80.0
tests:
- {name: typical, betas: [0.6407, 0.4231, 0.5796, 0.5844], older_than: 55.0, estimate: 57.7119241969, lower: 43.5242687934, upper: 71.8995796004, p_older: 0.668249382407, lr_older: 1.07049881745, coverage: 1.0, status: ok}
- {name: one missing, betas: [null, 0.4231, 0.5796, 0.5844], older_than: 30.0, coverage: 0.769230769231, status: low_coverage}
- {name: all missing, betas: [null, null, null, null], older_than: 80.0, coverage: 0.0, status: low_coverage}
- {name: 1 missing, betas: [0.6407, null, 0.5796, 0.5844], older_than: 30.0, coverage: 0.730769230769, status: low_coverage}
- {name: a value of -0.1, betas: [-0.1, 0.4231, 0.5796, 0.5844], older_than: 80.0, estimate: 70.1401014445, lower: 54.9817259766, upper: 106.97022, p_older: 0.272736489976, lr_older: 0.837969168768, coverage: 1.0, status: extrapolated+unusual}
- {name: a value of 1.1, betas: [1.1, 0.4231, 0.5796, 0.5844], older_than: 29.5, estimate: 48.8121214526, lower: 35.3195975169, upper: 62.3046453882, coverage: 1.0, status: unusual}
- {name: a value of -0.101, betas: [-0.101, 0.4231, 0.5796, 0.5844], older_than: 80.5, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, betas: [1.101, 0.4231, 0.5796, 0.5844], older_than: 55.0, coverage: 1.0, status: out_of_range}
- {name: percentages, betas: [66.07, null, 59.96, 60.44], older_than: 30.0, coverage: 0.730769230769, status: out_of_range}
- {name: blank, betas: [0.0, 0.0, 0.0, 0.0], older_than: 80.0, coverage: 1.0, status: not_a_sample}
- {name: flat, betas: [0.02, 0.02, 0.02, 0.02], older_than: 30.0, estimate: 71.5970306514, lower: 56.3248597021, upper: 122.5, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated+unusual}
- {name: few reads, betas: [0.6407, 0.4231, 0.5796, 0.5844], depth: 10.0, older_than: 80.0, estimate: 57.7119241969, lower: 24.3913743763, upper: 91.0324740176, p_older: 0.0793981925764, lr_older: 0.337843559322, coverage: 1.0, status: ok}
- {name: few reads and one missing, betas: [null, 0.4231, 0.5796, 0.5844], depth: 25.0, older_than: 29.5, coverage: 0.769230769231, status: low_coverage}
- {name: blank and missing, betas: [0.0, null, 0.0, 0.0], older_than: 80.5, coverage: 0.730769230769, status: low_coverage}
- {name: older 38, betas: [0.5112, 0.2239, 0.7376, 0.4488], older_than: 55.0, estimate: 87.5349747495, lower: 71.1222185748, upper: 103.947730924, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: ok}
- {name: older 39, betas: [0.5043, 0.2133, 0.746, 0.4415], older_than: 30.0, estimate: 88.5919029841, lower: 72.1791468094, upper: 105.004659159, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated}
- {name: older 44, betas: [0.4671, 0.1561, 0.7914, 0.4026], older_than: 80.0, estimate: 90.9967930488, lower: 74.5840368741, upper: 108.13009, p_older: 0.920900198686, lr_older: 5.13582154627, coverage: 1.0, status: extrapolated}
- {name: older 68, betas: [0.226, 0.001, 0.999, 0.1501], older_than: 30.0, estimate: 90.4846635802, lower: 74.0719074056, upper: 122.5, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated}
- {name: older 69, betas: [0.2137, 0.001, 0.999, 0.1372], older_than: 80.0, estimate: 90.4846635802, lower: 74.0719074056, upper: 122.5, p_older: 0.912162264001, lr_older: 4.6070990499, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, betas: [0.001, 0.001, 0.999, 0.001], older_than: 29.5, estimate: 90.4846635802, lower: 74.0719074056, upper: 122.5, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 43, betas: [0.8065, 0.6781, 0.3773, 0.7581], older_than: 80.5, estimate: 22.9672646458, lower: 10.59047, upper: 34.7639331463, coverage: 1.0, status: ok}
- {name: younger 44, betas: [0.8143, 0.6901, 0.3678, 0.7662], older_than: 55.0, estimate: 21.9014434087, lower: 8.62985, upper: 33.6981119092, p_older: 0.0123456790123, lr_older: 0.0125, coverage: 1.0, status: extrapolated}
- {name: younger 71, betas: [0.999, 0.999, 0.0281, 0.999], older_than: 30.0, estimate: 18.5547397823, lower: 0.0, upper: 30.3514082829, p_older: 0.0278026186432, lr_older: 0.0727807346615, coverage: 1.0, status: extrapolated}
- {name: younger 72, betas: [0.999, 0.999, 0.0125, 0.999], older_than: 80.0, estimate: 18.5547397823, lower: 0.0, upper: 30.3514082829, p_older: 0.0123456790123, lr_older: 0.0125, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, betas: [0.999, 0.999, 0.001, 0.999], older_than: 30.0, estimate: 18.5547397823, lower: 0.0, upper: 30.3514082829, p_older: 0.0278026186432, lr_older: 0.0727807346615, coverage: 1.0, status: extrapolated+unusual}
- {name: odd 41, betas: [0.7425, 0.1921, 0.7256, 0.5569], older_than: 80.0, estimate: 68.7583894662, lower: 53.7079345336, upper: 83.8088443989, p_older: 0.0608583191045, lr_older: 0.311121783216, coverage: 1.0, status: ok}
- {name: odd 42, betas: [0.7476, 0.1807, 0.7328, 0.5555], older_than: 29.5, estimate: 69.0974714727, lower: 54.0205320684, upper: 84.1744108769, coverage: 1.0, status: unusual}
- {name: odd 93, betas: [0.999, 0.001, 0.999, 0.4428], older_than: 80.5, estimate: 73.6917759914, lower: 58.2559920447, upper: 92.01544, coverage: 1.0, status: unusual}
- {name: odd 119, betas: [0.999, 0.001, 0.999, 0.3525], older_than: 55.0, estimate: 75.798315038, lower: 60.19799693, upper: 97.85785, p_older: 0.987654320988, lr_older: 48.0938798212, coverage: 1.0, status: unusual}
- {name: odd 120, betas: [0.999, 0.001, 0.999, 0.3486], older_than: 30.0, estimate: 75.798315038, lower: 60.19799693, upper: 98.11018, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated+unusual}
- {name: odd 160, betas: [0.999, 0.001, 0.999, 0.1652], older_than: 80.0, estimate: 75.798315038, lower: 60.19799693, upper: 109.97616, p_older: 0.389269628038, lr_older: 0.975395648983, coverage: 1.0, status: extrapolated+unusual}
- {name: apart +1 48, betas: [0.5756, 0.7409, 0.6722, 0.4883], older_than: 30.0, estimate: 57.6305561331, lower: 43.4492560953, upper: 71.8118561709, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: ok}
- {name: apart +1 49, betas: [0.5728, 0.7543, 0.6761, 0.4842], older_than: 80.0, estimate: 57.6000898078, lower: 43.4211693847, upper: 71.7790102309, p_older: 0.0123456790123, lr_older: 0.0257609666947, coverage: 1.0, status: unusual}
- {name: apart +1 91, betas: [0.4066, 0.999, 0.9123, 0.2389], older_than: 29.5, estimate: 70.1120875215, lower: 54.95590012, upper: 92.75948, coverage: 1.0, status: unusual}
- {name: apart +1 95, betas: [0.3856, 0.999, 0.9422, 0.2079], older_than: 80.5, estimate: 70.4388089012, lower: 55.2571024721, upper: 97.48861, coverage: 1.0, status: unusual}
- {name: apart +1 96, betas: [0.3802, 0.999, 0.9498, 0.1999], older_than: 55.0, estimate: 70.4829602423, lower: 55.2978053113, upper: 98.70203, p_older: 0.976692803127, lr_older: 12.3793446038, coverage: 1.0, status: extrapolated+unusual}
- {name: apart +1 160, betas: [0.001, 0.999, 0.999, 0.001], older_than: 30.0, estimate: 70.4829602423, lower: 55.2978053113, upper: 122.5, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: extrapolated+unusual}
- {name: apart -1 43, betas: [0.693, 0.1681, 0.5053, 0.6615], older_than: 80.0, estimate: 56.7736567807, lower: 42.6592860583, upper: 70.888027503, p_older: 0.0123456790123, lr_older: 0.0212097767365, coverage: 1.0, status: ok}
- {name: apart -1 44, betas: [0.6954, 0.1561, 0.5018, 0.6652], older_than: 30.0, estimate: 56.7209758203, lower: 42.6107198176, upper: 70.831231823, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: unusual}
- {name: apart -1 93, betas: [0.8852, 0.001, 0.2321, 0.9452], older_than: 80.0, estimate: 40.2165788016, lower: 15.17183, upper: 53.0377359271, p_older: 0.0123456790123, lr_older: 0.0125, coverage: 1.0, status: unusual}
- {name: apart -1 97, betas: [0.9067, 0.001, 0.2016, 0.9769], older_than: 29.5, estimate: 40.0502525086, lower: 10.33824, upper: 52.8584184877, coverage: 1.0, status: unusual}
- {name: apart -1 98, betas: [0.9122, 0.001, 0.1938, 0.9851], older_than: 80.5, estimate: 40.0502525086, lower: 9.09599, upper: 52.8584184877, coverage: 1.0, status: extrapolated+unusual}
- {name: apart -1 160, betas: [0.999, 0.001, 0.001, 0.999], older_than: 55.0, estimate: 40.0502525086, lower: 0.0, upper: 52.8584184877, p_older: 0.0137059401724, lr_older: 0.0648911878929, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 160, betas: [0.4793, 0.6969, 0.5404, 0.5356], older_than: 30.0, estimate: 55.6000328102, lower: 41.5773296198, upper: 69.6227360005, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: ok}
- {name: zeros 1, betas: [0.6407, 0.4231, 0.5796, 0.5844], older_than: 80.0, estimate: 57.7119241969, lower: 43.5242687934, upper: 71.8995796004, p_older: 0.0123456790123, lr_older: 0.0264466762791, coverage: 1.0, status: ok}
- {name: zeros 2, betas: [0.6407, 0.0, 0.5796, 0.5844], older_than: 30.0, estimate: 69.0495365809, lower: 53.9763411981, upper: 84.1227319638, p_older: 0.987654320988, lr_older: 80.0, coverage: 1.0, status: unusual}
checksum: 38a4b5ce9f852346b5de506b500668bdaff1c5c3f5b36253e9d78213a49d1218
