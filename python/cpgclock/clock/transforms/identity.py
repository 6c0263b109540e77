"""No transform."""

from typing import Literal

import numpy as np

from cpgclock.clock.parts import Array
from cpgclock.clock.transforms.base import Transform


class Identity(Transform):
    """The score is on the target's scale."""

    kind: Literal["identity"] = "identity"

    def undo(self, score: Array) -> Array:
        return score

    def apply(self, target: np.ndarray) -> np.ndarray:
        return target
