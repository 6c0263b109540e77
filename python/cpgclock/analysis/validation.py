"""The rows of `validate`: what the sheet gives for each clock, and its errors."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from cpgclock.analysis.agreement import differences_from_best, intraclass_correlation
from cpgclock.analysis.design import Study
from cpgclock.analysis.sheet_checks import stated_ages
from cpgclock.data.cohort import Cohort
from cpgclock.data.predictors import Predictor
from cpgclock.data.targets import kind_named
from cpgclock.errors import warn
from cpgclock.options import Column
from cpgclock.scoring.results import Scored
from cpgclock.spelling import option
from cpgclock.training.metrics import interval_coverage, metrics
from cpgclock.training.repeated_people import numbered
from cpgclock.training.true_values import (
    predicted_column,
    truth,
    warn_of_unknown,
    where_controls_passed,
)

SCORE = "score"  # the unit of a clock that follows its target, but is not on that target's scale
FAILED_CONTROLS = "a control, in a failed run or poorly converted"


class Known(NamedTuple):
    """What the sheet gives for one clock. Its values are NaN for a sample that is left out."""

    actual: np.ndarray | None  # what the clock predicts
    age: np.ndarray | None  # what its estimates are adjusted for
    age_name: str
    left_out: dict[str, np.ndarray]  # each reason, and the samples that it holds for


def known_values(cohort: Cohort, clock: Scored, ages: Column | None, trait: Column | None) -> Known:
    """Return the true values of what a clock predicts, and the ages to adjust it for."""
    spec, column = clock.spec, predicted_column(cohort, clock.spec, ages, trait)
    actual, left_out = None, {}
    if column is not None:
        stated = cohort.target(column, spec.unit, spec.target)
        actual = truth(cohort, stated, clock, is_stated=ages is not None)
        left_out[f"no {stated.name}"] = np.isnan(stated.values)
        left_out[FAILED_CONTROLS] = ~clock.passed_controls
        left_out["used to train the clock"] = np.isnan(actual)
        if kind_named(spec.target) != "trait" or column is ages:
            return Known(actual, actual, stated.name, left_out)
    if column is None and spec.training:
        warn(
            f"{clock.label} predicts {spec.target!r}, which {cohort.sheet.name} lacks, so it gets "
            f"no error. Add that column, or name another with {option('target')}."
        )
    age = cohort.target() if ages is None and column is None else stated_ages(cohort, ages)
    if age is None:
        return Known(actual, None, "", left_out)
    warn_of_unknown(cohort, age.values, age.name)
    values = age.values if actual is None else np.where(np.isnan(actual), np.nan, age.values)
    values = where_controls_passed(cohort, clock, values)
    return Known(actual, values, age.name, {FAILED_CONTROLS: ~clock.passed_controls} | left_out)


def log_depth(scored: Scored) -> Predictor | None:
    """Return the logarithm of each sample's mean depth, if the clock is one for a depth."""
    if not scored.spec.counts or (depth := scored.measured.depth) is None:
        return None
    mean = np.nan_to_num(depth).mean(axis=1)
    return Predictor("log_depth", np.log(np.where(mean > 0, mean, np.nan)))


def result_row(scored: Scored, table: pd.DataFrame, known: Known, study: Study) -> dict[str, Any]:
    """Return a clock's row of `results`. A score has a correlation, but no error."""
    outputs, nothing = scored.outputs, np.full(len(table), np.nan)
    actual = nothing if known.actual is None else known.actual
    accuracy = metrics(actual, outputs.estimate)
    if scored.spec.unit == SCORE:
        accuracy = {name: x if "pearson" in name else np.nan for name, x in accuracy.items()}
    adjusted_for = study.adjusted_for if known.age is None else ["age", *study.adjusted_for]
    if log_depth(scored) is not None:
        adjusted_for = [*adjusted_for, "depth"]
    row = {
        "clock": scored.label,
        "n_cpgs": scored.spec.n_cpgs,
        **accuracy,
        "interval_coverage": interval_coverage(actual, outputs.lower, outputs.upper),
        "n_samples": int((table["actual"] + outputs.estimate).notna().sum()),
        "n_without_estimate": int(np.isnan(outputs.estimate).sum()),
        "unit": scored.spec.unit,
        "adjusted_for": ", ".join(adjusted_for) or "nothing",
    }
    # Neither a twin nor a visit at another age is a replicate.
    ages = table["actual"] if known.age is None else known.age
    replicates = numbered(list(zip(study.who.person, ages.tolist(), strict=True)))
    icc = intraclass_correlation(outputs.estimate, replicates)
    if not np.isnan(icc[0]):
        row |= dict(zip(("icc", "icc_lower", "icc_upper"), icc, strict=True))
        residual = table["acceleration_residual"].to_numpy()
        row["icc_acceleration"] = intraclass_correlation(residual, replicates)[0]
    return row


def with_differences(
    results: pd.DataFrame, tables: list[pd.DataFrame], study: Study
) -> pd.DataFrame:
    """Add how far each clock's error lies above the least among those with its unit."""
    differences: dict[str, dict[str, float]] = {}
    for _, rows in results.groupby("unit"):
        errors = {rows["clock"][at]: tables[at]["acceleration"].to_numpy() for at in rows.index}
        differences |= differences_from_best(errors, study.who.family)
    return results.join(pd.DataFrame(differences).T, on="clock") if differences else results
