"""Joining files of reads to the samples of a sheet."""

import logging

import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

PAIRED = "_1_val_1_bismark_bt2_pe.deduplicated.bismark.cov"


def read(folder, methylated, sheet, **options):
    """Write files with 10 reads at one CpG, and give each sample's age, value and depth."""
    for name, count in methylated.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"chr1\t1000\t1000\t{10 * count}\t{count}\t{10 - count}\n")
    cohort = cpgclock.read([folder / name for name in methylated], pd.DataFrame(sheet), **options)
    gathered = cohort.gather(["chr1:1000"])
    assert cohort.to_frame()["chr1:1000"].tolist() == pytest.approx(gathered.rows[0].tolist())
    rows = zip(cohort.cells("age"), gathered.rows[0], gathered.depths[0], strict=True)
    return dict(zip(cohort.samples, rows, strict=True))


def test_the_one_id_that_begins_a_name_is_joined_and_shown(tmp_path, caplog):
    caplog.set_level(logging.INFO, "cpgclock")
    files = {"S10" + PAIRED: 1, "s1_T1_trimmed_bismark_bt2.bismark.cov": 2, "S2.cov": 3, "X.cov": 4}
    sheet = {"group": ["S1", "S1", "S10"], "sample": ["S1", "S2", "S10"], "age": [20, 30, 40]}
    assert read(tmp_path, files, sheet) == {
        "S10": ("40", 0.1, 10),
        "S1": ("20", 0.2, 10),
        "S2": ("30", 0.3, 10),
        "X": ("", 0.4, 10),
    }
    assert f"S10 is S10{PAIRED}" in caplog.text


def test_a_whole_name_wins_and_no_other_file_joins_it(tmp_path):
    files = {"S1.cov": 1, "S1_b.cov": 2, "S1_blank.cov": 3}
    sheet = {"sample": ["S1", "S1_b"], "age": [20, 30]}
    assert list(read(tmp_path, files, sheet)) == ["S1", "S1_b", "S1_blank"]


@pytest.mark.parametrize(
    ("ids", "message"),
    [(["S1", "S1_b"], "begins with several ids"), (["S1", "S2"], "would be one sample")],
)
def test_a_doubtful_join_is_refused_and_a_column_of_files_settles_it(ids, message, tmp_path):
    files, sheet = {"S1" + PAIRED: 1, "S1_b" + PAIRED: 2}, {"sample": ids, "age": [20, 30]}
    with pytest.raises(InputError, match=f"{message}.*`sample` and `file`"):
        read(tmp_path, files, sheet)
    joined = read(tmp_path, files, sheet | {"file": list(files)})
    assert joined == {ids[0]: ("20", 0.1, 10), ids[1]: ("30", 0.2, 10)}


def test_runs_of_one_sample_are_added_up(tmp_path):
    files = {"run1/A.cov": 1, "run1/B.cov": 5, "run2/A.cov": 4}
    sheet = {"sample": list("ABA"), "file": list(files), "age": [20, 30, 20], "lane": [1, 1, 2]}
    assert read(tmp_path, files, sheet) == {"A": ("20", 0.25, 20), "B": ("30", 0.5, 10)}
    with pytest.raises(InputError, match="differ in 'age'"):
        read(tmp_path, files, sheet | {"age": [20, 30, 25]})
    with pytest.raises(InputError, match="is not one file of one sample"):
        read(tmp_path, files, sheet | {"file": ["A.cov", "B.cov", "A.cov"]})
    with pytest.raises(InputError, match="would be one sample"):
        read(tmp_path, files, {"sample": ["A", "B"], "age": [20, 30]})


def test_a_run_that_is_listed_but_not_given_is_named(tmp_path):
    sheet = {"sample": ["A", "A"], "file": ["a1.cov", "a2.cov"], "age": [20, 20]}
    with pytest.warns(cpgclock.CpgclockWarning, match="not added: 'a2.cov'"):
        assert read(tmp_path, {"a1.cov": 1}, sheet) == {"A": ("20", 0.1, 10)}


def test_nf_core_s_sheet_has_a_row_for_each_run(tmp_path):
    sheet = {"sample": list("AABB"), "fastq_1": list("wxyz"), "age": [20, 20, 30, 30]}
    files = {"A_T1" + PAIRED: 1, "A_T2" + PAIRED: 4, "B" + PAIRED: 5}
    assert read(tmp_path, files, sheet) == {"A": ("20", 0.25, 20), "B": ("30", 0.5, 10)}


def test_a_column_with_the_files_own_names_keeps_them_apart_unless_another_is_stated(tmp_path):
    files = {"a.cov": 1, "b.cov": 4}
    sheet = {"sample": ["P", "P"], "file": ["a", "b"], "age": [20, 20]}
    assert list(read(tmp_path, files, sheet)) == ["a", "b"]
    assert read(tmp_path, files, sheet, id_column="sample") == {"P": ("20", 0.25, 20)}


def test_a_person_s_files_are_not_taken_for_runs(tmp_path):
    files = {"a.cov": 1, "b.cov": 4}
    sheet = {"subject": ["P", "P"], "file": list(files), "age": [20, 20]}
    assert [depth for _, _, depth in read(tmp_path, files, sheet).values()] == [10, 10]


def test_a_sample_of_several_runs_answers_for_each(tmp_path):
    """The standard of run 2 is 20% methylated, and one of C's runs is poorly converted."""
    clock = cpgclock.load_clock("weidner2014")
    sheet = pd.DataFrame(
        {
            "sample": ["A", "A", "B", "B", "C", "C", "std1", "std2", "std3"],
            "run": [1, 2, 1, 3, 1, 3, 1, 2, 3],
            "conversion": [99.5, 99.6, 99.5, 99.6, 99.5, 90, 99.5, 99.5, 99.5],
            "control": [""] * 6 + ["methylated"] * 3,
            "file": [f"f{at}.cov" for at in range(9)],
        }
    )
    for name, percent in zip(sheet["file"], [50] * 6 + [99, 20, 99], strict=True):
        places = [site.hg38.split(":") for site in clock.spec.rows]
        lines = [f"{x}\t{at}\t{at}\t{percent}\t{percent}\t{100 - percent}\n" for x, at in places]
        (tmp_path / name).write_text("".join(lines))
    status = cpgclock.score(tmp_path, clock, samples=sheet).set_index("sample")["status"]
    assert list(status.index[status.str.contains("failed_run")]) == ["A"]
    assert list(status.index[status.str.contains("poor_conversion")]) == ["C"]
    with pytest.raises(InputError, match="'std1' is in several runs"):
        cpgclock.score(tmp_path, clock, samples=sheet.replace("std2", "std1"))
