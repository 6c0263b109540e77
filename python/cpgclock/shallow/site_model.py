"""Fitting each site's curve in age, its noise, and what it shares with other sites."""

from typing import NamedTuple

import numpy as np

from cpgclock.auto.age_scale import GUIDE_SHAPES, LEAST_STRONGER, AgeSpan
from cpgclock.clock.counts import Point, SiteModel
from cpgclock.clock.rounding import significant
from cpgclock.clock.transforms.base import Transform
from cpgclock.clock.transforms.identity import Identity
from cpgclock.shallow.counts import ReadCounts

MOST_FACTORS, SAMPLES_PER_FACTOR = 20, 10
READ_LENGTH = 100  # bases within which two CpGs are often on one read
STRONG = 100  # the squared z-score beyond which a slope says no more of its bend
LEAST_NOISE = 0.005
POINTS, OVERHANG = 100, 0.1  # the scores that are weighed reach this share beyond each end
BANDWIDTH, NORMAL_SHARE = 0.25, 0.3  # the prior is the smoothed scores, with some of a normal
LEAST_UNSHARED = 0.15  # of a site's variance between people is not put down to the factors


class Fitted(NamedTuple):
    model: SiteModel
    transform: Transform  # the scale of the target on which the sites are nearest to lines
    points: list[Point]

    def places(self, target: np.ndarray) -> np.ndarray:
        """Return the targets' places [samples, CURVES] on the line and the parabola."""
        ages = self.transform.to_estimate(np.array([point.height for point in self.points]))
        curves = np.array([point.at for point in self.points]).T
        return np.column_stack([np.interp(target, ages, curve) for curve in curves])


def fit_sites(
    counts: ReadCounts,
    target: np.ndarray,
    shrinkage: np.ndarray,
    positions: np.ndarray,
    least_correlation: float,
) -> Fitted:
    """Fit the model of these sites.

    Args:
        shrinkage: The share of each site's slope that is to be believed.
        positions: Each site's position in the genome as one number, or NaN.
        least_correlation: That of neighbours on one read, for data that is too deep to show it.
    """
    betas, weights, per_read = counts.betas, counts.weights, counts.per_read
    transform = _followed_scale(betas, weights, target, shrinkage)
    points, line, parabola = _curves(transform.to_score(target))

    means, slopes = _lines(betas, weights, line)[:2]
    residuals = betas - means - np.outer(line, slopes)
    bends = _bends(residuals, weights, parabola, shrinkage * slopes)
    residuals -= np.outer(parabola, bends)
    total = weights.sum(axis=0)
    means = (means.clip(0, 1) * total + 0.5) / (total + 1)  # no read of a kind is no certainty
    binomial = np.maximum(means * (1 - means) - (shrinkage * slopes) ** 2, means * (1 - means) / 2)
    between = _variance_between_people(residuals, weights, per_read, binomial)
    of_one_read = np.maximum(binomial - between, binomial / 2)

    precision = (counts.depth > 0) / (between + per_read * of_one_read)
    share = _share_of_reads(residuals * np.sqrt(precision), positions, least_correlation)
    precision *= share
    factors = _factors(residuals, precision, share.sum())
    shared = (factors**2).sum(axis=1)
    noise = np.sqrt(np.maximum(between - shared, LEAST_UNSHARED * between)).clip(LEAST_NOISE)
    # What goes with the factors is shared by many sites, and so is no one site's luck.
    scale = np.sqrt(precision.mean(axis=0))
    with_factors = (
        factors @ np.linalg.lstsq(factors * scale[:, None], slopes * scale, rcond=None)[0]
    )
    slopes = with_factors + shrinkage * (slopes - with_factors)
    model = SiteModel(
        means, noise, np.sqrt(of_one_read), share, np.column_stack([slopes, bends, factors])
    )
    return Fitted(model, transform, points)


def _curves(scores: np.ndarray) -> tuple[list[Point], np.ndarray, np.ndarray]:
    """Return the points to weigh, and the samples' places on a line and a parabola.

    Over the samples, those two are uncorrelated and standardised.
    """
    span = AgeSpan.of(scores)
    heights = span.start + span.length * np.linspace(-OVERHANG, 1 + OVERHANG, POINTS)
    line, grid = ((x - scores.mean()) / (scores.std() or 1.0) for x in (scores, heights))
    skew = np.mean(line**3)
    parabola, bent = (x * x - skew * x - 1 for x in (line, grid))
    size = max(parabola.std(), 0.1)  # two ages have no bend
    smoothed = np.exp(-np.square((grid[:, None] - line) / BANDWIDTH) / 2).mean(axis=1) / BANDWIDTH
    prior = (1 - NORMAL_SHARE) * smoothed + NORMAL_SHARE * np.exp(-grid * grid / 2) + 1e-6
    columns = significant(heights, 6), significant(prior, 2), np.c_[grid, bent / size].round(2)
    points = [Point(height=x, weight=w, at=tuple(at)) for x, w, at in zip(*columns, strict=True)]
    return points, line, parabola / size


def _bends(
    residuals: np.ndarray, weights: np.ndarray, parabola: np.ndarray, slopes: np.ndarray
) -> np.ndarray:
    """Return each site's bend, shrunk as far as the sites' bends could be chance.

    Bends are taken to be in proportion to slopes, so a site that has no slope gets none.
    """
    squares, weighted = parabola**2 @ weights + 1e-3, weights * residuals
    bends = parabola @ weighted / squares
    errors = np.einsum("ij,ij->j", weighted, residuals) / len(residuals) / squares + 1e-12
    strength = np.minimum(slopes**2 / errors, STRONG)
    spread = max(strength @ (bends**2 / errors - 1), 0) / (strength @ strength + 1)
    return bends * spread * strength / (spread * strength + 1)


def _lines(betas: np.ndarray, weights: np.ndarray, scores: np.ndarray) -> list[np.ndarray]:
    """Return each site's weighted line in `scores`: its height at 0, its slope and its r²."""
    total, score_sum, score_squares = np.vander(scores, 3, increasing=True).T @ weights
    total, weighted = np.maximum(total, 1e-9), weights * betas
    mean = weighted.sum(axis=0) / total
    products = scores @ weighted - score_sum * mean
    slopes = products / (score_squares - score_sum**2 / total + 1e-3)
    squares = np.einsum("ij,ij->j", weighted, betas) - total * mean**2
    return [mean - slopes * score_sum / total, slopes, slopes * products / (squares + 1e-9)]


def _followed_scale(
    betas: np.ndarray, weights: np.ndarray, target: np.ndarray, shrinkage: np.ndarray
) -> Transform:
    """Return the scale of age that the sites follow best. Those that surely do count most."""
    span = AgeSpan.of(target)
    scales = [Identity(), *(span.log_linear(*shape) for shape in GUIDE_SHAPES)]
    strength = np.zeros(len(scales))
    for at, scale in enumerate(scales):
        scores = scale.to_score(target)
        scores = (scores - scores.mean()) / (scores.std() or 1.0)
        strength[at] = np.sum((_lines(betas, weights, scores)[2] * shrinkage**2) ** 2)
    return scales[strength.argmax() if strength.max() > (1 + LEAST_STRONGER) * strength[0] else 0]


def _variance_between_people(
    residuals: np.ndarray, weights: np.ndarray, per_read: np.ndarray, binomial: np.ndarray
) -> np.ndarray:
    """Return what is left of each site's variance without the sampling of reads.

    Only values of several reads show it, so a site with few of those leans on the other sites.
    """
    several = np.maximum(1 - per_read, 0)
    counted, sampling = weights**2 * several, binomial * per_read
    excess = (counted * (residuals**2 - sampling)).sum(axis=0)
    total = (counted * several).sum(axis=0) + 1e-9
    usual = binomial * np.clip(excess.sum() / (total @ binomial), 0.005, 0.5)
    error = 2 * ((counted * (sampling + usual)) ** 2).sum(axis=0) / total**2
    trust = np.where(total > 1e-6, usual**2 / (usual**2 + error), 0)
    return np.maximum(usual + trust * (excess / total - usual), LEAST_NOISE**2)


def _factors(residuals: np.ndarray, precision: np.ndarray, independent: float) -> np.ndarray:
    """Return the loadings [sites, factors] of the principal components that stand out of the noise.

    Each is shrunk by how much of it would be found again in other samples (Donoho and others 2018).
    `independent` is the number of sites, with neighbours on one read counted as one.
    """
    (samples, sites), usual = residuals.shape, np.sqrt(precision.mean(axis=0) + 1e-9)
    count = min(MOST_FACTORS, samples // SAMPLES_PER_FACTOR, sites // 3)
    x = (residuals * precision / usual).astype(np.float32)
    # A sample that is deeper or noisier than the others would otherwise be a component of its own.
    x /= np.sqrt((x * x).mean(axis=1) + 1e-9)[:, None]
    basis = np.random.default_rng(0).standard_normal((sites, count + 8)).astype(np.float32)
    for _ in range(3):  # subspace iteration
        left = np.linalg.qr(x @ basis)[0]
        basis = x.T @ left
    squares, rotation = np.linalg.eigh((basis.T @ basis).astype(float))
    squares, rotation = squares[::-1][:count], rotation[:, ::-1][:, :count]

    ratio, variances, noise = independent / samples, squares / samples, 1.0
    for _ in range(5):
        half = (variances / noise - 1 - ratio) / 2
        stands_out = half > 1.05 * np.sqrt(ratio)
        spikes = half[stands_out] + np.sqrt(half[stands_out] ** 2 - ratio)
        noise = (
            np.einsum("ij,ij->", x, x, dtype=float) / samples / (independent + spikes.sum()) or 1.0
        )
    found_again = (1 - ratio / spikes**2) / (1 + ratio / spikes)
    directions = basis @ rotation[:, stands_out] / np.sqrt(squares[stands_out])
    return directions * np.sqrt(noise * spikes * found_again) / usual[:, None]


def _share_of_reads(z: np.ndarray, positions: np.ndarray, least_correlation: float) -> np.ndarray:
    """Return how much each site counts, given that its neighbours partly repeat it.

    `z` [samples, sites] has the standardised residuals, from which their correlation is measured.
    """
    share, order = np.ones(len(positions)), np.argsort(positions)[: (~np.isnan(positions)).sum()]
    starts = np.searchsorted(positions[order], positions[order] - READ_LENGTH, "left")
    ends = np.searchsorted(positions[order], positions[order] + READ_LENGTH, "right")
    if (neighbours := ends - starts - 1).any():
        z = z[:, order]
        sums = np.pad(z.cumsum(axis=1), ((0, 0), (1, 0)))
        products = (z * (sums[:, ends] - sums[:, starts] - z)).sum()
        correlation = products / ((z * z).sum(axis=0) @ neighbours + 1e-9)
        share[order] = 1 / (1 + neighbours * np.clip(correlation, least_correlation, 1))
    return share
