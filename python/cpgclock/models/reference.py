"""What a clock keeps of its training data: each site's influence, and how the sites co-vary."""

import math
import warnings
from typing import Any

import numpy as np
from sklearn.decomposition import FactorAnalysis
from sklearn.exceptions import ConvergenceWarning

from cpgclock.clock.cases import significant
from cpgclock.clock.formula import Core, impute, linear_predictor
from cpgclock.clock.schema import Equation, Reference

FACTORS = 10
LEAST_NOISE = 0.04  # of a site's variance: no site is taken as fully told by the others
MOST_SAMPLES = 2000  # enough for averages of this kind


def describe_training(equation: Equation, core: Core | None, x: np.ndarray) -> dict[str, Any]:
    """The fields `cpgs` and `reference`, from training values [samples, sites], some missing."""
    fills = np.array(significant(np.nanmean(x, axis=0), 7))
    x = x[:: math.ceil(len(x) / MOST_SAMPLES)]
    seen, centred = ~np.isnan(x), np.nan_to_num(x - fills)
    sd = np.maximum(np.sqrt((centred**2).sum(axis=0) / np.maximum(seen.sum(axis=0), 1)), 1e-9)
    effects, weights = _influence(equation, core, centred + fills, fills)
    loadings, noise = _factors(centred / sd)
    profiles = zip(
        equation.sites,
        significant(effects, 5),
        significant(noise * sd, 4),
        significant(loadings * sd[:, None], 4),
        strict=True,
    )
    sites = [dict(zip(("cpg", "effect", "noise", "loadings"), p, strict=True)) for p in profiles]
    distance = impute(Reference.model_validate({"sites": sites}), centred, 1.0 * seen)[2]
    # A model fits its own samples better than new ones, and the more so the fewer they are.
    limit = 2 * max(np.quantile(distance, 0.99), 1) * (1 + 20 / len(x))
    weights = significant(weights if weights.any() else weights + 1, 4)
    return {
        "cpgs": [
            site.model_dump() | {"fill": fill, "weight": weight}
            for site, fill, weight in zip(equation.cpgs, fills.tolist(), weights, strict=True)
        ],
        "reference": {"distance_limit": significant(limit, 3), "sites": sites},
    }


def _influence(
    equation: Equation, core: Core | None, x: np.ndarray, fills: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each site's mean slope, and how far the predictor moves when it is held at its mean."""
    centred = x - fills
    moves = centred * [site.coefficient for site in equation.cpgs]
    nonlinear = {c.cpg for c in equation.curves} | set(
        equation.kernel.cpgs if equation.kernel else ()
    )
    whole = linear_predictor(equation, x, core)
    for at, name in enumerate(equation.sites):
        if core or name in nonlinear:
            own, x[:, at] = x[:, at].copy(), fills[at]
            moves[:, at], x[:, at] = whole - linear_predictor(equation, x, core), own
    effects = (moves * centred).sum(axis=0) / np.maximum((centred**2).sum(axis=0), 1e-30)
    return effects, np.sqrt(np.mean(moves**2, axis=0))


def _factors(z: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Loadings [sites, factors] and noise. Too few samples or sites support no factor."""
    count = min(FACTORS, z.shape[1] // 2, len(z) // 10)
    if count == 0 or not z.any():
        return np.zeros((z.shape[1], 1)), np.ones(z.shape[1])
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)  # early rounds impute as well
        model = FactorAnalysis(count, max_iter=20, tol=1e-9, iterated_power=2).fit(z)
    return model.components_.T, np.sqrt(np.maximum(model.noise_variance_, LEAST_NOISE))
