"""Quality control: whether the samples are the ones that the sheet says."""

from dataclasses import dataclass
from typing import Any, Unpack

import numpy as np
import pandas as pd

from cpgclock.analysis import cells
from cpgclock.analysis.age_outliers import AgeCheck, check_ages
from cpgclock.analysis.duplicates import find_duplicates
from cpgclock.analysis.overview import overview
from cpgclock.analysis.sex import FEMALE, MALE, UNDETERMINED, infer_sex
from cpgclock.analysis.tissue import likeliest_tissue, tissue_means
from cpgclock.clock.catalogue import catalogue
from cpgclock.clock.status import UNUSUAL, has_flag
from cpgclock.data.cohort import Cohort
from cpgclock.data.covariates import covariate
from cpgclock.data.names import is_age, site_keys
from cpgclock.data.scales import check_scale
from cpgclock.data.targets import Target, has_ages
from cpgclock.data.units import DAYS, is_gestational
from cpgclock.errors import InputError, warn
from cpgclock.evaluation.people import PERSON_OR_FAMILY, numbered, subject_columns
from cpgclock.formats import to_csv
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import checked, takes_options
from cpgclock.options import Data, QcOptions, Scoring
from cpgclock.report import quality
from cpgclock.spelling import option
from cpgclock.tasks import methods
from cpgclock.tasks.choosing import Chosen, Clocks, choose
from cpgclock.tasks.result import Result, noting_inputs
from cpgclock.tasks.score import score_cohort


@dataclass(repr=False)
class Checked(Result):
    """A cohort's quality control.

    Attributes:
        results: A row for each sample, as in `qc.csv`. A check that could not be made is empty.
        cells: Each sample's fraction of each cell type.
        findings: What was found, and what could not be checked, as sentences.
        methods: A paragraph on what was done.
        report: The HTML page.

    Example:
        >>> cpgclock.qc(cpgclock.simulate(60, 200)).results["sex"][0]
        'undetermined'
    """

    FILES = ("qc.csv", "cells.csv", "methods.txt", "report.html")

    results: pd.DataFrame
    cells: pd.DataFrame
    methods: str
    _cohort_name: str
    _unit: str

    def __repr__(self) -> str:
        return "\n".join(self.findings)

    @property
    def findings(self) -> list[str]:
        return quality.findings(self.results, self.cells)

    @property
    def report(self) -> str:
        return quality.page(self._cohort_name, self.results, self.cells, self._unit, self.methods)

    def files(self) -> dict[str, str | bytes]:
        contents = to_csv(self.results), to_csv(self.cells), self.methods + "\n", self.report
        return dict(zip(self.FILES, contents, strict=True))


@takes_options
@noting_inputs
def qc(data: Data, clocks: Clocks | None = None, **options: Unpack[QcOptions]) -> Checked:
    """Check each sample's sex, identity, age and tissue, and estimate its cell fractions.

    Args:
        data: A `Cohort`, a path or a DataFrame, or a list of them.
        clocks: The clocks to check ages with, if not the published ones that fit each sample.

    Returns:
        A row for each sample, and the cell fractions.

    Example:
        >>> betas = cpgclock.simulate(60, 200).to_frame()
        >>> betas.loc["again"] = betas.iloc[0]
        >>> cpgclock.qc(betas).results["duplicate_of"][0]
        'again'
    """
    cohort = open_cohort(data, options, target=options["target"])
    wanted = "age" if options["target"] is None else options["target"]
    has_target = options["target"] is not None or has_ages(cohort.sheet)
    target = cohort.target(wanted, options["unit"]) if has_target else None
    ages = target.values if target else np.full(len(cohort), np.nan)
    reference = cells.choose_reference(options["cell_reference"], cohort, target)
    tissues, saliva = tissue_means(), cells.shipped("saliva")
    lists = [site_keys(sites) for sites in (reference.sites, list(tissues.index), saliva.sites)]
    sites = pd.Index([site for own in lists for site in own]).unique()
    betas, found = overview(cohort, list(sites))
    scale = "beta" if cohort.scale == "raw" else cohort.scale
    check_scale(found.variable_values.T, scale, cohort.name, cohort.samples)
    at_cells, at_tissues, at_saliva = (betas[:, sites.get_indexer(own)] for own in lists)

    sexes, ratio = infer_sex(found)
    person, basis = find_duplicates(found, ages)
    age_check, scored = _check_ages(cohort, target, clocks)
    fractions, misfit = cells.fractions(reference, at_cells)
    stated = _stated_sex(cohort)
    columns = {
        "sample": cohort.samples,
        "sex": sexes,
        "stated_sex": stated,
        "sex_mismatch": _where_known(
            sexes != stated, (stated != "") & (np.array(sexes) != UNDETERMINED)
        ),
        "x_ratio": ratio,
        "duplicate_of": _others(cohort.samples, person),
        "duplicate_on_sheet": _on_sheet(cohort, person),
        "age": ages,
        "clock_age": age_check.clock_age,
        "age_outlier": _where_known(age_check.is_outlier, ~np.isnan(age_check.clock_age + ages)),
        "likely_swap": [
            "; ".join(cohort.samples[at] for at in own[:3]) for own in age_check.partners
        ],
        "missing": found.missing,
        "tissue": likeliest_tissue(tissues, at_tissues, saliva, at_saliva),
        "cell_misfit": misfit,
    }
    results = pd.DataFrame(columns)
    fractions.insert(0, "sample", cohort.samples, allow_duplicates=True)
    text = methods.quality_control(results, basis, scored, reference.describe())
    return Checked(results, fractions, text, cohort.name, target.unit if target else "years")


def _where_known(flags: Any, known: np.ndarray) -> Any:
    return pd.Series(flags, dtype="boolean").where(known)


def _others(samples: list[str], person: np.ndarray) -> list[str]:
    """For each sample, the first few others of its person."""
    members = pd.Series(samples).groupby(person).agg(lambda own: list(own[:11]))
    return [
        "; ".join([x for x in members[own] if x != sample][:10])
        for sample, own in zip(samples, person, strict=True)
    ]


def _on_sheet(cohort: Cohort, person: np.ndarray) -> Any:
    """Whether a column of subjects or twins joins each sample with all its duplicates."""
    joined = np.zeros(len(cohort), bool)
    for _, labels in subject_columns(cohort, np.arange(len(cohort)), PERSON_OR_FAMILY):
        joined |= pd.Series(numbered(labels)).groupby(person).transform("nunique") == 1
    return _where_known(joined, np.bincount(person)[person] > 1)


def _stated_sex(cohort: Cohort) -> np.ndarray:
    """Codes such as 1 and 2 are not guessed at."""
    female = np.full(len(cohort), np.nan)
    if any(map(cohort.sheet.find, ("sex", "gender", "female"))):
        try:
            female = covariate(cohort, "female")
        except InputError as error:
            warn(f"{error} Sex is not checked against the sheet.")
    return np.select([female == 1, female == 0], [FEMALE, MALE], "")


def _check_ages(
    cohort: Cohort, target: Target | None, clocks: Clocks | None
) -> tuple[AgeCheck, list[Any]]:
    """A published clock has no say on a sample that is `unusual` to it, or outside its ages."""
    if not target and clocks is not None:
        raise InputError(f"There are no ages to check. Give a sheet with {option('samples')}.")
    if not target:
        return check_ages(np.full(len(cohort), np.nan), {}), []
    chosen = choose(clocks) if clocks is not None else _clocks_of_age(target)
    try:
        scored = score_cohort(cohort, chosen, checked(Scoring, {})).scored if chosen else []
    except InputError:
        if clocks is not None:
            raise
        scored = []
    estimates = {}
    for own in scored:
        spec, found = own.clock.spec, own.outputs
        if spec.unit != target.unit and not {spec.unit, target.unit} <= DAYS.keys():
            if own.is_named:
                raise InputError(
                    f"{own.label} gives {spec.unit}, and the ages are in {target.unit}."
                )
            continue
        factor = 1 if spec.unit == target.unit else DAYS[spec.unit] / DAYS[target.unit]
        low, high = factor * np.array(spec.age_range or (-np.inf, np.inf))
        is_meant = np.mean((target.values < low) | (target.values > high)) < 0.5
        has_say = own.is_named | (is_meant & ~has_flag(found.status, UNUSUAL))
        estimates[own.label] = np.where(has_say, factor * found.estimate, np.nan)
    check = check_ages(target.values, estimates)
    return check, [own for own in scored if own.label in check.used]


def _clocks_of_age(target: Target) -> list[Chosen]:
    kind = (
        "gestational age"
        if is_gestational(target.name) or target.unit == "weeks"
        else "chronological age"
    )
    listed = catalogue(target=kind)["id"] if is_age(target.name) or target.unit in DAYS else []
    return [own._replace(is_named=False) for own in choose(listed)] if listed else []
