"""What `qc` says of a cohort as a whole, and what it declines to say."""

import warnings

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning
from cpgclock.analysis.age_agreement import judge_ages
from cpgclock.analysis.cell_fractions import shipped
from cpgclock.analysis.probe_values import POSITIONS
from cpgclock.analysis.tissue import _means
from cpgclock.annotation.arrays import sex_probes

NO_SITES = np.empty((0, 0))


def qc(betas, sheet=None, clocks="hannum2013", **options):
    return cpgclock.qc(betas, None if sheet is None else clocks, samples=sheet, **options)


def test_a_right_sheet_gets_its_correlation_and_no_warning(blood):
    with warnings.catch_warnings():
        warnings.simplefilter("error", CpgclockWarning)
        checked = qc(*blood)
    assert "r = 0.9" in checked.findings[-1]


def test_a_shuffled_sheet_is_the_first_finding(blood):
    betas, sheet = blood
    ages = np.random.default_rng(0).permutation(sheet["age"])
    with pytest.warns(CpgclockWarning, match="barely agree"):
        checked = qc(betas, sheet.assign(age=ages))
    assert "barely agree" in checked.findings[0]
    assert "shifted" not in checked.report
    assert "0 of 180" not in repr(checked)


@pytest.mark.parametrize("first", [0, 130])
def test_a_shift_is_found_in_the_sheets_own_order(blood, first):
    betas, sheet = blood[0], blood[1].sample(frac=1, random_state=0)
    sheet["age"] = [*sheet["age"][:first], *np.roll(sheet["age"][first:], 1)]
    with pytest.warns(CpgclockWarning, match="order of the sheet, .* one row below"):
        qc(betas, sheet)


@pytest.mark.parametrize("seed", range(5))
def test_ages_that_are_alike_raise_no_alarm(seed):
    random = np.random.default_rng(seed)
    ages = random.uniform(68, 72, 300)
    judged = judge_ages(ages, [ages + random.normal(0, 4, 300)], NO_SITES, [])
    assert not judged.is_poor
    assert judged.shift is None


def test_without_a_clock_the_sites_judge_the_sheet():
    cohort = cpgclock.simulate(120, 200)
    ages, betas = cohort.target().values, cohort.to_frame().to_numpy()
    assert not judge_ages(ages, [], betas, []).is_poor
    assert judge_ages(np.random.default_rng(0).permutation(ages), [], betas, []).is_poor
    assert judge_ages(np.roll(ages, -2), [], betas, []).shift.step == -2


def test_outliers_that_gather_in_a_group_are_pointed_out(blood):
    betas, sheet = blood
    is_patient = np.arange(180) < 20
    sheet = sheet.assign(syndrome=np.where(is_patient, "yes", "no"))
    sheet.loc[is_patient & (sheet["age"] > 55), "age"] -= 30
    with pytest.warns(CpgclockWarning, match="gather where syndrome is 'yes'"):
        qc(betas, sheet)


@pytest.mark.parametrize("prefix", ["cg9", "rs9"])
def test_a_stranger_among_a_subjects_samples_is_named(prefix):
    random = np.random.default_rng(0)
    people = 0.05 + 0.45 * random.integers(0, 3, (200, 21))
    who = np.repeat(np.arange(20), [3, *[2] * 19])
    sheet = pd.DataFrame({"subject": who.copy()}, [f"s{at}" for at in range(41)])
    who[[2, 40]] = 20, 7
    values = (people[:, who] + random.normal(0, 0.02, (200, 41))).clip(0, 1)
    betas = pd.DataFrame(values, [f"{prefix}{at:07}" for at in range(200)], sheet.index)
    others = pd.DataFrame(random.random((30, 41)), [f"cg8{at:07}" for at in range(30)], sheet.index)
    results = qc(pd.concat([others, betas]), sheet, None).results
    assert list(results["sample"][results["subject_mismatch"]]) == ["s2", "s39", "s40"]


def test_profiles_that_do_not_tell_people_apart_accuse_nobody(blood):
    sheet = blood[1][["sex"]].assign(subject=np.arange(180) // 2)
    assert qc(blood[0], sheet, None).results["subject_mismatch"].isna().all()


def test_a_sample_between_two_tissues_is_undetermined():
    means = _means().dropna()
    betas = means.assign(between=0.45 * means["cortex"] + 0.55 * means["muscle"])
    assert list(qc(betas).results["tissue"]) == [*means, "undetermined"]
    assert set(qc(betas[:30]).results["tissue"]) == {"undetermined"}


def test_a_male_with_a_few_y_probes_that_are_alike_is_not_called_female():
    x, y = ([name for name, on in sex_probes().items() if on == wanted] for wanted in "XY")
    autosomes = pd.Series(np.resize([0.05, 0.9, 0.1, 0.5], 2000)).rename("cg9{:07}".format)
    on_x = pd.Series(np.resize([0.05, 0.9, 0.5], 133), x[:133])
    male = pd.concat([autosomes, on_x, pd.Series([0.55, 0.6, 0.7, 0.65], y[:4])])
    assert qc(male.to_frame("male")).results["sex"][0] == "undetermined"


@pytest.mark.parametrize(("build", "depth"), [("hg19", 8), ("hg38", 60)])
def test_cell_fractions_come_from_reads(tmp_path, build, depth):
    random, means = np.random.default_rng(0), shipped("salas").means
    places = pd.read_csv(POSITIONS, index_col=0).reindex(means.index).dropna()
    shares = np.array([0.6, 0.05, 0.05, 0.15, 0.1, 0.05])
    methylated = random.binomial(depth, (means.loc[places.index] @ shares).clip(0, 1))
    start = places[f"pos_{build}"].astype(int).to_numpy()
    columns = [places[f"chr_{build}"], start, start, 100 * methylated / depth, methylated]
    table = pd.DataFrame(dict(enumerate([*columns, depth - methylated])))
    table.to_csv(tmp_path / "a.bismark.cov", sep="\t", header=False, index=False)
    cells = cpgclock.qc(tmp_path / "a.bismark.cov", min_depth=5).cells
    np.testing.assert_allclose(cells.iloc[0, 1:].astype(float), shares, atol=0.05)
