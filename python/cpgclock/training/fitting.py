"""One method fitted within one fold."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from pydantic import BaseModel

from cpgclock.clock.equation import MAX_SITES
from cpgclock.errors import InputError, NothingSelected
from cpgclock.estimators.fitted_model import FittedModel
from cpgclock.estimators.method import parse_method
from cpgclock.kernels.view import Memo, View
from cpgclock.models import MODELS, Auto, Regressor
from cpgclock.runtime import stream
from cpgclock.selection import Chain, Panel
from cpgclock.spelling import option
from cpgclock.training.fold_plan import ALL, FoldPlan

PANEL_SIZES = (1, 2, 3, 5, 7, 10, 15, 20, 30)


@dataclass(frozen=True)
class Recipe:
    """A chain and a model, as text that any worker can parse."""

    name: str
    select: str
    model: str
    max_cpgs: int | None = None
    sites: tuple[int, ...] | None = None  # matrix rows that replace the chain
    with_panel_sizes: bool = False  # also predict with panels of each of PANEL_SIZES
    has_skill: bool | None = None  # in place of the fit's own judgement

    def parse(self) -> tuple[Chain, Regressor]:
        """Return the chain and the model. The model `auto` takes over a last step `auto`."""
        chain, model = Chain.parse(self.select), parse_method(str(self.model), MODELS, "model")
        if not isinstance(model, Auto):
            return chain.capped(self.max_cpgs), model
        caps = [self.max_cpgs, model.max_cpgs]
        if isinstance(last := chain.steps[-1], Panel):
            chain, caps = chain.without_last(), [*caps, last.size]
        return chain, Auto(min(filter(None, caps), default=None))

    def check(self, allow_training_data: bool) -> None:
        """Refuse a recipe that cannot work, before any data is read."""
        model = self.parse()[1]
        model.prepare()
        if model.stores_samples() and not allow_training_data:
            raise InputError(
                f"The model {self.model} keeps training samples' values in the clock, for anyone "
                "who gets it to read. If that is acceptable, pass "
                f"{option('allow_training_data', True)}."
            )


class FoldResult(BaseModel):
    """What a fold's work leaves. Estimates are for all samples, held out or not."""

    model: FittedModel | None = None
    selected: list[int] = []  # matrix rows that the chain kept, or the model if it had them all
    estimates: list[float] = []
    by_panel_size: dict[int, list[float]] = {}  # the estimates with other numbers of sites
    seconds: float = 0
    note: str = ""  # why there is no model
    failed: bool = False  # for another cause than that nothing was selected


def fit_fold(plan: FoldPlan, fold: int, recipe: Recipe) -> FoldResult:
    """Select sites and fit the model on the fold's training samples alone."""
    chain, regressor = recipe.parse()
    view = plan.view(fold)
    if recipe.has_skill is not None:
        view = replace(view, has_skill=recipe.has_skill, memo=Memo())
    start = view.memo.now()

    def estimates(model: FittedModel) -> list[float]:
        values = plan.values(model.sites)
        if model.normalisation:  # every model of a fold has the same
            values = view.memo.get(("all curves",), partial(plan.curves, model.normalisation)).undo(
                values
            )
        return model.predict(values).tolist()

    try:
        kept = view.narrow(chain.run(view) if recipe.sites is None else _among(view, recipe))
        model = regressor.build(kept)
    except InputError as error:
        return FoldResult(
            estimates=[float(view.target.mean())] * len(plan.samples),
            seconds=view.memo.now() - start,
            note=str(error),
            failed=not isinstance(error, NothingSelected),
        )
    chain_chose = len(kept) < len(view) and len(kept) <= MAX_SITES
    result = FoldResult(
        model=model,
        selected=kept.sites.tolist() if chain_chose else model.sites,
        estimates=estimates(model),
        seconds=view.memo.now() - start,
    )
    if recipe.with_panel_sizes and isinstance(regressor, Auto) and fold != ALL:
        sizes = [size for size in PANEL_SIZES if len(kept.forced) <= size <= len(kept)]
        each = stream(lambda size: estimates(Auto(size).build(kept)), sizes[::-1])
        result.by_panel_size = dict(zip(sizes[::-1], each, strict=True))
    return result


def _among(view: View, recipe: Recipe) -> np.ndarray:
    kept = np.flatnonzero(np.isin(view.sites, recipe.sites or ()))
    if not len(kept):
        raise NothingSelected(f"{recipe.select} keeps no site in any fold.")
    if recipe.max_cpgs:
        return kept[Panel(recipe.max_cpgs).choose(view.narrow(kept))]
    return kept
