"""The ages that a clock is for, and the check that tells who is outside them."""

import math
from typing import Any

import numpy as np

from cpgclock.clock.rounding import outward, significant, to_error
from cpgclock.clock.transforms.base import Transform
from cpgclock.data.units import DAYS, is_gestational
from cpgclock.kernels.ridge import leave_one_out

RIDGE = 10  # on z-scores
MOST_SAMPLES = 2000
LEAST_R2 = 0.1  # under this, inverting a fit only magnifies its noise
LEAST_SLOPE = 0.4
FLAGGED_AT_EACH_END = 0.025  # of the people inside the range, at most
CONCEPTION, LONGEST_PREGNANCY, LONGEST_LIFE = -280, 45 * 7, 122.5 * DAYS["years"]  # in days


def possible_values(known: np.ndarray, name: str, unit: str) -> tuple[float, float | None] | None:
    """From birth to the longest human life or pregnancy, for a time whose values lie within it."""
    if unit not in DAYS:
        return None
    longest = LONGEST_PREGNANCY if is_gestational(name) else LONGEST_LIFE
    earliest, latest = significant(np.array([CONCEPTION, longest]) / DAYS[unit], 4)
    if known.min() < earliest:
        return None
    return 0.0 if known.min() >= 0 else earliest, latest if known.max() <= latest else None


def age_checks(x: np.ndarray, target: np.ndarray, transform: Transform) -> list[dict[str, Any]]:
    """The check from a ridge fit to the values `x` [samples, sites], if that has any skill."""
    step = math.ceil(len(x) / MOST_SAMPLES)
    mean, sd = np.nanmean(x, axis=0), np.nanstd(x, axis=0)
    sd = np.where(sd > 0, sd, np.inf)
    z, score = np.nan_to_num((x[::step] - mean) / sd), transform.to_score(target[::step])
    slopes, left_out = (own[:, 0] for own in leave_one_out(z, score[:, None], RIDGE))
    return inverted(slopes / sd, x[::step], left_out, target[::step], transform, outward(target))


def inverted(
    slopes: np.ndarray,
    x: np.ndarray,
    held_out: np.ndarray,
    target: np.ndarray,
    transform: Transform,
    ages: tuple[float, float],
) -> list[dict[str, Any]]:
    """A linear fit, rescaled so that it is right on average at every age.

    `held_out` are its values for the samples `x`, each from a fit that did not see that sample.
    """
    score = transform.to_score(target)
    covariance = np.mean((score - score.mean()) * held_out)
    if covariance <= 0 or covariance**2 <= LEAST_R2 * score.var() * held_out.var():
        return []
    stretch = 1 / max(covariance / score.var(), LEAST_SLOPE * held_out.std() / score.std())
    own = score.mean() + stretch * (held_out - held_out.mean())
    margin = max((own - score).std(), 1e-3 * score.std())
    error = margin / np.sqrt(len(score))
    slopes = np.array(significant(stretch * slopes, 3))
    ends = np.quantile(own, [FLAGGED_AT_EACH_END, 1 - FLAGGED_AT_EACH_END])
    low, high = outward(transform.to_estimate(ends), 100)
    return [
        {
            "kind": "age",
            "intercept": to_error(score.mean() - np.nanmean(x, axis=0) @ slopes, error),
            "slopes": slopes.tolist(),
            "margin": to_error(margin, error),
            "limits": (min(low, ages[0]), max(high, ages[1])),
        }
    ]
