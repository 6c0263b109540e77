"""Normalising a sample to the clock's own reference, by a curve through its anchor sites.

Preprocessing pipelines differ mostly by a smooth function of the beta value. Anchors do not follow
age, so a sample's values there, set against the training means, show that function.
"""

from typing import Annotated, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.checks.base import Verdict
from cpgclock.clock.parts import (
    Array,
    Name,
    Number,
    Part,
    Positive,
    clip,
    hats,
    indicator,
    inverse,
    require,
    require_line,
)
from cpgclock.data.scales import BETA_RANGE
from cpgclock.parsing.site_names import site_keys

MAX_ANCHORS = 2000
# The specification fixes these five.
NO_SAMPLE = 2  # times the limit on the distance, beyond which the values are no sample's
ROUNDS = 3  # of reweighted least squares
DEGREES_OF_FREEDOM = 4  # of the t distribution whose weights make the fit robust
LEAST_SLOPE = 0.1  # of the curve, which keeps it rising and limits how much it magnifies noise
LEAST_SHIFT = 0.003  # is added in quadrature to a curve's size, so that its penalty stays finite


class Anchor(Part):
    cpg: Name
    mean: Number
    sd: Positive


class SampleCurves(NamedTuple):
    """Each sample's curve, and how well it fits. All is 0 where a sample has too few anchors."""

    knots: list[float]
    shifts: Array  # [samples, knots]: how much higher the sample reads than the reference
    is_fitted: Array
    distance: Array  # the mean absolute difference between the anchors and their means
    misfit: Array  # what is left of that difference around the curve

    def undo(self, values: Array) -> Array:
        """Return `values` [samples, sites] as the clock's own laboratory would have read them."""
        readings = [self.shifts[:, at : at + 1] + knot for at, knot in enumerate(self.knots)]
        beyond = np.minimum(values - readings[0], 0.0) + np.maximum(values - readings[-1], 0.0)
        normalised = beyond + self.knots[0]
        for at, width in enumerate(np.diff(self.knots)):
            rise = np.maximum(readings[at + 1] - readings[at], LEAST_SLOPE * width)
            normalised = normalised + width * clip((values - readings[at]) / rise, 0.0, 1.0)
        return normalised


class Anchors(Part):
    """Sites that do not follow the target, with what is needed to fit a curve through them."""

    min_measured: Annotated[int, Field(strict=True, ge=1, le=MAX_ANCHORS)]
    knots: Annotated[list[Number], Field(min_length=2, max_length=16)]
    penalty: list[list[Number]]  # the prior precision of the shifts at the knots
    full_shift: Positive  # a smaller curve than this is shrunk harder, as it may be noise
    usual_distance: Positive  # beyond this, a sample looks like another laboratory's
    halfway_distance: Positive  # at this much more, its error has half of `added_variance`
    added_variance: Positive  # at most, as a multiple of the variance at home
    unnormalised_variance: Positive  # is added instead where there are too few anchors
    distance_limit: Positive
    misfit_limit: Positive
    sites: Annotated[list[Anchor], Field(min_length=1, max_length=MAX_ANCHORS)]

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        require_line(self.knots, self.knots)
        is_square = {len(self.penalty), *map(len, self.penalty)} == {len(self.knots)}
        require(is_square, "penalty: it needs a row and a column for each knot")
        penalty = np.array(self.penalty)
        is_definite = (penalty == penalty.T).all() and np.linalg.eigvalsh(penalty).min() > 0
        require(is_definite, "penalty: it must be symmetric and positive definite")
        require(len(set(site_keys(self.names))) == len(self.sites), "sites: one is listed twice")
        return self

    @property
    def names(self) -> list[str]:
        return [site.cpg for site in self.sites]

    @property
    def means(self) -> np.ndarray:
        return np.array([site.mean for site in self.sites])

    def describe(self) -> str:
        return f"a curve through {len(self.sites)} anchor sites"

    def fit_samples(self, sites: list[str], betas: Array, values: Array) -> SampleCurves:
        """Do as `fit` does, taking an anchor that is among the clock's `sites` from `betas`."""
        column = {key: at for at, key in enumerate(site_keys(sites))}
        columns = np.array([column.get(key, -1) for key in site_keys(self.names)])
        shared = betas.take(np.maximum(columns, 0), axis=1)
        return self.fit(np.where(columns >= 0, shared, np.nan if values is None else values))

    def fit(self, values: Array) -> SampleCurves:
        """Fit each sample's curve to its anchors' `values` [samples, anchors]."""
        is_valid = (values >= BETA_RANGE[0]) & (values <= BETA_RANGE[1])
        is_fitted = indicator(indicator(is_valid).sum(axis=1) >= self.min_measured)
        measured = indicator(is_valid) * is_fitted[:, None]
        differences = (np.where(is_valid, values, self.means) - self.means) * measured

        basis, size = hats(self.means, self.knots), len(self.knots)
        pairs = (basis[:, :, None] * basis[:, None, :]).reshape(-1, size * size)
        variance = np.array([site.sd for site in self.sites]) ** 2
        weights, shrinkage = measured / variance, 0 * is_fitted + 1
        for _ in range(ROUNDS):
            penalty = shrinkage[:, None, None] * np.array(self.penalty)
            covariance = inverse((weights @ pairs).reshape(-1, size, size) + penalty, size)
            shifts = (covariance * ((weights * differences) @ basis)[:, None, :]).sum(axis=2)
            residuals = (differences - shifts @ basis.T) * measured
            spread = DEGREES_OF_FREEDOM * variance + residuals * residuals
            weights = measured * (DEGREES_OF_FREEDOM + 1) / spread
            mean_square = (shifts * shifts).sum(axis=1) / size + LEAST_SHIFT**2
            shrinkage = np.maximum(self.full_shift**2 / mean_square, 1.0)

        count = np.maximum(measured.sum(axis=1), 1.0)
        distance, misfit = (np.abs(x).sum(axis=1) / count for x in (differences, residuals))
        return SampleCurves(self.knots, shifts, is_fitted, distance, misfit)

    def judge(self, curves: SampleCurves) -> Verdict:
        """Find the samples that differ from the reference by more than a pipeline would."""
        is_far = (curves.distance > self.distance_limit) | (curves.misfit > self.misfit_limit)
        is_no_sample = curves.distance > NO_SAMPLE * self.distance_limit
        return Verdict(not_a_sample=indicator(is_no_sample), unusual=indicator(is_far))

    def widening(self, curves: SampleCurves) -> Array:
        """Return how many times as large each sample's error is as that of the clock's own."""
        excess = np.maximum(curves.distance * curves.distance - self.usual_distance**2, 0.0)
        added = self.added_variance * excess / (excess + self.halfway_distance**2)
        return np.sqrt(1 + np.where(curves.is_fitted > 0, added, self.unnormalised_variance))
