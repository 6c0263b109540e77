"""Normalisation, your own fills, and scoring with every clock at once. The arrays are simulated."""

import json

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError

WEIDNER = pd.DataFrame(
    {"A": [0.7, 0.6, 0.15], "B": [0.4, 0.35, 0.38]}, ["cg02228185", "cg25809905", "cg17861230"]
)


@pytest.fixture(scope="module")
def arrays():
    """Horvath's gold standard, distorted, with the means of Zhang's sites and filler beside it."""
    random, step = np.random.default_rng(0), cpgclock.load_clock("horvath2013").spec.normalise
    zhang = cpgclock.load_clock("zhang2019").spec
    filler = [f"cg9{at:07}" for at in range(200_000)]
    means = pd.concat(
        [
            pd.Series(step.reference.numbers("mean"), step.reads),
            pd.Series(0.5 + 0.35 * zhang.fills, zhang.sites),
            pd.Series(random.beta(0.5, 0.5, len(filler)), filler),
        ]
    )
    means = means[~means.index.duplicated()].clip(0.01, 0.99)
    noise = random.normal(0, 0.01, (4, len(means)))
    return pd.DataFrame(
        {f"s{at}": (0.05 + 0.85 * means + x).round(4) for at, x in enumerate(noise)}
    )


def test_the_status_says_when_a_sample_is_not_normalised(arrays):
    clock = cpgclock.load_clock("horvath2013")
    assert set(clock.score(arrays)["status"]) == {"ok"}
    plain = clock.score(arrays, no_normalise=True)
    assert (plain["estimate"] - clock.score(arrays)["estimate"]).abs().min() > 0.5
    with pytest.warns(CpgclockWarning, match="could not normalise 4 of 4"):
        few = clock.score(arrays.loc[clock.sites])
    assert set(few["status"]) == {"unnormalised"}
    assert few["estimate"].tolist() == pytest.approx(plain["estimate"].tolist())
    with pytest.raises(InputError, match="no_normalise=True is for"):
        cpgclock.score(arrays, "zhang2019", no_normalise=True)


def test_z_scores_need_the_whole_array(arrays):
    spec = cpgclock.load_clock("zhang2019").spec
    z = ((arrays - arrays.mean()) / arrays.std()).loc[spec.sites]
    expected = spec.intercept + spec.coefficients @ z
    np.testing.assert_allclose(cpgclock.score(arrays, "zhang2019")["estimate"], expected)
    cut = cpgclock.score(arrays.loc[spec.sites], "zhang2019")
    assert set(cut["status"]) == {"cannot_normalise"}
    assert cut["estimate"].isna().all()
    parts = cpgclock.score(
        [arrays[["s0"]], arrays[:-5000][["s1"]], arrays[["s2", "s3"]].T], "zhang2019"
    )
    np.testing.assert_allclose(parts["estimate"][[0, 2, 3]], expected.iloc[[0, 2, 3]])


@pytest.mark.parametrize("name", ["horvath2013", "zhang2019"])
def test_normalising_makes_no_sample_of_what_is_none(arrays, name):
    random, real = np.random.default_rng(1), arrays["s0"]
    site = cpgclock.load_clock(name).sites[3]
    junk = {
        "blank": random.uniform(0, 0.03, len(real)),
        "half": random.normal(0.5, 0.02, len(real)),
        "inverted": 1 - real,
        "shuffled": random.permutation(real),
        "zeros": real * (random.random(len(real)) > 0.2),
        "typo": real.mask(real.index == site, 55),
    }
    scores = cpgclock.score(arrays.assign(**junk), name, keep=list(junk)).set_index("sample")
    assert scores["estimate"][["blank", "half", "inverted", "shuffled", "typo"]].isna().all()
    assert scores["status"]["zeros"] != "ok"
    np.testing.assert_allclose(scores["estimate"][:4], cpgclock.score(arrays, name)["estimate"])


def test_all_gives_each_clock_what_it_gives_alone(arrays, tmp_path):
    arrays.to_csv(path := tmp_path / "arrays.csv")
    wide = cpgclock.score(path, "all", wide=True)
    assert list(wide["sample"]) == list(arrays)
    assert wide.shape[1] == 1 + 2 * len(cpgclock.list_clocks())
    for name in ("horvath2013", "knight2016", "zhang2019", "phenoage2018"):
        alone = cpgclock.score(path, name)
        np.testing.assert_allclose(wide[name], alone["estimate"], atol=1e-9)
        assert list(wide[f"{name}_status"]) == list(alone["status"])


def test_a_clock_that_does_not_apply_stops_nothing():
    with pytest.warns(CpgclockWarning, match="clocks give no estimate") as warned:
        scores = cpgclock.score(WEIDNER, "all").set_index("clock")
    assert len(warned) == 1
    assert scores["estimate"]["weidner2014"].round(3).tolist() == [30.005, 81.731]
    assert set(scores["status"].drop("weidner2014")) == {"low_coverage"}
    with pytest.raises(InputError, match="scale="):
        cpgclock.score(100 * WEIDNER, "all")
    with pytest.raises(InputError, match="none of their sites"):
        cpgclock.score(WEIDNER.rename(lambda site: "cg9" + site[3:]), "all")


def test_a_dict_names_its_clocks_and_wide_refuses_what_it_cannot_show():
    named = {"ours": "weidner2014", "again": cpgclock.load_clock("weidner2014")}
    table = cpgclock.score(WEIDNER, named, wide=True)
    assert list(table) == ["sample", "ours", "again", "ours_status", "again_status"]
    for options in ({"older_than": 18}, {"level": 0.9}, {"group": ["x", "x"]}):
        with pytest.raises(InputError, match="has no columns for"):
            cpgclock.score(WEIDNER, named, wide=True, **options)
    with pytest.raises(InputError, match="two columns"):
        cpgclock.score(WEIDNER, {"sample": "weidner2014"}, wide=True)
    with pytest.raises(InputError, match="differ by species"):
        cpgclock.score(WEIDNER, named, species="dog")


def test_a_reference_gives_the_values_to_impute(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    WEIDNER.drop("cg25809905").to_csv("lacking.csv")
    WEIDNER.to_csv("cohort.csv")
    WEIDNER.mean(axis=1).to_csv("means.csv", header=["mean"], index_label="cpg")
    complete = WEIDNER.T.assign(cg25809905=0.475)
    expected = cpgclock.score(complete, "weidner2014")["estimate"]
    for reference in ("cohort.csv", "means.csv"):
        line = (
            f"score lacking.csv --clock weidner2014 --reference {reference} --audit a.json --force"
        )
        found = cli(line).table()
        np.testing.assert_allclose(found["estimate"], expected)
        assert found["status"].str.startswith("filled").all()
    record = json.loads((tmp_path / "a.json").read_text())
    assert [entry["file"] for entry in record["inputs"]] == ["lacking.csv", "means.csv"]
    assert record["clocks"][0]["filled"][0]["value"] == pytest.approx(0.475)
    assert "input" in cli(f"{line} --out means.csv", status=2).err
    with pytest.raises(InputError, match="not betas"):
        cpgclock.score("lacking.csv", "weidner2014", reference=100 * WEIDNER)
    with pytest.raises(InputError, match="none of the clocks' sites"):
        cpgclock.score(
            "lacking.csv", "weidner2014", reference=WEIDNER.rename(lambda x: "cg9" + x[3:])
        )


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("GrimAge2", "research only"),
        ("DunedinPACE", "fetch dunedinpace.*accept_terms=True"),
        ("pchorvath", "fetch pc_horvath2013"),
        ("horvath", "horvath2013"),
    ],
)
def test_asking_for_a_clock_that_is_not_at_hand(name, answer):
    with pytest.raises(InputError, match=answer):
        cpgclock.score(WEIDNER, name)


@pytest.mark.parametrize("name", ["horvath2013", "zhang2019"])
def test_a_calibrated_clock_treats_samples_as_its_calibration_did(arrays, name, tmp_path):
    clock, random = cpgclock.load_clock(name), np.random.default_rng(2)
    ages = pd.Series(random.uniform(20, 70, 24), [f"p{at}" for at in range(24)])
    drift = pd.Series(np.sign(clock.spec.coefficients), clock.sites).reindex(arrays.index).fillna(0)
    people = pd.DataFrame({p: arrays["s0"] + drift * age / 2e3 for p, age in ages.items()})
    people = (people + random.normal(0, 0.002, people.shape)).clip(0.001, 0.999)
    calibrated = cpgclock.calibrate(people, clock, target=ages)
    calibrated.save(tmp_path / "ours.yaml")
    assert calibrated.spec.normalise == clock.spec.normalise
    assert (
        cpgclock.score(people, tmp_path / "ours.yaml")["estimate"] - ages.values
    ).abs().max() < 4
    if name == "horvath2013":
        assert (
            cpgclock.calibrate(people.loc[clock.sites], clock, target=ages).spec.normalise is None
        )


def test_validate_with_all_keeps_the_clocks_that_apply(real):
    results = cpgclock.validate(real("replicates"), "all").results.set_index("clock")
    assert {"horvath2013", "hannum2013"} <= set(results.index)
    assert not {"knight2016", "abec"} & set(results.index)
    assert results["mae"][["epitoc1", "horvath2013"]].isna().tolist() == [True, False]
