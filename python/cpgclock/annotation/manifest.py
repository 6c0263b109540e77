"""Genes and positions of probes, and lists of sites."""

import re
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from cpgclock.data.cells import as_text, is_missing, is_number
from cpgclock.data.names import SITE_HEADS, clean, is_probe, site_key, word
from cpgclock.errors import InputError, some
from cpgclock.files import input_path
from cpgclock.io.text.table import Table, decode, open_table
from cpgclock.spelling import option

# The columns that may hold each fact, the preferred first.
IDS = ("ilmnid", "probeid", "probe", "cpg", "name", "id", *sorted(SITE_HEADS))
GENES = ("genesuniq", "ucscrefgenename", "gene", "symbol", "genesymbol")
CHROMOSOMES = ("cpgchrm", "chr", "chrhg19", "seqnames", "chromosome", "chrom", "chrhg38")
POSITIONS = ("cpgbeg", "mapinfo", "poshg19", "pos", "position", "start", "poshg38")
BUILDS = ("genomebuild", "genome")


@dataclass(frozen=True)
class Manifest:
    """Columns of a table with a row for each probe, under the names that `word` gives."""

    name: str
    columns: Mapping[str, Sequence[Any]]

    def _first(self, names: Sequence[str]) -> str | None:
        return next((name for name in names if name in self.columns), None)

    @cached_property
    def rows(self) -> dict[str, int]:
        """The row of each site's key."""
        if (ids := self._first(IDS)) is None:
            raise InputError(f"{self.name} has no column of probes, such as IlmnID or cpg.")
        return {site_key(as_text(site)): row for row, site in enumerate(self.columns[ids])}

    def _cell(self, names: Sequence[str], row: int) -> str:
        column = self._first(names)
        text = as_text(self.columns[column][row]) if column else ""
        return "" if is_missing(text) else text

    def _chromosome(self, row: int) -> str:
        name = self._cell(CHROMOSOMES, row).removeprefix("chr")
        return "" if name in ("", "0", "*") else f"chr{name}"

    def describe(self, site: str) -> dict[str, str | None]:
        """A site's genes, and the 1-based position of its C."""
        if (row := self.rows.get(site_key(site))) is None:
            return {}
        genes = ";".join(dict.fromkeys(filter(None, self._cell(GENES, row).split(";"))))
        start, position = self._cell(POSITIONS, row), None
        if is_number(start) and self._chromosome(row):
            zero_based = self._first(POSITIONS) == "cpgbeg"
            position = f"{self._chromosome(row)}:{int(float(start)) + zero_based}"
        return {"gene": genes or None, "position": position}

    @property
    def genome(self) -> str | None:
        stated = self._cell(BUILDS, 0) or f"{Path(self.name).name} {self._first(POSITIONS)}"
        build = re.search(r"(?:^|hg|grch)(18|19|36|37|38)", stated.lower())
        return build and {"36": "hg18", "37": "hg19"}.get(build[1], f"hg{build[1]}")

    def on_sex_chromosomes(self) -> set[str]:
        if self._first(CHROMOSOMES) is None:
            raise InputError(
                f"{self.name} gives no chromosomes. Pass {option('manifest')} with one that does."
            )
        return {key for key, row in self.rows.items() if self._chromosome(row) in ("chrX", "chrY")}


def read_manifest(source: Any) -> Manifest:
    """Illumina's CSV (zipped or not), the Zhou lab's table, or any table with such columns.

    An array's name, such as `EPICv2`, stands for its manifest, which is fetched.
    """
    from cpgclock.annotation.download import ARRAYS, fetch

    if isinstance(source, str) and source.lower() in ARRAYS and not Path(source).is_file():
        source = fetch(source)[0]
    path, useful = input_path(source), {*IDS, *GENES, *CHROMOSOMES, *POSITIONS, *BUILDS}
    if path.suffix.lower() == ".parquet":
        from cpgclock.io.parquet import open_parquet

        file = open_parquet(path)
        found = file.read([head for head in file.schema_arrow.names if word(head) in useful])
        return Manifest(str(path), {word(head): cells for head, cells in found.to_pydict().items()})
    with _unzipped(path) as plain:
        table = open_table(plain)
        heads = {word(head): at for at, head in enumerate(table.header) if word(head) in useful}
        if not heads.keys() & set(IDS) or is_probe(table.header[0]):
            return Manifest(str(path), {"id": _plain_list(table)})
        columns: dict[str, list[str]] = {head: [] for head in heads}
        for cells in table.rows():
            for head, at in heads.items():
                columns[head].append(cells[at].strip())
    return Manifest(str(path), columns)


def _plain_list(table: Table) -> list[str]:
    """Names with no header: one a line, or all on one line."""
    lines = [line for text, _ in table.chunks() for line in decode(text, table.name).splitlines()]
    firsts = [clean(line.split(table.separator)[0]) for line in (*table.preamble, *lines)]
    names = [name for name in (*firsts, *(table.header[:1] if lines else table.header)) if name]
    if not names:
        raise InputError(f"{table.name} lists no sites.")
    return names


@contextmanager
def _unzipped(path: Path) -> Iterator[Path]:
    if path.suffix.lower() != ".zip":
        yield path
        return
    try:
        with zipfile.ZipFile(path) as archive, TemporaryDirectory() as folder:
            tables = [
                m
                for m in archive.infolist()
                if m.filename.endswith(".csv") and "__MACOSX" not in m.filename
            ]
            if len(tables) != 1 or tables[0].file_size > 4 << 30:
                held = some(archive.namelist())
                raise InputError(
                    f"{path} should hold one CSV file of under 4 GB, but holds {held}."
                )
            yield Path(archive.extract(tables[0], folder))
    except zipfile.BadZipFile as error:
        raise InputError(f"{path} is not a zip file, or is cut short.") from error
