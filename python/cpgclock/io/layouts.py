"""Any table as a source of values: a long one, or a matrix that lies either way."""

from cpgclock.data.source import Source
from cpgclock.errors import InputError, some
from cpgclock.io.tables import long, matrix
from cpgclock.io.tables.grid import Grid, Hints, Stated
from cpgclock.io.tables.lines import names_of
from cpgclock.io.tables.orientation import has_sites_in_rows
from cpgclock.io.tables.site_columns import HEADS, site_columns, top_columns
from cpgclock.io.tables.views import SitesInColumns, SitesInRows
from cpgclock.options import Reading
from cpgclock.parsing.numbers import is_number
from cpgclock.parsing.site_names import is_probe
from cpgclock.spelling import option

POSITION_DIGITS = 4  # no sample's name and values are all whole numbers so long


def read_grid(grid: Grid, reading: Reading, hints: Hints) -> Source:
    _check_header(grid)
    stated = Stated(grid.name, reading, hints)
    stated.note_names(grid.header)
    top = top_columns(grid, stated)
    site, sample = long.find_keys(grid, top, stated) or (site_columns(top, stated), None)
    if not sample and not has_sites_in_rows(grid, top, site, stated):
        return matrix.read(SitesInColumns(grid, hints.sites), stated)
    stated.note_roles(HEADS, names_of(site.columns))
    if sample:
        return long.read(grid, site, sample, stated)
    if is_probe(site.first.name) and all(map(is_number, grid.header[1:2])):
        raise InputError(f"{grid.name} has no header. Add a first line that names the samples.")
    return matrix.read(SitesInRows.first(grid, site), stated)


def _check_header(grid: Grid) -> None:
    header = grid.header
    if not grid.top or (len(header) < 2 and not any(map(is_probe, header))):
        raise InputError(
            f"{grid.name} is not a matrix: it has no values below its first line ({some(header)})."
        )
    if len(header) > 2 and not header[0].isdigit():
        seconds = [row[1] for row in (header, *grid.top)]
        if all(len(cell) >= POSITION_DIGITS and cell.isdigit() for cell in seconds):
            raise InputError(
                f"{grid.name} has positions but no header, and is in no known format. Name its "
                f"format with {option('format')}, or add a header."
            )
