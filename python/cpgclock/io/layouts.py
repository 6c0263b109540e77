"""Any table as a source of values."""

from cpgclock.data.source import Source
from cpgclock.io.tables import by_sample, by_site, long
from cpgclock.io.tables.grid import Grid, Hints, Stated
from cpgclock.io.tables.orientation import site_labels
from cpgclock.options import Reading


def read_grid(grid: Grid, reading: Reading, hints: Hints) -> Source:
    stated = Stated(reading, hints)
    if keys := long.find_keys(grid, stated):
        return long.read(grid, keys, stated)
    if labels := site_labels(grid, stated):
        return by_site.read(grid, labels, stated)
    return by_sample.read(grid, stated)
