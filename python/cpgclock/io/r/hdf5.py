"""A matrix in an HDF5 file, as Bioconductor's HDF5Array writes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np

from cpgclock.errors import InputError
from cpgclock.files import note_inputs
from cpgclock.io.assays import Assay
from cpgclock.io.r.values import as_floats

UNCHUNKED_SPAN = 4096  # rows to read at once where the file has no chunks of its own


def row_reader(path: Path, name: str, shape: tuple[int, ...]) -> Assay:
    """Return the function that reads rows of the matrix `name`, which the file holds transposed."""
    note_inputs([path])
    with _dataset(path, name) as dataset:
        if dataset.shape != shape[::-1] or dataset.dtype.kind not in "fiu":
            raise ValueError(f"{name} is not the matrix that the R object describes")
        span = dataset.chunks[1] if dataset.chunks else UNCHUNKED_SPAN

    def read(at: Any) -> np.ndarray:
        rows = np.arange(*at.indices(shape[0])) if isinstance(at, slice) else np.asarray(at)
        values, spans = np.empty((len(rows), shape[1])), rows // span
        with _dataset(path, name) as dataset:
            for number in np.unique(spans):  # each chunk is unpacked once
                is_inside = spans == number
                wanted = rows[is_inside]
                block = dataset[:, wanted.min() : wanted.max() + 1]
                values[is_inside] = as_floats(block[:, wanted - wanted.min()].T)
        return values

    return read


@contextmanager
def _dataset(path: Path, name: str) -> Iterator[Any]:
    """Open a dataset, unless the file points to another one for its values."""
    import h5py

    try:
        with h5py.File(path, "r") as file:
            item = file
            for part in PurePosixPath(name.lstrip("/")).parts:
                if not isinstance(item.get(part, getlink=True), h5py.HardLink):
                    raise ValueError(f"it does not itself hold {name}")
                item = item[part]
            if not isinstance(item, h5py.Dataset) or item.external or item.is_virtual:
                raise ValueError(f"it does not itself hold {name}")
            yield item
    except (AttributeError, KeyError, OSError, RuntimeError, TypeError, ValueError) as error:
        raise InputError(f"{path} is damaged, or not from HDF5Array: {error}.") from None
