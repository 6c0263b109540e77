"""The way in: which reader takes which data."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

from cpgclock.data.cohort import Cohort
from cpgclock.data.layout import Hints
from cpgclock.data.merge import merge
from cpgclock.data.sheet import Sheet
from cpgclock.data.sheet_files import existing, read_sheet
from cpgclock.data.source import Source
from cpgclock.errors import InputError
from cpgclock.options import Reading, as_list, split

# Each module has `read(path, reading, hints) -> Source`, and is imported only when needed.
READERS = {
    ".parquet": "cpgclock.data.parquet",
    ".h5ad": "cpgclock.data.annotated",
    ".rds": "cpgclock.rbridge.session",
    ".rdata": "cpgclock.rbridge.session",
    ".rda": "cpgclock.rbridge.session",
}


def read(data: Any, samples: Any = None, **options: Any) -> Cohort:
    """Open a matrix, or several to merge. Values are read later, when they are needed.

    Args:
        data: a path, a DataFrame, an AnnData or an rpy2 object, or a list of them.
        samples: a sample sheet as a path or a DataFrame, or a list with one for each matrix.
        options: those of `options.Reading`, such as `scale`.
    """
    return as_cohort(data, *split(options | {"samples": samples}, Reading))


def as_cohort(
    data: Any, reading: Reading, expected_sites: Collection[str] = (), target: Any = ""
) -> Cohort:
    """Whatever a task was given as a `Cohort`. The last arguments help to tell its layout."""
    inputs, sheets = as_list(data), [read_sheet(sheet) for sheet in reading.samples]
    if not inputs or len(sheets) not in (0, 1, len(inputs)):
        raise InputError("Give at least one matrix, with one sample sheet for all or one for each.")
    ids = {cell for sheet in sheets for cells in sheet.columns.values() for cell in cells}
    named = {cell for cell in ids if not cell.replace(".", "").isdigit()} - {""}
    hints = Hints(expected_sites, named, target if isinstance(target, str) and target else "age")
    own: Sequence[Sheet | None] = (
        sheets * (len(inputs) // len(sheets)) if sheets else [None] * len(inputs)
    )
    cohorts = [_open(item, sheet, reading, hints) for item, sheet in zip(inputs, own, strict=True)]
    cohort = cohorts[0] if len(cohorts) == 1 else merge(cohorts)
    for condition in reading.where:
        cohort = cohort.where(condition)
    return cohort


def _open(data: Any, sheet: Sheet | None, reading: Reading, hints: Hints) -> Cohort:
    if isinstance(data, Cohort):
        if reading.scale not in (None, data.scale):
            raise InputError(f"{data!r} is on the scale {data.scale}. Pass `scale` to `read`.")
        cohort = data
    else:
        source = data if isinstance(data, Source) else _source(data, reading, hints)
        if source.scale and reading.scale not in (None, source.scale):
            raise InputError(f"{source.name} is on the scale {source.scale}. Leave --scale out.")
        cohort = Cohort(source, reading)
    if sheet is None:
        return cohort
    given = sheet.aligned(cohort.source.samples, reading.id_column)
    return replace(cohort, given=given, reading=replace(cohort.reading, samples=reading.samples))


def _source(data: Any, reading: Reading, hints: Hints) -> Source:
    family = type(data).__module__.partition(".")[0]
    if family == "rpy2":
        return import_module(READERS[".rds"]).from_object(data, reading, hints)
    if family == "anndata":
        return import_module("cpgclock.data.annotated").from_object(data, reading)
    if hasattr(data, "iloc"):
        frame = data if data.ndim == 2 else data.to_frame(data.name or "sample1").T
        frames = import_module("cpgclock.data.frames")
        return frames.read(frame, reading, replace(hints, default="columns"))
    path = existing(data)
    source: Source = import_module(_reader(path)).read(path, reading, hints)
    return replace(source, files=source.files or [path])


def _reader(path: Path) -> str:
    if path.is_dir():
        return READERS[".rds"] if (path / "se.rds").exists() else "cpgclock.data.store"
    return READERS.get(path.suffix.lower(), "cpgclock.data.delimited")
