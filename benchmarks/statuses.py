"""Whether `ok` and the intervals can be trusted where a clock meets people unlike its own.

python benchmarks/statuses.py COHORTS

COHORTS holds a folder for each cohort, with `betas.csv.gz` and `samples.csv`.
"""

import sys
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

import cpgclock

# The ages trained on, and the ages outside them that are scored.
RANGES = [
    ("johansson", (25, 200), (0, 17.99)),
    ("johansson", (0, 60), (72, 200)),
    ("ten-studies", (21, 200), (0, 14.99)),
    ("hannum", (0, 65), (80, 200)),
]


def table(folder: Path, name: str) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Betas with samples in rows, and the sample sheet."""
    betas = pd.read_csv(folder / name / "betas.csv.gz", index_col=0).T
    return betas, pd.read_csv(folder / name / "samples.csv", index_col=0).loc[betas.index]


def scored(clock: cpgclock.Clock, betas: pd.DataFrame, ages: pd.Series) -> pd.DataFrame:
    found = clock.score(betas).set_index("sample")
    return found.assign(covered=ages[found.index].between(found["lower"], found["upper"]))


def outside(folder: Path) -> None:
    """A quarter of those inside the range is held out, in each of four ways."""
    print("| cohort | trained on | scored | sites | ok and missed | flagged inside | width |")
    print("|---|---|---|---|---|---|---|")
    for name, trained, others in RANGES:
        betas, sheet = table(folder, name)
        ages, part = sheet["age"], np.arange(len(sheet)) % 4
        inside = ages.between(*trained)
        for size in (5, 10, 30):
            held, beyond = [], []
            for quarter in range(4):
                own = inside & (part != quarter)
                clock = cpgclock.train(betas[own], samples=sheet[own], max_cpgs=size).clock
                held.append(scored(clock, betas[inside & ~own], ages))
                beyond.append(scored(clock, betas[ages.between(*others)], ages))
            near, far = pd.concat(held), pd.concat(beyond)
            wrong = ((far["status"] == "ok") & ~far["covered"]).mean()
            flagged = (~near["status"].isin(["ok", "filled"])).mean()
            print(
                f"| {name} | {trained} | {others} | {size} | {wrong:.1%} | {flagged:.1%} | "
                f"{(near['upper'] - near['lower']).mean():.1f} |",
                flush=True,
            )


def new_study(folder: Path) -> None:
    betas, sheet = table(folder, "ten-studies")
    for size in (10, 30):
        parts = []
        for _, own in sheet.groupby("study"):
            others = sheet.drop(own.index)
            clock = cpgclock.train(betas.loc[others.index], samples=others, max_cpgs=size).clock
            parts.append(scored(clock, betas.loc[own.index], sheet["age"]))
        print(f"A study left out, {size} sites: {pd.concat(parts)['covered'].mean():.1%} covered")


def few_people(folder: Path) -> None:
    for name in ("forensic", "johansson"):
        betas, sheet = table(folder, name)
        for count in (15, 30):
            covered = []
            for seed in range(30):
                own = np.random.default_rng(seed).permutation(len(sheet)) < count
                clock = cpgclock.train(betas[own], sheet["age"][own], max_cpgs=5).clock
                covered.append(scored(clock, betas[~own], sheet["age"])["covered"].mean())
            print(f"{count} people of {name}: {np.mean(covered):.1%} covered", flush=True)


def repeats(folder: Path) -> None:
    betas, sheet = table(folder, "replicates")
    for group in (None, sheet["subject"]):
        error = cpgclock.train(betas, sheet["age"], group=group).metrics["mae"]
        print(f"replicates, {'no group' if group is None else 'grouped'}: {error:.2f} years")


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for part in (outside, new_study, few_people, repeats):
        if part.__name__ in sys.argv[2:] or len(sys.argv) == 2:
            part(Path(sys.argv[1]))
