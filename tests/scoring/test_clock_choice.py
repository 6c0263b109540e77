"""`all`, the named sets, and a clock that can vouch for no sample."""

import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.clock.catalogue import SETS, published
from cpgclock.scoring.clock_choice import choose


def typical(name):
    spec = cpgclock.load_clock(name).spec
    return pd.DataFrame({"adult": spec.fills}, spec.sites)


def test_a_set_stands_for_clocks_that_ship_and_each_comes_once():
    assert {name for members in SETS.values() for name in members} <= published().keys()
    labels = [clock.label for clock in choose(["Cortex-set", "any-tissue-set", "epitoc2"])]
    assert labels == ["cortical2020", "horvath2013", "epitoc2"]


def test_where_no_clock_fits_the_nearest_are_named():
    with pytest.raises(InputError, match=r"None of the 6 clocks fits.*hannum2013 \(20 of 71\)"):
        cpgclock.score(typical("hannum2013")[:20], "blood-set")
    with pytest.raises(InputError, match=r"None of the 6 clocks fits.*none of their sites"):
        cpgclock.score(cpgclock.simulate(20, 50), "blood-set")


def test_a_clock_that_gives_everyone_its_own_ages_is_never_ok():
    scores = cpgclock.score(typical("centenarian100"), "centenarian100")
    assert scores["estimate"][0] > 100
    assert scores["status"][0] == "unchecked"
