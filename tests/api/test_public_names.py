"""The public interface, as editors, type checkers and other programs meet it."""

import doctest
import inspect
import json
import pickle
import re
import subprocess
import sys
import threading
import warnings
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

import cpgclock
from conftest import ROOT, doc_code
from cpgclock import InputError, models, selection
from cpgclock.kernels.view import largest
from cpgclock.runtime import threads

PUBLIC = {
    f"{module.__name__}.{name}": value
    for module in (cpgclock, models, selection)
    for name in module.__all__
    if callable(value := getattr(module, name))
}
METHODS = [
    *(getattr(cpgclock.Clock, n) for n in ("score", "save", "to_onnx", "describe")),
    *(getattr(cpgclock.Cohort, n) for n in ("target", "where", "to_frame")),
    cpgclock.Clock.coefficient_table,
    cpgclock.Trained.save,
]
DOCUMENTED = PUBLIC | {method.__qualname__: method for method in METHODS}


@pytest.mark.parametrize("name", DOCUMENTED)
def test_a_docstring_has_each_parameter_and_an_example_that_runs(name, geo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    value = DOCUMENTED[name]
    text = inspect.getdoc(value)
    if inspect.isfunction(value) or hasattr(value, "get_params"):
        described = re.findall(r"\w+", " ".join(re.findall(r"(?m)^    ([\w, ]+):", text)))
        parameters = inspect.signature(value).parameters
        assert set(parameters) - {"self", "random_state", "n_jobs"} <= set(described)
        assert all(p.kind is not p.VAR_KEYWORD for p in parameters.values())
    example = doctest.DocTestParser().get_doctest(text, {"cpgclock": cpgclock}, name, None, 0)
    with warnings.catch_warnings():
        outcome = doctest.DocTestRunner().run(example)
    assert (outcome.failed, outcome.attempted > 0) == (0, True)


def test_mypy_accepts_the_docs_and_rejects_mistakes(tmp_path):
    for page in (ROOT / "docs").glob("*.md"):
        if code := doc_code(page, "python"):
            (tmp_path / f"{page.stem.replace('-', '_')}.py").write_text(code)
    mistakes = [
        "cpgclock.trian('a.csv')",
        "cpgclock.train('a.csv', max_cpg=3)",
        "cpgclock.train('a.csv', max_cpgs='ten')",
        "cpgclock.score('a.csv', 'horvath2013', scale='percentage')",
        "cpgclock.load_clock('horvath2013').score('a.csv', levle=0.9)",
        "cpgclock.train('a.csv').clok",
        "cpgclock.selection.KBest(k='many')",
    ]
    (tmp_path / "wrong.py").write_text("\n".join(["import cpgclock", *mistakes]))
    # These libraries ship no types, and torch's take a minute to read.
    untyped = "sklearn.*,onnxruntime.*,pandas.*,torch.*,numba.*"
    (tmp_path / "mypy.ini").write_text(
        f"[mypy]\nmypy_path = {ROOT / 'python'}\nfollow_imports = silent\n"
        f"[mypy-{untyped}]\nignore_missing_imports = true\nfollow_imports = skip\n"
    )
    command = sys.executable, "-m", "mypy", "--strict", "--allow-any-generics", "."
    out = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    lines = set(re.findall(r"(?m)^(\S+):(\d+): error", out))
    assert lines == {("wrong.py", str(at + 2)) for at in range(len(mistakes))}, out


def test_a_message_spells_an_option_as_the_caller_does(files, cli, simulated):
    with pytest.raises(InputError, match=r"^max_cpgs= is '0'"):
        cpgclock.train(*simulated, max_cpgs=0)
    assert "Error: --max-cpgs is '0'" in cli("train betas.csv --max-cpgs 0 --out x", status=2).err
    (100 * simulated[0]).to_csv("percent.csv")
    with pytest.raises(InputError, match='scale="percent"'):
        cpgclock.train("percent.csv", simulated[1], jobs=2)
    assert "--scale percent" in cli("select percent.csv --samples samples.csv", status=2).err


def test_no_message_has_a_flag_written_out():
    for path in (ROOT / "python/cpgclock").rglob("*.py"):
        if "cli" not in path.parts and path.name != "spelling.py":
            text = re.sub(
                r"`cpgclock [^`]*`|(Bismark|modkit) with(out)? --\w+",
                "",
                path.read_text(encoding="utf-8"),
            )
            assert not re.findall(r"(?<![\w-])--[a-z][a-z-]+", text), path


@pytest.mark.parametrize(("share", "held_out"), [(0.02, 3), (0.33, 53), (0.3, 48), (0.875, 140)])
def test_a_holdout_is_the_share_asked_for(share, held_out, simulated):
    found = cpgclock.train(*simulated, select="kbest:2", model="linear", holdout=share)
    assert found.metrics["n_samples"] == held_out


def test_options_that_would_do_nothing_are_refused(files, cli, simulated):
    with pytest.raises(InputError, match="under 2 of the 160"):
        cpgclock.train(*simulated, holdout=0.005)
    with pytest.raises(InputError, match="alpha has no effect"):
        cpgclock.train(*simulated, model="gradient-boosting:alpha=0.9")
    assert "--older-than" in cli("export hannum2013 --older-than 18 --out t.csv", status=2).err


def test_results_and_clocks_survive_pickling(simulated, unseen, trained):
    betas, ages = simulated
    trees = cpgclock.train(*simulated, select="kbest:4", model="gradient-boosting:5", folds=2)
    before = trees.clock.score(betas)
    pd.testing.assert_frame_equal(pickle.loads(pickle.dumps(trees.clock)).score(betas), before)
    halves = pd.DataFrame({"age": ages, "half": np.arange(160) % 2})
    results = [
        trained,
        cpgclock.compare(*simulated, select=["kbest:2", "kbest:3"], model="linear", folds=2),
        cpgclock.validate(unseen[0], trained.clock, target=unseen[1]),
        cpgclock.transfer(betas, "half=0", "half=1", samples=halves, model="linear"),
    ]
    for result in results:
        assert pickle.loads(pickle.dumps(result)).files() == result.files()


def test_fits_that_overlap_leave_the_thread_settings_as_they_were(simulated):
    import torch

    def blas():
        return {pool["num_threads"] for pool in threadpool_info() if pool["user_api"] == "blas"}

    first_in, second_in = threading.Event(), threading.Event()

    def first():
        with threads(1):
            first_in.set()
            second_in.wait()

    with threadpool_limits(2, "blas"):
        (thread := threading.Thread(target=first)).start()
        first_in.wait()
        with threads(1):
            second_in.set()
            thread.join()
            assert blas() == {1}
        assert blas() == {2}
    before = torch.get_num_threads()
    selection.Neural(2, pool=4, epochs=1, n_jobs=before + 1).fit(*simulated)
    assert torch.get_num_threads() == before


def test_jobs_count_as_in_scikit_learn(simulated):
    kept = [cpgclock.select(*simulated, select="kbest:3", jobs=jobs) for jobs in (-1, -2, 1)]
    assert kept[0].equals(kept[1])
    assert kept[0].equals(kept[2])
    with pytest.raises(InputError, match="jobs= cannot be 0"):
        cpgclock.select(*simulated, jobs=0)


def test_a_regressor_takes_replicate_probes_as_columns(simulated):
    x = (
        simulated[0]
        .iloc[:, :2]
        .fillna(0.5)
        .set_axis(["cg00000029_TC21", "cg00000029_BC11"], axis=1)
    )
    design = np.column_stack([x, np.ones(len(x))])
    fit = models.Linear().fit(x, simulated[1])
    expected = np.linalg.lstsq(design, simulated[1], rcond=None)[0]
    np.testing.assert_allclose([*fit.coef_, fit.intercept_], expected, rtol=1e-4)


def test_a_users_own_step_sees_no_held_out_age_and_never_resumes(simulated, tmp_path, monkeypatch):
    def sites(sign):
        @dataclass(repr=False, eq=False)
        class Own(selection.Selector):
            def choose(self, view):
                assert len(view.target) == len(view.samples)
                assert not hasattr(view.matrix, "target")
                return largest(sign * view.moments.spread, 3)

        monkeypatch.setitem(selection.STEPS, "own", Own)
        options = {"model": "linear", "folds": 2, "checkpoint": tmp_path}
        return set(cpgclock.train(*simulated, select="union@own+own", **options).clock.sites)

    assert sites(1).isdisjoint(sites(-1))


def test_export_check_and_the_audit_record_are_the_command_lines(files, cli):
    cli("export clock.yaml --older-than 40 --out theirs.onnx")
    cpgclock.export("clock.yaml", "ours.onnx", older_than=40)
    assert (files / "ours.onnx").read_bytes() == (files / "theirs.onnx").read_bytes()
    assert cpgclock.check("clock.yaml")["check"] in cli("check clock.yaml").out
    cli("score new.csv --clock clock.yaml --audit theirs.json")
    cpgclock.score("new.csv", "clock.yaml", audit="ours.json", report="ours.html")
    ours, theirs = (json.loads((files / f"{x}.json").read_text()) for x in ("ours", "theirs"))
    assert ours | {"time": ""} == theirs | {"time": ""}
    with pytest.raises(InputError, match="is an input"):
        cpgclock.score("new.csv", "clock.yaml", audit="new.csv", overwrite=True)
    with pytest.raises(InputError, match="is an input"):
        cpgclock.export("clock.yaml", "clock.yaml", overwrite=True)


def test_only_two_models_need_skl2onnx(simulated, monkeypatch):
    monkeypatch.setitem(sys.modules, "skl2onnx", None)
    options = {"select": "kbest:3", "folds": 2, "allow_training_data": True}
    assert cpgclock.train(*simulated, model="gradient-boosting:5", **options).clock.to_onnx()
    for model in ("svr:rbf", "gradient-boosting:loss=huber"):
        with pytest.raises(InputError, match=r"pip install '\.\[skl2onnx\]'"):
            cpgclock.train("absent.csv", model=model, **options)
