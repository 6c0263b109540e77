"""One plan for a table: what each row and column is, and the source of values that follows."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Block, Layout, Piece, Source, Wanted
from cpgclock.errors import InputError, some, warn
from cpgclock.io.formats.tables import MATRIX, P_VALUES
from cpgclock.io.tables.flags import attach_flags, find_flags
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Axis, Groups, values_of
from cpgclock.io.tables.ids import Ids, find_ids
from cpgclock.io.tables.labels import label_of
from cpgclock.io.tables.partners import find_partners
from cpgclock.io.tables.preview import Excerpt, Preview
from cpgclock.io.tables.samples import IGNORED, QUIET, find_samples
from cpgclock.io.tables.sites import FACT, SiteRule
from cpgclock.io.tables.whole import described, number_format, whole_source
from cpgclock.parsing.column_names import is_index, is_metadata, word
from cpgclock.parsing.numbers import as_text
from cpgclock.parsing.site_names import is_probe, is_surely_a_site, site_key
from cpgclock.spelling import option

_FILE_ENDINGS = re.compile(
    r"(?i)(\.(gz|bz2|xz|csv|tsv|txt|xlsx?|parquet|level3betas|sesame|methylation_array)"
    r"|_processed|-tbl-\d+)+$"
)
_NO_NAMES = ("", "x", "v1", "v2", "noob")  # what R and methylprep call a lone sample


class Plan:
    """The roles of a table's lines. Those of site lines go by their place in the excerpt."""

    def __init__(self, preview: Preview, stated: Stated, file_name: str = "") -> None:
        self.preview, self.stated, self.table = preview, stated, preview.table
        self.rule = SiteRule(stated, preview.among_probes)
        self.at_probes = any(is_probe(label_of(name).owner) for name in preview.excerpt.names)
        self.not_sites = self._plain_facts()
        lines = [at for at in range(len(preview.examined)) if at not in self.not_sites]
        axis = Axis(self.table, preview.excerpt, lines, stated, self.rule.is_known)
        self.sites = self._site_groups(axis)
        # Until the samples are known, lines are judged by all their cells.
        self.first_rule = self.rule.scaled_by(preview.excerpt, axis.lines)
        self.ids = self._find_ids(axis)
        self._find_samples(file_name)
        self._judge_sites(axis)
        self.others = {preview.examined[at] for at in self.not_sites}  # in the table
        # A clock that names another line, though the plan was made without it, may still read it.
        self.never_sites = {
            preview.examined[at]
            for at, why in self.not_sites.items()
            if why == IGNORED or at == self.ids.line
        }
        self.failures = self._failures()
        self.metadata = self._metadata()
        self.layout = self._layout()

    def _plain_facts(self) -> dict[int, str]:
        """Return the site lines that are no sites by their names or their text alone."""
        excerpt, facts = self.preview.excerpt, {}
        for at, name in enumerate(excerpt.names):
            why, role = self.rule.by_name(name), label_of(name).role
            # A row of a site may have more annotation than values, and a column has none.
            is_text = excerpt.is_mostly_text[at] and not (
                self.preview.has_header and excerpt.count[at]
            )
            if at == 0 and self.preview.has_header:
                facts[at] = FACT
            elif why != IGNORED and (excerpt.holds_verdicts(at) or (role and label_of(name).owner)):
                continue
            elif why or (is_text and not self.rule.is_known(name)):
                facts[at] = why or FACT
        return facts

    def _site_groups(self, axis: Axis) -> Groups:
        """Return the sites with their counts or flags, where those run as the sites do."""
        groups = find_partners(axis, self.at_probes)
        self.site_flags = find_flags(axis, is_claimed=groups is not None)
        lines = [at for at in axis.labels if at not in self.site_flags]
        if groups:
            used = set(groups.lines)
            self.not_sites |= {at: "not part of a site" for at in lines if at not in used}
            return groups
        return self._plain_sites(lines)

    def _plain_sites(self, lines: Sequence[int]) -> Groups:
        names = self.preview.excerpt.names
        if not (lines := [at for at in lines if at not in self.not_sites]):
            raise InputError(f"{self.table} is not a matrix: none of {some(names)} is a site.")
        return Groups(MATRIX, [names[at] for at in lines], {"value": lines})

    def _find_ids(self, axis: Axis) -> Ids:
        """Return the ids. In a first or second column they may be numbers, under any name."""
        lines = self._facts()
        if not self.preview.has_header:
            lines = sorted(
                {
                    *lines,
                    *(
                        at
                        for at in list(axis.labels)[:2]
                        if self.first_rule.why_not(axis.excerpt, at)
                    ),
                }
            )
        ids = find_ids(self.preview, lines, self.stated)
        if ids.line is not None:
            self.not_sites[ids.line] = FACT
        return ids

    def _facts(self) -> list[int]:
        return sorted(at for at, why in self.not_sites.items() if why != IGNORED)

    def _find_samples(self, file_name: str) -> None:
        excerpt, lines = self.preview.excerpt, self.sites.first_lines
        if self.sites.form is MATRIX:  # a line of dates would make each sample look like none
            lines = [at for at in lines if at != self.ids.line]
            known = [at for at in lines if self.rule.is_known(excerpt.names[at])]
            lines = (
                known or [at for at in lines if not self.first_rule.why_not(excerpt, at)] or lines
            )
        by_sample = excerpt.turned(self.ids.names).at(lines)
        self._refuse_other_sites(by_sample, [excerpt.names[at] for at in lines])
        are_values = self.sites.form is MATRIX
        self.samples = find_samples(self.table, by_sample, self.stated, self.at_probes, are_values)
        names = self.samples.names
        if (
            len(names) == 1
            and word(names[0]) in _NO_NAMES
            and self.ids.names[self.samples.lines[0]]
        ):
            names[0] = _FILE_ENDINGS.sub("", file_name) or names[0] or "sample1"
        if "" in names:
            place = self.preview.positions[self.samples.first_lines[names.index("")]] + 1
            raise InputError(
                f"{self.table}: {self.preview.across} {place} has values but no name. Name or "
                "remove it."
            )
        self.groups = self.samples if are_values else self.sites
        self.scale, self.form = number_format(
            self.groups, by_sample.cells[self.samples.first_lines], self.stated
        )

    def _refuse_other_sites(self, by_sample: Excerpt, sites: list[str]) -> None:
        """Refuse a second list of sites in another order, which means that tables were joined."""
        keys = list(map(site_key, sites))
        for line, at in np.argwhere(by_sample.is_text).tolist():
            other, name = site_key(as_text(by_sample.cells[line, at])), by_sample.names[line]
            is_a_site = other in keys or (other[:2] == "cg" and is_surely_a_site(other))
            if is_a_site and other != keys[at] and name.lower() not in self.stated.ignore:
                raise InputError(
                    f"{self.table}: {self.preview.across} {self.preview.positions[line] + 1} names "
                    f"sites too, and has {other} for {sites[at]}. If tables were put together, "
                    f"give each on its own. Otherwise leave it out with {option('ignore', name)}."
                )

    def _judge_sites(self, axis: Axis) -> None:
        """Judge the site lines again, now by the samples' own cells."""
        excerpt = self.preview.excerpt.at(self.samples.first_lines)
        if self.sites.form is MATRIX:
            lines = [at for at in self.sites.first_lines if at != self.ids.line]
            if self.samples.form in (MATRIX, P_VALUES):
                self.rule = self.rule.scaled_by(excerpt, lines, self.scale)
            facts = [at for at in self._facts() if at >= self.preview.has_header]
            for at in (at for at in (*lines, *facts) if at != self.ids.line):
                if why := self.rule.why_not(excerpt, at):
                    self.not_sites[at] = why
                elif not excerpt.names[at] and at not in self.not_sites:
                    place = self.preview.place(self.preview.examined[at])
                    raise InputError(f"{place} has values but no name. Name or remove it.")
            self.sites = self._plain_sites(lines)
        attach_flags(axis, self.sites, self.site_flags)
        self.sites.stated = axis.stated_roles()
        self.not_sites |= dict.fromkeys(self.site_flags, IGNORED) | self.sites.left_out

    def _read(self, at: int, is_flag: bool) -> np.ndarray:
        """Return the samples' numbers in an examined line."""
        texts = self.preview.excerpt.texts(at)
        try:
            return np.array([self.form.read(texts[x], is_flag) for x in self.samples.first_lines])
        except ValueError as error:
            name = self.preview.excerpt.names[at]
            raise InputError(f"{self.table}: a cell of {name!r} {error}.") from None

    def _failures(self) -> dict[int | None, np.ndarray]:
        """Return which samples failed at each site's line, and under None those that did at all."""
        owners: dict[int, list[int | None]] = {}
        for owner, at in self.sites.flags:
            owners.setdefault(at, []).append(self.preview.examined[self.sites.first_lines[owner]])
        failures: dict[int | None, np.ndarray] = {}
        for at, lines in owners.items():
            failed = self._read(at, is_flag=True) > self.stated.reading["detection_p"]
            line = lines[0] if len(lines) == 1 else None
            failures[line] = failures.get(line, False) | failed
        return failures

    def block(self, sites: list[str], numbers: np.ndarray, lines: Sequence[int] = ()) -> Block:
        """Return the values [sites, samples] from the cells of site `lines` in `samples.lines`.

        Where the samples have reads, each role's columns follow those of the last.
        """
        columns = self.samples.columns(numbers, self.stated.reading["detection_p"])
        values = (
            np.hstack([*columns.values()]) if self.samples.form.has_reads else values_of(columns)
        )
        if self.failures:
            failed = np.zeros((len(sites), len(self.samples.names)), bool) | self.failures.get(
                None, False
            )
            for row, line in enumerate(lines):
                failed[row] |= self.failures.get(line, False)
            values = np.where(np.tile(failed, values.shape[1] // failed.shape[1]), np.nan, values)
        return Block(sites, values)

    def source(self, pieces: Callable[[Wanted], Iterator[Piece]]) -> Source:
        """Return the table as a source, given its pieces. Counts of reads are read at once."""
        samples, names = self.samples.names, self.preview.names
        if self.sites.form is not MATRIX:
            flags = {at for _, at in self.sites.flags}
            numbers = np.array([self._read(at, at in flags) for at in self.sites.lines])
            columns = self.sites.columns(numbers.T, self.stated.reading["detection_p"])
            sites, columns = self.sites.names, {role: x.T for role, x in columns.items()}
        elif self.samples.form.has_reads:
            blocks = [piece() for piece in pieces(None)]
            parts = np.hsplit(np.concatenate([x.values for x in blocks]), len(self.samples.roles))
            sites = [site for block in blocks for site in block.sites]
            columns = dict(zip(self.samples.roles, parts, strict=True))
        else:
            first = [name for at, name in enumerate(names[:50]) if at not in self.others]
            return Source(
                self.table,
                samples,
                first,
                pieces,
                lambda: self.metadata,
                scale=self.scale,
                layout=self.layout,
            )
        source = whole_source(
            self.table, self.groups, sites, samples, columns, self.stated, self.layout
        )
        return replace(source, metadata=lambda: self.metadata)

    def _metadata(self) -> Sheet:
        excerpt, columns = self.preview.excerpt, {"sample": self.samples.names}
        for at in self._facts():
            name, texts = excerpt.names[at], excerpt.texts(at)
            if name and not (at == self.ids.line and word(name) == "sample"):
                cells = [texts[line] for line in self.samples.first_lines]
                is_repeated = columns.setdefault(name, cells) != cells
                if is_repeated and is_metadata(name) and name != "sample":
                    raise InputError(f"{self.table} has {name!r} more than once. Keep one.")
        return Sheet(self.table, columns)

    def _layout(self) -> Layout:
        """Return the plan in words, and warn of what is left out."""
        preview, names, ids = self.preview, self.preview.excerpt.names, self.ids
        down = "row" if preview.across == "column" else "column"
        not_samples = {
            ids.names[at] or f"{preview.across} {preview.positions[at] + 1}": why
            for at, why in sorted(self.samples.left_out.items())
        }
        not_sites = {names[at]: why for at, why in sorted(self.not_sites.items()) if at != ids.line}
        left_out = report(self.table, f"{preview.across}s are not samples", not_samples)
        left_out |= report(self.table, f"{down}s are not sites", not_sites)
        report_other_names(self.table, self.rule, self.sites.names)

        head = None if ids.line is None else names[ids.line]
        is_header = ids.line == 0 and preview.has_header
        where = f"the {down} {head!r}" if head else f"the first {down}"
        values, options = described(self.table, self.stated, self.samples, self.sites)
        options |= {"sites_in", *self.stated.names_among([*preview.names, *ids.names])}
        if head and self.stated.column("sample", [head]) is not None:
            options |= {"id_column", "column sample"}
        return Layout(
            f"sites in {down}s, samples in {preview.across}s",
            None if ids.are_row_numbers else "the header" if is_header else where,
            None if is_header or not head or is_index(head) else head,
            values,
            left_out,
            options,
        )


def report(table: str, kind: str, lines: Mapping[str, str]) -> dict[str, str]:
    """Warn of the lines that are left out, and return them. The sheet's columns are not."""
    left_out = {name: why for name, why in lines.items() if why not in (*QUIET, FACT)}
    if left_out:
        warn(
            f"{table}: these {kind}, and are left out: {with_reasons(left_out)}. To read one "
            f"after all, name it with {option('keep')}."
        )
    return left_out


def report_other_names(table: str, rule: SiteRule, sites: Sequence[str]) -> None:
    if rule.among_probes and (names := list(filter(rule.is_doubtful, sites))):
        warn(
            f"{table}: {some(names)} are read as sites, though most sites are probes or positions. "
            f"To leave one out, name it with {option('ignore')}."
        )


def with_reasons(left_out: Mapping[str, str], limit: int = 50) -> str:
    by_reason: dict[str, list[str]] = {}
    for name, why in left_out.items():
        by_reason.setdefault(why, []).append(name)
    return "; ".join(f"{some(names, limit)} ({why})" for why, names in by_reason.items())
