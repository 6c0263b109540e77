"""Ages in a sheet: their units, their codes, and those that are impossible."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from small_tables import (
    AGES,
    LOCI,
    A,
    T,
    W,
    checksum,
    write,
)

pytestmark = pytest.mark.usefixtures("small_tables")


def test_bad_sheets_and_stores_are_refused(cli):
    def refusal(line):
        return cli(f"train {line} {T}", status=2).err

    AGES.mask(AGES.index == "s003", 999).rename("Alter").to_csv("s.csv")
    assert "999" in refusal("loci.csv --samples s.csv --target Alter --unit years")
    write("s.csv", "sample,age", *(f"{sample},{age:.0f},0" for sample, age in AGES.items()))
    assert "decimal commas" in refusal("loci.csv --samples s.csv")
    LOCI.assign(age=33.3).to_csv("t.csv")
    assert "same age" in refusal("t.csv")
    assert "predictd" in refusal("loci.csv --samples ages.csv --exclude F5_2 --exclude Predictd")
    cli("convert loci.csv --samples ages.csv --out store")
    Path("store/cohort.json").write_text(Path("store/cohort.json").read_text()[:-20])
    assert "not a whole store" in refusal("store")


def test_ages(cli):
    LOCI[:20].T.to_csv("a.csv", index_label="cpg")
    LOCI[20:].T.to_csv("b.csv", index_label="cpg")
    AGES.rename("age_months").to_csv("months.csv")
    months = "--samples months.csv --unit months --select none --model linear"
    assert checksum(f"a.csv b.csv {months}", cli) == checksum(f"loci.csv {months}", cli)
    AGES.rename("age_w1").to_csv("s.csv")
    assert list(cpgclock.read("loci.csv", "s.csv").target("age_w1").values) == list(AGES)
    AGES.mask(AGES.index == "s003", -1).to_csv("s.csv")
    coded = f"train loci.csv --samples s.csv --select none --model linear {T}"
    assert "--missing-code -1" in cli(coded, status=2).err
    assert "'s003'" in cli(f"{coded} --missing-code -1").err
    assert json.loads(Path("out/metrics.json").read_text())["n_samples"] == 39
    AGES[1:].to_frame().assign(reads="1.2E+05").to_csv("s.csv")
    assert "'s000'" in cli(coded).err


def test_impossible_ages(cli):
    line = "validate betas.csv --out out --samples s.csv"
    write("s.csv", "sample,days_to_birth", "A,-10958", "B,-29220")
    assert "sign" in cli(f"{line} --target days_to_birth {W}", status=2).err
    write("ga.csv", "cpg,coef", "Intercept,35", f"{A},6")
    cli("import ga.csv --unit weeks --out ga.yaml --target", "gestational age")
    line += " --target gestational_age --clock ga.yaml"
    write("s.csv", "sample,gestational_age", "A,275", "B,262")
    assert "gestational_age_days" in cli(line, status=2).err
    write("s.csv", "sample,gestational_age", "A,39+2", "B,37+3")
    cli(line)
    np.testing.assert_allclose(
        pd.read_csv("out/predictions.csv")["actual"], [39.286, 37.429], atol=1e-3
    )
