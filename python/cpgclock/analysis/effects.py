"""One clock's linear models: of its age acceleration, and of the effects that are tested."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import false_discovery_control

from cpgclock.analysis import regression
from cpgclock.analysis.design import Study
from cpgclock.analysis.formula import ModelColumn, Term, describe_contrast, model_columns
from cpgclock.analysis.validation import Known, log_depth
from cpgclock.clock.status import status_names
from cpgclock.data.predictors import Predictor
from cpgclock.errors import some, warn
from cpgclock.scoring.results import Scored


@dataclass(frozen=True)
class Model:
    """A least-squares fit of one clock's estimates, with all that a methods section says of it."""

    scored: Scored
    terms: list[Term]
    variables: dict[str, Predictor]
    columns: list[ModelColumn]
    fit: regression.Fit
    left_out: dict[str, int]  # each sample counts under its first reason

    @property
    def formula(self) -> str:
        """Return the model as R would write it."""

        def spelt(name: str) -> str:
            return name if name.replace(".", "_").isidentifier() else f"`{name}`"

        terms = [":".join(map(spelt, term)) for term in self.terms]
        return f"estimate ~ {' + '.join(terms) or 1}"

    @property
    def flags(self) -> Counter[str]:
        """Return how many of the fitted samples have each status other than `ok`."""
        statuses = status_names(self.scored.outputs.status[self.fit.used])
        return Counter(status for status in statuses if status != "ok")


def _fit(
    scored: Scored, known: Known, study: Study, terms: list[Term], among: np.ndarray | bool = True
) -> Model | None:
    """Fit the age and `terms`, or return None with too few samples."""
    estimate, variables = scored.outputs.estimate, dict(study.variables)
    if known.age is not None:
        variables[known.age_name] = Predictor(known.age_name, known.age)
        terms = [(known.age_name,), *terms]
    if (depth := log_depth(scored)) is not None:
        # With fewer reads an estimate leans further toward the middle, by more at extreme ages.
        variables[depth.name] = depth
        terms = [*terms, (depth.name,)]
        if known.age is not None:
            terms.append((known.age_name, depth.name))
    first_spelling = {frozenset(term): term for term in reversed(terms)}
    terms = sorted(dict.fromkeys(first_spelling[frozenset(term)] for term in terms), key=len)
    variables = {name: variables[name] for term in terms for name in term}
    columns = model_columns(terms, variables)
    if not (fit := regression.fit(estimate, [column.values for column in columns], among)):
        return None
    reasons = {"no estimate": np.isnan(estimate), **known.left_out}
    for variable in variables.values():
        reasons.setdefault(f"no {variable.name}", np.isnan(variable.values))
    reasons[f"not {study.controls_condition}"] = np.ones(len(estimate), bool)
    first = np.delete(np.argmax(list(reasons.values()), axis=0), fit.used)
    left_out = {reason: n for at, reason in enumerate(reasons) if (n := int((first == at).sum()))}
    return Model(scored, terms, variables, columns, fit, left_out)


def acceleration_model(scored: Scored, known: Known, study: Study) -> Model | None:
    """Return the model whose residuals are the age acceleration, if there are ages."""
    if known.age is None:
        return None
    if not (model := _fit(scored, known, study, study.adjusting, study.controls)):
        warn(
            f"Residual acceleration needs {regression.SPARE_SAMPLES} more samples than its model "
            "has terms, so it is left empty."
        )
    return model


def effect_model(scored: Scored, known: Known, study: Study) -> Model | None:
    """Return the model that also has the terms to test, if there are any."""
    if not study.tested or np.isnan(scored.outputs.estimate).all():
        return None
    if not (model := _fit(scored, known, study, study.adjusting + study.tested)):
        names = [":".join(term) for term in study.tested]
        warn(f"There are too few samples to test {some(names)}, beside the model's terms.")
    return model


def effect_rows(model: Model, known: Known, study: Study) -> list[dict[str, Any]]:
    """Return a clock's rows of `associations`, one for each coefficient that is tested."""
    scored, used, tested = model.scored, model.fit.used, set(map(frozenset, study.tested))
    places = [at for at, column in enumerate(model.columns) if frozenset(column.term) in tested]
    effects = regression.effects(scored.outputs.estimate, model.fit, places, study.who.family)
    sd = _acceleration_sd(
        scored.outputs.estimate[used], None if known.age is None else known.age[used]
    )
    rows = []
    for at, effect in zip(places, effects, strict=True):
        column = model.columns[at]
        is_indicator = all(map(column.levels.get, column.term))
        rows.append(
            {
                "clock": scored.label,
                "term": ":".join(column.term),
                "level": ":".join(filter(None, column.levels.values())),
                "baseline": ":".join(column.baselines.values()),
                "n": np.count_nonzero(column.values[used]) if is_indicator else len(used),
                "n_model": len(used),
                **effect,
                "unit": scored.spec.unit,
                **{f"standardised_{x}": effect[x] / sd for x in ("effect", "lower", "upper")},
                "contrast": describe_contrast(column, model.terms, model.variables),
            }
        )
    if unknown := [row["level"] or row["term"] for row in rows if np.isnan(row["p_value"])]:
        warn(
            f"{some(unknown)} can't be tested: it has too few people, or it is confounded with age "
            "or a covariate."
        )
    return rows


def _acceleration_sd(estimate: np.ndarray, age: np.ndarray | None) -> float:
    """Return the standard deviation of what age alone leaves of the estimates."""
    x = np.column_stack([np.ones(len(estimate)), *([] if age is None else [age])])
    return np.std(estimate - x @ np.linalg.lstsq(x, estimate)[0], ddof=1) or np.nan


def association_table(rows: list[dict[str, Any]]) -> pd.DataFrame:
    """Return the rows with each coefficient's p-values adjusted over the clocks."""
    table = pd.DataFrame(rows)
    if rows:
        p_values = table.dropna(subset="p_value").groupby(["term", "level"])["p_value"]
        adjusted = p_values.transform(false_discovery_control)  # Benjamini and Hochberg's
        table.insert(table.columns.get_loc("unit"), "p_adjusted", adjusted)
    return table
