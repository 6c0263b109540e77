"""The known values that a clock's estimates are set against."""

import numpy as np

from cpgclock.clock.format.spec import Spec
from cpgclock.data.cohort import Cohort
from cpgclock.data.targets import Target
from cpgclock.errors import InputError, some, warn
from cpgclock.options import Column
from cpgclock.parsing.column_names import is_age
from cpgclock.parsing.units import DAYS
from cpgclock.scoring.run import Scored
from cpgclock.spelling import option
from cpgclock.training.training_overlap import without_training_samples


def estimates_target(spec: Spec, wanted: Column) -> bool:
    """Return False where the target is an age and the clock gives another thing, such as a pace."""
    if spec.unit in (*DAYS, "units"):
        return True
    name = wanted if isinstance(wanted, str) else getattr(wanted, "name", None)
    return not is_age(str(name)) if name else spec.training is not None


def truth(cohort: Cohort, wanted: Column, scored: Scored) -> np.ndarray:
    """Return the true values in a clock's unit, of the samples that it was not trained on."""
    spec = scored.spec
    if isinstance(wanted, str) and not estimates_target(spec, wanted):
        raise InputError(
            f"{scored.label} gives {spec.unit}, which is not an age. Name its column with "
            f"{option('target')}."
        )
    known = _values(cohort, cohort.target(wanted, spec.unit, spec.target))
    return without_training_samples(scored, cohort.samples, known)


def ages_for(cohort: Cohort, wanted: Column) -> np.ndarray:
    """Return chronological ages, as a covariate for a clock that predicts something else."""
    return _values(cohort, cohort.target(wanted))


def _values(cohort: Cohort, target: Target) -> np.ndarray:
    unknown = [cohort.samples[at] for at in np.flatnonzero(np.isnan(target.values))]
    if len(unknown) == len(cohort):
        raise InputError(f"{cohort.sheet.name} gives no {target.name} for any sample.")
    if unknown:
        warn(
            f"Left out {len(unknown)} of {len(cohort)} samples with no {target.name}: "
            f"{some(unknown, 50)}."
        )
    return target.values
