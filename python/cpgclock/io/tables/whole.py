"""What a format means for a table's numbers, and sources from a table that was read whole."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cpgclock.data.source import Layout, Source, indexed_source
from cpgclock.errors import InputError
from cpgclock.io.formats.tables import LONG, P_VALUES, read_counts
from cpgclock.io.sequencing.sources import matrix_by_name, matrix_by_position
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Groups, values_of
from cpgclock.io.tables.partners import as_shares, unfit
from cpgclock.parsing.numbers import NumberFormat
from cpgclock.parsing.positions import as_position
from cpgclock.spelling import option


def number_format(
    groups: Groups, cells: np.ndarray, stated: Stated
) -> tuple[str | None, NumberFormat]:
    """Return the scale, if the table itself gives one, and how to read its cells."""
    if "value" not in groups.roles:
        return "beta", NumberFormat.of("beta", are_signals=True)
    texts = [cell for cell in cells[:20, :20].flat if isinstance(cell, str)]
    filled = [text for text in texts if any(map(str.isdigit, text))]
    if stated.scale != "raw" and 2 * sum("%" in text for text in filled) > len(filled):
        groups.is_percent = True
    scale = (
        "percent"
        if groups.is_percent and (groups.form.has_reads or "%" in "".join(filled))
        else None
    )
    return scale, NumberFormat.of(scale or stated.scale, are_signals=False)


def described(table: str, stated: Stated, *axes: Groups) -> tuple[str, set[str]]:
    """Return how the values are derived, and the options that bore on that."""
    has_flags = any(groups.flags for groups in axes)
    forms = {groups.form for groups in axes} | ({P_VALUES} if has_flags else set())
    if stated.form not in (None, LONG, *forms):
        assert stated.form
        example = option("column", f"{stated.form.columns[-1]}=NAME")
        raise InputError(
            f"{table} lacks the columns of {option('format', stated.form.name)}: "
            f"{stated.form.description}. Name them, as with {example}."
        )
    roles = {role for groups in axes for role in groups.roles} | (
        {"p_value"} if has_flags else set()
    )
    options = {f"column {role}" for groups in axes for role in groups.stated & roles}
    options |= {"format"} if stated.form is not LONG else set()
    options |= {"detection_p"} if has_flags else set()
    steps = []
    if "unmethylated" in roles and not any(form.has_reads for form in forms):
        steps.append("M / (M + U) from signals")
    if has_flags:
        steps.append("missing where a p-value or a quality flag fails")
    return ", ".join(steps), options


def whole_source(
    table: str,
    groups: Groups,
    sites: Sequence[str],
    samples: list[str],
    columns: dict[str, np.ndarray],
    stated: Stated,
    layout: Layout,
) -> Source:
    """Return a source from each role's numbers [sites, samples]."""
    if not groups.form.has_reads:
        source = indexed_source(table, sites, samples, values_of(columns).__getitem__)
        return replace(source, scale=None if "value" in columns else "beta", layout=layout)
    if fault := unfit(groups, columns, stated.scale):
        raise InputError(f"{table} is read as {groups.form.name}, but {fault}")
    methylated, depth = read_counts(as_shares(groups, columns, stated.scale))
    layout = replace(layout, form=f"{layout.form}, as {groups.form.name}")
    min_depth = stated.reading["min_depth"]
    positions = list(filter(None, map(as_position, sites)))
    if not sites or len(positions) < len(sites):
        return matrix_by_name(table, samples, sites, (methylated, depth), min_depth, layout)
    chromosomes, chromosome = np.unique([x.chromosome for x in positions], return_inverse=True)
    strands = np.array([{"+": 1, "-": -1}.get(site[-1], 0) for site in sites])
    where = chromosomes.tolist(), chromosome, np.array([x.start for x in positions]), strands
    return matrix_by_position(
        table, samples, where, lambda rows: (methylated[rows], depth[rows]), min_depth, layout
    )
