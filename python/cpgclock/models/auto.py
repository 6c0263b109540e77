"""`auto`: the most accurate clock that we know how to make within a number of sites."""

from dataclasses import dataclass

import numpy as np

from cpgclock.kernels.view import View
from cpgclock.models.base import Fitted, Regressor, exact_scores, fitted
from cpgclock.models.linear import net_slopes
from cpgclock.models.smooth import fit_smooth
from cpgclock.selection import panel
from cpgclock.selection.base import Count
from cpgclock.selection.net import Net


@dataclass(repr=False, eq=False)
class Auto(Regressor):
    """A smooth model on a jointly chosen panel of at most `max_cpgs` sites.

    With room for more than 40 sites, it is the mean of that model on 30 and of the elastic net.
    """

    max_cpgs: Count | None = None

    def build(self, view: View) -> Fitted:
        net, size = panel.guide(view), min(self.max_cpgs or len(view), len(view))
        small = size <= panel.SEARCHED
        core = panel.search(view, net, size if small else panel.CORE)
        smooth = fit_smooth(view, core, net.target, net.spread * (1 if small else 0.5))
        chosen, slopes = core, smooth.slopes
        if not small:
            chosen = panel.widen(view, net, core, size)
            slopes = 0.5 * _net_within(view, net, chosen)
            slopes[np.searchsorted(chosen, core)] += smooth.slopes
        level = net.centre + smooth.level
        return fitted(view, chosen, slopes, level, transform=net.transform, **smooth.terms)


def _net_within(view: View, net: Net, chosen: np.ndarray) -> np.ndarray:
    """The net's slopes or, if not all its sites were kept, those that best reproduce its fit."""
    if np.isin(net.final.features, chosen).all():
        return net_slopes(net, chosen)
    z = exact_scores(view, chosen)
    return net.spread * np.linalg.solve(z.T @ z + 10 * np.eye(len(chosen)), z.T @ net.fitted)
