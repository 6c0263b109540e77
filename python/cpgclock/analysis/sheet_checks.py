"""Setting what the data shows of each sample against what the sample sheet says."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import hypergeom

from cpgclock.analysis.sex import FEMALE, MALE
from cpgclock.clock.catalogue import catalogue
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.parts import closed
from cpgclock.clock.status import UNUSUAL, has_flag
from cpgclock.data.cohort import Cohort
from cpgclock.data.covariates import covariate
from cpgclock.data.sheet import Sheet, as_levels
from cpgclock.data.targets import Target, age_column, near_ages, no_age_column
from cpgclock.errors import InputError, warn
from cpgclock.keywords import checked_options
from cpgclock.options import Column, PathLike, Scoring
from cpgclock.parsing.roles import names_an_age
from cpgclock.parsing.units import DAYS
from cpgclock.scoring.clock_choice import Chosen, Clocks, choose
from cpgclock.scoring.results import Scored
from cpgclock.scoring.run import score_cohort
from cpgclock.spelling import option

MOST_GROUPS = 50  # a column with more values is no category
GATHERED_BY_CHANCE = 0.01  # in a whole sheet, by Fisher's exact test and Bonferroni's correction


def where_known(flags: Any, known: np.ndarray) -> Any:
    return pd.Series(flags, dtype="boolean").where(known)


def duplicates_of(samples: list[str], person: np.ndarray) -> list[str]:
    """Return, for each sample, the first few others of its person."""
    members = pd.Series(samples).groupby(person).agg(lambda ids: list(ids[:11]))
    return [
        "; ".join([x for x in members[number] if x != sample][:10])
        for sample, number in zip(samples, person, strict=True)
    ]


def joined_on_sheet(family: np.ndarray, person: np.ndarray) -> Any:
    """Return whether the sheet's subjects or twins join each sample with all its duplicates."""
    joined = pd.Series(family).groupby(person).transform("nunique") == 1
    return where_known(joined, np.bincount(person)[person] > 1)


def gathered_outliers(sheet: Sheet, is_outlier: pd.Series) -> str | None:
    """Return a sentence on the group of the sheet that has the most outliers beyond chance."""
    checked = is_outlier.dropna().astype(int)
    groups: list[tuple[float, str, Any]] = []
    for head, cells in sheet.columns.items():
        levels = pd.Series(as_levels(cells))[checked.index]
        if 1 < levels.nunique() <= MOST_GROUPS and not names_an_age(head):
            counts = checked.groupby(levels).agg(["sum", "size"]).drop("", errors="ignore")
            chances = hypergeom.sf(counts["sum"] - 1, len(checked), checked.sum(), counts["size"])
            groups += zip(chances, [head] * len(counts), counts.itertuples(), strict=True)
    if not groups or min(groups)[0] * len(groups) > GATHERED_BY_CHANCE:
        return None
    _, head, (level, outliers, size) = min(groups)
    return (
        f"Age outliers gather where {head} is {level!r}: {outliers} of {size} samples, against "
        f"{checked.sum() - outliers} of the other {len(checked) - size}. That may be a real effect "
        "or a batch. To drop them would bias a comparison."
    )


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


def ages_by_clocks(
    cohort: Cohort, target: Target | None, clocks: Clocks | None, manifest: PathLike | None
) -> tuple[dict[str, np.ndarray], list[Scored]]:
    """Return estimates in the ages' unit. A published clock has none where it says `unusual`."""
    if not target and clocks is not None:
        raise InputError(f"There are no ages to check. Give a sheet with {option('samples')}.")
    if not target:
        return {}, []
    chosen = choose(clocks) if clocks is not None else _clocks_of_age(target)
    options = checked_options(Scoring, {"manifest": manifest})
    try:
        scored = score_cohort(cohort, chosen, options).scored if chosen else []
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
        is_meant = share_outside_ages(spec, target.values / factor) < 0.5
        has_say = clock.is_named | (is_meant & ~has_flag(outputs.status, UNUSUAL))
        estimates[clock.label] = np.where(has_say, factor * outputs.estimate, np.nan)
    return estimates, [clock for clock in scored if not np.isnan(clock.outputs.estimate).all()]


def share_outside_ages(spec: Spec, ages: np.ndarray) -> float:
    """Return the share of the known `ages`, in the clock's unit, that it was not trained on."""
    low, high = closed(spec.age_range)
    return ((ages < low) | (ages > high)).sum() / max((~np.isnan(ages)).sum(), 1)


def _clocks_of_age(target: Target) -> list[Chosen]:
    is_gestation = target.kind == "gestational_age" or target.unit == "weeks"
    listed = catalogue(target="gestational age" if is_gestation else "chronological age")["id"]
    return [clock._replace(is_named=False) for clock in choose(listed)]
