"""A training problem as index sets into one shared matrix."""

import time
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

import numpy as np

from cpgclock.kernels.folds import assign_folds
from cpgclock.kernels.moments import AT_ONCE, BLOCK_VALUES, Moments, moments, multiply, standardise
from cpgclock.runtime import in_blocks

R = TypeVar("R")

LEAST_UNEXPLAINED = 1e-4  # of a feature's variance. Less is rounding in float32


@dataclass(frozen=True)
class Matrix:
    """What all views share. `values` is float32 [features, samples] and is never written to.

    It has no target, so that a view gives no way to a held-out sample's.
    """

    values: np.ndarray
    names: Sequence[str] = ()
    forced: np.ndarray = field(default_factory=lambda: np.empty(0, np.int32))
    seed: int = 0
    is_from_arrays: bool = False  # whether the values are the betas of probes

    def views(
        self,
        sample_sets: Sequence[np.ndarray],
        sites: np.ndarray,
        target: np.ndarray,
        groups: np.ndarray,
    ) -> list["View"]:
        """A view for each set of samples, with the statistics of all from one pass.

        `target` and `groups` have an entry for each column of `values`.
        """
        sites = sites.astype(np.int32, copy=False)
        found = moments(self.values, sites, target, sample_sets)
        return [
            View(self, samples.astype(np.uint32), sites, target[samples], groups[samples], own)
            for samples, own in zip(sample_sets, found, strict=True)
        ]


@dataclass
class Memo:
    """Results that several chains need, each with the seconds that it took."""

    entries: dict[Hashable, tuple[Any, float]] = field(default_factory=dict)
    saved: list[float] = field(default_factory=list)

    def now(self) -> float:
        """A clock that also runs for work that was looked up instead of done."""
        return time.perf_counter() + sum(self.saved)

    def get(self, key: Hashable, compute: Callable[[], R]) -> R:
        if key in self.entries:
            self.saved.append(self.entries[key][1])
        else:
            start = self.now()
            self.entries[key] = (compute(), self.now() - start)
        return self.entries[key][0]


@dataclass(frozen=True)
class View:
    """Some samples and some features of a matrix. Methods take positions within `sites`.

    Whatever a view computes comes from its own samples, which keeps all work inside the fold.
    Values are read in the order of `samples` and `sites`, whatever their order in storage.
    """

    matrix: Matrix
    samples: np.ndarray  # columns of the matrix
    sites: np.ndarray  # rows of the matrix
    target: np.ndarray
    groups: np.ndarray  # samples of one group stay in one fold
    moments: Moments
    memo: Memo = field(default_factory=Memo)
    has_skill: bool | None = None  # whether the target can be predicted, if a fit is not to judge
    parent: "View | None" = None  # the widest view that this one was narrowed from
    covariates: np.ndarray | None = None  # an orthonormal basis [samples, k] of what is taken out

    @classmethod
    def of(cls, x: np.ndarray, y: np.ndarray, seed: int = 0, names: Sequence[str] = ()) -> "View":
        """The view of a whole [samples, features] array."""
        samples = np.arange(len(y))
        matrix = Matrix(np.require(x.T, np.float32, ["C", "W"]), names, seed=seed)
        return matrix.views([samples], np.arange(x.shape[1]), np.asarray(y, float), samples)[0]

    def __len__(self) -> int:
        return len(self.sites)

    @property
    def seed(self) -> int:
        return self.matrix.seed

    @property
    def widest(self) -> "View":
        return self if self.parent is None else self.parent

    def names(self, which: np.ndarray | slice = slice(None)) -> list[str]:
        return [self.matrix.names[site] for site in self.sites[which].tolist()]

    @property
    def forced(self) -> np.ndarray:
        """Positions of the features that every selection must keep."""
        forced = self.matrix.forced
        return np.flatnonzero(np.isin(self.sites, forced)) if len(forced) else np.empty(0, int)

    def random(self) -> np.random.Generator:
        return np.random.default_rng(self.seed)

    def narrow(self, keep: np.ndarray) -> "View":
        """The view of the features at the ascending positions `keep`."""
        if len(keep) == len(self):
            return self
        kept = Moments(*(statistic[keep] for statistic in self.moments))
        memo = Memo({}, self.memo.saved)
        return replace(self, sites=self.sites[keep], moments=kept, memo=memo, parent=self.widest)

    def adjusted_for(self, covariates: np.ndarray) -> "View":
        """Return the view of what `covariates` [samples, k] do not explain, in sites and target.

        A model of that view has the slopes that it would have beside the covariates (Frisch and
        Waugh 1933), and needs none of them to predict.
        """
        centred = covariates - covariates.mean(axis=0)
        vectors, sizes, _ = np.linalg.svd(centred / np.maximum(centred.std(axis=0), 1e-30), False)
        basis, count = vectors[:, sizes > 1e-6 * np.sqrt(len(centred))], len(self.samples)
        target = self.target - basis @ (basis.T @ self.target)
        explained = np.zeros(len(self), np.float32)
        for start in range(0, basis.shape[1], AT_ONCE):
            explained += np.square(self.products(basis.T[start : start + AT_ONCE])).sum(axis=0)
        left = 1 - explained / count
        left = np.sqrt(np.where(left > LEAST_UNEXPLAINED, left, 0))
        [with_target] = self.products((target - target.mean())[None] / (count * target.std() or 1))
        correlation = np.divide(with_target, left, out=np.zeros_like(left), where=left > 0)
        moments = self.moments._replace(spread=self.moments.spread * left, correlation=correlation)
        return replace(self, target=target, moments=moments, covariates=basis, memo=Memo())

    def on_one_scale(self) -> "View":
        """The view whose z-scores are all divided by the largest standard deviation."""
        spread = np.full_like(self.moments.spread, self.moments.spread.max())
        return replace(
            self, moments=self.moments._replace(spread=spread), memo=Memo({}, self.memo.saved)
        )

    def inner_folds(self, count: int) -> np.ndarray:
        """Training masks [folds, samples] that keep groups whole, where there are several."""
        groups = self.groups
        if len(np.unique(groups)) < 2:
            groups = np.arange(len(groups))
        fold = assign_folds(self.target, groups, count, self.random())
        return fold != np.unique(fold)[:, None]

    def scaling(self, which: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The mean and the standard deviation behind the z-scores, in float64."""
        return self.moments.mean[which].astype(float), self.moments.spread[which].astype(float)

    def z_scores(
        self, which: np.ndarray | slice, order: np.ndarray | slice = slice(None)
    ) -> np.ndarray:
        """Float32 z-scores [features, samples in that order], with 0 for a missing value."""
        sites, mean, sd = (a[which] for a in (self.sites, *self.moments[:2]))
        out = np.empty((len(sites), len(self.samples)), np.float32)
        standardise(self.matrix.values, sites, self.samples[order], mean, sd, out)
        if self.covariates is not None:
            basis = self.covariates[order].astype(np.float32)
            out -= out @ basis @ basis.T
        return out

    def measured(self, which: np.ndarray) -> np.ndarray:
        """Return float64 values [samples, features] as the matrix has them."""
        rows = self.matrix.values[self.sites[which]]
        return rows.T[self.samples].astype(float, order="C")

    def imputed(
        self, which: np.ndarray, normalise: Callable[[np.ndarray], np.ndarray] | None = None
    ) -> np.ndarray:
        """Return float64 values [samples, features], with missing ones imputed by the mean."""
        x = normalise(self.measured(which)) if normalise else self.measured(which)
        return self._unexplained(np.where(np.isnan(x), self.moments.mean[which], x))

    def _unexplained(self, x: np.ndarray) -> np.ndarray:
        return x if self.covariates is None else x - self.covariates @ (self.covariates.T @ x)

    def scan(self, work: Callable[[np.ndarray, slice], R]) -> list[R]:
        """Call `work(z-scores, positions)` on cache-sized blocks of features, in parallel."""
        size = max(16, BLOCK_VALUES // self.matrix.values.shape[1])
        return in_blocks(lambda part: work(self.z_scores(part), part), len(self), size)

    def products(self, vectors: np.ndarray) -> np.ndarray:
        """The product of each vector with each feature's z-scores: [vectors, features]."""
        values, out = self.matrix.values, np.empty((len(vectors), len(self)), np.float32)
        padded = np.zeros((-(-len(vectors) // AT_ONCE) * AT_ONCE, values.shape[1]), np.float32)
        padded[: len(vectors), self.samples] = self._unexplained(vectors.T).T  # others count as 0
        arguments = values, self.sites, *self.moments[:2], padded, out
        size = max(16, 16 * BLOCK_VALUES // values.shape[1])
        in_blocks(lambda part: multiply(part.start, part.stop, *arguments), len(self), size)
        return out


def largest(values: np.ndarray, count: int) -> np.ndarray:
    """Ascending positions of the `count` largest values. The earlier position wins a tie."""
    if not 0 < count < len(values):
        return np.arange(len(values) if count > 0 else 0)
    if len(values) > 64 * (rank := count // 16 + 8):  # a sample finds a cut that leaves few
        near = np.flatnonzero(values >= np.partition(values[::32], -rank)[-rank])
        if count <= len(near) < len(values):
            return near[largest(values[near], count)]
    cut = np.partition(values, -count)[-count]
    kept = values > cut
    kept[np.flatnonzero(values == cut)[: count - kept.sum()]] = True
    return np.flatnonzero(kept)
