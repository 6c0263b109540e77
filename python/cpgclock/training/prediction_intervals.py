"""The error model behind a clock's intervals and its probabilities of being older."""

from bisect import bisect
from itertools import groupby
from typing import Any

import numpy as np

from cpgclock.clock.interval import Interval, Likelihood, Support, logistic_quantile
from cpgclock.clock.parts import hats
from cpgclock.clock.rounding import outward, round_count, round_to_error, significant
from cpgclock.kernels.ridge import ridge

LEVEL = 0.95
EACH_SIDE = 10  # people needed below and above an age limit to answer for it
NEAR_EACH_SIDE, NEAR = 5, 1 / 8  # of them, within at most this share of the range of ages
NEAR_INHERITED = 3  # are enough in a calibration, where the parent answered for the limit
MOST_LIMITS = 400
# These were chosen on the intervals' coverage in `benchmarks/accuracy.py` and `statuses.py`.
SAMPLES_FOR_KNOTS = (60, 300)  # each of these many supports one more knot
SHRINKAGE = 5  # samples' worth, toward a constant error, keeps a sparse end from going astray
LEAST_ERROR = 0.25  # of the mean absolute error, at any knot
FEW_PEOPLE = 1.5  # intervals widen by this over the number of people


def fit_errors(
    estimate: np.ndarray,
    actual: np.ndarray,
    people: np.ndarray,
    parent: Interval | None = None,
    widening: Any = 1.0,
) -> Interval:
    """Return a clock's field `interval`, with a likelihood if it answers for any age limit."""
    interval = fit_interval(estimate, actual, people, widening)
    if not (support := _support(interval, actual, people, parent)):
        return interval.model_copy(update={"answers_for": None})
    span = support[0].age, support.pop().age
    likelihood = fit_likelihood(estimate, actual, people)
    return interval.model_copy(
        update={"answers_for": span, "people": support, "likelihood": likelihood}
    )


def _support(
    interval: Interval, actual: np.ndarray, people: np.ndarray, parent: Interval | None
) -> list[Support]:
    """Return a row for each age limit at which the people behind it change, and the last limit.

    A limit needs enough people on each side, and some of them near it: within the interval's reach.
    """
    step = max(np.ceil(np.ptp(actual) / MOST_LIMITS), 1)
    limits = np.arange(np.floor(actual.min()) + 1, np.floor(actual.max()) + 1, step)
    reaches = np.minimum(interval.scale(limits) * logistic_quantile(LEVEL), NEAR * np.ptp(actual))
    rows = []
    for limit, reach in zip(limits.tolist(), np.maximum(reaches, 1), strict=True):
        sides, is_near = (actual < limit, actual >= limit), np.abs(actual - limit) <= reach
        counts = np.array([len(np.unique(people[side])) for side in sides])
        near = min(len(np.unique(people[side & is_near])) for side in sides)
        is_inherited = parent and min(parent.caps(limit)) > 0 and near >= NEAR_INHERITED
        if not (is_inherited or (counts.min() >= EACH_SIDE and near >= NEAR_EACH_SIDE)):
            counts[:] = 0
        younger, older = round_count(counts)
        rows.append(Support(age=limit, younger=younger, older=older))
    if not (answered := [at for at, row in enumerate(rows) if row.younger]):
        return []
    rows = rows[answered[0] : answered[-1] + 1]
    changes = [next(alike) for _, alike in groupby(rows, lambda row: (row.younger, row.older))]
    return [*changes, rows[-1]]


def fit_likelihood(estimate: np.ndarray, actual: np.ndarray, people: np.ndarray) -> Likelihood:
    """Fit the out-of-fold estimates given the age. Ratios are capped at the number of people."""
    shares = ([], [0.3], [0.15, 0.4, 0.75])[bisect(SAMPLES_FOR_KNOTS, len(actual))]
    low, high = outward(actual)
    inner = significant(np.quantile(actual, [0, *shares]), 2)[1:]
    ages = np.unique(np.clip([low, *inner, high], low, high))
    line = np.polynomial.Polynomial.fit(actual, estimate, 1)
    # The bends are shrunk toward the straight line by one sample's worth.
    means = line(ages) + ridge(hats(actual, ages), estimate - line(actual), 1)
    means = np.maximum.accumulate(means)
    scales = fit_interval(np.interp(actual, ages, means), estimate, people).scale(means)
    return Likelihood(
        ages=ages.tolist(),
        means=round_to_error(means, scales / np.sqrt(len(actual))),
        scales=significant(scales, 3),
        cap=float(len(np.unique(people))),
    )


def fit_interval(
    estimate: np.ndarray,
    actual: np.ndarray,
    people: np.ndarray,
    widening: Any = 1.0,
) -> Interval:
    """Fit how the out-of-fold error grows with the estimate, and then its size.

    The size is conformal (Lei and others 2018): the rank of the scaled errors that a new one
    stays under at `LEVEL`. `people` says whose each sample is, since a person counts once.
    `widening` is the factor by which scoring will widen each sample's interval.
    """
    errors, n = np.abs(actual - estimate) / widening, len(actual)
    typical = max(errors.mean(), 1e-9 * np.abs(actual).max(), 1e-50)
    shares = ([0.5], [0.05, 0.95], [0.05, 0.5, 0.95])[bisect(SAMPLES_FOR_KNOTS, n)]
    knots = np.unique(significant(np.quantile(estimate, shares), 3))
    excess = ridge(hats(estimate, knots), errors - typical, SHRINKAGE)
    heights = np.maximum(typical + excess, LEAST_ERROR * typical)
    shape = Interval(estimates=knots.tolist(), scales=heights.tolist())

    count = len(np.unique(people))
    level = min(LEVEL, count / (count + 1))
    scaled, rank = errors / shape.scale(estimate), level * (count + 1) / count
    quantile = max(np.quantile(scaled, min(rank, 1), method="interpolated_inverted_cdf"), 1e-9)
    # The folds' models share most of their samples, which hides how much a small one can vary.
    scales = heights * quantile / logistic_quantile(level) * (1 + FEW_PEOPLE / count)
    return Interval(
        level=LEVEL,
        estimates=shape.estimates,
        scales=significant(scales, 3),
    )
