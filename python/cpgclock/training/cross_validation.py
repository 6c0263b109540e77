"""A method's results in all folds, brought together as metrics and a clock."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from cpgclock.auto.laboratories import site_bias_sd
from cpgclock.clock.building import build
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.rounding import significant
from cpgclock.estimators.fitted_model import FittedModel
from cpgclock.scoring.molecules import capped_depth, read_molecules
from cpgclock.training.checks import (
    age_checks,
    describe_training,
    range_check,
    usual_depth,
    usual_score_error,
)
from cpgclock.training.fitting import FoldResult, Recipe
from cpgclock.training.fold_plan import ALL
from cpgclock.training.metrics import half_widths, metrics
from cpgclock.training.out_of_fold import OutOfFold
from cpgclock.training.prediction_intervals import fit_errors


@dataclass(frozen=True)
class CrossValidation(OutOfFold):
    recipe: Recipe
    results: dict[int, FoldResult]

    @property
    def note(self) -> str:
        """Return why there is no clock, if there is none."""
        failures = (result.note for result in self.results.values() if result.failed)
        return next(failures, self.results[ALL].note)

    @property
    def final(self) -> FittedModel:
        """Return the model of all samples. There is one unless `note` says why not."""
        model = self.results[ALL].model
        assert model is not None
        return model

    @cached_property
    def values(self) -> np.ndarray:
        return self.training.plan.values(self.final.sites)

    @property
    def empty_folds(self) -> int:
        return sum(result.model is None for _, result in self.test_folds)

    @property
    def test_folds(self) -> list[tuple[np.ndarray, FoldResult]]:
        """Return each fold's mask of held-out samples, and its result."""
        plan = self.training.plan
        return [(plan.held_out(fold), self.results[fold]) for fold in plan.test_folds]

    def out_of_fold(self, size: int | None = None) -> np.ndarray:
        """Return each sample's estimate from the fold that held it out, or its panel of `size`."""
        estimate = np.full(len(self.training.members), np.nan)
        for held_out, result in self.test_folds:
            estimates = result.by_panel_size.get(size or 0, result.estimates)
            estimate[held_out] = np.array(estimates)[held_out]
        return np.clip(estimate, *self.bounds)

    def half_widths(self) -> np.ndarray:
        plan = self.training.plan
        return half_widths(plan.target, self.out_of_fold(), plan.fold, self.training.people)

    def training_metrics(self) -> dict[str, float]:
        """Return the folds' errors on their own training samples, which flatter them."""
        actual = [self.training.plan.target[~held_out] for held_out, _ in self.test_folds]
        estimates = [np.array(result.estimates)[~held_out] for held_out, result in self.test_folds]
        return metrics(np.concatenate(actual), np.concatenate(estimates))

    def error_by_panel_size(self) -> dict[str, list[Any]]:
        sizes = sorted({size for _, result in self.test_folds for size in result.by_panel_size})
        actual = self.training.plan.target
        errors = [metrics(actual, self.out_of_fold(size))["mae"] for size in sizes]
        return {"n_cpgs": sizes, "mae": errors}

    def times_used(self) -> Counter[int]:
        """Count the folds in which each row of the matrix was in the model."""
        models = [result.model for _, result in self.test_folds if result.model]
        return Counter(site for model in models for site in model.sites)

    def clock(self, description: dict[str, Any], protocol: str = "nested") -> Spec:
        """Build the clock from the model of all samples and the out-of-fold errors."""
        training, plan = self.training, self.training.plan
        values, tested = self.values, plan.fold >= 0
        if fitted := self.final.normalisation:
            curves = plan.curves(fitted)
            fields, widening = (
                self._model_fields(curves.undo(values)),
                fitted.anchors.widening(curves),
            )
            fields["anchors"] = fitted.anchors.model_dump()
        else:
            fields, widening = self._model_fields(values), np.ones(len(values))
        errors = self.out_of_fold()[tested], plan.target[tested], training.people[tested]
        fields["interval"] = fit_errors(*errors, widening=widening[tested])
        recipe = self.recipe
        return build(self.described(fields, recipe.select, recipe.model, protocol) | description)

    def _model_fields(self, values: np.ndarray) -> dict[str, Any]:
        """Return the equation, with annotation and with what imputation and the checks need."""
        equation, scale = (
            self.final.equation,
            "raw" if self.training.cohort.scale == "raw" else "beta",
        )
        bias_sd = site_bias_sd(equation.fills) if self.final.normalisation else 0.0
        fields: dict[str, Any] = equation.model_dump() | {"scale": scale}
        fields |= describe_training(equation, values, scale, bias_sd)
        fields["checks"] += age_checks(values, self.training.plan.target, equation.transform)
        cohort, effects = self.training.cohort, [s["effect"] for s in fields["reference"]["sites"]]
        error = usual_score_error(equation.transform, self.out_of_fold(), self.training.plan.target)
        fields["checks"].append(range_check(values, np.array(effects), error, scale == "beta"))
        if cohort.has_depth:
            depth = cohort.gather(equation.sites).depth_at(np.arange(len(effects)))
            depth = capped_depth(depth, read_molecules(cohort), len(effects))
            fields["depth"] = usual_depth(np.array(effects), values, depth, self.training.members)
        fields["intercept"] = significant(fields["intercept"], 12)
        for site in fields["cpgs"]:
            site["coefficient"] = significant(site["coefficient"], 12)
            site |= self.training.annotation(site["id"])
        return fields
