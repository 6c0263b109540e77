"""A smooth model on a small panel: a slope and a curve for each site, and a joint kernel.

The three kinds of term each get the ridge penalty that the data's evidence supports, so one that
does not help fades out. Far-off samples are weighted down, as in Huber's loss. Beyond the range of
the training values, each site goes on at the slope of a plain linear fit.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.linalg import cholesky, lapack, solve_triangular

from cpgclock.clock.cases import significant
from cpgclock.clock.formula import bumps
from cpgclock.kernels.view import View
from cpgclock.models.base import exact_scores

KNOTS = np.array([-1.5, -0.5, 0.5, 1.5])  # in standard deviations
CENTRES = 64
REACH = 2.0  # of the kernel, in standard deviations over all sites together
FADED = 1e-3  # a kind of term that moves the fit by less than this many spreads is left out


@dataclass(frozen=True)
class Smooth:
    slopes: np.ndarray  # per z-score
    level: float
    terms: dict[str, Any]  # `curves` and `kernel` in the clock format


def fit_smooth(view: View, chosen: np.ndarray, target: np.ndarray, scale: float) -> Smooth:
    """Fit to a standardised `target`. Every term of the result is multiplied by `scale`."""
    z, count = exact_scores(view, chosen), len(chosen)
    mean, spread = view.scaling(chosen)
    spread = np.where(spread > 0, spread, 1)
    plain = np.linalg.solve(z.T @ z + 10 * np.eye(count), z.T @ target)
    weight = np.abs(plain) + 1e-6
    # The range is rounded outward to half a spread, so that it shows no sample's value.
    low, high = (
        np.minimum(np.floor(2 * z.min(axis=0)) / 2, -2),
        np.maximum(np.ceil(2 * z.max(axis=0)) / 2, 2),
    )

    # Weighty sites may bend more, and count for more in the kernel's distance.
    bend = weight / weight.mean() / np.sqrt(np.diff(KNOTS))[:, None]
    ramps = np.clip(z[:, None, :], KNOTS[:-1, None], KNOTS[1:, None]) - KNOTS[:-1, None]
    widths = REACH * np.linalg.norm(weight**0.75) / weight**0.75
    # Centres are drawn from a normal distribution shaped like the data, so none is a sample.
    shape = np.linalg.cholesky(z.T @ z / len(z) + 1e-3 * np.eye(count))
    drawn = view.random().standard_normal((CENTRES, count)) @ shape.T
    at, widths = np.array(significant(mean + spread * drawn, 6)), significant(widths * spread, 4)
    centres = (at - mean) / widths
    root = np.linalg.cholesky(bumps(centres, centres) + 1e-5 * np.eye(CENTRES))
    whitened = solve_triangular(root, bumps(z * spread / widths, centres).T, lower=True).T

    blocks = [z, (ramps * bend).reshape(len(z), -1), whitened]
    slopes, rises, heights = _fit_groups(blocks, target)
    terms: dict[str, Any] = {}
    parts = [block @ fit for block, fit in zip(blocks, (slopes, rises, heights), strict=True)]
    kept = [parts[0], *(part for part in parts[1:] if part.std() > FADED)]
    level = _robust_mean(target - sum(kept))
    names = [view.matrix.names[site] for site in view.sites[chosen]]
    if len(kept) > 1:
        # Within the range, the curves also carry what the fitted slopes add to the plain ones.
        places = np.vstack([low, np.tile(KNOTS[:, None], count), high])
        steps = (
            rises.reshape(bend.shape) * bend * np.diff(KNOTS)[:, None] * (parts[1].std() > FADED)
        )
        lines = np.pad(np.cumsum(steps, axis=0), ((2, 0), (0, 0)))
        lines = np.vstack([lines, lines[-1]]) + (slopes - plain) * places
        knots, lines = significant((mean + spread * places).T, 9), significant(scale * lines.T, 7)
        terms["curves"] = [
            {"cpg": name, "knots": k, "heights": h}
            for name, k, h in zip(names, knots, lines, strict=True)
        ]
        slopes = plain
    if parts[2].std() > FADED:
        heights = significant(scale * solve_triangular(root.T, heights), 10)
        rows = [{"height": h, "at": a} for h, a in zip(heights, at.tolist(), strict=True)]
        low, high = significant(mean + spread * np.array([low, high]), 9)
        terms["kernel"] = {
            "cpgs": names,
            "low": low,
            "high": high,
            "widths": widths,
            "centres": rows,
        }
    return Smooth(scale * slopes, scale * level, terms)


def _fit_groups(blocks: list[np.ndarray], target: np.ndarray) -> list[np.ndarray]:
    """Ridge coefficients for each block, with a penalty for each by MacKay's evidence updates."""
    x, sizes = np.hstack(blocks), [block.shape[1] for block in blocks]
    group = np.repeat(np.arange(len(blocks)), sizes)
    penalties, weight = np.full(len(blocks), 5.0), np.ones(len(x))
    for _ in range(3):
        centred, y = x - weight @ x / weight.sum(), target - weight @ target / weight.sum()
        rooted = centred * np.sqrt(weight)[:, None]
        gram, pull = rooted.T @ rooted, centred.T @ (weight * y)
        for _ in range(5):
            inverse = _inverse(gram + np.diag(penalties[group]))
            fit = inverse @ pull
            errors = y - centred @ fit
            used = np.bincount(group, 1 - penalties[group] * np.diag(inverse))
            noise = weight @ errors**2 / max(len(y) - used.sum() - 1, 1)
            penalties = np.clip(noise * used / (np.bincount(group, fit**2) + 1e-12), 1e-3, 1e7)
        leverage = np.einsum("ij,ij->i", rooted @ inverse, rooted)
        weight = _huber_weights(errors / np.maximum(1 - leverage, 1e-3))
    return np.split(fit, np.cumsum(sizes)[:-1])


def _huber_weights(errors: np.ndarray) -> np.ndarray:
    weight = 1 / np.maximum(1, np.abs(errors) / (2 * np.median(np.abs(errors)) + 1e-12))
    return weight / weight.mean()


def _robust_mean(values: np.ndarray) -> float:
    return float(np.mean(values * _huber_weights(values - np.median(values))))


def _inverse(matrix: np.ndarray) -> np.ndarray:
    """Of a positive definite matrix, at a third of the cost of a general one."""
    lower = lapack.dpotri(cholesky(matrix, lower=True, check_finite=False), lower=True)[0]
    return lower + np.tril(lower, -1).T
