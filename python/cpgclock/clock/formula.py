"""A clock's arithmetic, written once.

Given arrays, these functions compute. Given a `trace.Tensor`, the same lines write the ONNX graph,
so they use only what that class supports. Rows never mix: a sample's result is its own.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from cpgclock.clock.schema import Equation, Interval, Reference, Spec, Transform
from cpgclock.data.scales import BETA_RANGE

Array = Any  # np.ndarray or trace.Tensor
Core = Callable[[Array], Array]  # the part of a model that lives in an ONNX file

_FLAGS = ("filled", "extrapolated", "unusual")
LOW_COVERAGE, NO_FILL, OUT_OF_RANGE = 8, 9, 10
STATUS = [
    *("+".join(f for i, f in enumerate(_FLAGS) if code >> i & 1) or "ok" for code in range(8)),
    "low_coverage",
    "no_fill",
    "out_of_range",
]


class Outputs(NamedTuple):
    estimate: Array
    lower: Array
    upper: Array
    coverage: Array
    status: Array
    p_older: Array
    imputed: Array  # the input with its missing values imputed
    distance: Array  # from the training data


def evaluate(
    spec: Spec,
    betas: Array,
    core: Core | None = None,
    *,
    level: float | None = None,
    older_than: Sequence[float] = (),
) -> Outputs:
    """Everything a clock says of `betas` [samples, sites], in which NaN marks a missing value."""
    low, high = BETA_RANGE if spec.scale == "beta" else (-1e100, 1e100)
    fills = np.array([site.fill for site in spec.cpgs], float)
    weights = np.array([site.weight for site in spec.cpgs])
    missing = np.where(np.isnan(betas), 1.0, 0.0)
    valid = (betas >= low) & (betas <= high)
    seen = np.where(valid, 1.0, 0.0)
    coverage = 1 - np.minimum(missing @ (weights / weights.sum()), 1.0)

    imputed = np.where(valid, betas, np.nan_to_num(fills))
    imputation_sd = distance = 0 * coverage
    if spec.reference:
        shift, imputation_sd, distance = impute(spec.reference, imputed - fills, seen)
        imputed = imputed + shift
    predictor = linear_predictor(spec, imputed, core)
    estimate = to_estimate(spec.transform, predictor)

    status = np.where(missing.sum(axis=1) > 0, 1.0, 0.0)
    if spec.age_range:
        status = status + np.where(
            (estimate < spec.age_range[0]) | (estimate > spec.age_range[1]), 2.0, 0.0
        )
    if spec.reference and spec.reference.distance_limit:
        status = status + np.where(distance > spec.reference.distance_limit, 4.0, 0.0)
    status = np.where(missing @ np.isnan(fills) > 0, NO_FILL, status)
    too_few = (coverage < spec.min_coverage - 1e-12) | (seen.sum(axis=1) < 1)
    status = np.where(too_few, LOW_COVERAGE, status)
    status = np.where((1 - seen - missing).sum(axis=1) > 0, OUT_OF_RANGE, status)
    estimate = np.where(status < LOW_COVERAGE, estimate, np.nan)

    scale, quantile = np.nan * coverage, 1.0
    if spec.interval:
        moved = [to_estimate(spec.transform, predictor + sign * imputation_sd) for sign in (-1, 1)]
        imputation_scale = (moved[1] - moved[0]) * (3**0.5 / np.pi / 2)
        scale = error_scale(spec.interval, estimate)
        scale = np.sqrt(scale * scale + imputation_scale * imputation_scale)
        quantile = logistic_quantile(level or spec.interval.level)
    limits = np.array([age if answers_for(spec, age) else np.nan for age in older_than])
    p_older = 1 / (1 + np.exp((limits - estimate[:, None]) / scale[:, None]))
    lower, upper = estimate - quantile * scale, estimate + quantile * scale
    return Outputs(estimate, lower, upper, coverage, status, p_older, imputed, distance)


def linear_predictor(equation: Equation, x: Array, core: Core | None = None) -> Array:
    """The sum of a clock's terms for complete samples, before the transform."""
    predictor = x @ np.array([site.coefficient for site in equation.cpgs]) + equation.intercept
    column = {name: at for at, name in enumerate(equation.sites)}
    if equation.curves:
        ramps = [
            (column[curve.cpg], *ramp)
            for curve in equation.curves
            for ramp in _ramps(curve.knots, curve.heights)
        ]
        columns, *shape = np.array(ramps).T
        predictor = predictor + _sum_ramps(x.take(columns.astype(int), axis=1), *shape)
    if kernel := equation.kernel:
        middle = np.mean([centre.at for centre in kernel.centres], axis=0)
        centres = (np.array([centre.at for centre in kernel.centres]) - middle) / kernel.widths
        z = x.take(np.array([column[name] for name in kernel.cpgs]), axis=1)
        z = np.minimum(np.maximum(z, np.array(kernel.low)), np.array(kernel.high))
        z = (z - middle) / np.array(kernel.widths)
        predictor = predictor + bumps(z, centres) @ np.array(
            [centre.height for centre in kernel.centres]
        )
    return predictor + core(x) if core else predictor


def bumps(z: Array, centres: np.ndarray) -> Array:
    """exp(-|z - centre|**2 / 2) for each sample and centre."""
    return np.exp(z @ centres.T - (z * z).sum(axis=1)[:, None] / 2 - (centres**2).sum(axis=1) / 2)


def to_estimate(transform: Transform, predictor: Array) -> Array:
    if adult := transform.adult_age:
        predictor = (1 + adult) * (
            np.exp(np.minimum(predictor, 0.0)) + np.maximum(predictor, 0.0)
        ) - 1
    return transform.offset + transform.slope * predictor


def to_predictor(transform: Transform, target: np.ndarray) -> np.ndarray:
    """The inverse of `to_estimate`, for training."""
    target = (target - transform.offset) / transform.slope
    if adult := transform.adult_age:
        ratio = (target + 1) / (adult + 1)
        return np.log(np.minimum(ratio, 1)) + np.maximum(ratio - 1, 0)
    return target


def error_scale(interval: Interval, estimate: Array) -> Array:
    return _sum_ramps(estimate[:, None], *np.array(_ramps(interval.estimates, interval.scales)).T)


def logistic_quantile(level: float) -> float:
    """How many scales to either side hold `level` of a logistic distribution."""
    return float(np.log((1 + level) / (1 - level)))


def answers_for(spec: Spec, age: float) -> bool:
    """Whether the clock saw enough samples on both sides of `age` to say who is older."""
    span = spec.interval and spec.interval.answers_for
    return bool(span and span[0] <= age <= span[1])


def _ramps(knots: list[float], heights: list[float]) -> list[tuple[float, float, float, float]]:
    """A broken line as a sum of ramps: (start, end, slope, constant)."""
    slopes = np.diff(heights) / np.diff(knots)
    return [(0, 0, 0, heights[0]), *zip(knots, knots[1:], slopes, 0 * slopes, strict=False)]


def _sum_ramps(x: Array, start: Array, end: Array, slope: Array, constant: Array) -> Array:
    return (np.minimum(np.maximum(x, start), end) - start) @ slope + constant.sum()


def impute(reference: Reference, centred: Array, seen: Array) -> tuple[Array, Array, Array]:
    """Condition the factor model on the measured sites.

    Returns what to add to the fills, the standard deviation that imputation adds to the linear
    predictor, and the squared Mahalanobis distance per measured site.
    """
    loadings = np.array([site.loadings for site in reference.sites])
    variance = np.array([site.noise for site in reference.sites]) ** 2
    effect = np.array([site.effect for site in reference.sites])
    count, unseen = loadings.shape[1], 1 - seen
    pairs = (loadings[:, :, None] * loadings[:, None, :]).reshape(-1, count * count)
    precision = ((seen / variance) @ pairs).reshape(-1, count, count) + np.eye(count)
    covariance = _inverse(precision, count)

    evidence = (centred / variance) @ loadings
    factors = (covariance * evidence[:, None, :]).sum(axis=2)
    distance = (centred * centred) @ (1 / variance) - (factors * evidence).sum(axis=1)
    lever = (unseen * effect) @ loadings
    shared = ((covariance * lever[:, None, :]).sum(axis=2) * lever).sum(axis=1)
    imputation_sd = np.sqrt(np.maximum(shared + unseen @ (effect * effect * variance), 0.0))
    return (
        unseen * (factors @ loadings.T),
        imputation_sd,
        distance / np.maximum(seen.sum(axis=1), 1.0),
    )


def _inverse(matrices: Array, size: int) -> Array:
    """Gauss-Jordan elimination of positive definite matrices. ONNX has no operator for it."""
    inverse = 0 * matrices + np.eye(size)
    for j, unit in enumerate(np.eye(size)):
        at = slice(j, j + 1)
        factor = (matrices[:, :, at] - unit[:, None]) / matrices[:, at, at]
        inverse = inverse - factor * inverse[:, at, :]
        matrices = matrices - factor * matrices[:, at, :]
    return inverse
