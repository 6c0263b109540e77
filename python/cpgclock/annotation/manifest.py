"""Genes and positions of probes, and lists of sites."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any
from unicodedata import normalize

from cpgclock.errors import InputError
from cpgclock.files import input_path
from cpgclock.io.download import fetch_files, names_an_array
from cpgclock.io.text.table import open_table
from cpgclock.parsing.column_names import SITE_HEADS, word
from cpgclock.parsing.numbers import as_text, is_missing, is_number, number
from cpgclock.parsing.positions import Position, as_position, build_name
from cpgclock.parsing.site_names import is_probe, site_key
from cpgclock.spelling import option

# The columns that may hold each fact, the preferred first.
IDS = ("ilmnid", "probeid", "probe", "cpg", "name", "id", *sorted(SITE_HEADS))
GENES = ("genesuniq", "ucscrefgenename", "gene", "symbol", "genesymbol")
CHROMOSOMES = ("cpgchrm", "chr", "chrhg19", "seqnames", "chromosome", "chrom", "chrhg38")
POSITIONS = ("cpgbeg", "mapinfo", "poshg19", "pos", "position", "start", "poshg38")
BUILDS = ("genomebuild", "genome")
_HG38 = (("chrhg38", "poshg38", False), ("chrhg38", "starthg38", True))  # the last is Illumina's
_HUMAN_CODES = {"23": "X", "24": "Y", "25": "X", "26": "M"}  # PLINK's; 25 is pseudo-autosomal


def _bare_chromosome(text: str) -> str:
    """Return `X` for `chrX`, `Chr x` or `chromosome_X`, and `23` for `NC_000023.11`."""
    name = re.sub(
        r"(?i)^(chr(om(osome)?)?[\s_.]*|NC_0000(?=\d\d))", "", normalize("NFKC", text).strip()
    )
    name = str(int(number(name))) if is_number(name) and abs(number(name)) < 1e9 else name
    if is_missing(name) or name == "*":
        return ""
    return name.lstrip("0").upper() if len(name) <= 2 else name


@dataclass(frozen=True)
class Manifest:
    """Columns of a table with a row for each probe, under the names that `word` gives."""

    name: str
    columns: Mapping[str, Sequence[Any]]
    assumed_build: str | None = None

    def beside(self, build: str | None) -> "Manifest":
        """Return the manifest for data on this build, which is taken if the table states none."""
        if self.genome or not self._first(POSITIONS):
            return self
        if not build:
            raise InputError(
                f"{self.name} states no genome build. Give it a column `genome` or, if the data's "
                f"positions are on the same build, pass {option('genome')}."
            )
        return replace(self, assumed_build=build)

    def _first(self, names: Sequence[str]) -> str | None:
        return next((name for name in names if name in self.columns), None)

    @cached_property
    def rows(self) -> dict[str, int]:
        """Return the row of each site's key."""
        if (ids := self._first(IDS)) is None:
            raise InputError(f"{self.name} has no column of probes, such as IlmnID or cpg.")
        keys = (site_key(as_text(site)) for site in self.columns[ids])
        return {key: row for row, key in enumerate(keys) if key}

    def _cell(self, names: Sequence[str], row: int) -> str:
        column = self._first(names)
        text = as_text(self.columns[column][row]) if column else ""
        return "" if is_missing(text) else text

    @cached_property
    def _chromosomes(self) -> dict[str, str]:
        """Return each spelling in the table as `chr1` or `chrX`, or empty where it means none."""
        column = self._first(CHROMOSOMES)
        cells = set(map(as_text, self.columns[column])) if column else set()
        bare = {cell: _bare_chromosome(cell) for cell in cells}
        # In dogs and cattle 23 is an autosome. They have more of them, and an X by that name.
        is_human = {"X", *map(str, range(27, 41))}.isdisjoint(bare.values())
        renamed = {"MT": "M", "XY": "X"} | (_HUMAN_CODES if is_human else {})
        return {cell: name and f"chr{renamed.get(name, name)}" for cell, name in bare.items()}

    def chromosome(self, row: int) -> str:
        return self._chromosomes.get(self._cell(CHROMOSOMES, row), "")

    def describe(self, site: str) -> dict[str, str | None]:
        """Return a site's genes, and the 1-based position of its C."""
        if (row := self.rows.get(site_key(site))) is None:
            return {}
        genes = ";".join(dict.fromkeys(filter(None, self._cell(GENES, row).split(";"))))
        start, position = self._cell(POSITIONS, row), None
        if re.fullmatch(r"\d{1,3}([,.'\s]\d{3})+", start):
            start = re.sub(r"\D", "", start)
        if is_number(start) and self.chromosome(row) and abs(number(start)) < 1e12:
            zero_based = self._first(POSITIONS) == "cpgbeg"
            position = f"{self.chromosome(row)}:{int(number(start)) + zero_based}"
        other = self._on_hg38 and self._on_hg38.describe(site).get("position")
        return {"gene": genes or None, "position": position} | ({"hg38": other} if other else {})

    @cached_property
    def _on_hg38(self) -> "Manifest | None":
        """Return the table's second set of positions, if it has one."""
        for chromosome, start, zero_based in _HG38:
            if {chromosome, start} <= self.columns.keys() and self.genome != "hg38":
                columns = {
                    "chr": self.columns[chromosome],
                    "cpgbeg" if zero_based else "pos": self.columns[start],
                }
                return Manifest("hg38", columns | {"id": self.columns[self._first(IDS) or "id"]})
        return None

    @property
    def builds(self) -> list[str]:
        return [build for build in (self.genome, self._on_hg38 and "hg38") if build]

    def positions(self, build: str, keys: Iterable[str] | None = None) -> dict[str, Position]:
        """Return where these probes lie, or all, if the table has that build."""
        source = self if build == self.genome else self._on_hg38 if build == "hg38" else None
        if not source:
            return {}
        wanted = self.rows if keys is None else keys
        placed = {key: as_position(source.describe(key).get("position") or "") for key in wanted}
        return {key: position for key, position in placed.items() if position}

    @property
    def genome(self) -> str | None:
        stated = self._cell(BUILDS, 0) or f"{Path(self.name).name} {self._first(POSITIONS)}"
        if mouse := re.search(r"mm(9|10|39)\b|grcm3[89]", stated.lower()):
            return build_name(mouse[0])
        build = re.search(r"(?:^|hg|grch)(18|19|36|37|38)", stated.lower())
        if not build:
            return self.assumed_build
        return {"36": "hg18", "37": "hg19"}.get(build[1], f"hg{build[1]}")

    def on_sex_chromosomes(self) -> set[str]:
        if self._first(CHROMOSOMES) is None:
            raise InputError(
                f"{self.name} gives no chromosomes. Pass {option('manifest')} with one that does."
            )
        return {key for key, row in self.rows.items() if self.chromosome(row) in ("chrX", "chrY")}


def read_annotation(source: Any, worksheets: Sequence[str] = ()) -> Manifest | None:
    """Read the option `manifest`, unless it has only the bead addresses that IDAT data needs."""
    if source is None:
        return None
    from cpgclock.io.intensities.manifests import address_table

    table = address_table(source, worksheets)
    if table and {*GENES, *CHROMOSOMES}.isdisjoint(map(word, table.header)):
        return None
    return read_manifest(source, worksheets)


def read_manifest(source: Any, worksheets: Sequence[str] = ()) -> Manifest:
    """Read Illumina's CSV (zipped or not), the Zhou lab's table, or any table with such columns.

    An array's name, such as `EPICv2`, stands for its manifest, which is fetched.
    """
    if names_an_array(source):
        source = fetch_files(source)[0]
    path, useful = (
        input_path(source),
        {*IDS, *GENES, *CHROMOSOMES, *POSITIONS, *BUILDS, "starthg38"},
    )
    if path.suffix.lower() == ".parquet":
        from cpgclock.io.parquet import read_frame

        frame = read_frame(path, lambda head: word(head) in useful)
        by_word = {word(head): cells.tolist() for head, cells in frame.items()}
        return Manifest(str(path), {"id": frame.index.tolist()} | by_word)
    table = open_table(path, worksheets)
    heads = {word(head): at for at, head in enumerate(table.header) if word(head) in useful}
    if not heads.keys() & set(IDS) and table.top and is_probe(table.top[0][0]):
        heads["id"] = 0  # R's row names
    columns: dict[str, list[str]] = {head: [] for head in heads}
    for cells in table.rows():
        for head, at in heads.items():
            columns[head].append(cells[at].strip())
    return Manifest(str(path), columns)
