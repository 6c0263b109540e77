"""Tables in the files that people save: packed, cut, from Excel, or one for each sample."""

import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import CpgclockWarning
from small_tables import AGES, LOCI, PERCENT, TWO, A, B, W, assert_holds, by_site, write

pytestmark = pytest.mark.usefixtures("small_tables")


def test_an_empty_last_sample_under_rs_short_header_shifts_nobody(cli):
    table = cli(
        f"score {write('t.tsv', *by_site('S1,S2,S3', '{cpg},{a},{b},', chr(9)))} {W}"
    ).table()
    np.testing.assert_allclose(table["estimate"], [*TWO, np.nan], atol=1e-3)


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [
        ("{}.txt", "#ID_REF = \n#VALUE = beta\nID_REF\tVALUE\tDetection Pval", "{cpg}\t{a}\t0"),
        ("{}.methylation_array.sesame.level3betas.txt", "", "{cpg}\t{a}"),
        (
            "{}_processed.csv",
            "IlmnID,noob_meth,noob_unmeth,poobah_pval,meth,unmeth,beta_value,m_value",
            "{cpg},{ma:.0f},{ua:.0f},0.001,7800,3800,{a},1.2",
        ),
    ],
)
def test_one_file_for_each_sample_or_their_folder(name, header, row, cli):
    Path("each").mkdir()
    paths = [
        write(f"each/{name.format(sample)}", *filter(None, by_site(header, template)))
        for sample, template in (("A", row), ("B", row.replace("a}", "b}").replace("a:", "b:")))
    ]
    write("each/run.log", "done")
    for data in (" ".join(paths), "each"):
        done = cli(f"score {data} {W}")
        assert list(done.table()["sample"]) == ["A", "B"]
        np.testing.assert_allclose(done.table()["estimate"], TWO, atol=1e-3)
    assert "'run.log'" in done.err
    write("each/C.txt", "<html>403 Forbidden</html>")
    assert "C.txt" in cli(f"score each {W}", status=2).err


def test_a_zip_file_and_a_pipe(cli):
    with zipfile.ZipFile("betas.zip", "w") as archive:
        archive.write("betas.csv")
    np.testing.assert_allclose(cli(f"score betas.zip {W}").table()["estimate"], TWO, atol=1e-3)
    command = sys.executable, "-m", "cpgclock", "score", "/dev/stdin", *W.split()
    done = subprocess.run(command, input=Path("betas.csv").read_bytes(), capture_output=True)
    estimates = [float(line.split(b",")[2]) for line in done.stdout.splitlines()[1:]]
    np.testing.assert_allclose(estimates, TWO, atol=1e-3)


def test_a_file_that_is_cut_in_its_last_number_is_named(recwarn):
    text = LOCI.T.to_csv(index_label="cpg", float_format="%.4f").rstrip()
    Path("t.csv").write_text(text)
    cpgclock.read("t.csv").to_frame()
    assert not recwarn.list
    Path("t.csv").write_text(text[:-3])
    with pytest.warns(CpgclockWarning, match="may be cut short"):
        cpgclock.read("t.csv").to_frame()


@pytest.mark.parametrize(
    ("note", "options"),
    [
        ("prüfen", {"sep": ";", "decimal": ",", "encoding": "cp1252"}),
        ("prüfen", {"sep": "\t", "encoding": "utf-16"}),
        ("rerun,\nweak", {}),
    ],
)
def test_what_excel_saves(note, options):
    PERCENT.assign(Notes=note).to_csv("t.csv", lineterminator="\r\n", **options)
    assert_holds(cohort := cpgclock.read("t.csv", scale="percent"), LOCI)
    assert list(cohort.target().values) == list(AGES)


def test_worksheets(cli):
    terms = pd.DataFrame({"cpg": [A, B], "coef": [1.0, 2.0]})
    with pd.ExcelWriter("book.xlsx") as book:
        AGES.to_excel(book, sheet_name="Ages")
        terms.to_excel(book, sheet_name="Terms", index=False)
    for line, title in (
        ("select loci.csv --samples book.xlsx --select kbest:1", "Ages"),
        ("import book.xlsx --intercept 0 --out c.yaml", "Terms"),
    ):
        assert "--worksheet" in cli(line, status=2).err
        cli(f"{line} --worksheet {title}")
