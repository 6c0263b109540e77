"""The page that scores, in a real browser."""

import base64
import re
from io import StringIO

import numpy as np
import pandas as pd
import pytest

import cpgclock
from cpgclock import InputError

pytestmark = pytest.mark.outside

HOSTILE = "</script><img src=x onerror=document.title='run'>"
PASTE = """document.getElementById(arguments[1]).click();
document.getElementById("pasted").value = arguments[0];
document.getElementById("score-pasted").click();
return JSON.stringify(results);"""


@pytest.fixture
def show(browser, tmp_path):
    def open_page(html):
        (tmp_path / "case.html").write_text(html, "utf-8")
        browser.get((tmp_path / "case.html").as_uri())
        return browser

    return open_page


def paste(page, text, scale="beta"):
    return pd.read_json(
        StringIO(page.execute_script(PASTE, text, scale)), dtype=False, precise_float=True
    )


def text_of(page, name):
    return page.find_element("id", name).text


def pages_printed(page):
    return len(re.findall(rb"/Type /Page\b", base64.b64decode(page.print_page())))


def assert_same(found, expected, limit=None):
    assert list(found["sample"]) == list(expected["sample"])
    assert list(found["status"]) == list(expected["status"])
    for name in ("estimate", "lower", "upper", "coverage"):
        np.testing.assert_allclose(found[name].astype(float), expected[name], 0, 1e-6)
    for name in ("p_older", "lr_older") if limit else ():
        np.testing.assert_allclose(
            found[name].str[0].astype(float), expected[f"{name}_{limit}"], 0, 1e-6
        )


@pytest.mark.parametrize(
    "kind", ["auto", "calibrated", "horvath2013", "weidner2014", "cage2023", "stemtoc"]
)
def test_the_page_agrees_with_score(kind, show, trained, unseen):
    random, limit = np.random.default_rng(0), 50 if kind in ("auto", "calibrated") else None
    if limit:
        clock = (
            trained.clock
            if kind == "auto"
            else cpgclock.calibrate(unseen[0], trained, target=unseen[1])
        )
        betas = unseen[0][clock.sites][:30].copy()
    else:
        clock = cpgclock.load_clock(kind)
        values = clock.spec.fills + random.normal(0, 0.03, (30, clock.spec.n_cpgs))
        betas = pd.DataFrame(values.clip(0.001, 1), columns=clock.sites).add_prefix("s", axis=0)
    betas = betas.mask(random.random(betas.shape) < np.linspace(0, 0.3, 30)[:, None])
    betas.iloc[1], betas.iloc[2], betas.iloc[3, 0] = 0.02, 1 - betas.iloc[2], 55
    page = show(clock.to_html(limit and [limit]))
    assert "test cases pass" in text_of(page, "proof")
    expected = clock.score(betas, older_than=limit, keep=list(betas.index))
    assert_same(paste(page, betas.to_csv(index_label="Sample")), expected, limit)
    blank = paste(page, (0 * betas[:1].fillna(0)).to_csv(index_label="Sample"))
    assert list(blank["status"]) == ["not_a_sample"]
    excel = (100 * betas.T).to_csv(sep="\t", decimal=",", na_rep="n/a", lineterminator="\r\n")
    assert_same(paste(page, f"Run 7\n\n{excel}", "percent"), expected, limit)


def test_reads_are_typed_pasted_or_opened(show, trained, unseen, tmp_path):
    clock, page = trained.clock, show(trained.clock.to_html([50]))
    reads = (unseen[0][clock.sites].dropna().iloc[0] * 40).round().astype(int)
    table = pd.DataFrame({"methylated": reads, "depth": [5] + [40] * 11}).rename_axis("locus")
    table.loc[table.index[0], "methylated"] = 2
    table[::-1].to_csv(path := tmp_path / "case.csv", encoding="utf-16")
    expected = clock.score(path, older_than=50)
    assert_same(paste(page, table.to_csv()), expected, 50)
    answer = text_of(page, "answer")

    fields = iter(page.find_elements("css selector", "#sites input"))
    for methylated, depth in table.to_numpy():
        next(fields).send_keys(f"{100 * methylated / depth}%")
        next(fields).send_keys(str(depth))
    assert not page.find_element("id", "report").is_displayed()
    page.find_element("id", "score-typed").click()
    assert text_of(page, "answer") == answer
    assert pages_printed(page) == 1
    evidence = text_of(page, "evidence")

    page.find_element("id", "name").send_keys("x")
    page.find_element("id", "file").send_keys(str(path))
    page.execute_async_script("setTimeout(arguments[0], 300)")
    assert text_of(page, "answer") == answer
    report = show(clock.report_case(path, "case", older_than=50))
    assert (text_of(report, "answer"), text_of(report, "evidence")) == (answer, evidence)
    assert pages_printed(report) == 1


@pytest.mark.parametrize(
    ("text", "scale", "message"),
    [
        ("cpg,A\n{0},0.7\n{1},high\n{2},0.1", "beta", "is not a number"),
        ("cpg,A\n{0},0.7\n{1},0.6\n{2},0.1", "percent", "If these are betas"),
        ("cpg,A,Detection Pval\n{0},0.7,0\n{1},0.6,0\n{2},0.1,0", "beta", "can't apply"),
        ("cpg,A\n{0},0.7\n{1},0.6\n{0},0.1", "beta", "twice"),
        ("cpg,A,A\n{0},0.7,0.6\n{1},0.6,0.5", "beta", "twice"),
        ("{0},0.7,0.6\n{1},0.6,0.5", "beta", "first row"),
        ("id,{0},{1},{2}\nA,0.7,0.6,0.1\nB,0,7,0.6,0.1", "beta", "has 5 cells"),
        ("id,{0},{1},{2},control\nA,0.7,0.6,0.1,blank", "beta", "can't apply"),
        ("cpg,meth,depth\n{0},30,20\n{1},5,20", "beta", "more methylated"),
        ("a,b\n1,2", "beta", "none of the clock's sites"),
    ],
)
def test_a_doubtful_table_gets_no_age(show, text, scale, message):
    clock = cpgclock.load_clock("weidner2014")
    page = show(clock.to_html())
    assert paste(page, "{}\t70\n{}\t60\n{}\t15".format(*clock.sites), "percent")["estimate"][
        0
    ] == pytest.approx(30.005)
    assert paste(page, text.format(*clock.sites), scale).empty
    assert message in text_of(page, "problem")
    assert not page.find_element("id", "report").is_displayed()


def test_names_stay_text_and_a_damaged_page_gives_no_age(show):
    terms = pd.DataFrame({"locus": ["ELOVL2_6", "</script><b>X1"], "coef": [80.25, 10]})
    html = cpgclock.import_clock(terms, intercept=1, id=HOSTILE, tissue=HOSTILE).to_html()
    page = show(html)
    paste(page, f"id,ELOVL2_6,</script><b>X1\n{HOSTILE},0.5,0.5\nB,0.1,0.1")
    assert text_of(page, "answer") == f"{HOSTILE}: 46.1 years."
    assert page.title != "run"
    assert not page.find_elements("css selector", "b, img")
    assert "default-src 'none'" in html
    page = show(html.replace("80.25", "81.25"))
    assert "fails its own test cases" in text_of(page, "proof")
    assert not page.find_element("id", "score-pasted").is_enabled()
    with pytest.raises(InputError, match="needs whole arrays"):
        cpgclock.load_clock("zhang2019").to_html()
