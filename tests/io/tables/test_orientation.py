"""A matrix lies the way that puts more names where they belong."""

import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

TITLES = [f"age {20 + at}y" for at in range(30)]
PLACES = [f"chr1:{100 + at}" for at in range(30)]
PROBES = [f"cg{10**7 + at}" for at in range(30)]
LOCI, PEOPLE = ["ASPA_1", "FHL2_1", "PDE4C_1"], ["P1", "P2"]


@pytest.fixture
def read(tmp_path):
    def read(corner, rows, columns, **options):
        table = pd.DataFrame(0.5, rows, columns) + pd.Series(range(len(columns)), columns) / 100
        table.to_csv(tmp_path / "t.csv", index_label=corner)
        return cpgclock.read(tmp_path / "t.csv", **options)

    return read


@pytest.mark.parametrize("is_turned", [False, True])
@pytest.mark.parametrize(
    ("sites", "samples"),
    [
        (PROBES[:3], ["chr1:100", "Age", "P3"]),
        (PROBES[:3], TITLES),
        ([*LOCI, "Age"], TITLES),
        ([*LOCI, "Age"], ["cg00000029", *PEOPLE]),
        ([*LOCI, "Sex"], PEOPLE),
    ],
)
def test_more_names_outweigh_fewer(sites, samples, is_turned, read):
    assert read("", *((samples, sites) if is_turned else (sites, samples))).samples == samples


def test_the_corner_counts_where_nothing_else_does(read):
    assert read("Locus", LOCI, PEOPLE).samples == PEOPLE
    assert read("Sample", PEOPLE, LOCI).samples == PEOPLE
    assert read("Sample", [*LOCI, "Age"], PEOPLE).samples == PEOPLE
    assert read("cpg", PEOPLE, PROBES).samples == PEOPLE


def test_a_sheet_outweighs_names_like_positions(read):
    sheet = pd.DataFrame({"sample": PLACES, "age": 30})
    assert read("", LOCI, PLACES, samples=sheet).samples == PLACES


@pytest.mark.parametrize(
    ("rows", "columns"), [(LOCI, PEOPLE), (PROBES, PLACES), (LOCI, [*PEOPLE, "Comment"])]
)
def test_a_tie_is_refused_until_it_is_settled(rows, columns, read):
    with pytest.raises(InputError, match="sites_in"):
        read("", rows, columns)
    assert read("", rows, columns, sites_in="rows").samples == columns
