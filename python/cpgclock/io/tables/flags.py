"""Detection p-values and verdicts such as `Failed`: which lines hold them, and whose they are."""

from bisect import bisect
from collections.abc import Mapping, Sequence

import numpy as np

from cpgclock.data.scales import median
from cpgclock.errors import InputError, some
from cpgclock.io.formats.tables import MATRIX, P_VALUES
from cpgclock.io.tables.groups import Axis, Groups
from cpgclock.spelling import option

SMALL_P = 0.05  # the laxest cut-off in use, which most values pass
TINY_P = 0.001  # with no name to go by, p-values have to lie under any assay's background
P_GAP = 5  # they lie so many times under the methylation at their site, as no sample's values do


def find_flags(axis: Axis, is_claimed: bool = False) -> dict[int, str]:
    """Return the lines of p-values and verdicts, each with the name of its owner, if it has one."""
    flags = {at: axis.labels[at].owner if axis.labels[at].role else "" for at in axis.verdicts}
    if axis.stated.form is MATRIX:
        return flags
    labelled = {at: axis.labels[at].owner for at in axis.having("p_value")}
    if "p_value" in axis.said:
        return flags | labelled
    labelled = {at: owner for at, owner in labelled.items() if _are_probabilities(axis, [at])}
    spelt_out = {at: owner for at, owner in labelled.items() if axis.labels[at].is_spelt_out}
    values = [at for at in axis.lines if at not in labelled and axis.could_be_values(at)]
    # Beside `AVG_Beta` or a bare `VALUE`, a failed array's p-values are p-values too.
    labels = [axis.labels[at] for at in values]
    are_labelled = all(x.role == "value" and (x.is_spelt_out or not x.owner) for x in labels)
    are_empty = not axis.excerpt.count[list(labelled)].any()
    if is_claimed or (values and spelt_out and (are_labelled or are_empty)):
        return flags | labelled
    is_complete = {axis.labels[at].owner for at in values} <= set(labelled.values())
    choices = [labelled if is_complete else {}, _named_after_others(axis), spelt_out]
    if axis.stated.form is P_VALUES:
        if spelt_out:
            return flags | spelt_out
        choices.append(_every_other(axis))
    for choice in choices:
        if choice and _are_small(axis, list(choice), SMALL_P):
            return flags | choice
    if spelt_out and len(spelt_out) == len(values) and (is_complete or len(values) > 1):
        raise _unclear(axis, list(spelt_out), "are named as p-values, but few of them are small")
    return flags


def _are_probabilities(axis: Axis, lines: Sequence[int]) -> bool:
    return bool(P_VALUES.fits({"p_value": axis.excerpt.numbers[lines]}).all())


def _on_scale(axis: Axis) -> list[int]:
    """Return the lines that could be values or p-values, which may all be 0."""
    size, labels = axis.excerpt.size, axis.labels
    return [
        at
        for at in axis.lines
        if axis.could_be_values(at) or (not size[at] > 0 and labels[at].role in ("", "p_value"))
    ]


def _are_small(axis: Axis, lines: Sequence[int], limit: float) -> bool:
    """Return whether most cells of these lines are near 0, at sites where the others' are not."""
    numbers = axis.excerpt.numbers
    others = sorted(set(filter(axis.could_be_values, axis.lines)).difference(lines))
    usual, p_values = median(np.abs(numbers[others]).T), numbers[lines]
    is_small = (p_values <= limit) & (P_GAP * np.maximum(p_values, TINY_P) < usual)
    known = ~np.isnan(p_values + usual)
    return _are_probabilities(axis, lines) and bool(2 * is_small.sum() > known.sum())


def _named_after_others(axis: Axis) -> dict[int, str]:
    """Return the half of the lines whose names add the same to the others', as `X1.1` to `X1`."""
    lines = {axis.excerpt.names[at]: at for at in _on_scale(axis)}
    longest = max(lines, key=len, default="")
    for owner in (name for name in lines if name and name in longest and name != longest):
        before, _, after = longest.partition(owner)
        pairs = {f"{before}{name}{after}": name for name in lines}
        pairs = {name: owner for name, owner in pairs.items() if name in lines}
        is_complete = 2 * len(pairs) == len(lines) == len({*pairs, *pairs.values()})
        if is_complete and not any(map(axis.is_known, pairs)):
            return {lines[name]: owner for name, owner in pairs.items()}
    return {}


def _every_other(axis: Axis) -> dict[int, str]:
    lines = _on_scale(axis)
    return dict.fromkeys(lines[1::2], "") if len(lines) % 2 == 0 else {}


def refuse_unnamed_p_values(axis: Axis, samples: Sequence[int]) -> None:
    """Refuse a table in which every other sample could be p-values, though no name says so."""
    ranked = sorted(samples, key=lambda at: np.nan_to_num(axis.excerpt.size[at], nan=np.inf))
    lower, names = ranked[: len(ranked) // 2], axis.excerpt.names
    if axis.stated.form or len(ranked) % 2 or len(lower) < 2 or axis.stated.scale == "raw":
        return
    are_tiny = 2 * (axis.excerpt.size[lower] <= TINY_P).sum() > len(lower)
    # Whole percentages are often 0 where they have been rounded.
    is_rounded = not axis.excerpt.has_fractions[samples].any()
    is_named = any(axis.is_known(names[at]) for at in lower)
    if are_tiny and not is_rounded and not is_named and _are_small(axis, lower, TINY_P):
        raise _unclear(axis, sorted(lower), "look like p-values, but are not named as such")


def _unclear(axis: Axis, lines: Sequence[int], cause: str) -> InputError:
    return InputError(
        f"{axis.table}: {some([axis.excerpt.names[at] for at in lines])} {cause}. Pass "
        f"{option('format', P_VALUES.name)} if each is named after its sample or follows it, or "
        f"{option('format', MATRIX.name)} if they are samples. {option('ignore')} leaves them out."
    )


def attach_flags(axis: Axis, groups: Groups, flags: Mapping[int, str]) -> None:
    """Give each flag to the owner that it names, or else to its neighbour, or leave it out."""
    firsts = groups.first_lines
    by_name = {axis.labels[at].owner: owner for owner, at in enumerate(firsts)}
    by_name |= {axis.excerpt.names[at]: owner for owner, at in enumerate(firsts)}
    by_name = {name.lower(): owner for name, owner in by_name.items()} | by_name
    owners = {at: by_name.get(name, by_name.get(name.lower())) for at, name in flags.items()}
    groups.flags = [(owner, at) for at, owner in sorted(owners.items()) if owner is not None]
    rest = sorted(at for at, owner in owners.items() if owner is None)
    if len(rest) == 1 and rest[0] in axis.verdicts and not flags[rest[0]]:
        groups.flags += [(owner, rest[0]) for owner in range(len(firsts))]
        return
    unflagged = set(range(len(firsts))).difference(owner for owner, _ in groups.flags)
    # Flags follow their owners, unless more owners have one where they come first.
    after = {at: bisect(firsts, at) - 1 for at in rest}
    before = {at: owner + 1 for at, owner in after.items()}
    beside = max(after, before, key=lambda places: len(unflagged.intersection(places.values())))
    neighbours = {beside[at]: at for at in reversed(rest) if beside[at] in unflagged}
    if len(neighbours) == len(firsts) or 2 * len(neighbours) > max(len(rest), 2):
        groups.flags += [
            (owner, at)
            for at, owner in beside.items()
            if owner in neighbours and (at == neighbours[owner] or at in axis.verdicts)
        ]
    elif len(rest) == len(unflagged) > 1 and len(firsts) > 2:
        names = [axis.excerpt.names[at] for at in rest]
        raise InputError(
            f"{axis.table}: it is not clear whose flags {some(names)} are. Name each after its own "
            f"sample or site, or leave them out with {option('ignore')}."
        )
    attached = {at for _, at in groups.flags}
    groups.left_out |= {at: "nobody's p-values or flags" for at in flags if at not in attached}
