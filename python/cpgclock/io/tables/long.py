"""Reading a long table, which has a row for each sample and site."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout, Source
from cpgclock.errors import InputError, some
from cpgclock.io.formats.tables import LONG, MATRIX
from cpgclock.io.tables.grid import Grid, Stated, column_texts
from cpgclock.io.tables.groups import VALUE_ROLES, Groups, values_of
from cpgclock.io.tables.labels import is_annotation, label_of
from cpgclock.io.tables.orientation import HEADS, SiteLabels, named_labels
from cpgclock.io.tables.plan import report, report_other_names
from cpgclock.io.tables.preview import Excerpt, are_mostly_sure
from cpgclock.io.tables.samples import IGNORED, find_samples
from cpgclock.io.tables.sites import SiteRule
from cpgclock.io.tables.whole import described, number_format, whole_source
from cpgclock.parsing.column_names import SITE_HEADS, is_id, is_index, is_metadata, word
from cpgclock.parsing.numbers import as_text, is_number, number
from cpgclock.parsing.site_names import is_probe, unsure_names
from cpgclock.runtime import progress
from cpgclock.spelling import option

MOST_COLUMNS = 40  # a wider table is long only if the user says so
MOST_CELLS = 1 << 29
_MELTED = ("variable", "var1", "var2", "name", "key", "column", "ind")  # as R and pandas name them


class Keys(NamedTuple):
    site: SiteLabels
    sample: int


def _is_measure(head: str) -> bool:
    """Return whether a name is a label alone, such as `beta` or `depth`."""
    role, owner, _ = label_of(head)
    return role in VALUE_ROLES and not owner


def find_keys(grid: Grid, stated: Stated) -> Keys | None:
    """Return the columns of sites and of samples, if the table is a long one."""
    heads, sample = grid.header, stated.column("sample", grid.header)
    is_stated = stated.form is LONG or None not in (sample, stated.column("site", heads))
    is_barred = stated.reading["sites_in"] or stated.form is MATRIX or len(heads) > MOST_COLUMNS
    if not grid.top or (not is_stated and (is_barred or any(map(stated.hints.is_site, heads)))):
        return None
    top, site = Excerpt.of(heads, np.array(grid.top, object).T), named_labels(grid, stated)
    free = [at for at, head in enumerate(heads) if head.lower() not in stated.ignore]
    free = [at for at in free if not (site and at in site.columns)]
    measures = {stated.column(role, heads) for role in VALUE_ROLES} - {None}
    measures |= {at for at in free if _is_measure(heads[at]) and not top.is_mostly_text[at]}
    free = [at for at in free if at not in measures]
    if sample is None:
        choices = [at for at in free if _could_be_samples(top, at, site, stated)]
        sample = max(
            choices, key=lambda at: ("sample" in word(heads[at]), is_id(heads[at])), default=None
        )
    rule = SiteRule(stated, among_probes=False)
    rest = [at for at in free if at != sample and not rule.by_name(heads[at])]
    texts = [at for at in rest if top.is_mostly_text[at]]
    if site is None and len(texts) == 1:
        site = SiteLabels(texts[0])
    if site and sample is not None and sample not in site.columns:
        numbers = [at for at in rest if at not in texts and not is_index(heads[at])]
        values = [at for at in rest if at not in texts and top.has_fractions[at]] or numbers
        # `Sample, Site, ELOVL2` is no long table where each sample has one row.
        is_sure = site.is_position or any(map(stated.hints.is_site, top.texts(site.first)))
        is_named = bool(measures) and (
            word(heads[site.first]) in SITE_HEADS or _repeats(top, site.first)
        )
        is_likely = (
            is_sure or is_named or _repeats(top, sample) or len(set(top.texts(site.first))) == 1
        )
        if is_stated or (is_likely and (measures or len(values) == 1)):
            return Keys(_with_position(top, site, sample), sample)
    if is_stated:
        raise InputError(
            f"{grid.name}: name its columns of sites and of samples, with "
            f"{option('column', 'site=NAME')} and {option('column', 'sample=NAME')}."
        )
    return None


def _repeats(top: Excerpt, *columns: int) -> bool:
    return len(set(zip(*map(top.texts, columns), strict=True))) < top.cells.shape[1]


def _could_be_samples(top: Excerpt, at: int, site: SiteLabels | None, stated: Stated) -> bool:
    """Return whether a column is listed or named as ids, or tells apart the rows of one site."""
    head, cells, has_text = top.names[at], top.texts(at), top.is_text[at].any()
    if (top.has_fractions[at] and not has_text) or all(map(stated.hints.is_site, cells)):
        return False
    if any(cell in stated.hints.samples for cell in cells) and (_repeats(top, at) or is_id(head)):
        return True
    is_pair = (
        site is not None and _repeats(top, *site.columns) and not _repeats(top, *site.columns, at)
    )
    if is_id(head) or word(head) in _MELTED:
        is_one_sample = len(set(cells)) == 1 < len(cells)
        return (
            is_pair
            or is_one_sample
            or bool(has_text and (_repeats(top, at) or "sample" in word(head)))
        )
    is_other = is_annotation(head) or word(head) in SITE_HEADS or is_metadata(head)
    return is_pair and not is_other and bool(has_text or not is_index(head))


def _with_position(top: Excerpt, site: SiteLabels, sample: int) -> SiteLabels:
    """Return the sites' columns, with the position where a sample has an amplicon many times."""
    places = [at for at, head in enumerate(top.names) if word(head) in HEADS["position"]]
    if places and site.second is None and _repeats(top, site.first, sample):
        return replace(site, second=places[0])
    return site


def read(grid: Grid, keys: Keys, stated: Stated) -> Source:
    table = _LongTable(grid, keys, stated)
    names, samples, columns, facts = table.read()
    # Melting a whole table makes its ages and estimates look like sites.
    unsure = unsure_names(names)
    rule = SiteRule(stated, are_mostly_sure(names, unsure))
    excerpt = Excerpt(
        names, values := next(iter(columns.values())), values, np.zeros(values.shape, bool)
    )
    if table.groups.form.columns[0] == "value" and unsure:
        rule = rule.scaled_by(excerpt, range(len(names)), table.scale)
    judged = range(len(names)) if stated.ignore else unsure
    others = {at: why for at in judged if (why := rule.why_not(excerpt, at))}
    facts |= {
        names[at]: list(map(as_text, values[at])) for at, why in others.items() if why != IGNORED
    }
    layout = table.layout()
    layout.left_out |= report(
        grid.name, "are not sites", {names[at]: x for at, x in others.items()}
    )
    layout.options |= stated.names_among([*grid.header, *names, *samples])
    report_other_names(grid.name, rule, [names[at] for at in unsure if at not in others])

    rows = [at for at in range(len(names)) if at not in others]
    kept = [at for at, sample in enumerate(samples) if sample.lower() not in stated.ignore]
    kept = [at for at in kept if samples[at] or not np.isnan(values[rows, at]).all()]  # a total's
    columns = {role: numbers[np.ix_(rows, kept)] for role, numbers in columns.items()}
    sheet = Sheet(grid.name, {"sample": samples} | facts).take(kept)
    sites = [names[at] for at in rows]
    source = whole_source(
        grid.name, table.groups, sites, sheet.columns["sample"], columns, stated, layout
    )
    return replace(source, metadata=lambda: sheet, scale=source.scale or table.scale)


class _LongTable:
    def __init__(self, grid: Grid, keys: Keys, stated: Stated) -> None:
        self.grid, self.keys, self.stated = grid, keys, stated
        rule, heads = SiteRule(stated, among_probes=False), grid.header
        others = [at for at in range(len(heads)) if at not in {*keys.site.columns, keys.sample}]
        said = {stated.column(role, heads) for role in VALUE_ROLES}
        top = Excerpt.of(heads, np.array(grid.top, object).T)
        self.facts = [
            at
            for at in others
            if at not in said and not _is_measure(heads[at]) and not top.holds_verdicts(at)
            if rule.by_name(heads[at]) not in ("", IGNORED)
            or (heads[at] and top.is_mostly_text[at])
        ]
        self.columns = [at for at in others if at not in self.facts]
        excerpt = Excerpt.of([heads[at] for at in self.columns], top.cells[self.columns])
        at_probes = any(map(is_probe, top.texts(keys.site.first)))
        self.groups: Groups = find_samples(grid.name, excerpt, stated, at_probes)
        if len(self.groups.names) > 1:
            choices = [excerpt.names[at] for at in self.groups.first_lines]
            raise InputError(
                f"{grid.name} is a long table, and each of {some(choices)} could hold its values. "
                f"Name one with {option('column', 'value=NAME')}."
            )
        self.scale, form = number_format(
            self.groups, excerpt.cells[self.groups.first_lines], stated
        )
        self.form = form.for_flags(len(self.groups.flags))

    def read(self) -> tuple[list[str], list[str], dict[str, np.ndarray], dict[str, list[str]]]:
        """Return the sites, the samples, each role's [sites, samples] and the samples' facts."""
        sites: dict[str, int] = {}
        samples: dict[str, int] = {}
        said: dict[tuple[int, str], list[str]] = defaultdict(list)
        parts, columns = [], [self.columns[line] for line in self.groups.lines]
        with progress(f"Reading {self.grid.name}", None, " rows") as bar:
            for part in (make() for make in self.grid.parts(self.keys.site.first)):
                ids = column_texts(part, self.keys.sample)
                names = self.keys.site.names(part, self.groups.form.has_reads)
                numbers = part.numbers(range(len(ids)), columns, self.form, True)
                parts.append((_codes(names, sites), _codes(ids, samples), numbers))
                for at in self.facts:
                    for sample, cell in dict.fromkeys(
                        zip(ids, column_texts(part, at), strict=True)
                    ):
                        said[at, sample] += [cell] if cell else []
                bar.update(len(ids))
        rows, across, numbers = map(np.concatenate, zip(*parts, strict=True))
        _check_pairs(self.grid.name, list(sites), list(samples), rows, across)
        roles = self.groups.columns(numbers, self.stated.reading["detection_p"])
        if not self.groups.form.has_reads:
            roles = {"value": values_of(roles)}
        for role, values in roles.items():
            roles[role] = np.full((len(sites), len(samples)), np.nan)
            roles[role][rows, across] = values[:, 0]
        heads = self.grid.header
        facts = {
            heads[at]: [_one_cell(heads[at], said[at, x]) for x in samples] for at in self.facts
        }
        return list(sites), list(samples), roles, facts

    def layout(self) -> Layout:
        grid, head = self.grid, self.grid.header[self.keys.sample]
        values, options = described(grid.name, self.stated, self.groups)
        options |= {"format", *self.keys.site.options(grid, self.stated)}
        if self.stated.column("sample", [head]) is not None:
            options |= {"id_column", "column sample"}
        lines = {grid.header[self.columns[at]]: why for at, why in self.groups.left_out.items()}
        left_out = report(grid.name, "columns are not its values", lines)
        return Layout(LONG.description, f"the column {head!r}", head, values, left_out, options)


def _one_cell(head: str, cells: list[str]) -> str:
    """Return what a sample's rows say. Of conversion rates that differ, it is their mean."""
    cells = sorted(set(cells))
    if len(cells) > 1 and "conversion" in word(head) and all(map(is_number, cells)):
        return as_text(np.mean([number(cell) for cell in cells]))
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
