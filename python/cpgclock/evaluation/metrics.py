"""How far estimates are from the truth."""

import numpy as np

from cpgclock.clock.formula import error_scale, logistic_reach
from cpgclock.models.intervals import LEVEL, fit_interval

NAMES = ("mae", "median_ae", "mse", "rmse", "r2", "pearson_r2", "offset", "mae_without_offset")


def metrics(actual: np.ndarray, estimate: np.ndarray) -> dict[str, float]:
    """`r2` is the variance explained. `pearson_r2`, the squared correlation, hides bias."""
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


def interval_coverage(actual: np.ndarray, lower: np.ndarray, upper: np.ndarray) -> float:
    known = ~np.isnan(actual + lower)
    return float(np.mean(((lower <= actual) & (actual <= upper))[known])) if known.any() else np.nan


def half_widths(actual: np.ndarray, estimate: np.ndarray, fold: np.ndarray) -> np.ndarray:
    """Each fold's intervals, calibrated on the out-of-fold errors of the other folds alone."""
    widths = np.full(len(actual), np.nan)
    for own in fold == np.unique(fold)[:, None]:
        if (~own).sum() > 1:
            interval = fit_interval(estimate[~own], actual[~own])
            widths[own] = error_scale(interval, estimate[own]) * logistic_reach(LEVEL)
    return widths
