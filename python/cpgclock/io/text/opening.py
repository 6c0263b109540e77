"""Files of any packing and encoding as lines of UTF-8."""

import codecs
import lzma
import os
import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.io.text.workbook import WORKBOOKS, worksheet_as_text

CHUNK, GROWTH = 1 << 20, 4  # the first chunk's bytes, and how many times that later ones have
MAX_LINE = 128 << 20
MAX_UNZIPPED = 64 << 30
MAX_UTF16 = 512 << 20
MOST_QUOTED_LINES = 100  # of one cell. A quote that has not closed by then is a stray one
MANIFEST_HEADING = 4096  # bytes. Illumina's takes about 300
_BGZIP_END = bytes.fromhex("1f8b08040000000000ff0600424302001b0003000000000000000000")


class Chunk(NamedTuple):
    """Whole lines of a file, each ending in a line feed."""

    text: bytearray
    offset: int


@dataclass
class TextFile:
    name: str
    path: Path  # where the bytes are: for a pipe, a zip file or a workbook, a temporary copy
    scratch: TemporaryDirectory | None = None  # held so that the copy lasts as long as this does
    is_unended: bool = False  # whether its last line, once read, lacked a line end

    def chunks(self) -> Iterator[Chunk]:
        from isal.igzip_lib import IsalError
        from xopen import xopen

        damage: Any = EOFError, OSError, zlib.error, lzma.LZMAError, IsalError
        offset, size = 0, CHUNK
        try:
            with xopen(self.path, "rb", threads=0) as file:
                while text := self._read(file, size):
                    if offset == 0 and b"\0" in text:
                        raise InputError(f"{self.name} is not a table in text. Save it as CSV.")
                    if offset == 0 and text.count(b"\n") == 1:  # as in "CSV (Macintosh)"
                        text = bytearray(b"\n".join(text.splitlines()) + b"\n")
                    yield Chunk(text, offset)
                    # Finishing a line is slow, so most of a very long one is read at once.
                    offset += len(text)
                    size = max(min(offset, GROWTH * CHUNK), text.find(b"\n") * 49 // 50)
        except damage as error:
            raise InputError(f"{self.name} is cut short or damaged: {error}.") from error

    def _read(self, file: Any, size: int) -> bytearray:
        """Return the next `size` bytes or so, up to a line end that is not within quotes."""
        text = bytearray(size + size // 8)  # with room to finish the last line in place
        size = file.readinto(memoryview(text)[:size])
        is_utf16 = text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # it is read whole
        kind, limit = ("UTF-16", MAX_UTF16) if is_utf16 else ("a line", MAX_LINE)
        text[size:] = file.read(limit) if is_utf16 else file.readline(limit)
        if len(text) == size + limit:
            raise InputError(f"{self.name} has {kind} over the limit of {limit >> 20} MB.")
        if b'"' in text and np.count_nonzero(np.frombuffer(text, np.uint8) == ord('"')) % 2:
            for line in islice(file, MOST_QUOTED_LINES):
                text += line
                if line.count(b'"') % 2:
                    break
        if np.frombuffer(text, np.uint8).max(initial=0) > 127:  # quicker than `isascii`
            from bs4.dammit import UnicodeDammit

            decoded = UnicodeDammit(bytes(text), user_encodings=["utf-8", "windows-1252"])
            text = bytearray(str(decoded.unicode_markup), "utf-8")
        if text and not text.endswith(b"\n"):
            self.is_unended = not text.endswith(b"\r")
            text += b"\n"
        return text

    def line_at(self, offset: int) -> int:
        """Return the number of the line at an offset. It is slow, and so kept for messages."""
        number = 1
        for text, start in self.chunks():
            number += text.count(b"\n", 0, offset - start)
            if start + len(text) > offset:
                break
        return number


def open_text(path: Path, worksheets: Sequence[str] = ()) -> TextFile:
    """Return a file as text. A pipe is copied, since it can be read only once."""
    name, suffix = str(path), path.suffix.lower()
    if path.is_dir():
        raise InputError(f"{path} is a folder, where a table is needed.")
    if path.is_file() and suffix not in (".zip", *WORKBOOKS):
        _check_bgzip_end(path)
        return TextFile(name, path)
    scratch = TemporaryDirectory(prefix="cpgclock-")
    if not path.is_file():
        with path.open("rb") as pipe, open(path := Path(scratch.name, path.name), "wb") as copy:
            shutil.copyfileobj(pipe, copy)
    elif suffix == ".zip":
        path = _unzip(path, scratch.name)
    if path.suffix.lower() in WORKBOOKS:
        text = worksheet_as_text(path, name, worksheets)
        (path := Path(scratch.name, path.name)).write_bytes(text.encode())
    return TextFile(name, path, scratch)


def _check_bgzip_end(path: Path) -> None:
    """Refuse a file from bgzip that is cut between two blocks, which unpacks with no error."""
    with path.open("rb") as file:
        start = file.read(len(_BGZIP_END))
        if start[:4] == _BGZIP_END[:4] and start[12:14] == b"BC":
            file.seek(-len(start), os.SEEK_END)
            if file.read() != _BGZIP_END:
                cause = EOFError("it lacks the block with which bgzip ends a file")
                raise InputError(f"{path} is cut short: {cause}. Copy or make it again.") from cause


def _unzip(path: Path, folder: str) -> Path:
    """Return the one table in a zip file or, of Illumina's several, the manifest."""
    try:
        with zipfile.ZipFile(path) as archive:
            tables = [
                member
                for member in archive.infolist()
                if re.search(r"(?i)(^|/)[^./][^/]*\.(csv|tsv|txt|xlsx?)(\.gz)?$", member.filename)
                and not re.search("(?i)__MACOSX|readme|licen[cs]e", member.filename)
            ]
            tables = [
                x for x in tables if b"[Assay]" in archive.open(x).read(MANIFEST_HEADING)
            ] or tables
            if len(tables) != 1 or tables[0].file_size > MAX_UNZIPPED:
                raise InputError(
                    f"{path} should hold one table of under {MAX_UNZIPPED >> 30} GB, but holds "
                    f"{some(archive.namelist())}. Unzip it, and give the file that you need."
                )
            return Path(archive.extract(tables[0], folder))
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"{path} is not a whole zip file, or has a password: {error}.") from error
