"""Matrices in delimited text and workbooks, read as a stream."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path

import numpy as np

from cpgclock.data.cells import MISSING, number, plain_numbers
from cpgclock.data.names import clean, is_site, site_names
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Block, Piece, Source, Wanted, indexed_source, positions
from cpgclock.errors import InputError
from cpgclock.io import geo
from cpgclock.io.tables.layout import Hints, SitesInColumns, SitesInRows, find_layout
from cpgclock.io.text.table import Chunk, Table, open_table
from cpgclock.options import Reading
from cpgclock.runtime import stream

FAST_PATH_FROM = 200_000  # bytes; below this, loading the compiled parser costs more than it saves
_NAME = rb"""(?:\w[\w.-]*+|"\w[\w.-]*+")"""
_SIMPLE_NAMES = re.compile(_NAME + rb"(?:\n" + _NAME + rb")*+")


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    table = open_table(path, reading["assay"])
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
        self.separator = table.separator.encode()
        self.starts, start, find = [], 0, self.text.find
        while end := find(10, start) + 1:
            self.starts.append(start)
            start = end
        # One count for the whole chunk clears nearly all of them.
        count = np.count_nonzero(np.frombuffer(self.text, np.uint8) == self.separator[0])
        expected = len(self.starts) * (len(table.header) - 1)
        self.regular = count == expected > 0 and table.separator != " "

    def fields(self, row: int) -> list[str]:
        start = self.starts[row]
        return self.table.fields(self.text[start : self.text.find(10, start)], self.offset + start)

    def column(self, column: int) -> tuple[Sequence[int], list[str]]:
        """The rows that are not empty, and their text in one column."""
        if self.regular and column < min(4, len(self.table.header) - 1):
            text, find, mark, starts = self.text, self.text.find, self.separator[0], self.starts
            for _ in range(column):
                starts = [find(mark, start) + 1 for start in starts]
            cells = b"\n".join([text[start : find(mark, start)] for start in starts])
            if _SIMPLE_NAMES.fullmatch(cells) and cells.count(10) == len(starts) - 1:
                return range(len(starts)), cells.replace(b'"', b"").decode().split("\n")
        rows = enumerate(map(self.fields, range(len(self.starts))))
        found = {row: clean(cells[column]) for row, cells in rows if cells}
        return list(found), list(found.values())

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
        for at in np.flatnonzero(~plain).tolist():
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
    large = layout.signals or reading["scale"] == "raw"

    def block(wanted: Wanted, chunk: Chunk) -> Block:
        lines = Lines(table, chunk)
        rows, labels = lines.column(layout.label)
        names = site_names(labels)
        if not all(names):
            raise InputError(
                f"{lines.place(rows[names.index('')])}: the row has values but no name."
            )
        keep = positions(names, wanted)
        if not keep:
            return Block([], np.empty((0, len(layout.samples))))
        chosen = [rows[at] for at in keep]
        numbers = lines.numbers(chosen, layout.columns, wanted is None, large, len(layout.masked))
        return Block([names[at] for at in keep], layout.betas(numbers))

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        return (partial(block, wanted, chunk) for chunk in table.chunks())

    def metadata() -> Sheet:
        if table.is_geo:
            return geo.sample_sheet(table)
        found = {}
        for lines in (Lines(table, chunk) for chunk in table.chunks()):
            for row, name in zip(*lines.column(layout.label), strict=True):
                if name and not is_site(name):
                    cells = lines.fields(row)
                    found[name] = [clean(cells[at]) for at in layout.columns[: len(layout.samples)]]
        return Sheet(table.name, {"sample": layout.samples} | found)

    first = [row[layout.label] for row in table.preview]
    scale = "beta" if layout.signals else None
    return Source(table.name, layout.samples, first, pieces, metadata, scale)


def _by_sample(table: Table, layout: SitesInColumns, reading: Reading) -> Source:
    large = reading["scale"] == "raw"
    text_columns = [layout.columns[0] if layout.label is None else layout.label, *layout.metadata]

    def texts(chunk: Chunk) -> list[list[str]]:
        lines = Lines(table, chunk)
        rows = filter(None, map(lines.fields, range(len(lines.starts))))
        return [[clean(cells[at]) for at in text_columns] for cells in rows]

    rows = [row for chunk in table.chunks() for row in texts(chunk)]
    numbered = layout.label is None
    samples = [str(at + 1) if numbered else row[0] for at, row in enumerate(rows)]
    metadata = {
        table.header[c]: [row[i + 1] for row in rows] for i, c in enumerate(layout.metadata)
    }

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        chosen = [at for at, n in enumerate(layout.sites) if wanted is None or n.lower() in wanted]
        columns = [layout.columns[at] for at in chosen]
        # A large table is held in float32, which is all that training sees of it.
        compact = wanted is None and len(samples) * len(chosen) > 1 << 24
        values = np.empty((len(samples), len(chosen)), np.float32 if compact else float)

        def parse(chunk: Chunk) -> np.ndarray:
            lines = Lines(table, chunk)
            return lines.numbers(list(lines.column(0)[0]), columns, wanted is None, large)

        done = 0
        for part in stream(parse, table.chunks() if chosen else ()):
            values[done : done + len(part)] = part
            done += len(part)
        sites = [layout.sites[at] for at in chosen]
        return indexed_source(table.name, sites, samples, lambda part: values.T[part]).pieces(None)

    sheet = cache(lambda: Sheet(table.name, {"sample": samples} | metadata))
    return Source(table.name, samples, layout.sites, pieces, sheet)
