"""A run's controls and conversion rates, as a sample sheet gives them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.pipeline import Outputs
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import BLANK
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.parsing.column_names import word, words
from cpgclock.parsing.numbers import is_missing, number

# A methylation standard has to be met this well on average, and this well at each locus.
LEVEL_TOLERANCE, LOCUS_TOLERANCE = 0.1, 0.2
SAMPLING_SDS = 3  # few reads at a locus may add this many of their standard deviations
FAILING_LOCI = 0.02  # the share that may miss all the same, which is none of under 50
STRAY_READS = 0.02  # of the median depth of its run's samples at a locus, that a blank may have
_BLANK, _KNOWN_AGE = -1.0, -2.0
_KINDS = {
    "blank|ntc|notemplate|water|negative": _BLANK,
    "(un|non)methylated": 0.0,
    "(fully)?methylated": 1.0,
    "positive|knownage": _KNOWN_AGE,
}
_NO_CONTROL = ("no", "n", "false", "0", "sample", "case")


class Controls(NamedTuple):
    """What the sheet says of each sample's run. `expected` is a control's level or kind."""

    expected: np.ndarray
    runs: np.ndarray  # [samples, columns], such as run and plate, each a set of labels
    conversion: np.ndarray
    lacks_control: np.ndarray  # whether the sheet names a control for its run that was not given

    @property
    def is_control(self) -> np.ndarray:
        return ~np.isnan(self.expected)

    def share_a_run(self, at: int) -> np.ndarray:
        """Return which samples share a run, a plate or a batch with sample `at`."""
        return _share_a_run(self.runs, self.runs[at])


class RunChecks(NamedTuple):
    """The outcome of the controls, for each sample."""

    controls: Controls
    faults: dict[int, str]  # why each control failed, by its position
    in_failed_run: np.ndarray
    is_poorly_converted: np.ndarray
    is_unchecked: np.ndarray  # a control or its conversion rate was not given


def _share_a_run(runs: np.ndarray, run: np.ndarray) -> np.ndarray:
    """Compare each of `runs` with `run`. Where no column tells two apart, they share a run."""
    is_stated = runs.astype(bool) & run.astype(bool)
    return (runs & run).astype(bool).any(axis=1) | ~is_stated.any(axis=1)


def read_controls(cohort: Cohort) -> Controls | None:
    """Read the sheet's controls and conversion rates, or return None if it has neither."""
    sheet = cohort.early_sheet
    whole = sheet.with_unused  # which may have the only controls
    count = max(len(cohort), whole.n_rows)
    expected, conversion = np.full(count, np.nan), np.full(len(cohort), np.nan)
    for head in whole.role_columns("control", _has_controls):
        expected = np.fmax(expected, _controls(whole, head))
    for head in sheet.role_columns("conversion"):
        conversion = np.fmin(
            conversion, [_lowest_rate(sheet, head, x) for x in sheet.columns[head]]
        )
    if np.isnan(expected).all() and np.isnan(conversion).all():
        return None
    labels = [list(map(_run_labels, whole.columns[head])) for head in whole.role_columns("run")]
    runs, lacks_control = np.array(labels or [[frozenset()] * count]).T, np.zeros(len(cohort), bool)
    for at in np.flatnonzero(~np.isnan(expected[: len(cohort)])):
        if max(map(len, runs[at])) > 1:
            raise InputError(
                f"{sheet.name}: the control {cohort.samples[at]!r} is in several runs, and so can "
                "vouch for none. Give it another id in each."
            )
    for at in len(cohort) + np.flatnonzero(~np.isnan(expected[len(cohort) :])):
        lacks_control |= _share_a_run(runs[: len(cohort)], runs[at])
    return Controls(expected[: len(cohort)], runs[: len(cohort)], conversion, lacks_control)


def _run_labels(cell: str) -> frozenset[str]:
    """Return a sample's runs, spelt so that `Run 01` is `run1`. Added reads may be of several."""
    runs = [words(run.lower()) for run in cell.split(";") if not is_missing(run)]
    return frozenset(" ".join(part.lstrip("0") or "0" for part in run) for run in runs)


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


def _lowest_rate(sheet: Sheet, head: str, cell: str) -> float:
    return np.fmin.reduce([_rate(sheet, head, rate) for rate in cell.split(";")])


def _rate(sheet: Sheet, head: str, cell: str) -> float:
    try:
        rate = number(cell.lstrip(">\u2265 "), percent=0.01)
    except ValueError:
        rate = -1
    if rate < 0 or rate > 100:
        raise InputError(f"{sheet.name}: {cell[:40]!r} under {head!r} is not a rate.")
    return rate / 100 if rate > 1 else rate


def check_runs(
    controls: Controls,
    sites: Sequence[str],
    values: np.ndarray,
    reads: np.ndarray | None,
    is_wrong_age: np.ndarray,
    min_conversion: float,
) -> RunChecks:
    """Judge each control, and so its run, by its `values` and `reads` [samples, sites]."""
    faults, is_poor = {}, controls.conversion < min_conversion
    for at in np.flatnonzero(controls.is_control).tolist():
        level = controls.expected[at]
        if level == _BLANK:
            fault = _fault_of_blank(controls, at, sites, values[at], reads)
        elif is_poor[at]:
            fault = f"its conversion rate is {controls.conversion[at]:.1%}"
        elif level == _KNOWN_AGE:
            fault = "its age is outside its interval" if is_wrong_age[at] else ""
        else:
            fault = _fault_of_standard(
                level, sites, values[at], None if reads is None else reads[at]
            )
        if fault:
            faults[at] = fault
    in_failed_run = np.any(
        [np.zeros(len(values), bool), *map(controls.share_a_run, faults)], axis=0
    )
    has_rate = ~np.isnan(controls.conversion)
    lacks_rate = ~has_rate & has_rate[~controls.is_control].any()
    return RunChecks(controls, faults, in_failed_run, is_poor, controls.lacks_control | lacks_rate)


def _fault_of_blank(
    controls: Controls, at: int, sites: Sequence[str], values: np.ndarray, reads: np.ndarray | None
) -> str:
    has_signal = values > BLANK
    if reads is not None and not np.isnan(reads[at]).all():
        samples = np.nan_to_num(reads[controls.share_a_run(at) & (controls.expected != _BLANK)])
        usual = np.median(samples, axis=0) if len(samples) else 0
        has_signal = ~np.isnan(values) & (reads[at] > STRAY_READS * usual)
    loci = [sites[column] for column in np.flatnonzero(has_signal).tolist()]
    return f"it has signal at {some(loci)}" if loci else ""


def _fault_of_standard(
    level: float, sites: Sequence[str], values: np.ndarray, reads: np.ndarray | None
) -> str:
    if 2 * np.isnan(values).sum() > len(values):
        return "most of its values are missing"
    misses, allowed = np.abs(values - level), np.full(len(values), LOCUS_TOLERANCE)
    if reads is not None:
        allowed += SAMPLING_SDS * np.sqrt(level * (1 - level) / np.fmax(reads, 1)) * (reads > 0)
    failing = np.flatnonzero(misses > allowed)
    if len(failing) > FAILING_LOCI * len(values):
        readings = ", ".join(f"{values[at]:.0%} at {sites[at]}" for at in failing[:4])
        return f"it reads {readings}, for {level:.0%}"
    if np.nanmean(misses) > LEVEL_TOLERANCE:
        return f"it reads {np.nanmean(values):.0%} on average, for {level:.0%}"
    return ""


def with_run_checks(outputs: Outputs, checks: RunChecks) -> Outputs:
    """Give controls a verdict and no estimate, and flag the samples of doubtful runs."""
    failed = np.isin(np.arange(len(outputs.status)), list(checks.faults))
    return (
        outputs.flagging(checks.in_failed_run, codes.FAILED_RUN)
        .flagging(checks.is_poorly_converted, codes.POOR_CONVERSION)
        .flagging(checks.is_unchecked, codes.UNCHECKED)
        .withholding(checks.controls.is_control, codes.CONTROL_PASSED)
        .withholding(failed, codes.CONTROL_FAILED)
    )


def warn_of_runs(cohort: Cohort, checks: RunChecks) -> None:
    """Say which controls failed and why, and which samples have no control or no rate."""
    controls, say = checks.controls, cohort.early_sheet.say
    for at, fault in checks.faults.items():
        say(f"The control {cohort.samples[at]!r} failed: {fault}.", warn)
    given = np.flatnonzero(controls.is_control).tolist()
    has_control = np.any([controls.lacks_control, *map(controls.share_a_run, given)], axis=0)
    lacks_rate = checks.is_unchecked & ~controls.lacks_control
    findings = {
        "The sheet names a control that is not in the data, for {}.": controls.lacks_control,
        "The sheet gives others a conversion rate, and none for {}.": lacks_rate,
        "The run of {} has no control.": ~has_control & has_control.any(),
    }
    for finding, samples in findings.items():
        if names := [cohort.samples[at] for at in np.flatnonzero(samples & ~controls.is_control)]:
            say(finding.format(some(names)), warn)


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
