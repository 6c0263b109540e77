"""Cell fractions by non-negative least squares on a reference of cell types (Houseman 2012)."""

from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.optimize import nnls

from cpgclock.analysis.probe_values import ProbeValues
from cpgclock.analysis.tissue_names import BLOOD, CORD_BLOOD, ORAL, of_most, stated_tissues
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import BETA_RANGE
from cpgclock.data.targets import Target
from cpgclock.errors import InputError, unknown
from cpgclock.io.readers import read
from cpgclock.parsing.column_names import word
from cpgclock.parsing.units import DAYS

FOLDER = Path(str(files(__package__) / "cell_references"))
FOR_TISSUE = {"blood": "salas", "cordblood": "bakulski", "cord": "bakulski", "buccal": "saliva"}
SITES_PER_TYPE, LEAST_SHARE = 5, 0.25  # of a reference's sites, that a sample has to have
MISFIT = 0.15  # against a blood reference, blood is within 0.1 and other tissues beyond 0.2
NEWBORN_DAYS = 7


class CellReference(NamedTuple):
    name: str
    means: pd.DataFrame  # [sites, cell types]
    is_named: bool = True  # by the user, who then vouches for the tissue

    @property
    def sites(self) -> list[str]:
        return list(self.means.index)

    @property
    def least_sites(self) -> int:
        return max(SITES_PER_TYPE * self.means.shape[1], round(LEAST_SHARE * len(self.means)))

    def describe(self) -> str:
        source = " of the ewastools package" if (FOLDER / f"{self.name}.csv").exists() else ""
        return f"the reference {self.name!r}{source}"


def shipped(name: str, is_named: bool = True) -> CellReference:
    return CellReference(name, pd.read_csv(FOLDER / f"{name}.csv", index_col=0), is_named)


def choose_reference(given: Any, cohort: Cohort, ages: Target | None) -> CellReference:
    """Return the reference given, by name or as a table, or else the one for tissue or ages."""
    if given is None:
        tissues = stated_tissues(cohort)
        if of_most(tissues) == ORAL and BLOOD not in tissues:
            return shipped("saliva", False)
        is_cord = of_most(tissues) == CORD_BLOOD or (ages and _are_newborn(ages))
        return shipped(FOR_TISSUE["cord" if is_cord else "blood"], False)
    if isinstance(given, str) and not Path(given).suffix:
        names, name = [path.stem for path in sorted(FOLDER.glob("*.csv"))], word(given)
        if (name := FOR_TISSUE.get(name, name.removeprefix("ewastools"))) not in names:
            raise unknown("cell reference", given, ["blood", "cord-blood", *names])
        return shipped(name)
    table = read(given, scale="raw")  # one fitted by regression has values outside 0 to 1
    means = table.to_frame().T.dropna().astype(float)
    is_usable = means.shape[1] > 1 and len(means) >= SITES_PER_TYPE * means.shape[1]
    if (
        not is_usable
        or np.median(means) > BETA_RANGE[1]
        or np.linalg.matrix_rank(means) < means.shape[1]
    ):
        raise InputError(
            f"{table.name}: a cell reference needs betas of two or more distinct cell types, at "
            f"{SITES_PER_TYPE} complete sites for each."
        )
    return CellReference(Path(table.name).name, means)


def _are_newborn(ages: Target) -> bool:
    if ages.kind == "gestational_age":
        return True
    return ages.unit in DAYS and np.mean(ages.values * DAYS[ages.unit] <= NEWBORN_DAYS) > 0.5


def fractions(reference: CellReference, values: ProbeValues) -> tuple[pd.DataFrame, np.ndarray]:
    """Return each sample's fractions, and the root mean square that they leave unexplained.

    A sample with too few sites has none. Nor has one that a blood reference was chosen for, and
    that is no blood.
    """
    means = reference.means.to_numpy()[values.present]
    shares = np.full((len(values.betas), means.shape[1]), np.nan)
    for at, sample in enumerate(values.betas):
        if (measured := ~np.isnan(sample)).sum() >= reference.least_sites:
            shares[at] = nnls(means[measured], sample[measured])[0]
    misfit = values.distances(shares @ means.T)
    if not reference.is_named and reference.name != "saliva":
        shares[misfit > MISFIT] = np.nan
    return pd.DataFrame(shares, columns=reference.means.columns), misfit
