"""SelectFromModel (Li 2022): the sites whose importance in a fitted model passes a threshold."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from cpgclock.estimators.elastic_net import support, tuned_elastic_net
from cpgclock.estimators.method import Effort, Folds, Positive, Share
from cpgclock.kernels import forest
from cpgclock.kernels.ridge import ridge
from cpgclock.kernels.view import View
from cpgclock.selection.base import Selector
from cpgclock.selection.filters import above

THRESHOLDS = (0.01, 0.05, 0.1, 0.5)  # of importance, to choose among


def _by_threshold(
    view: View,
    threshold: float | None,
    masks: np.ndarray,
    importance_in: Callable[[int | None], np.ndarray],
) -> np.ndarray:
    """Return the sites above `threshold`, or above the one that predicts best on inner folds.

    `importance_in` takes the number of a fold among `masks`, or None for all samples.
    """
    importance = importance_in(None)
    choices = [t for t in THRESHOLDS if t < importance.max()] or [THRESHOLDS[0]]
    if threshold is None and len(choices) > 1:
        loss = np.zeros(len(choices))
        for fold, mask in enumerate(masks):
            inner = importance_in(fold)
            loss += [_ridge_loss(view, np.flatnonzero(inner > t), mask) for t in choices]
        threshold = choices[int(loss.argmin())]
    return above(importance, threshold or choices[0], "importance")


def _ridge_loss(view: View, sites: np.ndarray, mask: np.ndarray) -> float:
    z, target = view.z_scores(sites).T.astype(float), view.target
    z, target = z - z[mask].mean(axis=0), target - target[mask].mean()
    coefficients = ridge(z[mask], target[mask], 1)
    return float(np.sum((target[~mask] - z[~mask] @ coefficients) ** 2))


@dataclass(repr=False, eq=False)
class ElasticNetSupport(Selector):
    """Keeps the sites that a tuned elastic net uses.

    Args:
        l1_ratio: The lasso's share of the penalty.
        folds: Inner folds to tune the penalty on.

    Example:
        >>> from cpgclock.selection import ElasticNetSupport
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = ElasticNetSupport().fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    l1_ratio: Share = 0.5
    folds: Folds = 5

    def choose(self, view: View) -> np.ndarray:
        return support(view, tuned_elastic_net(view, self.l1_ratio, self.folds))


@dataclass(repr=False, eq=False)
class FromElasticNet(Selector):
    """Keeps the sites with large standardised coefficients in a tuned elastic net.

    Args:
        threshold: The least importance, if it is not to be chosen on the inner folds.
        l1_ratio: The lasso's share of the penalty.
        folds: Inner folds.

    Example:
        >>> from cpgclock.selection import FromElasticNet
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = FromElasticNet().fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    threshold: Positive | None = None
    l1_ratio: Share = 0.5
    folds: Folds = 5

    def choose(self, view: View) -> np.ndarray:
        net = tuned_elastic_net(view, self.l1_ratio, self.folds)

        def importance(fold: int | None) -> np.ndarray:
            solution = net.final if fold is None else net.inner.of_fold(fold)
            return np.bincount(solution.features, np.abs(solution.coefficients[0]), len(view))

        return _by_threshold(view, self.threshold, net.masks, importance)


@dataclass(repr=False, eq=False)
class FromExtraTrees(Selector):
    """Keeps the sites with which extra trees remove a large share of impurity.

    Args:
        threshold: The least importance, if it is not to be chosen on the inner folds.
        trees: Trees to grow.
        least_split: Nodes with fewer samples are leaves.
        folds: Inner folds to choose the threshold on.

    Example:
        >>> from cpgclock.selection import FromExtraTrees
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = FromExtraTrees().fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    threshold: Positive | None = None
    trees: Effort = 8
    least_split: Effort = 10
    folds: Folds = 3

    def unused_settings(self) -> list[str]:
        return ["folds"] if self.threshold else []

    def choose(self, view: View) -> np.ndarray:
        levels = forest.binned(view, extra=True)
        masks, random = view.inner_folds(self.folds), view.random()

        def importance(fold: int | None) -> np.ndarray:
            samples = slice(None) if fold is None else masks[fold]
            return forest.importances(
                levels if fold is None else levels.compress(masks[fold], axis=1),
                np.arange(len(view)),
                view.target[samples],
                self.trees,
                random,
                extra=True,
                least_split=self.least_split,
            )

        return _by_threshold(view, self.threshold, masks, importance)
