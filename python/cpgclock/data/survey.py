"""One pass over a whole array, for the normalisations that need more than a list of sites."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.merge import Merged
from cpgclock.data.names import site_keys
from cpgclock.data.scales import BETA_RANGE, to_beta
from cpgclock.data.source import Block, Piece, positions
from cpgclock.runtime import progress, stream, threads


def survey(cohort: Cohort, sites: Sequence[str]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """What `Cohort.take` gives, and the count, sum and sum of squares of each sample's betas."""
    source = cohort.source
    if isinstance(source, Merged):
        values, present, own = zip(*(survey(part, sites) for part in source.parts), strict=True)
        rows = cohort.positions
        return np.vstack(values)[rows], np.any(present, axis=0), np.vstack(own)[rows]
    wanted = set(site_keys(sites))

    def summarise(piece: Piece) -> tuple[Block, np.ndarray]:
        names, values = piece()
        rows = positions(names, wanted)
        betas = values if source.converted else to_beta(values, cohort.scale)
        return Block([names[row] for row in rows], values[rows]), _totals(betas)

    blocks, totals = [], np.zeros((len(source.samples), 3))
    with threads(), progress(f"Reading {Path(cohort.name).name}", None, " blocks") as bar:
        for block, more in stream(summarise, source.pieces(None)):
            blocks.append(block)
            totals += more
            bar.update()
    return *cohort.arrange(blocks, sites), totals[cohort.positions]


def _totals(betas: np.ndarray) -> np.ndarray:
    valid = (betas >= BETA_RANGE[0]) & (betas <= BETA_RANGE[1])
    x = (betas if valid.all() else np.where(valid, betas, 0)).astype(float, copy=False)
    return np.column_stack([valid.sum(axis=0), x.sum(axis=0), np.einsum("ij,ij->j", x, x)])
