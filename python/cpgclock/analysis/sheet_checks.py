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
from cpgclock.data.targets import Target, age_column, near_ages, no_age_column
from cpgclock.errors import InputError, warn
from cpgclock.keywords import checked_options
from cpgclock.options import Column, Scoring
from cpgclock.parsing.units import DAYS
from cpgclock.scoring.clock_choice import Chosen, Clocks, choose
from cpgclock.scoring.run import score_cohort
from cpgclock.spelling import option
from cpgclock.training.repeated_people import people_on_sheet


def where_known(flags: Any, known: np.ndarray) -> Any:
    return pd.Series(flags, dtype="boolean").where(known)


def duplicates_of(samples: list[str], person: np.ndarray) -> list[str]:
    """Return, for each sample, the first few others of its person."""
    members = pd.Series(samples).groupby(person).agg(lambda ids: list(ids[:11]))
    return [
        "; ".join([x for x in members[number] if x != sample][:10])
        for sample, number in zip(samples, person, strict=True)
    ]


def joined_on_sheet(cohort: Cohort, person: np.ndarray) -> Any:
    """Return whether the sheet's subjects or twins join each sample with all its duplicates."""
    family = people_on_sheet(cohort, np.arange(len(cohort))).family
    joined = pd.Series(family).groupby(person).transform("nunique") == 1
    return where_known(joined, np.bincount(person)[person] > 1)


def stated_ages(cohort: Cohort, column: Column | None, unit: str | None = None) -> Target | None:
    """Return the ages in `column` or under a role of age. With none, warn of any near miss."""
    if column is not None and not (isinstance(column, str) and column.lower() == "age"):
        return cohort.target(column, unit, "age")
    if (
        column is not None
        or age_column(cohort.sheet)
        or age_column(cohort.sheet, "gestational_age")
    ):
        return cohort.target("age", unit)
    if near_ages(cohort.sheet) and "age" not in cohort.sheet.stated:
        cohort.sheet.say(f"{no_age_column(cohort.sheet)} No ages are used.", warn)
    return None


def stated_sex(cohort: Cohort) -> np.ndarray:
    """Return each sample's sex on the sheet. Codes such as 1 and 2 are not guessed at."""
    female = np.full(len(cohort), np.nan)
    if cohort.sheet.find("female") or cohort.sheet.role_columns("sex", most=1):
        try:
            female = covariate(cohort, "female")
        except InputError as error:
            warn(f"{error} Sex is not checked against the sheet.")
    return np.select([female == 1, female == 0], [FEMALE, MALE], "")


def ages_against_clocks(
    cohort: Cohort, target: Target | None, clocks: Clocks | None
) -> tuple[AgeAgreement, list[Any]]:
    """Check the ages. A published clock has no say on a sample that is `unusual` to it."""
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
    for clock in scored:
        spec, outputs = clock.spec, clock.outputs
        if spec.unit != target.unit and not {spec.unit, target.unit} <= DAYS.keys():
            if clock.is_named:
                raise InputError(
                    f"{clock.label} gives {spec.unit}, and the ages are in {target.unit}."
                )
            continue
        factor = 1 if spec.unit == target.unit else DAYS[spec.unit] / DAYS[target.unit]
        low, high = factor * np.array(spec.age_range or (-np.inf, np.inf))
        is_meant = np.mean((target.values < low) | (target.values > high)) < 0.5
        has_say = clock.is_named | (is_meant & ~has_flag(outputs.status, UNUSUAL))
        estimates[clock.label] = np.where(has_say, factor * outputs.estimate, np.nan)
    check = check_ages(target.values, estimates)
    return check, [clock for clock in scored if clock.label in check.used]


def _clocks_of_age(target: Target) -> list[Chosen]:
    is_gestation = target.kind == "gestational_age" or target.unit == "weeks"
    listed = catalogue(target="gestational age" if is_gestation else "chronological age")["id"]
    return [clock._replace(is_named=False) for clock in choose(listed)]
