"""Per-feature statistics for many sets of samples from one pass over the matrix."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cpgclock.kernels.jit import kernel
from cpgclock.runtime import in_blocks

BLOCK_VALUES = 1 << 19


class Moments(NamedTuple):
    """Statistics of features whose gaps hold their mean. A constant feature has `spread` 0."""

    mean: np.ndarray
    spread: np.ndarray
    correlation: np.ndarray
    gaps: np.ndarray


def moments(
    values: np.ndarray, features: np.ndarray, target: np.ndarray, row_sets: Sequence[np.ndarray]
) -> list[Moments]:
    """Statistics of `values[features]` (features x samples) within each set of samples.

    Samples that belong to the same sets form a cell. Cells are summed once and then combined.
    """
    rows = np.concatenate(row_sets)
    rows = rows[np.sort(np.unique(rows, return_index=True)[1])]
    member = np.stack([np.isin(rows, chosen) for chosen in row_sets], axis=1)
    cells, cell_of = np.unique(member, axis=0, return_inverse=True)
    cell_of = cell_of.ravel()
    rows = rows[np.argsort(cell_of, kind="stable")].astype(np.uint32)
    bounds = np.r_[0, np.cumsum(np.bincount(cell_of))]
    centre = target[rows].mean()
    sets = np.array([(len(r), target[r].std() * np.sqrt(len(r))) for r in row_sets])
    out = np.empty((len(row_sets), 4, len(features)), np.float32)
    arguments = (rows, bounds, cells.T.astype(float, order="C"), target[rows] - centre, sets, out)
    in_blocks(
        lambda part: _summarise(values, features, part.start, part.stop, *arguments),
        len(features),
        max(1, 4 * BLOCK_VALUES // len(rows)),
    )
    return [Moments(*statistics) for statistics in out]


@kernel
def _summarise(
    values: np.ndarray,
    features: np.ndarray,
    start: int,
    stop: int,
    rows: np.ndarray,
    bounds: np.ndarray,
    member: np.ndarray,
    target: np.ndarray,
    sets: np.ndarray,
    out: np.ndarray,
) -> None:
    sums = np.empty((len(bounds) - 1, 5))
    gathered = np.empty(len(rows), np.float32)
    for at in range(start, stop):
        source = values[features[at]]
        for i in range(len(rows)):
            gathered[i] = source[rows[i]]
        for cell in range(len(sums)):
            xs, ys = gathered[bounds[cell] : bounds[cell + 1]], target[bounds[cell] :]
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
            sums[cell, 0], sums[cell, 1], sums[cell, 2] = count, sum_x, sum_xx
            sums[cell, 3], sums[cell, 4] = sum_xy, sum_y
        for chosen in range(len(sets)):
            count = sum_x = sum_xx = sum_xy = sum_y = 0.0
            for cell in range(len(sums)):
                inside = member[chosen, cell]
                count += inside * sums[cell, 0]
                sum_x += inside * sums[cell, 1]
                sum_xx += inside * sums[cell, 2]
                sum_xy += inside * sums[cell, 3]
                sum_y += inside * sums[cell, 4]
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
    rows: np.ndarray,
    mean: np.ndarray,
    spread: np.ndarray,
    out: np.ndarray,
) -> None:
    """Write z-scores of `values[features][:, rows]` to `out`, with 0 for a gap.

    With no `rows`, every sample is taken as stored, which is twice as fast.
    """
    for at in range(len(features)):
        source, z = values[features[at]], out[at]
        centre = mean[at]
        factor = np.float32(1 / spread[at] if spread[at] > 0 else 0)
        if len(rows):
            for i in range(len(rows)):
                z[i] = source[rows[i]]
            for i in range(len(z)):
                z[i] = _score(z[i], centre, factor)
        else:
            for i in range(len(z)):
                z[i] = _score(source[i], centre, factor)


@kernel
def _score(value: np.float32, centre: np.float32, factor: np.float32) -> np.float32:
    score = (value - centre) * factor
    return score if score == score else np.float32(0)
