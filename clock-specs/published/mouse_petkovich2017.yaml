format_version: 2
id: mouse_petkovich2017
version: '1'
name: Petkovich blood
citation: Petkovich DA et al., Cell Metabolism 2017, doi:10.1016/j.cmet.2017.03.016
terms: No terms are known.
tissue: mouse blood
platform: RRBS
genome: mm10
notes: It gives pyaging's expected value. 30 of its sites are at probes of the mouse array on mm10, and 1 on mm39. The authors publish no means to impute.
arrays:
  27K: 0.0
  450K: 0.0
  EPIC: 0.0
  EPICv2: 0.0
  MSA: 0.0
target: chronological age
unit: days
scale: beta
age_range: [90.0, 1070.0]
n_cpgs: 90
intercept: 1.712
transform: {kind: power, slope: 72.40972542702407, offset: 0.0, exponent: 2.3894862604540026}
cpgs:
- {id: 'chr19:23893237', coefficient: 0.013973841, weight: 0.013973841}
- {id: 'chr19:34746572', coefficient: -0.208111973, weight: 0.208111973}
- {id: 'chr18:45589182', coefficient: -0.052282608, weight: 0.052282608}
- {id: 'chr18:58836611', coefficient: 0.098456565, weight: 0.098456565}
- {id: 'chr16:10502162', coefficient: 0.228798306, weight: 0.228798306}
- {id: 'chr16:10502211', coefficient: 0.041504427, weight: 0.041504427}
- {id: 'chr16:36990110', coefficient: -0.128881413, weight: 0.128881413}
- {id: 'chr16:44812861', coefficient: -0.127075167, weight: 0.127075167}
- {id: 'chr16:44812942', coefficient: -0.118761474, weight: 0.118761474}
- {id: 'chr16:72663969', coefficient: 0.075333021, weight: 0.075333021}
- {id: 'chr15:84756593', coefficient: 0.006506403, weight: 0.006506403}
- {id: 'chr15:98780540', coefficient: 0.022915479, weight: 0.022915479}
- {id: 'chr14:74978494', coefficient: -0.015255636, weight: 0.015255636}
- {id: 'chr13:25850022', coefficient: -0.040447322, weight: 0.040447322}
- {id: 'chr13:60687073', coefficient: -0.028440295, weight: 0.028440295}
- {id: 'chr12:103214578', coefficient: -0.00907271, weight: 0.00907271}
- {id: 'chr12:103214639', coefficient: -0.130209564, weight: 0.130209564}
- {id: 'chr12:17993343', coefficient: 0.136031468, weight: 0.136031468}
- {id: 'chr12:20196778', coefficient: 0.085123932, weight: 0.085123932}
- {id: 'chr12:20196795', coefficient: 0.006726217, weight: 0.006726217}
- {id: 'chr12:24252005', coefficient: 0.209108431, weight: 0.209108431}
- {id: 'chr12:24252044', coefficient: 0.006870005, weight: 0.006870005}
- {id: 'chr12:24252062', coefficient: 0.062772551, weight: 0.062772551}
- {id: 'chr12:24252074', coefficient: 0.037975029, weight: 0.037975029}
- {id: 'chr11:109011767', coefficient: 0.174530795, weight: 0.174530795}
- {id: 'chr11:49978547', coefficient: -0.095917057, weight: 0.095917057}
- {id: 'chr11:57832738', coefficient: 0.05482637, weight: 0.05482637}
- {id: 'chr11:59283095', coefficient: -0.086985255, weight: 0.086985255}
- {id: 'chr11:82930766', coefficient: 0.016051755, weight: 0.016051755}
- {id: 'chr11:82930771', coefficient: 0.133055364, weight: 0.133055364}
- {id: 'chr11:82931319', coefficient: 0.122300259, weight: 0.122300259}
- {id: 'chr11:82931391', coefficient: 0.001413159, weight: 0.001413159}
- {id: 'chr10:118049337', coefficient: -0.002714553, weight: 0.002714553}
- {id: 'chr10:121150427', coefficient: -0.012442231, weight: 0.012442231}
- {id: 'chr10:121150428', coefficient: -0.053998022, weight: 0.053998022}
- {id: 'chr10:33624566', coefficient: 0.059164581, weight: 0.059164581}
- {id: 'chr10:81433727', coefficient: -0.063588132, weight: 0.063588132}
- {id: 'chr10:81433738', coefficient: -0.187903637, weight: 0.187903637}
- {id: 'chr9:111311633', coefficient: 0.058448756, weight: 0.058448756}
- {id: 'chr8:105270995', coefficient: 0.049865154, weight: 0.049865154}
- {id: 'chr8:105270996', coefficient: 0.121562522, weight: 0.121562522}
- {id: 'chr8:105271005', coefficient: 0.150088809, weight: 0.150088809}
- {id: 'chr8:105271006', coefficient: 0.149463956, weight: 0.149463956}
- {id: 'chr8:105271022', coefficient: 0.080701537, weight: 0.080701537}
- {id: 'chr8:110168194', coefficient: 0.057541137, weight: 0.057541137}
- {id: 'chr8:110168311', coefficient: 0.024491401, weight: 0.024491401}
- {id: 'chr8:125669927', coefficient: 0.140827952, weight: 0.140827952}
- {id: 'chr8:125669939', coefficient: 0.042210148, weight: 0.042210148}
- {id: 'chr8:99416256', coefficient: 0.057791061, weight: 0.057791061}
- {id: 'chr8:99416404', coefficient: 0.057219459, weight: 0.057219459}
- {id: 'chr7:106206690', coefficient: -0.03375673, weight: 0.03375673}
- {id: 'chr7:141269462', coefficient: -0.047538461, weight: 0.047538461}
- {id: 'chr7:14622692', coefficient: 0.133078406, weight: 0.133078406}
- {id: 'chr7:14622743', coefficient: 0.009215552, weight: 0.009215552}
- {id: 'chr7:14622849', coefficient: 0.012677035, weight: 0.012677035}
- {id: 'chr7:14622858', coefficient: 0.026950451, weight: 0.026950451}
- {id: 'chr7:34647299', coefficient: -0.041967597, weight: 0.041967597}
- {id: 'chr7:58837183', coefficient: 0.02099544, weight: 0.02099544}
- {id: 'chr7:80876274', coefficient: 0.055112922, weight: 0.055112922}
- {id: 'chr7:80876275', coefficient: 0.222572152, weight: 0.222572152}
- {id: 'chr6:122609544', coefficient: -0.068705612, weight: 0.068705612}
- {id: 'chr6:31218978', coefficient: -0.049875306, weight: 0.049875306}
- {id: 'chr6:31218979', coefficient: -0.182187098, weight: 0.182187098}
- {id: 'chr6:31219005', coefficient: -0.199966779, weight: 0.199966779}
- {id: 'chr6:32564123', coefficient: -0.049074218, weight: 0.049074218}
- {id: 'chr6:54289658', coefficient: -0.05008383, weight: 0.05008383}
- {id: 'chr6:54289689', coefficient: -0.114158122, weight: 0.114158122}
- {id: 'chr6:82127909', coefficient: -0.032075503, weight: 0.032075503}
- {id: 'chr5:146461719', coefficient: -0.045852331, weight: 0.045852331}
- {id: 'chr5:146461731', coefficient: -0.065060989, weight: 0.065060989}
- {id: 'chr5:21373550', coefficient: -0.004292701, weight: 0.004292701}
- {id: 'chr4:114665745', coefficient: -0.005797554, weight: 0.005797554}
- {id: 'chr4:13958107', coefficient: -0.025018633, weight: 0.025018633}
- {id: 'chr4:147738652', coefficient: 0.003739869, weight: 0.003739869}
- {id: 'chr4:43382621', coefficient: -0.084227872, weight: 0.084227872}
- {id: 'chr4:73790794', coefficient: 0.023273238, weight: 0.023273238}
- {id: 'chr2:109676459', coefficient: 0.081052569, weight: 0.081052569}
- {id: 'chr2:164168127', coefficient: 0.012679994, weight: 0.012679994}
- {id: 'chr2:164168149', coefficient: 0.045475153, weight: 0.045475153}
- {id: 'chr2:164168157', coefficient: 0.018868521, weight: 0.018868521}
- {id: 'chr2:164168179', coefficient: 0.051343037, weight: 0.051343037}
- {id: 'chr2:164168182', coefficient: 0.029703581, weight: 0.029703581}
- {id: 'chr2:164168188', coefficient: 0.02519274, weight: 0.02519274}
- {id: 'chr2:180642501', coefficient: 0.038869404, weight: 0.038869404}
- {id: 'chr2:30798777', coefficient: -0.008040075, weight: 0.008040075}
- {id: 'chr2:74655755', coefficient: 0.006073463, weight: 0.006073463}
- {id: 'chr1:137182549', coefficient: -0.075158283, weight: 0.075158283}
- {id: 'chr1:32172826', coefficient: 0.049245334, weight: 0.049245334}
- {id: 'chr1:55363362', coefficient: 0.00796506, weight: 0.00796506}
- {id: 'chr1:74027683', coefficient: -0.08164987, weight: 0.08164987}
min_coverage: 0.8
tests:
- {name: typical, betas: [0.5068, 0.49, 0.5079, 0.4983, 0.4946, 0.5097, 0.4911, 0.5034, 0.5038, 0.4909, 0.5095, 0.495, 0.4979, 0.5082, 0.4901, 0.5064, 0.5004, 0.493, 0.51, 0.4923, 0.5013, 0.5057, 0.4902, 0.5087, 0.497, 0.4958, 0.5092, 0.4906, 0.5047, 0.5025, 0.4916, 0.5099, 0.4939, 0.4992, 0.5073, 0.49, 0.5074, 0.4991, 0.494, 0.5098, 0.4915, 0.5027, 0.5046, 0.4906, 0.5093, 0.4957, 0.4971, 0.5086, 0.4902, 0.5058, 0.5012, 0.4924, 0.51, 0.4929, 0.5005, 0.5064, 0.4901, 0.5082, 0.4977, 0.4951, 0.5095, 0.4909, 0.5039, 0.5033, 0.4912, 0.5097, 0.4945, 0.4984, 0.5079, 0.49, 0.5068, 0.4999, 0.4933, 0.51, 0.492, 0.5019, 0.5053, 0.4904, 0.5089, 0.4965, 0.4963, 0.509, 0.4904, 0.5051, 0.502, 0.4919, 0.5099, 0.4935, 0.4997, 0.507], estimate: 439.479095626, coverage: 1.0, status: unchecked}
- {name: one missing, set: {'chr11:82931391': null}, coverage: 0.999767737118, status: no_fill}
- {name: all missing, missing: 90, coverage: 0.0, status: low_coverage}
- {name: 16 missing, missing: 16, coverage: 0.800171759341, status: no_fill}
- {name: 17 missing, missing: 17, coverage: 0.778770877633, status: low_coverage}
- {name: a value of -0.1, set: {'chr11:82931391': -0.1}, estimate: 439.053668185, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {'chr11:82931391': 1.1}, estimate: 439.890939916, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {'chr11:82931391': -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {'chr11:82931391': 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 17, coverage: 0.778770877633, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, estimate: 267.780273562, coverage: 1.0, status: unchecked}
- {name: blank and missing, times: 0.0, set: {'chr16:10502162': null}, coverage: 0.962395346922, status: no_fill}
- {name: older 122, set: {'chr19:34746572': 0.0539, 'chr16:10502162': 0.9307, 'chr12:17993343': 0.9291, 'chr12:24252005': 0.9374, 'chr11:109011767': 0.9331, 'chr10:81433738': 0.063, 'chr8:105271005': 0.9388, 'chr8:105271006': 0.9407, 'chr8:125669927': 0.9332, 'chr7:80876275': 0.9312, 'chr6:31218979': 0.0678, 'chr6:31219005': 0.0672}, estimate: 1066.0509145, coverage: 1.0, status: unchecked}
- {name: older 123, set: {'chr19:34746572': 0.0468, 'chr16:10502162': 0.9378, 'chr12:17993343': 0.9362, 'chr12:24252005': 0.9445, 'chr11:109011767': 0.9402, 'chr10:81433738': 0.0559, 'chr8:105271005': 0.9459, 'chr8:105271006': 0.9478, 'chr8:125669927': 0.9403, 'chr7:80876275': 0.9383, 'chr6:31218979': 0.0607, 'chr6:31219005': 0.0601}, estimate: 1078.94599984, coverage: 1.0, status: extrapolated+unchecked}
- {name: older 160, set: {'chr19:34746572': 0.001, 'chr16:10502162': 0.999, 'chr12:17993343': 0.999, 'chr12:24252005': 0.999, 'chr11:109011767': 0.999, 'chr10:81433738': 0.001, 'chr8:105271005': 0.999, 'chr8:105271006': 0.999, 'chr8:125669927': 0.999, 'chr7:80876275': 0.999, 'chr6:31218979': 0.001, 'chr6:31219005': 0.001}, estimate: 1185.17363228, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 126, set: {'chr19:34746572': 0.9551, 'chr16:10502162': 0.0295, 'chr12:17993343': 0.0279, 'chr12:24252005': 0.0362, 'chr11:109011767': 0.0319, 'chr10:81433738': 0.9642, 'chr8:105271005': 0.0376, 'chr8:105271006': 0.0395, 'chr8:125669927': 0.032, 'chr7:80876275': 0.03, 'chr6:31218979': 0.969, 'chr6:31219005': 0.9684}, estimate: 92.6191558177, coverage: 1.0, status: unchecked}
- {name: younger 127, set: {'chr19:34746572': 0.9625, 'chr16:10502162': 0.0221, 'chr12:17993343': 0.0205, 'chr12:24252005': 0.0288, 'chr11:109011767': 0.0245, 'chr10:81433738': 0.9716, 'chr8:105271005': 0.0302, 'chr8:105271006': 0.0321, 'chr8:125669927': 0.0246, 'chr7:80876275': 0.0226, 'chr6:31218979': 0.9764, 'chr6:31219005': 0.9758}, estimate: 89.4170437633, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 160, set: {'chr19:34746572': 0.999, 'chr16:10502162': 0.001, 'chr12:17993343': 0.001, 'chr12:24252005': 0.001, 'chr11:109011767': 0.001, 'chr10:81433738': 0.999, 'chr8:105271005': 0.001, 'chr8:105271006': 0.001, 'chr8:125669927': 0.001, 'chr7:80876275': 0.001, 'chr6:31218979': 0.999, 'chr6:31219005': 0.999}, estimate: 78.8400940669, coverage: 1.0, status: extrapolated+unchecked}
- {name: fading 160, times: -1.0, plus: 1.0, estimate: 440.162217415, coverage: 1.0, status: unchecked}
checksum: e435c94a5775bfa5790fb2837145dcdc67419d563dd4f6fd488a8ddd0857d8ae
