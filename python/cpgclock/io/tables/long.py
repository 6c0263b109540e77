"""Reading a long table, which has a row for each sample and site."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout, Source, indexed_source
from cpgclock.errors import InputError, some, warn
from cpgclock.io.tables.grid import Grid, Hints, Rows
from cpgclock.io.tables.measures import is_annotation, measure
from cpgclock.io.tables.orientation import column_of_sites, is_sure
from cpgclock.io.tables.plan import stated_scale, with_reasons
from cpgclock.io.tables.preview import Line, Preview
from cpgclock.io.tables.samples import SampleLines, SampleRoles
from cpgclock.io.tables.sites import MOSTLY_PROBES, is_site_by_name
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import (
    SAMPLE_HEADS,
    SITE_HEADS,
    is_id,
    is_index,
    is_metadata,
    word,
)
from cpgclock.parsing.numbers import NumberFormat, as_text
from cpgclock.parsing.site_names import clean, unsure_names
from cpgclock.runtime import progress
from cpgclock.spelling import option

MOST_COLUMNS = 40
MOST_CELLS = 1 << 29
_MELTED = ("variable", "var1", "var2", "name", "key", "column", "ind")  # as R and pandas name them


class Keys(NamedTuple):
    site: int
    sample: int


def find_keys(grid: Grid, reading: Reading, hints: Hints) -> Keys | None:
    """The columns of sites and of samples, if the table is a long one."""
    heads, top = grid.header, grid.top
    if (
        not 3 <= len(heads) <= MOST_COLUMNS
        or not top
        or any(is_sure(head, hints) for head in heads)
    ):
        return None
    lines = [Line([row[at] for row in top]) for at in range(len(heads))]
    fractions = [at for at, line in enumerate(lines) if (line.numbers % 1 > 0).any()]
    measured = [at for at, head in enumerate(heads) if (m := measure(head)).kind and not m.owner]
    site = column_of_sites(grid, lambda name: is_sure(name, hints))
    if site is None:
        site = next((at for at, head in enumerate(heads) if word(head) in SITE_HEADS), None)
    values = [at for at in fractions if not is_metadata(heads[at])]
    if site is None or not (measured or len(values) == 1):
        return None
    sites = lines[site].texts

    def rank(at: int) -> int:
        """0 for a column that cannot be the samples."""
        head, cells = word(heads[at]), lines[at].texts
        if at == site or at in fractions or at in measured or any(is_sure(x, hints) for x in cells):
            return 0
        repeats, is_named = len(set(cells)) < len(cells), is_id(heads[at]) or head in _MELTED
        if reading["id_column"] and head == word(reading["id_column"]):
            return 4
        if (
            head in SAMPLE_HEADS
            and head not in ("id", "name")
            and (repeats or lines[at].is_text.any())
        ):
            return 3
        if is_named and repeats:
            return 2
        settles = len(set(sites)) < len(sites) == len(set(zip(sites, cells, strict=True)))
        is_other = (
            is_annotation(head) or head in SITE_HEADS or is_metadata(heads[at]) or is_index(head)
        )
        return int(settles and (is_named or not is_other))

    sample = max(range(len(heads)), key=rank)
    return Keys(site, sample) if rank(sample) else None


def read(grid: Grid, keys: Keys, reading: Reading, hints: Hints) -> Source:
    table = _LongTable(grid, keys, reading, hints)
    names, samples, values, metadata = table.read()
    strays = _not_sites(names, hints)
    kept = [at for at in range(len(names)) if at not in strays]
    metadata |= {names[at]: list(map(as_text, values[at])) for at in strays}
    layout = table.layout()
    layout.left_out |= {names[at]: "no site" for at in strays if not is_metadata(names[at])}
    if layout.left_out:
        warn(f"{grid.name}: these are left out: {with_reasons(layout.left_out)}.")
    source = indexed_source(grid.name, [names[i] for i in kept], samples, values[kept].__getitem__)
    sheet = Sheet(grid.name, {"sample": samples} | metadata)
    return replace(source, metadata=lambda: sheet, scale=table.scale, layout=layout)


class _LongTable:
    def __init__(self, grid: Grid, keys: Keys, reading: Reading, hints: Hints) -> None:
        self.grid, self.keys, self.reading = grid, keys, reading
        ignore, is_raw = set(map(word, as_list(reading["ignore"]))), reading["scale"] == "raw"
        heads = {at: head for at, head in enumerate(grid.header) if at not in keys}
        heads = {at: head for at, head in heads.items() if word(head) not in ignore}
        self.metadata = [
            at for at, x in heads.items() if is_metadata(x) or word(x) in hints.columns
        ]
        self.columns = [at for at in heads if at not in self.metadata]
        top = [Line([row[at] for at in self.columns]) for row in grid.top]
        self.roles = _value_columns(grid, self.columns, top, is_raw)
        are_signals = bool(self.roles.unmethylated)
        self.scale = "beta" if are_signals else stated_scale(top, self.roles.values, is_raw)
        form = NumberFormat.of(self.scale or reading["scale"], are_signals)
        self.form = form.for_flags(len(self.roles.flags))

    def read(self) -> tuple[list[str], list[str], np.ndarray, dict[str, list[str]]]:
        """The sites, the samples, the values [sites, samples] and the sample metadata."""
        sites: dict[str, int] = {}
        samples: dict[str, int] = {}
        said: dict[tuple[int, str], set[str]] = defaultdict(set)
        found, columns = [], [self.columns[line] for line in self.roles.lines]
        with progress(f"Reading {self.grid.name}", None, " rows") as bar:
            for part in (make() for make in self.grid.parts(self.keys.site)):
                ids = _texts(part, self.keys.sample)
                numbers = part.numbers(range(len(ids)), columns, self.form, True)
                betas = self.roles.betas(numbers, self.reading["detection_p"])[:, 0]
                found.append((_codes(part.labels, sites), _codes(ids, samples), betas))
                for at in self.metadata:
                    for sample, cell in set(zip(ids, _texts(part, at), strict=True)):
                        said[at, sample] |= {cell} - {""}
                bar.update(len(ids))
        rows = map(np.concatenate, zip(*found, strict=True))
        values = _pivot(self.grid.name, list(sites), list(samples), *rows)
        metadata = {
            self.grid.header[at]: [";".join(sorted(said[at, sample])) for sample in samples]
            for at in self.metadata
        }
        return list(sites), list(samples), values, metadata

    def layout(self) -> Layout:
        header, reading = self.grid.header, self.reading
        head, heads = header[self.keys.sample], set(map(word, header))
        honoured = {f"named {name}" for name in as_list(reading["ignore"]) if word(name) in heads}
        honoured |= {"detection_p"} if self.roles.flags else set()
        honoured |= {"id_column"} if word(reading["id_column"] or "") == word(head) else set()
        left_out = {header[self.columns[at]]: why for at, why in self.roles.reported.items()}
        form, ids = "a row for each sample and site", f"the column {head!r}"
        return Layout(form, ids, head, self.roles.described, left_out, honoured)


def _value_columns(grid: Grid, columns: list[int], top: list[Line], is_raw: bool) -> SampleRoles:
    """Its other columns are those of a file with one sample."""
    preview = Preview(grid.name, "column", columns, [], [], {}, str)
    roles = SampleLines(preview, [grid.header[at] for at in columns], top, ()).roles((), is_raw)
    if len(roles.names) > 1:
        raise InputError(
            f"{grid.name} is a long table, and each of {some(roles.names)} could hold its values. "
            f"Leave the others out with {option('ignore')}."
        )
    return roles


def _not_sites(names: list[str], hints: Hints) -> set[int]:
    """Melting a whole table makes its ages and estimates look like sites."""
    unsure = [at for at in unsure_names(names) if not is_sure(names[at], hints)]
    among_probes = len(unsure) <= (1 - MOSTLY_PROBES) * len(names)
    return {at for at in unsure if not is_site_by_name(names[at], among_probes)}


def _texts(part: Rows, column: int) -> list[str]:
    return [clean(as_text(cell)) for cell in part.cells(range(len(part.labels)), [column])[:, 0]]


def _codes(names: list[str], known: dict[str, int]) -> np.ndarray:
    return np.array([known.setdefault(name, len(known)) for name in names], np.int32)


def _pivot(
    table: str,
    sites: list[str],
    samples: list[str],
    site: np.ndarray,
    sample: np.ndarray,
    betas: np.ndarray,
) -> np.ndarray:
    if "" in sites or len(sites) * len(samples) > MOST_CELLS:
        cause = (
            "a row with no site" if "" in sites else f"over {MOST_CELLS:,} pairs of sample and site"
        )
        raise InputError(f"{table} is a long table with {cause}.")
    cells, counts = np.unique(site.astype(np.int64) * len(samples) + sample, return_counts=True)
    for row, column in (divmod(cell, len(samples)) for cell in cells[counts > 1][:1].tolist()):
        raise InputError(
            f"{table} is a long table with several rows for {sites[row]} of {samples[column]!r}. "
            "Give each measurement of a person its own id."
        )
    values = np.full((len(sites), len(samples)), np.nan)
    values[site, sample] = betas
    return values
