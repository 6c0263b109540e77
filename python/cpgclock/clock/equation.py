"""From a complete sample to an estimate."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Any, Self

import numpy as np
from pydantic import Discriminator, Field, Tag, model_validator

from cpgclock.clock.parts import Array, Name, Number, Part, Text, require
from cpgclock.clock.table import Table
from cpgclock.clock.terms import AnyTerm
from cpgclock.clock.terms.base import Term
from cpgclock.clock.terms.onnx_model import OnnxModel
from cpgclock.clock.transforms import AnyTransform
from cpgclock.clock.transforms.identity import Identity
from cpgclock.parsing.site_names import site_keys

MAX_SITES = 20_000  # as rows of YAML. A table holds more

Terms = Annotated[list[AnyTerm], Field(max_length=16)]


class Site(Part):
    """One input: its linear term, its value when missing, and its share of coverage."""

    id: Name
    coefficient: Number
    fill: Number | None = None
    weight: Annotated[Number, Field(ge=0)]
    gene: Text | None = None
    position: Name | None = None
    hg38: Name | None = None


def _form(cpgs: Any) -> str:
    return "table" if isinstance(cpgs, dict | Table) else "rows"


Rows = Annotated[list[Site], Field(min_length=1, max_length=MAX_SITES), Tag("rows")]


def cpgs_field(
    sites: Sequence[str], coefficients: Any, fills: Any, weights: Any = None
) -> list[dict[str, Any]] | dict[str, Any]:
    """Return the field `cpgs` as rows, or as a table for very many sites. A NaN fill is none."""
    if len(sites) > MAX_SITES:
        columns = {"cpg": sites, "coefficient": coefficients, "fill": fills}
        if weights is not None and not np.array_equal(np.abs(weights), np.abs(coefficients)):
            columns["weight"] = np.abs(weights)
        return Table.of("sites", columns).model_dump()
    weights = coefficients if weights is None else weights
    numbers = np.array([coefficients, fills, np.abs(weights)], float).T.tolist()
    return [
        {"id": site, "coefficient": x, "fill": None if fill != fill else fill, "weight": weight}
        for site, (x, fill, weight) in zip(sites, numbers, strict=True)
    ]


class Switch(Part):
    """A second model, whose estimate is taken where the first one's is under `below`."""

    below: Number
    intercept: Number
    transform: AnyTransform = Field(default_factory=Identity)
    coefficients: list[Number]
    model: Terms = []

    def rescaled(self, offset: float, slope: float) -> Self:
        """Return the switch for an estimate that is `offset` plus `slope` times this one's."""
        transform = self.transform.rescaled(offset, slope)
        return self.model_copy(
            update={"below": offset + slope * self.below, "transform": transform}
        )


class Equation(Part):
    """A linear part, any other terms, and a transform.

    Where `cpgs` is a table, it has the columns `coefficient` and `fill`. With no column `weight`,
    a site's weight is the size of its coefficient.
    """

    intercept: Number
    transform: AnyTransform = Field(default_factory=Identity)
    cpgs: Annotated[Rows | Annotated[Table, Tag("table")], Discriminator(_form)]
    model: Terms = []
    switch: Switch | None = None

    @property
    def sites(self) -> list[str]:
        return self.cpgs.names if isinstance(self.cpgs, Table) else [site.id for site in self.cpgs]

    @property
    def coefficients(self) -> np.ndarray:
        return self._column("coefficient")

    @property
    def fills(self) -> np.ndarray:
        return self._column("fill")

    @property
    def weights(self) -> np.ndarray:
        has_weights = not isinstance(self.cpgs, Table) or self.cpgs.has("weight")
        return np.abs(self._column("weight" if has_weights else "coefficient"))

    @property
    def rows(self) -> list[Site]:
        """Return `cpgs` as rows, even where they are stored as a table."""
        if not isinstance(self.cpgs, Table):
            return self.cpgs
        numbers = np.column_stack([self.coefficients, self.fills, self.weights]).tolist()
        return [
            Site.model_construct(id=name, coefficient=x, fill=None if f != f else f, weight=weight)
            for name, (x, f, weight) in zip(self.sites, numbers, strict=True)
        ]

    @property
    def onnx_model(self) -> OnnxModel | None:
        return next((term for term in self.model if isinstance(term, OnnxModel)), None)

    def _column(self, name: str) -> np.ndarray:
        if isinstance(self.cpgs, Table):
            return self.cpgs.numbers(name)
        return np.array([getattr(site, name) for site in self.cpgs], float)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        sites, terms = self.sites, [*self.model, *(self.switch.model if self.switch else ())]
        if len(set(keys := site_keys(sites))) < len(sites):
            name, count = Counter(keys).most_common(1)[0]
            raise ValueError(f"cpgs: {name} is listed {count} times")
        require(not np.isnan(self.coefficients).any(), "cpgs: a site has no coefficient")
        used = {site for term in terms for site in term.uses(sites)}
        unlisted = sorted(used.difference(sites)) if used else []
        require(not unlisted, f"model: {unlisted[:3]} are not in cpgs")
        lists = [numbers for term in terms for numbers in term.per_site()]
        lists += [self.switch.coefficients] if self.switch else []
        require({*map(len, lists)} <= {len(sites)}, "model: a list needs an entry for each of cpgs")
        files = sum(isinstance(term, OnnxModel) for term in terms)
        require(files == bool(self.onnx_model), "model: only one ONNX file, and not in switch")
        return self

    def score(self, x: Array, measured: Array = None) -> Array:
        """Return the sum of the linear part and the terms, before the transform."""
        linear = x @ self.coefficients + self.intercept
        return linear + self._sum(self.model, x, measured)

    def estimate(self, score: Array, x: Array, measured: Array = None) -> Array:
        estimate = self.transform.to_estimate(score)
        if switch := self.switch:
            linear = x @ np.array(switch.coefficients) + switch.intercept
            other = switch.transform.to_estimate(linear + self._sum(switch.model, x, measured))
            estimate = np.where(estimate < switch.below, other, estimate)
        return estimate

    def _sum(self, terms: Sequence[Term], x: Array, measured: Array) -> Array:
        total, sites = 0.0, self.sites
        for term in terms:
            column = {name: at for at, name in enumerate(sites)}
            used = np.array([column[name] for name in term.uses(sites)])
            values = x.take(used, axis=1)
            known = np.ones_like(values) if measured is None else measured.take(used, axis=1)
            total = total + term.value(values, known)
        return total
