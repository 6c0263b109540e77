"""Writing results: whole or not at all, and over earlier ones only on request."""

import csv
import io
import json
import math
import os
import re
import secrets
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

from cpgclock.errors import InputError

PathLike = str | os.PathLike[str]

_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def refuse_existing(paths: Iterable[Path], overwrite: bool) -> None:
    for path in paths:
        if path.is_dir():
            raise InputError(f"{path} is a folder, where a file is to be written. Name another.")
        if path.exists() and not overwrite:
            raise InputError(
                f"{path} exists. Write elsewhere, or replace it with --force (overwrite=True)."
            )
        if blocked := next((parent for parent in path.parents if parent.is_file()), None):
            raise InputError(f"{blocked} is a file, where a folder is needed. Name another.")


@contextmanager
def staged(path: Path) -> Iterator[Path]:
    """A temporary path that becomes `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{secrets.token_hex(6)}.partial")
    try:
        yield temporary
        with temporary.open("rb+") as file:
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def write_files(contents: Mapping[Path, str | bytes], overwrite: bool = False) -> None:
    """Write several files. None is replaced until all have been written."""
    refuse_existing(contents, overwrite)
    with ExitStack() as stack:
        for path, content in contents.items():
            data = content.encode() if isinstance(content, str) else content
            stack.enter_context(staged(path)).write_bytes(data)


def to_csv(table: Any) -> str:
    """CSV text in which nothing is a spreadsheet formula. A missing number is an empty cell."""

    def cell(value: object) -> object:
        if isinstance(value, str):
            return "'" + value if _FORMULA.match(value) else value
        return "" if isinstance(value, float) and math.isnan(value) else value

    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(cell, table))
    writer.writerows(map(cell, row) for row in zip(*(table[name] for name in table), strict=True))
    return text.getvalue()


def to_json(value: Any) -> str:
    """Strict JSON, in which a missing number is null."""

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return None if isinstance(value, float) and not math.isfinite(value) else value

    return json.dumps(plain(value), indent=2) + "\n"


def unescape(text: str) -> str:
    """Undo the quote that `to_csv` puts before a name that looks like a formula."""
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
