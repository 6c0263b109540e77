import hashlib
import json
import sys

import numpy as np
import onnx
import onnxruntime
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import cpgclock
from conftest import run
from cpgclock import CpgclockWarning, InputError
from cpgclock.clock.onnx.graph import OUTPUTS
from cpgclock.clock.status import status_name


@pytest.fixture(scope="module")
def trained(panel):
    return panel


@pytest.fixture(scope="module")
def betas(simulated, trained):
    return simulated[0][trained.clock.sites].dropna()


@pytest.fixture(scope="module")
def session(trained):
    return onnxruntime.InferenceSession(trained.clock.to_onnx(older_than=[5, 50]))


def test_a_sample_scores_the_same_alone_and_in_any_batch(simulated, trained):
    betas = simulated[0].mask(np.random.default_rng(0).random((160, 120)) < 0.05)
    whole = trained.clock.score(betas).set_index("sample")
    assert list(whole) == ["clock", "estimate", "lower", "upper", "unit", "coverage", "status"]
    shuffled = betas.sample(frac=1, random_state=0).sample(frac=1, axis=1, random_state=0)
    for batch in (shuffled, shuffled.T, betas[3:4], betas.iloc[9]):
        part = trained.clock.score(batch).set_index("sample")
        pd.testing.assert_frame_equal(part, whole.loc[part.index], atol=1e-10, rtol=0)


@given(
    st.lists(
        st.floats(0, 1) | st.sampled_from([np.nan, 1.1, -0.1, 1.2, np.inf, 55.0]),
        min_size=12,
        max_size=12,
    )
)
def test_onnx_and_numpy_agree_on_any_sample(trained, session, values):
    x = np.array([values])
    expected = trained.clock.evaluate(x, older_than=[5, 50])
    for name, found in zip(OUTPUTS, session.run(OUTPUTS, {"betas": x}), strict=True):
        np.testing.assert_allclose(found, getattr(expected, name), atol=1e-8)
    assert np.isnan(expected.estimate[0]) == (expected.status[0] >= 8)
    assert status_name(expected.status[0]) != "ok" or np.isfinite(x).all()


def test_the_graph_suits_an_old_runtime(trained, session):
    model = onnx.load_from_string(trained.clock.to_onnx())
    onnx.checker.check_model(model, full_check=True)
    assert model.ir_version == 7
    assert {(opset.domain, opset.version) for opset in model.opset_import} == {
        ("", 13),
        ("ai.onnx.ml", 1),
    }
    about = session.get_modelmeta().custom_metadata_map
    assert json.loads(about["cpgs"]) == trained.clock.sites
    assert (about["clock_id"], about["unit"], about["declined"]) == ("simulated", "years", "[5.0]")
    assert json.loads(about["status_codes"])["1"] == "filled"


@pytest.mark.outside
@pytest.mark.parametrize(
    "model", ["auto", "elastic-net:adult_age=20", "gradient-boosting:20", "svr:rbf"]
)
def test_an_old_runtime_gives_the_same_numbers(model, frozen, simulated, files):
    clock = cpgclock.train(
        *simulated, model=model, max_cpgs=9, folds=2, allow_training_data=True
    ).clock
    clock.save("old.yaml")
    x = simulated[0][clock.sites].mask(np.eye(160, len(clock.sites), dtype=bool)).to_numpy()
    np.save("x.npy", x)
    code = """import json, numpy, onnxruntime
assert onnxruntime.__version__ == "1.15.0"
found = onnxruntime.InferenceSession("old.onnx").run(None, {"betas": numpy.load("x.npy")})
print(json.dumps([y.tolist() for y in found]))"""
    expected = clock.evaluate(x, older_than=[18, 21, 25])
    outputs = json.loads(frozen(code))
    [metadata] = outputs.pop(7)  # where earlier releases have it
    assert json.loads(json.loads(metadata)["cpgs"]) == clock.sites
    for name, found in zip(OUTPUTS, outputs, strict=True):
        np.testing.assert_allclose(
            found, getattr(expected, name), atol=1e-3 if clock.core else 1e-9, rtol=0
        )


def test_gaps_are_flagged_widen_the_interval_and_can_withhold_the_age(trained, betas):
    clock, by_weight = trained.clock, list(trained.cpgs["cpg"])
    whole, absent = clock.score(betas), clock.score(betas.drop(columns=by_weight[2]))
    pd.testing.assert_frame_equal(absent, clock.score(betas.assign(**{by_weight[2]: np.nan})))
    assert absent["status"].str.startswith("filled").all()
    assert absent["coverage"][0] == pytest.approx(1 - trained.cpgs["weight"][2])
    assert (absent["upper"] - absent["lower"]).mean() > (whole["upper"] - whole["lower"]).mean()
    with pytest.warns(CpgclockWarning, match="low_coverage"):
        few = clock.score(betas[by_weight[4:]])
    assert few[["estimate", "lower", "upper"]].isna().all(axis=None)
    assert clock.score(betas[by_weight[4:]], min_coverage=0.1)["estimate"].notna().all()


def test_fills_are_the_conditional_mean_of_the_factor_model(trained, betas):
    spec, x = trained.clock.spec, betas.to_numpy()[:1].copy()
    loadings = np.array([site.loadings for site in spec.reference.sites])
    covariance = loadings @ loadings.T + np.diag([site.noise**2 for site in spec.reference.sites])
    centred = x[0] - [site.fill for site in spec.cpgs]
    solved = np.linalg.solve(covariance[3:, 3:], centred[3:])
    expected = x[0, :3] - centred[:3] + covariance[:3, 3:] @ solved
    x[0, :3] = np.nan
    found = trained.clock.evaluate(x)
    np.testing.assert_allclose(found.imputed[0, :3], expected)
    assert found.distance[0] == pytest.approx(centred[3:] @ solved / 9)


def test_odd_samples_are_flagged(trained, betas):
    slopes = pd.Series({site.cpg: site.effect for site in trained.clock.spec.reference.sites})
    odd = pd.DataFrame(
        {
            "another tissue": 1 - betas.iloc[0],
            "very young": (betas.mean() - 3 * betas.std() * np.sign(slopes)).clip(0, 1),
            "a stray value": betas.iloc[0].mask(np.arange(12) == 0, 7),
        }
    ).T
    status = trained.clock.score(pd.concat([odd, betas]))["status"]
    assert ("unusual" in status[0], "extrapolated" in status[1], status[2]) == (
        True,
        True,
        "out_of_range",
    )
    assert (status[3:] == "ok").mean() > 0.95


def test_the_chance_of_being_older_matches_the_interval(trained, betas):
    betas = pd.concat([betas.mean().to_frame().T, betas])
    first = trained.clock.score(betas[:1], level=0.8).iloc[0]
    limits = [first["lower"], first["estimate"], first["upper"]]
    found = trained.clock.score(betas[:1], older_than=limits).filter(like="p_older").iloc[0]
    np.testing.assert_allclose(found.astype(float), [0.9, 0.5, 0.1])
    with pytest.warns(
        CpgclockWarning, match="can't give the chance of being at least 10: its data, from ages"
    ):
        assert trained.clock.score(betas, older_than=10)["p_older_10"].isna().all()


def test_scales_are_converted_or_refused(trained, betas):
    clock = trained.clock
    for scale, values in (("percent", 100 * betas), ("m", np.log2(betas / (1 - betas)))):
        np.testing.assert_allclose(
            clock.score(values, scale=scale)["estimate"], clock.score(betas)["estimate"]
        )
        for task in (clock.score, lambda x: cpgclock.select(x, np.arange(len(x)) / 2)):
            with pytest.raises(InputError, match=f'scale="{scale}"'):
                task(values)
        with pytest.raises(InputError, match="Leave scale= out"):
            clock.score(betas, scale=scale)
    with pytest.warns(CpgclockWarning, match=betas.index[0]):
        mixed = clock.score(pd.concat([betas[:1], 100 * betas[1:]]), scale="percent")
    assert list(mixed["estimate"].isna()) == [True] + [False] * (len(betas) - 1)
    assert clock.score(betas.assign(**{clock.sites[0]: -0.002}))["estimate"].notna().all()


def test_nothing_matched_shows_both_sides(files, cli):
    error = cli("score betas.csv --clock horvath2013", status=2).err
    assert "cg00075967" in error
    assert "cg90000000" in error


def test_a_clock_that_lacks_most_sites_says_the_same_among_all_as_alone():
    few, whole = (cpgclock.load_clock(name) for name in ("horvath2013", "hannum2013"))
    means = dict(zip(whole.sites, whole.spec.fills, strict=True))
    betas = pd.DataFrame([dict.fromkeys(few.sites[:40], 0.4) | means] * 5).add_prefix("s", axis=0)
    betas.iloc[1, :9], betas.iloc[2, 3], betas.iloc[3, :40] = np.nan, 7, np.nan
    among = cpgclock.score(betas, "all", older_than=18).query("clock == 'horvath2013'")
    alone = few.score(betas, older_than=18)
    assert set(alone["status"]) == {"low_coverage", "out_of_range"}
    pd.testing.assert_frame_equal(among.reset_index(drop=True), alone)


def test_several_clocks_may_follow_one_option(files, cli):
    repeated = cli("score betas.csv --clock clock.yaml --clock . --level 0.9").out
    assert cli("score betas.csv --clock clock.yaml . --level 0.9").out == repeated
    assert repeated.count("simulated (2)") == 160


def test_replicates_are_summarised(trained, betas):
    usual = betas[(trained.clock.score(betas)["status"] == "ok").to_numpy()]
    usual = usual[trained.clock.score(usual)["estimate"].between(35, 70).to_numpy()][:10]
    runs = pd.concat([(usual + 0.002 * k).add_suffix(f"-{k}", axis=0) for k in range(3)])
    people = np.tile(np.arange(10), 3)
    table = trained.clock.score(runs, group=people)
    expected = table.groupby(people)["estimate"]
    np.testing.assert_allclose(table["group_mean"], expected.transform("mean"))
    np.testing.assert_allclose(table["group_sd"], expected.transform("std"))
    assert list(table["replicates"]) == [3] * 30


def test_replicates_that_are_flagged_or_disagree_give_no_false_mean(trained, betas):
    scores = trained.clock.score(betas).query("status == 'ok'").sort_values("estimate")
    young, old = betas.loc[scores["sample"].iloc[[10, -10]]].to_numpy()
    odd = np.where(np.arange(12) < 3, 1 - young.round(), young)
    runs = pd.DataFrame([young, odd, young, old, odd, 0 * old], list("abcdef"), betas.columns)
    table = trained.clock.score(runs, group=list("AABBCC"))
    assert list(table["replicates"]) == [1, 1, 2, 2, 0, 0]
    assert list(table["status"][[0, 2, 3]]) == ["ok", "discordant", "discordant"]
    np.testing.assert_array_equal(table["group_mean"], [table["estimate"][0]] * 2 + [np.nan] * 4)


def test_the_audit_records_inputs_and_every_fill(files, cli, trained, simulated):
    cli("score betas.csv --clock clock.yaml --level 0.9 --audit audit.json --out scores.csv")
    audit = json.loads((files / "audit.json").read_text())
    assert (
        audit["inputs"][0]["sha256"]
        == hashlib.sha256((files / "betas.csv").read_bytes()).hexdigest()
    )
    assert audit["clocks"][0]["checksum"] in (files / "clock.yaml").read_text()
    assert (audit["options"]["level"], audit["versions"]["numpy"]) == (0.9, np.__version__)
    gaps = simulated[0][trained.clock.sites].isna().stack()
    assert (
        {(f["sample"], f["cpg"]) for f in audit["clocks"][0]["filled"]}
        == set(gaps[gaps].index)
        != set()
    )


def test_names_stay_text_in_spreadsheets_and_still_join(files, cli, simulated):
    names = ["=HYPERLINK(1)", "-5", "+x", "@y", "'=z", "007"]
    betas = simulated[0][:6].set_axis(names)
    cpgclock.convert(betas, "odd")
    cli("score odd --clock clock.yaml --out scores.csv")
    written = pd.read_csv("scores.csv", dtype=str)["sample"]
    assert not written.str.match("[=+@-]").any()
    cohort = cpgclock.read("odd", samples="scores.csv")
    np.testing.assert_allclose(
        cohort.target("estimate").values, cpgclock.score(cohort, "clock.yaml")["estimate"]
    )


def test_scoring_loads_nothing_heavy(files):
    code = """import sys, cpgclock
cpgclock.load_clock("clock.yaml").score("betas.csv")
print({"sklearn", "numba", "torch", "rpy2"} & set(sys.modules))"""
    assert run(sys.executable, "-c", code).strip() == "set()"
