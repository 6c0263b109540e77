"""Models that scikit-learn fits and skl2onnx converts."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from cpgclock.errors import InputError
from cpgclock.kernels.view import View
from cpgclock.learning.method import Effort, Positive, Share
from cpgclock.models.base import FittedModel, Regressor, every_site, from_z_scores
from cpgclock.models.linear import from_scikit_learn


def convert(view: View, estimator: Any, x: np.ndarray) -> FittedModel:
    """The estimator fitted to `x`, as an ONNX core that has been checked against it."""
    from skl2onnx import to_onnx

    from cpgclock.clock.onnx.graph import OPSETS, core_digest, extract_core

    graph = to_onnx(estimator, x[:1].astype(np.float32), target_opset=OPSETS)
    core = extract_core(graph.SerializeToString(), len(view))
    term = {"kind": "onnx", "digest": core_digest(core)}
    model = from_z_scores(view, np.arange(len(view)), np.zeros(len(view)), 0, core, model=[term])
    expected = estimator.predict(x)
    if np.abs(model.predict(x) - expected).max() > 1e-5 * max(np.abs(expected).max(), 100):
        raise InputError("This model loses too much in float32 to export. Choose another.")
    return model


@dataclass(repr=False, eq=False)
class GradientBoosting(Regressor):
    """Boosted trees, with the settings of Zhang 2021.

    Args:
        trees: Boosting stages.
        rate: The learning rate.
        subsample: The share of samples that each tree sees.
        depth: A tree's greatest depth.
        least_split: Nodes with fewer samples are leaves.
        loss: As scikit-learn names it.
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

    def idle_settings(self) -> list[str]:
        return ["alpha"] if self.loss not in ("huber", "quantile") else []

    def estimator(self, seed: int) -> Any:
        return GradientBoostingRegressor(
            loss=self.loss,
            learning_rate=self.rate,
            n_estimators=self.trees,
            subsample=self.subsample,
            min_samples_split=self.least_split,
            max_depth=self.depth,
            alpha=self.alpha,
            random_state=seed,
        )

    def build(self, view: View) -> FittedModel:
        x = view.imputed(every_site(view))
        return convert(view, self.estimator(view.seed).fit(x, view.target), x)


@dataclass(repr=False, eq=False)
class SupportVector(Regressor):
    """Support vector regression on standardised sites.

    Args:
        kernel: `rbf` keeps training samples as its support vectors.
        c: The cost of an error, in standard deviations of the target. It defaults to 1 for `rbf`,
            and to 1 over the number of sites for `linear`, whose kernel grows with that number.
        epsilon: Errors below this many standard deviations cost nothing.

    Example:
        >>> from cpgclock.models import SupportVector
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> SupportVector().fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    kernel: Literal["linear", "rbf"] = "linear"
    c: Positive | None = None
    epsilon: Positive = 0.1

    def stores_samples(self) -> bool:
        return self.kernel != "linear"

    def build(self, view: View) -> FittedModel:
        if self.kernel == "linear":
            estimator = SVR(kernel="linear", C=self.c or 1 / len(view), epsilon=self.epsilon)
            return from_scikit_learn(view, estimator)
        x, sd = view.imputed(every_site(view)), view.target.std() or 1.0
        estimator = SVR(C=(self.c or 1) * sd, epsilon=self.epsilon * sd)
        return convert(view, make_pipeline(StandardScaler(), estimator).fit(x, view.target), x)
