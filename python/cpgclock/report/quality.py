"""The findings and the page of `qc`."""

import pandas as pd

from cpgclock.errors import some
from cpgclock.report import plots
from cpgclock.report.html import Section, render
from cpgclock.report.parts import file_names

MUCH_MISSING = 0.05


def _problems(results: pd.DataFrame) -> pd.DataFrame:
    """Return a column for each kind of problem, named by the sentence that reports it."""
    tissues = results["tissue"][results["tissue"] != "undetermined"]
    usual = tissues.mode()[0] if len(tissues) else ""
    problems = {
        "Sex differs from the sheet": results["sex_mismatch"],
        "Has a duplicate that the sheet does not show": ~results["duplicate_on_sheet"],
        "Age is far from what the clocks say": results["age_outlier"],
        f"Over {MUCH_MISSING:.0%} of values are missing": results["missing"] > MUCH_MISSING,
        f"Unlike most, whose tissue is {usual!r}": ~results["tissue"].isin([usual, "undetermined"]),
    }
    return pd.DataFrame(problems).fillna(False).astype(bool)


def findings(results: pd.DataFrame, cells: pd.DataFrame) -> list[str]:
    problems, count = _problems(results), len(results)
    lines = [f"{problems.any(axis=1).sum()} of {count} samples need a look."]
    lines += [
        f"{text}: {some(list(results['sample'][has_it]), 6)}."
        for text, has_it in problems.items()
        if has_it.any()
    ]
    partners = zip(results["sample"], results["likely_swap"].str.split("; "), strict=True)
    if swaps := [f"{sample} and {other}" for sample, (other, *_) in partners if sample < other]:
        lines.append(f"Likely swaps: {some(swaps, 6)}.")
    unchecked = {
        "sex": results["sex_mismatch"].isna(),
        "age": results["age_outlier"].isna(),
        "tissue": results["tissue"] == "undetermined",
        "cell fractions": cells.iloc[:, 1].isna(),
    }
    if parts := [f"{name} in {rows.sum()}" for name, rows in unchecked.items() if rows.any()]:
        lines.append(
            f"For lack of sites or stated values, not checked: {', '.join(parts)} samples."
        )
    return lines


def page(cohort: str, results: pd.DataFrame, cells: pd.DataFrame, unit: str, methods: str) -> str:
    answer, *cautions = findings(results, cells)
    flagged, charts = _problems(results).any(axis=1), []
    if results["x_ratio"].notna().any():
        charts.append(plots.sexes(results))
    if results["age_outlier"].notna().any():
        charts.append(plots.age_outliers(results.dropna(subset="age_outlier"), unit))
    if len(fractions := cells.iloc[:, 1:].dropna().melt()):
        charts.append(
            plots.by_group(fractions["value"], fractions["variable"], "Fraction", "Cells")
        )
    sections = [Section("Samples to look at", table=results[flagged])] if flagged.any() else []
    sections += [Section("Checks", plots=charts)] if charts else []
    sections.append(Section("All samples", table=results))
    return render(f"Quality control of {file_names(cohort)}", answer, cautions, sections, methods)
