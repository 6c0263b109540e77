"""What `validate` makes of a sample sheet: the terms of its model, its people and its controls."""

import logging
from dataclasses import dataclass
from typing import Any

import numpy as np

from cpgclock.analysis import cell_fractions
from cpgclock.analysis.overview import as_betas
from cpgclock.data.cohort import Cohort
from cpgclock.data.join import join
from cpgclock.data.predictors import Predictor, as_number, as_predictor
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, unknown, warn
from cpgclock.io.sheets import frame_sheet
from cpgclock.keywords import as_list
from cpgclock.options import ValidateOptions
from cpgclock.parsing.column_names import is_index
from cpgclock.parsing.numbers import is_number
from cpgclock.spelling import option
from cpgclock.training.repeated_people import PERSON, numbered, subject_columns

MOST_LEVELS = 1000

log = logging.getLogger("cpgclock")


@dataclass(frozen=True)
class Study:
    by: Predictor | None
    covariates: list[Predictor]
    cell_terms: list[Predictor]
    cell_reference: str | None
    people: np.ndarray | None  # a number for each sample, if anyone has several
    controls: np.ndarray | bool
    controls_condition: str | None

    @property
    def adjusted_for(self) -> list[str]:
        return [term.name for term in self.covariates] + ["cell fractions"] * bool(self.cell_terms)

    @property
    def terms(self) -> list[Predictor]:
        return self.covariates + self.cell_terms


def read_study(cohort: Cohort, options: ValidateOptions) -> Study:
    columns = [pair for given in as_list(options["covariates"]) for pair in _columns(cohort, given)]
    categories = {name for name, sheet in columns if name in sheet.categories}
    by = options["by"]
    by_name = (
        cohort.sheet.require(by) if isinstance(by, str) else getattr(by, "name", None) or "group"
    )
    names = [name for name, _ in columns] + [str(by_name)] * (by is not None)
    categories |= _declared(names, as_list(options["categories"])) | (
        cohort.sheet.categories & {by_name}
    )
    categories |= (
        {by_name} if getattr(getattr(by, "dtype", None), "name", "") == "category" else set()
    )
    if len(set(names)) < len(names):
        raise InputError(f"A column is in the model twice, among {some(names, 10)}.")
    covariates = [_term(name, sheet.columns[name], categories, None) for name, sheet in columns]
    baseline = _baseline(options, by_name)
    term = None if by is None else _term(str(by_name), cohort.cells(by), categories, baseline)
    if numbers := [
        own.name for own in [*covariates, *as_list(term and [term])] if own.baseline is None
    ]:
        log.info(
            "Fitted as a slope: %s. %s makes one a category.",
            some(numbers, 10),
            option("categories"),
        )
    controls: np.ndarray | bool = True
    if options["controls"]:
        controls = np.isin(cohort.positions, cohort.where(options["controls"]).positions)
    cell_terms, reference = _cell_terms(cohort, options)
    people = _people(cohort, options["group"])
    return Study(term, covariates, cell_terms, reference, people, controls, options["controls"])


def _columns(cohort: Cohort, given: Any) -> list[tuple[str, Sheet]]:
    """A column of the cohort's sheet, or each column of a table that is joined to it by id."""
    if isinstance(given, str):
        return [(cohort.sheet.require(given), cohort.sheet)]
    if not hasattr(given, "iloc"):
        raise InputError(
            f"{option('covariates')} takes columns' names, or a table with sample ids."
        )
    frame = given if given.ndim == 2 else given.to_frame(given.name or "covariate")
    sheet, ids = join(frame_sheet(frame, "the covariates"), cohort.samples, None)
    return [
        (str(name), sheet) for name in frame.columns if str(name) != ids and not is_index(str(name))
    ]


def _declared(names: list[str], given: list[str]) -> set[str]:
    sheet = Sheet("the model", {name: [] for name in names})
    return {sheet.require(name) for name in given}


def _baseline(options: ValidateOptions, by_name: Any) -> str | None:
    if options["baseline"] is not None and options["by"] is None:
        raise InputError(f"{option('baseline')} needs {option('by')}.")
    column, _, value = (options["controls"] or "").partition("=")
    are_a_level = column.strip().lower() == str(by_name).lower()
    return options["baseline"] or (value.strip("= ") if are_a_level else None)


def _term(name: str, texts: list[str], categories: set[Any], baseline: str | None) -> Predictor:
    if len(set(texts)) > MOST_LEVELS and not all(map(is_number, filter(None, texts))):
        raise InputError(f"{name!r} has over {MOST_LEVELS:,} levels, too many for a category.")
    term = as_predictor(name, texts, categories, baseline)
    if baseline and baseline.lower() != (term.baseline or "").lower():
        raise unknown(f"level of {name}", baseline, [term.baseline or "", *term.levels[:30]])
    if (lacking := np.isnan(term.columns[:, 0]).sum()) == len(texts):
        raise InputError(f"{name!r} has no value for any sample.")
    if lacking:
        warn(f"{lacking} of {len(texts)} samples have no {name!r}, and are left out of the model.")
    return term


def _cell_terms(cohort: Cohort, options: ValidateOptions) -> tuple[list[Predictor], str | None]:
    """Every fraction but the largest, since together they come near a constant."""
    if not options["adjust_cells"]:
        if options["cell_reference"] is not None:
            raise InputError(f"{option('cell_reference')} needs {option('adjust_cells', True)}.")
        return [], None
    ages = cohort.target(options["target"])
    reference = cell_fractions.choose_reference(options["cell_reference"], cohort, ages)
    betas, present = cohort.take(reference.sites)
    fractions, misfit = cell_fractions.fractions(reference, as_betas(betas))
    if (lacking := fractions.iloc[:, 0].isna()).all():
        cause = "these samples are not its tissue"
        if np.isnan(misfit).all():
            cause = f"the data has {present.sum()} of the {reference.least_sites} sites needed"
        raise InputError(
            f"There are no cell fractions from {reference.describe()}: {cause}. Choose another "
            f"with {option('cell_reference')}, or give your own as {option('covariates')}."
        )
    if lacking.any():
        names = [cohort.samples[at] for at in np.flatnonzero(lacking)]
        warn(f"{some(names)} have no cell fractions, and are left out of the model.")
    kept = fractions.drop(columns=fractions.mean().idxmax())
    return [
        as_number(str(name), own.to_numpy()) for name, own in kept.items()
    ], reference.describe()


def _people(cohort: Cohort, group: Any) -> np.ndarray | None:
    """By `group` or else, since repeats would make p-values too small, by a column of subjects."""
    if group is not None:
        return numbered(cohort.labels(group))
    for head, labels in subject_columns(cohort, np.arange(len(cohort)), PERSON):
        if len(set(labels)) < len(labels):
            log.info("Samples with the same %r are taken as one person's.", head)
            return numbered(labels)
    return None
