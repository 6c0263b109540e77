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
        gram, xty = weighted.T @ weighted + penalty, centred.T @ (weight * y)
        for _ in range(5):
            root = _root_of_inverse(gram + np.diag(penalties[block_of]))
            coefficients, variances = root.T @ (root @ xty), np.einsum("ij,ij->j", root, root)
            residuals = y - centred @ coefficients
            degrees_of_freedom = np.bincount(block_of, 1 - penalties[block_of] * variances)
            noise = weight @ residuals**2 / max(len(y) - degrees_of_freedom.sum() - 1, 1)
            squares = np.bincount(block_of, coefficients**2) + 1e-12
            penalties = np.clip(noise * degrees_of_freedom / squares, 1e-3, 1e7)
        leverage = np.square(weighted @ root.T).sum(axis=1)
        left_out = residuals / np.maximum(1 - leverage, 1e-3)
        weight = huber_weights(left_out)
    return np.split(coefficients, np.cumsum(sizes)[:-1]), left_out


def robust_mean(values: np.ndarray) -> float:
    return float(np.mean(values * huber_weights(values - np.median(values))))


def huber_weights(residuals: np.ndarray) -> np.ndarray:
    weight = 1 / np.maximum(1, np.abs(residuals) / (2 * np.median(np.abs(residuals)) + 1e-12))
    return weight / weight.mean()


def _root_of_inverse(matrix: np.ndarray) -> np.ndarray:
    """Return `root`, so that `root.T @ root` is the inverse of a positive definite matrix."""
    return lapack.dtrtri(cholesky(matrix, lower=True, check_finite=False), lower=True)[0]
