"""The comparisons that the two papers print."""

from dataclasses import dataclass, field
from typing import Any

from cpgclock.errors import InputError, unknown
from cpgclock.keywords import changed, checked_options
from cpgclock.options import FitOptions
from cpgclock.selection.consensus import LI_BORUTA
from cpgclock.spelling import option


@dataclass(frozen=True)
class Preset:
    rows: dict[str, tuple[str, str]]  # name: chain and model
    published: tuple[str, ...] = ()  # clocks that are scored as they are, for reference
    defaults: dict[str, Any] = field(default_factory=dict)

    def settle(self, options: FitOptions) -> FitOptions:
        """Return the options, with the paper's where the user gave none."""
        given = changed(FitOptions, options)
        no_holdout = {"holdout": None} if "folds" in given else {}
        return checked_options(FitOptions, self.defaults | no_holdout | given)


_LI_2022 = {
    "KBest 2000 then Boruta": "kbest:2000,boruta",
    "Union of all methods then Boruta": "union,boruta",
    "KBest 25": "kbest:25",
    "Boruta": "boruta",
    "%-RFE to 1500 then Boruta": "rfe:1500,boruta",
    "Elastic net, no selection": "none",
    "%-RFE to 100": "rfe:100",
    "Top 10 most frequent": "frequent:10",
    "Top 5 most frequent": "frequent:5",
    "%-RFE to 10000 then genetic": "rfe:10000,genetic",
    "SFM elastic net then Boruta": "sfm-elastic-net,boruta",
    "Genetic": "genetic",
    "SFM elastic net": "sfm-elastic-net",
    "%-RFE to 1500 then SFM": "rfe:1500,sfm-elastic-net",
    "SFM extra trees": "sfm-extra-trees",
    "SFM extra trees then Boruta": "sfm-extra-trees,boruta",
    "Neural network": "rfe:100,neural",
    "Intersection of all methods": "intersection",
    "Variance threshold": "variance",
}
_LI_MODEL = "elastic-net:tuned:standardise=false"
_ZHANG_2021 = ("linear", "svr", "bayesian-ridge", "lasso", "gradient-boosting")

PRESETS = {
    "li2022": Preset(
        {name: (chain.replace("boruta", LI_BORUTA), _LI_MODEL) for name, chain in _LI_2022.items()}
    ),
    "zhang2021": Preset(
        {model: ("pearson:0.6", model) for model in _ZHANG_2021},
        published=("horvath2013",),
        defaults={"holdout": 0.3, "max_missing": 29},
    ),
}


def choose_preset(name: str | None, chains: list[str], models: list[str]) -> Preset:
    """Return the named preset, with any `chains` or `models` in place of its own."""
    if name is not None and name not in PRESETS:
        raise unknown("preset", name, PRESETS)
    if not (name or chains or models):
        raise InputError(
            f"Give {option('preset', 'li2022')}, {option('preset', 'zhang2021')}, or the chains to "
            f"compare as {option('select')}."
        )
    base = PRESETS[name] if name else Preset({"auto": ("auto", "auto")})
    if not (chains or models):
        return base
    chains = chains or list(dict.fromkeys(chain for chain, _ in base.rows.values()))
    models = models or list(dict.fromkeys(model for _, model in base.rows.values()))
    rows = {
        chain if len(models) == 1 else model if len(chains) == 1 else f"{chain} with {model}": (
            chain,
            model,
        )
        for chain in chains
        for model in models
    }
    return Preset(rows, base.published, base.defaults)
