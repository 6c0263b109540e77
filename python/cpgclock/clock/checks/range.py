"""Each value against the range of its own site, which catches a slip in a single value."""

from typing import Literal

import numpy as np

from cpgclock.clock.checks.base import Check, Evidence, Verdict
from cpgclock.clock.parts import Number, clip, indicator

SAMPLING_SDS = 4  # how far few reads may carry a value beyond its range


class RangeCheck(Check):
    """A sample is unusual if a measured value is under its site's `low` or over its `high`."""

    kind: Literal["range"]
    low: list[Number]
    high: list[Number]

    def per_site(self) -> list[list]:
        return [self.low, self.high]

    def judge(self, evidence: Evidence) -> Verdict:
        low, high = np.array(self.low), np.array(self.high)
        below, above = (
            SAMPLING_SDS * np.sqrt(clip(end * (1 - end), 0, 1) * evidence.per_read)
            for end in (low, high)
        )
        is_outside = (evidence.values < low - below) | (evidence.values > high + above)
        outside = indicator(is_outside) * evidence.measured
        return Verdict(unusual=indicator(outside.sum(axis=1) > 0), outside=outside)
