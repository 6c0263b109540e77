"""Reads are copies of molecules, so few molecules limit what any number of reads can tell."""

from typing import NamedTuple

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError
from cpgclock.parsing.numbers import number

# A nanogram of human DNA has about 300 copies of a site. We assume that a tenth of them come
# through the conversion and into the reaction.
MOLECULES_PER_NG = 30


class Molecules(NamedTuple):
    """For each sample, the count, and the nanograms if it is from those. NaN is not stated."""

    number: np.ndarray
    nanograms: np.ndarray


def read_molecules(cohort: Cohort, from_dna: bool = True) -> Molecules | None:
    """Read the sheet's counts of molecules, or else its amounts of DNA, if it has either.

    `from_dna` is false for arrays, whose sheets list DNA too, and which are never short of it.
    """
    counted = _positive_column(cohort, "molecules")
    weighed = _positive_column(cohort, "dna_ng") if from_dna else np.full(len(cohort), np.nan)
    count = np.where(np.isnan(counted), MOLECULES_PER_NG * weighed, counted)
    if np.isnan(count).all():
        return None
    return Molecules(count, np.where(np.isnan(counted), weighed, np.nan))


def capped_depth(
    depth: np.ndarray | None, molecules: Molecules | None, sites: int
) -> np.ndarray | None:
    """Return the depth at which independent reads vary as much as reads of these molecules."""
    if molecules is None:
        return depth
    count = np.repeat(molecules.number[:, None], sites, axis=1)
    if depth is None:
        return count
    with np.errstate(invalid="ignore"):
        both = depth * count / (depth + count)
    return np.where(np.isnan(both), np.fmin(depth, count), both)


def _positive_column(cohort: Cohort, role: str) -> np.ndarray:
    sheet, values = cohort.early_sheet, np.full(len(cohort), np.nan)
    for head in sheet.role_columns(role, most=1):
        for at, cell in enumerate(sheet.columns[head]):
            try:
                values[at] = number(cell, large=role == "molecules")
            except ValueError as error:
                raise InputError(f"{sheet.name}: {cell[:40]!r} under {head!r} {error}.") from None
            if values[at] < 0 or np.isinf(values[at]):
                raise InputError(f"{sheet.name}: {cell[:40]!r} under {head!r} is not an amount.")
    return np.maximum(values, 1e-6)  # a blank has none, and a depth of 0 would mean unknown
