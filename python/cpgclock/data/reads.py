"""Counts of methylated reads, and the values and depths that they give."""

import logging
import threading
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Protocol

import numpy as np

from cpgclock.data.counts import Counts, PackedCounts
from cpgclock.data.cytosines import JUDGED_DEPTH, Cytosines, Side, only_of_cpgs
from cpgclock.data.site_values import SiteValues, from_counts
from cpgclock.data.tally import Tally
from cpgclock.errors import InputError
from cpgclock.options import MIN_DEPTH
from cpgclock.parsing.positions import as_position, chromosome_name
from cpgclock.parsing.site_names import site_keys
from cpgclock.runtime import stream, threads
from cpgclock.spelling import option

LEAST_SHARE = 0.5  # of the samples, that have to be deep enough at a site for it to be trained on
# A line shows a CpG right after a rightly named site only in a CGCG, where the site has one too.
MOST_AFTER, LEAST_AFTER = 2, 3  # times the lines at the sites, and lines
START_BITS = 32
_FILTER_SIZE = 1 << 22
_BLOCK_COUNTS = 1 << 19

_HUMAN = [*map(str, range(1, 23)), "X", "Y"]
_REFSEQ = {f"NC_{at + 1:06}": name for at, name in enumerate(_HUMAN)} | {"NC_012920": "M"}
_NUMBERING = threading.Lock()

log = logging.getLogger("cpgclock")


class Reads(Protocol):
    min_depth: int | None  # as the user stated it
    has_counts: bool  # or else it has each line's share alone, which weighs as one read

    @property
    def counts(self) -> Counts: ...

    def gather(self, keys: Sequence[str]) -> SiteValues: ...


@dataclass
class ReadsByName:
    """The counts [sites, samples] at loci or probes."""

    sites: Sequence[str]
    methylated: np.ndarray
    depth: np.ndarray
    min_depth: int | None  # as the user stated it
    has_counts: bool = True

    def gather(self, keys: Sequence[str]) -> SiteValues:
        values = from_counts(self.methylated, self.depth, self.min_depth or MIN_DEPTH)
        row_of = dict(zip(site_keys(self.sites), values.row_of.tolist(), strict=True))
        return values._replace(row_of=np.array([row_of.get(key, -1) for key in keys], int))

    @cached_property
    def counts(self) -> Counts:
        """Return the reads of every site, in the order of the sites' keys."""
        order = np.argsort(site_keys(self.sites))
        samples = [
            PackedCounts(np.column_stack([methylated, depth])[order].astype(np.float32))
            for methylated, depth in zip(self.methylated.T, self.depth.T, strict=True)
        ]
        return Counts(samples, lambda rows: [self.sites[at] for at in order[rows]])


@dataclass
class Chromosomes:
    """A number for each chromosome, so that a place is one integer."""

    numbers: dict[str, int] = field(default_factory=dict)
    names: dict[int, str] = field(default_factory=dict)

    def base(self, text: str) -> int:
        """Return what is added to a start on this chromosome. Any thread may ask."""
        name = chromosome_name(_REFSEQ.get(text.partition(".")[0].upper(), text))
        with _NUMBERING:
            number = self.numbers.setdefault(name.lower(), len(self.numbers))
            self.names.setdefault(number, name)
        return number << START_BITS

    def order(self, places: np.ndarray) -> np.ndarray:
        """Return the order of ascending places by name, whichever chromosome was seen first."""
        ranks = np.argsort(np.argsort(list(self.numbers))).astype(np.int32)
        return np.argsort(ranks[places >> START_BITS], kind="stable")

    def site_names(self, places: np.ndarray) -> list[str]:
        numbers, starts = np.divmod(places, 1 << START_BITS)
        return [
            f"{self.names[x]}:{start}"
            for x, start in zip(numbers.tolist(), starts.tolist(), strict=True)
        ]


class Filter:
    """A quick test of which lines may be of some CpGs, by the last bits of their starts."""

    def __init__(self, cpgs: np.ndarray) -> None:
        self.is_near = np.zeros(_FILTER_SIZE, bool)
        # A site may be named by its C or its G, and a line may count from 0 or from 1.
        self.is_near[np.add.outer(cpgs, [-2, -1, 0, 1, 2]) % _FILTER_SIZE] = True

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
    min_depth: int | None  # as the user stated it
    has_counts: bool = True
    counted: np.ndarray = field(default_factory=lambda: np.empty(0, np.int64))  # `counts`' places

    def gather(self, keys: Sequence[str]) -> SiteValues:
        named = [as_position(key) for key in keys]
        listed = np.array(
            [self.chromosomes.base(x.chromosome) + x.start if x else -9 for x in named], np.int64
        )
        cpgs, row_of = np.unique(listed, return_inverse=True)
        rows = np.flatnonzero(np.isin(self.counted, cpgs))
        if len(rows) == len(cpgs) > 0:  # as in training, which need not read the files again
            counts = np.array(self.counts.at(rows[np.argsort(self.counted[rows])]), float)
        else:
            counts = self._read_at(cpgs)
        values = from_counts(counts[0], counts[1], self.min_depth or MIN_DEPTH)
        depths = values.depths if self.has_counts else None
        return SiteValues(values.rows, values.row_of[row_of], depths)

    def _read_at(self, cpgs: np.ndarray) -> np.ndarray:
        """Return [methylated and depth, cpgs, samples] from a pass over the lines near them."""
        counts = np.zeros((2, len(cpgs), self.n_samples))
        at_c = at_g = 0
        by_offset = np.zeros(2, int)
        for part in self.stream(Filter(cpgs)):
            at_c += _add(counts, cpgs, part)
            at_g += _add_at_g(counts, cpgs, part)
            by_offset += _count_by_offset(cpgs, part)
        at_site, after_site = by_offset
        if after_site >= max(LEAST_AFTER, MOST_AFTER * (at_site + at_g)):
            raise InputError(
                "The clock's sites lie one base before the reads' CpGs. If it was trained on "
                "reports of Bismark with --zero_based, train it again with "
                f"{option('format', 'bismark-report-zero')}."
            )
        if at_g > at_c:
            log.info(
                "The sites were found one base after the C of the reads' CpGs. Either the clock "
                "names each by its G, or the reads' positions count from 0."
            )
        return counts

    @cached_property
    def counts(self) -> Counts:
        """Return the reads of each CpG that has any in two samples, or in one of only two."""
        least_depth = JUDGED_DEPTH if self.has_counts else 1
        tally = Tally(self.n_samples)
        for first_sample, parts in groupby(self.stream(None), lambda part: part.first_sample):
            tally.add(first_sample, only_of_cpgs(parts, least_depth))
        for _ in only_of_cpgs(tally.pooled(), least_depth):
            pass  # files that are too small to show other cytosines may show them together
        cpgs, samples = tally.by_cpg(self.chromosomes.order)
        self.counted = cpgs
        return Counts(samples, lambda rows: self.chromosomes.site_names(cpgs[rows]))

    @cached_property
    def matrix(self) -> tuple[list[str], np.ndarray]:
        """Return the CpGs that are deep enough in enough samples, and their float32 betas."""
        counts, size = self.counts, max(1, _BLOCK_COUNTS // self.n_samples)

        def deep_rows(start: int) -> tuple[list[str], np.ndarray]:
            methylated, depth = counts.at(slice(start, start + size))
            is_deep = depth >= (self.min_depth or MIN_DEPTH)
            rows = np.flatnonzero(is_deep.sum(axis=1) >= LEAST_SHARE * self.n_samples)
            betas = methylated[rows] / np.where(is_deep[rows], depth[rows], np.float32("nan"))
            return counts.names(start + rows), betas

        names: list[str] = []
        memory = bytearray()  # it grows in place, so the matrix is held once
        with threads():
            for more_names, betas in stream(deep_rows, range(0, len(counts), size)):
                names += more_names
                memory += betas.data
        return names, np.frombuffer(memory, np.float32).reshape(len(names), self.n_samples)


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


def _count_by_offset(sites: np.ndarray, part: Cytosines) -> list[int]:
    """Count the lines at the sites, and those that show a CpG to start one base after a site."""
    shown = part.places - 1 - (part.sides == Side.UNKNOWN)  # only its G shows that, with no strand
    return [
        np.sum(sites.searchsorted(x, "right") - sites.searchsorted(x)) for x in (part.places, shown)
    ]


def _add_at_g(counts: np.ndarray, sites: np.ndarray, part: Cytosines) -> int:
    """Add the lines that show a site to be a CpG's G, as training on reverse strands names it."""
    if not (shows_g := (part.sides == Side.REVERSE) | (part.sides == Side.CPG)).any():
        return 0
    stranded = part.only(shows_g)
    return _add(counts, sites, stranded._replace(places=stranded.places + 1))
