"""The scale on which the sites follow age. It is the same whatever the unit."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cpgclock.clock.rounding import significant
from cpgclock.clock.transforms.base import Transform
from cpgclock.clock.transforms.identity import Identity
from cpgclock.clock.transforms.log_linear import LogLinear
from cpgclock.kernels.ridge import leave_one_out
from cpgclock.kernels.view import View, largest

# log(age + shift) up to a turn, and linear from there. Both are shares of the range of ages.
GUIDE_SHAPES = (0.15, 0.6), (0.05, 0.5), (0.02, 0.5)
SHAPES = *GUIDE_SHAPES, (0.5, 0.5), (0.15, 0.25), (0.05, 0.2), (0.01, 0.2), (0.01, 0.08)
RIDGE = 10  # on z-scores
MOST_RELATED = 20_000
LEAST_GAIN, LEAST_STRONGER = 0.05, 0.005  # by which a scale has to beat the plain ages


class AgeSpan(NamedTuple):
    """The range of the ages, widened a little so that it does not show the youngest's."""

    start: float
    length: float

    @classmethod
    def of(cls, ages: np.ndarray) -> "AgeSpan":
        step = (np.ptp(np.quantile(ages, [0.1, 0.9])) or np.ptp(ages) or 1.0) / 200
        low, high = np.round(np.array([ages.min(), ages.max()]) / step, 6)
        return cls(np.floor(low) * step, max(np.ceil(high) - np.floor(low), 1) * step)

    def shares(self, ages: np.ndarray) -> np.ndarray:
        return (ages - self.start) / self.length

    def log_linear(self, shift: float, turn: float) -> LogLinear:
        adult_age, slope, offset = significant([turn / shift, shift * self.length, self.start], 10)
        return LogLinear(adult_age=adult_age, slope=slope, offset=offset)


def best_scale(view: View, z: np.ndarray) -> Transform:
    """Return the scale of age on which a ridge fit to `z` has the least leave-one-out error."""
    scales, ages = _scales(view, SHAPES), view.target
    left_out = leave_one_out(z, np.column_stack([scale.to_score(ages) for scale in scales]), RIDGE)[
        1
    ]
    estimates = [scale.to_estimate(x) for scale, x in zip(scales, left_out.T, strict=True)]
    errors = np.abs(estimates - ages).mean(axis=1)
    return scales[errors.argmin() if errors.min() < (1 - LEAST_GAIN) * errors[0] else 0]


def followed_scale(view: View) -> Transform:
    """Return the scale of age that the sites follow best. Strong correlations count most."""
    scales = _scales(view, GUIDE_SHAPES)
    scores = np.array([scale.to_score(view.target) for scale in scales])
    scores = (scores - scores.mean(axis=1, keepdims=True)) / (
        scores.std(axis=1, keepdims=True) + 1e-300
    )
    related = view.narrow(largest(np.abs(view.moments.correlation), MOST_RELATED))
    strength = (related.products(scores / scores.shape[1]).astype(float) ** 4).sum(axis=1)
    return scales[strength.argmax() if strength.max() > (1 + LEAST_STRONGER) * strength[0] else 0]


def _scales(view: View, shapes: Sequence[tuple[float, float]]) -> list[Transform]:
    if view.covariates is not None:  # they were taken out on the target's own scale
        return [Identity()]
    span = AgeSpan.of(view.target)
    return [Identity(), *(span.log_linear(*shape) for shape in shapes)]
