"""Inputs that once gave a plausible wrong age, each built here with its right result."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError

W, T = "--clock weidner2014", "--folds 3 --jobs 1 --out out --force"
A, B, C = "cg02228185", "cg25809905", "cg17861230"
TWO = [30.005, 81.731]
BETAS = pd.DataFrame(
    {"A": [0.7, 0.6, 0.15], "B": [0.4, 0.35, 0.38]}, pd.Index([A, B, C], name="cpg")
)
RANDOM = np.random.default_rng(0)
AGES = pd.Series(
    RANDOM.uniform(18, 70, 40).round(),
    pd.Index([f"s{at:03}" for at in range(40)], name="sample"),
    name="age",
)
LOCI = pd.DataFrame(
    np.linspace(0.15, 0.6, 6)
    + np.outer(AGES - 40, [3, -2, 2, 1, -1, 3]) / 1000
    + RANDOM.normal(0, 0.02, (40, 6)),
    AGES.index,
    ["RPA2_3", "ZYG11A_4", "F5_2", "HOXC4_1", "ELOVL2_6", "KLF14_2"],
).round(4)
PERCENT = (100 * LOCI).round(2).assign(Age=AGES)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    BETAS.to_csv("betas.csv")
    LOCI.T.to_csv("loci.csv", index_label="cpg")
    AGES.to_csv("ages.csv")


def write(name, *lines):
    Path(name).write_text("".join(f"{line}\n" for line in lines))
    return name


def by_site(header, row, separator=","):
    """Returns a table's lines, given its header and a template for a row of people A and B."""
    rows = [
        row.format(
            cpg=cpg,
            a=a,
            b=b,
            ma=10000 * a,
            ua=10000 - 10000 * a,
            mb=10000 * b,
            ub=10000 - 10000 * b,
        )
        for cpg, (a, b) in BETAS.iterrows()
    ]
    return [line.replace(",", separator) for line in (header, *rows)]


def checksum(line, cli):
    cli(f"train {line} {T}")
    return cpgclock.load_clock("out").spec.checksum


def assert_holds(cohort, expected):
    assert cohort.samples == list(expected.index)
    frame = cohort.to_frame()
    assert sorted(frame) == sorted(expected)
    np.testing.assert_allclose(frame[expected.columns], expected, atol=1e-6)


@pytest.mark.parametrize(
    ("header", "row", "samples"),
    [
        ("cpg,CG001,CG002", "{cpg},{a},{b}", ["CG001", "CG002"]),
        (",Chronic_1,RS1001", "{cpg},{a},{b}", ["Chronic_1", "RS1001"]),
        ("cpg,A,A_detPval,B,B_detPval", "{cpg},{a},0.0001,{b},0.0001", ["A", "B"]),
        ("ID_REF,X1,X1.1,X2,X2.1", "{cpg},{a},0,{b},1e-16", ["X1", "X2"]),
        ("ID_REF,A,ADetectionPval,B,BDetectionPval", "{cpg},{a},0,{b},0", ["A", "B"]),
        ("ID_REF,A,Detection Pval A,B,Detection Pval B", "{cpg},{a},0,{b},0", ["A", "B"]),
        (
            "TargetID,AMethylated,AUnmethylated,ADectionPvalue,BMethylated,BUnmethylated,BDectionPvalue",
            "{cpg},{ma:.0f},{ua:.0f},0,{mb:.0f},{ub:.0f},0",
            ["A", "B"],
        ),
        ("cpg,sample,beta", "{cpg},A,{a}\n{cpg},B,{b}", ["A", "B"]),
        (
            "Hybridization REF,A,A,A,B,B,B\nComposite Element REF"
            + ",Beta_value,Gene_Symbol,Chromosome" * 2,
            "{cpg},{a},G1,1,{b},G1,1",
            ["A", "B"],
        ),
    ],
)
def test_two_people_are_scored(header, row, samples, cli):
    table = cli(f"score {write('t.csv', *by_site(header, row))} {W}").table()
    np.testing.assert_allclose(table["estimate"], TWO, atol=1e-3)
    assert list(table["sample"]) == samples


@pytest.mark.parametrize("scale", ["beta", "percent", "m"])
@pytest.mark.parametrize(
    "names",
    [
        ["F01_M", "F01_U", "F02_M", "F02_U"],
        ["D1", "D1-P", "D2", "D2-P"],
        ["D1-T", "D1-P", "D2-T", "D2-P"],
        ["Pt1", "Pt2", "Pt3", "Pt3_P"],
        ["P01", "P01_QC", "P01_total", "P01_beads"],
        ["D1", "D1_total", "D2", "D2_total"],
        ["COV_P01", "COV_P02", "HC_P01", "HC_P02"],
        ["P1_COV", "P2_COV", "C1_CTRL", "C2_CTRL"],
        ["S1.bismark.cov", "S2.bismark.cov", "S3.bismark.cov", "S4.bismark.cov"],
        ["P01", "P01_T", "P02_R", "iPSC_diff_d7"],
    ],
)
def test_a_samples_name_is_no_role(names, scale, recwarn):
    betas = pd.concat([BETAS, BETAS + 0.0123], axis=1).set_axis(names, axis=1)
    values = {"beta": betas, "percent": 100 * betas, "m": np.log2(betas / (1 - betas))}[scale]
    for table in (values, values.T):
        table.to_csv("t.csv", index_label="")
        assert_holds(cpgclock.read("t.csv", scale=scale), betas.T)
    assert not recwarn.list


def test_an_empty_last_sample_under_rs_short_header_shifts_nobody(cli):
    table = cli(
        f"score {write('t.tsv', *by_site('S1,S2,S3', '{cpg},{a},{b},', chr(9)))} {W}"
    ).table()
    np.testing.assert_allclose(table["estimate"], [*TWO, np.nan], atol=1e-3)


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("{}.txt", "#ID_REF = \n#VALUE = beta\nID_REF\tVALUE\tDetection Pval", "{cpg}\t{a}\t0"),
        ("{}.methylation_array.sesame.level3betas.txt", "", "{cpg}\t{a}"),
        (
            "{}_processed.csv",
            "IlmnID,noob_meth,noob_unmeth,poobah_pval,meth,unmeth,beta_value,m_value",
            "{cpg},{ma:.0f},{ua:.0f},0.001,7800,3800,{a},1.2",
        ),
    ],
)
def test_one_file_for_each_sample_or_their_folder(name, header, row, cli):
    Path("each").mkdir()
    paths = [
        write(f"each/{name.format(sample)}", *filter(None, by_site(header, template)))
        for sample, template in (("A", row), ("B", row.replace("a}", "b}").replace("a:", "b:")))
    ]
    write("each/run.log", "done")
    for data in (" ".join(paths), "each"):
        done = cli(f"score {data} {W}")
        assert list(done.table()["sample"]) == ["A", "B"]
        np.testing.assert_allclose(done.table()["estimate"], TWO, atol=1e-3)
    assert "'run.log'" in done.err
    write("each/C.txt", "<html>403 Forbidden</html>")
    assert "C.txt" in cli(f"score each {W}", status=2).err


def test_a_zip_file_and_a_pipe(cli):
    with zipfile.ZipFile("betas.zip", "w") as archive:
        archive.write("betas.csv")
    np.testing.assert_allclose(cli(f"score betas.zip {W}").table()["estimate"], TWO, atol=1e-3)
    command = sys.executable, "-m", "cpgclock", "score", "/dev/stdin", *W.split()
    done = subprocess.run(command, input=Path("betas.csv").read_bytes(), capture_output=True)
    estimates = [float(line.split(b",")[2]) for line in done.stdout.splitlines()[1:]]
    np.testing.assert_allclose(estimates, TWO, atol=1e-3)


def test_a_file_that_is_cut_in_its_last_number_is_named(recwarn):
    text = LOCI.T.to_csv(index_label="cpg", float_format="%.4f").rstrip()
    Path("t.csv").write_text(text)
    cpgclock.read("t.csv").to_frame()
    assert not recwarn.list
    Path("t.csv").write_text(text[:-3])
    with pytest.warns(CpgclockWarning, match="may be cut short"):
        cpgclock.read("t.csv").to_frame()


def test_numeric_ids_are_kept_and_joined(cli):
    BETAS.T.set_axis([2, 1]).to_csv("t.csv", index_label="patient_id")
    table = cli(f"score t.csv {W}").table().set_index("sample")
    assert table["estimate"]["1"] == pytest.approx(TWO[1], abs=1e-3)
    assert "--id-column patient" in cli(f"score t.csv {W} --id-column patient", status=2).err
    ids = [*range(1, 38), 45, 51, 54]
    LOCI.set_axis(ids).to_csv("t.csv", index_label="subject_id")
    AGES.set_axis(ids)[::-1].to_csv("s.csv", index_label="subject_id")
    assert list(cpgclock.read("t.csv", "s.csv").target().values) == list(AGES)


@pytest.mark.parametrize(
    "stray",
    [
        {"Predicted": AGES + RANDOM.normal(0, 1, 40).round(1)},
        {"Case No": AGES.rank(method="first")},
    ],
)
def test_a_stray_column_is_no_site(stray):
    PERCENT.assign(**stray).to_csv("t.csv")
    assert_holds(cpgclock.read("t.csv", scale="percent"), LOCI)


@pytest.mark.parametrize(
    "names",
    [
        ["AGE1", "Age_CpG2", "Aspa", "Cd46_2", "ELOVL2_DNAm", "TRIM59 CpG No. 1"],
        ["PAGE4", "ASPA mean", "EDARADD", "CD8A", "SDC1", "NKIRAS2"],
        [A, B, C, "FHL2_1", "KLF14_2", "Aspa"],
        [A, B, C, "cg00000029", "cg00000108", "ELOVL2"],
        ["1:25001:50000", "2:50001:75000", "3:75001:99000", "X:100:101", "7:1:25000", "MT:15:16"],
        ["chr1:10007", "chr2:20007", "chr3:307", "chr4:407", "scaffold_12:345", "NW_0183.1_77"],
    ],
)
def test_a_locus_is_read_whatever_its_name(names):
    loci = LOCI.set_axis(names, axis=1)
    long = loci.stack().rename_axis(["LAB_ID", "Loc"]).rename("percent.meth")
    for table, scale in ((loci, "beta"), (100 * loci.T, "percent"), (100 * long, "percent")):
        table.to_csv("t.csv")
        assert_holds(cpgclock.read("t.csv", "ages.csv", scale=scale, keep=names[-1]), loci)
        assert_holds(cpgclock.read("t.csv", "ages.csv", scale=scale), loci)


@pytest.mark.parametrize("place", [0, 400, 800])
def test_an_age_shows_the_layout_from_any_column(place):
    names = [f"contig{at}_{at}" for at in range(800)]
    table = pd.DataFrame(RANDOM.random((40, 800)).round(2), list(AGES.index), names)
    table.insert(place, "age", AGES)
    table.to_csv("t.csv")
    assert_holds(cpgclock.read("t.csv"), table[names])


def test_row_order_blanks_nobody():
    names = [f"cg{at:08}" for at in range(20)]
    unused = pd.DataFrame(0.5, names, [f"S{at}" for at in range(100)]).assign(S7=0.005)
    used = pd.DataFrame(dict.fromkeys(unused, BETAS["A"]))
    for table in (pd.concat([unused, used]), pd.concat([used, unused])):
        table.to_csv("t.csv")
        np.testing.assert_allclose(
            cpgclock.score("t.csv", "weidner2014")["estimate"], TWO[0], atol=1e-3
        )


def test_the_median_person_and_a_newborn_stay():
    table = PERCENT.round()
    table.iloc[-1] = table[:-1].median()
    assert cpgclock.read(table, scale="percent").samples == list(AGES.index)
    pups = LOCI.copy()
    pups.iloc[0] = 0.006
    assert (
        cpgclock.train(pups, AGES, folds=2, select="none", model="linear").metrics["n_samples"]
        == 40
    )


def test_samples_on_another_scale_are_named_and_no_scale_is_advised():
    table = LOCI.copy()
    table[-3:] = np.log2(table[-3:] / (1 - table[-3:]))
    for scale in ("beta", "m"):
        with pytest.raises(
            InputError, match=r"3 of 40 samples \('s037', 's038', 's039'\)"
        ) as refusal:
            cpgclock.read(table, scale=scale).to_frame()
        assert "pass scale" not in str(refusal.value)
    assert_holds(cpgclock.read(table, ignore=["s037", "s038", "s039"]), LOCI[:-3])


def test_loci_with_p_values_with_verdicts_and_with_two_header_rows():
    failed = np.arange(40) < 6
    LOCI.assign(**{"ELOVL2_6 p-value": np.where(failed, 0.9, 0.001)}).to_csv("t.csv")
    assert_holds(cpgclock.read("t.csv"), LOCI.assign(ELOVL2_6=LOCI["ELOVL2_6"].mask(failed)))
    verdicts = {f"{locus} Quality": np.where(failed, "Failed", "Passed") for locus in LOCI}
    PERCENT.assign(Well="A1", **verdicts).to_csv("t.csv", sep=";", decimal=",")
    assert_holds(cpgclock.read("t.csv", scale="percent"), LOCI.mask(np.tile(failed, (6, 1)).T))
    write("t.csv", ",ELOVL2,,,FHL2,,", "Sample" + ",CpG1,CpG2,CpG3" * 2, LOCI.to_csv(header=False))
    names = [f"{gene}_CpG{at}" for gene in ("ELOVL2", "FHL2") for at in (1, 2, 3)]
    assert_holds(cpgclock.read("t.csv"), LOCI.set_axis(names, axis=1))


def test_the_scale_of_each_cell_and_sample(cli):
    write("t.csv", BETAS.to_csv().replace("0.15", "15%"))
    np.testing.assert_allclose(cli(f"score t.csv {W}").table()["estimate"], TWO, atol=1e-3)
    BETAS.assign(zeros=0.0).to_csv("t.csv")
    (100 * BETAS).assign(control=[0.4, 0.9, 0.2]).to_csv("p.csv")
    for line in ("t.csv", "p.csv --scale percent"):
        np.testing.assert_allclose(
            cli(f"score {line} {W}").table()["estimate"], [*TWO, np.nan], atol=1e-3
        )


@pytest.mark.parametrize("first", ["", "chr1\t901\t901\t0\t0\t35"])
def test_a_depth_is_never_taken_for_unmethylated_reads(first):
    rows = ["chr1\t1001\t1001\t57\t114\t200", "chr1\t1041\t1041\t61.5\t123\t200"]
    write("t.tsv", "chr\tstart\tend\tpercent\tmethylated\tcoverage", *filter(None, [first, *rows]))
    values = cpgclock.read("t.tsv").take(["chr1:1001", "chr1:1041"])[0]
    np.testing.assert_allclose(values, [[0.57, 0.615]])


def test_a_chromosome_is_no_site():
    names = [f"chr{1 + at // 3}:{1000 + 100 * at}" for at in range(6)]
    places = pd.DataFrame([name.split(":") for name in names], LOCI.columns, ["chr", "start"])
    places.assign(end=places["start"].astype(int) + 1).join(LOCI.T).to_csv(
        "t.tsv", sep="\t", index=False
    )
    assert_holds(cpgclock.read("t.tsv"), LOCI.set_axis(names, axis=1))


@pytest.mark.parametrize(
    ("text", "scale", "expected"),
    [
        (
            "Sample,Site,Age,A1,B1|P,Oslo,30,.1,.2|Q,Bern,40,.3,.4",
            "beta",
            {"A1": [0.1, 0.3], "B1": [0.2, 0.4]},
        ),
        (
            "Sample,Site,Age,A1|P,Oslo,30,.1|Q,Oslo,40,.3|R,Bern,9,.5",
            "beta",
            {"A1": [0.1, 0.3, 0.5]},
        ),
        (
            "Sample,Marker,Result|P,A1,10|P,B1,20|Q,A1,30|Q,B1,40",
            "percent",
            {"A1": [0.1, 0.3], "B1": [0.2, 0.4]},
        ),
        (
            "sample,amplicon,position,meth,depth|P,A,33,10,20|P,A,61,5,20",
            "beta",
            {"A_33": [0.5], "A_61": [0.25]},
        ),
        (
            "locus,% methylated,% unmethylated|A1,30.5,69.5|B1,20,80",
            "percent",
            {"A1": [0.305], "B1": [0.2]},
        ),
        (
            "chr,pos,P,Q|chrM,33,.1,.2|chrM,61,.3,.4",
            "beta",
            {"chrM:33": [0.1, 0.2], "chrM:61": [0.3, 0.4]},
        ),
        (f"cpg,sample,beta|{A},P,.1|{A},Q,.2|Total,,.3", "beta", {A: [0.1, 0.2]}),
        (f"cpg,chr,P1,P2|{A},1,70,72|{B},2,40,45", "percent", {A: [0.7, 0.72], B: [0.4, 0.45]}),
        (
            f"cpg,1,2,3|{A},1,70,72|{B},2,40,45",
            "percent",
            {A: [0.01, 0.7, 0.72], B: [0.02, 0.4, 0.45]},
        ),
        (
            f"TargetID,P.AVG_Beta,P.Detection Pval,ENH|{A},.7,.2,1|{B},.4,0,1",
            "beta",
            {A: [np.nan], B: [0.4]},
        ),
    ],
)
def test_small_tables_that_could_pass_for_others(text, scale, expected):
    frame = cpgclock.read(write("t.csv", *text.split("|")), scale=scale).to_frame()
    assert sorted(frame) == sorted(expected)
    np.testing.assert_allclose(frame[list(expected)], pd.DataFrame(expected), atol=1e-6)


def test_the_column_of_coefficients(cli):
    write(
        "one.csv",
        "index,var,beta_clock1,CHR",
        "1,Intercept,30.5,",
        f"2,{A},25.1,5",
        f"3,{B},-12.4,7",
    )
    assert "2 sites" in cli("import one.csv --out c.yaml").err
    write("two.csv", "CpGs,Coefficient_A,Coefficient_B", "(Intercept),30.5,28", f"{A},25.1,3")
    assert "several columns" in cli("import two.csv --out d.yaml", status=2).err
    assert "1 site" in cli("import two.csv --out d.yaml --coefficient-column Coefficient_B").err


def test_bad_sheets_and_stores_are_refused(cli):
    def refusal(line):
        return cli(f"train {line} {T}", status=2).err

    AGES.mask(AGES.index == "s003", 999).rename("Alter").to_csv("s.csv")
    assert "999" in refusal("loci.csv --samples s.csv --target Alter --unit years")
    write("s.csv", "sample,age", *(f"{sample},{age:.0f},0" for sample, age in AGES.items()))
    assert "decimal commas" in refusal("loci.csv --samples s.csv")
    LOCI.assign(age=33.3).to_csv("t.csv")
    assert "same age" in refusal("t.csv")
    assert "predictd" in refusal("loci.csv --samples ages.csv --exclude F5_2 --exclude Predictd")
    cli("convert loci.csv --samples ages.csv --out store")
    Path("store/cohort.json").write_text(Path("store/cohort.json").read_text()[:-20])
    assert "not a whole store" in refusal("store")


def test_ages(cli):
    LOCI[:20].T.to_csv("a.csv", index_label="cpg")
    LOCI[20:].T.to_csv("b.csv", index_label="cpg")
    AGES.rename("age_months").to_csv("months.csv")
    months = "--samples months.csv --unit months --select none --model linear"
    assert checksum(f"a.csv b.csv {months}", cli) == checksum(f"loci.csv {months}", cli)
    AGES.rename("age_w1").to_csv("s.csv")
    assert list(cpgclock.read("loci.csv", "s.csv").target("age_w1").values) == list(AGES)
    AGES.mask(AGES.index == "s003", -1).to_csv("s.csv")
    coded = f"train loci.csv --samples s.csv --select none --model linear {T}"
    assert "--missing-code -1" in cli(coded, status=2).err
    assert "'s003'" in cli(f"{coded} --missing-code -1").err
    assert json.loads(Path("out/metrics.json").read_text())["n_samples"] == 39
    AGES[1:].to_frame().assign(reads="1.2E+05").to_csv("s.csv")
    assert "'s000'" in cli(coded).err


def test_impossible_ages(cli):
    line = "validate betas.csv --out out --samples s.csv"
    write("s.csv", "sample,days_to_birth", "A,-10958", "B,-29220")
    assert "sign" in cli(f"{line} --target days_to_birth {W}", status=2).err
    write("ga.csv", "cpg,coef", "Intercept,35", f"{A},6")
    cli("import ga.csv --unit weeks --out ga.yaml --target", "gestational age")
    line += " --target gestational_age --clock ga.yaml"
    write("s.csv", "sample,gestational_age", "A,275", "B,262")
    assert "gestational_age_days" in cli(line, status=2).err
    write("s.csv", "sample,gestational_age", "A,39+2", "B,37+3")
    cli(line)
    np.testing.assert_allclose(
        pd.read_csv("out/predictions.csv")["actual"], [39.286, 37.429], atol=1e-3
    )


def test_lists_and_manifests(cli):
    def kept(options):
        return cli(f"select loci.csv --samples ages.csv --select none {options}").table()

    write("list.txt", "RPA2_3, ZYG11A_4", "F5_2, HOXC4_1")
    assert set(kept("--only list.txt")["cpg"]) == set(LOCI.columns[:4])
    write("list.csv", '"","x"', '"1","RPA2_3"', '"2","F5_2"')
    assert set(kept("--exclude list.csv")["cpg"]) == set(LOCI) - {"RPA2_3", "F5_2"}
    write("m.csv", "probe,chr,pos", "RPA2_3,23,34567")
    assert "RPA2_3" not in set(kept("--no-sex-chromosomes --manifest m.csv")["cpg"])
    write("m.csv", "probe,chr,pos", *(f'{locus},1,"34,567"' for locus in LOCI))
    assert set(kept("--manifest m.csv")["position"]) == {"chr1:34567"}


@pytest.mark.parametrize(
    ("note", "options"),
    [
        ("prüfen", {"sep": ";", "decimal": ",", "encoding": "cp1252"}),
        ("prüfen", {"sep": "\t", "encoding": "utf-16"}),
        ("rerun,\nweak", {}),
    ],
)
def test_what_excel_saves(note, options):
    PERCENT.assign(Notes=note).to_csv("t.csv", lineterminator="\r\n", **options)
    assert_holds(cohort := cpgclock.read("t.csv", scale="percent"), LOCI)
    assert list(cohort.target().values) == list(AGES)


def test_worksheets(cli):
    terms = pd.DataFrame({"cpg": [A, B], "coef": [1.0, 2.0]})
    with pd.ExcelWriter("book.xlsx") as book:
        AGES.to_excel(book, sheet_name="Ages")
        terms.to_excel(book, sheet_name="Terms", index=False)
    for line, title in (
        ("select loci.csv --samples book.xlsx --select kbest:1", "Ages"),
        ("import book.xlsx --intercept 0 --out c.yaml", "Terms"),
    ):
        assert "--worksheet" in cli(line, status=2).err
        cli(f"{line} --worksheet {title}")


@pytest.mark.outside
def test_r_objects(cli, rscript):
    rscript(f"""suppressMessages(library(SummarizedExperiment))
    M <- cbind(A = c(14, 12, 3), B = c(8, 7, 8))
    rownames(M) <- c('{A}', '{B}', '{C}')
    saveRDS(SummarizedExperiment(list(M = M, Cov = M * 0 + 20)), 'counts.rds')
    saveRDS(data.frame(sample = c('A', 'B'), age = c(30, 80)), 'pheno.rds')
    one <- two <- M / 20
    save(one, two, file = 'two.RData')""")
    np.testing.assert_allclose(cli(f"score counts.rds {W}").table()["estimate"], [30.005, 85.025])
    cli(f"validate betas.csv --samples pheno.rds {W} --out out")
    assert list(pd.read_csv("out/predictions.csv")["actual"]) == [30, 80]
    error = cli(f"score two.RData {W}", status=2).err
    assert ("--variable" in error, "damaged" in error) == (True, False)


def test_rs_missing_value_raises_no_warning_from_numpy():
    table = BETAS.assign(Mean=BETAS.mean(axis=1))
    values = table.to_numpy().copy()
    values.view(np.uint64)[0, 1] = 0x7FF00000000007A2  # NA_real_, a NaN that signals
    with np.errstate(all="raise"):
        cohort = cpgclock.read(pd.DataFrame(values, table.index, table.columns))
    assert np.isnan(cohort.take([A])[0][1, 0])


def test_replicates(cli):
    cli(f"train loci.csv --samples ages.csv --select none --model linear {T}")
    young, old = LOCI[AGES < 35].mean(), LOCI[AGES > 53].mean()
    middle = LOCI.mean().round(4)
    table = pd.DataFrame([middle, 1 - middle, young, old], ["A_1", "A_2", "B_1", "B_2"])
    table.assign(person=list("AABB")).to_csv("t.csv", index_label="Sample")
    scores = cli("score t.csv --clock out --group person").table()
    np.testing.assert_allclose(scores["group_mean"], [scores["estimate"][0]] * 2 + [np.nan] * 2)
    assert scores["status"][2:].str.contains("discordant").all()


def test_samples_entered_twice_give_no_skill(cli):
    noise = pd.DataFrame(RANDOM.random((40, 300)).round(3), AGES.index).rename(
        columns="cg{:08}".format
    )
    once = noise.assign(age=AGES)
    pd.concat([once, once.rename("{}b".format)]).to_csv("t.csv")
    assert "repeats" in cli(f"train t.csv {T}").err
    assert json.loads(Path("out/metrics.json").read_text())["r2"] < 0.05


def test_a_quote_inside_a_name_is_kept(tmp_path):
    names = ['Bag "3"', '"A" tube', '5" tube']
    betas = pd.DataFrame({"cg02228185": 0.7, "cg25809905": 0.6, "cg17861230": 0.15}, names)
    for table in (betas, betas.T):
        table.to_csv(tmp_path / "betas.csv")
        assert cpgclock.score(tmp_path / "betas.csv", "weidner2014")["sample"].tolist() == names


def test_samples_are_not_left_out_where_most_are_off_the_scale():
    sites = ["cg02228185", "cg25809905", "cg17861230"]
    table = pd.DataFrame([[70.5, 60, 15]] * 2 + [[705.5, 600, 150]] * 6, list("ABCDEFGH"), sites)
    with pytest.raises(cpgclock.InputError, match="705"):
        cpgclock.score(table, "weidner2014", scale="percent")
