"""Clocks from files and from the catalogue of published ones."""

import hashlib
import re
from functools import cache, partial
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from cpgclock.clock.building import rebuild, validated, with_placeholders
from cpgclock.clock.cases.checking import IF_EDITED, check_cases
from cpgclock.clock.catalogue import installed, not_installed, published_folder
from cpgclock.clock.checksum import checksum
from cpgclock.clock.format import document, version1
from cpgclock.clock.format.spec import FORMAT_VERSION, Spec
from cpgclock.clock.table import FILE_NAME, as_hashed, with_files
from cpgclock.errors import InputError
from cpgclock.files import input_path
from cpgclock.options import PathLike

MAX_BYTES_BESIDE = 256 << 20


@runtime_checkable
class HasSpec(Protocol):
    """A `Clock`, as the layers below it see one."""

    spec: Spec


ClockSource = PathLike | HasSpec


def locate(source: PathLike) -> Path:
    """Return the YAML file for a published clock's name, a training folder or a path."""
    path = Path(source).expanduser()
    if isinstance(source, str) and (published := installed().get(source.lower())):
        return published
    if path.is_dir():
        path = path / "clock.yaml"
    if not path.is_file():
        if path.suffix or len(path.parts) > 1:
            raise InputError(f"{path}: there is no such clock file.")
        raise not_installed(str(source))
    if path.suffix.lower() == ".onnx":
        raise InputError(f"{path} is for onnxruntime. Give the clock's YAML file instead.")
    return path


def load(source: ClockSource, *, reseal: bool = False) -> Spec:
    """Return a clock by name or from its YAML file, verified by its test cases and checksum."""
    if isinstance(source, HasSpec):
        return source.spec
    path = locate(source)
    try:
        if path.parent == published_folder() and not reseal:
            return _shipped(input_path(path))
        return _load(path, reseal)
    except InputError as error:
        raise InputError(f"{path}: {str(error).rstrip('.')}.") from error


@cache
def _shipped(path: Path) -> Spec:
    """Return a clock of the package, which is read and verified once in a process."""
    return _load(path, reseal=False)


def _load(path: Path, reseal: bool) -> Spec:
    stored = document.parse(read_limited(path, document.MAX_BYTES))
    version = stored.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError(
            f"format_version: {version} is newer than this cpgclock reads ({FORMAT_VERSION}). "
            "Upgrade cpgclock"
        )
    is_old = version == 1
    fields = version1.migrate(stored) if is_old else stored
    fields = with_files(fields, partial(_hashed_file, path))
    spec = _with_core(path, validated(with_placeholders(fields) if reseal else fields), is_old)
    if reseal:
        return rebuild(spec)
    check_cases(spec)
    if (version1.checksum if is_old else checksum)(stored) != spec.checksum:
        raise InputError(
            f"checksum: it does not match, so more than a description has been changed. {IF_EDITED}"
        )
    return spec


def _with_core(path: Path, spec: Spec, is_old: bool) -> Spec:
    """Give a term of the kind `onnx` its model, from the file that it names."""
    link = spec.onnx_model
    if link is None:
        return spec
    from cpgclock.clock.onnx_core import core_digest, extract_core

    content = _beside(path, link.file)
    mismatch = f"model: {link.file} is not the file that this clock names"
    try:
        core = extract_core(content, spec.n_cpgs)
    except InputError as error:
        raise InputError(f"{mismatch}: {error}") from error
    if link.digest != (hashlib.sha256(content).hexdigest() if is_old else core_digest(core)):
        raise InputError(mismatch)
    whole = link.model_copy(update={"content": core})
    return spec.model_copy(
        update={"model": [whole if term is link else term for term in spec.model]}
    )


def _hashed_file(path: Path, name: Any) -> bytes:
    """Read a file from beside the clock, or else from among those that ship."""
    if not isinstance(name, str) or len(name) > 255 or not re.match(FILE_NAME, name):
        return b""
    is_shipped = not (path.parent / name).exists() and (published_folder() / name).exists()
    return as_hashed(name, _beside(published_folder() / name if is_shipped else path, name))


def _beside(path: Path, name: str) -> bytes:
    beside = path.parent / name
    if not beside.is_file() or beside.resolve().parent != path.parent.resolve():
        raise InputError(f"{name} must lie in the same folder")
    return read_limited(beside, MAX_BYTES_BESIDE)


def read_limited(path: Path, limit: int) -> bytes:
    if path.stat().st_size > limit:
        raise InputError(f"{path.name} is over the limit of {limit >> 20} MB")
    return input_path(path).read_bytes()
