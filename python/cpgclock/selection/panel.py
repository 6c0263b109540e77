"""`auto`: a small panel of sites, chosen jointly."""

from dataclasses import dataclass

import numpy as np

from cpgclock.kernels.view import View
from cpgclock.learning import panel
from cpgclock.learning.elastic_net import support
from cpgclock.selection.base import Count, Selector


@dataclass(repr=False, eq=False)
class Panel(Selector):
    """The sites that together best tell the target, across its whole range.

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
        if self.size and len(view) <= self.size:
            return np.arange(len(view))
        net = panel.guide(view)
        if self.size is None:
            return support(view, net)
        return panel.widen(net, panel.search(view, panel.searched_size(view, self.size)), self.size)
