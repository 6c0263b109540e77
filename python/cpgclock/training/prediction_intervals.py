"""The error model behind a clock's intervals and its probabilities of being older."""

from bisect import bisect
from typing import Any

import numpy as np

from cpgclock.clock.interval import Interval, Likelihood, logistic_quantile
from cpgclock.clock.parts import Span, hats
from cpgclock.clock.rounding import outward, round_to_error, significant
from cpgclock.kernels.ridge import ridge

LEVEL = 0.95
EACH_SIDE = 10  # samples needed below and above an age limit to answer for it
EACH_SIDE_INHERITED = 3  # in a calibration, where the parent answered for it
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
    interval = fit_interval(estimate, actual, people, parent, widening)
    likelihood = fit_likelihood(estimate, actual, people) if interval.answers_for else None
    return interval.model_copy(update={"likelihood": likelihood})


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
    parent: Interval | None = None,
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
        answers_for=_answers_for(np.sort(actual), parent.answers_for if parent else None),
    )


def _answers_for(ages: np.ndarray, inherited: Span | None) -> Span | None:
    """Return the span of whole ages with enough samples below them, and enough at or above."""

    def span(count: int) -> Span:
        if len(ages) < 2 * count:
            return np.inf, -np.inf
        return float(np.floor(ages[count - 1]) + 1), float(np.floor(ages[-count]))

    spans = [span(EACH_SIDE)]
    if inherited:
        low, high = span(EACH_SIDE_INHERITED)
        spans.append((max(low, inherited[0]), min(high, inherited[1])))
    if spans := [(low, high) for low, high in spans if low <= high]:
        return min(low for low, _ in spans), max(high for _, high in spans)
    return None
