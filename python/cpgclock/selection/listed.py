"""Sites named by the user."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.clock.loading import load_clock, published
from cpgclock.clock.model import SUFFIXES, Clock
from cpgclock.data.download import ARRAYS
from cpgclock.data.manifest import read_manifest
from cpgclock.data.names import is_probe, site_key
from cpgclock.errors import InputError, NothingSelected, some, warn
from cpgclock.kernels.view import View
from cpgclock.selection.base import Selector


def site_lists(sources: Iterable[Any]) -> list[set[str]]:
    """The keys in each clock, list file, manifest or array. Sites named outright form one list."""
    lists, named = [], set()
    for source in sources:
        if not isinstance(source, str | Path | Clock):
            lists.append({site_key(str(name)) for name in source})
        elif (keys := _read(source)) is not None:
            lists.append(keys)
        else:
            named |= {site_key(name) for name in str(source).split(",")}
    return [*lists, named] if named else lists


def site_keys(*sources: Any) -> set[str]:
    return set().union(*site_lists(sources))


def _read(source: str | Path | Clock) -> set[str] | None:
    text, path = str(source), Path(str(source))
    if is_probe(text) or (len(text) > 250 and "/" not in text):
        return None
    is_clock = text.lower() in published() or path.suffix.lower() in SUFFIXES
    if isinstance(source, Clock) or is_clock or (path / "clock.yaml").is_file():
        return set(map(site_key, load_clock(source).sites))
    is_file = path.suffix.lower() in (".txt", ".csv", ".tsv", ".gz", ".xlsx") or len(path.parts) > 1
    if is_file or path.is_file() or text.lower() in ARRAYS:
        return set(read_manifest(source).rows) - {"(intercept)", "intercept", ""}
    return None


@dataclass(repr=False, eq=False)
class Listed(Selector):
    """The sites of `source`: a clock, a file that lists them, or their names."""

    source: str | Sequence[str] = field(default="", metadata={"verbatim": True})

    def prepare(self) -> None:
        try:
            if isinstance(self.source, str) and not _read(self.source):
                raise InputError(
                    f"cpgs:{self.source[:60]} names no clock or file, as cpgs:hannum2013 would."
                )
        except (OSError, UnicodeError) as error:
            raise InputError(f"cpgs:{str(self.source)[:60]}: it cannot be read.") from error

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
