"""A fitted model as plain data, and the scikit-learn face of the methods that make one."""

from typing import Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict
from sklearn.base import RegressorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from cpgclock.clock.equation import MAX_SITES, Equation, Site
from cpgclock.clock.parts import Core
from cpgclock.clock.transforms.identity import Identity
from cpgclock.errors import InputError
from cpgclock.kernels.view import View
from cpgclock.learning.method import Method
from cpgclock.spelling import option


class FittedModel(BaseModel):
    """An equation in the clock format, with the matrix rows of its sites."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    sites: list[int]
    equation: Equation
    core: bytes | None = None

    def runner(self) -> Core | None:
        if not self.core:
            return None
        from cpgclock.clock.onnx.graph import runner

        return runner(self.core)

    def predict(self, x: np.ndarray) -> np.ndarray:
        """Estimates for [samples, sites]. A missing value is imputed by the training mean."""
        x = np.where(np.isnan(x), self.equation.fills, x)
        return self.equation.transform.to_estimate(self.equation.score(x, self.runner()))


def from_z_scores(
    view: View,
    chosen: np.ndarray,
    slopes: np.ndarray,
    intercept: float,
    core: bytes | None = None,
    **fields: Any,
) -> FittedModel:
    """The model `intercept + slopes @ z-scores + terms`, rewritten for the values as measured."""
    mean, sd = view.scaling(chosen)
    coefficients = np.divide(slopes, sd, out=np.zeros(len(chosen)), where=sd > 0)
    rows = zip(view.names(chosen), coefficients.tolist(), mean.tolist(), strict=True)
    cpgs = [Site(id=name, coefficient=value, fill=fill, weight=0) for name, value, fill in rows]
    equation = Equation(intercept=float(intercept - coefficients @ mean), cpgs=cpgs, **fields)
    return FittedModel(sites=view.sites[chosen].tolist(), equation=equation, core=core)


def exact_z_scores(view: View, chosen: np.ndarray) -> np.ndarray:
    """Float64 z-scores [samples, sites], on the scale that `from_z_scores` undoes."""
    mean, sd = view.scaling(chosen)
    return (view.imputed(chosen) - mean) / np.where(sd > 0, sd, np.inf)


def every_site(view: View) -> np.ndarray:
    """For a model that uses all that it is given."""
    if len(view) > MAX_SITES:
        raise InputError(
            f"This model uses every site that it is given, and {len(view):,} is over a clock's "
            f"limit of {MAX_SITES:,}. Select first, as with {option('select', 'kbest:2000')}."
        )
    return np.arange(len(view))


class Regressor(RegressorMixin, Method):
    """A way to fit a clock. A subclass supplies `build`.

    Each also takes `random_state` and `n_jobs`. `X` has samples in rows, and NaN for a missing
    value, which is imputed by the column's training mean.

    Attributes:
        coef_: Each column's coefficient, 0 where it is not used. Only where the model is linear.
        intercept_: With `coef_`, it gives the prediction.
        support_: A mask of the columns that are used.
        model_: The fitted model in the terms of the clock format.

    Example:
        >>> from cpgclock.models import Lasso
        >>> cohort = cpgclock.simulate(60, 50)
        >>> Lasso().fit(cohort.to_frame(), cohort.target().values).coef_.shape
        (50,)
    """

    def build(self, view: View) -> FittedModel:
        raise NotImplementedError

    def stores_samples(self) -> bool:
        """Whether the clock would hold training samples' values."""
        return False

    def fit(self, X: Any, y: Any) -> Self:
        with self._fitting(X, y) as view:
            self.model_ = self.build(view)
        self.support_ = np.isin(np.arange(len(view)), self.model_.sites)
        return self

    def _site_names(self) -> list[str]:
        """To a regressor each column is a feature, even where two are probes of one site."""
        return [f"x{at}" for at in range(self.n_features_in_)]

    @property
    def coef_(self) -> np.ndarray:
        coefficients = np.zeros(self.n_features_in_)
        coefficients[self.model_.sites] = self._linear().coefficients
        return coefficients

    @property
    def intercept_(self) -> float:
        return self._linear().intercept

    def _linear(self) -> Equation:
        equation = self.model_.equation
        if equation.model or not isinstance(equation.transform, Identity):
            raise AttributeError("This fit is not linear in X, so it has no coef_ or intercept_.")
        return equation

    def predict(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        X = validate_data(self, X, ensure_all_finite="allow-nan", reset=False)
        return self.model_.predict(X[:, self.model_.sites])
