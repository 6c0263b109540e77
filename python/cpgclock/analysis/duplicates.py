"""Samples that are of one person, by their SNP probes or else by their profiles."""

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.stats import binom

from cpgclock.analysis.overview import INTERMEDIATE, Overview, as_betas
from cpgclock.kernels.repeats import ROWS_AT_ONCE, outstanding_pairs

SAME_GENOTYPES = 0.85  # siblings share about 0.6
BY_CHANCE = 0.45  # the share of an array's genotypes that two unrelated people share, at most
FALSE_PAIRS = 0.05  # expected in a whole cohort
MOST_MISSING = 0.5  # of a sample's values, for its profile to be compared


def find_duplicates(overview: Overview, ages: np.ndarray) -> tuple[np.ndarray, str]:
    """Return a number for each sample that its duplicates share, and the evidence in words."""
    count = len(ages)
    alpha = FALSE_PAIRS / max(count * (count - 1) / 2, 1)
    genotypes = _genotypes(overview.snp_values)
    is_typed = BY_CHANCE ** genotypes.sum(axis=1) < alpha
    pairs, basis = _same_genotypes(genotypes, alpha), f"{len(overview.snp_values)} SNP probes"
    if not is_typed.all():
        alike = _same_profiles(overview, ages)
        pairs = np.hstack([pairs, alike[:, ~is_typed[alike].all(axis=0)]])
        profiles = f"their profiles at the {len(overview.variances):,} most variable sites"
        basis = f"{basis} or else {profiles}" if is_typed.any() else profiles
    links = coo_array((np.ones(pairs.shape[1]), tuple(pairs)), (count, count))
    return connected_components(links, directed=False)[1], basis


def _genotypes(betas: np.ndarray) -> np.ndarray:
    """Return indicators [samples, 3 x probes]. A blank, with one genotype throughout, has none."""
    low, high = INTERMEDIATE
    calls = np.array([betas <= low, (betas > low) & (betas < high), betas >= high])
    calls &= calls.any(axis=1).sum(axis=0) > 1
    return calls.reshape(-1, betas.shape[1]).T.astype(np.float32)


def _same_genotypes(genotypes: np.ndarray, alpha: float) -> np.ndarray:
    """Return the pairs [2, pairs] whose shared genotypes have a chance below `alpha`."""
    typed = genotypes.reshape(len(genotypes), 3, -1).sum(axis=1) if genotypes.size else genotypes
    pairs = []
    for start in range(0, len(typed), ROWS_AT_ONCE):
        block = slice(start, start + ROWS_AT_ONCE)
        same, both = genotypes[block] @ genotypes.T, typed[block] @ typed.T
        rows, columns = np.nonzero(same > SAME_GENOTYPES * both)
        chance = binom.sf(same[rows, columns] - 1, both[rows, columns].astype(int), BY_CHANCE)
        pairs.append(np.array([start + rows, columns])[:, chance < alpha])
    return np.hstack(pairs)


def _same_profiles(overview: Overview, ages: np.ndarray) -> np.ndarray:
    betas = as_betas(overview.variable_values).T
    rows = np.flatnonzero(
        (overview.missing < MOST_MISSING) & (np.nan_to_num(betas).sum(axis=1) > 0)
    )
    if len(rows) < 3 or not betas.size:
        return np.empty((2, 0), int)
    measured = ~np.isnan(betas[rows])
    means = np.nansum(betas[rows], axis=0) / np.maximum(measured.sum(axis=0), 1)
    x = np.where(measured, betas[rows] - means, 0).astype(np.float32)
    return rows[outstanding_pairs(x, ages[rows])]
