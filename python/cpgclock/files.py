"""Writing results: whole or not at all, over earlier ones only on request, never over an input."""

import os
import secrets
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from cpgclock.errors import InputError
from cpgclock.spelling import option

_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def protecting_inputs(known: Iterable[Path] = ()) -> Iterator[set[Path]]:
    """Within this, nothing is written over the `known` files or any that `input_path` gives."""
    enclosing = _inputs.get()
    inputs = set() if enclosing is None else enclosing
    inputs.update(known)
    token = _inputs.set(inputs)
    try:
        yield inputs
    finally:
        _inputs.reset(token)


def input_path(source: Any) -> Path:
    """The path of a file that is about to be read. Every reader gets its path here."""
    try:
        path = Path(source).expanduser()
    except TypeError:
        kind = type(source).__name__
        raise InputError(f"Expected a path or a DataFrame with names, but got a {kind}.") from None
    if not path.exists():
        raise InputError(f"{path}: there is no such file.")
    note_inputs([path])
    return path


def note_inputs(paths: Iterable[Path]) -> None:
    if (inputs := _inputs.get()) is not None:
        inputs.update(path.absolute() for path in paths)


def check_outputs(paths: Iterable[Path], overwrite: bool) -> None:
    """Refuse to write where something would be lost."""
    seen = set()
    for path in paths:
        refuse_input(path)
        if path.resolve() in seen:
            raise InputError(f"{path} is named for two outputs. Give each its own file.")
        seen.add(path.resolve())
        if path.is_dir():
            raise InputError(f"{path} is a folder, where a file is to be written. Name another.")
        if path.exists() and not overwrite:
            raise InputError(
                f"{path} exists. Write elsewhere, or replace it with {option('overwrite', True)}."
            )
        if blocked := next((parent for parent in path.parents if parent.is_file()), None):
            raise InputError(f"{blocked} is a file, where a folder is needed. Name another.")


def refuse_input(path: Path) -> None:
    """Files are compared by identity, which sees through links and other spellings of a path."""
    if path.exists() and any(read.exists() and path.samefile(read) for read in _inputs.get() or ()):
        raise InputError(f"{path} is an input, and an input is never replaced. Write elsewhere.")


def write_files(
    contents: Mapping[Path, str | bytes],
    overwrite: bool = False,
    outdated: Collection[Path] = (),
) -> None:
    """Write several files, text as UTF-8, and remove the `outdated` ones: all of that, or none."""
    check_outputs([*contents, *outdated], overwrite)
    with ExitStack() as cleanup:

        def temporary_beside(path: Path) -> Path:
            temporary = path.with_name(f".{secrets.token_hex(6)}.partial")
            cleanup.callback(temporary.unlink, missing_ok=True)
            return temporary

        written = {}
        for path, content in contents.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            written[path] = temporary_beside(path)
            written[path].write_bytes(content.encode() if isinstance(content, str) else content)
            sync(written[path])
        set_aside = []
        with ExitStack() as undo:
            # All earlier files go first, so that not even a crash leaves old ones among new.
            for path in filter(Path.exists, [*contents, *outdated]):
                set_aside.append(path.with_name(f".{path.name}.{secrets.token_hex(4)}.earlier"))
                path.replace(set_aside[-1])
                undo.callback(os.replace, set_aside[-1], path)
            for path, temporary in written.items():
                temporary.replace(path)
                undo.callback(path.unlink)
            undo.pop_all()
        for earlier in set_aside:
            earlier.unlink()


def sync(path: Path) -> None:
    """Have the file's contents reach the disk before its name does."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())
