"""Clocks against the known ages of a cohort."""

from dataclasses import dataclass
from typing import Unpack, cast

import numpy as np
import pandas as pd

from cpgclock.analysis import regression
from cpgclock.analysis.design import read_study
from cpgclock.analysis.effects import (
    acceleration_model,
    association_table,
    effect_model,
    effect_rows,
)
from cpgclock.analysis.evidence import evidence_table
from cpgclock.analysis.suitable_clocks import suitable_clocks
from cpgclock.analysis.validation import SCORE, known_values, result_row, with_differences
from cpgclock.api.result import Result, noting_inputs
from cpgclock.keywords import as_list, takes_options
from cpgclock.options import Data, Scoring, ValidateOptions
from cpgclock.report import methods, validation
from cpgclock.scoring.clock_choice import Clocks
from cpgclock.scoring.run import run_scoring
from cpgclock.serialising import to_csv
from cpgclock.training.true_values import is_for_ages


@dataclass(repr=False)
class Validated(Result):
    """Clocks side by side.

    Attributes:
        results: A row for each clock. `offset` is its bias, the mean of estimate minus actual, and
            `mae_without_offset` the mean absolute error once that is removed.
        predictions: The scores, with `actual`, `acceleration` (estimate minus actual) and
            `acceleration_residual`, which depends on the whole cohort.
        associations: With `by` or `formula`, a row for each clock and coefficient.
        left_out: The clocks of `all` or of a set that do not suit the cohort, and why.
        evidence: With `older_than`, the cost of the likelihood ratios and how often they mislead.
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
    left_out: pd.DataFrame
    methods: str
    _cohort_name: str
    evidence: pd.DataFrame

    def __repr__(self) -> str:
        columns = ["clock", "n_cpgs", "mae", "offset", "mae_without_offset", "r2"]
        tables = [self.results[columns].round(3)]
        if len(self.associations):
            columns = ["clock", "contrast", "effect", "lower", "upper", "p_value", "p_adjusted"]
            tables.append(self.associations[columns])
        if len(self.evidence):
            tables.append(self.evidence.loc[:, :"cllr_min"])
        return "\n\n".join(
            table.to_string(index=False, float_format="{:.4g}".format) for table in tables
        )

    @property
    def report(self) -> str:
        tables = self.results, self.predictions, self.associations, self.left_out
        return validation.page(self._cohort_name, *tables, self.methods, self.evidence)

    def files(self) -> dict[str, str | bytes]:
        contents = to_csv(self.results), to_csv(self.predictions), self.methods + "\n", self.report
        files: dict[str, str | bytes] = dict(zip(self.FILES, contents, strict=True))
        optional = {
            "associations.csv": self.associations,
            "left_out.csv": self.left_out,
            "evidence.csv": self.evidence,
        }
        return files | {name: to_csv(table) for name, table in optional.items() if len(table)}


@takes_options
@noting_inputs
def validate(data: Data, clocks: Clocks, **options: Unpack[ValidateOptions]) -> Validated:
    """Compare clocks with a cohort's known ages, and test what goes with age acceleration.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them.
        clocks: As for `score`. `"all"` is the clocks that suit the tissue and the ages.

    Returns:
        Each clock's errors, each sample's age acceleration, and the associations.

    Example:
        >>> cohort = cpgclock.simulate(120, 50)
        >>> clock = cpgclock.train(cohort.where("batch=0"), max_cpgs=3, folds=3).clock
        >>> checked = cpgclock.validate(cohort.where("batch=1"), clock, by=["ill", "control"] * 12)
        >>> checked.associations["level"][0]
        'ill'
    """
    scoring = run_scoring(data, clocks, options, cast(Scoring, options), by_person=False)
    cohort, target = scoring.cohort, options["target"]
    is_age = is_for_ages(cohort, target, [clock.spec for clock in scoring.scored])
    ages, trait = (target, None) if is_age else (None, target)
    kept, reasons = suitable_clocks(cohort, scoring.scored, ages, options["manifest"])
    knowns = [known_values(cohort, clock, ages, trait) for clock in kept]
    study = read_study(cohort, options, ages)
    labels = {"group": study.groups() if study.tested else cohort.strata()}
    labels = {name: cells for name, cells in labels.items() if cells is not None}
    rows, tables, effects, trends, tests = [], [], [], [], []
    for scored, known in zip(kept, knowns, strict=True):
        estimate = scored.outputs.estimate
        has_error = known.actual is not None and scored.spec.unit != SCORE
        table = pd.DataFrame(scoring.columns_of(scored))
        table.insert(2, "actual", known.actual if has_error or known.age is None else known.age)
        table["acceleration"] = estimate - table["actual"] if has_error else np.nan
        table["acceleration_residual"] = np.nan
        if trend := acceleration_model(scored, known, study):
            table["acceleration_residual"] = regression.residuals(estimate, trend.fit)
            trends.append(trend)
        tables.append(table.assign(**labels))
        rows.append(result_row(scored, table, known, study))
        if test := effect_model(scored, known, study):
            effects += effect_rows(test, known, study)
            tests.append(test)
    results = with_differences(pd.DataFrame(rows), tables, study)
    text = methods.preprocessing(cohort.source.about.get("preprocessing"))
    text += methods.validation(kept, study, trends, tests, len(reasons), "icc" in results)
    predictions = pd.concat(tables, ignore_index=True)
    left_out = pd.DataFrame(reasons.items(), columns=["clock", "reason"], dtype=object)
    evidence = evidence_table(predictions, as_list(options["older_than"]))
    associations = association_table(effects)
    return Validated(results, predictions, associations, left_out, text, cohort.name, evidence)
