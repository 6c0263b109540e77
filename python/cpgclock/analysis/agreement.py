"""How well replicates agree, and how surely one clock's errors exceed another's."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy import stats

from cpgclock.analysis.regression import LEVEL

LEAST_PEOPLE = 3
DIFFERENCE = ("mae_difference", "mae_difference_lower", "mae_difference_upper")


def intraclass_correlation(values: np.ndarray, people: np.ndarray) -> tuple[float, float, float]:
    """ICC(1,1) of Shrout and Fleiss (1979) with its interval, from those with replicates."""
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
    """How far each mean absolute error is above the least, on the samples that both have.

    The interval is a paired t interval, in which a person counts once.
    """
    absolute = pd.DataFrame(errors).abs().dropna(axis=1, how="all")
    if absolute.shape[1] < 2:
        return {}
    best, found = absolute.mean().idxmin(), {}
    for name, own in absolute.items():
        paired = (own - absolute[best]).groupby(people).mean().dropna()
        margin = paired.sem() * stats.t.ppf((1 + LEVEL) / 2, len(paired) - 1)
        ends = (
            (np.nan, np.nan) if name == best else (paired.mean() - margin, paired.mean() + margin)
        )
        found[str(name)] = dict(zip(DIFFERENCE, (paired.mean(), *ends), strict=True))
    return found
