format_version: 2
id: mayne2017
version: '2'
name: Mayne placental
citation: Mayne BT et al., Epigenomics 2017, doi:10.2217/epi-2016-0103
terms: Not for commercial use, and changed versions may not be passed on (CC BY-NC-ND 4.0, according to methylCIPHERv2).
tissue: placenta
platform: 27K, 450K
genome: hg19
fills_from: this clock's means in methylCIPHER
arrays:
  27K: 1.0
  450K: 1.0
  EPIC: 0.961
  EPICv2: 1.0
  MSA: 1.0
target: gestational age
unit: weeks
scale: beta
age_range: [8.0, 42.0]
n_cpgs: 62
intercept: 24.99026439
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg12146151, coefficient: -1.928253615, fill: 0.22525, weight: 1.928, gene: ITGB4, position: 'chr17:73716945', hg38: 'chr17:75720865'}
- {id: cg16127845, coefficient: -26.44519004, fill: 0.03172, weight: 26.45, gene: GPER, position: 'chr7:1126423', hg38: 'chr7:1086787'}
- {id: cg17133388, coefficient: -17.35150683, fill: 0.04825, weight: 17.35, gene: FAM162A, position: 'chr3:122102727', hg38: 'chr3:122383880'}
- {id: cg13997435, coefficient: -0.952728052, fill: 0.23447, weight: 0.9527, gene: S100A2, position: 'chr1:153538406', hg38: 'chr1:153565930'}
- {id: cg12360736, coefficient: -5.665579359, fill: 0.24421, weight: 5.666, gene: MBNL1, position: 'chr3:151985869', hg38: 'chr3:152268080'}
- {id: cg07300408, coefficient: -2.098933878, fill: 0.47611, weight: 2.099, gene: RNASE12, position: 'chr14:21058360', hg38: 'chr14:20590201'}
- {id: cg11739626, coefficient: -0.711082515, fill: 0.69533, weight: 0.7111, gene: AKT1S1, position: 'chr19:50381908', hg38: 'chr19:49878651'}
- {id: cg00828602, coefficient: -0.037539486, fill: 0.07912, weight: 0.03754, gene: WNT5A, position: 'chr3:55520834', hg38: 'chr3:55486806'}
- {id: cg21624359, coefficient: -2.350933573, fill: 0.26507, weight: 2.351, gene: FFAR3, position: 'chr19:35848801', hg38: 'chr19:35357899'}
- {id: cg22639768, coefficient: -2.387736635, fill: 0.03443, weight: 2.388, gene: FAM13C, position: 'chr10:61122535', hg38: 'chr10:59362777'}
- {id: cg11388238, coefficient: -4.450427945, fill: 0.04739, weight: 4.45, gene: KCTD18, position: 'chr2:201375098', hg38: 'chr2:200510375'}
- {id: cg06958211, coefficient: -0.325949657, fill: 0.42675, weight: 0.3259, gene: PAK6, position: 'chr15:40532180', hg38: 'chr15:40239979'}
- {id: cg19317715, coefficient: -2.367900326, fill: 0.72129, weight: 2.368, gene: AOC2, position: 'chr17:40996578', hg38: 'chr17:42844561'}
- {id: cg20291222, coefficient: -3.580242216, fill: 0.13838, weight: 3.58, gene: GLIPR1L2, position: 'chr12:75784541', hg38: 'chr12:75390761'}
- {id: cg03490200, coefficient: -4.025350704, fill: 0.75121, weight: 4.025, gene: A2ML1, position: 'chr12:8975196', hg38: 'chr12:8822600'}
- {id: cg26353877, coefficient: -0.034084122, fill: 0.6032, weight: 0.03408, gene: APCS, position: 'chr1:159557886', hg38: 'chr1:159588096'}
- {id: cg22957381, coefficient: -5.023456565, fill: 0.09641, weight: 5.023, gene: KCND3, position: 'chr1:112532078', hg38: 'chr1:111989456'}
- {id: cg19742789, coefficient: -10.06819692, fill: 0.04406, weight: 10.07, gene: CCNJL, position: 'chr5:159739256', hg38: 'chr5:160312249'}
- {id: cg02976574, coefficient: -6.389592143, fill: 0.91668, weight: 6.39, gene: FNDC3B, position: 'chr3:171830293', hg38: 'chr3:172112503'}
- {id: cg16356956, coefficient: -0.328054241, fill: 0.56765, weight: 0.3281, gene: CSF2RB, position: 'chr22:37317934', hg38: 'chr22:36921892'}
- {id: cg26143719, coefficient: -0.409009241, fill: 0.23094, weight: 0.409, gene: C1QTNF6, position: 'chr22:37584227', hg38: 'chr22:37188187'}
- {id: cg09990086, coefficient: -5.404386078, fill: 0.80831, weight: 5.404, gene: TACC1, position: 'chr8:38643846', hg38: 'chr8:38786328'}
- {id: cg16746631, coefficient: -6.043520938, fill: 0.03524, weight: 6.044, gene: IMPA1, position: 'chr8:82598140', hg38: 'chr8:81685905'}
- {id: cg10245048, coefficient: -0.026322755, fill: 0.0549, weight: 0.02632, gene: TNFRSF10A, position: 'chr8:23082569', hg38: 'chr8:23225056'}
- {id: cg00047050, coefficient: -1.531197487, fill: 0.03192, weight: 1.531, gene: CUL5, position: 'chr11:107879431', hg38: 'chr11:108008705'}
- {id: cg25623459, coefficient: -2.437653594, fill: 0.56149, weight: 2.438, gene: TNNI2, position: 'chr11:1861344', hg38: 'chr11:1840114'}
- {id: cg25374854, coefficient: -0.420404048, fill: 0.4908, weight: 0.4204, gene: ABR, position: 'chr17:1083958', hg38: 'chr17:1180664'}
- {id: cg02589695, coefficient: -7.17829796, fill: 0.35865, weight: 7.178, gene: RASSF5, position: 'chr1:206730999', hg38: 'chr1:206557671'}
- {id: cg19289461, coefficient: -3.049933349, fill: 0.57606, weight: 3.05, gene: SEPT1, position: 'chr16:30394812', hg38: 'chr16:30383491'}
- {id: cg16816226, coefficient: -1.474822051, fill: 0.07056, weight: 1.475, gene: EDEM1, position: 'chr3:5228848', hg38: 'chr3:5187163'}
- {id: cg22141781, coefficient: -9.29266237, fill: 0.03978, weight: 9.293, gene: NDUFA12, position: 'chr12:95397704', hg38: 'chr12:95003928'}
- {id: cg14884741, coefficient: -2.161249156, fill: 0.02879, weight: 2.161, gene: PPP1R14C, position: 'chr6:150464644', hg38: 'chr6:150143508'}
- {id: cg00417297, coefficient: -13.93341428, fill: 0.02206, weight: 13.93, gene: ZNF619, position: 'chr3:40518742', hg38: 'chr3:40477251'}
- {id: cg19932177, coefficient: -2.736139338, fill: 0.02392, weight: 2.736, gene: RFC3, position: 'chr13:34392073', hg38: 'chr13:33817936'}
- {id: cg11206634, coefficient: -0.093851178, fill: 0.79426, weight: 0.09385, gene: SFT2D3, position: 'chr2:128458399', hg38: 'chr2:127700825'}
- {id: cg06807989, coefficient: 1.384799249, fill: 0.05384, weight: 1.385, gene: C3orf52, position: 'chr3:111805312', hg38: 'chr3:112086465'}
- {id: cg01446983, coefficient: 13.75473568, fill: 0.0117, weight: 13.75, gene: SPOP, position: 'chr17:47754976', hg38: 'chr17:49677614'}
- {id: cg23006204, coefficient: 1.51960647, fill: 0.0906, weight: 1.52, gene: DPM2, position: 'chr9:130700866', hg38: 'chr9:127938587'}
- {id: cg08519905, coefficient: 9.55708941, fill: 0.11539, weight: 9.557, gene: CD9, position: 'chr12:6308774', hg38: 'chr12:6199608'}
- {id: cg21685427, coefficient: 2.782033488, fill: 0.53479, weight: 2.782, gene: SGK2, position: 'chr20:42187356', hg38: 'chr20:43558716'}
- {id: cg14414534, coefficient: 0.981996641, fill: 0.96786, weight: 0.982, gene: TMOD1, position: 'chr9:100286483', hg38: 'chr9:97524201'}
- {id: cg05868799, coefficient: 5.504308295, fill: 0.22205, weight: 5.504, gene: NCOA2, position: 'chr8:71316869', hg38: 'chr8:70404634'}
- {id: cg24798047, coefficient: 4.222646427, fill: 0.1878, weight: 4.223, gene: GOLT1A, position: 'chr1:204183655', hg38: 'chr1:204214527'}
- {id: cg19850406, coefficient: 0.333351477, fill: 0.17451, weight: 0.3334, gene: RNFT2, position: 'chr12:117174732', hg38: 'chr12:116736927'}
- {id: cg05592398, coefficient: 1.653213882, fill: 0.26862, weight: 1.653, gene: LIMK1, position: 'chr7:73497778', hg38: 'chr7:74083448'}
- {id: cg21604042, coefficient: 0.942332878, fill: 0.18112, weight: 0.9423, gene: SCUBE3, position: 'chr6:35181401', hg38: 'chr6:35213624'}
- {id: cg26428825, coefficient: 1.192423441, fill: 0.84041, weight: 1.192, gene: KCNV2, position: 'chr9:2717531', hg38: 'chr9:2717531'}
- {id: cg23878206, coefficient: 3.21290669, fill: 0.51835, weight: 3.213, gene: NUP62, position: 'chr19:50431425', hg38: 'chr19:49928168'}
- {id: cg16077929, coefficient: 2.525704021, fill: 0.78183, weight: 2.526, gene: CDKL1, position: 'chr14:50862509', hg38: 'chr14:50395791'}
- {id: cg10676060, coefficient: 3.242097769, fill: 0.28566, weight: 3.242, gene: DDX31, position: 'chr9:135546789', hg38: 'chr9:132671402'}
- {id: cg01594262, coefficient: 4.530933431, fill: 0.26606, weight: 4.531, gene: YIF1B, position: 'chr19:38806145', hg38: 'chr19:38315505'}
- {id: cg06094150, coefficient: 5.931285414, fill: 0.8005, weight: 5.931, gene: MT1B, position: 'chr16:56685637', hg38: 'chr16:56651725'}
- {id: cg04794268, coefficient: 4.087032255, fill: 0.44453, weight: 4.087, gene: KIFC2, position: 'chr8:145690383', hg38: 'chr8:144465000'}
- {id: cg00307685, coefficient: 1.891781166, fill: 0.67703, weight: 1.892, gene: BRDT, position: 'chr1:92415524', hg38: 'chr1:91949967'}
- {id: cg10942056, coefficient: 2.824331388, fill: 0.57713, weight: 2.824, gene: DISP1, position: 'chr1:223101848', hg38: 'chr1:222928506'}
- {id: cg04087608, coefficient: 2.956111412, fill: 0.74555, weight: 2.956, gene: HSD3B2, position: 'chr1:119957969', hg38: 'chr1:119415346'}
- {id: cg13678049, coefficient: 8.081540906, fill: 0.58576, weight: 8.082, gene: CUL9, position: 'chr6:43149356', hg38: 'chr6:43181618'}
- {id: cg06736444, coefficient: 2.550177333, fill: 0.60969, weight: 2.55, gene: LOC100128788, position: 'chr16:2801793', hg38: 'chr16:2751792'}
- {id: cg22627427, coefficient: 1.695109562, fill: 0.83398, weight: 1.695, gene: C11orf9, position: 'chr11:61522498', hg38: 'chr11:61755026'}
- {id: cg04237003, coefficient: 3.800923596, fill: 0.69925, weight: 3.801, gene: C11orf9, position: 'chr11:61522002', hg38: 'chr11:61754530'}
- {id: cg26391080, coefficient: 0.479245986, fill: 0.68772, weight: 0.4792, gene: SH2D4B, position: 'chr10:82297397', hg38: 'chr10:80537641'}
- {id: cg17964955, coefficient: 11.29034321, fill: 0.76385, weight: 11.29, gene: RBP3, position: 'chr10:48390936', hg38: 'chr10:47348425'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: placenta
    means: [0.23, 0.03, 0.05, 0.23, 0.24, 0.48, 0.7, 0.08, 0.27, 0.03, 0.05, 0.43, 0.72, 0.1, 0.75, 0.6, 0.1, 0.04, 0.92, 0.57, 0.23, 0.81, 0.04, 0.05, 0.03, 0.56, 0.49, 0.36, 0.58, 0.07, 0.04, 0.03, 0.02, 0.02, 0.79, 0.05, 0.01, 0.09, 0.12, 0.53, 0.97, 0.22, 0.19, 0.17, 0.27, 0.18, 0.84, 0.52, 0.78, 0.29, 0.27, 0.8, 0.44, 0.76, 0.58, 0.75, 0.59, 0.61, 0.83, 0.7, 0.69, 0.76]
tests:
- {name: typical, betas: [0.2368, 0.02, 0.0579, 0.2283, 0.2346, 0.4897, 0.6911, 0.0834, 0.2738, 0.0209, 0.0595, 0.425, 0.7179, 0.1082, 0.7401, 0.6064, 0.1004, 0.033, 0.93, 0.5623, 0.2313, 0.8157, 0.0302, 0.0587, 0.027, 0.5558, 0.4992, 0.3506, 0.5847, 0.0725, 0.0316, 0.0399, 0.0139, 0.0192, 0.7973, 0.04, 0.0174, 0.0891, 0.114, 0.5398, 0.9615, 0.2227, 0.1946, 0.1606, 0.2793, 0.1757, 0.8371, 0.5286, 0.7702, 0.2958, 0.2712, 0.7924, 0.45, 0.7529, 0.5805, 0.7564, 0.5801, 0.6182, 0.8277, 0.6951, 0.6995, 0.7509], estimate: 39.8680369479, coverage: 1.0, status: ok}
- {name: one missing, set: {cg10245048: null}, estimate: 39.8681369744, coverage: 0.999897042672, status: filled}
- {name: all missing, missing: 62, coverage: 0.0, status: low_coverage}
- {name: 4 missing, missing: 4, estimate: 39.7419343587, coverage: 0.817396651203, status: filled}
- {name: 5 missing, missing: 5, coverage: 0.795232661069, status: low_coverage}
- {name: a value of -0.1, set: {cg10245048: -0.1}, estimate: 39.8722143691, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg10245048: 1.1}, estimate: 39.8406270631, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg10245048: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg10245048: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 5, coverage: 0.795232661069, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg16127845: null}, coverage: 0.896534144182, status: not_a_sample}
- {name: older 23, set: {cg16127845: 0.0045, cg17133388: 0.0424, cg19742789: 0.0175, cg02976574: 0.9145, cg16746631: 0.0147, cg02589695: 0.3351, cg22141781: 0.0161, cg00417297: 0.001, cg01446983: 0.0329, cg08519905: 0.1295, cg13678049: 0.5956, cg17964955: 0.7664}, estimate: 41.9922944764, coverage: 1.0, status: ok}
- {name: older 24, set: {cg16127845: 0.0031, cg17133388: 0.041, cg19742789: 0.0161, cg02976574: 0.9131, cg16746631: 0.0133, cg02589695: 0.3337, cg22141781: 0.0147, cg00417297: 0.001, cg01446983: 0.0343, cg08519905: 0.1309, cg13678049: 0.597, cg17964955: 0.7678}, estimate: 42.1679282234, coverage: 1.0, status: extrapolated}
- {name: older 138, set: {cg16127845: 0.001, cg17133388: 0.001, cg19742789: 0.001, cg02976574: 0.3721, cg16746631: 0.001, cg02589695: 0.001, cg22141781: 0.001, cg00417297: 0.001, cg01446983: 0.5753, cg08519905: 0.6719, cg13678049: 0.999, cg17964955: 0.999}, estimate: 67.5869911999, coverage: 1.0, status: extrapolated}
- {name: older 139, set: {cg16127845: 0.001, cg17133388: 0.001, cg19742789: 0.001, cg02976574: 0.364, cg16746631: 0.001, cg02589695: 0.001, cg22141781: 0.001, cg00417297: 0.001, cg01446983: 0.5834, cg08519905: 0.68, cg13678049: 0.999, cg17964955: 0.999}, estimate: 67.8275726795, coverage: 1.0, status: extrapolated+unusual}
- {name: older 160, set: {cg16127845: 0.001, cg17133388: 0.001, cg19742789: 0.001, cg02976574: 0.18, cg16746631: 0.001, cg02589695: 0.001, cg22141781: 0.001, cg00417297: 0.001, cg01446983: 0.7674, cg08519905: 0.864, cg13678049: 0.999, cg17964955: 0.999}, estimate: 73.2926334503, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 96, set: {cg16127845: 0.29, cg17133388: 0.3279, cg19742789: 0.303, cg02976574: 0.999, cg16746631: 0.3002, cg02589695: 0.6206, cg22141781: 0.3016, cg00417297: 0.2839, cg01446983: 0.001, cg08519905: 0.001, cg13678049: 0.3101, cg17964955: 0.4809}, estimate: 8.50676448896, coverage: 1.0, status: ok}
- {name: younger 97, set: {cg16127845: 0.2957, cg17133388: 0.3336, cg19742789: 0.3087, cg02976574: 0.999, cg16746631: 0.3059, cg02589695: 0.6263, cg22141781: 0.3073, cg00417297: 0.2896, cg01446983: 0.001, cg08519905: 0.001, cg13678049: 0.3044, cg17964955: 0.4752}, estimate: 7.88156185027, coverage: 1.0, status: extrapolated}
- {name: younger 113, set: {cg16127845: 0.3941, cg17133388: 0.432, cg19742789: 0.4071, cg02976574: 0.999, cg16746631: 0.4043, cg02589695: 0.7247, cg22141781: 0.4057, cg00417297: 0.388, cg01446983: 0.001, cg08519905: 0.001, cg13678049: 0.206, cg17964955: 0.3768}, estimate: -2.9114100176, coverage: 1.0, status: extrapolated}
- {name: younger 114, set: {cg16127845: 0.4007, cg17133388: 0.4386, cg19742789: 0.4137, cg02976574: 0.999, cg16746631: 0.4109, cg02589695: 0.7313, cg22141781: 0.4123, cg00417297: 0.3946, cg01446983: 0.001, cg08519905: 0.001, cg13678049: 0.1994, cg17964955: 0.3702}, estimate: -3.6353288624, coverage: 1.0, status: extrapolated+unusual}
- {name: younger 160, set: {cg16127845: 0.77, cg17133388: 0.8079, cg19742789: 0.783, cg02976574: 0.999, cg16746631: 0.7802, cg02589695: 0.999, cg22141781: 0.7816, cg00417297: 0.7639, cg01446983: 0.001, cg08519905: 0.001, cg13678049: 0.001, cg17964955: 0.001}, estimate: -42.0302993211, coverage: 1.0, status: extrapolated+unusual}
- {name: fading 38, times: 0.525, plus: 0.1805, estimate: 23.8144438021, coverage: 1.0, status: ok}
- {name: fading 39, times: 0.512, plus: 0.18544, estimate: 23.3750823054, coverage: 1.0, status: unusual}
- {name: fading 71, times: 0.113, plus: 0.33706, estimate: 9.89006406296, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.342, coverage: 1.0, status: not_a_sample}
- {name: fading 146, times: -0.825, plus: 0.6935, coverage: 1.0, status: not_a_sample}
- {name: fading 147, times: -0.837, plus: 0.69806, coverage: 1.0, status: out_of_range}
- {name: fading 160, times: -1.0, plus: 0.76, coverage: 1.0, status: out_of_range}
- {name: zeros 1, set: {cg00417297: 0.0, cg01446983: 0.0, cg19932177: 0.0, cg16127845: 0.0}, estimate: 40.4038166816, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg00417297: 0.0, cg01446983: 0.0, cg19932177: 0.0, cg16127845: 0.0, cg22639768: 0.0}, estimate: 40.4537203773, coverage: 1.0, status: unusual}
checksum: 75b9a51a00aae7e4ee7e5e13b2cc55017c2fbaa7f00598eeb7a9d8b90de723e0
