"""A sample's distance from the training data."""

from typing import Literal

from cpgclock.clock.checks.base import Check, Evidence, Verdict
from cpgclock.clock.parts import Positive, indicator


class DistanceCheck(Check):
    """A sample is unusual if its squared Mahalanobis distance per site is above `limit`."""

    kind: Literal["distance"]
    limit: Positive

    def judge(self, evidence: Evidence) -> Verdict:
        return Verdict(unusual=indicator(evidence.distance > self.limit), checked=1.0)
