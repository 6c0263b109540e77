"""Writing files: whole or not at all, over earlier ones only on request, never over an input."""

import hashlib
import json
import os
import secrets
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, BinaryIO

from cpgclock.errors import InputError, warn
from cpgclock.spelling import option

Content = str | bytes | Callable[[BinaryIO], object]  # a function writes a large file bit by bit

RECORD = ".cpgclock-files.json"  # in a folder of results: each task's files, with their hashes
LOCK = ".cpgclock.lock"

_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def protecting_inputs(known: Iterable[Path] = ()) -> Iterator[set[Path]]:
    """Within this block, refuse to write over the `known` files or any that are read."""
    enclosing = _inputs.get()
    inputs = set() if enclosing is None else enclosing
    inputs.update(known)
    token = _inputs.set(inputs)
    try:
        yield inputs
    finally:
        _inputs.reset(token)


def input_path(source: Any) -> Path:
    """Return the path of a file that is about to be read, and protect it from being replaced."""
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


def file_hash(path: Path) -> str:
    """Return the SHA-256 of a file, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def check_outputs(paths: Iterable[Path], overwrite: bool) -> None:
    """Refuse to write where something would be lost."""
    seen = set()
    for path in paths:
        if _is_an_input(path):
            raise InputError(
                f"{path} is an input, and an input is never replaced. Write elsewhere."
            )
        if path.resolve() in seen:
            raise InputError(f"{path} is named for two outputs. Give each its own file.")
        seen.add(path.resolve())
        if path.is_dir():
            raise InputError(f"{path} is a folder, where a file is to be written. Name another.")
        if os.path.lexists(path) and not overwrite:
            raise InputError(
                f"{path} exists. Write elsewhere, or replace it with {option('overwrite', True)}."
            )
        if blocked := next((parent for parent in path.parents if parent.is_file()), None):
            raise InputError(f"{blocked} is a file, where a folder is needed. Name another.")


def check_results(folder: Path, names: Collection[str], overwrite: bool) -> None:
    """Refuse as `check_outputs` does, and also where a file was added to a folder of results."""
    check_outputs([folder / name for name in names], overwrite)
    recorded = {name for files in _read_record(folder).values() for name in files}
    for name in names:
        if recorded and name not in recorded and (folder / name).exists():
            raise InputError(
                f"{folder / name} is not among the earlier results in that folder, so it is not "
                "replaced. Move it, or write elsewhere."
            )


def write_files(contents: Mapping[Path, Content], overwrite: bool = False) -> None:
    """Write all of these files or none of them. Text is written as UTF-8."""
    if not contents:
        return
    check_outputs(contents, overwrite)
    with _locked({path.parent for path in contents}):
        check_outputs(contents, overwrite)  # another run may have held the lock first
        _replace(contents, [])


def write_results(
    folder: Path, task: str, contents: Mapping[str, str | bytes], overwrite: bool
) -> None:
    """Write a task's files in a folder, in place of those that the same task wrote there before.

    An earlier file that has no successor is removed, unless it has been changed since.
    """
    check_results(folder, contents, overwrite)
    encoded = {name: _as_bytes(content) for name, content in contents.items()}
    with _locked({folder, *((folder / name).parent for name in contents)}):
        check_results(folder, contents, overwrite)
        record = _read_record(folder)
        outdated = [
            folder / name
            for name, sha256 in record.get(task, {}).items()
            if name not in contents and _is_unchanged(folder, name, sha256)
        ]
        check_outputs(outdated, overwrite)
        record[task] = {name: hashlib.sha256(data).hexdigest() for name, data in encoded.items()}
        encoded[RECORD] = json.dumps(record, indent=1).encode()
        _replace({folder / name: data for name, data in encoded.items()}, outdated)


def _is_an_input(path: Path) -> bool:
    """Compare files by identity, which sees through links and other spellings of a path."""
    inputs = _inputs.get() or ()
    return path.exists() and any(read.exists() and path.samefile(read) for read in inputs)


def _read_record(folder: Path) -> dict[str, dict[str, str]]:
    """Return what each task wrote in a folder. A damaged record lists nothing."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
        return {task: dict(files) for task, files in record.items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _is_unchanged(folder: Path, name: str, sha256: str) -> bool:
    path = folder / name
    is_inside = path.resolve().is_relative_to(folder.resolve())
    return is_inside and path.is_file() and file_hash(path) == sha256


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


@contextmanager
def _locked(folders: Collection[Path]) -> Iterator[None]:
    """Make the folders, and let one run at a time write in them. A crash frees the lock."""
    from filelock import FileLock

    def tidy(remove: Callable[[], None]) -> None:
        with suppress(OSError):
            remove()

    with ExitStack() as stack:
        for folder in sorted({folder.resolve() for folder in folders}):
            if not folder.exists():
                stack.callback(tidy, folder.rmdir)  # which works only if nothing was written
            stack.enter_context(FileLock(folder / LOCK))  # it makes the folder
            stack.callback(tidy, (folder / LOCK).unlink)
        yield


def _replace(contents: Mapping[Path, Content], outdated: Collection[Path]) -> None:
    """Put the contents in place and remove the `outdated` files, or undo it all on an error."""
    set_aside = []
    with ExitStack() as undo:
        drafts = {}
        for at, (path, content) in enumerate(contents.items()):
            drafts[path] = path.with_name(f".cpgclock-{at}.partial")
            undo.callback(drafts[path].unlink, missing_ok=True)
            _write_draft(drafts[path], content, path)
        # All earlier files go first, so that not even a crash leaves old ones among new.
        for path in filter(Path.exists, [*contents, *outdated]):
            set_aside.append(path.with_name(f".{path.name[:50]}.{secrets.token_hex(4)}.earlier"))
            path.replace(set_aside[-1])
            undo.callback(os.replace, set_aside[-1], path)
        for path, draft in drafts.items():
            draft.replace(path)
            undo.callback(path.unlink)
        undo.pop_all()
    for earlier in set_aside:
        try:
            earlier.unlink()
        except OSError as error:  # Windows keeps a file that is still open
            warn(f"The new files are in place, but an earlier one could not be removed: {error}.")


def _write_draft(draft: Path, content: Content, replaced: Path) -> None:
    """Write a file through to the disk, with the permissions of the one that it will replace."""
    draft.unlink(missing_ok=True)  # a run that was killed may have left it
    with draft.open("xb") as file:
        if replaced.exists():
            shutil.copymode(replaced, draft)
        if callable(content):
            content(file)
        else:
            file.write(_as_bytes(content))
        file.flush()
        os.fsync(file.fileno())
