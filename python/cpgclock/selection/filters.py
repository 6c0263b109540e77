"""Selectors that look at one site at a time."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from cpgclock.errors import NothingSelected
from cpgclock.kernels.view import View, largest
from cpgclock.selection.base import Count, Selector


@dataclass(repr=False, eq=False)
class Everything(Selector):
    """Keeps every site."""

    def choose(self, view: View) -> np.ndarray:
        return np.arange(len(view))


@dataclass(repr=False, eq=False)
class KBest(Selector):
    """The `k` sites most correlated with the target, as `SelectKBest(f_regression)` finds."""

    k: Count = 25

    def choose(self, view: View) -> np.ndarray:
        return largest(np.abs(view.moments.correlation), self.k)


@dataclass(repr=False, eq=False)
class Pearson(Selector):
    """The sites whose correlation with the target is beyond `threshold`, of either sign."""

    threshold: Annotated[float, Field(ge=0, lt=1)] = 0.6

    def choose(self, view: View) -> np.ndarray:
        return above(np.abs(view.moments.correlation), self.threshold, "correlation")


@dataclass(repr=False, eq=False)
class Variance(Selector):
    """The sites whose variance is above `threshold`."""

    threshold: Annotated[float, Field(ge=0)] = 0.01

    def choose(self, view: View) -> np.ndarray:
        return above(view.moments.spread.astype(float) ** 2, self.threshold, "variance")


def above(scores: np.ndarray, threshold: float, what: str) -> np.ndarray:
    if scores.max() <= threshold:
        highest = f"{scores.max():.2f}" if scores.max() >= 0.1 else f"{scores.max():.2g}"
        raise NothingSelected(f"the highest {what} is {highest}. Lower the threshold")
    return np.flatnonzero(scores > threshold)
