"""Running every method in every fold, here or on a Dask cluster."""

import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ValidationError

from cpgclock.clock.equation import MAX_SITES
from cpgclock.errors import InputError
from cpgclock.options import Evaluating
from cpgclock.runtime import progress, stream, thread_count
from cpgclock.selection import Chain
from cpgclock.selection.consensus import Consensus
from cpgclock.training.checkpoints import Checkpoints
from cpgclock.training.fitting import FoldResult, Recipe, fit_fold
from cpgclock.training.fold_plan import ALL, FoldPlan
from cpgclock.training.training_set import TrainingSet

log = logging.getLogger("cpgclock")

# Folds side by side keep every thread busy, and each needs memory of its own.
SMALL_MATRIX, FEW_THREADS = 2_000_000, 4

# For each chain, the sites that it kept in a fold or why it kept none, and the seconds it took.
Selections = dict[str, tuple[list[int] | str, float]]


@dataclass(frozen=True)
class Task:
    """A fold's recipes that begin with the same step, which they then share."""

    fold: int
    recipes: tuple[Recipe, ...]
    known: Selections


class TaskResult(BaseModel):
    results: list[FoldResult]
    selections: Selections


def perform(plan: FoldPlan, task: Task) -> TaskResult:
    entries = plan.view(task.fold).memo.entries
    for chain, (kept, seconds) in task.known.items():
        entries.setdefault(chain, (kept if isinstance(kept, str) else np.array(kept), seconds))
    results = [fit_fold(plan, task.fold, recipe) for recipe in task.recipes]
    selections = {
        chain: (kept if isinstance(kept, str) else kept.tolist(), seconds)
        for chain, (kept, seconds) in list(entries.items())
        if isinstance(chain, str) and len(kept) <= MAX_SITES
    }
    return TaskResult(results=results, selections=selections)


def _folds_overrule(plan: FoldPlan, results: dict[int, FoldResult]) -> bool | None:
    """Return whether the folds' models had skill, or None if the final one is of their kind.

    On a weak signal, one fit can stay at the mean where the next does not. The clock has to be
    like those that were measured.
    """
    if not results[ALL].model:
        return None
    sds = {
        fold: np.std(np.array(result.estimates)[~plan.held_out(fold)])
        for fold, result in results.items()
    }
    final, usual = sds.pop(ALL), np.median([*sds.values()])
    return bool(usual > final) if max(final, usual) > 2 * min(final, usual) else None


Executor = Callable[[Sequence[Task]], Iterator[tuple[int, TaskResult]]]


class Runner(ExitStack):
    """A context that fits recipes in every fold, and saves finished work as it comes."""

    def __init__(self, training: TrainingSet, options: Evaluating) -> None:
        super().__init__()
        self.plan, folder = training.plan, options["checkpoint"]
        self.checkpoints = Checkpoints(Path(folder).expanduser(), self.plan) if folder else None
        self.selections: dict[int, Selections] = {fold: {} for fold in self.plan.folds}
        self.execute: Executor = self._here
        if options["scheduler"]:
            from cpgclock.training.cluster import connect

            self.execute = self.enter_context(connect(options["scheduler"], training, perform))

    def fit(self, recipes: Sequence[Recipe], strict: bool = False) -> list[dict[int, FoldResult]]:
        """Return each recipe's result in each fold. With `strict`, a lack of a clock raises."""
        results: dict[Recipe, dict[int, FoldResult]] = {recipe: {} for recipe in recipes}
        with progress("Fitting", len(results) * len(self.plan.folds), "fit") as bar:
            for is_consensus in (False, True):  # a consensus waits for its members
                for task, done in self._finish(self._tasks(list(results), is_consensus)):
                    self.selections[task.fold] |= done.selections
                    for recipe, result in zip(task.recipes, done.results, strict=True):
                        if strict and (result.failed or (task.fold == ALL and not result.model)):
                            raise InputError(result.note)
                        results[recipe][task.fold] = result
                    bar.update(len(task.recipes))
        for recipe, by_fold in results.items():
            if (has_skill := _folds_overrule(self.plan, by_fold)) is not None:
                task = Task(ALL, (replace(recipe, has_skill=has_skill),), {})
                [(_, done)] = self._finish([task])
                by_fold[ALL] = done.results[0] if done.results[0].model else by_fold[ALL]
        return [results[recipe] for recipe in recipes]

    def _tasks(self, recipes: Sequence[Recipe], is_consensus: bool) -> list[Task]:
        by_first_step: dict[type, list[Recipe]] = {}
        for recipe in recipes:
            first = Chain.parse(recipe.select).steps[0]
            if isinstance(first, Consensus) == is_consensus:
                by_first_step.setdefault(type(first), []).append(recipe)
        return [
            Task(fold, tuple(alike), dict(self.selections[fold]) if is_consensus else {})
            for alike in by_first_step.values()
            for fold in self.plan.folds
        ]

    def _here(self, tasks: Sequence[Task]) -> Iterator[tuple[int, TaskResult]]:
        """Run tasks locally: side by side, or else in turn with all threads on each."""
        if tasks:
            self.plan.view(ALL)  # all threads share the pass that every fold starts from
        is_small = len(self.plan.sites) * len(self.plan.samples) < SMALL_MATRIX
        fills_few_threads = thread_count() <= min(FEW_THREADS, len(tasks) / 2)
        each = stream if (is_small and len(tasks) > 1) or fills_few_threads else map
        return enumerate(each(partial(perform, self.plan), tasks))

    def _finish(self, tasks: list[Task]) -> Iterator[tuple[Task, TaskResult]]:
        saved = [self._saved(task) for task in tasks]
        if any(saved):
            log.info("Resuming: %d of %d tasks are done.", sum(map(bool, saved)), len(tasks))
        yield from ((task, done) for task, done in zip(tasks, saved, strict=True) if done)
        left = [task for task, done in zip(tasks, saved, strict=True) if not done]
        for at, done in self.execute(left):
            yield left[at], done  # first, so that work which ends the run leaves no folder
            if self.checkpoints:
                self.checkpoints.save(left[at].fold, left[at].recipes, done.model_dump_json())

    def _saved(self, task: Task) -> TaskResult | None:
        if self.checkpoints and (content := self.checkpoints.load(task.fold, task.recipes)):
            with suppress(ValidationError):
                return TaskResult.model_validate_json(content)
        return None
