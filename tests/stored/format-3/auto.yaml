format_version: 3
id: auto
version: '1'
target: age
unit: years
scale: beta
age_range: [16.0, 98.0]
possible: [0.0, 122.5]
n_cpgs: 5
training:
  select: auto
  model: auto
  seed: 0
  samples: 160
  validation: nested, 4 folds
  versions:
    cpgclock: 0.3.0
    numpy: 2.4.6
    scikit-learn: 1.9.1
    python: 3.11.7
  metrics:
    n_cpgs: 5.0
    mae: 5.348
    median_ae: 4.463
    mse: 46.41
    rmse: 6.812
    r2: 0.8681
    pearson_r2: 0.8704
    offset: 0.2865
    mae_without_offset: 5.362
    r2_sd: 0.02049
    interval_coverage: 0.9437
    n_samples: 160.0
    empty_folds: 0.0
  moments:
    samples: 160
    means: [57.0, 0.32, 0.255, 0.47, 0.435, 0.38]
    sds: [19.0, 0.076, 0.072, 0.095, 0.082, 0.13]
    correlations: [1.0, 0.82, -0.8, -0.82, 0.8, 0.76]
intercept: 1.92666127134
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg90000073, coefficient: 2.24747262522, fill: 0.32, weight: 4.0}
- {id: cg90000197, coefficient: -2.4894139405, fill: 0.255, weight: 4.4}
- {id: cg90000208, coefficient: -2.13870378739, fill: 0.47, weight: 5.2}
- {id: cg90000258, coefficient: 2.18681301304, fill: 0.435, weight: 4.0}
- {id: cg90000446, coefficient: 1.26449583658, fill: 0.38, weight: 3.8}
model:
- kind: posterior
  cpgs: [cg90000073, cg90000197, cg90000208, cg90000258, cg90000446]
  low: [0.168, 0.111, 0.2325, 0.23, 0.055]
  high: [0.548, 0.543, 0.755, 0.64, 0.77]
  power: 5.5
  axes:
  - [9.4, 0.0, 0.0, 0.0, 0.0]
  - [-1.0, 9.8, 0.0, 0.0, 0.0]
  - [-1.4, -0.8, 8.4, 0.0, 0.0]
  - [-0.4, 0.0, 0.4, 8.6, 0.0]
  - [-2.4, -1.0, -0.2, 1.2, 5.4]
  points:
  - {height: 14.762122, weight: 0.29, at: [1.91, 3.82, 5.39, 2.95, 0.58]}
  - {height: 18.26216, weight: 0.41, at: [1.95, 3.61, 5.04, 2.93, 0.54]}
  - {height: 21.762199, weight: 0.47, at: [2.02, 3.42, 4.77, 2.95, 0.54]}
  - {height: 25.262237, weight: 0.62, at: [2.1, 3.26, 4.54, 3.0, 0.58]}
  - {height: 28.762275, weight: 0.71, at: [2.19, 3.11, 4.34, 3.07, 0.65]}
  - {height: 32.262313, weight: 0.71, at: [2.29, 2.97, 4.16, 3.15, 0.72]}
  - {height: 35.762351, weight: 0.74, at: [2.4, 2.83, 3.99, 3.23, 0.81]}
  - {height: 39.262389, weight: 0.8, at: [2.5, 2.7, 3.84, 3.32, 0.9]}
  - {height: 42.762427, weight: 0.84, at: [2.61, 2.57, 3.69, 3.42, 1.0]}
  - {height: 46.262465, weight: 0.85, at: [2.73, 2.44, 3.55, 3.52, 1.1]}
  - {height: 49.762503, weight: 0.89, at: [2.84, 2.32, 3.41, 3.62, 1.21]}
  - {height: 53.262541, weight: 0.96, at: [2.95, 2.2, 3.28, 3.73, 1.32]}
  - {height: 56.76258, weight: 1.0, at: [3.07, 2.08, 3.16, 3.83, 1.44]}
  - {height: 60.262618, weight: 1.0, at: [3.19, 1.96, 3.03, 3.94, 1.56]}
  - {height: 63.762656, weight: 0.98, at: [3.31, 1.84, 2.91, 4.05, 1.67]}
  - {height: 67.262694, weight: 0.95, at: [3.43, 1.72, 2.8, 4.16, 1.79]}
  - {height: 70.762732, weight: 0.87, at: [3.55, 1.61, 2.68, 4.28, 1.92]}
  - {height: 74.26277, weight: 0.77, at: [3.67, 1.49, 2.57, 4.39, 2.04]}
  - {height: 77.762808, weight: 0.66, at: [3.79, 1.38, 2.45, 4.51, 2.17]}
  - {height: 81.262846, weight: 0.56, at: [3.91, 1.27, 2.34, 4.62, 2.29]}
  - {height: 84.762884, weight: 0.48, at: [4.04, 1.15, 2.24, 4.74, 2.42]}
  - {height: 88.262922, weight: 0.41, at: [4.16, 1.04, 2.13, 4.86, 2.55]}
  - {height: 91.76296, weight: 0.35, at: [4.28, 0.93, 2.02, 4.98, 2.67]}
  - {height: 95.262999, weight: 0.31, at: [4.41, 0.82, 1.92, 5.09, 2.8]}
anchors:
  min_measured: 68
  knots: [0.0, 0.04, 0.1, 0.2, 0.35, 0.55, 0.75, 0.88, 1.0]
  penalty:
  - [2409.0, -4291.0, 1340.0, 1705.0, -556.0, -579.0, 430.0, -62.0, -34.0]
  - [-4291.0, 12883.0, -9960.0, -1278.0, 3033.0, -60.0, -1108.0, 589.0, -42.0]
  - [1340.0, -9960.0, 15871.0, -8020.0, -602.0, 1985.0, -421.0, -316.0, 145.0]
  - [1705.0, -1278.0, -8020.0, 14888.0, -8871.0, 873.0, 1906.0, -1145.0, 113.0]
  - [-556.0, 3033.0, -602.0, -8871.0, 12903.0, -7909.0, 1691.0, 722.0, -384.0]
  - [-579.0, -60.0, 1985.0, 873.0, -7909.0, 11069.0, -8276.0, 2997.0, -84.0]
  - [430.0, -1108.0, -421.0, 1906.0, 1691.0, -8276.0, 12289.0, -7634.0, 1328.0]
  - [-62.0, 589.0, -316.0, -1145.0, 722.0, 2997.0, -7634.0, 6299.0, -1583.0]
  - [-34.0, -42.0, 145.0, 113.0, -384.0, -84.0, 1328.0, -1583.0, 812.0]
  full_shift: 0.05
  usual_distance: 0.023
  halfway_distance: 0.02
  added_variance: 1.5
  unnormalised_variance: 2.0
  distance_limit: 0.12
  misfit_limit: 0.041
  sites:
  - {cpg: cg90000001, mean: 0.384, sd: 0.048}
  - {cpg: cg90000002, mean: 0.0365, sd: 0.0095}
  - {cpg: cg90000004, mean: 0.448, sd: 0.038}
  - {cpg: cg90000006, mean: 0.0725, sd: 0.0145}
  - {cpg: cg90000007, mean: 0.862, sd: 0.028}
  - {cpg: cg90000008, mean: 0.818, sd: 0.026}
  - {cpg: cg90000011, mean: 0.061, sd: 0.0145}
  - {cpg: cg90000012, mean: 0.552, sd: 0.042}
  - {cpg: cg90000013, mean: 0.134, sd: 0.042}
  - {cpg: cg90000015, mean: 0.652, sd: 0.04}
  - {cpg: cg90000018, mean: 0.042, sd: 0.017}
  - {cpg: cg90000019, mean: 0.9425, sd: 0.0105}
  - {cpg: cg90000021, mean: 0.884, sd: 0.022}
  - {cpg: cg90000023, mean: 0.08, sd: 0.016}
  - {cpg: cg90000026, mean: 0.738, sd: 0.034}
  - {cpg: cg90000027, mean: 0.0555, sd: 0.0125}
  - {cpg: cg90000030, mean: 0.416, sd: 0.042}
  - {cpg: cg90000031, mean: 0.814, sd: 0.03}
  - {cpg: cg90000035, mean: 0.474, sd: 0.058}
  - {cpg: cg90000037, mean: 0.0322, sd: 0.0082}
  - {cpg: cg90000039, mean: 0.899, sd: 0.027}
  - {cpg: cg90000042, mean: 0.827, sd: 0.022}
  - {cpg: cg90000044, mean: 0.041, sd: 0.01}
  - {cpg: cg90000045, mean: 0.9375, sd: 0.0115}
  - {cpg: cg90000047, mean: 0.364, sd: 0.033}
  - {cpg: cg90000051, mean: 0.478, sd: 0.035}
  - {cpg: cg90000052, mean: 0.0555, sd: 0.0105}
  - {cpg: cg90000054, mean: 0.942, sd: 0.014}
  - {cpg: cg90000055, mean: 0.788, sd: 0.029}
  - {cpg: cg90000057, mean: 0.0345, sd: 0.0095}
  - {cpg: cg90000058, mean: 0.0386, sd: 0.008}
  - {cpg: cg90000059, mean: 0.688, sd: 0.06}
  - {cpg: cg90000060, mean: 0.9485, sd: 0.011}
  - {cpg: cg90000062, mean: 0.811, sd: 0.027}
  - {cpg: cg90000063, mean: 0.728, sd: 0.05}
  - {cpg: cg90000065, mean: 0.74, sd: 0.038}
  - {cpg: cg90000066, mean: 0.834, sd: 0.031}
  - {cpg: cg90000067, mean: 0.87, sd: 0.032}
  - {cpg: cg90000068, mean: 0.0945, sd: 0.014}
  - {cpg: cg90000072, mean: 0.126, sd: 0.018}
  - {cpg: cg90000074, mean: 0.95, sd: 0.009}
  - {cpg: cg90000076, mean: 0.54, sd: 0.034}
  - {cpg: cg90000083, mean: 0.508, sd: 0.042}
  - {cpg: cg90000084, mean: 0.894, sd: 0.024}
  - {cpg: cg90000085, mean: 0.9175, sd: 0.014}
  - {cpg: cg90000087, mean: 0.157, sd: 0.024}
  - {cpg: cg90000090, mean: 0.0445, sd: 0.0105}
  - {cpg: cg90000091, mean: 0.502, sd: 0.052}
  - {cpg: cg90000092, mean: 0.9, sd: 0.028}
  - {cpg: cg90000093, mean: 0.025, sd: 0.0086}
  - {cpg: cg90000094, mean: 0.618, sd: 0.064}
  - {cpg: cg90000097, mean: 0.545, sd: 0.07}
  - {cpg: cg90000098, mean: 0.067, sd: 0.012}
  - {cpg: cg90000099, mean: 0.875, sd: 0.021}
  - {cpg: cg90000100, mean: 0.65, sd: 0.056}
  - {cpg: cg90000101, mean: 0.937, sd: 0.017}
  - {cpg: cg90000102, mean: 0.157, sd: 0.026}
  - {cpg: cg90000104, mean: 0.414, sd: 0.058}
  - {cpg: cg90000105, mean: 0.948, sd: 0.0145}
  - {cpg: cg90000106, mean: 0.81, sd: 0.038}
  - {cpg: cg90000107, mean: 0.897, sd: 0.022}
  - {cpg: cg90000108, mean: 0.046, sd: 0.0115}
  - {cpg: cg90000109, mean: 0.45, sd: 0.09}
  - {cpg: cg90000114, mean: 0.294, sd: 0.04}
  - {cpg: cg90000115, mean: 0.064, sd: 0.02}
  - {cpg: cg90000116, mean: 0.636, sd: 0.048}
  - {cpg: cg90000117, mean: 0.72, sd: 0.056}
  - {cpg: cg90000118, mean: 0.0415, sd: 0.012}
  - {cpg: cg90000119, mean: 0.07, sd: 0.0135}
  - {cpg: cg90000121, mean: 0.568, sd: 0.044}
  - {cpg: cg90000123, mean: 0.678, sd: 0.036}
  - {cpg: cg90000124, mean: 0.42, sd: 0.068}
  - {cpg: cg90000126, mean: 0.436, sd: 0.056}
  - {cpg: cg90000127, mean: 0.288, sd: 0.054}
  - {cpg: cg90000129, mean: 0.468, sd: 0.038}
  - {cpg: cg90000131, mean: 0.792, sd: 0.048}
  - {cpg: cg90000132, mean: 0.528, sd: 0.033}
  - {cpg: cg90000133, mean: 0.029, sd: 0.009}
  - {cpg: cg90000134, mean: 0.148, sd: 0.035}
  - {cpg: cg90000136, mean: 0.921, sd: 0.019}
  - {cpg: cg90000138, mean: 0.585, sd: 0.08}
  - {cpg: cg90000140, mean: 0.9, sd: 0.022}
  - {cpg: cg90000142, mean: 0.58, sd: 0.052}
  - {cpg: cg90000145, mean: 0.165, sd: 0.021}
  - {cpg: cg90000146, mean: 0.126, sd: 0.028}
  - {cpg: cg90000147, mean: 0.117, sd: 0.019}
  - {cpg: cg90000148, mean: 0.46, sd: 0.046}
  - {cpg: cg90000149, mean: 0.0272, sd: 0.0072}
  - {cpg: cg90000150, mean: 0.0355, sd: 0.0084}
  - {cpg: cg90000154, mean: 0.46, sd: 0.066}
  - {cpg: cg90000155, mean: 0.114, sd: 0.022}
  - {cpg: cg90000158, mean: 0.0455, sd: 0.01}
  - {cpg: cg90000159, mean: 0.0318, sd: 0.0066}
  - {cpg: cg90000161, mean: 0.92, sd: 0.015}
  - {cpg: cg90000167, mean: 0.085, sd: 0.022}
  - {cpg: cg90000169, mean: 0.031, sd: 0.0062}
  - {cpg: cg90000170, mean: 0.954, sd: 0.0095}
  - {cpg: cg90000171, mean: 0.095, sd: 0.0155}
  - {cpg: cg90000172, mean: 0.526, sd: 0.046}
  - {cpg: cg90000173, mean: 0.113, sd: 0.022}
  - {cpg: cg90000174, mean: 0.128, sd: 0.032}
  - {cpg: cg90000179, mean: 0.558, sd: 0.056}
  - {cpg: cg90000180, mean: 0.4, sd: 0.042}
  - {cpg: cg90000181, mean: 0.852, sd: 0.04}
  - {cpg: cg90000182, mean: 0.116, sd: 0.042}
  - {cpg: cg90000183, mean: 0.772, sd: 0.048}
  - {cpg: cg90000184, mean: 0.207, sd: 0.025}
  - {cpg: cg90000186, mean: 0.516, sd: 0.046}
  - {cpg: cg90000188, mean: 0.846, sd: 0.024}
  - {cpg: cg90000190, mean: 0.134, sd: 0.028}
  - {cpg: cg90000192, mean: 0.395, sd: 0.084}
  - {cpg: cg90000193, mean: 0.0192, sd: 0.0064}
  - {cpg: cg90000195, mean: 0.836, sd: 0.02}
  - {cpg: cg90000199, mean: 0.365, sd: 0.076}
  - {cpg: cg90000201, mean: 0.0206, sd: 0.0052}
  - {cpg: cg90000203, mean: 0.045, sd: 0.01}
  - {cpg: cg90000204, mean: 0.9525, sd: 0.01}
  - {cpg: cg90000205, mean: 0.0212, sd: 0.0066}
  - {cpg: cg90000206, mean: 0.128, sd: 0.02}
  - {cpg: cg90000209, mean: 0.694, sd: 0.044}
  - {cpg: cg90000210, mean: 0.525, sd: 0.078}
  - {cpg: cg90000212, mean: 0.73, sd: 0.048}
  - {cpg: cg90000213, mean: 0.686, sd: 0.044}
  - {cpg: cg90000214, mean: 0.572, sd: 0.046}
  - {cpg: cg90000215, mean: 0.636, sd: 0.03}
  - {cpg: cg90000216, mean: 0.522, sd: 0.046}
  - {cpg: cg90000220, mean: 0.596, sd: 0.05}
  - {cpg: cg90000221, mean: 0.9045, sd: 0.014}
  - {cpg: cg90000222, mean: 0.0305, sd: 0.009}
  - {cpg: cg90000224, mean: 0.824, sd: 0.034}
  - {cpg: cg90000226, mean: 0.0296, sd: 0.0072}
  - {cpg: cg90000227, mean: 0.0168, sd: 0.005}
  - {cpg: cg90000229, mean: 0.166, sd: 0.032}
  - {cpg: cg90000236, mean: 0.035, sd: 0.0078}
  - {cpg: cg90000238, mean: 0.134, sd: 0.022}
  - {cpg: cg90000239, mean: 0.0141, sd: 0.0042}
  - {cpg: cg90000240, mean: 0.0138, sd: 0.0052}
  - {cpg: cg90000243, mean: 0.042, sd: 0.009}
  - {cpg: cg90000244, mean: 0.0498, sd: 0.0076}
  - {cpg: cg90000247, mean: 0.455, sd: 0.08}
  - {cpg: cg90000248, mean: 0.0365, sd: 0.0086}
  - {cpg: cg90000249, mean: 0.81, sd: 0.031}
  - {cpg: cg90000250, mean: 0.0228, sd: 0.0058}
  - {cpg: cg90000252, mean: 0.066, sd: 0.012}
  - {cpg: cg90000253, mean: 0.484, sd: 0.058}
  - {cpg: cg90000254, mean: 0.648, sd: 0.054}
  - {cpg: cg90000255, mean: 0.866, sd: 0.029}
  - {cpg: cg90000256, mean: 0.853, sd: 0.022}
  - {cpg: cg90000259, mean: 0.914, sd: 0.018}
  - {cpg: cg90000260, mean: 0.8, sd: 0.032}
  - {cpg: cg90000262, mean: 0.402, sd: 0.044}
  - {cpg: cg90000264, mean: 0.025, sd: 0.0082}
  - {cpg: cg90000265, mean: 0.959, sd: 0.015}
  - {cpg: cg90000266, mean: 0.9465, sd: 0.0095}
  - {cpg: cg90000267, mean: 0.68, sd: 0.05}
  - {cpg: cg90000270, mean: 0.055, sd: 0.016}
  - {cpg: cg90000274, mean: 0.129, sd: 0.018}
  - {cpg: cg90000275, mean: 0.788, sd: 0.046}
  - {cpg: cg90000277, mean: 0.905, sd: 0.02}
  - {cpg: cg90000278, mean: 0.9, sd: 0.0175}
  - {cpg: cg90000281, mean: 0.56, sd: 0.082}
  - {cpg: cg90000286, mean: 0.646, sd: 0.062}
  - {cpg: cg90000287, mean: 0.947, sd: 0.011}
  - {cpg: cg90000288, mean: 0.2, sd: 0.04}
  - {cpg: cg90000289, mean: 0.384, sd: 0.06}
  - {cpg: cg90000290, mean: 0.842, sd: 0.031}
  - {cpg: cg90000291, mean: 0.0266, sd: 0.0074}
  - {cpg: cg90000293, mean: 0.722, sd: 0.058}
  - {cpg: cg90000296, mean: 0.064, sd: 0.0155}
  - {cpg: cg90000297, mean: 0.128, sd: 0.027}
  - {cpg: cg90000298, mean: 0.11, sd: 0.038}
  - {cpg: cg90000299, mean: 0.506, sd: 0.04}
  - {cpg: cg90000300, mean: 0.0295, sd: 0.009}
  - {cpg: cg90000301, mean: 0.0334, sd: 0.0078}
  - {cpg: cg90000304, mean: 0.805, sd: 0.027}
  - {cpg: cg90000305, mean: 0.55, sd: 0.062}
  - {cpg: cg90000306, mean: 0.0175, sd: 0.011}
  - {cpg: cg90000307, mean: 0.866, sd: 0.028}
  - {cpg: cg90000308, mean: 0.7, sd: 0.066}
  - {cpg: cg90000310, mean: 0.908, sd: 0.016}
  - {cpg: cg90000311, mean: 0.442, sd: 0.052}
  - {cpg: cg90000313, mean: 0.11, sd: 0.038}
  - {cpg: cg90000316, mean: 0.818, sd: 0.033}
  - {cpg: cg90000317, mean: 0.078, sd: 0.018}
  - {cpg: cg90000318, mean: 0.835, sd: 0.022}
  - {cpg: cg90000320, mean: 0.9506, sd: 0.0088}
  - {cpg: cg90000322, mean: 0.111, sd: 0.018}
  - {cpg: cg90000323, mean: 0.05, sd: 0.013}
  - {cpg: cg90000324, mean: 0.898, sd: 0.034}
  - {cpg: cg90000327, mean: 0.792, sd: 0.034}
  - {cpg: cg90000330, mean: 0.675, sd: 0.072}
  - {cpg: cg90000332, mean: 0.0466, sd: 0.0086}
  - {cpg: cg90000335, mean: 0.04, sd: 0.0105}
  - {cpg: cg90000338, mean: 0.044, sd: 0.015}
  - {cpg: cg90000339, mean: 0.0212, sd: 0.0064}
  - {cpg: cg90000342, mean: 0.823, sd: 0.023}
  - {cpg: cg90000343, mean: 0.0585, sd: 0.0105}
  - {cpg: cg90000347, mean: 0.955, sd: 0.014}
  - {cpg: cg90000351, mean: 0.041, sd: 0.011}
  - {cpg: cg90000352, mean: 0.826, sd: 0.029}
  - {cpg: cg90000353, mean: 0.675, sd: 0.066}
  - {cpg: cg90000354, mean: 0.79, sd: 0.033}
  - {cpg: cg90000355, mean: 0.724, sd: 0.062}
  - {cpg: cg90000356, mean: 0.846, sd: 0.025}
  - {cpg: cg90000359, mean: 0.893, sd: 0.021}
  - {cpg: cg90000360, mean: 0.562, sd: 0.056}
  - {cpg: cg90000368, mean: 0.42, sd: 0.076}
  - {cpg: cg90000369, mean: 0.225, sd: 0.082}
  - {cpg: cg90000370, mean: 0.104, sd: 0.018}
  - {cpg: cg90000373, mean: 0.103, sd: 0.019}
  - {cpg: cg90000375, mean: 0.017, sd: 0.0068}
  - {cpg: cg90000376, mean: 0.892, sd: 0.02}
  - {cpg: cg90000380, mean: 0.027, sd: 0.0068}
  - {cpg: cg90000381, mean: 0.0296, sd: 0.007}
  - {cpg: cg90000385, mean: 0.0242, sd: 0.0062}
  - {cpg: cg90000389, mean: 0.042, sd: 0.0135}
  - {cpg: cg90000390, mean: 0.0385, sd: 0.0115}
  - {cpg: cg90000391, mean: 0.82, sd: 0.036}
  - {cpg: cg90000392, mean: 0.266, sd: 0.031}
  - {cpg: cg90000394, mean: 0.894, sd: 0.026}
  - {cpg: cg90000395, mean: 0.61, sd: 0.058}
  - {cpg: cg90000396, mean: 0.0182, sd: 0.0066}
  - {cpg: cg90000397, mean: 0.0525, sd: 0.013}
  - {cpg: cg90000398, mean: 0.93, sd: 0.0155}
  - {cpg: cg90000402, mean: 0.5, sd: 0.058}
  - {cpg: cg90000403, mean: 0.848, sd: 0.026}
  - {cpg: cg90000407, mean: 0.065, sd: 0.02}
  - {cpg: cg90000408, mean: 0.0164, sd: 0.0046}
  - {cpg: cg90000409, mean: 0.842, sd: 0.038}
  - {cpg: cg90000410, mean: 0.027, sd: 0.012}
  - {cpg: cg90000411, mean: 0.0315, sd: 0.0084}
  - {cpg: cg90000414, mean: 0.113, sd: 0.026}
  - {cpg: cg90000415, mean: 0.396, sd: 0.044}
  - {cpg: cg90000423, mean: 0.774, sd: 0.044}
  - {cpg: cg90000424, mean: 0.806, sd: 0.046}
  - {cpg: cg90000432, mean: 0.859, sd: 0.023}
  - {cpg: cg90000435, mean: 0.047, sd: 0.0086}
  - {cpg: cg90000436, mean: 0.893, sd: 0.0165}
  - {cpg: cg90000438, mean: 0.626, sd: 0.046}
  - {cpg: cg90000440, mean: 0.0388, sd: 0.0078}
  - {cpg: cg90000442, mean: 0.09, sd: 0.026}
  - {cpg: cg90000443, mean: 0.929, sd: 0.02}
  - {cpg: cg90000447, mean: 0.488, sd: 0.054}
  - {cpg: cg90000448, mean: 0.041, sd: 0.0165}
  - {cpg: cg90000449, mean: 0.67, sd: 0.029}
  - {cpg: cg90000451, mean: 0.0425, sd: 0.01}
  - {cpg: cg90000452, mean: 0.268, sd: 0.046}
  - {cpg: cg90000453, mean: 0.9505, sd: 0.0105}
  - {cpg: cg90000454, mean: 0.504, sd: 0.04}
  - {cpg: cg90000455, mean: 0.586, sd: 0.038}
  - {cpg: cg90000456, mean: 0.244, sd: 0.033}
  - {cpg: cg90000458, mean: 0.0073, sd: 0.0035}
  - {cpg: cg90000459, mean: 0.402, sd: 0.046}
  - {cpg: cg90000460, mean: 0.464, sd: 0.064}
  - {cpg: cg90000462, mean: 0.27, sd: 0.07}
  - {cpg: cg90000463, mean: 0.96, sd: 0.012}
  - {cpg: cg90000465, mean: 0.806, sd: 0.034}
  - {cpg: cg90000467, mean: 0.878, sd: 0.026}
  - {cpg: cg90000469, mean: 0.922, sd: 0.0175}
  - {cpg: cg90000471, mean: 0.7, sd: 0.04}
  - {cpg: cg90000472, mean: 0.748, sd: 0.044}
  - {cpg: cg90000475, mean: 0.555, sd: 0.076}
  - {cpg: cg90000476, mean: 0.9665, sd: 0.01}
  - {cpg: cg90000477, mean: 0.027, sd: 0.006}
  - {cpg: cg90000479, mean: 0.125, sd: 0.021}
  - {cpg: cg90000482, mean: 0.097, sd: 0.013}
  - {cpg: cg90000483, mean: 0.045, sd: 0.0095}
  - {cpg: cg90000486, mean: 0.088, sd: 0.017}
  - {cpg: cg90000488, mean: 0.0222, sd: 0.0054}
  - {cpg: cg90000493, mean: 0.51, sd: 0.07}
  - {cpg: cg90000494, mean: 0.94, sd: 0.016}
  - {cpg: cg90000495, mean: 0.36, sd: 0.078}
  - {cpg: cg90000496, mean: 0.72, sd: 0.042}
  - {cpg: cg90000498, mean: 0.816, sd: 0.029}
min_coverage: 0.8
reference:
  sites:
  - {cpg: cg90000073, effect: 54.0, noise: 0.036, loadings: [-0.064, 0.02]}
  - {cpg: cg90000197, effect: -60.0, noise: 0.044, loadings: [0.056, 0.014]}
  - {cpg: cg90000208, effect: -56.0, noise: 0.048, loadings: [0.076, 0.024]}
  - {cpg: cg90000258, effect: 49.0, noise: 0.05, loadings: [-0.064, -0.01]}
  - {cpg: cg90000446, effect: 28.0, noise: 0.078, loadings: [-0.1, 0.03]}
checks:
- kind: distance
  limit: 6.8
- kind: profile
  limit: 0.27
  zeros: 0.08
  stand_in: false
- kind: age
  intercept: 41.6
  slopes: [63.5, -62.9, -55.9, 57.1, 33.6]
  margin: 6.2
  limits: [16.0, 98.0]
- kind: range
  low: [0.1, 0.07, 0.15, 0.15, 0.06]
  high: [0.67, 0.62, 0.83, 0.76, 0.84]
interval:
  level: 0.95
  estimates: [27.4, 87.7]
  scales: [3.15, 4.69]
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
    means: [19.6, 47.4, 94.6]
    scales: [3.24, 3.53, 4.12]
    cap: 160.0
tests:
- {name: typical, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], older_than: 57.0, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, p_older: 0.534341555745, lr_older: 1.00044781382, coverage: 1.0, status: ok}
- {name: one missing, betas: [0.3371, 0.2309, 0.4946, 0.4302, null], older_than: 28.0, estimate: 58.7507489594, lower: 43.4387458949, upper: 74.0627520239, p_older: 0.993788819876, lr_older: 10.0, coverage: 0.822429906542, status: filled}
- {name: all missing, betas: [null, null, null, null, null], older_than: 86.0, coverage: 2.22044604925e-16, status: low_coverage}
- {name: 1 missing, betas: [0.3371, 0.2309, null, 0.4302, 0.3567], older_than: 28.0, coverage: 0.757009345794, status: low_coverage}
- {name: a value of -0.1, betas: [0.3371, 0.2309, 0.4946, 0.4302, -0.1], older_than: 86.0, estimate: 48.9130482906, lower: 35.3599909119, upper: 62.4661056692, coverage: 1.0, status: unusual}
- {name: a value of 1.1, betas: [0.3371, 0.2309, 0.4946, 0.4302, 1.1], older_than: 27.5, estimate: 70.2055639628, lower: 54.660302216, upper: 85.7508257095, coverage: 1.0, status: unusual}
- {name: a value of -0.101, betas: [0.3371, 0.2309, 0.4946, 0.4302, -0.101], older_than: 86.5, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, betas: [0.3371, 0.2309, 0.4946, 0.4302, 1.101], older_than: 57.0, coverage: 1.0, status: out_of_range}
- {name: percentages, betas: [35.71, 25.09, null, 45.02, 37.67], older_than: 28.0, coverage: 0.757009345794, status: out_of_range}
- {name: blank, betas: [0.0, 0.0, 0.0, 0.0, 0.0], older_than: 86.0, coverage: 1.0, status: not_a_sample}
- {name: flat, betas: [0.02, 0.02, 0.02, 0.02, 0.02], older_than: 28.0, coverage: 1.0, status: not_a_sample}
- {name: few reads, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], depth: 10.0, older_than: 86.0, estimate: 57.5392870861, lower: 19.9652125982, upper: 95.1133615739, coverage: 1.0, status: cross_platform}
- {name: few reads and one missing, betas: [0.3371, 0.2309, 0.4946, 0.4302, null], depth: 25.0, older_than: 27.5, estimate: 58.4380005172, lower: 32.2206416674, upper: 84.6553593671, coverage: 0.822429906542, status: filled+cross_platform}
- {name: faint, betas: [0.05, 0.05, 0.05, 0.05, 0.05], older_than: 86.5, coverage: 1.0, status: not_a_sample}
- {name: faint, betas: [0.051, 0.051, 0.051, 0.051, 0.051], older_than: 57.0, coverage: 1.0, status: not_a_sample}
- {name: no depth, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], depth: 0.0, older_than: 28.0, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, p_older: 0.993788819876, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: blank and missing, betas: [0.0, 0.0, null, 0.0, 0.0], older_than: 86.0, coverage: 0.757009345794, status: low_coverage}
- {name: another pipeline, betas: [0.346535, 0.256265, 0.48041, 0.42567, 0.363195], anchors: {times: 0.85, plus: 0.06, scatter: 0.02}, older_than: 28.0, estimate: 57.3971589784, lower: 35.9831173132, upper: 78.8112006436, p_older: 0.993499348645, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: a slight shift, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {plus: 0.01}, older_than: 86.0, estimate: 57.320539904, lower: 42.9808473633, upper: 71.6602324448, p_older: 0.00621118012422, lr_older: 0.1, coverage: 1.0, status: ok}
- {name: beyond the curve's start, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.02], anchors: {times: 0.85, plus: 0.06, scatter: 0.02}, older_than: 27.5, estimate: 49.3631240912, lower: 29.0710553319, upper: 69.6551928505, coverage: 1.0, status: unusual}
- {name: beyond the curve's end, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.98], anchors: {times: 0.85, plus: 0.06, scatter: 0.02}, older_than: 86.5, estimate: 70.4637176199, lower: 47.2248986199, upper: 93.7025366199, coverage: 1.0, status: unusual}
- {name: anchors out of range, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {plus: 0.3}, older_than: 57.0, coverage: 1.0, status: not_a_sample}
- {name: blank with low anchors, betas: [0.0, 0.0, 0.0, 0.0, 0.0], anchors: {plus: -0.05}, older_than: 28.0, coverage: 1.0, status: not_a_sample}
- {name: flat at 0.25, betas: [0.280339, 0.270781, 0.294514, 0.288718, 0.282103], anchors: {times: 0.7, plus: 0.15}, older_than: 86.0, estimate: 53.2731370896, lower: 31.5016928019, upper: 75.0445813773, coverage: 1.0, status: unusual}
- {name: flat at 0.5, betas: [0.530339, 0.520781, 0.544514, 0.538718, 0.532103], anchors: {times: 0.7, plus: 0.15}, older_than: 28.0, estimate: 58.7280588531, lower: 36.1607007202, upper: 81.2954169861, coverage: 1.0, status: unusual}
- {name: flat at 0.75, betas: [0.780339, 0.770781, 0.794514, 0.788718, 0.782103], anchors: {times: 0.7, plus: 0.15}, older_than: 86.0, estimate: 58.3043641811, lower: 35.7988262667, upper: 80.8099020955, coverage: 1.0, status: unusual}
- {name: older 41, betas: [0.462, 0.1118, 0.3419, 0.5645, 0.5706], older_than: 27.5, estimate: 92.9714762059, lower: 75.7893720856, upper: 110.153580326, coverage: 1.0, status: ok}
- {name: older 42, betas: [0.4682, 0.1059, 0.3343, 0.5712, 0.5812], older_than: 86.5, estimate: 94.1868116197, lower: 77.0047074994, upper: 111.36891574, coverage: 1.0, status: extrapolated}
- {name: older 47, betas: [0.5013, 0.0743, 0.2939, 0.6067, 0.6378], older_than: 57.0, estimate: 97.7978905076, lower: 80.6157863872, upper: 114.979994628, p_older: 0.993788819876, lr_older: 75.0, coverage: 1.0, status: extrapolated}
- {name: older 48, betas: [0.5083, 0.0676, 0.2853, 0.6143, 0.6499], older_than: 28.0, estimate: 98.0654599984, lower: 80.8833558781, upper: 116.78991, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, betas: [0.999, 0.001, 0.001, 0.999, 0.999], older_than: 86.0, estimate: 100.930145964, lower: 83.7480418432, upper: 122.5, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 41, betas: [0.2122, 0.35, 0.6473, 0.2959, 0.1428], older_than: 28.0, estimate: 24.1248020674, lower: 12.3696, upper: 35.6650212527, p_older: 0.226142648866, lr_older: 0.431199903896, coverage: 1.0, status: ok}
- {name: younger 42, betas: [0.206, 0.3559, 0.6549, 0.2892, 0.1322], older_than: 86.0, estimate: 23.1627227468, lower: 10.44122, upper: 34.7029419322, p_older: 0.00621118012422, lr_older: 0.1, coverage: 1.0, status: ok}
- {name: younger 43, betas: [0.1997, 0.362, 0.6626, 0.2824, 0.1214], older_than: 27.5, estimate: 22.2838443859, lower: 8.47589, upper: 33.8240635712, coverage: 1.0, status: extrapolated}
- {name: younger 48, betas: [0.1659, 0.3942, 0.7039, 0.2461, 0.0635], older_than: 86.5, estimate: 19.3202819443, lower: 0.0, upper: 30.8605011296, coverage: 1.0, status: extrapolated}
- {name: younger 49, betas: [0.1587, 0.4011, 0.7127, 0.2383, 0.0511], older_than: 57.0, estimate: 19.0451767163, lower: 0.0, upper: 30.5853959016, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, betas: [0.001, 0.999, 0.999, 0.001, 0.001], older_than: 28.0, estimate: 15.3819590548, lower: 0.0, upper: 26.9221782401, coverage: 1.0, status: extrapolated+unusual}
- {name: odd 42, betas: [0.4257, 0.1063, 0.6218, 0.4056, null], older_than: 86.0, estimate: 64.5255070629, lower: 48.7018017689, upper: 80.3492123569, p_older: 0.00688259931003, lr_older: 0.1, coverage: 0.822429906542, status: filled}
- {name: odd 43, betas: [0.4299, 0.1003, 0.6279, 0.4044, null], older_than: 28.0, estimate: 64.4603017781, lower: 48.6423849541, upper: 80.2782186022, coverage: 0.822429906542, status: filled+unusual}
- {name: odd 114, betas: [0.9895, 0.001, 0.999, 0.2492, null], older_than: 86.0, estimate: 63.8792803355, lower: 48.1129321377, upper: 98.7202349603, coverage: 0.822429906542, status: filled+unusual}
- {name: odd 160, betas: [0.999, 0.001, 0.999, 0.0736, null], older_than: 27.5, estimate: 62.7128721365, lower: 47.049991594, upper: 78.375752679, coverage: 0.822429906542, status: filled+unusual}
- {name: apart +1 49, betas: [0.4442, 0.3025, 0.7127, 0.527, 0.5706], older_than: 86.5, estimate: 58.8129940922, lower: 44.3336621683, upper: 73.292326016, coverage: 1.0, status: ok}
- {name: apart +1 50, betas: [0.4486, 0.3055, 0.7217, 0.531, 0.5794], older_than: 57.0, estimate: 58.7950329368, lower: 44.3173815233, upper: 73.2726843503, coverage: 1.0, status: unusual}
- {name: apart +1 113, betas: [0.9066, 0.6117, 0.999, 0.945, 0.999], older_than: 28.0, estimate: 59.0280467656, lower: 44.52859374, upper: 98.57497, coverage: 1.0, status: unusual}
- {name: apart +1 158, betas: [0.999, 0.9755, 0.999, 0.999, 0.999], older_than: 86.0, estimate: 58.4481523473, lower: 44.0029563297, upper: 72.893348365, coverage: 1.0, status: unusual}
- {name: apart +1 159, betas: [0.999, 0.9849, 0.999, 0.999, 0.999], older_than: 28.0, coverage: 1.0, status: not_a_sample}
- {name: apart +1 160, betas: [0.999, 0.9944, 0.999, 0.999, 0.999], older_than: 86.0, coverage: 1.0, status: not_a_sample}
- {name: apart -1 51, betas: [0.2211, 0.1533, 0.2583, 0.3253, 0.125], older_than: 27.5, estimate: 56.453986663, lower: 42.195371961, upper: 70.712601365, coverage: 1.0, status: ok}
- {name: apart -1 52, betas: [0.2165, 0.1503, 0.2489, 0.3212, 0.1159], older_than: 86.5, estimate: 56.4420984982, lower: 42.1845960956, upper: 70.6996009007, coverage: 1.0, status: unusual}
- {name: apart -1 97, betas: [0.001, 0.001, 0.001, 0.0509, 0.001], older_than: 57.0, estimate: 52.6812288267, lower: 38.7756069207, upper: 66.5868507327, coverage: 1.0, status: unusual}
- {name: apart -1 98, betas: [0.001, 0.001, 0.001, 0.043, 0.001], older_than: 28.0, coverage: 1.0, status: not_a_sample}
- {name: apart -1 160, betas: [0.001, 0.001, 0.001, 0.001, 0.001], older_than: 86.0, coverage: 1.0, status: not_a_sample}
- {name: fading 117, betas: [0.3851998, 0.4342642, 0.3124348, 0.3421876, 0.3761446], older_than: 28.0, estimate: 54.4304764921, lower: 40.3611886815, upper: 68.4997643027, p_older: 0.993788819876, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: fading 118, betas: [0.3856275, 0.4360725, 0.310815, 0.341405, 0.3763175], older_than: 86.0, estimate: 54.4137784612, lower: 40.3460529784, upper: 68.481503944, coverage: 1.0, status: unusual}
- {name: fading 160, betas: [0.4029, 0.5091, 0.2454, 0.3098, 0.3833], older_than: 27.5, estimate: 53.913353473, lower: 39.8924495524, upper: 67.9342573936, coverage: 1.0, status: unusual}
- {name: low 124, betas: [0.3371, 0.2309, 0.15, 0.4302, 0.3567], older_than: 86.5, estimate: 69.655117714, lower: 54.1613576985, upper: 85.1488777295, coverage: 1.0, status: ok}
- {name: low 125, betas: [0.3371, 0.2309, 0.1473, 0.4302, 0.3567], older_than: 57.0, estimate: 69.6608922142, lower: 54.1665919157, upper: 85.1551925127, coverage: 1.0, status: unusual}
- {name: low 160, betas: [0.3371, 0.2309, 0.05, 0.4302, 0.3567], older_than: 28.0, estimate: 69.8689880927, lower: 54.3552175952, upper: 85.3827585903, coverage: 1.0, status: unusual}
- {name: low with few reads 143, betas: [0.3371, 0.2309, 0.0972, 0.4302, 0.3567], depth: 400.0, older_than: 86.0, estimate: 69.768041274, lower: 53.5112415425, upper: 86.0248410055, coverage: 1.0, status: cross_platform}
- {name: low with few reads 144, betas: [0.3371, 0.2309, 0.0945, 0.4302, 0.3567], depth: 400.0, older_than: 28.0, estimate: 69.7738157742, lower: 53.5186264492, upper: 86.0290050992, coverage: 1.0, status: unusual+cross_platform}
- {name: low with few reads 160, betas: [0.3371, 0.2309, 0.05, 0.4302, 0.3567], depth: 400.0, older_than: 86.0, estimate: 69.8689880927, lower: 53.642410499, upper: 86.0955656865, coverage: 1.0, status: unusual+cross_platform}
- {name: high 114, betas: [0.3371, 0.2309, 0.8048, 0.4302, 0.3567], older_than: 27.5, estimate: 41.8979455683, lower: 29.0012464379, upper: 54.7946446987, coverage: 1.0, status: ok}
- {name: high 115, betas: [0.3371, 0.2309, 0.8075, 0.4302, 0.3567], older_than: 86.5, estimate: 41.8921710681, lower: 28.9960122206, upper: 54.7883299155, coverage: 1.0, status: unusual}
- {name: high 160, betas: [0.3371, 0.2309, 0.93, 0.4302, 0.3567], older_than: 57.0, estimate: 41.6301798541, lower: 28.7585338472, upper: 54.501825861, coverage: 1.0, status: unusual}
- {name: high with few reads 123, betas: [0.3371, 0.2309, 0.8293, 0.4302, 0.3567], depth: 400.0, older_than: 28.0, estimate: 41.8455473255, lower: 27.996292914, upper: 55.694801737, coverage: 1.0, status: cross_platform}
- {name: high with few reads 124, betas: [0.3371, 0.2309, 0.832, 0.4302, 0.3567], depth: 400.0, older_than: 86.0, estimate: 41.8397728253, lower: 27.9930629221, upper: 55.6864827284, coverage: 1.0, status: unusual+cross_platform}
- {name: high with few reads 160, betas: [0.3371, 0.2309, 0.93, 0.4302, 0.3567], depth: 400.0, older_than: 28.0, estimate: 41.6301798541, lower: 27.8874958882, upper: 55.37286382, coverage: 1.0, status: unusual+cross_platform}
- {name: squeezed 30, betas: [0.3972101, 0.3301979, 0.4965926, 0.4559562, 0.4095777], anchors: {times: 0.631, plus: 0.1845}, older_than: 86.0, estimate: 57.6293334012, lower: 35.1151185671, upper: 80.1435482353, p_older: 0.00979018868803, lr_older: 0.1, coverage: 1.0, status: ok}
- {name: squeezed 31, betas: [0.3991649, 0.3334271, 0.4966574, 0.4567938, 0.4112973], anchors: {times: 0.619, plus: 0.1905}, older_than: 27.5, estimate: 57.6339931242, lower: 35.1062460483, upper: 80.1617402002, coverage: 1.0, status: unusual}
- {name: squeezed 61, betas: [0.4602524, 0.4343396, 0.4986824, 0.4829688, 0.4650348], anchors: {times: 0.244, plus: 0.378}, older_than: 86.5, estimate: 57.9885496759, lower: 35.2649951218, upper: 80.7121042299, coverage: 1.0, status: unusual}
- {name: squeezed 62, betas: [0.4623701, 0.4378379, 0.4987526, 0.4838762, 0.4668977], anchors: {times: 0.231, plus: 0.3845}, older_than: 57.0, coverage: 1.0, status: not_a_sample}
- {name: squeezed 80, betas: [0.4990226, 0.4983854, 0.4999676, 0.4995812, 0.4991402], anchors: {times: 0.006, plus: 0.497}, older_than: 28.0, coverage: 1.0, status: not_a_sample}
- {name: inverted anchors 15, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {times: 0.638, plus: 0.181}, older_than: 86.0, estimate: 55.861695499, lower: 33.6146363369, upper: 78.1087546611, p_older: 0.00694294479778, lr_older: 0.1, coverage: 1.0, status: ok}
- {name: inverted anchors 16, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {times: 0.612, plus: 0.194}, older_than: 28.0, estimate: 54.9129486434, lower: 32.7775303155, upper: 77.0483669713, coverage: 1.0, status: unusual}
- {name: inverted anchors 30, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {times: 0.262, plus: 0.369}, older_than: 86.0, estimate: 42.2583774345, lower: 21.8591099992, upper: 62.6576448697, coverage: 1.0, status: unusual}
- {name: inverted anchors 31, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {times: 0.238, plus: 0.381}, older_than: 27.5, coverage: 1.0, status: not_a_sample}
- {name: inverted anchors 80, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {times: -0.988, plus: 0.994}, older_than: 86.5, coverage: 1.0, status: not_a_sample}
- {name: scattered anchors 21, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {scatter: 0.064}, older_than: 57.0, estimate: 57.2899451333, lower: 36.4600487644, upper: 78.1198415023, p_older: 0.512746123559, lr_older: 0.999926227332, coverage: 1.0, status: ok}
- {name: scattered anchors 22, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {scatter: 0.06725}, older_than: 28.0, estimate: 57.2640915294, lower: 36.2439619982, upper: 78.2842210607, coverage: 1.0, status: unusual}
- {name: scattered anchors 80, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {scatter: 0.2485}, older_than: 86.0, estimate: 57.0457518275, lower: 34.5357564973, upper: 79.5557471577, coverage: 1.0, status: unusual}
- {name: few anchors 206, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {plus: 0.01, missing: 206}, older_than: 28.0, estimate: 57.3610364182, lower: 43.0175548779, upper: 71.7045179585, p_older: 0.993788819876, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: few anchors 207, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {plus: 0.01, missing: 207}, older_than: 86.0, estimate: 57.5392870861, lower: 32.6667615493, upper: 82.4118126228, p_older: 0.0148897813803, lr_older: 0.1, coverage: 1.0, status: unnormalised}
- {name: few anchors 274, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], anchors: {plus: 0.01, missing: 274}, older_than: 27.5, estimate: 57.5392870861, lower: 32.6667615493, upper: 82.4118126228, coverage: 1.0, status: unnormalised}
- {name: zeros 1, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], older_than: 86.5, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, coverage: 1.0, status: ok}
- {name: zeros 2, betas: [0.3371, 0.0, 0.4946, 0.4302, 0.3567], older_than: 57.0, estimate: 64.8140906654, lower: 49.7732745567, upper: 79.8549067742, coverage: 1.0, status: unusual}
- {name: limit 57, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], older_than: 57.0, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, p_older: 0.534341555745, lr_older: 1.00044781382, coverage: 1.0, status: ok}
- {name: limit 28, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], older_than: 28.0, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, p_older: 0.993788819876, lr_older: 10.0, coverage: 1.0, status: ok}
- {name: limit 86, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], older_than: 86.0, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, p_older: 0.00621118012422, lr_older: 0.1, coverage: 1.0, status: ok}
- {name: limit 27.5, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], older_than: 27.5, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, coverage: 1.0, status: ok}
- {name: limit 86.5, betas: [0.3371, 0.2309, 0.4946, 0.4302, 0.3567], older_than: 86.5, estimate: 57.5392870861, lower: 43.179127772, upper: 71.8994464001, coverage: 1.0, status: ok}
checksum: 6cc510ea3e11a0cc5bc12f09acc760171891af5854ede12d1408efa97bf44ee2
