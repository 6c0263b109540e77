"""The warnings that say what scoring could not do, and what would help."""

from collections import Counter

import numpy as np

from cpgclock.clock import status as codes
from cpgclock.clock.description import declined_limits
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.status import is_refused, status_names
from cpgclock.data.cohort import Cohort
from cpgclock.errors import some, warn
from cpgclock.keywords import as_list
from cpgclock.options import Scoring
from cpgclock.scoring.controls import warn_of_runs
from cpgclock.scoring.results import Scored
from cpgclock.scoring.site_matching import matching_advice
from cpgclock.spelling import option

FEW_MATCHED = 0.5  # of a clock's sites. With more, the data's names and build are not in doubt


def warn_of_scores(cohort: Cohort, scored: list[Scored], options: Scoring) -> None:
    """Warn of what each named clock could not do. The clocks of `all` share one warning."""
    for clock in (clock for clock in scored if clock.is_named):
        status, present = clock.outputs.status, clock.measured.present
        for refusal in declined_limits(clock.spec, as_list(options["older_than"])):
            warn(refusal)
        if options["level"] and not clock.spec.interval:
            warn(
                f"{clock.label} has no interval, so {option('level')} is declined. `calibrate` "
                "would give it one."
            )
        if len(refused := np.flatnonzero(is_refused(status) & (status != codes.CONTROL_PASSED))):
            causes = np.unique(status[refused])
            advice = "".join(_advice(cause, clock.spec, cohort, present) for cause in causes)
            warn(
                f"{clock.label} gives no estimate for {len(refused)} of {len(cohort)} samples "
                f"({' or '.join(status_names(causes))}): "
                f"{some([cohort.samples[at] for at in refused])}. The data has {present.sum()} of "
                f"its {len(present)} sites.{advice}"
            )
        if clock.run_checks:
            warn_of_runs(cohort, clock.run_checks)
        if len(slips := clock.outside[~is_refused(status)[clock.outside[:, 0]]]):
            sites = clock.spec.sites
            places = [f"{sites[site]} of {cohort.samples[at]}" for at, site in slips[:1000]]
            warn(f"{clock.label}: these values are outside their site's range: {some(places, 10)}.")
        if codes.has_flag(status, codes.NO_DEPTH).any():
            warn(
                f"{clock.label} is from reads, so a value with no depth is flagged. Give read "
                "counts, or a column `molecules`."
            )
        if clock.spec.other_assay:
            warn(
                f"{clock.label} was fitted to {clock.spec.other_assay}, so on arrays and on reads "
                "it is an approximation. `calibrate` fits it to your assay."
            )
        is_same_assay = ~codes.has_flag(status, codes.CROSS_PLATFORM)
        if count := (codes.has_flag(status, codes.UNNORMALISED) & is_same_assay).sum():
            step = clock.spec.normalise
            needed = (
                "a value at each of those" if step and step.is_for_sequencing else "whole arrays"
            )
            warn(
                f"{clock.label} could not normalise {count} of {len(cohort)} samples, by "
                f"{clock.spec.normalisation}. Give it {needed} or, if they are "
                f"normalised already, pass {option('no_normalise', True)}."
            )
    others = [clock for clock in scored if not clock.is_named]
    if others and (options["level"] or options["older_than"]):
        warn("Published clocks have no interval or probability. `calibrate` would give them one.")
    silent = [clock.outputs.status for clock in others if is_refused(clock.outputs.status).all()]
    if causes_of_silence := Counter(codes.status_name(status[0]) for status in silent):
        counts = ", ".join(f"{count} {name}" for name, count in causes_of_silence.most_common())
        warn(f"{len(silent)} of {len(others)} clocks give no estimate for this data: {counts}.")


def _advice(code: int, spec: Spec, cohort: Cohort, present: np.ndarray) -> str:
    if code == codes.LOW_COVERAGE:
        too_few = " Their reads are too few to beat a guess." if spec.counts else ""
        return too_few + (matching_advice(spec, cohort) if present.mean() < FEW_MATCHED else "")
    return {
        codes.NO_FILL: f" {option('reference')} takes values to impute.",
        codes.NOT_A_SAMPLE: " They may be blank, or on another scale than the other samples.",
        codes.CONTROL_FAILED: " The samples of a failed control's run are flagged.",
        codes.CANNOT_NORMALISE: " It needs whole arrays, to normalise them.",
    }.get(code, "")
