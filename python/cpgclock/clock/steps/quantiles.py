"""Quantile normalisation of one sample to a reference, as DunedinPACE has it."""

from typing import Literal

import numpy as np

from cpgclock.clock.steps.base import Normaliser, ToReference


class Quantiles(ToReference):
    """Each value becomes the reference's of the same rank. Equal values share their mean rank."""

    kind: Literal["quantiles"]

    def describe(self) -> str:
        return f"quantile normalisation to a reference of {len(self.reads):,} sites"

    def match(self, values: np.ndarray) -> Normaliser:
        means = self.reference.numbers("mean")
        ranked, target = np.sort(np.where(np.isnan(values), means, values)), np.sort(means)

        def mapping(x: np.ndarray) -> np.ndarray:
            rank = (np.searchsorted(ranked, x) + np.searchsorted(ranked, x, "right") - 1) / 2
            return np.interp(rank, np.arange(len(target)), target)

        return mapping
