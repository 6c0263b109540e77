"""What `validate` makes of a sample sheet: the terms of its model, its people and its controls."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from cpgclock.analysis import cell_fractions
from cpgclock.analysis.formula import Term, parse_formula
from cpgclock.analysis.probe_values import probe_values
from cpgclock.analysis.sheet_checks import stated_ages
from cpgclock.data.cohort import Cohort
from cpgclock.data.join import join
from cpgclock.data.predictors import Predictor, read_predictor
from cpgclock.data.sheet import Sheet
from cpgclock.errors import InputError, some, warn
from cpgclock.io.sheets import frame_sheet
from cpgclock.keywords import as_list
from cpgclock.options import Column, ValidateOptions
from cpgclock.parsing.column_names import is_index
from cpgclock.spelling import option
from cpgclock.training.repeated_people import People, people_on_sheet

log = logging.getLogger("cpgclock")


@dataclass(frozen=True)
class Study:
    variables: dict[str, Predictor]  # by their names in the formula
    adjusting: list[Term]  # the covariates and the cell fractions
    tested: list[Term]
    cell_reference: str | None
    who: People
    controls: np.ndarray | bool
    controls_condition: str | None

    @property
    def clusters(self) -> str:
        return "people" if np.array_equal(*self.who) else "families"

    @property
    def adjusted_for(self) -> list[str]:
        return list(dict.fromkeys(self.variables[name].name for (name,) in self.adjusting))

    def groups(self) -> Any:
        """Return each sample's levels of the tested categories, or else its first tested number."""
        names = dict.fromkeys(name for term in self.tested for name in term)
        tested = [self.variables[name] for name in names]
        labels = [variable.labels() for variable in tested if variable.levels]
        if not labels:
            return tested[0].values
        return [", ".join(row) if all(row) else "unknown" for row in zip(*labels, strict=True)]


def read_study(cohort: Cohort, options: ValidateOptions, ages: Column | None) -> Study:
    """Return the model's terms beside the age, and who the samples are."""
    given = [pair for wanted in as_list(options["covariates"]) for pair in _columns(cohort, wanted)]
    covariates = [name for name, _ in given]
    tested, cells, categories = _tested(cohort, options)
    names = covariates + (list(cells) if options["by"] is not None else [])
    if len(set(names)) < len(names):
        raise InputError(f"A column is in the model twice, among {some(names, 10)}.")
    baselines = _baselines(options, list(cells))
    cells = {name: sheet.columns[name] for name, sheet in given} | cells
    categories |= {name for name, sheet in given if name in sheet.categories}
    categories |= {_among(cells, name) for name in as_list(options["categories"])}
    variables = {
        name: read_predictor(cohort, name, texts, categories, baselines.get(name))
        for name, texts in cells.items()
    }
    for name, variable in variables.items():
        if lacking := np.isnan(variable.values).sum():
            warn(
                f"{lacking} of {len(cohort)} samples have no {name!r}, and are left out of the "
                "model."
            )
    if slopes := [name for name, variable in variables.items() if not variable.levels]:
        advice = f"{option('categories')} makes one a category."
        log.info("Fitted as a slope: %s. %s", some(slopes, 10), advice)
    controls: np.ndarray | bool = True
    if options["controls"]:
        controls = np.isin(cohort.positions, cohort.where(options["controls"]).positions)
    fractions, reference = _cell_terms(cohort, options, ages)
    return Study(
        variables=variables | fractions,
        adjusting=[(name,) for name in (*covariates, *fractions)],
        tested=tested,
        cell_reference=reference,
        who=people_on_sheet(cohort, np.arange(len(cohort)), options["group"]),
        controls=controls,
        controls_condition=options["controls"],
    )


def _tested(
    cohort: Cohort, options: ValidateOptions
) -> tuple[list[Term], dict[str, list[str]], set[str]]:
    """Return the terms of `by` or `formula`, their variables' cells, and which are categories."""
    by, sheet = options["by"], cohort.sheet
    if by is not None and options["formula"] is not None:
        raise InputError(f"Give {option('by')} or {option('formula')}, and not both.")
    if by is not None and not isinstance(by, str):
        name = str(getattr(by, "name", None) or "group")
        is_category = name in sheet.categories or str(getattr(by, "dtype", "")) == "category"
        return [(name,)], {name: cohort.cells(by)}, {name} if is_category else set()
    terms: list[Term] = [] if by is None else [(by,)]
    categories: set[str] = set()
    if options["formula"] is not None:
        terms, categories = parse_formula(options["formula"])
    terms = [tuple(dict.fromkeys(map(sheet.require, term))) for term in terms]
    cells = {name: cohort.cells(name) for term in terms for name in term}
    return terms, cells, {*map(sheet.require, categories), *sheet.categories & cells.keys()}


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


def _among(names: Iterable[str], wanted: str) -> str:
    return Sheet("the model", {name: [] for name in names}).require(wanted)


def _baselines(options: ValidateOptions, tested: list[str]) -> dict[str, str]:
    """Return the baseline that the user gave a tested column, also by naming the controls."""
    column, _, value = (options["controls"] or "").partition("=")
    baselines = {
        name: value.strip("= ") for name in tested if name.lower() == column.strip().lower()
    }
    for text in as_list(options["baseline"]):
        if not tested:
            raise InputError(f"{option('baseline')} needs {option('by')} or {option('formula')}.")
        column, is_pair, level = text.partition("=")
        if is_pair and (options["by"] is None or column == tested[0]):
            baselines[_among(tested, column.strip())] = level.strip()
        elif len(tested) == 1:
            baselines[tested[0]] = text
        else:
            example = option("baseline", f"{tested[0]}={text}")
            raise InputError(f"The formula has several columns. Name one, as in {example}.")
    return baselines


def _cell_terms(
    cohort: Cohort, options: ValidateOptions, ages: Column | None
) -> tuple[dict[str, Predictor], str | None]:
    """Return every fraction but the largest, since together they come near a constant."""
    if not options["adjust_cells"]:
        if options["cell_reference"] is not None:
            raise InputError(f"{option('cell_reference')} needs {option('adjust_cells', True)}.")
        return {}, None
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
    terms = {f"cells_{name}": Predictor("cell fractions", kept[name].to_numpy()) for name in kept}
    return terms, reference.describe()
