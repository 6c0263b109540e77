"""Numbers that a sheet writes for an unknown value, such as -999."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import is_number, number
from cpgclock.spelling import option

USUAL_CODES = ("-9999", "-999", "-99", "-9", "-1", "0", "99", "999", "9999")
NO_CODE = "none"
# How far a code lies from every other value, as a share of their range. Ages fill their range,
# whereas a trait may have a long tail.
APART_FROM_AGES, APART_FROM_TRAITS = 0.15, 1.0
LEAST_OTHERS = 8  # fewer values have gaps of any size


def _plain(cell: str) -> str:
    """Return a cell without empty decimals, and without the unit that merging gives to ages."""
    return re.sub(r"([.,]0+)?( (years|months|weeks|days))?$", "", cell.strip().lower(), count=1)


@dataclass(frozen=True)
class CodedColumn:
    """A column in use, with what the user gave as `missing_code`: `CODE` or `COLUMN=CODE`."""

    sheet: Sheet
    name: str
    samples: Sequence[str]
    cells: Sequence[str]
    codes: Sequence[str | int] = ()
    is_target: bool = False

    def _codes_for(self, column: str) -> set[str]:
        pairs = [str(code).rpartition("=") for code in self.codes]
        return {_plain(code) for head, _, code in pairs if word(head) == word(column)}

    def known_cells(self) -> list[str]:
        """Return the cells, with those emptied that hold a stated code."""
        cells = list(map(_plain, self.cells))
        general = (self._codes_for("") - {NO_CODE}) & set(cells)
        codes = (self._codes_for(self.name) - {NO_CODE}) & set(cells)
        for code in sorted(general - codes):
            if self.is_target or not self._may_be_a_value(code, set(cells) - general):
                codes.add(code)
            else:
                self.sheet.say(
                    f"{code} is kept as a value of {self.name!r}. If it means unknown there too, "
                    f"pass {option('missing_code', f'{self.name}={code}')}.",
                    warn,
                )
        if codes:
            count = sum(cell in codes for cell in cells)
            self.sheet.say(f"{count} cells of {self.name!r} are unknown: {some(sorted(codes))}.")
        return ["" if plain in codes else x for plain, x in zip(cells, self.cells, strict=True)]

    @staticmethod
    def _may_be_a_value(code: str, others: set[str]) -> bool:
        """Return whether a code for the target, such as an age of 0, is ordinary in this column."""
        values = [number(cell, bound=True) for cell in others if is_number(cell)]
        if not values or not is_number(code):
            return False
        return code == "0" or min(values) < number(code, bound=True) < max(values)

    def refuse_unsettled(self, values: np.ndarray, are_ages: bool = False) -> None:
        """Refuse a number that may be a code. `values` are those of `known_cells`."""
        cells = np.array(list(map(_plain, self.cells)))
        others = values[~np.isin(cells, USUAL_CODES) & ~np.isnan(values)]
        if not are_ages:  # a trait is often 0
            others = np.append(others, values[cells == "0"])
        for code in USUAL_CODES:
            has_code = (cells == code) & ~np.isnan(values)
            if has_code.any() and _stands_apart(values[has_code][0], others, are_ages):
                self._settle(code, [self.samples[at] for at in np.flatnonzero(has_code).tolist()])

    def _settle(self, code: str, samples: list[str]) -> None:
        general = self._codes_for("")
        if NO_CODE in self._codes_for(self.name) or (NO_CODE in general and self.is_target):
            return
        finding = (
            f"{self.sheet.name}: the {self.name!r} of {some(samples)} is {code}, far from the "
            "others"
        )
        prefix = "" if self.is_target else f"{self.name}="
        spelt = prefix + code if prefix else int(code)
        unknown = f"If it means unknown, pass {option('missing_code', spelt)}"
        if NO_CODE in general or (general and self.is_target):
            self.sheet.say(f"{finding}, and is taken as real. {unknown}.", warn)
            return
        real = f"If it is real, pass {option('missing_code', prefix + NO_CODE)}"
        raise InputError(f"{finding}. {unknown}. {real}.")


def _stands_apart(value: float, others: np.ndarray, are_ages: bool) -> bool:
    if are_ages and value < 0:
        return True
    if len(others) < LEAST_OTHERS:
        return False
    if value < 0 <= others.min() and len(np.unique(others)) > 2:
        return True
    distance = max(others.min() - value, value - others.max())
    if are_ages:
        return distance > APART_FROM_AGES * np.ptp(others)
    return abs(value) > 1 and distance > APART_FROM_TRAITS * np.ptp(others)
