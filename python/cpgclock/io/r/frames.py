"""R's data frames, and Bioconductor's DataFrame."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from cpgclock.data.sheet import Sheet
from cpgclock.io.r.text import is_atomic, texts
from cpgclock.io.r.values import INTEGER_NA, Value


def is_data_frame(value: Value) -> bool:
    return value.inherits("data.frame")


def is_table(value: Value) -> bool:
    """Return whether it is a data frame or a DataFrame."""
    return is_data_frame(value) or value.has("listData")


def frame_of(table: Value) -> pd.DataFrame:
    """Return a table in pandas. Its doubles are not copied, and other columns become text."""
    if is_data_frame(table):
        heads, vectors = table.slot("names").strings(), table.items()
    else:
        atomic = {h: x for h, x in table.slot("listData").named_items().items() if is_atomic(x)}
        heads, vectors = list(atomic), list(atomic.values())
    if len(heads) != len(vectors):
        raise table.error("The data frame needs a name for each column.")
    columns = [_column(vector) for vector in vectors]
    index = row_names(table, len(columns[0]) if columns else 0)
    for head, cells in zip(heads, columns, strict=True):
        if len(cells) != len(index):
            raise table.error(f"The column {head!r} does not hold one value for each row.")
    frame = pd.DataFrame(dict(enumerate(columns)), index, copy=False)
    frame.columns = pd.Index(heads)
    return frame


def _column(vector: Value) -> Any:
    if vector.type == "double" and not vector.has("class"):
        return vector.numbers()
    return pd.Categorical(texts(vector)) if vector.inherits("factor") else texts(vector)


def row_names(table: Value, count: int) -> list[str]:
    """Return a table's row names, or numbers for `count` rows if it has none of its own."""
    names = table.slot("row.names" if is_data_frame(table) else "rownames")
    is_numbered = names.type == "integer" and INTEGER_NA in names.numbers()[:1]  # R's short form
    if is_numbered or names.type == "NULL":
        return [str(number) for number in range(1, count + 1)]
    return texts(names)


def text_columns(columns: Mapping[str, Value], count: int) -> dict[str, list[str]]:
    """Return as text the columns that hold one plain value for each of `count` rows."""
    cells = {head: _cells(column, count) for head, column in columns.items()}
    return {head: column for head, column in cells.items() if column and len(column) == count}


def _cells(column: Value, count: int) -> list[str]:
    if column.has("lengths"):
        values, runs = run_values(column, count)
        return [values[run] for run in runs.tolist()]
    return texts(column) if is_atomic(column) else []


def run_values(rle: Value, count: int) -> tuple[list[str], np.ndarray]:
    """Return the value of each run in an Rle, and the run of each of `count` rows, if it fits."""
    values, lengths = texts(rle.slot("values")), rle.slot("lengths").integers()
    if len(values) != len(lengths) or (lengths < 0).any() or sum(lengths.tolist()) != count:
        return [], np.empty(0, int)
    return values, np.repeat(np.arange(len(values)), lengths)


def sample_sheet(name: str, columns: Mapping[str, Value], count: int) -> Sheet:
    """Return the sample data of the object called `name`."""
    factors = frozenset(head for head, column in columns.items() if column.inherits("factor"))
    return Sheet(f"the sample data of {name}", text_columns(columns, count), factors)
