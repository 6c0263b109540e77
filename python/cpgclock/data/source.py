"""What every reader gives: the samples' ids, and the values a block of sites at a time."""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cpgclock.data.names import is_site, site_names
from cpgclock.data.sheet import Sheet

BLOCK_VALUES = 1 << 19


class Block(NamedTuple):
    sites: Sequence[str]  # as `site_name` spells them; replicate probes repeat a name
    values: np.ndarray  # [sites, samples]


Piece = Callable[[], Block]  # the work that is left to do for a block, safe on any thread
Wanted = Set[str] | None  # keys of sites, or None for all


@dataclass
class Source:
    name: str
    samples: list[str]
    first_sites: Sequence[str]
    pieces: Callable[[Wanted], Iterator[Piece]]
    metadata: Callable[[], Sheet | None] = lambda: None  # sample data that came with the values
    scale: str | None = None  # where the source itself says
    files: list[Path] = field(default_factory=list)
    row_data: Callable[[], dict[str, Sequence[Any]]] | None = None  # genes and positions
    about: dict[str, str] = field(default_factory=dict)  # platform and preprocessing, if recorded
    stored: Block | None = None  # the whole float32 matrix, if it can be trained on where it lies


def positions(names: Sequence[str], wanted: Wanted) -> list[int]:
    """Which of a table's rows to read: the wanted sites, or all but metadata such as age."""
    if wanted is None:
        return [at for at, name in enumerate(names) if name[:2] == "cg" or is_site(name)]
    keys = "\0".join(names).lower().split("\0")
    return [] if wanted.isdisjoint(keys) else [at for at, key in enumerate(keys) if key in wanted]


def indexed_source(
    name: str,
    sites: Sequence[str],
    samples: Sequence[str],
    read: Callable[[np.ndarray | slice], np.ndarray],
    finish: Callable[[np.ndarray], np.ndarray] = np.asarray,
    block_values: int = BLOCK_VALUES,
) -> Source:
    """A source with access by position. `read` stays on the calling thread, as R requires."""
    names = site_names(sites)
    size = max(1, block_values // max(len(samples), 1))

    def block(chosen: Sequence[str], values: np.ndarray) -> Block:
        return Block(chosen, finish(values))

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        if wanted is None:
            for start in range(0, len(names), size):
                part = slice(start, min(start + size, len(names)))
                yield partial(block, names[part], read(part))
        elif rows := positions(names, wanted):
            yield partial(block, [names[at] for at in rows], read(np.array(rows)))

    return Source(name, list(samples), names[:5], pieces)
