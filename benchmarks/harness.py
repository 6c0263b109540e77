"""Simulated inputs for the benchmarks, and measuring a process."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
SAMPLES, SITES = 656, 473_034
EPIC_SITES = 866_836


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


def simulated(folder: Path, name: str) -> Path:
    """One of the inputs that `simulate` knows, made by another process if it is not there yet."""
    if not (path := folder / name).exists():
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run([sys.executable, __file__, path], check=True)
    return path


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
    frame = pd.DataFrame(betas, sites.index).add_prefix("sample")
    frame.to_csv(path, index_label="cpg", float_format="%.6f", na_rep="NA")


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

    The numbers in its name are its samples and its sites.
    """
    import numpy as np

    from cpgclock import load_clock
    from cpgclock.data.sheet import Sheet
    from cpgclock.data.simulation import Simulation
    from cpgclock.io import store
    from cpgclock.runtime import threads

    shape = [int(number) for number in re.findall(r"\d+", path.stem)]
    simulation = Simulation(*shape, *(SAMPLES, SITES)[len(shape) :], seed=2027)
    ages, samples = simulation.sheet["age"], list(simulation.sheet.index)
    with threads():
        if path.suffix in (".csv", ".parquet"):
            import polars as pl

            # Horvath's sites are spread through the file, so that it can be scored.
            sites, clock = np.array(simulation.sites), load_clock("horvath2013").sites
            sites[np.linspace(0, SITES - 1, len(clock)).astype(int)] = clock
            frame = pl.from_numpy(np.concatenate(list(simulation.blocks())), samples, orient="row")
            frame = frame.fill_nan(None).insert_column(0, pl.Series("cpg", sites))
            if path.name.startswith("rows"):
                frame = frame.transpose(include_header=True, header_name="id", column_names="cpg")
            if path.suffix == ".csv":
                frame.write_csv(path, float_precision=6, null_value="NA")
            else:
                frame.to_pandas().set_index("cpg").to_parquet(path)
        elif path.suffix == ".f32":
            ((ages - ages.mean()) / ages.std(ddof=0)).to_numpy().tofile(path.with_suffix(".f64"))
            with path.open("wb") as file:
                for block in simulation.blocks():
                    file.write(np.where(np.isnan(block), np.nanmean(block, 1)[:, None], block).data)
        else:
            sheet = Sheet("ages", {"age": list(map(str, ages))})
            store.write(path, simulation.sites, samples, sheet, simulation.blocks())


if __name__ == "__main__":
    target = Path(sys.argv[1])
    {"epic": simulate_epic, "reads": simulate_reads}.get(target.name.partition(".")[0], simulate)(
        target
    )
