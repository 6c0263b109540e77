"""R objects as cohorts, through rpy2 (extra `r`), and the R package's way into the core."""

from typing import Any


def to_r(table: Any) -> Any:
    """A DataFrame, such as scores, as an R data frame."""
    from cpgclock.rbridge.session import data_frame

    return data_frame(table)
