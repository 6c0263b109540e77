"""A piecewise linear function of each of some sites."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Array, Knots, Name, Part, ramps, require_line, sum_ramps
from cpgclock.clock.terms.base import Term


class Curve(Part):
    cpg: Name
    knots: Knots
    heights: Knots

    @model_validator(mode="after")
    def _is_a_line(self) -> Self:
        require_line(self.knots, self.heights)
        return self


class Curves(Term):
    """A piecewise linear function of each of some sites, which is flat beyond its ends."""

    kind: Literal["curves"]
    curves: Annotated[list[Curve], Field(min_length=1)]

    def uses(self, sites: list[str]) -> list[str]:
        return [curve.cpg for curve in self.curves]

    def value(self, x: Array, measured: Array) -> Array:
        rows = [
            (column, *ramp)
            for column, curve in enumerate(self.curves)
            for ramp in ramps(curve.knots, curve.heights)
        ]
        columns, *shape = np.array(rows).T
        return sum_ramps(x.take(columns.astype(int), axis=1), *shape)
