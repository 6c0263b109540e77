"""The one table of formats, which drives detection, the option `format` and the docs."""

from collections.abc import Sequence
from typing import TypeVar

from cpgclock.errors import InputError, unknown
from cpgclock.io.formats.format import Format
from cpgclock.io.formats.reads import READ_FORMATS
from cpgclock.io.formats.tables import TABLE_FORMATS
from cpgclock.options import Reading
from cpgclock.spelling import option

FORMATS: dict[str, Format] = {form.name: form for form in (*TABLE_FORMATS, *READ_FORMATS)}

F = TypeVar("F", bound=Format)


def stated_format(reading: Reading) -> Format | None:
    """Return the format that the user named, if any."""
    if not (name := reading.get("format")):
        return None
    if name.lower() not in FORMATS:
        raise unknown("format", name, FORMATS)
    return FORMATS[name.lower()]


def only_fit(table: str, fitting: Sequence[F]) -> F | None:
    """Return the format that fits a table, or None. Several fits are refused by name."""
    if len(fitting) > 1:
        choices = " or ".join(f"{option('format', f.name)} ({f.description})" for f in fitting)
        raise InputError(f"{table} fits several formats. Say which it is, with {choices}.")
    return fitting[0] if fitting else None
