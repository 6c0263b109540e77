format_version: 3
id: trees
version: '1'
target: age
unit: years
scale: beta
age_range: [16.0, 98.0]
possible: [0.0, 122.5]
n_cpgs: 5
training:
  select: kbest:5
  model: gradient-boosting:10
  seed: 0
  samples: 160
  validation: nested, 3 folds
  versions:
    cpgclock: 0.3.0
    numpy: 2.4.6
    scikit-learn: 1.9.1
    python: 3.11.7
  metrics:
    n_cpgs: 5.0
    mae: 12.64
    median_ae: 11.74
    mse: 243.7
    rmse: 15.61
    r2: 0.3075
    pearson_r2: 0.7791
    offset: 0.7228
    mae_without_offset: 12.62
    r2_sd: 0.008748
    interval_coverage: 0.9625
    n_samples: 160.0
    empty_folds: 0.0
  moments:
    samples: 160
    means: [57.0, 0.32, 0.784, 0.47, 0.435, 0.45]
    sds: [19.0, 0.076, 0.058, 0.095, 0.082, 0.13]
    correlations: [1.0, 0.82, -0.84, -0.82, 0.8, 0.8]
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg90000073, coefficient: 0.0, fill: 0.32, weight: 1.35}
- {id: cg90000162, coefficient: 0.0, fill: 0.784, weight: 1.7}
- {id: cg90000208, coefficient: 0.0, fill: 0.47, weight: 0.74}
- {id: cg90000258, coefficient: 0.0, fill: 0.435, weight: 0.64}
- {id: cg90000279, coefficient: 0.0, fill: 0.45, weight: 0.42}
model:
- kind: onnx
  file: trees.onnx
  digest: 1c550df4e7fea9c42972150677d6c0d89a4464169300976e14c5851beb834a1f
min_coverage: 0.8
reference:
  sites:
  - {cpg: cg90000073, effect: 12.0, noise: 0.038, loadings: [-0.062, -0.022]}
  - {cpg: cg90000162, effect: -21.0, noise: 0.03, loadings: [0.05, 0.0]}
  - {cpg: cg90000208, effect: -2.9, noise: 0.042, loadings: [0.08, -0.024]}
  - {cpg: cg90000258, effect: 5.4, noise: 0.05, loadings: [-0.064, 0.0]}
  - {cpg: cg90000279, effect: 0.92, noise: 0.074, loadings: [-0.105, -0.01]}
checks:
- kind: distance
  limit: 6.2
- kind: profile
  limit: 0.28
  zeros: 0.08
  stand_in: false
- kind: age
  intercept: 81.0
  slopes: [68.9, -76.2, -52.3, 56.7, 30.2]
  margin: 6.5
  limits: [16.0, 98.0]
- kind: range
  low: [-0.2, 0.18, -0.2, -0.2, -0.2]
  high: [2.2, 2.2, 2.2, 2.2, 2.2]
interval:
  level: 0.95
  estimates: [52.7, 62.0]
  scales: [9.44, 7.34]
  answers_for: [28.0, 86.0]
  people:
  - {age: 28.0, younger: 10, older: 150}
  - {age: 29.0, younger: 14, older: 140}
  - {age: 30.0, younger: 16, older: 140}
  - {age: 32.0, younger: 18, older: 140}
  - {age: 33.0, younger: 20, older: 130}
  - {age: 34.0, younger: 22, older: 130}
  - {age: 35.0, younger: 25, older: 130}
  - {age: 37.0, younger: 30, older: 130}
  - {age: 38.0, younger: 30, older: 120}
  - {age: 41.0, younger: 35, older: 120}
  - {age: 43.0, younger: 40, older: 110}
  - {age: 45.0, younger: 45, older: 110}
  - {age: 47.0, younger: 50, older: 100}
  - {age: 49.0, younger: 55, older: 100}
  - {age: 51.0, younger: 60, older: 95}
  - {age: 54.0, younger: 65, older: 90}
  - {age: 55.0, younger: 70, older: 90}
  - {age: 56.0, younger: 70, older: 85}
  - {age: 57.0, younger: 75, older: 80}
  - {age: 59.0, younger: 80, older: 75}
  - {age: 60.0, younger: 85, older: 75}
  - {age: 61.0, younger: 90, older: 70}
  - {age: 62.0, younger: 90, older: 65}
  - {age: 63.0, younger: 95, older: 60}
  - {age: 64.0, younger: 100, older: 55}
  - {age: 67.0, younger: 100, older: 50}
  - {age: 69.0, younger: 110, older: 45}
  - {age: 70.0, younger: 110, older: 40}
  - {age: 72.0, younger: 120, older: 35}
  - {age: 74.0, younger: 130, older: 30}
  - {age: 75.0, younger: 130, older: 25}
  - {age: 77.0, younger: 130, older: 22}
  - {age: 78.0, younger: 140, older: 20}
  - {age: 79.0, younger: 140, older: 18}
  - {age: 80.0, younger: 140, older: 16}
  - {age: 83.0, younger: 140, older: 12}
  - {age: 84.0, younger: 140, older: 10}
  - {age: 86.0, younger: 150, older: 10}
  likelihood:
    ages: [16.0, 46.0, 98.0]
    means: [51.35, 55.25, 65.25]
    scales: [0.828, 0.902, 1.13]
    cap: 160.0
tests:
- {name: typical, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], older_than: 57.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, p_older: 0.63957387391, lr_older: 16.219300571, coverage: 1.0, status: ok}
- {name: one missing, betas: [0.3371, 0.7646, 0.4947, 0.4303, null], older_than: 28.0, estimate: 61.3002243042, lower: 33.8303800799, upper: 88.7700685285, p_older: 0.98835471203, lr_older: 10.0, coverage: 0.913402061856, status: filled}
- {name: all missing, betas: [null, null, null, null, null], older_than: 86.0, coverage: 0.0, status: low_coverage}
- {name: 1 missing, betas: [0.3371, null, 0.4947, 0.4303, 0.427], older_than: 28.0, coverage: 0.649484536082, status: low_coverage}
- {name: a value of -0.1, betas: [0.3371, 0.7646, 0.4947, 0.4303, -0.1], older_than: 86.0, estimate: 59.7155227661, lower: 30.9351331149, upper: 88.4959124174, coverage: 1.0, status: unusual}
- {name: a value of 1.1, betas: [0.3371, 0.7646, 0.4947, 0.4303, 1.1], older_than: 27.5, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, coverage: 1.0, status: unusual}
- {name: a value of -0.101, betas: [0.3371, 0.7646, 0.4947, 0.4303, -0.101], older_than: 86.5, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, betas: [0.3371, 0.7646, 0.4947, 0.4303, 1.101], older_than: 57.0, coverage: 1.0, status: out_of_range}
- {name: percentages, betas: [35.71, null, 51.47, 45.03, 44.7], older_than: 28.0, coverage: 0.649484536082, status: out_of_range}
- {name: blank, betas: [0.0, 0.0, 0.0, 0.0, 0.0], older_than: 86.0, coverage: 1.0, status: not_a_sample}
- {name: flat, betas: [0.02, 0.02, 0.02, 0.02, 0.02], older_than: 28.0, coverage: 1.0, status: not_a_sample}
- {name: few reads, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], depth: 10.0, older_than: 86.0, estimate: 61.3002243042, lower: 32.8699207192, upper: 89.7305278892, coverage: 1.0, status: cross_platform}
- {name: few reads and one missing, betas: [0.3371, 0.7646, 0.4947, 0.4303, null], depth: 25.0, older_than: 27.5, estimate: 61.3002243042, lower: 33.4590852104, upper: 89.141363398, coverage: 0.913402061856, status: filled+cross_platform}
- {name: faint, betas: [0.05, 0.05, 0.05, 0.05, 0.05], older_than: 86.5, coverage: 1.0, status: not_a_sample}
- {name: faint, betas: [0.051, 0.051, 0.051, 0.051, 0.051], older_than: 57.0, coverage: 1.0, status: not_a_sample}
- {name: no depth, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], depth: 0.0, older_than: 28.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, p_older: 0.988355471598, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: blank and missing, betas: [0.0, null, 0.0, 0.0, 0.0], older_than: 86.0, coverage: 0.649484536082, status: low_coverage}
- {name: older 39, betas: [0.4499, 0.678, 0.3558, 0.5509, 0.6184], older_than: 28.0, estimate: 63.1949615479, lower: 36.3044190653, upper: 98.13788, p_older: 0.991796474263, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: older 42, betas: [0.468, 0.6642, 0.3337, 0.5702, 0.649], older_than: 86.0, estimate: 63.1949615479, lower: 36.3044190653, upper: 103.61079, p_older: 0.112325763321, lr_older: 1.01381146332, coverage: 1.0, status: ok}
- {name: older 43, betas: [0.4743, 0.6593, 0.3259, 0.5769, 0.6597], older_than: 27.5, estimate: 63.1949615479, lower: 36.3044190653, upper: 105.52921, coverage: 1.0, status: extrapolated}
- {name: older 69, betas: [0.6903, 0.4935, 0.06, 0.8079, 0.999], older_than: 86.5, estimate: 63.1949615479, lower: 36.3044190653, upper: 122.5, coverage: 1.0, status: extrapolated}
- {name: older 70, betas: [0.7006, 0.4856, 0.0473, 0.8189, 0.999], older_than: 57.0, estimate: 63.1949615479, lower: 36.3044190653, upper: 122.5, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, betas: [0.999, 0.001, 0.001, 0.999, 0.999], older_than: 28.0, estimate: 63.1949615479, lower: 36.3044190653, upper: 122.5, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 40, betas: [0.2184, 0.8557, 0.6408, 0.3034, 0.2257], older_than: 86.0, estimate: 53.1118965149, lower: 14.8485, upper: 87.3551746505, p_older: 0.0287882689342, lr_older: 0.1, coverage: 1.0, status: ok}
- {name: younger 42, betas: [0.2062, 0.865, 0.6557, 0.2904, 0.205], older_than: 28.0, estimate: 53.1118965149, lower: 11.15775, upper: 87.3551746505, p_older: 0.899605234181, lr_older: 1.0002289593, coverage: 1.0, status: ok}
- {name: younger 43, betas: [0.1999, 0.8699, 0.6635, 0.2837, 0.1943], older_than: 86.0, estimate: 53.1118965149, lower: 9.23933, upper: 87.3551746505, p_older: 0.0287882689342, lr_older: 0.1, coverage: 1.0, status: extrapolated}
- {name: younger 69, betas: [0.001, 0.999, 0.9294, 0.0527, 0.001], older_than: 27.5, estimate: 53.1118965149, lower: 0.0, upper: 87.3551746505, coverage: 1.0, status: extrapolated}
- {name: younger 70, betas: [0.001, 0.999, 0.9421, 0.0417, 0.001], older_than: 86.5, estimate: 53.1118965149, lower: 0.0, upper: 87.3551746505, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, betas: [0.001, 0.999, 0.999, 0.001, 0.001], older_than: 57.0, estimate: 53.1118965149, lower: 0.0, upper: 87.3551746505, coverage: 1.0, status: extrapolated+unusual}
- {name: odd 40, betas: [0.4173, 0.6738, 0.6106, 0.4082, null], older_than: 28.0, estimate: 61.3901519775, lower: 33.9946998391, upper: 88.785604116, p_older: 0.988628695754, lr_older: 10.0, coverage: 0.913402061856, status: filled}
- {name: odd 41, betas: [0.4213, 0.6692, 0.6165, 0.4071, null], older_than: 86.0, estimate: 61.3901519775, lower: 33.9946998391, upper: 88.785604116, coverage: 0.913402061856, status: filled+unusual}
- {name: odd 88, betas: [0.7252, 0.3253, 0.999, 0.3232, null], older_than: 28.0, estimate: 59.8887023926, lower: 31.2511850459, upper: 99.4747056011, coverage: 0.913402061856, status: filled+unusual}
- {name: odd 91, betas: [0.7521, 0.2949, 0.999, 0.3158, null], older_than: 86.0, estimate: 59.8887023926, lower: 31.2511850459, upper: 104.03492731, coverage: 0.913402061856, status: filled+unusual}
- {name: odd 92, betas: [0.7613, 0.2845, 0.999, 0.3133, null], older_than: 27.5, estimate: 59.8887023926, lower: 31.2511850459, upper: 105.596794265, coverage: 0.913402061856, status: filled+extrapolated+unusual}
- {name: odd 160, betas: [0.999, 0.001, 0.999, 0.0763, null], older_than: 86.5, estimate: 59.8887023926, lower: 31.2511850459, upper: 122.5, coverage: 0.913402061856, status: filled+extrapolated+unusual}
- {name: apart +1 50, betas: [0.3554, 0.853, 0.2665, 0.5602, 0.7252], older_than: 57.0, estimate: 59.3610458374, lower: 30.2874130712, upper: 88.4346786036, p_older: 0.573834884793, lr_older: 2.57253036525, coverage: 1.0, status: ok}
- {name: apart +1 51, betas: [0.3561, 0.8566, 0.2572, 0.5655, 0.7372], older_than: 28.0, estimate: 59.3610458374, lower: 30.2874130712, upper: 88.4346786036, coverage: 1.0, status: unusual}
- {name: apart +1 62, betas: [0.3652, 0.9006, 0.1438, 0.6301, 0.8855], older_than: 86.0, estimate: 59.2770690918, lower: 30.1339660711, upper: 98.98459, coverage: 1.0, status: unusual}
- {name: apart +1 66, betas: [0.369, 0.9187, 0.097, 0.6567, 0.9465], older_than: 28.0, estimate: 59.2770690918, lower: 30.1339660711, upper: 103.66525, coverage: 1.0, status: unusual}
- {name: apart +1 67, betas: [0.3699, 0.9234, 0.0849, 0.6636, 0.9624], older_than: 86.0, estimate: 59.2770690918, lower: 30.1339660711, upper: 104.87336, coverage: 1.0, status: extrapolated+unusual}
- {name: apart +1 160, betas: [0.5243, 0.999, 0.001, 0.999, 0.999], older_than: 27.5, estimate: 59.6417236328, lower: 30.8002832164, upper: 122.5, coverage: 1.0, status: extrapolated+unusual}
- {name: apart -1 42, betas: [0.3242, 0.7022, 0.6557, 0.3386, 0.2166], older_than: 86.5, estimate: 55.8466339111, lower: 23.8656833, upper: 87.8275845223, coverage: 1.0, status: ok}
- {name: apart -1 43, betas: [0.3236, 0.6992, 0.6635, 0.3342, 0.2065], older_than: 57.0, estimate: 55.8466339111, lower: 23.8656833, upper: 87.8275845223, coverage: 1.0, status: unusual}
- {name: apart -1 64, betas: [0.3071, 0.6197, 0.8687, 0.2174, 0.001], older_than: 28.0, estimate: 55.8466339111, lower: 15.36182, upper: 87.8275845223, coverage: 1.0, status: unusual}
- {name: apart -1 71, betas: [0.3002, 0.5863, 0.9549, 0.1683, 0.001], older_than: 86.0, estimate: 55.8466339111, lower: 10.13926, upper: 87.8275845223, coverage: 1.0, status: unusual}
- {name: apart -1 72, betas: [0.2992, 0.5812, 0.968, 0.1609, 0.001], older_than: 28.0, estimate: 55.8466339111, lower: 9.35427, upper: 87.8275845223, coverage: 1.0, status: extrapolated+unusual}
- {name: apart -1 100, betas: [0.264, 0.4109, 0.999, 0.001, 0.001], older_than: 86.0, estimate: 56.9552192688, lower: 9.21822, upper: 88.0190861514, coverage: 1.0, status: extrapolated+unusual}
- {name: apart -1 101, betas: [0.2625, 0.4037, 0.999, 0.001, 0.001], older_than: 27.5, estimate: 56.9552192688, lower: 9.66351, upper: 88.0190861514, coverage: 1.0, status: unusual}
- {name: apart -1 160, betas: [0.1499, 0.001, 0.999, 0.001, 0.001], older_than: 86.5, estimate: 56.9552192688, lower: 25.8913523862, upper: 88.0190861514, coverage: 1.0, status: unusual}
- {name: fading 51, betas: [0.4344973, 0.5896798, 0.4917061, 0.4683289, 0.467131], older_than: 57.0, estimate: 61.8100128174, lower: 34.7623023255, upper: 88.8577233093, p_older: 0.657350029211, lr_older: 27.3754160556, coverage: 1.0, status: ok}
- {name: fading 52, betas: [0.436485, 0.58611, 0.491645, 0.469105, 0.46795], older_than: 28.0, estimate: 61.8100128174, lower: 34.7623023255, upper: 88.8577233093, coverage: 1.0, status: unusual}
- {name: fading 74, betas: [0.4785325, 0.510595, 0.4903525, 0.4855225, 0.485275], older_than: 86.0, estimate: 61.8100128174, lower: 34.7623023255, upper: 98.10254525, coverage: 1.0, status: unusual}
- {name: fading 87, betas: [0.5033023, 0.4661098, 0.4895911, 0.4951939, 0.495481], older_than: 28.0, estimate: 61.8100128174, lower: 34.7623023255, upper: 104.09536751, coverage: 1.0, status: unusual}
- {name: fading 88, betas: [0.50529, 0.46254, 0.48953, 0.49597, 0.4963], older_than: 86.0, estimate: 61.8100128174, lower: 34.7623023255, upper: 104.576273, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 160, betas: [0.6429, 0.2154, 0.4853, 0.5497, 0.553], older_than: 27.5, estimate: 62.2441673279, lower: 35.3536248453, upper: 122.5, coverage: 1.0, status: extrapolated+unusual}
- {name: low 37, betas: [0.3371, 0.6063, 0.4947, 0.4303, 0.427], older_than: 86.5, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, coverage: 1.0, status: ok}
- {name: low 38, betas: [0.3371, 0.602, 0.4947, 0.4303, 0.427], older_than: 57.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, coverage: 1.0, status: unusual}
- {name: low 105, betas: [0.3371, 0.3153, 0.4947, 0.4303, 0.427], older_than: 28.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 98.12093, coverage: 1.0, status: unusual}
- {name: low 124, betas: [0.3371, 0.234, 0.4947, 0.4303, 0.427], older_than: 86.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 104.31599, coverage: 1.0, status: unusual}
- {name: low 125, betas: [0.3371, 0.2298, 0.4947, 0.4303, 0.427], older_than: 28.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 104.63603, coverage: 1.0, status: extrapolated+unusual}
- {name: low 160, betas: [0.3371, 0.08, 0.4947, 0.4303, 0.427], older_than: 86.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 116.05079, coverage: 1.0, status: extrapolated+unusual}
- {name: low with few reads 49, betas: [0.3371, 0.5549, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 27.5, estimate: 61.3002243042, lower: 33.8028421747, upper: 88.7976064337, coverage: 1.0, status: cross_platform}
- {name: low with few reads 50, betas: [0.3371, 0.5507, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 86.5, estimate: 61.3002243042, lower: 33.8028062605, upper: 88.7976423479, coverage: 1.0, status: unusual+cross_platform}
- {name: low with few reads 105, betas: [0.3371, 0.3153, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 57.0, estimate: 61.3002243042, lower: 33.8053606347, upper: 98.12093, coverage: 1.0, status: unusual+cross_platform}
- {name: low with few reads 124, betas: [0.3371, 0.234, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 28.0, estimate: 61.3002243042, lower: 33.8083281636, upper: 104.31599, coverage: 1.0, status: unusual+cross_platform}
- {name: low with few reads 125, betas: [0.3371, 0.2298, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 86.0, estimate: 61.3002243042, lower: 33.8085105607, upper: 104.63603, coverage: 1.0, status: extrapolated+unusual+cross_platform}
- {name: low with few reads 160, betas: [0.3371, 0.08, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 28.0, estimate: 61.3002243042, lower: 33.8168857785, upper: 116.05079, coverage: 1.0, status: extrapolated+unusual+cross_platform}
- {name: high 21, betas: [0.3371, 0.9661, 0.4947, 0.4303, 0.427], older_than: 86.0, estimate: 56.7782173157, lower: 25.5679245309, upper: 87.9885101004, p_older: 0.0313665532039, lr_older: 0.1, coverage: 1.0, status: ok}
- {name: high 22, betas: [0.3371, 0.9757, 0.4947, 0.4303, 0.427], older_than: 27.5, estimate: 56.7782173157, lower: 25.5679245309, upper: 87.9885101004, coverage: 1.0, status: unusual}
- {name: high 160, betas: [0.3371, 0.999, 0.4947, 0.4303, 0.427], older_than: 86.5, estimate: 56.7782173157, lower: 25.5679245309, upper: 87.9885101004, coverage: 1.0, status: unusual}
- {name: high with few reads 22, betas: [0.3371, 0.9757, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 57.0, estimate: 56.7782173157, lower: 25.5592457925, upper: 87.9971888389, coverage: 1.0, status: cross_platform}
- {name: high with few reads 23, betas: [0.3371, 0.9853, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 28.0, estimate: 56.7782173157, lower: 25.559903792, upper: 87.9965308393, coverage: 1.0, status: unusual+cross_platform}
- {name: high with few reads 160, betas: [0.3371, 0.999, 0.4947, 0.4303, 0.427], depth: 400.0, older_than: 86.0, estimate: 56.7782173157, lower: 25.5608656043, upper: 87.9955690271, coverage: 1.0, status: unusual+cross_platform}
- {name: zeros 1, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], older_than: 28.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, p_older: 0.988355471598, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: zeros 2, betas: [0.0, 0.7646, 0.4947, 0.4303, 0.427], older_than: 86.0, estimate: 56.1301765442, lower: 24.3837882366, upper: 87.8765648518, coverage: 1.0, status: unusual}
- {name: limit 57, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], older_than: 57.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, p_older: 0.63957387391, lr_older: 16.219300571, coverage: 1.0, status: ok}
- {name: limit 28, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], older_than: 28.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, p_older: 0.988355471598, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: limit 86, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], older_than: 86.0, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, p_older: 0.0357715355399, lr_older: 0.587458186892, coverage: 1.0, status: ok}
- {name: limit 27.5, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], older_than: 27.5, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, coverage: 1.0, status: ok}
- {name: limit 86.5, betas: [0.3371, 0.7646, 0.4947, 0.4303, 0.427], older_than: 86.5, estimate: 61.3002243042, lower: 33.8307882797, upper: 88.7696603287, coverage: 1.0, status: ok}
checksum: deab384bf973f5bbdeebcc81fd4cd01eaa8b56b212c5359f008a176160a70831
