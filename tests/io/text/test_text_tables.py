"""Finding a text table's header, on either side of each threshold, and cutting out its cells."""

import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.data import training_matrix
from cpgclock.io.text import lines, opening, table, workbook
from cpgclock.io.text.opening import open_text

ROWS = "".join(f"x{at},0.1,0.2,0.3\n" for at in range(30))
NOTES = ",".join(f"note {x}" for x in "abcdefghijklmnopqrstuvwxyz")


@pytest.fixture
def opened(tmp_path):
    def open_matrix(text):
        (tmp_path / "t.csv").write_text(text)
        return table.table_of(open_text(tmp_path / "t.csv"), is_matrix=True)

    return open_matrix


@pytest.mark.parametrize(
    ("text", "last_name"),
    [
        (f"{NOTES},draft\n{NOTES},S1\n{NOTES},0.5\n", "S1"),
        ("Run 7, lane 2\ncpg a b\n" + ROWS.replace(",", " "), "b"),
        ("Title\n" * 2 + "cpg;a;b\ncg1;0,1;0,2\ncg2;0,1;0,2\n", "b"),
        ("Age at the first visit,draft\nSample name,kind\nA,blood\nB,blood\n", "kind"),
        ("Case,,,,,May\na,b,c,d,e,f\n" + "x,1,2,3,4,5\n" * 2, "f"),
        (",a,b\nx,1,2\ny,1,2\n", "b"),
        ("Title\n" * 15 + "cpg,a,b,c\n" + ROWS, "c"),
        ("# a comment\n" * 900 + "cpg,a,b,c\n" + ROWS, "c"),
        ("cpg,A,A,B,B\n,beta,p,beta,p\ncg1,0.5,0,0.5,0\n", "B_p"),
        ("cpg,A,,C,D,E,F,G\nwell,a,b,c,d,e,f,g\ncg1" + ",0.5" * 7 + "\n", "G"),
    ],
    ids=range(10),
)
def test_the_header_is_found(text, last_name, opened):
    assert opened(text).header[-1] == last_name


def test_a_sentence_is_a_note_and_an_id_alone_is_a_row_that_is_cut(opened):
    assert len(list(opened(f"id,a,b,c\n{ROWS}Values were not normalised\n").rows())) == 30
    with pytest.raises(InputError, match="line 32: 1 fields"):
        list(opened(f"id,a,b,c\n{ROWS}Sample 12\n").rows())


def test_the_top_rows_are_there_however_the_file_is_cut_into_chunks(opened, monkeypatch):
    monkeypatch.setattr(opening, "CHUNK", 1)
    assert len(opened("id,a,b,c\n" + ROWS).top) == 20
    monkeypatch.setattr(table, "TOP_BYTES", 0)
    assert 3 <= len(opened("id,a,b,c\n" + ROWS).top) < 10
    rows = opened('id,note\nA,"' + "a line\n" * 40 + '"\nB,none\n').rows()
    assert [row[0] for row in rows] == ["A", "B"]


def test_the_manifest_is_taken_from_a_zip_file(tmp_path):
    with zipfile.ZipFile(tmp_path / "m.zip", "w") as archive:
        archive.writestr("changes.csv", "a,b\n" * 5000 + "[Assay]\n")
        archive.writestr("array.csv", "[Heading]\n" + "a,b\n" * 200 + "[Assay]\n")
    assert open_text(tmp_path / "m.zip").path.name == "array.csv"


def test_the_limits_are_those_of_the_docs():
    page = (Path(__file__).parents[3] / "docs/input.md").read_text()
    limits = {
        "sites": f"{training_matrix.MAX_SITES:,}",
        "a line of text": f"{opening.MAX_LINE >> 20} MB",
        "text in UTF-16": f"{opening.MAX_UTF16 >> 20} MB",
        "lines above the header": f"{table.MAX_PREAMBLE:,}",
        "a workbook": f"{workbook.MAX_WORKBOOK >> 20} MB",
        "a zipped table, unpacked": f"{opening.MAX_UNZIPPED >> 30} GB",
    }
    assert [what for what, limit in limits.items() if f"| {what} | {limit} |" not in page] == []


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("quote", ["", '"'])
@pytest.mark.parametrize(("wide", "few"), [(0, 2), (10**6, 0)])
def test_cells_that_are_cut_out_are_those_of_a_split_line(
    ending, quote, wide, few, opened, monkeypatch
):
    for name, value in (("WIDE", wide), ("FEW", few), ("IN_CACHE", 128)):
        monkeypatch.setattr(lines, name, value)
    random = np.random.default_rng(0)
    cells = np.array([["7" * size for size in row] for row in random.integers(0, 90, (9, 40))])
    cells[:, :3] = [[f"s{row}_{at}" for at in range(3)] for row in range(9)]
    rows = [[f"id{at}" for at in range(40)], *cells]
    text = opened("".join(",".join(quote + x + quote for x in row) + ending for row in rows))
    for label in (0, 2, 39):
        part = lines.Lines(text, next(text.chunks()), label)
        assert part.labels == cells[:, label].tolist()
        for columns in ([0], [39, 0, 38], [5, 6], range(40)):
            assert part.cells(range(9), columns).tolist() == cells[:, columns].tolist()


def test_a_long_row_and_a_short_one_do_not_hide_each_other(opened):
    text = opened(f"id,a,b,c\n{ROWS}y,1,2\nz,1,2,3,4\n")
    with pytest.raises(InputError, match="line 32: 3 fields"):
        lines.Lines(text, next(text.chunks()), 0)


@pytest.mark.parametrize(("ending", "passes"), [("", 1), ("%", 2)])
def test_samples_in_rows_are_scored_in_one_pass(ending, passes, tmp_path, monkeypatch):
    """A cell such as `40%` waits for the scale, and so for a second."""
    clock, calls, chunks = cpgclock.load_clock("weidner2014"), [], table.TextTable.chunks
    monkeypatch.setattr(table.TextTable, "chunks", lambda self: calls.append(1) or chunks(self))
    frame = pd.DataFrame([[10, 40, 50, 20], [20, 30, 60, 10]], ["A", "B"], ["cg1", *clock.sites])
    (frame.astype(str) + ending).to_csv(tmp_path / "t.csv", index_label="sample")
    scores = cpgclock.score(tmp_path / "t.csv", clock, scale="percent")
    assert scores["estimate"].tolist() == pytest.approx(clock.score(frame / 100)["estimate"])
    assert len(calls) == passes
