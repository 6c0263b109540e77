"""A paper's table of coefficients, in which every row has to be understood."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from cpgclock.data.covariates import KNOWN
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.parsing.column_names import SITE_HEADS, is_metadata, word, words
from cpgclock.parsing.numbers import number
from cpgclock.parsing.site_names import is_probe, site_name
from cpgclock.spelling import option

HIGHEST_POWER = 4
_COEFFICIENTS = (
    "coefficient", "coefficients", "coef", "coefs", "coeff", "coefficienttraining", "weight",
    "weights", "beta", "estimate", "s0", "s1",
)  # fmt: skip
_FILLS = ("fill", "referencemean", "mean", "meanbeta", "meanbetavalue")
_POWERS = ("power", "exponent", "degree")
_POWER = re.compile(r"(?:I\()?(.+?)\s*(?:(\^|\*\*|_)\s*(\d)|(²|_sq|_squared))\)?", re.I)
_FORMULA = re.compile(r"[*^()]|cg\d{8}|:\D", re.I)  # a function of sites, or their product


class Row(NamedTuple):
    name: str
    power: int
    coefficient: float
    fill: float


class Coefficients(NamedTuple):
    intercepts: list[float]
    rows: list[Row]
    covariates: list[str]


def read_coefficients(
    sheet: Sheet, column: str | None, fill_column: str | None, declared: Sequence[str]
) -> Coefficients:
    """The terms whose coefficient is neither 0 nor blank. `declared` are covariates' names."""
    names = sheet.columns[_site_column(sheet)]
    column = column or _only(sheet, _COEFFICIENTS, "coefficient_column")
    # Failing a plain name, one such as `beta_clock1` or `CoefficientHannum` will do.
    named = [word(head) for head in sheet.columns if set(words(head)[:1]) & set(_COEFFICIENTS)]
    if not (column := column or _only(sheet, named, "coefficient_column")):
        raise InputError(
            f"{sheet.name} has no column of coefficients among {some(sheet.columns)}. "
            f"Name it with {option('coefficient_column')}."
        )
    fill_column = fill_column or _only(sheet, _FILLS, "fill_column")
    power_column = next((head for head in sheet.columns if word(head) in _POWERS), None)
    numbers = (_numbers(sheet, head, names) for head in (column, fill_column, power_column))
    covariates = {name: name for name in KNOWN} | {word(name): name for name in declared}
    intercepts, rows, blank = [], [], []
    for label, coefficient, fill, power in zip(names, *numbers, strict=True):
        if math.isnan(coefficient):
            blank += [label] if label else []
        elif "intercept" in word(label) or word(label) in ("constant", "const"):
            intercepts.append(coefficient)
        elif coefficient:
            name, power = _term(sheet, label, power)
            rows.append(Row(covariates.get(word(name), name), power, coefficient, fill))
    if blank:
        warn(f"{sheet.name}: left out {some(blank)}, which have no {column}.")
    used = list(dict.fromkeys(row.name for row in rows))
    if idle := [name for name in declared if name not in used]:
        raise InputError(f"{sheet.name} has no rows {some(idle)}, for {option('covariates')}.")
    _refuse_strangers(sheet, [name for name in used if name not in covariates.values()])
    return Coefficients(intercepts, rows, [name for name in used if name in covariates.values()])


def _term(sheet: Sheet, label: str, stated: float) -> tuple[str, int]:
    """Return a site and its power. After a name that is no probe's, `_2` may number a locus."""
    name, power = label, 1.0 if math.isnan(stated) else stated
    parts = None if is_probe(label) else _POWER.fullmatch(label)
    if parts and (parts[2] != "_" or is_probe(parts[1])):
        name, power = parts[1], float(parts[3] or 2)
    if power not in range(1, HIGHEST_POWER + 1) or not (stated == power or math.isnan(stated)):
        raise InputError(
            f"{sheet.name}: {label[:60]!r} needs one power, from 1 to {HIGHEST_POWER}."
        )
    return site_name(name), int(power)


def _refuse_strangers(sheet: Sheet, sites: list[str]) -> None:
    if not sites:
        raise InputError(f"{sheet.name}: no site has a coefficient.")
    others = [name for name in sites if not is_probe(name)]
    if 2 * len(others) > len(sites):  # the sites are loci, which can have any name
        others = [
            name
            for name in others
            if is_metadata(name) or word(name) in ("", "total", "sum") or _FORMULA.search(name)
        ]
    if others:
        raise InputError(
            f"{sheet.name}: the rows {some(others)} are not sites or their powers. Name one that "
            f"takes a column of numbers from the sample sheet with {option('covariates')}."
        )


def _site_column(sheet: Sheet) -> str:
    """Return a column that holds probes, before one that is only named like it."""
    probes = [head for head, cells in sheet.columns.items() if any(is_probe(x[:10]) for x in cells)]
    named = [head for head in sheet.columns if word(head) in SITE_HEADS]
    return [*probes, *named, *sheet.columns][0]


def _only(sheet: Sheet, names: Sequence[str], chooser: str) -> str | None:
    fits = [head for head in sheet.columns if word(head) in names]
    if len(fits) > 1:
        raise InputError(
            f"{sheet.name}: several columns could be meant: {some(fits)}. Choose one with "
            f"{option(chooser)}."
        )
    return fits[0] if fits else None


def _numbers(sheet: Sheet, column: str | None, names: list[str]) -> list[float]:
    if column is None:
        return [math.nan] * len(names)
    values = []
    for name, cell in zip(names, sheet.columns[sheet.require(column)], strict=True):
        try:
            values.append(number(cell))
        except ValueError as error:
            raise InputError(
                f"{sheet.name}: the {column} of {name}, {cell[:40]!r}, {error}."
            ) from None
    return values
