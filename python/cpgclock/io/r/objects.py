"""Taking an R object apart, be it live or saved. `io.assays` decides which assay gives betas.

Only slots are read, so neither minfi nor any other package that defines a class is needed.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

import pandas as pd

from cpgclock.data.source import BLOCK_VALUES, Source
from cpgclock.errors import InputError
from cpgclock.io import frames
from cpgclock.io.assays import Assay, assay_source, sites_in_rows
from cpgclock.io.r import counts
from cpgclock.io.r.frames import frame_of, is_data_frame, row_names, sample_sheet, text_columns
from cpgclock.io.r.matrices import array_of, assay_of, dimension_names, is_in_memory
from cpgclock.io.r.text import texts
from cpgclock.io.r.values import Value, as_floats
from cpgclock.io.tables.grid import Hints
from cpgclock.options import Reading
from cpgclock.parsing.column_names import word

DELAYED_BLOCK_VALUES = 1 << 23  # each read from R or from disk has a fixed cost
NAMES_TO_TELL_BY = 20  # of rows and of columns, to see which are the sites

# A clock's fields, and the slots in which minfi records them.
RECORDED = {"platform": "annotation", "preprocessing": "preprocessMethod"}

RowColumns = Callable[[], dict[str, list[str]]]


def source_of(value: Value, reading: Reading, hints: Hints, name: str = "") -> Source:
    """Return the source that an R object holds, or refuse its class."""
    name = name or f"the {_kind(value)}"
    hints = replace(hints, default="rows")
    if counts.is_methylkit(value):
        return counts.methylkit_source(value, name, reading)
    if value.type == "S4" and value.has("colData"):
        return _experiment_source(value, name, reading)
    if value.type == "S4" and value.has("assayData"):
        return _expression_set_source(value, name, reading)
    if is_data_frame(value):
        return frames.read(frame_of(value), reading, hints, name)
    if _is_numeric(value) and len(value.shape) < 2:
        return frames.read(_one_sample(value), reading, hints, name)
    if (_is_numeric(value) and is_in_memory(value)) or value.has("seed"):
        return _matrix_source(value, name, reading, hints)
    if value.type == "promise":
        raise value.needs_r("code that has yet to be evaluated")
    raise value.error(
        "Expected a minfi object, a SummarizedExperiment, an ExpressionSet, a numeric matrix, "
        f"a data frame or a named vector, but got a {value.class_name}."
    )


def holds_sites(value: Value) -> bool:
    """Return whether an object in a workspace looks like methylation data."""
    if counts.is_methylkit(value):
        return True
    if value.type == "S4":
        return any(map(value.has, ("assays", "assayData", "seed")))
    if is_data_frame(value):
        first_cells = [cell for column in value.items()[:1] for cell in texts(column)[:1]]
        labels = [*value.slot("names").strings(), *row_names(value, 1)[:1], *first_cells]
        return any(re.match("cg[0-9]", label) for label in labels)
    return _is_numeric(value) and is_in_memory(value) and bool(dimension_names(value, 0))


def _kind(value: Value) -> str:
    if is_data_frame(value):
        return "data frame"
    return "vector" if _is_numeric(value) and len(value.shape) < 2 else value.class_name


def _is_numeric(value: Value) -> bool:
    is_coded = any(map(value.inherits, ("factor", "Date", "POSIXct", "difftime")))
    return value.type in ("integer", "double") and not is_coded


def _one_sample(vector: Value) -> pd.DataFrame:
    """Return a named vector as one sample's column."""
    labels = vector.slot("dimnames").items() or [vector.slot("names")]
    sites = labels[0].strings()
    if not sites or len(sites) != len(vector.numbers()):
        raise vector.error("The vector needs names for its sites.")
    return pd.DataFrame({"sample1": as_floats(vector.numbers())}, sites)


def _matrix_source(matrix: Value, name: str, reading: Reading, hints: Hints) -> Source:
    rows, columns = dimension_names(matrix, 0), dimension_names(matrix, 1)
    if matrix.type == "double" and matrix.shape == (len(rows), len(columns)) and rows and columns:
        # Its rows and columns may be anything, as a table's may.
        frame = pd.DataFrame(array_of(matrix), rows, columns, copy=False)
        return frames.read(frame, reading, hints, name)
    return _source(matrix, name, {"X": matrix}, rows, columns, {}, dict, reading)


def _experiment_source(experiment: Value, name: str, reading: Reading) -> Source:
    """Return a SummarizedExperiment's source. Slots give the names: a matrix's go stale."""
    if counts.is_bsseq(experiment):
        return counts.bsseq_source(experiment, name, reading)
    stored = experiment.slot("assays", "data", "listData")
    matrices = stored.named_items() or _numbered(stored.items())
    if not matrices:
        raise experiment.error(
            f"The {experiment.class_name} has no assay. If it is old, try updateObject()."
        )
    ranges = experiment.slot("rowRanges")
    sites = (
        experiment.slot("NAMES").strings()
        or ranges.slot("ranges", "NAMES").strings()
        or ranges.slot("partitioning", "NAMES").strings()
    )

    def row_columns() -> dict[str, list[str]]:
        places = {"seqnames": ranges.slot("seqnames"), "start": ranges.slot("ranges", "start")}
        columns = text_columns(places, len(sites))
        if genomes := ranges.slot("seqinfo", "genome").strings():
            columns["genome"] = genomes[:1] * len(sites)
        for owner in (ranges, experiment):
            row_data = owner.slot("elementMetadata", "listData").named_items()
            columns |= text_columns(row_data, len(sites))
        return columns

    samples = experiment.slot("colData", "rownames").strings()
    sample_columns = experiment.slot("colData", "listData").named_items()
    return _source(experiment, name, matrices, sites, samples, sample_columns, row_columns, reading)


def _numbered(matrices: list[Value]) -> dict[str, Value]:
    """Return names for assays that have none."""
    if len(matrices) == 1:
        return {"X": matrices[0]}
    return {f"assay {number}": matrix for number, matrix in enumerate(matrices, start=1)}


def _expression_set_source(eset: Value, name: str, reading: Reading) -> Source:
    matrices = eset.slot("assayData").named_items()
    features, phenotypes = eset.slot("featureData", "data"), eset.slot("phenoData", "data")
    shapes = [array_of(matrix).shape for matrix in matrices.values() if is_in_memory(matrix)]
    site_count, sample_count = shapes[0] if shapes else (0, 0)
    sites, samples = row_names(features, site_count), row_names(phenotypes, sample_count)

    def row_columns() -> dict[str, list[str]]:
        return text_columns(features.named_items(), len(sites))

    sample_columns = phenotypes.named_items()
    return _source(eset, name, matrices, sites, samples, sample_columns, row_columns, reading)


def _source(
    value: Value,
    name: str,
    matrices: Mapping[str, Value],
    sites: list[str],
    samples: list[str],
    sample_columns: Mapping[str, Value],
    row_columns: RowColumns,
    reading: Reading,
) -> Source:
    """Return the source of an object with assays, whose rows are usually its sites."""
    if not sites or not samples:
        raise value.error(f"The {value.class_name} needs names for its sites and its samples.")
    assays = {key: assay_of(matrix, (len(sites), len(samples))) for key, matrix in matrices.items()}
    sheet = sample_sheet(name, sample_columns, len(samples))
    is_delayed = not all(map(is_in_memory, matrices.values()))
    first_names = sites[:NAMES_TO_TELL_BY], samples[:NAMES_TO_TELL_BY]
    if not sites_in_rows(name, *first_names, reading, "rows"):
        if is_delayed or sheet.columns:
            raise InputError(f"{name} has its sites in columns. Transpose it.")
        assays = {key: _transposed(assay) for key, assay in assays.items()}
        sites, samples, row_columns = samples, sites, dict

    def row_data() -> dict[str, Sequence[Any]]:
        return {word(head): cells for head, cells in row_columns().items()} | {"ilmnid": sites}

    recorded = {
        field: "; ".join(filter(None, value.slot(slot).strings()))
        for field, slot in RECORDED.items()
    }
    block_values = DELAYED_BLOCK_VALUES if is_delayed else BLOCK_VALUES
    about = {field: text for field, text in recorded.items() if text}
    if {"Green", "Red"} <= assays.keys() and reading["assay"] is None:
        from cpgclock.io.intensities.sources import channel_source  # SciPy is slow to load

        source = channel_source(name, [assays["Green"], assays["Red"]], sites, samples, reading)
        return replace(source, metadata=lambda: sheet, about=source.about | about)
    source = assay_source(name, assays, sites, samples, reading, block_values)
    return replace(source, metadata=lambda: sheet, row_data=row_data, about=about)


def _transposed(assay: Assay) -> Assay:
    whole = cache(lambda: assay(slice(None)).T)
    return lambda at: whole()[at]
