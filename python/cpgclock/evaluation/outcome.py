"""A method's fits in all folds, brought together as metrics and a clock."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from cpgclock.clock.cases import significant
from cpgclock.clock.model import Clock
from cpgclock.clock.scoring import versions
from cpgclock.evaluation.fitting import Fit, Recipe
from cpgclock.evaluation.metrics import half_widths, interval_coverage, metrics
from cpgclock.evaluation.problem import ALL, Problem
from cpgclock.models.base import Fitted
from cpgclock.models.intervals import fit_interval
from cpgclock.models.reference import describe_training

LEAST_R2 = 0.1  # a clock with no more than this out of fold gets a warning


@dataclass(frozen=True)
class Outcome:
    problem: Problem
    recipe: Recipe
    fits: dict[int, Fit]

    @property
    def note(self) -> str:
        """Why there is no clock, if there is none."""
        return next((fit.note for fit in self.fits.values() if fit.failed), self.fits[ALL].note)

    @property
    def final(self) -> Fitted:
        """The fit to all samples. There is one unless `note` says why not."""
        fitted = self.fits[ALL].fitted
        assert fitted is not None
        return fitted

    @property
    def fold_fits(self) -> list[Fit]:
        return [self.fits[fold] for fold in self.problem.plan.folds[1:]]

    def out_of_fold(self, size: int | None = None) -> np.ndarray:
        """Each sample's estimate from the fold that held it out, or from its panel of `size`."""
        plan = self.problem.plan
        estimate = np.full(len(plan.rows), np.nan)
        for fold, fit in zip(plan.folds[1:], self.fold_fits, strict=True):
            held_out = plan.held_out(fold)
            estimate[held_out] = np.array(fit.ladder.get(size or 0, fit.estimates))[held_out]
        return estimate

    @cached_property
    def predictions(self) -> dict[str, Any]:
        """The held-out samples, in the cohort's order."""
        problem, fold = self.problem, self.problem.plan.fold
        tested = np.flatnonzero(fold >= 0)
        tested = tested[np.argsort(problem.members[tested])]
        actual, estimate = problem.actual[tested], self.out_of_fold()[tested]
        reach = half_widths(actual, estimate, fold[tested])
        return {
            "sample": [problem.cohort.samples[at] for at in problem.members[tested]],
            "actual": actual,
            "estimate": estimate,
            "lower": estimate - reach,
            "upper": estimate + reach,
        }

    @cached_property
    def metrics(self) -> dict[str, Any]:
        problem, final, table = self.problem, self.final, self.predictions
        actual, estimate, plan = problem.actual, self.out_of_fold(), problem.plan
        masks = [plan.held_out(fold) for fold in plan.folds[1:]]
        by_fold = [metrics(actual[own], estimate[own])["r2"] for own in masks]
        return {
            "n_cpgs": len(final.sites),
            **metrics(actual, estimate),
            "r2_sd": float(np.std(by_fold, ddof=1)) if len(masks) > 1 else np.nan,
            "interval_coverage": interval_coverage(table["actual"], table["lower"], table["upper"]),
            "n_samples": len(table["sample"]),
            "empty_folds": sum(fit.fitted is None for fit in self.fold_fits),
        }

    @property
    def has_skill(self) -> bool:
        return self.metrics["r2"] > LEAST_R2

    def training_metrics(self) -> dict[str, float]:
        """The folds' errors on their own training samples, which flatter them."""
        plan, actual = self.problem.plan, self.problem.actual
        masks = [~plan.held_out(fold) for fold in plan.folds[1:]]
        fits = [
            np.array(fit.estimates)[own] for fit, own in zip(self.fold_fits, masks, strict=True)
        ]
        return metrics(np.concatenate([actual[own] for own in masks]), np.concatenate(fits))

    def ladder(self) -> dict[str, list[Any]]:
        """Out-of-fold error against the number of sites."""
        sizes = sorted({size for fit in self.fold_fits for size in fit.ladder})
        errors = [metrics(self.problem.actual, self.out_of_fold(size))["mae"] for size in sizes]
        return {"n_cpgs": sizes, "mae": errors}

    def times_used(self) -> Counter[int]:
        """In how many folds each row of the matrix was in the model."""
        return Counter(site for fit in self.fold_fits if fit.fitted for site in fit.fitted.sites)

    def clock(self, about: dict[str, Any], protocol: str = "nested") -> Clock:
        problem, final = self.problem, self.final
        fields = final.equation.model_dump()
        fields |= describe_training(
            final.equation, final.runner(), problem.plan.values(final.sites)
        )
        fields["intercept"] = significant(fields["intercept"], 12)
        for site in fields["cpgs"]:
            site |= {"coefficient": significant(site["coefficient"], 12)}
            site |= problem.annotation(site["id"])
        tested = problem.plan.fold >= 0
        training = {
            "select": self.recipe.select,
            "model": self.recipe.model,
            "seed": problem.learning.seed,
            "samples": len(problem.members),
            "validation": f"{protocol}, {problem.validation}",
            "versions": versions("numpy", "scikit-learn"),
            "metrics": recorded(self.metrics),
        }
        placed = problem.manifest and any(site["position"] for site in fields["cpgs"])
        fields |= {
            "id": "clock",
            "target": problem.target.name,
            "unit": problem.target.unit,
            "scale": "raw" if problem.cohort.scale == "raw" else "beta",
            "genome": problem.manifest.genome if problem.manifest and placed else None,
            "age_range": (problem.actual.min(), problem.actual.max()),
            "interval": fit_interval(self.out_of_fold()[tested], problem.actual[tested]),
            "training": training,
        }
        return Clock.build(fields | problem.cohort.source.about | about, final.core)


def recorded(found: dict[str, Any]) -> dict[str, float | None]:
    return {name: None if np.isnan(x) else significant(x, 5) for name, x in found.items()}
