"""How well replicates agree, and how surely one clock's errors exceed another's."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy import stats

from cpgclock.analysis.regression import LEVEL

LEAST_PEOPLE = 3
DIFFERENCE = ("mae_difference", "mae_difference_lower", "mae_difference_upper")


def intraclass_correlation(values: np.ndarray, people: np.ndarray) -> tuple[float, float, float]:
    """Return ICC(1,1) of Shrout and Fleiss (1979) and its interval, from those with replicates."""
    by_person = pd.Series(values).groupby(people).agg(["count", "mean", "var"]).query("count > 1")
    count, total = len(by_person), by_person["count"].sum()
    if count < LEAST_PEOPLE:
        return np.nan, np.nan, np.nan
    sizes, means = by_person["count"], by_person["mean"]
    between = sizes @ (means - sizes @ means / total) ** 2 / (count - 1)
    within = (sizes - 1) @ by_person["var"] / (total - count)
    size = (total - sizes @ sizes / total) / (count - 1)
    quantiles = [1, *stats.f.ppf([(1 + LEVEL) / 2, (1 - LEVEL) / 2], count - 1, total - count)]
    with np.errstate(all="ignore"):
        icc, lower, upper = (
            (between - q * within) / (between + (size - 1) * q * within) for q in quantiles
        )
    return icc, lower, upper


def differences_from_best(
    errors: Mapping[str, np.ndarray], people: np.ndarray
) -> dict[str, dict[str, float]]:
    """Return how far each mean absolute error is above the least, on samples that both have.

    The interval is a paired t interval, in which a person counts once.
    """
    absolute = pd.DataFrame(errors).abs().dropna(axis=1, how="all")
    if absolute.shape[1] < 2:
        return {}
    best, differences = absolute.mean().idxmin(), {}
    for name, column in absolute.items():
        paired = (column - absolute[best]).groupby(people).mean().dropna()
        quantile = np.nan if name == best else stats.t.ppf((1 + LEVEL) / 2, len(paired) - 1)
        mean, margin = paired.mean(), paired.sem() * quantile
        figures = mean, mean - margin, mean + margin
        differences[str(name)] = dict(zip(DIFFERENCE, figures, strict=True))
    return differences
