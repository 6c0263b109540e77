"""Signals and counts of reads. A format claims the whole table, or none of it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from cpgclock.data.scales import SCALE_ENDS, median
from cpgclock.errors import InputError, some
from cpgclock.io.formats import only_fit
from cpgclock.io.formats.tables import LONG, MATRIX, PARTNER_FORMATS, TableFormat
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Groups
from cpgclock.io.tables.lines import Line, likely_values, names_of, numbers_of
from cpgclock.spelling import option

PARTNER_ROLES = {"methylated", "unmethylated", "depth"}
# In GEO's tables, a probe's two signals add up to thousands as a rule, and to 200 where it failed.
LEAST_USUAL_SIGNAL, LEAST_SIGNAL = 1000, 50
_READS, _SIGNALS = re.compile(r"(?i)count|reads|num"), re.compile(r"(?i)signal|intensit")


def find_partners(lines: Sequence[Line], stated: Stated, at_probes: bool) -> Groups | None:
    """Return the groups of the one format that fits, or None where the lines are plain values."""
    lines = [line for line in lines if line.name and not (line.is_text or line.has_verdicts)]
    if stated.scale == "raw" or PARTNER_ROLES.isdisjoint(line.label.role for line in lines):
        return None
    forms = [form for form in PARTNER_FORMATS if stated.form in (None, LONG, form)]
    claims = [_Claim(form, lines, stated) for form in forms]
    claims = [claim for claim in claims if claim.is_likely(at_probes)]
    fitting = {claim.form: claim.groups for claim in claims if not claim.fault()}
    rivals = [MATRIX] if any(claim.could_be_percentages() for claim in claims) else []
    if form := only_fit(stated.table, [*fitting, *rivals]):
        return fitting.get(form)
    if claims:
        first = claims[0]
        raise InputError(f"{stated.table} is named as {first.form.name}, but {first.fault()}")
    return None


class _Claim:
    """The samples or sites that have a line for each of a format's columns."""

    def __init__(self, form: TableFormat, lines: Sequence[Line], stated: Stated) -> None:
        named, values = stated.columns.keys() & PARTNER_ROLES, likely_values(lines, stated.scale)
        self.form, self.stated, self.is_stated = form, stated, stated.form is form or bool(named)
        owners: dict[str, dict[str, Line]] = defaultdict(dict)
        for line in lines:
            owners[line.label.owner].setdefault(line.label.role or "value", line)
        # Beside a depth alone, a column such as `meth` may be the share of the reads.
        if form.columns == ("value", "depth") and "methylated" not in named:
            shares = set(
                lines if self.is_stated else (x for x in values if not _READS.search(x.name))
            )
            for roles in owners.values():
                if roles.get("methylated") in shares and not roles.keys() & {
                    "value",
                    "unmethylated",
                }:
                    roles["value"] = roles.pop("methylated")
        barred = () if stated.form is form else form.without
        self.members = {
            owner: roles
            for owner, roles in owners.items()
            if roles.keys() >= {*form.columns, *named} and roles.keys().isdisjoint(barred)
        }
        self.partners = [line for role in form.columns if role != "value" for line in self.of(role)]
        claimed = {line for roles in self.members.values() for line in roles.values()}
        self.strays = [
            x for x in values if x not in claimed and x.label.role not in ("p_value", "other")
        ]
        read = list(form.columns)
        if len(self.of("value")) == len(self.members):  # counts are checked against it
            read = [*read, "value"] if form.has_reads else ["value"] if "value" in read else read
        self.groups = Groups(stated, form, list(self.members), {x: self.of(x) for x in read})

    def of(self, role: str) -> list[Line]:
        return [roles[role] for roles in self.members.values() if role in roles]

    def is_likely(self, at_probes: bool) -> bool:
        """Return whether most lines are named so, with partners that are whole or large enough."""
        if not self.members or self.stated.form is self.form:
            return bool(self.members)
        if not self.is_stated and len(self.strays) > len(self.members):
            return False
        if not all(line.is_whole for line in self.partners):
            return not self.form.has_reads and (self.is_stated or _are_large(self.partners))
        is_counted = self.of("depth") or all(_READS.search(line.name) for line in self.partners)
        if is_counted or not (at_probes and _are_large(self.partners)):
            return self.form.has_reads
        if self.of("p_value") or all(_SIGNALS.search(line.name) for line in self.partners):
            return not self.form.has_reads
        # Only their size is left to tell signals from deep counts. Both give the same betas, but a
        # value from a few reads would be missing, so with such a value both formats fit.
        totals = (numbers_of(self.of("methylated")) + numbers_of(self.of("unmethylated"))).ravel()
        are_dim = bool(median(totals) < LEAST_USUAL_SIGNAL)
        if self.form.has_reads:
            return are_dim or bool(((totals > 0) & (totals < LEAST_SIGNAL)).any())
        self.groups.could_be_reads = True
        return not are_dim

    def could_be_percentages(self) -> bool:
        """Return whether samples with names such as `F1_M` and `F1_U` could look just the same."""
        lines = [line for roles in self.members.values() for line in roles.values()]
        is_plain = all(x.label.is_spelt_out or not x.label.owner for x in self.partners)
        is_open = self.stated.scale == "percent" and not self.is_stated and not is_plain
        return is_open and all(line.is_whole for line in lines) and not _are_large(lines)

    def fault(self) -> str:
        """Return why the format does not hold for the whole table, or nothing if it does."""
        if self.strays and not self.is_stated:
            return (
                f"{some(names_of(self.strays))} lack the partners that {some(self.members)} have. "
                f"To leave them out, pass {option('format', self.form.name)}. If each is a sample "
                f"or a site, pass {option('format', MATRIX.name)}."
            )
        return self.groups.fault(self.groups.columns(numbers_of(self.groups.lines).T))


def _are_large(lines: Sequence[Line]) -> bool:
    return bool((numbers_of(lines) > SCALE_ENDS["percent"]).any())
