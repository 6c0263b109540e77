"""A chart of points, lines and labels, which `chart.svg` draws. Sizes are in typographic points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

BLUE, ORANGE, GREY = "#1f6aa5", "#d9730d", "#8a94a3"
CHARACTER_WIDTH = 6.2  # of the font, on the generous side
PADDING = 0.05  # of an axis's range, at each end
MOST_POINTS = 2000  # of any more, those at one place are drawn once, to keep the file small


class Marks(NamedTuple):
    x: np.ndarray  # [marks, vertices], with one vertex for a point
    y: np.ndarray
    colour: str
    size: float  # a point's radius, or a line's width
    opacity: float = 1
    name: str = ""  # in the legend
    text: str = ""  # on each point
    is_hollow: bool = False


@dataclass
class Axis:
    label: str = ""
    ticks: dict[float, str] | None = None  # or else round numbers
    least_range: tuple[float, ...] = ()
    is_reversed: bool = False

    def layout(self, values: np.ndarray, length: float) -> tuple[float, float, dict[float, str]]:
        """Return the values at its two ends, and the ticks between them."""
        values = np.append(values, self.least_range)
        low, high = (values.min(), values.max()) if len(values) else (0.0, 1.0)
        padding = PADDING * (high - low if high - low > 1e-9 * abs(high) else abs(high) or 1)
        low, high = low - padding, high + padding
        ticks = self.ticks or _round_numbers(low, high, max(length / 35, 4))
        ticks = {value: text for value, text in ticks.items() if low <= value <= high}
        return (high, low, ticks) if self.is_reversed else (low, high, ticks)


def named_rows(names: Sequence[str], label: str = "") -> Axis:
    """Return an axis that has `names` at 0, 1 and so on, from the top down."""
    return Axis(label, dict(enumerate(names)), (-0.4, len(names) - 0.6), is_reversed=True)


def _round_numbers(low: float, high: float, most: float) -> dict[float, str]:
    least_step = (high - low) / most
    steps = 10.0 ** math.floor(math.log10(least_step)) * np.array([1, 2, 2.5, 5, 10])
    step = steps[steps >= least_step][0]
    values = step * np.arange(math.ceil(low / step), math.floor(high / step) + 1)
    return {value: f"{value:.10g}" for value in values.tolist()}


@dataclass
class Chart:
    """`width` and `height` are those of the area between the axes."""

    x: Axis
    y: Axis
    width: float = 300
    height: float = 240
    title: str = ""
    marks: list[Marks] = field(default_factory=list)

    def points(
        self,
        x: Any,
        y: Any,
        colour: str = BLUE,
        radius: float = 1.9,
        opacity: float = 0.55,
        **style: Any,
    ) -> None:
        self._add(np.reshape(x, (-1, 1)), np.reshape(y, (-1, 1)), colour, radius, opacity, **style)

    def lines(self, x: Any, y: Any, colour: str = GREY, width: float = 1, **style: Any) -> None:
        """Add one line through `x` and `y`, or a line for each of their rows."""
        self._add(np.atleast_2d(x), np.atleast_2d(y), colour, width, **style)

    def _add(self, x: np.ndarray, y: np.ndarray, *style: Any, **named: Any) -> None:
        x, y = np.broadcast_arrays(x.astype(float), y.astype(float))
        if (is_finite := np.isfinite(x + y).all(axis=1)).any():
            self.marks.append(Marks(x[is_finite], y[is_finite], *style, **named))

    def layout(self) -> dict[str, Any]:
        """Return what the template needs, with places counted from the top left of the area."""
        left, right, x_ticks = self.x.layout(_values([m.x for m in self.marks]), self.width / 1.3)
        bottom, top, y_ticks = self.y.layout(_values([m.y for m in self.marks]), self.height)

        def across(x: Any) -> Any:
            return np.round((x - left) / (right - left) * self.width, 1)

        def down(y: Any) -> Any:
            return np.round((top - y) / (top - bottom) * self.height, 1)

        legend = [marks for marks in self.marks if marks.name]
        starts = np.cumsum([0, *(25 + CHARACTER_WIDTH * len(marks.name) for marks in legend)])
        longest = max((len(x) for text in y_ticks.values() for x in text.split("\n")), default=0)
        return {
            "chart": self,
            "left": round(16 + CHARACTER_WIDTH * longest + (12 if self.y.label else 0)),
            "top": 24 if legend or self.title else 8,
            "x_ticks": {across(value): text for value, text in x_ticks.items()},
            "y_ticks": {down(value): text.split("\n") for value, text in y_ticks.items()},
            "legend": zip(starts - starts[-1] + self.width + 10, legend, strict=False),
            "marks": [(marks, _vertices(across(marks.x), down(marks.y))) for marks in self.marks],
        }


def _values(arrays: list[np.ndarray]) -> np.ndarray:
    return np.concatenate([[], *(array.ravel() for array in arrays)])


def _vertices(x: np.ndarray, y: np.ndarray) -> list[list[list[float]]]:
    places = np.stack([x, y], axis=2)
    return (np.unique(places.round(), axis=0) if len(x) > MOST_POINTS else places).tolist()
