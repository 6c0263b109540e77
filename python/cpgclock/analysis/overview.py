"""What quality control needs of a whole matrix, gathered in one pass."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from cpgclock.annotation.arrays import sex_probes
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import BETA_RANGE
from cpgclock.data.scanning import scan
from cpgclock.data.site_values import SiteValues
from cpgclock.data.source import Block
from cpgclock.kernels.view import largest
from cpgclock.parsing.site_names import site_keys

INTERMEDIATE = (0.25, 0.75)  # betas between these count as half methylated
VARIABLE_SITES = 1000


class Overview(NamedTuple):
    """Holds counts [measured or intermediate, samples] and values [sites, samples]."""

    n_sites: int
    autosomes: np.ndarray
    x: np.ndarray
    y_values: np.ndarray
    snp_values: np.ndarray
    variable_values: np.ndarray  # at the autosomal sites that vary most, in range or not
    variances: np.ndarray

    @property
    def missing(self) -> np.ndarray:
        """Return each sample's missing share, without the Y probes that fail in every female."""
        return 1 - (self.autosomes[0] + self.x[0]) / max(self.n_sites, 1)


def overview(cohort: Cohort, sites: Sequence[str]) -> tuple[SiteValues, Overview]:
    """Return the values at `sites`, and the overview of all sites."""
    sex_probes()  # read once, and not by each thread
    return scan(cohort, sites, _summarise, _combine)


def as_betas(values: np.ndarray) -> np.ndarray:
    return np.where((values >= BETA_RANGE[0]) & (values <= BETA_RANGE[1]), values, np.nan)


def _summarise(block: Block) -> Overview:
    chromosome = sex_probes()
    kinds = np.array([chromosome.get(key, key[:2]) for key in site_keys(block.sites)], "U2")
    betas, is_autosomal = as_betas(block.values), ~np.isin(kinds, ["X", "Y", "rs"])
    measured, between = ~np.isnan(betas), (betas > INTERMEDIATE[0]) & (betas < INTERMEDIATE[1])

    def counts(rows: np.ndarray) -> np.ndarray:
        return np.array([measured[rows].sum(axis=0), between[rows].sum(axis=0)])

    count, x = np.maximum(measured.sum(axis=1), 1), np.where(measured, betas, 0)
    variances = ((x * x).sum(axis=1) - x.sum(axis=1) ** 2 / count) / betas.shape[1]
    rows = np.flatnonzero(is_autosomal)
    rows = rows[largest(variances[rows], VARIABLE_SITES)]
    return Overview(
        int(is_autosomal.sum() + (kinds == "X").sum()),
        counts(is_autosomal),
        counts(kinds == "X"),
        betas[kinds == "Y"],
        betas[kinds == "rs"],
        block.values[rows].astype(np.float32),
        variances[rows],
    )


def _combine(a: Overview, b: Overview) -> Overview:
    variances = np.concatenate([a.variances, b.variances])
    kept = largest(variances, VARIABLE_SITES)
    return Overview(
        a.n_sites + b.n_sites,
        a.autosomes + b.autosomes,
        a.x + b.x,
        np.vstack([a.y_values, b.y_values]),
        np.vstack([a.snp_values, b.snp_values]),
        np.vstack([a.variable_values, b.variable_values])[kept],
        variances[kept],
    )
