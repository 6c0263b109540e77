"""Making the clocks that do not ship from their publishers' files."""

import logging
from functools import lru_cache
from pathlib import Path
from typing import Any

from cpgclock.clock import remote
from cpgclock.clock.building import build
from cpgclock.clock.catalogue import fetched_path
from cpgclock.clock.equation import cpgs_field
from cpgclock.clock.loading import load
from cpgclock.clock.remote import REMOTE, Original, Remote
from cpgclock.clock.saving import data_files
from cpgclock.clock.table import Table
from cpgclock.errors import InputError
from cpgclock.files import write_files
from cpgclock.io.download import fetch_original
from cpgclock.io.r.files import SavedValue
from cpgclock.io.r.frames import frame_of
from cpgclock.io.r.parser import parse
from cpgclock.io.r.values import Value
from cpgclock.options import PathLike
from cpgclock.spelling import option

log = logging.getLogger("cpgclock")


def fetch_clock(name: str, accept_terms: bool, cache: PathLike | None) -> Path:
    path, source = fetched_path(name, cache), REMOTE[name]
    if path.is_file():
        try:
            load(path)
            return path
        except InputError as damage:
            log.info("%s It is made again.", damage)
    if source.is_restricted and not accept_terms:
        raise InputError(
            f"{name}: {source.fields['terms']} If you accept that, pass "
            f"{option('accept_terms', True)}."
        )
    model = _pace(source, cache) if source.original is remote.PACE_MODEL else _linear(source, cache)
    arrays = dict(zip(remote.ARRAY_NAMES, source.coverage, strict=True))
    spec = build(source.fields | model | {"format_version": 2, "id": name, "arrays": arrays})
    files = data_files(spec, path)
    for damaged in files:
        damaged.unlink(missing_ok=True)
    write_files(files)
    return path


def _linear(source: Remote, cache: PathLike | None) -> dict[str, Any]:
    """Return a clock's fields from a table of sites and weights that begins with the intercept."""
    table = frame_of(_r_object(source.original, cache))
    sites, weights = table.iloc[1:, 0].tolist(), table[source.column].to_numpy(float)
    means = frame_of(_r_object(remote.BLOOD_MEANS, cache))["Mean"]
    if "normalise" in source.fields:
        means = ((means - means.mean()) / means.std()).round(3)
    fills = means.reindex(sites).to_numpy(float)
    return {"intercept": float(weights[0]), "cpgs": cpgs_field(sites, weights[1:], fills)}


def _pace(source: Remote, cache: PathLike | None) -> dict[str, Any]:
    model: dict[str, Any] = {}
    for key, by_model in _r_object(source.original, cache).named_items().items():
        if vector := by_model.named_items().get(source.column):
            model[key] = vector.strings() or vector.numbers().tolist()
    gold = {"cpg": model["gold_standard_probes"], "mean": model["gold_standard_means"]}
    return {
        "intercept": model["model_intercept"][0],
        "cpgs": cpgs_field(model["model_probes"], model["model_weights"], model["model_means"]),
        "normalise": {"kind": "quantiles", "reference": Table.of("pace", gold).model_dump()},
    }


def _r_object(original: Original, cache: PathLike | None) -> Value:
    return _workspace(fetch_original(original.place, original.sha256, cache))[original.variable]


@lru_cache(maxsize=3)  # several clocks come from one large file
def _workspace(path: Path) -> dict[str, Value]:
    log.info("Converting %s.", path.name)
    return SavedValue(parse(path)[0], path).named_items()
