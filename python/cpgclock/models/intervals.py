"""The error model behind a clock's intervals and its chances of being older."""

import numpy as np

from cpgclock.clock.cases import significant
from cpgclock.clock.formula import error_scale, logistic_reach
from cpgclock.clock.schema import Interval

LEVEL = 0.95
EACH_SIDE = 10  # samples needed below and above an age limit to answer for it


def fit_interval(estimate: np.ndarray, actual: np.ndarray) -> Interval:
    """From out-of-fold estimates: how the error grows with the estimate, then its size.

    The size is conformal: the rank of the scaled errors that a new one stays under at `LEVEL`.
    """
    misses, n = np.abs(actual - estimate), len(actual)
    typical = max(misses.mean(), 1e-9 * np.abs(actual).max(), 1e-50)
    shares = [0.5] if n < 60 else [0.05, 0.95] if n < 300 else [0.05, 0.5, 0.95]
    knots = np.unique(significant(np.quantile(estimate, shares), 3))
    hats = np.column_stack([np.interp(estimate, knots, unit) for unit in np.eye(len(knots))])
    # Five samples' worth of pull toward a constant keeps a sparse end from going astray.
    excess = np.linalg.solve(hats.T @ hats + 5 * np.eye(len(knots)), hats.T @ (misses - typical))
    heights = np.maximum(typical + excess, 0.25 * typical)
    shape = Interval(estimates=knots.tolist(), scales=heights.tolist())

    rank = min(int(np.ceil((n + 1) * LEVEL)), n)
    reached = max(np.sort(misses / error_scale(shape, estimate))[rank - 1], 1e-9)
    scales = heights * reached / logistic_reach(min(LEVEL, rank / (n + 1)))
    return Interval(
        level=LEVEL,
        estimates=shape.estimates,
        scales=significant(scales, 6),
        answers_for=_answers_for(np.sort(actual)),
    )


def _answers_for(ages: np.ndarray) -> tuple[float, float] | None:
    """The whole ages that have enough samples strictly below them, and enough at or above."""
    if len(ages) < 2 * EACH_SIDE:
        return None
    low, high = np.floor(ages[EACH_SIDE - 1]) + 1, np.floor(ages[-EACH_SIDE])
    return (float(low), float(high)) if low <= high else None
