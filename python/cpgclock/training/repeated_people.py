"""Which samples are of one person. A test on someone who was trained on flatters a clock."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from cpgclock.data.cohort import Cohort
from cpgclock.data.sheet import as_levels
from cpgclock.errors import some, warn
from cpgclock.kernels.moments import moments
from cpgclock.kernels.repeats import repeated_pairs
from cpgclock.kernels.view import largest
from cpgclock.options import Column
from cpgclock.parsing.numbers import is_number
from cpgclock.parsing.roles import SHEET_ROLES

SITES_COMPARED = 1000  # the most variable of up to ten times as many
SAMPLES_AT_ONCE = 2500
LEAST_PEOPLE = 5  # with fewer values, a column such as `patient` holds a category
MOST_SHARED = 0.25  # a value that more of the samples share is a code, such as 0 for none


class People(NamedTuple):
    """A number for each sample's person, and one that relatives such as twins share too."""

    person: np.ndarray
    family: np.ndarray


def people_on_sheet(cohort: Cohort, members: np.ndarray, group: Column | None = None) -> People:
    """Return who each of `members` is, by `group` and by the roles `subject` and `family`."""
    sheet, group = cohort.sheet, cohort.subjects(group)
    names_families = isinstance(group, str) and _names_families(group)
    group_role = "family" if names_families else "subject"
    people, numbers = np.arange(len(members)), []
    for role in ("subject", "family"):
        if group is not None and role == group_role:
            if role == "subject":
                cohort.labels(group, members)  # everyone is a person, but not everyone has a twin
            if isinstance(group, str):
                sheet.say(f"The role {role} goes to {sheet.require(group)!r}.")
            cells = as_levels(cohort.cells(group))
            people = _linked(people, _pairs([cells[at] or at for at in members]))
        elif not (names_families and role in sheet.stated):
            for head in sheet.role_columns(role, _has_repeated_ids):
                people = _linked(people, _pairs(_ids(cohort, head, members)))
        numbers.append(people)
    return People(*numbers)


def _names_families(head: str) -> bool:
    return SHEET_ROLES["family"].is_near(head) and not SHEET_ROLES["subject"].is_near(head)


def _has_repeated_ids(cells: list[str]) -> bool:
    counts = Counter(filter(None, as_levels(cells)))
    return len(counts) >= LEAST_PEOPLE and max(counts.values()) > 1


def _ids(cohort: Cohort, head: str, members: np.ndarray) -> list[object]:
    """Return a label for each of `members`, which is their position where the column has none."""
    cells, studies = as_levels(cohort.sheet.columns[head]), cohort.strata() or [""] * len(cohort)
    ids = set(cells) - {""}
    if head not in cohort.sheet.stated.values():
        counts, most = Counter(cells), max(MOST_SHARED * len(cells), LEAST_PEOPLE)
        if codes := sorted(cell for cell in ids if counts[cell] > most):
            cohort.sheet.say(f"{some(codes)} is too common in {head!r} to be an id.", warn)
            ids.difference_update(codes)
    # Each study numbers its people from 1.
    return [
        (cells[at], studies[at] if is_number(cells[at]) else "") if cells[at] in ids else at
        for at in members
    ]


def find_people(
    cohort: Cohort, members: np.ndarray, target: np.ndarray, sites: np.ndarray, group: Column | None
) -> np.ndarray:
    """Return a person's number for each of `members`, which are sorted by their `target`.

    Samples share one if `group` or the sheet names one person or family for them, or if their
    target is the same and their values are much alike.
    """
    people = people_on_sheet(cohort, members, group).family
    if group is not None:  # a group such as the plate must not part a person's samples
        for head in cohort.sheet.named_for("subject") + cohort.sheet.named_for("family"):
            if _has_repeated_ids(cohort.sheet.columns[head]):
                people = _linked(people, _pairs(_ids(cohort, head, members)))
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
