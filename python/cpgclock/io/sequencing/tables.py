"""Tables of reads, with a row for each site, for each sample, or for each pair of them."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout, Source
from cpgclock.errors import InputError, some, warn
from cpgclock.io.sequencing.columns import Counted
from cpgclock.io.sequencing.sources import matrix_by_name, matrix_by_position
from cpgclock.io.tables.grid import Grid, Hints, Rows
from cpgclock.io.tables.measures import is_annotation
from cpgclock.io.tables.orientation import CHROMOSOME_HEADS, START_HEADS, is_sure, site_labels
from cpgclock.io.tables.plan import file_sample
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import SITE_HEADS, are_row_numbers, is_id, is_metadata, word
from cpgclock.parsing.numbers import NumberFormat, as_text, is_number, number
from cpgclock.parsing.positions import as_position
from cpgclock.parsing.site_names import clean
from cpgclock.spelling import option

MOST_CELLS = 1 << 28
_OF_A_SAMPLE = re.compile("(bisulfite|bisulphite)?conversion.*|control|(sample)?type|role")


def read(grid: Grid, counted: list[Counted], reading: Reading, hints: Hints) -> Source:
    table = _Table(grid, counted, reading)
    owners = [own.owner for own in counted]
    if owners == [""]:
        return table.long(hints)
    if "" in owners:
        raise InputError(f"{grid.name} has counts that belong to no sample and no site. Name them.")
    is_across = any(is_sure(owner, hints) for owner in owners) or (
        not table.position_columns and not site_labels(grid, reading["sites_in"], hints)
    )
    return table.by_sample() if is_across else table.by_site(hints)


class _Table:
    def __init__(self, grid: Grid, counted: list[Counted], reading: Reading) -> None:
        self.grid, self.counted, self.reading = grid, counted, reading
        used = {at for own in counted for at in own.columns.values()}
        self.others = {at: word(head) for at, head in enumerate(grid.header) if at not in used}
        self.parts: list[Rows] = [make() for make in grid.parts(0)]
        counts = [self._counts(own.columns) for own in counted]
        self.methylated, self.depth = np.array(counts).transpose(1, 2, 0)  # [rows, owners]
        self.claimed: set[int] = set()
        self.position_columns = (
            self._first(CHROMOSOME_HEADS) is not None and self._first(START_HEADS) is not None
        )

    def _first(self, heads: Sequence[str] | set[str]) -> int | None:
        return next((at for at, head in self.others.items() if head in heads), None)

    def _numbers(self, column: int, form: NumberFormat) -> np.ndarray:
        each = [part.numbers(range(len(part.labels)), [column], form, True) for part in self.parts]
        return np.concatenate(each)[:, 0].astype(float)

    def _texts(self, column: int) -> list[str]:
        self.claimed.add(column)
        cells = (part.cells(range(len(part.labels)), [column])[:, 0] for part in self.parts)
        return [clean(as_text(cell)) for own in cells for cell in own]

    def _counts(self, columns: dict[str, int]) -> tuple[np.ndarray, np.ndarray]:
        x = {
            kind: self._numbers(at, NumberFormat(kind != "beta"))
            for kind, at in columns.items()
            if kind != "other"
        }
        if "unmethylated" in x and "methylated" in x:
            return x["methylated"], x["methylated"] + x["unmethylated"]
        head = self.grid.header[columns.get("methylated", 0)]
        is_share = "methylated" in x and ("%" in head or (np.nan_to_num(x["methylated"]) % 1).any())
        if "methylated" in x and not is_share:
            self._refuse_doubtful(head, x)
            return x["methylated"], x["depth"]
        kind = "methylated" if is_share else "beta"
        head, cells = self.grid.header[columns[kind]], [row[columns[kind]] for row in self.grid.top]
        says_percent = re.search("(?i)%|pct|perc|freqC", head) or "%" in "".join(cells)
        shares = x[kind] / (100 if says_percent or self.reading["scale"] == "percent" else 1)
        if (shares > 1).any() or ((x["depth"] != x["depth"]) & (shares == shares)).any():
            raise InputError(
                f"{self.grid.name}: {head!r} needs shares from 0 to 1, each with its depth. If "
                f"they are percentages, pass {option('scale', 'percent')}."
            )
        return shares * x["depth"], x["depth"]

    def _refuse_doubtful(self, head: str, x: dict[str, np.ndarray]) -> None:
        """Whole percentages under a name such as `meth` would pass for counts."""
        is_named = re.search("(?i)count|reads|num", head)
        if (
            self.reading["scale"] == "percent"
            and not is_named
            and "beta" not in x
            and np.nanmax(x["methylated"], initial=0) <= 100
        ):
            raise InputError(
                f"{self.grid.name}: {head!r} could hold counts or percentages. For counts, leave "
                f"{option('scale')} out. For percentages, put % in its name."
            )

    def _site_names(self, hints: Hints) -> list[str]:
        """From a column of names or, failing that, from those of a position."""
        sure = [at for at in self.others if any(is_sure(row[at], hints) for row in self.grid.top)]
        column = next(iter(sure), self._first(SITE_HEADS))
        if self.position_columns and (column is None or as_position(self.grid.top[0][column])):
            return self._position_names()
        if column is None:
            labels = site_labels(self.grid, "rows", hints)
            assert labels
            column = labels.first
        return self._texts(column)

    def _position_names(self) -> list[str]:
        """An end one after the start is BED's way, in which starts count from 0."""
        chromosome, start, end = (
            self._first(x) for x in (CHROMOSOME_HEADS, START_HEADS, ("end", "chromend"))
        )
        assert chromosome is not None and start is not None
        starts = self._numbers(start, NumberFormat(large=True))
        if np.isnan(starts).any():
            raise InputError(f"{self.grid.name} has a row with no {self.grid.header[start]!r}.")
        if end is not None:
            starts += self._numbers(end, NumberFormat(large=True)) > starts
        return [
            f"{name}:{at:.0f}" for name, at in zip(self._texts(chromosome), starts, strict=True)
        ]

    def _id_column(self, needed: bool) -> int | None:
        heads, wanted = self.grid.header, self.reading["id_column"]
        ids = [at for at, head in self.others.items() if head == word(wanted or "\0") and head]
        ids = ids or [
            at
            for at in self.others
            if is_id(heads[at]) and at not in self.claimed and self.others[at] not in SITE_HEADS
        ]
        ids = [at for at in ids if "sample" in self.others[at]] or ids
        if len(ids) > 1:
            raise InputError(
                f"{self.grid.name}: each of {some([heads[at] for at in ids])} could hold the ids. "
                f"Choose one with {option('id_column')}."
            )
        return (
            ids[0]
            if ids
            else 0
            if needed and 0 in self.others and not is_metadata(heads[0])
            else None
        )

    def by_site(self, hints: Hints) -> Source:
        samples = [own.owner for own in self.counted]
        layout = Layout("sites in rows, and each sample's reads in columns", "the header")
        return self._source(samples, self._site_names(hints), self.methylated, self.depth, layout)

    def by_sample(self) -> Source:
        column, count = self._id_column(needed=True), len(self.depth)
        samples = [str(at + 1) for at in range(count)] if column is None else self._texts(column)
        are_numbers = column is None or (not self.others[column] and are_row_numbers(samples))
        layout = Layout(
            "samples in rows, and each site's reads in columns", None if are_numbers else "its ids"
        )
        facts = self._facts(np.arange(count), count)
        sites = [own.owner for own in self.counted]
        return self._source(samples, sites, self.methylated.T, self.depth.T, layout, facts)

    def long(self, hints: Hints) -> Source:
        """A row for each site, of one sample or of each."""
        names, column = self._site_names(hints), self._id_column(needed=False)
        strands = self._strands(len(names))
        ids = (
            [file_sample(self.grid.file_name) or "sample1"] * len(names)
            if column is None
            else self._texts(column)
        )
        rows, sample = _numbered(list(zip(names, strands.tolist(), strict=True))), _numbered(ids)
        sites, samples = (
            list(dict.fromkeys(zip(names, strands.tolist(), strict=True))),
            list(dict.fromkeys(ids)),
        )
        if (
            len(np.unique(rows * len(samples) + sample)) < len(rows)
            or len(sites) * len(samples) > MOST_CELLS
        ):
            raise InputError(
                f"{self.grid.name} has several rows for one site of one sample, or is too large. "
                "Name the column of samples `sample`, and give each measurement its own id."
            )
        counts = np.zeros((2, len(sites), len(samples)))
        counts[:, rows, sample] = self.methylated[:, 0], self.depth[:, 0]
        layout = Layout(
            "a row of reads for each sample and site",
            "the file's name" if column is None else f"the column {self.grid.header[column]!r}",
        )
        facts = self._facts(sample, len(samples))
        return self._source(
            samples,
            [site for site, _ in sites],
            counts[0],
            counts[1],
            layout,
            facts,
            np.array([x for _, x in sites]),
        )

    def _strands(self, count: int) -> np.ndarray:
        column = self._first(["strand"]) if self.position_columns else None
        signs = {"+": 1, "F": 1, "-": -1, "R": -1}
        return (
            np.array([signs.get(x, 0) for x in self._texts(column)])
            if column is not None
            else np.zeros(count, int)
        )

    def _facts(self, sample: np.ndarray, count: int) -> dict[str, list[str]]:
        """The other columns that have one value for each sample. Of conversion rates, the mean."""
        facts = {}
        for at in (at for at, head in self.others.items() if head and at not in self.claimed):
            head = self.grid.header[at]
            if not (
                is_metadata(head) or _OF_A_SAMPLE.fullmatch(word(head)) or count == len(sample)
            ):
                continue
            said: list[set[str]] = [set() for _ in range(count)]
            for own, cell in zip(sample.tolist(), self._texts(at), strict=True):
                said[own] |= {cell} - {""}
            is_rate = "conversion" in word(head) and all(is_number(x) for own in said for x in own)
            facts[head] = [
                as_text(np.mean([number(x) for x in own]))
                if is_rate and len(own) > 1
                else ";".join(sorted(own))
                for own in said
            ]
        return facts

    def _source(
        self,
        samples: list[str],
        sites: list[str],
        methylated: np.ndarray,
        depth: np.ndarray,
        layout: Layout,
        facts: dict[str, list[str]] | None = None,
        strands: np.ndarray | None = None,
    ) -> Source:
        name, min_depth, heads = self.grid.name, self.reading["min_depth"], self.grid.header
        layout.options |= {
            "sites_in",
            "id_column",
            *(f"named {x}" for x in as_list(self.reading["ignore"]) if word(x) in map(word, heads)),
        }
        kept = [
            at for at, site in enumerate(sites) if word(site) not in ("", "total", "sum", "mean")
        ]
        unread = [
            heads[at]
            for at, head in self.others.items()
            if head
            and at not in self.claimed
            and not is_annotation(head)
            and head not in ("chrbase", "freqt", "chromstart", "chromend", "base")
        ]
        if unread and not facts:
            layout.left_out |= dict.fromkeys(unread, "no read counts")
            warn(f"{name}: these columns are left out: {some(unread)} (no read counts).")
        sites, methylated, depth = [sites[at] for at in kept], methylated[kept], depth[kept]
        positions = [as_position(site) for site in sites]
        if sites and all(positions):
            chromosomes, chromosome = np.unique(
                [x.chromosome for x in positions if x], return_inverse=True
            )
            strands = self._strands(len(self.depth)) if strands is None else strands
            strands = (
                strands[kept]
                if len(strands) >= len(kept) and strands.any()
                else np.zeros(len(kept), int)
            )
            where = (
                chromosomes.tolist(),
                chromosome,
                np.array([x.start for x in positions if x]),
                strands,
            )
            source = matrix_by_position(
                name, samples, where, lambda at: (methylated[at], depth[at]), min_depth, layout
            )
        else:
            source = matrix_by_name(name, samples, sites, (methylated, depth), min_depth, layout)
        sheet = Sheet(name, {"sample": samples} | (facts or {}))
        return replace(source, metadata=lambda: sheet)


def _numbered(labels: Sequence[object]) -> np.ndarray:
    seen: dict[object, int] = {}
    return np.array([seen.setdefault(label, len(seen)) for label in labels], np.int64)
