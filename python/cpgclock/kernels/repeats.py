"""Samples that are so alike that they must be of one person."""

import numpy as np

from cpgclock.kernels.view import largest

COMPONENTS = 5  # principal components to remove, at most
FEW_SITES = 50  # under this many, each site is standardised
# The share of the pairs taken that chance may explain, and that share if repeats are common.
FALSE_SHARE, FALSE_SHARE_IF_COMMON = 0.03, 0.2
COMMON = 0.1  # pairs per sample
IDENTICAL, SITES_TO_BE_IDENTICAL = 0.995, 10  # a concordance that needs no other evidence
# An unrelated sample gets up to 0.4 of the way from the fourth nearest neighbour to identity.
NEIGHBOURS, OUTSTANDING, OUTSTANDING_AT_ONE_AGE = 4, 0.5, 0.3
SURELY_ALIKE = 0.9  # a concordance that is enough, however near the neighbours are
SITES_TO_RANK = 100
ROWS_AT_ONCE = 100


def repeated_pairs(x: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Return pairs [2, pairs] of rows of `x` [samples, sites] with one target and like values.

    Pairs are ranked by concordance, and taken for as long as far more of them share a target than
    chance allows. Those that do not share one show how alike unrelated people can be.
    """
    n = len(x)
    residuals = individual_part(x, target)
    alike = concordance(residuals, residuals)
    alike[np.tri(n, dtype=bool)] = -np.inf
    alike, count = alike.ravel(), min(10 * n, n * (n - 1) // 2)
    top = largest(alike, count)
    top = top[np.argsort(-alike[top], kind="stable")]
    pairs = np.array(np.divmod(top, n))
    same_target = target[pairs[0]] == target[pairs[1]]

    sizes = np.unique(target, return_counts=True)[1]
    # Where people of one age are alike, as newborns are, the lower ranks show it.
    chance = max((sizes @ (sizes - 1)) / (n * (n - 1)), same_target[count // 2 :].mean())
    by_chance = (np.cumsum(~same_target) + 1) * chance / max(1 - chance, 1e-9)

    def taken(false_share: float) -> np.ndarray:
        is_clear = same_target & (by_chance <= false_share * np.cumsum(same_target))
        return same_target & (np.arange(count) <= np.flatnonzero(is_clear).max(initial=-1))

    is_repeat = taken(FALSE_SHARE)
    if is_repeat.sum() >= COMMON * n:  # then a missed pair costs more than a false one
        is_single = ~np.isin(pairs, pairs[:, is_repeat])
        is_repeat |= taken(FALSE_SHARE_IF_COMMON) & is_single.all(axis=0)
    if x.shape[1] >= SITES_TO_BE_IDENTICAL:
        is_repeat |= alike[top] > IDENTICAL
    return pairs[:, same_target & is_repeat]


def outstanding_pairs(x: np.ndarray, ages: np.ndarray) -> np.ndarray:
    """Return pairs [2, pairs] of rows far more alike than either is to its other neighbours."""
    residuals, pairs = individual_part(x, np.zeros(len(x))), []
    can_rank = len(x) >= 2 * NEIGHBOURS and x.shape[1] >= SITES_TO_RANK
    for start in range(0, len(x), ROWS_AT_ONCE):
        alike = concordance(residuals[start : start + ROWS_AT_ONCE], residuals)
        np.fill_diagonal(alike[:, start:], -1)
        threshold = np.full((len(alike), 1), IDENTICAL if len(x) > 2 else np.inf)
        if can_rank:
            usual = np.partition(alike, -NEIGHBOURS, axis=1)[:, [-NEIGHBOURS]].clip(0)
            is_same = ages[start : start + ROWS_AT_ONCE, None] == ages
            share = np.where(is_same, OUTSTANDING_AT_ONE_AGE, OUTSTANDING)
            threshold = np.minimum(usual + share * (1 - usual), SURELY_ALIKE)
        rows, columns = np.nonzero(alike > threshold)
        pairs.append([start + rows, columns])
    return np.hstack(pairs) if x.shape[1] >= SITES_TO_BE_IDENTICAL else np.empty((2, 0), int)


def individual_part(x: np.ndarray, target: np.ndarray) -> np.ndarray:
    """Return `x` without the target's trend and the main components, such as batch and cells."""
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


def concordance(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return the concordance of each row of `x` with each of `y`. It is 1 only for equal rows."""
    products = x @ y.T
    products /= ((x * x).sum(axis=1)[:, None] + (y * y).sum(axis=1)) / 2 + 1e-30
    return products
