"""What each task's page says. Each opens with the answer."""

from collections.abc import Mapping
from typing import Any

import pandas as pd

from cpgclock.annotation.masks import MASKED
from cpgclock.clock.description import declined_limits, describe
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.status import MEANINGS
from cpgclock.keywords import as_list
from cpgclock.options import Scoring
from cpgclock.report import plots
from cpgclock.report.case import PROPOSITIONS
from cpgclock.report.html import Section, render
from cpgclock.report.parts import (
    PAIRED,
    accuracy_plots,
    by_age_section,
    file_names,
    flag_counts,
    rivals,
)
from cpgclock.spelling import option
from cpgclock.training import metrics
from cpgclock.training.training_set import TrainingSummary

TOP_SITES = 10
METRICS = ["n_cpgs", "n_samples", "mae", "median_ae", "rmse", "r2", "pearson_r2"]
POOLED = (
    "These figures are optimistic. Under the pooled protocol, every test sample helped choose the "
    "sites."
)


def training(
    summary: TrainingSummary,
    spec: Spec,
    found: dict[str, Any],
    predictions: pd.DataFrame,
    sites: pd.DataFrame,
    ladder: pd.DataFrame,
    depths: pd.DataFrame,
    cohorts: pd.DataFrame,
    top_sites: pd.DataFrame,
    methods: str,
) -> str:
    unit, table = summary.unit, _with_groups(predictions, summary)
    answer = (
        f"With {found['n_cpgs']} sites, this clock is off by {found['mae']:.2f} {unit} on average "
        f"(R² {found['r2']:.2f}) for new samples from the laboratory that it was trained in."
    )
    if spec.counts:
        reads = "reads" if spec.depth else "simulated reads"
        answer += f" That is with {reads} at a mean depth of {spec.counts.depth:g}."
    cautions = metrics.cautions(found)
    if summary.batch_caution:
        cautions.append(summary.batch_caution)
    if masked := (sites["masked"] != "").sum():
        cautions.append(
            f"{masked} of its sites may be cross-reactive or lie on a SNP, as the table of sites "
            f"shows. {option('exclude', MASKED)} leaves such probes out."
        )
    if summary.left_out:
        cautions.append(
            f"{summary.left_out} samples were left out, for lack of a target or values."
        )
    sections = [
        Section(
            "Accuracy",
            f"From nested cross-validation on {summary.validation}: imputation, selection and "
            "tuning are repeated inside each. The figures hold for samples like these, and are "
            "optimistic if the matrix's sites were already picked by age on these samples.",
            accuracy_plots(table, unit),
            pd.DataFrame([found])[[*METRICS, "interval_coverage"]],
        ),
        Section(
            "By thirds", "Samples ranked by estimate. Intervals aim at 0.95.", table=_thirds(table)
        ),
        by_age_section(table, unit),
        Section("In another laboratory", _elsewhere(summary, spec)),
    ]
    if len(cohorts):
        sections.append(
            Section("By cohort", "Offset is the mean of estimate minus actual.", table=cohorts)
        )
    if len(ladder):
        chart = plots.ladder(ladder, (found["n_cpgs"], found["mae"]), unit)
        sections.append(
            Section("Choosing a panel", "Each size is chosen afresh in each fold.", [chart], ladder)
        )
    if len(depths):
        chart = plots.error_by_depth(depths, predictions["actual"], unit)
        sections.insert(1, Section("How deep to sequence", _by_depth(spec), [chart], depths))
    lead = "Weight is the share of coverage. Stability is the share of folds that used the site. "
    if spec.counts:
        lead += "Slope is the change of the beta over one standard deviation of the target."
    else:
        lead += "Stand-ins are the unused sites most correlated with it."
    if not spec.is_linear and not spec.counts:
        lead += " The clock has curves, so a coefficient is not a site's whole effect."
    named = top_sites.set_axis((sites["cpg"] + " " + sites["gene"])[:TOP_SITES], axis=1)
    chart = plots.sites_against_age(named, named.index.to_numpy(), f"{summary.target} ({unit})")
    sections += [Section("Sites", lead, [chart], sites), Section("The clock", table=_about(spec))]
    return render(
        f"Clock trained on {file_names(summary.cohort)}", answer, cautions, sections, methods
    )


def comparison(
    summary: TrainingSummary,
    results: pd.DataFrame,
    clocks: Mapping[str, Spec],
    frequency: pd.DataFrame,
    predictions: pd.DataFrame,
    methods: str,
) -> str:
    unit = summary.unit
    ranked = results.sort_values("mae", ignore_index=True)
    ranked.insert(0, "rank", ranked["mae"].rank(method="first"))
    scored, best = ranked.dropna(subset="mae"), ranked[ranked["method"].isin(clocks)].iloc[0]
    answer = (
        f"{best['method']} has the least mean absolute error of {len(clocks)} methods: "
        f"{best['mae']:.2f} {unit} with {best['n_cpgs']:.0f} sites.{rivals(scored, 'method')}"
    )
    cautions = [f"{row.method}: {row.note}" for row in results.itertuples() if row.note]
    if best["protocol"].startswith("pooled"):
        cautions.insert(0, POOLED)
    table = _with_groups(predictions[predictions["method"] == best["method"]], summary)
    columns = ["rank", "method", "n_cpgs", "r2", "r2_sd", "pearson_r2", "mae", "median_ae", "rmse"]
    columns += [name for name in ranked if name.startswith("mae_difference")]
    columns += ["train_r2", "train_mae", "empty_folds", "seconds"]
    often = frequency.groupby(["cpg", "gene"], sort=False).agg(
        methods=("method", "size"), total=("times", "sum")
    )
    sections = [
        Section(
            "Results",
            f"By {summary.validation}. The best of many looks a little better than it is. Seconds "
            "include steps that a method shares with others. An empty fold selected no site. "
            + PAIRED,
            [
                plots.methods(scored, "r2", "R²"),
                plots.methods(scored, "mae", f"mean absolute error ({unit})"),
            ],
            ranked[columns],
        ),
        Section(best["method"], plots=accuracy_plots(table, unit)),
        Section(
            "Overlap", plots=[plots.overlap({name: set(c.sites) for name, c in clocks.items()})]
        ),
        Section(
            "Sites chosen most often",
            "Over all methods and folds.",
            table=often.reset_index().head(25),
        ),
    ]
    return render(
        f"Methods compared on {file_names(summary.cohort)}", answer, cautions, sections, methods
    )


def transfer(
    results: pd.DataFrame, shared: pd.DataFrame, predictions: pd.DataFrame, unit: str, methods: str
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
    return render("One clock across two subsets", answer, [], sections, methods)


def scores(
    cohort: str,
    columns: dict[str, list[Any]],
    clocks: dict[str, Spec],
    options: Scoring,
    methods: str,
) -> str:
    table = pd.DataFrame(columns)
    given, seen = table["estimate"].notna(), set("+".join(set(table["status"])).split("+"))
    answer = f"{given.sum()} of {len(table)} scores gave an estimate."
    lead = " ".join(f"{name}: {text}" for name, text in MEANINGS.items() if name in seen)
    lead += f" lr older: {PROPOSITIONS}" * bool(options["older_than"])
    sections, cautions = [Section("Scores", lead, table=table)], flag_counts(table)
    for label, spec in clocks.items():
        own = table[table["clock"] == label]
        least = spec.min_coverage if options["min_coverage"] is None else options["min_coverage"]
        charts = [plots.estimates(own, spec.unit, label)] if given[own.index].any() else []
        charts.append(plots.coverage(list(own["coverage"]), least, label))
        sections.append(Section(label, plots=charts, table=_about(spec)))
        cautions += declined_limits(spec, as_list(options["older_than"]))
    return render(f"Scores for {file_names(cohort)}", answer, cautions, sections, methods)


def _by_depth(spec: Spec) -> str:
    source = "thinned at random from the samples' own"
    if not spec.depth:
        source = (
            "simulated from the samples' betas, with Poisson depths. Real reads also differ from "
            "arrays by their assay, which these figures do not show"
        )
    return (
        f"Depth is the mean number of reads at the clock's sites. The reads are {source}. A sample "
        "whose reads are too few to beat a guess gets no estimate, and counts here as a guess."
    )


def _elsewhere(summary: TrainingSummary, spec: Spec) -> str:
    """Say what is and is not known of the clock's error on another laboratory's data."""
    measured = "This run did not measure the error in another laboratory."
    if "whole cohorts" in summary.validation:
        measured = (
            "The errors above are for cohorts that the clock had not seen, which tells of other "
            "laboratories only as far as their preprocessing differed."
        )
    if spec.anchors:
        treatment = (
            f"The clock normalises each sample by {spec.normalisation}, which removes the smooth "
            "difference between preprocessing pipelines, and it widens the interval for a sample "
            "whose scale is far from its own. Biases at single sites remain, and so do differences "
            "between populations. In cpgclock's benchmark on blood, such clocks were off by up to "
            "a third more in another laboratory than at home. A sample that comes without the "
            "anchors is flagged as unnormalised."
        )
    elif spec.counts:
        treatment = (
            "The clock does not normalise samples. It flags one whose reads do not fit its sites, "
            "but the fewer the reads, the larger a bias has to be to show."
        )
    else:
        treatment = (
            "The clock has no anchor sites, so it does not normalise samples. That takes the "
            "model auto, and arrays with enough sites that do not follow the target. Another assay "
            "or pipeline can shift its estimates by more than its error, with no flag."
        )
    return f"{measured} {treatment} Only validating or calibrating it there tells its error there."


def _with_groups(table: pd.DataFrame, summary: TrainingSummary) -> pd.DataFrame:
    return table.assign(group=table["sample"].map(summary.strata)) if summary.strata else table


def _thirds(table: pd.DataFrame) -> pd.DataFrame:
    def summary(part: pd.DataFrame) -> dict[str, Any]:
        inside = part["actual"].between(part["lower"], part["upper"]).where(part["lower"].notna())
        return {
            "estimates": f"{part['estimate'].min():.1f} to {part['estimate'].max():.1f}",
            "n_samples": len(part),
            "mae": (part["estimate"] - part["actual"]).abs().mean(),
            "interval half-width": (part["upper"] - part["lower"]).mean() / 2,
            "interval_coverage": inside.astype(float).mean(),
        }

    third = 3 * (table["estimate"].rank(method="first") - 1) // len(table)
    return pd.DataFrame([summary(part) for _, part in table.groupby(third)])


def _about(spec: Spec) -> pd.DataFrame:
    return pd.DataFrame(describe(spec).items(), columns=["field", "value"])
