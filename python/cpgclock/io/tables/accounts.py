"""Accounting for a table: how its values are derived, what is left out, and its sample sheet."""

from collections.abc import Callable, Mapping, Sequence

from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.io.formats.tables import COUNTS, LONG, P_VALUES
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import QUIET, Groups
from cpgclock.io.tables.lines import Line, names_of
from cpgclock.parsing.column_names import is_metadata
from cpgclock.spelling import option


def describe_values(stated: Stated, *axes: Groups) -> str:
    """Return how the values are derived, and record the options that bore on that."""
    forms, steps = {groups.form for groups in axes}, []
    if any("value" not in groups.roles and not groups.form.has_reads for groups in axes):
        steps.append("M / (M + U) from signals")
    if any(groups.flags for groups in axes):
        steps.append("missing where a p-value or a quality flag fails")
        forms.add(P_VALUES)
        stated.used.add("detection_p")
    if any(groups.could_be_reads for groups in axes):
        warn(
            f"{stated.table}: its whole numbers are read as an array's signals. If they are counts "
            f"of reads, pass {option('format', COUNTS.name)}."
        )
    if stated.form and stated.form not in (LONG, *forms):
        example = option("column", f"{stated.form.columns[-1]}=NAME")
        raise InputError(
            f"{stated.table} lacks the columns of {option('format', stated.form.name)}: "
            f"{stated.form.description}. Name them, as with {example}."
        )
    roles = {line.label.role for groups in axes for line in groups.lines}
    roles &= {role for groups in axes for role in groups.roles} | {"p_value"}
    stated.used |= {"format", *(f"column {role}" for role in roles)}
    return ", ".join(steps)


def report(
    groups: Groups, lines: str, kind: str, place: Callable[[int], str] = lambda at: "no name"
) -> dict[str, str]:
    """Warn of what stays in spite of its name, and of what is left out, which is returned.

    Args:
        lines, kind: For the messages, as in "these columns are not samples".
        place: Where a line with no name is.
    """
    table, reasons = groups.stated.table, groups.left_out.items()
    if groups.doubtful:
        warn(
            f"{table}: {some(names_of(groups.doubtful))} are read as {kind}, since their values "
            f"allow it. To leave one out, name it with {option('ignore')}."
        )
    left_out = {line.name or place(line.at): why for line, why in reasons if why not in QUIET}
    if left_out:
        warn(
            f"{table}: these {lines} are not {kind}, and are left out: {with_reasons(left_out)}. "
            f"To read one after all, name it with {option('keep')}."
        )
    return left_out


def with_reasons(left_out: Mapping[str, str], limit: int = 50) -> str:
    by_reason: dict[str, list[str]] = {}
    for name, why in left_out.items():
        by_reason.setdefault(why, []).append(name)
    return "; ".join(f"{some(names, limit)} ({why})" for why, names in by_reason.items())


def sample_sheet(table: str, samples: list[str], facts: Sequence[Line]) -> Sheet:
    """Return site lines that have a cell for each sample as a sample sheet."""
    columns = {"sample": samples}
    for line in facts:
        is_repeated = columns.setdefault(line.name, line.texts) != line.texts
        if is_repeated and is_metadata(line.name) and line.name != "sample":
            raise InputError(f"{table} has {line.name!r} more than once. Keep one.")
    return Sheet(table, columns)
