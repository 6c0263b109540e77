"""Units of time, in the names of columns and in cells."""

import re

from cpgclock.parsing.column_names import is_age, word, words
from cpgclock.parsing.numbers import number

DAYS = {"years": 365.25, "months": 365.25 / 12, "weeks": 7.0, "days": 1.0}
SPELLINGS = {
    "years": "y|yr|yrs|year|years|yo|yearsold",
    "months": "m|mo|mos|mth|mths|month|months",
    "weeks": "w|wk|wks|week|weeks",
    "days": "d|day|days",
}
_WEEKS_AND_DAYS = re.compile(
    r"(\d{1,2})\s*(?:(\+)|(?:w|wks?|weeks?)[\s+,]*)\s*([0-6])\s*(?:/7|d|days?)?(?:\s*(?:w|wks?|weeks))?"
)


def unit_named(text: str) -> str | None:
    return next((unit for unit, spelt in SPELLINGS.items() if re.fullmatch(spelt, text)), None)


def unit_in_name(column: str) -> str | None:
    """The unit that a column's name states. `age_w1` and `age_6months` name a visit instead."""
    parts = words(re.sub(r"(?i)^(.*?)age(in(?=[ymwd]))?", r"\1 ", column.removesuffix(":ch1")))
    for before, part, after in zip(["", *parts], parts, [*parts[1:], ""], strict=False):
        is_visit = before.isdigit() or (after.isdigit() and not part.endswith("s"))
        if not is_visit and (len(part) > 1 or is_age(column)) and (unit := unit_named(part)):
            return unit
    return None


def is_gestational(name: str) -> bool:
    return "gestation" in name.lower() or "ga" in words(name)[:1]


def read_time(cell: str, stated: str | None, unit: str) -> float:
    """A cell as a number in `unit`, from its own unit or else the one `stated` for its column."""
    text = cell.strip().lower()[:100]
    if unit not in DAYS:
        return number(cell, large=True)
    # A bare 5+3 could be years and months, unless weeks are expected.
    if (both := _WEEKS_AND_DAYS.fullmatch(text)) and (not both[2] or "weeks" in (stated, unit)):
        value, stated = int(both[1]) + int(both[3]) / 7, "weeks"
    else:
        parts = re.fullmatch(r"(.*?[\d.])\s*([a-z][a-z .]*)", text)
        if parts and (own := unit_named(word(parts[2]))):
            cell, stated = parts[1], own
        value = number(cell, large=(stated or unit) != "years")
    return value if stated in (None, unit) else value * DAYS[stated or unit] / DAYS[unit]
