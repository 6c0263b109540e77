"""From a cohort and the user's options to the samples, sites and folds that training uses."""

import threading
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from cpgclock.data.cohort import Cohort, Target
from cpgclock.data.manifest import Manifest, read_manifest
from cpgclock.data.names import site_key
from cpgclock.errors import InputError, some, warn
from cpgclock.kernels.folds import assign_folds
from cpgclock.kernels.view import Matrix, View
from cpgclock.options import Evaluating, Learning
from cpgclock.selection.listed import site_keys, site_lists

LEAST_SAMPLES = 10
FOLDS = 10
MAX_MISSING = 0.2
ALL = -1  # the fold that trains on every sample


@dataclass
class Plan:
    """All that a fold's work depends on. A worker on another machine is sent this."""

    matrix: Matrix
    rows: np.ndarray  # the samples, in an order that does not depend on the file's
    sites: np.ndarray
    fold: np.ndarray  # for each of `rows`; negative for one that is never held out
    max_missing: float
    _views: dict[int, View] = field(default_factory=dict)

    @property
    def folds(self) -> list[int]:
        return [ALL, *np.unique(self.fold[self.fold >= 0]).tolist()]

    def values(self, sites: list[int]) -> np.ndarray:
        """Every sample's values [samples, sites] in some rows of the matrix."""
        return self.matrix.values[sites][:, self.rows].T.astype(float, order="C")

    def held_out(self, fold: int) -> np.ndarray:
        return (self.fold == fold) & (fold != ALL)

    def view(self, fold: int) -> View:
        """The fold's training samples, and the sites that are usable within them."""
        with _LOCK:
            if not self._views:
                row_sets = [self.rows[~self.held_out(fold)] for fold in self.folds]
                views = self.matrix.views(row_sets, self.sites)
                self._views = dict(zip(self.folds, map(self._usable, views), strict=True))
        return self._views[fold]

    def _usable(self, view: View) -> View:
        limit = self.max_missing * (len(view.rows) if self.max_missing < 1 else 1)
        usable = view.moments.gaps <= limit
        usable[view.forced] = True
        if not (usable := usable & (view.moments.spread > 0)).any():
            raise InputError(
                "No site is usable: each is constant, or has more gaps than --max-missing."
            )
        return view.narrow(np.flatnonzero(usable))


_LOCK = threading.Lock()


@dataclass(frozen=True)
class Problem:
    cohort: Cohort
    learning: Learning
    target: Target
    plan: Plan
    members: np.ndarray  # the position in the cohort of each of `plan.rows`
    validation: str  # how accuracy is measured, in words
    manifest: Manifest | None

    @property
    def actual(self) -> np.ndarray:
        return self.target.values[self.members]

    def annotation(self, site: str) -> dict[str, str | None]:
        return {"gene": None, "position": None} | (
            self.manifest.describe(site) if self.manifest else {}
        )


def pose(cohort: Cohort, learning: Learning, evaluating: Evaluating | None) -> Problem:
    """Everything that the sheet can settle is checked before the matrix is read."""
    target = cohort.target(learning.target, learning.unit)
    members = _drop(cohort, np.arange(len(cohort)), np.isnan(target.values), f"no {target.name}")
    if target.values[members].std() == 0:
        raise InputError(f"Every sample has the same {target.name}, so there is nothing to learn.")
    count, column = _fold_option(evaluating)
    for labels in (learning.group, column):
        if labels is not None:
            cohort.labels(labels, members)
    manifest = _manifest(cohort, learning)

    (names, values), order = cohort.matrix()
    sites, forced = _sites(cohort, list(names), order, learning, manifest, [target.name, column])
    glimpse = values[np.ix_(sites[:: -(-len(sites) // 1000)], cohort.positions[members])]
    # Order by target and then by values, so that neither the file's order nor the ids matter.
    canonical = np.lexsort((*np.nan_to_num(glimpse[:16]), target.values[members]))
    empty = np.isnan(glimpse[~np.isnan(glimpse).all(axis=1)])
    failed = empty.sum(axis=0) > 0.5 * len(empty)
    members = _drop(cohort, members[canonical], failed[canonical], "over half their values missing")

    def numbered(labels: Any) -> np.ndarray:
        seen: dict[str, int] = {}
        return np.array([seen.setdefault(x, len(seen)) for x in cohort.labels(labels, members)])

    groups = np.arange(len(members)) if learning.group is None else numbered(learning.group)
    fold, validation = np.full(len(members), -1), "none"
    if column is not None:
        fold = _given_folds(numbered(column), groups)
        validation = f"{fold.max() + 1} folds ({column if isinstance(column, str) else 'as given'})"
        # Inner folds then leave out the same kind of thing, such as whole studies.
        groups = fold if learning.group is None and fold.max() > 2 else groups
    elif evaluating:
        random = np.random.default_rng(learning.seed)
        fold, validation = _deal(target.values[members], groups, count, evaluating.holdout, random)
    if fold.max() >= 0 and len(fold) - np.bincount(fold[fold >= 0]).max() < 4:
        raise InputError("A fold leaves fewer than 4 samples to train on. Use other folds.")

    rows = cohort.positions[members]
    by_column = np.zeros((2, values.shape[1]))
    by_column[:, rows] = target.values[members], groups
    matrix = Matrix(values, by_column[0], by_column[1], names, forced, learning.seed)
    max_missing = MAX_MISSING if learning.max_missing is None else learning.max_missing
    plan = Plan(matrix, rows, sites, fold, max_missing)
    return Problem(cohort, learning, target, plan, members, validation, manifest)


def _drop(cohort: Cohort, members: np.ndarray, dropped: np.ndarray, why: str) -> np.ndarray:
    if dropped.any():
        names = [cohort.samples[at] for at in np.sort(members[dropped])]
        warn(f"Left out {len(names)} of {len(cohort)} samples with {why}: {some(names, 50)}.")
    if (left := (~dropped).sum()) < LEAST_SAMPLES:
        raise InputError(
            f"{cohort.name} has {left} usable samples; training needs {LEAST_SAMPLES}."
        )
    return members[~dropped]


def _fold_option(evaluating: Evaluating | None) -> tuple[int, Any]:
    folds: Any = evaluating.folds if evaluating else None
    if isinstance(folds, int | float | np.integer) or str(folds).lstrip("-").isdigit():
        if not 2 <= float(folds) <= 1000 or float(folds) % 1:
            raise InputError(
                f"--folds must be a column or a whole number from 2 to 1000, not {folds}."
            )
        return int(folds), None
    return FOLDS, folds


def _given_folds(fold: np.ndarray, groups: np.ndarray) -> np.ndarray:
    if not 1 <= fold.max() < 1000:
        raise InputError(f"--folds names {fold.max() + 1:,} distinct folds; 2 to 1,000 are needed.")
    if len(set(zip(groups, fold, strict=True))) > len(set(groups)):
        raise InputError(
            "--folds puts samples of one --group in different folds. Give a number instead."
        )
    return fold


def _deal(
    ages: np.ndarray,
    groups: np.ndarray,
    count: int,
    holdout: float | None,
    random: np.random.Generator,
) -> tuple[np.ndarray, str]:
    if groups.max() == 0:
        raise InputError("All samples are in one --group, so none can be held out.")
    fold = assign_folds(ages, groups, 20 if holdout else count, random)
    if not holdout:
        return fold, f"{fold.max() + 1} folds"
    shares = np.cumsum(np.bincount(fold))[:-1] / len(fold)
    held = fold <= np.abs(shares - holdout).argmin()
    return np.where(held, 0, -1), f"a holdout of {held.sum()} samples"


def _manifest(cohort: Cohort, learning: Learning) -> Manifest | None:
    if learning.manifest is not None:
        return read_manifest(learning.manifest)
    if cohort.source.row_data:
        return Manifest(cohort.name, cohort.source.row_data())
    if learning.no_sex_chromosomes:
        raise InputError("--no-sex-chromosomes needs positions. Add --manifest, such as 450K.")
    return None


def _sites(
    cohort: Cohort,
    names: list[str],
    order: np.ndarray,
    learning: Learning,
    manifest: Manifest | None,
    columns: list[Any],
) -> tuple[np.ndarray, np.ndarray]:
    """The rows that may be chosen, in name order, and those that must be."""
    keys = [names[row].lower() for row in order.tolist()]
    # In a table of loci, the target and the folds are columns like any other.
    barred = {site_key(name) for name in (*columns, learning.group) if isinstance(name, str)}
    for listed in site_lists(learning.exclude):
        if listed.isdisjoint(keys):
            raise InputError(f"--exclude: {cohort.name} has none of {some(sorted(listed))}.")
        barred |= listed
    if learning.no_sex_chromosomes and manifest:
        barred |= manifest.on_sex_chromosomes()
    allowed = np.array([key not in barred for key in keys])
    for listed in site_lists(learning.only):
        allowed &= [key in listed for key in keys]
    if not allowed.any():
        raise InputError(
            f"--only and --exclude leave none of the sites of {cohort.name}, such as {some(keys)}."
        )
    wanted = site_keys(*learning.include)
    forced = np.flatnonzero([key in wanted for key in keys] & allowed) if wanted else order[:0]
    if absent := wanted - {keys[at] for at in forced}:
        raise InputError(
            f"--include: {some(sorted(absent))} are not in {cohort.name}, or are barred."
        )
    if len(forced) > (learning.max_cpgs or np.inf):
        raise InputError(f"--include names {len(forced)} sites, which is more than --max-cpgs.")
    return order[allowed], order[forced]
