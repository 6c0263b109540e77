"""A sample's likeness to the mean profile of a tissue.

The constants lie between what real samples give. At published clocks' sites, those of a clock's own
tissue are within 0.13 of its profile and have at most 2% zeros. Those of another are over 0.15
away, but still correlate with it at 0.34 or more.
"""

from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from cpgclock.clock.checks.base import Check, Evidence, Verdict
from cpgclock.clock.parts import Array, Name, Number, Part, Positive, Share, indicator

LIMIT, ZEROS = 0.145, 0.08
LEAST_CORRELATION = 0.25
FLAT = 0.1  # of the profile's standard deviation
SITES_TO_BE_FLAT = 5  # with age, sites drift to the middle, so a few can be level by chance
SITES_TO_COMPARE = 20
LEAST_SD = 0.1  # a profile that varies less has no shape to compare with


class Tissue(Part):
    name: Name
    means: list[Number | None]


class ProfileCheck(Check):
    """A sample is unusual if no tissue's means are within `limit` of it, as a root mean square.

    With no `tissues`, the means are the clock's fills. With `stand_in`, they are of other tissues
    than the clock's, so a sample that passes is still unchecked.
    """

    kind: Literal["profile"]
    limit: Positive = LIMIT
    zeros: Share = ZEROS
    stand_in: Annotated[bool, Field(strict=True)] = False
    tissues: Annotated[list[Tissue], Field(max_length=50)] = []

    def per_site(self) -> list[list]:
        return [tissue.means for tissue in self.tissues]

    def profiles(self, fills: np.ndarray) -> np.ndarray:
        return np.array(self.per_site(), float) if self.tissues else fills[None]

    def judge(self, evidence: Evidence) -> Verdict:
        x = evidence.unanchored
        count, difference, sd, profile_sd, covariance = _compare(
            x, evidence.measured, self.profiles(evidence.fills)
        )
        compared = (count >= SITES_TO_COMPARE) & (profile_sd >= LEAST_SD)
        is_flat = (count >= SITES_TO_BE_FLAT) & (sd < FLAT * profile_sd)
        unrelated = compared & (covariance < LEAST_CORRELATION * sd * profile_sd)
        far = difference > self.limit

        def for_all(condition: Array) -> Array:
            """Of the tissues that have a mean at any measured site."""
            exceptions = (indicator(count > 0) * (1 - indicator(condition))).sum(axis=1)
            return indicator((exceptions < 1) & (count.sum(axis=1) > 0))

        checked = indicator(indicator(compared).sum(axis=1) > 0)
        near = indicator((indicator(compared) * (1 - indicator(far))).sum(axis=1) > 0)
        measured = evidence.measured.sum(axis=1)
        zeros = (indicator(x <= 0) * evidence.measured * indicator(evidence.per_read <= 0)).sum(
            axis=1
        )
        has_zeros = indicator((measured >= SITES_TO_COMPARE) & (zeros > self.zeros * measured))
        return Verdict(
            not_a_sample=for_all(far & (is_flat | unrelated)),
            unusual=np.maximum(checked * (1 - near), has_zeros),
            checked=0.0 if self.stand_in else checked,
        )


def _compare(x: Array, measured: Array, profiles: np.ndarray) -> tuple[Array, ...]:
    """Return statistics [samples, tissues] over shared sites. `x` is 0 where not measured."""
    known, means = 1.0 * ~np.isnan(profiles.T), np.nan_to_num(profiles.T)
    count = measured @ known
    share = 1 / np.maximum(count, 1.0)
    mean, square, product = share * (x @ known), share * ((x * x) @ known), share * (x @ means)
    profile_mean, profile_square = share * (measured @ means), share * (measured @ means**2)
    return (
        count,
        np.sqrt(np.maximum(square - 2 * product + profile_square, 0.0)),
        np.sqrt(np.maximum(square - mean * mean, 0.0)),
        np.sqrt(np.maximum(profile_square - profile_mean * profile_mean, 0.0)),
        product - mean * profile_mean,
    )
