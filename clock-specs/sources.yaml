# What build.py makes the published clocks from. Besides fields of the format, an entry has:
#   table    its coefficients, under clocks/ in the sources
#   import   the options of import_clock for that table
#   model    the function of build.py that makes a model which import_clock can't
#   means    the file and column of annotation/reference-means with its fills, if the table has none
#   profile  a key of PROFILES in build.py, if not blood
#   bmiq     whether the authors normalise to Horvath's gold standard
# age_range is that of the training samples or, where the paper's is not known, that of adults or
# of live births. The target is chronological age in years unless it is given.
# A new age_range changes statuses, and so needs a new version. Each clock needs a row in
# THIRD_PARTY_NOTICES.md.
bohlin2016_1se:
  version: 2
  name: Bohlin gestational, lambda.1se (author default)
  citation: Bohlin J et al., Genome Biology 2016, doi:10.1186/s13059-016-1063-4
  terms: The authors' package is under the GPL, version 2 or later.
  tissue: cord blood
  platform: 450K
  target: gestational age
  unit: days
  age_range: [154, 315]
  notes: The training samples' ages are not known, so the range is that of live births.
  table: bohlin2016_1se.csv
  import: {intercept: 272.68274063649744}
  profile: cord blood
bohlin2016_min:
  version: 2
  name: Bohlin gestational, lambda.min
  citation: Bohlin J et al., Genome Biology 2016, doi:10.1186/s13059-016-1063-4
  terms: The authors' package is under the GPL, version 2 or later.
  tissue: cord blood
  platform: 450K
  target: gestational age
  unit: days
  age_range: [154, 315]
  notes: The training samples' ages are not known, so the range is that of live births.
  table: bohlin2016_min.csv
  import: {intercept: 277.2420950792056}
  profile: cord blood
cortical2020:
  version: 2
  name: Cortical clock
  citation: Shireby GL et al., Brain 2020, doi:10.1093/brain/awaa334
  terms: The authors' repository states no licence.
  tissue: brain cortex
  platform: 450K
  age_range: [1, 108]
  table: cortical2020.csv
  means: {whole_array_450k.csv.gz: cortex}
  fills_from: the authors' means
  import: {intercept: 0.577682570446177, adult_age: 20.0}
  profile: cortex
dnamtl2019:
  version: 2
  name: DNAmTL
  citation: Lu AT et al., Aging 2019, doi:10.18632/aging.102173
  terms: Commercial use may need a licence from the Clock Foundation or UCLA.
  tissue: whole blood
  platform: 450K, EPICv1
  target: leukocyte telomere length
  unit: kilobases
  table: dnamtl2019.csv
  import: {intercept: 7.924780053}
  fills_from: biolearn's blood means
hannum2013:
  version: 2
  name: Hannum
  citation: Hannum G et al., Molecular Cell 2013, doi:10.1016/j.molcel.2012.10.016
  tissue: whole blood
  platform: 450K
  age_range: [19, 101]
  table: hannum2013.csv
  import: {intercept: 0.0}
  model: hannum
  fills_from: its training cohort, GSE40279
horvath2013:
  version: 2
  name: Horvath multi-tissue
  citation: Horvath S, Genome Biology 2013, doi:10.1186/gb-2013-14-10-r115
  terms: >-
    The paper is under CC BY 2.0, according to methylCIPHERv2. The method is the subject of patent
    application US20160222448.
  tissue: multi-tissue
  platform: 27K, 450K
  age_range: [0, 101]
  table: horvath2013.csv
  import: {intercept: 0.695507258, adult_age: 20.0}
  profile: multi-tissue
  bmiq: true
  fills_from: the authors' gold standard
horvath2013_shrunk:
  version: 2
  name: Horvath multi-tissue, shrunken
  citation: Horvath S, Genome Biology 2013, doi:10.1186/gb-2013-14-10-r115
  terms: >-
    The paper is under CC BY 2.0, according to methylCIPHERv2. The method is the subject of patent
    application US20160222448.
  tissue: multi-tissue
  platform: 27K, 450K
  age_range: [0, 101]
  table: horvath2013_shrunk.csv
  import: {intercept: 0.886919795, adult_age: 20.0}
  profile: multi-tissue
  bmiq: true
  fills_from: the authors' gold standard
knight2016:
  version: 3
  name: Knight gestational
  citation: Knight AK et al., Genome Biology 2016, doi:10.1186/s13059-016-1068-z
  terms: The authors' repository is under the MIT licence.
  tissue: cord blood, blood spots
  platform: 27K, 450K
  target: gestational age
  unit: weeks
  age_range: [24, 42]
  notes: The range of ages is that which methylCIPHERv2 gives for the 207 training samples.
  table: knight2016.csv
  import: {intercept: 41.72579759}
  profile: cord blood
  bmiq: true
  fills_from: the authors' gold standard
lee2019_cpc:
  version: 2
  name: Lee control placental
  citation: Lee Y et al., Aging 2019, doi:10.18632/aging.102049
  tissue: placenta
  platform: 450K, EPICv1
  target: gestational age
  unit: weeks
  age_range: [5, 42]
  table: lee2019_cpc.csv
  import: {intercept: 13.0618205}
  profile: placenta
lee2019_refined_rpc:
  version: 2
  name: Lee refined robust placental
  citation: Lee Y et al., Aging 2019, doi:10.18632/aging.102049
  tissue: placenta
  platform: 450K, EPICv1
  target: gestational age
  unit: weeks
  age_range: [36, 42]
  table: lee2019_refined_rpc.csv
  import: {intercept: 30.74966212}
  profile: placenta
lee2019_rpc:
  version: 2
  name: Lee robust placental
  citation: Lee Y et al., Aging 2019, doi:10.18632/aging.102049
  tissue: placenta
  platform: 450K, EPICv1
  target: gestational age
  unit: weeks
  age_range: [5, 42]
  table: lee2019_rpc.csv
  import: {intercept: 24.99772133}
  profile: placenta
lin2016:
  version: 3
  name: Lin / Weidner 99-CpG
  citation: Lin Q et al., Aging 2016, doi:10.18632/aging.100908
  terms: The paper is under a Creative Commons Attribution licence (CC BY).
  tissue: whole blood
  platform: 450K
  age_range: [19, 101]
  notes: >-
    The range of ages is that of the 656 samples of GSE40279, which methylCIPHERv2 names as the
    training cohort. The earlier methylCIPHER gives 0 to 78 years, as for Weidner's clock.
  table: lin2016.csv
  import: {intercept: 12.2169841}
  fills_from: biolearn's blood means
mayne2017:
  version: 2
  name: Mayne placental
  citation: Mayne BT et al., Epigenomics 2017, doi:10.2217/epi-2016-0103
  terms: >-
    Not for commercial use, and changed versions may not be passed on (CC BY-NC-ND 4.0, according to
    methylCIPHERv2).
  tissue: placenta
  platform: 27K, 450K
  target: gestational age
  unit: weeks
  age_range: [8, 42]
  table: mayne2017.csv
  means: {placenta_mayne.csv.gz: mean}
  fills_from: this clock's means in methylCIPHER
  import: {intercept: 24.99026439}
  profile: placenta
pedbe2020:
  version: 2
  name: PedBE
  citation: McEwen LM et al., PNAS 2020, doi:10.1073/pnas.1820843116
  terms: The authors' repository states no licence.
  tissue: buccal epithelium (age 0-20)
  platform: 450K, EPICv1
  age_range: [0, 20]
  preprocessing: The training data had BMIQ between probe types, which the authors' script does not apply.
  table: pedbe2020.csv
  import: {intercept: -2.09734933574694, adult_age: 20.0}
  profile: buccal
phenoage2018:
  version: 2
  name: DNAm PhenoAge
  citation: Levine ME et al., Aging 2018, doi:10.18632/aging.101414
  terms: Commercial use may need a licence from the Clock Foundation or UCLA.
  tissue: whole blood
  platform: 27K, 450K, EPICv1
  target: phenotypic age
  age_range: [21, 100]
  notes: >-
    Sources differ on the youngest training sample. methylCIPHERv2 gives 30 years for this clock,
    and 21 for its successor, which was fitted to the same cohort and one of people over 50.
  table: phenoage2018.csv
  import: {intercept: 60.664}
  fills_from: biolearn's blood means
skinblood2018:
  version: 2
  name: Horvath skin and blood
  citation: Horvath S et al., Aging 2018, doi:10.18632/aging.101508
  terms: Commercial use may need a licence from the Clock Foundation or UCLA.
  tissue: skin, blood
  platform: 450K, EPICv1
  age_range: [-0.3, 94]
  notes: >-
    methylCIPHERv2 gives 0 to 94 years, for training samples that include cord blood. The range here
    also takes in births before term.
  table: skinblood2018.csv
  import: {intercept: -0.447119319, adult_age: 20.0}
  fills_from: biolearn's blood means
vidalbralo2016:
  version: 2
  name: Vidal-Bralo 8-CpG
  citation: Vidal-Bralo L et al., Frontiers in Genetics 2016, doi:10.3389/fgene.2016.00126
  tissue: whole blood (adults)
  platform: 27K
  age_range: [20, 78]
  table: vidalbralo2016.csv
  import: {intercept: 84.7}
  fills_from: biolearn's blood means
weidner2014:
  format_version: 3
  version: 3
  other_assay: pyrosequencing
  name: Weidner 3-CpG, published pyrosequencing equation
  citation: Weidner CI et al., Genome Biology 2014, doi:10.1186/gb-2014-15-2-r24
  terms: No terms are known.
  tissue: whole blood
  platform: bisulfite pyrosequencing
  age_range: [0, 78]
  notes: >-
    On arrays and on reads this is only an approximation: the equation was fitted to pyrosequencing,
    and its PDE4C site is a neighbour of cg17861230 that has no probe.
  table: weidner2014_pyro.csv
  import: {intercept: 38.0}
wu2019:
  version: 2
  name: Wu paediatric
  citation: Wu X et al., Aging 2019, doi:10.18632/aging.102399
  tissue: blood (age 9-212 months)
  platform: 27K, 450K
  age_range: [0.75, 17.7]
  table: wu2019.csv
  import: {intercept: 2.376853787, adult_age: 48, divide_by: 12}
ying2024_adaptage:
  version: 3
  name: AdaptAge
  citation: Ying K et al., Nature Aging 2024, doi:10.1038/s43587-023-00557-0
  terms: Clocks of this kind are the subject of patent application US20260055463.
  tissue: whole blood
  platform: 450K
  target: age (adaptation-related CpGs)
  age_range: [23.7, 75]
  notes: >-
    The range of ages is that of the 2,664 samples of LOLIPOP, which methylCIPHERv2 names as the
    training cohort. pyaging gives the same number of samples, but names Generation Scotland, of 18
    to 93 years.
  table: ying2024_adaptage.csv
  import: {intercept: -511.9742762}
  fills_from: biolearn's blood means
ying2024_causage:
  version: 3
  name: CausAge
  citation: Ying K et al., Nature Aging 2024, doi:10.1038/s43587-023-00557-0
  terms: Clocks of this kind are the subject of patent application US20260055463.
  tissue: whole blood
  platform: 450K
  age_range: [23.7, 75]
  notes: >-
    The range of ages is that of the 2,664 samples of LOLIPOP, which methylCIPHERv2 names as the
    training cohort. pyaging gives the same number of samples, but names Generation Scotland, of 18
    to 93 years.
  table: ying2024_causage.csv
  import: {intercept: 86.80816381}
  fills_from: biolearn's blood means
ying2024_damage:
  version: 3
  name: DamAge
  citation: Ying K et al., Nature Aging 2024, doi:10.1038/s43587-023-00557-0
  terms: Clocks of this kind are the subject of patent application US20260055463.
  tissue: whole blood
  platform: 450K
  target: age (damage-related CpGs)
  age_range: [23.7, 75]
  notes: >-
    The range of ages is that of the 2,664 samples of LOLIPOP, which methylCIPHERv2 names as the
    training cohort. pyaging gives the same number of samples, but names Generation Scotland, of 18
    to 93 years.
  table: ying2024_damage.csv
  import: {intercept: 543.4315887}
  fills_from: biolearn's blood means
zhang2019:
  name: Zhang elastic net
  citation: Zhang Q et al., Genome Medicine 2019, doi:10.1186/s13073-019-0667-1
  terms: The authors' repository states no licence.
  tissue: blood, saliva
  platform: 450K, EPICv1
  age_range: [2, 104]
  table: more/zhang2019/en.csv
  normalise: {kind: z-score}
cage2023:
  name: cAge
  citation: Bernabeu E et al., Genome Medicine 2023, doi:10.1186/s13073-023-01161-y
  terms: The authors' repository states no licence.
  tissue: whole blood
  platform: 450K, EPICv1
  age_range: [2, 104]
  table: more/cage2023
  model: cage
  fills_from: the authors' means
dunedinpoam38:
  name: DunedinPoAm38
  citation: Belsky DW et al., eLife 2020, doi:10.7554/eLife.54870
  terms: >-
    The authors' package is under the GPL, version 3 by its description and 2 by its licence file.
  tissue: whole blood
  platform: 450K, EPICv1
  target: pace of ageing
  unit: years per year
  table: more/dunedinpoam38/coefficients.csv
  fills_from: the authors' means
intrinclock:
  name: IntrinClock
  citation: Tomusiak A et al., Communications Biology 2024, doi:10.1038/s42003-024-06609-4
  terms: Not for commercial use, according to methylCIPHERv2.
  tissue: multi-tissue
  platform: 450K, EPICv1
  age_range: [0, 100]
  table: more/linear-clocks/intrinclock.csv
  import: {intercept: -2.349778450884612, adult_age: 20}
  profile: multi-tissue
retroage_v1:
  name: Retro-age, version 1
  citation: Ndhlovu LC et al., Aging Cell 2024, doi:10.1111/acel.14288
  terms: It is under a Creative Commons Attribution licence (CC BY), according to methylCIPHERv2.
  tissue: whole blood
  platform: EPICv1
  age_range: [12, 100]
  table: more/linear-clocks/retroage_v1.csv
  import: {intercept: 78.1361629627562}
retroage_v2:
  name: Retro-age, version 2
  citation: Ndhlovu LC et al., Aging Cell 2024, doi:10.1111/acel.14288
  terms: It is under a Creative Commons Attribution licence (CC BY), according to methylCIPHERv2.
  tissue: whole blood
  platform: EPICv1, EPICv2
  age_range: [12, 100]
  table: more/linear-clocks/retroage_v2.csv
  import: {intercept: 62.0741981282895}
abec:
  name: ABEC
  citation: Lee Y et al., BMC Genomics 2020, doi:10.1186/s12864-020-07168-8
  tissue: whole blood
  platform: EPICv1
  age_range: [19, 59]
  table: more/linear-clocks/abec.csv
  import: {intercept: 53.6824160045943}
eabec:
  name: Extended ABEC
  citation: Lee Y et al., BMC Genomics 2020, doi:10.1186/s12864-020-07168-8
  tissue: whole blood
  platform: EPICv1
  age_range: [18, 88]
  table: more/linear-clocks/eabec.csv
  import: {intercept: 66.6889418218058}
cabec:
  name: Common ABEC
  citation: Lee Y et al., BMC Genomics 2020, doi:10.1186/s12864-020-07168-8
  tissue: whole blood
  platform: 450K, EPICv1
  age_range: [18, 88]
  table: more/linear-clocks/cabec.csv
  import: {intercept: 42.8285033469258}
centenarian40:
  name: Centenarian clock, from 40
  citation: Dec E et al., GeroScience 2023, doi:10.1007/s11357-023-00731-7
  tissue: blood, saliva
  platform: 450K, EPICv1
  age_range: [40, 115]
  table: more/linear-clocks/centenarian40.csv
  import: {intercept: 33.32399}
centenarian100:
  version: 2
  name: Centenarian clock, from 100
  citation: Dec E et al., GeroScience 2023, doi:10.1007/s11357-023-00731-7
  tissue: blood, saliva
  platform: 450K, EPICv1
  age_range: [100, 115]
  table: more/linear-clocks/centenarian100.csv
  notes: It gives about 100 years at any age, so it is for known centenarians alone, and never ok.
  import: {intercept: 73.99471}
  profile: blood of any age
pipek_elasticnet:
  name: Pipek elastic net
  citation: Pipek OA and Csabai I, Journal of Mathematical Chemistry 2023, doi:10.1007/s10910-022-01381-4
  terms: The authors' repository is under the MIT licence.
  tissue: multi-tissue
  platform: 27K, 450K, EPICv1
  age_range: [0, 101]
  table: more/linear-clocks/pipek_elasticnet.csv
  import: {intercept: 0.336141627957829, adult_age: 20}
  profile: multi-tissue
pipek_filtered:
  name: Pipek's filtered Horvath
  citation: Pipek OA and Csabai I, Journal of Mathematical Chemistry 2023, doi:10.1007/s10910-022-01381-4
  terms: The authors' repository is under the MIT licence.
  tissue: multi-tissue
  platform: 27K, 450K, EPICv1
  age_range: [0, 101]
  table: more/linear-clocks/pipek_filtered.csv
  import: {intercept: 0.693632619599121, adult_age: 20}
  profile: multi-tissue
pipek_retrained:
  name: Pipek's retrained Horvath
  citation: Pipek OA and Csabai I, Journal of Mathematical Chemistry 2023, doi:10.1007/s10910-022-01381-4
  terms: The authors' repository is under the MIT licence.
  tissue: multi-tissue
  platform: 27K, 450K, EPICv1
  age_range: [0, 101]
  table: more/linear-clocks/pipek_retrained.csv
  import: {intercept: 0.632194287640139, adult_age: 20}
  profile: multi-tissue
hrsinch_phenoage:
  name: HRSInCH PhenoAge
  citation: Higgins-Chen AT et al., Nature Aging 2022, doi:10.1038/s43587-022-00248-2
  terms: It may be passed on, according to methylCIPHERv2, which names no licence.
  tissue: whole blood
  platform: 450K, EPICv1
  target: phenotypic age
  age_range: [21, 100]
  table: more/linear-clocks/hrsinch_phenoage.csv
  import: {intercept: 52.833408}
intrinsic_capacity:
  name: Intrinsic capacity
  citation: Fuentealba M et al., Nature Aging 2025, doi:10.1038/s43587-025-00883-5
  tissue: whole blood
  platform: 450K, EPICv1
  target: intrinsic capacity
  unit: score
  table: more/linear-clocks/intrinsic_capacity.csv
  import: {intercept: 0.785283752}
zhang2017_mortality:
  name: Zhang mortality score
  citation: Zhang Y et al., Nature Communications 2017, doi:10.1038/ncomms14617
  tissue: whole blood
  platform: 450K
  target: mortality risk
  unit: score
  table: more/linear-clocks/zhang2017_mortality.csv
  import: {intercept: 0.0}
mccartney_smoking:
  name: McCartney smoking score
  citation: McCartney DL et al., Genome Biology 2018, doi:10.1186/s13059-018-1514-1
  tissue: whole blood
  platform: 450K, EPICv1
  target: smoking
  unit: score
  table: more/linear-clocks/mccartney_smoking.csv
  import: {intercept: 0.0}
mccartney_bmi:
  name: McCartney BMI score
  citation: McCartney DL et al., Genome Biology 2018, doi:10.1186/s13059-018-1514-1
  tissue: whole blood
  platform: 450K, EPICv1
  target: body mass index
  unit: score
  table: more/linear-clocks/mccartney_bmi.csv
  import: {intercept: 0.0}
mccartney_alcohol:
  name: McCartney alcohol score
  citation: McCartney DL et al., Genome Biology 2018, doi:10.1186/s13059-018-1514-1
  tissue: whole blood
  platform: 450K, EPICv1
  target: alcohol intake
  unit: score
  table: more/linear-clocks/mccartney_alcohol.csv
  import: {intercept: 0.0}
mammal_universal1:
  version: 2
  means: {mammal40_medians.csv.gz: human}
  fills_from: the consortium's human medians on the mammalian array
  name: Universal mammalian clock 1
  citation: Lu AT et al., Nature Aging 2023, doi:10.1038/s43587-023-00462-6
  tissue: any tissue of any mammal
  platform: Mammal40
  age_range: [-1, 139]
  terms: The authors' repository is under the MIT licence.
  profile: any tissue
  table: more/linear-clocks/mammal_universal1.csv
  import: {intercept: 1.431441164, transform: log, shift: 2}
mammal_universal2:
  version: 2
  means: {mammal40_medians.csv.gz: human}
  fills_from: the consortium's human medians on the mammalian array
  name: Universal mammalian clock 2
  citation: Lu AT et al., Nature Aging 2023, doi:10.1038/s43587-023-00462-6
  terms: >-
    The authors' repository is under the MIT licence. The species' data are from AnAge (CC BY 3.0).
  tissue: any tissue of any mammal
  platform: Mammal40
  table: more/mammal-universal/clock2.csv
  model: by_lifespan
  profile: any tissue
mammal_universal3:
  version: 2
  means: {mammal40_medians.csv.gz: human}
  fills_from: the consortium's human medians on the mammalian array
  name: Universal mammalian clock 3
  citation: Lu AT et al., Nature Aging 2023, doi:10.1038/s43587-023-00462-6
  terms: >-
    The authors' repository is under the MIT licence. The species' data are from AnAge (CC BY 3.0).
  tissue: any tissue of any mammal
  platform: Mammal40
  table: more/mammal-universal/clock3.csv
  model: by_maturity
  profile: any tissue
epitoc1: {name: epiTOC, citation: 'Yang Z et al., Genome Biology 2016, doi:10.1186/s13059-016-1064-3', terms: 'The package EpiMitClocks is under the GPL, version 2.', tissue: any tissue, platform: '450K,
    EPICv1', target: mitotic history, unit: score, table: more/mitotic/epitoc1.csv, model: mean, profile: any tissue}
epitoc2: {name: epiTOC2, citation: 'Teschendorff AE, Genome Medicine 2020, doi:10.1186/s13073-020-00752-3', terms: 'The package EpiMitClocks is under the GPL, version 2.', tissue: any tissue, platform: '450K,
    EPICv1', target: mitotic history, unit: divisions per stem cell, table: more/mitotic/epitoc2.csv, model: divisions, profile: any tissue}
epitoc2_tnsc2: {name: 'epiTOC2, with a ground state of zero', citation: 'Teschendorff AE, Genome Medicine 2020, doi:10.1186/s13073-020-00752-3', terms: 'The package EpiMitClocks is under the GPL, version
    2.', tissue: any tissue, platform: '450K, EPICv1', target: mitotic history, unit: divisions per stem cell, table: more/mitotic/epitoc2.csv, model: divisions_from_zero, profile: any tissue}
epitoc3:
  name: epiTOC3
  citation: >-
    Zhu T and Teschendorff AE, the R package EpiMitClocks, https://github.com/aet21/EpiMitClocks
  terms: The package EpiMitClocks is under the GPL, version 2.
  tissue: any tissue
  platform: 450K, EPICv1
  target: mitotic history
  unit: divisions per stem cell
  notes: >-
    The package names no paper for this clock. Some others cite that of epiTOC2, which does not
    describe it.
  table: more/mitotic/epitoc3.csv
  model: divisions
  profile: any tissue
hypoclock: {name: HypoClock, citation: 'Teschendorff AE, Genome Medicine 2020, doi:10.1186/s13073-020-00752-3', terms: 'The package EpiMitClocks is under the GPL, version 2.', tissue: any tissue, platform: '450K,
    EPICv1', target: mitotic history, unit: score, table: more/mitotic/hypoclock.csv, model: loss, profile: any tissue}
stemtoc: {name: stemTOC, citation: 'Zhu T et al., Nature Communications 2024, doi:10.1038/s41467-024-48649-8', terms: 'The package EpiMitClocks is under the GPL, version 2.', tissue: any tissue, platform: '450K,
    EPICv1', target: mitotic history, unit: score, table: more/mitotic/stemtoc.csv, model: upper_quantile, profile: any tissue}
stemtoc_vitro: {name: stemTOC in vitro, citation: 'Zhu T et al., Nature Communications 2024, doi:10.1038/s41467-024-48649-8', terms: 'The package EpiMitClocks is under the GPL, version 2.', tissue: any
    tissue, platform: '450K, EPICv1', target: mitotic history, unit: score, table: more/mitotic/stemtoc_vitro.csv, model: upper_quantile, profile: any tissue}
replitali:
  name: RepliTali
  citation: Endicott JL et al., Nature Communications 2022, doi:10.1038/s41467-022-34268-8
  terms: >-
    The authors' repository states no licence, and methylCIPHERv2 gives CC BY 4.0. This copy is from
    the package EpiMitClocks, which is under the GPL, version 2.
  tissue: cultured cells
  platform: EPICv1
  target: mitotic history
  unit: population doublings
  table: more/mitotic/replitali.csv
  profile: any tissue
altumage:
  format_version: 3
  name: AltumAge
  citation: de Lima Camillo LP et al., npj Aging 2022, doi:10.1038/s41514-022-00085-y
  terms: The authors' repository was under the BSD 3-clause licence, and is now under the MIT licence.
  tissue: multi-tissue
  platform: 27K, 450K, EPICv1
  age_range: [-1, 115]
  notes: >-
    The scaler and the batch normalisations are folded into the layers. It gives pyaging's expected
    value. Its range is that of a human life, and was not checked against the paper.
  fills_from: the authors' training medians
  table: more/altumage
  model: altumage
  profile: its fills
  bmiq: true
mouse_meer2018:
  name: Meer whole lifespan multi-tissue
  citation: Meer MV et al., eLife 2018, doi:10.7554/eLife.40675
  tissue: multi-tissue (mouse)
  platform: RRBS
  genome: mm10
  unit: days
  age_range: [6, 1070]
  notes: It gives pyaging's expected value. The authors state the build, and publish no means to impute.
  table: more/linear-clocks/mouse_meer2018.csv
  import: {intercept: 234.64, scale: percent}
  profile: none
mouse_petkovich2017:
  name: Petkovich blood
  citation: Petkovich DA et al., Cell Metabolism 2017, doi:10.1016/j.cmet.2017.03.016
  tissue: mouse blood
  platform: RRBS
  genome: mm10
  unit: days
  age_range: [90, 1070]
  notes: >-
    It gives pyaging's expected value. 30 of its sites are at probes of the mouse array on mm10, and
    1 on mm39. The authors publish no means to impute.
  table: more/linear-clocks/mouse_petkovich2017.csv
  model: petkovich
  profile: none
mouse_stubbs2017:
  format_version: 3
  name: Stubbs multi-tissue, for young mice
  citation: Stubbs TM et al., Genome Biology 2017, doi:10.1186/s13059-017-1203-5
  terms: The authors' repository is under the GPL, version 2.
  tissue: multi-tissue (mouse liver, lung, heart and brain)
  platform: RRBS
  genome: mm10
  unit: weeks
  age_range: [0, 41]
  notes: >-
    It follows the formulas of the authors' script, which states the build and takes values of 5
    reads or more. No output of theirs could be compared. pyaging normalises differently.
  fills_from: the authors' training means
  table: more/mouse-rrbs/stubbs.csv.gz
  model: stubbs
  profile: its fills, untested
mouse_thompson2018:
  name: Thompson multi-tissue elastic net
  citation: Thompson MJ et al., Aging 2018, doi:10.18632/aging.101590
  terms: The paper is under CC BY 3.0.
  tissue: multi-tissue (mouse)
  platform: RRBS
  genome: mm10
  unit: months
  age_range: [0.2, 32.2]
  notes: >-
    It gives pyaging's expected value. 163 of its sites are at probes of the mouse array on mm10, and
    5 on mm39. The authors publish no means to impute.
  table: more/mouse-rrbs/thompson.tsv.gz
  model: thompson
  profile: none
