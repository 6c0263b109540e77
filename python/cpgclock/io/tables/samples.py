"""The samples among the sample lines: their names, and what is in doubt about them."""

from collections.abc import Sequence

from cpgclock.errors import InputError, some, warn
from cpgclock.io.formats.tables import MATRIX
from cpgclock.io.tables.flags import refuse_unnamed_p_values
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Groups
from cpgclock.io.tables.lines import Line, names_of
from cpgclock.io.tables.rules import SampleRule
from cpgclock.spelling import option


def find_samples(
    lines: Sequence[Line], stated: Stated, at_probes: bool, are_values: bool = True
) -> Groups:
    """Return the samples. Unless the cells `are_values`, they are the sites' counts or signals."""
    rule = SampleRule(stated, stated.scale if are_values else "raw")
    groups = rule.sort(lines, at_probes) if are_values else rule.sort_plain(lines)
    table = stated.table
    if not (samples := groups.first_lines):
        raise InputError(f"{table} is not a matrix: none of {some(names_of(lines))} holds values.")
    if 0 < len({owner for owner, _ in groups.flags}) < len(samples):
        warn(
            f"{table}: {some([line.name for _, line in groups.flags], 50)} are left out as "
            "samples, and are read as p-values or flags, though not every sample has them. To read "
            f"one, name it with {option('keep')}."
        )
    if groups.form is not MATRIX:
        return groups
    if rule.scale != "raw":
        refuse_unnamed_p_values(samples, stated)
    are_counts = all(x.is_whole and x.label.role in ("methylated", "unmethylated") for x in samples)
    if are_counts and rule.scale == "beta":  # the advice for their range would be `percent`
        raise InputError(
            f"{table}: {some(groups.names)} are named as counts or signals, and lack one of the "
            f"two signals or a depth. Give both, and name them with {option('column')}, as in "
            "depth=NAME."
        )
    # `S1.AVG_Beta` is S1, but `islet_beta` is a whole name unless a partner or a sheet has `islet`.
    owners = [line.label.owner for line in samples]
    others = {"", *(line.label.owner for line in set(lines).difference(samples))}
    are_labelled = all(
        role == "value" and (is_spelt_out or owner in others or owner in stated.hints.samples)
        for role, owner, is_spelt_out in (line.label for line in samples)
    )
    if are_labelled and len(set(owners)) == len(owners):
        groups.names = owners
    return groups
