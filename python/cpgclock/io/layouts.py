"""Any table as a source of values."""

from cpgclock.data.source import Source
from cpgclock.io.sequencing import tables as counts
from cpgclock.io.sequencing.columns import find_counts
from cpgclock.io.tables import by_sample, by_site, long
from cpgclock.io.tables.grid import Grid, Hints
from cpgclock.io.tables.orientation import site_labels
from cpgclock.options import Reading


def read_grid(grid: Grid, reading: Reading, hints: Hints) -> Source:
    if counted := find_counts(grid, reading):
        return counts.read(grid, counted, reading, hints)
    if not reading["sites_in"] and (keys := long.find_keys(grid, reading, hints)):
        return long.read(grid, keys, reading, hints)
    if labels := site_labels(grid, reading["sites_in"], hints):
        return by_site.read(grid, labels, reading, hints)
    return by_sample.read(grid, reading, hints)
