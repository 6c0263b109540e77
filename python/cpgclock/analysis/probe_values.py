"""A cohort's betas at a reference's probes, also where its sites are positions, as in reads."""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from cpgclock.analysis.overview import as_betas
from cpgclock.data.cohort import Cohort
from cpgclock.data.site_values import SiteValues
from cpgclock.options import PathLike
from cpgclock.parsing.site_names import site_keys
from cpgclock.scoring.site_matching import Matcher

POSITIONS = str(files(__package__) / "probe_positions.csv.gz")  # of the references that ship


class ProbeValues(NamedTuple):
    """Both arrays are [samples, those of the probes that are `present` in the data]."""

    present: np.ndarray
    betas: np.ndarray
    noise: np.ndarray  # the variance that counting reads adds to each beta, or one row of 0

    @classmethod
    def of(cls, values: SiteValues) -> "ProbeValues":
        listed = np.flatnonzero(values.present)
        betas, depth = as_betas(values.at(listed)), values.depth_at(listed)
        if depth is None:
            return cls(values.present, betas, np.zeros((1, len(listed))))
        # A single read shows nothing of its own noise, so it counts as missing.
        noise = np.nan_to_num(betas * (1 - betas) / np.maximum(depth - 1, 1))
        return cls(values.present, np.where(depth < 2, np.nan, betas), noise)

    def at(self, probes: np.ndarray) -> "ProbeValues":
        """Return the values at these places of the list of probes."""
        present = self.present[probes]
        columns = (np.cumsum(self.present) - 1)[probes[present]]
        return ProbeValues(present, self.betas[:, columns], self.noise[:, columns])

    def distances(self, expected: np.ndarray) -> np.ndarray:
        """Return each sample's root mean square difference from `expected`, net of the noise."""
        squares = self.betas - expected
        squares *= squares
        squares -= self.noise
        is_known = np.isfinite(squares)
        with np.errstate(invalid="ignore"):
            return np.sqrt((squares.sum(axis=1, where=is_known) / is_known.sum(axis=1)).clip(0))


def gather_probes(cohort: Cohort, probes: Sequence[str], manifest: PathLike | None) -> SiteValues:
    """Read the probes by name or else by position, which `manifest` gives if it is not ours."""
    if not manifest and cohort.genome not in (None, "hg19", "hg38"):  # our probes are human
        return cohort.gather(probes)
    return Matcher([], manifest or POSITIONS).gather(cohort, site_keys(probes))


def probe_values(cohort: Cohort, probes: Sequence[str], manifest: PathLike | None) -> ProbeValues:
    return ProbeValues.of(gather_probes(cohort, probes, manifest))
