"""Which columns or rows are sites, and which way a table lies."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError
from small_tables import AGES, LOCI, PERCENT, A, B, C, assert_holds, write

RANDOM = np.random.default_rng(1)

pytestmark = pytest.mark.usefixtures("small_tables")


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


def test_a_name_alone_leaves_out_no_site():
    table = PERCENT.rename(columns={"F5_2": "Predicted", "HOXC4_1": "Total"})
    table[["Predicted", "Total"]] = table[["Predicted", "Total"]].to_numpy()[::-1]  # unlike ages
    with pytest.warns(CpgclockWarning, match="'Predicted', 'Total' are read as sites"):
        cohort = cpgclock.read(table, scale="percent")
    assert len(cpgclock.select(cohort, select="none")) == 6


def test_an_estimate_goes_by_the_sheets_ages_and_is_otherwise_refused_in_training():
    table = (100 * LOCI).assign(Predicted=0.5 * AGES + 15.3)
    table.to_csv("t.csv")
    with pytest.warns(CpgclockWarning, match="'Predicted'.*follows the ages"):
        assert_holds(cpgclock.read("t.csv", "ages.csv", scale="percent"), LOCI)
    table["Predicted"] += np.tile([-5, 5], 20)
    with pytest.raises(InputError, match='exclude="Predicted"'):
        cpgclock.select(table, AGES, scale="percent", select="none")
    kept = cpgclock.select(table, AGES, scale="percent", select="none", exclude="Predicted")
    assert len(kept) == 6


def test_a_total_goes_where_it_equals_the_sites():
    table = LOCI.assign(Mean=LOCI.mean(axis=1).round(4), dna_ng=0.5 + LOCI["F5_2"])
    with pytest.warns(CpgclockWarning, match=r"'Mean' \(the mean of the others\)"):
        assert_holds(cohort := cpgclock.read(table), LOCI)
    assert "dna_ng" in cohort.sheet.columns
