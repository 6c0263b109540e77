"""Reading the rows of a matrix: in memory, in a running R, or in a file of HDF5Array's."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any

import numpy as np

from cpgclock.errors import InputError
from cpgclock.files import note_inputs
from cpgclock.io.assays import Assay
from cpgclock.io.r.values import NUMBER_TYPES, Value, as_floats

# The layers of a DelayedArray that leave its values alone.
DELAYED_CLASSES = ("DelayedArray", "DelayedMatrix", "HDF5Array", "HDF5Matrix")
SUBSET = "DelayedSubset"
RENAMINGS = ("DelayedSetDimnames", "DelayedDimnames")
UNCHUNKED_SPAN = 4096  # rows to read at once where the file has no chunks of its own


def is_in_memory(matrix: Value) -> bool:
    return matrix.type in NUMBER_TYPES and len(matrix.shape) == 2


def array_of(matrix: Value) -> np.ndarray:
    """Return a matrix that is in memory, without a copy."""
    rows, columns = matrix.shape
    if min(rows, columns) < 0 or rows * columns != len(matrix.numbers()):
        raise matrix.damaged("a matrix does not have as many values as its size says")
    return matrix.numbers().reshape((rows, columns), order="F")


def assay_of(matrix: Value, shape: tuple[int, int]) -> Assay:
    """Return the function that reads a matrix's rows as doubles.

    An assay that can't be read is refused only once it is used, since another may hold the betas.
    """
    try:
        return _reader(matrix, shape)
    except InputError as error:
        message = str(error)

    def refuse(_: object) -> np.ndarray:
        raise InputError(message)

    return refuse


def _reader(matrix: Value, shape: tuple[int, int]) -> Assay:
    if read_in_r := matrix.rows_from_r():
        positions = np.arange(1, shape[0] + 1, dtype=np.int32)
        return lambda at: np.array(read_in_r(positions[at]))
    *steps, seed = _layers(matrix)
    read_seed, seed_shape = _seed_reader(seed)
    if not any(step.class_name == SUBSET for step in steps) and seed_shape == shape:
        return read_seed
    rows, columns = (_kept(steps, axis, seed_shape[axis]) for axis in (0, 1))
    if (len(rows), len(columns)) != shape:
        raise matrix.damaged("an assay's size differs from the number of its sites and samples")
    return lambda at: read_seed(rows[at])[:, columns]


def _layers(matrix: Value) -> Iterator[Value]:
    """Yield a DelayedArray's steps from the last to the first, and then the matrix below them."""
    while matrix.type == "S4" and matrix.has("seed"):
        if matrix.class_name not in (*DELAYED_CLASSES, SUBSET, *RENAMINGS):
            raise matrix.needs_r(f"a DelayedArray with a pending step ({matrix.class_name})")
        yield matrix
        matrix = matrix.slot("seed")
    yield matrix


def _seed_reader(seed: Value) -> tuple[Assay, tuple[int, ...]]:
    """Return the function that reads the rows of a matrix with no steps, and its shape."""
    if seed.class_name == "HDF5ArraySeed" and len(seed.shape) == 2:
        path, dataset = _hdf5_path(seed), "".join(seed.slot("name").strings())
        return _hdf5_reader(path, dataset, seed.shape), seed.shape
    if is_in_memory(seed):
        array = array_of(seed)
        return lambda at: as_floats(array[at]), array.shape
    columns = seed.items() or seed.slot("listData").items()  # a data frame's or a DataFrame's
    lengths = {len(column.numbers()) for column in columns}
    if len(lengths) == 1 and all(x.type in NUMBER_TYPES and not x.has("class") for x in columns):
        vectors, shape = [column.numbers() for column in columns], (*lengths, len(columns))
        return lambda at: np.column_stack([as_floats(vector[at]) for vector in vectors]), shape
    if seed.type == "S4":
        raise seed.needs_r(f"an assay of the class {seed.class_name}")
    raise seed.error("The assay is not a matrix of numbers.")


def _hdf5_path(seed: Value) -> Path:
    """Return a seed's HDF5 file. It lies beside the R file, which can't name one elsewhere."""
    name = PureWindowsPath("".join(seed.slot("filepath").strings())).name  # splits at / and \
    if not seed.file or name not in (path.name for path in seed.file.parent.iterdir()):
        raise seed.error(f"Its values are in {name!r}, which has to be in the same folder.")
    return seed.file.with_name(name)


def _kept(steps: list[Value], axis: int, count: int) -> np.ndarray:
    """Return which of `count` rows or columns are left after a DelayedArray's steps."""
    positions = np.arange(count)
    for step in reversed(steps):
        if step.class_name != SUBSET:
            continue
        indexes = step.slot("index").items()
        if len(indexes) != 2:
            raise step.damaged("a subset does not have rows and columns")
        if indexes[axis].type != "NULL":
            chosen = indexes[axis].integers()
            if ((chosen < 1) | (chosen > len(positions))).any():
                raise step.damaged("a subset lies outside its matrix")
            positions = positions[chosen - 1]
    return positions


def dimension_names(matrix: Value, axis: int) -> list[str]:
    """Return the names of the rows (axis 0) or of the columns (axis 1), if there are any."""
    if matrix.rows_from_r():
        dimnames = matrix.dimnames_from_r().items()
        return dimnames[axis].strings() if dimnames else []
    layers = list(_layers(matrix))
    for at, layer in enumerate(layers):
        dimnames = layer.slot("dimnames").items()
        if len(dimnames) == 2 and dimnames[axis].type != "integer":  # -1 keeps the names below
            names = dimnames[axis].strings()
            return names and [names[kept] for kept in _kept(layers[:at], axis, len(names)).tolist()]
    if layers[-1].type == "S4":
        raise matrix.needs_r(f"a matrix whose names are in a {layers[-1].class_name}")
    return []


def _hdf5_reader(path: Path, name: str, shape: tuple[int, ...]) -> Assay:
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
