"""A chunk of a text table as rows of cells and numbers."""

import re
from collections.abc import Sequence

import numpy as np

from cpgclock.errors import InputError
from cpgclock.io.text.dialect import split_line
from cpgclock.io.text.opening import Chunk, join_quoted_lines
from cpgclock.io.text.table import TextTable
from cpgclock.parsing.numbers import FAILED, MISSING, NumberFormat, plain_numbers
from cpgclock.parsing.site_names import clean

FAST_PATH_FROM = 200_000  # bytes; below this, loading the compiled parser costs more than it saves
LONGEST_SIMPLE_NAME = 24
IN_CACHE = 1 << 17  # bytes
WIDE = 200  # columns, from which it is quicker to jump from line to line than to test each byte
_DIGITS_AS_0 = bytes.maketrans(b"123456789", b"000000000")
_SIMPLE_NAMES = re.compile(rb"""(?:(?:\w[\w.:-]*+|"\w[\w.:-]*+")[,;|\t])++""")


class Lines:
    """Empty lines are dropped and ragged ones refused. `labels` is the text of one column."""

    starts: np.ndarray
    regular: bool  # whether it has as many separators as it should

    def __init__(self, table: TextTable, chunk: Chunk, label: int) -> None:
        self.table, self.text, self.offset = table, chunk.text, chunk.offset
        self._find_lines()
        if not self.regular and (joined := join_quoted_lines(self.text)) is not self.text:
            self.text = joined
            self._find_lines()
        labels = self._simple_column(label)
        if labels is None:
            rows = zip(
                self.starts.tolist(), map(self._fields, range(len(self.starts))), strict=True
            )
            by_start = {start: clean(cells[label]) for start, cells in rows if cells}
            self.starts, labels = np.array(list(by_start), int), list(by_start.values())
        self.labels = labels

    def _find_lines(self) -> None:
        codes, separator = np.frombuffer(self.text, np.uint8), self.table.separator
        if len(self.table.header) > WIDE:
            starts = [0]
            while end := self.text.find(10, starts[-1]) + 1:
                starts.append(end)
            self.starts = np.array(starts[:-1], int)
        else:
            self.starts = np.append(0, np.flatnonzero(codes == 10) + 1)[:-1]
        # One count for the whole chunk clears nearly all of them.
        expected = len(self.starts) * (len(self.table.header) - 1)
        stretches = (codes[at : at + IN_CACHE] for at in range(0, len(codes), IN_CACHE))
        count = sum(np.count_nonzero(stretch == ord(separator)) for stretch in stretches)
        self.regular = count == expected > 0 and separator != " "

    def _simple_column(self, column: int) -> list[str] | None:
        """Return an early column of short, plain names, cut out of all lines at once."""
        if not self.regular or column >= min(4, len(self.table.header) - 1):
            return None
        codes, mark = np.frombuffer(self.text, np.uint8), ord(self.table.separator)
        starts, places = self.starts, np.arange(LONGEST_SIMPLE_NAME)
        if column == 0:  # most chunks of an array have only names such as cg00000029
            cells = codes.take(starts[:, None] + places[:11], mode="clip").tobytes()
            if cells.translate(_DIGITS_AS_0) == b"cg00000000%c" % mark * len(starts):
                return cells.decode().split(self.table.separator)[:-1]
        for _ in range(column + 1):
            windows = codes.take(starts[:, None] + places, mode="clip")
            lengths = (windows == mark).argmax(axis=1)
            if (windows[np.arange(len(starts)), lengths] != mark).any():
                return None
            starts = starts + lengths + 1
        cells = windows[places <= lengths[:, None]].tobytes()
        if not _SIMPLE_NAMES.fullmatch(cells) or cells.count(mark) != len(starts):
            return None
        return cells.replace(b'"', b"").decode().split(self.table.separator)[:-1]

    def _line(self, row: int) -> str:
        start = int(self.starts[row])
        return self.text[start : self.text.find(10, start)].decode()

    def _fields(self, row: int) -> list[str]:
        return self.table.fields(self._line(row), self.offset + int(self.starts[row]))

    def _pick(self, row: int, columns: Sequence[int]) -> list[str]:
        are_few = len(self.table.header) > max(1000, 8 * len(columns)) and self.regular
        if are_few and (picked := self._pick_few(row, np.array(columns, int))):
            return picked
        fields = self._fields(row)
        return list(map(fields.__getitem__, columns)) if fields else [""] * len(columns)

    def _pick_few(self, row: int, columns: np.ndarray) -> list[str] | None:
        """Of a long line, found by counting its separators. None if it is ragged."""
        start, separator = int(self.starts[row]), self.table.separator
        stop = int(self.starts[row + 1]) if row + 1 < len(self.starts) else len(self.text)
        line = np.frombuffer(self.text, np.uint8)[start:stop]
        count, ends = _occurrences(line, ord(separator), np.concatenate([columns - 1, columns]))
        if count != len(self.table.header) - 1:
            return None
        bounds = (start + ends.reshape(2, -1) + [[1], [0]]).tolist()
        joined = separator.encode().join([self.text[a:b] for a, b in zip(*bounds, strict=True)])
        cells = split_line(joined.replace(b"\r", b"").decode(), separator)
        return cells if len(cells) == len(columns) else None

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
            where = self.starts[np.asarray(rows)], self.table.separator, slots
            values, plain = parse_lines(self.text, *where, MISSING - FAILED, not form.large)
        for at in np.flatnonzero(~plain).tolist():
            values[at] = self._row(rows[at], columns, form)
        return values

    def _row(self, row: int, columns: Sequence[int], form: NumberFormat) -> np.ndarray:
        cells = self._pick(row, columns)
        values = plain_numbers(cells)
        if values is None:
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
        return (
            f"{self.table.name}, line {self.table.line_at(self.offset + int(self.starts[row])):,}"
        )


def _occurrences(line: np.ndarray, byte: int, ranks: np.ndarray) -> tuple[int, np.ndarray]:
    """How often `byte` occurs, and where those of these `ranks` lie, or else the line's ends.

    It counts 64 bytes at a time, as the bits of a word.
    """
    bits = np.zeros(len(line) // 64 * 8 + 8, np.uint8)
    for at in range(0, len(line), IN_CACHE):
        packed = np.packbits(line[at : at + IN_CACHE] == byte)
        bits[at // 8 : at // 8 + len(packed)] = packed
    totals = np.cumsum(np.bitwise_count(bits.view(np.uint64)), dtype=np.int32)
    words = np.minimum(np.searchsorted(totals, (ranks + 1).astype(np.int32)), len(totals) - 1)
    within = np.unpackbits(bits.reshape(-1, 8)[words], axis=1).cumsum(axis=1, dtype=np.int8)
    places = 64 * words + (within <= (ranks - totals[words] + within[:, -1])[:, None]).sum(axis=1)
    return int(totals[-1]), np.where(ranks < 0, -1, np.minimum(places, len(line) - 1))
