"""Quality control: whether the samples are the ones that the sheet says."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
import pandas as pd

from cpgclock.analysis import cell_fractions
from cpgclock.analysis.duplicates import find_duplicates
from cpgclock.analysis.overview import overview
from cpgclock.analysis.sex import UNDETERMINED, infer_sex
from cpgclock.analysis.sheet_checks import (
    ages_against_clocks,
    duplicates_of,
    joined_on_sheet,
    stated_ages,
    stated_sex,
    where_known,
)
from cpgclock.analysis.tissue import likeliest_tissue, tissue_means
from cpgclock.api.result import Result, noting_inputs
from cpgclock.data.scales import check_scale
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import takes_options
from cpgclock.options import Data, QcOptions
from cpgclock.parsing.site_names import site_keys
from cpgclock.report import methods, quality
from cpgclock.scoring.clock_choice import Clocks
from cpgclock.serialising import to_csv


@dataclass(repr=False)
class Checked(Result):
    """A cohort's quality control.

    Attributes:
        results: A row for each sample, as in `qc.csv`. A check that could not be made is empty.
        cells: Each sample's fraction of each cell type.
        findings: What was seen, and what could not be checked, as sentences.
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
    target = stated_ages(cohort, options["target"], options["unit"])
    ages = target.values if target else np.full(len(cohort), np.nan)
    reference = cell_fractions.choose_reference(options["cell_reference"], cohort, target)
    tissues, saliva = tissue_means(), cell_fractions.shipped("saliva")
    lists = [site_keys(sites) for sites in (reference.sites, list(tissues.index), saliva.sites)]
    sites = pd.Index([site for listed in lists for site in listed]).unique()
    betas, summary = overview(cohort, list(sites))
    scale = "beta" if cohort.scale == "raw" else cohort.scale
    check_scale(summary.variable_values.T, scale, cohort.name, cohort.samples)
    at_cells, at_tissues, at_saliva = (betas[:, sites.get_indexer(listed)] for listed in lists)

    sexes, ratio = infer_sex(summary)
    person, basis = find_duplicates(summary, ages)
    age_check, scored = ages_against_clocks(cohort, target, clocks)
    fractions, misfit = cell_fractions.fractions(reference, at_cells)
    stated = stated_sex(cohort)
    columns = {
        "sample": cohort.samples,
        "sex": sexes,
        "stated_sex": stated,
        "sex_mismatch": where_known(
            sexes != stated, (stated != "") & (np.array(sexes) != UNDETERMINED)
        ),
        "x_ratio": ratio,
        "duplicate_of": duplicates_of(cohort.samples, person),
        "duplicate_on_sheet": joined_on_sheet(cohort, person),
        "age": ages,
        "clock_age": age_check.clock_age,
        "age_outlier": where_known(age_check.is_outlier, ~np.isnan(age_check.clock_age + ages)),
        "likely_swap": [
            "; ".join(cohort.samples[at] for at in listed[:3]) for listed in age_check.partners
        ],
        "missing": summary.missing,
        "tissue": likeliest_tissue(tissues, at_tissues, saliva, at_saliva),
        "cell_misfit": misfit,
    }
    results = pd.DataFrame(columns)
    fractions.insert(0, "sample", cohort.samples, allow_duplicates=True)
    text = methods.quality_control(results, basis, scored, reference.describe())
    return Checked(results, fractions, text, cohort.name, target.unit if target else "years")
