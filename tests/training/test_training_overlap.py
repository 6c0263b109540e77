"""A clock's own training samples are kept out of its validation."""

import pickle
import shutil

import numpy as np
import pandas as pd
import pytest

import cpgclock
from conftest import ROOT, frames
from cpgclock import CpgclockWarning, InputError


@pytest.fixture
def folder(trained, tmp_path):
    trained.save(tmp_path / "trained")
    return tmp_path / "trained"


@pytest.mark.parametrize("task", [cpgclock.validate, cpgclock.calibrate])
def test_training_samples_are_refused(task, trained, simulated, folder, tmp_path):
    betas, ages = simulated
    renamed = betas[:40].round(4).add_prefix("x", axis=0), ages[:40].add_prefix("x")
    again = pickle.loads(pickle.dumps(trained))
    for clock in (trained, trained.clock, again.clock, folder, folder / "clock.yaml"):
        for some, known in (renamed, ((betas[:40] + 0.002).clip(0, 1), ages)):
            with pytest.raises(InputError, match="was trained on these samples"):
                task(some, clock, target=known)
    trained.clock.save(tmp_path / "bare.yaml")
    for clock in (tmp_path / "bare.yaml", pickle.loads(pickle.dumps(trained.clock))):
        with pytest.raises(InputError, match="was trained on these samples"):
            task(betas[::-1].add_prefix("x", axis=0), clock, target=ages.add_prefix("x"))
    assert b"simulated0" not in pickle.dumps(trained.clock)


def test_training_samples_among_others_are_left_out(trained, population, unseen, folder):
    expected = cpgclock.validate(unseen[0], trained, target=unseen[1]).results
    with pytest.warns(CpgclockWarning, match="Left out 160 samples"):
        found = cpgclock.validate(population[0], folder, target=population[1])
    pd.testing.assert_frame_equal(found.results, expected)


@pytest.mark.filterwarnings("error::cpgclock.errors.CpgclockWarning", "ignore:.*site's range")
def test_other_people_are_not_taken_for_the_training_set(real, tmp_path):
    betas, ages = frames(real("johansson"))
    order = ages.sort_values(kind="stable").index[:728]
    halves = [
        (betas.loc[own].reset_index(drop=True).add_prefix("s", axis=0), ages[own].to_numpy())
        for own in (order[::2], np.random.default_rng(0).permutation(order[1::2]))
    ]
    for size in (1, 5):
        found = cpgclock.train(*halves[0], select=f"kbest:{size}", model="linear", folds=2)
        found.clock.save(tmp_path / f"{size}.yaml")
        for clock in (found, tmp_path / f"{size}.yaml"):
            results = cpgclock.validate(halves[1][0], clock, target=halves[1][1]).results
            assert results["n_samples"][0] >= 363


def test_a_format_1_clock_knows_its_training_set(shared, tmp_path):
    shutil.copy(ROOT / "tests/stored/format-1/auto.yaml", tmp_path)
    with pytest.raises(InputError, match="was trained on"):
        cpgclock.validate(ROOT / "tests/stored/format-1/store", tmp_path / "auto.yaml")
