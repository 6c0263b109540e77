"""Sample sheets from files and frames."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some
from cpgclock.files import input_path
from cpgclock.io import geo
from cpgclock.io.text.table import open_table
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import as_text
from cpgclock.parsing.site_names import clean

MAX_COLUMNS = 5000
R_FILES = (".rds", ".rdata", ".rda")


def read_sheet(source: Any, worksheets: Sequence[str] = ()) -> Sheet:
    """A sheet from a table, a GEO series matrix, an Illumina sample sheet, R or a DataFrame."""
    if hasattr(source, "columns"):
        return frame_sheet(source, "the sample sheet")
    path = input_path(source)
    if path.suffix.lower() == ".parquet":
        from cpgclock.io.parquet import read_frame

        return frame_sheet(read_frame(path), str(path))
    if path.suffix.lower() in R_FILES:
        from cpgclock.io.r.files import read_data_frame

        return frame_sheet(read_data_frame(path), str(path))
    table = open_table(path, worksheets)
    if table.is_geo:
        return geo.sample_sheet(table)
    if len(table.header) > MAX_COLUMNS:
        raise InputError(f"{path} has over {MAX_COLUMNS:,} columns, so it is not a sample sheet.")
    _refuse_repeated(table.header, str(path))
    rows = list(table.rows())
    if not rows:
        raise InputError(f"{path} lists no samples below its first line ({some(table.header)}).")
    heads = [head or f"Unnamed: {at}" for at, head in enumerate(table.header)]
    columns = {head: [clean(row[at]) for row in rows] for at, head in enumerate(heads)}
    return Sheet(str(path), columns | _derived(columns))


def frame_sheet(frame: Any, name: str) -> Sheet:
    _refuse_repeated(list(map(str, frame.columns)), name)
    columns = {
        str(head): [as_text(cell).strip() for cell in cells] for head, cells in frame.items()
    }
    index = {str(frame.index.name or "index"): [as_text(cell).strip() for cell in frame.index]}
    factors = frozenset(str(head) for head, kind in frame.dtypes.items() if kind.name == "category")
    return Sheet(name, index | columns | _derived(columns), factors)


def _refuse_repeated(heads: Sequence[str], name: str) -> None:
    if repeated := [head for head, times in Counter(heads).items() if head and times > 1]:
        raise InputError(f"{name} has several columns named {some(repeated)}. Keep one.")


def _derived(columns: dict[str, list[str]]) -> dict[str, list[str]]:
    """Ids that Illumina and minfi spread over columns or paths, and GEOquery's characteristics."""
    heads = {word(head): cells for head, cells in columns.items()}
    found = {}
    for chip, place in (
        ("sentrixid", "sentrixposition"),
        ("slide", "array"),
        ("sentrixbarcodea", "sentrixpositiona"),
    ):
        if chip in heads and place in heads:
            found["sentrix"] = list(map("_".join, zip(heads[chip], heads[place], strict=True)))
    if "basename" in heads:
        found["idat"] = [re.split(r"[/\\]", cell)[-1] for cell in heads["basename"]]
    if not any(head.endswith(":ch1") for head in columns):
        found |= geo.by_key([c for head, c in heads.items() if head.startswith("characteristics")])
    return {head: cells for head, cells in found.items() if head not in columns}
