"""The sample fields of a GEO series matrix."""

import csv
import re

from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError
from cpgclock.io.text.table import Table
from cpgclock.spelling import option


def sample_sheet(table: Table) -> Sheet:
    """Fields are found by their tag, and characteristics by their key, never by their line."""
    columns = {"geo_accession": table.header[1:]}
    characteristics = []
    tagged = (line.rstrip("\r").replace("\r", " ") for line in table.preamble)
    for tag, *cells in csv.reader((x for x in tagged if x.startswith("!Sample_")), delimiter="\t"):
        name, cells = tag.removeprefix("!Sample_"), [cell.strip() for cell in cells]
        if len(cells) != len(table.header) - 1:
            raise InputError(
                f"{table.name}: {tag} has {len(cells)} values for {len(table.header) - 1} samples."
            )
        if name == "geo_accession" and cells != columns[name]:
            raise InputError(f"{table.name}: its table's samples are not those of its header.")
        if name.startswith("characteristics"):
            characteristics.append(cells)
        else:
            columns.setdefault(name, cells)
    return Sheet(table.name, columns | by_key(characteristics))


def by_key(characteristics: list[list[str]]) -> dict[str, list[str]]:
    """Columns from cells such as `age: 67`. The keys on one line may differ by sample."""
    columns: dict[str, list[str]] = {}
    spelling: dict[str, str] = {}
    for cells in characteristics:
        for at, cell in enumerate(cells):
            if pair := re.fullmatch(r"([^:]+):\s*(.*)", cell):
                key = spelling.setdefault(pair[1].strip().lower(), pair[1].strip())
                columns.setdefault(key, [""] * len(cells))[at] = pair[2]
    return columns


def no_values(table: Table) -> InputError:
    return InputError(
        f"{table.name} lists samples but has no values: GEO keeps this series' values in a "
        "supplementary file. Get that with `cpgclock fetch --supplementary`, give it as DATA, "
        f"and give this file as {option('samples')}."
    )
