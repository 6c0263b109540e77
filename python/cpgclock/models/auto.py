"""`auto`: the most accurate clock that we know how to make within a number of sites."""

from dataclasses import dataclass

import numpy as np

from cpgclock.kernels.ridge import ridge
from cpgclock.kernels.view import View
from cpgclock.learning import panel
from cpgclock.learning.elastic_net import ElasticNetFit
from cpgclock.learning.method import Count
from cpgclock.models.base import FittedModel, Regressor, exact_z_scores, from_z_scores
from cpgclock.models.linear import elastic_net_slopes
from cpgclock.models.smooth import RIDGE, fit_smooth


@dataclass(repr=False, eq=False)
class Auto(Regressor):
    """A smooth model on a jointly chosen panel of sites.

    With room for more than 40 sites, it is the mean of that model on 30 and of the elastic net.

    Args:
        max_cpgs: The most sites to use.

    Example:
        >>> from cpgclock.models import Auto
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> Auto(5).fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    max_cpgs: Count | None = None

    def build(self, view: View) -> FittedModel:
        nets, size = panel.elastic_nets(view), min(self.max_cpgs or len(view), len(view))
        if not nets[0].has_skill:  # a smooth model would only fit noise, and vary as if it knew
            return _elastic_net_alone(view, nets[0], size)
        if size > panel.LARGEST_SEARCHED:
            return _blend(view, nets[0], size)
        # With children, which scale suits a small panel best depends on its size.
        panels = [panel.search(view, net, size) for net in nets]
        models = [(_smooth(view, net, chosen), chosen) for chosen in panels for net in nets]
        if len(models) == 1:
            return models[0][0]
        errors = [model.predict(view.imputed(chosen)) - view.target for model, chosen in models]
        return models[int(np.abs(errors).mean(axis=1).argmin())][0]


def _elastic_net_alone(view: View, net: ElasticNetFit, size: int) -> FittedModel:
    chosen = panel.widen(net, panel.search(view, net, 1), size)
    slopes = _slopes_within(view, net, chosen)
    return from_z_scores(view, chosen, slopes, net.target.mean, transform=net.target.transform)


def _smooth(view: View, net: ElasticNetFit, chosen: np.ndarray) -> FittedModel:
    smooth = fit_smooth(view, chosen, net.target.values, net.target.sd)
    intercept, transform = net.target.mean + smooth.intercept, net.target.transform
    return from_z_scores(
        view, chosen, smooth.slopes, intercept, transform=transform, model=smooth.terms
    )


def _blend(view: View, net: ElasticNetFit, size: int) -> FittedModel:
    """Half of the smooth model on a searched panel, and half of the elastic net."""
    searched = panel.search(view, net, panel.SEARCHED_PART)
    chosen = panel.widen(net, searched, size)
    smooth = fit_smooth(view, searched, net.target.values, net.target.sd / 2)
    slopes = _slopes_within(view, net, chosen) / 2
    slopes[np.searchsorted(chosen, searched)] += smooth.slopes
    intercept, transform = net.target.mean + smooth.intercept, net.target.transform
    return from_z_scores(view, chosen, slopes, intercept, transform=transform, model=smooth.terms)


def _slopes_within(view: View, net: ElasticNetFit, chosen: np.ndarray) -> np.ndarray:
    """The elastic net's slopes or, if some of its sites are gone, those that best reproduce it."""
    if np.isin(net.final.features, chosen).all():
        return elastic_net_slopes(net, chosen)
    return net.target.sd * ridge(exact_z_scores(view, chosen), net.fitted_values, RIDGE)
