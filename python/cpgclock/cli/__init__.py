"""The command line: arguments in, a library call, output."""

import gc
import glob
import io
import logging
import sys
import warnings
from typing import Any

from cpgclock.errors import CpgclockWarning, InputError
from cpgclock.files import protecting_inputs
from cpgclock.spelling import called_from

IS_WINDOWS = sys.platform == "win32"
LISTS = {"score": "--clock", "validate": "--clock", "compare": "--select"}


def main() -> None:
    """Bad input exits with 2, a failure of the system with 1, and Ctrl-C with 130."""
    gc.set_threshold(100_000)  # collections during imports cost a tenth of a short command
    from cpgclock.cli import building, using  # noqa: F401  (they add the commands)
    from cpgclock.cli.app import application

    logging.basicConfig(format="%(message)s")
    logging.getLogger("cpgclock").setLevel(logging.INFO)
    warnings.showwarning = _show_warning
    warnings.simplefilter("default", CpgclockWarning)
    for stream in (sys.stdout, sys.stderr):  # and not the code page that Windows gives a pipe
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with called_from("command line"), protecting_inputs():
            words = _expanded(sys.argv[1:]) if IS_WINDOWS else sys.argv[1:]
            application(words[0] if words else "")(_spelt_out(words), prog_name="cpgclock")
    except InputError as error:
        _fail(error, 2)
    except MemoryError:
        _fail("Out of memory. `cpgclock convert` makes a store that is read from disk.", 1)
    except OSError as error:
        _fail(f"{error}. No file was left half written.", 1)
    finally:
        gc.freeze()  # and those at exit a twentieth


def _expanded(words: list[str]) -> list[str]:
    """Replace patterns such as `*.cov.gz` by the files that match, since Windows' shells don't."""
    return [match for word in words for match in sorted(glob.glob(word)) or [word]]


def _spelt_out(words: list[str]) -> list[str]:
    """After DATA, `--clock a b` means `--clock a --clock b`, and likewise for `--select`."""
    listed = LISTS.get(words[0]) if len(words) > 1 and not words[1].startswith("-") else None
    result, option = [], ""
    for before, word in zip(["", *words], words, strict=False):
        option = word if word.startswith("-") else option
        result += [option, word] if option == listed and option not in (before, word) else [word]
    return result


def _show_warning(message: Any, *_: Any, **__: Any) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def _fail(message: object, status: int) -> None:
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(status)
