"""The way in: which reader takes which data."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from cpgclock.data.cohort import Cohort
from cpgclock.data.merge import merge
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Source
from cpgclock.errors import InputError
from cpgclock.files import input_path, note_inputs
from cpgclock.io import delimited, store
from cpgclock.io.r.objects import RObject, source_of
from cpgclock.io.sheets import read_sheet
from cpgclock.io.tables.layout import Hints
from cpgclock.keywords import as_list, for_record, keywords
from cpgclock.options import Reading
from cpgclock.spelling import option


def read(data: Any, samples: Any = None, **options: Any) -> Cohort:
    from cpgclock.keywords import checked

    return open_cohort(data, checked(Reading, options | {"samples": samples}))


def open_cohort(
    data: Any, reading: Reading, expected_sites: Collection[str] = (), target: Any = ""
) -> Cohort:
    inputs, sheets = as_list(data), [read_sheet(sheet) for sheet in as_list(reading["samples"])]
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
    for condition in as_list(reading["where"]):
        cohort = cohort.where(condition)
    note_inputs(cohort.files)
    return cohort


def _open(data: Any, sheet: Sheet | None, reading: Reading, hints: Hints) -> Cohort:
    if isinstance(data, Cohort):
        if reading["scale"] not in (None, data.scale):
            raise InputError(f"{data!r} is on the scale {data.scale}. Pass `scale` to `read`.")
        cohort = data
    else:
        source = data if isinstance(data, Source) else _source(data, reading, hints)
        if source.scale and reading["scale"] not in (None, source.scale):
            raise InputError(
                f"{source.name} is on the scale {source.scale}. Leave {option('scale')} out."
            )
        cohort = Cohort(source, for_record({name: reading.get(name) for name in keywords(Reading)}))
    if sheet is None:
        return cohort
    given = sheet.aligned(cohort.source.samples, reading["id_column"])
    return replace(
        cohort, given=given, reading=cohort.reading | for_record({"samples": reading["samples"]})
    )


def _source(data: Any, reading: Reading, hints: Hints) -> Source:
    from cpgclock.io import anndata
    from cpgclock.io.r import session

    family = type(data).__module__.partition(".")[0]
    if isinstance(data, RObject):
        return source_of(data.parts, reading, hints)
    if family == "rpy2":
        return session.from_object(data, reading, hints)
    if family == "anndata":
        return anndata.from_object(data, reading)
    if hasattr(data, "iloc"):
        from cpgclock.io import frames

        frame = data if data.ndim == 2 else data.to_frame(data.name or "sample1").T
        return frames.read(frame, reading, replace(hints, default="columns"))
    path = input_path(data)
    suffix, reader = path.suffix.lower(), delimited.read
    if suffix in (".rds", ".rdata", ".rda") or (path / "se.rds").exists():
        reader = session.read
    elif path.is_dir():
        reader = store.read
    elif suffix == ".h5ad":
        reader = anndata.read
    elif suffix == ".parquet":
        from cpgclock.io import parquet

        reader = parquet.read
    source = reader(path, reading, hints)
    return replace(source, files=source.files or [path])
