"""Published clocks on what is no sample, and on real samples."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock.clock.catalogue import published
from cpgclock.clock.status import status_name

OWN_TISSUE = {
    "hannum": ["horvath2013", "horvath2013_shrunk", "hannum2013"],
    "ten-studies": ["horvath2013", "horvath2013_shrunk"],
    "replicates": ["horvath2013", "hannum2013", "phenoage2018", "skinblood2018", "weidner2014"],
    "brain-27k": ["horvath2013", "horvath2013_shrunk"],
    "placenta": ["lee2019_rpc", "lee2019_cpc", "lee2019_refined_rpc"],
}


@pytest.mark.parametrize("name", published())
def test_what_is_no_sample_is_never_ok(name):
    clock, random = cpgclock.load_clock(name), np.random.default_rng(0)
    sample, is_z_scored = (
        np.array(clock.spec.tests[0].betas or clock.spec.fills),
        not clock.spec.takes_betas,
    )
    sample = 0.5 + 0.35 * sample if is_z_scored else sample
    noise, count = random.uniform(0, 0.03, len(sample)), len(sample)
    flat = [0 * sample, noise, 0 * sample + 1, 1 - noise, 0 * sample + 0.5, 0.5 + noise]
    shuffled = [random.permutation(sample) for _ in range(20)]
    zeros = [sample * (random.permutation(count) >= count / 5) for _ in range(20)]
    x = np.array([*flat, 1 - sample, *shuffled, *zeros])
    found = clock.evaluate((x - 0.5) / 0.35 if is_z_scored else x)
    assert "ok" not in map(status_name, found.status)
    if count >= 50 and sample.std() > 0.1 and any(x.limit < 0.3 for x in clock.spec.checks[:1]):
        assert np.isnan(found.estimate[:7]).all()
        assert np.isnan(found.estimate[7:27]).mean() >= 0.75


@pytest.mark.parametrize("name", OWN_TISSUE)
def test_a_clocks_own_tissue_passes(name, real):
    scores = cpgclock.score(real(name), OWN_TISSUE[name])
    passes = scores["estimate"].notna() & ~scores["status"].str.contains("unusual")
    assert passes.groupby(scores["clock"]).mean().min() >= 0.95


def test_another_tissue_is_unusual(shared):
    means = pd.read_csv(shared / "annotation/reference-means/whole_array_450k.csv.gz", index_col=0)
    clocks = ["lee2019_rpc", "mayne2017", "cortical2020", "phenoage2018", "hannum2013"]
    scores = cpgclock.score(means[["blood_biolearn", "cortex"]], clocks)
    is_unusual = scores["status"].str.contains("unusual").to_numpy().reshape(-1, 2)
    assert is_unusual.tolist() == [[1, 1], [1, 1], [1, 0], [0, 1], [0, 1]]
    assert scores["estimate"].notna().all()


def test_an_imported_clock_checks_where_it_has_means(real):
    table = pd.DataFrame(cpgclock.load_clock("hannum2013").coefficient_table())
    betas = real("replicates").to_frame().dropna(axis=1)[:1]
    betas = pd.concat([betas, (1 - betas).rename("inverted {}".format)])
    for given, expected in (
        (table, ["ok", "not_a_sample"]),
        (table.iloc[:, :2], ["unchecked"] * 2),
    ):
        clock = cpgclock.import_clock(given[given["cpg"].isin([*betas, "(Intercept)"])])
        assert list(clock.score(betas)["status"]) == expected
