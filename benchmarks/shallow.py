"""Clocks for shallow sequencing: their errors beside a plain binomial likelihood, and their cost.

python benchmarks/shallow.py accuracy COHORTS [DRAWS]
python benchmarks/shallow.py files FOLDER [SAMPLES] [SITES]

COHORTS holds a folder for each cohort, with `betas.csv.gz` and `samples.csv`. Reads are simulated
from the betas, or thinned from `counts.csv.gz`, and each figure is a mean over DRAWS draws of them.
`files` writes simulated Bismark files at one read a site, to time `train` and `score` on.
"""

import sys
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

import cpgclock

PLAIN_SITES = 200
SPREAD = 10  # between the deepest and the shallowest samples, and likewise sites


def load(folder: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    sheet = pd.read_csv(folder / "samples.csv", index_col=0)
    return pd.read_csv(folder / "betas.csv.gz", index_col=0).T.loc[sheet.index].clip(0, 1), sheet


def draw(folder: Path, betas: pd.DataFrame, depth: float, seed: int, spread: float = 1):
    """Return methylated reads and depths, with samples in rows."""
    random = np.random.default_rng(seed)
    if (folder / "counts.csv.gz").exists():
        real = pd.read_csv(folder / "counts.csv.gz").pivot(index="sample_id", columns="cpg")
        methylated, total = (
            real[name].reindex_like(betas).fillna(0).round().astype(int).to_numpy()
            for name in ("methylated", "coverage")
        )
        kept = [random.binomial(x, depth / total.mean()) for x in (methylated, total - methylated)]
        return kept[0], kept[0] + kept[1]
    by_sample, by_site = (spread ** random.random(size) for size in betas.shape)
    depths = random.poisson(
        depth * np.outer(by_sample, by_site) / by_sample.mean() / by_site.mean()
    )
    return random.binomial(depths, betas), depths


def as_table(betas: pd.DataFrame, methylated: np.ndarray, depths: np.ndarray) -> pd.DataFrame:
    rows, columns = np.nonzero(depths)
    ids = {"sample": betas.index[rows], "site": betas.columns[columns]}
    return pd.DataFrame(
        ids | {"methylated": methylated[rows, columns], "depth": depths[rows, columns]}
    )


def plain_binomial(methylated: np.ndarray, depths: np.ndarray, sheet: pd.DataFrame) -> float:
    """Return the error of lines at the best correlated sites, as independent binomials."""
    ages, estimates = sheet["age"].to_numpy(float), np.zeros(len(sheet))
    for tested in sheet["fold"].to_numpy() == np.unique(sheet["fold"])[:, None]:
        reads, age = depths[~tested], ages[~tested, None]
        total = reads.sum(axis=0) + 1e-9
        mean, middle = methylated[~tested].sum(axis=0) / total, (reads * age).sum(axis=0) / total
        squares = (reads * (age - middle) ** 2).sum(axis=0) + 1e-9
        slope = (methylated[~tested] * (age - middle)).sum(axis=0) / squares
        best = np.argsort(-(slope**2) * squares / (mean * (1 - mean) + 1e-3))[:PLAIN_SITES]
        grid = np.linspace(age.min(), age.max(), 100)
        p = (mean + slope * (grid[:, None] - middle))[:, best].clip(0.01, 0.99)
        yes, no = methylated[tested][:, best], (depths - methylated)[tested][:, best]
        logs = yes @ np.log(p).T + no @ np.log(1 - p).T
        chances = np.exp(logs - logs.max(axis=1, keepdims=True))
        estimates[tested] = chances @ grid / chances.sum(axis=1)
    return np.abs(estimates - ages).mean()


def held_out(clocks: dict, table: pd.DataFrame, sheet: pd.DataFrame) -> list[float]:
    """Score each fold with its clock. Return the error, the coverage, and the shares not `ok`."""
    parts = [
        clock.score(table[table["sample"].map(sheet["fold"]) == fold])
        for fold, clock in clocks.items()
    ]
    scores = pd.concat(parts).set_index("sample")
    ages, given = sheet["age"][scores.index], scores["estimate"].notna()
    errors = (scores["estimate"].fillna(ages.mean()) - ages).abs()
    covered = ages.between(scores["lower"], scores["upper"])[given]
    return [
        errors.mean(),
        covered.mean(),
        1 - given.mean(),
        scores["status"].str.contains("unusual").mean(),
    ]


def on_hannum(folder: Path, draws: int) -> None:
    betas, sheet = load(folder)
    print("| reads a site | trained on | depths | error | covered | no estimate | unusual |")
    for depth in (1, 3, 10):
        arrays = {
            fold: cpgclock.train(betas[rest], sheet["age"][rest], for_depth=depth, folds=5).clock
            for fold in np.unique(sheet["fold"])
            for rest in [sheet["fold"] != fold]
        }
        for spread in (1, SPREAD):
            tables = [as_table(betas, *draw(folder, betas, depth, x, spread)) for x in range(draws)]
            error, *shares = np.mean([held_out(arrays, table, sheet) for table in tables], axis=0)
            cells = " | ".join(f"{share:.1%}" for share in shares)
            print(f"| {depth} | arrays | {spread}-fold | {error:.2f} | {cells} |", flush=True)
            runs = pd.DataFrame(nested(table, sheet) for table in tables).mean()
            cells = f"{runs['mae']:.2f} | {runs['interval_coverage']:.1%}"
            print(f"| {depth} | reads | {spread}-fold | {cells} |")


def nested(table: pd.DataFrame, sheet: pd.DataFrame) -> dict:
    return cpgclock.train(table, samples=sheet.reset_index(), folds="fold").metrics


def beside_plain(folder: Path, draws: int) -> None:
    betas, sheet = load(folder)
    guess = (sheet["age"] - sheet["age"].mean()).abs().mean()
    for depth in (0.3, 1, 3):
        figures = []
        for seed in range(draws):
            counts, random = draw(folder, betas, depth, seed), np.random.default_rng(seed)
            table, shuffled = (
                as_table(betas, *counts),
                sheet.assign(age=random.permutation(sheet["age"])),
            )
            ours = nested(table, sheet)
            figures.append(
                [
                    ours["mae"],
                    plain_binomial(*counts, sheet),
                    ours["interval_coverage"],
                    nested(table, shuffled)["r2"],
                ]
            )
        cells = " | ".join(f"{x:.2f}" for x in np.mean(figures, axis=0))
        print(f"| {folder.name} | {depth} | {guess:.2f} | {cells} |", flush=True)


def write_files(folder: Path, samples: int = 200, sites: int = 5_000_000) -> None:
    """Write mice of 1 to 30 months. One site in 200 follows age, and five factors are shared."""
    random = np.random.default_rng(0)
    folder.mkdir(parents=True)
    chromosomes = pa.array([f"chr{x + 1}" for x in range(19)]).take(np.arange(sites) * 19 // sites)
    starts = np.cumsum(random.integers(2, 150, sites)) + 3_000_000
    means = random.normal(0, 2.5, sites).astype(np.float32)
    slopes = random.normal(0, 0.04, sites) * (random.random(sites) < 0.005)
    shared, ages = random.normal(0, 0.1, (5, sites)), random.uniform(1, 30, samples).round(1)
    for at, age in enumerate(ages):
        logits = means + slopes * (age - 15 + random.normal(0, 1)) + random.normal(size=5) @ shared
        rows = np.flatnonzero(depths := random.poisson(1, sites))
        depths, start = depths[rows], starts[rows]
        yes = random.binomial(depths, 1 / (1 + np.exp(-logits[rows])))
        columns = [chromosomes.take(rows), start, start, 100 * yes // depths, yes, depths - yes]
        options = csv.WriteOptions(include_header=False, delimiter="\t", quoting_style="none")
        csv.write_csv(pa.table(columns, list("abcdef")), folder / f"m{at}.bismark.cov", options)
    sheet = pd.DataFrame({"sample": [f"m{at}" for at in range(samples)], "age_months": ages})
    sheet.to_csv(folder.with_suffix(".csv"), index=False)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    job, path, numbers = sys.argv[1], Path(sys.argv[2]), list(map(int, sys.argv[3:]))
    if job == "files":
        write_files(path, *numbers)
    else:
        print("| cohort | reads a site | guess | ours | plain | covered | shuffled R² |")
        for name in ("dog-rrbs", "false-killer-whale"):
            beside_plain(path / name, *numbers or [5])
        on_hannum(path / "hannum", *numbers or [5])
