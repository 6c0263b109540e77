"""What every part of a clock is made of.

A part holds its fields and its arithmetic. Given arrays, that arithmetic computes. Given a
`trace.Tensor`, the same lines write the ONNX graph, so they use only what that class supports.
"""

from itertools import pairwise
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

Array = Any  # np.ndarray or trace.Tensor

Number = Annotated[float, Field(strict=True, ge=-1e100, le=1e100)]
Positive = Annotated[float, Field(strict=True, ge=1e-100, le=1e100)]
Share = Annotated[float, Field(strict=True, ge=0, le=1)]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Text = Annotated[str, Field(max_length=10_000)]
Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Knots = Annotated[list[Number], Field(min_length=1, max_length=32)]
Span = tuple[Number, Number]
FileContent = SkipJsonSchema[
    Annotated[bytes, Field(strict=True, repr=False)]
]  # of a file beside the YAML


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
        ser_json_bytes="base64",
        val_json_bytes="base64",
    )


def require(condition: bool, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def closed(ends: tuple[float | None, float | None] | None) -> tuple[float, float]:
    """Return a range's two ends, with infinity for one that is open."""
    low, high = ends or (None, None)
    return -np.inf if low is None else low, np.inf if high is None else high


def indicator(condition: Array) -> Array:
    return np.where(condition, 1.0, 0.0)


def clip(x: Array, low: Any, high: Any) -> Array:
    return np.minimum(np.maximum(x, low), high)


def require_line(knots: list[float], heights: list[float]) -> None:
    require(len(knots) == len(heights), "its two lists differ in length")
    require(all(a < b for a, b in pairwise(knots)), "its first list must rise")


def ramps(knots: list[float], heights: list[float]) -> list[tuple[float, float, float, float]]:
    """Return a piecewise linear function as ramps to add up: (start, end, slope, constant)."""
    points = pairwise(zip(knots, heights, strict=True))
    return [(0, 0, 0, heights[0]), *((a, b, (z - y) / (b - a), 0) for (a, y), (b, z) in points)]


def sum_ramps(x: Array, start: Array, end: Array, slope: Array, constant: Array) -> Array:
    return (clip(x, start, end) - start) @ slope + constant.sum()


def inverse(matrices: Array, size: int) -> Array:
    """Invert positive definite matrices by Gauss-Jordan elimination, as ONNX has no operator."""
    inverse = 0 * matrices + np.eye(size)
    for j, unit in enumerate(np.eye(size)):
        at = slice(j, j + 1)
        factor = (matrices[:, :, at] - unit[:, None]) / matrices[:, at, at]
        inverse = inverse - factor * inverse[:, at, :]
        matrices = matrices - factor * matrices[:, at, :]
    return inverse


def hats(x: np.ndarray, knots: Any) -> np.ndarray:
    """Return the basis of the piecewise linear functions that have these knots."""
    return np.column_stack([np.interp(x, knots, unit) for unit in np.eye(len(knots))])
