"""Clocks against the known ages of a cohort."""

from dataclasses import dataclass
from typing import Unpack, cast

import numpy as np
import pandas as pd

from cpgclock.analysis.design import read_study
from cpgclock.analysis.evidence import evidence_table
from cpgclock.analysis.validation import (
    SCORE,
    association_table,
    comparable_clocks,
    effect_rows,
    group_labels,
    known_values,
    residual_acceleration,
    result_row,
    with_differences,
)
from cpgclock.api.result import Result, noting_inputs
from cpgclock.keywords import as_list, takes_options
from cpgclock.options import Data, Scoring, ValidateOptions
from cpgclock.report import methods, validation
from cpgclock.scoring.clock_choice import Clocks
from cpgclock.scoring.run import run_scoring
from cpgclock.serialising import to_csv
from cpgclock.training.true_values import is_for_ages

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
    methods: str
    _cohort_name: str
    evidence: pd.DataFrame

    def __repr__(self) -> str:
        columns = ["clock", "n_cpgs", "mae", "offset", "mae_without_offset", "r2"]
        tables = [self.results[columns].round(3)]
        if len(self.associations):
            columns = ["clock", "level", "effect", "lower", "upper", "p_value", "p_adjusted"]
            tables.append(self.associations[columns])
        if len(self.evidence):
            tables.append(self.evidence.loc[:, :"cllr_min"])
        return "\n\n".join(
            table.to_string(index=False, float_format="{:.4g}".format) for table in tables
        )

    @property
    def report(self) -> str:
        tables = self.results, self.predictions, self.associations
        return validation.page(self._cohort_name, *tables, self.methods, self.evidence)

    def files(self) -> dict[str, str | bytes]:
        contents = to_csv(self.results), to_csv(self.predictions), self.methods + "\n", self.report
        files: dict[str, str | bytes] = dict(zip(self.FILES, contents, strict=True))
        if len(self.evidence):
            files["evidence.csv"] = to_csv(self.evidence)
        return files | ({ASSOCIATIONS: to_csv(self.associations)} if len(self.associations) else {})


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
        >>> checked = cpgclock.validate(cohort.where("batch=1"), clock, by=["ill", "control"] * 12)
        >>> checked.associations["level"][0]
        'ill'
    """
    scoring = run_scoring(data, clocks, options, cast(Scoring, options), by_person=False)
    cohort, target = scoring.cohort, options["target"]
    is_age = is_for_ages(cohort, target, [clock.spec for clock in scoring.scored])
    ages, trait = (target, None) if is_age else (None, target)
    kept = comparable_clocks(cohort, scoring.scored, ages)
    knowns = [known_values(cohort, clock, ages, trait) for clock in kept]
    study = read_study(cohort, options, ages, any(known.age is not None for known in knowns))
    labels = {"group": cohort.strata()} if study.by is None else group_labels(study)
    labels = {name: cells for name, cells in labels.items() if cells is not None}
    rows, tables, effects = [], [], []
    for scored, known in zip(kept, knowns, strict=True):
        estimate = scored.outputs.estimate
        has_error = known.actual is not None and scored.spec.unit != SCORE
        table = pd.DataFrame(scoring.columns_of(scored))
        table.insert(2, "actual", known.actual if has_error or known.age is None else known.age)
        table["acceleration"] = estimate - table["actual"] if has_error else np.nan
        table["acceleration_residual"] = residual_acceleration(estimate, known, study)
        tables.append(table.assign(**labels))
        rows.append(result_row(scored, table, known, study))
        effects += effect_rows(scored, known, study)
    results = with_differences(pd.DataFrame(rows), tables, study)
    text = methods.validation(kept, study, "icc" in results)
    predictions = pd.concat(tables, ignore_index=True)
    evidence = evidence_table(predictions, as_list(options["older_than"]))
    return Validated(results, predictions, association_table(effects), text, cohort.name, evidence)
