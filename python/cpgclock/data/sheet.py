"""Sample metadata: a table with a row for each sample."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from cpgclock.errors import InputError, some, unknown
from cpgclock.parsing.column_names import word
from cpgclock.spelling import option


@dataclass(frozen=True)
class Sheet:
    """A table of text, by column. An empty cell is a missing value."""

    name: str
    columns: dict[str, list[str]]
    categories: frozenset[str] = frozenset()  # columns that are factors, even if they hold numbers

    def find(self, name: str) -> str | None:
        """Return the column of this name, whatever its case, punctuation and GEOquery's `:ch1`."""
        if name in self.columns:
            return name
        fits = [head for head in self.columns if word(head.removesuffix(":ch1")) == word(name)]
        if len(fits) > 1:
            raise InputError(f"{self.name}: {name!r} could mean {some(fits)}. Name one exactly.")
        return fits[0] if fits else None

    def require(self, name: str) -> str:
        if head := self.find(name):
            return head
        raise unknown(f"column in {self.name} named", name, list(self.columns)[:50])

    def take(self, rows: Sequence[int | None]) -> "Sheet":
        """Return these rows, with an empty one for None."""
        columns = {
            name: ["" if row is None else cells[row] for row in rows]
            for name, cells in self.columns.items()
        }
        return replace(self, columns=columns)


def refuse_repeats(ids: Sequence[str], name: str) -> None:
    if repeated := [sample for sample, times in Counter(ids).items() if times > 1]:
        raise InputError(
            f"{name}: the sample ids {some(repeated)} are repeated. Give each measurement its "
            f"own id, and name the person in a column for {option('group')}."
        )
