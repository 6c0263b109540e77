"""`.rds` and `.RData` files and saved HDF5 folders, read without R."""

from collections.abc import Callable
from pathlib import Path

import pandas as pd

from cpgclock.data.source import Source
from cpgclock.io.r.frames import frame_of, is_table
from cpgclock.io.r.objects import holds_sites, source_of
from cpgclock.io.r.parser import parse
from cpgclock.io.r.saved import SavedValue
from cpgclock.io.r.values import Value
from cpgclock.io.tables.grid import Hints
from cpgclock.options import Reading
from cpgclock.spelling import option


def read(path: Path, reading: Reading, hints: Hints) -> Source:
    """Return the data in a file, or in a folder from `saveHDF5SummarizedExperiment`."""
    file = path / "se.rds" if path.is_dir() else path
    value, is_workspace = _load(file, reading["variable"], holds_sites)
    source = source_of(value, reading, hints, str(path))
    if path.is_dir():
        source.files = sorted(filter(Path.is_file, path.iterdir()))
    if is_workspace:
        source.layout.options.add("variable")
    return source


def read_data_frame(path: Path) -> pd.DataFrame:
    """Return the sample sheet in a file."""
    table, _ = _load(path, None, is_table)
    if not is_table(table):
        raise table.error(f"A sample sheet is a data frame, but this is a {table.class_name}.")
    return frame_of(table)


def _load(
    path: Path, variable: str | None, is_wanted: Callable[[Value], bool]
) -> tuple[Value, bool]:
    """Return the object to read from a file, and whether the file is a workspace."""
    tree, is_workspace = parse(path)
    saved = SavedValue(tree, path)
    if not is_workspace:
        return saved, False
    objects = saved.named_items()
    candidates = [variable] if variable else [n for n, x in objects.items() if is_wanted(x)]
    if len(candidates) != 1 or candidates[0] not in objects:
        names = ", ".join(candidates if len(candidates) > 1 else objects) or "it has none"
        raise saved.error(
            f"It is not clear which object to read. Name one with {option('variable')}: {names}."
        )
    return objects[candidates[0]], True
