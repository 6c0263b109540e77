format_version: 2
id: dunedinpoam38
version: '1'
name: DunedinPoAm38
citation: Belsky DW et al., eLife 2020, doi:10.7554/eLife.54870
terms: The authors' package is under the GPL, version 3 by its description and 2 by its licence file.
tissue: whole blood
platform: 450K, EPICv1
genome: hg19
fills_from: the authors' means
arrays:
  27K: 0.026
  450K: 1.0
  EPIC: 1.0
  EPICv2: 0.557
  MSA: 0.517
target: pace of ageing
unit: years per year
scale: beta
n_cpgs: 46
intercept: -0.0692980470852994
transform: {kind: identity, slope: 1.0, offset: 0.0}
cpgs:
- {id: cg02582848, coefficient: 0.168655556416295, fill: 0.880072541775306, weight: 0.1687, position: 'chr1:224075899', hg38: 'chr1:223888197'}
- {id: cg03730474, coefficient: -0.0309302032876747, fill: 0.189181029984279, weight: 0.03093, position: 'chr19:15695817', hg38: 'chr19:15585006'}
- {id: cg03922834, coefficient: 0.10762208599101, fill: 0.759086986362609, weight: 0.1076, gene: OTOP1, position: 'chr4:4226530', hg38: 'chr4:4224803'}
- {id: cg04480708, coefficient: 0.328118075291189, fill: 0.957921777710922, weight: 0.3281, gene: CACNA1H, position: 'chr16:1225588', hg38: 'chr16:1175588'}
- {id: cg05227215, coefficient: 0.20570089817412, fill: 0.923546981014029, weight: 0.2057, gene: CXXC5, position: 'chr5:139057496', hg38: 'chr5:139677911'}
- {id: cg05513157, coefficient: -0.191397235188653, fill: 0.917965323801169, weight: 0.1914, gene: CTNNA2, position: 'chr2:80101372', hg38: 'chr2:79874246'}
- {id: cg05575921, coefficient: -0.25682546411648, fill: 0.802762824650759, weight: 0.2568, gene: AHRR, position: 'chr5:373378', hg38: 'chr5:373263'}
- {id: cg06133392, coefficient: -0.0137690279822452, fill: 0.858969220363899, weight: 0.01377, gene: PCNT, position: 'chr21:47803511', hg38: 'chr21:46383596'}
- {id: cg07045089, coefficient: 0.00258578550637626, fill: 0.795479583360033, weight: 0.002586, gene: TP73, position: 'chr1:3620218', hg38: 'chr1:3703654'}
- {id: cg07185119, coefficient: 0.00715530892502518, fill: 0.841597768511049, weight: 0.007155, gene: EHD3, position: 'chr2:31459843', hg38: 'chr2:31236977'}
- {id: cg07986378, coefficient: -0.393306483300775, fill: 0.606678243775993, weight: 0.3933, gene: ETV6, position: 'chr12:11898284', hg38: 'chr12:11745350'}
- {id: cg08376310, coefficient: 0.0372597872302965, fill: 0.894059026835584, weight: 0.03726, gene: KCNQ1, position: 'chr11:2858621', hg38: 'chr11:2837391'}
- {id: cg09349128, coefficient: -0.689195413906949, fill: 0.295779569997604, weight: 0.6892, position: 'chr22:50327986', hg38: 'chr22:49934338'}
- {id: cg09404119, coefficient: 0.0104462801616113, fill: 0.580513878004919, weight: 0.01045, position: 'chr5:565486', hg38: 'chr5:565371'}
- {id: cg10727171, coefficient: -0.0140041464729265, fill: 0.253685141438797, weight: 0.014, gene: NPAS3, position: 'chr14:33407334', hg38: 'chr14:32938128'}
- {id: cg10919522, coefficient: -0.324102372892041, fill: 0.269096378284778, weight: 0.3241, gene: C14orf43, position: 'chr14:74227441', hg38: 'chr14:73760738'}
- {id: cg11574055, coefficient: 0.0608931806006723, fill: 0.945669317125843, weight: 0.06089, gene: CD58, position: 'chr1:117077116', hg38: 'chr1:116534494'}
- {id: cg11674508, coefficient: 0.0777497834268855, fill: 0.615870317259289, weight: 0.07775, position: 'chr1:26547914', hg38: 'chr1:26221423'}
- {id: cg11897887, coefficient: 0.0017560641468272, fill: 0.568992693997524, weight: 0.001756, gene: CST9L, position: 'chr20:23550632', hg38: 'chr20:23569995'}
- {id: cg13074055, coefficient: -0.0569249762969422, fill: 0.530917072930921, weight: 0.05692, position: 'chr14:106329206', hg38: 'chr14:105862996'}
- {id: cg13121699, coefficient: -0.052770200001985, fill: 0.051011890050911, weight: 0.05277, gene: ZNF804A, position: 'chr2:185462397', hg38: 'chr2:184597670'}
- {id: cg14485633, coefficient: 0.0304639859759662, fill: 0.374020301294182, weight: 0.03046, gene: VAV2, position: 'chr9:136783440', hg38: 'chr9:133918318'}
- {id: cg14775114, coefficient: -0.171640342889649, fill: 0.0468419324635473, weight: 0.1716, gene: TFPI2, position: 'chr7:93520036', hg38: 'chr7:93890724'}
- {id: cg15018359, coefficient: -0.195394497993257, fill: 0.0724112975384443, weight: 0.1954, gene: ATF6B, position: 'chr6:32095470', hg38: 'chr6:32127693'}
- {id: cg19422687, coefficient: 0.2227468125016, fill: 0.719414439994884, weight: 0.2227, position: 'chr4:3567958', hg38: 'chr4:3566231'}
- {id: cg19510038, coefficient: -0.166817368726931, fill: 0.0444841131911603, weight: 0.1668, gene: WNT2B, position: 'chr1:113044860', hg38: 'chr1:112502238'}
- {id: cg19743820, coefficient: -0.103288590113254, fill: 0.0945424893464123, weight: 0.1033, gene: COX7C, position: 'chr5:85913790', hg38: 'chr5:86617973'}
- {id: cg20451986, coefficient: 0.0155219318975966, fill: 0.414733333507263, weight: 0.01552, position: 'chr11:133928302', hg38: 'chr11:134058407'}
- {id: cg21079030, coefficient: 0.00860740853937693, fill: 0.676147021109165, weight: 0.008607, position: 'chr5:2225401', hg38: 'chr5:2225287'}
- {id: cg21370522, coefficient: 0.183443583469607, fill: 0.156672512845232, weight: 0.1834, gene: TNF, position: 'chr6:31543219', hg38: 'chr6:31575442'}
- {id: cg21462934, coefficient: 0.0391788465022157, fill: 0.622889246799294, weight: 0.03918, gene: GNG7, position: 'chr19:2622858', hg38: 'chr19:2622860'}
- {id: cg21566642, coefficient: -0.11963998578458, fill: 0.465605407418149, weight: 0.1196, position: 'chr2:233284661', hg38: 'chr2:232419951'}
- {id: cg21578330, coefficient: 0.185995209241518, fill: 0.322770266654519, weight: 0.186, position: 'chr4:87829966', hg38: 'chr4:86908813'}
- {id: cg21656205, coefficient: 0.0521912567866013, fill: 0.376975190318085, weight: 0.05219, gene: RIMS4, position: 'chr20:43439688', hg38: 'chr20:44811047'}
- {id: cg21946299, coefficient: 0.235904476923168, fill: 0.116730320560949, weight: 0.2359, gene: PPARG, position: 'chr3:12329166', hg38: 'chr3:12287667'}
- {id: cg22661893, coefficient: -0.203958460647016, fill: 0.080642677389681, weight: 0.204, gene: NOX4, position: 'chr11:89224559', hg38: 'chr11:89491391'}
- {id: cg23061412, coefficient: 0.648208964012994, fill: 0.910377180947297, weight: 0.6482, gene: MIR518A2, position: 'chr19:54242644', hg38: 'chr19:53739390'}
- {id: cg24174557, coefficient: -0.03575843101493, fill: 0.292013225938532, weight: 0.03576, gene: TMEM49, position: 'chr17:57903544', hg38: 'chr17:59826183'}
- {id: cg25130381, coefficient: 0.0544357657829802, fill: 0.554787781461921, weight: 0.05444, gene: SLC9A1, position: 'chr1:27440721', hg38: 'chr1:27114230'}
- {id: cg25625670, coefficient: 0.0303611633628957, fill: 0.724196046460182, weight: 0.03036, gene: RTN4RL2, position: 'chr11:57232742', hg38: 'chr11:57465269'}
- {id: cg25655096, coefficient: 0.127802576585421, fill: 0.39540637684632, weight: 0.1278, gene: LPAR5, position: 'chr12:6745292', hg38: 'chr12:6636126'}
- {id: cg25921813, coefficient: 0.220265241925058, fill: 0.902568087736036, weight: 0.2203, gene: C3orf21, position: 'chr3:194797138', hg38: 'chr3:195076409'}
- {id: cg26064634, coefficient: -0.322850893087783, fill: 0.0568223790667382, weight: 0.3229, gene: DEPDC1, position: 'chr1:68962284', hg38: 'chr1:68496601'}
- {id: cg26470501, coefficient: -0.135173107081378, fill: 0.51360585944925, weight: 0.1352, gene: BCL3, position: 'chr19:45252955', hg38: 'chr19:44749698'}
- {id: cg26758386, coefficient: 0.198842608304289, fill: 0.595322428986939, weight: 0.1988, position: 'chr6:101605940', hg38: 'chr6:101158064'}
- {id: cg27134139, coefficient: -0.0997803674014687, fill: 0.146179913110081, weight: 0.09978, position: 'chr10:26681347', hg38: 'chr10:26392418'}
min_coverage: 0.8
checks:
- kind: profile
  limit: 0.145
  zeros: 0.08
  stand_in: false
  tissues:
  - name: blood
    means: [0.9, 0.18, 0.78, 0.97, 0.94, 0.93, 0.81, 0.88, 0.83, 0.87, 0.65, 0.93, 0.32, 0.6, 0.27, 0.27, 0.95, 0.66, 0.56, 0.59, 0.05, 0.41, 0.04, 0.06, 0.76, 0.03, 0.11, 0.45, 0.72, 0.16, 0.65, 0.47, 0.34, 0.38, 0.11, 0.08, 0.9, 0.29, 0.56, 0.75, 0.43, 0.94, 0.05, 0.52, 0.6, 0.15]
tests:
- {name: typical, betas: [0.9068, 0.17, 0.7879, 0.9683, 0.9346, 0.9397, 0.8011, 0.8834, 0.8338, 0.8609, 0.6595, 0.925, 0.3179, 0.6082, 0.2601, 0.2764, 0.9504, 0.653, 0.57, 0.5823, 0.0513, 0.4157, 0.0302, 0.0687, 0.757, 0.0258, 0.1192, 0.4406, 0.7247, 0.1625, 0.6416, 0.4799, 0.3339, 0.3792, 0.1173, 0.07, 0.9074, 0.2891, 0.554, 0.7598, 0.4215, 0.9427, 0.0546, 0.5106, 0.6093, 0.1457], estimate: 0.991111081143, coverage: 1.0, status: ok}
- {name: one missing, set: {cg11897887: null}, estimate: 0.991109312249, coverage: 0.999743249854, status: filled}
- {name: all missing, missing: 46, coverage: 0.0, status: low_coverage}
- {name: 10 missing, missing: 10, estimate: 0.981062346262, coverage: 0.808060112286, status: filled}
- {name: 11 missing, missing: 11, coverage: 0.750554513056, status: low_coverage}
- {name: a value of -0.1, set: {cg11897887: -0.1}, estimate: 0.989934518164, coverage: 1.0, status: ok}
- {name: a value of 1.1, set: {cg11897887: 1.1}, estimate: 0.99204179514, coverage: 1.0, status: ok}
- {name: a value of -0.101, set: {cg11897887: -0.101}, coverage: 1.0, status: out_of_range}
- {name: a value of 1.101, set: {cg11897887: 1.101}, coverage: 1.0, status: out_of_range}
- {name: percentages, times: 100.0, plus: 2.0, missing: 11, coverage: 0.750554513056, status: out_of_range}
- {name: blank, times: 0.0, coverage: 1.0, status: not_a_sample}
- {name: flat, times: 0.0, plus: 0.02, coverage: 1.0, status: not_a_sample}
- {name: blank and missing, times: 0.0, set: {cg09349128: null}, coverage: 0.899229954262, status: not_a_sample}
- {name: older 128, set: {cg04480708: 0.999, cg05227215: 0.999, cg05575921: 0.3211, cg07986378: 0.1795, cg09349128: 0.001, cg10919522: 0.001, cg19422687: 0.999, cg21946299: 0.5973, cg22661893: 0.001, cg23061412: 0.999, cg25921813: 0.999, cg26064634: 0.001}, estimate: 1.90445229224, coverage: 1.0, status: ok}
- {name: older 129, set: {cg04480708: 0.999, cg05227215: 0.999, cg05575921: 0.3136, cg07986378: 0.172, cg09349128: 0.001, cg10919522: 0.001, cg19422687: 0.999, cg21946299: 0.6048, cg22661893: 0.001, cg23061412: 0.999, cg25921813: 0.999, cg26064634: 0.001}, estimate: 1.91109756543, coverage: 1.0, status: unusual}
- {name: older 160, set: {cg04480708: 0.999, cg05227215: 0.999, cg05575921: 0.0511, cg07986378: 0.001, cg09349128: 0.001, cg10919522: 0.001, cg19422687: 0.999, cg21946299: 0.8673, cg22661893: 0.001, cg23061412: 0.999, cg25921813: 0.999, cg26064634: 0.001}, estimate: 2.10769458359, coverage: 1.0, status: unusual}
- {name: younger 101, set: {cg04480708: 0.6694, cg05227215: 0.6357, cg05575921: 0.999, cg07986378: 0.9584, cg09349128: 0.6168, cg10919522: 0.5753, cg19422687: 0.4581, cg21946299: 0.001, cg22661893: 0.3689, cg23061412: 0.6085, cg25921813: 0.6438, cg26064634: 0.3535}, estimate: -0.150772154617, coverage: 1.0, status: ok}
- {name: younger 102, set: {cg04480708: 0.6635, cg05227215: 0.6298, cg05575921: 0.999, cg07986378: 0.9643, cg09349128: 0.6227, cg10919522: 0.5812, cg19422687: 0.4522, cg21946299: 0.001, cg22661893: 0.3748, cg23061412: 0.6026, cg25921813: 0.6379, cg26064634: 0.3594}, estimate: -0.17176703095, coverage: 1.0, status: unusual}
- {name: younger 160, set: {cg04480708: 0.2183, cg05227215: 0.1846, cg05575921: 0.999, cg07986378: 0.999, cg09349128: 0.999, cg10919522: 0.999, cg19422687: 0.007, cg21946299: 0.001, cg22661893: 0.82, cg23061412: 0.1574, cg25921813: 0.1927, cg26064634: 0.8046}, estimate: -1.53817230025, coverage: 1.0, status: unusual}
- {name: fading 37, times: 0.538, plus: 0.24024, estimate: 0.425378732997, coverage: 1.0, status: ok}
- {name: fading 38, times: 0.525, plus: 0.247, estimate: 0.4094598574, coverage: 1.0, status: unusual}
- {name: fading 72, times: 0.1, plus: 0.468, estimate: -0.110964921739, coverage: 1.0, status: unusual}
- {name: fading 73, times: 0.088, plus: 0.47424, coverage: 1.0, status: not_a_sample}
- {name: fading 160, times: -1.0, plus: 1.04, coverage: 1.0, status: not_a_sample}
- {name: zeros 1, set: {cg19510038: 0.0, cg14775114: 0.0, cg13121699: 0.0}, estimate: 1.00330561887, coverage: 1.0, status: ok}
- {name: zeros 2, set: {cg19510038: 0.0, cg14775114: 0.0, cg13121699: 0.0, cg26064634: 0.0}, estimate: 1.02093327763, coverage: 1.0, status: unusual}
checksum: a596ec518304fa7f10bc78864e89a9c4f7f04fc05ed9cddd734bf746f29ece15
