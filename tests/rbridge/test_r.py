"""The R package and the rpy2 bridge."""

import io
import os
import shutil
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import cpgclock
from conftest import ROOT, run
from cpgclock.kernels import elastic_net
from cpgclock.kernels.view import View

pytestmark = pytest.mark.outside

FIXTURES = [
    "GenomicMethylSet",
    "GenomicRatioSet_M",
    "GenomicRatioSet_beta",
    "GenomicRatioSet_renamed",
    "MethylSet",
    "RatioSet",
]


def assert_ages(found, shared, name):
    betas = pd.read_csv(
        shared / f"minfi/{name}.getBeta.csv", index_col=0, float_precision="round_trip"
    )
    assert list(found["sample"]) == list(betas.columns)
    np.testing.assert_allclose(
        found["estimate"], cpgclock.score(betas, "horvath2013")["estimate"], atol=1e-9, rtol=0
    )


def test_minfi_objects_from_r(rscript, shared):
    code = """suppressWarnings(library(cpgclock)); load("workspace.RData")
    objects <- c(lapply(paste0(commandArgs(TRUE), ".rds"), readRDS), list(grset))
    objects <- c(objects, list("GenomicRatioSet_hdf5"))
    scores <- lapply(objects, score_clocks, "horvath2013")
    stopifnot(!reticulate::py_eval("'rpy2' in __import__('sys').modules"))
    raw <- readRDS("RGChannelSet.rds")
    scores$raw <- score_clocks(raw, "horvath2013", manifest = "RGChannelSet.manifest.csv")
    write.csv(do.call(rbind, scores))"""
    table = pd.read_csv(io.StringIO(rscript(code, *FIXTURES, cwd=shared / "minfi")))
    for at, name in enumerate([*FIXTURES, "workspace", "GenomicRatioSet_beta", "RGChannelSet"]):
        assert_ages(table[16 * at : 16 * at + 16], shared, name)


def test_minfi_objects_from_the_command_line(shared, cli, tmp_path):
    sources = {f"{name}.rds": name for name in FIXTURES}
    for file, name in (
        sources | {"workspace.RData": "workspace", "GenomicRatioSet_hdf5": "GenomicRatioSet_beta"}
    ).items():
        assert_ages(cli("score --clock horvath2013", shared / "minfi" / file).table(), shared, name)
    raw, manifest = (shared / f"minfi/RGChannelSet.{x}" for x in ("rds", "manifest.csv"))
    assert "--manifest" in cli("score --clock horvath2013", raw, status=2).err
    scored = cli("score --clock horvath2013", raw, "--manifest", manifest)
    assert "Its betas are raw" in scored.err
    assert_ages(scored.table(), shared, "RGChannelSet")
    cli(
        "train --target age --max-cpgs 2 --folds 4",
        shared / "minfi/GenomicRatioSet_M.rds",
        "--out",
        tmp_path,
    )
    assert (
        pd.read_csv(tmp_path / "predictions.csv")["actual"].tolist()
        == pd.read_csv(shared / "minfi/colData.csv")["age"].tolist()
    )
    spec = cpgclock.load_clock(tmp_path).spec
    assert spec.cpgs[0].position.startswith("chr")
    assert "Illumina" in spec.platform


def test_live_objects_go_in_and_data_frames_come_back(rscript):
    from cpgclock.io.r.session import _started
    from cpgclock.rbridge import to_r

    library_path = os.environ.get("LD_LIBRARY_PATH", "")
    r = _started("A test")
    assert os.environ.get("LD_LIBRARY_PATH", "") == library_path
    code = "cbind(a = c(cg02228185 = .6, cg25809905 = .7, cg17861230 = .25), b = c(.6, .7, NA))"
    cohort = cpgclock.read(r.evalr(code))
    r.evalr("gc(); x <- runif(1e6)")
    r.globalenv["scores"] = to_r(cpgclock.score(cohort, "weidner2014"))
    assert r.evalr("scores$estimate[1]")[0] == pytest.approx(
        38 - 26.4 * 0.6 - 23.7 * 0.7 + 164.7 * 0.25
    )
    assert r.evalr(
        "is.data.frame(scores) && identical(scores$estimate[2], NA_real_) && scores$sample[2] "
        '== "b"'
    )[0]


def test_rpy2_hands_over_doubles_as_they_lie_and_reads_pending_steps(rscript):
    from cpgclock.io.r.session import _call, _function, _started
    from cpgclock.io.r.values import LiveValue

    r = _started("A test")
    matrix = r.evalr("x <- cbind(a = c(cg00000001 = .25, cg00000002 = .5), b = c(.125, NA))")
    numbers = LiveValue(_call(_function("describe"), matrix)).numbers()
    assert np.shares_memory(numbers, np.asarray(matrix.memoryview()))
    code = """suppressMessages(SummarizedExperiment::SummarizedExperiment(
      list(Beta = DelayedArray::DelayedArray(x) * 2), colData = data.frame(age = 3:4)))"""
    cohort = cpgclock.read(r.evalr(code))
    np.testing.assert_array_equal(cohort.to_frame(), [[0.5, 1], [0.25, np.nan]])
    assert list(cohort.target().values) == [3, 4]


def test_an_r_that_cannot_start_gets_a_clear_error(rscript, tmp_path):
    (tmp_path / "rpy2").mkdir()
    (tmp_path / "rpy2/__init__.py").write_text("import os; os.abort()")
    command = sys.executable, "-P", "-c", "from cpgclock.rbridge import to_r; to_r({})"
    for broken in ({"PYTHONPATH": str(tmp_path)}, {"R_HOME": str(tmp_path), "PATH": ""}):
        done = subprocess.run(command, env=broken, capture_output=True, text=True, cwd="/")
        assert (done.returncode, "could not start it" in done.stderr) == (1, True)


def test_r_gives_the_same_clock_as_python_and_the_command_line(rscript, files):
    rscript("""x <- as.matrix(read.csv("betas.csv", row.names = 1))
    metadata <- read.csv("samples.csv", row.names = 1)
    on_disk <- HDF5Array::writeHDF5Array(x, with.dimnames = TRUE)
    object <- SummarizedExperiment::SummarizedExperiment(list(Beta = on_disk), colData = metadata)
    for (data in list(list(x, metadata$age), list(object, "age"))) {
      fit <- cpgclock::train_clock(data[[1]], data[[2]], max_cpgs = 12, folds = 4, id = "simulated")
      stopifnot(identical(fit$yaml, readChar("clock.yaml", 1e7)))
    }""")


def test_a_missing_core_names_the_interpreter_and_the_fix(rscript, tmp_path):
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare")
    code = "cat(tryCatch(cpgclock::list_clocks(), error = conditionMessage))"
    message = rscript(
        code, env={"RETICULATE_PYTHON": str(tmp_path / "bare/bin/python"), "PYTHONPATH": ""}
    )
    assert "bare/bin/python" in message
    assert "install_core()" in message


def test_the_path_is_glmnets(rscript, files, simulated):
    x, y = simulated[0].fillna(0.5), simulated[1]
    x.assign(y=(y - y.mean()) / y.std(ddof=0)).to_csv("xy.csv", index=False)
    code = """d <- as.matrix(read.csv("xy.csv")); x <- d[, -ncol(d)]
    fit <- glmnet::glmnet(x, d[, "y"], alpha = 0.5, lambda = c(0.5, 0.1, 0.02), thresh = 1e-14)
    write.table(predict(fit, x))"""
    theirs = pd.read_csv(io.StringIO(rscript(code)), sep=" ").to_numpy().T
    view = View.of(x.to_numpy(), pd.read_csv("xy.csv")["y"].to_numpy())
    path = elastic_net.PenaltyPath(view, view.target, np.ones((1, 160), bool), 0.5)
    ours = [
        view.target - found.residuals[0]
        for found in path.follow(np.array([0.5, 0.1, 0.02]), elastic_net.EXACT)
    ]
    np.testing.assert_allclose(ours, theirs, atol=1e-4)


def test_the_r_code_has_bioconductors_layout():
    for path in (ROOT / "r-bridge/R").iterdir():
        for line in path.read_text(encoding="utf-8").splitlines():
            assert len(line) <= 80, (path.name, line)
            assert (len(line) - len(line.lstrip(" "))) % 4 == 0, (path.name, line)


def test_r_cmd_check_is_clean(rscript, tmp_path):
    """The build runs the package's vignette, and the check its tests and examples."""
    shutil.copytree(ROOT / "r-bridge", tmp_path / "r-bridge")
    run("R", "CMD", "build", "r-bridge", cwd=tmp_path)
    # An empty repository keeps the check off the network.
    (tmp_path / "src/contrib").mkdir(parents=True)
    (tmp_path / "src/contrib/PACKAGES").touch()
    (tmp_path / "profile").write_text(f'options(repos = c(CRAN = "{tmp_path.as_uri()}"))\n')
    check = "R", "CMD", "check", "--no-manual", "--no-vignettes", *tmp_path.glob("*.tar.gz")
    log = run(*check, cwd=tmp_path, env={"R_PROFILE_USER": str(tmp_path / "profile")})
    assert "Status: OK" in log, log
    assert "SKIP 0" in (tmp_path / "cpgclock.Rcheck/tests/testthat.Rout").read_text()
