"""Effects, reliability and paired differences, against R and SciPy."""

import io

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import cpgclock
from cpgclock import CpgclockWarning, InputError
from cpgclock.analysis import regression
from cpgclock.analysis.agreement import differences_from_best

NUMBERS = ["effect", "lower", "upper", "p_value"]


@pytest.fixture
def in_r(rscript, tmp_path):
    """The data frame that R code makes of the table `d`."""

    def run(table, code):
        table.to_csv(tmp_path / "d.csv")
        start = "d <- read.csv(commandArgs(TRUE), na.strings = '')"
        return pd.read_csv(
            io.StringIO(rscript(f"{start}; write.csv({{{code}}})", tmp_path / "d.csv")), index_col=0
        )

    return run


def with_sheet(found, sheet, clock):
    scores = found.predictions[found.predictions["clock"] == clock].set_index("sample")
    return sheet.join(scores[["estimate", "acceleration_residual"]], how="inner")


def validate(blood, clocks="hannum2013", sheet=None, **options):
    return cpgclock.validate(
        blood[0], clocks, samples=blood[1] if sheet is None else sheet, **options
    )


@pytest.mark.outside
@pytest.mark.parametrize(
    ("name", "by", "covariates", "formula"),
    [
        ("arthritis", "disease", ["sex", "batch", "CD4."], "sex + factor(batch) + CD4. + disease"),
        ("arthritis", "NK", ["sex"], "sex + NK"),
        ("ten-studies", "sex", ["study"], "study + sex"),
        ("ten-studies", "disease", ["sex"], "sex + relevel(factor(disease), 'Control')"),
    ],
)
def test_effects_are_those_of_lm(in_r, shared, real, name, by, covariates, formula):
    cohort, clock = real(name), "horvath2013"
    if name == "arthritis":
        sites = list(cohort.source.first_sites[:5])
        terms = pd.DataFrame({"cpg": sites, "coef": np.linspace(-40, 60, len(sites))})
        clock = cpgclock.import_clock(terms, intercept=50, id="made")
    # `lm` takes twins for strangers.
    found = cpgclock.validate(cohort, clock, by=by, covariates=covariates, column="family=none")
    sheet = pd.read_csv(shared / "data" / name / "samples.csv", index_col=0)
    table = with_sheet(found, sheet, found.results["clock"][0])
    code = f"m <- lm(estimate ~ age + {formula}, d); s <- coef(summary(m))"
    expected = in_r(table, f"{code}; cbind(s[, 1], confint(m)[rownames(s), ], s[, 4])")
    for _, row in found.associations.iterrows():
        [own] = [
            x for x in expected.index[1:] if x.endswith((f"{by}{row['level']}", f"){row['level']}"))
        ]
        np.testing.assert_allclose(row[NUMBERS].astype(float), expected.loc[own], rtol=1e-6)
    without_by = formula.rpartition(" + ")[0]
    residuals = in_r(table, f"resid(lm(estimate ~ age + {without_by}, d, na.action = na.exclude))")
    np.testing.assert_allclose(table["acceleration_residual"], residuals["x"], atol=1e-7)


@pytest.mark.outside
def test_replicates_give_psychs_icc_and_sandwichs_errors(in_r, shared, real):
    found = cpgclock.validate(real("replicates"), ["horvath2013", "epitoc1"], by="sex")
    sheet = pd.read_csv(shared / "data/replicates/samples.csv", index_col=0)
    for at, clock in enumerate(found.results["clock"]):
        table = with_sheet(found, sheet, clock).sort_values("subject")
        icc = in_r(table, "psych::ICC(t(matrix(d$estimate, 2)), lmer = FALSE)$results[1, ]")
        np.testing.assert_allclose(
            found.results.loc[at, ["icc", "icc_lower", "icc_upper"]].astype(float),
            icc[["ICC", "lower bound", "upper bound"]].iloc[0],
        )
        robust = "sandwich::vcovCL(lm(estimate ~ age + sex, d), d$subject, 'HC3', cadjust = FALSE)"
        variance = in_r(table, robust).iloc[2, 2]
        assert found.associations["standard_error"][at] ** 2 == pytest.approx(variance)


@pytest.mark.parametrize("times", [1, 2])
def test_shuffled_groups_give_one_small_p_value_in_twenty(real, times):
    cohort = real("replicates" if times > 1 else "hannum")
    y, age = cpgclock.score(cohort, "horvath2013")["estimate"].to_numpy(), cohort.target().values
    people = np.array(cohort.cells("subject"), int) if times > 1 else np.arange(len(y))
    random, p_values = np.random.default_rng(0), []
    for _ in range(1000):
        group = (random.permutation(people.max() + 1) % 2)[people]
        fitted = regression.fit(y, [age, group])
        p_values.append(regression.effects(y, fitted, [1], people)[0]["p_value"])
    assert 0.03 <= np.mean(np.array(p_values) < 0.05) <= 0.065


def test_a_simulated_effect_is_found_and_p_values_are_adjusted_over_clocks(blood):
    clocks = ["hannum2013", "phenoage2018", "dunedinpoam38"]
    found = validate(blood, clocks, by="disease", adjust_cells=True, covariates=["sex", "batch"])
    table = found.associations
    assert (table["level"][0], table["baseline"][0]) == ("case", "control")
    assert table["lower"][0] < 4 < table["upper"][0]
    np.testing.assert_allclose(table["p_adjusted"], stats.false_discovery_control(table["p_value"]))
    pace = found.predictions.query("clock == 'dunedinpoam38'")
    assert np.isnan(found.results["mae"][2])
    assert pace["acceleration"].isna().all()
    assert abs(pace["acceleration_residual"].corr(pace["actual"])) < 1e-9
    for text in ("adjusted for age, sex, batch, cell fractions", "doi:10.1016/j.molcel", "'salas'"):
        assert text.replace("'", "&#39;") in found.report
    other = validate(blood, by="disease", baseline="CASE").associations
    assert other["effect"][0] == pytest.approx(
        -validate(blood, by="disease").associations["effect"][0]
    )


def test_codes_are_categories_and_amounts_are_slopes(blood):
    batch = blood[1]["batch"]
    sheet = blood[1].assign(x=batch, barcode=batch + 10**9, Slide_No=batch, bmi=batch)

    def residuals(**options):
        return validate(blood, sheet=sheet, **options).predictions["acceleration_residual"]

    as_text = residuals(covariates=batch.astype(str).radd("b").to_frame()[::-1])
    for name in ("batch", "barcode", "Slide_No"):
        np.testing.assert_allclose(residuals(covariates=name), as_text, atol=1e-8)
    np.testing.assert_allclose(residuals(covariates="x", categories="x"), as_text, atol=1e-8)
    assert not np.allclose(residuals(covariates="bmi"), as_text)
    assert validate(blood, sheet=sheet, by="bmi").associations["level"].tolist() == [""]


def test_none_is_a_level_and_unknown_is_not(blood):
    drug = np.resize(["Statin", "none", "statin.", "None", "unknown"], 180)
    table = validate(blood, sheet=blood[1].assign(drug=drug), by="drug").associations
    assert table[["level", "baseline", "n", "n_model"]].to_numpy().tolist() == [
        ["Statin", "None", 72, 144]
    ]


def test_the_trend_can_be_that_of_the_controls(blood):
    found = validate(blood, controls="disease=control").predictions
    is_control = (blood[1]["disease"] == "control").to_numpy()
    line = np.polynomial.Polynomial.fit(
        found["actual"][is_control], found["estimate"][is_control], 1
    )
    np.testing.assert_allclose(
        found["acceleration_residual"], found["estimate"] - line(found["actual"])
    )


def test_what_the_data_cannot_tell_gets_no_number(blood):
    sheet = blood[1].assign(plate=blood[1]["disease"].map({"case": 1, "control": 2}))
    with pytest.warns(CpgclockWarning, match="confounded"):
        found = validate(blood, sheet=sheet, by="disease", covariates="plate")
    assert found.associations[NUMBERS].isna().all(axis=None)
    assert "be told apart" in found.report
    unseen = validate(
        blood, sheet=sheet, controls="disease=control", covariates="plate"
    ).predictions
    assert unseen["acceleration_residual"].isna().tolist() == (sheet["plate"] == 1).tolist()
    sheet.loc[sheet.index[:5], "disease"] = None
    assert validate(blood, sheet=sheet, by="disease").associations["n_model"][0] == 175


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"baseline": "case"}, "needs by="),
        ({"by": "disease", "baseline": "ctrl"}, "no level"),
        ({"by": "sex", "covariates": "Sex"}, "twice"),
        ({"cell_reference": "blood"}, "needs adjust_cells"),
        ({"categories": "batch"}, "no column"),
        ({"covariates": pd.DataFrame({"bmi": range(180)})}, "are not in the covariates"),
        ({"adjust_cells": True, "cell_reference": "saliva"}, "sites needed"),
    ],
)
def test_a_model_that_makes_no_sense_is_refused(blood, options, message):
    with pytest.raises(InputError, match=message):
        validate(blood, **options)


def test_differences_from_the_best_are_paired(blood, simulated):
    found = validate(blood, ["hannum2013", "phenoage2018", "horvath2013"])
    errors = found.predictions.pivot(index="sample", columns="clock", values="acceleration").abs()
    results = found.results.set_index("clock")
    for name in results.index.drop(best := results["mae"].idxmin()):
        expected = stats.ttest_rel(errors[name], errors[best]).confidence_interval()
        assert list(
            results.loc[name, ["mae_difference_lower", "mae_difference_upper"]]
        ) == pytest.approx(expected)
    twice = differences_from_best(
        dict(pd.concat([errors] * 2, ignore_index=True)), np.tile(np.arange(180), 2)
    )
    assert twice[name]["mae_difference_lower"] == pytest.approx(expected.low)
    compared = cpgclock.compare(*simulated, select=["kbest:20", "kbest:21"], model="lasso", folds=3)
    assert compared.results["mae_difference_lower"].min() < 0
    assert "not clearly less" in compared.report
