"""Options in messages, spelt as the caller would type them."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Literal

Interface = Literal["python", "r", "command line"]

interface: ContextVar[Interface] = ContextVar("interface", default="python")


@contextmanager
def called_from(caller: Interface) -> Iterator[None]:
    token = interface.set(caller)
    try:
        yield
    finally:
        interface.reset(token)


def option(name: str, value: str | float | None = None) -> str:
    """Spell an option as the caller types it: `--max-cpgs 5`, `max_cpgs=5` or `max_cpgs = 5`."""
    caller = interface.get()
    if caller == "command line":
        flag = "--" + {"overwrite": "force", "clocks": "clock"}.get(name, name).replace("_", "-")
        return flag if value is None or value is True else f"{flag} {shlex.quote(str(value))}"
    if value is None:
        return f"{name}="
    shown = f'"{value}"' if isinstance(value, str) else str(value)
    return f"{name} = {'TRUE' if value is True else shown}" if caller == "r" else f"{name}={shown}"
