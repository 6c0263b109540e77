"""Fitting a clock to a laboratory's own assay."""

from typing import Unpack

import numpy as np

from cpgclock.clock.cases import significant
from cpgclock.errors import InputError
from cpgclock.evaluation.metrics import metrics, recorded
from cpgclock.keywords import changed, takes_options
from cpgclock.models.intervals import fit_interval
from cpgclock.models.reference import describe_training
from cpgclock.options import CalibrateOptions, Data, Describing, PathLike
from cpgclock.runtime import versions
from cpgclock.tasks.clocks import Clock
from cpgclock.tasks.score import run
from cpgclock.tasks.validate import truth

LEAST_PEOPLE = 20  # the fewest whose errors can bound a 95% interval


@takes_options
def calibrate(data: Data, clock: PathLike | Clock, **options: Unpack[CalibrateOptions]) -> Clock:
    """Fit a clock's estimates and intervals to your own assay, from samples of known age.

    The estimate is shifted, and also stretched if that predicts left-out people better.

    Args:
        data: At least 20 people whom the clock was not trained on.
        clock: A published clock's name, a YAML file or a `Clock`.

    Returns:
        A new clock that names its parent.

    Example:
        >>> cohort = cpgclock.simulate(120, 50)
        >>> clock = cpgclock.train(cohort.where("batch=0"), max_cpgs=3, folds=3).clock
        >>> cpgclock.calibrate(cohort.where("batch=1"), clock, id="ours")
        <Clock ours: 3 sites, age in years>
    """
    scoring = run(data, [clock], options, {})
    cohort, [scored] = scoring.cohort, scoring.scored
    parent = scored.clock.spec
    actual = truth(cohort, options["target"], parent.id, parent)
    known = np.flatnonzero(~np.isnan(actual + scored.outputs.estimate))
    people = known if options["group"] is None else np.array(cohort.labels(options["group"], known))
    if (count := len(np.unique(people))) < LEAST_PEOPLE:
        raise InputError(
            f"{cohort.name} has {count} people with an age and an estimate; calibration needs "
            f"{LEAST_PEOPLE}."
        )
    betas, fields = scored.betas[known], {}
    if (np.isnan(betas).mean(axis=0) < 0.5).all():  # this assay's own means and standard deviations
        fields = describe_training(parent, scored.clock.run_core, betas)
        for site, own in zip(fields["cpgs"], parent.cpgs, strict=True):
            site["weight"] = own.weight
    elif parent.reference:
        limit = significant(3 * np.quantile(scored.outputs.distance[known], 0.99) + 1e-9, 3)
        fields = {"reference": parent.reference.model_dump() | {"distance_limit": limit}}
    raw, actual = scored.clock.replace(**fields).evaluate(betas).estimate, actual[known]

    left_out = {stretch: _left_out(raw, actual, people, stretch) for stretch in (False, True)}
    stretch = min(left_out, key=lambda choice: np.mean((left_out[choice] - actual) ** 2))
    offset, slope = _line(raw, actual, stretch)
    if slope <= 0 or not metrics(actual, left_out[stretch])["r2"] > 0:
        raise InputError(
            f"{parent.id} does not follow age in {cohort.name}. Check the sheet and the sites."
        )
    transform = parent.transform.model_dump() | {
        "slope": significant(slope * parent.transform.slope, 10),
        "offset": significant(offset + slope * parent.transform.offset, 10),
    }
    training = {
        "model": "calibration of offset and slope" if stretch else "calibration of offset",
        "samples": len(known),
        "validation": "one person left out at a time",
        "versions": versions("numpy"),
        "metrics": recorded(metrics(actual, left_out[stretch])),
    }
    fields |= {
        "id": f"{parent.id}-calibrated",
        "parent": {"id": parent.id, "checksum": parent.checksum},
        "platform": None,
        "transform": transform,
        "age_range": (actual.min(), actual.max()),
        "interval": fit_interval(left_out[stretch], actual, parent.interval),
        "training": training,
    }
    return Clock.of(scored.clock).replace(**fields | changed(Describing, options))


def _line(estimate: np.ndarray, actual: np.ndarray, stretch: bool) -> tuple[float, float]:
    covariance = np.mean((estimate - estimate.mean()) * actual)
    slope = covariance / (estimate.var() or np.inf) if stretch else 1.0
    return actual.mean() - slope * estimate.mean(), slope


def _left_out(raw: np.ndarray, actual: np.ndarray, people: np.ndarray, stretch: bool) -> np.ndarray:
    estimate = np.empty(len(raw))
    for person in np.unique(people):
        own = people == person
        offset, slope = _line(raw[~own], actual[~own], stretch)
        estimate[own] = offset + slope * raw[own]
    return estimate
