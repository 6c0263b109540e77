"""A cohort's values at a list of sites, with no room spent on those that it lacks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class SiteValues(NamedTuple):
    rows: np.ndarray  # [the sites found and then one of NaN, samples]
    row_of: np.ndarray  # each listed site's row, or -1
    depths: np.ndarray | None = None  # the reads behind `rows`, or NaN where that is not known

    @property
    def present(self) -> np.ndarray:
        return self.row_of >= 0

    def at(self, listed: np.ndarray) -> np.ndarray:
        """Return the values [samples, sites] at these positions of the list."""
        return self.rows[self.row_of[listed]].T

    def of_sites(self, listed: np.ndarray) -> "SiteValues":
        return self._replace(row_of=self.row_of[listed])

    def of_samples(self, block: slice) -> "SiteValues":
        depths = None if self.depths is None else self.depths[:, block]
        return self._replace(rows=self.rows[:, block], depths=depths)

    def depth_at(self, listed: np.ndarray) -> np.ndarray | None:
        return None if self.depths is None else self.depths[self.row_of[listed]].T


def from_counts(methylated: np.ndarray, depth: np.ndarray, min_depth: int) -> SiteValues:
    """Return values from reads [listed sites, samples]. A site with no read at all is absent."""
    present = depth.max(axis=1, initial=0) > 0
    blank = np.zeros((1, depth.shape[1]))
    methylated, depth = (np.vstack([counts[present], blank]) for counts in (methylated, depth))
    rows = np.where(depth >= max(min_depth, 1), methylated / np.maximum(depth, 1), np.nan)
    return SiteValues(rows, _rows_of(present), depth)


def _rows_of(present: np.ndarray) -> np.ndarray:
    return np.where(present, np.cumsum(present) - 1, -1)


def stacked(parts: Sequence[SiteValues], chosen: np.ndarray | slice = slice(None)) -> SiteValues:
    """Join the samples of several cohorts, which were gathered at one list of sites."""
    present = np.any([part.present for part in parts], axis=0)
    picks = [(part, np.append(part.row_of[present], -1)) for part in parts]
    rows, depths = np.hstack([part.rows[at] for part, at in picks]), None
    if any(part.depths is not None for part in parts):
        each = [
            (part.rows + np.nan if part.depths is None else part.depths)[at] for part, at in picks
        ]
        depths = np.hstack(each)[:, chosen]
    return SiteValues(rows[:, chosen], _rows_of(present), depths)
