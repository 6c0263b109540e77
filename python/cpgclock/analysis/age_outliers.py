"""Samples whose age is far from what the clocks say, and the swaps that would explain them."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.stats import median_abs_deviation, siegelslopes

# Errors, in robust standard deviations: of an outlier, of a sample that fits, and of a swapped
# pair together.
FAR, NEAR, SWAPPED = 4, 2.5, 8.5
LEAST_TO_FIT, MOST_TO_FIT = 15, 1500  # samples
LEAST_SPREAD = 1.5  # of the ages, as a multiple of the clock's noise, for a slope to be fitted
LEAST_SLOPE = 0.3  # a clock that follows age less than this says nothing of a sample's
# Shares of the ages' 95th percentile: a clock's usual error, and the least assumed.
USUAL_ERROR, LEAST_ERROR = 0.08, 0.05


class AgeAgreement(NamedTuple):
    clock_age: np.ndarray  # NaN where no clock gives an estimate
    is_outlier: np.ndarray
    partners: list[list[int]]  # those that each may be swapped with, the likeliest first
    used: list[str]


def check_ages(ages: np.ndarray, estimates: dict[str, np.ndarray]) -> AgeAgreement:
    """Compare ages with the clocks' median, once a robust line puts each on this cohort's scale."""
    aligned = {name: _aligned(ages, values) for name, values in estimates.items()}
    aligned = {name: values for name, values in aligned.items() if not np.isnan(values).all()}
    table = np.ma.masked_invalid([*aligned.values()] or [ages + np.nan])
    clock_age = np.ma.median(table, axis=0).filled(np.nan)
    error = clock_age - ages
    known = error[~np.isnan(error)]
    oldest = np.quantile(np.abs(ages[~np.isnan(error)]), 0.95) if len(known) else 0
    sd = USUAL_ERROR * oldest
    if len(known) >= LEAST_TO_FIT:
        sd = max(median_abs_deviation(known, scale="normal"), LEAST_ERROR * oldest)
    partners = _swaps(ages / (sd or 1), clock_age / (sd or 1))
    is_outlier = (np.abs(error) > FAR * sd) | np.array([*map(bool, partners)])
    return AgeAgreement(clock_age, is_outlier, partners, list(aligned))


def _aligned(ages: np.ndarray, estimate: np.ndarray) -> np.ndarray:
    """Return the estimates on the ages' scale: unchanged if few, and shifted if ages are alike."""
    known = np.flatnonzero(~np.isnan(ages + estimate))
    if len(known) < LEAST_TO_FIT:
        return estimate
    known = known[np.argsort(ages[known], kind="stable")][:: 1 + len(known) // MOST_TO_FIT]
    x, y = ages[known], estimate[known]
    spread, noise = (median_abs_deviation(values) for values in (x, y - x))
    if spread < LEAST_SPREAD * noise:
        return estimate - np.median(y - x)
    slope, intercept = siegelslopes(y, x)
    return (estimate - intercept) / slope if slope > LEAST_SLOPE else estimate + np.nan


def _swaps(ages: np.ndarray, clock_age: np.ndarray) -> list[list[int]]:
    """Return each sample's partners: both are far from the clocks, and near once swapped."""
    error = clock_age - ages
    older, younger = np.flatnonzero(error > NEAR), np.flatnonzero(error < -NEAR)
    after = np.abs([clock_age[older, None] - ages[younger], ages[older, None] - clock_age[younger]])
    explains = (after.max(axis=0) < NEAR) & (error[older, None] - error[younger] > SWAPPED)
    gain = explains * (error[older, None] ** 2 + error[younger] ** 2 - (after**2).sum(axis=0))
    partners: list[list[int]] = [[] for _ in ages]
    for row, column in zip(*linear_sum_assignment(gain, maximize=True), strict=True):
        if explains[row, column]:
            partners[older[row]], partners[younger[column]] = [younger[column]], [older[row]]
    for row, column in np.argwhere(explains):  # several swaps of like ages can't be told apart
        a, b = older[row], younger[column]
        if partners[a] and partners[b] and b not in partners[a]:
            partners[a].append(b)
            partners[b].append(a)
    return partners
