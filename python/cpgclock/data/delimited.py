"""Matrices in delimited text and workbooks, read as a stream."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from cpgclock.data import geo
from cpgclock.data.cells import MISSING, number, plain_numbers
from cpgclock.data.layout import Hints, SitesInColumns, SitesInRows, find_layout
from cpgclock.data.names import clean, is_site, site_name
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Block, Piece, Source, Wanted, indexed_source
from cpgclock.data.table import Chunk, Table, decode, open_table
from cpgclock.errors import InputError
from cpgclock.options import Reading
from cpgclock.runtime import stream

FAST_PATH_FROM = 200_000  # bytes; below this, loading the compiled parser costs more than it saves


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    table = open_table(path, reading.assay)
    if table.is_geo and not table.preview:
        raise geo.no_values(table)
    layout = find_layout(table.name, table.header, table.preview, reading, hints)
    if isinstance(layout, SitesInRows):
        return _by_site(table, layout, reading)
    return _by_sample(table, layout, reading)


class Lines:
    """The rows in a chunk of a table. Empty lines are dropped and ragged ones refused."""

    def __init__(self, table: Table, chunk: Chunk) -> None:
        self.table, self.text, self.offset = table, chunk.text, chunk.offset
        data = np.frombuffer(chunk.text, np.uint8)
        self.separator = table.separator.encode()
        self.ends = np.flatnonzero(data == 10).tolist()
        self.starts = [0, *(end + 1 for end in self.ends)][:-1]
        # One count for the whole chunk clears nearly all of them.
        expected = len(self.starts) * (len(table.header) - 1)
        self.regular = np.count_nonzero(data == self.separator[0]) == expected
        self.regular &= table.separator != " "

    def fields(self, row: int) -> list[str]:
        start = self.starts[row]
        return self.table.fields(self.text[start : self.ends[row]], self.offset + start)

    def column(self, column: int) -> dict[int, str]:
        """The text in one column of each row that is not empty."""
        text, separator, found = self.text, self.separator, {}
        expected = len(self.table.header) - 1
        for row, (start, end) in enumerate(zip(self.starts, self.ends, strict=True)):
            cell = b""
            if column < 4 and (self.regular or text.count(separator, start, end) == expected):
                for _ in range(column):
                    start = text.find(separator, start, end) + 1
                cell = text[start : max(text.find(separator, start, end), 0)]
            if cell[2:].isdigit() and cell.isalnum():
                found[row] = cell.decode()
            elif (
                cell.strip()
                and cell.count(b'"') % 2 == 0
                and b'""' not in cell
                and separator != b" "
            ):
                found[row] = clean(decode(cell, self.table.name))
            elif cells := self.fields(row):
                found[row] = clean(cells[column])
        return found

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], fast: bool, large: bool, bounds: int = 0
    ) -> np.ndarray:
        """The values [rows, columns]. The last `bounds` columns are p-values."""
        values, plain = np.empty((len(rows), len(columns))), np.zeros(len(rows), bool)
        if fast and rows and self.offset + len(self.text) > FAST_PATH_FROM:
            from cpgclock.kernels.decimals import parse_lines

            slots = np.full(len(self.table.header), -1)
            slots[columns] = np.arange(len(columns))
            starts = np.array(self.starts)[rows]
            separator = self.table.separator
            values, plain = parse_lines(self.text, starts, separator, slots, MISSING, not large)
        for at in np.flatnonzero(~plain):
            values[at] = self._row(rows[at], columns, large, bounds)
        return values

    def _row(self, row: int, columns: Sequence[int], large: bool, bounds: int) -> np.ndarray:
        fields = self.fields(row) or [""] * len(self.table.header)
        cells = [fields[column] for column in columns]
        values = plain_numbers(["nan" if cell in ("", "NA") else cell for cell in cells])
        if values is not None and "_" not in "".join(cells):
            return values
        values = np.empty(len(cells))
        for at, cell in enumerate(cells):
            try:
                values[at] = number(cell, large=large, bound=at >= len(cells) - bounds)
            except ValueError as error:
                raise InputError(
                    f"{self.place(row)}, column {self.table.header[columns[at]]!r}: "
                    f"{cell[:40]!r} {error}."
                ) from None
        return values

    def place(self, row: int) -> str:
        return f"{self.table.name}, line {self.table.line_at(self.offset + self.starts[row]):,}"


def _by_site(table: Table, layout: SitesInRows, reading: Reading) -> Source:
    large = layout.signals or reading.scale == "raw"

    def block(wanted: Wanted, chunk: Chunk) -> Block:
        lines = Lines(table, chunk)
        names = {row: site_name(text) for row, text in lines.column(layout.label).items()}
        if "" in names.values():
            row = next(row for row, name in names.items() if not name)
            raise InputError(f"{lines.place(row)}: the row has values but no name.")
        if wanted is None:
            rows = [row for row, name in names.items() if is_site(name)]
        else:
            rows = [row for row, name in names.items() if name.lower() in wanted]
        numbers = lines.numbers(rows, layout.columns, wanted is None, large, len(layout.masked))
        return Block([names[row] for row in rows], layout.betas(numbers))

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        return (partial(block, wanted, chunk) for chunk in table.chunks())

    def facts() -> Sheet:
        if table.is_geo:
            return geo.sample_sheet(table)
        found = {}
        for lines in (Lines(table, chunk) for chunk in table.chunks()):
            for row, name in lines.column(layout.label).items():
                if name and not is_site(name):
                    cells = lines.fields(row)
                    found[name] = [clean(cells[at]) for at in layout.columns[: len(layout.samples)]]
        return Sheet(table.name, {"sample": layout.samples} | found)

    first = [row[layout.label] for row in table.preview]
    scale = "beta" if layout.signals else None
    return Source(table.name, layout.samples, first, pieces, facts, scale)


def _by_sample(table: Table, layout: SitesInColumns, reading: Reading) -> Source:
    large = reading.scale == "raw"
    text_columns = [layout.columns[0] if layout.label is None else layout.label, *layout.facts]

    def texts(chunk: Chunk) -> list[list[str]]:
        lines = Lines(table, chunk)
        rows = filter(None, map(lines.fields, range(len(lines.starts))))
        return [[clean(cells[at]) for at in text_columns] for cells in rows]

    rows = [row for chunk in table.chunks() for row in texts(chunk)]
    numbered = layout.label is None
    samples = [str(at + 1) if numbered else row[0] for at, row in enumerate(rows)]
    facts = {table.header[c]: [row[i + 1] for row in rows] for i, c in enumerate(layout.facts)}

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        chosen = [at for at, n in enumerate(layout.sites) if wanted is None or n.lower() in wanted]
        columns = [layout.columns[at] for at in chosen]
        # A large table is held in float32, which is all that training sees of it.
        compact = wanted is None and len(samples) * len(chosen) > 1 << 24
        values = np.empty((len(samples), len(chosen)), np.float32 if compact else float)

        def parse(chunk: Chunk) -> np.ndarray:
            lines = Lines(table, chunk)
            return lines.numbers(list(lines.column(0)), columns, wanted is None, large)

        done = 0
        for part in stream(parse, table.chunks() if chosen else ()):
            values[done : done + len(part)] = part
            done += len(part)
        sites = [layout.sites[at] for at in chosen]
        return indexed_source(table.name, sites, samples, lambda part: values.T[part]).pieces(None)

    sheet = cache(lambda: Sheet(table.name, {"sample": samples} | facts))
    return Source(table.name, samples, layout.sites, pieces, sheet)
