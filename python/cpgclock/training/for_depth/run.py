"""Deciding that a clock is to be for a depth, and training it."""

import logging
from dataclasses import replace

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.source import Block
from cpgclock.errors import InputError
from cpgclock.keywords import as_list
from cpgclock.options import Column, TrainOptions
from cpgclock.spelling import option
from cpgclock.training.candidate_sites import candidate_sites
from cpgclock.training.fitting import Recipe
from cpgclock.training.folds import Design
from cpgclock.training.for_depth.nested import cross_validate
from cpgclock.training.for_depth.reads import CohortReads
from cpgclock.training.for_depth.validation import DepthValidation
from cpgclock.training.training_set import MAX_MISSING, prepare

log = logging.getLogger("cpgclock")

# Data is shallow if the usual method could use less than this share of its reads. That method is
# the better one at choosing a small panel, so it gives way less readily where one is asked for.
LEAST_USABLE, LEAST_USABLE_FOR_PANEL = 0.5, 0.1
SITE_LISTS = ("include", "exclude", "only")


def is_for_depth(cohort: Cohort, recipe: Recipe, options: TrainOptions) -> bool:
    """Return whether the clock is for shallow sequencing: as asked, or since the data is that."""
    stated = {
        "select": recipe.select != "auto",
        "model": recipe.model != "auto",
        "covariates": options["covariates"],
        "max_missing": options["max_missing"] is not None,
        "scheduler": options["scheduler"],
    }
    for_others = [option(name) for name, is_stated in stated.items() if is_stated]
    if options["for_depth"] and for_others:
        raise InputError(
            f"{option('for_depth')} has its own method, which takes no {' or '.join(for_others)}."
        )
    if options["for_depth"] or for_others or not cohort.has_depth:
        return bool(options["for_depth"])
    least = LEAST_USABLE_FOR_PANEL if options["max_cpgs"] else LEAST_USABLE
    return CohortReads(cohort).usable_share(MAX_MISSING) < least


def train_for_depth(cohort: Cohort, target: Column, options: TrainOptions) -> DepthValidation:
    reads = CohortReads(cohort)
    # The samples are checked, and dealt into folds, by a survey of the sites.
    whole: TrainOptions = {**options, "include": (), "exclude": (), "only": ()}
    training = prepare(_surveyed(reads), target, whole, Design.of(options), may_be_sparse=True)
    allowed, forced = np.arange(len(reads.rows)), np.empty(0, int)
    has_lists = any(as_list(options.get(name)) for name in SITE_LISTS)
    if has_lists or options["no_sex_chromosomes"] or not cohort.has_depth:
        keys = [name.lower() for name in reads.rows.names(allowed)]
        allowed, forced = candidate_sites(cohort, keys, options, training.manifest, training.in_use)
    is_shallow = cohort.has_depth and reads.usable_share(MAX_MISSING) < LEAST_USABLE
    nested = cross_validate(
        training, reads, allowed, forced, options["for_depth"], options["max_cpgs"], is_shallow
    )
    log.info(
        "The clock is for shallow sequencing, at a depth of about %.2g. It uses %s.",
        nested.depths.of_clock,
        f"the values with {reads.min_depth} reads or more" if reads.min_depth else "every read",
    )
    return DepthValidation(training, nested, reads.rows.names(nested.rows))


def _surveyed(reads: CohortReads) -> Cohort:
    """Return the cohort with a matrix of some of its sites, whatever their depth."""
    if not reads.cohort.has_depth:
        return reads.cohort
    rows = reads.survey()[0]
    methylated, depth = reads.rows.at(rows)
    betas = np.where(depth > 0, methylated / np.maximum(depth, 1e-9), np.nan).astype(np.float32)
    matrix = Block(reads.rows.names(rows), betas), np.arange(len(rows), dtype=np.int32)
    return replace(reads.cohort, _loaded=[matrix])
