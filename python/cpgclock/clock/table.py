"""What is too long for YAML, in a hashed file beside the clock: a table, or bare numbers."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Digest, FileContent, Part, require
from cpgclock.errors import InputError

MAX_ROWS = 1_000_000
FILE_NAME = r"^[^/\\:\x00]+\.(csv|f32)$"


class HashedFile(Part):
    file: str
    sha256: Digest
    content: FileContent = b""

    @classmethod
    def holding(cls, content: bytes, stem: str, suffix: str) -> Self:
        """Make a file, with its hash in its name so that no two clocks' files can clash."""
        sha256 = hashlib.sha256(content).hexdigest()
        return cls(file=f"{stem}-{sha256[:8]}{suffix}", sha256=sha256, content=content)

    @model_validator(mode="after")
    def _is_the_named_file(self) -> Self:
        same = hashlib.sha256(self.content).hexdigest() == self.sha256
        require(same, f"{self.file} is not the file that this clock names")
        return self


class Floats(HashedFile):
    """Finite numbers as little-endian float32, and nothing else."""

    file: Annotated[str, Field(pattern=r"^[^/\\:\x00]+\.f32$", max_length=255)]

    @classmethod
    def of(cls, stem: str, numbers: np.ndarray) -> Self:
        return cls.holding(numbers.astype("<f4").tobytes(), stem, ".f32")

    @model_validator(mode="after")
    def _is_numbers(self) -> Self:
        is_numbers = len(self.content) % 4 == 0 and bool(np.isfinite(self.numbers).all())
        require(is_numbers, f"{self.file} has to hold finite float32 numbers")
        return self

    @property
    def numbers(self) -> np.ndarray:
        return np.frombuffer(self.content, "<f4")


class Table(HashedFile):
    """A header, then rows of a name and numbers, with no quotes. An empty cell has no value."""

    file: Annotated[str, Field(pattern=r"^[^/\\:\x00]+\.csv$", max_length=255)]

    @classmethod
    def of(cls, stem: str, columns: Mapping[str, Sequence[Any]]) -> Self:
        names, *numbers = columns.values()
        cells = [
            ["" if x != x else repr(x) for x in np.asarray(c, float).tolist()] for c in numbers
        ]
        lines = [",".join(columns), *map(",".join, zip(names, *cells, strict=True)), ""]
        return cls.holding("\n".join(lines).encode(), stem, ".csv")

    def has(self, head: str) -> bool:
        return head in _parsed(self.file, self.content)[1]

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


def as_hashed(name: str, content: bytes) -> bytes:
    """Undo the line endings that Git for Windows gives a table, which would change its hash."""
    return content.replace(b"\r\n", b"\n") if name.endswith(".csv") else content


def with_files(fields: Any, content_of: Callable[[Any], bytes]) -> Any:
    """Return a clock's fields, with the content of each file that they name with its hash."""
    if isinstance(fields, list):
        # Only terms hold files, and searching the long lists of sites would take time.
        return [with_files(x, content_of) if _is_term(x) else x for x in fields]
    if not isinstance(fields, dict):
        return fields
    if fields.keys() >= {"file", "sha256"}:
        return fields | {"content": content_of(fields["file"])}
    return {key: with_files(value, content_of) for key, value in fields.items()}


def _is_term(fields: Any) -> bool:
    return isinstance(fields, dict) and "kind" in fields


def files_of(value: Any) -> list[HashedFile]:
    """Return the hashed files within a clock or any of its parts."""
    if isinstance(value, HashedFile):
        return [value]
    if isinstance(value, Part):
        value = [field for _, field in value]
    return [file for x in value for file in files_of(x)] if isinstance(value, list) else []
