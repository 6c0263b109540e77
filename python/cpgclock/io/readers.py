"""The way in: which reader takes which data, and joining the sample sheet to it."""

import logging
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Unpack

from cpgclock.data.cohort import Cohort
from cpgclock.data.join import join
from cpgclock.data.merge import Merged
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Source
from cpgclock.errors import InputError, some, warn
from cpgclock.files import input_path, note_inputs
from cpgclock.io import delimited
from cpgclock.io.idat import folders as idat
from cpgclock.io.r.values import Value
from cpgclock.io.sequencing import files as sequencing
from cpgclock.io.sequencing.samples import join_files
from cpgclock.io.sheets import R_FILES, read_sheet
from cpgclock.io.summary import one_line
from cpgclock.io.tables.grid import Hints
from cpgclock.io.unused_options import refuse_unused_manifest, refuse_unused_options
from cpgclock.keywords import as_list, changed, for_record, keywords, takes_options
from cpgclock.options import Data, Reading, ReadingValues, Sheets
from cpgclock.parsing.column_names import is_id, word
from cpgclock.parsing.positions import as_position, build_name
from cpgclock.parsing.roles import TABLE_ROLES, stated_columns
from cpgclock.spelling import option

TABLE_ENDINGS = (".csv", ".tsv", ".txt", ".gz", ".bz2", ".xz", ".xlsx", ".xls", ".ods", ".parquet")

log = logging.getLogger("cpgclock")


@takes_options
def read(data: Data, samples: Sheets = None, **options: Unpack[ReadingValues]) -> Cohort:
    """Open a matrix, or several to merge. Values are read later, when they are needed.

    Args:
        data: A path, a folder of IDAT files, a DataFrame, an AnnData or an rpy2 object. Several in
            a list or a dict are merged, and a dict's keys become the column `cohort`.
        samples: A sample sheet as a path or a DataFrame, or a list with one for each matrix.

    Returns:
        The cohort, which every other function takes as its data.

    Example:
        >>> cpgclock.simulate(60, 50).to_frame().to_csv("betas.csv")
        >>> cpgclock.read("betas.csv")
        <Cohort of 60 samples from betas.csv>
    """
    cohort = open_cohort(data, {**options, "samples": tuple(as_list(samples))})
    refuse_unused_manifest(cohort, options["manifest"])
    return cohort


def open_cohort(
    data: Any,
    reading: Reading,
    expected_sites: Collection[str] = (),
    target: Any = "age",
    expected_samples: Collection[str] = (),
    expected_scale: str = "beta",
) -> Cohort:
    """Return what a task was given as a `Cohort`. The last arguments help to tell its layout."""
    items = list(data.values()) if isinstance(data, Mapping) else as_list(data)
    given = as_list(reading["samples"])
    if not items or len(given) not in (0, 1, len(items)):
        raise InputError("Give at least one matrix, with one sample sheet for all or one for each.")
    # Where one workbook has both, its values are the first worksheet named and its sheet the last.
    sheets = [read_sheet(sheet, as_list(reading["worksheet"])[::-1]) for sheet in given]
    hints = _hints(sheets, expected_sites, target, reading)
    hints = replace(hints, samples={*hints.samples, *expected_samples}, scale=expected_scale)
    is_one_cohort = len(sheets) < 2 and not isinstance(data, Mapping)
    if is_one_cohort and (together := idat.named_idats(items) or _read_files(items, reading)):
        items = [together]
    parts = [_open(item, reading, hints) for item in items]
    refuse_unused_options(items, parts, reading)
    parts, sheets = join_files(parts, sheets, reading)

    files = tuple(input_path(sheet) for sheet in given if not hasattr(sheet, "columns"))
    if len(sheets) == len(parts) > 1:
        parts = [_with_sheet(*pair, reading) for pair in zip(parts, sheets, strict=True)]
    cohort = parts[0]
    if len(parts) > 1 or isinstance(data, Mapping):
        labels = list(map(str, data)) if isinstance(data, Mapping) else _labels(parts)
        cohort = Cohort(Merged(parts, labels), parts[0].reading)
    if len(sheets) == 1:
        cohort = _with_sheet(cohort, sheets[0], reading)
    record = for_record(changed(Reading, {**reading, "where": ()}))
    if "column" in record:  # a cohort that was read earlier keeps its other roles
        roles = stated_columns({"column": cohort.reading.get("column")}) | stated_columns(reading)
        record["column"] = [f"{role}={name}" for role, name in roles.items()]
    cohort = replace(
        cohort, reading=cohort.reading | record, sheet_files=cohort.sheet_files + files
    )
    for role in sorted(stated_columns(reading).keys() - TABLE_ROLES):
        cohort.sheet.stated_for(role)  # refuses a column that the sheet lacks
    for condition in as_list(reading["where"]):
        cohort = cohort.where(condition)
    note_inputs(cohort.files)
    log.info("%s", one_line(cohort))
    return cohort


def _hints(sheets: Sequence[Sheet], sites: Collection[str], target: Any, options: Any) -> Hints:
    columns: dict[str, set[str]] = {}
    ids: set[str] = set()
    ages: dict[str, str] = {}
    for sheet in sheets:
        age = next((sheet.columns[head] for head in sheet.named_for("age")), [])
        for head, cells in sheet.columns.items():
            columns.setdefault(word(head), set()).update(filter(None, cells))
            if 2 * len(set(cells)) > len(cells):  # where cells repeat, as sexes do, they are no ids
                ids.update(cell for cell in cells if cell and not cell.replace(".", "").isdigit())
            if is_id(head) or not ids.isdisjoint(cells):
                ages |= zip(cells, age, strict=False)
    named = [
        target,
        *(x for k in ("group", "folds", "by", "covariates") for x in as_list(options.get(k))),
    ]
    named += [condition.partition("=")[0] for condition in as_list(options["where"])]
    named += [name for role, name in stated_columns(options).items() if role not in TABLE_ROLES]
    heads = {word(name) for name in named if isinstance(name, str) and not name.isdigit()}
    return Hints(sites, columns, ids, heads, ages)


def _read_files(items: list[Any], reading: Reading) -> list[sequencing.ReadFile] | None:
    """Several files of reads are one source, since each has other sites."""
    if len(items) < 2 or not all(
        isinstance(x, str | Path) and Path(x).expanduser().is_file() for x in items
    ):
        return None
    files = []
    for item in items:
        if not (file := sequencing.probe_file(input_path(item), reading)):
            return None
        files.append(file)
    return files


def _open(data: Any, reading: Reading, hints: Hints) -> Cohort:
    if isinstance(data, Cohort):
        if reading["scale"] not in (None, data.scale):
            raise InputError(f"{data!r} is on the scale {data.scale}. Pass `scale` to `read`.")
        return data
    source = _source(data, reading, hints)
    stated = "beta" if source.reads and reading["scale"] == "percent" else reading["scale"]
    if as_position(next(iter(source.first_sites), "")):
        source.layout.options.add("genome")
    if source.genome and build_name(reading["genome"] or source.genome) != build_name(
        source.genome
    ):
        raise InputError(f"{source.name} is on {source.genome}. Leave {option('genome')} out.")
    if source.scale and not source.parts and stated not in (None, source.scale):
        raise InputError(
            f"{source.name} is on the scale {source.scale}. Leave {option('scale')} out."
        )
    defaults = {name: keyword.option.default for name, keyword in keywords(Reading).items()}
    return Cohort(source, for_record(defaults | {k: reading.get(k) for k in ("scale", "genome")}))


def _labels(parts: Sequence[Cohort]) -> list[str]:
    names = [part.name for part in parts]
    return [name if names.count(name) == 1 else f"{name} {at + 1}" for at, name in enumerate(names)]


def _with_sheet(cohort: Cohort, sheet: Sheet, reading: Reading) -> Cohort:
    layout, id_column = cohort.source.layout, stated_columns(reading).get("sample")
    if layout.ids is None and not id_column:
        raise InputError(
            f"{cohort.name} has no sample ids, only row numbers, and rows are never joined to "
            f"{sheet.name} by order. Add a column of ids or, if a column of the sheet holds those "
            f"row numbers, name it with {option('id_column')}."
        )
    if id_column and "column sample" in layout.options and not sheet.find(id_column):
        id_column = None  # it named the matrix's column
    joined, head = join(sheet, cohort.source.samples, id_column, layout.id_head)
    if isinstance(cohort.source, Merged):
        joined = cohort.source.with_labels(joined)
    return replace(cohort, given=joined, joined_on=head)


def _source(data: Any, reading: Reading, hints: Hints) -> Source:
    """Each reader is imported only when it is needed, since some libraries are slow to load."""
    library = type(data).__module__.partition(".")[0]
    if isinstance(data, idat.Idats):
        return idat.read(data, reading, hints.samples)
    if isinstance(data, list):
        return sequencing.read(data, f"{data[0].text.name} and {len(data) - 1} more", reading)
    if isinstance(data, Value):
        from cpgclock.io.r.objects import source_of

        return source_of(data, reading, hints)
    if library == "rpy2":
        from cpgclock.io.r import session

        return session.from_object(data, reading, hints)
    if library == "anndata":
        from cpgclock.io import anndata

        return anndata.from_object(data, reading)
    if hasattr(data, "iloc"):
        from cpgclock.io import frames

        frame = data if data.ndim == 2 else data.to_frame(data.name or "sample1").T
        return frames.read(frame, reading, replace(hints, default="columns"))
    source = _read_file(path := input_path(data), reading, hints)
    source.files = source.files or [path]
    return source


def _read_file(path: Path, reading: Reading, hints: Hints) -> Source:
    suffix = path.suffix.lower()
    if suffix in R_FILES or (path.is_dir() and (path / "se.rds").exists()):
        from cpgclock.io.r import files as r_files

        return r_files.read(path, reading, hints)
    if idats := idat.idats_at(path):
        return idat.read(idats, reading, hints.samples)
    if path.is_dir():
        from cpgclock.io import store

        if (path / store.INDEX).exists() or (path / store.VALUES).exists():
            return store.read(path)
        return sequencing.read_folder(path, reading) or _read_tables(path, reading, hints)
    if suffix == ".h5ad":
        from cpgclock.io import anndata

        return anndata.read(path, reading)
    if suffix == ".parquet":
        from cpgclock.io import parquet

        return parquet.read(path, reading, hints)
    return delimited.read(path, reading, hints)


def _read_tables(folder: Path, reading: Reading, hints: Hints) -> Source:
    """Return a folder's tables, merged. Its other files are named, and a damaged one is refused."""
    sheets = {
        input_path(x).resolve() for x in as_list(reading["samples"]) if not hasattr(x, "columns")
    }
    paths = [x for x in sorted(folder.iterdir()) if x.name[0] != "." and x.resolve() not in sheets]
    tables = [path for path in paths if path.is_file() and path.suffix.lower() in TABLE_ENDINGS]
    others = [path.name for path in paths if path not in tables]
    if not tables:
        raise InputError(
            f"{folder} is no store, and has no tables or files of reads. It has {some(others)}."
        )
    if others:
        warn(f"{folder}: these files are left out: {some(others, 50)} (no table).")
    parts = [_open(path, reading, hints) for path in tables]
    source = Merged(parts, _labels(parts))
    source.layout.options.update(*(part.source.layout.options for part in parts))
    source.layout.left_out |= dict.fromkeys(others, "no table")
    return source
