"""The scales that methylation comes on, and the checks that it is on the one declared."""

from collections.abc import Sequence

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.spelling import option

BETA_RANGE = (-0.1, 1.1)  # normalised betas overshoot 0 and 1 a little
# The largest usual value on each scale. An M-value of 20 is a beta of 0.999999.
SCALE_ENDS = {"beta": BETA_RANGE[1], "percent": 100 * BETA_RANGE[1], "m": 20.0, "raw": np.inf}
BLANK = 0.011  # a sample with no beta above this is a control, p-values, or divided by 100 twice
# With fewer sites, a real sample could lie in the range of another scale by chance.
SITES_TO_TELL = {"beta": 3, "percent": 3, "m": 8}


def to_beta(values: np.ndarray, scale: str) -> np.ndarray:
    with np.errstate(over="ignore", invalid="ignore"):  # R's NA is a NaN that signals
        if scale == "percent":
            return np.divide(values, 100, dtype=float)
        return 1 / (1 + np.exp2(-np.asarray(values, float))) if scale == "m" else values


def signals_to_beta(methylated: np.ndarray, unmethylated: np.ndarray) -> np.ndarray:
    """Return betas as `minfi::getBeta` does: negative signals are 0, and there is no offset."""
    with np.errstate(invalid="ignore"):
        methylated = np.maximum(methylated, 0.0)
        return methylated / (methylated + np.maximum(unmethylated, 0.0))


def refuse_range(low: float, high: float, scale: str, place: str) -> InputError:
    """Return the error for betas from `low` to `high`, with the scale that they seem to be on."""
    if scale == "percent":
        low, high = 100 * low, 100 * high
    fits_percent = low >= 100 * BETA_RANGE[0] and BETA_RANGE[1] < high <= SCALE_ENDS["percent"]
    if scale == "beta" and fits_percent and (low >= BETA_RANGE[0] or high > SCALE_ENDS["m"]):
        fix = f"If they are percentages, pass {option('scale', 'percent')}"
    elif scale != "m" and low < 0 and max(-low, high) < 2 * SCALE_ENDS["m"]:
        fix = f"If they are M-values, pass {option('scale', 'm')}"
    else:
        fix = f"Correct them, or pass {option('scale', 'raw')} if they are not methylation"
    kind = "percentages" if scale == "percent" else "betas"
    return InputError(f"{place}: values run from {low:.4g} to {high:.4g}, so not {kind}. {fix}.")


def extremes(betas: np.ndarray) -> np.ndarray:
    """Return each sample's lowest and highest value in [sites, samples], or NaN if it has none."""
    return np.array([pick.reduce(betas, initial=np.nan) for pick in (np.fmin, np.fmax)])


def median(values: np.ndarray) -> np.ndarray:
    """Do as `np.nanmedian` does along the last axis, without its slow first import."""
    ranked = np.sort(np.concatenate([values, np.full((*values.shape[:-1], 1), np.nan)], axis=-1))
    count = (~np.isnan(values)).sum(axis=-1, keepdims=True)
    return np.take_along_axis(ranked, (count - [1, 0]) // 2, axis=-1).mean(axis=-1)


def too_narrow(low: np.ndarray, high: np.ndarray, sites: int, scale: str) -> np.ndarray:
    """Return which samples are blank or were betas already, given their converted extremes."""
    if sites < SITES_TO_TELL.get(scale, np.inf):
        return np.zeros(len(low), bool)
    bounds = to_beta(np.array(BETA_RANGE), scale) if scale == "m" else (BETA_RANGE[0], BLANK)
    return (low >= bounds[0]) & (high <= bounds[1])


def refuse_mixed(outside: np.ndarray, name: str, samples: Sequence[str], how: str) -> InputError:
    """Return the error for a few samples that are not on the scale of the rest."""
    odd = [samples[at] for at in np.flatnonzero(outside).tolist()]
    return InputError(
        f"{name}: {len(odd):,} of {len(samples):,} samples ({some(odd)}) are on another scale than "
        f"the rest, or have a wrong value: {how}. Correct them, or leave them out with "
        f"{option('ignore')}."
    )


def check_declared(
    low: np.ndarray, high: np.ndarray, sites: int, scale: str, name: str, samples: Sequence[str]
) -> None:
    """Refuse a scale if the samples were betas already. In percent, some may be controls."""
    if scale not in ("percent", "m"):
        return
    bounds = to_beta(np.array(BETA_RANGE), scale)
    already, measured = (low >= bounds[0]) & (high <= bounds[1]), ~np.isnan(low)
    if already.any() and already[measured].all():
        raise InputError(
            f"{name}: {option('scale', scale)} was given, but the values of {some(samples)} "
            f"lie between 0 and 1, as betas do. Leave {option('scale')} out."
        )
    if scale == "m" and sites >= SITES_TO_TELL["beta"] and 2 * already.sum() > measured.sum():
        how = f"the rest lie between 0 and 1, as betas do, and need no {option('scale', 'm')}"
        raise refuse_mixed(measured & ~already, name, samples, how)


def check_scale(betas: np.ndarray, scale: str, name: str, samples: Sequence[str]) -> None:
    """Refuse [samples, sites] that are on the wrong scale as a whole."""
    low, high = extremes(betas.T)
    outside = (low < BETA_RANGE[0]) | (high > BETA_RANGE[1])
    if 2 * outside.sum() > (~np.isnan(low)).sum():
        raise refuse_range(np.nanmin(low), np.nanmax(high), scale, name)
    check_declared(low, high, int((~np.isnan(betas)).any(axis=0).sum()), scale, name, samples)


def off_scale(betas: np.ndarray, scale: str) -> np.ndarray:
    """Return which of [samples, sites] are `too_narrow`."""
    low, high = extremes(betas.T)
    enough = (~np.isnan(betas)).sum(axis=1) >= SITES_TO_TELL[scale]
    return enough & too_narrow(low, high, betas.shape[1], scale)
