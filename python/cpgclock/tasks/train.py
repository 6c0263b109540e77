"""Training one clock."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Unpack

import pandas as pd

from cpgclock.api.clock import Clock
from cpgclock.api.result import Result, files_of_clocks, noting_inputs
from cpgclock.clock.format.spec import Spec
from cpgclock.data.cohort import Cohort
from cpgclock.errors import warn
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import changed, takes_options
from cpgclock.options import Column, Data, Describing, FitOptions, TrainOptions
from cpgclock.report import methods, pages
from cpgclock.runtime import threads
from cpgclock.serialising import to_csv, to_json
from cpgclock.training.cross_validation import CrossValidation
from cpgclock.training.fitting import Recipe
from cpgclock.training.folds import Design
from cpgclock.training.for_depth.run import is_for_depth, train_for_depth
from cpgclock.training.metrics import cautions
from cpgclock.training.out_of_fold import OutOfFold
from cpgclock.training.runner import Runner
from cpgclock.training.site_table import site_table
from cpgclock.training.training_overlap import TRAINED_ON
from cpgclock.training.training_set import TrainingSummary, prepare

BY_COHORT, BY_DEPTH = "cohorts.csv", "depths.csv"


@dataclass(repr=False)
class Trained(Result):
    """A clock, with its accuracy from nested cross-validation.

    Attributes:
        clock: Fitted to all the samples.
        metrics: `n_cpgs`, `mae`, `median_ae`, `rmse`, `r2`, `pearson_r2` and more.
        predictions: `sample, actual, estimate, lower, upper`, each from the fold that held it out.
        cpgs: Each site, the share of folds that used it, and the sites most like it.
        ladder: The mean absolute error of the `auto` model with other numbers of sites.
        depths: For a clock for shallow sequencing, its error and interval at each depth.
        cohorts: The errors within each cohort, where there are several.
        methods: A paragraph on what was done.
        report: The HTML page.

    Example:
        >>> result = cpgclock.train(cpgclock.simulate(60, 50), max_cpgs=3, folds=3)
        >>> list(result.predictions)
        ['sample', 'actual', 'estimate', 'lower', 'upper']
    """

    FILES = (
        "clock.yaml",
        "clock.onnx",
        "metrics.json",
        "predictions.csv",
        "cpgs.csv",
        "report.html",
        TRAINED_ON,
    )

    clock: Clock
    metrics: dict[str, Any]
    predictions: pd.DataFrame
    cpgs: pd.DataFrame
    ladder: pd.DataFrame
    depths: pd.DataFrame
    cohorts: pd.DataFrame
    _summary: TrainingSummary
    _top_sites: pd.DataFrame  # their values, indexed by the target

    def __repr__(self) -> str:
        metrics, unit = self.metrics, self.clock.spec.unit
        return (
            f"{metrics['n_cpgs']} sites, mean absolute error {metrics['mae']:.2f} {unit} and "
            f"R² {metrics['r2']:.3f} in nested cross-validation"
        )

    @property
    def methods(self) -> str:
        return methods.training(self._summary, [self.clock.spec])

    @cached_property
    def report(self) -> str:
        tables = (
            self.predictions,
            self.cpgs,
            self.ladder,
            self.depths,
            self.cohorts,
            self._top_sites,
        )
        return pages.training(self._summary, self.clock.spec, self.metrics, *tables, self.methods)

    def _clocks(self) -> list[Clock]:
        return [self.clock]

    def files(self) -> dict[str, str | bytes]:
        return files_of_clocks({"clock.yaml": self.clock}) | {
            "metrics.json": to_json(self.metrics),
            "predictions.csv": to_csv(self.predictions),
            "cpgs.csv": to_csv(self.cpgs),
            "report.html": self.report,
            **({BY_COHORT: to_csv(self.cohorts)} if len(self.cohorts) else {}),
            **({BY_DEPTH: to_csv(self.depths)} if len(self.depths) else {}),
        }


@takes_options
@noting_inputs
def train(
    data: Data,
    target: Column | None = None,
    *,
    select: str = "auto",
    model: str = "auto",
    **options: Unpack[TrainOptions],
) -> Trained:
    """Choose sites, fit a clock, and measure it by nested cross-validation.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them to merge.
        target: The column to predict (by default `age`), or its values.
        select: A chain of selection steps, such as `kbest:2000,boruta`.
        model: A model's name, with any settings, such as `svr:kernel=rbf`.

    Returns:
        The clock, with its metrics and its out-of-fold predictions.

    Example:
        >>> cohort = cpgclock.simulate(60, 50)
        >>> cpgclock.train(cohort, max_cpgs=3, folds=3).clock
        <Clock clock: 3 sites, age in years>
    """
    target = "age" if target is None else target
    recipe = Recipe("clock", select, model, options["max_cpgs"], with_panel_sizes=True)
    recipe.check(options["allow_training_data"])
    cohort = open_cohort(data, options, target=target)
    cohort.target(target, options["unit"])  # a fault of the sheet is told before the reads are read
    with threads(options["jobs"]):
        if not is_for_depth(cohort, recipe, options):
            return train_on(cohort, target, recipe, options)
        validation = train_for_depth(cohort, target, options)
        spec = validation.clock(changed(Describing, options))
    return _trained(validation, spec, validation.site_table(spec), [], validation.error_by_depth())


def train_on(cohort: Cohort, target: Column, recipe: Recipe, options: FitOptions) -> Trained:
    with threads(options["jobs"]):
        training = prepare(cohort, target, options, Design.of(options))
        with Runner(training, options) as runner:
            [results] = runner.fit([recipe], strict=True)
        validation = CrossValidation(training, recipe, results)
        spec = validation.clock(changed(Describing, options))
        sites = site_table(validation, spec)
    return _trained(validation, spec, sites, validation.error_by_panel_size(), [])


def _trained(validation: OutOfFold, spec: Spec, sites: Any, ladder: Any, depths: Any) -> Trained:
    for caution in cautions(validation.metrics):
        warn(caution)
    sites, training = pd.DataFrame(sites), validation.training
    values = pd.DataFrame(validation.values, training.plan.target, spec.sites)
    return Trained(
        Clock(spec, validation.trained_on()),
        validation.metrics,
        pd.DataFrame(validation.predictions),
        sites,
        pd.DataFrame(ladder),
        pd.DataFrame(depths),
        pd.DataFrame(validation.by_cohort()),
        training.summary(),
        values[sites["cpg"][: pages.TOP_SITES]],
    )
