"""How far the true value may lie from an estimate."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.likelihood import Likelihood
from cpgclock.clock.parts import Array, Knots, Part, Positive, Span, ramps, require_line, sum_ramps


class Interval(Part):
    """Errors are logistic, with a scale that is a broken line in the estimate."""

    level: Annotated[float, Field(strict=True, gt=0, lt=1)] = 0.95
    estimates: Knots
    scales: list[Positive]
    answers_for: Span | None = None
    likelihood: Likelihood | None = None

    @model_validator(mode="after")
    def _is_a_line(self) -> Self:
        require_line(self.estimates, self.scales)
        return self

    def scale(self, estimate: Array) -> Array:
        return sum_ramps(estimate[:, None], *np.array(ramps(self.estimates, self.scales)).T)


def logistic_quantile(level: float) -> float:
    """How many scales to either side hold `level` of a logistic distribution."""
    return float(np.log((1 + level) / (1 - level)))
