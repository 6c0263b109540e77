"""Clocks against the known ages of a cohort."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from cpgclock.clock import scoring
from cpgclock.data.cells import is_missing, is_number, number
from cpgclock.data.cohort import Cohort
from cpgclock.data.names import is_age
from cpgclock.data.targets import DAYS
from cpgclock.errors import InputError, some, warn
from cpgclock.evaluation.metrics import interval_coverage, metrics
from cpgclock.files import to_csv
from cpgclock.options import Reading, Validating, split
from cpgclock.report import pages
from cpgclock.tasks.result import Result, stack

SPARE_SAMPLES = 8  # beyond the terms of the regression, for a residual to mean anything


@dataclass(repr=False)
class Validated(Result):
    """Clocks side by side.

    Attributes:
        results: a row for each clock. `offset` is its mean error with sign, and
            `mae_without_offset` the spread that is left once that is removed.
        predictions: the scores, with `actual`, `acceleration` (estimate minus actual) and
            `acceleration_residual`, which depends on the whole cohort.
    """

    FILES = ("results.csv", "predictions.csv", "report.html")

    results: pd.DataFrame
    predictions: pd.DataFrame
    cohort_name: str

    def __repr__(self) -> str:
        shown = self.results[["clock", "n_cpgs", "mae", "offset", "mae_without_offset", "r2"]]
        return shown.round(3).to_string(index=False)

    @property
    def report(self) -> str:
        return pages.validation(self.cohort_name, self.results, self.predictions)

    def files(self) -> dict[str, str | bytes]:
        return {
            "results.csv": to_csv(self.results),
            "predictions.csv": to_csv(self.predictions),
            "report.html": self.report,
        }


def validate(data: Any, clocks: Any, **options: Any) -> Validated:
    """Score a cohort with each clock and compare with the truth.

    Args:
        options: those of `options.Validating` and `options.Reading`.
    """
    reading, given = split(options, Reading, Validating)
    run = scoring.run(data, clocks, min_coverage=given.min_coverage, **reading.values())
    cohort, scores = run.cohort, pd.DataFrame(run.columns())
    covariates = _design(cohort, given.covariates)
    groups = cohort.strata(given.by)
    rows, tables = [], []
    for scored in run.scored:
        spec, found = scored.clock.spec, scored.outputs
        actual = truth(cohort, given.target, scored.label, spec.unit)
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
    return Validated(pd.DataFrame(stack(rows)), pd.concat(tables, ignore_index=True), cohort.name)


def truth(cohort: Cohort, wanted: Any, label: str, unit: str) -> np.ndarray:
    """The true values in a clock's unit."""
    target = cohort.target(wanted, unit)
    if isinstance(wanted, str) and is_age(target.name) and unit not in (*DAYS, "units"):
        raise InputError(
            f"{label} gives {unit}, which is not an age. Name its column with --target."
        )
    unknown = [cohort.samples[at] for at in np.flatnonzero(np.isnan(target.values))]
    if len(unknown) == len(cohort):
        raise InputError(f"{cohort.sheet.name} gives no {target.name} for any sample.")
    if unknown:
        warn(
            f"Left out {len(unknown)} of {len(cohort)} samples with no {target.name}: "
            f"{some(unknown, 50)}."
        )
    return target.values


def _design(cohort: Cohort, covariates: tuple[str, ...]) -> np.ndarray:
    """A constant, numeric columns as they are, and an indicator for each level of the others."""
    columns = [np.ones(len(cohort))]
    for name in covariates:
        cells = np.array(cohort.cells(name))
        missing = np.array([is_missing(cell) for cell in cells])
        if all(map(is_number, cells[~missing])):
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
