"""Adding up and packing the counts of a sample's reads, of which a genome has tens of millions."""

import numpy as np

from cpgclock.kernels.jit import kernel


@kernel
def locate(known: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Return where each place is in the sorted `known`, or -1. It is quickest if they ascend."""
    rows, row = np.empty(len(places), np.int32), 0
    for line, place in enumerate(places):
        if row and known[row - 1] >= place:
            row = 0
        step = 1
        while row + step <= len(known) and known[row + step - 1] < place:
            row, step = row + step, 2 * step
        while step > 1:
            step //= 2
            if row + step <= len(known) and known[row + step - 1] < place:
                row += step
        rows[line] = row if row < len(known) and known[row] == place else -1
    return rows


@kernel
def add_up(rows: np.ndarray, methylated: np.ndarray, depth: np.ndarray, size: int) -> np.ndarray:
    """Return the methylated reads and the depth [size, 2] of each row. Row -1 is left out."""
    counts = np.zeros((size, 2), np.float32)
    for line, row in enumerate(rows):
        if row >= 0:
            counts[row, 0] += methylated[line]
            counts[row, 1] += depth[line]
    return counts


@kernel
def encode(counts: np.ndarray, no_code: int) -> np.ndarray:
    """Return the rank of each row among 0 of 0 reads, 0 of 1, 1 of 1, 0 of 2 and so on.

    A higher rank than `no_code` is given as that, and so are counts that are not whole numbers.
    """
    codes = np.empty(len(counts), np.uint16)
    for row in range(len(counts)):
        methylated, depth = counts[row, 0], counts[row, 1]
        is_whole = (methylated == np.floor(methylated)) & (depth == np.floor(depth))
        rank = min(depth * (depth + np.float32(1)) * np.float32(0.5) + methylated, no_code)
        codes[row] = rank if is_whole & (methylated <= depth) else no_code
    return codes
