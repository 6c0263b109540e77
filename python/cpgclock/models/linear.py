"""Linear models."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn import linear_model

from cpgclock.clock.transforms.identity import Identity
from cpgclock.clock.transforms.log_linear import LogLinear
from cpgclock.errors import InputError
from cpgclock.kernels.view import View
from cpgclock.learning.elastic_net import ElasticNetFit, support, tuned_elastic_net
from cpgclock.learning.method import Folds, Positive, Share
from cpgclock.models.base import FittedModel, Regressor, every_site, exact_z_scores, from_z_scores


def elastic_net_slopes(net: ElasticNetFit, chosen: np.ndarray) -> np.ndarray:
    """A fit's coefficients at `chosen`, which holds all that it uses, per z-score."""
    slopes = np.zeros(len(chosen))
    slopes[np.searchsorted(chosen, net.final.features)] = net.final.coefficients[0]
    return net.target.sd * slopes


def from_scikit_learn(view: View, estimator: Any) -> FittedModel:
    chosen, target = every_site(view), view.target
    mean, sd = target.mean(), target.std() or 1.0
    estimator.fit(exact_z_scores(view, chosen), (target - mean) / sd)
    intercept = mean + sd * np.ravel(estimator.intercept_)[0]
    return from_z_scores(view, chosen, sd * np.ravel(estimator.coef_), intercept)


@dataclass(repr=False, eq=False)
class ElasticNet(Regressor):
    """An elastic net on standardised sites and target, its penalty tuned on inner folds.

    Args:
        l1_ratio: The lasso's share of the penalty.
        folds: Inner folds to tune the penalty on.
        penalty: The penalty, if it is not to be tuned.
        adult_age: Fit to Horvath's log-linear transform of age, with this adult age.

    Example:
        >>> from cpgclock.models import ElasticNet
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> ElasticNet().fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    l1_ratio: Share = 0.5
    folds: Folds = 5
    penalty: Positive | None = None
    adult_age: Positive | None = None

    def idle_settings(self) -> list[str]:
        return ["folds"] if self.penalty else []

    def build(self, view: View) -> FittedModel:
        if self.adult_age and view.target.min() <= -1:
            raise InputError("adult_age takes the logarithm of age + 1, so ages must be above -1.")
        transform = LogLinear(adult_age=self.adult_age) if self.adult_age else Identity()
        net = tuned_elastic_net(view, self.l1_ratio, self.folds, transform, self.penalty)
        chosen = support(view, net)
        slopes, target = elastic_net_slopes(net, chosen), net.target
        return from_z_scores(view, chosen, slopes, target.mean, transform=target.transform)


@dataclass(repr=False, eq=False)
class Lasso(ElasticNet):
    """The elastic net with no ridge part.

    Args:
        l1_ratio, folds, penalty, adult_age: As for `ElasticNet`.

    Example:
        >>> from cpgclock.models import Lasso
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> Lasso().fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    l1_ratio: Share = 1.0


@dataclass(repr=False, eq=False)
class Linear(Regressor):
    """Ordinary least squares.

    Example:
        >>> from cpgclock.models import Linear
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> Linear().fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    def build(self, view: View) -> FittedModel:
        return from_scikit_learn(view, linear_model.LinearRegression())


@dataclass(repr=False, eq=False)
class BayesianRidge(Regressor):
    """scikit-learn's `BayesianRidge` on standardised sites.

    Example:
        >>> from cpgclock.models import BayesianRidge
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> BayesianRidge().fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    def build(self, view: View) -> FittedModel:
        return from_scikit_learn(view, linear_model.BayesianRidge())
