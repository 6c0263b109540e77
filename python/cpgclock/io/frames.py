"""Matrices in a DataFrame, read where they lie."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from cpgclock.data.source import Source
from cpgclock.errors import InputError
from cpgclock.io.layouts import read_grid
from cpgclock.io.tables.grid import Grid, Hints
from cpgclock.io.tables.site_columns import FIRST_COLUMNS
from cpgclock.io.text.table import TOP_ROWS
from cpgclock.options import Reading
from cpgclock.parsing.column_names import join_names
from cpgclock.parsing.numbers import NumberFormat, as_text
from cpgclock.parsing.site_names import clean


def read(frame: pd.DataFrame, reading: Reading, hints: Hints, name: str = "the frame") -> Source:
    """Return a frame as a source. Its index counts as the first column."""
    frame = flattened(frame)
    header = frame_header(frame)

    def part(label: int) -> FramePart:
        return FramePart(frame, name, label)

    top = top_rows(frame[:TOP_ROWS])
    grid = Grid(name, header, top, lambda label: iter([lambda: part(label)]), lambda: part(0))
    source = read_grid(grid, reading, hints)
    if hints.default == "columns" and not isinstance(frame.index, pd.RangeIndex):
        source.layout.ids = source.layout.ids or "its index"  # pandas does not number rows so
    inner = source.metadata
    source.metadata = lambda: (sheet := inner()) and replace(sheet, categories=categories(frame))
    return source


def flattened(frame: pd.DataFrame) -> pd.DataFrame:
    """Two header rows become one, and several index levels become columns."""
    if frame.columns.nlevels == 2:
        upper, lower = (list(map(as_text, frame.columns.get_level_values(at))) for at in (0, 1))
        names = join_names(upper, lower) or [" ".join(x) for x in zip(upper, lower, strict=True)]
        frame = frame.set_axis(names, axis=1)
    return frame.reset_index() if frame.index.nlevels > 1 else frame


def frame_header(frame: pd.DataFrame) -> list[str]:
    return _texts([frame.index.name, *frame.columns.tolist()])


def categories(frame: pd.DataFrame) -> frozenset[str]:
    kinds = zip(frame.columns, frame.dtypes, strict=True)
    return frozenset(str(head) for head, kind in kinds if isinstance(kind, pd.CategoricalDtype))


def top_rows(top: pd.DataFrame) -> list[list[str]]:
    """Of a wide frame, only the ends are spelt out."""
    count = top.shape[1]
    shown = sorted({*range(min(count, FIRST_COLUMNS)), *range(count)[-1:]})
    cells = FramePart(top, "", 0).cells(range(len(top)), [0, *(at + 1 for at in shown)])
    between = [""] * (count - len(shown))
    return [[*row[:-1], *between, row[-1]] for row in map(_texts, cells)]


class FramePart:
    """A frame as the `Rows` of a table."""

    def __init__(self, frame: pd.DataFrame, name: str, label: int) -> None:
        self.frame, self.name = frame, name
        self.labels = _texts((frame.iloc[:, label - 1] if label else frame.index).tolist())

    def cells(self, rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
        if not len(columns) or columns[0]:
            return self._take(rows, columns).to_numpy(object)
        index = self.frame.index[list(rows)].to_numpy(object)
        return np.column_stack([index, self.cells(rows, columns[1:])])

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        chosen = self._take(rows, columns)
        try:
            values = chosen.to_numpy(na_value=np.nan)
            return values if values.dtype.kind == "f" else values.astype(float)
        except (TypeError, ValueError):
            is_flag = np.arange(len(columns)) >= len(columns) - form.flags
            return np.vectorize(self._number, otypes=[float])(chosen.to_numpy(), form, is_flag)

    def _number(self, cell: Any, form: NumberFormat, is_flag: bool) -> float:
        try:
            return form.read(as_text(cell), is_flag)
        except ValueError as error:
            raise InputError(f"{self.name}: {str(cell)[:40]!r} {error}.") from None

    def _take(self, rows: Sequence[int], columns: Sequence[int]) -> pd.DataFrame:
        """Slices go first, since they copy nothing."""
        down, across = _indexer(np.asarray(rows, int)), _indexer(np.asarray(columns, int) - 1)
        if isinstance(across, slice) or len(rows) == len(self.frame):
            return self.frame.iloc[:, across].iloc[down]
        return self.frame.iloc[down].iloc[:, across]

    def place(self, row: int) -> str:
        return f"{self.name}, row {row + 1:,}"


def _indexer(positions: np.ndarray) -> slice | np.ndarray:
    adjacent = len(positions) and (np.diff(positions) == 1).all()
    return slice(positions[0], positions[-1] + 1) if adjacent else positions


def _texts(cells: Sequence[Any]) -> list[str]:
    return [x if type(x) is str and x.isalnum() else clean(as_text(x)) for x in cells]
