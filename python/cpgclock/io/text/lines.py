"""A chunk of a text table as rows of cells and numbers."""

import re
from collections.abc import Sequence

import numpy as np

from cpgclock.data.cells import FAILED, MISSING, NumberFormat, plain_numbers
from cpgclock.data.names import clean
from cpgclock.errors import InputError
from cpgclock.io.text.dialect import split_line
from cpgclock.io.text.opening import Chunk, join_quoted_lines
from cpgclock.io.text.table import Table

FAST_PATH_FROM = 200_000  # bytes; below this, loading the compiled parser costs more than it saves
_NAME = rb"""(?:\w[\w.:-]*+|"\w[\w.:-]*+")"""
_SIMPLE_NAMES = re.compile(_NAME + rb"(?:\n" + _NAME + rb")*+")


class Lines:
    """Empty lines are dropped and ragged ones refused. `labels` is the text of one column."""

    starts: list[int]
    regular: bool  # whether it has as many separators as it should

    def __init__(self, table: Table, chunk: Chunk, label: int) -> None:
        self.table, self.text, self.offset = table, chunk.text, chunk.offset
        self._find_lines()
        if not self.regular and (joined := join_quoted_lines(self.text)) is not self.text:
            self.text = joined
            self._find_lines()
        labels = self._simple_column(label)
        if labels is None:
            rows = zip(self.starts, map(self._fields, range(len(self.starts))), strict=True)
            found = {start: clean(cells[label]) for start, cells in rows if cells}
            self.starts, labels = list(found), list(found.values())
        self.labels = labels

    def _find_lines(self) -> None:
        self.starts, start, find = [], 0, self.text.find
        while end := find(10, start) + 1:
            self.starts.append(start)
            start = end
        # One count for the whole chunk clears nearly all of them.
        separator = self.table.separator
        count = np.count_nonzero(np.frombuffer(self.text, np.uint8) == ord(separator))
        expected = len(self.starts) * (len(self.table.header) - 1)
        self.regular = count == expected > 0 and separator != " "

    def _simple_column(self, column: int) -> list[str] | None:
        if not self.regular or column >= min(4, len(self.table.header) - 1):
            return None
        text, find, mark, starts = self.text, self.text.find, ord(self.table.separator), self.starts
        for _ in range(column):
            starts = [find(mark, start) + 1 for start in starts]
        cells = b"\n".join([text[start : find(mark, start)] for start in starts])
        if _SIMPLE_NAMES.fullmatch(cells) and cells.count(10) == len(starts) - 1:
            return cells.replace(b'"', b"").decode().split("\n")
        return None

    def _line(self, row: int) -> str:
        start = self.starts[row]
        return self.text[start : self.text.find(10, start)].decode()

    def _fields(self, row: int) -> list[str]:
        return self.table.fields(self._line(row), self.offset + self.starts[row])

    def _pick(self, row: int, columns: Sequence[int]) -> list[str]:
        line, separator, width = self._line(row), self.table.separator, len(self.table.header)
        if width > 1000 and self.regular and line.count(separator) == width - 1:
            fields = split_line(line, separator, max(columns, default=0) + 1)
        else:
            fields = self._fields(row)
        return [fields[column] for column in columns] if fields else [""] * len(columns)

    def cells(self, rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
        picked = [self._pick(row, columns) for row in rows]
        return np.array(picked, object).reshape(len(rows), len(columns))

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        values, plain = np.empty((len(rows), len(columns))), np.zeros(len(rows), bool)
        if many and len(rows) and self.offset + len(self.text) > FAST_PATH_FROM:
            from cpgclock.kernels.decimals import parse_lines

            slots = np.full(len(self.table.header), -1)
            slots[columns] = np.arange(len(columns))
            where = np.array(self.starts)[rows], self.table.separator, slots
            values, plain = parse_lines(self.text, *where, MISSING - FAILED, not form.large)
        for at in np.flatnonzero(~plain).tolist():
            values[at] = self._row(rows[at], columns, form)
        return values

    def _row(self, row: int, columns: Sequence[int], form: NumberFormat) -> np.ndarray:
        cells = self._pick(row, columns)
        values = plain_numbers(["nan" if cell in ("", "NA") else cell for cell in cells])
        if values is not None and "_" not in "".join(cells):
            return values
        values = np.empty(len(cells))
        for at, cell in enumerate(cells):
            try:
                values[at] = form.read(cell, is_flag=at >= len(cells) - form.flags)
            except ValueError as error:
                raise InputError(
                    f"{self.place(row)}, column {self.table.header[columns[at]]!r}: "
                    f"{cell[:40]!r} {error}."
                ) from None
        return values

    def place(self, row: int) -> str:
        return f"{self.table.name}, line {self.table.line_at(self.offset + self.starts[row]):,}"
