"""Several cohorts as one, on the sites that they share."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.sheet import Sheet
from cpgclock.data.site_values import stacked
from cpgclock.data.source import Block, Piece, Source, Wanted, indexed_source
from cpgclock.data.targets import age_column
from cpgclock.errors import InputError, some
from cpgclock.parsing.numbers import is_number
from cpgclock.parsing.positions import as_position
from cpgclock.parsing.units import unit_in_name

log = logging.getLogger("cpgclock")


class Merged(Source):
    """A source whose parts share sites in training, and each keep their own in scoring.

    The new column `cohort` has the label of each sample's part.
    """

    def __init__(self, parts: Sequence[Cohort], labels: Sequence[str]) -> None:
        self._parts, self.labels = parts, labels
        name = " + ".join(labels if len(parts) <= 4 else [labels[0], f"{len(parts) - 1} more"])
        scales = {part.scale for part in parts}
        if "raw" in scales and len(scales) > 1:
            raise InputError(f"{name}: methylation cannot be merged with raw values.")
        builds = {
            part.genome
            for part in parts
            if part.source.first_sites and as_position(part.source.first_sites[0])
        }
        with_row_data = [part.source.row_data for part in parts if part.source.row_data]
        super().__init__(
            name,
            [sample for part in parts for sample in part.samples],
            parts[0].source.first_sites,
            self._pieces,
            self._metadata,
            scale=scales.pop() if len(scales) == 1 else "beta",
            converted=True,
            genome=builds.pop() if len(builds) == 1 else None,
            layout=parts[0].source.layout,
            files=[path for part in parts for path in part.files],
            row_data=with_row_data[0] if with_row_data else None,
            about=_joined([part.source.about for part in parts]),
        )

    @property
    def parts(self) -> Sequence[Cohort]:
        return self._parts

    def __reduce__(self) -> tuple[Any, ...]:
        return Merged, (self.parts, self.labels)

    def _pieces(self, wanted: Wanted) -> Iterator[Piece]:
        if wanted is None:
            return self._common().pieces(None)
        keys = np.array(sorted(wanted))
        values = stacked([part.gather(keys.tolist()) for part in self.parts])
        return iter([partial(Block, keys[values.present].tolist(), values.rows[:-1])])

    def _common(self) -> Source:
        if len(builds := {part.genome for part in self.parts} - {None}) > 1:
            raise InputError(
                f"{self.name} are on different genome builds: {some(sorted(map(str, builds)))}."
            )
        loaded = [part.matrix(budget=1 << 28, is_whole=False) for part in self.parts]
        rows = [{sites[row].lower(): row for row in order.tolist()} for (sites, _), order in loaded]
        shared = [key for key in rows[0] if all(key in others for others in rows[1:])]
        if not shared:
            examples = " against ".join(some(row_of, 2) for row_of in rows[:4])
            raise InputError(f"{self.name} share no site: {examples}.")
        log.info("The %d matrices share %s sites.", len(self.parts), f"{len(shared):,}")
        picks = [np.array([row_of[key] for key in shared]) for row_of in rows]

        def read(some_sites: np.ndarray | slice) -> np.ndarray:
            each = zip(self.parts, loaded, picks, strict=True)
            return np.hstack([m.values[at[some_sites]][:, p.positions] for p, (m, _), at in each])

        names = [loaded[0][0].sites[row] for row in picks[0]]
        return indexed_source(self.name, names, self.samples, read)

    def _metadata(self) -> Sheet:
        """Join the parts' columns of the same name, and their ages however each is called."""
        sheets = [part.sheet.columns | _ages(part) for part in self.parts]
        spelling = {head.lower(): head for sheet in reversed(sheets) for head in sheet}
        lowered = [{head.lower(): cells for head, cells in sheet.items()} for sheet in sheets]
        columns = {
            "age" if key == "age" else head: [
                cell
                for part, sheet in zip(self.parts, lowered, strict=True)
                for cell in sheet.get(key, [""] * len(part))
            ]
            for key, head in spelling.items()
        }
        factors = {spelling[head.lower()] for part in self.parts for head in part.sheet.categories}
        return self.with_labels(Sheet(self.name, columns, frozenset(factors)))

    def with_labels(self, sheet: Sheet) -> Sheet:
        """Add the column `cohort` to a sheet. Files of one sample each are all one cohort."""
        if all(len(part) == 1 for part in self.parts):
            return sheet
        head = sheet.find("cohort") or "cohort"
        labels = [x for x, part in zip(self.labels, self.parts, strict=True) for _ in part.samples]
        stated = sheet.columns.get(head, labels)
        cells = [cell or label for cell, label in zip(stated, labels, strict=True)]
        return replace(
            sheet, columns=sheet.columns | {head: cells}, categories=sheet.categories | {head}
        )


def _ages(cohort: Cohort) -> dict[str, list[str]]:
    """Return a part's ages under the common name, each with its column's unit."""
    try:
        head = age_column(cohort.sheet)
    except InputError:  # scoring needs no ages, and a task that does will name the columns
        return {}
    if head is None:
        return {}
    (unit, is_certain), cells = unit_in_name(head), cohort.sheet.columns[head]
    return {"age": [f"{cell} {unit}" if is_certain and is_number(cell) else cell for cell in cells]}


def _joined(descriptions: Sequence[Mapping[str, str]]) -> dict[str, str]:
    """Return each field that every part records, with their distinct values."""
    fields = [field for field in descriptions[0] if all(field in about for about in descriptions)]
    return {f: " | ".join(dict.fromkeys(about[f] for about in descriptions)) for f in fields}
