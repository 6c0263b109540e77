"""Per-feature statistics for many sets of samples from one pass over the matrix."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cpgclock.kernels.jit import kernel
from cpgclock.runtime import in_blocks

BLOCK_VALUES = 1 << 19
AT_ONCE = 6  # vectors in a product, which suits five inner folds and the whole


class Moments(NamedTuple):
    """Holds statistics of each feature, with its missing values imputed by its mean."""

    mean: np.ndarray
    spread: np.ndarray  # the standard deviation, which is 0 for a constant feature
    correlation: np.ndarray  # with the target
    missing: np.ndarray  # the count of missing values


def moments(
    values: np.ndarray, features: np.ndarray, target: np.ndarray, sample_sets: Sequence[np.ndarray]
) -> list[Moments]:
    """Return the statistics of `values[features]` [features, samples] in each set of samples.

    Samples that belong to the same sets form a stratum, which is summed only once.
    """
    samples = np.concatenate(sample_sets)
    samples = samples[np.sort(np.unique(samples, return_index=True)[1])]
    member = np.stack([np.isin(samples, chosen) for chosen in sample_sets], axis=1)
    strata, stratum_of = np.unique(member, axis=0, return_inverse=True)
    stratum_of = stratum_of.ravel()
    samples = samples[np.argsort(stratum_of, kind="stable")].astype(np.uint32)
    bounds = np.r_[0, np.cumsum(np.bincount(stratum_of))]
    centre = target[samples].mean()
    sets = np.array([(len(r), target[r].std() * np.sqrt(len(r))) for r in sample_sets])
    out = np.empty((len(sample_sets), 4, len(features)), np.float32)
    is_in_set = strata.T.astype(float, order="C")
    arguments = samples, bounds, is_in_set, target[samples] - centre, sets, out
    in_blocks(
        lambda part: _summarise(values, features, part.start, part.stop, *arguments),
        len(features),
        max(1, 4 * BLOCK_VALUES // len(samples)),
    )
    return [Moments(*statistics) for statistics in out]


@kernel
def _summarise(
    values: np.ndarray,
    features: np.ndarray,
    start: int,
    stop: int,
    samples: np.ndarray,
    bounds: np.ndarray,
    member: np.ndarray,
    target: np.ndarray,
    sets: np.ndarray,
    out: np.ndarray,
) -> None:
    """Write the `Moments` of some features to `out` [sets, statistics, features]."""
    sums = np.empty((len(bounds) - 1, 5))
    gathered = np.empty(len(samples), np.float32)
    for at in range(start, stop):
        source = values[features[at]]
        for i in range(len(samples)):
            gathered[i] = source[samples[i]]
        for stratum in range(len(sums)):
            xs, ys = gathered[bounds[stratum] : bounds[stratum + 1]], target[bounds[stratum] :]
            count = sum_x = sum_xx = sum_xy = sum_y = 0.0
            for i in range(len(xs)):
                x = np.float64(xs[i])
                seen = 1.0 if x == x else 0.0
                x = x if x == x else 0.0
                count += seen
                sum_x += x
                sum_xx += x * x
                sum_xy += x * ys[i]
                sum_y += seen * ys[i]
            sums[stratum, 0], sums[stratum, 1], sums[stratum, 2] = count, sum_x, sum_xx
            sums[stratum, 3], sums[stratum, 4] = sum_xy, sum_y
        for chosen in range(len(sets)):
            count = sum_x = sum_xx = sum_xy = sum_y = 0.0
            for stratum in range(len(sums)):
                inside = member[chosen, stratum]
                count += inside * sums[stratum, 0]
                sum_x += inside * sums[stratum, 1]
                sum_xx += inside * sums[stratum, 2]
                sum_xy += inside * sums[stratum, 3]
                sum_y += inside * sums[stratum, 4]
            size, target_norm = sets[chosen, 0], sets[chosen, 1]
            mean = sum_x / max(count, 1.0)
            squares = sum_xx - sum_x * mean
            norm = np.sqrt(squares) if squares > 1e-13 * sum_xx else 0.0
            scale = norm * target_norm
            out[chosen, 0, at] = mean
            out[chosen, 1, at] = norm / np.sqrt(size)
            out[chosen, 2, at] = (sum_xy - mean * sum_y) / scale if scale > 0 else 0.0
            out[chosen, 3, at] = size - count


@kernel
def standardise(
    values: np.ndarray,
    features: np.ndarray,
    samples: np.ndarray,
    mean: np.ndarray,
    sd: np.ndarray,
    out: np.ndarray,
) -> None:
    """Write z-scores of `values[features][:, samples]` to `out`, with 0 for a missing value."""
    row = np.empty(values.shape[1], np.float32)
    for at in range(len(features)):
        source, z = values[features[at]], out[at]
        centre, factor = mean[at], np.float32(1 / sd[at] if sd[at] > 0 else 0)
        for i in range(len(row)):  # memory gives a row much sooner in its own order
            row[i] = _z_score(source[i], centre, factor)
        for i in range(len(samples)):
            z[i] = row[samples[i]]


@kernel
def multiply(
    start: int,
    stop: int,
    values: np.ndarray,
    features: np.ndarray,
    mean: np.ndarray,
    sd: np.ndarray,
    vectors: np.ndarray,
    out: np.ndarray,
) -> None:
    """Write the products of `vectors` with some features' z-scores to `out` [vectors, features].

    The z-scores are never stored, and `AT_ONCE` sums stay in registers. That is three times as
    fast as standardising for BLAS.
    """
    sums = np.empty(len(vectors), np.float32)
    for at in range(start, stop):
        row, centre = features[at], mean[at]
        for k in range(0, len(vectors), AT_ONCE):
            a = b = c = d = e = f = np.float32(0)
            for i in range(values.shape[1]):
                x = _z_score(values[row, i], centre, np.float32(1))
                a += x * vectors[k, i]
                b += x * vectors[k + 1, i]
                c += x * vectors[k + 2, i]
                d += x * vectors[k + 3, i]
                e += x * vectors[k + 4, i]
                f += x * vectors[k + 5, i]
            sums[k], sums[k + 1], sums[k + 2] = a, b, c
            sums[k + 3], sums[k + 4], sums[k + 5] = d, e, f
        factor = np.float32(1 / sd[at] if sd[at] > 0 else 0)
        for k in range(len(out)):
            out[k, at] = sums[k] * factor


@kernel
def _z_score(value: np.float32, centre: np.float32, factor: np.float32) -> np.float32:
    z = (value - centre) * factor
    return z if z == z else np.float32(0)
