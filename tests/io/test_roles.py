"""Each row and column gets its true role, or the table is refused with the cause."""

import io
import pickle
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError
from cpgclock.io.text import opening

RANDOM = np.random.default_rng(5)
IDS = [f"P{at:02d}" for at in range(16)]
AGES = pd.Series(RANDOM.uniform(18, 70, 16).round(1), IDS, name="age")
LEVELS = RANDOM.permutation(np.linspace(0.1, 0.9, 30))[:, None]
PROBES = pd.DataFrame(
    (LEVELS + RANDOM.normal(0, 0.02, (30, 16))).round(4),
    pd.Index([f"cg{at + 10**7}" for at in range(30)], name="cpg"),
    IDS,
)
LOCI = PROBES[:9].set_axis([f"{g}_{n}" for g in ("ASPA", "FHL2", "PDE4C") for n in (1, 2, 3)])


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(params=["rows", "columns", "frame"])
def read(request):
    """Reads a table with sites in rows, as it is, turned over, or as a frame."""

    def read(table, **options):
        table = table.rename_axis("cpg")
        if request.param == "frame":
            return cpgclock.read(table, sites_in="rows", **options)
        (table if request.param == "rows" else table.T.rename_axis("sample")).to_csv("t.csv")
        return cpgclock.read("t.csv", **options)

    return read


def assert_holds(cohort, expected):
    assert cohort.samples == list(expected.columns)
    found = cohort.to_frame().T
    assert sorted(found.index) == sorted(expected.index)
    np.testing.assert_allclose(found.loc[expected.index], expected, atol=1e-6)
    np.testing.assert_allclose(cohort.take(list(expected.index))[0].T, expected, atol=1e-9)


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("rowMeans", PROBES.mean(axis=1).round(4)),
        ("pooled", PROBES.mean(axis=1).round(2)),
        ("Median", PROBES.median(axis=1)),
        ("max", PROBES.max(axis=1)),
        ("SD", PROBES.std(axis=1).round(5)),
        ("Sum", PROBES[IDS[:2]].sum(axis=1)),
        ("P03_SE", RANDOM.uniform(0.02, 0.05, 30)),
        ("mean_cases", PROBES[IDS[:5]].mean(axis=1)),
        ("AF_EUR", RANDOM.uniform(0, 0.5, 30)),
        ("weights", RANDOM.normal(0, 0.3, 30)),
        ("P.Value", RANDOM.uniform(0, 1, 30)),
        ("island", RANDOM.integers(0, 2, 30)),
        ("bp", RANDOM.integers(10**5, 10**8, 30)),
        ("kind", ["I", "II"] * 15),
    ],
)
def test_what_is_no_sample_is_left_out_with_a_warning(name, values, read):
    with pytest.warns(CpgclockWarning, match=f"not samples.*'{name}'"):
        assert_holds(read(PROBES.assign(**{name: values})), PROBES)


@pytest.mark.parametrize(
    ("name", "values"),
    [("all", PROBES.mean(axis=1)), ("EUR", RANDOM.uniform(0, 0.5, 30)), ("blank", 0.001)],
)
def test_values_alone_never_drop_a_sample(name, values, read):
    table = PROBES.assign(**{name: values})
    assert_holds(read(table), table)


@pytest.mark.parametrize("name", ["Mean", "MAF", "Position", "P01 Detection Pval"])
def test_a_name_alone_never_drops_a_sample(name, read):
    table = PROBES.rename(columns={"P02": name})
    with pytest.warns(CpgclockWarning, match=f"'{name}' are read as samples"):
        assert_holds(read(table), table)


def test_a_line_can_be_kept_or_ignored(read):
    table = PROBES.assign(Average=PROBES.mean(axis=1))
    assert_holds(
        read(table, keep="average", ignore=["P00", "cg10000002"]),
        table.drop("cg10000002").drop(columns="P00"),
    )
    with pytest.raises(InputError, match="no row or column named 'P99'"):
        read(table, ignore="P99")


@pytest.mark.parametrize(
    "names", [["Max", "Beta", "M", "U2", "SD_12"], ["S1", "S10", "S1.1", "p", "AF01"]]
)
def test_samples_with_misleading_names_stay(names, read):
    table = PROBES.set_axis([*names, *IDS[5:]], axis=1)
    assert_holds(read(table), table)


@pytest.mark.parametrize("pattern", ["{}.1", "{}_p", "p.{}", "detP({})", "{}x", "col{n}", "{} QC"])
def test_p_values_mask_their_sample_even_a_failed_one(pattern, read):
    failed = RANDOM.random(PROBES.shape) < 0.05
    failed[:, 3] = True
    flags = np.where(failed, *(("Failed", "Passed") if "QC" in pattern else (0.3, 1e-5)))
    lines = [(sample, PROBES[sample], flags[:, at]) for at, sample in enumerate(IDS)]
    table = {
        name: own
        for n, (sample, betas, p) in enumerate(lines)
        for name, own in ((sample, betas), (pattern.format(sample, n=n), p))
    }
    options = {}
    if pattern == "col{n}":  # only their place says whose they are
        with pytest.raises(InputError, match='format="p-values"'):
            read(pd.DataFrame(table))
        options = {"format": "p-values"}
    assert_holds(read(pd.DataFrame(table), **options), PROBES.mask(failed))


def test_p_values_that_could_be_anyones_are_refused(read):
    with pytest.raises(InputError, match=r"look like p-values.*ignore="):
        read(PROBES[IDS[:3]].assign(a=1e-9, b=0.0, c=1e-4))


@pytest.mark.parametrize("table", [PROBES, LOCI], ids=["probes", "loci"])
@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("Estimate", AGES),
        ("EpiAge2", AGES + 1),
        ("N", np.arange(16) * 3 % 16 + 2),
        ("D1", 20240100 + np.arange(16)),
        ("Glucose", RANDOM.uniform(4, 9, 16)),
        ("CD4T", RANDOM.uniform(0, 0.3, 16)),
        ("ASPA_1 reads", RANDOM.integers(20, 90, 16)),
    ],
)
def test_what_is_no_site_is_left_out(table, name, values, read):
    stray = pd.DataFrame([np.asarray(values)], [name], IDS)
    assert_holds(read(pd.concat([table, stray])), table)


def test_an_unknown_name_on_the_scale_is_a_site_and_is_named_among_probes(read):
    table = pd.concat([PROBES, pd.DataFrame([RANDOM.uniform(0, 1, 16)], ["Aspa"], IDS)])
    with pytest.warns(CpgclockWarning, match="'Aspa' are read as sites"):
        assert_holds(read(table), table)


def test_an_estimate_with_a_name_like_a_locus_is_refused_until_it_is_settled(read):
    table = pd.concat([100 * LOCI, pd.DataFrame([AGES + RANDOM.normal(0, 2, 16)], ["RF1"])])
    with pytest.raises(InputError, match=r'estimate of the age.*exclude="RF1"'):
        cpgclock.select(read(table, scale="percent"), AGES, select="none")
    assert (
        len(cpgclock.select(read(table, scale="percent"), AGES, select="none", exclude="RF1")) == 9
    )
    assert len(cpgclock.select(read(table, scale="percent", keep="RF1"), AGES, select="none")) == 10


def test_a_locus_that_failed_is_missing_and_an_unknown_verdict_is_refused(read):
    verdicts = pd.DataFrame([["Failed", "Check"] + ["Passed"] * 14], ["FHL2_1 Quality"], IDS)
    whole = pd.DataFrame([["ok"] * 15 + ["FAIL"]], ["QC"], IDS)
    expected = LOCI.copy()
    expected.loc["FHL2_1", "P00"] = expected["P15"] = np.nan
    assert_holds(read(pd.concat([LOCI, verdicts, whole])), expected)
    with pytest.raises(InputError, match="'maybe'"):
        read(pd.concat([LOCI, verdicts.replace("Check", "Maybe")]))


@pytest.mark.parametrize("table", [PROBES, LOCI], ids=["probes", "loci"])
def test_stacked_tables_are_refused(table, read):
    with pytest.raises(InputError, match=r"repeated.*stacked"):
        read(pd.concat([table, table[:20] + 0.01])).take(list(table.index))


@pytest.mark.parametrize("table", [PROBES, LOCI], ids=["probes", "loci"])
def test_tables_put_side_by_side_in_another_order_are_refused(table, read):
    second = table[IDS[8:]][::-1].reset_index(names="site").set_axis(table.index)
    with pytest.raises(InputError, match="names sites too"):
        read(pd.concat([table[IDS[:8]], second], axis=1))


def test_counts_beside_their_depth_are_not_taken_for_percentages(read):
    with pytest.raises(InputError, match=r"counts-and-depth.*values-and-depth"):
        read(pd.DataFrame({"meth": (20 * PROBES["P00"]).round(), "depth": 20}), scale="percent")


def test_rows_far_down_a_large_table_have_roles_too(monkeypatch):
    monkeypatch.setattr(opening, "CHUNK", 256)
    text = PROBES.to_csv()
    Path("t.csv").write_text(text + "age," + ",".join(map(str, AGES)) + "\nTotal" + ",0.5" * 16)
    with pytest.warns(CpgclockWarning, match="'Total'"):
        assert_holds(cohort := cpgclock.read("t.csv"), PROBES)
    assert list(cohort.target().values) == list(AGES)
    for tail, cause in (
        (PROBES.rename(columns="Q{}".format).rename("{}9".format).to_csv(), "another header"),
        ("cg10000003 Detection Pval" + ",0.5" * 16, "beside each sample"),
    ):
        Path("t.csv").write_text(text + tail)
        with pytest.raises(InputError, match=cause):
            cpgclock.read("t.csv").take(["cg10000003"])


@pytest.mark.parametrize("head", ["Proband", "lab no", "Nummer", "donor_id"])
def test_numeric_ids_are_kept_and_joined(head):
    ids = list(range(16, 0, -1))
    PROBES.T.set_axis(ids).to_csv("t.csv", index_label=head)
    pd.DataFrame({"row": range(1, 17), "id": ids, "age": AGES})[::-1].to_csv("s.csv", index=False)
    cohort = cpgclock.read("t.csv", "s.csv")
    assert (cohort.samples, list(cohort.target().values)) == (list(map(str, ids)), list(AGES))


def test_the_id_that_the_sheet_has_is_the_one_used():
    table = PROBES.T.assign(sample_id=range(1, 17), patient_id=range(16, 0, -1))
    table.to_csv("t.csv", index=False)
    sheet = pd.DataFrame({"patient_id": range(1, 17), "age": AGES.to_numpy()[::-1]})
    assert list(cpgclock.read("t.csv", sheet).target().values) == list(AGES)


@pytest.mark.parametrize("index", [False, True])
def test_rows_never_join_by_order(index):
    PROBES.T.set_axis(range(1, 17)).to_csv("t.csv", index=index)
    sheet = pd.DataFrame({"sample_id": range(1, 17), "age": AGES})
    with pytest.raises(InputError, match=r"never joined.*by order"):
        cpgclock.read("t.csv", sheet)
    assert list(cpgclock.read("t.csv", sheet, id_column="sample_id").target().values) == list(AGES)
    with pytest.raises(InputError, match="indexed by row numbers"):
        cpgclock.read("t.csv").target(AGES.reset_index(drop=True))


def test_a_frames_own_column_goes_by_its_index():
    frame = PROBES.T.reset_index(drop=True).assign(patient_id=range(16, 0, -1), age=AGES.to_numpy())
    assert list(cpgclock.read(frame).target(frame["age"]).values) == list(AGES)
    assert list(
        cpgclock.read(frame).target(frame.set_index("patient_id")["age"][::-1]).values
    ) == list(AGES)


@pytest.mark.parametrize(
    "heads", [("Var1", "Var2", "value"), ("probe", "person", "methylation"), ("x", "y", "z")]
)
def test_long_tables(heads):
    long = PROBES.stack().rename_axis(heads[:2]).reset_index(name=heads[2])
    long["age"], long["pval"] = long[heads[1]].map(AGES), np.where(long.index == 17, 0.5, 0)
    long.drop(5).to_csv("t.csv")
    expected = PROBES.copy()
    expected.iloc[0, 5] = expected.iloc[1, 1] = np.nan
    cohort = cpgclock.read("t.csv")
    assert_holds(cohort, expected[cohort.samples])
    assert list(cohort.target().values) == list(AGES[cohort.samples])
    with pytest.raises(InputError, match="several rows for cg10000000 of 'P00'"):
        cpgclock.read(pd.concat([long, long[:1]], ignore_index=True))


def test_two_header_rows_and_two_columns_of_names():
    pairs = pd.MultiIndex.from_tuples([name.split("_") for name in LOCI.index])
    named = LOCI.set_axis(pairs).rename("CpG{}".format, level=1)
    expected = LOCI.rename(lambda name: name.replace("_", "_CpG"))
    named.rename_axis(["gene", "CpG"]).to_excel("t.xlsx")  # with merged cells
    assert_holds(cpgclock.read("t.xlsx"), expected)
    assert_holds(cpgclock.read(named.T), expected)
    both = (
        pd.concat({"Beta": PROBES, "Pval": PROBES * 0}, axis=1).swaplevel(axis=1).sort_index(axis=1)
    )
    both.rename_axis(None).to_csv("t.csv")
    assert_holds(cpgclock.read("t.csv"), PROBES)


def test_one_file_for_each_sample_with_a_control_among_them():
    for sample in IDS[:3]:
        (100 * PROBES[sample]).to_csv(f"{sample}.txt.gz", sep="\t", header=False)
    (PROBES["P00"] / 2).rename("VALUE").to_csv("water.csv")
    terms = pd.DataFrame({"cpg": PROBES.index, "coef": 1.0})
    paths = [*sorted(Path().glob("*.gz")), "water.csv"]
    scores = cpgclock.import_clock(terms, intercept=20, transform="identity").score(
        paths, scale="percent"
    )
    assert list(scores["sample"]) == [*IDS[:3], "water"]
    np.testing.assert_allclose(scores["estimate"], [*(20 + PROBES[IDS[:3]].sum()), np.nan])


def test_a_control_costs_training_only_itself():
    table = (100 * PROBES).assign(P04=RANDOM.uniform(0.1, 0.9, 30))
    with pytest.warns(CpgclockWarning, match="1 of 16 samples.*'P04'"):
        cpgclock.select(table, AGES, scale="percent", select="kbest:2")


def test_percent_signs(read):
    table = PROBES.astype(object)
    table.iloc[25, 2] = f"{100 * table.iloc[25, 2]:.2f} %"
    assert_holds(read(table), PROBES)
    assert_holds(read((100 * PROBES).map("{:.2f}%".format)), PROBES)


def test_zip_files_worksheets_and_notes():
    with zipfile.ZipFile("t.zip", "w") as archive:
        archive.writestr("export/betas.csv", PROBES.to_csv())
        archive.writestr("__MACOSX/._betas.csv", "x")
    assert_holds(cpgclock.read("t.zip"), PROBES)
    with zipfile.ZipFile("t.zip", "a") as archive:
        archive.writestr("ages.csv", AGES.to_csv())
    with pytest.raises(InputError, match="Unzip it"):
        cpgclock.read("t.zip")
    with pd.ExcelWriter("t.xlsx") as book:
        for name, table in (("Betas", PROBES), ("Ages", AGES), ("List", PROBES[:4].iloc[:, :1])):
            table.to_excel(book, sheet_name=name)
    cohort = cpgclock.read("t.xlsx", "t.xlsx", worksheet=["betas", "Ages"])
    assert list(cohort.target().values) == list(AGES)
    assert len(cpgclock.select(cohort, select="none", only="t.xlsx", worksheet="List")) == 4


@pytest.mark.parametrize("chunk", [64, 1 << 20])
def test_line_ends_within_quotes(chunk, monkeypatch):
    monkeypatch.setattr(opening, "CHUNK", chunk)
    PROBES.T.assign(Notes='rerun,\r\n"weak"\nsignal').to_csv("t.csv", index_label="sample")
    assert_holds(cpgclock.read("t.csv"), PROBES)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"assay": "Beta"}, "no assay"),
        ({"variable": "x"}, "not an .RData"),
        ({"detection_p": 0.05}, "no detection p-values"),
        ({"id_column": "who"}, "no such column"),
        ({"worksheet": "A"}, "no input is a workbook"),
        ({"format": "counts"}, "lacks the columns"),
        ({"column": "depth=P01"}, "no use for it"),
        ({"column": "site=probe"}, "no such column"),
    ],
)
def test_a_reading_option_that_would_do_nothing_is_refused(options, message):
    PROBES.to_csv("t.csv")
    with pytest.raises(InputError, match=message):
        cpgclock.read("t.csv", **options)
    with pytest.raises(InputError, match=r"read already|workbook"):
        cpgclock.select(cpgclock.read("t.csv"), AGES, **options)


def test_cohorts_can_be_pickled_and_outlive_their_files():
    PROBES[IDS[:8]].to_csv("a.csv")
    PROBES[IDS[8:]][2:].T.to_parquet("b.parquet")
    cpgclock.convert(PROBES, "store")
    merged = cpgclock.read({"north": "a.csv", "south": "b.parquet"}, AGES.to_frame())
    cohorts = [
        merged,
        merged.where("cohort=south"),
        cpgclock.read("store"),
        cpgclock.simulate(9, 9),
    ]
    copies = pickle.loads(pickle.dumps(cohorts))
    expected = [(c.to_frame(), c.take(list(PROBES.index))[0], c.sheet) for c in cohorts]
    for name in ("a.csv", "b.parquet"):
        Path(name).unlink()
    for copy, (frame, taken, sheet) in zip(copies, expected, strict=True):
        pd.testing.assert_frame_equal(copy.to_frame(), frame)
        np.testing.assert_array_equal(copy.take(list(PROBES.index))[0], taken)
        assert copy.sheet == sheet


def test_inspect_and_the_audit_record_show_the_plan(cli, caplog):
    table = (100 * PROBES).assign(Mean=50.0)
    table[IDS[:8]].to_csv("a.csv")
    table.drop(columns=IDS[:8]).to_csv("b.csv")
    (12 * AGES).rename("Age (months)").to_csv("s.csv", index_label="id")
    shown = cli("inspect a.csv b.csv --samples s.csv --scale percent").out
    for text in (
        "sites in rows",
        "16: 'P00'",
        "30: 'cg1",
        "percentages",
        "'Age (months)' in years",
        "'Mean'",
    ):
        assert text in shown
    assert "this would be refused" in cli("inspect a.csv").out
    cpgclock.import_clock(
        pd.DataFrame({"cpg": PROBES.index, "coef": 1.0}), intercept=20, transform="identity"
    ).save("c.yaml")
    cli("score a.csv b.csv --scale percent --clock c.yaml --audit a.json")
    assert "Read a.csv + b.csv: 16 samples; sites in rows" in caplog.text
    audit = pd.read_json(io.StringIO(Path("a.json").read_text()), typ="series")
    assert audit["options"]["scale"] == "percent"
    assert audit["reading"][1]["left_out"] == {
        "Mean": "named as a statistic, and far from the others"
    }


@pytest.mark.parametrize("array", ["hm27", "hm450", "epicv1", "epicv2", "msa"])
def test_the_array_is_named_from_its_probes(array, shared):
    from cpgclock.annotation.arrays import name_array

    probes = pd.read_parquet(shared / "annotation/platforms.parquet").query(array)["probe"]
    names = {"hm27": "27K", "hm450": "450K", "epicv1": "EPIC", "epicv2": "EPICv2", "msa": "MSA"}
    assert name_array(probes.sample(frac=0.8, random_state=0)) == names[array]
    assert name_array(probes[:500]) is None
