"""A clock from a paper's table of coefficients."""

import math
from pathlib import Path
from typing import Any

from cpgclock.clock.model import Clock
from cpgclock.data.cells import number
from cpgclock.data.names import SITE_HEADS, is_probe, site_name, word
from cpgclock.data.sheet import Sheet
from cpgclock.data.sheet_files import read_sheet
from cpgclock.errors import InputError, some
from cpgclock.options import Describing, Importing, split

_COEFFICIENTS = (
    "coefficient",
    "coefficients",
    "coef",
    "coefficienttraining",
    "weight",
    "beta",
    "estimate",
)
_FILLS = ("fill", "referencemean", "mean")


def import_clock(table: Any, **options: Any) -> Clock:
    """A linear clock from a file or frame with a row for each site.

    The intercept is a row named `Intercept`, or the option `intercept`. Fill values are optional;
    without them, a sample with a gap gets no estimate.

    Args:
        options: those of `options.Importing` and `options.Describing`.
    """
    given, about = split(options, Importing, Describing)
    sheet = read_sheet(table)
    names = [site_name(name) for name in sheet.columns[_site_column(sheet)]]
    column = given.coefficient_column or _only(sheet, _COEFFICIENTS, "--coefficient-column")
    if column is None:
        raise InputError(
            f"{sheet.name} has no column of coefficients among {some(sheet.columns)}. "
            "Name it with --coefficient-column."
        )
    coefficients = _numbers(sheet, column, names)
    if blank := [name for name, x in zip(names, coefficients, strict=True) if math.isnan(x)]:
        raise InputError(f"{sheet.name}: {some(blank)} have no coefficient. Remove those rows.")
    column = given.fill_column or _only(sheet, _FILLS, "--fill-column")
    fills = _numbers(sheet, column, names) if column else [math.nan] * len(names)
    rows = list(zip(names, coefficients, fills, strict=True))
    is_intercept = [word(name) in ("intercept", "constant", "const") for name in names]
    intercepts = [row[1] for row, flag in zip(rows, is_intercept, strict=True) if flag]
    intercepts += [] if given.intercept is None else [given.intercept]
    if len(set(intercepts)) != 1:
        raise InputError(
            f"{sheet.name}: exactly one intercept is needed, as a row named Intercept or as "
            f"--intercept (0 if the clock has none), but there are {len(intercepts)}."
        )
    if any(not -0.1 <= fill <= 1.1 for fill in fills if not math.isnan(fill)):
        raise InputError(f"{sheet.name}: the fill values in {column!r} are not betas.")
    transform = {"kind": "log-linear", "adult_age": given.adult_age} if given.adult_age else {}
    fields = {
        "id": Path(sheet.name).name.partition(".")[0],
        "target": given.target,
        "unit": given.unit,
        "intercept": intercepts[0],
        "transform": transform | {"slope": 1 / given.divide_by},
        "cpgs": [
            {"id": name, "coefficient": x, "weight": abs(x), "fill": None if math.isnan(f) else f}
            for (name, x, f), flag in zip(rows, is_intercept, strict=True)
            if not flag
        ],
    }
    try:
        return Clock.build(fields | about.given())
    except InputError as error:
        raise InputError(f"{sheet.name}: {error}.") from None


def _site_column(sheet: Sheet) -> str:
    for head, cells in sheet.columns.items():
        if any(map(is_probe, cells)) or word(head) in SITE_HEADS:
            return head
    return next(iter(sheet.columns))


def _only(sheet: Sheet, names: tuple[str, ...], option: str) -> str | None:
    fits = [head for head in sheet.columns if word(head) in names]
    if len(fits) > 1:
        raise InputError(f"{sheet.name}: {some(fits)} could each be meant. Choose with {option}.")
    return fits[0] if fits else None


def _numbers(sheet: Sheet, column: str, names: list[str]) -> list[float]:
    values = []
    for name, cell in zip(names, sheet.columns[sheet.require(column)], strict=True):
        try:
            values.append(number(cell))
        except ValueError as error:
            raise InputError(
                f"{sheet.name}: the {column} of {name}, {cell[:40]!r}, {error}."
            ) from None
    return values
