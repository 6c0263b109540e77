"""A few people at a few sites, with their right ages, for the tests of each reader."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock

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


@pytest.fixture
def small_tables(tmp_path, monkeypatch):
    """A working folder with betas.csv, loci.csv and ages.csv."""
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
