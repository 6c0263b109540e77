"""Matrices in a DataFrame, read where they lie."""

from typing import Any

import numpy as np
import pandas as pd

from cpgclock.data.cells import as_text, number
from cpgclock.data.names import clean, is_site
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Source, indexed_source
from cpgclock.errors import InputError
from cpgclock.io.tables.layout import Hints, SitesInColumns, SitesInRows, find_layout
from cpgclock.options import Reading

PREVIEW = 20


def read(frame: pd.DataFrame, reading: Reading, hints: Hints, name: str = "the frame") -> Source:
    """The index counts as the first column. Where names show no way, `hints.default` decides."""
    layout = frame_layout(frame, reading, hints, name)
    labels = texts(frame, layout.label or 0)
    columns = np.array(layout.columns) - 1
    if isinstance(layout, SitesInRows):
        sites = np.array([is_site(label) for label in labels])
        rows = np.flatnonzero(sites)
        source = indexed_source(
            name,
            [labels[at] for at in rows],
            layout.samples,
            lambda part: numbers(frame.iloc[rows[part]].iloc[:, columns], name),
            layout.betas,
        )
        own = columns[: len(layout.samples)]
        metadata = {
            labels[at]: list(map(as_text, frame.iloc[at, own])) for at in np.flatnonzero(~sites)
        }
        source.scale = "beta" if layout.signals else None
    else:
        source = indexed_source(
            name, layout.sites, labels, lambda part: numbers(_columns(frame, columns[part]), name).T
        )
        metadata = {str(frame.columns[at - 1]): texts(frame, at) for at in layout.metadata if at}
    source.metadata = lambda: Sheet(name, {"sample": source.samples} | metadata)
    return source


def frame_layout(
    frame: pd.DataFrame, reading: Reading, hints: Hints, name: str
) -> SitesInRows | SitesInColumns:
    header = [clean(as_text(head)) for head in (frame.index.name, *frame.columns)]
    head = frame.iloc[: PREVIEW if frame.shape[1] < 10_000 else 3]
    cells = np.full(head.shape, "0", object)
    # Only text tells a column's role, so numeric columns need not be spelt out.
    kinds = {kind: pd.api.types.is_float_dtype(kind) for kind in set(head.dtypes)}
    for at in np.flatnonzero([not kinds[kind] for kind in head.dtypes]).tolist():
        cells[:, at] = texts(head, at + 1)
    preview = [[label, *row] for label, row in zip(texts(head, 0), cells.tolist(), strict=True)]
    return find_layout(name, header, preview, reading, hints)


def texts(frame: pd.DataFrame, column: int) -> list[str]:
    cells = frame.index if column == 0 else frame.iloc[:, column - 1]
    return [clean(as_text(cell)) for cell in cells.tolist()]


def numbers(frame: pd.DataFrame, name: str) -> np.ndarray:
    try:
        values = frame.to_numpy(na_value=np.nan)
        return values if values.dtype.kind == "f" else values.astype(float)
    except (TypeError, ValueError):
        return np.vectorize(lambda cell: _number(cell, name), otypes=[float])(frame.to_numpy())


def _number(cell: Any, name: str) -> float:
    try:
        return number(as_text(cell), large=True)
    except ValueError as error:
        raise InputError(f"{name}: {str(cell)[:40]!r} {error}.") from None


def _columns(frame: pd.DataFrame, columns: np.ndarray) -> pd.DataFrame:
    """A slice where the columns are adjacent, since that copies nothing."""
    adjacent = columns[-1] - columns[0] + 1 == len(columns)
    return frame.iloc[:, columns[0] : columns[-1] + 1] if adjacent else frame.iloc[:, columns]
