"""What was found of one sample and its run, in sentences for its report."""

from itertools import compress

import numpy as np

from cpgclock.scoring.controls import RunChecks
from cpgclock.scoring.molecules import MOLECULES_PER_NG
from cpgclock.scoring.results import Run, Scored

MOST_NAMED = 12
# The offline page says these too.
WORDING = {
    "not_given": "Not given.",
    "reads_range": "{least} to {most} at a site.",
    "molecules": "{count} at each site, as stated.",
    "no_molecules": "Not given, so each read is assumed to be of another molecule.",
}


def findings(run: Run, scored: Scored, at: int) -> dict[str, str]:
    """Return a sentence under each heading, for the sample at position `at`."""
    spec, measured, checks = scored.spec, scored.measured, scored.run_checks
    rate = checks.controls.conversion[at] if checks else np.nan
    sentences = {
        "Missing sites": _named(list(compress(spec.sites, np.isnan(measured.values[at])))),
        "Outside their range": _named([spec.sites[site] for site in scored.sites_outside(at)]),
        **_depth(scored, at),
        "Conversion": WORDING["not_given"] if np.isnan(rate) else f"{rate:.1%}",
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
        return {} if scored.spec.is_from_arrays else {"Reads": WORDING["not_given"]}
    of_reads = WORDING["not_given"]
    if reads is not None and not np.isnan(reads[at]).all():
        of_reads = WORDING["reads_range"].format(
            least=f"{np.nanmin(reads[at]):.0f}", most=f"{np.nanmax(reads[at]):.0f}"
        )
    molecules = scored.measured.molecules
    if molecules is None or np.isnan(molecules.number[at]):
        of_molecules = WORDING["no_molecules"]
    elif np.isnan(molecules.nanograms[at]):
        of_molecules = WORDING["molecules"].format(count=f"{molecules.number[at]:.0f}")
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
