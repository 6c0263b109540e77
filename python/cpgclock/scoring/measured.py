"""A cohort at one clock's sites. Only the values that the data has are held."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from cpgclock.clock.pipeline import sample_blocks
from cpgclock.data.site_values import SiteValues
from cpgclock.scoring.molecules import Molecules, capped_depth


@dataclass(frozen=True)
class Measured:
    """The arrays [samples, sites] are made on request. Scoring asks for them in `blocks`."""

    given: SiteValues  # its rows are shared with the other clocks
    normalised: SiteValues  # the same as `given`, where that could not be done
    is_normalised: np.ndarray  # for each sample
    molecules: Molecules | None  # as the sheet states them
    anchors: np.ndarray | None  # the values at the clock's anchors, if it has any
    covariates: dict[int, np.ndarray] = field(
        default_factory=dict
    )  # by their place among the sites

    @property
    def present(self) -> np.ndarray:
        """Return whether the data has each site."""
        return self.given.present

    @property
    def raw_at_present(self) -> np.ndarray:
        return self.given.at(np.flatnonzero(self.present))

    @cached_property
    def raw(self) -> np.ndarray:
        return self._with_covariates(self.given)

    @cached_property
    def values(self) -> np.ndarray:
        """Return the values that the clock takes: normalised, where that could be done."""
        return self.raw if self.normalised is self.given else self._with_covariates(self.normalised)

    @cached_property
    def reads(self) -> np.ndarray | None:
        """Return the reads behind each value, where the data has them."""
        return self.given.depth_at(np.arange(len(self.present)))

    @cached_property
    def depth(self) -> np.ndarray | None:
        """Return the reads, capped by the molecules."""
        return capped_depth(self.reads, self.molecules, len(self.present))

    def blocks(self) -> Iterator["Measured"]:
        """Yield the same for one block of samples after another."""
        for block in sample_blocks(len(self.is_normalised), len(self.present)):
            yield replace(
                self,
                given=self.given.of_samples(block),
                normalised=self.normalised.of_samples(block),
                is_normalised=self.is_normalised[block],
                molecules=self.molecules and Molecules(*(x[block] for x in self.molecules)),
                anchors=None if self.anchors is None else self.anchors[block],
                covariates={at: values[block] for at, values in self.covariates.items()},
            )

    def _with_covariates(self, at_sites: SiteValues) -> np.ndarray:
        values = at_sites.at(np.arange(len(self.present)))
        for at, covariate in self.covariates.items():
            values[:, at] = covariate
        return values
