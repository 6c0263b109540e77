"""What each task's page says. Each opens with the answer."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from cpgclock.clock.model import Clock
from cpgclock.clock.scoring import Run
from cpgclock.report import plots
from cpgclock.report.html import Section, render

if TYPE_CHECKING:
    from cpgclock.evaluation.outcome import Outcome
    from cpgclock.evaluation.problem import Problem

PLOTTED_SITES = 10
METRICS = ["n_cpgs", "n_samples", "mae", "median_ae", "rmse", "r2", "pearson_r2"]
STATUS_MEANINGS = (
    "filled: a missing site was filled from the clock. extrapolated: the estimate lies outside the "
    "clock's ages. unusual: the sample is unlike the clock's training data. low_coverage, no_fill "
    "and out_of_range: no estimate is given."
)


def training(outcome: "Outcome", clock: Clock, sites: pd.DataFrame, ladder: pd.DataFrame) -> str:
    problem, found, unit = outcome.problem, outcome.metrics, clock.spec.unit
    table = _with_groups(pd.DataFrame(outcome.predictions), problem)
    answer = (
        f"With {found['n_cpgs']} sites, this clock is off by {found['mae']:.2f} {unit} on average "
        f"(R² {found['r2']:.2f}) for samples that it has not seen."
    )
    cautions = ["This clock has next to no skill. Do not use it."] * (not outcome.has_skill)
    if found["empty_folds"]:
        cautions.append(f"{found['empty_folds']} folds selected no site and predicted their mean.")
    if left_out := len(problem.cohort) - len(problem.members):
        cautions.append(f"{left_out} samples were left out, for lack of a target or of values.")
    sections = [
        Section(
            "Accuracy",
            f"Out of fold, by {problem.validation}, with filling, selection and tuning repeated "
            "inside "
            "each. The figures hold for samples like these, and are optimistic if the matrix's "
            "sites "
            "were already picked by age on these samples.",
            _accuracy(table, unit),
            pd.DataFrame([found])[[*METRICS, "interval_coverage"]],
        ),
        Section(
            "By thirds", "Samples ranked by estimate. Intervals aim at 0.95.", table=_thirds(table)
        ),
    ]
    if len(ladder):
        chart = plots.ladder(ladder, (found["n_cpgs"], found["mae"]), unit)
        sections.append(
            Section("Choosing a panel", "Each size is chosen afresh in each fold.", [chart], ladder)
        )
    final = outcome.final
    values = pd.DataFrame(problem.plan.values(final.sites), columns=clock.sites)
    shown = sites.head(PLOTTED_SITES)
    values = values[shown["cpg"]].set_axis(shown["cpg"] + " " + shown["gene"], axis=1)
    sections += [
        Section(
            "Sites",
            "Weight is the share of coverage. Stability is the share of folds that used the site. "
            "Stand-ins are the unused sites most correlated with it."
            + " The clock has curves, so a coefficient is not a site's whole effect."
            * (not clock.is_linear),
            [plots.sites_against_age(values, problem.actual, f"{problem.target.name} ({unit})")],
            sites,
        ),
        Section("The clock", table=_facts(clock)),
    ]
    return render(f"Clock trained on {_name(problem.cohort.name)}", answer, cautions, sections)


def comparison(
    problem: "Problem",
    results: pd.DataFrame,
    clocks: dict[str, Clock],
    frequency: pd.DataFrame,
    predictions: pd.DataFrame,
) -> str:
    unit = problem.target.unit
    ranked = results.sort_values("mae", ignore_index=True)
    ranked.insert(0, "rank", ranked["mae"].rank(method="first"))
    scored, best = ranked.dropna(subset="mae"), ranked[ranked["method"].isin(clocks)].iloc[0]
    answer = (
        f"{best['method']} is the most accurate of {len(clocks)} methods: a mean error of "
        f"{best['mae']:.2f} {unit} with {best['n_cpgs']:.0f} sites."
    )
    cautions = [
        "These figures are optimistic. Under the pooled protocol, every test sample helped "
        "choose the sites."
    ] * best["protocol"].startswith("pooled")
    cautions += [f"{row.method}: {row.note}" for row in results.itertuples() if row.note]
    table = _with_groups(predictions[predictions["method"] == best["method"]], problem)
    columns = ["rank", "method", "n_cpgs", "r2", "r2_sd", "pearson_r2", "mae", "median_ae", "rmse"]
    columns += ["train_r2", "train_mae", "empty_folds", "seconds"]
    often = frequency.groupby(["cpg", "gene"], sort=False).agg(
        methods=("method", "size"), total=("times", "sum")
    )
    sections = [
        Section(
            "Methods",
            f"By {problem.validation}. The best of many looks a little better than it is. Seconds "
            "include steps that a method shares with others. An empty fold selected no site.",
            [
                plots.methods(scored, "r2", "R²"),
                plots.methods(scored, "mae", f"mean error ({unit})"),
            ],
            ranked[columns],
        ),
        Section(best["method"], plots=_accuracy(table, unit)),
        Section(
            "Overlap", plots=[plots.overlap({name: set(c.sites) for name, c in clocks.items()})]
        ),
        Section(
            "Sites chosen most often",
            "Over all methods and folds.",
            table=often.reset_index().head(25),
        ),
    ]
    return render(f"Methods compared on {_name(problem.cohort.name)}", answer, cautions, sections)


def validation(cohort: str, results: pd.DataFrame, predictions: pd.DataFrame) -> str:
    scored = results.dropna(subset="mae").sort_values("mae")
    answer = "No clock gives an estimate for these samples."
    if len(scored):
        best = scored.iloc[0]
        answer = (
            f"{best['clock']} "
            f"{'has the least mean error:' if len(scored) > 1 else 'has a mean error of'} "
            f"{best['mae']:.2f} {best['unit']}, or {best['mae_without_offset']:.2f} once its "
            "offset "
            f"of {best['offset']:+.2f} is removed."
        )
    columns = [
        "clock",
        *METRICS,
        "offset",
        "mae_without_offset",
        "interval_coverage",
        "n_without_estimate",
    ]
    lead = "An offset is common between laboratories and arrays. `cpgclock calibrate` removes it."
    sections = [Section("Clocks", lead, table=results[columns])]
    for name, unit in zip(scored["clock"], scored["unit"], strict=True):
        table = predictions[predictions["clock"] == name].dropna(subset="acceleration")
        sections.append(Section(name, plots=_accuracy(table, unit)))
    return render(f"Clocks validated on {_name(cohort)}", answer, _flags(predictions), sections)


def transfer(
    results: pd.DataFrame, shared: pd.DataFrame, predictions: pd.DataFrame, unit: str
) -> str:
    own, applied, retrained = results["mae"]
    answer = (
        f"The first clock is off by {own:.2f} {unit} on its own subset and by {applied:.2f} on the "
        f"second, against {retrained:.2f} for a clock retrained there."
    )
    tables = predictions.groupby("clock", sort=False)
    charts = [plots.against_actual(table, unit, str(name), small=True) for name, table in tables]
    sections = [
        Section(
            "Accuracy", "Every figure is from samples that the clock had not seen.", charts, results
        ),
        Section(f"The {len(shared)} sites that both clocks use", table=shared),
    ]
    return render("One clock across two subsets", answer, [], sections)


def scores(run: Run) -> str:
    table = pd.DataFrame(run.columns())
    given, first = table["estimate"].notna(), table.iloc[0]
    answer = f"{given.sum()} of {len(table)} scores gave an estimate."
    if len(table) == 1 and given.all():
        level = run.options.level or getattr(run.scored[0].clock.spec.interval, "level", None)
        answer = f"{first['sample']}: {first['estimate']:.1f} {first['unit']}"
        answer += (
            f" ({level:.0%} interval {first['lower']:.1f} to {first['upper']:.1f})."
            if level
            else "."
        )
    sections = [Section("Scores", STATUS_MEANINGS, table=table)]
    for scored in run.scored:
        own, spec = table[table["clock"] == scored.label], scored.clock.spec
        least = spec.min_coverage if run.options.min_coverage is None else run.options.min_coverage
        charts = [plots.estimates(own, spec.unit, scored.label)] if given[own.index].any() else []
        charts.append(plots.coverage(list(own["coverage"]), least, scored.label))
        sections.append(Section(scored.label, plots=charts, table=_facts(scored.clock)))
    cautions = _flags(table) + [
        refusal
        for scored in run.scored
        for refusal in scored.clock.refusals(run.options.older_than)
    ]
    return render(f"Scores for {_name(run.cohort.name)}", answer, cautions, sections)


def _accuracy(table: pd.DataFrame, unit: str) -> list[plots.Plot]:
    by_group = [plots.error_by_group(table, unit)] if "group" in table else []
    against = plots.against_actual(table, unit, "Predicted against actual")
    return [against, plots.error_by_age(table, unit), *by_group]


def _name(source: str) -> str:
    """Without its folders, which a page that is passed on should not give away."""
    return " + ".join(Path(part).name for part in source.split(" + "))


def _with_groups(table: pd.DataFrame, problem: "Problem") -> pd.DataFrame:
    groups = problem.cohort.strata()
    by_sample = groups and dict(zip(problem.cohort.samples, groups, strict=True))
    return table.assign(group=table["sample"].map(by_sample)) if by_sample else table


def _thirds(table: pd.DataFrame) -> pd.DataFrame:
    def summary(part: pd.DataFrame) -> dict[str, Any]:
        inside = part["actual"].between(part["lower"], part["upper"]).where(part["lower"].notna())
        return {
            "estimates": f"{part['estimate'].min():.1f} to {part['estimate'].max():.1f}",
            "n_samples": len(part),
            "mae": (part["estimate"] - part["actual"]).abs().mean(),
            "interval half-width": (part["upper"] - part["estimate"]).mean(),
            "interval_coverage": inside.astype(float).mean(),
        }

    third = 3 * (table["estimate"].rank(method="first") - 1) // len(table)
    return pd.DataFrame([summary(part) for _, part in table.groupby(third)])


def _flags(table: pd.DataFrame) -> list[str]:
    counts = table[table["status"] != "ok"].groupby(["clock", "status"], sort=False).size()
    return [
        f"{clock}: " + ", ".join(f"{n} {status}" for status, n in own.droplevel(0).items()) + "."
        for clock, own in counts.groupby(level=0, sort=False)
    ]


def _facts(clock: Clock) -> pd.DataFrame:
    return pd.DataFrame(clock.describe().items(), columns=["field", "value"])
