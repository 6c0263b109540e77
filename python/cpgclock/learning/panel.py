"""The few sites that together best reproduce a tuned elastic net.

Searching against the elastic net's fitted values, and not the raw target, keeps a greedy search
from chasing noise. That matters most on a whole array. It is the preconditioning of Paul, Bair,
Hastie and Tibshirani (2008).
"""

import numpy as np

from cpgclock.kernels.elastic_net import ROUGH
from cpgclock.kernels.subsets import best_subset
from cpgclock.kernels.view import View, largest
from cpgclock.learning.elastic_net import ElasticNetFit, tune

ADULT_AGE = 20.0
L1_RATIOS = (0.5, 0.02)
INNER_FOLDS = 5
LARGEST_SEARCHED = 40  # the largest panel that is searched jointly
SEARCHED_PART = 30  # of a larger one
MOST_CANDIDATES = 600


def elastic_nets(view: View) -> list[ElasticNetFit]:
    """A fit to the target and, where there are children, one to log-linear age, the best first.

    Each is sparse or dense, whichever does better on the inner folds.
    """
    ages = view.target
    has_children = ages.min() > -0.9 and np.mean(ages < 15) >= 0.05

    def best(adult_age: float | None) -> ElasticNetFit:
        nets = (tune(view, ratio, INNER_FOLDS, adult_age, tolerance=ROUGH) for ratio in L1_RATIOS)
        return min(nets, key=_inner_mae)

    scales = (None, ADULT_AGE) if has_children else (None,)
    return view.memo.get(("elastic nets",), lambda: sorted(map(best, scales), key=_inner_mae))


def _inner_mae(net: ElasticNetFit) -> float:
    return net.inner_mae


def search(view: View, net: ElasticNetFit, size: int) -> np.ndarray:
    """Ascending positions of `size` sites, the forced ones among them."""
    if len(view) <= size:
        return np.arange(len(view))
    candidates = _candidates(view, net, size)
    z, n = view.z_scores(candidates).astype(float), len(view.samples)
    # A site that entered the path late has more to prove.
    penalties = 10 / n + 0.1 * np.arange(1, len(candidates) + 1) / size
    gram, forced = z @ z.T / n + np.diag(penalties), list(range(len(view.forced)))
    return np.sort(candidates[best_subset(gram, z @ net.fitted_values / n, size, forced)])


def _candidates(view: View, net: ElasticNetFit, size: int) -> np.ndarray:
    """Forced sites, then those of the path, then those most correlated with the target."""
    correlation = np.abs(view.moments.correlation)
    top = largest(correlation, 2 * size)
    ranked = np.concatenate([view.forced, net.entry_order, top[np.argsort(-correlation[top])]])
    count = max(min(len(net.final.features), MOST_CANDIDATES), 2 * size, len(view.forced))
    return np.array(list(dict.fromkeys(ranked.tolist())))[:count]


def widen(net: ElasticNetFit, panel: np.ndarray, size: int) -> np.ndarray:
    """`panel` and the elastic net's other sites, by size of coefficient, up to `size` in all."""
    by_size = net.final.features[np.argsort(-np.abs(net.final.coefficients[0]), kind="stable")]
    ranked = dict.fromkeys([*panel.tolist(), *by_size.tolist()])
    return np.sort(list(ranked)[:size])
