"""Clocks from files and from the catalogue of published ones."""

import hashlib
import re
from functools import partial
from pathlib import Path
from typing import Any

from cpgclock.clock.cases import IF_EDITED, check_cases
from cpgclock.clock.catalogue import at_hand, not_at_hand, published_folder
from cpgclock.clock.format import document, version1
from cpgclock.clock.format.checksum import checksum
from cpgclock.clock.format.spec import FORMAT_VERSION, Spec
from cpgclock.clock.sealed import SealedClock, unsealed, validated
from cpgclock.clock.table import FILE_NAME, with_line_feeds, with_tables
from cpgclock.errors import InputError
from cpgclock.files import input_path
from cpgclock.options import PathLike

MAX_BYTES_BESIDE = 256 << 20


def locate(source: PathLike) -> Path:
    """The YAML file of a published clock's name, of a folder that `train` wrote, or of a path."""
    path = Path(source).expanduser()
    if isinstance(source, str) and (found := at_hand().get(source.lower())):
        return found
    if path.is_dir():
        path = path / "clock.yaml"
    if not path.is_file():
        if path.suffix or len(path.parts) > 1:
            raise InputError(f"{path}: there is no such clock file.")
        raise not_at_hand(str(source))
    if path.suffix.lower() == ".onnx":
        raise InputError(f"{path} is for onnxruntime. Give the clock's YAML file instead.")
    return path


def load(source: PathLike | SealedClock, *, reseal: bool = False) -> SealedClock:
    """A clock by name or from its YAML file, proven by its test cases and its checksum."""
    if isinstance(source, SealedClock):
        return source
    path = locate(source)
    try:
        return _load(path, reseal)
    except InputError as error:
        raise InputError(f"{path}: {str(error).rstrip('.')}.") from error


def _load(path: Path, reseal: bool) -> SealedClock:
    stored = document.parse(read_limited(path, document.MAX_BYTES))
    version = stored.get("format_version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError(
            f"format_version: {version} is newer than this cpgclock reads ({FORMAT_VERSION}). "
            "Upgrade cpgclock"
        )
    is_old = version == 1
    fields = version1.migrate(stored) if is_old else stored
    fields = with_tables(fields, partial(_table, path))
    spec = validated(unsealed(fields) if reseal else fields)
    clock = SealedClock(spec, _core(path, spec, is_old))
    if reseal:
        return clock.replace()
    check_cases(spec, clock.case_scorer)
    if (version1.checksum if is_old else checksum)(stored) != spec.checksum:
        raise InputError(
            f"checksum: it does not match, so more than a description has been changed. {IF_EDITED}"
        )
    return clock


def _core(path: Path, spec: Spec, is_old: bool) -> bytes | None:
    link = spec.onnx_model
    if link is None:
        return None
    from cpgclock.clock.onnx.graph import core_digest, extract_core

    content = _beside(path, link.file)
    stranger = f"model: {link.file} is not the file that this clock names"
    try:
        core = extract_core(content, spec.n_cpgs)
    except InputError as error:
        raise InputError(f"{stranger}: {error}") from error
    if link.digest != (hashlib.sha256(content).hexdigest() if is_old else core_digest(core)):
        raise InputError(stranger)
    return core


def _table(path: Path, name: Any, sha256: Any) -> bytes:
    """A table that ships with cpgclock need not travel with a clock. Its hash is checked later."""
    if not isinstance(name, str) or len(name) > 255 or not re.match(FILE_NAME, name):
        return b""
    is_shipped = not (path.parent / name).exists() and (published_folder() / name).exists()
    return with_line_feeds(_beside(published_folder() / name if is_shipped else path, name))


def _beside(path: Path, name: str) -> bytes:
    beside = path.parent / name
    if not beside.is_file() or beside.resolve().parent != path.parent.resolve():
        raise InputError(f"{name} must lie in the same folder")
    return read_limited(beside, MAX_BYTES_BESIDE)


def read_limited(path: Path, limit: int) -> bytes:
    if path.stat().st_size > limit:
        raise InputError(f"{path.name} is over the limit of {limit >> 20} MB")
    return input_path(path).read_bytes()
