format_version: 2
id: pedbe2020
version: '2'
name: PedBE
citation: McEwen LM et al., PNAS 2020, doi:10.1073/pnas.1820843116
terms: The authors' repository states no licence.
tissue: buccal epithelium (age 0-20)
platform: 450K, EPICv1
genome: hg19
preprocessing: The training data had BMIQ between probe types, which the authors' script does not apply.
fills_from: human blood means
arrays:
  27K: 0.042
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.995
  MSA: 0.997
target: chronological age
unit: years
scale: beta
age_range: [0.0, 20.0]
n_cpgs: 94
intercept: -2.09734933574694
transform: {kind: log-linear, slope: 1.0, offset: 0.0, adult_age: 20.0}
cpgs:
- {id: cg00059225, coefficient: 0.0219600198215774, fill: 0.3974, weight: 0.02196, gene: GLRA1, position: 'chr5:151304357', hg38: 'chr5:151924796'}
- {id: cg00085493, coefficient: -0.100396107360814, fill: 0.2075, weight: 0.1004, position: 'chr1:208040203', hg38: 'chr1:207866858'}
- {id: cg00095976, coefficient: 0.00787241870373755, fill: 0.0933, weight: 0.007872, gene: SLC35F1, position: 'chr6:118228060', hg38: 'chr6:117906897'}
- {id: cg00609333, coefficient: 0.0228236425234992, fill: 0.7323, weight: 0.02282, gene: MGST1, position: 'chr12:16505000', hg38: 'chr12:16352066'}
- {id: cg01287592, coefficient: -0.055414703325869, fill: 0.0588, weight: 0.05541, gene: DENND3, position: 'chr8:142139839', hg38: 'chr8:141129740'}
- {id: cg01704999, coefficient: -0.0975745080508069, fill: 0.1204, weight: 0.09757, gene: SLC24A1, position: 'chr15:65931192', hg38: 'chr15:65638854'}
- {id: cg02209075, coefficient: 0.138200896364567, fill: 0.9034, weight: 0.1382, gene: HIC2, position: 'chr22:21798794', hg38: 'chr22:21444505'}
- {id: cg02310103, coefficient: -0.084010735318325, fill: 0.3481, weight: 0.08401, gene: CYB561D2, position: 'chr3:50391305', hg38: 'chr3:50353874'}
- {id: cg02426178, coefficient: -0.358361402171852, fill: 0.8774, weight: 0.3584, gene: SLC44A2, position: 'chr19:10747142', hg38: 'chr19:10636466'}
- {id: cg02821342, coefficient: -0.130266736095702, fill: 0.0788, weight: 0.1303, gene: MKLN1, position: 'chr7:130793551', hg38: 'chr7:131108792'}
- {id: cg02980055, coefficient: -0.138765617117701, fill: 0.7812, weight: 0.1388, position: 'chr8:47866183', hg38: 'chr8:46954561'}
- {id: cg03020208, coefficient: 0.210385421509615, fill: 0.4386, weight: 0.2104, gene: AQP5, position: 'chr12:50354962', hg38: 'chr12:49961179'}
- {id: cg03466124, coefficient: -0.0223110749063259, fill: 0.1679, weight: 0.02231, gene: GNB4, position: 'chr3:179168156', hg38: 'chr3:179450368'}
- {id: cg03473016, coefficient: 0.000155410941538556, fill: 0.9065, weight: 0.0001554, gene: MYLK, position: 'chr3:123577794', hg38: 'chr3:123858947'}
- {id: cg03493146, coefficient: -0.162408986167442, fill: 0.1647, weight: 0.1624, position: 'chr7:69062082', hg38: 'chr7:69597096'}
- {id: cg03555227, coefficient: 0.638584111630194, fill: 0.3037, weight: 0.6386, gene: RANBP17, position: 'chr5:170289070', hg38: 'chr5:170862066'}
- {id: cg04221461, coefficient: 0.0345747469724994, fill: 0.6042, weight: 0.03457, gene: AKT3, position: 'chr1:243877024', hg38: 'chr1:243713722'}
- {id: cg04452203, coefficient: -0.0269892788147598, fill: 0.4453, weight: 0.02699, position: 'chr4:114332844', hg38: 'chr4:113411688'}
- {id: cg04937184, coefficient: -0.0542370756799339, fill: 0.3032, weight: 0.05424, gene: BMP4, position: 'chr14:54423845', hg38: 'chr14:53957127'}
- {id: cg04948475, coefficient: -0.000821517404235696, fill: 0.7336, weight: 0.0008215, gene: UGT2A3, position: 'chr4:69810056', hg38: 'chr4:68944338'}
- {id: cg05024939, coefficient: 0.148854762665292, fill: 0.227, weight: 0.1489, position: 'chr4:113442251', hg38: 'chr4:112521095'}
- {id: cg05271255, coefficient: -0.124920071766468, fill: 0.2171, weight: 0.1249, position: 'chr17:79821342', hg38: 'chr17:81863466'}
- {id: cg05923197, coefficient: 0.0392915422378125, fill: 0.9497, weight: 0.03929, gene: BMP4, position: 'chr14:54418804', hg38: 'chr14:53952086'}
- {id: cg05928290, coefficient: 0.15890250054525, fill: 0.9736, weight: 0.1589, gene: BMP4, position: 'chr14:54418728', hg38: 'chr14:53952010'}
- {id: cg06048436, coefficient: -0.154899945695993, fill: 0.3661, weight: 0.1549, gene: ENOX1, position: 'chr13:43938637', hg38: 'chr13:43364501'}
- {id: cg06144905, coefficient: 0.315240900719098, fill: 0.2473, weight: 0.3152, gene: PIPOX, position: 'chr17:27369780', hg38: 'chr17:29042762'}
- {id: cg06198384, coefficient: 0.00352539445180419, fill: 0.1484, weight: 0.003525, position: 'chr1:63791999', hg38: 'chr1:63326328'}
- {id: cg06416491, coefficient: -0.192419064073917, fill: 0.3595, weight: 0.1924, gene: KIF21A, position: 'chr12:39837660', hg38: 'chr12:39443858'}
- {id: cg06430061, coefficient: -0.0172049451259837, fill: 0.4273, weight: 0.0172, gene: C5orf37, position: 'chr5:75013592', hg38: 'chr5:75717767'}
- {id: cg06455149, coefficient: 0.0863760815791436, fill: 0.4123, weight: 0.08638, position: 'chr8:25905811', hg38: 'chr8:26048295'}
- {id: cg06712013, coefficient: -0.0464243109118192, fill: 0.2941, weight: 0.04642, gene: SPATS2, position: 'chr12:49759545', hg38: 'chr12:49365762'}
- {id: cg07066898, coefficient: 0.0658037300390308, fill: 0.0895, weight: 0.0658, gene: UNC13A, position: 'chr19:17717094', hg38: 'chr19:17606285'}
- {id: cg07638500, coefficient: -0.0256170993640263, fill: 0.3285, weight: 0.02562, gene: MYLK, position: 'chr3:123371420', hg38: 'chr3:123652573'}
- {id: cg07809484, coefficient: 0.06530806064307, fill: 0.5222, weight: 0.06531, position: 'chr19:51231968', hg38: 'chr19:50728711'}
- {id: cg08207604, coefficient: -0.107192950357041, fill: 0.1706, weight: 0.1072, gene: DEF6, position: 'chr6:35265308', hg38: 'chr6:35297531'}
- {id: cg08448547, coefficient: 0.059128896795426, fill: 0.8045, weight: 0.05913, position: 'chr8:47862954', hg38: 'chr8:46951332'}
- {id: cg09367901, coefficient: 0.0414743805680343, fill: 0.9126, weight: 0.04147, gene: BMP4, position: 'chr14:54418851', hg38: 'chr14:53952133'}
- {id: cg09678615, coefficient: -0.083869425305785, fill: 0.0883, weight: 0.08387, gene: TOX3, position: 'chr16:52579163', hg38: 'chr16:52545251'}
- {id: cg10308629, coefficient: -0.0944785694370041, fill: 0.0514, weight: 0.09448, gene: BPGM, position: 'chr7:134354803', hg38: 'chr7:134670051'}
- {id: cg11071401, coefficient: 0.228790583514028, fill: 0.2966, weight: 0.2288, gene: CACNA1G, position: 'chr17:48637194', hg38: 'chr17:50559833'}
- {id: cg11084334, coefficient: 0.0273690546902018, fill: 0.6173, weight: 0.02737, gene: LHFPL4, position: 'chr3:9594264', hg38: 'chr3:9552580'}
- {id: cg11092416, coefficient: -0.0863216553192824, fill: 0.0602, weight: 0.08632, position: 'chr6:29617549', hg38: 'chr6:29649772'}
- {id: cg11117945, coefficient: -0.00583954223621747, fill: 0.2353, weight: 0.00584, gene: EYA2, position: 'chr20:45524714', hg38: 'chr20:46896075'}
- {id: cg11298786, coefficient: -0.0983063996630606, fill: 0.125, weight: 0.09831, gene: WNT3A, position: 'chr1:228195794', hg38: 'chr1:228008093'}
- {id: cg11529819, coefficient: -0.0869052743770051, fill: 0.3365, weight: 0.08691, gene: FCN3, position: 'chr1:27695677', hg38: 'chr1:27369186'}
- {id: cg11705975, coefficient: 0.183941529772108, fill: 0.4247, weight: 0.1839, gene: PRLHR, position: 'chr10:120354248', hg38: 'chr10:118594736'}
- {id: cg11804928, coefficient: -0.247571864007835, fill: 0.3012, weight: 0.2476, gene: THRA, position: 'chr17:38220298', hg38: 'chr17:40064045'}
- {id: cg12483947, coefficient: -0.00635405153153315, fill: 0.2806, weight: 0.006354, gene: SGPL1, position: 'chr10:72640100', hg38: 'chr10:70880343'}
- {id: cg13462622, coefficient: 0.0397057772139935, fill: 0.547, weight: 0.03971, gene: CNTFR, position: 'chr9:34578996', hg38: 'chr9:34578998'}
- {id: cg13739066, coefficient: 0.0468998990074682, fill: 0.898, weight: 0.0469, gene: JAG2, position: 'chr14:105622312', hg38: 'chr14:105155975'}
- {id: cg13783238, coefficient: 0.00355186429292266, fill: 0.4584, weight: 0.003552, gene: SMC4, position: 'chr3:160121821', hg38: 'chr3:160404033'}
- {id: cg13848598, coefficient: 0.0486308822210232, fill: 0.3816, weight: 0.04863, gene: ADRB1, position: 'chr10:115804578', hg38: 'chr10:114044819'}
- {id: cg14676592, coefficient: 0.141165998896568, fill: 0.2724, weight: 0.1412, position: 'chr16:49910862', hg38: 'chr16:49876951'}
- {id: cg15774391, coefficient: -0.141505175448992, fill: 0.0515, weight: 0.1415, gene: STAT5A, position: 'chr17:40439628', hg38: 'chr17:42287610'}
- {id: cg16181396, coefficient: 0.0920047412020103, fill: 0.1762, weight: 0.092, gene: ZIC1, position: 'chr3:147126206', hg38: 'chr3:147408419'}
- {id: cg16243756, coefficient: 0.0721564297853146, fill: 0.2018, weight: 0.07216, gene: TUSC3, position: 'chr8:15397637', hg38: 'chr8:15540128'}
- {id: cg16314254, coefficient: 0.124030390003067, fill: 0.9436, weight: 0.124, gene: GALNT2, position: 'chr1:230249965', hg38: 'chr1:230114218'}
- {id: cg16374999, coefficient: 0.0207905354158843, fill: 0.0978, weight: 0.02079, gene: PRPH, position: 'chr12:49688980', hg38: 'chr12:49295197'}
- {id: cg16514113, coefficient: 0.32300165313826, fill: 0.4313, weight: 0.323, position: 'chr16:34428061', hg38: 'chr16:35193690'}
- {id: cg16618789, coefficient: 0.154987640158201, fill: 0.702, weight: 0.155, position: 'chr7:10116380', hg38: 'chr7:10076753'}
- {id: cg16703882, coefficient: 0.102039589821834, fill: 0.0534, weight: 0.102, gene: SHOX2, position: 'chr3:157823479', hg38: 'chr3:158105690'}
- {id: cg16852756, coefficient: -0.0549764166647638, fill: 0.8469, weight: 0.05498, gene: FLJ43663, position: 'chr7:130630462', hg38: 'chr7:130945703'}
- {id: cg16867657, coefficient: 0.474126083881562, fill: 0.5682, weight: 0.4741, gene: ELOVL2, position: 'chr6:11044877', hg38: 'chr6:11044644'}
- {id: cg17882660, coefficient: 0.0432462083132505, fill: 0.154, weight: 0.04325, gene: ZIC2, position: 'chr13:100637258', hg38: 'chr13:99985004'}
- {id: cg18244483, coefficient: 0.218064139097335, fill: 0.2287, weight: 0.2181, position: 'chr4:107423468', hg38: 'chr4:106502311'}
- {id: cg18826352, coefficient: 0.0883036112312333, fill: 0.9343, weight: 0.0883, gene: ZNF831, position: 'chr20:57765900', hg38: 'chr20:59190845'}
- {id: cg19203457, coefficient: 0.0933048751044402, fill: 0.674, weight: 0.0933, gene: MARCKS, position: 'chr6:114181798', hg38: 'chr6:113860622'}
- {id: cg19381811, coefficient: -0.0756815161510257, fill: 0.265, weight: 0.07568, gene: UBA7, position: 'chr3:49851713', hg38: 'chr3:49814280'}
- {id: cg19662687, coefficient: -0.0313695332666802, fill: 0.2362, weight: 0.03137, gene: C1orf192, position: 'chr1:161337679', hg38: 'chr1:161367889'}
- {id: cg20283670, coefficient: -0.137206678979469, fill: 0.1685, weight: 0.1372, gene: AFAP1L2, position: 'chr10:116162728', hg38: 'chr10:114402969'}
- {id: cg20397034, coefficient: -0.676482622060927, fill: 0.0795, weight: 0.6765, gene: MKLN1, position: 'chr7:130794584', hg38: 'chr7:131109825'}
- {id: cg20704560, coefficient: -0.0345709513886038, fill: 0.3693, weight: 0.03457, gene: CASZ1, position: 'chr1:10698313', hg38: 'chr1:10638256'}
- {id: cg20755989, coefficient: 0.191681375487627, fill: 0.9004, weight: 0.1917, position: 'chr5:28403960', hg38: 'chr5:28403853'}
- {id: cg20847090, coefficient: 0.00932698459791809, fill: 0.8943, weight: 0.009327, gene: ASAP3, position: 'chr1:23763959', hg38: 'chr1:23437466'}
- {id: cg20897936, coefficient: 0.194982133085299, fill: 0.2993, weight: 0.195, gene: SCAND3, position: 'chr6:28554741', hg38: 'chr6:28586964'}
- {id: cg21515406, coefficient: 0.00622227034840401, fill: 0.907, weight: 0.006222, position: 'chr5:3325150', hg38: 'chr5:3325036'}
- {id: cg21572722, coefficient: 0.648411886028284, fill: 0.4069, weight: 0.6484, gene: ELOVL2, position: 'chr6:11044894', hg38: 'chr6:11044661'}
- {id: cg22281505, coefficient: -0.0433546497599536, fill: 0.0591, weight: 0.04335, gene: IFI35, position: 'chr17:41158783', hg38: 'chr17:43006766'}
- {id: cg23500537, coefficient: 0.0758495555480393, fill: 0.4234, weight: 0.07585, position: 'chr5:140419819', hg38: 'chr5:141040234'}
- {id: cg23586440, coefficient: 0.0091179718878375, fill: 0.8997, weight: 0.009118, gene: C20orf112, position: 'chr20:31067009', hg38: 'chr20:32479206'}
- {id: cg23731991, coefficient: -0.0711216038751353, fill: 0.1186, weight: 0.07112, gene: FLJ43663, position: 'chr7:130795031', hg38: 'chr7:131110272'}
- {id: cg24374161, coefficient: -0.112505259750883, fill: 0.0496, weight: 0.1125, gene: AMBRA1, position: 'chr11:46582058', hg38: 'chr11:46560508'}
- {id: cg24441922, coefficient: -0.154794501831873, fill: 0.3392, weight: 0.1548, gene: ARL4C, position: 'chr2:235401950', hg38: 'chr2:234493306'}
- {id: cg24739596, coefficient: 0.00335237033882143, fill: 0.8393, weight: 0.003352, gene: AKT3, position: 'chr1:243967381', hg38: 'chr1:243804079'}
- {id: cg24881205, coefficient: 0.0446724105675185, fill: 0.0536, weight: 0.04467, gene: SP8, position: 'chr7:20826188', hg38: 'chr7:20786569'}
- {id: cg24996883, coefficient: -0.242318380763342, fill: 0.1075, weight: 0.2423, gene: ITPKB, position: 'chr1:226821857', hg38: 'chr1:226634156'}
- {id: cg25062539, coefficient: -0.348916980255924, fill: 0.1978, weight: 0.3489, gene: IL7, position: 'chr8:79718482', hg38: 'chr8:78806247'}
- {id: cg25936902, coefficient: -0.0483904421693394, fill: 0.38, weight: 0.04839, position: 'chr13:30982971', hg38: 'chr13:30408834'}
- {id: cg26535072, coefficient: -0.147218983805492, fill: 0.0981, weight: 0.1472, gene: APBA1, position: 'chr9:72288156', hg38: 'chr9:69673240'}
- {id: cg26650655, coefficient: -0.0640927115531713, fill: 0.0415, weight: 0.06409, gene: MEF2C, position: 'chr5:88178400', hg38: 'chr5:88882583'}
- {id: cg26718511, coefficient: 0.181471256274025, fill: 0.1301, weight: 0.1815, gene: SCGN, position: 'chr6:25652531', hg38: 'chr6:25652303'}
- {id: cg27061971, coefficient: 0.135431358884556, fill: 0.1048, weight: 0.1354, position: 'chr5:72746990', hg38: 'chr5:73451165'}
- {id: cg27396655, coefficient: -0.330627792770495, fill: 0.0287, weight: 0.3306, gene: NPTXR, position: 'chr22:39240517', hg38: 'chr22:38844512'}
- {id: cg27437510, coefficient: 0.112163243734567, fill: 0.9882, weight: 0.1122, gene: AGAP3, position: 'chr7:150817197', hg38: 'chr7:151120110'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.25
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [0.4, 0.21, 0.09, 0.73, 0.06, 0.12, 0.9, 0.35, 0.88, 0.08, 0.78, 0.44, 0.17, 0.91, 0.16, 0.3, 0.6, 0.45, 0.3, 0.73, 0.23, 0.22, 0.95, 0.97, 0.37, 0.25, 0.15, 0.36, 0.43, 0.41, 0.29, 0.09, 0.33, 0.52, 0.17, 0.8, 0.91, 0.09, 0.05, 0.3, 0.62, 0.06, 0.24, 0.12, 0.34, 0.42, 0.3, 0.28, 0.55, 0.9, 0.46, 0.38, 0.27, 0.05, 0.18, 0.2, 0.94, 0.1, 0.43, 0.7, 0.05, 0.85, 0.57, 0.15, 0.23, 0.93, 0.67, 0.26, 0.24, 0.17, 0.08, 0.37, 0.9, 0.89, 0.3, 0.91, 0.41, 0.06, 0.42, 0.9, 0.12, 0.05, 0.34, 0.84, 0.05, 0.11, 0.2, 0.38, 0.1, 0.04, 0.13, 0.1, 0.03, 0.99]
tests:
- {name: typical, betas: [0.4068, 0.2, 0.0979, 0.7283, 0.0546, 0.1297, 0.8911, 0.3534, 0.8838, 0.0709, 0.7895, 0.435, 0.1679, 0.9182, 0.1501, 0.3064, 0.6004, 0.443, 0.31, 0.7223, 0.2313, 0.2257, 0.9402, 0.9787, 0.367, 0.2458, 0.1592, 0.3506, 0.4347, 0.4125, 0.2816, 0.0999, 0.3239, 0.5192, 0.1773, 0.79, 0.9174, 0.0891, 0.044, 0.3098, 0.6115, 0.0627, 0.2446, 0.1106, 0.3493, 0.4157, 0.2971, 0.2886, 0.5402, 0.9058, 0.4612, 0.3724, 0.28, 0.0429, 0.1805, 0.2064, 0.9301, 0.1082, 0.4277, 0.6951, 0.0595, 0.8409, 0.5739, 0.1533, 0.2212, 0.9397, 0.6645, 0.2584, 0.2479, 0.16, 0.0868, 0.3699, 0.8933, 0.9, 0.292, 0.9119, 0.4153, 0.0504, 0.4289, 0.8965, 0.1163, 0.059, 0.3304, 0.8451, 0.052, 0.1019, 0.2099, 0.3735, 0.0997, 0.047, 0.12, 0.1078, 0.0285, 0.9844], estimate: 10.6658120326, coverage: 1.0, status: unchecked}
- {name: one missing, set: {cg03473016: null}, estimate: 10.6657908206, coverage: 0.99998651312, status: filled+unchecked}
- {name: all missing, missing: 94, coverage: 1.11022302463e-16, status: low_coverage}
- {name: 18 missing, missing: 18, estimate: 10.678198428, coverage: 0.804625321232, status: filled+unchecked}
- {name: 19 missing, missing: 19, coverage: 0.799917931379, status: low_coverage}
- {name: a value of -0.1, set: {cg03473016: -0.1}, estimate: 10.6639661873, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {cg03473016: 1.1}, estimate: 10.6661416398, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {cg03473016: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg03473016: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 19, coverage: 0.799917931379, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg20397034: null}, coverage: 0.941287809078, status: not_a_sample}
- {name: older 68, set: {cg02426178: 0.7483, cg03555227: 0.4419, cg06144905: 0.3813, cg11071401: 0.4453, cg11804928: 0.1616, cg16514113: 0.5632, cg16867657: 0.7094, cg20397034: 0.001, cg21572722: 0.5508, cg24996883: 0.001, cg25062539: 0.0744, cg27396655: 0.001}, estimate: 19.7748714758, coverage: 1.0, status: unchecked}
- {name: older 69, set: {cg02426178: 0.7443, cg03555227: 0.4459, cg06144905: 0.3853, cg11071401: 0.4493, cg11804928: 0.1576, cg16514113: 0.5672, cg16867657: 0.7134, cg20397034: 0.001, cg21572722: 0.5548, cg24996883: 0.001, cg25062539: 0.0704, cg27396655: 0.001}, estimate: 20.0746285059, coverage: 1.0, status: extrapolated+unchecked}
- {name: older 160, set: {cg02426178: 0.1338, cg03555227: 0.999, cg06144905: 0.9958, cg11071401: 0.999, cg11804928: 0.001, cg16514113: 0.999, cg16867657: 0.999, cg20397034: 0.001, cg21572722: 0.999, cg24996883: 0.001, cg25062539: 0.001, cg27396655: 0.001}, estimate: 51.9125801893, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 160, set: {cg02426178: 0.999, cg03555227: 0.001, cg06144905: 0.001, cg11071401: 0.001, cg11804928: 0.999, cg16514113: 0.001, cg16867657: 0.001, cg20397034: 0.8368, cg21572722: 0.001, cg24996883: 0.8519, cg25062539: 0.9599, cg27396655: 0.7785}, estimate: 0.0221573915718, coverage: 1.0, status: unchecked}
- {name: fading 67, times: 0.162, plus: 0.32682, estimate: 3.37880519139, coverage: 1.0, status: unchecked}
- {name: fading 68, times: 0.15, plus: 0.3315, estimate: 3.31779178449, coverage: 1.0, status: unusual+unchecked}
- {name: fading 71, times: 0.113, plus: 0.34593, estimate: 3.13496732773, coverage: 1.0, status: unusual+unchecked}
- {name: fading 72, times: 0.1, plus: 0.351, coverage: 1.0, status: not_a_sample}
- {name: fading 145, times: -0.812, plus: 0.70668, coverage: 1.0, status: not_a_sample}
- {name: fading 146, times: -0.825, plus: 0.71175, coverage: 1.0, status: out_of_range}
- {name: fading 160, times: -1.0, plus: 0.78, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg27396655: 0.0, cg15774391: 0.0, cg10308629: 0.0, cg26650655: 0.0, cg22281505: 0.0, cg24881205: 0.0, cg01287592: 0.0}, estimate: 10.9677214478, coverage: 1.0, status: unchecked}
- {name: zeros 2, set: {cg27396655: 0.0, cg15774391: 0.0, cg10308629: 0.0, cg26650655: 0.0, cg22281505: 0.0, cg24881205: 0.0, cg01287592: 0.0, cg24374161: 0.0}, estimate: 11.0474251492, coverage: 1.0, status: unusual+unchecked}
checksum: e0ba492bc14bd402a6c5e21ebac6cdd4792a40852bd8eb4aa7c6ee547755b847
