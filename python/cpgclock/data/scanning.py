"""One pass over a whole matrix, for what needs more than a list of sites."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.merge import Merged
from cpgclock.data.scales import BETA_RANGE, to_beta
from cpgclock.data.site_values import SiteValues, stacked
from cpgclock.data.source import Block, Piece, positions
from cpgclock.errors import InputError
from cpgclock.parsing.site_names import site_keys
from cpgclock.runtime import progress, stream, threads

T = TypeVar("T")


def scan(
    cohort: Cohort,
    sites: Sequence[str],
    summarise: Callable[[Block], T],
    combine: Callable[[T, T], T],
) -> tuple[SiteValues, T]:
    """Return what `Cohort.gather` gives, and the combined summaries of every block of betas."""
    source, wanted = cohort.source, set(keys := site_keys(sites))

    def work(piece: Piece) -> tuple[Block, T]:
        names, values = piece()
        rows = positions(names, wanted)
        betas = values if source.converted else to_beta(values, cohort.scale)
        in_use = betas if cohort.chosen is None else betas[:, cohort.chosen]
        return Block([names[row] for row in rows], values[rows]), summarise(Block(names, in_use))

    blocks, summary = [], None
    with threads(), progress(f"Reading {Path(cohort.name).name}", None, " blocks") as bar:
        for block, more in stream(work, source.pieces(None)):
            blocks.append(block)
            summary = more if summary is None else combine(summary, more)
            bar.update()
    if summary is None:
        raise InputError(f"{cohort.name} has no sites.")
    return cohort.arrange(blocks, keys), summary


def survey(cohort: Cohort, sites: Sequence[str]) -> tuple[SiteValues, np.ndarray]:
    """Return what `Cohort.gather` does, and each sample's count, sum and sum of squares."""
    if not isinstance(cohort.source, Merged):
        return scan(cohort, sites, lambda block: _totals(block.values), np.add)
    parts, totals = zip(*(survey(part, sites) for part in cohort.source.parts), strict=True)
    return stacked(parts, cohort.positions), np.vstack(totals)[cohort.positions]


def _totals(betas: np.ndarray) -> np.ndarray:
    valid = (betas >= BETA_RANGE[0]) & (betas <= BETA_RANGE[1])
    x = (betas if valid.all() else np.where(valid, betas, 0)).astype(float, copy=False)
    return np.column_stack([valid.sum(axis=0), x.sum(axis=0), np.einsum("ij,ij->j", x, x)])
