"""Facts about a person that a clock takes beside its sites, from the sample sheet."""

import numpy as np

from cpgclock.data.cohort import Cohort
from cpgclock.errors import InputError
from cpgclock.parsing.column_names import word
from cpgclock.parsing.numbers import is_missing, number

SEXES = {"female": ("f", "female", "woman"), "male": ("m", "male", "man")}
KNOWN = ("age", *SEXES)
_TRUTH = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}


def covariate(cohort: Cohort, name: str) -> np.ndarray:
    """Return `age` in years, `female` or `male` as 1 or 0, or the numbers in any other column."""
    if name == "age":
        return cohort.target("age", "years").values
    column, codes = name, _TRUTH
    if name in SEXES and not cohort.sheet.find(name):
        column = cohort.sheet.find("gender") or "sex"
        codes = {text: float(sex == name) for sex, texts in SEXES.items() for text in texts}
    values = []
    for sample, cell in zip(cohort.samples, cohort.cells(column), strict=True):
        try:
            is_number = column == name and word(cell) not in codes
            values.append(
                np.nan if is_missing(cell) else number(cell) if is_number else codes[word(cell)]
            )
        except (KeyError, ValueError):
            expected = "a number" if column == name else "female or male"
            raise InputError(
                f"{cohort.sheet.name}: the {column!r} of sample {sample!r}, {cell[:40]!r}, has to "
                f"be {expected}."
            ) from None
    return np.array(values)
