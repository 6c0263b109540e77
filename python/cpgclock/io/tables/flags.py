"""P-values and quality flags: finding them, and whose they are."""

from collections.abc import Mapping, Sequence

import numpy as np

from cpgclock.errors import InputError
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import FAILED, PASSED, is_missing
from cpgclock.spelling import option

SMALL = 0.011  # nearly all detection p-values are below this


def are_verdicts(texts: Sequence[str]) -> bool:
    """Whether the cells say `Passed`, `Failed` and the like, and nothing else."""
    said = {text.lower() for text in texts if text.lower() in FAILED or not is_missing(text)}
    return bool(said) and said <= PASSED | FAILED


def smallness(values: np.ndarray) -> np.ndarray:
    """For each column, the share of its values that are near 0 where other columns' are not."""
    sizes = np.abs(values)
    known = ~np.isnan(sizes)
    ranked = np.sort(np.where(known, sizes, -1), axis=1)
    upper_quartile = ranked[np.arange(len(ranked)), values.shape[1] - 1 - known.sum(axis=1) // 4]
    telling = known & (upper_quartile > 0.1)[:, None]
    counts = telling.sum(axis=0)
    return np.where(
        counts >= 2, (telling & (sizes <= SMALL)).sum(axis=0) / np.maximum(counts, 1), 0
    )


def unnamed_p_values(names: Mapping[int, str], small: Mapping[int, bool]) -> dict[int, str]:
    """The lines that hold p-values though their names do not say so, each with its owner's name.

    They are found by their values and by a pattern: each is named after its owner, as `X1.1` is
    after `X1`, or each stands beside its owner. The pattern then also finds a failed sample's.
    """
    owners = {name for at, name in names.items() if not small[at]}
    affixes = {affix for at in names if small[at] for affix in _affixes(names[at], owners)}
    found = {
        at: owner
        for at, name in names.items()
        for before, after in affixes
        if name.startswith(before) and name.endswith(after)
        if (owner := name[len(before) : len(name) - len(after)]) in owners
    }
    order = list(names)
    for first in (1, 0) if len(order) >= 4 and len(order) % 2 == 0 and not found else ():
        own, others = order[first::2], order[1 - first :: 2]
        if sum(small[at] for at in own) >= max(2, 0.6 * len(own)) and not any(
            map(small.get, others)
        ):
            return {at: names[owner] for at, owner in zip(own, others, strict=True)}
    return found


def _affixes(name: str, owners: set[str]) -> list[tuple[str, str]]:
    """What a name adds, before or after, to another. S10 adds nothing to S1."""
    cuts = [at for at in range(1, len(name)) if not name[at - 1 : at + 1].isdigit()]
    suffixes = [("", name[at:]) for at in cuts if name[:at] in owners]
    return suffixes[-1:] or [(name[:at], "") for at in cuts if name[at:] in owners][:1]


def pair_flags(table: str, flags: Mapping[int, str], owners: Mapping[int, str]) -> dict[int, int]:
    """The line that each flag line belongs to: the one that it names, or else its neighbour.

    A single flag line that several owners could have belongs to none, and is not in the result.
    """
    by_name = {word(name): at for at, name in owners.items()} | {n: at for at, n in owners.items()}
    named = {at: by_name.get(name, by_name.get(word(name))) for at, name in flags.items() if name}
    paired = {at: owner for at, owner in named.items() if owner is not None}
    rest, lines = sorted(flags.keys() - paired.keys()), sorted(owners)
    if not rest or not lines or (len(rest) == 1 and len(set(lines) - set(paired.values())) > 1):
        return paired
    if paired and all(flags[at] for at in rest) and set(paired.values()) == set(lines):
        return paired  # their own samples or sites are not in the table
    comes_first = rest[0] < lines[0]
    places = np.searchsorted(lines, rest) - (not comes_first)
    # A site may have both a p-value and a verdict, but many in a row are a block of their own.
    crowded = np.bincount(np.clip(places, 0, None)).max() > 1 and len(lines) > 1
    if crowded or places.max() >= len(lines):
        raise InputError(
            f"{table}: it is not clear whose p-values or quality flags stand at position "
            f"{rest[0] + 1} and after. Name each after its own sample or site, or leave them out "
            f"with {option('ignore')}."
        )
    return paired | {at: lines[place] for at, place in zip(rest, places.tolist(), strict=True)}
