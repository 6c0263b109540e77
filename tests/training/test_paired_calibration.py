"""A curve for each site. The assays are simulated, from the real betas of `johansson`."""

import numpy as np
import pytest

import cpgclock
from conftest import frames
from cpgclock import InputError

NOISE = 0.005


@pytest.fixture(scope="module")
def home(real):
    """A clock, and the betas and ages of people whom it never saw."""
    betas, ages = frames(real("johansson"))
    betas = betas[cpgclock.select(betas, ages, max_cpgs=8)["cpg"]].dropna()
    betas = betas.sample(frac=1, random_state=0)
    clock = cpgclock.train(betas[:380], ages, folds=4).clock
    return clock, betas[380:], ages[betas.index[380:]]


def on_assay(betas, seed):
    """Each locus favours one allele in the PCR, and has its own background and ceiling."""
    random = np.random.default_rng(seed)
    bias, background, ceiling = (
        np.exp(random.normal(0, 0.7, betas.shape[1])),
        random.uniform(0, 0.05, betas.shape[1]),
        random.uniform(0.9, 1, betas.shape[1]),
    )
    curved = bias * betas / (bias * betas + 1 - betas)
    noise = random.normal(0, NOISE, betas.shape)
    return (background + (ceiling - background) * curved + noise).clip(0, 1)


@pytest.mark.parametrize("seed", range(4))
def test_it_comes_near_the_error_at_home(home, seed):
    clock, betas, ages = home
    assay, known = on_assay(betas, seed), ages.to_numpy()[40:]
    paired = cpgclock.calibrate(assay[:40], clock, paired=betas[:40])
    found, at_home = paired.score(assay[40:], older_than=18), clock.score(betas[40:])
    assert (found["estimate"] - known).abs().mean() < 1.1 * (
        at_home["estimate"] - known
    ).abs().mean()
    assert 0.92 <= ((found["lower"] <= known) & (known <= found["upper"])).mean() <= 0.985
    assert found["lr_older_18"].notna().mean() > 0.9


def test_the_clock_is_stored_whole_and_names_both_counts(home, tmp_path, cli, monkeypatch):
    monkeypatch.chdir(tmp_path)
    clock, betas, _ = home
    assay = on_assay(betas, 0)
    clock.save("parent.yaml")
    assay[:40].to_csv("assay.csv")
    betas[:40][::-1].to_csv("array.csv")
    cli("calibrate assay.csv --paired array.csv --clock parent.yaml --out ours.yaml")
    expected = cpgclock.calibrate(assay[:40], clock, paired=betas[:40]).score(assay)
    found = cpgclock.load_clock("ours.yaml").score(assay)
    np.testing.assert_allclose(found["estimate"], expected["estimate"], atol=0.01)
    said = cli("check ours.yaml").out
    assert "380 samples" in said
    assert "40 samples" in said


def test_wrong_pairs_are_refused(home):
    clock, betas, _ = home
    assay = on_assay(betas, 0)[:40]
    for other, message in (
        (betas[40:80], "share 0 people"),
        (betas[:12], "share 12 people"),
        (betas[40:80].set_axis(assay.index), "the same people"),
    ):
        with pytest.raises(InputError, match=message):
            cpgclock.calibrate(assay, clock, paired=other)


def test_one_swapped_pair_does_not_spoil_the_curves(home):
    clock, betas, ages = home
    assay, known = on_assay(betas, 1), ages.to_numpy()[40:]
    swap = {ages[:40].idxmin(): ages[:40].idxmax(), ages[:40].idxmax(): ages[:40].idxmin()}
    with pytest.warns(UserWarning, match=ages[:40].idxmin()):
        paired = cpgclock.calibrate(assay[:40].rename(index=swap), clock, paired=betas[:40])
    errors = [
        (x["estimate"] - known).abs().mean()
        for x in (paired.score(assay[40:]), clock.score(betas[40:]))
    ]
    assert errors[0] < 1.1 * errors[1]
