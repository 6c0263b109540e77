"""Whether a sheet's ages belong to its samples at all, and a shift of rows that would mend them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from cpgclock.analysis.age_outliers import LEAST_ERROR

Predict = Callable[[np.ndarray], np.ndarray]  # from the stated ages, to the data's estimates

LEAST_SAMPLES = 10
# A right sheet gives about the correlation that the spread of its ages allows. Real cohorts reach
# 0.9 of that or more, and shuffled ones about 0.
LEAST_EXPECTED = 0.6  # under this, the ages are too alike to judge
LEAST_SHARE_OF_EXPECTED = 0.65
STANDARD_ERRORS = 2  # of Fisher's z, by which the correlation has to fall short
# Without clocks, a ridge regression on the sites of real cohorts gives 0.35 to 0.97.
LEAST_CORRELATION_OF_SITES = 0.3
SAMPLES_FOR_RIDGE, MOST_FOR_RIDGE = 40, 3000
STEPS = (1, -1, 2, -2, 3, -3)
# The log of the factor by which a shift lessens the errors, in standard errors. The best shift of
# 99 in 100 shuffled sheets stays under these. A regression that is fitted anew has more luck.
LEAST_EVIDENCE, LEAST_EVIDENCE_OF_SITES = 3.8, 4.5


class Shift(NamedTuple):
    """The samples from `first` to `last` have their true age `step` rows further down."""

    step: int
    first: int
    last: int
    order: str  # whose rows: the sheet's, or the data's
    evidence: float


class CohortAgreement(NamedTuple):
    has_clocks: bool  # or else the ages were set against a regression on the sites
    n_samples: int
    correlation: float
    spread: float  # the standard deviation of estimate minus age
    is_poor: bool
    shift: Shift | None

    @property
    def basis(self) -> str:
        return "the clocks" if self.has_clocks else "a regression on the data's own sites"


def judge_ages(
    ages: np.ndarray, estimates: Sequence[np.ndarray], betas: np.ndarray, rows: Sequence[int | None]
) -> CohortAgreement | None:
    """Compare the ages with the clocks' median or, with no clocks, with `betas` [samples, sites].

    `rows` has each sample's row on the sheet. There is no answer for a very small cohort.
    """
    median = pd.DataFrame(list(estimates), columns=range(len(ages)), dtype=float).median().values
    has_clocks = (~np.isnan(median + ages)).sum() >= LEAST_SAMPLES
    known = np.flatnonzero(~np.isnan(median + ages) if has_clocks else ~np.isnan(ages))
    if not has_clocks and (len(known) < SAMPLES_FOR_RIDGE or not betas.size):
        return None
    known = known if has_clocks else known[:MOST_FOR_RIDGE]
    predict = (lambda _: median[known]) if has_clocks else _ridge(betas[known])
    stated, estimate = ages[known], predict(ages[known])
    if np.ptp(stated) == 0 or np.ptp(estimate) == 0:
        return None
    correlation, expected = np.corrcoef(stated, estimate)[0, 1], _expected(stated, estimate)
    least = LEAST_SHARE_OF_EXPECTED * expected if has_clocks else LEAST_CORRELATION_OF_SITES
    surely_less = np.tanh(np.arctanh(expected) - STANDARD_ERRORS / np.sqrt(len(known) - 3))
    can_judge = expected >= LEAST_EXPECTED
    is_poor = can_judge and correlation < min(least, surely_less)
    orders = {"sheet": pd.Series(rows, dtype=float), "data": pd.Series(range(len(ages)))}
    shifts = [
        _shift(ages, known, predict, order, places, step)
        for order, places in orders.items()
        if can_judge and len(places)
        for step in STEPS
    ]
    shift = max(filter(None, shifts), key=lambda shift: shift.evidence, default=None)
    if shift and shift.evidence < (LEAST_EVIDENCE if has_clocks else LEAST_EVIDENCE_OF_SITES):
        shift = None
    spread = np.std(estimate - stated, ddof=1)
    return CohortAgreement(has_clocks, len(known), correlation, spread, is_poor, shift)


def _expected(ages: np.ndarray, estimate: np.ndarray) -> float:
    """Return the correlation that a right sheet should give. No reordering of it changes that."""
    with_least_error = np.hypot(ages.std(), LEAST_ERROR * np.quantile(np.abs(ages), 0.95))
    return ages.std() / max(with_least_error, estimate.std())


def _ridge(betas: np.ndarray) -> Predict:
    """Return a function that predicts each sample's age from the ages of all the others."""
    sites = pd.DataFrame(betas, dtype=float)
    x = ((sites - sites.mean()) / sites.std()).fillna(0).to_numpy()
    vectors, singular, _ = np.linalg.svd(x, full_matrices=False)
    shrinkage = singular**2 / (singular**2 + x.shape[1] / 3)
    leverage = vectors**2 @ shrinkage + 1 / len(x)

    def predict(ages: np.ndarray) -> np.ndarray:
        centred = ages - ages.mean()
        return ages - (centred - vectors @ (shrinkage * (centred @ vectors))) / (1 - leverage)

    return predict


def _shift(
    ages: np.ndarray, known: np.ndarray, predict: Predict, order: str, places: pd.Series, step: int
) -> Shift | None:
    """Return the stretch of rows that gains most from the ages `step` rows down, if any."""
    age_at = dict(zip(places, ages, strict=True))
    moved = np.array([age_at.get(place + step, np.nan) for place in places[known]])
    rows = np.argsort(places[known].to_numpy())
    rows = rows[~np.isnan(moved[rows])]
    moved = np.where(np.isnan(moved), ages[known], moved)
    if len(rows) < LEAST_SAMPLES or np.ptp(moved) == 0:
        return None
    before, after = (_errors(stated, predict(stated))[rows] for stated in (ages[known], moved))
    gain = np.cumsum([0, *(before - after)])
    end = int(np.argmax(gain - np.minimum.accumulate(gain)))
    start = int(np.argmin(gain[: end + 1]))
    if end - start < LEAST_SAMPLES:
        return None
    share = max(after[start:end].sum() / before[start:end].sum(), 1e-9)
    evidence = -np.log(share) * np.sqrt(end - start)
    return Shift(step, known[rows[start]], known[rows[end - 1]], order, evidence)


def _errors(ages: np.ndarray, estimate: np.ndarray) -> np.ndarray:
    """Return absolute errors in standard deviations, which a clock's offset and slope leave be."""
    return np.abs((ages - ages.mean()) / ages.std() - (estimate - estimate.mean()) / estimate.std())
