"""What `validate` makes of a sample sheet: the terms of its model, its people and its controls."""

import logging
from dataclasses import dataclass
from typing import Any

import numpy as np

from cpgclock.analysis import cell_fractions
from cpgclock.analysis.probe_values import probe_values
from cpgclock.analysis.sheet_checks import stated_ages
from cpgclock.data.cohort import Cohort
from cpgclock.data.join import join
from cpgclock.data.predictors import Predictor, as_number, as_predictor
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, unknown, warn
from cpgclock.io.sheets import frame_sheet
from cpgclock.keywords import as_list
from cpgclock.options import Column, ValidateOptions
from cpgclock.parsing.column_names import is_index
from cpgclock.parsing.numbers import is_missing, is_number
from cpgclock.spelling import option
from cpgclock.training.repeated_people import People, people_on_sheet

MOST_LEVELS = 1000
MOST_NUMBERED_LEVELS = 10  # with more numbers, a word among them is a slip, such as >40

log = logging.getLogger("cpgclock")


@dataclass(frozen=True)
class Study:
    by: Predictor | None
    covariates: list[Predictor]
    cell_terms: list[Predictor]
    cell_reference: str | None
    who: People
    has_ages: bool
    controls: np.ndarray | bool
    controls_condition: str | None

    @property
    def people(self) -> np.ndarray | None:
        """Return a number for each sample's person or family, if any has several samples."""
        return self.who.family if self.who.family.max() + 1 < len(self.who.family) else None

    @property
    def clusters(self) -> str:
        return "people" if np.array_equal(*self.who) else "families"

    @property
    def adjusted_for(self) -> list[str]:
        names = [term.name for term in self.covariates]
        return [*names, "cell fractions"] if self.cell_terms else names

    @property
    def terms(self) -> list[Predictor]:
        return self.covariates + self.cell_terms


def read_study(
    cohort: Cohort, options: ValidateOptions, ages: Column | None, has_ages: bool
) -> Study:
    """Return the model's terms beside the age, and who the samples are."""
    columns = [pair for given in as_list(options["covariates"]) for pair in _columns(cohort, given)]
    categories = {name for name, sheet in columns if name in sheet.categories}
    names, by, by_name = [name for name, _ in columns], options["by"], ""
    if by is not None:
        is_name = isinstance(by, str)
        by_name = (
            cohort.sheet.require(str(by)) if is_name else str(getattr(by, "name", None) or "group")
        )
        names.append(by_name)
        if by_name in cohort.sheet.categories or str(getattr(by, "dtype", "")) == "category":
            categories.add(by_name)
    categories |= _declared(names, as_list(options["categories"]))
    if len(set(names)) < len(names):
        raise InputError(f"A column is in the model twice, among {some(names, 10)}.")
    covariates = [_term(cohort, name, sheet.columns[name], categories) for name, sheet in columns]
    baseline = _baseline(options, by_name)
    tested = None if by is None else _term(cohort, by_name, cohort.cells(by), categories, baseline)
    if slopes := [term.name for term in [*covariates, tested] if term and term.baseline is None]:
        advice = f"{option('categories')} makes one a category."
        log.info("Fitted as a slope: %s. %s", some(slopes, 10), advice)
    controls: np.ndarray | bool = True
    if options["controls"]:
        controls = np.isin(cohort.positions, cohort.where(options["controls"]).positions)
    cells, reference = _cell_terms(cohort, options, ages)
    who = people_on_sheet(cohort, np.arange(len(cohort)), options["group"])
    return Study(tested, covariates, cells, reference, who, has_ages, controls, options["controls"])


def _columns(cohort: Cohort, given: Any) -> list[tuple[str, Sheet]]:
    """Return a column of the cohort's sheet, or each column of a table that is joined by id."""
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


def _term(
    cohort: Cohort, name: str, cells: list[str], categories: set[str], baseline: str | None = None
) -> Predictor:
    column = cohort.coded(name, cells)
    texts = column.known_cells()
    words = sorted(text for text in set(texts) if not is_number(text) and not is_missing(text))
    numbers = set(filter(is_number, texts))
    if words and len(numbers) > max(MOST_NUMBERED_LEVELS, len(words)) and name not in categories:
        raise InputError(
            f"{name!r} holds numbers, and also {some(words)}. Correct those, name one that means "
            f"unknown with {option('missing_code')}, or pass {option('categories', name)}."
        )
    if len(words) > MOST_LEVELS:
        raise InputError(f"{name!r} has over {MOST_LEVELS:,} levels, too many for a category.")
    term = as_predictor(name, texts, categories, baseline)
    if term.baseline is None:
        column.refuse_unsettled(term.columns[:, 0])
    if baseline and baseline.lower() != (term.baseline or "").lower():
        raise unknown(f"level of {name}", baseline, [term.baseline or "", *term.levels[:30]])
    if (lacking := np.isnan(term.columns[:, 0]).sum()) == len(texts):
        raise InputError(f"{name!r} has no value for any sample.")
    if lacking:
        warn(f"{lacking} of {len(texts)} samples have no {name!r}, and are left out of the model.")
    return term


def _cell_terms(
    cohort: Cohort, options: ValidateOptions, ages: Column | None
) -> tuple[list[Predictor], str | None]:
    """Return every fraction but the largest, since together they come near a constant."""
    if not options["adjust_cells"]:
        if options["cell_reference"] is not None:
            raise InputError(f"{option('cell_reference')} needs {option('adjust_cells', True)}.")
        return [], None
    reference = cell_fractions.choose_reference(
        options["cell_reference"], cohort, stated_ages(cohort, ages)
    )
    values = probe_values(cohort, reference.sites, options["manifest"])
    fractions, misfit = cell_fractions.fractions(reference, values)
    if (lacking := fractions.iloc[:, 0].isna()).all():
        cause = "these samples are not its tissue"
        if np.isnan(misfit).all():
            most = (~np.isnan(values.betas)).sum(axis=1).max()
            cause = f"the data has {most} of the {reference.least_sites} sites needed"
        raise InputError(
            f"There are no cell fractions from {reference.describe()}: {cause}. Choose another "
            f"with {option('cell_reference')}, or give your own as {option('covariates')}."
        )
    if lacking.any():
        names = [cohort.samples[at] for at in np.flatnonzero(lacking)]
        warn(f"{some(names)} have no cell fractions, and are left out of the model.")
    kept = fractions.drop(columns=fractions.mean().idxmax())
    terms = [as_number(str(name), shares.to_numpy()) for name, shares in kept.items()]
    return terms, reference.describe()
