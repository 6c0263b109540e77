"""Ages and other targets: which column, in what unit, and which of its values are real."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.parsing.column_names import is_age, word, words
from cpgclock.parsing.units import DAYS, SPELLINGS, is_gestational, read_time, unit_in_name
from cpgclock.spelling import option

AGES_IN_DAYS = (-365.25, 150 * 365.25)
GESTATION_IN_DAYS = (0, 50 * 7)
CODES = (-999, -99, -9, -1, 0, 99, 999, 9999)  # what data sets write for an unknown age
APART = 0.15  # a code this far from every other age, as a share of their range, is not an age
_PLAIN_AGE = re.compile(
    rf"(chronological|sample|donor|subject)?age(at(sampling|collection|(blood)?draw))?"
    rf"(in)?({'|'.join(SPELLINGS.values())})?(ch1)?"
)


@dataclass(frozen=True)
class Target:
    values: np.ndarray  # NaN where unknown
    name: str
    unit: str


def find_target(sheet: Sheet, name: str) -> str:
    """Return the column that `name` means. For `age` that may be `age (y)` or `age_months`."""
    if name.lower() != "age" or name in sheet.columns:
        return sheet.require(name)
    ages = [head for head in sheet.columns if is_age(head)]
    plain = [head for head in ages if _PLAIN_AGE.fullmatch(word(head))]
    if len(plain) == 1:
        return plain[0]
    if ages:
        raise InputError(
            f"{sheet.name}: it is not clear which column holds the age: {some(plain or ages, 10)}. "
            f"Name one with {option('target')}."
        )
    return sheet.require(name)


def has_ages(sheet: Sheet) -> bool:
    return any(map(is_age, sheet.columns))


def default_unit(column: str) -> str:
    if is_gestational(column):
        return unit_in_name(column) or "weeks"
    return "years" if is_age(column) else unit_in_name(column) or "units"


def _without_decimals(text: str) -> str:
    return re.sub(r"[.,]0+$", "", text.strip())


@dataclass(frozen=True)
class TargetColumn:
    """A target as text. `meaning` is what it stands for, where its name may not say."""

    sheet: str
    name: str
    samples: Sequence[str]
    cells: Sequence[str]
    meaning: str = ""

    def read(self, unit: str, codes: Sequence[str] = ()) -> Target:
        """Read numbers in `unit`. `codes` mean unknown; with none, they are looked for."""
        stated = unit_in_name(self.name)
        values = np.full(len(self.cells), np.nan)
        for at in np.flatnonzero(~self._are_among(codes)).tolist():
            values[at] = self._value(at, stated, unit)
        low, high = self._possible(unit)
        if high < 1e30 and not codes:
            values[self._codes_apart(values, low, high)] = np.nan
        if (is_impossible := (values < low) | (values > high)).any():
            at = int(is_impossible.argmax())
            raise self._refusal(at, self._impossible(values[at], unit))
        return Target(values, self.name, unit)

    def _value(self, at: int, stated: str | None, unit: str) -> float:
        try:
            return read_time(self.cells[at], stated, unit)
        except ValueError as error:
            raise self._refusal(at, str(error)) from None

    def _are_among(self, codes: Sequence[object]) -> np.ndarray:
        spelt = {_without_decimals(str(code)) for code in codes}
        return np.array([cell in spelt for cell in self._plain_cells])

    @cached_property
    def _plain_cells(self) -> list[str]:
        return list(map(_without_decimals, self.cells))

    def _possible(self, unit: str) -> tuple[float, float]:
        names = self.name, self.meaning
        if unit in DAYS and any(map(is_gestational, names)):
            return GESTATION_IN_DAYS[0], GESTATION_IN_DAYS[1] / DAYS[unit]
        is_an_age = any(map(is_age, names)) or "birth" in words(self.name)
        # Under any other name, years that are all positive are most likely ages too.
        if unit in DAYS and (is_an_age or (unit == "years" and not self._has_both_signs())):
            return AGES_IN_DAYS[0] / DAYS[unit], AGES_IN_DAYS[1] / DAYS[unit]
        return -1e30, 1e30

    def _has_both_signs(self) -> bool:
        is_negative = np.array([cell.strip().startswith("-") for cell in self.cells])
        return 0 < (is_negative & ~self._are_among([*CODES, "-", "--"])).sum() < len(self.cells)

    def _codes_apart(self, values: np.ndarray, low: float, high: float) -> np.ndarray:
        """Return which samples have a code for their age, which lies far from the others."""
        others = values[~self._are_among(CODES) & ~np.isnan(values)]
        is_code = np.zeros(len(values), bool)
        for code in CODES:
            has_code = self._are_among([code])
            if not has_code.any() or not low <= (value := values[has_code][0]) <= high:
                continue
            distance = max(others.min() - value, value - others.max()) if len(others) >= 8 else 0
            if code < 0 or (distance and distance > APART * np.ptp(others)):
                self._report(code, has_code)
                is_code |= has_code
        return is_code

    def _report(self, code: int, has_code: np.ndarray) -> None:
        names = [self.samples[at] for at in np.flatnonzero(has_code).tolist()]
        finding = f"{self.sheet}: the {self.name!r} of {some(names)} is {code}, far from the others"
        real = f"If it is a real age, pass {option('missing_code', 'none')}."
        if code >= 0 and has_code.mean() > 0.25:
            unknown = option("missing_code", code)
            raise InputError(f"{finding}. If it means unknown, pass {unknown}. {real}")
        warn(f"{finding}, so it is taken to mean unknown. {real}")

    def _impossible(self, value: float, unit: str) -> str:
        if value < 0:
            fix = "If it counts back to birth, remove the sign"
        else:
            fix = f"If it is in another unit, name the column as in {self.name}_days"
        code = f"If it means unknown, empty the cell or name it with {option('missing_code')}"
        return f"is not possible: that is {value:.4g} {unit}. {fix}. {code}"

    def _refusal(self, at: int, cause: str) -> InputError:
        place = f"{self.sheet}: the {self.name!r} of sample {self.samples[at]!r}"
        return InputError(f"{place}, {self.cells[at][:40]!r}, {cause}.")
