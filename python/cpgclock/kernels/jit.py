"""How kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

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
