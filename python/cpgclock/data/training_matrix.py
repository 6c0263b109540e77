"""Gathering a source into the one float32 matrix that training works on."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import numpy as np

from cpgclock.data.replicate_probes import average_replicates
from cpgclock.data.scales import (
    BETA_RANGE,
    check_declared,
    extremes,
    refuse_mixed,
    refuse_range,
    to_beta,
)
from cpgclock.data.source import Block, Piece, Source
from cpgclock.errors import InputError
from cpgclock.runtime import progress, stream, threads

MAX_SITES = 40_000_000  # above every CpG of the human genome
MEMORY_BYTES = 3 << 30


def collect(
    source: Source, scale: str, spill: Path | None, budget: int, is_whole: bool = True
) -> tuple[Block, np.ndarray]:
    """Return the matrix, and the positions of its distinct sites in name order.

    Unless it `is_whole`, it is part of a cohort, and may be a control on its own.
    """
    if source.stored:
        stored = source.stored()
        return stored, _name_order(stored.sites, np.arange(len(stored.sites)))

    def prepare(piece: Piece) -> tuple[Block, np.ndarray]:
        sites, values = piece()
        with np.errstate(over="ignore", invalid="ignore"):  # R's NA is a NaN that signals
            values = values if source.converted else to_beta(values, scale)
            block = Block(sites, np.ascontiguousarray(values, np.float32))
        _check(block, bounds := extremes(block.values), source, scale)
        return block, bounds

    names: list[str] = []
    low = high = np.full(len(source.samples), np.nan)
    memory = bytearray()
    file: IO[bytes] | None = None
    with threads(), progress(f"Reading {Path(source.name).name}", None, " sites") as bar:
        for (sites, values), bounds in stream(prepare, source.pieces(None)):
            names += sites
            low, high = np.fmin(low, bounds[0]), np.fmax(high, bounds[1])
            if len(names) > MAX_SITES:
                raise InputError(f"{source.name} is over the limit of {MAX_SITES:,} sites.")
            memory += values.data
            if len(memory) > (0 if file else budget):
                file = file or tempfile.TemporaryFile(dir=spill)  # noqa: SIM115
                file.write(memory)
                memory.clear()
            bar.update(len(sites))
    if not names:
        raise InputError(f"{source.name} has no sites.")
    if is_whole or len(source.samples) > 1:
        check_declared(low, high, len(names), scale, source.name, source.samples)
    shape = len(names), len(source.samples)
    if file:
        with file:
            matrix = np.asarray(np.memmap(file, np.float32, "r+", shape=shape))
    else:
        matrix = np.frombuffer(memory, np.float32).reshape(shape)
    names, rows = average_replicates(names, matrix, source.name)
    return Block(names, matrix), _name_order(names, rows)


def _name_order(names: Sequence[str], rows: np.ndarray) -> np.ndarray:
    keys = list(map(str.lower, names))
    return np.array(sorted(rows.tolist(), key=keys.__getitem__), np.int32)


def _check(block: Block, bounds: np.ndarray, source: Source, scale: str) -> None:
    low, high = (-1e18, 1e18) if scale == "raw" else BETA_RANGE
    if (outside := (bounds[0] < low) | (bounds[1] > high)).any():
        row, column = np.argwhere((block.values < low) | (block.values > high))[0]
        place = f"{source.name}, first at {block.sites[row]} of sample {source.samples[column]!r}"
        if scale == "raw":
            raise InputError(f"{place}: the value is infinite or beyond 1e18.")
        if 2 * outside.sum() < (~np.isnan(bounds[0])).sum():  # another scale would spoil the rest
            value = block.values[row, column] * (100 if scale == "percent" else 1)
            raise refuse_mixed(outside, place, source.samples, f"it is {value:.4g} there")
        raise refuse_range(np.nanmin(bounds), np.nanmax(bounds), scale, place)
