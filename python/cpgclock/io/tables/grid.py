"""A table as every tabular reader presents it, and what is known of it beforehand."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import numpy as np

from cpgclock.errors import InputError
from cpgclock.io.formats import stated_format
from cpgclock.io.formats.tables import TableFormat
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import CELL_TYPES, is_metadata, word
from cpgclock.parsing.numbers import NumberFormat, as_text
from cpgclock.parsing.roles import SHEET_ROLES, stated_columns
from cpgclock.parsing.site_names import clean, is_surely_a_site, site_key
from cpgclock.spelling import option


class Rows(Protocol):
    """Some of a table's rows."""

    labels: list[str]  # the text of one column, with an entry for each row

    def cells(self, rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
        """Return the cells as they are, be they text or numbers."""

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        """Return the values, or name the bad cell. With `many`, much of the table is read."""

    def place(self, row: int) -> str: ...


def column_texts(part: Rows, column: int) -> list[str]:
    return [clean(as_text(cell)) for cell in part.cells(range(len(part.labels)), [column])[:, 0]]


@dataclass(frozen=True)
class Grid:
    name: str
    header: list[str]
    top: list[list[str]]  # the first rows, of a wide table only at its ends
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
    ages: Mapping[str, str] = field(default_factory=dict)  # the sheet's, by any of its ids
    scale: str = "beta"  # that of the values, unless the user states another
    default: str = ""  # where the sites are if nothing shows it: rows or columns


class Stated:
    """What the user says of a table, by options, a sheet or a clock. No guess overrules it."""

    def __init__(self, table: str, reading: Reading, hints: Hints) -> None:
        self.table, self.reading, self.hints = table, reading, hints
        self.scale = reading["scale"] or hints.scale
        self.columns = stated_columns(reading)
        self.keep = {name.lower() for name in as_list(reading["keep"])}
        self.ignore = {name.lower() for name in as_list(reading["ignore"])}
        self.used: set[str] = set()  # the options that bore on the table, as `Layout` lists them
        form = stated_format(reading)
        if form and not isinstance(form, TableFormat):
            raise InputError(f"{option('format', form.name)} is for files of cytosines alone.")
        self.form = form

    def is_site(self, name: str) -> bool:
        """Return whether a name is a probe's, a position, or one that the clock reads."""
        return is_surely_a_site(name) or site_key(name) in self.hints.sites

    def uses(self, name: str) -> bool:
        """Return whether an option names a sheet's column so, or scoring looks for it."""
        roles = () if any(map(str.isdigit, name)) else ("conversion", "molecules", "dna_ng")
        has_role = any(SHEET_ROLES[role].rank(name) is not None for role in roles)
        return has_role or word(name) in self.hints.columns or self.column("sample", [name]) == 0

    def is_sheet_column(self, name: str) -> bool:
        """Return whether an option or the docs give a name as that of a sheet's column."""
        if name.lower() in self.keep or self.is_site(name):
            return False
        is_documented = is_metadata(name) and not any(map(str.isdigit, name))  # `AGE1` is a locus
        return is_documented or word(name) in CELL_TYPES or self.uses(name)

    def column(self, role: str, names: Sequence[str]) -> int | None:
        """Return which of the names the user gave this role."""
        if role not in self.columns:
            return None
        wanted = self.columns[role]
        if wanted in names:
            return names.index(wanted)
        return next((at for at, name in enumerate(names) if word(name) == word(wanted)), None)

    def note_roles(self, roles: Iterable[str], names: Sequence[str]) -> None:
        """Record which of these roles the user gave to one of the names."""
        self.used |= {f"column {role}" for role in roles if self.column(role, names) is not None}

    def note_names(self, names: Iterable[str]) -> None:
        """Record which of the names to keep or to ignore the table has."""
        if named := self.keep | self.ignore:
            self.used |= {f"named {name}" for name in named.intersection(map(str.lower, names))}
