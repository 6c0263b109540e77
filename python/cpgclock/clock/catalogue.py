"""The published clocks that ship with cpgclock."""

from importlib.resources import files
from pathlib import Path
from typing import Any

from cpgclock.clock.format import document

LISTED = ("id", "n_cpgs", "target", "unit", "tissue", "platform", "citation", "terms")


def published() -> dict[str, Path]:
    folder = Path(str(files("cpgclock_data") / "published"))
    return {path.stem: path for path in sorted(folder.glob("*.yaml"))}


def catalogue() -> dict[str, list[Any]]:
    """The `LISTED` fields of every published clock, as columns."""
    heads = [document.parse(p.read_bytes().split(b"\ncpgs:")[0]) for p in published().values()]
    return {field: [head.get(field, "") for head in heads] for field in LISTED}
