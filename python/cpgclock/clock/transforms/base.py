"""What every kind of transform has."""

import numpy as np

from cpgclock.clock.parts import Array, Number, Part, Positive


class Transform(Part):
    """A rising function of the score, and then a slope and an offset."""

    kind: str
    slope: Positive = 1.0
    offset: Number = 0.0

    def undo(self, score: Array) -> Array:
        """From the scale that the model was fitted on to the target's."""
        raise NotImplementedError

    def apply(self, target: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def to_estimate(self, score: Array) -> Array:
        return self.offset + self.slope * self.undo(score)

    def to_score(self, target: np.ndarray) -> np.ndarray:
        return self.apply((target - self.offset) / self.slope)
