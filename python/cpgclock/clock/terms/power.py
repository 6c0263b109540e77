"""Powers of some sites."""

from typing import Annotated, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Array, Name, Number, require
from cpgclock.clock.terms.base import Term

HIGHEST = 4


class Power(Term):
    """Each coefficient times its site's value to the `exponent`."""

    kind: Literal["power"]
    exponent: Annotated[int, Field(strict=True, ge=2, le=HIGHEST)]
    cpgs: Annotated[list[Name], Field(min_length=1)]
    coefficients: list[Number]

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        require(len(self.cpgs) == len(self.coefficients), "it needs one coefficient per cpg")
        return self

    def uses(self, sites: list[str]) -> list[str]:
        return self.cpgs

    def value(self, x: Array, measured: Array) -> Array:
        power = x
        for _ in range(self.exponent - 1):
            power = power * x
        return power @ np.array(self.coefficients)
