"""The package as it is installed, away from the checkout."""

import shutil
import sys

import pandas as pd
import pytest

from conftest import ROOT, run

pytestmark = pytest.mark.outside


def test_the_demo_runs_from_a_wheel_built_from_a_git_url(tmp_path):
    ignored = shutil.ignore_patterns(".*", "__pycache__", "tests")
    shutil.copytree(ROOT, tmp_path / "source", ignore=ignored)
    git = "git", "-C", tmp_path / "source", "-c", "user.name=test", "-c", "user.email=test@invalid"
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        run(*git, *step)
    pip = sys.executable, "-m", "pip"
    run(*pip, "wheel", "--no-deps", "-w", tmp_path, f"git+{(tmp_path / 'source').as_uri()}")
    run(*pip, "install", "--no-deps", "--target", tmp_path / "site", *tmp_path.glob("*.whl"))
    shutil.rmtree(tmp_path / "source")
    there = {"cwd": tmp_path, "env": {"PYTHONPATH": str(tmp_path / "site")}}
    where = (
        "from cpgclock.clock import loading; print(loading.__file__, loading.locate('horvath2013'))"
    )
    assert run(sys.executable, "-c", where, **there).count(str(tmp_path / "site")) == 2
    run(tmp_path / "site/bin/cpgclock", "demo", **there)
    assert pd.read_csv(tmp_path / "cpgclock-demo/scores.csv")["estimate"].notna().sum() > 35
    assert "simulated" in (tmp_path / "cpgclock-demo/clock.yaml").read_text()
