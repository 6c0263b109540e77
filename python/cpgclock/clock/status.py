"""The status of a result: flags that add up, or one reason why there is no estimate."""

import numpy as np

FILLED, EXTRAPOLATED, UNUSUAL, UNCHECKED = 1, 2, 4, 16
DISCORDANT = 32  # set on replicates, so never by a clock itself
LOW_COVERAGE, NO_FILL, OUT_OF_RANGE, NOT_A_SAMPLE = 8, 9, 10, 11

_FLAGS = {
    FILLED: "filled",
    EXTRAPOLATED: "extrapolated",
    UNUSUAL: "unusual",
    UNCHECKED: "unchecked",
    DISCORDANT: "discordant",
}
_REFUSALS = {
    LOW_COVERAGE: "low_coverage",
    NO_FILL: "no_fill",
    OUT_OF_RANGE: "out_of_range",
    NOT_A_SAMPLE: "not_a_sample",
}


def status_name(code: float) -> str:
    flags = "+".join(name for bit, name in _FLAGS.items() if int(code) & bit)
    return _REFUSALS.get(int(code), flags or "ok")


def is_refused(codes: np.ndarray) -> np.ndarray:
    return codes.astype(int) & LOW_COVERAGE > 0


def has_flag(codes: np.ndarray, flags: int) -> np.ndarray:
    return (codes.astype(int) & flags > 0) & ~is_refused(codes)


CLOCK_CODES = [*range(NOT_A_SAMPLE + 1), *range(UNCHECKED, UNCHECKED + LOW_COVERAGE)]
