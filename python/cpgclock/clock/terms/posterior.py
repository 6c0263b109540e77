"""A model of the sites given age, inverted by Bayes' rule."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Array, Name, Number, Part, Positive, clip, require
from cpgclock.clock.rounding import significant
from cpgclock.clock.terms.base import Term
from cpgclock.clock.terms.kernel import squared_distances


class Point(Part):
    height: Number
    weight: Positive
    at: list[Number]


class Posterior(Term):
    """The mean height of points along the path that samples take as they age.

    Each point counts by its weight and by the sample's t density there. It is flat beyond `low`
    and `high`, where a heavy tail would lead back to the weights.
    """

    kind: Literal["posterior"]
    cpgs: Annotated[list[Name], Field(min_length=1)]
    low: list[Number]
    high: list[Number]
    power: Annotated[Positive, Field(le=100)]
    axes: Annotated[list[list[Number]], Field(min_length=1, max_length=200)]
    points: Annotated[list[Point], Field(min_length=1, max_length=2000)]

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        lengths = set(map(len, [self.low, self.high, *self.axes]))
        require(lengths == {len(self.cpgs)}, "low, high and each axis need one number per cpg")
        require({len(x.at) for x in self.points} == {len(self.axes)}, "at needs one per axis")
        return self

    def uses(self, sites: list[str]) -> list[str]:
        return self.cpgs

    def times(self, scale: float) -> Self:
        points = [
            x.model_copy(update={"height": significant(scale * x.height, 8)}) for x in self.points
        ]
        return self.model_copy(update={"points": points})

    def value(self, x: Array, measured: Array) -> Array:
        place = clip(x, np.array(self.low), np.array(self.high)) @ np.array(self.axes).T
        height, weight = np.array([(point.height, point.weight) for point in self.points]).T
        tails = 1 + squared_distances(place, np.array([point.at for point in self.points]))
        mean = tails.sum(axis=1)[:, None] / len(self.points)  # it cancels, and prevents underflow
        density = (tails / mean) ** -self.power
        return (density @ (weight * height)) / (density @ weight)
