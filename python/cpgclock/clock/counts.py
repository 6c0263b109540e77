"""A likelihood of read counts, for clocks that read each site a few times or not at all.

A site's share of methylated reads is its mean, plus a curve in the target, plus some factors that
sites share, plus noise that grows as the reads get fewer. Bayes' rule then gives the target.
"""

from typing import Annotated, Any, NamedTuple, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.checks.base import Verdict
from cpgclock.clock.parts import (
    Array,
    Number,
    Part,
    Positive,
    Span,
    clip,
    indicator,
    inverse,
    require,
)
from cpgclock.clock.table import Table
from cpgclock.clock.transforms.base import Transform

CURVES = 2  # each site's curve is a slope times a line, plus a bend times a parabola
MAX_FACTORS = 24
LEAST_EXPLAINED = 0.05  # of the score's variance. With less, the reads do not beat a guess
SITES_TO_CHECK = 20
LEAST_SHARE = 0.02  # of either kind of read is expected at any site, since bases are misread
CHANCE_SDS = 4  # sampling error may add this many of its standard deviations to the misfit,
TOLERATED_NOISE = 2  # and a person this many times the sites' usual variance
LEAST_TOLERATED = 10  # so that a rare pair of reads, among very few, is no misfit
NO_SAMPLE_MISFIT = 4  # times the limit
OUTSIDE_ERRORS = 1  # standard errors beyond the training ages, for a sample to be flagged
INTERVAL_ERRORS = 2  # that its interval then allows for


class Fit(NamedTuple):
    """What each sample's reads say."""

    evidence: Array  # [samples, CURVES]: the place on the curves that fits best, times `precision`
    precision: Array  # [samples, CURVES, CURVES], of that place
    misfit: Array  # what the model leaves unexplained, as a share of what is tolerated
    distance: Array  # the sum of the squares of the sample's factors

    @property
    def along_line(self) -> tuple[Array, Array]:
        """Return the best place on the line if there were no bend, and its precision."""
        line = np.eye(CURVES)[0]
        precision = np.maximum((self.precision * line).sum(axis=2) @ line, 1e-9)
        return (self.evidence @ line) / precision, precision


class SiteModel(NamedTuple):
    """The numbers of each site."""

    means: np.ndarray
    noise: np.ndarray  # the standard deviation between people, beyond the score and the factors
    read_noise: np.ndarray  # that of one read
    share: np.ndarray  # how much the site counts, which is less where neighbours are on its reads
    loadings: np.ndarray  # [sites, CURVES + factors]

    def weights(self, per_read: Array) -> Array:
        return self.share / (self.noise**2 + per_read * self.read_noise**2)

    def fit(self, betas: Array, measured: Array, per_read: Array) -> Fit:
        """Fit the curves and the factors to `betas` [samples, sites], where they are `measured`."""
        sites, size = self.loadings.shape
        weight = measured * self.weights(per_read)
        weighted = (weight[:, None, :] * self.loadings.T.copy()).reshape(-1, sites)
        covariance = inverse(
            (weighted @ self.loadings).reshape(-1, size, size) + np.eye(size), size
        )
        sums = (weight * (betas - self.means)) @ self.loadings
        latent = (covariance * sums[:, None, :]).sum(axis=2)
        with_prior = inverse(covariance[:, 0:CURVES, 0:CURVES], CURVES)

        return Fit(
            (with_prior * latent[:, None, 0:CURVES]).sum(axis=2),
            with_prior - np.eye(CURVES),
            self._misfit(betas, self.means + latent @ self.loadings.T, measured, per_read),
            (latent * latent) @ (1.0 * (np.arange(size) >= CURVES)),
        )

    def _misfit(self, betas: Array, fitted: Array, measured: Array, per_read: Array) -> Array:
        """Return the worse of two tests, each as a share of what chance and a person may add.

        Single reads show only whether values lie nearer to one half than they should. Pairs of
        reads at a site show a difference in any direction.
        """
        residuals, expected = betas - fitted, clip(fitted, LEAST_SHARE, 1 - LEAST_SHARE)
        of_one_read = expected * (1 - expected)
        sampling = of_one_read * per_read
        total, counted = self.noise**2 + sampling, measured * self.share

        def relative(excess: Array, variance: Array, noise: Array) -> Array:
            by_chance = np.sqrt((counted * np.maximum(variance, 0.0)).sum(axis=1))
            tolerated = CHANCE_SDS * by_chance + TOLERATED_NOISE * (counted * noise).sum(axis=1)
            return (counted * excess).sum(axis=1) / (tolerated + LEAST_TOLERATED)

        excess, noise = residuals**2 / total - 1, self.noise**2 / total
        kurtosis = (1 / of_one_read - 6) * per_read * (sampling / total) ** 2
        of_single = per_read * ((1 - 2 * fitted) * residuals + fitted * (1 - fitted))
        in_pairs = np.maximum(1 - per_read, 0.0)
        of_pairs = (residuals**2 - of_single) / total - noise * in_pairs
        return np.maximum(
            relative(excess, 2 + kurtosis, noise),
            relative(of_pairs * indicator(in_pairs > 0), 2 * in_pairs, noise * in_pairs),
        )


class Response(Part):
    """How the best place on the line followed the true one, in samples that were held out.

    Its mean is `offset` plus `gain` times the true place. Its variance is `floor` plus `inflation`
    over its precision, which is not trusted beyond `most_precision`.
    """

    offset: Number = 0.0
    gain: Positive
    floor: Annotated[Number, Field(ge=0)]
    inflation: Positive
    most_precision: Positive

    def variance(self, precision: Array) -> Array:
        return self.floor + self.inflation / np.minimum(precision, self.most_precision)


class Point(Part):
    """A value that the score may have, its prior weight, and its place on the line and parabola."""

    height: Number
    weight: Positive
    at: tuple[Number, Number]


def posterior(
    fit: Fit, response: Response, points: list[Point], transform: Transform
) -> tuple[Array, Array]:
    """Return the mean and the standard deviation of each sample's target."""
    heights, weights = np.array([(point.height, point.weight) for point in points]).T
    at = response.gain * np.array([point.at for point in points]) + [response.offset, 0]
    pairs = (at[:, :, None] * at[:, None, :]).reshape(len(at), -1)
    logs = fit.evidence @ at.T - fit.precision.reshape(-1, CURVES**2) @ pairs.T / 2
    precision = fit.along_line[1]
    logs = logs / (precision * response.variance(precision))[:, None]
    chances = np.exp(logs - logs.max(axis=1)[:, None]) * weights
    chances = chances / chances.sum(axis=1)[:, None]
    ages = transform.to_estimate(heights)
    estimate = chances @ ages
    errors = ages - estimate[:, None]
    spacing = np.ptp(ages) / len(ages)  # the points can't show an error that is smaller
    return estimate, np.sqrt((chances * errors * errors).sum(axis=1) + spacing**2)


class Reading(NamedTuple):
    estimate: Array
    sd: Array
    verdict: Verdict


class CountModel(Part):
    """A model of read counts, which gives the estimate in place of an equation."""

    depth: Positive
    sites: Table
    factors: Annotated[int, Field(strict=True, ge=0, le=MAX_FACTORS)]
    points: Annotated[list[Point], Field(min_length=2, max_length=500)]
    response: Response
    misfit_limit: Positive
    distance_limit: Positive

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        model = self.model(np.zeros(1))
        require(not any(np.isnan(column).any() for column in model), "sites: a cell is empty")
        is_positive = (model.noise > 1e-9) & (model.share > 0) & (model.share <= 1)
        require(
            bool(is_positive.all()), "sites: noise must be over 0, and share over 0 and at most 1"
        )
        require(self.points[0].at[0] < self.points[-1].at[0], "points: the line must rise")
        return self

    @staticmethod
    def table_of(names: list[str], model: SiteModel) -> Table:
        heads = _heads(model.loadings.shape[1] - CURVES)
        columns: dict[str, Any] = dict(zip(heads, [*model[1:-1], *model.loadings.T], strict=True))
        return Table.of("counts", {"cpg": names} | columns)

    def model(self, means: np.ndarray) -> SiteModel:
        noise, read_noise, share, *loadings = map(self.sites.numbers, _heads(self.factors))
        return SiteModel(means, noise, read_noise, share, np.column_stack(loadings))

    def read(self, fit: Fit, measured: Array, transform: Transform, ages: Span) -> Reading:
        """Return what a clock with this transform and range of ages makes of the samples."""
        estimate, sd = posterior(fit, self.response, self.points, transform)
        best, precision = fit.along_line
        error = np.sqrt(self.response.variance(precision)) / self.response.gain
        best = (best - self.response.offset) / self.response.gain

        def without_prior(errors: float) -> Array:
            first, last = self.points[0], self.points[-1]
            slope = (last.height - first.height) / (last.at[0] - first.at[0])
            return transform.to_estimate(
                first.height + slope * (best + errors * error - first.at[0])
            )

        # The prior holds an estimate near the training ages, and so would hide who is outside them.
        is_outside = (np.minimum(without_prior(OUTSIDE_ERRORS), estimate) < ages[0]) | (
            np.maximum(without_prior(-OUTSIDE_ERRORS), estimate) > ages[1]
        )
        lower, upper = (
            np.where(is_outside, without_prior(sign * INTERVAL_ERRORS), estimate)
            for sign in (-1, 1)
        )
        verdict = Verdict(
            too_few=is_too_few(fit, self.response),
            not_a_sample=indicator(fit.misfit > NO_SAMPLE_MISFIT * self.misfit_limit),
            unusual=indicator(
                (fit.misfit > self.misfit_limit) | (fit.distance > self.distance_limit)
            ),
            extrapolated=indicator(is_outside),
            checked=indicator(measured.sum(axis=1) >= SITES_TO_CHECK),
            interval=(lower, upper),
        )
        return Reading(estimate, sd, verdict)


def is_too_few(fit: Fit, response: Response) -> Array:
    """Return 1 for the samples whose reads would explain too little to beat a guess."""
    signal = response.gain**2
    return indicator(signal / (signal + response.variance(fit.along_line[1])) < LEAST_EXPLAINED)


def _heads(factors: int) -> list[str]:
    shared = [f"factor{at + 1}" for at in range(factors)]
    return ["noise", "read_noise", "share", "slope", "bend", *shared]
