"""Each sample's sex, from its own X and Y probes.

An inactive X leaves many of a female's X sites half methylated. The share of such sites is set
against that on the sample's own autosomes, which allows for its tissue and array. A female's Y
probes measure only background: they fail, or all lie near one value.
"""

from typing import Any

import numpy as np

from cpgclock.analysis.overview import Overview

FEMALE, MALE, UNDETERMINED = "female", "male", "undetermined"
LEAST_X, LEAST_AUTOSOMAL, LEAST_Y = 30, 100, 3  # measured probes
LEAST_Y_TO_BE_BACKGROUND = 7  # a male's few probes can be alike by chance
# The ratio of the two shares is 0.6 to 1.05 in males, and from 1.25 (placenta) to 4 in females.
MALE_RATIO, BOUNDARY, FEMALE_RATIO = 1.0, 1.15, 1.3
# Standard errors from the other sex's ratio, for X to decide alone. A male's ratio has the longer
# tail, since a few hundred probes may well be rich in half-methylated ones.
SURELY_MALE, SURELY_FEMALE = 2.5, 4
MALE_Y_SD, FEMALE_Y_SD = 0.28, 0.2  # a male's is 0.33 to 0.45
FAILED_Y, LEAST_Y_TO_FAIL = 0.7, 8  # Y is absent if this share fails, of at least so many probes
Y_CUTOFF = -2  # that of minfi's `getSex`, for the log2 of Y's intensity over X's
NOT_BLANK = (0.03, 0.6)  # the half-methylated share of autosomal sites. A blank has none, or all


def infer_sex(overview: Overview, y_intensity: Any = np.nan) -> tuple[list[str], np.ndarray]:
    """Return each sample's sex, undetermined if X and Y disagree, and the ratio that X gives.

    `y_intensity`, where it is known, says whether there is a Y, and decides if X can't.
    """
    (n_autosomal, _), (n_x, _) = overview.autosomes, overview.x
    with np.errstate(all="ignore"):
        autosomal, on_x = overview.autosomes[1] / n_autosomal, overview.x[1] / n_x
        error = np.sqrt(autosomal * (1 - autosomal) * (1 / n_x + 1 / n_autosomal)) / autosomal
        is_sample = (autosomal > NOT_BLANK[0]) & (autosomal < NOT_BLANK[1])
        has_probes = (n_x >= LEAST_X) & (n_autosomal >= LEAST_AUTOSOMAL)
        ratio = np.where(has_probes & is_sample, on_x / autosomal, np.nan)
    has_y, lacks_y = _y_evidence(overview.y_values)
    has_y = np.where(np.isnan(y_intensity), has_y, y_intensity >= Y_CUTOFF)
    lacks_y = np.where(np.isnan(y_intensity), lacks_y, y_intensity < Y_CUTOFF)
    female = (ratio > BOUNDARY) & ~has_y & (lacks_y | (ratio > MALE_RATIO + SURELY_FEMALE * error))
    male = (ratio < BOUNDARY) & ~lacks_y & (has_y | (ratio < FEMALE_RATIO - SURELY_MALE * error))
    female |= np.isnan(ratio) & (y_intensity < Y_CUTOFF)
    male |= np.isnan(ratio) & (y_intensity >= Y_CUTOFF)
    return np.select([female, male], [FEMALE, MALE], UNDETERMINED).tolist(), ratio


def _y_evidence(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return which samples clearly have a Y chromosome, and which clearly have none."""
    measured = ~np.isnan(values)
    count, x = measured.sum(axis=0), np.where(measured, values, 0)
    with np.errstate(all="ignore"):
        mean = x.sum(axis=0) / count
        sd = np.sqrt(((x * x).sum(axis=0) - count * mean**2).clip(0) / (count - 1))
    failed = (len(values) >= LEAST_Y_TO_FAIL) & (count <= (1 - FAILED_Y) * len(values))
    enough = (count >= LEAST_Y) & ~failed
    is_background = (sd < FEMALE_Y_SD) & (np.abs(mean - 0.5) < 0.25)
    is_background &= count >= LEAST_Y_TO_BE_BACKGROUND
    return enough & (sd > MALE_Y_SD), failed | (enough & is_background)
