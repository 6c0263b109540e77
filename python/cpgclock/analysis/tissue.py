"""The likeliest tissue, by mean profiles."""

from importlib.resources import files

import numpy as np
import pandas as pd

from cpgclock.analysis.cell_fractions import fractions, shipped
from cpgclock.analysis.probe_values import ProbeValues
from cpgclock.analysis.tissue_names import ORAL
from cpgclock.clock.checks.profile import LIMIT, SITES_TO_COMPARE
from cpgclock.parsing.site_names import site_keys

UNDETERMINED = "undetermined"
LEAST_EPITHELIAL, SALIVA_MISFIT = 0.1, 0.2  # blood has none, and solid tissues fit worse
LEAST_SITES = 40  # at 22, breast passes for cortex or for muscle
# The nearest tissue's distance, as a share of the next one's at the same sites. Real blood,
# placenta and cortex are under this, and a sample between two tissues is not.
CLEAR_LEAD = 0.8


def _means() -> pd.DataFrame:
    """Return mean betas [sites, tissues], with NaN where a tissue's mean is not known."""
    return pd.read_csv(str(files(__package__) / "tissue_means.csv"), index_col=0)


def tissue_sites() -> list[str]:
    """Return the probes that `likeliest_tissue` takes, in its order."""
    return site_keys([*_means().index, *shipped("saliva").sites])


def likeliest_tissue(values: ProbeValues) -> list[str]:
    """Return the nearest tissue, `other` if none is near, or `undetermined` if it is not clear."""
    means, columns = _means(), np.arange(len(values.present))
    at_means, at_saliva = values.at(columns[: len(means)]), values.at(columns[len(means) :])
    profiles = means.to_numpy()[at_means.present].T
    counts = np.array([(~np.isnan(at_means.betas + profile)).sum(axis=1) for profile in profiles])
    distances = np.array([at_means.distances(profile) for profile in profiles])
    distances[counts < LEAST_SITES] = np.inf
    names = np.where(distances.min(axis=0) > LIMIT, "other", UNDETERMINED).astype(object)
    for at, name in enumerate(means):
        leads = [_leads(at_means, profiles[at], rival) for rival in np.delete(profiles, at, axis=0)]
        names[(distances[at] <= LIMIT) & np.all(leads, axis=0)] = name
    cells, misfit = fractions(shipped("saliva"), at_saliva)
    is_oral = (cells.iloc[:, 1] > LEAST_EPITHELIAL) & (misfit < SALIVA_MISFIT)
    names = np.where(is_oral & np.isin(names, ["blood", "other", UNDETERMINED]), ORAL, names)
    return np.where(counts.max(axis=0) >= LEAST_SITES, names, UNDETERMINED).tolist()


def _leads(values: ProbeValues, profile: np.ndarray, rival: np.ndarray) -> np.ndarray:
    """Return which samples are clearly nearer to `profile`, or have too few sites of its rival."""
    profile, rival = profile + 0 * rival, rival + 0 * profile  # NaN unless both have a mean
    is_nearer = values.distances(profile) <= CLEAR_LEAD * values.distances(rival)
    return is_nearer | ((~np.isnan(values.betas + rival)).sum(axis=1) < SITES_TO_COMPARE)
