"""Importing a clock from a paper's table of coefficients."""

from collections.abc import Collection
from typing import Any, Unpack

from cpgclock.api.clock import Clock
from cpgclock.clock.importing import from_coefficients
from cpgclock.keywords import takes_options
from cpgclock.options import ImportOptions, PathLike


@takes_options
def import_clock(table: PathLike | Collection[Any], **options: Unpack[ImportOptions]) -> Clock:
    """A clock from a paper's table of coefficients.

    A row is the intercept, a site, a power of one such as `cg16867657^2`, or a covariate. Values
    to impute are optional; without them, a sample with a missing value gets no estimate.

    Args:
        table: A file or a DataFrame with a row for each site.

    Returns:
        The clock, with its test cases.

    Example:
        >>> import pandas as pd
        >>> table = pd.DataFrame({"cpg": ["cg16867657", "cg06639320"], "coefficient": [80, 40]})
        >>> cpgclock.import_clock(table, intercept=-20, id="two-sites")
        <Clock two-sites: 2 sites, age in years>
    """
    return Clock(from_coefficients(table, options))
