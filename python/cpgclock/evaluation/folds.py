"""Which samples are held out together."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError
from cpgclock.kernels.folds import assign_folds
from cpgclock.options import Column, Evaluating
from cpgclock.spelling import option

FOLDS, MOST_FOLDS = 10, 1000
LEAST_TO_TRAIN_ON = 4
LEAST_HELD_OUT = 2
NEVER_HELD_OUT = -1


@dataclass(frozen=True)
class Design:
    """How accuracy is to be measured: on so many folds, a column's, a holdout, or not at all."""

    count: int | None = None
    column: Column | None = None
    holdout: float | None = None

    @classmethod
    def of(cls, options: Evaluating) -> "Design":
        folds: Any = options["folds"]
        if options["holdout"]:
            if folds is not None:
                raise InputError(f"{option('holdout')} must be given without {option('folds')}.")
            return cls(holdout=options["holdout"])
        if folds is None:
            return cls(count=FOLDS)
        if not (isinstance(folds, int | float | np.integer) or str(folds).lstrip("-").isdigit()):
            return cls(column=folds)
        if not 2 <= float(folds) <= MOST_FOLDS or float(folds) % 1:
            raise InputError(
                f"{option('folds')} must be a column or a whole number from 2 to {MOST_FOLDS}, "
                f"not {folds}."
            )
        return cls(count=int(folds))


class Folds(NamedTuple):
    fold: np.ndarray  # each sample's
    groups: np.ndarray  # samples of one group also stay together in inner folds
    description: str


def make_folds(
    cohort: Cohort,
    members: np.ndarray,
    target: np.ndarray,
    group: Column | None,
    design: Design,
    seed: int,
) -> Folds:
    """Folds for the samples at `members`, whose targets are `target`."""
    groups = np.arange(len(members)) if group is None else _numbered(cohort.labels(group, members))
    if design.column is not None:
        fold = _numbered(cohort.labels(design.column, members))
        _check_given(fold, groups)
        name = design.column if isinstance(design.column, str) else "as given"
        # Inner folds then leave out the same kind of thing, such as whole studies.
        inner = fold if group is None and fold.max() > 2 else groups
        folds = Folds(fold, inner, f"{fold.max() + 1} folds ({name})")
    elif design.count or design.holdout:
        folds = _at_random(target, groups, design, np.random.default_rng(seed))
    else:
        return Folds(np.full(len(members), NEVER_HELD_OUT), groups, "none")
    if len(members) - np.bincount(folds.fold[folds.fold >= 0]).max() < LEAST_TO_TRAIN_ON:
        raise InputError(
            f"A fold leaves fewer than {LEAST_TO_TRAIN_ON} samples to train on. Use other folds."
        )
    return folds


def _numbered(labels: list[str]) -> np.ndarray:
    """Labels as numbers, in the order that they first appear."""
    seen: dict[str, int] = {}
    return np.array([seen.setdefault(label, len(seen)) for label in labels])


def _check_given(fold: np.ndarray, groups: np.ndarray) -> None:
    if not 1 <= fold.max() < MOST_FOLDS:
        raise InputError(
            f"{option('folds')} names {fold.max() + 1:,} distinct folds; 2 to {MOST_FOLDS:,} are "
            "needed."
        )
    if len(set(zip(groups, fold, strict=True))) > len(set(groups)):
        raise InputError(
            f"{option('folds')} puts samples of one group in different folds. Give a number "
            "instead."
        )


def _at_random(
    target: np.ndarray, groups: np.ndarray, design: Design, random: np.random.Generator
) -> Folds:
    if groups.max() == 0:
        raise InputError("All samples are in one group, so none can be held out.")
    if design.holdout:
        held_out = _holdout(target, groups, design.holdout, random)
        fold = np.where(held_out, 0, NEVER_HELD_OUT)
        return Folds(fold, groups, f"a holdout of {held_out.sum()} samples")
    fold = assign_folds(target, groups, design.count or FOLDS, random)
    return Folds(fold, groups, f"{fold.max() + 1} folds")


def _holdout(
    target: np.ndarray, groups: np.ndarray, share: float, random: np.random.Generator
) -> np.ndarray:
    """Samples are dealt into equal parts that span the target, and whole parts are held out."""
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
