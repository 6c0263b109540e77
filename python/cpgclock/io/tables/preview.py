"""A table turned one way, whichever way it lies, with enough of its cells to tell their roles.

A *site line* is a row or column that runs as the sites do: a site, the ids, an age, a site's
p-values. A *sample line* runs the other way: a sample, its p-values, a gene's name.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cpgclock.data.scales import median
from cpgclock.io.tables.labels import label_of
from cpgclock.parsing.column_names import is_metadata
from cpgclock.parsing.numbers import FAILED, PASSED, as_text, is_missing, number
from cpgclock.parsing.site_names import clean

# These bound the time that a plan takes.
SITE_CELLS, LEAST_SITES, MOST_SITES = 2000, 20, 100
OTHER_CELLS, LEAST_OTHERS = 300_000, 200
# The largest usual value. Normalised betas overshoot a little, and M-values stay within 20.
SCALE_ENDS = {"beta": 1.1, "m": 20.0, "percent": 110.0, "raw": np.inf}


def _parse(cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the numbers in a line's cells, and which cells hold text."""
    is_text = np.zeros(len(cells), bool)
    with suppress(ValueError, TypeError):
        if not any("_" in cell for cell in cells[-1:] if isinstance(cell, str)):  # 1_2 is not 12
            return cells.astype(float), is_text
    numbers = np.full(len(cells), np.nan)
    for at, cell in enumerate(map(as_text, cells)):
        if cell[:2] == "0." and cell[2:].isdigit():  # the usual beta and the usual id are quick
            numbers[at] = float(cell)
        elif cell[:1].isalpha() and cell[-1:].isdigit():
            is_text[at] = True
        else:
            try:
                numbers[at] = number(cell, bound=True)
            except ValueError:
                is_text[at] = True
    return numbers, is_text


@dataclass(frozen=True)
class Excerpt:
    """Some cells of some lines. Arrays are [lines, cells], and properties describe each line."""

    names: Sequence[str]
    cells: np.ndarray
    numbers: np.ndarray
    is_text: np.ndarray

    @classmethod
    def of(cls, names: Sequence[str], cells: np.ndarray) -> "Excerpt":
        numbers, is_text = np.empty(cells.shape), np.empty(cells.shape, bool)
        for at, line in enumerate(cells):
            numbers[at], is_text[at] = _parse(line)
        return cls(names, cells, np.where(np.isnan(numbers), np.nan, numbers), is_text)

    def at(self, places: Sequence[int] | np.ndarray) -> "Excerpt":
        """Return the same lines with only these of their cells."""
        return Excerpt(
            self.names, *(x[:, places] for x in (self.cells, self.numbers, self.is_text))
        )

    def turned(self, names: Sequence[str]) -> "Excerpt":
        return Excerpt(names, self.cells.T, self.numbers.T, self.is_text.T)

    def texts(self, line: int) -> list[str]:
        return [clean(as_text(cell)) for cell in self.cells[line]]

    def holds_verdicts(self, line: int) -> bool:
        """Return whether a line says `Passed`, `Failed` and the like, and nothing else."""
        if self.count[line]:
            return False
        said = {x for x in map(str.lower, self.texts(line)) if x in FAILED or not is_missing(x)}
        is_named = label_of(self.names[line]).role == "verdict"
        return bool(said if is_named else said & PASSED) and said <= PASSED | FAILED

    @cached_property
    def count(self) -> np.ndarray:
        return (~np.isnan(self.numbers)).sum(axis=1)

    @cached_property
    def is_mostly_text(self) -> np.ndarray:
        return self.is_text.sum(axis=1) > self.count

    @cached_property
    def size(self) -> np.ndarray:
        return median(np.abs(self.numbers))

    @cached_property
    def has_fractions(self) -> np.ndarray:
        return (self.numbers > np.floor(self.numbers)).any(axis=1)

    def scale_end(self, scale: str, lines: Sequence[int]) -> float:
        """Return the end of the scale that most of these lines are on.

        Where that is not the stated scale, they are still read, and refused with advice.
        """
        possible = self.size[lines] <= SCALE_ENDS["percent"]
        if scale == "raw" or not possible.any():
            return np.inf
        telling = possible & self.has_fractions[lines]
        sizes = self.size[lines][telling if telling.any() else possible]
        return SCALE_ENDS[
            scale if np.sort(sizes)[(len(sizes) - 1) // 2] <= SCALE_ENDS[scale] else "percent"
        ]

    def are_fractions(self, end: float, lines: Sequence[int]) -> bool:
        """Return whether most lines on the scale have fractions, unlike counts or ids."""
        on_scale = (self.size[lines] > 0) & (self.size[lines] <= end)
        has_fractions = self.has_fractions[lines][on_scale]
        return bool(has_fractions.any() and 2 * has_fractions.sum() >= len(has_fractions))


@dataclass(frozen=True)
class Preview:
    table: str
    across: str  # what a sample line is here: "column" or "row"
    positions: Sequence[int]  # of the sample lines in the table
    names: list[str]  # of all the site lines
    examined: list[int]  # the site lines that `excerpt` has
    excerpt: Excerpt
    place: Callable[[int], str]  # a site line, for a message
    among_probes: bool  # whether most site lines are named as probes or positions are
    has_header: bool = False  # whether site line 0 is the table's header


def to_examine(names: Sequence[str], unsure: list[int], width: int) -> list[int]:
    """Return the site lines to look at: those with doubtful names, and a spread of the others."""
    most = max(LEAST_OTHERS, OTHER_CELLS // max(width, 1))
    doubtful = sorted(unsure, key=lambda at: any(map(str.isdigit, names[at])))[:most]
    labels = {at: label_of(names[at]) for at in unsure}
    partners = {at: label.owner for at, label in labels.items() if label.role}
    wanted = set(partners.values())
    owners = [at for at, name in enumerate(names) if name in wanted] if wanted else []
    count = max(LEAST_SITES, min(SITE_CELLS // max(width, 1), MOST_SITES))
    spread = range(0, len(names), max(1, len(names) // count))
    return sorted({0, *doubtful, *partners, *owners, *spread})


def are_mostly_sure(names: Sequence[str], unsure: list[int]) -> bool:
    """Return whether most names are probes or positions, leaving aside ids, ages and the like."""
    sure = len(names) - len(unsure)
    return sure > len(unsure) or (
        sure > 0 and sure > sum(not is_metadata(names[at]) for at in unsure)
    )
