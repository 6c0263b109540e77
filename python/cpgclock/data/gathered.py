"""A cohort's values at a list of sites, with no room spent on those that it lacks."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np


class Gathered(NamedTuple):
    rows: np.ndarray  # [the sites found and then one of NaN, samples]
    row_of: np.ndarray  # each listed site's row, or -1

    @property
    def present(self) -> np.ndarray:
        return self.row_of >= 0

    def at(self, listed: np.ndarray) -> np.ndarray:
        """The values [samples, sites] at these positions of the list."""
        return self.rows[self.row_of[listed]].T


def stacked(parts: Sequence[Gathered], chosen: np.ndarray | slice = slice(None)) -> Gathered:
    """The samples of several cohorts, at one list of sites."""
    present = np.any([part.present for part in parts], axis=0)
    rows = np.hstack([part.rows[np.append(part.row_of[present], -1)] for part in parts])
    return Gathered(rows[:, chosen], np.where(present, np.cumsum(present) - 1, -1))
