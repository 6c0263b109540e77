"""A table as every tabular reader presents it, and what is known of it beforehand."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from cpgclock.parsing.numbers import NumberFormat


class Rows(Protocol):
    """Some of a table's rows."""

    labels: list[str]  # the text of one column, with an entry for each row

    def cells(self, rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
        """The cells as they are, be they text or numbers."""

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        """The values, or an error that names the cell. With `many`, much of the table is read."""

    def place(self, row: int) -> str: ...


@dataclass(frozen=True)
class Grid:
    name: str
    header: list[str]
    top: list[list[str]]  # the first rows
    parts: Callable[[int], Iterator[Callable[[], Rows]]]  # all rows, given the column of labels
    whole: Callable[[], Rows] | None = None  # where single columns can be read cheaply
    file_name: str = ""
    rest: Callable[[int, int], Rows] | None = None  # as `whole`, given the labels and a first row


@dataclass(frozen=True)
class Hints:
    """What the rest of the task expects of a table."""

    sites: Collection[str] = ()  # keys of the sites that a clock reads
    sheet: Mapping[str, Collection[str]] = field(default_factory=dict)  # its columns, by `word`
    samples: Collection[str] = ()  # the sheet's cells that could be ids, apart from numbers
    columns: Collection[str] = ()  # those that the options name, such as the target, by `word`
    default: str = ""  # where the sites are if nothing shows it: rows or columns
