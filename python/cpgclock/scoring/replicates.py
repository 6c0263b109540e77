"""One result for each person, from their replicates."""

from typing import Any

import numpy as np

from cpgclock.clock.format.spec import Spec
from cpgclock.clock.interval import logistic_quantile
from cpgclock.clock.pipeline import Outputs
from cpgclock.clock.status import (
    DISCORDANT,
    EXTRAPOLATED,
    FAILED_RUN,
    POOR_CONVERSION,
    UNUSUAL,
    has_flag,
    is_refused,
)

SHARE_OF_RANGE = 0.15  # how far replicates may differ, for a clock with no interval


def summarise_replicates(
    spec: Spec, groups: list[str], outputs: Outputs
) -> tuple[Outputs, dict[str, list[Any]]]:
    """Flag replicates that disagree, and return the outputs and the columns for each group.

    A replicate that is unusual, extrapolated or of a doubtful run does not count. Those that
    disagree have no mean.
    """
    member = np.unique(groups, return_inverse=True)[1]
    has_estimate = ~is_refused(outputs.status)
    counts = has_estimate & ~has_flag(
        outputs.status, EXTRAPOLATED | UNUSUAL | FAILED_RUN | POOR_CONVERSION
    )
    estimate = np.where(counts, outputs.estimate, np.nan)

    def by_group(combine: np.ufunc, values: np.ndarray, start: float = np.nan) -> np.ndarray:
        combined = np.full(member.max() + 1, start, float)
        combine.at(combined, member[counts], values[counts])
        return combined[member]

    count = by_group(np.add, 1.0 * counts, 0)
    with np.errstate(all="ignore"):
        mean = by_group(np.add, estimate, 0) / count
        sd = np.sqrt(by_group(np.add, (estimate - mean) ** 2, 0) / (count - 1))
    span = by_group(np.fmax, estimate) - by_group(np.fmin, estimate)
    tolerance = _tolerance(spec, mean)
    if spec.counts:  # each replicate's error follows from its own reads
        reach = np.fmax(outputs.upper - estimate, estimate - outputs.lower)
        tolerance = 2**0.5 * by_group(np.fmax, reach)
    disagree = span > tolerance
    return outputs.flagging(disagree, DISCORDANT), {
        "group": groups,
        "replicates": count.astype(int).tolist(),
        "group_mean": np.where(disagree, np.nan, mean).tolist(),
        "group_sd": np.where(count > 1, sd, np.nan).tolist(),
    }


def _tolerance(spec: Spec, estimate: np.ndarray) -> np.ndarray | float:
    """Return how far replicates may differ: the 95% limit if all the error were technical."""
    if spec.interval:
        return 2**0.5 * logistic_quantile(0.95) * spec.interval.scale(estimate)
    if spec.age_range:
        return SHARE_OF_RANGE * (spec.age_range[1] - spec.age_range[0])
    return 2 * SHARE_OF_RANGE * np.abs(estimate)
