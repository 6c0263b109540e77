"""The lines that make up each sample, or each site, and the values that they give."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from cpgclock.data.scales import signals_to_beta
from cpgclock.io.formats.format import Columns
from cpgclock.io.formats.tables import MATRIX, TableFormat
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.labels import Label, is_annotation, label_of, stated_label, statistics_in
from cpgclock.io.tables.preview import Excerpt

VALUE_ROLES = ("value", "p_value", "depth", "methylated", "unmethylated")


@dataclass
class Groups:
    form: TableFormat
    names: list[str]
    roles: dict[str, list[int]]  # a line for each name
    flags: list[tuple[int, int]] = field(default_factory=list)  # an owner, and its p-values' line
    left_out: dict[int, str] = field(default_factory=dict)
    is_percent: bool = False  # whether the values say so themselves
    stated: set[str] = field(default_factory=set)  # the roles whose lines the user named

    @property
    def lines(self) -> list[int]:
        """Return the lines to read, in the order that `columns` takes them."""
        return [at for lines in self.roles.values() for at in lines] + [at for _, at in self.flags]

    @property
    def first_lines(self) -> list[int]:
        return next(iter(self.roles.values()))

    def columns(self, numbers: np.ndarray, detection_p: float) -> dict[str, np.ndarray]:
        """Return each role's [cells, names] from [cells, lines], missing where a flag fails."""
        count = len(self.names)
        columns = {role: numbers[:, at * count :][:, :count] for at, role in enumerate(self.roles)}
        if not self.flags:
            return columns
        failed = np.zeros((len(numbers), count), bool)
        cells, flags = np.nonzero(numbers[:, -len(self.flags) :] > detection_p)
        failed[cells, np.array([owner for owner, _ in self.flags])[flags]] = True
        return {role: np.where(failed, np.nan, values) for role, values in columns.items()}


def values_of(columns: Columns) -> np.ndarray:
    if "value" in columns:
        return columns["value"]
    return signals_to_beta(columns["methylated"], columns["unmethylated"])


class Axis:
    """The lines that run one way, with what their names say.

    Args:
        is_known: Whether the user, a sheet or a clock gives a name as a sample's or a site's.
    """

    def __init__(
        self,
        table: str,
        excerpt: Excerpt,
        lines: Sequence[int],
        stated: Stated,
        is_known: Callable[[str], bool],
    ) -> None:
        self.table, self.excerpt, self.stated, self.is_known = table, excerpt, stated, is_known
        self.said = {role: name for role, name in stated.columns.items() if role in VALUE_ROLES}
        self.labels = {at: self._label(excerpt.names[at]) for at in lines}
        names = set(excerpt.names)
        self.verdicts = [at for at in lines if self._has_verdicts(at, names)]
        self.lines = [at for at in lines if not excerpt.is_mostly_text[at]]
        self.lines = sorted(set(self.lines).difference(self.verdicts))
        self.end = excerpt.scale_end(stated.scale, self.lines)

    def _label(self, name: str) -> Label:
        if self.said and (label := stated_label(name, self.said)):
            return label
        label = label_of(name)
        if self.stated.form is MATRIX or not label.role or self.is_known(name):
            return Label("", name)
        return label._replace(role="other") if label.role in self.said else label

    def _has_verdicts(self, at: int, names: set[str]) -> bool:
        """Return whether a line flags another. Reading it names a word that is not understood."""
        role, owner, _ = self.labels[at]
        is_named = role == "verdict" and bool(owner) and owner in names
        return bool(is_named and self.excerpt.is_mostly_text[at]) or self.excerpt.holds_verdicts(at)

    def having(self, *roles: str) -> list[int]:
        return [at for at in self.lines if self.labels[at].role in roles]

    def statistics(self, at: int) -> list[str]:
        """Return the words for a statistic in a line's name, apart from a label like `AVG_Beta`."""
        role, owner, _ = self.labels[at]
        return statistics_in(owner if role == "value" else self.excerpt.names[at])

    def could_be_values(self, at: int) -> bool:
        """Return whether a line is on the scale, and is not named as a statistic or annotation."""
        name, excerpt = self.excerpt.names[at], self.excerpt
        is_typical = excerpt.has_fractions[at] or self.stated.scale != "beta"
        if not (name and excerpt.size[at] <= self.end < np.inf and is_typical):
            return self.is_known(name)
        return self.is_known(name) or not (is_annotation(name) or self.statistics(at))

    def stated_roles(self) -> set[str]:
        """Return the roles that the user gave to some of these lines."""
        return self.said.keys() & {label.role for label in self.labels.values()}
