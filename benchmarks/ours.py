"""cpgclock's side of each job. Kernels are loaded before timing, as peers' imports are."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

import cpgclock
import interfaces
import peers
from cpgclock.estimators.elastic_net import solve_exactly, tune
from cpgclock.kernels import elastic_net, forest
from cpgclock.kernels.view import Matrix, View, largest
from cpgclock.keywords import checked_options
from cpgclock.options import SelectOptions
from cpgclock.runtime import threads
from cpgclock.selection import Boruta, Genetic, PercentRFE
from cpgclock.selection.genetic import fitness_of
from cpgclock.training.fitting import Recipe, fit_fold
from cpgclock.training.folds import Design
from cpgclock.training.presets import PRESETS
from cpgclock.training.training_set import prepare
from peers import timed


class Whole:
    """The whole array, with its target."""

    def __init__(self, path: str) -> None:
        x, self.target = peers.load(path)
        self.matrix, self.samples = Matrix(x.T), np.arange(len(x))

    def views(self, sample_sets: list[np.ndarray], sites: int | None = None) -> list[View]:
        chosen = np.arange(sites or len(self.matrix.values))
        return self.matrix.views(sample_sets, chosen, self.target, self.samples)


def view_of(whole: Whole, sites: int | None = None) -> View:
    return whole.views([whole.samples], sites)[0]


def screen(path: str) -> dict[str, Any]:
    matrix = Whole(path)
    view_of(matrix, 100)
    folds = peers.training_rows(len(matrix.target))
    seconds, views = timed(lambda: matrix.views(folds))
    return {
        "seconds": seconds,
        "sites": largest(np.abs(views[-1].moments.correlation), 2000).tolist(),
    }


def net(path: str, *penalties: str) -> dict[str, Any]:
    """The whole path in ten folds, timed. Then our objective at each of a peer's penalties."""
    matrix = Whole(path)
    tune(view_of(matrix, 100), [0.5], 10)
    seconds, _ = timed(
        lambda: solve_exactly(
            v := view_of(matrix), *tune(v, [0.5], 10, count=100, stop_early=False)
        )
    )
    view, y, objectives = view_of(matrix), matrix.target, []
    path_ = elastic_net.PenaltyPath(view, y, np.ones((1, len(y)), bool), 0.5)
    for found in path_.follow(np.array(penalties, float)):
        w = found.coefficients[0].astype(float)
        errors = y - w @ view.z_scores(found.features)
        objectives.append(errors.var() / 2 + found.penalty * (np.abs(w).sum() / 2 + w @ w / 4))
    return {"seconds": seconds, "objectives": objectives}


def _boruta(x: np.ndarray, y: np.ndarray) -> dict[str, Any]:
    Boruta(rounds=1).fit(x[:, :10], y)
    seconds, fitted = timed(lambda: Boruta().fit(x, y))
    return {"seconds": seconds, "sites": fitted.get_support(indices=True).tolist()}


def boruta(folder: str) -> dict[str, Any]:
    return _boruta(*peers.cohort(folder))


def boruta_fru(path: str) -> dict[str, Any]:
    return _boruta(*peers.top(*peers.load(path), 2000))


def extra_trees(path: str) -> dict[str, Any]:
    """Eight trees as the selector grows them, binning included."""
    matrix = Whole(path)

    def grow(view: View) -> np.ndarray:
        levels, columns = forest.binned(view, extra=True), np.arange(len(view))
        return forest.importances(
            levels, columns, view.target, 8, view.random(), extra=True, least_split=10
        )

    grow(view_of(matrix, 100))
    seconds, importance = timed(lambda: grow(view_of(matrix)))
    return {"seconds": seconds, "sites": largest(importance, 20).tolist()}


def rfe(path: str) -> dict[str, Any]:
    matrix = Whole(path)
    PercentRFE(10).choose(view_of(matrix, 100))
    seconds, _ = timed(lambda: PercentRFE(100, penalty=peers.PENALTY).choose(view_of(matrix)))
    return {
        "seconds": seconds,
        "sites": PercentRFE(1500, penalty=peers.PENALTY).choose(view_of(matrix)).tolist(),
    }


def genetic(path: str) -> dict[str, Any]:
    x, y = peers.top(*peers.load(path), 10_000)
    view, mask = View.of(x, y), np.arange(len(y)) % 5 > 0
    fitness = fitness_of(view, mask)(peers.creatures(200))
    errors = (1 - fitness) * np.mean((y[~mask] - y[mask].mean()) ** 2)
    return {"seconds": timed(lambda: Genetic().choose(view))[0], "errors": errors.tolist()}


def read(path: str) -> dict[str, Any]:
    cpgclock.simulate(100, 500).to_frame().T.to_csv(small := Path(path).with_name("small.csv"))
    cpgclock.read(small).matrix()
    seconds, ((_, values), _) = timed(lambda: cpgclock.read(path).matrix())
    return {
        "seconds": seconds,
        "total": sum(np.nansum(part, dtype=float) for part in np.array_split(values, 100)),
    }


def bmiq(path: str) -> dict[str, Any]:
    """What normalising adds to scoring one sample."""
    clock = cpgclock.load_clock("horvath2013")
    sites = clock.spec.normalise.reads
    frame = pd.DataFrame(cpgclock.read(path).take(sites)[0], columns=sites).add_prefix("s", axis=0)
    clock.score(frame[:1])
    with_it, without = (
        timed(partial(clock.score, frame, no_normalise=x))[0] for x in (False, True)
    )
    return {"seconds": (with_it - without) / len(frame)}


def chain(store: str, name: str) -> dict[str, Any]:
    """One row of `li2022`, in one of ten folds."""
    text, model = PRESETS["li2022"].rows[name]
    training = prepare(cpgclock.read(store), "age", checked_options(SelectOptions, {}), Design(10))
    fit, held_out = (
        fit_fold(training.plan, 0, Recipe(text, text, model)),
        training.plan.held_out(0),
    )
    error = np.abs(np.array(fit.estimates) - training.plan.target)[held_out].mean()
    return {"seconds": fit.seconds, "sites": len(fit.selected), "mae": error}


def train(path: str) -> dict[str, Any]:
    """As `peers.R train` does it, from a frame of doubles."""
    x, y = peers.load(path)
    names = [f"cg9{site + 1:07d}" for site in range(x.shape[1])]
    frame = pd.DataFrame(x.astype(float, order="C"), columns=names, copy=False)
    del x
    cpgclock.train(frame.iloc[:, :500], 55 + 20 * y)
    seconds, result = timed(lambda: cpgclock.train(frame, 55 + 20 * y))
    return {"seconds": seconds, "mae": result.metrics["mae"]}


def studies(folder: str, max_cpgs: str) -> dict[str, Any]:
    cohort = cpgclock.read(Path(folder, "betas.csv.gz"), samples=Path(folder, "samples.csv"))
    cohort.matrix()
    cpgclock.train(cpgclock.simulate(300, 100), max_cpgs=5, folds=2)
    return {"seconds": timed(lambda: cpgclock.train(cohort, max_cpgs=int(max_cpgs)))[0]}


def boosting(folder: str) -> dict[str, Any]:
    x, y, folds = peers.boosting_data(folder)
    frame = pd.DataFrame(x).add_prefix("locus")
    train = partial(cpgclock.train, select="none", model="gradient-boosting")
    train(frame[:30], y[:30], folds=2)
    seconds, result = timed(lambda: train(frame, y, folds=folds))
    return {"seconds": seconds, "mae": result.metrics["mae"]}


def bayesian_ridge(sites: str) -> dict[str, Any]:
    cohort = cpgclock.simulate(40, int(sites))
    return {
        "seconds": timed(lambda: cpgclock.train(cohort, select="none", model="bayesian-ridge"))[0]
    }


def calibrate(samples: str) -> dict[str, Any]:
    cohort = cpgclock.simulate(int(samples) + 200, 13)
    frame = cohort.to_frame().assign(age=cohort.target().values)
    clock, others = cpgclock.train(frame[:200]).clock, frame[200:]
    return {"seconds": timed(lambda: cpgclock.calibrate(others, clock))[0]}


def compile_kernels() -> dict[str, Any]:
    cohort = cpgclock.simulate(60, 50)
    cpgclock.compare(cohort, select=["auto", "boruta", "sfm-extra-trees", "genetic:5"], folds=2)
    return {}


def plots(samples: str) -> dict[str, Any]:
    betas, sheet = interfaces.simulate(int(samples))
    result = cpgclock.validate(betas, "all", samples=sheet, **interfaces.EFFECTS)
    seconds, page = timed(lambda: result.report)
    return {"seconds": seconds, "plots": page.count("<img")}


def dask(store: str) -> dict[str, Any]:
    from distributed import LocalCluster

    # Dask would count the mapped store, which the workers share, against each one's memory.
    workers = {"n_workers": 2, "threads_per_worker": 1, "memory_limit": None}
    with LocalCluster(host="127.0.0.1", dashboard_address=None, **workers) as cluster:
        seconds, result = timed(lambda: cpgclock.train(store, scheduler=cluster.scheduler_address))
    return {"seconds": seconds, "mae": result.metrics["mae"]}


def small(folder: str) -> dict[str, Any]:
    import onnxruntime

    cohort = cpgclock.simulate(300, 13)
    frame = cohort.to_frame().assign(age=cohort.target().values)
    (result := cpgclock.train(frame)).save(folder, overwrite=True)
    one = frame.dropna()[:1]
    frame.to_csv(Path(folder, "cohort.csv"))
    one.to_csv(Path(folder, "one.csv"))
    session = onnxruntime.InferenceSession(Path(folder, "clock.onnx"))
    betas = {"betas": one[result.clock.sites].to_numpy(float)}
    return {
        "Python train": timed(lambda: cpgclock.train(frame))[0],
        "Python score": timed(lambda: [result.clock.score(one) for _ in range(50)])[0] / 50,
        "ONNX score": timed(lambda: [session.run(None, betas) for _ in range(500)])[0] / 500,
    }


if __name__ == "__main__":
    with threads():
        print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:]), default=float))
