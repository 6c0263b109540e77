"""Columns too long for YAML, in a CSV file beside the clock."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Digest, FileContent, Part, require
from cpgclock.errors import InputError

MAX_ROWS = 1_000_000
FILE_NAME = r"^[^/\\:\x00]+\.csv$"


class Table(Part):
    """A header, then rows of a name and numbers, with no quotes. An empty cell has no value."""

    file: Annotated[str, Field(pattern=FILE_NAME, max_length=255)]
    sha256: Digest
    content: FileContent = b""

    @classmethod
    def of(cls, stem: str, columns: Mapping[str, Sequence[Any]]) -> Self:
        """Make a table, with its hash in its name so that no two clocks' tables can clash."""
        names, *numbers = columns.values()
        cells = [
            ["" if x != x else repr(x) for x in np.asarray(c, float).tolist()] for c in numbers
        ]
        lines = [",".join(columns), *map(",".join, zip(names, *cells, strict=True)), ""]
        content = "\n".join(lines).encode()
        sha256 = hashlib.sha256(content).hexdigest()
        return cls(file=f"{stem}-{sha256[:8]}.csv", sha256=sha256, content=content)

    @model_validator(mode="after")
    def _is_the_named_file(self) -> Self:
        same = hashlib.sha256(self.content).hexdigest() == self.sha256
        require(same, f"{self.file} is not the file that this clock names")
        return self

    @property
    def names(self) -> list[str]:
        return _parsed(self.file, self.content)[0]

    def numbers(self, head: str) -> np.ndarray:
        columns = _parsed(self.file, self.content)[1]
        if head not in columns:
            raise InputError(f"{self.file} has no column {head!r}")
        return columns[head]


@lru_cache(maxsize=16)
def _parsed(file: str, content: bytes) -> tuple[list[str], dict[str, np.ndarray]]:
    header, _, body = content.decode(errors="replace").partition("\n")
    heads, rows = header.split(","), body.count("\n")
    if not 0 < rows <= MAX_ROWS:
        raise InputError(f"{file} has {rows:,} rows; 1 to {MAX_ROWS:,} can be read")
    cells = body.replace("\n", ",").split(",", rows * len(heads))
    if cells.pop() or len(cells) != rows * len(heads):
        raise InputError(f"{file}: each row needs {len(heads)} cells")
    try:
        numbers = {
            head: np.array([float(cell or "nan") for cell in cells[at :: len(heads)]])
            for at, head in enumerate(heads[1:], 1)
        }
    except ValueError as error:
        raise InputError(f"{file}: {str(error)[:100]}") from None
    if any((np.abs(column) > 1e100).any() for column in numbers.values()):
        raise InputError(f"{file}: a number is infinite")
    return cells[:: len(heads)], numbers


def with_line_feeds(content: bytes) -> bytes:
    """Undo the line endings that Git for Windows gives a table, which would change its hash."""
    return content.replace(b"\r\n", b"\n")


def with_tables(fields: Any, content_of: Callable[[Any, Any], bytes]) -> Any:
    """Return a clock's fields, with the content of each table that they name by file and hash."""
    if not isinstance(fields, dict):
        return fields
    if fields.keys() >= {"file", "sha256"}:
        return fields | {"content": content_of(fields["file"], fields["sha256"])}
    return {key: with_tables(value, content_of) for key, value in fields.items()}


def tables_of(part: Part) -> list[Table]:
    if isinstance(part, Table):
        return [part]
    return [table for _, value in part if isinstance(value, Part) for table in tables_of(value)]
