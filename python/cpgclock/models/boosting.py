"""Gradient boosting (Friedman 2001), by LightGBM."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from cpgclock.estimators.fitted_model import FittedModel
from cpgclock.estimators.method import Effort, Positive, Share
from cpgclock.kernels.view import View
from cpgclock.models.base import Regressor, every_site
from cpgclock.models.onnx_conversion import convert_booster, convert_estimator, require_skl2onnx
from cpgclock.runtime import heed_stop

BINS = 63
_OBJECTIVES = {"absolute_error": "l1", "squared_error": "l2", "quantile": "quantile"}


@dataclass(repr=False, eq=False)
class GradientBoosting(Regressor):
    """Boosted trees, with the settings of Zhang 2021.

    Args:
        trees: Boosting stages.
        rate: The learning rate.
        subsample: The share of samples that each tree sees.
        depth: A tree's greatest depth.
        least_split: Nodes with fewer samples are leaves, and a leaf has at least half as many.
        loss: As scikit-learn names it. LightGBM's huber loss is another, so scikit-learn fits that.
        alpha: The quantile of the huber and quantile losses.

    Example:
        >>> from cpgclock.models import GradientBoosting
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> GradientBoosting(trees=60, rate=0.1).fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    trees: Effort = 400
    rate: Positive = 0.03
    subsample: Share = 0.6
    depth: Annotated[int, Field(ge=1, le=16)] = 4
    least_split: Annotated[int, Field(ge=2, le=1_000_000)] = 2
    loss: Literal["absolute_error", "squared_error", "huber", "quantile"] = "absolute_error"
    alpha: Annotated[float, Field(gt=0, lt=1)] = 0.6

    def unused_settings(self) -> list[str]:
        return ["alpha"] if self.loss not in ("huber", "quantile") else []

    def prepare(self) -> None:
        if self.loss not in _OBJECTIVES:
            require_skl2onnx(f"The loss {self.loss}")

    def booster(self, x: np.ndarray, target: np.ndarray, seed: int) -> Any:
        import lightgbm

        settings = {
            "objective": _OBJECTIVES[self.loss],
            "alpha": self.alpha,
            "learning_rate": self.rate,
            "bagging_fraction": self.subsample,
            "bagging_freq": 1,
            "max_depth": self.depth,
            "num_leaves": 2**self.depth,
            "min_data_in_leaf": self.least_split // 2,
            "max_bin": BINS,
            "min_data_in_bin": 1,
            "seed": seed % 2**31,
            "num_threads": 1,  # it gains little from more, and its sums then keep one order
            "force_col_wise": True,
            "verbose": -1,
        }
        return lightgbm.train(
            settings, lightgbm.Dataset(x, target), self.trees, callbacks=[lambda _: heed_stop()]
        )

    def build(self, view: View) -> FittedModel:
        x = view.imputed(every_site(view))
        if self.loss in _OBJECTIVES:
            return convert_booster(view, self.booster(x, view.target, view.seed), x)
        from sklearn.ensemble import GradientBoostingRegressor

        estimator = GradientBoostingRegressor(
            loss=self.loss,
            learning_rate=self.rate,
            n_estimators=self.trees,
            subsample=self.subsample,
            min_samples_split=self.least_split,
            max_depth=self.depth,
            alpha=self.alpha,
            random_state=view.seed,
        )
        return convert_estimator(view, estimator.fit(x, view.target), x)
