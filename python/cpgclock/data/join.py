"""Joining a sample sheet to a matrix: by id, and never by order."""

import logging
import re
from collections import Counter
from collections.abc import Callable, Sequence

from cpgclock.data.sheet import Sheet, refuse_repeats
from cpgclock.errors import InputError, some
from cpgclock.parsing.column_names import (
    SAMPLE_HEADS,
    are_row_numbers,
    is_age,
    is_id,
    is_index,
    word,
)
from cpgclock.spelling import option

Rows = list[int | None]  # for each sample, its row in the sheet

log = logging.getLogger("cpgclock")


def join(
    sheet: Sheet, samples: Sequence[str], id_column: str | None, id_head: str | None = None
) -> tuple[Sheet, str]:
    """Return the sheet with a row for each of `samples`, and the column that matched them.

    `id_head` is what the matrix calls its ids. A sample that the sheet lacks gets an empty row.
    """
    heads = [sheet.require(id_column)] if id_column else _id_columns(sheet, samples, id_head)
    matches = {head: _rows_of(samples, sheet.columns[head]) for head in heads}
    if "geo_accession" in sheet.columns and not any(map(_count, matches.values())):
        matches = {head: _rows_within(samples, sheet.columns[head]) for head in heads}
    best = max(matches, key=lambda head: _count(matches[head]))
    rows, cells = matches[best], sheet.columns[best]
    rivals = [h for h, other in matches.items() if _count(other) == _count(rows) and other != rows]
    if rivals and word(best) not in SAMPLE_HEADS:
        raise InputError(
            f"{sheet.name}: both {best!r} and {rivals[0]!r} hold the matrix's ids, on different "
            f"rows. Choose one with {option('id_column')}."
        )
    listed = {sample.lower() for sample in samples}
    refuse_repeats([cell for cell in cells if cell.lower() in listed], sheet.name)
    lost = [sample for sample, row in zip(samples, rows, strict=True) if row is None]
    cause = _why_unmatched(lost, [sheet.columns[head] for head in heads]) if lost else ""
    if cause or not _count(rows):
        fix = cause or f"Make them equal, or pass {option('id_column')}."
        raise InputError(
            f"{len(lost):,} of the matrix's {len(samples):,} sample ids are not in {sheet.name}. "
            f"The matrix has {some(lost)}, and the sheet's {best!r} has {some(cells)}. {fix}"
        )
    used = set(rows)
    if spare := [cell for row, cell in enumerate(cells) if row not in used]:
        log.info("%d ids in %s are not in the matrix: %s.", len(spare), sheet.name, some(spare))
    return sheet.keep(rows), best


def _count(rows: Rows) -> int:
    return len(rows) - rows.count(None)


def _id_columns(sheet: Sheet, samples: Sequence[str], id_head: str | None) -> list[str]:
    """Return the columns that may hold the ids, the likeliest first."""

    def rank(head: str) -> int:
        plain = word(head)
        return SAMPLE_HEADS.index(plain) if plain in SAMPLE_HEADS else 99 + is_index(head)

    heads = sorted([head for head in sheet.columns if not is_age(head)] or sheet.columns, key=rank)
    if not all(sample.isdigit() for sample in samples):
        return heads
    # Any column of small numbers would match such ids, so only a column's name is evidence.
    same = [
        head for head in heads if id_head and not is_index(head) and word(head) == word(id_head)
    ]
    named = [head for head in heads if is_id(head) and not is_index(head)]
    first = next(iter(sheet.columns))
    if same or named:
        return same or named
    counts = is_index(first) and are_row_numbers(sheet.columns[first])
    if counts or is_age(first):
        raise InputError(
            f"{sheet.name} has no column that is named like sample ids, and rows are never joined "
            f"by order. Name the column that holds {some(samples)} with {option('id_column')}."
        )
    return [first]


def _rows_of(samples: Sequence[str], cells: list[str]) -> Rows:
    """Match exactly, or else by letter case where that leaves no doubt."""
    exact = {cell: row for row, cell in enumerate(cells) if cell}
    times = Counter(cell.lower() for cell in cells) + Counter(name.lower() for name in samples)
    loose = {cell.lower(): row for cell, row in exact.items() if times[cell.lower()] == 2}
    return [exact.get(sample, loose.get(sample.lower())) for sample in samples]


def _rows_within(samples: Sequence[str], cells: list[str]) -> Rows:
    """Match ids that stand within GEO's titles, descriptions or file names, if one to one."""

    def parts(text: str) -> tuple[str, ...]:
        return tuple(re.findall(r"[^\s,;:()\[\]/_]+", text[:500].lower()))

    wanted = [parts(sample) for sample in samples]
    lengths = set(map(len, wanted))
    places: dict[tuple[str, ...], set[int]] = {}
    for row, cell in enumerate(cells):
        words = parts(re.sub(r"(\.(gz|idat|txt|csv))+$", "", cell))
        for run in (words[at : at + length] for length in lengths for at in range(len(words))):
            places.setdefault(run, set()).add(row)
    matches = [places.get(run, set()) if not "".join(run).isdigit() else set() for run in wanted]
    rows = [min(words) for words in matches if words]
    if any(len(words) > 1 for words in matches) or len(set(rows)) < len(rows):
        return [None] * len(samples)
    return [min(words, default=None) for words in matches]


def _why_unmatched(lost: list[str], columns: list[list[str]]) -> str:
    cells = {cell for column in columns for cell in column if cell} - set(lost)

    def by_r(name: str) -> str:
        return re.sub(r"[^\w.]", ".", name if name[:1].isalpha() else "X" + name)

    def same(change: Callable[[str], str]) -> bool:
        return not {change(cell) for cell in cells}.isdisjoint(map(change, lost))

    def has(pattern: str, texts: Sequence[str]) -> bool:
        return any(re.match(pattern, text, re.I) for text in texts)

    rounded, long_number = r"\d([.,]\d+)?e\+(09|1\d)", r"\d{10}"
    if has(rounded, lost) or (has(long_number, lost) and has(rounded, list(cells))):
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
