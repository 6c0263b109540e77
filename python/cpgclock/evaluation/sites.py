"""Which sites a clock may use, and which it must."""

from collections.abc import Collection

import numpy as np

from cpgclock.annotation.manifest import Manifest, read_manifest
from cpgclock.data.cohort import Cohort
from cpgclock.data.names import site_key
from cpgclock.errors import InputError, some
from cpgclock.keywords import as_list
from cpgclock.options import Learning
from cpgclock.selection.listed import site_keys, site_lists
from cpgclock.spelling import option


def find_manifest(cohort: Cohort, options: Learning) -> Manifest | None:
    """The genes and positions that the user gave, or that came with the data."""
    if options["manifest"] is not None:
        return read_manifest(options["manifest"])
    if cohort.source.row_data:
        return Manifest(cohort.name, cohort.source.row_data())
    if options["no_sex_chromosomes"]:
        raise InputError(
            f"{option('no_sex_chromosomes', True)} needs positions. Add a manifest, as with "
            f"{option('manifest', '450K')}."
        )
    return None


def candidate_sites(
    cohort: Cohort, options: Learning, manifest: Manifest | None, columns: Collection[str]
) -> tuple[np.ndarray, np.ndarray]:
    """The matrix rows that may be chosen, in name order, and those that must be.

    `columns` are those in use as the target, the folds or the groups, which are never sites.
    """
    (names, _), rows = cohort.matrix()
    keys = [names[row].lower() for row in rows.tolist()]
    excluded = set(map(site_key, columns)) | _excluded(cohort, keys, options, manifest)
    allowed = np.array([key not in excluded for key in keys])
    for listed in site_lists(as_list(options["only"])):
        allowed &= [key in listed for key in keys]
    if not allowed.any():
        raise InputError(
            f"{option('only')} and {option('exclude')} leave none of the sites of {cohort.name}, "
            f"such as {some(keys)}."
        )
    return rows[allowed], rows[_forced(cohort, keys, allowed, options)]


def _excluded(
    cohort: Cohort, keys: list[str], options: Learning, manifest: Manifest | None
) -> set[str]:
    excluded = set()
    for listed in site_lists(as_list(options["exclude"])):
        if listed.isdisjoint(keys):
            raise InputError(
                f"{option('exclude')}: {cohort.name} has none of {some(sorted(listed))}."
            )
        excluded |= listed
    if options["no_sex_chromosomes"] and manifest:
        excluded |= manifest.on_sex_chromosomes()
    return excluded


def _forced(cohort: Cohort, keys: list[str], allowed: np.ndarray, options: Learning) -> np.ndarray:
    wanted = site_keys(*as_list(options["include"]))
    forced = np.flatnonzero([key in wanted for key in keys] & allowed if wanted else [])
    if absent := wanted - {keys[at] for at in forced}:
        raise InputError(
            f"{option('include')}: {some(sorted(absent))} are not in {cohort.name}, or are "
            "excluded."
        )
    if len(forced) > (options["max_cpgs"] or np.inf):
        raise InputError(
            f"{option('include')} names {len(forced)} sites, which is more than "
            f"{option('max_cpgs', options['max_cpgs'])}."
        )
    return forced
