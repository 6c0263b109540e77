"""Boruta (Kursa and Rudnicki 2010): the sites that beat shuffled copies, round after round."""

from dataclasses import dataclass

import numpy as np

from cpgclock.errors import NothingSelected
from cpgclock.estimators.method import Count, Effort, Share
from cpgclock.kernels import forest
from cpgclock.kernels.view import View
from cpgclock.runtime import progress
from cpgclock.selection.base import Selector

LEAST_SHADOWS = 5  # shuffled copies of sites in a round, as in the `boruta` package


@dataclass(repr=False, eq=False)
class Boruta(Selector):
    """Keeps the sites that the `boruta` package's test confirms.

    `BorutaPy.fit` copies, shuffles and ranks the whole matrix in Python, which takes longer than
    `kernels.forest` does. So the rounds are run here, and the package decides after each.

    Args:
        trees: Trees in a round. By default the package's own rule sets it from the sites left.
        rounds: Sites still undecided after this many are left out.
        alpha: The level of the test.
        least_split: Nodes with fewer samples are leaves. 2 grows the trees in full.
        wide: With more sites than this, that rule would take too long.
        wide_trees: The trees in its place. Li 2022 reports 7 or 8, and its code has 4.

    Example:
        >>> from cpgclock.selection import Boruta
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Boruta(rounds=20).fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    trees: Effort | None = None
    rounds: Effort = 100
    alpha: Share = 0.05
    least_split: Effort = 15
    wide: Count = 20_000
    wide_trees: Effort = 8

    def unused_settings(self) -> list[str]:
        return ["wide", "wide_trees"] if self.trees else []

    def choose(self, view: View) -> np.ndarray:
        from boruta import BorutaPy
        from sklearn.ensemble import RandomForestRegressor

        test = BorutaPy(RandomForestRegressor(), alpha=self.alpha)
        levels, random = forest.binned(view), view.random()
        trees = self.trees or (self.wide_trees if len(view) > self.wide else None)
        decision, hits = np.zeros((2, len(view)), int)  # 1 is confirmed, and -1 rejected
        with progress("Boruta", self.rounds, "round") as bar:
            for done in range(1, self.rounds + 1):
                remaining = np.flatnonzero(decision >= 0)
                shadows = np.resize(remaining, max(len(remaining), LEAST_SHADOWS))
                importance = forest.importances(
                    levels,
                    np.concatenate([remaining, shadows]),
                    view.target,
                    trees or test._get_tree_num(len(remaining)),
                    random,
                    least_split=min(self.least_split, len(view.samples) // 10),
                    shuffled_from=len(remaining),
                )
                hits[remaining] += importance[: len(remaining)] > importance[len(remaining) :].max()
                decision = test._do_tests(decision, hits, done)
                bar.update()
                if decision.all():
                    break
        if not (decision == 1).any():
            raise NothingSelected("none does better than shuffled copies of the sites")
        return np.flatnonzero(decision == 1)
