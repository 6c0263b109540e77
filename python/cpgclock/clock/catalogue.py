"""Published clocks: those that ship, those that can be fetched, and those that we can't offer."""

import difflib
import re
from pathlib import Path
from typing import Any

import cpgclock_data

from cpgclock.annotation.download import ARRAYS, cache_folder
from cpgclock.clock.format import document
from cpgclock.clock.remote import ARRAY_NAMES, REMOTE
from cpgclock.errors import InputError, unknown
from cpgclock.parsing.column_names import word
from cpgclock.spelling import option

LISTED = ("id", "n_cpgs", "target", "unit", "tissue", "platform", "citation", "terms", "fills_from")
COVERED = dict(zip(("HM27", "HM450", "EPIC", "EPICv2", "MSA"), ARRAY_NAMES, strict=True))
LEAST_COVERAGE = 0.8
NOT_OFFERED = {
    "grim": "GrimAge's coefficients are given out for research only, so cpgclock can't pass them "
    "on. The Clock Foundation's calculator runs it",
    "fitage": "DNAmFitAge is built on GrimAge, whose coefficients can't be passed on",
    "systemsage": "Systems Age is given out for research only, so cpgclock can't pass it on",
    "inflammage": "InflammAge is for non-commercial use only, and cpgclock does not ship it",
    "altumage": "AltumAge is a neural network, which the clock format does not hold",
    "meer|petkovich": "The files of this mouse clock do not state the genome build of its sites",
    "garagnani|bocklandt": "That is one site's beta, with no published equation for an age",
}


def published_folder() -> Path:
    # Where two installations are on the path, `importlib.resources` would merge their folders.
    return Path(cpgclock_data.__path__[0], "published")


def published() -> dict[str, Path]:
    """The clocks that ship."""
    return {path.stem: path for path in sorted(published_folder().glob("*.yaml"))}


def fetched_path(name: str, cache: Any = None) -> Path:
    return cache_folder(cache) / "clocks" / f"{name}.yaml"


def at_hand() -> dict[str, Path]:
    """The clocks that ship, and those that have been fetched."""
    fetched = {name: fetched_path(name) for name in REMOTE}
    return published() | {name: path for name, path in fetched.items() if path.is_file()}


def not_at_hand(name: str) -> InputError:
    """Why there is no clock of this name, and what to do."""
    for pattern, reason in NOT_OFFERED.items():
        if re.search(pattern, word(name)):
            return InputError(f"There is no clock {name[:100]!r}. {reason}.")
    known = {word(own): own for own in (*at_hand(), *REMOTE)}
    close = [own for own in known if own.startswith(word(name))]
    close += difflib.get_close_matches(word(name)[:100], known, n=1)
    meant = known[close[0]] if close and word(name) else None
    if meant in REMOTE and meant not in at_hand():
        terms = f" {option('accept_terms', True)} accepts its terms." * REMOTE[meant].is_restricted
        return InputError(f"{meant} has to be downloaded first: `cpgclock fetch {meant}`.{terms}")
    guess = f" Did you mean {meant!r}?" if meant else ""
    return InputError(
        f"There is no published clock {name[:100]!r}.{guess} `cpgclock clocks` lists them."
    )


def catalogue(
    tissue: str | None = None, target: str | None = None, array: str | None = None
) -> dict[str, list[Any]]:
    """The `LISTED` fields of the clocks at hand and their coverage on each array, as columns."""
    heads = [document.parse(p.read_bytes().split(b"\ncpgs:")[0]) for p in at_hand().values()]
    for field, text in (("tissue", tissue), ("target", target)):
        heads = [head for head in heads if (text or "").lower() in head.get(field, "").lower()]
    if array is not None:
        if array.lower() not in ARRAYS:
            raise unknown("array", array, COVERED.values())
        name = COVERED[ARRAYS[array.lower()]]
        heads = [head for head in heads if head["arrays"][name] >= LEAST_COVERAGE]
    return {field: [head.get(field, "") for head in heads] for field in LISTED} | {
        f"on_{name}": [head["arrays"][name] for head in heads] for name in COVERED.values()
    }


def catalogue_text(table: dict[str, list[Any]]) -> str:
    """A `catalogue` for the terminal, and the clocks that can still be fetched."""
    lines = [f"{'':<22}{'sites':>7}" + "".join(f"{name:>7}" for name in COVERED.values())]
    for cells in zip(*table.values(), strict=True):
        row = dict(zip(table, cells, strict=True))
        coverage = "".join(f"{row[f'on_{name}']:>7.0%}" for name in COVERED.values())
        lines += [
            f"{row['id']:<22}{row['n_cpgs']:>7}{coverage}  {row['tissue']}",
            f"    {row['target']} in {row['unit']}. {row['terms']}",
        ]
    if others := [name for name in REMOTE if name not in at_hand()]:
        lines += ["", f"`cpgclock fetch NAME` adds {', '.join(others)}."]
    return "\n".join(lines)
