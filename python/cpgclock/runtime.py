"""Threads and progress for long work."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from cpgclock.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

_pool: ContextVar[tuple[ThreadPoolExecutor, int] | None] = ContextVar("pool", default=None)


@contextmanager
def threads(jobs: int | None = None) -> Iterator[None]:
    """Run the enclosed work on `jobs` threads, or on every core.

    BLAS is held to one thread meanwhile. That rules out oversubscription, and it keeps sums in
    one order, so results do not depend on `jobs`. An enclosing call decides for those within it.
    """
    if jobs is not None and jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {jobs}.")
    if _pool.get():
        yield
        return
    from threadpoolctl import threadpool_limits

    if jobs is None:
        from joblib import cpu_count  # it heeds a container's quota, and is slow to import

        jobs = cpu_count()
    with ThreadPoolExecutor(jobs) as pool, threadpool_limits(1, "blas"):
        token = _pool.set((pool, jobs))
        try:
            yield
        finally:
            _pool.reset(token)


def thread_count() -> int:
    pool = _pool.get()
    return pool[1] if pool else 1


def stream(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """`map` on the threads of `threads`, in order, with few items in flight.

    `items` is drawn on the calling thread, which therefore sees Ctrl-C between items.
    """
    pool = _pool.get()
    if pool is None or pool[1] == 1:
        yield from map(work, items)
        return
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(pool[0].submit(work, item))
            if len(pending) > 2 * pool[1]:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()


def in_blocks(work: Callable[[slice], R], total: int, size: int) -> list[R]:
    """Call `work` on consecutive slices of `range(total)`, in parallel."""
    blocks = [slice(start, min(start + size, total)) for start in range(0, total, size)]
    return list(stream(work, blocks) if len(blocks) > 1 else map(work, blocks))


def progress(label: str, total: float | None, unit: str = "step") -> Any:
    """A bar on standard error that appears only once the work has taken a few seconds."""
    from tqdm import tqdm

    live = sys.stderr is not None and sys.stderr.isatty()
    return tqdm(
        desc=label,
        total=total,
        unit=unit,
        unit_scale=unit == "B",
        delay=2,
        mininterval=0.2 if live else 10,
        leave=not live,
    )
