"""How finely a clock stores its numbers."""

from typing import Any

import numpy as np


def significant(values: Any, digits: int) -> Any:
    """Round numbers to so many significant digits, as plain floats or nested lists of them."""
    numbers = np.asarray(values, float)
    texts = map(f"%.{digits}g".__mod__, numbers.ravel().tolist())
    return np.fromiter(map(float, texts), float).reshape(numbers.shape).tolist()


def round_to_error(values: Any, standard_error: Any) -> Any:
    """Round summaries to their standard error.

    Exact ones would give a donor away to anyone who has clocks trained with and without them.
    """
    step = _step(standard_error)
    return significant(np.round(values / step) * step + 0.0, 12)


def outward(values: np.ndarray, parts: int = 25) -> tuple[float, float]:
    """Return the range of `values`, rounded outward by up to 1 / `parts` of its length."""
    step = _step(np.ptp(values) / parts)
    low, high = significant(np.array([values.min(), values.max()]) / step, 12)
    low, high = significant(np.array([np.floor(low), np.ceil(high)]) * step, 12)
    return low, high


def _step(size: Any) -> np.ndarray:
    """Return the largest of 1, 2 or 5 times a power of ten that is no more than `size`."""
    size = np.maximum(size, 1e-60)
    power = 10.0 ** np.floor(np.log10(size))
    return power * np.where(size >= 5 * power, 5, np.where(size >= 2 * power, 2, 1))


def round_count(counts: np.ndarray) -> list[int]:
    """Round counts of people down by up to their sampling error, so that they show no one's age."""
    step = _step(np.sqrt(np.maximum(counts, 1)))
    return (counts // step * step).astype(int).tolist()
