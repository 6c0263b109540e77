"""Build, evaluate and share epigenetic clocks."""

from importlib import import_module
from typing import Any

# Each name is imported on first use, so that scoring never loads what only training needs.
_HOMES = {
    "Clock": "clock.model",
    "Cohort": "data.cohort",
    "CpgclockWarning": "errors",
    "InputError": "errors",
    "calibrate": "tasks.calibrate",
    "compare": "tasks.compare",
    "convert": "data.store",
    "fetch": "data.download",
    "import_clock": "clock.tables",
    "list_clocks": "clock.loading",
    "load_clock": "clock.loading",
    "read": "data.readers",
    "score": "clock.scoring",
    "select": "tasks.select",
    "simulate": "data.simulation",
    "train": "tasks.train",
    "transfer": "tasks.transfer",
    "validate": "tasks.validate",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name == "__version__":
        return import_module("importlib.metadata").version(__name__)
    if name not in _HOMES:
        raise AttributeError(f"module 'cpgclock' has no attribute {name!r}")
    return getattr(import_module(f"cpgclock.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
