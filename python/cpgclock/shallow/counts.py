"""Counts of reads at some sites, and the same samples as if they were sequenced less deeply."""

from typing import NamedTuple

import numpy as np

# Reads at one site of one person agree this much, so further reads there add ever less.
USUAL_CORRELATION = 0.03


class ReadCounts(NamedTuple):
    """Both are [samples, sites]. A value from an array stands as very many reads."""

    methylated: np.ndarray
    depth: np.ndarray

    @property
    def betas(self) -> np.ndarray:
        """Return the shares of methylated reads, with 0 where there is no read."""
        return self.methylated / np.maximum(self.depth, 1e-9)

    @property
    def per_read(self) -> np.ndarray:
        return (self.depth > 0) / np.maximum(self.depth, 1e-9)

    @property
    def weights(self) -> np.ndarray:
        """Return how many independent reads each value is worth."""
        return self.depth / (1 + USUAL_CORRELATION * (self.depth - 1))

    def thinned(self, kept: np.ndarray | float, random: np.random.Generator) -> "ReadCounts":
        """Return the counts if each read is kept with this probability."""
        methylated, unmethylated = (
            random.binomial(np.rint(reads).astype(np.int64), kept).astype(float)
            for reads in (self.methylated, self.depth - self.methylated)
        )
        return ReadCounts(methylated, methylated + unmethylated)
