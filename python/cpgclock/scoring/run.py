"""Scoring a cohort with clocks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import compress
from typing import Any

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.pipeline import Outputs, joined, score_values, without_estimates
from cpgclock.clock.status import is_refused
from cpgclock.data.cohort import Cohort
from cpgclock.data.covariates import covariate
from cpgclock.data.scales import check_scale, off_scale
from cpgclock.errors import InputError, some
from cpgclock.io.readers import open_cohort
from cpgclock.io.unused_options import refuse_unused_manifest
from cpgclock.keywords import as_list, changed, checked_options, keywords
from cpgclock.options import Data, Reading, Scoring
from cpgclock.parsing.positions import is_position
from cpgclock.parsing.site_names import site_keys
from cpgclock.scoring.cautions import warn_of_scores
from cpgclock.scoring.clock_choice import Chosen, Clocks, choose
from cpgclock.scoring.controls import (
    Controls,
    RunChecks,
    check_runs,
    known_ages,
    read_controls,
    with_run_checks,
)
from cpgclock.scoring.measured import Measured
from cpgclock.scoring.normalising import read_for_clocks, step_of
from cpgclock.scoring.reference_means import read_fills
from cpgclock.scoring.results import Run, Scored
from cpgclock.scoring.site_matching import Matcher, is_cross_platform, matching_advice
from cpgclock.spelling import option

NEAREST_SHOWN = 3
NEARLY = 0.999  # of the least coverage, so that rounding never denies a sample its estimate


def run_scoring(
    data: Data, clocks: Clocks, reading: Reading, scoring: Scoring, by_person: bool = True
) -> Run:
    """Score in one pass over the data. `by_person` sums up the replicates of stated subjects."""
    scoring = checked_options(Scoring, {name: scoring.get(name) for name in keywords(Scoring)})
    chosen = choose(clocks, scoring["species"])
    _refuse_unused_options(chosen, scoring)
    target = "age" if (named := reading.get("target")) is None else named
    scale = "raw" if all(clock.spec.scale == "raw" for clock in chosen) else "beta"
    cohort = open_cohort(data, reading, _sites(chosen, scoring), target, expected_scale=scale)
    scoring["group"] = cohort.subjects(scoring["group"]) if by_person else None
    is_paired = reading.get("paired") is not None  # the manifest may be for that data
    if not is_paired and not _matcher(chosen, scoring).is_needed(cohort):
        refuse_unused_manifest(cohort, scoring["manifest"])
    run = score_cohort(cohort, chosen, scoring)
    warn_of_scores(cohort, run.scored, scoring)
    return run


def _matcher(chosen: list[Chosen], scoring: Scoring) -> Matcher:
    """Return the matcher. A clock of positions is looked for on arrays only if it was named."""
    on_arrays = any(clock.is_named and is_position(clock.spec.first_site) for clock in chosen)
    return Matcher([clock.spec for clock in chosen], scoring["manifest"], on_arrays)


def _sites(chosen: list[Chosen], scoring: Scoring) -> set[str]:
    """Return the keys of the sites that will be read, so that a reader can take them early."""
    specs = [clock.spec for clock in chosen]
    lists = [spec.sites for spec in specs] + [x.anchors.names for x in specs if x.anchors]
    lists += [step.reads for spec in specs if (step := step_of(spec, scoring["no_normalise"]))]
    sites = {key for listed in lists for key in site_keys(listed)}
    return sites - {name.lower() for spec in specs for name in spec.covariates}


def score_cohort(cohort: Cohort, chosen: list[Chosen], scoring: Scoring) -> Run:
    """Score with each clock. A named one has to apply, and so has at least one of `all`."""
    specs = [clock.spec for clock in chosen]
    reference, fills = read_fills(cohort, specs, _sites(chosen, scoring), scoring)
    scored, objections = [], []
    inputs = read_for_clocks(cohort, specs, scoring, _matcher(chosen, scoring))
    controls = read_controls(cohort)
    if changed(Scoring, scoring).get("min_conversion") and not (
        controls and (controls.conversion >= 0).any()
    ):
        raise InputError(f"{option('min_conversion')} needs a column `conversion` in the sheet.")
    for clock, measured, user_fills in zip(chosen, inputs, fills, strict=True):
        try:
            _check_applies(cohort, clock, measured)
        except InputError as objection:
            if clock.is_named:
                raise
            objections.append((measured.present.sum(), objection))
        spec = clock.spec
        covariates = {spec.sites.index(name): covariate(cohort, name) for name in spec.covariates}
        measured = replace(measured, covariates=covariates)
        score_block = partial(_score_block, spec, user_fills, scoring)
        if clock.is_named or _could_cover(spec, measured, scoring):
            outputs, outside = _score_in_blocks(score_block, measured)
        else:
            betas = measured.normalised.at(np.flatnonzero(measured.present))
            limits, outside = as_list(scoring["older_than"]), np.empty((0, 2), int)
            outputs = without_estimates(spec, betas, measured.present, limits)
        outputs = _with_input_flags(outputs, cohort, spec, measured, scoring)
        checks = None
        if controls and measured.present.any():
            checks = _check_runs(cohort, controls, spec, measured, outputs, scoring)
            outputs = with_run_checks(outputs, checks)
        has_fills = reference is not None
        scored.append(Scored(*clock, measured, outputs, outside, score_block, has_fills, checks))
    if objections and all(is_refused(clock.outputs.status).all() for clock in scored):
        raise _none_fits(cohort, scored, objections)
    return Run(cohort, scoring, scored, reference)


def _none_fits(
    cohort: Cohort, scored: list[Scored], objections: list[tuple[int, InputError]]
) -> InputError:
    """Return the error for data that none of several clocks can score."""
    n_present, objection = max(objections, key=lambda pair: pair[0])
    if n_present:  # the sites are there, so the fault is in the values
        return objection
    nearest = sorted(scored, key=lambda clock: -clock.measured.present.mean())[:NEAREST_SHOWN]
    shares = [
        f"{clock.label} ({clock.measured.present.sum()} of {len(clock.measured.present):,})"
        for clock in nearest
        if clock.measured.present.any()
    ]
    problem = f"None of the {len(scored)} clocks fits {cohort.name}."
    if shares:
        return InputError(f"{problem} The nearest, by the sites that it has: {', '.join(shares)}.")
    return InputError(
        f"{problem} It has none of their sites: they are named like "
        f"{some(scored[0].spec.sites[:2])}, and the data's like "
        f"{some(cohort.source.first_sites[:2])}."
    )


def _check_runs(
    cohort: Cohort,
    controls: Controls,
    spec: Spec,
    measured: Measured,
    outputs: Outputs,
    options: Scoring,
) -> RunChecks:
    """Judge the controls at those of a clock's sites that the data has."""
    ages, present = known_ages(cohort, controls, spec), measured.present
    is_wrong_age = ~((outputs.lower <= ages) & (ages <= outputs.upper))
    sites = list(compress(spec.sites, present))
    reads = measured.given.depth_at(np.flatnonzero(present))
    return check_runs(
        controls, sites, measured.raw_at_present, reads, is_wrong_age, options["min_conversion"]
    )


def _refuse_unused_options(chosen: list[Chosen], options: Any) -> None:
    for name in ("level", "older_than", "group"):
        if options["wide"] and as_list(options[name]):
            raise InputError(f"{option('wide', True)} has no columns for {option(name)}.")
    specs = [clock.spec for clock in chosen]
    if options["reference"] is not None and all(spec.counts for spec in specs):
        raise InputError(
            f"A clock for a depth imputes nothing, so it takes no {option('reference')}."
        )
    if options["no_normalise"] and not any(
        spec.anchors or step_of(spec, True) is not spec.normalise for spec in specs
    ):
        raise InputError(
            f"{option('no_normalise', True)} is for clocks whose normalisation can be left out, "
            "such as horvath2013."
        )


def _scale(cohort: Cohort) -> str:
    return "beta" if cohort.scale == "raw" else cohort.scale


def _check_applies(cohort: Cohort, chosen: Chosen, measured: Measured) -> None:
    spec = chosen.spec
    if not measured.present.any():
        problem = (
            f"{cohort.name} has none of the sites of {chosen.label}. The clock expects "
            f"{some(spec.sites)}, and the data has {some(cohort.source.first_sites[:4])}."
        )
        raise InputError(problem + matching_advice(spec, cohort))
    if spec.scale == "beta" and not spec.counts:  # a few reads may all be unmethylated
        check_scale(measured.raw_at_present, _scale(cohort), cohort.name, cohort.samples)
    if spec.transform.lacks_species and chosen.is_named:
        raise InputError(f"{chosen.label} needs a species, as with {option('species', 'dog')}.")


def _could_cover(spec: Spec, measured: Measured, options: Scoring) -> bool:
    """Return whether a sample that has all the data's sites might be given an estimate."""
    least = spec.min_coverage if options["min_coverage"] is None else options["min_coverage"]
    return spec.weights[measured.present].sum() >= NEARLY * least * spec.weights.sum()


def _score_block(
    spec: Spec, fills: np.ndarray | None, options: Scoring, measured: Measured
) -> Outputs:
    return score_values(
        spec.without_anchors() if options["no_normalise"] else spec,
        measured.values,
        level=options["level"],
        older_than=as_list(options["older_than"]),
        min_coverage=options["min_coverage"],
        user_fills=fills,
        depth=measured.depth,
        anchors=measured.anchors,
        is_normalised=True,  # or else flagged by `_with_input_flags`, for each sample
    )


def _score_in_blocks(
    score_block: Callable[[Measured], Outputs], measured: Measured
) -> tuple[Outputs, np.ndarray]:
    """Return what `Scored` holds as `outputs` and as `outside`."""
    blocks, outside, start = [], [], 0
    for outputs in map(score_block, measured.blocks()):
        samples, sites = np.nonzero(outputs.outside)
        outside.append(np.column_stack([start + samples, sites]))
        no_columns = np.empty((len(outputs.status), 0))
        blocks.append(outputs._replace(outside=no_columns, imputed=no_columns))
        start += len(no_columns)
    return joined(blocks), np.concatenate(outside)


def _with_input_flags(
    outputs: Outputs, cohort: Cohort, spec: Spec, measured: Measured, options: Scoring
) -> Outputs:
    """Flag the samples that were not normalised, or are of another platform or scale."""
    off = np.zeros(len(cohort), bool)
    if spec.scale == "beta" and not spec.counts:
        off = off_scale(measured.raw_at_present, _scale(cohort))
    step, plain = step_of(spec, options["no_normalise"]), ~measured.is_normalised
    if step and step.keeps_scale:
        outputs = outputs.flagging(plain, codes.UNNORMALISED)
    elif step:  # the checks that saw these samples took them for normalised
        outputs = outputs.withholding(
            plain & (outputs.status != codes.LOW_COVERAGE), codes.CANNOT_NORMALISE
        )
    outputs = outputs.flagging(is_cross_platform(spec, cohort), codes.CROSS_PLATFORM)
    return outputs.withholding(off & (outputs.status != codes.LOW_COVERAGE), codes.NOT_A_SAMPLE)
