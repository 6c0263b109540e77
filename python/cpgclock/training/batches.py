"""Batches that go with the target. A clock could learn those in place of the target itself."""

from typing import NamedTuple

import numpy as np
from scipy.special import fdtrc

from cpgclock.data.cohort import Cohort
from cpgclock.data.sheet import as_levels
from cpgclock.spelling import option
from cpgclock.training.repeated_people import numbered

# Samples that were dealt to batches at random pass both of these under once in a thousand times.
MOST_P_VALUE = 0.001
LEAST_SHARE = 0.05  # of the target's variance
MOST_SHARED = 0.1  # of held-out samples may have their batch in training, as a person's repeats do


class Batches(NamedTuple):
    column: str
    batch: np.ndarray  # a number for each sample
    share: float  # of the target's variance that the batches explain, beyond chance

    def caution(self, fold: np.ndarray) -> str:
        """Return what the user has to know, given the folds that measure the error."""
        finding = (
            f"The batches in {self.column!r} explain {self.share:.0%} of the target's variance"
        )
        shared = [np.isin(self.batch[fold == at], self.batch[fold != at]) for at in np.unique(fold)]
        if np.concatenate(shared).mean() <= MOST_SHARED:
            return f"{finding}, so the error is measured on batches that the clock has not seen."
        return (
            f"{finding}, and these folds mix them, so the error may be too small. To measure it "
            f"across batches, pass {option('folds', self.column)}."
        )


def confounded_batches(
    cohort: Cohort, members: np.ndarray, target: np.ndarray, people: np.ndarray
) -> Batches | None:
    """Return the sheet's column of batches that best explains the target, if any clearly does."""
    firsts = np.unique(people, return_index=True)[1]  # a person's repeats are no new evidence
    confounded = []
    for head in cohort.sheet.role_columns("batch"):
        levels = as_levels(cohort.sheet.columns[head])
        batch = numbered([levels[at] for at in members])
        share, p_value = _analysis_of_variance(target[firsts], batch[firsts])
        if share >= LEAST_SHARE and p_value <= MOST_P_VALUE:
            confounded.append(Batches(head, batch, share))
    return max(confounded, key=lambda batches: batches.share, default=None)


def _analysis_of_variance(values: np.ndarray, group: np.ndarray) -> tuple[float, float]:
    """Return the adjusted R² of the groups' means, and the p-value of its F test."""
    _, group, sizes = np.unique(group, return_inverse=True, return_counts=True)
    between_df, within_df = len(sizes) - 1, len(values) - len(sizes)
    total = np.square(values - values.mean()).sum()
    if not (between_df and within_df and total):
        return 0.0, 1.0
    within = np.square(values - (np.bincount(group, values) / sizes)[group]).sum() + 1e-12 * total
    f_ratio = max(total - within, 0) / between_df / (within / within_df)
    share = 1 - within / within_df / (total / (len(values) - 1))
    return float(share), float(fdtrc(between_df, within_df, f_ratio))
