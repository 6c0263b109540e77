"""Selectors that look at one site at a time."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from cpgclock.errors import NothingSelected
from cpgclock.estimators.method import Count
from cpgclock.kernels.view import View, largest
from cpgclock.selection.base import Selector


@dataclass(repr=False, eq=False)
class Everything(Selector):
    """Keeps every site.

    Example:
        >>> from cpgclock.selection import Everything
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Everything().fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        50
    """

    def choose(self, view: View) -> np.ndarray:
        return np.arange(len(view))


@dataclass(repr=False, eq=False)
class KBest(Selector):
    """Keeps the `k` sites most correlated with the target, as `SelectKBest(f_regression)` does.

    Args:
        k: Sites to keep.

    Example:
        >>> from cpgclock.selection import KBest
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = KBest(5).fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        5
    """

    k: Count = 25

    def choose(self, view: View) -> np.ndarray:
        return largest(np.abs(view.moments.correlation), self.k)


@dataclass(repr=False, eq=False)
class Pearson(Selector):
    """Keeps the sites whose correlation with the target is beyond `threshold`, of either sign.

    Args:
        threshold: The least size of a correlation.

    Example:
        >>> from cpgclock.selection import Pearson
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Pearson(0.6).fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    threshold: Annotated[float, Field(ge=0, lt=1)] = 0.6

    def choose(self, view: View) -> np.ndarray:
        return above(np.abs(view.moments.correlation), self.threshold, "correlation")


@dataclass(repr=False, eq=False)
class Variance(Selector):
    """Keeps the sites whose variance is above `threshold`.

    Args:
        threshold: The least variance.

    Example:
        >>> from cpgclock.selection import Variance
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Variance(0.005).fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    threshold: Annotated[float, Field(ge=0)] = 0.01

    def choose(self, view: View) -> np.ndarray:
        return above(view.moments.spread.astype(float) ** 2, self.threshold, "variance")


def above(values: np.ndarray, threshold: float, statistic: str) -> np.ndarray:
    """Return the positions of the values above `threshold`, or raise `NothingSelected`."""
    if values.max() <= threshold:
        highest = f"{values.max():.2f}" if values.max() >= 0.1 else f"{values.max():.2g}"
        raise NothingSelected(f"the highest {statistic} is {highest}. Lower the threshold")
    return np.flatnonzero(values > threshold)
