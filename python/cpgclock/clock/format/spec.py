"""The fields of a clock. `clock-specs/clock.schema.json` is generated from them."""

from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import Field, model_validator

from cpgclock.clock.anchors import Anchors
from cpgclock.clock.assay import AssayCurves
from cpgclock.clock.checks import AnyCheck
from cpgclock.clock.checks.distance import DistanceCheck
from cpgclock.clock.checks.range import RangeCheck
from cpgclock.clock.counts import CountModel
from cpgclock.clock.equation import Equation
from cpgclock.clock.imputation import Reference
from cpgclock.clock.interval import Interval
from cpgclock.clock.parts import (
    Digest,
    Name,
    Number,
    Part,
    Positive,
    Share,
    Span,
    Text,
    closed,
    require,
)
from cpgclock.clock.steps import AnyStep
from cpgclock.parsing.site_names import is_probe

FORMAT_VERSION = 3
LEAST_R2 = 0.1  # a clock with no more than this out of fold is not to be used
AGE_LIMITS = (18.0, 21.0, 25.0)  # those that an exported clock answers for by default


class Parent(Part):
    id: Name
    checksum: Digest
    samples: int | None = None  # that the first of the line was trained on


class TrainingMoments(Part):
    """The rounded summaries of the target and some sites, by which a training set is known."""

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
    covariates: list[Name] | None = None
    seed: int | None = None
    samples: int
    validation: Text
    versions: dict[str, str]
    metrics: dict[str, Number | None]
    moments: TrainingMoments | None = None


class AnchorChange(Part):
    """How a test case's anchors differ from their means. `case_anchors` has the arithmetic."""

    times: Number = 1.0
    plus: Number = 0.0
    scatter: Number = 0.0
    missing: Annotated[int, Field(strict=True, ge=0)] = 0


class Case(Part):
    """A synthetic input, with the outputs that it must give.

    The input is `betas` or else the first case's, or the fills if that has none. It is multiplied
    by `times`, `plus` is added, the first `missing` values go, and those of `set` are put in.
    """

    name: Name
    betas: list[Number | None] | None = None
    times: Number = 1.0
    plus: Number = 0.0
    missing: Annotated[int, Field(strict=True, ge=0)] = 0
    set: dict[str, Number | None] = {}
    anchors: AnchorChange | None = None
    depth: Annotated[Number, Field(ge=0)] | None = None
    older_than: Number | None = None
    estimate: Number | None = None
    lower: Number | None = None
    upper: Number | None = None
    p_older: Number | None = None
    lr_older: Number | None = None
    coverage: Number
    status: Name


class About(Part):
    """What a clock is for."""

    format_version: Literal[
        2, 3
    ]  # format 3 only adds fields, so a clock of format 2 stays as it is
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
    fills_from: Text | None = None
    arrays: dict[Name, Share] | None = None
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

    covariates: list[Name] = []
    normalise: AnyStep | None = None
    anchors: Anchors | None = None
    assay: AssayCurves | None = None
    min_coverage: Share = 0.8
    depth: Positive | None = None
    other_assay: Name | None = None  # that it was fitted on, where its probes only stand in
    reference: Reference | None = None
    counts: CountModel | None = None
    checks: Annotated[list[AnyCheck], Field(max_length=16)] = []
    interval: Interval | None = None
    tests: Annotated[list[Case], Field(min_length=1, max_length=200)]
    former_checksum: Digest | None = None
    checksum: Digest

    @property
    def takes_betas(self) -> bool:
        """Return whether the model's input is betas, once it is normalised."""
        return self.scale == "beta" and (not self.normalise or self.normalise.keeps_scale)

    @property
    def is_linear(self) -> bool:
        has_curves = self.model or self.switch or self.anchors or self.assay or self.counts
        return not has_curves and (not self.normalise or self.takes_betas)

    @property
    def is_migrated(self) -> bool:
        """Return whether it is from format 1, whose checksum it goes by until it is saved."""
        return self.checksum == self.former_checksum

    @property
    def is_covariate(self) -> np.ndarray:
        """Return a mask of the `cpgs` that are facts about the person, and no sites."""
        mask = np.zeros(self.n_cpgs, bool)
        mask[[self.sites.index(name) for name in self.covariates]] = True
        return mask

    @property
    def first_site(self) -> str:
        return self.sites[int(self.is_covariate.argmin())]

    @property
    def is_from_arrays(self) -> bool:
        """Return whether its sites are probes, and it was not calibrated on reads."""
        return is_probe(self.first_site) and not self.depth

    @property
    def effects(self) -> np.ndarray:
        """Return each site's mean slope on the score."""
        sites = self.reference and self.reference.sites
        return np.array([site.effect for site in sites]) if sites else self.coefficients

    @property
    def normalisation(self) -> str | None:
        """Return how the clock normalises a sample, in words, if it does."""
        step = self.normalise or self.anchors
        return step.describe() if step else None

    @property
    def lacks_skill(self) -> bool:
        """Return whether the clock predicted next to nothing in its own validation."""
        r2 = self.training.metrics.get("r2") if self.training else None
        return r2 is not None and r2 <= LEAST_R2

    @property
    def _least_format(self) -> int:
        added_in_3 = (
            self.anchors,
            self.assay,
            self.counts,
            self.other_assay,
            self.transform.kind == "log-quadratic",
            any(term.kind == "dense" for term in self.model),
            self.parent and self.parent.samples,
            self.training and self.training.covariates,
            self.interval and self.interval.people,
            any(isinstance(check, RangeCheck) for check in self.checks),
        )
        return 3 if any(added_in_3) else 2

    def without_anchors(self) -> Self:
        """Return the clock for values that are on its own scale already."""
        return self.model_copy(update={"anchors": None})

    def answers_for(self, age: float) -> bool:
        """Return whether the clock saw enough people on both sides of the age limit `age`."""
        return bool(self.interval and min(self.interval.caps(age)) > 0)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        count = len(self.sites)
        require(self.n_cpgs == count, f"n_cpgs: it says {self.n_cpgs}, but cpgs has {count} rows")
        require(self.weights.sum() > 0, "cpgs: every weight is 0")
        require(all(name in self.sites for name in self.covariates), "covariates: not in cpgs")
        for name in ("age_range", "possible"):
            low, high = closed(getattr(self, name))
            require(low <= high, f"{name}: the lower end comes first")
        lengths = {len(numbers) for check in self.checks for numbers in check.per_site()}
        require(lengths <= {count}, "checks: each list needs an entry for each of cpgs")
        if self.anchors or self.assay:
            is_plain = self.scale == "beta" and not (self.normalise or self.covariates)
            require(is_plain, "anchors and assay are for betas, with no normalise or covariates")
            require(not (self.anchors and self.assay), "assay: it takes the place of anchors")
            require(
                not self.assay or len(self.assay.heights) == count, "assay: a row for each site"
            )
        require(
            self.format_version >= self._least_format, "format_version: it has fields of format 3"
        )
        if self.counts:
            others = self.model, self.switch, self.reference, self.checks, self.covariates
            is_plain = self.scale == "beta" and not (self.normalise or self.anchors or self.assay)
            is_plain &= not (any(others) or self.intercept or self.coefficients.any())
            require(is_plain, "counts: it is for betas, and takes the place of any other model")
            require(self.counts.sites.names == self.sites, "counts.sites: a row for each of cpgs")
        if self.reference:
            same = [site.cpg for site in self.reference.sites] == self.sites
            require(same, "reference.sites: it needs a row for each of cpgs, in their order")
            require(not np.isnan(self.fills).any(), "reference: needs fills")
        elif any(isinstance(check, DistanceCheck) for check in self.checks):
            raise ValueError("checks: a distance needs reference")
        return self


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Spec.model_json_schema()}
