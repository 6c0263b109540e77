"""`auto`: the few sites that together best reproduce a tuned elastic net.

Searching against the net's fitted values, and not the raw target, keeps a greedy search from
chasing noise. That matters most on a whole array.
"""

from dataclasses import dataclass

import numpy as np

from cpgclock.kernels.elastic_net import ROUGH
from cpgclock.kernels.subsets import best_subset
from cpgclock.kernels.view import View, largest
from cpgclock.selection.base import Count, Selector
from cpgclock.selection.net import Net, support, tune

ADULT_AGE = 20.0
L1_RATIOS = (0.5, 0.02)
INNER_FOLDS = 5
SEARCHED = 40  # the largest panel that is searched jointly
CORE = 30  # the jointly searched part of a larger one
POOL = 600


def guides(view: View) -> list[Net]:
    """A net on the target and, where there are children, one on log-linear age, the best first.

    Each is sparse or dense, whichever does better on the inner folds.
    """
    ages = view.target
    children = ages.min() > -0.9 and np.mean(ages < 15) >= 0.05

    def best(adult_age: float | None) -> Net:
        nets = (tune(view, ratio, INNER_FOLDS, adult_age, tolerance=ROUGH) for ratio in L1_RATIOS)
        return min(nets, key=_error)

    scales = (None, ADULT_AGE) if children else (None,)
    return view.memo.get(("guides",), lambda: sorted(map(best, scales), key=_error))


def _error(net: Net) -> float:
    return net.error


def search(view: View, net: Net, size: int) -> np.ndarray:
    """Ascending positions of `size` sites, the forced ones among them."""
    if len(view) <= size:
        return np.arange(len(view))
    forced, strength = view.forced, np.abs(view.moments.correlation)
    strongest = largest(strength, 2 * size)
    ranked = np.concatenate([forced, net.entered, strongest[np.argsort(-strength[strongest])]])
    count = max(min(len(net.final.features), POOL), 2 * size, len(forced))
    pool = np.array(list(dict.fromkeys(ranked.tolist())))[:count]
    z, n = view.scores(pool).astype(float), len(view.rows)
    # A site that the path took up late has more to prove.
    penalties = 10 / n + 0.1 * np.arange(1, len(pool) + 1) / size
    gram = z @ z.T / n + np.diag(penalties)
    return np.sort(pool[best_subset(gram, z @ net.fitted / n, size, list(range(len(forced))))])


def widen(view: View, net: Net, core: np.ndarray, size: int | None) -> np.ndarray:
    """`core` and the net's other sites, the weightiest first, up to `size` in all."""
    by_weight = net.final.features[np.argsort(-np.abs(net.final.coefficients[0]), kind="stable")]
    ranked = dict.fromkeys([*core.tolist(), *by_weight.tolist()])
    return np.sort(list(ranked)[:size])


@dataclass(repr=False, eq=False)
class Panel(Selector):
    """At most `size` sites, chosen jointly. With no size, the sites of the tuned elastic net."""

    size: Count | None = None

    def choose(self, view: View) -> np.ndarray:
        if self.size and len(view) <= self.size:
            return np.arange(len(view))
        net = guides(view)[0]
        if self.size is None:
            return support(view, net)
        core = search(view, net, self.size if self.size <= SEARCHED else CORE)
        return widen(view, net, core, max(self.size, len(core)))
