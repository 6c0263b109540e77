"""Nested error of the default recipe on real cohorts, and the checks of its intervals and fills.

python benchmarks/accuracy.py COHORTS

COHORTS holds a folder for each cohort, with `betas.csv.gz` and `samples.csv`.
"""

import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

import cpgclock
from cpgclock.api.clock import Clock
from cpgclock.data.cohort import Cohort

# Each lies near the best that any of a dozen recipes reached for that cell.
TARGETS = {
    "hannum": {5: 4.35, 10: 3.95, 30: 3.75, None: 3.48},
    "johansson": {5: 3.65, 10: 3.58},
    "forensic": {5: 3.05, 10: 2.87},
    "arthritis": {30: 6.03},
    "ten-studies": {10: 6.75, 30: 5.15},
    "breast": {10: 5.80, 30: 5.29},
    "hnscc-blood-27k": {10: 5.95},
    "mouse-amplicon": {5: 21.0, 10: 21.5},
    "false-killer-whale": {10: 5.85},
    "dog-rrbs": {10: 2.25},
}
UNITS = {"mouse-amplicon": "days"}
SEEDS = (0, 1, 2)


def cohort(folder: Path, name: str) -> Cohort:
    return cpgclock.read(folder / name / "betas.csv.gz", samples=folder / name / "samples.csv")


def errors(folder: Path) -> None:
    print("| cohort | sites | mean absolute error | target | ratio |\n|---|---|---|---|---|")
    ratios = []
    for name, targets in TARGETS.items():
        data, folds = cohort(folder, name), "study" if name == "ten-studies" else "fold"
        for size, target in targets.items():
            options = {"max_cpgs": size, "folds": folds, "unit": UNITS.get(name)}
            runs = [cpgclock.train(data, seed=seed, **options) for seed in SEEDS]
            error = np.mean([run.metrics["mae"] for run in runs])
            ratios.append(error / target)
            print(
                f"| {name} | {size or 'no cap'} | {error:.2f} | {target:.2f} | {ratios[-1]:.3f} |"
            )
    print(f"\nGeometric mean {np.exp(np.log(ratios).mean()):.3f}, worst {max(ratios):.3f}\n")


def held_out(data: Cohort, size: int | None) -> Iterator[tuple[Clock, Cohort]]:
    """For each fold, a clock that has seen nothing of it, not even for its intervals."""
    for fold in sorted(set(data.cells("fold"))):
        clock = cpgclock.train(data.where(f"fold!={fold}"), max_cpgs=size, folds="fold").clock
        yield clock, data.where(f"fold={fold}")


def intervals(folder: Path) -> None:
    print("| cohort | inside the 95% interval | by thirds of the estimate |\n|---|---|---|")
    for name in ("hannum", "johansson", "arthritis"):
        parts = [
            c.score(d).assign(actual=d.target().values)
            for c, d in held_out(cohort(folder, name), None)
        ]
        table = pd.concat(parts, ignore_index=True)
        inside = table["actual"].between(table["lower"], table["upper"])
        thirds = inside.groupby(pd.qcut(table["estimate"], 3), observed=True).mean()
        print(f"| {name} | {inside.mean():.1%} | {', '.join(f'{x:.1%}' for x in thirds)} |")


def imputation(folder: Path) -> None:
    print("\n| cohort | move with constant fills | with the clock's | ratio |\n|---|---|---|---|")
    random = np.random.default_rng(0)
    for name in ("hannum", "johansson"):
        moves = []
        for clock, data in held_out(cohort(folder, name), 30):
            whole = np.repeat(data.take(clock.sites)[0], 20, axis=0)
            lost = random.random(whole.shape).argsort(axis=1) < 3
            fills = [site.fill for site in clock.spec.cpgs]
            inputs = whole, np.where(lost, fills, whole), np.where(lost, np.nan, whole)
            true, *filled = (clock.evaluate(x, min_coverage=0).estimate for x in inputs)
            moves.append(np.abs(np.array(filled) - true))
        constant, own = np.hstack(moves).mean(axis=1)
        print(f"| {name} | {constant:.2f} | {own:.2f} | {own / constant:.2f} |")


def external(folder: Path) -> None:
    clock = cpgclock.train(cohort(folder, "hannum"), max_cpgs=35, id="ours").clock
    clocks = [clock, "horvath2013", "hannum2013", "weidner2014"]
    print(f"\n{cpgclock.validate(cohort(folder, 'replicates'), clocks)!r}")


if __name__ == "__main__":
    warnings.simplefilter("ignore", cpgclock.CpgclockWarning)
    for part in (errors, intervals, imputation, external):
        if part.__name__ in sys.argv[2:] or len(sys.argv) == 2:
            part(Path(sys.argv[1]))
