"""Stores, resuming, and a real Dask cluster on loopback."""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
import tracemalloc

import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster

import cpgclock
from cpgclock import InputError
from cpgclock.training import checkpoints

CHAINS = [
    "kbest:40,boruta:rounds=20",
    "rfe:10",
    "genetic:8:population=300:generations=30",
    "frequent:4@rfe:10+kbest:9",
]
ARGUMENTS = [
    "compare",
    "store",
    "--model",
    "elastic-net",
    "--folds",
    "6",
    *(f"--select={c}" for c in CHAINS),
]


@pytest.fixture
def store(files, cli):
    cli("convert betas.csv --samples samples.csv --out store")
    return files / "store"


def results(folder):
    clocks = {path.name: path.read_text() for path in (folder / "clocks").glob("*.yaml")}
    return pd.read_csv(folder / "results.csv").drop(columns="seconds").to_csv(), clocks


def finished_tasks(folder):
    return len(list(folder.glob(".unfinished/*.json")))


def wait_for(condition, is_running):
    while not condition():
        assert is_running()
        time.sleep(0.005)


def test_a_store_gives_the_same_clock_and_opens_in_numpy(store, trained, simulated, cli):
    assert (
        cpgclock.train(store, max_cpgs=12, folds=4).clock.spec.checksum
        == trained.clock.spec.checksum
    )
    np.testing.assert_array_equal(np.load(store / "values.npy"), simulated[0].T.astype(np.float32))
    assert "--force" in cli("convert betas.csv --out store", status=2).err
    assert "not just a store" in cli("convert betas.csv --out . --force", status=2).err
    cli("convert betas.csv --out store --force")
    os.truncate(store / "values.npy", 1000)
    assert "not a whole store" in cli("score store --clock clock.yaml", status=2).err


def test_a_store_is_trained_on_without_a_copy(tmp_path):
    cpgclock.convert(cpgclock.simulate(1000, 40_000), tmp_path / "store")
    cpgclock.select(cpgclock.simulate(20, 20), select="kbest:5")
    tracemalloc.start()
    cpgclock.select(tmp_path / "store", select="kbest:5")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 0.25 * 4 * 1000 * 40_000


@pytest.mark.parametrize(("how", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 130)])
def test_a_stopped_run_resumes_to_the_same_results(how, status, store, files, cli, caplog):
    cli("", *ARGUMENTS, "--out", "whole")
    process = subprocess.Popen(
        [sys.executable, "-m", "cpgclock", *ARGUMENTS, "--out", "resumed"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: finished_tasks(files / "resumed") >= 4, lambda: process.poll() is None)
    process.send_signal(how)
    assert process.wait() == status
    assert not (files / "resumed/results.csv").exists()
    cli("", *ARGUMENTS, "--out", "resumed")
    assert "Resuming" in caplog.text
    assert results(files / "resumed") == results(files / "whole")
    assert not (files / "resumed/.unfinished").exists()


def test_saved_work_serves_only_the_same_data_and_settings(simulated, tmp_path, caplog):
    caplog.set_level(logging.INFO, "cpgclock")
    betas, ages = simulated
    listed = tmp_path / "sites.txt"

    def resumes(betas=betas, ages=ages, sites=3, **changes):
        caplog.clear()
        listed.write_text("\n".join(betas.columns[:sites]))
        settings = {"select": f"cpgs:{listed}", "model": "linear", "folds": 3} | changes
        cpgclock.train(betas, ages, checkpoint=tmp_path / "work", **settings)
        return "Resuming" in caplog.text

    assert [resumes(), resumes()] == [False, True]
    nudged = betas.copy()
    nudged.iloc[77, 99] += 1e-4
    changes = [
        {"betas": nudged},
        {"ages": ages + 1},
        {"sites": 4},
        {"seed": 1},
        {"folds": 4},
        {"model": "lasso"},
        {"max_cpgs": 2},
    ]
    assert not any(resumes(**change) for change in changes)


def test_a_full_disk_loses_no_finished_work(store, files, cli, monkeypatch, caplog):
    write = checkpoints.write_files

    def until_full(contents, overwrite):
        if finished_tasks(files / "out") == 2:
            raise OSError(28, "No space left on device")
        write(contents, overwrite)

    monkeypatch.setattr(checkpoints, "write_files", until_full)
    assert "No space" in cli("train store --max-cpgs 2 --folds 3 --out out", status=1).err
    monkeypatch.setattr(checkpoints, "write_files", write)
    cli("train store --max-cpgs 2 --folds 3 --out out")
    assert "2 of 4 tasks are done" in caplog.text


def test_a_cluster_that_loses_a_worker_gives_the_local_results(store, files, cli, simulated):
    cli("", *ARGUMENTS, "--out", "local")
    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(n_workers=2, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        victim, done_at_kill = next(iter(client.run(os.getpid).values())), []

        def kill():
            wait_for(lambda: finished_tasks(files / "dask") >= 4, lambda: client.scheduler)
            os.kill(victim, signal.SIGKILL)
            done_at_kill.append(finished_tasks(files / "dask"))

        threading.Thread(target=kill, daemon=True).start()
        cli("", *ARGUMENTS, "--out", "dask", "--scheduler", cluster.scheduler_address)
        with pytest.raises(InputError, match="cpgclock convert"):
            cpgclock.train(*simulated, scheduler=cluster.scheduler_address)
    assert done_at_kill[0] < 21
    assert results(files / "dask") == results(files / "local")
