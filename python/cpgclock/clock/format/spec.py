"""The fields of a clock. `clock-specs/clock.schema.json` is generated from them."""

from collections import Counter
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.checks import AnyCheck
from cpgclock.clock.checks.distance import DistanceCheck
from cpgclock.clock.imputation import Reference
from cpgclock.clock.interval import Interval
from cpgclock.clock.parts import (
    Array,
    Core,
    Digest,
    Name,
    Number,
    Part,
    Share,
    Span,
    Text,
    closed,
    require,
)
from cpgclock.clock.terms import AnyTerm
from cpgclock.clock.terms.onnx_model import OnnxModel
from cpgclock.clock.transforms import AnyTransform
from cpgclock.clock.transforms.identity import Identity
from cpgclock.data.names import site_key

FORMAT_VERSION = 2
MAX_SITES = 20_000


class Site(Part):
    """One input: its linear term, its value when missing, and its share of coverage."""

    id: Name
    coefficient: Number
    fill: Number | None = None
    weight: Annotated[Number, Field(ge=0)]
    gene: Text | None = None
    position: Name | None = None


class Equation(Part):
    """From a complete sample to an estimate."""

    intercept: Number
    transform: AnyTransform = Field(default_factory=Identity)
    cpgs: Annotated[list[Site], Field(min_length=1, max_length=MAX_SITES)]
    model: Annotated[list[AnyTerm], Field(max_length=16)] = []

    @property
    def sites(self) -> list[str]:
        return [site.id for site in self.cpgs]

    @property
    def coefficients(self) -> np.ndarray:
        return np.array([site.coefficient for site in self.cpgs])

    @property
    def fills(self) -> np.ndarray:
        return np.array([site.fill for site in self.cpgs], float)

    @property
    def onnx_model(self) -> OnnxModel | None:
        return next((term for term in self.model if isinstance(term, OnnxModel)), None)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        sites = self.sites
        name, count = Counter(map(site_key, sites)).most_common(1)[0]
        require(count == 1, f"cpgs: {name} is listed {count} times")
        strangers = sorted({site for term in self.model for site in term.uses(sites)} - set(sites))
        require(not strangers, f"model: {strangers[:3]} are not in cpgs")
        require(sum(term.kind == "onnx" for term in self.model) <= 1, "model: two ONNX files")
        return self

    def score(self, x: Array, core: Core | None = None) -> Array:
        """The sum of its terms for complete samples, before the transform."""
        score, sites = x @ self.coefficients + self.intercept, self.sites
        for term in self.model:
            column = {name: at for at, name in enumerate(sites)}
            used = np.array([column[name] for name in term.uses(sites)])
            score = score + term.value(x.take(used, axis=1), core)
        return score


class Parent(Part):
    id: Name
    checksum: Digest


class Moments(Part):
    """Coarse summaries by which a training set is known again: the target's, then some sites'."""

    samples: Annotated[int, Field(ge=1, le=10**9)]
    means: list[Number]
    sds: list[Number]
    correlations: list[Number]

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        lengths = {len(self.means), len(self.sds), len(self.correlations)}
        require(len(lengths) == 1 and bool(self.means), "its lists differ in length")
        return self


class Training(Part):
    """How the clock was made. The metrics are out of fold."""

    select: Text | None = None
    model: Text
    seed: int | None = None
    samples: int
    validation: Text
    versions: dict[str, str]
    metrics: dict[str, Number | None]
    moments: Moments | None = None


class Case(Part):
    """Synthetic input, with the outputs that it must give.

    The input is `betas`, or else the first case's, `times` and `plus` a number, and then `set`.
    """

    name: Name
    betas: list[Number | None] | None = None
    times: Number = 1.0
    plus: Number = 0.0
    set: dict[str, Number | None] = {}
    older_than: Number | None = None
    estimate: Number | None = None
    lower: Number | None = None
    upper: Number | None = None
    p_older: Number | None = None
    coverage: Number
    status: Name


class About(Part):
    """What a clock is for."""

    format_version: Literal[2]
    id: Name
    version: Name = "1"
    name: Text | None = None
    citation: Text | None = None
    terms: Text | None = None
    tissue: Text | None = None
    platform: Text | None = None
    genome: Name | None = None
    preprocessing: Text | None = None
    notes: Text | None = None
    parent: Parent | None = None
    target: Name
    unit: Name
    scale: Literal["beta", "raw"] = "beta"
    age_range: Span | None = None
    possible: tuple[Number | None, Number | None] | None = None
    n_cpgs: int
    training: Training | None = None


class Spec(Equation, About):
    """An epigenetic clock in the cpgclock format. SPECIFICATION.md gives the arithmetic."""

    min_coverage: Share = 0.8
    reference: Reference | None = None
    checks: Annotated[list[AnyCheck], Field(max_length=16)] = []
    interval: Interval | None = None
    tests: Annotated[list[Case], Field(min_length=1, max_length=100)]
    former_checksum: Digest | None = None
    checksum: Digest

    def answers_for(self, age: float) -> bool:
        """Whether the clock saw enough samples on both sides of `age` to say who is older."""
        span = self.interval and self.interval.answers_for
        return bool(span and span[0] <= age <= span[1])

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        count = len(self.cpgs)
        require(self.n_cpgs == count, f"n_cpgs: it says {self.n_cpgs}, but cpgs has {count} rows")
        require(sum(site.weight for site in self.cpgs) > 0, "cpgs: every weight is 0")
        for name in ("age_range", "possible"):
            low, high = closed(getattr(self, name))
            require(low <= high, f"{name}: the lower end comes first")
        lengths = {len(numbers) for check in self.checks for numbers in check.per_site()}
        require(lengths <= {count}, "checks: each list needs an entry for each of cpgs")
        if self.reference:
            same = [site.cpg for site in self.reference.sites] == self.sites
            require(same, "reference.sites: it needs a row for each of cpgs, in their order")
            require(all(site.fill is not None for site in self.cpgs), "reference: needs fills")
        elif any(isinstance(check, DistanceCheck) for check in self.checks):
            raise ValueError("checks: a distance needs reference")
        return self


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Spec.model_json_schema()}
