"""Telling a table's separator and its header from its first lines."""

import csv
import re
from collections import Counter

from cpgclock.errors import InputError
from cpgclock.parsing import column_names as names
from cpgclock.parsing.column_names import SITE_HEADS, is_age, is_id, word
from cpgclock.parsing.numbers import is_missing, is_number
from cpgclock.parsing.site_names import clean, is_probe, is_surely_a_site

FIRST_CELLS = 50  # of a row show its kind, even after the columns of a manifest
LEAST_SEPARATED = 1 / 3  # of the first lines. The others may be titles
LEAST_FILLED = 1 / 2  # of a header's cells. A title has a few, however far apart
LONGEST_HEAD = 11  # letters of a name such as `Sample name`. Longer text is a title's
LEAST_SPANNED = 1 / 3  # of an upper header's cells repeat a name. With two to a name, half do

Row = list[str]


def split_line(line: str, separator: str) -> Row:
    line = line.strip() if separator == " " else line.rstrip("\r\n")
    if '"' not in line:
        return line.split(None if separator == " " else separator)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a stray quote; the row's width or its cells will be refused
        return line.split(separator)


def find_separator(lines: list[str]) -> str:
    """Return the one that gives most lines one width. Commas lose a tie: they may be decimal."""

    def agreement(separator: str) -> int:
        widths = Counter(
            len(split_line(line, separator)) if '"' in line else line.count(separator) + 1
            for line in lines
            if separator in line
        )
        del widths[1]
        usual = max(widths, key=widths.__getitem__, default=0)
        return widths[usual] + widths[usual - 1]  # R's header is one field short

    agreements = {separator: agreement(separator) for separator in "\t;|,"}
    best = max(agreements, key=agreements.__getitem__)
    if agreements[best] >= LEAST_SEPARATED * len(lines):
        return best
    ends_in_numbers = all(any(map(is_number, x.split()[1:FIRST_CELLS])) for x in lines[1:][-2:])
    return " " if len(lines) > 1 and ends_in_numbers else ","


def find_header(rows: list[Row]) -> int:
    """Return the first row that fills the table's width, unless a likelier header follows it."""
    lengths = [next((at for at in range(len(x), 0, -1) if clean(x[at - 1])), 0) for x in rows]
    width = sorted(lengths)[len(rows) // 2]
    full = [
        at
        for at, row in enumerate(rows)
        if lengths[at] >= max(width - 1, min(width, 2))
        and len(row) - row.count("") >= LEAST_FILLED * width
    ] or [0]
    for at in full[:-1]:
        row, below = ([clean(cell) for cell in x[:FIRST_CELLS]] for x in rows[at : at + 2])
        is_above_values = any(cell and not _is_text(cell) for cell in below[1:])
        is_above_data = is_probe(below[0]) or (names.is_metadata(below[0]) and not is_id(below[0]))
        has_corner = not row[0] and all(row[2:]) and not _has_known_names(below)
        if _has_known_names(row) or is_above_values or is_above_data or has_corner:
            return at
    return full[0]


def _has_known_names(row: Row) -> bool:
    is_named = any(
        word(x) in SITE_HEADS or ((is_id(x) or is_age(x)) and len(x) <= LONGEST_HEAD) for x in row
    )
    return is_named or is_surely_a_site(row[0]) or sum(map(is_probe, row)) > 1


def _is_text(cell: str) -> bool:
    return not (is_number(cell) or is_missing(cell))


def fit_header(header: Row, top: list[Row], separator: str, place: str) -> Row:
    """Return the header with a name, perhaps empty, for each column of the rows below it."""
    width = Counter(map(len, top)).most_common(1)[0][0] if top else len(header)
    if width == len(header) + 1 and _has_row_names(header, top, separator, place):
        header = ["", *header]
    while len(header) > 1 and not header[-1]:
        if any(row[len(header) - 1].strip() for row in top if len(row) >= len(header)):
            break
        header.pop()
    return header


def _has_row_names(header: Row, top: list[Row], separator: str, place: str) -> bool:
    """Return whether rows have a field more because R wrote no name above its row names.

    The other causes are a separator at the end of each row, and decimal commas.
    """
    first, rows = header[0], [row for row in top if len(row) == len(header) + 1]
    names_sites = word(first) in SITE_HEADS and not is_surely_a_site(rows[0][1])
    if not any(row[-1] for row in rows):
        if names_sites or is_id(first) or names.is_index(first) or not header[-1]:
            return False
        is_code = len(first) == 1 or any(map(str.isdigit, first))
        if is_code and names.name_shape(first) in map(names.name_shape, header[1:FIRST_CELLS]):
            return True
        if not (is_surely_a_site(rows[0][0]) or is_age(first) or is_code):
            return False
        raise InputError(
            f"{place}: rows have one field more than the header, and it is empty. Either "
            f"{first!r} names the second column and the last has no values, or rows end in a "
            "separator. Give the first column a name such as cpg or sample."
        )
    ends_in_digits = all(re.fullmatch(r"\d+,\d+", ",".join(row[-2:])) for row in rows)
    names_ids = is_id(first) and all(is_number(row[1]) and not is_number(row[0]) for row in rows)
    if separator == "," and (names_ids or (ends_in_digits and not is_age(first))):
        raise InputError(
            f"{place}: rows have one field more than the header, as in {','.join(rows[0][:4])!r}. "
            "If those are decimal commas, save with points or semicolons. Otherwise name every "
            "column."
        )
    if names_ids or (names_sites and is_probe(rows[0][0])):
        raise InputError(f"{place}: the header lacks a column's name.")
    return True


def matrix_header(above: Row, header: Row, top: list[Row]) -> tuple[Row, int]:
    """Return a matrix's names, and how many rows they take from `header` on: 0, 1 or 2."""
    if len(header) == 2 and is_surely_a_site(header[0]) and not _is_text(header[1]):
        return ["ID_REF", "VALUE"], 0  # one sample's values, as the Genomic Data Commons has them
    spanned = list(filter(None, names.filled_down(header[1:FIRST_CELLS])))
    repeats, width = len(spanned) - len(set(spanned)), len(header[1:FIRST_CELLS])
    if not repeats or repeats < LEAST_SPANNED * (width - 1):
        return header, 1
    if len(top) > 1 and not is_surely_a_site(top[0][0]):
        row, below = top[0][1:FIRST_CELLS], top[1][1:FIRST_CELLS]
        heads_numbers = any(_is_text(a) and is_number(b) for a, b in zip(row, below, strict=True))
        is_header = heads_numbers and not any(map(is_number, row))
        if is_header and (joined := names.join_names(header, top[0])):
            return joined, 2
    has_twins = len(set(filter(None, header))) < sum(map(bool, header))
    return (has_twins and names.join_names(padded(above, len(header)), header)) or header, 1


def padded(row: Row, width: int) -> Row:
    return row if len(row) == width else (row + [""] * width)[:width]
