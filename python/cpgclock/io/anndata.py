"""AnnData objects and `.h5ad` files."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.data.source import Source
from cpgclock.errors import InputError, require_extra
from cpgclock.io.assays import Assay, assay_source, sites_in_rows
from cpgclock.io.sheets import frame_sheet
from cpgclock.io.text.table import TOP_ROWS
from cpgclock.options import Reading

BLOCK_VALUES = 1 << 23  # each read from a file on disk has a fixed cost


def read(path: Path, reading: Reading) -> Source:
    anndata = require_extra("anndata", "anndata", f"Reading {path}")
    try:
        data = anndata.read_h5ad(path, backed="r")
    except (OSError, KeyError, TypeError, ValueError) as error:
        raise InputError(f"{path} is not AnnData, or is cut short: {error}.") from error
    return from_object(data, reading, str(path))


def from_object(data: Any, reading: Reading, name: str = "the AnnData") -> Source:
    rows, columns = data.obs_names[:TOP_ROWS], data.var_names[:TOP_ROWS]
    flipped = sites_in_rows(name, rows, columns, reading, "columns")
    sites, samples = (data.obs, data.var) if flipped else (data.var, data.obs)

    def assay(matrix: Any) -> Assay:
        def values(at: Any) -> np.ndarray:
            part = matrix[at] if flipped else matrix[:, at]
            if not isinstance(part, np.ndarray):
                raise InputError(
                    f"{name} is sparse, so a 0 may be a beta or missing. Make it dense, with NaN "
                    "for missing values."
                )
            return part if flipped else part.T

        return values

    layers = {"X": data.X, **{key: layer for key, layer in data.layers.items() if key}}
    assays = {key: assay(matrix) for key, matrix in layers.items() if matrix is not None}
    ids = [[str(label) for label in axis.index] for axis in (sites, samples)]
    source = assay_source(name, assays, ids[0], ids[1], reading, BLOCK_VALUES)
    return replace(source, metadata=lambda: frame_sheet(samples, name))
