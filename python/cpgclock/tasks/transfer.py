"""The healthy against disease analysis of Zhang 2021."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from cpgclock.data.readers import as_cohort
from cpgclock.errors import InputError
from cpgclock.evaluation.fitting import Recipe
from cpgclock.evaluation.metrics import NAMES
from cpgclock.evaluation.presets import PRESETS
from cpgclock.files import to_csv
from cpgclock.options import Describing, Evaluating, Learning, Reading, split
from cpgclock.report import pages
from cpgclock.tasks.result import Result, stack
from cpgclock.tasks.train import Trained, check_recipe, train
from cpgclock.tasks.validate import validate


@dataclass(repr=False)
class Transferred(Result):
    """A clock from one subset, applied to another and retrained there.

    Attributes:
        results: the first clock on its own subset and on the second, then the second clock.
        shared: the sites of both clocks, with each one's correlation in each subset.
    """

    FILES = ("results.csv", "shared_cpgs.csv", "report.html", "first.yaml", "second.yaml")

    results: pd.DataFrame
    shared: pd.DataFrame
    predictions: pd.DataFrame
    first: Trained
    second: Trained

    def __repr__(self) -> str:
        shown = self.results[["clock", "n_cpgs", "r2", "mae", "mse", "rmse"]].round(3)
        return f"{shown.to_string(index=False)}\nThe clocks share {len(self.shared)} sites."

    def files(self) -> dict[str, str | bytes]:
        clocks = self.first.clock.files(Path("first.yaml")) | self.second.clock.files(
            Path("second.yaml")
        )
        return {str(path): content for path, content in clocks.items()} | {
            "results.csv": to_csv(self.results),
            "shared_cpgs.csv": to_csv(self.shared),
            "report.html": pages.transfer(
                self.results, self.shared, self.predictions, self.first.clock.spec.unit
            ),
        }


def transfer(
    data: Any,
    first: str,
    second: str,
    *,
    select: str = "pearson:0.6",
    model: str = "gradient-boosting",
    **options: Any,
) -> Transferred:
    """Train where `first` holds, apply the clock where `second` does, and retrain there.

    Args:
        first, second: conditions such as `disease=control` and `disease!=control`.
        options: those of `train`. The defaults are Zhang 2021's.
    """
    options = PRESETS["zhang2021"].settle(options)
    reading, learning, evaluating, _ = split(options, Reading, Learning, Evaluating, Describing)
    check_recipe(Recipe("", select, model), evaluating)
    cohort = as_cohort(data, reading, target=learning.target)
    subsets = cohort.where(first), cohort.where(second)
    if len(np.intersect1d(subsets[0].positions, subsets[1].positions)):
        raise InputError(
            f"Some samples fit both {first!r} and {second!r}. The subsets must be apart."
        )
    rest = {name: value for name, value in options.items() if not hasattr(reading, name)}
    one, two = (
        train(subset, select=select, model=model, **rest | {"id": name})
        for subset, name in zip(subsets, ("first", "second"), strict=True)
    )
    applied = validate(subsets[1], one.clock, target=learning.target)
    labels = first, f"{first}, applied to {second}", f"{second}, retrained"
    found = one.metrics, applied.results.iloc[0].to_dict(), two.metrics
    rows = [row | {"clock": label} for label, row in zip(labels, found, strict=True)]
    results = pd.DataFrame(stack(rows))[["clock", "n_cpgs", "n_samples", *NAMES]]
    tables = one.predictions, applied.predictions, two.predictions
    predictions = pd.concat(t.assign(clock=label) for label, t in zip(labels, tables, strict=True))
    shared = one.cpgs[["cpg", "gene", "position", "correlation"]].merge(
        two.cpgs[["cpg", "correlation"]], on="cpg", suffixes=("_first", "_second")
    )
    shared = shared.sort_values("correlation_first", key=np.abs, ascending=False, ignore_index=True)
    return Transferred(results, shared, predictions, one, two)
