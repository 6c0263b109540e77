"""The rows of `validate`: each clock's errors, its age acceleration and its effects."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from cpgclock.analysis import regression
from cpgclock.analysis.agreement import differences_from_best, intraclass_correlation
from cpgclock.analysis.design import Study
from cpgclock.analysis.sheet_checks import stated_ages
from cpgclock.data.cohort import Cohort
from cpgclock.data.predictors import Predictor, as_number
from cpgclock.data.targets import AGE_ROLES, kind_named
from cpgclock.errors import InputError, some, warn
from cpgclock.options import Column
from cpgclock.scoring.run import Scored
from cpgclock.spelling import option
from cpgclock.training.metrics import interval_coverage, metrics
from cpgclock.training.repeated_people import numbered
from cpgclock.training.true_values import predicted_column, truth, warn_of_unknown

SCORE = "score"  # the unit of a clock that follows its target, but is not on that target's scale


class Known(NamedTuple):
    """What the sheet gives for one clock. Both are NaN for a sample that is left out."""

    actual: np.ndarray | None  # what the clock predicts
    age: np.ndarray | None  # what its estimates are adjusted for


def comparable_clocks(cohort: Cohort, scored: list[Scored], ages: Column | None) -> list[Scored]:
    """Return the clocks that were named, and those of `all` that suit the sheet's ages."""
    sheet = cohort.sheet
    kinds = {kind for kind in AGE_ROLES if sheet.named_for(kind) or kind in sheet.stated}
    if ages is not None or "age" in sheet.stated:
        kinds = {cohort.target("age" if ages is None else ages, meaning="age").kind}
    estimating = [clock for clock in scored if not np.isnan(clock.outputs.estimate).all()]
    of_gestation = [x for x in estimating if kind_named(x.spec.target) == "gestational_age"]
    of_life = [x for x in estimating if kind_named(x.spec.target) != "gestational_age"]
    # Where only clocks of gestation fit the data, the column `age` holds its weeks.
    suited = of_gestation if "gestational_age" in kinds or not of_life else []
    labels = {x.label for x in suited + ([] if kinds == {"gestational_age"} else of_life)}
    if not (kept := [clock for clock in scored if clock.is_named or clock.label in labels]):
        raise InputError("No clock at hand estimates the sheet's ages from this data.")
    return kept


def known_values(cohort: Cohort, clock: Scored, ages: Column | None, trait: Column | None) -> Known:
    """Return the true values of what a clock predicts, and the ages to adjust it for."""
    spec, column = clock.spec, predicted_column(cohort, clock.spec, ages, trait)
    actual = None if column is None else truth(cohort, column, clock)
    if kind_named(spec.target) != "trait" or (column is not None and column is ages):
        return Known(actual, actual)
    if column is None and spec.training:
        warn(
            f"{clock.label} predicts {spec.target!r}, which {cohort.sheet.name} lacks, so it gets "
            f"no error. Add that column, or name another with {option('target')}."
        )
    age = cohort.target() if ages is None and column is None else stated_ages(cohort, ages)
    if age is None:
        return Known(actual, None)
    warn_of_unknown(cohort, age.values, age.name)
    return Known(
        actual, age.values if actual is None else np.where(np.isnan(actual), np.nan, age.values)
    )


def _terms(known: Known, study: Study) -> list[Predictor]:
    return study.terms if known.age is None else [as_number("age", known.age), *study.terms]


def group_labels(study: Study) -> dict[str, Any]:
    assert study.by
    if study.by.baseline is None:
        return {"group": study.by.columns[:, 0]}
    return {"group": [label or "unknown" for label in study.by.labels()]}


def residual_acceleration(estimate: np.ndarray, known: Known, study: Study) -> np.ndarray:
    """Return what the age and the covariates leave of each estimate, or NaN with no ages."""
    if known.age is None:
        return np.full(len(estimate), np.nan)
    if fitted := regression.fit(estimate, _terms(known, study), study.controls):
        return regression.residuals(estimate, fitted)
    warn(
        f"Residual acceleration needs {regression.SPARE_SAMPLES} more samples than its model "
        "has terms, so it is left empty."
    )
    return np.full(len(estimate), np.nan)


def result_row(scored: Scored, table: pd.DataFrame, known: Known, study: Study) -> dict[str, Any]:
    """Return a clock's row of `results`. A score has a correlation, but no error."""
    outputs, nothing = scored.outputs, np.full(len(table), np.nan)
    actual = nothing if known.actual is None else known.actual
    accuracy = metrics(actual, outputs.estimate)
    if scored.spec.unit == SCORE:
        accuracy = {name: x if "pearson" in name else np.nan for name, x in accuracy.items()}
    adjusted_for = study.adjusted_for if known.age is None else ["age", *study.adjusted_for]
    row = {
        "clock": scored.label,
        "n_cpgs": scored.spec.n_cpgs,
        **accuracy,
        "interval_coverage": interval_coverage(actual, outputs.lower, outputs.upper),
        "n_samples": int((table["actual"] + outputs.estimate).notna().sum()),
        "n_without_estimate": int(np.isnan(outputs.estimate).sum()),
        "unit": scored.spec.unit,
        "adjusted_for": ", ".join(adjusted_for) or "nothing",
    }
    if study.people is not None:  # neither a twin nor a visit at another age is a replicate
        ages = table["actual"] if known.age is None else known.age
        replicates = numbered(list(zip(study.who.person, ages.tolist(), strict=True)))
        icc = intraclass_correlation(outputs.estimate, replicates)
        if not np.isnan(icc[0]):
            row |= dict(zip(("icc", "icc_lower", "icc_upper"), icc, strict=True))
            residual = table["acceleration_residual"].to_numpy()
            row["icc_acceleration"] = intraclass_correlation(residual, replicates)[0]
    return row


def with_differences(
    results: pd.DataFrame, tables: list[pd.DataFrame], study: Study
) -> pd.DataFrame:
    """Add how far each clock's error lies above the least among those with its unit."""
    people = np.arange(len(tables[0])) if study.people is None else study.people
    differences: dict[str, dict[str, float]] = {}
    for _, rows in results.groupby("unit"):
        errors = {rows["clock"][at]: tables[at]["acceleration"].to_numpy() for at in rows.index}
        differences |= differences_from_best(errors, people)
    return results.join(pd.DataFrame(differences).T, on="clock") if differences else results


def effect_rows(scored: Scored, known: Known, study: Study) -> list[dict[str, Any]]:
    """Return a clock's rows of `associations`, one for each level that is tested."""
    if not study.by or np.isnan(estimate := scored.outputs.estimate).all():
        return []
    if not (fitted := regression.fit(estimate, [*_terms(known, study), study.by])):
        warn(f"There are too few samples to test {study.by.name!r}, beside the model's terms.")
        return []
    rows = regression.effects(estimate, fitted, study.by, study.people)
    if unknown := [row["level"] or row["term"] for row in rows if np.isnan(row["p_value"])]:
        warn(
            f"{some(unknown)} can't be tested: it has too few people, or it is confounded with age "
            "or a covariate."
        )
    return [{"clock": scored.label} | row | {"unit": scored.spec.unit} for row in rows]


def association_table(rows: list[dict[str, Any]]) -> pd.DataFrame:
    table = pd.DataFrame(rows)
    if rows:
        by_level = table.groupby("level")["p_value"]
        adjusted = by_level.transform(lambda p: regression.adjusted(p.to_numpy()))
        table.insert(table.columns.get_loc("unit"), "p_adjusted", adjusted)
    return table
