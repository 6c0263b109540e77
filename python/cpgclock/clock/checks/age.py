"""A second estimate, for people outside a clock's ages.

A model's own estimate can't show them: regression shrinks it toward the mean, and curves and trees
flatten at the ends. This one is linear and does not shrink.
"""

from typing import Literal

import numpy as np

from cpgclock.clock.checks.base import Check, Evidence, Verdict
from cpgclock.clock.parts import Number, Positive, Span, indicator


class AgeCheck(Check):
    """A linear score, give or take `margin`. Outside `limits`, the sample is extrapolated."""

    kind: Literal["age"]
    intercept: Number
    slopes: list[Number]
    margin: Positive
    limits: Span

    def per_site(self) -> list[list]:
        return [self.slopes]

    def judge(self, evidence: Evidence) -> Verdict:
        score = evidence.values @ np.array(self.slopes) + self.intercept
        lower, estimate, upper = (
            evidence.transform.to_estimate(score + shift)
            for shift in (-self.margin, 0.0, self.margin)
        )
        outside = (estimate < self.limits[0]) | (estimate > self.limits[1])
        return Verdict(extrapolated=indicator(outside), interval=(lower, upper))
