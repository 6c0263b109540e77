"""Live objects through rpy2's low level. Its high level fails on minfi objects without minfi."""

import os
import subprocess
import sys
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from typing import Any

import numpy as np

from cpgclock.data.source import Source
from cpgclock.errors import InputError, require_extra
from cpgclock.io.r.objects import source_of
from cpgclock.io.r.values import LiveValue
from cpgclock.io.tables.grid import Hints
from cpgclock.options import Reading

# Errors come back as a value, so that R prints nothing and Python gets the bare message.
_GUARD = """function(f, ...) tryCatch(
  list(value = suppressWarnings(f(...))), error = function(e) list(error = conditionMessage(e))
)"""


def from_object(data: Any, reading: Reading, hints: Hints) -> Source:
    """Return the source that an rpy2 object holds."""
    return source_of(LiveValue(_call(_function("describe"), data)), reading, hints)


def data_frame(table: Any) -> Any:
    r = _started("Making an R data frame")

    def vector(cells: Any) -> Any:
        if cells.dtype.kind in "fiu":
            return r.FloatSexpVector(cells.tolist())
        return r.StrSexpVector(list(map(str, cells)))

    columns = r.ListSexpVector([vector(table[name]) for name in table])
    build = """function(columns, heads) {
      list2DF(lapply(stats::setNames(columns, heads), function(x) replace(x, is.na(x), NA)))
    }"""
    return _function(build)(columns, r.StrSexpVector(list(table)))


def _started(purpose: str) -> Any:
    """Return rpy2's interface. R is tried in another process first: a bad R can abort Python."""
    if "rpy2.rinterface" not in sys.modules:
        if find_spec("rpy2") is None:
            require_extra("rpy2", "r", purpose)
        start = "import rpy2.rinterface as r; r.initr()"
        trial = subprocess.run([sys.executable, "-c", start], capture_output=True, text=True)
        if trial.returncode:
            cause = ["it crashed", *trial.stderr.strip().splitlines()][-1]
            raise InputError(
                f"{purpose} needs R, but rpy2 could not start it: {cause}. Check that R is "
                "on the PATH or in R_HOME, and that rpy2 suits it (R 4.2 needs rpy2 3.6.6 with "
                "rpy2-rinterface 3.6.5)."
            )
    import rpy2.rinterface as r

    # R's library path would make a Python started later load the system's libpython.
    library_path = os.environ.get("LD_LIBRARY_PATH", "")
    r.initr()
    if os.environ.get("LD_LIBRARY_PATH", "") != library_path:
        os.environ["LD_LIBRARY_PATH"] = library_path
    return r


@cache
def _function(code: str) -> Any:
    """Return the R function in `code`, which can call those of `objects.R`."""
    shared = (files("cpgclock_data") / "objects.R").read_text(encoding="utf-8")
    return _started("Reading an R object").evalr(
        f"local({{\n{shared}\n{code}\n}}, new.env(parent = baseenv()))"
    )


def _call(function: Any, *arguments: Any) -> Any:
    reply = _plain(_function(_GUARD)(function, *arguments))
    if "error" in reply:
        raise InputError(reply["error"][0])
    return reply["value"]


class _KeptAlive:
    """Keeps an R vector alive for as long as NumPy reads its memory."""

    def __init__(self, vector: Any) -> None:
        self.vector = vector
        self.__array_interface__ = np.asarray(vector.memoryview()).__array_interface__


def _plain(value: Any) -> Any:
    import rpy2.rinterface as r

    if value.typeof == r.RTYPES.VECSXP:
        items = [_plain(item) for item in value]
        return (
            dict(zip(value.do_slot("names"), items, strict=True))
            if "names" in value.list_attrs()
            else items
        )
    if value.typeof in (r.RTYPES.REALSXP, r.RTYPES.INTSXP):
        array = np.asarray(_KeptAlive(value)) if len(value) else np.empty(0, np.int32)
        array.flags.writeable = False
        return array
    if value.typeof == r.RTYPES.CLOSXP:
        return lambda *rows: _call(value, *(r.IntSexpVector(at.tolist()) for at in rows))
    return list(value) if value.typeof == r.RTYPES.STRSXP else None
