"""Standardising a sample over its whole array, as Zhang 2019 does."""

from typing import Annotated, ClassVar, Literal

import numpy as np
from pydantic import Field

from cpgclock.clock.steps.base import Normaliser, Step, Surroundings

LEAST_SD = 0.05  # a real array's is over 0.3


class ZScore(Step):
    """The mean and standard deviation are those of all the sample's sites, `min_sites` or more."""

    kind: Literal["z-score"]
    min_sites: Annotated[int, Field(ge=2, le=10**9)] = 200_000

    reads_whole_array: ClassVar[bool] = True
    keeps_scale: ClassVar[bool] = False

    def describe(self) -> str:
        return "z-scores over all of a sample's sites"

    def fit(self, sample: Surroundings) -> Normaliser | None:
        count, total, squares = sample.totals
        if count < self.min_sites:
            return None
        mean = total / count
        sd = np.sqrt(max(squares - total * mean, 0) / (count - 1))
        return (lambda x: (x - mean) / sd) if sd >= LEAST_SD else None

    def test_sample(self) -> Surroundings:
        return Surroundings(np.empty(0), self.min_sites * np.array([1, 0.5, 0.34]))
