"""Several methods on the same folds."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Unpack

import numpy as np
import pandas as pd

from cpgclock.analysis.agreement import differences_from_best
from cpgclock.errors import InputError, unknown, warn
from cpgclock.evaluation.cross_validation import CrossValidation
from cpgclock.evaluation.fitting import FoldResult, Recipe
from cpgclock.evaluation.folds import Design
from cpgclock.evaluation.metrics import metrics
from cpgclock.evaluation.pooled import pooled
from cpgclock.evaluation.presets import choose_preset
from cpgclock.evaluation.running import Runner
from cpgclock.evaluation.training_set import TrainingSet, TrainingSummary, prepare
from cpgclock.formats import to_csv
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import as_list, changed, checked, takes_options
from cpgclock.options import Column, Data, Describing, Reading, TrainOptions
from cpgclock.report import pages
from cpgclock.runtime import threads
from cpgclock.tasks import methods, rosters
from cpgclock.tasks.clocks import Clock
from cpgclock.tasks.result import Result, clock_files, noting_inputs
from cpgclock.tasks.score import run

PROTOCOLS = {"nested": "nested", "pooled": "pooled (optimistic)"}
TRAINING_METRICS = ("r2", "mae", "mse", "rmse")


@dataclass(repr=False)
class Compared(Result):
    """Methods side by side.

    Attributes:
        results: A row for each method. One that gave no clock has a `note` and no metrics.
        clocks: Each method's clock, fitted to all the samples.
        frequency: For each site and method, the folds that chose it.
        predictions: Each method's out-of-fold estimates.
        methods: A paragraph on what was done.
        report: The HTML page.

    Example:
        >>> cohort = cpgclock.simulate(60, 50)
        >>> found = cpgclock.compare(cohort, select=["kbest:2", "kbest:6"], model="linear", folds=3)
        >>> list(found.clocks)
        ['kbest:2', 'kbest:6']
    """

    FILES = ("results.csv", "frequency.csv", "predictions.csv", "report.html", rosters.FILE)

    results: pd.DataFrame
    clocks: dict[str, Clock]
    frequency: pd.DataFrame
    predictions: pd.DataFrame
    _summary: TrainingSummary

    def __repr__(self) -> str:
        shown = self.results[["method", "n_cpgs", "r2", "mae", "median_ae", "seconds"]]
        return shown.round(3).to_string(index=False)

    @property
    def methods(self) -> str:
        return methods.training(self._summary, self._clocks())

    @property
    def report(self) -> str:
        return pages.comparison(
            self._summary, self.results, self.clocks, self.frequency, self.predictions, self.methods
        )

    def _clocks(self) -> list[Clock]:
        return list(self.clocks.values())

    def files(self) -> dict[str, str | bytes]:
        found: dict[str, str | bytes] = {
            "results.csv": to_csv(self.results),
            "frequency.csv": to_csv(self.frequency),
            "predictions.csv": to_csv(self.predictions),
            "report.html": self.report,
            **rosters.roster_file(self._clocks()),
        }
        for clock in self.clocks.values():
            found |= clock_files(clock, Path("clocks", f"{clock.id}.yaml"))
        return found


@takes_options
@noting_inputs
def compare(
    data: Data,
    target: Column | None = None,
    *,
    preset: Literal["li2022", "zhang2021"] | None = None,
    select: str | Sequence[str] = (),
    model: str | Sequence[str] = (),
    protocol: Literal["nested", "pooled"] = "nested",
    **options: Unpack[TrainOptions],
) -> Compared:
    """Run a paper's methods, or every pairing of some chains and models, on the same folds.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them to merge.
        target: The column to predict (by default `age`), or its values.
        preset: A paper's methods. Beside it, `select` and `model` replace its own.
        select: Chains of selection steps.
        model: Models.
        protocol: Nested cross-validation, or Li 2022's `pooled`, which is optimistic.

    Returns:
        Each method's metrics and clock.

    Example:
        >>> cohort = cpgclock.simulate(60, 50)
        >>> found = cpgclock.compare(cohort, select=["kbest:2", "kbest:6"], model="linear", folds=3)
        >>> found.results["n_cpgs"].tolist()
        [2, 6]
    """
    if protocol not in PROTOCOLS:
        raise unknown("protocol", protocol, PROTOCOLS)
    chosen = choose_preset(preset, as_list(select), as_list(model))
    options, target = chosen.settle(options), "age" if target is None else target
    recipes = [Recipe(name, *row, options["max_cpgs"]) for name, row in chosen.rows.items()]
    for recipe in recipes:
        recipe.check(options["allow_training_data"])
    with threads(options["jobs"]):
        cohort = open_cohort(data, options, target=target)
        training = prepare(cohort, target, options, Design.of(options))
        with Runner(training, options) as runner:
            results = selections = runner.fit(recipes)
            if protocol == "pooled":
                recipes = pooled(runner, dict(zip(recipes, selections, strict=True)))
                results = runner.fit(recipes)
        validations = [
            CrossValidation(training, *pair) for pair in zip(recipes, results, strict=True)
        ]
        usable = _with_a_clock(validations)
        clocks = _clocks(usable, changed(Describing, options), PROTOCOLS[protocol])
    rows = [_row(*pair, PROTOCOLS[protocol]) for pair in zip(validations, selections, strict=True)]
    estimates = {own.recipe.name: own.out_of_fold() for own in usable}
    for name in chosen.published:
        row, estimates[name] = _published_row(training, name)
        rows.append(row)
    tested = training.plan.fold >= 0
    errors = {name: (own - training.plan.target)[tested] for name, own in estimates.items()}
    differences = differences_from_best(errors, training.people[tested])
    table = pd.DataFrame([row | differences.get(row["method"], {}) for row in rows])
    table["note"] = table.pop("note")
    frequency = _frequency(training, dict(zip(chosen.rows, selections, strict=True)))
    tables = [pd.DataFrame({"method": own.recipe.name} | own.predictions) for own in usable]
    predictions = pd.concat(tables, ignore_index=True)
    return Compared(table, clocks, frequency, predictions, training.summary())


def _with_a_clock(validations: list[CrossValidation]) -> list[CrossValidation]:
    for validation in validations:
        if validation.note:
            warn(f"{validation.recipe.name} gives no clock: {validation.note}")
    if usable := [validation for validation in validations if not validation.note]:
        return usable
    raise InputError(f"No method gives a clock. {validations[0].note}")


def _clocks(
    validations: list[CrossValidation], description: dict[str, Any], protocol: str
) -> dict[str, Clock]:
    """Each method's clock, with an id that is also its file's name."""
    prefix = _file_name(description["id"]) + "-" if "id" in description else ""
    ids = [prefix + _file_name(validation.recipe.name) for validation in validations]
    ids = [name if ids.count(name) == 1 else f"{name}_{at + 1}" for at, name in enumerate(ids)]
    return {
        validation.recipe.name: Clock.of(
            validation.clock(description | {"id": name}, protocol), validation.roster()
        )
        for validation, name in zip(validations, ids, strict=True)
    }


def _file_name(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:80]


def _row(
    validation: CrossValidation, selection: dict[int, FoldResult], protocol: str
) -> dict[str, Any]:
    recipe = validation.recipe
    found: dict[str, Any] = {"n_cpgs": 0}
    if not validation.note:
        own = validation.training_metrics()
        found = validation.metrics | {f"train_{name}": own[name] for name in TRAINING_METRICS}
    return {
        "method": recipe.name,
        **found,
        "seconds": sum(fit.seconds for fit in selection.values()),
        "select": recipe.select,
        "model": recipe.model,
        "protocol": protocol,
        "note": validation.note,
    }


def _published_row(training: TrainingSet, name: str) -> tuple[dict[str, Any], np.ndarray]:
    """Its row of the results, and its estimates."""
    row = {"method": name, "select": "", "model": "published", "protocol": "as published"}
    none = training.plan.target + np.nan
    try:
        scored = run(training.cohort, name, checked(Reading, {}), {}).scored[0]
    except InputError as error:
        return row | {"note": str(error)}, none
    if scored.clock.spec.unit != training.target.unit:
        return row | {
            "note": f"It gives {scored.clock.spec.unit}, not {training.target.unit}."
        }, none
    estimate, fold = scored.outputs.estimate[training.members], training.plan.fold
    tested, trained = fold >= 0, (fold < 0) | (fold.min() >= 0)
    own = metrics(training.plan.target[trained], estimate[trained])
    lacking = np.isnan(estimate).sum()
    return (
        row
        | metrics(training.plan.target[tested], estimate[tested])
        | {f"train_{name}": own[name] for name in TRAINING_METRICS}
        | {"n_cpgs": scored.clock.spec.n_cpgs, "n_samples": (~np.isnan(estimate[tested])).sum()}
        | {"note": f"{lacking} samples have too few of its sites." if lacking else ""}
    ), estimate


def _frequency(training: TrainingSet, fits: dict[str, dict[int, FoldResult]]) -> pd.DataFrame:
    """A row for each site and method, the sites chosen most often first."""
    folds: dict[tuple[int, str], list[int]] = {}
    for method, by_fold in fits.items():
        for fold in training.plan.test_folds:
            for site in by_fold[fold].selected:
                folds.setdefault((site, method), []).append(fold + 1)
    names, total = training.plan.matrix.names, Counter[int]()
    for (site, _), chosen in folds.items():
        total[site] += len(chosen)
    rows = [
        (
            names[site],
            training.annotation(names[site])["gene"] or "",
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
