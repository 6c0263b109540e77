"""The accuracy of a clock for a depth, and the clock itself."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from cpgclock.annotation.masks import masked_probes
from cpgclock.clock.building import build
from cpgclock.clock.counts import CURVES, CountModel, Fit, SiteModel
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.rounding import round_to_error, significant
from cpgclock.training.for_depth.nested import Nested
from cpgclock.training.metrics import half_widths, interval_coverage
from cpgclock.training.out_of_fold import OutOfFold
from cpgclock.training.prediction_intervals import fit_interval

MODEL = "likelihood of read counts"
USUAL = 0.99  # of the held-out samples lie within a check's limit, before it is widened
MISFIT_ROOM, DISTANCE_ROOM = 1.25, 2.0
LEAST_DISTANCE, DISTANCE_PER_FACTOR = 20, 3  # chance passes this in under 1 of 10,000 samples


@dataclass(frozen=True)
class DepthValidation(OutOfFold):
    nested: Nested
    sites: list[str]

    @cached_property
    def values(self) -> np.ndarray:
        counts = self.nested.data.at(self.nested.rows)
        return np.where(counts.depth > 0, counts.betas, np.nan)

    def out_of_fold(self) -> np.ndarray:
        return self._at_own_depth(self._estimates)

    def half_widths(self) -> np.ndarray:
        return self._at_own_depth(self._half_widths)

    def error_by_depth(self) -> dict[str, Any]:
        """Return the accuracy at each depth. Too few reads for an estimate count as a guess."""
        actual = self.training.plan.target[self.nested.held_out.samples]
        lower, upper = self._estimates - self._half_widths, self._estimates + self._half_widths
        depths = self.nested.depths.measured
        masks = [self.nested.held_out.depths == depth for depth in depths]
        return {
            "depth": significant(depths, 3),
            "mae": [np.abs(self._estimates - actual)[at].mean() for at in masks],
            "half_width": [self._half_widths[at].mean() for at in masks],
            "interval_coverage": [
                interval_coverage(actual[at], lower[at], upper[at]) for at in masks
            ],
            "no_estimate": [self.nested.too_few[at].mean() for at in masks],
        }

    def clock(self, description: dict[str, Any]) -> Spec:
        nested, target = self.nested, self.training.plan.target
        model, is_tuned = self._rounded(nested.final.model), self._is_tuned
        held_out = nested.held_out.only(is_tuned)
        factors, people = model.loadings.shape[1] - CURVES, self.training.people
        counts = CountModel(
            depth=significant(nested.depths.of_clock, 2),
            sites=CountModel.table_of(self.sites, model),
            factors=factors,
            points=nested.final.points,
            response=held_out.response(people),
            **check_limits(held_out.fit, factors),
        )
        weights = model.loadings[:, 0] ** 2 * model.weights(1 / counts.depth) + 1e-12
        rows = zip(self.sites, model.means.tolist(), significant(weights, 2), strict=True)
        samples = held_out.samples
        fields = {
            "intercept": 0.0,
            "transform": nested.final.transform.model_dump(),
            "cpgs": [
                {"id": site, "coefficient": 0.0, "fill": mean, "weight": weight}
                | self.training.annotation(site)
                for site, mean, weight in rows
            ],
            "min_coverage": 0.0,
            "depth": counts.depth if self.training.cohort.has_depth else None,
            "counts": counts.model_dump(),
            "interval": fit_interval(
                self._estimates[is_tuned], target[samples], people[samples], nested.sd[is_tuned]
            ),
        }
        return build(self.described(fields, "auto", MODEL, "nested") | description)

    def site_table(self, spec: Spec) -> dict[str, Any]:
        """Return the columns of `cpgs.csv`, by falling weight."""
        assert spec.counts
        model, rows = spec.counts.model(spec.fills), spec.rows
        order = np.argsort(-spec.weights, kind="stable")
        used = [np.isin(self.nested.rows, kept) for kept in self.nested.rows_by_fold]
        columns = {
            "cpg": self.sites,
            "gene": [site.gene or "" for site in rows],
            "position": [site.position or "" for site in rows],
            "mean": model.means,
            "slope": model.loadings[:, 0],
            "weight": spec.weights / spec.weights.sum(),
            "stability": np.mean(used, axis=0),
            "masked": [masked_probes().get(site.lower(), "") for site in self.sites],
        }
        return {name: np.array(column)[order] for name, column in columns.items()}

    @cached_property
    def _estimates(self) -> np.ndarray:
        return np.clip(self.nested.estimate, *self.bounds)

    @cached_property
    def _is_tuned(self) -> np.ndarray:
        return self.nested.depths.are_tuned(self.nested.held_out.depths)

    @cached_property
    def _half_widths(self) -> np.ndarray:
        plan, samples = self.training.plan, self.nested.held_out.samples
        by_sample = plan.fold[samples], self.training.people[samples]
        return half_widths(
            plan.target[samples], self._estimates, *by_sample, self.nested.sd, self._is_tuned
        )

    def _at_own_depth(self, values: np.ndarray) -> np.ndarray:
        held_out, by_sample = self.nested.held_out, np.full(len(self.training.members), np.nan)
        is_own = held_out.depths == self.nested.depths.of_clock
        by_sample[held_out.samples[is_own]] = values[is_own]
        return by_sample

    def _rounded(self, model: SiteModel) -> SiteModel:
        counts = self.nested.data.at(self.nested.rows)
        variance = model.noise**2 + counts.per_read * model.read_noise**2
        error = 1 / np.sqrt(((counts.depth > 0) / variance).sum(axis=0))
        means = np.clip(round_to_error(model.means, error / 2), 0.001, 0.999)
        rest = model.noise, model.read_noise, model.share, model.loadings.round(5)
        return SiteModel(means, *(np.array(significant(x, 2)) for x in rest))


def check_limits(fit: Fit, factors: int) -> dict[str, float]:
    """Return the limits for `unusual`: those that chance needs, or wider if new samples do."""
    misfit = max(1.0, MISFIT_ROOM * np.quantile(fit.misfit, USUAL))
    by_chance = LEAST_DISTANCE + DISTANCE_PER_FACTOR * factors
    distance = max(by_chance, DISTANCE_ROOM * np.quantile(fit.distance, USUAL))
    return {"misfit_limit": significant(misfit, 2), "distance_limit": significant(distance, 2)}
