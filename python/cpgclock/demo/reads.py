"""Simulated sequencing: a forensic panel that is read deeply, and mice at one read a site."""

import numpy as np
import pandas as pd

REFERENCE_PEOPLE, PANEL_SITES = 300, 12
CASES = {"0412": (29, 800), "0413": (18, 40)}  # each one's age and reads a site
MICE, NEW_MICE, MOUSE_SITES = 120, 4, 3000


def casework_files() -> dict[str, str]:
    random = np.random.default_rng(0)
    slopes = random.uniform(0.6, 1.1, PANEL_SITES) * random.choice([-1, 1], PANEL_SITES)
    starts = 100_000 * np.arange(1, PANEL_SITES + 1)

    def sequenced(age: float, depth: float) -> str:
        felt = np.log(age + 10) + random.normal(0, 0.03) + random.normal(0, 0.08, PANEL_SITES)
        return _bismark("chr6", starts, 1.5 * slopes * (felt - 3.8), depth, random)

    ages = (10 + 60 * random.random(REFERENCE_PEOPLE) ** 1.5).round(1)
    people = pd.Series(ages, [f"p{at:03}" for at in range(len(ages))], name="age")
    return (
        {"people.csv": people.to_csv(index_label="sample")}
        | {f"reference/{name}.bismark.cov": sequenced(age, 1000) for name, age in people.items()}
        | {f"cases/{name}.bismark.cov": sequenced(*case) for name, case in CASES.items()}
    )


def mouse_files() -> dict[str, str]:
    random = np.random.default_rng(0)
    starts = 3_000_000 + np.cumsum(random.integers(2, 400, MOUSE_SITES))
    levels = random.normal(0, 1.8, MOUSE_SITES)
    slopes = random.normal(0, 0.06, MOUSE_SITES) * (random.random(MOUSE_SITES) < 0.15)

    def sequenced(months: float, depth: float) -> str:
        logits = levels + slopes * (months - 15 + random.normal(0, 1))
        return _bismark("chr2", starts, logits + random.normal(0, 0.3, MOUSE_SITES), depth, random)

    ages = random.uniform(2, 28, MICE).round(1)
    mice = pd.Series(ages, [f"m{at:03}" for at in range(MICE)], name="age_months")
    depths = np.geomspace(2, 0.002, NEW_MICE)
    return (
        {"mice.csv": mice.to_csv(index_label="sample")}
        | {f"colony/{name}.bismark.cov": sequenced(age, 1) for name, age in mice.items()}
        | {f"new/depth-{depth:g}.bismark.cov": sequenced(22, depth) for depth in depths}
    )


def _bismark(
    chromosome: str,
    starts: np.ndarray,
    logits: np.ndarray,
    depth: float,
    random: np.random.Generator,
) -> str:
    depths = random.poisson(depth, len(starts))
    methylated = random.binomial(depths, 1 / (1 + np.exp(-logits)))
    return "".join(
        f"{chromosome}\t{start}\t{start}\t{100 * yes / reads:.4g}\t{yes}\t{reads - yes}\n"
        for start, yes, reads in zip(
            starts.tolist(), methylated.tolist(), depths.tolist(), strict=True
        )
        if reads
    )
