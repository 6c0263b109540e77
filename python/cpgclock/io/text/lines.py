"""A chunk of a text table as rows of cells and numbers."""

import string
from collections.abc import Sequence

import numpy as np

from cpgclock.errors import InputError
from cpgclock.io.text.dialect import split_line
from cpgclock.io.text.opening import Chunk
from cpgclock.io.text.table import TextTable, join_quoted_lines
from cpgclock.parsing.numbers import FAILED, MISSING, NumberFormat, plain_numbers
from cpgclock.parsing.site_names import clean

# These choose the quicker of two ways to one result.
FAST_PATH_FROM = 200_000  # bytes, below which loading the compiled parser costs more than it saves
WIDE = 200  # columns, from which lines are found by jumping from one to the next
FEW = 1 / 8  # of the columns, that are cut out of a line rather than split from it
IN_CACHE = 1 << 18  # bytes
LONGEST_PLAIN_LABEL = 24
_PLAIN = f"{string.ascii_letters}{string.digits}_.:-".encode()


class _Separators:
    """Where a byte occurs in a text, as a bit for each place and a count for each 64."""

    def __init__(self, codes: np.ndarray, byte: int) -> None:
        self.words = np.zeros(len(codes) // 64 + 1, "<u8")
        for at in range(0, len(codes), IN_CACHE):
            bits = np.packbits(codes[at : at + IN_CACHE] == byte, bitorder="little")
            self.words.view(np.uint8)[at // 8 :][: len(bits)] = bits
        self.totals = np.cumsum(np.bitwise_count(self.words), dtype=np.int32)

    def count_before(self, places: np.ndarray) -> np.ndarray:
        words, bits = np.divmod(places, 64)
        return self.totals[words] - np.bitwise_count(self.words[words] >> bits.astype(np.uint64))

    def find(self, ranks: np.ndarray) -> np.ndarray:
        """Return the place of the occurrence that has so many before it."""
        words = self.totals.searchsorted(ranks.astype(np.int32), "right")
        bits = np.flatnonzero(np.unpackbits(self.words[words].view(np.uint8), bitorder="little"))
        lasts = np.cumsum(np.bitwise_count(self.words[words]), dtype=int)
        return 64 * words + bits[lasts - (self.totals[words] - ranks)] % 64


class Lines:
    """Empty lines are dropped and ragged ones refused. `labels` is the text of one column."""

    starts: np.ndarray
    is_regular: bool  # whether each line has as many separators as it should

    def __init__(self, table: TextTable, chunk: Chunk, label: int) -> None:
        self.table, self.offset = table, chunk.offset
        self._index(chunk.text)
        if not self.is_regular and (joined := join_quoted_lines(self.text)) is not self.text:
            self._index(joined)
        self.labels = self._plain_labels(label)
        if not self.labels:
            rows = [self._fields(row) for row in range(len(self.starts))]
            self.labels = [clean(cells[label]) for cells in rows if cells]
            self.starts = self.starts[[bool(cells) for cells in rows]]

    def _index(self, text: bytearray) -> None:
        self.text, self.codes, width = text, np.frombuffer(text, np.uint8), len(self.table.header)
        if width > WIDE:
            ends = [0]
            while end := text.find(b"\n", ends[-1]) + 1:
                ends.append(end)
            bounds = np.array(ends)
        else:
            bounds = np.append(0, np.flatnonzero(self.codes == ord("\n")) + 1)
        self.starts = bounds[:-1]
        self.separators = _Separators(self.codes, ord(self.table.separator))
        counts = np.diff(self.separators.count_before(bounds))
        self.is_regular = self.table.separator != " " and bool((counts == width - 1).all())

    def _plain_labels(self, column: int) -> list[str]:
        """Return a column of short, plain names, cut out of all lines at once. Or return none."""
        if not self.is_regular or column == len(self.table.header) - 1:
            return []
        starts, separator = self.starts, self.table.separator
        if column:
            starts = self.separators.find(self.separators.count_before(starts) + column - 1) + 1
        places = np.arange(LONGEST_PLAIN_LABEL + 1)
        windows = self.codes.take(starts[:, None] + places, mode="clip")
        lengths = (windows == ord(separator)).argmax(axis=1)
        cells = windows[places <= lengths[:, None]].tobytes()
        between = cells.translate(None, _PLAIN)
        if between in (x.encode() * len(starts) for x in (separator, f'""{separator}')):
            labels = cells.replace(b'"', b"").decode().split(separator)[:-1]
            return labels if all(labels) else []
        return []

    def _fields(self, row: int) -> list[str]:
        start = int(self.starts[row])
        line = self.text[start : self.text.find(b"\n", start)]
        return self.table.fields(line.decode(), self.offset + start)

    def _pick(self, row: int, columns: Sequence[int]) -> list[str]:
        width = len(self.table.header)
        if self.is_regular and width > WIDE and 0 < len(columns) < FEW * width:
            cells = split_line(self._cut(row, np.asarray(columns)), self.table.separator)
            if len(cells) == len(columns):
                return cells
        fields = self._fields(row)
        return list(map(fields.__getitem__, columns)) if fields else [""] * len(columns)

    def _cut(self, row: int, columns: np.ndarray) -> str:
        """Return a line with only these of its cells, of which it may have a million."""
        start, last = int(self.starts[row]), len(self.table.header) - 1
        first = self.separators.count_before(self.starts[[row]])
        lefts = self.separators.find(first + np.maximum(columns - 1, 0)) + 1
        rights = self.separators.find(first + np.minimum(columns, last - 1))
        lefts[columns == 0], rights[columns == last] = start, self.text.find(b"\n", lefts.max())
        cells = [self.text[a:b] for a, b in zip(lefts.tolist(), rights.tolist(), strict=True)]
        return self.table.separator.encode().join(cells).replace(b"\r", b"").decode()

    def cells(self, rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
        picked = [self._pick(row, columns) for row in rows]
        return np.array(picked, object).reshape(len(rows), len(columns))

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        values, is_parsed = np.empty((len(rows), len(columns))), np.zeros(len(rows), bool)
        if many and len(rows) and self.offset + len(self.text) > FAST_PATH_FROM:
            from cpgclock.kernels.decimals import parse_lines

            slots = np.full(len(self.table.header), -1)
            slots[columns] = np.arange(len(columns))
            where = self.starts[np.asarray(rows)], self.table.separator, slots
            values, is_parsed = parse_lines(self.text, *where, MISSING - FAILED, not form.large)
        for at in np.flatnonzero(~is_parsed).tolist():
            values[at] = self._row_numbers(rows[at], columns, form)
        return values

    def _row_numbers(self, row: int, columns: Sequence[int], form: NumberFormat) -> np.ndarray:
        cells = self._pick(row, columns)
        values = plain_numbers(["nan" if cell in ("", "NA") else cell for cell in cells])
        if values is not None and "_" not in "".join(cells):  # Python takes 1_2 for 12
            return values
        values = np.empty(len(cells))
        for at, cell in enumerate(cells):
            try:
                values[at] = form.read(cell, is_flag=at >= len(cells) - form.flags)
            except ValueError as error:
                head = self.table.header[columns[at]]
                message = f"{self.place(row)}, column {head!r}: {cell[:40]!r} {error}."
                raise InputError(message) from None
        return values

    def place(self, row: int) -> str:
        number = self.table.file.line_at(self.offset + int(self.starts[row]))
        return f"{self.table.name}, line {number:,}"
