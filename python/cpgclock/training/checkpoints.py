"""Finished work on disk, so that a run can resume."""

import hashlib
import logging
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from isal.isal_zlib import crc32

from cpgclock.estimators.method import Method
from cpgclock.files import write_files
from cpgclock.runtime import in_blocks, versions
from cpgclock.selection import Chain, Listed
from cpgclock.selection.consensus import Consensus
from cpgclock.selection.listed import listed_keys
from cpgclock.training.fitting import Recipe
from cpgclock.training.fold_plan import FoldPlan

log = logging.getLogger("cpgclock")


class Checkpoints:
    """A folder of finished work. Each file is named by a hash of all that it depends on."""

    def __init__(self, folder: Path, plan: FoldPlan) -> None:
        self.folder, self.plan = folder, plan

    def load(self, fold: int, recipes: Sequence[Recipe]) -> bytes | None:
        path = self._path(fold, recipes)
        return path.read_bytes() if path and path.exists() else None

    def save(self, fold: int, recipes: Sequence[Recipe], content: str) -> None:
        if path := self._path(fold, recipes):
            write_files({path: content}, overwrite=True)

    def _path(self, fold: int, recipes: Sequence[Recipe]) -> Path | None:
        """Return a task's file, or None for a user's own method, whose code we can't hash."""
        methods = [method for recipe in recipes for method in _methods(recipe)]
        if custom := [m for m in methods if not type(m).__module__.startswith("cpgclock.")]:
            if fold == self.plan.folds[0]:
                log.info(
                    "%s is not cpgclock's, so its work is done anew.", type(custom[0]).__name__
                )
            return None
        # The files that a chain names may change between runs.
        listed = [sorted(listed_keys(m.source)) for m in methods if isinstance(m, Listed)]
        text = repr((self._digest, fold, recipes, listed))
        return self.folder / f"{hashlib.sha256(text.encode()).hexdigest()[:32]}.json"

    @cached_property
    def _digest(self) -> str:
        """Return a hash of the data, the folds and the source code."""
        plan, matrix = self.plan, self.plan.matrix
        values = matrix.values.reshape(-1)
        # SHA-256 of a whole array would take a second, and a change here is never malicious.
        parts = in_blocks(lambda part: crc32(values[part].data).to_bytes(4), len(values), 1 << 23)
        arrays: tuple[np.ndarray, ...] = (
            plan.target,
            plan.groups,
            matrix.forced,
            plan.samples,
            plan.sites,
            plan.fold,
        )
        arrays += (plan.covariates,)
        parts += [hashlib.sha256(array.tobytes()).digest() for array in arrays]
        code = [path.read_bytes() for path in sorted(Path(__file__).parents[1].rglob("*.py"))]
        libraries = versions("numpy", "scikit-learn", "numba")
        settings = matrix.names, matrix.seed, matrix.is_from_arrays, plan.max_missing, libraries
        return hashlib.sha256(b"".join([*parts, *code, repr(settings).encode()])).hexdigest()


def _methods(recipe: Recipe) -> list[Method]:
    chain, model = recipe.parse()
    return [*_steps(chain), model]


def _steps(chain: Chain) -> Iterator[Method]:
    for step in chain.steps:
        yield step
        for member in step.chains() if isinstance(step, Consensus) else ():
            yield from _steps(member)
