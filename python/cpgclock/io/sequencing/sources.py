"""Sources whose values are from counted reads."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from cpgclock.data.cytosines import Cytosines
from cpgclock.data.reads import (
    Chromosomes,
    Filter,
    Reads,
    ReadsByName,
    ReadsByPosition,
    placed,
)
from cpgclock.data.source import BLOCK_VALUES, Block, Layout, Piece, Source, Wanted, indexed_source
from cpgclock.errors import InputError, some
from cpgclock.options import MIN_DEPTH
from cpgclock.parsing.site_names import site_keys
from cpgclock.spelling import option

Counts = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]  # from rows to methylated and depth


def _described(layout: Layout, reads: Reads) -> Layout:
    if not reads.has_counts:
        return replace(layout, values="with no read counts, and a CpG's strands averaged")
    values = f"from read counts, missing under {reads.min_depth or MIN_DEPTH} reads"
    values += "" if reads.min_depth else " unless the clock is for a depth"
    return replace(layout, values=values, options={*layout.options, "min_depth"})


def position_source(
    name: str, samples: list[str], first_sites: list[str], reads: ReadsByPosition, layout: Layout
) -> Source:
    """Return a source that streams its reads for scoring, and makes a matrix only to train."""

    def stored() -> Block:
        if not (block := Block(*reads.matrix)).sites:
            raise InputError(
                f"{name}: no CpG has {reads.min_depth or MIN_DEPTH} reads in half of the samples. "
                f"{option('min_depth')} sets how many are needed."
            )
        return block

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        sites, values = stored()
        return indexed_source(name, sites, samples, values.__getitem__).pieces(wanted)

    layout = _described(replace(layout, options={*layout.options, "genome"}), reads)
    return Source(
        name, samples, first_sites, pieces, scale="beta", layout=layout, reads=reads, stored=stored
    )


def matrix_by_position(
    name: str,
    samples: list[str],
    where: tuple[Sequence[str], np.ndarray, np.ndarray, np.ndarray],
    counts: Counts,
    min_depth: int | None,
    layout: Layout,
) -> Source:
    """Return a source of counts [positions, samples].

    `where` has the chromosomes' names, and each row's chromosome, 1-based start and strand.
    A strand is 1, -1, or 0 where it is not known.
    """
    (names, chromosome, starts, strands), known = where, Chromosomes()
    bases = np.array([known.base(x) for x in names], np.int64)
    places, sides = placed(bases[chromosome], starts, strands)
    if (np.diff(np.sort(places + (strands < 0))) == 0).any():
        raise InputError(f"{name} has several rows for one position. Keep one for each.")
    size = max(1, 4 * BLOCK_VALUES // len(samples))

    def stream(wanted: Filter | None) -> Iterator[Cytosines]:
        rows = np.flatnonzero(wanted(places)) if wanted else np.arange(len(places))
        for block in (rows[at : at + size] for at in range(0, len(rows), size)):
            methylated, depth = checked_counts(name, *counts(block))
            yield Cytosines(places[block], sides[block], methylated, depth, name)

    reads = ReadsByPosition(stream, known, len(samples), min_depth)
    return position_source(name, samples, known.site_names(places[:4]), reads, layout)


def matrix_by_name(
    name: str,
    samples: list[str],
    sites: Sequence[str],
    counts: tuple[np.ndarray, np.ndarray],
    min_depth: int | None,
    layout: Layout,
) -> Source:
    """Return a source of methylated reads and depths [sites, samples] at loci or probes."""
    keys = site_keys(sites)
    if repeated := [key for key, times in Counter(keys).items() if times > 1]:
        raise InputError(
            f"{name}: the sites {some(repeated)} are repeated. Give each its own name."
        )
    reads = ReadsByName(sites, *checked_counts(name, *counts), min_depth)
    betas = reads.gather(keys).at(np.arange(len(keys))).T
    source = indexed_source(name, sites, samples, betas.__getitem__)
    return replace(source, scale="beta", layout=_described(layout, reads), reads=reads)


def checked_counts(
    name: str, methylated: np.ndarray, depth: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the counts with none for a missing one, and refuse any that are impossible."""
    known = ~np.isnan(methylated + depth)
    methylated, depth = np.where(known, methylated, 0), np.where(known, depth, 0)
    wrong = (methylated < 0) | (methylated > depth) | np.isinf(depth)
    if wrong.any():
        at = np.argwhere(wrong)[0]
        raise InputError(f"{name} has {methylated[*at]:g} methylated reads out of {depth[*at]:g}.")
    return methylated, depth
