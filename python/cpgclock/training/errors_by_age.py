"""Errors by true age, and how often a minor is taken for an adult."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from cpgclock.training.metrics import interval_coverage
from cpgclock.training.prediction_intervals import EACH_SIDE, fit_likelihood

ADULT = 18
FALSE_ADULTS = 0.01
BANDS = (-np.inf, 5, 10, 14, 16, 17, ADULT, 21, 25, 30, 40, 50, 60, 70, 80, np.inf)


class ByAge(NamedTuple):
    table: pd.DataFrame
    adult_threshold: float  # the estimate above which under 1% of minors lie, or NaN


def by_age(predictions: pd.DataFrame, unit: str) -> ByAge:
    """Tabulate errors by true age, from the columns `actual`, `estimate`, `lower` and `upper`."""
    known = predictions.dropna(subset=["actual", "estimate"])
    actual, estimate = known["actual"].to_numpy(), known["estimate"].to_numpy()
    is_minor = actual < ADULT
    has_both = unit == "years" and 0 < is_minor.sum() < len(actual)
    edges = (
        BANDS if unit == "years" else np.quantile(actual, np.arange(6) / 6) if len(actual) else []
    )
    rows = [
        _row(band, has_both) for _, band in known.groupby(np.searchsorted(edges, actual, "right"))
    ]
    threshold = np.nan
    if has_both and min(is_minor.sum(), (~is_minor).sum()) >= EACH_SIDE:
        # Few studies have the minors to show 1% directly, so the error model has a say too.
        mean, scale = fit_likelihood(estimate, actual, np.arange(len(actual))).at(np.array(ADULT))
        seen = np.quantile(estimate[is_minor], 1 - FALSE_ADULTS, method="higher")
        threshold = np.ceil(10 * max(mean + scale * np.log(1 / FALSE_ADULTS - 1), seen)) / 10
    return ByAge(pd.DataFrame(rows), float(threshold))


def _row(band: pd.DataFrame, has_both: bool) -> dict[str, object]:
    actual, estimate, lower, upper = band[["actual", "estimate", "lower", "upper"]].to_numpy().T
    are_minors = has_both and actual.max() < ADULT
    return {
        "true_age": f"{actual.min():.4g} to {actual.max():.4g}",
        "n_samples": len(band),
        "bias": np.mean(estimate - actual),
        "mae": np.abs(estimate - actual).mean(),
        "interval_coverage": interval_coverage(actual, lower, upper),
        "false_adults": np.mean(estimate >= ADULT) if are_minors else np.nan,
    }
