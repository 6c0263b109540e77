format_version: 2
id: replitali
version: '1'
name: RepliTali
citation: Endicott JL et al., Nature Communications 2022, doi:10.1038/s41467-022-34268-8
terms: The authors' repository states no licence, and methylCIPHERv2 gives CC BY 4.0. This copy is from the package EpiMitClocks, which is under the GPL, version 2.
tissue: cultured cells
platform: EPICv1
genome: hg19
fills_from: human blood means; 57 sites that the 450K array lacks have no value
arrays:
  27K: 0.0
  450K: 0.461
  EPIC: 1.0
  EPICv2: 0.893
  MSA: 0.246
target: mitotic history
unit: population doublings
scale: beta
n_cpgs: 87
intercept: 101.589621740508
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg00077044, coefficient: -0.376474147492821, weight: 0.3765}
- {id: cg00150168, coefficient: -4.20470466251106, weight: 4.205}
- {id: cg00454443, coefficient: -1.41377373068561, weight: 1.414}
- {id: cg00495856, coefficient: -1.72621749071809, weight: 1.726}
- {id: cg01616440, coefficient: -0.079734415525102, fill: 0.7912, weight: 0.07973, position: 'chr15:84319908', hg38: 'chr15:83651156'}
- {id: cg02137583, coefficient: 8.18147981914034, fill: 0.8089, weight: 8.181, position: 'chr16:88444855', hg38: 'chr16:88378447'}
- {id: cg02220491, coefficient: -0.0248858656395803, weight: 0.02489}
- {id: cg02392915, coefficient: -5.29087679369311, fill: 0.8877, weight: 5.291, position: 'chr16:49437454', hg38: 'chr16:49403543'}
- {id: cg02583589, coefficient: -0.0316775543731009, fill: 0.7253, weight: 0.03168, position: 'chr3:19791456', hg38: 'chr3:19749964'}
- {id: cg03179540, coefficient: -2.64410957395004, weight: 2.644}
- {id: cg03421046, coefficient: -0.781372310615564, weight: 0.7814}
- {id: cg03786165, coefficient: -0.952762560901189, weight: 0.9528}
- {id: cg03988540, coefficient: 3.71670183222909, fill: 0.3615, weight: 3.717, position: 'chr4:85405618', hg38: 'chr4:84484465'}
- {id: cg04155630, coefficient: -0.0913544732557249, weight: 0.09135}
- {id: cg04390831, coefficient: -0.0249305068222358, weight: 0.02493}
- {id: cg04698728, coefficient: -6.98970492973256, weight: 6.99}
- {id: cg05635798, coefficient: -1.51001871799805, weight: 1.51}
- {id: cg05662956, coefficient: -0.0642927067269699, weight: 0.06429}
- {id: cg05898730, coefficient: -2.51118136848501, weight: 2.511}
- {id: cg06001519, coefficient: 2.80085932081795, fill: 0.161, weight: 2.801, position: 'chr13:23500838', hg38: 'chr13:22926699'}
- {id: cg06003656, coefficient: 2.34493283585959, fill: 0.192, weight: 2.345, position: 'chr5:166405676', hg38: 'chr5:166978671'}
- {id: cg06029627, coefficient: -0.00093824237450403, weight: 0.0009382}
- {id: cg06113963, coefficient: -8.18963020744432, weight: 8.19}
- {id: cg06417611, coefficient: -2.3566793192461, weight: 2.357}
- {id: cg06530442, coefficient: -3.38555295279613, weight: 3.386, hg38: 'chr8:53494892'}
- {id: cg06725108, coefficient: -4.19758093266939, weight: 4.198, hg38: 'chr2:136143736'}
- {id: cg06792538, coefficient: -0.643905478669265, fill: 0.7286, weight: 0.6439, position: 'chr1:2954250', hg38: 'chr1:3037686'}
- {id: cg06944758, coefficient: -6.86586055581956, fill: 0.3654, weight: 6.866, position: 'chr16:74064408', hg38: 'chr16:74030509'}
- {id: cg07724309, coefficient: 0.120791470539222, fill: 0.0487, weight: 0.1208, position: 'chr6:6009556', hg38: 'chr6:6009323'}
- {id: cg08111618, coefficient: -0.00893024399200673, weight: 0.00893}
- {id: cg08219805, coefficient: -2.09435703277087, weight: 2.094, hg38: 'chr10:71209583'}
- {id: cg08314795, coefficient: -1.06901356207691, weight: 1.069}
- {id: cg08566792, coefficient: -0.840583168328247, weight: 0.8406}
- {id: cg08715231, coefficient: 0.904540648449821, fill: 0.2329, weight: 0.9045, position: 'chr8:25906064', hg38: 'chr8:26048548'}
- {id: cg09285026, coefficient: -5.94265778571349, fill: 0.8597, weight: 5.943, position: 'chr11:45723330', hg38: 'chr11:45701780'}
- {id: cg09328046, coefficient: -0.32817123740759, fill: 0.9023, weight: 0.3282, position: 'chr4:1505324', hg38: 'chr4:1503597'}
- {id: cg10346623, coefficient: -0.0571250401918636, weight: 0.05713}
- {id: cg11105339, coefficient: -0.35265790883032, weight: 0.3527}
- {id: cg11267829, coefficient: 17.7110791125092, fill: 0.0114, weight: 17.71, position: 'chr15:60289417', hg38: 'chr15:59997218'}
- {id: cg11407363, coefficient: 6.09317133682748, weight: 6.093, hg38: 'chr18:22408330'}
- {id: cg13755323, coefficient: -2.54810055304779, weight: 2.548}
- {id: cg14480507, coefficient: 4.30210498146164, fill: 0.314, weight: 4.302, position: 'chr4:6021538', hg38: 'chr4:6019811'}
- {id: cg14626898, coefficient: -4.07375092925136, weight: 4.074}
- {id: cg14731422, coefficient: -0.853583606534466, fill: 0.7464, weight: 0.8536, position: 'chr1:213561757', hg38: 'chr1:213388414'}
- {id: cg14732324, coefficient: 37.8161503201546, fill: 0.0175, weight: 37.82, position: 'chr5:528621', hg38: 'chr5:528506'}
- {id: cg15091284, coefficient: -0.0193988111779422, weight: 0.0194}
- {id: cg15747566, coefficient: -0.0519846786263563, weight: 0.05198}
- {id: cg15970769, coefficient: -1.26530827862406, weight: 1.265}
- {id: cg16175599, coefficient: 0.691263737938464, fill: 0.2198, weight: 0.6913, position: 'chr2:88650248', hg38: 'chr2:88350729'}
- {id: cg16305082, coefficient: -6.41008920452809, weight: 6.41}
- {id: cg16317164, coefficient: -5.63131177408303, weight: 5.631}
- {id: cg16740214, coefficient: -2.67913325814798, weight: 2.679}
- {id: cg16939895, coefficient: 6.94436919538426, weight: 6.944}
- {id: cg16967065, coefficient: -0.0263792050126304, weight: 0.02638}
- {id: cg17068738, coefficient: -1.5275666992511, weight: 1.528, hg38: 'chr5:107360493'}
- {id: cg17256922, coefficient: -7.27597204199032, weight: 7.276}
- {id: cg17989871, coefficient: -0.00983737850887432, weight: 0.009837}
- {id: cg18251656, coefficient: -2.47514627235617, weight: 2.475}
- {id: cg18337643, coefficient: -4.70535425981968, weight: 4.705}
- {id: cg18429777, coefficient: -3.2452125489975, weight: 3.245}
- {id: cg18465747, coefficient: -0.903672704533263, fill: 0.7801, weight: 0.9037, position: 'chr18:76784000', hg38: 'chr18:79024000'}
- {id: cg20092588, coefficient: -6.48923641723576, weight: 6.489}
- {id: cg20282764, coefficient: -0.0330088925414175, weight: 0.03301}
- {id: cg20849839, coefficient: -1.95795014799552, weight: 1.958}
- {id: cg21106407, coefficient: 1.08547785315119, fill: 0.1855, weight: 1.085, position: 'chr14:57262177', hg38: 'chr14:56795459'}
- {id: cg21379458, coefficient: -2.57205501750312, fill: 0.7096, weight: 2.572, position: 'chr12:13651438', hg38: 'chr12:13498504'}
- {id: cg21428001, coefficient: -2.41830427729974, fill: 0.8411, weight: 2.418, position: 'chr2:119066603', hg38: 'chr2:118309027'}
- {id: cg21724034, coefficient: -0.080345148490393, weight: 0.08035}
- {id: cg22061651, coefficient: -1.9101844277051, weight: 1.91}
- {id: cg22250466, coefficient: -1.63214074070986, weight: 1.632}
- {id: cg22320179, coefficient: -5.12712341888547, weight: 5.127}
- {id: cg22350557, coefficient: -3.19839993445812, weight: 3.198, hg38: 'chr3:78066472'}
- {id: cg22377505, coefficient: 0.780074475910142, fill: 0.1381, weight: 0.7801, position: 'chr1:2929156', hg38: 'chr1:3012592'}
- {id: cg22457561, coefficient: -2.78286488155066, weight: 2.783}
- {id: cg22812955, coefficient: 3.69497752401516, fill: 0.1629, weight: 3.695, position: 'chr6:50818181', hg38: 'chr6:50850468'}
- {id: cg23485591, coefficient: -2.5933509488239, fill: 0.7976, weight: 2.593, position: 'chr7:25601773', hg38: 'chr7:25562153'}
- {id: cg24092773, coefficient: -0.0107316426531196, fill: 0.5582, weight: 0.01073, position: 'chr14:95327836', hg38: 'chr14:94861499'}
- {id: cg25131936, coefficient: -0.222175275001129, weight: 0.2222, hg38: 'chr4:108793712'}
- {id: cg25247122, coefficient: -0.00877516367644538, fill: 0.8185, weight: 0.008775, position: 'chr13:112652556', hg38: 'chr13:111998242'}
- {id: cg25270158, coefficient: -0.378866215242364, weight: 0.3789}
- {id: cg25398315, coefficient: -5.92733714292819, fill: 0.502, weight: 5.927, position: 'chr8:135938022', hg38: 'chr8:134925779'}
- {id: cg25402228, coefficient: -0.00597809005000235, fill: 0.8427, weight: 0.005978, position: 'chr15:47474134', hg38: 'chr15:47181937'}
- {id: cg25887715, coefficient: -1.55032589847833, weight: 1.55}
- {id: cg25985721, coefficient: -0.184272491772546, fill: 0.6033, weight: 0.1843, position: 'chr8:143645672', hg38: 'chr8:142564311'}
- {id: cg26244981, coefficient: -3.71463273163368, weight: 3.715}
- {id: cg26255140, coefficient: -4.12858852627719, weight: 4.129, hg38: 'chr17:73696052'}
- {id: cg27532919, coefficient: -4.6566595549568, weight: 4.657}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.35
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [null, null, null, null, 0.79, 0.81, null, 0.89, 0.73, null, null, null, 0.36, null, null, null, null, null, null, 0.16, 0.19, null, null, null, null, null, 0.73, 0.37, 0.05, null, null, null, null, 0.23, 0.86, 0.9, null, null, 0.01, null, null, 0.31, null, 0.75, 0.02, null, null, null, 0.22, null, null, null, null, null, null, null, null, null, null, null, 0.78, null, null, null, 0.19, 0.71, 0.84, null, null, null, null, null, 0.14, null, 0.16, 0.8, 0.56, null, 0.82, null, 0.5, 0.84, null, 0.6, null, null, null]
tests:
- {name: typical, betas: [0.5068, 0.49, 0.5079, 0.4983, 0.7846, 0.8197, 0.4911, 0.8934, 0.7338, 0.4909, 0.5095, 0.495, 0.3579, 0.5082, 0.4901, 0.5064, 0.5004, 0.493, 0.51, 0.1523, 0.1913, 0.5057, 0.4902, 0.5087, 0.497, 0.4958, 0.7392, 0.3606, 0.0547, 0.5025, 0.4916, 0.5099, 0.4939, 0.2292, 0.8673, 0.89, 0.5074, 0.4991, 0.004, 0.5098, 0.4915, 0.3127, 0.5046, 0.7406, 0.0293, 0.4957, 0.4971, 0.5086, 0.2102, 0.5058, 0.5012, 0.4924, 0.51, 0.4929, 0.5005, 0.5064, 0.4901, 0.5082, 0.4977, 0.4951, 0.7895, 0.4909, 0.5039, 0.5033, 0.1812, 0.7197, 0.8345, 0.4984, 0.5079, 0.49, 0.5068, 0.4999, 0.1333, 0.51, 0.152, 0.8019, 0.5653, 0.4904, 0.8289, 0.4965, 0.4963, 0.849, 0.4904, 0.6051, 0.502, 0.4919, 0.5099], estimate: 34.4800211935, coverage: 1.0, status: unchecked}
- {name: one missing, set: {cg06029627: null}, coverage: 0.999996356884, status: no_fill}
- {name: all missing, missing: 87, coverage: 1.11022302463e-16, status: low_coverage}
- {name: 22 missing, missing: 22, coverage: 0.822296138721, status: no_fill}
- {name: 23 missing, missing: 23, coverage: 0.790493624423, status: low_coverage}
- {name: a value of -0.1, set: {cg06029627: -0.1}, estimate: 34.4805894869, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {cg06029627: 1.1}, estimate: 34.4794635961, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {cg06029627: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg06029627: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 23, coverage: 0.790493624423, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg14732324: null}, coverage: 0.853141502959, status: not_a_sample}
- {name: older 160, set: {cg02137583: 0.999, cg04698728: 0.001, cg06113963: 0.001, cg06944758: 0.001, cg09285026: 0.1173, cg11267829: 0.754, cg11407363: 0.999, cg14732324: 0.7793, cg16305082: 0.001, cg16939895: 0.999, cg17256922: 0.001, cg20092588: 0.001}, estimate: 108.52604554, coverage: 1.0, status: unchecked}
- {name: younger 160, set: {cg02137583: 0.0697, cg04698728: 0.999, cg06113963: 0.999, cg06944758: 0.999, cg09285026: 0.999, cg11267829: 0.001, cg11407363: 0.001, cg14732324: 0.001, cg16305082: 0.999, cg16939895: 0.001, cg17256922: 0.999, cg20092588: 0.999}, estimate: -2.23291521316, coverage: 1.0, status: unchecked}
- {name: fading 91, times: -0.137, plus: 0.5685, estimate: 74.8835156748, coverage: 1.0, status: unchecked}
- {name: fading 92, times: -0.15, plus: 0.575, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 1.0, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg11267829: 0.0, cg14732324: 0.0, cg07724309: 0.0, cg22377505: 0.0, cg22812955: 0.0, cg06001519: 0.0}, estimate: 32.2023649934, coverage: 1.0, status: unchecked}
- {name: zeros 2, set: {cg11267829: 0.0, cg14732324: 0.0, cg07724309: 0.0, cg22377505: 0.0, cg22812955: 0.0, cg06001519: 0.0, cg21106407: 0.0}, estimate: 32.0056764064, coverage: 1.0, status: unusual+unchecked}
checksum: b13f6c74406365e9fd7673e962a3db0cdc3ee9271bd93d5a0983bc4a06ce1320
