"""Simulated methylation arrays, for the demo, the tests and the benchmarks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from cpgclock.data.cohort import Cohort
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import indexed_source
from cpgclock.parsing.numbers import as_text
from cpgclock.runtime import stream, threads

BLOCK = 1024
CELL_MIX = (30, 8, 5, 4, 3)
BATCH_SIZE = 96
PATHWAYS = 8


@dataclass(frozen=True)
class Simulation:
    """A blood-like cohort, made on the logit scale a block of sites at a time.

    Most sites sit near 0 or 1. A few follow age strongly and 3% weakly, each along its own
    curve. They follow a biological age that strays from the real one, both as a whole and per
    pathway, which correlates them and bounds any clock's accuracy. Cell mix, batch, noise and
    missing values come on top.
    """

    n_samples: int
    n_sites: int
    seed: int = 0
    n_strong: int = 20
    missing: float = 0.001

    @property
    def sites(self) -> list[str]:
        return [f"cg9{site:07d}" for site in range(self.n_sites)]

    @property
    def strong(self) -> np.ndarray:
        """Return the positions of the sites that follow age strongly."""
        count = min(self.n_strong, self.n_sites)
        return np.sort(self._random(1).choice(self.n_sites, count, replace=False))

    @property
    def sheet(self) -> pd.DataFrame:
        random, n = self._random(2), self.n_samples
        return pd.DataFrame(
            {
                "age": np.round(14 + 84 * random.beta(1.8, 1.8, n), 1),
                "batch": random.permutation(n) // BATCH_SIZE,
            },
            index=pd.Index([f"simulated{sample:05d}" for sample in range(n)], name="sample"),
        )

    def blocks(self) -> Iterator[np.ndarray]:
        """Yield float32 betas [sites, samples], in order."""
        random, n, strong = self._random(3), self.n_samples, self.strong
        age, batch = self.sheet["age"].to_numpy(), self.sheet["batch"].to_numpy()
        stray = 0.7 * random.normal(size=n) + random.normal(size=(PATHWAYS, n))
        felt = np.maximum(age + stray * (2 + 0.04 * age), 1) / 100
        courses = np.concatenate([felt**bend for bend in (0.3, 0.6, 1.0, 1.5)])
        courses = (courses - courses.mean(axis=1, keepdims=True)) / courses.std(axis=1)[:, None]
        mix = random.dirichlet(CELL_MIX, n).T
        mix -= mix.mean(axis=1, keepdims=True)
        plates = random.normal(size=(3, batch.max() + 1))[:, batch]
        factors = np.vstack([mix * 6, plates]).astype(np.float32)

        def block(start: int) -> np.ndarray:
            random, size = self._random(4, start), min(BLOCK, self.n_sites - start)
            level = random.choice([-2.9, 0.0, 2.0], size, p=[0.38, 0.2, 0.42])
            level += random.normal(0, 0.6, size)
            noise = random.lognormal(np.log(0.2), 0.3, size)
            effect = noise * random.normal(0, 0.25, size) * (random.random(size) < 0.03)
            here = strong[(strong >= start) & (strong < start + size)] - start
            effect[here] = noise[here] * random.uniform(0.8, 1.8, len(here))
            effect[here] *= random.choice([-1, 1], len(here))
            level[here] = random.normal(0, 0.6, len(here))
            loadings = random.normal(size=(size, len(factors))) * 0.25 * noise[:, None]
            logit = random.standard_normal((size, n), np.float32)
            logit *= noise[:, None]
            logit += loadings.astype(np.float32) @ factors + level[:, None].astype(np.float32)
            aging = np.flatnonzero(effect)
            logit[aging] += effect[aging, None] * random.choice(courses, len(aging))
            betas = 1 / (1 + np.exp(-logit))
            holes = random.binomial(betas.size, self.missing)
            betas.ravel()[random.integers(betas.size, size=holes)] = np.nan
            return betas

        return stream(block, range(0, self.n_sites, BLOCK))

    def _random(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self.seed, *purpose])


def simulate(n_samples: int = 400, n_sites: int = 5000, seed: int = 0) -> Cohort:
    """A simulated blood-like cohort, with the columns `age` and `batch`.

    It is for trying things out, and says nothing about accuracy on real data.

    Args:
        n_samples: Samples, in batches of 96.
        n_sites: Sites, of which 20 follow age strongly.
        seed: The same seed gives the same cohort.

    Example:
        >>> cpgclock.simulate(60, 50).to_frame().shape
        (60, 50)
    """
    simulation, name = Simulation(n_samples, n_sites, seed), "a simulated cohort"
    with threads():
        values, sheet = np.concatenate(list(simulation.blocks())), simulation.sheet
    source = indexed_source(name, simulation.sites, list(sheet.index), values.__getitem__)
    columns = {head: list(map(as_text, cells)) for head, cells in sheet.reset_index().items()}
    return Cohort(replace(source, metadata=lambda: Sheet(name, columns)))
