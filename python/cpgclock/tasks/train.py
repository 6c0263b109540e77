"""Training one clock."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cpgclock.clock.model import Clock
from cpgclock.data.readers import as_cohort
from cpgclock.errors import InputError, warn
from cpgclock.evaluation.fitting import Recipe
from cpgclock.evaluation.outcome import Outcome
from cpgclock.evaluation.problem import ALL, pose
from cpgclock.evaluation.running import Runner
from cpgclock.files import to_csv, to_json
from cpgclock.kernels.view import largest
from cpgclock.options import Describing, Evaluating, Learning, Reading, split
from cpgclock.report import pages
from cpgclock.runtime import threads
from cpgclock.tasks.result import Result, stack

SITES_WITH_STAND_INS = 40


@dataclass(repr=False)
class Trained(Result):
    """A clock, with its accuracy measured out of fold.

    Attributes:
        clock: fitted to all the samples.
        metrics: `n_cpgs`, `mae`, `median_ae`, `rmse`, `r2`, `pearson_r2` and more.
        predictions: `sample, actual, estimate, lower, upper`, each from the fold that held it out.
        cpgs: each site, the share of folds that used it, and the sites most like it.
        ladder: the error of the `auto` model with other numbers of sites.
    """

    FILES = (
        "clock.yaml",
        "clock.onnx",
        "metrics.json",
        "predictions.csv",
        "cpgs.csv",
        "report.html",
    )

    clock: Clock
    metrics: dict[str, Any]
    predictions: pd.DataFrame
    cpgs: pd.DataFrame
    ladder: pd.DataFrame
    outcome: Outcome

    def __repr__(self) -> str:
        found, unit = self.metrics, self.clock.spec.unit
        return (
            f"{found['n_cpgs']} sites, mean error {found['mae']:.2f} {unit} and "
            f"R² {found['r2']:.3f} out of fold"
        )

    @cached_property
    def report(self) -> str:
        return pages.training(self.outcome, self.clock, self.cpgs, self.ladder)

    def files(self) -> dict[str, str | bytes]:
        return {str(path): text for path, text in self.clock.files(Path("clock.yaml")).items()} | {
            "metrics.json": to_json(self.metrics),
            "predictions.csv": to_csv(self.predictions),
            "cpgs.csv": to_csv(self.cpgs),
            "report.html": self.report,
        }


def train(
    data: Any, target: Any = None, *, select: str = "auto", model: str = "auto", **options: Any
) -> Trained:
    """Choose sites, fit a clock, and measure it by nested cross-validation.

    Args:
        data: a `Cohort`, a path or a DataFrame, or a list of them to merge.
        target: a column's name (by default `age`), or the values.
        select: a chain of steps, such as `kbest:2000,boruta`.
        model: a model's name, with any settings, such as `svr:kernel=rbf`.
        options: those of `Learning`, `Evaluating`, `Describing` and `Reading` in `options`.
    """
    groups = Reading, Learning, Evaluating, Describing
    reading, learning, evaluating, about = split(options | {"target": target}, *groups)
    recipe = Recipe("clock", select, model, learning.max_cpgs, ladder=True)
    check_recipe(recipe, evaluating)
    with threads(learning.jobs):
        problem = pose(as_cohort(data, reading, target=learning.target), learning, evaluating)
        with Runner(problem, evaluating) as runner:
            outcome = Outcome(problem, recipe, *runner.fit([recipe], strict=True))
        if not outcome.has_skill:
            warn(
                "This clock has next to no skill: its R² out of fold is "
                f"{outcome.metrics['r2']:.2f}."
            )
        if empty := outcome.metrics["empty_folds"]:
            warn(f"{empty} folds selected no site, and predicted their training mean.")
        clock = outcome.clock(about.given())
        cpgs, ladder = pd.DataFrame(_sites(outcome, clock)), pd.DataFrame(outcome.ladder())
    return Trained(clock, outcome.metrics, pd.DataFrame(outcome.predictions), cpgs, ladder, outcome)


def check_recipe(recipe: Recipe, evaluating: Evaluating) -> None:
    """Refuse a recipe that cannot work, before any data is read."""
    if recipe.parse()[1].stores_samples() and not evaluating.allow_training_data:
        raise InputError(
            f"The model {recipe.model} keeps training samples' values in the clock, for anyone who "
            "gets it to read. If that is acceptable, pass --allow-training-data."
        )


def _sites(outcome: Outcome, clock: Clock) -> dict[str, list[Any]]:
    """The clock's sites, the weightiest first."""
    view, final = outcome.problem.plan.view(ALL), outcome.final
    place = np.flatnonzero(np.isin(view.sites, final.sites))
    weights = np.array([site.weight for site in clock.spec.cpgs])
    order, used = np.argsort(-weights, kind="stable"), outcome.times_used()
    likeness = np.abs(view.products(view.scores(place[order[:SITES_WITH_STAND_INS]]))).T
    likeness[:, place] = 0
    rows = []
    for rank, at in enumerate(order):
        site, stand_ins = clock.spec.cpgs[at], []
        if rank < len(likeness):
            r = likeness[rank] / len(view.rows)
            nearest = sorted(largest(r, 3), key=lambda other: -r[other])
            names = [view.matrix.names[view.sites[other]] for other in nearest]
            stand_ins = [
                f"{n} ({r[o]:.2f})" for n, o in zip(names, nearest, strict=True) if r[o] >= 0.5
            ]
        rows.append(
            {
                "cpg": site.id,
                "gene": site.gene or "",
                "position": site.position or "",
                "coefficient": site.coefficient,
                "weight": site.weight / weights.sum(),
                "correlation": float(view.moments.correlation[place[at]]),
                "stability": used[final.sites[at]] / len(outcome.fold_fits),
                "stand_ins": "; ".join(stand_ins),
            }
        )
    return stack(rows)
