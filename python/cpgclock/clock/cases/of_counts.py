"""The inputs of the test cases of a clock with a likelihood of read counts."""

from collections.abc import Iterator
from itertools import compress
from typing import Any

import numpy as np

from cpgclock.clock.cases.checking import wave
from cpgclock.clock.counts import CURVES, SITES_TO_CHECK
from cpgclock.clock.format.spec import Spec
from cpgclock.clock.pipeline import score_values
from cpgclock.clock.rounding import significant
from cpgclock.clock.status import EXTRAPOLATED, has_flag

STEPS = 24
DEPTHS = significant(np.geomspace(10, 0.001, STEPS), 2)
FACTORS = (6.0, 8.0, 11.0, 15.0, 22.0, 40.0)
FEW_SITES = 8
FAR = 6.0  # standard deviations of the training ages
DEEP = 30.0  # reads a site, at which a change of the values shows

Change = dict[str, Any]


class TypicalReads:
    """A synthetic sample that is older than most, and the ways in which it is changed."""

    def __init__(self, spec: Spec) -> None:
        assert spec.counts
        self.spec, self.counts = spec, spec.counts
        self.model = spec.counts.model(spec.fills)

    def as_case(self) -> Change:
        return self._at(1.0) | {"depth": self.counts.depth}

    def single_changes(self) -> Iterator[tuple[str, Change]]:
        sites = self.spec.sites
        yield "all missing", {"missing": len(sites)}
        yield "half missing", {"missing": len(sites) // 2, "depth": 3.0}
        yield "one read", {"depth": 1.0}
        yield "many reads", {"depth": 1000.0}
        yield "no depth", {"depth": 0.0}
        yield "a value of 1.2", {"set": {sites[0]: 1.2}, "depth": 5.0}
        yield "blank", {"times": 0.0, "depth": DEEP}
        yield "every read wrong", {"betas": (1 - self.model.means.round()).tolist(), "depth": 1.0}
        heaviest, typical = np.argsort(-self.spec.weights, kind="stable"), self.as_case()["betas"]
        for count in (SITES_TO_CHECK - 1, SITES_TO_CHECK):
            kept = {sites[at]: typical[at] for at in heaviest[:count]}
            yield f"{count} sites", {"missing": len(sites), "set": kept, "depth": DEEP}
        unmethylated = {sites[at]: 0.0 for at in heaviest[:FEW_SITES]}
        yield "no methylated read", {"missing": len(sites), "set": unmethylated, "depth": 2.0}
        yield "far younger", self._at(-FAR) | {"depth": DEEP}
        yield "far older", self._barely_extrapolated(self._at(FAR))
        yield from (("an extreme factor", sample) for sample in self._only_distant()[:1])

    def series(self) -> Iterator[tuple[str, list[Change]]]:
        yield "fewer reads", [{"depth": depth} for depth in DEPTHS]
        extreme = {"betas": self.model.means.round().tolist()}
        yield "all or none", [extreme | {"depth": depth} for depth in DEPTHS if depth >= 1]
        shares = np.round(np.arange(1, STEPS + 1) / STEPS, 3).tolist()
        for depth in (3.0, DEEP):
            fading = [{"times": round(1 - 2 * x, 3), "plus": x, "depth": depth} for x in shares]
            yield f"fading at {depth:g} reads", fading

    def _barely_extrapolated(self, sample: Change) -> Change:
        """Return the sample at the least depth that shows it to be outside the clock's ages."""
        depths = np.outer(DEPTHS, np.ones(self.spec.n_cpgs))
        status = score_values(self.spec, sample["betas"] + 0 * depths, depth=depths).status
        shown = np.array(DEPTHS)[has_flag(status, EXTRAPOLATED)]
        return sample | {"depth": float(shown.min(initial=DEEP))}

    def _only_distant(self) -> list[Change]:
        """Return samples whose factors are too large, though they fit the sites."""
        samples = [self._at(0.0, factor) | {"depth": x} for factor in FACTORS for x in (DEEP, 2.0)]
        betas, depths = (
            np.array([sample[key] for sample in samples]) for key in ("betas", "depth")
        )
        fit = self.model.fit(betas, np.ones_like(betas), 1 / depths[:, None])
        fits = fit.misfit <= self.counts.misfit_limit
        return list(compress(samples, fits & (fit.distance > self.counts.distance_limit)))

    def _at(self, place: float, factor: float = 0.5) -> Change:
        """Return a sample at this place on the line, with this much of the first factor."""
        means, noise, *_, loadings = self.model
        shared = loadings[:, CURVES : CURVES + 1].sum(axis=1)
        values = means + place * loadings[:, 0] + factor * shared + wave(len(means)) * noise
        return {"betas": np.clip(values, 0, 1).round(3).tolist()}
