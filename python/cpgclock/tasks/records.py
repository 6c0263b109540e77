"""The page and the audit record of a scoring run."""

from pathlib import Path

from cpgclock.formats import to_json
from cpgclock.options import PathLike
from cpgclock.tasks.score import Run


def records(run: Run, report: PathLike | None, audit: PathLike | None) -> dict[Path, str]:
    """The contents of whichever of the two files is named."""
    found = {Path(audit).expanduser(): to_json(run.audit())} if audit else {}
    if report:
        from cpgclock.report.pages import scores  # matplotlib is loaded only for this

        clocks = {scored.label: scored.clock for scored in run.scored}
        page = scores(run.cohort.name, run.columns(), clocks, run.options)
        found[Path(report).expanduser()] = page
    return found
