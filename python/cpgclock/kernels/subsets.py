"""The few features that together estimate the target with the least standard error.

Forward selection, then sequential replacement (Miller 2002, Subset Selection in Regression).
"""

import numpy as np

from cpgclock.kernels.jit import kernel

SWAP_ROUNDS = 3


def best_subset(
    covariance: np.ndarray, slopes: np.ndarray, prior_precision: float, size: int, fixed: int = 0
) -> np.ndarray:
    """Return the `size` features with the least standard error, summed over some target values.

    `covariance` is that of the features' errors, and `slopes` [points, features] are their means'.
    At each point, the features' Fisher information is added to `prior_precision`. The first
    `fixed` features stay in.
    """
    state = np.ascontiguousarray(np.vstack([covariance, slopes]))
    return _search(
        state, np.full(len(slopes), float(prior_precision)), min(size, len(covariance)), fixed
    )


@kernel
def _search(state: np.ndarray, information: np.ndarray, size: int, fixed: int) -> np.ndarray:
    chosen, is_in = np.empty(size, np.int64), np.zeros(state.shape[1], np.bool_)
    for at in range(size):
        chosen[at] = at if at < fixed else _best(state, information, is_in)
        _sweep(state, information, is_in, chosen[at])
    for _ in range(SWAP_ROUNDS):
        swaps = 0
        for at in range(fixed, size):
            old = chosen[at]
            _sweep(state, information, is_in, old)
            chosen[at] = _best(state, information, is_in)
            _sweep(state, information, is_in, chosen[at])
            swaps += chosen[at] != old
        if not swaps:
            break
    return chosen


@kernel
def _best(state: np.ndarray, information: np.ndarray, is_in: np.ndarray) -> int:
    """Return the feature whose entry leaves the least standard error."""
    count, best, least = len(is_in), 0, np.inf
    for j in range(count):
        if not is_in[j]:
            error = 0.0
            for point in range(len(information)):
                gain = state[count + point, j] ** 2 / state[j, j]
                error += 1 / np.sqrt(information[point] + gain)
            if error < least * (1 - 1e-9):
                best, least = j, error
    return best


@kernel
def _sweep(state: np.ndarray, information: np.ndarray, is_in: np.ndarray, k: int) -> None:
    """Take feature `k` in, or out again, by the sweep operator (Goodnight 1979)."""
    count, pivot, pivot_row = len(is_in), state[k, k], state[k].copy()
    sign = -1.0 if is_in[k] else 1.0
    for i in range(len(state)):
        row = state[i]
        factor = row[k] / pivot
        if i >= count:
            information[i - count] += factor * row[k]
        for j in range(count):
            row[j] -= factor * pivot_row[j]
        row[k] = sign * factor
    for j in range(count):
        state[k, j] = sign * pivot_row[j] / pivot
    state[k, k], is_in[k] = -1 / pivot, not is_in[k]
