"""Methods paragraphs for a paper, made from what was run."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.metadata import version
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from cpgclock.clock.format.spec import Spec
from cpgclock.scoring.results import Scored

if TYPE_CHECKING:  # each loads libraries that the other tasks do not need
    from cpgclock.analysis.design import Study
    from cpgclock.analysis.effects import Model
    from cpgclock.training.training_set import TrainingSummary


def preprocessing(method: str | None) -> str:
    """Return the sentence that opens a paragraph, if it is known how the betas were made."""
    return f"Betas were preprocessed with {method.rstrip('.')}. " if method else ""


def scoring(scored: Sequence[Scored]) -> str:
    count = len(scored[0].outputs.estimate)
    start = f"Clocks were computed for {count} samples with {_tool()}, each sample on its own."
    return " ".join([start, *map(_clock, scored)])


def validation(
    scored: Sequence[Scored],
    study: Study,
    trends: Sequence[Model],
    tests: Sequence[Model],
    n_unsuited: int,
    has_icc: bool,
) -> str:
    """Return the paragraph on the models of acceleration, `trends`, and of effects, `tests`."""
    parts = [scoring(scored)]
    if n_unsuited:
        parts.append(
            f"Before any test, {n_unsuited} other clocks were set aside, as they gave no estimate "
            "or did not suit the tissue or the ages."
        )
    if study.cell_reference:
        parts.append(
            f"{_cells(study.cell_reference)} The largest fraction was left out of the models."
        )
    if trends:
        parts.append("Age acceleration is the residual of a least-squares regression.")
        parts += _models(trends, len(scored), None)
    if tests:
        parts.append(
            "Effects are coefficients of a linear model, with 95% confidence intervals and "
            "two-sided t tests."
        )
        parts += _models(tests, len(scored), study)
    if models := tests or trends:
        parts += _coding(models[0]) + _flagged(models)
    if tests:
        parts.append(
            "Standardised effects are in standard deviations of the estimate, adjusted for age "
            "alone."
        )
    if len(tests) > 1:
        parts.append(
            f"The p-values of each coefficient were adjusted over the {len(tests)} clocks by the "
            "method of Benjamini and Hochberg."
        )
    if has_icc:
        parts.append("Reliability is the one-way intraclass correlation ICC(1,1) of replicates.")
    return " ".join(parts)


def _models(models: Sequence[Model], n_clocks: int, study: Study | None) -> list[str]:
    """Return a sentence for each set of clocks that share terms and counts of samples."""
    clocks_with: dict[str, list[str]] = {}
    for model in models:
        used, total = model.fit.used, len(model.fit.x)
        text = f"{model.formula} was fitted to {len(used)} samples"
        if reasons := [f"{reason}: {count}" for reason, count in model.left_out.items()]:
            text += f", with {total - len(used)} of {total} left out ({'; '.join(reasons)})"
        if study and (count := len(set(study.who.family[used]))) < len(used):
            text += (
                f", with cluster-robust standard errors by the jackknife over {study.clusters} "
                f"(n = {count})"
            )
        clocks_with.setdefault(text, []).append(model.scored.label)
    return [
        f"{'The' if len(clocks) == n_clocks else f'For {_listed(clocks)}, the'} model {text}."
        for text, clocks in clocks_with.items()
    ]


def _coding(model: Model) -> list[str]:
    categories = [
        f"{name} (against {variable.levels[0]!r})"
        for name, variable in model.variables.items()
        if variable.levels
    ]
    return [f"Fitted as categories: {_listed(categories)}."] if categories else []


def _flagged(models: Sequence[Model]) -> list[str]:
    counts = [
        f"{flags.total()} by {model.scored.label} "
        f"({', '.join(f'{count} {status}' for status, count in flags.most_common())})"
        for model in models
        if (flags := model.flags)
    ]
    if not counts:
        return ["No fitted sample was flagged."]
    return [f"Flagged samples stayed in the models: {_listed(counts)}."]


def quality_control(
    results: pd.DataFrame, basis: str, scored: Sequence[Scored], reference: str
) -> str:
    parts = [f"{len(results)} samples were checked with {_tool()}."]
    if results["x_ratio"].notna().any():
        parts.append(
            "Sex was inferred for each sample from its share of half-methylated X probes, relative "
            "to its autosomes, and from the spread of its Y probes."
        )
    if "signal" in results:
        parts.append(
            "Failed probes, signal strength, bisulfite conversion and, where the array has enough "
            "probes there, the presence of Y were judged from the raw intensities."
        )
    parts.append(f"Duplicates were sought by {basis}.")
    if results["subject_mismatch"].notna().any():
        parts.append("The samples of each subject were compared with one another.")
    if results["cell_misfit"].notna().any():
        parts.append(_cells(reference))
    if scored:
        parts.append(
            "Ages were flagged where they lay over 4 robust standard deviations from the median "
            "of these clocks, each aligned to the cohort where it was large enough."
        )
    return " ".join([*parts, *map(_clock, scored)])


def training(summary: TrainingSummary, clocks: Sequence[Spec]) -> str:
    made = [(spec, spec.training) for spec in clocks]
    recipes = [
        f"{spec.id} has {spec.n_cpgs} sites chosen by {how.select!r}, with the model "
        f"{how.model!r} (checksum {spec.checksum[:12]})."
        for spec, how in made
        if how
    ]
    first = made[0][1]
    assert first
    treatment = "missing values imputed from the training samples of each fold"
    if counts := clocks[0].counts:
        treatment = f"each value weighted by its reads, at a mean depth of {counts.depth:g}"
        treatment += "" if clocks[0].depth else ", simulated from betas"
    start = (
        f"{summary.target.capitalize()} ({summary.unit}) was modelled in {first.samples} samples "
        f"with {_tool()} and the seed {first.seed}. Accuracy is from cross-validation "
        f"({first.validation}), with {treatment}. Intervals are conformal, from the out-of-fold "
        "errors. "
    )
    sentences = " ".join([*_preparation(clocks), *recipes])
    return preprocessing(clocks[0].preprocessing) + start + sentences


def _preparation(clocks: Sequence[Spec]) -> list[str]:
    """Return the sentences on what was done to the values within each fold."""
    sentences = []
    if clocks[0].training and (covariates := clocks[0].training.covariates):
        sentences.append(
            f"Within each fold, the sites and the target were adjusted for {_listed(covariates)} "
            "by least squares. Errors are those of the estimates against the unadjusted target."
        )
    if anchored := [spec.id for spec in clocks if spec.anchors]:
        sentences.append(
            f"For {_listed(anchored)}, each sample was normalised by a robust piecewise linear "
            "curve to the training means, at anchor sites that were chosen within each fold."
        )
    return sentences


def _clock(scored: Scored) -> str:
    spec, measured = scored.spec, scored.measured
    source = f"{spec.citation}; " if spec.citation else ""
    facts = [f"{spec.n_cpgs:,} site{'s' * (spec.n_cpgs > 1)}"]
    if spec.normalisation:
        done, count = scored.is_normalised.sum(), len(scored.is_normalised)
        applied = (
            "not applied" if not done else "applied" + f" to {done} samples" * bool(done < count)
        )
        facts.append(f"its normalisation, {spec.normalisation}, was {applied}")
    given = ~np.isnan(scored.outputs.estimate)
    absent = ~measured.present & ~spec.is_covariate
    by_site = measured.raw_at_present, *measured.covariates.values()
    others = sum(np.isnan(values)[given].sum() for values in by_site)
    if spec.counts:
        facts.append("each value was weighted by its reads, and none was imputed")
    elif absent.any() or others:
        facts.append(
            f"{absent.sum():,} absent sites and {others:,} other missing values were "
            f"{_treatment(scored)}"
        )
    else:
        facts.append("no value was missing")
    if not given.all():
        facts.append(f"{(~given).sum()} samples got no estimate")
    return f"{scored.label} ({source}version {spec.version}): {'; '.join(facts)}."


def _treatment(scored: Scored) -> str:
    spec = scored.spec
    if spec.model and all(term.kind in ("mean", "quantile") for term in spec.model):
        return "skipped"
    own = "each sample's other sites" if spec.reference else spec.fills_from or "the clock's means"
    given = "a reference of our own, and else " * scored.has_user_fills
    return f"imputed from {given}{own.partition(';')[0]}"


def _cells(reference: str) -> str:
    return f"Cell fractions were estimated by non-negative least squares on {reference}."


def _tool() -> str:
    return f"cpgclock {version('cpgclock')}"


def _listed(items: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))
