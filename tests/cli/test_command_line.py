"""What the command line does with its arguments and its output."""

import os
import subprocess
import sys

import pandas as pd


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


def test_patterns_are_expanded_where_the_shell_does_not(files, cli, monkeypatch, simulated):
    for at in range(3):
        simulated[0][2 * at : 2 * at + 2].to_csv(f"part{at}.csv")
    monkeypatch.setattr("cpgclock.cli.IS_WINDOWS", True)
    assert len(cli("score part*.csv --clock c*.yaml").table()) == 6
