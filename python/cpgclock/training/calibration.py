"""Fitting a clock's estimates, checks and intervals to a laboratory's own assay."""

from typing import Any

import numpy as np

from cpgclock.annotation.manifest import Manifest
from cpgclock.clock.checks.age import AgeCheck
from cpgclock.clock.checks.distance import DistanceCheck
from cpgclock.clock.checks.range import RangeCheck
from cpgclock.clock.format.spec import FORMAT_VERSION, Spec
from cpgclock.clock.pipeline import score_values
from cpgclock.clock.rounding import outward, significant
from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError
from cpgclock.options import Column
from cpgclock.runtime import versions
from cpgclock.scoring.results import Scored
from cpgclock.spelling import option
from cpgclock.training.checks import (
    describe_training,
    inverted,
    possible_values,
    range_check,
    usual_depth,
    usual_score_error,
)
from cpgclock.training.for_depth.calibration import refitted_fields
from cpgclock.training.metrics import metrics, recorded
from cpgclock.training.prediction_intervals import fit_errors
from cpgclock.training.repeated_people import people_on_sheet
from cpgclock.training.true_values import is_for_ages, predicted_column, truth

LEAST_PEOPLE = 20  # the fewest whose errors can bound a 95% interval
MOST_SITES = 5000  # a larger clock keeps its own checks, since it would hold these for each site


def calibrated_fields(
    cohort: Cohort, scored: Scored, target: Column | None, group: Column | None
) -> dict[str, Any]:
    """Return the fields in which the calibrated clock differs from its parent."""
    parent = scored.spec.without_anchors()  # the calibration takes their place
    stated = (target, None) if is_for_ages(cohort, target, [parent]) else (None, target)
    if (column := predicted_column(cohort, parent, *stated)) is None:
        raise InputError(
            f"{scored.label} gives {parent.target}, which is not an age. Name its column with "
            f"{option('target')}."
        )
    true_values = cohort.target(column, parent.unit, parent.target)
    actual = truth(cohort, true_values, scored, is_stated=target is not None)
    # The new clock treats every sample as most of these were treated: normalised, or not.
    has_both, is_normalised = (
        ~np.isnan(actual + scored.outputs.estimate),
        scored.measured.is_normalised,
    )
    normalises = 2 * is_normalised[has_both].sum() > has_both.sum()
    known = np.flatnonzero(has_both & (is_normalised == normalises))
    people = people_on_sheet(cohort, known, group).family
    if (count := len(np.unique(people))) < LEAST_PEOPLE:
        raise InputError(
            f"{cohort.name} has {count} people with an age and an estimate; calibration needs "
            f"{LEAST_PEOPLE}."
        )
    betas, actual = scored.measured.values[known], actual[known]
    if parent.counts:
        depth = scored.measured.depth
        fields = refitted_fields(
            parent, betas, None if depth is None else depth[known], actual, people
        )
        return fields | as_child(parent, **fields["training"])
    on_scale = parent.assay.apply(betas) if parent.assay else betas
    fields = _assay_fields(parent, on_scale, score_values(parent, betas).distance)
    unchecked = Spec.model_validate(parent.model_dump() | fields | {"checks": [], "possible": None})
    outputs = score_values(unchecked, betas, guarded=False)
    raw = outputs.estimate

    left_out = {stretch: _left_out(raw, actual, people, stretch) for stretch in (False, True)}
    stretch = min(left_out, key=lambda choice: np.mean((left_out[choice] - actual) ** 2))
    offset, slope = _line(raw, actual, stretch)
    if slope <= 0 or not metrics(actual, left_out[stretch])["r2"] > 0:
        raise InputError(
            f"{parent.id} does not follow age in {cohort.name}. Check the sheet and the sites."
        )
    transform = parent.transform.rescaled(offset, slope)
    slopes, x = _direction(parent), outputs.imputed
    if parent.n_cpgs <= MOST_SITES:
        fields["checks"] += inverted(slopes, x, x @ slopes, actual, transform, outward(actual))
    if "reference" in fields:
        effects = np.array([site["effect"] for site in fields["reference"]["sites"]])
        error = usual_score_error(transform, left_out[stretch], actual)
        fields["checks"].append(range_check(on_scale, effects, error, parent.takes_betas))
    fields |= as_child(
        parent,
        model="calibration of offset and slope" if stretch else "calibration of offset",
        samples=len(known),
        validation="one person left out at a time",
        metrics=recorded(metrics(actual, left_out[stretch])),
    )
    return fields | {
        "depth": usual_depth(parent.effects, betas, scored.measured.depth, known),
        "transform": transform.model_dump(),
        "switch": parent.switch and parent.switch.rescaled(offset, slope).model_dump(),
        "normalise": parent.model_dump()["normalise"] if normalises else None,
        "age_range": outward(actual),
        "possible": possible_values(actual, parent.target, parent.unit),
        "interval": fit_errors(left_out[stretch], actual, people, parent.interval),
    }


def as_child(parent: Spec, **training: Any) -> dict[str, Any]:
    """Return the fields that every calibration changes, given what `training` is to say of it."""
    trained_on = parent.training.samples if parent.training else None
    if parent.parent and parent.training and parent.training.select is None:
        trained_on = parent.parent.samples
    moments = parent.training and parent.training.moments  # its errors there stay too small
    return {
        "format_version": FORMAT_VERSION,
        "id": f"{parent.id}-calibrated",
        "parent": {"id": parent.id, "checksum": parent.checksum, "samples": trained_on},
        "training": training | {"versions": versions("numpy"), "moments": moments},
        "anchors": None,
        "platform": None,
        "other_assay": None,
    }


def _assay_fields(parent: Spec, betas: np.ndarray, distance: np.ndarray) -> dict[str, Any]:
    """Return this assay's imputation and checks or, if it lacks sites, the parent's, widened."""
    is_plain = parent.n_cpgs <= MOST_SITES and not parent.covariates
    if is_plain and (np.isnan(betas).mean(axis=0) < 0.5).all():
        scale = "beta" if parent.takes_betas else "raw"
        fields = describe_training(parent, betas, scale)
        for site, original in zip(fields["cpgs"], parent.rows, strict=True):
            site["weight"] = original.weight
        return fields | {"fills_from": "the samples that it was calibrated on"}
    limit = {"limit": significant(3 * np.quantile(distance, 0.99) + 1e-9, 2)}
    checks = [
        check.model_dump() | (limit if isinstance(check, DistanceCheck) else {})
        for check in parent.checks
        if not isinstance(check, AgeCheck | RangeCheck)
    ]
    return {"checks": checks}


def with_positions(parent: Spec, fields: dict[str, Any], manifest: Manifest) -> dict[str, Any]:
    """Return the sites with the manifest's positions, so that the new clock needs no manifest."""
    if parent.genome not in (None, manifest.genome) and manifest.genome != "hg38":
        return {}
    sites = fields.get("cpgs") or [site.model_dump() for site in parent.rows]
    for site in sites:
        described = manifest.describe(site["id"])
        if parent.genome not in (None, manifest.genome):
            described["hg38"] = described.pop("position", None)
        site |= {field: value for field, value in described.items() if not site.get(field)}
    return {"cpgs": sites, "genome": parent.genome or manifest.genome}


def _direction(parent: Spec) -> np.ndarray:
    """Return the sites' slopes on age from the parent, whose training set is far larger."""
    for check in parent.checks:
        if isinstance(check, AgeCheck):
            return np.array(check.slopes)
    return parent.effects


def _line(estimate: np.ndarray, actual: np.ndarray, stretch: bool) -> tuple[float, float]:
    covariance = np.mean((estimate - estimate.mean()) * actual)
    slope = covariance / (estimate.var() or np.inf) if stretch else 1.0
    return actual.mean() - slope * estimate.mean(), slope


def _left_out(raw: np.ndarray, actual: np.ndarray, people: np.ndarray, stretch: bool) -> np.ndarray:
    """Return each sample's estimate from a `_line` that is fitted to the other people."""
    person = np.unique(people, return_inverse=True)[1]
    x, y = raw - raw.mean(), actual - actual.mean()
    count, *sums = (
        term.sum() - np.bincount(person, term)[person] for term in (1 + 0 * x, x, y, x * x, x * y)
    )
    mean_x, mean_y, squares, products = sums / count
    variance = squares - mean_x**2
    slope = (products - mean_x * mean_y) / np.where(variance > 1e-12 * x.var(), variance, np.inf)
    return actual.mean() + mean_y + (slope if stretch else 1.0) * (x - mean_x)
