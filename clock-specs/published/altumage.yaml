format_version: 3
id: altumage
version: '1'
name: AltumAge
citation: de Lima Camillo LP et al., npj Aging 2022, doi:10.1038/s41514-022-00085-y
terms: The authors' repository was under the BSD 3-clause licence, and is now under the MIT licence.
tissue: multi-tissue
platform: 27K, 450K, EPICv1
notes: The scaler and the batch normalisations are folded into the layers. It gives pyaging's expected value. Its range is that of a human life, and was not checked against the paper.
fills_from: the authors' training medians
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.961
  MSA: 0.448
target: chronological age
unit: years
scale: beta
age_range: [-1.0, 115.0]
n_cpgs: 20318
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
  file: sites-db8105f2.csv
  sha256: db8105f29f933e03d602c74df2efea0afd751b7197305077f27ade93149676e2
model:
- kind: dense
  activation: selu
  biases:
  - [-1.803636779, -1.41165352, -2.939946565, -1.274508381, -1.512444665, -2.614152428, -6.849195221, 2.09207057, -2.492751962, -1.330178822, -1.04245091, -0.4238892935, -1.208926958, -1.008963929, -5.701797425, 0.7054544963, -2.812112887, -0.3858194689, -0.8904937819, -4.862809567, 0.8860781015, -0.8109540416, -1.335206592, 0.5070051509, -1.503711058, -5.630122614, -2.148550881, 0.3693760315, -1.040550717, -7.220665199, -3.196906249, -2.24959422]
  - [8.370037075, -4.997707339, 0.8191081354, -10.78493039, -4.273665114, -18.00414268, -7.351981325, -7.202371235, 12.20531804, 31.00824213, 23.49187157, -0.8025821345, 14.96525253, -7.841226394, 11.98881093, 14.52367896, 10.53178307, 15.09443204, 2.291980618, 19.06711798, 9.148921072, -12.20701823, -2.654653177, 1.497602258, 6.508400469, 5.931581676, -1.337974755, 0.7385499004, 4.656756258, 3.202222431, 10.09508209, 0.350707828]
  - [0.1333709506, 1.341143401, 0.8292977325, -0.09627904307, -0.3694544321, -0.03929849857, -0.4807946659, -0.308373963, -0.4181095946, 0.1583169852, 1.225988378, -0.2688357635, 0.0508401203, -0.5719369489, 0.0401092502, -0.1165114147, 0.6592229858, 0.3586301732, -0.1682278969, 0.3957219843, 0.1572475621, -0.3218895402, 0.2743498945, 0.3534625847, 0.13476128, 0.383714365, -0.2203725666, 0.2875830364, 0.2135724829, 0.1029813302, -0.05448180017, 0.6387315056]
  - [0.02477588964, -0.2885701878, -0.3931582743, 0.8454272355, -0.8067858466, -0.70796781, -1.190799042, 1.646766577, -0.1828505337, 0.07889523294, -0.0939525266, 2.12313303, -0.8523233782, -0.5741225987, 0.1547796835, -1.373682784, 0.1973297942, -0.03619174993, -1.545789359, -0.1693054573, -1.055740276, -1.271018142, -0.353012279, -0.1428356304, 0.1008661613, -0.1372533364, -1.807979514, 0.03401437891, 0.5418852102, -0.06682673792, 0.9480799656, 0.08731406074]
  - [-0.3851615613, 0.7642217154, -0.5439920625, 1.153472213, -0.5199468696, -0.5159271123, 1.491180808, -0.4930329527, -0.4491965538, -0.2421255459, -0.8869104035, -0.6082126767, 1.725132719, -0.009509213963, 1.712160794, -0.5432966844, 1.290389374, 0.1640306975, -0.5007204179, -0.6526066796, -0.03498449118, -0.4170103491, -0.667435726, -0.1522365096, -0.5430060887, -0.579821063, 0.8128928287, -0.5966546921, -0.1317835115, 0.2883309464, -0.8389229519, 0.5370469853]
  - [36.15651989]
  weights:
    file: altumage-42ee504f.f32
    sha256: 42ee504f21affbf97268e11854160541bc91ad2f51adf22c00fdff61ad1efb84
normalise:
  kind: bmiq
  test: [0.05652, 0.22457, 0.32929, 0.434, 0.53871, 0.64343, 0.74814, 0.85238, 0.93792, 0.99219]
  reference:
    file: horvath-c938a27b.csv
    sha256: c938a27b14749fb3330ca48296be3685f6d39a6879e9ad63f4e87f0f3e00bb6a
  min_share: 0.7
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.25
  zeros: 0.08
  stand_in: false
tests:
- {name: typical, estimate: 38.2211595299, coverage: 1.0, status: ok}
- {name: one missing, set: {cg21167159: null}, estimate: 38.2211595299, coverage: 1.0, status: filled}
- {name: all missing, missing: 20318, coverage: 0.0, status: low_coverage}
- {name: 4001 missing, missing: 4001, estimate: 38.2211595299, coverage: 0.800015962488, status: filled}
- {name: 4002 missing, missing: 4002, coverage: 0.799979449435, status: low_coverage}
- {name: a value of -0.1, set: {cg21167159: -0.1}, estimate: 38.2211595299, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg21167159: 1.1}, estimate: 38.2211595299, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg21167159: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg21167159: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 4002, coverage: 0.799979449435, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: faint, times: 0.0, plus: 0.05, coverage: 1.0, status: not_a_sample}
- {name: faint, times: 0.0, plus: 0.051, coverage: 1.0, status: not_a_sample}
- {name: no depth, depth: 0.0, estimate: 38.2211595299, coverage: 1.0, status: ok}
- {name: blank and missing, times: 0.0, set: {cg22736354: null}, coverage: 0.996348694715, status: not_a_sample}
- {name: older 10, set: {cg01459453: 0.999, cg04084157: 0.8743, cg04528819: 0.8687, cg06144905: 0.999, cg06291867: 0.8973, cg06493994: 0.8709, cg07388493: 0.999, cg10523019: 0.8681, cg12373771: 0.8719, cg19761273: 0.9603, cg21801378: 0.7968, cg22736354: 0.9552}, estimate: 89.3577379322, coverage: 1.0, status: ok}
- {name: younger 10, set: {cg01459453: 0.0435, cg04084157: 0.001, cg04528819: 0.001, cg06144905: 0.001, cg06291867: 0.001, cg06493994: 0.001, cg07388493: 0.001, cg10523019: 0.001, cg12373771: 0.001, cg19761273: 0.001, cg21801378: 0.001, cg22736354: 0.001}, estimate: 34.974096402, coverage: 1.0, status: ok}
- {name: fading 3, times: 0.4, plus: 0.162, estimate: 60.6628676629, coverage: 1.0, status: ok}
- {name: fading 4, times: 0.2, plus: 0.216, estimate: 64.8019040459, coverage: 1.0, status: unusual}
- {name: fading 5, times: 0.0, plus: 0.27, coverage: 1.0, status: not_a_sample}
- {name: fading 7, times: -0.4, plus: 0.378, coverage: 1.0, status: not_a_sample}
- {name: fading 8, times: -0.6, plus: 0.432, coverage: 1.0, status: out_of_range}
- {name: fading 10, times: -1.0, plus: 0.54, coverage: 1.0, status: out_of_range}
checksum: 3bca06a9fc7a8bcd7fd4a876d255b7e7b13e11287233ac6800a0f5a380a8142c
