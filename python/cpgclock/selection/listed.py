"""Sites named by the user."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.annotation.download import ARRAYS
from cpgclock.annotation.manifest import read_manifest
from cpgclock.clock.catalogue import published
from cpgclock.clock.loading import load
from cpgclock.clock.sealed import SUFFIXES, SealedClock
from cpgclock.data.names import is_probe, site_key
from cpgclock.errors import InputError, NothingSelected, some, warn
from cpgclock.kernels.view import View
from cpgclock.selection.base import Selector


def site_lists(sources: Iterable[Any]) -> list[set[str]]:
    """The keys in each clock, list file, manifest or array. Sites named outright form one list."""
    lists, named = [], set()
    for source in sources:
        if not isinstance(source, str | Path | SealedClock):
            lists.append({site_key(str(name)) for name in source})
        elif (keys := _read(source)) is not None:
            lists.append(keys)
        else:
            named |= {site_key(name) for name in str(source).split(",")}
    return [*lists, named] if named else lists


def site_keys(*sources: Any) -> set[str]:
    return set().union(*site_lists(sources))


def _read(source: str | Path | SealedClock) -> set[str] | None:
    text, path = str(source), Path(str(source))
    if is_probe(text) or (len(text) > 250 and "/" not in text):
        return None
    is_clock = text.lower() in published() or path.suffix.lower() in SUFFIXES
    if isinstance(source, SealedClock) or is_clock or (path / "clock.yaml").is_file():
        return set(map(site_key, load(source).sites))
    is_file = path.suffix.lower() in (".txt", ".csv", ".tsv", ".gz", ".xlsx") or len(path.parts) > 1
    if is_file or path.is_file() or text.lower() in ARRAYS:
        return set(read_manifest(source).rows) - {"(intercept)", "intercept", ""}
    return None


@dataclass(repr=False, eq=False)
class Listed(Selector):
    """The sites that the user names.

    Args:
        source: A clock, a file that lists the sites, or their names.

    Example:
        >>> from cpgclock.selection import Listed
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> selector = Listed(["cg90000003", "cg90000004"]).fit(betas, ages)
        >>> len(selector.get_feature_names_out())
        2
    """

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
        keys = site_keys(self.source)
        kept = np.flatnonzero([name.lower() in keys for name in view.names()])
        if not len(kept):
            raise NothingSelected(f"the data has none of {some(sorted(keys))}")
        if absent := keys - {name.lower() for name in view.names(kept)}:
            warn(
                f"{len(absent)} of {len(keys)} listed sites are not usable: {some(sorted(absent))}."
            )
        return kept
