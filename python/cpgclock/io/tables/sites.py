"""The role of each site line: a site, sample metadata, a site's flags, or none of these."""

import re
from collections.abc import Collection, Sequence

import numpy as np

from cpgclock.data.scales import median
from cpgclock.errors import InputError
from cpgclock.io.tables import flags, outlier_columns
from cpgclock.io.tables.grid import Hints
from cpgclock.io.tables.measures import is_statistic, measure
from cpgclock.io.tables.preview import Line, Preview
from cpgclock.parsing.column_names import is_index, is_metadata, word, words
from cpgclock.parsing.numbers import NumberFormat
from cpgclock.parsing.site_names import is_probe, site_key

MOSTLY_PROBES = 0.25  # with this share of probes, whatever else holds numbers is no site
_ESTIMATE = re.compile(
    r"pred(icted|iction)?|est(imated?|imation)?|fitted|resid(uals?)?|errors?|accel(eration)?|aa"
    r"|dnam|(dnam|pheno|grim|epi|bio|m)age|horvath|hannum|levine|dunedin\w*|score"
)
_TECHNICAL = re.compile(
    r"conversion|conc(entration)?|yield|counts?|reads|depth|cov(erage)?|date|time|no|nr|number"
    r"|purity|pc|cd|nk|bcells?|mono|gran|neu|eos"
)


class SiteLines:
    """Names settle most lines at once. Loci are checked once the samples are known."""

    def __init__(
        self, preview: Preview, hints: Hints, keep: Collection[str], ignore: Collection[str]
    ) -> None:
        self.preview, self.hints, self.keep = preview, hints, keep
        self.others: set[int] = set()  # every line that is not a site
        self.metadata: list[int] = []
        self.flags: dict[int, str] = {}  # with the name of the site that each is for
        self.left_out: dict[int, str] = {}
        self.loci: list[int] = []  # lines that may be sites, though not named like probes
        self.ignored = (
            {at for at, name in enumerate(preview.names) if word(name) in ignore}
            if ignore
            else set()
        )
        self.others |= self.ignored
        self.keys = {word(preview.names[at]) for at in preview.unsure}
        for at in preview.unsure:
            if at not in self.ignored:
                self._by_name(at, preview.names[at], preview.lines.get(at))
        sure = len(preview.names) - len(preview.unsure)
        self.among_probes = sure > 0 and sure >= MOSTLY_PROBES * (sure + len(self.loci))
        if self.among_probes:
            self._leave_out(dict.fromkeys(self.loci, "no probe, among probes"))

    def _by_name(self, at: int, name: str, line: Line | None) -> None:
        is_header = at == 0 and self.preview.has_header
        if not is_header and (site_key(name) in self.hints.sites or word(name) in self.keep):
            return
        found = measure(name)
        names_a_site = word(found.owner) in self.keys or is_probe(found.owner)
        if line and not is_header and self._is_flag(name, line, names_a_site):
            self.flags[at] = found.owner if found.kind else ""
        elif line and not is_header and (owner := self._repeats_a_site(name, line)):
            self.flags[at] = owner
        elif is_header or is_metadata(name) or word(name) in self.hints.columns:
            self.metadata.append(at)
        elif line and line.is_empty() and not _is_named_like_a_locus(name):
            self.left_out[at] = "empty"
        elif line and (line.is_mostly_text or (is_index(name) and _may_be_ids(line))):
            self.metadata.append(at)
        elif not name:
            raise InputError(f"{self.preview.place(at)} has values but no name. Name or remove it.")
        elif found.kind in ("depth", "other", "quality") and (names_a_site or not found.owner):
            self.left_out[at] = "not a site's value"
        else:
            self.loci += [] if is_probe(name) else [at]
            return
        self.others.add(at)

    def _is_flag(self, name: str, line: Line, names_a_site: bool) -> bool:
        found = measure(name)
        if found.kind == "p":
            return found.is_distinct or names_a_site
        if found.kind == "quality" and names_a_site and line.is_mostly_text:
            return True
        return bool(found.kind == "quality" or line.is_text.any()) and flags.are_verdicts(
            line.texts
        )

    def _repeats_a_site(self, name: str, line: Line) -> str | None:
        """The site whose p-values these are, where R or pandas has numbered a repeated name."""
        owner, _, count = name.rpartition(".")
        if count == "1" and (is_probe(owner) or word(owner) in self.keys):
            numbers = line.numbers[~np.isnan(line.numbers)]
            return owner if 2 * (np.abs(numbers) <= 1e-3).sum() >= len(numbers) > 0 else None
        return None

    def _leave_out(self, found: dict[int, str]) -> None:
        """Such lines stay at hand as metadata, to be a target or a covariate."""
        self.left_out |= found
        self.others |= found.keys()
        self.metadata += [at for at in found if at in self.preview.lines]
        self.loci = [at for at in self.loci if at not in found]

    def examined(self) -> list[int]:
        """The lines to judge samples by."""
        names, lines = self.preview.names, self.preview.lines
        sites = [at for at in lines if at not in self.others]
        likely = [
            at for at in sites if at not in self.loci or not _why_not_by_name(names[at], False)
        ]
        if self.loci:  # one of counts or dates would make every sample look like an outlier
            sizes = {at: lines[at].typical_size for at in likely}
            limit = 1.1 if median(np.array(list(sizes.values()))) <= 1.1 else 110
            likely = [at for at in likely if sizes[at] <= limit]
        return likely or sites

    def check_loci(self, samples: Sequence[int], is_raw: bool) -> None:
        names, lines = self.preview.names, self.preview.lines
        by_name = {at: why for at in self.loci if (why := _why_not_by_name(names[at], is_raw))}
        if len(by_name) < len(self.loci):
            self._leave_out(by_name)
        if is_raw:
            return
        self._leave_out(_named_unlike_the_rest({at: names[at] for at in self.loci}))
        examined = [at for at in lines if at not in self.others]
        if len(examined) < 2 or not self.loci:
            return
        values = np.array([lines[at].numbers[samples] for at in examined]).T
        found = _out_of_range(values) | outlier_columns.not_methylation(values, least=8)
        self._leave_out(
            {examined[at]: why for at, why in found.items() if examined[at] in self.loci}
        )

    def failures(self, samples: Sequence[int], detection_p: float) -> dict[int | None, np.ndarray]:
        """Which samples failed at each site's line. Under None are those that failed wholly."""
        if not self.flags:
            return {}
        names = self.preview.names
        sites = {at: name for at, name in enumerate(names) if at not in self.others}
        paired = flags.pair_flags(self.preview.table, self.flags, sites)
        found: dict[int | None, np.ndarray] = {}
        for at in self.flags:
            line = self.preview.lines[at]
            if at not in paired and (self.flags[at] or not flags.are_verdicts(line.texts)):
                self._leave_out({at: "no site's p-values or flags"})
                continue
            try:
                chances = [NumberFormat().read(line.texts[i], is_flag=True) for i in samples]
            except ValueError as error:
                raise InputError(
                    f"{self.preview.table}: a cell of {names[at]!r} {error}."
                ) from None
            failed = np.array(chances) > detection_p
            found[paired.get(at)] = found.get(paired.get(at), False) | failed
        return found


def is_site_by_name(name: str, among_probes: bool) -> bool:
    """By its name alone, as for a row too far down a large table to have been examined."""
    if among_probes or is_metadata(name) or measure(name).kind in ("p", "quality"):
        return is_probe(name)
    return not _why_not_by_name(name, False)


def _why_not_by_name(name: str, is_raw: bool) -> str:
    parts = words(name)
    is_gene = (
        name.isupper() and any(map(str.isdigit, name)) and parts[0] not in ("pc", "cd", "pred")
    )
    if is_gene or is_probe(name):
        return ""
    if any(map(_ESTIMATE.fullmatch, [*parts, word(name)])) and not (is_raw and "score" in parts):
        return "named like an estimate"
    if not is_raw and name.isupper() and parts[0] in ("pc", "cd"):
        is_technical = re.fullmatch(r"PC\d+|CD[48]T?\W?", name)
        return "named like a technical measure" if is_technical else ""
    if not is_raw and (
        any(map(_TECHNICAL.fullmatch, parts)) or (len(parts) == 1 and is_statistic(name))
    ):
        return "named like a technical measure"
    return ""


def _is_named_like_a_locus(name: str) -> bool:
    return any(map(str.isdigit, name)) or (name.isupper() and len(name) > 2)


def _named_unlike_the_rest(loci: dict[int, str]) -> dict[int, str]:
    """Plain words among gene symbols. Short ones pass where symbols are not in capitals."""
    symbols = [name for name in loci.values() if _is_named_like_a_locus(name)]
    if 2 * len(symbols) <= len(loci):
        return {}
    in_capitals = 2 * sum(name[:3].isupper() for name in symbols) > len(symbols)
    return {
        at: "not named like a locus"
        for at, name in loci.items()
        if not _is_named_like_a_locus(name) and not name[:3].isupper()
        if in_capitals or len(name) > 6
    }


def _out_of_range(values: np.ndarray) -> dict[int, str]:
    outside = (np.abs(values) > 1.1).sum(axis=0) / np.maximum((~np.isnan(values)).sum(axis=0), 1)
    are_betas = np.mean(outside < 0.05) > 0.5 and np.mean(values < -0.1) < 0.05
    found = np.flatnonzero(outside > 0.5).tolist() if are_betas else []
    return dict.fromkeys(found, "out of range, among betas")


def _may_be_ids(line: Line) -> bool:
    return bool(line.is_text.any() or (np.nan_to_num(line.numbers) % 1 == 0).all())
