"""Published clocks: those that ship, those that can be fetched, and those that we can't offer."""

import difflib
import re
from pathlib import Path
from typing import Any

import cpgclock_data

from cpgclock.clock.format import document
from cpgclock.clock.remote import ARRAY_NAMES, REMOTE
from cpgclock.errors import InputError, unknown
from cpgclock.io.download import ARRAYS, cache_folder
from cpgclock.parsing.column_names import word
from cpgclock.spelling import option

LISTED = ("id", "n_cpgs", "target", "unit", "tissue", "platform", "citation", "terms", "fills_from")
COVERED = dict(zip(("HM27", "HM450", "EPIC", "EPICv2", "MSA"), ARRAY_NAMES, strict=True))
LEAST_COVERAGE = 0.8
# The clocks that papers on each tissue usually report, of those that ship.
SETS = {
    "blood-set": (
        "horvath2013",
        "hannum2013",
        "phenoage2018",
        "skinblood2018",
        "dunedinpoam38",
        "dnamtl2019",
    ),
    "child-set": ("horvath2013", "skinblood2018", "pedbe2020", "wu2019"),
    "saliva-set": ("horvath2013", "zhang2019", "pedbe2020"),
    "cord-blood-set": ("knight2016", "bohlin2016_1se"),
    "placenta-set": ("lee2019_rpc", "lee2019_cpc", "lee2019_refined_rpc", "mayne2017"),
    "cortex-set": ("cortical2020", "horvath2013"),
    "any-tissue-set": ("horvath2013", "epitoc2"),
    "mouse-set": (
        "mouse_meer2018",
        "mouse_petkovich2017",
        "mouse_stubbs2017",
        "mouse_thompson2018",
    ),
}
NOT_OFFERED = {
    "grim": "GrimAge's coefficients are given out for research only, so cpgclock can't pass them "
    "on. The Clock Foundation's calculator runs it",
    "fitage": "DNAmFitAge is built on GrimAge, whose coefficients can't be passed on",
    "systemsage": "Systems Age is given out for research only, so cpgclock can't pass it on",
    "inflammage": "InflammAge is for non-commercial use only, and cpgclock does not ship it",
    "garagnani|bocklandt": "That is one site's beta, with no published equation for an age",
}


def published_folder() -> Path:
    # Where two installations are on the path, `importlib.resources` would merge their folders.
    return Path(cpgclock_data.__path__[0], "published")


def published() -> dict[str, Path]:
    """Return the clocks that ship."""
    return {path.stem: path for path in sorted(published_folder().glob("*.yaml"))}


def fetched_path(name: str, cache: Any = None) -> Path:
    return cache_folder(cache) / "clocks" / f"{name}.yaml"


def installed() -> dict[str, Path]:
    """Return the clocks that ship, and those that have been fetched."""
    fetched = {name: fetched_path(name) for name in REMOTE}
    return published() | {name: path for name, path in fetched.items() if path.is_file()}


def not_installed(name: str) -> InputError:
    """Return the error that says why there is no clock of this name, and what to do."""
    for pattern, reason in NOT_OFFERED.items():
        if re.search(pattern, word(name)):
            return InputError(f"There is no clock {name[:100]!r}. {reason}.")
    known = {word(clock_id): clock_id for clock_id in (*installed(), *REMOTE, *SETS)}
    close = [clock_id for clock_id in known if clock_id.startswith(word(name))]
    close += [clock_id for clock_id in known if clock_id.startswith(word(f"mouse {name}"))]
    close += difflib.get_close_matches(word(name)[:100], known, n=1)
    meant = known[close[0]] if close and word(name) else None
    if meant in REMOTE and meant not in installed():
        advice = f"{meant} has to be downloaded first: `cpgclock fetch {meant}`."
        if REMOTE[meant].is_restricted:
            advice += f" {option('accept_terms', True)} accepts its terms."
        return InputError(advice)
    guess = f" Did you mean {meant!r}?" if meant else ""
    return InputError(
        f"There is no published clock {name[:100]!r}.{guess} `cpgclock clocks` lists them."
    )


def catalogue(
    tissue: str | None = None, target: str | None = None, array: str | None = None
) -> dict[str, list[Any]]:
    """Return the columns that `cpgclock clocks` lists, for the clocks that pass the filters."""
    heads = [document.parse(p.read_bytes().split(b"\ncpgs:")[0]) for p in installed().values()]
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
    """Lay out a `catalogue` for the terminal, with the clocks that can still be fetched."""
    lines = [f"{'':<22}{'sites':>7}" + "".join(f"{name:>7}" for name in COVERED.values())]
    for cells in zip(*table.values(), strict=True):
        row = dict(zip(table, cells, strict=True))
        coverage = "".join(f"{row[f'on_{name}']:>7.0%}" for name in COVERED.values())
        lines += [
            f"{row['id']:<22}{row['n_cpgs']:>7}{coverage}  {row['tissue']}",
            f"    {row['target']} in {row['unit']}. {row['terms']}",
        ]
    lines += ["", "These names stand for the clocks that papers usually report:"]
    lines += [f"{name:<22}{', '.join(members)}" for name, members in SETS.items()]
    if others := [name for name in REMOTE if name not in installed()]:
        lines += ["", f"`cpgclock fetch NAME` adds {', '.join(others)}."]
    return "\n".join(lines)
