"""Reading a table that has a row for each site."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, islice

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import BLOCK_VALUES, Block, Piece, Source, Wanted, positions
from cpgclock.errors import InputError, some
from cpgclock.io.tables.grid import Grid, Rows, Stated
from cpgclock.io.tables.labels import label_of
from cpgclock.io.tables.orientation import SiteLabels
from cpgclock.io.tables.plan import Plan, report, report_other_names
from cpgclock.io.tables.preview import LEAST_SITES, Excerpt, Preview, are_mostly_sure, to_examine
from cpgclock.io.tables.samples import IGNORED
from cpgclock.parsing.site_names import is_surely_a_site, unsure_names

EARLY_LOCI = 2000  # the plan covers at least these. Later rows are judged as they are read
MANY_VALUES = 3_000_000  # enough to repay loading the compiled parser, if the table has them


def read(grid: Grid, labels: SiteLabels, stated: Stated) -> Source:
    table = _Table(grid, labels, stated)
    source = table.plan.source(table.pieces)
    if not table.has_later:
        return source
    return replace(source, metadata=table.metadata, early_metadata=table.plan.metadata)


def _is_partner(name: str) -> bool:
    role, owner, _ = label_of(name)
    return bool(owner) and role not in ("", "value")


class _Table:
    """Site line 0 is the header, and the early rows follow it."""

    def __init__(self, grid: Grid, labels: SiteLabels, stated: Stated) -> None:
        self.grid, self.labels, self.stated, self.values_read = grid, labels, stated, 0
        self.early, self.has_later = self._early_parts()
        self.starts = list(accumulate((len(part.labels) for part in self.early), initial=1))
        self.names = [grid.header[labels.first], *(x for p in self.early for x in labels.names(p))]
        self.across = sorted(set(range(len(grid.header))) - labels.columns)
        preview = self._preview()
        for at in range(1, len(preview.examined)):
            self._refuse_another_header(
                preview.excerpt, at, partial(self._place, preview.examined[at])
            )
        self.plan = Plan(preview, stated, grid.file_name)
        self.columns = [self.across[line] for line in self.plan.samples.lines]
        self.form = self.plan.form.for_flags(len(self.plan.samples.flags))
        options = self.plan.layout.options
        options |= labels.options(grid, stated) | stated.names_among(grid.header)
        if any(f"named {name}" not in options for name in stated.keep | stated.ignore):
            options.update(*(stated.names_among(labels.names(make())) for make in self._later()))

    def _early_parts(self) -> tuple[list[Rows], bool]:
        """Return the rows to plan by, and whether more follow. Partners in rows take them all."""
        early: list[Rows] = []
        enough: float = EARLY_LOCI
        for make in self.grid.parts(self.labels.first):
            if sum(len(part.labels) for part in early) >= enough:
                return early, True
            early.append(make())
            firsts = early[0].labels[:LEAST_SITES]
            if any(map(_is_partner, firsts)):
                enough = np.inf
            elif any(map(is_surely_a_site, firsts)) or self.labels.is_position:
                enough = LEAST_SITES
        return early, False

    def _preview(self) -> Preview:
        unsure = unsure_names(self.names)
        examined = to_examine(self.names, unsure, len(self.across))
        cells = [np.array([[self.grid.header[at] for at in self.across]], object)]
        for part, start in zip(self.early, self.starts, strict=False):
            rows = [at - start for at in examined if start <= at < start + len(part.labels)]
            cells.append(part.cells(rows, self.across))
        excerpt = Excerpt.of([self.names[at] for at in examined], np.concatenate(cells))
        among_probes = are_mostly_sure(self.names[1:], [at - 1 for at in unsure if at])
        return Preview(
            self.grid.name,
            "column",
            self.across,
            self.names,
            examined,
            excerpt,
            self._place,
            among_probes,
            True,
        )

    def _place(self, line: int) -> str:
        at = max(int(np.searchsorted(self.starts, line, side="right")) - 1, 0)
        return f"{self.early[at].place(max(line - self.starts[at], 0))}: the row"

    def _later(self) -> Iterator[Callable[[], Rows]]:
        parts = self.grid.parts(self.labels.first) if self.has_later else iter(())
        return islice(parts, len(self.early), None)

    def pieces(self, wanted: Wanted) -> Iterator[Piece]:
        barred = self.plan.others if wanted is None else self.plan.never_sites
        size = max(1, BLOCK_VALUES // len(self.columns))
        for part, start in zip(self.early, self.starts, strict=False):
            names = self.names[start : start + len(part.labels)]
            if self.plan.samples.form.has_reads:
                names = self.labels.names(part, of_reads=True)
            rows = range(len(names)) if wanted is None else positions(names, wanted)
            rows = [row for row in rows if start + row not in barred]
            for at in range(0, len(rows), size):
                yield partial(self._block, part, names, rows[at : at + size], wanted, start)
        later = self._later()
        if self.has_later and self.grid.rest and wanted is not None:
            later = iter([partial(self.grid.rest, self.labels.first, self.starts[-1] - 1)])
        for make in later:
            yield partial(self._later_block, make, wanted)

    def _later_block(self, make: Callable[[], Rows], wanted: Wanted) -> Block:
        part = make()
        names = self.labels.names(part, self.plan.samples.form.has_reads)
        others, _ = self._later_others(part, names, is_reported=wanted is None)
        rows: Sequence[int] = range(len(names)) if wanted is None else positions(names, wanted)
        if others and wanted is None:
            rows = [row for row in rows if row not in others]
        if self.stated.ignore:
            rows = [row for row in rows if names[row].lower() not in self.stated.ignore]
        return self._block(part, names, rows, wanted)

    def _later_others(
        self, part: Rows, names: list[str], is_reported: bool = False
    ) -> tuple[set[int], dict[str, list[str]]]:
        """Return the rows that are no sites, and their cells. Refuse any that change the rest."""
        rule = self.plan.rule
        rows = [
            x for x in unsure_names(names) if rule.by_name(names[x]) or rule.is_doubtful(names[x])
        ]
        if not rows:
            return set(), {}
        whole = Excerpt.of([names[row] for row in rows], part.cells(rows, self.across))
        excerpt = whole.at(self.plan.samples.first_lines)
        reasons = {at: why for at in range(len(rows)) if (why := rule.why_not(excerpt, at))}
        for at, (row, name) in enumerate(zip(rows, excerpt.names, strict=True)):
            if not name and excerpt.count[at]:
                raise InputError(f"{part.place(row)}: the row has values but no name.")
            if _is_partner(name) and label_of(name).is_spelt_out and reasons.get(at) != IGNORED:
                raise InputError(
                    f"{part.place(row)}: in a table this large, p-values and counts such as "
                    f"{name!r} have to stand in a column beside each sample's."
                )
            self._refuse_another_header(whole, at, partial(part.place, row))
        if is_reported:
            left_out = {excerpt.names[at]: why for at, why in reasons.items()}
            self.plan.layout.left_out |= report(self.grid.name, "rows are not sites", left_out)
            report_other_names(
                self.grid.name, rule, [x for x in excerpt.names if x not in left_out]
            )
        facts = {
            excerpt.names[at]: excerpt.texts(at) for at, why in reasons.items() if why != IGNORED
        }
        return {rows[at] for at in reasons}, facts

    def _refuse_another_header(self, excerpt: Excerpt, at: int, place: Callable[[], str]) -> None:
        if excerpt.names[at] != self.names[0] or not excerpt.is_mostly_text[at]:
            return
        if (texts := excerpt.texts(at)) != [self.grid.header[x] for x in self.across]:
            raise InputError(
                f"{place()} is another header, with {some(texts)}. If files were stacked, give "
                "each on its own."
            )

    def _block(
        self,
        part: Rows,
        names: list[str],
        rows: Sequence[int],
        wanted: Wanted,
        start: int | None = None,
    ) -> Block:
        if not len(rows):
            return self.plan.block([], np.empty((0, len(self.columns))))
        self.values_read += len(rows) * len(self.columns)
        expected = len(wanted or ()) * len(self.columns)
        many = wanted is None or (expected > MANY_VALUES and self.values_read > expected / 20)
        numbers = part.numbers(rows, self.columns, self.form, many)
        lines = [start + row for row in rows] if start and self.plan.failures else ()
        sites = names if len(rows) == len(names) else [names[row] for row in rows]
        return self.plan.block(sites, numbers, lines)

    def metadata(self) -> Sheet:
        columns = self.plan.metadata.columns
        for part in (make() for make in self._later()):
            columns = self._later_others(part, self.labels.names(part))[1] | columns
        return replace(self.plan.metadata, columns={k: v for k, v in columns.items() if k})
