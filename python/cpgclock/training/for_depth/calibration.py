"""Fitting a clock for a depth to a laboratory's own reads."""

from typing import Any

import numpy as np

from cpgclock.clock.counts import Response
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.rounding import significant
from cpgclock.errors import InputError
from cpgclock.kernels.folds import assign_folds
from cpgclock.shallow.method import HeldOut, estimates, fit_samples
from cpgclock.shallow.site_model import Fitted
from cpgclock.training.for_depth.validation import check_limits
from cpgclock.training.metrics import metrics, recorded
from cpgclock.training.prediction_intervals import fit_interval

FOLDS = 10


def refitted_fields(
    parent: Spec,
    betas: np.ndarray,
    depth: np.ndarray | None,
    actual: np.ndarray,
    people: np.ndarray,
) -> dict[str, Any]:
    """Return the response, the checks' limits and the interval that these samples show.

    The sites' curves and the prior stay the parent's, whose training set is far larger.
    """
    assert parent.counts and parent.age_range
    (low, high), is_measured = parent.age_range, ~np.isnan(betas)
    if depth is None or np.isnan(depth[is_measured]).any():
        raise InputError(f"{parent.id} is a clock for a depth, so it is calibrated on read counts.")
    if ((actual < low) | (actual > high)).any():
        raise InputError(
            f"{parent.id} has curves from {low:g} to {high:g} {parent.unit} only. Calibrate it on "
            "samples within those."
        )
    fitted = Fitted(parent.counts.model(parent.fills), parent.transform, parent.counts.points)
    per_read = np.where(is_measured, 1 / np.maximum(depth, 1e-9), 0)
    fit = fit_samples(fitted.model, np.nan_to_num(betas), 1.0 * is_measured, per_read)
    tested = HeldOut(np.arange(len(actual)), depth.mean(axis=1), fitted.places(actual), fit)

    def response(kept: np.ndarray) -> Response:
        return tested.only(kept).response(people, with_offset=True)

    fold = assign_folds(actual, people, FOLDS, np.random.default_rng(0))
    estimate, sd, _ = results = np.empty((3, len(actual)))
    for is_tested in fold == np.unique(fold)[:, None]:
        results[:, is_tested] = estimates(fitted, response(~is_tested), tested.only(is_tested).fit)
    changes = {"response": response(fold >= 0)} | check_limits(fit, parent.counts.factors)
    return {
        "counts": parent.counts.model_dump() | changes,
        "depth": significant(tested.depths.mean(), 2),
        "interval": fit_interval(estimate, actual, people, sd),
        "training": {
            "model": "calibration of the response to reads",
            "samples": len(actual),
            "validation": f"{fold.max() + 1} folds",
            "metrics": recorded(metrics(actual, estimate)),
        },
    }
