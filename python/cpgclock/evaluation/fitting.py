"""One method fitted within one fold."""

from dataclasses import dataclass, replace

import numpy as np
from pydantic import BaseModel

from cpgclock.clock.schema import MAX_SITES
from cpgclock.errors import InputError, NothingSelected
from cpgclock.evaluation.problem import Plan
from cpgclock.kernels.view import View
from cpgclock.models import MODELS, Auto, Regressor
from cpgclock.models.base import Fitted
from cpgclock.selection import Chain, Panel
from cpgclock.selection.base import parse_method

LADDER = (1, 2, 3, 5, 7, 10, 15, 20, 30)


@dataclass(frozen=True)
class Recipe:
    """A chain and a model, as text that any worker can parse."""

    name: str
    select: str
    model: str
    max_cpgs: int | None = None
    sites: tuple[int, ...] | None = None  # matrix rows that replace the chain
    ladder: bool = False  # also predict with panels of each size in LADDER

    def parse(self) -> tuple[Chain, Regressor]:
        """The `auto` model makes its own choice of sites, so it takes over a last `auto` step."""
        chain, model = Chain.parse(self.select), parse_method(str(self.model), MODELS, "model")
        if not isinstance(model, Auto):
            return chain.capped(self.max_cpgs), model
        caps = [self.max_cpgs, model.max_cpgs]
        if isinstance(last := chain.steps[-1], Panel):
            chain, caps = chain.without_last(), [*caps, last.size]
        return chain, Auto(min(filter(None, caps), default=None))


class Fit(BaseModel):
    """What a fold's work leaves. Estimates are for all samples, held out or not."""

    fitted: Fitted | None = None
    selected: list[int] = []  # matrix rows that the chain kept, or the model if it had them all
    estimates: list[float] = []
    ladder: dict[int, list[float]] = {}
    seconds: float = 0
    note: str = ""  # why there is no model
    failed: bool = False  # for another cause than that nothing was selected


def fit_fold(plan: Plan, fold: int, recipe: Recipe) -> Fit:
    chain, model = recipe.parse()
    view = plan.view(fold)
    start = view.memo.now()

    def estimates(fitted: Fitted) -> list[float]:
        return fitted.predict(plan.values(fitted.sites)).tolist()

    try:
        kept = view.narrow(chain.run(view) if recipe.sites is None else _among(view, recipe))
        fitted = model.build(kept)
    except InputError as error:
        mean = [float(view.target.mean())] * len(plan.rows)
        failed = not isinstance(error, NothingSelected)
        return Fit(estimates=mean, seconds=view.memo.now() - start, note=str(error), failed=failed)
    chose = len(kept) < len(view) and len(kept) <= MAX_SITES
    fit = Fit(
        fitted=fitted,
        selected=kept.sites.tolist() if chose else fitted.sites,
        estimates=estimates(fitted),
        seconds=view.memo.now() - start,
    )
    if recipe.ladder and isinstance(model, Auto) and fold >= 0:
        sizes = [size for size in LADDER if len(kept.forced) <= size <= len(kept)]
        fit.ladder = {size: estimates(replace(model, max_cpgs=size).build(kept)) for size in sizes}
    return fit


def _among(view: View, recipe: Recipe) -> np.ndarray:
    kept = np.flatnonzero(np.isin(view.sites, recipe.sites or ()))
    if not len(kept):
        raise NothingSelected(f"{recipe.select} keeps no site in any fold.")
    if recipe.max_cpgs:
        return kept[Panel(recipe.max_cpgs).choose(view.narrow(kept))]
    return kept
