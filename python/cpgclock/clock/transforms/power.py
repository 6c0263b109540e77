"""A model of a root of the target."""

from typing import Literal

import numpy as np

from cpgclock.clock.parts import Array, Positive
from cpgclock.clock.transforms.base import Transform


class Root(Transform):
    """The score, or 0 if it is negative, to the `exponent`, which is 2 for a square root."""

    kind: Literal["power"]
    exponent: Positive

    def undo(self, score: Array) -> Array:
        return np.maximum(score, 0.0) ** self.exponent

    def apply(self, target: np.ndarray) -> np.ndarray:
        return np.maximum(target, 0) ** (1 / self.exponent)
