"""Several cohorts as one, on the sites that they share."""

import logging
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import check_for_scoring
from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Block, Piece, Source, Wanted, indexed_source
from cpgclock.data.targets import find_target
from cpgclock.errors import InputError, some

log = logging.getLogger("cpgclock")


def merge(cohorts: Sequence[Cohort]) -> Cohort:
    """Training sees the common sites. Scoring sees each sample's own, as it would alone.

    The new column `cohort` names where each sample came from.
    """
    name = " + ".join(cohort.name for cohort in cohorts)
    samples = [sample for cohort in cohorts for sample in cohort.samples]
    scales = {"raw" if cohort.scale == "raw" else "beta" for cohort in cohorts}
    if len(scales) > 1:
        raise InputError(f"{name}: methylation cannot be merged with raw values.")

    def pieces(wanted: Wanted) -> Iterator[Piece]:
        if wanted is None:
            return _common(cohorts, name, samples).pieces(None)
        keys = np.array(sorted(wanted))
        taken = [cohort.take(keys.tolist()) for cohort in cohorts]
        for cohort, (values, _) in zip(cohorts, taken, strict=True):
            if cohort.scale != "raw":
                check_for_scoring(values, cohort.scale, cohort.name, cohort.samples)
        present = np.any([found for _, found in taken], axis=0)
        values = np.vstack([values for values, _ in taken]).T[present]
        return iter([partial(Block, keys[present].tolist(), values)])

    files = [path for cohort in cohorts for path in cohort.files]
    first = cohorts[0].source.first_sites
    metadata = partial(_stack, cohorts, name)
    return Cohort(Source(name, samples, first, pieces, metadata, scales.pop(), files))


def _common(cohorts: Sequence[Cohort], name: str, samples: list[str]) -> Source:
    loaded = [cohort.matrix(budget=1 << 28) for cohort in cohorts]
    rows = [{sites[row].lower(): row for row in order.tolist()} for (sites, _), order in loaded]
    shared = [key for key in rows[0] if all(key in others for others in rows[1:])]
    if not shared:
        raise InputError(
            f"{name} share no site: " + " against ".join(some(r, 2) for r in rows) + "."
        )
    log.info("The %d cohorts share %s sites.", len(cohorts), f"{len(shared):,}")
    picks = [np.array([own[key] for key in shared]) for own in rows]

    def read(part: np.ndarray | slice) -> np.ndarray:
        parts = zip(cohorts, loaded, picks, strict=True)
        return np.hstack([m.values[pick[part]][:, c.positions] for c, (m, _), pick in parts])

    return indexed_source(name, [loaded[0][0].sites[row] for row in picks[0]], samples, read)


def _stack(cohorts: Sequence[Cohort], name: str) -> Sheet:
    """Columns of the same name are joined, and so are ages, however each sheet calls them."""
    sheets = [{"cohort": [c.name] * len(c)} | c.sheet.columns | _ages(c) for c in cohorts]
    spelling = {head.lower(): head for sheet in reversed(sheets) for head in sheet}
    lowered = [{head.lower(): cells for head, cells in sheet.items()} for sheet in sheets]
    columns = {
        "age" if key == "age" else head: [
            cell
            for cohort, sheet in zip(cohorts, lowered, strict=True)
            for cell in sheet.get(key, [""] * len(cohort))
        ]
        for key, head in spelling.items()
    }
    return Sheet(name, columns)


def _ages(cohort: Cohort) -> dict[str, list[str]]:
    try:
        column = find_target(cohort.sheet, "age")
    except InputError:
        return {}
    return {"age": [repr(age) for age in cohort.target(column, "years").values.tolist()]}
