"""Delimited text and workbooks: where the header is, and the lines below it."""

import csv
import io
import lzma
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cpgclock.data.names import SITE_HEADS, clean, is_probe, word
from cpgclock.errors import InputError
from cpgclock.io.text.dialect import find_header, find_separator, split_line
from cpgclock.io.text.workbook import WORKBOOKS, workbook_text

CHUNK = 1 << 20
MAX_LINE = 128 << 20
MAX_PREAMBLE = 1000
PREVIEW = 20
GEO_BEGIN, GEO_END = b"!series_matrix_table_begin", b"!series_matrix_table_end"

Opener = Callable[[], Any]  # gives a binary file


class Chunk(NamedTuple):
    """Whole lines of a file, each ending in a line feed."""

    text: bytearray
    offset: int


@dataclass(frozen=True)
class Table:
    """A table whose layout is known and whose body is still on disk."""

    name: str
    opener: Opener
    separator: str
    preamble: list[str]
    header: list[str]
    preview: list[list[str]]
    body_offset: int
    is_geo: bool

    def chunks(self) -> Iterator[Chunk]:
        """The body. A GEO series must close with its end marker."""
        for text, offset in _chunks(self.name, self.opener):
            skip = max(self.body_offset - offset, 0)
            end = text.find(GEO_END) if self.is_geo else -1
            if end >= 0:
                yield Chunk(text[skip:end], offset + skip)
                return
            if skip < len(text):
                yield Chunk(text[skip:] if skip else text, offset + skip)
        if self.is_geo:
            raise InputError(
                f"{self.name} is cut short: it ends at line {self.line_at(2**62) - 1:,} with no "
                f"{GEO_END.decode()}. Download it again."
            )

    def line_at(self, offset: int) -> int:
        """The number of the line at a byte offset. Slow, and so kept for messages."""
        lines = 1
        for text, start in _chunks(self.name, self.opener):
            lines += text.count(b"\n", 0, max(offset - start, 0))
            if start + len(text) > offset:
                break
        return lines

    def fields(self, line: bytes | bytearray, offset: int) -> list[str]:
        """The cells of one line of the body. A line that is empty, or a comment, has none."""
        cells = split_line(decode(line, self.name), self.separator)
        return self.fit(cells, lambda: self.line_at(offset))

    def fit(self, cells: list[str], line: Callable[[], int]) -> list[str]:
        width = len(self.header)
        if not any(map(str.strip, cells)) or (cells[0].startswith("#") and not any(cells[1:])):
            return []
        if len(cells) < width or any(map(str.strip, cells[width:])):
            raise InputError(
                f"{self.name}, line {line():,}: {len(cells):,} fields where the header has "
                f"{width:,}. The row is ragged or the file is cut short; mend it or get it again."
            )
        return cells[:width]

    def rows(self) -> Iterator[list[str]]:
        """Every row, up to any further section such as an Illumina manifest's `[Controls]`."""
        lines = (line for text, _ in self.chunks() for line in io.StringIO(decode(text, self.name)))
        reader = csv.reader(lines, delimiter=self.separator, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                if cells and re.fullmatch(r"\[\w+\]", cells[0]) and not any(cells[1:]):
                    return
                if row := self.fit(cells, lambda: len(self.preamble) + 1 + reader.line_num):
                    yield row
        except csv.Error as error:
            raise InputError(f"{self.name}, line {reader.line_num}: {error}.") from error


def open_table(path: Path, worksheet: str | None = None) -> Table:
    name = str(path)
    if path.suffix.lower() in WORKBOOKS:
        text = workbook_text(path, worksheet)
        return _sniff(name, lambda: io.BytesIO(text))
    from xopen import xopen

    return _sniff(name, lambda: xopen(path, "rb", threads=0))


def decode(line: bytes | bytearray, name: str) -> str:
    try:
        if b"\0" not in line:
            return line.decode()
    except UnicodeDecodeError:
        pass
    raise InputError(
        f"{name} is not a table in UTF-8 text (near {bytes(line[:40])!r}). "
        "If it comes from a spreadsheet, save it as .xlsx or as CSV UTF-8."
    )


@contextmanager
def _reading(name: str) -> Iterator[None]:
    from isal import isal_zlib

    damage: Any = EOFError, OSError, zlib.error, lzma.LZMAError, isal_zlib.error
    try:
        yield
    except damage as error:
        raise InputError(f"{name} is cut short, damaged or unreadable: {error}.") from error


def _chunks(name: str, opener: Opener) -> Iterator[Chunk]:
    offset, returns_only = 0, False
    with _reading(name), opener() as file:
        while True:
            text = bytearray(CHUNK + CHUNK // 8)  # with room to finish the last line in place
            size = file.readinto(memoryview(text)[:CHUNK])
            if not size:
                return
            if offset == 0:  # "CSV (Macintosh)" ends its lines with a carriage return
                returns_only = b"\n" not in text and b"\r" in text[: size - 1]
            rest = b""
            if text[size - 1] != 10:
                rest = file.readline(MAX_LINE)
                if len(rest) == MAX_LINE:
                    raise InputError(f"{name} has a line over the limit of {MAX_LINE >> 20} MB.")
                rest += b"" if rest.endswith(b"\n") else b"\n"
            text[size:] = rest
            yield Chunk(text.replace(b"\r", b"\n") if returns_only else text, offset)
            offset += len(text)


def _head(name: str, opener: Opener) -> list[bytearray]:
    """Enough of the first lines to hold any preamble, the header and a few rows."""
    lines: list[bytearray] = []
    for text, offset in _chunks(name, opener):
        lines += text.split(b"\n", MAX_PREAMBLE + PREVIEW)[:-1]
        rows = sum(bool(line.strip()) and line[:1] not in b"!#" for line in lines)
        if len(lines) >= MAX_PREAMBLE or rows > (PREVIEW if offset < 16 * CHUNK else 3):
            break
    return lines


def _sniff(name: str, opener: Opener) -> Table:
    raw = _head(name, opener)
    lines = [decode(line, name).removeprefix("\ufeff") for line in raw]
    marks = [line.strip(' \t\r,;"').lower().encode() for line in lines]
    is_geo = GEO_BEGIN in marks
    # GEO and Illumina mark where the table begins.
    start = next(
        (at + 1 for at, m in enumerate(marks) if m in (GEO_BEGIN, b"[data]", b"[assay]")), 0
    )
    body = [
        at
        for at in range(start, len(lines))
        if marks[at] and not marks[at].startswith((b"!", b"# ", b"##", b"sep="))
    ][: 3 * PREVIEW]
    if not body:
        raise InputError(f"{name} is empty or is cut short before its table.")
    separator = find_separator([lines[at] for at in body])
    rows = [[clean(cell) for cell in split_line(lines[at], separator)] for at in body]
    first = find_header(rows)
    header, preview = rows[first], rows[first + 1 : first + 1 + PREVIEW]
    width = Counter(map(len, preview)).most_common(1)[0][0] if preview else len(header)
    if width == len(header) + 1 and any(row[-1] for row in preview):
        if word(header[0]) in SITE_HEADS and is_probe(preview[0][0]):
            raise InputError(f"{name}, line {body[first] + 1}: the header lacks a column's name.")
        header = ["", *header]  # R writes no name above its row names
    while (
        len(header) > 1
        and not header[-1]
        and not any(r[len(header) - 1 :][:1] not in ([], [""]) for r in preview)
    ):
        header.pop()
    return Table(
        name,
        opener,
        separator,
        lines[: body[first]],
        header,
        [(row + [""] * len(header))[: len(header)] for row in preview],
        sum(len(line) + 1 for line in raw[: body[first] + 1]),
        is_geo,
    )
