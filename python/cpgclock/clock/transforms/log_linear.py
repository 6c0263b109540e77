"""The transform of Horvath 2013."""

from typing import Literal

import numpy as np

from cpgclock.clock.parts import Array, Positive
from cpgclock.clock.transforms.base import Transform


class LogLinear(Transform):
    """The score is logarithmic in age up to `adult_age`, and linear from there."""

    kind: Literal["log-linear"] = "log-linear"
    adult_age: Positive

    def undo(self, score: Array) -> Array:
        return (1 + self.adult_age) * (np.exp(np.minimum(score, 0.0)) + np.maximum(score, 0.0)) - 1

    def apply(self, target: np.ndarray) -> np.ndarray:
        ratio = (target + 1) / (self.adult_age + 1)
        return np.log(np.minimum(ratio, 1)) + np.maximum(ratio - 1, 0)
