"""The status of a result: flags that add up, or one reason why there is no estimate."""

import numpy as np

FILLED, EXTRAPOLATED, UNUSUAL, UNCHECKED, UNNORMALISED = 1, 2, 4, 16, 64
CROSS_PLATFORM, NO_DEPTH, NO_SKILL = 128, 1024, 2048
# These flags, and the last three reasons, are set around a clock's graph and never by it.
DISCORDANT, FAILED_RUN, POOR_CONVERSION = 32, 256, 512
# A sample with any of these flags gets no evidence for an age limit.
SUSPECT = (
    UNUSUAL
    | UNCHECKED
    | CROSS_PLATFORM
    | NO_DEPTH
    | NO_SKILL
    | DISCORDANT
    | FAILED_RUN
    | POOR_CONVERSION
)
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
    NO_DEPTH: "no_depth",
    NO_SKILL: "no_skill",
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
MEANINGS = {
    "ok": "Every site was measured, and the sample is like the clock's own.",
    "filled": "Each missing value was imputed.",
    "extrapolated": "The person may be outside the clock's ages.",
    "unusual": "The sample is unlike the clock's own: perhaps another tissue, or a slip.",
    "unchecked": "A check of the sample or of its run could not be made.",
    "discordant": "This person's replicates disagree.",
    "unnormalised": "The clock's own normalisation was not applied.",
    "cross_platform": "The clock and the data are from different assays, as arrays and sequencing.",
    "failed_run": "A control of this sample's run failed.",
    "poor_conversion": "The bisulfite conversion rate is too low.",
    "no_depth": "The clock is from reads, and the number of reads was not given.",
    "no_skill": "The clock predicted next to nothing when it was tested. Do not use it.",
    "low_coverage": "Too many of the clock's sites are missing, or its reads are too few.",
    "no_fill": "The clock has nothing to impute for a missing value.",
    "out_of_range": "A value is not a share from 0 to 1, or a percentage from 0 to 100.",
    "not_a_sample": "The values are blank, or unlike any tissue.",
    "no_species": "The clock needs a species.",
    "cannot_normalise": "The clock needs a whole array.",
    "control_passed": "A control that gave what it should.",
    "control_failed": "A control that did not give what it should.",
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


_IN_A_GRAPH = ~(DISCORDANT | FAILED_RUN | POOR_CONVERSION | LOW_COVERAGE)
CLOCK_CODES = sorted(
    {*range(NO_SPECIES + 1), *(code & _IN_A_GRAPH for code in range(2 * NO_SKILL))}
)
