"""The findings and the page of `qc`."""

import pandas as pd

from cpgclock.analysis.age_agreement import CohortAgreement
from cpgclock.analysis.intensity_checks import LEAST_CONVERSION_RATIO, LEAST_SIGNAL, MOST_FAILED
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
        "Does not match the other samples of its subject": results["subject_mismatch"],
        "Age is far from what the clocks say": results["age_outlier"],
        f"Over {MUCH_MISSING:.0%} of values are missing": results["missing"] > MUCH_MISSING,
        f"Unlike most, whose tissue is {usual!r}": ~results["tissue"].isin([usual, "undetermined"]),
    }
    return pd.DataFrame(problems | _intensity_problems(results)).fillna(False).astype(bool)


def _intensity_problems(results: pd.DataFrame) -> dict[str, pd.Series]:
    if "signal" not in results:
        return {}
    return {
        f"Over {MOST_FAILED:.0%} of probes failed": results["failed_probes"] > MOST_FAILED,
        "The signal is weak": results["signal"] < LEAST_SIGNAL,
        "Bisulfite conversion is poor": results["conversion_ratio"] < LEAST_CONVERSION_RATIO,
    }


def findings(results: pd.DataFrame, cells: pd.DataFrame, alarms: list[str]) -> list[str]:
    """Return the `alarms` about the cohort, and then what was seen in single samples."""
    problems, count = _problems(results), len(results)
    lines = list(alarms)
    if (flagged := problems.any(axis=1).sum()) or not alarms:  # a scrambled sheet has no outliers
        lines.append(f"{flagged} of {count} samples need a look.")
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
    if "signal" in results:
        unchecked["bisulfite conversion"] = results["conversion_ratio"].isna()
    if parts := [f"{name} in {rows.sum()}" for name, rows in unchecked.items() if rows.any()]:
        lines.append(f"The data or the sheet can't support a check of {', '.join(parts)} samples.")
    return lines


def agreement(ages: CohortAgreement | None, unit: str) -> list[str]:
    """Return a sentence on how well the stated ages fit the data, if that is known."""
    if not ages:
        return []
    return [
        f"Stated ages against {ages.basis}, in {ages.n_samples} samples: "
        f"r = {ages.correlation:.2f}, and the differences have a standard deviation of "
        f"{ages.spread:.3g} {unit}."
    ]


def sheet_alarms(ages: CohortAgreement | None, samples: list[str]) -> list[str]:
    """Return a sentence for each sign that the sheet's rows are not those of its samples."""
    alarms = []
    if ages and ages.is_poor:
        doubt = "" if ages.has_clocks else " Or else these sites say little of age."
        alarms.append(
            f"The stated ages barely agree with {ages.basis} (r = {ages.correlation:.2f}). Check "
            f"that the sheet's rows belong to these samples.{doubt}"
        )
    if ages and (shift := ages.shift):
        rows = "one row" if abs(shift.step) == 1 else f"{abs(shift.step)} rows"
        alarms.append(
            f"The ages look shifted by {rows}: from about {samples[shift.first]!r} to "
            f"{samples[shift.last]!r}, in the order of the {shift.order}, each sample fits the age "
            f"{rows} {'below' if shift.step > 0 else 'above'} its own."
        )
    return alarms


def page(
    cohort: str,
    results: pd.DataFrame,
    cells: pd.DataFrame,
    unit: str,
    sentences: list[str],
    methods: str,
) -> str:
    answer, *cautions = sentences
    flagged, charts = _problems(results).any(axis=1), []
    if results["x_ratio"].notna().any():
        charts.append(plots.sexes(results))
    if of_intensities := _intensity_problems(results):
        is_poor = pd.DataFrame(of_intensities).any(axis=1)
        charts.append(plots.intensities(results, is_poor, LEAST_SIGNAL))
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
