"""A row or a column, with enough of its cells to tell what it is, and the scale of several.

A *site line* runs as the sites do: a site, the ids, an age, a site's p-values. A *sample line*
runs the other way: a sample, its p-values, a gene's name.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from statistics import median
from typing import NamedTuple

import numpy as np

from cpgclock.data.scales import SCALE_ENDS
from cpgclock.errors import InputError
from cpgclock.io.formats.tables import MATRIX
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.labels import Label, is_annotation, label_of, stated_label, statistics_in
from cpgclock.parsing.column_names import is_measure
from cpgclock.parsing.numbers import FAILED, PASSED, NumberFormat, as_text, is_missing, number
from cpgclock.parsing.site_names import clean


class Line:
    """A row or a column.

    Args:
        at: Its place among the lines that run the same way.
        is_known: Whether a sheet lists it as a sample, or it is surely a site.
    """

    def __init__(
        self, at: int, name: str, cells: np.ndarray, stated: Stated, is_known: bool = False
    ) -> None:
        self.at, self.name, self.cells, self.stated = at, name, cells, stated
        self.is_known = is_known or name.lower() in stated.keep
        self.is_ignored = name.lower() in stated.ignore
        self.numbers, self.n_texts = _parse(cells)
        measured = self.numbers[~np.isnan(self.numbers)]
        self.count = len(measured)
        self.is_text = self.n_texts > self.count
        self.is_whole = not (measured > np.floor(measured)).any()
        self.size = median(np.abs(measured).tolist()) if self.count else np.nan

    @cached_property
    def texts(self) -> list[str]:
        return [clean(as_text(cell)) for cell in self.cells]

    @cached_property
    def label(self) -> Label:
        """Return what the name says that the line holds, as far as the user lets it."""
        if label := stated_label(self.name, self.stated.columns):
            return label
        label = label_of(self.name)
        if self.is_known or self.stated.form is MATRIX:
            return Label("", self.name)
        return label._replace(role="other") if label.role in self.stated.columns else label

    @cached_property
    def statistics(self) -> list[str]:
        """Return the name's words for a statistic, apart from a label such as `AVG_Beta`."""
        return statistics_in(self.label.owner if self.label.role == "value" else self.name)

    @cached_property
    def is_named_as_no_site(self) -> bool:
        is_named = is_measure(self.name) or self.stated.is_sheet_column(self.name)
        return is_named and not self.is_known

    @cached_property
    def has_verdicts(self) -> bool:
        """Return whether it says `Passed`, `Failed` and the like, and nothing else."""
        if self.count:
            return False
        said = {x for x in map(str.lower, self.texts) if x in FAILED or not is_missing(x)}
        is_named = label_of(self.name).role == "verdict"
        return bool(said if is_named else said & PASSED) and said <= PASSED | FAILED

    def read(self, form: NumberFormat, is_flag: bool) -> np.ndarray:
        """Return the numbers as they are to be used, or name a cell that can't be read."""
        try:
            return np.array([form.read(text, is_flag) for text in self.texts])
        except ValueError as error:
            raise InputError(f"{self.stated.table}: a cell of {self.name!r} {error}.") from None


def _parse(cells: np.ndarray) -> tuple[np.ndarray, int]:
    """Return the numbers in some cells, NaN where there is none, and how many cells hold text."""
    with suppress(ValueError, TypeError):
        if "_" not in str(cells[-1:].tolist()):  # an id such as 1_2 is not 12
            numbers = cells.astype(float)
            return np.where(np.isnan(numbers), np.nan, numbers), 0  # R's NA is a NaN that signals
    numbers, n_texts = np.full(len(cells), np.nan), 0
    for at, text in enumerate(map(as_text, cells)):
        try:
            is_usual = (
                text[:2] == "0." and text[2:].isdecimal()
            )  # as most betas are, which is quick
            numbers[at] = float(text) if is_usual else number(text, bound=True)
        except ValueError:
            n_texts += 1
    return numbers, n_texts


def numbers_of(lines: Sequence[Line]) -> np.ndarray:
    """Return the numbers [lines, cells]."""
    return np.array([line.numbers for line in lines], ndmin=2)


def names_of(lines: Sequence[Line]) -> list[str]:
    return [line.name for line in lines]


class Scale(NamedTuple):
    end: float = np.inf  # the largest usual value
    has_fractions: bool = False  # if so, a line of whole numbers stands out


def scale_of(lines: Sequence[Line], stated_scale: str) -> Scale:
    """Return the scale that most of the lines are on.

    Where that is not the stated scale, they are still read, and refused with advice.
    """
    possible = [line for line in lines if line.size <= SCALE_ENDS["percent"]]
    if stated_scale == "raw" or not possible:
        return Scale()
    sizes = sorted([x.size for x in possible if not x.is_whole] or [x.size for x in possible])
    is_as_stated = sizes[(len(sizes) - 1) // 2] <= SCALE_ENDS[stated_scale]
    end = SCALE_ENDS[stated_scale if is_as_stated else "percent"]
    are_whole = [line.is_whole for line in possible if 0 < line.size <= end]
    return Scale(end, bool(are_whole) and 2 * sum(are_whole) <= len(are_whole))


def likely_values(lines: Sequence[Line], stated_scale: str) -> list[Line]:
    """Return the lines that are known, or are on the scale and named as no statistic."""
    end = scale_of([line for line in lines if not line.is_text], stated_scale).end

    def is_likely(line: Line) -> bool:
        is_on_scale = line.size <= end < np.inf and not (line.is_whole and stated_scale == "beta")
        is_other = line.is_text or not line.name or line.statistics or is_annotation(line.name)
        return is_on_scale and not is_other

    return [line for line in lines if line.is_known or is_likely(line)]
