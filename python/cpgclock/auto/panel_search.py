"""The few sites that together best tell age, across its whole range.

Elastic nets rank the candidates, and each one's variance is inflated by its order of entry into
their paths. That keeps a greedy search from chasing noise, which matters most on a whole array.
"""

from typing import NamedTuple

import numpy as np

from cpgclock.auto.age_scale import followed_scale
from cpgclock.auto.laboratories import bias_covariance, normalised_z_scores
from cpgclock.auto.trajectories import Trajectories
from cpgclock.estimators.elastic_net import ElasticNetFit, support, tune
from cpgclock.kernels.elastic_net import ROUGH
from cpgclock.kernels.subsets import best_subset
from cpgclock.kernels.view import View, largest

L1_RATIOS = (0.5, 0.02)
INNER_FOLDS = 5
CANDIDATES = 200
BASE_INFLATION, RANK_PENALTY = 10, 0.12  # of every candidate's variance, and for each rank
SAMPLES_PER_SITE, PANEL_SIZES, SPARE_SITES = 20, (30, 100), 10  # how large a search may be
SPARSE_LAG = 15
LEAST_ERROR = 0.7  # samples count less as their squared errors pass this share of the usual
AGES_JUDGED = 6


def choose_panel(view: View, size: int | None) -> np.ndarray:
    """Return the positions of at most `size` sites or, with no size, of an elastic net's."""
    if size and len(view) <= size:
        return np.arange(len(view))
    if size is None:
        return support(view, best_net(view))
    return widen(best_net(view), search(view, searched_size(view, size)), size)


def elastic_nets(view: View) -> list[ElasticNetFit]:
    """Return a sparse and a dense elastic net, on the scale of age that suits the data."""

    def fit() -> list[ElasticNetFit]:
        scale = followed_scale(view)
        return tune(view, L1_RATIOS, INNER_FOLDS, scale, tolerance=ROUGH)

    return view.memo.get(("elastic nets",), fit)


def best_net(view: View) -> ElasticNetFit:
    return min(elastic_nets(view), key=lambda net: net.inner_mae)


def searched_size(view: View, size: int) -> int:
    """Return how many of `size` sites are searched for jointly. More samples support more."""
    most = int(np.clip(len(view.samples) // SAMPLES_PER_SITE, *PANEL_SIZES))
    return size if size <= most + SPARE_SITES else most


class _Candidates(NamedTuple):
    sites: np.ndarray
    covariance: np.ndarray
    slopes: np.ndarray  # [ages, sites], per range of ages
    prior_information: float  # the information in the spread of the ages alone


def search(view: View, size: int) -> np.ndarray:
    """Return the ascending positions of the best `size` sites, with the forced ones among them."""
    if len(view) <= size:
        return np.arange(len(view))
    sites, covariance, slopes, prior = view.memo.get(("candidates",), lambda: _candidates(view))
    forced, n = len(view.forced), len(view.samples)
    inflation = BASE_INFLATION / n + RANK_PENALTY * np.sqrt(size / n) * np.arange(1, len(sites) + 1)
    covariance = covariance + np.diag(inflation * np.diag(covariance))
    covariance += bias_covariance(view, sites)
    return np.sort(sites[best_subset(covariance, slopes, prior, max(size, forced), forced)])


def _candidates(view: View) -> _Candidates:
    sites = _ranked(view)
    model = Trajectories.of(
        normalised_z_scores(view, sites), view.target, np.ones(len(view.target))
    )
    squares = np.square(model.errors)
    sizes = squares @ (1 / (squares.mean(axis=0) + 1e-9)) / len(sites)
    weights = 1 / np.maximum(sizes, LEAST_ERROR)
    covariance = model.covariance(weights / (np.mean(sizes * weights) + 1e-9))

    shares = model.span.shares(view.target)
    ages = np.quantile(shares, (np.arange(AGES_JUDGED) + 0.5) / AGES_JUDGED)
    reach = 0.02 + 0.1 * np.sqrt(np.abs(ages))  # about a clock's error at that age
    younger, older = np.maximum(ages - reach, 0), np.minimum(ages + reach, 1)
    slopes = (model.means(older) - model.means(younger)) / (older - younger)[:, None]
    return _Candidates(sites, covariance, slopes, 1 / (shares.var() + 1e-9))


def _ranked(view: View) -> np.ndarray:
    """Rank the candidates: forced sites, those that entered a path, then the most correlated.

    With few samples for many sites, the sparse path is the less steady and so counts less.
    """
    sparse, dense = (net.entry_order[:CANDIDATES] for net in elastic_nets(view))
    lag = 1 + (SPARSE_LAG * np.log(len(view)) / len(view.samples)) ** 2
    ranks = np.concatenate([lag * np.arange(1, len(sparse) + 1), np.arange(1, len(dense) + 1)])
    entered = np.concatenate([sparse, dense])[np.argsort(ranks, kind="stable")]
    correlation = np.abs(view.moments.correlation)
    top = largest(correlation, CANDIDATES)
    ranked = np.concatenate(
        [view.forced, entered, top[np.argsort(-correlation[top], kind="stable")]]
    )
    return np.array(list(dict.fromkeys(ranked.tolist())))[: CANDIDATES + len(view.forced)]


def widen(net: ElasticNetFit, panel: np.ndarray, size: int) -> np.ndarray:
    """Add the elastic net's sites to `panel`, by size of coefficient, up to `size` in all."""
    by_size = net.final.features[np.argsort(-np.abs(net.final.coefficients[0]), kind="stable")]
    ranked = dict.fromkeys([*panel.tolist(), *by_size.tolist()])
    return np.sort(list(ranked)[: max(size, len(panel))])
