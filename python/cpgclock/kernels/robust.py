"""Ridge regression that tunes itself, and that outliers do not sway."""

import numpy as np
from scipy.linalg import cholesky, lapack


def robust_group_ridge(
    blocks: list[np.ndarray], target: np.ndarray, penalty: np.ndarray
) -> tuple[list[np.ndarray], np.ndarray]:
    """Coefficients for each block of columns, with no intercept, and leave-one-out residuals.

    Beside the fixed matrix `penalty`, each block has one that maximises the evidence (MacKay 1992).
    Samples are reweighted by those residuals, as in Huber's (1964) loss.
    """
    x, sizes = np.hstack(blocks), [block.shape[1] for block in blocks]
    block_of = np.repeat(np.arange(len(blocks)), sizes)
    penalties, weight = np.full(len(blocks), 5.0), np.ones(len(x))
    for _ in range(3):
        centred, y = x - weight @ x / weight.sum(), target - weight @ target / weight.sum()
        weighted = centred * np.sqrt(weight)[:, None]
        gram, xty = weighted.T @ weighted, centred.T @ (weight * y)
        for _ in range(5):
            inverse = _inverse(gram + penalty + np.diag(penalties[block_of]))
            coefficients = inverse @ xty
            residuals = y - centred @ coefficients
            degrees_of_freedom = np.bincount(block_of, 1 - penalties[block_of] * np.diag(inverse))
            noise = weight @ residuals**2 / max(len(y) - degrees_of_freedom.sum() - 1, 1)
            squares = np.bincount(block_of, coefficients**2) + 1e-12
            penalties = np.clip(noise * degrees_of_freedom / squares, 1e-3, 1e7)
        leverage = np.einsum("ij,ij->i", weighted @ inverse, weighted)
        left_out = residuals / np.maximum(1 - leverage, 1e-3)
        weight = huber_weights(left_out)
    return np.split(coefficients, np.cumsum(sizes)[:-1]), left_out


def robust_mean(values: np.ndarray) -> float:
    return float(np.mean(values * huber_weights(values - np.median(values))))


def huber_weights(residuals: np.ndarray) -> np.ndarray:
    weight = 1 / np.maximum(1, np.abs(residuals) / (2 * np.median(np.abs(residuals)) + 1e-12))
    return weight / weight.mean()


def _inverse(matrix: np.ndarray) -> np.ndarray:
    """Of a positive definite matrix, at a third of the cost of a general one."""
    lower = lapack.dpotri(cholesky(matrix, lower=True, check_finite=False), lower=True)[0]
    return lower + np.tril(lower, -1).T
