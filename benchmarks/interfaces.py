"""Each task on a cohort through the command line, Python and R, at a usual size and ten times it.

    python benchmarks/interfaces.py WORK

The data is simulated blood at the published clocks' sites. The command line's times include its
start and reading a CSV file. The others start from a matrix in memory.
"""

import contextlib
import sys
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

import cpgclock
import harness
from cpgclock.analysis.cell_fractions import shipped
from peers import timed

EFFECTS = {"by": "disease", "covariates": "batch", "adjust_cells": True}
# The Python function, the R function, and the arguments that follow the data.
TASKS = {
    "inspect": (cpgclock.inspect, "inspect_data", None, {}),
    "score": (cpgclock.score, "score_clocks", "all", {}),
    "qc": (cpgclock.qc, "qc_samples", None, {}),
    "validate": (cpgclock.validate, "validate_clocks", "all", EFFECTS),
    "calibrate": (cpgclock.calibrate, "calibrate_clock", "horvath2013", {}),
}
READ_IN_R = """x <- as.matrix(data.table::fread("betas.csv"), rownames = 1)
x <- SummarizedExperiment::SummarizedExperiment(list(Beta = x), colData = read.csv("sheet.csv"))
"""


def simulate(count: int) -> tuple[pd.DataFrame, pd.DataFrame]:
    random, cells = np.random.default_rng(count), shipped("salas").means
    sheet = pd.DataFrame({"age": random.uniform(20, 90, count)}).add_prefix("s", axis=0)
    sheet["disease"] = random.choice(["case", "control"], count)
    sheet["batch"] = random.integers(8, size=count)
    means = harness.published_means().drop(cells.index, errors="ignore").dropna()
    slopes = pd.Series(random.normal(0, 3e-4, len(means)), means.index)
    horvath = cpgclock.load_clock("horvath2013").spec  # it has to follow age, to be calibrated
    slopes.update(pd.Series(5e-4 * np.sign(horvath.coefficients), horvath.sites))
    aging = np.outer(slopes, sheet["age"] - 55)
    mixed = cells @ random.dirichlet([50, 5, 5, 15, 10, 8], count).T
    betas = pd.concat([pd.DataFrame(means.to_numpy()[:, None] + aging, means.index), mixed])
    betas = (betas + random.normal(0, 0.02, betas.shape)).clip(0.001, 0.999).round(5)
    return betas.set_axis(sheet.index, axis=1), sheet


def main() -> None:
    warnings.simplefilter("ignore")
    print("| task | samples x sites | command line | Python | R |\n|---|---|---|---|---|")
    for count in (100, 1000):
        betas, sheet = simulate(count)
        betas.to_csv("betas.csv")
        sheet.to_csv("sheet.csv")
        for task, (function, in_r, clock, options) in TASKS.items():
            clocks = [clock] if clock else []
            words = [f"--clock={own}" for own in clocks] + ["--samples=sheet.csv"]
            words += [
                f"--{k.replace('_', '-')}={v}".removesuffix("=True") for k, v in options.items()
            ]
            words += [] if task in ("inspect", "score") else [f"--out={task}.yaml", "--force"]
            in_r_words = [*map(repr, clocks), *(f"{k} = {v!r}" for k, v in options.items())]
            call = f"{in_r}({', '.join(['x', *in_r_words])})".replace("True", "TRUE")
            seconds = (
                harness.cpgclock(task, "betas.csv", *words)["seconds"],
                timed(partial(function, betas, *clocks, samples=sheet, **options))[0],
                harness.in_r(call, READ_IN_R)["seconds"],
            )
            cells = " | ".join(f"{own:.1f}" for own in seconds)
            print(f"| `{task}` | {count:,} x {len(betas):,} | {cells} |", flush=True)


if __name__ == "__main__":
    (work := Path(sys.argv[1], "interfaces")).mkdir(parents=True, exist_ok=True)
    with contextlib.chdir(work):
        main()
