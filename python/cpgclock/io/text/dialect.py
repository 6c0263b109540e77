"""Telling a table's separator and its header row from its first lines."""

import csv
import re
from collections import Counter

from cpgclock.errors import InputError
from cpgclock.parsing.column_names import (
    SITE_HEADS,
    is_age,
    is_id,
    is_index,
    is_metadata,
    name_shape,
    word,
)
from cpgclock.parsing.numbers import is_missing, is_number
from cpgclock.parsing.site_names import clean, is_probe, is_surely_a_site


def split_line(line: str, separator: str, most: int = -1) -> list[str]:
    """Return the cells of a line. Past `most` separators, the rest may be left in one piece."""
    line = line.rstrip("\r\n")
    if separator == " ":
        line = line.strip()
    if '"' not in line:
        return line.split(None if separator == " " else separator, most)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a stray quote; the row's width or its cells will be refused
        return line.split(separator)


def _width(line: str, separator: str) -> int:
    return len(split_line(line, separator)) if '"' in line else line.count(separator) + 1


def find_separator(lines: list[str]) -> str:
    """The candidate that gives most lines one width. Commas lose a tie: they may be decimal."""

    def agreement(separator: str) -> int:
        widths = [_width(line, separator) for line in lines if separator in line]
        widths = [width for width in widths if width > 1]
        usual = Counter(widths).most_common(1)[0][0] if widths else 0
        return sum(width in (usual - 1, usual) for width in widths)

    agreements = {separator: agreement(separator) for separator in "\t;|,"}
    best = max(agreements, key=agreements.__getitem__)
    if 3 * agreements[best] >= len(lines):
        return best
    spaced = [line.split()[1:] for line in lines[-3:]]
    return " " if all(any(map(is_number, cells[:9])) for cells in spaced[1:] or [[]]) else ","


def find_header(rows: list[list[str]]) -> int:
    """Return the first row that fills the table's width, unless a likelier header follows it."""

    def length(row: list[str]) -> int:
        return len(row) - next((at for at, x in enumerate(reversed(row)) if clean(x)), len(row))

    def is_named(row: list[str]) -> bool:
        cells = list(map(clean, row[:50]))
        named = (word(x) in SITE_HEADS or ((is_id(x) or is_age(x)) and len(x) < 12) for x in cells)
        return sum(map(is_probe, cells)) > 1 or is_surely_a_site(cells[0]) or any(named)

    def has_values(row: list[str]) -> bool:
        return any(is_number(cell) or (cell.strip() and is_missing(cell)) for cell in row[1:50])

    width = sorted(map(length, rows))[len(rows) // 2]
    wide = [
        at
        for at, row in enumerate(rows)
        if length(row) >= max(width - 1, min(width, 2)) and 2 * (len(row) - row.count("")) >= width
    ] or [0]
    for at in wide[:-1]:
        below = clean(rows[at + 1][0])
        is_data = is_probe(below) or (is_metadata(below) and not is_id(below))
        has_corner = not is_named(rows[at + 1]) and all(rows[at][2:50]) and not rows[at][0]
        if is_named(rows[at]) or has_values(rows[at + 1]) or is_data or has_corner:
            return at
    return wide[0]


def fit_header(header: list[str], top: list[list[str]], separator: str, place: str) -> list[str]:
    """Return the header with a name, perhaps empty, for each column of the rows below it."""
    width = Counter(map(len, top)).most_common(1)[0][0] if top else len(header)
    if width == len(header) + 1 and _has_row_names(header, top, separator, place):
        header = ["", *header]
    while len(header) > 1 and not header[-1]:
        if any(row[len(header) - 1].strip() for row in top if len(row) >= len(header)):
            break
        header.pop()
    return header


def _has_row_names(header: list[str], top: list[list[str]], separator: str, place: str) -> bool:
    """Return whether rows have a field more because R wrote no name above its row names.

    The other causes are a separator at the end of each row, and decimal commas.
    """
    first, rows = header[0], [row for row in top if len(row) == len(header) + 1]
    names_sites = word(first) in SITE_HEADS and not is_surely_a_site(rows[0][1])
    if not any(row[-1] for row in rows):
        if names_sites or is_id(first) or is_index(first) or not header[-1]:
            return False
        is_code = len(first) == 1 or any(map(str.isdigit, first))
        if is_code and name_shape(first) in map(name_shape, header[1:200]):
            return True
        if not (is_surely_a_site(rows[0][0]) or is_age(first) or is_code):
            return False
        raise InputError(
            f"{place}: rows have one field more than the header, and it is empty. Either "
            f"{first!r} names the second column and the last has no values, or rows end in a "
            "separator. Give the first column a name such as cpg or sample."
        )
    whole = all(re.fullmatch(r"\d+,\d+", ",".join(row[-2:])) for row in rows)
    names_ids = is_id(first) and all(is_number(row[1]) and not is_number(row[0]) for row in rows)
    if separator == "," and (names_ids or (whole and not is_age(first))):
        raise InputError(
            f"{place}: rows have one field more than the header, as in {','.join(rows[0][:4])!r}. "
            "If those are decimal commas, save with points or semicolons. Otherwise name every "
            "column."
        )
    if names_ids or (names_sites and is_probe(rows[0][0])):
        raise InputError(f"{place}: the header lacks a column's name.")
    return True
