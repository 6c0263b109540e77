"""The printed report of one case."""

import re
from datetime import date

import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup

import cpgclock


def report(clock, data, case, **options):
    """Return a report's visible parts."""
    soup = BeautifulSoup(clock.report_case(data, case, **options), "html.parser")
    for part in soup.select("[hidden]"):
        part.decompose()
    return soup.article


def text_of(part):
    return part.get_text(" ", strip=True)


@pytest.fixture(scope="module")
def people(panel, unseen):
    """The values of people whose status is `ok`, from the youngest estimate to the oldest."""
    betas = unseen[0][panel.clock.sites]
    scores = panel.clock.score(betas).query("status == 'ok'").sort_values("estimate")
    return betas.loc[scores["sample"]]


def test_a_ratio_reads_true_both_ways(panel, people):
    ratios = panel.clock.score(people, older_than=50).set_index("sample")["lr_older_50"]
    for target, favoured, other in ((0.4, "under", "at least"), (2.5, "at least", "under")):
        name = np.log(ratios / target).abs().idxmin()
        times = f"{max(ratios[name], 1 / ratios[name]):.1f}"
        assert text_of(report(panel.clock, people, name, older_than=50).find(id="evidence")) == (
            f"Likelihood ratio at 50 {times} to 1 for {favoured} 50. The estimate is {times} times "
            f"as likely if the person is {favoured} 50 as if they are {other} 50."
        )


def test_each_side_has_its_own_cap(panel, people):
    for_older, for_younger = panel.clock.spec.interval.caps(45)
    assert for_older != for_younger
    oldest, youngest = (
        report(panel.clock, people, x, older_than=45) for x in people.index[[-1, 0]]
    )
    assert f"{for_older:.0f} or more to 1 for at least 45" in text_of(oldest)
    assert f"{for_younger:.0f} or more to 1 for under 45" in text_of(youngest)


def test_a_suspect_sample_opens_with_the_reason(panel, people):
    sheet = pd.DataFrame({"sample": people.index[-2:], "conversion": [99.5, 80]})
    good, poor = (
        report(panel.clock, people[-2:], name, samples=sheet, older_than=50)
        for name in sheet["sample"]
    )
    assert good.find(id="picture")
    assert not good.find(id="caution")
    assert "poor_conversion" in text_of(poor.header.find_next_sibling())
    assert not poor.find(id="picture")
    assert "ratio" not in text_of(poor).split()


def test_a_reader_can_check_the_entry(panel, people, tmp_path):
    sites, before = panel.clock.sites, date.today()
    values = (100 * people[:2]).round(1)
    lightest = [sites[at] for at in sorted(np.argsort(panel.clock.spec.weights)[:2])]
    values[lightest] = np.nan
    values.to_csv(tmp_path / "run 7.csv", index_label="sample")
    shown = report(panel.clock, tmp_path / "run 7.csv", values.index[0], scale="percent")
    assert before <= date.fromisoformat(shown.find(id="date").text) <= date.today()
    assert shown.find(id="source").text == "run 7.csv"
    assert [text_of(line) for line in shown.select("#values li")] == [
        f"{site} missing" if np.isnan(value) else f"{site} {value:g}%"
        for site, value in values.iloc[0].items()
    ]
    assert f"Missing sites {', '.join(lightest)}" in text_of(shown)
    assert "A missing value" not in text_of(shown)


def test_a_clock_with_no_interval_does_not_speak_of_one():
    clock = cpgclock.load_clock("weidner2014")
    shown = report(clock, pd.DataFrame([[0.7, 0.6, 0.15]], ["A"], clock.sites), "A")
    assert "A: 30.0 years." in text_of(shown)
    assert not re.search(r"interval|\bratio", str(shown))


def test_a_calibrated_clock_gives_both_numbers_of_samples(panel, unseen):
    clock = cpgclock.calibrate(unseen[0], panel, target=unseen[1])
    shown = report(clock, unseen[0], unseen[0].index[0])
    assert "trained on 160 samples calibrated on 100 samples" in text_of(shown)
