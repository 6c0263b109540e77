"""A shuffle that kernels can call, whose result depends on its seed alone."""

import numpy as np

from cpgclock.kernels.jit import kernel


@kernel
def shuffle(items: np.ndarray, state: np.uint64) -> None:
    """Fisher and Yates, with Knuth's linear congruential generator."""
    for i in range(len(items) - 1, 0, -1):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        j = (state >> np.uint64(32)) * np.uint64(i + 1) >> np.uint64(32)
        items[i], items[j] = items[j], items[i]
