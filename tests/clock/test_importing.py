"""Papers' tables of coefficients. The expected values are worked out by hand."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

A, B = "cg00000011", "cg00000022"
BETAS = pd.DataFrame({"one": [0.2, 0.5], "two": [0.6, 0.4]}, [A, B])
PEOPLE = pd.DataFrame(
    {"sample": ["two", "one"], "age_months": [720, 360], "Sex": ["M", "Female"], "packs": [0, 3]}
)


def table(rows, **columns):
    return pd.DataFrame({"term": list(rows), "coef": list(rows.values()), **columns})


@pytest.mark.parametrize(
    ("more", "options", "expected"),
    [
        ({}, {}, [19, 26]),
        ({"cg00000033": 0, "cg00000044": None}, {}, [19, 26]),
        *(
            ({square: 5}, {}, [19.2, 27.8])
            for square in (f"{A}_2", f"I({A}^2)", f"{A}**2", f"{A}²")
        ),
        ({f"{B}^3": 8}, {}, [20, 26.512]),
        ({"Age": 1, "Female": 2}, {}, [51, 86]),
        ({"Packs": 2, "male": 1}, {"covariates": "packs"}, [25, 27]),
        ({f"{A}^2": 0.01}, {"scale": "percent", "unit": "score"}, [914, 1646]),
        ({}, {"transform": "sqrt", "shift": 1, "divide_by": 12}, [30, 56.25]),
        ({A: -20, B: -10}, {"transform": "log", "shift": 2}, np.exp([1, -6]) - 2),
        ({A: -20, B: -10}, {"transform": "log-linear"}, [41, 21 * np.exp(-6) - 1]),
    ],
)
def test_each_kind_of_row_and_transform(more, options, expected, tmp_path):
    rows = {"Regression Intercept": 10, A: 20, B: 10} | more
    cpgclock.import_clock(table(rows), **options).save(tmp_path / "c.yaml")
    found = cpgclock.score(BETAS, tmp_path / "c.yaml", samples=PEOPLE)
    np.testing.assert_allclose(found["estimate"], expected)


def test_a_column_of_powers():
    rows = pd.DataFrame({"cpg": ["Intercept", A, A], "power": [0, 1, 2], "weight": [1, 10, 100]})
    assert cpgclock.import_clock(rows).score(BETAS)["estimate"].tolist() == pytest.approx([7, 43])


@pytest.mark.parametrize(
    "row", [f"{A}:{B}", f"log({A})", f"{A}^7", "Sex", "BMI", "Total", "", A.upper()]
)
def test_a_row_that_is_not_understood_is_refused(row):
    with pytest.raises(InputError, match=r"not sites|one power|more than once"):
        cpgclock.import_clock(table({"Intercept": 10, A: 20, B: 10, row: 3}))


def test_a_covariate_is_never_guessed():
    clock = cpgclock.import_clock(table({"Intercept": 10, A: 20, B: 10, "Female": 2}))
    with pytest.raises(InputError, match="samples="):
        clock.score(BETAS)
    with pytest.raises(InputError, match="female or male"):
        clock.score(BETAS, samples=PEOPLE.assign(Sex=[1, 2]))
    lacking = clock.score(BETAS, samples=PEOPLE.assign(Sex=["", "F"]))
    assert lacking["status"].tolist() == ["unchecked", "no_fill"]


def test_a_clock_that_cannot_give_its_unit_is_refused():
    horvath = pd.DataFrame(cpgclock.load_clock("horvath2013").coefficient_table())
    for columns in (horvath, horvath.iloc[:, :2]):
        with pytest.raises(InputError, match='transform="log-linear"'):
            cpgclock.import_clock(columns)
    assert cpgclock.import_clock(horvath, transform="log-linear").spec.transform.adult_age == 20
    hannum = pd.DataFrame(cpgclock.load_clock("hannum2013").coefficient_table())
    for wrong in ({"transform": "log"}, {"scale": "percent"}):
        with pytest.raises(InputError, match="typical sample would be"):
            cpgclock.import_clock(hannum, **wrong)
    with pytest.raises(InputError, match='scale="percent"'):
        cpgclock.import_clock(hannum.assign(coefficient=hannum["coefficient"] / 100))


def test_a_large_clock_keeps_its_sites_in_a_table_beside_it(tmp_path):
    random, sites = np.random.default_rng(0), [f"cg{at:08}" for at in range(25_000)]
    means, weights = random.beta(0.5, 0.5, len(sites)), random.normal(0, 0.02, len(sites))
    rows = pd.DataFrame({"cpg": sites, "coefficient": weights, "mean": means})
    cpgclock.import_clock(rows, intercept=40).save(tmp_path / "large.yaml")
    assert (tmp_path / "large.yaml").stat().st_size < 20_000
    found = cpgclock.score(pd.DataFrame({"s": means}, sites), tmp_path / "large.yaml")
    assert (found["estimate"][0], found["status"][0]) == (pytest.approx(40 + means @ weights), "ok")
    [beside] = tmp_path.glob("*.csv")
    beside.write_text(beside.read_text().replace("cg00000007", "cg99999999"))
    with pytest.raises(InputError, match="is not the file that this clock names"):
        cpgclock.load_clock(tmp_path / "large.yaml")


@pytest.mark.parametrize(
    ("folder", "command", "data", "expected"),
    [
        ("import-non-site-terms", "squared.tsv --intercept 10", "betas.csv", [19.2, 27.8]),
        ("import-non-site-terms", "intercept.csv --intercept 10", "betas.csv", [19, 26]),
        ("import-non-site-terms", "covariate.csv", "betas.csv --samples ages.csv", [139, 176]),
        ("import-shared-tables", "zeros.csv --coefficient-column Coef_X", "betas.csv", [19, 26]),
        ("import-shared-tables", "blanks.csv --coefficient-column Coef_X", "betas.csv", [19, 26]),
        ("import-transforms", "coef.csv --transform log --shift 2", "betas.csv", [4.686, 11.464]),
        (
            "tables",
            "coef_weidner_pct.csv --scale percent",
            "w3.csv --scale percent",
            [42.854, 18.869, 74.285],
        ),
    ],
)
def test_the_shared_cases(shared, folder, command, data, expected, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(shared / "cases" / folder)
    cli(f"import {command} --out", tmp_path / "c.yaml")
    found = cli(f"score {data} --clock", tmp_path / "c.yaml").table()
    np.testing.assert_allclose(found["estimate"], expected, atol=1e-3)


def test_a_worksheet_is_asked_for_and_then_read(shared):
    path = shared / "cases/import-worksheet-dead-end/supplement.xlsx"
    with pytest.raises(InputError, match="worksheet="):
        cpgclock.import_clock(path, intercept=0)
    assert len(cpgclock.import_clock(path, intercept=0, worksheet="First").sites) == 2
