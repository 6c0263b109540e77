"""Which sample each file of reads is of: by its name, or by a sheet."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cpgclock.data.cohort import Cohort
from cpgclock.data.reads import Chromosomes, ReadsByPosition
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout, Source
from cpgclock.errors import InputError, some, warn
from cpgclock.io.sequencing.lines import ReadFile, stream_cytosines
from cpgclock.io.sequencing.sources import position_source
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import SAMPLE_HEADS, is_id, word
from cpgclock.parsing.positions import as_position, chromosome_name
from cpgclock.parsing.roles import names_an_age, stated_columns

_ENDINGS = re.compile(
    r"(?i)([._-](gz|bz2|xz|txt|tsv|csv|cov|bed|bedgraph|bedmethyl|bismark|bt2|hisat2|pe|deduplicated"
    r"|zero|cpg|cx|report|merged_cpg_evidence|methylkit|mycpg|pileup)"
    r"|\.(bgz|cgmap|meth|allc|combined))+$"
)
_FILE_HEADS = ("file", "filename", "path")
_OF_ONE_SAMPLE = ("age", "subject", "sex", "tissue", "control")  # the same in all its runs
_BY_SHEET = "Give a sheet with the columns `sample` and `file`. Files of one sample are added up."

log = logging.getLogger("cpgclock")


@dataclass(kw_only=True)
class _ReadsInFiles(ReadsByPosition):
    files: Sequence[ReadFile]


def _own_name(file: ReadFile) -> str:
    return _ENDINGS.sub("", file.text.path.name) or file.text.path.name


def files_source(name: str, files: Sequence[ReadFile], reading: Reading) -> Source:
    """Return a source with a sample for each file, named as the file is without its endings."""
    ids = [_own_name(file) for file in files]
    times = Counter(ids)
    if not as_list(reading["samples"]) or len({file.path for file in files}) < len(files):
        _refuse_twins(files, ids)
    # Files of one name go by their paths until the sheet says whose they are.
    ids = [x if times[x] == 1 else str(file.path) for x, file in zip(ids, files, strict=True)]
    return _source(name, files, ids, reading["min_depth"], "the files' names")


def _refuse_twins(files: Sequence[ReadFile], ids: list[str]) -> None:
    times = Counter(ids)
    if twins := [file.path.name for file, x in zip(files, ids, strict=True) if times[x] > 1]:
        raise InputError(
            f"{some(twins)} would be one sample. If they hold the same reads, give one file for "
            f"each sample. If they are other runs or samples: {_BY_SHEET}"
        )


def _source(
    name: str, files: Sequence[ReadFile], ids: list[str], min_depth: int | None, ids_from: str
) -> Source:
    number_of = {sample: at for at, sample in enumerate(dict.fromkeys(ids))}
    chromosomes, filled = Chromosomes(), [file for file in files if file.first_cells] or files
    has_counts = filled[0].form.has_counts
    reads = _ReadsInFiles(
        partial(stream_cytosines, files, [number_of[x] for x in ids], chromosomes),
        chromosomes,
        len(number_of),
        min_depth if has_counts else 1,
        has_counts,
        files=files,
    )
    forms = " or ".join(dict.fromkeys(file.form.description for file in filled))
    layout = Layout(forms, ids_from, options={"format"})
    first = dict(zip(filled[0].roles, filled[0].first_cells, strict=False))
    first_site = f"{chromosome_name(first.get('chromosome', '1'))}:{first.get('start', '1')}"
    first_sites = [first_site if as_position(first_site) else "chr1:1"]
    source = position_source(name, list(number_of), first_sites, reads, layout)
    return replace(source, files=[file.path for file in files])


def join_files(
    parts: Sequence[Cohort], sheets: Sequence[Sheet], reading: Reading
) -> tuple[list[Cohort], list[Sheet]]:
    """Return the cohorts with their files under the sheets' ids, and a row for each such id.

    There is one sheet for all the cohorts, one for each, or none.
    """
    parts, sheets = list(parts), list(sheets)
    for at, part in enumerate(parts):
        source, reads, sheet_at = part.source, part.source.reads, min(at, len(sheets) - 1)
        if (
            not sheets
            or not isinstance(reads, _ReadsInFiles)
            or part.given
            or part.chosen is not None
        ):
            continue
        sheet, stated = sheets[sheet_at], stated_columns(reading).get("sample")
        head = sheet.find(stated) if stated else _id_column(sheet, reads.files)
        names = set(map(_own_name, reads.files))
        others = [] if stated else [cells for x, cells in sheet.columns.items() if x != head]
        if not head or (len(names) == len(reads.files) and not all(map(names.isdisjoint, others))):
            continue  # another column has the files' own names, so they join as any ids do
        ids = _ids(reads.files, sheet, head)
        if ids != source.samples:
            pairs = [f"{x} is {file.path.name}" for x, file in zip(ids, reads.files, strict=True)]
            log.info("Files joined to %s:\n  %s", sheet.name, "\n  ".join(pairs))
            added = ", with runs added up" if len(set(ids)) < len(ids) else ""
            ids_from = f"the sheet's {head!r} ({pairs[0]}){added}"
            joined = _source(source.name, reads.files, ids, reads.min_depth, ids_from)
            joined.layout.left_out = source.layout.left_out
            parts[at] = Cohort(joined, part.reading)
        sheets[sheet_at] = _one_row_each(sheet, head, set(ids))
    return parts, sheets


def _id_column(sheet: Sheet, files: Sequence[ReadFile]) -> str | None:
    """Return the column of ids that begin most of the files' names, or else the best named."""

    def rank(head: str) -> tuple[int, int]:
        cells = {cell.lower() for cell in sheet.columns[head]}
        begun = sum(not cells.isdisjoint(_beginnings(file)) for file in files)
        return -begun, (*SAMPLE_HEADS, word(head)).index(word(head))

    heads = [head for head in sheet.columns if is_id(head)] or list(sheet.columns)[:1]
    # Only a sample's files are added up, and not those of a `subject` or a `case`.
    heads = [
        head
        for head in heads
        if word(head).startswith("sample") or len(set(cells := sheet.columns[head])) == len(cells)
    ]
    return min(heads, key=rank, default=_file_column(sheet))


def _file_column(sheet: Sheet) -> str | None:
    return next((head for head in sheet.columns if word(head) in _FILE_HEADS), None)


def _beginnings(file: ReadFile) -> list[str]:
    """Return each start of the file's name that ends with a word, so S1 does not begin S10."""
    name = file.text.path.name.lower()
    return [name[: end.start()] for end in re.finditer(r"(?<=.)([\W_]|$)", name)]


def _ids(files: Sequence[ReadFile], sheet: Sheet, head: str) -> list[str]:
    """Return each file's id: from its row, its whole name, or the one id that begins its name."""
    cells, names = sheet.columns[head], [_own_name(file) for file in files]
    spelling = {cell.lower(): cell for cell in cells}
    listed = _listed_ids(files, sheet, head)
    taken = {x.lower() for x in (*names, *listed.values())}
    ids, unlisted = [], defaultdict(list)
    for file, name in zip(files, names, strict=True):
        begun = [spelling[x] for x in _beginnings(file) if x in spelling]
        if file.path in listed or name.lower() in spelling:
            ids.append(listed.get(file.path, name))
        elif len(begun) > 1:
            raise InputError(
                f"{file.path.name} begins with several ids of {sheet.name}: {some(begun)}. "
                f"{_BY_SHEET}"
            )
        else:
            is_free = begun and (begun[0].lower() not in taken or cells.count(begun[0]) > 1)
            ids.append(begun[0] if is_free else name)
        if file.path not in listed:
            unlisted[ids[-1]].append(file)
    for sample, runs in unlisted.items():
        _refuse_twins(runs, [_own_name(file) for file in runs])
        # nf-core's sheets have a row for each run of a sample.
        if len(runs) > (cells.count(sample) if sheet.find("fastq_1") else 1):
            _refuse_twins(runs, [sample] * len(runs))
    return ids


def _listed_ids(files: Sequence[ReadFile], sheet: Sheet, head: str) -> dict[Path, str]:
    """Return the id of each file that a row names, by its name or by the end of its path."""
    if not (column := _file_column(sheet)):
        return {}
    by_name = defaultdict(list)
    for file in files:
        for name in {file.path.name, _own_name(file)}:
            by_name[name].append(file.path)
    listed: dict[Path, str] = {}
    unmatched = []
    for cell, sample in zip(sheet.columns[column], sheet.columns[head], strict=True):
        named = Path(cell.replace("\\", "/"))
        paths = by_name[named.name] if sample else []
        if len(paths) > 1:
            paths = [path for path in paths if path.absolute().match(str(named))]
        if not paths:
            unmatched.append((cell, sample))
        if len(paths) > 1 or any(listed.setdefault(path, sample) != sample for path in paths):
            raise InputError(
                f"{sheet.name}: {cell!r} is not one file of one sample. List each file once, with "
                "its folder if another has its name."
            )
    given = set(listed.values())
    if absent := [cell for cell, sample in unmatched if sample in given]:
        warn(f"{sheet.name} lists runs that are not among the files, so not added: {some(absent)}.")
    return listed


def _one_row_each(sheet: Sheet, head: str, samples: set[str]) -> Sheet:
    """Return the sheet with the rows of each sample's runs as one, if they agree."""
    if not (_file_column(sheet) or sheet.find("fastq_1")):
        return sheet
    rows_of: dict[str | int, list[int]] = defaultdict(list)
    for row, cell in enumerate(sheet.columns[head]):
        rows_of[cell if cell in samples else row].append(row)
    columns: dict[str, list[str]] = {}
    fixed = [x for role in _OF_ONE_SAMPLE for x in sheet.stated_for(role) or sheet.named_for(role)]
    for name, cells in sheet.columns.items():
        said = {
            x: dict.fromkeys(filter(None, (cells[r] for r in rows))) for x, rows in rows_of.items()
        }
        differing = [sample for sample, values in said.items() if len(values) > 1]
        if differing and (names_an_age(name) or name in fixed):
            raise InputError(
                f"{sheet.name}: the rows of {some(differing)} differ in {name!r}, so they are no "
                "runs of one sample. Give each measurement its own id."
            )
        columns[name] = [";".join(values) for values in said.values()]
    return replace(sheet, columns=columns)
