"""Scoring, stage by stage. Rows never mix: a sample's result is its own."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.checks.base import Evidence, Verdict
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.interval import logistic_quantile
from cpgclock.clock.parts import Array, Core, clip, closed, indicator
from cpgclock.data.scales import BETA_RANGE


class Outputs(NamedTuple):
    estimate: Array
    lower: Array
    upper: Array
    coverage: Array
    status: Array
    p_older: Array
    imputed: Array  # the input with its missing values imputed
    distance: Array  # from the training data


class _Input(NamedTuple):
    missing: Array  # these two are 0 or 1 for each value, and an invalid one is neither
    measured: Array
    coverage: Array
    imputed: Array
    imputation_sd: Array  # of the score
    distance: Array


def evaluate(
    spec: Spec,
    betas: Array,
    core: Core | None = None,
    *,
    level: float | None = None,
    older_than: Sequence[float] = (),
) -> Outputs:
    """Everything a clock says of `betas` [samples, sites], in which NaN marks a missing value."""
    given = _read(spec, betas)
    score = spec.score(given.imputed, core)
    estimate = spec.transform.to_estimate(score)
    evidence = Evidence(given.imputed, given.measured, given.distance, spec.fills, spec.transform)
    verdicts = [check.judge(evidence) for check in spec.checks]
    flags, refusal = _flags(spec, given, estimate, verdicts), _refusal(spec, given, verdicts)

    least, most = closed(spec.possible)
    estimate = clip(estimate, least, most)
    below, above = _error_scales(spec, estimate, score, given.imputation_sd, verdicts)
    quantile = logistic_quantile(level or spec.interval.level) if spec.interval else 1.0
    lower = np.maximum(estimate - quantile * below, least)
    upper = np.minimum(estimate + quantile * above, most)
    limits = np.array([age if spec.answers_for(age) else np.nan for age in older_than])
    excess = limits - estimate[:, None]
    p_older = 1 / (1 + np.exp(excess / np.where(excess < 0, below[:, None], above[:, None])))

    # NaN comes last, since onnxruntime's Min and Max may drop it.
    withheld = np.where(refusal > 0, np.nan, 0.0)
    no_interval = withheld + (0.0 if spec.interval else np.nan)
    return Outputs(
        estimate + withheld,
        lower + no_interval,
        upper + no_interval,
        given.coverage,
        np.where(refusal > 0, refusal, flags),
        p_older + no_interval[:, None],
        given.imputed,
        given.distance,
    )


def _read(spec: Spec, betas: Array) -> _Input:
    low, high = BETA_RANGE if spec.scale == "beta" else (-1e100, 1e100)
    valid, fills = (betas >= low) & (betas <= high), spec.fills
    missing, measured = indicator(np.isnan(betas)), indicator(valid)
    weights = np.array([site.weight for site in spec.cpgs])
    coverage = 1 - np.minimum(missing @ (weights / weights.sum()), 1.0)
    imputed = np.where(valid, betas, np.nan_to_num(fills))
    imputation_sd = distance = 0 * coverage
    if spec.reference:
        shift, imputation_sd, distance = spec.reference.impute(imputed - fills, measured)
        imputed = imputed + shift
    return _Input(missing, measured, coverage, imputed, imputation_sd, distance)


def _any(indicators: list[Array]) -> Array:
    return reduce(np.maximum, indicators, 0.0)


def _flags(spec: Spec, given: _Input, estimate: Array, verdicts: list[Verdict]) -> Array:
    low, high = closed(spec.age_range)
    outside = indicator((estimate < low) | (estimate > high))
    return (
        codes.FILLED * indicator(given.missing.sum(axis=1) > 0)
        + codes.EXTRAPOLATED * _any([outside, *(verdict.extrapolated for verdict in verdicts)])
        + codes.UNUSUAL * _any([verdict.unusual for verdict in verdicts])
        + codes.UNCHECKED * (1 - _any([verdict.checked for verdict in verdicts]))
    )


def _refusal(spec: Spec, given: _Input, verdicts: list[Verdict]) -> Array:
    """The code of the reason to give no estimate, or 0. A later reason overrules an earlier."""
    too_few = (given.coverage < spec.min_coverage - 1e-12) | (given.measured.sum(axis=1) < 1)
    refusal = codes.NOT_A_SAMPLE * _any([verdict.not_a_sample for verdict in verdicts])
    refusal = np.where(given.missing @ np.isnan(spec.fills) > 0, codes.NO_FILL, refusal)
    refusal = np.where(too_few, codes.LOW_COVERAGE, refusal)
    invalid = (1 - given.measured - given.missing).sum(axis=1) > 0
    return np.where(invalid, codes.OUT_OF_RANGE, refusal)


def _error_scales(
    spec: Spec, estimate: Array, score: Array, imputation_sd: Array, verdicts: list[Verdict]
) -> tuple[Array, Array]:
    """The logistic scales of the error below and above the estimate."""
    if not spec.interval:
        return 0 * estimate + 1, 0 * estimate + 1
    moved = [spec.transform.to_estimate(score + sign * imputation_sd) for sign in (-1, 1)]
    from_imputation = (moved[1] - moved[0]) * (3**0.5 / np.pi / 2)
    own = spec.interval.scale(estimate)
    below = above = np.sqrt(own * own + from_imputation * from_imputation)

    # The model's errors are known only within its ages. Past them, a check's interval counts too.
    low, high = closed(spec.age_range)
    quantile = logistic_quantile(spec.interval.level)
    for lower, upper in (verdict.interval for verdict in verdicts if verdict.interval):
        below = np.maximum(below, np.where(lower < low, (estimate - lower) / quantile, 0.0))
        above = np.maximum(above, np.where(upper > high, (upper - estimate) / quantile, 0.0))
    return below, above
