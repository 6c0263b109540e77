"""Counts of methylated reads, and the values and depths that they give."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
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


class Reads(Protocol):
    def gather(self, keys: Sequence[str]) -> SiteValues: ...


@dataclass
class ReadsByName:
    """The counts [sites, samples] at loci or probes."""

    sites: Sequence[str]
    methylated: np.ndarray
    depth: np.ndarray
    min_depth: int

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
        name = chromosome_name(text)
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


class Cytosines(NamedTuple):
    """The counts in some lines of a file, or in some rows of an object."""

    places: np.ndarray  # where the strand is known, that of the CpG's C on the forward strand
    has_strand: np.ndarray  # without it, a place may also be that of the CpG's G
    methylated: np.ndarray  # these two are [places, samples]
    depth: np.ndarray
    first_sample: int = 0

    def only(self, kept: np.ndarray) -> "Cytosines":
        return self._replace(**{name: getattr(self, name)[kept] for name in self._fields[:4]})


class Filter:
    """A quick test of which lines may be of some CpGs, by the last bits of their starts."""

    def __init__(self, cpgs: np.ndarray) -> None:
        self.is_near = np.zeros(_FILTER_SIZE, bool)
        self.is_near[np.add.outer(cpgs, [-1, 0, 1]) % _FILTER_SIZE] = True  # 0-based, C, and G

    def __call__(self, places: np.ndarray) -> np.ndarray:
        return self.is_near[places % _FILTER_SIZE]


def placed(bases: np.ndarray, starts: np.ndarray, is_minus: np.ndarray) -> np.ndarray:
    """Return the CpGs' places from 1-based starts. A C on the reverse strand lies one later."""
    return bases + starts.astype(np.int64) - is_minus


@dataclass
class ReadsByPosition:
    """The counts at places in a genome, read as a stream. A CpG's two strands are added up."""

    stream: Callable[[Filter | None], Iterator[Cytosines]]
    chromosomes: Chromosomes
    n_samples: int
    min_depth: int

    def gather(self, keys: Sequence[str]) -> SiteValues:
        named = [as_position(key) for key in keys]
        listed = np.array(
            [self.chromosomes.base(x.chromosome) + x.start if x else -9 for x in named], np.int64
        )
        cpgs, row_of = np.unique(listed, return_inverse=True)
        counts = np.zeros((2, len(cpgs), self.n_samples))
        for part in self.stream(Filter(cpgs)):
            _add(counts, cpgs, part)
        values = from_counts(counts[0], counts[1], self.min_depth)
        return values._replace(row_of=values.row_of[row_of])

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
                (p.places, (p.depth > 0).sum(axis=1, dtype=np.int32), p.has_strand) for p in parts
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


def _add(counts: np.ndarray, cpgs: np.ndarray, part: Cytosines) -> None:
    """Add to `counts` [methylated and depth, cpgs, samples] the lines of each CpG's C and G."""
    columns = slice(part.first_sample, part.first_sample + part.depth.shape[1])
    for shift, allowed in ((0, True), (1, ~part.has_strand)) if len(cpgs) else ():
        rows = np.minimum(np.searchsorted(cpgs, part.places - shift), len(cpgs) - 1)
        hits = np.flatnonzero((cpgs[rows] == part.places - shift) & allowed)
        for total, more in zip(counts, (part.methylated, part.depth), strict=True):
            if more.shape[1] == 1:  # this form is many times quicker
                np.add.at(
                    total[:, part.first_sample], rows[hits], more[hits, 0].astype(total.dtype)
                )
            else:
                np.add.at(total[:, columns], rows[hits], more[hits])
