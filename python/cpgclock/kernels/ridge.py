"""Ridge regression (Hoerl and Kennard 1970): one fit, and the validation errors of many."""

import numpy as np

from cpgclock.kernels.jit import kernel


def ridge(x: np.ndarray, y: np.ndarray, penalty: float) -> np.ndarray:
    """Return the coefficients for `x` [samples, features], with no intercept."""
    return np.linalg.solve(x.T @ x + penalty * np.eye(x.shape[1]), x.T @ y)


def leave_one_out(x: np.ndarray, y: np.ndarray, penalty: float) -> tuple[np.ndarray, np.ndarray]:
    """Return the slopes for `y` [samples, targets], and each sample's fit when it is left out."""
    x, centred = x - x.mean(axis=0), y - y.mean(axis=0)
    if x.shape[1] > len(x):
        solved = np.linalg.solve(x @ x.T + penalty * np.eye(len(x)), x).T
    else:
        solved = np.linalg.inv(x.T @ x + penalty * np.eye(x.shape[1])) @ x.T
    slopes, leverage = solved @ centred, 1 / len(x) + np.einsum("ij,ji->i", x, solved)
    return slopes, y - (centred - x @ slopes) / (1 - leverage)[:, None]


@kernel
def subset_errors(
    train: np.ndarray,
    held_out: np.ndarray,
    xty: np.ndarray,
    held_out_target: np.ndarray,
    subsets: np.ndarray,
    penalty: float,
) -> np.ndarray:
    """Return the held-out mean squared error of a ridge fit on each row of `subsets`.

    `train` and `held_out` are float32 [features, samples], centred on the training samples as
    the target is. `xty` is `train @ target`.
    """
    size, width = subsets.shape[1], -(-subsets.shape[1] // 8) * 8
    gram, solution = np.zeros((width, width), np.float32), np.empty(size, np.float32)
    residual = np.empty(len(held_out_target), np.float32)
    errors = np.empty(len(subsets))
    for at in range(len(subsets)):
        for j in range(size):
            solution[j] = xty[subsets[at, j]]
        _gram(train, subsets[at], gram)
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
def _gram(x: np.ndarray, rows: np.ndarray, out: np.ndarray) -> None:
    """Write the upper triangle of `x[rows] @ x[rows].T`, 2 x 4 sums at a time in registers.

    At this size BLAS spends longer copying than multiplying.
    """
    last = len(rows) - 1
    for j in range(0, len(rows), 2):
        a, b = rows[j], rows[min(j + 1, last)]
        for k in range(j // 4 * 4, len(rows), 4):
            p, q = rows[k], rows[min(k + 1, last)]
            r, s = rows[min(k + 2, last)], rows[min(k + 3, last)]
            ap = aq = ar = as_ = bp = bq = br = bs = np.float32(0)
            for i in range(x.shape[1]):
                xa, xb, xp, xq, xr, xs = x[a, i], x[b, i], x[p, i], x[q, i], x[r, i], x[s, i]
                ap, aq, ar, as_ = ap + xa * xp, aq + xa * xq, ar + xa * xr, as_ + xa * xs
                bp, bq, br, bs = bp + xb * xp, bq + xb * xq, br + xb * xr, bs + xb * xs
            out[j, k], out[j, k + 1], out[j, k + 2], out[j, k + 3] = ap, aq, ar, as_
            out[j + 1, k], out[j + 1, k + 1], out[j + 1, k + 2], out[j + 1, k + 3] = bp, bq, br, bs


@kernel
def _solve(gram: np.ndarray, vector: np.ndarray, penalty: np.float32) -> None:
    """Solve (gram + penalty) x = vector in place, from the upper triangle."""
    size = len(vector)
    for j in range(size):
        gram[j, j] += penalty
    for j in range(size):
        inverse = np.float32(1) / gram[j, j]
        for k in range(j + 1, size):
            factor = gram[j, k] * inverse
            for i in range(np.uint64(k // 8 * 8), np.uint64(gram.shape[1])):
                gram[k, i] -= factor * gram[j, i]
            vector[k] -= factor * vector[j]
    for j in range(size - 1, -1, -1):
        for k in range(j + 1, size):
            vector[j] -= gram[j, k] * vector[k]
        vector[j] /= gram[j, j]
