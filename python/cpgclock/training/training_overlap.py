"""Knowing a clock's training samples again, since it would look far better on them than it is."""

import csv
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from cpgclock.clock.format.spec import Spec
from cpgclock.clock.loading import ClockSource, HasSpec, locate
from cpgclock.clock.rounding import round_to_error
from cpgclock.clock.status import NOT_A_SAMPLE
from cpgclock.errors import InputError, some, warn
from cpgclock.files import input_path
from cpgclock.parsing.numbers import number
from cpgclock.scoring.results import Scored
from cpgclock.serialising import to_csv, unescape

SITES_SUMMARISED = 10
SAME_SET = 0.45  # standard errors, as a root mean square. Another draw of people gives about 1.4
SAME_SIZE = 0.15  # the share by which the number of samples may differ
SAME_VALUES = 3e-5  # of the values' size, which allows for a file with four decimals

SampleList = dict[str, Any]  # the columns `sample`, `actual` and, if known, `mean` and `sd`
TRAINED_ON = "trained_on.csv"


def training_moments(x: np.ndarray, target: np.ndarray) -> dict[str, Any]:
    """Return the field `training.moments`, from training values [samples, sites]."""
    exact = _moments(x, target)
    means, sds, correlations = round_to_error(exact, _standard_errors(exact, len(x)))
    return {"samples": len(x), "means": means, "sds": sds, "correlations": correlations}


def is_training_set(spec: Spec, x: np.ndarray, target: np.ndarray) -> bool:
    """Return whether these samples, give or take a few, are those that the clock summarises."""
    if not (training := spec.training):
        return False
    if stored := training.moments:
        if abs(len(x) - stored.samples) > SAME_SIZE * stored.samples:
            return False
        observed = _moments(x, target)
        expected = np.array([stored.means, stored.sds, stored.correlations])
        if observed.shape != expected.shape:
            return False
        z = ((observed - expected) / _standard_errors(expected, len(x))).ravel()
        return bool(np.sqrt(np.mean(z[~np.isnan(z)] ** 2)) < SAME_SET)
    # Without moments, a clock has its training means in full.
    is_whole = len(x) >= training.samples and not spec.parent
    return is_whole and np.allclose(_mean(x), spec.fills, rtol=1e-4, atol=1e-5)


def sample_list(samples: list[str], x: np.ndarray, target: np.ndarray) -> SampleList:
    """Return each sample's id and target, and a summary of its values that survives renaming."""
    mean = _mean(x.T)
    sd = np.sqrt(_mean((x.T - mean) ** 2))
    return {"sample": samples, "actual": target, "mean": mean, "sd": sd}


def is_listed(known: SampleList, given: SampleList) -> np.ndarray:
    """Return which `given` samples have a known one's target, and its id or its values."""
    tolerance = 1e-6 * np.abs(known["actual"]).max()
    actual = dict(zip(known["sample"], known["actual"], strict=True))
    by_id = np.array([actual.get(sample, np.nan) for sample in given["sample"]])
    is_known = np.abs(by_id - given["actual"]) <= tolerance
    if 2 * is_known.sum() <= (~np.isnan(by_id)).sum():  # ids such as 1, 2, 3 that name other people
        is_known[:] = False
    if "mean" in known:
        order = np.argsort(known["mean"])
        rows = np.array([known["actual"], known["mean"], known["sd"]]).T[order]
        near = SAME_VALUES * max(1, np.nanmax(np.abs(rows[:, 1:])))
        starts, ends = np.searchsorted(rows[:, 1], given["mean"] + np.array([[-near], [near]]))
        for at in np.flatnonzero((ends > starts) & (given["sd"] > 0)):
            differences = rows[starts[at] : ends[at], ::2] - (given["actual"][at], given["sd"][at])
            is_known[at] |= (np.abs(differences) <= (tolerance, near)).all(axis=1).any()
    return is_known


def _mean(x: np.ndarray) -> np.ndarray:
    """Return each column's mean, or NaN for one with no value."""
    count = (~np.isnan(x)).sum(axis=0)
    return np.nansum(x, axis=0) / np.where(count > 0, count, np.nan)


def _moments(x: np.ndarray, target: np.ndarray) -> np.ndarray:
    columns = np.column_stack([target, x[:, :SITES_SUMMARISED]])
    centred = columns - _mean(columns)
    sds = np.sqrt(_mean(centred**2))
    correlations = _mean(centred * centred[:, :1]) / np.maximum(sds * sds[0], 1e-100)
    return np.array([_mean(columns), sds, correlations])


def _standard_errors(training_moments: np.ndarray, count: int) -> np.ndarray:
    _, sds, correlations = training_moments
    errors = [sds, sds / 2**0.5, np.maximum(1 - correlations**2, 0.01)]
    return np.maximum(errors, 1e-50) / np.sqrt(count)


def trained_on_file(clocks: Iterable[tuple[Spec, SampleList | None]]) -> dict[str, str]:
    """Return the file that lists the training samples of these clocks, by their checksums."""
    table: dict[str, list[Any]] = {}
    for clock, samples in clocks:
        if samples:
            for name, cells in (
                {"clock": [_label(clock)] * len(samples["sample"])} | samples
            ).items():
                table.setdefault(name, []).extend(cells)
    return {TRAINED_ON: to_csv(table)} if table else {}


def without_training_samples(scored: Scored, samples: list[str], actual: np.ndarray) -> np.ndarray:
    """Return `actual`, with NaN for the samples that the clock was trained on."""
    betas, is_sample = scored.measured.values, scored.outputs.status != NOT_A_SAMPLE
    has_values = np.isnan(betas).mean(axis=1) < (1 if scored.spec.counts else 0.5 + 1e-9)
    known = ~np.isnan(actual) & is_sample & has_values
    seen = np.zeros(len(samples), bool)
    if listed := _sample_list(scored.source, scored.spec):
        seen = known & is_listed(listed, sample_list(samples, betas, actual))
    if not seen.any() and known.any():
        seen = known & is_training_set(scored.spec, betas[known], actual[known])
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


def _label(spec: Spec) -> str:
    return f"sha256:{spec.checksum[:16]}"


def _sample_list(source: ClockSource, clock: Spec) -> SampleList | None:
    if isinstance(source, HasSpec):
        return getattr(source, "trained_on", None)
    path = locate(source)
    folder = path.parent.parent if path.parent.name == "clocks" else path.parent
    rows = [row for row in _rows(folder / TRAINED_ON) if row.get("clock") == _label(clock)]
    if not rows:
        return None
    try:
        return read_sample_list({name: [row[name] for row in rows] for name in rows[0]})
    except (KeyError, ValueError) as error:
        raise InputError(f"{folder}: its list of training samples is damaged.") from error


def read_sample_list(table: Any) -> SampleList:
    """Read training samples from a table of text, as `trained_on.csv` or predictions hold them."""
    names = ("actual", "mean", "sd") if "mean" in table else ("actual",)
    numbers = {name: np.array([number(str(cell)) for cell in table[name]]) for name in names}
    return {"sample": [unescape(sample) for sample in table["sample"]], **numbers}


def _rows(path: Path) -> list[dict[str, str]]:
    if not path.is_file():
        return []
    with input_path(path).open(encoding="utf-8-sig", errors="replace", newline="") as file:
        return list(csv.DictReader(file, restval=""))
