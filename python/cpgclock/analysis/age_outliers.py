"""Samples whose age is far from what the clocks say, and the swaps that would explain them."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.stats import median_abs_deviation, siegelslopes

FAR, NEAR, SWAPPED = 4, 2.5, 8.5  # robust standard deviations, and the last for two together
LEAST_TO_FIT, MOST_TO_FIT = 15, 1500
LEAST_SLOPE = 0.3  # a clock that follows age less than this says nothing of a sample's
# Shares of the ages' 95th percentile: a clock's usual error, and the least assumed.
USUAL_ERROR, LEAST_ERROR = 0.08, 0.05


class AgeAgreement(NamedTuple):
    clock_age: np.ndarray  # NaN where no clock has a say
    is_outlier: np.ndarray
    partners: list[list[int]]  # those that each may be swapped with, the likeliest first
    used: list[str]


def check_ages(ages: np.ndarray, estimates: dict[str, np.ndarray]) -> AgeAgreement:
    """The clocks' median, once each is put on this cohort's scale by a robust line."""
    aligned = {name: _aligned(ages, own) for name, own in estimates.items()}
    aligned = {name: own for name, own in aligned.items() if not np.isnan(own).all()}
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
    """With few samples the estimate stays as it is, and with alike ages it is only shifted."""
    known = np.flatnonzero(~np.isnan(ages + estimate))
    if len(known) < LEAST_TO_FIT:
        return estimate
    known = known[np.argsort(ages[known], kind="stable")][:: 1 + len(known) // MOST_TO_FIT]
    x, y = ages[known], estimate[known]
    spread, noise = (median_abs_deviation(values) for values in (x, y - x))
    if spread < 1.5 * noise:
        return estimate - np.median(y - x)
    slope, intercept = siegelslopes(y, x)
    return (estimate - intercept) / slope if slope > LEAST_SLOPE else estimate + np.nan


def _swaps(ages: np.ndarray, clock_age: np.ndarray) -> list[list[int]]:
    """Pairs that are far together, and both near once their ages are swapped."""
    error = clock_age - ages
    older, younger = np.flatnonzero(error > NEAR), np.flatnonzero(error < -NEAR)
    after = np.abs([clock_age[older, None] - ages[younger], ages[older, None] - clock_age[younger]])
    explains = (after.max(axis=0) < NEAR) & (error[older, None] - error[younger] > SWAPPED)
    gain = explains * (error[older, None] ** 2 + error[younger] ** 2 - (after**2).sum(axis=0))
    best = [
        pair
        for pair in zip(*linear_sum_assignment(gain, maximize=True), strict=True)
        if explains[pair]
    ]
    partners: list[list[int]] = [[] for _ in ages]
    for row, column in best:
        partners[older[row]], partners[younger[column]] = [younger[column]], [older[row]]
    for row, column in np.argwhere(explains):  # several swaps of like ages can't be told apart
        a, b = older[row], younger[column]
        if partners[a] and partners[b] and b not in partners[a]:
            partners[a].append(b)
            partners[b].append(a)
    return partners
