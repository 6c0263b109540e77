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
        nets, size = panel.guides(view), min(self.max_cpgs or len(view), len(view))
        if not nets[0].skilled:  # a smooth model would only fit noise, and vary as if it knew
            chosen = panel.widen(view, nets[0], panel.search(view, nets[0], 1), size)
            slopes = _net_within(view, nets[0], chosen)
            return fitted(view, chosen, slopes, nets[0].centre, transform=nets[0].transform)
        if size > panel.SEARCHED:
            return _blend(view, nets[0], size)
        # With children, which scale suits a small panel best depends on its size.
        models = [
            (_smooth(view, net, chosen), chosen)
            for chosen in (panel.search(view, guide, size) for guide in nets)
            for net in nets
        ]
        errors = [np.abs(m.predict(view.filled(sites)) - view.target).mean() for m, sites in models]
        return models[int(np.argmin(errors))][0]


def _smooth(view: View, net: Net, chosen: np.ndarray) -> Fitted:
    smooth = fit_smooth(view, chosen, net.target, net.spread)
    level = net.centre + smooth.level
    return fitted(view, chosen, smooth.slopes, level, transform=net.transform, **smooth.terms)


def _blend(view: View, net: Net, size: int) -> Fitted:
    core = panel.search(view, net, panel.CORE)
    chosen = panel.widen(view, net, core, size)
    smooth = fit_smooth(view, core, net.target, net.spread / 2)
    slopes = _net_within(view, net, chosen) / 2
    slopes[np.searchsorted(chosen, core)] += smooth.slopes
    level = net.centre + smooth.level
    return fitted(view, chosen, slopes, level, transform=net.transform, **smooth.terms)


def _net_within(view: View, net: Net, chosen: np.ndarray) -> np.ndarray:
    """The net's slopes or, if not all its sites were kept, those that best reproduce its fit."""
    if np.isin(net.final.features, chosen).all():
        return net_slopes(net, chosen)
    z = exact_scores(view, chosen)
    return net.spread * np.linalg.solve(z.T @ z + 10 * np.eye(len(chosen)), z.T @ net.fitted)
