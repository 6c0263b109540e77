"""Files with a line for each cytosine and one sample each, read as a stream."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np

from cpgclock.data.reads import START_BITS, Chromosomes, Cytosines, Filter, ReadsByPosition, placed
from cpgclock.data.source import Layout, Source
from cpgclock.errors import InputError, some
from cpgclock.io.sequencing.formats import COVERAGE, Columns, Format, format_of
from cpgclock.io.sequencing.sources import position_source
from cpgclock.io.text.opening import Chunk, TextFile, open_text
from cpgclock.options import Reading
from cpgclock.parsing.column_names import word
from cpgclock.parsing.positions import chromosome_name
from cpgclock.runtime import progress, stream, threads

_ENDINGS = re.compile(
    r"(?i)([._-](gz|bz2|xz|txt|tsv|csv|cov|bed|bedgraph|bedmethyl|bismark|bt2|hisat2|pe|deduplicated"
    r"|zero|cpg|cx|report|merged_cpg_evidence|methylkit|mycpg|pileup))+$"
)
_NAMED_AS_READS = re.compile(r"(?i)(\.(cov|bed|bedmethyl|bedgraph|methylkit)|_report\.txt)(\.gz)?$")
_OWN_HEADS = re.compile(
    r"(count|num|n|reads?)?(un|non)?meth.*|num[ct]s|chrbase|.*nvalid.*|coverage"
)
_WORDS = ("chromosome", "strand", "context", "modification")
MOST_ABOVE = 20  # lines above the first cytosine


@dataclass(frozen=True)
class ReadFile:
    path: Path
    text: TextFile
    form: Format
    separator: str
    body: int  # where the first cytosine's line starts
    first_sites: list[str]

    @property
    def sample(self) -> str:
        return _ENDINGS.sub("", self.text.stem) or self.text.stem


def as_read_file(text: TextFile, path: Path) -> ReadFile | None:
    """None if it is another kind of table. A blank's file may be empty."""
    chunk = next(text.chunks(), Chunk(bytearray(), 0)).text[: 1 << 16]
    lines, start, above = chunk.decode(errors="replace").split("\n")[: MOST_ABOVE + 5], 0, ""
    for at, line in enumerate(lines[:MOST_ABOVE]):
        separator = _separator(line)
        if form := format_of(_cells(line, separator), text.stem):
            heads = _cells(above, separator)
            is_header = len(heads) >= len(form.columns) and not above.startswith("track")
            if is_header and not any(_OWN_HEADS.fullmatch(word(head)) for head in heads):
                return None  # a matrix of three samples that happen to add up
            rows = [_cells(own, separator) for own in lines[at : at + 4]]
            c, s = (form.columns.index(name) for name in ("chromosome", "start"))
            sites = [f"{chromosome_name(row[c])}:{row[s]}" for row in rows if len(row) > s]
            return ReadFile(path, text, form, separator, start, sites)
        start, above = start + len(line.encode()) + 1, line if line.strip() else above
    is_empty = not chunk.strip() and _NAMED_AS_READS.search(path.name)
    return ReadFile(path, text, COVERAGE, "\t", 0, []) if is_empty else None


def _separator(line: str) -> str:
    if re.search(r"\t|[^,; ] ", line.strip()):
        return "\t"
    return ";" if ";" in line else ","


def _cells(line: str, separator: str) -> list[str]:
    return re.findall(rf'[^\s"{separator}]+', line[:1000])


def in_folder(folder: Path) -> list[ReadFile]:
    """Its files of reads. Bismark leaves logs and other reports beside them."""
    paths = [path for path in sorted(folder.iterdir()) if path.is_file() and path.name[0] != "."]
    return list(filter(None, map(probe_file, paths)))


def probe_file(path: Path) -> ReadFile | None:
    """Of a file that may well be of another kind, which then has its own reader and errors."""
    try:
        return (
            as_read_file(open_text(path), path) if path.suffix.lower() not in _OTHER_KINDS else None
        )
    except InputError:
        if _NAMED_AS_READS.search(path.name):
            raise
        return None


_OTHER_KINDS = (".xlsx", ".xls", ".ods", ".zip", ".parquet", ".rds", ".rda", ".rdata", ".h5ad")


def read(files: Sequence[ReadFile], name: str, reading: Reading) -> Source:
    samples, chromosomes = [file.sample for file in files], Chromosomes()
    if repeated := [file.path.name for file in files if samples.count(file.sample) > 1]:
        raise InputError(f"{some(repeated)} would be one sample. Give one file for each sample.")
    reads = ReadsByPosition(
        partial(_cytosines, files, chromosomes), chromosomes, len(files), reading["min_depth"]
    )
    forms = " or ".join(dict.fromkeys(file.form.name for file in files))
    first = next((file.first_sites for file in files if file.first_sites), ["chr1:1"])
    source = position_source(name, samples, first, reads, Layout(forms, "the files' names"))
    source.files = [file.path for file in files]
    return source


def _cytosines(
    files: Sequence[ReadFile], chromosomes: Chromosomes, wanted: Filter | None
) -> Iterator[Cytosines]:
    def work(job: tuple[int, Chunk]) -> Cytosines:
        return _parse(files[job[0]], job[1], chromosomes, is_wanted)._replace(first_sample=job[0])

    is_wanted = wanted.is_near if wanted else np.ones(1, bool)

    jobs = ((at, chunk) for at, file in enumerate(files) for chunk in file.text.chunks())
    with threads(), progress("Reading", None, " blocks") as bar:
        for found in stream(work, jobs):
            bar.update()
            yield found


def _parse(
    file: ReadFile, chunk: Chunk, chromosomes: Chromosomes, is_wanted: np.ndarray
) -> Cytosines:
    from cpgclock.kernels.fields import NUMBER, SKIP, START, WORD, parse_fields, word_code

    skipped = max(file.body - chunk.offset, 0)
    text, names = chunk.text[skipped:] if skipped else chunk.text, file.form.columns
    kinds = np.array([WORD if name in _WORDS else NUMBER if name else SKIP for name in names])
    kinds[names.index("start")] = START
    fields, starts, bad = parse_fields(text, kinds, file.separator, is_wanted)
    x: Columns = dict(zip(filter(None, names), fields, strict=True))

    def cells(start: int) -> list[str]:
        return _cells(text[start : text.find(10, start)].decode(), file.separator)

    def among(name: str, *words: str) -> np.ndarray:
        return (
            np.isin(x[name], [word_code(own) for own in words])
            if name in x
            else np.zeros(len(starts), bool)
        )

    methylated, depth = file.form.counts(x)
    impossible = (methylated > depth) | (x["start"] >= 1 << START_BITS)
    for start in [bad] if bad >= 0 else starts[impossible][:1]:
        line = 1 + sum(
            own.count(b"\n", 0, max(chunk.offset + skipped + start - at, 0))
            for own, at in file.text.chunks()
        )
        raise InputError(
            f"{file.text.name}, line {line:,}: {' '.join(cells(start))[:80]!r} is no line of a "
            f"{file.form.name} file. It may be cut short, or several files may have been joined."
        )
    # A chromosome's name is read once, from the first line that has it.
    runs = np.flatnonzero(np.diff(x["chromosome"], prepend=-1))
    _, firsts, run_of = np.unique(x["chromosome"][runs], return_index=True, return_inverse=True)
    bases = np.array(
        [chromosomes.base(cells(starts[runs[at]])[names.index("chromosome")]) for at in firsts],
        np.int64,
    )
    is_minus = among("strand", "-", "R")
    places = placed(
        np.repeat(bases[run_of], np.diff(runs, append=len(starts))),
        x["start"] + file.form.is_zero_based,
        is_minus,
    )
    kept = among("context", "CG", "CpG") if "context" in x else None
    if "modification" in x:  # bisulfite and arrays take 5hmC for methylation too
        is_hydroxy = among("modification", "h", "h,CG,0")
        kept, depth = (
            is_hydroxy | among("modification", "m", "C", "m,CG,0", "C,CG,0"),
            depth * ~is_hydroxy,
        )
    found = Cytosines(
        places, is_minus | among("strand", "+", "F"), methylated[:, None], depth[:, None]
    )
    return found if kept is None else found.only(kept)
