"""Plots as SVG."""

import base64
import io
import math
import re
import textwrap
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec

import numpy as np
import pandas as pd
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, ScalarFormatter

P = ParamSpec("P")
Drawing = tuple[str, Figure]  # a caption and a figure

MOST_VECTOR_POINTS = 2000  # any more are drawn as a bitmap, to keep the file small
MOST_NAMES, MOST_EFFECTS = 30, 60  # rows of a plot
SIGNIFICANT = 0.05

BLUE, ORANGE, GREY = "#1f6aa5", "#d9730d", "#8a94a3"
STYLE: Any = {
    "font.size": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # names come from users' files
    "svg.hashsalt": "cpgclock",
    "legend.frameon": False,
}


@dataclass(frozen=True)
class Plot:
    caption: str
    svg: bytes

    @property
    def uri(self) -> str:
        return "data:image/svg+xml;base64," + base64.b64encode(self.svg).decode()

    @property
    def file(self) -> str:
        return re.sub(r"\W+", "-", self.caption.lower()).strip("-")[:60] + ".svg"


def plot(draw: Callable[P, Drawing]) -> Callable[P, Plot]:
    """Make a function that draws a figure return it as a `Plot`, in the package's style."""

    @wraps(draw)
    def rendered(*args: P.args, **kwargs: P.kwargs) -> Plot:
        with rc_context(STYLE), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing")
            caption, figure = draw(*args, **kwargs)
            figure.savefig(svg := io.BytesIO(), format="svg", dpi=200, metadata={"Date": None})
        return Plot(caption, svg.getvalue())

    return rendered


def _axes(x: str, y: str, width: float = 5.2, height: float = 4.0) -> tuple[Figure, Any]:
    figure = Figure((width, height), layout="constrained")
    return figure, figure.add_subplot(xlabel=_short(x, 60), ylabel=_short(y, 60))


def _numeric_axes(x: str, y: str, width: float = 5.2, height: float = 4.0) -> tuple[Figure, Any]:
    """Return axes with margins that fit any number. Measuring would double the time to draw."""
    figure, axes = _axes(x, y, width, height)
    figure.set_layout_engine(None)
    figure.subplots_adjust(0.85 / width, 0.5 / height, 1 - 0.15 / width, 1 - 0.15 / height)
    return figure, axes


def _short(name: object, length: int = 36) -> str:
    text = "".join(filter(str.isprintable, str(name)))
    return text if len(text) <= length else text[: length - 1] + "…"


def _points(axes: Any, x: Any, y: Any, size: float = 14) -> None:
    style = {"alpha": 0.55, "linewidths": 0, "rasterized": len(x) > MOST_VECTOR_POINTS}
    axes.scatter(x, y, size, BLUE, **style)


def _name_rows(axes: Any, names: Sequence[str]) -> None:
    """Label the rows from the top down, and mark zero."""
    axes.set_yticks(range(len(names)), names)
    axes.axvline(0, color=GREY, linewidth=1)
    axes.set_ylim(len(names) - 0.4, -0.6)


@plot
def against_actual(table: pd.DataFrame, unit: str, label: str, small: bool = False) -> Drawing:
    size = (3.4, 3.2) if small else ()
    figure, axes = _numeric_axes(f"Actual ({unit})", f"Estimate ({unit})", *size)
    _points(axes, table["actual"], table["estimate"])
    middle = table["actual"].median()
    axes.axline((middle, middle), slope=1, color=GREY, linewidth=1)
    return _short(label, 48), figure


@plot
def error_by_age(table: pd.DataFrame, unit: str) -> Drawing:
    figure, axes = _numeric_axes(f"Actual ({unit})", f"Estimate minus actual ({unit})")
    errors = table["estimate"] - table["actual"]
    _points(axes, table["actual"], errors)
    bands = pd.qcut(table["actual"].rank(method="first"), min(8, 1 + len(table) // 10))
    means = pd.DataFrame({"x": table["actual"], "y": errors}).groupby(bands, observed=True).mean()
    axes.axhline(0, color=GREY, linewidth=1)
    axes.plot(means["x"], means["y"], "o-", color=ORANGE, markersize=4, label="mean of band")
    axes.legend()
    return "Error by age", figure


@plot
def by_group(values: pd.Series, labels: pd.Series, axis: str, what: str) -> Drawing:
    groups = sorted(values.dropna().groupby(labels), key=lambda pair: -len(pair[1]))[:MOST_NAMES]
    figure, axes = _axes(axis, "", 5.2, 1.2 + 0.28 * len(groups))
    for at, (_, group) in enumerate(groups):
        low, first, median, third, high = group.quantile([0.025, 0.25, 0.5, 0.75, 0.975])
        axes.hlines([at, at], [low, first], [high, third], BLUE, linewidth=[1, 6])
        axes.plot(median, at, "o", color=ORANGE, markersize=5)
    _name_rows(axes, [f"{_short(str(name)[-30:])} ({len(group)})" for name, group in groups])
    return f"{what} by group: median, middle half and 95%", figure


@plot
def trend(x: pd.Series, y: pd.Series, x_label: str, y_label: str, caption: str) -> Drawing:
    figure, axes = _numeric_axes(x_label, y_label)
    _points(axes, x, y)
    known = x.notna() & y.notna()
    if x[known].nunique() > 1:
        axes.plot(*np.polynomial.Polynomial.fit(x[known], y[known], 1).linspace(2), color=ORANGE)
    return caption, figure


@plot
def effects(table: pd.DataFrame, names: str, caption: str) -> Drawing:
    """Plot standardised effects as a forest, with a row for each value in the column `names`."""
    if len(table) > MOST_EFFECTS:
        caption += f" (the first {MOST_EFFECTS} of {len(table)})"
    table = table.head(MOST_EFFECTS)
    labels = [textwrap.fill(_short(name, 140), 48) for name in table[names]]
    row_height = 0.07 + 0.15 * max(label.count("\n") + 1 for label in labels)
    width = 3.6 + 0.07 * min(max(map(len, labels)), 48)
    figure, axes = _axes("Effect (SD of acceleration)", "", width, 1.2 + row_height * len(table))
    places, is_clear = np.arange(len(table)), table["p_adjusted"].to_numpy() < SIGNIFICANT
    axes.hlines(places, table["standardised_lower"], table["standardised_upper"], BLUE)
    marks = (is_clear, BLUE, "adjusted p under 0.05"), (~is_clear, "white", "0.05 or more")
    for rows, fill, label in marks:
        effect = table["standardised_effect"][rows]
        axes.plot(effect, places[rows], "o", color=BLUE, mfc=fill, markersize=5, label=label)
    figure.legend(loc="outside upper right", ncols=2, handletextpad=0.1)
    axes.grid(axis="y", alpha=0.25)
    _name_rows(axes, labels)
    return caption, figure


def _marked(axes: Any, x: Any, y: Any, flagged: pd.Series, label: str) -> None:
    flagged = flagged.fillna(False).to_numpy(bool)
    _points(axes, x[~flagged], y[~flagged])
    if flagged.any():
        axes.scatter(x[flagged], y[flagged], 34, ORANGE, marker="D", label=label)
        axes.figure.legend(loc="outside upper right")


@plot
def sexes(results: pd.DataFrame) -> Drawing:
    stated = results["stated_sex"].replace("", "not stated").astype("category")
    label = "Half-methylated sites on X, relative to autosomes"
    figure, axes = _axes(label, "On the sheet", 5.2, 2.8)
    places = stated.cat.codes + 0.25 * np.sin(2.4 * np.arange(len(stated)))  # a fixed jitter
    _marked(axes, results["x_ratio"], places, results["sex_mismatch"], "differs from the sheet")
    axes.set_yticks(range(len(stated.cat.categories)), stated.cat.categories)
    return "Sex: a female's ratio is the higher", figure


@plot
def age_outliers(results: pd.DataFrame, unit: str) -> Drawing:
    figure, axes = _axes(f"Age on the sheet ({unit})", f"Age by the clocks ({unit})")
    ages = results["age"]
    _marked(axes, ages, results["clock_age"], results["age_outlier"], "far from the clocks")
    middle = ages.median()
    axes.axline((middle, middle), slope=1, color=GREY, linewidth=1)
    return "Ages against the clocks", figure


def _log_counts(axes: Any, counts: Sequence[float]) -> None:
    steps = [1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000, 20000]
    axes.set_xscale("log")
    axes.set_xticks([n for n in steps if min(counts) / 1.5 <= n <= max(counts) * 1.5])
    axes.xaxis.set(major_formatter=ScalarFormatter(), minor_locator=NullLocator())


@plot
def ladder(table: pd.DataFrame, this_clock: tuple[int, float], unit: str) -> Drawing:
    figure, axes = _numeric_axes("Sites", f"Mean absolute error ({unit})")
    axes.plot(table["n_cpgs"], table["mae"], "o-", color=BLUE, label="a panel of that size")
    axes.plot(*this_clock, "*", color=ORANGE, markersize=15, label="this clock")
    _log_counts(axes, [*table["n_cpgs"], this_clock[0]])
    axes.legend()
    return "Error against number of sites", figure


@plot
def methods(table: pd.DataFrame, metric: str, label: str) -> Drawing:
    """Plot each method by its rank, since names would overlap. Of equal ones, the best shows."""
    table = table.round({metric: 3}).drop_duplicates(["n_cpgs", metric])
    figure, axes = _axes("Sites", label)
    axes.scatter(table["n_cpgs"], table[metric], 130, BLUE, alpha=0.75, edgecolors="white")
    for rank, x, y in zip(table["rank"], table["n_cpgs"], table[metric], strict=True):
        axes.text(x, y, f"{rank:.0f}", color="white", size=7, ha="center", va="center")
    _log_counts(axes, list(table["n_cpgs"]))
    return f"Sites against {label}, numbered as in the table", figure


@plot
def sites_against_age(values: pd.DataFrame, actual: np.ndarray, label: str) -> Drawing:
    across = min(5, values.shape[1])
    down = math.ceil(values.shape[1] / across)
    width, height = 0.5 + 2 * across, 0.3 + 1.7 * down
    figure = Figure((width, height))
    figure.subplots_adjust(0.5 / width, 0.55 / height, 0.99, 1 - 0.16 / down, 0.3, 0.45)
    for at, (name, column) in enumerate(values.items()):
        axes = figure.add_subplot(down, across, at + 1)
        axes.scatter(actual, column, 4, BLUE, alpha=0.5, linewidths=0, rasterized=True)
        axes.set_title(_short(name, 26), size=8.5, y=1)
        axes.tick_params(labelsize=7.5)
        axes.locator_params(nbins=3)
    figure.supxlabel(_short(label, 60), size=9.5)
    return "The sites of most weight against the target", figure


@plot
def overlap(sites: Mapping[str, set[str]]) -> Drawing:
    names = [_short(name) for name in sites]
    shares = [[len(a & b) / len(a | b) for b in sites.values()] for a in sites.values()]
    figure, axes = _axes("", "", 4.2 + 0.26 * len(names), 3 + 0.24 * len(names))
    mesh = axes.pcolormesh(shares, cmap="Blues", vmin=0, vmax=1)
    middles = np.arange(len(names)) + 0.5
    axes.set_xticks(middles, names, rotation=45, ha="right", rotation_mode="anchor")
    axes.set_yticks(middles, names)
    axes.invert_yaxis()
    figure.colorbar(mesh, label="Sites in both, as a share of those in either")
    return "Overlap between methods", figure


@plot
def estimates(table: pd.DataFrame, unit: str, label: str) -> Drawing:
    table = table.dropna(subset="estimate").sort_values("estimate")
    named = len(table) <= MOST_NAMES
    height = 1.2 + 0.2 * (len(table) if named else 14)
    figure, axes = _axes(f"Estimate ({unit})", "" if named else "Samples, in order", 5.2, height)
    places, is_dense = np.arange(len(table)), len(table) > MOST_VECTOR_POINTS
    axes.hlines(places, table["lower"], table["upper"], GREY, alpha=0.6, rasterized=is_dense)
    _points(axes, table["estimate"], places, 22)
    if named:
        axes.set_yticks(places, [_short(name) for name in table["sample"]])
    return f"{_short(label)}: estimates and any intervals", figure


@plot
def tippett(log_ratios: pd.Series, is_older: pd.Series, limit: float, label: str) -> Drawing:
    figure, axes = _axes(f"log10 of the ratio for at least {limit:g}", "Share with a higher ratio")
    for side, colour, name in ((~is_older, ORANGE, "under"), (is_older, BLUE, "at least")):
        if side.any():
            legend = f"{name} {limit:g} ({side.sum()})"
            axes.ecdf(log_ratios[side], complementary=True, color=colour, label=legend)
    axes.axvline(0, color=GREY, linewidth=1)
    axes.set_ylim(-0.02, 1.02)
    figure.legend(loc="outside upper right", ncols=2)
    return f"{_short(label)}: Tippett plot for {limit:g}", figure


@plot
def coverage(shares: Sequence[float], least: float, label: str) -> Drawing:
    figure, axes = _axes("Samples, in order", "Coverage", 5.2, 2.8)
    _points(axes, np.arange(1, len(shares) + 1), np.sort(shares), 22)
    axes.axhline(least, color=ORANGE, linewidth=1, label="least for an estimate")
    axes.set_ylim(-0.03, 1.05)
    axes.legend(loc="lower right")
    return f"{_short(label)}: coverage per sample", figure
