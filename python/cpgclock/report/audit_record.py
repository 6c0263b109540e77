"""The page and the audit record of a scoring run."""

import hashlib
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.clock.status import CONTROL_FAILED, CONTROL_PASSED, is_refused
from cpgclock.errors import InputError
from cpgclock.files import file_hash
from cpgclock.io.summary import how_read
from cpgclock.keywords import for_record
from cpgclock.options import PathLike
from cpgclock.report.case import case_report
from cpgclock.runtime import versions
from cpgclock.scoring.results import Run, Scored
from cpgclock.serialising import to_json
from cpgclock.spelling import option

MOST_DEPTHS = 1000  # sites, for which each value's reads are recorded


def record_files(
    run: Run, report: PathLike | None, audit: PathLike | None, case: str | None = None
) -> dict[Path, str]:
    """Return the contents of whichever of the two files is named."""
    contents = {Path(audit).expanduser(): to_json(_audit(run))} if audit else {}
    if case is not None and not report:
        raise InputError(f"{option('case')} needs {option('report')}.")
    if report:
        contents[Path(report).expanduser()] = _page(run, case)
    return contents


def _page(run: Run, case: str | None) -> str:
    """Return one case's report if that is asked for or is all there is, or else a table."""
    is_case = ~np.isin(run.scored[0].outputs.status, (CONTROL_PASSED, CONTROL_FAILED))
    if case is None and is_case.sum() == len(run.scored) == 1:
        case = run.cohort.samples[is_case.argmax()]
    if case is not None:
        return case_report(run, case)
    from cpgclock.report import methods
    from cpgclock.report.pages import scores  # pandas is loaded only for this

    clocks = {scored.label: scored.spec for scored in run.scored}
    text = methods.preprocessing(run.cohort.source.about.get("preprocessing"))
    text += methods.scoring(run.scored)
    return scores(run.cohort.name, run.columns(), clocks, run.options, text)


def _audit(run: Run) -> dict[str, Any]:
    """Return the record of what was scored, by what, and every value that was imputed."""
    cohort = run.cohort
    files = cohort.files + (run.reference.files if run.reference else [])
    return {
        "time": datetime.now(UTC).isoformat(timespec="seconds"),
        "versions": versions("numpy"),
        "inputs": [{"file": str(path), "sha256": file_hash(path)} for path in files],
        "options": cohort.reading | for_record(run.options),
        "reading": how_read(cohort),
        "clocks": [_clock_record(scored, cohort.samples) for scored in run.scored],
        "results": run.columns(),
    }


def _clock_record(scored: Scored, samples: list[str]) -> dict[str, Any]:
    spec, measured = scored.spec, scored.measured
    imputed = np.isnan(measured.values) & ~is_refused(scored.outputs.status)[:, None]
    values = np.where(np.isnan(measured.raw), np.nan, measured.raw).astype("<f8", order="C")
    sites, fills = spec.sites, scored.imputed()
    return {
        "id": spec.id,
        "version": spec.version,
        "checksum": spec.checksum,
        "former_checksum": spec.former_checksum,
        "values_sha256": hashlib.sha256(values.data).hexdigest(),
        "depth": measured.depth.tolist()
        if measured.depth is not None and spec.n_cpgs <= MOST_DEPTHS
        else None,
        "outside_range": [{"sample": samples[i], "cpg": sites[j]} for i, j in scored.outside],
        "normalised": [samples[at] for at in np.flatnonzero(scored.is_normalised)],
        "filled": [
            {"sample": samples[i], "cpg": sites[j], "value": fills[i, j]}
            for i, j in np.argwhere(imputed)
        ],
    }
