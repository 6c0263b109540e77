"""What clocks need of a cohort: its values at their sites, read once, and normalised."""

from collections.abc import Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from cpgclock.clock.cases.checking import check_step
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.steps.base import Step, Surroundings
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import BETA_RANGE
from cpgclock.data.scanning import survey
from cpgclock.data.site_values import SiteValues
from cpgclock.options import Applying
from cpgclock.parsing.site_names import is_probe, site_keys
from cpgclock.runtime import progress, stream, threads
from cpgclock.scoring.molecules import Molecules, capped_depth, read_molecules
from cpgclock.scoring.site_matching import Matcher


class Measured(NamedTuple):
    """A cohort at one clock's sites. The arrays of values are [samples, sites]."""

    raw: np.ndarray
    values: np.ndarray  # normalised, where that could be done
    present: np.ndarray  # whether the data has each site
    is_normalised: np.ndarray  # for each sample
    reads: np.ndarray | None  # behind each value, where the data has them
    molecules: Molecules | None  # as the sheet states them
    depth: np.ndarray | None  # the reads, capped by the molecules
    anchors: np.ndarray | None  # the values at the clock's anchors, if it has any


def step_of(spec: Spec, no_normalise: bool) -> Step | None:
    """Return the normalisation to apply. One that changes the scale is never left out."""
    step = spec.normalise
    return None if no_normalise and step and step.keeps_scale else step


def read_for_clocks(cohort: Cohort, specs: Sequence[Spec], options: Applying) -> list[Measured]:
    """Read and normalise each clock's values. Clocks with the same step share its fits."""
    steps = [step_of(spec, options["no_normalise"]) for spec in specs]
    distinct = [step for at, step in enumerate(steps) if step and step not in steps[:at]]
    place: dict[str, int] = {}

    def columns_of(sites: list[str]) -> np.ndarray:
        return np.array([place.setdefault(key, len(place)) for key in site_keys(sites)], int)

    columns = [columns_of(spec.sites) for spec in specs]
    anchors = [columns_of(spec.anchors.names) if spec.anchors else None for spec in specs]
    read_by_step = [columns_of(step.reads) for step in distinct]
    matcher, totals = Matcher(specs, options["manifest"]), np.zeros((len(cohort), 3))
    if matcher.is_needed(cohort):
        gathered = matcher.gather(cohort, list(place))
    elif any(step.reads_whole_array for step in distinct) and not cohort.has_depth:
        gathered, totals = survey(cohort, list(place))
    else:
        gathered = cohort.gather(list(place))

    for spec, wanted in zip(specs, columns, strict=True):  # a covariate comes from the sheet
        gathered.row_of[wanted[spec.is_covariate]] = -1
    nobody, present = np.zeros(len(cohort), bool), gathered.present
    inputs, molecules_of = [], cache(partial(read_molecules, cohort))
    for spec, wanted, at_anchors in zip(specs, columns, anchors, strict=True):
        raw, reads = gathered.at(wanted), gathered.depth_at(wanted)
        may_be_arrays = not cohort.has_depth and is_probe(spec.first_site)
        molecules = molecules_of(from_dna=not may_be_arrays)
        depth = capped_depth(reads, molecules, len(wanted))
        anchor_values = None if at_anchors is None else _from_arrays(gathered, at_anchors)
        inputs.append(
            Measured(raw, raw, present[wanted], nobody, reads, molecules, depth, anchor_values)
        )
    for step, read in zip(distinct, read_by_step, strict=True):
        users = [at for at, wanted in enumerate(steps) if wanted == step]
        if step.could_fit(present[read]):
            samples = map(Surroundings, _from_arrays(gathered, read), totals)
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
    clocks = [
        clock._replace(values=np.array(clock.raw, order="C"), is_normalised=done)
        for clock in clocks
    ]

    def one(at: int) -> None:
        with np.errstate(all="ignore"):
            if mapping := step.fit(samples[at]):
                done[at] = True
                for row in (clock.values[at] for clock in clocks):
                    row[(row < BETA_RANGE[0]) | (row > BETA_RANGE[1])] = np.inf
                    valid = np.isfinite(row)
                    row[valid] = mapping(row[valid])

    with threads(), progress("Normalising", len(samples), " samples") as bar:
        for _ in stream(one, range(len(samples))):
            bar.update()
    if done.any():
        check_step(step)
    return clocks
