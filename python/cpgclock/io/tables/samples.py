"""Which sample lines are samples. One on the scale goes only if its name and values both say so."""

import warnings
from collections.abc import Sequence

import numpy as np

from cpgclock.data.scales import BETA_RANGE, median
from cpgclock.errors import InputError, some, warn
from cpgclock.io.formats.tables import MATRIX, P_VALUES, ROUNDING
from cpgclock.io.tables.flags import attach_flags, find_flags, refuse_unnamed_p_values
from cpgclock.io.tables.grid import Stated
from cpgclock.io.tables.groups import Axis, Groups
from cpgclock.io.tables.labels import STATISTICS, is_annotation
from cpgclock.io.tables.partners import find_partners
from cpgclock.io.tables.preview import LEAST_SITES, SCALE_ENDS, Excerpt
from cpgclock.parsing.column_names import is_index
from cpgclock.spelling import option

IGNORED, EMPTY, ROW_NUMBERS = "ignored", "empty", "row numbers"
QUIET = (IGNORED, EMPTY, ROW_NUMBERS)  # such lines hold nothing that the user would miss
# A statistic is far if it is so many times as far as any sample, and at this share of the scale.
# Both were chosen on simulated tables, so that SDs and allele frequencies go and a mean does not.
FAR_TIMES, FAR_SHARE = 3, 0.1
MOST_STRAY_LINES = 3  # off the scale and with unknown names, such as positions beside one sample
SAMPLES_TO_TELL = 2  # one sample does not show how far apart samples are


def find_samples(
    table: str, excerpt: Excerpt, stated: Stated, at_probes: bool, are_values: bool = True
) -> Groups:
    """Return the samples among the sample lines. Unless the cells `are_values`, all are samples."""

    def is_known(name: str) -> bool:
        return name in stated.hints.samples or name.lower() in stated.keep

    names = excerpt.names
    lines = [at for at, name in enumerate(names) if name.lower() not in stated.ignore]
    axis = Axis(table, excerpt, lines, stated, is_known)
    groups = find_partners(axis, at_probes) if are_values else None
    flags = find_flags(axis, is_claimed=groups is not None) if are_values else {}
    groups = groups or _plain_samples(axis, [at for at in lines if at not in flags], are_values)
    attach_flags(axis, groups, flags)
    groups.stated = axis.stated_roles()
    if groups.flags and len({owner for owner, _ in groups.flags}) < len(groups.names):
        flagged = [names[at] for _, at in groups.flags]
        warn(
            f"{table}: {some(flagged, 50)} are left out as samples, and are read as p-values or "
            f"flags, though not every sample has them. To read one, name it with {option('keep')}."
        )
    if groups.flags and groups.form is MATRIX:
        groups.form = P_VALUES
    used, offered = {*groups.lines, *groups.left_out}, set(lines)
    for at in (at for at in range(len(names)) if at not in used):
        why = _holds_nothing(excerpt, at) or f"not needed in the format {groups.form.name}"
        groups.left_out[at] = why if at in offered else IGNORED
    return groups


def _holds_nothing(excerpt: Excerpt, at: int) -> str:
    name, numbers = excerpt.names[at], excerpt.numbers[at]
    if not name and not excerpt.count[at] and not excerpt.is_text[at].any():
        return EMPTY
    if not is_index(name) or excerpt.count[at] < len(numbers) or excerpt.has_fractions[at]:
        return ""
    if not name or name.lower().startswith("unnamed"):
        return ROW_NUMBERS
    # A sample named `X` could hold rising percentages, but not in steps of 1, nor at many sites.
    steps = np.diff(numbers)
    counts_up = (steps == 1).all() or (len(numbers) >= LEAST_SITES and (steps > 0).all())
    return "the rows' numbers" if len(steps) and counts_up and not name.isdigit() else ""


def _plain_samples(axis: Axis, lines: list[int], are_values: bool) -> Groups:
    names = axis.excerpt.names
    judge = _Judge(axis, lines, are_values)
    left_out = {at: why for at in lines if (why := judge.why_not(at))}
    samples = [at for at in lines if at not in left_out]
    if not samples:
        raise InputError(f"{axis.table} is not a matrix: none of {some(names)} holds its values.")
    if are_values:
        refuse_unnamed_p_values(axis, samples)
        _refuse_lone_counts(axis, samples)
    if doubtful := [names[at] for at in samples if judge.is_doubtful(at, strongly=True)]:
        warn(
            f"{axis.table}: {some(doubtful)} are read as samples, since their values could be a "
            f"sample's. To leave one out, name it with {option('ignore')}."
        )
    # `S1.AVG_Beta` is S1, but `islet_beta` is a sample's own name unless the sheet knows better.
    labels = [axis.labels[at] for at in samples]
    has_partners = {label.owner for label in labels} <= {
        axis.labels[at].owner for at in set(axis.labels).difference(samples)
    }
    are_labelled = all(
        role == "value" and (is_spelt_out or has_partners or not owner or axis.is_known(owner))
        for role, owner, is_spelt_out in labels
    )
    owners = [label.owner for label in labels]
    if not are_labelled or len(set(owners)) < len(owners):
        owners = [names[at] for at in samples]
    return Groups(MATRIX, owners, {"value": samples}, left_out=left_out)


def _refuse_lone_counts(axis: Axis, samples: list[int]) -> None:
    """Refuse counts with no partner, since the advice for their range would be `percent`."""
    are_named = all(axis.labels[at].role in ("methylated", "unmethylated") for at in samples)
    are_whole = not axis.excerpt.has_fractions[samples].any()
    if are_named and are_whole and axis.stated.scale == "beta":
        raise InputError(
            f"{axis.table}: {some([axis.excerpt.names[at] for at in samples])} are named as counts "
            "or signals, and lack one of the two signals or a depth. Give both, and name them "
            f"with {option('column')}, as in depth=NAME."
        )


class _Judge:
    """Sets each line against those whose names raise no doubt."""

    def __init__(self, axis: Axis, lines: Sequence[int], are_values: bool) -> None:
        self.axis, self.excerpt, self.are_values = axis, axis.excerpt, are_values
        numeric = [at for at in lines if not self.excerpt.is_mostly_text[at]]
        self.end = self.excerpt.scale_end(axis.stated.scale, numeric) if are_values else np.inf
        self.are_fractions = are_values and self.excerpt.are_fractions(self.end, numeric)
        # Where the user names the values' label, or all values spell it out, nothing else is one.
        labels = [axis.labels[at] for at in lines if axis.could_be_values(at)]
        is_spelt_out = all(x.role == "value" and x.is_spelt_out for x in labels) and bool(labels)
        self.is_labelled = ("value" in axis.said and bool(axis.having("value"))) or is_spelt_out
        on_scale = [at for at in numeric if self.excerpt.size[at] <= self.end]
        plain = [at for at in numeric if not self.is_doubtful(at)]
        n_off = sum(self.excerpt.size[at] > max(self.end, SCALE_ENDS["percent"]) for at in plain)
        if n_off > max(len(plain) / 2, MOST_STRAY_LINES):  # the scale is wrong, which is said later
            self.end = np.inf
        self.others = [
            at for at in on_scale if not (self.is_doubtful(at) or _holds_nothing(self.excerpt, at))
        ]

    def is_doubtful(self, at: int, strongly: bool = False) -> bool:
        """Return whether a name could be something other than a sample's, or `strongly` is."""
        name, (role, _, is_spelt_out) = self.excerpt.names[at], self.axis.labels[at]
        if self.axis.is_known(name):
            return False
        is_labelled = role not in ("", "value") and (is_spelt_out or not strongly)
        return is_labelled or is_annotation(name) or bool(self.axis.statistics(at))

    def why_not(self, at: int) -> str:
        excerpt, name = self.excerpt, self.excerpt.names[at]
        if self.axis.is_known(name):
            return ""
        if why := _holds_nothing(excerpt, at):
            return why
        if self.is_labelled:
            return "" if self.axis.labels[at].role == "value" else "not named as the values are"
        if excerpt.is_mostly_text[at]:
            return "text"
        # A sample in percent among betas stays, so that it is flagged where it is used.
        is_whole = not excerpt.has_fractions[at]
        end = self.end if is_whole and self.are_fractions else max(self.end, SCALE_ENDS["percent"])
        if excerpt.size[at] > end:
            return "not on the scale"
        return self._why_not_by_both(at) if self.is_doubtful(at) else ""

    def _why_not_by_both(self, at: int) -> str:
        name, numbers = self.excerpt.names[at], self.excerpt.numbers[at]
        role, _, is_spelt_out = self.axis.labels[at]
        is_annotated = is_annotation(name) or role == "other"
        if is_annotated and not self.excerpt.count[at]:
            return "annotation"
        if not self.are_values or not self.excerpt.count[at]:
            return ""
        if is_annotated and self.are_fractions and not self.excerpt.has_fractions[at]:
            return "annotation"
        if self.axis.stated.scale in ("beta", "percent"):
            start = BETA_RANGE[0] / BETA_RANGE[1] * self.end
            is_outside = ((numbers < start) | (numbers > self.end)).sum()
            if is_outside > (1 if self.excerpt.count[at] > 3 else 0):  # one may be a slip
                return "named as no sample is, and not on the scale"
        others = self.excerpt.numbers[self.others]
        with warnings.catch_warnings(), np.errstate(all="ignore"):
            warnings.simplefilter("ignore", RuntimeWarning)  # a site with no values gives NaN
            for statistic in self.axis.statistics(at) if len(others) > 1 else ():
                if _equals_statistic(numbers, others, STATISTICS[statistic]):
                    return f"the {statistic} of the samples"
            totals = np.nanmax(np.abs(others + numbers - self.end / BETA_RANGE[1]), axis=1)
            if role == "unmethylated" and (totals < ROUNDING * self.end).any():
                return "the rest of another column's methylation"
            is_named = (
                is_annotated
                or self.axis.statistics(at)
                or (role in ("p_value", "depth") and is_spelt_out)
            )
            if is_named and len(others) >= SAMPLES_TO_TELL and _is_far(numbers, others, self.end):
                return "named as a statistic, and far from the samples"
        return ""


def _equals_statistic(line: np.ndarray, samples: np.ndarray, function: str | None) -> bool:
    """Return whether a line is that statistic of [samples, sites], as far as both are rounded."""
    if function is None:
        return False
    spread = {"ddof": 1} if function in ("nanstd", "nanvar") else {}
    results = [getattr(np, function)(samples, axis=0, **options) for options in ({}, spread)]
    tolerance = (_last_digit(line) + _last_digit(samples) / np.sqrt(len(samples))) / 2
    known = ~np.isnan(line + samples.sum(axis=0))
    if function in ("nanmean", "nansum") and known.sum() > len(samples):
        # With more sites than samples, a fit shows which of them `mean_cases` is the mean of.
        weights = np.linalg.lstsq(samples[:, known].T, line[known])[0].clip(0)
        chosen = samples[weights >= weights.max() / 2]
        results += [getattr(np, function)(chosen, axis=0)] if len(chosen) > 1 else []
    return any(np.nanmax(np.abs(line - result)) <= tolerance for result in results)


def _last_digit(values: np.ndarray) -> float:
    """Return the step that the values were rounded to, down to what float32 keeps."""
    steps = (10.0**-digits for digits in range(6))
    return next(
        (x for x in steps if not (abs(values / x - np.round(values / x)) > 1e-3).any()), 1e-6
    )


def _is_far(line: np.ndarray, samples: np.ndarray, end: float) -> bool:
    """Return whether a line lies much farther from the samples' median than any of them does."""
    profile = median(samples.T)
    farthest = np.nanmax(np.nanmean(np.abs(samples - profile), axis=1))
    return bool(np.nanmean(np.abs(line - profile)) > max(FAR_TIMES * farthest, FAR_SHARE * end))
