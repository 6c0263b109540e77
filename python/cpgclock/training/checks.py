"""What a clock keeps of its training data, to impute values and to check new samples."""

import math
import warnings
from typing import Any

import numpy as np
from scipy.special import expit, logit
from sklearn.decomposition import FactorAnalysis
from sklearn.exceptions import ConvergenceWarning

from cpgclock.clock.checks import profile
from cpgclock.clock.equation import Equation
from cpgclock.clock.imputation import Reference
from cpgclock.clock.rounding import outward, round_to_error, significant
from cpgclock.clock.transforms.base import Transform
from cpgclock.data.scales import BETA_RANGE
from cpgclock.kernels.ridge import leave_one_out
from cpgclock.parsing.roles import names_an_age, names_gestation
from cpgclock.parsing.units import DAYS

# These were chosen on the shares of flagged and missed samples in `benchmarks/statuses.py`.
LIMIT_FACTOR, FEW_SAMPLES = 2, 20  # a limit is a multiple of the 99th percentile, more so with few
RANGE_QUANTILE, RANGE_MARGIN = 0.005, 0.6  # a site's range is this much wider, in logits
RANGE_END, HARMLESS_MOVE = 0.02, 1.0
FACTORS = 10
LEAST_NOISE = 0.04  # of a site's variance: no site is taken as fully told by the others
MOST_SAMPLES = 2000  # enough for averages of this kind
RIDGE = 10  # on z-scores
LEAST_R2_TO_INVERT = 0.1  # under this, inverting a fit only magnifies its noise
LEAST_SLOPE = 0.4
FLAGGED_AT_EACH_END = 0.025  # of the people inside the range, at most
CONCEPTION, LONGEST_PREGNANCY, LONGEST_LIFE = -280, 45 * 7, 122.5 * DAYS["years"]  # in days


def describe_training(
    equation: Equation, x: np.ndarray, scale: str, bias_sd: Any = 0.0
) -> dict[str, Any]:
    """Return the fields `cpgs`, `reference` and `checks` for training values [samples, sites].

    `bias_sd` is how far each site may be off in another laboratory with no cause for alarm.
    """
    error = 1 / np.sqrt((~np.isnan(x)).sum(axis=0))  # of a mean, per standard deviation
    sd = np.maximum(np.nanstd(x, axis=0), 1e-9)
    fills = np.array(round_to_error(np.nanmean(x, axis=0), sd * error))
    x = x[:: math.ceil(len(x) / MOST_SAMPLES)]
    measured, centred = ~np.isnan(x), np.nan_to_num(x - fills)
    effects, weights = _influence(equation, centred + fills, fills)
    weights = weights if weights.any() else weights + 1
    loadings, noise = _factors(centred / sd)
    noise = np.hypot(noise, bias_sd / sd)
    rows = zip(
        equation.sites,
        round_to_error(effects, np.abs(effects) * error / 2),
        round_to_error(noise * sd, noise * sd * error / 2**0.5),
        round_to_error(loadings * sd[:, None], (noise * sd * error)[:, None]),
        strict=True,
    )
    sites = [dict(zip(("cpg", "effect", "noise", "loadings"), row, strict=True)) for row in rows]
    distance = Reference.model_validate({"sites": sites}).impute(centred, 1.0 * measured)[2]
    checks = [{"kind": "distance", "limit": _limit(np.maximum(distance, 1))}]
    if scale == "beta":
        checks.append(_profile_check(x, centred))
    weights = round_to_error(weights, weights * error / 2**0.5)
    return {
        "cpgs": [
            site.model_dump() | {"fill": fill, "weight": weight}
            for site, fill, weight in zip(equation.rows, fills.tolist(), weights, strict=True)
        ],
        "reference": {"sites": sites},
        "checks": checks,
    }


def usual_score_error(transform: Transform, estimate: np.ndarray, actual: np.ndarray) -> float:
    """Return the mean absolute error on the scale of the score, before its transform."""
    inside = np.clip(estimate, actual.min(), actual.max())
    return float(np.nanmean(np.abs(transform.to_score(inside) - transform.to_score(actual))))


def range_check(x: np.ndarray, effects: np.ndarray, error: float, is_beta: bool) -> dict[str, Any]:
    """Return the check of each site's range, from training values [samples, sites].

    `error` is the size of the score's usual error. A value that can't move the score by a good part
    of that is never at fault, so a clock of many sites raises no more alarms than one of few.
    """
    low, high = np.nanquantile(x, [RANGE_QUANTILE, 1 - RANGE_QUANTILE], axis=0)
    room = 1 + FEW_SAMPLES / len(x)
    if is_beta:
        ends = logit(np.clip([low, high], 1e-3, 1 - 1e-3))
        low, high = expit(ends + room * RANGE_MARGIN * np.array([[-1], [1]]))
    else:
        low, high = low - room * (high - low) / 2, high + room * (high - low) / 2
    harmless = HARMLESS_MOVE * error / np.maximum(np.abs(effects), 1e-30)
    mean = np.nanmean(x, axis=0)
    ends = np.array([np.minimum(low, mean - harmless), np.maximum(high, mean + harmless)])
    if is_beta:  # a range that reaches 0 or 1 is open there
        ends = np.where(
            (ends < RANGE_END) | (ends > 1 - RANGE_END),
            np.array(BETA_RANGE)[:, None] * 2,
            ends.round(2),
        )
    low, high = significant(ends, 3)
    return {"kind": "range", "low": low, "high": high}


def usual_depth(
    effects: np.ndarray, x: np.ndarray, depth: np.ndarray | None, samples: np.ndarray
) -> float | None:
    """Return the one depth that would add as much variance to the score as the real depths did."""
    if depth is None:
        return None
    weights = np.nan_to_num(effects**2 * np.clip(x * (1 - x), 1e-3, None))
    per_read = np.nan_to_num(1 / np.maximum(depth[samples], 1))
    total = (weights * per_read).sum()
    return significant(weights.sum() / total, 2) if total > 0 else None


def _limit(values: np.ndarray) -> float:
    """Return a limit with room for new samples, which fit worse than a model's own few do."""
    return significant(
        LIMIT_FACTOR * np.quantile(values, 0.99) * (1 + FEW_SAMPLES / len(values)), 2
    )


def _profile_check(x: np.ndarray, centred: np.ndarray) -> dict[str, Any]:
    """Return the usual limits, or wider ones for an assay whose samples vary more."""
    count = np.maximum((~np.isnan(x)).sum(axis=1), 1)
    return {
        "kind": "profile",
        "limit": max(
            profile.LIMIT, significant(_limit((centred**2).sum(axis=1) / count) ** 0.5, 2)
        ),
        "zeros": min(max(profile.ZEROS, _limit((x <= 0).sum(axis=1) / count)), 1.0),
    }


def _influence(
    equation: Equation, x: np.ndarray, fills: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return each site's mean slope, and how far the score moves when it is held at its mean."""
    centred, sites = x - fills, equation.sites
    moves = centred * equation.coefficients
    nonlinear = {site for term in equation.model for site in term.uses(sites)}
    whole = equation.score(x)
    for at, name in enumerate(sites):
        if name in nonlinear:
            column, x[:, at] = x[:, at].copy(), fills[at]
            moves[:, at], x[:, at] = whole - equation.score(x), column
    effects = (moves * centred).sum(axis=0) / np.maximum((centred**2).sum(axis=0), 1e-30)
    return effects, np.sqrt(np.mean(moves**2, axis=0))


def _factors(z: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return loadings [sites, factors] and noise. Too few samples or sites support no factor."""
    count = min(FACTORS, z.shape[1] // 2, len(z) // 10)
    if count == 0 or not z.any():
        return np.zeros((z.shape[1], 1)), np.ones(z.shape[1])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # early rounds impute as well
        model = FactorAnalysis(count, max_iter=20, tol=1e-9, iterated_power=2).fit(z)
    return model.components_.T, np.sqrt(np.maximum(model.noise_variance_, LEAST_NOISE))


def possible_values(known: np.ndarray, name: str, unit: str) -> tuple[float, float | None] | None:
    """Return the range that a target can have, where its kind or its values show one."""
    if unit not in DAYS or not names_an_age(name):
        if len(levels := np.unique(known)) == 2:
            return float(levels[0]), float(levels[1])
        return (0.0, 1.0 if known.max() <= 1 else None) if known.min() >= 0 else None
    longest = LONGEST_PREGNANCY if names_gestation(name) else LONGEST_LIFE
    earliest, latest = significant(np.array([CONCEPTION, longest]) / DAYS[unit], 4)
    if known.min() < earliest:
        return None
    return 0.0 if known.min() >= 0 else earliest, latest if known.max() <= latest else None


def age_checks(x: np.ndarray, target: np.ndarray, transform: Transform) -> list[dict[str, Any]]:
    """Return the age check from a ridge fit to `x` [samples, sites], if that has any skill."""
    step = math.ceil(len(x) / MOST_SAMPLES)
    mean, sd = np.nanmean(x, axis=0), np.nanstd(x, axis=0)
    sd = np.where(sd > 0, sd, np.inf)
    z, score = np.nan_to_num((x[::step] - mean) / sd), transform.to_score(target[::step])
    slopes, left_out = (result[:, 0] for result in leave_one_out(z, score[:, None], RIDGE))
    return inverted(slopes / sd, x[::step], left_out, target[::step], transform, outward(target))


def inverted(
    slopes: np.ndarray,
    x: np.ndarray,
    held_out: np.ndarray,
    target: np.ndarray,
    transform: Transform,
    ages: tuple[float, float],
) -> list[dict[str, Any]]:
    """Return an age check: a linear fit, rescaled to be right on average at every age.

    `held_out` are its values for the samples `x`, each from a fit that did not see that sample.
    """
    score = transform.to_score(target)
    covariance = np.mean((score - score.mean()) * held_out)
    if covariance <= 0 or covariance**2 <= LEAST_R2_TO_INVERT * score.var() * held_out.var():
        return []
    stretch = 1 / max(covariance / score.var(), LEAST_SLOPE * held_out.std() / score.std())
    unshrunk = score.mean() + stretch * (held_out - held_out.mean())
    margin = max((unshrunk - score).std(), 1e-3 * score.std())
    error = margin / np.sqrt(len(score))
    slopes = np.array(significant(stretch * slopes, 3))
    ends = np.quantile(unshrunk, [FLAGGED_AT_EACH_END, 1 - FLAGGED_AT_EACH_END])
    low, high = outward(transform.to_estimate(ends), 100)
    return [
        {
            "kind": "age",
            "intercept": round_to_error(score.mean() - np.nanmean(x, axis=0) @ slopes, error),
            "slopes": slopes.tolist(),
            "margin": round_to_error(margin, error),
            "limits": (min(low, ages[0]), max(high, ages[1])),
        }
    ]
