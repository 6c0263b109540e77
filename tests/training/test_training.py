"""The rules that training keeps."""

import json
import re

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics

import cpgclock
from cpgclock import CpgclockWarning, InputError
from cpgclock.files import RECORD
from cpgclock.keywords import checked_options
from cpgclock.options import SelectOptions
from cpgclock.training.folds import Design
from cpgclock.training.training_set import prepare

QUICK = {"max_cpgs": 5, "folds": 3}


@pytest.mark.parametrize(
    "recipe",
    [
        {},
        {"select": "kbest:25", "model": "elastic-net"},
        {"select": "none", "model": "elastic-net"},
    ],
)
def test_shuffled_ages_give_no_skill_on_a_wide_matrix(recipe):
    cohort = cpgclock.simulate(150, 20_000)
    ages = np.random.default_rng(0).permutation(cohort.target().values)
    with pytest.warns(CpgclockWarning, match="no skill"):
        assert cpgclock.train(cohort, ages, folds=5, **recipe).metrics["r2"] < 0.05


def test_pooling_is_labelled_and_is_optimistic():
    cohort = cpgclock.simulate(150, 20_000)
    ages = np.random.default_rng(0).permutation(cohort.target().values)
    chains = ["kbest:25", "frequent:5@kbest:25+kbest:9"]
    found = cpgclock.compare(cohort, ages, select=chains, model="elastic-net", protocol="pooled")
    assert found.results["r2"][0] > 0.2
    assert found.results["n_cpgs"][1] == 5
    assert "optimistic" in found.results["protocol"][0]
    assert "optimistic" in found.clocks["kbest:25"].spec.training.validation


def test_nothing_of_a_held_out_fold_reaches_its_model(simulated):
    betas, ages = simulated
    fold = pd.Series(np.arange(160) % 4, betas.index)
    held = fold.index[fold == 0]
    other_betas, other_ages = betas.copy(), ages.copy()
    other_betas.loc[held[1:]] = np.where(np.arange(120) % 3, 0.9, np.nan)
    other_ages[held] = 50.0
    for select in ("auto", "frequent:4@kbest:9+boruta:rounds=10"):
        runs = [
            cpgclock.train(*data, select=select, folds=fold, max_cpgs=5).predictions.set_index(
                "sample"
            )
            for data in ((betas, ages), (other_betas, other_ages))
        ]
        assert runs[0]["estimate"][held[0]] == pytest.approx(runs[1]["estimate"][held[0]], abs=1e-5)


@pytest.mark.parametrize(
    "select", ["auto", "kbest:40,boruta:rounds=12", "genetic:5:population=40:generations=5"]
)
def test_order_names_and_threads_do_not_change_the_clock(select, simulated):
    betas, ages = simulated
    first = cpgclock.train(betas, ages, select=select, jobs=1, **QUICK)
    shuffled = betas.sample(frac=1, random_state=0).sample(frac=1, axis=1, random_state=1)
    renamed = {name: f"s{at}" for at, name in enumerate(shuffled.index)}
    second = cpgclock.train(
        shuffled.rename(renamed).T, ages.rename(renamed), select=select, jobs=3, **QUICK
    )
    assert first.clock.sites == second.clock.sites
    np.testing.assert_allclose(
        first.clock.score(betas)["upper"], second.clock.score(betas)["upper"], atol=1e-6
    )
    assert first.metrics == pytest.approx(second.metrics)


def test_the_command_writes_what_python_gives(files, cli, trained):
    cli("train betas.csv --samples samples.csv --max-cpgs 12 --folds 4 --id simulated --out out")
    assert (files / "out/clock.yaml").read_text() == (files / "clock.yaml").read_text()
    assert {path.name for path in (files / "out").iterdir()} == {*trained.FILES, RECORD}
    table, found = (
        pd.read_csv("out/predictions.csv"),
        json.loads((files / "out/metrics.json").read_text()),
    )
    assert list(table) == ["sample", "actual", "estimate", "lower", "upper"]
    pair = table["actual"], table["estimate"]
    assert found["n_cpgs"] == 12
    assert found["mae"] == pytest.approx(metrics.mean_absolute_error(*pair))
    assert found["median_ae"] == pytest.approx(metrics.median_absolute_error(*pair))
    assert found["rmse"] == pytest.approx(metrics.root_mean_squared_error(*pair))
    assert found["r2"] == pytest.approx(metrics.r2_score(*pair))
    assert found["pearson_r2"] == pytest.approx(np.corrcoef(*pair)[0, 1] ** 2)


def test_results_are_replaced_only_on_request_and_inputs_never(files, cli):
    before = (files / "clock.yaml").read_text()
    assert "--force" in cli("train betas.csv --samples samples.csv --out .", status=2).err
    assert (files / "clock.yaml").read_text() == before
    cli("train betas.csv --samples samples.csv --max-cpgs 2 --folds 2 --out . --force")
    assert cpgclock.load_clock("clock.yaml").spec.n_cpgs == 2
    assert (
        "input" in cli("score betas.csv --clock clock.yaml --out betas.csv --force", status=2).err
    )


@pytest.mark.parametrize("step", ["open", "replace"])
@pytest.mark.parametrize("failing", range(0, 8, 2))
def test_a_failed_write_leaves_earlier_results_whole(step, failing, files, trained, monkeypatch):
    for name in trained.FILES[:4]:
        (files / name).write_text("earlier")
    original, calls = getattr(type(files), step), iter(range(99))

    def full(path, *arguments, **options):
        if (step == "replace" or "xb" in arguments) and next(calls) == failing:
            raise OSError(28, "No space left on device")
        return original(path, *arguments, **options)

    monkeypatch.setattr(type(files), step, full)
    before = {path.name: path.read_bytes() for path in files.iterdir()}
    with pytest.raises(OSError, match="No space"):
        trained.save(files, overwrite=True)
    assert {path.name: path.read_bytes() for path in files.iterdir()} == before


def test_a_clock_holds_no_sample(files, simulated, trained, bent):
    kernel, posterior = bent[0].spec.model[1], trained.clock.spec.model[-1]
    centres = [centre.at for centre in kernel.centres]
    path = [np.linalg.solve(posterior.axes, point.at) for point in posterior.points]
    for clock, betas, vectors in ((*bent, centres), (trained.clock, simulated[0], path)):
        clock.save(name := f"own{len(vectors)}.yaml")
        assert not re.search(r"simulated\d", (files / name).read_text())
        rows = betas[clock.sites].to_numpy()
        for vector in [*vectors, clock.spec.tests[0].betas]:
            assert np.nanmax(np.abs(rows - vector), axis=1).min() > 0.005


def test_groups_stay_together_in_outer_and_inner_folds(simulated):
    donors = np.arange(160) // 4
    cohort, learning = (
        cpgclock.read(simulated[0]),
        checked_options(SelectOptions, {"group": donors}),
    )
    for design in (Design(count=5), Design(holdout=0.3)):
        training = prepare(cohort, simulated[1], learning, design)
        assert len(set(zip(donors[training.members], training.plan.fold, strict=True))) == 40
    assert (training.plan.fold == 0).sum() == 48
    view = training.plan.view(0)
    for mask in view.inner_folds(5):
        assert set(donors[view.samples[mask]]).isdisjoint(donors[view.samples[~mask]])
    with pytest.raises(InputError, match="different folds"):
        cpgclock.train(*simulated, group=donors, folds=np.arange(160) % 3)


@pytest.mark.parametrize(
    "recipe", [{}, {"select": "kbest:30", "model": "lasso"}, {"select": "none", "model": "linear"}]
)
def test_sites_can_be_forced_excluded_and_capped(recipe, simulated, trained):
    betas, ages = simulated
    useless, best = betas.corrwith(ages).abs().idxmin(), trained.cpgs["cpg"][0]
    sites = cpgclock.train(
        betas, ages, include=useless, exclude=best, **QUICK, **recipe
    ).clock.sites
    assert useless in sites
    assert best not in sites
    assert len(sites) <= 5


def test_only_keeps_what_lists_share(simulated):
    names = list(simulated[0].columns)
    assert set(
        cpgclock.select(*simulated, select="none", only=[names[:30], names[20:]])["cpg"]
    ) == set(names[20:30])
    assert set(cpgclock.select(*simulated, select="none", only=names[:3])["cpg"]) == set(names[:3])


def test_sites_and_samples_with_many_missing_values_are_left_out(simulated):
    betas, ages = simulated[0].fillna(0.5), simulated[1].copy()
    betas.iloc[:29, 0] = betas.iloc[:30, 1] = betas.iloc[100, 10:] = ages.iloc[101] = np.nan
    with pytest.warns(CpgclockWarning) as caught:
        kept = set(cpgclock.select(betas, ages, select="none", max_missing=29)["cpg"])
    assert set(betas) - kept == {betas.columns[1]}
    assert [ages.index[at] in str(w.message) for at, w in zip((101, 100), caught, strict=True)] == [
        True
    ] * 2


def test_a_fold_that_selects_nothing_predicts_its_mean(simulated):
    betas, ages = simulated
    highest = betas.fillna(betas.mean()).corrwith(ages).abs().max()
    with pytest.warns(CpgclockWarning, match="selected no site"):
        result = cpgclock.train(betas, ages, select=f"pearson:{highest - 1e-4}", model="linear")
    assert result.metrics["empty_folds"] > 0
    assert (np.abs(result.predictions["estimate"] - ages.mean()) < 0.5).sum() >= 16


def test_any_target_and_raw_features():
    random = np.random.default_rng(0)
    table = pd.DataFrame(
        random.normal(500, 200, (80, 6)), columns=[f"protein{at}" for at in range(6)]
    )
    table["grip"] = table["protein2"] * 3 - 4000 + random.normal(0, 30, 80)
    result = cpgclock.train(table, "grip", scale="raw", unit="N", max_cpgs=1, folds=3)
    assert result.clock.sites == ["protein2"]
    scores = result.clock.score(table)
    assert set(scores["unit"]) == {"N"}
    np.testing.assert_allclose(scores["estimate"], table["grip"], atol=150)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"folds": 1}, "from 2"),
        ({"max_cpgs": 2.5}, "max_cpgs= is '2.5', but should be a valid integer"),
        ({"max_cpg": 2}, "Did you mean 'max_cpgs'"),
        ({"include": "cg00000001"}, "include="),
        ({"model": "ridge"}, "bayesian-ridge"),
        ({"holdout": 0.3, "folds": 5}, "without folds="),
        ({"group": "donor"}, "samples="),
        ({"no_sex_chromosomes": True}, "manifest="),
    ],
)
def test_bad_options_are_named(options, message, simulated):
    with pytest.raises(InputError, match=message):
        cpgclock.train(*simulated, **options)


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
