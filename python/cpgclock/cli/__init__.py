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
LIST_FLAGS = {"score": "--clock", "validate": "--clock", "compare": "--select"}


def main() -> None:
    """Run a command, and exit with 2 on bad input, 1 if the system fails, and 130 on Ctrl-C."""
    gc.set_threshold(100_000)  # collections during imports cost a tenth of a short command
    from cpgclock.cli import commands  # noqa: F401  (importing it adds the commands)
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
        gc.freeze()  # collections at exit would cost a twentieth


def _expanded(words: list[str]) -> list[str]:
    """Replace patterns such as `*.cov.gz` by the files that match, since Windows' shells don't."""
    return [match for word in words for match in sorted(glob.glob(word)) or [word]]


def _spelt_out(words: list[str]) -> list[str]:
    """Return the words with `--clock a b`, after DATA, spelt out as `--clock a --clock b`."""
    if len(words) < 2 or words[1].startswith("-"):
        return words
    result, flag = words[:1], ""
    for word in words[1:]:
        if word.startswith("-"):
            flag = word
        elif flag == LIST_FLAGS.get(words[0]) and result[-1] != flag:
            result.append(flag)
        result.append(word)
    return result


def _show_warning(message: Any, *_: Any, **__: Any) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def _fail(message: object, status: int) -> None:
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(status)
