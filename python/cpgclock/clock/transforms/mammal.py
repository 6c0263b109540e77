"""The transforms of the universal mammalian clocks (Lu and others 2023), which vary by species."""

import csv
from pathlib import Path
from typing import Literal, Self

import numpy as np
from pydantic import model_validator

from cpgclock.clock.parts import Array, Name, require
from cpgclock.clock.table import Table
from cpgclock.clock.transforms.base import Transform
from cpgclock.errors import InputError, unknown

HUMAN = "Homo sapiens"
COMMON_NAMES = {
    "human": HUMAN, "mouse": "Mus musculus", "rat": "Rattus norvegicus", "cat": "Felis catus",
    "dog": "Canis lupus familiaris", "horse": "Equus caballus", "cow": "Bos taurus",
    "sheep": "Ovis aries", "pig": "Sus scrofa",
}  # fmt: skip


class Mammal(Transform):
    """The score is of age relative to the species' lifespan, or to its age at maturity.

    `table` has each species' `gestation`, `maturity` and `lifespan` in years.
    """

    kind: Literal["lifespan", "maturity"]
    species: Name | None = None
    table: Table

    @model_validator(mode="after")
    def _is_in_the_table(self) -> Self:
        require((self.species or HUMAN) in self.table.names, "the species is not in its table")
        require(min(self.life_history) > 0, "the species' numbers must be positive")
        return self

    @property
    def lacks_species(self) -> bool:
        return self.species is None

    @property
    def life_history(self) -> list[float]:
        row = self.table.names.index(self.species or HUMAN)
        return [float(self.table.numbers(x)[row]) for x in ("gestation", "maturity", "lifespan")]

    def for_species(self, name: str) -> Self:
        known = {latin.lower(): latin for latin in self.table.names} | COMMON_NAMES
        if not (species := known.get(" ".join(name.lower().replace("_", " ").split()))):
            guess = str(unknown("species", name.lower(), known)).partition(" Choose")[0]
            raise InputError(
                f"{guess} Give a mammal's Latin name, or one of {', '.join(COMMON_NAMES)}."
            )
        return self.model_copy(update={"species": species})

    def undo(self, score: Array) -> Array:
        gestation, maturity, lifespan = self.life_history
        if self.kind == "lifespan":
            return np.exp(0 - np.exp(0 - score)) * (lifespan + gestation) - gestation
        relative = np.exp(np.minimum(score, 0.0)) + np.maximum(score, 0.0)
        return relative * _age_at_zero(gestation, maturity) - gestation

    def apply(self, target: np.ndarray) -> np.ndarray:
        gestation, maturity, lifespan = self.life_history
        since_conception = np.maximum(target + gestation, 1e-9)
        if self.kind == "lifespan":
            return -np.log(-np.log(np.minimum(since_conception / (lifespan + gestation), 1 - 1e-9)))
        relative = since_conception / _age_at_zero(gestation, maturity)
        return np.log(np.minimum(relative, 1)) + np.maximum(relative - 1, 0)


def species_medians(species: str | None) -> dict[str, float]:
    """Return a species' own values to impute at the universal clocks' sites, if any are known."""
    with Path(__file__).with_name("mammal_medians.csv").open(encoding="utf-8") as file:
        return {row["cpg"]: float(row[species]) for row in csv.DictReader(file) if species in row}


def _age_at_zero(gestation: float, maturity: float) -> float:
    """Return the time from conception at which the scale turns from logarithmic to linear."""
    return 5 * (gestation / maturity) ** 0.38 * (maturity + gestation)
