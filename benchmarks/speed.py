"""cpgclock beside each peer, on the same data and cores, with a check that the answers agree.

    python benchmarks/speed.py WORK [--cohorts DIR] [--python PEER=PATH ...] [--only JOB ...]

WORK is a folder for simulated inputs (15 GB, and 13 GB more for the job `scale`). Each side runs
in a process of its own. adelie and boruta-fru need other Python environments, named by --python.
"""

import argparse
import compileall
import sys
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from harness import EPIC_SITES, HERE, SITES, cpgclock, enlarged, measure, simulated

Found = dict[str, Any]
ON_COHORTS = ("studies", "boosting", "boruta", "start_up", "memory")


def row(job: str, peer_name: str, ours: Found, peer: Found, agreement: str) -> None:
    memory = f"{peer['gb']:.1f}" if "gb" in peer else ""
    print(
        f"| {job} | {ours['seconds']:.2f} | {ours['gb']:.2f} | {peer_name} | "
        f"{peer['seconds']:,.1f} "
        f"| {memory} | {peer['seconds'] / ours['seconds']:.1f}x | {agreement} |",
        flush=True,
    )


def alone(job: str, ours: Found) -> None:
    print(f"| {job} | {ours['seconds']:.2f} | {ours['gb']:.2f} | | | | | |", flush=True)


def best_of_three(*command: object) -> Found:
    runs = [measure(sys.executable, *command) for _ in range(3)]
    return min(runs, key=lambda run: run["seconds"])


def jaccard(ours: Found, peer: Found) -> str:
    a, b = set(ours["sites"]), set(peer["sites"])
    return f"Jaccard {len(a & b) / len(a | b):.2f}"


class Jobs:
    """Each public method is a job. A peer's time marked * is extrapolated from a part."""

    def __init__(self, work: Path, cohorts: Path | None, pythons: dict[str, str]) -> None:
        self._work, self._cohorts, self._pythons = work, cohorts, pythons
        self._peers: dict[tuple[str, Path], Found] = {}

    @cached_property
    def _matrix(self) -> Path:
        return simulated(self._work, "filled.f32")

    def _ours(self, job: str, *arguments: object) -> Found:
        return measure(sys.executable, HERE / "ours.py", job, *(arguments or [self._matrix]))

    def _peer(self, job: str, path: Path | None = None) -> Found:
        if (key := (job, path or self._matrix)) not in self._peers:
            python = self._pythons.get(job, sys.executable), HERE / "peers.py"
            in_r = job in ("glmnet", "studies", "fread", "train", "small")
            self._peers[key] = measure(*(("Rscript", HERE / "peers.R") if in_r else python), *key)
        return self._peers[key]

    @property
    def _out(self) -> tuple[object, ...]:
        return "--out", self._work / "out", "--force"

    def _train(self, name: str) -> Found:
        path = simulated(self._work, name)
        sheet = ("--samples", path.with_suffix(".ages.csv")) if path.suffix else ()
        return cpgclock("train", path, *sheet, *self._out)

    def _beside_glmnet(self, job: str, name: str, matrix: str) -> None:
        ours, peer = self._train(name), self._peer("glmnet", simulated(self._work, matrix))
        row(f"default `train`, {job}", "`cv.glmnet`", ours, peer, "")

    def _score(self, path: Path, clock: str) -> Found:
        return best_of_three("-m", "cpgclock", "score", path, "--clock", clock)

    def screen(self) -> None:
        ours, peer = self._ours("screen"), self._peer("screen")
        row("correlation screen, 10 folds", "`f_regression`", ours, peer, jaccard(ours, peer))

    def _net(self, job: str, name: str) -> None:
        peer = self._peer(job)
        ours = self._ours("net", self._matrix, *peer["penalties"])
        excess = np.max(np.array(ours["objectives"]) / peer["objectives"] - 1)
        row(
            "elastic net, 100 penalties, 10 folds",
            name,
            ours,
            peer,
            f"objective at most {excess:+.0e}",
        )

    def glmnet(self) -> None:
        self._net("glmnet", "`cv.glmnet`")

    def adelie(self) -> None:
        self._net("adelie", "adelie*")

    def train(self) -> None:
        self._beside_glmnet("from a store", "store", "filled.f32")

    def crowded(self) -> None:
        self._beside_glmnet("crowded, from Parquet", "crowded.parquet", "crowded.f32")

    def epic(self) -> None:
        shape = f"96x{EPIC_SITES}"
        self._beside_glmnet(f"{shape}, from a store", f"store-{shape}", f"filled-{shape}.f32")

    def crowded_epic(self) -> None:
        name = f"crowded-96x{EPIC_SITES}"
        self._beside_glmnet(f"{name}, from Parquet", f"{name}.parquet", f"{name}.f32")

    def start_up(self) -> None:
        folder = Path(str(self._cohorts), "forensic")
        data = folder / "betas.csv.gz", "--samples", folder / "samples.csv"
        ours = best_of_three("-m", "cpgclock", "train", *data, *self._out)
        peer = best_of_three("-c", "import pandas, sklearn")
        share = f"{ours['seconds'] / peer['seconds']:.2f} times the import"
        row("`train` on `forensic`", "importing pandas and scikit-learn", ours, peer, share)

    def memory(self) -> None:
        hannum = Path(str(self._cohorts), "hannum")
        data = enlarged(hannum, 3280, self._work)
        alone("`score --clock all`, 3,280 x 418", cpgclock("score", *data, "--clock", "all"))
        alone("`qc`, 6,000 x 418", cpgclock("qc", *enlarged(hannum, 6000, self._work), *self._out))

    def plots(self) -> None:
        ours = self._ours("plots", 100)
        alone(f"the page of `validate --clock all`, with {ours['plots']} plots", ours)

    def studies(self) -> None:
        folder = Path(str(self._cohorts), "ten-studies")
        for sites in (20, 30):
            ours, peer = self._ours("studies", folder, sites), self._peer("studies", folder)
            row(f"default `train`, `ten-studies`, {sites} sites", "11 `cv.glmnet`", ours, peer, "")

    def boosting(self) -> None:
        folder = Path(str(self._cohorts), "hannum")
        ours, peer = self._ours("boosting", folder), self._peer("boosting", folder)
        errors = f"mean absolute error {ours['mae']:.2f} against {peer['mae']:.2f}"
        row("`gradient-boosting`, 656 x 111", "scikit-learn", ours, peer, errors)

    def layouts(self) -> None:
        for name in ("betas-200.csv", "rows-200.csv", "betas-200.parquet"):
            alone(f"`score`, {name}", self._score(simulated(self._work, name), "horvath2013"))

    def growth(self) -> None:
        for job, sizes in (("bayesian_ridge", (5000, 20_000)), ("calibrate", (10_000, 100_000))):
            for size in sizes:
                alone(f"{job}, {size:,}", self._ours(job, size))

    def boruta(self) -> None:
        for name in ("hannum", "ten-studies"):
            folder = Path(str(self._cohorts), name)
            ours, peer = self._ours("boruta", folder), self._peer("boruta", folder)
            row(f"Boruta on `{name}`", "BorutaPy", ours, peer, jaccard(ours, peer))

    def boruta_fru(self) -> None:
        ours, peer = self._ours("boruta_fru"), self._peer("boruta_fru")
        inside = len(set(ours["sites"]) & set(peer["sites"]))
        agreement = f"{inside} of our {len(ours['sites'])} among its {len(peer['sites'])}"
        row("Boruta on 590 x 2,000", "boruta-fru", ours, peer, agreement)

    def extra_trees(self) -> None:
        ours, peer = self._ours("extra_trees"), self._peer("extra_trees")
        inside = len(set(ours["sites"]) & set(peer["sites"]))
        row("8 extra trees", "scikit-learn*", ours, peer, f"{inside} of its top 5 in our top 20")

    def rfe(self) -> None:
        ours, peer = self._ours("rfe"), self._peer("rfe")
        row("%-RFE to 100", "scikit-learn*", ours, peer, jaccard(ours, peer) + " at 1,500")

    def genetic(self) -> None:
        ours, peer = self._ours("genetic"), self._peer("genetic")
        difference = np.max(np.abs(np.array(ours["errors"]) / peer["errors"] - 1))
        row(
            "genetic search of 10,000 sites",
            "scikit-learn*",
            ours,
            peer,
            f"fitness within {difference:.0e}",
        )

    def score(self) -> None:
        ours = self._score(path := simulated(self._work, "betas-656.csv"), "horvath2013")
        row("`score` from CSV, whole process", "`fread`", ours, self._peer("fread", path), "")
        in_rows = self._score(simulated(self._work, "rows-656.csv"), "horvath2013")
        share = in_rows["seconds"] / ours["seconds"]
        alone(f"the same with samples in rows, {share:.2f} times as long", in_rows)

    def all_clocks(self) -> None:
        path = simulated(self._work, "epic.csv")
        ours = self._score(path, "all")
        job = "`score --clock all`, 96 EPIC arrays, whole process"
        row(job, "`fread`", ours, self._peer("fread", path), "")
        print(f"BMIQ: {1000 * self._ours('bmiq', path)['seconds']:.1f} ms a sample", flush=True)

    def reads(self) -> None:
        path = simulated(self._work, "reads.cov.gz")
        ours = self._score(path, "hannum2013")
        row(
            "`score`, 28 million lines of Bismark, gzipped",
            "`fread`",
            ours,
            self._peer("fread", path),
            "",
        )

    def bismark(self) -> None:
        folder = simulated(self._work, "reads")
        ours = cpgclock("train", folder, "--samples", folder / "ages.csv", *self._out)
        alone("`train` on 50 Bismark files of 2 million lines", ours)

    def read(self) -> None:
        ours = self._ours("read", path := simulated(self._work, "betas-656.csv"))
        for name in ("fread", "polars"):
            peer = self._peer(name, path)
            difference = abs(ours["total"] / peer["total"] - 1)
            row("reading the whole CSV", f"`{name}`", ours, peer, f"sum within {difference:.0e}")

    def preset(self) -> None:
        store = simulated(self._work, "store")
        ours = cpgclock("compare", store, "--preset", "li2022", *self._out)
        alone("`compare --preset li2022`", ours)

    def preset_peers(self) -> None:
        """The peers' time is a floor: only the largest pieces, each shared as we share it."""
        # Boruta rejects nothing before its eighth round, and each site has a shadow.
        trees = 8 * sum(2 * sites * count for sites, count in ((SITES, 4), (2000, 4), (1500, 547)))
        fold = trees * self._peer("forest_rate")["seconds"] + 2 * self._peer("genetic")["seconds"]
        fold += sum(self._peer(job)["seconds"] for job in ("rfe", "extra_trees", "glmnet"))
        print(f"The peers would take {11 * fold:,.0f} s for `li2022`.", flush=True)

    def chains(self) -> None:
        from cpgclock.training.presets import PRESETS

        print("\n| chain, in one fold | s | GB | sites |\n|---|---|---|---|")
        for name, (text, _) in PRESETS["li2022"].rows.items():
            if not text.startswith(("union", "frequent", "intersection")):  # these run the others
                found = self._ours("chain", simulated(self._work, "store"), name)
                print(
                    f"| `{text}` | {found['seconds']:.1f} | {found['gb']:.2f} | {found['sites']} |",
                    flush=True,
                )

    def scale(self) -> None:
        ours = self._train("store-6560")
        alone(f"`train`, 6,560 samples, {ours['own_gb']:.2f} GB beside the store", ours)

    def dask(self) -> None:
        ours = self._ours("dask", simulated(self._work, "store-6560"))
        print(f"`train`, 6,560 samples, on two Dask workers: {ours['seconds']:.0f} s", flush=True)

    def small(self) -> None:
        """300 samples of 13 sites to train on, and one sample to score."""
        folder = self._work / "small"
        found = self._ours("small", folder)
        found |= {
            f"R {task}": s for task, s in self._peer("small", folder).items() if "gb" not in task
        }
        commands = {
            "train": ("train", folder / "cohort.csv", "--out", folder, "--force"),
            "score": ("score", folder / "one.csv", "--clock", folder),
            "clocks": ("clocks",),
            "--help": ("--help",),
        }
        found |= {f"CLI {name}": cpgclock(*line)["seconds"] for name, line in commands.items()}
        for name, seconds in found.items():
            if " " in name and "seconds" not in name:
                print(f"{name}: {seconds:.2g} s", flush=True)

    def from_r(self) -> None:
        print(f"From Python: {self._ours('train')}\nFrom R: {self._peer('train')}", flush=True)


def main() -> None:
    names = [name for name in vars(Jobs) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path)
    parser.add_argument("--cohorts", type=Path, help="the folder that holds hannum/")
    parser.add_argument("--python", action="append", default=[], metavar="PEER=PATH")
    parser.add_argument("--only", nargs="+", choices=names)
    given = parser.parse_args()
    jobs = Jobs(given.work, given.cohorts, dict(pair.split("=", 1) for pair in given.python))
    # As after an ordinary installation and a first use: bytecode and kernels are compiled.
    compileall.compile_dir(HERE.parent / "python", quiet=1)
    measure(sys.executable, HERE / "ours.py", "compile_kernels")
    print("| job | s | GB | peer | s | GB | ratio | agreement |\n|---|---|---|---|---|---|---|---|")
    for name in given.only or [name for name in names if given.cohorts or name not in ON_COHORTS]:
        getattr(jobs, name)()


if __name__ == "__main__":
    main()
