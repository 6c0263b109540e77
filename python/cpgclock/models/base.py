"""The base class of every model, which makes it a scikit-learn regressor."""

from typing import Any, Self

import numpy as np
from sklearn.base import RegressorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from cpgclock.clock.equation import MAX_SITES, Equation
from cpgclock.clock.transforms.identity import Identity
from cpgclock.errors import InputError
from cpgclock.estimators.fitted_model import FittedModel
from cpgclock.estimators.method import Method
from cpgclock.kernels.view import View
from cpgclock.spelling import option


def every_site(view: View) -> np.ndarray:
    """Return every position of the view, refusing more than a clock can hold."""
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
        """Return whether the clock would hold training samples' values."""
        return False

    def fit(self, X: Any, y: Any) -> Self:
        with self._fitting(X, y) as view:
            self.model_ = self.build(view)
        self.support_ = np.isin(np.arange(len(view)), self.model_.sites)
        return self

    def _site_names(self) -> list[str]:
        """Number the columns, since each is a feature even where two are probes of one site."""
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
