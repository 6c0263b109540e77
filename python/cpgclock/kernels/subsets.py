"""The few features that together best tell where along a path a sample lies.

Forward selection, then sequential replacement (Miller 2002, Subset Selection in Regression).
"""

import numpy as np

from cpgclock.kernels.jit import kernel

SWAP_ROUNDS = 3


def best_subset(
    covariance: np.ndarray, slopes: np.ndarray, known: float, size: int, fixed: int = 0
) -> np.ndarray:
    """The `size` features with the least standard error, summed over some points of the path.

    `covariance` is that of the features' errors, and `slopes` [points, features] are their means'.
    At a point, the features' Fisher information is added to what is `known` without them. The
    first `fixed` features stay in.
    """
    state = np.ascontiguousarray(np.vstack([covariance, slopes]))
    return _search(state, np.full(len(slopes), float(known)), min(size, len(covariance)), fixed)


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
    count, best, least = len(is_in), 0, np.inf
    for j in range(count):
        if not is_in[j]:
            error = 0.0
            for point in range(len(information)):
                error += 1 / np.sqrt(
                    information[point] + state[count + point, j] ** 2 / state[j, j]
                )
            if error < least * (1 - 1e-9):
                best, least = j, error
    return best


@kernel
def _sweep(state: np.ndarray, information: np.ndarray, is_in: np.ndarray, k: int) -> None:
    """Take feature `k` in, or out again, by the sweep operator (Goodnight 1979)."""
    count, pivot, row = len(is_in), state[k, k], state[k].copy()
    sign = -1.0 if is_in[k] else 1.0
    for i in range(len(state)):
        own = state[i]
        factor = own[k] / pivot
        if i >= count:
            information[i - count] += factor * own[k]
        for j in range(count):
            own[j] -= factor * row[j]
        own[k] = sign * factor
    for j in range(count):
        state[k, j] = sign * row[j] / pivot
    state[k, k], is_in[k] = -1 / pivot, not is_in[k]
