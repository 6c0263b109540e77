"""One case among a run's samples, with the checks of that run."""

import numpy as np

from cpgclock.clock.status import CONTROL_FAILED
from cpgclock.errors import InputError, some, unknown
from cpgclock.keywords import as_list
from cpgclock.spelling import option
from cpgclock.tasks.controls import read_controls
from cpgclock.tasks.score import Run


def case_report(run: Run, case: str) -> str:
    from cpgclock.report.case import case_page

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
    return case_page(scored.clock, row, as_list(options["older_than"]), options["level"], checks)
