"""A run's controls and conversion rates, as a sample sheet gives them."""

import re
from typing import NamedTuple

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.pipeline import Outputs
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import BLANK
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import is_missing, number
from cpgclock.scoring.normalising import Measured

LEVEL_TOLERANCE = 0.1
_BLANK, _KNOWN_AGE = -1.0, -2.0
_KINDS = {
    "blank|ntc|notemplate|water|negative": _BLANK,
    "(un|non)methylated": 0.0,
    "(fully)?methylated": 1.0,
    "positive|knownage": _KNOWN_AGE,
}
_NO_CONTROL = ("no", "n", "false", "0", "sample", "case")


class Controls(NamedTuple):
    """The run, the conversion rate and, for a control, the `expected` level of each sample."""

    expected: np.ndarray
    run: np.ndarray
    conversion: np.ndarray

    @property
    def is_control(self) -> np.ndarray:
        return ~np.isnan(self.expected)

    def share_a_run(self, at: int) -> np.ndarray:
        """Return which samples share a run with sample `at`. One with no run is in every run."""
        return (self.run == self.run[at]) | (self.run == "") | (self.run[at] == "")


def read_controls(cohort: Cohort) -> Controls | None:
    """Read the sheet's controls and conversion rates, or return None if it has neither."""
    sheet = cohort.early_sheet
    expected, conversion = np.full((2, len(cohort)), np.nan)
    for head in sheet.role_columns("control", _has_controls):
        expected = np.fmax(expected, _controls(sheet, head))
    for head in sheet.role_columns("conversion"):
        conversion = np.fmin(conversion, [_rate(sheet, head, x) for x in sheet.columns[head]])
    if np.isnan(expected).all() and np.isnan(conversion).all():
        return None
    runs = [sheet.columns[head] for head in sheet.role_columns("run", most=1)]
    return Controls(expected, np.array(runs[0] if runs else [""] * len(cohort)), conversion)


def _has_controls(cells: list[str]) -> bool:
    """Return whether a cell names a kind of control. A study's cases and controls are of none."""
    return not all(np.isnan(_kind(cell)) for cell in set(cells))


def _controls(sheet: Sheet, head: str) -> np.ndarray:
    """Return each sample's kind of control, or NaN for a case."""
    cells = sheet.columns[head]
    odd = [
        cell
        for cell in dict.fromkeys(cells)
        if np.isnan(_kind(cell)) and not is_missing(cell) and word(cell) not in _NO_CONTROL
    ]
    if odd and head not in sheet.named_for("control"):
        sheet.say(f"{sheet.name}: {some(odd, 10)} under {head!r} is taken for a case.", warn)
    elif odd:
        raise InputError(
            f"{sheet.name}: {odd[0][:40]!r} under {head!r} is no kind of control. Write blank, "
            "methylated, unmethylated, a level such as 50%, or positive."
        )
    return np.array(list(map(_kind, cells)))


def _kind(cell: str) -> float:
    """Return the kind of control that a cell names, or NaN."""
    if level := re.match(r"\s*(\d{1,3}([.,]\d+)?)\s*%", cell):
        return number(level[1]) / 100
    text = re.sub("control|ctrl|standard|dna", "", word(cell))
    return next((kind for pattern, kind in _KINDS.items() if re.fullmatch(pattern, text)), np.nan)


def _rate(sheet: Sheet, head: str, cell: str) -> float:
    try:
        rate = number(cell.lstrip(">\u2265 "), percent=0.01)
    except ValueError:
        rate = -1
    if rate < 0 or rate > 100:
        raise InputError(f"{sheet.name}: {cell[:40]!r} under {head!r} is not a rate.")
    return rate / 100 if rate > 1 else rate


def with_controls(
    outputs: Outputs,
    measured: Measured,
    controls: Controls,
    ages: np.ndarray,
    min_conversion: float,
) -> Outputs:
    """Give controls a verdict and no estimate, and flag the samples of a failed one's run."""
    values = np.ma.masked_invalid(measured.raw[:, measured.present])
    has_values = 2 * values.count(axis=1) >= values.shape[1]
    at_level = has_values & (
        abs(values - controls.expected[:, None]).mean(axis=1) <= LEVEL_TOLERANCE
    )
    signal = (
        values.count(axis=1)
        if measured.depth is not None
        else (values > BLANK).filled(False).sum(axis=1)
    )
    is_right_age = (outputs.lower <= ages) & (ages <= outputs.upper)
    passed = np.select(
        [controls.expected == _BLANK, controls.expected == _KNOWN_AGE],
        [signal == 0, is_right_age],
        np.ma.filled(at_level, False),
    )
    is_poor = controls.conversion < min_conversion
    failed = controls.is_control & (~passed | (is_poor & (controls.expected != _BLANK)))
    in_failed_run = np.any(
        [failed, *map(controls.share_a_run, np.flatnonzero(failed).tolist())], axis=0
    )
    status = codes.with_flag(outputs.status, codes.FAILED_RUN, in_failed_run)
    outputs = outputs._replace(status=codes.with_flag(status, codes.POOR_CONVERSION, is_poor))
    return outputs.withholding(controls.is_control, codes.CONTROL_PASSED).withholding(
        failed, codes.CONTROL_FAILED
    )


def known_ages(cohort: Cohort, controls: Controls, spec: Spec) -> np.ndarray:
    """Return the sheet's ages if there are positive controls, which need an age and an interval."""
    is_positive = controls.expected == _KNOWN_AGE
    if not is_positive.any():
        return np.full(len(cohort), np.nan)
    if not spec.interval:
        raise InputError(
            f"{spec.id} has no interval to check a positive control with. Calibrate it."
        )
    ages = cohort.target("age", spec.unit, spec.target).values
    if np.isnan(ages[is_positive]).any():
        raise InputError(f"{cohort.sheet.name} has to give the age of each positive control.")
    return ages
