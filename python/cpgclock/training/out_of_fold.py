"""What follows from any method's out-of-fold estimates: metrics, and a clock's description."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from cpgclock.clock.parts import closed
from cpgclock.clock.rounding import outward
from cpgclock.runtime import versions
from cpgclock.training.checks import possible_values
from cpgclock.training.metrics import interval_coverage, metrics, recorded
from cpgclock.training.training_overlap import SampleList, sample_list, training_moments
from cpgclock.training.training_set import TrainingSet

BY_COHORT = ("mae", "rmse", "offset", "mae_without_offset")


@dataclass(frozen=True)
class OutOfFold:
    """Its arrays have an entry for each of the plan's samples, with NaN for one never held out."""

    training: TrainingSet

    @property
    def values(self) -> np.ndarray:
        """Return the samples' values at the sites of the model of all samples."""
        raise NotImplementedError

    @property
    def empty_folds(self) -> int:
        return 0

    def out_of_fold(self) -> np.ndarray:
        """Return each sample's estimate from the fold that held it out."""
        raise NotImplementedError

    def half_widths(self) -> np.ndarray:
        """Return the half-width of each one's interval, from the other folds' errors."""
        raise NotImplementedError

    @cached_property
    def possible(self) -> tuple[float, float | None] | None:
        target = self.training.target
        return possible_values(self.training.plan.target, target.quantity, target.unit)

    @property
    def bounds(self) -> tuple[float, float]:
        return closed(self.possible)

    @cached_property
    def predictions(self) -> dict[str, Any]:
        """Return the held-out samples, in the cohort's order."""
        training, plan = self.training, self.training.plan
        tested = np.flatnonzero(plan.fold >= 0)
        tested = tested[np.argsort(training.members[tested])]
        estimate, half_width = self.out_of_fold()[tested], self.half_widths()[tested]
        return {
            "sample": [training.cohort.samples[at] for at in training.members[tested]],
            "actual": plan.target[tested],
            "estimate": estimate,
            "lower": np.maximum(estimate - half_width, self.bounds[0]),
            "upper": np.minimum(estimate + half_width, self.bounds[1]),
        }

    @cached_property
    def metrics(self) -> dict[str, Any]:
        plan, table, estimate = self.training.plan, self.predictions, self.out_of_fold()
        r2_by_fold = [
            metrics(plan.target[tested], estimate[tested])["r2"]
            for tested in map(plan.held_out, plan.test_folds)
        ]
        return {
            "n_cpgs": self.values.shape[1],
            **metrics(plan.target, estimate),
            "r2_sd": float(np.std(r2_by_fold, ddof=1)) if len(r2_by_fold) > 1 else np.nan,
            "interval_coverage": interval_coverage(table["actual"], table["lower"], table["upper"]),
            "n_samples": len(table["sample"]),
            "empty_folds": self.empty_folds,
        }

    def by_cohort(self) -> list[dict[str, Any]]:
        """Return the out-of-fold errors within each cohort, where there are several."""
        strata, table = self.training.summary().strata, self.predictions
        cohorts = np.array([strata[sample] for sample in table["sample"] if strata])
        rows = []
        for name in dict.fromkeys(cohorts.tolist()):
            actual, estimate, lower, upper = (
                table[column][cohorts == name]
                for column in ("actual", "estimate", "lower", "upper")
            )
            errors = {key: x for key, x in metrics(actual, estimate).items() if key in BY_COHORT}
            coverage = interval_coverage(actual, lower, upper)
            rows.append(
                {"cohort": name, "n_samples": len(actual), **errors, "interval_coverage": coverage}
            )
        return rows

    def trained_on(self) -> SampleList:
        """Return the clock's training samples, in the cohort's order."""
        training, order = self.training, np.argsort(self.training.members)
        samples = [training.cohort.samples[at] for at in training.members[order]]
        return sample_list(samples, self.values[order], training.plan.target[order])

    def described(
        self, fields: dict[str, Any], select: str, model: str, protocol: str
    ) -> dict[str, Any]:
        """Return a model's `fields`, with those that say what it is for and how it was made."""
        training, plan = self.training, self.training.plan
        has_positions = any(site["position"] for site in fields["cpgs"])
        manifest = training.manifest if has_positions else None
        description = {
            "id": "clock",
            "target": training.target.quantity,
            "unit": training.target.unit,
            "genome": manifest.genome if manifest else training.cohort.genome,
            "age_range": outward(plan.target),
            "possible": self.possible,
            "training": {
                "select": select,
                "model": model,
                "covariates": training.covariates,
                "seed": plan.matrix.seed,
                "samples": len(plan.samples),
                "validation": f"{protocol}, {training.validation}",
                "versions": versions("numpy", "scikit-learn"),
                "metrics": recorded(self.metrics),
                "moments": training_moments(self.values, plan.target),
            },
        }
        return fields | description | training.cohort.source.about
