"""R's vectors as text, spelt as `as.character` spells them."""

import math
from datetime import UTC, date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

import numpy as np

from cpgclock.io.r.values import INTEGER_NA, NUMBER_TYPES, Value, as_floats

R_DIGITS = 15
EXACT_DIGITS = 17


def is_atomic(vector: Value) -> bool:
    return vector.type in (*NUMBER_TYPES, "character")


def texts(vector: Value) -> list[str]:
    """Return a text for each element of a vector. NA is empty, and no number loses a digit."""
    if vector.type == "character":
        return vector.strings()
    if vector.type == "list":
        return [", ".join(texts(item)) if is_atomic(item) else "" for item in vector.items()]
    numbers = vector.numbers()
    if vector.inherits("factor"):
        levels = dict(enumerate(vector.slot("levels").strings(), start=1))
        return [levels.get(code, "") for code in numbers.tolist()]
    if vector.inherits("Date") or vector.inherits("POSIXct"):
        return _dates(vector)
    if vector.type == "logical":
        return ["" if x == INTEGER_NA else "TRUE" if x else "FALSE" for x in numbers.tolist()]
    if vector.type == "integer":
        return integer_texts(numbers)
    if vector.inherits("integer64"):  # data.table's long ids are integers in a double's bytes
        return integer_texts(numbers.view(np.int64))
    return [_exact_text(number) for number in numbers.tolist()]


def integer_texts(integers: np.ndarray) -> list[str]:
    missing = np.iinfo(integers.dtype).min
    return ["" if integer == missing else str(integer) for integer in integers.tolist()]


def number_text(number: float, scipen: int = 0) -> str:
    """Return a double in the shorter of R's two notations. `scipen` favours the fixed one."""
    if not math.isfinite(number):
        return {math.inf: "Inf", -math.inf: "-Inf"}.get(number, "")
    if number == 0:
        return "0"
    mantissa, exponent = f"{number:.{R_DIGITS - 1}e}".split("e")
    whole, fraction = mantissa.rstrip("0").split(".")
    scientific = f"{whole}.{fraction}e{exponent}" if fraction else f"{whole}e{exponent}"
    fixed = f"{number:.{max(0, len(fraction) - int(exponent))}f}"
    return fixed if len(fixed) <= len(scientific) + scipen else scientific


def _exact_text(number: float) -> str:
    text = number_text(number)
    if text and float(text) != number:
        return f"{number:.{EXACT_DIGITS}g}"
    return text


def _dates(vector: Value) -> list[str]:
    """Return days or times since 1970 as text."""
    counts = as_floats(vector.numbers()).tolist()
    known = {count for count in counts if math.isfinite(count)}
    try:
        if vector.inherits("Date"):
            spelt = {days: str(date(1970, 1, 1) + timedelta(math.floor(days))) for days in known}
        else:
            spelt = _times(known, "".join(vector.slot("tzone").strings()[:1]))
    except OverflowError:
        return [_exact_text(count) for count in counts]  # beyond the year 9999
    return [spelt.get(count, "") for count in counts]


def _times(seconds: set[float], zone_name: str) -> dict[float, str]:
    zone: tzinfo | None
    try:
        zone = ZoneInfo(zone_name) if zone_name else None  # without one, R takes local time
    except (KeyError, OSError, ValueError):
        zone = UTC
    start = datetime(1970, 1, 1, tzinfo=UTC)
    times = {x: (start + timedelta(seconds=math.floor(x))).astimezone(zone) for x in seconds}
    has_hours = any(time.hour or time.minute or time.second for time in times.values())
    pattern = "%Y-%m-%d %H:%M:%S" if has_hours else "%Y-%m-%d"
    return {count: time.strftime(pattern) for count, time in times.items()}
