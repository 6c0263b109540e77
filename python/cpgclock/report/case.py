"""The report of one case, for printing. The offline page fills the same template."""

import math
from dataclasses import dataclass, field
from datetime import date
from importlib.metadata import version
from itertools import compress
from typing import Any

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.description import describe
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.guards import suspect_flags
from cpgclock.clock.interval import LEAST_CHANCE
from cpgclock.clock.parts import closed
from cpgclock.errors import InputError, some, unknown
from cpgclock.keywords import as_list
from cpgclock.report.templates import TEMPLATES
from cpgclock.scoring.controls import RunChecks
from cpgclock.scoring.molecules import MOLECULES_PER_NG
from cpgclock.scoring.results import Run, Scored
from cpgclock.spelling import option

PROPOSITIONS = (
    "The likelihood ratio is how many times as likely this estimate is if the person is at least "
    "that age as if they are under it, each at the age that fits best."
)
# The page's JavaScript fills these too, so a field is a plain name with no format.
WORDING = {
    "suspect": "This result is suspect, and is no evidence for an age limit.",
    "refused": "This sample gives no estimate.",
    "no_estimate": "No estimate",
    "bounds": "{lower} to {upper}",
    "interval": "({level} interval {bounds})",
    "ratio_heading": "Likelihood ratio at {limit}",
    "older": "at least {limit}",
    "younger": "under {limit}",
    "capped": "{times} or more",
    "odds": "{times} to 1 for {favoured}.",
    "ratio": "The estimate is {times} times as likely if the person is {favoured} as if they are "
    "{other}.",
    "no_ratio": "The clock's data does not support one.",
    "coverage": "{share}% of the clock's weight was measured.",
    "no_value": "missing",
    "reads": "{reads} reads",
    "not_given": "Not given.",
    "reads_range": "{least} to {most} at a site.",
    "molecules": "{count} at each site, as stated.",
    "no_molecules": "Not given, so each read is assumed to be of another molecule.",
}
IDENTITY = ("id", "predicts", "tissue", "platform", "genome", "range", "parent", "checksum")
VALIDATION = ("trained on", "calibrated on", "measured by", "mean absolute error")
MOST_TEXT = 160  # characters of a fact about the clock
MOST_FILES = 3
MOST_NAMED = 12  # sites or replicates in a sentence
MOST_LISTED = 100  # sites, whose values then fit a second page
CAP_TOLERANCE = 1e-9  # a ratio at its cap may be a rounding below it
MOST_TICKS = 24  # over the clock's ages, so that their labels fit a narrow window


@dataclass
class Case:
    """The parts of a report that differ by case. The page starts with them empty."""

    name: str = ""
    date: str = ""
    source: str = ""
    caution: str = ""
    reasons: dict[str, str] = field(default_factory=dict)
    answer: str = ""
    pictured: dict[str, float] = field(default_factory=dict)
    evidence: list[tuple[str, str, str]] = field(default_factory=list)
    has_ratio: bool = False
    checks: dict[str, str] = field(default_factory=dict)
    site_values: list[tuple[str, str, str, bool]] = field(default_factory=list)


def say(key: str, **fields: Any) -> str:
    return WORDING[key].format(**fields)


def chance_text(chance: float) -> str:
    if not LEAST_CHANCE < chance < 1 - LEAST_CHANCE:
        return f"{LEAST_CHANCE:g} or less" if chance < 0.5 else f"{1 - LEAST_CHANCE:g} or more"
    return f"{chance:.3f}"


def level_text(level: float) -> str:
    return f"{100 * level:g}%"


def case_report(run: Run, case: str) -> str:
    """Return the report of the sample named `case`, as HTML."""
    if case not in run.cohort.samples:
        raise unknown("sample", case, run.cohort.samples[:50])
    if len(run.scored) > 1:
        raise InputError(f"The report of {option('case')} is for one clock.")
    [scored], limits = run.scored, as_list(run.options["older_than"])
    parts = _case(run, scored, run.cohort.samples.index(case), limits)
    return render("case.html", scored.spec, limits, case=parts)


def _case(run: Run, scored: Scored, at: int, limits: list[float]) -> Case:
    spec, row = scored.spec, {name: cells[at] for name, cells in run.columns().items()}
    flags, has_estimate = row["status"].split("+"), not math.isnan(row["estimate"])
    suspect = codes.status_name(suspect_flags(spec)).split("+")
    reasons = [flag for flag in flags if flag in suspect or not has_estimate]
    coverage = say("coverage", share=math.floor(round(100 * row["coverage"], 6)))
    case = Case(
        name=row["sample"],
        date=date.today().isoformat(),
        source=_source(run),
        caution=say("suspect" if has_estimate else "refused"),
        reasons={flag: codes.MEANINGS[flag] for flag in reasons},
        answer=f"{row['sample']}: {_estimate_text(spec, row, run.options['level'])}.",
        checks={flag: codes.MEANINGS[flag] for flag in flags if flag not in reasons}
        | {"Coverage": coverage}
        | _findings(run, scored, at),
        site_values=_site_values(scored, at, run.cohort.scale == "percent"),
    )
    if not reasons:
        ratios = {limit: row[f"lr_older_{limit:g}"] for limit in limits}
        case.evidence = [_evidence(spec, limit, ratio) for limit, ratio in ratios.items()]
        case.has_ratio = not all(map(math.isnan, ratios.values()))
        case.pictured = {name: row[name] for name in ("lower", "estimate", "upper")}
    return case


def _findings(run: Run, scored: Scored, at: int) -> dict[str, str]:
    """Return a sentence under each heading, for the sample at position `at`."""
    spec, measured, checks = scored.spec, scored.measured, scored.run_checks
    rate = checks.controls.conversion[at] if checks else np.nan
    sentences = {
        "Missing sites": _named(list(compress(spec.sites, np.isnan(measured.values[at])))),
        "Outside their range": _named([spec.sites[site] for site in scored.sites_outside(at)]),
        **_depth(scored, at),
        "Conversion": say("not_given") if np.isnan(rate) else f"{rate:.1%}",
        "Controls": _controls(run, checks, at) if checks else "None in this run.",
    }
    if run.options["group"] is not None:
        groups = np.array(run.cohort.labels(run.options["group"]))
        estimates = scored.outputs.estimate[groups == groups[at]]
        sentences["Replicates"] = _named(["none" if np.isnan(x) else f"{x:.1f}" for x in estimates])
    return {heading: text for heading, text in sentences.items() if text}


def _named(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED:,} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more


def _depth(scored: Scored, at: int) -> dict[str, str]:
    """Say how many reads there were, and what was assumed of the molecules behind them."""
    reads, depth = scored.measured.reads, scored.measured.depth
    if depth is None or np.isnan(depth[at]).all():
        return {} if scored.spec.is_from_arrays else {"Reads": say("not_given")}
    of_reads = say("not_given")
    if reads is not None and not np.isnan(reads[at]).all():
        of_reads = say(
            "reads_range", least=f"{np.nanmin(reads[at]):.0f}", most=f"{np.nanmax(reads[at]):.0f}"
        )
    molecules = scored.measured.molecules
    if molecules is None or np.isnan(molecules.number[at]):
        of_molecules = say("no_molecules")
    elif np.isnan(molecules.nanograms[at]):
        of_molecules = say("molecules", count=f"{molecules.number[at]:.0f}")
    else:
        of_molecules = (
            f"{molecules.number[at]:.0f} at each site, assuming {MOLECULES_PER_NG} for each of the "
            f"{molecules.nanograms[at]:g} ng of DNA."
        )
    return {"Reads": of_reads, "Molecules": of_molecules}


def _controls(run: Run, checks: RunChecks, at: int) -> str:
    controls = checks.controls
    in_run = np.flatnonzero(controls.is_control & controls.share_a_run(at)).tolist()
    failed = [
        f"{run.cohort.samples[x]} failed: {checks.faults[x]}." for x in in_run if x in checks.faults
    ]
    sentences = [f"{len(in_run) - len(failed)} of {len(in_run)} passed.", *failed] if in_run else []
    if controls.lacks_control[at]:
        sentences.append("The sheet names a control for this run that was not given.")
    return " ".join(sentences) or "None in this run."


def _source(run: Run) -> str:
    """Return the names of the files that were read, or the folder of many, with any sheet."""
    files, sheets = run.cohort.source.files, run.cohort.sheet_files
    names = [path.name for path in files]
    if len(files) > MOST_FILES:
        folders = sorted({path.resolve().parent.name for path in files})
        names = [f"{len(files):,} files in {some(folders)}"]
    return ", ".join([*(names or ["Values given in Python or R"]), *(x.name for x in sheets)])


def _estimate_text(spec: Spec, row: dict[str, Any], level: float | None) -> str:
    if math.isnan(row["estimate"]):
        return say("no_estimate")
    estimate = f"{row['estimate']:.1f} {spec.unit}"
    if not spec.interval:
        return estimate
    bounds = say("bounds", lower=f"{row['lower']:.1f}", upper=f"{row['upper']:.1f}")
    interval = say("interval", level=level_text(level or spec.interval.level), bounds=bounds)
    return f"{estimate} {interval}"


def _evidence(spec: Spec, limit: float, ratio: float) -> tuple[str, str, str]:
    """Return a limit's heading, its odds, and a sentence that reads them the right way round."""
    heading = say("ratio_heading", limit=f"{limit:g}")
    if not spec.interval or math.isnan(ratio):
        return heading, "", say("no_ratio")
    older, younger = (say(side, limit=f"{limit:g}") for side in ("older", "younger"))
    for_older, for_younger = spec.interval.caps(limit)
    if ratio >= 1:
        times, cap, sides = ratio, for_older, {"favoured": older, "other": younger}
    else:
        times, cap, sides = 1 / ratio, for_younger, {"favoured": younger, "other": older}
    figure = f"{times:.1f}" if times < 10 else f"{times:.0f}"
    if times > cap * (1 - CAP_TOLERANCE):
        figure = say("capped", times=figure)
    return heading, say("odds", times=figure, **sides), say("ratio", times=figure, **sides)


def _site_values(scored: Scored, at: int, is_percent: bool) -> list[tuple[str, str, str, bool]]:
    """Return each site's name, value and reads, and whether it is missing or outside its range."""
    measured, outside, rows = scored.measured, scored.sites_outside(at), []
    for column, site in enumerate(scored.spec.sites[:MOST_LISTED]):
        value = measured.raw[at, column]
        reads = np.nan if measured.reads is None else measured.reads[at, column]
        if np.isnan(value):
            text = say("no_value")
        elif is_percent and not scored.spec.is_covariate[column]:
            text = f"{100 * value:.6g}%"
        else:
            text = f"{value:.6g}"
        of_reads = "" if np.isnan(reads) else say("reads", reads=f"{reads:.0f}")
        is_marked = bool(np.isnan(value) or column in outside)
        rows.append((site, text, of_reads, is_marked))
    return rows


def facts(spec: Spec) -> dict[str, str]:
    """Return what `describe` says of a clock, each fact cut to a length that fits a page."""
    return {
        heading: text if len(text) <= MOST_TEXT else text[:MOST_TEXT] + "…"
        for heading, text in describe(spec).items()
    }


def render(template: str, spec: Spec, limits: list[float], **fields: Any) -> str:
    """Render `case.html`, or the page that extends it, with the parts that all cases share."""
    about = facts(spec)
    validation = {name: about[name] for name in VALIDATION if name in about}
    if share := spec.training and spec.training.metrics.get("interval_coverage"):
        validation["inside the interval"] = f"{share:.1%}"
    return TEMPLATES.get_template(template).render(
        spec=spec,
        limits=limits,
        axis=_axis(spec),
        identity={name: about[name] for name in IDENTITY if name in about},
        validation=validation
        or {"validation": "This file records none. See " + about.get("citation", "its source.")},
        most_listed=MOST_LISTED,
        version=version("cpgclock"),
        **fields,
    )


def _axis(spec: Spec) -> dict[str, Any] | None:
    """Return round ticks for the picture, which shows those near the interval and the limits."""
    if not spec.interval:
        return None
    low, high = spec.age_range or (spec.interval.estimates[0], spec.interval.estimates[-1])
    least_step = (high - low or 1) / MOST_TICKS
    power = 10.0 ** math.floor(math.log10(least_step))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least_step)
    ticks = step * (math.floor(low / step) + np.arange(-MOST_TICKS // 2, 3 * MOST_TICKS // 2))
    least, most = closed(spec.possible)
    return {"step": step, "ticks": ticks[(least <= ticks) & (ticks <= most)].tolist()}
