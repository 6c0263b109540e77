"""Listing the published clocks."""

from typing import TYPE_CHECKING

from cpgclock.clock.catalogue import catalogue

if TYPE_CHECKING:
    import pandas as pd


def list_clocks(
    *, tissue: str | None = None, target: str | None = None, array: str | None = None
) -> "pd.DataFrame":
    """The published clocks at hand, with their terms and their coverage on each array.

    Args:
        tissue: Only those whose tissue has this word, such as `blood`.
        target: Only those whose target has this word, such as `gestational`.
        array: Only those with a coverage of 0.8 or more on this array, such as `EPICv2`.

    Example:
        >>> list(cpgclock.list_clocks(tissue="cortex")["id"])
        ['cortical2020']
    """
    import pandas as pd

    return pd.DataFrame(catalogue(tissue, target, array))
