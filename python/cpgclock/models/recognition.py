"""Knowing a clock's training samples again, since it would look far better on them than it is."""

from typing import Any

import numpy as np

from cpgclock.clock.format.spec import Spec
from cpgclock.clock.rounding import to_error

SITES_SUMMARISED = 10
SAME_SET = 0.45  # standard errors, as a root mean square. Another draw of people gives about 1.4
SAME_VALUES = 3e-5  # of the values' size, which allows for a file with four decimals

Roster = dict[str, Any]  # the columns `sample`, `actual` and, if known, `mean` and `sd`


def moments(x: np.ndarray, target: np.ndarray) -> dict[str, Any]:
    """The field `training.moments`, from training values [samples, sites]."""
    exact = _moments(x, target)
    means, sds, correlations = to_error(exact, _standard_errors(exact, len(x)))
    return {"samples": len(x), "means": means, "sds": sds, "correlations": correlations}


def is_training_set(spec: Spec, x: np.ndarray, target: np.ndarray) -> bool:
    """Whether these samples, give or take a few, are the ones that the clock summarises."""
    if not (training := spec.training):
        return False
    if stored := training.moments:
        if abs(len(x) - stored.samples) > 0.15 * stored.samples:
            return False
        found = _moments(x, target)
        expected = np.array([stored.means, stored.sds, stored.correlations])
        if found.shape != expected.shape:
            return False
        z = ((found - expected) / _standard_errors(expected, len(x))).ravel()
        return bool(np.sqrt(np.mean(z[~np.isnan(z)] ** 2)) < SAME_SET)
    # Without moments, a clock has its training means in full.
    is_whole = len(x) >= training.samples and not spec.parent
    return is_whole and np.allclose(_mean(x), spec.fills, rtol=1e-4, atol=1e-5)


def roster(samples: list[str], x: np.ndarray, target: np.ndarray) -> Roster:
    """Each sample's id and target, and a summary of its values that survives renaming."""
    mean = _mean(x.T)
    sd = np.sqrt(_mean((x.T - mean) ** 2))
    return {"sample": samples, "actual": target, "mean": mean, "sd": sd}


def on_roster(known: Roster, given: Roster) -> np.ndarray:
    """Which of the `given` samples have a known one's target, and its id or its values."""
    tolerance = 1e-6 * np.abs(known["actual"]).max()
    actual = dict(zip(known["sample"], known["actual"], strict=True))
    by_id = np.array([actual.get(sample, np.nan) for sample in given["sample"]])
    found = np.abs(by_id - given["actual"]) <= tolerance
    if 2 * found.sum() <= (~np.isnan(by_id)).sum():  # ids such as 1, 2, 3 that name other people
        found[:] = False
    if "mean" in known:
        order = np.argsort(known["mean"])
        rows = np.array([known["actual"], known["mean"], known["sd"]]).T[order]
        near = SAME_VALUES * max(1, np.nanmax(np.abs(rows[:, 1:])))
        starts, ends = np.searchsorted(rows[:, 1], given["mean"] + np.array([[-near], [near]]))
        for at in np.flatnonzero((ends > starts) & (given["sd"] > 0)):
            differences = rows[starts[at] : ends[at], ::2] - (given["actual"][at], given["sd"][at])
            found[at] |= (np.abs(differences) <= (tolerance, near)).all(axis=1).any()
    return found


def _mean(x: np.ndarray) -> np.ndarray:
    """Of each column, and NaN for one with no value."""
    count = (~np.isnan(x)).sum(axis=0)
    return np.nansum(x, axis=0) / np.where(count > 0, count, np.nan)


def _moments(x: np.ndarray, target: np.ndarray) -> np.ndarray:
    columns = np.column_stack([target, x[:, :SITES_SUMMARISED]])
    centred = columns - _mean(columns)
    sds = np.sqrt(_mean(centred**2))
    correlations = _mean(centred * centred[:, :1]) / np.maximum(sds * sds[0], 1e-100)
    return np.array([_mean(columns), sds, correlations])


def _standard_errors(moments: np.ndarray, count: int) -> np.ndarray:
    _, sds, correlations = moments
    errors = [sds, sds / 2**0.5, np.maximum(1 - correlations**2, 0.01)]
    return np.maximum(errors, 1e-50) / np.sqrt(count)
