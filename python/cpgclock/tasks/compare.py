"""Several methods on the same folds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Unpack

import pandas as pd

from cpgclock.analysis.agreement import differences_from_best
from cpgclock.api.clock import Clock
from cpgclock.api.result import Result, files_of_clocks, noting_inputs
from cpgclock.errors import unknown
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import as_list, changed, takes_options
from cpgclock.options import Column, Data, Describing, FitOptions
from cpgclock.report import methods, pages
from cpgclock.runtime import threads
from cpgclock.serialising import to_csv
from cpgclock.training.comparison import (
    method_row,
    pooled,
    published_row,
    site_frequency,
    with_a_clock,
)
from cpgclock.training.cross_validation import CrossValidation
from cpgclock.training.fitting import Recipe
from cpgclock.training.folds import Design
from cpgclock.training.presets import choose_preset
from cpgclock.training.runner import Runner
from cpgclock.training.training_overlap import TRAINED_ON
from cpgclock.training.training_set import TrainingSummary, prepare

PROTOCOLS = {"nested": "nested", "pooled": "pooled (optimistic)"}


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

    FILES = ("results.csv", "frequency.csv", "predictions.csv", "report.html", TRAINED_ON)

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
        return methods.training(self._summary, [clock.spec for clock in self._clocks()])

    @property
    def report(self) -> str:
        specs = {name: clock.spec for name, clock in self.clocks.items()}
        return pages.comparison(
            self._summary, self.results, specs, self.frequency, self.predictions, self.methods
        )

    def _clocks(self) -> list[Clock]:
        return list(self.clocks.values())

    def files(self) -> dict[str, str | bytes]:
        return {
            "results.csv": to_csv(self.results),
            "frequency.csv": to_csv(self.frequency),
            "predictions.csv": to_csv(self.predictions),
            "report.html": self.report,
        } | files_of_clocks({f"clocks/{clock.id}.yaml": clock for clock in self._clocks()})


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
    **options: Unpack[FitOptions],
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
        usable = with_a_clock(validations)
        clocks = _clocks(usable, changed(Describing, options), PROTOCOLS[protocol])
    rows = [
        method_row(*pair, PROTOCOLS[protocol]) for pair in zip(validations, selections, strict=True)
    ]
    estimates = {method.recipe.name: method.out_of_fold() for method in usable}
    for name in chosen.published:
        row, estimates[name] = published_row(training, name)
        rows.append(row)
    tested = training.plan.fold >= 0
    errors = {name: (method - training.plan.target)[tested] for name, method in estimates.items()}
    differences = differences_from_best(errors, training.people[tested])
    table = pd.DataFrame([row | differences.get(row["method"], {}) for row in rows])
    table["note"] = table.pop("note")
    frequency = site_frequency(training, dict(zip(chosen.rows, selections, strict=True)))
    tables = [
        pd.DataFrame({"method": method.recipe.name} | method.predictions) for method in usable
    ]
    predictions = pd.concat(tables, ignore_index=True)
    return Compared(table, clocks, frequency, predictions, training.summary())


def _clocks(
    validations: list[CrossValidation], description: dict[str, Any], protocol: str
) -> dict[str, Clock]:
    """Return each method's clock, with an id that is also its file's name."""
    prefix = _file_name(description["id"]) + "-" if "id" in description else ""
    ids = [prefix + _file_name(validation.recipe.name) for validation in validations]
    ids = [name if ids.count(name) == 1 else f"{name}_{at + 1}" for at, name in enumerate(ids)]
    return {
        validation.recipe.name: Clock(
            validation.clock(description | {"id": name}, protocol), validation.trained_on()
        )
        for validation, name in zip(validations, ids, strict=True)
    }


def _file_name(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:80]
