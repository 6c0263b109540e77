"""Files and folders of reads that are damaged, or hold more than reads."""

import bz2
import gzip
import pickle
import struct
import zlib

import numpy as np
import pytest

import cpgclock
from cpgclock import CpgclockWarning, InputError

SITES = ["chr1:1000", "chr1:1050"]
READS = b"chr1\t1000\t1000\t75\t15\t5\nchr1\t1050\t1050\t25\t5\t15\n"
BEDGRAPH = b"track type=bedGraph\nchr1\t999\t1000\t70\nchr1\t1000\t1001\t80\nchr1\t1049\t1050\t25\n"


def folder_of(folder, files):
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return folder


def bgzip_block(data):
    packed = zlib.compress(data, wbits=-15)
    head = bytes.fromhex("1f8b08040000000000ff060042430200") + struct.pack("<H", len(packed) + 25)
    return head + packed + struct.pack("<II", zlib.crc32(data), len(data))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("B.cov.gz", gzip.compress(READS)[:-9]),
        ("B.cov.bz2", bz2.compress(READS)[:-9]),
        ("B.txt.gz", gzip.compress(READS)[:-9]),
        ("B.bed.gz", bgzip_block(READS)),
        ("B.cov", b"<html>403 Forbidden</html>\n"),
        ("B.cov", READS[:-2]),
        ("B.cov", READS[9:] + READS.replace(b"chr1", b"chr2")),
        ("B.cov", READS.replace(b"75", b"57")),
        ("B.cov", READS + bytes(500)),
        ("B.cov", READS + READS),
    ],
    ids=range(10),
)
def test_a_damaged_file_is_refused_by_name_in_a_folder(name, content, tmp_path):
    with pytest.raises(InputError, match=name):
        cpgclock.read(folder_of(tmp_path, {"A.cov": READS, name: content})).take(SITES)


def test_every_file_of_a_folder_is_used_or_named(tmp_path):
    used = {
        "A.bismark.cov.gz": bgzip_block(READS) + bgzip_block(b""),
        "CHH_2.cov": READS,
        "blank.cov": b"",
        "blank2_CpG.bedGraph": b'track type="bedGraph" description="CpG methylation levels"\n',
        "sheet.csv": b"sample,age\nA,30\n",
    }
    unused = {
        "A.bedGraph": BEDGRAPH,
        "blank.bedGraph": b"track type=bedGraph\n",
        "CHG_context_A.bismark.cov": READS,
        "A.NOMe.GpC.cov": READS,
        "A_CHH.bedGraph": READS,
        "A.depths.bedGraph": BEDGRAPH.replace(b"Graph", b'Graph description="methylation counts"'),
        "A.hap1.bed": b"chr1\t999\t1000\t50.0\thap1\t10\t5\t5\t50.0\n",
        "A.bam": b"\0\1\2",
        "A.png": b"\x89PNG\0\0\0",
        "A_splitting_report.txt": b"Total number of C's analysed:\t12\n",
        "targets.bed": b"chr1\t900\t1200\t5\n",
        "empty.log": b"",
    }
    (folder_of(tmp_path, used | unused) / "qc").mkdir()
    with pytest.warns(CpgclockWarning) as said:
        cohort = cpgclock.read(tmp_path, tmp_path / "sheet.csv")
    assert cohort.samples == ["A", "CHH_2", "blank", "blank2"]
    np.testing.assert_array_equal(cohort.take(SITES)[0], [[0.75, 0.25]] * 2 + [[np.nan] * 2] * 2)
    assert cohort.source.layout.left_out.keys() == {*unused, "qc"}
    assert all(repr(name) in " ".join(str(x.message) for x in said) for name in unused)


def test_a_stated_format_picks_its_files_from_a_folder(tmp_path):
    report = b"chr1\t1000\t+\t15\t5\tCG\tCGA\n"
    folder_of(tmp_path, {"A.bismark.cov": READS, "A.CpG_report.txt": report})
    with pytest.raises(InputError, match="would be one sample"):
        cpgclock.read(tmp_path)
    with pytest.warns(CpgclockWarning, match="A.CpG_report.txt"):
        assert cpgclock.read(tmp_path, format="bismark-coverage").samples == ["A"]


def test_a_file_of_other_cytosines_is_refused_alone(tmp_path):
    with pytest.raises(InputError, match="not CpG methylation"):
        cpgclock.read(folder_of(tmp_path, {"A_CHG.cov": READS}) / "A_CHG.cov")


def test_shares_without_counts_have_no_depth(tmp_path):
    cohort = cpgclock.read(folder_of(tmp_path, {"A.bedGraph": BEDGRAPH}))
    for same in (cohort, pickle.loads(pickle.dumps(cohort))):
        assert same.take(SITES)[0][0] == pytest.approx([0.75, 0.25])
        assert same.gather(SITES).depths is None
    with pytest.raises(InputError, match="has no read counts"):
        cpgclock.read(tmp_path, min_depth=5)


def test_lines_may_be_in_any_order_but_no_position_twice(tmp_path):
    """The file is of several chunks, and the repeat is in another than its first line."""
    starts = np.random.default_rng(0).permutation(np.arange(1000, 900_000, 10))
    text = "".join(f"chr{1 + at % 3}\t{at}\t{at}\t75\t15\t5\n" for at in starts).encode()
    for content in (
        text,
        b"".join(sorted(text.splitlines(True), key=lambda x: (x[:4], len(x), x))),
    ):
        path = folder_of(tmp_path, {"A.cov": content}) / "A.cov"
        assert cpgclock.read(path).to_frame().shape == (1, len(starts))
        path.write_bytes(content + b"1\t1050\t1050\t25\t5\t15\n")
        for use in (lambda cohort: cohort.take(SITES), lambda cohort: cohort.to_frame()):
            with pytest.raises(InputError, match=r"several lines for one position.* chr1:1050"):
                use(cpgclock.read(path))


def test_titles_and_long_comments_above_the_reads(tmp_path):
    above = b"A title\n" * 15 + b"#" + b"a long command " * 100 + b"\n"
    assert cpgclock.read(folder_of(tmp_path, {"A.cov": above + READS})).take(SITES)[1].all()


def test_a_log_that_quotes_some_lines_is_no_file_of_reads(tmp_path):
    log = b"A step was run\n" * 100 + READS
    with pytest.warns(CpgclockWarning, match="run.log"):
        assert cpgclock.read(folder_of(tmp_path, {"A.cov": READS, "run.log": log})).samples == ["A"]
