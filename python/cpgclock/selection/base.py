"""The base class of every selection step, and the types of its settings."""

from typing import Any, Self

import numpy as np
from sklearn.feature_selection import SelectorMixin
from sklearn.utils.validation import check_is_fitted

from cpgclock.errors import NothingSelected
from cpgclock.estimators.method import Count, Effort, Folds, Method, Positive, Share
from cpgclock.kernels.view import View

__all__ = ["Count", "Effort", "Folds", "Positive", "Selector", "Share"]


class Selector(SelectorMixin, Method):
    """Chooses sites, as a scikit-learn selector. A subclass supplies `choose`.

    Each also takes `random_state` and `n_jobs`. `X` has samples in rows, and NaN for a missing
    value.

    Attributes:
        support_: A mask of the columns that are kept.
        scores_: Each column's correlation with the target.

    Example:
        >>> from cpgclock.selection import KBest
        >>> cohort = cpgclock.simulate(60, 50)
        >>> KBest(5).fit_transform(cohort.to_frame(), cohort.target().values).shape
        (60, 5)
    """

    def choose(self, view: View) -> np.ndarray:
        """Return ascending positions within `view`, or raise `NothingSelected` with the reason."""
        raise NotImplementedError

    def fit(self, X: Any, y: Any) -> Self:
        with self._fitting(X, y) as view:
            self.scores_ = view.moments.correlation.astype(float)
            self.support_ = np.zeros(len(view), bool)
            try:
                self.support_[self.choose(view)] = True
            except NothingSelected as reason:  # scikit-learn warns of it in `transform`
                self.reason_ = str(reason)
        return self

    def _get_support_mask(self) -> np.ndarray:
        check_is_fitted(self)
        return self.support_
