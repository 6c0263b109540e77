format_version: 2
id: centenarian100
version: '2'
name: Centenarian clock, from 100
citation: Dec E et al., GeroScience 2023, doi:10.1007/s11357-023-00731-7
terms: No terms are known.
tissue: blood, saliva
platform: 450K, EPICv1
genome: hg19
notes: It gives about 100 years at any age, so it is for known centenarians alone, and never ok.
fills_from: human blood means
arrays:
  27K: 0.889
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.953
  MSA: 0.17
target: chronological age
unit: years
scale: beta
age_range: [100.0, 115.0]
n_cpgs: 198
intercept: 73.99471
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg19923810, coefficient: -0.09928683, fill: 0.5649, weight: 0.09929, gene: KLHL17, position: 'chr1:894954', hg38: 'chr1:959574'}
- {id: cg06727198, coefficient: 0.4929813, fill: 0.8794, weight: 0.493, gene: C1orf159, position: 'chr1:1027729', hg38: 'chr1:1092349'}
- {id: cg13587552, coefficient: 0.4511303, fill: 0.8071, weight: 0.4511, gene: SCNN1D, position: 'chr1:1216441', hg38: 'chr1:1281061'}
- {id: cg12278474, coefficient: -0.7807422, fill: 0.3256, weight: 0.7807, position: 'chr1:5221357', hg38: 'chr1:5161297'}
- {id: cg00944884, coefficient: -1.821034, fill: 0.6951, weight: 1.821, gene: NBL1, position: 'chr1:19975329', hg38: 'chr1:19648835'}
- {id: cg02309594, coefficient: 0.5576985, fill: 0.8471, weight: 0.5577, gene: HCRTR1, position: 'chr1:32084329', hg38: 'chr1:31618728'}
- {id: cg26131911, coefficient: -7.656099, fill: 0.0242, weight: 7.656, gene: RBBP4, position: 'chr1:33116503', hg38: 'chr1:32650902'}
- {id: cg01918888, coefficient: -1.079769, fill: 0.057, weight: 1.08, gene: RLF, position: 'chr1:40627050', hg38: 'chr1:40161378'}
- {id: cg22748573, coefficient: -1.612588, fill: 0.083, weight: 1.613, gene: CITED4, position: 'chr1:41327924', hg38: 'chr1:40862252'}
- {id: cg03557698, coefficient: -0.5077139, fill: 0.8716, weight: 0.5077, gene: C1orf177, position: 'chr1:55271921', hg38: 'chr1:54806248'}
- {id: cg02008416, coefficient: 0.6321693, fill: 0.7798, weight: 0.6322, gene: TMEM61, position: 'chr1:55445880', hg38: 'chr1:54980207'}
- {id: cg01909487, coefficient: 2.269329, fill: 0.0739, weight: 2.269, gene: JUN, position: 'chr1:59249911', hg38: 'chr1:58784239'}
- {id: cg22215192, coefficient: 0.4825734, fill: 0.8989, weight: 0.4826, gene: AMY2A, position: 'chr1:104160257', hg38: 'chr1:103617635'}
- {id: cg19490266, coefficient: 2.29457, fill: 0.0664, weight: 2.295, gene: JTB, position: 'chr1:153949898', hg38: 'chr1:153977422'}
- {id: cg22041635, coefficient: 17.37387, fill: 0.051, weight: 17.37, gene: HCN3, position: 'chr1:155247476', hg38: 'chr1:155277685'}
- {id: cg03265671, coefficient: 0.8210454, fill: 0.0932, weight: 0.821, gene: BCAN, position: 'chr1:156616554', hg38: 'chr1:156646762'}
- {id: cg16054275, coefficient: -0.1428678, fill: 0.4506, weight: 0.1429, gene: F5, position: 'chr1:169556022', hg38: 'chr1:169586784'}
- {id: cg11908570, coefficient: 20.87782, fill: 0.0609, weight: 20.88, gene: KIAA0040, position: 'chr1:175162044', hg38: 'chr1:175192908'}
- {id: cg11314684, coefficient: -0.7569609, fill: 0.4214, weight: 0.757, gene: AKT3, position: 'chr1:244006288', hg38: 'chr1:243842986'}
- {id: cg21825027, coefficient: -4.292028, fill: 0.0172, weight: 4.292, gene: ACP1, position: 'chr2:264166', hg38: 'chr2:264166'}
- {id: cg10881225, coefficient: 1.1173136, fill: 0.406, weight: 1.117, gene: TAF1B, position: 'chr2:9984929', hg38: 'chr2:9844800'}
- {id: cg27072387, coefficient: 3.325384, fill: 0.058, weight: 3.325, gene: LTBP1, position: 'chr2:33171699', hg38: 'chr2:32946632'}
- {id: cg10198837, coefficient: 2.960419, fill: 0.9019, weight: 2.96, gene: CD8B, position: 'chr2:87090202', hg38: 'chr2:86863079'}
- {id: cg19910382, coefficient: 0.7145974, fill: 0.7692, weight: 0.7146, gene: FABP1, position: 'chr2:88427561', hg38: 'chr2:88128042'}
- {id: cg15903395, coefficient: 1.634632, fill: 0.8378, weight: 1.635, gene: C2orf51, position: 'chr2:88824153', hg38: 'chr2:88524635'}
- {id: cg22854546, coefficient: -20.96909, fill: 0.028, weight: 20.97, gene: WDR33, position: 'chr2:128568196', hg38: 'chr2:127810622'}
- {id: cg22774472, coefficient: 0.02013755, fill: 0.2143, weight: 0.02014, gene: COL5A2, position: 'chr2:190044636', hg38: 'chr2:189179910'}
- {id: cg08147886, coefficient: -2.132465, fill: 0.0383, weight: 2.132, gene: ACSL3, position: 'chr2:223726576', hg38: 'chr2:222861858'}
- {id: cg24938727, coefficient: 0.9701407, fill: 0.284, weight: 0.9701, gene: HHATL, position: 'chr3:42742993', hg38: 'chr3:42701501'}
- {id: cg06613840, coefficient: 3.866795, fill: 0.3618, weight: 3.867, gene: GPX1, position: 'chr3:49395574', hg38: 'chr3:49358141'}
- {id: cg12609467, coefficient: 0.8308328, fill: 0.0634, weight: 0.8308, gene: DAG1, position: 'chr3:49508289', hg38: 'chr3:49470856'}
- {id: cg03688818, coefficient: 4.60579, fill: 0.0643, weight: 4.606, gene: APEH, position: 'chr3:49711147', hg38: 'chr3:49673714'}
- {id: cg27563048, coefficient: -1.126207, fill: 0.0761, weight: 1.126, gene: ABHD14B, position: 'chr3:52008788', hg38: 'chr3:51974772'}
- {id: cg26152597, coefficient: -4.443073, fill: 0.0383, weight: 4.443, gene: ZBTB20, position: 'chr3:114865874', hg38: 'chr3:115147027'}
- {id: cg09298623, coefficient: 0.5795714, fill: 0.3612, weight: 0.5796, gene: ROPN1, position: 'chr3:123710452', hg38: 'chr3:123991605'}
- {id: cg23449696, coefficient: 0.1315519, fill: 0.3793, weight: 0.1316, gene: ZIC1, position: 'chr3:147125942', hg38: 'chr3:147408155'}
- {id: cg23527621, coefficient: 0.525981, fill: 0.4234, weight: 0.526, gene: ECE2, position: 'chr3:183977549', hg38: 'chr3:184259761'}
- {id: cg00642303, coefficient: 4.090164, fill: 0.0762, weight: 4.09, gene: ACAP2, position: 'chr3:195162912', hg38: 'chr3:195442183'}
- {id: cg03199651, coefficient: 0.8089995, fill: 0.1624, weight: 0.809, gene: MSX1, position: 'chr4:4862770', hg38: 'chr4:4861043'}
- {id: cg21924273, coefficient: 3.43595, fill: 0.013, weight: 3.436, gene: ABLIM2, position: 'chr4:8161093', hg38: 'chr4:8159366'}
- {id: cg14144025, coefficient: 2.219162, fill: 0.2163, weight: 2.219, position: 'chr4:13536633', hg38: 'chr4:13535009'}
- {id: cg19283196, coefficient: 1.527738, fill: 0.1721, weight: 1.528, gene: SLC10A4, position: 'chr4:48485233', hg38: 'chr4:48483216'}
- {id: cg09511421, coefficient: 0.2373042, fill: 0.4369, weight: 0.2373, gene: NDST4, position: 'chr4:116034871', hg38: 'chr4:115113715'}
- {id: cg10479325, coefficient: 13.33322, fill: 0.0107, weight: 13.33, gene: MFSD8, position: 'chr4:128886426', hg38: 'chr4:127965271'}
- {id: cg00398048, coefficient: -0.517798, fill: 0.3396, weight: 0.5178, gene: AGA, position: 'chr4:178364342', hg38: 'chr4:177443188'}
- {id: cg20811273, coefficient: 1.56542, fill: 0.0673, weight: 1.565, gene: CASP3, position: 'chr4:185570979', hg38: 'chr4:184649825'}
- {id: cg18741962, coefficient: -4.780777, fill: 0.0282, weight: 4.781, gene: C5orf44, position: 'chr5:64920682', hg38: 'chr5:65624855'}
- {id: cg16161425, coefficient: 1.30624, fill: 0.0557, weight: 1.306, gene: MSH3, position: 'chr5:79950956', hg38: 'chr5:80655137'}
- {id: cg05001145, coefficient: 0.8483004, fill: 0.0986, weight: 0.8483, gene: ELL2, position: 'chr5:95297731', hg38: 'chr5:95962027'}
- {id: cg22748850, coefficient: -5.32836, fill: 0.0623, weight: 5.328, gene: CDC25C, position: 'chr5:137667638', hg38: 'chr5:138331949'}
- {id: cg24523000, coefficient: 0.8004989, fill: 0.3711, weight: 0.8005, gene: GABRA1, position: 'chr5:161273839', hg38: 'chr5:161846833'}
- {id: cg04232649, coefficient: 7.881121, fill: 0.0161, weight: 7.881, gene: CCNG1, position: 'chr5:162864489', hg38: 'chr5:163437483'}
- {id: cg23012579, coefficient: -1.48558, fill: 0.1042, weight: 1.486, gene: ERGIC1, position: 'chr5:172359545', hg38: 'chr5:172932542'}
- {id: cg16867657, coefficient: 1.959198, fill: 0.5682, weight: 1.959, gene: ELOVL2, position: 'chr6:11044877', hg38: 'chr6:11044644'}
- {id: cg13884546, coefficient: -1.32282, fill: 0.0328, weight: 1.323, gene: MRS2, position: 'chr6:24403062', hg38: 'chr6:24402834'}
- {id: cg15765212, coefficient: 1.30637, fill: 0.0919, weight: 1.306, gene: BAT2, position: 'chr6:31589161', hg38: 'chr6:31621384'}
- {id: cg14924781, coefficient: 0.1167876, fill: 0.8701, weight: 0.1168, gene: TNXB, position: 'chr6:32038462', hg38: 'chr6:32070685'}
- {id: cg27067781, coefficient: 0.913998, fill: 0.1543, weight: 0.914, gene: PRRT1, position: 'chr6:32116853', hg38: 'chr6:32149076'}
- {id: cg25764570, coefficient: 1.522334, fill: 0.619, weight: 1.522, gene: HLA-DRA, position: 'chr6:32407289', hg38: 'chr6:32439512'}
- {id: cg11848539, coefficient: -4.724677, fill: 0.0378, weight: 4.725, gene: TNFRSF21, position: 'chr6:47277822', hg38: 'chr6:47310086'}
- {id: cg10497569, coefficient: 4.323674, fill: 0.0532, weight: 4.324, gene: RAB23, position: 'chr6:57087038', hg38: 'chr6:57222240'}
- {id: cg17488985, coefficient: 0.7153888, fill: 0.0495, weight: 0.7154, gene: NT5E, position: 'chr6:86159426', hg38: 'chr6:85449708'}
- {id: cg01883195, coefficient: 0.9836314, fill: 0.4985, weight: 0.9836, gene: DCBLD1, position: 'chr6:117802401', hg38: 'chr6:117481238'}
- {id: cg01868782, coefficient: 0.2310633, fill: 0.1059, weight: 0.2311, gene: HEY2, position: 'chr6:126071099', hg38: 'chr6:125749953'}
- {id: cg24692716, coefficient: 2.820754, fill: 0.0401, weight: 2.821, gene: C6orf192, position: 'chr6:133119484', hg38: 'chr6:132798345'}
- {id: cg24590353, coefficient: -0.2811515, fill: 0.7541, weight: 0.2812, gene: UST, position: 'chr6:149295148', hg38: 'chr6:148974012'}
- {id: cg26620959, coefficient: 0.1016525, fill: 0.0906, weight: 0.1017, gene: SYNE1, position: 'chr6:152958489', hg38: 'chr6:152637354'}
- {id: cg26701785, coefficient: -0.6374274, fill: 0.8823, weight: 0.6374, gene: SYNJ2, position: 'chr6:158448455', hg38: 'chr6:158027423'}
- {id: cg03807873, coefficient: 2.645819, fill: 0.8429, weight: 2.646, position: 'chr6:168597599', hg38: 'chr6:168196919'}
- {id: cg10865119, coefficient: -0.8793949, fill: 0.1717, weight: 0.8794, gene: C6orf122, position: 'chr6:170190112', hg38: 'chr6:169790016'}
- {id: cg12190994, coefficient: 0.2903116, fill: 0.4232, weight: 0.2903, gene: SDK1, position: 'chr7:4305061', hg38: 'chr7:4265429'}
- {id: cg06466797, coefficient: -22.50685, fill: 0.0408, weight: 22.51, gene: HERPUD2, position: 'chr7:35735019', hg38: 'chr7:35695409'}
- {id: cg19759064, coefficient: -0.01502824, fill: 0.5771, weight: 0.01503, gene: PHKG1, position: 'chr7:56160687', hg38: 'chr7:56092994'}
- {id: cg19384697, coefficient: 0.5206647, fill: 0.4439, weight: 0.5207, gene: UPK3B, position: 'chr7:76139922', hg38: 'chr7:76510605'}
- {id: cg07703358, coefficient: -3.325941, fill: 0.1655, weight: 3.326, position: 'chr7:138702117', hg38: 'chr7:139017371'}
- {id: cg22530232, coefficient: 0.2593418, fill: 0.7271, weight: 0.2593, gene: PTPRN2, position: 'chr7:158110152', hg38: 'chr7:158317460'}
- {id: cg07301044, coefficient: 0.2013529, fill: 0.2674, weight: 0.2014, position: 'chr8:9765583', hg38: 'chr8:9908073'}
- {id: cg11051055, coefficient: 0.1190408, fill: 0.1184, weight: 0.119, gene: XKR6, position: 'chr8:11058145', hg38: 'chr8:11200636'}
- {id: cg06935608, coefficient: 0.2491383, fill: 0.6484, weight: 0.2491, position: 'chr8:26309176', hg38: 'chr8:26451660'}
- {id: cg06557606, coefficient: -1.147574, fill: 0.0612, weight: 1.148, gene: ATP6V1H, position: 'chr8:54756224', hg38: 'chr8:53843664'}
- {id: cg07104660, coefficient: 0.05962463, fill: 0.0752, weight: 0.05962, position: 'chr8:67873511', hg38: 'chr8:66961276'}
- {id: cg15170424, coefficient: 1.607457, fill: 0.057, weight: 1.607, gene: TMEM55A, position: 'chr8:92052897', hg38: 'chr8:91040669'}
- {id: cg24493971, coefficient: -0.04610044, fill: 0.0699, weight: 0.0461, gene: GSDMD, position: 'chr8:144636113', hg38: 'chr8:143553943'}
- {id: cg23124755, coefficient: -3.527797, fill: 0.1131, weight: 3.528, gene: SUGT1P1, position: 'chr9:33447476', hg38: 'chr9:33447478'}
- {id: cg23181138, coefficient: -15.07978, fill: 0.0503, weight: 15.08, gene: AGTPBP1, position: 'chr9:88356705', hg38: 'chr9:85741790'}
- {id: cg03454353, coefficient: -0.4233942, fill: 0.2977, weight: 0.4234, gene: ZFP37, position: 'chr9:115819364', hg38: 'chr9:113057084'}
- {id: cg23916845, coefficient: -0.01317554, fill: 0.0739, weight: 0.01318, gene: DFNB31, position: 'chr9:117268172', hg38: 'chr9:114505892'}
- {id: cg06318164, coefficient: -0.9417421, fill: 0.1171, weight: 0.9417, gene: NUP188, position: 'chr9:131710719', hg38: 'chr9:128948440'}
- {id: cg09095562, coefficient: 1.130334, fill: 0.6988, weight: 1.13, gene: GTF3C5, position: 'chr9:135905090', hg38: 'chr9:133029703'}
- {id: cg03431064, coefficient: 12.07385, fill: 0.0778, weight: 12.07, gene: TUBB2C, position: 'chr9:140135566', hg38: 'chr9:137241114'}
- {id: cg15321211, coefficient: 0.2370272, fill: 0.2347, weight: 0.237, gene: HNRNPF, position: 'chr10:43905515', hg38: 'chr10:43410067'}
- {id: cg23620639, coefficient: 7.833325, fill: 0.0663, weight: 7.833, gene: COL13A1, position: 'chr10:71561211', hg38: 'chr10:69801455'}
- {id: cg15097876, coefficient: -40.70037, fill: 0.0468, weight: 40.7, gene: PPA1, position: 'chr10:71993604', hg38: 'chr10:70233848'}
- {id: cg23702568, coefficient: 0.5070931, fill: 0.0665, weight: 0.5071, gene: WAPAL, position: 'chr10:88281502', hg38: 'chr10:86521745'}
- {id: cg22967284, coefficient: -2.894746, fill: 0.0373, weight: 2.895, gene: SLIT1, position: 'chr10:98945892', hg38: 'chr10:97186135'}
- {id: cg01658815, coefficient: -0.0517936, fill: 0.8307, weight: 0.05179, gene: ABLIM1, position: 'chr10:116444040', hg38: 'chr10:114684281'}
- {id: cg06507244, coefficient: -1.442559, fill: 0.8517, weight: 1.443, gene: DHX32, position: 'chr10:127569494', hg38: 'chr10:125880925'}
- {id: cg22956483, coefficient: 0.6273049, fill: 0.3298, weight: 0.6273, gene: INS-IGF2, position: 'chr11:2154432', hg38: 'chr11:2133202'}
- {id: cg16778148, coefficient: 1.172359, fill: 0.8816, weight: 1.172, gene: KCNQ1, position: 'chr11:2817922', hg38: 'chr11:2796692'}
- {id: cg24528523, coefficient: 0.5146682, fill: 0.0568, weight: 0.5147, gene: SLC22A18AS, position: 'chr11:2923808', hg38: 'chr11:2902578'}
- {id: cg05222924, coefficient: 0.1354368, fill: 0.1301, weight: 0.1354, gene: WT1, position: 'chr11:32450486', hg38: 'chr11:32428940'}
- {id: cg14585160, coefficient: -3.415352, fill: 0.0306, weight: 3.415, gene: ZNF408, position: 'chr11:46722671', hg38: 'chr11:46701121'}
- {id: cg25072962, coefficient: 0.4968649, fill: 0.8322, weight: 0.4969, gene: MS4A15, position: 'chr11:60524575', hg38: 'chr11:60757102'}
- {id: cg22986597, coefficient: -0.3326281, fill: 0.3081, weight: 0.3326, gene: FAM89B, position: 'chr11:65341001', hg38: 'chr11:65573530'}
- {id: cg24394865, coefficient: -7.284061, fill: 0.0371, weight: 7.284, gene: MRPL11, position: 'chr11:66206319', hg38: 'chr11:66438848'}
- {id: cg08138505, coefficient: -2.557655, fill: 0.1257, weight: 2.558, gene: LOC100130987, position: 'chr11:67118746', hg38: 'chr11:67351275'}
- {id: cg08952029, coefficient: -0.4698642, fill: 0.3382, weight: 0.4699, gene: CHRDL2, position: 'chr11:74442900', hg38: 'chr11:74731855'}
- {id: cg13806741, coefficient: 0.7363161, fill: 0.2696, weight: 0.7363, gene: FAM181B, position: 'chr11:82443436', hg38: 'chr11:82732394'}
- {id: cg22593785, coefficient: -0.3108189, fill: 0.0364, weight: 0.3108, gene: C1RL, position: 'chr12:7261970', hg38: 'chr12:7109374'}
- {id: cg25677688, coefficient: 0.1985966, fill: 0.8382, weight: 0.1986, gene: TAS2R19, position: 'chr12:11176386', hg38: 'chr12:11023787'}
- {id: cg14789804, coefficient: 5.653738, fill: 0.0817, weight: 5.654, gene: OS9, position: 'chr12:58087958', hg38: 'chr12:57694175'}
- {id: cg11631518, coefficient: -0.9312852, fill: 0.0753, weight: 0.9313, gene: KCNC2, position: 'chr12:75603585', hg38: 'chr12:75209805'}
- {id: cg26711820, coefficient: 0.7997561, fill: 0.3141, weight: 0.7998, gene: MYF6, position: 'chr12:81101689', hg38: 'chr12:80707910'}
- {id: cg17226286, coefficient: 0.8777926, fill: 0.4281, weight: 0.8778, position: 'chr12:130529673', hg38: 'chr12:130045128'}
- {id: cg17606785, coefficient: 0.3502739, fill: 0.1826, weight: 0.3503, gene: EFS, position: 'chr14:23834808', hg38: 'chr14:23365599'}
- {id: cg12062492, coefficient: 1.034897, fill: 0.1261, weight: 1.035, gene: C14orf167, position: 'chr14:24423140', hg38: 'chr14:23953931'}
- {id: cg01268763, coefficient: -0.7736761, fill: 0.2152, weight: 0.7737, gene: DDHD1, position: 'chr14:53618419', hg38: 'chr14:53151701'}
- {id: cg16907514, coefficient: 0.4836619, fill: 0.3965, weight: 0.4837, gene: KTN1, position: 'chr14:56046098', hg38: 'chr14:55579380'}
- {id: cg12827555, coefficient: 1.041524, fill: 0.2491, weight: 1.042, gene: VSX2, position: 'chr14:74706031', hg38: 'chr14:74239328'}
- {id: cg05314075, coefficient: -0.6006263, fill: 0.9017, weight: 0.6006, gene: JDP2, position: 'chr14:75936115', hg38: 'chr14:75469412'}
- {id: cg19815139, coefficient: 3.124596, fill: 0.0722, weight: 3.125, gene: C14orf133, position: 'chr14:77924143', hg38: 'chr14:77457800'}
- {id: cg05019423, coefficient: -1.313435, fill: 0.3371, weight: 1.313, gene: KIAA0284, position: 'chr14:105330230', hg38: 'chr14:104863893'}
- {id: cg02982734, coefficient: 0.05975174, fill: 0.6777, weight: 0.05975, gene: MAGEL2, position: 'chr15:23891048', hg38: 'chr15:23645901'}
- {id: cg14847483, coefficient: 0.8418001, fill: 0.3547, weight: 0.8418, gene: TMEM85, position: 'chr15:34516640', hg38: 'chr15:34224439'}
- {id: cg08364767, coefficient: 5.199042, fill: 0.0252, weight: 5.199, gene: GPR176, position: 'chr15:40212176', hg38: 'chr15:39919975'}
- {id: cg15156078, coefficient: -0.8951715, fill: 0.1049, weight: 0.8952, gene: RASGRF1, position: 'chr15:79383413', hg38: 'chr15:79091071'}
- {id: cg19574915, coefficient: 0.9445779, fill: 0.2684, weight: 0.9446, gene: ISG20, position: 'chr15:89195555', hg38: 'chr15:88652324'}
- {id: cg03628719, coefficient: -4.448701, fill: 0.0902, weight: 4.449, gene: HAPLN3, position: 'chr15:89438964', hg38: 'chr15:88895733'}
- {id: cg20801645, coefficient: -0.3273385, fill: 0.6211, weight: 0.3273, position: 'chr15:89974397', hg38: 'chr15:89431166'}
- {id: cg24014020, coefficient: 0.7304051, fill: 0.0833, weight: 0.7304, gene: PIGQ, position: 'chr16:620796', hg38: 'chr16:570796'}
- {id: cg08072101, coefficient: 0.1744845, fill: 0.5008, weight: 0.1745, position: 'chr16:7855274', hg38: 'chr16:7805272'}
- {id: cg07295034, coefficient: 0.2165566, fill: 0.0762, weight: 0.2166, gene: SMG1, position: 'chr16:18937261', hg38: 'chr16:18925939'}
- {id: cg13974531, coefficient: -0.3492381, fill: 0.2396, weight: 0.3492, gene: TRIM72, position: 'chr16:31228444', hg38: 'chr16:31217123'}
- {id: cg24728447, coefficient: -11.62098, fill: 0.0564, weight: 11.62, gene: PHKB, position: 'chr16:47495541', hg38: 'chr16:47461630'}
- {id: cg10784785, coefficient: 5.140122, fill: 0.0672, weight: 5.14, gene: SIAH1, position: 'chr16:48419812', hg38: 'chr16:48385901'}
- {id: cg22136326, coefficient: -48.45744, fill: 0.0305, weight: 48.46, gene: ARL2BP, position: 'chr16:57278759', hg38: 'chr16:57244847'}
- {id: cg19546781, coefficient: 6.014048, fill: 0.8692, weight: 6.014, gene: CCL17, position: 'chr16:57438715', hg38: 'chr16:57404803'}
- {id: cg06766367, coefficient: 0.08386796, fill: 0.081, weight: 0.08387, gene: CBFB, position: 'chr16:67062687', hg38: 'chr16:67028784'}
- {id: cg10819446, coefficient: 5.662444, fill: 0.0533, weight: 5.662, gene: PARD6A, position: 'chr16:67693619', hg38: 'chr16:67659716'}
- {id: cg22136365, coefficient: 0.08168304, fill: 0.3625, weight: 0.08168, gene: TAT, position: 'chr16:71611043', hg38: 'chr16:71577140'}
- {id: cg21458932, coefficient: 1.773463, fill: 0.7899, weight: 1.773, gene: SERPINF2, position: 'chr17:1658296', hg38: 'chr17:1755002'}
- {id: cg13325529, coefficient: 5.797286, fill: 0.0811, weight: 5.797, gene: TMEM107, position: 'chr17:8079954', hg38: 'chr17:8176636'}
- {id: cg03671597, coefficient: 1.634995, fill: 0.2242, weight: 1.635, gene: SEZ6, position: 'chr17:27333463', hg38: 'chr17:29006445'}
- {id: cg18964082, coefficient: -0.3115023, fill: 0.7943, weight: 0.3115, position: 'chr17:32895602', hg38: 'chr17:34568583'}
- {id: cg01485645, coefficient: 3.424666, fill: 0.1539, weight: 3.425, gene: MLLT6, position: 'chr17:36862199', hg38: 'chr17:38705946'}
- {id: cg22325715, coefficient: 0.3506315, fill: 0.8976, weight: 0.3506, gene: CNTD1, position: 'chr17:40951156', hg38: 'chr17:42799138'}
- {id: cg03192551, coefficient: 2.339401, fill: 0.0512, weight: 2.339, gene: SLC25A39, position: 'chr17:42403152', hg38: 'chr17:44325784'}
- {id: cg19832721, coefficient: 1.584384, fill: 0.5364, weight: 1.584, gene: KIAA1267, position: 'chr17:44249866', hg38: 'chr17:46172500'}
- {id: cg10910775, coefficient: 2.830854, fill: 0.5188, weight: 2.831, gene: CDC27, position: 'chr17:45266517', hg38: 'chrUn_GL000220v1:142057'}
- {id: cg12570134, coefficient: -0.4522098, fill: 0.8246, weight: 0.4522, gene: HOXB3, position: 'chr17:46640347', hg38: 'chr17:48562985'}
- {id: cg22325823, coefficient: -0.09741974, fill: 0.3647, weight: 0.09742, gene: RAB37, position: 'chr17:72667062', hg38: 'chr17:74670923'}
- {id: cg13376158, coefficient: 0.5696345, fill: 0.0729, weight: 0.5696, gene: NT5C, position: 'chr17:73128023', hg38: 'chr17:75131928'}
- {id: cg10701033, coefficient: -2.710552, fill: 0.8792, weight: 2.711, gene: CYTH1, position: 'chr17:76676243', hg38: 'chr17:78680161'}
- {id: cg25975818, coefficient: 0.4644438, fill: 0.8677, weight: 0.4644, gene: ENPP7, position: 'chr17:77704298', hg38: 'chr17:79730536'}
- {id: cg09907395, coefficient: 4.48099, fill: 0.0616, weight: 4.481, gene: RNF213, position: 'chr17:78235094', hg38: 'chr17:80261295'}
- {id: cg19359656, coefficient: 1.436047, fill: 0.8398, weight: 1.436, position: 'chr17:79467006', hg38: 'chr17:81499980'}
- {id: cg17100770, coefficient: -0.7549785, fill: 0.928, weight: 0.755, gene: NPLOC4, position: 'chr17:79532602', hg38: 'chr17:81565576'}
- {id: cg12709412, coefficient: 11.24718, fill: 0.0419, weight: 11.25, gene: C18orf8, position: 'chr18:21083001', hg38: 'chr18:23503037'}
- {id: cg24883732, coefficient: 1.020364, fill: 0.8979, weight: 1.02, gene: TCEB3B, position: 'chr18:44561725', hg38: 'chr18:47035354'}
- {id: cg13365022, coefficient: -0.9762053, fill: 0.1455, weight: 0.9762, gene: MC4R, position: 'chr18:58039932', hg38: 'chr18:60372699'}
- {id: cg05989429, coefficient: -0.1388475, fill: 0.0416, weight: 0.1388, gene: ABCA7, position: 'chr19:1041026', hg38: 'chr19:1041027'}
- {id: cg21547976, coefficient: 3.230694, fill: 0.0561, weight: 3.231, gene: STK11, position: 'chr19:1206451', hg38: 'chr19:1206452'}
- {id: cg16241649, coefficient: 0.3674138, fill: 0.855, weight: 0.3674, position: 'chr19:1304806', hg38: 'chr19:1304807'}
- {id: cg20789620, coefficient: -0.1172303, fill: 0.7157, weight: 0.1172, gene: FSD1, position: 'chr19:4304334', hg38: 'chr19:4304337'}
- {id: cg18931750, coefficient: -2.67977, fill: 0.9047, weight: 2.68, gene: ACTL9, position: 'chr19:8809345', hg38: 'chr19:8698995'}
- {id: cg03138405, coefficient: 3.698779, fill: 0.0505, weight: 3.699, gene: GLT25D1, position: 'chr19:17666150', hg38: 'chr19:17555341'}
- {id: cg09538452, coefficient: -0.5195484, fill: 0.2333, weight: 0.5195, gene: GDF15, position: 'chr19:18496756', hg38: 'chr19:18385946'}
- {id: cg16929104, coefficient: -0.70431, fill: 0.3263, weight: 0.7043, gene: GDF15, position: 'chr19:18496953', hg38: 'chr19:18386143'}
- {id: cg08162780, coefficient: -0.04060468, fill: 0.1898, weight: 0.0406, gene: GDF15, position: 'chr19:18497064', hg38: 'chr19:18386254'}
- {id: cg01594262, coefficient: -0.2070738, fill: 0.2646, weight: 0.2071, gene: YIF1B, position: 'chr19:38806145', hg38: 'chr19:38315505'}
- {id: cg16551326, coefficient: 0.7550031, fill: 0.0614, weight: 0.755, gene: ERF, position: 'chr19:42759518', hg38: 'chr19:42255366'}
- {id: cg17889586, coefficient: 0.6357808, fill: 0.7008, weight: 0.6358, gene: MYH14, position: 'chr19:50794207', hg38: 'chr19:50290950'}
- {id: cg24454579, coefficient: 0.9072709, fill: 0.8712, weight: 0.9073, gene: BIRC8, position: 'chr19:53794794', hg38: 'chr19:53291541'}
- {id: cg13672791, coefficient: 0.9082348, fill: 0.7053, weight: 0.9082, gene: CACNG7, position: 'chr19:54416165', hg38: 'chr19:53912911'}
- {id: cg06244906, coefficient: 0.02035296, fill: 0.7291, weight: 0.02035, gene: ZIM2, position: 'chr19:57307081', hg38: 'chr19:56795713'}
- {id: cg19292062, coefficient: 2.497601, fill: 0.0936, weight: 2.498, gene: CSNK2A1, position: 'chr20:524344', hg38: 'chr20:543700'}
- {id: cg05451974, coefficient: 7.487819, fill: 0.0476, weight: 7.488, gene: SYS1, position: 'chr20:43991922', hg38: 'chr20:45363282'}
- {id: cg22021786, coefficient: 0.7869146, fill: 0.8661, weight: 0.7869, gene: WFDC8, position: 'chr20:44207288', hg38: 'chr20:45578649'}
- {id: cg14736210, coefficient: 0.6704728, fill: 0.8696, weight: 0.6705, gene: KCNB1, position: 'chr20:48098642', hg38: 'chr20:49482105'}
- {id: cg03503905, coefficient: -14.74771, fill: 0.0192, weight: 14.75, gene: TAF4, position: 'chr20:60640758', hg38: 'chr20:62065702'}
- {id: cg06171420, coefficient: 0.287094, fill: 0.3461, weight: 0.2871, position: 'chr21:47058388', hg38: 'chr21:45638474'}
- {id: cg25559313, coefficient: 0.1564856, fill: 0.1403, weight: 0.1565, gene: GSC2, position: 'chr22:19138267', hg38: 'chr22:19150754'}
- {id: cg02523400, coefficient: 0.2268883, fill: 0.9127, weight: 0.2269, gene: SERPIND1, position: 'chr22:21128191', hg38: 'chr22:20773903'}
- {id: cg12228611, coefficient: 0.1111826, fill: 0.0695, weight: 0.1112, gene: PPIL2, position: 'chr22:22020169', hg38: 'chr22:21665880'}
- {id: cg00292662, coefficient: 3.628386, fill: 0.0851, weight: 3.628, gene: LGALS1, position: 'chr22:38071168', hg38: 'chr22:37675161'}
- {id: cg25404088, coefficient: -0.03374432, fill: 0.3224, weight: 0.03374, gene: TRIOBP, position: 'chr22:38143168', hg38: 'chr22:37747161'}
- {id: cg15641675, coefficient: -1.581164, fill: 0.0587, weight: 1.581, gene: DDX17, position: 'chr22:38902252', hg38: 'chr22:38506247'}
- {id: cg02261346, coefficient: 0.8512074, fill: 0.8858, weight: 0.8512, gene: MPPED1, position: 'chr22:43898597', hg38: 'chr22:43502717'}
- {id: cg10226744, coefficient: -5.19501, fill: 0.0905, weight: 5.195, gene: ATXN10, position: 'chr22:46068542', hg38: 'chr22:45672662'}
- {id: cg17179568, coefficient: -0.8162308, fill: 0.0971, weight: 0.8162, gene: WNT7B, position: 'chr22:46372742', hg38: 'chr22:45976862'}
- {id: cg17285325, coefficient: 1.07113, fill: 0.0319, weight: 1.071, gene: TYMP, position: 'chr22:50968343', hg38: 'chr22:50529914'}
- {id: cg18476633, coefficient: 0.3266705, fill: 0.0924, weight: 0.3267, gene: TCEANC, position: 'chrX:13671306', hg38: 'chrX:13653187'}
- {id: cg17354708, coefficient: -0.7668395, fill: 0.0668, weight: 0.7668, gene: HDAC8, position: 'chrX:71793175', hg38: 'chrX:72573325'}
- {id: cg24006341, coefficient: 1.460475, fill: 0.9104, weight: 1.46, gene: ZCCHC13, position: 'chrX:73524029', hg38: 'chrX:74304194'}
- {id: cg07917796, coefficient: 0.06911016, fill: 0.1014, weight: 0.06911, gene: DIAPH2, position: 'chrX:95939710', hg38: 'chrX:96684711'}
- {id: cg12691219, coefficient: 0.09248599, fill: 0.1727, weight: 0.09249, gene: ARMCX3, position: 'chrX:100878134', hg38: 'chrX:101623144'}
- {id: cg05470074, coefficient: 0.50722, fill: 0.0989, weight: 0.5072, gene: BEX5, position: 'chrX:101411227', hg38: 'chrX:102156255'}
- {id: cg11110686, coefficient: 2.08306, fill: 0.8789, weight: 2.083, gene: MAGEC1, position: 'chrX:140991714', hg38: 'chrX:141903928'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: true
  tissues:
  - name: blood
    means: [0.56, 0.88, 0.81, 0.33, 0.7, 0.85, 0.02, 0.06, 0.08, 0.87, 0.78, 0.07, 0.9, 0.07, 0.05, 0.09, 0.45, 0.06, 0.42, 0.02, 0.41, 0.06, 0.9, 0.77, 0.84, 0.03, 0.21, 0.04, 0.28, 0.36, 0.06, 0.06, 0.08, 0.04, 0.36, 0.38, 0.42, 0.08, 0.16, 0.01, 0.22, 0.17, 0.44, 0.01, 0.34, 0.07, 0.03, 0.06, 0.1, 0.06, 0.37, 0.02, 0.1, 0.57, 0.03, 0.09, 0.87, 0.15, 0.62, 0.04, 0.05, 0.05, 0.5, 0.11, 0.04, 0.75, 0.09, 0.88, 0.84, 0.17, 0.42, 0.04, 0.58, 0.44, 0.17, 0.73, 0.27, 0.12, 0.65, 0.06, 0.08, 0.06, 0.07, 0.11, 0.05, 0.3, 0.07, 0.12, 0.7, 0.08, 0.23, 0.07, 0.05, 0.07, 0.04, 0.83, 0.85, 0.33, 0.88, 0.06, 0.13, 0.03, 0.83, 0.31, 0.04, 0.13, 0.34, 0.27, 0.04, 0.84, 0.08, 0.08, 0.31, 0.43, 0.18, 0.13, 0.22, 0.4, 0.25, 0.9, 0.07, 0.34, 0.68, 0.35, 0.03, 0.1, 0.27, 0.09, 0.62, 0.08, 0.5, 0.08, 0.24, 0.06, 0.07, 0.03, 0.87, 0.08, 0.05, 0.36, 0.79, 0.08, 0.22, 0.79, 0.15, 0.9, 0.05, 0.54, 0.52, 0.82, 0.36, 0.07, 0.88, 0.87, 0.06, 0.84, 0.93, 0.04, 0.9, 0.15, 0.04, 0.06, 0.85, 0.72, 0.9, 0.05, 0.23, 0.33, 0.19, 0.26, 0.06, 0.7, 0.87, 0.71, 0.73, 0.09, 0.05, 0.87, 0.87, 0.02, 0.35, 0.14, 0.91, 0.07, 0.09, 0.32, 0.06, 0.89, 0.09, 0.1, 0.03, 0.09, 0.07, 0.91, 0.1, 0.17, 0.1, 0.88]
tests:
- {name: typical, betas: [0.5668, 0.87, 0.8179, 0.3283, 0.6946, 0.8597, 0.0111, 0.0634, 0.0838, 0.8609, 0.7895, 0.065, 0.8979, 0.0782, 0.0401, 0.0964, 0.4504, 0.053, 0.43, 0.0123, 0.4113, 0.0657, 0.8902, 0.7787, 0.837, 0.0258, 0.2192, 0.0306, 0.2847, 0.3625, 0.0516, 0.0699, 0.0739, 0.0392, 0.3673, 0.37, 0.4274, 0.0791, 0.154, 0.0198, 0.2115, 0.1727, 0.4446, 0.001, 0.3493, 0.0657, 0.0271, 0.0686, 0.0902, 0.0658, 0.3712, 0.0124, 0.11, 0.5629, 0.0305, 0.0964, 0.8601, 0.1582, 0.6177, 0.0351, 0.0595, 0.0409, 0.5039, 0.1133, 0.0312, 0.7597, 0.0845, 0.8784, 0.8479, 0.16, 0.4268, 0.0399, 0.5733, 0.45, 0.162, 0.7319, 0.2753, 0.1104, 0.6589, 0.0565, 0.0763, 0.069, 0.0604, 0.1151, 0.052, 0.2919, 0.0799, 0.1135, 0.6997, 0.087, 0.22, 0.0778, 0.0485, 0.0644, 0.0497, 0.8213, 0.8532, 0.3341, 0.8708, 0.0695, 0.1252, 0.0276, 0.8383, 0.3001, 0.0462, 0.1307, 0.3328, 0.28, 0.0325, 0.8411, 0.0859, 0.0702, 0.3185, 0.4272, 0.1756, 0.1393, 0.2107, 0.4044, 0.2528, 0.8914, 0.0798, 0.3341, 0.6789, 0.3575, 0.02, 0.1072, 0.2693, 0.0837, 0.6299, 0.0717, 0.5024, 0.0848, 0.2305, 0.0692, 0.066, 0.0268, 0.8788, 0.0703, 0.0556, 0.3615, 0.7822, 0.09, 0.2131, 0.7902, 0.1566, 0.8901, 0.0581, 0.538, 0.5148, 0.8296, 0.351, 0.0737, 0.8836, 0.8611, 0.0696, 0.8348, 0.9281, 0.048, 0.8901, 0.1566, 0.0402, 0.0531, 0.86, 0.7122, 0.9016, 0.0555, 0.2203, 0.3388, 0.1867, 0.256, 0.0691, 0.6905, 0.8749, 0.7123, 0.7217, 0.0999, 0.0437, 0.8694, 0.8772, 0.01, 0.3576, 0.1388, 0.9042, 0.0798, 0.0814, 0.3229, 0.0643, 0.8807, 0.0994, 0.0955, 0.0273, 0.0985, 0.0602, 0.916, 0.101, 0.1626, 0.11, 0.8727], estimate: 101.569996127, coverage: 1.0, status: unchecked}
- {name: one missing, set: {cg23916845: null}, estimate: 101.57007518, coverage: 0.999975544717, status: filled+unchecked}
- {name: all missing, missing: 198, coverage: 2.22044604925e-16, status: low_coverage}
- {name: 31 missing, missing: 31, estimate: 101.732590866, coverage: 0.807877907502, status: filled+unchecked}
- {name: 32 missing, missing: 32, coverage: 0.799331546947, status: low_coverage}
- {name: a value of -0.1, set: {cg23916845: -0.1}, estimate: 101.572366407, coverage: 1.0, status: unchecked}
- {name: a value of 1.1, set: {cg23916845: 1.1}, estimate: 101.556555759, coverage: 1.0, status: unchecked}
- {name: a value of -0.101, set: {cg23916845: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg23916845: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 32, coverage: 0.799331546947, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg22136326: null}, coverage: 0.9100832322, status: not_a_sample}
- {name: older 57, set: {cg22041635: 0.1353, cg11908570: 0.1482, cg22854546: 0.001, cg10479325: 0.0962, cg06466797: 0.001, cg23181138: 0.001, cg03431064: 0.1822, cg15097876: 0.001, cg24728447: 0.001, cg22136326: 0.001, cg12709412: 0.1432, cg03503905: 0.001}, estimate: 114.974410045, coverage: 1.0, status: unchecked}
- {name: older 58, set: {cg22041635: 0.1387, cg11908570: 0.1516, cg22854546: 0.001, cg10479325: 0.0996, cg06466797: 0.001, cg23181138: 0.001, cg03431064: 0.1856, cg15097876: 0.001, cg24728447: 0.001, cg22136326: 0.001, cg12709412: 0.1466, cg03503905: 0.001}, estimate: 115.229090241, coverage: 1.0, status: extrapolated+unchecked}
- {name: older 160, set: {cg22041635: 0.7901, cg11908570: 0.803, cg22854546: 0.001, cg10479325: 0.751, cg06466797: 0.001, cg23181138: 0.001, cg03431064: 0.837, cg15097876: 0.001, cg24728447: 0.001, cg22136326: 0.001, cg12709412: 0.798, cg03503905: 0.001}, estimate: 164.022819557, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 15, set: {cg22041635: 0.0335, cg11908570: 0.0464, cg22854546: 0.0324, cg10479325: 0.001, cg06466797: 0.0465, cg23181138: 0.0586, cg03431064: 0.0804, cg15097876: 0.0551, cg24728447: 0.0758, cg22136326: 0.0334, cg12709412: 0.0414, cg03503905: 0.0166}, estimate: 100.014673523, coverage: 1.0, status: unchecked}
- {name: younger 16, set: {cg22041635: 0.0326, cg11908570: 0.0455, cg22854546: 0.0333, cg10479325: 0.001, cg06466797: 0.0474, cg23181138: 0.0595, cg03431064: 0.0795, cg15097876: 0.056, cg24728447: 0.0767, cg22136326: 0.0343, cg12709412: 0.0405, cg03503905: 0.0175}, estimate: 99.802584077, coverage: 1.0, status: extrapolated+unchecked}
- {name: younger 160, set: {cg22041635: 0.001, cg11908570: 0.001, cg22854546: 0.7758, cg10479325: 0.001, cg06466797: 0.7899, cg23181138: 0.802, cg03431064: 0.001, cg15097876: 0.7985, cg24728447: 0.8192, cg22136326: 0.7768, cg12709412: 0.001, cg03503905: 0.76}, estimate: -32.32360239, coverage: 1.0, status: extrapolated+unchecked}
- {name: fading 3, times: 0.962, plus: 0.01254, estimate: 100.347507488, coverage: 1.0, status: unchecked}
- {name: fading 4, times: 0.95, plus: 0.0165, estimate: 99.9614584446, coverage: 1.0, status: extrapolated+unchecked}
- {name: fading 37, times: 0.538, plus: 0.15246, estimate: 86.7071079408, coverage: 1.0, status: extrapolated+unchecked}
- {name: fading 38, times: 0.525, plus: 0.15675, estimate: 86.2888881434, coverage: 1.0, status: extrapolated+unusual+unchecked}
- {name: fading 71, times: 0.113, plus: 0.29271, estimate: 73.0345376396, coverage: 1.0, status: extrapolated+unusual+unchecked}
- {name: fading 72, times: 0.1, plus: 0.297, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 0.66, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg10479325: 0.0, cg03503905: 0.0, cg26131911: 0.0, cg21825027: 0.0, cg04232649: 0.0, cg21924273: 0.0, cg08364767: 0.0, cg22854546: 0.0, cg22136326: 0.0, cg18741962: 0.0, cg17285325: 0.0, cg14585160: 0.0, cg13884546: 0.0, cg08147886: 0.0, cg24692716: 0.0}, estimate: 103.624010851, coverage: 1.0, status: unchecked}
- {name: zeros 2, set: {cg10479325: 0.0, cg03503905: 0.0, cg26131911: 0.0, cg21825027: 0.0, cg04232649: 0.0, cg21924273: 0.0, cg08364767: 0.0, cg22854546: 0.0, cg22136326: 0.0, cg18741962: 0.0, cg17285325: 0.0, cg14585160: 0.0, cg13884546: 0.0, cg08147886: 0.0, cg24692716: 0.0, cg22593785: 0.0}, estimate: 103.634112465, coverage: 1.0, status: unusual+unchecked}
checksum: e607db47d2e970fb062f1d916bd76e8179265b477c4bd1f04c9bd88ea8415123
