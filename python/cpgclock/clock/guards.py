"""Rules that hold for every clock, whatever checks its file lists."""

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.checks.range import RangeCheck
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.parts import Array, indicator

FAINT = 0.05  # pyrosequencing reads up to about this much in a blank
LEAST_OF_FILL = 0.25  # with no range for a site, no person is taken to have less of its mean


def flags(spec: Spec, measured: Array, per_read: Array, is_normalised: bool) -> dict[int, Array]:
    """Return 1 for the samples that have each flag about the clock and the kind of their data."""
    at_sites = measured * (1.0 * ~spec.is_covariate)
    from_reads = (at_sites * indicator(per_read > 0)).sum(axis=1)
    cross_platform = indicator(from_reads > 0) if spec.is_from_arrays else 0.0
    return {
        codes.UNNORMALISED: float(bool(spec.normalise) and not is_normalised),
        codes.CROSS_PLATFORM: 1.0 if spec.other_assay else cross_platform,
        codes.NO_DEPTH: indicator(from_reads < at_sites.sum(axis=1)) if spec.depth else 0.0,
        codes.NO_SKILL: float(spec.lacks_skill),
    }


def suspect_flags(spec: Spec) -> int:
    """Return the flags with which a sample gets no evidence for an age limit."""
    # A clock with anchors widens its interval instead, where it can't normalise.
    return codes.SUSPECT | codes.UNNORMALISED if spec.normalise else codes.SUSPECT


def is_faint(spec: Spec, raw: Array, measured: Array) -> Array:
    """Return 1 for a blank: two values or more, all faint, and one at a site where nobody's is."""
    lowest = LEAST_OF_FILL * np.nan_to_num(spec.fills)
    for check in spec.checks:
        if isinstance(check, RangeCheck):
            lowest = np.array(check.low)
    at_sites = measured * (1.0 * ~spec.is_covariate)
    all_faint = (indicator(raw > FAINT) * at_sites).sum(axis=1) < 1
    return indicator(
        all_faint & (at_sites.sum(axis=1) >= 2) & (at_sites @ (1.0 * (lowest > FAINT)) > 0)
    )
