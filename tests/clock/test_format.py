import json
import re
import shutil
from pathlib import Path

import jsonschema
import numpy as np
import onnx
import pandas as pd
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import cpgclock
from conftest import ROOT
from cpgclock import CpgclockWarning, InputError
from cpgclock.clock.catalogue import published
from cpgclock.clock.format import document
from cpgclock.clock.format.spec import json_schema
from cpgclock.clock.saving import data_files

SCHEMA = json.loads((ROOT / "clock-specs/clock.schema.json").read_text())


@pytest.fixture(scope="module")
def text(simulated):
    clock = cpgclock.train(*simulated, max_cpgs=3, folds=2).clock
    return data_files(clock.spec, Path("c.yaml"))[Path("c.yaml")]


def load(text, folder):
    (folder / "edited.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return cpgclock.load_clock(folder / "edited.yaml")


def test_the_schema_file_is_the_codes_and_other_yaml_readers_agree_with_ours(text):
    assert json_schema() == SCHEMA
    for content in (text, published()["hannum2013"].read_text()):
        jsonschema.validate(yaml.safe_load(content), SCHEMA)
        assert yaml.safe_load(content) == document.parse(content.encode())


@pytest.mark.parametrize("name", published())
def test_every_published_clock_passes_check_and_shows_terms(name, cli):
    out = cli("check", name).out
    assert "test cases pass" in out
    assert "terms" in out
    assert name in cli("clocks").out


@pytest.mark.parametrize(
    ("pattern", "replacement", "message"),
    [
        (r"coefficient: (-?)", r"coefficient: \g<1>1", r"tests\.0\.estimate"),
        (r"unit: years", "unit: weeks", "checksum"),
        (r"cg9(\d+)", r"cg8\1", "checksum"),
        (r"min_coverage: 0.8", "min_coverage: 0.7999", "checksum"),
        (r"format_version: 3", "format_version: 4\nnew_field: 1", "newer.*Upgrade"),
        (r"intercept: .*", "intercept: .nan", "intercept: Input should be a valid number"),
        (r"intercept: .*", "intercept: 1e999", "intercept"),
        (r"intercept: .*", "intercept: true", "intercept"),
        (r"intercept:", "intercpt:", "intercept: this field is missing"),
        (r"target:", "unit: days\ntarget:", "'unit' is repeated"),
        (r"n_cpgs: 3\n(?=training)", "n_cpgs: 4\n", "n_cpgs"),
        (r"id: clock", "id: !!python/object/apply:os.getcwd []", "tags"),
        (r"kind: identity", "kind: log-linear", r"transform\..*adult_age"),
        (r"  mae: ", "  mae: 1", "checksum"),
        (r"validation: .*", "validation: other", "checksum"),
        (r"zeros: 0.08", "zeros: 0.081", "checksum"),
    ],
)
def test_a_changed_clock_is_refused_with_the_field(pattern, replacement, message, text, tmp_path):
    with pytest.raises(InputError, match=message):
        load(re.sub(pattern, replacement, text), tmp_path)


def test_a_clock_cut_anywhere_is_refused(text, tmp_path):
    ends = [found.end() for found in re.finditer("\n", text)][:-1]
    for end in [*ends, *range(0, len(text) - 2, 97)]:
        with pytest.raises(InputError):
            load(text[:end], tmp_path)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a: &a [1, 1]\nb: &b [*a, *a]\nc: [*b, *b]", "aliases"),
        ("a: " + "[" * 100_000, "nest"),
        ("a: " + "[" * 50, "nests at most 8"),
        ("a: [" + "1," * 1_100_000 + "]", "at most 1,000,000"),
        ("a: " + "x" * (17 << 20), "16 MB"),
        ("- 1", "not a clock"),
        (b"\xff\x00\x01", "not YAML"),
    ],
    ids=range(7),
)
def test_a_file_built_to_blow_up_is_refused(content, message, tmp_path):
    with pytest.raises(InputError, match=message):
        load(content, tmp_path)


def test_layout_descriptions_and_spelling_may_change(text, tmp_path):
    edited = text.replace("min_coverage: 0.8", "min_coverage: 8e-01  # by hand").replace(
        "unit:", "tissue: no\nunit:"
    )
    clock = load("\ufeff" + edited.replace("\n", "\r\n"), tmp_path)
    assert (clock.spec.min_coverage, clock.spec.tissue) == (0.8, "no")
    assert (
        load(json.dumps(yaml.safe_load(text), sort_keys=True), tmp_path).spec.checksum
        == clock.spec.checksum
    )
    assert document.parse(b"a: 1e-05") == {"a": 0.00001}


def test_a_clock_edited_on_purpose_can_be_resealed(files, cli):
    path = files / "clock.yaml"
    path.write_text(path.read_text().replace("min_coverage: 0.8", "min_coverage: 0.5"))
    assert "--reseal" in cli("check clock.yaml", status=2).err
    cli("export clock.yaml --reseal --out new.yaml")
    assert cpgclock.load_clock("new.yaml").spec.min_coverage == 0.5


@given(st.text(min_size=1, max_size=30))
def test_any_text_survives_the_file(name):
    assert document.parse(document.dump({"id": name}).encode()) == {"id": name}


@given(st.data())
def test_a_damaged_clock_gives_our_error_or_the_same_ages(text, tmp_path_factory, data):
    at = data.draw(st.integers(0, len(text)))
    noise = data.draw(
        st.sampled_from([*"-:[]{}#&*!\n '\"09e", "null", "1e400", ""]) | st.text(max_size=3)
    )
    try:
        clock = load(
            text[:at] + noise + text[at + data.draw(st.integers(0, 4)) :],
            tmp_path_factory.getbasetemp(),
        )
    except InputError:
        return
    case = yaml.safe_load(text)["tests"][0]
    assert clock.evaluate(np.array([case["betas"]])).estimate[0] == pytest.approx(case["estimate"])


def test_a_clock_with_trees_is_bound_to_its_onnx_file(files, cli):
    cli(
        "train betas.csv --samples samples.csv --select kbest:4 --model gradient-boosting:10 "
        "--folds 2 --out trees"
    )
    before = cli("score betas.csv --clock trees").out
    cli("export trees/clock.yaml --out moved/other.yaml --older-than 40")
    assert cli("score betas.csv --clock moved/other.yaml").out == before
    assert "is an input" in cli("export trees --out trees/clock.onnx --force", status=2).err
    assert "not linear" in cli("export trees --out table.csv", status=2).err
    text = (files / "trees/clock.yaml").read_text()
    with pytest.raises(InputError, match=r"onnx\.file"):
        load(text.replace("clock.onnx", "../clock.onnx"), files / "moved")
    (files / "moved/clock.onnx").symlink_to(files / "trees/clock.onnx")
    with pytest.raises(InputError, match="same folder"):
        load(text, files / "moved")
    shutil.copy("clock.onnx", "trees")
    assert "not the file that this clock names" in cli("check trees", status=2).err


def test_check_notices_another_onnx_file_and_never_follows_one(files, cli):
    assert "clock.onnx agrees" in cli("check clock.yaml").out
    onnx.save(
        onnx.load("clock.onnx"),
        "clock.onnx",
        save_as_external_data=True,
        location="x",
        size_threshold=0,
    )
    assert "external data" in cli("check clock.yaml", status=2).err
    cli("export weidner2014 --out clock.onnx --force")
    assert "not the same clock" in cli("check clock.yaml", status=2).err


def test_tables_go_out_and_come_back(files, cli, simulated):
    linear = cpgclock.train(*simulated, select="kbest:8", model="linear", folds=2).clock
    linear.save("linear.yaml")
    cli("export linear.yaml --out table.csv")
    cli("import table.csv --out back.yaml --tissue blood")
    whole = simulated[0].dropna()
    table = pd.read_csv("table.csv", index_col=0)["coefficient"]
    by_hand = table["(Intercept)"] + whole[table.index[1:]] @ table[1:]
    for clock in (linear, "back.yaml"):
        np.testing.assert_allclose(cpgclock.score(whole, clock)["estimate"], by_hand, atol=1e-9)
    with pytest.warns(CpgclockWarning, match="log-linear"):
        cpgclock.load_clock("horvath2013").coefficient_table()


def test_import_never_guesses_an_intercept(files, cli):
    (files / "paper.csv").write_text("Table S3\nCpG;Coefficient\ncg00000001;-2,5\ncg00000002;1e1\n")
    assert "--intercept" in cli("import paper.csv --out paper.yaml", status=2).err
    cli("import paper.csv --intercept 30 --out paper.yaml")
    scores = cpgclock.score(
        pd.DataFrame({"cg00000001": [0.4, None], "cg00000002": 0.5}), "paper.yaml"
    )
    assert list(scores["status"]) == ["unchecked", "no_fill"]
    assert scores["estimate"][0] == pytest.approx(34)


@pytest.mark.parametrize(
    "folder", sorted((ROOT / "tests/stored").iterdir()), ids=lambda path: path.name
)
def test_what_users_stored_still_opens(folder):
    """Never regenerate these files: they stand for the ones that users have."""
    expected = pd.read_csv(folder / "scores.csv")
    found = cpgclock.score(folder / "store", [folder / "auto.yaml", folder / "trees.yaml"])
    pd.testing.assert_frame_equal(found, expected, atol=1e-4, check_dtype=False)
    assert cpgclock.read(folder / "store").target().values.mean() > 0


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_clock_that_did_not_count_people_near_a_limit_says_so(version, recwarn):
    folder = ROOT / f"tests/stored/format-{version}"
    cpgclock.score(folder / "store", folder / "auto.yaml", older_than=50)
    assert any("may be too strong" in str(x.message) for x in recwarn) == (version < 3)


def test_a_stored_clock_for_a_depth_still_opens():
    folder = ROOT / "tests/stored/format-3/shallow"
    found = cpgclock.score(folder / "counts.csv", folder)
    pd.testing.assert_frame_equal(found, pd.read_csv(folder / "scores.csv"), check_dtype=False)
