"""Which sites a clock may use, and which it must."""

import logging
import re
from collections.abc import Collection

import numpy as np

from cpgclock.annotation.manifest import Manifest, read_annotation
from cpgclock.annotation.masks import MASKED, masked_probes
from cpgclock.data.cohort import Cohort
from cpgclock.data.targets import Target
from cpgclock.errors import InputError, some, warn
from cpgclock.io.summary import how_read
from cpgclock.keywords import as_list
from cpgclock.options import SelectOptions
from cpgclock.parsing.column_names import is_measure, word
from cpgclock.parsing.site_names import is_probe, site_key, unsure_names
from cpgclock.selection.listed import SiteList, listed_keys, site_lists
from cpgclock.spelling import option

log = logging.getLogger("cpgclock")

MOST_LOCI_CHECKED = 2000
COPY_CORRELATION, ESTIMATE_CORRELATION = 0.9999, 0.85  # an estimate is also on the target's scale
NAMED_CORRELATION = 0.5  # from which a line that is named as an estimate could lead a clock
MOST_TYPED = 20  # a longer list of names was not typed, and may well have sites that the data lacks


def find_manifest(cohort: Cohort, options: SelectOptions) -> Manifest | None:
    """Return the genes and positions that the user gave, or that came with the data."""
    if manifest := read_annotation(options["manifest"], as_list(options["worksheet"])):
        return manifest
    if cohort.source.row_data:
        return Manifest(cohort.name, cohort.source.row_data())
    if options["no_sex_chromosomes"] and not all(":" in x for x in cohort.source.first_sites):
        raise InputError(
            f"{option('no_sex_chromosomes', True)} needs positions. Add a manifest, as with "
            f"{option('manifest', '450K')}."
        )
    return None


def candidate_sites(
    cohort: Cohort,
    keys: list[str],
    options: SelectOptions,
    manifest: Manifest | None,
    columns: Collection[str],
) -> tuple[np.ndarray, np.ndarray]:
    """Return the positions among `keys` of the sites that may be chosen, and of those that must be.

    `columns` are those in use as the target, the folds or the groups, which are never sites.
    """
    worksheets, excluded = as_list(options["worksheet"]), set(map(site_key, columns))
    lists = [source for source in as_list(options["exclude"]) if not _means_masked(source)]
    if len(lists) < len(as_list(options["exclude"])):
        excluded |= _masked(cohort, keys)
    for listed in site_lists(lists, worksheets):
        _report_unmatched("exclude", listed, cohort, keys)
        excluded |= listed.keys
    if options["no_sex_chromosomes"]:
        excluded |= _on_sex_chromosomes(keys, manifest)
    allowed = np.array([key not in excluded for key in keys])
    for listed in site_lists(as_list(options["only"]), worksheets):
        _report_unmatched("only", listed, cohort, keys)
        allowed &= [key in listed.keys for key in keys]
    if not allowed.any():
        raise InputError(
            f"{option('only')} and {option('exclude')} leave none of the sites of {cohort.name}, "
            f"such as {some(keys)}."
        )
    return np.flatnonzero(allowed), _forced(cohort, keys, allowed, options)


def _means_masked(source: object) -> bool:
    return isinstance(source, str) and source.lower() == MASKED


def _masked(cohort: Cohort, keys: list[str]) -> set[str]:
    """Return the data's masked probes, and say how many they are."""
    if not any(map(is_probe, keys)):
        raise InputError(f"{option('exclude', MASKED)} is for probes, and {cohort.name} has none.")
    masked = masked_probes().keys() & keys
    log.info("Left out %s masked probes, of %s sites.", f"{len(masked):,}", f"{len(keys):,}")
    return masked


def _report_unmatched(name: str, listed: SiteList, cohort: Cohort, keys: list[str]) -> None:
    """Warn of listed sites that the data lacks. Refuse a typed exclusion, which may be a slip."""
    left_out = [name for record in how_read(cohort) for name in record["left_out"]]
    lost = listed.keys.difference(keys, map(site_key, [*left_out, *cohort.sheet.columns]))
    if not lost:
        return
    finding = f"{option(name)}: {cohort.name} does not have {some(sorted(lost))}"
    was_typed = listed.source is None and len(listed.keys) <= MOST_TYPED
    if lost == listed.keys or (was_typed and name == "exclude"):
        raise InputError(f"{finding}. Its sites are {some(keys)}.")
    warn(f"{finding}, of the {len(listed.keys):,} in {listed.source or 'the list'}.")


def _on_sex_chromosomes(keys: list[str], manifest: Manifest | None) -> set[str]:
    by_name = {key for key in keys if re.match(r"(chr)?[xy][:_]\d{3}", key)}
    if manifest is None:
        return by_name

    def placed(key: str) -> bool:
        return key in manifest.rows and bool(manifest.chromosome(manifest.rows[key]))

    on_x_or_y = manifest.on_sex_chromosomes()
    if unplaced := [key for key in keys if ":" not in key and not placed(key)]:
        if len(unplaced) == len(keys):
            raise InputError(f"{manifest.name} places none of the sites, such as {some(keys)}.")
        warn(
            f"{manifest.name} does not say which chromosome {some(unplaced)} are on. They are kept."
        )
    return by_name | on_x_or_y


def _forced(
    cohort: Cohort, keys: list[str], allowed: np.ndarray, options: SelectOptions
) -> np.ndarray:
    wanted = listed_keys(*as_list(options["include"]), worksheets=as_list(options["worksheet"]))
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


def refuse_estimates(
    cohort: Cohort, sites: np.ndarray, members: np.ndarray, target: Target, keep: Collection[str]
) -> None:
    """Refuse a locus that is really the target again, or another estimate of it.

    A real locus may by chance read about the same as the age, so it cannot just be left out.
    """
    (names, values), actual = cohort.matrix()[0], target.values[members]
    loci = sites[unsure_names([names[row] for row in sites.tolist()])]
    factor, kept = 100 if cohort.scale == "percent" else 1, set(map(word, keep))
    for row in loci[:MOST_LOCI_CHECKED].tolist():
        x = factor * values[row, cohort.positions[members]].astype(float)
        x, y = x[~np.isnan(x)], actual[~np.isnan(x)]
        if len(x) < 10 or not x.std() * y.std() > 0 or word(names[row]) in kept:
            continue
        r = np.corrcoef(x, y)[0, 1]
        on_its_scale = abs(x.mean() - y.mean()) < 0.25 * y.std() and 0.7 < x.std() / y.std() < 1.2
        limit = NAMED_CORRELATION if is_measure(names[row]) else COPY_CORRELATION
        if abs(r) > limit or (r > ESTIMATE_CORRELATION and on_its_scale):
            raise InputError(
                f"{cohort.name}: {names[row]!r} looks like an estimate of the {target.name} (r = "
                f"{r:.2f}). Leave it out with {option('exclude', names[row])} or, if it is a site, "
                f"pass {option('keep', names[row])}."
            )
