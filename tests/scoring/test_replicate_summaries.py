"""The mean of a person's replicates."""

import numpy as np
import pandas as pd
import pytest

from small_tables import AGES, LOCI, T

pytestmark = pytest.mark.usefixtures("small_tables")


def test_replicates(cli):
    cli(f"train loci.csv --samples ages.csv --select none --model linear {T}")
    young, old = LOCI[AGES < 35].mean(), LOCI[AGES > 53].mean()
    middle = LOCI.mean().round(4)
    table = pd.DataFrame([middle, 1 - middle, young, old], ["A_1", "A_2", "B_1", "B_2"])
    table.assign(person=list("AABB")).to_csv("t.csv", index_label="Sample")
    scores = cli("score t.csv --clock out --group person").table()
    np.testing.assert_allclose(scores["group_mean"], [scores["estimate"][0]] * 2 + [np.nan] * 2)
    assert scores["status"][2:].str.contains("discordant").all()
