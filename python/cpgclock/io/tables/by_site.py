"""Reading a table that has a row for each site."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, islice

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import BLOCK_VALUES, Block, Piece, Source, Wanted, positions
from cpgclock.errors import InputError, some, warn
from cpgclock.io.tables.grid import Grid, Hints, Rows
from cpgclock.io.tables.measures import measure
from cpgclock.io.tables.orientation import SiteLabels
from cpgclock.io.tables.plan import make_plan
from cpgclock.io.tables.preview import LEAST_SITES, Line, Preview, to_examine
from cpgclock.io.tables.sites import is_site_by_name
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import filled_down, is_metadata, word
from cpgclock.parsing.numbers import as_text
from cpgclock.parsing.site_names import clean, is_surely_a_site, unsure_names

EARLY_LOCI = 2000  # the plan covers at least these. Later rows of a large table go by their names
MANY_VALUES = 3_000_000  # enough to repay loading the compiled parser, if the table has them


def read(grid: Grid, labels: SiteLabels, reading: Reading, hints: Hints) -> Source:
    table = _Table(grid, labels, reading, hints)
    plan = table.plan
    first = [name for at, name in enumerate(table.names[:50]) if at not in plan.others]
    return Source(
        grid.name,
        plan.samples.names,
        first,
        table.pieces,
        table.metadata,
        plan.metadata if table.has_later else None,
        plan.scale,
        layout=plan.layout,
    )


class _Table:
    """Site line 0 is the header, and the early rows follow it."""

    def __init__(self, grid: Grid, labels: SiteLabels, reading: Reading, hints: Hints) -> None:
        self.grid, self.labels, self.values_read = grid, labels, 0
        self.keep, self.ignore = (
            {word(x) for x in as_list(reading[k])} for k in ("keep", "ignore")
        )
        self.early, self.has_later = self._early_parts()
        self.starts = list(accumulate((len(part.labels) for part in self.early), initial=1))
        self.names = [grid.header[labels.first], *(x for p in self.early for x in self._names(p))]
        self.across = [at for at in range(len(grid.header)) if at not in labels[:2]]
        preview = self._preview()
        self.plan = make_plan(preview, reading, hints, grid.file_name)
        self.columns = [self.across[line] for line in self.plan.samples.lines]
        self.form = replace(self.plan.form, flags=len(self.plan.samples.flags))
        for at in (at for at in preview.lines if at in self.plan.others and at):
            self._refuse_another_header(self.names[at], preview.lines[at].texts, preview.place(at))
        if self.has_later:
            self.plan.layout.options |= {f"named {name}" for name in self._later_names(reading)}

    def _early_parts(self) -> tuple[list[Rows], bool]:
        early: list[Rows] = []
        for make in self.grid.parts(self.labels.first):
            rows = sum(len(part.labels) for part in early)
            are_probes = bool(early) and any(map(is_surely_a_site, early[0].labels[:5]))
            if rows >= (LEAST_SITES if are_probes else EARLY_LOCI):
                return early, True
            early.append(make())
        return early, False

    def _names(self, part: Rows) -> list[str]:
        if self.labels.second is None:
            return part.labels
        cells = part.cells(range(len(part.labels)), [self.labels.second])[:, 0]
        pairs = zip(filled_down(part.labels), (clean(as_text(x)) for x in cells), strict=True)
        if self.labels.is_position:
            return [f"chr{a.removeprefix('chr')}:{b}" if b else a for a, b in pairs]
        return [f"{a}_{b}" if b else a for a, b in pairs]

    def _preview(self) -> Preview:
        unsure = sorted({0, *unsure_names(self.names)})
        lines = {0: Line([self.grid.header[at] for at in self.across])}
        examined = to_examine(self.names, unsure, len(self.across))
        for part, start in zip(self.early, self.starts, strict=False):
            own = [at for at in examined if start <= at < start + len(part.labels)]
            cells = part.cells([at - start for at in own], self.across)
            lines |= {at: Line(row) for at, row in zip(own, cells, strict=True)}
        name = self.grid.name
        return Preview(name, "column", self.across, self.names, unsure, lines, self._place, True)

    def _place(self, line: int) -> str:
        at = max(int(np.searchsorted(self.starts, line, side="right")) - 1, 0)
        return f"{self.early[at].place(max(line - self.starts[at], 0))}: the row"

    def _later(self) -> Iterator[Callable[[], Rows]]:
        parts = self.grid.parts(self.labels.first) if self.has_later else iter(())
        return islice(parts, len(self.early), None)

    def _later_names(self, reading: Reading) -> set[str]:
        given = [*as_list(reading["keep"]), *as_list(reading["ignore"])]
        sought = {word(x): x for x in given if f"named {x}" not in self.plan.layout.options}
        parts = self._later() if sought else ()
        return {sought[k] for make in parts for k in map(word, make().labels) if k in sought}

    def pieces(self, wanted: Wanted) -> Iterator[Piece]:
        barred = self.plan.others if wanted is None else self.plan.never_sites
        size = max(1, BLOCK_VALUES // len(self.columns))
        for part, start in zip(self.early, self.starts, strict=False):
            names = self.names[start : start + len(part.labels)]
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
        names = self._names(part)
        others = self._later_others(part, names, report=wanted is None)
        rows: Sequence[int] = range(len(names))
        if wanted is not None:
            rows = positions(names, wanted)
        elif others:
            rows = [row for row in rows if row not in others]
        if self.ignore:
            rows = [row for row in rows if word(names[row]) not in self.ignore]
        return self._block(part, names, rows, wanted)

    def _later_others(
        self, part: Rows, names: list[str], report: bool = False
    ) -> dict[int, list[str]]:
        """The rows that are not sites, with their cells. Those that change the rest are refused."""
        rows = [
            row
            for row in unsure_names(names)
            if not is_site_by_name(names[row], self.plan.among_probes)
            and word(names[row]) not in self.keep
        ]
        found = {
            row: Line(cells).texts
            for row, cells in zip(rows, part.cells(rows, self.across), strict=True)
        }
        for row, texts in found.items():
            if not names[row] and any(texts):
                raise InputError(f"{part.place(row)}: the row has values but no name.")
            if measure(names[row]).kind in ("p", "quality") and measure(names[row]).owner:
                raise InputError(
                    f"{part.place(row)}: in a table this large, p-values and flags such as "
                    f"{names[row]!r} have to stand in a column beside each sample's."
                )
            self._refuse_another_header(names[row], texts, f"{part.place(row)}: the row")
        if report and (
            strays := [names[row] for row in rows if names[row] and not is_metadata(names[row])]
        ):
            why = "no probe, among probes" if self.plan.among_probes else "not named like a locus"
            self.plan.layout.left_out |= dict.fromkeys(strays, why)
            warn(f"{self.grid.name}: these rows are not sites: {some(strays)} ({why}).")
        return found

    def _refuse_another_header(self, name: str, texts: list[str], place: str) -> None:
        header = [self.grid.header[at] for at in self.across]
        if name == self.names[0] and texts != header and Line(texts).is_mostly_text:
            raise InputError(
                f"{place} is another header, with {some(texts)}. If files were stacked, give each "
                "on its own."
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
            return Block([], np.empty((0, len(self.plan.samples.names))))
        self.values_read += len(rows) * len(self.columns)
        expected = len(wanted or ()) * len(self.columns)
        many = wanted is None or (expected > MANY_VALUES and self.values_read > expected / 20)
        numbers = part.numbers(rows, self.columns, self.form, many)
        lines = [start + row for row in rows] if start and self.plan.failures else ()
        sites = names if len(rows) == len(names) else [names[row] for row in rows]
        return Block(sites, self.plan.betas(numbers, lines))

    def metadata(self) -> Sheet:
        sheet = self.plan.metadata
        for part in (make() for make in self._later()):
            names = self._names(part)
            for row, texts in self._later_others(part, names).items():
                if names[row]:
                    own = [texts[line] for line in self.plan.samples.values]
                    sheet = replace(sheet, columns={names[row]: own} | sheet.columns)
        return sheet
