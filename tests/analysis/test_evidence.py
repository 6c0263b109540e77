"""The cost of likelihood ratios, against scikit-learn's log loss and isotonic regression."""

import numpy as np
import pandas as pd
import pytest
from sklearn.isotonic import IsotonicRegression
from sklearn.metrics import log_loss
from sklearn.utils import compute_sample_weight

import cpgclock
from cpgclock.analysis.evidence import cllr, minimum_cllr


def bits(is_older, chances):
    weights = compute_sample_weight("balanced", is_older)
    return log_loss(is_older, chances, sample_weight=weights) / np.log(2)


@pytest.mark.parametrize("seed", range(5))
def test_the_costs_are_balanced_log_losses(seed):
    random = np.random.default_rng(seed)
    is_older = random.random(300) < 0.8
    ratios = np.exp(random.normal(3 * is_older - 1, 2)).clip(1 / 200, 30)  # ties at the caps
    weights = compute_sample_weight("balanced", is_older)
    best = IsotonicRegression().fit(ratios, is_older, weights).predict(ratios)
    assert cllr(ratios, is_older) == pytest.approx(bits(is_older, ratios / (1 + ratios)))
    assert minimum_cllr(ratios, is_older) == pytest.approx(bits(is_older, best))


def test_saying_nothing_costs_one():
    is_older = np.arange(10) < 3
    for cost in (cllr, minimum_cllr):
        assert cost(np.ones(10), is_older) == pytest.approx(1)


def test_validate_weighs_the_evidence(files, cli, trained, unseen):
    line = "validate new.csv --samples new_samples.csv --clock clock.yaml --out checked"
    cli(line, "--older-than", 50, "--older-than", 3)
    table = pd.read_csv("checked/evidence.csv").set_index(["limit", "who"])
    ratios = trained.clock.score(unseen[0], older_than=50).set_index("sample")["lr_older_50"]
    ratios, ages = ratios.dropna(), unseen[1]
    is_older, row = ages[ratios.index] >= 50, table.loc[50, "all"]
    assert row["cllr"] == pytest.approx(bits(is_older, ratios / (1 + ratios)), rel=1e-4)
    assert row["younger_misled_1"] == pytest.approx((ratios[~is_older] > 1).mean(), abs=1e-4)
    assert row["older_misled_1"] == pytest.approx((ratios[is_older] < 1).mean(), abs=1e-4)
    near = table.loc[50, "within 3"]
    assert near["n_younger"] + near["n_older"] == ages[ratios.index].between(47, 53).sum()
    assert row["cllr_min"] <= row["cllr"] < near["cllr"]
    assert table.loc[3, "cllr"].isna().all()
    assert (files / "checked/report.html").read_text("utf-8").count("Tippett plot for") == 2
    assert cpgclock.validate(unseen[0], trained.clock, target=ages).evidence.empty
