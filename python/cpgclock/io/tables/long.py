"""Reading a long table, which has a row for each sample and site."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout, Source
from cpgclock.errors import InputError, some
from cpgclock.io.formats.tables import LONG, MATRIX
from cpgclock.io.tables.accounts import describe_values, report
from cpgclock.io.tables.grid import Grid, Stated, column_texts
from cpgclock.io.tables.groups import Groups
from cpgclock.io.tables.labels import VALUE_ROLES, is_annotation
from cpgclock.io.tables.lines import Line, names_of
from cpgclock.io.tables.plan import EXAMINED_SITES
from cpgclock.io.tables.rules import SiteRule
from cpgclock.io.tables.samples import find_samples
from cpgclock.io.tables.site_columns import (
    FIRST_COLUMNS,
    HEADS,
    SiteColumns,
    evident_site_columns,
    repeats,
    top_columns,
)
from cpgclock.parsing.column_names import SITE_HEADS, is_id, is_index, is_metadata, word
from cpgclock.parsing.numbers import as_text, is_number, number
from cpgclock.parsing.site_names import is_probe, unsure_names
from cpgclock.runtime import progress
from cpgclock.spelling import option

MOST_CELLS = 1 << 29  # 4 GB of values
_MELTED = ("variable", "var1", "var2", "name", "key", "column", "ind")  # as R and pandas name them


def find_keys(grid: Grid, top: Sequence[Line], stated: Stated) -> tuple[SiteColumns, Line] | None:
    """Return the columns of sites and of samples, if the table is a long one."""
    named = {role: stated.column(role, names_of(top)) for role in ("site", "sample")}
    is_stated = stated.form is LONG or None not in named.values()
    is_wide = len(grid.header) > FIRST_COLUMNS or any(map(stated.is_site, names_of(top)))
    if not is_stated and (is_wide or stated.reading["sites_in"] or stated.form is MATRIX):
        return None
    site = evident_site_columns(top, stated)
    free = [x for x in top if not x.is_ignored and not (site and x in site.columns)]
    has_measures = any(map(_is_measure, free))
    free = [column for column in free if not _is_measure(column)]
    choices = [column for column in free if _could_be_samples(column, site)]
    sample = max(choices, key=lambda x: ("sample" in word(x.name), is_id(x.name)), default=None)
    sample = sample if named["sample"] is None else top[named["sample"]]
    rest = [column for column in free if column is not sample and not column.is_named_as_no_site]
    texts = [column for column in rest if column.is_text]
    site = site or (SiteColumns(texts[0]) if len(texts) == 1 else None)
    if site and sample and sample not in site.columns:
        numbers = [column for column in rest if not column.is_text]
        fractions = [column for column in numbers if not column.is_whole]
        values = fractions or [column for column in numbers if not is_index(column.name)]
        has_values = has_measures or len(values) == 1
        if is_stated or (has_values and _are_keys(site, sample, has_measures)):
            return _with_position(top, site, sample), sample
    if is_stated:
        raise InputError(
            f"{grid.name}: name its columns of sites and of samples, with "
            f"{option('column', 'site=NAME')} and {option('column', 'sample=NAME')}."
        )
    return None


def _is_measure(column: Line) -> bool:
    """Return whether a column of numbers is named by a label alone, such as `beta` or `depth`."""
    return column.label.role in VALUE_ROLES and not column.label.owner and not column.is_text


def _could_be_samples(column: Line, site: SiteColumns | None) -> bool:
    """Return whether a column is listed or named as ids, or tells apart the rows of one site."""
    head, stated, has_text = column.name, column.stated, column.n_texts > 0
    if not (column.is_whole or has_text) or all(map(stated.is_site, column.texts)):
        return False
    if any(x in stated.hints.samples for x in column.texts) and (repeats(column) or is_id(head)):
        return True
    is_pair = site is not None and repeats(*site.columns) and not repeats(*site.columns, column)
    if is_id(head) or word(head) in _MELTED:
        is_one_sample = len(set(column.texts)) == 1 < len(column.texts)
        are_names = has_text and (repeats(column) or "sample" in word(head))
        return is_pair or is_one_sample or are_names
    is_other = is_annotation(head) or word(head) in SITE_HEADS or is_metadata(head)
    return is_pair and not is_other and (has_text or not is_index(head))


def _are_keys(site: SiteColumns, sample: Line, has_measures: bool) -> bool:
    """Return whether the rows are of sites. In `Sample, Site, ELOVL2`, each is of one sample."""
    first = site.first
    is_sure = site.is_position or any(map(first.stated.is_site, first.texts))
    is_named = has_measures and (word(first.name) in SITE_HEADS or repeats(first))
    return is_sure or is_named or repeats(sample) or len(set(first.texts)) == 1


def _with_position(top: Sequence[Line], site: SiteColumns, sample: Line) -> SiteColumns:
    """Return the sites' columns, with the position where a sample has an amplicon many times."""
    places = [column for column in top if word(column.name) in HEADS["position"]]
    if places and not site.second and repeats(site.first, sample):
        return replace(site, second=places[0])
    return site


def read(grid: Grid, site: SiteColumns, sample: Line, stated: Stated) -> Source:
    """Return a long table as a source. Its other columns are its values, or a sample sheet."""
    keys = {column.at for column in (*site.columns, sample)}
    others = [x for x in top_columns(grid, stated, len(grid.header)) if x.at not in keys]
    facts = list(filter(_is_fact, others))
    at_probes = any(map(is_probe, site.first.texts))
    groups = find_samples([x for x in others if x not in facts], stated, at_probes)
    if len(groups.names) > 1:
        raise InputError(
            f"{grid.name} is a long table, and each of {some(names_of(groups.first_lines))} could "
            f"hold its values. Name one with {option('column', 'value=NAME')}."
        )
    sites, columns, sheet = _pivot(grid, site, sample, groups, facts)
    ids, values = sheet["sample"], next(iter(columns.values()))
    kept = [at for at, name in enumerate(ids) if name and name.lower() not in stated.ignore]
    samples = [ids[at] for at in kept]

    # Melting a whole table makes its ages and estimates look like sites.
    judged = {*unsure_names(sites), *range(len(sites))[: None if stated.ignore else EXAMINED_SITES]}
    lines = [
        Line(at, sites[at], values[at, kept], stated, stated.is_site(sites[at]))
        for at in sorted(judged)
    ]
    by_site = SiteRule(stated, groups.value_scale, samples).sort_plain(lines)
    rows = sorted(set(range(len(sites))).difference(line.at for line in by_site.left_out))
    if "" in ids and not np.isnan(values[rows, ids.index("")]).all():
        raise InputError(f"{grid.name} is a long table with a row that has no sample. Name it.")

    left_out = report(groups, "columns", "its values") | report(by_site, "names", "sites")
    stated.note_names([*sites, *ids])
    stated.note_roles(["sample"], [sample.name])
    where, derived = f"the column {sample.name!r}", describe_values(stated, groups)
    layout = Layout(LONG.description, where, sample.name, derived, left_out, stated.used)
    columns = {role: numbers[np.ix_(rows, kept)] for role, numbers in columns.items()}
    source = groups.source([sites[at] for at in rows], samples, columns, layout)
    said = Sheet(grid.name, sheet).take(kept).columns | {x.name: x.texts for x in by_site.facts}
    return replace(source, metadata=lambda: Sheet(grid.name, said))


def _is_fact(column: Line) -> bool:
    if column.is_ignored or _is_measure(column) or column.has_verdicts:
        return False
    return column.is_named_as_no_site or (column.is_text and bool(column.name))


def _pivot(
    grid: Grid, site: SiteColumns, sample: Line, groups: Groups, facts: Sequence[Line]
) -> tuple[list[str], dict[str, np.ndarray], dict[str, list[str]]]:
    """Return the sites, each role's numbers [sites, samples], and a sheet of the samples."""
    sites: dict[str, int] = {}
    samples: dict[str, int] = {}
    said: dict[tuple[Line, str], set[str]] = defaultdict(set)
    parts, places = [], [line.at for line in groups.lines]
    with progress(f"Reading {grid.name}", None, " rows") as bar:
        for part in (make() for make in grid.parts(site.first.at)):
            names, ids = site.names(part, groups.form.has_reads), column_texts(part, sample.at)
            numbers = part.numbers(range(len(ids)), places, groups.number_format, True)
            parts.append((_codes(names, sites), _codes(ids, samples), numbers))
            for fact in facts:
                for name, cell in set(zip(ids, column_texts(part, fact.at), strict=True)):
                    said[fact, name].add(cell)
            bar.update(len(ids))
    rows, across, numbers = map(np.concatenate, zip(*parts, strict=True))
    _check_pairs(grid.name, list(sites), list(samples), rows, across)
    columns = {role: np.full((len(sites), len(samples)), np.nan) for role in groups.roles}
    for role, values in groups.columns(numbers).items():
        columns[role][rows, across] = values[:, 0]
    sheet = {fact.name: [_one_cell(fact.name, said[fact, x]) for x in samples] for fact in facts}
    return list(sites), columns, {"sample": list(samples)} | sheet


def _one_cell(head: str, said: set[str]) -> str:
    """Return what a sample's rows say: of several, the mean conversion or the fewest molecules."""
    cells = sorted(said - {""})
    if len(cells) > 1 and "conversion" in word(head) and all(map(is_number, cells)):
        return as_text(np.mean([number(cell) for cell in cells]))
    if len(cells) > 1 and word(head) == "molecules" and all(map(is_number, cells)):
        return min(cells, key=number)
    return ";".join(cells)


def _codes(names: list[str], known: dict[str, int]) -> np.ndarray:
    return np.array([known.setdefault(name, len(known)) for name in names], np.int32)


def _check_pairs(
    table: str, sites: list[str], samples: list[str], site: np.ndarray, sample: np.ndarray
) -> None:
    if "" in sites:
        raise InputError(f"{table} is a long table with a row that has no site. Name or remove it.")
    if len(sites) * len(samples) > MOST_CELLS:
        raise InputError(
            f"{table} is a long table with over {MOST_CELLS:,} pairs of sample and site."
        )
    cells, counts = np.unique(site.astype(np.int64) * len(samples) + sample, return_counts=True)
    if (counts > 1).any():
        row, column = divmod(int(cells[counts.argmax()]), len(samples))
        raise InputError(
            f"{table} is a long table with several rows for {sites[row]} of {samples[column]!r}. "
            "Give each measurement of a person its own id."
        )
