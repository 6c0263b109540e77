"""Numbers as people and programs write them."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

FAILED = frozenset({"failed", "fail", "bad", "invalid", "not analyzed", "not analysed"})
PASSED = frozenset({"passed", "pass", "ok", "good", "check", "valid"})
MISSING = FAILED | frozenset(
    {"", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "null", "none", "nd", "n.d.", "missing"}
    | {"unknown", "-", "--", "\u2013", "\u2014", ".", "?"}
)
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?|[-+]?inf(inity)?", re.A)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


def number(text: str, *, large: bool = False, bound: bool = False, percent: float = 1.0) -> float:
    """Return the value of a cell, NaN if it is missing, or a ValueError that says what is wrong.

    Args:
        large: values may run to thousands, which makes `1,234` ambiguous.
        bound: `<1E-16` is a value, as it is for a p-value.
        percent: what `1%` is.
    """
    text = text.strip().strip('"').strip().lower().replace("\u2212", "-")
    if text in MISSING:
        return math.nan
    unit = percent if text.endswith("%") else 1.0
    if math.isnan(unit):
        raise ValueError("is a percentage, among values that are not. Put all on one scale")
    text = (text.removeprefix("<") if bound else text).removesuffix("%").strip()
    if not _NUMBER.fullmatch(text):
        raise ValueError("is not a number. Correct it, or leave the cell empty")
    if large and _THOUSANDS.fullmatch(text):
        raise ValueError("may hold a decimal comma or a thousands mark. Save with decimal points")
    return float(text.replace(",", ".")) * unit


@dataclass(frozen=True)
class NumberFormat:
    """How to read the cells of a matrix."""

    large: bool = False  # as for `number`
    percent: float = 1.0
    flags: int = 0  # so many of the last cells in a row are p-values or verdicts

    @classmethod
    def of(cls, scale: str | None, are_signals: bool) -> "NumberFormat":
        percent = {"beta": 0.01, "m": math.nan}.get(scale or "beta", 1.0)
        return cls(are_signals or scale == "raw", percent)

    def for_flags(self, count: int) -> "NumberFormat":
        return replace(self, flags=count)

    def read(self, text: str, is_flag: bool = False) -> float:
        """Return the number in a cell. As a flag, `Failed` is infinite and `Passed` is 0."""
        if not is_flag:
            return number(text, large=self.large, percent=self.percent)
        said = text.strip().strip('"').lower()
        if said in FAILED | PASSED:
            return math.inf if said in FAILED else 0.0
        try:
            return number(text, bound=True, percent=0.01)
        except ValueError:
            raise ValueError(
                f"is {said[:40]!r}, and neither a p-value, Passed nor Failed"
            ) from None


def plain_numbers(cells: Sequence[Any]) -> np.ndarray | None:
    """Return the values of cells that all hold plain numbers, or else None."""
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
    """Return a cell of a frame or a workbook as a file would hold it. Whole numbers get no `.0`."""
    if isinstance(value, float | np.floating):
        value = float(value)
        return "" if math.isnan(value) else repr(value).removesuffix(".0")
    return "" if value is None or str(value) in ("<NA>", "NaT") else str(value)
