"""Methods side by side: their rows of results, and the pooled protocol of Li 2022."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from cpgclock.errors import InputError, NothingSelected, warn
from cpgclock.keywords import checked_options
from cpgclock.options import Reading
from cpgclock.scoring.run import run_scoring
from cpgclock.selection import Chain
from cpgclock.selection.consensus import Consensus
from cpgclock.training.cross_validation import CrossValidation
from cpgclock.training.fitting import FoldResult, Recipe
from cpgclock.training.fold_plan import ALL
from cpgclock.training.metrics import metrics
from cpgclock.training.runner import Runner
from cpgclock.training.training_set import TrainingSet

TRAINING_METRICS = ("r2", "mae", "mse", "rmse")


def pooled(runner: Runner, recipes: dict[Recipe, dict[int, FoldResult]]) -> list[Recipe]:
    """Return the recipes with their sites fixed to those that any fold chose, as Li 2022 does.

    Every held-out sample has then had a say in the sites, so the result is optimistic. A lone
    consensus step votes on its members' pools.
    """
    voting = {
        recipe: step
        for recipe in recipes
        for step, *more in [Chain.parse(recipe.select).steps]
        if isinstance(step, Consensus) and not more
    }
    by_chain = {recipe.select: fits for recipe, fits in recipes.items()}
    members = dict.fromkeys(str(chain) for step in voting.values() for chain in step.chains())
    lacking = [Recipe(chain, chain, "elastic-net") for chain in members if chain not in by_chain]
    by_chain |= {r.select: fits for r, fits in zip(lacking, runner.fit(lacking), strict=True)}
    view, pools = runner.plan.view(ALL), {}
    for chain, fits in by_chain.items():
        chosen = [site for fold, fit in fits.items() if fold != ALL for site in fit.selected]
        pools[chain] = np.flatnonzero(np.isin(view.sites, chosen))

    def sites(recipe: Recipe) -> tuple[int, ...] | None:
        if recipe.select == "none":
            return None
        kept = pools[recipe.select]
        if step := voting.get(recipe):
            kept = kept[:0]
            with suppress(NothingSelected):
                votes = [pools[str(member)] for member in step.chains()]
                kept = step.combine(view, [pool for pool in votes if len(pool)])
        return tuple(view.sites[kept].tolist())

    return [replace(recipe, sites=sites(recipe)) for recipe in recipes]


def with_a_clock(validations: list[CrossValidation]) -> list[CrossValidation]:
    for validation in validations:
        if validation.note:
            warn(f"{validation.recipe.name} gives no clock: {validation.note}")
    if usable := [validation for validation in validations if not validation.note]:
        return usable
    raise InputError(f"No method gives a clock. {validations[0].note}")


def method_row(
    validation: CrossValidation, selection: dict[int, FoldResult], protocol: str
) -> dict[str, Any]:
    recipe = validation.recipe
    accuracy: dict[str, Any] = {"n_cpgs": 0}
    if not validation.note:
        in_training = validation.training_metrics()
        accuracy = validation.metrics | {
            f"train_{name}": in_training[name] for name in TRAINING_METRICS
        }
    return {
        "method": recipe.name,
        **accuracy,
        "seconds": sum(fit.seconds for fit in selection.values()),
        "select": recipe.select,
        "model": recipe.model,
        "protocol": protocol,
        "note": validation.note,
    }


def published_row(training: TrainingSet, name: str) -> tuple[dict[str, Any], np.ndarray]:
    """Score a published clock, and return its row of the results and its estimates."""
    row = {"method": name, "select": "", "model": "published", "protocol": "as published"}
    none = training.plan.target + np.nan
    try:
        scored = run_scoring(training.cohort, name, checked_options(Reading, {}), {}).scored[0]
    except InputError as error:
        return row | {"note": str(error)}, none
    if scored.spec.unit != training.target.unit:
        return row | {"note": f"It gives {scored.spec.unit}, not {training.target.unit}."}, none
    estimate, fold = scored.outputs.estimate[training.members], training.plan.fold
    tested, trained = fold >= 0, (fold < 0) | (fold.min() >= 0)
    in_training = metrics(training.plan.target[trained], estimate[trained])
    lacking = np.isnan(estimate).sum()
    return (
        row
        | metrics(training.plan.target[tested], estimate[tested])
        | {f"train_{name}": in_training[name] for name in TRAINING_METRICS}
        | {"n_cpgs": scored.spec.n_cpgs, "n_samples": (~np.isnan(estimate[tested])).sum()}
        | {"note": f"{lacking} samples have too few of its sites." if lacking else ""}
    ), estimate


def site_frequency(training: TrainingSet, fits: dict[str, dict[int, FoldResult]]) -> pd.DataFrame:
    """Return a row for each site and method, with the sites chosen most often first."""
    names = training.plan.matrix.names
    choices = [
        (names[site], method, str(fold + 1))
        for method, by_fold in fits.items()
        for fold in training.plan.test_folds
        for site in by_fold[fold].selected
    ]
    folds = pd.DataFrame(choices, columns=["cpg", "method", "fold"])
    by_method = folds.groupby(["cpg", "method"], sort=False)["fold"]
    table = by_method.agg(times="size", folds=" ".join).reset_index()
    table.insert(1, "gene", [training.annotation(site)["gene"] or "" for site in table["cpg"]])
    table.insert(2, "total", table.groupby("cpg")["times"].transform("sum"))
    return table.sort_values(["total", "cpg"], ascending=[False, True], ignore_index=True)
