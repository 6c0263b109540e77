"""The report of one case, which fits a printed page."""

import math
from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

import numpy as np
from jinja2 import Environment, PackageLoader

from cpgclock.clock.description import describe
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.interval import LEAST_CHANCE
from cpgclock.clock.status import CONTROL_FAILED
from cpgclock.errors import InputError, some, unknown
from cpgclock.keywords import as_list
from cpgclock.scoring.controls import read_controls
from cpgclock.scoring.run import Run
from cpgclock.spelling import option

STATUS_MEANINGS = {
    "ok": "Every site was measured, and the sample is like the clock's own.",
    "filled": "A missing value was imputed.",
    "extrapolated": "The person may be outside the clock's ages.",
    "unusual": "The sample is unlike the clock's own: perhaps another tissue or assay.",
    "unchecked": "The clock can't tell whether the sample is like its own.",
    "discordant": "This person's replicates disagree.",
    "unnormalised": "The clock's own normalisation was not applied.",
    "cross_platform": "The clock is from arrays and the data from sequencing, or the reverse.",
    "failed_run": "A control of this sample's run failed.",
    "poor_conversion": "The bisulfite conversion rate is too low.",
    "low_coverage": "Too many of the clock's sites are missing.",
    "no_fill": "The clock has nothing to impute for a missing value.",
    "out_of_range": "A value is not a share from 0 to 1, or a percentage from 0 to 100.",
    "not_a_sample": "The values are blank, or unlike any tissue.",
    "no_species": "The clock needs a species.",
    "cannot_normalise": "The clock needs a whole array.",
    "control_passed": "A control that gave what it should.",
    "control_failed": "A control that did not give what it should.",
}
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
                text = ratio_text(ratio, limit, interval.likelihood.cap)
            found[f"Likelihood ratio at {limit:g}"] = text
    flags = {name: STATUS_MEANINGS[name] for name in row["status"].split("+")}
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
    [scored], table, controls = run.scored, run.columns(), read_controls(run.cohort)
    checks = {
        "Reads": "Not given, so the interval does not allow for few reads.",
        "Conversion": "Not given.",
        "Controls": "None in this run.",
    }
    if (depth := scored.measured.depth) is not None and not np.isnan(depth[at]).all():
        checks["Reads"] = f"{np.nanmin(depth[at]):.0f} to {np.nanmax(depth[at]):.0f} at a site."
    if controls and not np.isnan(rate := controls.conversion[at]):
        checks["Conversion"] = f"{rate:.1%}"
    if controls and (own := controls.is_control & controls.share_a_run(at)).any():
        failed = np.array(run.cohort.samples)[
            own & (scored.outputs.status == CONTROL_FAILED)
        ].tolist()
        checks["Controls"] = (
            f"{own.sum() - len(failed)} of {own.sum()} passed."
            + f" Failed: {some(failed)}." * bool(failed)
        )
    if "group" in table:
        same = [
            x
            for x, group in zip(table["estimate"], table["group"], strict=True)
            if group == table["group"][at]
        ]
        checks["Replicates"] = ", ".join("none" if np.isnan(x) else f"{x:.1f}" for x in same[:12])
    row, options = {name: cells[at] for name, cells in table.items()}, run.options
    return case_page(scored.spec, row, as_list(options["older_than"]), options["level"], checks)
