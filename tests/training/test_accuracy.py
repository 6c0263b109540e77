"""Accuracy on real cohorts. `benchmarks/accuracy.py` has the full tables."""

import io
import re

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LinearRegression

import cpgclock
from conftest import ROOT
from cpgclock import InputError


@pytest.mark.outside
def test_an_elastic_net_on_hannum_scores_the_same_with_onnxruntime_alone(
    shared, cli, frozen, tmp_path
):
    folder, betas = shared / "data/hannum", shared / "data/replicates/betas.csv.gz"
    cli(
        "train --folds fold --select none --model elastic-net",
        folder / "betas.csv.gz",
        "--samples",
        folder / "samples.csv",
        "--out",
        tmp_path,
    )
    assert pd.read_json(tmp_path / "metrics.json", typ="series")["mae"] <= 3.65
    script = """import csv, gzip, json, sys, numpy, onnxruntime
session = onnxruntime.InferenceSession(sys.argv[1])
cpgs = json.loads(session.get_modelmeta().custom_metadata_map["cpgs"])
rows = {row[0]: row[1:] for row in csv.reader(gzip.open(sys.argv[2], "rt"))}
samples = rows.pop("cpg")
betas = [[float(x or "nan") for x in rows.get(cpg, [""] * len(samples))] for cpg in cpgs]
print(*session.run(["estimate"], {"betas": numpy.array(betas).T})[0], sep="\\n")"""
    alone = np.loadtxt(io.StringIO(frozen(script, tmp_path / "clock.onnx", betas)))
    ours = cli("score", betas, "--clock", tmp_path / "clock.yaml").table()["estimate"]
    assert ours.notna().all()
    np.testing.assert_allclose(alone, ours, atol=1e-6, rtol=0)


@pytest.mark.parametrize(
    ("name", "size", "folds", "target"),
    [
        ("hannum", 10, "fold", 4.05),
        ("johansson", 5, "fold", 3.85),
        ("forensic", 10, "fold", 2.95),
        ("arthritis", 30, "fold", 6.05),
    ],
)
def test_small_clocks_are_accurate_and_their_intervals_cover(name, size, folds, target, real):
    found = cpgclock.train(real(name), max_cpgs=size, folds=folds)
    assert found.metrics["mae"] <= 1.03 * target
    assert 0.93 <= found.metrics["interval_coverage"] <= 0.97
    assert found.ladder.set_index("n_cpgs")["mae"][size] == pytest.approx(found.metrics["mae"])


def test_boruta_agrees_with_the_reference_on_hannum(shared, real):
    reference = pd.read_csv(shared / "data/hannum/boruta_reference.csv")
    theirs = set(reference.query("seed == 0 and decision == 'confirmed'")["cpg"])
    ours = set(cpgclock.select(real("hannum"), select="kbest:2000,boruta")["cpg"])
    assert len(ours & theirs) / len(ours | theirs) >= 0.8


def test_boruta_agrees_with_the_reference_where_ages_are_clustered(real):
    theirs = set(re.findall(r"cg\d+", (ROOT / "tests/borutapy-ten-studies.txt").read_text()))
    ours = set(cpgclock.select(real("ten-studies"), select="boruta")["cpg"])
    assert len(ours & theirs) / len(ours | theirs) >= 0.8


def test_validation_on_another_cohort(real):
    clock, cohort = cpgclock.train(real("hannum"), max_cpgs=35, folds=3).clock, real("replicates")
    found = cpgclock.validate(
        cohort, [clock, "horvath2013", "hannum2013", "weidner2014"], covariates="sex"
    )
    spread = found.results["mae_without_offset"]
    assert list(spread[1:].round(2)) == [3.82, 2.67, 7.23]
    assert spread[0] < spread[1]
    assert found.results["mae"][2] == pytest.approx(8.87, abs=0.01)
    own = found.predictions.query("clock == 'horvath2013'")
    x = np.column_stack([own["actual"], np.array(cohort.cells("sex")) == "M"])
    residual = own["estimate"] - LinearRegression().fit(x, own["estimate"]).predict(x)
    np.testing.assert_allclose(own["acceleration_residual"], residual, atol=1e-9)
    np.testing.assert_allclose(own["acceleration"], own["estimate"] - own["actual"])


def test_calibration_removes_an_offset_and_gives_intervals(real):
    cohort, parent = real("replicates"), cpgclock.load_clock("hannum2013")
    clock = cpgclock.calibrate(cohort, parent, group="subject")
    assert (clock.spec.parent.id, clock.spec.parent.checksum) == (
        "hannum2013",
        parent.spec.checksum,
    )
    found = cpgclock.validate(cohort, clock).results.iloc[0]
    assert abs(found["offset"]) < 0.01
    assert found["mae"] <= clock.spec.training.metrics["mae"] < 2.9
    assert found["interval_coverage"] >= 0.94
    with pytest.raises(InputError, match="needs 20"):
        cpgclock.calibrate(cohort.where("subject=0"), parent)


def test_the_zhang_preset(real):
    results = cpgclock.compare(real("hannum"), preset="zhang2021").results.set_index("method")
    assert list(results.index) == [
        "linear",
        "svr",
        "bayesian-ridge",
        "lasso",
        "gradient-boosting",
        "horvath2013",
    ]
    assert (results["n_samples"] == 197).all()
    assert (results["mae"] < 5).all()
    assert results["train_mae"]["gradient-boosting"] < 0.6 * results["mae"]["gradient-boosting"]


def test_the_disease_analysis(real, shared, tmp_path):
    cohort, subsets = real("arthritis"), ("disease=control", "disease!=control")
    with pytest.raises(
        InputError, match=r"pearson:0.6 keeps no site: the highest correlation is 0\.40"
    ):
        cpgclock.train(cohort, select="pearson:0.6")
    found = cpgclock.transfer(
        cohort, *subsets, select="pearson:0.25", model="gradient-boosting:60:rate=0.1"
    )
    found.save(tmp_path)
    assert found.results["n_samples"][1] == 336
    sheet = pd.read_csv(shared / "data/arthritis/samples.csv", index_col=0).query(
        "disease != 'control'"
    )
    betas = cohort.to_frame().loc[sheet.index, found.shared["cpg"]]
    assert len(found.shared) > 5
    np.testing.assert_allclose(
        found.shared["correlation_second"], betas.corrwith(sheet["age"]), atol=1e-5
    )
