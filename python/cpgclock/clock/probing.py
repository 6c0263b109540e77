"""Making a clock's test cases. No training sample goes into them.

A synthetic sample is pushed ever further in several ways, and a case is kept on both sides of each
point where the status changes. So each of the clock's rules and limits decides some case.
"""

from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np

from cpgclock.clock.cases import Scorer, case_inputs, case_outputs
from cpgclock.clock.checks.profile import ProfileCheck
from cpgclock.clock.format.spec import Case, Spec
from cpgclock.clock.rounding import significant
from cpgclock.data.scales import BETA_RANGE

STEPS = 80
MOST_CHANGES = 3  # of status along one series
SITES_SPELT_OUT = 40  # with more, a case says only how it differs from the first
SITES_PUSHED = 12  # of such a clock

Change = dict[str, Any]  # the fields of a case that turn the typical sample into its input


def make_cases(spec: Spec, score: Scorer) -> list[dict[str, Any]]:
    sample = _TypicalSample(spec)
    typical = _case("typical", {"betas": sample.values.tolist()})
    cases = [typical, *(_case(*named) for named in sample.single_changes())]
    for name, series in sample.series():
        steps = [_case(name, change) for change in series]
        status = score(case_inputs(spec, [typical, *steps])).status[1:]
        before = np.flatnonzero(np.diff(status))[:MOST_CHANGES]
        kept = sorted({*before, *(before + 1), len(steps) - 1})
        cases += [steps[at].model_copy(update={"name": f"{name} {at + 1}"}) for at in kept]
    limits = zip(cases, cycle(_age_limits(spec)))
    cases = [case.model_copy(update={"older_than": limit}) for case, limit in limits]

    rows = []
    inputs, outputs = case_inputs(spec, cases), case_outputs(spec, cases, score)
    for case, values, found in zip(cases, inputs, outputs, strict=True):
        row = case.model_dump(exclude_defaults=True, exclude={"coverage", "status"})
        if spec.n_cpgs <= SITES_SPELT_OUT:
            row = {"name": case.name, "betas": _plain(values), "older_than": case.older_than}
        status = found.pop("status")
        rows.append(row | dict(zip(found, _plain([*found.values()]), strict=True), status=status))
    return rows


def _case(name: str, change: Change) -> Case:
    return Case.model_construct(name=name, coverage=0, status="", **change)


def _plain(values: Any) -> list[float | None]:
    return [None if np.isnan(x) else x for x in significant(values, 12)]


def _age_limits(spec: Spec) -> list[float | None]:
    """The ends of the limits that the clock answers for, their middle, and one beyond each."""
    if not (span := spec.interval and spec.interval.answers_for):
        return [None]
    low, high = span
    return [(low + high) / 2, low, high, low, high, low - 0.5, high + 0.5]


class _TypicalSample:
    def __init__(self, spec: Spec) -> None:
        self.spec, self.sites = spec, np.array(spec.sites)
        means, self.sd, effects = spec.fills, np.full(spec.n_cpgs, 0.03), spec.coefficients
        for check in spec.checks:
            if isinstance(check, ProfileCheck):
                profile = check.profiles(spec.fills)[0]
                means = np.where(np.isnan(profile), means, profile)
        if spec.reference:
            self.sd = np.array(
                [np.hypot.reduce([s.noise, *s.loadings]) for s in spec.reference.sites]
            )
            effects = np.array([site.effect for site in spec.reference.sites])
        self.means, self.direction = np.nan_to_num(means, nan=0.5), np.where(effects < 0, -1, 1)
        self.wave = np.sin(2.4 * np.arange(1, spec.n_cpgs + 1))
        self.values = self._measurable(self.means + self.wave * self.sd / 3)
        weights = np.array([site.weight for site in spec.cpgs])
        self.by_weight = np.argsort(-weights, kind="stable")
        lost = np.cumsum(weights[self.by_weight]) / weights.sum()
        self.too_many = self.by_weight[: (lost <= 1 - spec.min_coverage).sum() + 1]  # to be missing

    def single_changes(self) -> Iterator[tuple[str, Change]]:
        heaviest, lightest = self.by_weight[:1], self.by_weight[-1:]
        yield "one missing", self._set(lightest, np.nan)
        if self.spec.n_cpgs <= SITES_SPELT_OUT:
            yield "all missing", self._set(self.by_weight, np.nan)
        if self.spec.scale == "beta":
            low, high = BETA_RANGE
            for value in (low, high, low - 0.001, high + 0.001):
                yield f"a value of {value:g}", self._set(lightest, round(value, 3))
            absent = self._set(self.too_many[: self.spec.n_cpgs - 1], np.nan)
            yield "percentages", absent | {"times": 100.0, "plus": 2.0}
            yield "blank", {"times": 0.0}
            yield "blank and missing", self._set(heaviest, np.nan) | {"times": 0.0}

    def series(self) -> Iterator[tuple[str, list[Change]]]:
        share, heavy = np.arange(1, STEPS + 1) / STEPS, self._heavy()

        def pushed(direction: np.ndarray) -> list[Change]:
            moves = 25 * share[:, None] ** 2 * direction * self.sd
            return [self._set(heavy, row[heavy]) for row in self._measurable(self.values + moves)]

        def one_by_one(order: np.ndarray, value: float) -> list[Change]:
            counts = np.unique(np.ceil(share * len(order)).astype(int))
            return [self._set(order[:count], value) for count in counts]

        yield "older", pushed(self.direction)
        yield "younger", pushed(-self.direction)
        yield "missing", one_by_one(self.too_many, np.nan)
        if self.spec.reference:
            absent = self._set(self.too_many[:-1][:1], np.nan)["set"]
            yield "odd", [{"set": c["set"] | absent} for c in pushed(self.wave)]
        if self.spec.scale == "beta":
            middle = round(float(self.values.mean()), 2)
            times = np.round(1 - 2 * share, 3).tolist()
            yield "fading", [{"times": t, "plus": round((1 - t) * middle, 6)} for t in times]
            lowest = np.argsort(self.values, kind="stable")
            yield "zeros", one_by_one(lowest[: len(lowest) // 10 + 1], 0.0)

    def _heavy(self) -> np.ndarray:
        """The sites that count most, with any others that have a curve or a kernel."""
        terms = [term for term in self.spec.model if term is not self.spec.onnx_model]
        curved = np.isin(self.sites, [s for term in terms for s in term.uses(self.spec.sites)])
        count = SITES_PUSHED if self.spec.n_cpgs > SITES_SPELT_OUT else None
        return np.union1d(self.by_weight[:count], np.flatnonzero(curved))

    def _set(self, columns: np.ndarray, values: Any) -> Change:
        pairs = zip(self.sites[columns].tolist(), (values + 0.0 * columns).tolist(), strict=True)
        return {"set": {site: None if x != x else x for site, x in pairs}}

    def _measurable(self, values: np.ndarray) -> np.ndarray:
        if self.spec.scale == "beta":
            return np.clip(values, 0.001, 0.999).round(4)
        return np.array(significant(values, 6))
