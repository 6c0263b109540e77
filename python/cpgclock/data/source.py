"""What every reader gives: the samples' ids, and the values a block of sites at a time."""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field, fields, replace
from functools import partial
from itertools import compress
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cpgclock.data.reads import Reads, ReadsByName
from cpgclock.data.sheet import Sheet
from cpgclock.parsing.site_names import site_keys, site_names

BLOCK_VALUES = 1 << 19


class Block(NamedTuple):
    sites: Sequence[str]  # as the source spells them, so replicate probes have their suffixes
    values: np.ndarray  # [sites, samples]


Piece = Callable[[], Block]  # the work that is left to do for a block, safe on any thread
Wanted = Set[str] | None  # keys of sites, or None for all


@dataclass
class Layout:
    """How a source was read, for the user to check."""

    form: str = "a matrix"
    ids: str | None = "its names"  # where they come from, or None if the samples were numbered
    id_head: str | None = None  # the row or column that holds them, if it has a name
    values: str = ""  # how they are derived or masked, if at all
    left_out: dict[str, str] = field(default_factory=dict)  # rows and columns, with the reason
    options: set[str] = field(default_factory=set)  # the reading options that bear on it


@dataclass
class Source:
    name: str
    samples: list[str]
    first_sites: Sequence[str]
    pieces: Callable[[Wanted], Iterator[Piece]]
    metadata: Callable[[], Sheet | None] = lambda: None  # what came with the values
    early_metadata: Sheet | None = None  # what a large table has near its top
    scale: str | None = None  # where the source itself says
    converted: bool = False  # whether the pieces are betas already, whatever the scale
    layout: Layout = field(default_factory=Layout)
    files: list[Path] = field(default_factory=list)
    row_data: Callable[[], dict[str, Sequence[Any]]] | None = None  # genes and positions
    about: dict[str, str] = field(default_factory=dict)  # platform and preprocessing, if recorded
    frame_index: list[str] | None = None  # of a DataFrame with samples in rows
    reads: Reads | None = None  # where the values are from counted reads
    genome: str | None = None  # the build of its positions, where the source itself says
    stored: Callable[[], Block] | None = None  # the float32 matrix, to be trained on where it lies
    # Where the betas are from intensities: yields what a function makes of each sample's scan.
    map_scans: Callable[[Callable[[Any], Any]], Iterator[Any]] | None = None

    @property
    def parts(self) -> Sequence[Any]:
        """Return the cohorts that it is merged from, if any."""
        return ()

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the values themselves, so that the pickle does not depend on the file."""
        blocks = [piece() for piece in self.pieces(None)]
        sites = [site for block in blocks for site in block.sites]
        values = np.concatenate([block.values for block in blocks])
        plain = {f.name: v for f in fields(self) if not callable(v := getattr(self, f.name))}
        if self.reads and not self.reads.has_counts:
            plain["reads"] = None
        elif self.reads:
            gathered, listed = self.reads.gather(site_keys(sites)), np.arange(len(sites))
            assert gathered.depths is not None
            depth = gathered.depths[gathered.row_of] * ~np.isnan(values)
            plain["reads"] = ReadsByName(
                sites, np.nan_to_num(gathered.at(listed).T) * depth, depth, 1
            )
        row_data = self.row_data() if self.row_data else None
        return _unpickled, (Block(sites, values), plain, self.metadata(), row_data)


def _unpickled(block: Block, plain: dict[str, Any], sheet: Sheet | None, row_data: Any) -> Source:
    source = indexed_source(plain["name"], block.sites, plain["samples"], block.values.__getitem__)
    changes: dict[str, Any] = plain | {
        "metadata": lambda: sheet,
        "row_data": row_data and (lambda: row_data),
    }
    return replace(source, **changes)


def positions(labels: Sequence[str], wanted: Set[str]) -> list[int]:
    """Return where the wanted sites are among a source's names for them."""
    text = "\0".join(labels)
    if "_" in text or " " in text or '"' in text:
        text = "\0".join(site_names(labels))
    elif text.lower() == text:
        text = ""  # the labels are keys already
    keys = text.lower().split("\0") if text else labels
    if wanted.isdisjoint(keys):
        return []
    return list(compress(range(len(keys)), map(wanted.__contains__, keys)))


def indexed_source(
    name: str,
    sites: Sequence[str],
    samples: Sequence[str],
    read: Callable[[np.ndarray | slice], np.ndarray],
    block_values: int = BLOCK_VALUES,
) -> Source:
    """Return a source that reads by position, always on the calling thread, as R requires."""
    size = max(1, block_values // max(len(samples), 1))

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        if wanted is None:
            for start in range(0, len(sites), size):
                part = slice(start, min(start + size, len(sites)))
                yield partial(Block, sites[part], read(part))
        elif rows := positions(sites, wanted):
            yield partial(Block, [sites[at] for at in rows], read(np.array(rows)))

    return Source(name, list(samples), sites[:5], pieces)
