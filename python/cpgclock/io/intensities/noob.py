"""One sample's betas, as minfi's `preprocessNoob` and `detectionP` give them (Fortin 2017).

Each channel's intensities are modelled as an exponential signal plus a normal background, which
the probes of type I show in the channel that they are not read in.
"""

import numpy as np
import pandas as pd
from scipy.special import erfcx, ndtri

from cpgclock.io.intensities.manifests import Probes

LEVELS = 1 << 16  # an intensity is a whole number below this, so each level is corrected once
OFFSET, LEAST_SIGNAL = 15, 10  # minfi's
HUBER_K, HUBER_TOLERANCE, MAD_TO_SD = 1.5, 1e-6, 1.4826  # R's
LEAST_SD = 1e-3  # only a blank has none, and minfi stops at it
LARGEST_Z = 37.5  # beyond it, R's p-value is 0
BRIGHT = 5  # times the negative controls. Good arrays' probes have a median of about 10 to 40


class Beads:
    """Says where each probe and control lies among a scan's addresses, which are distinct."""

    def __init__(self, probes: Probes, addresses: np.ndarray) -> None:
        locate = pd.Index(addresses).get_indexer
        self.addresses, self.probes = addresses, probes
        methylated, unmethylated = locate(probes.methylated), locate(probes.unmethylated)
        self.present = (methylated >= 0) & (unmethylated >= 0)
        located = {kind: locate(listed) for kind, listed in probes.controls.items()}
        self.controls = {kind: at[at >= 0] for kind, at in located.items() if (at >= 0).any()}
        listed = [methylated[self.present], unmethylated[self.present], *self.controls.values()]
        self.share_listed = np.count_nonzero(np.bincount(np.concatenate(listed))) / len(addresses)
        # These count through the green channel and then the red one.
        self.methylated = methylated + len(addresses) * probes.is_red
        self.unmethylated = unmethylated + len(addresses) * ~probes.is_green
        self.n_red = np.add(probes.is_red, ~probes.is_green, dtype=np.int8)
        self.is_fitted = self.present & ~probes.is_snp  # minfi leaves the SNP probes out
        self.red_pairs, self.green_pairs = (
            np.array([methylated[self.is_fitted & kind], unmethylated[self.is_fitted & kind]])
            for kind in (probes.is_red, probes.is_green)
        )
        has_pairs = self.red_pairs.size > 0 and self.green_pairs.size > 0
        self.allows_noob = has_pairs and {"red", "green"} <= self.controls.keys()


class Scan:
    """Holds one sample's intensities. Its results have an entry for each probe of the manifest."""

    def __init__(self, beads: Beads, green: np.ndarray, red: np.ndarray) -> None:
        self.beads, self.green, self.red = beads, green, red
        # The red channel's levels follow the green one's, so that one table corrects both.
        levels = np.concatenate([green, red + np.int32(LEVELS)])
        self.levels = levels.take(beads.methylated), levels.take(beads.unmethylated)

    def intensities(self) -> np.ndarray:
        """Return the methylated and the unmethylated intensities, uncorrected."""
        return np.array(self.levels) % LEVELS

    def betas(self, is_raw: bool, detection_p: float) -> np.ndarray:
        """Return the betas, with NaN for probes that are absent or not detected."""
        table = np.arange(2.0 * LEVELS) % LEVELS if is_raw else self._corrected_levels()
        betas, total = table.take(self.levels[0]), table.take(self.levels[1])
        total += betas
        with np.errstate(invalid="ignore"):
            betas /= total
        np.putmask(betas, self.fails(detection_p) | ~self.beads.present, np.nan)
        return betas

    def fails(self, detection_p: float) -> np.ndarray:
        """Return which probes' total intensity may be just that of the negative controls."""
        if "negative" not in self.beads.controls or detection_p == 1:
            return np.zeros_like(self.beads.present)
        z = min(-ndtri(detection_p), LARGEST_Z)
        green, red = (median + z * sd for median, sd in self._negatives())
        limits = np.array([2 * green, green + red, 2 * red]) + LEVELS * np.arange(3)
        return np.add(*self.levels) <= limits.take(self.beads.n_red)

    def share_in_colour(self) -> float:
        """Return the share of the bright probes of type I that are brighter in their own colour.

        It is NaN unless most are bright, as they are not in a sample that failed.
        """
        if "negative" not in self.beads.controls:
            return np.nan
        pairs = np.hstack([self.beads.green_pairs, self.beads.red_pairs])
        is_red = np.arange(pairs.shape[1]) >= self.beads.green_pairs.shape[1]
        green, red = (
            channel.take(pairs).mean(axis=0) / max(median, 1)
            for channel, (median, _) in zip((self.green, self.red), self._negatives(), strict=True)
        )
        in_colour = ((red > green) == is_red)[np.maximum(green, red) > BRIGHT]
        return in_colour.mean() if 2 * len(in_colour) > len(is_red) else np.nan

    def _negatives(self) -> list[tuple[float, float]]:
        """Return the negative controls' median and spread, in green and in red."""
        at = self.beads.controls["negative"]
        return [_median_and_sd(np.bincount(channel[at])) for channel in (self.green, self.red)]

    def _corrected_levels(self) -> np.ndarray:
        """Return what each level of green and then of red becomes."""
        beads = self.beads
        in_band = np.add(*(np.bincount(x[beads.is_fitted], None, 2 * LEVELS) for x in self.levels))
        green = _signal(in_band[:LEVELS], np.bincount(self.green.take(beads.red_pairs.ravel())))
        red = _signal(in_band[LEVELS:], np.bincount(self.red.take(beads.green_pairs.ravel())))
        green_controls = green[self.green[beads.controls["green"]]]
        red *= green_controls.mean() / red[self.red[beads.controls["red"]]].mean()
        green[0], red[0] = green[1], red[1]  # minfi raises a probe's 0 to 1, but not a control's
        return np.concatenate([green, red])


def _signal(in_band: np.ndarray, out_of_band: np.ndarray) -> np.ndarray:
    """Return the expected signal at each level, from how many beads have each level."""
    in_band = np.concatenate([[0, in_band[0] + in_band[1]], in_band[2:]])
    background, sd = _huber(out_of_band)
    mean_signal = max(_huber(in_band)[0] - background, LEAST_SIGNAL)
    z = (np.arange(LEVELS) - background - sd**2 / mean_signal) / sd
    mills_ratio = np.sqrt(2 / np.pi) / erfcx(-z / np.sqrt(2))
    return np.maximum(sd * (z + mills_ratio), 0) + OFFSET


def _huber(counts: np.ndarray) -> tuple[float, float]:
    """Return Huber's robust mean and its scale, stopping where R's `MASS::huber` does."""
    (mean, sd), levels = _median_and_sd(counts), np.flatnonzero(counts)
    shares, sd = counts[levels] / counts.sum(), max(sd, LEAST_SD)
    while True:
        following = (shares * levels.clip(mean - HUBER_K * sd, mean + HUBER_K * sd)).sum()
        if abs(following - mean) < HUBER_TOLERANCE * sd:
            return mean, sd
        mean = following


def _median_and_sd(counts: np.ndarray) -> tuple[float, float]:
    """Return the median, and the standard deviation that the median absolute deviation implies."""

    def median_of(counts: np.ndarray) -> float:
        below = np.cumsum(counts)
        return np.searchsorted(below, [(below[-1] + 1) // 2, below[-1] // 2 + 1]).mean()

    median = median_of(counts)
    doubled = np.abs(2 * np.arange(len(counts)) - int(2 * median))  # a median may end in a half
    return median, MAD_TO_SD * median_of(np.bincount(doubled, counts)) / 2
