"""Matrices in Parquet, read a batch of rows or a few columns at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from cpgclock.data.cells import NumberFormat
from cpgclock.data.source import Source
from cpgclock.errors import InputError
from cpgclock.io import frames
from cpgclock.io.grids import read_grid
from cpgclock.io.tables.grid import Grid, Hints, Part
from cpgclock.io.text.table import TOP_ROWS
from cpgclock.options import Reading

BATCH_VALUES = 1 << 22


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not Parquet, or is damaged or cut short: {error}") from error


def _open(path: Path) -> pq.ParquetFile:
    with _reporting_damage(path):
        return pq.ParquetFile(
            path, buffer_size=1 << 16, pre_buffer=False, page_checksum_verification=True
        )


def read_frame(path: Path, wanted: Callable[[str], bool] = bool) -> pd.DataFrame:
    """The whole of a small table, or its `wanted` columns."""
    file = _open(path)
    with _reporting_damage(path):
        columns = list(filter(wanted, file.schema_arrow.names))
        return file.read(columns, use_pandas_metadata=True).to_pandas()


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    file = _open(path)
    with _reporting_damage(path):
        if (first := next(file.iter_batches(TOP_ROWS), None)) is None:
            raise InputError(f"{path} has no rows.")
        top = first.to_pandas()
    if top.columns.nlevels > 1 or top.index.nlevels > 1:
        return frames.read(read_frame(path), reading, hints, str(path))
    heads = [str(head) for head in top.columns]

    def batch(rows: pa.RecordBatch, label: int) -> Part:
        with _reporting_damage(path):
            return frames.FramePart(rows.to_pandas(use_threads=False), str(path), label)

    def batches(label: int) -> Iterator[Callable[[], Part]]:
        with _reporting_damage(path):
            for rows in _open(path).iter_batches(max(1, BATCH_VALUES // len(heads))):
                yield partial(batch, rows, label)

    grid = Grid(
        str(path),
        frames.frame_header(top),
        frames.top_rows(top),
        batches,
        lambda: _Columns(path, file, heads),
        path.name,
    )
    return read_grid(grid, reading, hints)


class _Columns:
    """The whole file as one `Part`, which reads only the columns that it is asked for."""

    def __init__(self, path: Path, file: pq.ParquetFile, heads: list[str]) -> None:
        self.path, self.file, self.heads = path, file, heads
        self.labels = self._read([]).labels

    def _read(self, columns: Sequence[int]) -> frames.FramePart:
        with _reporting_damage(self.path):
            table = self.file.read([self.heads[at - 1] for at in columns], use_pandas_metadata=True)
            return frames.FramePart(table.to_pandas(), str(self.path), 0)

    def cells(self, rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
        stored = [at for at in columns if at]
        return self._read(stored).cells(rows, range(len(stored) == len(columns), len(stored) + 1))

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        return self._read(columns).numbers(rows, range(1, len(columns) + 1), form, many)

    def place(self, row: int) -> str:
        return f"{self.path}, row {row + 1:,}"
