"""What every kind of check is shown, and what it may find."""

from typing import NamedTuple

import numpy as np

from cpgclock.clock.parts import Array, Part
from cpgclock.clock.transforms.base import Transform


class Evidence(NamedTuple):
    values: Array  # [samples, sites], with missing values imputed
    unanchored: Array  # the measured values before any curve through anchors, and else 0
    measured: Array  # 1 where a value was measured, and else 0
    distance: Array  # from the training data, under the clock's `reference`
    per_read: Array  # 1 over the reads behind a value, or 0 if it is not from counted reads
    fills: np.ndarray
    transform: Transform


class Verdict(NamedTuple):
    """The first five are 1 for the samples of which they hold, and else 0."""

    too_few: Array = 0.0  # reads, for an estimate that beats a guess
    not_a_sample: Array = 0.0
    unusual: Array = 0.0
    extrapolated: Array = 0.0
    checked: Array = 0.0  # the sample was compared with the clock's own tissue
    interval: tuple[Array, Array] | None = None  # around an estimate of the check's own
    outside: Array = 0.0  # [samples, sites]: 1 where a value is at fault


class Check(Part):
    def per_site(self) -> list[list]:
        """Return its lists that have an entry for each of the clock's sites."""
        return []

    def judge(self, evidence: Evidence) -> Verdict:
        raise NotImplementedError
