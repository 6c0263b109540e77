import io
import os
import re
import shutil
import subprocess
import sys
import warnings
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import HealthCheck, settings

import cpgclock
from cpgclock.analysis.cell_fractions import shipped
from cpgclock.cli import main
from geo_server import geo  # noqa: F401  (a fixture)
from simulated_reads import animals, reads
from small_tables import small_tables  # noqa: F401  (a fixture)

ROOT = Path(__file__).parents[1]
SHARED = ROOT.parent / "shared"

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--fail-on-skip", action="store_true", help="A skipped test fails.")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--fail-on-skip"):
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def empty_cache(tmp_path_factory):
    """Clocks that the user has fetched would be among `all`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CPGCLOCK_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def shared():
    if not (SHARED / "data").is_dir():
        pytest.skip("needs the reference data in ../shared")
    return SHARED


@pytest.fixture(scope="session")
def real(shared):
    def read(name):
        folder = shared / "data" / name
        return cpgclock.read(folder / "betas.csv.gz", samples=folder / "samples.csv")

    return read


@pytest.fixture(scope="session")
def population():
    """Betas with samples in rows, rounded as a file would hold them, and ages."""
    cohort = cpgclock.simulate(260, 120, seed=1)
    betas = cohort.to_frame().astype(float).round(5)
    return betas, pd.Series(cohort.target().values, betas.index, name="age")


@pytest.fixture(scope="session")
def simulated(population):
    return tuple(part[:160] for part in population)


@pytest.fixture(scope="session")
def unseen(population):
    """Other people than `trained` knows."""
    return tuple(part[160:] for part in population)


@pytest.fixture(scope="session")
def trained(simulated):
    return cpgclock.train(*simulated, max_cpgs=12, folds=4, id="simulated")


@pytest.fixture(scope="session")
def panel(simulated):
    """A clock from a targeted panel, which has no anchors."""
    sites = cpgclock.select(*simulated, max_cpgs=12)["cpg"]
    return cpgclock.train(*simulated, only=list(sites), folds=4, id="simulated")


@pytest.fixture(scope="session")
def arrays():
    """Simulated betas with samples in rows and with room for anchors, and ages."""
    cohort = cpgclock.simulate(400, 500, seed=2)
    betas = cohort.to_frame().astype(float).round(5)
    return betas, pd.Series(cohort.target().values, betas.index, name="age")


@pytest.fixture(scope="session")
def anchored(arrays):
    """A clock with anchors, from the first 200 of `arrays`. One of its sites is also an anchor."""
    betas, ages = (part[:200] for part in arrays)
    steadiest = betas.corrwith(ages).abs().idxmin()
    return cpgclock.train(betas, ages, max_cpgs=10, include=steadiest, folds=4, id="anchored")


@pytest.fixture(scope="session")
def shallow():
    """A clock from simulated animals, at two reads a site."""
    betas, ages = animals(120, seed=1)
    return cpgclock.train(reads(betas, 2), ages, folds=4, genome="mm10")


@pytest.fixture(scope="session")
def blood():
    """Simulated blood at some clocks' sites, with cells, and a disease that adds 4 years."""
    random, count = np.random.default_rng(3), 180
    sheet = pd.DataFrame(
        {
            "age": random.uniform(25, 80, count).round(1),
            "sex": random.choice(["F", "M"], count),
            "batch": random.choice([11, 12, 47], count),
            "disease": random.choice(["case", "control"], count),
        },
        [f"s{at}" for at in range(count)],
    )
    is_case, reference = (sheet["disease"] == "case").to_numpy(), shipped("salas").means
    years = sheet["age"] + 4 * is_case + random.normal(0, 2, count)
    mix = np.array([random.dirichlet([50 + 15 * case, 5, 5, 15, 10, 8]) for case in is_case])
    parts = []
    for name in ("hannum2013", "horvath2013", "phenoage2018", "dunedinpoam38"):
        spec = cpgclock.load_clock(name).spec
        per_year = np.sign(spec.coefficients) * spec.fills * (1 - spec.fills)
        per_year /= (
            21 ** (name == "horvath2013")
            * 500 ** (spec.unit != "years")
            * (per_year @ spec.coefficients)
        )
        parts.append(pd.DataFrame(spec.fills[:, None] + np.outer(per_year, years - 55), spec.sites))
    betas = pd.concat([*parts, reference @ pd.DataFrame(mix.T, reference.columns)])
    betas = betas[~betas.index.duplicated()].set_axis(sheet.index, axis=1)
    return (betas + random.normal(0, 0.008, betas.shape)).clip(0.001, 0.999).round(4), sheet


@pytest.fixture(scope="module")
def saved_files(simulated, unseen, trained, tmp_path_factory):
    folder = tmp_path_factory.mktemp("files")
    simulated[0].T.to_csv(folder / "betas.csv", index_label="cpg")
    simulated[1].to_csv(folder / "samples.csv", index_label="sample")
    unseen[0].T.to_csv(folder / "new.csv", index_label="cpg")
    sheet = unseen[1].to_frame().assign(disease=["case", "control"] * 50, batch=np.arange(100) % 3)
    sheet.to_csv(folder / "new_samples.csv", index_label="sample")
    trained.clock.save(folder / "clock.yaml")
    return folder


@pytest.fixture
def files(saved_files, tmp_path, monkeypatch):
    """A working folder with betas.csv, samples.csv and the clock.yaml and clock.onnx from them.

    new.csv and new_samples.csv have other people.
    """
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(saved_files, tmp_path, dirs_exist_ok=True)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Runs the command line in this process, and checks its exit status."""

    def run(line, *more, status=0):
        monkeypatch.setattr(sys, "argv", ["cpgclock", *line.split(), *map(str, more)])
        with pytest.raises(SystemExit) as ended, warnings.catch_warnings():
            main()
        out, err = capsys.readouterr()
        assert (ended.value.code or 0) == status, err

        def table():
            return pd.read_csv(
                io.StringIO(out), dtype={"sample": str}, float_precision="round_trip"
            )

        return SimpleNamespace(out=out, err=err, table=table)

    return run


def doc_code(page, language):
    """A page's examples, but for those that it marks as not run."""
    text = (ROOT / page).read_text(encoding="utf-8")
    return "\n".join(re.findall(rf"(?<!<!-- not run -->\n)```{language}\n(.*?)```", text, re.S))


def run(*command, **options):
    """The output of a program that must succeed."""
    options["env"] = os.environ | options.get("env", {})
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="session")
def rscript():
    if not shutil.which("Rscript") or "RETICULATE_PYTHON" not in os.environ:
        pytest.skip("needs R: run scripts/setup-r, then source .rlib/activate")
    return lambda code, *arguments, **options: run("Rscript", "-e", code, *arguments, **options)


@pytest.fixture(scope="session")
def frozen():
    """Runs Python with nothing but NumPy and an onnxruntime from 2023."""
    folder = ROOT / ".venv" / "frozen"
    if not folder.is_dir():
        pytest.skip("needs the old onnxruntime that scripts/test installs on Python 3.11")
    python = Path(sys.executable).resolve()
    return lambda code, *more: run(python, "-S", "-c", code, *more, env={"PYTHONPATH": str(folder)})


@pytest.fixture(scope="session")
def browser():
    from selenium import webdriver

    if not (shutil.which("chromium") and shutil.which("chromedriver")):
        pytest.skip("needs chromium and chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking"
    flags += " disable-component-update disable-sync"
    for flag in flags.split() + ["no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0):
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@pytest.fixture(scope="session")
def bent():
    """A clock with curves and a kernel, and its simulated samples, in which two sites interact."""
    random = np.random.default_rng(1234)
    z = random.normal(size=(300, 6))
    betas = pd.DataFrame(np.linspace(0.2, 0.8, 6) + 0.04 * z).add_prefix("cg1000000")
    ages = 50 + 3 * z.sum(axis=1) + 4 * z[:, 0] * z[:, 1] + random.normal(size=300)
    return cpgclock.train(betas, ages, folds=2).clock, betas


@pytest.fixture
def bismark(real, shared):
    """Writes Bismark files, with reads simulated at the values of people in `johansson`."""
    betas, random = real("johansson").to_frame().T, np.random.default_rng(0)
    places = pd.read_parquet(shared / "annotation/hm450.parquet").set_index("probe")
    places = places.loc[betas.index, ["chr_hg19", "pos_hg19"]].set_axis(["chr", "start"], axis=1)

    def write(folder, people, depth):
        Path(folder).mkdir(exist_ok=True)
        for name, person in people.items():
            lines = pd.concat([places, places.assign(start=places["start"] + 1)])
            lines = lines.assign(end=lines["start"], beta=betas[person]).dropna()
            reads = random.poisson(depth / 2, len(lines)) + 1
            methylated = random.binomial(reads, lines.pop("beta").clip(0, 1))
            lines = lines.assign(share=100 * methylated / reads, m=methylated, u=reads - methylated)
            lines.sort_values(["chr", "start"]).to_csv(
                Path(folder, f"{name}.bismark.cov"), sep="\t", header=False, index=False
            )

    return write


def frames(cohort):
    return cohort.to_frame().astype(float), pd.Series(cohort.target().values, cohort.samples)
