"""Elastic-net paths for several folds at once, by coordinate descent on working sets.

For each fold the objective is

    mean((y - b - z @ w)**2) / 2 + penalty * (l1_ratio * |w|_1 + (1 - l1_ratio) * |w|_2**2 / 2)

over the fold's samples, with z the view's z-scores. Each fold descends on its own likely features.
One product over the whole matrix, which all folds share, finds those for each segment of the path.

The penalty is that of Zou and Hastie (2005), and pathwise coordinate descent that of Friedman,
Hastie and Tibshirani (2010). Features are screened by their gradients, as in the strong rules of
Tibshirani and others (2012), and the checks are of the Karush-Kuhn-Tucker conditions.
"""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from typing import NamedTuple, TypeVar

import numpy as np

from cpgclock.kernels.jit import kernel, shuffle
from cpgclock.kernels.view import View, largest
from cpgclock.runtime import stream

T = TypeVar("T")
R = TypeVar("R")

SEGMENT = (0.3, 0.65)  # the penalty falls to such a share of itself between checks of all features
WORKING_SET = 3000  # the most features that a fold takes up at once
PENALTIES_AT_ONCE = 5  # where nothing has to be checked
MOST_IN_GRAM = 1000
# A feature joins a working set once its gradient is this share of the bound at which it enters.
NEAR_BOUND, NEAR_BOUND_ON_RETRY = 0.85, 0.9
# And descent visits it from this share, in the first sweeps and in later ones.
FIRST_VISITS, LATER_VISITS = 0.93, 0.98
MOST_SWEEPS = 20_000
WORTH_THREADS = 50_000  # values in a fold's working set
SLACK = 0.03  # a feature this far over its bound costs about 1e-6 of the objective
# Descent stops when no update gains this much, for a target of unit variance.
ROUGH = 1e-7  # predictions are settled. A feature that a segment misses waits for the next
CLOSE = 5e-10  # the objective is within 1e-4
EXACT = 1e-12


class Solution(NamedTuple):
    penalty: float
    features: np.ndarray  # positions in the view of those that some fold uses
    coefficients: np.ndarray  # [folds, features], per z-score
    residuals: np.ndarray  # [folds, samples], for held-out samples too

    def of_fold(self, fold: int) -> "Solution":
        used = np.flatnonzero(self.coefficients[fold])
        coefficients = self.coefficients[fold, used][None]
        return Solution(self.penalty, self.features[used], coefficients, self.residuals[fold][None])


class PenaltyPath:
    """Holds the solver's state, for a `target` and training `masks` [folds, samples]."""

    def __init__(
        self,
        view: View,
        target: np.ndarray,
        masks: np.ndarray,
        l1_ratio: float,
        start: Solution | None = None,
    ) -> None:
        self.view, self.target, self.masks, self.l1_ratio = view, target, masks, l1_ratio
        self.weights = masks / masks.sum(axis=1, keepdims=True)
        residuals = target - (target * self.weights).sum(axis=1, keepdims=True)
        nothing = np.empty((len(masks), 0), np.float32)
        self.solution = start or Solution(np.inf, np.empty(0, int), nothing, residuals.astype("f4"))
        self.gradients = self._gradients(self.solution)

    def with_l1_ratio(self, l1_ratio: float) -> "PenaltyPath":
        """Return a solver that starts where this one is, which spares a pass over the matrix."""
        path = copy(self)
        path.l1_ratio = l1_ratio
        return path

    def penalties(self, count: int, span: float) -> np.ndarray:
        """Return a geometric grid from the least penalty that keeps nothing to `span` times it."""
        return max(float(self.gradients.max()), 1e-9) / self.l1_ratio * np.geomspace(1, span, count)

    def follow(self, penalties: np.ndarray, tolerance: float = CLOSE) -> Iterator[Solution]:
        """Solve for each of the falling `penalties`."""
        if len(self.view) <= WORKING_SET:
            all_features = [np.arange(len(self.view))] * len(self.masks)
            yield from self._solve_in_steps(all_features, penalties, tolerance)
            return
        while len(penalties):
            ratio = SEGMENT[0] if tolerance >= ROUGH else self._segment_ratio(penalties[0])
            count = int((penalties >= ratio * penalties[0]).sum())
            segment, penalties = penalties[:count], penalties[count:]
            if tolerance < ROUGH:
                yield from self._solve_and_check(segment, tolerance)
                continue
            yield from self._solve_in_steps(
                self._likely_features(NEAR_BOUND * segment[-1]), segment, tolerance
            )
            if len(penalties):
                self.gradients = self._gradients(self.solution)

    def _segment_ratio(self, penalty: float) -> float:
        """Return how far the penalty may fall: further if features left out are far from entry."""
        outside = max(sizes[largest(sizes, WORKING_SET)].min() for sizes in self.gradients)
        return np.clip(1.3 * outside / self.l1_ratio / penalty, *SEGMENT)

    def _solve_in_steps(
        self, working: list[np.ndarray], penalties: np.ndarray, tolerance: float
    ) -> Iterator[Solution]:
        folds = self._folds(working)
        for at in range(0, len(penalties), PENALTIES_AT_ONCE):
            solutions = _solve(
                folds, penalties[at : at + PENALTIES_AT_ONCE], self.l1_ratio, tolerance
            )
            self.solution = solutions[-1]
            yield from solutions

    def _solve_and_check(self, segment: np.ndarray, tolerance: float) -> list[Solution]:
        """Solve until no feature outside a fold's working set is over its bound."""
        bound = segment[-1] * (1 + (1e-4 if tolerance <= EXACT else SLACK))
        working = self._likely_features(NEAR_BOUND * segment[-1])
        while True:
            folds = self._folds(working)
            solutions = _solve(folds, segment, self.l1_ratio, tolerance)
            self.gradients = self._gradients(solutions[-1])
            missed = self.gradients > bound * self.l1_ratio
            for is_missed, fold in zip(missed, folds, strict=True):
                is_missed[fold.features] = False
            if not missed.any():
                self.solution = solutions[-1]
                return solutions
            near = self._likely_features(NEAR_BOUND_ON_RETRY * segment[-1])
            working = [
                np.concatenate([fold.features, likely, np.flatnonzero(is_missed)[:WORKING_SET]])
                for fold, likely, is_missed in zip(folds, near, missed, strict=True)
            ]

    def _likely_features(self, penalty: float) -> list[np.ndarray]:
        """Return, for each fold, the likeliest of the features that would enter at `penalty`."""
        likely = [largest(gradient, WORKING_SET) for gradient in self.gradients]
        pairs = zip(self.gradients, likely, strict=True)
        return [top[gradient[top] > penalty * self.l1_ratio] for gradient, top in pairs]

    def _gradients(self, solution: Solution) -> np.ndarray:
        products = self.view.products(solution.residuals * self.weights)
        return np.abs(products, out=products)

    def _folds(self, working: list[np.ndarray]) -> list["_Fold"]:
        def prepare(at: int) -> _Fold:
            start = self.solution.of_fold(at)
            return _Fold(self.view, self.target, self.masks[at], working[at], start)

        return _each(prepare, range(len(working)), len(working[0]) * len(self.target))


class _Fold:
    """Holds one fold's problem on a working set, as a Gram matrix if the features are few."""

    def __init__(
        self, view: View, target: np.ndarray, mask: np.ndarray, working: np.ndarray, start: Solution
    ) -> None:
        forced, self.count = view.forced, int(mask.sum())
        self.features = _merged([working, forced, start.features])
        self.order = np.argsort(~mask, kind="stable")  # the training samples first
        self.z = view.z_scores(self.features, self.order)
        self.variance = _centre(self.z, self.count)
        self.target = (target - target[mask].mean())[self.order].astype(np.float32)
        self.is_shrunk = ~np.isin(self.features, forced)
        self.coefficients = np.zeros(len(self.features), np.float32)
        self.coefficients[np.searchsorted(self.features, start.features)] = start.coefficients[0]
        self.before = self.coefficients.copy()

        z, residuals = self.z[:, : self.count], self.target - self.coefficients @ self.z
        self.rows, self.state = self.z, residuals[: self.count]
        self.gradient = z @ self.state / np.float32(self.count)
        self.is_gram = len(z) <= min(self.count, MOST_IN_GRAM)
        if self.is_gram:
            self.rows, self.state = z @ z.T / np.float32(self.count), self.gradient.copy()

    def solve(
        self, penalties: np.ndarray, l1_ratio: float, tolerance: float
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the features used, and at each penalty their coefficients and the residuals."""
        path = np.empty((len(penalties), len(self.features)), np.float32)
        for at, penalty in enumerate(penalties):
            problem = self.rows, self.is_gram, self.variance, self.is_shrunk
            state = self.state, self.gradient, self.coefficients, self.before
            l1, l2 = np.float32(penalty * l1_ratio), np.float32(penalty * (1 - l1_ratio))
            _descend(*problem, *state, l1, l2, tolerance)
            path[at] = self.coefficients
        used = np.flatnonzero(path.any(axis=0))
        residuals = np.empty((len(penalties), len(self.order)), np.float32)
        residuals[:, self.order] = self.target - path[:, used] @ self.z[used]
        return self.features[used], path[:, used], residuals


def _solve(
    folds: list[_Fold], penalties: np.ndarray, l1_ratio: float, tolerance: float
) -> list[Solution]:
    """Return a solution for each penalty, with the folds' coefficients in one table."""
    fits = _each(lambda fold: fold.solve(penalties, l1_ratio, tolerance), folds, folds[0].z.size)
    fold_features, coefficients, fold_residuals = zip(*fits, strict=True)
    features, residuals = _merged(list(fold_features)), np.stack(fold_residuals, axis=1)
    table = np.zeros((len(penalties), len(folds), len(features)), np.float32)
    for at in range(len(folds)):
        table[:, at, np.searchsorted(features, fold_features[at])] = coefficients[at]
    solutions = []
    for at, penalty in enumerate(penalties):
        used = table[at].any(axis=0)
        solutions.append(Solution(penalty, features[used], table[at][:, used], residuals[at]))
    return solutions


def _each(work: Callable[[T], R], items: Iterable[T], size: int) -> list[R]:
    return list((stream if size > WORTH_THREADS else map)(work, items))


def _merged(sets: list[np.ndarray]) -> np.ndarray:
    """Return the sorted union of `sets`, in a fraction of the time that `np.unique` takes."""
    every = np.sort(np.concatenate(sets))
    return every[np.diff(every, prepend=-1) > 0]


@kernel
def _centre(z: np.ndarray, count: int) -> np.ndarray:
    """Centre each row on its first `count` values, and return their variance."""
    variance = np.empty(len(z), np.float32)
    for j in range(len(z)):
        row, total, squares = z[j], np.float32(0), np.float32(0)
        for i in range(count):
            total += row[i]
        mean = total / np.float32(count)
        for i in range(len(row)):
            row[i] -= mean
        for i in range(count):
            squares += row[i] * row[i]
        variance[j] = squares / count
    return variance


@kernel
def _descend(
    rows: np.ndarray,
    is_gram: bool,
    variance: np.ndarray,
    is_shrunk: np.ndarray,
    state: np.ndarray,
    gradient: np.ndarray,
    coefficients: np.ndarray,
    before: np.ndarray,
    l1: np.float32,
    l2: np.float32,
    tolerance: float,
) -> None:
    """Update the coefficients until none gains `tolerance`, and the rest are within their bound.

    `state` is the residuals or, where `rows` is a Gram matrix, the gradient.
    """
    visits_all, scale = False, np.float32(1 / len(state))
    is_near = np.abs(gradient) >= FIRST_VISITS * l1
    visited = np.flatnonzero((coefficients != 0) | is_near | ~is_shrunk)
    for sweep in range(MOST_SWEEPS):
        gain = np.float32(0)
        for at in range(len(rows) if visits_all else len(visited)):
            j = np.uint64(at if visits_all else visited[at])
            old = coefficients[j]
            if sweep == 0:  # the path is piecewise linear, so its last move predicts the next
                guess, before[j] = old + old - before[j], old
                new = guess if guess * old > 0 else np.float32(0)
            else:
                slope = state[j] if is_gram else np.float32(0)
                for i in range(0 if is_gram else len(state)):
                    slope += rows[j, i] * state[i]
                gradient[j] = slope if is_gram else slope * scale
                unshrunk, bound = (
                    gradient[j] + variance[j] * old,
                    l1 if is_shrunk[j] else np.float32(0),
                )
                new = (unshrunk - min(max(unshrunk, -bound), bound)) / (variance[j] + l2)
            if new != old and variance[j] > 1e-6:
                coefficients[j], step = new, new - old
                for i in range(len(state)):
                    state[i] -= step * rows[j, i]
                gain = max(gain, variance[j] * step * step)
        if visits_all and gain < tolerance:
            return
        if visits_all or sweep == 1:
            visited = np.flatnonzero((coefficients != 0) | (np.abs(gradient) >= LATER_VISITS * l1))
        visits_all = sweep > 0 and gain < tolerance
        shuffle(visited, np.uint64(sweep))  # in a fixed order, correlated features converge slowly
