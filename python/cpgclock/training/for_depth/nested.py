"""Nested cross-validation of the method for shallow sequencing, at several depths."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cpgclock.clock.equation import MAX_SITES
from cpgclock.errors import InputError, warn
from cpgclock.kernels.folds import assign_folds
from cpgclock.parsing.positions import as_position
from cpgclock.runtime import progress, stream
from cpgclock.shallow.method import HeldOut, Training, estimates
from cpgclock.shallow.screening import LEAST_COVERED, Screened, screen
from cpgclock.shallow.site_model import Fitted
from cpgclock.training.for_depth.reads import CohortReads
from cpgclock.training.training_set import TrainingSet

DEPTHS = (0.1, 0.3, 1.0, 3.0, 10.0, 30.0)  # mean reads a site, at which the error is measured
TUNED_WITHIN = (0.28, 11)  # times its own depth, a clock's response and intervals are fitted
LEAST_SITES = 5000  # are kept by default, and more where that would give fewer reads than this
# An inner model has to be like the fold's own, and with few samples each one of them changes it.
INNER_FOLDS, INNER_FOLDS_IF_FEW, FEW_SAMPLES = 3, 5, 300
ENOUGH_TO_TUNE = 200  # held-out samples of an inner fold, at the clock's own depth
OTHER_DEPTHS_EVERY = 3  # of many such samples, every third is also tested at each other depth
PILE_UP = 10  # times the usual site's depth. A deeper site counts as this deep in a mean


class Depths(NamedTuple):
    """Mean reads a site."""

    of_data: float
    of_clock: float

    @property
    def measured(self) -> list[float]:
        others = [x for x in DEPTHS if x < self.of_data and abs(np.log(x / self.of_clock)) > 0.2]
        return sorted([*others, self.of_clock])

    def are_tuned(self, depths: np.ndarray) -> np.ndarray:
        times = depths / self.of_clock
        return (times >= TUNED_WITHIN[0]) & (times <= TUNED_WITHIN[1])


@dataclass(frozen=True)
class Nested:
    """The model of all samples, and each held-out sample's results at each depth."""

    data: Training
    depths: Depths
    rows: np.ndarray  # the final model's
    final: Fitted
    rows_by_fold: list[np.ndarray]
    held_out: HeldOut
    estimate: np.ndarray  # these three have an entry for each of `held_out`
    sd: np.ndarray
    too_few: np.ndarray


def cross_validate(
    training: TrainingSet,
    reads: CohortReads,
    allowed: np.ndarray,
    forced: np.ndarray,
    for_depth: float | None,
    max_cpgs: int | None,
    is_shallow: bool,
) -> Nested:
    """Screen, fit and tune within each fold, and test on the samples that it holds out."""
    plan, seed = training.plan, training.plan.matrix.seed
    sets_by_fold = [_training_sets(training, fold) for fold in plan.test_folds]
    sets = np.vstack([np.ones(len(plan.target), bool), *sets_by_fold])
    rough_depth = for_depth or _mean_depth(reads.survey()[1].depth)
    keep = min(max_cpgs or int(round(LEAST_SITES / min(rough_depth, 1), -3)), MAX_SITES)
    blocks = reads.blocks(allowed, training.members)
    screened = screen(blocks, plan.target, sets, keep, None if is_shallow else for_depth, forced)
    if not all(len(kept.rows) for kept in screened):
        raise InputError(
            f"{training.cohort.name}: in some fold, no site varies and has reads in "
            f"{LEAST_COVERED} samples. Training needs more samples or more reads."
        )
    rows = np.unique(np.concatenate([kept.rows for kept in screened]))
    positions = _positions(training, reads.rows.names(rows))
    data = Training(rows, reads.at(rows, training.members), positions, plan.target, is_shallow)
    depths = _depths(_mean_depth(data.at(screened[0].rows).depth), for_depth)
    starts = np.cumsum([1, *map(len, sets_by_fold)])

    def one_fold(at: int) -> tuple[HeldOut, np.ndarray]:
        random, first = np.random.default_rng([seed, at]), starts[at]
        inner = [
            _tested(data, screened[x], sets[x], sets[first] & ~sets[x], depths, random, True)[1]
            for x in range(first + 1, starts[at + 1])
        ]
        response = HeldOut.joined(inner).response(training.people)
        tested = plan.held_out(plan.test_folds[at])
        fitted, outer = _tested(data, screened[first], sets[first], tested, depths, random, False)
        return outer, estimates(fitted, response, outer.fit)

    results = []
    with progress("Fitting", len(sets_by_fold), "fold") as bar:
        for result in stream(one_fold, range(len(sets_by_fold))):
            results.append(result)
            bar.update()
    held_out, estimated = zip(*results, strict=True)
    return Nested(
        data,
        depths,
        screened[0].rows,
        data.fit(screened[0], sets[0]),
        [screened[first].rows for first in starts[:-1]],
        HeldOut.joined(held_out),
        *np.hstack(estimated),
    )


def _training_sets(training: TrainingSet, fold: int) -> np.ndarray:
    """Return masks of the fold's training samples, and then of those of its inner folds."""
    plan, random = training.plan, np.random.default_rng([training.plan.matrix.seed, fold])
    is_trained_on, inner = ~plan.held_out(fold), np.full(len(plan.target), -1)
    groups = (
        plan.groups if len(np.unique(plan.groups[is_trained_on])) > 1 else np.arange(len(inner))
    )
    count = INNER_FOLDS if is_trained_on.sum() > FEW_SAMPLES else INNER_FOLDS_IF_FEW
    inner[is_trained_on] = assign_folds(
        plan.target[is_trained_on], groups[is_trained_on], count, random
    )
    return np.array(
        [is_trained_on, *(is_trained_on & (inner != x) for x in range(inner.max() + 1))]
    )


def _tested(
    data: Training,
    screened: Screened,
    is_trained_on: np.ndarray,
    is_tested: np.ndarray,
    depths: Depths,
    random: np.random.Generator,
    is_tuning: bool,
) -> tuple[Fitted, HeldOut]:
    """Fit a model, and test it at each depth. Tuning needs fewer depths, and fewer samples."""
    fitted, parts = data.fit(screened, is_trained_on), []
    for at, depth in enumerate(depths.measured):
        samples = np.flatnonzero(is_tested)
        if is_tuning and not depths.are_tuned(np.array(depth)):
            continue
        if is_tuning:
            samples = samples[:: max(len(samples) // ENOUGH_TO_TUNE, 1)]
            if depth != depths.of_clock and len(samples) > ENOUGH_TO_TUNE / 8:
                samples = samples[at % OTHER_DEPTHS_EVERY :: OTHER_DEPTHS_EVERY]
        kept = depth / depths.of_data
        parts.append(data.test(fitted, screened.rows, samples, depth, kept, random))
    return fitted, HeldOut.joined(parts)


def _mean_depth(depth: np.ndarray) -> float:
    by_site = depth.mean(axis=0, dtype=float)
    return max(float(np.minimum(by_site, PILE_UP * np.median(by_site)).mean()), 1e-3)


def _depths(of_data: float, wanted: float | None) -> Depths:
    if wanted and wanted > 1.25 * of_data:
        warn(
            f"The data has a depth of about {of_data:.2g}, so the clock is for that depth, and "
            f"not for {wanted:g}. It can score deeper samples too."
        )
    return Depths(of_data, min(wanted or of_data, of_data))


def _positions(training: TrainingSet, names: list[str]) -> np.ndarray:
    """Return each site's position in the genome as one number, or NaN where that is not known."""
    chromosomes: dict[str, int] = {}
    positions = np.full(len(names), np.nan)
    for at, name in enumerate(names):
        if position := as_position(name) or as_position(
            training.annotation(name)["position"] or ""
        ):
            number = chromosomes.setdefault(position.chromosome, len(chromosomes))
            positions[at] = number * 1e11 + position.start
    return positions
