"""Delimited text: where the header is, and the lines below it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from cpgclock.errors import InputError
from cpgclock.io.text.dialect import find_header, find_separator, fit_header, split_line
from cpgclock.io.text.opening import Chunk, TextFile, join_quoted_lines, open_text
from cpgclock.parsing.site_names import clean

MAX_PREAMBLE = 1000
TOP_ROWS = 20
GEO_BEGIN, GEO_END = "!series_matrix_table_begin", "!series_matrix_table_end"
_COMMENT = re.compile(r"!|# |##|sep=|#[^\t]* =")


@dataclass(frozen=True)
class TextTable:
    """A table whose header is known and whose body is still on disk."""

    file: TextFile
    separator: str
    preamble: list[str]
    header: list[str]
    top: list[list[str]]  # the first rows
    offsets: list[int]  # where the header ends, and then each of `top`
    header_offset: int
    is_geo: bool

    @property
    def name(self) -> str:
        return self.file.name

    def chunks(self) -> Iterator[Chunk]:
        """Yield the body. A GEO series must close with its end marker."""
        for text, offset in self.file.chunks():
            skip = max(self.offsets[0] - offset, 0)
            end = text.find(GEO_END.encode()) if self.is_geo else -1
            if end >= 0:
                yield Chunk(text[skip:end], offset + skip)
                return
            if skip < len(text):
                yield Chunk(text[skip:] if skip else text, offset + skip)
        if self.is_geo:
            raise InputError(
                f"{self.name} is cut short: it ends at line {self.line_at(2**62) - 1:,} with no "
                f"{GEO_END}. Download it again."
            )

    def line_at(self, offset: int) -> int:
        """Return the number of the line at a byte offset. Slow, and so kept for messages."""
        lines = 1
        for text, start in self.file.chunks():
            lines += text.count(b"\n", 0, max(offset - start, 0))
            if start + len(text) > offset:
                break
        return lines

    def fields(self, line: str, offset: int) -> list[str]:
        """Return the cells of one line of the body. A line that is empty, or a note, has none."""
        cells, width = split_line(line, self.separator), len(self.header)
        if not any(map(str.strip, cells)):
            return []
        is_note = cells[0][:1] in ("#", "!") or (width > 1 and cells[0].strip().count(" ") > 1)
        if (
            is_note
            and not any(map(str.strip, cells[1:]))
            and (len(cells) < width or cells[0][0] in "#!")
        ):
            return []
        if len(cells) < width or any(map(str.strip, cells[width:])):
            raise InputError(
                f"{self.name}, line {self.line_at(offset):,}: {len(cells):,} fields where the "
                f"header has {width:,}. The row is ragged or the file is cut short; mend it or get "
                "it again."
            )
        return cells[:width]

    def rows(self) -> Iterator[list[str]]:
        """Every row, up to any further section such as an Illumina manifest's `[Controls]`."""
        for text, offset in self.chunks():
            for line in join_quoted_lines(text).split(b"\n")[:-1]:
                if line[:1] == b"[" and re.fullmatch(rb"\[\w+\][\s,;]*", line):
                    return
                if cells := self.fields(line.decode(), offset):
                    yield cells
                offset += len(line) + 1


def open_table(path: Path, worksheets: Sequence[str] = ()) -> TextTable:
    return table_of(open_text(path, worksheets))


def table_of(file: TextFile) -> TextTable:
    raw = _first_lines(file)
    lines, ends = [line.decode() for line in raw], list(accumulate(len(line) + 1 for line in raw))
    marks = [line.strip(' \t\r,;"').lower() for line in lines]
    # GEO and Illumina mark where the table begins.
    start = next((at + 1 for at, m in enumerate(marks) if m in (GEO_BEGIN, "[data]", "[assay]")), 0)
    body = [at for at in range(start, len(lines)) if marks[at] and not _COMMENT.match(marks[at])]
    if not (body := body[: 3 * TOP_ROWS]):
        raise InputError(f"{file.name} is empty or is cut short before its table.")
    separator = find_separator([lines[at] for at in body])
    rows = [split_line(lines[at], separator) for at in body]
    first = find_header(rows)
    top = [_cleaned(row) for row in rows[first + 1 : first + 1 + TOP_ROWS]]
    place = f"{file.name}, line {body[first] + 1}"
    header = fit_header([clean(cell) for cell in rows[first]], top, separator, place)
    return TextTable(
        file,
        separator,
        lines[: body[first]],
        header,
        [(row + [""] * len(header))[: len(header)] for row in top],
        [ends[at] for at in body[first : first + 1 + len(top)]],
        ends[body[first]] - len(raw[body[first]]) - 1,
        GEO_BEGIN in marks,
    )


def _cleaned(row: list[str]) -> list[str]:
    """Of a very wide row only the ends are ever looked at."""
    return [*map(clean, row[:50]), *row[50:-1], *map(clean, row[50:][-1:])]


def _first_lines(file: TextFile) -> list[bytearray]:
    """Return enough lines to hold any preamble, the header and a few rows."""
    lines: list[bytearray] = []
    for text, offset in file.chunks():
        lines += join_quoted_lines(text).split(b"\n", MAX_PREAMBLE + TOP_ROWS)[:-1]
        rows = sum(bool(line.strip()) and line[:1] not in b"!#" for line in lines)
        if len(lines) >= MAX_PREAMBLE or rows > (TOP_ROWS if offset < 16 << 20 else 3):
            break
    if any(0 in line for line in lines[:100]):
        raise InputError(f"{file.name} is not a table in text. Save it as CSV or .xlsx.")
    return lines
