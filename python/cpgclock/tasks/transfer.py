"""The healthy against disease analysis of Zhang 2021."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
import pandas as pd

from cpgclock.api.result import Result, files_of_clocks, noting_inputs
from cpgclock.errors import InputError
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import takes_options
from cpgclock.options import Column, Data, FitOptions
from cpgclock.report import pages
from cpgclock.serialising import to_csv
from cpgclock.tasks.train import Trained, train_on
from cpgclock.tasks.validate import validate
from cpgclock.training.fitting import Recipe
from cpgclock.training.metrics import NAMES
from cpgclock.training.presets import PRESETS
from cpgclock.training.training_overlap import TRAINED_ON


@dataclass(repr=False)
class Transferred(Result):
    """A clock from one subset, applied to another and retrained there.

    Attributes:
        results: The first clock on its own subset and on the second, then the second clock.
        shared: The sites of both clocks, with each one's correlation in each subset.
        predictions: The estimates behind `results`.
        first, second: The result of training on each subset.
        methods: A paragraph on what was done.

    Example:
        >>> cohort = cpgclock.simulate(150, 50)
        >>> len(cpgclock.transfer(cohort, "batch=0", "batch=1", model="linear").results)
        3
    """

    FILES = (
        "results.csv",
        "shared_cpgs.csv",
        "report.html",
        "first.yaml",
        "first.onnx",
        "second.yaml",
        "second.onnx",
        TRAINED_ON,
    )

    results: pd.DataFrame
    shared: pd.DataFrame
    predictions: pd.DataFrame
    first: Trained
    second: Trained

    def __repr__(self) -> str:
        shown = self.results[["clock", "n_cpgs", "r2", "mae", "mse", "rmse"]].round(3)
        return f"{shown.to_string(index=False)}\nThe clocks share {len(self.shared)} sites."

    @property
    def methods(self) -> str:
        return f"{self.first.methods} {self.second.methods}"

    def files(self) -> dict[str, str | bytes]:
        return {
            **files_of_clocks({"first.yaml": self.first.clock, "second.yaml": self.second.clock}),
            "results.csv": to_csv(self.results),
            "shared_cpgs.csv": to_csv(self.shared),
            "report.html": pages.transfer(
                self.results,
                self.shared,
                self.predictions,
                self.first.clock.spec.unit,
                self.methods,
            ),
        }


@takes_options
@noting_inputs
def transfer(
    data: Data,
    first: str,
    second: str,
    *,
    target: Column | None = None,
    select: str = "pearson:0.6",
    model: str = "gradient-boosting",
    **options: Unpack[FitOptions],
) -> Transferred:
    """Train on one subset, apply the clock to another, and retrain there.

    The defaults are Zhang 2021's, with a holdout of 0.3 and `max_missing` of 29.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them to merge.
        first: The subset to train on, such as `disease=control`.
        second: The other subset, such as `disease!=control`.
        target: The column to predict (by default `age`), or its values.
        select: A chain of selection steps.
        model: A model's name, with any settings.

    Returns:
        Both clocks, whose ids end in `first` and `second`, and their errors.

    Example:
        >>> cohort = cpgclock.simulate(150, 50)
        >>> found = cpgclock.transfer(cohort, "batch=0", "batch=1", model="linear", id="blood")
        >>> found.second.clock.id
        'blood-second'
    """
    options, target = PRESETS["zhang2021"].settle(options), "age" if target is None else target
    recipe = Recipe("clock", select, model, options["max_cpgs"], with_panel_sizes=True)
    recipe.check(options["allow_training_data"])
    cohort = open_cohort(data, options, target=target)
    if not isinstance(target, str):
        target = dict(zip(cohort.samples, cohort.cells(target), strict=True))
    subsets = {"first": cohort.where(first), "second": cohort.where(second)}
    if set(subsets["first"].samples) & set(subsets["second"].samples):
        raise InputError(
            f"Some samples fit both {first!r} and {second!r}. The subsets must be apart."
        )
    prefix = f"{options['id']}-" if options["id"] else ""
    one, two = (
        train_on(subset, target, recipe, {**options, "id": prefix + name})
        for name, subset in subsets.items()
    )
    applied = validate(subsets["second"], one.clock, target=target)
    labels = first, f"{first}, applied to {second}", f"{second}, retrained"
    accuracies = one.metrics, applied.results.iloc[0].to_dict(), two.metrics
    rows = [row | {"clock": label} for label, row in zip(labels, accuracies, strict=True)]
    results = pd.DataFrame(rows)[["clock", "n_cpgs", "n_samples", *NAMES]]
    tables = one.predictions, applied.predictions, two.predictions
    predictions = pd.concat(t.assign(clock=label) for label, t in zip(labels, tables, strict=True))
    shared = one.cpgs[["cpg", "gene", "position", "correlation"]].merge(
        two.cpgs[["cpg", "correlation"]], on="cpg", suffixes=("_first", "_second")
    )
    shared = shared.sort_values("correlation_first", key=np.abs, ascending=False, ignore_index=True)
    return Transferred(results, shared, predictions, one, two)
