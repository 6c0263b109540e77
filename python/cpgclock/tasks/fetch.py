"""Downloads: GEO series, manifests, and clocks made from their publishers' files."""

import logging
import warnings
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.annotation.download import ARRAYS, fetch_files, fetch_original
from cpgclock.clock import remote
from cpgclock.clock.catalogue import fetched_path, not_at_hand, published
from cpgclock.clock.equation import cpgs_field
from cpgclock.clock.loading import load
from cpgclock.clock.remote import REMOTE, Original, Remote
from cpgclock.clock.sealed import SealedClock
from cpgclock.clock.table import Table
from cpgclock.errors import InputError
from cpgclock.files import write_files
from cpgclock.options import PathLike
from cpgclock.spelling import option

log = logging.getLogger("cpgclock")


def fetch(
    accession: str,
    *,
    platform: str | None = None,
    supplementary: bool = False,
    accept_terms: bool = False,
    cache: PathLike | None = None,
) -> list[Path]:
    """Download a clock, a GEO series or an array's manifest, unless the cache has it.

    Args:
        accession: A clock such as `pc_hannum2013`, a series such as `GSE40279`, or an array:
            27K, 450K, EPIC, EPICv2 or MSA.
        platform: Keep only this `GPL` of a series that has a matrix for each of several.
        supplementary: Also get the series' supplementary tables, but not its archive of raw files.
        accept_terms: Accept the terms of a clock that restricts its use.
        cache: The folder, if not `CPGCLOCK_CACHE` or the user's cache folder. Only in those two
            is a clock found by its name.

    Returns:
        The files' paths.

    Example:
        >>> [path.name for path in cpgclock.fetch("GSE40279")]
        ['GSE40279_series_matrix.txt.gz']
    """
    name = accession.strip().lower()
    if name in ARRAYS or name[:1] in "0123456789" or name.startswith(("gse", "gsm", "gpl")):
        if accept_terms:
            raise InputError(f"{option('accept_terms', True)} is for a clock.")
        return fetch_files(accession, platform=platform, supplementary=supplementary, cache=cache)
    if platform or supplementary:
        given = option("platform") if platform else option("supplementary", True)
        raise InputError(f"{given} is for a GEO series.")
    if name in published():
        return [published()[name]]
    if name not in REMOTE:
        raise InputError(
            f"{not_at_hand(accession)} Besides clocks, a series such as GSE40279 or an array such "
            "as 450K can be fetched."
        )
    return [_fetch_clock(name, accept_terms, cache)]


def _fetch_clock(name: str, accept_terms: bool, cache: PathLike | None) -> Path:
    path, source = fetched_path(name, cache), REMOTE[name]
    if path.is_file():
        try:
            load(path)
            return path
        except InputError as damage:
            log.info("%s It is made again.", damage)
    if source.is_restricted and not accept_terms:
        raise InputError(
            f"{name}: {source.fields['terms']} If you accept that, pass "
            f"{option('accept_terms', True)}."
        )
    model = _pace(source, cache) if source.original is remote.PACE_MODEL else _linear(source, cache)
    arrays = dict(zip(remote.ARRAY_NAMES, source.coverage, strict=True))
    clock = SealedClock.build(source.fields | model | {"id": name, "arrays": arrays})
    files = clock.data_files(path)
    for damaged in files:
        damaged.unlink(missing_ok=True)
    write_files(files)
    return path


def _linear(source: Remote, cache: PathLike | None) -> dict[str, Any]:
    """From a table of sites and weights whose first row is the intercept."""
    table = _r_object(source.original, cache)
    sites, weights = table.iloc[1:, 0].tolist(), table[source.column].to_numpy(float)
    means = _r_object(remote.BLOOD_MEANS, cache)["Mean"]
    if "normalise" in source.fields:
        means = ((means - means.mean()) / means.std()).round(3)
    fills = means.reindex(sites).to_numpy(float)
    return {"intercept": float(weights[0]), "cpgs": cpgs_field(sites, weights[1:], fills)}


def _pace(source: Remote, cache: PathLike | None) -> dict[str, Any]:
    models = _r_object(source.original, cache)
    own = {
        key: np.asarray(x[source.column]).tolist()
        for key, x in models.items()
        if key != "model_names"
    }
    gold = {"cpg": own["gold_standard_probes"], "mean": own["gold_standard_means"]}
    return {
        "intercept": own["model_intercept"][0],
        "cpgs": cpgs_field(own["model_probes"], own["model_weights"], own["model_means"]),
        "normalise": {"kind": "quantiles", "reference": Table.of("pace", gold).model_dump()},
    }


def _r_object(original: Original, cache: PathLike | None) -> Any:
    return _parsed(fetch_original(original.place, original.sha256, cache))[original.variable]


@lru_cache(maxsize=3)
def _parsed(path: Path) -> Any:
    """The file's hash has been checked. Parsing can take 20 seconds."""
    import rdata

    log.info("Converting %s.", path.name)
    with warnings.catch_warnings():
        warnings.simplefilter(
            "ignore"
        )  # of R classes, such as tibble, that it takes as plainer ones
        return rdata.read_rda(path)
