"""The page of `validate`."""

import numpy as np
import pandas as pd

from cpgclock.analysis.evidence import by_clock_and_limit
from cpgclock.report import plots
from cpgclock.report.html import Section, render
from cpgclock.report.parts import (
    PAIRED,
    accuracy_plots,
    by_age_section,
    file_names,
    flag_counts,
    rivals,
)
from cpgclock.report.plots import SIGNIFICANT

MOST_PLOTS = 12  # in a section. Its table has the rest
MOST_CAUTIONS = 6  # any more go to a section of their own
FIGURES = ("clock", "n_cpgs", "n_samples", "mae", "r2", "pearson_r2", "offset")
EVIDENCE_LEAD = (
    "Cllr is the cost of the ratios: 0 is perfect, and 1 is no better than saying nothing. Its "
    "minimum is what perfect calibration would leave. 'Younger misled 10' is the share of those "
    "under the limit who got a ratio of 10 or more for being at least that old, and 'older misled' "
    "is the reverse. People far from the limit are easy, so go by those near it."
)


def page(
    cohort: str,
    results: pd.DataFrame,
    predictions: pd.DataFrame,
    associations: pd.DataFrame,
    left_out: pd.DataFrame,
    methods: str,
    evidence: pd.DataFrame,
) -> str:
    adjusted_for = results["adjusted_for"].iloc[0]
    answer, sections, cautions = _accuracy_answer(results), [], flag_counts(predictions)
    if len(associations):
        answer = _association_answer(associations, adjusted_for)
        charts = _forests(associations.dropna(subset="standardised_lower"))
        hidden = ["standard_error", "term", "level", "baseline"]
        shown = associations.drop(columns=[*hidden, "standardised_lower", "standardised_upper"])
        shown.insert(1, "contrast", shown.pop("contrast"))
        shown = shown.rename(columns={"lower": "effect_lower", "upper": "effect_upper"})
        lead = (
            f"Adjusted for {adjusted_for}, with 95% confidence intervals. The adjusted p-value "
            "allows for the number of clocks."
        )
        sections.append(Section("Associations", lead, charts, shown))
    columns = [*FIGURES, "mae_without_offset", "interval_coverage"]
    columns += [name for name in results if name.startswith(("mae_diff", "icc", "n_without"))]
    lead = "An offset is common between laboratories and arrays. `cpgclock calibrate` removes it."
    if len(results) > 1:
        lead += f" {PAIRED}"
    sections.append(Section("Clocks", lead, table=results[columns]))
    sections += _evidence_sections(evidence, predictions)
    if len(left_out):
        lead = "These do not suit the samples, and count in no test. Name one to test it anyway."
        sections.append(Section("Clocks left out", lead, table=left_out))
    term = associations["term"].iloc[0] if len(associations) else "group"
    for row in results.sort_values("mae").itertuples():
        table = predictions[predictions["clock"] == row.clock].dropna(subset=["actual", "estimate"])
        if len(table):
            sections.append(Section(row.clock, plots=_plots(table, row.unit, adjusted_for, term)))
        if table["acceleration"].notna().any():
            sections.append(by_age_section(table, row.unit, f"{row.clock}, by true age"))
    if len(cautions) > MOST_CAUTIONS:
        sections.append(Section("Statuses", " ".join(cautions)))
        cautions = [f"{len(cautions)} clocks flag some samples. See Statuses, below."]
    return render(f"Clocks validated on {file_names(cohort)}", answer, cautions, sections, methods)


def _accuracy_answer(results: pd.DataFrame) -> str:
    scored = results.dropna(subset="mae").sort_values("mae")
    if scored.empty:
        if results["n_samples"].any():
            return "These clocks give no age, and are adjusted for it."
        return "No clock gives an estimate for these samples."
    scored = scored[scored["unit"] == scored["unit"].mode()[0]]
    best = scored.iloc[0]
    has = "the least mean absolute error:" if len(scored) > 1 else "a mean absolute error of"
    return (
        f"{best['clock']} has {has} {best['mae']:.2f} {best['unit']}, or "
        f"{best['mae_without_offset']:.2f} once its offset of {best['offset']:+.2f} is removed."
        f"{rivals(scored, 'clock')}"
    )


def _forests(associations: pd.DataFrame) -> list[plots.Plot]:
    """Return one plot of a lone clock's effects, or else a plot of all clocks for each effect."""
    if associations["clock"].nunique() == 1:
        return [
            plots.effects(associations, "contrast", f"Effects on {associations['clock'].iloc[0]}")
        ]
    contrasts = list(associations.groupby("contrast", sort=False))[:MOST_PLOTS]
    return [plots.effects(rows, "clock", f"Effect of {contrast}") for contrast, rows in contrasts]


def _association_answer(associations: pd.DataFrame, adjusted_for: str) -> str:
    # An interaction is the question that was asked, and its main effects hold at a baseline only.
    order = associations["term"].str.count(":")
    asked = associations[order == order.max()]
    tested, term = asked.dropna(subset="p_value"), ", ".join(asked["term"].unique())
    if tested.empty:
        return f"{term} can't be told apart from {adjusted_for}."
    top = tested.loc[tested["p_value"].idxmin()]
    finding = (
        f"{top['clock']} differs by {top['effect']:+.3g} {top['unit']} for {top['contrast']} (95% "
        f"interval {top['lower']:.3g} to {top['upper']:.3g}), adjusted for {adjusted_for}."
    )
    if len(tested) == 1:
        return finding
    count = (tested["p_adjusted"] < SIGNIFICANT).sum()
    return (
        f"{count} of {len(tested)} tests of {term} have an adjusted p under {SIGNIFICANT}. "
        f"The least p: {finding}"
    )


def _plots(table: pd.DataFrame, unit: str, adjusted_for: str, term: str) -> list[plots.Plot]:
    """Return one clock's plots: against age, and then of its adjusted acceleration."""
    ages, residual = table["actual"], table["acceleration_residual"]
    if table["acceleration"].notna().any():
        charts = accuracy_plots(table.drop(columns="group", errors="ignore"), unit)
    else:
        charts = [plots.trend(ages, table["estimate"], "Age", f"Estimate ({unit})", "Against age")]
    if residual.isna().all():
        return charts
    label, caption = f"Acceleration ({unit})", f"Acceleration, adjusted for {adjusted_for}"
    if "group" in table and pd.api.types.is_float_dtype(table["group"]):
        charts.append(plots.trend(table["group"], residual, term, label, caption))
    elif "group" in table:
        charts.append(plots.by_group(residual, table["group"], label, f"{caption},"))
    elif adjusted_for != "age":
        charts.append(plots.trend(ages, residual, "Age", label, caption))
    return charts


def _evidence_sections(evidence: pd.DataFrame, predictions: pd.DataFrame) -> list[Section]:
    """Return the table of evidence with its Tippett plots, if any limit was asked for."""
    if evidence.empty:
        return []
    answered = [
        (clock, limit, table.dropna(subset="ratio"))
        for clock, limit, table in by_clock_and_limit(predictions, [*evidence["limit"].unique()])
        if table["ratio"].notna().any()
    ]
    charts = [
        plots.tippett(np.log10(table["ratio"]), table["actual"] >= limit, limit, clock)
        for clock, limit, table in answered[:MOST_PLOTS]
    ]
    return [Section("Evidence for an age limit", EVIDENCE_LEAD, charts, evidence)]
