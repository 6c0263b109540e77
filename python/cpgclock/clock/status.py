"""The status of a result: flags that add up, or one reason why there is no estimate."""

import numpy as np

FILLED, EXTRAPOLATED, UNUSUAL, UNCHECKED, UNNORMALISED = 1, 2, 4, 16, 64
# These flags, and the last three reasons, are set around a clock's graph and never by it.
DISCORDANT, CROSS_PLATFORM, FAILED_RUN, POOR_CONVERSION = 32, 128, 256, 512
LOW_COVERAGE, NO_FILL, OUT_OF_RANGE, NOT_A_SAMPLE = 8, 9, 10, 11
NO_SPECIES, CANNOT_NORMALISE, CONTROL_PASSED, CONTROL_FAILED = 12, 13, 14, 15

_FLAGS = {
    FILLED: "filled",
    EXTRAPOLATED: "extrapolated",
    UNUSUAL: "unusual",
    UNCHECKED: "unchecked",
    DISCORDANT: "discordant",
    UNNORMALISED: "unnormalised",
    CROSS_PLATFORM: "cross_platform",
    FAILED_RUN: "failed_run",
    POOR_CONVERSION: "poor_conversion",
}
_REFUSALS = {
    LOW_COVERAGE: "low_coverage",
    NO_FILL: "no_fill",
    OUT_OF_RANGE: "out_of_range",
    NOT_A_SAMPLE: "not_a_sample",
    NO_SPECIES: "no_species",
    CANNOT_NORMALISE: "cannot_normalise",
    CONTROL_PASSED: "control_passed",
    CONTROL_FAILED: "control_failed",
}


def status_name(code: float) -> str:
    flags = "+".join(name for bit, name in _FLAGS.items() if int(code) & bit)
    return _REFUSALS.get(int(code), flags or "ok")


def status_names(codes: np.ndarray) -> list[str]:
    names = {code: status_name(code) for code in set(codes.tolist())}
    return [names[code] for code in codes.tolist()]


def with_flag(codes: np.ndarray, flag: int, samples: np.ndarray) -> np.ndarray:
    """Add a flag to the status of `samples`. One with no estimate keeps its reason."""
    return np.where(samples & ~is_refused(codes), codes.astype(int) | flag, codes)


def is_refused(codes: np.ndarray) -> np.ndarray:
    return codes.astype(int) & LOW_COVERAGE > 0


def has_flag(codes: np.ndarray, flags: int) -> np.ndarray:
    return (codes.astype(int) & flags > 0) & ~is_refused(codes)


CLOCK_CODES = [  # those that a graph can give
    *range(NO_SPECIES + 1),
    *(
        flags + low_flags
        for flags in (UNCHECKED, UNNORMALISED, UNCHECKED + UNNORMALISED)
        for low_flags in range(LOW_COVERAGE)
    ),
]
