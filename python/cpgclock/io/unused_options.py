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
from cpgclock.parsing.roles import TABLE_ROLES, stated_columns
from cpgclock.spelling import option

_WHY = {
    "sites_in": "says itself where its sites are",
    "format": "is no table",
    "id_column": "has no such column",
    "detection_p": "has no detection p-values",
    "raw_betas": "has no red and green intensities",
    "min_depth": "has no read counts",
    "genome": "has no sites by position",
    "assay": "has no assays or layers",
    "variable": "is not an .RData file",
}


def refuse_unused_options(items: Sequence[Any], parts: Sequence[Cohort], reading: Reading) -> None:
    """Refuse an option that bore on none of the `parts` that the data's `items` were opened as."""
    opened = [part for item, part in zip(items, parts, strict=True) if item is not part]
    honoured = {name for part in opened for name in part.source.layout.options}
    if as_list(reading["samples"]) or "column sample" in honoured:
        honoured |= {"id_column", "column sample"}
    given, names = changed(Reading, reading), some([part.name for part in parts])
    unused = [(name, given[name], why) for name, why in _WHY.items() if name in given]
    unused = [entry for entry in unused if entry[0] not in honoured]
    unused += [
        ("column", f"{role}={name}", "has no such column, or no use for it")
        for role, name in stated_columns({"column": reading["column"]}).items()
        if role in TABLE_ROLES and f"column {role}" not in honoured
    ]
    unused += [
        (key, name, f"has no row or column named {name!r}")
        for key in ("keep", "ignore")
        for name in as_list(given.get(key))
        if f"named {name.lower()}" not in honoured
    ]
    if not opened:  # an option that a cohort was read with may be repeated
        unused = [x for x in unused if as_list(given[x[0]]) != as_list(parts[0].reading.get(x[0]))]
    if unused:
        name, value, why = unused[0]
        if not opened:
            raise InputError(f"{parts[0]!r} has been read already. Pass {option(name)} to `read`.")
        raise InputError(
            f"{option(name, value)} would have no effect: {names} {why}. Correct it or leave it "
            "out."
        )
    refuse_unused_worksheets([*items, *_values(reading)], as_list(reading["worksheet"]))


def refuse_unused_manifest(cohort: Cohort, manifest: object) -> None:
    """Refuse a manifest that gave no bead addresses, in a task that needs no positions."""

    def is_used(part: Cohort) -> bool:
        return "manifest" in part.source.layout.options or any(map(is_used, part.source.parts))

    if manifest and not is_used(cohort):
        raise InputError(
            f"{option('manifest')} is for a clock or data whose sites are positions or, if it has "
            "bead addresses, for IDAT data."
        )


def _values(options: Mapping[str, Any]) -> list[Any]:
    return [item for value in options.values() for item in as_list(value)[:100]]


def refuse_unused_worksheets(inputs: Sequence[Any], wanted: Sequence[str]) -> None:
    """Refuse a worksheet that no workbook among the `inputs` has."""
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
