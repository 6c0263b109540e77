"""Nothing is lost, and nothing damaged is used."""

import json
import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

TRAIN = "betas.csv --samples samples.csv --select kbest:2"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    "line",
    [
        "score betas.csv --clock . --audit clock.yaml",
        "score betas.csv --clock clock.yaml --out soft.csv",
        "score betas.csv --clock clock.yaml --out hard.csv",
        "score betas.csv --clock clock.yaml --out linked/betas.csv",
        "score store --clock clock.yaml --audit store/cohort.json",
        "convert store --where age!=50.2 --out store",
        "convert betas.csv --samples store/cohort.json --out store",
        f"select {TRAIN} --only cpgs.csv --out cpgs.csv",
        f"select {TRAIN} --manifest cpgs.csv --out cpgs.csv",
        "select betas.csv --samples samples.csv --select cpgs:cpgs.csv --out cpgs.csv",
        f"train {TRAIN} --folds 2 --model linear --exclude cpgs.csv --out .",
        f"train {TRAIN} --folds 2 --model linear --only clock.yaml --out .",
        "calibrate new.csv --samples new_samples.csv --clock . --out clock.yaml",
        "export clock.yaml --reseal --out clock.yaml",
    ],
)
def test_no_output_replaces_an_input(line, files, cli, simulated):
    cli("convert betas.csv --samples samples.csv --out store")
    (files / "cpgs.csv").write_text(
        "cpg,gene\n" + "".join(f"{x},A\n" for x in simulated[0].columns[:9])
    )
    (files / "soft.csv").symlink_to("betas.csv")
    os.link("betas.csv", "hard.csv")
    (files / "linked").symlink_to(".")
    line = line.replace("50.2", str(simulated[1].iloc[0]))
    before = contents(files)
    error = cli(line, "--force", status=2).err
    assert "is an input" in error or "cohort.json" in line or "own training" in error
    assert {path: text for path, text in contents(files).items() if path in before} == before


def test_saving_from_python_spares_the_inputs_too(files, simulated):
    simulated[1].to_csv("predictions.csv", index_label="sample")
    result = cpgclock.train("betas.csv", samples="predictions.csv", max_cpgs=1, folds=2)
    with pytest.raises(InputError, match=r"predictions\.csv is an input"):
        result.save(".", overwrite=True)


def test_a_tables_name_says_its_format(files, cli):
    line = "score betas.csv --clock clock.yaml --out"
    assert ".csv" in cli(line, "scores.xlsx", status=2).err
    for name in ("a.csv", "a.tsv", "a.csv.gz"):
        cli(line, name)
    assert pd.read_csv("a.tsv", sep="\t").equals(pd.read_csv("a.csv.gz"))


def test_output_is_utf8_under_any_code_page(files, simulated):
    simulated[0][:2].set_axis(["Łódź-2", "Müller"]).to_csv("two.csv")
    command = sys.executable, "-m", "cpgclock", "score", "two.csv", "--clock", "clock.yaml"
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert [line.split(",")[0] for line in done.stdout.decode().splitlines()[1:]] == [
        "Łódź-2",
        "Müller",
    ]


@pytest.mark.parametrize("place", [0.5, 0.999])
def test_a_damaged_store_is_refused_by_name(place, files, cli):
    cli("convert betas.csv --samples samples.csv --out store")
    values = np.load("store/values.npy", mmap_mode="r+")
    values[int(place * len(values)) :][0] = 0
    values.flush()
    assert "store is not a whole store" in cli("select store", status=2).err


@pytest.mark.parametrize(
    "change",
    [{"facts": {"age": [1] * 160}}, {"facts": {"age": ["1"]}}, {"scale": "percent"}, {"crc32": []}],
)
def test_a_store_with_a_wrong_index_is_refused(change, files, cli):
    cli("convert betas.csv --out store")
    path = files / "store/cohort.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    assert "not a whole store" in cli("select store", status=2).err


@pytest.mark.parametrize("turned", [False, True])
def test_a_parquet_file_damaged_within_is_refused_by_name(turned, files, simulated):
    (simulated[0].T if turned else simulated[0]).to_parquet("t.parquet")
    content = bytearray((files / "t.parquet").read_bytes())
    content[30_000:60_000] = b"\xff" * 30_000
    (files / "t.parquet").write_bytes(content)
    with pytest.raises(InputError, match=r"t\.parquet.*damaged"):
        cpgclock.read("t.parquet").matrix()
