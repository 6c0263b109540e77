format_version: 3
id: weidner2014
version: '3'
name: Weidner 3-CpG, published pyrosequencing equation
citation: Weidner CI et al., Genome Biology 2014, doi:10.1186/gb-2014-15-2-r24
terms: No terms are known.
tissue: whole blood
platform: bisulfite pyrosequencing
genome: hg19
notes: 'On arrays and on reads this is only an approximation: the equation was fitted to pyrosequencing, and its PDE4C site is a neighbour of cg17861230 that has no probe.'
fills_from: human blood means
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 1.0
  EPICv2: 1.0
  MSA: 1.0
target: chronological age
unit: years
scale: beta
age_range: [0.0, 78.0]
n_cpgs: 3
intercept: 38.0
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg02228185, coefficient: -26.4, fill: 0.7926, weight: 26.4, gene: ASPA, position: 'chr17:3379567', hg38: 'chr17:3476273'}
- {id: cg25809905, coefficient: -23.7, fill: 0.6127, weight: 23.7, gene: ITGA2B, position: 'chr17:42467728', hg38: 'chr17:44390360'}
- {id: cg17861230, coefficient: 164.7, fill: 0.1926, weight: 164.7, gene: PDE4C, position: 'chr19:18343901', hg38: 'chr19:18233091'}
min_coverage: 0.8
other_assay: pyrosequencing
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.79, 0.61, 0.19]
tests:
- {name: typical, betas: [0.7968, 0.6, 0.1979], estimate: 35.33861, coverage: 1.0, status: unchecked+cross_platform}
- {name: one missing, betas: [0.7968, null, 0.1979], estimate: 35.03762, coverage: 0.889664804469, status: filled+unchecked+cross_platform}
- {name: all missing, betas: [null, null, null], coverage: 0.0, status: low_coverage}
- {name: 1 missing, betas: [0.7968, 0.6, null], coverage: 0.233240223464, status: low_coverage}
- {name: a value of -0.1, betas: [0.7968, -0.1, 0.1979], estimate: 51.92861, coverage: 1.0, status: unchecked+cross_platform}
- {name: a value of 1.1, betas: [0.7968, 1.1, 0.1979], estimate: 23.48861, coverage: 1.0, status: unchecked+cross_platform}
- {name: a value of -0.101, betas: [0.7968, -0.101, 0.1979], coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, betas: [0.7968, 1.101, 0.1979], coverage: 1.0, status: out_of_range}
- {name: percentages, betas: [81.68, 62.0, null], coverage: 0.233240223464, status: out_of_range}
- {name: blank, betas: [0.0, 0.0, 0.0], coverage: 1.0, status: not_a_sample}
- {name: flat, betas: [0.02, 0.02, 0.02], coverage: 1.0, status: not_a_sample}
- {name: faint, betas: [0.05, 0.05, 0.05], coverage: 1.0, status: not_a_sample}
- {name: faint, betas: [0.051, 0.051, 0.051], estimate: 43.8446, coverage: 1.0, status: unchecked+cross_platform}
- {name: no depth, betas: [0.7968, 0.6, 0.1979], depth: 0.0, estimate: 35.33861, coverage: 1.0, status: unchecked+cross_platform}
- {name: blank and missing, betas: [0.0, 0.0, null], coverage: 0.233240223464, status: low_coverage}
- {name: older 82, betas: [0.5998, 0.403, 0.3949], estimate: 77.65421, coverage: 1.0, status: unchecked+cross_platform}
- {name: older 83, betas: [0.595, 0.3982, 0.3997], estimate: 78.68525, coverage: 1.0, status: extrapolated+unchecked+cross_platform}
- {name: older 160, betas: [0.0468, 0.001, 0.9479], estimate: 192.85991, coverage: 1.0, status: extrapolated+unchecked+cross_platform}
- {name: younger 74, betas: [0.9572, 0.7604, 0.0375], estimate: 0.88469, coverage: 1.0, status: unchecked+cross_platform}
- {name: younger 75, betas: [0.9616, 0.7648, 0.0331], estimate: -0.06043, coverage: 1.0, status: extrapolated+unchecked+cross_platform}
- {name: younger 160, betas: [0.999, 0.999, 0.001], estimate: -11.8852, coverage: 1.0, status: extrapolated+unchecked+cross_platform}
- {name: fading 53, betas: [0.6201784, 0.55366, 0.4177502], estimate: 77.30900618, coverage: 1.0, status: unchecked+cross_platform}
- {name: fading 54, betas: [0.61671, 0.55275, 0.4220675], estimate: 78.13319825, coverage: 1.0, status: extrapolated+unchecked+cross_platform}
- {name: fading 160, betas: [0.2632, 0.46, 0.8621], estimate: 162.13739, coverage: 1.0, status: extrapolated+unchecked+cross_platform}
- {name: zeros 2, betas: [0.7968, 0.6, 0.0], estimate: 2.74448, coverage: 1.0, status: unchecked+cross_platform}
checksum: e71a4251902ceb5d8b67fb7e064705711956ad94174afd786678a2e12a7dbe9b
