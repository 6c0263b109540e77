"""Against a server on loopback that is laid out as GEO's is."""

import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.io import download
from geo_server import SERIES


def test_a_series_is_fetched_once_and_can_be_read(geo, cli):
    path = cli("fetch gse40279").out.strip()
    assert list(cpgclock.read(path).target().values) == [67]
    geo.requests.clear()
    assert cli("fetch GSE40279").out.strip() == path
    assert geo.requests == []


def test_supplementary_tables_come_without_the_raw_archive(geo):
    names = [path.name for path in cpgclock.fetch("GSE40279", supplementary=True)]
    assert names == ["GSE40279_series_matrix.txt.gz", "GSE40279_average beta.txt.gz"]


def test_a_series_on_several_platforms(geo):
    assert len(cpgclock.fetch("GSE12")) == 2
    assert [path.name for path in cpgclock.fetch("GSE12", platform="gpl8490")] == [
        "GSE12-GPL8490_series_matrix.txt.gz"
    ]
    with pytest.raises(InputError, match="GPL13534"):
        cpgclock.fetch("GSE12", platform="GPL1")


def test_a_series_on_one_platform_is_checked_against_the_one_asked_for(geo):
    assert len(cpgclock.fetch("GSE40279", platform="gpl13534")) == 1
    with pytest.raises(InputError, match="not on GPL135, but on GPL13534"):
        cpgclock.fetch("GSE40279", platform="GPL135")
    with pytest.raises(InputError, match="is for a GEO series"):
        cpgclock.fetch("450K", platform="GPL13534")


def test_a_series_with_no_supplement_still_gives_its_matrices(geo):
    with pytest.warns(cpgclock.CpgclockWarning, match="no supplementary tables"):
        assert len(cpgclock.fetch("GSE12", supplementary=True)) == 2


def test_a_full_disk_stops_at_once(geo, cli, monkeypatch):
    def full(*arguments):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(download, "_check_table", full)
    assert "No space" in cli("fetch 450K", status=1).err
    assert len(geo.requests) == 1


def test_passing_faults_are_retried(geo):
    geo.faults = [403, "cut", "cut with no length"]
    assert cpgclock.fetch("GSE40279")[0].read_bytes() == SERIES


@pytest.mark.parametrize(
    ("faults", "tries"), [(["cut"] * 9, 4), ([403] * 9, 4), ([401] * 9, 1), (["page"] * 9, 4)]
)
def test_a_failed_download_leaves_nothing(faults, tries, geo):
    geo.faults = faults
    with pytest.raises(InputError, match="could not be fetched"):
        cpgclock.fetch("GSE40279")
    assert len(geo.requests) == 1 + tries
    assert [path.name for path in (geo.cache / "GSE40279").iterdir()] == [".matrix-files"]


@pytest.mark.parametrize(
    ("accession", "message"), [("GSE99", "does not exist"), ("../x", "series such as")]
)
def test_a_wrong_accession(accession, message, geo):
    with pytest.raises(InputError, match=message):
        cpgclock.fetch(accession)


def test_an_arrays_name_stands_for_its_manifest(geo, simulated):
    kept = cpgclock.select(
        *simulated, select="none", only="450K", manifest="450K", no_sex_chromosomes=True
    )
    assert kept[["cpg", "gene", "position"]].to_numpy().tolist() == [
        ["cg90000003", "A;B", "chr1:100"]
    ]


SUPPLEMENTS = "/series/GSE40nnn/GSE40279/suppl/"
TABLE = b"ID_REF\tGSM1\ncg00000029\t0.5\ncg00000108\t0.9\n"
LISTING = b'<html><a href="GSE40279_a.txt">a</a><a href="GSE40279_b.txt">b</a></html>'
XML_ERROR = b'<?xml version="1.0"?><Error><Code>SlowDown</Code><Key>GSE40279</Key></Error>'


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("GSE40279_a.txt", (TABLE[:27], False)),
        ("GSE40279_a.txt", (XML_ERROR, True)),
        ("GSE40279_a.txt", (b'{"error": "busy"}', True)),
        ("GSE40279_a.txt", (b"", True)),
        ("", (LISTING[:40], False)),
        ("", (LISTING[:40], True)),
        ("", (XML_ERROR, True)),
        ("", (b"<html>Busy</html>", True)),
    ],
)
def test_a_reply_that_may_be_cut_or_an_error_is_not_cached(name, reply, geo):
    good = {"": (LISTING, False), "GSE40279_a.txt": (TABLE, True), "GSE40279_b.txt": (TABLE, True)}
    good = {SUPPLEMENTS + key: value for key, value in good.items()}
    geo.replies = good | {SUPPLEMENTS + name: reply}
    with pytest.raises(InputError, match="could not be fetched"):
        cpgclock.fetch("GSE40279", supplementary=True)
    geo.replies = good
    tables = cpgclock.fetch("GSE40279", supplementary=True)[1:]
    assert [path.read_bytes() for path in tables] == [TABLE, TABLE]
