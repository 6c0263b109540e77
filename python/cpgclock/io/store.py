"""A converted cohort: a folder with a memory-mapped NumPy matrix, trained on where it lies."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, BinaryIO, Literal

import numpy as np
from isal.isal_zlib import crc32
from numpy.lib import format as npy
from pydantic import BaseModel, ConfigDict, ValidationError

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Block, Layout, Source, indexed_source
from cpgclock.errors import InputError
from cpgclock.files import check_outputs, write_files
from cpgclock.runtime import in_blocks, progress

FORMAT_VERSION = 2
INDEX, VALUES = "cohort.json", "values.npy"
CHECKED_BYTES = 1 << 16  # each checksum covers about this much, so that scoring checks little


class Index(BaseModel):
    """`cohort.json`. Format 1 has none of the fields with a default."""

    model_config = ConfigDict(strict=True)

    format_version: int
    scale: Literal["beta", "raw"]
    samples: list[str]
    facts: dict[str, list[str]]
    sites: list[str]
    categories: list[str] = []
    numbered: bool = False
    rows_per_checksum: int = 1
    crc32: list[int] = []
    about: dict[str, str] = {}  # the platform and the preprocessing, where they are known


def read(path: Path) -> Source:
    try:
        index, values = _open(path)
    except (OSError, ValueError, EOFError) as error:
        raise _not_whole(path, str(error)) from error

    def checked(rows: np.ndarray | slice) -> np.ndarray:
        size = index.rows_per_checksum
        groups = np.flatnonzero(np.bincount(np.arange(len(values))[rows] // size)).tolist()

        def check(part: slice) -> None:
            for group in groups[part]:
                if crc32(values[group * size : (group + 1) * size].data) != index.crc32[group]:
                    raise _not_whole(path, f"{VALUES} has been changed or damaged")

        in_blocks(check, len(groups) if index.crc32 else 0, 1024)
        return values[rows]

    checked(slice(-1, None))  # where a crash leaves its mark
    source = indexed_source(str(path), index.sites, index.samples, checked)
    source.metadata = lambda: Sheet(str(path), index.facts, frozenset(index.categories))
    source.scale, source.files = index.scale, [path / INDEX, path / VALUES]
    source.layout = Layout("a store", None if index.numbered else INDEX)
    source.about = {x: index.about[x] for x in ("platform", "preprocessing") if x in index.about}
    source.stored = lambda: Block(index.sites, checked(slice(None)))
    return source


def _open(path: Path) -> tuple[Index, np.ndarray]:
    content = (path / INDEX).read_bytes()
    version: Any
    try:
        index = Index.model_validate_json(content)
        version = index.format_version
    except ValidationError as error:
        first, fields = error.errors(include_input=False)[0], json.loads(content)
        version = fields.get("format_version") if isinstance(fields, dict) else None
        if not isinstance(version, int) or version <= FORMAT_VERSION:
            raise ValueError(
                f"{INDEX}, {'.'.join(map(str, first['loc']))}: {first['msg']}"
            ) from None
    if version > FORMAT_VERSION:
        raise ValueError(f"it has format {version}; upgrade cpgclock")
    values = np.asarray(np.load(path / VALUES, mmap_mode="r", allow_pickle=False))
    checksums = len(range(0, len(values), max(index.rows_per_checksum, 1))) if version > 1 else 0
    if (
        values.shape != (len(index.sites), len(index.samples))
        or values.dtype != np.float32
        or len(index.crc32) != checksums
        or index.rows_per_checksum < 1
        or any(len(cells) != len(index.samples) for cells in index.facts.values())
    ):
        raise ValueError(f"{VALUES} and the lists in {INDEX} do not fit each other")
    return index, values


def _not_whole(path: Path, cause: str) -> InputError:
    return InputError(f"{path} is not a whole store from `cpgclock convert`: {cause}.")


def write(
    out: Path,
    sites: Sequence[str],
    samples: Sequence[str],
    sheet: Sheet,
    blocks: Iterable[np.ndarray],
    scale: Literal["beta", "raw"] = "beta",
    numbered: bool = False,
    overwrite: bool = False,
    about: dict[str, str] | None = None,
) -> None:
    """Write checked float32 blocks [sites, samples]. The store appears whole or not at all."""
    header = {"descr": "<f4", "fortran_order": False, "shape": (len(sites), len(samples))}
    index = Index(
        format_version=FORMAT_VERSION,
        scale=scale,
        samples=list(samples),
        facts=sheet.columns,
        sites=list(sites),
        categories=sorted(sheet.categories),
        numbered=numbered,
        about=about or {},
        rows_per_checksum=max(1, CHECKED_BYTES // (4 * len(samples))),
    )

    def write_values(file: BinaryIO) -> None:
        npy.write_array_header_1_0(file, header)
        with progress("Writing", len(sites), " sites") as bar:
            for block in blocks:
                file.write(np.ascontiguousarray(block, "<f4").data)
                bar.update(len(block))
        file.flush()
        values, size = np.load(file.name, mmap_mode="r"), index.rows_per_checksum
        index.crc32 = [crc32(values[at : at + size].data) for at in range(0, len(values), size)]

    def write_index(file: BinaryIO) -> None:
        file.write(index.model_dump_json().encode())

    write_files({out / VALUES: write_values, out / INDEX: write_index}, overwrite)


def check_output(out: Path, overwrite: bool) -> None:
    """Refuse a folder that holds anything but an earlier store and hidden files."""
    if out.is_dir() and {path.name for path in out.glob("[!.]*")} - {INDEX, VALUES}:
        raise InputError(f"{out} exists and is not just a store. Name a new folder.")
    check_outputs([out / VALUES, out / INDEX], overwrite)
