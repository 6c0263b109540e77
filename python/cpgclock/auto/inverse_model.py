"""An estimate from the sites given age, by Bayes' rule.

It has few parameters, so it does best where samples are few. Its errors follow a t distribution.
"""

import numpy as np

from cpgclock.auto.age_scale import AgeSpan
from cpgclock.auto.standardised import Standardised
from cpgclock.auto.trajectories import Trajectories
from cpgclock.clock.rounding import round_to_error, significant
from cpgclock.clock.terms.posterior import Posterior
from cpgclock.clock.transforms.base import Transform

DEGREES_OF_FREEDOM = 6
POINTS = (24, 100)  # the least and the most
SPACING = 1.2  # between points, in standard deviations. Further apart, estimates would form steps
OVERHANG = 0.05  # of the range of scores, at each end
BANDWIDTH, PRIOR_OFFSET = 0.08, 0.3  # the prior is smooth in log(offset + share of the range)
FLAT_PRIOR = 0.3  # of the likeliest age's density is added at every age, as other cohorts differ


def fit_inverse(panel: Standardised, ages: np.ndarray, transform: Transform) -> Posterior:
    """Return the term that gives the posterior mean of the score."""
    model, covariance = _robust_fit(panel.z, ages)
    whitening = _whitening(covariance + panel.bias)
    ends = transform.to_score(model.span.start + model.span.length * np.array([0, 1]))
    scores = ends[0] + np.ptp(ends) * np.linspace(-OVERHANG, 1 + OVERHANG, 500)
    path = model.basis(model.span.shares(transform.to_estimate(scores)))
    path = path * _signal_shares(model.coefficients @ whitening) @ model.coefficients

    # Points are spread evenly along the path, with a few everywhere for the prior's sake.
    steps = np.linalg.norm(np.diff(path @ whitening, axis=0), axis=1) / SPACING
    widening = max(steps.sum() / POINTS[1], 1.0)
    along = np.r_[0, np.cumsum(np.maximum(steps / widening, POINTS[0] / len(steps)))]
    cuts = np.linspace(0, along[-1], 2 * round(along[-1]) + 1)
    edges, heights = np.interp(cuts[::2], along, scores), np.interp(cuts[1::2], along, scores)
    means = np.column_stack([np.interp(heights, scores, site) for site in path.T])
    prior = _prior(model.span, ages, transform.to_estimate(edges))

    # Exact numbers would give a donor away to anyone with clocks trained with and without them.
    error = 0.5 / np.sqrt(len(ages))
    axes = whitening / panel.sd[:, None] / widening / DEGREES_OF_FREEDOM**0.5
    axes = np.array(round_to_error(axes, error * np.abs(np.diag(axes))[:, None]))
    points = zip(
        significant(heights, 8),
        significant(prior / prior.max(), 2),
        round_to_error(panel.unscale(means) @ axes, error / DEGREES_OF_FREEDOM**0.5),
        strict=True,
    )
    low, high = panel.bounds()
    return Posterior.model_validate(
        {
            "kind": "posterior",
            "cpgs": panel.names,
            "low": low,
            "high": high,
            "power": (DEGREES_OF_FREEDOM + len(panel.names)) / 2,
            "axes": axes.T.tolist(),
            "points": [dict(zip(("height", "weight", "at"), x, strict=True)) for x in points],
        }
    )


def _robust_fit(z: np.ndarray, ages: np.ndarray) -> tuple[Trajectories, np.ndarray]:
    """Fit trajectories with t errors (Lange and others 1989), and return their covariance too."""
    (samples, sites), weights = z.shape, np.ones(len(z))
    shrinkage = sites / (samples + sites)
    for _ in range(3):
        model = Trajectories.of(z, ages, weights)
        covariance = model.covariance(weights)
        covariance += shrinkage * (np.diag(np.diag(covariance)) - covariance)
        squares = np.square(model.errors @ _whitening(covariance)).sum(axis=1)
        weights = (DEGREES_OF_FREEDOM + sites) / (DEGREES_OF_FREEDOM + squares)
    return model, covariance


def _whitening(covariance: np.ndarray) -> np.ndarray:
    return np.linalg.inv(np.linalg.cholesky(covariance)).T


def _signal_shares(curves: np.ndarray) -> np.ndarray:
    """Return how much of each whitened curve to keep. Bends shrink as by James and Stein (1961)."""
    noise = curves.shape[1] / (np.square(curves[2:]).sum(axis=1) + 1e-12)
    return np.r_[1, 1, np.maximum(1 - noise, 0)]


def _prior(span: AgeSpan, ages: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """Return the prior between each two `edges`: the smoothed training ages, and a flat part."""
    observed, ends = (
        np.log(np.maximum(span.shares(x), -PRIOR_OFFSET / 2) + PRIOR_OFFSET) for x in (ages, edges)
    )
    middles = (ends[1:] + ends[:-1]) / 2
    density = np.exp(-np.square((middles[:, None] - observed) / BANDWIDTH) / 2).mean(axis=1)
    widths = np.maximum(np.diff(span.shares(edges)), 1e-9)
    density *= np.diff(ends) / widths  # from the logarithm's scale back to the age's
    return (density + FLAT_PRIOR * density.max()) * widths
