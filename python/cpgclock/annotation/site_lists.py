"""Files that list sites."""

import re
from collections.abc import Sequence
from pathlib import Path

from cpgclock.annotation.manifest import IDS, read_manifest
from cpgclock.errors import InputError
from cpgclock.io.text.table import open_table
from cpgclock.parsing.column_names import is_index, word
from cpgclock.parsing.numbers import is_missing, is_number
from cpgclock.parsing.site_names import clean, is_surely_a_site, site_key

_SEPARATORS = re.compile(r"[,;|\t]")
_NOT_SITES = {"(intercept)", "intercept", ""}


def read_site_list(path: Path, worksheets: Sequence[str] = ()) -> set[str]:
    """Return the keys in a table's column of sites or, with no such header, in the whole file."""
    if path.suffix.lower() == ".parquet":
        return set(read_manifest(path).rows) - _NOT_SITES
    table = open_table(path, worksheets)
    if len(table.header) > 1 and {word(head) for head in table.header} & set(IDS):
        return set(read_manifest(path, worksheets).rows) - _NOT_SITES
    lines = (line for text, _ in table.file.chunks() for line in text.decode().splitlines())
    rows = [_names(line) for line in lines if not line.startswith(("#", "sep=", "```"))]
    rows = [row for row in rows if row]
    is_header = [all(is_index(name) or word(name) in IDS for name in row) for row in rows[:5]]
    if any(is_header) and not any(map(is_surely_a_site, rows[0])):
        rows = rows[is_header.index(True) + 1 :]  # with any title above it
    names = [name for row in rows for name in row]
    # A table with an unknown header has one column of probes, beside genes or comments.
    sites_per_row = [sum(map(is_surely_a_site, row)) for row in rows]
    if max(sites_per_row, default=0) == 1 and max(map(len, rows)) > 1:
        names = list(filter(is_surely_a_site, names))
    if not (keys := set(map(site_key, names)) - _NOT_SITES):
        raise InputError(f"{path} lists no sites.")
    return keys


def _names(line: str) -> list[str]:
    """Return a line's names, without numbers. Spaces separate probes, but may be within a locus."""
    cells = [clean(cell) for cell in _SEPARATORS.split(line)]
    parted = [[clean(part) for part in cell.split()] for cell in cells]
    names = [
        name
        for cell, parts in zip(cells, parted, strict=True)
        for name in (parts if any(map(is_surely_a_site, parts)) or '" "' in cell else [cell])
    ]
    return [name for name in names if not is_number(name) and not is_missing(name)]
