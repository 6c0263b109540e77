"""Matching a clock's sites to the data's by position, where their names are of different kinds."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cpgclock.annotation.manifest import Manifest, read_manifest
from cpgclock.clock.format.spec import Spec
from cpgclock.data.cohort import Cohort
from cpgclock.data.reads import ReadsByPosition
from cpgclock.data.site_values import SiteValues, stacked
from cpgclock.errors import InputError, some
from cpgclock.options import PathLike
from cpgclock.parsing.positions import Position, as_position, build_name, spellings
from cpgclock.parsing.site_names import is_probe, site_keys
from cpgclock.spelling import option

LEAST_HITS = 3  # to prove a build. A position in the wrong one is a CpG up to a tenth of the time
LEAD = 4  # times as many hits as the other build

log = logging.getLogger("cpgclock")


def is_by_position(cohort: Cohort) -> bool:
    return as_position(next(iter(cohort.source.first_sites), "")) is not None


def leaves(cohort: Cohort) -> list[Cohort]:
    return [leaf for part in cohort.source.parts for leaf in leaves(part)] or [cohort]


@dataclass
class Matcher:
    specs: Sequence[Spec]
    manifest_source: PathLike | None

    def is_needed(self, cohort: Cohort) -> bool:
        is_placed = any(as_position(spec.sites[0]) for spec in self.specs)
        return is_placed or any(map(is_by_position, leaves(cohort)))

    @cached_property
    def _manifest(self) -> Manifest | None:
        return None if self.manifest_source is None else read_manifest(self.manifest_source)

    def gather(self, cohort: Cohort, keys: list[str]) -> SiteValues:
        """As `Cohort.gather`. Each part of a merged cohort may be of its own kind and build."""
        if parts := cohort.source.parts:
            return stacked([self.gather(part, keys) for part in parts], cohort.positions)
        return (self._on_positions if is_by_position(cohort) else self._on_probes)(cohort, keys)

    def _on_probes(self, cohort: Cohort, keys: list[str]) -> SiteValues:
        row_data, probes = cohort.source.row_data, dict[str, str]()
        manifest = self._manifest or (Manifest(cohort.name, row_data()) if row_data else None)
        for spec in (spec for spec in self.specs if as_position(spec.sites[0]) and manifest):
            assert manifest
            if not spec.genome or not (placed := manifest.positions(build_name(spec.genome))):
                raise InputError(
                    f"{spec.id} is on {spec.genome or 'a build that it does not state'}, and "
                    f"{manifest.name} on {manifest.genome or 'one that it does not state'}. Both "
                    f"have to state the same, so pass another {option('manifest')}."
                )
            probe_at = {str(position): probe for probe, position in placed.items()}
            probes |= {
                key: probe_at.get(str(as_position(key)), key) for key in site_keys(spec.sites)
            }
        return cohort.gather([probes.get(key, key) for key in keys])

    def _on_positions(self, cohort: Cohort, keys: list[str]) -> SiteValues:
        """Every build that the clocks know is read in one pass, and then one is chosen."""
        builds = self._positions(keys)
        own = [as_position(key) for key in keys]
        lists = [own, *([known.get(key) for key in keys] for known in builds.values())]
        by_name, *by_build = _lookup(cohort, lists)
        self._check_named(cohort, keys, by_name)
        chosen = _choose(cohort, dict(zip(builds, by_build, strict=True)), builds, keys)
        return by_name if chosen is None else _either(by_name, chosen)

    def _positions(self, keys: list[str]) -> dict[str, dict[str, Position]]:
        """For each build, where the sites lie that are not named by position."""
        builds: dict[str, dict[str, Position]] = {}
        for build in self._manifest.builds if self._manifest else ():
            assert self._manifest
            builds[build] = self._manifest.positions(build, keys)
        for spec in self.specs:
            for key, site in zip(site_keys(spec.sites), spec.rows, strict=True):
                for genome, text in ((spec.genome, site.position), ("hg38", site.hg38)):
                    if genome and text and not as_position(key) and (found := as_position(text)):
                        builds.setdefault(build_name(genome), {})[key] = found
        return builds

    def _check_named(self, cohort: Cohort, keys: list[str], found: SiteValues) -> None:
        """A clock whose sites are positions is for one build. Finding them proves it."""
        present = dict(zip(keys, found.present, strict=True))
        for spec in (spec for spec in self.specs if spec.genome and as_position(spec.sites[0])):
            hits = sum(present[key] for key in site_keys(spec.sites))
            if cohort.genome not in (None, build_name(str(spec.genome))):
                raise InputError(
                    f"{spec.id} is on {spec.genome}, and {cohort.name} on {cohort.genome}."
                )
            if not cohort.genome and 0 < hits < LEAST_HITS and cohort.has_depth:
                raise _unproven(cohort, [str(spec.genome)])


def _lookup(cohort: Cohort, lists: list[list[Position | None]]) -> list[SiteValues]:
    """The values at each list. The first has positions as a clock names them, and the rest CpGs."""
    if isinstance(cohort.source.reads, ReadsByPosition):
        found = cohort.gather([str(position or "") for own in lists for position in own])
        return [found._replace(row_of=rows) for rows in np.split(found.row_of, len(lists))]
    like, size = cohort.source.first_sites[0], len(lists[0])
    width = len(spellings(Position("chr1", 1), like))
    names = [
        name
        for own in lists
        for shift in (-1, 0, 1)
        for x in own
        for name in (spellings(x._replace(start=x.start + shift), like) if x else [""] * width)
    ]
    found = cohort.gather(names)
    rows = found.row_of.reshape(len(lists), 3, size, width).transpose(0, 1, 3, 2)
    results = [_mean(found, rows[0, 1])]
    for before, at, after in rows[1:]:
        hits = [(own >= 0).sum() for own in (before, at, after)]
        is_zero_based = hits[0] >= hits[2] and 2 * hits[0] > hits[1]
        results.append(_mean(found, np.vstack([at, before if is_zero_based else after])))
    return results


def _mean(found: SiteValues, rows: np.ndarray) -> SiteValues:
    """Of the rows [alternatives, sites], such as a CpG's two strands where there are no counts."""
    present = (rows >= 0).any(axis=0)
    own = np.column_stack([rows[:, present], np.full(len(rows), -1)])
    values = np.ma.masked_array(x := found.rows[own], np.isnan(x)).mean(axis=0).filled(np.nan)
    depths = None if found.depths is None else np.nansum(found.depths[own], axis=0)
    return SiteValues(values, np.where(present, np.cumsum(present) - 1, -1), depths)


def _choose(
    cohort: Cohort,
    found: Mapping[str, SiteValues],
    builds: Mapping[str, Mapping[str, Position]],
    keys: list[str],
) -> SiteValues | None:
    """The stated build's, unless the positions prove another, or else the proven one's."""
    differs = np.array(
        [len({known.get(key) for known in builds.values()}) > 1 or len(builds) == 1 for key in keys]
    )
    hits = {build: int((own.present & differs).sum()) for build, own in found.items()}
    first, second = [*sorted(hits.values(), reverse=True), 0, 0][:2]
    proven = max(hits, key=hits.__getitem__) if first >= max(LEAST_HITS, LEAD * second) else None
    if cohort.genome in found and proven not in (None, cohort.genome):
        raise InputError(
            f"{cohort.name} is said to be on {cohort.genome}, but has {first} of the sites where "
            f"{proven} puts them, and {hits[str(cohort.genome)]} where {cohort.genome} does."
        )
    if cohort.genome and found and cohort.genome not in found:
        raise InputError(
            f"{cohort.name} is on {cohort.genome}, and the clock has positions on {some(found)}. "
            f"Give its probes' positions with {option('manifest')}."
        )
    if not (build := cohort.genome or proven) and any(own.present.any() for own in found.values()):
        raise _unproven(cohort, list(found))
    if build and not cohort.genome:
        log.info("The positions of %s are those of %s.", cohort.name, build)
    return found.get(build or "")


def _unproven(cohort: Cohort, builds: list[str]) -> InputError:
    return InputError(
        f"{cohort.name}: its positions do not prove a genome build. State it, as with "
        f"{' or '.join(option('genome', build) for build in builds)}."
    )


def _either(first: SiteValues, second: SiteValues) -> SiteValues:
    """Each site from the one that has it."""
    rows = np.vstack([first.rows, second.rows])
    depths = (
        None
        if first.depths is None or second.depths is None
        else np.vstack([first.depths, second.depths])
    )
    others = np.where(second.present, second.row_of + len(first.rows), -1)
    return SiteValues(rows, np.where(first.present, first.row_of, others), depths)


def is_cross_platform(spec: Spec, cohort: Cohort) -> np.ndarray:
    """For each sample, whether it is sequenced and the clock is from arrays, or the reverse."""
    if parts := cohort.source.parts:
        return np.concatenate([is_cross_platform(spec, part) for part in parts])[cohort.positions]
    is_sequenced = cohort.has_depth or is_by_position(cohort)
    is_from_reads = bool(as_position(spec.first_site) or (spec.depth and is_probe(spec.first_site)))
    differs = spec.is_from_arrays if is_sequenced else is_from_reads
    return np.full(len(cohort), differs)
