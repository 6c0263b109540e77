"""Imputing a sample's missing values from its other sites."""

from typing import Annotated, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.parts import Array, Name, Number, Part, Positive, inverse, require

MAX_FACTORS = 16


class ReferenceSite(Part):
    cpg: Name
    effect: Number
    noise: Positive
    loadings: Annotated[list[Number], Field(min_length=1, max_length=MAX_FACTORS)]


class Reference(Part):
    """A factor model of the training data, around the clock's fills."""

    sites: list[ReferenceSite]

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        require(len({len(site.loadings) for site in self.sites}) == 1, "its loadings are ragged")
        return self

    def impute(
        self, centred: Array, measured: Array, sampling: Array = 0.0
    ) -> tuple[Array, Array, Array]:
        """Condition the factor model on the measured sites.

        `sampling` is each value's variance from having few reads.

        Returns what to add to the fills, the standard deviation that imputation adds to the
        score, and the squared Mahalanobis distance per measured site.
        """
        loadings = np.array([site.loadings for site in self.sites])
        variance = np.array([site.noise for site in self.sites]) ** 2
        effect = np.array([site.effect for site in self.sites])
        count, missing = loadings.shape[1], 1 - measured
        pairs = (loadings[:, :, None] * loadings[:, None, :]).reshape(-1, count * count)
        weight = measured / (variance + sampling)
        precision = (weight @ pairs).reshape(-1, count, count) + np.eye(count)
        covariance = inverse(precision, count)

        evidence = (centred * weight) @ loadings
        factors = (covariance * evidence[:, None, :]).sum(axis=2)
        distance = (centred * centred * weight).sum(axis=1) - (factors * evidence).sum(axis=1)
        lever = (missing * effect) @ loadings
        shared = ((covariance * lever[:, None, :]).sum(axis=2) * lever).sum(axis=1)
        imputation_sd = np.sqrt(np.maximum(shared + missing @ (effect * effect * variance), 0.0))
        return (
            missing * (factors @ loadings.T),
            imputation_sd,
            distance / np.maximum(measured.sum(axis=1), 1.0),
        )
