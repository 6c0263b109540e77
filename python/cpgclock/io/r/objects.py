"""A source from the parts that `objects.R` takes out of an R object, by either route."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from cpgclock.data.names import word
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import BLOCK_VALUES, Layout, Source
from cpgclock.errors import InputError
from cpgclock.io.assays import Assay, assay_source, sites_in_rows
from cpgclock.io.sequencing.sources import matrix_by_position
from cpgclock.io.tables.grid import Hints
from cpgclock.keywords import as_list
from cpgclock.options import Reading

DELAYED_BLOCK_VALUES = 1 << 23  # each read from R has a fixed cost


class RObject:
    """What the R package sends in place of an object."""

    def __init__(self, parts: dict[str, Any]) -> None:
        self.parts = parts


def source_of(parts: dict[str, Any], reading: Reading, hints: Hints) -> Source:
    name, hints = as_list(parts["name"])[0], replace(hints, default="rows")
    if "columns" in parts or _is_a_bare_matrix(parts):
        from cpgclock.io import frames

        return frames.read(frame_of(parts), reading, hints, name)
    if "cytosines" in parts:
        return _reads(name, parts, reading)
    sites, samples, matrices = as_list(parts["sites"]), as_list(parts["samples"]), parts["assays"]
    delayed = any(map(callable, matrices.values()))
    if not sites_in_rows(name, sites[:20], samples[:20], reading, "rows"):
        if delayed or parts["metadata"]:
            raise InputError(f"{name} has its sites in columns. Transpose it.")
        sites, samples, matrices = samples, sites, {key: m.T for key, m in matrices.items()}
    assays = {key: _assay(matrix, len(sites)) for key, matrix in matrices.items()}
    size = DELAYED_BLOCK_VALUES if delayed else BLOCK_VALUES
    columns, factors = _columns(parts["metadata"], len(samples)), as_list(parts["factors"])
    return replace(
        assay_source(name, assays, sites, samples, reading, size),
        metadata=lambda: Sheet(f"the sample data of {name}", columns, frozenset(factors)),
        row_data=lambda: _row_data(parts["rows"], sites),
        about={
            field: "; ".join(as_list(text)) for field, text in dict(parts["about"] or {}).items()
        },
    )


def _reads(name: str, parts: dict[str, Any], reading: Reading) -> Source:
    """A BSseq or methylKit object, whose positions count from 1."""
    place, samples = parts["cytosines"], as_list(parts["samples"])
    numbers = (np.ravel(place[key]).astype(np.int64) for key in ("chromosome", "start", "strand"))
    chromosome, starts, strands = numbers
    methylated, depth = (_assay(parts["assays"][key], len(starts)) for key in ("M", "Cov"))
    where = as_list(place["names"]), chromosome - 1, starts, strands
    layout = Layout("an object with read counts")
    source = matrix_by_position(
        name, samples, where, lambda at: (methylated(at), depth(at)), reading["min_depth"], layout
    )
    columns, factors = (
        _columns(parts["metadata"], len(samples)),
        frozenset(as_list(parts["factors"])),
    )
    sheet = Sheet(f"the sample data of {name}", columns, factors)
    genome = next(iter(set(as_list(place["genome"])) - {"", "unknown"}), None)
    return replace(source, metadata=lambda: sheet, genome=genome)


def _is_a_bare_matrix(parts: dict[str, Any]) -> bool:
    """Its rows and columns may be anything, as a table's may."""
    return as_list(parts["kind"]) == ["matrix"] and not callable(parts["assays"]["X"])


def frame_of(parts: dict[str, Any]) -> Any:
    import pandas as pd

    if "assays" in parts:
        names = as_list(parts["sites"]), as_list(parts["samples"])
        return pd.DataFrame(parts["assays"]["X"], *names, copy=False)
    heads, factors = as_list(parts["heads"]), as_list(parts["factors"])
    columns = [c if isinstance(c, np.ndarray) else as_list(c) for c in parts["columns"]]
    columns = [
        pd.Categorical(c) if h in factors else c for h, c in zip(heads, columns, strict=True)
    ]
    frame = pd.DataFrame(dict(enumerate(columns)), as_list(parts["index"]), copy=False)
    frame.columns = pd.Index(heads)
    return frame


def _assay(matrix: Any, sites: int) -> Assay:
    if callable(matrix):
        rows = np.arange(1, sites + 1, dtype=np.int32)
        return lambda at: np.array(matrix(rows[at]))
    return matrix.__getitem__


def _columns(found: Any, length: int) -> dict[str, list[str]]:
    columns = {head: as_list(cells) for head, cells in dict(found or {}).items()}
    return {head: cells for head, cells in columns.items() if len(cells) == length}


def _row_data(rows: Callable[[], Any], sites: list[str]) -> dict[str, Sequence[Any]]:
    columns = _columns(rows(), len(sites))
    return {word(head): cells for head, cells in columns.items()} | {"ilmnid": sites}
