"""Which way a table lies, and which of its columns name the sites."""

import re
from collections.abc import Callable
from typing import NamedTuple

from cpgclock.errors import InputError, some
from cpgclock.io.tables.grid import Grid, Hints
from cpgclock.parsing.column_names import (
    SAMPLE_HEADS,
    SITE_HEADS,
    are_row_numbers,
    filled_down,
    is_id,
    is_metadata,
    word,
)
from cpgclock.parsing.numbers import is_missing, is_number
from cpgclock.parsing.site_names import is_probe, is_surely_a_site, site_key
from cpgclock.spelling import option

CHROMOSOME_HEADS = ("chr", "chrom", "chromosome", "seqnames", "seqname", "contig")
START_HEADS = ("start", "pos", "position", "chromstart", "base", "mapinfo")


class SiteLabels(NamedTuple):
    """The columns that name the sites, where sites are in rows."""

    first: int
    second: int | None = None  # a chromosome's position, or a gene's CpG
    is_position: bool = False


def site_labels(grid: Grid, sites_in: str | None, hints: Hints) -> SiteLabels | None:
    """None if the sites are in columns."""
    header, top = grid.header, grid.top
    if not top or len(header) < 2 - any(map(is_probe, header[:2])):
        raise InputError(
            f"{grid.name} is not a matrix: it has no values below its first line ({some(header)})."
        )
    if len(header) > 3 and re.fullmatch(r"(chr)?\w{1,5}", header[0]) and _is_bed(header, top):
        raise InputError(
            f"{grid.name} has positions but no header, and is not Bismark's, bedMethyl or "
            "methylKit's. Give a file with read counts, such as Bismark's .cov, or add a header."
        )
    shown = _shown_by_sites(grid, lambda name: is_sure(name, hints))
    if shown and sites_in not in (None, shown):
        raise InputError(f"{grid.name} has its sites in {shown}. Leave {option('sites_in')} out.")
    labels = _labels(grid, hints)
    way = (
        shown or sites_in or ("rows" if labels.is_position else _shown_by_rest(grid, hints, labels))
    )
    if way == "rows" and is_probe(header[labels.first]):
        raise InputError(f"{grid.name} has no header. Add a first line that names the samples.")
    return labels if way == "rows" else None


def is_sure(name: str, hints: Hints) -> bool:
    return is_surely_a_site(name) or site_key(name) in hints.sites


def column_of_sites(grid: Grid, is_site: Callable[[str], bool]) -> int | None:
    """The first column that names sites. One of `rs` numbers beside it is annotation."""
    columns = sorted({*range(min(len(grid.header), 12)), len(grid.header) - 1})
    found = [at for at in columns if any(is_site(row[at]) for row in grid.top)]

    def rank(at: int) -> tuple[bool, bool]:
        cells = [row[at].lower() for row in grid.top if is_site(row[at])]
        return all(x[:2] == "rs" for x in cells), not any(map(is_probe, cells))

    return min(found, key=rank, default=None)


def _is_bed(header: list[str], top: list[list[str]]) -> bool:
    rows = [header, *top]
    return not header[0].isdigit() and all(row[1].isdigit() and len(row[1]) > 3 for row in rows)


def _shown_by_sites(grid: Grid, is_site: Callable[[str], bool]) -> str | None:
    label = column_of_sites(grid, is_site)
    across = [at for at, head in enumerate(grid.header[:300]) if at != label and is_site(head)]
    if label is None:
        return "columns" if across else None
    return "columns" if len(across) > 1 and word(grid.header[label]) not in SITE_HEADS else "rows"


def _shown_by_rest(grid: Grid, hints: Hints, labels: SiteLabels) -> str:
    """Where no name is surely a site: from the sheet, the metadata, and the corner cell."""
    header, firsts = grid.header[:500], [row[labels.first] for row in grid.top]
    corners = [word(header[at]) for at in labels[:2] if at is not None]

    def is_column(name: str) -> bool:
        return word(name) in hints.columns or (is_metadata(name) and not is_id(name))

    def are_listed(names: list[str]) -> bool:
        columns = (cells for head, cells in hints.sheet.items() if is_id(head))
        return any(sum(name in cells for name in names) > len(names) / 3 for cells in columns)

    clues = [
        (
            any(name in hints.samples for name in header[1:]),
            any(x in hints.samples for x in firsts),
        ),
        (any(map(is_column, firsts)), any(map(is_column, header))),
        (
            not SITE_HEADS.isdisjoint(corners),
            any(is_id(x) and word(x) not in ("id", "name") for x in header[:3]),
        ),
        (any(map(is_probe, firsts)), any(map(is_probe, header))),
        (any(word(name) in SAMPLE_HEADS for name in firsts), False),
        (are_listed(header), are_listed(firsts)),
    ]
    for in_rows, in_columns in clues:
        if in_rows != in_columns:
            return "rows" if in_rows else "columns"
    if hints.default:
        return hints.default
    if hints.sites:
        raise InputError(
            f"{grid.name} has none of the expected sites ({some(hints.sites)}). Its columns are "
            f"{some(grid.header)} and its rows {some(firsts)}."
        )
    raise InputError(
        f"{grid.name}: neither its columns ({some(grid.header)}) nor its rows ({some(firsts)}) are "
        f"named like CpGs. If it is a matrix, say where the sites are with {option('sites_in')}."
    )


def _labels(grid: Grid, hints: Hints) -> SiteLabels:
    heads = [word(head) for head in grid.header[:12]]
    if (found := column_of_sites(grid, lambda name: is_sure(name, hints))) is not None:
        return SiteLabels(found)
    chromosome = next((at for at, head in enumerate(heads) if head in CHROMOSOME_HEADS), None)
    start = next((at for at, head in enumerate(heads) if head in START_HEADS), None)
    named = [at for at, head in enumerate(heads[:4]) if head in SITE_HEADS]
    if chromosome is not None and start is not None and not named:
        return SiteLabels(chromosome, start, is_position=True)

    def cells(at: int) -> list[str]:
        return [row[at] for row in grid.top]

    def is_text(at: int) -> bool:
        return not all(is_number(cell) or is_missing(cell) for cell in cells(at))

    texts = [at for at in range(len(heads[:4])) if is_text(at)]
    first = next(iter(named or texts or [int(are_row_numbers(cells(0)) and not heads[0])]))
    if len(set(cells(first))) < len(grid.top):  # as with a column of genes beside one of CpGs
        for other in sorted(
            {*named, *texts, *[at for at in (1,) if heads[1:] and heads[1] in START_HEADS]}
            - {first}
        ):
            pair = sorted([first, other])
            if len(set(zip(filled_down(cells(pair[0])), cells(pair[1]), strict=True))) == len(
                grid.top
            ):
                return SiteLabels(pair[0], pair[1])
    return SiteLabels(first)
