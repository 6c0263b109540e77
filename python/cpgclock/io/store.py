"""A converted cohort: a folder with a memory-mapped NumPy matrix, trained on where it lies."""

import json
import shutil
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.lib import format as npy

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Block, Source, indexed_source
from cpgclock.errors import InputError
from cpgclock.files import refuse_input
from cpgclock.io.tables.layout import Hints
from cpgclock.options import Reading
from cpgclock.runtime import progress
from cpgclock.spelling import option

FORMAT_VERSION = 1
INDEX, VALUES = "cohort.json", "values.npy"


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    try:
        index = json.loads((path / INDEX).read_bytes())
        if index["format_version"] > FORMAT_VERSION:
            raise InputError(f"it has format {index['format_version']}; upgrade cpgclock")
        sites, samples, metadata, scale = (index[k] for k in ("sites", "samples", "facts", "scale"))
        values = np.asarray(np.load(path / VALUES, mmap_mode="r", allow_pickle=False))
        if values.shape != (len(sites), len(samples)) or values.dtype != np.float32:
            raise InputError(f"{VALUES} does not fit {INDEX}")
    except (OSError, ValueError, KeyError, TypeError, EOFError) as error:
        raise InputError(
            f"{path} is not a whole store from `cpgclock convert`: {error}."
        ) from error
    return replace(
        indexed_source(str(path), sites, samples, values.__getitem__),
        metadata=lambda: Sheet(str(path), metadata),
        scale=scale,
        files=[path / INDEX, path / VALUES],
        stored=Block(sites, values),
    )


def write(
    out: Path,
    sites: Sequence[str],
    samples: Sequence[str],
    metadata: dict[str, list[str]],
    blocks: Iterable[np.ndarray],
    scale: str = "beta",
) -> None:
    """Write checked float32 blocks [sites, samples]. The folder appears whole or not at all."""
    index = {
        "format_version": FORMAT_VERSION,
        "scale": scale,
        "samples": samples,
        "facts": metadata,
    }
    header = {"descr": "<f4", "fortran_order": False, "shape": (len(sites), len(samples))}
    with tempfile.TemporaryDirectory(dir=out.parent, prefix=".", suffix=".partial") as scratch:
        folder = Path(scratch) / "store"
        folder.mkdir()
        (folder / INDEX).write_text(json.dumps(index | {"sites": sites}))
        with (folder / VALUES).open("wb") as file, progress("Writing", len(sites), " sites") as bar:
            npy.write_array_header_1_0(file, header)
            for block in blocks:
                file.write(np.ascontiguousarray(block, "<f4").data)
                bar.update(len(block))
        if out.exists():
            shutil.move(out, Path(scratch) / "replaced")
        folder.rename(out)


def check_output(out: Path, overwrite: bool) -> None:
    for name in (INDEX, VALUES):
        refuse_input(out / name)
    if out.exists():
        held = {path.name for path in out.iterdir()} if out.is_dir() else {out.name}
        if held - {INDEX, VALUES}:
            raise InputError(f"{out} exists and is not just a store. Name a new folder.")
        if held and not overwrite:
            raise InputError(
                f"{out} exists. Write elsewhere, or replace it with {option('overwrite', True)}."
            )
