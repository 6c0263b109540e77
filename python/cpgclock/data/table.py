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

from cpgclock.data.cells import as_text, is_missing, is_number
from cpgclock.data.names import SAMPLE_HEADS, SITE_HEADS, clean, is_age, is_probe, word
from cpgclock.errors import InputError, some, unknown

CHUNK = 1 << 20
MAX_LINE = 128 << 20
MAX_PREAMBLE = 1000
PREVIEW = 20
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
MAX_WORKBOOK = 200 << 20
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
        cells = _split(decode(line, self.name), self.separator)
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
        text = _workbook_text(path, worksheet)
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


def _split(line: str, separator: str) -> list[str]:
    line = line.rstrip("\r\n")
    if separator == " ":
        line = line.strip()
    if '"' not in line:
        return line.split() if separator == " " else line.split(separator)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a stray quote; the row's width or its cells will be refused
        return line.split(separator)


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
    separator = _separator([lines[at] for at in body])
    rows = [[clean(cell) for cell in _split(lines[at], separator)] for at in body]
    first = _header_row(rows)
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


def _separator(lines: list[str]) -> str:
    """The candidate that gives most lines one width. Commas lose a tie: they may be decimal."""

    def agreement(separator: str) -> int:
        widths = [len(_split(line, separator)) for line in lines if separator in line]
        widths = [width for width in widths if width > 1]
        usual = Counter(widths).most_common(1)[0][0] if widths else 0
        return sum(width in (usual - 1, usual) for width in widths)

    best = max("\t;|,", key=agreement)
    if 3 * agreement(best) >= len(lines):
        return best
    spaced = [line.split()[1:] for line in lines[-3:]]
    return " " if all(any(map(is_number, cells[:9])) for cells in spaced[1:] or [[]]) else ","


def _header_row(rows: list[list[str]]) -> int:
    """The first row that fills the table's width, unless a likelier header follows it."""

    def reach(row: list[str]) -> int:
        return len(row) - next((at for at, cell in enumerate(reversed(row)) if cell), len(row))

    def is_named(row: list[str]) -> bool:
        heads = (*SITE_HEADS, *SAMPLE_HEADS)
        probes = sum(map(is_probe, row[:50]))
        return probes > 1 or any(word(c) in heads or (is_age(c) and len(c) < 12) for c in row[:50])

    def has_values(row: list[str]) -> bool:
        return any(is_number(cell) or (cell and is_missing(cell)) for cell in row[1:50])

    width = sorted(map(reach, rows))[len(rows) // 2]
    wide = [
        at
        for at, row in enumerate(rows)
        if reach(row) >= max(width - 1, min(width, 2)) and 2 * sum(map(bool, row)) >= width
    ] or [0]
    for at in wide[:-1]:
        if is_named(rows[at]) or has_values(rows[at + 1]) or is_probe(rows[at + 1][0]):
            return at
    return wide[0]


def _workbook_text(path: Path, worksheet: str | None) -> bytes:
    from python_calamine import CalamineError, CalamineWorkbook

    if path.stat().st_size > MAX_WORKBOOK:
        raise InputError(f"{path} is over the limit of {MAX_WORKBOOK >> 20} MB. Save it as CSV.")
    try:
        with CalamineWorkbook.from_path(path) as book:
            if worksheet and worksheet not in book.sheet_names:
                raise unknown(f"worksheet in {path} named", worksheet, book.sheet_names)
            sheets = [
                book.get_sheet_by_name(n, load_merged_cells=False)
                for n in ([worksheet] if worksheet else book.sheet_names)
            ]
            tables = [sheet for sheet in sheets if sheet.width > 1 and sheet.height > 1] or sheets[
                :1
            ]
            if len(tables) != 1:
                names = some([sheet.name for sheet in tables])
                raise InputError(f"{path} has several worksheets ({names}). Name one with --assay.")
            rows = tables[0].to_python(skip_empty_area=False)
    except CalamineError as error:
        raise InputError(f"{path} is not a workbook, or is damaged: {error}.") from error
    text = io.StringIO()
    cells = ([" ".join(as_text(cell).splitlines()) for cell in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return text.getvalue().encode()
