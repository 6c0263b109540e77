"""Values that are not on the scale that was declared."""

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from small_tables import BETAS, LOCI, TWO, W, assert_holds, write

pytestmark = pytest.mark.usefixtures("small_tables")


def test_samples_on_another_scale_are_named_and_no_scale_is_advised():
    table = LOCI.copy()
    table[-3:] = np.log2(table[-3:] / (1 - table[-3:]))
    for scale in ("beta", "m"):
        with pytest.raises(
            InputError, match=r"3 of 40 samples \('s037', 's038', 's039'\)"
        ) as refusal:
            cpgclock.read(table, scale=scale).to_frame()
        assert "pass scale" not in str(refusal.value)
    assert_holds(cpgclock.read(table, ignore=["s037", "s038", "s039"]), LOCI[:-3])


def test_the_scale_of_each_cell_and_sample(cli):
    write("t.csv", BETAS.to_csv().replace("0.15", "15%"))
    np.testing.assert_allclose(cli(f"score t.csv {W}").table()["estimate"], TWO, atol=1e-3)
    BETAS.assign(zeros=0.0).to_csv("t.csv")
    (100 * BETAS).assign(control=[0.4, 0.9, 0.2]).to_csv("p.csv")
    for line in ("t.csv", "p.csv --scale percent"):
        np.testing.assert_allclose(
            cli(f"score {line} {W}").table()["estimate"], [*TWO, np.nan], atol=1e-3
        )


def test_samples_are_not_left_out_where_most_are_off_the_scale():
    sites = ["cg02228185", "cg25809905", "cg17861230"]
    table = pd.DataFrame([[70.5, 60, 15]] * 2 + [[705.5, 600, 150]] * 6, list("ABCDEFGH"), sites)
    with pytest.raises(cpgclock.InputError, match="705"):
        cpgclock.score(table, "weidner2014", scale="percent")
