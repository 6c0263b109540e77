"""One rule for samples and for sites: a line on the scale goes only if name and values say so."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from cpgclock.data.scales import SCALE_ENDS
from cpgclock.io.formats.tables import MATRIX
from cpgclock.io.tables import evidence
from cpgclock.io.tables.flags import attach_flags, find_flags
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import EMPTY, FACT, IGNORED, ROW_NUMBERS, Groups
from cpgclock.io.tables.labels import is_annotation, label_of
from cpgclock.io.tables.lines import Line, likely_values, names_of, scale_of
from cpgclock.io.tables.partners import find_partners
from cpgclock.parsing.column_names import is_age, is_measure, is_metadata
from cpgclock.parsing.roles import SHEET_ROLES
from cpgclock.parsing.site_names import is_probe, is_surely_a_site

MOST_STRAY_LINES = 3  # off the scale and with unknown names, such as positions beside one sample


class Rule:
    """Sets each line against its peers, which run the same way and whose names say nothing.

    Args:
        scale: That of the lines' numbers, which is `raw` for signals and counts.
    """

    ages: Sequence[Line] = ()

    def __init__(self, stated: Stated, scale: str) -> None:
        self.stated, self.scale = stated, scale

    def sort(self, lines: Sequence[Line], at_probes: bool) -> Groups:
        """Return the lines in groups, with any counts, signals and flags that they have."""
        offered = list(filter(self.could_belong, lines))
        partners = find_partners(offered, self.stated, at_probes)
        flags = find_flags(offered, self.stated, is_claimed=partners is not None)
        taken = {*flags, *(partners.lines if partners else ())}
        groups = self.sort_plain([line for line in lines if line not in taken])
        if partners:
            unused = dict.fromkeys(groups.lines, f"not needed in the format {partners.form.name}")
            groups = replace(partners, left_out=groups.left_out | unused)
        attach_flags(groups, flags)
        return groups

    def sort_plain(self, lines: Sequence[Line]) -> Groups:
        """Return each line that stays as a group of its own, with the reasons for the others."""
        self.find_peers(lines)
        return self.sort_further(lines)

    def sort_further(self, lines: Sequence[Line]) -> Groups:
        """Do as `sort_plain` does, with the peers that were found among earlier lines."""
        left_out = {line: why for line in lines if (why := self.why_not(line))}
        kept = [line for line in lines if line not in left_out]
        doubtful = list(filter(self.is_worth_a_warning, kept))
        return Groups(self.stated, MATRIX, names_of(kept), {"value": kept}, left_out, doubtful)

    def find_peers(self, lines: Sequence[Line]) -> None:
        """Find the lines to set the others against, and the scale that they are on."""
        self.numeric = [line for line in lines if not (line.is_text or line.is_ignored)]
        plain = [x for x in self.numeric if not (self.is_suspect(x) or evidence.counts_rows(x))]
        self.end, self.has_fractions = scale_of(plain or self.numeric, self.scale)
        self.peers = [line for line in plain if line.size <= self.end]
        # Where most lines are out of range, the scale is wrong, which is said later.
        n_outside = sum(evidence.is_out_of_range(x, self.scale, self.end) for x in self.peers)
        self.has_range = 2 * n_outside < len(self.peers)

    def is_suspect(self, line: Line) -> bool:
        """Return whether a line is named as something else, such as `Mean` or `Predicted`."""
        raise NotImplementedError

    def is_doubtful(self, line: Line) -> bool:
        """Return whether a line is suspect, or is at least not named as its peers would be."""
        raise NotImplementedError

    def why_not(self, line: Line) -> str:
        """Return why a line is left out, or nothing if it stays."""
        if line.is_ignored or line.is_known:
            return IGNORED if line.is_ignored else ""
        if not (line.name or line.count or line.n_texts):
            return EMPTY
        if evidence.counts_rows(line):
            is_unnamed = not line.name or line.name.lower().startswith("unnamed")
            return ROW_NUMBERS if is_unnamed else "the rows' numbers"
        return self.why_not_of_its_kind(line) or self._why_not_by_both(line)

    def why_not_of_its_kind(self, line: Line) -> str:
        """Return why a line is left out by a rule for samples alone, or for sites alone."""
        raise NotImplementedError

    def _why_not_by_both(self, line: Line) -> str:
        if not self.is_doubtful(line):
            return ""
        if self.has_range and evidence.is_out_of_range(line, self.scale, self.end):
            return "out of range, and not named as the others are"
        if line.label.role == "unmethylated" and evidence.is_a_rest(line, self.peers, self.end):
            return "the rest of another line's methylation"
        if not self.is_suspect(line) or not self.peers:
            return ""
        if statistic := evidence.equal_statistic(line, self.peers):
            return f"the {statistic} of the others"
        if evidence.is_far(line, self.peers, self.end):
            return "named as a statistic, and far from the others"
        if any(evidence.follows(line, ages) for ages in self.ages):
            return "named as an estimate, and follows the ages"
        if 2 * line.count < max(peer.count for peer in self.peers):
            return "named as annotation, and mostly empty"
        if line.count > 2 and np.nanmin(line.numbers) == np.nanmax(line.numbers):
            return "named as annotation, and the same throughout"
        return ""

    def could_belong(self, line: Line) -> bool:
        """Return whether a line could be one of a group's values, counts or flags."""
        return not line.is_ignored

    def is_worth_a_warning(self, line: Line) -> bool:
        """Return whether a line that stays does so in spite of its name."""
        raise NotImplementedError


class SampleRule(Rule):
    """The rule for sample lines."""

    def find_peers(self, lines: Sequence[Line]) -> None:
        super().find_peers(lines)
        # Where the user names the values' label, or all values spell it out, nothing else is one.
        labels = [line.label for line in likely_values(self.numeric, self.scale)]
        is_stated = "value" in self.stated.columns and any(x.label.role == "value" for x in lines)
        is_spelt_out = bool(labels) and all(x.role == "value" and x.is_spelt_out for x in labels)
        self.are_labelled = is_stated or is_spelt_out
        plain = [line for line in self.numeric if not self.is_doubtful(line)]
        n_off = sum(line.size > SCALE_ENDS["percent"] for line in plain)
        self.has_wrong_scale = n_off > max(len(plain) / 2, MOST_STRAY_LINES)

    def is_suspect(self, line: Line) -> bool:
        role, _, is_spelt_out = line.label
        is_labelled = role == "other" or (role in ("p_value", "depth") and is_spelt_out)
        is_named = is_labelled or is_annotation(line.name) or bool(line.statistics)
        return is_named and not line.is_known

    def is_doubtful(self, line: Line) -> bool:
        return line.label.role not in ("", "value") or self.is_suspect(line)

    def is_worth_a_warning(self, line: Line) -> bool:
        is_labelled = line.label.role not in ("", "value")
        return line.label.is_spelt_out if is_labelled else self.is_suspect(line)

    def why_not_of_its_kind(self, line: Line) -> str:
        if self.are_labelled and line.label.role != "value":
            return "not named as the values are"
        if line.is_text and not self.are_labelled:
            return "text"
        # A sample in percent among betas stays, so that it is flagged where it is used.
        stands_out = line.is_whole and self.has_fractions
        end = self.end if stands_out else max(self.end, SCALE_ENDS["percent"])
        if line.size > end and not (self.has_wrong_scale or self.are_labelled):
            return "not on the scale"
        is_annotated = self.is_suspect(line) and not line.statistics
        is_unlike = stands_out or not line.count or (line.is_whole and not self.peers)
        return "annotation" if is_annotated and is_unlike else ""


class SiteRule(Rule):
    """The rule for site lines. Those that are no sites are columns of the sample sheet.

    Args:
        samples: The ids of the lines' cells, by which a sheet may know their ages.
    """

    def __init__(self, stated: Stated, scale: str, samples: Sequence[str] = ()) -> None:
        super().__init__(stated, scale)
        listed = np.array([stated.hints.ages.get(sample, "") for sample in samples], object)
        self.ages = [Line(-1, "age", listed, stated)] if samples else []

    def find_peers(self, lines: Sequence[Line]) -> None:
        super().find_peers(lines)
        self.among_probes = 2 * sum(is_surely_a_site(x.name) for x in self.peers) > len(self.peers)
        self.ages = [*self.ages, *(x for x in lines if SHEET_ROLES["age"].rank(x.name) is not None)]

    def is_suspect(self, line: Line) -> bool:
        return line.is_named_as_no_site

    def is_doubtful(self, line: Line) -> bool:
        return not line.is_known and self.doubts(line.name)

    def doubts(self, name: str) -> bool:
        """Return whether a name is no probe's among probes, or no locus's among loci."""
        if self.stated.is_site(name) or is_probe(name):
            return False
        is_locus = any(map(str.isdigit, name)) or (name.isupper() and len(name) > 2)
        if self.among_probes or not is_locus or label_of(name).role not in ("", "value"):
            return True
        return is_metadata(name) or is_measure(name) or self.stated.is_sheet_column(name)

    def is_worth_a_warning(self, line: Line) -> bool:
        return self.is_doubtful(line) if self.among_probes else self.is_suspect(line)

    def why_not_of_its_kind(self, line: Line) -> str:
        if self.stated.is_sheet_column(line.name):
            is_an_age = is_age(line.name) and not is_measure(line.name)
            is_expected = line.is_whole or is_an_age or self.stated.uses(line.name)
            return FACT if is_expected or line.size > self.end else "named as a sheet's column"
        if line.is_text or (line.n_texts and not line.name):
            return FACT
        if not line.count and self.is_doubtful(line):
            return "no values"
        if line.size > self.end and not is_probe(line.name):
            return "not on the scale"
        stands_out = line.is_whole and (self.has_fractions or evidence.is_serial(line))
        if stands_out and self.stated.scale != "raw" and self.is_doubtful(line):
            return "whole numbers, and not named as the sites are"
        return ""

    def could_belong(self, line: Line) -> bool:
        is_labelled = line.has_verdicts or bool(line.label.role and line.label.owner)
        return not line.is_ignored and (is_labelled or not self.is_suspect(line))
