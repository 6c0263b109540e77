"""Scoring, stage by stage. Rows never mix: a sample's result is its own."""

from collections.abc import Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np

from cpgclock.clock import guards
from cpgclock.clock import status as codes
from cpgclock.clock.anchors import SampleCurves
from cpgclock.clock.checks.base import Evidence, Verdict
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.interval import logistic_quantile
from cpgclock.clock.parts import Array, clip, closed, indicator
from cpgclock.data.scales import BETA_RANGE, BLANK, SITES_TO_TELL

BLOCK_VALUES = 1 << 18  # scored at once. Scoring makes about 15 arrays of this size


class Outputs(NamedTuple):
    estimate: Array
    lower: Array
    upper: Array
    coverage: Array
    status: Array
    p_older: Array
    lr_older: Array
    outside: Array  # [samples, sites]: 1 where a value is outside its site's range
    imputed: Array  # the input on the clock's scale, with its missing values imputed
    distance: Array  # from the training data
    is_anchored: Array  # 1 where a curve through the anchors was applied

    def flagging(self, samples: np.ndarray, flag: int) -> "Outputs":
        """Return the outputs with a suspect flag for `samples`, who therefore get no evidence."""
        flagged = self._replace(status=codes.with_flag(self.status, flag, samples))
        return flagged._without_evidence(samples)

    def _without_evidence(self, samples: np.ndarray) -> "Outputs":
        blank = np.where(samples, np.nan, 0.0)[:, None]
        return self._replace(p_older=self.p_older + blank, lr_older=self.lr_older + blank)

    def withholding(self, samples: np.ndarray, code: int) -> "Outputs":
        """Return the outputs with no estimate for `samples`, and `code` as their status."""
        blank = np.where(samples, np.nan, 0.0)
        return self._without_evidence(samples)._replace(
            estimate=self.estimate + blank,
            lower=self.lower + blank,
            upper=self.upper + blank,
            status=np.where(samples, code, self.status),
        )


class _Input(NamedTuple):
    missing: Array  # these two are 0 or 1 for each value, and an invalid one is neither
    measured: Array
    coverage: Array
    imputed: Array
    lacks_fill: Array  # whether a missing value has nothing to impute
    added_sd: Array  # the standard deviation that imputation and few reads add to the score
    distance: Array
    raw: Array  # the measured values as they were given, and else 0
    unanchored: Array  # the same after the curves of an assay


def score_values(
    spec: Spec,
    betas: np.ndarray,
    *,
    min_coverage: float | None = None,
    depth: np.ndarray | None = None,
    anchors: np.ndarray | None = None,
    **settings: Any,
) -> Outputs:
    """Call `evaluate` on an array of any size, a block of samples at a time."""
    if min_coverage is not None:
        spec = spec.model_copy(update={"min_coverage": min_coverage})
    width = betas.shape[1] + (len(spec.anchors.sites) if spec.anchors else 0)
    with np.errstate(all="ignore"):
        parts = [
            evaluate(
                spec,
                betas[block],
                depth=None if depth is None else depth[block],
                anchors=None if anchors is None else anchors[block],
                **settings,
            )
            for block in sample_blocks(
                len(betas), width * (1 + spec.counts.factors if spec.counts else 1)
            )
        ]
    return joined(parts)


def without_estimates(
    spec: Spec, betas: np.ndarray, present: np.ndarray, older_than: Sequence[float]
) -> Outputs:
    """Return what `evaluate` would, for data that has too few sites for any sample's estimate.

    `betas` are the values at the `present` sites alone, which may be a few of 100,000.
    """
    low, high = (bound[present] for bound in _valid_range(spec))
    is_invalid = ((betas < low) | (betas > high)).any(axis=1)
    coverage = ~np.isnan(betas) @ (spec.weights / spec.weights.sum())[present]
    status = np.where(is_invalid, codes.OUT_OF_RANGE, codes.LOW_COVERAGE)
    none, no_sites = np.full(len(betas), np.nan), np.empty((len(betas), 0))
    evidence, zeros = np.full((len(betas), len(older_than)), np.nan), np.zeros(len(betas))
    return Outputs(
        none, none, none, coverage, status, evidence, evidence, no_sites, no_sites, none, zeros
    )


def sample_blocks(samples: int, sites: int) -> list[slice]:
    size = max(BLOCK_VALUES // sites, 1)
    return [slice(start, start + size) for start in range(0, max(samples, 1), size)]


def joined(blocks: list[Outputs]) -> Outputs:
    return Outputs(*map(np.concatenate, zip(*blocks, strict=True))) if blocks[1:] else blocks[0]


def evaluate(
    spec: Spec,
    betas: Array,
    *,
    level: float | None = None,
    older_than: Sequence[float] = (),
    user_fills: np.ndarray | None = None,
    depth: Array = None,
    anchors: Array = None,
    is_normalised: bool = False,
    guarded: bool = True,
) -> Outputs:
    """Return all that a clock says of `betas` [samples, sites], in which NaN is a missing value.

    Args:
        user_fills: Values to impute in place of the clock's, unless NaN.
        depth: Each value's reads, with NaN or infinity for a value that is not from reads.
        anchors: The values at the clock's anchors.
        is_normalised: Whether the values have had the clock's step of `normalise`, if it has one.
        guarded: Whether to apply the guards of format 3, which earlier test cases do not have.
    """
    per_read = 0.0 if depth is None else np.where(depth > 0, 1 / depth, 0.0)
    curves = spec.anchors.fit_samples(spec.sites, betas, anchors) if spec.anchors else None
    given = _read(spec, betas, curves, user_fills, None if depth is None else per_read)
    score, widening, verdicts = spec.score(given.imputed, given.measured), 1.0, []
    estimate = spec.estimate(score, given.imputed, given.measured)
    if spec.counts:
        fit = spec.counts.model(spec.fills).fit(given.raw, given.measured, per_read)
        reading = spec.counts.read(fit, given.measured, spec.transform, closed(spec.age_range))
        estimate, widening, verdicts = reading.estimate, reading.sd, [reading.verdict]
    evidence = Evidence(
        given.imputed,
        given.unanchored,
        given.measured,
        given.distance,
        per_read,
        spec.fills,
        spec.transform,
    )
    verdicts += [check.judge(evidence) for check in spec.checks]
    if spec.anchors and curves:
        verdicts.append(spec.anchors.judge(curves))
        widening = spec.anchors.widening(curves)
    if guarded and spec.takes_betas and not spec.counts:
        verdicts.append(Verdict(not_a_sample=guards.is_faint(spec, given.raw, given.measured)))
    flags, refusal = _flags(spec, given, estimate, verdicts), _refusal(spec, given, verdicts)
    suspect = 0.0
    if guarded:
        flags |= guards.flags(spec, given.measured, per_read, is_normalised)
        suspect = _any(
            [holds for flag, holds in flags.items() if flag & guards.suspect_flags(spec)]
        )
    if curves:
        flags[codes.UNNORMALISED] = 1 - curves.is_fitted

    least, most = closed(spec.possible)
    estimate = clip(estimate, least, most)
    below, above = _error_scales(spec, estimate, score, given.added_sd, widening, verdicts)
    quantile = logistic_quantile(level or spec.interval.level) if spec.interval else 1.0
    p_older, lr_older = _evidence_of_age(spec, estimate, below, above, older_than)

    # NaN comes last, since onnxruntime's Min and Max may drop it.
    withheld = np.where(refusal > 0, np.nan, 0.0)
    no_interval = withheld + (0.0 if spec.interval else np.nan)
    no_evidence = (no_interval + np.where(suspect + 0 * refusal > 0, np.nan, 0.0))[:, None]
    return Outputs(
        estimate + withheld,
        np.maximum(estimate - quantile * below, least) + no_interval,
        np.minimum(estimate + quantile * above, most) + no_interval,
        given.coverage,
        np.where(refusal > 0, refusal, sum(flag * holds for flag, holds in flags.items())),
        p_older + no_evidence,
        lr_older + no_evidence,
        _any([0 * given.measured, *(verdict.outside for verdict in verdicts)]),
        given.imputed,
        given.distance,
        curves.is_fitted if curves else 0 * given.coverage,
    )


def _evidence_of_age(
    spec: Spec, estimate: Array, below: Array, above: Array, older_than: Sequence[float]
) -> tuple[Array, Array]:
    """Return `p_older` and `lr_older` [samples, limits], with NaN for a limit that is declined."""
    limits = np.array([age if spec.answers_for(age) else np.nan for age in older_than])
    excess = limits - estimate[:, None]
    p_older = 1 / (1 + np.exp(excess / np.where(excess < 0, below[:, None], above[:, None])))
    if not (spec.interval and (likelihood := spec.interval.likelihood)):
        return p_older, excess * np.nan
    usual = spec.interval.scale(estimate)
    added = [np.maximum(side * side - usual * usual, 0.0) for side in (below, above)]
    caps = np.maximum(np.reshape([spec.interval.caps(age) for age in older_than], (-1, 2)), 1.0)
    ratio = likelihood.ratio(estimate, np.nan_to_num(limits), (added[0], added[1]), caps)
    return likelihood.bounded(p_older) + 0 * limits, ratio + 0 * limits


def _valid_range(spec: Spec) -> tuple[np.ndarray, np.ndarray]:
    is_beta = spec.takes_betas & ~spec.is_covariate
    return np.where(is_beta, BETA_RANGE[0], -1e100), np.where(is_beta, BETA_RANGE[1], 1e100)


def _read(
    spec: Spec, betas: Array, curves: SampleCurves | None, user_fills: Array, per_read: Array
) -> _Input:
    """Sort the values into measured, missing and invalid, then normalise and impute them."""
    is_beta = spec.takes_betas & ~spec.is_covariate
    low, high = _valid_range(spec)
    valid, fills, weights = (betas >= low) & (betas <= high), spec.fills, spec.weights
    missing, measured = indicator(np.isnan(betas)), indicator(valid)
    coverage = 1 - np.minimum(missing @ (weights / weights.sum()), 1.0)
    raw = np.where(valid, betas, 0.0)
    unanchored = spec.assay.apply(raw) * measured if spec.assay else raw
    imputed = np.where(valid, curves.undo(raw) if curves else unanchored, np.nan_to_num(fills))
    added_sd = distance = 0 * coverage
    sampling = (
        0.0
        if per_read is None
        else _sampling_variance(spec, imputed, per_read) * measured * is_beta
    )
    if spec.reference:
        shift, added_sd, distance = spec.reference.impute(
            imputed - fills, measured, np.maximum(sampling, 0.0)
        )
        imputed = imputed + shift
    if per_read is not None:
        added_sd = np.sqrt(added_sd * added_sd + np.maximum(sampling @ spec.effects**2, 0.0))
    has_no_fill = np.isnan(fills)
    if user_fills is not None:
        on_scale = spec.assay.apply(user_fills) if spec.assay else user_fills
        on_scale = curves.undo(on_scale) if curves else on_scale
        imputed = np.where(valid | np.isnan(user_fills), imputed, on_scale)
        has_no_fill = has_no_fill & np.isnan(user_fills)
    lacks_fill = missing @ (1.0 * has_no_fill) > 0
    return _Input(
        missing, measured, coverage, imputed, lacks_fill, added_sd, distance, raw, unanchored
    )


def _sampling_variance(spec: Spec, betas: Array, per_read: Array) -> Array:
    """Return the binomial variance of each value, beyond what the clock's own samples had."""
    share = (clip(betas, 0.0, 1.0) + per_read) / (1 + 2 * per_read)  # 0 of 10 reads is no certainty
    return share * (1 - share) * (per_read - (1 / spec.depth if spec.depth else 0.0))


def _any(indicators: list[Array]) -> Array:
    varying = [x for x in indicators if not isinstance(x, float) or x]  # zeros would only add nodes
    return reduce(np.maximum, varying, 0.0)


def _flags(spec: Spec, given: _Input, estimate: Array, verdicts: list[Verdict]) -> dict[int, Array]:
    """Return, for each flag, 1 for the samples that have it."""
    low, high = closed(spec.age_range)
    outside = indicator((estimate < low) | (estimate > high))
    return {
        codes.FILLED: 0.0 if spec.counts else indicator(given.missing.sum(axis=1) > 0),
        codes.EXTRAPOLATED: _any([outside, *(verdict.extrapolated for verdict in verdicts)]),
        codes.UNUSUAL: _any([verdict.unusual for verdict in verdicts]),
        codes.UNCHECKED: 1 - _any([verdict.checked for verdict in verdicts]),
    }


def _refusal(spec: Spec, given: _Input, verdicts: list[Verdict]) -> Array:
    """Return the code of the reason to give no estimate, or 0. A later reason overrules."""
    measured, missing = given.measured.sum(axis=1), given.missing.sum(axis=1)
    findings = [verdict.not_a_sample for verdict in verdicts]
    if spec.takes_betas and not spec.counts:  # a few reads may well all be unmethylated
        betas = given.measured * (1.0 * ~spec.is_covariate)
        signal = (indicator(given.raw > BLANK) * betas).sum(axis=1)
        findings.append(indicator((signal < 1) & (betas.sum(axis=1) >= SITES_TO_TELL["beta"])))
    refusal = codes.NOT_A_SAMPLE * _any(findings)
    if spec.transform.lacks_species:
        refusal = codes.NO_SPECIES + 0 * measured
    refusal = np.where(given.lacks_fill, codes.NO_FILL, refusal)
    too_few = (given.coverage < spec.min_coverage - 1e-12) | (measured < 1)
    too_few = too_few | (_any([0 * measured, *(verdict.too_few for verdict in verdicts)]) > 0)
    refusal = np.where(too_few, codes.LOW_COVERAGE, refusal)
    return np.where(measured + missing < spec.n_cpgs, codes.OUT_OF_RANGE, refusal)


def _error_scales(
    spec: Spec,
    estimate: Array,
    score: Array,
    added_sd: Array,
    widening: Array,
    verdicts: list[Verdict],
) -> tuple[Array, Array]:
    """Return the logistic scales of the error below and above the estimate."""
    if not spec.interval:
        return 0 * estimate + 1, 0 * estimate + 1
    moved = [spec.transform.to_estimate(score + sign * added_sd) for sign in (-1, 1)]
    added = (moved[1] - moved[0]) * (3**0.5 / np.pi / 2)
    widened = spec.interval.scale(estimate) * widening
    below = above = np.sqrt(widened * widened + added * added)

    # The model's errors are known only within its ages. Past them, a check's interval counts too.
    low, high = closed(spec.age_range)
    quantile = logistic_quantile(spec.interval.level)
    for lower, upper in (verdict.interval for verdict in verdicts if verdict.interval):
        below = np.maximum(below, np.where(lower < low, (estimate - lower) / quantile, 0.0))
        above = np.maximum(above, np.where(upper > high, (upper - estimate) / quantile, 0.0))
    return below, above
