"""What only a sample's intensities show of its quality and its sex."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from cpgclock.annotation.arrays import sex_probes
from cpgclock.data.cohort import Cohort
from cpgclock.parsing.site_names import site_keys

if TYPE_CHECKING:
    from cpgclock.io.intensities.noob import Beads, Scan

COLUMNS = ["failed_probes", "signal", "conversion_ratio", "y_intensity"]
DETECTION_P, MOST_FAILED = 0.01, 0.1  # the defaults of ChAMP's `champ.filter`
LEAST_SIGNAL = 10.5  # that of minfi's `plotQC`
LEAST_CONVERSION_RATIO = 1  # that of Illumina's BeadArray Controls Reporter
LEAST_SEX_PROBES = 20  # on each of X and Y, so not on 27K arrays


def check_intensities(cohort: Cohort) -> pd.DataFrame:
    """Return `COLUMNS` for each sample, or no columns where no sample has intensities."""
    source = cohort.source
    if source.parts:
        table = pd.concat(map(check_intensities, source.parts), ignore_index=True)
    elif source.map_scans:
        chromosomes = cache(_chromosomes)
        rows = source.map_scans(lambda scan: _measure(scan, chromosomes(scan.beads)))
        table = pd.DataFrame(rows, columns=COLUMNS)
    else:
        table = pd.DataFrame(index=range(len(source.samples)))
    return table.iloc[cohort.positions].reset_index(drop=True)


def _chromosomes(beads: "Beads") -> np.ndarray:
    chromosome = sex_probes()
    return np.array([chromosome.get(key, "") for key in site_keys(beads.probes.sites.tolist())])


def _measure(scan: "Scan", chromosomes: np.ndarray) -> list[float]:
    is_used, intensities = scan.beads.is_fitted, scan.intensities()
    in_everyone, failed = is_used & (chromosomes != "Y"), np.nan
    if "negative" in scan.beads.controls:
        failed = scan.fails(DETECTION_P)[in_everyone].mean()
    signal = np.log2(np.median(intensities[:, in_everyone], axis=1).clip(1)).mean()
    on_x, on_y = (intensities[:, is_used & (chromosomes == x)].sum(axis=0).clip(1) for x in "XY")
    y_intensity = np.nan
    if min(len(on_x), len(on_y)) >= LEAST_SEX_PROBES and signal >= LEAST_SIGNAL:
        y_intensity = np.median(np.log2(on_y)) - np.median(np.log2(on_x))
    return [failed, signal, _conversion_ratio(scan), y_intensity]


def _conversion_ratio(scan: "Scan") -> float:
    """Return the least signal of a converted control, over the most of an unconverted one."""
    controls = scan.beads.controls
    if "conversion" in controls:  # of type II, and red if it is converted
        converted, unconverted = (
            scan.red[controls["conversion"]],
            scan.green[controls["conversion"]],
        )
    elif {"converted", "unconverted"} <= controls.keys():
        converted, unconverted = (scan.green[controls[x]] for x in ("converted", "unconverted"))
    else:
        return np.nan
    return converted.min() / max(unconverted.max(), 1)
