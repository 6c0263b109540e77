"""The page and the audit record of a scoring run."""

from pathlib import Path

from cpgclock.clock.scoring import Run
from cpgclock.files import PathLike, to_json


def records(run: Run, report: PathLike | None, audit: PathLike | None) -> dict[Path, str]:
    """The contents of whichever of the two files is named."""
    found = {Path(audit).expanduser(): to_json(run.audit())} if audit else {}
    if report:
        from cpgclock.report.pages import scores  # matplotlib is loaded only for this

        found[Path(report).expanduser()] = scores(run)
    return found
