"""Samples that were entered twice."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from small_tables import (
    AGES,
    T,
)

RANDOM = np.random.default_rng(0)

pytestmark = pytest.mark.usefixtures("small_tables")


def test_samples_entered_twice_give_no_skill(cli):
    noise = pd.DataFrame(RANDOM.random((40, 300)).round(3), AGES.index).rename(
        columns="cg{:08}".format
    )
    once = noise.assign(age=AGES)
    pd.concat([once, once.rename("{}b".format)]).to_csv("t.csv")
    assert "repeats" in cli(f"train t.csv {T}").err
    assert json.loads(Path("out/metrics.json").read_text())["r2"] < 0.05
