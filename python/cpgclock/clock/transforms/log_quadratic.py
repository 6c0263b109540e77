"""The transform of Stubbs 2017, in which the logarithm of age is a parabola in the score."""

from typing import Literal

import numpy as np

from cpgclock.clock.parts import Array, Positive
from cpgclock.clock.transforms.base import Transform


class LogQuadratic(Transform):
    """The score counts from the parabola's lowest point, below which the result is flat."""

    kind: Literal["log-quadratic"]
    curvature: Positive

    def undo(self, score: Array) -> Array:
        rising = np.maximum(score, 0.0)
        return np.exp(np.minimum(self.curvature * rising * rising, 200.0))

    def apply(self, target: np.ndarray) -> np.ndarray:
        return np.sqrt(np.log(np.maximum(target, 1.0)) / self.curvature)
