"""The clocks that a caller names, with their labels."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from cpgclock.clock.building import for_species
from cpgclock.clock.catalogue import SETS, installed
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.loading import ClockSource, HasSpec, load
from cpgclock.errors import InputError
from cpgclock.keywords import as_list
from cpgclock.spelling import option


class HasClock(Protocol):
    @property
    def clock(self) -> HasSpec: ...


OneClock = ClockSource | HasClock
Clocks = OneClock | Sequence[OneClock] | Mapping[str, OneClock]


class Chosen(NamedTuple):
    label: str
    source: ClockSource
    spec: Spec
    is_named: bool  # or else it is one of `all` or of a set, and may not apply


def choose(clocks: Clocks, species: str | None = None) -> list[Chosen]:
    """Load the clocks. A label is a key in a mapping or else an id, numbered if it is repeated."""
    given = clocks.items() if isinstance(clocks, Mapping) else [("", x) for x in as_list(clocks)]
    sources: list[tuple[str, Any]] = [
        (str(label).strip(), getattr(source, "clock", source)) for label, source in given
    ]
    named = [source.lower() for _, source in sources if isinstance(source, str)]
    chosen = []
    for label, source in sources:
        if members := _members(source):
            chosen += [Chosen(x, x, load(x), False) for x in members if x not in named]
            named += members
        else:
            spec = load(source)
            chosen.append(Chosen(label or spec.id, source, spec, True))
    if not chosen:
        raise InputError(f"Name at least one clock, as with {option('clocks', 'horvath2013')}.")
    labels = [clock.label for clock in chosen]
    labels = [
        label if labels.count(label) == 1 else f"{label} ({labels[: at + 1].count(label)})"
        for at, label in enumerate(labels)
    ]
    specs = with_species([clock.spec for clock in chosen], species)
    return [
        clock._replace(label=label, spec=spec)
        for clock, label, spec in zip(chosen, labels, specs, strict=True)
    ]


def _members(source: Any) -> list[str]:
    """Return the clocks that `all` or a set's name stands for, and none for anything else."""
    name = source.lower() if isinstance(source, str) else ""
    return list(installed() if name == "all" else SETS.get(name, ()))


def with_species(specs: list[Spec], species: str | None) -> list[Spec]:
    """Give the mammalian clocks their species, and refuse one that no clock has a use for."""
    if species is None:
        return specs
    fitted = [for_species(spec, species) for spec in specs]
    if all(new is old for new, old in zip(fitted, specs, strict=True)):
        raise InputError(
            f"{option('species')} is for clocks that differ by species, such as mammal_universal2."
        )
    return fitted
