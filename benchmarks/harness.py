"""Simulated inputs for the benchmarks, and measuring a process."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
SAMPLES, SITES = 656, 473_034
EPIC_SITES = 866_836
CROWDED_SHARE, CROWDED_FACTORS = 0.2, 30
TIMED_IN_R = """invisible(cpgclock::list_clocks())
cat("{\\"seconds\\":", system.time(suppressWarnings(cpgclock::%s))[["elapsed"]], "}")"""


def measure(*command: object) -> dict[str, Any]:
    """Run a command, and return its seconds, its peak memory and the JSON that it printed last.

    `own_gb` leaves out mapped files. Seconds that the command reports replace the wall time.
    """
    with tempfile.TemporaryFile("w+") as output:
        start, own = time.perf_counter(), 0
        process = subprocess.Popen(list(map(str, command)), stdout=output)
        while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
            status = Path(f"/proc/{process.pid}/status").read_text().partition("RssAnon:")[2]
            own = max(own, int(status.split()[0]) if status else 0)
            time.sleep(0.003 if time.perf_counter() - start < 5 else 0.05)
        seconds, process.returncode = time.perf_counter() - start, ended[1]
        if ended[1]:
            sys.exit(f"Failed: {command}")
        output.seek(0)
        last = ["", *output.read().splitlines()][-1]
    found = {"seconds": seconds, "gb": ended[2].ru_maxrss * 1024e-9, "own_gb": own * 1024e-9}
    return found | (json.loads(last) if last.startswith("{") else {})


def cpgclock(*arguments: object) -> dict[str, Any]:
    return measure(sys.executable, "-m", "cpgclock", *arguments)


def in_r(call: str, setup: str = "") -> dict[str, Any]:
    """Measure a call of the R package, without the time to start it or to run `setup`."""
    return measure("Rscript", "-e", setup + TIMED_IN_R % call)


def simulated(folder: Path, name: str) -> Path:
    """One of the inputs that `simulate` knows, made by another process if it is not there yet.

    It is read once, so that no side of a job waits for the disk.
    """
    if not (path := folder / name).exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run([sys.executable, __file__, path], check=True)
    for file in path.iterdir() if path.is_dir() else [path]:
        with file.open("rb") as content:
            while content.read(1 << 24):
                pass
    return path


def enlarged(cohort: Path, count: int, folder: Path) -> tuple[object, ...]:
    """Write noisy copies of a real cohort's samples, and return the arguments that read them."""
    import numpy as np
    import pandas as pd

    ages = pd.read_csv(cohort / "samples.csv", index_col=0)["age"]
    ages = ages.iloc[np.arange(count) % len(ages)]
    betas = pd.read_csv(cohort / "betas.csv.gz", index_col=0)[ages.index]
    betas = (betas + np.random.default_rng(0).normal(0, 0.02, betas.shape)).clip(0, 1)
    names = [f"sample{at}" for at in range(count)]
    write_csv(path := folder / f"enlarged-{count}.csv", ["cpg", *names], betas.index, betas.values)
    ages.set_axis(names).to_csv(sheet := path.with_suffix(".ages.csv"), index_label="sample")
    return path, "--samples", sheet


def published_means() -> Any:
    """A Series with a plausible beta at each site that a published clock reads."""
    import pandas as pd

    import cpgclock

    means = {}
    for name in cpgclock.list_clocks()["id"]:
        spec = cpgclock.load_clock(name).spec
        fills = spec.fills if spec.takes_betas else 0.5 + 0.35 * spec.fills
        means |= dict(zip(spec.sites, fills, strict=True))
    gold = cpgclock.load_clock("horvath2013").spec.normalise.reference
    return pd.Series(means | dict(zip(gold.names, gold.numbers("mean"), strict=True)))


def simulate_epic(path: Path, count: int = 96) -> None:
    """Whole EPIC arrays in CSV, with the published clocks' sites near their fills."""
    import numpy as np
    import pandas as pd

    random, means = np.random.default_rng(2027), published_means().to_dict()
    means |= {f"cg9{at:07}": np.nan for at in range(EPIC_SITES - len(means))}
    sites = pd.Series(means).sample(frac=1, random_state=0)
    centres = np.where(sites.isna(), random.beta(0.5, 0.5, len(sites)), sites)[:, None]
    betas = (centres + random.normal(0, 0.02, (len(sites), count))).clip(0.001, 0.999)
    betas[random.random(betas.shape) < 0.001] = np.nan
    write_csv(path, ["cpg", *(f"sample{at}" for at in range(count))], sites.index, betas)


def write_csv(path: Path, header: list[str], names: Iterable[str], rows: Iterable[Any]) -> None:
    """Write betas with six decimals. Looking each one up is much faster than formatting it."""
    import numpy as np

    cells = np.array([*(f",{x / 1e6:.6f}" for x in range(1_000_001)), ",NA"], "S9")
    with path.open("wb") as file:
        file.write(",".join(header).encode() + b"\n")
        for name, row in zip(names, rows, strict=True):
            line = cells[np.where(np.isnan(row), -1, np.rint(1e6 * row)).astype(int)].tobytes()
            file.write(name.encode() + line.replace(b"\0", b"") + b"\n")


def crowded_blocks(ages: Any, sites: int) -> Iterator[Any]:
    """Yield betas [sites, samples] of which a fifth follow age, and all share 30 factors."""
    import numpy as np

    random = np.random.default_rng(2027)
    factors = random.standard_normal((CROWDED_FACTORS, len(ages)))
    courses = np.vstack([(ages - ages.mean()) / ages.std(), factors]).astype(np.float32)
    for start in range(0, sites, 4096):
        size = min(4096, sites - start)
        loadings = random.normal(0, 0.04, (size, len(courses)))
        loadings[:, 0] = random.laplace(0, 0.04, size) * (random.random(size) < CROWDED_SHARE)
        level = random.choice([-2.9, 0.0, 2.0], (size, 1)) + random.normal(0, 0.6, (size, 1))
        logit = 0.2 * random.standard_normal((size, len(ages)), np.float32)
        logit += loadings.astype(np.float32) @ courses + level.astype(np.float32)
        betas = 1 / (1 + np.exp(-logit))
        betas.ravel()[random.integers(betas.size, size=betas.size // 1000)] = np.nan
        yield betas


def simulate_reads(path: Path) -> None:
    """A genome's Bismark coverage with a clock's sites in it, or a folder of 50 smaller ones."""
    import numpy as np
    import polars as pl
    from xopen import xopen

    import cpgclock

    random, is_folder = np.random.default_rng(2027), not path.suffix
    count = 1_100_000 if is_folder else 14_000_000  # CpGs, each with a line for both strands
    chromosome = np.sort(random.integers(1, 23, count))
    starts = np.concatenate(
        [2 * np.cumsum(random.integers(1, 180, n)) for n in np.bincount(chromosome)]
    )
    means = random.beta(0.6, 0.3, count)
    for at, site in enumerate(cpgclock.load_clock("hannum2013").spec.rows):
        chromosome[at], starts[at] = map(int, site.position[3:].split(":"))
        means[at] = site.fill
    order = np.lexsort([starts, chromosome])
    chromosome, starts, means = chromosome[order], starts[order], means[order]
    slopes = 0.004 * (random.random(count) < 2e-4)
    ages = (
        {f"s{at}": age for at, age in enumerate(random.uniform(20, 80, 50))}
        if is_folder
        else {"": 50}
    )
    for sample, age in ages.items():
        depth = random.poisson(15, 2 * count) + 1
        methylated = random.binomial(depth, np.repeat((means + slopes * (age - 50)).clip(0, 1), 2))
        start = np.add.outer(starts, [0, 1]).ravel()
        columns = (
            np.repeat(chromosome, 2),
            start,
            start,
            100 * methylated / depth,
            methylated,
            depth - methylated,
        )
        frame = pl.DataFrame(dict(zip("csepmu", columns, strict=True))).with_columns(
            c="chr" + pl.col("c").cast(str)
        )
        if is_folder:
            frame = frame.filter(np.repeat(random.random(count) < 2 / 2.2, 2))
            path.mkdir(exist_ok=True)
        with xopen(path / f"{sample}.cov.gz" if is_folder else path, "wb", compresslevel=1) as file:
            for part in frame.iter_slices(1 << 20):
                file.write(
                    part.write_csv(separator="\t", include_header=False, float_precision=4).encode()
                )
    if is_folder:
        pl.DataFrame({"sample": list(ages), "age": list(ages.values())}).write_csv(
            path / "ages.csv"
        )


def simulate(path: Path) -> None:
    """A store, a table or, for the peers, an imputed matrix and its target.

    The numbers in its name are its samples and its sites. A table has its ages beside it.
    """
    import numpy as np
    import pandas as pd

    from cpgclock import load_clock
    from cpgclock.data.sheet import Sheet
    from cpgclock.data.simulation import Simulation
    from cpgclock.io import store
    from cpgclock.runtime import threads

    shape = [int(number) for number in re.findall(r"\d+", path.stem)]
    simulation = Simulation(*shape, *(SAMPLES, SITES)[len(shape) :], seed=2027)
    ages, samples = simulation.sheet["age"], list(simulation.sheet.index)
    with threads():
        blocks = simulation.blocks()
        if path.name.startswith("crowded"):
            blocks = crowded_blocks(ages.to_numpy(), simulation.n_sites)
        if path.suffix in (".csv", ".parquet"):
            # Horvath's sites are spread through the file, so that it can be scored.
            sites, clock = np.array(simulation.sites), load_clock("horvath2013").sites
            sites[np.linspace(0, len(sites) - 1, len(clock)).astype(int)] = clock
            betas = np.concatenate(list(blocks))
            ages.to_csv(path.with_suffix(".ages.csv"))
            if path.suffix == ".parquet":
                pd.DataFrame(betas, pd.Index(sites, name="cpg"), samples).to_parquet(path)
            elif path.name.startswith("rows"):
                write_csv(path, ["id", *sites], samples, betas.T.copy())
            else:
                write_csv(path, ["cpg", *samples], sites, betas)
        elif path.suffix == ".f32":
            ((ages - ages.mean()) / ages.std(ddof=0)).to_numpy().tofile(path.with_suffix(".f64"))
            with path.open("wb") as file:
                for block in blocks:
                    file.write(np.where(np.isnan(block), np.nanmean(block, 1)[:, None], block).data)
        else:
            sheet = Sheet("ages", {"age": list(map(str, ages))})
            store.write(path, simulation.sites, samples, sheet, blocks)


if __name__ == "__main__":
    target = Path(sys.argv[1])
    {"epic": simulate_epic, "reads": simulate_reads}.get(target.name.partition(".")[0], simulate)(
        target
    )
