"""Horvath's (2013) use of BMIQ (Teschendorff and others 2013) to match a sample to a reference.

Each is fitted as a mixture of three beta distributions: unmethylated, half methylated and
methylated. The outer two are matched by quantile, and what lies between is stretched to join them.
Horvath's script fits a random 20,000 of the sites. This fits all, so that nothing is random.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from cpgclock.clock.steps.base import Normaliser, ToReference

ROUNDS, TOLERANCE = 5, 0.001  # of expectation maximisation
FIRST_BOUNDS = (0.2, 0.75)  # between the reference's classes
LEAST_IN_A_CLASS = 50
DEGREE, SMOOTH_FROM, ROUNDING = 48, 1e-4, 1e-13  # of the polynomial that stands in for quantiles


class _Mixture(NamedTuple):
    a: np.ndarray  # these two are the shapes of the three classes
    b: np.ndarray
    bounds: np.ndarray  # the highest value of the first class, and of the second


class Bmiq(ToReference):
    """A calibration by BMIQ. Sites that the sample lacks are left out of both fits."""

    kind: Literal["bmiq"]

    def describe(self) -> str:
        return f"BMIQ to a reference of {len(self.reads):,} sites"

    def match(self, values: np.ndarray) -> Normaliser | None:
        measured = ~np.isnan(values)
        x = values[measured]
        low, high = x.min(), x.max()

        def in_unit_range(betas: np.ndarray) -> np.ndarray:
            overshoots = (low < 0 or high > 1) and high > low
            return 0.001 + 0.998 * (betas - low) / (high - low) if overshoots else betas

        x = np.sort(in_unit_range(x))
        ends = x[x < 0.4], x[x > 0.6]
        reference = _reference(self.reference.numbers("mean")[measured].tobytes())
        if not reference or min(map(len, ends)) < LEAST_IN_A_CLASS:
            return None
        target, modes = reference
        mixture = _fit(x, target.bounds + np.array([_mode(end) for end in ends]) - modes)
        matched = mixture and _matching(x, mixture, target)
        return (lambda betas: matched(in_unit_range(betas))) if matched else None


@lru_cache(maxsize=4)
def _reference(means: bytes) -> tuple[_Mixture, np.ndarray] | None:
    """Return the reference's mixture, and the modes of its outer classes."""
    x = np.sort(np.frombuffer(means))
    if not (mixture := _fit(x, np.array(FIRST_BOUNDS))):
        return None
    ends = x[x < mixture.bounds[0]], x[x > mixture.bounds[1]]
    return (mixture, np.array([_mode(end) for end in ends])) if all(map(len, ends)) else None


def _matching(x: np.ndarray, sample: _Mixture, target: _Mixture) -> Normaliser | None:
    def lower(values: np.ndarray) -> np.ndarray:
        return _same_quantiles(values, (sample.a[0], sample.b[0]), (target.a[0], target.b[0]))

    def upper(values: np.ndarray) -> np.ndarray:  # by its upper tail, which keeps the precision
        shapes = (sample.b[2], sample.a[2]), (target.b[2], target.a[2])
        return 1 - _same_quantiles(1 - values, *shapes)

    # Only the upper half of the methylated class goes by quantile.
    top = max(sample.a[2] / (sample.a[2] + sample.b[2]), np.nextafter(sample.bounds[1], 0))
    first, last = np.searchsorted(x, [sample.bounds[0], top], "right")
    if not 0 < first < last - 1 < len(x) - 1:
        return None
    # The steps between the three parts keep their size.
    start, end = (
        lower(x[first - 1]) + x[first] - x[first - 1],
        upper(x[last]) - x[last] + x[last - 1],
    )
    if not start < end:
        return None

    def mapping(values: np.ndarray) -> np.ndarray:
        values = np.clip(values, 0, 1)
        matched = np.interp(values, x[[first, last - 1]], [start, end])
        is_low, is_high = values <= sample.bounds[0], values > top
        matched[is_low], matched[is_high] = lower(values[is_low]), upper(values[is_high])
        return matched

    return mapping


def _same_quantiles(
    values: np.ndarray, shapes: tuple[float, float], target: tuple[float, float]
) -> np.ndarray:
    """Return the values of one beta distribution that have the quantiles of `values` in another.

    That is slow, so many values go through a polynomial wherever one is as exact.
    """
    from scipy.special import betainc, betaincinv

    def exact(x: np.ndarray) -> np.ndarray:
        return betaincinv(*target, betainc(*shapes, x))

    if np.count_nonzero(is_smooth := values > SMOOTH_FROM) > 4 * DEGREE:
        logs = np.log(values[is_smooth])
        span = np.log(SMOOTH_FROM), logs.max()
        series = np.polynomial.Chebyshev.interpolate(lambda t: exact(np.exp(t)), DEGREE, span)
        if np.abs(series.coef[-4:]).max() < ROUNDING:
            matched = np.empty(len(values))
            matched[is_smooth], matched[~is_smooth] = series(logs), exact(values[~is_smooth])
            return matched.clip(0)
    return exact(values)


def _fit(x: np.ndarray, bounds: np.ndarray) -> _Mixture | None:
    """Fit a mixture to the sorted values `x`, starting from classes that end at `bounds`."""
    from scipy.special import betaln

    inside = x[(x > 0) & (x < 1)]
    sizes = np.diff([0, *np.searchsorted(x, bounds, "right"), len(x)])
    if sizes.min() < LEAST_IN_A_CLASS or not len(inside):
        return None
    y = np.clip(x, inside[0] / 2, (1 + inside[-1]) / 2)
    terms = np.array([np.log(y), np.log1p(-y), np.ones(len(y)), y, y * y])
    weights, means = np.repeat(np.eye(3), sizes, axis=1), np.full(3, np.inf)
    for _ in range(ROUNDS):
        sums = weights @ terms.T
        a, b = _shapes(*(sums / sums[:, 2:3]).T[[0, 1, 3, 4]])
        log_density = np.array([a - 1, b - 1, np.log(sums[:, 2]) - betaln(a, b)]).T @ terms[:3]
        weights = np.exp(log_density - log_density.max(axis=0))
        weights /= weights.sum(axis=0)
        before, means = means, a / (a + b)
        if not np.abs(means - before).max() >= TOLERANCE:
            break
    classes = [x[is_member] for is_member in weights == weights.max(axis=0)]
    if not (len(classes[0]) and len(classes[2])):
        return None
    last, methylated = classes[0][-1], classes[2].mean()
    if len(classes[1]):
        return _Mixture(a, b, np.array([last, classes[1][-1]]))
    return _Mixture(a, b, last + (methylated - last) * np.array([1 / 2, 2 / 3]))


def _shapes(
    mean_log: np.ndarray, mean_log_rest: np.ndarray, mean: np.ndarray, mean_square: np.ndarray
) -> np.ndarray:
    """Fit beta distributions by maximum likelihood, with Newton's method from the moments."""
    from scipy.special import digamma, zeta

    size = mean * (1 - mean) / np.maximum(mean_square - mean**2, 1e-12) - 1
    shapes = np.array([mean, 1 - mean]) * np.maximum(size, 0.1)
    for _ in range(8):
        total = shapes.sum(axis=0)
        excess = digamma(shapes) - digamma(total) - (mean_log, mean_log_rest)
        trigamma, shared = zeta(2, shapes), zeta(2, total)
        joint = (excess / trigamma).sum(axis=0) / (1 / shared - (1 / trigamma).sum(axis=0))
        shapes = np.maximum(shapes - (excess + joint) / trigamma, shapes / 4)
    return shapes


def _mode(x: np.ndarray) -> float:
    """Return the mode of sorted values, with the grid and bandwidth of R's `density`."""
    quartiles = np.interp(np.array([0.25, 0.75]) * (len(x) - 1), np.arange(len(x)), x)
    sd = min(x.std(), (quartiles[1] - quartiles[0]) / 1.34) or x.std() or 1e-3
    bandwidth = 0.9 * sd * len(x) ** -0.2
    grid, step = np.linspace(x[0] - 3 * bandwidth, x[-1] + 3 * bandwidth, 512, retstep=True)
    place, cell = np.modf((x - grid[0]) / step)
    cell = cell.astype(int)
    counts = np.bincount(cell, 1 - place, 513) + np.bincount(cell + 1, place, 513)
    kernel = np.exp(-((np.arange(-255, 256) * step / bandwidth) ** 2) / 2)
    return grid[np.convolve(counts[:512], kernel, "same").argmax()]
