"""Finding the sites that follow the target, in one pass for all the training sets of a run."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cpgclock.kernels.view import largest
from cpgclock.runtime import stream
from cpgclock.shallow.counts import ReadCounts

LEAST_COVERED = 5  # samples with a read, for a site to be judged
Z_BINS = np.linspace(-10, 10, 201)
PRIOR_WIDTHS = 0.35 * 1.6 ** np.arange(8)  # of the true z-scores of sites that follow the target
RANKS_KURTOSIS = -1.2
LEAST_KURTOSIS = -0.5  # beyond which the expansion fails
PRIOR_ROUNDS = 1000
KIND_BOUNDS = (0.42, 0.25)  # from one half. Sites of each kind of mean have a prior of their own,
POOLED_SITES, NULL_SITES = 20, 2  # with so many sites of any kind in it, and so many with no slope


class Screened(NamedTuple):
    rows: np.ndarray  # ascending
    shrinkage: np.ndarray  # the share of each one's slope that is to be believed


def screen(
    blocks: Iterable[tuple[np.ndarray, ReadCounts]],
    target: np.ndarray,
    training_sets: np.ndarray,
    keep: int,
    for_depth: float | None,
    forced: np.ndarray,
) -> list[Screened]:
    """Return the `keep` best sites for each of the masks `training_sets` [sets, samples].

    `blocks` gives ascending rows with their counts. `for_depth` is the depth to choose sites for,
    if it is less than the data's.
    """
    ranks = np.array([_centred_ranks(target, mask) for mask in training_sets], np.float32)
    masks = training_sets.astype(np.float32)

    def judge(block: tuple[np.ndarray, ReadCounts]) -> list[tuple[np.ndarray, np.ndarray]]:
        rows, counts = block
        z, kind, worth = _z_scores(counts, masks, ranks, for_depth)
        worth[:, np.isin(rows, forced)] = np.inf
        return [
            (_best(np.array([rows, *columns]), keep), _histograms(*columns[:2]))
            for columns in zip(z, kind, worth, strict=True)
        ]

    best = [np.empty((4, 0))] * len(masks)
    histograms = np.zeros((len(masks), len(KIND_BOUNDS) + 1, len(Z_BINS)))
    for results in stream(judge, blocks):
        for at, (more, histogram) in enumerate(results):
            best[at] = _best(np.hstack([best[at], more]), keep)
            histograms[at] += histogram
    return [
        Screened(rows.astype(int), _shrinkage(z, kind, means))
        for (rows, z, kind, _), means in zip(best, _posterior_means(histograms), strict=True)
    ]


def _centred_ranks(target: np.ndarray, mask: np.ndarray) -> np.ndarray:
    """Return the ranks within `mask`, and 0 outside it. Ranks suit a curve of any shape."""
    ordered = np.sort(target[mask])
    twice = np.searchsorted(ordered, target, "left") + np.searchsorted(ordered, target, "right")
    return mask * (twice / len(ordered) - 1)


def _z_scores(
    counts: ReadCounts, masks: np.ndarray, ranks: np.ndarray, for_depth: float | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the sites' z-scores, kinds and worth to a clock, each [training sets, sites].

    A z-score is positive where methylation moves toward one half, as it mostly does with age.
    """
    weights, betas = counts.weights, counts.betas
    centre = (weights * betas).sum(axis=0) / np.maximum(weights.sum(axis=0), 1e-9)
    betas -= centre  # or float32 would lose the digits of a site that hardly varies
    weighted = weights * betas
    covered = masks @ (counts.depth > 0).astype(np.float32)
    with np.errstate(all="ignore"):
        total, rank_sum, beta_sum = masks @ weights, ranks @ weights, masks @ weighted
        shift = beta_sum / total
        rank_squares = ranks**2 @ weights - rank_sum**2 / total
        squares = masks @ (weighted * betas) - beta_sum * shift
        z = (ranks @ weighted - rank_sum * shift) * np.sqrt(
            (covered - 1) / (rank_squares * squares)
        )
        mean, variance = centre + shift, squares / total
        z[(covered < LEAST_COVERED) | ~(variance > 1e-9) | ~(rank_squares > 1e-4 * total)] = np.nan
        binomial = np.maximum(mean * (1 - mean), 0.005)
        z = _as_normal(z, (1 / binomial - 6) * np.minimum(variance / binomial, 1) ** 2, covered)
        worth = z * z
        if for_depth:
            worth *= variance / (variance + binomial / for_depth)
    kind = sum(np.abs(mean - 0.5) < bound for bound in KIND_BOUNDS)
    return np.where(mean < 0.5, z, -z), np.asarray(kind), worth


def _as_normal(z: np.ndarray, kurtosis: np.ndarray, covered: np.ndarray) -> np.ndarray:
    """Return z-scores that chance would spread normally, by Cornish and Fisher's expansion.

    A correlation of a few reads has light tails, in which the sites that follow age would hide.
    `kurtosis` is the excess of the site's values.
    """
    of_z = np.maximum((RANKS_KURTOSIS * kurtosis - 6) / covered, LEAST_KURTOSIS)
    return z - of_z / 24 * z * (z * z - 3)


def _best(sites: np.ndarray, keep: int) -> np.ndarray:
    """Return the columns of most worth, from `sites` [row, z-score, kind and worth, sites]."""
    sites = sites[:, ~np.isnan(sites[-1])]
    return sites[:, largest(sites[-1], keep)]


def _histograms(z: np.ndarray, kind: np.ndarray) -> np.ndarray:
    """Return the counts [kinds, Z_BINS] of the z-scores that are known."""
    is_known, size = ~np.isnan(z), len(Z_BINS)
    bins = (z[is_known].clip(Z_BINS[0], Z_BINS[-1]) - Z_BINS[0]) / (Z_BINS[1] - Z_BINS[0])
    bins = np.rint(bins).astype(int) + size * kind[is_known]
    return np.bincount(bins, minlength=size * (len(KIND_BOUNDS) + 1)).reshape(-1, size)


def _posterior_means(histograms: np.ndarray) -> np.ndarray:
    """Return the true z-score to expect in each bin of `histograms` [sets, kinds, Z_BINS].

    This is empirical Bayes, with a point at zero and half-normals on each side as the prior
    (Stephens 2017). So a site that is the best of millions by chance gets next to no slope.
    """
    density, moment = _components()
    mixture = np.full((*histograms.shape[:2], len(density)), 1 / len(density))
    for _ in range(PRIOR_ROUNDS):
        mixture *= (histograms / (mixture @ density)) @ density.T
        pooled = mixture.sum(axis=1, keepdims=True)
        mixture += POOLED_SITES * pooled / (pooled.sum(axis=2, keepdims=True) + 1)
        mixture[..., 0] += NULL_SITES
        mixture /= mixture.sum(axis=2, keepdims=True)
    return (mixture @ moment) / (mixture @ density)


def _shrinkage(z: np.ndarray, kind: np.ndarray, means: np.ndarray) -> np.ndarray:
    """Return each z-score's posterior mean as a share of it."""
    z = np.nan_to_num(z).clip(Z_BINS[0], Z_BINS[-1])
    expected = np.choose(kind.astype(int), [np.interp(z, Z_BINS, of_kind) for of_kind in means])
    return np.clip(expected / np.where(z == 0, np.inf, z), 0, 1)


def _components() -> tuple[np.ndarray, np.ndarray]:
    """Return each part of the prior's density at `Z_BINS`, and that times its posterior mean."""
    normals = np.exp(-np.square(Z_BINS / PRIOR_WIDTHS[:, None]) / 2)
    priors = np.vstack(
        [np.abs(Z_BINS) < 1e-9, normals * (Z_BINS > 0.05), normals * (Z_BINS < -0.05)]
    )
    priors /= priors.sum(axis=1, keepdims=True)
    likelihood = np.exp(-np.square(Z_BINS[:, None] - Z_BINS) / 2)
    return priors @ likelihood + 1e-300, (priors * Z_BINS) @ likelihood
