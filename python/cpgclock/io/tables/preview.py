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
from cpgclock.parsing.numbers import as_text, number
from cpgclock.parsing.site_names import clean

SITE_CELLS = 2000  # of the sites' values are examined, and at least
LEAST_SITES = 20
OTHER_CELLS = 300_000  # of the other site lines', and at least
LEAST_OTHERS = 200


def _number(cell: object) -> float:
    """As `number`, with short cuts for the usual beta and the usual id."""
    if isinstance(cell, str):
        if cell[:2] == "0." and cell[2:].isdigit():
            return float(cell)
        if cell[:1].isalpha() and cell[-1:].isdigit():
            raise ValueError
    return number(as_text(cell), bound=True)


class Line:
    """The cells of one site line."""

    def __init__(self, cells: Sequence[object]) -> None:
        self.cells = cells

    @cached_property
    def texts(self) -> list[str]:
        return [clean(as_text(cell)) for cell in self.cells]

    @cached_property
    def _parsed(self) -> tuple[np.ndarray, np.ndarray]:
        with suppress(ValueError, TypeError):
            if "_" not in str(self.cells[-1]):  # Python would read 1_2 as 12
                return np.array(self.cells, float), np.zeros(len(self.cells), bool)
        numbers, is_text = np.full(len(self.cells), np.nan), np.zeros(len(self.cells), bool)
        for at, cell in enumerate(self.cells):
            try:
                numbers[at] = _number(cell)
            except ValueError:
                is_text[at] = True
        return numbers, is_text

    @property
    def numbers(self) -> np.ndarray:
        return self._parsed[0]

    @property
    def is_text(self) -> np.ndarray:
        return self._parsed[1]

    @property
    def is_mostly_text(self) -> bool:
        return self.is_text.sum() > (~np.isnan(self.numbers)).sum()

    @property
    def typical_size(self) -> float:
        return float(np.nan_to_num(median(np.abs(self.numbers))))

    def is_empty(self) -> bool:
        return bool(np.isnan(self.numbers).all() and not self.is_text.any())


@dataclass(frozen=True)
class Preview:
    table: str
    across: str  # what a sample line is here: "column" or "row"
    positions: Sequence[int]  # of the sample lines in the table
    names: list[str]  # of the site lines
    unsure: list[int]  # the site lines whose names are not those of probes or positions
    lines: dict[int, Line]  # the site lines that are examined
    place: Callable[[int], str]  # a site line, for a message
    has_header: bool = False  # whether site line 0 is the table's header


def to_examine(names: Sequence[str], unsure: list[int], width: int) -> list[int]:
    """The site lines whose cells are worth reading. Names with digits are the likelier loci."""
    most = max(LEAST_OTHERS, OTHER_CELLS // max(width, 1))
    others = sorted(unsure, key=lambda at: any(map(str.isdigit, names[at])))[:most]
    count = max(LEAST_SITES, min(SITE_CELLS // max(width, 1), 100))
    return sorted({*others, *range(min(len(names), count + min(len(unsure), count)))})
