"""Preparing a clock for other laboratories' arrays.

Each sample is normalised by a curve through anchor sites. What that leaves of a laboratory's bias
is treated as one more source of error, which steers the choice of sites and their weights.

The constants were chosen on five blood cohorts from three pipelines, each scored by clocks from the
others, and on the cost to accuracy within six cohorts. `benchmarks/laboratories.py` measures both.
"""

from itertools import pairwise

import numpy as np

from cpgclock.clock.anchors import Anchor, Anchors, SampleCurves
from cpgclock.clock.rounding import round_to_error, significant
from cpgclock.estimators.fitted_model import FittedAnchors
from cpgclock.kernels.view import View, largest

# Which sites are anchors.
MOST_CORRELATION = 0.3  # with the target
MOST_SD = 0.1  # a site that varies more follows a SNP, sex or the mix of cells
MOST_MISSING = 0.05
ANCHORS_BETWEEN_KNOTS = 40
LEAST_ANCHORS = 60
LEVELS, LEAST_AT_A_LEVEL = (0.2, 0.75), 5  # low, middle and high betas each need some
LEAST_MEASURED, LEAST_SHARE = 30, 0.25  # of them, for a sample to be normalised

# The curve. Knots are closest near 0 and 1, where background correction bends it most.
KNOTS = np.array([0, 0.04, 0.1, 0.2, 0.35, 0.55, 0.75, 0.88, 1])
CURVE_SD, CURVE_LENGTH, ROUGHNESS = 0.06, 0.25, 0.01  # its prior, on the arcsine scale
FULL_SHIFT = 0.05
ANCHOR_BIAS_SD = 0.015  # one site's own bias in another laboratory, at a beta of 0.5

# What a sample's distance from the reference means. These are mean absolute differences in beta.
USUAL_QUANTILE = 0.75
HALFWAY_DISTANCE = 0.02
ADDED_VARIANCE, UNNORMALISED_VARIANCE = 1.5, 2.0  # multiples of the error's variance at home
PIPELINE_DISTANCE = 0.12  # raw betas are about 0.07 from those after noob and BMIQ
PIPELINE_MISFIT = 0.035  # what another pipeline may add to the usual misfit, in quadrature
LIMIT_QUANTILE, LIMIT_MARGIN = 0.99, 1.1  # no limit is under this much of the training samples'

# The bias that is left after the curve, at a beta of 0.5.
SITE_BIAS_SD = 0.01
SHARED_BIAS, SHARED_BIAS_LENGTH = 0.7, 0.3  # sites of like beta also share this many times that


def find_anchors(view: View) -> FittedAnchors | None:
    """Return the anchors among all of the fold's sites, if it is from arrays and has enough."""
    return _normalisation(view.widest)[0]


def normalised_values(view: View, chosen: np.ndarray) -> np.ndarray:
    """Return `view.imputed(chosen)`, with each sample normalised where there are anchors."""
    curves = _normalisation(view.widest)[1]
    return view.imputed(chosen, curves.undo if curves else None)


def normalised_z_scores(view: View, chosen: np.ndarray) -> np.ndarray:
    """Return `normalised_values` on the scale that `from_z_scores` undoes."""
    mean, sd = view.scaling(chosen)
    return (normalised_values(view, chosen) - mean) / np.where(sd > 0, sd, np.inf)


def bias_covariance(view: View, chosen: np.ndarray) -> np.ndarray:
    """Return the covariance, in z-scores, of the chosen sites' biases in another laboratory."""
    if not view.matrix.is_from_arrays:
        return np.zeros((len(chosen), len(chosen)))
    mean, sd = view.scaling(chosen)
    size = site_bias_sd(mean) / np.where(sd > 0, sd, np.inf)
    shared = SHARED_BIAS**2 * _similarity(mean, SHARED_BIAS_LENGTH)
    return (shared + np.eye(len(chosen))) * np.outer(size, size)


def site_bias_sd(means: np.ndarray) -> np.ndarray:
    """Return the standard deviation of the bias that a site has on its own, at these mean betas."""
    return SITE_BIAS_SD * np.sqrt(_relative_spread(means))


def _normalisation(view: View) -> tuple[FittedAnchors | None, SampleCurves | None]:
    """Return the anchors and the training samples' curves, which are worked out once a fold."""

    def fit() -> tuple[FittedAnchors | None, SampleCurves | None]:
        chosen = _anchor_sites(view)
        if chosen is None:
            return None, None
        values = view.measured(chosen)
        anchors = _without_limits(view.names(chosen), values)
        curves = anchors.fit(values)
        limited = anchors.model_copy(update=_limits(curves))
        return FittedAnchors(sites=view.sites[chosen].tolist(), anchors=limited), curves

    return view.memo.get(("anchors",), fit)


def _anchor_sites(view: View) -> np.ndarray | None:
    """Return the positions of the sites that move least with the target, at each level of beta."""
    if not view.matrix.is_from_arrays:
        return None
    mean, sd, correlation, missing = view.moments
    is_steady = (np.abs(correlation) < MOST_CORRELATION) & (sd < MOST_SD)
    is_steady &= missing <= MOST_MISSING * len(view.samples)
    steadiness, parts = -np.abs(correlation * sd), []
    for low, high in pairwise([-np.inf, *KNOTS[1:-1], np.inf]):
        between = np.flatnonzero(is_steady & (mean >= low) & (mean < high))
        parts.append(between[largest(steadiness[between], ANCHORS_BETWEEN_KNOTS)])
    chosen = np.sort(np.concatenate(parts))
    at_each_level = np.bincount(np.digitize(mean[chosen], LEVELS), minlength=len(LEVELS) + 1)
    if len(chosen) < LEAST_ANCHORS or at_each_level.min() < LEAST_AT_A_LEVEL:
        return None
    return chosen


def _without_limits(names: list[str], values: np.ndarray) -> Anchors:
    """Return anchors that can fit curves, from their training `values` [samples, anchors]."""
    sd = np.nanstd(values, axis=0)
    means = np.array(round_to_error(np.nanmean(values, axis=0), sd / np.sqrt(len(values))))
    sds = np.hypot(sd, ANCHOR_BIAS_SD * _relative_spread(means))
    sds = round_to_error(sds, sds / np.sqrt(2 * len(values)))
    angles = np.arcsin(np.sqrt(KNOTS)) * 2 / np.pi
    prior = CURVE_SD**2 * (_similarity(angles, CURVE_LENGTH) + ROUGHNESS * np.eye(len(KNOTS)))
    rows = zip(names, means.tolist(), sds, strict=True)
    return Anchors(
        min_measured=max(LEAST_MEASURED, int(LEAST_SHARE * len(names))),
        knots=KNOTS.tolist(),
        penalty=np.linalg.inv(prior).round().tolist(),
        full_shift=FULL_SHIFT,
        usual_distance=1.0,
        halfway_distance=HALFWAY_DISTANCE,
        added_variance=ADDED_VARIANCE,
        unnormalised_variance=UNNORMALISED_VARIANCE,
        distance_limit=1.0,
        misfit_limit=1.0,
        sites=[Anchor(cpg=name, mean=mean, sd=spread) for name, mean, spread in rows],
    )


def _limits(curves: SampleCurves) -> dict[str, float]:
    """Return the fields that say how far the training samples lay from the reference."""

    def limit(values: np.ndarray, added_by_a_pipeline: float) -> float:
        in_training = LIMIT_MARGIN * np.quantile(values, LIMIT_QUANTILE)
        return significant(max(in_training, np.hypot(np.median(values), added_by_a_pipeline)), 2)

    return {
        "usual_distance": significant(np.quantile(curves.distance, USUAL_QUANTILE) + 1e-9, 2),
        "distance_limit": limit(curves.distance, PIPELINE_DISTANCE),
        "misfit_limit": limit(curves.misfit, PIPELINE_MISFIT),
    }


def _relative_spread(means: np.ndarray) -> np.ndarray:
    """Return how much a beta can vary at these means: 1 at 0.5, and less toward 0 and 1."""
    return 2 * np.sqrt(np.maximum(means * (1 - means), 0.005))


def _similarity(points: np.ndarray, length: float) -> np.ndarray:
    return np.exp(-np.square(np.subtract.outer(points, points) / length) / 2)
