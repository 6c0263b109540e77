"""Formulas against R, what they refuse, the methods paragraph, and the clocks that are tested."""

import io
import re

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

CLOCKS = ["hannum2013", "phenoage2018", "dunedinpoam38"]


@pytest.fixture(scope="module")
def trial(blood):
    """Sixty people at three visits, with some weights missing."""
    person, random = np.arange(180) // 3, np.random.default_rng(1)
    return blood[1].assign(
        subject=person,
        arm=np.where(person % 2, "drug", "placebo"),
        visit=np.resize([0, 6, 12], 180),
        weight=np.where(np.arange(180) % 9 == 4, np.nan, random.normal(70, 9, 180)),
    )


def validate(blood, sheet, clocks="hannum2013", **options):
    return cpgclock.validate(blood[0], clocks, samples=sheet, **options)


@pytest.mark.outside
@pytest.mark.parametrize(
    ("formula", "count"),
    [
        ("arm * factor(visit)", 5),
        ("~ arm * weight * sex", 7),
        ("factor(visit) + arm:visit + age:arm", 6),
    ],
)
def test_interactions_are_those_of_lm_with_sandwichs_errors(
    blood, trial, rscript, tmp_path, formula, count
):
    validated = validate(blood, trial, CLOCKS, formula=formula, covariates=["batch", "weight"])
    model, n = re.findall(r"model (estimate ~ .*?) was fitted to (\d+)", validated.methods)[-1]
    validated.predictions.join(trial, on="sample").to_csv(tmp_path / "d.csv")
    code = f"""d <- transform(read.csv(commandArgs(TRUE)), batch = factor(batch),
      visit = factor(visit), arm = relevel(factor(arm), 'placebo'))
    fits <- lapply(split(d, d$clock), function(d) {{
      m <- lm(estimate ~ age + batch + weight + {formula.strip("~").replace("factor", "")}, d)
      stopifnot(nobs(m) == {n}, setequal(labels(terms(m)), labels(terms({model}))))
      se <- sqrt(diag(sandwich::vcovCL(m, d$subject[-m$na.action], 'HC3', cadjust = FALSE)))
      sd <- sd(resid(lm(estimate ~ age, model.frame(m))))
      data.frame(clock = d$clock[1], name = names(se), effect = coef(m), standard_error = se,
        p_value = 2 * pt(-abs(coef(m) / se), 59), standardised_effect = coef(m) / sd)
    }})
    write.csv(transform(do.call(rbind, fits), p_adjusted = ave(p_value, name,
      FUN = function(p) p.adjust(p, 'BH'))))"""
    expected = pd.read_csv(io.StringIO(rscript(code, tmp_path / "d.csv")))
    numbers = ["effect", "standard_error", "p_value", "p_adjusted", "standardised_effect"]
    assert len(validated.associations) == count * len(CLOCKS)
    for _, row in validated.associations.iterrows():
        levels = iter(row["level"].split(":"))
        parts = {x if x in ("age", "weight") else x + next(levels) for x in row["term"].split(":")}
        is_named = expected["name"].str.split(":").map(set) == parts
        [in_r] = expected[is_named & (expected["clock"] == row["clock"])][numbers].to_numpy()
        np.testing.assert_allclose(row[numbers].astype(float), in_r, rtol=1e-6)


def test_each_coefficient_says_what_it_measures(blood, trial):
    sheet = trial.rename(columns={"visit": "Month of visit"})
    options = {"formula": "ARM * factor(`month of visit`)", "baseline": ["month of visit=12"]}
    validated = validate(blood, sheet, **options)
    assert list(validated.associations["contrast"][[0, 3]]) == [
        "arm drug against placebo, where Month of visit is 12",
        "arm drug against placebo, by Month of visit 0 against 12",
    ]
    assert "arm:`Month of visit` was fitted" in validated.methods
    assert "jackknife over people (n = 60)" in validated.methods


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"formula": "visit + (1 | subject)"}, "random effect.*group"),
        ({"formula": "log(weight)"}, "only columns"),
        ({"formula": "{weight * 2}"}, "only columns"),
        ({"formula": "arm - 1"}, "only columns"),
        ({"formula": "(arm + sex) ** 2"}, "only columns"),
        ({"formula": "estimate ~ arm"}, "left side"),
        ({"formula": "arm *"}, "not complete"),
        ({"formula": "arm visit"}, "not complete"),
        ({"formula": "(arm"}, "not complete"),
        ({"formula": " "}, "needs a column"),
        ({"formula": "arm * vist"}, "Did you mean 'visit'"),
        ({"formula": "arm", "by": "sex"}, "not both"),
        ({"formula": "arm * sex", "baseline": "drug"}, "arm=drug"),
    ],
)
def test_what_cannot_be_fitted_is_refused(blood, trial, options, message):
    with pytest.raises(InputError, match=message):
        validate(blood, trial, **options)


@pytest.mark.parametrize("form", ["{}", "`{}`", "{{{}}}", "factor({})", "arm:{}"])
def test_a_formula_runs_no_code(blood, trial, tmp_path, monkeypatch, form):
    monkeypatch.chdir(tmp_path)
    code = "open('ran', 'w')"
    with pytest.raises(InputError):
        validate(blood, trial, formula=form.format(code))
    named_so = validate(blood, trial.rename(columns={"sex": code}), formula=f"`{code}`")
    assert named_so.associations["term"][0] == code
    assert not list(tmp_path.iterdir())


def test_the_methods_say_who_was_left_out_and_who_was_flagged(blood, trial):
    betas, sheet = blood[0].copy(), trial.drop(columns="subject")
    betas.loc[cpgclock.load_clock("hannum2013").sites[0], ["s1", "s2"]] = np.nan
    sheet.loc[["s3", "s4"], "age"] = np.nan
    validated = cpgclock.validate(betas, "hannum2013", samples=sheet, by="arm", covariates="weight")
    fitted = "estimate ~ age + weight + arm was fitted to 159 samples, with 21 of 180 left out"
    assert f"{fitted} (no age: 2; no weight: 19)" in validated.methods
    statuses = validated.predictions.set_index("sample")["status"][sheet.dropna().index]
    assert f"stayed in the models: {(statuses != 'ok').sum()} by hannum2013" in validated.methods


def test_only_the_clocks_that_suit_the_cohort_are_tested(blood):
    others = [cpgclock.load_clock(name).spec for name in ("wu2019", "pedbe2020", "knight2016")]
    fills = pd.concat([pd.Series(spec.fills, spec.sites) for spec in others])
    fills = fills[~fills.index.duplicated()].to_frame().dot(np.ones((1, 180)))
    betas = blood[0].combine_first(fills.set_axis(blood[0].columns, axis=1))
    clocks = ["blood-set", "child-set", "cord-blood-set"]
    validated = cpgclock.validate(betas, clocks, samples=blood[1], by="disease")
    reasons = dict(validated.left_out.to_numpy())
    assert "outside its 0.75 to 17.7 years" in reasons["wu2019"]
    assert "made for buccal" in reasons["pedbe2020"]
    assert reasons["knight2016"] == "the sheet has no gestational age"
    assert reasons["dnamtl2019"] == "no estimate (low_coverage)"
    assert set(validated.associations["clock"]) == {*CLOCKS, "horvath2013"}
    assert "adjusted over the 4 clocks" in validated.methods
    assert "made for buccal" in validated.report
    named = cpgclock.validate(betas, [*clocks, "wu2019"], samples=blood[1])
    assert "wu2019" in set(named.results["clock"])


def test_a_clock_of_many_tissues_suits_one_that_it_has_no_profile_of(blood):
    shifted = (blood[0] + np.random.default_rng(0).normal(0, 0.2, (len(blood[0]), 1))).clip(0.01, 1)
    validated = cpgclock.validate(shifted, "blood-set", samples=blood[1].assign(tissue="liver"))
    assert list(validated.results["clock"]) == ["horvath2013"]
    assert validated.predictions["status"].str.contains("unusual").all()


def test_train_and_validate_read_a_covariate_alike(blood, trial):
    sheet = trial.assign(weight=trial["weight"].fillna(-999))
    with pytest.raises(InputError, match="weight=-999"):
        validate(blood, sheet, covariates="weight")
    with pytest.raises(InputError, match="weight=-999"):
        cpgclock.train(blood[0], samples=sheet, covariates="weight")
