"""Replicate probes, and other repeats of a site's name."""

import logging
from collections.abc import Sequence

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.parsing.site_names import is_probe, site_names

# Users often trim EPICv2's suffixes, which leaves replicates with one name. Under 1% of that
# array's sites have replicates, so where many names repeat, the cause is another.
MOST_REPEATED = 1 / 3

log = logging.getLogger("cpgclock")


def average_replicates(
    labels: Sequence[str], values: np.ndarray, source: str
) -> tuple[list[str], np.ndarray]:
    """Put the mean of a site's measured probes in its first row.

    Returns each row's name without any suffix, and the rows of the distinct sites.
    """
    names = site_names(labels)
    if len(set(map(str.lower, names))) == len(names):
        return names, np.arange(len(names), dtype=np.int32)
    first: dict[str, int] = {}
    repeats: dict[int, list[int]] = {}
    for row, name in enumerate(names):
        if (earlier := first.setdefault(name.lower(), row)) != row:
            repeats.setdefault(earlier, [earlier]).append(row)
    _refuse_other_repeats(
        [[labels[row] for row in rows] for rows in repeats.values()], len(first), source
    )
    for row, rows in repeats.items():
        probes = np.sort(values[rows], axis=0).astype(float)
        with np.errstate(invalid="ignore"):
            values[row] = np.nansum(probes, axis=0) / (~np.isnan(probes)).sum(axis=0)
    log.info("Averaged the replicate probes of %s sites.", f"{len(repeats):,}")
    return names, np.fromiter(first.values(), np.int32)


def _refuse_other_repeats(repeats: list[list[str]], sites: int, source: str) -> None:
    same = [labels[0] for labels in repeats if len(set(map(str.lower, labels))) < len(labels)]
    loci = [label for label in same if not is_probe(label)]
    if loci or len(same) > MOST_REPEATED * sites:
        raise InputError(
            f"{source}: the sites {some(loci or same)} are repeated, and are not replicate probes. "
            "If files were stacked, give each on its own. If it is a long table, give it a column "
            "named sample. Otherwise give each site its own name."
        )
