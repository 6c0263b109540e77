"""A cohort's reads as training takes them, and whether they are too few for the usual method."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.source import BLOCK_VALUES, Block
from cpgclock.errors import InputError, some
from cpgclock.options import MIN_DEPTH
from cpgclock.runtime import progress
from cpgclock.shallow.counts import ReadCounts
from cpgclock.spelling import option

ARRAY_READS = 1e6  # what a value that is not from counted reads stands as
SITES_SURVEYED = 20_000


class Rows(Protocol):
    def __len__(self) -> int: ...

    def at(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the methylated reads and the depth, each [rows, the source's samples]."""

    def names(self, rows: np.ndarray) -> list[str]: ...


@dataclass
class _Betas:
    matrix: Block
    order: np.ndarray

    def __len__(self) -> int:
        return len(self.order)

    def at(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        betas = self.matrix.values[self.order[rows]]
        depth = np.float32(ARRAY_READS) * ~np.isnan(betas)
        return np.nan_to_num(betas).clip(0, 1) * depth, depth

    def names(self, rows: np.ndarray) -> list[str]:
        return [self.matrix.sites[row] for row in self.order[rows].tolist()]


class _Joined:
    """Several cohorts on all their sites. A sample has no reads at a site that its cohort lacks."""

    def __init__(self, cohort: Cohort) -> None:
        self.cohorts = cohort.source.parts
        if len(builds := {str(part.genome) for part in self.cohorts if part.genome}) > 1:
            raise InputError(f"{cohort.name} are on different genome builds: {some(builds)}.")
        self.parts = [_rows_of(part) for part in self.cohorts]
        names = [part.names(np.arange(len(part))) for part in self.parts]
        spellings = {name.lower(): name for listed in names for name in listed}
        keys = sorted(spellings)
        self.sites, self.row_in = [spellings[key] for key in keys], []
        for listed in names:
            row_of = {name.lower(): row for row, name in enumerate(listed)}
            self.row_in.append(np.array([row_of.get(key, -1) for key in keys], np.int32))

    def __len__(self) -> int:
        return len(self.sites)

    def at(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        each = [
            np.array(part.at(row_in[rows]))[:, :, cohort.positions] * (row_in[rows, None] >= 0)
            for part, row_in, cohort in zip(self.parts, self.row_in, self.cohorts, strict=True)
        ]
        methylated, depth = np.concatenate(each, axis=2)
        return methylated, depth

    def names(self, rows: np.ndarray) -> list[str]:
        return [self.sites[row] for row in rows.tolist()]


def _rows_of(cohort: Cohort) -> Rows:
    if cohort.scale == "raw":
        raise InputError(f"{option('for_depth')} is for methylation, and not for raw values.")
    if not cohort.has_depth:
        return _Betas(*cohort.matrix())
    return cohort.source.reads.counts if cohort.source.reads else _Joined(cohort)


class CohortReads:
    """Every read of a cohort, but for the values under a `min_depth` that the user stated."""

    def __init__(self, cohort: Cohort) -> None:
        self.cohort, self.rows = cohort, _rows_of(cohort)
        self.min_depth: int | None = cohort.reading.get("min_depth")
        if not len(self.rows):
            raise InputError(f"{cohort.name}: no site has reads in two samples.")

    def at(self, rows: np.ndarray, members: np.ndarray | slice = slice(None)) -> ReadCounts:
        columns = self.cohort.positions[members]
        methylated, depth = (counts.T[columns] for counts in self.rows.at(rows))
        if self.min_depth:
            methylated, depth = (x * (depth >= self.min_depth) for x in (methylated, depth))
        return ReadCounts(methylated, depth)

    def blocks(
        self, rows: np.ndarray, members: np.ndarray
    ) -> Iterator[tuple[np.ndarray, ReadCounts]]:
        count = math.ceil(len(rows) * len(members) / (4 * BLOCK_VALUES))
        with progress("Screening", len(rows), " sites") as bar:
            for part in np.array_split(rows, count):
                yield part, self.at(part, members)
                bar.update(len(part))

    def survey(self) -> tuple[np.ndarray, ReadCounts]:
        """Return some rows from all over the genome, and their counts."""
        rows = np.arange(0, len(self.rows), math.ceil(len(self.rows) / SITES_SURVEYED))
        return rows, self.at(rows)

    def usable_share(self, max_missing: float) -> float:
        """Return the share of the reads that are deep enough, at sites that are often enough so."""
        counts = self.survey()[1]
        is_deep = counts.depth >= (self.min_depth or MIN_DEPTH)
        has_reads = counts.depth.any(axis=1)  # a blank says nothing of a site
        limit = max_missing * (has_reads.sum() if max_missing < 1 else 1)
        is_kept = (~is_deep[has_reads]).sum(axis=0) <= limit
        worth = counts.weights  # so that a few pile-ups do not decide
        return float((worth * is_deep * is_kept).sum() / max(worth.sum(), 1e-9))
