"""Which samples are of one person. A test on someone who was trained on flatters a clock."""

import logging
import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from cpgclock.data.cohort import Cohort
from cpgclock.errors import some, warn
from cpgclock.kernels.moments import moments
from cpgclock.kernels.repeats import repeated_pairs
from cpgclock.kernels.view import largest
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import is_missing

log = logging.getLogger("cpgclock")

SITES_COMPARED = 1000  # the most variable of up to ten times as many
SAMPLES_AT_ONCE = 2500
LEAST_PEOPLE = 5  # with fewer values, a column such as `patient` holds a category
_ONE = "subject|patient|donor|person|participant|individual|proband|animal"
PERSON, PERSON_OR_FAMILY = (
    re.compile(f"({names})(id|no|nr|number|code|name)?(ch1)?")
    for names in (_ONE, f"{_ONE}|pair|twinpair|family")
)


def find_people(
    cohort: Cohort, members: np.ndarray, target: np.ndarray, sites: np.ndarray, given: np.ndarray
) -> np.ndarray:
    """Return a person's number for each of `members`, which are sorted by their `target`.

    Samples share one if they are `given` the same, if the sheet names one person or family for
    them, or if their target is the same and their values are much alike.
    """
    people = given
    for head, labels in subject_columns(cohort, members, PERSON_OR_FAMILY):
        if (linked := _linked(people, _pairs(labels))).max() < people.max():
            log.info("Samples with the same %r are kept in one fold.", head)
            people = linked
    pairs = np.hstack([*_alike(cohort, members, target, sites)])
    if (pairs := pairs[:, people[pairs[0]] != people[pairs[1]]]).size:
        names = [" = ".join(cohort.samples[at] for at in members[pair]) for pair in pairs.T]
        warn(
            f"{len(np.unique(pairs))} samples look like repeats of one another or like twins, so "
            f"those are kept in one fold: {some(names)}."
        )
        people = _linked(people, pairs)
    return people


def numbered(labels: Sequence[object]) -> np.ndarray:
    """Number the distinct labels in the order that they first appear."""
    seen: dict[object, int] = {}
    return np.array([seen.setdefault(label, len(seen)) for label in labels])


def subject_columns(
    cohort: Cohort, members: np.ndarray, named: re.Pattern[str]
) -> Iterator[tuple[str, list[object]]]:
    studies = cohort.strata() or [""] * len(cohort)
    for head, cells in cohort.sheet.columns.items():
        known = Counter(cells[at] for at in members if not is_missing(cells[at]))
        if named.fullmatch(word(head)) and len(known) >= LEAST_PEOPLE:
            # A value that many share is a code such as 0 for none. Each study counts from 1.
            ids = {cell for cell, count in known.items() if count <= len(members) / 4}
            yield (
                head,
                [
                    (cell, studies[at] if cell.isdigit() else "")
                    if (cell := cells[at]) in ids
                    else at
                    for at in members
                ],
            )


def _alike(
    cohort: Cohort, members: np.ndarray, target: np.ndarray, sites: np.ndarray
) -> Iterator[np.ndarray]:
    """Yield pairs of `members` that look like one person, a stretch of the target at a time."""
    yield np.empty((2, 0), int)
    values, count = cohort.matrix()[0].values, math.ceil(len(members) / SAMPLES_AT_ONCE)
    rows = sites[:: math.ceil(len(sites) / (10 * SITES_COMPARED))].astype(np.int32)
    for part in np.array_split(np.arange(len(members)), count):
        part = np.arange(max(part[0] - SAMPLES_AT_ONCE // 5, 0), part[-1] + 1)  # parts overlap
        if (np.diff(target[part]) == 0).any():
            columns = cohort.positions[members[part]]
            [(mean, sd, *_)] = moments(
                values, rows.astype(np.int32), np.zeros(values.shape[1]), [columns]
            )
            kept = largest(np.nan_to_num(sd), SITES_COMPARED)
            x = values[np.ix_(rows[kept], columns)] - mean[kept, None]
            x = np.nan_to_num(x / (np.nanmax(sd) or 1), copy=False)
            yield part[repeated_pairs(x.T, target[part])]


def _pairs(labels: Sequence[object]) -> np.ndarray:
    """Pair each sample with the first that has its label."""
    number = numbered(labels)
    return np.array([np.arange(len(number)), np.unique(number, return_index=True)[1][number]])


def _linked(people: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    count = people.max() + 1
    links = coo_array((np.ones(pairs.shape[1]), tuple(people[pairs])), (count, count))
    return numbered(connected_components(links, directed=False)[1][people].tolist())
