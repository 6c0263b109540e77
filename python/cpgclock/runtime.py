"""Threads, progress and versions."""

import platform
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

from cpgclock.errors import InputError
from cpgclock.spelling import interface, option

T = TypeVar("T")
R = TypeVar("R")

_pool: ContextVar[tuple[ThreadPoolExecutor, int] | None] = ContextVar("pool", default=None)
_stopped: ContextVar[threading.Event | None] = ContextVar("stopped", default=None)


class _SerialBlas:
    """A context that holds the whole process's BLAS to one thread, until its last user leaves."""

    def __init__(self) -> None:
        self.lock, self.users, self.limits = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        from threadpoolctl import threadpool_limits

        with self.lock:
            self.limits.enter_context(threadpool_limits(1, "blas"))
            self.users += 1

    def __exit__(self, *_: object) -> None:
        with self.lock:
            self.users -= 1
            if not self.users:
                self.limits.close()


_serial_blas = _SerialBlas()


@contextmanager
def threads(jobs: int = -1) -> Iterator[None]:
    """Run the enclosed work on `jobs` threads. As in scikit-learn, -1 is every core.

    BLAS is held to one thread meanwhile. That rules out oversubscription, and it keeps sums in
    one order, so results do not depend on `jobs`. An enclosing call decides for those within it.
    """
    if jobs == 0:
        raise InputError(f"{option('jobs')} cannot be 0. Give a count, or -1 for every core.")
    if _pool.get() or _stopped.get():
        yield
        return
    if jobs < 0:
        from joblib import cpu_count  # it heeds a container's quota, and is slow to import

        jobs = max(cpu_count() + 1 + jobs, 1)
    stopped, caller = threading.Event(), interface.get()

    def start_worker() -> None:
        interface.set(caller)
        _stopped.set(stopped)

    pool = ThreadPoolExecutor(jobs, initializer=start_worker)
    with _serial_blas, pool:
        token = _pool.set((pool, jobs))
        try:
            yield
        finally:
            stopped.set()
            _pool.reset(token)


def thread_count() -> int:
    pool = _pool.get()
    return pool[1] if pool else 1


def heed_stop() -> None:
    """Stop a worker thread after Ctrl-C, which only the main thread sees."""
    if (stopped := _stopped.get()) and stopped.is_set():
        raise KeyboardInterrupt


def stream(work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
    """Map `work` over `items` on the threads of `threads`, in order, with few items in flight.

    `items` is drawn on the calling thread, which therefore sees Ctrl-C between items. Called
    from one of those threads, it is a plain `map`.
    """
    pool = _pool.get()
    if pool is None or pool[1] == 1:
        for item in items:
            heed_stop()
            yield work(item)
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
    heed_stop()
    return list(stream(work, blocks) if len(blocks) > 1 else map(work, blocks))


def progress(label: str, total: float | None, unit: str = "step") -> Any:
    """Return a progress bar, which appears only once the work has taken a few seconds."""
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
        position=0,  # a bar within another one takes its line
    )


def versions(*packages: str) -> dict[str, str]:
    """Return the versions of cpgclock, of Python and of these packages."""
    from importlib.metadata import version

    installed = {package: version(package) for package in ("cpgclock", *packages)}
    return installed | {"python": platform.python_version()}
