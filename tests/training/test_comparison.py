import shutil

import pandas as pd
import pytest

import cpgclock
from cpgclock.selection import KBest


def test_the_li_preset_gives_every_row_and_clock(files, cli):
    cli("compare betas.csv --samples samples.csv --preset li2022 --folds 2 --out li")
    results = pd.read_csv("li/results.csv")
    assert len(results) == 19
    assert {"n_cpgs", "r2", "r2_sd", "mae", "median_ae", "rmse", "pearson_r2", "seconds"} <= set(
        results
    )
    good = results.dropna(subset="r2")
    assert len(good) >= 17
    clocks = [cpgclock.load_clock(path) for path in (files / "li/clocks").glob("*.yaml")]
    assert sorted(clock.spec.n_cpgs for clock in clocks) == sorted(good["n_cpgs"])
    frequency = pd.read_csv("li/frequency.csv").query("method == 'KBest 25'")
    assert frequency["times"].sum() == 2 * 25


def test_shared_steps_run_once_a_fold_and_rows_equal_train(simulated, monkeypatch):
    calls, choose = [], KBest.choose
    monkeypatch.setattr(
        KBest, "choose", lambda self, view: calls.append(self.k) or choose(self, view)
    )
    chains = ["kbest:30", "kbest:30,rfe:5", "union@kbest:30+variance"]
    found = cpgclock.compare(*simulated, select=chains, model=["linear", "lasso"], folds=3)
    assert calls == [30] * 4
    alone = cpgclock.train(*simulated, select=chains[1], model="lasso", folds=3)
    assert found.results.set_index("method")["mae"]["kbest:30,rfe:5 with lasso"] == pytest.approx(
        alone.metrics["mae"]
    )


def test_a_new_run_replaces_the_earlier_runs_clocks_and_no_other_file(files, cli):
    line = "compare betas.csv --samples samples.csv --model linear --folds 2 --out out --force"
    cli(line, "--select", "kbest:2", "--id", "first")
    (files / "out/clocks/mine.yaml").write_text("kept")
    shutil.copy("out/clocks/first-kbest-2.yaml", "out/clocks/submitted-kbest-2.yaml")
    cli(line, "--select", "kbest:3")
    names = {path.name for path in (files / "out/clocks").iterdir()}
    assert names == {"kbest-3.yaml", "kbest-3.onnx", "mine.yaml", "submitted-kbest-2.yaml"}


def test_a_method_that_keeps_nothing_is_marked_and_the_rest_go_on(files, cli):
    cli(
        "compare betas.csv --samples samples.csv --select pearson:0.99 --select kbest:3 "
        "--folds 2 --out out"
    )
    results = pd.read_csv("out/results.csv")
    assert "the highest correlation is" in results["note"][0]
    assert list(results["mae"].notna()) == [False, True]
