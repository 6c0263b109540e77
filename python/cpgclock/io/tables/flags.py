"""Detection p-values and verdicts such as `Failed`: which lines hold them, and whose they are."""

from bisect import bisect
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from cpgclock.data.scales import median
from cpgclock.errors import InputError, some
from cpgclock.io.formats.tables import MATRIX, P_VALUES
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Groups
from cpgclock.io.tables.lines import Line, likely_values, names_of, numbers_of
from cpgclock.spelling import option

SMALL_P = 0.05  # the laxest cut-off in use, which most values pass
TINY_P = 0.001  # with no name to go by, p-values have to lie under any assay's background
P_GAP = 5  # they lie so many times under the methylation at their site, as no sample's values do


def find_flags(lines: Sequence[Line], stated: Stated, is_claimed: bool) -> dict[Line, str]:
    """Return the lines of p-values and verdicts, each with the name of its owner, if it has one.

    Args:
        is_claimed: Whether the other lines are signals or counts.
    """
    names = set(names_of(lines))
    verdicts = {
        line: line.label.owner if line.label.role else ""
        for line in lines
        # Reading a line that is only named so names the word that is not understood.
        if line.has_verdicts
        or (line.is_text and line.label.role == "verdict" and line.label.owner in names - {""})
    }
    numeric = [line for line in lines if not (line.is_text or line.has_verdicts)]
    return verdicts | ({} if stated.form is MATRIX else _p_values(numeric, stated, is_claimed))


def _p_values(lines: Sequence[Line], stated: Stated, is_claimed: bool) -> dict[Line, str]:
    labelled = {line: line.label.owner for line in lines if line.label.role == "p_value"}
    if "p_value" in stated.columns:
        return labelled
    labelled = {line: owner for line, owner in labelled.items() if _are_probabilities([line])}
    spelt_out = {line: owner for line, owner in labelled.items() if line.label.is_spelt_out}
    likely = set(likely_values(lines, stated.scale))
    values = [line.label for line in likely.difference(labelled)]
    # Beside `AVG_Beta` or a bare `VALUE`, a failed array's p-values are p-values too.
    are_labelled = all(x.role == "value" and (x.is_spelt_out or not x.owner) for x in values)
    are_empty = not any(line.count for line in labelled)
    if is_claimed or (values and spelt_out and (are_labelled or are_empty)):
        return labelled
    if spelt_out and stated.form is P_VALUES:
        return spelt_out

    is_complete = {label.owner for label in values} <= set(labelled.values())
    pool = [x for x in lines if x in likely or (not x.size > 0 and x.label.role in ("", "p_value"))]
    choices = [labelled if is_complete else {}, _named_after_others(pool), spelt_out]
    if stated.form is P_VALUES and len(pool) % 2 == 0:
        choices.append(dict.fromkeys(pool[1::2], ""))
    for choice in choices:
        if choice and _are_small(list(choice), likely, SMALL_P):
            return choice
    if spelt_out and len(spelt_out) == len(values) and (is_complete or len(values) > 1):
        raise _unclear(stated, list(spelt_out), "are named as p-values, but few of them are small")
    return {}


def _are_probabilities(lines: Sequence[Line]) -> bool:
    return bool(P_VALUES.fits({"p_value": numbers_of(lines)}).all())


def _are_small(lines: Sequence[Line], among: Collection[Line], limit: float) -> bool:
    """Return whether most cells of these lines are near 0, at sites where the others' are not."""
    if not (others := list(set(among).difference(lines))):
        return False
    usual, p_values = median(np.abs(numbers_of(others)).T), numbers_of(lines)
    is_small = (p_values <= limit) & (P_GAP * np.maximum(p_values, TINY_P) < usual)
    known = ~np.isnan(p_values + usual)
    return _are_probabilities(lines) and bool(2 * is_small.sum() > known.sum())


def _named_after_others(lines: Sequence[Line]) -> dict[Line, str]:
    """Return the half of the lines whose names add the same to the others', as `X1.1` to `X1`."""
    by_name = {line.name: line for line in lines}
    longest = max(by_name, key=len, default="")
    for owner in (name for name in by_name if name and name in longest and name != longest):
        before, _, after = longest.partition(owner)
        pairs = {by_name[new]: old for old in by_name if (new := before + old + after) in by_name}
        paired = {*names_of(list(pairs)), *pairs.values()}
        if 2 * len(pairs) == len(paired) == len(by_name) and not any(x.is_known for x in pairs):
            return pairs
    return {}


def refuse_unnamed_p_values(samples: Sequence[Line], stated: Stated) -> None:
    """Refuse a table in which every other sample could be p-values, though no name says so."""
    lower = sorted(samples, key=lambda x: x.size if x.count else np.inf)[: len(samples) // 2]
    if stated.form or len(samples) % 2 or len(lower) < 2:  # a single one may be a blank
        return
    are_tiny = 2 * sum(line.size <= TINY_P for line in lower) > len(lower)
    is_rounded = all(line.is_whole for line in samples)  # whole percentages are often 0
    is_open = are_tiny and not is_rounded and not any(line.is_known for line in lower)
    if is_open and _are_small(lower, samples, TINY_P):
        raise _unclear(stated, lower, "look like p-values, but are not named as such")


def _unclear(stated: Stated, lines: Sequence[Line], cause: str) -> InputError:
    return InputError(
        f"{stated.table}: {some(names_of(lines))} {cause}. Pass "
        f"{option('format', P_VALUES.name)} if each is named after its sample or follows it, or "
        f"{option('format', MATRIX.name)} if they are samples. {option('ignore')} leaves them out."
    )


def attach_flags(groups: Groups, flags: Mapping[Line, str]) -> None:
    """Give each flag to the owner that it names, or else to its neighbour, or leave it out."""
    firsts = groups.first_lines if flags else []
    by_name = {name: at for at, x in enumerate(firsts) for name in (x.label.owner, x.name)}
    by_name = {name.lower(): at for name, at in by_name.items()} | by_name
    owners = {line: by_name.get(name, by_name.get(name.lower())) for line, name in flags.items()}
    rest = sorted((line for line in flags if owners[line] is None), key=lambda line: line.at)
    groups.flags = [(owner, line) for line, owner in owners.items() if owner is not None]
    if len(rest) == 1 and rest[0].has_verdicts and not flags[rest[0]]:  # one verdict on them all
        groups.flags += [(owner, rest[0]) for owner in range(len(firsts))]
        return
    unflagged = set(range(len(firsts))).difference(owners.values())
    # Flags follow their owners, unless more owners have one where they come first.
    places = [line.at for line in firsts]
    after = {line: bisect(places, line.at) - 1 for line in rest}
    before = {line: owner + 1 for line, owner in after.items()}
    beside = max(after, before, key=lambda owners: len(unflagged.intersection(owners.values())))
    nearest = {beside[line]: line for line in reversed(rest) if beside[line] in unflagged}
    if len(nearest) == len(firsts) or 2 * len(nearest) > max(len(rest), 2):
        groups.flags += [
            (owner, line)
            for line, owner in beside.items()
            if owner in nearest and (line is nearest[owner] or line.has_verdicts)
        ]
    elif len(rest) == len(unflagged) > 1 and len(firsts) > 2:
        raise InputError(
            f"{groups.stated.table}: it is not clear whose flags {some(names_of(rest))} are. Name "
            f"each after its own sample or site, or leave them out with {option('ignore')}."
        )
    attached = {line for _, line in groups.flags}
    groups.left_out |= {x: "nobody's p-values or flags" for x in rest if x not in attached}
