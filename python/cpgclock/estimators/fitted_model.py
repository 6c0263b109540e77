"""A fitted model as plain data in the terms of the clock format."""

from typing import Any

import numpy as np
from pydantic import BaseModel

from cpgclock.clock.anchors import Anchors
from cpgclock.clock.equation import Equation, Site
from cpgclock.kernels.view import View


class FittedAnchors(BaseModel):
    """A clock's anchors, with their rows in the matrix."""

    sites: list[int]
    anchors: Anchors


class FittedModel(BaseModel):
    """An equation in the clock format, with the matrix rows of its sites."""

    sites: list[int]
    equation: Equation
    normalisation: FittedAnchors | None = None  # which its input has to have had

    def predict(self, x: np.ndarray) -> np.ndarray:
        """Return estimates for [samples, sites], imputing a missing value by the training mean."""
        x = np.where(np.isnan(x), self.equation.fills, x)
        return self.equation.transform.to_estimate(self.equation.score(x))


def from_z_scores(
    view: View,
    chosen: np.ndarray,
    slopes: np.ndarray,
    intercept: float,
    **fields: Any,
) -> FittedModel:
    """Return the model `intercept + slopes @ z-scores + terms`, rewritten for measured values."""
    mean, sd = view.scaling(chosen)
    coefficients = np.divide(slopes, sd, out=np.zeros(len(chosen)), where=sd > 0)
    rows = zip(view.names(chosen), coefficients.tolist(), mean.tolist(), strict=True)
    cpgs = [Site(id=name, coefficient=value, fill=fill, weight=0) for name, value, fill in rows]
    equation = Equation(intercept=float(intercept - coefficients @ mean), cpgs=cpgs, **fields)
    return FittedModel(sites=view.sites[chosen].tolist(), equation=equation)


def exact_z_scores(view: View, chosen: np.ndarray) -> np.ndarray:
    """Return float64 z-scores [samples, sites], on the scale that `from_z_scores` undoes."""
    mean, sd = view.scaling(chosen)
    return (view.imputed(chosen) - mean) / np.where(sd > 0, sd, np.inf)
