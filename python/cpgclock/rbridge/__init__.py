"""R objects as cohorts, through rpy2 (extra `r`), and the R package's way into the core."""

from typing import Any


def to_r(table: Any) -> Any:
    """Return a DataFrame, such as scores, as an R data frame.

    Args:
        table: The DataFrame.

    Example:
        >>> from cpgclock.rbridge import to_r
        >>> list(to_r(cpgclock.list_clocks()).rclass)
        ['data.frame']
    """
    from cpgclock.io.r.session import data_frame

    return data_frame(table)
