"""Simulated arrays from two laboratories, whose preprocessing differs."""

import pandas as pd

from cpgclock.data.simulation import simulate

OURS, THEIRS, SITES = 400, 100, 2000


def laboratories() -> tuple[pd.DataFrame, pd.DataFrame, pd.Series]:
    """Return the betas of our laboratory and of another, with samples in rows, and all the ages."""
    cohort = simulate(OURS + THEIRS, SITES)
    betas = cohort.to_frame().astype(float)
    ages = pd.Series(cohort.target().values, betas.index, name="age")
    elsewhere = 0.05 + 0.88 * betas[OURS:] ** 1.15  # more background, and a dye bias
    return betas[:OURS].round(4), elsewhere.round(4), ages


def files() -> dict[str, str]:
    ours, theirs, ages = laboratories()
    contents = {}
    for name, betas in ("our", ours), ("their", theirs):
        contents[f"{name}_betas.csv"] = betas.T.to_csv(index_label="cpg")
        contents[f"{name}_samples.csv"] = ages[betas.index].to_csv(index_label="sample")
    return contents
