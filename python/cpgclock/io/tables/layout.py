"""Which way a table lies, and what each of its columns is. Every tabular reader asks here."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from cpgclock.data.cells import is_missing, is_number
from cpgclock.data.names import (
    SAMPLE_HEADS,
    SITE_HEADS,
    is_index,
    is_metadata,
    is_probe,
    site_key,
    site_name,
    word,
)
from cpgclock.data.scales import signals_to_beta
from cpgclock.errors import InputError, some, warn
from cpgclock.options import Reading
from cpgclock.spelling import option

_ROLE = re.compile(
    r"(?P<sample>.*?)(?:^|[\W_]+)(?:"
    r"(?P<p>detection(?:[\W_]*p(?:[\W_]*val(?:ue)?s?)?)?|det[\W_]*p|p[\W_]*val(?:ue)?s?)"
    r"|(?P<u>unmeth(?:ylated)?(?:[\W_]*(?:signal|intensity))?|signal[\W_]*a)"
    r"|(?P<m>meth(?:ylated)?(?:[\W_]*(?:signal|intensity))?|signal[\W_]*b)"
    r"|(?P<beta>(?:(?:avg|average)[\W_]*)?beta(?:[\W_]*values?)?)"
    r"|(?P<other>intensity|(?:avg_)?nbeads_[ab]|bead_stderr_[ab])"
    r")(?:\.\d+)?",
    re.I,
)
_SURELY_A_ROLE = re.compile("signal|intensity|avg|average|value", re.I)
_ANNOTATION = {
    "index", "chr", "chrom", "chromosome", "mapinfo", "pos", "position", "start", "end", "strand",
    "gene", "symbol", "genesymbol", "ucscrefgenename", "probeida", "probeidb", "snp", "maf",
    "addressaid", "genomebuild",
}  # fmt: skip
_MANIFEST = {"ilmnid", "addressaid", "genomebuild"}


@dataclass(frozen=True)
class Hints:
    """What is known beforehand, for a table whose sites are not named like probes."""

    sites: Collection[str] = ()  # keys of the sites that a clock expects
    samples: Collection[str] = ()  # ids in the sample sheet
    target: str = ""
    default: str = ""  # rows or columns


@dataclass(frozen=True)
class SitesInRows:
    """A row is a site. `columns` are the numeric columns to read, and `betas` combines them."""

    label: int
    samples: list[str]
    columns: list[int]
    signals: bool  # methylated columns come first, then unmethylated ones
    masked: list[int]  # the samples whose p-values are the last of `columns`
    detection_p: float

    def betas(self, numbers: np.ndarray) -> np.ndarray:
        count = len(self.samples)
        values = numbers[:, :count]
        if self.signals:
            values = signals_to_beta(values, numbers[:, count : 2 * count])
        if self.masked:
            failed = np.zeros(values.shape, bool)
            failed[:, self.masked] = numbers[:, -len(self.masked) :] > self.detection_p
            values = np.where(failed, np.nan, values)
        return values


@dataclass(frozen=True)
class SitesInColumns:
    """A row is a sample. `label` is the column of ids, if there is one."""

    label: int | None
    sites: list[str]
    columns: list[int]
    metadata: list[int]


Preview = Sequence[Sequence[str]]


def find_layout(
    name: str, header: list[str], preview: Preview, reading: Reading, hints: Hints
) -> SitesInRows | SitesInColumns:
    """The layout of a table, from its header and the text of its first rows."""
    if not preview or len(header) < 2 - any(map(is_probe, header)):
        raise InputError(
            f"{name} is not a matrix: it has no values below its first line ({some(header)})."
        )
    if "idref" in map(word, header[:3]) and reading["sites_in"] != "columns":
        label: int | None = list(map(word, header[:3])).index("idref")
    else:
        label = _column_of_sites(header, preview, hints)
    across = sum(is_probe(head) or site_key(head) in hints.sites for head in header[:200])
    way = reading["sites_in"] or _orientation(name, header, preview, hints, label, across)
    if way == "rows":
        return _in_rows(name, header, preview, label or 0, reading)
    return _in_columns(name, header, preview, reading, hints)


def _column_of_sites(header: list[str], preview: Preview, hints: Hints) -> int | None:
    for at in sorted({*range(min(len(header), 12)), len(header) - 1}):
        cells = [row[at] for row in preview if not is_metadata(row[at])]
        known = [is_probe(cell) or site_key(cell) in hints.sites for cell in cells]
        if any(known) and word(header[at]) != "snp":
            return at
    return None


def _orientation(
    name: str, header: list[str], preview: Preview, hints: Hints, label: int | None, across: int
) -> str:
    if across and (label is None or across > 1):
        return "columns"
    if label is not None:
        return "rows"
    heads, firsts = [word(head) for head in header[:3]], [row[0] for row in preview]
    metadata = any(is_metadata(head) and word(head) not in ("id", "name") for head in header[:500])
    if any(head in hints.samples for head in header[1:50]):
        return "rows"
    if any(cell in hints.samples for cell in firsts) or hints.target in header:
        return "columns"
    if heads[0] in SITE_HEADS or (not metadata and any(map(is_metadata, firsts))):
        return "rows"
    if metadata or hints.default:
        return "columns" if metadata else hints.default
    if hints.sites:
        raise InputError(
            f"{name} has none of the expected sites ({some(hints.sites)}). Its columns are "
            f"{some(header)} and its rows {some(firsts)}."
        )
    raise InputError(
        f"{name}: neither its columns ({some(header)}) nor its rows ({some(firsts)}) are named "
        f"like CpGs. Say where its sites are with {option('sites_in')} rows or columns."
    )


def _is_text(preview: Preview, column: int) -> bool:
    cells = [row[column] for row in preview if not is_missing(row[column])]
    return len(cells) >= min(len(preview), 3) and not any(map(is_number, cells))


Roles = dict[str, list[tuple[str, int]]]  # for each role, its samples and their columns


def _roles(name: str, header: list[str], preview: Preview, label: int) -> tuple[Roles, list[str]]:
    """What each column holds for which sample, and the columns that belong to none."""
    roles: Roles = {role: [] for role in ("plain", "beta", "m", "u", "p", "other")}
    ignored = []
    for at, head in enumerate(header):
        leads = at < label and (label < len(header) - 1 or not head)
        if at == label or (leads and is_index(head)):
            continue
        if not head and all(is_missing(row[at]) for row in preview):
            continue
        if not head:
            raise InputError(f"{name}: column {at + 1} has values but no name. Name or remove it.")
        if (part := _ROLE.fullmatch(head[:300])) and part.lastgroup:
            # The marks before the role may end the sample's name, as in "CD34+ Signal_A".
            sample = re.sub(r"[\s._:-]$", "", head[: part.start(part.lastgroup)]).strip()
            roles[part.lastgroup].append((sample or head, at))
        elif word(head) in _ANNOTATION or _is_text(preview, at):
            ignored.append(head)
        else:
            roles["plain"].append((head, at))
    # Among plain names, "islet beta" or "100% methylated" is just another sample.
    plain = len(roles["plain"])
    for role in ("beta", "m", "u"):
        heads = [(header[at], at) for _, at in roles[role]]
        if len(heads) <= plain and not any(_SURELY_A_ROLE.search(head) for head, _ in heads):
            roles["plain"], roles[role] = sorted(roles["plain"] + heads, key=lambda x: x[1]), []
    return roles, ignored


def _in_rows(
    name: str, header: list[str], preview: Preview, label: int, reading: Reading
) -> SitesInRows:
    preview = [row for row in preview if not is_metadata(row[label])] or preview
    roles, ignored = _roles(name, header, preview, label)
    signals = bool(roles["m"]) and not roles["beta"] and len(roles["plain"]) < len(roles["m"])
    values = roles["m"] if signals else roles["beta"] or roles["plain"]
    p_values = _pair_p_values(name, values, roles["p"])
    if values is not roles["plain"]:
        ignored += [head for head, _ in roles["plain"]]
    elif p_values and roles["u"]:  # a full export, in which annotation precedes the samples
        ignored += [head for head, at in values if at < min(p_values)]
        values = [(head, at) for head, at in values if at >= min(p_values)]
    # GenomeStudio appends the manifest, with columns of every kind, after the samples.
    marks = [at for at, head in enumerate(header) if word(head) in _MANIFEST]
    if values and (end := next((at for at in marks if at > values[0][1]), None)):
        ignored += [head for head, at in values if at > end]
        values = [(head, at) for head, at in values if at < end]
    if not values:
        raise InputError(f"{name} is not a matrix: no column holds betas. It has {some(header)}.")
    if is_probe(header[label]):
        raise InputError(f"{name} has no header. Add a first line that names the samples.")
    if ignored:
        warn(f"{name}: these columns are not samples, and are ignored: {some(ignored)}.")

    samples, columns = [sample for sample, _ in values], [at for _, at in values]
    masked = [position for position, at in enumerate(columns) if at in p_values]
    extra = [p_values[at] for at in columns if at in p_values]
    if signals or (roles["u"] and not roles["m"]):
        unmethylated = dict(roles["u"])
        if lone := set(samples) ^ set(unmethylated):
            raise InputError(f"{name}: {some(sorted(lone))} lack one of the two signal columns.")
        columns += [unmethylated[sample] for sample in samples]
    return SitesInRows(label, samples, columns + extra, signals, masked, reading["detection_p"])


def _pair_p_values(
    name: str, values: list[tuple[str, int]], p_values: list[tuple[str, int]]
) -> dict[int, int]:
    """The p-value column of each value column: the one of its name, or else the next one."""
    by_name, columns = dict(values), np.array([at for _, at in values], int)
    paired: dict[int, int] = {}
    for sample, at in p_values:
        before = columns[: np.searchsorted(columns, at)]
        owner = by_name.get(sample, before[-1] if len(before) else None)
        if owner is None or owner in paired:
            raise InputError(
                f"{name}: the p-values in column {at + 1} ({sample!r}) belong to no sample. "
                "Name the column after its sample, or remove it."
            )
        paired[int(owner)] = at
    return paired


def _in_columns(
    name: str, header: list[str], preview: Preview, reading: Reading, hints: Hints
) -> SitesInColumns:
    probes = [at for at, head in enumerate(header) if is_probe(head)]
    others = sorted(set(range(len(header))) - set(probes))
    label = _column_of_samples(header, others, preview, reading, hints)
    loci = [
        at
        for at in others
        if at != label
        and (
            site_key(header[at]) in hints.sites
            or not (is_metadata(header[at]) or is_index(header[at]) or _is_text(preview, at))
        )
    ]
    if probes:  # among probes, a column with another name is a fact unless a clock asks for it
        loci = [at for at in loci if site_key(header[at]) in hints.sites]
    columns = sorted(probes + loci)
    if not columns:
        raise InputError(f"{name} is not a matrix: no column is a site. It has {some(header)}.")
    if repeated := [
        n
        for n, times in Counter(header[at] for at in others).items()
        if n and times > 1 and is_metadata(n)
    ]:
        raise InputError(f"{name} has several columns named {some(repeated)}. Keep one.")
    metadata = [at for at in others if at != label and header[at]] if len(others) < 2000 else []
    metadata = metadata or [
        at for at in others if is_metadata(header[at]) or header[at] == hints.target
    ]
    return SitesInColumns(label, [site_name(header[at]) for at in columns], columns, metadata)


def _column_of_samples(
    header: list[str], others: list[int], preview: Preview, reading: Reading, hints: Hints
) -> int | None:
    heads = {word(header[at]): at for at in reversed(others)}
    listed = [at for at in others[:9] if any(row[at] in hints.samples for row in preview)]
    choices = [
        heads.get(word(reading["id_column"] or "?") or "?"),
        *(at for at in listed if _is_text(preview, at)),
        *(heads.get(head) for head in SAMPLE_HEADS),
        *(at for at in others[:2] if _is_text(preview, at) and not is_metadata(header[at])),
        *(at for at in others[:1] if at == 0 and is_index(header[0])),
        *(at for at in others[:1] if at == 0 and word(header[0]) in SITE_HEADS),
    ]
    return next((at for at in choices if at is not None), None)
