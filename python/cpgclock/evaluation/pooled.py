"""The protocol of Li 2022: pool the sites that any fold chose, then cross-validate on them.

Every held-out sample has then had a say in the sites, so the result is optimistic.
"""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from cpgclock.errors import NothingSelected
from cpgclock.evaluation.fitting import FoldResult, Recipe
from cpgclock.evaluation.plan import ALL
from cpgclock.evaluation.running import Runner
from cpgclock.selection import Chain
from cpgclock.selection.consensus import Consensus


def pooled(runner: Runner, recipes: dict[Recipe, dict[int, FoldResult]]) -> list[Recipe]:
    """The recipes with their sites fixed. A lone consensus step votes on its members' pools."""
    voting = {
        recipe: step
        for recipe in recipes
        for step, *more in [Chain.parse(recipe.select).steps]
        if isinstance(step, Consensus) and not more
    }
    by_chain = {recipe.select: fits for recipe, fits in recipes.items()}
    members = dict.fromkeys(str(chain) for step in voting.values() for chain in step.chains())
    lacking = [Recipe(chain, chain, "elastic-net") for chain in members if chain not in by_chain]
    by_chain |= {r.select: fits for r, fits in zip(lacking, runner.fit(lacking), strict=True)}
    view, pools = runner.plan.view(ALL), {}
    for chain, fits in by_chain.items():
        chosen = [site for fold, fit in fits.items() if fold != ALL for site in fit.selected]
        pools[chain] = np.flatnonzero(np.isin(view.sites, chosen))

    def sites(recipe: Recipe) -> tuple[int, ...] | None:
        if recipe.select == "none":
            return None
        kept = pools[recipe.select]
        if step := voting.get(recipe):
            kept = kept[:0]
            with suppress(NothingSelected):
                votes = [pools[str(member)] for member in step.chains()]
                kept = step.combine(view, [pool for pool in votes if len(pool)])
        return tuple(view.sites[kept].tolist())

    return [replace(recipe, sites=sites(recipe)) for recipe in recipes]
