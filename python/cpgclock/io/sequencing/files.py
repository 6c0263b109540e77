"""Telling which files hold one sample's reads, and in which format."""

import io
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from cpgclock.data.source import Source
from cpgclock.errors import InputError, warn
from cpgclock.io.formats import only_fit, stated_format
from cpgclock.io.formats.reads import READ_FORMATS, SHARES, ReadFormat
from cpgclock.io.sequencing.lines import Lines, ReadFile, cells_of
from cpgclock.io.sequencing.samples import files_source
from cpgclock.io.text.opening import Chunk, TextFile, open_text
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import word
from cpgclock.parsing.roles import TABLE_ROLES, stated_columns
from cpgclock.spelling import option

MOST_ABOVE = 20  # lines of titles above the first cytosine, not counting comments
LONGEST_LINE = 2000  # bytes. A longer one is a matrix's
TESTED_BYTES = 1 << 16  # some 2,000 lines, on which formats of one shape are told apart

_NAMED_AS_READS = re.compile(
    r"(?i)(\.(cov|bedmethyl|methylkit|cgmap|meth|allc)|(cpg|cx)_report\.txt)(?=(\.(b?gz|bz2|xz))?$)"
)
_NAMED_AS_BED = re.compile(r"(?i)\.bed(graph)?(\.gz)?$")  # as regions and other tracks are too
# As Bismark, MethylDackel and BISCUIT name such files, and as MethylDackel heads them.
_NOT_OF_CPGS = re.compile(
    r"[._](CH[GH]|GpC|GCH)(_report)?\.[\w.]+$|CH[GH] (merged )?methylation|methylation counts"
    "|logit transformed",
    re.M,
)
_OTHER_KINDS = re.compile(
    r"(?i)\.(xlsx?|ods|zip|parquet|rds|rda|rdata|h5ad|bam|cram|bai|tbi|csi|bw|idat(\.gz)?)$"
)
_BGZIP_END = bytes.fromhex("1f8b08040000000000ff0600424302001b0003000000000000000000")


def as_read_file(text: TextFile, path: Path, reading: Reading) -> ReadFile | None:
    """Return the file with its format of reads, or None if it is another kind of table."""
    stated = stated_format(reading)
    file = _detect(text, path, _first_chunk(text), reading)
    if isinstance(stated, ReadFormat) and not file:
        raise InputError(
            f"{text.name} is not in the format {stated.name}, whose columns are: "
            f"{' '.join(stated.columns)}. Correct {option('format')} or leave it out."
        )
    return file


def _first_chunk(text: TextFile) -> bytearray:
    return next(text.chunks(), Chunk(bytearray(), 0)).text


def _detect(text: TextFile, path: Path, chunk: bytearray, reading: Reading) -> ReadFile | None:
    stated = stated_format(reading)
    if not stated and stated_columns(reading).keys() & set(TABLE_ROLES) - {"sample"}:
        return None
    forms = [form for form in READ_FORMATS if stated in (None, form)]
    above, body = "", None
    for start, line in _first_lines(chunk):
        separator = _separator(line)
        cells = [] if _is_comment(line) else cells_of(line, separator)
        shaped = [form for form in forms if cells and form.has_shape(cells)]
        # A line of numbers is no title. If it has no format's shape, it is refused as damaged.
        has_numbers = cells and sum(cell.isdigit() for cell in line.split(separator)) > 1
        if body is None and (shaped or has_numbers):
            body = start
        if body is None:
            above += line + "\n"
        elif shaped:
            head = Chunk(chunk[: chunk.rfind(10, 0, start + TESTED_BYTES) + 1], 0)
            files = [ReadFile(path, text, x, above, head, separator, body, cells) for x in shaped]
            return files[0] if stated else _best_fit(files, reading["scale"])
    # A blank may have no reads, and then its file has a header at most.
    rows = [line for line in above.splitlines() if line.strip() and not _is_comment(line)]
    if rows:
        heads = " ".join(word(head) for head in cells_of(rows[0], _separator(rows[0])))
        forms = [form for form in forms if heads and re.fullmatch(form.header, heads)]
    is_named = _NAMED_AS_READS.search(path.name) or _NAMED_AS_BED.search(path.name)
    is_blank = len(rows) < 2 and len(above.encode()) == len(chunk) and is_named and forms
    return (
        ReadFile(path, text, forms[0], above, Chunk(chunk, 0), body=len(chunk))
        if is_blank
        else None
    )


def _first_lines(chunk: bytearray) -> Iterator[tuple[int, str]]:
    """Yield the lines that could be the first cytosine's or above it, and where each starts."""
    start, titles = 0, 0
    for line in io.BytesIO(chunk):
        if titles > MOST_ABOVE or len(line) > LONGEST_LINE:
            return
        yield start, line[:-1].decode(errors="replace")
        start, titles = start + len(line), titles + (line[:1] != b"#")


def _is_comment(line: str) -> bool:
    return line.startswith(("#", "track ", "browser "))


def _separator(line: str) -> str:
    if re.search(r"\t|[^,; ] [^,; ]", re.sub('"[^"]*"', "x", line).strip()):
        return "\t"
    return ";" if ";" in line else ","


def _best_fit(files: list[ReadFile], scale: str | None) -> ReadFile | None:
    """Choose among readings of one file, by its header, by its numbers and then by any clue."""
    file = files[0]
    heads = _header(file)
    if len(list(filter(None, heads))) >= len(file.first_cells) - 1:
        files = [x for x in files if re.fullmatch(x.form.header, " ".join(heads).strip())]
    seen = "\n".join([file.text.stem, file.above, " ".join(heads), " ".join(file.first_cells)])
    clued = [x for x in files if x.form.clue and re.search(x.form.clue, seen, re.I | re.M)]
    files = [x for x in files if x in clued or not x.form.needs_clue]
    tested = [Lines(x, x.head) for x in files]
    fitting = [lines.file for lines in tested if lines.failure < 0]
    if files and not fitting:
        furthest = max(tested, key=lambda lines: lines.failure)
        if _NAMED_AS_READS.search(file.path.name):
            furthest.refuse_failure()
        return furthest.file if furthest.failure > 0 else None  # `read` refuses it, if it is used
    role = {"beta": "fraction", "percent": "percent"}.get(scale or "")
    on_scale = [x for x in fitting if role in x.roles and not x.form.has_counts]
    fitting = on_scale or [x for x in fitting if x in clued] or fitting
    return fitting[0] if only_fit(file.text.name, [x.form for x in fitting]) else None


def _header(file: ReadFile) -> list[str]:
    """Return the words of the last line above the first cytosine, which may be a title too."""
    line = "".join([line for line in file.above.splitlines() if word(line)][-1:])
    if file.separator.encode() in file.head.text[file.body :]:
        return [word(cell) for cell in line.split(file.separator)]
    return [] if _is_comment(line) else [word(cell) for cell in line.split()]


def probe_file(path: Path, reading: Reading) -> ReadFile | None:
    """Return a file of reads, or None for a file of any other kind. A damaged one is refused."""
    if not path.is_file() or _OTHER_KINDS.search(path.name):
        return None
    try:
        text = open_text(path)
        chunk = _first_chunk(text)
    except InputError as error:
        if error.__cause__ or _NAMED_AS_READS.search(path.name):  # it failed to unpack
            raise
        return None
    return _detect(text, path, chunk, reading)


def read_folder(folder: Path, reading: Reading) -> Source | None:
    """Return the reads in a folder, or None if it has none. Its other files are named."""
    sheets = [x for x in as_list(reading["samples"]) if isinstance(x, str | os.PathLike)]
    used = {Path(sheet).expanduser().resolve() for sheet in sheets}
    paths = [x for x in sorted(folder.iterdir()) if x.name[0] != "." and x.resolve() not in used]
    probed = {path: probe_file(path, reading) for path in paths}
    files = list(filter(None, probed.values()))
    others = [path for path, file in probed.items() if not file]
    endings = {ending[0] for file in files if (ending := _NAMED_AS_READS.search(file.path.name))}
    for path in others:
        ending = _NAMED_AS_READS.search(path.name)
        if ending and path.is_file() and (ending[0] in endings or not reading["format"]):
            raise InputError(
                f"{path} is named as a file of reads, but has no line of one. Copy or make it "
                "again, or move it out of the folder."
            )
    reason = f"not in the format {reading['format']}" if reading["format"] else "no file of reads"
    left_out = {path.name: reason for path in others}
    return read(files, str(folder), reading, left_out) if files else None


def read(
    files: Sequence[ReadFile], name: str, reading: Reading, left_out: dict[str, str] | None = None
) -> Source:
    """Return the files as one source, with a sample for each."""
    left_out = dict(left_out or {})
    for reason, is_unwanted in (
        ("not CpG methylation, by its name or track line", _is_not_of_cpgs),
        ("one haplotype's reads", lambda file: {"hap1", "hap2"} & set(file.first_cells[1:])),
        ("no read counts, beside files with them", lambda file: not file.form.has_counts),
    ):
        kept = [file for file in files if not is_unwanted(file)]
        if not kept and is_unwanted is _is_not_of_cpgs:
            raise InputError(f"{name} is {reason}. Give the file of the CpGs.")
        if any(file.first_cells for file in kept):
            left_out |= {file.path.name: reason for file in files if is_unwanted(file)}
            files = kept
    for reason in dict.fromkeys(left_out.values()):
        names = ", ".join(repr(file) for file, why in left_out.items() if why == reason)
        warn(f"{name}: these files are left out: {names} ({reason}).")
    for file in files:
        Lines(file, file.head).refuse_failure()
        _check_end(file)
    source = files_source(name, files, reading)
    return replace(source, layout=replace(source.layout, left_out=left_out))


def _is_not_of_cpgs(file: ReadFile) -> bool:
    has_context = "context" in file.roles and "GpC" not in file.text.stem
    return not has_context and bool(_NOT_OF_CPGS.search(f"{file.text.stem}\n{file.above}"))


def _check_end(file: ReadFile) -> None:
    """Look for the signs of a cut that no line shows."""
    with file.text.path.open("rb") as raw:
        start = raw.read(len(_BGZIP_END))
        raw.seek(max(raw.seek(0, os.SEEK_END) - len(_BGZIP_END), 0))
        end = raw.read()
    if start[:4] == _BGZIP_END[:4] and start[12:14] == b"BC" and end != _BGZIP_END:
        raise InputError(
            f"{file.text.name} is cut short: it lacks the block with which bgzip ends a file. "
            "Copy or make it again."
        )
    is_confirmed = "methylated" in file.roles and not set(SHARES).isdisjoint(file.roles)
    if re.search(rb"^[\t -~\r\n]+[\d.]\Z", end) and not is_confirmed:
        warn(f"{file.text.name} has no line end after its last number, so it may be cut short.")
