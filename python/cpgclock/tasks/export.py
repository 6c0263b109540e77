"""Writing a clock in other forms."""

from collections.abc import Sequence
from pathlib import Path

from cpgclock.api.clock import Clock, load_clock
from cpgclock.errors import InputError, warn
from cpgclock.files import protecting_inputs, write_files
from cpgclock.keywords import as_list
from cpgclock.options import PathLike
from cpgclock.serialising import to_csv
from cpgclock.spelling import option


def export(
    clock: PathLike | Clock,
    out: PathLike,
    *,
    older_than: float | Sequence[float] | None = None,
    reseal: bool = False,
    species: str | None = None,
    with_depth: bool = False,
    no_normalise: bool = False,
    overwrite: bool = False,
) -> None:
    """Write a clock in the form that the file's name says.

    Args:
        clock: A published clock's name, a YAML file or a `Clock`.
        out: A file that ends in `.onnx`, `.html`, `.csv`, or `.yaml`, which gets its ONNX file too.
        older_than: The age limits to answer for, if not 18, 21 and 25.
        reseal: Give a file that was edited on purpose new test cases and a new checksum.
        species: The species, for the mammalian clocks that need one.
        with_depth: Give the ONNX graph a second input, `depth`, for each value's reads.
        no_normalise: State that the ONNX graph's input will have had the clock's normalisation.
        overwrite: Replace an earlier file. The clock's own file is never replaced.

    Example:
        >>> cpgclock.export("weidner2014", "weidner.onnx")
    """
    with protecting_inputs():
        loaded = load_clock(clock, reseal=reseal, species=species)
        for_graph = {"with_depth": with_depth, "no_normalise": no_normalise}
        _write(loaded, Path(out).expanduser(), as_list(older_than), for_graph, overwrite)


def _write(
    clock: Clock, out: Path, older_than: list[float], for_graph: dict[str, bool], overwrite: bool
) -> None:
    kind = out.suffix.lower()
    if kind != ".onnx" and (stated := [name for name in for_graph if for_graph[name]]):
        raise InputError(f"{option(stated[0], True)} is for a file that ends in .onnx.")
    if kind == ".onnx" and clock.spec.transform.lacks_species:
        warn(f"The graph gives no age without a species. Name one with {option('species')}.")
    if kind == ".onnx" and clock.spec.depth and not for_graph["with_depth"]:
        warn(
            "The graph flags every sample no_depth, and gives no ratio. "
            f"{option('with_depth', True)} mends that."
        )
    if (
        kind in (".onnx", ".csv")
        and (step := clock.spec.normalise)
        and not for_graph["no_normalise"]
    ):
        advice = f" It flags them unless you state that, with {option('no_normalise', True)}."
        warn(
            f"{out} takes values that are normalised already, by "
            f"{step.describe()}.{advice if kind == '.onnx' else ''}"
        )
    if kind == ".onnx":
        write_files({out: clock.to_onnx(older_than, **for_graph)}, overwrite)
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
