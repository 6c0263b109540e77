"""A model of the sites given age: curved means, and errors that are correlated."""

from dataclasses import dataclass

import numpy as np

from cpgclock.auto.age_scale import AgeSpan

INFANCY = 0.1  # ages that start later than this share of their range get no bend for infancy


@dataclass(frozen=True)
class Trajectories:
    """Each site's mean as a curve in age, on a basis that is orthonormal in the training set."""

    span: AgeSpan
    to_basis: np.ndarray
    coefficients: np.ndarray  # [basis, sites], the constant first
    errors: np.ndarray  # [samples, sites]

    @classmethod
    def of(cls, z: np.ndarray, ages: np.ndarray, weights: np.ndarray) -> "Trajectories":
        """Fit the curves to `z` [samples, sites] by least squares. Few ages support fewer bends."""
        span, supported = AgeSpan.of(ages), min((len(np.unique(ages)) - 1) // 2, len(ages) // 8)
        if span.start > INFANCY * span.length:
            supported = min(supported, 2)
        curves = _curves(span.shares(ages))[:, : 1 + max(supported, 1)]
        weighted = weights[:, None] * curves
        gram = weighted.T @ curves + 1e-6 * np.eye(curves.shape[1])
        to_basis = np.linalg.inv(np.linalg.cholesky(gram)).T
        coefficients = (weighted @ to_basis).T @ z
        return cls(span, to_basis, coefficients, z - curves @ to_basis @ coefficients)

    def basis(self, shares: np.ndarray) -> np.ndarray:
        return _curves(shares)[:, : len(self.to_basis)] @ self.to_basis

    def means(self, shares: np.ndarray) -> np.ndarray:
        return self.basis(shares) @ self.coefficients

    def covariance(self, weights: np.ndarray) -> np.ndarray:
        errors = self.errors * np.sqrt(weights)[:, None]
        free = max(len(errors) - len(self.to_basis), 1)
        return errors.T @ errors / free + 1e-6 * np.eye(errors.shape[1])


def _curves(shares: np.ndarray) -> np.ndarray:
    """Return the basis: a line, and two logarithms that bend in youth and in infancy."""
    above, below = np.maximum(shares, 0), np.minimum(shares, 0)
    bends = np.log(above + 0.1) + 10 * below, np.log(above + 0.01) + 10 * below
    return np.column_stack([np.ones(len(shares)), shares, *bends])
