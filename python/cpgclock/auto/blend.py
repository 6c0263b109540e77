"""The `auto` model: a blend of a smooth model, an inverse model and perhaps an elastic net."""

import numpy as np

from cpgclock.auto import panel_search
from cpgclock.auto.age_scale import best_scale
from cpgclock.auto.inverse_model import fit_inverse
from cpgclock.auto.laboratories import bias_covariance, find_anchors, normalised_z_scores
from cpgclock.auto.smooth_model import RIDGE, Smooth
from cpgclock.auto.standardised import Standardised
from cpgclock.estimators.elastic_net import ElasticNetFit, ScaledTarget, elastic_net_slopes
from cpgclock.estimators.fitted_model import FittedModel, from_z_scores
from cpgclock.kernels.robust import huber_weights
from cpgclock.kernels.view import View

LEAST_OF_INVERSE = 0.3  # the inverse model's usual share with very many samples
HALFWAY_SAMPLES = 400  # with this many, it is halfway between that and 1
SHARE_SD = 0.12  # of the prior on the inverse model's share
MOST_OF_NET = 0.8  # its share of the blend, if all its weight lay outside the panel


def fit_auto(view: View, max_cpgs: int | None) -> FittedModel:
    """Choose at most `max_cpgs` sites of the view, and fit the model to them."""
    net, size = panel_search.best_net(view), min(max_cpgs or len(view), len(view))
    if not net.has_skill:  # a smooth model would only fit noise, and vary as if it knew
        chosen = panel_search.widen(net, panel_search.search(view, 1), size)
        slopes, target = _slopes_within(view, net, chosen), net.target
        model = from_z_scores(view, chosen, slopes, target.mean, transform=target.transform)
    else:
        searched = panel_search.search(view, panel_search.searched_size(view, size))
        model = _blend(view, net, searched, panel_search.widen(net, searched, size))
    return model.model_copy(update={"normalisation": find_anchors(view)})


def _blend(view: View, net: ElasticNetFit, searched: np.ndarray, chosen: np.ndarray) -> FittedModel:
    """Blend the two models of `searched`, and add the elastic net if `chosen` has more sites."""
    panel, target = Standardised.of(view, searched), net.target
    slopes, of_panel = np.zeros(len(chosen)), 1.0
    if len(chosen) > len(searched):
        slopes, is_outside = _slopes_within(view, net, chosen), ~np.isin(chosen, searched)
        of_net = MOST_OF_NET * np.sqrt(np.abs(slopes) @ is_outside / (np.abs(slopes).sum() or 1))
        slopes, of_panel = of_net * slopes, 1 - of_net
    else:
        target = ScaledTarget.of(view.target, best_scale(view, panel.z))
    smooth = Smooth(panel, target.values, view.random())
    inverse = fit_inverse(panel, view.target, target.transform)
    scores = (inverse.value(panel.unscale(panel.z), None) - target.mean) / target.sd
    of_inverse = of_panel * _share_of_inverse(target.values - scores, smooth.left_out)
    intercept, smooth_slopes, terms = smooth.times((of_panel - of_inverse) * target.sd)

    mean, sd = view.scaling(searched)
    slopes[np.searchsorted(chosen, searched)] += smooth_slopes * sd
    intercept += (1 - of_inverse) * target.mean + smooth_slopes @ mean
    model: list[object] = [*terms] if of_inverse < of_panel else []
    if of_inverse > 0:
        model.append(inverse.times(of_inverse))
    return from_z_scores(view, chosen, slopes, intercept, transform=target.transform, model=model)


def _share_of_inverse(inverse_errors: np.ndarray, smooth_errors: np.ndarray) -> float:
    """Return the inverse model's weight, which the number of samples and the errors decide."""
    usual = LEAST_OF_INVERSE + (1 - LEAST_OF_INVERSE) / (
        1 + (len(inverse_errors) / HALFWAY_SAMPLES) ** 2
    )
    apart = smooth_errors - inverse_errors
    errors = smooth_errors - usual * apart
    weights = huber_weights(errors)
    prior_precision = np.mean(weights * errors**2) / SHARE_SD**2 + 1e-30
    return float(
        np.clip(usual + weights @ (errors * apart) / (weights @ apart**2 + prior_precision), 0, 1)
    )


def _slopes_within(view: View, net: ElasticNetFit, chosen: np.ndarray) -> np.ndarray:
    """Return slopes on `chosen` that reproduce the elastic net, and stand a laboratory's bias."""
    z, slopes = normalised_z_scores(view, chosen), np.zeros(len(chosen))
    if np.isin(net.final.features, chosen).all():
        slopes = elastic_net_slopes(net, chosen)
    penalty = RIDGE * np.eye(len(chosen)) + len(z) * bias_covariance(view, chosen)
    pull = net.target.sd * z.T @ net.fitted_values + RIDGE * slopes
    return np.linalg.solve(z.T @ z + penalty, pull)
