"""Clocks against the known ages of a cohort."""

from dataclasses import dataclass
from typing import Any, Unpack, cast

import numpy as np
import pandas as pd

from cpgclock.analysis import regression
from cpgclock.analysis.agreement import differences_from_best, intraclass_correlation
from cpgclock.analysis.terms import as_number
from cpgclock.data.units import is_gestational
from cpgclock.errors import InputError, some, warn
from cpgclock.evaluation.metrics import interval_coverage, metrics
from cpgclock.evaluation.people import numbered
from cpgclock.formats import to_csv
from cpgclock.keywords import takes_options
from cpgclock.options import Column, Data, Scoring, ValidateOptions
from cpgclock.report import validation
from cpgclock.tasks import methods
from cpgclock.tasks.choosing import Clocks
from cpgclock.tasks.result import Result, noting_inputs
from cpgclock.tasks.score import Scored, run
from cpgclock.tasks.study import Study, read_study
from cpgclock.tasks.truth import ages_for, estimates_target, truth

ASSOCIATIONS = "associations.csv"


@dataclass(repr=False)
class Validated(Result):
    """Clocks side by side.

    Attributes:
        results: A row for each clock. `offset` is its bias, the mean of estimate minus actual, and
            `mae_without_offset` the mean absolute error once that is removed.
        predictions: The scores, with `actual`, `acceleration` (estimate minus actual) and
            `acceleration_residual`, which depends on the whole cohort.
        associations: With `by`, a row for each clock and level.
        methods: A paragraph on what was done.
        report: The HTML page.

    Example:
        >>> cohort = cpgclock.simulate(120, 50)
        >>> clock = cpgclock.train(cohort.where("batch=0"), max_cpgs=3, folds=3).clock
        >>> "acceleration" in cpgclock.validate(cohort.where("batch=1"), clock).predictions
        True
    """

    FILES = ("results.csv", "predictions.csv", "methods.txt", "report.html")

    results: pd.DataFrame
    predictions: pd.DataFrame
    associations: pd.DataFrame
    methods: str
    _cohort_name: str

    def __repr__(self) -> str:
        columns = ["clock", "n_cpgs", "mae", "offset", "mae_without_offset", "r2"]
        tables = [self.results[columns].round(3)]
        if len(self.associations):
            columns = ["clock", "level", "effect", "lower", "upper", "p_value", "p_adjusted"]
            tables.append(self.associations[columns])
        return "\n\n".join(
            table.to_string(index=False, float_format="{:.4g}".format) for table in tables
        )

    @property
    def report(self) -> str:
        tables = self.results, self.predictions, self.associations
        return validation.page(self._cohort_name, *tables, self.methods)

    def files(self) -> dict[str, str | bytes]:
        contents = to_csv(self.results), to_csv(self.predictions), self.methods + "\n", self.report
        found: dict[str, str | bytes] = dict(zip(self.FILES, contents, strict=True))
        return found | ({ASSOCIATIONS: to_csv(self.associations)} if len(self.associations) else {})


@takes_options
@noting_inputs
def validate(data: Data, clocks: Clocks, **options: Unpack[ValidateOptions]) -> Validated:
    """Compare clocks with a cohort's known ages, and test what goes with age acceleration.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them.
        clocks: As for `score`. `"all"` is the clocks that give an estimate for this data.

    Returns:
        Each clock's errors, each sample's age acceleration, and the associations.

    Example:
        >>> cohort = cpgclock.simulate(120, 50)
        >>> clock = cpgclock.train(cohort.where("batch=0"), max_cpgs=3, folds=3).clock
        >>> found = cpgclock.validate(cohort.where("batch=1"), clock, by=["ill", "control"] * 12)
        >>> found.associations["level"][0]
        'ill'
    """
    scoring = run(data, clocks, options, cast(Scoring, options | {"group": None}))
    cohort, target = scoring.cohort, options["target"]
    study, kept = read_study(cohort, options), _comparable(scoring.scored, target)
    labels = {"group": cohort.strata()} if study.by is None else _labels(study)
    labels = {name: cells for name, cells in labels.items() if cells is not None}
    rows, tables, effects = [], [], []
    for scored in kept:
        is_error = estimates_target(scored.clock.spec, target)
        actual = truth(cohort, target, scored) if is_error else ages_for(cohort, target)
        estimate = scored.outputs.estimate
        table = pd.DataFrame(scoring.columns_of(scored))
        table.insert(2, "actual", actual)
        table["acceleration"] = estimate - actual if is_error else np.nan
        table["acceleration_residual"] = _acceleration(estimate, actual, study)
        tables.append(table.assign(**labels))
        rows.append(_result(scored, table, is_error, study))
        effects += _effects(scored, actual, study)
    results = _with_differences(pd.DataFrame(rows), tables, study)
    text = methods.validation(kept, study, "icc" in results)
    predictions = pd.concat(tables, ignore_index=True)
    return Validated(results, predictions, _associations(effects), text, cohort.name)


def _comparable(scored: list[Scored], target: Column) -> list[Scored]:
    """The clocks that were named, and those of `all` that give an estimate at this time of life."""
    name = target if isinstance(target, str) else "age"

    def fits(own: Scored) -> bool:
        is_same_kind = is_gestational(own.clock.spec.target) == is_gestational(name)
        return is_same_kind and not np.isnan(own.outputs.estimate).all()

    if not (kept := [own for own in scored if own.is_named or fits(own)]):
        raise InputError(f"No clock at hand estimates {name!r} from this data.")
    return kept


def _labels(study: Study) -> dict[str, Any]:
    assert study.by
    if study.by.baseline is None:
        return {"group": study.by.columns[:, 0]}
    return {"group": [label or "unknown" for label in study.by.labels()]}


def _acceleration(estimate: np.ndarray, actual: np.ndarray, study: Study) -> np.ndarray:
    found = regression.fit(estimate, [as_number("age", actual), *study.terms], study.controls)
    if not found:
        warn(
            f"Residual acceleration needs {regression.SPARE_SAMPLES} more samples than its model "
            "has terms, so it is left empty."
        )
    return regression.residuals(estimate, found) if found else np.full(len(actual), np.nan)


def _result(scored: Scored, table: pd.DataFrame, is_error: bool, study: Study) -> dict[str, Any]:
    found, age = scored.outputs, table["actual"].to_numpy()
    actual = age if is_error else age + np.nan
    row = {
        "clock": scored.label,
        "n_cpgs": scored.clock.spec.n_cpgs,
        **metrics(actual, found.estimate),
        "interval_coverage": interval_coverage(actual, found.lower, found.upper),
        "n_samples": int((~np.isnan(age + found.estimate)).sum()),
        "n_without_estimate": int(np.isnan(found.estimate).sum()),
        "unit": scored.clock.spec.unit,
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


def _with_differences(
    results: pd.DataFrame, tables: list[pd.DataFrame], study: Study
) -> pd.DataFrame:
    """Each clock is set against the best of those with its unit."""
    people = np.arange(len(tables[0])) if study.people is None else study.people
    found: dict[str, dict[str, float]] = {}
    for _, own in results.groupby("unit"):
        errors = {own["clock"][at]: tables[at]["acceleration"].to_numpy() for at in own.index}
        found |= differences_from_best(errors, people)
    return results.join(pd.DataFrame(found).T, on="clock") if found else results


def _effects(scored: Scored, actual: np.ndarray, study: Study) -> list[dict[str, Any]]:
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
    return [{"clock": scored.label} | row | {"unit": scored.clock.spec.unit} for row in rows]


def _associations(rows: list[dict[str, Any]]) -> pd.DataFrame:
    table = pd.DataFrame(rows)
    if rows:
        by_level = table.groupby("level")["p_value"]
        adjusted = by_level.transform(lambda own: regression.adjusted(own.to_numpy()))
        table.insert(table.columns.get_loc("unit"), "p_adjusted", adjusted)
    return table
