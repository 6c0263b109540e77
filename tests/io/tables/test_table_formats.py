"""Formats and columns: what is told, what is stated, and where the thresholds lie."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError
from cpgclock.io.formats import FORMATS
from cpgclock.io.formats.tables import TABLE_FORMATS

DOCS = Path(__file__).parents[3] / "docs"
RANDOM = np.random.default_rng(2)
IDS = ["S1", "S2", "S3", "S4"]
LOCI = pd.Index([f"GENE{at}" for at in range(12)], name="locus")
READS = pd.DataFrame(np.arange(10, 34, 2)[:, None] + RANDOM.integers(-2, 3, (12, 4)), LOCI, IDS)
BETAS = READS / 40
PARTS = {
    "matrix": {"": BETAS},
    "p-values": {"": BETAS, "_P": 0 * BETAS},
    "genomestudio": {".AVG_Beta": BETAS, ".Signal_A": 900.5 + READS, ".Signal_B": 80.5 * READS},
    "signals": {"_M": 100.3 * READS, "_U": 100.3 * (40 - READS)},
    "counts": {"_M": READS, "_U": 40 - READS},
    "counts-and-depth": {"_meth": READS, "_cov": 0 * READS + 40},
    "values-and-depth": {"": BETAS, "_total": 0 * READS + 40},
}


def wide(parts):
    return pd.DataFrame(
        {x + end: part[x] for x in next(iter(parts.values())) for end, part in parts.items()}
    )


@pytest.fixture
def read(tmp_path):
    def read(table, **options):
        table.to_csv(tmp_path / "t.csv", index=table.index.name is not None)
        return cpgclock.read(tmp_path / "t.csv", **options)

    return read


def assert_holds(cohort, expected=BETAS):
    assert cohort.samples == list(expected)
    assert sorted(cohort.to_frame()) == sorted(expected.index)
    np.testing.assert_allclose(cohort.take(list(expected.index))[0].T, expected, atol=1e-6)


def test_the_docs_list_every_format():
    text = (DOCS / "input.md").read_text(encoding="utf-8")
    rows = [f"| `{x.name}` | {x.description} | {', '.join(x.columns)} |" for x in TABLE_FORMATS]
    assert "|---|---|---|\n" + "\n".join(rows) + "\n\n" in text
    text += (DOCS / "sequencing.md").read_text(encoding="utf-8")
    assert set(FORMATS) <= set(re.findall(r"^\| `([\w-]+)` \|", text, re.M))


@pytest.mark.parametrize("is_stated", [False, True])
@pytest.mark.parametrize("name", PARTS)
def test_each_format_lies_any_way(name, is_stated, read):
    parts, options = PARTS[name], {"format": name} if is_stated else {}
    by_locus = wide({end: part.T.rename_axis("sample") for end, part in parts.items()})
    long = pd.DataFrame({end.strip("._") or "beta": part.stack() for end, part in parts.items()})
    long = long.rename_axis(["locus", "sample"]).reset_index().rename(columns={"P": "pval"})
    for table in (wide(parts), wide(parts).T.rename_axis("sample"), by_locus, long):
        stated = {"format": "long"} if table is long and name == "matrix" else options
        assert_holds(cohort := read(table, **stated))
        assert cohort.has_depth == FORMATS[name].has_reads


@pytest.mark.parametrize("name", ["counts", "counts-and-depth"])
def test_several_fits_are_named_and_each_can_be_followed(name, read):
    table = wide(PARTS[name])
    with pytest.raises(InputError, match=f'format="{name}".*format="matrix"'):
        read(table, scale="percent")
    assert_holds(read(table, scale="percent", format=name))
    assert_holds(read(table, scale="percent", format="matrix"), table / 100)


def test_a_format_that_some_samples_lack_is_refused_and_can_be_stated(read):
    table = wide(PARTS["counts"]).assign(S9=BETAS["S1"])
    with pytest.raises(InputError, match="'S9' lack the partners"):
        read(table)
    with pytest.warns(CpgclockWarning, match="'S9'"):
        assert_holds(read(table, format="counts"))


def test_a_formats_test_holds_on_every_line(read):
    table = pd.concat(
        [wide(PARTS["counts-and-depth"]).rename(f"{{}}_{at}".format) for at in range(40)]
    )
    table.iloc[-3, 0] = 41
    with pytest.raises(InputError, match="methylated 41, depth 40"):
        read(table)


def test_percentages_beside_depths_are_advised_and_then_right(read):
    table = wide({"": 100 * BETAS, "_cov": 0 * READS + 40})
    with pytest.raises(InputError, match='pass scale="percent"'):
        read(table)
    assert_holds(read(table, scale="percent"))


def test_columns_can_be_named(read):
    assert_holds(
        read(wide({"_C": READS, "_T": 40 - READS}), column=["methylated=C", "unmethylated=T"])
    )
    assert_holds(
        read(wide({"_X": READS, "_N": 0 * READS + 40}), column=["methylated=X", "depth=N"])
    )
    assert_holds(read(wide({" raw": BETAS / 2, " norm": BETAS}), column="value=norm"))
    doubts = pd.DataFrame(RANDOM.choice([0.005, 0.6], BETAS.shape, p=[0.2, 0.8]), LOCI, IDS)
    assert_holds(
        read(wide({"": BETAS, "_z": doubts}), column="p_value=z"), BETAS.mask(doubts > 0.01)
    )
    long = BETAS.stack().rename_axis(["wo", "wer"]).reset_index(name="wert").assign(alt=0.25)
    with pytest.raises(InputError, match="value=NAME"):
        read(long, column=["site=wo", "sample=wer"])
    assert_holds(read(long, column=["site=wo", "sample=wer", "value=wert"]))
    assert_holds(read(long.drop(columns="alt"), format="long", column=["site=wo", "sample=wer"]))
    assert_holds(
        read(
            BETAS.assign(n=range(12)).reset_index(names="wo").iloc[:, ::-1][["wo", *IDS]],
            column="site=wo",
        )
    )


def test_positions_and_strands_can_be_named(read):
    table = pd.DataFrame(
        {"k": "chr1", "ort": [100, 101], "s": ["+", "-"], "c": [5, 10], "n": [20, 40]}
    )
    roles = ["chromosome=k", "position=ort", "strand=s", "methylated=c", "depth=n"]
    assert read(table, column=roles).to_frame().to_dict("list") == {"chr1:100": [0.25]}


def test_a_sheet_and_sites_in_overrule_any_guess(read):
    table = wide(PARTS["p-values"])
    assert_holds(read(table, samples=pd.DataFrame({"sample": table.columns, "age": 30})), table)
    probes = BETAS.set_axis([f"cg0000000{at}" for at in range(4)], axis=1)
    assert_holds(read(probes, sites_in="rows"), probes)


@pytest.mark.parametrize(
    ("partner", "are_p_values"),
    [
        (0 * BETAS + 0.03, True),  # as lax as sesame's
        (0 * BETAS + 0.07, False),
        (BETAS.where(READS < 18, 0), True),  # a third of them fail
        (BETAS.where(READS < 24, 0), False),
    ],
)
def test_what_passes_for_p_values(partner, are_p_values, read):
    assert len(read(wide({"": BETAS + 0.15, "_P": partner}))) == (4 if are_p_values else 8)


@pytest.mark.parametrize(("times", "count"), [(3, 8), (8, 4)])
def test_weakly_methylated_samples_are_no_p_values(times, count, read):
    assert len(read(wide({"": BETAS / 8, "_P": BETAS / 8 / times}))) == count


def test_unnamed_p_values_are_refused_and_blanks_are_not(read):
    with pytest.raises(InputError, match="look like p-values"):
        read(BETAS[IDS[:2]].assign(a=0.0005, b=0.0005))
    assert len(read(BETAS[IDS[:2]].assign(a=0.003, b=0.003))) == 4


@pytest.mark.parametrize(
    ("spread", "shift", "stays"),
    [(1, 0.3, False), (0.01, 0.05, True), (3, 0.2, True), (1.5, 0.27, False)],
)
def test_how_far_a_statistic_lies_from_the_samples(spread, shift, stays, read):
    profile = pd.Series(np.linspace(0.3, 0.6, 12), LOCI)
    table = pd.DataFrame(
        {x: profile + 0.04 * spread * at for x, at in zip(IDS, (-1, 0, 0, 1), strict=True)}
    )
    assert ("MAF" in read(table.assign(MAF=profile + shift)).samples) == stays
    assert "MAF" in read(table[["S1"]].assign(MAF=profile + shift)).samples
    assert ("MAF" in read(table[["S1", "S4"]].assign(MAF=profile + shift)).samples) == stays


@pytest.mark.parametrize(("error", "fits"), [(0.9, True), (3, False)])
def test_counts_agree_with_their_percentage_to_its_rounding(error, fits):
    columns = {
        "methylated": np.array([10.0]),
        "depth": np.array([40.0]),
        "value": np.array([25.0 + error]),
    }
    assert FORMATS["counts-and-depth"].fits(columns).all() == fits


@pytest.mark.parametrize(
    ("scale", "values", "inside", "outside"),
    [
        ("beta", BETAS, 1.05, 1.5),
        ("percent", 100 * BETAS, 104.5, 150.5),
        ("m", 8 * BETAS - 4, 12.5, 35.5),
    ],
)
def test_where_each_scale_ends(scale, values, inside, outside, read):
    more = pd.DataFrame([[inside] * 4, [outside] * 4], ["X1", "Y1"], IDS)
    sites = set(read(pd.concat([values, more]).rename_axis("locus"), scale=scale).to_frame())
    assert sites - set(LOCI) == {"X1"}


@pytest.mark.parametrize(("sites", "count"), [(6, 20), (12, 19)])
def test_a_sample_near_0_is_trained_on_only_in_a_small_panel(sites, count):
    betas = pd.DataFrame(RANDOM.uniform(0.2, 0.8, (20, sites)), columns=LOCI[:sites])
    betas.iloc[0] = 0.005
    result = cpgclock.train(betas, np.arange(20.0) + 1, folds=2, select="none", model="linear")
    assert result.metrics["n_samples"] == count


def test_sites_are_found_after_annotation_and_long_tables_may_have_many_facts(read):
    probes = BETAS.set_axis([f"cg{at:08}" for at in range(12)])
    notes = {f"note{at}": "text" for at in range(8)}
    assert_holds(
        read(pd.concat([pd.DataFrame(notes, range(12)), probes.reset_index()], axis=1)), probes
    )
    long = probes.stack().rename_axis(["cpg", "sample"]).reset_index(name="beta")
    assert_holds(read(long.assign(**{f"note{at}": "text" for at in range(25)})), probes)


@pytest.mark.parametrize(
    ("ends", "depth", "are_reads"),
    [
        (("_M", "_U"), 400, True),
        ((" methylated reads", " unmethylated reads"), 8000, True),
        ((" Methylated signal", " Unmethylated signal"), 400, False),
        (("_M", "_U"), 8000, None),
    ],
)
def test_deep_counts_at_probes_are_told_from_signals(ends, depth, are_reads, read, recwarn):
    betas = BETAS.set_axis(pd.Index([f"cg{10**7 + at}" for at in range(12)], name="cpg"))
    table = wide(dict(zip(ends, (depth * betas, depth - depth * betas), strict=True))).round()
    assert_holds(cohort := read(table), betas)
    assert cohort.has_depth == bool(are_reads)
    assert any('format="counts"' in str(x.message) for x in recwarn) == (are_reads is None)
    assert read(table, format="counts").has_depth
    assert not read(table, format="signals").has_depth
