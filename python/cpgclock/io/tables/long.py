"""Reading a long table, which has a row for each sample and site."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from cpgclock.data.cells import NumberFormat, as_text
from cpgclock.data.names import (
    SAMPLE_HEADS,
    SITE_HEADS,
    clean,
    is_id,
    is_index,
    is_metadata,
    word,
)
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout, Source, indexed_source
from cpgclock.errors import InputError, some
from cpgclock.io.tables.grid import Grid, Hints, Part
from cpgclock.io.tables.measures import is_annotation, measure
from cpgclock.io.tables.orientation import column_of_sites, is_sure
from cpgclock.io.tables.plan import stated_scale
from cpgclock.io.tables.preview import Line, Preview
from cpgclock.io.tables.samples import SampleLines, SampleRoles
from cpgclock.keywords import as_list
from cpgclock.options import Reading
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
    ignore = set(map(word, as_list(reading["ignore"])))
    others = [
        at for at, head in enumerate(grid.header) if at not in keys and word(head) not in ignore
    ]
    described = [
        at
        for at in others
        if is_metadata(grid.header[at]) or word(grid.header[at]) in hints.columns
    ]
    columns = [at for at in others if at not in described]
    top = [Line([row[at] for at in columns]) for row in grid.top]
    roles = _value_columns(grid, columns, top, reading["scale"] == "raw")
    scale = (
        "beta" if roles.unmethylated else stated_scale(top, roles.values, reading["scale"] == "raw")
    )
    form = NumberFormat.of(scale or reading["scale"], bool(roles.unmethylated))
    form = replace(form, flags=len(roles.flags))

    sites: dict[str, int] = {}
    samples: dict[str, int] = {}
    metadata: dict[int, dict[str, set[str]]] = {at: {} for at in described}
    found = []
    with progress(f"Reading {grid.file_name or grid.name}", None, " rows") as bar:
        for part in (make() for make in grid.parts(keys.site)):
            rows = range(len(part.labels))
            ids = _texts(part, keys.sample)
            numbers = part.numbers(rows, [columns[line] for line in roles.lines], form, True)
            betas = roles.betas(numbers, reading["detection_p"])[:, 0]
            found.append((_codes(part.labels, sites), _codes(ids, samples), betas))
            for at, own in metadata.items():
                for sample, cell in set(zip(ids, _texts(part, at), strict=True)):
                    own.setdefault(sample, set()).add(cell)
            bar.update(len(rows))
    values = _pivot(
        grid.name, list(sites), list(samples), *map(np.concatenate, zip(*found, strict=True))
    )

    source = indexed_source(grid.name, list(sites), list(samples), values.__getitem__)
    sheet = {"sample": list(samples)} | {
        grid.header[at]: [";".join(sorted(own[sample] - {""})) for sample in samples]
        for at, own in metadata.items()
    }
    head = grid.header[keys.sample]
    honoured = {
        f"named {x}" for x in as_list(reading["ignore"]) if word(x) in map(word, grid.header)
    }
    honoured |= {"detection_p"} if roles.flags else set()
    honoured |= {"id_column"} if word(reading["id_column"] or "") == word(head) else set()
    left_out = {grid.header[columns[at]]: why for at, why in roles.reported.items()}
    layout = Layout(
        "a row for each sample and site",
        f"the column {head!r}",
        head,
        roles.described,
        left_out,
        honoured,
    )
    return replace(source, metadata=lambda: Sheet(grid.name, sheet), scale=scale, layout=layout)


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


def _texts(part: Part, column: int) -> list[str]:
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
