"""Showing how data is read."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np

from cpgclock.annotation.arrays import name_array
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import extremes
from cpgclock.errors import InputError, some
from cpgclock.io.readers import open_cohort
from cpgclock.io.summary import how_read
from cpgclock.io.tables.accounts import with_reasons
from cpgclock.io.unused_options import refuse_unused_manifest
from cpgclock.keywords import takes_options
from cpgclock.options import Column, Data, InspectOptions

MEMORY_BYTES = 1 << 28  # past this, the matrix waits in a temporary file


@dataclass(repr=False)
class Inspection:
    """How data is read. It prints as a short report.

    Attributes:
        data: Its name.
        layout: Which way it lies.
        ids: Where the samples' ids come from.
        samples: Those ids.
        n_sites: The number of distinct sites.
        first_sites: A few of them.
        scale: `beta`, `percent`, `m` or `raw`.
        values: How the values are derived, their range and the share that is missing.
        array: The array, where the data has all of one.
        sheet: The sample sheet and the column that it was joined on, if there is one.
        target, unit: The column of ages, and the unit that it is read in, if there is one.
        target_note: Its range, or why there is none.
        left_out: The rows and columns that are neither samples nor sites, with the reason.

    Example:
        >>> cpgclock.inspect(cpgclock.simulate(60, 50)).n_sites
        50
    """

    data: str
    layout: str
    ids: str
    samples: list[str]
    n_sites: int
    first_sites: list[str]
    scale: str
    values: str
    array: str | None
    sheet: str | None
    target: str | None
    unit: str | None
    target_note: str
    left_out: dict[str, str]

    def __repr__(self) -> str:
        lines = {
            "data": self.data,
            "layout": self.layout,
            "ids": self.ids,
            "samples": f"{len(self.samples):,}: {some(self.samples)}",
            "sites": f"{self.n_sites:,}: {some(self.first_sites)}",
            "scale": self.values,
            "array": self.array or "not a whole array of a known kind",
            "sheet": self.sheet or "none",
            "age": self.target_note,
            "left out": with_reasons(self.left_out) or "nothing",
        }
        return "\n".join(f"{name:<10}{text}" for name, text in lines.items())


@takes_options
def inspect(
    data: Data, target: Column | None = None, **options: Unpack[InspectOptions]
) -> Inspection:
    """Read the data as `train` would, and say what each row and column was taken for.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them to merge.
        target: The column of ages, if not `age`.

    Returns:
        The layout, ids, samples, sites, scale, array and ages, and what was left out and why.

    Example:
        >>> betas = cpgclock.simulate(60, 50).to_frame().assign(Predicted=40.5)
        >>> cpgclock.inspect(betas).left_out
        {'Predicted': 'not on the scale'}
    """
    wanted = "age" if target is None else target
    cohort = open_cohort(data, options, target=wanted)
    refuse_unused_manifest(cohort, options["manifest"])
    sites, values = _sites_and_values(cohort)
    records = how_read(cohort)

    def said(key: str) -> str:
        return "; ".join(dict.fromkeys(record[key] for record in records if record[key]))

    name, unit, note = _target(cohort, wanted, options["unit"])
    return Inspection(
        cohort.name,
        said("layout"),
        said("ids"),
        cohort.samples,
        len(sites),
        sites[:4],
        cohort.scale,
        f"{said('values')}; {values}",
        cohort.source.about.get("platform") or name_array(sites),
        said("sheet") or None,
        name,
        unit,
        note,
        {name: why for record in records for name, why in record["left_out"].items()},
    )


def _sites_and_values(cohort: Cohort) -> tuple[list[str], str]:
    """Return the sites and describe their values. A wrong scale is reported, not refused."""
    try:
        (names, values), rows = cohort.matrix(budget=MEMORY_BYTES)
    except InputError as error:
        blocks = (piece() for piece in cohort.source.pieces(None))
        names = list(dict.fromkeys(site for block in blocks for site in block.sites))
        return names, f"this would be refused: {error}"
    parts = np.array_split(values, 1 + values.size // (1 << 24))
    low, high = extremes(np.concatenate([extremes(part) for part in parts]).reshape(-1, 1))[:, 0]
    missing = sum(np.isnan(part).sum() for part in parts) / values.size
    kind = "" if cohort.scale in ("beta", "raw") else " as betas"
    return [names[row] for row in np.sort(rows)], (
        f"{low:.3g} to {high:.3g}{kind}, {missing:.1%} missing"
    )


def _target(cohort: Cohort, wanted: Column, unit: str | None) -> tuple[str | None, str | None, str]:
    try:
        target = cohort.target(wanted, unit)
    except InputError as error:
        return None, None, str(error)
    known = target.values[~np.isnan(target.values)]
    span = f", from {known.min():.4g} to {known.max():.4g}" if len(known) else ""
    count = f"known for {len(known):,} of {len(cohort):,} samples"
    return target.name, target.unit, f"{target.name!r} in {target.unit}{span}, {count}"
