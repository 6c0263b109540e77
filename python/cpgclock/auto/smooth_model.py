"""A smooth model on a small panel: a slope and a curve for each site, and a joint kernel.

Each kind of term has its own ridge penalty, so one that does not help fades out. Beyond the range
of the training values, each site goes on at the slope of a plain linear fit.
"""

from typing import Any

import numpy as np
from scipy.linalg import solve_triangular

from cpgclock.auto.standardised import Standardised
from cpgclock.clock.rounding import round_to_error, significant
from cpgclock.clock.terms.kernel import bumps
from cpgclock.kernels.ridge import ridge
from cpgclock.kernels.robust import robust_group_ridge, robust_mean

RIDGE = 10  # the penalty of a plain linear fit on z-scores
KNOTS = np.array([-1.5, -0.5, 0.5, 1.5])  # in standard deviations
CENTRES, SAMPLES_PER_CENTRE = (64, 256), 25  # the least and the most centres
KERNEL_WIDTH = (1.0, 2.0)  # in standard deviations over all sites together; less with more samples
WIDEST_UP_TO, NARROWING = 500, 0.3  # samples, and the power of their number from there
IMPORTANCE_POWER = 0.75  # of a site's slope, by which it counts in the kernel's distance
NEGLIGIBLE = 1e-3  # a kind of term that moves the standardised fit by less than this is left out


class Smooth:
    """The fit to a standardised target. `left_out` are its leave-one-out residuals."""

    def __init__(
        self, panel: Standardised, target: np.ndarray, random: np.random.Generator
    ) -> None:
        self.panel, self.linear = panel, ridge(panel.z, target, RIDGE)
        importance = np.abs(self.linear) + 1e-6
        self.curves, self.kernel = _Curves(panel, importance), _Kernel(panel, importance, random)
        blocks = [panel.z, self.curves.basis, self.kernel.basis]
        coefficients, self.left_out = robust_group_ridge(
            blocks, target, _bias_penalty(panel, blocks)
        )
        self.slopes, self.rises, self.heights = (
            weights * ((block @ weights).std() > NEGLIGIBLE)
            for block, weights in zip(blocks, coefficients, strict=True)
        )
        fitted_values = np.hstack(blocks) @ np.r_[self.slopes, self.rises, self.heights]
        self.intercept = robust_mean(target - fitted_values)

    def times(self, scale: float) -> tuple[float, np.ndarray, list[dict[str, Any]]]:
        """Return the intercept, the slopes per measured value and the terms, all times `scale`."""
        slopes, terms = self.slopes, []
        if self.rises.any() or self.heights.any():
            # The curves end at the range, so they carry what the slopes add to the linear fit.
            terms.append(self.curves.fields(self.rises, slopes - self.linear, scale))
            slopes = self.linear
        if self.heights.any():
            terms.append(self.kernel.fields(self.heights, scale))
        slopes = scale * slopes / self.panel.sd
        return scale * self.intercept - slopes @ self.panel.mean, slopes, terms


def _bias_penalty(panel: Standardised, blocks: list[np.ndarray]) -> np.ndarray:
    """Return the penalty that training on copies with other laboratories' biases would amount to.

    Each column of the basis is taken to move with the sites as its linear fit to them does.
    """
    centred = panel.z - panel.z.mean(axis=0)
    slopes = ridge(centred, np.hstack(blocks), 1e-3)
    return len(centred) * slopes.T @ panel.bias @ slopes


class _Curves:
    """A piecewise linear curve for each site. The more important a site, the more it may bend."""

    def __init__(self, panel: Standardised, importance: np.ndarray) -> None:
        self.panel = panel
        self.prior_sd = importance / importance.mean() / np.sqrt(np.diff(KNOTS))[:, None]
        ramps = np.clip(panel.z[:, None, :], KNOTS[:-1, None], KNOTS[1:, None]) - KNOTS[:-1, None]
        self.basis = (ramps * self.prior_sd).reshape(len(panel.z), -1)

    def fields(self, rises: np.ndarray, slopes: np.ndarray, scale: float) -> dict[str, Any]:
        """Return the term for the basis's coefficients `rises`, with `slopes` added to it."""
        low, high = self.panel.z_range()
        knots = np.vstack([low, np.tile(KNOTS[:, None], len(low)), high])
        steps = rises.reshape(self.prior_sd.shape) * self.prior_sd * np.diff(KNOTS)[:, None]
        heights = np.pad(np.cumsum(steps, axis=0), ((2, 0), (0, 0)))
        heights = np.vstack([heights, heights[-1]]) + slopes * knots
        rows = significant(self.panel.unscale(knots).T, 9), significant(scale * heights.T, 7)
        curves = [
            {"cpg": name, "knots": site_knots, "heights": site_heights}
            for name, site_knots, site_heights in zip(self.panel.names, *rows, strict=True)
        ]
        return {"kind": "curves", "curves": curves}


class _Kernel:
    """A Gaussian kernel on a few centres, by the Nyström method (Williams and Seeger 2001).

    The more important a site, the more it counts in the distance.
    """

    def __init__(
        self, panel: Standardised, importance: np.ndarray, random: np.random.Generator
    ) -> None:
        self.panel, z = panel, panel.z
        count = int(np.clip(len(z) // SAMPLES_PER_CENTRE, *CENTRES))
        width = np.clip(KERNEL_WIDTH[1] * (WIDEST_UP_TO / len(z)) ** NARROWING, *KERNEL_WIDTH)
        z_widths = (
            width * np.linalg.norm(importance**IMPORTANCE_POWER) / importance**IMPORTANCE_POWER
        )
        self.widths = significant(z_widths * panel.sd, 3)
        # Centres are drawn from a normal distribution shaped like the data, so none is a sample.
        shape = np.linalg.cholesky(z.T @ z / len(z) + 1e-3 * np.eye(z.shape[1]))
        drawn = random.standard_normal((count, z.shape[1])) @ shape.T
        self.centres = round_to_error(panel.unscale(drawn), panel.sd / np.sqrt(len(z)))

        centres = (np.array(self.centres) - panel.mean) / self.widths
        self.cholesky = np.linalg.cholesky(bumps(centres, centres) + 1e-5 * np.eye(count))
        similarity = bumps(z * panel.sd / self.widths, centres)
        self.basis = solve_triangular(self.cholesky, similarity.T, lower=True).T

    def fields(self, coefficients: np.ndarray, scale: float) -> dict[str, Any]:
        heights = significant(scale * solve_triangular(self.cholesky.T, coefficients), 10)
        low, high = self.panel.bounds()
        return {
            "kind": "kernel",
            "cpgs": self.panel.names,
            "low": low,
            "high": high,
            "widths": self.widths,
            "centres": [{"height": h, "at": c} for h, c in zip(heights, self.centres, strict=True)],
        }
