"""Running folds and methods: here or on a Dask cluster, saving finished work as it comes."""

import hashlib
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, ValidationError

from cpgclock.clock.schema import MAX_SITES
from cpgclock.clock.scoring import versions
from cpgclock.errors import InputError
from cpgclock.evaluation.fitting import Fit, Recipe, fit_fold
from cpgclock.evaluation.problem import ALL, Plan, Problem
from cpgclock.files import write_files
from cpgclock.options import Evaluating
from cpgclock.runtime import in_blocks, progress
from cpgclock.selection import Chain, Listed
from cpgclock.selection.consensus import Consensus
from cpgclock.selection.listed import site_keys

log = logging.getLogger("cpgclock")

Shared = dict[str, tuple[list[int] | str, float]]  # chains' results in a fold, and their seconds


@dataclass(frozen=True)
class Task:
    """Recipes that begin with the same step, within one fold, so that they share it."""

    fold: int
    recipes: tuple[Recipe, ...]
    known: Shared


class Done(BaseModel):
    fits: list[Fit]
    shared: Shared


def perform(plan: Plan, task: Task) -> Done:
    entries = plan.view(task.fold).memo.entries
    for chain, (found, seconds) in task.known.items():
        entries.setdefault(chain, (found if isinstance(found, str) else np.array(found), seconds))
    fits = [fit_fold(plan, task.fold, recipe) for recipe in task.recipes]
    shared = {
        chain: (found if isinstance(found, str) else found.tolist(), seconds)
        for chain, (found, seconds) in list(entries.items())
        if isinstance(chain, str) and len(found) <= MAX_SITES
    }
    return Done(fits=fits, shared=shared)


Executor = Callable[[Sequence[Task]], Iterator[tuple[int, Done]]]


class Runner(ExitStack):
    """Fits recipes in every fold of a problem."""

    def __init__(self, problem: Problem, evaluating: Evaluating) -> None:
        super().__init__()
        self.plan = problem.plan
        self.folder = Path(evaluating.checkpoint) if evaluating.checkpoint else None
        self.shared: dict[int, Shared] = {fold: {} for fold in self.plan.folds}
        self.execute: Executor = self._here
        if evaluating.scheduler:
            from cpgclock.evaluation.cluster import connect

            self.execute = self.enter_context(connect(evaluating.scheduler, problem, perform))

    def fit(self, recipes: Sequence[Recipe], strict: bool = False) -> list[dict[int, Fit]]:
        """Each recipe's fit in each fold. With `strict`, one that gives no clock is an error."""
        fits: dict[Recipe, dict[int, Fit]] = {recipe: {} for recipe in recipes}
        families: dict[tuple[bool, str], list[Recipe]] = {}
        for recipe in fits:
            first = Chain.parse(recipe.select).steps[0]
            families.setdefault((isinstance(first, Consensus), type(first).__name__), []).append(
                recipe
            )
        with progress("Fitting", len(fits) * len(self.plan.folds), "fit") as bar:
            for votes in (False, True):  # a consensus waits for its members
                tasks = [
                    Task(fold, tuple(family), dict(self.shared[fold]) if votes else {})
                    for fold in self.plan.folds
                    for (late, _), family in families.items()
                    if late == votes
                ]
                for task, done in self._finish(tasks):
                    self.shared[task.fold] |= done.shared
                    for recipe, fit in zip(task.recipes, done.fits, strict=True):
                        if strict and (fit.failed or (task.fold == ALL and not fit.fitted)):
                            raise InputError(fit.note)
                        fits[recipe][task.fold] = fit
                    self._save(task, done)
                    bar.update(len(task.recipes))
        return [fits[recipe] for recipe in recipes]

    def _here(self, tasks: Sequence[Task]) -> Iterator[tuple[int, Done]]:
        return enumerate(map(partial(perform, self.plan), tasks))

    def _finish(self, tasks: list[Task]) -> Iterator[tuple[Task, Done]]:
        saved = [self._load(task) for task in tasks]
        if any(saved):
            log.info("Resuming: %d of %d tasks are done.", sum(map(bool, saved)), len(tasks))
        yield from ((task, done) for task, done in zip(tasks, saved, strict=True) if done)
        left = [task for task, done in zip(tasks, saved, strict=True) if not done]
        yield from ((left[at], done) for at, done in self.execute(left))

    def _load(self, task: Task) -> Done | None:
        if self.folder:
            with suppress(FileNotFoundError, ValidationError):
                return Done.model_validate_json(self._path(self.folder, task).read_bytes())
        return None

    def _save(self, task: Task, done: Done) -> None:
        if self.folder and not (path := self._path(self.folder, task)).exists():
            write_files({path: done.model_dump_json()}, overwrite=True)

    def _path(self, folder: Path, task: Task) -> Path:
        """Named by a hash of all that the result depends on, so no other run's work can match."""
        listed = [sorted(_listed(Chain.parse(recipe.select))) for recipe in task.recipes]
        text = repr((self._digest, replace(task, known={}), listed))
        return folder / f"{hashlib.sha256(text.encode()).hexdigest()[:32]}.json"

    @cached_property
    def _digest(self) -> str:
        plan, matrix = self.plan, self.plan.matrix
        values = matrix.values.reshape(-1)
        parts = in_blocks(
            lambda part: hashlib.sha256(values[part].data).digest(), len(values), 1 << 23
        )
        arrays = matrix.target, matrix.groups, matrix.forced, plan.rows, plan.sites, plan.fold
        parts += [hashlib.sha256(array.tobytes()).digest() for array in arrays]
        code = [path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py"))]
        libraries = versions("numpy", "scikit-learn", "numba")
        settings: Any = matrix.names, matrix.seed, plan.max_missing, libraries
        return hashlib.sha256(b"".join([*parts, *code, repr(settings).encode()])).hexdigest()


def _listed(chain: Chain) -> Iterator[str]:
    """The sites in the files that a chain names, which may change between runs."""
    for step in chain.steps:
        if isinstance(step, Listed):
            yield from site_keys(step.source)
        for member in step.chains() if isinstance(step, Consensus) else ():
            yield from _listed(member)
