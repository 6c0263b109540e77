"""Downloads: GEO series, manifests, and clocks made from their publishers' files."""

from pathlib import Path

from cpgclock.clock.catalogue import not_installed, published
from cpgclock.clock.fetching import fetch_clock
from cpgclock.clock.remote import REMOTE
from cpgclock.errors import InputError
from cpgclock.io.download import ARRAYS, fetch_files
from cpgclock.options import PathLike
from cpgclock.spelling import option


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
            f"{not_installed(accession)} Besides clocks, a series such as GSE40279 or an array "
            "such as 450K can be fetched."
        )
    return [fetch_clock(name, accept_terms, cache)]
