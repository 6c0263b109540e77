"""Matrices in Parquet, read a batch of rows or a few columns at a time."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from cpgclock.data.names import site_names
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Block, Piece, Source, Wanted, indexed_source, positions
from cpgclock.errors import InputError
from cpgclock.io import frames
from cpgclock.io.tables.layout import Hints, SitesInColumns
from cpgclock.options import Reading

BATCH_VALUES = 1 << 22


def open_parquet(path: Path) -> pq.ParquetFile:
    try:
        return pq.ParquetFile(path, buffer_size=1 << 16, pre_buffer=False)
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{path} is not Parquet, or is cut short: {error}") from error


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    file, name = open_parquet(path), str(path)
    first = next(file.iter_batches(frames.PREVIEW), None)
    if first is None:
        raise InputError(f"{path} has no rows.")
    head = first.to_pandas()
    layout = frames.frame_layout(head, reading, hints, name)
    heads = [str(column) for column in head.columns]

    if isinstance(layout, SitesInColumns):
        described = sorted({layout.label or 0, *layout.metadata} - {0})
        frame = file.read([heads[at - 1] for at in described], use_pandas_metadata=True).to_pandas()
        text = {at: frames.texts(frame, i) for i, at in enumerate([0, *described])}
        samples, columns = text[layout.label or 0], np.array(heads)[np.array(layout.columns) - 1]
        metadata = {"sample": samples} | {heads[at - 1]: text[at] for at in layout.metadata if at}

        def values(part: np.ndarray | slice) -> np.ndarray:
            return frames.numbers(file.read(columns[part].tolist()).to_pandas(), name).T

        source = indexed_source(name, layout.sites, samples, values, block_values=BATCH_VALUES)
        return replace(source, metadata=lambda: Sheet(name, metadata))

    def block(wanted: Wanted, batch: pa.RecordBatch) -> Block:
        frame = batch.to_pandas(use_threads=False)
        names = site_names(frames.texts(frame, layout.label))
        rows = positions(names, wanted)
        numbers = frames.numbers(frame.iloc[rows, np.array(layout.columns) - 1], name)
        return Block([names[at] for at in rows], layout.betas(numbers))

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        batches = open_parquet(path).iter_batches(max(1, BATCH_VALUES // len(heads)))
        return (partial(block, wanted, batch) for batch in batches)

    scale = "beta" if layout.signals else None
    return Source(name, layout.samples, frames.texts(head, layout.label), pieces, scale=scale)
