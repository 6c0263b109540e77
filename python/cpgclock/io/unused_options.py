"""Refusing reading options that would have no effect."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError, some, unknown
from cpgclock.io.text.workbook import WORKBOOKS, worksheet_names
from cpgclock.keywords import as_list, changed
from cpgclock.options import Reading
from cpgclock.spelling import option

_WHY = {
    "sites_in": "says itself where its sites are",
    "id_column": "has no such column",
    "detection_p": "has no detection p-values",
    "min_depth": "has no read counts",
    "genome": "has no sites by position",
    "assay": "has no assays or layers",
    "variable": "is not an .RData file",
}


def refuse_unused_options(items: Sequence[Any], parts: Sequence[Cohort], reading: Reading) -> None:
    """`parts` are what the data's `items` were opened as. One part's use of an option is enough."""
    opened = [part for item, part in zip(items, parts, strict=True) if item is not part]
    honoured = {name for part in opened for name in part.source.layout.options}
    honoured |= {"id_column"} if as_list(reading["samples"]) else set()
    given, names = changed(Reading, reading), some([part.name for part in parts])
    for name in (name for name in (*_WHY, "keep", "ignore") if name in given and not opened):
        if name not in honoured and given[name] != parts[0].reading.get(name):
            raise InputError(f"{parts[0]!r} has been read already. Pass {option(name)} to `read`.")
    for name in (name for name in _WHY if name in given and name not in honoured and opened):
        raise InputError(
            f"{option(name, given[name])} would have no effect: {names} {_WHY[name]}. Correct it "
            "or leave it out."
        )
    for key in ("keep", "ignore"):
        if lost := [name for name in as_list(given.get(key)) if f"named {name}" not in honoured]:
            raise InputError(f"{option(key)}: {names} has no row or column named {some(lost)}.")
    refuse_unused_worksheets([*items, *_values(reading)], as_list(reading["worksheet"]))


def _values(options: Mapping[str, Any]) -> list[Any]:
    return [item for value in options.values() for item in as_list(value)[:100]]


def refuse_unused_worksheets(inputs: Sequence[Any], wanted: Sequence[str]) -> None:
    """`inputs` may be anything; those that name a workbook count."""
    if wanted:
        paths = [Path(item).expanduser() for item in inputs if isinstance(item, str | os.PathLike)]
        if any(path.suffix.lower() == ".zip" for path in paths):
            return
        books = [path for path in paths if path.suffix.lower() in WORKBOOKS and path.is_file()]
        if not books:
            raise InputError(f"{option('worksheet')} would have no effect: no input is a workbook.")
        titles = [title for book in books for title in worksheet_names(book)]
        for name in (name for name in wanted if name.lower() not in map(str.lower, titles)):
            raise unknown("worksheet named", name, titles)
