"""Several methods on the same folds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cpgclock.clock import scoring
from cpgclock.clock.model import Clock
from cpgclock.data.readers import as_cohort
from cpgclock.errors import InputError, unknown, warn
from cpgclock.evaluation.fitting import Fit, Recipe
from cpgclock.evaluation.metrics import metrics
from cpgclock.evaluation.outcome import Outcome
from cpgclock.evaluation.pooled import pooled
from cpgclock.evaluation.presets import PRESETS, Preset
from cpgclock.evaluation.problem import Problem, pose
from cpgclock.evaluation.running import Runner
from cpgclock.files import to_csv
from cpgclock.options import Describing, Evaluating, Learning, Reading, as_list, split
from cpgclock.report import pages
from cpgclock.runtime import threads
from cpgclock.tasks.result import Result, stack
from cpgclock.tasks.train import check_recipe

PROTOCOLS = {"nested": "nested", "pooled": "pooled (optimistic)"}
TRAINING_METRICS = ("r2", "mae", "mse", "rmse")


@dataclass(repr=False)
class Compared(Result):
    """Methods side by side.

    Attributes:
        results: a row for each method. One that gave no clock has a `note` and no metrics.
        clocks: each method's clock, fitted to all the samples.
        frequency: for each site and method, the folds that chose it.
        predictions: each method's out-of-fold estimates.
    """

    FILES = ("results.csv", "frequency.csv", "predictions.csv", "report.html")

    results: pd.DataFrame
    clocks: dict[str, Clock]
    frequency: pd.DataFrame
    predictions: pd.DataFrame
    problem: Problem

    def __repr__(self) -> str:
        shown = self.results[["method", "n_cpgs", "r2", "mae", "median_ae", "seconds"]]
        return shown.round(3).to_string(index=False)

    @property
    def report(self) -> str:
        return pages.comparison(
            self.problem, self.results, self.clocks, self.frequency, self.predictions
        )

    def files(self) -> dict[str, str | bytes]:
        found: dict[str, str | bytes] = {
            "results.csv": to_csv(self.results),
            "frequency.csv": to_csv(self.frequency),
            "predictions.csv": to_csv(self.predictions),
            "report.html": self.report,
        }
        for clock in self.clocks.values():
            found |= {str(p): c for p, c in clock.files(Path("clocks", f"{clock.id}.yaml")).items()}
        return found


def compare(
    data: Any,
    target: Any = None,
    *,
    preset: str | None = None,
    select: str | Sequence[str] = (),
    model: str | Sequence[str] = (),
    protocol: str = "nested",
    **options: Any,
) -> Compared:
    """Run a paper's methods, or every pairing of some chains and models, on the same folds.

    Args:
        preset: `li2022` or `zhang2021`. Beside it, `select` and `model` replace its own.
        protocol: `nested`, or Li 2022's `pooled`, which is optimistic.
        options: those of `train`.
    """
    if protocol not in PROTOCOLS:
        raise unknown("protocol", protocol, PROTOCOLS)
    plan = _preset(preset, as_list(select), as_list(model))
    groups = Reading, Learning, Evaluating, Describing
    reading, learning, evaluating, about = split(plan.settle(options) | {"target": target}, *groups)
    recipes = [Recipe(name, *row, learning.max_cpgs) for name, row in plan.rows.items()]
    for recipe in recipes:
        check_recipe(recipe, evaluating)
    with threads(learning.jobs):
        problem = pose(as_cohort(data, reading, target=learning.target), learning, evaluating)
        with Runner(problem, evaluating) as runner:
            chosen = runner.fit(recipes)
            final = (
                pooled(runner, dict(zip(recipes, chosen, strict=True)))
                if protocol == "pooled"
                else recipes
            )
            fits = chosen if final is recipes else runner.fit(final)
        outcomes = [Outcome(problem, *pair) for pair in zip(final, fits, strict=True)]
        usable = [outcome for outcome in outcomes if not outcome.note]
        for outcome in (outcome for outcome in outcomes if outcome.note):
            warn(f"{outcome.recipe.name} gives no clock: {outcome.note}")
        if not usable:
            raise InputError(f"No method gives a clock. {outcomes[0].note}")
        clocks = {
            outcome.recipe.name: outcome.clock(about.given() | {"id": name}, PROTOCOLS[protocol])
            for outcome, name in zip(usable, _file_names(usable, about.id), strict=True)
        }
    rows = [_row(o, own, PROTOCOLS[protocol]) for o, own in zip(outcomes, chosen, strict=True)]
    rows += [_published_row(problem, name) for name in plan.published]
    predictions = [pd.DataFrame({"method": o.recipe.name} | o.predictions) for o in usable]
    frequency = _frequency(problem, dict(zip(plan.rows, chosen, strict=True)))
    results = pd.DataFrame(stack(rows))
    results["note"] = results.pop("note")
    return Compared(results, clocks, frequency, pd.concat(predictions, ignore_index=True), problem)


def _preset(name: str | None, chains: list[str], models: list[str]) -> Preset:
    if name is not None and name not in PRESETS:
        raise unknown("preset", name, PRESETS)
    if not (name or chains or models):
        raise InputError("Give --preset li2022, --preset zhang2021, or a --select for each method.")
    base = PRESETS[name] if name else Preset({"auto": ("auto", "auto")})
    if not (chains or models):
        return base
    chains = chains or list(dict.fromkeys(chain for chain, _ in base.rows.values()))
    models = models or list(dict.fromkeys(model for _, model in base.rows.values()))
    rows = {
        chain if len(models) == 1 else model if len(chains) == 1 else f"{chain} with {model}": (
            chain,
            model,
        )
        for chain in chains
        for model in models
    }
    return Preset(rows, base.published, base.defaults)


def _file_names(outcomes: list[Outcome], prefix: str | None) -> list[str]:
    names = [f"{prefix or ''} {outcome.recipe.name}".lower() for outcome in outcomes]
    names = [re.sub(r"[^a-z0-9]+", "-", name).strip("-")[:80] for name in names]
    return [name if names.count(name) == 1 else f"{name}_{at + 1}" for at, name in enumerate(names)]


def _row(outcome: Outcome, selection: dict[int, Fit], protocol: str) -> dict[str, Any]:
    recipe = outcome.recipe
    found: dict[str, Any] = {"n_cpgs": 0}
    if not outcome.note:
        training = outcome.training_metrics()
        found = outcome.metrics | {f"train_{name}": training[name] for name in TRAINING_METRICS}
    return {
        "method": recipe.name,
        **found,
        "seconds": sum(fit.seconds for fit in selection.values()),
        "select": recipe.select,
        "model": recipe.model,
        "protocol": protocol,
        "note": outcome.note,
    }


def _published_row(problem: Problem, name: str) -> dict[str, Any]:
    row = {"method": name, "select": "", "model": "published", "protocol": "as published"}
    try:
        scored = scoring.run(problem.cohort, name).scored[0]
    except InputError as error:
        return row | {"note": str(error)}
    if scored.clock.spec.unit != problem.target.unit:
        return row | {"note": f"It gives {scored.clock.spec.unit}, not {problem.target.unit}."}
    estimate, fold = scored.outputs.estimate[problem.members], problem.plan.fold
    tested, trained = fold >= 0, (fold < 0) | (fold.min() >= 0)
    training = metrics(problem.actual[trained], estimate[trained])
    lacking = np.isnan(estimate).sum()
    return (
        row
        | metrics(problem.actual[tested], estimate[tested])
        | {f"train_{name}": training[name] for name in TRAINING_METRICS}
        | {"n_cpgs": scored.clock.spec.n_cpgs, "n_samples": (~np.isnan(estimate[tested])).sum()}
        | {"note": f"{lacking} samples have too few of its sites." if lacking else ""}
    )


def _frequency(problem: Problem, fits: dict[str, dict[int, Fit]]) -> pd.DataFrame:
    """A row for each site and method, the sites chosen most often first."""
    folds: dict[tuple[int, str], list[int]] = {}
    for method, by_fold in fits.items():
        for fold in problem.plan.folds[1:]:
            for site in by_fold[fold].selected:
                folds.setdefault((site, method), []).append(fold + 1)
    names, total = problem.plan.matrix.names, Counter[int]()
    for (site, _), chosen in folds.items():
        total[site] += len(chosen)
    rows = [
        (
            names[site],
            problem.annotation(names[site])["gene"] or "",
            total[site],
            method,
            len(chosen),
            " ".join(map(str, chosen)),
        )
        for (site, method), chosen in folds.items()
    ]
    table = pd.DataFrame(rows, columns=["cpg", "gene", "total", "method", "times", "folds"])
    return table.sort_values(
        ["total", "cpg"], ascending=[False, True], kind="stable", ignore_index=True
    )
