format_version: 2
id: zhang2017_mortality
version: '1'
name: Zhang mortality score
citation: Zhang Y et al., Nature Communications 2017, doi:10.1038/ncomms14617
terms: No terms are known.
tissue: whole blood
platform: 450K
genome: hg19
fills_from: human blood means
arrays:
  27K: 0.0
  450K: 1.0
  EPIC: 0.779
  EPICv2: 0.769
  MSA: 1.0
target: mortality risk
unit: score
scale: beta
n_cpgs: 10
intercept: 0.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg01612140, coefficient: -0.38253, fill: 0.3762, weight: 0.3825, position: 'chr6:78166436', hg38: 'chr6:77456719'}
- {id: cg05575921, coefficient: -0.92224, fill: 0.8089, weight: 0.9222, gene: AHRR, position: 'chr5:373378', hg38: 'chr5:373263'}
- {id: cg06126421, coefficient: -1.70129, fill: 0.7234, weight: 1.701, position: 'chr6:30720080', hg38: 'chr6:30752303'}
- {id: cg08362785, coefficient: 2.71749, fill: 0.6416, weight: 2.717, gene: MKL1, position: 'chr22:40814878', hg38: 'chr22:40418874'}
- {id: cg10321156, coefficient: -0.02073, fill: 0.3989, weight: 0.02073, position: 'chr11:63687223', hg38: 'chr11:63919751'}
- {id: cg14975410, coefficient: -0.04156, fill: 0.4971, weight: 0.04156, position: 'chr3:171180070', hg38: 'chr3:171462281'}
- {id: cg19572487, coefficient: -0.28069, fill: 0.5525, weight: 0.2807, gene: RARA, position: 'chr17:38476024', hg38: 'chr17:40319772'}
- {id: cg23665802, coefficient: -0.8944, fill: 0.3169, weight: 0.8944, gene: MIR19A, position: 'chr13:92002338', hg38: 'chr13:91350084'}
- {id: cg24704287, coefficient: -2.98637, fill: 0.3236, weight: 2.986, position: 'chr19:13951481', hg38: 'chr19:13840667'}
- {id: cg25983901, coefficient: -1.80325, fill: 0.5559, weight: 1.803, position: 'chr7:46972700', hg38: 'chr7:46933102'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.38, 0.81, 0.72, 0.64, 0.4, 0.5, 0.55, 0.32, 0.32, 0.56]
tests:
- {name: typical, betas: [0.3868, 0.8, 0.7279, 0.6383, 0.3946, 0.5097, 0.5411, 0.3234, 0.3238, 0.5509], estimate: -2.820440268, coverage: 1.0, status: unchecked}
- {name: one missing, betas: [0.3868, 0.8, 0.7279, 0.6383, null, 0.5097, 0.5411, 0.3234, 0.3238, 0.5509], estimate: -2.820529407, coverage: 0.998235608034, status: filled+unchecked}
- {name: all missing, betas: [null, null, null, null, null, null, null, null, null, null], coverage: 0.0, status: low_coverage}
- {name: 1 missing, betas: [0.3868, 0.8, 0.7279, 0.6383, 0.3946, 0.5097, 0.5411, 0.3234, null, 0.5509], coverage: 0.745852657525, status: low_coverage}
- {name: a value of -0.1, betas: [0.3868, 0.8, 0.7279, 0.6383, -0.1, 0.5097, 0.5411, 0.3234, 0.3238, 0.5509], estimate: -2.81018721, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, betas: [0.3868, 0.8, 0.7279, 0.6383, 1.1, 0.5097, 0.5411, 0.3234, 0.3238, 0.5509], estimate: -2.83506321, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, betas: [0.3868, 0.8, 0.7279, 0.6383, -0.101, 0.5097, 0.5411, 0.3234, 0.3238, 0.5509], coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, betas: [0.3868, 0.8, 0.7279, 0.6383, 1.101, 0.5097, 0.5411, 0.3234, 0.3238, 0.5509], coverage: 1.0, status: out_of_range}
- {name: percentages, betas: [40.68, 82.0, 74.79, 65.83, 41.46, 52.97, 56.11, 34.34, null, 57.09], coverage: 0.745852657525, status: out_of_range}
- {name: blank, betas: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], coverage: 1.0, status: not_a_sample}
- {name: flat, betas: [0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02], coverage: 1.0, status: not_a_sample}
- {name: blank and missing, betas: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, null, 0.0], coverage: 0.745852657525, status: low_coverage}
- {name: older 160, betas: [0.001, 0.05, 0.001, 0.999, 0.001, 0.001, 0.001, 0.001, 0.001, 0.001], estimate: 2.66054969, coverage: 1.0, status: unchecked}
- {name: younger 160, betas: [0.999, 0.999, 0.999, 0.001, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999], estimate: -9.02130945, coverage: 1.0, status: unchecked}
- {name: fading 72, betas: [0.50668, 0.548, 0.54079, 0.53183, 0.50746, 0.51897, 0.52211, 0.50034, 0.50038, 0.52309], estimate: -3.2377307868, coverage: 1.0, status: unchecked}
- {name: fading 73, betas: [0.5082784, 0.54464, 0.5382952, 0.5304104, 0.5089648, 0.5190936, 0.5218568, 0.5026992, 0.5027344, 0.5227192], coverage: 1.0, status: not_a_sample}
- {name: fading 88, betas: [0.53332, 0.492, 0.49921, 0.50817, 0.53254, 0.52103, 0.51789, 0.53966, 0.53962, 0.51691], coverage: 1.0, status: not_a_sample}
- {name: fading 89, betas: [0.5350516, 0.48836, 0.4965073, 0.5066321, 0.5341702, 0.5211639, 0.5176157, 0.5422158, 0.5421706, 0.5165083], estimate: -3.33648954292, coverage: 1.0, status: unchecked}
- {name: fading 160, betas: [0.6532, 0.24, 0.3121, 0.4017, 0.6454, 0.5303, 0.4989, 0.7166, 0.7162, 0.4891], estimate: -3.747752532, coverage: 1.0, status: unchecked}
- {name: zeros 2, betas: [0.3868, 0.8, 0.7279, 0.6383, 0.3946, 0.5097, 0.5411, 0.0, 0.3238, 0.5509], estimate: -2.531191308, coverage: 1.0, status: unchecked}
checksum: c7030748460659e2d7bb4072cabe368b1718e3f8de72f8c774cc61a5da764c72
