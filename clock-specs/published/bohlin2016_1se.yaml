format_version: 2
id: bohlin2016_1se
version: '2'
name: Bohlin gestational, lambda.1se (author default)
citation: Bohlin J et al., Genome Biology 2016, doi:10.1186/s13059-016-1063-4
terms: The authors' package is under the GPL, version 2 or later.
tissue: cord blood
platform: 450K
genome: hg19
notes: The training samples' ages are not known, so the range is that of live births.
fills_from: human blood means
arrays:
  27K: 0.128
  450K: 1.0
  EPIC: 0.92
  EPICv2: 0.934
  MSA: 0.938
target: gestational age
unit: days
scale: beta
age_range: [154.0, 315.0]
n_cpgs: 96
intercept: 272.68274063649744
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00153101, coefficient: -0.9645345044267918, fill: 0.299, weight: 0.9645, gene: PLCH2, position: 'chr1:2431753', hg38: 'chr1:2500314'}
- {id: cg00602416, coefficient: 1.2399562743863373, fill: 0.9443, weight: 1.24, position: 'chr10:21797819', hg38: 'chr10:21508890'}
- {id: cg00711496, coefficient: -0.1028984779071097, fill: 0.8565, weight: 0.1029, gene: C19orf76, position: 'chr19:50191497', hg38: 'chr19:49688240'}
- {id: cg01190109, coefficient: 6.157513575027184, fill: 0.8923, weight: 6.158, gene: PLEKHM3, position: 'chr2:208689903', hg38: 'chr2:207825179'}
- {id: cg01281797, coefficient: 23.171351083105574, fill: 0.1604, weight: 23.17, gene: LYSMD1, position: 'chr1:151138249', hg38: 'chr1:151165773'}
- {id: cg01635555, coefficient: 0.7711387334333438, fill: 0.863, weight: 0.7711, position: 'chr16:73101264', hg38: 'chr16:73067365'}
- {id: cg01833485, coefficient: 3.2378632211646843, fill: 0.5073, weight: 3.238, gene: ESRRG, position: 'chr1:216860692', hg38: 'chr1:216687350'}
- {id: cg02324006, coefficient: -5.575710707610151, fill: 0.7865, weight: 5.576, gene: HMHA1, position: 'chr19:1080034', hg38: 'chr19:1080035'}
- {id: cg02405476, coefficient: 9.235340785347907, fill: 0.2746, weight: 9.235, gene: UBE2C, position: 'chr20:44441818', hg38: 'chr20:45813179'}
- {id: cg02567958, coefficient: -26.20278593721631, fill: 0.1645, weight: 26.2, gene: CDC42EP1, position: 'chr22:37962818', hg38: 'chr22:37566811'}
- {id: cg02642822, coefficient: -2.237605015915287, fill: 0.2087, weight: 2.238, gene: LOC404266, position: 'chr17:46666926', hg38: 'chr17:48589564'}
- {id: cg03098721, coefficient: 7.965637584540157, fill: 0.624, weight: 7.966, gene: TTLL7, position: 'chr1:84464084', hg38: 'chr1:83998401'}
- {id: cg03108070, coefficient: -7.313166622257035, fill: 0.031, weight: 7.313, gene: B3GALT4, position: 'chr6:33245490', hg38: 'chr6:33277713'}
- {id: cg03281561, coefficient: 0.3660618223870649, fill: 0.087, weight: 0.3661, gene: LOC401097, position: 'chr3:159942181', hg38: 'chr3:160224394'}
- {id: cg03337084, coefficient: 0.5486052031764509, fill: 0.4519, weight: 0.5486, gene: LY6G5C, position: 'chr6:31646061', hg38: 'chr6:31678284'}
- {id: cg03507326, coefficient: 0.07776515828648588, fill: 0.7558, weight: 0.07777, gene: LOC100128788, position: 'chr16:2801952', hg38: 'chr16:2751951'}
- {id: cg03710860, coefficient: -4.560665419448142, fill: 0.8551, weight: 4.561, gene: ZNF512B, position: 'chr20:62592735', hg38: 'chr20:63961382'}
- {id: cg03729251, coefficient: 2.178582333523402, fill: 0.973, weight: 2.179, gene: LRBA, position: 'chr4:151501035', hg38: 'chr4:150579883'}
- {id: cg03773820, coefficient: 0.6231179025591248, fill: 0.3674, weight: 0.6231, gene: MCPH1, position: 'chr8:6264959', hg38: 'chr8:6407438'}
- {id: cg03963689, coefficient: 4.119706989133272, fill: 0.1974, weight: 4.12, gene: SREBF1, position: 'chr17:17739407', hg38: 'chr17:17836093'}
- {id: cg04347477, coefficient: -10.913850469264084, fill: 0.3693, weight: 10.91, gene: NCOR2, position: 'chr12:125002007', hg38: 'chr12:124517461'}
- {id: cg04685228, coefficient: -13.175593174815203, fill: 0.0809, weight: 13.18, position: 'chr5:172462626', hg38: 'chr5:173035623'}
- {id: cg05053327, coefficient: 0.04333975685156811, fill: 0.9745, weight: 0.04334, gene: CNTNAP1, position: 'chr17:40837383', hg38: 'chr17:42685365'}
- {id: cg05544807, coefficient: 9.419080208303651, fill: 0.688, weight: 9.419, gene: DNMT3A, position: 'chr2:25475916', hg38: 'chr2:25253047'}
- {id: cg05877497, coefficient: -5.010332123897029, fill: 0.1486, weight: 5.01, gene: MEIS1, position: 'chr2:66667946', hg38: 'chr2:66440814'}
- {id: cg06753281, coefficient: -2.525871188624903, fill: 0.0569, weight: 2.526, gene: KCNAB2, position: 'chr1:6086652', hg38: 'chr1:6026592'}
- {id: cg06897661, coefficient: -15.461511426562684, fill: 0.6692, weight: 15.46, gene: ADCY7, position: 'chr16:50322074', hg38: 'chr16:50288163'}
- {id: cg07106169, coefficient: -7.389112165708142, fill: 0.264, weight: 7.389, position: 'chr2:95740362', hg38: 'chr2:95074617'}
- {id: cg07676709, coefficient: 2.0210945787324848, fill: 0.5964, weight: 2.021, gene: LOC404266, position: 'chr17:46673442', hg38: 'chr17:48596080'}
- {id: cg07738730, coefficient: 12.186568396156273, fill: 0.6572, weight: 12.19, gene: IGF2BP1, position: 'chr17:47077165', hg38: 'chr17:48999803'}
- {id: cg07749613, coefficient: -12.873960708517926, fill: 0.0361, weight: 12.87, position: 'chr2:97073539', hg38: 'chr2:96407801'}
- {id: cg07788865, coefficient: -2.192999057053439, fill: 0.1505, weight: 2.193, position: 'chr10:30101042', hg38: 'chr10:29812113'}
- {id: cg07816074, coefficient: -11.111310168054601, fill: 0.3756, weight: 11.11, gene: SH3TC1, position: 'chr4:8201560', hg38: 'chr4:8199833'}
- {id: cg07835443, coefficient: -3.5344738494234056, fill: 0.2896, weight: 3.534, gene: C16orf55, position: 'chr16:89734986', hg38: 'chr16:89668578'}
- {id: cg08326019, coefficient: 3.6892401378172344, fill: 0.9577, weight: 3.689, gene: LPPR2, position: 'chr19:11472261', hg38: 'chr19:11361585'}
- {id: cg08620426, coefficient: -1.0446732317727454, fill: 0.2286, weight: 1.045, position: 'chr16:29607030', hg38: 'chr16:29595709'}
- {id: cg08943494, coefficient: -7.9079278721404656, fill: 0.2796, weight: 7.908, gene: PRR5L, position: 'chr11:36422615', hg38: 'chr11:36401065'}
- {id: cg08965235, coefficient: -0.13731971334030504, fill: 0.2295, weight: 0.1373, gene: LTBP3, position: 'chr11:65325158', hg38: 'chr11:65557687'}
- {id: cg09447786, coefficient: 1.373150440131072, fill: 0.9758, weight: 1.373, position: 'chr4:1594089', hg38: 'chr4:1592362'}
- {id: cg10107671, coefficient: -2.667167375258574, fill: 0.9699, weight: 2.667, position: 'chr19:647289', hg38: 'chr19:647289'}
- {id: cg10308785, coefficient: 0.8195389019271236, fill: 0.2341, weight: 0.8195, gene: LOC404266, position: 'chr17:46673625', hg38: 'chr17:48596263'}
- {id: cg11124260, coefficient: 10.116422244309502, fill: 0.2881, weight: 10.12, position: 'chr10:79709078', hg38: 'chr10:77949320'}
- {id: cg11294761, coefficient: 4.918283682053196, fill: 0.4131, weight: 4.918, gene: CD7, position: 'chr17:80275530', hg38: 'chr17:82317654'}
- {id: cg11864574, coefficient: 1.1818717029000028, fill: 0.7598, weight: 1.182, gene: SPAG6, position: 'chr10:22635028', hg38: 'chr10:22346099'}
- {id: cg12564453, coefficient: 2.330398424948907, fill: 0.4654, weight: 2.33, gene: CETP, position: 'chr16:56995840', hg38: 'chr16:56961928'}
- {id: cg12880227, coefficient: 0.8226136906357331, fill: 0.3133, weight: 0.8226, position: 'chr20:52208868', hg38: 'chr20:53592329'}
- {id: cg12999267, coefficient: -7.446835584981084, fill: 0.3367, weight: 7.447, position: 'chr12:94376970', hg38: 'chr12:93983194'}
- {id: cg13036381, coefficient: 0.6334601794887378, fill: 0.11, weight: 0.6335, gene: LOC401097, position: 'chr3:159942495', hg38: 'chr3:160224708'}
- {id: cg13066703, coefficient: -5.669146157748537, fill: 0.0487, weight: 5.669, gene: TRAF5, position: 'chr1:211526705', hg38: 'chr1:211353363'}
- {id: cg13433246, coefficient: 2.3254753802197725, fill: 0.9008, weight: 2.325, position: 'chr10:22568074', hg38: 'chr10:22279145'}
- {id: cg13641317, coefficient: -1.5201260752802301, fill: 0.304, weight: 1.52, position: 'chr3:127255552', hg38: 'chr3:127536709'}
- {id: cg13733403, coefficient: 1.3085232209587627, fill: 0.8194, weight: 1.309, position: 'chr19:6528291', hg38: 'chr19:6528280'}
- {id: cg13959344, coefficient: 4.646152929368295, fill: 0.2259, weight: 4.646, position: 'chr6:32901642', hg38: 'chr6:32933865'}
- {id: cg13982823, coefficient: 6.287106880720953, fill: 0.159, weight: 6.287, gene: HMGB1, position: 'chr13:31040574', hg38: 'chr13:30466437'}
- {id: cg14276580, coefficient: -0.06939527235033503, fill: 0.3462, weight: 0.0694, position: 'chr13:40527020', hg38: 'chr13:39952883'}
- {id: cg14427590, coefficient: 11.769753377185385, fill: 0.6451, weight: 11.77, position: 'chr17:60695089', hg38: 'chr17:62617728'}
- {id: cg15035133, coefficient: -1.324067934360676, fill: 0.1047, weight: 1.324, gene: CDC42EP1, position: 'chr22:37962637', hg38: 'chr22:37566630'}
- {id: cg15131146, coefficient: -2.860721891450723, fill: 0.3901, weight: 2.861, gene: MAN1C1, position: 'chr1:26101755', hg38: 'chr1:25775264'}
- {id: cg15165154, coefficient: -1.028656710785087, fill: 0.2811, weight: 1.029, gene: CXXC5, position: 'chr5:139041014', hg38: 'chr5:139661429'}
- {id: cg15626350, coefficient: 1.0820381127167797, fill: 0.6943, weight: 1.082, gene: ESR1, position: 'chr6:152130207', hg38: 'chr6:151809072'}
- {id: cg15908709, coefficient: 5.4613140250368755, fill: 0.4007, weight: 5.461, gene: LOC404266, position: 'chr17:46676215', hg38: 'chr17:48598853'}
- {id: cg16187883, coefficient: -9.367668190656559, fill: 0.2095, weight: 9.368, gene: TGFB3, position: 'chr14:76448191', hg38: 'chr14:75981848'}
- {id: cg16348385, coefficient: -15.639277941639643, fill: 0.1395, weight: 15.64, gene: YPEL3, position: 'chr16:30106822', hg38: 'chr16:30095501'}
- {id: cg16536918, coefficient: -2.1024788333219764, fill: 0.5136, weight: 2.102, gene: AVP, position: 'chr20:3065403', hg38: 'chr20:3084757'}
- {id: cg17022232, coefficient: -4.4964419343116, fill: 0.4819, weight: 4.496, gene: HLA-DMB, position: 'chr6:32908239', hg38: 'chr6:32940462'}
- {id: cg18183624, coefficient: 4.552336480620953, fill: 0.6678, weight: 4.552, gene: IGF2BP1, position: 'chr17:47076904', hg38: 'chr17:48999542'}
- {id: cg18217136, coefficient: 9.677066550817948, fill: 0.687, weight: 9.677, gene: BLCAP, position: 'chr20:36157651', hg38: 'chr20:37529249'}
- {id: cg18954401, coefficient: -2.3687157971298687, fill: 0.1775, weight: 2.369, gene: PRDM8, position: 'chr4:81124767', hg38: 'chr4:80203613'}
- {id: cg19057830, coefficient: 1.867478712432396, fill: 0.6727, weight: 1.867, gene: C10orf41, position: 'chr10:77165673', hg38: 'chr10:75405915'}
- {id: cg19439123, coefficient: -1.6859033326410502, fill: 0.2674, weight: 1.686, gene: RAI1, position: 'chr17:17687621', hg38: 'chr17:17784307'}
- {id: cg19875532, coefficient: 4.432088823061074, fill: 0.9569, weight: 4.432, gene: VENTX, position: 'chr10:135052004', hg38: 'chr10:133238500'}
- {id: cg20301308, coefficient: -9.600718750894965, fill: 0.1948, weight: 9.601, position: 'chr1:65534742', hg38: 'chr1:65069059'}
- {id: cg20303561, coefficient: -7.956654287239242, fill: 0.695, weight: 7.957, gene: CCDC88C, position: 'chr14:91881497', hg38: 'chr14:91415153'}
- {id: cg20377955, coefficient: 8.923826462488831, fill: 0.2672, weight: 8.924, gene: SP8, position: 'chr7:20827825', hg38: 'chr7:20788206'}
- {id: cg20816447, coefficient: 2.563101394849637, fill: 0.3043, weight: 2.563, gene: CC2D2A, position: 'chr4:15480781', hg38: 'chr4:15479157'}
- {id: cg21081878, coefficient: -7.542707345515024, fill: 0.6666, weight: 7.543, gene: HLCS, position: 'chr21:38334730', hg38: 'chr21:36962430'}
- {id: cg21143441, coefficient: 1.3425247507705205, fill: 0.8064, weight: 1.343, gene: C17orf44, position: 'chr17:8124011', hg38: 'chr17:8220693'}
- {id: cg21155834, coefficient: -13.743377865794402, fill: 0.0875, weight: 13.74, position: 'chr2:149282209', hg38: 'chr2:148524640'}
- {id: cg21221899, coefficient: -25.662302768423544, fill: 0.1806, weight: 25.66, gene: RGNEF, position: 'chr5:72921439', hg38: 'chr5:73625614'}
- {id: cg21707172, coefficient: 0.0709035442488345, fill: 0.6142, weight: 0.0709, gene: TIAM2, position: 'chr6:155537944', hg38: 'chr6:155216810'}
- {id: cg21878650, coefficient: 1.6103966031814814, fill: 0.2726, weight: 1.61, gene: ADAMTS6, position: 'chr5:64558623', hg38: 'chr5:65262796'}
- {id: cg22761205, coefficient: -2.675313055568116, fill: 0.2982, weight: 2.675, gene: PTDSS2, position: 'chr11:457256', hg38: 'chr11:457256'}
- {id: cg22796593, coefficient: 1.9635837213761707, fill: 0.3322, weight: 1.964, gene: COL17A1, position: 'chr10:105836777', hg38: 'chr10:104077019'}
- {id: cg22797644, coefficient: 0.677035021181157, fill: 0.3277, weight: 0.677, gene: HMGA1, position: 'chr6:34206491', hg38: 'chr6:34238714'}
- {id: cg23051248, coefficient: 3.3723768679565604, fill: 0.8544, weight: 3.372, position: 'chr8:1133105', hg38: 'chr8:1183105'}
- {id: cg23346945, coefficient: 0.9726446529799222, fill: 0.4154, weight: 0.9726, position: 'chr5:125671946', hg38: 'chr5:126336254'}
- {id: cg23403099, coefficient: -3.6623328794208545, fill: 0.3617, weight: 3.662, gene: TMEM132E, position: 'chr17:32942254', hg38: 'chr17:34615235'}
- {id: cg23457357, coefficient: -0.5124353932424295, fill: 0.7223, weight: 0.5124, position: 'chr6:31148748', hg38: 'chr6:31180971'}
- {id: cg24041556, coefficient: 0.026361588787856563, fill: 0.701, weight: 0.02636, gene: SLC44A2, position: 'chr19:10736059', hg38: 'chr19:10625383'}
- {id: cg24087613, coefficient: 2.9381969021473844, fill: 0.2343, weight: 2.938, gene: LARP1B, position: 'chr4:129112470', hg38: 'chr4:128191315'}
- {id: cg24366564, coefficient: 3.8085625776700964, fill: 0.6613, weight: 3.809, gene: RAP1GAP2, position: 'chr17:2843149', hg38: 'chr17:2939855'}
- {id: cg25150953, coefficient: 0.2949829897094663, fill: 0.1865, weight: 0.295, gene: LIMCH1, position: 'chr4:41540229', hg38: 'chr4:41538212'}
- {id: cg25531857, coefficient: 2.113479954610197, fill: 0.6985, weight: 2.113, gene: C20orf199, position: 'chr20:47897451', hg38: 'chr20:49280914'}
- {id: cg25639749, coefficient: 0.43805377965671055, fill: 0.8109, weight: 0.4381, gene: CCDC57, position: 'chr17:80067101', hg38: 'chr17:82109225'}
- {id: cg26077811, coefficient: 0.3870766915982606, fill: 0.5748, weight: 0.3871, gene: USP2, position: 'chr11:119232263', hg38: 'chr11:119361553'}
- {id: cg26092675, coefficient: 1.9083332259614192, fill: 0.6996, weight: 1.908, gene: HIST1H3E, position: 'chr6:26225258', hg38: 'chr6:26225030'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [0.3, 0.94, 0.86, 0.89, 0.16, 0.86, 0.51, 0.79, 0.27, 0.16, 0.21, 0.62, 0.03, 0.09, 0.45, 0.76, 0.86, 0.97, 0.37, 0.2, 0.37, 0.08, 0.97, 0.69, 0.15, 0.06, 0.67, 0.26, 0.6, 0.66, 0.04, 0.15, 0.38, 0.29, 0.96, 0.23, 0.28, 0.23, 0.98, 0.97, 0.23, 0.29, 0.41, 0.76, 0.47, 0.31, 0.34, 0.11, 0.05, 0.9, 0.3, 0.82, 0.23, 0.16, 0.35, 0.65, 0.1, 0.39, 0.28, 0.69, 0.4, 0.21, 0.14, 0.51, 0.48, 0.67, 0.69, 0.18, 0.67, 0.27, 0.96, 0.19, 0.69, 0.27, 0.3, 0.67, 0.81, 0.09, 0.18, 0.61, 0.27, 0.3, 0.33, 0.33, 0.85, 0.42, 0.36, 0.72, 0.7, 0.23, 0.66, 0.19, 0.7, 0.81, 0.57, 0.7]
tests:
- {name: typical, betas: [0.3068, 0.93, 0.8679, 0.8883, 0.1546, 0.8697, 0.5011, 0.7934, 0.2738, 0.1509, 0.2195, 0.615, 0.0279, 0.0982, 0.4401, 0.7664, 0.8604, 0.963, 0.38, 0.1923, 0.3713, 0.0857, 0.9602, 0.6987, 0.147, 0.0558, 0.6792, 0.2506, 0.6047, 0.6625, 0.0316, 0.1599, 0.3739, 0.2892, 0.9673, 0.22, 0.2874, 0.2291, 0.974, 0.9798, 0.2215, 0.2927, 0.4146, 0.7506, 0.4793, 0.3057, 0.3371, 0.1186, 0.0402, 0.9058, 0.3012, 0.8124, 0.24, 0.1529, 0.3505, 0.6564, 0.0901, 0.3982, 0.2777, 0.6851, 0.4095, 0.2009, 0.1439, 0.5133, 0.4712, 0.6797, 0.6845, 0.1784, 0.6779, 0.26, 0.9668, 0.1899, 0.6833, 0.28, 0.292, 0.6719, 0.8153, 0.0804, 0.1889, 0.6065, 0.2663, 0.309, 0.3204, 0.3351, 0.852, 0.4119, 0.3699, 0.7135, 0.6997, 0.237, 0.65, 0.1978, 0.6985, 0.8044, 0.5797, 0.6913], estimate: 294.533106633, coverage: 1.0, status: unchecked}
- {name: one missing, set: {cg24041556: null}, estimate: 294.533140903, coverage: 0.999943421113, status: filled+unchecked}
- {name: all missing, missing: 96, coverage: 1.11022302463e-16, status: low_coverage}
- {name: 12 missing, missing: 12, estimate: 294.518826092, coverage: 0.813565483633, status: filled+unchecked}
- {name: 13 missing, missing: 13, coverage: 0.797868920584, status: low_coverage}
- {name: a value of -0.1, set: {cg24041556: -0.1}, estimate: 294.51202527, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {cg24041556: 1.1}, estimate: 294.543659176, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {cg24041556: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg24041556: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 13, coverage: 0.797868920584, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg02567958: null}, coverage: 0.943764535499, status: not_a_sample}
- {name: older 63, set: {cg01281797: 0.2709, cg02567958: 0.0346, cg04347477: 0.255, cg04685228: 0.001, cg06897661: 0.5629, cg07738730: 0.7788, cg07749613: 0.001, cg07816074: 0.2576, cg14427590: 0.7727, cg16348385: 0.0276, cg21155834: 0.001, cg21221899: 0.0726}, estimate: 314.82565293, coverage: 1.0, status: unchecked}
- {name: older 64, set: {cg01281797: 0.2746, cg02567958: 0.0309, cg04347477: 0.2513, cg04685228: 0.001, cg06897661: 0.5592, cg07738730: 0.7825, cg07749613: 0.001, cg07816074: 0.2539, cg14427590: 0.7764, cg16348385: 0.0239, cg21155834: 0.001, cg21221899: 0.0689}, estimate: 315.388492163, coverage: 1.0, status: extrapolated+unchecked}
- {name: older 160, set: {cg01281797: 0.9046, cg02567958: 0.001, cg04347477: 0.001, cg04685228: 0.001, cg06897661: 0.001, cg07738730: 0.999, cg07749613: 0.001, cg07816074: 0.001, cg14427590: 0.999, cg16348385: 0.001, cg21155834: 0.001, cg21221899: 0.001}, estimate: 352.301258419, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 121, set: {cg01281797: 0.001, cg02567958: 0.5798, cg04347477: 0.8002, cg04685228: 0.5146, cg06897661: 0.999, cg07738730: 0.2336, cg07749613: 0.4605, cg07816074: 0.8028, cg14427590: 0.2275, cg16348385: 0.5728, cg21155834: 0.5093, cg21221899: 0.6178}, estimate: 220.288126664, coverage: 1.0, status: unchecked}
- {name: younger 122, set: {cg01281797: 0.001, cg02567958: 0.587, cg04347477: 0.8074, cg04685228: 0.5218, cg06897661: 0.999, cg07738730: 0.2264, cg07749613: 0.4677, cg07816074: 0.81, cg14427590: 0.2203, cg16348385: 0.58, cg21155834: 0.5165, cg21221899: 0.625}, estimate: 219.184519442, coverage: 1.0, status: unusual+unchecked}
- {name: younger 160, set: {cg01281797: 0.001, cg02567958: 0.9009, cg04347477: 0.999, cg04685228: 0.8357, cg06897661: 0.999, cg07738730: 0.001, cg07749613: 0.7816, cg07816074: 0.999, cg14427590: 0.001, cg16348385: 0.8939, cg21155834: 0.8304, cg21221899: 0.9389}, estimate: 175.984806672, coverage: 1.0, status: unusual+unchecked}
- {name: fading 41, times: 0.488, plus: 0.23552, estimate: 265.971345493, coverage: 1.0, status: unchecked}
- {name: fading 42, times: 0.475, plus: 0.2415, estimate: 265.246144526, coverage: 1.0, status: unusual+unchecked}
- {name: fading 72, times: 0.1, plus: 0.414, estimate: 244.326885879, coverage: 1.0, status: unusual+unchecked}
- {name: fading 73, times: 0.088, plus: 0.41952, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 0.92, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg03108070: 0.0, cg07749613: 0.0, cg13066703: 0.0, cg06753281: 0.0, cg21155834: 0.0, cg04685228: 0.0, cg15035133: 0.0}, estimate: 297.866218864, coverage: 1.0, status: unchecked}
- {name: zeros 2, set: {cg03108070: 0.0, cg07749613: 0.0, cg13066703: 0.0, cg06753281: 0.0, cg21155834: 0.0, cg04685228: 0.0, cg15035133: 0.0, cg03281561: 0.0}, estimate: 297.830271593, coverage: 1.0, status: unusual+unchecked}
checksum: 4a60d8b19a56bb5031bf2828db1f768d7046c78b9d19572219a097da1ac16fcb
