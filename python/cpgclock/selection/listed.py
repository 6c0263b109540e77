"""Sites named by the user."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.clock.loading import load_clock, published
from cpgclock.clock.model import SUFFIXES, Clock
from cpgclock.data.download import ARRAYS
from cpgclock.data.manifest import read_manifest
from cpgclock.data.names import site_key
from cpgclock.errors import InputError, NothingSelected, some, warn
from cpgclock.kernels.view import View
from cpgclock.selection.base import Selector


def site_keys(source: Any) -> set[str]:
    """The sites of a clock, a list file, a manifest or an array, or those named outright."""
    if not isinstance(source, str | Path | Clock):
        return {site_key(str(name)) for name in source}
    path = Path(str(source))
    is_clock = str(source).lower() in published() or path.suffix.lower() in SUFFIXES
    if isinstance(source, Clock) or is_clock or (path / "clock.yaml").is_file():
        return set(map(site_key, load_clock(source).sites))
    is_file = path.suffix.lower() in (".txt", ".csv", ".tsv", ".gz", ".xlsx") or len(path.parts) > 1
    if is_file or path.is_file() or str(source).lower() in ARRAYS:
        return set(read_manifest(source).rows) - {"(intercept)", "intercept", ""}
    return {site_key(name) for name in str(source).replace("+", ",").split(",")}


@dataclass(repr=False, eq=False)
class Listed(Selector):
    """The sites of `source`: a clock, a file that lists them, or their names."""

    source: str | Sequence[str] = field(default="", metadata={"verbatim": True})

    def prepare(self) -> None:
        try:
            if not self.source or not site_keys(self.source):
                raise InputError("The step cpgs needs a clock or a file, as in cpgs:hannum2013.")
        except OSError as error:
            raise InputError(f"cpgs:{str(self.source)[:60]}: {error.strerror}.") from error

    def choose(self, view: View) -> np.ndarray:
        keys, names = site_keys(self.source), view.matrix.names
        kept = np.flatnonzero([names[site].lower() in keys for site in view.sites.tolist()])
        if not len(kept):
            raise NothingSelected(f"the data has none of {some(sorted(keys))}")
        if absent := keys - {names[site].lower() for site in view.sites[kept]}:
            warn(
                f"{len(absent)} of {len(keys)} listed sites are not usable: {some(sorted(absent))}."
            )
        return kept
