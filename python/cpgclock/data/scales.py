"""The scales that methylation comes on, and the checks that it is on the one declared."""

from collections.abc import Sequence

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.spelling import option

BETA_RANGE = (-0.1, 1.1)  # normalised betas overshoot 0 and 1 a little


def to_beta(values: np.ndarray, scale: str) -> np.ndarray:
    with np.errstate(over="ignore", invalid="ignore"):  # R's NA is a NaN that signals
        if scale == "percent":
            return np.divide(values, 100, dtype=float)
        return 1 / (1 + np.exp2(-np.asarray(values, float))) if scale == "m" else values


def signals_to_beta(methylated: np.ndarray, unmethylated: np.ndarray) -> np.ndarray:
    """As `minfi::getBeta`: negative signals count as 0, there is no offset, and 0/0 is a gap."""
    with np.errstate(invalid="ignore"):
        methylated = np.maximum(methylated, 0.0)
        return methylated / (methylated + np.maximum(unmethylated, 0.0))


def refuse_range(low: float, high: float, scale: str, place: str) -> InputError:
    """The error for betas that run from `low` to `high`, with the scale that they seem to be on."""
    if scale == "percent":
        low, high = 100 * low, 100 * high
    if scale == "beta" and low >= -10 and 1.1 < high <= 110 and (low >= -0.1 or high > 20):
        fix = f"If they are percentages, pass {option('scale', 'percent')}"
    elif scale != "m" and low < 0 and max(-low, high) < 40:
        fix = f"If they are M-values, pass {option('scale', 'm')}"
    else:
        fix = f"Correct them, or pass {option('scale', 'raw')} if they are not methylation"
    kind = "percentages" if scale == "percent" else "betas"
    return InputError(f"{place}: values run from {low:.4g} to {high:.4g}, so not {kind}. {fix}.")


def check_declared(
    low: np.ndarray, high: np.ndarray, sites: int, scale: str, name: str, samples: Sequence[str]
) -> None:
    """Refuse samples that were betas already, given each one's extremes after conversion."""
    if scale in ("percent", "m"):
        bounds = to_beta(np.array(BETA_RANGE), scale)
        already = (low >= bounds[0]) & (high <= bounds[1])
        # With few sites, one sample may lie in that range by chance.
        if already.any() and (already[~np.isnan(low)].all() or (scale == "percent" and sites > 2)):
            named = some([samples[at] for at in np.flatnonzero(already).tolist()])
            raise InputError(
                f"{name}: {option('scale', scale)} was given, but the values of "
                f"{named} lie between 0 and 1, "
                f"as betas do. Leave {option('scale')} out, or put every sample on one scale."
            )


def check_for_scoring(betas: np.ndarray, scale: str, name: str, samples: Sequence[str]) -> None:
    """Refuse a file on the wrong scale. A stray value costs only its own sample an estimate."""
    low, high = np.fmin.reduce(betas, axis=1), np.fmax.reduce(betas, axis=1)
    wrong = (low < BETA_RANGE[0]) | (high > BETA_RANGE[1])
    if 2 * wrong.sum() > (~np.isnan(low)).sum():
        raise refuse_range(np.nanmin(low), np.nanmax(high), scale, name)
    check_declared(low, high, betas.shape[1], scale, name, samples)
