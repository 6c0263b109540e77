"""The rows of `validate`: each clock's errors, its age acceleration and its effects."""

from typing import Any

import numpy as np
import pandas as pd

from cpgclock.analysis import regression
from cpgclock.analysis.agreement import differences_from_best, intraclass_correlation
from cpgclock.analysis.design import Study
from cpgclock.data.predictors import as_number
from cpgclock.errors import InputError, some, warn
from cpgclock.options import Column
from cpgclock.parsing.units import is_gestational
from cpgclock.scoring.run import Scored
from cpgclock.training.metrics import interval_coverage, metrics
from cpgclock.training.repeated_people import numbered


def comparable_clocks(scored: list[Scored], target: Column) -> list[Scored]:
    """The clocks that were named, and those of `all` that give an estimate at this time of life."""
    name = target if isinstance(target, str) else "age"

    def fits(own: Scored) -> bool:
        is_same_kind = is_gestational(own.spec.target) == is_gestational(name)
        return is_same_kind and not np.isnan(own.outputs.estimate).all()

    if not (kept := [own for own in scored if own.is_named or fits(own)]):
        raise InputError(f"No clock at hand estimates {name!r} from this data.")
    return kept


def group_labels(study: Study) -> dict[str, Any]:
    assert study.by
    if study.by.baseline is None:
        return {"group": study.by.columns[:, 0]}
    return {"group": [label or "unknown" for label in study.by.labels()]}


def residual_acceleration(estimate: np.ndarray, actual: np.ndarray, study: Study) -> np.ndarray:
    found = regression.fit(estimate, [as_number("age", actual), *study.terms], study.controls)
    if not found:
        warn(
            f"Residual acceleration needs {regression.SPARE_SAMPLES} more samples than its model "
            "has terms, so it is left empty."
        )
    return regression.residuals(estimate, found) if found else np.full(len(actual), np.nan)


def result_row(scored: Scored, table: pd.DataFrame, is_error: bool, study: Study) -> dict[str, Any]:
    found, age = scored.outputs, table["actual"].to_numpy()
    actual = age if is_error else age + np.nan
    row = {
        "clock": scored.label,
        "n_cpgs": scored.spec.n_cpgs,
        **metrics(actual, found.estimate),
        "interval_coverage": interval_coverage(actual, found.lower, found.upper),
        "n_samples": int((~np.isnan(age + found.estimate)).sum()),
        "n_without_estimate": int(np.isnan(found.estimate).sum()),
        "unit": scored.spec.unit,
        "adjusted_for": ", ".join(["age", *study.adjusted_for]),
    }
    if study.people is not None:  # a visit at another age is no replicate
        replicates = numbered(list(zip(study.people, age.tolist(), strict=True)))
        icc = intraclass_correlation(found.estimate, replicates)
        if not np.isnan(icc[0]):
            row |= dict(zip(("icc", "icc_lower", "icc_upper"), icc, strict=True))
            residual = table["acceleration_residual"].to_numpy()
            row["icc_acceleration"] = intraclass_correlation(residual, replicates)[0]
    return row


def with_differences(
    results: pd.DataFrame, tables: list[pd.DataFrame], study: Study
) -> pd.DataFrame:
    """Each clock is set against the best of those with its unit."""
    people = np.arange(len(tables[0])) if study.people is None else study.people
    found: dict[str, dict[str, float]] = {}
    for _, own in results.groupby("unit"):
        errors = {own["clock"][at]: tables[at]["acceleration"].to_numpy() for at in own.index}
        found |= differences_from_best(errors, people)
    return results.join(pd.DataFrame(found).T, on="clock") if found else results


def effect_rows(scored: Scored, actual: np.ndarray, study: Study) -> list[dict[str, Any]]:
    if not study.by or np.isnan(estimate := scored.outputs.estimate).all():
        return []
    if not (found := regression.fit(estimate, [as_number("age", actual), *study.terms, study.by])):
        warn(f"There are too few samples to test {study.by.name!r}, beside the model's terms.")
        return []
    rows = regression.effects(estimate, found, study.by, study.people)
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
        adjusted = by_level.transform(lambda own: regression.adjusted(own.to_numpy()))
        table.insert(table.columns.get_loc("unit"), "p_adjusted", adjusted)
    return table
