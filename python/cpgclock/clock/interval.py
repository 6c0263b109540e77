"""A clock's error model: prediction intervals, and the weight of the evidence for an age limit."""

from itertools import pairwise
from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import (
    Array,
    Knots,
    Number,
    Part,
    Positive,
    Span,
    clip,
    ramps,
    require,
    require_line,
    sum_ramps,
)

LEAST_CHANCE = 0.001


class Likelihood(Part):
    """A logistic distribution of the estimate, whose mean and scale are piecewise linear in age.

    The two propositions are that the person is at least the limit, and that they are under it. Each
    is taken at the age that best explains the estimate, so neither needs a distribution of ages.
    """

    ages: Knots
    means: Knots
    scales: list[Positive]
    cap: Annotated[float, Field(strict=True, ge=1, le=1e9)]

    @model_validator(mode="after")
    def _are_lines(self) -> Self:
        require_line(self.ages, self.means)
        require_line(self.ages, self.scales)
        return self

    def at(self, ages: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the mean and the scale of the estimate at these ages."""
        return np.interp(ages, self.ages, self.means), np.interp(ages, self.ages, self.scales)

    def ratio(
        self, estimate: Array, limits: np.ndarray, added: tuple[Array, Array], caps: np.ndarray
    ) -> Array:
        """Return ratios [samples, limits]. Each sample adds the squared scales `added`."""
        mean, scale = self.at(limits)
        excess = estimate[:, None] - mean
        more = np.where(excess > 0, added[0][:, None], added[1][:, None])
        z = clip(excess / np.sqrt(scale * scale + more), -50.0, 50.0)
        peak_over_density = (np.exp(z) + np.exp(0 - z) + 2) / 4
        for_older, for_younger = (np.minimum(peak_over_density, cap) for cap in caps.T)
        return np.where(z > 0, for_older, 1 / for_younger)

    def bounded(self, chance: Array) -> Array:
        """Keep a probability away from 0 and 1, which no finite data can show."""
        least = max(1 / (1 + self.cap), LEAST_CHANCE)
        return clip(chance, least, 1 - least)


class Support(Part):
    """The people on each side of the age limits from `age` up, or none if too few are near."""

    age: Number
    younger: Annotated[int, Field(strict=True, ge=0)]
    older: Annotated[int, Field(strict=True, ge=0)]


class Interval(Part):
    """A logistic distribution of the error, whose scale is piecewise linear in the estimate."""

    level: Annotated[float, Field(strict=True, gt=0, lt=1)] = 0.95
    estimates: Knots
    scales: list[Positive]
    answers_for: Span | None = None
    people: Annotated[list[Support], Field(max_length=500)] = []
    likelihood: Likelihood | None = None

    @model_validator(mode="after")
    def _is_a_line(self) -> Self:
        require_line(self.estimates, self.scales)
        require(all(a.age < b.age for a, b in pairwise(self.people)), "people: its ages must rise")
        return self

    def caps(self, limit: float) -> tuple[float, float]:
        """Return the largest ratios for being at least `limit` and for being under it, or zeros.

        Each is the number of people on the side that the ratio speaks against.
        """
        if not (self.answers_for and self.answers_for[0] <= limit <= self.answers_for[1]):
            return 0, 0
        cap = self.likelihood.cap if self.likelihood else np.inf
        if rows := [row for row in self.people if row.age <= limit]:
            return min(rows[-1].younger, cap), min(rows[-1].older, cap)
        return cap, cap

    def scale(self, estimate: Array) -> Array:
        return sum_ramps(estimate[:, None], *np.array(ramps(self.estimates, self.scales)).T)


def logistic_quantile(level: float) -> float:
    """Return how many scales to either side hold `level` of a logistic distribution."""
    return float(np.log((1 + level) / (1 - level)))
