"""Against a server on loopback that is laid out as GEO's is."""

import pytest

import cpgclock
from cpgclock import InputError
from cpgclock.annotation import download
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

    monkeypatch.setattr(download, "_check_contents", full)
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
