"""Collecting a cohort's reads in one pass, before it is known which places they cover."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from cpgclock.data.counts import PackedCounts, off_the_heap
from cpgclock.data.cytosines import Cytosines, Side, cpg_of_each
from cpgclock.runtime import stream, threads

_BLOCK_STRETCHES = 1 << 15


class Tally:
    """The reads so far. Each place gets the next number when it is first seen, and keeps it.

    A sample is held as a bit for each number, and its counts at the places that it covers.
    """

    def __init__(self, n_samples: int) -> None:
        self.places = np.empty(0, np.int64)  # in ascending order
        self.numbers = np.empty(0, np.int32)  # of `places`
        no_reads = np.empty(0, np.uint8), PackedCounts(np.empty((0, 2), np.float32))
        self.samples = [no_reads] * n_samples
        # These are indexed by a place's number.
        self.sides = np.empty(0, np.int8)
        self.totals = np.empty((0, 2), np.float32)
        self.first_sample = self.last_sample = np.empty(0, np.int32)

    def add(self, first_sample: int, parts: Iterable[Cytosines]) -> None:
        """Add all the lines of a sample, or of several that share their lines. Samples ascend."""
        from cpgclock.kernels.counts import add_up

        places, sides, methylated, depth = zip(*map(_with_reads, parts), strict=True)
        numbers = self._number(np.concatenate(places))
        if (side := np.concatenate(sides)).any():
            np.maximum.at(self.sides, numbers, side)
        for column in range(depth[0].shape[1]):
            counts = add_up(
                numbers,
                np.concatenate([part[:, column] for part in methylated]),
                np.concatenate([part[:, column] for part in depth]),
                len(self.places),
            )
            is_covered, sample = counts[:, 1] > 0, first_sample + column
            self.totals += counts
            self.first_sample[self.last_sample < 0] = sample
            np.putmask(self.last_sample, is_covered, sample)
            packed = PackedCounts(counts.compress(is_covered, axis=0))
            self.samples[sample] = off_the_heap(np.packbits(is_covered)), packed

    def _number(self, places: np.ndarray) -> np.ndarray:
        from cpgclock.kernels.counts import locate

        rows = locate(self.places, places)
        numbers = self.numbers[rows] if len(self.numbers) else rows
        if len(unseen := np.flatnonzero(rows < 0)):
            new, which = np.unique(places[unseen], return_inverse=True)
            new_numbers, at = len(self.places) + np.arange(len(new)), self.places.searchsorted(new)
            numbers[unseen] = new_numbers[which]
            self.places = np.insert(self.places, at, new)
            self.numbers = np.insert(self.numbers, at, new_numbers)
            more = (0, len(new))
            self.sides = np.pad(self.sides, more, constant_values=Side.UNKNOWN)
            self.totals = np.pad(self.totals, [more, (0, 0)])
            self.first_sample = np.pad(self.first_sample, more)
            self.last_sample = np.pad(self.last_sample, more, constant_values=-1)
        return numbers

    def pooled(self) -> Iterator[Cytosines]:
        """Yield a line for each place, with all the samples' reads. No CGCG is cut in two."""
        cuts = np.flatnonzero(np.diff(self.places) > 2)[::_BLOCK_STRETCHES] + 1
        for places, at in zip(
            np.split(self.places, cuts), np.split(self.numbers, cuts), strict=True
        ):
            totals, sides = self.totals.take(at, axis=0), self.sides[at]
            sides[sides == Side.REVERSE] = Side.FORWARD  # its place is the C's already
            yield Cytosines(places, sides, totals[:, :1], totals[:, 1:], "The cohort")

    def by_cpg(
        self, order: Callable[[np.ndarray], np.ndarray]
    ) -> tuple[np.ndarray, list[PackedCounts]]:
        """Return the CpGs that several samples cover, and each sample's counts at them.

        `order` sorts the CpGs' places. The tally is emptied, to make room.
        """
        from cpgclock.kernels.counts import add_up

        cpgs, row_of_number = self._shared_cpgs()
        cpgs, new_rows = cpgs[rows := order(cpgs)], np.argsort(rows, kind="stable")
        row_of_number = np.append(new_rows, -1).astype(np.int32)[row_of_number]

        def at_cpgs(sample: tuple[np.ndarray, PackedCounts]) -> PackedCounts:
            bits, packed = sample
            rows = row_of_number.take(np.flatnonzero(np.unpackbits(bits).view(bool)))
            counts = packed.at(slice(None))
            return PackedCounts(add_up(rows, counts[:, 0], counts[:, 1], len(cpgs)))

        with threads():
            taken = (self.samples.pop(0) for _ in range(len(self.samples)))
            return cpgs, list(stream(at_cpgs, taken))

    def _shared_cpgs(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the CpGs with reads in two samples or half of them, and each number's, or -1."""
        cpg_of_place = np.concatenate([cpg_of_each(lines) for lines in self.pooled()])
        is_first = np.diff(cpg_of_place, prepend=-9) > 0
        starts = np.flatnonzero(is_first)
        first = np.minimum.reduceat(self.first_sample[self.numbers], starts)
        last = np.maximum.reduceat(self.last_sample[self.numbers], starts)
        is_kept = (first < last) | (len(self.samples) <= 2)
        rows = np.where(is_kept, np.cumsum(is_kept, dtype=np.int32) - 1, -1)
        row_of_number = np.empty_like(self.numbers)
        row_of_number[self.numbers] = rows[np.cumsum(is_first, dtype=np.int32) - 1]
        return cpg_of_place[starts[is_kept]], row_of_number


def _with_reads(part: Cytosines) -> tuple[np.ndarray, ...]:
    methylated, depth = part.methylated.astype(np.float32), part.depth.astype(np.float32)
    has_reads = (methylated + depth).max(axis=1) > 0  # a line of 5hmC has no depth of its own
    part = part._replace(methylated=methylated, depth=depth)
    return (part if has_reads.all() else part.only(has_reads))[:4]
