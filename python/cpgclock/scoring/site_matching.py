"""Matching a clock's sites to the data's by position, where their names are of different kinds."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from cpgclock.annotation.manifest import Manifest, read_annotation
from cpgclock.clock.format.spec import Spec
from cpgclock.data.cohort import Cohort
from cpgclock.data.reads import ReadsByPosition
from cpgclock.data.site_values import SiteValues, stacked
from cpgclock.errors import InputError, some, warn
from cpgclock.options import PathLike
from cpgclock.parsing.positions import Position, as_position, build_name, is_position, spellings
from cpgclock.parsing.site_names import site_keys
from cpgclock.spelling import option

LEAST_HITS = 3  # to prove a build. A position in the wrong one is a CpG up to a tenth of the time
LEAD = 4  # times as many hits as the other build
DECOY_SHIFT = 1013  # bases. So far from a site, a CpG lies only by chance

log = logging.getLogger("cpgclock")


def is_by_position(cohort: Cohort) -> bool:
    return as_position(next(iter(cohort.source.first_sites), "")) is not None


def leaves(cohort: Cohort) -> list[Cohort]:
    return [leaf for part in cohort.source.parts for leaf in leaves(part)] or [cohort]


def is_sequenced(cohort: Cohort) -> bool:
    return cohort.has_depth or any(map(is_by_position, leaves(cohort)))


@dataclass
class Matcher:
    """Finds the sites of clocks that name probes or positions, in data of either kind.

    A clock that names positions on another build than the data's finds none of its sites. Where
    that holds for every clock, it is an error.
    """

    specs: Sequence[Spec]
    manifest_source: PathLike | None
    on_arrays: bool = True  # whether to look for a clock's positions among an array's probes

    def is_needed(self, cohort: Cohort) -> bool:
        """Return whether any site has to be found by its position, and not by its name."""
        return any(is_by_position(part) or self._places_probes(part) for part in leaves(cohort))

    def _places_probes(self, cohort: Cohort) -> bool:
        has_positions = self.manifest_source or cohort.source.row_data
        return bool(self.on_arrays and self._placed and has_positions)

    @cached_property
    def _placed(self) -> list[Spec]:
        """Return the clocks whose sites are positions."""
        return [spec for spec in self.specs if as_position(spec.sites[0])]

    @cached_property
    def _manifest(self) -> Manifest | None:
        return read_annotation(self.manifest_source)

    def gather(self, cohort: Cohort, keys: list[str]) -> SiteValues:
        """Do as `Cohort.gather` does. Each merged part may be of its own kind and build."""
        if not self.is_needed(cohort):
            return cohort.gather(keys)
        if parts := cohort.source.parts:
            return stacked([self.gather(part, keys) for part in parts], cohort.positions)
        return (self._on_positions if is_by_position(cohort) else self._on_probes)(cohort, keys)

    def _on_probes(self, cohort: Cohort, keys: list[str]) -> SiteValues:
        """Gather from data whose sites are probes, finding a clock's positions by a manifest."""
        row_data, probes = cohort.source.row_data, dict[str, str]()
        manifest = self._manifest or Manifest(cohort.name, row_data() if row_data else {})
        errors = []
        for spec in self._placed:
            if spec.genome and (placed := manifest.positions(build_name(spec.genome))):
                probe_at = {str(position): probe for probe, position in placed.items()}
                probes |= {
                    key: probe_at.get(str(as_position(key)), key) for key in site_keys(spec.sites)
                }
            else:
                errors.append(
                    InputError(
                        f"{spec.id} is on {spec.genome or 'a build that it does not state'}, and "
                        f"{manifest.name} on {manifest.genome or 'one that it does not state'}. "
                        f"Both have to state the same, so pass another {option('manifest')}."
                    )
                )
        if errors and len(errors) == len(self.specs):
            raise errors[0]
        return cohort.gather([probes.get(key, key) for key in keys])

    def _on_positions(self, cohort: Cohort, keys: list[str]) -> SiteValues:
        """Gather at the positions of every known build in one pass, and then choose one build."""
        builds = self._positions(keys, cohort.genome)
        as_named = [as_position(key) for key in keys]
        lists = [as_named, *([known.get(key) for key in keys] for known in builds.values())]
        if needs_decoys := not cohort.genome and any(spec.counts for spec in self._placed):
            lists.append([x and x._replace(start=x.start + DECOY_SHIFT) for x in as_named])
        by_name, *by_build = _lookup(cohort, lists)
        if needs_decoys:
            _refuse_chance_hits(cohort, by_name, by_build.pop())
        by_name = self._without_other_builds(cohort, keys, by_name)
        named_builds = [build_name(spec.genome) for spec in self._placed if spec.genome]
        if cohort.genome in named_builds and cohort.genome not in builds:
            return by_name
        values_on = dict(zip(builds, by_build, strict=True))
        build = _choose(cohort, values_on, builds, keys, named_builds)
        if build not in builds:
            return by_name
        self._warn_of_unplaced(build, builds[build])
        return _either(by_name, values_on[build])

    def _positions(self, keys: list[str], stated: str | None) -> dict[str, dict[str, Position]]:
        """Return, for each build, where the sites lie that are not named by position."""
        builds: dict[str, dict[str, Position]] = {}
        if manifest := self._manifest and self._manifest.beside(stated):
            builds = {build: manifest.positions(build, keys) for build in manifest.builds}
        for spec in self.specs:
            for key, site in zip(site_keys(spec.sites), spec.rows, strict=True):
                for genome, text in ((spec.genome, site.position), ("hg38", site.hg38)):
                    if genome and text and not as_position(key) and (position := as_position(text)):
                        builds.setdefault(build_name(genome), {})[key] = position
        return builds

    def _without_other_builds(
        self, cohort: Cohort, keys: list[str], values: SiteValues
    ) -> SiteValues:
        """Remove the values of each clock whose build the data is not shown to be on."""
        place, row_of, errors = {key: at for at, key in enumerate(keys)}, values.row_of.copy(), []
        for spec in (spec for spec in self._placed if spec.genome):
            columns = [place[key] for key in site_keys(spec.sites)]
            hits = values.present[columns].sum()
            if cohort.genome not in (None, build_name(str(spec.genome))):
                problem = f"{spec.id} is on {spec.genome}, and {cohort.name} on {cohort.genome}."
                errors.append(InputError(problem))
                row_of[columns] = -1
            elif not cohort.genome and 0 < hits < LEAST_HITS and cohort.has_depth:
                errors.append(_unproven(cohort, [str(spec.genome)]))
                row_of[columns] = -1
        if errors and len(errors) == len(self.specs):
            raise errors[0]
        return values._replace(row_of=row_of)

    def _warn_of_unplaced(self, build: str, positions: Mapping[str, Position]) -> None:
        """Say which clocks lack positions, so that the data is not blamed for those sites."""
        gaps = []
        for spec in self.specs:
            probes = site_keys([site for site in spec.sites if site not in spec.covariates])
            if count := sum(key not in positions and not is_position(key) for key in probes):
                gaps.append(f"{spec.id} ({count:,} of {len(probes):,})")
        if gaps:
            warn(
                f"No position on {build} is known for some sites of {some(gaps)}, so those are "
                f"missing. {option('manifest')} gives probes' positions."
            )


def _refuse_chance_hits(cohort: Cohort, at_sites: SiteValues, at_decoys: SiteValues) -> None:
    """Refuse data that has about as many CpGs beside the sites as at them.

    A clock for a depth makes do with a few of its sites, and another genome has those by chance.
    """
    hits, by_chance = at_sites.present.sum(), at_decoys.present.sum()
    if by_chance >= max(LEAST_HITS, hits / 2):
        raise InputError(
            f"{cohort.name} has {hits:,} of the clock's sites, and {by_chance:,} of as many other "
            f"positions, so it seems to be on another build. If not, state {option('genome')}."
        )


def _lookup(cohort: Cohort, lists: list[list[Position | None]]) -> list[SiteValues]:
    """Return the values at each list of positions: first as clocks name them, then of CpGs."""
    if isinstance(cohort.source.reads, ReadsByPosition):
        values = cohort.gather([str(position or "") for listed in lists for position in listed])
        return [values._replace(row_of=rows) for rows in np.split(values.row_of, len(lists))]
    like, size = cohort.source.first_sites[0], len(lists[0])
    width = len(spellings(Position("chr1", 1), like))
    names = [
        name
        for listed in lists
        for shift in (-1, 0, 1)
        for x in listed
        for name in (spellings(x._replace(start=x.start + shift), like) if x else [""] * width)
    ]
    values = cohort.gather(names)
    rows = values.row_of.reshape(len(lists), 3, size, width).transpose(0, 1, 3, 2)
    results = [_mean(values, rows[0, 1])]
    for before, at, after in rows[1:]:
        hits = [(listed >= 0).sum() for listed in (before, at, after)]
        is_zero_based = hits[0] >= hits[2] and 2 * hits[0] > hits[1]
        results.append(_mean(values, np.vstack([at, before if is_zero_based else after])))
    return results


def _mean(gathered: SiteValues, rows: np.ndarray) -> SiteValues:
    """Average the `rows` [alternatives, sites], such as a CpG's two strands that have no counts."""
    present = (rows >= 0).any(axis=0)
    picks = np.column_stack([rows[:, present], np.full(len(rows), -1)])
    values = np.ma.masked_array(x := gathered.rows[picks], np.isnan(x)).mean(axis=0).filled(np.nan)
    depths = None if gathered.depths is None else np.nansum(gathered.depths[picks], axis=0)
    return SiteValues(values, np.where(present, np.cumsum(present) - 1, -1), depths)


def _choose(
    cohort: Cohort,
    by_build: Mapping[str, SiteValues],
    builds: Mapping[str, Mapping[str, Position]],
    keys: list[str],
    named_builds: list[str],
) -> str | None:
    """Return the stated build, or else the one that the probes' positions prove."""
    differs = np.array(
        [len({known.get(key) for known in builds.values()}) > 1 or len(builds) == 1 for key in keys]
    )
    hits = {build: int((values.present & differs).sum()) for build, values in by_build.items()}
    first, second = [*sorted(hits.values(), reverse=True), 0, 0][:2]
    proven = max(hits, key=hits.__getitem__) if first >= max(LEAST_HITS, LEAD * second) else None
    if cohort.genome in by_build and proven not in (None, cohort.genome):
        raise InputError(
            f"{cohort.name} is said to be on {cohort.genome}, but has {first} of the sites where "
            f"{proven} puts them, and {hits[str(cohort.genome)]} where {cohort.genome} does."
        )
    if cohort.genome and by_build and cohort.genome not in by_build:
        raise InputError(
            f"{cohort.name} is on {cohort.genome}, and the clock has positions on "
            f"{some(by_build)}. Give its probes' positions with {option('manifest')}."
        )
    if not (build := cohort.genome or proven) and any(
        values.present.any() for values in by_build.values()
    ):
        raise _unproven(cohort, list(dict.fromkeys([*by_build, *named_builds])))
    if build and not cohort.genome:
        log.info("The positions of %s are those of %s.", cohort.name, build)
    return build


def _unproven(cohort: Cohort, builds: list[str]) -> InputError:
    return InputError(
        f"{cohort.name}: its positions do not prove a genome build. State it, as with "
        f"{' or '.join(option('genome', build) for build in builds)}."
    )


def _either(first: SiteValues, second: SiteValues) -> SiteValues:
    """Return each site's values from whichever of the two has it."""
    rows = np.vstack([first.rows, second.rows])
    depths = (
        None
        if first.depths is None or second.depths is None
        else np.vstack([first.depths, second.depths])
    )
    others = np.where(second.present, second.row_of + len(first.rows), -1)
    return SiteValues(rows, np.where(first.present, first.row_of, others), depths)


def is_cross_platform(spec: Spec, cohort: Cohort) -> np.ndarray:
    """Return which samples are sequenced where the clock is from arrays, or the reverse."""
    if parts := cohort.source.parts:
        return np.concatenate([is_cross_platform(spec, part) for part in parts])[cohort.positions]
    differs = spec.is_from_arrays if is_sequenced(cohort) else is_position(spec.first_site)
    return np.full(len(cohort), differs)


def matching_advice(spec: Spec, cohort: Cohort) -> str:
    """Return a sentence on why the data may seem to lack a clock's sites, or nothing."""
    manifest = f"{option('manifest')} gives probes' positions."
    if not is_position(spec.first_site):
        lacks_positions = not any(site.position or site.hg38 for site in spec.rows)
        is_placed = any(map(is_by_position, leaves(cohort)))
        return (
            f" The clock has no positions, and {manifest}" if lacks_positions and is_placed else ""
        )
    if not is_sequenced(cohort):
        return f" {manifest}"
    if spec.genome and cohort.genome != build_name(spec.genome):
        return f" The clock is on {spec.genome}, and the data has to be on that build too."
    return ""
