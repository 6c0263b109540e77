"""The one definition of the clock format. `clock-specs/clock.schema.json` is generated from it."""

from collections import Counter
from itertools import pairwise
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from cpgclock.data.names import site_key

FORMAT_VERSION = 1
MAX_SITES = 20_000
MAX_FACTORS = 16

Number = Annotated[float, Field(strict=True, ge=-1e100, le=1e100)]
Positive = Annotated[float, Field(strict=True, ge=1e-100, le=1e100)]
Share = Annotated[float, Field(strict=True, ge=0, le=1)]
Name = Annotated[str, Field(min_length=1, max_length=200)]
Text = Annotated[str, Field(max_length=10_000)]
Digest = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Knots = Annotated[list[Number], Field(min_length=1, max_length=32)]


class Part(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        defer_build=True,
    )


def _require(condition: bool, problem: str) -> None:
    if not condition:
        raise ValueError(problem)


def _require_line(knots: list[float], heights: list[float]) -> None:
    _require(len(knots) == len(heights), "its two lists differ in length")
    _require(all(a < b for a, b in pairwise(knots)), "its first list must rise")


class Site(Part):
    """One input: its linear term, its stand-in when missing, and its share of coverage."""

    id: Name
    coefficient: Number
    fill: Number | None = None
    weight: Annotated[Number, Field(ge=0)]
    gene: Text | None = None
    position: Name | None = None


class Transform(Part):
    """From the linear predictor to the estimate: the inverse of `kind`, then offset and slope."""

    kind: Literal["identity", "log-linear"] = "identity"
    adult_age: Positive | None = None
    slope: Positive = 1.0
    offset: Number = 0.0

    @model_validator(mode="after")
    def _has_its_constant(self) -> Self:
        needed = self.kind == "log-linear"
        _require(needed == (self.adult_age is not None), "adult_age goes with kind log-linear")
        return self


class Curve(Part):
    """A broken line in one site, flat beyond its ends, added to the predictor."""

    cpg: Name
    knots: Knots
    heights: Knots

    @model_validator(mode="after")
    def _is_a_line(self) -> Self:
        _require_line(self.knots, self.heights)
        return self


class Centre(Part):
    height: Number
    at: list[Number]


class Kernel(Part):
    """Gaussian bumps around synthetic centres, flat beyond `low` and `high`."""

    cpgs: Annotated[list[Name], Field(min_length=1)]
    low: list[Number]
    high: list[Number]
    widths: list[Positive]
    centres: Annotated[list[Centre], Field(min_length=1, max_length=2000)]

    @model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        lengths = set(map(len, [self.low, self.high, self.widths, *(c.at for c in self.centres)]))
        _require(lengths == {len(self.cpgs)}, "each of its lists needs one number per cpg")
        return self


class OnnxModel(Part):
    """The ONNX file beside the clock that holds a model which YAML cannot."""

    file: Annotated[str, Field(pattern=r"^[^/\\:\x00]+\.onnx$", max_length=255)]
    sha256: Digest


class Interval(Part):
    """Errors are logistic, with a scale that is a broken line in the estimate."""

    level: Annotated[float, Field(strict=True, gt=0, lt=1)] = 0.95
    estimates: Knots
    scales: list[Positive]
    answers_for: tuple[Number, Number] | None = None

    @model_validator(mode="after")
    def _is_a_line(self) -> Self:
        _require_line(self.estimates, self.scales)
        return self


class Profile(Part):
    cpg: Name
    effect: Number
    noise: Positive
    loadings: Annotated[list[Number], Field(min_length=1, max_length=MAX_FACTORS)]


class Reference(Part):
    """A factor model of the training data, for imputation and for spotting unusual samples."""

    distance_limit: Positive | None = None
    sites: list[Profile]


class Equation(Part):
    """From a complete sample to an estimate."""

    intercept: Number
    transform: Transform = Field(default_factory=Transform)
    cpgs: Annotated[list[Site], Field(min_length=1, max_length=MAX_SITES)]
    curves: list[Curve] = []
    kernel: Kernel | None = None

    @property
    def sites(self) -> list[str]:
        return [site.id for site in self.cpgs]

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        name, count = Counter(map(site_key, self.sites)).most_common(1)[0]
        _require(count == 1, f"cpgs: {name} is listed {count} times")
        used = {curve.cpg for curve in self.curves} | set(self.kernel.cpgs if self.kernel else ())
        strangers = sorted(used - set(self.sites))
        _require(not strangers, f"curves or kernel: {strangers[:3]} are not in cpgs")
        return self


class Parent(Part):
    id: Name
    checksum: Digest


class Training(Part):
    """How the clock was made. The metrics are out of fold."""

    select: Text | None = None
    model: Text
    seed: int | None = None
    samples: int
    validation: Text
    versions: dict[str, str]
    metrics: dict[str, Number | None]


class Case(Part):
    """Synthetic input, in the order of `cpgs`, with the outputs that it must give."""

    name: Name
    betas: list[Number | None]
    estimate: Number | None
    lower: Number | None
    upper: Number | None
    coverage: Number
    status: Name


class About(Part):
    """What a clock is for. Only `unit`, `scale` and `age_range` bear on its results."""

    format_version: Literal[1]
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
    age_range: tuple[Number, Number] | None = None
    n_cpgs: int
    training: Training | None = None


class Spec(Equation, About):
    """An epigenetic clock in the cpgclock format. SPECIFICATION.md gives the arithmetic."""

    min_coverage: Share = 0.8
    onnx_model: OnnxModel | None = None
    interval: Interval | None = None
    reference: Reference | None = None
    tests: Annotated[list[Case], Field(min_length=1, max_length=100)]
    checksum: Digest

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        count = len(self.cpgs)
        _require(self.n_cpgs == count, f"n_cpgs: it says {self.n_cpgs}, but cpgs has {count} rows")
        _require(sum(site.weight for site in self.cpgs) > 0, "cpgs: every weight is 0")
        low, high = self.age_range or (0, 0)
        _require(low <= high, "age_range: the lower end comes first")
        if self.reference:
            profiles = self.reference.sites
            same = [profile.cpg for profile in profiles] == self.sites
            _require(same, "reference.sites: it needs a row for each of cpgs, in their order")
            _require(len({len(p.loadings) for p in profiles}) == 1, "reference: ragged loadings")
            _require(all(site.fill is not None for site in self.cpgs), "reference: needs fills")
        return self


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Spec.model_json_schema()}
