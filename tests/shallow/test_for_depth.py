"""Clocks for shallow sequencing, on simulated reads."""

import pickle

import numpy as np
import onnxruntime
import pandas as pd
import pytest
from scipy.stats import multivariate_normal

import cpgclock
from cpgclock.clock.status import status_names
from cpgclock.errors import InputError
from simulated_reads import animals, counts, reads

pytestmark = pytest.mark.filterwarnings("ignore::cpgclock.errors.CpgclockWarning")

BETAS, AGES = animals(120, seed=1)
NEW, NEW_AGES = animals(400, seed=2)


def scored(clock, table, ages=NEW_AGES, **options):
    scores = clock.score(table, genome="mm10", **options).set_index("sample")
    ages = ages[scores.index]
    return scores.assign(
        error=(scores["estimate"] - ages).abs(),
        covered=ages.between(scores["lower"], scores["upper"]),
        width=scores["upper"] - scores["lower"],
    )


def test_shallow_data_makes_a_clock_for_its_depth(shallow):
    assert shallow.clock.spec.counts.depth == pytest.approx(2, abs=0.1)
    assert shallow.metrics["mae"] < 0.6 * (AGES - AGES.median()).abs().mean()
    assert shallow.depths["mae"].is_monotonic_decreasing
    assert shallow.depths["mae"].iloc[-1] == pytest.approx(shallow.metrics["mae"])
    assert "Error against depth" in shallow.report
    assert "weighted by its reads" in shallow.methods
    assert "depths.csv" in shallow.files()


def test_unlike_depths_are_not_taken_for_an_effect(shallow):
    betas, ages = animals(300, seed=3, ages=(24, 29))
    table = pd.concat([reads(betas[:150], 0.4, spread=6), reads(betas[150:], 2, spread=6)])
    sheet = pd.DataFrame({"age": ages, "arm": np.repeat(["control", "deeper"], 150)})
    checked = cpgclock.validate(table, shallow.clock, samples=sheet, by="arm")
    means = checked.predictions.groupby("group")["estimate"].mean()
    assert means["deeper"] - means["control"] > 2
    assert checked.associations["lower"][0] < 0 < checked.associations["upper"][0]
    assert checked.results["adjusted_for"][0] == "age, depth"
    assert "estimate ~ age + arm + log_depth + age:log_depth" in checked.methods


@pytest.mark.parametrize("depth", [30, 1000])
def test_deep_reads_make_the_usual_clock(depth):
    trained = cpgclock.train(reads(BETAS.iloc[:40, :20], depth, spread=3), AGES, folds=2)
    assert trained.clock.spec.counts is None


@pytest.mark.parametrize(("depth", "spread"), [(0.5, 1), (2, 1), (2, 10), (8, 10)])
def test_intervals_follow_each_samples_reads(shallow, depth, spread):
    scores = scored(shallow.clock, table := reads(NEW, depth, spread=spread))
    assert 0.91 < scores["covered"][scores["estimate"].notna()].mean() < 0.99
    assert scores["status"].str.contains("unusual|filled").mean() < 0.02
    assert (scores["status"] == "ok").mean() > 0.85
    if spread > 1:
        assert scores["width"].corr(table.groupby("sample")["depth"].sum(), "spearman") < -0.3


def test_a_clock_from_betas_is_measured_on_simulated_reads():
    trained = cpgclock.train(BETAS, AGES, for_depth=1, folds=3, genome="mm10")
    assert list(trained.depths["depth"]) == [0.1, 0.3, 1, 3, 10, 30]
    scores = scored(trained.clock, reads(NEW, 1))
    assert scores["error"].mean() == pytest.approx(trained.metrics["mae"], rel=0.2)
    assert "simulated" in trained.methods


def test_too_few_reads_give_no_estimate(shallow):
    scores = scored(shallow.clock, reads(NEW, 0.01))
    assert (scores["status"] == "low_coverage").mean() > 0.75  # a read at a strong site tells
    assert scores["width"].min() > 0.6 * np.ptp(AGES)
    assert scores["estimate"].isna().equals(scores["status"] == "low_coverage")


def test_a_stated_least_depth_wins(shallow):
    table = reads(NEW[:30], 10)
    deep_only = scored(shallow.clock, table[table["depth"] >= 10])
    pd.testing.assert_frame_equal(scored(shallow.clock, table, min_depth=10), deep_only)
    assert (scored(shallow.clock, table)["coverage"] > deep_only["coverage"]).all()


def test_a_result_is_the_samples_own_and_other_clocks_keep_their_least_depth(shallow):
    table = reads(NEW[:20], 8)
    usual = cpgclock.train(BETAS, AGES, max_cpgs=3, folds=2, id="usual").clock
    alone = scored(shallow.clock, table[table["sample"] == NEW.index[7]])
    both = cpgclock.score(table.sample(frac=1, random_state=0), [usual, shallow.clock])
    both = both.set_index(["clock", "sample"])
    assert both["estimate"]["clock", NEW.index[7]] == pytest.approx(alone["estimate"].item())
    assert both["coverage"]["usual"].mean() < 0.5


@pytest.mark.parametrize("fault", ["another tissue", "unconverted", "blank"])
def test_what_is_no_such_sample_is_not_ok(shallow, fault):
    betas = {
        "another tissue": NEW[:40] * 0 + np.random.default_rng(0).permutation(NEW.mean()),
        "unconverted": NEW[:40] * 0.3 + 0.7,
        "blank": NEW[:40] * 0,
    }[fault]
    assert not (scored(shallow.clock, reads(betas, 5))["status"] == "ok").any()


def test_chance_hits_on_another_build_give_no_age(shallow, tmp_path):
    def write(starts):
        lines = [f"chr2\t{x}\t{x}\t{100 * (x % 2)}\t{x % 2}\t{1 - x % 2}\n" for x in starts]
        (path := tmp_path / "a.bismark.cov").write_text("".join(lines))
        return path

    elsewhere = np.cumsum(np.random.default_rng(0).integers(2, 12, 90_000))
    with pytest.raises(InputError, match="another build"):
        shallow.clock.score(write(elsewhere))
    own = [int(site[5:]) for site in shallow.clock.sites]
    assert shallow.clock.score(write(np.union1d(elsewhere[::10], own)))["coverage"][0] == 1


def test_shallow_betas_with_no_counts_are_not_ok(shallow):
    methylated, depths = counts(NEW[:20], 2)
    betas = pd.DataFrame(methylated / np.where(depths, depths, np.nan), NEW.index[:20], NEW.columns)
    assert set(scored(shallow.clock, betas)["status"]) == {"not_a_sample"}


def test_animals_beyond_the_ages_are_flagged(shallow):
    betas, ages = animals(100, seed=3, ages=(42, 48))
    scores = scored(shallow.clock, reads(betas, 4), ages)
    assert ((scores["status"] == "ok") & ~scores["covered"]).mean() < 0.1


@pytest.mark.parametrize("is_deep", [False, True])
def test_neighbours_on_one_read_count_once(is_deep):
    (betas, ages), (new, new_ages) = (animals(n, n, sites_per_region=5) for n in (120, 300))
    apart = (betas + np.random.default_rng(0).normal(0, 0.1, betas.shape)).clip(0, 1)
    data = apart if is_deep else reads(betas, 2, sites_per_read=5)
    clock = cpgclock.train(data, ages, for_depth=2, folds=3).clock
    share = clock.spec.counts.model(clock.spec.fills).share
    assert np.median(share) == pytest.approx(1 / 3 if is_deep else 1 / 5, abs=0.02)
    scores = scored(clock, reads(new, 2, seed=1, sites_per_read=5), new_ages)
    assert scores["covered"].mean() > (0.85 if is_deep else 0.9)  # these agree more than is assumed


def test_shuffled_ages_and_repeats_give_no_skill():
    betas, ages = animals(100, seed=4, regions=600)
    ages[:] = np.random.default_rng(0).permutation(ages)
    table = reads(betas, 2)
    twice = pd.concat([table, table.assign(sample=table["sample"] + "b")])
    trained = cpgclock.train(twice, pd.concat([ages, ages.add_suffix("b")]), folds=4)
    assert trained.metrics["r2"] < 0.05
    assert "ok" not in set(scored(trained.clock, table, ages)["status"])


def test_the_clock_does_not_depend_on_order_files_or_threads(shallow, tmp_path):
    table = reads(BETAS, 2).sample(frac=1, random_state=1)
    for folder, ids in ("first", AGES.index[:50]), ("second", AGES.index[50:]):
        (tmp_path / folder).mkdir()
        for sample, lines in table[table["sample"].isin(ids)].groupby("sample"):
            start, (_, _, methylated, depth) = lines["site"].str[5:], lines.T.to_numpy()
            columns = [
                "chr2",
                start,
                start,
                100 * methylated / depth,
                methylated,
                depth - methylated,
            ]
            file = tmp_path / folder / f"{sample}.bismark.cov"
            pd.DataFrame(dict(enumerate(columns))).to_csv(file, sep="\t", header=False, index=False)
    folders = [tmp_path / "second", tmp_path / "first"]
    again = cpgclock.train(folders, AGES, folds=4, jobs=1, genome="mm10")
    assert again.metrics["mae"] == pytest.approx(shallow.metrics["mae"], rel=0.02)
    assert sorted(again.clock.sites) == sorted(shallow.clock.sites)
    from_files = scored(shallow.clock, folders, AGES)["estimate"]
    assert np.allclose(from_files, scored(shallow.clock, table, AGES)["estimate"][from_files.index])


def test_lists_of_sites_and_a_cap_hold():
    useless, best = BETAS.columns[1], BETAS.corrwith(AGES).abs().idxmax()
    trained = cpgclock.train(
        reads(BETAS, 2), AGES, max_cpgs=30, include=useless, exclude=best, folds=2
    )
    assert len(trained.clock.sites) == 30
    assert useless in trained.clock.sites
    assert best not in trained.clock.sites


def test_the_likelihood_is_that_of_a_multivariate_normal(shallow):
    spec = shallow.clock.spec
    model = spec.counts.model(spec.fills)
    methylated, depths = (x[0] for x in counts(NEW[spec.sites], 3))
    has_reads, per_read = depths > 0, 1 / np.maximum(depths, 1)
    fit = model.fit((methylated * per_read)[None], 1.0 * has_reads[None], per_read[None])
    curves, factors = np.hsplit(model.loadings[has_reads], [2])
    covariance = factors @ factors.T + np.diag(1 / model.weights(per_read)[has_reads])
    density = multivariate_normal(cov=covariance).logpdf
    residuals, place = (methylated * per_read - model.means)[has_reads], np.array([0.7, -0.4])
    ours = fit.evidence[0] @ place - place @ fit.precision[0] @ place / 2
    assert ours == pytest.approx(density(residuals - curves @ place) - density(residuals))


def test_the_graph_takes_counts(shallow, tmp_path):
    shallow.save(tmp_path)
    clock, betas = cpgclock.load_clock(tmp_path), NEW[shallow.clock.sites][:30]
    methylated, depths = (1.0 * x for x in counts(betas, 0.1, spread=30))
    expected = scored(clock, reads(betas, 0.1, spread=30)).reindex(betas.index)
    session = onnxruntime.InferenceSession(tmp_path / "clock.onnx")
    names = ["estimate", "lower", "upper", "status"]
    *numbers, status = session.run(names, {"methylated": methylated, "depth": depths})
    assert np.allclose(np.transpose(numbers), expected[names[:3]], equal_nan=True)
    assert status_names(status) == list(expected["status"].fillna("low_coverage"))
    [status] = session.run(["status"], {"methylated": depths * 1.05, "depth": depths + 0})
    assert set(status_names(status[depths.any(axis=1)])) == {"out_of_range"}
    assert "node for node" in str(cpgclock.check(tmp_path / "clock.onnx", clock=clock))
    assert pickle.loads(pickle.dumps(shallow)).clock.spec == shallow.clock.spec


def test_calibration_removes_an_assays_bias(shallow):
    older = animals(1, 0, ages=(22, 22))[0].iloc[0] - animals(1, 0, ages=(16, 16))[0].iloc[0]
    biased = (NEW + older).clip(0, 1)
    calibrated = cpgclock.calibrate(reads(biased[:80], 4), shallow.clock, target=NEW_AGES[:80])
    before, after = (scored(x, reads(biased[80:], 4)) for x in (shallow.clock, calibrated))
    assert after["error"].mean() < 0.7 * before["error"].mean()
    assert after["covered"].mean() > 0.9 > before["covered"].mean()


def test_its_training_samples_are_known_again(shallow):
    with pytest.raises(InputError, match="trained on these samples"):
        cpgclock.validate(reads(BETAS, 0.5, seed=5), shallow.clock, target=AGES)


def test_replicates_agree_within_their_own_intervals(shallow):
    twice = pd.concat([NEW[:100], NEW[:100].set_axis(NEW.index[100:200])])
    people = pd.Series(np.tile(np.arange(100), 2), twice.index)
    statuses = shallow.clock.score(reads(twice, 2), group=people)["status"]
    assert statuses.str.contains("discordant").mean() < 0.08


def test_what_it_can_not_do_is_refused(shallow):
    with pytest.raises(InputError, match=r"takes no .*model"):
        cpgclock.train(BETAS, AGES, for_depth=1, model="lasso")
    with pytest.raises(InputError, match="imputes nothing"):
        shallow.clock.score(reads(NEW[:3], 2), reference=NEW)
    with pytest.raises(InputError, match="page can't run it"):
        shallow.clock.to_html()
    with pytest.warns(UserWarning, match="no evidence for an age limit"):
        scores = shallow.clock.score(reads(NEW[:3], 2), older_than=18)
    assert scores["p_older_18"].isna().all()


def test_reads_simulated_from_real_blood(real):
    cohort = real("hannum")
    betas, sheet = cohort.to_frame().astype(float), pd.DataFrame(cohort.sheet.columns)
    metrics = cpgclock.train(reads(betas, 10, spread=1), samples=sheet, folds="fold").metrics
    assert metrics["mae"] < 6.1  # what a binomial likelihood on the best 200 sites has reached
    assert 0.92 < metrics["interval_coverage"] < 0.98
