"""The plots of the pages."""

import base64
import re
import textwrap
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
import pandas as pd

from cpgclock.report.chart import BLUE, GREY, ORANGE, Axis, Chart, named_rows
from cpgclock.report.templates import TEMPLATES

MOST_NAMES, MOST_EFFECTS = 30, 60  # rows of a plot
SIGNIFICANT = 0.05
COUNTS = (1, 2, 3, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 2000, 5000, 20000)  # ticks of a log axis


class Plot:
    """One chart, or several of one size, with a caption."""

    def __init__(self, caption: str, *charts: Chart) -> None:
        self.caption, self.charts = caption, charts

    @property
    def svg(self) -> str:
        layouts = [chart.layout() for chart in self.charts]
        return TEMPLATES.get_template("chart.svg").render(charts=layouts).strip()

    @cached_property
    def uri(self) -> str:
        return "data:image/svg+xml;base64," + base64.b64encode(self.svg.encode()).decode()

    @property
    def file(self) -> str:
        return re.sub(r"\W+", "-", self.caption.lower()).strip("-")[:60] + ".svg"


def _axis(label: str, *least_range: float) -> Axis:
    return Axis(_short(label, 60), least_range=least_range)


def _short(name: object, length: int = 36) -> str:
    text = "".join(filter(str.isprintable, str(name)))
    return text if len(text) <= length else text[: length - 1] + "…"


def _ends(values: pd.Series) -> list[float]:
    return [values.min(), values.max()]


def _sites_axis() -> Axis:
    """Return an axis for the logarithm of a number of sites."""
    return Axis("Sites", {np.log(count): str(count) for count in COUNTS})


def against_actual(table: pd.DataFrame, unit: str, label: str, small: bool = False) -> Plot:
    chart = Chart(_axis(f"Actual ({unit})"), _axis(f"Estimate ({unit})"))
    if small:
        chart.width = chart.height = 180
    chart.points(table["actual"], table["estimate"])
    chart.lines(_ends(table["actual"]), _ends(table["actual"]))
    return Plot(_short(label, 48), chart)


def error_by_age(table: pd.DataFrame, unit: str) -> Plot:
    chart = Chart(_axis(f"Actual ({unit})"), _axis(f"Estimate minus actual ({unit})"))
    pairs = np.column_stack([table["actual"], table["estimate"] - table["actual"]])
    pairs = pairs[np.argsort(pairs[:, 0], kind="stable")]
    bands = np.array_split(pairs, min(8, 1 + len(pairs) // 10))
    ages, errors = np.transpose([np.nanmean(band, axis=0) for band in bands])
    chart.points(*pairs.T)
    chart.lines(_ends(table["actual"]), 0)
    chart.lines(ages, errors, ORANGE, 1.5)
    chart.points(ages, errors, ORANGE, 2.5, 1, name="mean of band")
    return Plot("Error by age", chart)


def by_group(values: pd.Series, labels: pd.Series, axis: str, what: str) -> Plot:
    groups = sorted(values.dropna().groupby(labels), key=lambda pair: -len(pair[1]))[:MOST_NAMES]
    names = [f"{_short(str(name)[-30:])} ({len(group)})" for name, group in groups]
    chart = Chart(_axis(axis), named_rows(names), 260, 30 + 20 * len(groups))
    chart.lines(0, chart.y.least_range)
    for at, (_, group) in enumerate(groups):
        low, first, median, third, high = np.quantile(group, [0.025, 0.25, 0.5, 0.75, 0.975])
        chart.lines([low, high], at, BLUE)
        chart.lines([first, third], at, BLUE, 6)
        chart.points(median, at, ORANGE, 3, 1)
    return Plot(f"{what} by group: median, middle half and 95%", chart)


def trend(x: pd.Series, y: pd.Series, x_label: str, y_label: str, caption: str) -> Plot:
    chart = Chart(_axis(x_label), _axis(y_label))
    chart.points(x, y)
    known = x.notna() & y.notna()
    if x[known].nunique() > 1:
        chart.lines(*np.polynomial.Polynomial.fit(x[known], y[known], 1).linspace(2), ORANGE, 1.5)
    return Plot(caption, chart)


def effects(table: pd.DataFrame, names: str, caption: str) -> Plot:
    """Plot standardised effects as a forest, with a row for each value in the column `names`."""
    if len(table) > MOST_EFFECTS:
        caption += f" (the first {MOST_EFFECTS} of {len(table)})"
    table = table.head(MOST_EFFECTS)
    labels = [textwrap.fill(_short(name, 140), 48) for name in table[names]]
    row_height = 5 + 11 * max(label.count("\n") + 1 for label in labels)
    height = 30 + row_height * len(table)
    chart = Chart(_axis("Effect (SD of acceleration)"), named_rows(labels), 240, height)
    places, is_clear = np.arange(len(table)), table["p_adjusted"].to_numpy() < SIGNIFICANT
    chart.lines(0, chart.y.least_range)
    chart.lines(table[["standardised_lower", "standardised_upper"]], places[:, None], BLUE, 1.5)
    for rows, name in (is_clear, "adjusted p under 0.05"), (~is_clear, "0.05 or more"):
        effect = table["standardised_effect"][rows]
        chart.points(effect, places[rows], BLUE, 3, 1, name=name, is_hollow=rows is not is_clear)
    return Plot(caption, chart)


def _mark(chart: Chart, x: pd.Series, y: pd.Series, flagged: pd.Series, name: str) -> None:
    is_flagged = flagged.fillna(False).to_numpy(bool)
    chart.points(x[~is_flagged], y[~is_flagged])
    chart.points(x[is_flagged], y[is_flagged], ORANGE, 3.5, 1, name=name)


def sexes(results: pd.DataFrame) -> Plot:
    stated = results["stated_sex"].replace("", "not stated").astype("category")
    rows = named_rows(list(stated.cat.categories), "On the sheet")
    chart = Chart(_axis("Half-methylated sites on X, relative to autosomes"), rows, 280, 140)
    places = stated.cat.codes + 0.25 * np.sin(2.4 * np.arange(len(stated)))  # a fixed jitter
    _mark(chart, results["x_ratio"], places, results["sex_mismatch"], "differs from the sheet")
    return Plot("Sex: a female's ratio is the higher", chart)


def intensities(results: pd.DataFrame, is_poor: pd.Series, least_signal: float) -> Plot:
    signal, failed = results["signal"], 100 * results["failed_probes"]
    chart = Chart(_axis("Median signal (log2)", least_signal), _axis("Failed probes (%)", 0, 1))
    chart.lines(least_signal, [0, max(1, failed.max())])
    _mark(chart, signal, failed.fillna(0), is_poor, "needs a look")
    return Plot("Signal and failed probes", chart)


def age_outliers(results: pd.DataFrame, unit: str) -> Plot:
    chart = Chart(_axis(f"Age on the sheet ({unit})"), _axis(f"Age by the clocks ({unit})"))
    ages = results["age"]
    _mark(chart, ages, results["clock_age"], results["age_outlier"], "far from the clocks")
    chart.lines(_ends(ages), _ends(ages))
    return Plot("Ages against the clocks", chart)


def ladder(table: pd.DataFrame, this_clock: tuple[int, float], unit: str) -> Plot:
    chart = Chart(_sites_axis(), _axis(f"Mean absolute error ({unit})"))
    panels = np.log(table["n_cpgs"]), table["mae"]
    chart.lines(*panels, BLUE, 1.5)
    chart.points(*panels, BLUE, 3, 1, name="a panel of that size")
    chart.points(np.log(this_clock[0]), this_clock[1], ORANGE, 5.5, 1, name="this clock")
    return Plot("Error against number of sites", chart)


def error_by_depth(table: pd.DataFrame, actual: pd.Series, unit: str) -> Plot:
    depths = np.log(table["depth"])
    ticks = {place: f"{depth:g}" for place, depth in zip(depths, table["depth"], strict=True)}
    chart = Chart(Axis("Mean reads a site", ticks), _axis(f"Mean absolute error ({unit})", 0))
    guess = (actual - actual.median()).abs().mean()
    chart.lines(_ends(depths), guess, ORANGE)
    chart.points(_ends(depths), guess, ORANGE, 2, 1, name="a guess")
    chart.lines(depths, table["mae"], BLUE, 1.5)
    chart.points(depths, table["mae"], BLUE, 3, 1, name="this clock")
    return Plot("Error against depth", chart)


def methods(table: pd.DataFrame, metric: str, label: str) -> Plot:
    """Plot each method by its rank, since names would overlap. Of equal ones, the best shows."""
    table = table.round({metric: 3}).drop_duplicates(["n_cpgs", metric])
    chart = Chart(_sites_axis(), _axis(label))
    chart.x.least_range = np.log(table["n_cpgs"].min() / 1.5), np.log(table["n_cpgs"].max() * 1.5)
    for rank, sites, value in zip(table["rank"], table["n_cpgs"], table[metric], strict=True):
        chart.points(np.log(sites), value, BLUE, 6, 0.75, text=f"{rank:.0f}")
    return Plot(f"Sites against {label}, numbered as in the table", chart)


def sites_against_age(values: pd.DataFrame, actual: np.ndarray, label: str) -> Plot:
    charts = []
    for name, column in values.items():
        charts.append(Chart(Axis(_short(label, 24)), Axis(), 105, 80, _short(name, 26)))
        charts[-1].points(actual, column, radius=1)
    return Plot("The sites of most weight against the target", *charts)


def overlap(sites: Mapping[str, set[str]]) -> Plot:
    rows = named_rows([f"{_short(name)} ({at})" for at, name in enumerate(sites, 1)])
    columns = Axis("", {at: f"({at + 1})" for at in range(len(sites))}, rows.least_range)
    chart = Chart(columns, rows, 110 + 22 * len(sites), 20 + 20 * len(sites))
    for row, one in enumerate(sites.values()):
        for column, other in enumerate(sites.values()):
            share = len(one & other) / len(one | other)
            chart.points(column, row, BLUE, 9, round(share, 2), text=f"{100 * share:.0f}")
    return Plot("Overlap between methods: sites in both, in percent of those in either", chart)


def estimates(table: pd.DataFrame, unit: str, label: str) -> Plot:
    table = table.dropna(subset="estimate").sort_values("estimate")
    chart, places = (
        Chart(_axis(f"Estimate ({unit})"), _axis("Samples, in order")),
        np.arange(len(table)),
    )
    if len(table) <= MOST_NAMES:
        chart.y, chart.height = named_rows([*map(_short, table["sample"])]), 30 + 14 * len(table)
    chart.lines(table[["lower", "upper"]], places[:, None], GREY, 1.5, opacity=0.6)
    chart.points(table["estimate"], places, radius=2.4)
    return Plot(f"{_short(label)}: estimates and any intervals", chart)


def tippett(log_ratios: pd.Series, is_older: pd.Series, limit: float, label: str) -> Plot:
    x_axis = _axis(f"log10 of the ratio for at least {limit:g}")
    chart = Chart(x_axis, _axis("Share with a higher ratio"))
    chart.lines(0, [0, 1])
    for side, colour, name in ((~is_older, ORANGE, "under"), (is_older, BLUE, "at least")):
        if side.any():
            steps = np.repeat(np.linspace(1, 0, side.sum() + 1), 2)[1:-1]
            legend = f"{name} {limit:g} ({side.sum()})"
            chart.lines(np.repeat(np.sort(log_ratios[side]), 2), steps, colour, 1.5, name=legend)
    return Plot(f"{_short(label)}: Tippett plot for {limit:g}", chart)


def coverage(shares: Sequence[float], least: float, label: str) -> Plot:
    chart = Chart(_axis("Samples, in order"), _axis("Coverage", 0, 1), height=150)
    chart.points(np.arange(1, len(shares) + 1), np.sort(shares), radius=2.4)
    chart.lines([0, len(shares) + 1], least, ORANGE, name="least for an estimate")
    return Plot(f"{_short(label)}: coverage per sample", chart)
