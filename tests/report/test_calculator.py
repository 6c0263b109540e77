"""The page that scores, in a real browser."""

import base64
import gzip
import json
import re

import numpy as np
import pandas as pd
import pytest
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

import cpgclock
from cpgclock import InputError

pytestmark = pytest.mark.outside

MARKUP = "</script><img src=x onerror=document.title='run'>"
NAMES = ["#404", "#12", "K-404 AF", "K-406-SD", "P01_M", "Müller, J", 'B "3" a', "007", "a;b"]
PASTE = """const clipboardData = new DataTransfer();
clipboardData.setData("text/plain", arguments[0]);
const event = new ClipboardEvent("paste", {clipboardData, bubbles: true});
document.activeElement.dispatchEvent(event);"""
RESULTS = """return JSON.stringify(byId("scores").hidden ? [] : results.map((result) => ({
  ...result, sample: result.entry.name, status: result.flags?.join("+"), ratio: result.ratios?.[0]
})));"""
IS_IN_VIEW = """const box = arguments[0].getBoundingClientRect();
return box.left >= 0 && box.right <= innerWidth && box.top >= 0 && box.bottom <= innerHeight;"""
# The separator, the decimal mark and the encoding of Excel's kinds of text file.
EXCEL_FORMATS = [
    (",", ".", "cp1252"),
    (",", ".", "utf-8-sig"),
    (";", ",", "cp1252"),
    (";", ",", "utf-8-sig"),
    ("\t", ".", "utf-16"),
    ("\t", ",", "cp1252"),
]


class Page:
    """A page in the browser, with what a user can do to it."""

    def __init__(self, browser, folder, html):
        self.browser, self.folder = browser, folder
        (folder / "page.html").write_text(html, "utf-8")
        browser.get((folder / "page.html").as_uri())

    def __getitem__(self, name):
        return self.browser.find_element("id", name)

    def all(self, selector):
        return self.browser.find_elements("css selector", selector)

    def field(self, label, line=1):
        return self.all(f'[aria-label="{label}, line {line}"]')[0]

    def results(self):
        WebDriverWait(self.browser, 60, 0.02).until(lambda _: self["busy"].get_property("hidden"))
        columns = ["sample", "status", "estimate", "lower", "upper", "coverage", "ratio"]
        return pd.DataFrame(json.loads(self.browser.execute_script(RESULTS)), columns=columns)

    def paste(self, text):
        self.browser.execute_script(PASTE, text)
        return self.results()

    def open(self, content, name="cases.csv"):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        self["file"].send_keys(str(self.folder / name))
        return self.results()

    def choose(self, role, head):
        picker = Select(self[f"{role}-column"])
        next(option for option in picker.options if option.text.startswith(f"{head} (")).click()
        return self.results()

    def tick_columns(self, *heads):
        for label in self.all("#notes label"):
            if label.text in heads:
                label.click()
        self["use-columns"].click()
        return self.results()

    def pages_printed(self):
        return len(re.findall(rb"/Type /Page\b", base64.b64decode(self.browser.print_page())))


@pytest.fixture
def show(browser, tmp_path):
    browser.set_window_size(1366, 768)
    return lambda html: Page(browser, tmp_path, html)


@pytest.fixture(scope="module")
def weidner():
    """A page of three sites, which gives 30.005 years for 70, 60 and 15%, and its header."""
    clock = cpgclock.load_clock("weidner2014")
    return clock.to_html(), clock.sites


@pytest.fixture(scope="module")
def sequenced(panel, population, tmp_path_factory):
    """A clock from Bismark files, and the files of people whom it has not seen."""
    betas, ages = population
    folder, random = tmp_path_factory.mktemp("reads"), np.random.default_rng(0)
    for name, values in betas[panel.clock.sites[:6]].fillna(0.5).iterrows():
        depth = random.integers(100, 300, 12)
        methylated = random.binomial(depth, np.repeat(values.to_numpy(), 2))
        starts = np.add.outer(1000 * np.arange(1, 7), [0, 1]).ravel()
        lines = [
            f"chr2\t{start}\t{start}\t{100 * count / reads}\t{count}\t{reads - count}\n"
            for start, count, reads in zip(starts, methylated, depth, strict=True)
        ]
        (folder / f"{name}.bismark.cov").write_text("".join(lines))
    files = sorted(folder.iterdir())
    cohort = cpgclock.read(
        files[:250], ages[:250].rename_axis("sample").reset_index(), genome="hg38"
    )
    return cpgclock.train(cohort, folds=3, tissue="blood").clock, files[250:]


def assert_same(results, expected, limit=None):
    assert list(results["sample"]) == list(expected["sample"])
    assert list(results["status"]) == list(expected["status"])
    for name in ("estimate", "lower", "upper", "coverage"):
        np.testing.assert_allclose(results[name].astype(float), expected[name], 0, 1e-6)
    if limit:
        ratios = results["ratio"].astype(float)
        np.testing.assert_allclose(ratios, expected[f"lr_older_{limit}"], 0, 1e-6)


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
    assert "test cases pass" in page["proof"].text
    expected = clock.score(betas, older_than=limit, keep=list(betas.index))
    by_site = (100 * betas.T).to_csv(sep="\t", decimal=",", na_rep="n/a", lineterminator="\r\n")
    assert page.paste(f"Run 7\n\n{by_site}").empty
    page["tick-all"].click()
    assert_same(page.tick_columns(), expected, limit)
    page["beta"].click()
    assert_same(page.paste(betas.to_csv(index_label="Sample")), expected, limit)
    blank = page.paste((0 * betas[:1].fillna(0)).to_csv(index_label="Sample"))
    assert list(blank["status"]) == ["not_a_sample"]


def test_anchors_are_used_and_counted(show, anchored, arrays):
    clock, betas = anchored.clock, arrays[0][200:206] ** 1.2
    page, count = show(clock.to_html([50])), len(clock.spec.anchors.names)
    page["beta"].click()
    expected = clock.score(betas, older_than=50)
    assert "unnormalised" not in "".join(expected["status"])
    assert_same(page.open(betas.to_csv(index_label="case")), expected, 50)
    assert f"{count} of its {count} anchors" in page["notes"].text
    assert page.all("td.anchors")[0].text.endswith(f" of {count}")
    bare = betas[clock.sites]
    assert_same(page.open(bare.to_csv(index_label="case")), clock.score(bare, older_than=50), 50)


def random_cases(random, clock, files):
    """Return a table in the page's form, and the same cases as counts and a sheet for `score`."""
    names = list(random.permutation(NAMES)[: random.integers(2, len(NAMES))])
    shares = cpgclock.read(files[: len(names)], genome="hg38").to_frame()[clock.sites]
    depth = random.choice([5, 40, 200, 2000], shares.shape, p=[0.03, 0.17, 0.4, 0.4])
    methylated = random.binomial(depth, shares.to_numpy(float))
    sheet = pd.DataFrame(
        {
            "sample": names,
            "molecules": random.choice([np.nan, 30, 500], len(names)),
            "conversion": random.choice([np.nan, 90, 99.5], len(names), p=[0.1, 0.1, 0.8]),
        }
    )
    counts = pd.DataFrame(
        {
            "sample": np.repeat(names, len(clock.sites)),
            "site": clock.sites * len(names),
            "methylated": methylated.ravel(),
            "depth": depth.ravel(),
        }
    )
    table = pd.concat(
        [
            sheet,
            pd.DataFrame(100 * methylated / depth, columns=clock.sites),
            pd.DataFrame(depth, columns=clock.sites).add_suffix(" reads"),
        ],
        axis=1,
    )
    return table, counts, sheet


def as_excel_saves(random, table):
    """Return a table's bytes, with its columns in any order and the clutter of a worksheet."""
    separator, decimal, encoding = EXCEL_FORMATS[random.integers(len(EXCEL_FORMATS))]
    table = table.assign(Notes="seen; twice,\nby JM").sample(frac=1, axis=1, random_state=random)
    table = table.rename(columns=random.choice([str, str.upper, " {} ".format]))
    text = table.to_csv(sep=separator, decimal=decimal, index=False, lineterminator="\r\n")
    empty_row = separator * (table.shape[1] - 1) + "\r\n"
    if random.random() < 0.5:
        text = f"Run 7{empty_row}{empty_row}{text}{empty_row}"
    if random.random() < 0.5:
        text = separator + text.replace("\r\n", f"{separator}\r\n{separator}")
    return text.encode(encoding)


def test_random_tables_as_excel_saves_them_give_what_score_gives(show, sequenced, tmp_path):
    clock, files = sequenced
    page, statuses, ratios = show(clock.to_html([50])), set(), 0
    for seed in range(20):
        random = np.random.default_rng(seed)
        table, counts, sheet = random_cases(random, clock, files)
        counts.to_csv(tmp_path / "counts.csv", index=False)
        expected = clock.score(tmp_path / "counts.csv", samples=sheet, older_than=50, genome="hg38")
        expected = expected.set_index("sample", drop=False).loc[sheet["sample"]]
        assert_same(page.open(as_excel_saves(random, table)), expected, 50)
        assert "columns not used: notes." in page["notes"].text.lower()
        statuses.update("+".join(expected["status"]).split("+"))
        ratios += expected["lr_older_50"].count()
    assert statuses >= {"ok", "filled", "poor_conversion", "unchecked"}
    assert ratios > 20


def test_rows_that_end_in_a_comma_do_not_shift(show, weidner):
    page = show(weidner[0])
    results = page.open("case,{},{},{}\n7,70,60,15,\n8,70,60,15,\n".format(*weidner[1]))
    assert list(results["sample"]) == ["7", "8"]
    assert list(results["estimate"]) == pytest.approx([30.005] * 2)


def test_every_row_has_a_line_and_only_cases_have_an_age(show, weidner):
    page = show(weidner[0])
    rows = "A,70,60,15\nB,60,50,25\nMittel,65,55,20\nStabw,7.07,7.07,7.07\nempty,,,\nalone\n"
    rows += "Mean (n=2),66,51,21\nSD,9,8,7\nmean_cases,61,52,23\nC,70,high,15\nD,1,2,3\nD,4,5,6"
    results = page.open("case,{},{},{}\n".format(*weidner[1]) + rows).set_index("sample")
    assert len(results) == len(page.all("#results li")) == 12
    assert list(results["estimate"].dropna().index) == ["A", "B"]
    assert list(results.loc[["empty", "alone"], "status"]) == ["low_coverage"] * 2
    assert "summaries: Mittel, Stabw, Mean (n=2), SD, mean_cases." in page["notes"].text
    assert f"{weidner[1][1]}: “high” is not a number" in page["results"].text
    assert "Two cases have this name" in page["results"].text
    page.all('[aria-label="Line 3 is a case"]')[0].click()
    assert list(page.results().dropna(subset="estimate")["sample"]) == ["A", "B", "Mittel"]


def test_the_user_says_which_columns_of_a_table_by_site_are_cases(show, weidner):
    page = show(weidner[0])
    table = "cpg,K1,numCs,numTs\n{},70,70,30\n{},60,30,20\n{},15,15,85\nconversion,90,,"
    assert page.open(table.format(*weidner[1])).empty
    [result] = page.tick_columns("K1").to_dict("records")
    assert (result["sample"], result["estimate"]) == ("K1", pytest.approx(30.005))
    assert "poor_conversion" in result["status"]
    assert "Not taken for cases: numCs, numTs." in page["notes"].text


def test_the_user_picks_columns_that_are_in_doubt(show, weidner):
    page = show(weidner[0])
    table = "No.,Case ref,{},{},{},conv\n1,Zoë,70,60,15,90\n".format(*weidner[1])
    assert page.open(table.encode("cp1252"))["estimate"].isna().all()
    assert "Choose the column that names the cases" in page["notes"].text
    page.field("Molecules").send_keys("40")
    assert list(page.choose("name", "Case ref")["sample"]) == ["Zoë"]
    assert "Columns not used: No., conv." in page["notes"].text
    assert "poor_conversion" in page.choose("conversion", "conv")["status"][0]
    assert page.field("Molecules").get_property("value") == "40"
    table = "case,{},{},{},Conversion rate pct\nA,70,60,15,90\n".format(*weidner[1])
    assert "poor_conversion" in page.open(table)["status"][0]


def test_a_misspelt_header_is_named(show, panel, unseen):
    site = panel.clock.sites[int(panel.clock.spec.weights.argmin())]
    betas = 100 * unseen[0][panel.clock.sites].dropna()[:1].rename(columns={site: f"{site}x"})
    page = show(panel.clock.to_html())
    assert "filled" in page.open(betas.to_csv(index_label="case"))["status"][0]
    assert f"Sites with no column: {site}.\nColumns not used: {site}x." in page["notes"].text
    assert f"Missing sites\n{site}" in page["checks"].text


def test_what_is_in_the_grid_is_what_is_scored(show, weidner):
    page, sites = show(weidner[0]), weidner[1]
    for label, text in zip(["Case", *sites], ["typed", "70", "60", "15%"], strict=True):
        page.field(label).send_keys(text)
    assert page["answer"].text == "typed: 30.0 years."
    page.field("Conversion").send_keys("90")
    assert "poor_conversion" in page["caution"].text

    results = page.open("case,{},{},{}\nopened,70,60,1\n".format(*sites))
    assert list(results["sample"]) == ["opened"]
    assert page.field("Conversion").get_property("value") == ""
    page.field(sites[2]).send_keys("5")
    assert page["answer"].text == "opened: 30.0 years."
    assert page["source"].text == "cases.csv, edited on the page"
    assert page["values"].text.split() == [sites[0], "70%", sites[1], "60%", sites[2], "15%"]

    page["add"].click()
    assert list(page.paste("B\t70\t60\t15\r\nC\t70\t60\t15\r\n")["sample"]) == ["opened", "B", "C"]
    assert "placed by position" in page["notes"].text
    page.field("Case").click()
    assert page.paste("id\tb\ta\tc\r\nD\t60\t70\t15\r\n").empty
    page["dismiss"].click()
    assert list(page.results()["estimate"]) == pytest.approx([30.005] * 3)
    page["beta"].click()
    assert page.results().empty
    assert "If these are percentages" in page["scale-problem"].text


def test_a_doubtful_table_gets_no_age(show, weidner):
    page = show(weidner[0])
    for text, message in [
        ("id,{0},{1},{2}\nA,0.7,0.6,0.1", "If these are betas"),
        ("id,{0},{1},{2},{0}\nA,70,60,15,71", "twice"),
        ("{0},70,60\n{1},60,50", "first row"),
        ("id,{0},{1},{2}\nA,70,60,15\nB,70,5,60,15", "has 5 cells"),
        ("id,{0},{1},{2}\nA,70,60,15\nB,70,5,60,", "has 5 cells"),
        ("id,{0},{1},{2}\nA,70,60,15\nB,70,6", "has 3 cells"),
        ("{0},{1},{2}\n1,70,60,15", "has 4 cells"),
        ("id,{0},{1},{2}\nA,70,60,15\nid,{1},{0},{2}\nB,60,70,15", "more than one line"),
        ("id,{0},{1},{2},Control\nA,70,60,15,blank", "can't check the controls"),
        ("id,{0},{1},{2},{0} reads\nA,70,60,15,1.200", "is not a count"),
        ("id,{0},{1},{2}\nA,7/10,60,15", "reads have to be 10"),
        ("id,{0},{1},{2},molecules\nA,70,60,15,0", "not a number of molecules"),
        ("{0},{1},{2}\n70,60,15", "No column names the cases"),
        ("id,{0},{1},{2}", "no cases"),
        ("a,b\n1,2", "none of the clock's sites"),
        ("chr1\t5\t5\t50\t9\t9", "does not name its sites by position"),
        ("PK\3\4\0\0", "Save a workbook as CSV"),
    ]:
        assert page.paste("id,{},{},{}\nA,70,60,15".format(*weidner[1]))["estimate"].count() == 1
        assert page.open(text.format(*weidner[1]))["estimate"].count() == 0
        assert message in page.all("main")[0].text
        assert not page["report"].is_displayed()
        assert "30.0" not in page["grid"].text


def test_a_bismark_file_fills_the_grid_and_gives_the_report_of_score(show, sequenced):
    clock, (path, other, *_) = sequenced
    name, lines = path.name.split(".")[0], path.read_text()
    sheet = pd.DataFrame({"sample": [name], "molecules": [300], "conversion": [99.5]})
    options = {"samples": sheet, "older_than": [50, 5], "genome": "hg38"}
    report = show(clock.report_case(path, name, **options))
    parts = ("case-name", "date", "source", "answer", "picture", "evidence", "definition", "about")
    printed, checks = [report[part].text for part in parts], report["checks"].text
    assert "to 1 for" in report["evidence"].text
    assert report.pages_printed() == 1

    page = show(clock.to_html([50, 5]))
    for label, text in (("Case", name), ("Molecules", "300"), ("Conversion", "99.5")):
        page.field(label).send_keys(text)
    elsewhere = "".join(f"chr9\t{at}\t{at}\t50\t7\t7\n" for at in range(1, 150_000))
    assert_same(page.open(f"{elsewhere} \n{lines}", path.name), clock.score(path, **options), 50)
    assert [page[part].text for part in parts] == printed
    assert page["checks"].text.split("Controls")[0] == checks.split("Controls")[0]
    assert re.fullmatch(r"\d+/\d+", page.field(clock.sites[0]).get_property("value"))
    assert page.pages_printed() == 1

    results = page.open(gzip.compress(other.read_bytes().replace(b"chr", b"")), "second.cov.gz")
    assert list(results["sample"]) == [name, "second"]
    assert page["case-name"].text == "second"
    assert results["estimate"][1] == pytest.approx(clock.score(other, genome="hg38")["estimate"][0])
    for text, message in [
        (lines + "chr1\t5", "cut short"),
        (gzip.compress(lines.encode())[:-20], "cut short"),
        (lines + lines, "there twice"),
        (lines.replace("chr", "scaffold"), "none of the clock's sites"),
    ]:
        assert page.open(text, "bad.cov").empty
        assert message in page["problem"].text


def test_the_page_says_what_it_is_for_and_its_template_is_read(show, sequenced, tmp_path):
    clock = sequenced[0]
    page = show(clock.to_html([50]))
    low, high = clock.spec.age_range
    error = clock.spec.training.metrics["mae"]
    for text in ("Estimates age", "blood", f"{low:g} to {high:g}", f"{error:.2f} years", "hg38"):
        assert text in page["masthead"].text
    saving = {"behavior": "allow", "downloadPath": str(tmp_path)}
    page.browser.execute_cdp_cmd("Browser.setDownloadBehavior", saving)
    page["save-template"].click()
    WebDriverWait(page.browser, 60, 0.02).until(lambda _: (tmp_path / "cases.csv").exists())
    row = ",".join(["A", *["50,200"] * len(clock.sites), "100", "99"])
    page.open((tmp_path / "cases.csv").read_bytes() + row.encode(), "filled.csv")
    assert page["notes"].text.endswith(f"of the clock's {len(clock.sites)} sites.")
    assert "200 to 200 at a site" in page["checks"].text

    hannum = cpgclock.load_clock("hannum2013")
    page = show(hannum.to_html())
    page["sites"].click()
    assert all(site in page["sites"].text for site in hannum.sites)


@pytest.mark.parametrize("width", [1366, 500])
def test_a_status_and_its_report_are_on_screen(show, panel, unseen, width):
    page = show(panel.clock.to_html([50]))
    page.browser.set_window_size(width, 768)
    results = page.open((100 * unseen[0][panel.clock.sites][:12]).to_csv(index_label="case"))
    assert page.browser.execute_script("return document.body.scrollWidth <= innerWidth")
    status = page.all("#results .status")[-1]
    page.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", status)
    assert page.browser.execute_script(IS_IN_VIEW, status)
    status.click()
    assert page["answer"].text.startswith(results["sample"].iloc[-1])
    assert page.browser.execute_script(IS_IN_VIEW, page["answer"])


def test_names_stay_text_and_a_damaged_page_gives_no_age(show):
    terms = pd.DataFrame({"locus": ["ELOVL2_6", "</script><u>X1"], "coef": [80.25, 10]})
    html = cpgclock.import_clock(terms, intercept=1, id=MARKUP, tissue=MARKUP).to_html()
    page = show(html)
    page.paste(f"{MARKUP}\ncase,ELOVL2_6,</script><u>X1,{MARKUP}\n{MARKUP},50,50,{MARKUP}")
    assert page["answer"].text == f"{MARKUP}: 46.1 years."
    assert page.browser.title != "run"
    assert not page.all("u, img")
    assert "default-src 'none'" in html
    page = show(html.replace("80.25", "81.25"))
    assert "fails its own test cases" in page["proof"].text
    assert not page["open"].is_enabled()
    assert page.paste("case,ELOVL2_6,</script><u>X1\nA,50,50").empty
    with pytest.raises(InputError, match="needs whole arrays"):
        cpgclock.load_clock("zhang2019").to_html()
