"""The tutorials print what they say that they do."""

import re
import runpy

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from conftest import ROOT, doc_code

RUNNER = runpy.run_path(ROOT / "docs/run_tutorials.py")
DECIMAL, NUMBER = r"(?<![\w.])-?\d+\.\d+(?![\w.])", r"\s*-?\b[\da-f.]*\d[\da-f.e-]*\s*"


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    RUNNER["write_inputs"](folder := tmp_path_factory.mktemp("tutorials"))
    return folder


def assert_current(name, inputs):
    """Other versions of the libraries may move the last digits, and so the checksums."""
    page = ROOT / f"docs/tutorials/{name}.md"
    written, printed = page.read_text("utf-8"), RUNNER["with_outputs"](page, inputs / name)
    assert re.sub(NUMBER, "#", printed).split() == re.sub(NUMBER, "#", written).split()
    now, then = (list(map(float, re.findall(DECIMAL, text))) for text in (printed, written))
    assert now == pytest.approx(then, rel=0.02, abs=0.05)
    for caption, figure, source in RUNNER["IMAGE"].findall(written):
        if figure.endswith(".svg"):
            drawn = RUNNER["plot_in"](inputs / name / source, caption).decode()
            kept = page.with_name(figure).read_text("utf-8")
            assert re.sub(NUMBER, "", drawn) == re.sub(NUMBER, "", kept)
        else:
            assert (inputs / name / source).stat().st_size > 1000
    return printed


@pytest.mark.outside
@pytest.mark.parametrize("name", ["arrays", "mice"])
def test_a_tutorial_is_current(name, inputs):
    assert_current(name, inputs)


@pytest.mark.outside
def test_the_tutorial_in_r_finds_the_simulated_effect(inputs, rscript):
    effects = re.findall(r"against control +\S+ +(\S+) +(\S+)", assert_current("idat", inputs))
    assert [float(lower) < 4 < float(upper) for lower, upper in effects] == [True] * 3


@pytest.mark.outside
def test_every_route_of_the_casework_tutorial_agrees(inputs, frozen, browser, monkeypatch):
    monkeypatch.chdir(folder := inputs / "casework")
    printed = assert_current("casework", inputs)
    assert frozen(doc_code("docs/tutorials/casework.md", "python")) in printed

    def answer(case):
        age, lower, upper = map(
            float, re.search(rf"{case},panel,(.*),years", printed)[1].split(",")
        )
        return f"{age:.1f} years (95% interval {lower:.1f} to {upper:.1f})"

    assert answer("0413").replace(" (95% interval", ", from")[:-1] in printed
    browser.get((folder / "0412.html").as_uri())
    assert answer("0412") in browser.find_element("tag name", "body").text
    browser.get((folder / "casework.html").as_uri())
    browser.find_element("id", "file").send_keys(str(folder / "cases/0413.bismark.cov"))
    shown = WebDriverWait(browser, 60).until(lambda _: browser.find_element("id", "answer").text)
    assert shown == f"0413: {answer('0413')}."
