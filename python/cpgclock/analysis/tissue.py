"""The likeliest tissue, by mean profiles."""

from importlib.resources import files

import numpy as np
import pandas as pd

from cpgclock.analysis.cell_fractions import CellReference, fractions
from cpgclock.clock.checks.profile import LIMIT, SITES_TO_COMPARE

LEAST_EPITHELIAL, SALIVA_MISFIT = 0.1, 0.2  # blood has none, and solid tissues fit worse


def tissue_means() -> pd.DataFrame:
    """Return mean betas [sites, tissues], with NaN where a tissue's mean is not known."""
    return pd.read_csv(str(files(__package__) / "tissue_means.csv"), index_col=0)


def likeliest_tissue(
    means: pd.DataFrame, betas: np.ndarray, saliva: CellReference, saliva_betas: np.ndarray
) -> list[str]:
    """Return the nearest tissue, `other` if none is near, or `undetermined` with too few sites."""
    squares = [np.ma.masked_invalid(betas - profile) ** 2 for profile in means.to_numpy().T]
    counts = np.array([square.count(axis=1) for square in squares])
    distances = np.array([square.mean(axis=1).filled(np.inf) for square in squares]) ** 0.5
    distances[counts < SITES_TO_COMPARE] = np.inf
    nearest = means.columns[distances.argmin(axis=0)]
    names = np.where(distances.min(axis=0) <= LIMIT, nearest, "other")
    cells, misfit = fractions(saliva, saliva_betas)
    is_oral = (cells.iloc[:, 1] > LEAST_EPITHELIAL) & (misfit < SALIVA_MISFIT)
    names = np.where(is_oral & np.isin(names, ["blood", "other"]), "saliva or buccal", names)
    return np.where(counts.max(axis=0) >= SITES_TO_COMPARE, names, "undetermined").tolist()
