"""The commands in the docs, run as they are written."""

import gzip
import re
import shutil
import sys
from dataclasses import fields
from pathlib import Path
from typing import is_typeddict

import numpy as np
import pandas as pd
import pytest
from selenium.webdriver.support.wait import WebDriverWait

import cpgclock
from conftest import ROOT, doc_code, run
from cpgclock import options
from cpgclock.keywords import keywords
from cpgclock.models import MODELS
from cpgclock.selection import STEPS
from simulated_reads import animals, reads

PAGES = [ROOT / "README.md", ROOT / "clock-specs/SPECIFICATION.md", *(ROOT / "docs").glob("*.md")]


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
        for link in re.findall(r"\]\(([^)#:]+)[#)]", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), (page, link)
    methods, reference = (
        (ROOT / f"docs/{n}.md").read_text(encoding="utf-8") for n in ("methods", "reference")
    )
    for name, method in (*STEPS.items(), *MODELS.items()):
        row = re.search(rf"\| `{name}` \| `{method.__name__}` .*", methods)[0]
        for setting in (item for item in fields(method) if not item.kw_only):
            shown = f"={setting.default:g}" if type(setting.default) in (int, float) else ""
            assert f"`{setting.name}{shown}" in row or name == "lasso"
    for name, group in vars(options).items():
        if is_typeddict(group) and not name.endswith(("Options", "Values")):
            listed = ", ".join(f"`{option}`" for option in keywords(group))
            assert f"| {name.lower()} | {listed} |" in reference


@pytest.mark.outside
def test_the_analysts_walkthrough(rscript, blood, shared, tmp_path):
    betas, sheet = blood
    on_epicv2 = pd.read_parquet(shared / "annotation/platforms.parquet").query("epicv2")["probe"]
    first = betas.iloc[betas.index.isin(on_epicv2), :140].rename("{}_TC21".format)
    first.to_csv(tmp_path / "first.csv")
    betas.iloc[:, 140:].to_csv(tmp_path / "second.csv")
    sheet.to_csv(tmp_path / "sheet.csv")
    prepare = """library(SummarizedExperiment)
    make <- function(betas) {
      x <- as.matrix(read.csv(betas, row.names = 1))
      ranges <- setNames(GRanges("chr1", IRanges(seq_len(nrow(x)), width = 1)), rownames(x))
      metadata <- read.csv("sheet.csv", row.names = 1)[colnames(x), ]
      SummarizedExperiment(list(Beta = x), rowRanges = ranges, colData = metadata)
    }
    saveRDS(make("first.csv"), "grset.rds")
    saveRDS(make("second.csv"), "450k.rds")"""
    rscript(prepare, cwd=tmp_path)
    (tmp_path / "walk.R").write_text(doc_code("docs/walkthrough-analyst.md", "r"))
    assert "estimate ~ age + sex + batch + cells_NK" in run("Rscript", "walk.R", cwd=tmp_path)
    effect = pd.read_csv(tmp_path / "disease/associations.csv", index_col=0).loc["hannum2013"]
    assert effect["lower"] < 4 < effect["upper"] < 6
    assert list(pd.read_csv(tmp_path / "compared/results.csv")["n_samples"]) == [40] * 3
    assert cpgclock.load_clock(tmp_path / "blood-10.yaml").spec.n_cpgs == 10
    for name in ("effects", "compared"):
        assert (tmp_path / f"{name}.pdf").stat().st_size > 4000


@pytest.mark.outside
def test_the_forensic_walkthrough(real, bismark, frozen, browser, tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    cohort, page = real("johansson"), "docs/walkthrough-forensic.md"
    ages = pd.Series(cohort.target().values, cohort.samples, name="age")
    ages = ages.sample(frac=1, random_state=0).rename_axis("sample")
    ages.to_csv("people.csv")
    bismark("training", {name: name for name in ages.index[:400]}, depth=1000)
    bismark("reference", {name: name for name in ages.index[400:680]}, depth=1000)
    for folder, depth in (("cases", 50), ("deep", 1000)):
        bismark(folder, {"0412": ages[680:].eq(18).idxmax()}, depth)
    case = commands(page, cli)[3].table().iloc[0]
    deep = cli("score deep --clock casework.yaml").table().iloc[0]
    assert case["lower"] < 18 < case["upper"]
    assert case["upper"] - case["lower"] > 1.5 * (deep["upper"] - deep["lower"])
    assert 1 / 10 < case["lr_older_18"] < 10

    age, interval = f"{case['estimate']:.1f} years", f"{case['lower']:.1f} to {case['upper']:.1f}"
    assert frozen(doc_code(page, "python")).splitlines() == [
        f"{age}, from {interval}",
        f"{case['status']} with a ratio of {case['lr_older_18']:.2f}",
    ]
    answer = f"{age} (95% interval {interval})"
    browser.get(Path("0412.html").resolve().as_uri())
    assert answer in browser.find_element("tag name", "body").text

    browser.get(Path("casework.html").resolve().as_uri())
    browser.find_element("id", "file").send_keys(str(tmp_path / "cases/0412.bismark.cov"))
    shown = WebDriverWait(browser, 60).until(lambda _: browser.find_element("id", "answer").text)
    assert shown == f"0412: {answer}."


@pytest.mark.outside
def test_the_recipients_walkthrough(rscript, real, tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    clock, page = (
        cpgclock.train(real("hannum"), max_cpgs=30, folds=3).clock,
        "docs/walkthrough-recipient.md",
    )
    clock.save("theirs.yaml")
    Path("theirs.onnx").unlink()
    table = (
        real("replicates")
        .to_frame()
        .astype(float)
        .T.to_csv(sep="\t", index_label="ID_REF", na_rep="null")
    )
    series = f"!Series_title\tx\n!series_matrix_table_begin\n{table}!series_matrix_table_end\n"
    Path("series_matrix.txt.gz").write_bytes(gzip.compress(series.encode(), 1))
    assert "656 samples" in commands(page, cli)[0].out
    np.testing.assert_allclose(
        pd.read_csv("scores.csv")["upper"], clock.score(real("replicates"))["upper"], atol=1e-4
    )
    shutil.copy(ROOT / "clock-specs/score.R", ".")
    assert "$p_older" in rscript(doc_code(page, "r").replace("\n", ";"))


def test_help_loads_nothing_heavy():
    probe = "import sys, cpgclock.cli.commands; print('numpy' in sys.modules)"
    assert run(sys.executable, "-c", probe).strip() == "False"
