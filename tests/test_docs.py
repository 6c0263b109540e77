"""The commands in the docs, run as they are written."""

import re
import runpy
import shutil
import sys
from dataclasses import fields

import pytest

import cpgclock
from conftest import ROOT, doc_code, run
from cpgclock.models import MODELS
from cpgclock.selection import STEPS
from simulated_reads import animals, reads

PAGES = [ROOT / "README.md", ROOT / "clock-specs/SPECIFICATION.md", *(ROOT / "docs").rglob("*.md")]


def commands(page, cli):
    lines = [line.partition(" #")[0] for line in doc_code(page, "sh").splitlines()]
    return [cli(line.removeprefix("cpgclock ")) for line in lines if line.startswith("cpgclock ")]


@pytest.mark.parametrize(
    "page", ["training", "scoring", "sharing", "published", "analysis", "large", "comparing"]
)
def test_a_pages_examples_run(page, files, cli):
    assert commands(f"docs/{page}.md", cli)
    exec(doc_code(f"docs/{page}.md", "python"), {})


def test_the_examples_of_shallow_sequencing_run(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    betas, ages = animals(50, seed=1, regions=60)
    betas.to_csv("betas.csv")
    ages.rename_axis("sample").to_csv("samples.csv")
    reads(betas, 2).to_csv("counts.csv", index=False)
    assert len(commands("docs/shallow.md", cli)[-1].table()) == 50
    exec(doc_code("docs/shallow.md", "python"), names := {})
    assert names["lower"] < names["estimate"] < names["upper"]


def test_the_readmes_examples_run(real, shared, tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    for name in ("betas.csv.gz", "samples.csv"):
        shutil.copy(shared / "data/hannum" / name, name)
    shutil.copy(shared / "data/replicates/betas.csv.gz", "new.csv.gz")
    assert len(commands("README.md", cli)[-1].table()) == 2 * 72


def test_the_contributors_step_works(simulated):
    exec(doc_code("docs/contributing.md", "python"), {"__name__": __name__})
    try:
        assert set(cpgclock.select(*simulated, select="widest:3")["cpg"]) == set(
            simulated[0].std().nlargest(3).index
        )
    finally:
        del STEPS["widest"]


def test_links_lead_somewhere_and_every_name_is_documented():
    for page in PAGES:
        for link in re.findall(r"\]\(([^)#: ]+)[#) ]", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page, link)
    methods = (ROOT / "docs/methods.md").read_text(encoding="utf-8")
    for name, method in (*STEPS.items(), *MODELS.items()):
        row = re.search(rf"\| `{name}` \| `{method.__name__}` .*", methods)[0]
        for setting in (item for item in fields(method) if not item.kw_only):
            shown = f"={setting.default:g}" if type(setting.default) in (int, float) else ""
            assert f"`{setting.name}{shown}" in row or name == "lasso"


@pytest.mark.parametrize("file", ["commands.md", "python.md"])
def test_the_reference_is_that_of_the_code(file):
    make = runpy.run_path(ROOT / "docs/make_reference.py")["PAGES"][file]
    assert (ROOT / "docs" / file).read_text(encoding="utf-8") == make()


def test_help_loads_nothing_heavy():
    probe = "import sys, cpgclock.cli.commands; print('numpy' in sys.modules)"
    assert run(sys.executable, "-c", probe).strip() == "False"
