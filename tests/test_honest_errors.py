"""What a clock reports of its accuracy must hold for new people."""

import pickle
import shutil

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

import cpgclock
from conftest import ROOT
from cpgclock import CpgclockWarning, InputError
from cpgclock.evaluation.folds import Design
from cpgclock.evaluation.training_set import prepare
from cpgclock.keywords import checked
from cpgclock.options import SelectOptions


def frames(cohort):
    return cohort.to_frame().astype(float), pd.Series(cohort.target().values, cohort.samples)


def folds_of(betas, sheet, design=None, **options):
    cohort = cpgclock.read(betas, samples=sheet)
    design = design or Design(count=10, by_cohort=True)
    training = prepare(cohort, "age", checked(SelectOptions, options), design)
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


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["hannum", "johansson", "forensic", "arthritis", "breast"])
def test_strangers_are_not_taken_for_repeats(name, real):
    training = prepare(real(name), "age", checked(SelectOptions, {}), Design(count=10))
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


@pytest.mark.parametrize("seed", range(12))
def test_on_a_weak_signal_the_clock_is_of_the_kind_that_was_measured(seed):
    random = np.random.default_rng(seed)
    ages = random.uniform(20, 60, 40)
    betas = 0.5 + 0.05 * random.normal(size=(40, 60))
    betas[:, :6] += 0.002 * (ages[:, None] - 40)
    betas = pd.DataFrame(betas).add_prefix("cg000000").add_prefix("s", axis=0)
    found = cpgclock.train(betas, ages, folds=5, model="elastic-net", select="none")
    if found.metrics["r2"] > 0.1:
        assert (
            found.clock.score(betas)["estimate"].std() > 0.5 * found.predictions["estimate"].std()
        )
    else:
        assert found.metrics["mae"] > 0.8 * np.abs(ages - ages.mean()).mean()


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
    for _ in range(2):
        with pytest.warns(CpgclockWarning, match="Left out 160 samples"):
            found = cpgclock.validate(population[0], folder, target=population[1])
        pd.testing.assert_frame_equal(found.results, expected)
        (folder / "trained_on.csv").unlink(missing_ok=True)  # predictions.csv names them too


@pytest.mark.filterwarnings("error::cpgclock.errors.CpgclockWarning")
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


@pytest.mark.parametrize(("model", "least", "most"), [("auto", 0, 3), ("linear", 13, 16)])
def test_how_often_the_difference_of_two_clocks_points_to_the_donor(model, least, most):
    cohort = cpgclock.simulate(160, 12, seed=1)
    betas = cohort.to_frame().astype(float)
    betas, ages = betas.fillna(betas.mean()), pd.Series(cohort.target().values, betas.index)
    whitened = np.linalg.svd(betas - betas.mean(), full_matrices=False)[0]

    def estimates(people):
        options = {"model": model, "select": "none", "include": list(betas), "folds": 2}
        return cpgclock.train(people, ages, **options).clock.score(betas)["estimate"].to_numpy()

    with_all, singled_out = estimates(betas), 0
    for donor in range(0, 160, 10):
        change = whitened.T @ (with_all - estimates(betas.drop(betas.index[donor])))
        likeness = np.abs(whitened @ change) / np.linalg.norm(whitened, axis=1)
        singled_out += likeness.argmax() == donor
    assert least <= singled_out <= most


def test_the_summaries_of_two_clocks_do_not_give_a_donors_values(simulated):
    betas, ages = simulated[0].fillna(0.5).iloc[:, :12], simulated[1]
    options = {"include": list(betas), "max_cpgs": 12, "folds": 2}
    one, other = (cpgclock.train(betas[at:], ages, **options).clock.spec for at in (0, 1))
    donor, sd = betas[one.sites].iloc[0], betas[one.sites].std()
    middles = [
        [np.mean(curve.knots[1:-1]) for curve in spec.model[0].curves] for spec in (one, other)
    ]
    for a, b in ((one.fills, other.fills), middles):
        assert np.median(np.abs(160 * np.array(a) - 159 * np.array(b) - donor) / sd) > 0.3
    assert one.age_range[0] < ages.min() < ages.max() < one.age_range[1]


def test_calibration_errors_are_those_of_leaving_each_person_out(trained, unseen):
    betas, ages = unseen[0].fillna(unseen[0].mean()), 10 + unseen[1] / 2
    people = pd.Series(np.arange(len(ages)) // 2, ages.index)
    sheet = pd.DataFrame({"age": ages, "person": people})
    clock = cpgclock.calibrate(betas, trained, samples=sheet, group="person")
    raw = trained.clock.score(betas)[["estimate"]]
    theirs = cross_val_predict(LinearRegression(), raw, ages, groups=people, cv=LeaveOneGroupOut())
    assert clock.spec.training.metrics["mae"] == pytest.approx(np.abs(theirs - ages).mean(), 0.005)
