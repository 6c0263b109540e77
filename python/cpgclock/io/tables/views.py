"""A matrix as site lines, whichever way it lies."""

from bisect import bisect
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import accumulate, islice

import numpy as np

from cpgclock.data.source import positions
from cpgclock.errors import InputError
from cpgclock.io.tables.grid import Grid, Rows
from cpgclock.io.tables.labels import is_partner
from cpgclock.io.tables.site_columns import SiteColumns
from cpgclock.io.text.table import TOP_ROWS
from cpgclock.parsing.numbers import NumberFormat
from cpgclock.parsing.site_names import is_surely_a_site
from cpgclock.runtime import stream, threads

EARLY_LOCI = 2000  # rows, by which the samples are told. Later rows are judged as they are read
FLOAT32_FROM = 1 << 24  # a larger table is held in float32, which is all that training sees of it
USUAL_SAMPLES = 200  # taken for the rows of a file until they are counted
MANY_VALUES = 3_000_000  # enough to repay loading the compiled parser, if the table has them
MOST_EARLY = 50_000  # sites. The values of more are not held twice to save a pass
_PLAIN = NumberFormat(large=True, percent=np.nan)  # refuses whatever the scale would settle


class SitesInRows:
    """Some parts of a table with a row for each site."""

    down, across, is_streamed = "row", "column", False

    def __init__(self, grid: Grid, site: SiteColumns, parts: list[Rows], is_last: bool) -> None:
        self.grid, self.site, self.parts, self.is_last = grid, site, parts, is_last
        self.names = self.named(of_reads=False)
        self.starts = list(accumulate((len(part.labels) for part in parts), initial=0))
        self.columns = sorted(set(range(len(grid.header))) - {x.at for x in site.columns})
        self.width = len(self.columns)

    @property
    def header(self) -> tuple[str, np.ndarray]:
        """Return the header as a site line: its name and its cells."""
        return self.site.first.name, np.array(self.grid.header, object)[self.columns]

    @classmethod
    def first(cls, grid: Grid, site: SiteColumns) -> "SitesInRows":
        """Return the rows to tell the samples by. Where rows have partners, that takes them all."""
        enough: float = EARLY_LOCI
        if any(map(is_partner, site.first.texts)):
            enough = np.inf
        elif site.is_position or any(map(is_surely_a_site, site.first.texts)):
            enough = TOP_ROWS
        parts: list[Rows] = []
        for make in grid.parts(site.first.at):
            if sum(len(part.labels) for part in parts) >= enough:
                return cls(grid, site, parts, is_last=False)
            parts.append(make())
        return cls(grid, site, parts, is_last=True)

    def later(self, are_few_needed: bool = False) -> Iterator[Callable[[], "SitesInRows"]]:
        """Yield the work of opening each further part."""

        def opened(make: Callable[[], Rows]) -> SitesInRows:
            return SitesInRows(self.grid, self.site, [make()], is_last=True)

        if self.is_last:
            return
        if are_few_needed and self.grid.rest:
            yield partial(opened, partial(self.grid.rest, self.site.first.at, len(self.names)))
            return
        for make in islice(self.grid.parts(self.site.first.at), len(self.parts), None):
            yield partial(opened, make)

    def named(self, of_reads: bool) -> list[str]:
        names = [self.site.names(part, of_reads) for part in self.parts]
        return names[0] if len(names) == 1 else [name for some in names for name in some]

    def _by_part(self, lines: Sequence[int]) -> Iterator[tuple[Rows, Sequence[int]]]:
        if len(self.parts) == 1:
            yield self.parts[0], lines
            return
        for part, start, stop in zip(self.parts, self.starts, self.starts[1:], strict=False):
            yield part, [at - start for at in lines if start <= at < stop]

    def cells(self, lines: Sequence[int]) -> np.ndarray:
        return np.vstack([part.cells(rows, self.columns) for part, rows in self._by_part(lines)])

    def numbers(
        self, lines: Sequence[int], samples: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        """Return [lines, samples], where the lines are in order."""
        columns = [self.columns[at] for at in samples]
        each = [x.numbers(rows, columns, form, many) for x, rows in self._by_part(lines) if rows]
        return each[0] if len(each) == 1 else np.vstack(each)

    def place(self, line: int) -> str:
        at = bisect(self.starts, line) - 1
        return f"{self.parts[at].place(line - self.starts[at])}: the row"

    def sample_place(self, sample: int) -> str:
        return f"column {self.columns[sample] + 1}"


class SitesInColumns:
    """A table with a row for each sample. Text is read in one pass for each request.

    The first pass takes the `expected` sites' values too, so that scoring needs no second.
    """

    down, across, is_last, header = "column", "row", True, None

    def __init__(self, grid: Grid, expected: Collection[str]) -> None:
        self.grid, self.names = grid, grid.header
        self.whole = grid.whole() if grid.whole else None
        self.is_streamed = self.whole is None
        self.width = len(self.whole.labels) if self.whole else USUAL_SAMPLES
        self.early_lines = positions(self.names, set(expected)) if self.is_streamed else []
        self.early_values: np.ndarray | None = None  # [all rows, early lines]

    def later(self, are_few_needed: bool = False) -> Iterator[Callable[[], SitesInRows]]:
        return iter(())

    def named(self, of_reads: bool) -> list[str]:
        return self.names

    def cells(self, lines: Sequence[int]) -> np.ndarray:
        def taken(make: Callable[[], Rows]) -> tuple[np.ndarray, np.ndarray | None]:
            part = make()
            return part.cells(range(len(part.labels)), lines), self._early_values(part)

        if self.whole:
            return self.whole.cells(range(self.width), lines).T
        with threads():
            cells, values = zip(*stream(taken, self.grid.parts(0)), strict=True)
        if all(some is not None for some in values):
            self.early_values = np.vstack(values)
        return np.vstack(cells).T

    def _early_values(self, part: Rows) -> np.ndarray | None:
        """Return the expected sites' numbers, unless one of them depends on the plan."""
        if 0 < len(lines := self.early_lines) <= MOST_EARLY and self.early_values is None:
            many = len(lines) * USUAL_SAMPLES > MANY_VALUES
            try:
                return part.numbers(range(len(part.labels)), lines, _PLAIN, many)
            except InputError:
                self.early_lines = []
        return None

    def numbers(
        self, lines: Sequence[int], samples: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        """Return [lines, samples]."""
        if self.whole and not form.flags:
            return self.whole.numbers(samples, lines, form, many).T
        if self.early_values is not None and not form.flags and set(lines) <= {*self.early_lines}:
            return self.early_values.T[np.searchsorted(self.early_lines, lines)][:, samples]
        is_large = many and len(samples) * len(lines) > FLOAT32_FROM
        values = np.empty((len(samples), len(lines)), np.float32 if is_large else float)
        many = many or len(samples) * len(lines) > MANY_VALUES
        rows, is_flag = np.array(samples), np.arange(len(samples)) >= len(samples) - form.flags

        def fill(job: tuple[Rows, int]) -> None:
            part, start = job
            is_here = (rows >= start) & (rows < start + len(part.labels))
            for chosen, n_flags in ((is_here & ~is_flag, 0), (is_here & is_flag, len(lines))):
                if here := (rows[chosen] - start).tolist():
                    values[chosen] = part.numbers(here, lines, form.for_flags(n_flags), many)

        list(stream(fill, self._parts_with_starts()))
        return values.T

    def _parts_with_starts(self) -> Iterator[tuple[Rows, int]]:
        start = 0
        for part in [self.whole] if self.whole else (make() for make in self.grid.parts(0)):
            yield part, start
            start += len(part.labels)

    def place(self, line: int) -> str:
        return f"{self.grid.name}: column {line + 1}"

    def sample_place(self, sample: int) -> str:
        return f"row {sample + 1}"


View = SitesInRows | SitesInColumns
