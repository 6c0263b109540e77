"""Scoring a cohort with clocks, and the record of having done so."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, Unpack

import numpy as np

from cpgclock.clock.loading import load
from cpgclock.clock.pipeline import Outputs
from cpgclock.clock.sealed import SealedClock
from cpgclock.clock.status import NOT_A_SAMPLE, is_refused, status_name
from cpgclock.data.cohort import Cohort
from cpgclock.data.names import site_key
from cpgclock.data.scales import off_scale
from cpgclock.data.summary import how_read
from cpgclock.errors import InputError, some, warn
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import as_list, checked, for_record, keywords, takes_options
from cpgclock.options import Data, PathLike, Reading, ScoreOptions, Scoring
from cpgclock.runtime import versions
from cpgclock.spelling import option
from cpgclock.tasks.replicates import summarise_replicates

if TYPE_CHECKING:
    import pandas as pd


class HasClock(Protocol):
    @property
    def clock(self) -> SealedClock: ...


OneClock = PathLike | SealedClock | HasClock
Clocks = OneClock | Sequence[OneClock]


@dataclass(frozen=True)
class Scored:
    """One clock's reading of a cohort."""

    label: str
    source: PathLike | SealedClock
    clock: SealedClock
    betas: np.ndarray
    outputs: Outputs


@dataclass(frozen=True)
class Run:
    cohort: Cohort
    options: Scoring
    scored: list[Scored]

    def columns(self) -> dict[str, list[Any]]:
        """The table that `score` writes: a row for each clock and sample."""
        tables = [self._columns(scored) for scored in self.scored]
        return {name: [x for table in tables for x in table[name]] for name in tables[0]}

    def _columns(self, scored: Scored) -> dict[str, list[Any]]:
        found, count = scored.outputs, len(self.cohort)
        table = {
            "sample": self.cohort.samples,
            "clock": [scored.label] * count,
            "estimate": found.estimate.tolist(),
            "lower": found.lower.tolist(),
            "upper": found.upper.tolist(),
            "unit": [scored.clock.spec.unit] * count,
            "coverage": found.coverage.tolist(),
            "status": _names(found.status),
        }
        for age, probabilities in zip(
            as_list(self.options["older_than"]), found.p_older.T, strict=True
        ):
            table[f"p_older_{age:g}"] = probabilities.tolist()
        if self.options["group"] is not None:
            groups = self.cohort.labels(self.options["group"])
            status, summary = summarise_replicates(scored.clock.spec, groups, found)
            table |= {"status": _names(status), **summary}
        return table

    def audit(self) -> dict[str, Any]:
        """What was scored, by what, and every value that was imputed."""
        return {
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            "versions": versions("numpy"),
            "inputs": [{"file": str(path), "sha256": _sha256(path)} for path in self.cohort.files],
            "options": self.cohort.reading | for_record(self.options),
            "reading": how_read(self.cohort),
            "clocks": [self._audit(scored) for scored in self.scored],
            "results": self.columns(),
        }

    def _audit(self, scored: Scored) -> dict[str, Any]:
        spec, found = scored.clock.spec, scored.outputs
        imputed = np.isnan(scored.betas) & ~is_refused(found.status)[:, None]
        values = np.where(np.isnan(scored.betas), np.nan, scored.betas).astype("<f8", order="C")
        samples = self.cohort.samples
        return {
            "id": spec.id,
            "version": spec.version,
            "checksum": spec.checksum,
            "former_checksum": spec.former_checksum,
            "values_sha256": hashlib.sha256(values.data).hexdigest(),
            "filled": [
                {"sample": samples[i], "cpg": spec.cpgs[j].id, "value": found.imputed[i, j]}
                for i, j in np.argwhere(imputed)
            ],
        }


@takes_options
def score(data: Data, clocks: Clocks, **options: Unpack[ScoreOptions]) -> "pd.DataFrame":
    """Estimate each sample's age with one clock or several.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them.
        clocks: Published clocks' names, YAML files or `Clock` objects.

    Returns:
        A row for each clock and sample: `sample, clock, estimate, lower, upper, unit, coverage,
        status`. A sample's row does not depend on the other samples.

    Example:
        >>> import pandas as pd
        >>> betas = pd.DataFrame({"cg02228185": 0.7, "cg25809905": 0.6, "cg17861230": 0.15}, ["A"])
        >>> cpgclock.score(betas, "weidner2014")["estimate"].round(3).tolist()
        [30.005]
    """
    import pandas as pd

    return pd.DataFrame(run(data, clocks, options, options).columns())


def run(data: Data, clocks: Clocks, reading: Reading, scoring: Scoring) -> Run:
    """Score in one pass over the data, reading only the sites that the clocks use."""
    scoring = checked(Scoring, {name: scoring.get(name) for name in keywords(Scoring)})
    sources = [getattr(source, "clock", source) for source in as_list(clocks)]
    loaded = [load(source) for source in sources]
    if not loaded:
        raise InputError(f"Name at least one clock, as with {option('clocks', 'horvath2013')}.")
    sites = {site_key(site): site for clock in loaded for site in clock.sites}
    cohort = open_cohort(data, reading, sites, reading.get("target", "age"))
    values, present = cohort.take(list(sites.values()))
    position = {key: at for at, key in enumerate(sites)}
    scored = []
    for label, source, clock in zip(_labels(loaded), sources, loaded, strict=True):
        own = [position[site_key(site)] for site in clock.sites]
        betas = values[:, own]
        outputs = _score_one(cohort, label, clock, betas, present[own], scoring)
        scored.append(Scored(label, source, clock, betas, outputs))
    return Run(cohort, scoring, scored)


def _score_one(
    cohort: Cohort,
    label: str,
    clock: SealedClock,
    betas: np.ndarray,
    present: np.ndarray,
    options: Scoring,
) -> Outputs:
    if not present.any():
        raise InputError(
            f"{cohort.name} has none of the sites of {label}. The clock expects "
            f"{some(clock.sites)}, and the data has {some(cohort.source.first_sites[:4])}."
        )
    off = np.zeros(len(betas), bool)
    if clock.spec.scale == "beta":
        scale = "beta" if cohort.scale == "raw" else cohort.scale
        if (off := off_scale(betas, scale, cohort.name, cohort.samples)).any():
            warn(
                f"{some([cohort.samples[at] for at in np.flatnonzero(off)])} are blank, or on "
                "another scale than the other samples."
            )
    older_than = as_list(options["older_than"])
    for refusal in clock.refusals(older_than):
        warn(refusal)
    if options["level"] and not clock.spec.interval:
        warn(
            f"{label} has no interval, so {option('level')} is declined. `calibrate` would give it "
            "one."
        )
    # No clock takes infinity for a beta, whether or not it has a check of its own.
    given = np.where(off[:, None] & ~np.isnan(betas), np.inf, betas) if off.any() else betas
    outputs = clock.evaluate(given, options["level"], older_than, options["min_coverage"])
    outputs.status[off] = NOT_A_SAMPLE
    if len(refused := np.flatnonzero(is_refused(outputs.status))):
        causes = " or ".join(_names(np.unique(outputs.status[refused])))
        warn(
            f"{label} gives no estimate for {len(refused)} of {len(cohort)} samples "
            f"({causes}): {some([cohort.samples[at] for at in refused])}. "
            f"The data has {present.sum()} of its {len(present)} sites."
        )
    return outputs


def _labels(clocks: Sequence[SealedClock]) -> list[str]:
    """The clocks' ids, numbered where two are the same."""
    ids = [clock.id for clock in clocks]
    return [
        name if ids.count(name) == 1 else f"{name} ({ids[: at + 1].count(name)})"
        for at, name in enumerate(ids)
    ]


def _names(codes: np.ndarray) -> list[str]:
    names = {code: status_name(code) for code in set(codes.tolist())}
    return [names[code] for code in codes.tolist()]


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
