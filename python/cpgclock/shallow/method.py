"""The whole method within one training set: the sites' model, and how far to believe it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cpgclock.clock.counts import Fit, Response, SiteModel, is_too_few, posterior
from cpgclock.clock.pipeline import sample_blocks
from cpgclock.runtime import heed_stop
from cpgclock.shallow.counts import ReadCounts
from cpgclock.shallow.response import fit_response
from cpgclock.shallow.screening import Screened
from cpgclock.shallow.site_model import Fitted, fit_sites

# Deep data can't show how alike two CpGs are on one read. Guo and others (2017) found blocks of
# neighbours with an r² over 0.5, and less elsewhere.
ASSUMED_CORRELATION = 0.5


class HeldOut(NamedTuple):
    """What a model made of samples that it had not seen. Each may be there at several depths."""

    samples: np.ndarray
    depths: np.ndarray  # the mean reads a site that each was thinned to
    places: np.ndarray  # their true places on the model's curves
    fit: Fit

    @classmethod
    def joined(cls, parts: Sequence["HeldOut"]) -> "HeldOut":
        samples, depths, places, fits = zip(*parts, strict=True)
        return cls(np.hstack(samples), np.hstack(depths), np.vstack(places), _joined(fits))

    def only(self, kept: np.ndarray) -> "HeldOut":
        fit = Fit(*(column[kept] for column in self.fit))
        return HeldOut(self.samples[kept], self.depths[kept], self.places[kept], fit)

    def response(self, people: np.ndarray, with_offset: bool = False) -> Response:
        count = len(np.unique(people[self.samples]))
        return fit_response(self.fit, self.places, count, with_offset)


@dataclass(frozen=True)
class Training:
    """The counts at every site that some training set kept."""

    rows: np.ndarray  # ascending
    counts: ReadCounts
    positions: np.ndarray  # in the genome, or NaN
    target: np.ndarray
    is_shallow: bool

    def at(self, rows: np.ndarray, samples: np.ndarray | slice = slice(None)) -> ReadCounts:
        cells = np.ix_(np.arange(len(self.target))[samples], np.searchsorted(self.rows, rows))
        return ReadCounts(*(x[cells].astype(float) for x in self.counts))

    def fit(self, screened: Screened, samples: np.ndarray) -> Fitted:
        heed_stop()
        return fit_sites(
            self.at(screened.rows, samples),
            self.target[samples],
            screened.shrinkage,
            self.positions[np.searchsorted(self.rows, screened.rows)],
            0.0 if self.is_shallow else ASSUMED_CORRELATION,
        )

    def test(
        self,
        fitted: Fitted,
        rows: np.ndarray,
        samples: np.ndarray,
        depth: float,
        kept: float,
        random: np.random.Generator,
    ) -> HeldOut:
        """Fit held-out `samples`, with the share `kept` of their reads, which leaves `depth`."""
        counts, model = self.at(rows, samples), fitted.model
        # Deep reads are thinned one site at a time. So that neighbours then tell no more than they
        # would on shared reads, each keeps fewer, which stand for more.
        share = 1.0 if self.is_shallow or kept == 1 else model.share
        counts = counts.thinned(kept * share, random) if kept < 1 else counts
        fit = fit_samples(model, counts.betas, 1.0 * (counts.depth > 0), counts.per_read * share)
        depths = np.full(len(samples), depth)
        return HeldOut(samples, depths, fitted.places(self.target[samples]), fit)


def fit_samples(
    model: SiteModel, betas: np.ndarray, measured: np.ndarray, per_read: np.ndarray
) -> Fit:
    blocks = sample_blocks(len(betas), model.loadings.size)
    return _joined([model.fit(betas[at], measured[at], per_read[at]) for at in blocks])


def estimates(fitted: Fitted, response: Response, fit: Fit) -> np.ndarray:
    """Return the samples' estimates, their errors' sizes, and 1 where the reads are too few."""
    estimate, sd = posterior(fit, response, fitted.points, fitted.transform)
    return np.array([estimate, sd, is_too_few(fit, response)])


def _joined(fits: Sequence[Fit]) -> Fit:
    return Fit(*map(np.concatenate, zip(*fits, strict=True)))
