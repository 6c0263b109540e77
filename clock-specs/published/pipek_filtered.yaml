format_version: 2
id: pipek_filtered
version: '1'
name: Pipek's filtered Horvath
citation: Pipek OA and Csabai I, Journal of Mathematical Chemistry 2023, doi:10.1007/s10910-022-01381-4
terms: The authors' repository is under the MIT licence.
tissue: multi-tissue
platform: 27K, 450K, EPICv1
genome: hg19
fills_from: human blood means
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.965
  MSA: 0.992
target: chronological age
unit: years
scale: beta
age_range: [0.0, 101.0]
n_cpgs: 272
intercept: 0.693632619599121
transform: {kind: log-linear, slope: 1.0, offset: 0.0, adult_age: 20.0}
cpgs:
- {id: cg00075967, coefficient: 0.228815527181426, fill: 0.8006, weight: 0.2288, gene: STRA6, position: 'chr15:74495354', hg38: 'chr15:74203013'}
- {id: cg00091693, coefficient: -0.237786193530508, fill: 0.7606, weight: 0.2378, gene: KRT20, position: 'chr17:39041602', hg38: 'chr17:40885350'}
- {id: cg00168942, coefficient: -0.24946625303537, fill: 0.6072, weight: 0.2495, gene: GJD4, position: 'chr10:35894430', hg38: 'chr10:35605502'}
- {id: cg00374717, coefficient: 0.177444982810088, fill: 0.9166, weight: 0.1774, gene: ARSG, position: 'chr17:66303145', hg38: 'chr17:68307004'}
- {id: cg00431549, coefficient: -0.0629906534467113, fill: 0.2463, weight: 0.06299, gene: MGP, position: 'chr12:15039025', hg38: 'chr12:14886091'}
- {id: cg00436603, coefficient: 0.0854250672694331, fill: 0.7448, weight: 0.08543, gene: CYP2E1, position: 'chr10:135340740', hg38: 'chr10:133527236'}
- {id: cg00864867, coefficient: 0.716351182586247, fill: 0.0612, weight: 0.7164, gene: PAWR, position: 'chr12:80085268', hg38: 'chr12:79691488'}
- {id: cg00945507, coefficient: 0.16196946748337, fill: 0.4274, weight: 0.162, gene: SEC61G, position: 'chr7:54827677', hg38: 'chr7:54759984'}
- {id: cg01027739, coefficient: 0.204213904224051, fill: 0.1013, weight: 0.2042, gene: DOLPP1, position: 'chr9:131842738', hg38: 'chr9:129080459'}
- {id: cg01262913, coefficient: -0.326388967071731, fill: 0.0861, weight: 0.3264, gene: DSCR9, position: 'chr21:38580486', hg38: 'chr21:37208185'}
- {id: cg01353448, coefficient: 0.204467913735675, fill: 0.5983, weight: 0.2045, gene: C7orf16, position: 'chr7:31726912', hg38: 'chr7:31687298'}
- {id: cg01407797, coefficient: -0.231288323571797, fill: 0.0928, weight: 0.2313, gene: CCDC117, position: 'chr22:29168514', hg38: 'chr22:28772526'}
- {id: cg01459453, coefficient: -0.371110580118096, fill: 0.7433, weight: 0.3711, gene: SELP, position: 'chr1:169599212', hg38: 'chr1:169629974'}
- {id: cg01485645, coefficient: -0.444555659627418, fill: 0.1539, weight: 0.4446, gene: MLLT6, position: 'chr17:36862199', hg38: 'chr17:38705946'}
- {id: cg01511567, coefficient: -0.430285087958685, fill: 0.2162, weight: 0.4303, gene: SSRP1, position: 'chr11:57103631', hg38: 'chr11:57336157'}
- {id: cg01560871, coefficient: -0.125318164538822, fill: 0.7351, weight: 0.1253, gene: C10orf27, position: 'chr10:72545424', hg38: 'chr10:70785668'}
- {id: cg01570885, coefficient: -0.129104255520112, fill: 0.4589, weight: 0.1291, gene: FAM50B, position: 'chr6:3849272', hg38: 'chr6:3849038'}
- {id: cg01584473, coefficient: 0.0451325782139063, fill: 0.8384, weight: 0.04513, gene: MUC17, position: 'chr7:100663367', hg38: 'chr7:101020086'}
- {id: cg01644850, coefficient: 0.126301272356159, fill: 0.0479, weight: 0.1263, gene: ZNF551, position: 'chr19:58193231', hg38: 'chr19:57681863'}
- {id: cg01656216, coefficient: 0.0757316875841856, fill: 0.856, weight: 0.07573, gene: ZNF438, position: 'chr10:31273710', hg38: 'chr10:30984781'}
- {id: cg01820374, coefficient: -0.176555090637268, fill: 0.3355, weight: 0.1766, gene: LAG3, position: 'chr12:6882083', hg38: 'chr12:6772917'}
- {id: cg01873645, coefficient: -0.753900455929499, fill: 0.0455, weight: 0.7539, gene: FAM108B1, position: 'chr9:74526649', hg38: 'chr9:71911733'}
- {id: cg01968178, coefficient: 1.04258140754501, fill: 0.1232, weight: 1.043, gene: REEP1, position: 'chr2:86565038', hg38: 'chr2:86337915'}
- {id: cg02047577, coefficient: -3.91248098281108, fill: 0.0105, weight: 3.912, gene: UCKL1AS, position: 'chr20:62587702', hg38: 'chr20:63956349'}
- {id: cg02071305, coefficient: -0.0875656546288701, fill: 0.3173, weight: 0.08757, gene: VPS18, position: 'chr15:41185973', hg38: 'chr15:40893775'}
- {id: cg02154074, coefficient: 0.27269830390136, fill: 0.1485, weight: 0.2727, gene: HTRA2, position: 'chr2:74756234', hg38: 'chr2:74529107'}
- {id: cg02217159, coefficient: -0.0973403178054916, fill: 0.1396, weight: 0.09734, gene: KHDRBS2, position: 'chr6:62996697', hg38: 'chr6:62286792'}
- {id: cg02331561, coefficient: 0.10432395382431, fill: 0.0147, weight: 0.1043, gene: ABCA17P, position: 'chr16:2391081', hg38: 'chr16:2341080'}
- {id: cg02332492, coefficient: 0.294916315989799, fill: 0.8451, weight: 0.2949, gene: C8G, position: 'chr9:139840678', hg38: 'chr9:136946226'}
- {id: cg02335441, coefficient: -0.606216287372546, fill: 0.0579, weight: 0.6062, gene: NEK11, position: 'chr3:130745948', hg38: 'chr3:131027104'}
- {id: cg02364642, coefficient: -0.228062164871275, fill: 0.2919, weight: 0.2281, gene: GEFT, position: 'chr12:58005758', hg38: 'chr12:57611975'}
- {id: cg02388150, coefficient: 0.384262011573059, fill: 0.2376, weight: 0.3843, gene: SFRP1, position: 'chr8:41165699', hg38: 'chr8:41308180'}
- {id: cg02489552, coefficient: 0.146795810508194, fill: 0.6206, weight: 0.1468, gene: CCDC105, position: 'chr19:15121531', hg38: 'chr19:15010719'}
- {id: cg02580606, coefficient: 0.0227896160148422, fill: 0.8838, weight: 0.02279, gene: KRT33B, position: 'chr17:39526726', hg38: 'chr17:41370474'}
- {id: cg02827112, coefficient: 0.138491829100935, fill: 0.084, weight: 0.1385, gene: SMARCAD1, position: 'chr4:95129403', hg38: 'chr4:94208252'}
- {id: cg03019000, coefficient: -0.397653856191093, fill: 0.7501, weight: 0.3977, gene: TEX264, position: 'chr3:51704351', hg38: 'chr3:51670335'}
- {id: cg03103192, coefficient: 0.111403287898371, fill: 0.471, weight: 0.1114, gene: SPATA18, position: 'chr4:52917271', hg38: 'chr4:52051105'}
- {id: cg03167275, coefficient: -0.917933119023983, fill: 0.1118, weight: 0.9179, gene: CXADR, position: 'chr21:18886093', hg38: 'chr21:17513775'}
- {id: cg03330058, coefficient: -0.221880034711145, fill: 0.3236, weight: 0.2219, gene: ABTB1, position: 'chr3:127392403', hg38: 'chr3:127673560'}
- {id: cg03565323, coefficient: -0.0523184976538248, fill: 0.1422, weight: 0.05232, gene: ZNF287, position: 'chr17:16472866', hg38: 'chr17:16569552'}
- {id: cg03578041, coefficient: -0.126801991961134, fill: 0.3034, weight: 0.1268, gene: LARP6, position: 'chr15:71147307', hg38: 'chr15:70854968'}
- {id: cg03588357, coefficient: -1.3935958900746, fill: 0.0733, weight: 1.394, gene: GPR68, position: 'chr14:91720173', hg38: 'chr14:91253829'}
- {id: cg03682823, coefficient: -0.0029563265687088, fill: 0.5069, weight: 0.002956, gene: SGCE, position: 'chr7:94286953', hg38: 'chr7:94657641'}
- {id: cg03760483, coefficient: 0.0783689960995931, fill: 0.4638, weight: 0.07837, gene: ALOX12, position: 'chr17:6899297', hg38: 'chr17:6995978'}
- {id: cg03891319, coefficient: -0.482031603537779, fill: 0.0905, weight: 0.482, gene: ACY1, position: 'chr3:52016838', hg38: 'chr3:51982822'}
- {id: cg03947362, coefficient: -0.666405027075862, fill: 0.0491, weight: 0.6664, gene: C2orf60, position: 'chr2:200820154', hg38: 'chr2:199955431'}
- {id: cg04084157, coefficient: 1.37329116923253, fill: 0.1549, weight: 1.373, gene: VGF, position: 'chr7:100809049', hg38: 'chr7:101165768'}
- {id: cg04094160, coefficient: -0.291530436095947, fill: 0.046, weight: 0.2915, gene: ZBTB5, position: 'chr9:37465712', hg38: 'chr9:37465715'}
- {id: cg04126866, coefficient: 0.111445529040531, fill: 0.8205, weight: 0.1114, gene: C10orf99, position: 'chr10:85932763', hg38: 'chr10:84173007'}
- {id: cg04268405, coefficient: -0.532541664658664, fill: 0.9393, weight: 0.5325, gene: CHST3, position: 'chr10:73723221', hg38: 'chr10:71963463'}
- {id: cg04474832, coefficient: -0.194561908432212, fill: 0.3045, weight: 0.1946, gene: ABHD14B, position: 'chr3:52008487', hg38: 'chr3:51974471'}
- {id: cg04528819, coefficient: 0.753854664882501, fill: 0.1526, weight: 0.7539, gene: KLF14, position: 'chr7:130418315', hg38: 'chr7:130733488'}
- {id: cg04836038, coefficient: 1.03154303110394, fill: 0.103, weight: 1.032, gene: DOCK9, position: 'chr13:99739382', hg38: 'chr13:99087128'}
- {id: cg04999691, coefficient: -0.351910508900674, fill: 0.7256, weight: 0.3519, gene: C7orf29, position: 'chr7:150027050', hg38: 'chr7:150329961'}
- {id: cg05250458, coefficient: 0.434012504542485, fill: 0.2825, weight: 0.434, gene: ZNF177, position: 'chr19:9473565', hg38: 'chr19:9362889'}
- {id: cg05294243, coefficient: 0.280138800603259, fill: 0.2521, weight: 0.2801, gene: KLK13, position: 'chr19:51569106', hg38: 'chr19:51065849'}
- {id: cg05365729, coefficient: 0.262939068806922, fill: 0.3375, weight: 0.2629, gene: LOXL2, position: 'chr8:23262073', hg38: 'chr8:23404560'}
- {id: cg05442902, coefficient: -0.108358562476146, fill: 0.3012, weight: 0.1084, gene: MGC16703, position: 'chr22:21369010', hg38: 'chr22:21014721'}
- {id: cg05675373, coefficient: 0.347129480594558, fill: 0.1184, weight: 0.3471, gene: KCNC4, position: 'chr1:110754257', hg38: 'chr1:110211635'}
- {id: cg05755779, coefficient: 0.150591946403131, fill: 0.8621, weight: 0.1506, gene: COLEC10, position: 'chr8:120079625', hg38: 'chr8:119067386'}
- {id: cg05847778, coefficient: -0.590230643711998, fill: 0.0381, weight: 0.5902, gene: BBS5, position: 'chr2:170336167', hg38: 'chr2:169479657'}
- {id: cg05921699, coefficient: 0.251303905624699, fill: 0.8472, weight: 0.2513, gene: CD79A, position: 'chr19:42380725', hg38: 'chr19:41876655'}
- {id: cg06044899, coefficient: 0.0341326716369145, fill: 0.5721, weight: 0.03413, gene: TMSL3, position: 'chr4:91760229', hg38: 'chr4:90839078'}
- {id: cg06121469, coefficient: 0.249612490241332, fill: 0.0406, weight: 0.2496, gene: SPG11, position: 'chr15:44956098', hg38: 'chr15:44663900'}
- {id: cg06144905, coefficient: 0.52097366105955, fill: 0.2473, weight: 0.521, gene: PIPOX, position: 'chr17:27369780', hg38: 'chr17:29042762'}
- {id: cg06462291, coefficient: 0.16899822635843, fill: 0.0804, weight: 0.169, gene: NT5DC3, position: 'chr12:104235479', hg38: 'chr12:103841701'}
- {id: cg06493994, coefficient: 1.18307297311466, fill: 0.2089, weight: 1.183, gene: SCGN, position: 'chr6:25652602', hg38: 'chr6:25652374'}
- {id: cg06513075, coefficient: 0.446232930920927, fill: 0.0516, weight: 0.4462, gene: NAT10, position: 'chr11:34126714', hg38: 'chr11:34105167'}
- {id: cg06557358, coefficient: -0.0880507460920579, fill: 0.0802, weight: 0.08805, gene: TMEM132E, position: 'chr17:32907002', hg38: 'chr17:34579983'}
- {id: cg06688848, coefficient: -1.45975216319027, fill: 0.0477, weight: 1.46, gene: RSPRY1, position: 'chr16:57220097', hg38: 'chr16:57186185'}
- {id: cg06738602, coefficient: -0.21262547364405, fill: 0.1635, weight: 0.2126, gene: PTGER2, position: 'chr14:52780634', hg38: 'chr14:52313916'}
- {id: cg06836772, coefficient: -0.209286802898753, fill: 0.1839, weight: 0.2093, gene: PRKAA2, position: 'chr1:57110403', hg38: 'chr1:56644730'}
- {id: cg06926735, coefficient: 0.208949113906711, fill: 0.0404, weight: 0.2089, gene: UBE2V1, position: 'chr20:48732667', hg38: 'chr20:50116130'}
- {id: cg06952310, coefficient: 0.106849824158702, fill: 0.7033, weight: 0.1068, gene: NCAN, position: 'chr19:19327990', hg38: 'chr19:19217181'}
- {id: cg06993413, coefficient: 1.60661613035665, fill: 0.093, weight: 1.607, gene: DPP8, position: 'chr15:65810204', hg38: 'chr15:65517866'}
- {id: cg07285276, coefficient: 0.386253397251593, fill: 0.7985, weight: 0.3863, gene: RAPGEF1, position: 'chr9:134613015', hg38: 'chr9:131737628'}
- {id: cg07291563, coefficient: 1.41534090492744, fill: 0.0514, weight: 1.415, gene: GRWD1, position: 'chr19:48949441', hg38: 'chr19:48446184'}
- {id: cg07337598, coefficient: 0.12612828065281, fill: 0.7903, weight: 0.1261, gene: ANXA9, position: 'chr1:150953943', hg38: 'chr1:150981467'}
- {id: cg07388493, coefficient: -0.319952002466482, fill: 0.4851, weight: 0.32, gene: NDUFS5, position: 'chr1:39491459', hg38: 'chr1:39025787'}
- {id: cg07408456, coefficient: -0.0706525556815769, fill: 0.3787, weight: 0.07065, gene: PGLYRP2, position: 'chr19:15590532', hg38: 'chr19:15479721'}
- {id: cg07455279, coefficient: 0.0577850290933322, fill: 0.2296, weight: 0.05779, gene: NDUFA3, position: 'chr19:54605703', hg38: 'chr19:54102395'}
- {id: cg07498421, coefficient: 0.115944622743387, fill: 0.1155, weight: 0.1159, gene: CRADD, position: 'chr12:94071223', hg38: 'chr12:93677447'}
- {id: cg07730301, coefficient: -0.093616499271187, fill: 0.4135, weight: 0.09362, gene: ALDH3B1, position: 'chr11:67777952', hg38: 'chr11:68010482'}
- {id: cg07770222, coefficient: 0.111232050171211, fill: 0.6624, weight: 0.1112, gene: C8orf31, position: 'chr8:144120106', hg38: 'chr8:143038689'}
- {id: cg07849904, coefficient: -0.267047918304584, fill: 0.0695, weight: 0.267, gene: MN1, position: 'chr22:28197796', hg38: 'chr22:27801808'}
- {id: cg08030082, coefficient: 0.0760722267409326, fill: 0.5148, weight: 0.07607, gene: POMC, position: 'chr2:25391839', hg38: 'chr2:25168970'}
- {id: cg08090772, coefficient: 0.0109941242863076, fill: 0.135, weight: 0.01099, gene: ADHFE1, position: 'chr8:67344640', hg38: 'chr8:66432405'}
- {id: cg08124722, coefficient: 0.0723347772403117, fill: 0.907, weight: 0.07233, gene: CCL7, position: 'chr17:32597714', hg38: 'chr17:34270695'}
- {id: cg08370996, coefficient: 1.07764978741807, fill: 0.1184, weight: 1.078, gene: NR2F2, position: 'chr15:96874031', hg38: 'chr15:96330802'}
- {id: cg08413469, coefficient: 0.314710992231425, fill: 0.0635, weight: 0.3147, gene: DEPDC1, position: 'chr1:68962940', hg38: 'chr1:68497257'}
- {id: cg08434234, coefficient: -0.111436502523683, fill: 0.1045, weight: 0.1114, gene: DGKI, position: 'chr7:137531173', hg38: 'chr7:137846427'}
- {id: cg08771731, coefficient: 0.257991540645941, fill: 0.049, weight: 0.258, gene: LOC285696, position: 'chr5:17216434', hg38: 'chr5:17216325'}
- {id: cg08965235, coefficient: -0.428288164203101, fill: 0.2295, weight: 0.4283, gene: LTBP3, position: 'chr11:65325158', hg38: 'chr11:65557687'}
- {id: cg09118625, coefficient: 0.424196014354444, fill: 0.5949, weight: 0.4242, gene: DIRAS3, position: 'chr1:68512971', hg38: 'chr1:68047288'}
- {id: cg09133026, coefficient: -0.396000680648659, fill: 0.7946, weight: 0.396, gene: RPS6KL1, position: 'chr14:75388105', hg38: 'chr14:74921402'}
- {id: cg09191327, coefficient: -0.554589647569365, fill: 0.0638, weight: 0.5546, gene: PRDM12, position: 'chr9:133540108', hg38: 'chr9:130664721'}
- {id: cg09418283, coefficient: -0.419862218147406, fill: 0.0209, weight: 0.4199, gene: PAWR, position: 'chr12:80084718', hg38: 'chr12:79690938'}
- {id: cg09441152, coefficient: 0.000327263218847948, fill: 0.053, weight: 0.0003273, gene: PQLC1, position: 'chr18:77712293', hg38: 'chr18:79952293'}
- {id: cg09722397, coefficient: -0.0522275945934316, fill: 0.0912, weight: 0.05223, gene: GRIN2C, position: 'chr17:72855943', hg38: 'chr17:74859820'}
- {id: cg09722555, coefficient: -0.850258541739065, fill: 0.8832, weight: 0.8503, gene: CCL27, position: 'chr9:34662282', hg38: 'chr9:34662285'}
- {id: cg09809672, coefficient: -0.508277582746588, fill: 0.5046, weight: 0.5083, gene: EDARADD, position: 'chr1:236557682', hg38: 'chr1:236394382'}
- {id: cg09885951, coefficient: 1.03330542244456, fill: 0.0506, weight: 1.033, gene: CENPF, position: 'chr1:214776469', hg38: 'chr1:214603126'}
- {id: cg10045881, coefficient: -0.102665254830086, fill: 0.6199, weight: 0.1027, gene: CHI3L2, position: 'chr1:111770291', hg38: 'chr1:111227669'}
- {id: cg10266490, coefficient: -0.0637777039786361, fill: 0.276, weight: 0.06378, gene: ACOT11, position: 'chr1:55013709', hg38: 'chr1:54548036'}
- {id: cg10281002, coefficient: 0.226878540033495, fill: 0.1432, weight: 0.2269, gene: TBX5, position: 'chr12:114846399', hg38: 'chr12:114408594'}
- {id: cg10345936, coefficient: 0.0367225575178996, fill: 0.8045, weight: 0.03672, gene: SLC36A2, position: 'chr5:150727812', hg38: 'chr5:151348251'}
- {id: cg10376763, coefficient: -0.271746366739893, fill: 0.9278, weight: 0.2717, gene: TNP1, position: 'chr2:217724363', hg38: 'chr2:216859640'}
- {id: cg10377274, coefficient: 0.433443662003487, fill: 0.8965, weight: 0.4334, gene: PATE1, position: 'chr11:125616888', hg38: 'chr11:125746993'}
- {id: cg10486998, coefficient: -0.439168399687564, fill: 0.1334, weight: 0.4392, gene: GALR1, position: 'chr18:74961787', hg38: 'chr18:77249831'}
- {id: cg10523019, coefficient: 0.744048091156011, fill: 0.1563, weight: 0.744, gene: RHBDD1, position: 'chr2:227700458', hg38: 'chr2:226835742'}
- {id: cg10865119, coefficient: -0.460953600127032, fill: 0.1717, weight: 0.461, gene: C6orf122, position: 'chr6:170190112', hg38: 'chr6:169790016'}
- {id: cg10920957, coefficient: -0.398506179260752, fill: 0.0708, weight: 0.3985, gene: JPH3, position: 'chr16:87635473', hg38: 'chr16:87601867'}
- {id: cg10940099, coefficient: 1.17401465201318, fill: 0.0291, weight: 1.174, gene: CD164, position: 'chr6:109703938', hg38: 'chr6:109382735'}
- {id: cg11025793, coefficient: 0.156365276435039, fill: 0.1433, weight: 0.1564, gene: IER2, position: 'chr19:13262015', hg38: 'chr19:13151201'}
- {id: cg11299964, coefficient: -0.332288594166163, fill: 0.3176, weight: 0.3323, gene: MAPKAP1, position: 'chr9:128469783', hg38: 'chr9:125707504'}
- {id: cg11314684, coefficient: -0.059904291190818, fill: 0.4214, weight: 0.0599, gene: AKT3, position: 'chr1:244006288', hg38: 'chr1:243842986'}
- {id: cg11653266, coefficient: -0.162561361851621, fill: 0.0414, weight: 0.1626, gene: MRPL38, position: 'chr17:73901339', hg38: 'chr17:75905258'}
- {id: cg11932564, coefficient: 1.64847284758501, fill: 0.0244, weight: 1.648, gene: TNFRSF13C, position: 'chr22:42322146', hg38: 'chr22:41926142'}
- {id: cg12351433, coefficient: 0.145367263368546, fill: 0.2792, weight: 0.1454, gene: LHCGR, position: 'chr2:48982957', hg38: 'chr2:48755818'}
- {id: cg12373771, coefficient: 1.26998114104636, fill: 0.1506, weight: 1.27, gene: CECR6, position: 'chr22:17601381', hg38: 'chr22:17120491'}
- {id: cg12413566, coefficient: 0.431516277775234, fill: 0.8639, weight: 0.4315, gene: XIRP1, position: 'chr3:39235366', hg38: 'chr3:39193875'}
- {id: cg12616277, coefficient: -0.438030514302085, fill: 0.0842, weight: 0.438, gene: ESYT3, position: 'chr3:138153763', hg38: 'chr3:138434921'}
- {id: cg12768605, coefficient: -0.299025747752565, fill: 0.2301, weight: 0.299, gene: LYPD5, position: 'chr19:44324951', hg38: 'chr19:43820799'}
- {id: cg12830694, coefficient: 0.0511437861475702, fill: 0.9102, weight: 0.05114, gene: PPP1R14A, position: 'chr19:38747796', hg38: 'chr19:38257156'}
- {id: cg12946225, coefficient: 0.195222701727974, fill: 0.144, weight: 0.1952, gene: HMG20B, position: 'chr19:3573751', hg38: 'chr19:3573753'}
- {id: cg12985418, coefficient: -0.140104597674254, fill: 0.0516, weight: 0.1401, gene: MIB1, position: 'chr18:19320538', hg38: 'chr18:21740577'}
- {id: cg13038560, coefficient: 0.111568625465992, fill: 0.8912, weight: 0.1116, gene: C2orf60, position: 'chr2:200819113', hg38: 'chr2:199954390'}
- {id: cg13129046, coefficient: -0.449515779059985, fill: 0.1921, weight: 0.4495, gene: C10orf35, position: 'chr10:71389696', hg38: 'chr10:69629940'}
- {id: cg13216057, coefficient: -0.595820172895105, fill: 0.0779, weight: 0.5958, gene: DKK3, position: 'chr11:12030643', hg38: 'chr11:12009096'}
- {id: cg13269407, coefficient: -0.140585139103092, fill: 0.1665, weight: 0.1406, gene: C22orf26, position: 'chr22:46450107', hg38: 'chr22:46054227'}
- {id: cg13319175, coefficient: 0.0181873535609227, fill: 0.8917, weight: 0.01819, gene: CAPZB, position: 'chr1:19746564', hg38: 'chr1:19420070'}
- {id: cg13460409, coefficient: 0.440032784212234, fill: 0.2819, weight: 0.44, gene: DSCR6, position: 'chr21:38379570', hg38: 'chr21:37007270'}
- {id: cg13828047, coefficient: -0.412399235019645, fill: 0.4061, weight: 0.4124, gene: MPI, position: 'chr15:75182130', hg38: 'chr15:74889789'}
- {id: cg13836627, coefficient: 1.0601539982474, fill: 0.1024, weight: 1.06, gene: TJP1, position: 'chr15:30113723', hg38: 'chr15:29821520'}
- {id: cg13899108, coefficient: 0.177973662762687, fill: 0.4792, weight: 0.178, gene: PDE4C, position: 'chr19:18344322', hg38: 'chr19:18233512'}
- {id: cg13931228, coefficient: -0.356983300045859, fill: 0.1174, weight: 0.357, gene: MPP6, position: 'chr7:24612418', hg38: 'chr7:24572799'}
- {id: cg14060828, coefficient: -0.497061028545877, fill: 0.1703, weight: 0.4971, gene: PTH2, position: 'chr19:49926276', hg38: 'chr19:49423019'}
- {id: cg14163776, coefficient: -0.0814320197215503, fill: 0.2363, weight: 0.08143, gene: ACAP2, position: 'chr3:195164580', hg38: 'chr3:195443851'}
- {id: cg14175438, coefficient: -0.156391460608493, fill: 0.2095, weight: 0.1564, gene: FAM3C, position: 'chr7:121036729', hg38: 'chr7:121396675'}
- {id: cg14258236, coefficient: 0.229714946759799, fill: 0.9032, weight: 0.2297, gene: OR5V1, position: 'chr6:29323330', hg38: 'chr6:29355553'}
- {id: cg14308452, coefficient: 0.277496910631868, fill: 0.8407, weight: 0.2775, gene: PRR22, position: 'chr19:5784184', hg38: 'chr19:5784173'}
- {id: cg14408969, coefficient: -0.217944197463552, fill: 0.064, weight: 0.2179, gene: C8orf40, position: 'chr8:42396118', hg38: 'chr8:42540975'}
- {id: cg14409958, coefficient: -0.0659694327809129, fill: 0.0583, weight: 0.06597, gene: ENPP2, position: 'chr8:120651652', hg38: 'chr8:119639412'}
- {id: cg14423778, coefficient: -0.0029422691111287, fill: 0.3567, weight: 0.002942, gene: MBNL1, position: 'chr3:151985433', hg38: 'chr3:152267644'}
- {id: cg14424579, coefficient: 3.33457117998071, fill: 0.0353, weight: 3.335, gene: AGBL5, position: 'chr2:27274309', hg38: 'chr2:27051441'}
- {id: cg14501253, coefficient: 0.0717900621145788, fill: 0.0927, weight: 0.07179, gene: C8orf79, position: 'chr8:12809014', hg38: 'chr8:12951505'}
- {id: cg14597908, coefficient: -0.111718935633116, fill: 0.4808, weight: 0.1117, gene: GNASAS, position: 'chr20:57414960', hg38: 'chr20:58839905'}
- {id: cg14654875, coefficient: -0.160794358738245, fill: 0.4955, weight: 0.1608, gene: NAT15, position: 'chr16:3493997', hg38: 'chr16:3443997'}
- {id: cg14658362, coefficient: -0.311438340813603, fill: 0.0492, weight: 0.3114, gene: RBPMS, position: 'chr8:30241661', hg38: 'chr8:30384145'}
- {id: cg14723032, coefficient: -0.00917566729554, fill: 0.7821, weight: 0.009176, gene: PITPNM3, position: 'chr17:6460572', hg38: 'chr17:6557252'}
- {id: cg14727952, coefficient: 0.183799999211404, fill: 0.0706, weight: 0.1838, gene: BIRC2, position: 'chr11:102218358', hg38: 'chr11:102347627'}
- {id: cg14894144, coefficient: 0.150264259841012, fill: 0.3838, weight: 0.1503, gene: LAMA3, position: 'chr18:21270554', hg38: 'chr18:23690590'}
- {id: cg14992253, coefficient: 0.194770323836774, fill: 0.1601, weight: 0.1948, gene: EIF3I, position: 'chr1:32687567', hg38: 'chr1:32221966'}
- {id: cg15185286, coefficient: -1.05838640662587, fill: 0.0395, weight: 1.058, gene: AIG1, position: 'chr6:143381675', hg38: 'chr6:143060538'}
- {id: cg15262928, coefficient: -1.38538101750199, fill: 0.0512, weight: 1.385, gene: TIMM17A, position: 'chr1:201924572', hg38: 'chr1:201955444'}
- {id: cg15341340, coefficient: -1.20559677772847, fill: 0.0721, weight: 1.206, gene: DNASE2, position: 'chr19:12992237', hg38: 'chr19:12881423'}
- {id: cg15381769, coefficient: -0.995445599537957, fill: 0.0609, weight: 0.9954, gene: PTPRK, position: 'chr6:128841972', hg38: 'chr6:128520827'}
- {id: cg15547534, coefficient: 0.548009583028785, fill: 0.0553, weight: 0.548, gene: C7orf47, position: 'chr7:100034410', hg38: 'chr7:100436787'}
- {id: cg15661409, coefficient: -0.15828350237533, fill: 0.9322, weight: 0.1583, gene: C14orf105, position: 'chr14:57960976', hg38: 'chr14:57494258'}
- {id: cg15703512, coefficient: -0.94383310049241, fill: 0.0719, weight: 0.9438, gene: C16orf65, position: 'chr16:22012565', hg38: 'chr16:22001244'}
- {id: cg15804973, coefficient: -0.291216142316252, fill: 0.3943, weight: 0.2912, gene: MAP3K5, position: 'chr6:137114513', hg38: 'chr6:136793375'}
- {id: cg15988232, coefficient: 0.0624621766488969, fill: 0.4874, weight: 0.06246, gene: CSPG5, position: 'chr3:47621127', hg38: 'chr3:47579637'}
- {id: cg16034652, coefficient: 0.284614610301641, fill: 0.5651, weight: 0.2846, gene: BTBD7, position: 'chr14:93798309', hg38: 'chr14:93331963'}
- {id: cg16150435, coefficient: 0.221263942762567, fill: 0.8213, weight: 0.2213, gene: C6orf15, position: 'chr6:31080529', hg38: 'chr6:31112752'}
- {id: cg16168311, coefficient: -0.285916430312557, fill: 0.1721, weight: 0.2859, gene: APOA1BP, position: 'chr1:156561947', hg38: 'chr1:156592155'}
- {id: cg16241714, coefficient: 2.97883203865253, fill: 0.0128, weight: 2.979, gene: CEBPD, position: 'chr8:48650511', hg38: 'chr8:47737949'}
- {id: cg16408394, coefficient: -0.467432860159007, fill: 0.0526, weight: 0.4674, gene: RXRA, position: 'chr9:137219075', hg38: 'chr9:134327229'}
- {id: cg16419345, coefficient: 0.0082813420712886, fill: 0.0542, weight: 0.008281, gene: ACOX1, position: 'chr17:73976089', hg38: 'chr17:75980008'}
- {id: cg16547529, coefficient: 0.092288585419483, fill: 0.5519, weight: 0.09229, gene: KLHL35, position: 'chr11:75140681', hg38: 'chr11:75429636'}
- {id: cg16744741, coefficient: -0.205918926691044, fill: 0.4119, weight: 0.2059, gene: PRKG2, position: 'chr4:82126025', hg38: 'chr4:81204871'}
- {id: cg16899442, coefficient: -0.466285756374505, fill: 0.2237, weight: 0.4663, gene: CCDC78, position: 'chr16:776458', hg38: 'chr16:726458'}
- {id: cg16984944, coefficient: -0.140734483867212, fill: 0.2054, weight: 0.1407, gene: TBC1D23, position: 'chr3:99979425', hg38: 'chr3:100260581'}
- {id: cg17063929, coefficient: -0.257758492606373, fill: 0.2136, weight: 0.2578, gene: NOX4, position: 'chr11:89224799', hg38: 'chr11:89491631'}
- {id: cg17274064, coefficient: -0.0903437590170319, fill: 0.2155, weight: 0.09034, gene: ERG, position: 'chr21:40033892', hg38: 'chr21:38661968'}
- {id: cg17324128, coefficient: -0.124020727554274, fill: 0.1951, weight: 0.124, gene: RASSF4, position: 'chr10:45455500', hg38: 'chr10:44960052'}
- {id: cg17589341, coefficient: -0.0479518515480181, fill: 0.4652, weight: 0.04795, gene: SLC14A1, position: 'chr18:43304079', hg38: 'chr18:45724114'}
- {id: cg17655614, coefficient: 0.467540596905883, fill: 0.3468, weight: 0.4675, gene: CDH1, position: 'chr16:68770944', hg38: 'chr16:68737041'}
- {id: cg17686885, coefficient: -0.328785353086788, fill: 0.1592, weight: 0.3288, gene: TOM1L1, position: 'chr17:52977769', hg38: 'chr17:54900408'}
- {id: cg17729667, coefficient: 0.658072654222689, fill: 0.1526, weight: 0.6581, gene: NINL, position: 'chr20:25566382', hg38: 'chr20:25585746'}
- {id: cg17960516, coefficient: 0.218640684438358, fill: 0.0782, weight: 0.2186, gene: DOK7, position: 'chr4:3465004', hg38: 'chr4:3463277'}
- {id: cg18031008, coefficient: 0.254806586521232, fill: 0.0438, weight: 0.2548, gene: MRPS21, position: 'chr1:150266311', hg38: 'chr1:150293891'}
- {id: cg18055007, coefficient: 0.298766325062569, fill: 0.132, weight: 0.2988, gene: DDAH2, position: 'chr6:31698226', hg38: 'chr6:31730449'}
- {id: cg18180783, coefficient: 0.0903386332577031, fill: 0.9167, weight: 0.09034, gene: MYOZ1, position: 'chr10:75402320', hg38: 'chr10:73642562'}
- {id: cg18328933, coefficient: -0.534054447941668, fill: 0.6767, weight: 0.5341, gene: ABHD14B, position: 'chr3:52008538', hg38: 'chr3:51974522'}
- {id: cg18440048, coefficient: 0.356393691323711, fill: 0.1901, weight: 0.3564, gene: ZNF70, position: 'chr22:24093826', hg38: 'chr22:23751639'}
- {id: cg18573383, coefficient: 0.830161392827009, fill: 0.1014, weight: 0.8302, gene: KCNC2, position: 'chr12:75603401', hg38: 'chr12:75209621'}
- {id: cg18956095, coefficient: -0.192724406716813, fill: 0.1043, weight: 0.1927, gene: ZHX1, position: 'chr8:124287111', hg38: 'chr8:123274871'}
- {id: cg19044674, coefficient: -0.443728912639799, fill: 0.0813, weight: 0.4437, gene: LEPRE1, position: 'chr1:43232628', hg38: 'chr1:42766957'}
- {id: cg19420968, coefficient: 0.20865122220456, fill: 0.8967, weight: 0.2087, gene: HCRTR1, position: 'chr1:32084964', hg38: 'chr1:31619363'}
- {id: cg19478743, coefficient: 0.132225988464907, fill: 0.0806, weight: 0.1322, gene: ZMYND15, position: 'chr17:4642647', hg38: 'chr17:4739352'}
- {id: cg19514928, coefficient: -0.187557415230494, fill: 0.1081, weight: 0.1876, gene: TMEM56, position: 'chr1:95583636', hg38: 'chr1:95118080'}
- {id: cg19692710, coefficient: 0.0099416396037131, fill: 0.861, weight: 0.009942, gene: DNAJB13, position: 'chr11:73661920', hg38: 'chr11:73950875'}
- {id: cg19706682, coefficient: -0.11251979500001, fill: 0.1488, weight: 0.1125, gene: LRRC50, position: 'chr16:84179331', hg38: 'chr16:84145726'}
- {id: cg19722847, coefficient: -0.535923267665698, fill: 0.1678, weight: 0.5359, gene: IPO8, position: 'chr12:30849114', hg38: 'chr12:30696180'}
- {id: cg19724470, coefficient: -0.130805320974168, fill: 0.2652, weight: 0.1308, gene: CD274, position: 'chr9:5450936', hg38: 'chr9:5450936'}
- {id: cg19761273, coefficient: -0.835595729601456, fill: 0.2795, weight: 0.8356, gene: CSNK1D, position: 'chr17:80232096', hg38: 'chr17:82274220'}
- {id: cg19853760, coefficient: -0.180161202177249, fill: 0.5512, weight: 0.1802, gene: LGALS1, position: 'chr22:38071677', hg38: 'chr22:37675670'}
- {id: cg20100381, coefficient: 0.0100736304367234, fill: 0.094, weight: 0.01007, gene: NAE1, position: 'chr16:66864408', hg38: 'chr16:66830505'}
- {id: cg20240860, coefficient: -0.3064547964016, fill: 0.2652, weight: 0.3065, gene: ACCS, position: 'chr11:44087423', hg38: 'chr11:44065873'}
- {id: cg20295671, coefficient: -0.511563230032721, fill: 0.0166, weight: 0.5116, gene: YPEL1, position: 'chr22:22090486', hg38: 'chr22:21736197'}
- {id: cg20305610, coefficient: -0.185009430750722, fill: 0.055, weight: 0.185, gene: PDLIM5, position: 'chr4:95373302', hg38: 'chr4:94452151'}
- {id: cg20524216, coefficient: -1.57139202206958, fill: 0.0529, weight: 1.571, gene: C3orf75, position: 'chr3:47555100', hg38: 'chr3:47513610'}
- {id: cg20692569, coefficient: 0.707612105887962, fill: 0.4421, weight: 0.7076, gene: FZD9, position: 'chr7:72848481', hg38: 'chr7:73434151'}
- {id: cg20761322, coefficient: 0.336370122549127, fill: 0.1373, weight: 0.3364, gene: CIB2, position: 'chr15:78423564', hg38: 'chr15:78131222'}
- {id: cg20795863, coefficient: 0.149201448623735, fill: 0.9383, weight: 0.1492, gene: NEU2, position: 'chr2:233896119', hg38: 'chr2:233031409'}
- {id: cg20828084, coefficient: 0.189516027500575, fill: 0.8635, weight: 0.1895, gene: KIAA1199, position: 'chr15:81070851', hg38: 'chr15:80778510'}
- {id: cg20914508, coefficient: -0.463812058608846, fill: 0.1522, weight: 0.4638, gene: GAP43, position: 'chr3:115342333', hg38: 'chr3:115623486'}
- {id: cg20947775, coefficient: -0.9499026157838, fill: 0.0744, weight: 0.9499, gene: SCD5, position: 'chr4:83720240', hg38: 'chr4:82799087'}
- {id: cg20999813, coefficient: -0.481209658674428, fill: 0.0484, weight: 0.4812, gene: USP10, position: 'chr16:84734014', hg38: 'chr16:84700408'}
- {id: cg21096399, coefficient: 0.306255835711798, fill: 0.1965, weight: 0.3063, gene: MCAM, position: 'chr11:119188145', hg38: 'chr11:119317435'}
- {id: cg21211748, coefficient: -0.791277396715968, fill: 0.0822, weight: 0.7913, gene: E2F2, position: 'chr1:23858035', hg38: 'chr1:23531543'}
- {id: cg21370143, coefficient: -0.0787844243791723, fill: 0.8102, weight: 0.07878, gene: MYBPC3, position: 'chr11:47374208', hg38: 'chr11:47352657'}
- {id: cg21378206, coefficient: 0.136683354739553, fill: 0.9013, weight: 0.1367, gene: IL1F5, position: 'chr2:113817043', hg38: 'chr2:113059466'}
- {id: cg21395782, coefficient: -1.89297606898509, fill: 0.0661, weight: 1.893, gene: NDUFA13, position: 'chr19:19626814', hg38: 'chr19:19516005'}
- {id: cg21460081, coefficient: -0.216283660398823, fill: 0.0518, weight: 0.2163, gene: HOXB4, position: 'chr17:46656012', hg38: 'chr17:48578650'}
- {id: cg21801378, coefficient: 1.18239762492096, fill: 0.0558, weight: 1.182, gene: BRUNOL6, position: 'chr15:72612125', hg38: 'chr15:72319784'}
- {id: cg21870884, coefficient: 0.192319252008099, fill: 0.2872, weight: 0.1923, gene: GPR25, position: 'chr1:200842429', hg38: 'chr1:200873301'}
- {id: cg21950518, coefficient: -0.226917333608533, fill: 0.108, weight: 0.2269, gene: IL6ST, position: 'chr5:55290746', hg38: 'chr5:55994918'}
- {id: cg22006386, coefficient: 0.0686368299269266, fill: 0.0424, weight: 0.06864, gene: CATSPERG, position: 'chr19:38827378', hg38: 'chr19:38336738'}
- {id: cg22190114, coefficient: 0.0527022525275854, fill: 0.8924, weight: 0.0527, gene: NLRP8, position: 'chr19:56459234', hg38: 'chr19:55947868'}
- {id: cg22197830, coefficient: -0.298639419765983, fill: 0.6985, weight: 0.2986, gene: TXNDC15, position: 'chr5:134209784', hg38: 'chr5:134874094'}
- {id: cg22289837, coefficient: -0.141664897125062, fill: 0.3496, weight: 0.1417, gene: CA3, position: 'chr8:86350278', hg38: 'chr8:85438049'}
- {id: cg22432269, coefficient: -0.589632597649823, fill: 0.0449, weight: 0.5896, gene: CYFIP1, position: 'chr15:22892697', hg38: 'chr15:22980370'}
- {id: cg22568540, coefficient: 0.148479025130134, fill: 0.8695, weight: 0.1485, gene: NCRNA00181, position: 'chr19:58864846', hg38: 'chr19:58353480'}
- {id: cg22637507, coefficient: -0.32661754132711, fill: 0.063, weight: 0.3266, gene: ALKBH3, position: 'chr11:43902407', hg38: 'chr11:43880857'}
- {id: cg22736354, coefficient: 2.0756319677117, fill: 0.2574, weight: 2.076, gene: NHLRC1, position: 'chr6:18122719', hg38: 'chr6:18122488'}
- {id: cg22809047, coefficient: 0.495124970215357, fill: 0.6826, weight: 0.4951, gene: RPL31, position: 'chr2:101618261', hg38: 'chr2:101001799'}
- {id: cg22901840, coefficient: 0.0482918833067324, fill: 0.5804, weight: 0.04829, gene: DIRAS3, position: 'chr1:68512777', hg38: 'chr1:68047094'}
- {id: cg22920873, coefficient: 0.26694937929329, fill: 0.0097, weight: 0.2669, gene: C7orf55, position: 'chr7:139025153', hg38: 'chr7:139340407'}
- {id: cg22947000, coefficient: -0.33431616954562, fill: 0.4262, weight: 0.3343, gene: BCMO1, position: 'chr16:81272281', hg38: 'chr16:81238676'}
- {id: cg23092072, coefficient: 0.334739024975996, fill: 0.0476, weight: 0.3347, gene: AFF1, position: 'chr4:87927706', hg38: 'chr4:87006554'}
- {id: cg23124451, coefficient: -0.450102688341462, fill: 0.5227, weight: 0.4501, gene: CBX7, position: 'chr22:39548131', hg38: 'chr22:39152126'}
- {id: cg23180365, coefficient: -2.06212199881493, fill: 0.0206, weight: 2.062, gene: GLB1, position: 'chr3:33138627', hg38: 'chr3:33097135'}
- {id: cg23662675, coefficient: 0.634811674781761, fill: 0.0308, weight: 0.6348, gene: ZMYND8, position: 'chr20:45985596', hg38: 'chr20:47356852'}
- {id: cg23941599, coefficient: 0.551470997291877, fill: 0.1435, weight: 0.5515, gene: FEM1C, position: 'chr5:114880796', hg38: 'chr5:115545099'}
- {id: cg24058132, coefficient: -0.172259605512823, fill: 0.5077, weight: 0.1723, gene: GALC, position: 'chr14:88459866', hg38: 'chr14:87993522'}
- {id: cg24081819, coefficient: -0.538189310835022, fill: 0.1045, weight: 0.5382, gene: EPHX2, position: 'chr8:27348940', hg38: 'chr8:27491423'}
- {id: cg24116886, coefficient: 0.0423279036131755, fill: 0.898, weight: 0.04233, gene: DEFB127, position: 'chr20:137877', hg38: 'chr20:157236'}
- {id: cg24450312, coefficient: -0.792784317328501, fill: 0.0542, weight: 0.7928, gene: RASSF5, position: 'chr1:206681158', hg38: 'chr1:206507825'}
- {id: cg24834740, coefficient: -0.703061355567721, fill: 0.0476, weight: 0.7031, gene: PPP1R16B, position: 'chr20:37434552', hg38: 'chr20:38805909'}
- {id: cg24888049, coefficient: -0.185138473557638, fill: 0.6109, weight: 0.1851, gene: FES, position: 'chr15:91426667', hg38: 'chr15:90883437'}
- {id: cg24899750, coefficient: -0.411702455371572, fill: 0.6251, weight: 0.4117, gene: SNRPB2, position: 'chr20:16710314', hg38: 'chr20:16729669'}
- {id: cg25101936, coefficient: -0.421797655056245, fill: 0.6095, weight: 0.4218, gene: ZBTB16, position: 'chr11:113929164', hg38: 'chr11:114058442'}
- {id: cg25148589, coefficient: 0.761873744553638, fill: 0.2076, weight: 0.7619, gene: GRIA2, position: 'chr4:158141936', hg38: 'chr4:157220784'}
- {id: cg25411725, coefficient: -0.0601819402659296, fill: 0.8664, weight: 0.06018, gene: SLC22A13, position: 'chr3:38306672', hg38: 'chr3:38265181'}
- {id: cg25505610, coefficient: 0.818833250038254, fill: 0.0372, weight: 0.8188, gene: EIF3M, position: 'chr11:32605184', hg38: 'chr11:32583638'}
- {id: cg25552492, coefficient: -0.734037295182272, fill: 0.1355, weight: 0.734, gene: LGI3, position: 'chr8:22013999', hg38: 'chr8:22156486'}
- {id: cg25564800, coefficient: -0.137443978660736, fill: 0.2357, weight: 0.1374, gene: KPNA1, position: 'chr3:122234134', hg38: 'chr3:122515287'}
- {id: cg25657834, coefficient: -0.0260482610254622, fill: 0.1208, weight: 0.02605, gene: NTSR2, position: 'chr2:11810365', hg38: 'chr2:11670239'}
- {id: cg25683012, coefficient: -0.0972707654841994, fill: 0.0396, weight: 0.09727, gene: BAZ2A, position: 'chr12:57030113', hg38: 'chr12:56636329'}
- {id: cg25771195, coefficient: 0.304121887927408, fill: 0.5227, weight: 0.3041, gene: C16orf80, position: 'chr16:58163814', hg38: 'chr16:58129910'}
- {id: cg25781123, coefficient: 0.366306274620018, fill: 0.0542, weight: 0.3663, gene: THUMPD3, position: 'chr3:9404598', hg38: 'chr3:9362914'}
- {id: cg25809905, coefficient: -0.113608106854996, fill: 0.6127, weight: 0.1136, gene: ITGA2B, position: 'chr17:42467728', hg38: 'chr17:44390360'}
- {id: cg25928579, coefficient: 0.043284318194553, fill: 0.096, weight: 0.04328, gene: HOXB8, position: 'chr17:46692534', hg38: 'chr17:48615172'}
- {id: cg26003813, coefficient: -0.000303930573882089, fill: 0.111, weight: 0.0003039, gene: PLK1, position: 'chr16:23689802', hg38: 'chr16:23678481'}
- {id: cg26005082, coefficient: 0.729825960657138, fill: 0.0743, weight: 0.7298, gene: MIR7-3, position: 'chr19:4769660', hg38: 'chr19:4769648'}
- {id: cg26043391, coefficient: -0.0639829598014485, fill: 0.0685, weight: 0.06398, gene: FBXO28, position: 'chr1:224302174', hg38: 'chr1:224114472'}
- {id: cg26162695, coefficient: -0.794267339675498, fill: 0.0205, weight: 0.7943, gene: ELAC2, position: 'chr17:12921313', hg38: 'chr17:13017996'}
- {id: cg26297688, coefficient: 0.741665675741384, fill: 0.0568, weight: 0.7417, gene: C12orf23, position: 'chr12:107349093', hg38: 'chr12:106955315'}
- {id: cg26372517, coefficient: 0.148496110454921, fill: 0.2933, weight: 0.1485, gene: TFAP2E, position: 'chr1:36039159', hg38: 'chr1:35573558'}
- {id: cg26394940, coefficient: -0.240236920706499, fill: 0.1349, weight: 0.2402, gene: C22orf26, position: 'chr22:46449461', hg38: 'chr22:46053581'}
- {id: cg26453588, coefficient: 0.170730998095885, fill: 0.5055, weight: 0.1707, gene: BIK, position: 'chr22:43506021', hg38: 'chr22:43110015'}
- {id: cg26620959, coefficient: -0.143806922196769, fill: 0.0906, weight: 0.1438, gene: SYNE1, position: 'chr6:152958489', hg38: 'chr6:152637354'}
- {id: cg26824091, coefficient: 0.816268406355983, fill: 0.0787, weight: 0.8163, gene: GLO1, position: 'chr6:38670437', hg38: 'chr6:38702661'}
- {id: cg26842024, coefficient: 0.464609626494137, fill: 0.1239, weight: 0.4646, gene: KLF2, position: 'chr19:16436122', hg38: 'chr19:16325311'}
- {id: cg27015931, coefficient: -0.728470192969716, fill: 0.1512, weight: 0.7285, gene: C16orf65, position: 'chr16:22012404', hg38: 'chr16:22001083'}
- {id: cg27092035, coefficient: -0.0730536762348051, fill: 0.0699, weight: 0.07305, gene: ARL10, position: 'chr5:175792880', hg38: 'chr5:176365877'}
- {id: cg27169020, coefficient: 0.248048757410237, fill: 0.3836, weight: 0.248, gene: BNC1, position: 'chr15:83954229', hg38: 'chr15:83285477'}
- {id: cg27202708, coefficient: -0.0846074936268537, fill: 0.3788, weight: 0.08461, gene: C1orf65, position: 'chr1:223566709', hg38: 'chr1:223393367'}
- {id: cg27413543, coefficient: 0.260825348534606, fill: 0.0812, weight: 0.2608, gene: SEC31A, position: 'chr4:83812148', hg38: 'chr4:82890995'}
- {id: cg27494383, coefficient: 0.166971666220443, fill: 0.0564, weight: 0.167, gene: LTK, position: 'chr15:41805868', hg38: 'chr15:41513670'}
- {id: cg27544190, coefficient: -1.05117039535954, fill: 0.122, weight: 1.051, gene: C21orf63, position: 'chr21:33785434', hg38: 'chr21:32413126'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.8, 0.76, 0.61, 0.92, 0.25, 0.74, 0.06, 0.43, 0.1, 0.09, 0.6, 0.09, 0.74, 0.15, 0.22, 0.74, 0.46, 0.84, 0.05, 0.86, 0.34, 0.05, 0.12, 0.01, 0.32, 0.15, 0.14, 0.01, 0.85, 0.06, 0.29, 0.24, 0.62, 0.88, 0.08, 0.75, 0.47, 0.11, 0.32, 0.14, 0.3, 0.07, 0.51, 0.46, 0.09, 0.05, 0.15, 0.05, 0.82, 0.94, 0.3, 0.15, 0.1, 0.73, 0.28, 0.25, 0.34, 0.3, 0.12, 0.86, 0.04, 0.85, 0.57, 0.04, 0.25, 0.08, 0.21, 0.05, 0.08, 0.05, 0.16, 0.18, 0.04, 0.7, 0.09, 0.8, 0.05, 0.79, 0.49, 0.38, 0.23, 0.12, 0.41, 0.66, 0.07, 0.51, 0.14, 0.91, 0.12, 0.06, 0.1, 0.05, 0.23, 0.59, 0.79, 0.06, 0.02, 0.05, 0.09, 0.88, 0.5, 0.05, 0.62, 0.28, 0.14, 0.8, 0.93, 0.9, 0.13, 0.16, 0.17, 0.07, 0.03, 0.14, 0.32, 0.42, 0.04, 0.02, 0.28, 0.15, 0.86, 0.08, 0.23, 0.91, 0.14, 0.05, 0.89, 0.19, 0.08, 0.17, 0.89, 0.28, 0.41, 0.1, 0.48, 0.12, 0.17, 0.24, 0.21, 0.9, 0.84, 0.06, 0.06, 0.36, 0.04, 0.09, 0.48, 0.5, 0.05, 0.78, 0.07, 0.38, 0.16, 0.04, 0.05, 0.07, 0.06, 0.06, 0.93, 0.07, 0.39, 0.49, 0.57, 0.82, 0.17, 0.01, 0.05, 0.05, 0.55, 0.41, 0.22, 0.21, 0.21, 0.22, 0.2, 0.47, 0.35, 0.16, 0.15, 0.08, 0.04, 0.13, 0.92, 0.68, 0.19, 0.1, 0.1, 0.08, 0.9, 0.08, 0.11, 0.86, 0.15, 0.17, 0.27, 0.28, 0.55, 0.09, 0.27, 0.02, 0.05, 0.05, 0.44, 0.14, 0.94, 0.86, 0.15, 0.07, 0.05, 0.2, 0.08, 0.81, 0.9, 0.07, 0.05, 0.06, 0.29, 0.11, 0.04, 0.89, 0.7, 0.35, 0.04, 0.87, 0.06, 0.26, 0.68, 0.58, 0.01, 0.43, 0.05, 0.52, 0.02, 0.03, 0.14, 0.51, 0.1, 0.9, 0.05, 0.05, 0.61, 0.63, 0.61, 0.21, 0.87, 0.04, 0.14, 0.24, 0.12, 0.04, 0.52, 0.05, 0.61, 0.1, 0.11, 0.07, 0.07, 0.02, 0.06, 0.29, 0.13, 0.51, 0.09, 0.08, 0.12, 0.15, 0.07, 0.38, 0.38, 0.08, 0.06, 0.12]
  - name: cortex
    means: [0.79, 0.73, 0.79, 0.81, 0.5, 0.64, 0.09, 0.39, 0.1, 0.11, 0.49, 0.12, 0.86, 0.19, 0.11, 0.84, 0.41, 0.84, 0.16, 0.65, 0.6, 0.07, 0.12, 0.05, 0.2, 0.11, 0.11, 0.09, 0.87, 0.11, 0.17, 0.39, 0.25, 0.82, 0.09, null, 0.68, 0.09, 0.39, 0.12, 0.26, 0.09, 0.47, 0.49, 0.11, 0.08, 0.17, 0.09, 0.74, 0.78, 0.33, 0.15, 0.11, 0.41, 0.2, 0.33, 0.37, 0.22, 0.26, 0.81, 0.06, 0.81, null, 0.17, 0.52, 0.18, 0.16, 0.09, 0.09, 0.07, 0.25, 0.22, 0.07, 0.66, 0.15, 0.82, 0.08, 0.78, 0.52, 0.31, 0.22, 0.19, 0.37, 0.21, 0.09, 0.57, 0.15, 0.86, 0.14, 0.1, 0.17, 0.07, 0.11, 0.67, 0.77, 0.11, 0.06, 0.08, 0.13, 0.84, 0.86, 0.08, 0.81, 0.25, 0.2, 0.81, 0.86, 0.89, 0.1, 0.14, 0.2, 0.08, 0.05, 0.36, 0.15, 0.62, 0.07, 0.12, 0.29, 0.22, 0.91, 0.1, 0.21, 0.88, 0.15, 0.08, 0.82, 0.31, 0.08, 0.12, 0.51, 0.37, 0.32, 0.08, 0.37, 0.09, 0.18, 0.38, 0.19, 0.77, 0.83, 0.09, 0.25, 0.59, 0.08, 0.11, 0.46, 0.48, 0.08, 0.84, 0.13, 0.37, 0.1, 0.07, 0.08, 0.1, 0.1, 0.13, 0.79, 0.09, 0.27, 0.52, 0.64, 0.85, 0.16, 0.08, 0.08, 0.08, 0.5, 0.58, 0.19, 0.11, 0.28, 0.47, 0.14, 0.45, 0.34, 0.17, 0.15, 0.14, 0.09, 0.19, 0.88, 0.51, 0.2, 0.1, 0.12, 0.11, 0.88, 0.12, 0.1, 0.82, 0.11, 0.09, 0.36, 0.22, 0.28, 0.16, 0.11, 0.05, 0.09, 0.07, null, 0.15, 0.87, 0.85, 0.13, 0.11, 0.08, 0.23, 0.12, 0.87, 0.87, 0.09, 0.14, 0.08, 0.17, 0.12, 0.06, 0.81, 0.52, 0.54, 0.07, 0.62, 0.08, 0.29, 0.56, 0.61, 0.07, 0.32, 0.1, 0.15, 0.06, 0.1, 0.28, 0.26, 0.15, 0.81, 0.12, 0.07, 0.5, 0.67, 0.76, 0.1, 0.84, 0.09, 0.09, 0.41, 0.1, 0.07, 0.6, 0.11, 0.78, 0.15, 0.11, 0.12, 0.11, 0.07, 0.1, 0.28, 0.07, 0.37, 0.13, 0.1, 0.13, 0.11, 0.11, 0.57, 0.37, 0.11, 0.13, 0.11]
  - name: placenta
    means: [0.12, 0.63, 0.38, 0.88, 0.59, 0.26, 0.05, null, 0.05, 0.41, 0.57, 0.07, 0.72, null, 0.39, 0.59, 0.5, 0.63, 0.03, null, 0.6, 0.03, 0.02, 0.01, 0.16, 0.03, 0.28, 0.02, 0.43, 0.02, 0.26, 0.24, 0.09, 0.81, null, null, 0.25, 0.1, null, 0.1, 0.21, 0.1, 0.43, 0.35, 0.05, 0.03, 0.07, 0.04, 0.79, 0.64, 0.41, 0.04, 0.06, 0.83, 0.42, 0.11, 0.18, 0.08, 0.18, 0.49, 0.02, 0.68, null, 0.02, 0.43, null, 0.03, 0.03, 0.09, 0.03, 0.2, 0.1, 0.03, 0.12, 0.04, null, null, 0.39, 0.7, null, 0.08, 0.08, null, 0.16, 0.06, 0.46, null, null, 0.06, 0.02, 0.08, 0.02, 0.47, 0.56, 0.93, 0.03, 0.02, 0.04, 0.21, 0.95, null, null, 0.78, 0.67, 0.16, 0.69, 0.63, 0.52, 0.3, 0.22, 0.09, 0.12, 0.02, 0.12, 0.07, 0.41, 0.02, null, 0.22, 0.04, 0.94, 0.11, 0.08, 0.82, 0.02, null, 0.25, 0.19, 0.03, 0.39, 0.88, 0.33, 0.52, 0.04, 0.45, 0.02, 0.3, 0.19, 0.08, 0.42, null, 0.04, null, 0.54, 0.03, 0.03, 0.47, 0.25, 0.03, 0.73, 0.05, null, 0.07, 0.01, 0.04, 0.04, 0.02, 0.05, null, 0.06, null, 0.43, 0.14, 0.46, 0.06, 0.01, 0.02, 0.09, 0.49, 0.58, null, 0.11, null, 0.09, 0.41, 0.27, 0.13, 0.14, 0.04, 0.06, 0.08, 0.21, 0.55, 0.86, 0.06, 0.07, 0.08, 0.06, null, 0.03, 0.04, 0.55, 0.06, 0.42, null, 0.06, 0.63, 0.06, 0.54, null, 0.03, 0.02, null, 0.06, 0.92, 0.49, 0.33, 0.08, 0.02, null, 0.06, 0.94, 0.41, 0.06, 0.07, null, 0.57, 0.2, 0.15, 0.37, null, 0.33, 0.01, 0.52, 0.27, 0.06, 0.55, 0.54, 0.02, 0.5, 0.02, null, 0.02, 0.03, 0.05, 0.53, 0.14, 0.7, 0.07, 0.06, 0.72, 0.49, 0.32, 0.31, 0.8, 0.02, 0.1, null, 0.23, 0.02, 0.1, null, null, 0.1, 0.09, 0.03, 0.06, null, 0.03, 0.45, 0.5, 0.22, null, 0.07, 0.05, 0.06, 0.05, 0.18, 0.61, 0.04, 0.02, 0.13]
  - name: muscle
    means: [null, 0.82, 0.88, 0.83, 0.16, 0.58, 0.08, null, 0.13, 0.26, 0.46, null, 0.83, 0.23, 0.13, 0.87, 0.46, 0.83, 0.08, 0.57, 0.6, null, 0.1, 0.03, 0.16, 0.11, 0.34, 0.06, 0.9, 0.08, 0.21, 0.53, 0.16, 0.89, null, 0.84, 0.74, 0.14, 0.2, 0.29, 0.46, 0.12, 0.53, 0.31, null, 0.09, 0.2, 0.08, 0.85, 0.18, 0.26, 0.13, 0.1, 0.34, 0.15, 0.18, 0.4, 0.24, 0.13, 0.88, 0.07, 0.44, null, 0.1, 0.41, 0.09, null, 0.09, 0.11, 0.08, 0.13, 0.16, 0.08, 0.67, 0.11, 0.84, 0.09, null, 0.54, 0.35, 0.24, 0.17, 0.24, 0.24, 0.11, 0.52, 0.16, 0.92, 0.1, 0.09, 0.11, 0.09, 0.13, 0.64, 0.83, 0.11, 0.03, 0.11, 0.12, null, 0.84, 0.08, 0.6, 0.17, 0.27, 0.41, 0.93, 0.89, 0.1, 0.14, 0.17, 0.09, 0.06, 0.39, 0.22, 0.47, 0.08, null, 0.17, 0.18, 0.38, 0.11, 0.19, 0.92, 0.16, 0.08, 0.84, null, 0.08, 0.13, null, 0.4, 0.42, 0.09, 0.46, null, 0.24, 0.35, 0.21, 0.84, 0.79, 0.1, 0.2, 0.36, 0.08, 0.11, 0.49, 0.53, 0.08, 0.9, 0.12, 0.29, 0.1, null, 0.08, 0.1, 0.1, 0.14, null, null, 0.21, 0.52, 0.59, 0.82, 0.14, null, null, 0.08, 0.49, 0.75, 0.14, 0.12, 0.18, 0.32, null, 0.43, 0.3, 0.32, 0.13, 0.09, 0.09, null, 0.84, 0.57, 0.22, 0.08, 0.16, 0.12, 0.71, null, 0.13, 0.8, 0.13, 0.08, null, 0.26, null, 0.18, 0.18, 0.03, 0.09, 0.09, 0.33, 0.16, 0.89, 0.86, 0.2, 0.11, 0.09, 0.14, null, 0.66, 0.88, 0.11, 0.08, 0.05, 0.17, null, 0.07, 0.84, 0.25, 0.13, 0.08, 0.45, 0.1, 0.21, 0.55, 0.57, null, 0.29, 0.09, 0.25, 0.03, 0.07, 0.23, 0.29, null, 0.9, 0.04, 0.09, 0.53, 0.6, 0.48, 0.14, 0.87, 0.09, 0.19, 0.37, 0.11, 0.07, 0.61, 0.1, 0.59, 0.18, 0.12, 0.11, 0.12, null, 0.07, 0.17, 0.07, 0.25, 0.14, 0.06, 0.12, 0.13, null, 0.69, 0.41, null, 0.08, 0.18]
tests:
- {name: typical, betas: [0.8068, 0.75, 0.6179, 0.9183, 0.2446, 0.7497, 0.0511, 0.4334, 0.1038, 0.0809, 0.6095, 0.085, 0.7379, 0.1582, 0.2101, 0.7464, 0.4604, 0.833, 0.06, 0.8523, 0.3413, 0.0557, 0.1102, 0.0187, 0.317, 0.1458, 0.1492, 0.001, 0.8547, 0.0625, 0.2816, 0.2499, 0.6139, 0.8792, 0.0873, 0.74, 0.4774, 0.1091, 0.314, 0.1498, 0.2915, 0.0727, 0.5146, 0.4506, 0.0993, 0.0457, 0.1471, 0.0586, 0.8102, 0.9458, 0.3012, 0.1424, 0.11, 0.7229, 0.2805, 0.2564, 0.3301, 0.3082, 0.1177, 0.8551, 0.0495, 0.8409, 0.5739, 0.0433, 0.2412, 0.0897, 0.2045, 0.0484, 0.0879, 0.04, 0.1668, 0.1799, 0.0333, 0.71, 0.082, 0.8019, 0.0553, 0.7804, 0.4989, 0.3765, 0.2263, 0.129, 0.4004, 0.6651, 0.072, 0.5019, 0.1499, 0.9035, 0.1197, 0.067, 0.09, 0.0578, 0.2285, 0.5844, 0.7997, 0.0513, 0.0232, 0.0541, 0.0808, 0.8895, 0.4952, 0.0476, 0.6283, 0.2701, 0.1462, 0.8007, 0.9228, 0.91, 0.1225, 0.1611, 0.1759, 0.0602, 0.0385, 0.1372, 0.3156, 0.4293, 0.0307, 0.0244, 0.2828, 0.1414, 0.8698, 0.0741, 0.2289, 0.9175, 0.13, 0.0572, 0.8893, 0.1837, 0.0899, 0.1617, 0.8924, 0.2848, 0.4005, 0.1092, 0.476, 0.1168, 0.1788, 0.2303, 0.2156, 0.9015, 0.8322, 0.07, 0.0531, 0.3602, 0.0466, 0.0801, 0.4881, 0.498, 0.0448, 0.7896, 0.061, 0.3837, 0.1636, 0.0311, 0.0596, 0.0648, 0.0581, 0.068, 0.9201, 0.0766, 0.3902, 0.4831, 0.58, 0.8122, 0.1716, 0.0155, 0.0403, 0.0588, 0.5467, 0.406, 0.2291, 0.2005, 0.2149, 0.2223, 0.1917, 0.4799, 0.3437, 0.1594, 0.1572, 0.07, 0.0476, 0.1288, 0.9142, 0.6898, 0.1814, 0.1029, 0.1043, 0.0707, 0.9094, 0.0755, 0.1073, 0.8685, 0.1402, 0.176, 0.271, 0.2726, 0.56, 0.0827, 0.2708, 0.0262, 0.0401, 0.0584, 0.4375, 0.1353, 0.9494, 0.8508, 0.1542, 0.0731, 0.0413, 0.2097, 0.0743, 0.8086, 0.9077, 0.06, 0.057, 0.0596, 0.2835, 0.1199, 0.0318, 0.8921, 0.705, 0.3404, 0.049, 0.8662, 0.0565, 0.2689, 0.6704, 0.5853, 0.0118, 0.422, 0.06, 0.5133, 0.02, 0.0368, 0.13, 0.5179, 0.0983, 0.8946, 0.0597, 0.0411, 0.6134, 0.6338, 0.6009, 0.2195, 0.865, 0.0378, 0.1482, 0.2301, 0.1264, 0.0404, 0.5129, 0.06, 0.6023, 0.1013, 0.1157, 0.0602, 0.0787, 0.017, 0.0558, 0.2992, 0.1206, 0.5146, 0.0926, 0.0716, 0.1299, 0.1439, 0.0692, 0.3874, 0.37, 0.0874, 0.0591, 0.1139], estimate: 42.9906518598, coverage: 1.0, status: ok}
- {name: one missing, set: {cg26003813: null}, estimate: 42.9906818577, coverage: 0.999997303953, status: filled}
- {name: cortex, betas: [0.79, 0.73, 0.79, 0.81, 0.5, 0.64, 0.09, 0.39, 0.1, 0.11, 0.49, 0.12, 0.86, 0.19, 0.11, 0.84, 0.41, 0.84, 0.16, 0.65, 0.6, 0.07, 0.12, 0.05, 0.2, 0.11, 0.11, 0.09, 0.87, 0.11, 0.17, 0.39, 0.25, 0.82, 0.09, 0.74, 0.68, 0.09, 0.39, 0.12, 0.26, 0.09, 0.47, 0.49, 0.11, 0.08, 0.17, 0.09, 0.74, 0.78, 0.33, 0.15, 0.11, 0.41, 0.2, 0.33, 0.37, 0.22, 0.26, 0.81, 0.06, 0.81, 0.5739, 0.17, 0.52, 0.18, 0.16, 0.09, 0.09, 0.07, 0.25, 0.22, 0.07, 0.66, 0.15, 0.82, 0.08, 0.78, 0.52, 0.31, 0.22, 0.19, 0.37, 0.21, 0.09, 0.57, 0.15, 0.86, 0.14, 0.1, 0.17, 0.07, 0.11, 0.67, 0.77, 0.11, 0.06, 0.08, 0.13, 0.84, 0.86, 0.08, 0.81, 0.25, 0.2, 0.81, 0.86, 0.89, 0.1, 0.14, 0.2, 0.08, 0.05, 0.36, 0.15, 0.62, 0.07, 0.12, 0.29, 0.22, 0.91, 0.1, 0.21, 0.88, 0.15, 0.08, 0.82, 0.31, 0.08, 0.12, 0.51, 0.37, 0.32, 0.08, 0.37, 0.09, 0.18, 0.38, 0.19, 0.77, 0.83, 0.09, 0.25, 0.59, 0.08, 0.11, 0.46, 0.48, 0.08, 0.84, 0.13, 0.37, 0.1, 0.07, 0.08, 0.1, 0.1, 0.13, 0.79, 0.09, 0.27, 0.52, 0.64, 0.85, 0.16, 0.08, 0.08, 0.08, 0.5, 0.58, 0.19, 0.11, 0.28, 0.47, 0.14, 0.45, 0.34, 0.17, 0.15, 0.14, 0.09, 0.19, 0.88, 0.51, 0.2, 0.1, 0.12, 0.11, 0.88, 0.12, 0.1, 0.82, 0.11, 0.09, 0.36, 0.22, 0.28, 0.16, 0.11, 0.05, 0.09, 0.07, 0.4375, 0.15, 0.87, 0.85, 0.13, 0.11, 0.08, 0.23, 0.12, 0.87, 0.87, 0.09, 0.14, 0.08, 0.17, 0.12, 0.06, 0.81, 0.52, 0.54, 0.07, 0.62, 0.08, 0.29, 0.56, 0.61, 0.07, 0.32, 0.1, 0.15, 0.06, 0.1, 0.28, 0.26, 0.15, 0.81, 0.12, 0.07, 0.5, 0.67, 0.76, 0.1, 0.84, 0.09, 0.09, 0.41, 0.1, 0.07, 0.6, 0.11, 0.78, 0.15, 0.11, 0.12, 0.11, 0.07, 0.1, 0.28, 0.07, 0.37, 0.13, 0.1, 0.13, 0.11, 0.11, 0.57, 0.37, 0.11, 0.13, 0.11], estimate: 61.0911719979, coverage: 1.0, status: ok}
- {name: placenta, betas: [0.12, 0.63, 0.38, 0.88, 0.59, 0.26, 0.05, 0.4334, 0.05, 0.41, 0.57, 0.07, 0.72, 0.1582, 0.39, 0.59, 0.5, 0.63, 0.03, 0.8523, 0.6, 0.03, 0.02, 0.01, 0.16, 0.03, 0.28, 0.02, 0.43, 0.02, 0.26, 0.24, 0.09, 0.81, 0.0873, 0.74, 0.25, 0.1, 0.314, 0.1, 0.21, 0.1, 0.43, 0.35, 0.05, 0.03, 0.07, 0.04, 0.79, 0.64, 0.41, 0.04, 0.06, 0.83, 0.42, 0.11, 0.18, 0.08, 0.18, 0.49, 0.02, 0.68, 0.5739, 0.02, 0.43, 0.0897, 0.03, 0.03, 0.09, 0.03, 0.2, 0.1, 0.03, 0.12, 0.04, 0.8019, 0.0553, 0.39, 0.7, 0.3765, 0.08, 0.08, 0.4004, 0.16, 0.06, 0.46, 0.1499, 0.9035, 0.06, 0.02, 0.08, 0.02, 0.47, 0.56, 0.93, 0.03, 0.02, 0.04, 0.21, 0.95, 0.4952, 0.0476, 0.78, 0.67, 0.16, 0.69, 0.63, 0.52, 0.3, 0.22, 0.09, 0.12, 0.02, 0.12, 0.07, 0.41, 0.02, 0.0244, 0.22, 0.04, 0.94, 0.11, 0.08, 0.82, 0.02, 0.0572, 0.25, 0.19, 0.03, 0.39, 0.88, 0.33, 0.52, 0.04, 0.45, 0.02, 0.3, 0.19, 0.08, 0.42, 0.8322, 0.04, 0.0531, 0.54, 0.03, 0.03, 0.47, 0.25, 0.03, 0.73, 0.05, 0.3837, 0.07, 0.01, 0.04, 0.04, 0.02, 0.05, 0.9201, 0.06, 0.3902, 0.43, 0.14, 0.46, 0.06, 0.01, 0.02, 0.09, 0.49, 0.58, 0.2291, 0.11, 0.2149, 0.09, 0.41, 0.27, 0.13, 0.14, 0.04, 0.06, 0.08, 0.21, 0.55, 0.86, 0.06, 0.07, 0.08, 0.06, 0.9094, 0.03, 0.04, 0.55, 0.06, 0.42, 0.271, 0.06, 0.63, 0.06, 0.54, 0.0262, 0.03, 0.02, 0.4375, 0.06, 0.92, 0.49, 0.33, 0.08, 0.02, 0.2097, 0.06, 0.94, 0.41, 0.06, 0.07, 0.0596, 0.57, 0.2, 0.15, 0.37, 0.705, 0.33, 0.01, 0.52, 0.27, 0.06, 0.55, 0.54, 0.02, 0.5, 0.02, 0.5133, 0.02, 0.03, 0.05, 0.53, 0.14, 0.7, 0.07, 0.06, 0.72, 0.49, 0.32, 0.31, 0.8, 0.02, 0.1, 0.2301, 0.23, 0.02, 0.1, 0.06, 0.6023, 0.1, 0.09, 0.03, 0.06, 0.017, 0.03, 0.45, 0.5, 0.22, 0.0926, 0.07, 0.05, 0.06, 0.05, 0.18, 0.61, 0.04, 0.02, 0.13], estimate: 0.877313962366, coverage: 1.0, status: ok}
- {name: muscle, betas: [0.8068, 0.82, 0.88, 0.83, 0.16, 0.58, 0.08, 0.4334, 0.13, 0.26, 0.46, 0.085, 0.83, 0.23, 0.13, 0.87, 0.46, 0.83, 0.08, 0.57, 0.6, 0.0557, 0.1, 0.03, 0.16, 0.11, 0.34, 0.06, 0.9, 0.08, 0.21, 0.53, 0.16, 0.89, 0.0873, 0.84, 0.74, 0.14, 0.2, 0.29, 0.46, 0.12, 0.53, 0.31, 0.0993, 0.09, 0.2, 0.08, 0.85, 0.18, 0.26, 0.13, 0.1, 0.34, 0.15, 0.18, 0.4, 0.24, 0.13, 0.88, 0.07, 0.44, 0.5739, 0.1, 0.41, 0.09, 0.2045, 0.09, 0.11, 0.08, 0.13, 0.16, 0.08, 0.67, 0.11, 0.84, 0.09, 0.7804, 0.54, 0.35, 0.24, 0.17, 0.24, 0.24, 0.11, 0.52, 0.16, 0.92, 0.1, 0.09, 0.11, 0.09, 0.13, 0.64, 0.83, 0.11, 0.03, 0.11, 0.12, 0.8895, 0.84, 0.08, 0.6, 0.17, 0.27, 0.41, 0.93, 0.89, 0.1, 0.14, 0.17, 0.09, 0.06, 0.39, 0.22, 0.47, 0.08, 0.0244, 0.17, 0.18, 0.38, 0.11, 0.19, 0.92, 0.16, 0.08, 0.84, 0.1837, 0.08, 0.13, 0.8924, 0.4, 0.42, 0.09, 0.46, 0.1168, 0.24, 0.35, 0.21, 0.84, 0.79, 0.1, 0.2, 0.36, 0.08, 0.11, 0.49, 0.53, 0.08, 0.9, 0.12, 0.29, 0.1, 0.0311, 0.08, 0.1, 0.1, 0.14, 0.9201, 0.0766, 0.21, 0.52, 0.59, 0.82, 0.14, 0.0155, 0.0403, 0.08, 0.49, 0.75, 0.14, 0.12, 0.18, 0.32, 0.1917, 0.43, 0.3, 0.32, 0.13, 0.09, 0.09, 0.1288, 0.84, 0.57, 0.22, 0.08, 0.16, 0.12, 0.71, 0.0755, 0.13, 0.8, 0.13, 0.08, 0.271, 0.26, 0.56, 0.18, 0.18, 0.03, 0.09, 0.09, 0.33, 0.16, 0.89, 0.86, 0.2, 0.11, 0.09, 0.14, 0.0743, 0.66, 0.88, 0.11, 0.08, 0.05, 0.17, 0.1199, 0.07, 0.84, 0.25, 0.13, 0.08, 0.45, 0.1, 0.21, 0.55, 0.57, 0.0118, 0.29, 0.09, 0.25, 0.03, 0.07, 0.23, 0.29, 0.0983, 0.9, 0.04, 0.09, 0.53, 0.6, 0.48, 0.14, 0.87, 0.09, 0.19, 0.37, 0.11, 0.07, 0.61, 0.1, 0.59, 0.18, 0.12, 0.11, 0.12, 0.017, 0.07, 0.17, 0.07, 0.25, 0.14, 0.06, 0.12, 0.13, 0.0692, 0.69, 0.41, 0.0874, 0.08, 0.18], estimate: 37.3589430659, coverage: 1.0, status: ok}
- {name: all missing, missing: 272, coverage: 0.0, status: low_coverage}
- {name: 55 missing, missing: 55, estimate: 44.1913487075, coverage: 0.801013937576, status: filled}
- {name: 56 missing, missing: 56, coverage: 0.798529032161, status: low_coverage}
- {name: a value of -0.1, set: {cg26003813: -0.1}, estimate: 42.9920285741, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg26003813: 1.1}, estimate: 42.9843695236, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg26003813: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg26003813: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 56, coverage: 0.798529032161, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg02047577: null}, coverage: 0.965294716232, status: not_a_sample}
- {name: older 77, set: {cg02047577: 0.001, cg03588357: 0.001, cg06688848: 0.001, cg06993413: 0.2557, cg07291563: 0.229, cg11932564: 0.1981, cg14424579: 0.2203, cg16241714: 0.1892, cg20524216: 0.001, cg21395782: 0.001, cg22736354: 0.4426, cg23180365: 0.001}, estimate: 100.438146098, coverage: 1.0, status: ok}
- {name: older 78, set: {cg02047577: 0.001, cg03588357: 0.001, cg06688848: 0.001, cg06993413: 0.2602, cg07291563: 0.2335, cg11932564: 0.2026, cg14424579: 0.2248, cg16241714: 0.1937, cg20524216: 0.001, cg21395782: 0.001, cg22736354: 0.4471, cg23180365: 0.001}, estimate: 101.672265547, coverage: 1.0, status: extrapolated}
- {name: older 160, set: {cg02047577: 0.001, cg03588357: 0.001, cg06688848: 0.001, cg06993413: 0.832, cg07291563: 0.8053, cg11932564: 0.7744, cg14424579: 0.7966, cg16241714: 0.7655, cg20524216: 0.001, cg21395782: 0.001, cg22736354: 0.999, cg23180365: 0.001}, estimate: 257.620303606, coverage: 1.0, status: extrapolated}
- {name: younger 93, set: {cg02047577: 0.2721, cg03588357: 0.3261, cg06688848: 0.2934, cg06993413: 0.001, cg07291563: 0.001, cg11932564: 0.001, cg14424579: 0.001, cg16241714: 0.001, cg20524216: 0.3118, cg21395782: 0.3134, cg22736354: 0.0155, cg23180365: 0.2734}, estimate: 0.0593588679716, coverage: 1.0, status: ok}
- {name: younger 94, set: {cg02047577: 0.2776, cg03588357: 0.3316, cg06688848: 0.2989, cg06993413: 0.001, cg07291563: 0.001, cg11932564: 0.001, cg14424579: 0.001, cg16241714: 0.001, cg20524216: 0.3173, cg21395782: 0.3189, cg22736354: 0.01, cg23180365: 0.2789}, estimate: -0.0211333414544, coverage: 1.0, status: extrapolated}
- {name: younger 160, set: {cg02047577: 0.7687, cg03588357: 0.8227, cg06688848: 0.79, cg06993413: 0.001, cg07291563: 0.001, cg11932564: 0.001, cg14424579: 0.001, cg16241714: 0.001, cg20524216: 0.8084, cg21395782: 0.81, cg22736354: 0.001, cg23180365: 0.77}, estimate: -0.997704485914, coverage: 1.0, status: extrapolated}
- {name: fading 39, times: 0.512, plus: 0.15128, estimate: 24.3938532715, coverage: 1.0, status: ok}
- {name: fading 40, times: 0.5, plus: 0.155, estimate: 23.9365549456, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.279, estimate: 11.2571210279, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.28272, coverage: 1.0, status: not_a_sample}
- {name: fading 131, times: -0.638, plus: 0.50778, coverage: 1.0, status: not_a_sample}
- {name: fading 132, times: -0.65, plus: 0.5115, coverage: 1.0, status: out_of_range}
- {name: fading 160, times: -1.0, plus: 0.62, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg02331561: 0.0, cg22920873: 0.0, cg16241714: 0.0, cg26162695: 0.0, cg02047577: 0.0, cg23180365: 0.0, cg09418283: 0.0, cg11932564: 0.0, cg20295671: 0.0, cg11653266: 0.0, cg15185286: 0.0, cg22006386: 0.0, cg06926735: 0.0, cg23662675: 0.0, cg25505610: 0.0, cg10940099: 0.0, cg06688848: 0.0, cg20305610: 0.0, cg16408394: 0.0, cg25683012: 0.0, cg24834740: 0.0}, estimate: 45.2613506096, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg02331561: 0.0, cg22920873: 0.0, cg16241714: 0.0, cg26162695: 0.0, cg02047577: 0.0, cg23180365: 0.0, cg09418283: 0.0, cg11932564: 0.0, cg20295671: 0.0, cg11653266: 0.0, cg15185286: 0.0, cg22006386: 0.0, cg06926735: 0.0, cg23662675: 0.0, cg25505610: 0.0, cg10940099: 0.0, cg06688848: 0.0, cg20305610: 0.0, cg16408394: 0.0, cg25683012: 0.0, cg24834740: 0.0, cg20999813: 0.0}, estimate: 45.6787037466, coverage: 1.0, status: unusual}
checksum: f61b9001a59179778e02acbf759c65f6d92605c2f398cce35a1982e305abc99f
