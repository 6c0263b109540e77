"""Each kind of clock and input through each interface, at three sizes.

    python benchmarks/routes.py WORK

The data is simulated. Every route but ONNX starts from the same files, and the command line's time
includes its start. ONNX starts from arrays in memory. The page is timed in Chromium.
"""

import contextlib
import json
import os
import shutil
import sys
import warnings
from pathlib import Path

import numpy as np
import onnxruntime
import pandas as pd
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

import cpgclock
import harness
from cpgclock.demo import idat
from peers import timed

SIZES = (10, 100, 1000)  # samples
ANCHORED_SITES, SHALLOW_SITES, PROBES = 5000, 30_000, 100_000


def from_files(task: str, data: str, *clock: str, **options: str) -> list[float]:
    """Return the seconds of `score` or `train` from the command line, Python and R."""
    words = [f"--clock={x}" for x in clock] + [f"--{k}={v}" for k, v in options.items()]
    words += ["--out=out", "--force"] * (task == "train")
    arguments = [*map(repr, (data, *clock)), *(f"{k} = {v!r}" for k, v in options.items())]
    call = f"{'score_clocks' if clock else 'train_clock'}({', '.join(arguments)})"
    return [
        harness.cpgclock(task, data, *words)["seconds"],
        timed(lambda: getattr(cpgclock, task)(data, *clock, **options))[0],
        harness.in_r(call)["seconds"],
    ]


def in_onnx(folder: str, tables: dict[str, pd.DataFrame]) -> float:
    session = onnxruntime.InferenceSession(Path(folder, "clock.onnx"))
    about = session.get_modelmeta().custom_metadata_map
    inputs = {
        name: table[json.loads(about[name if name == "anchors" else "cpgs"])].to_numpy(float)
        for name, table in tables.items()
    }
    return timed(lambda: session.run(None, inputs))[0]


def in_page(clock: cpgclock.Clock, betas: pd.DataFrame) -> float:
    """Return the seconds from opening a table of cases to their results."""
    Path("page.html").write_text(clock.to_html(), "utf-8")
    sites = list(dict.fromkeys([*clock.sites, *clock.spec.anchors.names]))
    betas[sites].to_csv("cases.csv", index_label="case")
    options = webdriver.ChromeOptions()
    options.binary_location = str(shutil.which("chromium"))
    for argument in ["--headless", "--disable-background-networking"]:
        options.add_argument(argument)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as page:
        page.get(Path("page.html").absolute().as_uri())
        page.find_element("id", "beta").click()
        is_done = f"return byId('busy').hidden && results.length == {len(betas)}"

        def score() -> None:
            page.find_element("id", "file").send_keys(str(Path("cases.csv").absolute()))
            WebDriverWait(page, 60, 0.01).until(lambda _: page.execute_script(is_done))

        return timed(score)[0]


def row(job: str, count: int, seconds: list[float]) -> None:
    print(f"| {job} | {count:,} | {' | '.join(f'{x:.3g}' for x in seconds)} |", flush=True)


def anchored() -> None:
    cohort = cpgclock.simulate(300 + max(SIZES), ANCHORED_SITES, seed=31)
    betas = cohort.to_frame()
    (trained := cpgclock.train(betas[:300], cohort.target().values[:300], max_cpgs=10)).save(
        "anchored", overwrite=True
    )
    for count in SIZES:
        (new := betas[300:][:count]).T.to_csv("betas.csv", index_label="cpg")
        seconds = from_files("score", "betas.csv", "anchored")
        seconds += [in_onnx("anchored", {"betas": new, "anchors": new})]
        row("`score`, a clock with anchors", count, [*seconds, in_page(trained.clock, new)])


def shallow() -> None:
    random, cohort = np.random.default_rng(0), cpgclock.simulate(max(SIZES), SHALLOW_SITES, seed=31)
    betas, starts = cohort.to_frame().fillna(0.5), 1000 * np.arange(1, SHALLOW_SITES + 1)
    depth = pd.DataFrame(random.poisson(1, betas.shape), betas.index, [f"chr1:{x}" for x in starts])
    methylated = 0 * depth + random.binomial(depth, betas)
    pd.Series(cohort.target().values, betas.index, name="age").to_csv("ages.csv", index_label="id")
    for count in SIZES:
        Path(f"reads-{count}").mkdir(exist_ok=True)
        for sample in betas.index[:count]:
            yes, reads = methylated.loc[sample].values, depth.loc[sample].values
            columns = ["chr1", starts, starts, 100 * yes // reads.clip(1), yes, reads - yes]
            lines = pd.DataFrame(dict(enumerate(columns)))[reads > 0]
            lines.to_csv(f"reads-{count}/{sample}.cov", sep="\t", header=False, index=False)
    for count in SIZES[1:]:
        seconds = from_files("train", f"reads-{count}", samples="ages.csv")
        row("`train`, shallow reads", count, seconds)
    for count in SIZES:
        graph = in_onnx("out", {"methylated": methylated[:count], "depth": depth[:count]})
        row("`score`, shallow reads", count, [*from_files("score", f"reads-{count}", "out"), graph])


def idat_files() -> None:
    random, means = np.random.default_rng(0), harness.published_means().clip(0.02, 0.98).dropna()
    others = [f"cg9{at:07}" for at in range(PROBES - len(means))]
    means = pd.concat([means, pd.Series(random.beta(0.5, 0.5, len(others)), others)])
    probes = idat.manifest_of(list(means.index))
    probes.to_csv("manifest.tsv", sep="\t", index=False, na_rep="NA")
    channels = idat.scan(probes, means.to_numpy(), 8000, random)
    for count in SIZES:
        Path(f"idats-{count}").mkdir(exist_ok=True)
        for place in (f"{200000000000 + at}_R01C01" for at in range(count)):
            for name, values in channels.items():
                content = idat.encoded(
                    values.index, values + random.integers(9, size=len(values)), place
                )
                Path(f"idats-{count}/{place}_{name}.idat").write_bytes(content)
        seconds = from_files("score", f"idats-{count}", "horvath2013", manifest="manifest.tsv")
        row("`score --clock horvath2013`, IDAT files", count, seconds)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    (work := Path(sys.argv[1], "routes")).mkdir(parents=True, exist_ok=True)
    print("| job | samples | command line | Python | R | ONNX | page |\n|" + "---|" * 7)
    with contextlib.chdir(work):
        anchored()
        shallow()
        idat_files()
