"""Clocks on another laboratory's arrays. The pipelines are simulated unless a test says not."""

import json

import numpy as np
import onnxruntime
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cpgclock
from conftest import frames
from cpgclock import CpgclockWarning, InputError
from cpgclock.clock.status import status_names

PIPELINES = {
    "more background": lambda x: 0.07 + 0.84 * x,
    "less background": lambda x: x**1.4 / (x**1.4 + (1 - x) ** 1.4),
    "dye bias": lambda x: 1.5 * x / (1 + 0.5 * x),
}


@pytest.fixture(scope="module")
def others(arrays):
    betas, ages = (part[200:] for part in arrays)
    return betas.fillna(betas.mean()), ages


def scores(clock, betas, **options):
    return cpgclock.score(betas, clock, **options).set_index("sample")


@pytest.mark.parametrize("pipeline", PIPELINES)
def test_another_pipeline_gives_nearly_the_same_ages_and_wider_intervals(
    pipeline, anchored, others
):
    betas, ages = others
    home, away = (scores(anchored, x) for x in (betas, PIPELINES[pipeline](betas)))
    plain = scores(anchored, PIPELINES[pipeline](betas), no_normalise=True)
    moved, unaided = ((x["estimate"] - home["estimate"]).abs().mean() for x in (away, plain))
    assert moved < min(0.7, unaided / 2)
    assert (away["status"] == "ok").mean() > 0.9
    assert ages.between(away["lower"], away["upper"]).mean() > 0.93
    assert (away["upper"] - away["lower"]).mean() > 1.2 * (home["upper"] - home["lower"]).mean()


def test_the_clocks_own_sites_alone_give_a_flagged_age(anchored, others):
    whole = scores(anchored, others[0])
    with pytest.warns(CpgclockWarning, match="could not normalise 200 of 200.*anchor sites"):
        alone = scores(anchored, others[0][anchored.clock.sites])
    assert alone["status"].str.endswith("unnormalised").all()
    assert (alone["estimate"] - whole["estimate"]).abs().mean() < 0.5
    assert ((alone["upper"] - alone["lower"]) > (whole["upper"] - whole["lower"])).all()
    stated = scores(anchored, others[0][anchored.clock.sites], no_normalise=True)
    assert (stated["status"] == "ok").mean() > 0.9
    np.testing.assert_allclose(stated["estimate"], alone["estimate"])


@settings(max_examples=15)
@given(st.integers(0, 999), st.floats(0, 0.95), st.floats(0.3, 1.1))
def test_onnx_gives_what_score_does_with_any_anchors(anchored, others, seed, lost, gain):
    random = np.random.default_rng(seed)
    betas = gain * others[0].sample(6, random_state=seed)
    session = onnxruntime.InferenceSession(anchored.clock.to_onnx())
    names = {
        key: json.loads(session.get_modelmeta().custom_metadata_map[key])
        for key in ("cpgs", "anchors")
    }
    betas = betas.mask((random.random(betas.shape) < lost) & ~betas.columns.isin(names["cpgs"]))
    both = {"betas": betas[names["cpgs"]].to_numpy(), "anchors": betas[names["anchors"]].to_numpy()}
    for inputs, table in ((both, betas), ({"betas": both["betas"]}, betas[names["cpgs"]])):
        estimate, upper, status = session.run(["estimate", "upper", "status"], inputs)
        expected = scores(anchored, table)
        np.testing.assert_allclose([estimate, upper], expected[["estimate", "upper"]].T, atol=1e-7)
        assert status_names(status) == list(expected["status"])
    alone = scores(anchored, betas[:1])
    pd.testing.assert_frame_equal(alone, scores(anchored, betas)[:1], atol=1e-9)


@pytest.mark.outside
def test_an_old_runtime_takes_the_anchors_or_does_without(anchored, others, frozen, tmp_path):
    clock, betas = anchored.clock, PIPELINES["dye bias"](others[0][:3])
    (tmp_path / "clock.onnx").write_bytes(clock.to_onnx())
    np.savez(tmp_path / "x.npz", betas=betas[clock.sites], anchors=betas[clock.spec.anchors.names])
    code = """import sys, numpy, onnxruntime
session, x = onnxruntime.InferenceSession(sys.argv[1]), dict(numpy.load(sys.argv[2]))
for inputs in (x, {"betas": x["betas"]}):
    print(*session.run(["estimate"], inputs)[0])"""
    printed = frozen(code, tmp_path / "clock.onnx", tmp_path / "x.npz").split()
    expected = [scores(clock, table)["estimate"] for table in (betas, betas[clock.sites])]
    np.testing.assert_allclose(np.array(printed, float), np.concatenate(expected), atol=1e-7)


@pytest.mark.parametrize("kind", ["blank", "flat", "noise", "inverted", "faded", "tumour"])
def test_the_curve_makes_nothing_else_look_like_a_sample(kind, anchored, others):
    random, betas = np.random.default_rng(0), others[0][:40]
    is_changed = random.random(betas.shape) < 0.3
    values = {
        "blank": 0.01 * betas,
        "flat": 0.45 + 0.03 * betas,
        "noise": 0 * betas + random.random(betas.shape),
        "inverted": 1 - betas,
        "faded": 0.25 + 0.5 * betas,
        "tumour": betas.mask(is_changed, 0.6 * betas + 0.4 * (1 - betas)),
    }[kind]
    table = scores(anchored, pd.concat([values, others[0][40:]]))[:40]
    if kind in ("faded", "tumour"):
        assert table["status"].str.contains("unusual").all()
    else:
        assert table["estimate"].isna().all()


def test_only_arrays_with_true_anchors_get_a_curve(arrays, anchored):
    betas, ages = (part[:200] for part in arrays)
    options = {"max_cpgs": 3, "folds": 2}
    assert betas[anchored.clock.spec.anchors.names].corrwith(ages).abs().max() < 0.31
    all_follow = betas + np.outer(ages - ages.mean(), betas.std() / ages.std())
    loci = betas.set_axis([f"locus{at}" for at in range(500)], axis=1)
    for values in (all_follow.clip(0, 1), loci, betas.loc[:, betas.mean() < 0.5]):
        clock = cpgclock.train(values, ages, **options).clock
        assert clock.spec.anchors is None
        assert (scores(clock, values.dropna()[clock.sites])["status"] == "ok").mean() > 0.9
    assert cpgclock.train(betas, ages, model="linear", **options).clock.spec.anchors is None
    narrowed = cpgclock.train(betas, ages, select="kbest:8", **options).clock
    assert narrowed.spec.anchors.names == anchored.clock.spec.anchors.names


def test_a_calibrated_clock_needs_no_anchors(anchored, others):
    betas = PIPELINES["dye bias"](others[0])
    clock = cpgclock.calibrate(betas[:100], anchored, target=others[1])
    table = scores(clock, betas[100:][clock.sites])
    assert (table["status"] == "ok").mean() > 0.85
    assert abs((table["estimate"] - others[1]).mean()) < 2


def test_the_records_say_what_was_normalised(anchored, others, tmp_path):
    betas = others[0][:3].copy()
    betas.loc[betas.index[0], ~betas.columns.isin(anchored.clock.sites)] = np.nan
    cpgclock.score(betas, anchored, audit=tmp_path / "a.json", report=tmp_path / "a.html")
    [record] = json.loads((tmp_path / "a.json").read_text())["clocks"]
    assert record["normalised"] == list(betas.index[1:])
    assert "anchor sites, was applied to 2 samples" in (tmp_path / "a.html").read_text()
    assert "did not measure the error in another laboratory" in anchored.report
    assert "anchor sites that were chosen within each fold" in anchored.methods


def test_format_2_has_no_anchors(anchored, tmp_path):
    anchored.clock.save(path := tmp_path / "clock.yaml")
    path.write_text(path.read_text().replace("format_version: 3", "format_version: 2"))
    with pytest.raises(InputError, match="fields of format 3"):
        cpgclock.load_clock(path, reseal=True)


def test_real_cohorts_from_other_pipelines_and_tissues(real):
    (betas, ages), (elsewhere, their_ages) = (
        frames(real("ten-studies").where("study=GSE61496")),
        frames(real("hannum")),
    )
    clock = cpgclock.train(betas, ages, max_cpgs=10, folds=5).clock
    their_ages = their_ages[their_ages.between(ages.min(), ages.max())]
    table = scores(clock, elsewhere.loc[their_ages.index])
    assert (table["estimate"] - their_ages).abs().mean() < 6
    assert their_ages.between(table["lower"], table["upper"]).mean() > 0.9
    assert scores(clock, real("brain-27k"))["status"].str.contains("unusual").all()


def test_real_raw_and_noob_betas_are_brought_together(real, shared):
    clock = cpgclock.train(real("hnscc-blood-27k"), max_cpgs=5, folds=2).clock
    anchors = clock.spec.anchors
    raw, noob = (
        pd.read_csv(shared / f"idat/27k/minfi_{x}.csv.gz", index_col=0).T for x in ("raw", "noob")
    )
    before, after = (raw - noob).abs().mean(axis=None), []
    for values in (raw, noob):
        after.append(anchors.fit(values[anchors.names].to_numpy()).undo(values.to_numpy()))
    assert np.nanmean(np.abs(after[0] - after[1])) < 0.6 * before
