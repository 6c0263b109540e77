"""Matrices whose header has two rows, or none."""

from dataclasses import replace

from cpgclock.io.text.dialect import split_line
from cpgclock.io.text.table import TextTable
from cpgclock.parsing.column_names import filled_down, join_names
from cpgclock.parsing.numbers import is_missing, is_number
from cpgclock.parsing.site_names import clean, is_surely_a_site


def with_one_header(table: TextTable) -> TextTable:
    header, top = table.header, table.top
    if len(header) == 2 and is_surely_a_site(header[0]) and not _is_text(header[1]):
        # One sample's values with no header, as the Genomic Data Commons gives them.
        offsets = [table.header_offset, *table.offsets]
        return replace(table, header=["ID_REF", "VALUE"], top=[header, *top], offsets=offsets)
    named = filled_down(header[1:])
    if 3 * (sum(map(bool, named)) - len(set(named) - {""})) < len(named) - 1 or len(header) < 3:
        return table  # few names repeat or span several columns
    is_second_header = len(top) > 1 and not is_surely_a_site(top[0][0]) and _heads(top[0], top[1])
    if is_second_header and (joined := join_names(header, top[0])):
        return replace(table, header=joined, top=top[1:], offsets=table.offsets[1:])
    lines = [line for line in table.preamble if line.strip(" \t\r,;") and line[0] not in "!#"]
    above = [clean(cell) for cell in split_line(lines[-1], table.separator)] if lines else []
    repeats = len(set(filter(None, header))) < sum(map(bool, header))
    if repeats and (joined := join_names((above + [""] * len(header))[: len(header)], header)):
        return replace(table, header=joined)
    return table


def _heads(row: list[str], below: list[str]) -> bool:
    """Return whether a row has no number, and has words above the next one's."""
    over_numbers = (
        _is_text(a) and is_number(b) for a, b in zip(row[1:200], below[1:], strict=False)
    )
    return not any(map(is_number, row[1:200])) and any(over_numbers)


def _is_text(cell: str) -> bool:
    return not (is_number(cell) or is_missing(cell))
