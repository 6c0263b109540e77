"""What every kind of normalisation has.

A step reads more sites than the model uses, and is not part of the ONNX graph.
"""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

import numpy as np

from cpgclock.clock.parts import Number, Part, Share
from cpgclock.clock.table import Table
from cpgclock.data.scales import BETA_RANGE
from cpgclock.parsing.positions import is_position

Normaliser = Callable[[np.ndarray], np.ndarray]  # from a sample's betas to its normalised values


class Surroundings(NamedTuple):
    """What a step sees of a sample, beyond the clock's own sites."""

    values: np.ndarray  # at the sites that the step reads
    totals: np.ndarray  # the count, sum and sum of squares of the whole array, if it asks for them


class Step(Part):
    kind: str
    test: list[Number] = []  # see `test_values`

    reads_whole_array: ClassVar[bool] = False
    keeps_scale: ClassVar[bool] = (
        True  # whether betas remain betas, so that the step can be left out
    )

    @property
    def reads(self) -> list[str]:
        return []

    @property
    def is_for_sequencing(self) -> bool:
        """Return whether it reads positions. A step that reads probes is for arrays alone."""
        return bool(self.reads) and is_position(self.reads[0])

    def could_fit(self, present: np.ndarray) -> bool:
        """Return whether the data has enough of `reads`, given which are `present`."""
        return True

    def describe(self) -> str:
        raise NotImplementedError

    def fit(self, sample: Surroundings) -> Normaliser | None:
        """Return the function that normalises the sample, or None if its values allow none."""
        raise NotImplementedError

    def test_sample(self) -> Surroundings:
        raise NotImplementedError

    def test_values(self) -> np.ndarray:
        """Return what a synthetic sample's fit makes of 0.05, 0.15 and so on to 0.95."""
        mapping = self.fit(self.test_sample())
        return mapping(np.arange(0.05, 1, 0.1)) if mapping else np.empty(0)


class ToReference(Step):
    """A step that matches a sample's distribution to that of the column `mean` of `reference`."""

    reference: Table
    min_share: Share = 0.7  # of its sites, that have to be measured

    @property
    def reads(self) -> list[str]:
        return self.reference.names

    def could_fit(self, present: np.ndarray) -> bool:
        return present.mean() >= self.min_share and present.sum() >= 2

    def fit(self, sample: Surroundings) -> Normaliser | None:
        measured = (sample.values >= BETA_RANGE[0]) & (sample.values <= BETA_RANGE[1])
        if not self.could_fit(measured):
            return None
        return self.match(np.where(measured, sample.values, np.nan))

    def match(self, values: np.ndarray) -> Normaliser | None:
        raise NotImplementedError

    def test_sample(self) -> Surroundings:
        values = 0.02 + 0.9 * self.reference.numbers("mean") ** 1.2
        if self.min_share < 1:
            values[::50] = np.nan
        return Surroundings(values, np.empty(0))
