"""Estimating each sample's age."""

from typing import TYPE_CHECKING, Unpack

from cpgclock.files import protecting_inputs, write_files
from cpgclock.keywords import takes_options
from cpgclock.options import Data, PathLike, ScoreOptions
from cpgclock.report.audit_record import record_files
from cpgclock.scoring.clock_choice import Clocks
from cpgclock.scoring.run import run_scoring

if TYPE_CHECKING:
    import pandas as pd


@takes_options
def score(
    data: Data,
    clocks: Clocks,
    *,
    report: PathLike | None = None,
    case: str | None = None,
    audit: PathLike | None = None,
    overwrite: bool = False,
    **options: Unpack[ScoreOptions],
) -> "pd.DataFrame":
    """Estimate each sample's age with one clock or several.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them.
        clocks: Published clocks' names, `"all"`, YAML files or `Clock` objects. In a dict, the keys
            name them in the result.
        report: An HTML page to write.
        case: The sample whose report that page is to be.
        audit: A JSON record to write, of what was scored, by what, and each imputed value.
        overwrite: Replace an earlier page or record.

    Returns:
        A row for each clock and sample: `sample, clock, estimate, lower, upper, unit, coverage,
        status`. A sample's row does not depend on the other samples.

    Example:
        >>> import pandas as pd
        >>> betas = pd.DataFrame({"cg02228185": 0.7, "cg25809905": 0.6, "cg17861230": 0.15}, ["A"])
        >>> cpgclock.score(betas, "weidner2014")["estimate"].round(3).tolist()
        [30.005]
    """
    import pandas as pd

    with protecting_inputs():
        run = run_scoring(data, clocks, options, options)
        write_files(record_files(run, report, audit, case), overwrite)
    return pd.DataFrame(run.table())
