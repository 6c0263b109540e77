"""Numbers as people and programs write them."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np

MISSING = frozenset(
    {"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none", "nd", "n.d.", "missing"}
    | {"unknown", "-", "--", "\u2013", "\u2014", ".", "?"}
)
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d+)?|[-+]?inf(inity)?", re.A)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


def number(text: str, *, large: bool = False, bound: bool = False) -> float:
    """The value of a cell, NaN if it is missing, or a ValueError that says what is wrong.

    Args:
        large: values may run to thousands, which makes `1,234` ambiguous.
        bound: `<1E-16` is a value, as it is for a p-value.
    """
    text = text.strip().strip('"').strip().lower().replace("\u2212", "-")
    if text in MISSING:
        return math.nan
    text = (text.removeprefix("<") if bound else text).removesuffix("%").strip()
    if len(text) > 400 or not _NUMBER.fullmatch(text):
        raise ValueError("is not a number. Correct it, or leave the cell empty")
    if large and _THOUSANDS.fullmatch(text):
        raise ValueError("may hold a decimal comma or a thousands mark. Save with decimal points")
    return float(text.replace(",", "."))


def plain_numbers(cells: Sequence[Any]) -> np.ndarray | None:
    """The values of cells that all hold plain numbers, or else None."""
    with suppress(ValueError):
        return np.fromiter(map(float, cells), float, len(cells))
    return None


def is_number(text: str) -> bool:
    try:
        return not math.isnan(number(text, bound=True))
    except ValueError:
        return False


def is_missing(text: str) -> bool:
    return text.strip().lower() in MISSING


def as_text(value: Any) -> str:
    """A cell of a frame or a workbook as a file would hold it. Whole numbers get no `.0`."""
    if isinstance(value, float | np.floating):
        value = float(value)
        whole = abs(value) < 1e15 and value.is_integer()
        return "" if np.isnan(value) else str(int(value)) if whole else repr(value)
    return "" if value is None or str(value) in ("<NA>", "NaT") else str(value)
