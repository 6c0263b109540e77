"""The report of one case, which fits a printed page."""

import math
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

from jinja2 import Environment, PackageLoader

from cpgclock.clock.description import describe
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.interval import LEAST_CHANCE
from cpgclock.clock.status import MEANINGS
from cpgclock.errors import InputError, unknown
from cpgclock.keywords import as_list
from cpgclock.scoring.findings import findings
from cpgclock.scoring.run import Run
from cpgclock.spelling import option

PROPOSITIONS = (
    "The likelihood ratio is how many times as likely this estimate is if the person is at least "
    "that age as if they are under it, each at the age that fits best."
)
IDENTITY = ("id", "predicts", "tissue", "platform", "range", "parent", "checksum")
VALIDATION = ("trained on", "measured by", "mean absolute error", "largest likelihood ratio")
MOST_TEXT = 160


def chance_text(chance: float) -> str:
    if not LEAST_CHANCE < chance < 1 - LEAST_CHANCE:
        return f"{LEAST_CHANCE:g} or less" if chance < 0.5 else f"{1 - LEAST_CHANCE:g} or more"
    return f"{chance:.3f}"


def ratio_text(ratio: float, limit: float, cap: float) -> str:
    side, times = ("at least", ratio) if ratio >= 1 else ("under", 1 / ratio)
    bound = " or more" * (times > cap * (1 - 1e-9))
    return f"{times:.{int(times < 10)}f}{bound} to 1 for {side} {limit:g}"


def case_page(
    spec: Spec,
    row: Mapping[str, Any],
    limits: Sequence[float],
    level: float | None,
    checks: Mapping[str, str],
) -> str:
    """`row` is the case's in the table of scores, and `checks` are those of its run."""
    interval = spec.interval
    answer, found = "No estimate", {}
    if not math.isnan(row["estimate"]):
        answer = f"{row['estimate']:.1f} {spec.unit}"
        if interval:
            bounds = f"{row['lower']:.1f} to {row['upper']:.1f}"
            answer += f" ({level or interval.level:.0%} interval {bounds})"
        for limit in limits:
            ratio, text = row[f"lr_older_{limit:g}"], "The clock's data does not support one."
            if interval and interval.likelihood and not math.isnan(ratio):
                text = ratio_text(ratio, limit, interval.caps(limit)[ratio < 1])
            found[f"Likelihood ratio at {limit:g}"] = text
    flags = {name: MEANINGS[name] for name in row["status"].split("+")}
    coverage = {"Coverage": f"{row['coverage']:.0%} of the clock's weight was measured."}
    case = {
        "answer": f"{row['sample']}: {answer}.",
        "evidence": found,
        "checks": flags | coverage | dict(checks),
    }
    return render("case.html", spec, case=case)


def render(template: str, spec: Spec, **fields: Any) -> str:
    about = {name: text[:MOST_TEXT] for name, text in describe(spec).items()}
    training = spec.training
    validation = {name: about[name] for name in VALIDATION if name in about}
    if share := training and training.metrics.get("interval_coverage"):
        validation["inside the interval"] = f"{share:.1%}"
    environment = Environment(loader=PackageLoader("cpgclock.report", ""), autoescape=True)
    return environment.get_template(template).render(
        identity={name: about[name] for name in IDENTITY if name in about},
        validation=validation
        or {"validation": "This file records none. See " + about.get("citation", "its source")},
        propositions=PROPOSITIONS,
        version=version("cpgclock"),
        **fields,
    )


def case_report(run: Run, case: str) -> str:
    if case not in run.cohort.samples:
        raise unknown("sample", case, run.cohort.samples[:50])
    if len(run.scored) > 1:
        raise InputError(f"The report of {option('case')} is for one clock.")
    at = run.cohort.samples.index(case)
    [scored], table = run.scored, run.columns()
    checks = findings(run, scored, at)
    row, options = {name: cells[at] for name, cells in table.items()}, run.options
    return case_page(scored.spec, row, as_list(options["older_than"]), options["level"], checks)
