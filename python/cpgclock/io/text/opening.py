"""Files of any packing and encoding as lines of UTF-8."""

import io
import lzma
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.io.text.workbook import WORKBOOKS, workbook_text

CHUNK = 1 << 20
MAX_LINE = 128 << 20
MAX_UTF16 = 512 << 20
MAX_UNZIPPED = 64 << 30
_QUOTED = re.compile(rb'(?<![^,;\t|\n])"(?:[^"]|"")*+"(?=[,;\t|\r\n])')


class Chunk(NamedTuple):
    """Whole lines of a file, each ending in a line feed."""

    text: bytearray
    offset: int


@dataclass
class TextFile:
    name: str
    path: Path  # where the bytes are, which for a pipe or a zip file is a temporary copy
    stem: str  # the name of the file itself, even within a zip file
    worksheet: bytes | None = None  # a workbook's, as text
    scratch: TemporaryDirectory | None = None  # held so that the copy lasts as long as this does
    is_unended: bool = False  # whether its last line, once read, lacked a line end

    def chunks(self) -> Iterator[Chunk]:
        offset, returns_only, length = 0, False, CHUNK
        with _reporting_damage(self.name), self._open() as file:
            while text := self._read(file, length):
                if offset == 0:  # "CSV (Macintosh)" ends its lines with a carriage return
                    returns_only = b"\n" not in text[:-1] and b"\r" in text[:-2]
                yield Chunk(text.replace(b"\r", b"\n") if returns_only else text, offset)
                offset += len(text)
                # Finishing a line is slow, so where one is longer than a chunk, the next grows.
                length = max(CHUNK, int(0.98 * min(text.find(10), MAX_LINE)))

    def _open(self) -> Any:
        from xopen import xopen

        if self.worksheet is not None:
            return io.BytesIO(self.worksheet)
        return xopen(self.path, "rb", threads=0)

    def _read(self, file: Any, length: int) -> bytearray:
        text = bytearray(length + length // 8)  # with room to finish the last line in place
        size = file.readinto(memoryview(text)[:length])
        if is_wide := text.find(0, 0, min(size, 256)) >= 0:  # UTF-16 has no line end in one byte
            text[size:] = self._within(file.read(MAX_UTF16), MAX_UTF16, "UTF-16 or binary data")
        elif size and text[size - 1] != 10:
            text[size:] = self._within(file.readline(MAX_LINE), MAX_LINE, "a line")
        else:
            del text[size:]
        if not is_wide and b'"' in text and np.count_nonzero(np.frombuffer(text, "u1") == 34) % 2:
            text += _rest_of_quote(file)
        if is_wide or np.frombuffer(text, "u1").max(initial=0) > 127:  # quicker than `isascii`
            text = self._as_utf8(text)
        if text and text[-1] != 10:
            self.is_unended = text[-1] != 13
            text.append(10)
        return text

    def _within(self, text: bytes, limit: int, what: str) -> bytes:
        if len(text) == limit:
            raise InputError(f"{self.name} has {what} over the limit of {limit >> 20} MB.")
        return text

    def _as_utf8(self, text: bytearray) -> bytearray:
        from bs4.dammit import UnicodeDammit

        decoded = UnicodeDammit(
            bytes(text), user_encodings=["utf-8", "windows-1252"]
        ).unicode_markup
        if decoded is None or "\0" in decoded:
            raise InputError(
                f"{self.name} is not a table in text (it starts with {bytes(text[:20])!r}). Save "
                "it as CSV or .xlsx."
            )
        return bytearray(decoded.encode())


def _rest_of_quote(file: Any) -> bytes:
    """Return further lines, up to the one that closes a quoted cell."""
    lines: list[bytes] = []
    while len(lines) < 100 and (line := file.readline(MAX_LINE)):
        lines.append(line)
        if line.count(b'"') % 2:
            break
    return b"".join(lines)


def join_quoted_lines(text: bytearray) -> bytearray:
    """The text with a space for each line end within a quoted cell, so that a row is one line."""
    if b'"' not in text:
        return text
    codes = np.frombuffer(text, np.uint8)
    if not (np.searchsorted(np.flatnonzero(codes == 34), np.flatnonzero(codes == 10)) % 2).any():
        return text
    return bytearray(_QUOTED.sub(lambda cell: re.sub(rb"[\r\n]", b" ", cell[0]), text))


def open_text(path: Path, worksheets: Sequence[str] = ()) -> TextFile:
    name, scratch = str(path), None
    if not path.is_file() or path.suffix.lower() == ".zip":
        scratch = TemporaryDirectory(prefix="cpgclock-")
        path = (_unzip if path.is_file() else _spool)(path, Path(scratch.name))
    is_workbook = path.suffix.lower() in WORKBOOKS
    worksheet = workbook_text(path, name, worksheets) if is_workbook else None
    return TextFile(name, path, path.name, worksheet, scratch)


def _spool(pipe: Path, folder: Path) -> Path:
    """Return a copy of what comes through a pipe, which can be read only once."""
    if pipe.is_dir():
        raise InputError(f"{pipe} is a folder, where a table is needed.")
    with pipe.open("rb") as source, (folder / pipe.name).open("wb") as copy:
        shutil.copyfileobj(source, copy)
    return folder / pipe.name


def _unzip(path: Path, folder: Path) -> Path:
    """Return the one table in a zip file or, of Illumina's several, the manifest."""

    def is_manifest(member: zipfile.ZipInfo) -> bool:
        with archive.open(member) as file:
            return b"[Assay]" in file.read(4096)

    try:
        with zipfile.ZipFile(path) as archive:
            tables = [
                member
                for member in archive.infolist()
                if re.search(r"(?i)(^|/)[^./][^/]*\.(csv|tsv|txt|xlsx?)(\.gz)?$", member.filename)
                and not re.search("(?i)__MACOSX|readme|licen[cs]e", member.filename)
            ]
            tables = list(filter(is_manifest, tables[:100])) or tables
            if len(tables) != 1 or tables[0].file_size > MAX_UNZIPPED:
                raise InputError(
                    f"{path} should hold one table of under {MAX_UNZIPPED >> 30} GB, but holds "
                    f"{some(archive.namelist())}. Unzip it, and give the file that you need."
                )
            return Path(archive.extract(tables[0], folder))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path} is not a whole zip file, or has a password: {error}.") from error


@contextmanager
def _reporting_damage(name: str) -> Iterator[None]:
    from isal import isal_zlib

    damage: Any = EOFError, OSError, zlib.error, lzma.LZMAError, isal_zlib.error
    try:
        yield
    except damage as error:
        raise InputError(f"{name} is cut short, damaged or unreadable: {error}.") from error
