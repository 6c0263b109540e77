"""`auto`: the most accurate clock that we know how to make within a number of sites."""

from dataclasses import dataclass

from cpgclock.auto.blend import fit_auto
from cpgclock.estimators.fitted_model import FittedModel
from cpgclock.estimators.method import Count
from cpgclock.kernels.view import View
from cpgclock.models.base import Regressor


@dataclass(repr=False, eq=False)
class Auto(Regressor):
    """A smooth model and an inverted model of the sites given age, on a jointly chosen panel.

    With room for more sites than the panel has, an elastic net joins them.

    Args:
        max_cpgs: The most sites to use.

    Example:
        >>> from cpgclock.models import Auto
        >>> cohort = cpgclock.simulate(60, 50)
        >>> betas, ages = cohort.to_frame(), cohort.target().values
        >>> Auto(5).fit(betas, ages).score(betas, ages) > 0.8
        True
    """

    max_cpgs: Count | None = None

    def build(self, view: View) -> FittedModel:
        return fit_auto(view, self.max_cpgs)
