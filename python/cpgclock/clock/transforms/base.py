"""What every kind of transform has."""

from typing import Self

import numpy as np

from cpgclock.clock.parts import Array, Number, Part, Positive
from cpgclock.clock.rounding import significant


class Transform(Part):
    """A rising function of the score, and then a slope and an offset."""

    kind: str
    slope: Positive = 1.0
    offset: Number = 0.0

    @property
    def lacks_species(self) -> bool:
        return False

    def for_species(self, name: str) -> Self:
        return self

    def rescaled(self, offset: float, slope: float) -> Self:
        """Return the transform whose estimate is `offset` plus `slope` times this one's."""
        new = significant([offset + slope * self.offset, slope * self.slope], 10)
        return self.model_copy(update=dict(zip(("offset", "slope"), new, strict=True)))

    def undo(self, score: Array) -> Array:
        """Convert from the scale that the model was fitted on to the target's."""
        raise NotImplementedError

    def apply(self, target: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def to_estimate(self, score: Array) -> Array:
        return self.offset + self.slope * self.undo(score)

    def to_score(self, target: np.ndarray) -> np.ndarray:
        return self.apply((target - self.offset) / self.slope)
