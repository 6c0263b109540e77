"""Support vector regression, by scikit-learn."""

from dataclasses import dataclass
from typing import Literal

from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

from cpgclock.estimators.fitted_model import FittedModel
from cpgclock.estimators.method import Positive
from cpgclock.kernels.view import View
from cpgclock.models.base import Regressor, every_site
from cpgclock.models.linear import from_scikit_learn
from cpgclock.models.onnx_conversion import convert_estimator, require_skl2onnx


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

    def prepare(self) -> None:
        if self.kernel != "linear":
            require_skl2onnx(f"The kernel {self.kernel}")

    def stores_samples(self) -> bool:
        return self.kernel != "linear"

    def build(self, view: View) -> FittedModel:
        if self.kernel == "linear":
            estimator = SVR(kernel="linear", C=self.c or 1 / len(view), epsilon=self.epsilon)
            return from_scikit_learn(view, estimator)
        x, sd = view.imputed(every_site(view)), view.target.std() or 1.0
        estimator = SVR(C=(self.c or 1) * sd, epsilon=self.epsilon * sd)
        return convert_estimator(
            view, make_pipeline(StandardScaler(), estimator).fit(x, view.target), x
        )
