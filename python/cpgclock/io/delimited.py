"""Matrices in delimited text and workbooks, read as a stream."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from statistics import median

from cpgclock.data.source import Source
from cpgclock.errors import InputError, warn
from cpgclock.io import geo
from cpgclock.io.formats import stated_format
from cpgclock.io.formats.reads import ReadFormat
from cpgclock.io.layouts import read_grid
from cpgclock.io.sequencing import files as sequencing
from cpgclock.io.sequencing.detection import detect
from cpgclock.io.tables.grid import Grid, Hints
from cpgclock.io.text.lines import Lines
from cpgclock.io.text.opening import open_text
from cpgclock.io.text.table import TOP_ROWS, TextTable, table_of
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.numbers import is_number
from cpgclock.spelling import option


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    file = open_text(path, as_list(reading["worksheet"]))
    if reads := detect(file, path if path.is_file() else file.path, reading):
        return sequencing.read([reads], file.name, reading)
    if isinstance(stated := stated_format(reading), ReadFormat):
        raise InputError(
            f"{file.name} is not in the format {stated.name}, whose columns are: "
            f"{' '.join(stated.columns)}. Correct {option('format')} or leave it out."
        )
    table = table_of(file, is_matrix=True)
    if table.is_geo and not table.top:
        raise geo.no_values(table)
    warn_if_cut = cache(partial(_warn_if_cut, table))  # a table is read more than once

    def parts(label: int) -> Iterator[Callable[[], Lines]]:
        chunk = None
        for chunk in table.chunks():
            yield partial(Lines, table, chunk, label)
        if chunk and file.is_unended and not table.is_geo:
            warn_if_cut(tuple(chunk.text.decode().rsplit("\n", TOP_ROWS)[:-1]))

    grid = Grid(table.name, table.header, table.top, parts, file_name=file.path.name)
    source = read_grid(grid, reading, hints)
    if table.is_geo:
        source.metadata = partial(geo.sample_sheet, table, source.samples)
    if not path.is_file():
        source.files = [table.file.path]  # the copy of what came through a pipe
    return source


def _warn_if_cut(table: TextTable, last_lines: tuple[str, ...]) -> None:
    """Warn where a file with no last line end stops in a number shorter than those above it."""
    *above, last = (line.rpartition(table.separator)[2].strip() for line in last_lines)
    lengths = [len(cell) for cell in above if is_number(cell)]
    if lengths and len(last) < median(lengths) and (not last or is_number(last)):
        warn(
            f"{table.name} may be cut short: its last line has no line end, and stops at {last!r}, "
            "which is shorter than the numbers above it. Check the file against its source."
        )
