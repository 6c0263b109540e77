"""Ways to fit a clock to chosen sites. Each is a scikit-learn regressor."""

from cpgclock.models.auto import Auto
from cpgclock.models.base import Regressor
from cpgclock.models.boosting import GradientBoosting
from cpgclock.models.linear import BayesianRidge, ElasticNet, Lasso, Linear
from cpgclock.models.support_vector import SupportVector

MODELS: dict[str, type[Regressor]] = {
    "auto": Auto,
    "elastic-net": ElasticNet,
    "lasso": Lasso,
    "linear": Linear,
    "bayesian-ridge": BayesianRidge,
    "svr": SupportVector,
    "gradient-boosting": GradientBoosting,
}

__all__ = [
    "MODELS",
    "Auto",
    "BayesianRidge",
    "ElasticNet",
    "GradientBoosting",
    "Lasso",
    "Linear",
    "Regressor",
    "SupportVector",
]
