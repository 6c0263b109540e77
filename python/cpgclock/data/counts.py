"""Every read of a cohort, in a byte or two for each site and sample."""

import mmap
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

DEEPEST_CODED = 361  # reads. The pairs of counts up to this depth use up the codes of two bytes
_COUNTS_OF_CODE = np.column_stack(np.tril_indices(DEEPEST_CODED + 1)[::-1]).astype(np.float32)
_UNCODED_BYTES = 12  # a row's number and its two counts
_LARGE_BYTES = 1 << 18

Rows = np.ndarray | slice


def off_the_heap(array: np.ndarray) -> np.ndarray:
    """Return a large array in pages of its own, which go back to the system when it is freed.

    Hundreds of lasting arrays among passing ones leave holes in the heap that double its size.
    """
    if array.nbytes < _LARGE_BYTES:
        return array
    copy = np.frombuffer(mmap.mmap(-1, array.nbytes, access=mmap.ACCESS_COPY), array.dtype)
    copy[:] = array
    return copy


class PackedCounts:
    """One sample's counts [sites, methylated and depth], with a short code for each usual pair.

    The last code stands for any other pair, such as a pile-up's, which is kept as it is.
    """

    def __init__(self, counts: np.ndarray) -> None:
        from cpgclock.kernels.counts import encode

        self.no_code = np.iinfo(np.uint16).max
        self.codes = encode(counts, self.no_code)
        one_byte = np.iinfo(np.uint8).max
        if np.count_nonzero(self.codes >= one_byte) * _UNCODED_BYTES < len(counts):
            self.no_code, self.codes = one_byte, np.minimum(self.codes, one_byte).astype(np.uint8)
        self.uncoded_rows = np.flatnonzero(self.codes == self.no_code).astype(np.int32)
        self.uncoded, self.codes = counts[self.uncoded_rows], off_the_heap(self.codes)

    def at(self, rows: Rows) -> np.ndarray:
        codes = self.codes[rows]
        counts = _COUNTS_OF_CODE.take(codes, axis=0)
        if len(self.uncoded) and (is_uncoded := codes == self.no_code).any():
            wanted = _numbers(rows, len(self.codes))[is_uncoded].astype(np.int32)
            counts[is_uncoded] = self.uncoded[np.searchsorted(self.uncoded_rows, wanted)]
        return counts


@dataclass
class Counts:
    """The reads at each site of each sample. Rows are picked by a slice or by their numbers."""

    samples: Sequence[PackedCounts]
    name_rows: Callable[[np.ndarray], list[str]]

    def __len__(self) -> int:
        return len(self.samples[0].codes)

    def at(self, rows: Rows) -> tuple[np.ndarray, np.ndarray]:
        """Return the methylated reads and the depth, each as float32 [rows, samples]."""
        by_sample = np.array([sample.at(rows) for sample in self.samples])
        return by_sample[..., 0].T.copy(), by_sample[..., 1].T.copy()

    def names(self, rows: Rows) -> list[str]:
        return self.name_rows(_numbers(rows, len(self)))


def _numbers(rows: Rows, size: int) -> np.ndarray:
    if isinstance(rows, slice):
        return np.arange(*rows.indices(size))
    return np.asarray(rows, np.int64) % max(size, 1)
