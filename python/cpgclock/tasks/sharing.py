"""Checking a clock that was received, and writing it in other forms."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from cpgclock.clock.cases import case_inputs, check_step
from cpgclock.clock.loading import MAX_BYTES_BESIDE, locate, read_limited
from cpgclock.clock.onnx import graph
from cpgclock.clock.status import UNCHECKED
from cpgclock.errors import InputError, warn
from cpgclock.files import write_files
from cpgclock.formats import to_csv
from cpgclock.options import PathLike
from cpgclock.spelling import option
from cpgclock.tasks.clocks import Clock, load_clock


def check(source: PathLike) -> dict[str, str]:
    """Prove a clock in NumPy and in onnxruntime, with any ONNX file beside it, and describe it."""
    clock, beside = load_clock(source), locate(source).with_suffix(".onnx")
    clock.to_onnx()
    if clock.spec.normalise:
        check_step(clock.spec.normalise)
    verdict = f"{len(clock.spec.tests)} test cases pass in NumPy and in onnxruntime"
    if beside.is_file():
        probe = case_inputs(clock.spec)
        expected = clock.evaluate(probe)
        if clock.is_format_1:  # its graph has no such flag
            expected = expected._replace(status=expected.status % UNCHECKED)
        try:
            content = read_limited(beside, MAX_BYTES_BESIDE)
            inputs = dict(zip(graph.input_names(content), (probe, probe + np.nan), strict=False))
            if not graph.agrees(content, clock.spec, inputs, expected, graph.OUTPUTS[:-2]):
                raise InputError("it is not the same clock")
        except InputError as error:
            raise InputError(f"{beside}: {error}. Write it again with `cpgclock export`.") from None
        verdict += f", and {beside.name} agrees"
    return clock.describe() | {"check": verdict}


def export(
    source: PathLike | Clock,
    out: Path,
    older_than: Sequence[float] | None = None,
    reseal: bool = False,
    overwrite: bool = False,
    species: str | None = None,
    with_depth: bool = False,
) -> None:
    """Write a clock as `.onnx`, `.html`, `.csv`, or `.yaml` with its ONNX file beside it."""
    clock, kind = load_clock(source, reseal=reseal, species=species), out.suffix.lower()
    if with_depth and kind != ".onnx":
        raise InputError(f"{option('with_depth', True)} is for a file that ends in .onnx.")
    if kind == ".onnx" and clock.spec.transform.lacks_species:
        warn(f"The graph gives no age without a species. Name one with {option('species')}.")
    if kind in (".onnx", ".csv") and (step := clock.spec.normalise):
        warn(f"{out} takes values that are normalised already, by {step.describe()}.")
    if kind == ".onnx":
        write_files({out: clock.to_onnx(older_than, with_depth=with_depth)}, overwrite)
    elif kind == ".html":
        write_files({out: clock.to_html(older_than)}, overwrite)
    elif kind == ".csv":
        if older_than:
            raise InputError(f"A coefficient table has no use for {option('older_than')}.")
        write_files({out: to_csv(clock.coefficient_table())}, overwrite)
    elif kind in (".yaml", ".yml"):
        clock.save(out, older_than=older_than, overwrite=overwrite)
    else:
        raise InputError(
            f"{out}: end the name in .onnx, .yaml, .html or .csv, to say what to write."
        )
