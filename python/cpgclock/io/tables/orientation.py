"""Which way a table lies, and which of its columns name the sites."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

from cpgclock.errors import InputError, some
from cpgclock.io.tables.grid import Grid, Rows, Stated, column_texts
from cpgclock.io.tables.groups import VALUE_ROLES
from cpgclock.io.tables.labels import label_of
from cpgclock.io.tables.preview import SCALE_ENDS
from cpgclock.parsing.column_names import (
    SITE_HEADS,
    are_row_numbers,
    filled_down,
    is_id,
    is_metadata,
    word,
)
from cpgclock.parsing.numbers import is_missing, is_number
from cpgclock.parsing.positions import as_position
from cpgclock.parsing.site_names import is_probe, site_key
from cpgclock.spelling import option

HEADS = {
    "site": SITE_HEADS,
    "chromosome": ("chr", "chrom", "chromosome", "seqnames", "seqname", "contig"),
    "position": ("start", "pos", "position", "chromstart", "base", "mapinfo"),
    "end": ("end", "chromend"),
    "strand": ("strand",),
}
_STRANDS = {"+": ":+", "F": ":+", "-": ":-", "R": ":-"}
HEADER_ENDS = 300  # so many names are read at each end of a header, for speed
FIRST_COLUMNS = 12  # the sites' names are looked for in so many, and in the last


@dataclass(frozen=True)
class SiteLabels:
    """The columns that name the sites, where sites are in rows."""

    first: int
    second: int | None = None  # a chromosome's position, or a gene's CpG
    is_position: bool = False
    end: int | None = None
    strand: int | None = None

    @cached_property
    def columns(self) -> set[int]:
        return {at for at in (self.first, self.second, self.end, self.strand) if at is not None}

    def names(self, part: Rows, of_reads: bool = False) -> list[str]:
        """Return the rows' names. Those of reads count from 1, and end in any strand."""
        names = part.labels
        if self.second is not None:
            seconds = column_texts(part, self.second)
            if of_reads and self.end is not None:  # an end after the start is BED's way
                ends = column_texts(part, self.end)
                seconds = [
                    str(int(start) + 1) if start.isdigit() and end != start else start
                    for start, end in zip(seconds, ends, strict=True)
                ]
            pairs = zip(filled_down(names), seconds, strict=True)
            if self.is_position:
                names = [f"chr{a.removeprefix('chr')}:{b}" if b else a for a, b in pairs]
            else:
                names = [f"{a}_{b}" if b else a for a, b in pairs]
        if of_reads and self.strand is not None:
            strands = zip(names, column_texts(part, self.strand), strict=True)
            names = [name + _STRANDS.get(strand, "") for name, strand in strands]
        return names

    def options(self, grid: Grid, stated: Stated) -> set[str]:
        """Return the entries of `Layout.options` for those of these that the user named."""
        roles = [role for role in HEADS if stated.column(role, grid.header) in self.columns]
        return {f"column {role}" for role in roles}


def _cells(grid: Grid, column: int) -> list[str]:
    return [row[column] for row in grid.top]


def _is_text(cells: Sequence[str]) -> bool:
    return not all(is_number(cell) or is_missing(cell) for cell in cells)


def _could_hold(role: str, cells: Sequence[str], column: int) -> bool:
    """Return whether the cells fit a role, since a sample could be named `Site` or `End` too."""
    if role == "strand":
        return set(cells) <= {*_STRANDS, "*", ".", ""}
    if role == "position":
        return all(map(str.isdigit, cells))
    if role == "end":
        return all(map(str.isdigit, cells)) and max(map(int, cells)) > SCALE_ENDS["percent"]
    return column == 0 or _is_text(cells) or (role == "chromosome" and all(map(str.isdigit, cells)))


def named_labels(grid: Grid, stated: Stated) -> SiteLabels | None:
    """Return the columns of sites that the user, the cells or the header plainly show."""
    heads, hints = grid.header, stated.hints
    searched = sorted({*range(min(len(heads), FIRST_COLUMNS)), len(heads) - 1})
    searched = [at for at in searched if heads[at].lower() not in stated.ignore]

    def column(role: str) -> int | None:
        if (at := stated.column(role, heads)) is not None:
            return at
        named = (at for at in searched if word(heads[at]) in HEADS[role])
        return next((at for at in named if _could_hold(role, _cells(grid, at), at)), None)

    def count(at: int) -> tuple[int, int]:
        """Return how many probes and how many sites a column has. One of SNPs is annotation."""
        names = list(filter(hints.is_site, _cells(grid, at)))
        return sum(map(is_probe, names)), len(names)

    site = stated.column("site", heads)
    if site is None and "chromosome" not in stated.columns and any(map(any, map(count, searched))):
        site = max(searched, key=count)
    elif site is None and "chromosome" not in stated.columns:
        site = column("site")
    if site is not None:
        is_placed = all(map(as_position, _cells(grid, site)))
        return SiteLabels(site, strand=column("strand") if is_placed else None)
    chromosome, start = column("chromosome"), column("position")
    if chromosome is None or start is None:
        return None
    could_be_values = not _is_text(_cells(grid, chromosome)) and not _could_hold(
        "end", _cells(grid, start), start
    )
    if could_be_values and "chromosome" not in stated.columns:
        return None
    return SiteLabels(chromosome, start, True, column("end"), column("strand"))


def _repeats(grid: Grid, labels: SiteLabels) -> bool:
    columns = [filled_down(_cells(grid, at)) for at in labels.columns]
    return len(set(zip(*columns, strict=True))) < len(grid.top)


def _labels(grid: Grid, stated: Stated) -> SiteLabels:
    heads = grid.header[:4]
    texts = [at for at in range(len(heads)) if _is_text(_cells(grid, at))]
    is_numbered = are_row_numbers(_cells(grid, 0)) and not heads[0] and len(heads) > 2
    labels = named_labels(grid, stated) or SiteLabels(next(iter(texts), int(is_numbered)))
    firsts = _cells(grid, labels.first)
    if labels.is_position or not _repeats(grid, labels) or any(map(stated.hints.is_site, firsts)):
        return labels
    # Where names repeat, as a gene's does, another column may tell its CpGs apart.
    named = [at for at, head in enumerate(heads) if word(head) in (*SITE_HEADS, *HEADS["position"])]
    for other in sorted({*texts, *named} - {labels.first}):
        pair = SiteLabels(min(labels.first, other), max(labels.first, other))
        if not _repeats(grid, pair):
            return pair
    return labels


def site_labels(grid: Grid, stated: Stated) -> SiteLabels | None:
    """Return the columns that name the sites, or None if the sites are in columns."""
    header, top = grid.header, grid.top
    if not top or len(header) < 2 - any(map(is_probe, header[:2])):
        raise InputError(
            f"{grid.name} is not a matrix: it has no values below its first line ({some(header)})."
        )
    if (
        len(header) > 3
        and not header[0].isdigit()
        and all(len(row[1]) > 3 and row[1].isdigit() for row in (header, *top))
    ):
        raise InputError(
            f"{grid.name} has positions but no header, and is in no known format. Name its format "
            f"with {option('format')}, or add a header."
        )
    labels = _labels(grid, stated)
    way = stated.reading["sites_in"] or _shown_way(grid, labels, stated)
    if way == "rows" and is_probe(header[labels.first]) and all(map(is_number, header[1:2])):
        raise InputError(f"{grid.name} has no header. Add a first line that names the samples.")
    return labels if way == "rows" else None


def _names_samples(head: str) -> bool:
    return is_id(head) and word(head) not in (*SITE_HEADS, "id", "name")


def _shown_way(grid: Grid, labels: SiteLabels, stated: Stated) -> str:
    """Return where the sites are, by the surest clue that tells the two ways apart."""
    hints, corners = stated.hints, [grid.header[at] for at in sorted(labels.columns)]
    across = [head for at, head in enumerate(grid.header) if at not in labels.columns]
    down = _cells(grid, labels.first)
    # Of a long header, the ends have any ages, and the start shows what the rest is like.
    ends = across[:HEADER_ENDS] + across[HEADER_ENDS:][-HEADER_ENDS:]
    owners = [
        label.owner if label.role in VALUE_ROLES else head
        for head in ends
        for label in [label_of(head)]
    ]

    def mostly(names: Sequence[str], known: Collection[str]) -> bool:
        return 2 * sum(name in known for name in names) > len(names)

    def has_facts(names: Sequence[str]) -> bool:
        return any(word(x) in hints.columns or (is_metadata(x) and not is_id(x)) for x in names)

    def are_listed(names: Sequence[str]) -> bool:
        return any(mostly(names, cells) for head, cells in hints.sheet.items() if is_id(head))

    def sites(names: Sequence[str]) -> set[str]:
        return set(filter(hints.is_site, names))

    def is_stated(*roles: str) -> bool:
        return any(stated.column(role, grid.header) is not None for role in roles)

    # After a column of ids, `Site` is where the samples are from.
    first = next(
        (x for x in grid.header[:FIRST_COLUMNS] if word(x) in SITE_HEADS or _names_samples(x)), ""
    )
    is_site_corner = word(first) in SITE_HEADS and first in corners
    has_target = len(across) > len(ends) and not set(map(str.lower, across)).isdisjoint(
        hints.columns
    )
    clues = [  # each is the evidence for rows, and then for columns
        (is_stated("site", "chromosome"), is_stated("sample")),
        (mostly(owners, hints.samples), mostly(down, hints.samples)),
        (mostly(down, sites(down)) or labels.is_position, mostly(owners, sites(owners))),
        [sum(site_key(name) in hints.sites for name in names) for names in (down, owners)],
        (is_site_corner and not _repeats(grid, labels), False),
        [any(name in hints.samples for name in names) for names in (owners, down)],
        (has_facts(down), has_facts(ends) or has_target),
        (is_site_corner, any(map(_names_samples, grid.header[:3]))),
        [any(is_probe(x) or hints.is_site(x) for x in names) for names in (down, owners)],
        (any(map(is_id, down)) or are_listed(owners), are_listed(down)),
        (False, hints.default == "columns"),
    ]
    for in_rows, in_columns in clues:
        if in_rows != in_columns:
            return "rows" if in_rows > in_columns else "columns"
    if hints.sites:
        raise InputError(
            f"{grid.name} has none of the expected sites ({some(hints.sites)}). Its columns are "
            f"{some(grid.header)} and its rows {some(down)}."
        )
    raise InputError(
        f"{grid.name}: neither its columns ({some(grid.header)}) nor its rows ({some(down)}) are "
        f"named like CpGs. If it is a matrix, say where the sites are with {option('sites_in')}."
    )
