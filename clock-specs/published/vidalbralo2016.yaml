format_version: 2
id: vidalbralo2016
version: '2'
name: Vidal-Bralo 8-CpG
citation: Vidal-Bralo L et al., Frontiers in Genetics 2016, doi:10.3389/fgene.2016.00126
terms: No terms are known.
tissue: whole blood (adults)
platform: 27K
genome: hg19
fills_from: biolearn's blood means
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 1.0
  EPICv2: 1.0
  MSA: 1.0
target: chronological age
unit: years
scale: beta
age_range: [20.0, 78.0]
n_cpgs: 8
intercept: 84.7
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg16386080, coefficient: 59.5, fill: 0.312886407, weight: 59.5, gene: CDK20, position: 'chr9:90589146', hg38: 'chr9:87974231'}
- {id: cg24768561, coefficient: 33.9, fill: 0.432252217, weight: 33.9, gene: AGAP1, position: 'chr2:236401800', hg38: 'chr2:235493156'}
- {id: cg19761273, coefficient: -44.0, fill: 0.28852302, weight: 44.0, gene: CSNK1D, position: 'chr17:80232096', hg38: 'chr17:82274220'}
- {id: cg25809905, coefficient: -19.7, fill: 0.615018059, weight: 19.7, gene: ITGA2B, position: 'chr17:42467728', hg38: 'chr17:44390360'}
- {id: cg09809672, coefficient: -22.8, fill: 0.508742634, weight: 22.8, gene: EDARADD, position: 'chr1:236557682', hg38: 'chr1:236394382'}
- {id: cg02228185, coefficient: -16.8, fill: 0.765905764, weight: 16.8, gene: ASPA, position: 'chr17:3379567', hg38: 'chr17:3476273'}
- {id: cg17471102, coefficient: -17.7, fill: 0.582425462, weight: 17.7, gene: FUT3, position: 'chr19:5851255', hg38: 'chr19:5851244'}
- {id: cg10917602, coefficient: -11.4, fill: 0.698432493, weight: 11.4, gene: HSD3B7, position: 'chr16:30996630', hg38: 'chr16:30985309'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.31, 0.46, 0.28, 0.61, 0.5, 0.79, 0.58, 0.69]
tests:
- {name: typical, betas: [0.3168, 0.45, 0.2879, 0.6083, 0.4946, 0.7997, 0.5711, 0.6934], estimate: 51.42842, coverage: 1.0, status: unchecked}
- {name: one missing, betas: [0.3168, 0.45, 0.2879, 0.6083, 0.4946, 0.7997, 0.5711, null], estimate: 51.3710495798, coverage: 0.949512843224, status: filled+unchecked}
- {name: all missing, betas: [null, null, null, null, null, null, null, null], coverage: 0.0, status: low_coverage}
- {name: 1 missing, betas: [null, 0.45, 0.2879, 0.6083, 0.4946, 0.7997, 0.5711, 0.6934], coverage: 0.736492471213, status: low_coverage}
- {name: a value of -0.1, betas: [0.3168, 0.45, 0.2879, 0.6083, 0.4946, 0.7997, 0.5711, -0.1], estimate: 60.47318, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, betas: [0.3168, 0.45, 0.2879, 0.6083, 0.4946, 0.7997, 0.5711, 1.1], estimate: 46.79318, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, betas: [0.3168, 0.45, 0.2879, 0.6083, 0.4946, 0.7997, 0.5711, -0.101], coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, betas: [0.3168, 0.45, 0.2879, 0.6083, 0.4946, 0.7997, 0.5711, 1.101], coverage: 1.0, status: out_of_range}
- {name: percentages, betas: [null, 47.0, 30.79, 62.83, 51.46, 81.97, 59.11, 71.34], coverage: 0.736492471213, status: out_of_range}
- {name: blank, betas: [0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], coverage: 1.0, status: not_a_sample}
- {name: flat, betas: [0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02, 0.02], coverage: 1.0, status: not_a_sample}
- {name: blank and missing, betas: [null, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0], coverage: 0.736492471213, status: low_coverage}
- {name: older 63, betas: [0.4331, 0.5663, 0.1716, 0.492, 0.3783, 0.6834, 0.4548, 0.5771], estimate: 77.68896, coverage: 1.0, status: unchecked}
- {name: older 64, betas: [0.4368, 0.57, 0.1679, 0.4883, 0.3746, 0.6797, 0.4511, 0.5734], estimate: 78.52442, coverage: 1.0, status: extrapolated+unchecked}
- {name: older 160, betas: [0.999, 0.999, 0.001, 0.001, 0.001, 0.0497, 0.001, 0.001], estimate: 177.05604, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 68, betas: [0.1813, 0.3145, 0.4234, 0.7438, 0.6301, 0.9352, 0.7066, 0.8289], estimate: 20.83252, coverage: 1.0, status: unchecked}
- {name: younger 69, betas: [0.1773, 0.3105, 0.4274, 0.7478, 0.6341, 0.9392, 0.7106, 0.8329], estimate: 19.92932, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 160, betas: [0.001, 0.001, 0.999, 0.999, 0.999, 0.999, 0.999, 0.999], estimate: -47.4742, coverage: 1.0, status: extrapolated+unchecked}
- {name: fading 72, betas: [0.50868, 0.522, 0.50579, 0.53783, 0.52646, 0.55697, 0.53411, 0.54634], estimate: 62.769842, coverage: 1.0, status: unchecked}
- {name: fading 73, betas: [0.5112384, 0.52296, 0.5086952, 0.5368904, 0.5268848, 0.5537336, 0.5336168, 0.5443792], coverage: 1.0, status: not_a_sample}
- {name: fading 87, betas: [0.5485484, 0.53696, 0.5510627, 0.5231879, 0.5330798, 0.5065361, 0.5264243, 0.5157842], coverage: 1.0, status: not_a_sample}
- {name: fading 88, betas: [0.55132, 0.538, 0.55421, 0.52217, 0.53354, 0.50303, 0.52589, 0.51366], estimate: 65.290158, coverage: 1.0, status: unchecked}
- {name: fading 160, betas: [0.7432, 0.61, 0.7721, 0.4517, 0.5654, 0.2603, 0.4889, 0.3666], estimate: 76.63158, coverage: 1.0, status: unchecked}
- {name: zeros 2, betas: [0.3168, 0.45, 0.0, 0.6083, 0.4946, 0.7997, 0.5711, 0.6934], estimate: 64.09602, coverage: 1.0, status: unchecked}
checksum: 1af97ce037715b359fac48d4a7c4f3e1e8a5586f6782f210e20df8d3b0333812
