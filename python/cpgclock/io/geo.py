"""The sample fields of a GEO series matrix."""

import re
from collections.abc import Sequence

from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, warn
from cpgclock.io.text.table import TextTable
from cpgclock.spelling import option


def sample_sheet(table: TextTable, samples: Sequence[str] | None = None) -> Sheet:
    """Fields are found by their tag, and characteristics by their key, never by their line.

    A tag that repeats is numbered, as GEOquery does: `description`, `description.1`.
    """
    accessions = table.header[1:]
    columns, characteristics = {"geo_accession": accessions}, []
    for line in (line for line in table.preamble if line.startswith("!Sample_")):
        tag, *cells = line.removeprefix("!Sample_").rstrip("\r").replace("\r", " ").split("\t")
        cells = [cell.strip().strip('"').strip() for cell in cells]
        if len(cells) < len(accessions) or any(cells[len(accessions) :]):
            if tag.startswith("characteristics"):
                warn(
                    f"{table.name}: the line with {cells[0]!r} lacks some samples, and is left out."
                )
        elif tag == "geo_accession":
            if cells[: len(accessions)] != accessions:
                raise InputError(f"{table.name}: its table's samples are not those of its header.")
        elif tag.startswith("characteristics"):
            characteristics.append(cells[: len(accessions)])
        else:
            repeats = sum(name.partition(".")[0] == tag for name in columns)
            columns[f"{tag}.{repeats}" if repeats else tag] = cells[: len(accessions)]
    sheet, row = Sheet(table.name, columns | by_key(characteristics)), _positions(accessions)
    return sheet if samples is None else sheet.take([row.get(sample) for sample in samples])


def _positions(names: Sequence[str]) -> dict[str, int]:
    return {name: at for at, name in enumerate(names)}


def by_key(characteristics: list[list[str]]) -> dict[str, list[str]]:
    """Return columns from cells such as `age: 67`. The keys on one line may differ by sample.

    Where a sample has a key twice, its distinct values are joined by `;`, as GEOquery does.
    """
    columns: dict[str, list[str]] = {}
    spelling: dict[str, str] = {}
    for cells in characteristics:
        for at, cell in enumerate(cells):
            if pair := re.fullmatch(r"([^:]+):\s*(.*)", cell):
                key = spelling.setdefault(pair[1].strip().lower(), pair[1].strip())
                column = columns.setdefault(key, [""] * len(cells))
                column[at] = ";".join(dict.fromkeys(filter(None, [column[at], pair[2]])))
    return columns


def no_values(table: TextTable) -> InputError:
    return InputError(
        f"{table.name} lists samples but has no values: GEO keeps this series' values in a "
        "supplementary file. Get that with `cpgclock fetch --supplementary`, give it as the data, "
        f"and give this file as {option('samples')}."
    )
