"""Elastic-net paths for several folds at once, by coordinate descent on working sets.

For each fold the objective is

    mean((y - b - z @ w)**2) / 2 + penalty * (l1_ratio * |w|_1 + (1 - l1_ratio) * |w|_2**2 / 2)

over the fold's samples, with z the view's z-scores. Descent visits only likely features. One
small product checks the working set after each penalty, and one product over the whole matrix
checks every feature after each segment of the path. All folds share both products.

The penalty is that of Zou and Hastie (2005), and pathwise coordinate descent that of Friedman,
Hastie and Tibshirani (2010). Features are screened by their gradients, as in the strong rules of
Tibshirani and others (2012), and the checks are of the Karush-Kuhn-Tucker conditions.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from cpgclock.kernels.jit import kernel
from cpgclock.kernels.view import View, largest
from cpgclock.runtime import in_blocks, thread_count

SEGMENT = (0.3, 0.65)  # the penalty falls to such a share of itself between checks of all features
WORKING_SET = 12_000
SLACK = 0.03  # a feature this far over its bound costs about 1e-6 of the objective
# Descent stops when no update gains this much, for a target of unit variance.
ROUGH = 1e-7  # predictions are settled, though the objective may be 0.3% high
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


class Path:
    """The solver's state, for `targets` [folds, samples] and training `masks` of the same shape."""

    def __init__(
        self,
        view: View,
        targets: np.ndarray,
        masks: np.ndarray,
        l1_ratio: float,
        start: Solution | None = None,
    ) -> None:
        self.view, self.l1_ratio = view, l1_ratio
        self.weights = (masks / masks.sum(axis=1, keepdims=True)).astype(np.float32)
        residuals = targets - (targets * self.weights).sum(axis=1, keepdims=True)
        nothing = np.empty((len(masks), 0), np.float32)
        self.solution = start or Solution(np.inf, np.empty(0, int), nothing, residuals.astype("f4"))
        # Paths that differ only in `l1_ratio` start alike.
        key = "gradient", (self.solution.residuals * self.weights).tobytes()
        first = partial(self._largest_gradients, self.solution)
        self.gradient = first() if start else view.memo.get(key, first)

    def penalties(self, count: int, span: float) -> np.ndarray:
        """A geometric grid from the least penalty that keeps nothing, down to `span` times it."""
        return max(float(self.gradient.max()), 1e-9) / self.l1_ratio * np.geomspace(1, span, count)

    def follow(self, penalties: np.ndarray, tolerance: float = CLOSE) -> Iterator[Solution]:
        """Solve for each of the falling `penalties`."""
        slack = 1e-4 if tolerance <= EXACT else SLACK
        while len(penalties):
            # Go further while the features outside the working set are far from their bound.
            outside = self.gradient[largest(self.gradient, WORKING_SET)].min() / self.l1_ratio
            ratio = np.clip(1.3 * outside / penalties[0], *SEGMENT)
            count = int((penalties >= ratio * penalties[0]).sum())
            segment, penalties = penalties[:count], penalties[count:]
            bound = segment[-1] * self.l1_ratio
            working = np.union1d(self.solution.features, self.view.forced)
            gradient, missed = self.gradient, np.ones(1, bool)
            while missed.any():
                likely = largest(gradient, WORKING_SET)
                if len(likely) < len(gradient):
                    likely = likely[gradient[likely] > 0.85 * bound]
                working = np.union1d(working, likely)
                solutions = self._solve(working, segment, tolerance)
                if len(working) == len(gradient):
                    break
                gradient = self._largest_gradients(solutions[-1])
                missed = gradient > bound * (1 + slack)
                missed[working] = False
                working = np.union1d(working, np.flatnonzero(missed))
            self.solution, self.gradient = solutions[-1], gradient
            yield from solutions

    def _largest_gradients(self, solution: Solution) -> np.ndarray:
        """Each feature's largest gradient over the folds."""
        return self.view.products(solution.residuals * self.weights, _row_peaks)

    def _solve(self, working: np.ndarray, segment: np.ndarray, tolerance: float) -> list[Solution]:
        z, weights, folds = self.view.z_scores(working), self.weights, len(self.weights)
        block = max(256, (1 << 20) // z.shape[1])

        def times(vectors: np.ndarray, power: int = 1) -> np.ndarray:
            def work(part: slice) -> np.ndarray:
                return vectors @ (z[part] if power == 1 else np.square(z[part])).T

            return np.hstack(in_blocks(work, len(z), block) or [vectors[:, :0]])

        centre = times(weights)
        variance = np.maximum(times(weights, 2) - centre**2, 0)
        shrunk = ~np.isin(working, self.view.forced)
        residuals = self.solution.residuals.copy()
        coefficients = np.zeros((folds, len(working)), np.float32)
        coefficients[:, np.searchsorted(working, self.solution.features)] = (
            self.solution.coefficients
        )
        gradient, before = np.abs(times(residuals * weights)), None
        solutions = []
        for penalty in segment:
            l1 = (penalty * self.l1_ratio * shrunk).astype(np.float32)
            l2 = penalty * (1 - self.l1_ratio)
            visit = (coefficients != 0) | (gradient >= 0.93 * l1)
            last = coefficients.copy()
            # The path is piecewise linear, so its last move predicts the next.
            guess = last if before is None else 2 * last - before
            guess = np.where(guess * last > 0, guess, np.float32(0))
            before = last

            def descend(part: slice, state: tuple = (visit, guess, l1, l2, tolerance)) -> None:
                for k in range(part.start, part.stop):
                    fold = weights[k], centre[k], variance[k], coefficients[k], residuals[k]
                    _descend(z, *fold, state[0][k], state[1][k], *state[2:])

            while True:
                heavy = visit.sum() * z.shape[1] > 300_000 and thread_count() > 1
                in_blocks(descend, folds, 1 if heavy else folds)
                gradient = np.abs(times(residuals * weights))
                missed = (gradient > l1) & ~visit
                if not missed.any():
                    break
                visit |= missed
                guess[:] = coefficients
            used = np.flatnonzero(coefficients.any(axis=0))
            solutions.append(
                Solution(penalty, working[used], coefficients[:, used], residuals.copy())
            )
        return solutions


@kernel
def _row_peaks(table: np.ndarray) -> np.ndarray:
    peaks = np.zeros(len(table), np.float32)
    for row in range(len(table)):
        for column in range(table.shape[1]):
            peaks[row] = max(peaks[row], abs(table[row, column]))
    return peaks


@kernel
def _descend(
    z: np.ndarray,
    weight: np.ndarray,
    centre: np.ndarray,
    variance: np.ndarray,
    coefficients: np.ndarray,
    residuals: np.ndarray,
    visit: np.ndarray,
    guess: np.ndarray,
    l1: np.ndarray,
    l2: float,
    tolerance: float,
) -> None:
    """Move to `guess`, then update the visited coefficients until none gains `tolerance`."""
    visited = np.flatnonzero(visit)
    everything = True  # most sweeps skip the zeros
    for sweep in range(20_000):
        gain = 0.0
        for j in visited:
            old, row = coefficients[j], z[j]
            if sweep == 0:
                new = guess[j]
            elif variance[j] > 1e-6 and (everything or old != 0):
                gradient = np.float32(0)
                for i in range(len(row)):
                    gradient += row[i] * weight[i] * residuals[i]
                free = gradient + variance[j] * old
                new = np.float32(np.sign(free) * max(abs(free) - l1[j], 0) / (variance[j] + l2))
            else:
                continue
            if new != old:
                step, middle = new - old, centre[j]
                for i in range(len(row)):
                    residuals[i] -= step * (row[i] - middle)
                coefficients[j] = new
                gain = max(gain, variance[j] * step * step)
        if sweep > 0:
            if gain < tolerance and everything:
                return
            everything = gain < tolerance
