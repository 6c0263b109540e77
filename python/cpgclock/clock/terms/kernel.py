"""A Gaussian kernel over several sites."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Array, Name, Number, Part, Positive, clip, require
from cpgclock.clock.terms.base import Term


class Centre(Part):
    height: Number
    at: list[Number]


class Kernel(Term):
    """A sum of Gaussian bumps around synthetic centres, flat beyond `low` and `high`."""

    kind: Literal["kernel"]
    cpgs: Annotated[list[Name], Field(min_length=1)]
    low: list[Number]
    high: list[Number]
    widths: list[Positive]
    centres: Annotated[list[Centre], Field(min_length=1, max_length=2000)]

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        lengths = set(map(len, [self.low, self.high, self.widths, *(c.at for c in self.centres)]))
        require(lengths == {len(self.cpgs)}, "each of its lists needs one number per cpg")
        return self

    def uses(self, sites: list[str]) -> list[str]:
        return self.cpgs

    def value(self, x: Array, measured: Array) -> Array:
        centres, widths = np.array([centre.at for centre in self.centres]), np.array(self.widths)
        middle = centres.mean(axis=0)
        z = (clip(x, np.array(self.low), np.array(self.high)) - middle) / widths
        heights = np.array([centre.height for centre in self.centres])
        return bumps(z, (centres - middle) / widths) @ heights


def bumps(z: Array, centres: np.ndarray) -> Array:
    """Return exp(-distance**2 / 2) for each sample and centre."""
    return np.exp(squared_distances(z, centres) / -2)


def squared_distances(z: Array, points: np.ndarray) -> Array:
    return (z * z).sum(axis=1)[:, None] - 2 * (z @ points.T) + (points**2).sum(axis=1)
