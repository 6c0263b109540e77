"""Verifying a clock that was received."""

from pathlib import Path

from cpgclock.api.clock import Clock
from cpgclock.clock.cases.checking import check_step
from cpgclock.clock.description import describe
from cpgclock.clock.loading import MAX_BYTES_BESIDE, load, locate, read_limited
from cpgclock.clock.onnx import graph
from cpgclock.errors import InputError
from cpgclock.files import input_path
from cpgclock.options import PathLike
from cpgclock.spelling import option


def check(source: PathLike | Clock, *, clock: PathLike | Clock | None = None) -> dict[str, str]:
    """Run a clock's test cases in NumPy and in onnxruntime, and verify its ONNX graph.

    Args:
        source: A published clock's name, a YAML file or a `Clock`, with any ONNX file beside it.
            Or an ONNX file on its own, which needs `clock`.
        clock: The clock whose graph that ONNX file should be.

    Returns:
        What `Clock.describe` gives, and the verdict under `check`. A failure is an `InputError`.

    Example:
        >>> cpgclock.export("weidner2014", "lab.onnx")
        >>> "node for node" in cpgclock.check("lab.onnx", clock="weidner2014")["check"]
        True
    """
    is_graph = not isinstance(source, Clock) and Path(source).suffix.lower() == ".onnx"
    if is_graph != (clock is not None):
        raise InputError(
            f"An ONNX file is checked against its clock, and only it takes {option('clock')}."
        )
    spec = load(source if clock is None else clock)
    graph.to_onnx(spec)
    if spec.normalise:
        check_step(spec.normalise)
    verdict = f"{len(spec.tests)} test cases pass in NumPy and in onnxruntime"
    if not isinstance(source, Clock):
        path = input_path(source) if is_graph else locate(source).with_suffix(".onnx")
        try:
            if path.is_file():
                finding = graph.check_file(read_limited(path, MAX_BYTES_BESIDE), spec)
                verdict += f", and {path.name} {finding}"
        except InputError as error:
            raise InputError(f"{path}: {error}. Write it again with `cpgclock export`.") from None
    return describe(spec) | {"check": verdict}
