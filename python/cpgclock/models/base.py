"""A fitted model as plain data, and the scikit-learn face of the methods that make one."""

from typing import Any, Self

import numpy as np
from pydantic import BaseModel, ConfigDict
from sklearn.base import RegressorMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from cpgclock.clock.formula import Core, score, to_estimate
from cpgclock.clock.schema import MAX_SITES, Equation, Site
from cpgclock.errors import InputError
from cpgclock.kernels.view import View
from cpgclock.runtime import threads
from cpgclock.selection.base import Method


class Fitted(BaseModel):
    """An equation in the clock format, with the matrix rows of its sites."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    sites: list[int]
    equation: Equation
    core: bytes | None = None

    def runner(self) -> Core | None:
        from cpgclock.clock.graph import runner

        return runner(self.core) if self.core else None

    def predict(self, x: np.ndarray) -> np.ndarray:
        """Estimates for [samples, sites]. A gap takes the training mean."""
        fills = np.array([site.fill for site in self.equation.cpgs], float)
        total = score(self.equation, np.where(np.isnan(x), fills, x), self.runner())
        return to_estimate(self.equation.transform, total)


def fitted(
    view: View,
    chosen: np.ndarray,
    slopes: np.ndarray,
    level: float,
    core: bytes | None = None,
    **terms: Any,
) -> Fitted:
    """The model `level + slopes @ z-scores + terms`, rewritten for the values as measured."""
    mean, spread = view.scaling(chosen)
    coefficients = np.divide(slopes, spread, out=np.zeros(len(chosen)), where=spread > 0)
    sites = view.sites[chosen].tolist()
    cpgs = [
        Site(id=view.matrix.names[site], coefficient=coefficient, fill=fill, weight=0)
        for site, coefficient, fill in zip(sites, coefficients.tolist(), mean.tolist(), strict=True)
    ]
    equation = Equation(intercept=float(level - coefficients @ mean), cpgs=cpgs, **terms)
    return Fitted(sites=sites, equation=equation, core=core)


def exact_scores(view: View, chosen: np.ndarray) -> np.ndarray:
    """Float64 z-scores [samples, sites], on the scale that `fitted` undoes."""
    mean, spread = view.scaling(chosen)
    return (view.filled(chosen) - mean) / np.where(spread > 0, spread, np.inf)


def every_site(view: View) -> np.ndarray:
    """For a model that uses all that it is given."""
    if len(view) > MAX_SITES:
        raise InputError(
            f"This model uses every site that it is given, and {len(view):,} is over a clock's "
            f"limit of {MAX_SITES:,}. Select first, for example with --select kbest:2000."
        )
    return np.arange(len(view))


class Regressor(RegressorMixin, Method):
    """A way to fit a clock. A subclass supplies `build`."""

    def build(self, view: View) -> Fitted:
        raise NotImplementedError

    def stores_samples(self) -> bool:
        """Whether the clock would hold training samples' values."""
        return False

    def fit(self, X: Any, y: Any) -> Self:
        with threads():
            self.model_ = self.build(self._view(X, y))
        return self

    def predict(self, X: Any) -> np.ndarray:
        check_is_fitted(self)
        X = validate_data(self, X, ensure_all_finite="allow-nan", reset=False)
        return self.model_.predict(X[:, self.model_.sites])
