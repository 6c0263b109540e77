"""Others' tables ship with their notices, and the clocks state their true terms and ages."""

import re
import sys
import tarfile
import tomllib
import zipfile
from email import message_from_bytes
from fnmatch import fnmatch
from pathlib import PurePosixPath

import numpy as np
import pytest
import yaml

import cpgclock
from conftest import ROOT, run
from cpgclock.clock.remote import REMOTE

NOTICES = (ROOT / "THIRD_PARTY_NOTICES.md").read_text("utf-8")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
ENTRIES = yaml.safe_load((ROOT / "clock-specs/sources.yaml").read_text("utf-8"))
PUBLISHED = ROOT / "clock-specs/published"
CODE = {".py", ".pyi", ".typed", ".html", ".css", ".js", ".svg", ".R"}


def rows(heading):
    """The cells of the table under a heading of the notices."""
    section = NOTICES.split(f"\n## {heading}\n")[1].split("\n#")[0]
    return [line[2:-2].split(" | ") for line in section.splitlines() if line.startswith("| ")][1:]


def quoted(cell):
    return re.findall("`(.+?)`", cell)


def head(name):
    return yaml.safe_load((PUBLISHED / f"{name}.yaml").read_text("utf-8").split("\ncpgs:")[0])


CLOCKS = rows("Coefficients of the published clocks")
SOURCES = {row[0]: row[1:] for row in rows("Sources")}


def without_notice(paths):
    """Those of a wheel's files that are neither code nor named in the notices."""
    patterns = [pattern for row in rows("Other tables") for pattern in quoted(row[0])]
    patterns += [f"cpgclock_data/published/{x}.yaml" for row in CLOCKS for x in quoted(row[0])]
    return [
        path
        for path in paths
        if PurePosixPath(path).suffix not in CODE and not any(fnmatch(path, x) for x in patterns)
    ]


def test_every_clock_has_one_notice_with_its_authors_and_source():
    names = [name for row in CLOCKS for name in quoted(row[0])]
    assert sorted(names) == sorted(path.stem for path in PUBLISHED.glob("*.yaml"))
    for clocks, authors, source, terms in CLOCKS:
        assert source in SOURCES
        for own in map(head, quoted(clocks)):
            assert own["citation"].split()[0] == authors.split()[0]
            assert all(year in own["citation"] for year in re.findall(r"\d{4}", authors))
            for word in ("Commercial use", "for commercial use", "patent", "MIT"):
                assert (word in own["terms"]) == (word in terms), own["id"]


def test_every_table_has_a_notice():
    paths = [f"cpgclock_data/published/{path.name}" for path in PUBLISHED.iterdir()] + [
        path.relative_to(ROOT / "python").as_posix()
        for path in (ROOT / "python/cpgclock").rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    ]
    assert without_notice([*paths, "cpgclock/new.csv"]) == ["cpgclock/new.csv"]


def test_each_licence_is_declared_and_has_its_text_and_copyright_lines():
    listed = {name for row in rows("Licences") for name in row[0].split(", ")}
    assert set(PROJECT["license"].split(" AND ")) == listed
    assert set(re.findall(r"\b[A-Z][A-Za-z-]+-\d[\w.-]*\w", NOTICES)) - listed == {
        "GPL-2.0.txt", "GPL-3.0.txt", "Artistic-2.0.txt",
    }  # fmt: skip
    for name, (_, licence, holder) in SOURCES.items():
        assert licence == "None stated" or licence.split()[0] in listed
        if licence in ("MIT", "BSD-3-Clause"):
            assert re.match(r"Copyright (\(c\) )?20\d\d", holder)
        if licence == "BSD-3-Clause":
            assert holder in NOTICES.split(f"### {name}'s licence")[1].split("###")[0]
    permission = (ROOT / "LICENSE").read_text("utf-8").partition("Permission")[2]
    assert permission in NOTICES


@pytest.mark.outside
def test_the_notices_are_in_the_sdist_and_in_the_wheel_that_is_built_from_it(tmp_path):
    tools = tmp_path / "tools"
    requires = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]
    run(sys.executable, "-m", "pip", "install", "--target", tools, *requires["requires"])

    def build(kind, folder):
        command = sys.executable, "-m", "hatchling", "build", "-t", kind, "-d", tmp_path
        run(*command, cwd=folder, env={"PYTHONPATH": str(tools)})

    build("sdist", ROOT)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as sdist:
        sdist.extraction_filter = getattr(tarfile, "data_filter", None)
        sdist.extractall(tmp_path / "source")
    build("wheel", next((tmp_path / "source").iterdir()))
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        [info] = {x.split("/")[0] for x in wheel.namelist() if ".dist-info/" in x}
        metadata = message_from_bytes(wheel.read(f"{info}/METADATA"))
        assert metadata["License-Expression"] == PROJECT["license"]
        files = metadata.get_all("License-File")
        assert set(files) == {"THIRD_PARTY_NOTICES.md", *re.findall(r"\]\(([^#]+?)\)", NOTICES)}
        for file in files:
            assert wheel.read(f"{info}/licenses/{file}") == (ROOT / file).read_bytes()
        assert not without_notice(x for x in wheel.namelist() if not x.startswith(info))


def test_the_files_say_what_their_entries_do():
    for name, entry in ENTRIES.items():
        own = head(name)
        for field in entry.keys() & {"citation", "terms", "age_range"}:
            assert own[field] == entry[field], name
        assert own["version"] == str(entry.get("version", 1))
        assert own.get("notes", "").startswith(entry.get("notes", ""))


@pytest.mark.parametrize(
    ("name", "terms"),
    [
        ("intrinclock", "^Not for commercial use"),
        ("mayne2017", "^Not for commercial use.*CC BY-NC-ND 4.0"),
        ("pipek_elasticnet", "MIT"),
        ("pipek_filtered", "MIT"),
        ("pipek_retrained", "MIT"),
        ("replitali", "^The authors' repository states no licence.*EpiMitClocks"),
        ("retroage_v1", "CC BY"),
        ("retroage_v2", "CC BY"),
        ("lin2016", "CC BY"),
        ("mammal_universal2", r"AnAge \(CC BY 3.0\)"),
    ],
)
def test_the_list_of_clocks_shows_their_terms(name, terms):
    assert re.search(terms, cpgclock.list_clocks().set_index("id").loc[name, "terms"])


def test_a_fetched_clock_that_is_not_for_commercial_use_has_to_be_accepted():
    for source in REMOTE.values():
        assert source.is_restricted == ("commercial" in source.fields["terms"])


def test_epitoc3_cites_its_package_and_not_the_paper_of_epitoc2():
    own = head("epitoc3")
    assert "EpiMitClocks" in own["citation"]
    assert "doi" not in own["citation"]
    assert "a missing value is skipped" in own["notes"]


@pytest.mark.parametrize(
    ("name", "ages"),
    [
        ("lin2016", (19, 101)),
        ("knight2016", (24, 42)),
        ("ying2024_adaptage", (23.7, 75)),
        ("ying2024_causage", (23.7, 75)),
        ("ying2024_damage", (23.7, 75)),
    ],
)
def test_a_clock_has_its_training_ages_and_a_version_for_them(name, ages):
    spec = cpgclock.load_clock(name).spec
    np.testing.assert_array_equal(spec.age_range, ages)
    assert int(spec.version) >= 3
    assert "methylCIPHERv2" in spec.notes
