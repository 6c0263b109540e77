"""How clocks from one laboratory do in another.

python benchmarks/laboratories.py COHORTS [cohorts] [distortions]

COHORTS holds a folder for each cohort, with `betas.csv.gz` and `samples.csv`.
"""

import sys
import warnings
from pathlib import Path

import numpy as np
import pandas as pd

import cpgclock
from statuses import table

STUDIES = ("GSE111629", "GSE61496", "GSE59065")
METHODS = {
    "5 sites": {"max_cpgs": 5},
    "10 sites": {"max_cpgs": 10},
    "30 sites": {"max_cpgs": 30},
    "no cap": {},
    "elastic net": {"select": "none", "model": "elastic-net"},
}

Cohort = tuple[pd.DataFrame, pd.DataFrame]


def blood(folder: Path) -> dict[str, Cohort]:
    """Five cohorts at Horvath's sites. The last is only scored."""
    betas, sheet = table(folder, "ten-studies")
    is_blood = sheet["tissue"].str.contains("blood")
    studies = {name: sheet[is_blood & (sheet["study"] == name)] for name in STUDIES}
    parts = {name: (betas.loc[rows.index], rows) for name, rows in studies.items()}
    parts = {"hannum": table(folder, "hannum"), **parts, "replicates": table(folder, "replicates")}
    return {name: (values[betas.columns], rows) for name, (values, rows) in parts.items()}


def accuracy(clock: cpgclock.Clock | str, betas: pd.DataFrame, ages: pd.Series) -> dict[str, float]:
    scores = cpgclock.score(betas, clock).set_index("sample")
    covered, is_ok = ages.between(scores["lower"], scores["upper"]), scores["status"] == "ok"
    has_interval = 1 if scores["lower"].notna().any() else np.nan
    return {
        "away": (scores["estimate"] - ages).abs().mean(),
        "cover": covered.mean() * has_interval,
        "ok": is_ok.mean(),
        "ok and missed": (is_ok & ~covered).mean() * has_interval,
        "width": (scores["upper"] - scores["lower"]).mean(),
    }


def cohorts(folder: Path) -> None:
    """Train on each of four cohorts, and score the people of its ages in the four others."""
    data, rows = blood(folder), []
    for home, (betas, sheet) in list(data.items())[:-1]:
        runs = {name: cpgclock.train(betas, sheet["age"], **how) for name, how in METHODS.items()}
        for other, (values, people) in data.items():
            ages = people["age"][people["age"].between(sheet["age"].min(), sheet["age"].max())]
            for name, run in (runs | {"horvath2013": None}).items() if other != home else ():
                errors = accuracy(run.clock if run else name, values.loc[ages.index], ages)
                rows.append({"clock": name, "home": run.metrics["mae"] if run else np.nan} | errors)
    pairs = pd.DataFrame(rows).groupby("clock", sort=False)
    print(pairs.mean().assign(worst=pairs["ok and missed"].max()).round(3).to_string())


def distorted(betas: pd.DataFrame, kind: str, random: np.random.Generator) -> pd.DataFrame:
    """A simulated pipeline. Probes of type I, a random 30%, are affected less than the rest."""
    strength = np.where(random.random(betas.shape[1]) < 0.3, 0.4, 1.0)
    strength = strength * random.normal(1, 0.2, (len(betas), 1))
    logits = np.log(betas.clip(0.001, 0.999) / (1 - betas.clip(0.001, 0.999)))
    changed = {
        "none": betas,
        "more background": 0.06 + 0.86 * betas,
        "less background": 1 / (1 + np.exp(-1.35 * logits)),
        "dye bias": 1 / (1 + np.exp(-0.35 - logits)),
    }[kind]
    return betas + strength * (changed - betas)


def distortions(folder: Path) -> None:
    """Train on half of a cohort, and score the other half through simulated pipelines."""
    rows = []
    for name in ("johansson", "arthritis", "breast"):
        betas, sheet = table(folder, name)
        ages = sheet["age"][1::2]
        clock = cpgclock.train(betas[::2], sheet["age"][::2], max_cpgs=10).clock
        for kind in ("none", "more background", "less background", "dye bias"):
            values = distorted(betas[1::2], kind, np.random.default_rng(0))
            alone = accuracy(clock, values[clock.sites], ages)
            unanchored = {"no anchors": alone["away"], "their cover": alone["cover"]}
            rows.append(
                {"cohort": name, "pipeline": kind} | accuracy(clock, values, ages) | unanchored
            )
    print(pd.DataFrame(rows).round(3).to_string(index=False))


if __name__ == "__main__":
    warnings.simplefilter("ignore", cpgclock.CpgclockWarning)
    for part in (cohorts, distortions):
        if part.__name__ in sys.argv[2:] or len(sys.argv) == 2:
            part(Path(sys.argv[1]))
