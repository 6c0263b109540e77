"""Quality control: whether the samples are the ones that the sheet says."""

from dataclasses import dataclass
from typing import Unpack

import numpy as np
import pandas as pd

from cpgclock.analysis import cell_fractions
from cpgclock.analysis.age_agreement import CohortAgreement, judge_ages
from cpgclock.analysis.age_outliers import check_ages
from cpgclock.analysis.duplicates import differs_from_subject, find_duplicates
from cpgclock.analysis.intensity_checks import check_intensities
from cpgclock.analysis.overview import Overview, as_betas, overview
from cpgclock.analysis.probe_values import ProbeValues, gather_probes
from cpgclock.analysis.sex import UNDETERMINED, infer_sex
from cpgclock.analysis.sheet_checks import (
    ages_by_clocks,
    duplicates_of,
    gathered_outliers,
    joined_on_sheet,
    stated_ages,
    stated_sex,
    where_known,
)
from cpgclock.analysis.tissue import likeliest_tissue, tissue_sites
from cpgclock.api.result import Result, noting_inputs
from cpgclock.clock.pipeline import sample_blocks
from cpgclock.data.cohort import Cohort
from cpgclock.data.scales import check_scale
from cpgclock.errors import warn
from cpgclock.io.readers import open_cohort
from cpgclock.keywords import takes_options
from cpgclock.options import Data, PathLike, QcOptions
from cpgclock.parsing.site_names import site_keys
from cpgclock.report import methods, quality
from cpgclock.scoring.clock_choice import Clocks
from cpgclock.scoring.site_matching import is_by_position, leaves
from cpgclock.serialising import to_csv
from cpgclock.training.repeated_people import people_on_sheet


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
    _agreement: CohortAgreement | None
    _alarms: list[str]

    def __repr__(self) -> str:
        return "\n".join(self.findings)

    @property
    def findings(self) -> list[str]:
        ages = quality.agreement(self._agreement, self._unit)
        return quality.findings(self.results, self.cells, self._alarms) + ages

    @property
    def report(self) -> str:
        tables = self.results, self.cells
        return quality.page(self._cohort_name, *tables, self._unit, self.findings, self.methods)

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
    summary, tissue, fractions, misfit = _read(cohort, reference, options["manifest"])
    intensities = check_intensities(cohort)
    sexes, ratio = infer_sex(summary, np.array(intensities.get("y_intensity", np.nan)))
    person, basis = find_duplicates(summary, ages)
    on_sheet = people_on_sheet(cohort, np.arange(len(cohort)))
    is_stranger = differs_from_subject(summary, on_sheet.person)
    estimates, scored = ages_by_clocks(cohort, target, clocks, options["manifest"])
    age_check = check_ages(ages, estimates)
    variable = as_betas(summary.variable_values).T
    agreement = judge_ages(ages, list(estimates.values()), variable, cohort.sheet.rows)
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
        "duplicate_on_sheet": joined_on_sheet(on_sheet.family, person),
        "subject_mismatch": where_known(is_stranger == 1, ~np.isnan(is_stranger)),
        "age": ages,
        "clock_age": age_check.clock_age,
        "age_outlier": where_known(age_check.is_outlier, ~np.isnan(age_check.clock_age + ages)),
        "likely_swap": [
            "; ".join(cohort.samples[at] for at in listed[:3]) for listed in age_check.partners
        ],
        "missing": summary.missing,
        "tissue": tissue,
        "cell_misfit": misfit,
    }
    results = pd.DataFrame(columns).join(intensities)
    fractions.insert(0, "sample", cohort.samples, allow_duplicates=True)
    alarms = quality.sheet_alarms(agreement, cohort.samples)
    if not alarms and (gathered := gathered_outliers(cohort.sheet, results["age_outlier"])):
        alarms = [gathered]
    for alarm in alarms:
        warn(alarm)
    scored = [clock for clock in scored if clock.label in age_check.used]
    text = methods.preprocessing(cohort.source.about.get("preprocessing"))
    text += methods.quality_control(results, basis, scored, reference.describe())
    unit = target.unit if target else "years"
    return Checked(results, fractions, text, cohort.name, unit, agreement, alarms)


def _read(
    cohort: Cohort, reference: cell_fractions.CellReference, manifest: PathLike | None
) -> tuple[Overview, list[str], pd.DataFrame, np.ndarray]:
    """Return the overview, and each sample's tissue, cell fractions and their misfit."""
    sites = pd.Index([*site_keys(reference.sites), *tissue_sites()]).unique()
    is_placed = any(map(is_by_position, leaves(cohort)))
    at_sites, summary = overview(cohort, [] if is_placed else list(sites))
    if is_placed:
        at_sites = gather_probes(cohort, list(sites), manifest)
    scale = "beta" if cohort.scale == "raw" else cohort.scale
    check_scale(summary.variable_values.T, scale, cohort.name, cohort.samples)
    at_tissue, tissue = at_sites.of_sites(sites.get_indexer(tissue_sites())), []
    for block in sample_blocks(len(cohort), len(at_sites.rows)):
        tissue += likeliest_tissue(ProbeValues.of(at_tissue.of_samples(block)))
    at_cells = ProbeValues.of(at_sites.of_sites(sites.get_indexer(site_keys(reference.sites))))
    return summary, tissue, *cell_fractions.fractions(reference, at_cells)
