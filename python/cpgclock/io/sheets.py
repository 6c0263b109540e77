"""Sample sheets from files and frames."""

import re
from collections.abc import Sequence
from typing import Any

from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.files import input_path
from cpgclock.io import geo
from cpgclock.io.text.table import open_table
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import as_text
from cpgclock.parsing.site_names import clean

MAX_COLUMNS = 5000
R_FILES = (".rds", ".rdata", ".rda")


def read_sheet(source: Any, worksheets: Sequence[str] = ()) -> Sheet:
    """Read a table, a GEO series matrix, an Illumina sample sheet, an R file or a DataFrame."""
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
    rows = list(table.rows())
    if not rows:
        raise InputError(f"{path} lists no samples below its first line ({some(table.header)}).")
    heads = [head or f"Unnamed: {at}" for at, head in enumerate(table.header)]
    cells = [[clean(row[at]) for row in rows] for at in range(len(heads))]
    columns = _by_name(heads, cells, str(path))
    return Sheet(str(path), columns | _derived(columns))


def frame_sheet(frame: Any, name: str) -> Sheet:
    """Return a DataFrame as a sheet, with its index as the first column."""
    cells = [[as_text(cell).strip() for cell in column] for _, column in frame.items()]
    columns = _by_name(list(map(str, frame.columns)), cells, name)
    index = {str(frame.index.name or "index"): [as_text(cell).strip() for cell in frame.index]}
    factors = frozenset(str(head) for head, kind in frame.dtypes.items() if kind.name == "category")
    return Sheet(name, index | columns | _derived(columns), factors)


def _by_name(heads: list[str], cells: list[list[str]], name: str) -> dict[str, list[str]]:
    """Return the columns by name. Different ones of one name are numbered, and so have no role."""
    columns = dict(zip(heads, cells, strict=True))
    repeated = {head for head, column in zip(heads, cells, strict=True) if column != columns[head]}
    if not repeated:
        return columns
    heads = [
        f"{head} (column {at})" if head in repeated else head for at, head in enumerate(heads, 1)
    ]
    numbered = [head for head in heads if head not in columns]
    warn(f"{name} has several columns of one name, which are read as {some(numbered, 10)}.")
    return dict(zip(heads, cells, strict=True))


def _derived(columns: dict[str, list[str]]) -> dict[str, list[str]]:
    """Return the ids that Illumina and minfi put in two columns or a path, and GEO's fields."""
    heads = {word(head): cells for head, cells in columns.items()}
    derived = {}
    for chip, place in (
        ("sentrixid", "sentrixposition"),
        ("slide", "array"),
        ("sentrixbarcodea", "sentrixpositiona"),
    ):
        if chip in heads and place in heads:
            derived["sentrix"] = list(map("_".join, zip(heads[chip], heads[place], strict=True)))
    if "basename" in heads:
        derived["idat"] = [re.split(r"[/\\]", cell)[-1] for cell in heads["basename"]]
    if not any(head.endswith(":ch1") for head in columns):
        derived |= geo.by_key(
            [c for head, c in heads.items() if head.startswith("characteristics")]
        )
    return {head: cells for head, cells in derived.items() if head not in columns}
