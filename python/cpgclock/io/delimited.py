"""Matrices in delimited text and workbooks, read as a stream."""

from functools import partial
from pathlib import Path

from cpgclock.data.source import Source
from cpgclock.io import geo
from cpgclock.io.layouts import read_grid
from cpgclock.io.sequencing import files as sequencing
from cpgclock.io.tables.grid import Grid, Hints
from cpgclock.io.text.headers import with_one_header
from cpgclock.io.text.lines import Lines
from cpgclock.io.text.opening import open_text
from cpgclock.io.text.table import table_of
from cpgclock.keywords import as_list
from cpgclock.options import Reading


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    file = open_text(path, as_list(reading["worksheet"]))
    if reads := sequencing.as_read_file(file, path if path.is_file() else file.path, reading):
        return sequencing.read([reads], file.name, reading)
    table = table_of(file)
    if table.is_geo and not table.top:
        raise geo.no_values(table)
    table = with_one_header(table)
    grid = Grid(
        table.name,
        table.header,
        table.top,
        lambda label: (partial(Lines, table, chunk, label) for chunk in table.chunks()),
        file_name=table.file.stem,
    )
    source = read_grid(grid, reading, hints)
    if table.is_geo:
        source.metadata = partial(geo.sample_sheet, table, source.samples)
    if not path.is_file():
        source.files = [table.file.path]  # the copy of what came through a pipe
    return source
