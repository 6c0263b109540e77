"""Turning matrices into a store."""

from pathlib import Path
from typing import Literal, Unpack

import numpy as np

from cpgclock.data.source import BLOCK_VALUES
from cpgclock.errors import InputError
from cpgclock.files import protecting_inputs
from cpgclock.io import store
from cpgclock.io.readers import open_cohort
from cpgclock.io.unused_options import refuse_unused_manifest
from cpgclock.keywords import takes_options
from cpgclock.options import Data, PathLike, Reading


@takes_options
def convert(
    data: Data, out: PathLike, *, overwrite: bool = False, **options: Unpack[Reading]
) -> None:
    """Write one matrix, or several merged, as a store that is read from disk with no parsing.

    Replicate probes are averaged, and values become float32 betas. Their preprocessing is recorded.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them to merge.
        out: The store's folder.
        overwrite: Replace an earlier store.

    Returns:
        Nothing. Give `out` as the data of any other function.

    Example:
        >>> cpgclock.convert(cpgclock.simulate(60, 50), "cohort.store")
        >>> len(cpgclock.read("cohort.store"))
        60
    """
    out = Path(out).expanduser()
    with protecting_inputs():
        cohort = open_cohort(data, options)
        refuse_unused_manifest(cohort, options["manifest"])
        if cohort.has_depth:
            raise InputError(
                f"A store would lose the read depths of {cohort.name}. Use it as it is."
            )
        store.check_output(out, overwrite)
    out.parent.mkdir(parents=True, exist_ok=True)
    (names, values), order = cohort.matrix(spill=out.parent, budget=1 << 28)
    parts = np.array_split(order, 1 + values.size // (8 * BLOCK_VALUES))
    blocks = (values[part].take(cohort.positions, axis=1) for part in parts)
    sites, numbered = [names[row] for row in order], cohort.source.layout.ids is None
    scale: Literal["beta", "raw"] = "raw" if cohort.scale == "raw" else "beta"
    about = cohort.source.about
    store.write(out, sites, cohort.samples, cohort.sheet, blocks, scale, numbered, overwrite, about)
