"""What `auto` has to do on cohorts of other kinds. All are simulated."""

import numpy as np
import pandas as pd
import pytest
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, WhiteKernel

import cpgclock
from cpgclock.models import Auto
from cpgclock.selection import Panel


def betas(signal, noise, seed=0):
    return 1 / (1 + np.exp(-signal - np.random.default_rng(seed).normal(0, noise, signal.shape)))


def error(model, x, ages, split):
    return np.abs(model.fit(x[:split], ages[:split]).predict(x[split:]) - ages[split:]).mean()


@pytest.mark.parametrize("unit", [12, 365.25, 1 / 52])
@pytest.mark.parametrize("size", [4, None])
def test_the_unit_of_age_changes_nothing(unit, size):
    ages = np.random.default_rng(1).integers(1, 17, 90) * 1.0
    x = betas(np.log(ages)[:, None] * np.linspace(-0.5, 0.5, 80), 0.3)
    first, second = Auto(size).fit(x, ages), Auto(size).fit(x, ages * unit)
    assert first.model_.equation.transform.kind == "log-linear"
    assert (first.support_ == second.support_).all()
    np.testing.assert_allclose(second.predict(x) / unit, first.predict(x), 1e-3)


def test_sites_are_chosen_for_every_age():
    """Twenty sites change only in childhood, and they are the most correlated with log age."""
    random = np.random.default_rng(2)
    ages = random.permutation(np.r_[random.uniform(-0.5, 10, 150), random.uniform(10, 95, 350)])
    early, late = np.log(np.minimum(ages, 20) + 0.8), np.maximum(ages - 20, 0) / 60
    x = betas(np.column_stack([*[early - 2] * 20, *[late] * 20, *[0 * ages] * 60]), 0.12)
    chosen = Panel(6).fit(x, ages).get_support(indices=True)
    assert 1 <= (chosen < 20).sum() <= 2
    assert chosen.max() < 40
    estimate = Auto(6).fit(x[:350], ages[:350]).predict(x[350:])
    assert np.abs(estimate - ages[350:])[ages[350:] < 10].mean() < 1


def test_with_many_samples_it_is_as_good_as_a_gaussian_process():
    random = np.random.default_rng(3)
    ages, study = random.uniform(0, 95, 1600), random.integers(0, 8, 1600)
    curves = 1 - np.exp(-ages[:, None] / np.geomspace(8, 150, 50))
    x = betas(curves * random.choice([-1.5, 1.5], 50) + random.normal(0, 0.1, (8, 50))[study], 0.2)
    process = GaussianProcessRegressor(RBF() + WhiteKernel(0.02), normalize_y=True)
    assert error(Auto(), x, ages, 1000) < error(process, x, ages, 1000)


def test_a_precise_clock_has_no_steps():
    ages = np.random.default_rng(4).uniform(20, 80, 160)
    x = betas((ages[:, None] - 50) / 300 * np.arange(1, 6), 0.001)
    assert error(Auto(), x, ages, 100) < 0.15


@pytest.mark.parametrize("ages", [[0, 1], [20, 50, 80], [-3, -2, -1, 5]])
def test_a_few_distinct_targets_are_told_apart(ages):
    ages = np.tile(ages, 30) * 1.0
    x = betas((ages - ages.mean())[:, None] / np.ptp(ages) * np.ones(8), 0.03)
    assert error(Auto(3), x, ages, len(ages) // 2) < 0.05 * np.ptp(ages)


def test_older_values_never_give_a_much_younger_age():
    """Far outside the training samples, a heavy tail must not lead back to the mean."""
    ages = np.random.default_rng(5).uniform(20, 60, 80)
    sites, levels = [f"cg{10**7 + at}" for at in range(6)], np.linspace(-2, 2, 6)
    x = pd.DataFrame(betas((ages[:, None] - 40) / 60 + levels, 0.08), columns=sites)
    clock = cpgclock.train(x, ages, folds=3).clock
    wide = np.arange(0.0, 121, 5)
    found = clock.score(pd.DataFrame(betas((wide[:, None] - 40) / 60 + levels, 0), columns=sites))
    assert (np.maximum.accumulate(found["estimate"]) - found["estimate"]).max() < 3
    assert found["status"][(wide < 15) | (wide > 65)].str.contains("extrapolated").all()
