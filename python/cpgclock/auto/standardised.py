"""A panel's values as z-scores, by summaries that a clock may store."""

from typing import NamedTuple

import numpy as np

from cpgclock.auto.laboratories import bias_covariance, normalised_values
from cpgclock.clock.rounding import round_to_error, significant
from cpgclock.kernels.view import View


class Standardised(NamedTuple):
    names: list[str]
    z: np.ndarray  # [samples, sites]
    mean: np.ndarray
    sd: np.ndarray
    bias: np.ndarray  # the covariance of the z-scores' biases in another laboratory

    @classmethod
    def of(cls, view: View, chosen: np.ndarray) -> "Standardised":
        """Standardise by rounded summaries, since the clock's knots and centres show them."""
        mean, sd = view.scaling(chosen)
        sd, root = np.where(sd > 0, sd, 1), np.sqrt(len(view.samples))
        mean, sd = (
            np.array(round_to_error(mean, sd / root)),
            np.array(round_to_error(sd, sd / root / 2**0.5)),
        )
        return cls(
            view.names(chosen),
            (normalised_values(view, chosen) - mean) / sd,
            mean,
            sd,
            bias_covariance(view, chosen),
        )

    def z_range(self) -> np.ndarray:
        """Return the lowest and highest z-scores, rounded outward to show no sample's value."""
        low = np.minimum(np.floor(2 * self.z.min(axis=0)) / 2, -2)
        high = np.maximum(np.ceil(2 * self.z.max(axis=0)) / 2, 2)
        return np.array([low, high])

    def bounds(self) -> list[list[float]]:
        return significant(self.unscale(self.z_range()), 9)

    def unscale(self, z: np.ndarray) -> np.ndarray:
        return self.mean + self.sd * z
