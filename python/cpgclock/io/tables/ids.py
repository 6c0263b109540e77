"""Which site line holds the samples' ids."""

from collections.abc import Sequence

from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.lines import Line, names_of
from cpgclock.parsing.column_names import (
    SAMPLE_HEADS,
    are_row_numbers,
    is_id,
    is_index,
    is_metadata,
    word,
)

HEADER = -1  # the place among the site lines of a header that names the samples
FIRST_LINES = 2  # under any other name than an id's, ids come first or after the row numbers


def find_ids(lines: Sequence[Line], stated: Stated) -> Line | None:
    """Return the likeliest of the lines that are no sites. Row numbers are the last resort."""
    if (named := stated.column("sample", names_of(lines))) is not None:
        return lines[named]
    counting = [line for line in lines if are_row_ids(line)]
    choices = [line for line in lines if line not in counting and _could_be_ids(line, stated)]
    return max(choices, key=lambda x: _rank(x, stated), default=next(iter(counting), None))


def are_row_ids(line: Line) -> bool:
    """Return whether a line only numbers the samples, as pandas and R do unasked."""
    return (line.at == HEADER or is_index(line.name)) and are_row_numbers(line.texts)


def _is_distinct(line: Line) -> bool:
    filled = list(filter(None, line.texts))
    return len(set(filled)) == len(filled) > len(line.texts) / 2


def _could_be_ids(line: Line, stated: Stated) -> bool:
    if line.at == HEADER or is_id(line.name):
        return any(line.texts)
    if is_metadata(line.name) or word(line.name) in stated.hints.columns:
        return False
    if line.is_text:
        return _is_distinct(line) or line.at < FIRST_LINES
    return _is_distinct(line) and line.at < FIRST_LINES and (line.is_whole or not line.name)


def _rank(line: Line, stated: Stated) -> tuple[int, ...]:
    """Return what speaks for a line, the weightiest first: the sheet, then its place and name."""
    head, is_header = word(line.name), line.at == HEADER
    # Numbers would match any column of numbers, so they count only under the same name.
    namesakes = () if is_index(line.name) else stated.hints.sheet.get(head, ())
    is_listed = any(text in stated.hints.samples or text in namesakes for text in line.texts)
    return (
        is_listed and (is_header or _is_distinct(line)),
        is_header,
        -SAMPLE_HEADS.index(head) if head in SAMPLE_HEADS else -len(SAMPLE_HEADS),
        _is_distinct(line),
        line.at == 0 and is_index(line.name),
        is_id(line.name),
    )
