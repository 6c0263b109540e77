"""Fitting a clock to a laboratory's own assay."""

from typing import Any

import numpy as np

from cpgclock.clock import scoring
from cpgclock.clock.cases import significant
from cpgclock.clock.model import Clock
from cpgclock.errors import InputError
from cpgclock.evaluation.metrics import metrics
from cpgclock.evaluation.outcome import recorded
from cpgclock.models.intervals import fit_interval
from cpgclock.models.reference import describe_training
from cpgclock.options import Calibrating, Describing, Reading, split
from cpgclock.tasks.validate import truth

LEAST_PEOPLE = 20  # the fewest whose errors can bound a 95% interval


def calibrate(data: Any, clock: Any, **options: Any) -> Clock:
    """A new clock, naming its parent, whose estimates and intervals fit samples of known age.

    The estimate is shifted, and also stretched if that predicts left-out people better. Use
    samples that the parent was not trained on, or the intervals will be too narrow.

    Args:
        options: those of `options.Calibrating`, `options.Describing` and `options.Reading`.
    """
    reading, given, about = split(options, Reading, Calibrating, Describing)
    run = scoring.run(data, [clock], **reading.values())
    cohort, scored = run.cohort, run.scored[0]
    parent = scored.clock.spec
    actual = truth(cohort, given.target, parent.id, parent.unit)
    known = np.flatnonzero(~np.isnan(actual + scored.outputs.estimate))
    people = known if given.group is None else np.array(cohort.labels(given.group, known))
    if (count := len(np.unique(people))) < LEAST_PEOPLE:
        raise InputError(
            f"{cohort.name} has {count} people with an age and an estimate; calibration needs "
            f"{LEAST_PEOPLE}."
        )
    betas, changed = scored.betas[known], {}
    if (np.isnan(betas).mean(axis=0) < 0.5).all():  # this assay's own fills and spreads
        changed = describe_training(parent, scored.clock.run_core, betas)
        for site, own in zip(changed["cpgs"], parent.cpgs, strict=True):
            site["weight"] = own.weight
    elif parent.reference:
        limit = significant(3 * np.quantile(scored.outputs.distance[known], 0.99) + 1e-9, 3)
        changed = {"reference": parent.reference.model_dump() | {"distance_limit": limit}}
    raw, actual = scored.clock.replace(**changed).evaluate(betas).estimate, actual[known]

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
        "versions": scoring.versions("numpy"),
        "metrics": recorded(metrics(actual, left_out[stretch])),
    }
    changed |= {
        "id": f"{parent.id}-calibrated",
        "parent": {"id": parent.id, "checksum": parent.checksum},
        "platform": None,
        "transform": transform,
        "age_range": (actual.min(), actual.max()),
        "interval": fit_interval(left_out[stretch], actual, parent.interval),
        "training": training,
    }
    return scored.clock.replace(**changed | about.given())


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
