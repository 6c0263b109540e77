"""Which of `all`, or of a set of clocks, suit a cohort's tissue and ages."""

import logging
import re

import numpy as np

from cpgclock.analysis.probe_values import probe_values
from cpgclock.analysis.sheet_checks import share_outside_ages
from cpgclock.analysis.tissue import UNDETERMINED, likeliest_tissue, tissue_sites
from cpgclock.analysis.tissue_names import BLOOD, CORD_BLOOD, of_most, stated_tissues, tissue_named
from cpgclock.clock.status import UNCHECKED, UNUSUAL, has_flag, status_names
from cpgclock.data.cohort import Cohort
from cpgclock.data.targets import AGE_ROLES, kind_named
from cpgclock.errors import InputError, some
from cpgclock.options import Column, PathLike
from cpgclock.parsing.positions import is_position
from cpgclock.scoring.results import Scored
from cpgclock.training.true_values import predicted_column

MOST_OUTSIDE = 0.25  # of the samples, that may be older or younger than any that a clock has seen
_ANY_TISSUE = re.compile("multi-tissue|any tissue")

log = logging.getLogger("cpgclock")


def suitable_clocks(
    cohort: Cohort, scored: list[Scored], ages: Column | None, manifest: PathLike | None
) -> tuple[list[Scored], dict[str, str]]:
    """Return the clocks to test, and why each other is left out. One that was named stays."""
    offered = [clock for clock in scored if not clock.is_named]
    if not offered:
        return scored, {}
    estimating = [clock for clock in scored if not np.isnan(clock.outputs.estimate).all()]
    kinds = _kinds_of_age(cohort, estimating, ages)
    tissue = of_most(stated_tissues(cohort)) or _likeliest_tissue(cohort, estimating, manifest)
    reasons = {clock.label: _why_unsuited(cohort, clock, kinds, tissue, ages) for clock in offered}
    reasons = {label: reason for label, reason in reasons.items() if reason}
    if len(reasons) == len(scored):
        nearest = [f"{clock.label}: {reasons[clock.label]}" for clock in estimating or scored]
        raise InputError(
            f"No clock at hand suits this data and the sheet's ages: {some(nearest)}. Name a "
            "clock to test it regardless."
        )
    if reasons:
        log.info("%d clocks do not suit these samples: %s.", len(reasons), some(reasons))
    return [clock for clock in scored if clock.label not in reasons], reasons


def _kind(clock: Scored) -> str:
    return "gestational_age" if kind_named(clock.spec.target) == "gestational_age" else "age"


def _kinds_of_age(cohort: Cohort, estimating: list[Scored], ages: Column | None) -> set[str]:
    sheet = cohort.sheet
    kinds: set[str] = {kind for kind in AGE_ROLES if sheet.named_for(kind) or kind in sheet.stated}
    if ages is not None or "age" in sheet.stated:
        kinds = {cohort.target("age" if ages is None else ages, meaning="age").kind}
    # Where only clocks of gestation fit the data, the column `age` holds its weeks.
    if all(_kind(clock) == "gestational_age" for clock in estimating):
        return {"gestational_age"}
    return kinds if "gestational_age" in kinds else {"age"}


def _likeliest_tissue(cohort: Cohort, estimating: list[Scored], manifest: PathLike | None) -> str:
    """Return the tissue of most samples by their values, which takes a human's probes."""
    if all(is_position(clock.spec.first_site) for clock in estimating):
        return UNDETERMINED
    seen = of_most(likeliest_tissue(probe_values(cohort, tissue_sites(), manifest)))
    if seen and seen != UNDETERMINED:
        log.info("By their values, the tissue of most samples is %r.", seen)
    return seen or UNDETERMINED


def _why_unsuited(
    cohort: Cohort, clock: Scored, kinds: set[str], tissue: str, ages: Column | None
) -> str:
    """Return the first reason why a clock does not suit the cohort, or an empty text."""
    if np.isnan(clock.outputs.estimate).all():
        return f"no estimate ({' or '.join(status_names(np.unique(clock.outputs.status)))})"
    if _kind(clock) not in kinds:
        return f"the sheet has no {_kind(clock).replace('_', ' ')}"
    return _other_tissue(clock, tissue) or _other_ages(cohort, clock, ages)


def _other_tissue(clock: Scored, tissue: str) -> str:
    made_for = clock.spec.tissue or "any tissue"
    status = clock.outputs.status[~np.isnan(clock.outputs.estimate)]
    tissues = set(map(tissue_named, made_for.split(",")))
    # Cord blood looks like any other, and the ages tell them apart.
    tissues |= {BLOOD, CORD_BLOOD} if tissues & {BLOOD, CORD_BLOOD} else set()
    if tissue in tissues or _ANY_TISSUE.match(made_for):
        return ""
    if has_flag(status, UNUSUAL).mean() > 0.5:
        return f"most samples are unlike its tissue ({made_for})"
    is_confirmed = tissue == UNDETERMINED and has_flag(status, UNCHECKED).mean() < 0.5
    return "" if is_confirmed else f"made for {made_for}"


def _other_ages(cohort: Cohort, clock: Scored, ages: Column | None) -> str:
    spec = clock.spec
    if not spec.age_range or kind_named(spec.target) == "trait":
        return ""
    column = predicted_column(cohort, spec, ages, None)
    assert column is not None
    share = share_outside_ages(spec, cohort.target(column, spec.unit, spec.target).values)
    low, high = spec.age_range
    if share <= MOST_OUTSIDE:
        return ""
    return f"{share:.0%} are outside its {low:g} to {high:g} {spec.unit}"
