"""What several pages have in common."""

from pathlib import Path

import pandas as pd

from cpgclock.errors import some
from cpgclock.report import plots
from cpgclock.report.html import Section
from cpgclock.training.errors_by_age import ADULT, by_age

PAIRED = "Each difference from the least error has a paired 95% interval."


def accuracy_plots(table: pd.DataFrame, unit: str) -> list[plots.Plot]:
    charts = [
        plots.against_actual(table, unit, "Predicted against actual"),
        plots.error_by_age(table, unit),
    ]
    if "group" in table:
        errors, label = table["estimate"] - table["actual"], f"Estimate minus actual ({unit})"
        charts.append(plots.by_group(errors, table["group"], label, "Error"))
    return charts


def by_age_section(predictions: pd.DataFrame, unit: str, title: str = "By true age") -> Section:
    table, threshold = by_age(predictions, unit)
    lead = "Bias is the mean of estimate minus actual."
    if len(table) and table["false_adults"].notna().any():
        lead += (
            f" False adults are the share of those under {ADULT} whose estimate is {ADULT} or more."
        )
        if pd.isna(threshold):
            lead += " There are too few people on one side to say which estimate keeps that"
            lead += " under 1%."
        else:
            lead += f" Above an estimate of {threshold:.1f}, that rate stays under 1%,"
            lead += f" even just under {ADULT}."
    return Section(title, lead, table=table)


def rivals(results: pd.DataFrame, name: str) -> str:
    """Return a sentence that names those whose error is not surely above the least."""
    if "mae_difference_lower" not in results:
        return ""
    close = results[results["mae_difference_lower"] <= 0].sort_values("mae")[name]
    return f" That is not clearly less than for {some(list(close), 3)}." if len(close) else ""


def file_names(source: str) -> str:
    """Return the names without their folders, which a page that is passed on should not show."""
    return " + ".join(Path(part).name for part in source.split(" + "))


def flag_counts(table: pd.DataFrame) -> list[str]:
    """Return a sentence for each clock that flags samples, with the count of each status."""
    sentences = []
    for clock, statuses in table[table["status"] != "ok"].groupby("clock", sort=False)["status"]:
        counts = [f"{n} {status}" for status, n in statuses.value_counts(sort=False).items()]
        sentences.append(f"{clock}: {', '.join(counts)}.")
    return sentences
