"""Batches, covariates and masked probes. The cohorts are simulated."""

import warnings

import numpy as np
import pandas as pd
import pytest
from scipy.stats import f_oneway
from sklearn.linear_model import LinearRegression

import cpgclock
from cpgclock import CpgclockWarning, InputError
from cpgclock.annotation.masks import masked_probes
from cpgclock.kernels.view import View
from cpgclock.training.batches import _analysis_of_variance, confounded_batches


@pytest.fixture(scope="module")
def plated():
    """Betas and a sheet. Plates and sex shift sites, and ten sites follow a trait's true part."""
    random, count = np.random.default_rng(0), 320
    plate, is_male = np.arange(count) % 16, random.random(count) < 0.5
    signal, by_plate = random.normal(size=count), random.normal(size=16)[plate]
    z = random.normal(size=(count, 200)) + random.normal(size=(16, 200))[plate]
    z[:, :10] += 1.5 * signal[:, None]
    z[:, 10:15] += 6 * is_male[:, None]
    ids = [f"s{at}" for at in range(count)]
    betas = pd.DataFrame(0.4 + 0.02 * z, ids, [f"cg9{at:07d}" for at in range(200)])
    sheet = {
        "Sample_Plate": [f"P{at}" for at in plate],
        "sex": np.where(is_male, "M", "F"),
        "plates_alone": by_plate + random.normal(size=count),
        "with_sex": signal + 3 * is_male,
        "signal": signal,
    }
    return betas, pd.DataFrame(sheet, ids)


def train(plated, target, **options):
    return cpgclock.train(plated[0], target, samples=plated[1], max_cpgs=10, **options)


def test_a_trait_of_plate_effects_alone_has_no_skill(plated):
    with pytest.warns(
        CpgclockWarning, match="'Sample_Plate' explain .* batches that the clock has not"
    ):
        result = train(plated, "plates_alone")
    assert result.metrics["r2"] < 0.05
    assert "whole batches (Sample_Plate)" in result.methods
    with pytest.warns(CpgclockWarning, match='may be too small.*folds="Sample_Plate"'):
        mixed = train(plated, "plates_alone", folds=5)
    assert mixed.metrics["r2"] > 0.2
    assert "may be too small" in mixed.report
    assert train(plated, "plates_alone", folds=5, covariates="Sample_Plate").metrics["r2"] < 0.05


def test_batches_at_random_raise_no_alarm(plated):
    random, people = np.random.default_rng(1), np.arange(320)
    cohort = cpgclock.read(plated[0], plated[1])
    alarms = [
        confounded_batches(cohort, people, random.normal(size=320), people) for _ in range(300)
    ]
    assert sum(map(bool, alarms)) <= 1
    with warnings.catch_warnings():
        warnings.simplefilter("error", CpgclockWarning)
        assert "batches" not in train(plated, "signal", holdout=0.3).methods


def test_the_analysis_of_variance_is_scipys(plated):
    values, plate = plated[1]["plates_alone"].to_numpy(), np.arange(320) % 16
    expected = f_oneway(*(values[plate == at] for at in range(16))).pvalue
    assert _analysis_of_variance(values, plate)[1] == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize("model", ["auto", "elastic-net"])
def test_a_clock_learns_only_what_the_covariates_leave(model, plated):
    betas, sheet = plated
    gaps = []
    for covariates in ((), "sex"):
        clock = train(plated, "with_sex", model=model, folds=3, covariates=covariates).clock
        estimate = clock.score(betas).set_index("sample")["estimate"]  # with no sheet
        gaps.append((estimate - sheet["signal"]).groupby(sheet["sex"]).mean().diff()["M"])
    assert gaps[0] > 2.5
    assert abs(gaps[1]) < 0.5
    assert clock.describe()["adjusted for"] == "sex"


def test_the_slopes_are_those_of_least_squares_beside_the_covariates(plated):
    betas, sheet = plated[0].iloc[:, 8:13], plated[1]
    options = {"select": "none", "model": "linear", "folds": 2, "samples": sheet}
    clock = cpgclock.train(betas, "with_sex", covariates=["sex", "Sample_Plate"], **options).clock
    design = pd.concat([betas, pd.get_dummies(sheet[["sex", "Sample_Plate"]])], axis=1)
    expected = LinearRegression().fit(design, sheet["with_sex"]).coef_[:5]
    np.testing.assert_allclose(clock.spec.coefficients, expected, rtol=1e-3, atol=1e-3)


def test_an_adjusted_view_is_the_view_of_the_residuals(plated):
    x, y = plated[0].to_numpy()[:, :20], plated[1]["with_sex"].to_numpy()
    covariates = pd.get_dummies(plated[1][["sex", "Sample_Plate"]]).to_numpy(float)
    residuals = [z - LinearRegression().fit(covariates, z).predict(covariates) for z in (x, y)]
    ours, theirs = View.of(x, y).adjusted_for(covariates), View.of(*residuals)
    order, vectors = np.arange(320)[::-1], np.random.default_rng(0).normal(size=(2, 320))
    np.testing.assert_allclose(ours.moments.correlation, theirs.moments.correlation, atol=1e-4)
    np.testing.assert_allclose(
        ours.z_scores(slice(None), order), theirs.z_scores(slice(None), order), atol=1e-3
    )
    np.testing.assert_allclose(ours.products(vectors), theirs.products(vectors), atol=1e-2)


def test_covariates_are_fitted_without_the_held_out_samples(plated):
    betas, sheet = plated
    sheet = sheet.assign(fold=np.arange(320) // 16 % 2, dose=np.linspace(0, 1, 320) ** 2)
    changed = sheet.assign(dose=sheet["dose"].where(sheet["fold"] == 0, sheet["with_sex"]))
    options = {"folds": "fold", "covariates": "dose", "select": "kbest:5", "model": "linear"}
    one, other = (
        cpgclock.train(betas, "signal", samples=x, **options).predictions for x in (sheet, changed)
    )
    held_out = (sheet["fold"] == 1).to_numpy()
    np.testing.assert_allclose(one["estimate"][held_out], other["estimate"][held_out])


def test_covariates_that_cannot_be_used(plated):
    betas, sheet = plated
    with pytest.raises(InputError, match="is the target"):
        train(plated, "signal", covariates="signal")
    with pytest.raises(InputError, match="explains all of the target"):
        train((betas, sheet.assign(twice=2 * sheet["signal"])), "signal", covariates="twice")
    with pytest.warns(CpgclockWarning, match="Left out 3 of 320 samples with no sex"):
        train(
            (betas, sheet.assign(sex=["", "", "", *sheet["sex"][3:]])),
            "signal",
            covariates="sex",
            folds=2,
        )


def test_masked_probes_are_marked_and_can_be_excluded(plated):
    reasons = {reason: probe for probe, reason in masked_probes().items() if probe.startswith("cg")}
    names = [reasons["SNP"], reasons["cross-reactive"], "cg16867657"]
    betas = plated[0].iloc[:, :3].set_axis(names, axis=1)
    options = {"select": "none", "model": "linear", "folds": 2}
    result = cpgclock.train(betas, plated[1]["signal"], **options)
    assert list(result.cpgs.set_index("cpg")["masked"][names]) == ["SNP", "cross-reactive", ""]
    assert "2 of its sites may be cross-reactive" in result.report
    assert (
        cpgclock.train(betas, plated[1]["signal"], exclude="masked", **options).clock.sites
        == names[2:]
    )
    with pytest.raises(InputError, match="is for probes"):
        cpgclock.select(
            betas.set_axis(["A", "B", "C"], axis=1), plated[1]["signal"], exclude="masked"
        )


def test_every_probe_that_sesame_masks_is_masked(shared):
    for array in ("450k", "epic"):
        listed = pd.read_csv(shared / f"annotation/masks/sesame_mask_{array}.txt.gz", header=None)
        assert set(listed[0].str.lower()) <= masked_probes().keys()
