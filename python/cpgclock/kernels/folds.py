"""Dealing samples into folds."""

import numpy as np


def assign_folds(
    target: np.ndarray, groups: np.ndarray, count: int, random: np.random.Generator
) -> np.ndarray:
    """Return each sample's fold. Groups stay whole, and each fold spans the target's range.

    Groups are taken largest first and then by target, and each goes to one of the emptiest folds.
    """
    _, group_of, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    means = np.bincount(group_of, target) / sizes
    order = np.lexsort((random.random(len(sizes)), means, -sizes))
    filled = np.zeros(min(count, len(sizes)))
    chance = random.random((len(order), len(filled)))
    fold_of = np.empty(len(sizes), int)
    for group, tie_break in zip(order, chance, strict=True):
        fold_of[group] = np.argmin(filled + tie_break)
        filled[fold_of[group]] += sizes[group]
    return fold_of[group_of]
