"""Matrices in Parquet, read a batch of rows or a few columns at a time."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from cpgclock.data.source import Source
from cpgclock.errors import InputError
from cpgclock.io import frames
from cpgclock.io.layouts import read_grid
from cpgclock.io.tables.grid import Grid, Hints, Rows
from cpgclock.io.text.table import TOP_ROWS
from cpgclock.options import Reading
from cpgclock.parsing.numbers import NumberFormat
from cpgclock.runtime import in_blocks, threads

BATCH_VALUES = 1 << 22
GROUP_VALUES, MOST_GROUPS = 1 << 19, 2000
FIRST_ROWS = 2048  # enough to plan the reading by


@contextmanager
def _reporting_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (pa.ArrowException, OSError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not Parquet, or is damaged or cut short: {error}") from error


def _open(path: Path, metadata: pq.FileMetaData | None = None) -> pq.ParquetFile:
    with _reporting_damage(path):
        return pq.ParquetFile(
            path,
            metadata=metadata,
            buffer_size=1 << 16,
            pre_buffer=False,
            page_checksum_verification=True,
        )


def read_frame(path: Path, wanted: Callable[[str], bool] = bool) -> pd.DataFrame:
    """Return the whole of a small table, or its `wanted` columns."""
    file = _open(path)
    with _reporting_damage(path):
        columns = list(filter(wanted, file.schema_arrow.names))
        return file.read(columns, use_pandas_metadata=True).to_pandas()


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    file = _open(path)
    if not (count := file.metadata.num_rows):
        raise InputError(f"{path} has no rows.")
    size = max(TOP_ROWS, BATCH_VALUES // file.metadata.num_columns)
    first = min(size, FIRST_ROWS)
    with _reporting_damage(path):
        columns = _in_groups(path, file, file.schema_arrow.names, partial(_first_rows, first))
        head = columns.replace_schema_metadata(file.schema_arrow.metadata).to_pandas()
    if head.columns.nlevels > 1 or head.index.nlevels > 1:
        return frames.read(read_frame(path), reading, hints, str(path))
    heads = [str(name) for name in head.columns]

    def batch(rows: pa.RecordBatch, label: int) -> Rows:
        with _reporting_damage(path):
            return frames.FramePart(rows.to_pandas(use_threads=False), str(path), label)

    def batches(label: int) -> Iterator[Callable[[], Rows]]:
        yield partial(frames.FramePart, head, str(path), label)
        if (skipped := len(head)) == count:
            return
        yield partial(frames.FramePart, head[:0], str(path), label)  # there is more, at no cost
        with _reporting_damage(path):
            for rows in _open(path).iter_batches(size):
                yield partial(batch, rows[skipped:], label)
                skipped = max(skipped - len(rows), 0)

    rest = partial(_Columns, path, file, heads)
    header, top = frames.frame_header(head), frames.top_rows(head[:TOP_ROWS])
    grid = Grid(str(path), header, top, batches, partial(rest, 0, 0), path.name, rest)
    return read_grid(grid, reading, hints)


def _first_rows(count: int, file: pq.ParquetFile, names: list[str]) -> pa.Table:
    return pa.table(next(file.iter_batches(count, columns=names, use_threads=False)))


def _in_groups(
    path: Path,
    file: pq.ParquetFile,
    names: list[str],
    read_group: Callable[[pq.ParquetFile, list[str]], pa.Table],
) -> pa.Table:
    """Read a few columns at a time, since each open column holds megabytes of buffers."""

    def work(part: slice) -> pa.Table:
        return read_group(_open(path, file.metadata) if size < len(names) else file, names[part])

    size = max(1, GROUP_VALUES // file.metadata.num_rows, len(names) // MOST_GROUPS)
    with threads():
        groups = in_blocks(work, len(names), size)
    return pa.Table.from_arrays([x for group in groups for x in group.columns], names)


class _Columns:
    """The rows from `start` on as one `Part`, which holds only the cells that it is asked for."""

    def __init__(
        self, path: Path, file: pq.ParquetFile, heads: list[str], label: int, start: int
    ) -> None:
        self.path, self.file, self.heads, self.start = path, file, heads, start
        with _reporting_damage(path):
            named = file.read([heads[label - 1]] if label else [], use_pandas_metadata=True)
            self.named = frames.FramePart(named.to_pandas()[start:], str(path), min(label, 1))
        self.labels = self.named.labels

    def _read(self, rows: Sequence[int], columns: Sequence[int]) -> frames.FramePart:
        def taken(file: pq.ParquetFile, names: list[str]) -> pa.Table:
            return file.read(names, use_threads=False).take(np.array(rows, int) + self.start)

        with _reporting_damage(self.path):
            names = [self.heads[at - 1] for at in columns]
            frame = _in_groups(self.path, self.file, names, taken).to_pandas()
        return frames.FramePart(
            frame.reindex(range(len(rows))).set_axis(self.named.frame.index[list(rows)]),
            str(self.path),
            0,
        )

    def cells(self, rows: Sequence[int], columns: Sequence[int]) -> np.ndarray:
        if not len(rows):
            return np.empty((0, len(columns)), object)
        stored = [at for at in columns if at]
        wanted = range(len(stored) == len(columns), len(stored) + 1)
        return self._read(rows, stored).cells(range(len(rows)), wanted)

    def numbers(
        self, rows: Sequence[int], columns: Sequence[int], form: NumberFormat, many: bool
    ) -> np.ndarray:
        return self._read(rows, columns).numbers(
            range(len(rows)), range(1, len(columns) + 1), form, many
        )

    def place(self, row: int) -> str:
        return f"{self.path}, row {self.start + row + 1:,}"
