"""A worksheet as tab-separated text, so that it is read just as a text file is."""

import csv
import io
from pathlib import Path

from cpgclock.data.cells import as_text
from cpgclock.errors import InputError, some, unknown
from cpgclock.spelling import option

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".xlsb", ".ods")
MAX_WORKBOOK = 200 << 20


def workbook_text(path: Path, worksheet: str | None) -> bytes:
    from python_calamine import CalamineError, CalamineWorkbook

    if path.stat().st_size > MAX_WORKBOOK:
        raise InputError(f"{path} is over the limit of {MAX_WORKBOOK >> 20} MB. Save it as CSV.")
    try:
        with CalamineWorkbook.from_path(path) as book:
            if worksheet and worksheet not in book.sheet_names:
                raise unknown(f"worksheet in {path} named", worksheet, book.sheet_names)
            sheets = [
                book.get_sheet_by_name(n, load_merged_cells=False)
                for n in ([worksheet] if worksheet else book.sheet_names)
            ]
            tables = [sheet for sheet in sheets if sheet.width > 1 and sheet.height > 1] or sheets[
                :1
            ]
            if len(tables) != 1:
                names = some([sheet.name for sheet in tables])
                raise InputError(
                    f"{path} has several worksheets ({names}). Name one with {option('assay')}."
                )
            rows = tables[0].to_python(skip_empty_area=False)
    except CalamineError as error:
        raise InputError(f"{path} is not a workbook, or is damaged: {error}.") from error
    text = io.StringIO()
    cells = ([" ".join(as_text(cell).splitlines()) for cell in row] for row in rows)
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(cells)
    return text.getvalue().encode()
