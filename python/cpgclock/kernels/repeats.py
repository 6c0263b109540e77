"""Samples that are so alike that they must be of one person."""

import numpy as np

from cpgclock.kernels.view import largest

COMPONENTS = 5
FEW_SITES = 50
FALSE_SHARE, FALSE_SHARE_IF_COMMON = 0.03, 0.2  # of the pairs found, that chance may explain
COMMON = 0.1  # pairs per sample
IDENTICAL, SITES_TO_BE_IDENTICAL = 0.995, 10


def repeated_pairs(x: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Pairs [2, pairs] of rows of `x` [samples, sites] with the same target and like values.

    Pairs are ranked by likeness, and taken for as long as far more of them share a target than
    chance allows. Those that do not share one show how alike strangers can be.
    """
    n = len(x)
    likeness = _likeness(_individual_part(x, target))
    likeness[np.tri(n, dtype=bool)] = -np.inf
    likeness, count = likeness.ravel(), min(10 * n, n * (n - 1) // 2)
    top = largest(likeness, count)
    top = top[np.argsort(-likeness[top], kind="stable")]
    pairs = np.array(np.divmod(top, n))
    same = target[pairs[0]] == target[pairs[1]]

    sizes = np.unique(target, return_counts=True)[1]
    # Where people of one age are alike, as newborns are, the lower ranks show it.
    chance = max((sizes @ (sizes - 1)) / (n * (n - 1)), same[count // 2 :].mean())
    by_chance = (np.cumsum(~same) + 1) * chance / max(1 - chance, 1e-9)

    def taken(false_share: float) -> np.ndarray:
        is_clear = same & (by_chance <= false_share * np.cumsum(same))
        return same & (np.arange(count) <= np.flatnonzero(is_clear).max(initial=-1))

    found = taken(FALSE_SHARE)
    if found.sum() >= COMMON * n:  # then a missed pair costs more than strangers in one fold
        is_single = ~np.isin(pairs, pairs[:, found])
        found |= taken(FALSE_SHARE_IF_COMMON) & is_single.all(axis=0)
    if x.shape[1] >= SITES_TO_BE_IDENTICAL:
        found |= likeness[top] > IDENTICAL
    return pairs[:, same & found]


def _individual_part(x: np.ndarray, target: np.ndarray) -> np.ndarray:
    """What is left without the target's trend and the main components, such as batch and cells."""
    trend = (target - target.mean()).astype(x.dtype)
    x = x - x.mean(axis=0)
    x -= np.outer(trend, trend @ x / (trend @ trend or 1))
    if x.shape[1] < FEW_SITES:  # each has to count; among many, the variable ones tell people apart
        x /= np.maximum(x.std(axis=0), 1e-20)
    count = min(COMPONENTS, x.shape[1] // 8, len(x) // 10)
    basis = np.random.default_rng(0).standard_normal((len(x), count + 8)).astype(x.dtype)
    for _ in range(4):  # subspace iteration
        basis = np.linalg.qr(x @ (x.T @ basis))[0]
    components = basis @ np.linalg.svd(basis.T @ x, full_matrices=False)[0][:, :count]
    x -= components @ (components.T @ x)
    return x


def _likeness(x: np.ndarray) -> np.ndarray:
    """The concordance of each two rows, which is 1 only where they are equal."""
    products = x @ x.T
    half = np.diag(products) / 2 + 1e-30
    products /= half[:, None] + half
    return products
