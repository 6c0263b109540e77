"""Units of time, in the names of columns and in cells."""

import re

from cpgclock.parsing.column_names import word, words
from cpgclock.parsing.numbers import number
from cpgclock.parsing.roles import SHEET_ROLES

DAYS = {"years": 365.25, "months": 365.25 / 12, "weeks": 7.0, "days": 1.0}
_SPELLINGS = {
    "years": "y|yr|yrs|year|years|yo|yearsold",
    "months": "m|mo|mos|mth|mths|month|months",
    "weeks": "w|wk|wks|week|weeks",
    "days": "d|day|days",
}
_ALSO_DATES = ("year", "month", "week", "day")  # as in age_on_visit_day
_WEEKS_AND_DAYS = re.compile(
    r"(\d{1,2})\s*(?:(\+)|(?:w|wks?|weeks?)[\s+,]*)\s*([0-6])\s*(?:/7|d|days?)?(?:\s*(?:w|wks?|weeks))?"
)


def unit_named(text: str) -> str | None:
    """Return the unit that a word spells, if any."""
    return next((unit for unit, spelt in _SPELLINGS.items() if re.fullmatch(spelt, text)), None)


def unit_in_name(column: str) -> tuple[str | None, bool]:
    """Return the unit that a column's name suggests, and whether it leaves no doubt.

    `age_months`, `age_mo` and `age (m)` leave none, and `age_m` does. `age_w1`, `age_6months` and
    `age_at_day_of_visit` suggest no unit.
    """
    name = re.sub(r"(?i)(age|gestation(?:al)?|^e?ga)(in)?(?=[ymwd])", r"\1 ", column)
    parts = words(name.removesuffix(":ch1"))
    in_brackets = re.findall(r"[(\[]\s*(\w+)\s*[)\]]", name.lower())
    is_documented = any(role.rank(column) is not None for role in SHEET_ROLES.values())
    doubtful = None
    for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        unit, is_plural = unit_named(part), part.endswith("s")
        if not unit or before.isdigit() or (not is_plural and (after.isdigit() or after == "of")):
            continue
        is_a_word = len(part) > 1 or part == "y"
        is_in_place = is_documented or before in ("age", "in") or part not in _ALSO_DATES
        if is_plural or part in in_brackets or (is_a_word and is_in_place):
            return unit, True
        doubtful = unit
    return doubtful, False


def read_time(cell: str, column_unit: str | None, unit: str) -> tuple[float, str]:
    """Return a cell's number and its unit: the cell's own, or its column's, or else `unit`."""
    text = cell.strip().lower()[:100]
    weeks_and_days = _WEEKS_AND_DAYS.fullmatch(text)
    # A bare 5+3 could be years and months, unless weeks are expected.
    if weeks_and_days and (not weeks_and_days[2] or "weeks" in (column_unit, unit)):
        return int(weeks_and_days[1]) + int(weeks_and_days[3]) / 7, "weeks"
    written_in = column_unit or unit
    parts = re.fullmatch(r"(.*?[\d.])\s*([a-z][a-z .]*)", text)
    if parts and (cell_unit := unit_named(word(parts[2]))):
        cell, written_in = parts[1], cell_unit
    return number(cell, large=written_in != "years"), written_in
