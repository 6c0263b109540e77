"""Which columns or rows are samples, and what their ids are."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from small_tables import AGES, BETAS, LOCI, PERCENT, TWO, A, W, assert_holds, by_site, write

pytestmark = pytest.mark.usefixtures("small_tables")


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


def test_numeric_ids_are_kept_and_joined(cli):
    BETAS.T.set_axis([2, 1]).to_csv("t.csv", index_label="patient_id")
    table = cli(f"score t.csv {W}").table().set_index("sample")
    assert table["estimate"]["1"] == pytest.approx(TWO[1], abs=1e-3)
    assert "--id-column patient" in cli(f"score t.csv {W} --id-column patient", status=2).err
    ids = [*range(1, 38), 45, 51, 54]
    LOCI.set_axis(ids).to_csv("t.csv", index_label="subject_id")
    AGES.set_axis(ids)[::-1].to_csv("s.csv", index_label="subject_id")
    assert list(cpgclock.read("t.csv", "s.csv").target().values) == list(AGES)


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


def test_rs_missing_value_raises_no_warning_from_numpy():
    table = BETAS.assign(Mean=BETAS.mean(axis=1))
    values = table.to_numpy().copy()
    values.view(np.uint64)[0, 1] = 0x7FF00000000007A2  # NA_real_, a NaN that signals
    with np.errstate(all="raise"):
        cohort = cpgclock.read(pd.DataFrame(values, table.index, table.columns))
    assert np.isnan(cohort.take([A])[0][1, 0])


def test_a_quote_inside_a_name_is_kept(tmp_path):
    names = ['Bag "3"', '"A" tube', '5" tube']
    betas = pd.DataFrame({"cg02228185": 0.7, "cg25809905": 0.6, "cg17861230": 0.15}, names)
    for table in (betas, betas.T):
        table.to_csv(tmp_path / "betas.csv")
        assert cpgclock.score(tmp_path / "betas.csv", "weidner2014")["sample"].tolist() == names


def test_a_manifest_is_no_matrix():
    with pytest.raises(cpgclock.InputError, match="not a matrix"):
        cpgclock.read(write("m.csv", "probe,chr,pos", f"{A},1,34567", "cg25809905,1,45678"))
