"""Scoring holds only the values that the data has, and works through them in blocks."""

import json
import tracemalloc

import numpy as np
import pandas as pd

import cpgclock
from cpgclock.clock import pipeline


def test_the_sites_that_the_data_lacks_take_no_memory():
    clock, count = cpgclock.load_clock("cage2023"), 2000
    betas = pd.DataFrame(np.tile(clock.spec.fills[:20], (count, 1)), columns=clock.sites[:20])
    tracemalloc.start()
    scores = cpgclock.score(betas.add_prefix("s", axis=0), clock)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (scores["status"] == "low_coverage").all()
    assert peak < 8 * count * len(clock.sites)


def test_blocks_change_no_result_and_no_record(trained, unseen, tmp_path, monkeypatch):
    betas, site = unseen[0].copy(), trained.cpgs["cpg"][0]
    betas.loc[betas.index[77], site] = 0.999
    betas.loc[betas.index[90], trained.cpgs["cpg"].iloc[-1]] = np.nan
    whole = cpgclock.score(betas, trained)
    monkeypatch.setattr(pipeline, "BLOCK_VALUES", 30 * len(trained.clock.sites))
    pd.testing.assert_frame_equal(cpgclock.score(betas, trained, audit=tmp_path / "a.json"), whole)
    [record] = json.loads((tmp_path / "a.json").read_text())["clocks"]
    assert {"sample": betas.index[77], "cpg": site} in record["outside_range"]
    assert betas.index[90] in [value["sample"] for value in record["filled"]]
