"""Telling a table's separator and its header row from its first lines."""

import csv
from collections import Counter

from cpgclock.data.cells import is_missing, is_number
from cpgclock.data.names import SAMPLE_HEADS, SITE_HEADS, is_age, is_probe, word


def split_line(line: str, separator: str) -> list[str]:
    line = line.rstrip("\r\n")
    if separator == " ":
        line = line.strip()
    if '"' not in line:
        return line.split() if separator == " " else line.split(separator)
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error:  # a stray quote; the row's width or its cells will be refused
        return line.split(separator)


def find_separator(lines: list[str]) -> str:
    """The candidate that gives most lines one width. Commas lose a tie: they may be decimal."""

    def agreement(separator: str) -> int:
        widths = [len(split_line(line, separator)) for line in lines if separator in line]
        widths = [width for width in widths if width > 1]
        usual = Counter(widths).most_common(1)[0][0] if widths else 0
        return sum(width in (usual - 1, usual) for width in widths)

    best = max("\t;|,", key=agreement)
    if 3 * agreement(best) >= len(lines):
        return best
    spaced = [line.split()[1:] for line in lines[-3:]]
    return " " if all(any(map(is_number, cells[:9])) for cells in spaced[1:] or [[]]) else ","


def find_header(rows: list[list[str]]) -> int:
    """The first row that fills the table's width, unless a likelier header follows it."""

    def reach(row: list[str]) -> int:
        return len(row) - next((at for at, cell in enumerate(reversed(row)) if cell), len(row))

    def is_named(row: list[str]) -> bool:
        heads = (*SITE_HEADS, *SAMPLE_HEADS)
        probes = sum(map(is_probe, row[:50]))
        return probes > 1 or any(word(c) in heads or (is_age(c) and len(c) < 12) for c in row[:50])

    def has_values(row: list[str]) -> bool:
        return any(is_number(cell) or (cell and is_missing(cell)) for cell in row[1:50])

    width = sorted(map(reach, rows))[len(rows) // 2]
    wide = [
        at
        for at, row in enumerate(rows)
        if reach(row) >= max(width - 1, min(width, 2)) and 2 * sum(map(bool, row)) >= width
    ] or [0]
    for at in wide[:-1]:
        if is_named(rows[at]) or has_values(rows[at + 1]) or is_probe(rows[at + 1][0]):
            return at
    return wide[0]
