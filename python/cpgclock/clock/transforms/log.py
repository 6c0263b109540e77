"""A model of the target's logarithm."""

from typing import Literal

import numpy as np

from cpgclock.clock.parts import Array
from cpgclock.clock.transforms.base import Transform


class Log(Transform):
    """The score is a natural logarithm."""

    kind: Literal["log"]

    def undo(self, score: Array) -> Array:
        return np.exp(np.minimum(score, 200.0))

    def apply(self, target: np.ndarray) -> np.ndarray:
        return np.log(np.maximum(target, 1e-9))
