"""`Cohort`: a handle on a matrix, with its sample metadata."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from cpgclock.data.cells import as_text, is_missing
from cpgclock.data.collect import MEMORY_BYTES, average_replicates, collect
from cpgclock.data.names import site_key
from cpgclock.data.scales import to_beta
from cpgclock.data.sheet import Sheet, refuse_repeats
from cpgclock.data.source import Block, Source
from cpgclock.data.targets import default_unit, find_target, read_target
from cpgclock.errors import InputError, some
from cpgclock.runtime import progress
from cpgclock.spelling import option

if TYPE_CHECKING:
    import pandas as pd

MAX_SAMPLES = 200_000


@dataclass(frozen=True)
class Target:
    values: np.ndarray  # NaN where unknown
    name: str
    unit: str


@dataclass(eq=False, repr=False)
class Cohort:
    """Samples and their values. The values stay in their file or buffer until they are needed."""

    source: Source
    reading: dict[str, Any] = field(default_factory=dict)
    given: Sheet | None = None  # a row for each of the source's samples
    chosen: np.ndarray | None = None  # positions of the samples in use, if not all
    _loaded: list[tuple[Block, np.ndarray]] = field(default_factory=list)  # shared with subsets

    def __post_init__(self) -> None:
        samples = self.source.samples
        if not 0 < len(samples) <= MAX_SAMPLES:
            raise InputError(
                f"{self.name} has {len(samples):,} samples; 1 to {MAX_SAMPLES:,} can be read."
            )
        if "" in samples:
            raise InputError(f"{self.name}: sample number {samples.index('') + 1} has no id.")
        refuse_repeats(samples, self.name)

    def __len__(self) -> int:
        return len(self.positions)

    def __repr__(self) -> str:
        return f"<Cohort of {len(self):,} samples from {self.name}>"

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def scale(self) -> str:
        return self.source.scale or self.reading.get("scale") or "beta"

    @cached_property
    def positions(self) -> np.ndarray:
        return np.arange(len(self.source.samples)) if self.chosen is None else self.chosen

    @cached_property
    def samples(self) -> list[str]:
        return [self.source.samples[at] for at in self.positions]

    @property
    def files(self) -> list[Path]:
        sheets = [
            Path(sheet) for sheet in self.reading.get("samples", ()) if sheet != "given as values"
        ]
        return self.source.files + sheets

    @cached_property
    def sheet(self) -> Sheet:
        """The metadata of the samples in use: the sample sheet, or what came with the data."""
        sheet = self.given or self.source.metadata() or Sheet(self.name, {})
        columns = {
            name: [cells[at] for at in self.positions] for name, cells in sheet.columns.items()
        }
        return Sheet(sheet.name, columns)

    def target(self, wanted: Any = "age", unit: str | None = None) -> Target:
        """A column's name, or values: by id if they are a Series or a dict, else in order."""
        name, where = getattr(wanted, "name", None) or "age", "the target"
        if isinstance(wanted, str):
            name = wanted = find_target(self._described(wanted), wanted)
            where = self.sheet.name
        unit = unit or default_unit(str(name))
        values = read_target(self.cells(wanted), str(name), unit, self.samples, where)
        return Target(values, str(name), unit)

    def labels(self, wanted: Any, among: np.ndarray | None = None) -> list[str]:
        """A column such as the donor or the fold, given as for `target`. None may be missing."""
        cells = self.cells(wanted)
        rows = range(len(self)) if among is None else among
        if lacking := [self.samples[at] for at in rows if is_missing(cells[at])]:
            name = repr(wanted) if isinstance(wanted, str) else "group or fold"
            raise InputError(f"{self.sheet.name} gives no {name} for {some(lacking)}. Fill it in.")
        return [cells[at] for at in rows]

    def strata(self, wanted: Any = None) -> list[str] | None:
        """A column to break errors down by: the one given, or one that names a few studies."""
        if wanted is not None:
            return [cell or "unknown" for cell in self.cells(wanted)]
        for head, cells in self.sheet.columns.items():
            if head.lower() in ("study", "cohort") and 1 < len(set(cells)) <= 50:
                return self.strata(head)
        return None

    def where(self, condition: str) -> "Cohort":
        """The samples with `COLUMN=VALUE` or `COLUMN!=VALUE`."""
        parts = re.fullmatch(r"(.+?)(!?=)=?([^=]*)", condition)
        if not parts:
            raise InputError(f"{condition!r} is not a condition such as disease=control.")
        cells = self.cells(parts[1].strip())
        equal = np.array([cell.lower() == parts[3].strip().lower() for cell in cells])
        keep = equal if parts[2] == "=" else ~equal & (np.array(cells) != "")
        if not keep.any() or not equal.any():
            raise InputError(
                f"{condition!r} fits no sample, or all. The column has "
                f"{some(sorted(set(cells)), 8)}."
            )
        return replace(self, chosen=self.positions[keep])

    def take(self, sites: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Float64 values [samples, sites] with NaN for gaps, and which sites the data has."""
        column = {site_key(site): at for at, site in enumerate(sites)}
        blocks = []
        with progress(f"Reading {Path(self.name).name}", None, " blocks") as bar:
            for block in (piece() for piece in self.source.pieces(set(column))):
                blocks += [block] if len(block.sites) else []
                bar.update()
        values, present = np.full((len(self), len(sites)), np.nan), np.zeros(len(sites), bool)
        if blocks:
            found = to_beta(np.concatenate([b.values for b in blocks], dtype=float), self.scale)
            names, rows = average_replicates([site for b in blocks for site in b.sites], found)
            at = [column[name.lower()] for name in names]
            values[:, at], present[at] = found[np.ix_(rows, self.positions)].T, True
        return values, present

    def matrix(
        self, spill: Path | None = None, budget: int = MEMORY_BYTES
    ) -> tuple[Block, np.ndarray]:
        """The checked float32 matrix of all the source's samples, and its rows in name order.

        It is made once: in memory up to `budget` bytes, or else in a temporary file in `spill`.
        """
        if not self._loaded:
            self._loaded.append(collect(self.source, self.scale, spill, budget))
        return self._loaded[0]

    def to_frame(self) -> "pd.DataFrame":
        """The values, samples in rows, as training sees them. This makes a copy."""
        import pandas as pd

        (sites, values), order = self.matrix()
        columns = [sites[at] for at in order]
        return pd.DataFrame(values[np.ix_(order, self.positions)].T, self.samples, columns)

    def _described(self, wanted: str) -> Sheet:
        if len(self.sheet.columns.keys() - {"sample"}) == 0:
            raise InputError(
                f"{self.name} has no {wanted!r} for its samples. "
                f"Give a sheet with {option('samples')}."
            )
        return self.sheet

    def cells(self, wanted: Any) -> list[str]:
        """A column as text, given as for `target`."""
        if isinstance(wanted, str):
            return self.sheet.columns[self._described(wanted).require(wanted)]
        if isinstance(wanted, Mapping) or (hasattr(wanted, "index") and hasattr(wanted, "items")):
            ids, cells = (
                [as_text(x).strip() for x in part] for part in zip(*wanted.items(), strict=True)
            )
            sheet = Sheet("the values given", {"id": ids, "value": cells})
            return sheet.aligned(self.samples, "id").columns["value"]
        if np.shape(wanted) != (len(self),):
            raise InputError(
                f"Expected one value for each of {len(self):,} samples, or a column's name."
            )
        return [as_text(value) for value in wanted]
