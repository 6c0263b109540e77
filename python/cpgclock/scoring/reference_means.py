"""Values to impute that a user gives: a table of means, or samples to take the means of."""

from collections.abc import Collection, Sequence

import numpy as np

from cpgclock.clock.format.spec import Spec
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import BETA_RANGE, check_scale
from cpgclock.errors import InputError
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import checked_options
from cpgclock.options import Reading, Scoring
from cpgclock.scoring.measured import Measured
from cpgclock.scoring.normalising import read_for_clocks
from cpgclock.spelling import option

# In any other table, such a column is a summary of the samples and is left out.
_HEADS = [spell(x) for x in ("mean", "median", "average") for spell in (str, str.title, str.upper)]


def read_fills(
    cohort: Cohort, specs: Sequence[Spec], sites: Collection[str], options: Scoring
) -> tuple[Cohort | None, Sequence[np.ndarray | None]]:
    """Read the option `reference` on the data's scale, and return it with each clock's means."""
    if options["reference"] is None:
        return None, [None] * len(specs)
    given = options["reference"]
    scale = None if isinstance(given, Cohort) else cohort.reading.get("scale")
    reading = checked_options(Reading, {"scale": scale, "manifest": options["manifest"]})
    reference = open_cohort(given, reading, sites, expected_samples=_HEADS)
    inputs = read_for_clocks(reference, specs, options)
    fullest, spec = max(zip(inputs, specs, strict=True), key=lambda pair: pair[0].present.sum())
    if not fullest.present.any():
        raise InputError(f"{option('reference')} has none of the clocks' sites.")
    if spec.scale == "beta" and reference.scale != "raw":
        check_scale(fullest.raw, reference.scale, reference.name, reference.samples)
    return reference, [_means(spec, measured) for spec, measured in zip(specs, inputs, strict=True)]


def _means(spec: Spec, measured: Measured) -> np.ndarray:
    """Return each site's mean on the scale that the clock takes, or NaN if it has no value."""
    step, values = spec.normalise, measured.values
    if step and not step.keeps_scale:
        values = values[measured.is_normalised]
    valid = np.isfinite(values)
    if spec.takes_betas:
        valid = (values >= BETA_RANGE[0]) & (values <= BETA_RANGE[1])
    with np.errstate(invalid="ignore"):
        return np.where(valid, values, 0).sum(axis=0) / valid.sum(axis=0)
