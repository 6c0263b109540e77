"""Which samples are of one person and which are not, by SNP probes or else by profiles."""

from itertools import permutations

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.stats import binom

from cpgclock.analysis.overview import INTERMEDIATE, Overview, as_betas
from cpgclock.kernels.repeats import (
    ROWS_AT_ONCE,
    SITES_TO_RANK,
    concordance,
    individual_part,
    outstanding_pairs,
)

SAME_GENOTYPES = 0.85  # siblings share about 0.6
BY_CHANCE = 0.45  # the share of an array's genotypes that two unrelated people share, at most
FALSE_PAIRS = 0.05  # expected in a whole cohort
MOST_MISSING = 0.5  # of a sample's values, for its profile to be compared
MOST_SAMPLES = 50  # of one subject, that are compared with each other
SNPS_TO_DIFFER, DIFFERENT_GENOTYPES = 20, 0.75  # one person's noisy calls stay above this share
# Profiles can show a stranger only where most samples are nearer to their own subject's than to
# nearly all others. One is then under a share of the way from the strangers to the usual subject.
LEAST_TO_COMPARE, NEARLY_ALL, MOST_STAND_OUT, STRANGER = 8, 0.95, 0.75, 0.4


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


def _profiles(overview: Overview) -> tuple[np.ndarray, np.ndarray]:
    """Return which samples can be compared, and their centred betas [samples, sites]."""
    betas = as_betas(overview.variable_values).T
    rows = np.flatnonzero(
        (overview.missing < MOST_MISSING) & (np.nan_to_num(betas).sum(axis=1) > 0)
    )
    measured = ~np.isnan(betas[rows])
    means = np.nansum(betas[rows], axis=0) / np.maximum(measured.sum(axis=0), 1)
    return rows, np.where(measured, betas[rows] - means, 0).astype(np.float32)


def _same_profiles(overview: Overview, ages: np.ndarray) -> np.ndarray:
    rows, x = _profiles(overview)
    return np.empty((2, 0), int) if len(rows) < 3 else rows[outstanding_pairs(x, ages[rows])]


def differs_from_subject(overview: Overview, subject: np.ndarray) -> np.ndarray:
    """Return 1 for a sample that is unlike most others of its subject, 0 if not, or else NaN."""
    members = pd.Series(subject).groupby(subject).indices.values()
    pairs = np.array([pair for rows in members for pair in permutations(rows[:MOST_SAMPLES], 2)])
    if not len(pairs):
        return np.full(len(subject), np.nan)
    genotypes = _genotypes(overview.snp_values)
    typed = np.sum(np.split(genotypes, 3, axis=1), axis=0)
    same, both = (np.prod(calls[pairs], axis=1).sum(axis=1) for calls in (genotypes, typed))
    differs = np.where(both >= SNPS_TO_DIFFER, same < DIFFERENT_GENOTYPES * both, np.nan)
    if np.isnan(differs).any():
        differs = np.where(np.isnan(differs), _profiles_differ(overview, subject, pairs), differs)
    share = pd.Series(differs).groupby(pairs[:, 0]).mean().reindex(range(len(subject)))
    return np.where(share.isna(), np.nan, share > 0.5)


def _profiles_differ(overview: Overview, subject: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """Return 1 for each pair that is as unlike as strangers, 0 if not, or NaN if nothing tells."""
    rows, x = _profiles(overview)
    alike, strangers = np.full((2, len(pairs)), np.nan)
    if len(rows) < LEAST_TO_COMPARE or x.shape[1] < SITES_TO_RANK or len(set(subject[rows])) < 3:
        return alike
    residuals = individual_part(x, np.zeros(len(x)))
    for at in np.flatnonzero(np.isin(rows, pairs)):
        with_all = np.full(len(subject), np.nan)
        with_all[rows] = concordance(residuals[[at]], residuals)[0]
        its_pairs = pairs[:, 0] == rows[at]
        alike[its_pairs] = with_all[pairs[its_pairs, 1]]
        strangers[its_pairs] = np.nanquantile(with_all[subject != subject[rows[at]]], NEARLY_ALL)
    known = ~np.isnan(alike)
    if not known.any() or np.mean(alike[known] > strangers[known]) < MOST_STAND_OUT:
        return alike + np.nan
    limit = strangers + STRANGER * (np.median(alike[known]) - strangers)
    return np.where(known, alike < limit, np.nan)
