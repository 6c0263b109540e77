"""What clocks need of a cohort: its values at their sites, read once, and normalised."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial

import numpy as np

from cpgclock.clock.cases.checking import check_step
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.steps.base import Step, Surroundings
from cpgclock.data.cohort import Cohort
from cpgclock.data.every_read import with_every_read
from cpgclock.data.scales import BETA_RANGE
from cpgclock.data.scanning import survey
from cpgclock.data.site_values import SiteValues
from cpgclock.options import Applying
from cpgclock.parsing.site_names import is_probe, site_keys
from cpgclock.runtime import progress, stream, threads
from cpgclock.scoring.measured import Measured
from cpgclock.scoring.molecules import read_molecules
from cpgclock.scoring.site_matching import Matcher, is_sequenced


def step_of(spec: Spec, no_normalise: bool) -> Step | None:
    """Return the normalisation to apply. One that changes the scale is never left out."""
    step = spec.normalise
    return None if no_normalise and step and step.keeps_scale else step


def read_for_clocks(
    cohort: Cohort, specs: Sequence[Spec], options: Applying, matcher: Matcher | None = None
) -> list[Measured]:
    """Read and normalise each clock's values. Clocks with the same step share its fits."""
    if all(spec.counts for spec in specs):
        cohort = with_every_read(cohort)
    steps = [step_of(spec, options["no_normalise"]) for spec in specs]
    distinct = [step for at, step in enumerate(steps) if step and step not in steps[:at]]
    place: dict[str, int] = {}

    def columns_of(sites: list[str]) -> np.ndarray:
        return np.array([place.setdefault(key, len(place)) for key in site_keys(sites)], int)

    columns = [columns_of(spec.sites) for spec in specs]
    anchors = [columns_of(spec.anchors.names) if spec.anchors else None for spec in specs]
    read_by_step = [columns_of(step.reads) for step in distinct]
    matcher, totals = matcher or Matcher(specs, options["manifest"]), np.zeros((len(cohort), 3))
    if any(step.reads_whole_array for step in distinct) and not is_sequenced(cohort):
        gathered, totals = survey(cohort, list(place))
        if matcher.is_needed(cohort):
            gathered = matcher.gather(cohort, list(place))
    else:
        gathered = matcher.gather(cohort, list(place))
    every_read = gathered
    if len({bool(spec.counts) for spec in specs}) > 1:
        every_read = matcher.gather(with_every_read(cohort), list(place))

    for spec, wanted in zip(specs, columns, strict=True):  # a covariate comes from the sheet
        gathered.row_of[wanted[spec.is_covariate]] = -1
    nobody, present = np.zeros(len(cohort), bool), gathered.present
    inputs, molecules_of = [], cache(partial(read_molecules, cohort))
    for spec, wanted, at_anchors in zip(specs, columns, anchors, strict=True):
        shared = every_read if spec.counts else gathered
        given = shared.of_sites(wanted)
        may_be_arrays = not cohort.has_depth and is_probe(spec.first_site)
        molecules = molecules_of(from_dna=not may_be_arrays)
        anchor_values = None if at_anchors is None else _from_arrays(gathered, at_anchors)
        inputs.append(Measured(given, given, nobody, molecules, anchor_values))
    for step, read in zip(distinct, read_by_step, strict=True):
        users = [at for at, wanted in enumerate(steps) if wanted == step]
        if step.could_fit(present[read]):
            values = gathered.at(read) if step.is_for_sequencing else _from_arrays(gathered, read)
            samples = map(Surroundings, values, totals)
            normalised = _normalise(step, list(samples), [inputs[at] for at in users])
            for at, measured in zip(users, normalised, strict=True):
                inputs[at] = measured
    return inputs


def _from_arrays(gathered: SiteValues, listed: np.ndarray) -> np.ndarray:
    """Return the values at some sites, with NaN for those from reads, which are not normalised."""
    values, depth = gathered.at(listed), gathered.depth_at(listed)
    return values if depth is None else np.where(np.isnan(depth), values, np.nan)


def _normalise(step: Step, samples: list[Surroundings], clocks: list[Measured]) -> list[Measured]:
    """Normalise each clock's values. One that is no beta becomes infinite, so none is hidden."""
    done = np.zeros(len(samples), bool)
    own_rows = [_with_own_rows(clock.given) for clock in clocks]

    def one(at: int) -> None:
        with np.errstate(all="ignore"):
            if mapping := step.fit(samples[at]):
                done[at] = True
                for row in (values.rows[:, at] for values in own_rows):
                    row[(row < BETA_RANGE[0]) | (row > BETA_RANGE[1])] = np.inf
                    valid = np.isfinite(row)
                    row[valid] = mapping(row[valid])

    with threads(), progress("Normalising", len(samples), " samples") as bar:
        for _ in stream(one, range(len(samples))):
            bar.update()
    if done.any():
        check_step(step)
    return [
        replace(clock, normalised=values, is_normalised=done)
        for clock, values in zip(clocks, own_rows, strict=True)
    ]


def _with_own_rows(shared: SiteValues) -> SiteValues:
    """Return a copy with no rows but those of its own sites, and with no reads."""
    rows = shared.rows[np.append(shared.row_of[shared.present], -1)]
    return SiteValues(rows, np.where(shared.present, np.cumsum(shared.present) - 1, -1))
