"""Tasks on a Dask cluster. Workers open the store themselves; only indices and results travel."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError, require_extra
from cpgclock.io import store
from cpgclock.runtime import threads, versions
from cpgclock.spelling import called_from, interface, option
from cpgclock.training.fold_plan import FoldPlan
from cpgclock.training.training_set import TrainingSet

_opened: dict[str, FoldPlan] = {}  # in a worker: the run at hand


@contextmanager
def connect(address: str, training: TrainingSet, perform: Callable[..., Any]) -> Iterator[Any]:
    """Yield a function that runs tasks, and gives `(position, result)` as each one finishes."""
    distributed = require_extra("distributed", "dask", option("scheduler"))
    source, plan = training.cohort.source, training.plan
    if not source.stored:
        raise InputError(
            f"{option('scheduler')} needs the data to be one store that every worker can open. "
            "Make it with `cpgclock convert`."
        )
    try:
        client = distributed.Client(address, timeout=30, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from error
    bare = replace(plan, matrix=replace(plan.matrix, values=np.empty(0), names=()), _views={})
    run = uuid4().hex, Path(source.name).resolve(), _stamp(plan.matrix.values), interface.get()

    def execute(tasks: Sequence[Any]) -> Iterator[tuple[int, Any]]:
        # As a task, and not scattered data, the plan outlives the worker that holds it.
        futures = [client.submit(_work, perform, held, run, (task,), pure=False) for task in tasks]
        position = {future.key: at for at, future in enumerate(futures)}
        for future in distributed.as_completed(futures, loop=client.loop):
            try:
                yield position[future.key], future.result()
            except distributed.KilledWorker as error:
                raise InputError(
                    "A task keeps killing its worker, most likely for lack of memory. "
                    "Give the workers more and run again; finished work is kept."
                ) from error

    with client:
        held = client.submit(list, [bare], pure=False)
        yield execute


def _stamp(values: np.ndarray) -> tuple[Any, ...]:
    return (
        values.shape,
        values[:: math.ceil(len(values) / 8), :64].tobytes(),
        versions()["cpgclock"],
    )


def _work(
    perform: Callable[..., Any], bare: list[FoldPlan], run: tuple[Any, ...], task: Any
) -> Any:
    name, path, stamp, caller = run
    if (plan := _opened.get(name)) is None:
        (names, values), _ = Cohort(store.read(path)).matrix()
        if _stamp(values) != stamp:
            raise InputError(f"A worker has another {path}, or another version of cpgclock.")
        matrix = replace(bare[0].matrix, values=values, names=names)
        _opened.clear()
        plan = _opened[name] = replace(bare[0], matrix=matrix, _views={})
    with threads(1), called_from(caller):  # Dask's own threads run the tasks side by side
        return perform(plan, task[0])
