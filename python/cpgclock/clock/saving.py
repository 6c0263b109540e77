"""The files that hold a clock."""

from collections.abc import Sequence
from pathlib import Path

from cpgclock.clock.building import as_document, in_current_format, onnx_term, without
from cpgclock.clock.format import document
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.table import as_hashed, files_of
from cpgclock.errors import InputError

SUFFIXES = (".yaml", ".yml")


def clock_files(
    spec: Spec, path: Path, older_than: Sequence[float] | None = None
) -> dict[Path, str | bytes]:
    """Return the contents of the YAML file `path`, and of the ONNX file and tables beside it."""
    from cpgclock.clock.onnx.graph import to_onnx

    if path.suffix.lower() not in SUFFIXES:
        raise InputError(f"{path}: a clock's file name ends in .yaml.")
    spec = in_current_format(spec)
    return data_files(spec, path) | {path.with_suffix(".onnx"): to_onnx(spec, older_than)}


def data_files(spec: Spec, path: Path) -> dict[Path, str | bytes]:
    """Return the contents of the YAML file `path`, and of any tables that are not yet beside it."""
    fields = as_document(without(spec.model_dump(exclude_unset=True), [None]))
    if spec.onnx_model:
        onnx_term(fields)["file"] = path.with_suffix(".onnx").name
    files: dict[Path, str | bytes] = {path: document.dump(fields)}
    for hashed in files_of(spec):
        beside = path.with_name(hashed.file)
        if not beside.is_file() or as_hashed(hashed.file, beside.read_bytes()) != hashed.content:
            files[beside] = hashed.content
    return files
