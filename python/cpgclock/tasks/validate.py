"""Clocks against the known ages of a cohort."""

from dataclasses import dataclass
from typing import Unpack, cast

import numpy as np
import pandas as pd

from cpgclock.data.cells import is_missing, is_number, number
from cpgclock.data.cohort import Cohort
from cpgclock.data.names import is_age
from cpgclock.data.units import DAYS, is_gestational
from cpgclock.errors import InputError, some, warn
from cpgclock.evaluation.metrics import interval_coverage, metrics
from cpgclock.formats import to_csv
from cpgclock.keywords import as_list, takes_options
from cpgclock.options import Column, Data, Scoring, ValidateOptions
from cpgclock.report import pages
from cpgclock.spelling import option
from cpgclock.tasks.choosing import Clocks
from cpgclock.tasks.result import Result, noting_inputs
from cpgclock.tasks.rosters import without_training_samples
from cpgclock.tasks.score import Scored, run

SPARE_SAMPLES = 8  # beyond the terms of the regression, for a residual to mean anything


@dataclass(repr=False)
class Validated(Result):
    """Clocks side by side.

    Attributes:
        results: A row for each clock. `offset` is its bias, the mean of estimate minus actual, and
            `mae_without_offset` the mean absolute error once that is removed.
        predictions: The scores, with `actual`, `acceleration` (estimate minus actual) and
            `acceleration_residual`, which depends on the whole cohort.
        report: The HTML page.

    Example:
        >>> cohort = cpgclock.simulate(120, 50)
        >>> clock = cpgclock.train(cohort.where("batch=0"), max_cpgs=3, folds=3).clock
        >>> "acceleration" in cpgclock.validate(cohort.where("batch=1"), clock).predictions
        True
    """

    FILES = ("results.csv", "predictions.csv", "report.html")

    results: pd.DataFrame
    predictions: pd.DataFrame
    _cohort_name: str

    def __repr__(self) -> str:
        shown = self.results[["clock", "n_cpgs", "mae", "offset", "mae_without_offset", "r2"]]
        return shown.round(3).to_string(index=False)

    @property
    def report(self) -> str:
        return pages.validation(self._cohort_name, self.results, self.predictions)

    def files(self) -> dict[str, str | bytes]:
        return {
            "results.csv": to_csv(self.results),
            "predictions.csv": to_csv(self.predictions),
            "report.html": self.report,
        }


@takes_options
@noting_inputs
def validate(data: Data, clocks: Clocks, **options: Unpack[ValidateOptions]) -> Validated:
    """Score a cohort with each clock, and compare with the known ages.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them.
        clocks: As for `score`. `"all"` is the clocks that give an age for this data.

    Returns:
        Each clock's errors, and each sample's age acceleration.

    Example:
        >>> cohort = cpgclock.simulate(120, 50)
        >>> clock = cpgclock.train(cohort.where("batch=0"), max_cpgs=3, folds=3).clock
        >>> cpgclock.validate(cohort.where("batch=1"), clock).results["n_samples"].tolist()
        [24]
    """
    scoring = run(data, clocks, options, cast(Scoring, options))
    cohort, scores = scoring.cohort, pd.DataFrame(scoring.columns())
    covariates = _design(cohort, as_list(options["covariates"]))
    groups = cohort.strata(options["by"])
    rows, tables = [], []
    for scored in _comparable(scoring.scored, options["target"]):
        spec, found = scored.clock.spec, scored.outputs
        actual = truth(cohort, options["target"], scored)
        table = scores[scores["clock"] == scored.label].copy()
        table.insert(2, "actual", actual)
        table["acceleration"] = found.estimate - actual
        table["acceleration_residual"] = _residual(found.estimate, actual, covariates)
        tables.append(table.assign(group=groups) if groups else table)
        rows.append(
            {
                "clock": scored.label,
                "n_cpgs": spec.n_cpgs,
                **metrics(actual, found.estimate),
                "interval_coverage": interval_coverage(actual, found.lower, found.upper),
                "n_samples": int(table["acceleration"].notna().sum()),
                "n_without_estimate": int(np.isnan(found.estimate).sum()),
                "unit": spec.unit,
            }
        )
    return Validated(pd.DataFrame(rows), pd.concat(tables, ignore_index=True), cohort.name)


def _comparable(scored: list[Scored], target: Column) -> list[Scored]:
    """The clocks that were named, and those of `all` that estimate this kind of age."""
    name = target if isinstance(target, str) else "age"

    def fits(own: Scored) -> bool:
        spec = own.clock.spec
        is_same_kind = spec.unit in DAYS and is_gestational(spec.target) == is_gestational(name)
        return is_same_kind and not np.isnan(own.outputs.estimate).all()

    if not (kept := [own for own in scored if own.is_named or fits(own)]):
        raise InputError(f"No clock at hand estimates {name!r} from this data.")
    return kept


def truth(cohort: Cohort, wanted: Column, scored: Scored) -> np.ndarray:
    """The true values in a clock's unit, of the samples that it was not trained on."""
    label, spec = scored.label, scored.clock.spec
    unit = spec.unit
    target = cohort.target(wanted, unit, spec.target)
    if isinstance(wanted, str) and is_age(target.name) and unit not in (*DAYS, "units"):
        raise InputError(
            f"{label} gives {unit}, which is not an age. Name its column with {option('target')}."
        )
    unknown = [cohort.samples[at] for at in np.flatnonzero(np.isnan(target.values))]
    if len(unknown) == len(cohort):
        raise InputError(f"{cohort.sheet.name} gives no {target.name} for any sample.")
    if unknown:
        warn(
            f"Left out {len(unknown)} of {len(cohort)} samples with no {target.name}: "
            f"{some(unknown, 50)}."
        )
    return without_training_samples(scored, cohort.samples, target.values)


def _design(cohort: Cohort, covariates: list[str]) -> np.ndarray:
    """A constant, numeric columns as they are, and an indicator for each level of the others."""
    columns = [np.ones(len(cohort))]
    for name in covariates:
        cells = np.array(cohort.cells(name))
        missing = np.array([is_missing(cell) for cell in cells])
        is_factor = cohort.sheet.find(name) in cohort.sheet.categories
        if all(map(is_number, cells[~missing])) and not is_factor:
            columns.append(np.array([number(cell) for cell in cells]))
        else:
            columns += [
                np.where(missing, np.nan, cells == level)
                for level in np.unique(cells[~missing])[1:]
            ]
            columns[0][missing] = np.nan
    return np.column_stack(columns)


def _residual(estimate: np.ndarray, actual: np.ndarray, covariates: np.ndarray) -> np.ndarray:
    x = np.column_stack([covariates, actual])
    known = ~np.isnan(x.sum(axis=1) + estimate)
    if known.sum() < x.shape[1] + SPARE_SAMPLES:
        warn(
            f"Residual acceleration needs {x.shape[1] + SPARE_SAMPLES} samples, so it is left "
            "empty."
        )
        return np.full(len(x), np.nan)
    x[:, 1:] -= x[known, 1:].mean(axis=0)
    return estimate - x @ np.linalg.lstsq(x[known], estimate[known], rcond=None)[0]
