"""Linear models."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn import linear_model

from cpgclock.errors import InputError
from cpgclock.kernels.view import View
from cpgclock.models.base import Fitted, Regressor, every_site, exact_scores, fitted
from cpgclock.selection.base import Folds, Positive, Share
from cpgclock.selection.net import Net, support, tuned_net


def net_slopes(net: Net, chosen: np.ndarray) -> np.ndarray:
    """A net's coefficients at `chosen`, which holds all that it uses, per z-score."""
    slopes = np.zeros(len(chosen))
    slopes[np.searchsorted(chosen, net.final.features)] = net.final.coefficients[0]
    return net.spread * slopes


def from_scikit_learn(view: View, estimator: Any) -> Fitted:
    chosen, target = every_site(view), view.target
    centre, spread = target.mean(), target.std() or 1.0
    estimator.fit(exact_scores(view, chosen), (target - centre) / spread)
    level = centre + spread * np.ravel(estimator.intercept_)[0]
    return fitted(view, chosen, spread * np.ravel(estimator.coef_), level)


@dataclass(repr=False, eq=False)
class ElasticNet(Regressor):
    """An elastic net on standardised sites and target, its penalty tuned on inner folds.

    With `adult_age`, it is fitted to Horvath's log-linear transform of age.
    """

    l1_ratio: Share = 0.5
    folds: Folds = 5
    penalty: Positive | None = None
    adult_age: Positive | None = None

    def build(self, view: View) -> Fitted:
        if self.adult_age and view.target.min() <= -1:
            raise InputError("adult_age takes the logarithm of age + 1, so ages must be above -1.")
        net = tuned_net(view, self.l1_ratio, self.folds, self.adult_age, self.penalty)
        chosen = support(view, net)
        return fitted(view, chosen, net_slopes(net, chosen), net.centre, transform=net.transform)


@dataclass(repr=False, eq=False)
class Lasso(ElasticNet):
    """The elastic net with no ridge part."""

    l1_ratio: Share = 1.0


@dataclass(repr=False, eq=False)
class Linear(Regressor):
    """Ordinary least squares."""

    def build(self, view: View) -> Fitted:
        return from_scikit_learn(view, linear_model.LinearRegression())


@dataclass(repr=False, eq=False)
class BayesianRidge(Regressor):
    """scikit-learn's `BayesianRidge` on standardised sites."""

    def build(self, view: View) -> Fitted:
        return from_scikit_learn(view, linear_model.BayesianRidge())
