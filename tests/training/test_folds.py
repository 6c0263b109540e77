"""One person's samples, and one cohort's, stay in one fold."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from conftest import frames
from cpgclock import CpgclockWarning
from cpgclock.keywords import checked_options
from cpgclock.options import SelectOptions
from cpgclock.training.folds import Design
from cpgclock.training.training_set import prepare


def folds_of(betas, sheet, design=None, **options):
    cohort = cpgclock.read(betas, samples=sheet)
    design = design or Design(count=10, is_default=True)
    training = prepare(cohort, "age", checked_options(SelectOptions, options), design)
    return pd.Series(training.plan.fold, np.array(cohort.samples)[training.members])[betas.index]


def test_repeated_people_are_found_with_no_column_for_them(real):
    cohort = real("replicates")
    with pytest.warns(CpgclockWarning, match="72 samples look like repeats"):
        found = cpgclock.train(*frames(cohort), max_cpgs=10).metrics["mae"]
    grouped = cpgclock.train(cohort, group="subject", max_cpgs=10).metrics["mae"]
    assert found == pytest.approx(grouped, rel=0.15)


@pytest.mark.parametrize(("times", "sites"), [(2, 120), (4, 120), (2, 15)])
def test_noisy_repeats_stay_in_one_fold(times, sites, simulated):
    betas, ages = simulated[0].iloc[:50, :sites], simulated[1][:50].round()
    noise = np.random.default_rng(0).normal(size=(50 * times, sites)) * betas.std().to_numpy() / 8
    runs = (pd.concat([betas.add_suffix(f"-{k}", axis=0) for k in range(times)]) + noise).clip(0, 1)
    fold = folds_of(runs, pd.DataFrame({"age": np.tile(ages, times)}, runs.index))
    assert (fold.groupby(np.tile(np.arange(50), times)).nunique() == 1).mean() >= 0.95


@pytest.mark.filterwarnings("error", "ignore:The batches in")
@pytest.mark.parametrize("name", ["hannum", "johansson", "forensic", "arthritis", "breast"])
def test_strangers_are_not_taken_for_repeats(name, real):
    training = prepare(real(name), "age", checked_options(SelectOptions, {}), Design(count=10))
    assert len(set(training.people)) == len(training.people)


def test_a_subject_column_keeps_visits_together_even_in_given_folds(simulated):
    betas, person = simulated[0], np.arange(160) // 2
    sheet = simulated[1].to_frame().assign(**{"Patient ID": [f"P{x}" for x in person]})
    assert (folds_of(betas, sheet).groupby(person).nunique() == 1).all()
    with pytest.warns(CpgclockWarning, match="80 samples were moved"):
        fold = folds_of(betas, sheet.assign(part=np.arange(160) % 4), Design(column="part"))
    assert (fold.groupby(person).nunique() == 1).all()
    assert folds_of(betas, simulated[1].to_frame().assign(patient=person % 2)).nunique() == 10


def test_whole_cohorts_are_left_out_and_tabled(simulated, tmp_path):
    betas, ages = simulated
    parts = {name: betas[at::4].assign(age=ages) for at, name in enumerate("abcd")}
    found = cpgclock.train(parts, max_cpgs=3)
    assert "4 folds of whole cohorts" in found.clock.spec.training.validation
    errors = (found.predictions["estimate"] - found.predictions["actual"]).abs().to_numpy()
    found.save(tmp_path)
    table = pd.read_csv(tmp_path / "cohorts.csv")
    assert list(table["cohort"]) == list("abcd")
    np.testing.assert_allclose(table["mae"], errors.reshape(4, 40).mean(axis=1))
    cpgclock.train(betas, ages, max_cpgs=2, folds=2).save(tmp_path, overwrite=True)
    assert not (tmp_path / "cohorts.csv").exists()


def test_cohorts_that_are_visits_of_the_same_people_are_not_left_out(simulated):
    sheet = simulated[1].to_frame().assign(study=list("abcd") * 40)
    assert folds_of(simulated[0], sheet).nunique() == 4
    sheet["donor"] = [f"D{x // 4}" for x in range(160)]
    assert folds_of(simulated[0], sheet).nunique() == 10
