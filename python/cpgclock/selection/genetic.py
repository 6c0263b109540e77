"""The genetic search of Li 2022."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import numpy as np
from pydantic import Field

from cpgclock.estimators.method import Effort
from cpgclock.kernels.ridge import subset_errors
from cpgclock.kernels.view import View
from cpgclock.runtime import in_blocks, progress
from cpgclock.selection.base import Selector

Chance = Annotated[float, Field(ge=0, le=1)]
RIDGE = 10.0  # the penalty of the regression that gives a set its fitness
HELD_VALUES = 1 << 26  # z-scores are made once up to this size, and otherwise per generation


@dataclass(repr=False, eq=False)
class Genetic(Selector):
    """Breeds sets of sites, and keeps the fittest.

    Fitness is the R² of a ridge regression on a validation fifth of the training samples.

    Args:
        size: Sites in a set, which the paper calls a creature.
        population: Creatures alive at a time.
        generations: Stop after this many.
        fitness: Or once a creature is this fit.
        cull: The share that dies each generation. Fitter survivors breed more often.
        mutation_chance: The chance that a child mutates.
        mutation_share: The share of its sites that are then replaced at random.

    Example:
        >>> from cpgclock.selection import Genetic
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Genetic(5, population=40, generations=5).fit(betas, ages)
        >>> 0 < len(selector.get_feature_names_out()) < 50
        True
    """

    size: Annotated[int, Field(ge=1, le=2000)] = 50
    population: Annotated[int, Field(ge=4, le=100_000)] = 3000
    generations: Effort = 100
    fitness: Chance | None = None
    cull: Annotated[float, Field(gt=0, lt=1)] = 0.5
    mutation_chance: Chance = 0.2
    mutation_share: Chance = 0.3

    def choose(self, view: View) -> np.ndarray:
        if len(view) <= self.size:
            return np.arange(len(view))
        random, evaluate = view.random(), fitness_of(view, view.inner_folds(5)[0])
        sets = [random.choice(len(view), self.size, replace=False) for _ in range(self.population)]
        creatures = np.array(sets, np.int32)
        fitness = evaluate(creatures)
        survivors = int(np.clip(self.population * (1 - self.cull), 2, self.population - 1))
        with progress("Genetic search", self.generations, "generation") as bar:
            for _ in range(self.generations):
                if self.fitness is not None and fitness.max() >= self.fitness:
                    break
                fittest = np.argsort(-fitness, kind="stable")[:survivors]
                children = self._breed(creatures[fittest], len(view), random)
                creatures = np.vstack([creatures[fittest], children])
                fitness = np.concatenate([fitness[fittest], evaluate(children)])
                bar.update()
        return np.unique(creatures[fitness.argmax()])

    def _breed(self, parents: np.ndarray, sites: int, random: np.random.Generator) -> np.ndarray:
        """Return children to refill the population. The fittest of `parents` come first."""
        count, odds = self.population - len(parents), np.arange(len(parents), 0, -1)
        couples = random.choice(len(parents), (count, 2), p=odds / odds.sum())
        genes = np.sort(parents[couples].reshape(count, -1), axis=1)
        # A child draws from its parents' distinct sites, sorted by a random key in the high bits.
        keys = random.integers(1 << 30, size=genes.shape)
        keys[:, 1:] |= (genes[:, 1:] == genes[:, :-1]) << 30
        children = np.sort(keys << 32 | genes, axis=1)[:, : self.size].astype(np.int32)
        mutants = random.random(count) < self.mutation_chance
        changed = round(self.size * self.mutation_share)
        children[mutants, :changed] = random.integers(sites, size=(mutants.sum(), changed))
        return children


def fitness_of(view: View, mask: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
    """Return a function from creatures [count, sites] to their R² on samples outside `mask`."""
    target = (view.target - view.target[mask].mean()) / (view.target.std() or 1)
    target, baseline = target.astype(np.float32), max(np.mean(target[~mask] ** 2), 1e-12)

    def tables(sites: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
        train, held_out = (np.empty((len(sites), rows.sum()), "f4") for rows in (mask, ~mask))

        def fill(part: slice) -> None:
            z = view.z_scores(sites[part])
            in_training = z.compress(mask, axis=1)
            centre = in_training.mean(axis=1, keepdims=True)
            train[part], held_out[part] = in_training - centre, z.compress(~mask, axis=1) - centre

        in_blocks(fill, len(sites), 512)
        return train, held_out, train @ target[mask], target[~mask]

    all_tables = tables(np.arange(len(view))) if len(view) * len(mask) <= HELD_VALUES else None

    def fitness(creatures: np.ndarray) -> np.ndarray:
        data = all_tables
        if data is None:
            sites, places = np.unique(creatures, return_inverse=True)
            data, creatures = tables(sites), places.reshape(creatures.shape).astype(np.int32)
        parts = in_blocks(
            lambda part: subset_errors(*data, creatures[part], RIDGE), len(creatures), 125
        )
        return 1 - np.concatenate(parts) / baseline

    return fitness
