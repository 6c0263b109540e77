"""Making a clock's test cases. No training sample goes into them.

A synthetic sample is pushed ever further in several ways, and a case is kept on both sides of each
point where the status changes. So each of the clock's rules and limits decides some case.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np

from cpgclock.clock.cases.checking import case_inputs, case_outputs, score_cases, wave
from cpgclock.clock.cases.of_counts import TypicalReads
from cpgclock.clock.checks.age import AgeCheck
from cpgclock.clock.checks.profile import ProfileCheck
from cpgclock.clock.checks.range import RangeCheck
from cpgclock.clock.format.spec import AnchorChange, Case, Spec
from cpgclock.clock.parts import closed
from cpgclock.clock.pipeline import Outputs
from cpgclock.clock.rounding import significant
from cpgclock.clock.table import Table
from cpgclock.clock.terms.curves import Curves
from cpgclock.clock.terms.kernel import Kernel
from cpgclock.clock.terms.posterior import Posterior
from cpgclock.data.scales import BETA_RANGE

STEPS = 160
MOST_CHANGES = 3  # of status along one series
SITES_SPELT_OUT = 40  # with more, a case says only how it differs from the first
SITES_PUSHED = 12  # of such a clock

Change = dict[str, Any]  # the fields of a case that turn the typical sample into its input


def make_cases(spec: Spec) -> list[dict[str, Any]]:
    sample = TypicalReads(spec) if spec.counts else _TypicalSample(spec)
    typical = _case("typical", sample.as_case())
    cases = [typical, *(_case(*named) for named in sample.single_changes())]
    for name, series in sample.series():
        steps = [_case(name, change) for change in series]
        scored = score_cases(spec, [typical, *steps])
        before = np.flatnonzero(np.diff(scored.status[1:]))[:MOST_CHANGES]
        kept = sorted({*before, *(before + 1), *_widened(spec, scored)[:1], len(steps) - 1})
        cases += [steps[at].model_copy(update={"name": f"{name} {at + 1}"}) for at in kept]
    limits = list(zip(cases, cycle(_age_limits(spec))))
    if spec.format_version >= 3:  # a suspect case shows no evidence, so each limit gets a sound one
        limits += [
            (typical.model_copy(update={"name": f"limit {x:g}"}), x)
            for x in dict.fromkeys(_age_limits(spec))
            if x is not None
        ]
    cases = [case.model_copy(update={"older_than": limit}) for case, limit in limits]

    rows = []
    inputs, outputs = case_inputs(spec, cases), case_outputs(spec, cases)
    for case, values, results in zip(cases, inputs, outputs, strict=True):
        row = case.model_dump(exclude_defaults=True, exclude={"coverage", "status"})
        if spec.n_cpgs <= SITES_SPELT_OUT:
            row = {
                "name": case.name,
                "betas": _plain(values),
                "anchors": row.get("anchors"),
                "depth": case.depth,
                "older_than": case.older_than,
            }
        status = results.pop("status")
        rows.append(
            row | dict(zip(results, _plain([*results.values()]), strict=True), status=status)
        )
    return rows


def _widened(spec: Spec, outputs: Outputs) -> np.ndarray:
    """Return the steps at which a check, and no clip, makes one side of the interval longer."""
    least, most = closed(spec.possible)
    below, above = outputs.estimate - outputs.lower, outputs.upper - outputs.estimate
    is_free = (outputs.lower > least) & (outputs.upper < most)
    return np.flatnonzero((is_free & (np.abs(above - below) > 0.01 * above))[1:])


def _case(name: str, change: Change) -> Case:
    return Case.model_construct(name=name, coverage=0, status="", **change)


def _anchors(**change: Any) -> Change:
    return {"anchors": AnchorChange(**{name: round(x, 6) for name, x in change.items()})}


def _plain(values: Any) -> list[float | None]:
    return [None if np.isnan(x) else x for x in significant(values, 12)]


def _age_limits(spec: Spec) -> list[float | None]:
    """Return age limits at the ends of the clock's span, in its middle, and just beyond it."""
    if not (span := spec.interval and spec.interval.answers_for):
        return [None]
    low, high = span
    gaps = [row.age for row in spec.interval.people if not row.younger] if spec.interval else []
    return [(low + high) / 2, low, high, low, high, low - 0.5, high + 0.5, *gaps[:1]]


class _TypicalSample:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.sites = spec, np.array(spec.sites)
        self.is_large = isinstance(spec.cpgs, Table)
        means, self.sd, effects = spec.fills, np.full(spec.n_cpgs, 0.03), spec.effects
        for check in spec.checks:
            if isinstance(check, ProfileCheck):
                profile = check.profiles(spec.fills)[0]
                means = np.where(np.isnan(profile), means, profile)
        if spec.reference:
            self.sd = np.array(
                [np.hypot.reduce([s.noise, *s.loadings]) for s in spec.reference.sites]
            )
        self.means, self.direction = np.nan_to_num(means, nan=0.5), np.where(effects < 0, -1, 1)
        self.effects = effects
        self.wave = wave(spec.n_cpgs)
        self.values = self._measurable(self.means + self.wave * self.sd / 3)
        if self.is_large:
            self.values = spec.fills
        weights = spec.weights
        self.by_weight = np.argsort(-weights, kind="stable")
        self.lost = self.by_weight if spec.n_cpgs <= SITES_SPELT_OUT else np.arange(spec.n_cpgs)
        shares = np.cumsum(weights[self.lost]) / weights.sum()
        self.may_lose = int((shares <= 1 - spec.min_coverage).sum())  # the first so many of `lost`

    def as_case(self) -> Change:
        return {} if self.is_large else {"betas": self.values.tolist()}

    def single_changes(self) -> Iterator[tuple[str, Change]]:
        heaviest, lightest = self.by_weight[:1], self.by_weight[-1:]
        yield "one missing", self._set(lightest, np.nan)
        for check in self.spec.checks:
            for tissue in check.tissues[1:] if isinstance(check, ProfileCheck) else ():
                means = np.array(tissue.means, float)
                yield tissue.name, {"betas": np.where(np.isnan(means), self.values, means).tolist()}
        yield "all missing", {"missing": self.spec.n_cpgs}
        for count in range(max(self.may_lose, 1), self.may_lose + 2):
            yield f"{count} missing", self._missing(count)
        if self.spec.takes_betas:
            low, high = BETA_RANGE
            for value in (low, high, low - 0.001, high + 0.001):
                yield f"a value of {value:g}", self._set(lightest, round(value, 3))
            absent = self._missing(min(self.may_lose + 1, self.spec.n_cpgs - 1))
            yield "percentages", absent | {"times": 100.0, "plus": 2.0}
            yield "blank", {"times": 0.0}
            yield "flat", {"times": 0.0, "plus": 0.02}
            if self.spec.interval:
                yield "few reads", {"depth": 10.0}
                yield "few reads and one missing", self._set(lightest, np.nan) | {"depth": 25.0}
            if self.spec.format_version >= 3:
                yield from (("faint", {"times": 0.0, "plus": x}) for x in (0.05, 0.051))
                yield "no depth", {"depth": 0.0}
            yield "blank and missing", self._set(heaviest, np.nan) | {"times": 0.0}
        if self.spec.transform.kind == "log-quadratic":
            youngest = self._measurable(self.values - self.direction / 2)
            yield "past the lowest point", {"betas": youngest.tolist()}
        if self.spec.anchors:
            pipeline = _anchors(times=0.85, plus=0.06, scatter=0.02)
            yield "another pipeline", pipeline | {"times": 0.85, "plus": 0.06}
            yield "a slight shift", _anchors(plus=0.01)
            yield "beyond the curve's start", pipeline | self._set(lightest, 0.02)
            yield "beyond the curve's end", pipeline | self._set(lightest, 0.98)
            yield "anchors out of range", _anchors(plus=0.3)
            yield "blank with low anchors", _anchors(plus=-0.05) | {"times": 0.0}
            for level in (0.25, 0.5, 0.75):  # one of these is far from the means, as a rule
                flat = {"times": 0.09, "plus": level}
                yield f"flat at {level:g}", _anchors(times=0.7, plus=0.15) | flat

    def series(self) -> Iterator[tuple[str, list[Change]]]:
        steps, heavy = STEPS // 16 if self.is_large else STEPS, self._heavy()
        share = np.arange(1, steps + 1) / steps

        def pushed(direction: np.ndarray) -> list[Change]:
            moves = 25 * share[:, None] ** 2 * (direction * self.sd)[heavy]
            return [self._set(heavy, row) for row in self._measurable(self.values[heavy] + moves)]

        yield "older", pushed(self.direction)
        yield "younger", pushed(-self.direction)
        if self.spec.reference:
            light = self.by_weight[::-1][:SITES_PUSHED]
            spare = np.cumsum(self.spec.weights[light] / self.spec.weights.sum())
            absent = self._set(light[spare < 1 - self.spec.min_coverage], np.nan)["set"]
            yield "odd", [{"set": c["set"] | absent} for c in pushed(self.wave)]
        for check in self.spec.checks:
            if isinstance(check, AgeCheck):  # where its estimate parts from the model's
                slopes, effects = np.array(check.slopes) * self.sd, self.effects * self.sd
                apart = slopes - effects * (slopes @ effects) / (effects @ effects or 1)
                for sign in (1, -1):
                    yield f"apart {sign:+}", pushed(sign * apart / (np.abs(apart).max() or 1))
        if self.spec.scale == "beta":
            middle = round(float(np.nanmean(self.values)), 2)
            times = np.round(1 - 2 * share, 3).tolist()
            yield "fading", [{"times": t, "plus": round((1 - t) * middle, 6)} for t in times]
        for check in self.spec.checks:
            if isinstance(check, RangeCheck):  # the site that weighs most slips toward each end
                site = self.by_weight[:1]
                for name, end in (
                    ("low", check.low[site[0]] - 0.1),
                    ("high", check.high[site[0]] + 0.1),
                ):
                    values = self._measurable(self.values[site] + share * (end - self.values[site]))
                    yield name, [self._set(site, value) for value in values]
                    yield (
                        f"{name} with few reads",
                        [self._set(site, value) | {"depth": 400.0} for value in values],
                    )
        if self.spec.anchors:
            shares, counts = np.round(share[::2], 3).tolist(), range(len(self.spec.anchors.sites))
            yield (
                "squeezed",
                [
                    _anchors(times=1 - x, plus=x / 2) | {"times": round(1 - x, 3), "plus": x / 2}
                    for x in shares
                ],
            )
            yield "inverted anchors", [_anchors(times=1 - 2 * x, plus=x) for x in shares]
            yield "scattered anchors", [_anchors(scatter=x / 4) for x in shares]
            yield "few anchors", [_anchors(plus=0.01, missing=count + 1) for count in counts]
        if self.spec.takes_betas and not self.is_large:
            lowest = np.argsort(self.values, kind="stable")
            for check in self.spec.checks:
                if isinstance(check, ProfileCheck) and check.zeros < 1:
                    most = int(check.zeros * len(lowest))
                    yield "zeros", [self._set(lowest[:count], 0.0) for count in (most, most + 1)]

    def _heavy(self) -> np.ndarray:
        """Return the sites that count most, with any others that are not linear."""
        terms = [term for term in self.spec.model if isinstance(term, Curves | Kernel | Posterior)]
        curved = np.isin(self.sites, [s for term in terms for s in term.uses(self.spec.sites)])
        count = SITES_PUSHED if self.spec.n_cpgs > SITES_SPELT_OUT else None
        return np.union1d(self.by_weight[:count], np.flatnonzero(curved))

    def _missing(self, count: int) -> Change:
        if self.spec.n_cpgs > SITES_SPELT_OUT:
            return {"missing": count}
        return self._set(self.lost[:count], np.nan)

    def _set(self, columns: np.ndarray, values: Any) -> Change:
        pairs = zip(self.sites[columns].tolist(), (values + 0.0 * columns).tolist(), strict=True)
        return {"set": {site: None if x != x else x for site, x in pairs}}

    def _measurable(self, values: np.ndarray) -> np.ndarray:
        if self.spec.takes_betas:
            return np.clip(values, 0.001, 0.999).round(4)
        return values.round(4) if self.spec.scale == "beta" else np.array(significant(values, 6))
