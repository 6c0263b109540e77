"""The columns that name the sites, in a table with a row for each site or a long one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cpgclock.data.scales import SCALE_ENDS
from cpgclock.io.tables.grid import Grid, Rows, Stated, column_texts
from cpgclock.io.tables.lines import Line, names_of
from cpgclock.parsing.column_names import SITE_HEADS, are_row_numbers, filled_down, word
from cpgclock.parsing.positions import as_position
from cpgclock.parsing.site_names import is_probe

HEADS = {
    "site": SITE_HEADS,
    "chromosome": ("chr", "chrom", "chromosome", "seqnames", "seqname", "contig"),
    "position": ("start", "pos", "position", "chromstart", "base", "mapinfo"),
    "end": ("end", "chromend"),
    "strand": ("strand",),
}
_STRANDS = {"+": ":+", "F": ":+", "-": ":-", "R": ":-"}
FIRST_COLUMNS = 40  # the names of sites and samples are looked for in so many, and in the last
NAME_COLUMNS = 4  # under a head that says nothing, the sites' names stand in the first few


def top_columns(grid: Grid, stated: Stated, count: int = FIRST_COLUMNS) -> list[Line]:
    """Return the top of the first columns, of the last, and of any that the user named."""
    places = {*range(len(grid.header))[:count], len(grid.header) - 1}
    places |= {stated.column(role, grid.header) or 0 for role in stated.columns}
    return [
        Line(at, grid.header[at], np.array([row[at] for row in grid.top], object), stated)
        for at in sorted(places)
    ]


def repeats(*columns: Line) -> bool:
    """Return whether some of the top rows are the same in these columns."""
    rows = list(zip(*(filled_down(column.texts) for column in columns), strict=True))
    return len(set(rows)) < len(rows)


@dataclass(frozen=True)
class SiteColumns:
    first: Line
    second: Line | None = None  # a chromosome's position, or a gene's CpG
    is_position: bool = False
    end: Line | None = None
    strand: Line | None = None

    @property
    def columns(self) -> list[Line]:
        return [line for line in (self.first, self.second, self.end, self.strand) if line]

    def names(self, part: Rows, of_reads: bool = False) -> list[str]:
        """Return the rows' names. Those of reads count from 1, and end in any strand."""
        names = part.labels
        if self.second:
            seconds = column_texts(part, self.second.at)
            if of_reads and self.end:  # an end after the start is BED's way
                seconds = [
                    str(int(start) + 1) if start.isdigit() and end != start else start
                    for start, end in zip(seconds, column_texts(part, self.end.at), strict=True)
                ]
            pairs = zip(filled_down(names), seconds, strict=True)
            if self.is_position:
                names = [f"chr{a.removeprefix('chr')}:{b}" if b else a for a, b in pairs]
            else:
                names = [f"{a}_{b}" if b else a for a, b in pairs]
        if of_reads and self.strand:
            strands = zip(names, column_texts(part, self.strand.at), strict=True)
            names = [name + _STRANDS.get(strand, "") for name, strand in strands]
        return names


def _could_hold(role: str, column: Line) -> bool:
    """Return whether the cells fit a role, since a sample could be named `Site` or `End` too."""
    are_digits = all(map(str.isdigit, column.texts))
    if role == "strand":
        return set(column.texts) <= {*_STRANDS, "*", ".", ""}
    if role in ("position", "end"):
        return are_digits and (role == "position" or column.numbers.max() > SCALE_ENDS["percent"])
    return column.at == 0 or column.n_texts > 0 or (role == "chromosome" and are_digits)


def evident_site_columns(top: Sequence[Line], stated: Stated) -> SiteColumns | None:
    """Return the columns of sites that the user, the cells or the header plainly show."""
    top = [column for column in top if not column.is_ignored]

    def having(role: str) -> Line | None:
        if (at := stated.column(role, names_of(top))) is not None:
            return top[at]
        return next((x for x in top if word(x.name) in HEADS[role] and _could_hold(role, x)), None)

    def count(column: Line) -> tuple[int, int]:
        """Return how many probes and how many sites a column has. One of SNPs is annotation."""
        names = list(filter(stated.is_site, column.texts))
        return sum(map(is_probe, names)), len(names)

    is_stated = "chromosome" in stated.columns
    site = None if is_stated else having("site")
    if not is_stated and "site" not in stated.columns and any(map(any, map(count, top))):
        site = max(top, key=count)
    if site:
        is_placed = all(map(as_position, site.texts))
        return SiteColumns(site, strand=having("strand") if is_placed else None)
    chromosome, start = having("chromosome"), having("position")
    if chromosome and start and (is_stated or chromosome.n_texts or _could_hold("end", start)):
        return SiteColumns(chromosome, start, True, having("end"), having("strand"))
    return None


def site_columns(top: Sequence[Line], stated: Stated) -> SiteColumns:
    """Return the columns that would name the sites, if those are in rows."""
    texts = [column for column in top[:NAME_COLUMNS] if column.n_texts]
    is_numbered = are_row_numbers(top[0].texts) and not top[0].name and len(top) > 2
    first = texts[0] if texts else top[1 if is_numbered else 0]
    site = evident_site_columns(top, stated) or SiteColumns(first)
    if site.is_position or not repeats(site.first) or any(map(stated.is_site, site.first.texts)):
        return site
    # Where names repeat, as a gene's does, another column may tell its CpGs apart.
    for other in top[:NAME_COLUMNS]:
        is_a_name = other.n_texts or word(other.name) in (*SITE_HEADS, *HEADS["position"])
        if is_a_name and not repeats(site.first, other):
            gene, cpg = sorted([site.first, other], key=lambda column: column.at)
            return SiteColumns(gene, cpg)
    return site
