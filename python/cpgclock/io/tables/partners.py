"""Signals and counts of reads. A format claims the whole table, or none of it."""

import numpy as np

from cpgclock.errors import InputError, some
from cpgclock.io.formats import only_fit
from cpgclock.io.formats.tables import LONG, MATRIX, PARTNER_FORMATS, TableFormat
from cpgclock.io.tables.groups import Axis, Groups
from cpgclock.io.tables.preview import SCALE_ENDS
from cpgclock.spelling import option

PARTNER_ROLES = ("methylated", "unmethylated", "depth")
_PERCENT_WORDS = ("%", "pct", "perc", "freqc")
_COUNT_WORDS = ("count", "reads", "num")


def find_partners(axis: Axis, at_probes: bool) -> Groups | None:
    """Return the groups of the one format that fits, or None where the lines are plain values."""
    if axis.stated.scale == "raw" or not axis.having(*PARTNER_ROLES):
        return None
    stated = axis.stated.form
    claims = [_Claim(axis, form) for form in PARTNER_FORMATS if stated in (None, LONG, form)]
    claims = [claim for claim in claims if claim.is_likely(at_probes)]
    fitting = {claim.form: claim for claim in claims if not claim.fault()}
    rivals = [MATRIX] if any(claim.could_be_percentages() for claim in claims) else []
    if form := only_fit(axis.table, [*fitting, *rivals]):
        return None if form is MATRIX else fitting[form].groups()
    if claims:
        raise InputError(f"{axis.table} is named as {claims[0].form.name}, but {claims[0].fault()}")
    return None


class _Claim:
    """The samples or sites that have a line for each of a format's columns."""

    def __init__(self, axis: Axis, form: TableFormat) -> None:
        self.axis, self.excerpt, self.form = axis, axis.excerpt, form
        needed = axis.said.keys() & set(PARTNER_ROLES)
        self.is_stated = axis.stated.form is form or bool(needed)
        owners: dict[str, dict[str, int]] = {}
        for at in (at for at in axis.lines if axis.excerpt.names[at]):
            role, owner, _ = axis.labels[at]
            owners.setdefault(owner, {}).setdefault(role or "value", at)
        for roles in owners.values() if form.columns == ("value", "depth") else ():
            if roles.keys().isdisjoint({"value", "unmethylated"}) and self._has_share(roles):
                roles["value"] = roles.pop("methylated")
        self.members = {
            owner: roles
            for owner, roles in owners.items()
            if roles.keys() >= {*form.columns, *needed}
            and (axis.stated.form is form or roles.keys().isdisjoint(form.without))
        }
        self.lines = sorted(at for roles in self.members.values() for at in roles.values())
        self.partners = [
            roles[role]
            for roles in self.members.values()
            for role in form.columns
            if role != "value"
        ]

    def _has_share(self, roles: dict[str, int]) -> bool:
        """Return whether a column such as `meth` could hold a share of the reads."""
        if "methylated" not in roles or "methylated" in self.axis.said:
            return False
        name = self.excerpt.names[roles["methylated"]].lower()
        is_count = any(word in name for word in _COUNT_WORDS)
        return self.is_stated or (self.axis.could_be_values(roles["methylated"]) and not is_count)

    def _strays(self) -> list[str]:
        """Return the lines of values that the format has no place for."""
        lines = set(self.axis.having("", "value", "verdict", *PARTNER_ROLES)).difference(self.lines)
        return [self.excerpt.names[at] for at in sorted(lines) if self.axis.could_be_values(at)]

    def is_likely(self, at_probes: bool) -> bool:
        """Return whether most lines are named so, with partners that are whole or large enough."""
        if not self.members or self.axis.stated.form is self.form:
            return bool(self.members)
        if not self.is_stated and len(self._strays()) > len(self.members):
            return False
        are_whole = not self.excerpt.has_fractions[self.partners].any()
        if "depth" in self.form.columns:
            return are_whole
        are_large = (self.excerpt.numbers[self.partners] > SCALE_ENDS["percent"]).any()
        has_depths = all("depth" in roles for roles in self.members.values())
        are_reads = are_whole and (has_depths or not (at_probes and are_large))
        if self.form.has_reads:
            return are_reads
        return bool(are_large or self.is_stated) and not are_reads

    def could_be_percentages(self) -> bool:
        """Return whether samples with names such as `F1_M` and `F1_U` could look just the same."""
        labels = [self.axis.labels[at] for at in self.partners]
        return (
            self.axis.stated.scale == "percent"
            and not self.is_stated
            and not all(label.is_spelt_out or not label.owner for label in labels)
            and not self.excerpt.has_fractions[self.lines].any()
            and not (self.excerpt.numbers[self.lines] > SCALE_ENDS["percent"]).any()
        )

    def fault(self) -> str:
        """Return why the format does not hold for the whole table, or nothing if it does."""
        as_matrix = f"If each is a sample or a site, pass {option('format', MATRIX.name)}."
        if not self.is_stated and (strays := self._strays()):
            return (
                f"{some(strays)} lack the partners that {some(self.members)} have. To leave them "
                f"out, pass {option('format', self.form.name)}. {as_matrix}"
            )
        groups = self.groups()
        columns = {role: self.excerpt.numbers[lines].T for role, lines in groups.roles.items()}
        return unfit(groups, columns, self.axis.stated.scale)

    def groups(self) -> Groups:
        members = list(self.members.values())
        read = list(self.form.columns)
        if not self.form.has_reads and "value" in read:
            read = ["value"]
        elif self.form.has_reads and "value" not in read and all("value" in x for x in members):
            read.append("value")  # to be checked against the counts
        roles = {role: [member[role] for member in members] for role in read}
        names = [self.excerpt.names[at].lower() for at in roles.get("value", [])[:1]]
        is_percent = any(word in name for name in names for word in _PERCENT_WORDS)
        return Groups(self.form, list(self.members), roles, is_percent=is_percent)


def as_shares(groups: Groups, columns: dict[str, np.ndarray], scale: str) -> dict[str, np.ndarray]:
    """Return the columns of a format with reads, with any percentages as shares."""
    if "value" in columns and (groups.is_percent or scale == "percent"):
        return columns | {"value": columns["value"] / 100}
    return columns


def unfit(groups: Groups, columns: dict[str, np.ndarray], scale: str) -> str:
    """Return the first values that fail their format's test, as a message, or nothing."""
    if not groups.form.has_reads:
        return ""
    wrong = np.argwhere(~groups.form.fits(as_shares(groups, columns, scale)))
    if not len(wrong):
        return ""
    cells = {role: values[*wrong[0]] for role, values in columns.items()}
    fix = "Correct them"
    if "methylated" not in cells and 1 < cells["value"] <= 100:
        fix = f"If they are percentages, pass {option('scale', 'percent')}"
    elif "methylated" in cells and "value" in cells:
        fix = f"Correct them, or leave the column that is wrong out with {option('ignore')}"
    shown = ", ".join(f"{role} {value:g}" for role, value in cells.items())
    return f"it has {shown}, where it needs {groups.form.description}. {fix}."
