"""A curve for each site, from people who were measured on a new assay and on the clock's own."""

from itertools import compress
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit, logit

from cpgclock.clock.assay import AssayCurves
from cpgclock.clock.checks.age import AgeCheck
from cpgclock.clock.checks.range import RangeCheck
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.interval import Interval
from cpgclock.clock.pipeline import score_values
from cpgclock.clock.rounding import significant
from cpgclock.clock.status import OUT_OF_RANGE
from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError, some, warn
from cpgclock.scoring.results import Scored
from cpgclock.training.calibration import LEAST_PEOPLE, MOST_SITES, as_child
from cpgclock.training.checks import usual_depth

KNOTS = np.array([0, 0.02, *np.arange(0.05, 0.96, 0.05), 0.98, 1]).round(2)
FOLDS = 10
EDGE = 0.02  # keeps a logit finite at 0 and 1
BEND_PENALTY = 1.0  # samples' worth of shrinkage of a bend toward a straight line
LEAST_AGREEMENT = 0.5  # the correlation between the assays, at a site and in the estimate
STRAY_MISFIT = 5  # times the median pair's, beyond which a pair is taken to be of two people
LEAST_STRAY = 0.75  # a misfit under this many of the sites' standard deviations is never that
MOST_STRAYS = 0.2  # of the pairs
RANGE_SDS = 3  # of a site's disagreement, by which its range grows


def paired_fields(
    cohort: Cohort, scored: Scored, home_cohort: Cohort, home: Scored, people: np.ndarray
) -> dict[str, Any]:
    """Return the fields of a clock for the assay of `cohort`, from the same samples at `home`.

    The parent's error model stays, since it is from far more people. It is widened by how far the
    estimates from the two assays differ, on people whom the curves were not fitted to.
    """
    parent = scored.spec
    if (
        not parent.takes_betas
        or parent.covariates
        or parent.n_cpgs > MOST_SITES
        or parent.lacks_skill
    ):
        raise InputError(
            f"Paired calibration is for a clock of up to {MOST_SITES:,} betas, with some skill and "
            f"no covariates, and {parent.id} is not one."
        )
    rows, home_rows = _pairs(cohort, scored, home_cohort, home, people)
    is_measured = ~np.isnan(home.measured.raw[home_rows])
    x, y = scored.measured.raw[rows], np.where(is_measured, home.imputed()[home_rows], np.nan)
    if scarce := list(compress(parent.sites, (~np.isnan(x + y)).sum(axis=0) < LEAST_PEOPLE / 2)):
        raise InputError(f"Too few people have {some(scarce)} on both assays to fit a curve there.")
    is_kept = _are_concordant(x, y)
    if strays := [cohort.samples[at] for at in rows[~is_kept]]:
        warn(f"Left out {some(strays, 50)}, whose two assays disagree far more than the others'.")
    rows, home_rows, x, y = rows[is_kept], home_rows[is_kept], x[is_kept], y[is_kept]
    if weak := list(compress(parent.sites, _correlation(x, y) < LEAST_AGREEMENT)):
        warn(f"The two assays barely agree at {some(weak)}, which will count for little.")

    fold, held_out = np.unique(people[rows], return_inverse=True)[1] % FOLDS, np.empty_like(x)
    for tested in fold == np.unique(fold)[:, None]:
        held_out[tested] = _fit_curves(x[~tested], y[~tested]).apply(x[tested])
    plain = parent.model_copy(update={"anchors": None, "assay": None, "checks": []})
    estimate, at_home = score_values(plain, held_out).estimate, home.outputs.estimate[home_rows]
    if not _correlation(estimate, at_home)[0] >= LEAST_AGREEMENT:
        raise InputError(
            f"The ages from {cohort.name} do not follow those from {home_cohort.name}. Check that "
            "the same ids are the same people."
        )
    widening, error = 1.0, parent.training and parent.training.metrics.get("mae")
    if parent.interval:
        sds = parent.interval.scale(at_home) * np.pi / 3**0.5
        widening = float(np.sqrt(1 + np.nanmean(np.square((estimate - at_home) / sds))))
    fields = _with_room(parent, np.sqrt(np.nanmean(np.square(held_out - y), axis=0)))
    fields |= as_child(
        parent,
        model="calibration of each site, from paired measurements",
        samples=len(rows),
        validation="its parent's errors, widened by how far the two assays disagreed",
        metrics={"mae": significant(error * widening, 3)} if error else {},
    )
    return fields | {
        "assay": _fit_curves(x, y).model_dump(),
        "normalise": None,
        "depth": usual_depth(parent.effects, x, scored.measured.depth, rows),
        "interval": parent.interval and _widened(parent.interval, widening).model_dump(),
    }


def _pairs(
    cohort: Cohort, scored: Scored, home_cohort: Cohort, home: Scored, people: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the positions in each cohort of the samples that are sound in both, joined by id."""
    at_home = {name: at for at, name in enumerate(home_cohort.samples) if home.is_sound[at]}
    has_values = np.isfinite(scored.measured.raw).mean(axis=1) > 0.5
    is_usable = has_values & scored.passed_controls & (scored.outputs.status != OUT_OF_RANGE)
    rows = np.flatnonzero(is_usable & np.isin(cohort.samples, list(at_home)))
    if (count := len(np.unique(people[rows]))) < LEAST_PEOPLE:
        raise InputError(
            f"{cohort.name} and {home_cohort.name} share {count} people with sound values, by "
            f"their ids. Paired calibration needs {LEAST_PEOPLE}."
        )
    if left_out := [cohort.samples[at] for at in np.setdiff1d(np.arange(len(cohort)), rows)]:
        warn(
            f"Left out {len(left_out)} samples that are not sound on both assays: "
            f"{some(left_out, 50)}."
        )
    return rows, np.array([at_home[cohort.samples[at]] for at in rows])


def _are_concordant(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return which pairs are left once the worst, such as swapped tubes, are dropped in turn."""
    is_kept, spread = np.ones(len(x), bool), np.nanstd(y, axis=0) + 1e-9

    def misfits(fitted_to: np.ndarray) -> np.ndarray:
        residuals = (_fit_curves(x[fitted_to], y[fitted_to]).apply(x) - y) / spread
        return np.sqrt(np.nanmean(np.square(residuals), axis=1))

    for _ in range(int(MOST_STRAYS * len(x))):
        is_kept[np.argmax(misfits(is_kept) * is_kept)] = False
    final = misfits(is_kept)
    return is_kept | (final <= max(STRAY_MISFIT * np.median(final), LEAST_STRAY))


def _fit_curves(x: np.ndarray, y: np.ndarray) -> AssayCurves:
    """Fit each site's rising curve from `x` to `y` [samples, sites].

    Background and scale act linearly on betas, and PCR bias on their logits. Each site gets a blend
    of the two fits, weighted by their likelihoods.
    """
    grid = np.broadcast_to(KNOTS[:, None], (len(KNOTS), x.shape[1]))
    on_betas = _smooth_fit(x, y, np.vstack([x, grid]))
    on_logits = _from_logits(_smooth_fit(*map(_to_logits, (x, y, np.vstack([x, grid])))))
    errors = [
        np.nanmean(np.square(fit[: len(x)] - y), axis=0) + 1e-12 for fit in (on_betas, on_logits)
    ]
    of_logits = expit((~np.isnan(x + y)).sum(axis=0) / 2 * np.log(errors[0] / errors[1]))
    heights = (of_logits * on_logits + (1 - of_logits) * on_betas)[len(x) :]
    heights = np.maximum.accumulate(np.clip(heights, 0, 1), axis=0).round(4)
    return AssayCurves(knots=KNOTS.tolist(), heights=heights.T.tolist())


def _smooth_fit(x: np.ndarray, y: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """Return each site's fit at `wanted`: a parabola that goes on straight beyond the data."""
    is_known = ~np.isnan(x + y)
    x, y = np.where(is_known, x, np.nan), np.where(is_known, y, np.nan)
    centre, spread, mean = np.nanmean(x, axis=0), np.nanstd(x, axis=0) + 1e-9, np.nanmean(y, axis=0)
    ends = (np.array([np.nanmin(x, axis=0), np.nanmax(x, axis=0)]) - centre) / spread

    def basis(values: np.ndarray) -> np.ndarray:
        z = (values - centre) / spread
        inside = np.clip(z, *ends)
        return np.stack([z, inside * (2 * z - inside) - 1], axis=-1)

    design = np.nan_to_num(basis(x))
    gram = np.einsum("nsi,nsj->sij", design, design) + np.diag([1e-9, BEND_PENALTY])
    slopes = np.linalg.solve(
        gram, np.einsum("nsi,ns->si", design, np.nan_to_num(y - mean))[..., None]
    )
    # Least squares shrinks toward these people's mean age. This undoes half of that, in logarithms.
    stretch = 1 / np.sqrt(np.maximum(_correlation(x, y), LEAST_AGREEMENT))
    return mean + stretch * np.einsum("nsi,si->ns", basis(wanted), slopes[..., 0])


def _to_logits(betas: np.ndarray) -> np.ndarray:
    return logit((np.clip(betas, 0, 1) + EDGE) / (1 + 2 * EDGE))


def _from_logits(logits: np.ndarray) -> np.ndarray:
    return expit(logits) * (1 + 2 * EDGE) - EDGE


def _correlation(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """Return each column's correlation, over the rows that both have, or 0 if it has none."""
    return pd.DataFrame(x).corrwith(pd.DataFrame(y)).fillna(0).to_numpy()


def _with_room(parent: Spec, disagreement: np.ndarray) -> dict[str, Any]:
    """Return the parent's reference and checks, allowing for each site's disagreement."""
    fields = parent.model_dump(include={"reference", "checks"})
    for site, sd in zip(
        fields["reference"]["sites"] if parent.reference else (), disagreement, strict=False
    ):
        site["noise"] = significant(np.hypot(site["noise"], sd), 3)
    for check, changed in zip(parent.checks, fields["checks"], strict=True):
        if isinstance(check, RangeCheck):
            changed["low"] = significant(check.low - RANGE_SDS * disagreement, 3)
            changed["high"] = significant(check.high + RANGE_SDS * disagreement, 3)
        if isinstance(check, AgeCheck):
            added = np.linalg.norm(check.slopes * disagreement)
            changed["margin"] = significant(np.hypot(check.margin, added), 3)
    return fields


def _widened(interval: Interval, factor: float) -> Interval:
    def scaled(part: Any) -> Any:
        return part.model_copy(update={"scales": significant(factor * np.array(part.scales), 3)})

    return scaled(interval).model_copy(
        update={"likelihood": interval.likelihood and scaled(interval.likelihood)}
    )
