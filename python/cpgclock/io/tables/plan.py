"""One plan for a table: a role for every row and column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from cpgclock.data.sheet import Sheet
from cpgclock.data.source import Layout
from cpgclock.errors import InputError, some, warn
from cpgclock.io.tables.grid import Hints
from cpgclock.io.tables.ids import Ids, find_ids
from cpgclock.io.tables.measures import measure
from cpgclock.io.tables.preview import Line, Preview
from cpgclock.io.tables.samples import MASKED, SampleLines, SampleRoles
from cpgclock.io.tables.sites import SiteLines
from cpgclock.keywords import as_list
from cpgclock.options import Reading
from cpgclock.parsing.column_names import is_index, is_metadata, word
from cpgclock.parsing.numbers import NumberFormat, as_text
from cpgclock.parsing.site_names import is_surely_a_site, site_key
from cpgclock.spelling import option

_FILE_ENDINGS = re.compile(
    r"(?i)(\.(gz|bz2|xz|csv|tsv|txt|xlsx?|parquet|level3betas|sesame|methylation_array)"
    r"|_processed|-tbl-\d+)+$"
)


@dataclass(frozen=True)
class Plan:
    samples: SampleRoles
    others: set[int]  # site lines that are not sites
    never_sites: set[int]  # those of them that not even a clock can claim
    among_probes: bool
    failures: dict[int | None, np.ndarray]  # see `SiteLines.failures`
    metadata: Sheet
    form: NumberFormat
    scale: str | None
    detection_p: float
    layout: Layout

    def betas(self, numbers: np.ndarray, site_lines: Sequence[int] = ()) -> np.ndarray:
        """[sites, samples] from the cells of `site_lines` in `samples.lines`."""
        values = self.samples.betas(numbers, self.detection_p)
        if self.failures:
            values = np.where(self.failures.get(None, False), np.nan, values)
            for row, line in enumerate(site_lines):
                values[row, self.failures.get(line, [])] = np.nan
        return values


def make_plan(preview: Preview, reading: Reading, hints: Hints, file_name: str = "") -> Plan:
    keep, ignore = ({word(name) for name in as_list(reading[key])} for key in ("keep", "ignore"))
    is_raw = reading["scale"] == "raw"
    sites = SiteLines(preview, hints, keep, ignore)
    if len(sites.others) == len(preview.names):
        raise InputError(
            f"{preview.table} is not a matrix: none of {some(preview.names)} is a site."
        )
    ids = find_ids(preview, [*sites.metadata], reading["id_column"], hints)
    if ids.line in sites.left_out:
        del sites.left_out[ids.line]

    site_lines = sites.examined()
    examined = [preview.lines[at] for at in site_lines]
    certain = {name for name in ids.names if name in hints.samples or (keep and word(name) in keep)}
    ignored = [at for at, name in enumerate(ids.names) if ignore and word(name) in ignore]
    _refuse_other_sites(preview, site_lines, ids, ignored)
    samples = SampleLines(preview, ids.names, examined, certain).roles(ignored, is_raw)
    if len(samples.names) == 1 and file_name and _says_nothing(samples.names[0]):
        samples.names = [file_sample(file_name)]
    sites.check_loci(samples.values, is_raw)
    failures = sites.failures(samples.values, reading["detection_p"])

    scale = "beta" if samples.unmethylated else stated_scale(examined, samples.values, is_raw)
    layout = _layout(preview, sites, ids, samples, reading)
    never = {*sites.flags, *sites.ignored, *([] if ids.line is None else [ids.line])}
    return Plan(
        samples,
        sites.others,
        never,
        sites.among_probes,
        failures,
        _metadata(preview, sites, ids, samples),
        NumberFormat.of(scale or reading["scale"], bool(samples.unmethylated)),
        scale,
        reading["detection_p"],
        layout,
    )


def _refuse_other_sites(preview: Preview, lines: list[int], ids: Ids, ignored: list[int]) -> None:
    """A second list of sites, in another order, means that two tables were put together."""
    own = {site_key(preview.names[at]) for at in lines}
    for at in lines:
        line, key = preview.lines[at], site_key(preview.names[at])
        for position in np.flatnonzero(line.is_text).tolist():
            other = site_key(as_text(line.cells[position]))
            is_a_site = other in own or (other[:2] == "cg" and is_surely_a_site(other))
            if is_a_site and other != key and position not in ignored:
                raise InputError(
                    f"{preview.table}: {preview.across} {preview.positions[position] + 1} names "
                    f"sites too, and has {other} for {preview.names[at]}. If tables were put "
                    f"together, give each on its own. Otherwise leave it out with "
                    f"{option('ignore', ids.names[position])}."
                )


def file_sample(file_name: str) -> str:
    """The id of the one sample in a file."""
    return _FILE_ENDINGS.sub("", file_name) or file_name


def _says_nothing(name: str) -> bool:
    """Whether a lone sample's name is only what its column holds, such as `VALUE`."""
    found = measure(name)
    return word(name) in ("x", "v1", "v2", "noob") or (bool(found.kind) and not found.owner)


def stated_scale(sites: Sequence[Line], samples: Sequence[int], is_raw: bool) -> str | None:
    """A table in which most cells have a percent sign is in percentages."""
    cells = [line.cells[at] for line in sites[:20] for at in samples[:20]]
    filled = [cell for cell in cells if isinstance(cell, str) and any(map(str.isdigit, cell))]
    return "percent" if not is_raw and 2 * sum("%" in x for x in filled) > len(filled) else None


def _metadata(preview: Preview, sites: SiteLines, ids: Ids, samples: SampleRoles) -> Sheet:
    columns = {"sample": samples.names}
    for at in sorted(sites.metadata):
        name = preview.names[at]
        if at in preview.lines and name and not (at == ids.line and word(name) == "sample"):
            cells = [preview.lines[at].texts[line] for line in samples.values]
            if columns.setdefault(name, cells) != cells and is_metadata(name) and name != "sample":
                raise InputError(f"{preview.table} has {name!r} more than once. Keep one.")
    return Sheet(preview.table, columns)


def _layout(
    preview: Preview,
    sites: SiteLines,
    ids: Ids,
    samples: SampleRoles,
    reading: Reading,
) -> Layout:
    """The plan in words. The user is warned of what was left out."""
    table, names = preview.table, preview.names
    down = "row" if preview.across == "column" else "column"
    not_samples = {
        ids.names[at] or f"{preview.across} {at + 1}": why for at, why in samples.reported.items()
    }
    not_sites = {names[at]: why for at, why in sorted(sites.left_out.items()) if why != "empty"}
    for kind, found in (
        (f"{preview.across}s are not samples", not_samples),
        (f"{down}s are not sites", not_sites),
    ):
        if found:
            warn(
                f"{table}: these {kind}, and are left out: {with_reasons(found)}. To read one "
                f"after all, name it with {option('keep')}."
            )
    if blank := [samples.names[at] for at in samples.blank]:
        warn(
            f"{table}: {some(blank)} are near 0, as p-values or a blank are, and count as missing."
        )

    head = None if ids.line is None else names[ids.line]
    is_header = ids.line == 0 and preview.has_header
    where = "the header" if is_header else f"the {down} {head!r}" if head else f"the first {down}"
    has_p_values = bool(samples.flags or sites.flags)
    honoured = {"sites_in"} | ({"detection_p"} if has_p_values else set())
    if head and reading["id_column"] and word(head) == word(reading["id_column"]):
        honoured.add("id_column")
    if given := [*as_list(reading["keep"]), *as_list(reading["ignore"])]:
        present = set(map(word, [*names, *ids.names]))
        honoured |= {f"named {name}" for name in given if word(name) in present}
    return Layout(
        f"sites in {down}s, samples in {preview.across}s",
        None if ids.are_row_numbers else where,
        None if is_header or not head or is_index(head) else head,
        samples.described or (MASKED if has_p_values else ""),
        not_samples | not_sites,
        honoured,
    )


def with_reasons(left_out: dict[str, str], limit: int = 6) -> str:
    by_reason: dict[str, list[str]] = {}
    for name, why in left_out.items():
        by_reason.setdefault(why, []).append(name)
    return "; ".join(f"{some(names, limit)} ({why})" for why, names in by_reason.items())
