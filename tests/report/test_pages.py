"""The pages, in a real browser."""

import pandas as pd
import pytest

pytestmark = pytest.mark.outside

HOSTILE = "<img src=x onerror=document.title='run'> $x^$"


@pytest.mark.parametrize(
    ("command", "answer", "plots"),
    [
        ("train --max-cpgs 3 --folds 3 --out out", "With 3 sites, this clock is off by", 5),
        (
            "compare --select kbest:2 --select auto:6 --folds 3 --out out",
            "auto:6 has the least mean absolute error of 2",
            6,
        ),
        ("validate --clock clock.yaml --out out", "simulated has a mean absolute error of", 3),
        ("score --clock clock.yaml --report out/report.html", "160 of 160 scores", 2),
        (
            "transfer --first study=a --second study!=a --model linear --out out",
            "The first clock is off by",
            3,
        ),
    ],
)
def test_a_page_opens_with_its_answer_and_keeps_names_as_text(
    command, answer, plots, browser, files, cli, simulated, unseen
):
    if command.startswith("validate"):
        simulated = unseen
    betas, ages = (part.rename({simulated[1].index[0]: HOSTILE}) for part in simulated)
    betas.fillna(betas.mean()).T.to_csv("<b>betas.csv")
    pd.DataFrame({"age": ages, "study": ["a", HOSTILE] * (len(ages) // 2)}).to_csv("samples.csv")
    cli(command, "<b>betas.csv", "--samples", "samples.csv")
    browser.get((files / "out/report.html").as_uri())
    assert browser.find_element("id", "answer").text.startswith(answer)
    assert browser.title != "run"
    assert not browser.find_elements("css selector", "b, script, [onerror]")
    assert (HOSTILE in browser.find_element("tag name", "body").text) == command.startswith(
        ("score", "train")
    )
    images = browser.execute_script(
        "return [...document.images].map(i => [i.naturalWidth > 200, i.src.slice(0, 5), "
        "i.parentNode.download.slice(-4)])"
    )
    assert images == [[True, "data:", ".svg"]] * plots
    assert browser.execute_script("return document.documentElement.scrollWidth <= innerWidth")
