"""Telling the format of a file of reads from its first lines."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

from cpgclock.errors import InputError
from cpgclock.io.formats import only_fit, stated_format
from cpgclock.io.formats.reads import READ_FORMATS, ReadFormat
from cpgclock.io.sequencing.lines import Lines, ReadFile, cells_of
from cpgclock.io.text.opening import Chunk, TextFile
from cpgclock.options import Reading
from cpgclock.parsing.column_names import SITE_HEADS, word
from cpgclock.parsing.roles import TABLE_ROLES, stated_columns

MOST_ABOVE = 20  # lines of titles above the first cytosine, not counting comments
LONGEST_LINE = 2000  # bytes. A longer one is a matrix's
TESTED_BYTES = 1 << 16  # some 2,000 lines, on which formats of one shape are told apart

NAMED_AS_READS = re.compile(
    r"(?i)(\.(cov|bedmethyl|methylkit|cgmap|meth|allc)|(cpg|cx)_report\.txt)(?=(\.(b?gz|bz2|xz))?$)"
)
_NAMED_AS_BED = re.compile(r"(?i)\.bed(graph)?(\.gz)?$")  # as regions and other tracks are too
_COMMENTS = ("#", "track ", "browser ")


def detect(text: TextFile, path: Path, reading: Reading) -> ReadFile | None:
    """Return the file with its format, or None if it is not of reads."""
    stated = stated_format(reading)
    if not stated and stated_columns(reading).keys() & set(TABLE_ROLES) - {"sample"}:
        return None
    forms = [form for form in READ_FORMATS if stated in (None, form)]
    first_chunk = next(text.chunks(), Chunk(bytearray(), 0)).text
    above, body, n_titles = "", None, 0
    for line in map(bytes.decode, io.BytesIO(first_chunk)):
        if n_titles > MOST_ABOVE or len(line) > LONGEST_LINE:
            break
        separator = _separator(line)
        cells = [] if line.startswith(_COMMENTS) else cells_of(line, separator)
        if cells and word(cells[0]) in SITE_HEADS:  # a matrix, though its samples be 1, 2 and 3
            return None
        shaped = [form for form in forms if cells and form.has_shape(cells)]
        # A line of numbers is no title. If it has no format's shape, it is refused as damaged.
        has_numbers = cells and sum(x.isdigit() for x in line[:-1].split(separator)) > 1
        if body is None and (shaped or has_numbers):
            start = len(above.encode())
            end = first_chunk.rfind(b"\n", 0, start + TESTED_BYTES) + 1
            body = Chunk(first_chunk[start:end], start)
        if body and shaped:
            files = [ReadFile(path, text, form, above, body, separator, cells) for form in shaped]
            if file := files[0] if stated else _best_fit(files, reading["scale"]):
                return file
            break
        above += "" if body else line
        n_titles += line[0] != "#"
    is_named = NAMED_AS_READS.search(path.name) or _NAMED_AS_BED.search(path.name)
    if is_named and above.encode() == first_chunk and (form := _blank_format(above, forms)):
        return ReadFile(path, text, form, above, Chunk(bytearray(), len(first_chunk)))
    _refuse_altered(text.name, above, forms)
    return None


def _separator(line: str) -> str:
    if re.search(r"\t|[^,; ] [^,; ]", re.sub('"[^"]*"', "x", line).strip()):
        return "\t"
    return ";" if ";" in line else ","


def _best_fit(files: list[ReadFile], scale: str | None) -> ReadFile | None:
    """Choose among readings of one file, by its header, by its numbers and then by any clue."""
    file, heads = files[0], _header(files[0])
    if len(list(filter(None, heads))) >= len(file.first_cells) - 1:
        files = [x for x in files if re.fullmatch(x.form.header, " ".join(heads).strip())]
    seen = "\n".join([file.text.path.name, file.above, " ".join(heads), " ".join(file.first_cells)])
    clued = [x for x in files if x.form.clue and re.search(x.form.clue, seen, re.I | re.M)]
    tested = [Lines(x, x.head) for x in files if x in clued or not x.form.needs_clue]
    fitting = [lines.file for lines in tested if lines.failure < 0]
    if tested and not fitting:
        furthest = max(tested, key=lambda lines: lines.failure)
        if NAMED_AS_READS.search(file.path.name):
            furthest.refuse_failure()
        return furthest.file if furthest.failure > 0 else None  # `read` refuses it, if it is used
    role = {"beta": "fraction", "percent": "percent"}.get(scale or "")
    on_scale = [x for x in fitting if role in x.roles and not x.form.has_counts]
    fitting = on_scale or [x for x in fitting if x in clued] or fitting
    return fitting[0] if only_fit(file.text.name, [x.form for x in fitting]) else None


def _header(file: ReadFile) -> list[str]:
    """Return the words of the last line above the first cytosine, which may be a title too."""
    line = "".join([line for line in file.above.splitlines() if word(line)][-1:])
    if file.separator.encode() in file.head.text:
        return [word(cell) for cell in line.split(file.separator)]
    return [] if line.startswith(_COMMENTS) else [word(cell) for cell in line.split()]


def _blank_format(text: str, forms: Sequence[ReadFormat]) -> ReadFormat | None:
    """Return a format that a file with no reads could have. A blank's has a header at most."""
    if lines := [x for x in text.splitlines() if x.strip() and not x.startswith(_COMMENTS)]:
        header = "\n".join(" ".join(map(word, line.split())) for line in lines)
        return next((form for form in forms if re.fullmatch(form.header, header)), None)
    has_counts = text.strip() != "track type=bedGraph"  # Bismark writes that beside its coverage
    return next((form for form in forms if form.has_counts == has_counts), None)


def _refuse_altered(name: str, above: str, forms: Sequence[ReadFormat]) -> None:
    """Refuse a file under a tool's own header, whose counts a matrix would have as samples."""
    heads = set(map(word, re.split(r"[\s,;]", above)))
    for form in forms:
        if form.telling_heads and heads >= set(form.telling_heads.split()):
            raise InputError(
                f"{name} has the header of {form.description}, but its first line or its columns "
                f"are not as that format has them ({' '.join(form.columns)}). Give the file as it "
                "was written."
            )
