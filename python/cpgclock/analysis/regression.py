"""Linear models of a clock's estimate: age acceleration, and what goes with it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import stats

from cpgclock.data.predictors import Predictor

SPARE_SAMPLES = 8  # beyond the terms of the regression, for a residual to mean anything
LEVEL = 0.95
TOLERANCE = 1e-9


class Fit(NamedTuple):
    x: (
        np.ndarray
    )  # [samples, columns], centred and scaled, with NaN for a sample that lacks a value
    scale: np.ndarray
    used: np.ndarray  # the samples that it is fitted to
    inverse: np.ndarray  # [columns, used], from the estimates to the coefficients
    rank: int

    def determines(self, rows: np.ndarray) -> np.ndarray:
        """Which combinations of coefficients the data fix, whatever is confounded in it."""
        return np.abs(rows @ (self.inverse @ self.x[self.used]) - rows).max(axis=1) < 1e-6


def fit(y: np.ndarray, terms: Sequence[Predictor], among: np.ndarray | bool = True) -> Fit | None:
    """Least squares with a constant, or None if too few samples have every value."""
    x = np.hstack([np.ones((len(y), 1)), *(term.columns for term in terms)])
    used = np.flatnonzero(~np.isnan(x.sum(axis=1) + y) & among)
    if len(used) < 2 + SPARE_SAMPLES:
        return None
    x[:, 1:] -= x[used, 1:].mean(axis=0)
    scale = np.where((sd := x[used].std(axis=0)) > TOLERANCE * np.abs(x[used]).max(), sd, 1)
    x /= scale
    inverse = np.linalg.pinv(x[used], rcond=TOLERANCE)
    rank = round(np.trace(inverse @ x[used]))
    return Fit(x, scale, used, inverse, rank) if len(used) >= rank + SPARE_SAMPLES else None


def residuals(y: np.ndarray, found: Fit) -> np.ndarray:
    """Also of samples outside the fit, unless they have a level that it has not seen."""
    return np.where(
        found.determines(found.x), y - found.x @ (found.inverse @ y[found.used]), np.nan
    )


def effects(
    y: np.ndarray, found: Fit, term: Predictor, people: np.ndarray | None
) -> list[dict[str, Any]]:
    """A row for each level of `term`, which has to be the model's last.

    With repeated `people`, the standard errors are cluster-robust, by the jackknife over people.
    """
    own = slice(-len(term.levels), None)
    x, weights = found.x[found.used], found.inverse[own] / found.scale[own, None]
    errors = y[found.used] - x @ (found.inverse @ y[found.used])
    freedom = len(errors) - found.rank
    variance = errors @ errors / freedom * (weights**2).sum(axis=1)
    person = (
        np.arange(len(errors))
        if people is None
        else np.unique(people[found.used], return_inverse=True)[1]
    )
    if (count := person.max() + 1) < len(errors):
        variance, freedom = _jackknife(found, weights, errors, person), count - 1
    effect = np.where(found.determines(np.eye(x.shape[1])[own]), weights @ y[found.used], np.nan)
    with np.errstate(all="ignore"):
        error = np.sqrt(variance) + 0 * effect
        p_value = 2 * stats.t.sf(np.abs(effect / error), freedom)
    margin = error * stats.t.ppf((1 + LEVEL) / 2, freedom)
    sizes = term.columns[found.used].sum(axis=0)
    return [
        {
            "term": term.name,
            "level": level,
            "baseline": term.baseline or "",
            "n": len(errors) if term.baseline is None else int(sizes[at]),
            "n_model": len(errors),
            "effect": effect[at],
            "standard_error": error[at],
            "lower": effect[at] - margin[at],
            "upper": effect[at] + margin[at],
            "p_value": p_value[at],
        }
        for at, level in enumerate(term.levels)
    ]


def _jackknife(
    found: Fit, weights: np.ndarray, errors: np.ndarray, person: np.ndarray
) -> np.ndarray:
    """The variance of the effects as each person is left out, which has a closed form (HC3)."""
    x, moves = found.x[found.used], []
    for own in np.split(np.argsort(person, kind="stable"), np.cumsum(np.bincount(person))[:-1]):
        values, vectors = np.linalg.eigh(np.eye(len(own)) - x[own] @ found.inverse[:, own])
        is_alone = values < 1e-8  # the directions in which this person alone fixes the fit
        left_out = vectors[:, ~is_alone] @ (errors[own] @ vectors[:, ~is_alone] / values[~is_alone])
        rests_on_them = np.abs(weights[:, own] @ vectors[:, is_alone]).sum(axis=1) > 1e-8
        moves.append(np.where(rests_on_them, np.nan, weights[:, own] @ left_out))
    return (len(moves) - 1) / len(moves) * (np.array(moves) ** 2).sum(axis=0)


def adjusted(p_values: np.ndarray) -> np.ndarray:
    """By Benjamini and Hochberg's method."""
    found, known = np.full(len(p_values), np.nan), ~np.isnan(p_values)
    found[known] = stats.false_discovery_control(p_values[known]) if known.any() else []
    return found
