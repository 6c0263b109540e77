"""Ages and other targets: which column, and in what unit."""

import re
from collections.abc import Sequence

import numpy as np

from cpgclock.data.cells import number
from cpgclock.data.names import is_age, word
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some
from cpgclock.spelling import option

DAYS = {"years": 365.25, "months": 365.25 / 12, "weeks": 7.0, "days": 1.0}
AGES_IN_YEARS = (-1, 150)
_UNITS = {
    "years": "y|yr|yrs|year|years|yo|yearsold",
    "months": "m|mo|mos|mth|mths|month|months",
    "weeks": "w|wk|wks|week|weeks",
    "days": "d|day|days",
}
_PLAIN_AGE = re.compile(
    rf"(chronological|sample|donor|subject)?age(at(sampling|collection|(blood)?draw))?"
    rf"(in)?({'|'.join(_UNITS.values())})?(ch1)?"
)


def find_target(sheet: Sheet, name: str) -> str:
    """The column that `name` means. For `age` that may be `Age`, `age (y)` or `age_months`."""
    if name.lower() != "age" or name in sheet.columns:
        return sheet.require(name)
    ages = [head for head in sheet.columns if is_age(head)]
    plain = [head for head in ages if _PLAIN_AGE.fullmatch(word(head))]
    if len(plain) == 1:
        return plain[0]
    if ages:
        raise InputError(
            f"{sheet.name}: it is not clear which column holds the age: {some(plain or ages, 10)}. "
            f"Name one with {option('target')}."
        )
    return sheet.require(name)


def default_unit(column: str) -> str:
    if "gestation" in column.lower():
        return _unit_in_name(column) or "weeks"
    return "years" if is_age(column) else _unit_in_name(column) or "units"


def read_target(
    cells: Sequence[str], column: str, unit: str, samples: Sequence[str], where: str
) -> np.ndarray:
    """The cells as numbers in `unit`, converted from any unit that a cell or the column names."""
    values, stated = np.empty(len(cells)), _unit_in_name(column)
    low, high = AGES_IN_YEARS if unit == "years" and is_age(column) else (-1e30, 1e30)
    for at, cell in enumerate(cells):
        try:
            values[at] = _value(cell, stated, unit)
            if values[at] < low or values[at] > high:
                raise ValueError(
                    f"is not possible in {unit}. Empty the cell if it means unknown, or "
                    f"pass {option('unit')}"
                )
        except ValueError as error:
            raise InputError(
                f"{where}: the {column!r} of sample {samples[at]!r}, {cell[:40]!r}, {error}."
            ) from None
    return values


def _value(cell: str, stated: str | None, unit: str) -> float:
    parts = re.fullmatch(r"(.*?[\d.])\s*([a-z][a-z .]*)", cell.strip().lower()[:100])
    if parts and (own := _unit(word(parts[2]))) and unit in DAYS:
        cell, stated = parts[1], own
    value = number(cell, large=unit != "years")
    return (
        value * DAYS[stated] / DAYS[unit]
        if stated in DAYS and stated != unit and unit in DAYS
        else value
    )


def _unit(text: str) -> str | None:
    return next((unit for unit, spelt in _UNITS.items() if re.fullmatch(spelt, text)), None)


def _unit_in_name(column: str) -> str | None:
    words = re.findall(r"[a-z]+", re.sub(r"(?i)age(in)?", " ", column).lower())
    return next(filter(None, (_unit(w) for w in words if len(w) > 1 or is_age(column))), None)
