"""Which columns of a table hold reads: as counts, or as a share beside its depth."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cpgclock.errors import InputError
from cpgclock.io.tables.grid import Grid
from cpgclock.io.tables.measures import is_annotation, measure
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import is_metadata, word
from cpgclock.parsing.numbers import is_number, number
from cpgclock.parsing.site_names import is_probe, not_plain_cpgs
from cpgclock.spelling import option

_METHYLKIT = re.compile(r"(?i)(coverage|numCs|numTs|freqC)(\d*)")
_KINDS = {"coverage": "depth", "numcs": "methylated", "numts": "unmethylated", "freqc": "beta"}


class Counted(NamedTuple):
    """The columns of one sample or one site, by what they hold."""

    owner: str
    columns: dict[str, int]


def find_counts(grid: Grid, reading: Reading) -> list[Counted]:
    """None of them, unless the table has depths or, at sites that are no probes, whole counts."""
    if reading["scale"] in ("m", "raw") or not grid.top:
        return []
    ignored = set(map(word, as_list(reading["ignore"])))
    by_owner: dict[str, dict[str, int]] = {}
    for at in not_plain_cpgs(grid.header):
        head = grid.header[at]
        kind, owner, _ = measure(head)
        if own := _METHYLKIT.fullmatch(head):
            kind, owner = _KINDS[own[1].lower()], own[2]
        if kind and word(head) not in ignored:
            by_owner.setdefault(owner, {}).setdefault(kind, at)
    plain = {head: at for at, head in enumerate(grid.header)} if by_owner else {}
    labels = [*by_owner, *(cell for row in grid.top[:3] for cell in row[:3])]
    pairs = [own for own in by_owner.values() if {"methylated", "unmethylated"} <= own.keys()]
    are_reads = pairs and not any(map(is_probe, labels)) and _are_whole(grid, pairs[0])
    found = []
    for owner, columns in by_owner.items():
        if owner and owner in plain:
            columns.setdefault("beta", plain[owner])
        has_depth = "depth" in columns and bool({"methylated", "beta"} & columns.keys())
        if has_depth or (are_reads and {"methylated", "unmethylated"} <= columns.keys()):
            found.append(Counted(owner, columns))
    if found and found[0].owner and _values_without_depth(grid, found) > len(found):
        return []
    has_flags = any(kinds.keys() & {"p", "quality"} for kinds in by_owner.values())
    if found and has_flags:
        raise InputError(
            f"{grid.name} has read counts and also p-values or quality flags. Empty the cells that "
            f"failed, and leave the flags out with {option('ignore')}."
        )
    return found


def _are_whole(grid: Grid, pair: dict[str, int]) -> bool:
    cells = [row[pair[kind]] for row in grid.top for kind in ("methylated", "unmethylated")]
    return not _has_fraction(cells)


def _has_fraction(cells: Sequence[str]) -> bool:
    return any(number(cell) % 1 > 0 for cell in cells if is_number(cell))


def _values_without_depth(grid: Grid, counted: list[Counted]) -> int:
    """Where they are the most, the few depths are strays in a table of values."""
    used = {at for own in counted for at in own.columns.values()}
    return sum(
        _has_fraction([row[at] for row in grid.top[:5]])
        for at, head in enumerate(grid.header)
        if at not in used and not (is_metadata(head) or is_annotation(head) or measure(head).kind)
    )
