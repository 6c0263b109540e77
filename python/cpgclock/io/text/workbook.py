"""A worksheet as tab-separated text, so that it is read just as a text file is."""

import csv
import io
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from cpgclock.errors import InputError, some
from cpgclock.parsing.numbers import as_text
from cpgclock.spelling import option

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
MAX_WORKBOOK = 200 << 20


def worksheet_names(path: Path) -> list[str]:
    with _workbook(path, str(path)) as book:
        return book.sheet_names


def worksheet_as_text(path: Path, name: str, wanted: Sequence[str]) -> str:
    """Return the first of the `wanted` worksheets that the workbook has, or else its only table."""
    with _workbook(path, name) as book:
        by_lower = {title.lower(): title for title in book.sheet_names}
        titles = [by_lower[title.lower()] for title in wanted if title.lower() in by_lower][:1]
        sheets = [
            book.get_sheet_by_name(title, load_merged_cells=False)
            for title in titles or book.sheet_names
        ]
        tables = [sheet for sheet in sheets if sheet.width > 1 and sheet.height > 1]
        tables = tables or [sheet for sheet in sheets if sheet.height] or sheets[:1]
        if len(tables) != 1:
            raise InputError(
                f"{name} has several worksheets ({some([sheet.name for sheet in tables], 12)}). "
                f"Name one with {option('worksheet')}."
            )
        rows = tables[0].to_python(skip_empty_area=False)
    text = io.StringIO()
    cells = ([" ".join(as_text(cell).splitlines()) for cell in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return text.getvalue()


@contextmanager
def _workbook(path: Path, name: str) -> Iterator[Any]:
    from python_calamine import CalamineError, CalamineWorkbook

    if path.stat().st_size > MAX_WORKBOOK:
        raise InputError(f"{name} is over the limit of {MAX_WORKBOOK >> 20} MB. Save it as CSV.")
    try:
        with CalamineWorkbook.from_path(path) as book:
            yield book
    except CalamineError as error:
        raise InputError(f"{name} is not a workbook, or is damaged: {error}.") from error
