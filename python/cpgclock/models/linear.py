"""Linear models."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from sklearn import linear_model

from cpgclock.clock.transforms.identity import Identity
from cpgclock.clock.transforms.log_linear import LogLinear
from cpgclock.errors import InputError
from cpgclock.estimators.elastic_net import (
    elastic_net_slopes,
    support,
    tuned_elastic_net,
)
from cpgclock.estimators.fitted_model import FittedModel, exact_z_scores, from_z_scores
from cpgclock.estimators.method import Folds, Positive, Share
from cpgclock.kernels.view import View
from cpgclock.models.base import Regressor, every_site

TUNED_RATIOS = [0.1, 0.5, 0.9]


def from_scikit_learn(view: View, estimator: Any, may_rotate: bool = False) -> FittedModel:
    """Fit a linear estimator. With `may_rotate`, fit it to the fewer principal components."""
    chosen, target = every_site(view), view.target
    mean, sd = target.mean(), target.std() or 1.0
    z = exact_z_scores(view, chosen)
    axes = np.linalg.qr(z.T)[0] if may_rotate and len(chosen) > len(z) else None
    slopes = np.ravel(estimator.fit(z if axes is None else z @ axes, (target - mean) / sd).coef_)
    intercept = mean + sd * np.ravel(estimator.intercept_)[0]
    return from_z_scores(view, chosen, sd * (slopes if axes is None else axes @ slopes), intercept)


@dataclass(repr=False, eq=False)
class ElasticNet(Regressor):
    """An elastic net on standardised sites and target, its penalty tuned on inner folds.

    Args:
        l1_ratio: The lasso's share of the penalty, or `"tuned"` for the best of 0.1, 0.5 and 0.9.
        folds: Inner folds to tune the penalty on.
        penalty: The penalty, if it is not to be tuned.
        adult_age: Fit to Horvath's log-linear transform of age, with this adult age.
        standardise: If not, the penalty is on the sites' values as they are measured.

    Example:
        >>> from cpgclock.models import ElasticNet
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> ElasticNet().fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    l1_ratio: Share | Literal["tuned"] = 0.5
    folds: Folds = 5
    penalty: Positive | None = None
    adult_age: Positive | None = None
    standardise: bool = True

    def unused_settings(self) -> list[str]:
        return ["folds"] if self.penalty else []

    def build(self, view: View) -> FittedModel:
        if self.adult_age and view.target.min() <= -1:
            raise InputError("adult_age takes the logarithm of age + 1, so ages must be above -1.")
        transform = LogLinear(adult_age=self.adult_age) if self.adult_age else Identity()
        if self.l1_ratio == "tuned" and self.penalty:
            raise InputError("l1_ratio is tuned with the penalty, so leave the penalty out.")
        view = view if self.standardise else view.on_one_scale()
        ratios = TUNED_RATIOS if self.l1_ratio == "tuned" else [self.l1_ratio]
        nets = (tuned_elastic_net(view, x, self.folds, transform, self.penalty) for x in ratios)
        net = min(nets, key=lambda fit: fit.inner_mae)
        chosen = support(view, net)
        slopes, target = elastic_net_slopes(net, chosen), net.target
        return from_z_scores(view, chosen, slopes, target.mean, transform=target.transform)


@dataclass(repr=False, eq=False)
class Lasso(ElasticNet):
    """The elastic net with no ridge part.

    Args:
        l1_ratio, folds, penalty, adult_age, standardise: As for `ElasticNet`.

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
        return from_scikit_learn(view, linear_model.BayesianRidge(), may_rotate=True)
