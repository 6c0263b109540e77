"""Ways to choose sites. Each is a scikit-learn selector and a step of a chain."""

from cpgclock.selection.base import Selector
from cpgclock.selection.boruta import Boruta
from cpgclock.selection.chain import STEPS, Chain
from cpgclock.selection.consensus import Frequent, Intersection, Union
from cpgclock.selection.filters import Everything, KBest, Pearson, Variance
from cpgclock.selection.from_model import ElasticNetSupport, FromElasticNet, FromExtraTrees
from cpgclock.selection.genetic import Genetic
from cpgclock.selection.listed import Listed
from cpgclock.selection.neural import Neural
from cpgclock.selection.panel import Panel
from cpgclock.selection.rfe import PercentRFE, PercentRFECV

STEPS.update(
    {
        "auto": Panel,
        "none": Everything,
        "kbest": KBest,
        "pearson": Pearson,
        "variance": Variance,
        "elastic-net": ElasticNetSupport,
        "rfe": PercentRFE,
        "rfecv": PercentRFECV,
        "sfm-elastic-net": FromElasticNet,
        "sfm-extra-trees": FromExtraTrees,
        "boruta": Boruta,
        "genetic": Genetic,
        "neural": Neural,
        "cpgs": Listed,
        "union": Union,
        "intersection": Intersection,
        "frequent": Frequent,
    }
)

__all__ = [
    "STEPS",
    "Boruta",
    "Chain",
    "ElasticNetSupport",
    "Everything",
    "Frequent",
    "FromElasticNet",
    "FromExtraTrees",
    "Genetic",
    "Intersection",
    "KBest",
    "Listed",
    "Neural",
    "Panel",
    "Pearson",
    "PercentRFE",
    "PercentRFECV",
    "Selector",
    "Union",
    "Variance",
]
