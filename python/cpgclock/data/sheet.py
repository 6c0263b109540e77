"""Facts about samples, and joining them to a matrix by id."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from cpgclock.data.names import SAMPLE_HEADS, is_age, is_index, word
from cpgclock.errors import InputError, some, unknown
from cpgclock.spelling import option

log = logging.getLogger("cpgclock")


@dataclass(frozen=True)
class Sheet:
    """Columns of text. An empty cell is a missing one."""

    name: str
    columns: dict[str, list[str]]

    def find(self, name: str) -> str | None:
        """The column of this name, whatever its case and punctuation, and GEOquery's `:ch1`."""
        if name in self.columns:
            return name
        fits = [head for head in self.columns if word(head.removesuffix(":ch1")) == word(name)]
        if len(fits) > 1:
            raise InputError(f"{self.name}: {name!r} could mean {some(fits)}. Name one exactly.")
        return fits[0] if fits else None

    def require(self, name: str) -> str:
        if found := self.find(name):
            return found
        raise unknown(f"column in {self.name} named", name, list(self.columns)[:50])

    def aligned(self, samples: Sequence[str], id_column: str | None) -> "Sheet":
        """This sheet with a row for each of `samples`, empty for those that it does not list."""
        rows = self._match(samples, id_column)
        columns = {
            name: ["" if row is None else cells[row] for row in rows]
            for name, cells in self.columns.items()
        }
        return Sheet(self.name, columns)

    def _match(self, samples: Sequence[str], id_column: str | None) -> list[int | None]:
        heads = [self.require(id_column)] if id_column else self._id_columns()
        options = {head: _rows_of(samples, self.columns[head]) for head in heads}
        found = {head: len(rows) - rows.count(None) for head, rows in options.items()}
        if all(sample.isdigit() for sample in samples):
            # Any column of small numbers would match numbered samples, so trust only an id's name.
            named = [
                head for head in heads if word(head) in SAMPLE_HEADS or word(head)[-2:] == "id"
            ]
            found = {head: found[head] for head in named or heads[:1]}
        best = max(found, key=lambda head: found[head])
        rivals = [h for h in found if found[h] == found[best] > 0 and options[h] != options[best]]
        if rivals and word(best) not in SAMPLE_HEADS:
            raise InputError(
                f"{self.name}: both {best!r} and {rivals[0]!r} hold the matrix's ids, on "
                f"different rows. Choose one with {option('id_column')}."
            )
        listed = {sample.lower() for sample in samples}
        refuse_repeats([cell for cell in self.columns[best] if cell.lower() in listed], self.name)
        lost = [sample for sample, row in zip(samples, options[best], strict=True) if row is None]
        hint = _why_unmatched(lost, [self.columns[head] for head in found]) if lost else ""
        if hint or not found[best]:
            hint = hint or f"Make them equal, or pass {option('id_column')}."
            raise InputError(
                f"{len(lost):,} of the matrix's {len(samples):,} sample ids are not in "
                f"{self.name}. "
                f"The matrix has {some(lost)}, and the sheet's {best!r} has "
                f"{some(self.columns[best])}. {hint}"
            )
        used = set(options[best])
        if spare := [cell for row, cell in enumerate(self.columns[best]) if row not in used]:
            log.info("%d ids in %s are not in the matrix: %s.", len(spare), self.name, some(spare))
        return options[best]

    def _id_columns(self) -> list[str]:
        """Columns that may hold ids, the likeliest first."""

        def rank(head: str) -> int:
            plain = word(head)
            return SAMPLE_HEADS.index(plain) if plain in SAMPLE_HEADS else 99 + is_index(head)

        return sorted([head for head in self.columns if not is_age(head)] or self.columns, key=rank)


def refuse_repeats(ids: Sequence[str], name: str) -> None:
    if repeated := [sample for sample, times in Counter(ids).items() if times > 1]:
        raise InputError(
            f"{name}: the sample ids {some(repeated)} are repeated. Give each measurement its "
            f"own id, and name the person in a column for {option('group')}."
        )


def _rows_of(samples: Sequence[str], cells: list[str]) -> list[int | None]:
    """Match exactly, or else by letter case where that leaves no doubt."""
    exact = {cell: row for row, cell in enumerate(cells) if cell}
    times = Counter(cell.lower() for cell in cells) + Counter(name.lower() for name in samples)
    loose = {cell.lower(): row for cell, row in exact.items() if times[cell.lower()] == 2}
    return [exact.get(sample, loose.get(sample.lower())) for sample in samples]


def _why_unmatched(lost: list[str], columns: list[list[str]]) -> str:
    cells = {cell for column in columns for cell in column if cell} - set(lost)

    def by_r(name: str) -> str:
        return re.sub(r"[^\w.]", ".", name if name[:1].isalpha() else "X" + name)

    def same(change: Callable[[str], str]) -> bool:
        return not {change(cell) for cell in cells}.isdisjoint(map(change, lost))

    if any(re.match(r"\d([.,]\d+)?e\+\d\d", text, re.I) for text in (*cells, *lost)):
        return (
            "A spreadsheet has turned Sentrix ids into numbers such as 2.01E+11, and lost digits. "
            "Take them from the original sheet, and format that column as text."
        )
    if same(by_r):
        return (
            "R has changed one side: it puts X before a leading digit and turns - and spaces into "
            "dots. Read the file in R with check.names = FALSE and write it again."
        )
    if same(lambda name: name.lstrip("0")):
        return "One side has lost its leading zeros. Format that column as text."
    return ""
