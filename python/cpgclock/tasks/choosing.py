"""The clocks that a caller names, with their labels."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from cpgclock.clock.catalogue import at_hand
from cpgclock.clock.loading import load
from cpgclock.clock.sealed import SealedClock
from cpgclock.errors import InputError
from cpgclock.keywords import as_list
from cpgclock.options import PathLike
from cpgclock.spelling import option


class HasClock(Protocol):
    @property
    def clock(self) -> SealedClock: ...


OneClock = PathLike | SealedClock | HasClock
Clocks = OneClock | Sequence[OneClock] | Mapping[str, OneClock]


class Chosen(NamedTuple):
    label: str
    source: PathLike | SealedClock
    clock: SealedClock
    is_named: bool  # or else it is one of `all`, and may not apply


def choose(clocks: Clocks, species: str | None = None) -> list[Chosen]:
    """A clock's label is its key in a mapping, or else its id, numbered where two are the same."""
    given = clocks.items() if isinstance(clocks, Mapping) else [("", x) for x in as_list(clocks)]
    sources: list[tuple[str, Any]] = [
        (str(label).strip(), getattr(source, "clock", source)) for label, source in given
    ]
    named = [source.lower() for _, source in sources if isinstance(source, str)]
    chosen = []
    for label, source in sources:
        if isinstance(source, str) and source.lower() == "all":
            chosen += [Chosen(x, x, load(x), False) for x in at_hand() if x not in named]
        else:
            clock = load(source)
            chosen.append(Chosen(label or clock.id, source, clock, True))
    if not chosen:
        raise InputError(f"Name at least one clock, as with {option('clocks', 'horvath2013')}.")
    labels = [own.label for own in chosen]
    labels = [
        label if labels.count(label) == 1 else f"{label} ({labels[: at + 1].count(label)})"
        for at, label in enumerate(labels)
    ]
    fitted = for_species([own.clock for own in chosen], species)
    return [
        own._replace(label=label, clock=clock)
        for own, label, clock in zip(chosen, labels, fitted, strict=True)
    ]


def for_species(clocks: list[SealedClock], species: str | None) -> list[SealedClock]:
    if species is None:
        return clocks
    fitted = [clock.for_species(species) for clock in clocks]
    if fitted == clocks:
        raise InputError(
            f"{option('species')} is for clocks that differ by species, such as mammal_universal2."
        )
    return fitted
