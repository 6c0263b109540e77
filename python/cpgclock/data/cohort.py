"""`Cohort`: a handle on a matrix, with its sample metadata."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from cpgclock.data.join import join
from cpgclock.data.missing_codes import CodedColumn
from cpgclock.data.replicate_probes import average_replicates
from cpgclock.data.scales import to_beta
from cpgclock.data.sheet import Sheet, as_levels, refuse_repeats
from cpgclock.data.site_values import SiteValues, stacked
from cpgclock.data.source import Block, Source
from cpgclock.data.targets import Target, find_target, name_values, read_target
from cpgclock.data.training_matrix import MEMORY_BYTES, collect
from cpgclock.errors import InputError, some
from cpgclock.options import Column
from cpgclock.parsing.numbers import as_text
from cpgclock.parsing.positions import build_name
from cpgclock.parsing.roles import stated_columns
from cpgclock.parsing.site_names import site_keys
from cpgclock.runtime import progress
from cpgclock.spelling import option

if TYPE_CHECKING:
    import pandas as pd

MAX_SAMPLES = 200_000
MOST_STUDIES = 50  # a column with more values, such as study_id, names people


@dataclass(eq=False, repr=False)
class Cohort:
    """Samples and their values, from `read`. The values stay in their file until they are needed.

    Attributes:
        samples: The samples' ids.
        scale: What the values in the file are: `beta`, `percent`, `m` or `raw`.

    Example:
        >>> cohort = cpgclock.simulate(60, 50)
        >>> len(cohort), cohort.samples[0]
        (60, 'simulated00000')
    """

    source: Source
    reading: dict[str, Any] = field(default_factory=dict)  # the options it was read with
    given: Sheet | None = None  # a sample sheet, with a row for each of the source's samples
    joined_on: str | None = None  # the column of that sheet that holds the ids
    sheet_files: tuple[Path, ...] = ()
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

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_loaded": []}  # the source's pickle has the values

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def scale(self) -> str:
        return self.source.scale or self.reading.get("scale") or "beta"

    @property
    def has_depth(self) -> bool:
        has_counts = self.source.reads is not None and self.source.reads.has_counts
        return has_counts or any(part.has_depth for part in self.source.parts)

    @property
    def genome(self) -> str | None:
        """Return the build of the data's positions, if that is stated."""
        stated = self.source.genome or self.reading.get("genome")
        return stated and build_name(stated)

    @cached_property
    def positions(self) -> np.ndarray:
        return np.arange(len(self.source.samples)) if self.chosen is None else self.chosen

    @cached_property
    def samples(self) -> list[str]:
        return [self.source.samples[at] for at in self.positions]

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys([*self.source.files, *self.sheet_files]))

    @cached_property
    def sheet(self) -> Sheet:
        """Return the samples' metadata: the sample sheet, or what came with the data."""
        sheet = self.given or self.source.metadata() or Sheet(self.name, {})
        sheet = replace(sheet, stated=stated_columns({"column": self.reading.get("column")}))
        return sheet if self.chosen is None else sheet.keep(self.chosen.tolist())

    @cached_property
    def early_sheet(self) -> Sheet:
        """Return `sheet` without what lies at the end of a large table, which takes a pass."""
        has_early = any(cohort.source.early_metadata for cohort in (self, *self.source.parts))
        if self.given or not has_early or self.reading.get("column"):
            return self.sheet
        early = self.source.early_metadata or Sheet(self.name, {})
        return early if self.chosen is None else early.take(self.chosen.tolist())

    def target(self, wanted: Column = "age", unit: str | None = None, meaning: str = "") -> Target:
        """The ages, or another target, as `values` with their `name` and `unit`.

        Args:
            wanted: A column's name, or values: by id in a Series or a dict, and else in order.
            unit: The unit to convert to. Ages are in years by default.
            meaning: What the column holds, such as `age`, where its name does not say.

        Example:
            >>> cpgclock.simulate(60, 50).target("age").unit
            'years'
        """
        if isinstance(wanted, str):
            name, kind = find_target(self._sheet_with(wanted), wanted, meaning)
            cells = self.sheet.columns[name]
        else:
            cells = self.cells(wanted)
            name, kind = name_values(
                self.sheet, getattr(wanted, "name", None), cells, unit, meaning
            )
        return read_target(self.coded(name, cells, is_target=True), kind, unit)

    def coded(self, name: str, cells: Sequence[str], is_target: bool = False) -> CodedColumn:
        """Return a column's cells together with the codes that the user gave for unknown."""
        codes = self.reading.get("missing_code", ())
        return CodedColumn(self.sheet, name, self.samples, cells, codes, is_target)

    def subjects(self, group: Column | None) -> Column | None:
        """Return the column that the user named for people, by `group` or by its role."""
        stated = self.sheet.stated_for("subject") if self.reading.get("column") else None
        if stated and isinstance(group, str) and self.sheet.find(group) != stated[0]:
            raise InputError(f"Both {stated[0]!r} and {group!r} are given the role subject.")
        return stated[0] if stated and group is None else group

    def labels(self, wanted: Column, among: np.ndarray | None = None) -> list[str]:
        """Return a column such as the donor, given as for `target`. No cell may be missing."""
        cells = as_levels(self.cells(wanted))
        rows = range(len(self)) if among is None else among
        if lacking := [self.samples[at] for at in rows if not cells[at]]:
            name = repr(wanted) if isinstance(wanted, str) else "group or fold"
            raise InputError(f"{self.sheet.name} gives no {name} for {some(lacking)}. Fill it in.")
        return [cells[at] for at in rows]

    def strata(self) -> list[str] | None:
        """Return each sample's study, where there are several."""
        most = min(MOST_STUDIES, len(self) / 2)
        heads = self.sheet.role_columns("study", lambda cells: 1 < len(set(cells)) <= most)
        studies = [[cell or "unknown" for cell in self.sheet.columns[head]] for head in heads]
        return max(studies, key=lambda cells: len(set(cells)), default=None)

    def where(self, condition: str) -> "Cohort":
        """A subset of the samples.

        Args:
            condition: `COLUMN=VALUE` or `COLUMN!=VALUE`.

        Example:
            >>> len(cpgclock.simulate(120, 50).where("batch=1"))
            24
        """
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
        reading = self.reading | {"where": [*self.reading.get("where", ()), condition]}
        return replace(self, chosen=self.positions[keep], reading=reading)

    def take(self, sites: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Return float64 values [samples, sites], NaN where missing, and which sites are there."""
        values = self.gather(sites)
        return values.at(np.arange(len(sites))), values.present

    def gather(self, sites: Sequence[str]) -> SiteValues:
        """Return the values at those of `sites` that the data has."""
        keys, blocks = site_keys(sites), []
        if parts := self.source.parts:
            return stacked([part.gather(keys) for part in parts], self.positions)
        if self.source.reads:
            return stacked([self.source.reads.gather(keys)], self.positions)
        with progress(f"Reading {Path(self.name).name}", None, " blocks") as bar:
            for piece in self.source.pieces(set(keys)):
                blocks.append(piece())
                bar.update()
        return self.arrange(blocks, keys)

    def arrange(self, blocks: list[Block], keys: Sequence[str]) -> SiteValues:
        """Return what `gather` gives, from the source's blocks at the sites with these keys."""
        none = np.full((1, len(self.source.samples)), np.nan)
        values = np.concatenate([*(block.values for block in blocks), none], dtype=float)
        values = values if self.source.converted else to_beta(values, self.scale)
        labels = [site for block in blocks for site in block.sites]
        names, rows = average_replicates(labels, values, self.name)
        row_of = {names[row].lower(): row for row in rows.tolist()}
        index = np.array([row_of.get(key, -1) for key in keys], int)
        return SiteValues(values if self.chosen is None else values[:, self.chosen], index)

    def matrix(
        self, spill: Path | None = None, budget: int = MEMORY_BYTES, is_whole: bool = True
    ) -> tuple[Block, np.ndarray]:
        """Return the float32 matrix of all the source's samples, and its rows in name order.

        It is made once: in memory up to `budget` bytes, or else in a temporary file in `spill`.
        """
        if not self._loaded:
            self._loaded.append(collect(self.source, self.scale, spill, budget, is_whole))
        return self._loaded[0]

    def to_frame(self) -> "pd.DataFrame":
        """A copy of the values, samples in rows, as training sees them.

        Example:
            >>> cpgclock.simulate(60, 50).to_frame().shape
            (60, 50)
        """
        import pandas as pd

        (sites, values), order = self.matrix()
        columns = [sites[at] for at in order]
        return pd.DataFrame(values[np.ix_(order, self.positions)].T, self.samples, columns)

    def cells(self, wanted: Column) -> list[str]:
        """Return a column as text, given as for `target`."""
        if isinstance(wanted, str):
            return self.sheet.columns[self._sheet_with(wanted).require(wanted)]
        if isinstance(wanted, Mapping) or hasattr(wanted, "iloc"):
            return self._by_id(wanted)
        if np.asarray(wanted, object).shape != (len(self),):
            raise InputError(
                f"Expected one value for each of {len(self):,} samples, or a column's name."
            )
        return [as_text(value) for value in wanted]

    def _by_id(self, values: Any) -> list[str]:
        """Join values to the samples: by the index of the data's own frame, or else by id."""
        ids, cells = ([as_text(x).strip() for x in xs] for xs in zip(*values.items(), strict=True))
        index, samples = self.source.frame_index, self.samples
        is_unnamed = hasattr(values, "iloc") and not values.index.name
        if index and is_unnamed and set(ids) >= set(index):
            samples = [index[at] for at in self.positions]
        elif is_unnamed and type(values.index).__name__ == "RangeIndex" and ids != samples:
            raise InputError(
                f"The values given are indexed by row numbers, and the samples by {some(samples)}. "
                "Index the values by sample id."
            )
        sheet = Sheet("the values given", {"id": ids, "value": cells})
        return join(sheet, samples, "id")[0].columns["value"]

    def _sheet_with(self, wanted: str) -> Sheet:
        if not self.sheet.columns.keys() - {"sample"}:
            raise InputError(
                f"{self.name} has no {wanted!r} for its samples. Give a sheet with "
                f"{option('samples')}."
            )
        return self.sheet
