"""The role of each sample line: a sample, part of one, or neither."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from statistics import mode

import numpy as np

from cpgclock.data.scales import median, signals_to_beta
from cpgclock.errors import InputError, some
from cpgclock.io.tables import flags, outlier_columns
from cpgclock.io.tables.measures import (
    Measure,
    is_annotation,
    is_code,
    is_statistic,
    is_statistic_among,
    measure,
)
from cpgclock.io.tables.preview import Line, Preview
from cpgclock.parsing.column_names import is_index, name_shape, word
from cpgclock.spelling import option

# GenomeStudio appends the manifest, with columns of every kind, after the samples.
_MANIFEST = {"ilmnid", "addressaid", "genomebuild"}
MASKED = "missing where a p-value or a quality flag fails"
_QUIET = ("empty", "row numbers", "not needed")


@dataclass
class SampleRoles:
    """Each list of lines has an entry for each sample, or none at all."""

    names: list[str]
    values: list[int]
    unmethylated: list[int]  # with these, `values` are methylated signals
    flags: list[tuple[int, int]]  # a sample's position, and a line of its p-values or verdicts
    blank: list[int]  # samples whose values are not methylation
    left_out: dict[int, str] = field(default_factory=dict)

    @property
    def lines(self) -> list[int]:
        """Those to read, in the order that `betas` takes them."""
        return [*self.values, *self.unmethylated, *(line for _, line in self.flags)]

    @property
    def reported(self) -> dict[int, str]:
        return {at: why for at, why in self.left_out.items() if why not in _QUIET}

    @property
    def described(self) -> str:
        steps = ["M / (M + U) from signals"] if self.unmethylated else []
        return ", ".join([*steps, MASKED] if self.flags else steps)

    def betas(self, numbers: np.ndarray, detection_p: float) -> np.ndarray:
        """[sites, samples] from [sites, lines]."""
        count = len(self.names)
        values = numbers[:, :count]
        if self.unmethylated:
            values = signals_to_beta(values, numbers[:, count : 2 * count])
        if self.flags or self.blank:
            failed = np.zeros(values.shape, bool)
            failed[:, self.blank] = True
            rows, lines = np.nonzero(numbers[:, numbers.shape[1] - len(self.flags) :] > detection_p)
            failed[rows, np.array([sample for sample, _ in self.flags], int)[lines]] = True
            values = np.where(failed, np.nan, values)
        return values


class SampleLines:
    """Gives each line a role by its name, and checks that against its values and its neighbours.

    Args:
        sites: The examined lines of the sites.
        certain: Names that the user or the sample sheet says are samples.
    """

    def __init__(
        self,
        preview: Preview,
        names: Sequence[str],
        sites: Sequence[Line],
        certain: Collection[str],
    ) -> None:
        self.preview, self.names, self.sites, self.certain = preview, names, sites, certain
        shape = len(sites), len(names)
        self.numbers = np.array([line.numbers for line in sites]).reshape(shape)
        self.text_count = np.array([line.is_text for line in sites]).reshape(shape).sum(axis=0)
        self.number_count = (~np.isnan(self.numbers)).sum(axis=0)
        self.left_out: dict[int, str] = {}
        self.known_names = set(names)
        self.usual_shape = mode(map(name_shape, [*names[:50]] or [""]))

    def roles(self, ignored: Collection[int], is_raw: bool) -> SampleRoles:
        self.left_out |= dict.fromkeys(ignored, "not needed")
        measures = self._by_name()
        flagged = {at: m.owner for at, m in measures.items() if m.kind in ("p", "quality")}
        values, unmethylated = self._values(measures)
        self._refuse_counts(values, unmethylated, ignored)
        blank: list[int] = []
        if not unmethylated and not is_raw:
            blank = self._by_values(values, flagged)
        if not values:
            raise InputError(
                f"{self.preview.table} is not a matrix: no {self.preview.across} holds betas. It "
                f"has {some(self.names)}."
            )
        for at in (at for at in values if not self.names[at]):
            raise InputError(
                f"{self.preview.table}: {self.preview.across} {self.preview.positions[at] + 1} has "
                "values but no name. Name or remove it."
            )
        position = {at: sample for sample, at in enumerate(values)}
        paired = flags.pair_flags(self.preview.table, flagged, values)
        self.left_out |= dict.fromkeys(
            flagged.keys() - paired.keys(), "no sample's p-values or flags"
        )
        return SampleRoles(
            [name or self.names[at] for at, name in values.items()],
            list(values),
            unmethylated,
            [(position[owner], at) for at, owner in sorted(paired.items())],
            [position[at] for at in blank if at in position],
            self.left_out,
        )

    def _by_name(self) -> dict[int, Measure]:
        """What each line is named as. Those that cannot be part of a sample are left out."""
        measures: dict[int, Measure] = {}
        for at, name in enumerate(self.names):
            if at in self.left_out:
                continue
            is_plain = len(name) > 2 and is_code(name) and not self.text_count[at]
            if is_plain or name in self.certain:
                measures[at] = Measure("", name)
                continue
            found = self._measure(at, name)
            is_flag = found.kind in ("p", "quality") and not is_statistic(found.owner)
            if is_flag or not (why := self._why_not(at, name, found)):
                measures[at] = found
            elif measures and word(name) in _MANIFEST:
                self.left_out |= dict.fromkeys(range(at, len(self.names)), "annotation")
            else:
                self.left_out[at] = why
        return measures

    def _measure(self, at: int, name: str) -> Measure:
        found = measure(name)
        if self.text_count[at] or found.kind == "quality":
            if flags.are_verdicts([line.texts[at] for line in self.sites]):
                return found._replace(kind="quality", owner=found.owner if found.kind else "")
            if found.kind == "quality" and self.text_count[at] and found.owner in self.known_names:
                return found  # reading it will name the word that is not understood
        if found.kind == "p" and not found.is_distinct:
            is_small = self.number_count[at] and median(self.numbers[:, at]) <= flags.SMALL
            return found if is_small or found.owner in self.known_names else Measure("", name)
        if found.kind in ("quality", "other", "depth") and not found.is_distinct:
            is_bare = (
                found.owner in ("", *self.names) or np.nanmax(self.numbers[:, at], initial=0) > 1.1
            )
            kind = "other" if found.kind == "quality" else found.kind
            return found._replace(kind=kind) if is_bare else Measure("", name)
        return found

    def _why_not(self, at: int, name: str, found: Measure) -> str:
        numbers = self.numbers[:, at]
        if not name and not self.number_count[at] and not self.text_count[at]:
            return "empty"
        could_count = is_index(name) and self.number_count[at] and (numbers % 1 == 0).all()
        if could_count and (not name or ((np.diff(numbers) > 0).all() and np.diff(numbers).size)):
            return "row numbers"
        if is_annotation(name):
            return "annotation"
        if self.text_count[at] > self.number_count[at] and self.text_count[at] >= min(
            2, len(self.sites)
        ):
            return "text"
        if found.kind in ("other", "depth"):
            return "not needed"
        is_summary = is_statistic(found.owner if found.is_distinct else name)
        if is_summary or is_statistic_among(name, self.known_names, self.usual_shape):
            return "named like a statistic"
        return ""

    def _values(self, measures: dict[int, Measure]) -> tuple[dict[int, str], list[int]]:
        """The line and name of each sample, and its line of unmethylated signals if it has one."""
        lines = {
            kind: {at: m.owner for at, m in measures.items() if m.kind == kind}
            for kind in ("", "beta", "methylated", "unmethylated")
        }
        plain, betas, methylated, unmethylated = lines.values()
        count, flagged = len(plain), {m.owner for m in measures.values() if m.kind == "p"}
        for own in (betas, methylated, unmethylated):
            # Among plain names, "islet beta" or "100% methylated" is just another sample.
            is_role = any(measures[at].is_distinct or own[at] in flagged for at in own)
            is_signal = own is not betas and np.nanmax(self.numbers[:, list(own)], initial=0) > 110
            is_lone = own is not betas and not (methylated and unmethylated) and not is_role
            if not (is_role or is_signal) and (len(own) <= count or is_lone):
                if own is methylated and betas and len(betas) > count:
                    continue
                plain |= {at: self.names[at] for at in own}
                own.clear()
        self._leave_plain_annotation(plain, methylated, unmethylated)
        signals = (
            (methylated or unmethylated) and not betas and len(plain) < max(len(methylated), 1)
        )
        values = betas or (methylated if signals else dict(sorted(plain.items())))
        if values is betas or signals:
            self.left_out |= dict.fromkeys(plain, "not named as the samples' values are")
        if not signals:
            self.left_out |= dict.fromkeys([*methylated, *unmethylated], "not needed")
            return values, []
        partner = {name: at for at, name in unmethylated.items()}
        if lone := set(values.values()) ^ set(partner):
            raise InputError(
                f"{self.preview.table}: {some(sorted(lone))} lack one of the two signals."
            )
        return values, [partner[name] for name in values.values()]

    def _refuse_counts(
        self, values: dict[int, str], unmethylated: list[int], ignored: Collection[int]
    ) -> None:
        """Methylated reads beside their depth would pass for percentages."""
        others = {at: measure(self.names[at]) for at in self.left_out if at not in ignored}
        depths = {found.owner: at for at, found in others.items() if found.kind == "depth"}
        for at in values if depths and not unmethylated else ():
            found, own = measure(self.names[at]), np.nan_to_num(self.numbers[:, at])
            depth = depths.get(found.owner) if found.kind == "methylated" else None
            if depth is None or (own % 1).any() or (own > self.numbers[:, depth]).any():
                continue
            raise InputError(
                f"{self.preview.table}: {self.names[at]!r} looks like counts of reads. Give each "
                "kind of count a column, not a row. If it is in percent, pass "
                f"{option('ignore', self.names[depth])}."
            )

    def _leave_plain_annotation(
        self, plain: dict[int, str], methylated: dict[int, str], unmethylated: dict[int, str]
    ) -> None:
        """In a full export each sample's betas stand just before its signals, after annotation."""
        if methylated and unmethylated and len(plain) >= len(methylated):
            first = min(*methylated, *unmethylated)
            before = [at for at in sorted(plain) if at < first]
            if len(before) < len(plain):
                for at in before[:-1]:
                    self.left_out[at] = "annotation"
                    del plain[at]

    def _by_values(self, values: dict[int, str], flagged: dict[int, str]) -> list[int]:
        """Move what is no sample out of `values`, and return the samples that are blank."""

        def leave_out(found: dict[int, str]) -> None:
            lines = list(values)
            for position, why in found.items():
                if self.names[at := lines[position]] not in self.certain:
                    self.left_out[at] = why
                    del values[at]

        if len(values) < 2:
            return []
        leave_out(outlier_columns.not_methylation(self.numbers[:, list(values)], least=15))
        smallness = dict(zip(values, flags.smallness(self.numbers[:, list(values)]), strict=True))
        is_small = {
            at: share >= 0.5 and values[at] not in self.certain for at, share in smallness.items()
        }
        if any(is_small.values()):
            unnamed = flags.unnamed_p_values(values, is_small)
            flagged |= unnamed
            for at in unnamed:
                del values[at]
        blank = [at for at in values if smallness[at] >= 0.8]
        if len(blank) > 1 and 2 * len(blank) >= len(values):
            raise InputError(
                f"{self.preview.table}: {some([self.names[at] for at in blank])} look like "
                "p-values, and it is not clear whose. Name each after its sample, as in 'A "
                f"Detection Pval', or leave them out with {option('ignore')}."
            )
        leave_out(outlier_columns.not_samples(self.numbers[:, list(values)], list(values.values())))
        return blank
