"""A clock from a paper's table of coefficients."""

import math
from collections.abc import Collection
from pathlib import Path
from typing import Any, Unpack

from cpgclock.data.cells import number
from cpgclock.data.names import SITE_HEADS, is_metadata, is_probe, site_name, word
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some
from cpgclock.io.idle import refuse_idle_worksheets
from cpgclock.io.sheets import read_sheet
from cpgclock.keywords import as_list, changed, takes_options
from cpgclock.options import Describing, ImportOptions, PathLike
from cpgclock.spelling import option
from cpgclock.tasks.clocks import Clock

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


@takes_options
def import_clock(table: PathLike | Collection[Any], **options: Unpack[ImportOptions]) -> Clock:
    """A linear clock from a paper's table of coefficients.

    The intercept is a row named `Intercept`, or the option `intercept`. Values to impute are
    optional; without them, a sample with a missing value gets no estimate.

    Args:
        table: A file or a DataFrame with a row for each site.

    Returns:
        The clock, with its test cases.

    Example:
        >>> import pandas as pd
        >>> table = pd.DataFrame({"cpg": ["cg16867657", "cg06639320"], "coefficient": [80, 40]})
        >>> cpgclock.import_clock(table, intercept=-20, id="two-sites")
        <Clock two-sites: 2 sites, age in years>
    """
    worksheets = as_list(options["worksheet"])
    refuse_idle_worksheets([table], worksheets)
    sheet = read_sheet(table, worksheets)
    names = [site_name(name) for name in sheet.columns[_site_column(sheet)]]
    column = options["coefficient_column"] or _only(sheet, _COEFFICIENTS, "coefficient_column")
    if column is None:
        raise InputError(
            f"{sheet.name} has no column of coefficients among {some(sheet.columns)}. "
            f"Name it with {option('coefficient_column')}."
        )
    coefficients = _numbers(sheet, column, names)
    if blank := [name for name, x in zip(names, coefficients, strict=True) if math.isnan(x)]:
        raise InputError(f"{sheet.name}: {some(blank)} have no coefficient. Remove those rows.")
    column = options["fill_column"] or _only(sheet, _FILLS, "fill_column")
    fills = _numbers(sheet, column, names) if column else [math.nan] * len(names)
    rows = list(zip(names, coefficients, fills, strict=True))
    is_intercept = [word(name) in ("intercept", "constant", "const") for name in names]
    terms = [name for name, flag in zip(names, is_intercept, strict=True) if not flag]
    others = [name for name in terms if not is_probe(name)]
    if 2 * len(others) > len(terms):
        others = [name for name in others if is_metadata(name) or word(name) in ("total", "sum")]
    if others:
        raise InputError(f"{sheet.name}: the rows {some(others)} are not sites. Remove them.")
    intercepts = [row[1] for row, flag in zip(rows, is_intercept, strict=True) if flag]
    intercepts += [] if options["intercept"] is None else [options["intercept"]]
    if len(set(intercepts)) != 1:
        raise InputError(
            f"{sheet.name}: exactly one intercept is needed, as a row named Intercept or as "
            f"{option('intercept')} (0 if the clock has none), but there are {len(intercepts)}."
        )
    if any(not -0.1 <= fill <= 1.1 for fill in fills if not math.isnan(fill)):
        raise InputError(f"{sheet.name}: the fill values in {column!r} are not betas.")
    transform = (
        {"kind": "log-linear", "adult_age": options["adult_age"]} if options["adult_age"] else {}
    )
    fields = {
        "id": "imported" if hasattr(table, "columns") else Path(sheet.name).name.partition(".")[0],
        "target": options["target"],
        "unit": options["unit"],
        "intercept": intercepts[0],
        "checks": [{"kind": "profile"}] if column else [],
        "transform": {"kind": "identity"} | transform | {"slope": 1 / options["divide_by"]},
        "cpgs": [
            {"id": name, "coefficient": x, "weight": abs(x), "fill": None if math.isnan(f) else f}
            for (name, x, f), flag in zip(rows, is_intercept, strict=True)
            if not flag
        ],
    }
    try:
        return Clock.build(fields | changed(Describing, options))
    except InputError as error:
        raise InputError(f"{sheet.name}: {error}.") from None


def _site_column(sheet: Sheet) -> str:
    for head, cells in sheet.columns.items():
        if any(map(is_probe, cells)) or word(head) in SITE_HEADS:
            return head
    return next(iter(sheet.columns))


def _only(sheet: Sheet, names: tuple[str, ...], chooser: str) -> str | None:
    fits = [head for head in sheet.columns if word(head) in names]
    if len(fits) > 1:
        raise InputError(
            f"{sheet.name}: {some(fits)} could each be meant. Choose with {option(chooser)}."
        )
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
