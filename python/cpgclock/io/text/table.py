"""Delimited text: where the header is, and the lines below it."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cpgclock.errors import InputError
from cpgclock.io.text import dialect
from cpgclock.io.text.dialect import FIRST_CELLS, Row, padded, split_line
from cpgclock.io.text.opening import Chunk, TextFile, open_text
from cpgclock.parsing.site_names import clean

MAX_PREAMBLE = 1000
TOP_ROWS, LEAST_TOP_ROWS = 20, 3  # that are looked at. The second is for rows of a whole array
TOP_BYTES = 8 << 20
FIRST_LINES = 60  # in which the header is sought: enough for the rows to outnumber any titles
NOTE_WORDS = 3  # in a line of one cell make it a note. With fewer, it is an id whose row is cut
GEO_BEGIN, GEO_END = "!series_matrix_table_begin", "!series_matrix_table_end"
_COMMENT = re.compile(r"!|# |##|sep=|#[^\t]* =")
_QUOTED = re.compile(rb'(?<![^,;\t|\n])"(?:[^"]|"")*+"(?=[,;\t|\r\n])')


@dataclass(frozen=True)
class TextTable:
    """A table whose header is known and whose body is still on disk."""

    file: TextFile
    separator: str
    preamble: list[str]
    header: Row
    top: list[Row]  # the first rows. Those of a wide table are cleaned only at their ends
    start: int  # the offset of the body
    is_geo: bool

    @property
    def name(self) -> str:
        return self.file.name

    def chunks(self) -> Iterator[Chunk]:
        """Yield the body. A GEO series must close with its end marker."""
        for text, offset in self.file.chunks():
            skip = max(self.start - offset, 0)
            if self.is_geo and (end := text.find(GEO_END.encode())) >= 0:
                yield Chunk(text[skip:end], offset + skip)
                return
            if skip < len(text):
                yield Chunk(text[skip:] if skip else text, offset + skip)
        if self.is_geo:
            raise InputError(
                f"{self.name} is cut short: it ends at line {self.file.line_at(sys.maxsize) - 1:,} "
                f"with no {GEO_END}. Download it again."
            )

    def fields(self, line: str, offset: int) -> Row:
        """Return the cells of one line of the body. A line that is empty, or a note, has none."""
        cells, width = split_line(line, self.separator), len(self.header)
        if not any(map(str.strip, cells[1:])):
            first = "".join(cells[:1])
            is_sentence = len(cells) < width and len(first.split()) >= NOTE_WORDS
            if is_sentence or not first.strip() or first.startswith(("#", "!")):
                return []
        if len(cells) < width or any(map(str.strip, cells[width:])):
            raise InputError(
                f"{self.name}, line {self.file.line_at(offset):,}: {len(cells):,} fields where the "
                f"header has {width:,}. The row is ragged or the file is cut short; mend it or get "
                "it again."
            )
        return padded(cells, width)

    def rows(self) -> Iterator[Row]:
        """Yield every row, up to any further section such as a manifest's `[Controls]`."""
        for text, offset in self.chunks():
            for line in join_quoted_lines(text).split(b"\n")[:-1]:
                if line[:1] == b"[" and re.fullmatch(rb"\[\w+\][\s,;]*", line):
                    return
                if cells := self.fields(line.decode(), offset):
                    yield cells
                offset += len(line) + 1


def join_quoted_lines(text: bytearray) -> bytearray:
    """Return the text with a space for each line end in a quoted cell, so that a row is a line."""
    if b'"' not in text:
        return text
    quotes, ends = (np.flatnonzero(np.frombuffer(text, np.uint8) == byte) for byte in b'"\n')
    if not (np.searchsorted(quotes, ends) % 2).any():
        return text
    return bytearray(_QUOTED.sub(lambda cell: re.sub(rb"[\r\n]", b" ", cell[0]), text))


def open_table(path: Path, worksheets: Sequence[str] = ()) -> TextTable:
    return table_of(open_text(path, worksheets))


def table_of(file: TextFile, is_matrix: bool = False) -> TextTable:
    """Return the table in a file. A matrix's header may have two rows, or none."""
    lines = _first_lines(file)
    marks = [line.strip(' \t\r,;"').lower() for line in lines]
    # GEO and Illumina mark where the table begins.
    begin = next((at + 1 for at, x in enumerate(marks) if x in (GEO_BEGIN, "[data]", "[assay]")), 0)
    filled = [at for at in range(begin, len(lines)) if marks[at] and not _COMMENT.match(marks[at])]
    if not (filled := filled[:FIRST_LINES]):
        raise InputError(f"{file.name} is empty or is cut short before its table.")
    separator = dialect.find_separator([lines[at] for at in filled])
    rows = [split_line(lines[at], separator) for at in filled]
    first = dialect.find_header(rows)
    preamble, place = lines[: filled[first]], f"{file.name}, line {filled[first] + 1}"
    top = [_cleaned(row) for row in rows[first + 1 : first + 1 + TOP_ROWS]]
    header = dialect.fit_header(list(map(clean, rows[first])), top, separator, place)
    top, height = [padded(row, len(header)) for row in [header, *top]], 1
    if is_matrix:
        above = list(map(clean, rows[first - 1])) if first else []
        header, height = dialect.matrix_header(above, header, top[1:])
    skipped = lines[: filled[first + height - 1] + 1] if height else preamble
    start = sum(len(line.encode()) + 1 for line in skipped)
    return TextTable(file, separator, preamble, header, top[height:], start, GEO_BEGIN in marks)


def _cleaned(row: Row) -> Row:
    row[:FIRST_CELLS], row[-1:] = map(clean, row[:FIRST_CELLS]), map(clean, row[-1:])
    return row


def _first_lines(file: TextFile) -> list[str]:
    """Return enough lines to hold any preamble, the header and a few rows."""
    lines: list[str] = []
    for text, offset in file.chunks():
        lines += join_quoted_lines(text).decode().split("\n", MAX_PREAMBLE + TOP_ROWS)[:-1]
        rows = sum(bool(line.strip()) and line[0] not in "!#" for line in lines)
        enough = LEAST_TOP_ROWS if offset > TOP_BYTES else TOP_ROWS
        if len(lines) >= MAX_PREAMBLE or rows > enough:
            break
    return lines
