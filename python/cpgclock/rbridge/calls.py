"""What the R package calls. Only dicts, lists and arrays cross, and rpy2 is never imported."""

import gc
import logging
import warnings
from collections.abc import Callable
from logging.handlers import BufferingHandler
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

import cpgclock
from cpgclock import Clock
from cpgclock.clock.building import in_current_format
from cpgclock.clock.loading import load
from cpgclock.clock.saving import data_files
from cpgclock.clock.table import files_of
from cpgclock.clock.transforms.identity import Identity
from cpgclock.errors import CpgclockWarning, InputError, some
from cpgclock.files import check_outputs, protecting_inputs, write_files
from cpgclock.io.r.frames import frame_of
from cpgclock.io.r.text import texts
from cpgclock.io.r.values import LiveValue
from cpgclock.keywords import as_list
from cpgclock.spelling import called_from
from cpgclock.training.training_overlap import read_sample_list

VERSION = cpgclock.__version__
CLOCK_FILE = Path("clock.yaml")
NOT_LINEAR = "These coefficients alone do not give the estimate. Use predict()."


def call(task: str, data: Any, arguments: Any, names: Any = None) -> dict[str, Any]:
    """Run a task. Its messages, warnings and error come back for R to raise as conditions."""
    log, messages = logging.getLogger("cpgclock"), BufferingHandler(1000)
    log.setLevel(logging.INFO)
    log.addHandler(messages)
    reply = {}
    with warnings.catch_warnings(record=True) as caught, called_from("r"), protecting_inputs():
        warnings.simplefilter("always", CpgclockWarning)
        try:
            options = {name: _from_r(value) for name, value in dict(arguments or {}).items()}
            inputs = [_from_r(item) for item in as_list(data)]
            is_named = len(set(as_list(names))) == len(inputs) > 1
            several = dict(zip(names, inputs, strict=True)) if is_named else inputs
            # Free R's objects from earlier calls now. A worker thread that came to free them
            # would wait for R's thread, while that waits for the worker.
            gc.collect()
            reply["value"] = TASKS[task](*([several] if inputs else []), **options)
        except (InputError, OSError) as error:
            reply["error"] = str(error)
        finally:
            log.removeHandler(messages)
    return reply | {
        "messages": [record.getMessage() for record in messages.buffer],
        "warnings": list(dict.fromkeys(str(warning.message) for warning in caught)),
    }


def _from_r(value: Any) -> Any:
    """Return an argument as the library takes it. A dict of no other type describes a clock."""
    if isinstance(value, list):
        return [_from_r(item) for item in value]
    if not isinstance(value, dict):
        return value
    if value["type"] == "sheet":
        return frame_of(LiveValue(value["value"]))
    if value["type"] == "named":
        labels, items = value["names"], _from_r(value["items"])
        if len(named := [label for label in labels if label]) > len(set(named)):
            raise InputError(f"Two clocks have the same name, among {some(named)}.")
        # An item with no name needs a key too, and blanks leave it its id.
        keys = [label or " " * at for at, label in enumerate(labels)]
        return dict(zip(keys, items, strict=True))
    if value["type"] == "object":
        return LiveValue(value["value"])
    if value["type"] == "column":
        vector = LiveValue(value["value"])
        cells = pd.Categorical(texts(vector)) if vector.inherits("factor") else texts(vector)
        return pd.Series(cells, value["ids"]) if value["ids"] else cells
    with TemporaryDirectory() as folder:
        path = folder / CLOCK_FILE
        tables = {  # a clock that an earlier release kept in R has its tables as text
            path.with_name(name): content if isinstance(content, str) else bytes(content)
            for name, content in (value.get("tables") or {}).items()
        }
        core = {path.with_suffix(".onnx"): bytes(value["onnx"] or b"")}
        write_files({path: value["yaml"]} | core | tables)
        listed = value.get("trained_on") and frame_of(LiveValue(value["trained_on"]))
        return Clock(load(path), None if listed is None else read_sample_list(listed))


def _table(table: Any) -> dict[str, Any]:
    frame = pd.DataFrame(table)
    columns = {
        name: cells.to_numpy(float, na_value=np.nan)
        if cells.dtype.kind in "fiub"
        else cells.fillna("").tolist()
        for name, cells in frame.items()
    }
    logical = [name for name, cells in frame.items() if cells.dtype.kind == "b"]
    return {"type": "table", "columns": columns, "logical": logical}


def _clock(clock: Clock) -> dict[str, Any]:
    spec, current = clock.spec, in_current_format(clock.spec)
    is_weighted_sum = spec.is_linear and spec.transform == Identity()
    sites = pd.DataFrame([vars(site) for site in spec.rows]).rename(columns={"id": "cpg"})
    return {
        "type": "clock",
        "yaml": data_files(current, CLOCK_FILE)[CLOCK_FILE],
        "onnx": bytearray(Clock(current).to_onnx()) if clock.core else None,
        "tables": {hashed.file: bytearray(hashed.content) for hashed in files_of(spec)} or None,
        "trained_on": clock.trained_on and _table(clock.trained_on),
        "about": clock.describe(),
        "unit": spec.unit,
        "intercept": spec.intercept,
        "cpgs": _table(sites.astype({"fill": float})),
        "metrics": spec.training and spec.training.metrics,
        "caveat": None if is_weighted_sum else NOT_LINEAR,
    }


def _saving(task: str, names: tuple[str, ...]) -> Callable[..., Any]:
    """Return a task that gives R the tables `names`, and writes its files to any `out`."""

    def perform(data: Any, out: str | None = None, overwrite: bool = False, **options: Any) -> Any:
        folder = Path(out).expanduser() if out else None
        check_outputs([folder / "report.html"] if folder else [], overwrite)
        result = getattr(cpgclock, task)(data, **options)
        if folder:
            result.save(folder, overwrite=overwrite)
        tables = {name: _table(getattr(result, name)) for name in names} | {
            "methods": result.methods
        }
        if task == "train":
            return _clock(result.clock) | tables | {"metrics": result.metrics}
        if task == "compare":
            clocks = {name: _clock(clock) for name, clock in result.clocks.items()}
            return tables | {"type": ["comparison", "results"], "clocks": clocks}
        if task == "transfer":
            clocks = {"first": _clock(result.first.clock), "second": _clock(result.second.clock)}
            return tables | clocks | {"type": ["transfer", "results"]}
        if task == "qc":
            return tables | {"type": "qc", "findings": repr(result)}
        return tables | {"type": ["validation", "results"]}

    return perform


def _inspect(data: Any, **options: Any) -> dict[str, Any]:
    inspection = cpgclock.inspect(data, **options)
    left_out = {"name": list(inspection.left_out), "reason": list(inspection.left_out.values())}
    tables = {"left_out": _table(pd.DataFrame(left_out, dtype=object))}
    return {"type": "inspection", **vars(inspection), **tables, "text": str(inspection)}


def _simulate(**sizes: float) -> dict[str, Any]:
    cohort = cpgclock.simulate(**{name: int(size) for name, size in sizes.items()})
    frame = cohort.to_frame()
    names = {"sites": list(frame.columns), "samples": cohort.samples}
    return names | {"betas": np.array(frame.T, float), "age": cohort.target().values}


TASKS: dict[str, Callable[..., Any]] = {
    "train": _saving("train", ("predictions", "cpgs", "ladder", "depths", "cohorts")),
    "compare": _saving("compare", ("results", "predictions", "frequency")),
    "validate": _saving(
        "validate", ("results", "predictions", "associations", "left_out", "evidence")
    ),
    "transfer": _saving("transfer", ("results", "shared", "predictions")),
    "qc": _saving("qc", ("results", "cells")),
    "select": lambda data, **options: _table(cpgclock.select(data, **options)),
    "calibrate": lambda data, **options: _clock(cpgclock.calibrate(data, **options)),
    "score": lambda data, **options: _table(cpgclock.score(data, **options)),
    "inspect": _inspect,
    "read_clock": lambda clock, **options: _clock(cpgclock.load_clock(clock, **options)),
    "import": lambda table, **options: _clock(cpgclock.import_clock(table, **options)),
    "fetch": lambda name, **options: list(map(str, cpgclock.fetch(name, **options))),
    "export": cpgclock.export,
    "check": cpgclock.check,
    "convert": cpgclock.convert,
    "list_clocks": lambda **filters: _table(cpgclock.list_clocks(**filters)),
    "simulate": _simulate,
}
