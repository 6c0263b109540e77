"""Gathering a source into the one float32 matrix that training works on."""

import logging
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import IO

import numpy as np

from cpgclock.data.scales import BETA_RANGE, check_declared, refuse_range, to_beta
from cpgclock.data.source import Block, Piece, Source
from cpgclock.errors import InputError
from cpgclock.runtime import progress, stream, threads

MAX_SITES = 40_000_000  # above every CpG of the human genome
MEMORY_BYTES = 3 << 30

log = logging.getLogger("cpgclock")


def collect(
    source: Source, scale: str, spill: Path | None, budget: int
) -> tuple[Block, np.ndarray]:
    """The matrix, and the positions of its distinct sites in name order."""
    if source.stored:
        return source.stored, _name_order(source.stored.sites, np.arange(len(source.stored.sites)))

    def prepare(piece: Piece) -> tuple[Block, np.ndarray]:
        sites, values = piece()
        with np.errstate(over="ignore", invalid="ignore"):  # R's NA is a NaN that signals
            values = np.ascontiguousarray(to_beta(values, scale), np.float32)
        extremes = np.array([f.reduce(values, initial=np.nan) for f in (np.fmin, np.fmax)])
        _check(Block(sites, values), extremes, source, scale)
        return Block(sites, values), extremes

    names: list[str] = []
    low = high = np.full(len(source.samples), np.nan)
    memory = bytearray()
    file: IO[bytes] | None = None
    with threads(), progress(f"Reading {Path(source.name).name}", None, " sites") as bar:
        for (sites, values), extremes in stream(prepare, source.pieces(None)):
            names += sites
            low, high = np.fmin(low, extremes[0]), np.fmax(high, extremes[1])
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
    check_declared(low, high, len(names), scale, source.name, source.samples)
    shape = len(names), len(source.samples)
    if file:
        with file:
            matrix = np.asarray(np.memmap(file, np.float32, "r+", shape=shape))
    else:
        matrix = np.frombuffer(memory, np.float32).reshape(shape)
    return Block(names, matrix), _name_order(names, average_replicates(names, matrix)[1])


def average_replicates(names: Sequence[str], values: np.ndarray) -> tuple[list[str], np.ndarray]:
    """Put the mean of a site's measured probes in its first row. Returns those names and rows."""
    if len(set(map(str.lower, names))) == len(names):
        return list(names), np.arange(len(names), dtype=np.int32)
    first: dict[str, int] = {}
    repeats: dict[int, list[int]] = {}
    for row, name in enumerate(names):
        if (earlier := first.setdefault(name.lower(), row)) != row:
            repeats.setdefault(earlier, [earlier]).append(row)
    for row, rows in repeats.items():
        probes = np.sort(values[rows], axis=0).astype(float)
        with np.errstate(invalid="ignore"):
            values[row] = np.nansum(probes, axis=0) / (~np.isnan(probes)).sum(axis=0)
    if repeats:
        log.info("Averaged the replicate probes of %s sites.", f"{len(repeats):,}")
    return [names[row] for row in first.values()], np.fromiter(first.values(), np.int32)


def _name_order(names: Sequence[str], rows: np.ndarray) -> np.ndarray:
    keys = list(map(str.lower, names))
    return np.array(sorted(rows.tolist(), key=keys.__getitem__), np.int32)


def _check(block: Block, extremes: np.ndarray, source: Source, scale: str) -> None:
    low, high = (-1e18, 1e18) if scale == "raw" else BETA_RANGE
    if (extremes[0] < low).any() or (extremes[1] > high).any():
        row, column = np.argwhere((block.values < low) | (block.values > high))[0]
        place = f"{source.name}, first at {block.sites[row]} of sample {source.samples[column]!r}"
        if scale == "raw":
            raise InputError(f"{place}: the value is infinite or beyond 1e18.")
        raise refuse_range(np.nanmin(extremes), np.nanmax(extremes), scale, place)
