"""%-RFE (Li 2022): drop a share of the remaining sites, refit the elastic net, and repeat."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from cpgclock.estimators.elastic_net import ElasticNetFit, refit, tuned_elastic_net
from cpgclock.estimators.method import Count, Folds, Positive, Share
from cpgclock.kernels.elastic_net import Solution
from cpgclock.kernels.view import View, largest
from cpgclock.selection.base import Selector


def schedule(start: int, end: int, step: float) -> list[int]:
    """Return the number of sites after each step."""
    sizes = []
    while start > end:
        start = max(end, start - max(1, int(start * step)))
        sizes.append(start)
    return sizes


def eliminate(
    view: View, net: ElasticNetFit, mask: np.ndarray, solution: Solution, sizes: list[int]
) -> Iterator[tuple[np.ndarray, Solution]]:
    """Yield the kept sites and the fit to them, at each of `sizes` that can change the fit.

    Sites go in order of coefficient. Those at zero go first, in order of correlation with the
    residual, and since dropping them changes neither, the steps that drop only zeros are one.
    """
    kept, weight = np.arange(len(view)), mask / mask.sum()
    for size, following in zip(sizes, [*sizes[1:], 0], strict=True):
        used, coefficients = solution.features, solution.coefficients[0]
        if following >= len(used) and following:
            continue
        merit = np.abs(view.products(solution.residuals * weight)[0], dtype=float)
        merit[used] = merit.max() + 1 + np.abs(coefficients, dtype=float)
        merit[view.forced] = np.inf
        keep = largest(merit, size)
        stays = np.isin(used, keep)
        z = view.z_scores(used[~stays])
        residuals = solution.residuals + coefficients[~stays] @ (z - (z @ weight)[:, None])
        places = np.searchsorted(keep, used[stays])
        solution = Solution(
            solution.penalty, places, coefficients[None, stays], residuals.astype("f4")
        )
        view, kept = view.narrow(keep), kept[keep]
        if not stays.all():
            solution = refit(view, net, mask, solution)
        yield kept, solution


def reduce_to(view: View, net: ElasticNetFit, size: int, step: float) -> np.ndarray:
    """Return the positions of the `size` sites that %-RFE keeps on all of the view's samples."""
    kept, everyone = np.arange(len(view)), np.ones(len(view.samples), bool)
    if sizes := schedule(len(view), size, step):
        *_, (kept, _) = eliminate(view, net, everyone, net.final, sizes)
    return kept


@dataclass(repr=False, eq=False)
class PercentRFE(Selector):
    """Drops the share `step` of the sites at a time, at least one, until `size` are left.

    Args:
        size: Sites to keep.
        step: The share to drop at a time.
        l1_ratio: The lasso's share of the elastic net's penalty.
        penalty: That penalty, if it is not to be tuned once on inner folds.

    Example:
        >>> from cpgclock.selection import PercentRFE
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = PercentRFE(5).fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        5
    """

    size: Count = 100
    step: Share = 0.01
    l1_ratio: Share = 0.5
    penalty: Positive | None = None

    def choose(self, view: View) -> np.ndarray:
        if len(view) <= self.size:
            return np.arange(len(view))
        net = tuned_elastic_net(view, self.l1_ratio, penalty=self.penalty)
        return reduce_to(view, net, self.size, self.step)


@dataclass(repr=False, eq=False)
class PercentRFECV(Selector):
    """Runs %-RFE down to the size, `least` or more, that has the least error on inner folds.

    Args:
        least: The fewest sites to keep.
        step, l1_ratio: As for `PercentRFE`.
        folds: Inner folds.

    Example:
        >>> from cpgclock.selection import PercentRFECV
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = PercentRFECV().fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    least: Count = 1
    step: Share = 0.01
    l1_ratio: Share = 0.5
    folds: Folds = 5

    def choose(self, view: View) -> np.ndarray:
        if len(view) <= self.least:
            return np.arange(len(view))
        net = tuned_elastic_net(view, self.l1_ratio, self.folds)
        sizes = schedule(len(view), self.least, self.step)
        loss = np.zeros(len(sizes) + 1)
        for fold, mask in enumerate(net.masks):
            start = net.inner.of_fold(fold)
            losses = np.full(len(loss), np.sum(start.residuals[0, ~mask] ** 2))
            for kept, solution in eliminate(view, net, mask, start, sizes):
                losses[1 + sizes.index(len(kept)) :] = np.sum(solution.residuals[0, ~mask] ** 2)
            loss += losses
        smallest_best = np.flatnonzero(loss <= loss.min() * (1 + 1e-6))[-1]
        return reduce_to(view, net, [len(view), *sizes][smallest_best], self.step)
