"""Linear models of a clock's estimate: age acceleration, and what goes with it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import stats

SPARE_SAMPLES = 8  # beyond the terms of the regression, for a residual to mean anything
LEVEL = 0.95
TOLERANCE = 1e-9


class Fit(NamedTuple):
    x: np.ndarray  # [samples, columns], centred and scaled, with NaN for a missing value
    scale: np.ndarray
    used: np.ndarray  # the samples that it is fitted to
    inverse: np.ndarray  # [columns, used], from the estimates to the coefficients
    rank: int

    def determines(self, rows: np.ndarray) -> np.ndarray:
        """Return which combinations of coefficients are estimable, in spite of any confounding."""
        return np.abs(rows @ (self.inverse @ self.x[self.used]) - rows).max(axis=1) < 1e-6


def fit(
    y: np.ndarray, columns: Sequence[np.ndarray], among: np.ndarray | bool = True
) -> Fit | None:
    """Return the least-squares fit with a constant, or None if too few samples have every value."""
    x = np.column_stack([np.ones(len(y)), *columns])
    used = np.flatnonzero(~np.isnan(x.sum(axis=1) + y) & among)
    if len(used) < 2 + SPARE_SAMPLES:
        return None
    x[:, 1:] -= x[used, 1:].mean(axis=0)
    scale = np.where((sd := x[used].std(axis=0)) > TOLERANCE * np.abs(x[used]).max(), sd, 1)
    x /= scale
    inverse = np.linalg.pinv(x[used], rcond=TOLERANCE)
    rank = round(np.trace(inverse @ x[used]))
    return Fit(x, scale, used, inverse, rank) if len(used) >= rank + SPARE_SAMPLES else None


def residuals(y: np.ndarray, model: Fit) -> np.ndarray:
    """Return residuals, also for samples outside the fit unless they have a level that it lacks."""
    fitted = model.x @ (model.inverse @ y[model.used])
    return np.where(model.determines(model.x), y - fitted, np.nan)


def effects(
    y: np.ndarray, model: Fit, places: Sequence[int], people: np.ndarray
) -> list[dict[str, float]]:
    """Return a row for each of the columns at `places`, among those that were given to `fit`.

    With repeated `people`, the standard errors are cluster-robust, by the jackknife over people.
    """
    term_columns = 1 + np.array(places)
    x, weights = model.x[model.used], model.inverse[term_columns] / model.scale[term_columns, None]
    errors = y[model.used] - x @ (model.inverse @ y[model.used])
    dof = len(errors) - model.rank
    variance = errors @ errors / dof * (weights**2).sum(axis=1)
    ids, person = np.unique(people[model.used], return_inverse=True)
    if len(ids) < len(errors):
        variance, dof = _jackknife(model, weights, errors, person), len(ids) - 1
    is_estimable = model.determines(np.eye(x.shape[1])[term_columns])
    effect = np.where(is_estimable, weights @ y[model.used], np.nan)
    with np.errstate(all="ignore"):
        error = np.where(is_estimable, np.sqrt(variance), np.nan)
        p_value = 2 * stats.t.sf(np.abs(effect / error), dof)
    margin = error * stats.t.ppf((1 + LEVEL) / 2, dof)
    return [
        {
            "effect": effect[at],
            "standard_error": error[at],
            "lower": effect[at] - margin[at],
            "upper": effect[at] + margin[at],
            "p_value": p_value[at],
        }
        for at in range(len(places))
    ]


def _jackknife(
    model: Fit, weights: np.ndarray, errors: np.ndarray, person: np.ndarray
) -> np.ndarray:
    """Return the effects' variance as each person is left out, which has a closed form (HC3)."""
    x, changes = model.x[model.used], []
    for rows in np.split(np.argsort(person, kind="stable"), np.cumsum(np.bincount(person))[:-1]):
        values, vectors = np.linalg.eigh(np.eye(len(rows)) - x[rows] @ model.inverse[:, rows])
        is_alone = values < 1e-8  # the directions in which this person alone fixes the fit
        left_out = vectors[:, ~is_alone] @ (
            errors[rows] @ vectors[:, ~is_alone] / values[~is_alone]
        )
        rests_on_them = np.abs(weights[:, rows] @ vectors[:, is_alone]).sum(axis=1) > 1e-8
        changes.append(np.where(rests_on_them, np.nan, weights[:, rows] @ left_out))
    return (len(changes) - 1) / len(changes) * (np.array(changes) ** 2).sum(axis=0)
