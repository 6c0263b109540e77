"""The page on statuses and refusals, against the source."""

import ast
import re

from conftest import ROOT
from cpgclock.clock.status import MEANINGS, status_name

STATUSES, REFUSALS = (ROOT / "docs/troubleshooting.md").read_text("utf-8").split("## Refusals")


def test_the_page_has_every_status_and_no_other():
    listed = re.findall(r"^\| `(\w+)` \|", STATUSES, re.M)
    named = {name for code in range(1 << 14) for name in status_name(code).split("+")}
    assert sorted(listed) == sorted(named) == sorted(MEANINGS)


def test_every_quoted_refusal_is_in_the_source():
    texts = [path.read_text("utf-8") for path in (ROOT / "r-bridge/R").iterdir()]
    for path in (ROOT / "python/cpgclock").rglob("*.py"):
        nodes = ast.walk(ast.parse(path.read_text("utf-8")))
        texts += [str(node.value) for node in nodes if isinstance(node, ast.Constant)]
    source = "\n".join(texts)
    quotes = re.findall(r'"(.+?)"', REFUSALS)
    assert len(quotes) >= REFUSALS.count("\n| ") - 1
    assert [quote for quote in quotes if quote not in source] == []
