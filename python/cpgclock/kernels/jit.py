"""How kernels are compiled, and the shuffle that they share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

# Sums may be reordered so that they vectorise. NaN keeps its meaning: it marks a missing value.
_OPTIONS = {"nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}


def kernel(function: F) -> F:
    """Compile on first use, and release the GIL so that `runtime.stream` can run it in parallel.

    numba caches beside the source, or in the user's cache folder if that is read-only.
    """
    try:
        return cast(F, numba.njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # no folder at all is writable
        return cast(F, numba.njit(**_OPTIONS)(function))


@kernel
def shuffle(items: np.ndarray, state: np.uint64) -> None:
    """Shuffle in place, by Fisher and Yates with Knuth's linear congruential generator.

    The result depends on the seed `state` alone, and not on the thread.
    """
    for i in range(len(items) - 1, 0, -1):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        j = (state >> np.uint64(32)) * np.uint64(i + 1) >> np.uint64(32)
        items[i], items[j] = items[j], items[i]
