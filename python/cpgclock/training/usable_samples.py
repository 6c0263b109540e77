"""Which samples training uses, and in what order."""

import logging
import math
from collections.abc import Sequence

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.predictors import Predictor, read_predictor
from cpgclock.data.scales import extremes, too_narrow
from cpgclock.data.targets import Target
from cpgclock.errors import InputError, some, warn
from cpgclock.scoring.controls import check_runs, read_controls, warn_of_runs
from cpgclock.spelling import option

log = logging.getLogger("cpgclock")

LEAST_SAMPLES = 10
SITES_TO_CALL_BLANK = 10  # a newborn can be near 0 at every site of a smaller panel
SITES_CHECKED = 1000  # spread over the matrix, they show which samples have failed


def read_covariates(cohort: Cohort, target: Target, wanted: Sequence[str]) -> list[Predictor]:
    """Read the sheet's columns that a clock is not to learn, and say what each is taken for."""
    covariates = []
    for name in dict.fromkeys(map(cohort.sheet.require, wanted)):
        if name == target.name:
            raise InputError(
                f"{name!r} is the target, so it can't be among {option('covariates')}."
            )
        covariate = read_predictor(cohort, name, cohort.cells(name), cohort.sheet.categories)
        kind = f"{len(covariate.levels)} levels" if covariate.levels else "a slope"
        log.info("The covariate %r is fitted as %s.", name, kind)
        covariates.append(covariate)
    return covariates


def with_target(cohort: Cohort, target: Target, covariates: Sequence[Predictor]) -> np.ndarray:
    """Return the positions in the cohort of the samples whose target and covariates are known."""
    members = _drop(cohort, np.arange(len(cohort)), np.isnan(target.values), f"no {target.name}")
    for covariate in covariates:
        members = _drop(
            cohort, members, np.isnan(covariate.values[members]), f"no {covariate.name}"
        )
    _require_variation(target, members)
    return members


def passing_controls(
    cohort: Cohort, members: np.ndarray, sites: np.ndarray, min_conversion: float
) -> np.ndarray:
    """Return the `members` that are no control, in no failed run, and not poorly converted."""
    if not (controls := read_controls(cohort)):
        return members
    (names, matrix), rows = cohort.matrix()[0], sites[:: math.ceil(len(sites) / SITES_CHECKED)]
    checked, values, reads = (
        [names[row] for row in rows],
        matrix[np.ix_(rows, cohort.positions)].T,
        None,
    )
    if cohort.has_depth and controls.is_control.any():
        reads = cohort.gather(checked).depth_at(np.arange(len(rows)))
    # With no clock yet, the age of a positive control can't be checked.
    checks = check_runs(
        controls, checked, values, reads, np.zeros(len(cohort), bool), min_conversion
    )
    warn_of_runs(cohort, checks)
    members = _drop(cohort, members, controls.is_control[members], "the role of a control")
    members = _drop(cohort, members, checks.in_failed_run[members], "a failed control in their run")
    return _drop(cohort, members, checks.is_poorly_converted[members], "poor conversion")


def measured_in_order(
    cohort: Cohort, target: Target, members: np.ndarray, sites: np.ndarray, may_be_sparse: bool
) -> np.ndarray:
    """Return the `members` that have enough values, sorted by target and then values.

    That order depends on neither the file's order nor the ids, and so neither does the clock.
    """
    checked = sites[:: math.ceil(len(sites) / SITES_CHECKED)]
    values = cohort.matrix()[0].values[np.ix_(checked, cohort.positions[members])]
    order = np.lexsort((*np.nan_to_num(values[:16]), target.values[members]))
    missing = np.isnan(values[~np.isnan(values).all(axis=1)])
    failed = missing.all(axis=0) if may_be_sparse else missing.sum(axis=0) > 0.5 * len(missing)
    members, values = members[order], values[:, order]
    why = "next to no reads" if may_be_sparse else "over half their values missing"
    kept = _drop(cohort, members, failed[order], why)
    low, high = extremes(values[:, ~failed[order]])
    # At a few weakly methylated sites, such as KLF14's, every sample is near 0.
    blank = too_narrow(low, high, len(values), cohort.scale) & (np.median(high) > 0.1)
    blank &= cohort.scale != "beta" or len(values) >= SITES_TO_CALL_BLANK
    members = _drop(cohort, kept, blank, "values that are blank or on another scale")
    _require_variation(target, members)
    return members


def _require_variation(target: Target, members: np.ndarray) -> None:
    values = target.values[members]
    if np.ptp(values) <= 1e-9 * np.abs(values).max():
        raise InputError(f"Every sample has the same {target.name}, so there is nothing to learn.")


def _drop(cohort: Cohort, members: np.ndarray, dropped: np.ndarray, why: str) -> np.ndarray:
    if dropped.any():
        names = [cohort.samples[at] for at in np.sort(members[dropped])]
        warn(f"Left out {len(names)} of {len(cohort)} samples with {why}: {some(names, 50)}.")
    if (left := (~dropped).sum()) < LEAST_SAMPLES:
        raise InputError(
            f"{cohort.name} has {left} usable samples; training needs {LEAST_SAMPLES}."
        )
    return members[~dropped]
