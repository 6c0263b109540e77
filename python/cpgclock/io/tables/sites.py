"""Which site lines are sites. The others are facts about the samples, such as their ages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.labels import label_of
from cpgclock.io.tables.preview import Excerpt
from cpgclock.io.tables.samples import EMPTY, IGNORED
from cpgclock.parsing.column_names import is_age, is_index, is_metadata, word, words
from cpgclock.parsing.roles import SHEET_ROLES
from cpgclock.parsing.site_names import is_probe

FACT = "a fact about the samples"  # it is used as a column of the sample sheet
# A name with a digit in it is a locus's, but for these.
_NUMBERED_FACTS = re.compile(r"cd[48]t|pc\d+|.+(?-i:Age)\d|(horvath|hannum|levine|dunedin).*", re.I)
_ESTIMATES = {
    "pred", "predicted", "prediction", "est", "estimate", "estimated", "fitted", "resid",
    "residual", "residuals", "error", "accel", "acceleration", "dnamage", "phenoage", "grimage",
    "epiage",
}  # fmt: skip
_MEASURES = {
    "score", "conversion", "conc", "concentration", "yield", "count", "counts", "reads", "depth",
    "coverage", "date", "time", "number", "purity", "nk", "bcell", "mono", "gran", "neu", "eos",
}  # fmt: skip
_TOTALS = ("total", "sum", "mean", "average", "median", "sd")  # alone, since `ASPA mean` is a locus


@dataclass(frozen=True)
class SiteRule:
    """One rule for every site line, wherever in the table it stands."""

    stated: Stated
    among_probes: bool
    end: float = np.inf  # of the scale that the sites are on
    are_fractions: bool = False  # whether whole numbers stand out among the sites

    def scaled_by(
        self, excerpt: Excerpt, lines: Sequence[int], scale: str | None = None
    ) -> "SiteRule":
        """Return the rule for a table whose sites are mostly like these lines."""
        end = excerpt.scale_end(scale or self.stated.scale, lines)
        return replace(self, end=end, are_fractions=excerpt.are_fractions(end, lines))

    def is_known(self, name: str) -> bool:
        return name.lower() in self.stated.keep or self.stated.hints.is_site(name)

    def _is_used(self, name: str) -> bool:
        """Return whether an option names a line, or scoring looks for it in the sheet."""
        is_rate = "conversion" in name.lower() and SHEET_ROLES["conversion"].rank(name) is not None
        return is_rate or word(name) in self.stated.hints.columns

    def by_name(self, name: str) -> str:
        """Return why a name is no site's, if it is one that the options or the docs give."""
        if name.lower() in self.stated.ignore:
            return IGNORED
        if self.is_known(name):
            return ""
        if self._is_used(name):
            return FACT
        if any(map(str.isdigit, name)) and not _NUMBERED_FACTS.fullmatch(name):
            return ""
        parts = {*words(name), word(name)}
        if not _ESTIMATES.isdisjoint(parts):
            return "named as an estimate"
        if is_metadata(name):
            return FACT
        is_measure = (
            not _MEASURES.isdisjoint(parts)
            or word(name) in _TOTALS
            or _NUMBERED_FACTS.fullmatch(name)
        )
        return "named as another measure" if is_measure and self.stated.scale != "raw" else ""

    def is_doubtful(self, name: str) -> bool:
        """Return whether a name is no probe's among probes, or no locus's among loci."""
        if self.is_known(name) or is_probe(name):
            return False
        is_locus = any(map(str.isdigit, name)) or (name.isupper() and len(name) > 2)
        is_labelled = label_of(name).role not in ("", "value")
        return self.among_probes or is_labelled or is_metadata(name) or not is_locus

    def why_not(self, excerpt: Excerpt, at: int) -> str:
        name = excerpt.names[at]
        why = self.by_name(name)
        is_whole = not excerpt.has_fractions[at]
        if why == FACT and not (is_whole or is_age(name) or self._is_used(name)):
            return "named as a fact about the samples" if excerpt.size[at] <= self.end else FACT
        if why or self.is_known(name) or is_probe(name):
            return why
        if excerpt.is_mostly_text[at] or (not name and excerpt.is_text[at].any()):
            return FACT
        if not excerpt.count[at]:
            return EMPTY if self.is_doubtful(name) else ""
        if is_whole and (not name or (is_index(name) and _are_serial(excerpt.numbers[at]))):
            return FACT
        if excerpt.size[at] > self.end:
            return "not on the scale"
        stands_out = self.are_fractions or _are_serial(excerpt.numbers[at])
        if is_whole and stands_out and self.stated.scale != "raw" and self.is_doubtful(name):
            return "whole numbers, and not named as the sites are"
        return ""


def _are_serial(numbers: np.ndarray) -> bool:
    """Return whether the numbers count the samples, in any order."""
    return bool(numbers.min() <= 1 and (np.diff(np.sort(numbers)) == 1).all())
