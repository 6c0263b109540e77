"""Verifying a clock that was received."""

from cpgclock.api.clock import Clock
from cpgclock.clock.cases.checking import check_step
from cpgclock.clock.description import describe
from cpgclock.clock.loading import MAX_BYTES_BESIDE, load, locate, read_limited
from cpgclock.clock.onnx import graph
from cpgclock.errors import InputError
from cpgclock.options import PathLike


def check(clock: PathLike | Clock) -> dict[str, str]:
    """Run a clock's test cases in NumPy and in onnxruntime, and compare any ONNX file beside it.

    Args:
        clock: A published clock's name, a YAML file or a `Clock`.

    Returns:
        What `Clock.describe` gives, and the verdict under `check`. A failure is an `InputError`.

    Example:
        >>> cpgclock.check("weidner2014")["check"].endswith("pass in NumPy and in onnxruntime")
        True
    """
    spec = load(clock)
    graph.to_onnx(spec)
    if spec.normalise:
        check_step(spec.normalise)
    verdict = f"{len(spec.tests)} test cases pass in NumPy and in onnxruntime"
    if not isinstance(clock, Clock) and (beside := locate(clock).with_suffix(".onnx")).is_file():
        try:
            graph.check_file(read_limited(beside, MAX_BYTES_BESIDE), spec)
        except InputError as error:
            raise InputError(f"{beside}: {error}. Write it again with `cpgclock export`.") from None
        verdict += f", and {beside.name} agrees"
    return describe(spec) | {"check": verdict}
