"""Which way a matrix lies: the way that puts more names where they belong.

Sure names count first: probes, positions, the clock's sites, the sheet's ids, an age, and a head
such as `cpg`. Where those are even, names such as `Sample` or `Sex` count. A tie is refused.
"""

from collections.abc import Sequence

from cpgclock.errors import InputError, some
from cpgclock.io.tables.grid import Grid, Stated
from cpgclock.io.tables.labels import VALUE_ROLES, label_of
from cpgclock.io.tables.lines import Line, names_of
from cpgclock.io.tables.site_columns import SiteColumns, repeats
from cpgclock.io.text.table import TOP_ROWS
from cpgclock.parsing.column_names import SITE_HEADS, is_age, is_id, word
from cpgclock.parsing.site_names import is_probe, site_key
from cpgclock.spelling import option

HEADER_ENDS = 300  # so many names are read at each end of a header, for speed
_REMARKS = ("comment", "comments", "note", "notes")  # which could be on samples or on sites


def has_sites_in_rows(grid: Grid, top: Sequence[Line], site: SiteColumns, stated: Stated) -> bool:
    """Return whether the sites are in rows, where the columns `site` would name them."""
    header, hints, heads = grid.header, stated.hints, names_of(site.columns)
    if way := stated.reading["sites_in"]:
        return way == "rows"
    if any(stated.column(role, header) is not None for role in ("site", "chromosome")):
        return True
    across = header[:HEADER_ENDS] + header[HEADER_ENDS:][-HEADER_ENDS:]
    across += set(hints.columns).intersection(map(str.lower, header[HEADER_ENDS:-HEADER_ENDS]))
    across, down = [name for name in across if name not in heads], site.first.texts
    texts = [*down, *(text for x in top if x.is_text and x is not site.first for text in x.texts)]
    in_rows, in_columns = _evidence(down, across, stated), _evidence(across, texts, stated)

    # Only the first head that names sites or samples counts: after the ids, `Site` is a place.
    corner = next((x for x in names_of(top) if word(x) in SITE_HEADS or _names_samples(x)), "")
    if site.is_position:
        in_rows[0] += len(down)
    elif corner in heads and word(corner) in SITE_HEADS:
        in_rows[1 if repeats(*site.columns) else 0] += 1
    if stated.column("sample", header) is not None or _names_samples(corner):
        in_columns[1] += 1

    if in_rows != in_columns or hints.default == "columns":
        return in_rows > in_columns
    if hints.sites:
        raise InputError(
            f"{grid.name} has none of the expected sites ({some(hints.sites)}). Its columns are "
            f"{some(header)} and its rows {some(down)}."
        )
    raise InputError(
        f"{grid.name}: neither its columns ({some(header)}) nor its rows ({some(down)}) are "
        f"named like CpGs. If it is a matrix, say where the sites are with {option('sites_in')}."
    )


def _names_samples(head: str) -> bool:
    return is_id(head) and word(head) not in (*SITE_HEADS, "id", "name")


def _evidence(sites: Sequence[str], samples: Sequence[str], stated: Stated) -> list[int]:
    """Return how many names are surely, and how many likely, in place as site and sample lines."""
    hints = stated.hints
    sites = [_owner(name) for name in sites if name not in hints.samples]
    probes = [name for name in sites if stated.is_site(name)]
    facts = [name for name in sites if stated.is_sheet_column(name) and not is_id(name)]
    facts = [name for name in facts if word(name) not in _REMARKS]
    # A name such as `chr1:100` among other names could be a sample's.
    are_most = 2 * len(probes) > len(sites)
    sure = [name for name in probes if are_most or site_key(name) in hints.sites]
    sure += [name for name in facts if is_age(name) or word(name) in hints.columns]
    sure += [name for name in samples if name in hints.samples or _owner(name) in hints.samples]
    # The sheet's ids are only likely where they are numbers, which any row could have.
    listed = [cells for head, cells in hints.sheet.items() if is_id(head)]
    are_listed = any(2 * sum(name in cells for name in samples) > len(samples) for cells in listed)
    likely = {*probes, *filter(is_probe, sites), *facts}
    # No more rows than `TOP_ROWS` are seen, so a longer header must not count for more.
    return [min(len(sure), TOP_ROWS), min(len(likely), TOP_ROWS) + are_listed]


def _owner(name: str) -> str:
    role, owner, _ = label_of(name)
    return owner if owner and role in VALUE_ROLES else name
