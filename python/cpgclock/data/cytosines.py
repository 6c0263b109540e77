"""Lines of reads: whether they are all of CpGs, and which two are one CpG's strands."""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

import numpy as np

from cpgclock.errors import InputError

# A CpG's two strands agree, while other cytosines are next to never methylated. So of the pairs of
# neighbouring lines with a methylated one, about half have an unmethylated one in a file of every
# cytosine, since half of the bases beside a CpG are C or G. In a file of CpGs hardly any do.
METHYLATED, UNMETHYLATED = 0.5, 0.05
JUDGED_DEPTH = 10  # with fewer reads, a CpG's strands differ that much by chance
MOST_DISCORDANT = 1 / 3
LEAST_DISCORDANT = 2  # pairs. One may be a variant

# At any depth, a file of every cytosine has as many lines two bases apart as side by side, and
# nine in ten of such pairs with a methylated line have an unmethylated one. In a file of CpGs,
# lines two bases apart are the two CpGs of a CGCG, which are few and mostly agree.
AS_MANY = 2  # times more or fewer
MOST_DISCORDANT_APART = 0.8
LEAST_DISCORDANT_APART = 20  # pairs

ENOUGH_PAIRS = 10_000  # to know their share to a hundredth. Counting more only takes time


class Side(IntEnum):
    """What is known of where a line lies in its CpG."""

    UNKNOWN = 0  # at the C or at the G
    FORWARD = 1  # at a C, which may be outside a CpG
    REVERSE = 2  # at a G, which may be outside a CpG
    CPG = 3  # in a CpG for sure


class Cytosines(NamedTuple):
    """The counts in some lines of a file, or in some rows of an object."""

    places: np.ndarray  # where the strand is known, that of the CpG's C on the forward strand
    sides: np.ndarray
    methylated: np.ndarray  # these two are [places, samples]
    depth: np.ndarray
    origin: str  # the name of the file or object
    first_sample: int = 0

    def only(self, kept: np.ndarray) -> "Cytosines":
        return self._replace(**{name: getattr(self, name)[kept] for name in self._fields[:4]})


class _Pairs(NamedTuple):
    """How many pairs of lines lie a given distance apart."""

    every: int
    methylated: int  # those with a methylated line
    discordant: int  # those with an unmethylated one too


def only_of_cpgs(parts: Iterable[Cytosines], least_depth: int) -> Iterator[Cytosines]:
    """Pass the parts on, and refuse a file whose neighbouring lines show other cytosines."""
    for origin, same_origin in groupby(parts, lambda part: part.origin):
        totals = np.zeros((3, len(_Pairs._fields)), int)
        deep = beside = apart = _Pairs(0, 0, 0)
        for part in same_origin:
            yield part
            if beside.methylated < ENOUGH_PAIRS:
                totals += _count_pairs(part, least_depth)
                deep, beside, apart = map(_Pairs._make, totals)
        deep_lines_differ = deep.discordant >= max(
            LEAST_DISCORDANT, MOST_DISCORDANT * deep.methylated
        )
        near_lines_differ = apart.discordant >= max(
            LEAST_DISCORDANT_APART, MOST_DISCORDANT_APART * apart.methylated
        )
        are_as_many = beside.every / AS_MANY <= apart.every <= beside.every * AS_MANY
        if deep_lines_differ or (near_lines_differ and are_as_many):
            raise InputError(
                f"{origin} has cytosines outside CpGs, and does not say which: unmethylated lines "
                "lie right beside methylated ones. It can be scored, but not trained on. Give the "
                "CpGs alone (Bismark without --CX, modkit with --cpg), or a cytosine report."
            )


def _count_pairs(part: Cytosines, least_depth: int) -> list[_Pairs]:
    """Count the pairs of deep lines side by side, of any side by side, and of any two apart."""
    depth, methylated = part.depth.sum(axis=1), part.methylated.sum(axis=1)
    rows = np.flatnonzero((depth > 0) & (part.sides != Side.CPG))
    starts = (part.places + (part.sides == Side.REVERSE))[rows]
    order = np.argsort(starts, kind="stable")
    rows, starts = rows[order], starts[order]
    betas = methylated[rows] / depth[rows]

    def pairs(kept: np.ndarray | slice, distance: int) -> _Pairs:
        at, values = starts[kept], betas[kept]
        others = np.searchsorted(at, at + distance).clip(max=len(at) - 1)
        is_pair = at[others] == at + distance
        both = np.array([values[is_pair], values[others[is_pair]]])
        has_methylated = (both >= METHYLATED).any(axis=0)
        discordant = np.sum(has_methylated & (both <= UNMETHYLATED).any(axis=0))
        return _Pairs(both.shape[1], has_methylated.sum(), int(discordant))

    return [pairs(depth[rows] >= least_depth, 1), pairs(slice(None), 1), pairs(slice(None), 2)]


def cpg_of_each(lines: Cytosines) -> np.ndarray:
    """Return the place of each line's C, given a line for each place in ascending order.

    Lines that are one or two bases apart lie in one stretch of CGCG, in which C and G take turns.
    A stretch starts at a C and ends at a G. If its length is odd, no read covers one of its ends,
    and that is taken to be the first if the strands then agree better.
    """
    places, is_known = lines.places, lines.sides != Side.UNKNOWN
    steps = np.diff(places, prepend=-9)
    begins_stretch = (steps > 2) | is_known
    firsts, stretch = np.flatnonzero(begins_stretch), np.cumsum(begins_stretch, dtype=np.int32) - 1
    is_g = (places - places[firsts][stretch]) % 2 == 1
    ends_at_c = ~is_g[np.roll(begins_stretch, -1)]

    seconds = np.flatnonzero((steps == 1) & (ends_at_c & ~is_known[firsts])[stretch])
    seconds = seconds[~begins_stretch[seconds]]
    difference = _chi_squared(lines.only(seconds - 1), lines.only(seconds))
    gain = np.bincount(stretch[seconds], np.where(is_g[seconds], 1, -1) * difference, len(firsts))
    return places - (is_g ^ (gain > 0)[stretch])


def _chi_squared(a: Cytosines, b: Cytosines) -> np.ndarray:
    """Return Pearson's statistic for the difference in methylation between pairs of lines."""
    methylated, depth = a.methylated + b.methylated, a.depth + b.depth
    variance = methylated * (depth - methylated) * a.depth * b.depth
    squared = depth * (a.methylated * b.depth - b.methylated * a.depth) ** 2
    return np.divide(squared, variance, np.zeros_like(squared), where=variance > 0)[:, 0]
