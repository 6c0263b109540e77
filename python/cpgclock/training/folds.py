"""Which samples are held out together."""

import logging
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError, warn
from cpgclock.kernels.folds import assign_folds
from cpgclock.options import Column, Evaluating
from cpgclock.spelling import option
from cpgclock.training.batches import Batches, confounded_batches
from cpgclock.training.repeated_people import numbered
from cpgclock.training.usable_samples import LEAST_SAMPLES

log = logging.getLogger("cpgclock")

FOLDS, MOST_FOLDS = 10, 1000
LEAST_TO_TRAIN_ON = 4
LEAST_HELD_OUT = 2
NEVER_HELD_OUT = -1
LEAST_COHORTS, LEAST_IN_A_COHORT = 3, 5
LEAST_LEFT = 0.25  # of the samples, when the largest batch is left out
MOST_MOVED = 0.2  # with more people in several cohorts, those are visits or runs of one study


@dataclass(frozen=True)
class Design:
    """How accuracy is to be measured: on so many folds, a column's, a holdout, or not at all."""

    count: int | None = None
    column: Column | None = None
    holdout: float | None = None
    is_default: bool = False  # whole cohorts or batches may then take the place of `count`

    @classmethod
    def of(cls, options: Evaluating) -> "Design":
        folds: Any = options["folds"]
        if options["holdout"]:
            if folds is not None:
                raise InputError(f"{option('holdout')} must be given without {option('folds')}.")
            return cls(holdout=options["holdout"])
        if folds is None:
            return cls(count=FOLDS, is_default=True)
        if not (isinstance(folds, int | float | np.integer) or str(folds).lstrip("-").isdigit()):
            return cls(column=folds)
        if not 2 <= float(folds) <= MOST_FOLDS or float(folds) % 1:
            raise InputError(
                f"{option('folds')} must be a column or a whole number from 2 to {MOST_FOLDS}, "
                f"not {folds}."
            )
        return cls(count=int(folds))


class FoldAssignment(NamedTuple):
    fold: np.ndarray  # each sample's
    groups: np.ndarray  # samples of one group also stay together in inner folds
    description: str
    caution: str | None = None  # on batches that go with the target


def make_folds(
    cohort: Cohort,
    members: np.ndarray,
    target: np.ndarray,
    people: np.ndarray,
    group: Column | None,
    design: Design,
    seed: int,
) -> FoldAssignment:
    """Deal the samples at `members` into folds, keeping each of the `people` in one."""
    random = np.random.default_rng(seed)
    batches = confounded_batches(cohort, members, target, people)
    if design.column is not None:
        folds = _as_given(cohort, members, people, group, design.column)
    elif design.is_default and (by_cohort := _by_cohort(cohort, members, target, people, random)):
        folds = by_cohort
    elif design.is_default and batches and (by_batch := _by_batch(batches, target, people, random)):
        folds = by_batch
    elif design.count or design.holdout:
        folds = _at_random(target, people, design, random)
    else:
        return FoldAssignment(np.full(len(members), NEVER_HELD_OUT), people, "none")
    if len(members) - np.bincount(folds.fold[folds.fold >= 0]).max() < LEAST_TO_TRAIN_ON:
        raise InputError(
            f"A fold leaves fewer than {LEAST_TO_TRAIN_ON} samples to train on. Use other folds."
        )
    return folds._replace(caution=batches.caution(folds.fold) if batches else None)


def _as_given(
    cohort: Cohort, members: np.ndarray, people: np.ndarray, group: Column | None, column: Column
) -> FoldAssignment:
    given = numbered(cohort.labels(column, members))
    _check_given(given, None if group is None else numbered(cohort.labels(group, members)))
    fold = _together(given, people)
    if moved := (fold != given).sum():
        warn(f"{moved} samples were moved to the fold of another sample of the same person.")
    _check_given(fold := numbered(fold.tolist()), None)
    # Inner folds then leave out the same kind of thing, such as whole studies.
    inner = fold if group is None and fold.max() > 2 else people
    name = column if isinstance(column, str) else "as given"
    return FoldAssignment(fold, inner, f"{fold.max() + 1} folds ({name})")


def _by_cohort(
    cohort: Cohort,
    members: np.ndarray,
    target: np.ndarray,
    people: np.ndarray,
    random: np.random.Generator,
) -> FoldAssignment | None:
    """Return folds of whole cohorts, since errors are larger in a new one, or None if too few."""
    if not (strata := cohort.strata()):
        return None
    given = numbered([strata[at] for at in members])
    study = _together(given, people)
    sizes = np.bincount(study)
    if (
        (sizes >= LEAST_IN_A_COHORT).sum() < LEAST_COHORTS
        or len(study) - sizes.max() < LEAST_SAMPLES
        or np.mean(study != given) > MOST_MOVED
    ):
        return None
    log.info(
        "Whole cohorts are left out in turn. For folds at random, pass %s.", option("folds", 10)
    )
    fold = assign_folds(target, study, FOLDS, random)
    return FoldAssignment(fold, people, f"{fold.max() + 1} folds of whole cohorts")


def _by_batch(
    batches: Batches, target: np.ndarray, people: np.ndarray, random: np.random.Generator
) -> FoldAssignment | None:
    """Return folds of whole batches, or None if leaving one out would leave too few samples."""
    batch = numbered(_together(batches.batch, people).tolist())
    fold = assign_folds(target, batch, FOLDS, random)
    if len(fold) - np.bincount(fold).max() < max(LEAST_SAMPLES, LEAST_LEFT * len(fold)):
        return None
    # Tuning leaves out whole batches too, or it would reward sites that tell them apart.
    inner = batch if batch.max() > 2 else people
    return FoldAssignment(
        fold, inner, f"{fold.max() + 1} folds of whole batches ({batches.column})"
    )


def _together(fold: np.ndarray, people: np.ndarray) -> np.ndarray:
    """Move each sample to the fold of its person's first sample."""
    return fold[np.unique(people, return_index=True)[1][people]]


def _check_given(fold: np.ndarray, groups: np.ndarray | None) -> None:
    if not 1 <= fold.max() < MOST_FOLDS:
        raise InputError(
            f"{option('folds')} names {fold.max() + 1:,} distinct folds; 2 to {MOST_FOLDS:,} are "
            "needed."
        )
    if groups is not None and len(set(zip(groups, fold, strict=True))) > len(set(groups)):
        raise InputError(
            f"{option('folds')} puts samples of one group in different folds. Give a number "
            "instead."
        )


def _at_random(
    target: np.ndarray, groups: np.ndarray, design: Design, random: np.random.Generator
) -> FoldAssignment:
    if groups.max() == 0:
        raise InputError("All samples are in one group, so none can be held out.")
    if design.holdout:
        held_out = _holdout(target, groups, design.holdout, random)
        fold = np.where(held_out, 0, NEVER_HELD_OUT)
        return FoldAssignment(fold, groups, f"a holdout of {held_out.sum()} samples")
    fold = assign_folds(target, groups, design.count or FOLDS, random)
    return FoldAssignment(fold, groups, f"{fold.max() + 1} folds")


def _holdout(
    target: np.ndarray, groups: np.ndarray, share: float, random: np.random.Generator
) -> np.ndarray:
    """Deal samples into equal parts that span the target, and return a mask of some parts."""
    if round(share * len(target)) < LEAST_HELD_OUT:
        raise InputError(
            f"{option('holdout', share)} is under {LEAST_HELD_OUT} of the {len(target)} samples, "
            "which measures nothing. Raise it."
        )
    parts = Fraction(share).limit_denominator(len(target)).denominator
    parts = 20 if (20 * share) % 1 < 1e-9 else min(parts, MOST_FOLDS)
    part = assign_folds(target, groups, parts, random)
    shares = np.cumsum(np.bincount(part))[:-1] / len(part)
    return part <= np.abs(shares - share).argmin()
