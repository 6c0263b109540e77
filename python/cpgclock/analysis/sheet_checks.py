"""Setting what the data shows of each sample against what the sample sheet says."""

from typing import Any

import numpy as np
import pandas as pd

from cpgclock.analysis.age_outliers import AgeAgreement, check_ages
from cpgclock.analysis.sex import FEMALE, MALE
from cpgclock.clock.catalogue import catalogue
from cpgclock.clock.status import UNUSUAL, has_flag
from cpgclock.data.cohort import Cohort
from cpgclock.data.covariates import covariate
from cpgclock.data.targets import Target
from cpgclock.errors import InputError, warn
from cpgclock.keywords import checked_options
from cpgclock.options import Scoring
from cpgclock.parsing.column_names import is_age
from cpgclock.parsing.units import DAYS, is_gestational
from cpgclock.scoring.clock_choice import Chosen, Clocks, choose
from cpgclock.scoring.run import score_cohort
from cpgclock.spelling import option
from cpgclock.training.repeated_people import PERSON_OR_FAMILY, numbered, subject_columns


def where_known(flags: Any, known: np.ndarray) -> Any:
    return pd.Series(flags, dtype="boolean").where(known)


def duplicates_of(samples: list[str], person: np.ndarray) -> list[str]:
    """For each sample, the first few others of its person."""
    members = pd.Series(samples).groupby(person).agg(lambda own: list(own[:11]))
    return [
        "; ".join([x for x in members[own] if x != sample][:10])
        for sample, own in zip(samples, person, strict=True)
    ]


def joined_on_sheet(cohort: Cohort, person: np.ndarray) -> Any:
    """Whether a column of subjects or twins joins each sample with all its duplicates."""
    joined = np.zeros(len(cohort), bool)
    for _, labels in subject_columns(cohort, np.arange(len(cohort)), PERSON_OR_FAMILY):
        joined |= pd.Series(numbered(labels)).groupby(person).transform("nunique") == 1
    return where_known(joined, np.bincount(person)[person] > 1)


def stated_sex(cohort: Cohort) -> np.ndarray:
    """Codes such as 1 and 2 are not guessed at."""
    female = np.full(len(cohort), np.nan)
    if any(map(cohort.sheet.find, ("sex", "gender", "female"))):
        try:
            female = covariate(cohort, "female")
        except InputError as error:
            warn(f"{error} Sex is not checked against the sheet.")
    return np.select([female == 1, female == 0], [FEMALE, MALE], "")


def ages_against_clocks(
    cohort: Cohort, target: Target | None, clocks: Clocks | None
) -> tuple[AgeAgreement, list[Any]]:
    """A published clock has no say on a sample that is `unusual` to it, or outside its ages."""
    if not target and clocks is not None:
        raise InputError(f"There are no ages to check. Give a sheet with {option('samples')}.")
    if not target:
        return check_ages(np.full(len(cohort), np.nan), {}), []
    chosen = choose(clocks) if clocks is not None else _clocks_of_age(target)
    try:
        scored = score_cohort(cohort, chosen, checked_options(Scoring, {})).scored if chosen else []
    except InputError:
        if clocks is not None:
            raise
        scored = []
    estimates = {}
    for own in scored:
        spec, found = own.spec, own.outputs
        if spec.unit != target.unit and not {spec.unit, target.unit} <= DAYS.keys():
            if own.is_named:
                raise InputError(
                    f"{own.label} gives {spec.unit}, and the ages are in {target.unit}."
                )
            continue
        factor = 1 if spec.unit == target.unit else DAYS[spec.unit] / DAYS[target.unit]
        low, high = factor * np.array(spec.age_range or (-np.inf, np.inf))
        is_meant = np.mean((target.values < low) | (target.values > high)) < 0.5
        has_say = own.is_named | (is_meant & ~has_flag(found.status, UNUSUAL))
        estimates[own.label] = np.where(has_say, factor * found.estimate, np.nan)
    check = check_ages(target.values, estimates)
    return check, [own for own in scored if own.label in check.used]


def _clocks_of_age(target: Target) -> list[Chosen]:
    kind = (
        "gestational age"
        if is_gestational(target.name) or target.unit == "weeks"
        else "chronological age"
    )
    listed = catalogue(target=kind)["id"] if is_age(target.name) or target.unit in DAYS else []
    return [own._replace(is_named=False) for own in choose(listed)] if listed else []
