"""A likelihood ratio is given only where it was earned. Reads are simulated from real betas."""

import json

import numpy as np
import onnx
import onnxruntime
import pandas as pd
import pytest

import cpgclock
from conftest import frames
from cpgclock import InputError
from cpgclock.clock.status import status_names

EVIDENCE = ["p_older_18", "lr_older_18"]


@pytest.fixture(scope="module")
def people(real):
    """The six best sites of `johansson` and the ages, in a random order."""
    betas, ages = frames(real("johansson"))
    betas = betas[cpgclock.select(betas, ages, max_cpgs=6)["cpg"]].dropna()
    betas = betas.sample(frac=1, random_state=0)
    return betas, ages[betas.index]


def sequenced(betas, depth, molecules=None, seed=0):
    """Return a long table of counts, from so many molecules or else from independent reads."""
    random, shares = np.random.default_rng(seed), betas.clip(0, 1).to_numpy()
    if molecules:
        shares = random.binomial(molecules, shares) / molecules
    methylated = pd.DataFrame(random.binomial(depth, shares), betas.index, betas.columns)
    table = methylated.stack().rename_axis(["sample", "site"]).rename("methylated").reset_index()
    return table.assign(depth=depth)


@pytest.fixture(scope="module")
def folds(people):
    """Clocks from 2,000 reads a site, each with the people that it never saw."""
    betas, ages = people
    return [
        (cpgclock.train(sequenced(betas[~own], 2000), ages, folds=5).clock, betas[own])
        for own in np.arange(len(ages)) % 4 == np.arange(4)[:, None]
    ]


@pytest.fixture(scope="module")
def clock(folds):
    return folds[0][0]


@pytest.fixture
def cases(folds, people):
    """Twelve people whom `clock` finds ok. The first is 17."""
    clock, betas = folds[0]
    betas = betas[(clock.score(sequenced(betas, 2000))["status"] == "ok").to_numpy()]
    first = (people[1][betas.index] - 17).abs().idxmin()
    return pd.concat([betas.loc[[first]], betas.drop(first)[:11]]).set_axis(list("ABCDEFGHIJKL"))


def scored(clock, betas, depth=2000, **options):
    return clock.score(sequenced(betas, depth), older_than=18, **options).set_index("sample")


def test_nine_in_ten_good_samples_get_a_ratio(folds):
    found = pd.concat([scored(*fold) for fold in folds])
    assert found["lr_older_18"].notna().mean() >= 0.95


@pytest.mark.parametrize("molecules", [15, 30, 100])
def test_molecules_cap_the_depth(folds, people, molecules):
    parts = []
    for seed, (clock, betas) in enumerate(folds):
        sheet = pd.DataFrame({"molecules": molecules}, betas.index)
        reads = sequenced(betas, 2000, molecules, seed)
        parts.append(clock.score(reads, samples=sheet, older_than=18).set_index("sample"))
    found = pd.concat(parts).dropna(subset="estimate")
    ages = people[1][found.index]
    assert len(found) > 0.99 * len(people[1])
    assert 0.92 <= ages.between(found["lower"], found["upper"]).mean() <= 0.98
    assert (found["lr_older_18"][ages < 18] >= 100).mean() <= 0.01
    assert (found["lr_older_18"][ages < 18] >= 10).mean() <= 0.1


def test_molecules_count_where_the_values_have_no_depth(people):
    betas, ages = people
    clock, cases = cpgclock.train(betas[:200], ages, folds=3).clock, betas[200:210]
    sheets = {"DNA (ng)": 500}, {"molecules": 30}
    array, few = (clock.score(cases, samples=pd.DataFrame(x, cases.index)) for x in sheets)
    pd.testing.assert_frame_equal(array, clock.score(cases))
    assert (few["upper"] - few["estimate"] > 1.5 * (array["upper"] - array["estimate"])).all()


def test_the_advice_for_values_with_no_depth_works(clock, cases):
    with pytest.warns(UserWarning, match="a column `molecules`"):
        assert set(clock.score(cases)["status"]) == {"no_depth"}
    sheet = pd.DataFrame({"molecules": 500}, cases.index)
    assert clock.score(cases, samples=sheet, older_than=18)[EVIDENCE].notna().all(axis=None)


def test_the_report_says_what_was_assumed_of_the_molecules(clock, cases):
    reads = sequenced(cases, 2000)
    by_count = pd.DataFrame({"Molecules": 30}, cases.index)
    by_weight = pd.DataFrame({"DNA (ng)": 1}, cases.index)
    counted, weighed = (clock.score(reads, samples=sheet) for sheet in (by_count, by_weight))
    pd.testing.assert_frame_equal(counted, weighed)
    assert "each read is assumed" in clock.report_case(reads, "A")
    assert "1 ng" in clock.report_case(reads, "A", samples=by_weight)
    with pytest.raises(InputError, match="not an amount"):
        clock.score(reads, samples=-by_count)


def test_a_limit_needs_people_near_it():
    random = np.random.default_rng(0)
    ages = np.r_[random.uniform(0, 1, 12), random.uniform(30, 90, 500), random.uniform(14, 17, 50)]
    betas = pd.DataFrame(0.15 + ages[:, None] / 200 + random.normal(0, 0.03, (562, 6)))
    betas = betas.add_prefix("cg1000000").rename(index="s{}".format)
    clock = cpgclock.train(betas[:512], ages[:512], folds=4).clock
    with pytest.warns(UserWarning, match="18"):
        found = clock.score(betas[512:], older_than=[18, 60])
    assert found[EVIDENCE].isna().all(axis=None)
    assert found["lr_older_60"].notna().any()
    assert np.isnan(run_graph(clock, betas[512:])["lr_older"]).all()


def run_graph(clock, betas, depth=None, **options):
    content = clock.to_onnx(with_depth=depth is not None, **options)
    session, x = onnxruntime.InferenceSession(content), betas[clock.sites].to_numpy(float)
    inputs = {"betas": x} | ({} if depth is None else {"depth": np.full(x.shape, float(depth))})
    names = [output.name for output in session.get_outputs()]
    found = dict(zip(names, session.run(None, inputs), strict=True))
    return found | {"status": status_names(found["status"])}


def test_a_suspect_sample_gets_no_evidence(clock, cases):
    assert scored(clock, cases)[EVIDENCE].notna().all(axis=None)
    sheet = pd.DataFrame({"conversion": 0.995, "run": ["1"] + ["2"] * 11}, cases.index)
    unusual = cases.copy()
    unusual.loc["A"] = 1 - unusual.loc["A"]
    found = {
        "poor_conversion": scored(clock, cases, samples=sheet.assign(conversion=0.75)),
        "unchecked": scored(clock, cases, samples=sheet.assign(conversion=[None] + [0.99] * 11)),
        "failed_run": scored(
            clock, cases, samples=sheet.assign(control=[""] * 11 + ["blank"], run=1)
        ),
        "discordant": scored(clock, cases, group=["A"] * 12),
        "unusual": scored(clock, unusual),
    }
    for flag, table in found.items():
        assert flag in table["status"]["A"]
        assert table.loc["A", EVIDENCE].isna().all(), flag
    page = clock.report_case(
        sequenced(cases, 2000), "A", samples=sheet.assign(conversion=0.75), older_than=18
    )
    assert "conversion rate is too low" in page
    assert "to 1 for" not in page


@pytest.fixture
def plate(cases):
    """The reads of `cases` and of a blank and a methylated control that are right, and a sheet."""
    betas = cases.copy()
    betas.loc["full"] = 0.98
    sheet = pd.DataFrame({"control": "", "run": "Run1"}, [*betas.index, "water"])
    sheet.loc[["full", "water"], "control"] = "100%", "blank"
    return betas, sheet


def with_blank(betas, stray_reads):
    blank = sequenced(betas[:1].set_axis(["water"]), stray_reads)
    return pd.concat([sequenced(betas, 2000), blank])


def statuses(clock, reads, sheet):
    return clock.score(reads, samples=sheet).set_index("sample")["status"]


def test_a_blank_may_have_a_few_stray_reads(clock, plate):
    betas, sheet = plate
    assert set(statuses(clock, with_blank(betas, 12), sheet)) == {"ok", "control_passed"}
    assert statuses(clock, with_blank(betas, 60), sheet)["A"] == "failed_run"


@pytest.mark.parametrize(
    ("of_blank", "status"),
    [
        (["run1", "P2"], "failed_run"),
        (["RUN 01", ""], "failed_run"),
        (["Run2", "P1"], "failed_run"),
        (["Run2", "P2"], "ok"),
    ],
)
def test_a_blank_stands_for_its_run_and_its_plate(clock, plate, of_blank, status):
    betas, sheet = plate[0], plate[1].assign(plate="P1")
    sheet.loc["water", ["run", "plate"]] = of_blank
    assert statuses(clock, with_blank(betas, 500), sheet)["A"] == status


def test_a_run_with_no_control_is_said_to_have_none(clock, plate):
    betas, sheet = plate
    sheet.loc["B", "run"] = "Run7"
    with pytest.warns(UserWarning, match="The run of 'B' has no control"):
        statuses(clock, with_blank(betas, 12), sheet)


def test_a_control_that_was_not_given_leaves_its_run_unchecked(clock, plate):
    betas, sheet = plate
    reads = sequenced(betas[:1], 2000)
    with pytest.warns(UserWarning, match="control that is not in the data"):
        assert statuses(clock, reads, sheet)["A"] == "unchecked"
    assert "that was not given" in clock.report_case(reads, "A", samples=sheet)


def test_a_control_fails_at_one_locus(clock, plate):
    betas, sheet = plate
    betas.loc["full", clock.sites[0]] = 0.4
    with pytest.warns(UserWarning, match=f"'full' failed: it reads 4.% at {clock.sites[0]}"):
        found = statuses(clock, with_blank(betas, 12), sheet)
    assert (found["full"], found["A"]) == ("control_failed", "failed_run")


@pytest.mark.parametrize("task", ["train", "calibrate", "validate"])
def test_poorly_converted_samples_are_left_out(folds, people, task):
    clock, betas = folds[0][0], folds[0][1][:40]
    sheet = pd.DataFrame({"age": people[1], "conversion": 0.995}).loc[betas.index]
    sheet.iloc[:15, 1] = 0.75
    reads = sequenced(betas, 2000)
    with pytest.warns(UserWarning, match=f"15 .*{betas.index[0]}"):
        used = {
            "train": lambda: cpgclock.train(reads, samples=sheet).clock.spec.training.samples,
            "calibrate": lambda: (
                cpgclock.calibrate(reads, clock, samples=sheet).spec.training.samples
            ),
            "validate": lambda: cpgclock.validate(reads, clock, samples=sheet).results["n_samples"][
                0
            ],
        }[task]()
    assert used == 25


def test_a_clock_with_no_skill_is_never_ok(people):
    betas, ages = people
    clock = cpgclock.train(betas, ages.to_numpy()[::-1], folds=4).clock
    assert all("no_skill" in status for status in clock.score(betas)["status"])
    assert all("no_skill" in status for status in run_graph(clock, betas)["status"])


def test_a_slip_in_one_value_is_flagged_and_named(clock, cases, people):
    for site in clock.sites:
        slipped = cases.assign(**{site: cases[site] / 100})
        if people[0][site].min() > 0.1:
            with pytest.warns(UserWarning, match=f"{site} of A"):
                assert scored(clock, slipped)["status"].str.contains("unusual").all()
            outside = run_graph(clock, slipped, 2000)["outside"]
            assert (outside == np.equal(clock.sites, site)).all()


def test_a_faint_blank_gets_no_age():
    clock = cpgclock.load_clock("weidner2014")
    blank = pd.DataFrame(
        [[0.012, 0.008, 0.021], clock.spec.fills], ["water", "person"], clock.sites
    )
    found = clock.score(blank)
    assert found["status"][0] == "not_a_sample"
    assert found["estimate"].isna().tolist() == [True, False]


def test_a_graph_says_that_it_lacks_the_depth(clock, cases):
    found = run_graph(clock, cases)
    assert set(found["status"]) == {"no_depth"}
    assert np.isnan(found["lr_older"]).all()
    assert np.isfinite(found["estimate"]).all()
    assert np.isfinite(run_graph(clock, cases, 20)["lr_older"][:, 0]).all()


def test_a_graph_says_that_it_lacks_the_normalisation():
    clock = cpgclock.load_clock("horvath2013")
    typical = pd.DataFrame([clock.spec.fills], columns=clock.sites)
    assert run_graph(clock, typical)["status"] == ["unnormalised"]
    assert run_graph(clock, typical, no_normalise=True)["status"] == ["ok"]


def test_check_refuses_a_graph_with_a_constant_changed(clock, tmp_path):
    clock.save(tmp_path / "clock.yaml")
    assert "node for node" in " ".join(cpgclock.check(tmp_path / "clock.yaml").values())
    model = onnx.load(tmp_path / "clock.onnx")
    assert model.producer_version == cpgclock.__version__
    assert cpgclock.__version__ in json.dumps({x.key: x.value for x in model.metadata_props})
    for constant in model.graph.initializer[::4]:
        values, original = onnx.numpy_helper.to_array(constant), constant.SerializeToString()
        if values.dtype != float or not np.isfinite(values).any():
            continue
        constant.CopyFrom(onnx.numpy_helper.from_array(values * 1.001 + 0.0007, constant.name))
        onnx.save(model, tmp_path / "deployed.onnx")
        with pytest.raises(InputError, match="not this clock's graph"):
            cpgclock.check(tmp_path / "deployed.onnx", clock=clock)
        constant.ParseFromString(original)
