"""Read counts in BSseq and methylKit objects, whose positions count from 1."""

from dataclasses import replace

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout, Source
from cpgclock.errors import InputError
from cpgclock.io.assays import Assay
from cpgclock.io.r.frames import run_values, sample_sheet
from cpgclock.io.r.matrices import assay_of
from cpgclock.io.r.text import texts
from cpgclock.io.r.values import Value, as_floats
from cpgclock.io.sequencing.sources import matrix_by_position
from cpgclock.options import Reading

MAX_POSITION = np.iinfo(np.int32).max  # as in GRanges
STRANDS = {"+": 1, "-": -1}  # any other is 0, for unknown

# The chromosomes' names, and each row's chromosome, start and strand.
Places = tuple[list[str], np.ndarray, np.ndarray, np.ndarray]


def is_bsseq(experiment: Value) -> bool:
    assays = experiment.slot("assays", "data", "listData").named_items()
    starts = experiment.slot("rowRanges", "ranges", "start")
    return {"M", "Cov"} <= assays.keys() and len(starts.numbers()) > 0


def is_methylkit(value: Value) -> bool:
    is_s4 = value.slot("class").has("package")
    return is_s4 and (value.has("treatment") or value.has("sample.id"))


def bsseq_source(experiment: Value, name: str, reading: Reading) -> Source:
    ranges = experiment.slot("rowRanges")
    starts = ranges.slot("ranges", "start").integers()
    chromosomes, chromosome_runs = run_values(ranges.slot("seqnames"), len(starts))
    signs, strand_runs = run_values(ranges.slot("strand"), len(starts))
    if not chromosomes or not signs:
        raise experiment.damaged("its rows lack chromosomes or strands")
    samples = experiment.slot("colData", "rownames").strings()
    if not samples:
        raise experiment.error(f"The {experiment.class_name} needs names for its samples.")
    names, codes = np.unique(chromosomes, return_inverse=True)
    places = names.tolist(), codes[chromosome_runs], starts, _strands(signs)[strand_runs]
    assays = experiment.slot("assays", "data", "listData").named_items()
    methylated, depth = (assay_of(assays[key], (len(starts), len(samples))) for key in ("M", "Cov"))
    sheet = sample_sheet(name, experiment.slot("colData", "listData").named_items(), len(samples))
    genomes = ranges.slot("seqinfo", "genome").strings()
    return _source(name, samples, places, methylated, depth, sheet, genomes, reading)


def methylkit_source(value: Value, name: str, reading: Reading) -> Source:
    """Return the counts of a methylRaw, a methylRawList or a methylBase. Each is a list."""
    tables = [value] if value.has("assembly") else value.items()
    if value.type != "list" or not tables or not all(map(_is_of_single_cpgs, tables)):
        raise value.error("A methylKit object has to be in memory, and of single CpGs.")
    samples = [
        sample
        for table in tables
        for slot in ("sample.id", "sample.ids")
        for sample in table.slot(slot).strings()
    ]
    places, rows_of_tables = _shared_places(tables)
    methylated, unmethylated = (
        _counts(tables, rows_of_tables, prefix, (len(places[1]), len(samples)))
        for prefix in ("numCs", "numTs")
    )
    depth = methylated + unmethylated
    sheet = sample_sheet(name, {"treatment": value.slot("treatment")}, len(samples))
    genomes = tables[0].slot("assembly").strings()
    return _source(
        name, samples, places, methylated.__getitem__, depth.__getitem__, sheet, genomes, reading
    )


def _is_of_single_cpgs(table: Value) -> bool:
    kind = table.slot("context").strings() + table.slot("resolution").strings()
    return kind == ["CpG", "base"] and {"chr", "start", "strand"} <= table.named_items().keys()


def _shared_places(tables: list[Value]) -> tuple[Places, list[np.ndarray]]:
    """Return the places that any table has, and where among them each table's rows are."""
    codes: dict[str, int] = {}
    parts = []
    for table in tables:
        columns = table.named_items()
        chromosomes = [codes.setdefault(name, len(codes)) for name in texts(columns["chr"])]
        starts, strands = columns["start"].integers(), _strands(texts(columns["strand"]))
        if not len(chromosomes) == len(starts) == len(strands):
            raise table.damaged("its columns differ in length")
        parts.append(np.stack([np.array(chromosomes, np.int64), starts, strands]))
    rows = np.concatenate(parts, axis=1)
    _, firsts, shared_rows = np.unique(
        rows[0] * 2**32 + rows[1], return_index=True, return_inverse=True
    )
    ends = np.cumsum([part.shape[1] for part in parts])
    places = list(codes), rows[0, firsts], rows[1, firsts], rows[2, firsts]
    return places, np.split(shared_rows, ends[:-1])


def _counts(
    tables: list[Value], rows_of_tables: list[np.ndarray], prefix: str, shape: tuple[int, int]
) -> np.ndarray:
    """Return the columns that start with `prefix` as a matrix. A row that one lacks is zero."""
    columns = [
        (rows, as_floats(column.numbers()))
        for table, rows in zip(tables, rows_of_tables, strict=True)
        for head, column in table.named_items().items()
        if head.startswith(prefix)
    ]
    if not columns or len(columns) != shape[1] or any(len(x) != len(rows) for rows, x in columns):
        raise tables[0].error(f"A methylKit object needs a column of {prefix} for each sample.")
    counts = np.zeros(shape)
    for sample, (rows, column) in enumerate(columns):
        counts[rows, sample] = column
    return counts


def _strands(signs: list[str]) -> np.ndarray:
    return np.array([STRANDS.get(sign, 0) for sign in signs], np.int64)


def _source(
    name: str,
    samples: list[str],
    places: Places,
    methylated: Assay,
    depth: Assay,
    sheet: Sheet,
    genomes: list[str],
    reading: Reading,
) -> Source:
    starts = places[2]
    if ((starts < 1) | (starts > MAX_POSITION)).any():
        raise InputError(f"{name} has a position that is missing, below 1 or too large.")
    layout = Layout("an object with read counts")
    source = matrix_by_position(
        name, samples, places, lambda at: (methylated(at), depth(at)), reading["min_depth"], layout
    )
    genome = next((genome for genome in genomes if genome not in ("", "unknown")), None)
    return replace(source, metadata=lambda: sheet, genome=genome)
