"""The elastic net tuned on inner folds, which several selectors and models build on."""

from dataclasses import dataclass, replace

import numpy as np

from cpgclock.clock.formula import to_estimate, to_score
from cpgclock.clock.schema import Transform
from cpgclock.kernels.elastic_net import CLOSE, EXACT, Path, Solution
from cpgclock.kernels.view import View
from cpgclock.selection.base import Folds, Selector, Share

MOST_SITES = 1500  # the path stops once it uses this many
PATIENCE = 2.5  # and once the penalty has fallen by this factor with no gain worth having
WORTH_HAVING = 0.002


@dataclass(frozen=True)
class Net:
    """A fit to the transformed target, itself scaled as `(score - centre) / spread`."""

    transform: Transform
    centre: float
    spread: float
    target: np.ndarray
    l1_ratio: float
    masks: np.ndarray  # training samples of each inner fold
    inner: Solution  # a row for each inner fold, at the chosen penalty
    final: Solution  # on all samples
    entered: np.ndarray  # sites in the order that the path took them up
    error: float  # mean absolute, in the target's unit, on the inner folds
    skilled: bool  # if not, the fit is left next to the mean

    @property
    def fitted(self) -> np.ndarray:
        return self.target - self.final.errors[0]


def tuned_net(
    view: View,
    l1_ratio: float = 0.5,
    folds: int = 5,
    adult_age: float | None = None,
    penalty: float | None = None,
) -> Net:
    """The net with the least inner error, or at a given `penalty`. It keeps at least one site."""
    key = "net", l1_ratio, folds, adult_age, penalty
    return view.memo.get(key, lambda: polish(view, tune(view, *key[1:])))


def polish(view: View, net: Net) -> Net:
    """The net with its last fit solved exactly, and not just to the path's tolerance."""
    everyone = np.ones(len(view.rows), bool)
    return replace(net, final=refit(view, net.target, everyone, net.l1_ratio, net.final))


def tune(
    view: View,
    l1_ratio: float,
    folds: int,
    adult_age: float | None = None,
    penalty: float | None = None,
    count: int = 60,
    stop_early: bool = True,
    tolerance: float = CLOSE,
) -> Net:
    """Follow a path of `count` penalties in all inner folds at once, and keep the best."""
    transform = Transform(kind="log-linear", adult_age=adult_age) if adult_age else Transform()
    score = to_score(transform, view.target)
    centre, spread = score.mean(), score.std() or 1.0
    target, everyone = (score - centre) / spread, np.ones((1, len(score)), bool)
    masks = everyone[:0] if penalty else view.inner_folds(folds)
    path = Path(view, target, np.vstack([masks, everyone]), l1_ratio)
    penalties = path.penalties(count, 0.01 if len(view) > len(target) else 0.001)
    if penalty:
        penalties = np.append(penalties[penalties > penalty], penalty)

    def inner_errors(solution: Solution) -> np.ndarray:
        return (solution.errors[:-1] * ~masks).sum(axis=0, dtype=float)

    entered: dict[int, None] = {}
    first: Solution | None = None  # the least fit that uses a site
    best, least, last_gain = path.solution, np.inf, (np.inf, 0.0)
    for solution in path.follow(penalties, tolerance):
        own = solution.of_fold(-1)
        entered |= dict.fromkeys(own.features[np.argsort(-np.abs(own.coefficients[0]))].tolist())
        loss = np.mean(inner_errors(solution) ** 2)
        usable = np.abs(own.coefficients).max(initial=0) > 1e-3
        first = first or (solution if usable else None)
        if penalty or least == np.inf or (usable and loss < least):
            best, least = solution, loss if usable else np.inf
        if not usable or loss < last_gain[0] * (1 - WORTH_HAVING):
            last_gain = loss if usable else np.inf, solution.penalty
        spent = solution.penalty * PATIENCE < last_gain[1] or len(own.features) > MOST_SITES
        if stop_early and spent and not penalty:
            break
    skilled = bool(penalty) or not _may_be_chance(inner_errors(best), target)
    if first and not skilled:
        best = first
    final = best.of_fold(-1)
    guesses = to_estimate(transform, centre + spread * (target - inner_errors(best)))
    error = float(np.abs(guesses - view.target).mean())
    order = np.array(list(entered), int)
    return Net(
        transform, centre, spread, target, l1_ratio, masks, best, final, order, error, skilled
    )


def _may_be_chance(errors: np.ndarray, target: np.ndarray) -> bool:
    """Whether a fit gains little on the mean, and less than twice that gain's standard error.

    Among very many sites, some penalty nearly always gains that much on pure noise.
    """
    gain = target**2 - errors**2
    return bool(gain.mean() < min(0.2, 2 * gain.std() / np.sqrt(len(gain))))


def refit(
    view: View, target: np.ndarray, mask: np.ndarray, l1_ratio: float, start: Solution
) -> Solution:
    """The exact solution for one fold at the penalty of `start`."""
    path = Path(view, target, mask[None], l1_ratio, start)
    return next(path.follow(np.array([start.penalty]), EXACT))


def support(view: View, net: Net) -> np.ndarray:
    """The sites that a net uses. A target that nothing predicts gets the first site, at zero."""
    used = np.union1d(net.final.features, view.forced)
    return used if len(used) else np.zeros(1, int)


@dataclass(repr=False, eq=False)
class ElasticNetSupport(Selector):
    """The sites that a tuned elastic net uses."""

    l1_ratio: Share = 0.5
    folds: Folds = 5

    def choose(self, view: View) -> np.ndarray:
        return support(view, tuned_net(view, self.l1_ratio, self.folds))
