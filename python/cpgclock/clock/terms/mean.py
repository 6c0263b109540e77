"""A mean over the measured sites, as mitotic clocks take."""

from typing import Literal

import numpy as np

from cpgclock.clock.parts import Array, Number
from cpgclock.clock.terms.base import Term


class Mean(Term):
    """The mean of slope times (value minus baseline). A missing value is skipped."""

    kind: Literal["mean"]
    slopes: list[Number] | None = None
    baselines: list[Number] | None = None

    def per_site(self) -> list[list]:
        return [numbers for numbers in (self.slopes, self.baselines) if numbers is not None]

    def value(self, x: Array, measured: Array) -> Array:
        parts = (x - np.array(self.baselines or 0.0)) * np.array(self.slopes or 1.0)
        return (parts * measured).sum(axis=1) / np.maximum(measured.sum(axis=1), 1.0)
