"""Sites named by the user."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from cpgclock.annotation.manifest import read_manifest
from cpgclock.annotation.site_lists import read_site_list
from cpgclock.clock.catalogue import installed
from cpgclock.clock.loading import HasSpec, load
from cpgclock.clock.saving import SUFFIXES
from cpgclock.errors import InputError, NothingSelected, some, warn
from cpgclock.files import input_path
from cpgclock.io.download import ARRAYS
from cpgclock.kernels.view import View
from cpgclock.parsing.site_names import is_probe, site_key
from cpgclock.selection.base import Selector

_LIST_FILES = (".txt", ".csv", ".tsv", ".gz", ".xlsx", ".zip", ".parquet")
LONGEST_FILE_NAME = 250  # longer text is a list of names, which a file system would refuse


class SiteList(NamedTuple):
    keys: set[str]
    source: str | None  # a file, a clock or an array, or None for names given outright


def site_lists(sources: Iterable[Any], worksheets: Sequence[str] = ()) -> list[SiteList]:
    """Return a list for each clock, file, array or collection, and one of sites named outright."""
    lists, named = [], set()
    for source in sources:
        if not isinstance(source, str | os.PathLike | HasSpec):
            lists.append(SiteList({site_key(str(name)) for name in source}, None))
        elif (keys := _read(source, worksheets)) is not None:
            lists.append(SiteList(keys, getattr(source, "id", str(source))))
        else:
            named |= {site_key(name) for name in str(source).split(",") if name.strip()}
    return [*lists, SiteList(named, None)] if named else lists


def listed_keys(*sources: Any, worksheets: Sequence[str] = ()) -> set[str]:
    return {key for listed in site_lists(sources, worksheets) for key in listed.keys}


def _read(source: Any, worksheets: Sequence[str] = ()) -> set[str] | None:
    """Return the site keys of a clock, a file or an array, or None if `source` is none of them."""
    text, path = str(source), Path(str(source))
    if is_probe(text) or (len(text) > LONGEST_FILE_NAME and "/" not in text):
        return None
    is_clock = text.lower() in installed() or path.suffix.lower() in SUFFIXES
    if isinstance(source, HasSpec) or is_clock or (path / "clock.yaml").is_file():
        return set(map(site_key, load(source).sites))
    if path.suffix.lower() in _LIST_FILES or len(path.parts) > 1 or path.is_file():
        return read_site_list(input_path(source), worksheets)
    return set(read_manifest(text).rows) if text.lower() in ARRAYS else None


@dataclass(repr=False, eq=False)
class Listed(Selector):
    """Keeps the sites that the user names.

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
        keys = listed_keys(self.source)
        kept = np.flatnonzero([name.lower() in keys for name in view.names()])
        if not len(kept):
            raise NothingSelected(f"the data has none of {some(sorted(keys))}")
        if absent := keys - {name.lower() for name in view.names(kept)}:
            warn(
                f"{len(absent)} of {len(keys)} listed sites are not usable: {some(sorted(absent))}."
            )
        return kept
