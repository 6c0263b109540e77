"""Inputs that once gave a plausible wrong age, each with its right result."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock

H, W, T = "--clock horvath2013", "--clock weidner2014", "--folds 3 --out out"
FOUR, TWO = [52.161, 75.446, 62.603, 54.250], [30.005, 81.731]


@pytest.fixture
def case(shared, tmp_path, monkeypatch):
    def enter(name):
        shutil.copytree(shared / "cases" / name, tmp_path / name, copy_function=shutil.copyfile)
        for folder in (tmp_path / name, *(tmp_path / name).glob("*/")):
            folder.chmod(0o755)
        monkeypatch.chdir(tmp_path / name)

    return enter


def clock(line, cli):
    """The checksum of the clock that a command trains."""
    cli(f"train {line} {T} --force")
    return cpgclock.load_clock("out").spec.checksum


@pytest.mark.parametrize(
    ("folder", "line", "samples", "ages"),
    [
        ("tables", f"r_short_header_last_empty.tsv {H}", None, [*FOUR[:3], np.nan]),
        ("tables", f"ids_CG.csv {H}", ["CG000", "CG001", "CG002", "CG003"], FOUR),
        ("tables", f"detPval.csv {H}", None, FOUR),
        ("tables", f"gse87571_layout.txt {H}", ["X1", "X2"], FOUR[:2]),
        ("long-table", f"long.csv {W}", ["A", "B"], TWO),
        ("one-file-per-sample", f"GSM_A.txt GSM_B.txt {W}", ["GSM_A", "GSM_B"], TWO),
        ("one-file-per-sample", f"A.level3betas.txt B.level3betas.txt {W}", ["A", "B"], TWO),
        ("one-file-per-sample", f"A_processed.csv B_processed.csv {W}", ["A", "B"], TWO),
        ("one-file-per-sample", f"tcga_merged.txt {W}", ["A", "B"], TWO),
        ("p-values-as-samples", f"signals.csv {W}", ["A_R01C01", "B_R02C01"], TWO),
        ("p-values-as-samples", f"joined.csv {W}", ["A", "B"], TWO),
        ("p-values-as-samples", f"before.csv {W}", ["A", "B"], TWO),
        ("zip-and-r-sheets", f"betas.zip {W}", ["A", "B"], TWO),
    ],
)
def test_scores(folder, line, samples, ages, case, cli):
    case(folder)
    table = cli(f"score {line}").table()
    np.testing.assert_allclose(table["estimate"], ages, atol=1e-3)
    assert samples in (None, list(table["sample"]))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("score id_minimal.csv --clock hannum2013 --id-column patient", "--id-column patient"),
        (
            "train loci_extra_Predicted.csv --scale percent --exclude F5_2 --exclude Predictd",
            "predictd",
        ),
        ("train loci60.csv --samples sheet_alter999.csv --target Alter --unit years", "is 999"),
        ("train loci60.csv --samples sheet_decimal_comma.csv", "decimal commas"),
        ("train constant_age_33.3.csv", "same age"),
        ("train loci60.csv --samples sheet_two_tabs.xlsx", "--worksheet"),
        ("train store_numeric_ages", "not a whole store"),
    ],
)
def test_refusals(line, message, case, cli):
    case("tables")
    assert message in cli(line, *T.split() * line.startswith("train"), status=2).err


def test_ids_are_kept(case, cli):
    case("tables")
    table = cli("score id_minimal.csv --clock hannum2013").table().set_index("sample")
    assert table["estimate"]["1"] == pytest.approx(86.168, abs=1e-3)
    sheets = "id_reruns.csv", "id_reruns_sheet.csv"
    found, named = (cpgclock.read(*sheets, id_column=name) for name in (None, "subject_id"))
    assert found.samples[-3:] == named.samples[-3:] == ["45", "51", "54"]
    assert list(found.target().values) == list(named.target().values)


@pytest.mark.parametrize("name", ["loci_extra_Predicted.csv", "loci_extra_Case_No.csv"])
def test_a_stray_column_is_no_site(name, case, cli):
    case("tables")
    options = "--scale percent --max-cpgs 5"
    assert clock(f"{name} {options}", cli) == clock(f"loci_pct.csv {options}", cli)


def test_loci_with_p_values_and_with_two_header_rows(case):
    case("tables")
    frame = cpgclock.read("loci_pvalues.csv").to_frame()
    assert frame.shape == (60, 13)
    assert list(frame["ELOVL2_6"].isna()) == [True] * 6 + [False] * 54
    sites = cpgclock.read("loci_two_row_header.csv", scale="percent").to_frame().columns
    assert list(sites) == [f"{g}_CpG{n}" for g in ("ELOVL2", "FHL2", "KLF14") for n in (1, 2, 3)]


def test_the_scale_of_each_cell_and_sample(case, cli):
    case("tables")
    assert cli(f"score percent_cell_in_betas.csv {H}").table()["estimate"][0] == pytest.approx(
        51.1, abs=0.05
    )
    zeros = cli(f"score zeros.csv {H}").table()
    assert list(zeros["estimate"].isna()[:3]) == [False, True, False]
    assert list(zeros["status"][:3]) == ["unusual+unnormalised", "low_coverage", "unnormalised"]
    for name, known in (("withctrl", [True] * 3 + [False]), ("pyro", [True, False, True])):
        table = cli(f"score {name}.csv --clock loc5 --scale percent").table()
        assert list(table["estimate"].notna()) == known


def test_ages(case, cli):
    case("tables")
    months = "--samples sheet_months.csv --unit months"
    assert clock(f"half_a.csv half_b.csv {months}", cli) == clock(f"loci60.csv {months}", cli)
    ages = cpgclock.read("loci60.csv", "ages60.csv").target().values
    assert list(cpgclock.read("loci60.csv", "sheet_age_w1.csv").target("age_w1").values) == list(
        ages
    )
    coded = f"train loci60.csv --samples sheet_sentinel_-1.csv {T} --force"
    assert "--missing-code -1" in cli(coded, status=2).err
    assert "'s003'" in cli(f"{coded} --missing-code -1").err
    assert json.loads(Path("out/metrics.json").read_text())["n_samples"] == 56
    assert "'s0" in cli(f"train loci60.csv --samples sheet_reads_sci.csv {T} --force").err


def test_impossible_ages(case, cli):
    case("impossible-ages")
    line = "validate betas.csv --out out --samples"
    assert "sign" in cli(f"{line} tcga.csv --target days_to_birth {W}", status=2).err
    cli("import ga.csv --unit weeks --out ga.yaml --target", "gestational age")
    options = "--target gestational_age --clock ga.yaml"
    assert "gestational_age_days" in cli(f"{line} days.csv {options}", status=2).err
    cli(f"{line} plus.csv {options}")
    np.testing.assert_allclose(
        pd.read_csv("out/predictions.csv")["actual"], [39.286, 37.429], atol=1e-3
    )


def test_lists_and_manifests(case, cli):
    case("tables")

    def kept(options):
        return cli(f"select loci60.csv --samples ages60.csv --select none {options}").table()

    assert set(kept("--only list_wrapped.txt")["cpg"]) == {"RPA2_3", "ZYG11A_4", "F5_2", "HOXC4_1"}
    assert "RPA2_3" not in set(kept("--no-sex-chromosomes --manifest manifest_23.csv")["cpg"])
    assert set(kept("--manifest manifest_thousands.csv")["position"]) == {"chr1:34567"}
    case("site-list-row-numbers")
    line = "betas.csv --samples ages.csv --max-cpgs 1 --exclude"
    assert clock(f"{line} bad.csv", cli) == clock(f"{line} bad.txt", cli)
    case("chromosome-as-site")
    line = "--samples ages.csv --max-cpgs 1"
    assert clock(f"seq.tsv {line}", cli) == clock(f"joined.csv {line}", cli)


@pytest.mark.parametrize(
    "name", ["excel_cp1252.csv", "excel_utf16.txt", "excel_newline_in_note.csv"]
)
def test_what_excel_saves(name, case):
    case("tables")
    found, clean = (cpgclock.read(path, scale="percent") for path in (name, "loci_pct.csv"))
    np.testing.assert_array_equal(found.to_frame(), clean.to_frame()[:12])
    np.testing.assert_array_equal(found.target().values, clean.target().values[:12])


def test_worksheets(case, cli):
    case("tables")
    title = pd.ExcelFile("sheet_two_tabs.xlsx").sheet_names[0]
    cli("select loci60.csv --samples sheet_two_tabs.xlsx --select kbest:1 --worksheet", title)
    case("import-worksheet-dead-end")
    line = "import supplement.xlsx --intercept 0 --out c.yaml"
    assert "--worksheet" in cli(line, status=2).err
    assert "2 sites" in cli(f"{line} --worksheet First").err


def test_a_pipe(case):
    case("tables")
    command = sys.executable, "-m", "cpgclock", "score", "/dev/stdin", *H.split()
    done = subprocess.run(command, input=Path("ref4.csv").read_bytes(), capture_output=True)
    estimates = [float(line.split(b",")[2]) for line in done.stdout.splitlines()[1:]]
    np.testing.assert_allclose(estimates, FOUR, atol=1e-3)


@pytest.mark.outside
def test_r_objects(case, cli, rscript):
    case("bsseq-counts-as-m-values")
    rscript("source('make.R')")
    np.testing.assert_allclose(cli(f"score counts.rds {W}").table()["estimate"], [30.005, 85.025])
    case("zip-and-r-sheets")
    rscript("source('make.R')")
    cli(f"validate betas.csv --samples pheno.rds {W} --out out")
    assert list(pd.read_csv("out/predictions.csv")["actual"]) == [30, 80]
    error = cli(f"score two.RData {W}", status=2).err
    assert ("--variable" in error, "damaged" in error) == (True, False)


def test_every_shared_cohort_reads_whole(shared):
    for folder in (shared / "data").iterdir():
        expected = pd.read_csv(folder / "betas.csv.gz", index_col=0)
        sheet = folder / "samples.csv"
        cohort = cpgclock.read(folder / "betas.csv.gz", sheet if os.path.exists(sheet) else None)
        found = cohort.to_frame()
        assert (cohort.samples, set(found)) == (list(expected), set(expected.index)), folder
        np.testing.assert_allclose(found[expected.index].T, expected, rtol=1e-6)
        if sheet.exists():
            ages = pd.read_csv(sheet, index_col=0)["age"][cohort.samples]
            unit = "days" if folder.name == "mouse-amplicon" else None
            np.testing.assert_array_equal(cohort.target(unit=unit).values, ages)


def test_replicates(case, cli):
    case("tables")
    table = cli("score dup.csv --clock loc5 --scale percent --group person").table()
    np.testing.assert_allclose(table["group_mean"], [23.3, 23.3, np.nan, np.nan], atol=0.05)
    assert list(table["status"][2:]) == ["discordant"] * 2
    assert "repeats" in cli("train noise_twice.csv --samples noise_twice_sheet.csv --out o").err
    assert json.loads(Path("o/metrics.json").read_text())["r2"] < 0.05
