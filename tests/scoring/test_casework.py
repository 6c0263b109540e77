"""Evidence for an age limit, controls, and the report of a case."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import cpgclock
from cpgclock import InputError
from cpgclock.training.errors_by_age import by_age


@pytest.fixture(scope="module")
def trained(panel):
    return panel


def test_the_ratio_is_of_densities_and_is_capped_by_the_other_side(trained, simulated, unseen):
    younger, older = trained.clock.spec.interval.caps(50)
    assert 0.9 < younger / (simulated[1] < 50).sum() <= 1
    assert 0.9 < older / (simulated[1] >= 50).sum() <= 1
    found = trained.clock.score(unseen[0][trained.clock.sites].dropna(), older_than=50)
    likelihood = trained.clock.spec.interval.likelihood
    mean, scale = likelihood.at(np.array(50))
    plain = found[np.isclose(found["upper"] + found["lower"], 2 * found["estimate"])]
    at_limit = stats.logistic.pdf(plain["estimate"], mean, scale) / stats.logistic.pdf(0, 0, scale)
    expected = np.where(plain["estimate"] > mean, 1 / at_limit, at_limit).clip(1 / older, younger)
    np.testing.assert_allclose(plain["lr_older_50"], expected)
    assert found["lr_older_50"].max() == younger
    assert found["p_older_50"].dropna().between(0.001, 0.999).all()


def test_the_ratio_ignores_the_mix_of_ages_and_seldom_misleads(real):
    cohort = real("johansson")
    betas, ages = cohort.to_frame(), pd.Series(cohort.target().values, cohort.samples)
    is_minor, ratios = ages < 18, []
    for kept in (ages > 0, ~is_minor | (is_minor.cumsum() % 4 == 0)):
        parts = [
            cpgclock.train(betas[kept & ~own], ages, max_cpgs=5, folds=4).clock.score(
                betas[own], older_than=18
            )
            for own in np.arange(len(ages)) % 5 == np.arange(5)[:, None]
        ]
        ratios.append(np.log10(pd.concat(parts).set_index("sample")["lr_older_18"][ages.index]))
    for who in (is_minor, ages.between(18, 21)):  # older people's ratios are at the cap
        assert abs(ratios[0][who].median() - ratios[1][who].median()) < 0.2
    for ratio in ratios:
        for power in (1, 2):
            assert (
                max((ratio[is_minor] >= power).mean(), (ratio[~is_minor] <= -power).mean())
                <= 10**-power
            )


def test_false_adults_by_age_and_the_estimate_that_is_safe():
    random = np.random.default_rng(0)
    actual = random.uniform(12, 40, 3000)
    table = pd.DataFrame({"actual": actual, "estimate": actual + random.logistic(0, 1, 3000)})
    rows, threshold = by_age(table.assign(lower=np.nan, upper=np.nan), "years")
    assert threshold == pytest.approx(18 + stats.logistic.ppf(0.99), abs=0.6)
    seventeen = table[table["actual"].between(17, 18)]
    assert rows["false_adults"].dropna().iloc[-1] == (seventeen["estimate"] >= 18).mean()


@pytest.fixture
def run(trained, unseen):
    """Two runs of cases, each with controls that are right."""
    cases = unseen[0][trained.clock.sites].dropna()
    cases = cases[(trained.clock.score(cases)["status"] == "ok").to_numpy()][:5]
    betas = cases.set_axis(["a1", "a2", "b1", "b2", "known"])
    betas.loc["high"], betas.loc["low"], betas.loc["half"], betas.loc["water"] = (
        0.97,
        0.02,
        0.52,
        np.nan,
    )
    sheet = pd.DataFrame(
        {
            "Control": [None, "no", None, None, "positive", "Methylated", "0%", "50 %", "NTC"],
            "run": list("AABB") + list("AABBB"),
            "Conversion (%)": [99.5, 99.1, 99.6, 99.2, 99, 99, 99, 99, None],
            "age": [None] * 4 + [trained.clock.score(cases)["estimate"][4]] + [None] * 4,
        },
        betas.index,
    )
    return betas, sheet


def statuses(clock, betas, sheet, **options):
    return clock.score(betas, samples=sheet, **options).set_index("sample")["status"].to_dict()


def test_controls_get_no_age_and_one_that_fails_flags_its_run(trained, run):
    (betas, sheet), clock = run, trained.clock
    assert list(statuses(clock, betas, sheet).values()) == ["ok"] * 4 + ["control_passed"] * 5
    assert clock.score(betas, samples=sheet)["estimate"][4:].isna().all()
    for control, values, flagged in (
        ("high", 0.7, "a"),
        ("water", 0.4, "b"),
        ("half", np.nan, "b"),
    ):
        spoilt = betas.copy()
        spoilt.loc[control] = values
        found = statuses(clock, spoilt, sheet)
        assert found[control] == "control_failed"
        assert [name for name in found if found[name] == "failed_run"] == [
            f"{flagged}1",
            f"{flagged}2",
        ]
    wrong_age = sheet.assign(age=sheet["age"] + 30).drop(columns="run")
    assert list(statuses(clock, betas, wrong_age).values())[:5] == ["failed_run"] * 4 + [
        "control_failed"
    ]


def test_poor_conversion_is_flagged_and_doubt_is_refused(trained, run):
    (betas, sheet), clock = run, trained.clock
    sheet.loc["a2", "Conversion (%)"] = 0.95
    assert statuses(clock, betas, sheet)["a2"] == "poor_conversion"
    assert statuses(clock, betas, sheet, min_conversion=0.9)["a2"] == "ok"
    study = pd.DataFrame({"control": [1, 0, 1, 0], "type": "negative"}, betas.index[:4])
    assert set(statuses(clock, betas[:4], study).values()) == {"ok"}
    for change, message in (
        ({"Control": ["odd", *sheet["Control"][1:]]}, "no kind of control"),
        ({"age": None}, "positive control"),
        ({"Conversion (%)": "good"}, "not a rate"),
    ):
        with pytest.raises(InputError, match=message):
            statuses(clock, betas, sheet.assign(**change))
    with pytest.raises(InputError, match="needs a column"):
        clock.score(betas[:4], min_conversion=0.9)


def test_a_cases_report_has_its_run(trained, run):
    betas, sheet = run
    betas.loc["water"] = 0.4
    page = trained.clock.report_case(betas, "b1", samples=sheet, older_than=[50, 5])
    for text in (
        "b1: ",
        "95% interval",
        "2 of 3 passed",
        "99.6%",
        "failed_run",
        "mixture",
        trained.clock.spec.checksum,
    ):
        assert text in page
    assert "2 of 2 passed" in trained.clock.report_case(betas, "a1", samples=sheet)


def test_a_control_that_was_not_given_counts_where_files_are_merged(trained, run):
    cases = run[0].loc[["a1", "a2", "b1", "b2"]]
    sheet = pd.DataFrame({"sample": [*cases.index, "water"], "control": ["", "", "", "", "blank"]})
    for data in (cases, [cases[:2], cases[2:]]):
        with pytest.warns(cpgclock.CpgclockWarning, match="a control that is not in the data"):
            scores = cpgclock.score(data, trained.clock, samples=sheet)
        assert set(scores["status"]) == {"unchecked"}
