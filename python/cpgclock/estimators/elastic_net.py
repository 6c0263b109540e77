"""The elastic net tuned on inner folds, which several selectors and models build on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from cpgclock.clock.transforms.base import Transform
from cpgclock.clock.transforms.identity import Identity
from cpgclock.kernels.elastic_net import CLOSE, EXACT, PenaltyPath, Solution
from cpgclock.kernels.view import View

PENALTIES = 60
MOST_SITES = 1500  # the path stops once it uses this many
PATIENCE = 2.5  # and once the penalty has fallen by this factor with no gain worth having
WORTH_HAVING = 0.002  # of the mean squared error
SURE_GAIN = 0.2  # of the target's variance, above which a gain is never put down to chance
IDENTITY = Identity()


class ScaledTarget(NamedTuple):
    """The target as it is fitted: transformed, and then standardised."""

    values: np.ndarray
    transform: Transform
    mean: float
    sd: float

    @classmethod
    def of(cls, target: np.ndarray, transform: Transform) -> "ScaledTarget":
        score = transform.to_score(target)
        mean, sd = score.mean(), score.std() or 1.0
        return cls((score - mean) / sd, transform, mean, sd)

    def unscale(self, values: np.ndarray) -> np.ndarray:
        return self.transform.to_estimate(self.mean + self.sd * values)


@dataclass(frozen=True)
class ElasticNetFit:
    target: ScaledTarget
    l1_ratio: float
    masks: np.ndarray  # the training samples of each inner fold
    inner: Solution  # a row for each inner fold, at the chosen penalty
    final: Solution  # on all samples
    entry_order: np.ndarray  # sites in the order that they entered the path
    inner_mae: float  # the mean absolute error on the inner folds, in the target's unit
    has_skill: bool  # if not, the fit is left next to the mean

    @property
    def fitted_values(self) -> np.ndarray:
        return self.target.values - self.final.residuals[0]


class _PathPoint(NamedTuple):
    """The fits at one penalty."""

    inner: Solution
    final: Solution
    errors: np.ndarray  # each sample's, from the inner fold that held it out
    mse: float
    uses_a_site: bool

    @classmethod
    def of(cls, solution: Solution, masks: np.ndarray) -> "_PathPoint":
        errors = (solution.residuals[:-1] * ~masks).sum(axis=0, dtype=float)
        final = solution.of_fold(-1)
        uses_a_site = np.abs(final.coefficients).max(initial=0) > 1e-3
        return cls(solution, final, errors, np.mean(errors**2), uses_a_site)


def tuned_elastic_net(
    view: View,
    l1_ratio: float = 0.5,
    folds: int = 5,
    transform: Transform = IDENTITY,
    penalty: float | None = None,
) -> ElasticNetFit:
    """Return the fit with the least inner error, or at `penalty`. It keeps at least one site."""

    def fit() -> ElasticNetFit:
        if penalty:
            return solve_exactly(view, _at_penalty(view, l1_ratio, transform, penalty))
        return solve_exactly(view, *tune(view, [l1_ratio], folds, transform))

    return view.memo.get(("elastic net", l1_ratio, folds, transform, penalty), fit)


def tune(
    view: View,
    l1_ratios: Sequence[float],
    folds: int,
    transform: Transform = IDENTITY,
    count: int = PENALTIES,
    stop_early: bool = True,
    tolerance: float = CLOSE,
) -> list[ElasticNetFit]:
    """For each ratio, follow `count` penalties in all inner folds at once, and keep the best."""
    target, masks = ScaledTarget.of(view.target, transform), view.inner_folds(folds)
    start, fits = _start_path(view, target, masks, l1_ratios[0]), []
    for l1_ratio in l1_ratios:
        path = start.with_l1_ratio(l1_ratio)
        solutions = path.follow(_penalties(path, count), tolerance)
        every = (_PathPoint.of(solution, masks) for solution in solutions)
        points = list(_while_gaining(every) if stop_early else every)
        fits.append(_best_fit(view, target, masks, l1_ratio, points))
    return fits


def _best_fit(
    view: View, target: ScaledTarget, masks: np.ndarray, l1_ratio: float, points: list[_PathPoint]
) -> ElasticNetFit:
    candidates = [point for point in points if point.uses_a_site] or points[-1:]
    best = min(candidates, key=lambda point: point.mse)
    has_skill = view.has_skill
    if has_skill is None:
        has_skill = not _may_be_chance(best.errors, target.values)
    if not has_skill:
        best = candidates[0]
    mae = float(np.abs(target.unscale(target.values - best.errors) - view.target).mean())
    order = _entry_order(point.final for point in points)
    return ElasticNetFit(target, l1_ratio, masks, best.inner, best.final, order, mae, has_skill)


def _at_penalty(view: View, l1_ratio: float, transform: Transform, penalty: float) -> ElasticNetFit:
    target = ScaledTarget.of(view.target, transform)
    no_folds = np.ones((0, len(view.samples)), bool)
    path = _start_path(view, target, no_folds, l1_ratio)
    penalties = _penalties(path, PENALTIES)
    solutions = list(path.follow(np.append(penalties[penalties > penalty], penalty)))
    last, order = solutions[-1], _entry_order(solution.of_fold(0) for solution in solutions)
    return ElasticNetFit(target, l1_ratio, no_folds, last, last.of_fold(0), order, np.nan, True)


def _start_path(
    view: View, target: ScaledTarget, masks: np.ndarray, l1_ratio: float
) -> PenaltyPath:
    """Return a solver for each inner fold and, last, for all samples."""
    all_samples = np.ones((1, len(view.samples)), bool)
    return PenaltyPath(view, target.values, np.vstack([masks, all_samples]), l1_ratio)


def _penalties(path: PenaltyPath, count: int) -> np.ndarray:
    return path.penalties(count, 0.01 if len(path.view) > len(path.view.samples) else 0.001)


def _while_gaining(points: Iterable[_PathPoint]) -> Iterator[_PathPoint]:
    """Yield the path's points until the inner error stops falling or too many sites are in use."""
    least_mse, penalty_at_gain = np.inf, 0.0
    for point in points:
        yield point
        penalty = point.final.penalty
        if not point.uses_a_site:
            least_mse, penalty_at_gain = np.inf, penalty
        elif point.mse < least_mse * (1 - WORTH_HAVING):
            least_mse, penalty_at_gain = point.mse, penalty
        if penalty * PATIENCE < penalty_at_gain or len(point.final.features) > MOST_SITES:
            return


def _entry_order(solutions: Iterable[Solution]) -> np.ndarray:
    by_size = [fit.features[np.argsort(-np.abs(fit.coefficients[0]))] for fit in solutions]
    every = np.concatenate(by_size)
    return every[np.sort(np.unique(every, return_index=True)[1])]


def _may_be_chance(errors: np.ndarray, target: np.ndarray) -> bool:
    """Return whether a fit's gain over the mean is small, and under twice its standard error.

    Among very many sites, some penalty nearly always gains that much on pure noise.
    """
    gain = target**2 - errors**2
    return bool(gain.mean() < min(SURE_GAIN, 2 * gain.std() / np.sqrt(len(gain))))


def solve_exactly(view: View, net: ElasticNetFit) -> ElasticNetFit:
    """Return the net with its fit to all samples solved exactly, beyond the path's tolerance."""
    all_samples = np.ones(len(view.samples), bool)
    return replace(net, final=refit(view, net, all_samples, net.final))


def refit(view: View, net: ElasticNetFit, mask: np.ndarray, start: Solution) -> Solution:
    """Return the exact solution for the samples of `mask`, at the penalty of `start`."""
    path = PenaltyPath(view, net.target.values, mask[None], net.l1_ratio, start)
    return next(path.follow(np.array([start.penalty]), EXACT))


def support(view: View, net: ElasticNetFit) -> np.ndarray:
    """Return the sites that a fit uses, or the first site if nothing predicts the target."""
    used = np.union1d(net.final.features, view.forced)
    return used if len(used) else np.zeros(1, int)


def elastic_net_slopes(net: ElasticNetFit, chosen: np.ndarray) -> np.ndarray:
    """Return a fit's coefficients at `chosen`, which holds all that it uses, per z-score."""
    slopes = np.zeros(len(chosen))
    slopes[np.searchsorted(chosen, net.final.features)] = net.final.coefficients[0]
    return net.target.sd * slopes
