"""How far estimates are from the truth."""

from typing import Any

import numpy as np

from cpgclock.clock.format.spec import LEAST_R2
from cpgclock.clock.interval import logistic_quantile
from cpgclock.clock.rounding import significant
from cpgclock.training.prediction_intervals import LEVEL, fit_interval

NAMES = ("mae", "median_ae", "mse", "rmse", "r2", "pearson_r2", "offset", "mae_without_offset")


def metrics(actual: np.ndarray, estimate: np.ndarray) -> dict[str, float]:
    """Return the metrics. `r2` is the variance explained, whereas `pearson_r2` hides bias."""
    known = ~np.isnan(actual + estimate)
    actual, estimate = actual[known], estimate[known]
    if not len(actual):
        return dict.fromkeys(NAMES, np.nan)
    errors = estimate - actual
    mse, variance = np.mean(errors**2), actual.var() or np.nan
    covariance = np.mean((actual - actual.mean()) * (estimate - estimate.mean()))
    values = (
        np.abs(errors).mean(),
        np.median(np.abs(errors)),
        mse,
        np.sqrt(mse),
        1 - mse / variance,
        covariance**2 / variance / (estimate.var() or np.inf),
        errors.mean(),
        np.abs(errors - errors.mean()).mean(),
    )
    return dict(zip(NAMES, map(float, values), strict=True))


def recorded(accuracy: dict[str, Any]) -> dict[str, float]:
    """Round metrics as a clock stores them."""
    return {
        name: x if isinstance(x, int) else significant(x, 4)
        for name, x in accuracy.items()
        if not np.isnan(x)
    }


def cautions(accuracy: dict[str, Any]) -> list[str]:
    """Return what the user should know of a clock with these cross-validated metrics."""
    notes = []
    if not accuracy["r2"] > LEAST_R2:
        notes.append(
            f"This clock has next to no skill: its cross-validated R² is {accuracy['r2']:.2f}. Do "
            "not use it."
        )
    if empty := accuracy["empty_folds"]:
        notes.append(f"{empty} folds selected no site, and predicted their training mean.")
    return notes


def interval_coverage(actual: np.ndarray, lower: np.ndarray, upper: np.ndarray) -> float:
    known = ~np.isnan(actual + lower)
    return float(np.mean(((lower <= actual) & (actual <= upper))[known])) if known.any() else np.nan


def half_widths(
    actual: np.ndarray,
    estimate: np.ndarray,
    fold: np.ndarray,
    people: np.ndarray,
    widening: np.ndarray | float = 1.0,
    is_used: np.ndarray | bool = True,
) -> np.ndarray:
    """Return the intervals' half-widths, each fold's from the other folds' used errors."""
    widths, widening = np.full(len(actual), np.nan), widening * np.ones(len(actual))
    for tested in fold == np.unique(fold[fold >= 0])[:, None]:
        if (others := ~tested & (fold >= 0) & is_used).sum() > 1:
            interval = fit_interval(*(x[others] for x in (estimate, actual, people, widening)))
            widths[tested] = interval.scale(estimate[tested]) * logistic_quantile(LEVEL)
    return widths * widening
