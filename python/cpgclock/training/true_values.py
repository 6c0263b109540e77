"""The known values that a clock's estimates are set against."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from cpgclock.clock.format.spec import Spec
from cpgclock.data.cohort import Cohort
from cpgclock.data.targets import AGE_ROLES, Target, age_column, kind_named, near_ages
from cpgclock.errors import InputError, some, warn
from cpgclock.options import Column
from cpgclock.parsing.units import DAYS
from cpgclock.scoring.results import Scored
from cpgclock.spelling import option
from cpgclock.training.training_overlap import without_training_samples

NOT_PASSED = "samples that are controls, in a failed run or poorly converted"
MOST_WEEKS_OFF = 4  # Lee's clocks err by 0.8 to 1.5 weeks on real placentas


def is_for_ages(cohort: Cohort, target: Column | None, specs: Sequence[Spec]) -> bool:
    """Return whether the `target` that was stated for these clocks holds ages, and no trait."""
    name = target if isinstance(target, str) else str(getattr(target, "name", None) or "")
    if target is None or kind_named(name) != "trait":
        return True
    if "age" in cohort.sheet.stated:
        return cohort.sheet.stated_for("age") == [cohort.sheet.find(name)]
    if any(name.lower() == spec.target.lower() for spec in specs):
        return False
    if any(kind_named(spec.target) != "trait" for spec in specs):
        return True
    return not name and all(spec.training is None for spec in specs)


def predicted_column(
    cohort: Cohort, spec: Spec, ages: Column | None, trait: Column | None
) -> Column | None:
    """Return the column that a clock predicts, given those that the user stated, or None."""
    sheet, kind = cohort.sheet, kind_named(spec.target)
    if kind == "trait":
        # A time under another name, such as `Alter`, is an age only if the user says so.
        named = sheet.find(spec.target) or (ages if spec.unit in DAYS else None)
        return named if trait is None else trait
    if ages is not None:
        return ages
    if "age" in sheet.stated and not (kind == "gestational_age" and kind in sheet.stated):
        return "age"
    if spec.training and spec.target.lower() != "age" and (trained_on := sheet.find(spec.target)):
        return sheet.stated.get(kind, trained_on)
    if kind == "age" and spec.unit not in ("weeks", "days"):
        return "age"
    gestation = age_column(sheet, "gestational_age")
    if kind == "gestational_age" and gestation:
        return gestation
    if rivals := [head for head in near_ages(sheet) if kind_named(head) == "gestational_age"]:
        raise InputError(
            f"{sheet.name}: it is not clear whether {spec.id} predicts the age or {some(rivals)}. "
            f"Name the column with {option('target')}."
        )
    return "age"


def truth(cohort: Cohort, target: Target, scored: Scored, is_stated: bool) -> np.ndarray:
    """Return a target's values, with NaN for samples that can't test the clock."""
    warn_of_unknown(cohort, target.values, target.name)
    if not is_stated and cohort.sheet.stated.keys().isdisjoint(AGE_ROLES):
        _refuse_mothers_age(target, scored)
    values = where_controls_passed(cohort, scored, target.values)
    return without_training_samples(scored, cohort.samples, values)


def _refuse_mothers_age(target: Target, scored: Scored) -> None:
    """Refuse a plain `age` that was assumed to be of gestation, where the estimates disagree."""
    if target.kind != "gestational_age" or kind_named(target.name) != "age":
        return
    if target.unit not in DAYS:
        return
    weeks_off = np.abs(target.values - scored.outputs.estimate) * DAYS[target.unit] / 7
    if (weeks_off > MOST_WEEKS_OFF).sum() > (weeks_off <= MOST_WEEKS_OFF).sum():
        raise InputError(
            f"As {target.unit} of gestation, {target.name!r} lies far from the estimates of "
            f"{scored.label}, so it may be the mother's age. Name the column of gestation with "
            f"{option('target')}, even if it is this one."
        )


def where_controls_passed(cohort: Cohort, scored: Scored, values: np.ndarray) -> np.ndarray:
    """Return `values`, with NaN for the samples that the laboratory's controls do not vouch for."""
    if doubtful := list(compress(cohort.samples, ~scored.passed_controls & ~np.isnan(values))):
        cohort.sheet.say(f"Left out {len(doubtful)} {NOT_PASSED}: {some(doubtful, 50)}.", warn)
    return np.where(scored.passed_controls, values, np.nan)


def warn_of_unknown(cohort: Cohort, values: np.ndarray, name: str) -> None:
    """Name the samples that have no value, and refuse if none has one."""
    unknown = [cohort.samples[at] for at in np.flatnonzero(np.isnan(values))]
    if len(unknown) == len(cohort):
        raise InputError(f"{cohort.sheet.name} gives no {name} for any sample.")
    if unknown:
        count = f"{len(unknown)} of {len(cohort)} samples"
        cohort.sheet.say(f"Left out {count} with no {name}: {some(unknown, 50)}.", warn)
