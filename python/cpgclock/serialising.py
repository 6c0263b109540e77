"""Results as CSV and JSON."""

import csv
import gzip
import io
import json
import math
import re
from pathlib import Path
from typing import Any

from cpgclock.errors import InputError

_OTHER_FORMATS = {
    ".xlsx", ".xlsm", ".xls", ".xlsb", ".ods", ".parquet", ".rds", ".rda", ".rdata", ".h5ad",
    ".zip", ".bz2", ".xz", ".json", ".html", ".yaml", ".yml", ".onnx",
}  # fmt: skip
_FORMULA = re.compile(r"'*[=+\-@\t\r]")


def table_file(table: Any, path: Path) -> str | bytes:
    """Return the contents of a table's file, in the format that its name says."""
    suffix = check_table_name(path)
    if suffix == ".gz":
        return gzip.compress(to_csv(table).encode(), mtime=0)
    return to_csv(table, "\t" if suffix == ".tsv" else ",")


def check_table_name(path: Path) -> str:
    suffix = path.suffix.lower()
    if suffix in _OTHER_FORMATS:
        raise InputError(
            f"{path}: tables are written as CSV, which Excel and R open. End the name in .csv."
        )
    return suffix


def to_csv(table: Any, separator: str = ",") -> str:
    """Return CSV text in which no cell is a spreadsheet formula, and a missing number is empty."""

    def cell(value: object) -> object:
        if isinstance(value, str):
            return "'" + value if _FORMULA.match(value) else value
        is_missing = str(value) == "<NA>" if not isinstance(value, float) else math.isnan(value)
        return "" if is_missing else value

    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, lineterminator="\n")
    writer.writerow(map(cell, table))
    writer.writerows(map(cell, row) for row in zip(*(table[name] for name in table), strict=True))
    return text.getvalue()


def to_json(value: Any) -> str:
    """Return strict JSON, in which a missing number is null."""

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
