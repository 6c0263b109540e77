"""The matrix and its folds, as index sets."""

import threading
from dataclasses import dataclass, field, replace

import numpy as np

from cpgclock.clock.anchors import SampleCurves
from cpgclock.errors import InputError
from cpgclock.estimators.fitted_model import FittedAnchors
from cpgclock.kernels.view import Matrix, View
from cpgclock.spelling import option

ALL = -1  # the fold that trains on every sample

_LOCK = threading.Lock()


@dataclass
class FoldPlan:
    """The whole input of a fold's work. A worker on another machine is sent this."""

    matrix: Matrix
    samples: np.ndarray  # columns of the matrix, in an order that does not depend on the file's
    sites: np.ndarray  # rows of the matrix
    target: np.ndarray  # these three have an entry for each of `samples`
    groups: np.ndarray
    fold: np.ndarray  # negative for a sample that is never held out
    max_missing: float
    covariates: np.ndarray  # [samples, k], which each fold takes out of the sites and the target
    _views: dict[int, View] = field(default_factory=dict)

    @property
    def folds(self) -> list[int]:
        return [ALL, *self.test_folds]

    @property
    def test_folds(self) -> list[int]:
        return np.unique(self.fold[self.fold >= 0]).tolist()

    def values(self, sites: list[int]) -> np.ndarray:
        """Return every sample's values [samples, sites] in some rows of the matrix."""
        return self.matrix.values[sites][:, self.samples].T.astype(float, order="C")

    def curves(self, fitted: FittedAnchors) -> SampleCurves:
        """Return every sample's curve through a model's anchors."""
        return fitted.anchors.fit(self.values(fitted.sites))

    def held_out(self, fold: int) -> np.ndarray:
        return (self.fold == fold) & (fold != ALL)

    def view(self, fold: int) -> View:
        """Return the fold's training samples, and the sites that are usable within them."""
        with _LOCK:
            if not self._views:
                by_column = np.zeros((2, self.matrix.values.shape[1]))
                by_column[:, self.samples] = self.target, self.groups
                training = [self.samples[~self.held_out(fold)] for fold in self.folds]
                views = self.matrix.views(training, self.sites, *by_column)
                self._views = dict(
                    zip(self.folds, map(self._prepared, self.folds, views), strict=True)
                )
        return self._views[fold]

    def _prepared(self, fold: int, view: View) -> View:
        if self.covariates.size:
            variance, view = (
                view.target.var(),
                view.adjusted_for(self.covariates[~self.held_out(fold)]),
            )
            if view.target.var() <= 1e-9 * variance:
                raise InputError(
                    f"{option('covariates')} explains all of the target, which leaves nothing."
                )
        limit = self.max_missing * (len(view.samples) if self.max_missing < 1 else 1)
        usable = view.moments.missing <= limit
        usable[view.forced] = True
        if not (usable := usable & (view.moments.spread > 0)).any():
            raise InputError(
                "No site is usable: each is constant, or has more missing values than "
                f"{option('max_missing')} allows."
            )
        return replace(view.narrow(np.flatnonzero(usable)), parent=None)
