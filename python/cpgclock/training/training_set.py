"""From a cohort and the user's options to the samples, sites and folds that training uses."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cpgclock.annotation.manifest import Manifest
from cpgclock.data.cohort import Cohort
from cpgclock.data.targets import Target
from cpgclock.errors import warn
from cpgclock.kernels.view import Matrix
from cpgclock.keywords import as_list
from cpgclock.options import Column, SelectOptions
from cpgclock.parsing.site_names import is_probe
from cpgclock.training.candidate_sites import candidate_sites, find_manifest, refuse_estimates
from cpgclock.training.fold_plan import FoldPlan
from cpgclock.training.folds import Design, make_folds
from cpgclock.training.repeated_people import find_people
from cpgclock.training.usable_samples import (
    SITES_CHECKED,
    measured_in_order,
    passing_controls,
    read_covariates,
    with_target,
)

MAX_MISSING = 0.2


class TrainingSummary(NamedTuple):
    """What a report says of the training set. Results keep this, and not the matrix."""

    cohort: str
    target: str
    unit: str
    validation: str
    left_out: int
    strata: dict[str, str]  # each sample's study, where there are several
    batch_caution: str | None


@dataclass(frozen=True)
class TrainingSet:
    cohort: Cohort
    target: Target
    plan: FoldPlan
    members: np.ndarray  # the position in the cohort of each of `plan.samples`
    people: np.ndarray  # a number for each, which samples of one person or group share
    validation: str  # how accuracy is measured, in words
    manifest: Manifest | None
    covariates: list[str]  # the columns that are taken out in each fold
    in_use: list[str]  # the columns that have a role, and so are no sites
    batch_caution: str | None  # what there is to say of batches that go with the target

    def annotation(self, site: str) -> dict[str, str | None]:
        known = self.manifest.describe(site) if self.manifest else {}
        return {"gene": None, "position": None} | known

    def summary(self) -> TrainingSummary:
        cohort, target = self.cohort, self.target
        strata = dict(zip(cohort.samples, cohort.strata() or (), strict=False))
        left_out = len(cohort) - len(self.members)
        return TrainingSummary(
            cohort.name,
            target.name,
            target.unit,
            self.validation,
            left_out,
            strata,
            self.batch_caution,
        )


def prepare(
    cohort: Cohort,
    wanted: Column,
    options: SelectOptions,
    design: Design,
    may_be_sparse: bool = False,
) -> TrainingSet:
    """Return the training set for the target `wanted`. A sparse sample needs only one value."""
    # Whatever the sample sheet can settle is checked before the matrix is read.
    target, group = cohort.target(wanted, options["unit"]), cohort.subjects(options["group"])
    covariates = read_covariates(cohort, target, as_list(options["covariates"]))
    members = with_target(cohort, target, covariates)
    labels = [column for column in (group, design.column) if column is not None]
    for column in labels:
        cohort.labels(column, members)
    manifest = find_manifest(cohort, options)

    adjusted = [covariate.name for covariate in covariates]
    in_use = [target.name, *adjusted, *(column for column in labels if isinstance(column, str))]
    (names, values), rows = cohort.matrix()
    keys = [names[row].lower() for row in rows.tolist()]
    sites, forced = (rows[at] for at in candidate_sites(cohort, keys, options, manifest, in_use))
    members = passing_controls(cohort, members, sites, options["min_conversion"])
    members = measured_in_order(cohort, target, members, sites, may_be_sparse)
    refuse_estimates(cohort, sites, members, target, cohort.reading.get("keep", ()))
    actual = target.values[members]
    people, seed = find_people(cohort, members, actual, sites, group), options["seed"]
    fold, groups, validation, caution = make_folds(
        cohort, members, actual, people, group, design, seed
    )
    if caution:
        warn(caution)

    matrix = Matrix(values, names, forced, seed, _is_from_arrays(cohort, sites))
    samples = cohort.positions[members]
    max_missing = MAX_MISSING if options["max_missing"] is None else options["max_missing"]
    columns = np.hstack(
        [np.empty((len(cohort), 0)), *(covariate.columns() for covariate in covariates)]
    )
    plan = FoldPlan(matrix, samples, sites, actual, groups, fold, max_missing, columns[members])
    return TrainingSet(
        cohort, target, plan, members, people, validation, manifest, adjusted, in_use, caution
    )


def _is_from_arrays(cohort: Cohort, sites: np.ndarray) -> bool:
    """Return whether the values are betas that no reads lie behind, at sites that are probes."""
    names = cohort.matrix()[0].sites
    spread_out = sites[:: math.ceil(len(sites) / SITES_CHECKED)].tolist()
    are_probes = np.mean([is_probe(names[row]) for row in spread_out]) > 0.5
    return bool(are_probes) and cohort.scale != "raw" and not cohort.has_depth
