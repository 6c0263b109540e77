"""Simulated animals, and their reads at any depth."""

import numpy as np
import pandas as pd


def animals(count, seed, regions=120, sites_per_region=1, ages=(2, 30)):
    """Betas by position with samples in rows, and ages. A third of the regions follow age."""
    genome, random = np.random.default_rng(0), np.random.default_rng(seed)
    means, shared = genome.normal(0, 1.2, regions), genome.normal(0, 0.2, (2, regions))
    slopes = genome.normal(0, 0.07, regions) * (np.arange(regions) % 3 == 0)
    age = random.uniform(*ages, count).round(1)
    logits = means + np.outer(age - 16, slopes) + random.normal(0, 1, (count, 2)) @ shared
    logits += random.normal(0, 0.2, logits.shape)
    names = [
        f"chr2:{5000 * (x + 1) + 8 * y}" for x in range(regions) for y in range(sites_per_region)
    ]
    ids = [f"a{seed}_{at}" for at in range(count)]
    betas = np.repeat(1 / (1 + np.exp(-logits)), sites_per_region, axis=1)
    return pd.DataFrame(betas, ids, names), pd.Series(age, ids, name="age")


def counts(betas, depth, seed=0, spread=1.0, sites_per_read=1):
    """Methylated reads and depths. Depths vary `spread`-fold between samples, and between sites."""
    random, values = np.random.default_rng(seed), betas.to_numpy()[:, ::sites_per_read]
    by_sample, by_site = (spread ** random.random(size) for size in values.shape)
    depths = random.poisson(
        depth * np.outer(by_sample / by_sample.mean(), by_site / by_site.mean())
    )
    both = random.binomial(depths, values), depths
    return tuple(np.repeat(x, sites_per_read, axis=1) for x in both)


def reads(betas, depth, **settings):
    """The same as a long table."""
    methylated, depths = counts(betas, depth, **settings)
    rows, columns = np.nonzero(depths)
    return pd.DataFrame(
        {
            "sample": betas.index[rows],
            "site": betas.columns[columns],
            "methylated": methylated[rows, columns],
            "depth": depths[rows, columns],
        }
    )
