"""The part of `validate`'s page about likelihood ratios."""

import numpy as np
import pandas as pd

from cpgclock.analysis.evidence import by_clock_and_limit
from cpgclock.report import plots
from cpgclock.report.html import Section

MOST_PLOTS = 12
LEAD = (
    "Cllr is the cost of the ratios: 0 is perfect, and 1 is no better than saying nothing. Its "
    "minimum is what perfect calibration would leave. 'Younger misled 10' is the share of those "
    "under the limit who got a ratio of 10 or more for being at least that old, and 'older misled' "
    "is the reverse. People far from the limit are easy, so go by those near it."
)


def evidence_sections(evidence: pd.DataFrame, predictions: pd.DataFrame) -> list[Section]:
    """Return the table of evidence with its Tippett plots, if any limit was asked for."""
    if evidence.empty:
        return []
    answered = [
        (clock, limit, table.dropna(subset="ratio"))
        for clock, limit, table in by_clock_and_limit(predictions, [*evidence["limit"].unique()])
        if table["ratio"].notna().any()
    ]
    charts = [
        plots.tippett(np.log10(table["ratio"]), table["actual"] >= limit, limit, clock)
        for clock, limit, table in answered[:MOST_PLOTS]
    ]
    return [Section("Evidence for an age limit", LEAD, charts, evidence)]
