"""`auto`: a small panel of sites, chosen jointly."""

from dataclasses import dataclass

import numpy as np

from cpgclock.auto.panel_search import choose_panel
from cpgclock.estimators.method import Count
from cpgclock.kernels.view import View
from cpgclock.selection.base import Selector


@dataclass(repr=False, eq=False)
class Panel(Selector):
    """Keeps the sites that together best estimate the target, across its whole range.

    Args:
        size: The most sites to keep. With none, they are those of a tuned elastic net.

    Example:
        >>> from cpgclock.selection import Panel
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Panel(3).fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        3
    """

    size: Count | None = None

    def choose(self, view: View) -> np.ndarray:
        return choose_panel(view, self.size)
