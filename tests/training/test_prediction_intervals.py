"""Intervals and statuses must hold for new people."""

import numpy as np
import pytest

import cpgclock
from conftest import frames


def test_intervals_cover_in_a_new_study(real):
    found = cpgclock.train(real("ten-studies"), max_cpgs=10)
    assert 0.93 <= found.metrics["interval_coverage"] <= 0.98
    assert (found.predictions["lower"].min(), len(found.cohorts)) == (0, 10)


@pytest.mark.parametrize("count", [15, 30])
def test_intervals_from_few_people_cover_on_average(count, real):
    betas, ages = frames(real("forensic"))
    inside = []
    for seed in range(20):
        own = np.random.default_rng(seed).permutation(len(ages)) < count
        clock = cpgclock.train(betas[own], ages[own], select="kbest:3", model="linear").clock
        found = clock.score(betas[~own])
        inside.append(ages[~own].between(*found[["lower", "upper"]].to_numpy().T).mean())
    assert 0.93 <= np.mean(inside) <= 0.98


@pytest.mark.parametrize(
    ("name", "low", "high", "outside"),
    [
        ("johansson", 0, 60, (72, 200)),
        ("ten-studies", 21, 200, (0, 14.99)),
        ("hannum", 0, 65, (80, 200)),
    ],
)
def test_people_outside_a_clocks_ages_are_not_ok_and_wrong(name, low, high, outside, real):
    betas, ages = frames(real(name))
    inside, held_out = ages.between(low, high), np.arange(len(ages)) % 4 == 0
    clock = cpgclock.train(betas[inside & ~held_out], ages, max_cpgs=10, folds=4).clock
    found = clock.score(betas).set_index("sample")
    is_ok, misses = found["status"] == "ok", ~ages.between(found["lower"], found["upper"])
    assert (is_ok & misses)[ages.between(*outside)].mean() <= 0.06
    assert is_ok[inside & held_out].mean() >= 0.9


def test_no_estimate_or_bound_is_an_impossible_age(trained, simulated):
    betas = simulated[0][trained.clock.sites].dropna()
    far = (betas + 4 * (betas - betas.mean())).clip(0.001, 0.999)
    found = trained.clock.score(far)[["lower", "estimate", "upper"]].dropna().to_numpy()
    assert (found.min(), found.max()) == (0, 122.5)
    assert (np.diff(found) >= 0).all()
