"""Validation errors of many small ridge regressions."""

import numpy as np

from cpgclock.kernels.jit import kernel


@kernel
def subset_errors(
    train: np.ndarray,
    held_out: np.ndarray,
    pull: np.ndarray,
    held_out_target: np.ndarray,
    subsets: np.ndarray,
    penalty: float,
) -> np.ndarray:
    """The held-out mean squared error of a ridge fit on each row of `subsets`.

    `train` and `held_out` are float32 [features, samples], centred on the training samples as
    the target is. `pull` is `train @ target`.
    """
    size = subsets.shape[1]
    x = np.empty((size, train.shape[1]), np.float32)
    gram, solution = np.empty((size, size), np.float32), np.empty(size, np.float32)
    residual = np.empty(len(held_out_target), np.float32)
    errors = np.empty(len(subsets))
    for at in range(len(subsets)):
        for j in range(size):
            source, copy = train[subsets[at, j]], x[j]
            for i in range(len(source)):
                copy[i] = source[i]
            solution[j] = pull[subsets[at, j]]
        np.dot(x, x.T, gram)
        _solve(gram, solution, np.float32(penalty))
        for i in range(len(residual)):
            residual[i] = held_out_target[i]
        for j in range(size):
            source, coefficient = held_out[subsets[at, j]], solution[j]
            for i in range(len(residual)):
                residual[i] -= coefficient * source[i]
        errors[at] = np.dot(residual, residual) / len(residual)
    return errors


@kernel
def _solve(gram: np.ndarray, vector: np.ndarray, penalty: np.float32) -> None:
    """Solve (gram + penalty) x = vector in place. At this size a LAPACK call costs more."""
    size = len(vector)
    for j in range(size):
        gram[j, j] += penalty
    for j in range(size):
        pivot = gram[j]
        inverse = np.float32(1) / pivot[j]
        for k in range(j + 1, size):
            row, factor = gram[k], pivot[k] * inverse
            for i in range(size):
                row[i] -= factor * pivot[i]
            vector[k] -= factor * vector[j]
    for j in range(size - 1, -1, -1):
        for k in range(j + 1, size):
            vector[j] -= gram[j, k] * vector[k]
        vector[j] /= gram[j, j]
