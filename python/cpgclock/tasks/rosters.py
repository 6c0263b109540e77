"""Keeping a clock's training samples out of its validation and calibration.

Who they were is never in the clock. It is in a file of the training folder, and in a result.
"""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.clock.loading import locate
from cpgclock.clock.sealed import SealedClock
from cpgclock.clock.status import NOT_A_SAMPLE
from cpgclock.data.cells import number
from cpgclock.errors import InputError, some, warn
from cpgclock.files import input_path
from cpgclock.formats import to_csv, unescape
from cpgclock.models.recognition import Roster, is_training_set, on_roster, roster
from cpgclock.options import PathLike
from cpgclock.tasks.clocks import Clock
from cpgclock.tasks.score import Scored

FILE = "trained_on.csv"
_PREDICTIONS = ["sample", "actual", "estimate", "lower", "upper"]


def roster_file(clocks: Iterable[Clock]) -> dict[str, str]:
    """The file that lists the training samples of these clocks, by their checksums."""
    table: dict[str, list[Any]] = {}
    for clock in clocks:
        if own := clock.trained_on:
            for name, cells in ({"clock": [_label(clock)] * len(own["sample"])} | own).items():
                table.setdefault(name, []).extend(cells)
    return {FILE: to_csv(table)} if table else {}


def without_training_samples(scored: Scored, samples: list[str], actual: np.ndarray) -> np.ndarray:
    """`actual`, with NaN for the samples that the clock was trained on."""
    betas, is_sample = scored.measured.values, scored.outputs.status != NOT_A_SAMPLE
    known = ~np.isnan(actual) & is_sample & (np.isnan(betas).mean(axis=1) <= 0.5)
    seen = np.zeros(len(samples), bool)
    if listed := _roster(scored.source, scored.clock):
        seen = known & on_roster(listed, roster(samples, betas, actual))
    if not seen.any() and known.any():
        seen = known & is_training_set(scored.clock.spec, betas[known], actual[known])
    if seen.any() and seen[known].all():
        raise InputError(
            f"{scored.label} was trained on these samples, so its errors on them would be far too "
            "small. Use other people. Its honest estimates for these are in the training "
            "result's predictions."
        )
    if seen.any():
        names = [samples[at] for at in np.flatnonzero(seen)]
        warn(f"Left out {len(names)} samples that {scored.label} was trained on: {some(names)}.")
    return np.where(seen, np.nan, actual)


def _label(clock: SealedClock) -> str:
    return f"sha256:{clock.spec.checksum[:16]}"


def _roster(source: PathLike | SealedClock, clock: SealedClock) -> Roster | None:
    if isinstance(source, SealedClock):
        return getattr(source, "trained_on", None)
    path = locate(source)
    folder = path.parent.parent if path.parent.name == "clocks" else path.parent
    rows = [row for row in _rows(folder / FILE) if row.get("clock") == _label(clock)]
    if not rows and path.name == "clock.yaml":  # a folder with no such file names them here
        rows = [row for row in _rows(folder / "predictions.csv") if list(row) == _PREDICTIONS]
    if not rows:
        return None
    try:
        return as_roster({name: [row[name] for row in rows] for name in rows[0]})
    except (KeyError, ValueError) as error:
        raise InputError(f"{folder}: its list of training samples is damaged.") from error


def as_roster(table: Any) -> Roster:
    """From a table of text with the columns of a roster, or of `train`'s predictions."""
    names = ("actual", "mean", "sd") if "mean" in table else ("actual",)
    numbers = {name: np.array([number(str(cell)) for cell in table[name]]) for name in names}
    return {"sample": [unescape(sample) for sample in table["sample"]], **numbers}


def _rows(path: Path) -> list[dict[str, str]]:
    if not path.is_file():
        return []
    with input_path(path).open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return list(csv.DictReader(file, restval=""))
