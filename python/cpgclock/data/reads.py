"""Counts of methylated reads, and the values and depths that they give."""

import logging
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, Protocol

import numpy as np

from cpgclock.data.site_values import SiteValues, from_counts
from cpgclock.errors import InputError
from cpgclock.parsing.positions import as_position, chromosome_name
from cpgclock.parsing.site_names import site_keys

LEAST_SHARE = 0.5  # of the samples, that have to be deep enough at a site for it to be trained on
START_BITS = 32
_FILTER_SIZE = 1 << 22

# A CpG's two strands agree, while other cytosines are next to never methylated. So of the pairs of
# neighbouring lines with a methylated one, about half have an unmethylated one in a file of every
# cytosine, since half of the bases beside a CpG are C or G. In a file of CpGs hardly any do.
METHYLATED, UNMETHYLATED = 0.5, 0.05
JUDGED_DEPTH = 10  # with fewer reads, a CpG's strands differ that much by chance
MOST_DISCORDANT = 1 / 3
LEAST_DISCORDANT = 2  # pairs. One may be a variant
ENOUGH_PAIRS = 10_000  # to know their share to a hundredth. Counting more only takes time

_HUMAN = [*map(str, range(1, 23)), "X", "Y"]
_REFSEQ = {f"NC_{at + 1:06}": name for at, name in enumerate(_HUMAN)} | {"NC_012920": "M"}

log = logging.getLogger("cpgclock")


class Reads(Protocol):
    min_depth: int
    has_counts: bool  # or else it has each line's share alone, which weighs as one read

    def gather(self, keys: Sequence[str]) -> SiteValues: ...


@dataclass
class ReadsByName:
    """The counts [sites, samples] at loci or probes."""

    sites: Sequence[str]
    methylated: np.ndarray
    depth: np.ndarray
    min_depth: int
    has_counts: bool = True

    def gather(self, keys: Sequence[str]) -> SiteValues:
        values = from_counts(self.methylated, self.depth, self.min_depth)
        row_of = dict(zip(site_keys(self.sites), values.row_of.tolist(), strict=True))
        return values._replace(row_of=np.array([row_of.get(key, -1) for key in keys], int))


@dataclass
class Chromosomes:
    """A number for each chromosome, so that a place is one integer."""

    numbers: dict[str, int] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)

    def base(self, text: str) -> int:
        """Return what is added to a start on this chromosome. It does not depend on the others."""
        name = chromosome_name(_REFSEQ.get(text.partition(".")[0].upper(), text))
        if (key := name.lower()) not in self.numbers:
            number = zlib.crc32(key.encode()) >> 1
            if self.names.setdefault(number, name).lower() != key:
                raise InputError(f"The chromosome {name!r} can't be told from another. Rename it.")
            self.numbers[key] = number
        return self.numbers[key] << START_BITS

    def site_names(self, places: np.ndarray) -> list[str]:
        numbers, starts = np.divmod(places, 1 << START_BITS)
        return [
            f"{self.names[x]}:{start}"
            for x, start in zip(numbers.tolist(), starts.tolist(), strict=True)
        ]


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


class Filter:
    """A quick test of which lines may be of some CpGs, by the last bits of their starts."""

    def __init__(self, cpgs: np.ndarray) -> None:
        self.is_near = np.zeros(_FILTER_SIZE, bool)
        # A site may be named by its C or its G, and a line may count from 0 or from 1.
        self.is_near[np.add.outer(cpgs, [-2, -1, 0, 1]) % _FILTER_SIZE] = True

    def __call__(self, places: np.ndarray) -> np.ndarray:
        return self.is_near[places % _FILTER_SIZE]


def placed(
    bases: np.ndarray, starts: np.ndarray, strands: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the CpGs' places and the lines' sides, from 1-based starts and signed strands."""
    is_forward, is_reverse = strands > 0, strands < 0
    sides = is_forward * np.int8(Side.FORWARD) + is_reverse * np.int8(Side.REVERSE)
    return bases + starts.astype(np.int64, copy=False) - is_reverse, sides


@dataclass
class ReadsByPosition:
    """The counts at places in a genome, read as a stream. A CpG's two strands are added up."""

    stream: Callable[[Filter | None], Iterator[Cytosines]]
    chromosomes: Chromosomes
    n_samples: int
    min_depth: int
    has_counts: bool = True

    def gather(self, keys: Sequence[str]) -> SiteValues:
        named = [as_position(key) for key in keys]
        listed = np.array(
            [self.chromosomes.base(x.chromosome) + x.start if x else -9 for x in named], np.int64
        )
        cpgs, row_of = np.unique(listed, return_inverse=True)
        counts = np.zeros((2, len(cpgs), self.n_samples))
        at_c = at_g = 0
        for part in self.stream(Filter(cpgs)):
            at_c += _add(counts, cpgs, part)
            at_g += _add_at_g(counts, cpgs, part)
        if at_g > at_c:
            log.info(
                "The sites were found one base after the C of the reads' CpGs. Either the clock "
                "names each by its G, or the reads' positions count from 0."
            )
        values = from_counts(counts[0], counts[1], self.min_depth)
        depths = values.depths if self.has_counts else None
        return SiteValues(values.rows, values.row_of[row_of], depths)

    @cached_property
    def matrix(self) -> tuple[list[str], np.ndarray]:
        """Return the CpGs that are deep enough in enough samples, and their float32 betas."""
        cpgs = self._candidates()
        betas, counts = np.full((len(cpgs), self.n_samples), np.nan, np.float32), None
        for first, parts in groupby(self.stream(None), lambda part: part.first_sample):
            for part in parts:
                if counts is None:
                    counts = np.zeros((2, len(cpgs), part.depth.shape[1]), np.float32)
                _add(counts, cpgs, part._replace(first_sample=0))
            assert counts is not None
            columns = betas[:, first : first + counts.shape[2]]
            np.divide(counts[0], counts[1], columns, where=counts[1] >= max(self.min_depth, 1))
            counts = None
        kept = (~np.isnan(betas)).sum(axis=1) >= LEAST_SHARE * self.n_samples
        return self.chromosomes.site_names(cpgs[kept]), betas if kept.all() else betas[kept]

    def _candidates(self) -> np.ndarray:
        """Return the C of each CpG that has any reads in enough samples."""
        places, samples, anchored = np.empty(0, np.int64), np.empty(0, np.int32), np.empty(0, bool)
        for _, parts in groupby(self.stream(None), lambda part: part.first_sample):
            more = [
                (p.places, (p.depth > 0).sum(axis=1, dtype=np.int32), p.sides != Side.UNKNOWN)
                for p in _only_of_cpgs(parts, JUDGED_DEPTH if self.has_counts else 1)
            ]
            every, seen, known = map(
                np.concatenate, zip((places, samples, anchored), *more, strict=True)
            )
            order = np.argsort(every, kind="stable")
            starts = np.flatnonzero(np.diff(every[order], prepend=-1))
            places = every[order][starts]
            if len(places):
                samples, anchored = (
                    np.add.reduceat(seen[order], starts),
                    np.logical_or.reduceat(known[order], starts),
                )
        # Neighbouring places pair off as C and G, from the start of each run of them.
        at = np.arange(len(places))
        begins_run = (np.diff(places, prepend=-9) != 1) | anchored
        is_g = (at - np.maximum.accumulate(at * begins_run)) % 2 == 1
        samples[at[is_g] - 1] += samples[is_g]
        return places[~is_g & (samples >= LEAST_SHARE * self.n_samples)]


def _only_of_cpgs(parts: Iterable[Cytosines], least_depth: int) -> Iterator[Cytosines]:
    """Pass the parts on, and refuse a file whose neighbouring lines show other cytosines."""
    for origin, same_origin in groupby(parts, lambda part: part.origin):
        methylated_pairs = discordant_pairs = 0
        for part in same_origin:
            yield part
            if methylated_pairs < ENOUGH_PAIRS:
                methylated, discordant = _count_pairs(part, least_depth)
                methylated_pairs += methylated
                discordant_pairs += discordant
        if discordant_pairs >= max(LEAST_DISCORDANT, MOST_DISCORDANT * methylated_pairs):
            raise InputError(
                f"{origin} has cytosines outside CpGs, and does not say which: unmethylated lines "
                "lie right beside methylated ones. It can be scored, but not trained on. Give the "
                "CpGs alone (Bismark without --CX, modkit with --cpg), or a cytosine report."
            )


def _count_pairs(part: Cytosines, least_depth: int) -> tuple[int, int]:
    """Count the neighbouring lines with a methylated one, and those with an unmethylated too."""
    depth, methylated = part.depth.sum(axis=1), part.methylated.sum(axis=1)
    rows = np.flatnonzero((depth >= least_depth) & (part.sides != Side.CPG))
    starts = (part.places + (part.sides == Side.REVERSE))[rows]
    order = np.argsort(starts, kind="stable")
    betas = (methylated[rows] / depth[rows])[order]
    is_pair = (np.diff(starts[order]) == 1) & (np.maximum(betas[:-1], betas[1:]) >= METHYLATED)
    return is_pair.sum(), (is_pair & (np.minimum(betas[:-1], betas[1:]) <= UNMETHYLATED)).sum()


def _add(counts: np.ndarray, cpgs: np.ndarray, part: Cytosines) -> int:
    """Add to `counts` [methylated and depth, cpgs, samples] the lines of each CpG's C and G."""
    if not len(cpgs):
        return 0
    rows = np.searchsorted(cpgs, part.places)
    is_at_c = cpgs.take(rows, mode="clip") == part.places
    is_at_g = (cpgs.take(rows - 1, mode="clip") == part.places - 1) & (part.sides == Side.UNKNOWN)
    columns = slice(part.first_sample, part.first_sample + part.depth.shape[1])
    for shift, hits in enumerate(map(np.flatnonzero, (is_at_c, is_at_g))):
        targets = rows[hits] - shift
        for total, more in zip(counts, (part.methylated, part.depth), strict=True):
            if more.shape[1] == 1:  # this form is many times quicker
                np.add.at(total[:, part.first_sample], targets, more[hits, 0].astype(total.dtype))
            else:
                np.add.at(total[:, columns], targets, more[hits])
    return int(np.count_nonzero(is_at_c | is_at_g))


def _add_at_g(counts: np.ndarray, sites: np.ndarray, part: Cytosines) -> int:
    """Add the lines that show a site to be a CpG's G, as training on reverse strands names it."""
    if not (shows_g := (part.sides == Side.REVERSE) | (part.sides == Side.CPG)).any():
        return 0
    stranded = part.only(shows_g)
    return _add(counts, sites, stranded._replace(places=stranded.places + 1))
