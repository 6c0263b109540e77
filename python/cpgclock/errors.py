"""The error and the warning that cpgclock raises on its own account."""

import difflib
import warnings
from collections.abc import Collection, Iterable
from importlib import import_module  # noqa: TID251  (for optional dependencies alone)
from itertools import islice
from types import ModuleType


class InputError(ValueError):
    """Something the user gave cannot be used. The message names the cause and the fix.

    Example:
        >>> try:
        ...     cpgclock.read("absent.csv")
        ... except cpgclock.InputError as error:
        ...     print(error)
        absent.csv: there is no such file.
    """


class NothingSelected(InputError):
    """A selection step or a model kept no site."""


class CpgclockWarning(UserWarning):
    """The work went on, but the user should know what was left out or declined.

    Example:
        To stop a script instead:

        >>> import warnings
        >>> warnings.simplefilter("error", cpgclock.CpgclockWarning)
    """


def warn(message: str) -> None:
    warnings.warn(message, CpgclockWarning, stacklevel=3)


def some(names: Collection[object], limit: int = 4) -> str:
    """Return the first few names, for a message."""
    shown = ", ".join(repr(str(name)[:60]) for name in islice(names, limit))
    return shown + (f" and {len(names) - limit:,} more" if len(names) > limit else "") or "none"


def unknown(kind: str, name: str, valid: Iterable[str]) -> InputError:
    """Return the error for a mistyped name, with the likeliest meaning and every valid name."""
    valid = list(valid)
    close = difflib.get_close_matches(name[:100], valid, n=1)
    guess = f" Did you mean {close[0]!r}?" if close else ""
    return InputError(f"There is no {kind} {name[:100]!r}.{guess} Choose from: {', '.join(valid)}.")


def require_extra(module: str, extra: str, purpose: str) -> ModuleType:
    """Import an optional dependency, or say which extra brings it."""
    try:
        return import_module(module)
    except ImportError as error:
        raise InputError(
            f"{purpose} needs {module}. Install the extra {extra!r}: in cpgclock's source folder, "
            f"run pip install '.[{extra}]'."
        ) from error
