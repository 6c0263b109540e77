"""A quantile of the measured sites."""

from typing import Literal

import numpy as np

from cpgclock.clock.parts import Array, Share
from cpgclock.clock.terms.base import Term

LAST = 1e101  # sorts after every value


class Quantile(Term):
    """A quantile by linear interpolation, as R's default is. A missing value is skipped."""

    kind: Literal["quantile"]
    level: Share

    def value(self, x: Array, measured: Array) -> Array:
        ranked = np.sort(np.where(measured > 0, x, LAST), axis=1)
        place = self.level * (measured.sum(axis=1) - 1)
        away = np.arange(x.shape[1]) - place[:, None]
        return (ranked * np.maximum(1 - np.maximum(away, 0 - away), 0.0)).sum(axis=1)
