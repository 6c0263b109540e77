"""Sample metadata: a table with a row for each sample."""

import logging
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from cpgclock.errors import InputError, some, unknown, warn
from cpgclock.parsing.column_names import word
from cpgclock.parsing.roles import NO_COLUMN, SHEET_ROLES, names_an_age
from cpgclock.spelling import option

# Among words, these mean unknown. ND, none and failed may be levels, unlike among numbers.
NO_LEVEL = {"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "missing", "unknown", ".", "?"}
_DASHES = {"-", "--", "\u2013", "\u2014"}

log = logging.getLogger("cpgclock")


@dataclass(frozen=True)
class Sheet:
    """A table of text, by column. An empty cell is a missing value."""

    name: str
    columns: dict[str, list[str]]
    categories: frozenset[str] = frozenset()  # columns that are factors, even if they hold numbers
    stated: Mapping[str, str] = field(default_factory=dict)  # the user's column for each role
    # Where each row was before the sheet was joined or cut down. It is empty until then.
    rows: Sequence[int | None] = field(default=(), compare=False)
    unused: "Sheet | None" = None  # the rows for samples that are not in use
    _said: set[str] = field(default_factory=set, compare=False, repr=False)  # shared with copies

    def find(self, name: str) -> str | None:
        """Return the column of this name, whatever its case, punctuation and GEOquery's `:ch1`."""
        if name in self.columns:
            return name
        fits = [head for head in self.columns if word(head.removesuffix(":ch1")) == word(name)]
        if len(fits) > 1:
            raise InputError(f"{self.name}: {name!r} could mean {some(fits)}. Name one exactly.")
        return fits[0] if fits else None

    def require(self, name: str) -> str:
        """Return the column that `find` gives, or refuse."""
        if head := self.find(name):
            return head
        raise unknown(f"column in {self.name} named", name, list(self.columns)[:50])

    def named_for(self, role: str) -> list[str]:
        """Return the columns that have one of a role's documented names, the preferred first."""
        ranks = {head: SHEET_ROLES[role].rank(head) for head in self.columns}
        named = {head: rank for head, rank in ranks.items() if rank is not None}
        return sorted(named, key=lambda head: (named[head], len(head), head.swapcase()))

    def stated_for(self, role: str) -> list[str] | None:
        """Return the column that the user gave a role, as a list, or None if they said nothing."""
        if (name := self.stated.get(role)) is None:
            return None
        return [] if name.lower() == NO_COLUMN and not self.find(name) else [self.require(name)]

    def role_columns(
        self, role: str, fits: Callable[[list[str]], bool] = any, most: int | None = None
    ) -> list[str]:
        """Return the columns that have a role, and say so. With none, warn of any near miss.

        Args:
            role: A key of `SHEET_ROLES`.
            fits: Whether a column's cells could have the role. A stated column is not asked.
            most: How many columns to take, if not all.
        """
        heads = self.stated_for(role)
        if heads is None:
            heads = [head for head in self.named_for(role) if fits(self.columns[head])][:most]
            if not heads:
                self._name_near_misses(role, fits)
        if heads:
            self.say(f"The role {role} goes to {some(heads, 10)}.")
        return heads

    def _name_near_misses(self, role: str, fits: Callable[[list[str]], bool]) -> None:
        near = [
            head
            for head, cells in self.columns.items()
            if SHEET_ROLES[role].is_near(head) and not names_an_age(head) and fits(cells)
        ]
        if near:
            self.say(
                f"{self.name}: no column has the role {role}, and {some(near)} is not used. If it "
                f"has that role, pass {option('column', f'{role}={near[0]}')}.",
                warn,
            )

    def say(self, message: str, how: Callable[[str], None] = log.info) -> None:
        """Print a message once, however many clocks read the sheet."""
        if message not in self._said:
            self._said.add(message)
            how(message)

    def take(self, rows: Sequence[int | None]) -> "Sheet":
        """Return these rows, with an empty one for None."""
        columns = {
            name: ["" if row is None else cells[row] for row in rows]
            for name, cells in self.columns.items()
        }
        places = [self.rows[row] if self.rows and row is not None else row for row in rows]
        return replace(self, columns=columns, rows=places)

    def keep(self, rows: Sequence[int | None]) -> "Sheet":
        """Do as `take` does, and remember the other rows as `unused`."""
        whole = Sheet(self.name, self.with_unused.columns)
        others = sorted(set(range(whole.n_rows)).difference(rows))
        return replace(self.take(rows), unused=whole.take(others))

    @cached_property
    def with_unused(self) -> "Sheet":
        """Return the sheet with its `unused` rows at the end."""
        if not (unused := self.unused):
            return self
        empty = [""] * unused.n_rows
        columns = {head: x + unused.columns.get(head, empty) for head, x in self.columns.items()}
        return replace(self, columns=columns, unused=None)

    @property
    def n_rows(self) -> int:
        return len(next(iter(self.columns.values()), ()))


def as_levels(cells: Sequence[str]) -> list[str]:
    """Return the cells of a category, with those emptied that mean unknown."""
    missing = NO_LEVEL if "+" in cells else NO_LEVEL | _DASHES
    return ["" if cell.strip().lower() in missing else cell for cell in cells]


def refuse_repeats(ids: Sequence[str], name: str) -> None:
    if repeated := [sample for sample, times in Counter(ids).items() if times > 1]:
        raise InputError(
            f"{name}: the sample ids {some(repeated)} are repeated. Give each measurement its "
            f"own id, and name the person in a column for {option('group')}."
        )
